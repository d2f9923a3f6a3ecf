# The setting out, and three ways up the wet side. Each later stretch of road opens by the count of scenes.
scenes:
  the-fold:
    kind: opening
    title: "One cloud, for delivery"
    question: "Can you get Mizzle safely on the road?"
    place: fold
    people: [mentor, youngster, clerk]
    text: "The town of Tinder has had no rain for three years, so it has bought a cloud, and you are to lead it there over the mountains. At the cloud fold, Gudrun, the cloud-drover who taught you, hands you a string. On the other end is Mizzle, as big as a barn. “And it was bigger on Monday,” says Pim, the boy who raised the cloud. Tibor, the water clerk of Tinder, checks his tape measure and nods."
    features: {"cloud, string": "It has drifted round behind Pim, and believes that it is hiding."}
    do: [flag on-a-journey]
    pressure: "Thunder rolls out of the next valley. “That's the Dowager,” says Gudrun, “the oldest, worst storm in the mountains.” Mizzle bolts, whips the string off your wrist, and blunders towards the spike of the weathercock."
    close:
      won run-the-roof: "As you tie the string on, the thunder starts again. You set off under your own patch of shade, with Tibor's trunk clinking on the mule. There are three ways up the mountain."
      settled: "The thunder stopped while Mizzle was loose. As you tie the string on, it starts again. You set off under your own patch of shade, with Tibor's trunk clinking on the mule. There are three ways up the mountain."
      else: "Mizzle is got down at last with a ladder, leaving a cartload of itself on the weathercock. You set off late, Tibor's trunk clinking on the mule, and the Dowager gets up and follows. There are three ways up the mountain."
    twists:
      - {id: wr-first-hail, move: weather-turns, when: [not succeeded], why: "A startled young cloud hails.", text: "Mizzle, embarrassed for you, hails. It is only a small hail, but all of it goes into your boots.", do: [snag: "boots full of hailstones"]}
    actions:
      meet-mizzle:
        label: "Ask Pim to introduce you to Mizzle"
        like: ["say hello to the cloud", "talk to Pim", "pet the cloud"]
        when: [beats 1-]
        goal: learn
        target: youngster
        success: "“Think something nice. It feels whatever we feel.” A cold, soft nose goes down your collar. Then somebody mentions the journey, and Mizzle bunches up hard, as if one of the others were worried. “It keeps doing that lately.”"
        do: [clue copies]
      tie-hitch:
        label: "Show Gudrun that you remember how to tie a cloud's string"
        like: ["tie the knot", "tie the string", "impress Gudrun"]
        when: [beats 1-]
        goal: sway
        target: mentor
        roll: cunning
        tags: [craft]
        stake: "mental Twelve years old again"
        success: "Round the wrist, under the thumb, and a loop to let go by. Gudrun runs her fingers over it, grunts, and hangs her own whistle round your neck. “You can't hear it, but clouds can.”"
        do: [gain whistle, regard mentor +1: "you remembered the drover's knot"]
        failure: "You produce a firm, handsome knot, and find that you have tied Tibor's mule into it. Gudrun lets the silence go on for some time."
        after:
          failure:
            move: offend-someone
            why: "The mule is tied to the cloud."
            text: "Mizzle gives a friendly tug, and the mule is towed twice round the fold with Tibor's trunk banging on its back. Tibor runs behind, begging it to mind the corners."
            do: [regard clerk -1: "you had his trunk dragged round the fold"]
          setback:
            move: offend-someone
            why: "Pim has always tied that string himself."
            text: "Pim had tied a bow of red wool on that string, and you have pulled it off. He picks it out of the mud and puts it in his pocket."
            do: [regard youngster -1: "you dropped his bow in the mud"]
          opportunity:
            move: gain-gear
            when: [not knows spare-string]
            why: "Gudrun never travels with one string."
            text: "Gudrun pulls a second hank of string out of her hat and pushes it at you. “Spare. Practise on that. And if lightning's ever after you, throw it something to chase.”"
            do: [fact spare-string: "You carry a spare string, as a decoy for lightning"]
      ease-tibor:
        label: "Find out why Tibor has not touched his tea"
        when: [beats 1-]
        like: ["talk to Tibor", "ask about Tinder", "reassure the clerk"]
        goal: sway
        target: clerk
        roll: empathy
        tags: [comfort]
        stake: "mental Put in your place"
        success: "“It seems wrong, when Tinder has nothing to drink.” You say that he will need his strength for the mountains. He drinks it with his eyes shut. “Four hundred people, all trusting me.”"
        do: [regard clerk +1: "you got him to drink his tea"]
        failure: "“I am perfectly at ease,” says Tibor, and pours the tea into his waistcoat pocket for later."
        after:
          failure:
            move: lose-time
            why: "A flustered clerk goes back to his figures."
            text: "To show how much at ease he is, Tibor measures Mizzle again from the beginning, and has you hold the other end of the tape. It takes half the morning."
            do: [clock +1]
          setback:
            move: raise-stakes
            why: "Tibor has started talking, and has the figures."
            text: "Once started, he cannot stop. Each person in Tinder is allowed just two cups of water a day, he says, and some of them are babies."
            do: [fact two-cups: "Tinder is living on two cups of water a day each"]
          opportunity:
            move: notice-feeling
            when: [not knows name-practised]
            why: "Tibor carries a letter from the school."
            text:
              succeeded: "He shows you a letter from the school at Tinder. The children have been practising the cloud's name every morning, so as to get it right."
              else: "As he mops his waistcoat, he drops a letter from the school at Tinder. The children have been practising the cloud's name every morning, so as to get it right."
            do: [fact name-practised: "Tinder's children have been practising Mizzle's name"]
      run-the-roof:
        label: "Run up the barn roof and catch the string"
        like: ["climb the barn", "grab the string", "chase the cloud"]
        when: [beats 2+]
        goal: protect
        target: cloud
        roll: ardour
        tags: [climb]
        stake: "physical Skinned knees"
        settles: true
        success: "You run up the roof, jump, and catch the string. Mizzle stops an inch from the spike and lowers you to the grass like a spider. All the time that it was loose, you notice, the Dowager made no sound."
        do: [clue hush]
        failure: "The roof is nine parts moss. You get within a hand of the string and then slide all the way down, into the water butt."
        after:
          failure:
            - move: lose-gear
              cast: {kit: [thing, loose]}
              why: "You came down by way of the water butt."
              text: "The butt goes over with you, and forty gallons run away down the hill with {{ kit }} riding on top. Tibor watches the water go, and has to sit down."
              do: [lose kit]
            - move: offend-someone
              why: "You came down by way of the water butt."
              text: "The butt goes over with you, and forty gallons run away into the grass. Tibor, whose town has not seen so much in a month, tries to pick some of it up."
              do: [regard clerk -1: "you spilled forty gallons in front of him"]
          setback:
            - move: raise-stakes
              why: "A slate came down near the mule."
              text: "A slate that you kicked loose lands behind the mule, who lashes out and hits the wall. When it puts the foot down again, the shoe clanks."
              debt:
                title: "The mule has a loose shoe"
                move: lose-time
                text: "The shoe that the mule loosened at the fold comes off at last, and bounces down four hundred steps. Fetching it and nailing it on takes half a day."
                do: [clock +1]
                avert: {label: "Nail the mule's loose shoe back on", like: ["fix the shoe", "shoe the mule"], when: [present clerk, not mood danger, not at inn], goal: mend, roll: empathy, tags: [animal, craft], stake: "physical Kicked shin", success: "You scratch the mule's ears until it offers the foot, and put the nails home with a stone. It walks a few steps without clanking.", failure: "The mule lets you pick up three of its feet, but never the one with the loose shoe."}
            - move: owe-a-favour
              why: "The barn is Gudrun's, and so are the slates."
              text: "Eleven slates follow you down, one after another. Gudrun listens to each of them land. “I had that roof done in the spring,” she says."
              do: [regard mentor -1: "you kicked the slates off her barn"]
          opportunity:
            move: gain-ally
            why: "Pim saw you go up without stopping to think."
            text: "Pim has watched the whole climb through his fingers. “Most people go and look for a ladder,” he says, and starts picking the moss off you."
            do: [regard youngster +1: "you ran up a roof after Mizzle"]
      stand-calm:
        label: "Stand quite still, and be so calm that Mizzle calms down too"
        like: ["calm the cloud", "keep still and wait", "breathe slowly"]
        when: [beats 2+]
        goal: sway
        target: cloud
        roll: will
        tags: [animal, endure]
        stake: "mental Jumpy"
        settles: true
        success: "You breathe as if there were all day. Mizzle slows, sags, and comes back to put its string in your hand. Pim stares. “It's never done that for anyone but me.”"
        do: [regard youngster +1: "Mizzle came back to you by itself"]
        failure: "You are doing well until the mule treads on your foot. Mizzle feels it too, and goes straight up on to the spike."
        after:
          failure:
            move: offend-someone
            why: "Pim had wanted to run after it."
            text: "“You just stood there!” says Pim. “I could have got it, only you were so sure.” Above him Mizzle turns slowly with the weathercock, leaking."
            do: [regard youngster -1: "you stood still while Mizzle hit the spike"]
          setback:
            move: weather-turns
            why: "A relieved cloud leans."
            text: "Mizzle is so relieved that it sits on you. By the time it can be got to move, your blanket and all your spare clothes are wet through and twice the weight."
            do: [snag: "a pack full of wet clothes"]
          opportunity:
            move: gain-edge
            when: [not knows teapot-lid]
            why: "Pim knows a trick for calling it."
            text:
              succeeded: "“If that ever doesn't work, do this,” says Pim, and rattles the lid of an old teapot. Mizzle turns towards the sound at once."
              else: "Pim pulls a teapot lid from his pocket and rattles it, and Mizzle stops struggling on the spike. “It always stops for that,” he says."
            do: [fact teapot-lid: "Mizzle stops for the rattle of a teapot lid"]

  by-the-market:
    lead: "Go up through the ladder market, where somebody may know something"
    when: [scene 1]
    title: "Nine floors of shopping"
    question: "What has one of your party been buying?"
    place: market
    people: [pedlar, mentor, youngster, clerk]
    text: "The road goes straight up through the ladder market, and Mizzle goes up it like a sofa up a staircase. On the fourth level you find that Gudrun, Pim and Tibor have all slipped off on errands, separately. As they trickle back, Bartolo, a pedlar of umbrellas, winks at one of them, as if they shared a secret. You cannot see which."
    features: {"cloud, string": "It has somebody's washing on, and is trying to see the cheese stall."}
    pressure: "On the level above, the chestnut sellers light their fires. Mizzle's top begins to steam away. “No rain, no umbrellas sold,” says Bartolo. “Save that cloud, and I might tell you what your friend bought.”"
    close:
      settled: "You come out on top of the cliff with the market clattering below. Bartolo is already packing up his umbrellas. “Tinder, was it? I'll be along.”"
      else: "You come out on top of the cliff with a cloud that smells of chestnuts and is noticeably thinner. You still do not know whom Bartolo winked at, or why."
    twists:
      - id: wr-wet-feathers
        move: owe-a-favour
        why: "There is a cloud in a market."
        text: "Mizzle backs into the feather stall. Nine hundred pillows' worth goes limp, and the stallholder starts writing a bill with your name at the top."
        debt:
          title: "A bill for wet feathers is following you"
          move: lose-time
          text: "A runner from the ladder market catches you up with the bill for the feathers. Tibor insists on checking every line, and it takes until noon."
          do: [clock +1]
          avert: {label: "Settle for the feathers with a jar of Mizzle's best dew", like: ["pay for the feathers", "settle the bill"], goal: mend, roll: cunning, tags: [bargain], stake: "mental Out-haggled",
                  success: "You label it FINEST MOUNTAIN FEATHER RINSE and send it round by bucket. The bucket comes back with the bill torn up, and an order for six more.",
                  failure: "The jar comes back by bucket, with a charge added for the bucket."}
    actions:
      ask-kites:
        label: "Ask why the kite stall has no string"
        like: ["look at the kites", "ask about the storm", "ask about the lightning"]
        goal: learn
        target: pedlar
        success: "“The Dowager, last night,” says Bartolo. “Forty steel-tipped umbrellas on my back, and she never looked at me. Her lightning only hit kite strings, goats' ropes and a poodle's lead. The poodle's delighted.”"
        do: [clue tethers]
      cry-wares:
        label: "Sing the praises of Bartolo's umbrellas to the crowd"
        like: ["help sell umbrellas", "buy an umbrella", "advertise"]
        goal: get
        target: pedlar
        roll: passion
        tags: [perform, bargain]
        stake: "physical Wrenched arm"
        success: "With a real cloud looming behind you, you sell eleven. Bartolo wipes his eyes and unstraps the great green umbrella. “Ash ribs, no metal. Lightning can't find it. Take it, you're an artist.”"
        do: [gain umbrella, regard pedlar +1: "you sold eleven umbrellas"]
        failure: "You open one to demonstrate. The wind catches it and carries you up two floors, where you have to queue to come down."
        after:
          failure:
            - move: owe-a-favour
              why: "The umbrella did not come down as well as you did."
              text: "The umbrella comes back with three ribs broken. Bartolo lays it out on the counter like a dead bird, and mentions that it was his mother's favourite."
              do: [regard pedlar -1: "you wrecked one of his umbrellas"]
            - move: offend-someone
              when: [tried ease-tibor]
              why: "Tibor is still embarrassed about the tea."
              text: "The umbrella comes back broken, and Tibor has to pay for it. “First you fuss about my tea,” he says, “and now you spend my town's money.”"
              do: [regard clerk -1: "you broke an umbrella, and Tinder had to pay"]
          setback:
            move: draw-attention
            why: "Eleven people want to try their purchases."
            text: "All eleven customers want to test their umbrellas, and poke Mizzle with them to make it drip. Pim has to throw himself in the way."
            do: [regard youngster -1: "you set a crowd poking at Mizzle"]
          opportunity:
            move: notice-feeling
            why: "Bartolo stands under the drips when he thinks that nobody is looking."
            text: "Looking round from the crowd, you catch Bartolo under Mizzle's wettest corner with his hat off. “Never put one up in my life,” he admits. “I love a soaking. Don't spread it about.”"
            do: [expose pedlar you, regard pedlar +1: "you kept quiet about his love of a soaking"]
      find-pim:
        label: "Work out what Pim is staring at so hard"
        like: ["talk to Pim", "cheer up Pim", "look at the teapots"]
        goal: learn
        target: youngster
        roll: empathy
        tags: [comfort]
        stake: "mental Shut out"
        success: "It is a teapot. “Mizzle used to fit in one. I found it in our gooseberries, the morning after the Dowager went over.” He looks back down the valley. “She's never really gone away since.”"
        do: [clue foundling, regard youngster +1: "you asked about the teapot"]
        failure: "You guess the toffee apples, and buy him one. He thanks you politely and carries it like a candle."
        after:
          failure:
            move: weather-turns
            why: "Toffee and cloud do not mix."
            text: "Mizzle noses down to see what Pim is holding, and sticks to it. By the time you have peeled the two apart, you are toffee to the elbows."
            do: [snag: "toffee up to both elbows"]
          setback:
            - move: lose-gear
              cast: {kit: [thing, loose]}
              why: "The stallholder does not let people stare for nothing."
              text: "Pim has picked the teapot up to show you, and the spout comes off. The stallholder looks you over and takes {{ kit }} in payment."
              do: [lose kit]
            - move: lose-time
              why: "Pim has a whole year to tell you about."
              text: "Having begun, he takes you through every pot that Mizzle grew out of, from the teapot to the wash tub. A long queue for the next ladder forms ahead of you meanwhile."
              do: [clock +1]
          opportunity:
            move: gain-edge
            when: [not knows teapot-lid]
            why: "Mizzle has not forgotten its teapot."
            text: "At the crockery stall somebody rattles a teapot lid, and Mizzle stops dead. “It always does,” says Pim. “It thinks that it's bedtime.”"
            do: [fact teapot-lid: "Mizzle stops for the rattle of a teapot lid"]
      haul-past-fires:
        label: "Haul Mizzle past the fires, hand over hand"
        like: ["pull the cloud up", "climb past the fires", "save the cloud"]
        when: [beats 2+]
        goal: protect
        target: cloud
        roll: will
        tags: [climb, endure]
        stake: "physical Blistered palms"
        settles: true
        success:
          truth love: "Mizzle gets by with hardly a wisp lost, and Bartolo leans close. “I never name a customer. But I don't often get paid in marbles. Smallest umbrella I had, for keeping a nightshirt dry.”"
          truth sight: "Mizzle gets by with hardly a wisp lost, and Bartolo leans close. “I never name a customer. But one of yours wanted my strongest spectacles, for a friend. Asked my hatstand, thinking that it was me. Waited for an answer, too.”"
          else: "Mizzle gets by with hardly a wisp lost, and Bartolo leans close. “I never name a customer. But what does a person want with sixty corks and a funnel? And who asks a pedlar for a receipt?”"
        do: [clue purchase]
        failure: "The string slides through your hands at the worst rung. Mizzle sits down on a fire with a hiss, and Bartolo tells you nothing."
        after:
          failure:
            - move: raise-stakes
              when: [not knows heat-shy]
              why: "Mizzle has learned what hot means."
              text: "Mizzle comes off the coals with a brown patch underneath. It shies at the next fire, and then at a warm bun, and tries to climb away from both."
              do: [fact heat-shy: "Mizzle has been scorched, and bolts from heat"]
            - move: offend-someone
              when: [won tie-hitch]
              why: "Gudrun had trusted your knot."
              text: "“I gave you my whistle because you remembered the knot,” says Gudrun, patting out Mizzle's scorched patch. “I should have asked if you remembered to hold on.”"
              do: [regard mentor -1: "you let Mizzle sit on a fire"]
          setback:
            - move: lose-gear
              cast: {kit: [thing, loose]}
              why: "You needed both hands for the string."
              text: "Somewhere on that ladder your pack came open. You are in time to see {{ kit }} drop through four floors of shopping and into a vat of dye."
              do: [lose kit]
            - move: owe-a-favour
              why: "The string was dragged through a stall."
              text: "Behind you, the wet string has swept a whole shelf of chestnuts over the edge. Tibor pays for them out of Tinder's purse, a coin at a time."
              do: [regard clerk -1: "you cost Tinder a shelf of chestnuts"]
          opportunity:
            move: gain-gear
            why: "The ladder-porters know rope work when they see it."
            text:
              succeeded: "A ladder-porter has stopped to watch you haul. She pulls off her own gloves, which are palmed with tarred cord, and drops them into your hood."
              else: "A ladder-porter looks at your palms, and winces. She pulls off her own gloves, which are lined with tarred cord, and tells you to keep them."
            do: [edge: "a ladder-porter's gloves"]
      lids-on:
        label: "Tell the chestnut sellers that a fire inspector is coming"
        like: ["trick the sellers", "get the fires covered", "bluff"]
        when: [beats 2+]
        goal: protect
        target: cloud
        roll: cunning
        tags: [perform]
        stake: "mental Caught fibbing"
        settles: true
        success:
          truth love: "They take Tibor for the inspector, and clap lids on their fires. Bartolo laughs, and lets something slip. “One of yours had an umbrella off me for three marbles. To keep a nightshirt dry, if you please.”"
          truth sight: "They take Tibor for the inspector, and clap lids on their fires. Bartolo laughs, and lets something slip. “One of yours is after strong spectacles, for a friend. Took my hatstand for me, and told it all about it.”"
          else: "They take Tibor for the inspector, and clap lids on their fires. Bartolo laughs, and lets something slip. “One of yours had sixty corks and a funnel off me. Wanted a receipt!”"
        do: [clue purchase]
        failure: "The real fire inspector is standing right behind you. Mizzle steams away overhead while you are told off."
        after:
          failure:
            move: draw-attention
            why: "The inspector wants a responsible adult."
            text: "The inspector asks who is in charge of you, and Tibor has to give his name and office. It goes into a black book. He has never been in trouble before."
            do: [regard clerk -1: "you got his name into the inspector's book"]
          setback:
            move: misunderstanding
            why: "The sellers believe that Tibor is the inspector."
            text: "The sellers now crowd round Tibor with their lids, wanting certificates. He cannot bring himself to sign anything untrue, so he inspects all nine, thoroughly."
            do: [clock +1]
          opportunity:
            move: gain-gear
            why: "The chestnut sellers have their own view of inspectors."
            text:
              succeeded: "A chestnut seller, anxious to stand well with the inspector's party, fills your pockets with her best. They will keep your hands warm for days."
              else: "Afterwards a chestnut seller fills your pockets with her best. Nobody has ever kept the inspector away from her stall for so long."
            do: [edge: "pockets full of hot chestnuts"]

  by-the-wood:
    lead: "Take the old drove road through Snatchwood, which is quickest"
    when: [scene 1]
    title: "A wood with fingers"
    question: "Can you get a close look at what is happening to Mizzle?"
    place: thornwood
    people: [rival, mentor, youngster, clerk]
    text: "The thorn trees hang so low that Mizzle has to be led at knee height. Round the second bend a sledge is stuck across the road. Calla, a Wanderer with a plan of her own, is dragging a huge piece of glacier to Tinder, to melt for water. “I'm not stuck,” she says. “I'm letting it rest.”"
    do: [open ice]
    features: {"cloud, string": "It is keeping its underside turned away from you, like a dog with a sore paw."}
    pressure: "A gust from the Dowager shakes the wood, and Mizzle is caught fast on a hundred thorns, belly up. Now you could see what is wrong with it. Gudrun, Pim and Tibor all say at once that there is no need to look."
    close:
      settled: "You come out above the trees with all of the cloud that you took in. Gudrun, Pim and Tibor are all very careful not to ask what you saw."
      else: "Mizzle tears itself loose and rolls over before you can see anything. It leaves white tufts of itself on every thorn in Snatchwood."
    twists:
      - {id: wr-ice-slides, move: block-the-way, when: [present rival, not won free-sledge, not tried soothe-and-look, not tried unpick-thorns], why: "A block of ice is resting on a slope.", text: "The glacier, having rested, sets off downhill by itself, runs over your foot, and wedges between the next two roots. “That was deliberate,” says Calla.", do: [snag: "a foot run over by a glacier"]}
    actions:
      ask-if-melting:
        label: "Ask Calla, quietly, how the ice is really doing"
        like: ["talk to Calla", "ask about the ice", "look at the sledge"]
        goal: learn
        target: rival
        success: "She checks that Gudrun is out of earshot. “It was as big as a cottage. I think I've made a mistake.” As soon as she has owned up, Mizzle lets three warm drops fall on her head."
        do: [clue drips]
      free-sledge:
        label: "Put your shoulder to Calla's sledge"
        like: ["help Calla", "push the sledge", "free the ice"]
        goal: mend
        target: rival
        roll: ardour
        tags: [endure]
        stake: "physical Frozen shoulder"
        success: "It comes out like a tooth. Calla hates to owe anybody, so she pays you at once with a tip. “At the gorge, skip the bridge. There's a tunnel behind the third juniper.”"
        do: [regard rival +1: "you shoved her glacier", fact tunnel: "A drovers' tunnel runs under the gorge"]
        failure: "You charge. The ice does not even notice."
        after:
          failure:
            - move: raise-stakes
              why: "Something had to give, and it was borrowed."
              text: "You try again with Gudrun's crook for a lever. The sledge stays where it is, and the crook splits. It has a notch for every cloud that she ever delivered."
              debt:
                title: "Gudrun's crook is split"
                move: offend-someone
                text: "Gudrun leans on the crook that you split, and it snaps. She lashes the halves together with a bootlace, and counts the notches twice with her thumb."
                do: [regard mentor -2: "you split her crook, and never mended it"]
                avert: {label: "Bind the split in Gudrun's crook", like: ["mend the crook", "fix her stick"], when: [present mentor, not mood danger], goal: mend, roll: cunning, tags: [craft], stake: "physical Splintered thumb", success: "You bind the split with wet cord, which tightens as it dries. Gudrun feels along the whole length, and finds every notch still there.", failure: "Your binding slides down the crook like an old sock. Gudrun takes it back before you can do more."}
            - move: offend-someone
              why: "Ice chips when it is charged."
              text: "A corner does come off, as big as a loaf, and skates away under the thorns. “That was a whole street's share,” says Calla."
              do: [regard rival -1: "you knocked a corner off her glacier"]
          setback:
            move: weather-turns
            why: "There was a pond under the sledge."
            text: "The sledge had been damming all its own meltwater. This now comes down the road in one wave, at exactly the height of your boot tops."
            do: [snag: "boots full of ice water"]
          opportunity:
            move: notice-feeling
            why: "Calla keeps glancing at Gudrun."
            text: "While you get your breath, Calla's eyes keep straying to Gudrun. “I asked to be her pupil,” she mutters. “The year she took you. Is it good? Don't tell me.”"
            do: [expose rival you, regard rival +1: "you did not crow about being Gudrun's pupil"]
      coat-on-thorns:
        label: "Spread your own coat and blanket over the worst thorns"
        when: [beats 1-]
        like: ["cover the thorns", "shield the cloud", "use my coat"]
        goal: protect
        target: cloud
        roll: passion
        tags: [protect]
        stake: "physical Scratched all over"
        success: "Mizzle slides by safely, and your coat is full of holes. Tibor watches you ruin it for a town that you have never seen, takes off his own, and does the other side."
        do: [regard clerk +1: "you gave your coat to the thorns"]
        failure: "You spread the coat without first getting out of it. It takes three people to unpick you."
        after:
          failure:
            move: lose-time
            why: "Nobody holds the cloud while they unpick you."
            text: "While everyone is busy with you, Mizzle wanders into the thicket to see what the fuss is. It leaves a sheep's worth of itself behind on the way out."
            do: [clock +1]
          setback:
            - move: lose-gear
              cast: {kit: [thing, loose]}
              why: "Snatchwood keeps a little of everyone."
              text: "You had not emptied the pockets. A branch springs back and carries {{ kit }} up into the roof of the wood, to hang beside half a wig."
              do: [lose kit]
            - move: weather-turns
              why: "The thorns will not give the blanket back."
              text: "The blanket will not come off the thorns again except in ribbons. The wind finds every one of the new holes in your coat, and you have the whole mountain still to climb."
              do: [snag: "a coat in ribbons"]
          opportunity:
            move: gain-gear
            when: [not knows spare-string]
            why: "Other travellers have left things on these thorns."
            text: "Deep in the hedge, where your sleeve caught, hangs a whole hank of some old drover's string. “Keep it,” says Gudrun. “It's something for lightning to chase that isn't us.”"
            do: [fact spare-string: "You carry a spare string, as a decoy for lightning"]
      soothe-and-look:
        label: "Soothe Mizzle until it shows you where it hurts"
        like: ["examine the cloud", "comfort the cloud", "look underneath"]
        when: [beats 2+]
        goal: learn
        target: cloud
        roll: empathy
        tags: [animal, heal]
        stake: "mental Full of fog"
        settles: true
        success:
          truth love: "It goes soft, slides off the thorns, and lays one corner in your lap. Somebody has been wringing it out like a cloth. It is the lowest corner, which even a very short person could reach."
          truth sight: "It goes soft, slides off the thorns, and lays its flank in your lap. There are older rips than today's. Somebody has tried to sew them up, with beautiful stitches that miss every hole."
          else: "It goes soft, slides off the thorns, and lays its belly in your lap. It is dimpled like a mattress, in dead straight rows. Each dimple is the size of a bottle's neck."
        do: [clue marks]
        failure: "You touch the sore place before you know that it is one. Mizzle flinches, and you hear it rip."
        after:
          opportunity:
            - move: gain-ally
              when: [won stand-calm]
              why: "Mizzle remembers you from the fold."
              text: "Mizzle remembers who was calm for it at the fold, and pushes a cold nose into your hand. “It still trusts you,” says Pim. “So I do.”"
              do: [regard youngster +1: "you had Mizzle's trust from the first day"]
            - move: gain-ally
              why: "Pim was listening to how you spoke to it."
              text:
                succeeded: "Pim has been listening to the nonsense that you murmured. “That's what I say to it,” he whispers. “Nobody told you, and you said the same.”"
                else: "Pim has heard you saying sorry to it, over and over. “Most people don't,” he says. “They think that it's only weather.”"
              do: [regard youngster +1: "you spoke gently to Mizzle in the thorns"]
          failure:
            - move: offend-someone
              why: "Pim heard it rip too."
              text: "Pim cries out as if it had been his own skin. “You have to let it come to you,” he says, and he puts himself between you and the cloud."
              do: [regard youngster -1: "you made Mizzle tear itself"]
            - move: offend-someone
              when: [lost stand-calm or lost run-the-roof]
              why: "Mizzle was hurt by the weathercock."
              text: "It is the very place where the weathercock went in, when you failed to stop Mizzle on the first day. “That's twice,” says Pim, and pushes you away."
              do: [regard youngster -1: "you let Mizzle get hurt twice"]
          setback:
            move: weather-turns
            why: "A comforted cloud clings."
            text: "Mizzle has decided that you are its nurse. It leaves a small piece of itself wrapped round your head, for company, and the piece will not be shooed."
            do: [snag: "a wisp of fog round your head"]
      unpick-thorns:
        label: "Crawl under and unhook it, thorn by thorn"
        like: ["free the cloud", "untangle it", "pick out the thorns"]
        when: [beats 2+]
        goal: mend
        target: cloud
        roll: will
        tags: [craft, endure]
        stake: "physical Pricked fingers"
        settles: true
        success:
          truth love: "There are a hundred and twelve. On your back in the leaves, you find something that no thorn did: one low corner, wound round and round as you would wring a flannel."
          truth sight: "There are a hundred and twelve. On your back in the leaves, you find last week's rips too, and grey thread. The stitches are perfect, but every one has missed the rip."
          else: "There are a hundred and twelve. On your back in the leaves, you find something that no thorn did: small round dents, ten to a row, with a pencil tick beside each."
        do: [clue marks]
        failure: "For every thorn that you take out of Mizzle, two go into you. At sixty your fingers stop closing."
        after:
          failure:
            move: lose-time
            why: "Somebody has to get you out again."
            text: "You cannot grip well enough to crawl out, either. Calla has to unharness and pull you clear by the ankles, and the light is going by the time that she has."
            do: [clock +1]
          setback:
            - move: lose-gear
              cast: {kit: [thing, loose]}
              why: "You were a long time on your back in the leaves."
              text: "You wriggle out with lighter pockets. Somewhere under a hundred and twelve discarded thorns lies {{ kit }}, and nobody is going back in for it."
              do: [lose kit]
            - move: raise-stakes
              why: "The thorns had to go somewhere."
              text: "You put each thorn safely in your collar as you went, and some have worked their way down. You find one whenever you bend."
              do: [snag: "thorns down the back of your shirt"]
          opportunity:
            move: gain-ally
            why: "Gudrun was counting."
            text: "Gudrun has been counting the little snaps as the thorns came out. “I never had a pupil get past forty,” she says, and hands you her own tin of salve."
            do: [regard mentor +1: "you lay under the thorns for Mizzle's sake"]

  by-the-inn:
    lead: "Climb to the Hanging Kettle, and keep watch there overnight"
    when: [scene 1]
    title: "A night at the Hanging Kettle"
    question: "Who visits Mizzle after dark?"
    place: inn
    people: [mentor, youngster, clerk, pedlar]
    mood: quiet
    text: "The inn is bolted to a cliff, and Mizzle is moored outside at the end of a plank. Over supper Gudrun, Pim and Tibor each mention how soundly they mean to sleep, and each asks for the bed by the door. Bartolo, a pedlar of umbrellas, is losing at dominoes to himself."
    features: {"cloud, string": "It is pressed against the window, watching the soup.", "beds, bed, door": "Three beds, shuffled so close to the door that it will hardly open."}
    pressure: "The lamp is put out. An hour later a board creaks, the door lets in a slice of cold, and somebody goes softly along the plank. It is too dark to see whose bed is empty."
    close:
      settled: "By the time you have a candle lit, all three beds are full and all three sleepers are snoring carefully. In the morning you are wound up the cliff in a basket."
      else: "Morning finds three innocent faces at breakfast, and a good deal less cloud at the window. You are wound up the cliff in a basket, and nobody speaks."
    twists:
      - {id: wr-three-tugs, move: draw-attention, when: [not succeeded, not tried under-the-plank], why: "The inn is run by ropes, and three tugs brings soup.", text: "You steady yourself on a rope, three times. A bell rings, the whole inn turns out, and soup for twelve is delivered in your name. Tibor has to sign for it.", do: [regard clerk -1: "you ordered soup for twelve"]}
    actions:
      drovers-tale:
        label: "Get Gudrun talking about old droves"
        like: ["ask Gudrun for a story", "ask how clouds rain", "talk to Gudrun"]
        when: [beats 1-]
        goal: learn
        target: mentor
        success: "“Had one hang over a field three weeks, tight as a drum. Then the under-drover bursts out that it was him ate the cheese, and down it all came.” Nobody laughs. Three spoons have stopped moving."
        do: [clue old-drove]
      play-dominoes:
        label: "Play Bartolo at dominoes for his biggest umbrella"
        like: ["play dominoes", "win the umbrella", "talk to Bartolo"]
        when: [beats 1-]
        goal: get
        target: pedlar
        roll: cunning
        tags: [bargain]
        stake: "mental Seeing spots"
        success: "You notice that he hums when he has a good piece, and you win. He hands over the great green umbrella like a sportsman, and throws in some advice: there is a tunnel under the gorge, behind the third juniper."
        do: [gain umbrella, fact tunnel: "A drovers' tunnel runs under the gorge"]
        failure: "He beats you in six moves. When he was losing to himself, it turns out, he was losing to a very good player."
        after:
          failure:
            - move: lose-gear
              cast: {kit: [thing, loose]}
              why: "There was a stake on your side too."
              text: "“And your stake was?” says Bartolo. He looks you up and down, chooses {{ kit }}, and has a price ticket on it before you have left the table."
              do: [lose kit]
            - move: owe-a-favour
              why: "You had nothing of your own to stake."
              text: "Bartolo's winnings come to four breakfasts, which go on your party's bill. Tibor finds them there, and asks under what heading he is to explain them to Tinder."
              do: [regard clerk -1: "you gambled away four of Tinder's breakfasts"]
          setback:
            move: draw-attention
            why: "Nine feet of umbrella is a lot for one room."
            text: "You try the catch, and all nine feet of it open across the supper table. Most of the soup goes into Gudrun's lap."
            do: [regard mentor -1: "you tipped the soup into her lap"]
          opportunity:
            - move: gain-clue
              when: [not knows tethers]
              why: "Bartolo talks while he shuffles."
              text: "Bartolo chats as he shuffles. The Dowager passed right over his forty steel-tipped umbrellas last night, he says, to burn through a kite string and the tethers of six goats."
              do: [clue tethers]
            - move: gain-ally
              why: "Bartolo has had nobody to play with."
              text: "Bartolo has played nobody but himself since the spring. He shakes your hand with both of his, and chalks the score inside his hat to keep."
              do: [regard pedlar +1: "you gave him a game of dominoes"]
      warm-shelf:
        label: "Give Pim your warm bed on the shelf above the stove"
        like: ["look after Pim", "tuck Pim in", "give him my blanket"]
        when: [beats 1-]
        goal: sway
        target: youngster
        roll: passion
        tags: [comfort]
        stake: "physical Chilled through"
        success: "He thaws by degrees, and talks. He found Mizzle in the gooseberries, no bigger than a bun, the morning after the Dowager went over. “She's been going round and round ever since, like Mum after her thimble.”"
        do: [clue foundling, regard youngster +1: "you gave him the warm shelf"]
        failure: "He says that he is fine by the door, thank you. While you are insisting, a drover from another party gets the shelf."
        after:
          failure:
            - move: someone-needs-help
              why: "Now nobody in your party has the stove."
              text: "That leaves Pim in the draught from the door, in a shirt that has been damp since spring. He sneezes, and outside the window Mizzle sneezes too."
              debt:
                title: "Pim is catching a cold"
                move: lose-time
                text: "The sniffle that Pim caught at the inn has gone to his chest. Gudrun calls a halt, and you lose half a day while he sits with his feet in the porridge pot."
                do: [clock +1]
                avert: {label: "Get Pim into a dry shirt, and brew him some thyme tea", like: ["treat Pim's cold", "make Pim some tea"], when: [present youngster, present mentor, not mood danger], goal: mend, roll: empathy, tags: [heal], stake: "physical Sniffles", success: "He says that it tastes of hedge, and drinks it all. The sneezes get further apart, and stop.", failure: "He pours the tea away when he thinks that you are not looking, and sneezes on you."}
            - move: draw-attention
              why: "Pim hates to be fussed over in public."
              text: "The whole inn has now heard that Pim is only little and feels the cold. He pulls his blanket over his head, and says through it that he is nearly ten."
              do: [regard youngster -1: "you called him little in front of the whole inn"]
          setback:
            move: raise-stakes
            why: "The only place left is the floor."
            text: "The only place left for you is the floor, where the bolts that hold the inn to the cliff come through. One of them is just under your neck."
            do: [snag: "a crick in your neck"]
          opportunity:
            move: gain-ally
            why: "Gudrun misses nothing that is said."
            text: "Gudrun has been listening from behind her mug. Without a word she throws you her own sheepskin, which smells of fifty years of weather."
            do: [regard mentor +1: "you offered the boy your place on the stove"]
      listen-at-pipe:
        label: "Put your ear to the stovepipe that runs past the mooring"
        like: ["listen at the pipe", "eavesdrop", "listen in"]
        when: [beats 2+]
        goal: learn
        roll: cunning
        tags: [sneak]
        stake: "physical Toasted ear"
        settles: true
        success:
          truth love: "The pipe makes every voice the same tin whisper. There is a long trickle, and then: “If you're only little, they'll have to send us home.”"
          truth sight: "The pipe makes every voice the same tin whisper. There is a sound of thread being bitten, and then: “Sorry, my lamb. That branch came out of nowhere.”"
          else: "The pipe makes every voice the same tin whisper. There is a squeak like a cork, and then: “A few more, and nobody need ever lift the lid.”"
        do: [clue whisper]
        failure: "The stove has not gone out in ninety years, and the pipe knows it. Your yelp sends the footsteps scurrying."
        after:
          failure:
            move: draw-attention
            why: "The pipe carries sound both ways."
            text: "The pipe carries your yelp out to the mooring as well, much enlarged. Mizzle leaps to the end of its string and scrapes a long strip off itself on the cliff."
            do: [clock +1]
          setback:
            move: raise-stakes
            why: "The pipe has not been swept in ninety years."
            text: "As you draw back, the pipe coughs. Ninety years of soot goes into your listening ear, and stays there."
            do: [snag: "an ear full of soot"]
          opportunity:
            move: gain-ally
            why: "Bartolo is awake too."
            text: "Bartolo, awake under the table, passes you a wet cloth for your ear. “I do all my best business at that pipe,” he breathes. “It's nice to meet a colleague.”"
            do: [regard pedlar +1: "you sat up in the dark to guard the cloud"]
      under-the-plank:
        label: "Follow, and hang under the plank to listen"
        like: ["follow them", "go outside", "catch them at it"]
        when: [beats 2+]
        goal: learn
        roll: ardour
        tags: [climb, sneak]
        stake: "mental Giddy"
        settles: true
        success:
          truth love: "You hang by your fingers over a mile of night. The fog hides everything, but water patters past your face, and someone breathes: “If you're only little, they'll have to send us home.”"
          truth sight: "You hang by your fingers over a mile of night. Whoever it is has brought no light and needs none. “Sorry, my lamb,” they breathe. “That branch came out of nowhere.”"
          else: "You hang by your fingers over a mile of night. The fog hides everything, but glass chinks above you, and someone breathes: “A few more, and nobody need ever lift the lid.”"
        do: [clue whisper]
        failure: "You swing under the plank, and an eagle who sleeps there knocks you off. You spend until dawn in the laundry basket, forty feet down."
        after:
          failure:
            - move: lose-gear
              cast: {kit: [thing, loose]}
              why: "You went down head first."
              text: "You went in head first, and your pockets emptied on the way. Some time in the night you see the eagle carry {{ kit }} past, for the nest."
              do: [lose kit]
            - move: lose-gear
              why: "The laundry was clean."
              text: "The basket held your party's washing, which had been clean. When you are wound up at last, you are sitting on Tibor's one good collar, which he was saving for Tinder."
              do: [regard clerk -1: "you ruined the collar he was saving for Tinder"]
            - move: draw-attention
              when: [tried run-the-roof]
              why: "Gudrun remembers you on her barn roof."
              text: "Gudrun winds you up at breakfast. “First my barn roof, and now this,” she says. “Can't you see a high place without jumping off it?”"
              do: [regard mentor -1: "you had to be fished out of the laundry"]
          setback:
            move: raise-stakes
            why: "You have to hang there until they have gone in."
            text: "Whoever it is takes a long time to go back in, and stands on your left hand for part of it. You climb up with fingers that will not straighten."
            do: [snag: "a trodden-on hand"]
          opportunity:
            move: gain-edge
            when: [not knows ninth-gust]
            why: "From under the inn there is a good view of the storm."
            text: "From out there you have a long view of the Dowager, blowing in the next valley. You count her gusts. After every ninth, she has to stop for breath."
            do: [fact ninth-gust: "The Dowager stops for breath after every ninth gust"]
