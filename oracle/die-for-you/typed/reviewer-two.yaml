red-ink:
  like:
    ask-standing: ["“Excuse me, what do you think you're doing?”", "I raise my hand and ask the sphinx what is going on", "“Why did you delete the projector?”", "question the sphinx", "“What do you want with us?”", "I turn round and ask it why things are vanishing"]
    back-mentor: ["“Leave {{ mentor }} alone! This is a good lecture.”", "defend the lecturer", "I hold up my notes to prove that I have learned something", "“Those legs are essential to the argument.”", "I stand up and vouch for {{ mentor }}'s teaching", "stop it from erasing {{ mentor }}"]
    turn-out-pockets: ["I dig through my bag for evidence", "empty my pockets", "look for a photo of the two of us", "“Hang on, I must have something on paper.”", "I search my wallet for ticket stubs or anything that we shared", "hunt for some physical proof of our friendship"]
    cite-night: ["“{{ friend }} once came and got me from a bus station at three in the morning.”", "I tell the sphinx about the time {{ friend }} saved me", "share a memory", "“You want evidence? Here's what {{ friend }} did for me.”", "I remind {{ friend }} of everything that we have been through", "“Of course we're friends. Who else would turn out in the middle of the night?”"]
    rub-it-out: ["wipe the writing away", "I scrub at the red words with my cuff", "erase it", "I cross out its comment", "swat the ink out of the air", "I throw my water over the red letters and rub"]
  unlisted:
    ink-ask-who:
      label: "Ask the sphinx who it is"
      target: reviewer
      like: ["“Who are you?”", "ask the sphinx its name", "“Who let you in here?”", "“Are you a sphinx?”"]
      success: "“I am Reviewer Two. The process is anonymous.” It adjusts the strip of black card across its eyes, and folds a nine-foot wing. “I could be anybody.”"
    ink-ask-evidence:
      label: "Ask what would count as evidence"
      target: reviewer
      like: ["“What sort of evidence do you want?”", "“How is anyone meant to prove a friendship?”", "ask what would satisfy it", "“Isn't sharing mints enough?”"]
      success: "“One: documents. Two: failing that, a particular occasion, with a date. Three: people share mints on trains.”"
    ink-offer-mint:
      label: "Offer the sphinx a mint"
      target: reviewer
      goal: sway
      like: ["“Would you like a mint?”", "offer it the packet", "I toss a mint to the back row", "bribe the sphinx with sweets"]
      success: "It spears one on a red claw, and sucks it for some time. “Derivative of toothpaste,” it says, and does not give it back."
    ink-hold-friend:
      label: "Remind {{ friend }} who you are"
      target: friend
      goal: protect
      like: ["I grab {{ friend }}'s hand", "“It's me! You know me!”", "hug {{ friend }}", "“Look at me. Say my name.”"]
      success: "{{ friend }} hangs on to you, and gets your name at the second try. “I know that I like you. I just can't find any examples. Give me an example.”"
    ink-look-projector:
      label: "Look at where the projector was"
      like: ["examine the place where the projector used to be", "is the projector really gone?", "I wave a hand through the gap", "look at the screen"]
      success: "There is no bracket, no cable and no screw hole. The ceiling has never had a projector on it. The slide stays on the screen a little longer, from embarrassment."
    ink-ask-mentor:
      label: "Appeal to {{ mentor }}"
      target: mentor
      like: ["“{{ mentor }}, what is that thing?”", "ask the lecturer if this is part of the course", "“Can't you make it leave?”", "I ask {{ mentor }} what we should do"]
      success: "“It's peer review,” says {{ mentor }} faintly. “I've only ever had it by post. Thank it for its helpful comments, and don't claim anything that you can't back up.”"
    ink-look-class:
      label: "See how the rest of the lecture is taking it"
      like: ["can everyone else see it?", "look round at the other students", "I check how the class is reacting", "“Is anybody else seeing this?”"]
      success: "They can all see it. Several are sliding slowly down in their seats, and one, near the front, wants to know whether it will be in the exam."
    ink-film:
      label: "Get a picture of the sphinx"
      like: ["film it on my phone", "I take a photo of the sphinx", "record what is happening", "snap a picture of the red writing"]
      success: "The picture comes out with a black strip across the middle, and a note in red in one corner: “Figure 1 is unclear.”"
    ink-review-back:
      label: "Give the sphinx some criticism of its own"
      target: reviewer
      goal: sway
      roll: feels
      like: ["“Where's your evidence that you exist?”", "I write “Citation needed” under its comment", "“That's a lazy comment and you know it.”", "insult the sphinx", "heckle it about its handwriting"]
      success: "Its tail stops. It reads over its own comment, and quietly corrects the slope of a letter. The query still stands, but it is on the back paw."
      do: [edge: "a sphinx on the defensive"]
      failure: "“Noted,” it says, and you can hear that it has been."
      after:
        failure: {move: weird-mark, why: "It does not take criticism.", text: "The word “Tone” appears in red above your head, with a ring round it, and follows you when you duck.", do: [snag: "a red note about your tone"]}
    ink-just-yes:
      label: "Say that of course you are friends"
      target: reviewer
      like: ["“Yes, we're friends.”", "“{{ friend }} is my best friend.”", "“We don't have to prove anything to you.”", "I say that it's obvious", "“Just take my word for it.”"]
      success: "“‘Obviously’ is not a source,” says the sphinx, and writes “Assertion” under its first remark. “I want a particular occasion, or something on paper.”"
    ink-selfie:
      label: "Show it your phone"
      target: reviewer
      like: ["show the sphinx our messages", "I pull up our chat history", "take a selfie with {{ friend }}", "“Look, we follow each other.”"]
      success: "The sphinx scrolls with one claw. “Four thousand messages, of which three thousand are ‘where r u’. This shows that you are usually apart.”"
    ink-leave:
      label: "Try to slip out"
      goal: escape
      like: ["run out of the lecture", "I grab {{ friend }} and head for the door", "hide under the seat", "“We're leaving.”"]
      success: "The red question comes too, keeping exactly between you. The door has been marked “Digression”, and is a piece of wall. You will have to answer the thing, or get rid of it."
    ink-deny:
      label: "Say that you hardly know {{ friend }}"
      target: reviewer
      like: ["“No, we just sit together.”", "“We're not really friends.”", "deny it so that it leaves us alone", "“I don't know. Are we?”"]
      success: "“Then you will not miss it,” says the sphinx, and lifts its claw. {{ friend }} has stopped with a mint halfway, and is looking at you. There is still time to take that back, with evidence."
  otherwise:
    reviewer:
      - "“That is more of a comment,” says the sphinx, with some relief. “Support your claim, or withdraw it.”"
      - "The sphinx writes “Relevance?” in the air where you spoke. “I have seen no dates, no documents and no receipts.”"
    mentor:
      - "{{ mentor }} is holding on to the lectern, and does not take it in. “Has anybody been taking notes? Anybody at all? It may matter.”"
      - "“Could we keep that for the end?” says {{ mentor }}, pointing at a slide that is not there. “If there is an end.”"
    friend:
      - "{{ friend }} is staring at the red words. “We must have done something that counts. Think of a time.”"
      - "{{ friend }} sniffs. “That ink's still wet, you know. It might come off.”"
  swaying:
    reviewer:
      success: "It scores. The sphinx's claw stops in mid-air, dripping. “That is not entirely without merit,” it says, with distaste. The question about you and {{ friend }} still wants an answer."
      failure: "The sphinx is unpersuaded. “One: no. Two: the author appears to have feelings, which is not a method.”"
    mentor:
      success: "It steadies {{ mentor }}, who lets go of the lectern with one hand. “Yes. Quite. You have the floor, while there is one. Give it an example. They can't abide examples.”"
      failure: "It is lost on {{ mentor }}, who has been reviewed before, and has gone somewhere far away inside."
  doing:
    success: "It works, and the sphinx has to look up a word for it. While it does, the red ink between you and {{ friend }} stops spreading. It is still there, and still wet."
    failure: "It gets nowhere. The word “Unconvincing” appears in red over the spot, before you have even finished."

