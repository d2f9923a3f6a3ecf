# Small dramas between PCs. `pc` is the companion, and `about` is whoever their Want is about.

# The companion rolls, to help the lead after a failure.
rescues:
  smooth-it-over:
    when: [goal sway, not mood danger]
    opening: "{{ pc }} steps in front of you with a wide, diplomatic smile. “What my friend meant to say,” {{ pc.they }} begin{{ pc.s }}, with no idea how the sentence ends."
    action:
      label: "Smooth it over"
      goal: sway
      roll: feels
      tags: [charm]
      success: "It ends rather well. You come out of {{ pc }}'s version as someone under great strain who deserves a second hearing."
      do: ["edge: the good word that {{ pc }} put in"]
      failure: "It ends four minutes later, having taken in two things about you that nobody had asked."
  second-look:
    when: [goal learn, not mood danger]
    opening: "“Shift over,” says {{ pc }}. “You're doing the face. You can't think and do the face.”"
    action:
      label: "Take a second look"
      roll: real-life
      tags: [study]
      success: "{{ pc }} goes back over it from the wrong end, muttering, and writes three lines on the back of your hand. The third is underlined."
      do: ["edge: {{ pc }}'s notes on the back of your hand"]
      failure: "{{ pc }} gives it a full minute of silence, and is by then doing the face too."
  other-way:
    when: [goal get or goal reach, not mood danger]
    opening: "{{ pc }} has watched your method with interest. “There'll be a stupider way,” {{ pc.they }} say{{ pc.s }}, and wander{{ pc.s }} off to find it."
    action:
      label: "Find another way"
      goal: reach
      roll: real-life
      tags: [sneak, craft]
      success: "There is a stupider way. {{ pc }} comes back with cobweb in one ear and describes it to you in a whisper."
      do: ["edge: {{ pc }}'s stupider way"]
      failure: "From out of sight comes a clang, a pause, and {{ pc }}'s voice saying that it is fine."
  old-remedy:
    when: [move weird]
    opening: "“My gran had a thing for this,” says {{ pc }}, turning out both pockets. “Or it was for wasps.”"
    action:
      label: "Try an old remedy"
      goal: protect
      roll: weird
      tags: [occult]
      success: "{{ pc }} knots a shoelace round your wrist three times, backwards. The hairs on that arm lie down at once."
      do: ["edge: the shoelace that {{ pc }} knotted"]
      failure: "{{ pc }} spits, turns round twice and recites it. It was for wasps."
  draw-it-off:
    when: [mood danger]
    opening: "{{ pc }} had a clear run to the way out, and is for some reason going in the other direction, waving both arms. “Over here! I'm much worse!”"
    action:
      label: "Draw the danger off"
      goal: protect
      roll: weird
      tags: [perform, athletics, sacrifice]
      success: "For five whole seconds nothing in {{ here }} is paying you any attention. {{ pc }} spends them running in a very large circle."
      do: ["edge: the seconds that {{ pc }} bought you"]
      failure: "It is the bravest thing that {{ pc }} has ever done, and it draws no attention at all."
  by-the-collar:
    when: [mood danger]
    opening: "A fist closes on the back of your collar. It belongs to {{ pc }}, who is saying “no, no, no” in a level, practical voice."
    action:
      label: "Haul you clear"
      goal: protect
      roll: real-life
      tags: [athletics, fight, sacrifice]
      success: "You land in a heap two yards away, with {{ pc }} underneath. From down here you can see exactly where not to stand."
      do: ["edge: the cover that {{ pc }} dragged you behind"]
      failure: "The collar comes off. {{ pc }} is left holding it like a ticket."
  pep-talk:
    when: [not mood danger]
    opening:
      manner pc formal: "{{ pc }} asks for a word, steers you two paces to one side, and appears to have prepared some remarks."
      manner pc nervous: "{{ pc }} has read somewhere what to say to a person at a time like this, and is visibly trying to remember the page."
      manner pc warm: "{{ pc }} straightens your collar, picks something off your sleeve, and takes a coach's deep breath."
      else: "{{ pc }} takes you by both shoulders and turns you to face {{ pc.them }}. You have seen {{ pc.them }} do this to a vending machine."
    action:
      label: "Give a pep talk"
      goal: mend
      roll: feels
      tags: [charm, perform]
      success: "“That was the rehearsal,” says {{ pc }}, and lists three times you were worse and it came out all right. You had forgotten two of them."
      do: ["edge: {{ pc }}'s pep talk"]
      failure: "“It could have happened to anyone,” says {{ pc }}, and then, being honest, “Well. It couldn't.”"

