title: Best Prices Paid for Worries
system: eulab
pitch: "A merchant has bought up every worry in town, and the great storm is due."

truths:
  contract:
    text: "The town nurse, worn out by carrying everybody's troubles, sent for the merchant and signed for the whole town. The contract is void if the town agrees to carry its worries together."
    cast: {culprit: nurse}
  search:
    text: "The merchant once sold a worry about a little brother, and so forgot to go home for him. The buying is a search for that one worry. It was set free long ago, and lives with the brother, who is the town's storm warden."
    cast: {culprit: merchant}

menace:
  name: "the worry trade"
  question: "What would make the merchant give the worries back?"
  stakes: "The great storm comes every year at this time, and nobody can be bothered to close a shutter."
  nature: "Worries come out as frets: small, grey, nibbling animals. The merchant is honest, keeps every bargain to the letter, and will not take money."
  steps:
    - "The swallows leave, all together. People remark on how nice and quiet it is."
    - "A bruise-coloured cloud stands on the horizon. {{ words.town }} has taken down its storm shutters to make picnic tables."
    - "The first gust removes the roof of the dairy. Everyone agrees that it lets in more light."
    - "The sky turns green. The merchant is putting the horse between the shafts, and the children have gone out to fly kites."
  omens:
    - "You have a feeling that you have left something on, and then, horribly, you do not."
    - "A mother hen strolls past, with no idea where anybody is."
    - "You dream of a knotted handkerchief, untying itself."

people:
  merchant:
    age: adult
    role: "the worry merchant"
    look: "A smooth, unlined face above a coat of many pockets, some of which are moving."
    manner: sly
    want: {truth search: "to find one particular thing, and know it on sight", else: "to fill an order to the letter"}
    fear: "a bargain left unfinished"
    secret: {truth search: "sold a worry at the age of twelve, and forgot what it was for", else: "came to town by invitation"}
    at: wagon
    talk:
      - says: "“That's a fine one behind your left ear,” says {{ merchant }}. “Had it long?”"
      - {about: [price, money, buy, worries], says: "“I never sell for money. I might exchange, for the right thing. No, I couldn't say what.”"}
      - about: [why, home, family, contract]
        says: {truth search: "“No family. None that I ever worried about.” A hand goes to one pocket, which is empty.", else: "“I just happened by. I never discuss a client.”"}
    epilogue:
      knows fair-dealing, truth search: "{{ merchant }} has a line between the eyebrows now, and shows it to people."
      knows fair-dealing: "{{ merchant }} repaints the wagon: WORRIES MINDED, ONE NIGHT ONLY."
      else: "{{ merchant }} is heard of in the next county, where they have stopped mending the bridges."
  nurse:
    age: adult
    title: Nurse
    role: "the town nurse"
    look: "Lying down, with the air of someone who is new to it. The shoulders still slope from some great weight."
    manner: warm
    want: "to sleep for one whole night"
    fear: "a knock at the door"
    secret: {truth contract: "wrote to the merchant and signed for the whole town", else: "held out against the merchant longer than anyone"}
    at: surgery
    talk:
      - says: "“I expect it'll drop off by itself,” says {{ nurse }}, without opening an eye. “Whatever it is.”"
      - about: [merchant, letter, contract]
        says: {truth contract: "“Never heard of the person until the wagon came. On the Tuesday. As arranged. I mean, as it happened.”", else: "“Asked if I'd any old ones. Thirty years or more, about a little boy. Odd thing to collect.”"}
    epilogue:
      knows fair-dealing, truth contract: "{{ nurse }} has Thursdays off. On the first one, six people call to ask if there is anything on {{ nurse.their }} mind."
      else: "{{ nurse }} is up all night again, with splints."
  warden:
    pronouns: he
    age: adult
    role: "the storm warden"
    look: "He wears oilskins in bright sun, and has a ladder over one shoulder and no sleep in him."
    manner: nervous
    want: "to get three hundred shutters up by himself"
    fear: "being left to wait"
    secret: {truth search: "waited at a milestone for two days when he was five", else: "told all his fears to the nurse, every night for years"}
    at: shrine
    talk:
      - says: "“Hold this,” says {{ warden }}. “No, I'll hold it. You might get a splinter.”"
      - {about: [storm, shutters, sell], says: "“Sell mine? Somebody has to keep theirs. I'm quite all right. My eye always does that.”"}
    epilogue:
      knows fair-dealing, truth search: "{{ warden }} is told to wear a scarf, by somebody who means it. He has never been so happy to be too hot."
      likes warden: "{{ warden }} sends you a letter every month, to ask if you are keeping dry."
      else: "{{ warden }} never says that he told them so. It takes all his strength."

