check-out:
  like:
    ask-deposit:
      - "“{{ yaga }}, what did you just do? Why can't I remember New Year's Eve?”"
      - "ask her about the burn"
      - "“What the hell is going on?”"
      - "I demand to know what happens when she ticks something off"
      - "“Are you taking our memories? Is this about the deposit?”"
      - "I turn on the landlady. “Explain. What happened to that night?”"
    catch-wilf:
      - "grab {{ wilf }}"
      - "I dive across the kitchen and catch {{ wilf }} by the apron"
      - "“{{ wilf }}, take my hand!”"
      - "I stop him sliding out of the back door"
      - "I lunge for {{ wilf }} and the stockpot before they both fall out"
      - "“Hang on, I've got you!” I haul him back inside"
    chase-burn:
      - "follow the burn"
      - "I drop to the floor and shine my phone under the skirting board"
      - "“{{ friend }}, hold my legs, I want to see where it went.”"
      - "I chase the scorch mark before it gets away"
      - "I lie on the lino and peer into the gap after it"
      - "I try to catch the burn as it runs off"
    claim-pancake:
      - "“That pancake was already there when we moved in.”"
      - "lie about the pancake"
      - "“That's not a pancake, it's a light fitting. Original feature.”"
      - "I tell her with a straight face that the last tenants did it"
      - "“You can't charge us for that one, it came with the house. Didn't it, everyone?”"
      - "I bluff that the thing on the ceiling is nothing to do with us"
    shield-pancake:
      - "protect the pancake"
      - "“{{ friend }}, give me a boost!” I put both hands over the pancake"
      - "I scramble up and hide the pancake so that she can't see it"
      - "I get between her and the pancake. “You're not having that one.”"
      - "I jump on a chair and hold the pancake to the ceiling"
      - "I cover it up before she can tick it"
  unlisted:
    check-ask-legs:
      label: "Ask Mrs Yaga why the house has legs"
      target: yaga
      like: ["“Why does our house have chicken legs?”", "ask her why the house stood up", "“Put the house down, please!”", "“Has it always been able to do that?”", "I tell {{ yaga }} to make it sit again"]
      success: "“Always it had legs. You thought those were foundations?” A grey hair springs out from under her headscarf. “Standing up, it does not do for nothing. Why this time, you find out.”"
    check-ask-who:
      label: "Ask Mrs Yaga what she is"
      target: yaga
      like: ["“Are you Baba Yaga?”", "“You're a witch, aren't you?”", "ask the landlady what she really is", "“Are you going to eat us?”", "I ask about her iron teeth"]
      success: "“I am private landlord,” says Mrs Yaga, and her teeth strike a spark. “Before, I was only witch, who ate people. Then I found out about rent.”"
    check-recall-night:
      label: "Try to piece New Year's Eve together"
      like: ["“Does anyone remember New Year's Eve?”", "I try hard to remember that night", "I check my phone for photos from New Year", "“{{ friend }}, what did we do at New Year? How did the table get burnt?”", "ask the others what they remember"]
      success: "Between you, you get as far as buying the crisps. Then it is January. Wilf has a small shiny scar on his thumb, and is looking at it as if it had come in the post."
    check-ask-pancake:
      label: "Ask Wilf about the pancake"
      target: wilf
      like: ["“{{ wilf }}, what's so special about the pancake?”", "“How did that pancake get up there again?”", "ask {{ wilf }} about the night of the power cut", "I ask why we never scraped it down", "“Remember the pancake night?”"]
      success: "“October. The power went, and we all came out of our rooms like moles. I did the batter, and you tossed it.” Wilf's eyes go to the ceiling. “We waited an hour for it to come down. By then we were friends.”"
    check-ask-noor:
      label: "Ask Noor what she makes of it"
      target: noor
      like: ["“{{ noor }}, are you seeing this?”", "“{{ noor }}, are you all right?”", "ask {{ noor }} what we should do", "“Help me, {{ noor }}, put the label maker down!”", "I check that {{ noor }} isn't hurt"]
      success: "“I've ruled out a gas leak, because we're all seeing the same legs.” Noor has wedged herself against the fridge. “If she's going to take things, somebody had better decide what we're keeping. I have a train on Friday.”"
    check-look-out:
      label: "Look out, and see how high up you are"
      like: ["I run to the window and look down", "how high up are we?", "I look for a way down to the street", "“Everybody out!” I head for the front door", "I lean out to see if the neighbours have noticed"]
      success: "It is twenty feet down to Pullet Street, where the front step has been left behind with the milk on it. Next door a curtain moves, and a man checks his watch and writes something down."
    check-offer-tea:
      label: "Offer Mrs Yaga a cup of tea"
      goal: sway
      target: yaga
      like: ["“Would you like a cup of tea, {{ yaga }}?”", "I put the kettle on and offer her a biscuit", "distract the landlady with tea", "“Why don't you have a break, and we'll talk about this over a cuppa?”"]
      success: "“Not on duty.” She takes the biscuit tin instead, looks in, and bites a piece out of the lid. “Item, tin, chewed,” she says. “That one I let you off.”"
    check-offer-money:
      label: "Offer to pay for the damage"
      goal: sway
      target: yaga
      like: ["“Keep the deposit. We'll pay for everything, just stop ticking.”", "offer her money", "“We can clean it all ourselves, give us a day.”", "I get out my wallet and try to bribe her", "“Please stop. Can't we make a deal?”"]
      success: "“Money I have. Cleaning I am doing.” She shows you the inventory, with all your signatures at the bottom. “As found, you signed. Only what was here before you came, I cannot touch.”"
    check-snatch-pencil:
      label: "Snatch Mrs Yaga's pencil"
      goal: get
      target: yaga
      roll: real-life
      tags: [sneak]
      like: ["grab her pencil", "I snatch the inventory out of her hands", "I knock the pencil away before she can tick anything else", "“Give me that!” I go for the list", "I try to rip up the inventory"]
      success: "You come away with the pencil. Mrs Yaga takes another from behind her ear, but she has to sharpen it on her teeth, and she has lost her place."
      do: [edge: "having made Mrs Yaga lose her place"]
      failure: "Her teeth shut half an inch from your fingers, with a noise like a level crossing."
      after:
        failure: {move: big-bad-meddles, why: "She does not like to be grabbed at.", text: "“Tenant, grabby,” she says, and writes it in the margin. She looks at your fingers for rather longer than the spelling needs.", do: [regard yaga -1: "you snatched at her inventory"]}
    check-accuse-yaga:
      label: "Accuse Mrs Yaga of making the house stand"
      target: yaga
      like: ["“You did this. You made it stand up.”", "“It's your house, so it's your fault.”", "accuse the landlady", "I tell {{ yaga }} that she's behind all of it"]
      success: "“Always it is the old woman with the iron teeth,” says Mrs Yaga. “Is prejudice.” She turns a page. “Bring proof, then point. Is not polite otherwise.”"
    check-ask-packing:
      label: "Ask Wilf why he has not packed"
      target: wilf
      like: ["“{{ wilf }}, why haven't you packed?”", "“Did you have something to do with this, {{ wilf }}?”", "“Did you know that the house could do that?”", "ask {{ wilf }} if he's hiding something"]
      success: "“I've been busy. I've been doing stock,” says Wilf, who goes red at any question, including the time. “Is this really the moment? The garden's gone.”"
    check-photo-marks:
      label: "Make a record of the marks that are left"
      goal: protect
      like: ["I take a photo of the pancake", "quickly photograph all the stains", "I write down everything I remember about the power cut", "“Everybody, film the damage before she ticks it!”"]
      success: "The record comes out perfectly. But you have New Year's Eve on your phone as well, and it is just some people near a table. It is the mark itself that holds the night."
    check-shove-yaga:
      label: "Try to put Mrs Yaga out"
      goal: harm
      target: yaga
      roll: real-life
      tags: [fight]
      like: ["attack {{ yaga }}", "I hit her with a frying pan", "I push the landlady towards the door", "“Get out of our house!” I grab her by the anorak", "throw something at the witch"]
      success: "She gives way by one whole inch, and looks down at it. “Not since Ivan,” she says, with a certain respect, and goes on with her list."
      do: [edge: "Mrs Yaga's grudging respect"]
      failure: "It is like setting about a pillar box. She does not look up from the inventory."
      after:
        failure: {move: weird-mark, why: "There is more iron in her than the teeth.", text: "She rings faintly, and so do you, from the wrist to the back teeth.", do: [snag: "an arm that is still ringing"]}
  otherwise:
    yaga:
      - "Mrs Yaga runs a finger along the top of the fridge, and tastes it. “Talk, talk. What you made, I take. What was here before you, I leave. Is very simple job.”"
      - "“Complaints in writing,” says Mrs Yaga, turning a page. “Two hundred items I have, and only one of them is on a ceiling.”"
    wilf:
      - "Wilf is too busy keeping his feet to take it in. “She can have the bathroom,” he says. “She can have the whole bathroom. Only don't let her get the pancake.”"
      - "“Sorry, the floor's doing something,” says Wilf. “I had a last dinner planned. Somebody tell her that the pancake isn't ours, I can't, I'd go red.”"
    noor:
      - "Noor holds up a finger; she is taking her own pulse. “I had a New Year's Eve five minutes ago,” she says. “I should like to know where it has been put.”"
      - "“Later,” says Noor, watching the pencil. “If anybody's thinking of lying to that woman, I'll back you up. I've done a module.”"
    friend:
      - "{{ friend }} is still holding the toothpaste, and squeezing. “That burn had legs. It went under the skirting board. Things that go somewhere are somewhere, aren't they?”"
      - "{{ friend }} is measuring the ceiling by eye. “You could reach that pancake, you know. If you had somebody to stand on. I hate that I've said that.”"
  swaying:
    yaga:
      success: "It gives Mrs Yaga pause. “Hm. This one has a mouth,” she says, and for a moment the pencil hangs over the inventory and ticks nothing. The pancake is still on her list."
      failure: "Mrs Yaga is not moved. “Better tenants than you have tried this,” she says, licking her pencil. “Some were princes.”"
    wilf:
      success: "It gets through to Wilf, who steadies himself against the cooker. “Right. Yes. I'm with you,” he says. “Only whatever we do, we do the pancake first.”"
      failure: "Wilf does not take it in. The floor has tilted again, and he is trying to hold three cupboards shut with one back."
    noor:
      success: "Noor thinks it over, and gives one nod. “Fine. I've got until my train,” she says. “Whatever you tell that woman, I'll say it too.”"
      failure: "It gets nowhere with Noor. “I am twenty feet up in a chicken,” she says. “I'm not taking on anything else today.”"
  doing:
    success: "It works, and the house stands still for a moment, as if it had been told to. The plates stop sliding. Mrs Yaga has to go back a line, and has not got to the pancake yet."
    failure: "The house picks that moment to scratch itself. You finish against the fridge, with toothpaste up one arm, no further on."