disclosure:
  going: ["go to the preliminary hearing", "I want to see the case against us", "head to the Senate House", "“Let's find out what the sphinx has actually got.”", "demand disclosure of the evidence", "I go and have it out with the Reviewer before Friday"]
  like:
    ask-letter: ["“Who complained? I want to see the letter.”", "ask who started the review", "I request the original submission", "“The defence is entitled to see the complaint.”", "file a motion for the covering letter", "“Who sent for you?”"]
    turn-rival: ["“If we lose, you don't graduate either.”", "win {{ rival }} over", "“{{ rival }}, you're on the wrong side.”", "I ask {{ rival }} to join the defence", "remind {{ rival }} what a degree from nowhere is worth", "“You do realise that it's deleting you too?”"]
    hear-riddle: ["“Have you ever published anything yourself?”", "ask about its famous riddle", "“What have you written?”", "I take a friendly interest in the sphinx's own career", "“Aren't you the one from the Oedipus story?”", "compliment it on its own work"]
    test-knowledge: ["“What do you suppose an ordinary day here is like?”", "I get it talking about campus life", "“How well do you really know this place?”", "test what the sphinx knows", "I make small talk about students and wait for a slip", "“Have you actually read all of those boxes?”"]
    riddle-for-it: ["“Ask me a riddle. If I get it, I see your notes.”", "challenge it to a riddle", "I wager my arm", "“Let's make a bet.”", "I offer to play riddles for a look at the file", "put my hand in its mouth and say that I am ready"]
  unlisted:
    prelim-ask-charge:
      label: "Ask what the charge is"
      target: reviewer
      like: ["“What exactly are we accused of?”", "“What's wrong with the university?”", "ask it to state the charges", "“Why do you want to reject us?”"]
      success: "“Existing, on insufficient grounds.” It crosses its paws the other way. “The particulars are numbered, and you will have them on Friday.”"
    prelim-ask-reject:
      label: "Ask what rejection would mean"
      target: reviewer
      like: ["“What happens to us if we lose?”", "“Will people die?”", "ask what becomes of the students", "“What does Reject actually do?”"]
      success: "“Nothing will happen. That is, it will all not have happened. You will be alive, elsewhere, and will not have met.” It glances at {{ friend }}. “Most people never miss it.”"
    prelim-object:
      label: "Object"
      goal: sway
      like: ["“Objection!”", "“Put the ceiling back!”", "I protest that this is unfair", "move for an adjournment", "“This court has no authority.”"]
      success: "“I am grateful to the defence for raising this,” says the Reviewer, and does nothing about it. {{ friend }} whispers that it sounded very professional."
    prelim-ask-rival:
      label: "Ask {{ rival }} why anyone would help it"
      target: rival
      like: ["“Why are you helping it?”", "“What's in it for you, {{ rival }}?”", "call {{ rival }} a traitor", "ask what the prosecution is planning"]
      success:
        won turn-rival: "“It was going to look marvellous on my CV,” says {{ rival }}. “It never let me see anything. I only did the tabs.”"
        else: "“It's going to look marvellous on my CV,” says {{ rival }}. “Just under my degree.” {{ rival }} has evidently not thought any further than that."
    prelim-ask-one:
      label: "Ask for a second opinion"
      target: reviewer
      like: ["“Where is Reviewer One?”", "“Can we have a different examiner?”", "ask to appeal to somebody else", "“If you're Two, who's One?”"]
      success: "“Reviewer One and I discussed our differences over lunch, and are now of one mind.” It works something small and grey out from between two teeth."
    prelim-boxes:
      label: "Make a dash for the boxes"
      goal: get
      roll: real-life
      tags: [sneak]
      like: ["sneak over and open a box", "I grab a file from the evidence", "rummage in the boxes while it is talking", "steal some of its papers"]
      success: "A wing comes down between you and the boxes, but not before you have snatched the list of contents from a trolley. It makes you look alarmingly well briefed."
      do: [edge: "the list of the evidence"]
      failure: "The tail is across your path before you have finished looking casual."
      after:
        failure: {move: misunderstanding, why: "You went for its papers.", text: "“The defence will keep to its own side,” says the Reviewer, and deletes your chair.", do: [regard reviewer -1: "you tried to get at its boxes"]}
    prelim-ask-win:
      label: "Ask what would satisfy it"
      target: reviewer
      like: ["“What would make you accept us?”", "“How do we pass?”", "ask what it would take to win", "“Have you ever accepted anything?”"]
      success: "“On Friday the defence will answer my points, and may then put one question, or make one amendment.” It inspects a claw. “The right one would be enough. Nobody has ever chosen the right one.”"
    prelim-name-sender:
      label: "Put a name to the complaint"
      target: reviewer
      like: ["“It was {{ technician }} who wrote to you, wasn't it?”", "“Marketing sent for you.”", "“Was it {{ rival }} who complained?”", "I tell it that I know who sent us for review"]
      success: "“The process is anonymous,” says the Reviewer. “I bit the signature off myself. If the defence wishes to see the rest of the letter, it may apply.”"
    prelim-junior:
      label: "Call on your junior"
      target: friend
      like: ["“{{ friend }}, say something legal.”", "straighten {{ friend }}'s wig", "“Nice wig.”", "ask my junior to address the court"]
      success: "{{ friend }} rises, grips two lapels, says “M'lud, we deny it,” and sits down in a smell of pine disinfectant. “That's all I've got,” comes a whisper. “It's mostly a wig.”"
  otherwise:
    reviewer:
      - "The Reviewer yawns, showing where the argument would go. “One: no application has been made. Two: I know this institution better than you do.”"
      - "“That would benefit from shortening,” says the Reviewer. “It is always other people's work that I am asked about. Proceed.”"
    rival:
      - "{{ rival }} writes that down, and gives it a coloured tab. “Do go on. Whoever wins, I mean to have been on that side.”"
      - "{{ rival }} holds up a finger until a page is finished. “It all began with one letter, you know. I should have thought that was the place to start.”"
    friend:
      - "{{ friend }} lifts a strand of mop to whisper. “It loves being the expert. Let it show off, and see what drops out.”"
      - "{{ friend }} passes you a note, as juniors do. It says SOMEBODY MUST HAVE WRITTEN IN. WHO?"
  swaying:
    reviewer:
      success: "The point goes home. The Reviewer uncrosses its paws, and crosses them the other way. “The defence is less negligible than it looks,” it says. “It may continue.”"
      failure: "The Reviewer lets you get to the end, and then numbers what was wrong with it. There are nine things, and the ninth is your shoes."
    rival:
      success: "It gets through to {{ rival }}, who puts a coloured tab on the wrong page, and does not notice. “I shall bear that in mind. Professionally.”"
      failure: "{{ rival }} is not to be got at. “I'd like that remark noted,” {{ rival.they }} say{{ rival.s }}, and note{{ rival.s }} it."
  doing:
    success: "It works, and there turns out to be no rule against it; the Reviewer checks. “Very sound,” murmurs {{ friend }}. The nine hundred boxes keep their secrets."
    failure: "It is ruled out of order while you are still doing it. The echo in the Senate House makes sure that everybody hears twice."

