# After an attempt to head off what looms, or to get past a snag, which takes you away from the scene's own business.
failure:
  - id: av-no-better
    move: lose-time
    when: [averting, menace]
    why: "You stopped to deal with it, and it is not dealt with."
    text: "The time that you spent on that was time that you needed for {{ menace }}."
    do: [clock +1]
  - id: av-left-waiting
    move: raise-stakes
    weight: 0.5
    when: [averting]
    why: "You left things waiting while you tried."
    text: "Matters at {{ here }} have been left to themselves meanwhile, and have not improved."
    do: [tension]
setback:
  - id: av-slow-work
    move: lose-time
    when: [averting, menace]
    why: "It took longer than you had to spare."
    text: "All that has taken longer than you meant it to, and leaves you less time for {{ menace }}."
    do: [clock +1]
  - id: av-friend-held-the-fort
    move: offend-someone
    weight: 0.5
    when: [averting, present friend, not same friend target, not move passion, not personal]
    why: "{{ friend }} was left to manage alone."
    text: "While you saw to that, {{ friend }} was left standing about at {{ here }} with both packs, and is put out about it."
    do: [regard friend -1: "you left {{ friend.them }} holding the packs at {{ here }}"]
  - id: av-missed-something
    move: raise-stakes
    weight: 0.3
    when: [averting]
    why: "You were not attending."
    text: "While you were busy with that, nobody was attending to {{ here }}, and things there have grown more pressing."
    do: [tension]
opportunity:
  - id: av-fresh-eyes
    move: gain-edge
    when: [averting]
    why: "You had stopped staring at the main problem."
    text: "It has done you good to think about a smaller problem for a while. You look round {{ here }} again with fresh eyes."
    do: [edge: "fresh eyes"]
  - id: av-friend-approves
    move: gain-ally
    when: [averting, present friend, not same friend target, not cross friend]
    why: "{{ friend }} saw you face it."
    text: "“I'd have hoped that it would go away by itself,” says {{ friend }}, with some respect. “You just stopped and had a go at it.”"
    do: [regard friend +1]