party-wall:
  going:
    - "go next door"
    - "I knock on {{ okoro }}'s door and ask what he heard"
    - "That neighbour listens to everything. He must know something."
    - "“Let's try the man who's always complaining about our noise.”"
    - "I climb down and pay a visit to Number Eleven"
    - "We ask the neighbour whether he saw the house stand up"
  like:
    look-up-night:
      - "“Did you hear anything strange the night before the house stood up?”"
      - "ask what he heard"
      - "“Has anyone been hanging about outside our place?”"
      - "I ask him to check his log for anything unusual"
      - "“Who made it stand, {{ okoro }}? You must have something written down.”"
      - "I get him to read me the most recent entries"
    open-bureau:
      - "search the bureau"
      - "While he's busy I peek at what is stuffed in that desk"
      - "I ease the flap open and look at the envelopes"
      - "I have a quiet snoop round his things"
      - "I go through his letters when his back is turned"
      - "I want to see what he's hiding in the bureau"
    learn-hens:
      - "help with the hens"
      - "“You keep chickens. How do you get one to do as it's told?”"
      - "I go out to the yard and give him a hand rounding them up"
      - "“Could you teach me to call a hen? A really big one?”"
      - "I pick up the bucket of corn and feed his chickens"
      - "I offer to put his birds to bed"
    ask-for-diary:
      - "“I'm sorry we were so loud. Could we borrow the diary?”"
      - "ask for the diary"
      - "“Please. We're forgetting everything, and you have the only copy.”"
      - "I apologise sincerely for all the racket this year"
      - "I explain why we need those volumes, and promise to bring them back"
      - "“We've been awful neighbours. Will you lend us your notebooks anyway?”"
    take-diary:
      - "steal the diary"
      - "I signal {{ friend }} to distract him, and slip the volumes under my coat"
      - "“{{ friend }}, ask him about the recycling.” I swipe the log"
      - "I grab the books and run"
      - "When he looks away I sneak the diary into my bag"
      - "We start an argument about bins so that I can nick it"
  unlisted:
    wall-hear-new-year:
      label: "Have him read out New Year's Eve"
      target: okoro
      like: ["“What happened on New Year's Eve?”", "ask him to read the seven pages", "“Does it say how the table got burnt?”", "I ask to hear the entry for New Year", "“Read us that night, please.”"]
      success: "“‘11.52. A voice says that indoor sparklers are perfectly safe. 11.53, running. Midnight, singing, arms evidently linked.’” He looks over his glasses. It sounds like a lovely party, given by some other people."
    wall-answer-march:
      label: "Find out who sat outside the door in March"
      goal: mend
      when: [beats 2+]
      like: ["“Yes, that was me outside your door.”", "“I don't remember either, {{ friend }}. I hope it was me.”", "ask {{ okoro }} who sat outside the door in March", "I put an arm round {{ friend }}", "“If it wasn't me, it should have been.”"]
      success: "Mr Okoro runs a finger down March. “‘Footsteps, stairs, in threes. Sat two hours. Biscuits pushed under door, singly.’ Only one of you takes them in threes.” He looks at you, and so does {{ friend }}."
    wall-ask-why:
      label: "Ask why he writes it all down"
      target: okoro
      like: ["“Why do you write all this down?”", "“You've been spying on us all year?”", "ask why he listens through the wall", "“Don't you have anything better to do?”", "I tell him that it's a bit creepy"]
      success: "“Thirty-one years in a signal box. A thing goes past, you put down the time.” He squares the blotter. “And it is not listening. It is being disturbed, attentively.”"
    wall-ask-alone:
      label: "Ask whether he lives alone"
      target: okoro
      like: ["“Do you live here by yourself?”", "“Will you miss us when we've gone?”", "ask if he is lonely", "I ask about his wife", "“Who is the other armchair for?”"]
      success: "“I have four hens and a clock, and am fully occupied.” He leans on the flap of the bureau, as if it might be about to join in. “You leave on Friday, I believe. I have it down.”"
    wall-ask-knee:
      label: "Ask him about the knee at his window"
      target: okoro
      like: ["“Sorry about the knee.”", "“Doesn't it bother you that our house has legs?”", "ask what the notice on the knee says", "“You seem very calm about the giant chicken leg.”"]
      success: "“It is eleven inches over the boundary, and I have served it with a notice.” He sniffs. “Otherwise it is a hen, and I understand hens. It is all in how you call them.”"
    wall-look-self-up:
      label: "Look yourself up in the diary"
      like: ["“What does it say about me?”", "I look up my own name in the index", "ask him for the night of the pancake", "“What have you got for the power cut in October?”"]
      success: "He finds your first entry himself, at arm's length. “‘September. Moved in. Said “Right” to an empty room, twice.’ You improve in October,” he adds, shutting it. “After the power cut you are mostly under Laughter.”"
    wall-copy-diary:
      label: "Ask to copy the diary"
      goal: get
      like: ["I photograph the pages with my phone", "“Could we just make a photocopy?”", "copy out the important entries", "“Can I take pictures of it?”"]
      success: "It is nine hundred pages, in faint pencil, and mostly in abbreviations of his own. “The key is at the back of volume three,” says Mr Okoro. “It is all of it or none, I am afraid.”"
    wall-ask-joke:
      label: "Ask what else he has heard through the wall"
      target: okoro
      like: ["“What's the best thing you ever heard us do?”", "“Read us a happy bit.”", "ask him for his favourite entry", "“What were we laughing at in November?”"]
      success: "“I do not have favourites.” Volume one falls open by itself. “‘14 November. Somebody begins a joke about a penguin. Laughter. End of joke inaudible.’ I very nearly came round.”"
    wall-suspects:
      label: "Ask whom he suspects"
      target: okoro
      like: ["“Do you think one of my housemates did it?”", "“I reckon it was {{ yaga }}. Don't you?”", "ask for his theory", "“Was it you? You've always wanted us gone.”"]
      success: "“A signalman does not have theories. He has the book.” Mr Okoro pats it. “And if I could move that house, I should not have moved it nearer.”"
  otherwise:
    okoro:
      - "Mr Okoro looks at the clock, and notes down that you spoke. “If it is a date that you want, give me the date. Nothing has happened at Number Nine that I cannot look up.”"
      - "“I hear you better through the wall,” says Mr Okoro. “Nine months of stairs, and I do not find the word ‘sorry’ anywhere in my index.”"
    friend:
      - "{{ friend }} is only half listening, being busy with the index. “Our whole year's in this room. We can't go home without it. Nicely, or the other way?”"
      - tried open-bureau: "{{ friend }} murmurs without moving either lip. “I don't think anybody's ever said sorry to him. It might be worth a go.”"
        else: "{{ friend }} murmurs without moving either lip. “Everything in here is dead straight except that bureau. Why won't it shut?”"
  swaying:
    okoro:
      success: "It tells on Mr Okoro. He takes off his glasses, and lets a whole minute go by unlogged. “You are less trying in person,” he says. One hand stays on the diary, but lightly."
      failure: "Mr Okoro is unmoved. He looks at the clock, writes down the time, and puts “Wheedling” beside it."
  doing:
    success: "You manage it, and so quietly that Mr Okoro's pen, which was ready, has nothing to put down. He looks at you as if he may have had the wrong tenant all year."
    failure: "It does not come off, and it is not quiet. Out in the yard all the hens start up, and Mr Okoro reaches for his pen."