star-witness:
  going: ["find {{ laureate }}", "go to the dining hall", "“We need the famous professor on our side.”", "I have lunch with our star witness", "coach the scientist for Friday", "ask the Professor to testify"]
  like:
    hold-reflector: ["“Here, let me hold that. You look exhausted.”", "help {{ publicist }}", "I take over the reflector and get {{ publicist }} a chair", "“Are you all right? You've chewed through your lanyard.”", "I give the marketing junior a break and a chat", "ask {{ publicist }} kindly who wrote to the Reviewer"]
    gather-statements: ["canvass the dining hall", "“What does this place mean to you?” I ask at each table", "collect witness statements", "I start a petition among the students", "“Everyone, give me one reason to save the university.”", "interview the dinner ladies and the queue"]
    get-mentioned: ["I introduce myself and try to make an impression", "network with the Professor", "“Professor, you're the reason I came here.”", "ask {{ laureate }} for a reference", "“Could I tell you about my own work?”", "I pitch myself as a promising student"]
    mock-cross: ["“Pretend I'm the sphinx. How does your discovery work?”", "cross-examine {{ laureate }}", "I rehearse the testimony with hard questions", "“Explain the science to me, step by step.”", "grill the Professor about the discovery", "“Let's run through what you'll say on Friday.”"]
    flatter-out: ["“Surely it found no fault with a mind like yours?”", "I butter {{ laureate }} up and ask about the Reviewer", "“What did the sphinx say to you?”", "flatter the Professor", "I sympathise about having to be reviewed at all", "“How dare it question you. What did it write?”"]
  unlisted:
    lunch-ask-testify:
      label: "Ask whether {{ laureate }} will appear on Friday"
      target: laureate
      like: ["“Will you testify for us?”", "“We need you at the hearing.”", "ask the Professor to be our witness", "“Can we count on you?”"]
      success: "“I shall be delighted to be seen there,” says {{ laureate }}. “There wouldn't be questions, as such? I find that they break up an answer.”"
    lunch-ask-fridge:
      label: "Ask what the discovery is"
      target: publicist
      like: ["“What did the Professor actually discover?”", "what is the thing in every fridge?", "ask {{ publicist }} why {{ laureate }} is famous", "“What does it do?”"]
      success: "“It's why the back of the fridge is colder,” recites {{ publicist }}. “It's world-leading.” {{ laureate }} nods gravely, and does not add anything."
    lunch-ask-shoot:
      label: "Ask what the photographs are for"
      target: publicist
      like: ["“Why are you photographing soup?”", "“A photo shoot? Now?”", "ask what the pictures are for", "“Don't you know we're being deleted?”"]
      success: "“Next year's prospectus,” says {{ publicist }}. “I did ask whether there'd be a next year, and they said to keep it upbeat.” A muscle goes in one cheek."
    lunch-ask-team:
      label: "Ask who else worked on the discovery"
      target: laureate
      like: ["“Did you do it all by yourself?”", "“Who else was in the lab?”", "ask whether the Professor had an assistant", "“Is there anyone who can back you up?”"]
      success: "“Science is a lonely summit,” says {{ laureate }}, to the camera. “There was a technician, naturally. There always is. I believe it's still the same one.”"
    lunch-console:
      label: "Console {{ friend }} about lunch"
      target: friend
      goal: mend
      like: ["“We'll get the waffles back.”", "buy {{ friend }} something to eat", "I get some lunch", "share my chips with {{ friend }}"]
      success: "There are still chips, which nobody has found a way to query. {{ friend }} takes two forks without thinking. “If it comes for these, it's personal.”"
    lunch-waffles:
      label: "Make the case for the waffles"
      when: [beats 2+]
      goal: protect
      roll: feels
      like: ["save the waffle station", "“The waffles are essential to student welfare!”", "I argue with the red query over the counter", "defend the waffles"]
      success: "You give three reasons and a topping. The red ink wavers, and the waffles come back, without syrup. The whole dining hall bangs its trays."
      do: [edge: "the gratitude of the lunch queue"]
      failure: "You say that they are nice. Under “Define nice”, the toast goes as well."
      after:
        failure: {move: draw-attention, why: "People had been counting on the toast.", text: "Two hundred hungry people saw who lost them the toast.", do: [snag: "a name for losing the toast"]}
    lunch-accuse:
      label: "Call {{ laureate }} a fraud"
      target: laureate
      like: ["“You're a fraud, aren't you?”", "“You didn't discover anything.”", "accuse the Professor of stealing the credit", "“Admit it, somebody else did the work.”"]
      success: "“I have been called that by two rivals and a bishop,” says {{ laureate }}, without moving the smile. Shouting will not do it. It would take proper questions, one after another, or a great deal of butter."
    lunch-prospectus:
      label: "Leaf through the prospectus"
      like: ["read the prospectus", "I pocket a copy of the brochure", "flick through the glossy booklet", "“Is that meant to be our campus?”"]
      success: "It has not rained on any page. Nobody is over twenty-two, or alone, or holding a kebab. “It's aspirational,” says {{ publicist }}, and asks you not to get soup on it."
    lunch-taste-soup:
      label: "Join in the photograph"
      like: ["I pose with the Professor", "ask for a selfie", "taste the soup", "get {{ laureate }}'s autograph"]
      success: "You are given the spoon, and told to look as if science has happened. It clicks on the soup. {{ laureate }} signs your sleeve without being asked, and without looking to see whose it is."
  otherwise:
    laureate:
      - "{{ laureate }} turns the good side to you, and has not heard a word. “I have been reviewed, you know. Me. I don't wish to talk about it, unless pressed.”"
      - "“The King of Sweden said much the same,” says {{ laureate }}. “Friday will be mostly photographs, I take it?”"
    publicist:
      - "“That's so great,” says {{ publicist }}, at random. “Sorry. We've been doing this soup since nine, and I can't feel my arms.”"
      - "{{ publicist }} smiles harder. “Could you stand there and look as if you'd been inspired? It's been a really challenging week.”"
    friend:
      - "{{ friend }} is studying the hair. “If that's our whole case, I'd like to hear it answer one question first.”"
      - "{{ friend }} looks round the tables. “There are two hundred other witnesses in here, and nobody's asked them.”"
  swaying:
    laureate:
      success: "It gets through the hair. {{ laureate }} turns from the camera, and shows you the other side of the famous face, which is tired and rather worried. Now might be the time for questions."
      failure: "It is wasted on {{ laureate }}, who waits for your mouth to stop moving, and says that that is a wonderful question."
    publicist:
      success: "It reaches {{ publicist }}, whose smile slips at one corner. “Nobody's talked to me like a person since induction. I'd say more, only I've been on my feet since nine.”"
      failure: "“I'll definitely feed that back,” says {{ publicist }}, smiling like a shut door."
  doing:
    success: "It works, and the nearest tables bang their trays. Even {{ laureate }} looks round, to see who else could possibly be getting attention."
    failure: "It goes wrong, in the back of the shot. The photographer asks whether somebody could move that student."