# The companion asks for help with their Want. Whoever then rolls, the outcome reads the same.
errands:
  unsent-message:
    when: [tagged pc want-liked, away about]
    opening: "{{ pc }} pushes a phone under your nose. It shows a message to {{ about }}, now in its fourteenth draft, which reads “hey”. “Is it too much?”"
    action:
      label: "Help {{ pc }} write to {{ about }}"
      goal: sway
      roll: feels
      tags: [charm, romance]
      success: "The final version has a verb in it. {{ about }} answers inside a minute, with a question, and {{ pc }} has to sit down on the floor."
      failure: "What goes to {{ about }} is all fourteen drafts. The screen says that they have been read."
  ringing-back:
    when: [tagged pc want-liked, away about]
    opening: "{{ pc }}'s phone lights up with {{ about }}'s name, and {{ pc.they }} hold{{ pc.s }} it out at arm's length. “It's a call. With voices. Tell me what people say.”"
    action:
      label: "Feed {{ pc }} lines for the call with {{ about }}"
      goal: sway
      roll: feels
      tags: [perform, romance]
      success: "{{ pc }} loses the script halfway and says something true by accident. There is a laugh at the other end, the good kind, and mention of Saturday."
      failure: "{{ pc }} tells {{ about }} that this is a wrong number, and then, from habit, says who is speaking."
  personal-statement:
    when: [tagged pc want-chosen]
    opening: "“I know it's not the moment,” says {{ pc }}, “but if I want to be {{ words.honour }} the form has to be in by five, and under ‘strengths’ I've put ‘see above’.”"
    action:
      label: "Help {{ pc }} finish the application"
      goal: get
      roll: real-life
      tags: [study]
      success: "It goes in with forty seconds to spare. The past few days appear in it as “experience of a fast-changing environment”."
      failure: "The form times out, and submits the only box that it had saved. That was the one for allergies."
  last-signature:
    when: [tagged pc want-chosen]
    opening: "{{ pc }} is one backer short of a chance to be {{ words.honour }}, and has reached the bottom of {{ pc.their }} contacts. “This one hates me slightly less. Will you stay on the line?”"
    action:
      label: "Help {{ pc }} talk round one last backer"
      goal: sway
      roll: feels
      tags: [charm]
      success: "The voice on the phone holds out for two minutes, and gives in so as to be allowed to eat. {{ pc }} is on the list."
      failure: "The voice on the phone had not known that the post was open, and thanks {{ pc }} warmly for the idea."
  wrong-caption:
    when: [tagged pc want-recognised]
    opening: "{{ pc }} makes a noise like a kettle. The newsletter has a piece on {{ words.deed }}, and {{ pc.they }} appear{{ pc.s }} in it as “and others”. “I need dates. I need proof. Help me look.”"
    action:
      label: "Help {{ pc }} dig up the proof"
      roll: real-life
      tags: [tech, study]
      success: "It is nine hundred pictures back: {{ pc }}, alone, at two in the morning, doing all the work. The editor promises a correction."
      failure: "The only picture from that night shows {{ pc }} asleep. It has gone to the editor before anyone looks closely."
  perfect-reply:
    when: [tagged pc want-revenge, away about]
    opening: "{{ about }} has posted something smug, and {{ pc }} has spotted a mistake in it. “I have waited a year for this. Don't let me waste it.”"
    action:
      label: "Help {{ pc }} word the reply to {{ about }}"
      goal: sway
      roll: feels
      tags: [perform, tech]
      success: "The reply is six words long and perfectly polite. {{ about }} deletes the post, and {{ pc }} has the screenshot before it goes."
      failure: "The reply has a worse mistake in it. {{ about }} answers with the right spelling and a small heart."
  saying-no:
    when: [tagged pc want-free, away about]
    opening: "{{ pc }} has had five messages from {{ about }}, each beginning “Just a small thing”. “I'm going to ring and say no. Stand there and look as if people do that.”"
    action:
      label: "Stand by {{ pc }} for the call to {{ about }}"
      goal: sway
      roll: feels
      tags: [charm]
      success: "{{ pc }} says no, and then, with visible effort, does not say anything else. After a long crackle {{ about }} says, “Oh. Very well.”"
      failure: "The call lasts ninety seconds. {{ pc }} comes off it with the small thing, two larger things and Sunday morning."
  old-photograph:
    when: [tagged pc want-reunited, away about]
    opening: "{{ pc }}'s phone has served up a picture from two years ago: {{ pc.them }} and {{ about }}, sharing one coat. “I could just send it. People send things. What would I put?”"
    action:
      label: "Help {{ pc }} find the words for {{ about }}"
      goal: mend
      roll: feels
      tags: [charm]
      success: "It goes with “I still have the coat.” Three dots come and go for a long time, and then {{ about }} writes, “I still have the other glove.”"
      failure: "It goes with a paragraph. {{ about }} sends back a thumb."
  the-list:
    opening: "{{ pc }} has been writing on a receipt. It is headed PLAN, and has the numbers one to five down the side and nothing else. “I want {{ pc.want }},” {{ pc.they }} say{{ pc.s }}. “What's one?”"
    action:
      label: "Help {{ pc }} work out a first step"
      roll: real-life
      tags: [study]
      success: "Step one turns out to be a single phone call. {{ pc }} makes it on the spot, before it can grow, and crosses it off so hard that the receipt tears."
      failure: "Each step turns out to need one of the others done first. {{ pc }} folds the receipt very small."