thrice-nine:
  going:
    - "go to the letting agency"
    - "I want to see exactly what we signed"
    - "“We're complaining to the agent. This can't be legal.”"
    - "I march down to Thrice-Nine Lettings"
    - "We go and see {{ bayun }} about the contract"
    - "There must be a loophole in the lease. Try the estate agent."
  like:
    red-dot:
      - "shine a light for him to chase"
      - "I wiggle my phone torch over the wall and grab the file when he pounces"
      - "I distract the cat so I can read the house's file"
      - "“Look, a little dot! Get it!”"
      - "I dangle some string to lure him off the folder"
      - "I use a laser pointer to get him off the photocopier"
    feed-bayun:
      - "feed the cat"
      - "“You look hungry. Would you like some sardines?”"
      - "I open my lunch and give him the fish"
      - "I fill his saucer, and ask for nothing"
      - "“Here, this is for you. No charge.” I put down some tuna"
      - "I offer {{ bayun }} a treat"
    view-dream-flat:
      - "look at the listings"
      - "“What have you got for next year?”"
      - "I play along and let him pitch me a new place"
      - "“Go on then, show me my dream flat.”"
      - "I pretend to be a customer and browse his brochures"
      - "I ask what else he has on his books for somebody like me"
    demand-copy:
      - "“I want a copy of our tenancy agreement. Now.”"
      - "demand the contract"
      - "I pinch myself awake and quote my rights as a tenant"
      - "“We're legally entitled to see what we signed. Open the safe.”"
      - "I threaten him with the ombudsman unless he hands over the lease"
      - "I fight off the purr and refuse to leave without the paperwork"
    outlast-purr:
      - "hug the cat"
      - "I throw my arms round him. “{{ friend }}, the safe, go!”"
      - "I muffle the purring with my body while {{ friend }} gets the agreement"
      - "We rob the safe while I hold him down"
      - "I bundle him in my coat to stop the noise"
      - "I keep him busy with a cuddle so that {{ friend }} can steal the contract"
  unlisted:
    agent-say-cat:
      label: "Point out that he is a cat"
      target: bayun
      like: ["“You're a cat.”", "“Were you always a cat?”", "ask how a cat became a letting agent", "“How did I not notice the whiskers?”"]
      success: "“I showed you round on all fours. I was sick in the second bedroom.” He spreads one back foot and inspects it. “You were asking about the broadband.”"
    agent-report-fault:
      label: "Ask him to send somebody to fix it"
      target: bayun
      goal: sway
      like: ["“Opening a window won't help. Send somebody round to fix it.”", "I'd like to report a repair", "“Can you make her stop the inspection?”", "ask to speak to his manager", "I make a formal complaint about the landlady"]
      success: "“I'll raise a ticket.” He raises one, on a claw, and eats it. “Somebody will be with you between eight and the end of the world. Until then we can only go by the agreement, which you haven't got.”"
    agent-stroke:
      when: [not tried feed-bayun]
      label: "Scratch him behind the ear"
      target: bayun
      goal: sway
      like: ["pet the cat", "I scratch {{ bayun }} under the chin", "“Who's a good kitty?”", "I stroke his ears", "“Pspsps.”"]
      success: "“That is highly unprofessional,” says Mr Bayun. “Left a bit.” His eyes slide, as they seem to every minute or so, to an empty saucer under the desk."
    agent-ask-saucer:
      when: [not tried feed-bayun]
      label: "Ask how Mrs Yaga treats him"
      target: bayun
      like: ["“Does she even pay you?”", "“When did anybody last feed you?”", "ask why his saucer is empty", "“Do you like working for her?”"]
      success: "“It's a competitive package. I get the warmth of the photocopier.” His stomach makes a noise like a drawer. “Is that fish in your bag? I only ask for the fire regulations.”"
    agent-ask-others:
      label: "Ask whether any tenant has ever beaten her"
      target: bayun
      like: ["“Has anybody ever got their deposit back?”", "ask about the previous tenants", "“What happened to the people who lived there before us?”", "“Has anyone ever beaten her?”"]
      success: "“We've never had a complaint. They can't think what it would be about.” His tail twitches. “There was a Miss Vasey, in 1981, who got her money back. She's a professor now. We don't send her a calendar.”"
    agent-rouse-friend:
      label: "Keep {{ friend }} from signing anything"
      goal: protect
      roll: real-life
      when: [beats 2+]
      tags: [help]
      like: ["“{{ friend }}, wake up! Don't sign that!”", "I knock the pen out of {{ friend }}'s hand", "shake {{ friend }} awake", "I tear up the lease on the well", "I splash water in {{ friend }}'s face"]
      success: "{{ friend }} surfaces with one initial written. “It had its own bucket,” {{ friend.they }} say{{ friend.s }} thickly. “Thanks. Get our agreement, quick, before I go again.”"
      do: [regard friend +1: "you stopped {{ friend.them }} renting a well"]
      failure: "Getting down to {{ friend }} brings you nearer to the floor, where the purr is thickest."
      after:
        failure: {move: raise-stakes, why: "The purr is strongest near the carpet.", text: "The pen rolls away unused, but no thanks to you. You get up with the pattern of the carpet on your cheek, and eyelids like sandbags.", do: [snag: "eyelids like sandbags"]}
    agent-say-window:
      label: "Tell him that a window will not help"
      target: bayun
      like: ["“Yes, we've tried opening a window.”", "“No, we haven't. How would that help?”", "“It isn't damp, it's walking!”", "tell him that the windows are not the problem"]
      success: "“Then it's probably lifestyle,” says Mr Bayun. “Have you been drying clothes indoors? Or breathing?” He ticks a box marked Tenant's Fault, which is the only box."
    agent-block-ears:
      label: "Block out the purr"
      goal: protect
      like: ["I put my fingers in my ears", "put my headphones on", "I stuff tissue in my ears and {{ friend }}'s", "I down an energy drink to stay awake"]
      success: "It helps a little, but the purr comes up through your shoes as well. You have a few minutes, if you keep moving and use long words."
    agent-try-safe:
      label: "Try the safe yourself"
      goal: get
      like: ["I walk over to the safe", "crack the safe", "I reach into the safe for our agreement", "look for the combination"]
      success: "The safe is not even shut. But the purr is aimed at it, and three steps away the carpet begins to look like a bed. He would have to fetch it for you, or be muffled."
  otherwise:
    bayun:
      - "Mr Bayun watches a speck of light cross the wall, with his whole head, and has to collect himself. “So sorry. Your enquiry is important to us. Were you looking for anything for next year?”"
      - "Mr Bayun yawns, all the way down. “We only give out copies of the agreement to people who insist,” he says, “and nobody has ever stayed awake long enough.”"
    friend:
      - tried red-dot: "{{ friend }} answers with a yawn. “That's the file. Now the agreement. Be firm with him, before I drop off.”"
        else: "{{ friend }} answers with a yawn. “He's a cat, though. Under the suit. What gets a cat off a thing that it's lying on?”"
      - "“Mm,” says {{ friend }}, whose eyes keep closing. “I could get to that safe. If somebody could only turn him off for ten seconds.”"
  swaying:
    bayun:
      success: "It goes home. Mr Bayun opens both eyes, which he does not do for most tenants, and the purr misses a beat. “I can see that you're a serious applicant,” he says. “Do keep insisting.”"
      failure: "It slides off Mr Bayun. “I'll pass that on to the relevant team,” he says, and begins washing a leg."
  doing:
    success: "It works, and the effort clears your head. For a few breaths the purr is only a noise, and you can see just how far it is across the carpet to the safe."
    failure: "It comes to nothing. Halfway through, the purr gets into your knees, and you find that you have been leaning on a filing cabinet with your eyes shut."

only-tenant:
  going:
    - "go and see {{ mentor }}"
    - "Somebody got a deposit back once. I want to know how."
    - "I knock on my tutor's door"
    - "“Let's ask the professor. She used to live here.”"
    - "We track down the old tenant who beat {{ yaga }}"
    - "I head to the university to get advice from {{ mentor }}"
  like:
    hear-1981:
      - "“How did you get your deposit back?”"
      - "ask about 1981"
      - "“What happened when you lived at Number Nine?”"
      - "I ask if she knows any way to make the house sit down"
      - "“Is there anything at all that you still remember about that place?”"
      - "I ask her what she found out about {{ yaga }} and the house"
    ring-the-four:
      - "google the four names"
      - "I turn the photo over and search for her old housemates on my phone"
      - "“They're probably still alive. Let me find them for you.”"
      - "I ring one of the people in the picture"
      - "“Have you never tried looking them up? Give me five minutes.”"
      - "I try to put her back in touch with her friends"
    ask-if-worth-it:
      - "“Was it worth it?”"
      - "ask her advice about my future"
      - "“Do you have to lose people to get what you want?”"
      - "I tell her what I'm hoping for, and ask if I should just let the year go"
      - "“If you could choose again, the career or the friends?”"
      - "I ask whether ambition makes up for being alone"
    ask-for-doll:
      - "“Please help us. I don't want to forget them.”"
      - "ask for her help"
      - "I tell her all about the power cut and the pancake"
      - "“Could we borrow your doll until Friday?”"
      - "“No. I'm not letting this year go, and I need you on our side.”"
      - "I explain what my housemates mean to me, and beg her to do something"
    hire-doll:
      - "feed the doll"
      - "I break a corner off a biscuit and hold it out to the peg doll"
      - "“Hello, little one. Would you come and help us?”"
      - "I crouch by the shelf and ask the doll for a favour"
      - "I coax the doll into my pocket with a crumb"
      - "I try to recruit the peg doll"
  unlisted:
    study-ask-four:
      label: "Ask about the people in the photograph"
      target: mentor
      like: ["“You really don't know who they are?”", "ask about the four in the photo", "“What were you all laughing at?”", "“Why do you keep the picture?”"]
      success: "“The tall one is wearing my jumper, so I must have been fond of him. I don't lend.” She does not need to look at it. “The names are on the back. I must have felt them going.”"
    study-ask-hurt:
      label: "Ask whether she misses them"
      target: mentor
      like: ["“Do you miss them?”", "“I don't believe that it doesn't hurt.”", "ask what it feels like to forget", "“I'm so sorry. That's awful.”", "“Aren't you lonely?”"]
      success: "“One can't miss what one can't remember. It's in all the literature.” She lines up a pencil. “I do sometimes get down five mugs.”"
    study-ask-rules:
      label: "Ask what the rules are, with Mrs Yaga"
      target: mentor
      like: ["“Does she have a weakness?”", "“Can we fight her, or trick her?”", "ask what the folklore says about Baba Yaga", "“Is she dangerous? Will she eat us?”"]
      success: "“She can't break a contract, and she can't harm a host. Every question ages her, which she resents. People have tried the oven.” She shakes her head. “It only puts the rent up.”"
    study-ask-doll:
      label: "Ask how the peg doll works"
      target: mentor
      like: ["“Did that doll just move?”", "“What can the doll do?”", "ask how the peg doll works", "“Is it alive?”"]
      success: "“One gives it a crumb and tells it one's troubles, and in the morning the ironing is done. Any chore but thinking.” She lowers her voice. “It's very good at sorting seeds. You would be surprised how often that comes up.”"
    study-watch-chimney:
      label: "Watch Number Nine from her window"
      like: ["look out of the window", "I watch our chimney walking about", "what is the house doing now?", "I check on Number Nine from here"]
      success: "Your chimney goes along behind the library, stops, dips sharply, and comes up with a small tree. The paint on the windowsill is worn through in two places, an elbow's width apart."
    study-reassure-friend:
      label: "Tell {{ friend }} that you two will not end up as a photograph"
      goal: mend
      like: ["“That won't be us, {{ friend }}.”", "I squeeze {{ friend }}'s hand", "I take a selfie with {{ friend }}, just in case", "I whisper to {{ friend }} that I won't forget"]
      success: "“Write my name on the back of something anyway,” says {{ friend }}. “No question mark.” Professor Vasey has become very interested in an essay, which is upside down."
    study-refuse-loss:
      label: "Say that you would rather keep the year than the peace"
      target: mentor
      when: [beats 2+]
      like: ["“I'd rather it hurt.”", "“I don't care about getting work done.”", "“I don't want to end up like you.”", "tell her that forgetting is not an option"]
      success: "“Good,” says Professor Vasey, before she can stop herself. She moves a paperweight. “I am obliged to put the other view. You had better tell me about this year of yours.”"
    study-ask-culprit:
      label: "Ask who could have made the house stand"
      target: mentor
      like: ["“Who do you think made it stand up?”", "“Is {{ yaga }} behind this, or somebody else?”", "ask what makes a house get up and walk", "“Did it ever stand up in your day?”"]
      success: "“In the tales it stands when it is asked, when it is hit, or for reasons of its own.” She counts them off on a pen. “Don't guess. Guessing is how people end up as a fence.”"
    study-ask-address:
      label: "Ask whether Mrs Yaga can be visited"
      target: mentor
      like: ["“Where does {{ yaga }} live?”", "“Should we go and see her ourselves?”", "ask for the landlady's address", "“Will you come with us and face her?”"]
      success: "“I shall not go near her, and I don't send students until I know that they are serious.” Professor Vasey looks at your shoes, as the doll did. “Convince one of us.”"
  otherwise:
    mentor:
      - "Professor Vasey lets that go by, as she would in a seminar. “You have not yet told me what it is that you are trying to keep. Be specific. Give an example.”"
      - "Her attention has gone out of the window, after your chimney. “I had the back bedroom, under that. I let my year go without telling a soul about it. I shouldn't make the same mistake.”"
    friend:
      - tried ring-the-four: "{{ friend }} cannot stop looking at the photograph. “That's us, on Saturday. Tell her about the pancake, while you still can.”"
        else: "{{ friend }} cannot stop looking at the photograph. “There are names on the back of that. Four actual people. And we've got phones.”"
      - "{{ friend }} leans over, and whispers. “Don't look now, but that doll has been watching the biscuit crumbs on my sleeve since we came in.”"
  swaying:
    mentor:
      success: "It reaches Professor Vasey, who caps her pen. “That is very nearly an argument,” she says, and her eyes stray to the photograph. “Go on. Tell me what it is that you stand to lose.”"
      failure: "Professor Vasey is not persuaded. “Assertion,” she says. “See me about evidence.” She goes back to watching your chimney."
  doing:
    success: "You bring it off, without disturbing a single pile of essays. Professor Vasey raises an eyebrow by about five marks, and the peg doll turns its head for a better look at you."
    failure: "It does not work, and a pile of essays slides to the floor. The peg doll has them back in order before you can bend down."

