# A 6 with any Want at stake. It follows a success or a failure alike, and tangles the Want without ending it.
complication:
  - id: want-gets-out
    move: draw-attention
    cast: {witness: [present, npc, human, not same friend, not same target, not same crush, not same old_friend, not same kin, not same mentor]}
    when: [not mood danger, not finale, not tagged you want-won]
    why: "{{ witness }} has seen how much you want it."
    text: "{{ witness }} has just understood that you want {{ you.want }}. “Oh,” {{ witness.they }} say{{ witness.s }}, “is that what all this is for?” Nothing else that you say will be taken at face value."
    do: ["regard witness -1: you had your own reasons all along"]
  - id: want-costs-the-ordeal
    move: real-life-intrudes
    when: [not mood danger, not finale, away mentor, not tagged you want-won, not tagged you ordeal-in-hand, not length short]
    why: "Your Want has been eating the time meant for other things."
    text: "You have been chasing what you want in the hours that were meant for {{ words.ordeal }}. {{ mentor }} has written to ask how the preparation is going, and has used your full name."
    debt:
      title: "{{ mentor }} wants to see your preparation"
      text: "{{ mentor }} has seen what you have done towards {{ words.ordeal }}, and turned it over in case there was more on the back."
      do: ["regard mentor -1: you had done no preparation at all"]
      avert:
        label: "Cram for {{ words.ordeal }} on your feet"
        when: [not mood danger]
        goal: learn
        roll: real-life
        tags: [personal, study]
        success: "You get it down to five points and a rude mnemonic, and send {{ mentor }} the five points."
        failure: "You read the same sentence nine times. It is the title."
  - id: want-is-a-handle
    move: big-bad-meddles
    when: [menace, clock 6-, not tagged you want-won]
    why: "Your Want has taken your eye off {{ menace }}."
    text:
      - "You want {{ you.want }}, and it has been taking up your whole attention. Nobody has been keeping an eye on {{ menace }}."
    do: [clock +1]
  - id: friend-wants-it-too
    move: strain-friendship
    weight: 4
    when: [same-want you friend]
    why: "{{ friend }} wants the very same thing."
    text: "{{ friend }} has been watching you go after the thing that {{ friend.they }} want{{ friend.s }} too. “No, well done,” {{ friend.they }} say{{ friend.s }}. “May the best one win.” It has stopped being a joke."
    do: ["regard friend -1: you pushed in first", distrust friend you]
  - id: want-needs-a-sponsor
    move: owe-a-favour
    when: [tagged you want-own, away rival, not mood danger, not finale, not tagged you want-won]
    why: "The way to your Want runs past {{ rival }}."
    text: "You can see the next step now, and who is sitting on it. Anyone who wants {{ you.want }} will sooner or later need a word from {{ rival }}, who has just found that out too."
    do: ["regard rival -1: you took help for granted"]
  - id: want-reaches-home
    move: real-life-intrudes
    when: [tagged you want-own or tagged you want-liked or tagged you want-chosen, away kin, not mood danger, not finale, not tagged you want-won, not length short]
    tags: [family]
    why: "{{ kin }} hears about everything in the end."
    text: "Somehow it has reached {{ kin }} that you want {{ you.want }}. {{ kin }} is hurt not to have been told, and, which is worse, intends to help."
    debt:
      title: "{{ kin }} intends to help"
      tags: [family]
      text: "{{ kin }} has helped, by writing to everybody in your life to say that you are a treasure, and should be given whatever you ask for. Even {{ boss }} got a copy, with a baby photograph."
      do: ["regard boss -1: your family wrote in"]
      avert:
        label: "Ring {{ kin }} and beg {{ kin.them }} not to help"
        when: [not mood danger, away kin]
        goal: sway
        roll: feels
        tags: [personal]
        success: "You give {{ kin }} a vital job, which is to think of a name for it. That should take weeks."
        failure: "“You won't even know I'm doing it,” says {{ kin }}."
  - id: chose-the-want
    move: strain-friendship
    weight: 2
    when: [mood danger or finale, not same target friend]
    why: "With everything at stake, you still had an eye on your Want."
    text: "“You only did that because you want {{ you.want }},” says {{ friend }}. “Really? Now? With all this going on?”"
    do: ["regard friend -1: you had your own prize in mind, even then", distrust friend you]
  - id: want-shown-as-the-price
    move: want-obstacle
    weight: 2
    when: [finale, menace, not tagged you want-won]
    why: "{{ menace }} will spoil what it cannot keep."
    text: "You want {{ you.want }}, and this is a terrible moment for it to come into your head. It will not go out again."
    do: ["snag: a mind on your own hopes"]
