scenes:
  mud-at-low-water:
    lead: "Go to the old slip, before the tide washes out Saturday's footprints"
    title: "The old slip, at low water"
    question: "What does the mud remember?"
    place: slipway
    people: [crush]
    text:
      knows tomas-sold: "Saturday's footprints are still in the mud under the loft stairs, and the big tide is on its way. Tomas has got there first, with a rake. “The whole quay knows about the hatch,” he says. “I only told you.”"
      knows tomas-hatch: "Saturday's footprints are still in the mud under the loft stairs, and the big tide is on its way. Tomas has got there first, with a rake. “You already know the worst thing about me,” he says. “So this looks bad.”"
      else: "Saturday's footprints are still in the mud under the loft stairs, and the big tide is on its way. Tomas has got there first, with a rake. “Dinah said to tidy up,” he says, from the stones. He has done about a yard."
    features:
      rake: "A clam rake. He is holding it in his good hand, like a man who has been handed a baby."
      "mud, flats": "Grey, fine and truthful. It has kept the maker's name off a bottle."
    pressure: "The water has come round behind you without a sound. Tomas sees it touch the bottom stone, and stops in the middle of a word."
    close:
      settled: "The tide closes over the footprints. Above you, through the loft wall, Marnie is asking Wick whether anybody got wet."
      else: "By the time that you are up the bank there is only water, with a rake floating in it."
    twists:
      - id: mud-takes-a-shoe
        move: make-them-pay
        why: "You are standing at the scene of it, in soft mud."
        text: "The mud takes your left shoe and will not give it back. It will be there at the next low water, right under the loft stairs, with your name in it."
        debt:
          title: "your shoe is under the loft stairs"
          avert: {label: "Ring Wick, and ask them to dig your shoe out of the mud", like: ["call Wick about the shoe", "get my shoe back"], when: [away outcast, not at slipway], goal: get, success: "Wick is thrilled to be rung. They will go at the next low water, with a spoon, and would like to keep the lace.", do: [string outcast you: "they dug out your shoe"]}
          text: "A bait digger has handed in your shoe. The constable brings it to school in a bag, and has you try it on in the corridor."
          do: [condition you: "suspect"]
    actions:
      read-the-mud:
        label: "Get between the rake and the prints, and read them"
        like: ["look at the footprints", "examine the mud", "search for tracks"]
        target: slipway
        when: [not knows the-prints]
        success: "You crouch, and sort them out: Dinah's trainers, Petra's dance shoes, Tomas's boots, and your own, which are further apart than a person's should be. You put a finger in each, for depth."
        do: [clue the-prints]
      ask-who-sent-him:
        label: "Ask Tomas what Dinah is up to"
        like: ["ask about Dinah", "why is he raking"]
        when: [not played dinahs-terms]
        target: crush
        success: "“She's got the log from the cannery's lorry scale, to see who's too heavy. And she's typing something.” He rakes a bit. “She asked me how you spell Wick's real name.”"
        do: [fact dinah-typing: "Dinah has the cannery's weight log, and is typing something about Wick."]
      taste-the-tide:
        label: "Put your face in the tide, and ask it about Marnie"
        like: ["gaze into the abyss", "ask the sea"]
        roll: gaze
        success: "It is so cold that it rings. The sea knows everybody in Scant Harbour by weight, and it has noticed where Marnie's went."
        failure: "The sea is not interested in Marnie. It has been meaning to have a word with you."
        after:
          failure:
            - move: herald-the-abyss
              when: [knows game-knows-you]
              why: "The game took hold of you in the chalk, and the sea can tell."
              text: "It has weighed you, and you are two pounds short since you knelt in the chalk. Your face will not stay under. Tomas watches you bob up, three times, like a cork."
              do: [condition you: "light-headed"]
            - move: herald-the-abyss
              why: "You put your face in the sea, and it was slow to give it back."
              text: "It keeps you under for four minutes, telling you about yourself. When you come up, not even out of breath, Tomas has hold of your belt. He has been standing in water to do it."
              do: [string crush you: "he went into the sea for you"]
      walk-him-out:
        label: "Walk Tomas out through the water, with his eyes on you"
        like: ["help Tomas", "calm him down", "lead him to shore"]
        goal: protect
        target: crush
        roll: captivate
        prepared: {knows tomas-hatch: "you know what he is afraid of"}
        settles: true
        success: "You go backwards along the stones, knee deep, with his face between your hands. On the bank he does not let go of your jersey, and he tells you what has been keeping him awake."
        do: [clue tomas-nights, flag walked-tomas, regard crush +1: "you walked him out of the tide"]
        failure: "He looks down. Then he goes over you, with a boot on your thigh, and is up the bank and gone."
        fail: [regard crush -1: "you lost hold of him in the tide"]
        after:
          failure:
            - move: inflict-harm
              when: [knows bent-his-finger]
              why: "You hurt his hand on Monday, and he will not be held by you again."
              text:
                skin you drowned: "“Not the hand!” he was shouting. “Not again!” You go down backwards on the green stones, and the barnacles rake your drowned arm, which hardly feels it."
                else: "“Not the hand!” he was shouting. “Not again!” You go down backwards on the green stones, and the barnacles open your arm from wrist to elbow."
              tags: [blood]
              do: [harm you 1]
            - move: inflict-harm
              why: "He panicked, and you were between him and dry land."
              text:
                skin you drowned: "You go down backwards on the green stones, and the tide closes over your face. By the time that you have found which way is up, the current has rolled you ten yards. At least you cannot drown twice."
                else: "You go down backwards on the green stones, and the tide closes over your face. By the time that you have found which way is up, you have swallowed a pint of the harbour."
              tags: [drowning]
              do: [harm you 1]
      keep-him-there:
        label: "Block the way ashore until he tells you what he knows"
        like: ["threaten Tomas", "make him talk", "interrogate him"]
        goal: sway
        target: crush
        roll: shut-down
        stake: "coward"
        settles: true
        success: "You only have to stand there. The water is at his shins when he starts on what has been keeping him awake, and at his knees when he has finished."
        do: [clue tomas-nights, regard crush -2: "you kept him in the rising tide to make him talk"]
        failure: "“You're enjoying this,” says Tomas, in wonder, and finds that he is more afraid of you than of the water. He wades."
        fail: [regard crush -1: "you stood between him and the shore"]
        after:
          failure:
            - move: worst-conclusion
              why: "The whole quay can see the old slip."
              text: "His father's crew have been watching from the quay. They saw you keep the skipper's boy standing in a rising tide, and they have a word for people who do that."
              do: [condition you: "wrecker", flag crew-saw]
            - move: worst-conclusion
              when: [won tell-the-film]
              why: "Tomas heard how easily you lied in homeroom."
              text: "“You lied to Ms Gosse without blinking,” he says from the bank. “I thought that was for our sake. You just like it.” He tells the quay so."
              do: [condition you: "cold-blooded"]

  capstan-lane:
    lead: "Go to Marnie's house, where her little brother is on his own"
    title: "Capstan Lane"
    question: "What did Marnie leave at home?"
    place: tarr_house
    people: [brother]
    mood: quiet
    text: "The door opens as far as the chain. “She's in the bath,” says Alby, Marnie's little brother. Behind him the smoke alarm is going, and has been for so long that he has put a sock on it. He lets you in because you can reach the button."
    features:
      "alarm, sock": "He got the sock up there with a fishing rod."
      "mending, stairs": "Your own jacket is fourth from the top. You never asked where it had gone."
    pressure: "Alby has got the calendar down, and a pen. “Which day is she coming back?” he says. “I need to put it in.”"
    close:
      knows alby-promised: "From the lane you can see him through the window, colouring in Friday."
      won tell-alby: "He puts the chain on after you. A minute later the attic skylight opens, and a small head looks towards the harbour."
      else: "You hear the chain go on, and a chair being dragged back to the toaster."
    actions:
      open-the-tin:
        label: "Go up and look under Marnie's bed"
        like: ["search her room", "look for a diary", "open the tin"]
        target: tarr_house
        success: "Everything that is really hers fits in one shortbread tin. There is a baby tooth, a swimming badge, her mother's glasses, and a few papers."
        do: [clue in-the-tin]
      cook-for-alby:
        label: "Cook Alby something that is not toast"
        like: ["make dinner", "feed Alby", "look after him"]
        goal: mend
        target: brother
        roll: captivate
        success: "It is only eggs. He eats five, watching you the whole time. “You haven't got a proper reflection in the kettle,” he says. “It's all right. Is there any more?”"
        do: [regard brother +2: "you cooked him five eggs", regard marnie +1: "you fed Alby"]
        failure: "You make him a fried egg sandwich, and cut it into squares. Marnie does triangles. He holds out for a moment, and then howls."
        after:
          failure:
            move: worst-conclusion
            why: "The walls in Capstan Lane are one brick thick."
            text: "The woman next door bangs on the wall, and then appears at the kitchen window. She sees a screaming child, no Marnie, and you with the bread knife. She goes to tell the street."
            do: [condition you: "dangerous"]
      promise-friday:
        label: "Promise that she will be home on Friday, and ask what he has seen"
        like: ["promise she will be back", "reassure Alby", "ask who visited"]
        goal: sway
        target: brother
        settles: true
        success: "He makes you write it in yourself, and sign it. It is the first entry on that calendar that is for Marnie. Then, since you are family now, he tells you what has been going on in this house."
        do: [clue the-doorstep, flag alby-promised, string brother you: "you signed the calendar"]
      tell-alby:
        label: "Tell him where she really is, and that you do not know how to get her down"
        like: ["tell Alby the truth", "be honest with him"]
        goal: mend
        target: brother
        roll: hold-steady
        settles: true
        success: "He takes it standing up. “Then you'd better have all the facts,” he says, and gives you them, and a message for her. It is that he cannot really do his own lunches."
        do: [clue the-doorstep, flag albys-message]
        failure: "You get as far as the roof. He puts his fingers in his ears and says “She's in the bath” until you stop."
        fail: [regard brother -2: "you frightened him with a story about a roof"]
        after:
          failure:
            - move: future-badness
              why: "He heard enough to know where she is."
              text: "But he heard the words “net loft”. While you are still talking he fetches the fishing rod, and starts measuring it against the kitchen wall."
              do: [flag alby-has-a-plan]
              debt:
                title: "Alby means to fetch Marnie down himself"
                move: off-screen-badness
                text: "Wick rings. Alby got into the loft with a fishing rod, climbed the nets, and fell ten feet. It is only his wrist. Marnie had to watch, and could not go to him."
                do: [regard marnie -2: "you let Alby come to the loft and break his wrist"]
                avert: {label: "Ring Alby, and put him in charge of guarding the telephone", like: ["call Alby", "keep Alby at home"], when: [away brother], goal: protect, roll: hold-steady, success: "You say that Marnie might ring at any minute, and somebody responsible must be there. You hear him drag a chair up to it.", failure: "“You're using a voice,” says Alby, and hangs up."}
            - move: take-a-string
              why: "You frightened a child who has nobody else in the house."
              text: "When he takes his fingers out he is shaking. “If you say it again I'll tell the county lady that you took her,” he says. “She gave me a card.”"
              do: [string brother you: "he could tell the county that you took her"]

  dinahs-terms:
    lead: "Go to the cannery, where Dinah says that she can help"
    when: [menace]
    weight: 2
    title: "The cannery office"
    question: "Who takes the blame, if you want Dinah's help?"
    place: cannery
    people: [popular]
    alone: true
    text:
      won tell-gosse: "Dinah is in her father's chair. “Since you told Ms Gosse there was no film, we need a new story. I have things that could help Marnie, at a price.” On the desk are the log from the lorry scale, which has weighed everyone who cuts through the yard, and the key to a winch. Between them is a typed statement. It says that Wick did it."
      else: "Dinah is in her father's chair. “Nobody will believe in the film after Thursday. I have things that could help Marnie, at a price.” On the desk are the log from the lorry scale, which has weighed everyone who cuts through the yard, and the key to a winch. Between them is a typed statement. It says that Wick did it."
    features:
      "statement, paper": "Wick lured Marnie to the loft and locked her in. There is a pencil cross where you sign."
    pressure: "“I don't mind who,” says Dinah. “I only need something to give Daddy. If you've a better name, I've plenty of paper.” The hooter goes for the end of the shift."
    close:
      knows wick-named: "On the way out you pass Wick, who is buying leeks for Marnie's soup, and waves."
      knows took-blame: "You wheel the winch out across the gutting floor. The news has got there first, and the knives stop as you go by."
      knows tomas-sold: "It is on the gutting floor before you have got the winch down the stairs. By tea it will be on the boats."
      else: "Dinah locks the winch key in the drawer. The statement she leaves out, for whoever comes next."
    actions:
      ask-what-happens:
        label: "Ask what would happen to Wick"
        like: ["ask about the statement", "read the statement"]
        target: popular
        success: "“An aunt, I should think. Somewhere with a special school.” Dinah squares the page. “And that winch would hold Marnie through any gale there is. I'm not a monster. No offence.”"
      read-upside-down:
        label: "Keep her talking, and read the log upside down"
        like: ["peek at the log", "distract Dinah", "check the weights"]
        target: popular
        roll: captivate
        prepared: {knows weight-is-somewhere: "you know what to look for", likes popular: "she thinks that you are on her side"}
        success: "You ask how she bears it, being the one who has to think of everything. Nobody has ever asked. While she tells you, you read three pages."
        do: [clue the-scale]
        failure: "Dinah follows your eyes, and puts the stapler on the place."
        after:
          failure:
            - move: take-a-string
              when: [knows napkin-signed]
              why: "Dinah still has the napkin that you signed at lunch."
              text: "“If you want something to read,” she says, and smooths Monday's napkin out on the desk: your writing, saying that you let go last. She has had it photocopied."
              do: [string popular you: "copies of the napkin"]
            - move: turn-it-back
              why: "The scale has weighed you as well."
              text: "“You're in here too, you know.” She reads out your weight for Monday, Tuesday and today. No human body could do that in a week. She folds down the corner of the page."
              do: [string popular you: "what the scale says about you"]
            - move: take-a-string
              when: [won price-your-initials]
              why: "You made Dinah say please in homeroom."
              text: "“You made me say please on Monday,” she says. “Your turn.” You say it. She has you say it again, and leaves the stapler where it is."
              do: [string popular you: "she made you beg"]
      sign-for-wick:
        label: "Sign the statement against Wick, and take the winch and the log"
        like: ["sign the statement", "blame Wick", "take the deal"]
        goal: get
        target: winch
        settles: true
        success: "It is a very good pen. Dinah blots your signature, and turns the log round, and is gentle for the rest of the visit, like a nurse after an injection."
        do: [flag wick-named, gain winch, clue the-scale, regard popular +2: "you signed her statement", string popular you: "your signature"]
      sign-for-yourself:
        label: "Cross out Wick's name, and write in your own"
        like: ["take the blame", "say it was me", "confess"]
        goal: protect
        target: outcast
        settles: true
        success: "It needs changing in six places. Dinah reads it through, looking for the trick. “They'll believe it, you know,” she says. “They've been waiting for something about you.” She pushes the key and the log across."
        do: [flag took-blame, gain winch, clue the-scale, condition you: "dangerous", string popular you: "your confession", regard outcast +2: "you took the blame in their place"]
      sell-tomas:
        label: "Give her a better scandal: what Tomas did to his hand"
        like: ["tell her about the hatch", "betray Tomas"]
        goal: get
        target: popular
        when: [knows tomas-hatch]
        settles: true
        success: "“A skipper's son,” Dinah breathes. “Oh, nobody will talk about anything else.” She drops the statement in the bin, and pays you at once, in full."
        do: [flag tomas-sold, gain winch, clue the-scale, expose crush popular, regard crush -3: "you sold what he told you"]
      tear-it-up:
        label: "Tell her that the game was her idea, and go without her winch"
        like: ["refuse", "tear up the statement", "threaten Dinah"]
        goal: harm
        target: popular
        roll: shut-down
        stake: "to blame"
        settles: true
        success: "Her loft, her choice of girl, her old recipe card with the words on it. You say it quietly, as her father would. “It was Mummy's card,” Dinah whispers. “Hers and Ms Gosse's. Ask her whose fault it is.”"
        do: [fact gosse-played: "Ms Gosse once played the same game, from the same card.", regard popular -2: "you blamed her in her father's own voice"]
        failure: "Dinah lets you finish, and winds a fresh sheet into the typewriter. “How do you spell your surname?” she says."
        fail: [string popular you: "a second statement"]
        after:
          failure:
            - move: make-them-pay
              when: [lost price-your-initials]
              why: "Dinah showed you in homeroom that she can do your handwriting."
              text: "She types four lines, and signs them with your name, as neatly as she did your initials in homeroom. “There,” she says. “You've confessed. I'll keep it for a rainy day.”"
              do: [condition you: "to blame", flag second-statement]
            - move: make-them-pay
              why: "You refused her, and she still needs a name."
              text: "She types it while you stand there, reading aloud over the intercom to the gutting floor, as if by accident. It is the same story as before, with you in it instead of Wick."
              do: [condition you: "to blame", flag second-statement]

  gosses-bench:
    lead: "Find Ms Gosse on the headland, and ask how she knows the game"
    when: [knows gosse-played]
    title: "The bench on the headland"
    question: "What went wrong thirty-four years ago?"
    place: headland
    people: [teacher]
    mood: quiet
    text:
      won tell-gosse: "Ms Gosse is lying back on a bench with binoculars, pointed straight up, and a bag of rope at her feet. “You told me the truth on Monday, so I shall return the favour. We lifted a boy called Colin Rideout, thirty-four years ago. He passes over about twice a year.” She does not lower them. “How high is she?”"
      else: "Ms Gosse is lying back on a bench with binoculars, pointed straight up, and a bag of rope at her feet. “We said that it was a film, too,” she remarks. “We lifted a boy called Colin Rideout, thirty-four years ago. He passes over about twice a year.” She does not lower them. “How high is she?”"
    features:
      "line, rope, bag": "A coil of lead line in a shopping bag. She has carried it to school every day of her career."
    pressure: "“I ought to ring the fire brigade,” says Ms Gosse. “That is what we did. They were very quick. They took the roof off to get at him.”"
    close:
      settled: "When you look back from the stile she has sat up, and is rubbing her neck."
      else: "You leave her there. It is clouding over, and she is still looking."
    actions:
      ask-about-colin:
        label: "Ask what they tried, and what they should have"
        like: ["ask about Colin", "what happened last time", "ask how to get her down"]
        target: teacher
        success: "She gives it like a lesson, with dates. She has had a long time to find the mistake, and she takes you to it as you would take someone to a grave."
        do: [clue last-time]
      borrow-binoculars:
        label: "Take the binoculars, and look for Colin"
        like: ["look up", "gaze into the abyss", "look at the sky"]
        roll: gaze
        success: "A speck, in flared trousers, very high. He is still sixteen. He sees you looking, and slowly points at something in the town."
        failure: "There is more than one. Some are in very old-fashioned clothes, and they all turn over together to look at you."
        after:
          failure:
            move: herald-the-abyss
            why: "You looked at them for long enough to be seen."
            text: "They begin making room. Ms Gosse gets a fist in your belt as your toes leave the turf, and hangs on until you drop the binoculars. “They have never done that for me,” she says."
            do: [string teacher you: "she held you down on the headland", flag game-knows-you]
      bring-her-down:
        label: "Tell her that Marnie can still be saved, and she is needed on Thursday"
        like: ["ask Ms Gosse for help", "ask her to come", "ask for the rope"]
        goal: sway
        target: teacher
        roll: manipulate
        prepared: {won tell-gosse: "you did not lie to her"}
        settles: true
        success: "She has not been down that lane since. She says so twice, while putting the caps on the lenses. Then she hands you a shopping bag full of rope. “Underarm,” she says. “I have practised. I shall bring a torch.”"
        do: [gain lead_line, flag gosse-coming, regard teacher +1: "you asked her to come"]
        failure: "“I let go first, you see,” says Ms Gosse. “I should only do it again.”"
        after:
          failure:
            - move: future-badness
              why: "You told her that Marnie is alive, and she is a teacher."
              text: "“But a live child must be reported. I shall have to ring the fire brigade after all.” She knows what they did to the roof last time. She is looking out the number anyway."
              do: [regard teacher -1: "you asked her to go back to that loft"]
              debt:
                title: "Ms Gosse is going to ring the fire brigade"
                move: off-screen-badness
                text: "The fire brigade has been to the net loft, on a call from Ms Gosse. Wick convinced them that it was a hoax, but not before they had pulled off a row of slates to look."
                do: [clock +1]
                avert: {label: "Ring Ms Gosse, and ask her to give you until the gale", like: ["call Ms Gosse", "stop the fire brigade"], when: [away teacher], goal: sway, roll: hold-steady, success: "You ask her what the firemen said, last time, once the roof was off. There is a long silence. “Until the gale,” she says.", failure: "“That is just what we asked for,” says Ms Gosse, and puts down the receiver."}
            - move: turn-it-back
              why: "You asked her to be braver than you were."
              text: "She turns the binoculars on you, from four feet away. “And who let go first on Saturday?” She reads the answer off your face, and moves up to leave room on the bench."
              do: [string teacher you: "she knows that you ran first"]
          price:
            move: make-them-pay
            why: "Ms Gosse wants you to take over the bench every Sunday, for good, so that Colin is never missed."
            text: "She writes your name in the notebook, against every Sunday to the last page. “He likes to be waved to,” she says."
            do: [string teacher you: "your Sundays on the bench", flag sundays-promised]
      take-her-rope:
        label: "Tell her that looking up is not the same as being sorry, and take the rope"
        like: ["take the rope", "shame Ms Gosse"]
        goal: get
        target: teacher
        roll: shut-down
        stake: "useless"
        settles: true
        success: "The binoculars come down. There are two deep rings round her eyes, and she looks about sixteen inside them. She does not stop you lifting the bag."
        do: [gain lead_line, regard teacher -2: "you sneered at her thirty-four years on the bench"]
        failure: "“Come and tell me that in thirty years,” she says, and puts her foot on the bag."
        after:
          failure:
            - move: turn-it-back
              when: [tried tell-the-film]
              why: "You told her the same lie that she once told."
              text: "“You sat in my homeroom on Monday and said that it was a film. I at least was crying when I said it.” She has written the word “liar” in her notebook, and shows you."
              do: [condition you: "liar"]
            - move: turn-it-back
              why: "You lectured her on being sorry, and you ran too."
              text: "“How many stairs had you gone down before you thought of her?” she asks. “I managed eleven.” You managed all nineteen, and she can see that you did."
              do: [string teacher you: "she knows how far you ran"]

  petra-rehearses:
    lead: "Catch Petra alone at dance practice, and find out what she is muttering"
    when: [knows the-timetable or knows in-the-tin or knows the-photo or knows the-prints]
    title: "The gym, after hours"
    question: "What is Petra saying under her breath?"
    place: gym
    people: [rival]
    text:
      won offer-a-truce: "Petra is dancing with no music, arms nailed to her sides, in a gym full of camp beds for the storm. “Truce still on?” she says, not stopping. There is blood coming through one lace hole. Her lips go on moving after the question."
      won name-the-leash: "Petra is dancing with no music, arms nailed to her sides, in a gym full of camp beds for the storm. “Come to call me clingy again?” she says, not stopping. There is blood coming through one lace hole, and her lips never rest."
      else: "Petra is dancing with no music, arms nailed to her sides, in a gym full of camp beds for the storm. She has been at it for three hours, and there is blood coming through one lace hole. She sees you, and speeds up. Her lips never rest."
    features:
      "cardigan, bag": "A present from Marnie, lying on the floor. Petra held it out to one side when she came in, and let go."
    pressure: "The steps are bringing her nearer, a foot at a time, and each one would break a toe. “Go on,” she says. “Ask me. You've been dying to.”"
    close:
      settled: "The caretaker puts the lights out. Behind you in the dark, after a moment, the shoes start up again."
      else: "She dances you backwards out of the door, and kicks it shut on the beat."
    twists:
      - id: petra-goes-first
        move: future-badness
        why: "Petra would rather Marnie heard about you from her."
        text: "“I'll be sitting with her later,” says Petra. “I think she ought to know what you're really like.”"
        debt:
          title: "Petra means to turn Marnie against you"
          move: worst-conclusion
          text: "Wick passes on a message from Marnie: you are not to trouble yourself so much. Petra was with her for two hours."
          do: [regard marnie -2: "you laughed at her behind her back, or so Petra says"]
          avert: {label: "Remind Petra that you could talk to Marnie too", like: ["warn Petra off", "threaten Petra"], goal: sway, target: rival, roll: shut-down, stake: "two-faced", success: "You ask which of you has more to be told about. Petra decides that Marnie needs her rest.", failure: "“She's heard all mine,” says Petra. “She forgave them as they came in.”"}
    actions:
      watch-the-boards:
        label: "Lie down, and watch what the floor does under her"
        like: ["look at the floor", "watch her dance", "check her weight"]
        target: rival
        success:
          truth spite: "The boards bend like a diving plank. Wherever she has been, the steel has left little moons in the maple, as deep as a thumbnail."
          else: "The boards hardly know that she is there. Whatever else Petra is carrying, it comes to about eight stone, and is all Petra."
        do: [flag watched-petra]
      match-her-step:
        label: "Get in close, keep time, and listen"
        like: ["dance with her", "listen to her muttering", "read her lips"]
        target: rival
        roll: hold-steady
        success:
          truth spite: "Steel comes down all round your feet. From six inches away it is not numbers. It has the same beat as numbers, and every eighth word is “board”."
          else: "Steel comes down all round your feet. From six inches away you can hear it, and it is “come down, come down, I'll be nicer, come down”."
        do: [clue petras-lips]
        failure: "You are half a beat late, once. It is like having a car parked on your foot."
        fail: [harm you 1]
        after:
          failure:
            move: make-them-pay
            why: "You put your foot where a steel heel was going."
            text:
              skin you drowned: "Petra finishes the bar before she gets off it. “Spying,” she says. “On me, while she's up there.” Your drowned foot hardly hurts, but she has split the shoe."
              else: "Petra finishes the bar before she gets off it. “Spying,” she says. “On me, while she's up there.” Something in your shoe has gone wet, and you will be limping for days."
            do: [snag: "a crushed foot"]
      lift-petra:
        label: "Take her off her feet, and feel what she weighs"
        like: ["tackle Petra", "pick her up", "push her over"]
        goal: harm
        target: rival
        roll: lash-out
        tags: [violence]
        success:
          truth spite: "It is like tackling a pillar box. You have to use what you really are, and when she does go over, camp beds jump at the far end of the gym. She gets up and dances on, and has not missed a word of her muttering."
          else: "You brace for two girls' weight, and throw one girl clean across a row of camp beds. She lies there muttering, loudly enough to hear at last. Then she gets up, with her lip split, and dances on."
        do: [clue petras-lips, regard rival -2: "you threw her down in the gym"]
        failure: "She has been kicking above her own head since she was four. Her steel toecap catches you in the mouth, and down you go."
        fail: [harm you 1]
        after:
          failure:
            - move: darkest-self
              when: [lost take-her-anger, not in-darkest-self you]
              why: "Petra saw what you did to the locker, and knows how to bring it out."
              text: "“Go on,” she says, standing over you. “Do what you did to the locker. Parasite.” Your mouth is full of blood, and this time there is no locker door to take it for her."
              tags: [blood]
              do: [darkest-self you]
            - move: worst-conclusion
              why: "You went for her first, and there was a witness."
              text: "The caretaker has come in with another load of camp beds, in time to see who started it. “Half your size,” he says, stepping over you. Petra has not lost the beat."
              do: [condition you: "violent", regard rival -1: "you went for her in the gym"]
      corner-petra:
        label: "Ask what she would do if Marnie ever tried to leave her"
        like: ["accuse Petra", "confront her about the letter", "ask about the school"]
        goal: harm
        target: rival
        roll: shut-down
        stake: "left behind"
        prepared: {knows petras-sore-spot: "you know where it hurts", knows the-timetable: "you saw her with the timetable"}
        settles: true
        success:
          truth spite: "She misses a step, and for one second her mouth hangs open. Your phone buzzes: Wick, to say that Marnie just dipped. Then Petra has the beat again, and spits out, between steps, what she found in the tin under Marnie's bed."
          else: "She sits down on the floor. “She is leaving. There's a letter, from a school inland. I steamed it open, and I was going to be so good about it.” She has been through the tin under Marnie's bed since, looking for her own name. She tells you what she found instead."
        do: [clue in-the-tin, flag petras-sore-spot, expose rival you]
        failure: "“Leave?” says Petra. “She can't even leave a room without asking if anyone wants anything.”"
        after:
          failure:
            - move: turn-it-back
              why: "You brought up being left, and Petra has views on who would be."
              text: "“Who'd stay for you, though?” She goes through everybody that you know, one to a bar, and says why each of them would not. She has noticed a great deal."
              do: [string rival you: "she knows who would leave you"]
            - move: turn-it-back
              when: [lost climb-to-her]
              why: "Petra watched you fail to reach Marnie."
              text: "“You couldn't even climb a net for her,” she says. “I watched you fall off it, and her apologising.” She dances the fall, twice."
              do: [string rival you: "she saw you fall off the nets"]
      hold-her-cardigan:
        label: "Pick up her cardigan, and hold it until she stops"
        like: ["be kind to Petra", "comfort her", "ask her to help"]
        goal: mend
        target: rival
        roll: captivate
        prepared: {likes rival: "she has stopped expecting the worst of you"}
        settles: true
        success:
          truth spite: "She backs into it without thinking, and you feel the floor tilt towards her. “I'll be there on Thursday,” she says. “She'll have said sorry by then.” Your kindness has only put new breath in her muttering."
          else: "It takes twenty minutes. She backs into it without thinking, and then sees who it is. “You're doing it wrong,” she says, crying. “Thursday. Whatever you need holding, I'll hold.”"
        do: [flag petra-with-you, regard rival +1: "you held her cardigan"]
        failure: "“Put that down,” says Petra. “That's her job.”"
        after:
          failure:
            move: make-them-pay
            why: "You stood in Marnie's place, holding Marnie's present."
            text: "She snatches, and you are slow to let go. The sleeve comes away at the shoulder, in Marnie's small, even stitches. Petra stands looking at it, with her feet still going."
            do: [regard rival -2: "you tore the cardigan that Marnie gave her", flag cardigan-torn]

  loft-by-night:
    lead: "Take the night watch in the loft, alone with Marnie"
    when: [won climb-to-her or knows in-the-tin or knows what-she-feels or lost make-her-say or clock 3+]
    title: "The loft, at three in the morning"
    question: "What does Marnie say when nobody needs anything?"
    place: net_loft
    people: [marnie]
    alone: true
    mood: quiet
    text:
      knows wick-named: "Wick has been called in to see the constable, so the night watch is yours. You lie along the top beam, with Marnie's face a foot above your own. “Wick's never missed a night,” she says. “Do you know what it's about?”"
      lost make-her-say: "You send Wick home, and work your way along the top beam until Marnie's face is a foot above your own. “I've been thinking about what you said,” she whispers. “About my manners. I've been trying to be cross.”"
      else: "You send Wick home, and work your way along the top beam until Marnie's face is a foot above your own. There is frost in her eyebrows. “You needn't talk,” she says. “I know you don't usually, to me.”"
    features:
      "plait, hair": "It hangs down beside your ear, the last of her that knows the way."
    pressure: "The wind gets under the roof, and the whole thing lifts and settles like a sleeping dog. “Will it be cold, do you think?” says Marnie. “Higher up?”"
    close:
      settled: "It gets light. She has gone to sleep against the slates, with the end of her plait wound round your wrist."
      else: "Wick comes at six with the porridge. Marnie says politely that you were very good company."
    actions:
      ask-what-she-wants:
        label: "Ask what she would do, if nobody needed anything"
        like: ["ask Marnie what she wants", "talk to Marnie", "ask about her"]
        target: marnie
        success: "It takes her so long that you think she has not heard. “Rocks,” she says. “Geology. There's a school. I like how they just stay where they are, and nobody thinks it's kind of them.”"
        do: [expose marnie you, regard marnie +1: "you asked what she wanted", flag marnie-understood]
      pass-on-message:
        label: "Give her Alby's message"
        like: ["tell her about Alby", "mention her brother"]
        goal: mend
        target: marnie
        when: [knows albys-message]
        success: "She laughs until she is crying. “He puts the butter on the outside,” she says. “Oh, I've got to get down. I have, haven't I?”"
        do: [clock -1, forward you: "Marnie wants to come down"]
      feel-behind-her:
        label: "Slide your arm along underneath her, and have her say what else is there"
        like: ["feel for the fingers", "check who is holding her", "examine Marnie"]
        target: marnie
        roll: hold-steady
        when: [not knows what-she-feels]
        success: "It means letting go of the beam with both hands. You work from the plait to the socks, over thirty feet of nothing, while she says “warmer” and “colder”."
        do: [clue what-she-feels]
        failure: "The beam rolls under your hip. You finish up hanging from her plait, while she apologises."
        after:
          failure:
            - move: inflict-harm
              why: "You let go of the beam, thirty feet up."
              text: "She does not sink an inch. You swing back on to the beam ribs first, with a fistful of her hair, and only then does she let herself whimper."
              do: [harm you 1, regard marnie -1: "you pulled out a fistful of her hair"]
            - move: turn-it-back
              when: [won climb-to-her]
              why: "You hung from Marnie's belt on Monday, and it hurt more than she said."
              text: "“Only it's still sore from Monday,” she whispers, “when you hung off my belt.” You climb back to the beam. The bruise goes all the way round her."
              do: [regard marnie -1: "you hung your whole weight from her twice"]
      watch-her-sleep:
        label: "Breathe when she breathes, and follow her weight to where it is"
        like: ["gaze into the abyss", "follow the weight"]
        roll: gaze
        success: "You sink out through the soles of her feet, and go down over the wet roofs of the town, listening for a bed that creaks too much."
        failure: "You go up instead, through the roof, into an empty sky that would like to keep you both."
        after:
          failure:
            - move: herald-the-abyss
              when: [knows game-knows-you]
              why: "The game has had you off the ground once already."
              text: "It remembers you from the last time that you left the ground. You wake flat against the slates beside Marnie, and it is ten minutes before you sink back to the beam. “Oh, not you too,” she whispers."
              do: [condition you: "light-headed"]
            - move: herald-the-abyss
              why: "You followed Marnie, and Marnie is going up."
              text: "You come back shouting, and tell her all of it before you are properly awake: how cold it is, and how far it goes. Marnie had been managing not to think about that."
              do: [regard marnie -1: "you told her what is waiting above the roof"]
      teach-her-no:
        label: "Ask her for favours until she manages to say no"
        like: ["teach her to say no", "make her angry", "provoke Marnie"]
        goal: sway
        target: marnie
        roll: manipulate
        settles: true
        success: "Your homework. Her blanket. Her plait, cut off at the root. At that a small, rusty “no” comes out of her, and then again, louder, so that pigeons leave. While she is in the mood, she tells you something that she had been too polite to mention."
        do: [flag marnie-fights, regard marnie +1: "you taught her to say no", clue ups-and-downs]
        failure: "She says yes to all of it, and starts emptying her pockets in case there is anything else that you would like."
        after:
          failure:
            move: turn-it-back
            why: "You asked, and Marnie has never refused anybody."
            text: "Her keys, her torch and her bag of pennies drop into your lap. Wick had put them there as ballast. The slates creak as she presses up harder against them."
            do: [clock +1]
          price:
            move: take-a-string
            why: "Marnie wants one favour first: if she goes up, you are to make her little brother Alby's lunches."
            text: "Afterwards she goes over your side of it. Triangles, no crusts, and an apple that he will not eat. She has you say it back to her twice."
            do: [string marnie you: "you promised to do Alby's lunches", flag lunches-promised]
      tie-her-on:
        label: "Tie her wrist to yours, and stay awake until morning"
        like: ["stay with her", "keep watch", "hold on to her"]
        goal: protect
        target: marnie
        roll: hold-steady
        settles: true
        success: "Twice the roof lifts, and twice she finds you still on the other end. Towards five, half asleep, she starts talking, and forgets to leave out the parts that might upset people."
        do: [regard marnie +2: "you stayed all night", flag marnie-understood, clue ups-and-downs]
        failure: "You wake on the beam with the string hanging loose. She has undone it, so as not to disturb you."
        after:
          failure:
            - move: off-screen-badness
              why: "You slept, and she would not wake you."
              text: "In the night the wind slid her ten feet along the roof, over the nails, and she did not call out. The back of her jersey is in ribbons. “You looked so tired,” she says."
              do: [regard marnie -1: "you slept while the wind dragged her over the nails"]
            - move: off-screen-badness
              when: [tried kneel-in-the-chalk]
              why: "The game has had a hold on you since you knelt in the chalk."
              text: "“You'd started to float,” she says. “Fingers first, the two that you put out in the chalk. I didn't like to take you with me.”"
              do: [condition you: "light-headed"]

  wicks-offer:
    lead: "Answer Wick, who has thought of a way"
    when: [knows wick-named or knows took-blame or ally outcast or lost see-the-picture]
    title: "The end booth"
    question: "Will you let Wick be useful?"
    place: hangout
    people: [outcast]
    text:
      knows wick-named: "Wick has been shown your statement, and has bought two doughnuts anyway, one for you. “It's well written,” they say. “And since I'm going away in any case. If you played again, with me lying down, the game would have to put her down to pick me up. I've tried it with woodlice.”"
      knows took-blame: "Wick has heard that you took the blame, and has bought two doughnuts. “Nobody ever did a thing like that. So I want to do one. If you played again, with me lying down, the game would have to put her down to pick me up. I've tried it with woodlice.”"
      else: "Wick has bought two doughnuts, and drawn a diagram on the bag. “The game can only hold one. So if you all played again, with me lying down, it'd have to put her down to pick me up. I've tried it with woodlice. And I'd be in the middle, you see.”"
    features:
      "diagram, bag": "Four stick people, kneeling close. The one lying down has been given a smile."
      "woodlice, matchbox": "One in the matchbox. One on the ceiling of the arcade."
    pressure: "“Marnie's got a little brother,” says Wick. “I've made a list of who'd miss her, and who'd miss me. It's not close.”"
    close:
      knows wick-willing: "Wick leaves first, to get a haircut for it."
      won refuse-wick: "Wick lets the last of the woodlice go, and eats both doughnuts."
      else: "Wick takes the second doughnut away for Marnie. One of the test woodlice is still on the ceiling."
    actions:
      ask-for-the-picture:
        label: "Ask to see Saturday's photograph first"
        like: ["look at the photo", "ask for the picture"]
        goal: get
        target: outcast
        when: [not knows the-photo]
        success: "“You may as well have it. I'm giving things away.” Wick draws it out of a mitten, with its corners worn round from handling."
        do: [gain photo, clue the-photo]
      ask-about-the-lamp:
        label: "Ask how a hurricane lamp came to blow out"
        like: ["ask about the lamp", "accuse Wick"]
        target: outcast
        success: "“You lift the glass,” says Wick, “and blow.” They turn the doughnut over. “You were all breathing together. I only wanted to have done something. It isn't what's keeping her up, I've checked. But it's why you ran.”"
        do: [expose outcast you, string you outcast: "the lamp"]
      ask-what-wick-saw:
        label: "Get Wick to tell you everything that nobody noticed them noticing"
        like: ["ask what Wick has seen", "listen to Wick"]
        target: outcast
        roll: captivate
        success: "You put your chin on your fists, and give them your whole attention. Wick has never had it before, from anyone, and tells you everything, in order, with the times."
        do: [insight]
        failure: "Your eyes slide to the door, only once. “That's all, really,” says Wick."
        after:
          failure:
            move: expose-secret
            why: "Wick notices everything, and that includes you."
            text: "“I noticed something about you as well,” they say, to get you back, and tell you. It is the thing that you hide from everybody. They have known for months, and had nobody to tell."
            when: [not knows-secret outcast you]
            do: [expose you outcast]
      accept-wick:
        label: "Say that you will keep it in mind, if nothing else works"
        like: ["accept the offer", "agree", "say yes"]
        goal: get
        target: outcast
        settles: true
        success: "“Oh, good,” says Wick. Their face falls for a second: they had hoped that you would argue. “Good. I'll wear clean socks.”"
        do: [fact wick-willing: "Wick will take Marnie's place, if you ask."]
      refuse-wick:
        label: "Refuse, and put your name on the list of who would miss Wick"
        like: ["refuse", "say no", "tell Wick they matter"]
        goal: mend
        target: outcast
        roll: captivate
        settles: true
        success: "It is the only name in that column. Wick looks at it until the doughnuts have gone cold. “Well, that's spoiled it,” they say, thickly. “I'll hold the lamp, then. I'll hold it properly.”"
        do: [flag wick-steady, regard outcast +2: "you said that you would miss them"]
        failure: "“That's kind,” says Wick, and rubs it out. “But it has to be people who knew me before this week.”"
        after:
          failure:
            - move: turn-it-back
              when: [knows wick-named]
              why: "Wick has seen your name on another piece of paper."
              text: "“And I've seen your signature already, on the statement,” they say. “It wouldn't look right on both.” They brush the crumbs of your name off the table."
              do: [regard outcast -1: "you said that you would mind, after signing them away"]
            - move: future-badness
              why: "Wick has heard you be kind, and does not believe it."
              text: "“I'll keep practising, in case,” they say, and show you their wrist, which floats up off the table by itself. “That's just from the woodlice.” They sit on it."
              do: [string outcast you: "you could not talk them out of it", flag wick-practising]
