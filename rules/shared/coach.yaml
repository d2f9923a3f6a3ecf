# What the coach holds for every game. A game's own coach.yaml replaces any entry of the same name.
# Each game must add the rules which-roll, no-risk, roll-it, reading-dice, cost and no-unearned-harm.
rules:
  spotlight: {text: "every player gets their turns, and the quiet ones have to be invited."}
  ask-them: {text: "tell what the world does, then hand the story back with a question."}
  their-character: {text: "what a character feels, thinks and does is for their player to say."}
  unnamed: {text: "let the players meet the event, and keep its label to yourself."}
  always-change: {text: "after a roll, the situation is never the same as before."}
  gm-tells-outcome: {text: "a player says what they try; the dice and the GM say how it goes."}
  whoever-is-here: {text: "build a move from who is in the scene, or show someone arriving."}
  warn-first: {text: "show trouble coming before it lands."}
  pay-off: {text: "a warning that was ignored has to come true."}
  variety: {text: "vary your moves, or the table learns what a bad roll will bring."}
  framing: {text: "open each scene on a question that the players care about."}
  keep-the-truth: {text: "show the trouble, and let the players dig for its cause."}
  gift: {text: "when the dice give something extra, it should really help."}
  safety: {text: "before play, agree what stays out of the story, and that anyone may call a halt."}

skills:
  opening: "Starting out"
  lead: "Framing scenes"
  spotlight: "Spotlight"
  ruling: "Calling for rolls"
  result: "Reading results"
  move: "Making moves"
  cost: "Costs and benefits"
  timing: "Paying off set-ups"
  narration: "Narrating"

faults:
  needless-roll: {rule: no-risk, drill: which-move, habit: "Calling for a roll when nothing is at risk", reason: "Your prep says that nothing stands in the way, so a failure would have no meaning. Give {{ player }} the answer."}
  skipped-roll: {rule: roll-it, drill: which-move, habit: "Skipping the roll when something is at risk", reason: "This could go wrong, and you gave it away without dice. {{ trigger }}"}
  own-outcome: {rule: gm-tells-outcome, drill: which-move, habit: "Letting a player decide the outcome instead of rolling", reason: "{{ player }} announced a success, but it was still in doubt. Take it as the attempt, and call for dice. {{ trigger }}"}
  mismatched-roll: {rule: which-roll, drill: which-move, habit: "Calling for a roll that does not match the action", reason: "{{ called }} {{ player }} described something else. {{ trigger }}"}
  misread: {rule: reading-dice, drill: results, habit: "Misreading the dice", reason: "The dice say otherwise. {{ roll }}."}
  nothing-happens: {rule: always-change, drill: soft-hard, habit: "Letting a roll change nothing", reason: "That leaves everything where it was, so the player can only try the same thing again."}
  unearned-harm: {rule: no-unearned-harm, drill: soft-hard, habit: "Dealing harm that was never established", reason: "Nothing in the scene had threatened this injury, so the player had no way to weigh the risk."}
  absent: {rule: whoever-is-here, drill: soft-hard, habit: "Making a move with someone who is not there", reason: "{{ absent }} is not in this scene, and cannot have seen or done that."}
  takes-it-back: {rule: cost, drill: costs, habit: "Taking back a success as its cost", reason: "That turns the success into a failure. Add the trouble on top of what they won."}
  sour-gift: {rule: gift, drill: costs, habit: "Giving trouble when the dice gave a gift", reason: "The dice owed the player something helpful, and this hurts."}
  sweet-cost: {rule: cost, drill: costs, habit: "Giving a gift when the dice called for trouble", reason: "That helps the player, and the dice called for trouble."}
  names-move: {rule: unnamed, drill: narration, habit: "Speaking the move's name", reason: "You told the table which move you were making, and that pulls them out of the story."}
  plays-pc: {rule: their-character, drill: narration, habit: "Deciding what a player's character feels or does", reason: "You decided something that only the player may decide. Tell what the character meets, and stop there."}
  no-question: {verdict: advice, rule: ask-them, drill: narration, habit: "Ending without a question", reason: "Without a question, nobody is sure that you have finished, and the table goes quiet."}
  gives-it-away: {verdict: advice, rule: keep-the-truth, drill: narration, habit: "Handing the players your prep", reason: "That hands over what the players came to find out."}
  left-out: {verdict: advice, rule: spotlight, habit: "Leaving a player out", reason: "{{ player }} has sat through {{ turns }} turns of other people's."}
  same-move: {verdict: advice, rule: variety, drill: soft-hard, habit: "Reaching for the same move again and again", reason: "You have made “{{ move }}” twice in your last three moves."}
  unpaid: {verdict: advice, rule: pay-off, drill: soft-hard, habit: "Leaving warnings unpaid", reason: "You set this up, and this was its moment: {{ title }}."}
  cold-start: {verdict: advice, rule: safety, habit: "Starting without agreeing on limits", reason: "The table has not agreed on its limits."}

mistakes:
  no-change:
    fault: nothing-happens
    kinds: [failure, cost]
    effect:
      - "But nothing will come of it."
      - "Everyone will have forgotten all about it within the minute."
      - "But for the present everything stays exactly as it was."
      - "Nobody will remember that anything happened."
      - "It makes no difference to {{ you }} or to anything that comes later."
      - "The scene goes on just as before."
      - "It blows over: the clock stays where it is."
      - "No harm done: the plan can go ahead just as it was."
  try-again:
    fault: nothing-happens
    kinds: [failure]
    effect: ["{{ you }} is free to try again.", "{{ you }} can have another go on the same terms and at no cost.", "The attempt does not come off and nothing else follows from it."]
  empty-gift:
    fault: nothing-happens
    kinds: [gift]
    effect: ["But it is of no use to {{ you }}.", "You know as much as you did before.", "Nothing comes of it, though it was a pleasant moment.", "{{ you }} is no better placed for it, now or later."]
  undone:
    fault: takes-it-back
    kinds: [cost]
    when: [succeeded]
    effect:
      - "{{ you }} loses what was won."
      - "So it has not worked after all."
      - "What you did is undone before anyone has had the good of it."
      - "You no longer have what you rolled for."
      - "The attempt now counts as a failure because of it."
      - "You are back where you were before you tried it."

drills:
  which-move: {title: "Which roll", skill: ruling, aliases: [rolls, which, which-roll, moves, move, traits, approaches], about: "Decide whether an action needs a roll, and which."}
  results: {title: "Reading results", skill: result, aliases: [result, reading, dice], about: "Read the dice quickly and rightly."}
  soft-hard: {title: "Soft against hard moves", skill: timing, aliases: [soft, hard, soft-vs-hard, soft-and-hard, hard-moves], about: "Answer a failure: when to warn, and when to strike."}
  costs: {title: "Costs and complications", skill: cost, aliases: [cost, complications, setbacks], about: "Attach trouble, or a gift, without undoing the result."}
  narration: {title: "Narration", skill: narration, aliases: [narrate, narrating], about: "Say a move aloud, and leave the character to the player."}

quizzes:
  first-words:
    topic: opening
    rule: safety
    text: "Everyone has sat down, and is looking at you. How do you begin?"
    answers:
      - {label: "Ask if there is anything that they want kept out of the story", reason: "It takes a minute, and everyone plays more boldly for it. In Solo, /lines does this job."}
      - {label: "Say that anyone can stop a scene at any time, with no reason given", reason: "Now nobody has to sit through something that they hate. In Solo, /x does this job."}
      - {label: "Go straight in, as you can always tell when somebody is uncomfortable", fault: cold-start, reason: "People hide it, and most of all among friends. Asking first takes a minute."}
