# Each table ends with a row that fits anywhere.
failure:
  - id: failure-last
    move: raise-stakes
    weight: 0.15
    why: "No successes: things get worse."
    text:
      - "That was the easy way, and it is now shut. The ways that remain were all rejected earlier, for good reasons."
      - "You have now been seen trying at {{ here }}, which rules out pretending that you were never interested."
      - "There was room for one mistake today, and you had been saving it for later."
    do: [tension]
cost:
  - id: cost-last
    move: raise-stakes
    weight: 0.15
    why: "One success: there is a cost."
    text:
      - "It has taken all the luck that you brought to {{ here }}. The rest will have to be done on merit."
      - "That could very easily have gone the other way, and the next thing may. You have used up your margin."
      - "It works, but only just, and you have very little room left for mistakes."
    do: [tension]
complication:
  - id: complication-last
    move: want-obstacle
    weight: 0.15
    why: "A 6, with your Want at stake."
    text:
      - "You want {{ you.want }}, and until now that could have been denied. It has just been written all over your face, in the large print."
      - "It is getting hard to do anything at {{ here }} without it turning out to be about the one thing."
    do: [tension]
benefit:
  - id: benefit-last
    move: gain-edge
    weight: 0.15
    why: "Three successes bring a benefit."
    text:
      - "For once your hands, your mouth and your timing are all working for the same person. It would be a pity to waste it."
      - "It goes so well that you have some left over."
    do: ["edge: being on form"]
meanwhile:
  - id: meanwhile-last
    move: gain-edge
    weight: 0.15
    why: "Even this week has a quiet hour in it."
    text:
      - "After leaving {{ here }}, you get one whole hour in which nothing goes wrong. You spend it sitting down, with toast."
      - "Later you sit down to take off a shoe, and wake an hour afterwards, much refreshed, still holding it."
    do: ["edge: an hour's rest"]
