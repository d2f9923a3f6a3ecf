failure:
  - id: time-it-used
    move: off-screen-badness
    when: [menace, goal learn or goal reach or goal get, not mood danger, not finale]
    why: "That took time, and {{ menace }} will not wait."
    text:
      - "That has used up time that you did not have. Across {{ words.town }} a siren starts, runs for a few streets and cuts out. By tomorrow you will have heard what it had to do with {{ menace }}."
      - "While you were getting nowhere, every dog on the far side of {{ words.town }} has begun to howl. They were like this the last time that there was news of {{ menace }}."
    do: [clock +1]
  - id: missed-calls
    move: off-screen-badness
    weight: 0.5
    cast: {caller: [away, likes, same crush or same outcast or same popular or same rival]}
    when: [scene 2+, not mood danger, not finale]
    why: "{{ caller }} had started to rely on you, and you were busy here."
    text: "Your pocket was buzzing through all of that. Four calls from {{ caller }}, a minute apart, and then a message: “never mind. found someone else.”"
    do: [regard caller -1: "you did not pick up"]
  - id: live-coverage
    move: off-screen-badness
    when: [tagged here public, away popular, move captivate or move shut-down or move hold-steady, not mood danger, not finale]
    tags: [bullying]
    why: "You did that in public, and everything public reaches {{ popular }}."
    text: "Somebody, somewhere behind you, had a phone up. You know because yours is already twitching: {{ popular }} has the clip, has given it a caption, and has sent it to the whole year."
    do: [condition you: "a joke"]
  - id: room-searched
    move: off-screen-badness
    weight: 0.35
    when: [away parent, not at home, scene 3+, not mood danger, not finale]
    favour: [grudge parent]
    tags: [family]
    why: "You have been out a great deal, and {{ parent }} has had the house alone."
    text: "On top of that, {{ parent }} has been searching your room. You are sent a photograph of your bed, with everything from underneath laid out on it in rows."
    do: [string parent you]
  - id: rival-consoles
    move: off-screen-badness
    when: [away rival, away crush, met crush, goal sway, scene 2+, not mood danger, not finale]
    favour: [grudge crush]
    why: "While you are here, {{ rival }} is free to be somewhere else."
    text: "{{ rival }} is having better luck. A picture arrives to tell you so: {{ crush }}, laughing at something just out of frame, wearing {{ rival }}'s scarf."
    do: [string rival crush]
  - id: outcast-pays
    move: off-screen-badness
    weight: 0.2
    when: [away outcast, old-kindness outcast, tagged here public, not mood danger, not finale]
    tags: [bullying]
    why: "People noticed that {{ outcast.kindness }}, and you cannot be everywhere."
    text: "To make things worse, your phone buzzes. {{ outcast }} has been seen with you, and is paying for it: a picture is going round of {{ outcast.their }} books in a toilet, captioned with your name."
    do: [condition outcast: "hunted", regard outcast -1: "you got {{ outcast.them }} bullied, and were not there to help"]
  - id: felt-it-feed
    move: off-screen-badness
    weight: 2
    when: [menace, move gaze, not finale]
    why: "You were listening to the dark when something happened in it."
    text: "All you catch is somebody else's fright, from across town, sharp as a smell. It goes on, and then it is pinched out. Whoever that was has just found out about {{ menace }}."
    do: [clock +1]
  - id: comparing-notes
    move: off-screen-badness
    weight: 0.5
    cast:
      one: [away, grudge, not likes, tagged classmate or same rival or same popular or same outcast or same crush]
      other: [away, grudge, not likes, tagged classmate or same rival or same popular or same outcast or same crush]
    when: [tagged here public, dislikes one, dislikes other, not mood danger, not finale]
    why: "{{ one }} and {{ other }} each have something against you."
    text: "Then your phone buzzes, with a message that {{ one }} meant for {{ other }}: “i've got a problem with {{ you }} too. we should talk.” A second later it is deleted."
    do: [tie one other: "comparing notes about you", string one you]
  - id: not-the-only-place
    move: off-screen-badness
    when: [menace, mood danger, not finale]
    why: "You are pinned here, and that leaves the rest of town unwatched."
    text: "That has cost you time, and you had none to spare. The trouble with {{ menace }} is that much further on."
    do: [clock +1]