below-stairs:
  going: ["go to the prep room", "find {{ technician }}", "I look round the back of the famous lab", "“The technician will know what really goes on.”", "search the science block for evidence", "duck under the rope and see the old lab records"]
  like:
    ask-biscuit: ["“What's in the tin?”", "open the biscuit tin", "“Any chance of a biscuit?”", "I look in the fume cupboard", "ask why there is a tin behind the danger sign", "I peek under the lid"]
    rig-pipes: ["“What can I do to help?”", "help with the clamps", "I crawl under the bench and pass tools", "fix the pipes", "“Give me the spanner, I'll take this end.”", "I roll up my sleeves and pitch in with the repairs"]
    redo-practical: ["“Could you show me that practical? I never got it.”", "ask for help with my coursework", "I ask {{ technician }} to teach me the experiment", "“I'm going to fail. Can you explain it?”", "get a quick science lesson", "ask for a demonstration of the thing on my exam"]
    take-notebook: ["get the worn notebook down", "I climb the shelves for the old lab book", "read the notebooks", "look up the entry from forty years ago", "I reach for the one with the handled spine", "check the records of the discovery"]
    ask-that-night: ["“Were you there, the night of the discovery?”", "“Who really discovered it?”", "ask what happened forty years ago", "“Tell me what you saw when it first worked.”", "I ask {{ technician }} for the true story of the famous experiment", "“Was it you, and not the Professor?”"]
  unlisted:
    prep-ask-ticking:
      label: "Ask about the thing that you were handed"
      target: technician
      like: ["“What is this thing?”", "“Why is it ticking?”", "“Was that a bomb?”", "I examine what I have been given to hold"]
      success:
        beats 2+: "“Third-year project,” says {{ technician }}. “It'll get a decent mark, if there's a pond left.”"
        else: "“Third-year project. It's fine while it's ticking,” says {{ technician }}. “Keep it level, and don't breathe on the blue end.”"
    prep-ask-prof:
      label: "Ask what {{ technician }} thinks of {{ laureate }}"
      target: technician
      like: ["“What's {{ laureate }} like to work with?”", "“Do you get on with the Professor?”", "ask for an opinion of the famous scientist", "“Is the Professor any good?”"]
      success: "“Lovely hair,” says {{ technician }}, and tightens a clamp until it squeaks. “Forty years, and still calls me Thingy.”"
    prep-ask-sphinx:
      label: "Ask what {{ technician }} makes of the review"
      target: technician
      like: ["“What do you think of the sphinx?”", "“Did you send for the Reviewer?”", "ask who might have complained", "“Do you want this place shut down?”"]
      success: "“If I wanted the place gone, I'd only have to let go of this.” {{ technician }} nods at a clamp. “As for who writes to sphinxes, I just wash the bottles.”"
    prep-ask-witness:
      label: "Ask {{ technician }} to give evidence"
      target: technician
      goal: sway
      like: ["“Will you speak at the hearing?”", "ask the technician to be a witness", "“We could use you on Friday.”", "invite {{ technician }} to join the defence"]
      success: "“Technical staff aren't allowed in the Senate House, except to mend it,” says {{ technician }}. “Mind you, there's generally something wants mending.”"
    prep-goggles:
      label: "Put on some goggles"
      goal: protect
      like: ["put on goggles", "I find a lab coat", "take cover behind the bench", "get some safety gear for us both"]
      success: "Goggles arrive on your face, and on {{ friend }}'s, before you have found any. They are the right size. {{ technician }} has not looked round."
    prep-ask-years:
      label: "Ask how long {{ technician }} has been here"
      target: technician
      like: ["“How long have you worked here?”", "“Why does your mug say VISITOR?”", "ask why they stay", "“Does anyone ever thank you?”"]
      success: "“Forty years. They gave me the mug on my first day, until the proper one came.” {{ technician }} drinks from it. “Somebody has to know where the stopcocks are.”"
    prep-put-down:
      label: "Try to put the ticking thing down"
      like: ["put it down carefully", "I hand the ticking thing to {{ friend }}", "give it back", "throw it out of the window", "I hold it very still"]
      success:
        beats 2+: "There is no need: it is in the pond. Your arms have not heard, and are still holding it level."
        else: "“I said hold it,” says {{ technician }}, without turning round. You find that you can manage it in the crook of one arm, like a baby, which leaves a hand free."
    prep-thank:
      label: "Thank {{ technician }} for keeping it all going"
      goal: mend
      target: technician
      like: ["“Thank you for holding this place together.”", "“You deserve more credit.”", "“This whole department runs on you.”", "make {{ technician }} a cup of tea"]
      success: "“Steady on,” says {{ technician }}, and tightens a clamp that was tight already. “You'll have me expecting it.” The back of {{ technician.their }} neck has gone pink."
    prep-see-lab:
      label: "Look into the famous laboratory"
      like: ["look at the famous lab", "I step over the rope", "examine where the discovery was made", "read the plaque"]
      success: "It has been kept just as it was for the documentary. The flasks are full of food colouring, and the taps are not connected to anything. Whatever was written down is in here, on the top shelf."
  otherwise:
    technician:
      - "A pump starts up and drowns you out. “If you've breath for talking, you've a hand free,” says {{ technician }}. “There's a pipe under there wants holding.”"
      - "{{ technician }} grunts, round a mouthful of washers. “Everything that ever happened in this lab got written down. Not that anybody looks.”"
    friend:
      - "{{ friend }} is keeping very still among the jars. “Who keeps biscuits behind a sign saying DANGER OF DEATH?”"
      - "{{ friend }} counts along the top shelf. “Forty years. So {{ technician }} was here when it happened.”"
  swaying:
    technician:
      success: "It gets a grunt, which from {{ technician }} is a good deal. The spanner is laid down. “You've some sense, for a student. If you've something to ask, ask it.”"
      failure: "It cuts no ice with {{ technician }}, who has had forty years of students with reasons. “Mind your elbow,” {{ technician.they }} say{{ technician.s }}. “That's acid.”"
  doing:
    success: "It works, and not one jar so much as clinks. {{ technician }} looks it over, gives it a tug, and finds nothing to put right."
    failure: "It does not work, and all along the shelves the jars start chattering. {{ technician }} puts out a hand, without looking, and catches one."

