name: EuLabRPG
author: Antonio Scicchitano
blurb: "Wanderers on the road, with people to understand and help. A bright adventure for all ages."
age: young-adult
moves:
  ardour: {name: Ardour, goal: reach, aliases: [ardor], hint: "rush in, on impulse and with all your strength"}
  cunning: {name: Cunning, goal: get, hint: "be quick, shrewd or nimble"}
  empathy: {name: Empathy, goal: learn, hint: "read a person or a situation"}
  passion: {name: Passion, goal: sway, hint: "speak from the heart, or help at your own expense"}
  will: {name: Will, goal: protect, aliases: [willpower], hint: "hold on, hold out, keep going"}
gm_moves:
  block-the-way: "Put something in the way"
  lose-gear: "Take or break something that they carry"
  lose-time: "Cost them time"
  weather-turns: "Turn the weather against them"
  offend-someone: "Let someone take it badly"
  raise-stakes: "Raise the stakes"
  separate-them: "Separate them"
  threat-advances: "Bring the trouble a step nearer"
  owe-a-favour: "Leave them owing a favour"
  misunderstanding: "Let someone get the wrong idea"
  draw-attention: "Draw unwelcome attention"
  someone-needs-help: "Show someone in need of help"
  gain-clue: "Give them a clue"
  gain-ally: "Bring someone over to their side"
  gain-edge: "Give them an advantage for later"
  gain-gear: "Put something useful in their hands"
  buy-time: "Give them time"
  notice-feeling: "Let them notice what someone feels"
trouble: [failure, setback]
boons: [opportunity, venture-opportunity]
defeats: [setback]
variants:
  gentle: "Only a bare Failure gives a Condition, and a Wanderer who passes the limit goes home alive."
mechanics:
  test: "A Test of three dice"
  failure: "A bare Failure"
  failure-setback: "Failure with Setback"
  failure-opportunity: "Failure with Opportunity"
  success-setback: "Success with Setback"
  success-opportunity: "Success with Opportunity"
  success: "A plain Success"
  spend-points: "Points spent from a pool"
  prepared: "Preparation adds to the die"
  edge-used: "An edge adds to the die"
  snag-hinders: "A snag stands in the way of an Approach"
  pool-refreshed: "A pool refilled during a session"
  strong-point: "A Strong Point played"
  weak-point: "A Weak Point played"
  skill-regained: "A Skill's use regained"
  skill-boost: "A Skill adds to the die"
  skill-reroll: "A Skill rerolls the die"
  skill-shrug: "A Skill wards off a Condition"
  skill-refresh: "A Skill refills a pool"
  skill-heal: "A Skill removes a Condition"
  skill-limit: "A Skill raises a Condition limit"
  skill-edge: "A Skill finds an edge"
  skill-unsnag: "A Skill clears a snag"
  skill-soothe: "A Skill wins someone round"
  physical-condition: "A Physical Condition taken"
  mental-condition: "A Mental Condition taken"
  condition-removed: "A Condition removed"
  past-the-limit: "A Wanderer dies, or goes home, past the limit"
  rest: "A rest"
  companion-helps: "A companion lends a Skill to a Test"
  companion-cares: "A companion removes a Condition"
  companion-tests: "A companion takes a Test unasked"
  companion-approves: "A companion admires a deed"
  companion-objects: "A companion objects to a deed"
  companion-refuses: "A companion refuses to help"
  reflection: "The closing reflection"
roles: [left_behind]
threads: [journey]
history: [hurting, cross]
