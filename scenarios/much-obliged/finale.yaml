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
      clock 6+: "The flood comes at dusk, a brown step in the river as high as a door. There is hardly enough town left in one piece for it to hit. The mooring parts, and Much Obliged sets off for Gulping Weir in a long, loose straggle, with its lamps lit."
      won name-them: "The flood comes at dusk, a brown step in the river as high as a door. The mooring parts, and all Much Obliged sets off for Gulping Weir with its lamps lit. Nobody has seen {{ culprit }} since the meeting, until now."
      else: "The flood comes at dusk, a brown step in the river as high as a door. It lifts the rafts one after another, like a hand under a quilt. The mooring parts, and all Much Obliged sets off for Gulping Weir with its lamps lit."
    stages:
      - text: "The school raft tears away first. It is spinning off towards the far bank with the infants' candle-making class aboard, all waving."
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
          swim-for-school:
            label: "Dive in with a washing line in your teeth"
            like: ["swim to the school", "jump in", "save the children"]
            goal: protect
            roll: ardour
            tags: [swim, protect]
            stake: "physical Battered by driftwood"
            success: "The river is full of fences. You go over some and under others, and make the line fast to the rocking horse. It holds, nightshirts and all."
            failure: "The flood puts you back where you started, twice. The school runs into the reeds, with the infants cheering, and takes a whole street with it."
          swing-the-street:
            label: "Swing the end of Pudding Lane out to scoop it up"
            like: ["steer the rafts", "use the current"]
            goal: protect
            roll: cunning
            tags: [craft, protect]
            stake: "physical Knocked flat"
            success: "One door, held in the water at the right slant, makes a rudder. Nine houses sweep out like an arm and gather the school in."
            failure: "Pudding Lane swings out, and keeps going. It and the school end up in the reeds, safe, and no longer part of the town."
      - text:
          won save-boat or won save-letters: "You pass the post where you had one rope. Now the thin cords are going everywhere, with a noise like knitting being torn. On every doorstep people stand with the water round their ankles, assuring each other that they can manage."
          else: "Now the thin cords are going everywhere, with a noise like knitting being torn. On every doorstep people stand with the water round their ankles, assuring each other that they can manage."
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
              won teach-asking: "There is a shocked hush. Then Eustace, who has had practice, roars, “SOMEBODY HOLD MY BOOK, PLEASE!” It spreads like measles. Cables leap from house to house, and the rafts slam together."
              else: "There is a shocked hush. Then an old lady says, experimentally, “I can't lift my cat.” It spreads like measles. Cables leap from house to house, and the rafts slam together."
            failure: "They all rush to help you, without needing anything themselves. You are very firmly attached to a town that is still coming apart."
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
          use-reeves-hitch:
            label: "Lash the main streets together with the reeve's own hitch"
            like: ["tie the hitch", "use Eustace's knot"]
            when: [knows reeves-hitch, not knows hold]
            prepared: {knows reeves-hitch: "Eustace showed you how"}
            goal: mend
            roll: cunning
            tags: [craft]
            stake: "physical Crushed fingers"
            success: "You tie it six times, with curtains. The harder the river pulls, the smaller and smugger each knot becomes."
            failure: "There is a tuck at the end that was easier over toast. Three of the six slide apart."
          human-chain:
            label: "Get a foot on each side of the widest gap, and hold"
            like: ["hold the rafts together", "make a human chain"]
            goal: protect
            roll: will
            tags: [endure]
            stake: "physical Pulled in two"
            success: "It is so plain that you cannot manage that nobody has to be asked. They link arms from you outwards, both ways, until the town is holding itself together by the elbows."
            failure: "The gap goes on widening after you have stopped. You are fished out, and the two halves of the High Street go on separately."
          guess-needs:
            label: "Run from door to door, telling each house what next door needs"
            like: ["help the neighbours", "match people up"]
            goal: mend
            roll: empathy
            tags: [comfort]
            stake: "mental Overwhelmed"
            success: "She wants her mother carried upstairs; he is frightened of the dark. You read them as fast as you can run, and a seam of new cord closes up behind you."
            failure: "Everyone is so good at looking all right. You send a ladder to a man who wanted a hug, and the gaps go on growing."
      - text: "The old oak is coming up, the last thing before the weir. To moor a whole town to it will take one enormous cord, from one enormous favour. Dorcas stands at her door with her lips shut. Ilo is half out of his chair. Wren is staring at the bank."
        actions:
          make-her-ask:
            label: "Tell Dorcas that it is her turn, and that she must ask them all"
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
              else: "“If you think it'll help, dear. Would somebody pass me that cloth?” Somebody does. It makes a nice little cord. Beyond her, you see {{ culprit }} take a breath, and let it go again."
            failure:
              truth forgiven: "“After you've all been seen to,” says Dorcas, with the river coming over her step. She does say one more word, very small, but the weir is too loud."
              else: "Dorcas is handing out towels, and has honestly no idea what you mean. The oak goes by."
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
              truth repaid, won name-them: "“After what you told them, they will not want me.” You turn round and put it to the town, and the town says please. Ilo stands up, and goes on standing up, and reaches for his sling."
              truth repaid, knows seen-sling: "“It was I who paid your debts,” Ilo tells them. “I did not know.” You say never mind that: you have seen what he can do with a sprout, and they need him. He has the sling off its nail before you finish."
              truth repaid: "“It was I who paid your debts,” Ilo tells them. “I did not know.” You say never mind that, they need him, nobody else can do it. “Say it again,” he says, taking down his sling. Four hundred people do."
              else: "He is overjoyed, and slings a line clean round the oak. But the middle of the town is still undone, and the line only pulls his own porch off. You see {{ culprit }} start to speak, and stop."
            failure:
              truth repaid: "“Oh, he mustn't, he's a guest,” says everybody, from habit. Ilo throws off the rug anyway, but it has cost the ten seconds that he needed."
              else: "Three neighbours tuck him in again before you have finished the sentence. The oak goes by."
          let-wren-go:
            label: "Ask Eustace to give Wren the road, with his blessing"
            like: ["talk to Eustace", "let Wren go", "tell Wren to jump"]
            prepared: {"truth picked, knows who": "you know which cord Wren was looking for"}
            goal: sway
            target: mentor
            roll: empathy
            tags: [comfort]
            stake: "mental Heartsore"
            do: [regard rival +1: "you said it for them"]
            success:
              truth picked, won name-them: "He has not looked at Wren since the meeting. You ask whether he is angry or only frightened, and he looks. “Go on, then,” he says. “I should have said it before anyone had to be told. Wear the boots.”"
              truth picked, knows third-chair-told: "You say that this time he could say yes, and have letters. His hand comes off Wren's shoulder. “It was me, Grandad,” says Wren. “I know,” he says. “They are under your bed. Go and put them on.”"
              truth picked: "You say that a cord can be any length. His hand comes off Wren's shoulder, a finger at a time. “It was me, Grandad,” says Wren. “I want to go.” “Yes,” he says. “I have seen the boots. Go.”"
              else: "He gulps, and does it. “That's lovely, Grandad,” says Wren, “and I will, but I'm not leaving you in a flood.” No cord comes. Behind them, {{ culprit }} has turned away."
            failure:
              truth picked: "“Wren is perfectly content,” says Eustace, and his knuckles whiten. It is a long moment before he hears himself, and by then the oak is behind you."
              else: "“Is this quite the moment?” say Eustace and Wren together. The oak goes by."
          run-aground:
            label: "Forget the oak, and steer the whole town into the turnip field"
            like: ["run it aground", "steer for the bank", "beach the town"]
            goal: escape
            roll: cunning
            tags: [craft]
            stake: "physical Thrown off your feet"
            success: "You have every door in town held in the water at the same slant. Much Obliged leans, leaves the river, and goes a quarter of a mile through the turnips."
            failure: "Half of the doors are held one way and half the other. The town spins like a plate."