into-the-margin:
  going: ["look for Reviewer One", "go where the deleted things go", "“If there's a Two, there must be a One.”", "head into the margin", "I follow the cuts to the edge of campus", "find the other examiner for a second opinion"]
  like:
    survey-cuts: ["climb the bike shed", "I get up high and look for a pattern", "what has been cut and what hasn't?", "survey the deleted things", "I compare the offcuts with what is left of campus", "work out what the cuts have in common"]
    drag-bench: ["rescue the bench", "I drag the ugly bench back over the line", "“This bench matters, and I'll tell you why.”", "haul something back to campus", "I take one end of the bench and get {{ friend }} on the other", "give the old seat a reason to exist"]
    find-pencil: ["follow the blue comments", "I track Reviewer One", "follow the trail of feathers", "look for the kind reviewer's footprints", "I go wherever the nice remarks lead", "search the ground for signs of the other examiner"]
    crawl-struck: ["cross ourselves out", "I draw a red line across us both as a disguise", "sneak over to the satchel", "“Act deleted, and walk.”", "we pretend to be cut and go for the bag", "I creep out and fetch the satchel without being noticed"]
    be-the-error: ["distract the strokes", "“Me and him could of went! Come and get me!”", "I shout terrible grammar to lure them away", "“Grab the satchel, I'll keep them busy!”", "I make myself the bait while {{ friend }} runs", "wave my arms and misuse an apostrophe"]
  unlisted:
    margin-call:
      label: "Call for Reviewer One"
      like: ["“Reviewer One! Are you there?”", "shout for the other examiner", "“Hello? Anybody?”", "I call out into the whiteness"]
      success: "There is no echo; it was cut for repetition. A grey feather turns over, far out by the satchel, and two of the red strokes change course."
    margin-hide:
      label: "Take cover from the red strokes"
      goal: escape
      like: ["hide", "I pull {{ friend }} down behind the deleted things", "duck", "lie flat and watch how the strokes hunt"]
      success: "You get under a deleted noticeboard. From there you can see that the strokes ignore anything with a line through it, and will go half a mile out of their way for a mistake."
    margin-finish:
      label: "Check on {{ friend }}"
      target: friend
      goal: mend
      like: ["finish {{ friend }}'s sentences", "“Are you all right? Talk to me.”", "“You think we ought to what?”", "I tell {{ friend }} to stay close"]
      success:
        beats 2+: "“Get the satchel and,” says {{ friend }}. You supply “go home”. {{ friend }} points at you, and nods a great deal."
        else: "“I feel very unnecessary,” says {{ friend }}, keeping close. “Is that the place, or have I just noticed?”"
    margin-read:
      label: "Read the comments overhead"
      like: ["read the red balloons", "what do the comments say?", "I pull one down by its string", "look for a comment about me"]
      success: "“Why?” says one. “See above,” says the one above it. A small one, tethered to nothing that you can see, just says “No”, and has been gone over twice."
    margin-rummage:
      label: "Pick through the deleted things"
      like: ["rummage in the drift", "look for the projector", "I search the heap for something useful", "are there any people here?"]
      success: "Here is the projector, and a fire door, and the second verse of the college song. Each has a line through it, and your fingers go through the line. They all look as though they are waiting for a bus."
    margin-swat:
      label: "Hit back at a red stroke"
      goal: harm
      roll: weird
      tags: [fight]
      like: ["swat the stroke", "I attack the red lines with an eraser", "throw something at the hawks", "bat it away from {{ friend }}"]
      success: "You catch one squarely in the middle, and it flaps off bent, as a tick. The others climb a little higher to think about that."
      do: [edge: "red strokes that keep their distance"]
      failure: "It is like swatting a paper cut."
      after:
        failure: {move: weird-mark, why: "It struck back.", text: "It comes round again and goes neatly through your left elbow, which stops being available.", do: [snag: "a crossed-out elbow"]}
    margin-guess-eaten:
      label: "Say what must have become of Reviewer One"
      like: ["“Reviewer Two ate Reviewer One.”", "“I don't think Reviewer One is coming back from lunch.”", "“Those feathers are all that's left, aren't they?”", "ask {{ friend }} whether the other examiner is dead"]
      success: "{{ friend }} looks at the feathers, and nods. But kind examiners write everything down, and the satchel does not seem to have been eaten."
    margin-send-friend:
      label: "Ask {{ friend }} to fetch the satchel"
      target: friend
      like: ["“{{ friend }}, you go and get it.”", "send {{ friend }} for the bag", "“You're faster than me.”", "“After you.”"]
      success: "{{ friend }} looks at the open white, and up at the red strokes, and points at you, and then at the sky. Somebody would have to draw them off first."
    margin-go-back:
      label: "Check the way back"
      goal: escape
      like: ["can we still get out?", "I look back at the ruled line", "mark our route", "“Let's get out of here.”"]
      success: "The grass is still there, forty yards behind you, looking very green and badly kept. You can reach it whenever you like, but you will not get a second try at the satchel."
  otherwise:
    friend:
      - "{{ friend }} puts a finger to the lips, points at the satchel, and then draws a line across the chest, with raised eyebrows."
      - "{{ friend }} ducks as a shadow goes over, and nudges you. On the ground, in faint blue pencil, somebody has written “Good start!”"
  doing:
    success: "It works. The red strokes circle over it, looking for a mistake, and climb away disappointed. The satchel is still lying out there among its feathers."
    failure: "It comes to nothing. The white gives you no grip and no cover, and a thin red shadow passes over your shoes."

