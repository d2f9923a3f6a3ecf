# The gorge, the dry shelf and the pass, in that order. If Mizzle is lost at the gorge, the rest waits for the scree.
scenes:
  over-the-bridge:
    lead: "Cross the gorge by the grass bridge, before the Dowager catches up"
    when: [scene 2+, scene 3-, not played under-the-gorge]
    title: "The grass bridge"
    question: "Can you get everyone across, and the cloud too?"
    place: crossing
    people: [rival, mentor, youngster, clerk]
    mood: danger
    text:
      played by-the-wood: "On the third day the mountain splits in two, with a bridge of plaited grass across the gap. Calla has got to the middle ahead of you, and her glacier is sagging through it. Wild clouds fill the gorge below, calling Mizzle to come and play. The sky behind you is going black."
      else: "On the third day the mountain splits in two, with a bridge of plaited grass across the gap. Calla, a Wanderer with a plan of her own, is stuck in the middle with a piece of glacier that she is dragging to Tinder, to melt for water. Wild clouds fill the gorge below, calling Mizzle to come and play."
    do: [open ice]
    features: {"sledge, ice, glacier": "Down to the size of a dresser, and one runner is through the floor.", "dowager, storm": "She has come round the last corner of the valley, and fills it."}
    pressure: "The Dowager's first gust turns the bridge on its side like a hammock. Mizzle dives for the wild clouds, and the string, with Pim hanging on to it, slides towards the edge."
    close:
      settled: "You count heads on the far side, and everyone is there, Mizzle too. The grass here is yellower, and the streams have stopped."
      else: "Pim yells, and Gudrun hauls him back by the belt. But he has let go of the string, and Mizzle is tumbling away up the far side of the gorge."
    twists:
      - {id: wr-mule-sits, move: block-the-way, when: [not tried dive-for-pim, not tried anchor-string], why: "The mule has looked down.", text: "The mule looks between its feet, thinks about it, and sits. From now on it will move only if you walk backwards in front of it, holding its ears.", do: [snag: "a mule that has lost its nerve"]}
    actions:
      watch-bolts:
        label: "Watch where the Dowager's lightning falls"
        like: ["watch the storm", "look at the lightning", "study the Dowager"]
        goal: learn
        success: "She passes over a lone pine and an iron signpost. Then she takes enormous care, and burns through the rope of a tethered goat. The goat is not even singed."
        do: [clue tethers]
      save-sledge:
        label: "Crawl out and take the weight of Calla's sledge"
        when: [beats 1-]
        like: ["help Calla", "save the ice", "lift the sledge"]
        goal: protect
        target: rival
        roll: passion
        tags: [protect, endure]
        stake: "physical Wrenched back"
        success:
          truth love: "The sledge comes free. “I owe you,” Calla pants, “so listen. I've been in your tracks for days. There's a new puddle behind every camp you leave, and little bare footprints all round it.”"
          truth sight: "The sledge comes free. “I owe you,” Calla pants, “so listen. I've been in your tracks for days. There's cloud on every snag, even with ten yards to spare. Can't your leader see?”"
          else: "The sledge comes free. “I owe you,” Calla pants, “so listen. I've been in your tracks for days. You're eating the food, aren't you? So why is that mule getting heavier?”"
        do: [clue trail, regard rival +1: "you held her sledge over the gorge"]
        failure: "You lift; she lifts the other way. A third of the glacier snaps off and goes down through the clouds without a sound."
        after:
          failure:
            - move: offend-someone
              when: [lost free-sledge]
              why: "You have cost her ice before."
              text: "“First you charge it in Snatchwood, and now this,” says Calla, staring down the hole. “Are you being paid by the cloud?”"
              do: [regard rival -2: "you dropped a third of her glacier down the gorge"]
            - move: offend-someone
              why: "She had dragged that third for eighty miles."
              text: "Calla watches the place where it went. “Eighty miles I pulled that bit,” she says. “It had just started to be useful.” She takes the rope out of your hands."
              do: [regard rival -1: "you dropped a third of her glacier down the gorge"]
          setback:
            - move: lose-gear
              cast: {kit: [thing, loose]}
              why: "The runner leaves a hole in the bridge."
              text: "The sledge has left a hole in the plaited floor, just under your pocket. You feel {{ kit }} slide out, and a wild cloud swallows it."
              do: [lose kit]
            - move: weather-turns
              why: "You have been hugging a glacier."
              text: "You have had a glacier on your back for five minutes, and your coat has frozen into the shape of it. You can move your arms only from the elbow."
              do: [snag: "a coat frozen stiff"]
          opportunity:
            move: gain-edge
            when: [not knows ninth-gust]
            why: "Calla has been pulling into this wind for days."
            text: "“Wait for it,” says Calla, as you start to crawl back. “Seven, eight, nine. Now. She always stops for breath after the ninth gust.” And the wind does drop."
            do: [fact ninth-gust: "The Dowager stops for breath after every ninth gust"]
      talk-tibor-over:
        label: "Talk Tibor across, one step at a time"
        like: ["help Tibor", "encourage the clerk", "hold his hand"]
        when: [beats 1-]
        goal: sway
        target: clerk
        roll: empathy
        tags: [comfort]
        stake: "mental Looked down"
        success: "You ask him to count the knots in the bridge. At the two hundredth he says, “I am extremely frightened, and I generally am.” As he owns up, Mizzle lets fall a spatter of rain, on him alone."
        do: [clue drips, regard clerk +1: "you had him count the knots"]
        failure: "You tell him not to think about the drop. He asks for the exact figure not to think about, and you make the mistake of checking."
        after:
          failure:
            - move: misunderstanding
              when: [lost ease-tibor]
              why: "Tibor remembers the last time that you reassured him."
              text: "“You were like this about the tea,” says Tibor, and lies down on the bridge with his arms through it. Gudrun has to move him along by prodding."
              do: [regard clerk -1: "you told him exactly how far he could fall"]
            - move: lose-time
              why: "Tibor works out how long the fall would take."
              text: "Tibor works out that it comes to eleven seconds of falling. He counts them aloud before each step, and the Dowager gains a mile while he does."
              do: [clock +1]
          setback:
            move: lose-time
            why: "Tibor takes counting seriously."
            text: "Unfortunately he finds a bad knot, and will not pass it until it has been retied. The black sky comes a good deal closer meanwhile."
            do: [clock +1]
          opportunity:
            - move: notice-feeling
              when: [not knows name-practised]
              why: "A frightened man thinks about home."
              text: "To keep his mind off the drop, Tibor recites the school register of Tinder. Every child on it, he says, has been practising Mizzle's name, so as to get it right on the day."
              do: [fact name-practised: "Tinder's children have been practising Mizzle's name"]
            - move: gain-ally
              when: [won ease-tibor]
              why: "You got him to drink his tea."
              text: "“You got me to drink my tea, on the first day,” says Tibor, with his eyes shut. “I have trusted you ever since.” He holds on to your sleeve."
              do: [regard clerk +1: "you looked after him from the first day"]
      dive-for-pim:
        label: "Dive for Pim's ankles"
        like: ["grab Pim", "save the boy", "catch him"]
        when: [beats 2+]
        goal: protect
        target: youngster
        roll: ardour
        tags: [protect]
        stake: "physical Cracked rib"
        settles: true
        success: "You get one ankle, and hook your own round the handrail. For a moment the bridge is flying a boy, who is flying a cloud. Then Mizzle sees Pim's face, and tows you both to the far side."
        do: [regard youngster +1: "you caught him over the gorge"]
        failure: "You grab one boot, and it comes off in your hand."
        after:
          failure:
            - move: lose-gear
              cast: {kit: [thing, loose]}
              why: "You landed flat on a bridge that is on its side."
              text: "You land flat, with the bridge on its side, and your pack opens over the gorge. It is a choice between the boot and {{ kit }}, and the boot is what you have hold of."
              do: [lose kit]
            - move: raise-stakes
              why: "Your dive sets the whole bridge swinging."
              text: "Your landing sends a wave down the bridge, and it flicks Pim off the edge like a crumb off a cloth. Tibor, further along, is thrown on his face."
              do: [regard clerk -1: "you nearly shook him off the bridge"]
          setback:
            - move: raise-stakes
              when: [not knows frayed-string]
              why: "The string ran over the edge of the cliff."
              text: "The string has been dragged across the rocks at the bridge's end. Gudrun runs it through her fingers, and stops at a place where two of the three strands are gone."
              do: [fact frayed-string: "Mizzle's string is worn down to one strand"]
            - move: raise-stakes
              when: [tried run-the-roof]
              why: "You strained that shoulder on the barn roof."
              text: "Your shoulder has been sore ever since you went up the barn roof after Mizzle. Now it has had a boy and a cloud hanging from it, and will hardly move."
              do: [snag: "a shoulder that will hardly move"]
          opportunity:
            move: gain-ally
            why: "Gudrun heard how fast you moved."
            text:
              succeeded: "Gudrun finds your shoulder and grips it hard. “I told his mother I'd bring him back,” she says. “I'd not have got there.”"
              else: "But you have slowed him by a second, and Gudrun uses it. “Good,” she snaps, and comes along the handrail with twelve feet of crook out in front of her."
            do: [regard mentor +1: "you dived after Pim on the bridge"]
      anchor-string:
        label: "Wind the string round your waist and walk, whatever pulls"
        like: ["hold the string", "hang on", "keep walking"]
        when: [beats 2+]
        goal: reach
        target: cloud
        roll: will
        tags: [endure]
        stake: "physical Rope burns"
        settles: true
        success: "Ninety steps, with a cloud pulling one way and a gale the other, and Pim sheltering behind your legs. “That's how it's done,” says Gudrun at the far post. She has never said so before."
        do: [regard mentor +1: "you walked the string over the gorge"]
        failure: "At the fortieth step the string unwinds, spinning you like a top. Pim still has the other end, and goes over the handrail with it."
        after:
          failure:
            - move: raise-stakes
              when: [not knows frayed-string]
              why: "The string burned its way off you."
              text: "The string saws across the handrail as it runs out, and you smell it scorch. Two of its three strands part and curl up in front of your face."
              do: [fact frayed-string: "Mizzle's string is worn down to one strand"]
            - move: offend-someone
              when: [lost tie-hitch]
              why: "You tied the same bad knot on the first day."
              text: "It was the same bad knot that you tied round the mule on the first day. “I told you to practise!” shouts Gudrun, shoving past you towards Pim."
              do: [regard mentor -1: "your bad knot nearly lost Pim"]
          setback:
            - move: lose-time
              why: "Mizzle fought you for all ninety steps."
              text: "Mizzle pulled towards the wild clouds for every one of those steps, and they pulled back. They have kept a good deal of its tail."
              do: [clock +1]
            - move: raise-stakes
              when: [won tie-hitch]
              why: "You tied your best knot."
              text: "You used the drover's knot that Gudrun praised on the first day, and the gale has pulled it so tight that it will not come off your waist."
              do: [snag: "a knot pulled tight round your waist"]
          opportunity:
            move: gain-ally
            why: "Calla knows what it is to pull."
            text:
              succeeded: "Calla, who knows about pulling, has watched every step. “You lean too late,” she says, and then, with an effort, “I couldn't have done it.”"
              else: "Calla lets go of her own sledge to catch you by the belt before you spin off the bridge. “Forty steps,” she shouts. “I'd have managed ten.”"
            do: [regard rival +1: "you walked into the gale with the string round your waist"]

  under-the-gorge:
    lead: "Look for the tunnel behind the third juniper"
    when: [scene 2+, scene 3-, knows tunnel, not played over-the-bridge]
    weight: 2
    title: "Down the Throat"
    question: "Can you bring Mizzle through the dark?"
    place: throat
    people: [mentor, youngster, clerk]
    text: "The tunnel is there, and the Dowager cannot follow you into it. Mizzle has to be fed in like a sausage, and stretches out two hundred yards long. The glow-worms shine through it, so that you walk under the gorge inside a green, dripping lamp."
    features: {"cloud, string": "You are in it. The front end is round the next bend, being brave."}
    pressure: "The mountain breathes in. A crack in the roof takes hold of Mizzle's middle and begins to drink it, and all the glow-worms go out."
    close:
      settled: "You come up on the far side of the gorge, and Mizzle shakes itself round again. The Dowager is still on the wrong bank, looking behind things."
      else: "With a noise like the end of a bath, Mizzle goes up the crack, string and all. You run for the exit. High above, something grey is leaking out of the mountainside."
    twists:
      - {id: wr-wrong-turn, move: lose-time, when: [not succeeded, not tried plug-crack, not tried feel-the-breath], why: "Nobody can see in a tunnel full of cloud.", text: "You follow the clink of the trunk for a quarter of an hour, and it turns out to be a drip. The right passage is a long way back.", do: [clock +1]}
    actions:
      read-carving:
        label: "Read what the old drovers carved on the wall"
        when: [beats 1-]
        like: ["read the wall", "look at the carving"]
        goal: learn
        target: throat
        success: "Among three centuries of names, someone has cut four words a foot high. You read them out: SHUT MOUTH, SHUT SKY. The tunnel repeats it several times, and all round you Mizzle tightens."
        do: [clue proverb]
      hang-back:
        label: "Drop behind, and listen to what the tunnel carries"
        when: [beats 1-]
        like: ["listen", "eavesdrop", "hang back"]
        goal: learn
        roll: cunning
        tags: [sneak]
        stake: "physical Bumped head"
        success:
          truth love: "Somebody ahead thinks that the fog is private. The curve of the roof brings you the words without the voice: “If you're only little, they'll have to send us home.”"
          truth sight: "Somebody ahead thinks that the fog is private. The curve of the roof brings you the words without the voice: “Sorry about that branch, my lamb. At least in here we're all alike.”"
          else: "Somebody ahead thinks that the fog is private. The curve of the roof brings you the words without the voice: “A few more, and nobody need ever lift the lid.”"
        do: [clue whisper]
        failure: "You tiptoe backwards into a stalactite. What the tunnel carries, to everyone, is what you say about it."
        after:
          failure:
            move: draw-attention
            why: "Everyone now knows that you were creeping about."
            text: "The echo takes some time to finish. “Lost something, back there?” says Gudrun. “Or were you hoping to hear it?” All three of them walk on without another word."
            do: [regard mentor -1: "you crept behind to eavesdrop"]
          setback:
            move: lose-time
            why: "You dropped a long way behind."
            text: "By then the footsteps have gone round two bends, and you take the wrong one. The others have to stand and wait, while the dry rock soaks up Mizzle's edges."
            do: [clock +1]
          opportunity:
            move: gain-gear
            why: "The old drovers left things at the back of the line."
            text: "Feeling along the wall to catch up, you put your hand into a niche. Some old drover has left a stoppered jar there, and the glow-worms in it have prospered."
            do: [edge: "a jar of glow-worms"]
      sing-through:
        label: "Start a walking song, so that nobody feels alone"
        like: ["sing", "keep their spirits up"]
        when: [beats 1-]
        goal: mend
        roll: passion
        tags: [perform]
        stake: "mental Self-conscious"
        success: "Pim joins in, then Gudrun. Then a glorious bass fills the mountain, and it is Tibor. The glow-worms pulse in time, and the miles go by like yards."
        do: [clock -1, regard clerk +1: "you got him singing"]
        failure: "The echo brings back your first line in time to collide with your second. Gudrun asks if you are hurt."
        after:
          failure:
            move: weather-turns
            why: "Mizzle tries to get away from the noise."
            text: "Mizzle, which has the song going on inside it, curdles. It drips cold water down your neck, and only yours, until you stop, and for some time afterwards."
            do: [snag: "a shirt soaked in cold drips"]
          setback:
            - move: draw-attention
              cast: {kit: [thing, loose]}
              why: "Tibor's low notes loosen the roof."
              text: "Tibor's lowest note brings down a stalactite. It misses everybody, and goes through the side of your pack and {{ kit }} like a nail."
              do: [lose kit]
            - move: raise-stakes
              why: "The song has forty verses, and you led them all."
              text: "The song has forty verses, and having started it you have to lead every one, breathing cloud. By the end you can only whisper."
              do: [snag: "a voice worn to a whisper"]
          opportunity:
            move: notice-feeling
            when: [not knows name-practised]
            why: "The song is one that they sing in Tinder."
            text:
              succeeded: "Tibor says that the children of Tinder sing that tune too, with Mizzle's name put in. They have been practising it every morning."
              else: "Tibor, alone, recognises the tune. The children of Tinder sing it with Mizzle's name put in, he says. They have been practising every morning."
            do: [fact name-practised: "Tinder's children have been practising Mizzle's name"]
      plug-crack:
        label: "Climb up and stop the crack with your own back"
        like: ["block the crack", "plug the hole"]
        when: [beats 2+]
        goal: protect
        target: cloud
        roll: will
        tags: [climb, endure]
        stake: "physical A round bruise"
        settles: true
        success: "The mountain sucks you against the roof like a limpet. You stay there while the whole cloud files past underneath, and get a close view of some marks on it that no tunnel made."
        do: [clue marks]
        failure: "You are a poor fit. Mizzle whistles out past both your ears."
        after:
          failure:
            - move: lose-gear
              cast: {kit: [thing, loose]}
              why: "The crack takes whatever is loose."
              text: "The crack has your hat off next, and then goes through your pockets. You feel {{ kit }} travel up your sleeve and away into the mountain."
              do: [lose kit]
            - move: block-the-way
              why: "You were in Pim's way."
              text: "Pim had been climbing up behind you with his jumper rolled into a plug. You are wedged so that he cannot get past, and he beats on your boots."
              do: [regard youngster -1: "you blocked his way when Mizzle was being sucked up"]
          setback:
            move: raise-stakes
            when: [not knows frayed-string]
            why: "The mountain does not let go easily."
            text: "It takes the mule and Mizzle's string together to pull you off again. You come away with a pop, and the string comes away worn through to its last strand."
            do: [fact frayed-string: "Mizzle's string is worn down to one strand"]
          opportunity:
            move: gain-ally
            why: "Tibor understands about leaks."
            text: "Tibor helps you down with great respect. “I have known a number of plugs, professionally,” he says, “and never one that volunteered.”"
            do: [regard clerk +1: "you stopped a leak with your own back"]
      feel-the-breath:
        label: "Feel for the rhythm of the draught, and move between breaths"
        like: ["time the wind", "wait for the draught to stop"]
        when: [beats 2+]
        goal: reach
        target: cloud
        roll: empathy
        tags: [track]
        stake: "mental Lost in the dark"
        settles: true
        success: "The mountain is only asleep: eleven beats in, eleven out. On the out-breath you say “Now,” and everyone runs. The next one blows you all up the last slope like peas."
        do: [clock -1]
        failure: "You have just got the rhythm when the mountain hiccups, and breathes in twice running."
        after:
          failure:
            move: someone-needs-help
            why: "Everyone ran when you said."
            text: "You had already said “Now.” Everyone runs straight into the in-breath, and Gudrun goes down on both her bad knees with the mule on top."
            do: [regard mentor -1: "you sent her running at the wrong moment"]
          setback:
            - move: lose-gear
              cast: {kit: [thing, loose]}
              why: "Peas do not land tidily."
              text: "You land in a heap, with the mule uppermost. When everybody has been sorted out, you find that you have left {{ kit }} back there in the dark."
              do: [lose kit]
            - move: raise-stakes
              why: "Peas do not land tidily."
              text: "You land first, and everybody else lands on you, followed by the mule and the trunk. One of your knees is now very slow to bend."
              do: [snag: "a knee that the mule landed on"]
          opportunity:
            move: gain-edge
            when: [not knows ninth-gust]
            why: "The draught is the Dowager's breath, coming in from outside."
            text: "The counting has taught you something. The draught follows the Dowager's gusts outside, and after every ninth there is a long gap while she gets her breath."
            do: [fact ninth-gust: "The Dowager stops for breath after every ninth gust"]

  on-the-scree:
    lead: "Go after Mizzle, who is loose on the high slopes"
    when: [played over-the-bridge or played under-the-gorge, not won dive-for-pim, not won anchor-string, not won plug-crack, not won feel-the-breath]
    weight: 5
    title: "One cloud among many"
    question: "Can you win Mizzle back?"
    place: wilds
    people: [mentor, youngster, clerk]
    text: "A herd of wild clouds is grazing along the top of a stony slope, sixty or so, all grey. One of them is Mizzle. Pim has called until he has no voice left. Behind you the great storm, the Dowager, has stopped dead, with the sun on her, looking almost pretty."
    features: {"cloud, clouds, herd": "They are cropping the snow. One near the back is trying too hard to look wild.", "dowager, storm": "Not a flicker. She might be asleep."}
    pressure: "The lead cloud lifts its head and scents the evening wind. In a few minutes the whole herd will be off to the sea."
    close:
      settled: "Gudrun ties the string on again. At once, far down the mountain, the thunder starts again."
      else: "The herd streams away. At midnight Mizzle creeps into camp by itself, thin with running, and the thunder starts again as the string goes on."
    twists:
      - {id: wr-wrong-cloud, move: lose-time, when: [not succeeded], why: "Clouds look much alike.", text: "Tibor, wishing to help, catches a cloud by himself and leads it proudly down to you. It is an elderly wild one, and has to be taken back and apologised to.", do: [clock +1]}
    actions:
      note-quiet:
        label: "Ask when anyone last heard thunder"
        like: ["listen to the storm", "why is it so quiet"]
        goal: learn
        target: clerk
        success: "Tibor has been keeping a list. “Ten past two, just when we lost hold of the string.” He turns back a page. “How odd. She stopped when Mizzle got loose on the first day, too.”"
        do: [clue hush]
      look-back:
        label: "Climb a crag and look back along the way you came"
        like: ["climb up", "look at our trail", "search for tracks"]
        goal: learn
        roll: ardour
        tags: [climb, track]
        stake: "physical Turned ankle"
        success:
          truth love: "You can see all three of your camps, and a coin of water shining behind each. The nearest is close enough to show the footprints: bare, and half the length of yours."
          truth sight: "Your whole road is marked out in white tufts. It goes from snag to snag like a game of join-the-dots, with open hillside on either hand."
          else: "The low sun picks out the mule's prints, all the way from the valley. They start as dents and finish as holes."
        do: [clue trail]
        failure: "The crag crumbles under you before you are high enough to see anything. You arrive back sooner than you meant to."
        after:
          failure:
            move: draw-attention
            why: "A rockslide is a loud thing among shy clouds."
            text: "Half the crag arrives with you. Sixty clouds throw up their heads and move off to a higher slope, and it is an hour's scramble to get near them again."
            do: [clock +1]
          setback:
            move: block-the-way
            why: "Crags are easier to go up."
            text: "There turns out to be no way down but sliding. You reach the bottom with the seat gone from your trousers and both boots packed with grit."
            do: [snag: "boots packed with grit"]
          opportunity:
            move: buy-time
            why: "You see the road ahead as well."
            text:
              succeeded: "From the top you can see ahead as well. A goat track cuts straight across the next three bends of the road."
              else: "Your slide has scraped the stones off an old paved track. Gudrun taps it, and says that it cuts off the next three bends of the road."
            do: [clock -1]
      whistle-in:
        label: "Blow the drover's whistle"
        like: ["whistle", "use the whistle"]
        when: [holding whistle]
        prepared: {holding whistle: "Gudrun gave you her whistle"}
        goal: get
        target: cloud
        roll: will
        tags: [animal]
        stake: "physical Out of puff"
        settles: true
        success: "You blow until you see stars, though only clouds can hear it. Fifty-nine clouds look round. One comes galloping down the scree and knocks you flat, wetly."
        do: [regard mentor +1: "you whistled Mizzle in"]
        failure: "You have the wrong end, and order sixty clouds to scatter."
        after:
          failure:
            move: offend-someone
            why: "Gudrun can tell what you blew by the draught."
            text: "Gudrun feels the wind of sixty clouds leaving. “That was Run For Your Lives,” she says. “I've had that whistle fifty years, and never needed it.”"
            do: [regard mentor -1: "you scattered the herd with her own whistle"]
          setback:
            move: lose-time
            why: "The other fifty-nine heard it too."
            text: "Nine wild clouds have obeyed as well, and line up to be led. It takes the rest of the daylight to convince them that they have not been bought."
            do: [clock +1]
          opportunity:
            move: gain-edge
            why: "Gudrun would sooner teach you than listen to that again."
            text: "Gudrun takes your hand and taps the rest of the signals on the back of it: left, right and down. She keeps on until you can tap them back."
            do: [fact whistle-signals: "Gudrun has drilled you in the whistle's signals"]
      pick-it-out:
        label: "Have Pim tell a joke, and see which cloud wobbles"
        like: ["find Mizzle", "pick out our cloud", "make it laugh"]
        goal: get
        target: cloud
        roll: empathy
        tags: [animal]
        stake: "mental Downhearted"
        settles: true
        success: "He croaks the one about the yak. Near the back, a cloud holds out until the last line and then shakes all over. It is Mizzle, and it comes down looking sorry."
        do: [regard youngster +1: "you knew how to find Mizzle"]
        failure: "He begins the one about the yak, and bursts into tears. Every cloud on the hill droops alike."
        after:
          failure:
            move: offend-someone
            why: "It was Mizzle's favourite joke."
            text: "“That was our joke,” Pim whispers, with what is left of his voice. “Now it's the one that didn't work.” He goes and sits behind a rock."
            do: [regard youngster -1: "you made him tell a joke while he was crying"]
          setback:
            move: weather-turns
            why: "The joke spreads through the herd."
            text: "The wild clouds get the joke a moment later. Fifty-nine of them laugh until they sleet, directly over you."
            do: [snag: "clothes stiff with sleet"]
          opportunity:
            move: gain-edge
            when: [not knows teapot-lid]
            why: "Pim has one more trick."
            text:
              succeeded: "Pim takes a teapot lid out of his pocket and rattles it, and Mizzle stands like a lamb. “I forgot I had it,” he croaks."
              else: "Hunting for a handkerchief, Pim rattles the teapot lid in his pocket. Far off in the herd something stops dead, too briefly to tell which. “It always stops for that,” he croaks."
            do: [fact teapot-lid: "Mizzle stops for the rattle of a teapot lid"]
      call-it-home:
        label: "Tell the whole herd about the children of Tinder"
        like: ["call to the cloud", "plead with it", "ask it to come back"]
        goal: sway
        target: cloud
        roll: passion
        tags: [perform]
        stake: "physical Hoarse"
        settles: true
        success: "You tell them that there are three-year-olds who have never jumped in a puddle. The herd shuffles, and parts, and leaves one cloud standing by itself, ashamed and ready."
        do: [regard clerk +1: "you spoke for Tinder's children"]
        failure: "It is a fine speech, and the wind takes it to some marmots."
        after:
          failure:
            move: someone-needs-help
            why: "Tibor heard every word, even if the clouds did not."
            text: "Tibor heard it, though. You used the children's real names, which he told you in confidence, and the thought of them is too much. He sits down with his hat over his face."
            do: [regard clerk -1: "you shouted his town's troubles at a hillside"]
          setback:
            move: offend-someone
            why: "Mizzle was shamed in front of the herd."
            text: "Mizzle comes down the scree very low to the ground. “You didn't have to say it in front of its friends,” croaks Pim."
            do: [regard youngster -1: "you shamed Mizzle in front of the herd"]
          opportunity:
            move: buy-time
            why: "One old cloud was listening."
            text: "One old cloud at the edge of the herd has heard every word. It cannot come itself, but it tears off a good armful of fleece and leaves it on a rock, for Mizzle to take to Tinder."
            do: [clock -1]

  seven-pears:
    lead: "Go on to the cottage on the dry shelf, where someone is waving an apron"
    when: [played over-the-bridge or played under-the-gorge or scene 4+, not played the-pass,
           not played over-the-bridge or won dive-for-pim or won anchor-string or played on-the-scree,
           not played under-the-gorge or won plug-crack or won feel-the-breath or played on-the-scree]
    weight: 4
    title: "Seven Pears"
    question: "Will you spend some of Tinder's rain here?"
    place: orchard
    people: [grower, mentor, youngster, clerk]
    mood: quiet
    text: "Up here the land has dried out. Oda, the pear-grower, is waiting at her gate in front of seven dying trees. “I know that it's meant for Tinder,” she says, not looking at Mizzle. “A tenth of it would save them. I thought I'd ask once, and then we could have tea.”"
    do: [open pears]
    features: {"cloud, string": "It has moved over to shade the smallest tree."}
    pressure: "“You can squeeze out a shower,” says Gudrun. “It won't grow back.” Tibor says, very low, that Tinder's top field would then get no rain, and that it feeds nine families. Then they both wait. You are holding the string."
    close:
      won water-pears: "You leave to the sound of seven trees dripping. Tibor walks in front, working out which nine families to tell."
      won keep-rain: "Oda gives you what tea there is, and waves you off. When you look back from the bend, she has picked up the bucket."
      else: "Nobody says no; it just gets late, and the road is there. Oda folds up her clean apron and puts it away."
    twists:
      - {id: wr-bucket-breaks, move: someone-needs-help, when: [not succeeded, present grower], why: "Oda has one jug of drinking water.", text: "Stepping back, you knock over the jug that Oda had filled for tea. She says that she was not thirsty anyway, and watches it sink into the dust.", do: [regard grower -1: "you knocked over her drinking water"]}
    actions:
      hear-names:
        label: "Ask Oda to introduce the trees"
        like: ["ask about the trees", "talk to Oda", "look at the orchard"]
        goal: learn
        target: grower
        success: "There is one for each child, all grown and gone, and she gives you all seven names. Then she squints up at Mizzle. “That's a clenched one. My father drove clouds. Shut mouth, shut sky, he'd say: it won't rain while somebody's keeping a secret.”"
        do: [clue proverb, regard grower +1: "you listened to all seven names"]
      carry-water:
        label: "Take her buckets, and fetch water from the spring two miles down"
        like: ["carry water", "fetch a bucket", "water the trees by hand"]
        goal: mend
        target: grower
        roll: will
        tags: [endure]
        stake: "physical Raw shoulders"
        success: "Four trips take the whole afternoon, and are enough for two of the trees. Oda has been doing six a day. She looks at the wet earth, and at you, and cannot manage to say anything."
        do: [regard grower +1: "you carried water for her trees"]
        failure: "You get within sight of the gate before your knees go. The path drinks the lot, and looks no different."
        after:
          failure:
            - move: someone-needs-help
              why: "That water was counted on."
              text: "Oda says that it is no matter. Then she takes the cup that she had put by for her own supper, and shares it out among the seven trees with a spoon."
              do: [regard grower -1: "you spilled a whole trip's water on the path"]
            - move: offend-someone
              when: [won ease-tibor]
              why: "You made Tibor drink his tea."
              text: "Tibor stares at the wet path. “You made me drink my tea,” he says, “and told me not to fret about water. Now look.”"
              do: [regard clerk -1: "you spilled two full buckets in a drought"]
          setback:
            move: lose-time
            why: "Mizzle stood in the sun all the while."
            text: "All that afternoon Mizzle has stood over the orchard in the dry wind, being shade. Tibor runs his tape round it, and quietly shows you the figure."
            do: [clock +1]
          opportunity:
            move: gain-gear
            why: "Oda does not let a kindness go unpaid."
            text: "Oda cuts a green twig from the smallest tree, wraps it in a damp rag, and tucks it in your pack. “Put that in at Tinder. Then there's one of them somewhere, whatever happens.”"
            do: [fact pear-twig: "You are carrying a cutting from Oda's smallest pear tree"]
      odas-eye:
        label: "Ask Oda what she makes of Gudrun, Pim and Tibor"
        like: ["ask Oda about the others", "who does she suspect"]
        goal: learn
        target: grower
        roll: empathy
        stake: "mental Ashamed of prying"
        success:
          truth love: "“I've raised seven, and I don't tell tales. But one of them has just asked me, in a whisper, if it hurts a cloud to rain.”"
          truth sight: "“I've raised seven, and I don't tell tales. But one of them had me read out my own signpost. To test my schooling, I was told.”"
          else: "“I've raised seven, and I don't tell tales. But one of them asked me how long a water tank takes to empty, supposing a tap were left on.”"
        do: [clue worry]
        failure: "“I think they're tired,” says Oda, “and I think they're my guests.”"
        after:
          failure:
            move: offend-someone
            why: "Oda does not discuss guests, even to their friends."
            text: "She goes straight over to Gudrun, Pim and Tibor, and asks each of them whether they are being properly looked after. She looks at you while they answer."
            do: [regard grower -1: "you asked her to tell tales on her guests"]
          setback:
            move: misunderstanding
            why: "It is a small garden, and Tibor is in it."
            text: "Tibor has come up behind you with the teacups, in time to hear that you were asking about him. “I have references,” he says stiffly, “if you require them.”"
            do: [regard clerk -1: "you asked a stranger about him behind his back"]
          opportunity:
            move: notice-feeling
            why: "You are close enough to see her lips."
            text: "This close, you can see how cracked her lips are. She sees you notice. “Every other day,” she says. “The trees have my share. Don't tell the children.”"
            do: [expose grower you, regard grower +1: "you noticed that she was going thirsty"]
      water-pears:
        label: "Give the trees a tenth of the cloud, and let Tinder's top field go dry"
        like: ["water the trees", "give her the rain", "say yes"]
        goal: mend
        target: grower
        settles: true
        success: "Gudrun shows you where to press. It lasts six minutes, and the smell of wet dust goes up like a shout. Oda stands in it with her apron over her face. Tibor turns his back and crosses something out."
        do: [regard grower +2: "you rained on her trees", regard clerk -2: "you gave away the top field", clock +1]
      keep-rain:
        label: "Tell Oda, to her face, that the rain belongs to Tinder"
        like: ["refuse", "say no", "keep the rain for Tinder"]
        goal: protect
        target: grower
        settles: true
        success: "“Yes,” says Oda. “That's what I'd have told my own to say.” Tibor lets out his breath. Pim has to drag Mizzle away from the smallest tree, and will not walk next to you."
        do: [regard clerk +2: "you kept faith with Tinder", regard youngster -1: "you left the pear trees dry"]

  caught-out:
    lead: "Sit up at the next hut, and have it out with {{ culprit }}"
    when: [scene 3+, knows who,
           not played over-the-bridge or won dive-for-pim or won anchor-string or played on-the-scree,
           not played under-the-gorge or won plug-crack or won feel-the-breath or played on-the-scree]
    weight: 3
    title: "Two in the morning"
    question: "Can you get {{ culprit }} to trust you with the secret?"
    place: camp
    people: [culprit]
    alone: true
    mood: quiet
    text:
      truth love: "You wait behind the woodpile of the drovers' hut. At two, Pim comes out in his nightshirt under a very small umbrella, takes a corner of Mizzle in both hands, and starts to twist. Then he sees your boots."
      truth sight: "You wait behind the woodpile of the drovers' hut. At two, Gudrun comes out with no lantern and begins feeling over Mizzle for the day's rips. She walks right past you. Then she stops. “I know that breathing.”"
      else: "You wait behind the woodpile of the drovers' hut. At two, Tibor comes out fully dressed, with a funnel, and presses a bottle into Mizzle's side. He sees you when it is half full, and cannot decide whether to stop."
    features: {"cloud, string": "It is holding still for this, as it has every night. It seems to think that it is helping."}
    pressure: "Somebody turns over inside the hut. “You'll tell them, I suppose,” whispers {{ culprit }}. Overhead, Mizzle has gone as hard as a loaf."
    close:
      won keep-counsel: "You go in separately. In the morning, for the first time, Tibor's tape gives the same figure as the night before."
      won make-it-stop: "It will not happen again. But {{ culprit }} walks at the far end of the party next day, and Mizzle is as tight as ever."
      else: "The hut door closes. At breakfast {{ culprit }} passes you the porridge as though you had both dreamed it."
    twists:
      - {id: wr-doors-shut, move: offend-someone, when: [not succeeded], why: "Being found out is frightening.", text: "“You were spying,” says {{ culprit }}, who has been needing somebody else to be in the wrong.", do: [regard culprit -1: "you hid behind the woodpile"]}
    actions:
      ask-why:
        label: "Make room on the woodpile, and ask how it began"
        like: ["ask why", "listen", "sit down together"]
        goal: learn
        target: culprit
        success:
          truth love: "“I asked Tibor what's left of a cloud after it rains, and he said a lovely crop.” Pim wipes his nose. “So I thought, if it's too small to rain, I can keep it.”"
          truth sight: "“My eyes misted over last winter, like breath on a window. I know this road by heart.” She bites the thread. “But things have grown since I learned it.”"
          else: "“I left the tap of the town's tank running. Thirty days' water, gone.” He holds up the bottle. “I hoped to fill it again before anybody looked.”"
        do: [expose culprit you]
      own-up-first:
        label: "Tell {{ culprit }} the worst mistake that you ever hid"
        like: ["confess something", "share my own secret"]
        goal: sway
        target: culprit
        roll: passion
        tags: [comfort]
        stake: "mental Raw"
        success: "It takes a while, and does not improve with telling. When you finish, a little warm rain is falling on you alone. You both look up at Mizzle, and {{ culprit }} says, “Oh.”"
        do: [clue drips, regard culprit +1: "you owned up first"]
        failure: "It comes out as a funny story, the way that you have always told it. Nobody is helped by a funny story at two in the morning."
        after:
          failure:
            move: misunderstanding
            why: "It sounded as if you were making fun."
            text: "“You think this is funny too, then,” says {{ culprit }}, and moves to the far end of the woodpile. Mizzle goes along as well."
            do: [regard culprit -1: "you made a joke of it, that night at the hut"]
          setback:
            move: draw-attention
            why: "The hut has thin walls."
            text: "You had not kept your voice down. In the hut somebody has stopped snoring, and a sleepy voice says, “You never did,” before it starts again."
            do: [fact story-out: "Your worst mistake was overheard in the hut"]
          opportunity:
            move: notice-feeling
            why: "A cloud notices even half a confession."
            text:
              succeeded: "“That's worse than mine,” says {{ culprit }} at last, sounding a little cheered. Mizzle loosens enough to put on a few inches all round."
              else: "But {{ culprit }} has noticed the part that you hurried over. “It wasn't funny at the time, was it?” Mizzle loosens a little, and puts on a few inches all round."
            do: [clock -1]
      mend-mizzle:
        label: "Show {{ culprit }} how to fluff Mizzle up with snow and a blanket"
        like: ["mend the cloud", "feed the cloud", "repair the damage"]
        goal: mend
        target: cloud
        roll: cunning
        tags: [craft, heal]
        stake: "physical Numb hands"
        success: "You melt snow in the porridge pot, and the two of you flap the steam upwards until your arms ache. It puts back about one night's worth. It is easier to be together with a job to do."
        do: [clock -1]
        failure: "The steam freezes on the way up, and comes back down on you as a sort of gravel."
        after:
          failure:
            move: lose-gear
            why: "That was the porridge pot, and your blanket."
            text: "The blanket freezes too, in mid-flap, and it is your own. You stand it against the woodpile. It will have to be carried tomorrow like a door."
            do: [snag: "a blanket frozen like a door"]
          setback:
            move: owe-a-favour
            why: "The fire took all the hut's dry wood."
            text: "It has also taken every dry log in the pile. Tibor signed for those on behalf of Tinder, and the hut charges by the log."
            do: [regard clerk -1: "you burned all the firewood that he had signed for"]
          opportunity:
            move: gain-ally
            why: "It is the first help that anyone has offered."
            text: "“I never thought of putting any back,” says {{ culprit }}, and asks you to go through it again slowly, from the snow."
            do: [regard culprit +1: "you offered help when you could have scolded"]
      keep-counsel:
        label: "Promise to say nothing, and to be there when {{ culprit }} is ready"
        like: ["keep the secret", "promise not to tell", "reassure them"]
        goal: sway
        target: culprit
        roll: empathy
        tags: [comfort]
        stake: "mental Burdened"
        settles: true
        success:
          truth love: "“I'll stop,” says Pim. “But I can't tell it goodbye. I can't, if it's for ever.” He gives you the umbrella to look after, so as not to be tempted."
          truth sight: "“Walk in front, then, and cough at branches,” says Gudrun. “But at Tinder, somebody must see the fields for me. I'll have to ask for help, and I never learned how.”"
          else: "He hands you the funnel. “It must be said in the square, to all of them. I have tried it over, and I get as far as ‘Ladies and gentlemen’.”"
        do: [regard culprit +2: "you kept the secret, and stayed", clock -1]
        failure: "“Ready for what?” says {{ culprit }}. “There is nothing to be ready for.” You have gone one step too fast."
        after:
          failure:
            - move: misunderstanding
              when: [grudge culprit]
              why: "An offer can sound like a threat."
              text: "“Why should I trust you?” says {{ culprit }}, and reminds you that {{ culprit.grudge }}. Mizzle shrinks back against the wall of the hut."
              do: [regard culprit -1: "you pressed for an answer too soon"]
            - move: weather-turns
              why: "Mizzle clenches when its people do."
              text: "Mizzle feels {{ culprit }} stiffen, and clenches so hard that a bucketful of it drops off, frozen, and rolls away down the mountain."
              do: [clock +1]
          setback:
            move: raise-stakes
            why: "A kept secret is one more thing held in."
            text: "Now you are holding something in as well, and Mizzle knows it. A small hard lump of cloud detaches itself and takes up a position just over your head."
            do: [snag: "a lump of cloud that follows you about"]
          opportunity:
            move: notice-feeling
            when: [not knows ask-at-tinder]
            why: "Being offered time makes a difference."
            text:
              succeeded: "At the hut door {{ culprit }} stops. “At Tinder,” comes the whisper, “if I can't begin, ask me. Even if I'm cross.”"
              else: "Then, much lower, {{ culprit }} adds: “If there were something, you might ask me again at Tinder.”"
            do: [fact ask-at-tinder: "You are to ask again at Tinder, when the moment comes"]
      make-it-stop:
        label: "Say that four hundred people need this to stop tonight"
        like: ["tell them to stop", "be firm", "confront them"]
        goal: sway
        target: culprit
        roll: will
        tags: [protect]
        stake: "mental Feeling like a bully"
        settles: true
        success: "You say it without raising your voice, and go on standing there until it has been heard. At last {{ culprit }} nods. You move your blanket out under Mizzle, and sleep there."
        do: [clock -2]
        failure: "“Do you think I haven't counted them?” says {{ culprit }}, and you have nothing ready for that."
        after:
          failure:
            move: offend-someone
            why: "It was already the worst thing that they knew."
            text: "Then {{ culprit }} begins on their names, house by house, in a shaking whisper, and gets through two whole streets before you can interrupt."
            do: [regard culprit -1: "you used four hundred thirsty people to win an argument"]
          setback:
            move: misunderstanding
            why: "Being right is not the same as being kind."
            text: "“You needn't lie there on guard,” says {{ culprit }} from the doorway. “I said that I would stop.” You are still there at dawn, and it is noticed."
            do: [regard culprit -1: "you stood guard as if over a thief"]
          opportunity:
            move: gain-edge
            when: [not knows ask-at-tinder]
            why: "Plain speaking gets a plain answer."
            text: "After a silence, {{ culprit }} says, “I can't tell them here. At Tinder, perhaps, if somebody asked me straight out, the way that you just did.”"
            do: [fact ask-at-tinder: "You are to ask again at Tinder, when the moment comes"]

  the-pass:
    lead: "Climb to the wind shrine at the very top of the pass"
    when: [scene 4+,
           not played over-the-bridge or won dive-for-pim or won anchor-string or played on-the-scree,
           not played under-the-gorge or won plug-crack or won feel-the-breath or played on-the-scree]
    weight: 3.5
    title: "The top of the world"
    question: "Can you get over the pass with the Dowager on top of it?"
    place: shrine
    people: [counter, mentor, youngster, clerk]
    mood: danger
    text:
      won water-pears: "Mizzle, lighter by seven pear trees, bobs up the last mile ahead of you. At the top, hundreds of little windmills are whirling on a heap of stones, and the Dowager is climbing the slope behind. “Four, five,” says Yun, the thunder-counter of the pass, timing the gap between flash and bang. “She's a mile off. You've time for a biscuit.”"
      else: "The last mile is all stairs, and Mizzle has to be pushed. At the top, hundreds of little windmills are whirling on a heap of stones, and the Dowager is climbing the slope behind. “Four, five,” says Yun, the thunder-counter of the pass, timing the gap between flash and bang. “She's a mile off. You've time for a biscuit.”"
    features: {"cloud, string": "Blue sparks are running up and down the string. Mizzle keeps looking back, and it does not look frightened, exactly."}
    pressure: "Flash and bang arrive together. “She's here,” says Yun happily. The lightning rod is glowing, and its chain has jumped out of the ground. Until that is put back, nobody up here is safe."
    close:
      settled: "You go over the top and down into hot, still air that smells of biscuit. The Dowager is left wedged between two peaks. It will hold her for about a day."
      else: "You go over the top on your hands and knees, in hail like thrown gravel. Far below lies Tinder, and the Dowager's shadow is going to get there with you."
    twists:
      - {id: wr-mills-fly, move: weather-turns, why: "The shrine was not built for the Dowager.", text: "A gust tears the little windmills off the cairn, and they come whirring across the pass at head height. A dozen tangle themselves in your hair and straps.", do: [snag: "a tangle of paper windmills"]}
    actions:
      read-ledger:
        label: "Ask Yun whether any cloud has ever been led past her"
        like: ["read the ledger", "ask about the Dowager", "talk to Yun"]
        goal: learn
        target: counter
        success: "Yun leafs through a big book. “Struck, struck, struck. Ah, here's one that got by. The drover tripped and dropped the string, and she just watched the cloud trot after him.”"
        do: [clue ledger]
      read-mills:
        label: "Find out which of your party has been confiding in Yun"
        like: ["ask Yun about the others", "read the windmills"]
        goal: learn
        target: counter
        when: [not knows who]
        roll: cunning
        tags: [lore]
        stake: "mental Deafened"
        success:
          truth love: "You ask what the oddest question is that Yun has had today. “Whether it hurts a cloud to rain. I didn't see who. It came from rather low down.”"
          truth sight: "You ask what the oddest question is that Yun has had today. “Would I read out the signpost, to show that I could. The letters are a yard high.”"
          else: "You ask what the oddest question is that Yun has had today. “How long a water tank takes to empty, if a tap is left on. Very nicely spoken.”"
        do: [clue worry]
        failure: "Yun tells you the whole thing, clearly, during a thunderclap."
        after:
          failure:
            move: draw-attention
            why: "You have to ask again, much louder."
            text: "You bellow the question again, and the thunder stops halfway through. “WHICH OF THEM IS HIDING SOMETHING” rings round the pass, and Gudrun turns her head."
            do: [regard mentor -1: "you bellowed your suspicions across the pass"]
          setback:
            move: offend-someone
            why: "Yun is sorry to have let it slip."
            text: "Yun's face falls. “That was a confidence, wasn't it? I get so few.” They make a paper windmill for it, and push it into the cairn with their back to you."
            do: [regard counter -1: "you tricked a confidence out of them"]
          opportunity:
            move: gain-edge
            when: [not knows ninth-gust]
            why: "Yun counts everything."
            text: "Yun breaks off to hold up a finger. “Eight, nine, and rest. She always takes a breath after the ninth gust. Nobody ever asks me that sort of thing.”"
            do: [fact ninth-gust: "The Dowager stops for breath after every ninth gust"]
      hear-thunder:
        label: "Listen to the thunder as if it were somebody talking"
        like: ["listen to the storm", "understand the Dowager"]
        goal: learn
        roll: empathy
        tags: [lore]
        stake: "physical Ringing ears"
        success: "It is one word, going up at the end, the way that people call a cat at dusk. “She started that last spring,” says Yun. “The morning I found Mizzle,” says Pim slowly."
        do: [clue foundling, regard counter +1: "you heard it too"]
        failure: "You open your ears as wide as they go, just as she roars directly overhead. You make out nothing at all."
        after:
          failure:
            move: offend-someone
            why: "You jumped, and the ledger was just behind you."
            text: "You stagger back into Yun's desk, and the ink goes over this morning's thunder. “That was a new one,” says Yun. “I shan't hear that again.”"
            do: [regard counter -1: "you spilled ink over their ledger"]
          setback:
            - move: threat-advances
              why: "The Dowager notices a listener."
              text: "Nobody has ever stood still and listened to her before. The Dowager takes it for an answer, and comes up the last of the slope twice as fast."
              do: [clock +1]
            - move: threat-advances
              when: [won stand-calm or won run-the-roof]
              why: "The Dowager saw you catch Mizzle."
              text: "The Dowager notices you listening, and knows you: you are the one who caught Mizzle when it got loose on the first day. She comes up the slope twice as fast."
              do: [clock +1]
          opportunity:
            move: notice-feeling
            when: [not knows second-opinion]
            why: "Yun has never had anyone to listen with."
            text: "Yun has been listening beside you, and hands you the pencil. “Put down how you would spell it. I've never had a second opinion.” It goes into the ledger over your initials."
            do: [fact second-opinion: "Your spelling of the thunder is in Yun's ledger"]
      shelter-them:
        label: "Get between Pim and the hail"
        like: ["shield Pim", "protect the boy"]
        goal: protect
        target: youngster
        roll: passion
        tags: [protect]
        stake: "physical Hail bruises"
        success: "It is like being pelted with walnuts. From inside your coat, a muffled voice asks whether it hurts, and then a cold hand takes hold of your thumb."
        do: [regard youngster +1: "you took the hail for him"]
        failure: "You fling yourself over a small huddled shape, and it is the mule's nosebag. Pim is already under the mule."
        after:
          failure:
            move: lose-gear
            why: "The nosebag bursts."
            text: "The nosebag bursts under you, and the wind takes the last of the oats to the next country. Tibor had those worked out to the grain."
            do: [regard clerk -1: "you burst the mule's last bag of oats"]
          setback:
            - move: lose-gear
              cast: {kit: [thing, loose]}
              why: "Your pack took the worst of it."
              text: "Your pack has taken the worst of it. Inside, one big hailstone has hammered {{ kit }} quite flat, and is still there, looking pleased."
              do: [lose kit]
            - move: weather-turns
              why: "Your back took the worst of it."
              text: "The hail has packed itself down your collar and into your hood, and set there. You cannot turn your head without turning the rest of you."
              do: [snag: "a collar packed with ice"]
          opportunity:
            - move: gain-ally
              when: [won dive-for-pim]
              why: "Pim remembers the bridge."
              text:
                succeeded: "“That's twice,” says Pim. “The bridge and now.” He gives you his best marble, the one with the fog in it."
                else: "Pim reaches out and hauls you in under the mule with him. “You got me on the bridge,” he says. “It's my go.”"
              do: [regard youngster +2: "you came for him on the bridge and again in the hail"]
            - move: gain-ally
              why: "Tibor saw who you went for."
              text: "Tibor crawls over and holds his account book above your head, open at the middle. It is ruined in a moment, and he goes on holding it."
              do: [regard clerk +1: "you thought of the boy first in the hail"]
      earth-the-rod:
        label: "Dash out between flashes and stamp the chain back into the ground"
        like: ["fix the lightning rod", "earth the chain"]
        goal: protect
        roll: ardour
        tags: [craft, protect]
        stake: "physical Singed"
        settles: true
        success: "You have both heels on the spike, and then off it, when the world goes white. The bolt pours harmlessly into the mountain. Yun, much moved, teaches you how to say “Good evening” in thunder."
        do: [regard counter +2: "you saved the shrine"]
        failure: "You are three steps short when it strikes. You come to yourself some way off, with your bootlaces smoking."
        after:
          failure:
            move: someone-needs-help
            why: "The bolt had nowhere to go but the hut."
            text: "With no chain to follow, the bolt has gone through Yun's hut instead. Yun is stamping on the ledger, and eleven years of thunder are already ash."
            do: [regard counter -1: "you let the lightning into their hut"]
          setback:
            move: raise-stakes
            why: "Some of the bolt stayed in you."
            text: "Not quite all of it has gone into the mountain. Your hair now stands up like Yun's, and you give a sharp blue shock to everything that you touch."
            do: [snag: "a crackle of leftover lightning"]
          opportunity:
            move: buy-time
            why: "That was her biggest bolt."
            text: "The Dowager had put everything into that one. She sags against the peaks, flickering, and it will be hours before she can make another."
            do: [clock -1]
      crawl-over:
        label: "Lead everyone over on their stomachs, with Mizzle pulled flat"
        like: ["crawl over the pass", "keep low", "sneak past the storm"]
        goal: reach
        target: cloud
        roll: cunning
        tags: [sneak]
        stake: "physical Frozen knees"
        settles: true
        success: "Spread thin over the whole party and a kneeling mule, Mizzle makes a very fair snowdrift. The Dowager looks straight at it, and goes to search the other peak."
        do: [clock -1]
        failure: "It is a perfect snowdrift until it sees the view, and sits up."
        after:
          failure:
            move: weather-turns
            when: [not knows frayed-string]
            why: "The string was under everybody."
            text: "The string, which you are all lying on, whips out from underneath across the sharp stones. By the time that you have caught it, it is down to one strand."
            do: [fact frayed-string: "Mizzle's string is worn down to one strand"]
          setback:
            move: someone-needs-help
            why: "Gudrun is seventy, and it is a long way on the stomach."
            text: "Gudrun has done three hundred yards of ice on her elbows, and has to be unfolded afterwards. “I've brought ninety-nine clouds over this pass,” she says, “and always standing up.”"
            do: [regard mentor -1: "you made her crawl over the pass at seventy"]
          opportunity:
            move: gain-ally
            why: "Yun has never seen it tried."
            text: "Yun has crawled along beside you, taking notes. “Nobody has ever been a snowdrift before,” they say. “Would you sign the ledger? There, under the thunder.”"
            do: [fact second-opinion: "Your name is in Yun's ledger", regard counter +1: "you tried to pass as a snowdrift"]
