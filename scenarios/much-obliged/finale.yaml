scenes:
  the-flood:
    kind: finale
    lead: "Stand by with the town: the flood is coming"
    title: "The night of the flood"
    question: "Will Much Obliged hold together?"
    place: reach
    people: [mentor, baker, guest, rival, youngster]
    mood: danger
    text:
      clock 6+: "The flood comes at dusk, a brown wave as high as a door. There is hardly enough town left in one piece for it to hit. The mooring snaps, and Much Obliged sets off for Gulping Weir in a long, loose straggle, with its lamps lit."
      won name-them: "The flood comes at dusk, a brown wave as high as a door. The mooring snaps, and all Much Obliged sets off for Gulping Weir with its lamps lit. Even {{ culprit }}, so quiet since the meeting, has come out on deck."
      else: "The flood comes at dusk, a brown wave as high as a door. It lifts the rafts one after another, like a hand under a quilt. The mooring snaps, and all Much Obliged sets off for Gulping Weir with its lamps lit."
    stages:
      - text:
          knows school-one-cord: "The school raft goes first, as you were warned that it might. Its one cord unreels, and it spins off towards the far bank with the infants' candle-making class aboard, all waving."
          else: "The school raft tears away first. It is spinning off towards the far bank with the infants' candle-making class aboard, all waving."
        actions:
          throw-cable:
            label: "Throw them the spare end of the barber's cord"
            like: ["use the thick cord", "throw the cable"]
            when: [holding cable]
            prepared: {holding cable: "it is the strongest cord in town"}
            goal: protect
            roll: will
            tags: [protect, endure]
            stake: "physical Rope burns"
            success: "It wraps itself round the school bell. The barber takes hold behind you, and then his customer, and the school comes back through the flood like a big, wet fish."
            failure: "It falls a yard short. The school spins into the reeds and sticks there. The infants are safe, but the town has lost its whole left side in the swerve."
            after:
              failure:
                move: lose-gear
                why: "The flood takes the cord out of your hands."
                text: "The current gets hold of the slack, and whips the barber's cord out through your hands. The best rope in town goes off towards the weir like an eel."
                do: [lose cable]
              setback:
                move: raise-stakes
                why: "You were at the front of the tug of war."
                text: "You were at the front, with the cord round your middle and the whole barber's shop pulling behind. It will be some time before you can take a full breath."
                do: [snag: "squeezed ribs"]
              opportunity:
                - move: gain-ally
                  why: "Eustace knows a good throw."
                  text: "Eustace has watched the coil leave your hand. “Clockwise, with the tail under,” he says. “In a flood, in the dark. You were listening after all.”"
                  do: [regard mentor +1: "you threw the cord just as he taught you"]
                - move: gain-ally
                  when: [won wade-after or won ask-for-shave]
                  why: "The barber has not forgotten his shop."
                  text: "“You came when I yelled,” says the barber, “so now it's my turn.” He rolls up his sleeves, and follows you along the planks with his customer behind."
                  do: [edge: "the barber and his customer at your back"]
          ride-pulley:
            label: "Ride Tib's pulley down the school's last cord"
            like: ["use the pulley", "zip across"]
            when: [holding pulley]
            prepared: {holding pulley: "you have Tib's spare pulley"}
            goal: protect
            roll: ardour
            tags: [climb, protect]
            stake: "physical Slammed into a wall"
            success: "You arrive through the window and blow nineteen noses. That is nineteen favours, and nineteen small, sticky cords haul the school back into line."
            failure: "The cord parts when you are halfway. You and the school fetch up in the reeds, unhurt, and by the time that you have waded back, a whole street has followed it."
            after:
              failure:
                move: lose-gear
                why: "The pulley went down with the cord."
                text: "The pulley has gone to the bottom with the cord. “That was my spare,” says Tib, from overhead. “I'd had it since I was five.”"
                do: [lose pulley, regard youngster -1: "you lost her spare pulley in the flood"]
              setback:
                move: raise-stakes
                why: "It was a candle-making class."
                text: "It was a candle-making class, and you landed in the vat. The wax is only warm, but it is setting fast from your neck to your knees."
                do: [snag: "a suit of candle wax"]
              opportunity:
                move: gain-ally
                why: "Tib knows how hard that run is."
                text: "Tib slides up beside you. “One cord, in a flood, with no hands spare,” she says. “I wouldn't have.” She gives you half of a wet toffee."
                do: [regard youngster +1: "you rode the school's last cord in the flood"]
          sabines-boat:
            label: "Wave Sabine in to head it off with her boat"
            like: ["ask Sabine for help", "call the pedlar"]
            when: [ally pedlar, not won save-letters, won save-boat or not played one-line, not holding cable or not holding pulley]
            prepared: {ally pedlar: "Sabine has not forgotten"}
            goal: protect
            roll: empathy
            tags: [protect]
            stake: "mental Sick with worry"
            success: "You see where she means to go, and clear the way. She rams the school home with her own front door. Thirty-eight parents' cords land on her at once, and she says a word that the infants will treasure."
            failure: "You wave left, meaning your left. She shoves the school safely into the reeds, but the next street goes in after it."
            after:
              failure:
                move: misunderstanding
                why: "Sabine did just as you signalled."
                text: "“Whose left?” Sabine bawls, from among the reeds, with a street on top of her boat. “You might say whose!”"
                do: [regard pedlar -1: "you waved her the wrong way in the flood"]
              setback:
                move: someone-needs-help
                why: "It was her front door that took the blow."
                text: "Her front door has come off, and the river is walking in. She bails with the kettle, and tells you between kettles what that door cost."
                do: [regard pedlar -1: "you cost her the front door of her boat"]
              opportunity:
                move: gain-edge
                why: "The town has seen whom it nearly turned out."
                text: "The whole town has seen the scissor-grinder put her boat between its children and the weir. People look at you, since you thought of her, to see what else they have been wrong about."
                do: [edge: "a town that is ready to listen"]
          swim-for-school:
            label: "Dive in with a washing line in your teeth"
            prepared: {knows school-eddy: "you know the eddy that runs to the school"}
            like: ["swim to the school", "jump in", "save the children"]
            goal: protect
            roll: ardour
            tags: [swim, protect]
            stake: "physical Battered by driftwood"
            success: "The river is full of fences. You go over some and under others, and make the line fast to the rocking horse. It holds, nightshirts and all."
            failure: "The flood puts you back where you started, twice. The school runs into the reeds, with the infants cheering, and takes a whole street with it."
            after:
              failure:
                - move: block-the-way
                  why: "The flood is full of other people's fences."
                  text: "You are hauled out with the washing line wound round you from neck to ankle, and the washing still on it. There is no time to find the end."
                  do: [snag: "a washing line wound round you"]
                - move: someone-needs-help
                  when: [tried wade-after]
                  why: "Eustace has seen you jump in once already."
                  text: "Eustace hauls you out. “You did this for the barber, too,” he pants. “Must you always jump in? I taught you to throw a rope.”"
                  do: [regard mentor -1: "you jumped into the flood instead of throwing a rope"]
              setback:
                - move: lose-gear
                  cast: {kit: [thing, loose]}
                  why: "The flood has been through your pockets."
                  text: "One of the fences has kept the pocket of your coat. You see {{ kit }} go by on top of a hen coop, making for the weir."
                  do: [lose kit]
                - move: weather-turns
                  why: "The flood is snow water."
                  text: "That water was snow yesterday. When you have climbed back aboard, your fingers will not close, and your teeth will not stop."
                  do: [snag: "fingers numb with snow water"]
              opportunity:
                move: gain-ally
                why: "Wren was on the other end of the line."
                text: "It is Wren who has been paying out the line, and who pulls you aboard. “You just jumped,” they say. “Is that all there is to it? You just go?”"
                do: [regard rival +1: "you jumped into the flood for the infants"]
          swing-the-street:
            label: "Swing the end of Pudding Lane out to scoop it up"
            prepared: {knows door-rudder: "you know that a door will steer a raft"}
            like: ["steer the rafts", "use the current"]
            goal: protect
            roll: cunning
            tags: [craft, protect]
            stake: "physical Knocked flat"
            success: "One door, held in the water at the right slant, makes a rudder. Nine houses sweep out like an arm and gather the school in."
            failure: "Pudding Lane swings out, and keeps going. It and the school end up in the reeds, safe, and no longer part of the town."
            after:
              failure:
                move: offend-someone
                why: "The street has had no say in it."
                text: "Eustace was born in Pudding Lane. He watches its lamps go away among the reeds, and takes off his hat. “One generally consults a street,” he says."
                do: [regard mentor -1: "you steered the street where he was born into the reeds"]
              setback:
                move: lose-gear
                why: "The door had an owner."
                text: "The door was the bakehouse's, and the river has now had it out of your hands. Dorcas says that she has always wanted more air, and hangs up a tea towel."
                do: [regard baker -1: "you lost her door in the flood"]
              opportunity:
                move: gain-ally
                why: "Ilo understands herding."
                text: "“That is how a dog does it!” shouts Ilo, from his window. “Wide, and then in!” It is the first time that anyone has heard him raise his voice."
                do: [regard guest +1: "you herded a street like a sheepdog"]
      - text:
          knows thought-rude: "Now the thin cords are snapping everywhere, with a noise like knitting being torn. People stand on their doorsteps with the water round their ankles, too polite to ask for help. They have heard about your manners, and eye you nervously."
          won save-boat or won save-letters: "Now the thin cords are snapping everywhere, with a noise like knitting being torn. On every doorstep people stand with the water round their ankles, too polite to ask for help."
          else: "Now the thin cords are snapping everywhere, with a noise like knitting being torn. On every doorstep people stand with the water round their ankles, too polite to ask for help."
        actions:
          teach-to-ask:
            label: "Climb the bandstand and bawl “HELP”, to show them how it is done"
            like: ["shout for help", "tell them to ask each other"]
            when: [knows hold]
            prepared: {knows hold: "you know what makes a strong cord"}
            goal: sway
            roll: passion
            tags: [perform]
            stake: "physical Lost voice"
            success:
              won teach-asking: "There is a shocked hush. Then Eustace, who has had practice, roars, “SOMEBODY HOLD MY BOOK, PLEASE!” Soon everyone is asking. Cables leap from house to house, and the rafts slam together."
              else: "There is a shocked hush. Then an old lady says, “Please help me lift my cat.” Soon everyone is asking. Cables leap from house to house, and the rafts slam together."
            failure: "They all rush to help you, but not one of them will ask for anything. You end up firmly tied to a town that is still coming apart."
            after:
              failure:
                move: block-the-way
                why: "Four hundred people are helping you at once."
                text: "You are given nine blankets, a chair and a hot drink, and held down in the chair while you have it. You can hardly see out."
                do: [snag: "nine blankets, firmly tucked in"]
              setback:
                move: someone-needs-help
                why: "Thirty years of asking comes out at once."
                text: "Thirty years of it comes out at once, and a good deal is addressed to you. You climb down with a baby, a clock and somebody's goose."
                do: [snag: "a baby, a clock and a goose"]
              opportunity:
                move: gain-ally
                why: "Tib has always wanted to shout that."
                text: "Tib has waited all her life to be allowed. She goes down the High Street on her pulley, screaming “HELP” into every bedroom window, perfectly happy."
                do: [regard youngster +1: "you shouted the rudest word in town from the bandstand"]
          read-old-thanks:
            label: "Have Lovat read out what their grandparents wrote to each other"
            like: ["read the letters aloud", "call Lovat"]
            when: [likes keeper, won save-letters or not played one-line]
            prepared: {likes keeper: "Lovat has the letters ready"}
            goal: sway
            roll: empathy
            tags: [lore]
            stake: "mental Choked up"
            success: "You pick the right letter for each doorstep, and he reads it through a funnel. People hear their own grandmothers being frightened, and saying so. One by one, they reach across the gaps."
            failure: "The wind takes every other word. People gather that somebody was once pleased with some socks."
            after:
              failure:
                move: lose-gear
                why: "The wind takes the letters too."
                text: "Then the wind takes the pages as well. Lovat had brought out only the very best, and he watches them go over the weir in a flock."
                do: [regard keeper -1: "you lost his best letters to the wind"]
              setback:
                move: someone-needs-help
                why: "Paper does not like a flood."
                text: "Each letter turns to pulp in the spray as he finishes it. Lovat reads on to the end of the bundle, with grey hands, and then there is no bundle."
                do: [regard keeper -1: "you used up his oldest letters in the spray"]
              opportunity:
                move: gain-ally
                why: "The letters have never been read aloud."
                text: "“Three hundred years,” says Lovat, lowering the funnel, “and it had not occurred to anyone that they might be for something.” He has lost a slipper, and does not care."
                do: [regard keeper +1: "you found a use for his letters"]
          use-reeves-hitch:
            label: "Lash the main streets together with the Knotmaster's own hitch"
            like: ["tie the hitch", "use Eustace's knot"]
            when: [knows reeves-hitch, not knows hold]
            prepared: {knows reeves-hitch: "Eustace showed you how"}
            goal: mend
            roll: cunning
            tags: [craft]
            stake: "physical Crushed fingers"
            success: "You tie it six times, with curtains. The harder the river pulls, the smaller and smugger each knot becomes."
            failure: "It was easier at Eustace's supper table. You tie six, and three slide apart."
            after:
              failure:
                move: draw-attention
                why: "Everyone knows whose hitch it is."
                text: "Everybody knows whose hitch that is, and they have just seen it slip. Eustace goes along the gap with his head down, picking up wet curtains."
                do: [regard mentor -1: "you let the town see the Knotmaster's hitch fail"]
              setback:
                move: lose-gear
                why: "The hitch tightens on whatever is in it."
                text: "The sixth has the tail of your coat in it, and is not going to give it back. You wriggle out, and go on in your shirt."
                do: [snag: "no coat, in a flood"]
              opportunity:
                move: gain-ally
                why: "Wren has had to tie it alone until now."
                text: "Wren drops down beside you, and starts on the next one. “I thought I was the only one he'd shown,” they say. “So there are two of us. That's such a relief.”"
                do: [regard rival +1: "you shared the work of the Knotmaster's hitch"]
          human-chain:
            label: "Get a foot on each side of the widest gap, and hold"
            like: ["hold the rafts together", "make a human chain"]
            goal: protect
            roll: will
            tags: [endure]
            stake: "physical Pulled in two"
            success: "It is so plain that you cannot manage that nobody has to be asked. They link arms from you outwards, both ways, until the town is holding itself together by the elbows."
            failure: "The gap goes on widening after you have stopped. You are fished out, and the two halves of the High Street go on separately."
            after:
              failure:
                move: someone-needs-help
                why: "Somebody had to fish you out."
                text: "It is Dorcas who fishes you out, with the bread paddle, though she had a child under each arm already. You hear her back click as she lifts."
                do: [regard baker -1: "you gave her one more person to rescue"]
              setback:
                move: raise-stakes
                why: "You were the middle link."
                text: "You were the middle link, with half of the town on each arm. When somebody takes your place, your legs will not go back together."
                do: [snag: "legs stretched like a wishbone"]
              opportunity:
                move: gain-ally
                why: "Eustace has seen that done once before."
                text: "“My grandmother did that, in the Great Flood,” says Eustace, wringing out your sleeve. “I had always supposed that it was a figure of speech.”"
                do: [regard mentor +1: "you put yourself across the widest gap"]
          guess-needs:
            label: "Run from door to door, telling each house what next door needs"
            prepared: {knows who-needs-what: "you have learned what each house needs"}
            like: ["help the neighbours", "match people up"]
            goal: mend
            roll: empathy
            tags: [comfort]
            stake: "mental Overwhelmed"
            success: "One needs her mother carried upstairs; another is frightened of the dark. You tell their neighbours as fast as you can run, and new cords spring up behind you."
            failure: "Everyone is so good at looking all right. You take a ladder to a man who wanted a hug, and the gaps go on growing."
            after:
              failure:
                - move: misunderstanding
                  when: [knows thought-rude]
                  why: "They have already heard about your manners."
                  text: "The doors have begun shutting before you reach them. It has gone round that you have no manners, and now here you are, shouting people's private business in the street."
                  do: [snag: "a street of shut doors"]
                - move: misunderstanding
                  why: "Nobody here will refuse a present."
                  text: "The man thanks you warmly, and insists that you have the ladder back. You cannot put it down without hurting his feelings."
                  do: [snag: "a twelve-foot ladder"]
                - move: misunderstanding
                  when: [won ask-for-shave]
                  why: "They threw things to the barber because you said so."
                  text: "“Last time you told us what to do, I threw my best spoons at the barber,” says one man, “and I never got them back.” Doors start shutting."
                  do: [snag: "a street of shut doors"]
              setback:
                move: offend-someone
                why: "You have said some private things very loudly."
                text: "You have had to shout it all, however, including that the Knotmaster cannot reach his own top shelves. Eustace is handed down a jar by a neighbour, and goes crimson."
                do: [regard mentor -1: "you shouted his private troubles down the street"]
              opportunity:
                move: gain-ally
                why: "Tib can go faster than you can."
                text: "Tib swoops down alongside. “You guess, I'll deliver,” she says, and takes the far side of the street, upside down, at the top of her voice."
                do: [regard youngster +1: "you let her carry the messages in the flood"]
      - text: "Ahead on the bank stands an old oak, the last thing before the weir. Tying a whole town to it will take one enormous cord, from one enormous favour. Dorcas the baker has never asked for help. Ilo, the town's guest, has never been allowed to give any. Wren is staring at the road along the bank."
        actions:
          make-her-ask:
            label: "Tell Dorcas that it is her turn to ask the town for help"
            like: ["talk to Dorcas", "make Dorcas ask for help", "help the baker"]
            prepared: {"truth forgiven, knows who": "you know what is under her floor"}
            goal: sway
            target: baker
            roll: will
            tags: [comfort]
            stake: "mental Outstared"
            do: [regard baker +1: "you told her that it was her turn"]
            success:
              truth forgiven, won name-them: "“You've shamed me once already.” You agree, and say that you are sorry, and do not move. Her face crumples. “I'm sinking,” she calls. “You all know I am. Would somebody please help me?”"
              truth forgiven: "She offers you a bun. You go on standing there. “I'm sinking,” says Dorcas, and then, in the voice for calling across the river, “I untied you all, and I'm sinking, and I can't do it by myself. Please.”"
              else: "“If you think it'll help, dear. Would somebody pass me that cloth?” Somebody does. It makes a nice little cord, much too small for the oak. Beyond her, you see {{ culprit }} take a breath, and let it go again."
            failure:
              truth forgiven: "“After you've all been seen to,” says Dorcas, with the river coming over her step. She does say one more word, very small, but the weir is too loud."
              else: "Dorcas is handing out towels, and has honestly no idea what you mean. The oak goes by."
            after:
              failure:
                move: draw-attention
                why: "You said it in front of her customers."
                text: "The neighbours have all heard you tell Dorcas that she needs help, and they are staring. She pulls her shawl up over her head, and turns her back on you."
                do: [regard baker -1: "you made the whole street stare at her"]
              setback:
                move: offend-someone
                why: "Eustace has kept the town's manners for thirty years."
                text: "“One does not tell Dorcas,” says Eustace, shaken. “She has fed this town for forty years.” He has moved a little way off from you along the plank."
                do: [regard mentor -1: "you ordered Dorcas about in front of the town"]
              opportunity:
                move: gain-ally
                why: "Ilo knows what it is never to be given a turn."
                text: "Ilo has heard every word from his chair. “Somebody had to say it to her,” he calls. “I have tried, but she puts a bun in my mouth.”"
                do: [regard guest +1: "you stood up to Dorcas's kindness"]
          ask-ilo:
            label: "Ask Ilo, on behalf of the whole town, to save it"
            like: ["talk to Ilo", "ask Ilo for help", "give Ilo the rope"]
            prepared: {"truth repaid, knows who": "you know what he has been longing for"}
            goal: sway
            target: guest
            roll: passion
            tags: [perform]
            stake: "mental Lost for words"
            do: [regard guest +1: "you asked him, in front of everyone"]
            success:
              truth repaid, won name-them: "“After what you told them, they will not want me.” You turn round and put it to the town, and the town says please. Ilo stands up, and goes on standing up, and reaches for his shepherd's sling."
              truth repaid, knows seen-sling: "“It was I who paid your debts,” Ilo tells them. “I did not know.” You say never mind that: you have seen what he can do with a sprout, and they need him. He has the sling off its nail before you finish."
              truth repaid: "“It was I who paid your debts,” Ilo tells them. “I did not know.” You say never mind that, they need him, nobody else can do it. “Say it again,” he says, taking down his shepherd's sling. Four hundred people do."
              else: "He is overjoyed to be needed, and throws a line clean round the oak. But the middle of the town is still undone, and the line only pulls his own porch off. You see {{ culprit }} start to speak, and stop."
            failure:
              truth repaid: "“Oh, he mustn't, he's a guest,” says everybody, from habit. Ilo gets up anyway, but by then the oak is going by."
              else: "A guest must not work. Three neighbours have tucked him into an armchair before you finish the sentence. The oak goes by."
            after:
              failure:
                move: offend-someone
                why: "Dorcas has nursed him for a year."
                text: "Dorcas rounds on you. “A year I've been building him up,” she says, “and you'd have him out in this, with his chest!”"
                do: [regard baker -1: "you tried to send Ilo out in a flood"]
              setback:
                move: offend-someone
                why: "The town has never let a guest lift a finger."
                text: "Eustace has shut his eyes. In three hundred years, no guest of Much Obliged has had to do so much as pass the salt, and it has happened while he was Knotmaster."
                do: [regard mentor -1: "you put the town's guest to work"]
              opportunity:
                move: gain-ally
                why: "Tib has delivered every one of his casseroles."
                text: "“I've been saying ask him since June,” says Tib, overhead. “Nobody listens when you're eight.” She reaches down, and shakes your hand."
                do: [regard youngster +1: "you thought of asking Ilo"]
          let-wren-go:
            label: "Ask Eustace to let Wren leave home and travel"
            like: ["talk to Eustace", "let Wren go", "tell Wren to jump"]
            prepared: {"truth picked, knows who": "you know which cord Wren was looking for"}
            goal: sway
            target: mentor
            roll: empathy
            tags: [comfort]
            stake: "mental Heartsore"
            do: [regard rival +1: "you asked Eustace to let them travel"]
            success:
              truth picked, won name-them: "He has not looked at Wren since the meeting. You ask whether he is angry or only frightened, and he looks. “Go on, then,” he says. “I should have said it before anyone had to be told. Wear the boots.”"
              truth picked, knows third-chair-told: "You remind him of Wren's mother, and say that this time he could say yes. His hand comes off Wren's shoulder. “It was me, Grandad,” says Wren. “I know,” he says. “Your new boots are under your bed. Go and put them on.”"
              truth picked: "You say that a cord can be any length. His hand comes off Wren's shoulder, a finger at a time. “I untied them, Grandad,” says Wren. “I want to go.” “Yes,” he says. “I have seen the new boots under your bed. Go.”"
              else: "He gulps, and tells Wren to go and see the world. “That's lovely, Grandad,” says Wren, “and I will, but I'm not leaving you in a flood.” No cord comes. Behind them, {{ culprit }} has turned away."
            failure:
              truth picked: "“Wren is perfectly content,” says Eustace, and his knuckles whiten. It is a long moment before he hears himself, and by then the oak is behind you."
              else: "“Is this quite the moment?” say Eustace and Wren together. The oak goes by."
            after:
              failure:
                move: offend-someone
                why: "You raised it in front of everyone."
                text: "Eustace will not look at you. “I aired the bed,” he says. “I did not expect you to come and give away my family.”"
                do: [regard mentor -1: "you tried to send his grandchild away"]
              setback:
                move: someone-needs-help
                why: "It has taken all that he had."
                text: "Saying it has taken the strength out of Eustace's legs. He sits down on the wet planks, looking ten years older, and waves away your hand."
                do: [regard mentor -1: "you made him say the hardest thing before the whole town"]
              opportunity:
                move: gain-ally
                why: "Dorcas has watched that family for years."
                text: "Dorcas squeezes your arm with a floury hand. “Twenty years I've wanted somebody to say that to him,” she says. “I could only ever send a cake.”"
                do: [regard baker +1: "you spoke to Eustace about Wren"]
          run-aground:
            label: "Forget the oak, and steer the whole town into the turnip field"
            like: ["run it aground", "steer for the bank", "beach the town"]
            goal: escape
            roll: cunning
            tags: [craft]
            stake: "physical Thrown off your feet"
            success: "You have everyone hold a door in the water, as a rudder. Much Obliged leans, leaves the river, and goes a quarter of a mile through the turnips."
            failure: "You have everyone hold a door in the water, as a rudder. Half point one way and half the other. The town spins like a plate."
            after:
              failure:
                move: misunderstanding
                why: "Half of the town had your orders from the other half."
                text: "Eustace goes by on his doorstep, and then goes by again. “Which slant,” he calls, on the third time round, “did you mean?”"
                do: [regard mentor -1: "you set his town spinning above the weir"]
              setback:
                move: offend-someone
                why: "Eustace has never lived on land."
                text: "Eustace steps off his doorstep, and the ground does not give. He stands with a turnip by his foot, rocking slightly, because nothing else will."
                do: [regard mentor -1: "you put his town in a turnip field"]
              opportunity:
                move: gain-ally
                why: "Somebody has enjoyed it."
                text: "Tib has ridden out the whole thing at the top of the flagpole, with her plaits straight out. “Again!” she shrieks."
                do: [regard youngster +1: "you gave her the ride of her life"]