the-hearing:
  going: ["go to the hearing", "“The defence is ready.”", "it's Friday, time to defend the university", "face the Reviewer for the verdict", "I take our case to the final trial", "let's end this review"]
  like:
    read-napkins:
      - "read the napkins"
      - "I present the witness statements"
      - "“Sixty people told me why this place matters.”"
      - "quote the students from the dining hall"
      - "I enter the napkins into evidence"
      - "“Listen to what they've learned, in their own words.”"
      - "read out the testimonies one by one"
      - "submit what I collected at lunch"
      - "tell it what the students said about this place"
      - "I use the testimonies from the dining hall"
      - "“Here are sixty reasons to keep us.”"
    let-rival:
      - "“{{ rival }}, your witness.”"
      - "let {{ rival }} answer"
      - "I hand over to my junior"
      - "unleash {{ rival }}"
      - "“Here's somebody who knows everything. Go on, {{ rival }}.”"
      - "I call on {{ rival }} to rebut it"
      - "sit down and give {{ rival }} the floor"
      - "use the coloured tabs against it"
      - "get {{ rival }} to argue it"
      - "“{{ rival }} knows everything. Ask {{ rival.them }}.”"
      - "I point to {{ rival }} as proof that somebody has learned something"
    concede-ignorance:
      - "“True. And it took a university to teach me that.”"
      - "concede the point"
      - "“Knowing that you know nothing is the start of wisdom.”"
      - "I quote Socrates"
      - "“If we knew things already, it wouldn't be a place of learning.”"
      - "I admit that we are ignorant, and that is why we came"
      - "argue that learning is asking, not knowing"
      - "“I know less than when I arrived, and I'm better for it.”"
      - "“You're right, we don't. That's why we're here.”"
      - "agree with it"
      - "“A university is for finding out how little you know.”"
    object-wildly:
      - "“Objection!”"
      - "I shout some legal Latin"
      - "“Habeas corpus! Ad hominem! Et cetera!”"
      - "object to the whole proceeding"
      - "I bang the lectern and raise a point of order"
      - "recite the college motto"
      - "stall with procedural nonsense"
      - "“I move to strike that from the record!”"
      - "I invoke the rule that I made up"
      - "“Objection! Irrelevant! Hearsay!”"
      - "keep objecting until it gives up"
    write-stet:
      - "write STET on myself"
      - "use the blue pencil"
      - "I scrawl on my forehead with Reviewer One's pencil"
      - "“Stet!”"
      - "mark myself as not to be cut"
      - "I overrule it in blue"
      - "“Let it stand,” I say, and get out the pencil"
      - "pencil my feet back in"
      - "undo the cut with the pencil I found"
      - "I write “keep” on myself in blue"
      - "use Reviewer One's pencil on my feet"
    submit-receipts:
      - "show the receipts"
      - "“{{ friend }}, tell them about the teas.”"
      - "I call {{ friend }} as a character witness"
      - "submit the café bills as evidence"
      - "I hand {{ friend }} the bundle of receipts"
      - "“Two teas, every time. Somebody needs me.”"
      - "let {{ friend }} speak up for me"
      - "prove that I matter with the till slips"
      - "“I matter to {{ friend }}, and I can prove it.”"
      - "give it the tea receipts"
      - "I get {{ friend }} to say why I'm needed"
    work-in-progress:
      - "“I haven't got it yet. I'm not finished.”"
      - "I tell the whole room what I want"
      - "“You can't review a first draft.”"
      - "declare my heart's desire"
      - "“Wanting something is what makes a character.”"
      - "I say that my story isn't over"
      - "“I'm a work in progress.”"
      - "own up to what I am after, and that I am still trying"
      - "“Of course I haven't got it. I'm still trying.”"
      - "“Give me time. I'm only a draft.”"
      - "I say out loud what I want, and that I mean to get it"
    offer-cut:
      - "“Cut me, then, and leave the rest.”"
      - "sacrifice myself"
      - "“Take me instead of the university.”"
      - "I offer myself in exchange for everybody"
      - "step under the claw"
      - "“Fine. Delete me, but they stay.”"
      - "I trade my place for theirs"
      - "accept the cut if it spares my friends"
      - "“If somebody has to go, let it be me.”"
      - "let it delete me to save the rest"
      - "“Do it, but spare the university.”"
    add-citation:
      - "add {{ technician }}'s name to the paper"
      - "“The discovery was {{ technician }}'s. I move to amend.”"
      - "I give the technician the credit"
      - "correct the authorship"
      - "“There's a name missing from that paper.”"
      - "I take the paper from {{ laureate }} and write in the real author"
      - "expose the Professor and credit the right person"
      - "“My amendment: {{ technician }}, first author.”"
      - "credit {{ technician }}"
      - "“Put {{ technician }} on the paper. That's my amendment.”"
      - "I tell the court who really made the discovery"
    set-riddle:
      - "“What is soaking in our kitchen sink?”"
      - "ask it something that isn't in the prospectus"
      - "“You haven't read it, have you?”"
      - "I set the sphinx a riddle of my own"
      - "“What's on page one of the evidence?”"
      - "quiz it on the real university"
      - "I use my one question to catch it out"
      - "“Name one thing that really happens here.”"
      - "“Did you read anything besides the prospectus?”"
      - "ask it a question that only a real student could answer"
      - "I call its bluff about having read the boxes"
  unlisted:
    hearing-gallery:
      label: "Look round the gallery"
      like: ["look at the audience", "who has come to watch?", "I search the crowd for support", "glance out of the window"]
      success: "Six hundred students are sitting on one another's knees, and for once nobody is on a phone. A cow has its head in at the window, and is waiting for the seat."
    hearing-confer:
      label: "Confer with {{ friend }}"
      target: friend
      like: ["“{{ friend }}, what do I say?”", "ask for a moment to confer", "whisper to {{ friend }} for advice", "“How are we doing?”"]
      success: "“Answer what it asks, and save the big one for last,” whispers {{ friend }}. “It all comes down to who sent for it, and why.”"
    hearing-watch:
      label: "Watch the two from the laboratory"
      like: ["watch {{ technician }}", "how is {{ laureate }} taking it?", "I catch the technician's eye", "look at the Professor and the paper"]
      success: "{{ laureate }} has signed the same page three times. At the back, {{ technician }} is taking a very long while over one radiator, and not missing a word."
    hearing-ask-points:
      label: "Ask about the other four thousand points"
      target: reviewer
      like: ["“What are the other points?”", "“Why only two?”", "ask to hear the whole list", "“Can we have more time?”"]
      success: "“They are in the appendix,” says the Reviewer. “Nobody reads the appendix. Kindly answer what is in front of you; I have a train.”"
    hearing-look-prospectus:
      label: "Look at what is under its paw"
      like: ["look at the prospectus", "what's under its paw?", "I try to see the word on the stamp", "peer at the Reviewer's papers"]
      success: "You can see one corner of the prospectus, with a bit of tree on it, and the handle of a rubber stamp. The paw spreads a little, like that of somebody who does not let people copy."
  stages:
    - success: "It tells. A murmur goes round the Senate House, and the Reviewer, after hunting for a flaw, draws a thin red line through its own first point. “Withdrawn. With reservations.”"
      failure: "It does not convince. “The defence has illustrated my point,” says the Reviewer, and puts a tick beside it. Outside, there is room for another cow."
    - success: "It works. The red claw hovers over you, and can find nowhere to start. “The character may stay, for the present,” says the Reviewer, and your feet come back, with pins and needles."
      failure: "It is not enough. “Still underdeveloped,” says the Reviewer, and rubs you out as far as the knees. You have to hold on to the dock."
    - success: "It goes down well, and the gallery stamps its feet. “That is to the defence's credit,” the Reviewer admits. “It is not, however, what the case turns on.”"
      failure: "It falls flat. “That was neither a question nor an amendment,” says the Reviewer, “but I shall count it as both.”"