places:
  wagon:
    name: "the merchant's wagon"
    look: "It is tall, black and sunk to the axles. Inside, hundreds of little cages go up into the dark, all rustling."
    tags: [indoors, private]
    features: {"cages, frets, labels": "Each holds a grey scrap with big eyes. THE ROOF, say the labels, and MUM'S COUGH, and WHAT DID SHE MEAN BY THAT.", "desk, scales": "The scales are scrupulously true."}
  surgery:
    name: "the nurse's house"
    look: "The doorstep is worn nearly through. A hammock has been slung across the waiting room."
    tags: [indoors, public]
    features: {"doorstep, knocker": "The knocker has a sock tied over it.", "daybook, book": "It lies open on the floor, being used as a tray."}

things:
  stray_fret: {name: "the runaway fret", look: "The size of a bun. Its label says THE CHILDREN, and it will only face one way.", at: wilds}
  receipt: {name: "a blank receipt", look: "There is a line of very small print along the bottom.", at: wagon}

revelations:
  use:
    question: "What did the town lose along with its worries?"
    text: "Each worry is the tail end of caring about something. The trade is not final until the wagon leaves, and anyone who asks for theirs by name must be given it."
    vision: "A grey thread is pulled, and a whole red jumper follows it."
  price:
    question: "What is the merchant's real price?"
    text: {truth contract: "{{ nurse }} ordered the town cleared of worries, and the order stands until others agree to share the load.", else: "{{ merchant }} is hunting for one lost worry, about a little brother. The brother is {{ warden }}."}
    vision: {truth contract: "One coat hook, with every coat in town on it.", else: "A small boy on a milestone, growing a beard."}
clues:
  pink-inside: {reveals: use, about: [wagon], text: "Under its grey fur, every fret is the colour of whatever its owner loves."}
  small-print: {reveals: use, about: [merchant], text: "The merchant's receipts say that goods may be reclaimed, by name, until the wheels turn."}
  homing: {reveals: use, about: [wilds], text: "A loose fret runs straight to whatever needs looking after."}
  ledger:
    reveals: price
    about: [wagon, merchant]
    text: {truth contract: "The merchant's ledger shows one order for the whole town, “until such time as somebody else takes a turn”.", else: "Beside every purchase in thirty years of ledgers, the merchant has written, “Not it.”"}
  daybook:
    reveals: price
    about: [nurse, surgery]
    text: {truth contract: "The nurse was woken on two hundred nights running, and then bought one stamp.", else: "The merchant asked the nurse whether anyone in town had been found as a child."}
  wardens-tale:
    reveals: price
    about: [warden, shrine]
    text: {truth contract: "The whole town took its troubles to the nurse, and nobody ever asked for any in return.", else: "The warden was told to wait at a milestone by someone who never came back. An old white fret found him there."}
  night-round:
    reveals: price
    about: [merchant, wilds]
    text: {truth contract: "The merchant reports every evening at the back door with the worn step.", else: "The merchant walks out every evening to look behind milestones, and cannot say why."}