fourth-stair:
  going:
    - "check on {{ noor }}"
    - "I go and sit with {{ noor }} on the stairs"
    - "What is {{ noor }} doing with the inventory?"
    - "“{{ noor }} doesn't look right. I'm going to talk to her.”"
    - "I find my housemate on the staircase and ask if she's okay"
    - "back to the house, to see {{ noor }}"
  like:
    sit-below:
      - "sit with her"
      - "I settle on the step below and wait until she's ready"
      - "“I'm here. Talk about whatever you like.”"
      - "I say nothing and just listen"
      - "“You're always awake. Have you noticed anything odd in the house?”"
      - "I take my old place on the third stair and keep her company"
    ask-real-reason:
      - "“Why do you want it gone so badly?”"
      - "ask what really happened that night"
      - "“Which bit is it that you can't stop thinking about?”"
      - "I gently ask what she isn't telling me about her father"
      - "“It's not only that he died, is it? What hurts the most?”"
      - "“Before I decide, tell me why.”"
    carry-some:
      - "touch the bald patch"
      - "“Let me carry some of it for you.”"
      - "I lay my palm on the carpet and try to draw her grief into me"
      - "“Give half of it to me instead. You don't have to hold it alone.”"
      - "I try to share the pain of that night"
      - "I press my hand to the worn place and let myself feel it"
    let-stair-go:
      - "tick the box"
      - "“All right. It's your night, and your choice.” I take the pencil"
      - "I do as she asks and witness it"
      - "“If you're sure, I'll do it.”"
      - "I let her forget"
      - "I cross off item ninety for her"
    keep-stair:
      - "snap the pencil"
      - "“No. I'm sorry, {{ noor }}, I won't do it.”"
      - "“You'd lose us too. We were all there with you. Keep it.”"
      - "I refuse to tick it, even if she hates me"
      - "I tell her that grief is part of loving him, and I won't erase it"
      - "I take the pencil off her so that nobody can use it"
  unlisted:
    stair-ask-dad:
      label: "Ask what her father was like"
      target: noor
      tags: [grief]
      like: ["“What was your dad like?”", "“Tell me something good about him.”", "ask about the watch she wears", "“Was that his watch?”"]
      success: "“He was a pharmacist. He read the leaflet in everything, aloud.” She pushes the big watch back up her wrist. “He'd have read this inventory, and found a spelling mistake, and been happy for a week.”"
    stair-ask-price:
      label: "Ask what she would lose"
      target: noor
      like: ["“Would you forget your dad?”", "“What exactly goes, if I tick it?”", "ask if it can be undone", "“Would you still know that he died?”", "“Are you sure about this?”"]
      success: "“I keep him. I keep that he's dead. I lose ten at night until seven in the morning, and everybody who was in it, and it doesn't come back.” She has plainly been over it. “I've consented people for worse.”"
    stair-ask-pencil:
      label: "Ask how she got the pencil"
      target: noor
      like: ["“How did you get her pencil?”", "“Does {{ yaga }} know you have that?”", "ask if she stole the inventory", "“Did she put you up to this?”"]
      success: "“I asked. I did it as a statement, so as not to age her.” Noor rolls it between her fingers. “She looked at me for a bit, and said that she has plenty, and not to lick it.”"
    stair-ask-why-me:
      label: "Ask why it has to be you"
      target: noor
      like: ["“Why me?”", "“Can't you tick it yourself?”", "ask why she didn't go to {{ wilf }}", "“That's not a fair thing to ask of me.”"]
      success: "“It has to be a witness. I tried, and it just squeaks. Wilf would cry.” She nods at the third stair. “And you were there, nearest. You didn't say one stupid thing all night. I'm relying on that.”"
    stair-hug:
      label: "Put an arm round Noor"
      target: noor
      goal: mend
      like: ["hug {{ noor }}", "I hold her hand", "“I'm so sorry, {{ noor }}.”", "I put my arm round her shoulders", "“We love you, you know.”"]
      success: "Noor bears it like an injection, looking the other way. After a while some of her weight comes across. “This isn't an answer,” she says."
    stair-tell-friend:
      label: "Tell {{ friend }} that it does count"
      goal: mend
      when: [beats 2+]
      like: ["“You're of use all the time, {{ friend }}.”", "“It does count. It was our night too.”", "I tell {{ friend }} that one night isn't all they're worth", "“What did you do that night, {{ friend }}?”"]
      success: "“I only held her feet,” says {{ friend }}. “They were cold, and all the other bits were taken.” A sniff. “Don't decide it for my sake. I mean that about two-thirds.”"
    stair-ask-wait:
      label: "Ask her to sleep on it"
      target: noor
      goal: sway
      like: ["“Can we decide this tomorrow?”", "“I don't know. I need time to think.”", "ask her to wait until after Friday", "“Give it one more night, {{ noor }}.”"]
      success: "“Sleep on it,” says Noor. “That's good. I'll try that.” She rubs her eyes with her wrist. “Take a minute. But the pencil has to go back tonight.”"
    stair-not-fault:
      label: "Tell her that she has nothing to blame herself for"
      target: noor
      goal: mend
      like: ["“It wasn't your fault.”", "“You couldn't have known.”", "“He knew that you loved him.”", "tell her to forgive herself"]
      success:
        won ask-real-reason: "“I know. I'd say the same to a relative.” Noor turns the watch round. “It's a very true thing, and it doesn't go in. Say it again in a year.”"
        else: "Noor goes very still. “I never said that anything was my fault,” she says. “You don't know which part of the night it is.”"
    stair-call-wilf:
      label: "Call down to Wilf for some toast"
      goal: mend
      like: ["I go and make her some toast", "make {{ noor }} a cup of tea", "“{{ wilf }}! Come and sit with us!”", "I fetch her a blanket and something to eat"]
      success: "Wilf has been listening from the kitchen, and a hand comes round the banister with tea and toast, and goes away again. “That's what he did then,” says Noor. She holds the plate, and does not eat."
  otherwise:
    noor:
      - "Noor waits for you to finish, as she would with a patient's relative. “It's a very small box. It would take you a second. Or say no, but say something.”"
      - "Her fingers have found the edge of the bald patch. “It isn't even the whole night that's the trouble,” she says, not really to you. “It's one bit.”"
    friend:
      - won ask-real-reason: "{{ friend }} is looking at the carpet. “I'd want it gone too. And I'd want somebody to stop me. That's no help, is it?”"
        else: "{{ friend }} is looking at the carpet. “I don't think she's told us all of why. I wouldn't tick anything until I knew.”"
      - tried sit-below: "{{ friend }} starts to speak, and gives it up. “She's still holding out that pencil. It'll have to be yes or no.”"
        else: "{{ friend }} starts to speak, and gives it up. “You sat on the third stair, last time. It seemed to help. Nobody knew why.”"
  swaying:
    noor:
      success: "It gets through. Noor's fingers come away from the carpet, and she looks at you properly. “That's not nothing,” she says. “But I still need a yes or a no.”"
      failure: "Noor has heard it before, from people with leaflets. “Noted,” she says, and goes on holding out the pencil."
  doing:
    success: "It works, and Noor watches you do it with her chin on her knees. One corner of her mouth moves. The bald patch is still there, and so is the question."
    failure: "It comes to nothing. The house shifts its feet, the whole staircase leans, and Noor waits with the pencil until you have finished."

