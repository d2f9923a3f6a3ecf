name: Monsterhearts
author: Avery Alder
blurb: "Teenage monsters, and who has a hold on whom."
age: teen
moves:
  manipulate: {name: Manipulate an NPC, hint: "talk an NPC into something (Hot)", goal: sway, suits: [sway, get, learn, mend, protect], needs: npc, aliases: [manipulate-an-npc, persuade, convince]}
  shut-down: {name: Shut Someone Down, hint: "hurt someone with words or coldness (Cold)", goal: harm, suits: [sway, protect], needs: person, aliases: [shut-someone-down, shutdown, shut]}
  hold-steady: {name: Hold Steady, hint: "keep your nerve when scared or tense (Cold)", goal: protect, suits: [protect, reach, mend, get], aliases: [hold, steady]}
  gaze: {name: Gaze Into the Abyss, hint: "ask the dark for answers (Dark)", goal: learn, suits: [learn], aliases: [gaze-into-the-abyss, abyss]}
  captivate: {name: Captivate, hint: "hold someone's attention or admiration (Hot)", goal: sway, suits: [sway, mend, learn, get], needs: person, aliases: [turn-on, turn-someone-on, charm]}
  lash-out: {name: Lash Out Physically, hint: "hurt someone bodily (Volatile)", goal: harm, suits: [none], needs: person, aliases: [lash-out-physically, lash, attack]}
  run-away: {name: Run Away, hint: "get out of there (Volatile)", goal: escape, suits: [escape, reach], aliases: [run, flee]}
gm_moves:
  separate-them: "Separate them"
  put-them-together: "Put them together"
  off-screen-badness: "Announce off-screen badness"
  future-badness: "Announce future badness"
  inflict-harm: "Inflict harm"
  make-them-pay: "Make them pay a price"
  consequences-and-ask: "Tell the consequences and ask"
  worst-conclusion: "Leap to the worst conclusion"
  turn-it-back: "Turn their move back on them"
  expose-secret: "Expose a secret"
  take-a-string: "Take a String"
  darkest-self: "Trigger their Darkest Self"
  herald-the-abyss: "Herald the abyss"
trouble: [failure]
roles: [mover, foe]
mechanics:
  manipulate: "Manipulate an NPC is rolled"
  shut-down: "Shut Someone Down is rolled"
  hold-steady: "Hold Steady is rolled"
  gaze: "Gaze Into the Abyss is rolled"
  captivate: "Captivate is rolled"
  lash-out: "Lash Out Physically is rolled"
  run-away: "Run Away is rolled"
  forward: "A Forward adds to a roll"
  gang: "A gang helps"
  string-gained: "A String is gained in play"
  string-plus: "A String adds 1 to a roll"
  string-minus: "A String takes 1 from a PC's roll"
  string-manipulate: "A String adds 3 to Manipulate"
  string-offer: "A PC's String offers experience"
  string-hold-steady: "A String makes a PC hold steady first"
  forced-hold-steady: "A PC holds steady in order to act"
  string-falter: "A String makes an NPC falter"
  string-harm: "A PC's String adds harm"
  string-condition: "A PC's String places a Condition"
  npc-string-advantage: "An NPC's String buys Advantage"
  npc-string-harm: "An NPC's String adds harm"
  npc-string-condition: "An NPC's String places a Condition"
  npc-string-offer: "An NPC's String offers experience"
  npc-string-hard-move: "An NPC's String buys a hard move"
  npc-advantage: "An NPC acts at an Advantage"
  npc-disadvantage: "An NPC acts at a Disadvantage"
  condition: "A Condition is gained"
  condition-exploited: "A Condition adds to a roll"
  condition-cleared: "A Condition is shed"
  harm: "Harm is dealt"
  npc-felled: "Harm stops an NPC"
  cheat-death-darkest: "Death is cheated by the Darkest Self"
  cheat-death-strings: "Death is cheated by losing every String"
  death: "A PC dies"
  rest: "Rest heals harm"
  tended: "Someone's care heals 1 more"
  highlight-xp: "A highlighted stat gives experience"
  offer-xp: "An offer of experience is accepted"
  advance: "An advance is bought"
  season-advance: "A Season Advance is bought"
  season-end: "A season ends"
  skin-move: "A skin move is set off"
  power: "A skin's own action is taken"
  confidence: "A Confidence is triggered"
  darkest-self: "A PC becomes their Darkest Self"
  darkest-deed: "The Darkest Self is given its way"
  way-out: "The way out of a Darkest Self is met"
  companion-acts: "A companion acts on their own will"
  homeroom-answer: "A homeroom answer comes back"
  stall: "A scene with no purpose gets a fight, a disappearance or a dance"
history: [has-condition, harmed, in-darkest-self]
