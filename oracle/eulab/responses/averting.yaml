# After an attempt to head off what looms, or to get past a snag, which takes you away from the scene's own business.
failure:
  - id: av-no-better
    move: lose-time
    when: [averting, menace]
    why: "You stopped to deal with it, and it is not dealt with."
    text: "So you are no better off than before, and {{ menace }} has had the use of the time."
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
    text: "It has taken a good deal longer than you meant it to, and {{ menace }} has not been waiting for you."
    do: [clock +1]
  - id: av-friend-held-the-fort
    move: offend-someone
    when: [averting, present friend, not same friend target]
    why: "{{ friend }} was left to manage alone."
    text: "{{ friend }} has had to keep things going at {{ here }} while you were busy with that, and would have liked to be asked."
    do: [regard friend -1: "you left a friend to manage alone"]
  - id: av-missed-something
    move: raise-stakes
    weight: 0.3
    when: [averting]
    why: "You were not attending."
    text: "When you turn back to the matter in hand, it has moved on without you."
    do: [tension]
opportunity:
  - id: av-fresh-eyes
    move: gain-edge
    when: [averting]
    why: "You had stopped staring at the main problem."
    text: "Thinking about something else for a while has done you good. You come back to the matter in hand with fresh eyes."
    do: [edge: "fresh eyes"]
  - id: av-friend-approves
    move: gain-ally
    when: [averting, present friend, not same friend target, not cross friend]
    why: "{{ friend }} saw you face it."
    text: "{{ friend }} would have put that off for a week, and says so, with some respect."
    do: [regard friend +1: "you faced a trouble straight away"]
