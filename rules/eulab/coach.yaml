# The GM's craft. Shared entries are in rules/shared/coach.yaml.
rules:
  which-roll: {book: true, text: "the way that the player describes the action sets its Approach."}
  roll-it: {book: true, text: "an action that might fail, or bring a surprise, is a Test."}
  no-risk: {book: true, text: "when an action carries no risk, you simply tell what happens."}
  reading-dice: {book: true, text: "an even Destiny reads the Setbacks die, an odd one Opportunities. 1 fails, 2–3 fail with it, 4–5 succeed with it, 6 succeeds."}
  always-change: {book: true, text: "the result of a Test changes the course of the story."}
  cost: {book: true, text: "a Setback is a complication added to the result, which makes the players change their plan."}
  gift: {book: true, text: "an Opportunity is information or support, even when the action failed."}
  no-unearned-harm: {book: true, text: "Conditions come of Failure. A Setback on a success complicates, and does not wound."}
  their-character: {book: true, text: "the GM never says what a player's character does or feels."}
  gm-tells-outcome: {book: true, text: "the player describes the action, and the GM its outcome."}
  condition: {book: true, text: "a Failure brings one Physical or Mental Condition, which you invent to suit the Approach."}
  limit: {book: true, text: "a Wanderer can bear four Conditions of each kind, and no more."}
  on-their-side: {book: true, text: "you challenge the group, and never play against it."}
  metagame: {book: true, text: "characters act on what they know, though parallels with real life are welcome."}
  spending: {book: true, text: "after the roll, each point from that Approach's pool adds 1 to the die that was read."}
  quirks: {book: true, text: "once a session each, in place of a Test: a Strong Point succeeds with an Opportunity, a Weak Point with a Setback."}
  skills: {book: true, text: "a Skill has three uses a session, and playing the Weak Point gives one back."}

skills: {condition: "Naming Conditions", roles: "The player's role", conditions: "Conditions, Quirks", cost: "Setbacks and gifts"}

faults:
  condition-rule: {rule: condition, drill: conditions, habit: "Bending the rules for Conditions, pools or Quirks", reason: "That is not what the rules allow."}
  against-them: {rule: on-their-side, drill: roles, habit: "Playing against the group", reason: "That sets you against the players."}
  metagame: {verdict: advice, rule: metagame, drill: roles, habit: "Mixing up what players and characters know", reason: "The character could not know that."}
  unearned-harm: {rule: no-unearned-harm, drill: costs, habit: "Dealing harm that was never established", reason: "The Test succeeded, and nothing in the scene had threatened this injury."}

drills:
  costs: {title: "Setbacks and Opportunities", skill: cost, aliases: [cost, complications, setbacks, opportunities, costs-and-complications], about: "Attach trouble, or a gift, without undoing the result."}
  roles: {title: "The player's role", skill: roles, aliases: [role, respect], about: "Keep to the GM's part, and the players to theirs."}
  conditions: {title: "Conditions and Quirks", skill: conditions, aliases: [quirks], about: "Rule on Conditions, pools and Quirks."}

readings:
  ardour:
    when_to_call: "acting on impulse, with all your vigour"
    fair: [move passion or move will, goal protect or goal reach]
    intents: ["No plan. I just throw myself at it.", "I'm off before I've had time to think.", "I go at it headlong, with everything I have."]
  cunning:
    when_to_call: "being shrewd, quick or nimble"
    intents: ["There's a trick to it, and I'll be quick.", "I'll be sly about it, and pick my moment.", "Quick wits and light fingers, that's the way."]
  empathy:
    when_to_call: "reading a person or a situation"
    fair: [move passion, goal sway or goal mend]
    intents: ["I want to understand what's really being felt here.", "I'm paying attention to what isn't being said.", "I'm trying to see it from the other side."]
  passion:
    when_to_call: "speaking from the heart, or helping at your own expense"
    fair: [move empathy or move ardour, goal sway or goal mend or goal protect]
    intents: ["I mean it with my whole heart, whatever it costs me.", "I don't mind if I come off worse, so long as it helps.", "This is for their sake, and I'm not hiding that I care."]
  will:
    when_to_call: "holding on, and keeping going"
    intents: ["However long it takes, I'm not giving up.", "I grit my teeth and stick at it.", "I'll outlast it, that's all."]

results:
  failure: {rule: reading-dice, says: ["A plain Failure", "Failure, with neither Setback nor Opportunity", "Failure, and nothing added"]}
  failure-setback: {rule: reading-dice, says: ["Failure, Setback", "Failure, and a Setback comes along with it", "Failure with a Setback"]}
  failure-opportunity: {rule: reading-dice, says: ["Failure, Opportunity", "Failure, but an Opportunity comes with it", "Failure with an Opportunity"]}
  success-setback: {rule: reading-dice, says: ["Success, Setback", "Success, but a Setback comes along with it", "Success with a Setback"]}
  success-opportunity: {rule: reading-dice, says: ["Success, Opportunity", "Success, and an Opportunity comes with it", "Success with an Opportunity"]}
  success: {rule: reading-dice, says: ["A plain Success", "Success, with neither Setback nor Opportunity", "Success, and nothing added"]}

