failure:
  - id: thinks-its-a-dare
    move: worst-conclusion
    weight: 3
    when: [move captivate, peer target, not ally target, not same popular target, not mood danger, not finale]
    why: "{{ target }} needs a reason for your interest, and picks the cruellest."
    text:
      - "Then {{ target }} starts looking about for whoever is filming. “How much did they bet you?” Nothing that you could say now would sound like anything but the next part of the joke."
      - "“Oh, I see,” says {{ target }}. “You feel sorry for me.” {{ target.they }} {{ target.have }} gone white round the mouth. Being hated would have been fine."
    do: [regard target -1: "you only pretended to be interested"]
  - id: hears-a-threat
    move: worst-conclusion
    weight: 3
    when: [move manipulate, human target, not likes target]
    why: "{{ target }} was listening for a threat, and so heard one."
    text:
      - "“Or what?” says {{ target }}. You had not got an or what. But {{ target.they }} {{ target.have }} already thought of one, far worse than you would have, and {{ target.are }} backing away from it."
      - "{{ target }} goes back over your words and finds a knife in them that you never put there. “You'd really do that to me,” {{ target.they }} say{{ target.s }}. It is not a question."
    do: [regard target -1: "you said something that sounded like a threat"]
  - id: friend-next
    move: worst-conclusion
    weight: 2
    when: [move shut-down, not same friend target, not mood danger, not finale]
    why: "{{ friend }} heard how easily that came to you."
    text: "{{ friend }} has gone quiet. “You had that ready,” {{ friend.they }} say{{ friend.s }}. “Have you got one for me? You have, haven't you. What is it?”"
    do: [regard friend -1: "you keep something cruel ready for everyone"]
  - id: thinks-youre-on-something
    move: worst-conclusion
    weight: 3
    cast: {grown: [present, adult]}
    when: [move gaze or move hold-steady, not mood danger, not finale]
    tags: [drugs]
    why: "{{ grown }} saw the state of you, and has read a leaflet."
    text: "{{ grown }} is looking at your pupils, first one and then the other. “What have you taken?” The truth would be so much worse that you hesitate, and that settles it."
    do: [condition you: "on something"]
  - id: thinks-youre-in-on-it
    move: worst-conclusion
    weight: 2
    cast: {doubter: [present, peer, same rival or same popular or same crush or same outcast, not same target]}
    when: [menace, goal learn or goal get or goal reach, not finale]
    favour: [dislikes doubter]
    why: "You keep turning up near {{ menace }}, and {{ doubter }} can count."
    text: "{{ doubter }} has been watching you try. “You always know just where to look,” {{ doubter.they }} say{{ doubter.s }}. “All this about {{ menace }}. It's you, isn't it? It's been you the whole time.”"
    do: [condition you: "suspect", regard doubter -1: "you knew too much about {{ menace }}"]
  - id: would-have-left-me
    move: worst-conclusion
    weight: 5
    when: [move run-away, not same friend target]
    why: "You ran, and {{ friend }} saw that you did not look round."
    text:
      - "{{ friend }} is several steps behind you, with one hand still out where yours was. “You didn't even look,” {{ friend.they }} say{{ friend.s }}. “If that had worked, you'd have been gone.”"
      - "You had a head start, and it was a head start on {{ friend }}. You can see {{ friend.them }} measuring it."
    do: [regard friend -1: "you ran without looking back for {{ friend.them }}"]
  - id: did-it-on-purpose
    move: worst-conclusion
    weight: 3
    when: [goal protect or goal mend, human target]
    why: "From where {{ target }} stood, your help looked like the opposite."
    text: "{{ target }} goes back over it, and arrives at the worst explanation. “You meant that to go wrong,” {{ target.they }} say{{ target.s }}. “I saw your face.”"
    do: [regard target -1: "you made things worse, and seemed to mean to"]
  - id: of-a-piece
    move: worst-conclusion
    weight: 3
    when: [old-grudge target, human target, goal sway or goal mend or goal learn, not child target]
    why: "{{ target }} already remembers that {{ target.grudge }}."
    text:
      - "First {{ target.grudge }}, and now this. {{ target }} decides that it is no accident. “You've had it in for me from the start.”"
      - "{{ target }} might have put it down to a bad day, except that {{ target.grudge }}. Now {{ target.they }} {{ target.have }} decided that this is what you are like."
    do: [regard target -1: "you had it in for {{ target.them }} from the start", string target you]
  - id: would-have-killed
    move: worst-conclusion
    weight: 3
    cast: {witness: [present, shown, human, not same target]}
    when: [move lash-out, human target]
    favour: [likes witness]
    why: "{{ witness }} saw what you meant to do, and more."
    text: "{{ witness }} is staring at your hand. “You'd have killed {{ target.them }},” {{ witness.they }} say{{ witness.s }}. “If that had landed, you wouldn't have stopped.”"
    do: [condition you: "dangerous", regard witness -1: "you went for {{ target }}"]
  - id: whose-side
    move: worst-conclusion
    weight: 3
    when: [finale, not same friend target]
    why: "You failed when it counted, and {{ friend }} knows what you are."
    text:
      - "“You held back.” {{ friend }}'s voice has a crack down it. “You could have, and you didn't. Is it because you're more like that than like me?”"
      - "{{ friend }} has seen you do harder things than that for fun. You see the thought arrive: that some part of you wants this to go the other way."
    do: [regard friend -1: "you seemed to hold back at the end"]
