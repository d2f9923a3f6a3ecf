# The MC's craft. Shared entries are in rules/shared/coach.yaml.
rules:
  which-roll: {book: true, text: "each move has a trigger, and is rolled when the character does that thing."}
  roll-it: {book: true, text: "when a character does what a move describes, the move is rolled."}
  no-risk: {text: "when no move is triggered and nothing is at risk, just answer."}
  reading-dice: {book: true, text: "add both dice and the bonus: 10 or more is a hit, 7 to 9 has a catch, and 6 or less is a miss."}
  hard-move: {book: true, text: "a miss means a hard move, and things get worse."}
  always-change: {book: true, text: "a miss withholds what they wanted and makes things worse as well."}
  cost: {book: true, text: "on a 7 to 9 to Manipulate, you name a price, and the NPC complies once it is paid."}
  no-unearned-harm: {book: true, text: "harm is inflicted only as the story has established it."}
  unnamed: {book: true, text: "a move is made, and its name is never spoken."}
  ask-them: {book: true, text: "each move ends with asking the character what they do."}
  spotlight: {book: true, text: "each character is owed real time on screen."}
  not-boring: {book: true, text: "your first agenda is that these lives are never dull."}
  unaccepted: {book: true, text: "it is your agenda to leave the PCs feeling like outsiders."}
  feral: {book: true, text: "it is your agenda to let the story run wild, and not to plan it."}
  darkness: {book: true, text: "lay a shadow over everything in this world."}
  address: {book: true, text: "speak to the character, and not to the person playing them."}
  misdirect: {book: true, text: "let a move seem to come from the story, and not from the dice."}
  human-monsters: {book: true, text: "show the person in each monster, and the monster in each person."}
  a-life: {book: true, text: "every NPC has a life that goes on off screen."}
  conditional: {book: true, text: "acceptance in this town always has terms."}
  expense: {book: true, text: "when somebody is happy, somebody else has paid for it."}
  provoke: {book: true, text: "ask loaded questions, and use what you are told."}
  fan: {book: true, text: "be on the PCs' side, as their audience."}
  stolen-cars: {book: true, text: "drive your NPCs hard, and do not protect them."}
  divide: {book: true, text: "give NPCs plain wants that set the PCs at odds."}
  disclaim: {book: true, text: "now and then, hand a decision to somebody or something else."}
  npc-string: {book: true, text: "an NPC's String buys Advantage, 1 more harm, a Condition, an offer of XP, or a sudden hard move."}
  pc-string: {book: true, text: "a String on a PC buys ±1, an offer of XP, a forced Hold Steady, 1 more harm, or a Condition."}
  string-on-npc: {book: true, text: "a String on an NPC buys +1 (+3 to Manipulate), a falter, 1 more harm, or a Condition."}
  condition: {book: true, text: "a Condition gives +1 when it is used in the story, and goes when its bearer deals with it."}
  advantage: {book: true, text: "Advantage adds support, protection or a set-up; Disadvantage adds lost friends, exposure or exhaustion."}

skills: {npc-string: "NPCs' Strings", advantage: "NPCs' Advantage", strings: "Strings, Conditions", principles: "Principles"}

faults:
  string-rule: {rule: npc-string, drill: strings, habit: "Bending what a String or a Condition can do", reason: "That is not what the rules allow."}
  npc-rolls: {rule: advantage, drill: strings, habit: "Rolling dice for an NPC", reason: "NPCs act without dice."}
  tame: {verdict: advice, rule: feral, drill: principles, habit: "Playing it safe, against the MC's principles", reason: "That tames the story."}

drills:
  strings: {title: "Strings and Conditions", skill: strings, aliases: [string, conditions], about: "Rule on Strings and Conditions, and spend the NPCs' own."}
  principles: {title: "Agendas and principles", skill: principles, aliases: [agendas], about: "Keep to the MC's agendas and principles."}

readings:
  manipulate:
    when_to_call: "talking an NPC into something, with a reason, a bribe or a threat"
    fair: [move captivate]
    intents: ["I'll give them a good reason to go along with it.", "I'm after a yes, and I'll bargain for it.", "I'll lean on them until they agree."]
  shut-down:
    when_to_call: "hurting someone with words or coldness"
    intents: ["I want it to sting.", "I mean to make them feel small.", "I'm choosing the words that will hurt most."]
  hold-steady:
    when_to_call: "keeping your nerve when it is frightening or tense"
    fair: [mood danger, move run-away or move gaze]
    intents: ["It's nerve-racking, but I'm not going to flinch.", "I just have to keep it together.", "I'm trying not to let the nerves show."]
  gaze:
    when_to_call: "opening up to the dark, in search of answers"
    intents: ["I let the dark in, and ask it what's going on.", "I go blank and far away, and wait for a vision.", "I'm reaching for whatever whispers to me at night."]
  captivate:
    when_to_call: "holding someone's attention or admiration"
    fair: [move manipulate]
    intents: ["I want to be the only thing that they can look at.", "No deal, no threat. I just want them fascinated.", "I'm turning on every bit of charm that I have."]
  lash-out:
    when_to_call: "hurting someone bodily"
    intents: ["I don't care if it leaves a bruise.", "I'm putting my whole weight behind it.", "And yes, I mean to do damage."]
  run-away:
    when_to_call: "getting out of there"
    intents: ["Then I'm gone, as fast as I can go.", "All that matters is getting clear.", "I'm not stopping until nobody is behind me."]

results:
  miss: {rule: reading-dice, says: ["A miss: I make a hard move", "A miss: it fails, and things get worse", "A miss: you do not get it, and now it is my turn"]}
  partial: {rule: reading-dice, says: ["A partial hit: yes, but", "A partial hit: it works, with a catch", "A partial hit: you get it, at a price or in part"]}
  hit: {rule: reading-dice, says: ["A full hit: it just works", "A full hit: you get what you wanted", "A full hit: it goes your way, with no catch at all"]}

