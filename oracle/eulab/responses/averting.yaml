# After an attempt to head off what looms, or to get past a snag, which takes you away from the scene's own business.
failure:
  - id: av-no-better
    move: lose-time
    when: [averting, menace]
    why: "You stopped to deal with it, and it is not dealt with."
    text:
      mood danger: "This was no moment to turn aside. The danger at {{ here }} is just as you left it, and you have less time to meet it."
      move will: "You keep on long after it is plainly no use, and all that while nothing is being done about {{ menace }}."
      else: "You have two more goes before you give up, and all that while nothing is being done about {{ menace }}."
    do: [clock +1]
  - id: av-left-waiting
    move: raise-stakes
    weight: 0.5
    when: [averting]
    why: "You left things waiting while you tried."
    text: "You give it up, and turn back to what you came to {{ here }} for. That has grown more urgent while your back was turned."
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
    when: [averting, present friend, not same friend target, not move passion, not personal, not mood danger]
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
    text: "“I'd have put that off for a week,” says {{ friend }}, with some respect. “You just stopped and had a go at it.”"
    do: [regard friend +1]