house-bolts:
  going:
    - "chase the house"
    - "“{{ wilf }}'s still in there! Come on!”"
    - "I run after Number Nine before it gets away"
    - "We grab a bike and go to rescue {{ wilf }}"
    - "follow the giant footprints"
    - "I have to catch our runaway house"
  like:
    ride-under:
      - "ride under the house"
      - "I pedal in between its legs and look at the underside"
      - "I get close enough to examine those knees"
      - "“Duck, {{ friend }}, we're going underneath!”"
      - "I check its belly and ankles for whatever made it stand"
      - "I swerve below the floorboards to see what's there"
    promise-sundays:
      - "“{{ wilf }}! We'll still come for Sunday dinner, I promise!”"
      - "reassure {{ wilf }}"
      - "I yell up that moving out doesn't mean that it's over"
      - "“Don't give up! You're not going to lose us!”"
      - "“Hang on, {{ wilf }}, we need you! Who else is going to do the roast?”"
      - "I shout to the window that we'll stay friends next year"
    shove-clear:
      - "save {{ friend }}"
      - "“Look out!” I push {{ friend }} out from under the foot"
      - "I tackle {{ friend }} off the bike before we get stamped on"
      - "I dive sideways and take {{ friend }} with me"
      - "I shield {{ friend }} from the claws"
      - "“Jump, {{ friend }}, it's coming down on us!”"
    head-it-off:
      - "“Coop-coop-coop! Here, chick chick!”"
      - "cut it off"
      - "I race ahead and stand in its path with my arms out"
      - "I get between it and the trees and rattle something like corn"
      - "“Whoa, girl. Easy. It's only me. Come home.”"
      - "I overtake the house and cluck at it to calm it down"
    board-it:
      - "grab the towel rope"
      - "I leap off the bike and climb up into the house"
      - "I get inside and shut the curtains, so it thinks that it's night"
      - "“Take the handlebars, I'm going aboard!”"
      - "I haul myself up the towels to get to {{ wilf }}"
      - "I scramble in at a window and blindfold it"
  unlisted:
    bolt-tell-jump:
      label: "Shout to Wilf to get out"
      target: wilf
      like: ["“{{ wilf }}, jump!”", "“Leave the sauce and climb down!”", "tell {{ wilf }} to get out of there", "“Use the towels, we'll catch you!”"]
      success: "“I can't leave it!” shouts Wilf. “It's just coming together!” It is not clear whether he means the sauce. “And the house is frightened! Somebody ought to be in!”"
    bolt-ask-wilf:
      label: "Ask Wilf what happened"
      target: wilf
      like: ["“{{ wilf }}, are you all right up there?”", "“What set it off?”", "ask {{ wilf }} if he's hurt", "“Where is it going?”"]
      success: "“It was a van! It had a picture of a chicken on it, in a bucket!” He tilts the pan through a bend. “I'm fine! It's making for those trees!”"
    bolt-wilf-steer:
      label: "Tell Wilf to stop it from inside"
      target: wilf
      like: ["“Can you steer it?”", "“Find the brakes, {{ wilf }}!”", "tell {{ wilf }} to stop it from the inside", "“Shut the curtains yourself!”"]
      success: "“I've turned it off at the stopcock, and it only went faster!” shouts Wilf. “It's seeing too much, with all these windows! I'd go round, but I can't stop stirring!”"
    bolt-warn-cricket:
      label: "Warn the cricketers"
      goal: protect
      like: ["“Get off the pitch! House coming through!”", "I ring the bell and yell at the cricketers to run", "warn the players", "I shout to the fielders for help"]
      success: "Nobody leaves the field, as it is the middle of an over. The batsman steps back, and waits with one hand raised until the house has finished moving behind the bowler's arm."
    bolt-pedal:
      label: "Pedal harder"
      goal: reach
      roll: real-life
      tags: [athletics, drive]
      like: ["pedal faster", "I stand on the pedals and try to catch up", "“Hold tight, {{ friend }}!” I go flat out", "I take a short cut across the grass to keep up"]
      success: "You find a gear that the bicycle's owner has been saving. You draw level with the left ankle, in a warm wind that smells of gravy."
      do: [edge: "a good turn of speed"]
      failure: "You ride into a footprint, which is two feet deep."
      after:
        failure: {move: raise-stakes, why: "The house leaves large holes behind it.", text: "You get the bicycle out and going again, but the saddle has come round sideways, and you have had the crossbar in the ribs.", do: [snag: "no breath left"]}
    bolt-ask-bike:
      label: "Ask {{ friend }} about the bicycle"
      like: ["“Did you steal this bike?”", "“Does {{ rival }} know we have this?”", "ask {{ friend }} where the bicycle came from", "“{{ rival }} is going to kill us.”"]
      success: "“I left a note,” says {{ friend }}, between bumps. “Well, I thought of one. It was very gracious.”"
    bolt-trip-house:
      label: "Try to trip the house up"
      goal: harm
      roll: real-life
      tags: [athletics]
      like: ["trip the house", "I lasso its legs", "I tangle its feet in the cricket nets", "grab hold of its ankle", "throw a cricket bat between its legs"]
      success: "It stumbles, hops, and does the next fifty yards on one leg, with Wilf going past the window and back. It is still running, but with a limp."
      do: [edge: "a house with a limp"]
      failure: "It steps clear, as any hen would, without appearing to look."
      after:
        failure: {move: raise-stakes, why: "A hen kicks backwards.", text: "Then it scratches, once, and you ride into about a hundredweight of Wexcombe Common.", do: [snag: "eyes full of grit"]}
    bolt-ask-sauce:
      label: "Ask Wilf to throw down some food"
      target: wilf
      like: ["“Throw the sauce out, it might stop to eat!”", "“{{ wilf }}, chuck some bread out of the window!”", "tell {{ wilf }} to drop some food as bait", "“Have we got any sweetcorn?”"]
      success: "A tin of sweetcorn comes down, unopened, and just misses {{ friend }}. The house does not even see it. “It only looks forwards!” shouts Wilf. “You'd have to be in front!”"
    bolt-look-trees:
      label: "See how far it is to the trees"
      like: ["how long have we got?", "I look ahead at the forest", "look for anything that could block its way", "“How far to the trees?”"]
      success: "There is the outfield, the boundary rope and a strip of long grass. Then the birches begin, and it is snowing in there. Across the pitch, a bicycle could just get there first."
  otherwise:
    wilf:
      - "The wind takes it. “What?” shouts Wilf. “I was just thinking, this might be the last sauce I ever make you all! It's a shame that it's only a white one!”"
      - "Wilf cups an ear, and nearly loses the pan. “It won't stop for shouting!” he calls. “It's like any hen! It needs somebody in front that it trusts!”"
    friend:
      - "{{ friend }} has a mouthful of feathers and cannot discuss it. A finger points at the trailing towels, and then upwards."
      - "“Tell me later!” yells {{ friend }}. “We'll never stop it from behind! Get in front, or get on!”"
  swaying:
    wilf:
      success: "It reaches Wilf, even over the drains. He nods hard, and wedges the pan in the sink. “I'm with you!” he shouts. “But it won't stop for me! It'll have to be you!”"
      failure: "The wind has most of it. “Lovely!” shouts Wilf, who plainly has not heard, and goes back to his sauce."
  doing:
    success: "It works, and Number Nine breaks step to look round at you with its landing window. It runs on, but you have gained twenty yards, and the towels are nearly in reach."
    failure: "It is no good. Number Nine hops the heavy roller without slowing, and you get a faceful of turf and small brown feathers."