endings:
  - id: her-turn
    title: "Her Turn"
    grade: good
    when: [truth forgiven, won make-her-ask, wins 2+]
    do: [flag came-out]
    text: "Four hundred people have waited forty years for this. They come with buckets, hats and a trombone, and the cord that grows is as thick as a cow. It takes one turn round the oak and stops the town dead, with the bakehouse held clear of the water like a baby at a christening."
    loose_end: "Now that people have started asking, somebody has asked the river for something, and it has agreed."
  - id: the-other-end
    title: "The Other End"
    grade: good
    when: [truth repaid, won ask-ilo, wins 2+]
    do: [flag came-out]
    text: "The stone goes three times round the oak, and the thread behind it swells into a cable, because the whole town owes him now. Ilo takes the end over his shoulder and sits back. The last raft stops a yard from the weir. Somebody brings him a cushion, and is told to take it away."
    loose_end: "A hill dog has been seen coming down the towpath, with a year's letters in its collar and thirty sheep."
  - id: a-long-line
    title: "A Long Line"
    grade: good
    when: [truth picked, won let-wren-go, wins 2+]
    do: [flag came-out]
    text: "Wren runs along the cords and jumps, and lands on the bank in new boots. Behind them a red line pays out from Eustace's chest, and it is the strongest that anyone has ever seen. Wren takes it twice round the oak, waits to see the town swing safe, and keeps walking."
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
    text: "It was the right thing to say, and it works a moment too late. The cord misses the oak, but it keeps the town in a bunch as it goes over the weir, with everyone lying flat. Not a cup is left whole. They moor at the bottom, and {{ culprit }} never does finish the sentence."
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
    text: "What you have tied together jams across the lip of the weir, and hangs there until the water drops. It takes all summer to haul it back. People are closer than they were; but nobody got to the bottom of it with {{ culprit }}, and the middle of the town never knits."
    loose_end: "There will be another flood next spring, and the town still has no cord for the oak."
  - id: all-square
    title: "All Square"
    grade: bad
    do: [flag scattered]
    text: "Everyone scrambles ashore, and watches the houses go over the weir one at a time. They rebuild wherever the pieces come to land, along eleven miles of bank. Nobody owes anybody anything. They nod when they meet, and {{ culprit }} crosses the road."
    loose_end: "The Great Knot was never found, and fishermen downstream say that something large has been doing them favours."
