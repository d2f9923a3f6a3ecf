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
      else: "On the third day the mountain splits in two, with a bridge of plaited grass across the gap. Calla, a Wanderer with a plan of her own, is stuck in the middle with a piece of glacier that she is dragging to Tinder. Wild clouds fill the gorge below, calling Mizzle to come and play."
    do: [open ice]
    features: {"sledge, ice, glacier": "Down to the size of a dresser, and one runner is through the floor.", "dowager, storm": "She has come round the last corner of the valley, and fills it."}
    pressure: "The Dowager's first gust turns the bridge on its side like a hammock. Mizzle dives for the wild clouds, and the string, with Pim hanging on to it, slides towards the edge."
    close:
      settled: "You count heads on the far side, and get the right number twice. The grass here is yellower, and the streams have stopped."
      else: "Pim yells, and Gudrun's crook goes straight to the yell and hooks him by the belt. But the string is gone from his hands, and Mizzle is a speck, tumbling away up the far side towards the scree."
    twists:
      - {id: wr-mule-sits, move: block-the-way, why: "The mule has looked down.", text: "The mule looks between its feet, thinks about it, and sits. The trunk on its back is exactly as wide as the bridge.", do: [snag: "a seated mule"]}
    actions:
      watch-bolts:
        label: "Watch where the Dowager's lightning falls"
        like: ["watch the storm", "look at the lightning", "study the Dowager"]
        goal: learn
        success: "She passes over a lone pine and an iron signpost. Then she takes enormous care, and burns through the rope of a tethered goat. The goat is not even singed."
        do: [clue tethers]
      save-sledge:
        label: "Crawl out and take the weight of Calla's sledge"
        like: ["help Calla", "save the ice", "lift the sledge"]
        goal: protect
        target: rival
        roll: passion
        tags: [protect, endure]
        stake: "physical Wrenched back"
        success:
          truth love: "The runner comes free. “I owe you,” Calla pants, “so listen. I've been in your tracks for days. There's a new puddle behind every camp you leave, and little bare footprints all round it.”"
          truth sight: "The runner comes free. “I owe you,” Calla pants, “so listen. I've been in your tracks for days. There's cloud on every snag, even with ten yards to spare. Who's picking your line?”"
          else: "The runner comes free. “I owe you,” Calla pants, “so listen. I've been in your tracks for days. You're eating the food, aren't you? So why is that mule getting heavier?”"
        do: [clue trail, regard rival +1: "you held her sledge over the gorge"]
        failure: "You lift; she lifts the other way. A third of the glacier snaps off and goes down through the clouds without a sound."
      talk-tibor-over:
        label: "Talk Tibor across, one step at a time"
        like: ["help Tibor", "encourage the clerk", "hold his hand"]
        when: [beats 1-]
        goal: sway
        target: clerk
        roll: empathy
        tags: [comfort]
        stake: "mental Looked down"
        success: "You ask him to audit the knots. At the two hundredth he says, “I am extremely frightened, and I generally am.” A spatter of rain falls on him from Mizzle, and on nobody else."
        do: [clue drips, regard clerk +1: "you had him count the knots"]
        failure: "You tell him not to think about the drop. He asks for the exact figure not to think about, and you make the mistake of checking."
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
        failure: "You get one boot. It is a good boot, and Pim is not in it."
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
        success: "Ninety steps, with a cloud pulling one way and a gale the other, and Pim walking in the lee of your legs. “That's how it's done,” says Gudrun at the far post. She has never said so before."
        do: [regard mentor +1: "you walked the string over the gorge"]
        failure: "At the fortieth step the string spins you like a top and leaves you. Pim still has the other end, and goes over the handrail with it."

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
      else: "With a noise like the end of a bath, Mizzle goes up the crack, string and all. You run for the exit. High above, something grey is leaking out of the scree."
    twists:
      - {id: wr-wrong-turn, move: lose-time, when: [not succeeded], why: "Nobody can see in a tunnel full of cloud.", text: "You follow the clink of the trunk for a quarter of an hour, and it turns out to be a drip. The right passage is a long way back.", do: [clock +1]}
    actions:
      read-carving:
        label: "Read what the old drovers carved on the wall"
        like: ["read the wall", "look at the carving"]
        goal: learn
        target: throat
        success: "Among three centuries of names, someone has cut four words a foot high. You read them out: SHUT MOUTH, SHUT SKY. The tunnel repeats it several times, and all round you Mizzle tightens."
        do: [clue proverb]
      hang-back:
        label: "Drop behind, and listen to what the tunnel carries"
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
        failure: "You have just got the rhythm when the mountain hiccups."

  on-the-scree:
    lead: "Go after Mizzle, who is loose on the high scree"
    when: [played over-the-bridge or played under-the-gorge, not won dive-for-pim, not won anchor-string, not won plug-crack, not won feel-the-breath]
    weight: 5
    title: "One cloud among many"
    question: "Can you win Mizzle back?"
    place: wilds
    people: [mentor, youngster, clerk]
    text: "A herd of wild clouds is grazing along the top of the scree, sixty or so, all grey. One of them is Mizzle. Pim has called until he has no voice left. Behind you the Dowager has stopped dead, with the sun on her, looking almost pretty."
    features: {"cloud, clouds, herd": "They are cropping the snow. One near the back is trying too hard to look wild.", "dowager, storm": "Not a flicker. She might be asleep."}
    pressure: "The lead cloud lifts its head and scents the evening wind. In a few minutes the whole herd will be off to the sea."
    close:
      settled: "Gudrun ties the string on again. At once, far down the mountain, the thunder clears its throat."
      else: "The herd streams away. At midnight Mizzle creeps into camp by itself, thin with running, and the thunder starts again as the string goes on."
    twists:
      - {id: wr-wrong-cloud, move: lose-time, when: [not succeeded], why: "Clouds look much alike.", text: "Tibor, wishing to help, catches a cloud by himself and leads it proudly down to you. It is an elderly wild one, and has to be taken back and apologised to.", do: [clock +1]}
    actions:
      note-quiet:
        label: "Ask when anyone last heard thunder"
        like: ["listen to the storm", "why is it so quiet"]
        goal: learn
        target: clerk
        success: "Tibor has been keeping a list. “Ten past two. Which is when we lost hold of the string.” He turns back a page. “How odd. It was the same at the fold.”"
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
        failure: "The crag is only scree that has not heard yet. You arrive back sooner than you meant to."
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
        success: "You blow silence until you see stars. Fifty-nine clouds look round. One comes galloping down the scree and knocks you flat, wetly."
        do: [regard mentor +1: "you whistled Mizzle in"]
        failure: "You have the wrong end, and order sixty clouds to scatter."
      pick-it-out:
        label: "Have Pim tell a joke, and see which cloud wobbles"
        like: ["find Mizzle", "pick out our cloud", "make it laugh"]
        goal: get
        target: cloud
        roll: empathy
        tags: [animal]
        stake: "mental Downhearted"
        settles: true
        success: "He croaks the one about the yak. Near the back, a cloud holds out until the last line and then shakes all over. It comes down with its string between its legs."
        do: [regard youngster +1: "you knew how to find Mizzle"]
        failure: "He gets as far as the yak and starts to cry. Every cloud on the hill droops alike."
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
    text: "Beyond the gorge the land dries out. Oda, the pear-grower, is waiting at her gate in front of seven dying trees. “I know it's spoken for,” she says, not looking at Mizzle. “A tenth of it would save them. I thought I'd ask once, and then we could have tea.”"
    do: [open pears]
    features: {"cloud, string": "It has moved over to shade the smallest tree."}
    pressure: "“You can squeeze out a shower,” says Gudrun. “It won't grow back.” Tibor says, very low, that a tenth is Tinder's top field, and that nine families eat from it. Then they both wait. You are holding the string."
    close:
      won water-pears: "You leave to the sound of seven trees dripping. Tibor walks in front, working out which nine families to tell."
      won keep-rain: "Oda gives you tea, as she said, and waves you off. When you look back from the bend, she has picked up the bucket."
      else: "Nobody says no; it just gets late, and the road is there. Oda folds up her clean apron and puts it away."
    twists:
      - {id: wr-bucket-breaks, move: someone-needs-help, when: [not succeeded, present grower], why: "Oda has one bucket, and it is old.", text: "In the fuss, somebody steps back on to Oda's bucket. She says that it was an old one anyway, and stands holding the handle.", do: [regard grower -1: "her only bucket was broken"]}
    actions:
      hear-names:
        label: "Ask Oda to introduce the trees"
        like: ["ask about the trees", "talk to Oda", "look at the orchard"]
        goal: learn
        target: grower
        success: "There is one for each child, all grown and gone, and she gives you all seven names. Then she squints up at Mizzle. “That's a clenched one. My father drove clouds. Shut mouth, shut sky, he'd have said.”"
        do: [clue proverb, regard grower +1: "you listened to all seven names"]
      carry-water:
        label: "Take the yoke, and fetch water from the spring two miles down"
        like: ["carry water", "fetch a bucket", "water the trees by hand"]
        goal: mend
        target: grower
        roll: will
        tags: [endure]
        stake: "physical Raw shoulders"
        success: "Four trips take the whole afternoon, and are enough for two of the trees. Oda has been doing six a day. She looks at the wet earth, and at you, and cannot manage to say anything."
        do: [regard grower +1: "you carried the yoke"]
        failure: "You get within sight of the gate before your knees go. The path drinks the lot, and looks no different."
      odas-eye:
        label: "Ask Oda what she makes of your three companions"
        like: ["ask Oda about the others", "who does she suspect"]
        goal: learn
        target: grower
        roll: empathy
        stake: "mental Ashamed of prying"
        success:
          truth love: "“I've raised seven, and I don't tell tales. But one of them followed me into the larder, and asked if it hurts a cloud to rain.”"
          truth sight: "“I've raised seven, and I don't tell tales. But one of them had me read out my own signpost. To test my schooling, I was told.”"
          else: "“I've raised seven, and I don't tell tales. But one of them asked me how long a cistern takes to empty, supposing a tap were left on.”"
        do: [clue worry]
        failure: "“I think they're tired,” says Oda, “and I think they're my guests.”"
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
    question: "Can you get {{ culprit }} to trust you with it?"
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
        label: "Move up on the woodpile, and ask how it began"
        like: ["ask why", "listen", "sit down together"]
        goal: learn
        target: culprit
        success:
          truth love: "“I asked Tibor what's left after, and he said a lovely crop.” Pim wipes his nose. “I know about the thirsty people. I think about them the whole time I'm doing it.”"
          truth sight: "“It came in from the middle, last winter, like breath on a window. I know this road by heart.” She bites the thread. “But things have grown since I learned it.”"
          else: "“I went back to check the tap, and in checking it I must have turned it on. Thirty days' water.” He holds up the bottle. “They gave me a banner the next morning.”"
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
          truth sight: "“Walk in front, then, and cough at branches,” says Gudrun. “But somebody has to see the field to bring it down on. I'll have to ask, and I never learned how.”"
          else: "He hands you the funnel. “It must be said in the square, to all of them. I have tried it over, and I get as far as Ladies and Gentlemen.”"
        do: [regard culprit +2: "you kept the secret, and stayed", clock -1]
        failure: "“Ready for what?” says {{ culprit }}. “There is nothing to be ready for.” You have gone one step too fast."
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
      won water-pears: "Mizzle, lighter by seven pear trees, bobs up the last mile ahead of you. At the top, hundreds of little windmills are screaming on a cairn, and the Dowager is climbing the slope behind. “Come in, four, five,” says Yun, the thunder-counter of the pass. “One mile. You've time for a biscuit.”"
      else: "The last mile is all stairs, and Mizzle has to be pushed. At the top, hundreds of little windmills are screaming on a cairn, and the Dowager is climbing the slope behind. “Come in, four, five,” says Yun, the thunder-counter of the pass. “One mile. You've time for a biscuit.”"
    features: {"cloud, string": "Blue sparks are running up and down the string. Mizzle keeps looking back, and it does not look frightened, exactly."}
    pressure: "Flash and bang arrive together. “None,” says Yun happily. The copper rod on the cairn is glowing, its chain has jumped out of the ground, and you are all the tallest thing for fifty miles."
    close:
      settled: "You go over the top and down into hot, still air that smells of biscuit. The Dowager is left wedged between two peaks. It will hold her for about a day."
      else: "You go over the top on your hands and knees, in hail like thrown gravel. Far below lies Tinder, and the Dowager's shadow is going to get there with you."
    twists:
      - {id: wr-mills-fly, move: weather-turns, why: "The shrine was not built for the Dowager.", text: "The cairn lets go of its windmills. Three hundred other people's worries come whirring through the air at head height.", do: [snag: "a flock of loose windmills"]}
    actions:
      read-ledger:
        label: "Ask Yun whether any cloud has ever been led past her"
        like: ["read the ledger", "ask about the Dowager", "talk to Yun"]
        goal: learn
        target: counter
        success: "Yun licks a finger, and it sparks. “Struck, struck, scattered, struck. Here's one. The drover fell over a marmot and let go of everything, and she just watched it trot after him.”"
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
          else: "You ask what the oddest question is that Yun has had today. “How long a cistern takes to empty, supposing a tap. Very nicely spoken.”"
        do: [clue worry]
        failure: "Yun tells you the whole thing, clearly, during a thunderclap."
      hear-thunder:
        label: "Listen to the thunder as if it were somebody talking"
        like: ["listen to the storm", "understand the Dowager"]
        goal: learn
        roll: empathy
        tags: [lore]
        stake: "physical Ringing ears"
        success: "It is one word, going up at the end, the way that people call a cat at dusk. “She started that last spring,” says Yun. “The morning I found Mizzle,” says Pim slowly."
        do: [clue foundling, regard counter +1: "you heard it too"]
        failure: "You open your ears as wide as they go, just as she says something in capitals."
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
        failure: "You fling yourself over him, and it is the mule's nosebag. Pim is already under the mule."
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
      crawl-over:
        label: "Lead everyone over on their stomachs, with Mizzle pulled flat"
        like: ["crawl over the pass", "keep low", "sneak past the storm"]
        goal: reach
        target: cloud
        roll: cunning
        tags: [sneak]
        stake: "physical Frozen knees"
        settles: true
        success: "Spread thin over five people and a kneeling mule, Mizzle makes a very fair snowdrift. The Dowager looks straight at it, and goes to search the other peak."
        do: [clock -1]
        failure: "It is a perfect snowdrift until it sees the view, and sits up."
