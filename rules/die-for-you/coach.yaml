# The GM's craft. Shared entries are in rules/shared/coach.yaml.
rules:
  which-roll: {book: true, text: "you pick the Trait: Feels for people, Weird for the supernatural, Real Life for the mundane."}
  roll-it: {book: true, text: "dice come out whenever the outcome is in doubt."}
  no-risk: {book: true, text: "dice are for outcomes that are in doubt."}
  reading-dice: {book: true, text: "count the dice that are below the Trait (equal is not enough): none fails, one costs, two succeed, three add a benefit."}
  always-change: {book: true, text: "a failure always makes things worse, and never leaves them as they were."}
  cost: {book: true, text: "with one success they get what they wanted, and you name what it costs."}
  complication: {book: true, text: "with a Want on the line, a 6 adds a complication to whatever the result was."}
  gift: {book: true, text: "with three successes they get what they wanted, and something more."}
  no-unearned-harm: {text: "lasting harm comes from a danger that you showed, or from a sacrifice that the player chose."}
  spotlight: {book: true, text: "everyone at the table is owed turns in the spotlight."}
  framing: {book: true, text: "players may suggest scenes, and you decide where and how each begins."}
  keep-the-truth: {book: true, text: "open with trouble that demands a response, without showing the full stakes."}
  wants: {book: true, text: "neither block a Want nor grant it: make the trying hard, and worth remembering."}
  big-bad: {book: true, text: "a Big Bad ties the threat to the PCs, and is best when meddling in their everyday lives."}
  pool: {book: true, text: "one die, plus one for preparation, one for a skill or power, and one for a Want."}
  helping: {book: true, text: "helping someone who Trusts you adds a die to your own roll."}
  sacrifice: {book: true, text: "risking lasting harm for another adds two dice, and risking life three. Any 6 brings it about."}
  using-trust: {book: true, text: "once a scene, a PC may use the Trust of an unwilling PC for one more die."}
  applause: {book: true, text: "a player may give another an Applause die, to add once to any roll."}
  conflict: {book: true, text: "when two PCs clash, both roll, and the opponent names the cost of a single success."}
  threat: {book: true, text: "prepare a supernatural threat, and know what follows if nobody stops it."}

skills: {pools: "Dice pools", preparation: "Preparation"}

faults:
  miscounted: {rule: pool, drill: pools, habit: "Miscounting a pool, or what its dice bring", reason: "The pool is not that size."}
  over-planned: {verdict: advice, rule: wants, drill: preparation, habit: "Preparing outcomes instead of trouble", reason: "That settles what the players should find out in play."}

drills:
  pools: {title: "Dice pools", skill: pools, aliases: [pool, trust], about: "Count the dice: preparation, Wants, Trust and sacrifice."}
  preparation: {title: "Preparation", skill: preparation, aliases: [prep, wants], about: "Prepare Wants, a threat, a Big Bad and an opening."}

readings:
  feels:
    when_to_call: "dealing with people"
    fair: [present target, human target, goal sway or goal mend]
    intents: ["It all depends on whether I can get through to them.", "I'm going on how people tick.", "It's the people side of it that I'm working on."]
  weird:
    when_to_call: "dealing with the supernatural"
    fair: [present target, not human target]
    intents: ["It's the uncanny part that I'm taking on.", "I'm going by every ghost story that I ever heard.", "I'll play by its rules, however unnatural they are."]
  real-life:
    when_to_call: "getting through a mundane ordeal"
    intents: ["No magic and no sweet talk, just plain effort.", "It's an ordinary job, and I'll do it the ordinary way.", "I'm treating it as one more chore to get through."]

results:
  failure: {rule: reading-dice, says: ["No, and it gets worse", "You fail, and things get worse", "You do not get it, and there is more trouble"]}
  cost: {rule: reading-dice, says: ["Yes, but at a cost", "You get it, with a complication", "You get what you wanted, and it costs you"]}
  success: {rule: reading-dice, says: ["Yes, with no catch", "You get it, no more and no less", "You get what you wanted, cleanly and simply"]}
  benefit: {rule: reading-dice, says: ["Yes, and a benefit", "You get it, and something extra", "You get what you wanted, and a bonus as well"]}

