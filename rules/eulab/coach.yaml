# The GM's craft. Shared entries are in rules/shared/coach.yaml.
rules:
  which-roll: {book: true, text: "the way that the player describes the action sets its Approach."}
  roll-it: {book: true, text: "an action that might fail, or bring a surprise, is a Test."}
  no-risk: {book: true, text: "when an action carries no risk, you simply tell what happens."}
  reading-dice: {book: true, text: "if Destiny is even, read the Setbacks die; if odd, Opportunities. On that die 1–3 fails and 4–6 succeeds, and 2–5 also brings what the die is named for."}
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
  failure-setback: {rule: reading-dice, says: ["Failure plus Setback", "Failure, and a Setback comes along with it", "Failure with a Setback"]}
  failure-opportunity: {rule: reading-dice, says: ["Failure plus Opportunity", "Failure, but an Opportunity comes with it", "Failure with an Opportunity"]}
  success-setback: {rule: reading-dice, says: ["Success plus Setback", "Success, but a Setback comes along with it", "Success with a Setback"]}
  success-opportunity: {rule: reading-dice, says: ["Success plus Opportunity", "Success, and an Opportunity comes with it", "Success with an Opportunity"]}
  success: {rule: reading-dice, says: ["A plain Success", "Success, with neither Setback nor Opportunity", "Success, and nothing added"]}

tables:
  failure: {kind: failure, rule: always-change, asks: "It was a plain Failure. Besides the Condition, what comes of it?", result: "The Test is a plain Failure."}
  setback: {kind: cost, rule: cost, opposite: opportunity, asks: "The result came with a Setback. What is it?", result: "The Test is a Success with Setback."}
  opportunity: {kind: gift, rule: gift, opposite: setback, asks: "The result came with an Opportunity. What is it?", result: "The Test is a Success with Opportunity."}

mistakes:
  watches:
    fault: absent
    kinds: [failure, cost]
    move: offend-someone
    cast: {absent: [away, npc, human]}
    why:
      - "{{ absent }} saw the whole thing from two steps away."
      - "{{ absent }} is standing right there, and is easily hurt."
      - "You trod on {{ absent }} in the process."
    effect: ["{{ absent }} will remember that you were careless.", "{{ absent }} thinks less of you."]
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
      - "{{ absent }} leans across to put it right."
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
    effect: ["{{ absent }} thinks better of you.", "{{ absent }} will remember that you tried your best."]
  tile:
    fault: unearned-harm
    kinds: [cost]
    move: raise-stakes
    when: [succeeded, not mood danger]
    why: ["Things do fall on people from time to time.", "There might be something heavy overhead.", "You were due some bad luck."]
    effect: ["{{ you }} takes a Physical Condition: Sore head."]
    text: "Something drops from overhead, and catches you on the crown."
    do: ["physical you: Sore head"]
  ankle:
    fault: unearned-harm
    kinds: [cost, gift]
    move: lose-time
    when: [succeeded, not mood danger]
    why: ["Anyone can trip, even on level ground.", "Your mind was on what you were doing, not on your feet.", "It has been too easy so far."]
    effect: ["{{ you }} takes a Physical Condition: Turned ankle."]
    text: "You step back, and your ankle folds under you."
    do: ["physical you: Turned ankle"]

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
