# The simulated players, and the coach's varied lines. `deed` is an action in the first person: "open my bag".
habits:
  cautious:
    about: "checks everything twice"
    daring: 0.5
    haste: 0.4
    waiting: ["Counting the ways out.", "Rereading a page of notes.", "About to ask if it is safe.", "Drawing a careful map.", "Whispering that this is a trap."]
    declares:
      - "If I can back out afterwards, I'd like to {{ deed }}."
      - "I'll regret this, but I'm going to {{ deed }}."
      - "Carefully, and I do mean carefully, I want to {{ deed }}."
      - "I've checked behind me, yes? Then I'll {{ deed }}."
      - "Somebody has to, I suppose. I'll {{ deed }}."
  hog:
    about: "would take every turn"
    daring: 1.6
    haste: 2
    waiting: ["Already talking.", "Has a hand in the air.", "“Ooh, me, I've got one!”", "Half out of the chair, dice in hand.", "Telling the others what they should do."]
    declares:
      - "Right, everyone watch this. I'm going to {{ deed }}."
      - "This is so my scene. I'm going to {{ deed }}."
      - "Stand back, you two. I'll {{ deed }}."
      - "I've got a whole speech for later, but first I'll {{ deed }}."
      - "Finally! I'm going to {{ deed }}."
  author:
    about: "likes to say how things turn out"
    claims_success: true
    waiting: ["Has the next bit all worked out.", "Saying what is bound to happen.", "Trying out a victory line.", "Sketching the big finish.", "Grinning at a private plan."]
    declares:
      - "So what happens is, I decide to {{ deed }}."
      - "Picture it. I'm going to {{ deed }}."
      - "Close-up on me as I go to {{ deed }}."
      - "Here's the good bit. I'll {{ deed }}."
  quiet:
    about: "will not speak unless asked"
    daring: 0.8
    waiting: ["Looking at the table.", "Starts to speak, then stops.", "Doodling in a margin.", "Listening, and saying nothing.", "Stacking dice into a tower."]
    declares:
      - "Oh. Me? Maybe I could {{ deed }}."
      - "Um. I'd like to {{ deed }}, if that's all right."
      - "I did have one idea. I'll {{ deed }}."
      - "It's probably silly. I want to {{ deed }}."
      - "I'll just {{ deed }}."
  lawyer:
    about: "argues the rules, and is sometimes right"
    claims_roll: true
    waiting: ["Has a finger in the rulebook.", "Working out the odds.", "“Point of order, when you're ready.”", "Adding up a bonus.", "Checking someone else's sheet."]
    declares:
      - "For the record, I intend to {{ deed }}."
      - "I've thought this through. I'm going to {{ deed }}."
      - "Nothing in the rules says that I can't {{ deed }}."
      - "My declared action is to {{ deed }}."