behind-the-walls:
  going:
    - "crawl into the walls"
    - "I want to see where the marks are going"
    - "“Bring the torch. We're going in behind the skirting board.”"
    - "We squeeze through the gap and go after the burn"
    - "Our evenings are somewhere inside this house. Let's find them."
    - "I follow the stains into the crawlspace"
  like:
    tail-bolognese:
      - "follow the marks"
      - "I crawl along after the red splash"
      - "“Stay with the bolognese, it knows where it's going.”"
      - "I watch which direction they all take"
      - "I track the sauce stain to the next junction"
      - "I tail the scuffs and mug rings quietly"
    rescue-evening:
      - "grab one of my memories"
      - "I hunt for the night when I told them my dream"
      - "I snatch a passing mark and put it in my pocket"
      - "“That one's mine!” I catch it before it goes by"
      - "I try to save the evening that matters most to me"
      - "I reach out and take back one of our nights"
    give-friend-one:
      - "give {{ friend }} a memory"
      - "I look for an evening that {{ friend }} has forgotten, and hand it over"
      - "“Here, {{ friend }}, this one's yours.”"
      - "I catch one of the two of us and press it into {{ friend }}'s hand"
      - "“Hold this. Do you remember now?”"
      - "I fish out something happy for {{ friend }} to keep"
    squeeze-through:
      - "keep crawling"
      - "I push on through the narrow part to the very end"
      - "I suck in my stomach and wriggle towards wherever they're kept"
      - "“Nearly there. Give my feet a shove.”"
      - "I force my way deeper into the wall"
      - "I go on ahead to find the missing evenings"
    pass-as-stain:
      - "pretend to be a stain"
      - "I go limp and let the current take me"
      - "“I'm just a scuff. Nothing but wear and tear.”"
      - "I lie down among the marks and drift along with them"
      - "I ask the house to carry me where it takes the others"
      - "I blend in with the damage and ride along"
  unlisted:
    cavity-call-friend:
      label: "Get {{ friend }} away from the bicycle paint"
      goal: protect
      roll: feels
      when: [beats 2+]
      tags: [help]
      like: ["“I'm not going on without you.”", "I pull {{ friend }}'s hand off the paint", "“Come on, {{ friend }}. We'll have other nights like that.”", "snap {{ friend }} out of it", "“Let go of it. I'm right here.”"]
      success: "{{ friend }} lets go a finger at a time, and the scrape trundles on. “We were just getting to the good bit,” {{ friend.they }} say{{ friend.s }}, and a hand closes round your heel again. “You'll have to say it all again some time.”"
      do: [regard friend +1: "you would not leave {{ friend.them }} behind in the wall"]
      failure: "“Shh,” says {{ friend }}. “You're talking.”"
      after:
        failure: {move: strain-friendship, why: "You have interrupted a very good night.", text: "The scrape takes fright and bolts. {{ friend }} comes on after you in silence, having missed the sunrise.", do: [regard friend -1: "you scared off the night when you both talked until dawn"]}
    cavity-share-night:
      label: "Ask {{ friend }} about the night you talked until dawn"
      when: [beats 2+]
      like: ["“What did we talk about that night?”", "I put my hand on the bicycle paint too", "ask {{ friend }} about the night we stayed up", "I stay a minute and relive it with {{ friend }}"]
      success: "It is five in the morning, on the hall floor, under a fallen bicycle that neither of you has got round to moving. You have done death, and parents, and have just started on whether a swan could open a door."
    cavity-brush-mark:
      label: "Let one of the marks brush past you"
      like: ["touch a mug ring", "I put a finger on a scuff to see which evening it is", "I listen to the memories going by", "what do I see when one touches me?"]
      success: "It is November, and raining, and nothing is happening. Wilf is peeling something, Noor is asleep on a textbook, and {{ friend }} is reading out the back of a packet. Then it has gone by."
    cavity-seek-burn:
      label: "Look for New Year's Eve"
      like: ["look for the burn from the table", "“Can you see New Year's Eve anywhere?”", "I search for the first night that she took", "I listen for the countdown"]
      success: "There is a scorched trail along the lath, days old, and a smell of sparklers. New Year's Eve had a good start, and is already wherever all the rest are going."
    cavity-pat-house:
      label: "Say something kind to the house"
      goal: mend
      like: ["“Hello, house. We're not going to hurt you.”", "I stroke the feathers", "I put my ear to the wall and listen to its heartbeat", "“Why are you doing this, Number Nine?”", "pat the wall"]
      success: "The slow drum quickens a little, and the feathers lie down under your hand. A pipe goes “Tuck, tuck”. It does not feel like a thief. It feels like something trying very hard to be helpful."
    cavity-block-marks:
      label: "Try to turn the marks back"
      goal: protect
      like: ["I block the way with my arm so the marks can't pass", "“Stop! Go back to your walls!”", "herd the stains back to the kitchen", "I try to dam the gap with my jumper"]
      success: "They queue politely for a moment, and then go round by the ceiling. There are hundreds. Whatever is to be done about them will have to be done at the other end."
    cavity-seek-pancake:
      label: "Look for the night of the pancake"
      like: ["is the pancake in here?", "I search for the night of the power cut", "“Can you see our pancake anywhere?”", "look for the pancake's memory"]
      success: "It is not here; it is still on the kitchen ceiling, until Friday. But the marks are leaving a round space among them as they go, about the size of a frying pan."
    cavity-call-out:
      label: "Call out to whoever is at the end"
      like: ["“Hello? Is anybody there?”", "shout down the tunnel", "I knock on the wall and listen", "“Who's taking our evenings?”"]
      success: "Your voice goes off along the wall with the scuffs, and does not come back. The slow drum beats on. There is a faint light a long way ahead, past a very narrow place."
    cavity-check-way:
      label: "Check the way back"
      like: ["can we turn round?", "I look back the way we came", "“{{ friend }}, can you still see the fridge?”", "I mark our route so that we don't get lost"]
      success: "“I can see a bit of fridge,” {{ friend }} reports. “I can't turn round to go to it.” The marks are coming in behind you, six abreast. It will be easier to go on."
  otherwise:
    friend:
      - tried tail-bolognese: "“All I can hear is your shoes,” says {{ friend }}, behind you. “It gets narrower further on. You'll have to breathe out, or be a stain.”"
        else: "“All I can hear is your shoes,” says {{ friend }}, behind you. “Keep that bolognese in sight. It looks as if it's done this journey before.”"
      - "A mug ring has just gone over {{ friend }}'s hand, and it takes a moment. “Sorry. That was a Thursday. If you see any of mine up there, pass them back, would you?”"
  doing:
    success: "It works, and the laths ease apart a little, like ribs. There is room to move your elbows. The marks flow round you and on, towards whatever is at the end."
    failure: "There is no room for it in here. You get a mouthful of feathers, and a passing mug ring gives you the whole of a dull Monday."

own-spoon:
  going:
    - "visit {{ yaga }}"
    - "I put a spoon in my pocket and go to tea with the landlady"
    - "“Let's go and have it out with her at her own place.”"
    - "We climb the stairs to the flat over the dry cleaner's"
    - "I want a straight answer from the witch herself"
    - "I call on {{ yaga }} at home"
  like:
    doll-sorts:
      - "use the doll"
      - "I feed the peg doll a crumb and set it on the seeds"
      - "“This is a job for you, little one.” I take out the doll"
      - "I let {{ mentor }}'s doll do the sorting"
      - "I get the doll to separate the poppy seeds from the grit"
      - "I put the doll on the floor and ask it to do the chore"
    sort-seeds:
      - "sort the seeds"
      - "I kneel down and start picking out the grit"
      - "“Come on, {{ friend }}, you take that half.”"
      - "I roll up my sleeves and do the chore"
      - "We look for a clever way to sieve the poppy seeds"
      - "“Fair enough. Guests work.” I make two piles"
    see-pestle:
      - "snoop around"
      - "While her back is turned I go through her papers"
      - "I peek at the receipts in the oven"
      - "I search the flat for clues as she stirs the pot"
      - "“Keep her talking, {{ friend }}.” I poke about in her belongings"
      - "I quietly lift a few lids"
    eat-soup:
      - "eat the soup"
      - "I take out my own spoon and try a mouthful"
      - "“That smells wonderful. I'd love a bowl.”"
      - "I accept whatever she serves, and praise her cooking"
      - "“I brought my spoon.” I hold it up hopefully"
      - "I have some tea with her and clear my plate"
    spend-question:
      - "“How do we make the house sit down?”"
      - "ask my one question"
      - "“I'm sorry about the year, but what does Number Nine want?”"
      - "I ask her how we can stop it and keep our memories"
      - "“What would it take to get our evenings back?”"
      - "I use my question to find out how to end all this"
    ask-her-nothing:
      - "ask nothing"
      - "“Keep your year. I don't have a question.”"
      - "I sit down on the floor by the stove and keep her company"
      - "“You look tired. We'll just stay a while.”"
      - "I see her hands shaking, and decide not to ask"
      - "I stay quiet and let her rest"
  unlisted:
    tea-steady-hands:
      label: "Give Mrs Yaga a hand with the pot"
      goal: mend
      target: yaga
      like: ["I take the ladle from her shaking hands", "“Let me do that for you.”", "help her with the heavy pot", "I steady her arm", "I offer to wash up"]
      success: "“I have lifted this pot since before your alphabet,” says Mrs Yaga, but she lets you take one handle. Her wrist weighs about as much as a clothes peg."
    tea-one-chair:
      label: "Remark on the one chair"
      target: yaga
      like: ["“Two hundred houses, and only one chair.”", "“You don't get many visitors.”", "I look for somewhere to sit", "“That's a lot of soup for one person.”", "I remark that it must be lonely here"]
      success: "“One bottom, one chair. Is arithmetic.” She bangs the lid on the pot. “Soup is for twelve because recipe is for twelve. Do not go making literature out of it.”"
    tea-not-edible:
      label: "Point out that {{ friend }} is not for eating"
      goal: protect
      target: yaga
      when: [beats 2+]
      like: ["I step between {{ friend }} and the oven", "“Nobody is eating anybody.”", "“{{ friend }} would taste terrible.”", "I shut the oven door", "“You should take up a new hobby.”"]
      success: "“Relax. Is all noodles, that one.” She nudges the oven door to with her knee. “It was never the taste so much. While they were fattening, there was somebody to talk to.”"
    tea-greet-hands:
      label: "Greet the three pairs of hands"
      like: ["I wave at the floating hands", "shake hands with one of the hands", "“Hello, hands.”", "I beckon the hands over to help"]
      success: "One pair waves back, and is slapped by another. Mrs Yaga has not turned round. “They are on break,” she says. “And you did not ask about them, which is good. People who ask about the hands, I used to need more hands.”"
    tea-sorry-age:
      label: "Say that you are sorry about the questions"
      goal: mend
      target: yaga
      like: ["“I'm sorry that questions hurt you.”", "“You don't look well.”", "I apologise for everything we've asked her this week", "“It must be awful, ageing like that.”"]
      success: "“All week, tenants. Where is stopcock, when is bins, why is my ceiling screaming.” She holds out one hand, and watches it shake. “Nobody comes up those stairs just to come up them.”"
    tea-plead:
      label: "Tell her that it is cruel to take the year"
      goal: sway
      target: yaga
      like: ["“What you're doing to us is cruel.”", "“Give us our evenings back.”", "I beg her to call off the inspection", "“Those memories are ours. You have no right.”"]
      success: "“Is contract. I cannot break one, any more than you can lick your elbow.” She stirs. “Everybody loses the year, you know. Slowly, over forty years, with Christmas cards. I only do it by Friday.”"
    tea-refuse-chore:
      label: "Decline to sort the seeds"
      target: yaga
      when: [not tried sort-seeds, not tried doll-sorts]
      like: ["“I'm not sorting that.”", "refuse to do her chores", "“That's impossible. It would take all week.”", "“We came for tea, not to work.”"]
      success: "“Princesses have done it,” says Mrs Yaga. “With worse knees.” She steps over the heap to the stove. “So leave it. Is only manners. I notice manners.”"
    tea-accuse:
      label: "Tell her that you think she is behind it"
      target: yaga
      like: ["“You made the house stand up. I know you did.”", "“I think that you want our evenings for yourself.”", "accuse {{ yaga }}", "I tell her that she is lonely and jealous"]
      success: "“That is statement, so it is free,” says Mrs Yaga. “And so I do not have to say if it is right.” She tastes the soup, and her face tells you nothing, except that it needs salt."
    tea-invite-early:
      label: "Suggest that she might come round for a meal"
      target: yaga
      goal: sway
      like: ["“Come to dinner with us on Friday.”", "invite her to Sunday dinner", "“You should eat with us some time.”", "I tell her that {{ wilf }} always cooks too much"]
      success: "“Some time, they say. Some time is not a chair.” She scrapes the bottom of the pot. “Friday I am at your house anyway, working. We see who is so friendly then.”"
    tea-try-oven:
      label: "Size up Mrs Yaga and the oven"
      target: yaga
      goal: harm
      like: ["push her into the oven", "I shove the witch in the stove", "“Show me how a person would fit in there.”", "attack {{ yaga }}"]
      success: "Mrs Yaga has put a foot against the oven door without turning round. “Is been done,” she says. “Twice. I come out cross, and the receipts are ruined.”"
  otherwise:
    yaga:
      - "Mrs Yaga has stuck a finger in each ear, in case it was a question. “One, you get,” she says, taking them out. “Make it a good one, or keep it. Nobody ever keeps it.”"
      - tried eat-soup: "She lets it go by, and tastes the pot. “You have eaten. Now you ask, and go. Is what everybody does.”"
        else: "She lets it go by, and tastes the pot. “Is ready, this soup. Is ready since Tuesday. A person with a spoon could do something about it.”"
    friend:
      - "{{ friend }} flaps at you to be careful. “Nothing that goes up at the end. Look at her hands. I'm not sure that I could do it to her, even once.”"
      - tried see-pestle: "{{ friend }} answers in a whisper, choosing every word. “We could just stay for a bit. That is a statement.”"
        else: "{{ friend }} answers in a whisper, choosing every word. “I wonder, and this is a statement, what she keeps in that oven.”"
  swaying:
    yaga:
      success: "It goes down well. Mrs Yaga grunts, and the ladle slows. “And no question mark on it,” she says. “Somebody brought you up.” She shifts a little, to let you have some of the stove."
      failure: "Mrs Yaga is having none of it. “A thousand years, people come up my stairs being clever,” she says, and bangs the lid on the pot."
  doing:
    success: "It works. One of the pairs of hands that do her housework gives you a thumbs-up, and Mrs Yaga, who has seen it in the side of the pot, lets it pass."
    failure: "It comes to nothing. Your foot finds the poppy seeds, which are like ball bearings, and you sit down hard beside the stove."

