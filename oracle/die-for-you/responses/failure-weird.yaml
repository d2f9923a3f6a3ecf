# No successes, against the supernatural.
failure:
  - id: it-looks-back
    move: threat-advances
    weight: 2
    when: [move weird, goal learn, menace, clock 6-, not finale]
    why: "You looked into {{ menace }}, and that works in both directions."
    text:
      - "Looking goes both ways. For a second you are gone through like a coat pocket, and {{ menace }} finds out much more than you did."
      - "There is a click, just behind your ears, like someone putting down the other phone. {{ menace }} was on the line the whole time."
    do: [clock +1]
  - id: it-has-your-address
    move: big-bad-meddles
    weight: 1.5
    when: [move weird, menace, away kin, not at home, not length short]
    why: "You touched {{ menace }}, and it can follow the thread home."
    text: "For no reason, you smell your own kitchen. Then you hear {{ kin }}'s voice, far off, saying “who's there?” {{ menace }} has been looking up your next of kin."
    tags: [family]
    debt:
      title: "{{ menace }} knows where to find {{ kin }}"
      move: endanger-someone
      text: "{{ kin }} has had a caller, and cannot describe the face. They had a lovely long chat, mostly about your movements."
      do: [clock +1, "regard kin -1: your friends call at very odd hours"]
      avert:
        label: "Ring {{ kin }} and say not to answer the door"
        when: [not mood danger, away kin]
        goal: protect
        roll: feels
        tags: [personal]
        success: "You say that there are people going round selling religion and double glazing. You hear {{ kin }} put the chain on."
        failure: "“I shall answer what I like,” says {{ kin }}. “Hold on, there's someone there now.”"
  - id: shadow-lags
    move: weird-mark
    when: [move weird, not tagged here dark, not finale, not length short]
    why: "The weird rubs off on those who fumble it."
    text: "When you step back, your shadow stays where it was a moment longer, finishing something. It catches you up, but it keeps looking over its shoulder."
    debt:
      title: "your shadow is thinking of leaving"
      text: "Your shadow slips off for an hour, and comes back smug. It has been seen going through {{ friend }}'s things, and you are the one who gets the blame."
      do: ["regard friend -1: your shadow went snooping"]
      avert:
        label: "Stand on your shadow until it settles"
        when: [not mood danger]
        goal: mend
        roll: weird
        tags: [occult]
        success: "You pin it by the ankles and go slowly through some simple poses together. It sulks, but it keeps time."
        failure: "It waits until you have finished, and then does the last pose again, sarcastically."
  - id: gear-goes-wrong
    move: lose-gear
    weight: 1.5
    cast: {gear: [thing, loose]}
    when: [move weird]
    why: "It had to earth itself somewhere, and you were carrying {{ gear }}."
    text:
      - "Whatever you stirred up earths itself through {{ gear }}, which ages four hundred years in your hand and blows away."
      - "There is a small, wet pop. Where you had {{ gear }}, you now have a very detailed drawing of it."
    do: [lose gear]
  - id: friend-is-spoken-through
    move: endanger-someone
    weight: 1.5
    when: [move weird, menace, not finale, not same target friend, not length short]
    why: "It missed you, and {{ friend }} was standing next to you."
    tags: [mind-control]
    text: "“Do keep trying,” says {{ friend }}, in a voice with somebody else's breathing in it. Then {{ friend.they }} blink{{ friend.s }}, and ask{{ friend.s }} why you are staring."
    debt:
      title: "{{ menace }} has a foot in {{ friend }}'s door"
      tags: [mind-control]
      text: "{{ friend }} has lost twenty minutes, and found a list of all your plans in {{ friend.their }} own writing. It is a carbon copy. The top sheet has been delivered."
      do: [clock +1, "regard friend -1: you let {{ menace }} into {{ friend.their }} head"]
      avert:
        label: "Get the lodger out of {{ friend }}'s head"
        goal: protect
        target: friend
        roll: weird
        tags: [help, occult]
        success: "You have {{ friend }} sing the most annoying song that {{ friend.they }} know{{ friend.s }}, on a loop. In the fifth chorus something leaves, slamming a door."
        failure: "“All gone,” says {{ friend }}, and so, very slightly afterwards, does the other voice."
  - id: hour-goes-missing
    move: lose-time
    when: [move weird, menace, clock 6-, not mood danger, not finale, not present target]
    why: "Time is one of the things that the weird takes."
    text: "“Welcome back,” says {{ friend }}. By your count it has been three seconds. By {{ friend.theirs }} it has been forty minutes, and {{ friend.they }} {{ friend.have }} been hanging {{ friend.their }} coat on you."
    do: [clock +1]
  - id: secret-read-out
    move: expose-secret
    weight: 1.5
    when: [move weird, has-secret you]
    why: "You opened yourself to it, and you have a secret."
    text: "It goes through you and comes out with something. In your own voice, from about a yard to your left, the air tells {{ friend }} that you {{ you.secret }}."
    do: [expose you friend, "regard friend -1: you kept that quiet all this time"]
  - id: friends-secret-leaks
    move: expose-secret
    when: [move weird, has-secret friend]
    why: "It went astray, and {{ friend }} has a secret."
    text: "You get a vision after all, but of the wrong thing: one of {{ friend }}'s memories, from the inside. By {{ friend.their }} face, {{ friend.they }} felt you arrive."
    do: [expose friend you, "regard friend -1: you saw inside {{ friend.their }} memory"]
  - id: rite-backwards
    move: threat-advances
    weight: 4
    when: [attempt occult, menace, clock 6-, not finale]
    why: "A rite done wrong still does something."
    text:
      - "You went at it anticlockwise, which turns out to matter. That way round, anything counts as a Welcome, and {{ menace }} wipes its feet."
      - "All that effort had to go somewhere. You feel {{ menace }} take it, the way a dog takes a sandwich from a low table."
    do: [clock +1]
  - id: it-wakes-up
    move: raise-stakes
    weight: 1.5
    when: [move weird, mood tense, menace, not finale, not tagged here public]
    why: "Things were already tense, and you have made a noise where {{ menace }} can hear."
    text: "Every small sound at {{ here }} stops together, like a class when the door opens. {{ menace }} had been busy elsewhere. It is now giving you its full attention."
    do: [danger]
  - id: witness-sees-the-weird
    move: draw-attention
    weight: 1.5
    cast: {witness: [present, npc, human, not same friend]}
    when: [move weird, not finale]
    why: "{{ witness }} saw it go wrong, and needs somebody to blame."
    text: "For a moment your hair stands straight out and your teeth give off a little light. {{ witness }} sees it, and puts something solid between the two of you."
    do: ["regard witness -1: your teeth lit up"]
  - id: it-makes-an-offer
    move: big-bad-meddles
    when: [move weird, menace, not finale, not mood danger, not tagged you want-won]
    why: "You let it close enough to see what you want."
    text: "A thought arrives that is not in your handwriting. It understands that you want {{ you.want }}, and could see to that, if you were less busy. {{ friend }} has heard it too, and is waiting for you to laugh."
    do: ["regard friend -1: you seemed tempted by the offer from {{ menace }}", distrust friend you]
  - id: it-writes-as-you
    move: big-bad-meddles
    cast: {mark: [away, same crush or same old_friend or same mentor, not dislikes]}
    when: [move weird, menace, not finale, not mood danger, not length short]
    why: "{{ menace }} has the measure of you now, and {{ mark }} is someone you could lose."
    text: "Something has taken an impression of you, like a key in soap. A minute later {{ mark }} messages: “Got yours. Is that really what you think of me?” You have sent nothing."
    debt:
      title: "something is writing to {{ mark }} as you"
      move: misunderstanding
      text: "{{ mark }} has had eleven more messages from you, each more honest than the last, and has stopped replying to either of you."
      do: ["regard mark -2: you sent those messages"]
      avert:
        label: "Prove to {{ mark }} which of you is the real one"
        when: [not mood danger, away mark]
        goal: mend
        roll: feels
        tags: [personal]
        success: "You ring, panic, and apologise for four minutes without reaching a verb. “Yes, that's you,” says {{ mark }}."
        failure: "“The other one said you'd say that,” says {{ mark }}."
  - id: nosebleed-of-ink
    move: weird-mark
    when: [move weird, not finale]
    why: "The weird leaves a mark on those who fumble it."
    text:
      - "Your ears pop, and stay popped. From now on everything that you say reaches you half a second before you say it."
    do: ["snag: hearing yourself half a second early"]
  - id: it-knows-the-fear
    move: big-bad-meddles
    when: [move weird, menace, not same target friend]
    why: "{{ menace }} goes for whoever is holding you up."
    text: "It goes round you and finds {{ friend }}, who is afraid of {{ friend.fear }}, and gives {{ friend.them }} three full seconds of exactly that. “I'm fine,” {{ friend.they }} say{{ friend.s }}, from further away than before."
    do: ["regard friend -1: your meddling gave {{ friend.them }} the fright of {{ friend.their }} life"]
