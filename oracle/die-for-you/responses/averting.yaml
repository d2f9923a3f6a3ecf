# After an attempt to head off what looms, which takes you away from whatever else is going on.
failure:
  - id: averting-wasted-time
    move: lose-time
    when: [averting, menace, clock 6-]
    why: "You broke off to deal with it, and it is not dealt with."
    text:
      - "So that problem is still hanging over you, and you have spent time on it that you needed for dealing with {{ menace }}."
      - "You now have the same problem as before, and less time to deal with {{ menace }}."
    do: [clock +1]
  - id: averting-friend-waited
    move: strain-friendship
    when: [averting, not same target friend]
    why: "{{ friend }} was left holding things while you saw to your own affairs."
    text:
      - "{{ friend }} has had to cope alone in the meantime. “All sorted?” {{ friend.they }} ask{{ friend.s }}, and, seeing that it is not, “Oh, good. Worth it, then.”"
      - "“Did that have to be now?” says {{ friend }}, who has had to cope alone while your mind was elsewhere."
    do: ["regard friend -1: you left {{ friend.them }} to cope while you saw to your own affairs"]
  - id: averting-on-your-mind
    move: real-life-intrudes
    weight: 0.5
    when: [averting]
    why: "You tried to put it right, and now it is on your mind."
    text: "So that is still not dealt with, and it goes on nagging at you when you turn back to the matter in hand."
    do: ["snag: half your mind on something else"]
cost:
  - id: averting-took-a-while
    move: lose-time
    when: [averting, menace, clock 6-]
    why: "It is dealt with, but it took time."
    text:
      - "That is dealt with, but it has used up time that you needed for dealing with {{ menace }}."
      - "That is one problem fewer, but while you were seeing to it nobody was doing anything about {{ menace }}."
    do: [clock +1]
  - id: averting-friend-covered
    move: owe-a-favour
    when: [averting, not same target friend]
    why: "{{ friend }} covered for you while you dealt with it."
    text: "{{ friend }} has had to keep things going here while you saw to that, and did not enjoy it."
    do: ["regard friend -1: you left {{ friend.them }} to hold the fort"]
  - id: averting-flustered
    move: raise-stakes
    weight: 0.5
    when: [averting]
    why: "You were doing two things at once."
    text: "That is dealt with. But things at {{ here }} have not waited for you, and you have some catching up to do."
    do: [tension]
benefit:
  - id: averting-relief
    move: gain-edge
    when: [averting]
    why: "It is dealt with, and quickly."
    text: "It has taken no time at all, after all that dreading. You come back to the matter in hand with nothing else hanging over it."
    do: ["edge: one less thing to worry about"]
