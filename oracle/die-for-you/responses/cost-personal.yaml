# One success, in something small or close to home: an action tagged `personal`, or talk with one of the regular cast.
cost:
  - id: kin-expects-more-of-this
    move: owe-a-favour
    weight: 2
    when: [same target kin, not mood danger, not finale, goal mend or goal learn, not length short]
    tags: [family]
    why: "{{ kin }} has enjoyed being talked to, and wants more."
    text: "“We should talk like this more often,” says {{ kin }}, and, being {{ kin }}, names a time. It is tonight, by telephone, and will include news of the cousins."
    debt:
      title: "tonight's call with {{ kin }}"
      move: real-life-intrudes
      tags: [family]
      text: "{{ kin }} had a list of things to tell you, and a chair moved next to the telephone. The chair has been moved back."
      do: ["regard kin -1: you did not ring"]
      avert:
        label: "Ring {{ kin }}, and hear about the cousins"
        when: [not mood danger, away kin]
        goal: mend
        success: "One of them has a new conservatory. You say “no!” in the right places, and can hear {{ kin }} settling further into the chair."
  - id: crush-saw-you-try
    move: expose-secret
    weight: 2
    when: [same target crush, has-secret you, not mood danger, not finale]
    why: "You talk too much when {{ crush }} is listening."
    text: "Giddy with success, you keep going, and hear yourself tell {{ crush }} that you {{ you.secret }}. You had been saving that for the tenth year of marriage."
    tags: [romance]
    do: [expose you crush]
  - id: old-friend-wants-it-kept-up
    move: owe-a-favour
    weight: 2
    when: [same target old_friend, not mood danger, not finale, not length short]
    why: "{{ old_friend }} has been let down by you before."
    text: "“I'll send you something later,” says {{ old_friend }}. “You don't have to answer.” That is how it ended last time, and you both know whose turn it was."
    debt:
      title: "{{ old_friend }}'s message will need an answer"
      move: strain-friendship
      text: "{{ old_friend }} sent you a picture of a funny-shaped potato, hours ago. It has now been deleted."
      do: ["regard old_friend -1: you did not answer, again"]
      avert:
        label: "Answer {{ old_friend }}'s message"
        when: [not mood danger, away old_friend]
        goal: mend
        success: "It is a potato that looks like {{ boss }}. You send back a carrot, and the thing is alive."
  - id: mentor-sets-homework
    move: owe-a-favour
    weight: 1.5
    when: [same target mentor, not mood danger, not finale, not length short]
    why: "{{ mentor }} shows affection by lending books."
    text: "{{ mentor }} is moved, and shows it in the usual way, by lending you six hundred pages. You will be asked what you thought."
    debt:
      title: "{{ mentor }}'s favourite book"
      text: "{{ mentor }} has asked what you made of the ending, and could tell from your face that you did not know that they all drown."
      do: ["regard mentor -1: you pretended to have read it"]
      avert:
        label: "Get through {{ mentor }}'s book, somehow"
        when: [not mood danger, away mentor]
        roll: real-life
        tags: [personal, study]
        success: "You read only the parts that {{ mentor }} has underlined, which turn out to be a sort of letter to you."
        failure: "The first forty pages are about a hedge."
  - id: rival-raises-their-game
    move: raise-stakes
    weight: 1.5
    when: [present rival, attempt personal, not same target rival, not mood danger, move feels, not attempt parting]
    why: "{{ rival }} saw you do well."
    text: "{{ rival }} has taken that in. You had been enjoying the advantages of being underestimated, and will miss them."
    do: ["regard rival -1: you stole the limelight"]
  - id: rival-regrets-it
    move: misunderstanding
    weight: 2
    when: [same target rival, move feels, not attempt want, not mood danger, not finale]
    why: "{{ rival }} has been seen without the armour."
    text: "“This didn't happen,” says {{ rival }}, a moment later. You have seen the inside, and will be made to pay for it in small instalments."
    do: [regard rival -1]
  - id: boss-has-plans-for-you
    move: real-life-intrudes
    weight: 1.5
    when: [same target boss, not mood danger, not finale, not length short]
    why: "{{ boss }} has noticed that you are capable."
    text: "{{ boss }} has now identified you as someone with initiative, and there is only one thing to be done with those. You are on a working group."
    debt:
      title: "the working group wants your thoughts"
      text: "The working group has met without your thoughts, and elected you secretary in your absence. {{ boss }} is disappointed in the minutes."
      do: ["regard boss -1: you let down the working group"]
      avert:
        label: "Send the working group some thoughts"
        when: [not mood danger, away boss]
        goal: mend
        roll: real-life
        tags: [personal]
        success: "You propose a subgroup. It is hailed as a breakthrough, and you are not on it."
        failure: "You look for some thoughts, and they are all about something else."
  - id: friend-asks-one-back
    move: expose-secret
    weight: 1.5
    when: [attempt personal, companion target or same target friend, move feels, has-secret you]
    why: "Honesty is catching."
    text: "“While we're being honest,” says {{ target }}, and asks what the worst thing is that you have never told anyone. It would spoil everything to lie now, so you admit that you {{ you.secret }}."
    do: [expose you target]
  - id: friend-keeps-a-hostage
    move: lose-gear
    cast: {gear: [thing, loose]}
    when: [attempt personal, companion target or same target friend, not mood danger, not attempt parting]
    why: "{{ target }} knows a soft moment when {{ target.they }} see{{ target.s }} one."
    text: "{{ target }} judges that this is the moment to ask for a loan of {{ gear }}. It is. You have seen what happens to things that {{ target.they }} borrow{{ target.s }}."
    do: [give gear target]
  - id: talked-the-light-away
    move: lose-time
    weight: 1.5
    when: [attempt personal, move feels, present target, menace, clock 6-, not attempt buys-time]
    why: "It was time well spent, and {{ menace }} spent it too."
    text:
      - "It is the sort of moment that cannot be hurried, and you let it run. Elsewhere in {{ words.town }}, with nobody watching it, {{ menace }} gets a good deal done."
      - "You have not thought about {{ menace }} for some time now. It has been thinking about you."
    do: [clock +1]
  - id: ordinary-life-takes-ages
    move: lose-time
    weight: 1.5
    when: [attempt personal, move real-life, menace, clock 6-, not attempt buys-time]
    why: "Real life takes time, and {{ menace }} does not have one."
    text:
      - "That is one thing off the list. But {{ menace }} has a list too, and no life to fit it round."
      - "It is nice to have finished something. It would be nicer if {{ menace }} had spent the same half-hour on its admin."
      - "It has used up the only slack in the day, which you had been meaning to spend on {{ menace }}."
    do: [clock +1]
  - id: friend-left-holding-the-coats
    move: strain-friendship
    when: [attempt personal, npc target, not same target friend, not mood danger]
    why: "{{ friend }} has been on the edge of this all along."
    text: "You look round to share it with {{ friend }}, and realise that you have not looked round for quite a while. “Don't mind me,” {{ friend.they }} say{{ friend.s }}. “I'm the scenery.”"
    do: ["regard friend -1: you forgot that anyone else had come"]
  - id: stood-someone-up
    move: real-life-intrudes
    cast: {dear: [away, same crush or same old_friend or same mentor, met, not dislikes]}
    when: [attempt personal, not mood danger, present target or goal learn]
    why: "You can only be good to one person at a time."
    text: "While you were giving that your whole attention, {{ dear }} rang twice. The message says that it was nothing, really, and has been sorted out now, by somebody else."
    do: ["regard dear -1: you did not pick up, the one time"]
  - id: worn-out
    move: raise-stakes
    weight: 0.4
    when: [attempt personal, not mood danger, scene 3+]
    why: "It has been a long week."
    text: "It takes the last of what you had been running on. You yawn so widely that something clicks, and the edges of things go soft."
    do: ["snag: being asleep on your feet"]