scenes:
  not-a-care:
    kind: opening
    title: "The happiest town on the road"
    question: "Will anyone do anything about the pram?"
    place: market
    people: [merchant, warden]
    text: "Something is burning in {{ words.town }}, and everyone is smiling except {{ warden }}, {{ warden.role }}, who is up a ladder. At a black wagon {{ merchant }}, {{ merchant.role }}, draws a small grey animal from a woman's ear and pays her a penny. She lets go of her pram to take it. The pram begins, gently, to roll."
    features: {pram: "Occupied. The passenger is enjoying it.", "wagon, sign": "BEST PRICES PAID. WHY KEEP THEM?", "animal, fret": "It is called a fret. It stretches both paws back towards the pram."}
    pressure: "“Pram!” screams {{ warden }} from the top rung. “And the big storm's due! And PRAM!” It has reached the head of a long flight of steps. “They bounce at that age,” says the mother."
    close:
      settled: "{{ warden }} slides down the ladder and wrings your hand. “You minded! The storm's days off, and I'm the only one left who does. Get them back for us. Whatever it costs.”"
      else: "The pram ends up in a load of washing, by pure luck. “We won't be lucky in the storm,” says {{ warden }}, {{ warden.role }}. “Somebody has got to buy those things back.”"
    twists:
      - {id: free-sample, move: raise-stakes, when: [present merchant], why: "You are visibly well stocked.", text: "“Allow me,” says {{ merchant }}, and something is tweaked from behind your ear. A penny is in your hand. You cannot think why you ever used to look where you were going.",
         debt: {title: "The merchant has taken your habit of looking where you are going", move: raise-stakes, do: [physical you: "Cheerfully bruised"],
           text: "There is a cellar flap open behind you, and no small grey voice to mention it. It is quite a long way down.",
           avert: {label: "Grow a new caution, by thinking hard about holes", goal: mend, roll: will, stake: "mental Light-headed",
             success: "Wells, you think. Cellars. Rakes. Something very small and grey stirs behind your ear, and tells you to mind the step.",
             failure: "Holes seem such friendly things."}}}
    actions:
      see-the-fret:
        label: "Look closely at the creature in the merchant's hand"
        like: ["look at the fret"]
        success: "It wriggles, and the grey fur parts. Underneath, it is the exact yellow of the baby's bonnet. The mother's smile has not changed, but she is now looking at the pram as she might at anybody's."
        do: [clue pink-inside]
      take-receipt:
        label: "Pose as a customer and pocket a receipt"
        like: ["get a receipt", "talk to the merchant"]
        goal: get
        target: merchant
        roll: cunning
        tags: [bargain]
        stake: "mental Seen through"
        success: "You ask what a medium dread of geese would fetch, and lean on the counter. One of the slips comes away on your elbow."
        do: [gain receipt]
        failure: "“That's not what you worry about,” says {{ merchant }}, and tells you what is, in front of everybody."
      put-out-pie:
        label: "Find what is burning and deal with it"
        like: ["put out the fire"]
        goal: protect
        roll: will
        stake: "physical Singed eyebrows"
        success: "It is the pie stall, and you smother it with the awning while the owner watches with interest. From the ladder, {{ warden }} gives you a look of wild gratitude."
        do: [regard warden +1: "you put out the pie stall"]
        failure: "It is the pie stall. You beat at it with a coat, until the owner mentions comfortably that the coat is full of matches."
      catch-pram:
        label: "Vault the stalls and catch the pram"
        like: ["save the baby", "run after the pram"]
        goal: protect
        roll: ardour
        tags: [protect]
        stake: "physical Skinned knees"
        settles: true
        success: "You get one finger round the handle with the front wheels over nothing. The baby looks at you and says, “Again.”"
        do: [regard warden +1: "you caught the pram"]
        failure: "You clear the eggs and the crockery. It is the string of onions that gets you."
      wake-mother:
        label: "Ask the mother, urgently, what the baby's name is"
        like: ["make her care", "shout at the mother"]
        goal: sway
        roll: empathy
        stake: "mental Chilled by a smile"
        settles: true
        success: "“Posy,” she says, and her feet have gone before her face knows why. She stands holding the handle, puzzled. In the wagon, one cage is rattling like mad."
        failure: "“Do you know, it'll come to me,” she says."

  among-the-cages:
    lead: "Take a job for a day in the merchant's wagon"
    title: "Feeding time"
    question: "What does {{ merchant }} get out of it?"
    place: wagon
    people: [merchant]
    text: "{{ merchant }} needs someone to feed the stock, and hands you a bucket of small hours. The frets press against their bars. They are clean, well housed and pining. A ledger lies on the desk, under the merchant's elbow."
    features: {bucket: "Mostly three in the morning.", ledger: "The latest of a long shelf of them.", "receipts, pad": "A pad of them hangs on a nail."}
    pressure: "The frets have smelled the weather. One starts to keen, then the whole wall, and the wagon rocks on its springs."
    close:
      settled: "{{ merchant }} pays you to the farthing. “You'll be back to make an offer,” {{ merchant.they }} say{{ merchant.s }}. “Bring something that I want.”"
      else: "You are paid off early. The ledger goes into a pocket, and something in there sits on it."
    twists:
      - {id: fret-up-sleeve, move: raise-stakes, why: "The frets want anybody at all.", text: "A latch gives, and something shoots up your sleeve. It settles behind your ear and starts telling you about a Mr Oakum's guttering.", do: [mental you: "Anxious about guttering"]}
    actions:
      read-receipt:
        label: "Read the bottom of a receipt through your water bottle"
        like: ["read the small print"]
        success: "The grey line swells into words. “Goods may be reclaimed by the seller, asking by name, until the wheels turn.” The catch is plain enough: nobody who has sold one cares to ask."
        do: [clue small-print, gain receipt]
      groom-fret:
        label: "Take out the most miserable fret and brush it"
        like: ["comfort the frets", "stroke one"]
        goal: mend
        roll: passion
        tags: [animal]
        stake: "physical Nibbled"
        success: "It is labelled GRANDAD ON THE STAIRS. The grey comes off like dust, and beneath it is the green of an old cardigan. “I've never had one purr,” says {{ merchant }}."
        do: [clue pink-inside, regard merchant +1: "you made a fret purr"]
        failure: "It gnaws. That is all that they know how to do, and it does it right down your thumb."
      learn-labels:
        label: "Learn every label by heart as you go round"
        like: ["memorise the names"]
        roll: will
        tags: [lore]
        stake: "mental Fretful"
        success: "Four hundred and twelve, and whose each is. You set them to a marching tune. You will never again be able to meet the butcher's eye."
        do: [fact every-name: "You know every worry in town by name."]
        failure: "By the third shelf you have stopped learning them and started having them."
      upside-down:
        label: "Read the ledger upside down while you mop"
        like: ["sneak a look at the ledger"]
        roll: cunning
        tags: [sneak]
        stake: "mental Caught out"
        settles: true
        success:
          truth contract: "You mop one spot until it shines. The town is all on one order, from one client: “To remove the lot, until such time as somebody else takes a turn.” A thumb hides the name."
          else: "You mop one spot until it shines. There is no column for profit. Against every purchase, page after page, year after year, are the same two words: “Not it.”"
        do: [clue ledger]
        failure: "“It's easier this way round,” says {{ merchant }}, turning it towards you, shut."
      ask-merchant:
        label: "Ask who looks after the merchant's own worries"
        like: ["ask the merchant why"]
        target: merchant
        roll: empathy
        stake: "mental Outhaggled"
        settles: true
        success:
          truth contract: "“Nobody asks that. Nobody asked my client.” {{ merchant }} shows you one line of the order: the whole town, “until such time as somebody else takes a turn”. “I thought that it would be a day or two.”"
          else: "“I had one. I got a penny for it.” {{ merchant }} riffles the ledger, and “Not it, not it, not it” flickers down the margin. “I was on my way somewhere, I think.”"
        do: [clue ledger]
        failure: "“Questions are a penny, answers a pound,” says {{ merchant }}, and somehow you end up owing for the bucket."

  nurse-asleep:
    tags: [insects]
    lead: "Fetch the nurse to a patient who is not at all bothered"
    title: "The surgery is closed"
    question: "What does {{ nurse }} know about the merchant?"
    place: surgery
    people: [nurse, rival]
    mood: quiet
    text: "{{ rival }}, {{ rival.role }}, has sold up like the rest, and then sat on a wasps' nest to see what it was like. You steer the patient to the house of {{ nurse }}, {{ nurse.role }}. A voice from a hammock says that the door is open and the nurse is not."
    features: {hammock: "New. The price ticket is still on it.", "shelves, jars, ointment": "The ointments are running low, and the tea caddy is worn thin with use.", "sink, dishes": "Months of cups, each left by a visitor."}
    pressure: "{{ rival }} reports cheerfully that one eye has closed, and wonders what the bottle with the skull on it tastes like."
    close:
      settled: "The door shuts softly behind you. The sock is still on the knocker."
      else: "The hammock has begun to snore. You lead {{ rival }} away, bumping into things and laughing."
    twists:
      - {id: queue-forms, move: someone-needs-help, why: "Someone was seen being useful in the surgery.", text: "Word gets out that somebody here is listening. When you look round there are nine people on the bench with things stuck in them, and they have all decided that you are the nurse.", do: [clock +1]}
    actions:
      borrow-ointment:
        label: "Help yourself to the ointment and a sit-down"
        like: ["patch myself up", "rest"]
        goal: mend
        success: "The jar marked EVERYTHING has a scrape left. The visitors' chair is the most comfortable that you have ever met, and faces a stool with no back, where the nurse sat."
        do: [recover you]
      treat-stings:
        label: "See to the stings yourself"
        like: ["treat the rival", "first aid"]
        goal: mend
        target: rival
        roll: cunning
        tags: [heal]
        stake: "physical Stung"
        success: "Vinegar, and a spoon to keep the patient's hands busy. “I used to lie awake about you being better than me,” {{ rival }} remarks. “I practised things. I don't seem to do anything now.”"
        do: [regard rival +2: "you saw to the wasp stings"]
        failure: "Not all of the wasps had left."
      wash-cups:
        label: "Wash up all the cups without being asked"
        like: ["do the dishes", "help the nurse"]
        goal: sway
        target: nurse
        roll: will
        stake: "physical Chapped hands"
        success: "There are a hundred and six. Near the end you notice that the hammock has stopped swinging. “What do you need?” asks {{ nurse }}. You say, nothing. It has to be explained twice."
        do: [regard nurse +2: "you washed the cups and wanted nothing"]
        failure: "The stack was holding itself up by habit. You take one from the bottom."
      how-are-you:
        label: "Pull up the stool and ask {{ nurse }}, “And how are you?”"
        like: ["ask the nurse", "listen to the nurse"]
        target: nurse
        roll: empathy
        tags: [comfort]
        stake: "mental Drained"
        settles: true
        success:
          truth contract: "A tear runs sideways into the hammock. “Two hundred nights running, somebody knocked. Never ill. Just worried. And one morning I found that I'd bought a stamp.”"
          else: "“Do you know, nobody's asked since that merchant. Sat just there. Wanted to know if anyone in town had been found as a child, by a road, and then couldn't think why.”"
        do: [clue daybook]
        failure: "“Mustn't grumble,” says {{ nurse }}, and from sheer habit turns it round. You have talked for half an hour before you notice."
      tip-hammock:
        label: "Tip the hammock and demand the daybook"
        like: ["wake the nurse", "read the daybook"]
        goal: sway
        roll: ardour
        stake: "mental Ashamed"
        settles: true
        success:
          truth contract: "{{ nurse }} lands sitting, and points. Night calls fill it, four and five to a night, for two hundred nights, in writing that gets smaller and smaller. The last entry is “One stamp.”"
          else: "{{ nurse }} lands sitting, and points. The last entry reads, “Merchant called. Not ill. Asked had we any foundlings, grown. Said I don't discuss patients. Merchant wept, surprised.”"
        do: [clue daybook]
        failure: "The hammock goes right round with the nurse still in it. A face comes up so tired that you apologise to it."

  three-hundred-shutters:
    lead: "Help the storm warden on the roof at {{ shrine }}"
    title: "The last worried man"
    question: "Why has {{ warden }} kept his?"
    place: shrine
    people: [warden]
    mood: danger
    text: "{{ warden }} is roping down everything at {{ here }}, from the top of a ladder that nobody is holding. He has been at it for three days. Frets peer from his collar and cuffs, and a very old one, quite white, rides on his hat."
    features: {ladder: "One foot stands on a flowerpot.", "frets, hat": {truth search: "His own all have his nose. The white one has somebody else's.", else: "They all have his nose. The white one is about the weather."}, "list, rope": "The list of jobs is longer than the rope."}
    pressure: "A gust comes out of nowhere, a sample of what is on the way. The ladder stands upright by itself, with {{ warden }} on top, considering which way to go."
    close:
      settled: "You leave him asleep against a coil of rope, with the white fret keeping watch."
      else: "{{ warden }} picks up his ladder and trots off to the next job, listing to one side."
    twists:
      - {id: tarpaulin-sails, move: weather-turns, why: "The storm is sending its scouts.", text: "The wind gets under the big tarpaulin and takes it away over {{ words.land }}, with a day's knots still in it.", do: [clock +1]}
    actions:
      follow-his-frets:
        label: "Watch where his frets go when they jump off"
        like: ["watch the frets"]
        success: "One runs along the ground and sits, squeaking, on a peg. You try the peg, and it is loose. Another has found a frayed rope. They are never wrong; there are simply too many for one man."
        do: [clue homing]
      take-half:
        label: "Offer to mind half his worries for the afternoon"
        like: ["share his worries", "take some frets"]
        goal: mend
        target: warden
        roll: passion
        tags: [comfort]
        stake: "mental Jumpy"
        success: "They climb across, and your stomach drops. But shared between two, each shrinks to the size of a walnut. {{ warden }} stares. “Do they always do that?”"
        do: [regard warden +2: "you took half", fact halved: "A worry that is shared shrinks to a quarter of the size."]
        failure: "They all come at once. You spend some time lying down, thinking about everything that has ever been left on a stair."
      hang-shutters:
        label: "Take the other end of the list and race him to the middle"
        like: ["put up shutters", "help with the work"]
        goal: protect
        roll: ardour
        tags: [craft]
        stake: "physical Blackened thumbnail"
        success: "You hammer your way down one street and up the next. When you meet, the school and the almshouse are tight as drums."
        do: [clock -1]
        failure: "You put up twelve in record time. Their owners, wanting the view, follow along behind and take them down."
      hold-ladder:
        label: "Take hold of the ladder, and say that you are not going anywhere"
        like: ["steady the ladder"]
        goal: protect
        target: warden
        roll: will
        tags: [protect]
        stake: "physical Wrenched arms"
        settles: true
        success:
          truth search: "An hour later you are still there, and he looks down in wonder. “People say that. I was five. ‘Wait at the milestone, I'm just going to that wagon.’ Two days. Then this white one came and sat with me.”"
          else: "An hour later you are still there, and he talks. “I used to take mine round to Nurse. We all did, any hour.” You ask who the nurse took them to. The hammering stops."
        do: [clue wardens-tale]
        failure: "You hold the bottom perfectly. It is a ladder in two parts."
      ask-white-fret:
        label: "Guess what the white one is about"
        like: ["ask about the white fret"]
        target: warden
        roll: empathy
        stake: "mental Put your foot in it"
        settles: true
        success:
          truth search: "You say that it looks less like a worry of his than a worry about him. He comes down. “It found me at a milestone, when I was five. Someone had told me to wait. Its label says IS HE WARM ENOUGH.”"
          else: "You guess the weather, and that he has had nowhere to take it lately. “Not since Nurse shut. The whole town went there, you know, every night.” He frowns. “I don't know that we ever brought so much as a cake.”"
        do: [clue wardens-tale]
        failure: "You suggest baldness. He had not thought of that, and a new one climbs out of his ear."

  the-one-that-got-away:
    tags: [drowning]
    lead: "Track an escaped fret into {{ wilds }}"
    title: "Small, grey and in a hurry"
    question: "Where is the runaway fret going?"
    place: wilds
    people: [youngster]
    mood: danger
    text: "It squeezed out of the wagon at dusk and went by you like a blown sock. Its tracks run dead straight into {{ here }}. Somewhere ahead, {{ youngster }}, {{ youngster.role }}, is singing, in time to a squelch. Nobody has told the children to be home by dark, since nobody minds."
    features: {"tracks, prints": "Tiny, and pacing even as they run.", "road, milestone, lantern": "Back on the road, a tall figure with a lantern has left the wagon."}
    pressure: "The singing stops. “This is a bit deep,” says a small voice, conversationally. The fret begins to scream like a kettle."
    close:
      settled: "You carry {{ youngster }} home on your back. The fret rides in your hood, checking the child over and over."
      else: "{{ youngster }} gets out in the end, minus both boots, and you get out some time afterwards. The fret has been netted by the merchant."
    twists:
      - {id: more-children, move: someone-needs-help, why: "No child in town has a bedtime now.", text: "Three more infants come out of the dusk, with a saw. They are looking for a bear, they say, and they will need walking home.", do: [snag: "three fearless infants"]}
    actions:
      trust-the-fret:
        label: "Stop chasing it and see where it leads"
        like: ["follow the fret"]
        success: "It runs back, tugs your bootlace, and runs on. Its label says THE CHILDREN. It takes you straight to a soft, sucking hollow, where {{ youngster }} is standing in it up to the knees, and getting shorter."
        do: [clue homing]
      watch-lantern:
        label: "Get up on a rock and see where the lantern goes"
        like: ["watch the merchant", "follow the lantern"]
        roll: cunning
        tags: [track]
        stake: "physical Eye full of grit"
        success:
          truth contract: "It is {{ merchant }}, and not hunting the runaway at all. The light goes round to the back of the house with the worn doorstep. A paper is handed in, and signed."
          else: "It is {{ merchant }}, and not hunting the runaway at all. The light stops at a milestone, and looks behind it, low down. It stands a moment. Then it goes on to the next."
        do: [clue night-round]
        failure: "You follow it keenly for some minutes before it turns out to be a firefly, much closer."
      teach-care:
        label: "Get {{ youngster }} just frightened enough to keep still"
        when: [tried trust-the-fret or beats 2+]
        like: ["calm the child", "warn the child"]
        goal: protect
        target: youngster
        roll: empathy
        tags: [comfort]
        stake: "mental Frantic"
        success: "You explain that the cold feeling in the tummy is on your side, and is saying “statues”. The wriggling stops. So does the sinking."
        do: [regard youngster +1: "you explained the cold feeling"]
        failure: "“Look, it does it faster if I jump,” says {{ youngster }}."
      lie-flat:
        label: "Lie flat and haul, however long it takes"
        like: ["pull the child out"]
        goal: protect
        target: youngster
        roll: will
        tags: [endure]
        stake: "physical Strained shoulders"
        settles: true
        success: "The ground gives up an inch at a time, and then all at once, with a rude noise. The fret counts the child's fingers and faints into your pocket."
        do: [gain stray_fret]
        failure: "You pull, and it is you that moves. There are now two of you in it."
      wade-in:
        label: "Wade in and make yourself a stepping stone"
        like: ["jump in", "save the child"]
        goal: protect
        target: youngster
        roll: passion
        tags: [protect, swim]
        stake: "physical Caked and frozen"
        settles: true
        success: "{{ youngster }} climbs out by way of your belt and your ear, then holds a branch for you with both hands. The fret decides that you need looking after too."
        do: [gain stray_fret]
        failure: "The child was right: it is a bit deep. You are of some use as a thing to hold on to."

  closing-time:
    kind: finale
    title: "Before the wheels turn"
    question: "Can you strike a bargain before the storm strikes the town?"
    place: market
    people: [merchant, warden]
    mood: danger
    text: "The storm stands over {{ words.town }} like a raised boot, and the whole town has come out to admire it. {{ merchant }} is on the wagon's box with the reins gathered. “I hear any offer,” {{ merchant.they }} call{{ merchant.s }}, “for as long as I am standing still.”"
    stages:
      - text: "The horse leans into its collar. Before you can bargain, you need the wagon to stay."
        actions:
          cite-print:
            label: "Wave the receipt and demand a stocktaking"
            when: [holding receipt]
            prepared: {holding receipt: "it is in the merchant's own small print"}
            goal: sway
            target: merchant
            roll: cunning
            tags: [bargain]
            stake: "mental Tied in clauses"
            success: "Sellers may reclaim goods, you observe, so goods must be on view. {{ merchant }} gives you a look of professional respect, and lets down the side of the wagon."
            failure: "The rain gets to the small print first. {{ merchant }} allows you until the horse has finished its nosebag, and it is a quick eater."
          wardens-knots:
            label: "Tell {{ warden }} that the wagon looks as though it might blow away"
            when: [likes warden]
            prepared: {likes warden: "the warden would tie down anything for you"}
            goal: protect
            roll: empathy
            stake: "physical Rope burn"
            success: "He has it lashed to the pump, the trough and two trees in under a minute. “For its own safety,” he pants."
            failure: "He has used up all the rope. He holds on to a spoke himself, which will not answer for long."
          be-the-chock:
            label: "Sit down against the front wheel"
            goal: protect
            roll: will
            stake: "physical Hail-battered"
            success: "Hail bounces off your head. {{ merchant }} has never damaged a customer, and after a long look puts on the brake."
            failure: "The horse, which has sold its worries too, simply starts. You have to do your bargaining walking backwards."
          stake-your-own:
            label: "Offer your own dearest worry as a deposit"
            goal: sway
            target: merchant
            roll: passion
            tags: [bargain]
            stake: "mental Hollow"
            success: "You draw it out yourself, and it has the eyes of somebody at home. {{ merchant }} weighs it, and whistles. “That buys a hearing. You may hold it while we talk.”"
            failure: "“I have six like it,” says {{ merchant }}. “One minute, for the thought.”"
      - text: "“Say that I would sell,” says {{ merchant }}. “Who's buying? Show me one person who wants theirs.” The town beams at the lightning."
        actions:
          loose-the-stray:
            label: "Let the runaway fret out of your pocket"
            when: [holding stray_fret]
            prepared: {holding stray_fret: "it knows whose it is"}
            goal: sway
            roll: ardour
            tags: [animal]
            stake: "physical Scratched"
            success: "It goes up the schoolmistress and in at her ear. “The CHILDREN,” she says, in a voice that stops every kite, and the parents turn to look as if woken."
            failure: "A gust bowls it the length of the street, and you after it."
          call-the-roll:
            label: "Call out each worry, and the love that it is the tail of"
            when: [knows use or knows every-name]
            prepared: {knows every-name: "you have every label by heart", knows use: "you know what they are made of"}
            goal: sway
            roll: empathy
            stake: "mental Overwrought"
            success: "“Grandad on the stairs,” you call, “who taught you to whistle.” A big man's smile wavers. “That's mine,” he says slowly. “I'd like that back.” Other hands are going up."
            failure: "The thunder takes the second half of each, so that you seem to be just shouting bad news."
          sell-it-back:
            label: "Jump on a barrel and auction worries as the coming fashion"
            goal: sway
            roll: cunning
            tags: [perform, bargain]
            stake: "mental Booed"
            success: "Hand-reared, you cry, one careful owner, and not for just anybody. You refuse the first bid. After that there is nearly a riot."
            failure: "“But we've just got rid of them,” somebody points out, and it is hard to answer."
          worry-aloud:
            label: "Tell them, one by one, that you are frightened for them"
            goal: sway
            roll: passion
            stake: "mental Alone in a crowd"
            success: "You go along the row with rain running off your chin. “That looks heavy,” says an old woman at last. “Should one of us be doing that?”"
            failure: "They are so sorry to hear it. Several give you the merchant's card."
      - text: "The first chimney comes down. {{ nurse }}, {{ nurse.role }}, has turned out in a blanket, and {{ warden }} is holding on to his hat and the old white fret that lives on it. “There remains the price,” says {{ merchant }}. “One offer. I do not take money.”"
        people: [merchant, nurse, warden]
        actions:
          offer-rota:
            label: "Offer a rota: everyone takes a turn at listening, and {{ nurse }} goes last"
            like: ["share the load", "free the nurse"]
            prepared: {"truth contract, knows price": "you know the terms of the order"}
            goal: sway
            target: merchant
            roll: passion
            tags: [bargain]
            stake: "mental Overburdened"
            success:
              truth contract: "You put your own name down for tonight. {{ warden }} takes Monday, and the pencil travels off into the crowd. “Somebody else,” says {{ merchant }}, “has taken a turn,” and tears the order across."
              else: "It is a good rota, and {{ nurse }} is touched. “But it's not it,” says {{ merchant }}, staring for some reason at the warden's hat."
            failure: "The paper turns to pulp in your hand with only your own name on it. “No sale,” says {{ merchant }}."
          offer-white-fret:
            label: "Offer the old white fret from the warden's hat"
            like: ["give the white fret", "he is your brother"]
            prepared: {"truth search, knows price": "you know whose it was"}
            goal: sway
            target: merchant
            roll: empathy
            tags: [bargain]
            stake: "mental Heartsore"
            success:
              truth search: "You coax it on to your palm and hold it up. It sniffs the merchant's ear, and goes in. The smooth face crumples. “I left him at the milestone. Oh, is he warm enough?” “Not very,” says {{ warden }}."
              else: "{{ merchant }} looks it over politely. “Weather. A nice specimen. But I am under contract, and it is not I who needs paying.” At the back, {{ nurse }} is studying the ground."
            failure: "It has not left that hat in thirty years, and it digs in every claw. “No sale,” says {{ merchant }}, without having seen its face."
          hire-for-night:
            label: "Offer a month of your own labour, for one night's loan of the lot"
            goal: get
            target: merchant
            roll: will
            tags: [bargain]
            stake: "physical Dog-tired"
            success: "{{ merchant }} says a year. You say a month until the weathercock lands between you. “Back by breakfast,” says {{ merchant }}, and pulls the lever."
            failure: "You are still arguing about Sundays when the wheels begin to turn."

