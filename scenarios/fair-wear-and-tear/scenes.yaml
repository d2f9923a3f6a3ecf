scenes:
  check-out:
    kind: opening
    title: "Routine inspection"
    question: "Can you keep the pancake off Mrs Yaga's list?"
    place: gathering
    people: [yaga, wilf, noor]
    text: |-
      It is the last week at Number Nine, Pullet Street, and you and {{ friend }} are filling holes with toothpaste, under the pancake that lives on the kitchen ceiling. Wilf, the housemate who cooks, has fed you every Sunday all year, and has not packed. Noor, the housemate who has already packed, is labelling the label maker.

      Mrs Yaga, your landlady, has iron teeth and an inventory. “Burn on table, New Year's Eve,” she says, and ticks. The burn runs off under the skirting board, and none of you can remember that night. Then the house stands up, on two enormous chicken legs.
    do: [open pancake]
    features:
      "inventory, list, pencil": "Two hundred and twelve items. The last is “Pancake, ceiling”."
      "skirting, skirting board, burn": "There is a gap behind it, and a warm draught."
      "handbag, bag": "Black, with a clasp like a mantrap."
      "toothpaste, holes": "The whole wall smells of spearmint."
    pressure: "Mrs Yaga's eye travels up to the pancake. It has been there since the power cut in October, the night you all stopped being strangers. “Not that one,” says Wilf. She licks her pencil."
    close:
      settled: "“So I do it last,” says Mrs Yaga. “Friday, noon, house goes home to the forest, clean as it came. Unless you find who made it stand up.” She steps out of the window into a flying stone mortar, and signals left with the pestle."
      else: "She puts half a tick by the pancake, and one edge peels. “Other half on Friday. Noon, house goes home to the forest, clean as it came. Unless you find who made it stand up.” She flies off in a stone mortar, steering with the pestle."
    twists:
      - id: house-shifts-feet
        move: draw-attention
        when: [not settled]
        why: "The house is not used to standing, and has a neighbour."
        text: "The house changes legs. Every box that Noor has packed slides the length of the hall and out of the front door, and from far below a neighbour calls up that he is making a note of this."
        do: [regard noor -1: "you watched her boxes slide out of the front door"]
    actions:
      ask-deposit:
        label: "Ask Mrs Yaga what just happened to New Year's Eve"
        like: [ask about the burn, ask the landlady what is going on, ask about the deposit]
        goal: learn
        target: yaga
        success: "She winces, and a new wrinkle arrives. “Every question makes me one year older, so I say it once. Mark goes, evening that made it goes. You thought deposit was money?” She sniffs longingly towards the cooker."
        do: [fact marks-are-evenings: "Each mark that Mrs Yaga ticks off takes the evening that made it."]
      catch-wilf:
        label: "Grab Wilf, who is sliding towards the back door with the stockpot"
        like: [catch wilf, save wilf, hold on to him]
        goal: protect
        target: wilf
        roll: real-life
        tags: [athletics]
        success: "You get him by the apron, with his heels over a twenty-foot drop. He has not spilled any. “It's for the last dinner,” he says. He has his door key in his other fist, gripped even tighter than the pot."
        do: [regard wilf +1: "you stopped him falling out of the house"]
        failure: "You catch the lid. Wilf goes out of the door, and is handed back in a moment later by an enormous foot."
        after:
          failure:
            move: lose-gear
            why: "The stockpot went out of the door with him."
            text: "The stockpot comes back empty. “That was three days of bones,” says Wilf. “That was for the last dinner.” He takes the lid from you without a word."
            do: [regard wilf -1: "you caught a saucepan lid, and let him fall out of the house", flag stock-lost]
          cost:
            - move: lose-gear
              cast: {keepsake: [thing, loose]}
              why: "You leaned a long way out."
              text: "As you haul him in, {{ keepsake }} slides past you and over the step. Far below, the house scratches the lawn, and buries it."
              do: [lose keepsake]
            - move: raise-stakes
              why: "Wilf and a full stockpot weigh a good deal."
              text: "Hauling him in takes everything that your back has. It makes a noise like a stapler, and Noor, who is a medical student, says “Ooh.”"
              do: [snag: "a ricked back"]
          benefit:
            move: gain-ally
            why: "Noor was too far away to reach him."
            text: "Noor has dropped the label maker. She bolts the back door, checks Wilf's pulse and then yours, and says that it was quite well caught."
            do: [regard noor +1: "you stopped Wilf falling out of the house"]
      chase-burn:
        label: "Get down with {{ friend }} and see where the burn went"
        like: [follow the burn, look under the skirting board, chase the mark]
        goal: learn
        roll: weird
        tags: [occult]
        success: "{{ friend }} holds your ankles and the torch. Behind the skirting board there is a gap that a person could crawl along, and a faint sound of people counting down from ten, going away."
        do: [fact way-behind: "There is a way in behind the walls, where the marks go."]
        failure: "You put your eye to the gap. Something on the other side puts a much larger one to it, and blinks sideways."
        after:
          failure:
            move: weird-mark
            why: "The house has noticed you prying."
            text: "Then the house sneezes. You get a faceful of plaster and small brown feathers, and some of the feathers appear to have taken root."
            do: [snag: "itchy feathers for eyebrows"]
          cost:
            move: big-bad-meddles
            why: "Mrs Yaga charges for any new damage."
            text: "You have scuffed the lino, wriggling out. Mrs Yaga comes over to look, and finds an older scuff beside it. She ticks, and there goes Bonfire Night."
            do: [clock +1]
          benefit:
            move: gain-ally
            why: "The house likes to be handled gently."
            text: "You press the skirting board back into place, and give it a pat. The whole wall leans into your hand, and the pipes make a low, pleased noise."
            do: [fact house-petted: "Number Nine likes being patted, and you have patted it."]
      claim-pancake:
        label: "Swear that the pancake was there when you moved in"
        like: [lie about the pancake, say it was already there, bluff her]
        goal: sway
        target: yaga
        roll: feels
        tags: [charm]
        settles: true
        success: "“It's a ceiling rose,” says Noor, not missing a beat. “Georgian,” says {{ friend }}. Mrs Yaga looks along the row of you, all lying in step, and is slow to look away."
        do: [regard noor +1: "you spoke up to save the pancake", flag lied-together]
        failure: "“Is lemon and sugar,” says Mrs Yaga, sniffing. “October. Tossed by you.”"
        after:
          failure:
            move: big-bad-meddles
            why: "Mrs Yaga keeps a record of lies."
            text: "She turns to the back of the inventory, where there is a page headed Liars, and asks you to spell your surname. “I will remember this at final inspection,” she says."
            do: [regard yaga -1: "you lied to her about the pancake", flag on-liars-page]
          cost:
            move: strain-friendship
            why: "You have just disowned the pancake in front of its cook."
            text: "Only Wilf has not joined in. “I made that batter,” he whispers. “I know why you said it. I just didn't like how easy it was.”"
            do: [regard wilf -1: "you swore that his pancake was nothing to do with you"]
          benefit:
            move: buy-time
            why: "She has to check your story."
            text: "She has to leaf back to 1974 to see if there was ever a ceiling rose. It takes so long that the whole bathroom goes uninspected."
            do: [clock -1]
      shield-pancake:
        label: "Climb on {{ friend }}'s shoulders and cover the pancake"
        like: [protect the pancake, climb up to the ceiling, hide the pancake]
        goal: protect
        roll: weird
        tags: [athletics, help]
        settles: true
        success: "It is like touching the night itself: a candle in an egg cup, everybody looking up. It wriggles, and you hold on. Underneath you {{ friend }} says, muffled, “Take your time. I've got another neck.”"
        do: [trust friend you, flag held-it-once, tag friend stood-on]
        failure: "The house takes a step, and so does {{ friend }}. You finish in the sink, with the washing-up."
        fail: [tag friend stood-on]
        after:
          failure:
            move: strain-friendship
            why: "You came down by way of your friend."
            text: "You have used {{ friend }}'s ear as a handrail on the way down. “Item,” says Mrs Yaga, with interest. “Tenant, bent.”"
            do: [regard friend -1: "you nearly pulled {{ friend.their }} ear off, falling into the sink"]
          cost:
            move: raise-stakes
            why: "It is a very old pancake."
            text: "When you take your hand away, a strip of the edge comes too. Nobody can now remember who found the candle that night."
            do: [fact pancake-torn: "You tore a strip off the pancake, and a little of that night with it."]
          benefit:
            move: gain-ally
            why: "Wilf cares about that pancake more than anyone."
            text: "Wilf has come to stand underneath, with his apron held out in case either of you drops. “That's my batter,” he says thickly. “Thank you.”"
            do: [regard wilf +1: "you climbed up and guarded the pancake"]

  party-wall:
    lead: "Call on Mr Okoro next door, who hears everything"
    title: "A record of disturbances"
    question: "Will Mr Okoro part with his diary?"
    place: next_door
    people: [okoro]
    mood: quiet
    text: "Mr Okoro, the neighbour who complains, has your house's knee outside his bedroom window. He has logged every sound from Number Nine since September, in three volumes. “New Year's Eve?” he says. “Certainly. Seven pages.” It is the only copy of your year."
    features:
      "diary, volumes": "It has an index. You are under Stairs, Singing and Sneeze, The."
      knee: "It is scaly, and the size of a dustbin lid. He has hung a notice on it."
    pressure: "{{ friend }} has been reading over Mr Okoro's shoulder, and has gone quiet. “It says that I cried in March, and somebody came and sat outside my door. I don't remember. Was that you?”"
    close:
      won ask-for-diary: "He sees you out. “I suppose that it will be very peaceful,” he says, and stands there with the door open, letting the heat out."
      won take-diary: "From the pavement you see him go to the shelf, and stop, and feel along it with his hand."
      else: "He puts the three volumes back in order. As the door shuts you hear him note the time, and “Door”."
    twists:
      - id: read-back-to-you
        move: expose-secret
        when: [not settled, has-secret you]
        why: "Mr Okoro has written down everything that was said near that wall."
        text: "Mr Okoro, to prove his accuracy, reads out something that you said to your pillow on the ninth of April. He does not do the voice. {{ friend }} looks hard at the hens."
        do: [expose you friend]
    actions:
      look-up-night:
        label: "Have him look up anything odd from before the house stood"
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
        success: "Thirty-four complaints to the council, stamped and never posted. Behind them is the card from his wife's funeral, the August before you came. On the back, dated the day you moved in, he has put “Voices. Thank God.”"
        do: [fact never-posted: "Mr Okoro never sent his complaints. He likes the noise."]
        failure: "The flap drops with a bang. “Four-fifteen,” says Mr Okoro, writing. “Bureau.”"
        after:
          failure:
            - move: draw-attention
              why: "He has caught you at his private papers."
              text: "He shuts it with his hip. “Your landlady may like to hear of this,” he says, “and of certain breakages that she has missed. I shall write tonight.”"
              do: [regard okoro -1: "you pried into his bureau"]
              debt:
                title: "Mr Okoro means to tell Mrs Yaga what she has missed"
                avert: {label: "Ring Mr Okoro, and apologise for prying into his bureau", when: [not finale, not mood danger, not at next_door], goal: sway, roll: feels, success: "He lets you talk for some time, and asks you to speak up, and then to stamp about a bit. The letter, he says, can wait.", failure: "“Four minutes, grovelling,” he says, and you hear him add it to the letter."}
                move: threat-advances
                text: "Mr Okoro has sent Mrs Yaga his list of breakages, with dates. She ticks off the lot, and you lose the barbecue, the snow day and the night of the moth."
                do: [clock +1]
            - move: misunderstanding
              why: "He takes you for a thief."
              text: "He counts his teaspoons in front of you, aloud, twice. Then he moves your chair to the middle of the carpet, out of reach of everything."
              do: [regard okoro -1: "you pried into his bureau"]
          cost:
            move: draw-attention
            tags: [grief]
            why: "The bureau will not shut for you either."
            text: "You cannot get it all back in. Mr Okoro turns round to find you holding his wife's photograph. He takes it from you, and wipes it with his tie."
            do: [regard okoro -1: "you went through his late wife's things"]
          benefit:
            move: gain-ally
            why: "You put it all back with care."
            text: "You square the envelopes, and the flap shuts for the first time in months. Mr Okoro hears the click, looks at you, and writes nothing down."
            do: [regard okoro +1: "you found his unsent letters and said nothing"]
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
        after:
          failure:
            - move: owe-a-favour
              why: "You have cost him a hen."
              text: "The foot lifts her to your letterbox, and in she goes. “That is Gladys,” says Mr Okoro. “She has never spent a night away from home.”"
              do: [regard okoro -1: "you chased his smallest hen into Number Nine", flag gladys-aboard]
            - move: draw-attention
              when: [lost chase-burn]
              why: "The hens know what the house sneezed on you."
              text: "You still smell of the feathers that the house sneezed over you. The other hens take you for a rival, and go for your ankles."
              do: [snag: "pecked ankles"]
          cost:
            move: draw-attention
            why: "There is more than one hen within earshot."
            text: "You rattle once too often. Number Nine bends down for the corn, and takes Mr Okoro's gutter off with its porch. He hands you the bill, and the gutter."
            do: [snag: "six feet of gutter to carry about"]
          benefit:
            move: gain-gear
            why: "He is pleased to have a pupil."
            text: "Mr Okoro fills your pocket with mixed corn. “For the large one,” he says. “Not all at once, or she will expect it.”"
            do: [item: "a pocketful of corn", flag has-corn]
      ask-for-diary:
        label: "Apologise for a year of noise, and ask to borrow the diary"
        like: [ask for the diary, say sorry for the noise, persuade him]
        goal: sway
        target: okoro
        roll: feels
        tags: [charm]
        prepared: {knows never-posted: "you know why he listens", knows hen-call: "the hens have vouched for you"}
        settles: true
        success: "“Do not apologise for the fourteenth of November,” he says. “I never did hear the end of that joke.” You cannot remember it either. He looks at you, and ties up all three volumes with string."
        do: [gain noise_diary, regard okoro +2: "you came round and apologised for the noise"]
        failure: "“It is evidence,” he says, and puts both arms round it. “What would I read?”"
        after:
          failure:
            - move: misunderstanding
              when: [lost open-bureau]
              why: "He has already caught you snooping."
              text: "“First my bureau, and now this. You came to get, and put a sorry on the front.” He enters it under Visits, Ulterior."
              do: [regard okoro -1: "you said sorry only to get his diary"]
            - move: strain-friendship
              why: "You apologised for things that were not yours to admit."
              text: "He does thank you for clearing up who fell through his hedge in May. {{ friend }}, who had been getting away with it, is handed the shears."
              do: [regard friend -1: "you told Mr Okoro who fell through his hedge"]
            - move: misunderstanding
              when: [tried claim-pancake]
              why: "He heard you disown the pancake, through the wall."
              text: "He turns to this week. “‘Swore that the pancake was there when they moved in.’ I heard you. Why should I believe this apology?”"
              do: [regard okoro -1: "you lied about the pancake, and then expected to be believed"]
          cost:
            move: owe-a-favour
            why: "He will have nothing to read now."
            text: "In exchange you are to keep up the log yourself. He hangs a notebook and a stopwatch round your neck, and the stopwatch is extremely loud."
            do: [snag: "a loudly ticking stopwatch"]
          benefit:
            move: gain-edge
            why: "He knows the diary by heart."
            text: "He puts a bus ticket in at the best pages first. “If you must read it aloud,” he says, “begin with the power cut. I often do.”"
            do: [fact pages-marked: "Mr Okoro has marked the best pages of his diary for you."]
      take-diary:
        label: "Have {{ friend }} start a row about the bins, and pocket the diary"
        like: [steal the diary, distract him, take the diary]
        goal: get
        roll: real-life
        tags: [sneak]
        settles: true
        success: "{{ friend }} suggests that cardboard can go in the green bin. Mr Okoro has never been so happy, and all three volumes go up your jumper."
        do: [gain noise_diary, regard okoro -1: "you took his diary"]
        failure: "He knows the sound of your tiptoe. It has its own abbreviation in the diary."
        after:
          failure:
            - move: strain-friendship
              why: "Your friend was left holding the row."
              text: "He reads the abbreviation out, and puts the diary back on his knee. {{ friend }} still has to hear the whole of the policy on cardboard."
              do: [regard friend -1: "you left {{ friend.them }} to a lecture on bins, and did not even get the diary"]
            - move: draw-attention
              when: [lost chase-burn]
              why: "You still have the house's feathers in your face."
              text: "Besides, you have been moulting ever since the house sneezed on you. A line of small brown feathers leads from your chair to the diary."
              do: [regard okoro -1: "you tried to steal his diary"]
          cost:
            move: lose-gear
            why: "Three volumes are a lot to fit up a jumper."
            text: "Volume three slips as you sidle to the door, and sheds its last pages into the hen run. The hens eat most of May."
            do: [fact may-eaten: "The hens have eaten May out of the noise diary."]
          benefit:
            move: gain-ally
            why: "Your friend has enjoyed being wrong on purpose."
            text: "“I said that pizza boxes were glass,” {{ friend }} whispers, shining. “I have never felt so alive. Let's always do crimes together.”"
            do: [trust friend you]

  thrice-nine:
    lead: "Take it up with the letting agent"
    title: "Your call is important"
    question: "Can you get hold of what you signed?"
    place: agency
    people: [bayun]
    text: "Mr Bayun, the letting agent, is lying along the top of the photocopier. You had not noticed in September that he is a cat. “Legs?” he says. “Have you tried opening a window?” The house's file is underneath him, and your agreement is in the safe. His purr puts customers to sleep."
    features:
      photocopier: "It has been copying the same part of him since nine."
    pressure:
      won feed-bayun: "“Business is business,” says Mr Bayun, and the big purr starts again. {{ friend }} slides down the wall, smiling, and is handed a pen and a lease on a well."
      else: "The purr gets into the floor. {{ friend }} has slid down the wall, smiling, and is being handed a pen and a lease on a well."
    close:
      settled: "You read the agreement outside. Somebody has tried to lick off clause nine."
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
        label: "Give him a spot of torchlight to chase, and read the file"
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
        success: "He asks what it is in respect of. You say nothing, it's just fish. The purr stops, and a much smaller, rustier one starts. “Nine hundred years,” he says, “and Mrs Yaga has never left me so much as a skin.”"
        do: [regard bayun +2: "you gave him fish for no reason"]
        failure: "He looks at the sardines, and at you, and invoices you for bringing food on to the premises."
        after:
          failure:
            - move: owe-a-favour
              why: "Nothing in this office is free."
              text: "The invoice is for one evening, payable on demand. “We'll just take it from your account,” he says, and eats the sardines as evidence."
              debt:
                title: "Mr Bayun has invoiced you for one evening"
                avert: {label: "Fill in the form to dispute Mr Bayun's invoice", when: [not finale, not mood danger, not at crawlspace], goal: protect, roll: real-life, success: "You point out, in box twelve, that he ate the sardines. A credit note arrives on your phone, with a hiss.", failure: "Box twelve refers you to box four, which refers you to box twelve. The invoice stands."}
                move: big-bad-meddles
                text: "A text from Mr Bayun thanks you for your payment. You had a birthday this year, you are almost sure, and somebody made you a hat."
                do: [clock +1]
            - move: misunderstanding
              why: "He takes it for a bribe, and a small one."
              text: "“I have been bribed with swans,” he adds, and pushes the saucer back under the desk with one foot."
              do: [regard bayun -1: "you tried to buy him with tinned fish"]
          cost:
            move: weird-mark
            why: "A grateful cat marks what is his."
            text: "He rubs his head along you, from knee to ear, and it is like being loved by a car wash. You are now ginger all down one side."
            do: [snag: "a coat of cat hair, and sneezing"]
          benefit:
            move: buy-time
            why: "He would like to do something for you."
            text: "With his mouth full, he opens Mrs Yaga's diary and sits on tomorrow. “She'll not get to your bathroom now,” he says. “Clerical error.”"
            do: [clock -1]
      view-dream-flat:
        label: "Let him show you the particulars of the life you want"
        like: [look at the listings, listen to his offer, ask about next year]
        goal: learn
        roll: weird
        tags: [want]
        success: "It is a bright one-bedroom future in which you have managed {{ you.want }}. You study how it was done. But there is only one mug in it, and Mr Bayun, seeing you notice, takes it back."
        do: [edge: "the floor plan of a life that worked"]
        failure: "It is a lovely life. It was let this morning, he says, to {{ rival }}, {{ rival.role }}."
        after:
          failure:
            move: want-obstacle
            why: "He knows what you want now, and can charge for it."
            text: "He can do you something similar, with less of what you wanted and no window. You have signed for a viewing before you notice, and the reminders start at once."
            do: [snag: "a phone buzzing with viewings"]
          cost:
            move: strain-friendship
            why: "Your friend was reading over your shoulder."
            text: "{{ friend }} has counted the mugs as well. “You looked at that for ages,” {{ friend.they }} say{{ friend.s }}. “It hasn't even got a sofa for me.”"
            do: [regard friend -1: "you pored over a future with no room in it for {{ friend.them }}"]
          benefit:
            move: gain-ally
            why: "Nobody has ever turned that one down."
            text: "“People usually sign,” says Mr Bayun, put out. {{ friend }} borrows his pen, and draws a second mug on the particulars."
            do: [regard friend +1: "you would not sign for a future without your friends in it"]
          complication:
            move: want-obstacle
            why: "You let a letting agent see what you want."
            text: "Mr Bayun has seen your pupils widen. He makes a note, and the rent on everything that you want goes up by a third."
            do: [fact rent-raised: "Mr Bayun knows what you want, and has put the price up."]
      demand-copy:
        label: "Stay awake, and insist on your copy of the agreement"
        like: [demand the contract, ask for the tenancy agreement, quote my rights]
        goal: sway
        target: bayun
        roll: real-life
        tags: [study]
        prepared: {won feed-bayun: "he is full of your sardines"}
        settles: true
        success: "You say “statutory” every time your eyes close. At the ninth, he strolls to the safe and knocks out your agreement, a roll of birch bark. “That fell,” he says."
        do: [gain tenancy, fact clause-nine: "By clause nine, fair wear and tear belongs to the tenants."]
        failure: "You get as far as “Under the Housing”, and it turns into a dream about a barge."
        after:
          failure:
            - move: big-bad-meddles
              when: [lost feed-bayun]
              why: "He is still sore about the sardines."
              text: "You talk in your sleep, and he takes it down. “After the business with the fish,” he says, “I shall be passing this to Mrs Yaga.” It lists several marks that she had missed."
              do: [clock +1]
            - move: big-bad-meddles
              why: "People will sign anything in their sleep."
              text: "In the dream, a bargeman asks you to sign for some coal. It is really a form, agreeing that the house was spotless when you came."
              do: [fact signed-spotless: "You signed a form, in your sleep, saying that the house was spotless in September."]
            - move: big-bad-meddles
              when: [tried claim-pancake]
              why: "Mrs Yaga has passed on what you swore about the pancake."
              text: "In the dream you repeat what you told Mrs Yaga: the pancake was there when you came. Mr Bayun has you sign that nothing else was."
              do: [fact signed-spotless: "You signed a form, in your sleep, saying that the house was otherwise spotless in September."]
          cost:
            - move: raise-stakes
              why: "You fought that purr for a long time."
              text: "Staying awake has used up the whole week's supply. You yawn so widely that Mr Bayun, out of habit, looks in and values the space."
              do: [snag: "fits of yawning"]
            - move: big-bad-meddles
              when: [tried ask-deposit]
              why: "You have already cost his employer a year."
              text: "“There's a fee outstanding,” he adds. “You asked Mrs Yaga about New Year's Eve, and aged her.” He hooks one of your Saturdays out with a claw."
              do: [clock +1]
          benefit:
            move: gain-ally
            why: "He respects anybody who can stay awake."
            text: "“Nobody's got to nine before,” he says, and taps the bark with a claw. “When she argues, say ‘without prejudice’. She can't bear not saying it back.”"
            do: [regard bayun +1: "you stood up for your rights, wide awake"]
      outlast-purr:
        label: "Smother the purr by hugging him, so that {{ friend }} can reach the safe"
        like: [block the purr, cover for my friend, rob the safe]
        goal: protect
        roll: weird
        tags: [sacrifice, help]
        stake: "a purr in your left ear that will never stop"
        settles: true
        success: "You put your arms round the letting agent and take the whole of it. It is like hugging a bus. When you can see again, {{ friend }} is towing you off by the collar, biting on your agreement, which is a roll of birch bark."
        do: [gain tenancy, trust friend you, fact clause-nine: "By clause nine, fair wear and tear belongs to the tenants."]
        failure: "He is extremely soft. {{ friend }} gets two steps, turns to say “Hang on in there”, and joins you."
        after:
          failure:
            - move: lose-gear
              cast: {keepsake: [thing, loose]}
              why: "You are both asleep on a letting agent."
              text: "Mr Bayun goes through your things at his leisure, and keeps {{ keepsake }} as a holding deposit."
              do: [lose keepsake]
            - move: lose-time
              why: "It is a very comfortable place to sleep."
              text: "You sleep in his fur all afternoon. Back at Number Nine, with nobody to get in her way, Mrs Yaga does the whole of the hall."
              do: [clock +1]
            - move: strain-friendship
              when: [tried shield-pancake, tagged friend stood-on]
              why: "This is the second time that your plan has flattened your friend."
              text: "“First you stand on my neck for a pancake,” {{ friend }} mumbles, going under, “and now I'm face down in a letting agent.”"
              do: [regard friend -1: "your plans got {{ friend.them }} stood on, and then put to sleep by a cat"]
          cost:
            move: draw-attention
            why: "He is not a cat who likes to be picked up."
            text: "Mr Bayun is washing furiously wherever you touched him. “Handling the agent,” he calls, between licks. “That goes on your reference.”"
            do: [regard bayun -1: "you pinned him down while his safe was robbed"]
          benefit:
            move: gain-ally
            why: "Nobody has hugged him in nine hundred years."
            text: "Mr Bayun could have rung the alarm. He is still lying just as you left him, with his paws curled. “Was there a fee for that?” he asks faintly."
            do: [regard bayun +1: "you gave him his first hug in nine hundred years"]

  only-tenant:
    lead: "Find Professor Vasey, the only tenant who ever got a deposit back"
    title: "Back bedroom, 1981"
    question: "What did it cost Professor Vasey, and will she help?"
    place: late_night
    people: [mentor]
    mood: quiet
    text: "Professor Vasey, your tutor, rented Number Nine in 1981. From her study she can watch your chimney walking up and down. On her shelf are a peg doll that does her housework, and a photograph of five students laughing on your front step. “That's me,” she says. “I have no idea who the other four are.”"
    features:
      "photograph, students": "One has her plait. There are four names on the back, in her writing, each with a question mark."
      "doll, shelf": "It has turned its head to look at the state of your shoes."
    pressure:
      won ring-the-four: "“I was going to tell you that losing it doesn't hurt,” she says, still looking at the phone. {{ friend }} moves a chair an inch nearer to yours."
      else: "“You could just let the year go, you know,” she says. “It doesn't hurt. I got a great deal of work done.” {{ friend }} moves a chair an inch nearer to yours."
    close:
      settled: "“Mrs Yaga will have you to tea, if you go with your own spoon,” says Professor Vasey. “Over the dry cleaner's. Don't ask her anything that you can live without.”"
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
        success: "“I scrubbed it myself, every mark, to spite her. I got ninety pounds and a year with nobody in it.” She squares a pile of essays. “Only one thing has stuck.”"
        do: [clue old-tenant]
      ring-the-four:
        label: "Track down the four names on the back of the photograph"
        like: [look up her friends, search for the names, find her housemates]
        goal: mend
        target: mentor
        roll: real-life
        tags: [tech, study]
        success: "It takes six minutes. A dentist in Perth answers, and says that she has the same photograph, and has always wondered. Professor Vasey holds your phone as if it were full to the brim."
        do: [regard mentor +2: "you found one of her lost housemates"]
        failure: "You find a dentist, who thinks that it is a scam. “Quite right,” says Professor Vasey, too quickly. “I should have thought less of her otherwise.”"
        after:
          failure:
            move: misunderstanding
            why: "You raised her hopes."
            text: "She had put on her good glasses for the call. She takes them off again, and asks you not to treat her life as a research exercise."
            do: [regard mentor -1: "you raised her hopes of her old friends, for nothing"]
          cost:
            move: lose-gear
            why: "It is a long call, to Australia."
            text: "They talk for fifty minutes about having nothing to talk about. You get your phone back hot, with no credit and two per cent of its battery."
            do: [snag: "a dead phone"]
          benefit:
            move: gain-edge
            why: "The dentist has kept one scrap of that year."
            text: "The dentist remembers just one thing: that the house dozed off whenever they drew all the curtains. “So it did,” says Professor Vasey, astonished."
            do: [fact dentist-tip: "In 1981, Number Nine dozed off whenever its curtains were drawn."]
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
        after:
          failure:
            - move: real-life-intrudes
              why: "You asked a tutor an essay question."
              text: "At the end of it she says that there is a paper in this, and she will expect two thousand words before you leave town."
              debt:
                title: "Professor Vasey expects two thousand words"
                avert: {label: "Dash off Professor Vasey's essay on your phone", when: [not finale, not mood danger, not at late_night], goal: mend, roll: real-life, success: "You define “people” by listing your housemates, and press send. The reply says, “Short, but correct.”", failure: "You get as far as the title, and your phone corrects it to something about ducks."}
                move: real-life-intrudes
                text: "An email from Professor Vasey notes that your two thousand words have not come. She had cleared an evening for them, she says, and she does not have many."
                do: [regard mentor -1: "you never wrote the essay that she waited in for"]
            - move: want-obstacle
              why: "She takes a Want apart as she would an essay."
              text: "By the end she has shown, with references, that you do not know what you want or why. You are given nine books about it."
              do: [snag: "an armful of set reading"]
          cost:
            move: strain-friendship
            why: "Your friend heard the question."
            text: "“So we were on the scales,” says {{ friend }}, who has been sitting there throughout. “All of us, against that. How close was it?”"
            do: [regard friend -1: "you asked if your friends were worth giving up"]
          benefit:
            move: want-closer
            why: "She knows whom you should talk to."
            text: "Then she picks up her telephone, and tells somebody who matters that you are worth ten minutes. She has never been heard to say more of anyone."
            do: [nearer you]
          complication:
            move: want-obstacle
            why: "You sounded just as she did at twenty."
            text: "She is looking from you to the photograph. “I used to talk like that,” she says. “I'd have sold all four of them for it. I suppose that I did.”"
            do: [regard mentor -1: "you talked of trading people for an ambition"]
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
        failure: "It comes out as a story about some batter. “Yes,” she says kindly. “That's how a memory starts to go.”"
        after:
          failure:
            - move: misunderstanding
              when: [lost ring-the-four]
              why: "She has been disappointed once today already."
              text: "“And after the dentist, I don't think that I can hope for anything else today.” She moves the doll to a higher shelf."
              do: [regard mentor -1: "you asked a favour straight after raking up her past"]
            - move: strain-friendship
              why: "You left your friend out of the story."
              text: "“I was there too,” says {{ friend }}. “I held the pan. You told it with nobody holding the pan.”"
              do: [regard friend -1: "you told the pancake story and left {{ friend.them }} out of it"]
          cost:
            - move: owe-a-favour
              cast: {keepsake: [thing, loose]}
              why: "She wants a deposit of her own."
              text: "She has learned one thing from landladies, and asks for a deposit. {{ keepsake }} goes up on the shelf, in the doll's place."
              do: [give keepsake mentor]
            - move: weird-mark
              why: "The doll has standards."
              text: "The doll looks you over, and sets to work. By the time you have thanked her it has starched everything that you are wearing."
              do: [snag: "clothes starched stiff"]
          benefit:
            move: gain-ally
            why: "She has no such story of her own."
            text: "She asks to hear the part with the candle again, and writes it inside the cover of her diary. “In case you should need telling,” she says."
            do: [regard mentor +1: "you shared the night of the pancake with her", flag vasey-wrote-it]
      hire-doll:
        label: "Offer the peg doll a crumb, and ask for its help"
        like: [feed the doll, talk to the doll, take the doll]
        goal: get
        roll: weird
        tags: [occult]
        settles: true
        success: "It eats, listens with its hands folded, and climbs down the bookcase into your pocket. “Forty years,” says Professor Vasey, “and it has never once offered. You had better be worth it.”"
        do: [gain peg_doll, flag knows-her-address]
        failure: "It eats the crumb, tidies your fringe, and goes back to being a peg."
        after:
          failure:
            move: misunderstanding
            why: "You went over her head."
            text: "“That was my mother's,” says Professor Vasey, “and I am sitting here. It is usual to ask.” She shuts it in a drawer."
            do: [regard mentor -1: "you tried to hire her doll behind her back"]
          cost:
            move: strain-friendship
            why: "It is all the company that she has."
            text: "She dusts the place where it stood, though it has left no dust. “I shall have to learn where the kettle is,” she says, not looking at you."
            do: [regard mentor -1: "you coaxed away the peg doll, her only companion"]
          benefit:
            move: gain-edge
            why: "The doll cannot sit idle."
            text: "There is a brief commotion in your clothes. Your laces are tied, your buttons are sewn on, and your pockets are in alphabetical order."
            do: [edge: "everything in the right pocket"]