lines:
  player-names: [Sam, Jo, Alex, Robin, Kit, Charlie, Dev, Frankie, Lou, Morgan, Nicky, Pat, Toni, Val, Billie, Harper]
  claims-success: ["And it works perfectly.", "Which goes brilliantly, obviously.", "And I pull it off, first go.", "It works, so let's move on."]
  claims-roll: ["That's {{ move }}, surely.", "I make that {{ move }}.", "Which I think you'll find is {{ move }}."]
  ask-spotlight: ["Who gets the spotlight?", "Whom do you turn to?", "Whose turn do you make it?"]
  prep-safe:
    - "nothing here would stop them."
    - "this is theirs for the taking."
    - "whoever tries this will manage it."
    - "there is no catch in this one."
    - "it takes a moment, and no more than that."
  prep-risky:
    - "this might not come off."
    - "there is something to lose here."
    - "it could go either way."
    - "if this fails, it will be felt."
    - "there is no promise that this works."
  good-no-roll:
    - "Nothing was at risk, so dice could only have slowed the story down."
    - "A failure here would have meant nothing, so the player simply gets it."
  good-scene:
    - "It follows from what the players know, and opens on a question."
    - "There is something there to find out, and somebody to find it from."
  good-ending:
    - "You left the character to the player, and asked."
    - "You stayed inside the story, and handed it back."
    - "Only the world acted. What comes next is up to the player."

  ending-sound:
    - "What do you do?"
    - "How does that sit with you, and what do you do?"
    - "It is your move. What's going through your head?"
    - "That is where things stand. What do you do next?"
    - "You can see it all. What's your next step?"
    - "What does your face give away?"
    - "So, what now?"
    - "You have a moment to take it in. What then?"
    - "You could say something, or not. Which?"
  ending-tense:
    - "You can hear your own pulse. What now?"
    - "You have a second to react. How?"
    - "You feel the hair lift on your arms. What do you do?"
    - "You notice how quiet it has gone. What do you say?"
    - "Nobody will sort this out for you. What now?"
    - "You feel a draught on the back of your neck. Where do you turn first?"
    - "There is still time. What do you try?"
  ending-plays-pc:
    - "You feel ashamed. What do you do?"
    - "You decide to keep out of it. What now?"
    - "You panic, and blurt out an apology. Then what?"
    - "You can't help being furious about it. What do you do?"
    - "You feel sure that it's all your fault. What do you say?"
    - "You lose your nerve and back away. Where to?"
    - "You decide not to trust them. What next?"
    - "You're terrified. What now?"
    - "You promise to do better. What do you do?"
    - "You laugh it off. What next?"
    - "You give up. Now what?"
    - "You feel guilty. Well?"
  ending-names-move:
    - "That was “{{ move }}”. What now?"
    - "My move there is “{{ move }}”. What do you do?"
    - "The rules call that “{{ move }}”. Your turn?"
    - "You can put that down to “{{ move }}”. What next?"
    - "So, “{{ move }}”. All right?"
  ending-nothing-happens:
    - "But it comes to nothing. What do you do?"
    - "Then everything goes back to how it was. What now?"
    - "You can ignore that, as nothing has changed. Try again?"
    - "It makes no difference in the end. What next?"
    - "Still, no harm done. Another go?"
  ending-no-question:
    - "You take in the scene."
    - "And that is how matters stand, for the moment."
    - "You can hear someone breathing, not far away."
    - "A second goes by, and then another."
  ending-gives-it-away:
    - "My notes explain it. Shall I read them out?"
    - "Before you act, here's who is behind it. Ready?"
    - "It will save time if I tell you the twist. All right?"
  why-pay: ["You were warned, and you let it slide.", "It is due: {{ title }}.", "It has been coming since the last scene."]
  pay-now:
    - "Have it happen now, as you said that it would"
    - "Bring it home before the next scene"
    - "Tell the table what came of it, though it will sting"
    - "Make good on it"
  pay-never:
    - "Let it go, since they have had a hard time already"
    - "Say that it blew over"
    - "Drop it, and keep the plot moving"
    - "Cross it out, as the players seem to have forgotten"
    - "Have it sort itself out off the page"
  next-steps:
    - "A next step: find a moment for “{{ move }}”."
    - "A next step: type every narration in your own words."
    - "A next step: say your answer aloud before you read the options."
    - "A next step: give one warning in every scene, and pay each off."

  react-failure: ["Oh, that's bad. I love it.", "Right. New plan."]
  react-failure-cautious: ["I said this would happen.", "This is why I wanted to stay at home.", "I'm writing that down, so that it never happens again."]
  react-failure-hog: ["Ouch! That makes this even more about me.", "No! I want the next go as well.", "Oh, I am going to make a scene about that."]
  react-failure-author: ["That isn't how I pictured it. It's better, annoyingly.", "Fine. This is the low point before my triumph.", "I'd have written that differently."]
  react-failure-quiet: ["Oh no.", "Poor {{ pc }}.", "That's fair. I might have an idea about it, later."]
  react-failure-lawyer: ["Harsh, but within the rules.", "I looked for a loophole. There isn't one.", "The odds were with me, I'd like that noted."]
  react-cost: ["Worth it. Probably.", "That's going to come back, isn't it?", "{{ pc }} can live with that."]
  react-cost-cautious: ["I knew there'd be a catch.", "Can we deal with that before it gets worse?"]
  react-cost-hog: ["More drama for me, then.", "Put it on my bill."]
  react-cost-quiet: ["Oh. All right.", "I don't mind. It's interesting."]
  react-gift: ["Ooh. I can use that.", "{{ pc }} needed that.", "That's going straight on my sheet."]
  react-payoff: ["You did warn us.", "I'd hoped that you had forgotten.", "We really should have dealt with that."]
  react-needless-roll: ["Roll for that? What happens if I fail? No, I'll just do it.", "Do I need dice for that? Let's say that I don't."]
  react-skipped-roll: ["Oh. That was easy.", "Just like that? I had my dice ready.", "I thought that would be a bigger moment."]
  react-own-outcome: ["Great! I'll do that every time, then.", "I knew it would work. Who needs dice?"]
  react-mismatched-roll: ["That isn't what was described. Let's use the roll that fits.", "Hang on, that's for something else. Shall we go with the one that fits?"]
  react-misread: ["Can we look at those dice again? I read them differently.", "Sorry, that isn't what the dice say."]
  react-nothing-happens: ["So do I just roll again? Give me something.", "Is that it? Something must come of it."]
  react-unearned-harm: ["Wait, where did that come from? You never said it was dangerous.", "I'd have done something else if I had known that could happen."]
  react-absent: ["Hang on, they aren't here. Can we take that again?", "When did they come in? Let's rewind."]
  react-takes-it-back: ["But I succeeded! Can it cost me something else?", "Then what was the roll for? Try me again."]
  react-sour-gift: ["Isn't this result meant to help? Let's take that again."]
  react-sweet-cost: ["That's kind, but the dice said trouble. Let's take that again."]
  react-names-move: ["You needn't tell us what it's called. Just say what happens.", "Oh, so it's off a list. Can I have it as a story?"]
  react-plays-pc: ["{{ pc }} wouldn't, actually. Can I say that part?", "Hey, that's my character. Leave that bit to me."]
  react-no-question: ["Sorry, is it us now?", "Oh, have you finished?"]
  react-gives-it-away: ["No, don't! We want to work it out.", "Spoilers! Let us find it."]
  react-left-out: ["It's fine. I'll go and make some tea.", "Is {{ pc }} still in this scene?", "Wake me if {{ pc }} is needed."]
  react-miscounted: ["I count it differently. Can we go through it again?", "That isn't how many I make it."]
  react-same-move: ["That again?", "I had a feeling it would be that."]
  react-unpaid: ["So that earlier threat was only talk. Good to know.", "Whatever happened about that other thing?"]