# The companion starts a conflict. `success` is the lead's.
quarrels:
  same-prize:
    when: [same-want pc you, tagged pc want-liked or tagged pc want-chosen or tagged pc want-recognised, not mood danger]
    opening: "“We both want {{ pc.want }},” says {{ pc }}, not looking at you. “I've been very nice about it. I think one of us should drop out, and I've had a think about which.”"
    action:
      label: "Refuse to stand aside for {{ pc }}"
      goal: sway
      roll: feels
      tags: [rivalry]
      success: "{{ pc }} hears you out, and runs out of answers first. “You get one clear shot,” {{ pc.they }} say{{ pc.s }}. “Then I'm coming.”"
      do: ["edge: the clear shot that {{ pc }} promised you"]
      failure: "{{ pc }} has wanted it for longer, and can give dates. By the end it is somehow agreed that {{ pc.they }} go{{ pc.es }} first."
      fail: ["snag: having to let {{ pc }} go first"]
  not-forgotten:
    when: [grudge pc, not ally pc]
    opening: "{{ pc }} has been going over how {{ pc.grudge }}, and has come to the boil. “No. Before we do one more thing, we're going to talk about it.”"
    action:
      label: "Defend yourself to {{ pc }}"
      goal: sway
      roll: feels
      tags: [charm]
      success: "Your side of it is better than {{ pc }} had been imagining. “I had a whole speech,” {{ pc.they }} say{{ pc.s }}, and let{{ pc.s }} it go."
      do: ["regard pc +1"]
      failure: "{{ pc }} has a whole speech, with headings. The terms at the end are that you check with {{ pc.them }} before your next bright idea."
      fail: ["snag: having to clear your ideas with {{ pc }}"]
  tell-someone:
    when: [menace]
    opening: "{{ pc }} has a phone out and a thumb over the button. “This is too big for us. I'm telling someone with a lanyard about {{ menace }}, and you can't stop me.”"
    action:
      label: "Talk {{ pc }} out of reporting it"
      goal: sway
      roll: feels
      tags: [charm]
      success: "You ask {{ pc }} to say it aloud first, as practice. {{ pc.they }} get{{ pc.s }} as far as the second sentence and put{{ pc.s }} the phone away."
      do: ["edge: {{ pc }}'s promise to see it through"]
      failure: "{{ pc }} makes the call. The person at the other end is very kind, and takes down all your names."
      fail: ["snag: a concerned note on your file"]
  my-theory:
    when: [menace]
    opening: "“You've got {{ menace }} backwards,” says {{ pc }}, and unfolds a diagram. It has been drawn across three napkins, and you are on it."
    action:
      label: "Pick holes in {{ pc }}'s theory"
      goal: sway
      roll: weird
      tags: [occult, study]
      success: "The theory comes apart at the second napkin. One arrow on it is right, though, and {{ pc }} tears that corner off for you."
      do: ["edge: one good arrow from {{ pc }}'s diagram"]
      failure: "{{ pc }} has an answer to everything, and a fourth napkin. Nothing else is going to get done until it has been tested."
      fail: ["snag: {{ pc }}'s theory, which must be tested"]
  who-decided:
    opening: "“Quick question,” says {{ pc }}. “When did we vote for you? Only I've got a life too. I want {{ pc.want }}, and it's never on the agenda.”"
    action:
      label: "Keep {{ pc }} to your plan"
      goal: sway
      roll: feels
      tags: [their-want]
      success: "{{ pc }} is invited to take over, considers what that would involve, and remembers voting for you after all."
      do: ["edge: {{ pc }}'s grudging vote"]
      failure: "{{ pc }} calls a vote, counts it and announces the result. Tomorrow morning now belongs to {{ pc.them }}."
      fail: ["snag: the morning that you owe {{ pc }}"]