tables:
  failure: {kind: failure, rule: always-change, asks: "It failed. How do things get worse?", result: "The roll has no successes."}
  cost: {kind: cost, rule: cost, opposite: benefit, asks: "It worked, with one success. What do you add?", result: "The roll has one success."}
  complication: {kind: cost, rule: complication, opposite: benefit, asks: "A Want was on the line, and a 6 came up. What do you add?"}
  benefit: {kind: gift, rule: gift, opposite: cost, asks: "It worked, with three successes. What do you add?", result: "The roll has three successes."}

principles: {big-bad-meddles: big-bad, want-obstacle: wants, want-closer: wants, threat-advances: threat}

mistakes:
  watches:
    fault: absent
    kinds: [failure, cost]
    move: misunderstanding
    cast: {absent: [away, npc, human]}
    why:
      - "{{ absent }} saw the whole thing from two steps away."
      - "{{ absent }} is standing right there, and only heard half."
      - "{{ absent }} is looking over your shoulder."
    effect: ["{{ absent }} will remember that you looked as if you had something to hide.", "{{ absent }} thinks less of you."]
  storms-out:
    fault: absent
    kinds: [failure, cost]
    move: separate-them
    cast: {absent: [away, npc, human]}
    why:
      - "{{ absent }} has been holding your arm all this time and now lets go."
      - "{{ absent }} has heard quite enough of this, and makes for the way out."
    effect: ["{{ absent }} is no longer with you."]
  steps-in:
    fault: absent
    kinds: [failure, cost]
    move: owe-a-favour
    cast: {absent: [away, npc, human]}
    why:
      - "{{ absent }} leans across to cover for you."
      - "{{ absent }} is beside you with exactly what you need."
    effect: ["Looming: the favour that you owe {{ absent }}."]
  applauds:
    fault: absent
    kinds: [gift]
    move: gain-ally
    cast: {absent: [away, npc, human]}
    why:
      - "{{ absent }} has been next to you throughout."
      - "{{ absent }} claps you on the back."
    effect: ["{{ absent }} thinks better of you.", "{{ absent }} will remember that you made it look easy."]
  slate:
    fault: unearned-harm
    kinds: [failure, cost]
    move: endanger-someone
    when: [not mood danger, not goal harm, not attempt sacrifice]
    tags: [blood]
    why: ["Things do fall on people from time to time.", "There might be something heavy overhead.", "You were due some bad luck."]
    effect: ["{{ you }} is harmed for good: a split eyebrow."]
    text: "Something heavy drops from overhead, and lays your forehead open."
    do: ["scar you: a split eyebrow"]
  knee:
    fault: unearned-harm
    kinds: [failure, cost]
    move: raise-stakes
    when: [not mood danger, not goal harm, not attempt sacrifice]
    why: ["Anyone can fall badly even on level ground.", "Your mind was on what you were doing, not on your feet.", "It has been too easy so far."]
    effect: ["{{ you }} is harmed for good: a ruined knee."]
    text: "You turn round too fast, and something in your knee goes for good."
    do: ["scar you: a ruined knee"]

calls:
  pools: {rule: pool, miscount: miscounted, most: 2, hint: "Start with one die, and add one for each thing that is in the character's favour. The Trait adds none."}

pursuits:
  want-favour:
    cast: {other: [present, npc, human]}
    label: "Take {{ other }} aside, and ask for help with what you really want: {{ you.want }}"
    goal: sway
    target: other
    roll: feels
    tags: [want]
    success: "“Now? You're asking me this now?” says {{ other }}, and then gives you two minutes of startlingly good advice."
    do: ["regard other +1: you asked for advice"]
    failure: "You get as far as “So, hypothetically”, and {{ other }} is already looking over your shoulder."
  want-errand:
    label: "Use the lull to write out a proper plan, because you still want {{ you.want }}"
    goal: get
    roll: real-life
    tags: [want, study]
    success: "It fits on the back of a receipt, and has three steps. The first one is even possible."
    failure: "The pen gives out after the word “Firstly”."
  want-omen:
    when: [menace]
    label: "Work out whether all this strangeness could be a way {{ you.want }}"
    roll: weird
    tags: [want, occult]
    success: "Looked at sideways, the thing has rules, and one of them might be bent in your direction."
    failure: "You stare at it until it starts to make sense, which is the first bad sign."

lines:
  aims: ["Your aims: make each Want hard and memorable, let the Big Bad into everyday life, and let no roll leave things as they were."]
