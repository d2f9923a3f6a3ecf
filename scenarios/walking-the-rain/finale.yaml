scenes:
  tinder:
    kind: finale
    lead: "Bring Mizzle down to Tinder"
    title: "Welcome, Cloud"
    question: "Will it rain on Tinder?"
    place: fields
    people: [mentor, youngster, clerk]
    mood: danger
    text:
      ? played over-the-bridge or played under-the-gorge, not won dive-for-pim, not won anchor-string, not won plug-crack, not won feel-the-breath, not played on-the-scree
      : "You go on over the mountain with no cloud, practising what to say. A mile above Tinder something cold goes down Pim's collar: Mizzle has followed, thin and sorry, trailing its string. Below, four hundred people are waiting, with every bowl and bath put out on the roofs."
      clock 6+: "You come down the dry side at last, with what is left of Mizzle. There are loaded carts in Tinder's street, but every bowl and bath has been put out on the roofs, in case. Four hundred people look at the cloud, and try to seem pleased."
      played the-pass: "A day below the pass, the road runs out into the bare terraces of Tinder. Every bowl and bath has been put out on the roofs. Four hundred people stand under a banner, and the small ones are being told what the grey thing is."
      else: "The rest of the mountain is days of stairs and thunder, with a thinner shade to walk in than you set out with. Then you are over, and there is Tinder, with every bowl and bath put out on the roofs. Four hundred people stand waiting under a banner."
    features: {"cloud, string": "It has never been looked at by so many people, and is trying to get behind Pim."}
    stages:
      - text: "The light turns brown. The Dowager has crossed the mountains after you, and she comes down on the town with no rain in her at all, only wind and lightning. Her first bolt splits the milestone beside the string."
        actions:
          drop-string:
            label: "Untie the string, walk on, and trust Mizzle to follow"
            like: ["let go of the string", "untie the cloud", "set it free"]
            when: [knows storm]
            prepared: {knows storm: "she thinks that it is a prisoner"}
            goal: sway
            target: cloud
            roll: empathy
            tags: [animal]
            stake: "mental Heart in your mouth"
            success: "Mizzle rises, and touches the Dowager's great black hem. Then it turns round and comes trotting after Pim. The thunder says one quiet word. She draws back to the ridge, and sits down to watch."
            failure: "You cannot help looking back, with your hand half out. The Dowager sees the hand. She does retreat to the ridge, but her parting gust takes the roof off the school."
          raise-umbrella:
            label: "Put up the great green umbrella and march everyone in under it"
            like: ["use the umbrella", "hide the string"]
            when: [holding umbrella]
            prepared: {holding umbrella: "lightning cannot find it"}
            goal: protect
            target: cloud
            roll: cunning
            tags: [protect]
            stake: "physical Wrenched wrists"
            success: "From above, there is no string and no drover, only a cloud out for a stroll beside a large green mushroom. The Dowager peers, mutters, and goes to sit on the ridge and think."
            failure: "The umbrella goes inside out, and then to another country. The Dowager flattens the bean poles of half the town before she stops for breath."
          greet-thunder:
            label: "Say “Good evening” to her in thunder, as Yun taught you"
            like: ["talk to the storm", "greet the Dowager"]
            when: [won earth-the-rod, not knows storm]
            prepared: {won earth-the-rod: "Yun taught you the words"}
            goal: sway
            roll: passion
            tags: [perform]
            stake: "physical Lost voice"
            success: "It takes your whole chest and a tin bath. Nobody has ever been polite to the Dowager before. She is so taken aback that she retires to the ridge to compose a reply."
            failure: "Your accent is poor, and it comes out as a remark about her size. She takes off every chimney in the street, and withdraws, offended."
          draw-her-off:
            label: "Grab the spare string and run, to draw her lightning away"
            like: ["distract the storm", "run", "lead her off"]
            goal: protect
            roll: ardour
            tags: [protect]
            stake: "physical Scorched heels"
            success: "You go along the ridge trailing forty feet of string with a pillowcase on the end, and the ground exploding behind you. By the time she has freed the pillowcase, she has no bolts left."
            failure: "She is not fooled for a moment. While you run about on the hill, she spends her lightning on the town's washing lines and the roof of the seed barn."
          hold-ground:
            label: "Plant your feet, and hold Mizzle down until she blows herself out"
            like: ["hold on", "stand firm", "weather the storm"]
            goal: protect
            target: cloud
            roll: will
            tags: [endure]
            stake: "physical Rope burns"
            success: "She drags you the length of a field, and you plough it. Then a baker takes hold of your belt, and someone takes hold of the baker. The Dowager tires before Tinder does."
            failure: "You keep hold, but she combs great handfuls out of Mizzle before she tires, and flings them over the desert."
      - text: "Now the heat of the fields gets under Mizzle and lifts it. It is sliding away over the town, towards the desert, where rain would be no use to anyone."
        actions:
          call-settle:
            label: "Give the last call that Gudrun taught you"
            like: ["call settle", "use the call"]
            when: [knows settle-call]
            prepared: {knows settle-call: "you have had the lot"}
            goal: sway
            target: cloud
            roll: will
            tags: [animal, perform]
            stake: "physical Cracked voice"
            success: "The long note falls, and Mizzle falls with it, turns round twice, and lies down over the terraces. “Bit flat,” says Gudrun, whose face is wet already."
            failure: "Your throat is full of dust, and half a call comes out. Mizzle lies down where it is, mostly over the road."
          ice-the-air:
            label: "Shout for Calla to smash her ice on the hot stones"
            like: ["call Calla", "use the ice"]
            when: [likes rival]
            prepared: {likes rival: "Calla is just behind you, and owes you"}
            goal: sway
            roll: passion
            tags: [bargain]
            stake: "mental Flustered"
            success:
              knows calla-was-better: "You add that Gudrun says she was the better pupil. Calla stares, and then swings the sledge like a hammer. Cold air rolls over the terraces, and Mizzle sinks gratefully into it."
              else: "She has dragged it a hundred miles, and she only hesitates once. Cold air rolls out over the terraces, and Mizzle sinks into it like someone getting into a bath."
            do: [regard rival +1: "you needed her ice after all"]
            failure: "She does it, but there is only a hatful left. It cools one corner of one field, and Mizzle comes down crooked, mostly over the road."
          blow-whistle:
            label: "Whistle Mizzle round the field like a sheepdog"
            like: ["blow the whistle", "whistle"]
            when: [holding whistle, not knows settle-call]
            prepared: {holding whistle: "you have Gudrun's whistle"}
            goal: sway
            target: cloud
            roll: cunning
            tags: [animal]
            stake: "physical Out of puff"
            success: "Two short for left, one long for down. Four hundred people watch you blow in total silence, and a cloud reverse neatly over their barley."
            failure: "You mix up left and down. Mizzle stops, at least, but mostly over the road."
          rally-town:
            label: "Get all Tinder to join hands and call the cloud by name"
            like: ["ask the town to help", "call Mizzle", "rally the crowd"]
            prepared: {ally clerk: "Tibor vouches for you"}
            goal: sway
            roll: passion
            tags: [perform]
            stake: "mental Stage fright"
            success: "They are shy, and their throats are dry. Then one small girl holds up a cup and says “Mizzle?” and they all do. It has never been wanted by so many people. It comes down over the fields, blushing."
            failure: "They shout all right, with three years behind it, and Mizzle shies. It ends up hanging over the edge of town, mostly above the road."
          climb-tower:
            label: "Race up the bell tower and jump for the trailing end"
            like: ["climb the tower", "jump for the cloud", "catch it"]
            goal: reach
            target: cloud
            roll: ardour
            tags: [climb]
            stake: "physical Twisted ankle"
            success: "You go off the top with both arms out, and get an armful of cold tail. Your weight is just enough. The pair of you drift down over the very middle of the barley."
            failure: "You catch a wisp, and it brings you down in a dry duck pond. Mizzle stops to see if you are all right, mostly over the road."
      - text:
          knows letting-go: "And it does not rain. Mizzle hangs there, clenched and trembling, because somebody is still holding something in. Pim has shut his eyes. Gudrun has not given the word. Tibor is gripping his key."
          else: "And it does not rain. Mizzle hangs there, clenched and trembling, and begins to shrivel in the sun. Pim has shut his eyes. Gudrun has not given the word. Tibor is gripping his key."
        actions:
          tell-pim:
            label: "Kneel by Pim, and tell him where rain goes afterwards"
            like: ["talk to Pim", "comfort the boy", "tell Pim it will come back"]
            prepared: {"truth love, knows who": "you know what Pim is afraid of"}
            goal: sway
            target: youngster
            roll: empathy
            tags: [comfort]
            stake: "mental Heavy-hearted"
            success:
              truth love, knows saw-lake: "You remind him of the lake at dawn, and all the small clouds getting up. His eyes open. “That's where they come from?” Then, loudly: “It was me that wrung it. I'm sorry. Go on, Mizzle. I'll meet you there.”"
              truth love: "Into the barley, you say, and down the river, and up off the lake some morning, very small. “The same one?” You tell him that you don't know. He nods. “I wrung it out,” he tells everyone. “Go on, Mizzle. I'll look for you.”"
              else: "“I know that,” says Pim. “I've sewn it a name tape. I've only got my eyes shut for the splash.” Behind you, {{ culprit }} starts to say something, and turns it into a cough."
            failure:
              truth love: "“You're just saying it!” Pim wraps both arms round as much of Mizzle as he can reach. But he heard, and he is thinking."
              else: "Pim cannot think why you are telling him this now, and says so. Overhead, Mizzle does not loosen at all."
          be-her-eyes:
            label: "Stand at Gudrun's shoulder, and offer to be her eyes"
            like: ["talk to Gudrun", "describe the field to her", "help her see"]
            prepared: {"truth sight, knows who": "you know what Gudrun cannot see"}
            goal: sway
            target: mentor
            roll: passion
            tags: [comfort]
            stake: "mental Snapped at"
            success:
              truth sight, won keep-counsel: "You cough, as if at a branch. She almost smiles. “I can't see it,” she says, so that all Tinder hears. “I tore it, and I can't see it. Somebody tell me where it is.” You tell her, and she lifts her crook."
              truth sight: "You say that nobody else can do it, and that all you have to offer is where things are. The crook shakes. “I'm as blind as a bolster,” Gudrun announces, “and I tore that cloud. Left a bit, is it?”"
              else: "“There's a ladybird on that weathervane,” says Gudrun, “with five spots. I've given the word three times under my breath. It's not me it's waiting for.” Behind you, {{ culprit }} has gone very still."
            failure:
              truth sight: "It sounds like pity, and she shakes it off. “When I want leading, I'll buy a dog.” But her hand has closed on your sleeve, and stays there."
              else: "Gudrun gives you a look that proves there is nothing wrong with her eyes. Overhead, Mizzle does not loosen at all."
          stand-by-tibor:
            label: "Ask Tibor to unlock the cistern, and stand beside him while he does"
            like: ["talk to Tibor", "open the cistern", "tell Tibor to own up"]
            prepared: {"truth cistern, knows who": "you know what is under the lid"}
            goal: sway
            target: clerk
            roll: will
            tags: [protect]
            stake: "mental Stared at"
            success:
              truth cistern, won keep-counsel: "“Ladies and gentlemen,” says Tibor, and sticks. You stay where you are, shoulder to shoulder. “It is empty. I left the tap on, and I robbed the cloud to hide it.” He opens the trunk, and starts pulling corks."
              truth cistern: "The lid comes up on dry stone. A sound goes through the crowd, and you do not step away from him. “I left the tap on,” says Tibor, “and I have been robbing your cloud to hide it.” He starts pulling corks."
              else: "He is puzzled, but he does it. There lies thirty days' water, exactly as stated. While everyone is admiring it, you see {{ culprit }} turn away."
            failure:
              truth cistern: "He gets the key as far as the lock. Then somebody cheers him, and he cannot go on. “Tomorrow,” he whispers. “Would you ask me again tomorrow?”"
              else: "“In this heat? It would evaporate,” says Tibor, honestly shocked. Overhead, Mizzle does not loosen at all."
          wring-it:
            label: "Leave them all be, and wring the rain out by force"
            like: ["squeeze the cloud", "make it rain", "wring it out"]
            goal: get
            target: cloud
            roll: ardour
            tags: [endure]
            stake: "physical Aching arms"
            success: "You take one end and twenty farmers take the other. Mizzle squeaks. A thin, hard, unwilling shower rattles down on the fields."
            failure: "It is like wringing a boulder. You get about a cupful, down your sleeve."

