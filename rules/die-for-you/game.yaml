name: Die For You
author: Rose Bailey
blurb: "Growing up, wanting things and choosing who matters, with monsters."
age: teen
moves:
  feels: {name: Feels, hint: "dealing with people", goal: sway, aliases: [feel, feelings]}
  weird: {name: Weird, hint: "dealing with the supernatural", goal: learn}
  real-life: {name: Real Life, hint: "getting through a mundane ordeal", goal: reach, aliases: [real, life, reallife]}
gm_moves:
  raise-stakes: "Raise the stakes"
  lose-gear: "Take something away"
  strain-friendship: "Strain a friendship"
  draw-attention: "Draw unwanted attention"
  real-life-intrudes: "Let real life intrude"
  big-bad-meddles: "Have the Big Bad meddle"
  threat-advances: "Advance the threat"
  separate-them: "Separate them"
  expose-secret: "Expose a secret"
  owe-a-favour: "Put them in someone's debt"
  endanger-someone: "Put someone in danger"
  want-obstacle: "Put an obstacle before a Want"
  misunderstanding: "Cause a misunderstanding"
  weird-mark: "Leave a mark of the weird"
  lose-time: "Cost them time"
  gain-ally: "Give them an ally"
  gain-clue: "Give them a clue"
  gain-edge: "Give them an edge"
  gain-gear: "Give them something useful"
  buy-time: "Buy them time"
  want-closer: "Bring a Want closer"
trouble: [failure, cost, complication]
boons: [benefit]
defeats: [conflict-lost, conflict-tie]
mechanics:
  setting-table: "The setting is rolled."
  want-table: "A Want is rolled."
  location-table: "A scene's place is rolled."
  event-table: "An event is rolled."
  result-failure: "No successes: things get worse."
  result-cost: "One success: a cost."
  result-success: "Two successes."
  result-benefit: "Three or more: a benefit."
  prepared: "A die for being well prepared."
  skill: "A die for a skill or power."
  want-die: "A die for a Want."
  want-complication: "A 6 with a Want at stake."
  want-changed: "A Want changes in play."
  helping-by-lead: "The lead helps someone who trusts them."
  helping-by-companion: "A companion helps someone who trusts them."
  sacrifice-harm: "Permanent harm is risked for another."
  sacrifice-life: "A life is risked for another."
  sacrifice-harm-suffered: "A 6 brings the permanent harm."
  sacrifice-life-suffered: "A 6 brings death."
  new-character: "A new character joins after a death."
  calling-back: "Someone tries to bring back the dead."
  using-trust-by-lead: "The lead uses a companion's Trust."
  using-trust-by-companion: "A companion uses another's Trust."
  trust-changed: "Trust changes at the end of a scene."
  conflict: "Two player characters roll against each other."
  conflict-tie: "A conflict is tied."
  opponent-names-cost: "An opponent names a cost or complication."
  applause-by-lead: "The lead applauds a companion."
  applause-by-companion: "A companion applauds the lead."
  applause-spent: "An Applause die is rolled."
  companion-agrees: "A companion agrees to help."
  companion-refuses: "A companion refuses to help."
  companion-rescue: "A companion steps in after a failure."
  companion-errand: "A companion pursues their own Want."
  companion-quarrel: "A companion starts a conflict."
failing_face: 6
personal_by: 3
history: [scarred]