endings:
  - id: her-turn
    title: "Her Turn"
    grade: good
    when: [truth forgiven, won make-her-ask, wins 2+]
    do: [flag came-out]
    text: "Four hundred people have waited forty years to help Dorcas. They come with buckets, hats and a trombone, and the cord that grows is as thick as a cow. It takes one turn round the oak and stops the town dead, with the bakehouse held clear of the water like a baby out of a bath."
    loose_end: "Now that people have started asking, somebody has asked the river for something, and it has agreed."
  - id: the-other-end
    title: "The Other End"
    grade: good
    when: [truth repaid, won ask-ilo, wins 2+]
    do: [flag came-out]
    text: "Ilo slings a stone with a thread tied to it, three times round the oak. The thread swells into a cable, because the whole town owes him now. Ilo takes the end over his shoulder and sits back. The last raft stops a yard from the weir. Somebody brings him a cushion, and is told to take it away."
    loose_end: "A hill dog has been seen coming down the towpath, with a year's letters in its collar and thirty sheep."
  - id: a-long-line
    title: "A Long Line"
    grade: good
    when: [truth picked, won let-wren-go, wins 2+]
    do: [flag came-out]
    text: "Wren runs along the cords and jumps, and lands on the bank in new boots. Behind them a red cord pays out, grown from Eustace's great favour, and it is the strongest that anyone has ever seen. Wren takes it twice round the oak, waits to see the town swing safe, and keeps walking."
    loose_end: "One morning the red cord gives three tugs, which is not the signal."
  - id: the-middle-holds
    title: "What Was Left"
    grade: mixed
    when: [truth forgiven or truth repaid or won let-wren-go, truth forgiven or truth picked or won ask-ilo, truth repaid or truth picked or won make-her-ask]
    do: [flag came-out]
    text: "The great cord grows, and takes hold of the oak, and holds. But there is only the middle of the town left on the end of it. The rest is in the reeds for three miles. Everyone is alive, and {{ culprit }} is first out in the morning to start towing."
    loose_end: "One street has been found to like it where it is, and has elected a mayor."
  - id: a-moment-late
    title: "Lower Obliged"
    grade: mixed
    when: [truth forgiven or truth repaid or tried let-wren-go, truth forgiven or truth picked or tried ask-ilo, truth repaid or truth picked or tried make-her-ask]
    text: "It was the right thing to say, and it works a moment too late. The cord misses the oak, but it keeps the town in a bunch as it goes over the weir, with everyone lying flat. Not a cup is left whole. They tie up at the bottom, and {{ culprit }} never does tell them the whole story."
    loose_end: "Lower Obliged would like to get back up the weir, and has heard that salmon know a way."
  - id: aground
    title: "Dry Land"
    grade: mixed
    when: [won run-aground]
    text: "Nobody is hurt, and the town never floats again. On land the houses stay put whether you are kind or not, and by harvest the cords have withered. People put up fences. It is all a great deal more convenient, and {{ culprit }} cannot bear to talk about it."
    loose_end: "A child in the turnip town has lent somebody a pencil, and found a thread."
  - id: by-the-elbows
    title: "Still Coming Undone"
    grade: mixed
    when: [wins 2+]
    text: "What you have tied together jams across the lip of the weir, and hangs there until the water drops. It takes all summer to haul it back. People are closer than they were; but nobody gave {{ culprit }} the help that was needed, and the middle of the town stays loose."
    loose_end: "There will be another flood next spring, and the town still has no cord for the oak."
  - id: all-square
    title: "All Square"
    grade: bad
    do: [flag scattered]
    text: "Everyone scrambles ashore, and watches the houses go over the weir one at a time. They rebuild wherever the pieces come to land, along eleven miles of bank. Nobody owes anybody anything. They only nod when they meet."
    loose_end: "The Great Knot was never found, and fishermen downstream say that something large has been doing them favours."