twists:
  - {id: bull-loose, move: block-the-way, when: [scene 2+, not finale], why: "Nobody has troubled to shut a gate.", text: "A bull has wandered up and is standing exactly where you need to go. Its owner calls over that it is probably fine, and that it has only done it twice.", do: [snag: "an unattended bull"]}
  - {id: party-invitation, move: lose-time, when: [scene 2+, not finale], why: "The town has nothing to do but celebrate.", text: "A conga line comes through, and a grip like a blacksmith's closes on your waist. It is the blacksmith's. You are let go two hours later on the far side of town.", do: [clock +1]}
  - {id: borrowed-kit, move: lose-gear, when: [scene 2+, not finale], cast: {bit: [thing, loose]}, why: "No one is anxious about whose things are whose.", text: "A smiling stranger borrows {{ bit }} in passing, and promises to put it down somewhere.", do: [lose bit]}

endings:
  - {id: a-turn-each, title: "A Trouble Shared", grade: good, when: [truth contract, won offer-rota], do: [flag fair-dealing], text: "The cages fly open, and the town gasps and runs for its hammers. Every shutter is up in a quarter of an hour. You all sit out the storm in the cellars, passing frets from lap to lap, and {{ nurse }} sleeps right through it.", loose_end: "One cage was left unclaimed, and its label says WHAT IS UNDER THE TOWN."}
  - {id: warm-enough, title: "Warm Enough", grade: good, when: [truth search, won offer-white-fret], do: [flag fair-dealing], text: "“Take them, take them all,” says {{ merchant }}, who is busy buttoning a grown man into a coat. The frets pour home, and the town has never worked so fast. The storm finds nothing to get its fingers under, and goes off in a temper.", loose_end: "Somewhere there is still the wagon that paid a twelve-year-old a penny."}
  - {id: left-on-the-road, title: "Returned with Thanks", grade: mixed, when: [truth search or tried offer-rota, truth contract or tried offer-white-fret], text: "The storm takes half the roofs, while you and the warden herd people into cellars. Two days later the cages are found stacked by the road, unlatched. It seems that {{ culprit }} could not stop thinking about your offer.", loose_end: "In the scramble, a good many people got back the wrong worry."}
  - {id: on-loan, title: "Back by Breakfast", grade: mixed, when: [wins 2+ or won hire-for-night], text: "Enough worries get home for one night to save the town. In the morning most of them are in the wagon again, and people picnic among the fallen slates. {{ warden }} starts on next year's list, alone.", loose_end: "The town is still carefree, and winter stores have not crossed anybody's mind."}
  - {id: never-mind, title: "Never Mind", grade: bad, text: "You and the warden get everyone down a cellar by calling it a game. When you come up, {{ words.town }} is spread over three fields. “Oh, well,” people say, and drift off in different directions, without asking each other where they will go.", loose_end: "The black wagon is on the road to your own home town."}