tables:
  failure: {kind: failure, rule: always-change, asks: "It was a plain Failure. Besides the Condition, what comes of it?", result: "The Test is a plain Failure."}
  setback: {kind: cost, rule: cost, opposite: opportunity, asks: "The result came with a Setback. What is it?", result: "The Test is a Success with Setback."}
  opportunity: {kind: gift, rule: gift, opposite: setback, asks: "The result came with an Opportunity. What is it?", result: "The Test is a Success with Opportunity."}

mistakes:
  nothing:
    - {id: coach-lull, fault: nothing-happens, kinds: [failure], move: lose-time, why: "You did not manage it, and there is no hurry.", effect: "{{ you }} is free to try again.", text: "The moment passes."}
    - {id: coach-unseen, fault: nothing-happens, kinds: [failure, cost], move: draw-attention, why: "It would have turned heads, had anyone been looking.", effect: "Nobody will remember that anything happened.", text: "The moment passes."}
    - {id: coach-cloud, fault: nothing-happens, kinds: [failure, cost], move: weather-turns, why: "A cloud crosses the sun, and moves on.", effect: "Your plan can go ahead just as it was.", text: "The moment passes."}
    - {id: coach-well-done, fault: nothing-happens, kinds: [gift], move: gain-edge, why: "You made a good try of it, and that is its own reward.", effect: "You are no better placed than you were.", text: "The moment passes."}
    - {id: coach-pebble, fault: nothing-happens, kinds: [gift], move: gain-clue, why: "You look about, and see what you had seen already.", effect: "You know as much as you did before.", text: "The moment passes."}
  harm:
    - {id: coach-tile, fault: unearned-harm, kinds: [cost], move: raise-stakes, when: [succeeded, not mood danger], why: "You were unlucky, and things do fall on people.", text: "Something drops from overhead, and catches you on the crown.", do: ["physical you: Sore head"]}
    - {id: coach-ankle, fault: unearned-harm, kinds: [cost, gift], move: lose-time, when: [succeeded, not mood danger], why: "It has been too easy, and anyone can trip.", text: "You step back, and your ankle folds under you.", do: ["physical you: Turned ankle"]}
  absent:
    - {id: coach-watching, fault: absent, kinds: [failure, cost], move: offend-someone, cast: {absent: [away, npc, human]}, why: "{{ absent }} watched all of that from two steps away.", effect: "{{ absent }} will remember that you were careless.", text: "The moment passes."}
    - {id: coach-storms-out, fault: absent, kinds: [failure, cost], move: separate-them, cast: {absent: [away, npc, human]}, why: "{{ absent }} has heard enough, lets go of your arm, and walks off.", effect: "{{ absent }} is no longer with you.", text: "The moment passes."}
    - {id: coach-applauds, fault: absent, kinds: [gift], move: gain-ally, cast: {absent: [away, npc, human]}, why: "{{ absent }} has been next to you throughout, and is impressed.", effect: "{{ absent }} thinks better of you.", text: "The moment passes."}
  undoing:
    - {id: coach-no-after-all, fault: takes-it-back, kinds: [cost], when: [succeeded], move: block-the-way, why: "You only just managed it, so it need not last.", effect: "{{ you }} loses what was won.", text: "The moment passes."}
    - {id: coach-undone, fault: takes-it-back, kinds: [cost], when: [succeeded], move: threat-advances, why: "The trouble is always a step ahead of you.", effect: "It turns out not to have worked after all.", text: "The moment passes."}

calls:
  condition:
    rule: condition
    reason: "One Condition, and it fits what the Wanderer was doing."
    hint: "A Failure leaves exactly one mark. Make it something that this action could have done to the body or the spirit."
    mistakes:
      - {label: "No Condition (Spared)", fault: condition-rule, reason: "It is kindly meant, but a Failure with no consequence makes the next Test matter less."}
      - {label: "Bruised and Shaken (Both)", fault: condition-rule, reason: "A Failure gives one Condition, of one kind. Two would rush the Wanderer towards the limit."}

pursuits:
  want-ask:
    cast: {other: [present, npc, human]}
    label: "Tell {{ other }} why you are on the road: you want {{ you.want }}"
    goal: sway
    target: other
    roll: passion
    stake: "mental Homesick"
    success: "{{ other }} hears you out to the end. “That's a long way to carry a thing,” {{ other.they }} say{{ other.s }}, and makes room for you."
    do: ["regard other +1: you told your own story"]
    failure: "Halfway through, it stops sounding like a good reason. {{ other }} nods politely."
  want-listen:
    cast: {other: [present, npc, human]}
    label: "See whether {{ other }} knows what it is like to want {{ you.want }}"
    target: other
    roll: empathy
    stake: "mental Embarrassed"
    success: "It is there, in the pause before the answer. {{ other }} wanted something of the kind once, and has not quite stopped."
    do: ["regard other +1: you asked, and listened"]
    failure: "You guess, aloud, and guess wrong. {{ other }} changes the subject."
  want-practise:
    label: "Keep at your daily practice in spite of all this, since you want {{ you.want }}"
    goal: mend
    roll: will
    stake: "mental Discouraged"
    success: "It is only a few minutes, with everything going on around you. It goes a little better than it did yesterday."
    do: ["edge: a steady mind"]
    failure: "There is too much going on. You lose your place three times."

lines:
  aims: ["Your aims: challenge the group without playing against it, and leave each Wanderer's feelings to their player."]