whose-colander:
  going:
    - "divide up the kitchen stuff"
    - "I go and pack with {{ friend }}"
    - "“Come on, let's work out whose is whose before we forget.”"
    - "We sort our shared things into boxes"
    - "I want some quiet time with {{ friend }} before we move out"
    - "split the pots and pans"
  like:
    invent-story:
      - "make up a story about the mug"
      - "“Oh, I remember. You lost that handle in a duel.”"
      - "I spin a ridiculous tale of how it got broken"
      - "“Then we'll give it a new reason to be funny.”"
      - "I joke about the mug until {{ friend }} laughs"
      - "I pretend to know exactly what happened to the handle"
    swap-wants:
      - "“What do you want to do next year?”"
      - "talk about the future"
      - "I tell {{ friend }} what I'm hoping for, and ask the same"
      - "“Where will you go after Friday? What's the dream?”"
      - "We swap plans for life after this house"
      - "“Let's start from scratch. Tell me what you want most.”"
    make-new-mark:
      - "carve our initials"
      - "I scratch both our names inside the wardrobe"
      - "“Let's make a new mark, one that's not on her list.”"
      - "I damage something on purpose so that we'll have tonight"
      - "I hand {{ friend }} a fork and start gouging the wood"
      - "We leave some graffiti where she'll never look"
    choose-anyway:
      - "“I'd choose you anywhere. It was never about the rooms.”"
      - "reassure {{ friend }}"
      - "“Even if we forget everything, I'd just make friends with you again.”"
      - "I promise that we'll stay friends wherever we live"
      - "“I don't remember why either, and I still like you.”"
      - "I tell {{ friend }} that I'd know them in any crowd"
  unlisted:
    box-recall-mug:
      label: "Try to remember the mug"
      like: ["I try to remember how the handle came off", "“I can't remember it either.”", "I take the mug and turn it over", "“What was funny about it?”"]
      success: "There is old glue on the stumps, so somebody tried. On the bottom, in your writing, it says NEVER AGAIN, and under that, in {{ friend }}'s, TUESDAY? It is no help at all."
    box-cone:
      label: "Raise the matter of the traffic cone"
      like: ["“Who gets the traffic cone?”", "I put the cone on my head", "“Why do we even own a cone?”", "I claim the traffic cone"]
      success: "The cone turns out to have a name, Gerald, written inside it, and a birthday. “We can't split him up,” says {{ friend }}, and stands him between the boxes, undecided."
    box-give-all:
      label: "Offer {{ friend }} the colander"
      goal: mend
      like: ["“You have the colander.”", "I put everything in {{ friend }}'s box", "“Keep the mug, it's yours.”", "“Take whatever you want, I don't mind.”"]
      success: "“Don't be nice about it,” says {{ friend }}, putting it back in the middle. “People are nice when they're not going to see each other. I'd like you to fight me for it a bit.”"
    box-own-fear:
      label: "Admit that you have wondered the same"
      goal: mend
      like: ["“I'm scared of that too.”", "“Maybe it was just the rooms. Does it matter?”", "I admit that I don't know", "“That's how everybody meets. Somebody's room is near.”"]
      success: "{{ friend }} thinks about it. “There was a boy next door to me for a whole year, in halls, and I never learned his name. So it isn't only walls.” A pause. “It'd be nice to have it in writing, though.”"
    box-ask-left:
      label: "Ask what {{ friend }} still remembers"
      like: ["“What do you still remember about us?”", "“Do you remember the day we met?”", "ask {{ friend }} which evenings are left", "We list everything that we've still got"]
      success: "“The first day. You held the door, with a duvet in your mouth.” {{ friend }} counts on, and does not need the other hand. “It's like a comb with the teeth gone. I keep wanting to make things up, to fill it in.”"
    box-hug:
      label: "Hug {{ friend }}"
      goal: mend
      like: ["hug {{ friend }}", "I lean my head on {{ friend }}'s shoulder", "I climb over the boxes and put my arms round {{ friend }}", "“Come here, you.”"]
      success: "There is a colander in the way, and neither of you moves it. “We've done this before,” says {{ friend }}, into your shoulder. “We both knew which side to go.”"
    box-claim-colander:
      label: "Put in a claim for the colander"
      goal: get
      like: ["“The colander's mine.”", "I grab the colander", "fight {{ friend }} for the colander", "“I paid for that, I'm having it.”"]
      success: "“You never drained a thing in your life,” says {{ friend }}, and gets hold of the other handle. It is a proper row, and you are both suspiciously good at it. {{ friend }} looks much better."
    box-mend-mug:
      label: "Look for the mug's handle"
      goal: mend
      like: ["glue the handle back on", "I hunt through the heap for the missing handle", "try to fix the mug", "“Maybe we can mend it.”"]
      success: "The handle is in the colander, labelled EVIDENCE. It fits. {{ friend }} holds it in place for a moment, and takes it off again. “No. Then it'd only be a mug.”"
    box-share-next:
      label: "Suggest not dividing things at all"
      goal: sway
      like: ["“Let's not split any of it.”", "“Why don't we get a flat together next year?”", "I tip both boxes into one", "“We could share it all.”"]
      success: "“You'd take a lease with somebody you might not know on Saturday?” {{ friend }} has gone pink. “Ask me again then. Only we'll need something to remind us to.”"
  otherwise:
    friend:
      - tried invent-story: "{{ friend }} nods, not really hearing. “If we met on Saturday, at a bus stop. I keep wondering if you'd say anything.”"
        else: "{{ friend }} nods, not really hearing, and goes on turning the mug. “I'd settle for any story about it, you know. It wouldn't have to be the right one.”"
      - "{{ friend }} puts a spoon in one box, and then in the other. “Everything we did here is on her list. I wish that there was one scratch she didn't know about.”"
  doing:
    success: "It works, and {{ friend }} watches with the mug in both hands. “That's just like you,” {{ friend.they }} say{{ friend.s }}. “I don't know how I know that.” The colander is still between the boxes."
    failure: "It does not come off. The house changes legs, both boxes go over, and everything that you had sorted is one heap again."

