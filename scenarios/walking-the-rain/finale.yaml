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
      : "Mizzle got away at the gorge, so you go on with no cloud, practising what to say. A mile above Tinder something cold goes down Pim's collar: Mizzle has followed, thin and sorry, trailing its string. Below, four hundred people are waiting, with every bowl and bath put out on the roofs."
      clock 6+: "You come down the dry side at last, with what is left of Mizzle. There are loaded carts in Tinder's street, but every bowl and bath has been put out on the roofs, in case. Four hundred people look at the cloud, and try to seem pleased."
      played the-pass: "A day below the pass, the road runs out into the bare terraces of Tinder. Every bowl and bath has been put out on the roofs. Four hundred people stand under a banner, and the youngest, who have never seen a cloud, are having it explained."
      else: "For days you climb through the thunder, and every morning Mizzle is a little smaller. Then you are over, and there is Tinder, with every bowl and bath put out on the roofs. Four hundred people stand waiting under a banner."
    features: {"cloud, string": "It has never been looked at by so many people, and is trying to get behind Pim."}
    stages:
      - text:
          knows frayed-string: "The light turns brown. The Dowager has crossed the mountains after you, with no rain in her at all, only wind and lightning. Her first bolt splits the milestone beside the string, which is still down to one frayed strand."
          else: "The light turns brown. The Dowager has crossed the mountains after you, and she comes down on the town with no rain in her at all, only wind and lightning. Her first bolt splits the milestone beside the string."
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
            success: "Mizzle rises, and touches the Dowager's great black hem. Then it comes trotting after Pim, of its own free will. The Dowager rumbles softly, draws back to the ridge, and sits down to watch."
            failure: "You cannot help looking back, with your hand half out. The Dowager sees the hand. She does retreat to the ridge, but her parting gust takes the roof off the school."
            after:
              failure:
                move: weather-turns
                why: "The school was Tibor's particular care."
                text: "Slates rain into the playground, where by good luck nobody is. “You let go of it,” says Tibor faintly. “We paid for it, and you let go, and that was the school.”"
                do: [regard clerk -1: "you lost the roof of Tinder's school"]
              setback:
                move: misunderstanding
                why: "Tinder has just seen you untie its cloud."
                text: "Nobody has explained this to Tinder, which has just watched you untie the cloud that it paid for. A groan goes up, and Tibor has to stand there and be groaned at."
                do: [regard clerk -1: "you untied the cloud without a word of warning"]
              opportunity:
                move: gain-ally
                why: "Gudrun has held a string for fifty years."
                text: "Gudrun picks up the empty string and runs it through her fingers to the end. “Fifty years,” she says, “and it never crossed my mind to try that.”"
                do: [regard mentor +1: "you dared to untie the string"]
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
            fail: [lose umbrella]
            failure: "The umbrella goes inside out, and then to another country. The Dowager flattens the bean poles of half the town before she stops for breath."
            after:
              failure:
                move: lose-gear
                why: "The umbrella is not coming back."
                text: "You watch it dwindle over the desert, a green speck, still turning. A woman with an armful of broken bean poles asks Tibor whether that was part of the service."
                do: [regard clerk -1: "you lost the town its bean poles"]
              setback:
                move: block-the-way
                why: "Nobody under an umbrella can see ahead."
                text: "Nobody under it can see where they are going. You march the whole party through the WELCOME, CLOUD banner, and come out with it wound round your legs."
                do: [snag: "a banner round your legs"]
              opportunity:
                move: gain-ally
                why: "The children of Tinder have never seen one used."
                text: "The children of Tinder have only ever seen umbrellas used for shade. They come running to ask what it was for, and Pim, telling them, grows about an inch."
                do: [regard youngster +1: "you tried to hide Mizzle from the lightning"]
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
            after:
              failure:
                move: someone-needs-help
                why: "The chimneys have to land somewhere."
                text: "One of the chimneys comes down just behind the mule, and the mule bolts through the crowd with Tibor holding its tail. He is brought back in a wheelbarrow."
                do: [regard clerk -1: "you insulted a storm over his town"]
              setback:
                move: raise-stakes
                why: "Thunder is hard on the throat."
                text: "It has also taken all the voice that you had. When you turn to tell the others that it worked, what comes out is a creak."
                do: [snag: "a voice worn out by thunder"]
              opportunity:
                move: gain-edge
                why: "Tinder has never heard anyone talk to the sky."
                text: "Tinder has never heard anybody speak to the weather and get an answer. The whole crowd turns to you, ready to do whatever you say next."
                do: [edge: "the whole town's attention"]
          draw-her-off:
            label: "Grab a spare string and run, to draw her lightning away"
            prepared: {knows spare-string: "you have kept a string ready for this"}
            like: ["distract the storm", "run", "lead her off"]
            goal: protect
            roll: ardour
            tags: [protect]
            stake: "physical Scorched heels"
            success: "You go along the ridge trailing forty feet of string with a pillowcase on the end, and the ground exploding behind you. She takes it for a cloud. By the time she has shot the string through, she has no lightning left."
            failure: "She is not fooled for a moment. While you run about on the hill, she uses up her lightning on the town's washing lines and the roof of the seed barn."
            after:
              failure:
                move: lose-time
                why: "The hill is a long way from the cloud."
                text: "You are now half a mile from Mizzle, with a barn smoking in between. You get back at a stagger, too blown to speak."
                do: [snag: "a stitch in your side"]
              setback:
                - move: lose-gear
                  cast: {kit: [thing, loose]}
                  why: "You could not run and carry things."
                  text: "You threw off your pack to run faster, and her last bolt found it. Of {{ kit }} there is nothing left but a shape on the rock."
                  do: [lose kit]
                - move: raise-stakes
                  why: "The last bolt was very close."
                  text: "Her last bolt took the soles off both your boots. You come back down to the terraces hopping, over ground as hot as a griddle."
                  do: [snag: "boots with no soles"]
              opportunity:
                move: gain-ally
                why: "Pim saw whom the lightning was meant for."
                text: "Pim has both arms round Mizzle, and not a wisp of it is singed. “You ran so that she'd hit you instead,” he says, when you get back."
                do: [regard youngster +1: "you offered yourself to the lightning in Mizzle's place"]
          hold-ground:
            label: "Plant your feet, and hold Mizzle down until she blows herself out"
            prepared: {knows ninth-gust: "you know that she rests after every ninth gust"}
            like: ["hold on", "stand firm", "weather the storm"]
            goal: protect
            target: cloud
            roll: will
            tags: [endure]
            stake: "physical Rope burns"
            success: "She drags you the length of a field, ploughing it with your heels. Then a baker grabs your belt, and half the town hangs on behind. The storm tires first."
            failure: "You keep hold, but she combs great handfuls out of Mizzle before she tires, and flings them over the desert."
            after:
              failure:
                - move: weather-turns
                  when: [knows frayed-string]
                  why: "The string was already down to one strand."
                  text: "The last strand of the frayed string parts just as she gives up. You go over backwards with a yard of it in your fists, and Mizzle has nothing to hold it down."
                  do: [snag: "nothing to hold but a yard of string"]
                - move: offend-someone
                  why: "Pim wanted you to give it slack."
                  text: "Pim runs after the handfuls with his jumper held out, and catches none. “It couldn't dodge,” he says. “You were holding it too tight.”"
                  do: [regard youngster -1: "you held Mizzle still while the storm tore it"]
                - move: offend-someone
                  when: [tried stand-calm]
                  why: "Standing still worked once, and Pim expected it to work again."
                  text: "“You thought you could just stand there, like on the first day!” Pim shouts. “That was one scared cloud. This is a storm!” He runs after the torn pieces."
                  do: [regard youngster -1: "you held Mizzle still while the storm tore it"]
              setback:
                move: raise-stakes
                why: "That field had been sown."
                text: "The furrow that you ploughed runs straight across four rows of Tinder's last seed. Tibor goes along it on his knees, putting the grains back one at a time."
                do: [regard clerk -1: "you ploughed up four rows of the last seed"]
              opportunity:
                move: gain-ally
                why: "Gudrun knows what that took."
                text: "Gudrun prises your fingers open one by one. “That storm took four clouds off me,” she says. “You've still got yours.”"
                do: [regard mentor +1: "you hung on to Mizzle through the Dowager's worst"]
      - text:
          knows heat-shy: "Now the heat of the fields gets under Mizzle, and it bolts, as you had reason to fear. It is sliding away over the town, towards the desert, where rain would be no use to anyone."
          knows two-cups: "Now the heat of the fields gets under Mizzle and lifts it. People who have lived on two cups a day watch it slide away over the town, towards the desert, where rain would be no use to anyone."
          else: "Now the heat of the fields gets under Mizzle and lifts it. It is sliding away over the town, towards the desert, where rain would be no use to anyone."
        actions:
          call-settle:
            label: "Give the last call that Gudrun taught you"
            like: ["call settle", "use the call"]
            when: [knows settle-call]
            prepared: {knows settle-call: "she taught you her last call"}
            goal: sway
            target: cloud
            roll: will
            tags: [animal, perform]
            stake: "physical Cracked voice"
            success: "The long note falls, and Mizzle falls with it, turns round twice, and lies down over the terraces. “Bit flat,” says Gudrun, whose face is wet already."
            failure: "Your throat is full of dust, and half a call comes out. Mizzle lies down where it is, over the road instead of the fields."
            after:
              failure:
                move: draw-attention
                why: "It was her last call, and all Tinder heard it."
                text: "“Is that how it's meant to go?” a farmer asks Gudrun. She says that it is not how it was taught, and she says it without lowering her voice."
                do: [regard mentor -1: "you botched her last call in front of Tinder"]
              setback:
                move: draw-attention
                why: "The call works on more than clouds."
                text: "The mule has lain down too, on Tibor's foot, with the trunk on top. He has to be dug out in front of everyone who came to cheer him."
                do: [regard clerk -1: "you made the mule lie down on him before the whole town"]
              opportunity:
                move: notice-feeling
                why: "Somebody else has her call now."
                text: "Under her breath, Gudrun has been making the call along with you. “That's two of us that have it,” she says. “I'd been worried about that.”"
                do: [regard mentor +1: "you carried her last call to Tinder"]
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
              knows calla-was-better: "You add that Gudrun is sorry not to have taken her as a pupil. Calla stares, and then swings the sledge like a hammer. Cold air rolls over the terraces, and Mizzle sinks gratefully into it."
              else: "She has dragged it a hundred miles, and she only hesitates once. Cold air rolls out over the terraces, and Mizzle sinks into it like someone getting into a bath."
            do: [regard rival +1: "you needed her ice after all"]
            failure: "She does it, but there is only a hatful left. It cools one corner of one field, and Mizzle comes down crooked, mostly over the road."
            after:
              failure:
                move: offend-someone
                why: "That was all that she had."
                text: "Calla stands over the wet patch until it has dried, which takes about a minute. “A hundred miles,” she says. “You might have asked while there was more of it.”"
                do: [regard rival -1: "you had her smash her ice for nothing"]
              setback:
                move: raise-stakes
                why: "Smashed ice goes everywhere."
                text: "A splinter of glacier the size of a carrot goes down the back of your shirt, and lodges where you cannot reach it. Everything that you say comes out with your teeth chattering."
                do: [snag: "chattering teeth"]
              opportunity:
                move: gain-ally
                why: "Gudrun heard the ice go."
                text: "“That'll be Calla,” says Gudrun, at the crash. “She always did have a good arm. Tell her I said so.” Calla has heard, and goes scarlet."
                do: [regard rival +1: "you got her a good word from Gudrun"]
          blow-whistle:
            label: "Whistle Mizzle round the field like a sheepdog"
            like: ["blow the whistle", "whistle"]
            when: [holding whistle, not knows settle-call]
            prepared: {knows whistle-signals: "Gudrun drilled you in the signals", holding whistle: "you have Gudrun's whistle"}
            goal: sway
            target: cloud
            roll: cunning
            tags: [animal]
            stake: "physical Out of puff"
            success: "Two short for left, one long for down. Four hundred people watch you blow in total silence, and a cloud reverse neatly over their barley."
            failure: "You mix up left and down. Mizzle stops, at least, but over the road instead of the fields."
            after:
              failure:
                move: lose-gear
                why: "Gudrun can feel a wrong signal in her teeth."
                text: "Gudrun holds out her hand for the whistle, wipes it on her sleeve, and hangs it round her own neck again. “Left is the short one,” she says."
                do: [lose whistle, regard mentor -1: "you muddled the signals at Tinder"]
              setback:
                move: lose-gear
                why: "The whistle is a hailstone, and this is Tinder."
                text: "The whistle was made from a hailstone, and it has never been anywhere as hot as this. On the last note it runs away between your fingers."
                do: [lose whistle]
              opportunity:
                move: gain-ally
                why: "Mizzle has never been so well behaved."
                text: "Pim has never seen Mizzle do as it was told by anyone but him. “It stopped for you,” he says. “It listens to other people.” He stands a little nearer."
                do: [regard youngster +1: "you whistled to Mizzle, and it listened"]
          rally-town:
            label: "Get all Tinder to join hands and call the cloud by name"
            like: ["ask the town to help", "call Mizzle", "rally the crowd"]
            prepared: {knows name-practised: "the children have been practising its name", ally clerk: "Tibor vouches for you"}
            goal: sway
            roll: passion
            tags: [perform]
            stake: "mental Stage fright"
            success: "They are shy, and their throats are dry. Then one small girl holds up a cup and says “Mizzle?” and they all do. It has never been wanted by so many people. It comes down over the fields, blushing."
            failure: "After three dry years they shout much too loudly, and Mizzle takes fright. It ends up hanging over the edge of town, mostly above the road."
            after:
              setback:
                - move: offend-someone
                  when: [won water-pears]
                  why: "You gave away the top field."
                  text: "Nine families have not joined hands. They farm the top field, and word has reached them about the pear trees. Tibor goes over to be shouted at in your place."
                  do: [regard clerk -1: "you left him to face the nine families"]
                - move: raise-stakes
                  why: "Now they have all let themselves hope."
                  text: "Now they have all let themselves hope. Four hundred faces turn from the cloud to you, and the small girl comes and stands on your foot with her cup held up."
                  do: [snag: "four hundred people at your elbow"]
              failure:
                move: offend-someone
                why: "Pim could have told you that it hates shouting."
                text: "Pim has his hands over his ears. “It doesn't like shouting,” he says. “It never has. You could have asked me.”"
                do: [regard youngster -1: "you had four hundred people shout at Mizzle"]
              opportunity:
                - move: notice-feeling
                  why: "Tibor has not heard his town make a sound for a year."
                  text: "Tibor has taken off his hat. “They have not done anything all together since the well failed,” he says. “I had forgotten how many we are.”"
                  do: [regard clerk +1: "you got Tinder to join hands"]
                - move: gain-ally
                  when: [won ease-tibor]
                  why: "You looked after Tibor on the first day."
                  text: "Tibor climbs on a barrel. “This Wanderer worried about me when I would not drink my tea,” he tells his town. “Do whatever you are asked.”"
                  do: [edge: "Tibor's good word in Tinder"]
          climb-tower:
            label: "Race up the bell tower and jump for the trailing end"
            prepared: {knows teapot-lid: "a rattle of the teapot lid will make it pause"}
            like: ["climb the tower", "jump for the cloud", "catch it"]
            goal: reach
            target: cloud
            roll: ardour
            tags: [climb]
            stake: "physical Twisted ankle"
            success: "You go off the top with both arms out, and get an armful of cold tail. Your weight is just enough. The pair of you drift down over the very middle of the barley."
            failure: "You catch a wisp, and it brings you down in a dry duck pond. Mizzle stops to see if you are all right, but it is over the road, not the fields."
            after:
              failure:
                - move: draw-attention
                  why: "You kicked the bell on your way out."
                  text: "You also kicked the bell as you jumped, and one stroke is Tinder's signal for fire. Tibor has to run about stopping people from throwing their drinking water on the tower."
                  do: [regard clerk -1: "you rang Tinder's fire bell by mistake"]
                - move: offend-someone
                  when: [tried run-the-roof]
                  why: "You tried the same on the barn roof."
                  text: "“You did that on my barn roof, the day we set out,” says Gudrun, pulling you out of the pond. “It's not the only way to catch a cloud.”"
                  do: [regard mentor -1: "you jumped off a tower in front of all Tinder"]
              setback:
                - move: lose-gear
                  cast: {kit: [thing, loose]}
                  why: "You came down with your pockets upside down."
                  text: "You made most of the descent upside down. Somewhere in ten acres of cracked earth, you have sown {{ kit }} along with the barley."
                  do: [lose kit]
                - move: threat-advances
                  why: "You had it by the tail."
                  text: "A good piece of the tail has come away in your arms. Pim takes it from you without speaking, and tries to pat it back on."
                  do: [regard youngster -1: "you pulled off Mizzle's tail"]
              opportunity:
                move: gain-ally
                why: "Gudrun did the same once."
                text: "Gudrun slaps her knee. “I jumped like that off a windmill, at your age,” she says. “Everyone said it was stupid. It was.” She is grinning."
                do: [regard mentor +1: "you jumped off the bell tower after the cloud"]
      - text:
          knows ask-at-tinder: "And it does not rain. Mizzle hangs there, clenched and trembling. Pim has shut his eyes, Gudrun is squinting at the fields, and Tibor is hiding the key of the town's water tank. That night at the hut, {{ culprit }} told you to ask again here."
          knows letting-go: "And it does not rain. Mizzle hangs there, clenched and trembling, because somebody is still keeping a secret. Pim has screwed his eyes shut. Gudrun is squinting as if she could not find the fields. Tibor is clutching the key of the town's water tank."
          else: "And it does not rain. Mizzle hangs there, clenched and trembling, and begins to shrivel in the sun. Pim has screwed his eyes shut. Gudrun is squinting as if she could not find the fields. Tibor is clutching the key of the town's water tank."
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
              truth love: "Rain goes into the barley, you say, and down the river, and up off the lake some morning, very small. “The same one?” You tell him that you don't know. He nods. “I wrung it out,” he tells everyone. “Go on, Mizzle. I'll look for you.”"
              else: "“I know that,” says Pim. “It comes back as a new cloud. I've only got my eyes shut for the splash.” Behind you, {{ culprit }} starts to say something, and turns it into a cough."
            failure:
              truth love: "“You're just saying it!” Pim wraps both arms round as much of Mizzle as he can reach. But he heard, and he is thinking."
              else: "Pim cannot think why you are telling him this now, and says so. Overhead, Mizzle does not loosen at all."
            after:
              failure:
                move: draw-attention
                why: "You said it where everyone could hear."
                text:
                  truth love: "A farmer asks what is wrong with the boy, and then everybody is looking. Pim pushes his face into the cloud so that they cannot see it."
                  else: "People have begun to mutter that the boy must be holding things up. Pim hears them, and goes red to the tips of his ears."
                do: [regard youngster -1: "you made all Tinder stare at him"]
              setback:
                move: offend-someone
                why: "Gudrun thinks that it was her place to say."
                text: "“I'd have told him that myself, if he'd asked,” says Gudrun gruffly. “You needn't have done it with the whole town listening.”"
                do: [regard mentor -1: "you took the boy aside over her head"]
              opportunity:
                move: notice-feeling
                why: "You are the only one who got down to his height."
                text: "Pim notices that you are kneeling on the hot stones. Without looking at you, he pushes his rolled-up jumper along the ground, for your knees."
                do: [regard youngster +1: "you knelt down to talk to him at Tinder"]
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
              truth sight: "You say that only she can make it rain, and that you will just tell her where things are. “I'm nearly blind,” Gudrun tells the whole town. “I walked that cloud into thorns, and hid it. Now, where are these fields?”"
              else: "“There's a ladybird on that weathervane,” says Gudrun, “with five spots. I've told it to rain three times, under my breath. It's not me it's waiting for.” Behind you, {{ culprit }} has gone very still."
            failure:
              truth sight: "It sounds like pity, and she shakes it off. “When I want leading, I'll buy a dog.” But her hand has closed on your sleeve, and stays there."
              else: "Gudrun gives you a look that proves there is nothing wrong with her eyes. Overhead, Mizzle does not loosen at all."
            after:
              failure:
                move: draw-attention
                why: "She has a name in these mountains."
                text: "The front row has heard, and the word “blind” goes back through the crowd from mouth to mouth. Gudrun's back gets straighter with every row."
                do: [regard mentor -1: "you questioned her eyes in front of Tinder"]
              setback:
                move: misunderstanding
                why: "Tibor engaged her, and signed for her."
                text:
                  truth sight: "Tibor has gone grey. He signed a paper saying that the drover was sound in every part, and he asks how long you have known."
                  else: "Tibor has overheard, and begins anxiously holding up fingers for Gudrun to count. She raps them with her crook, and he blames you."
                do: [regard clerk -1: "you gave him a fright about his drover"]
              opportunity:
                move: notice-feeling
                why: "She knows what it cost you to offer."
                text: "Gudrun speaks out of the side of her mouth, for you alone. “Fourteen pupils,” she says, “and you're the first that ever asked if I needed anything.”"
                do: [regard mentor +1: "you offered to be her eyes"]
          stand-by-tibor:
            label: "Ask Tibor to unlock the water tank, and stand beside him while he does"
            like: ["talk to Tibor", "open the cistern", "open the tank", "tell Tibor to own up"]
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
            after:
              failure:
                move: draw-attention
                why: "The whole square heard you ask."
                text: "The whole square heard you ask, and people have begun to look from the key to Tibor. He puts it away inside his waistcoat, and does up every button."
                do: [regard clerk -1: "you put him on the spot before his own town"]
              setback:
                move: someone-needs-help
                why: "The crowd surges to look."
                text: "Everybody pushes forward to see into the tank. Pim, who is at the height of their elbows, is squeezed out at the back and sits down hard in the dust, calling for you."
                do: [regard youngster -1: "you forgot about him in the crush at the water tank"]
              opportunity:
                move: notice-feeling
                why: "Nobody has stood next to him for a long time."
                text: "Tibor looks down at your boots, which are still next to his. “People generally stand opposite me,” he says. “It is a different view.”"
                do: [regard clerk +1: "you stood beside him in the square"]
          wring-it:
            label: "Ask nobody, and wring the rain out by force"
            like: ["squeeze the cloud", "make it rain", "wring it out"]
            goal: get
            target: cloud
            roll: ardour
            tags: [endure]
            stake: "physical Aching arms"
            success: "You take one end and twenty farmers take the other. Mizzle squeaks. A thin, hard, unwilling shower rattles down on the fields."
            failure: "It is like wringing a boulder. You get about a cupful, down your sleeve."
            after:
              failure:
                move: offend-someone
                why: "Pim saw all of it."
                text: "Pim drags at your arm until you let go. The marks of your fingers stay in Mizzle's side, all ten of them."
                do: [regard youngster -2: "you tried to wring Mizzle out by force"]
              setback:
                move: offend-someone
                why: "Gudrun has never wrung a cloud dry."
                text: "Gudrun has turned her back. “That's laundry,” she says. “I taught you droving.” She stays like that until the squeaking stops."
                do: [regard mentor -2: "you wrung her cloud like a sheet"]
              opportunity:
                move: gain-ally
                why: "To Tibor, water is water."
                text: "Tibor holds out a tin cup and catches what runs off your elbow. He carries it across the square in both hands, and gives it to the smallest child there."
                do: [regard clerk +1: "you got a cup of water for a child of Tinder"]

