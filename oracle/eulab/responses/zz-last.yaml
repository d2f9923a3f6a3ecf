# Each table's last row, for when nothing else fits.
failure:
  - id: fl-last
    move: raise-stakes
    weight: 0.05
    why: "Nothing came of it, and the trouble is still there."
    text:
      - "Things at {{ here }} stand just where they did, except that you have one idea fewer."
      - "The easy way was that one. All the ways that are left are steeper."
      - "That will not bear trying twice, and the trouble has not been waiting politely."
    do: [tension]
setback:
  - id: sb-last
    move: block-the-way
    weight: 0.05
    why: "That way of going about things has run out."
    text:
      - "The next part of your plan depended on things at {{ here }} staying as they were. They have not."
      - "You can see the next step from here, and it is not the one that you packed for."
      - "That road goes no further. You will have to come at the rest from another side."
    do: [snag: "a plan that needs rethinking"]
opportunity:
  - id: op-last
    move: gain-edge
    weight: 0.05
    why: "Trying a thing teaches you about it."
    text:
      - "In the doing, you have got the measure of {{ here }}. You will not be starting from nothing again."
      - "One small part of that went better than it had any right to, and you saw why."
      - "You come out of it knowing one thing not to do, which is more than most people have."
    do: [edge: "what you learned at {{ here }}"]
meanwhile:
  - id: mw-last
    move: gain-edge
    weight: 0.05
    why: "There was a quiet moment between one thing and the next."
    text:
      - "Before you go on from {{ here }}, you repack your bag with the useful things on top, in case you need them in a hurry."
      - "A little way on from {{ here }} you stop to sort out your bag, ready for whatever is next."
    do: [edge: "a freshly packed bag"]