# The lead starts a conflict, with a companion who has refused them or turned against them.
confrontations:
  in-or-out:
    action:
      label: "Have it out with {{ pc }}: in or out?"
      goal: sway
      roll: feels
      success: "{{ pc }} looks at the way out for long enough to make a point. “In,” {{ pc.they }} say{{ pc.s }}. “Obviously in. I just like to be asked.”"
      do: ["regard pc +1", "edge: {{ pc }}, properly on side"]
      failure: "“I'm here, aren't I?” says {{ pc }}, and goes through what being here has cost so far. It is a longer list than yours."
      fail: ["regard pc -1: you made it a test of loyalty"]
  real-reason:
    action:
      label: "Make {{ pc }} say what is really wrong"
      goal: sway
      roll: feels
      tags: [charm]
      success: "It takes three goes of “nothing”. Then {{ pc }} admits, to a spot on the ground, to being afraid of {{ pc.fear }}, and stands a little closer afterwards."
      do: ["regard pc +1: you asked until you got the real answer"]
      failure: "{{ pc }} says what is really wrong. It is you, and there are examples."
      fail: ["regard pc -1: you would not leave it alone"]

# The dead might come back. Might.
returns:
  call-them-back:
    when: [dead pc]
    action:
      label: "Try to call {{ pc }} back from the dead"
      goal: mend
      roll: weird
      tags: [occult, death]
      success: "You ring {{ pc }}'s number and let it go on past the point where it should stop. On the fortieth ring a phone buzzes behind you. “I was in a queue,” says {{ pc }}, who is very cold and would like a sandwich."
      do: [restore pc, arrive pc, "scar pc: no pulse to speak of"]
      failure: "You ring {{ pc }}'s number, and it is answered. Whoever it is listens for a while, and then explains gently that {{ pc }} cannot come to the phone."

# What an opponent can name as the cost of a conflict.
prices:
  - label: "{{ payer }} loses {{ namer.refs }} trust"
    when: [trusts namer payer]
    text: "It was done in a way that will be remembered. There is a yard more floor between {{ payer.ref }} and {{ namer.ref }} than there was."
    do: [distrust namer payer]
  - label: "{{ payer }} lets a secret slip"
    when: [has-secret payer]
    text: "In the heat of it {{ payer | does('say') }} one sentence too many. {{ namer | does('are') }} near enough to hear every word."
    do: [expose payer namer]
  - label: "{{ payer }} owes a favour"
    when: [same payer you]
    text: "“Fine,” says {{ namer }}. “But you owe me, and I'm not saying what.” It goes into {{ namer.their }} phone, with a reminder."
    do: ["snag: the favour that you owe {{ namer }}"]
  - label: "{{ payer }} owes a favour"
    when: [same namer you]
    text: "{{ payer }} has the grace to look uncomfortable, and writes you an IOU on a bus ticket."
    do: ["edge: {{ payer }}'s IOU"]
  - label: "It leaves a bruise on the friendship"
    when: [same payer you]
    text: "{{ namer }} says that it is fine, in the voice that {{ namer.they }} keep{{ namer.s }} for cold callers."
    do: ["regard namer -1: you had to have the last word"]
  - label: "{{ payer }} has to apologise, out loud"
    when: [same namer you]
    text: "{{ payer }} apologises. The first attempt has an “if” in it, so there is a second."
    do: ["regard payer +1"]
  - label: "{{ payer }} makes a scene of it"
    text: "By the end {{ payer | does('are') }} a good deal louder than the point required, and the sound carries."
    do: [tension]
