failure:
  - id: rival-saw
    move: put-them-together
    weight: 0.5
    when: [not closing, away rival, tagged here public, not mood danger, not finale]
    favour: [grudge rival]
    why: "This is a public place, and {{ rival }} keeps track of you."
    text:
      - "Somebody claps, three times, slowly. {{ rival }} has been there long enough to get comfortable. “No, carry on. I want to see what you try next.”"
      - "“Oh, that was worth the detour,” says {{ rival }}, just behind your ear. {{ rival.they }} put{{ rival.s }} down {{ rival.their }} bag like someone who is staying."
    do: [arrive rival, string rival you]
  - id: crush-walks-in
    move: put-them-together
    weight: 2
    when: [away crush, human target, move shut-down or move lash-out or move captivate, tagged here public, not mood danger, not finale]
    favour: [likes crush]
    why: "Of everyone who might have seen you like that with {{ target }}, {{ crush }} matters most."
    text: "{{ target }} is looking over your shoulder. You turn, and there is {{ crush }}, with a hello still half made, looking from one of you to the other."
    do: [arrive crush, regard crush -1: "you made a scene with {{ target }}"]
  - id: teacher-rounds
    move: put-them-together
    weight: 2
    when: [away teacher, at hallway or at cafeteria or at gym or at homeroom or at parking_lot, move lash-out or move shut-down or move run-away, not mood danger, not finale]
    why: "This is school property, and you were loud."
    text: "Keys jingle, and stop. {{ teacher }} has arrived in time for your part and nobody else's. “{{ you }},” {{ teacher.they }} say{{ teacher.s }}. “Why is it always you?”"
    do: [arrive teacher, condition you: "trouble"]
  - id: parent-at-the-door
    move: put-them-together
    weight: 3
    when: [not closing, at home, away parent, not mood danger, not finale]
    why: "You do not live alone, and the walls are thin."
    text: "“What was that?” {{ parent }} is in the doorway, taking in the room one item at a time, and finishing with you. “No, I think I'll stay.”"
    do: [arrive parent, string parent you]
  - id: outcast-attaches
    move: put-them-together
    when: [not closing, away outcast, tagged here public, move captivate or move hold-steady or move shut-down, mood tense, not finale]
    favour: [grateful outcast]
    why: "{{ outcast }} knows a fellow loser on sight."
    text: "{{ outcast }} has drifted up and is standing beside you, quite close. “It gets easier,” {{ outcast.they }} say{{ outcast.s }}, audibly. “People like us get used to it.”"
    do: [arrive outcast, condition you: "one of those"]
  - id: outcast-in-the-trees
    move: put-them-together
    weight: 0.75
    when: [away outcast, at woods, not mood danger, not finale]
    why: "People with nowhere to go come here, and you made a noise."
    text: "A stump that you have been ignoring stands up. It is {{ outcast }}, with a flask. “I come here to get away from you people,” {{ outcast.they }} say{{ outcast.s }}. “I saw all of that.”"
    do: [arrive outcast, string outcast you]
  - id: grudge-catches-up
    move: put-them-together
    weight: 0.75
    cast: {foe: [away, old-grudge, dislikes, same rival or same popular or same crush or same outcast]}
    when: [not closing, tagged here public, mood tense, scene 4+, not finale]
    why: "{{ foe }} remembers that {{ foe.grudge }}, and has been looking for you."
    text: "{{ foe }} has followed you here, and saw that. {{ foe.They }} {{ foe.are }} still sore that {{ foe.grudge }}. “Don't mind me,” {{ foe.they }} say{{ foe.s }}. “I'm only here to watch.”"
    do: [arrive foe, tension]
  - id: sentenced-together
    move: put-them-together
    when: [peer target, move shut-down or move lash-out, at hallway or at cafeteria or at gym or at homeroom, not same friend target, away teacher, not mood danger, not finale]
    why: "You and {{ target }} did this on school property, and the school has one cure."
    text: "Somebody has already run to tell. You and {{ target }} both know the tariff for this: an hour in the book cupboard, together, with the door shut, until you can be civil."
    debt:
      title: "an hour shut in with {{ target }}"
      avert:
        label: "Agree with {{ target }} that it was all a rehearsal for drama"
        when: [present target, not mood danger]
        goal: sway
        roll: manipulate
        target: target
        success: "{{ target }} would rather lie with you than sit with you. You settle on a title for the play."
        failure: "“No,” says {{ target }}. “I think I'd like the hour.”"
      text: "The hour in the book cupboard with {{ target }} has been served. You remember saying one true thing, near the end, from sheer boredom. So does {{ target }}."
      do: [string target you]
  - id: backed-into-each-other
    move: put-them-together
    weight: 5
    cast: {foe: [present, peer, npc, not likes, not same target]}
    when: [mood danger, not at woods]
    why: "In a fright people grab whoever is nearest, and that was {{ foe }}."
    text: "You recoil into somebody, and you both hang on. It is {{ foe }}. You can feel {{ foe.their }} heart going, so {{ foe.they }} can feel whatever it is that yours does."
    do: [string foe you]
  - id: popular-descends
    move: put-them-together
    when: [not closing, away popular, tagged here public or at party_house, goal sway or goal get, not mood danger, not finale]
    why: "{{ popular }} can smell somebody not getting what they want."
    text: "“You should have come to me first.” {{ popular }} has strolled up, and tucks in your label for you. “Now it's going to be so much more expensive.”"
    do: [arrive popular, string popular you]