endings:
  - id: see-you-at-the-lake
    title: "See You at the Lake"
    grade: good
    when: [truth love, won tell-pim, wins 2+]
    do: [flag rained]
    text:
      won water-pears: "The first drop lands on Pim's nose, on purpose. Then it rains all night, softly, on everything but the top field, whose nine families are asked to supper at every other house. By dawn there is no cloud, and a small new stream is hurrying away downhill."
      else: "The first drop lands on Pim's nose, on purpose. Then it rains all night, softly, right up to the top field, and every bath on every roof plays a different note. By dawn there is no cloud, and a small new stream is hurrying away downhill."
    loose_end: "A wisp with a name tape has been seen on the lake, and it has brought friends."
  - id: the-hundredth-cloud
    title: "The Hundredth Cloud"
    grade: good
    when: [truth sight, won be-her-eyes, wins 2+]
    do: [flag rained]
    text:
      won water-pears: "Mizzle lets go with a sigh. You call the walls and corners, and Gudrun lays the rain along each terrace like someone buttering toast. It runs out just short of the top field, as you knew it would. She listens to the rest, and says that it is the best she ever saw."
      else: "Mizzle lets go with a sigh. You call the walls and corners, and Gudrun lays the rain along each terrace like someone buttering toast, with not a drop on the road. She stands listening to it land, and says that it is the best she ever saw."
    loose_end: "Three more dry towns have written to ask for the blind drover, and whoever that was with her."
  - id: paid-in-full
    title: "Every Drop Accounted For"
    grade: good
    when: [truth cistern, won stand-by-tibor, wins 2+]
    do: [flag rained]
    text:
      won water-pears: "Out of each bottle a wisp flies home, and Mizzle opens like a hand. It is hard to stay angry with rain running into your mouth. There is none for the top field, but the cistern fills to the brim, and a child is appointed to watch the tap."
      else: "Out of each bottle a wisp flies home, and Mizzle opens like a hand. It is hard to stay angry with rain running into your mouth. The fields go dark from top to bottom, the cistern fills to the brim, and a child is appointed to watch the tap."
    loose_end: "Thirty days of Tinder's water ran away somewhere, and something in the desert has begun to sprout."
  - id: rain-on-the-road
    title: "A Very Clean Road"
    grade: mixed
    when: [truth love or truth sight or won stand-by-tibor, truth love or truth cistern or won be-her-eyes, truth sight or truth cistern or won tell-pim]
    do: [flag rained]
    text: "It is said at last, and Mizzle lets go with all its heart, mostly on the road. Tinder runs out with every bowl that the storm has left it, and saves enough for half a crop. It will be a thin year, but {{ culprit }} sleeps through the night."
    loose_end: "Tinder will need a second cloud by spring, and has no money left to buy one."
  - id: three-days-late
    title: "Three Days Late"
    grade: mixed
    when: [truth love or truth sight or tried stand-by-tibor, truth love or truth cistern or tried be-her-eyes, truth sight or truth cistern or tried tell-pim]
    do: [flag rained]
    text: "You asked the right person, and it takes three days to sink in. On the third night {{ culprit }} goes out alone and says something to the cloud, and Tinder wakes to a drizzle. It saves the lower fields. Nobody else ever learns what was said."
    loose_end: "Half of Tinder's families have gone to look for work on the wet side, and need a guide."
  - id: wrung-dry
    title: "Wrung Dry"
    grade: mixed
    when: [won wring-it]
    do: [flag rained]
    text: "The barley comes up, short and rather sour, and Tinder stays. What is left of Mizzle goes home in a teapot and will not come out for strangers. All the way back, {{ culprit }} seems about to tell you something."
    loose_end: "Word has got round the clouds, and none of them will be led to Tinder."
  - id: good-shade
    title: "Good Shade"
    grade: mixed
    when: [wins 2+]
    text: "Mizzle never does rain. It stays where you put it, shut tight, and in its shade the dew lasts long enough to grow beans. Some families can live on that, and the rest load their carts. Every evening {{ culprit }} looks up at it, and then away."
    loose_end: "A cloud hangs over Tinder, waiting for somebody to speak."
  - id: dust
    title: "The Bowls Come In"
    grade: bad
    do: [flag tinder-left]
    text: "By evening Mizzle is a wisp, and the Dowager reaches down and takes it back. One by one, the people of Tinder fetch their bowls in off the roofs and pack them. They thank you for coming all that way. It is more than {{ culprit }} can stand to watch."
    loose_end: "Four hundred people are on the high roads with their baths on their backs, looking for somewhere to live."
