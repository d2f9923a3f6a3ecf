scenes:
  check-out:
    kind: opening
    title: "Routine inspection"
    question: "Can you keep the pancake off Mrs Yaga's list?"
    place: gathering
    people: [yaga, wilf, noor]
    text: |-
      It is the last week at Number Nine, Pullet Street, and you and {{ friend }} are filling holes with toothpaste, under the pancake that lives on the kitchen ceiling. Wilf, the housemate who cooks, has not packed. Noor, the housemate who has already packed, is labelling the label maker.

      Mrs Yaga, your landlady, has come with the inventory. “Burn, table,” she says, and ticks. The burn gets up and runs under the skirting board, and none of you can remember New Year's Eve. Then the house stands up, on two enormous chicken legs.
    do: [open pancake]
    features:
      "inventory, list, pencil": "Two hundred and twelve items. The last is “Pancake, ceiling”."
      "skirting, skirting board, burn": "There is a gap behind it, and a warm draught."
      "handbag, bag": "Black, with a clasp like a mantrap."
      "toothpaste, holes": "The whole wall smells of spearmint."
    pressure: "Mrs Yaga's eye travels up to the pancake. It has been there since the power cut in October, the night you all stopped being strangers. “Not that one,” says Wilf. She licks her pencil."
    close:
      settled: "“So I do it last,” says Mrs Yaga. “Friday, noon, house goes home to the forest, clean as it came. Unless you find who stood it up.” She steps out of the window into a large stone mortar, and indicates."
      else: "She puts half a tick by the pancake, and one edge peels. “Rest on Friday. Noon, house goes home to the forest, clean as it came. Unless you find who stood it up.” She leaves by the window, in a mortar."
    twists:
      - id: house-shifts-feet
        move: draw-attention
        when: [not settled]
        why: "The house is not used to standing, and has a neighbour."
        text: "The house changes legs. Every box that Noor has packed slides the length of the hall and out of the front door, and from far below a neighbour calls up that he is making a note of this."
        do: [regard noor -1: "you watched her boxes go by"]
    actions:
      ask-deposit:
        label: "Ask Mrs Yaga what just happened to New Year's Eve"
        like: [ask about the burn, ask the landlady what is going on, ask about the deposit]
        goal: learn
        target: yaga
        success: "She winces, and a new wrinkle arrives. “Each question, one year older. So, once: mark goes, evening that made it goes. You thought deposit was money?” She takes a long sniff at Wilf's stockpot, and pretends that it was a sigh."
        do: [fact marks-are-evenings: "Each mark that Mrs Yaga ticks off takes the evening that made it."]
      catch-wilf:
        label: "Grab Wilf, who is sliding towards the back door with the stockpot"
        like: [catch wilf, save wilf, hold on to him]
        goal: protect
        target: wilf
        roll: real-life
        tags: [athletics]
        success: "You get him by the apron, with his heels over a twenty-foot drop. He has not spilled any. “It's for the last dinner,” he says. He has his door key in his other fist, so tightly that it has drawn a picture."
        do: [regard wilf +1: "you caught him by the apron"]
        failure: "You catch the lid. Wilf goes out of the door, and is handed back in a moment later by an enormous foot."
      chase-burn:
        label: "Get down with {{ friend }} and see where the burn went"
        like: [follow the burn, look under the skirting board, chase the mark]
        goal: learn
        roll: weird
        tags: [occult]
        success: "{{ friend }} holds your ankles and the torch. Behind the skirting board there is a gap that a person could crawl along, and a faint sound of people counting down from ten, going away."
        do: [fact way-behind: "There is a way in behind the walls, where the marks go."]
        failure: "You put your eye to the gap. Something on the other side puts a much larger one to it, and blinks sideways."
      claim-pancake:
        label: "Swear that the pancake was there when you moved in"
        like: [lie about the pancake, say it was already there, bluff her]
        goal: sway
        target: yaga
        roll: feels
        tags: [charm]
        settles: true
        success: "“It's a ceiling rose,” says Noor, not missing a beat. “Georgian,” says {{ friend }}. Mrs Yaga looks along the row of you, all lying in step, and for some reason it takes her a while to look away."
        do: [regard noor +1: "you all lied together about the pancake", flag lied-together]
        failure: "“Is lemon and sugar,” says Mrs Yaga, sniffing. “October. Your wrist.”"
      shield-pancake:
        label: "Climb on {{ friend }}'s shoulders and cover it with your hand"
        like: [protect the pancake, climb up to the ceiling, hide the pancake]
        goal: protect
        roll: weird
        tags: [athletics, help]
        settles: true
        success: "It is like touching the night itself: a candle in an egg cup, everybody looking up. It wriggles, and you hold on. Underneath you {{ friend }} says, muffled, “Take your time. I've got another neck.”"
        do: [trust friend you, flag held-it-once]
        failure: "The house takes a step, and so does {{ friend }}. You finish in the sink, with the pan."

  party-wall:
    lead: "Call on Mr Okoro next door, who hears everything"
    title: "A record of disturbances"
    question: "Will Mr Okoro part with his diary?"
    place: next_door
    people: [okoro]
    mood: quiet
    text: "Mr Okoro, the neighbour who complains, has a knee outside his bedroom window and wishes to know whose. He has logged every sound from Number Nine since September, in three volumes. “New Year's Eve?” he says. “Certainly. Seven pages.” It is the only copy of your year."
    features:
      "diary, volumes": "It has an index. You are under Stairs, Singing and Sneeze, The."
      knee: "It is scaly, and the size of a dustbin lid. He has hung a notice on it."
    pressure: "{{ friend }} has been reading over his shoulder, and has gone quiet. “It says that I cried in March, and somebody came and sat outside my door. I don't remember. Was that you?”"
    close:
      won ask-for-diary: "He sees you out. “I suppose that it will be very peaceful,” he says, and stands there with the door open, letting the heat out."
      won take-diary: "From the pavement you see him go to the shelf, and stop, and feel along it with his hand."
      else: "He puts the three volumes back in order. As the door shuts you hear him write down the door."
    twists:
      - id: read-back-to-you
        move: expose-secret
        when: [not settled, has-secret you]
        why: "Mr Okoro has written down everything that was said near that wall."
        text: "Mr Okoro, to prove his accuracy, reads out something that you said to your pillow on the ninth of April. He does not do the voice. {{ friend }} looks hard at the hens."
        do: [expose you friend]
    actions:
      look-up-night:
        label: "Have him look up the night before the house stood"
        like: [ask what he heard, read the diary, ask about that night]
        goal: learn
        target: okoro
        success: "He puts on a second pair of glasses, and follows a cross-reference. “I thought at the time, that is irregular. I underlined it.”"
        do: [clue small-hours]
      open-bureau:
        label: "See why his bureau will not shut"
        like: [search the bureau, look at the envelopes, snoop]
        goal: learn
        roll: real-life
        tags: [sneak]
        success: "Thirty-four complaints to the council, stamped and never posted. Behind them is the order of service for a Mrs Comfort Okoro, dated the August before you came. The first entry in the diary is “Voices. Thank God.”"
        do: [fact never-posted: "Mr Okoro never sent his complaints. He likes the noise."]
        failure: "The flap drops with a bang. “Four-fifteen,” says Mr Okoro, writing. “Bureau.”"
      learn-hens:
        label: "Help him get his hens in, and ask how it is done"
        like: [help with the hens, ask about chickens, feed the hens]
        goal: get
        target: okoro
        roll: real-life
        tags: [craft]
        success: "You never chase, it turns out. You get in front, rattle a bucket, and say “Coop-coop” as if you had all day. Overhead, three storeys of brick lean down to listen."
        do: [fact hen-call: "You know how to call a hen, of any size.", regard okoro +1: "you were civil to his hens"]
        failure: "You chase. The smallest hen goes through your legs and stands on Number Nine's foot, with the air of having joined a gang."
      ask-for-diary:
        label: "Apologise for the whole year, and ask to borrow it"
        like: [ask for the diary, say sorry for the noise, persuade him]
        goal: sway
        target: okoro
        roll: feels
        tags: [charm]
        prepared: {knows never-posted: "you know why he listens", knows hen-call: "the hens have vouched for you"}
        settles: true
        success: "“Do not apologise for the fourteenth of November,” he says. “I never did hear the end of that joke.” You cannot remember it either. He looks at you, and ties up all three volumes with string."
        do: [gain noise_diary, regard okoro +2: "you came round and said sorry"]
        failure: "“It is evidence,” he says, and puts both arms round it. “What would I read?”"
      take-diary:
        label: "Have {{ friend }} start a row about the bins, and pocket it"
        like: [steal the diary, distract him, take the diary]
        goal: get
        roll: real-life
        tags: [sneak]
        settles: true
        success: "{{ friend }} suggests that cardboard can go in the green one. It buys you a quarter of an hour. You have never seen a man so happy, and you leave with his whole year up your jumper."
        do: [gain noise_diary, regard okoro -1: "you took his diary"]
        failure: "He knows the sound of your tiptoe. It has its own abbreviation."

  thrice-nine:
    lead: "Take it up with the letting agent"
    title: "Your call is important"
    question: "Can you get hold of what you signed?"
    place: agency
    people: [bayun]
    text: "Mr Bayun, the letting agent, is lying along the top of the photocopier. You had not noticed in September that he is a cat. “Legs,” he says. “Have you tried opening a window?” The file is underneath him, and your agreement is in the safe. He begins to purr, and your knees go."
    features:
      photocopier: "It has been copying the same part of him since nine."
    pressure: "The purr gets into the floor. {{ friend }} has slid down the wall, smiling, and is being handed a pen and a lease on a well."
    close:
      settled: "Outside you read it under a street lamp. Clause nine is one line long, and somebody has tried to lick it off."
      else: "You wake on the pavement at closing time, with a fridge magnet, having rated the visit five stars."
    twists:
      - id: admin-fee
        move: owe-a-favour
        when: [not settled]
        why: "Mr Bayun charges for everything that happens in his office."
        text: "“There's a fee for that,” says Mr Bayun, and hooks something out of you with one claw. It was the afternoon you all carried the sofa home. Now you just have a bad shoulder."
        do: [clock +1]
    actions:
      red-dot:
        label: "Run the light from your phone along the wall, and read the file when he goes"
        like: [distract the cat, read the file, shine a light]
        goal: learn
        target: bayun
        success: "“I know what that is,” says Mr Bayun. “I have a diploma.” His hindquarters have begun to wag. You get a clear two minutes, while he is up the blinds."
        do: [clue agency-file]
      feed-bayun:
        label: "Put the sardines from your lunch in his empty saucer"
        like: [feed the cat, be kind to him, give him fish]
        goal: sway
        target: bayun
        roll: feels
        success: "He asks what it is in respect of. You say nothing, it's just fish. The purr stops, and a much smaller, rustier one starts. “Nine hundred years,” he says, “and she's never so much as left a skin.”"
        do: [regard bayun +2: "you gave him fish for no reason"]
        failure: "He looks at the sardines, and at you, and invoices you for bringing food on to the premises."
      view-dream-flat:
        label: "Let him show you the particulars of the life you want"
        like: [look at the listings, listen to his offer, ask about next year]
        goal: learn
        roll: weird
        tags: [want]
        success: "It is a bright one-bedroom future in which you have managed {{ you.want }}. You study how it was done. Then you notice that there is only one mug, and hand it back."
        do: [edge: "the floor plan of a life that worked"]
        failure: "It is lovely. It went this morning, he says, to {{ rival }}."
      demand-copy:
        label: "Stay awake, and insist on your copy of the agreement"
        like: [demand the contract, ask for the tenancy agreement, quote my rights]
        goal: sway
        target: bayun
        roll: real-life
        tags: [study]
        prepared: {won feed-bayun: "he is full of your sardines"}
        settles: true
        success: "You say “statutory” every time your eyes close. On the ninth, he stretches, strolls to the safe and knocks a roll of birch bark on to the floor. “That fell,” he says."
        do: [gain tenancy, fact clause-nine: "By clause nine, fair wear and tear belongs to the tenants."]
        failure: "You get as far as “Under the Housing”, and it turns into a dream about a barge."
      outlast-purr:
        label: "Put your ear to the purr, so that {{ friend }} can reach the safe"
        like: [block the purr, cover for my friend, rob the safe]
        goal: protect
        roll: weird
        tags: [sacrifice, help]
        stake: "a purr in your left ear that will never stop"
        settles: true
        success: "You put your arms round the letting agent and take the whole of it. It is like hugging a bus. When you can see again, {{ friend }} is towing you out by the hood, with a roll of birch bark between the teeth."
        do: [gain tenancy, trust friend you, fact clause-nine: "By clause nine, fair wear and tear belongs to the tenants."]
        failure: "He is extremely soft. {{ friend }} gets two steps, turns to say “Hang on in there”, and joins you."

  only-tenant:
    lead: "Find Professor Vasey, the only tenant who ever got a deposit back"
    title: "Back bedroom, 1981"
    question: "What did it cost Professor Vasey, and will she help?"
    place: late_night
    people: [mentor]
    mood: quiet
    text: "Professor Vasey, your tutor, has a study on the top floor of the library, from which she can watch your chimney walking up and down. “I wondered whose year it would be,” she says. On her shelf are a peg doll, and a photograph of five students helpless with laughter on your front step."
    features:
      "photograph, students": "One has her plait. There are four names on the back, in her writing, each with a question mark."
      "doll, shelf": "It has turned its head to look at the state of your shoes."
    pressure: "“You could just let it go, you know,” she says. “It doesn't hurt. I got a great deal of work done.” {{ friend }} moves a chair an inch nearer to yours."
    close:
      settled: "“She'll have you to tea, if you go with your own spoon,” says Professor Vasey. “Over the dry cleaner's. Don't ask her anything that you can live without.”"
      else: "She lays the photograph on its face, and says that she has marking. Her window goes on following your chimney."
    twists:
      - id: while-you-are-here
        move: real-life-intrudes
        when: [not settled]
        why: "She is still your tutor."
        text: "“While I have you,” says Professor Vasey, and produces your preparation for {{ words.ordeal }}. It has a three-toed footprint on it, which she considers the strongest section."
        do: [snag: "a rewrite, due on Thursday"]
    actions:
      hear-1981:
        label: "Ask what she learned in that house"
        like: [ask about 1981, ask how she got her deposit back, ask about the house]
        goal: learn
        target: mentor
        success: "“I scrubbed it myself, every mark, to spite her. I got ninety pounds and a year with nobody in it.” She squares a pile of essays. “Only one thing stuck, and I've never known what it was for.”"
        do: [clue old-tenant]
      ring-the-four:
        label: "Track down the four names on the back of the photograph"
        like: [look up her friends, search for the names, find her housemates]
        goal: mend
        target: mentor
        roll: real-life
        tags: [tech, study]
        success: "It takes six minutes. A dentist in Perth answers, and says that she has the same photograph, and has always wondered. Professor Vasey holds your phone as if it were full to the brim."
        do: [regard mentor +2: "you found the one on the left"]
        failure: "You find a dentist, who thinks that it is a scam. “Quite right,” says Professor Vasey, too quickly. “I should have thought less of her otherwise.”"
      ask-if-worth-it:
        label: "Ask if wanting {{ you.want }} is worth a year of people"
        like: [ask her advice, talk about what I want, ask if it was worth it]
        goal: learn
        target: mentor
        roll: feels
        tags: [want]
        success: "“Who told you that it was one or the other? I got everything I wanted, and had nobody to ring.” She writes down your next step on a library slip, and under it, “Take someone.”"
        do: [edge: "a library slip with a plan on it"]
        failure: "“Define ‘worth’,” she says. “Define ‘people’.” It becomes a tutorial."
      ask-for-doll:
        label: "Tell her about the pancake, and ask for her help"
        like: [ask for help, ask for the doll, tell her about our year]
        goal: sway
        target: mentor
        roll: feels
        prepared: {won ring-the-four: "she has just heard an old friend's voice", knows held-it-once: "you have had your hand on that night"}
        settles: true
        success: "You tell it badly, with {{ friend }} correcting you. “I expect that ours was something like that,” she says. She takes down the doll, brushes its skirt, and says, “Back by Monday. It likes digestives.”"
        do: [gain peg_doll, flag knows-her-address]
        failure: "It comes out as a story about some batter. “Yes,” she says kindly. “That's how it starts to go.”"
      hire-doll:
        label: "Offer the doll a crumb, and put the case to it directly"
        like: [feed the doll, talk to the doll, take the doll]
        goal: get
        roll: weird
        tags: [occult]
        settles: true
        success: "It eats, listens with its hands folded, and climbs down the bookcase into your pocket. “Forty years,” says Professor Vasey, “and it has never once offered. You had better be worth it.”"
        do: [gain peg_doll, flag knows-her-address]
        failure: "It eats the crumb, tidies your fringe, and goes back to being a peg."