endings:
  - id: see-you-at-the-lake
    title: "See You at the Lake"
    grade: good
    when: [truth love, won tell-pim, wins 2+]
    do: [flag rained]
    text:
      won water-pears: "The first drop lands on Pim's nose, on purpose. Then it rains all night, softly, on everything but the top field, whose nine families are asked to supper at every other house. By dawn there is no cloud, and a small new stream is hurrying away downhill."
      else: "The first drop lands on Pim's nose, on purpose. Then it rains all night, softly, right up to the top field, and every bath on every roof plays a different note. By dawn there is no cloud, and a small new stream is hurrying away downhill."
    loose_end: "A wisp that answers to Mizzle has been seen on the lake, and it has brought friends."
  - id: the-hundredth-cloud
    title: "The Hundredth Cloud"
    grade: good
    when: [truth sight, won be-her-eyes, wins 2+]
    do: [flag rained]
    text:
      won water-pears: "Mizzle, Gudrun's hundredth cloud, lets go with a sigh. You call the walls and corners, and Gudrun lays the rain along each terrace like someone buttering toast. It runs out just short of the top field, as you knew it would. She listens to the rest, and says that it is the best she ever saw."
      else: "Mizzle, Gudrun's hundredth cloud, lets go with a sigh. You call the walls and corners, and Gudrun lays the rain along each terrace like someone buttering toast, with not a drop on the road. She stands listening to it land, and says that it is the best she ever saw."
    loose_end: "Three more dry towns have written to ask for the blind drover, and whoever that was with her."
  - id: paid-in-full
    title: "Every Drop Accounted For"
    grade: good
    when: [truth cistern, won stand-by-tibor, wins 2+]
    do: [flag rained]
    text:
      won water-pears: "Out of each bottle a wisp flies home, and Mizzle opens like a hand. It is hard to stay angry with rain running into your mouth. There is none for the top field, but the water tank fills to the brim, and a child is appointed to watch the tap."
      else: "Out of each bottle a wisp flies home, and Mizzle opens like a hand. It is hard to stay angry with rain running into your mouth. The fields go dark from top to bottom, the water tank fills to the brim, and a child is appointed to watch the tap."
    loose_end: "Thirty days of Tinder's water ran away somewhere, and something in the desert has begun to sprout."
  - id: rain-on-the-road
    title: "A Very Clean Road"
    grade: mixed
    when: [truth love or truth sight or won stand-by-tibor, truth love or truth cistern or won be-her-eyes, truth sight or truth cistern or won tell-pim]
    do: [flag rained]
    text: "The secret is out at last, and Mizzle lets go with all its heart, mostly on the road. Tinder runs out with every bowl that the storm has left it, and saves enough for half a crop. It will be a thin year, but {{ culprit }} sleeps through the night."
    loose_end: "Tinder will need a second cloud by spring, and has no money left to buy one."
  - id: three-days-late
    title: "Three Days Late"
    grade: mixed
    when: [truth love or truth sight or tried stand-by-tibor, truth love or truth cistern or tried be-her-eyes, truth sight or truth cistern or tried tell-pim]
    do: [flag rained]
    text: "You spoke to the right person, but your words take three days to sink in. On the third night {{ culprit }} goes out alone and says something to the cloud, and Tinder wakes to a drizzle. It saves the lower fields. Nobody else ever learns what was said."
    loose_end: "Half of Tinder's families have gone to look for work on the wet side, and need a guide."
  - id: wrung-dry
    title: "Wrung Dry"
    grade: mixed
    when: [won wring-it]
    do: [flag rained]
    text: "The barley comes up, short and rather sour, and Tinder stays. What is left of Mizzle goes home in a teapot and will not come out for strangers. At the feast, {{ culprit }} stands up to tell the town something, and sits down again."
    loose_end: "Word has got round the clouds, and none of them will be led to Tinder."
  - id: good-shade
    title: "Good Shade"
    grade: mixed
    when: [wins 2+]
    text: "Mizzle never does rain. It stays where you put it, shut tight, and in its shade the dew lasts long enough to grow beans. Some families can live on that, and the rest load their carts. On your last evening {{ culprit }} stands under it for a long time, with something to say, and cannot say it."
    loose_end: "A cloud hangs over Tinder, waiting for somebody to speak."
  - id: dust
    title: "The Bowls Come In"
    grade: bad
    do: [flag tinder-left]
    text: "By evening Mizzle is a wisp, and the Dowager reaches down and takes it back. One by one, the people of Tinder fetch their bowls in off the roofs and pack them. They thank you for coming all that way. It is more than {{ culprit }} can bear."
    loose_end: "Four hundred people are on the high roads with their baths on their backs, looking for somewhere to live."