vacant-possession:
  going:
    - "go to the final inspection"
    - "It's Friday. Time to face {{ yaga }}."
    - "“Everybody in the kitchen. We're ending this.”"
    - "I know how to make the house sit down, and I'm ready"
    - "We go home and make our last stand under the pancake"
    - "skip ahead to noon on Friday"
  like:
    call-it-in:
      - "“Coop-coop! Coop-coop!”"
      - "call the house"
      - "I stick my head out of the window and cluck"
      - "I rattle the cutlery like a bucket of corn"
      - "“Here, chick chick. Steady, girl, it's me.”"
      - "I use {{ okoro }}'s trick for getting hens in"
      - "I coax Number Nine to slow down, as you would a chicken"
      - "I throw corn out of the window and call to it"
      - "I make chicken noises to calm it down"
      - "“Whoa, Number Nine! Good girl, come to me!”"
      - "treat it like a hen and call it to a stop"
    call-the-cat:
      - "ring {{ bayun }}"
      - "I phone the letting agency for help"
      - "“{{ bayun }}, remember the sardines? I need a favour.”"
      - "I call the cat and promise him more fish"
      - "I get out my mobile and dial Thrice-Nine"
      - "“Is that the agent? Come and stop this house!”"
      - "I cash in my favour with the cat"
      - "I text {{ bayun }} to get in front of us"
      - "get the cat to block the road"
      - "“{{ bayun }} owes me one.” I ring the agency"
      - "a hen would stop for a cat, so I phone {{ bayun }}"
    draw-curtains:
      - "close the curtains"
      - "“Everyone take a window! Curtains, now!”"
      - "I make it dark so that the house falls asleep"
      - "I run from room to room pulling down the blinds"
      - "We cover its eyes"
      - "“It's a bird. Make it think that it's night!”"
      - "I black out all the windows"
      - "I get the others to help me put the house to bed"
      - "hang blankets over the windows so it can't see"
      - "blindfold the house"
      - "“Lights off, curtains shut, it'll roost!”"
    brake-with-door:
      - "grab a lamp post"
      - "I lean out of the back door and catch hold of something to slow us"
      - "“Hold my belt, {{ friend }}!” I reach for a street light"
      - "I use myself as an anchor"
      - "I hook an arm round a passing pole and hang on"
      - "“No, {{ friend }}, let me do it.” I go out of the door"
      - "I try to hold the house back by brute force"
      - "I'll be the brake"
      - "I grab a tree as we pass and hold on"
      - "drag my feet out of the back door to slow it"
      - "I anchor the house to a signpost with my own arms"
    noor-speaks:
      - "“{{ noor }}, tell them about February.”"
      - "ask {{ noor }} to speak"
      - "“You still have the night on the stairs. Tell them who we are.”"
      - "I beg {{ noor }} to remind everybody who stayed up with her"
      - "“{{ noor }}, who made the toast? Who was there?”"
      - "I turn to {{ noor }}, since she kept her memory of us"
      - "I get her to talk about the night her father died"
      - "“We're not strangers, and {{ noor }} can prove it.”"
      - "“{{ noor }}, you remember us. Say something.”"
      - "I point at the bald patch on the stair and ask {{ noor }} who was there"
      - "get {{ noor }} to tell them about that night"
    read-diary-out:
      - "read the diary"
      - "I open {{ okoro }}'s log and read out the power cut"
      - "“Listen, all of you. Ninth of October.”"
      - "I recite our year from the noise diary"
      - "“It's all written down here! You can't erase this.”"
      - "I use the neighbour's notebooks to bring their memories back"
      - "I find the pancake entry and read it at the top of my voice"
      - "I pull out the three volumes and start at September"
      - "I read them what the neighbour wrote about us"
      - "“We have it in writing!” I open the log at October"
      - "remind everyone of the pancake night from {{ okoro }}'s notes"
    wear-and-tear:
      - "“That pancake is fair wear and tear.”"
      - "quote clause nine"
      - "I wave the tenancy agreement at her and dispute the inventory"
      - "“We lived here. That's not damage, that's what a house is for.”"
      - "I argue that the marks legally belong to us"
      - "“Objection! Read your own contract.”"
      - "I tell her she has no right to tick it, and make my case"
      - "“Without prejudice, you can't charge us for being happy.”"
      - "“Clause nine says that it's ours.”"
      - "I show her the contract, which she can't break"
      - "“It's normal use of the property, so you can't take it.”"
    give-pancake:
      - "“Take mine. Let them keep theirs.”"
      - "sacrifice my memories"
      - "I offer her my whole year in exchange for the others'"
      - "“I'll forget, if they get to remember.”"
      - "I make a deal: my evenings for my friends'"
      - "“Take it all out of my deposit, and leave them alone.”"
      - "I trade her my share of the pancake night"
      - "I volunteer to be the only one who pays"
      - "“Take my memories instead.”"
      - "I give up my year so that they can stay friends"
      - "“Wipe me, and let the others off.”"
    hold-ceiling:
      - "hold the pancake on"
      - "I jump on the table and press it to the ceiling"
      - "“Help me keep it up there!”"
      - "I cover the pancake with both hands"
      - "I climb up and put myself between the pencil and the pancake"
      - "“You're not having this one.” I reach up and hang on to it"
      - "I stop it peeling off"
      - "I guard the last mark with my body"
      - "protect the pancake"
      - "I leap up and shield it from her pencil"
      - "“Everybody, hands on the pancake!”"
    ask-for-key:
      - "“{{ wilf }}, give me the key. You won't lose us.”"
      - "ask {{ wilf }} for his key"
      - "“We don't care about your exams. We'll still be your friends.”"
      - "I hug {{ wilf }} and gently open his hand"
      - "“It's all right to let it end, {{ wilf }}.”"
      - "I tell him there will always be Sundays, and hold out my palm"
      - "“What's behind your back, {{ wilf }}? You can let go.”"
      - "I talk {{ wilf }} into handing it in"
      - "“You asked the house to do this, didn't you, {{ wilf }}? We're not going anywhere.”"
      - "“Failing doesn't matter. You're still one of us.”"
      - "I promise {{ wilf }} that we'll keep coming to dinner if he lets go"
    go-to-loft:
      - "go up to the loft"
      - "“Everybody upstairs! It needs us!”"
      - "We climb into the attic and keep the egg warm"
      - "I help the house to hatch its egg"
      - "I open the hatch to see what is bumping"
      - "“Huddle round it and make some noise!”"
      - "I pull down the ladder and lead them all into the roof"
      - "“She's broody. Come on, we're going to sit on it.”"
      - "“There's an egg up there, and it needs warming!”"
      - "we all cuddle the egg and laugh"
      - "I run upstairs with everyone to help it hatch"
    lay-a-place:
      - "“{{ yaga }}, stay for dinner.”"
      - "invite her to eat with us"
      - "I clear the coats off the spare chair and pull it out for her"
      - "I set an extra plate and fork"
      - "“There's a place for you at our table. Sit down.”"
      - "“Would you like to join us? There's plenty.”"
      - "I serve the landlady a helping of the roast"
      - "“{{ wilf }}, one more for dinner. She's our guest.”"
      - "“You only ever wanted to be asked. Come and eat.”"
      - "offer {{ yaga }} the empty seat"
      - "I hand the landlady a plate and tell her she's welcome"
  unlisted:
    last-introduce:
      label: "Remind the others who you are"
      goal: mend
      like: ["“Do you really not know me?”", "I introduce myself to my own housemates", "“It's me! We live together!”", "“{{ friend }}, do you remember me at all?”"]
      success: "They all look at you hard. Whatever else has gone, {{ friend }} has been standing on your left the whole time, just where you would leave room, and Wilf has given you the plate with the chip that you like."
    last-ask-stop:
      label: "Tell Mrs Yaga to stop the house"
      target: yaga
      like: ["“{{ yaga }}, stop the house!”", "“Please, give us more time.”", "ask her where it is taking us", "“What happens at noon?”"]
      success: "“Home it goes, and noon is noon.” She rides the floor like a woman on a bus. “Going, I can tell it. Sitting, it does when it has what it stood up for. You had all week to find out what.”"
    last-look-round:
      label: "Take a last look round the kitchen"
      like: ["I look round the kitchen for anything that could help", "what is everybody doing?", "I study their faces", "I look at the dinner on the table"]
      success: "Wilf keeps one hand out of sight. Every so often the whole house flinches, from the top down. Mrs Yaga has ended up near the gravy again. Any one of them might be nothing."
    last-ask-bump:
      label: "Ask what is making that noise in the loft"
      like: ["“What's that noise upstairs?”", "“{{ noor }}, what do we keep in the loft?”", "listen to the ceiling", "“Did anybody else hear that?”"]
      success: "“I think that I sleep under it,” says Noor. “It might be luggage. It might not.” She looks at her watch. “Finding out would take all of us, and a minute that we'd only get once.”"
    last-ask-ideas:
      label: "Ask the others what they think"
      like: ["“Any ideas, anybody?”", "“{{ friend }}, what do we do?”", "ask my housemates for help", "“Which of you made it stand up?”"]
      success: "“I've only just met you,” says {{ friend }}, “but I'd slow it down, and hang on to that pancake. Then somebody here needs something badly, and I'd give it to them. I count the house as somebody.”"
  stages:
    - success: "It works: Number Nine stumbles, and drops from a gallop to a walk. It has got as far as the first thin birches, but the plates have stopped sliding, and you can hear yourselves think."
      failure: "It makes no difference. Number Nine takes the roundabout in one stride, and the last of Wexcombe goes by the window."
    - success: "It works, for now. The pencil stops short of the box, and everybody looks up at the pancake, and then at each other, very nearly remembering. “So. At noon, then,” says Mrs Yaga."
      failure: "It does not stop her. The pencil comes down, and the pancake begins to peel. Wilf asks politely whose it is."
    - success: "It tells. The house falters, and for a moment everybody in the kitchen is looking at you as though they knew you. But it was not what Number Nine stood up for, and it does not sit."
      failure: "It comes to nothing, and the minute is gone. Snow settles on the roast potatoes, and Mrs Yaga puts away her pencil."
