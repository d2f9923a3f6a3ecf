# The setting out, and three ways up the wet side. Each later stretch of road opens by the count of scenes.
scenes:
  the-fold:
    kind: opening
    title: "One cloud, for delivery"
    question: "Can you get Mizzle safely on the road?"
    place: fold
    people: [mentor, youngster, clerk]
    text: "Over the mountains, Tinder has had no rain for three years, so it has bought a cloud. Gudrun, the cloud-drover who taught you, hands you the string. On the other end is Mizzle, as big as a barn. “And it was bigger on Monday,” says Pim, the boy who raised the cloud. Tibor, the water clerk of Tinder, looks up from his tape measure and does not deny it."
    features: {"cloud, string": "It has drifted round behind Pim, and believes that it is hiding."}
    pressure: "Thunder rolls out of the next valley. “That's the Dowager,” says Gudrun. “Worst storm in the mountains.” Mizzle bolts, whips the string off your wrist, and blunders towards the spike of the weathercock."
    close:
      settled: "The string is tied on again, and the thunder, which had stopped, starts up. You set off under your own patch of shade, with Tibor's trunk clinking on the mule. There are three ways up the mountain."
      else: "Mizzle is got down at last with a ladder, leaving a cartload of itself on the weathercock. You set off late, Tibor's trunk clinking on the mule, and the Dowager gets up and follows. There are three ways up the mountain."
    twists:
      - {id: wr-first-hail, move: weather-turns, when: [not succeeded], why: "A startled young cloud hails.", text: "Mizzle, embarrassed for you, hails. It is only a small hail, but the whole fold is now like a floor of marbles.", do: [snag: "hailstones underfoot"]}
    actions:
      meet-mizzle:
        label: "Ask Pim to introduce you to Mizzle"
        like: ["say hello to the cloud", "talk to Pim", "pet the cloud"]
        when: [beats 1-]
        goal: learn
        target: youngster
        success: "“Think something nice. It does whatever you're doing inside.” A cold, soft nose goes down your collar. Then Gudrun mentions the road, Tibor mentions Tinder, Pim yawns, and Mizzle bunches up hard. “It keeps doing that lately.”"
        do: [clue copies]
      tie-hitch:
        label: "Show Gudrun that you remember the drover's hitch"
        like: ["tie the knot", "tie the string", "impress Gudrun"]
        when: [beats 1-]
        goal: sway
        target: mentor
        roll: cunning
        tags: [craft]
        stake: "mental Twelve years old again"
        success: "Round the wrist, under the thumb, and a loop to let go by. Gudrun runs her fingers over it, grunts, and hangs her own whistle round your neck. “You can't hear it. It can.”"
        do: [gain whistle, regard mentor +1: "you remembered the hitch"]
        failure: "You produce a firm, handsome knot, with the mule in it. Gudrun lets the silence go on for some time."
      ease-tibor:
        label: "Find out why Tibor has not touched his tea"
        like: ["talk to Tibor", "ask about Tinder", "reassure the clerk"]
        goal: sway
        target: clerk
        roll: empathy
        tags: [comfort]
        stake: "mental Put in your place"
        success: "“It seems wrong, when they have none.” You point out that he has to be got over the mountains too. He drinks it with his eyes shut. “They made a banner, you know. Four hundred people, all trusting me.”"
        do: [regard clerk +1: "you got him to drink his tea"]
        failure: "“I am perfectly at ease,” says Tibor, and pours the tea into his waistcoat pocket for later."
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
        success: "Water butt, gutter, ridge, and a jump. Mizzle stops an inch from the iron beak and lowers you to the grass like a spider. All the time that it was loose, you notice, the Dowager made no sound."
        do: [clue hush]
        failure: "The roof is nine parts moss. You get within a hand of the string and then visit, in order, the gutter, the water butt and the ground."
      stand-calm:
        label: "Stand quite still, and be calm enough for two"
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

  by-the-market:
    lead: "Go up through the ladder market, where somebody may know something"
    when: [scene 1]
    title: "Nine floors of shopping"
    question: "What has one of your party been buying?"
    place: market
    people: [pedlar, mentor, youngster, clerk]
    text: "The road goes straight up through the ladder market, and Mizzle goes up it like a sofa up a staircase. On the fourth level you find that all three of your fellow drovers have slipped off on errands, separately. As they trickle back, Bartolo, a pedlar of umbrellas, winks at one of them. You cannot see which."
    features: {"cloud, string": "It has somebody's washing on, and is trying to see the cheese stall."}
    pressure: "On the level above, the chestnut sellers light their braziers. Mizzle's top begins to steam away. “Shame,” says Bartolo. “That's my next year's trade going up. If someone saved it, I might get chatty.”"
    close:
      settled: "You come out on top of the cliff with the market clattering below. Bartolo is already packing his hatstand. “Tinder, was it? I'll be along.”"
      else: "You come out on top of the cliff with a cloud that smells of chestnuts and is noticeably thinner. Whoever Bartolo winked at is walking right beside you."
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
        success: "“The Dowager, last night,” says Bartolo. “Forty steel spikes on my back and she never looked at me. She did the kites, six goat tethers and a poodle's lead. The poodle's delighted.”"
        do: [clue tethers]
      cry-wares:
        label: "Sing the praises of Bartolo's umbrellas to the crowd"
        like: ["help sell umbrellas", "buy an umbrella", "advertise"]
        goal: get
        target: pedlar
        roll: passion
        tags: [perform, bargain]
        stake: "physical Hoarse"
        success: "With a real cloud looming behind you, you sell eleven. Bartolo wipes his eyes and unstraps the great green umbrella. “Ash ribs, no metal. Lightning can't find it. Take it, you're an artist.”"
        do: [gain umbrella, regard pedlar +1: "you sold eleven umbrellas"]
        failure: "You open one to demonstrate. The updraught takes you to level six, where you have to queue to come down."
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
      haul-past-fires:
        label: "Haul Mizzle past the braziers, hand over hand"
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
          truth sight: "Mizzle gets by with hardly a wisp lost, and Bartolo leans close. “I never name a customer. But one of yours wanted my strongest spectacles, for a friend. Asked the hatstand. Waited for an answer, too.”"
          else: "Mizzle gets by with hardly a wisp lost, and Bartolo leans close. “I never name a customer. But what does a person want with sixty corks and a funnel? And who asks a pedlar for a receipt?”"
        do: [clue purchase]
        failure: "The string slides through your hands at the worst rung. Mizzle sits down on a brazier with a hiss, and Bartolo cannot bear to watch, or to talk."
      lids-on:
        label: "Tell the chestnut sellers that an inspector of lids is coming"
        like: ["trick the sellers", "get the fires covered", "bluff"]
        when: [beats 2+]
        goal: protect
        target: cloud
        roll: cunning
        tags: [perform]
        stake: "mental Caught fibbing"
        settles: true
        success:
          truth love: "One look at Tibor, and nine lids clang shut. Bartolo laughs until he has to pay you. “One of yours had an umbrella off me for three marbles. To keep a nightshirt dry, if you please.”"
          truth sight: "One look at Tibor, and nine lids clang shut. Bartolo laughs until he has to pay you. “One of yours is after strong spectacles, for a friend. Told my hatstand all about it.”"
          else: "One look at Tibor, and nine lids clang shut. Bartolo laughs until he has to pay you. “One of yours had sixty corks and a funnel off me. Wanted a receipt!”"
        do: [clue purchase]
        failure: "The real inspector of lids is buying chestnuts at the time. Mizzle simmers overhead for the whole of your interview."

  by-the-wood:
    lead: "Take the old drove road through Snatchwood, which is quickest"
    when: [scene 1]
    title: "A wood with fingers"
    question: "Can you get a close look at what is happening to Mizzle?"
    place: thornwood
    people: [rival, mentor, youngster, clerk]
    text: "Under the blackthorn Mizzle has to be led at knee height, holding its breath. Round the second bend the road is corked by a sledge. Calla, a Wanderer with a plan of her own, is dragging a piece of glacier to Tinder. “I'm not stuck,” she says. “I'm letting it rest.”"
    do: [open ice]
    features: {"cloud, string": "It is keeping its underside turned away from you, like a dog with a sore paw."}
    pressure: "A gust from the Dowager shakes the wood, and Mizzle is caught fast on a hundred thorns, belly up. You will never have a better look at it. Gudrun, Pim and Tibor all say at once that there is no need."
    close:
      settled: "You come out above the trees with all of the cloud that you took in. Nobody asks what you saw, and one of the three is not asking much harder than the others."
      else: "Mizzle tears itself loose and rolls over before you can see anything. Behind you Snatchwood is white from end to end, as if it had flowered."
    twists:
      - {id: wr-ice-slides, move: block-the-way, when: [present rival, not won free-sledge], why: "A block of ice is resting on a slope.", text: "The glacier, having rested, sets off downhill by itself and wedges across the road behind the mule. “That was deliberate,” says Calla.", do: [snag: "a glacier across the road"]}
    actions:
      ask-if-melting:
        label: "Ask Calla, quietly, how the ice is really doing"
        like: ["talk to Calla", "ask about the ice", "look at the sledge"]
        goal: learn
        target: rival
        success: "She checks that Gudrun is out of earshot. “It was as big as a cottage. I think I've made a mistake.” Three warm drops land on her head. You both look up; Mizzle seems as surprised as anyone."
        do: [clue drips]
      free-sledge:
        label: "Put your shoulder to Calla's sledge"
        like: ["help Calla", "push the sledge", "free the ice"]
        goal: mend
        target: rival
        roll: ardour
        tags: [endure]
        stake: "physical Frozen shoulder"
        success: "It comes out like a tooth. Calla scowls at being helped, and pays at once so as to be rid of it. “At the gorge, skip the bridge. There's a tunnel behind the third juniper.”"
        do: [regard rival +1: "you shoved her glacier", fact tunnel: "A drovers' tunnel runs under the gorge"]
        failure: "You charge. The glacier, which has been shoved by experts for ten thousand years, does not notice."
      coat-on-thorns:
        label: "Spread your own coat and blanket over the worst thorns"
        like: ["cover the thorns", "shield the cloud", "use my coat"]
        goal: protect
        target: cloud
        roll: passion
        tags: [protect]
        stake: "physical Scratched all over"
        success: "It will be a draughty coat from now on. Tibor watches you ruin it for a town that you have never seen, takes off his own, and does the other side."
        do: [regard clerk +1: "you gave your coat to the thorns"]
        failure: "You spread the coat without first getting out of it. It takes all three of them to unpick you."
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
          truth love: "It goes soft, slides off the thorns, and lays one corner in your lap. The corner is creased in a tight spiral. It is the lowest one, the only one that you could reach if you were kneeling."
          truth sight: "It goes soft, slides off the thorns, and lays its flank in your lap. There are older rips than today's. Beside each runs a row of beautiful stitches, holding nothing together."
          else: "It goes soft, slides off the thorns, and lays its belly in your lap. It is dimpled like a mattress, in dead straight rows. Your thumb just fits each dimple."
        do: [clue marks]
        failure: "You touch the sore place before you know that it is one. Mizzle flinches, and you hear it rip."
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
          truth sight: "There are a hundred and twelve. On your back in the leaves, you find last week's rips too, and grey thread. The sewing is perfect, and all of it has missed."
          else: "There are a hundred and twelve. On your back in the leaves, you find something that no thorn did: small round dents, ten to a row, with a pencil tick beside each."
        do: [clue marks]
        failure: "For every thorn that you take out of Mizzle, two go into you. At sixty your fingers stop closing."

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
    pressure: "The lamp is put out. An hour later a board creaks, the door lets in a slice of cold, and somebody goes softly along the plank. It is too dark to count the beds."
    close:
      settled: "By the time you have a candle lit, all three beds are full and all three sleepers are snoring carefully. In the morning the basket winds you up to the top of the cliff."
      else: "Morning finds three innocent faces at breakfast, and a good deal less cloud at the window. The basket winds you up to the top of the cliff in silence."
    twists:
      - {id: wr-three-tugs, move: draw-attention, when: [not succeeded], why: "The inn is run by ropes, and three tugs brings soup.", text: "You steady yourself on a rope, three times. A bell rings, the whole inn turns out, and soup for twelve is delivered in your name. Tibor has to sign for it.", do: [regard clerk -1: "you ordered soup for twelve"]}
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
        success: "He hums when he has the double six. He hands over the great green umbrella like a sportsman, and throws in some advice: there is a tunnel under the gorge, behind the third juniper."
        do: [gain umbrella, fact tunnel: "A drovers' tunnel runs under the gorge"]
        failure: "It turns out that he was losing to a very good player."
      warm-shelf:
        label: "Give up your place on the stove to Pim"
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
        failure: "You swing under the plank, and an eagle who sleeps there asks you to leave. You spend until dawn in the laundry basket, forty feet down."