tables:
  failure: {kind: failure, rule: hard-move, asks: "Which hard move do you make?", result: "The roll is a miss."}
  price: {kind: cost, rule: cost, asks: "The NPC will go along with it, at a price. What is it?", result: "The roll to Manipulate is a 7 to 9.", drilled_when: [move manipulate or move captivate, npc target]}

principles:
  separate-them: divide
  put-them-together: not-boring
  off-screen-badness: a-life
  future-badness: darkness
  inflict-harm: no-unearned-harm
  make-them-pay: expense
  consequences-and-ask: conditional
  worst-conclusion: unaccepted
  turn-it-back: misdirect
  expose-secret: feral
  take-a-string: conditional
  darkest-self: human-monsters
  herald-the-abyss: darkness

mistakes:
  overhears:
    fault: absent
    kinds: [failure, cost]
    move: take-a-string
    cast: {absent: [away, npc, human]}
    why:
      - "{{ absent }} is right behind you, and has been waiting for something to use."
      - "{{ absent }} caught your eye just as it happened."
      - "{{ absent }} has been at your elbow throughout."
    effect: ["{{ absent }} takes a String on {{ you }}."]
  watches:
    fault: absent
    kinds: [failure]
    move: worst-conclusion
    cast: {absent: [away, npc, human]}
    why:
      - "{{ absent }} saw the whole thing from two steps away."
      - "{{ absent }} is standing close enough to hear, and takes it badly."
      - "{{ absent }} is staring straight at you."
    effect: ["{{ absent }} will remember that you looked as if you had something to hide.", "{{ absent }} thinks less of you."]
  storms-out:
    fault: absent
    kinds: [failure]
    move: separate-them
    cast: {absent: [away, npc, human]}
    why:
      - "{{ absent }} has been holding your arm all this time and now lets go."
      - "{{ absent }} has heard quite enough of this, and makes for the way out."
    effect: ["{{ absent }} is no longer with you."]
  glass:
    fault: unearned-harm
    kinds: [failure, cost]
    move: inflict-harm
    when: [not mood danger, not goal harm, not move lash-out]
    tags: [blood]
    why: ["There could be broken glass about in a place like this.", "You were not watching your hands, and something is sharp."]
    effect: ["{{ you }} takes 1 harm."]
    text: "You put a hand down without looking, on a long splinter of glass."
    do: ["harm you 1"]
  stone:
    fault: unearned-harm
    kinds: [failure]
    move: inflict-harm
    when: [not mood danger, not goal harm, not move lash-out]
    tags: [violence]
    why: ["Somebody in this town is bound to hate you enough to throw a stone.", "You have enemies whom you have never met, and one has good aim."]
    effect: ["{{ you }} takes 1 harm."]
    text: "A stone comes from nowhere, and splits your eyebrow."
    do: ["harm you 1"]
  ankle:
    fault: unearned-harm
    kinds: [failure, cost]
    move: inflict-harm
    when: [not mood danger, not goal harm, not move lash-out, not move run-away]
    why: ["Anyone can fall badly even on level ground.", "Your mind was on what you were doing, not on your feet."]
    effect: ["{{ you }} takes 1 harm."]
    text: "You step back, and your ankle folds under you."
    do: ["harm you 1"]

calls:
  npc-string:
    rule: npc-string
    reason: "That is one of the things that an NPC's String can do. Keeping it for later is also yours to choose."
    hint: "A String is emotional leverage. It can tempt, label or wrong-foot a PC, but never steer them."
    mistakes:
      - {label: "Make {{ you }} obey {{ npc }}", fault: plays-pc, reason: "A String can offer XP for obeying, but the player always chooses."}
      - {label: "Roll Cold for {{ npc }}, at +1", fault: npc-rolls, reason: "NPCs have no stats, and never roll. Their Strings buy effects outright."}
      - {label: "Take 1 XP from {{ you }}", fault: string-rule, reason: "No String takes experience away."}
  advantage:
    rule: advantage
    reason: "That is one of the three added effects, and it changes where the NPC stands."
    hint: "NPCs never roll, so there is nothing to add a number to. Something changes in the story instead."
    mistakes:
      - {label: "1 on their roll", fault: npc-rolls, reason: "NPCs never roll. The change shows in the story instead."}
      - {label: "A second throw of their two dice, which stands", fault: npc-rolls, reason: "NPCs have no dice to try again. The change shows in the story instead."}

pursuits:
  want-favour:
    cast: {other: [present, npc, human]}
    label: "Get {{ other }} to help with what you really want, which is {{ you.want }}"
    goal: sway
    target: other
    roll: manipulate
    success: "{{ other }} looks at you for longer than is comfortable. “That's what this is about?” Then, lower: “All right. Not here.”"
    do: ["regard other +1: you said what you wanted"]
    failure: "It comes out hungrier than it sounded in your head, and {{ other }} takes half a step back."
  want-vision:
    label: "Shut your eyes, and ask about the thing you want most: {{ you.want }}"
    roll: gaze
    success: "The noise drains out of the place. For one breath the thing that you want is close enough to touch, and it is tangled up in all of this."
    failure: "Something looks back along the question, and takes note of what you would give."
  want-noticed:
    cast: {other: [present, npc, peer]}
    label: "Let {{ other }} see how badly you want {{ you.want }}"
    goal: sway
    target: other
    roll: captivate
    success: "{{ other }} stops in the middle of a word. You are being looked at properly, perhaps for the first time today."
    failure: "{{ other }} sees it, all of it, and has no idea where to look."

lines:
  aims: ["Your agendas: no dull lives, no easy belonging, and no planned story."]
