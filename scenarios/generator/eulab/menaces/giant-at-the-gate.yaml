title: The Very Slow Siege
system: eulab
pitch: "A giant has sat down outside the only gate, and you are on the inside."

truths:
  slide:
    text: "The cheesemaker has secretly hollowed out the hill behind the town, and it is about to slide. The giant can hear it going, and is throwing in boulders to make a wall."
    cast: {culprit: cheesemaker}
  baby:
    text: "The fine block that the sculptor carted home for the new statue is the giant's sleeping baby. She dares not step among the houses, so she is tossing in its meals and asking for it back."
    cast: {culprit: sculptor}

menace:
  name: "the siege"
  question: "What does the giant want with {{ words.town }}?"
  stakes: "The town will fire its great catapult, and the giant will have to stand up and come in."
  nature: "She is courteous, desperate and four hundred times slower than you. Her roar is one sentence."
  steps:
    - "The bakers hang out a sign: ONE BUN EACH. That night a tremor walks every cup in town to the edge of its shelf."
    - "The watch has finished the catapult's frame. They have used the bandstand."
    - "The giant has put one hand flat on the ground. Those who have been sketching her say that she is getting up."
    - "Dawn is late, because the giant is standing in front of it. The watch begins to wind the catapult."
  omens:
    - "Every pebble in the lane has turned to face the same way."
    - "You dream that a mayfly is shouting at you, and is gone before you can say “pardon”."
    - "Rings spread in your cup, from the middle, slow as breathing."

people:
  giant:
    name: Mother Tor
    pronouns: she
    age: ageless
    role: "the giant"
    look: "Grey, lichened and as high as a mill, sitting down. Jackdaws are nesting in her ear, and she has tilted her head to suit them."
    manner: dreamy
    want: "to be heard to the end of the sentence"
    fear: "treading on someone"
    secret: "stepped on a cart three centuries ago, and never got over it"
    at: gate
    talk:
      - says: "The roar goes on. By tomorrow she may notice that you spoke."
      - {about: [boulders, town, want, help], says: "One eye has begun to turn towards you. It is wet, and a fern is growing in the corner."}
    epilogue:
      truth slide or won bring-block, truth baby or won finish-wall: "{{ giant }} has begun a new sentence. The town clerk, who is taking it down, thinks that it starts with your name."
      else: "A year from now, {{ giant }} will notice that one of the little people tried to help, and will start to look round for you."
  captain:
    age: adult
    title: Captain
    role: "the head of the town watch"
    look: "The helmet was made for a bigger ancestor, and is padded with a tea cosy."
    manner: blunt
    want: "to keep everybody safe"
    fear: "doing nothing, and being wrong"
    secret: "never dealt with anything worse than a loose pig"
    at: gate
    talk:
      - says: "“Situation is large,” says {{ captain }}, “but stationary.”"
      - {about: [catapult, siege, plan, giant], when: [not likes captain], says: "“I have seen a dozen sieges. One strikes first. It is in all the books, which I did not need to read.”"}
      - {about: [catapult, siege, plan, giant], when: [likes captain], says: "“I don't want to fire it. But they keep looking at me. Bring me anything else to do.”"}
    epilogue:
      likes captain: "{{ captain }} adds a page to the watch handbook. It says, “Before firing, ask what they want.”"
      holding tea_cosy: "{{ captain }} never asks for the tea cosy back, and orders a helmet that fits."
      else: "{{ captain }} takes a week's holiday, and spends it with rabbits, mice and other very small things."
  sculptor:
    age: adult
    role: "the town sculptor"
    look: "White with dust, apart from two red, sleepless eyes."
    manner: nervous
    want: "to make one statue that looks alive"
    fear: "having lost the knack"
    secret: {truth baby: "found the great block lying in a bed of moss, and took it without asking whose it was", else: "spent the statue money without having one idea"}
    at: studio
    talk:
      - says: "“It's nearly begun,” says {{ sculptor }}. “Beginning is most of it.”"
      - about: [block, statue, stone]
        says: {truth baby: "“From a quarry. An ordinary one. You wouldn't know it. Please keep your voice down near it.”", else: "“Nine tons of best granite, and it just looks at me.”"}
    epilogue:
      truth baby, won bring-block: "{{ sculptor }} is engaged as a babysitter, for the next ninety years or as long as convenient."
      else: "{{ sculptor }} carves a copy of the giant's hand, huge and careful, which children sit in."
  cheesemaker:
    age: adult
    role: "the cheesemaker"
    look: "Round and hospitable, with a cheese wire worn like a watch chain."
    manner: warm
    want: "to feed the town through the siege"
    fear: "there not being enough"
    secret: {truth slide: "dug eleven more cellars into the hill than the permit allowed", else: "went without supper to stretch the rations"}
    at: cellars
    talk:
      - says: "“You look thin,” says {{ cheesemaker }}. “Hold this. Now eat it.”"
      - about: [cellars, hill, tremor]
        says: {truth slide: "“Just the one little cellar. That noise is the cheese maturing.”", else: "“Solid as the day it was made, my hill. Those shakes come from the middle of town.”"}
    epilogue:
      truth slide: "{{ cheesemaker }} tells the town meeting about going hungry as a child, and digging cellar after cellar for fear of it. The town builds a shared larder, above ground."
      else: "{{ cheesemaker }} brings out a hard grey cheese called Siege, which takes a long time to get through."

places:
  gate:
    name: "the town gate"
    look: "The arch is filled from side to side by a grey knee. Above the wall the rest of her goes on up."
    tags: [outdoors, public]
    features: {"knee, arch": "Warm as a wall in the evening. She has stopped an inch short of the gatekeeper's geraniums.", "wall, steps": "It was built to keep out sheep.", catapult: "Mostly bedsteads, so far."}
  studio:
    name: "the sculptor's yard"
    look: "It is in the very middle of town, and crowded with stone noses that did not work out. A rounded block as big as a cart sits under a sheet."
    tags: [outdoors, private]
    features: {"block, sheet": {truth baby: "No frost has settled on it, though the noses are white.", else: "Square-cut underneath, with a quarry number."}, noses: "All belong to the Founder, of whom there is no picture."}
  cellars:
    name: "the cheese cellars"
    look: "A green door opens into the steep hill behind the town. Beyond it, cheeses stand in racks like a library."
    tags: [indoors, dark]
    features: {"cheeses, racks": "Each has a family's name on it, in case of hard times.", "curtain, back": "A curtain hangs across the far end, moving in a draught."}

things:
  roll_of_sound: {name: "the roar, written down", look: "Thirty feet of wallpaper, covered in vowels.", at: inn}
  great_horn: {name: "the great horn", look: "Twice your length. It plays one note, very low, for as long as you can last.", at: inn}
  crowbar: {name: "the sculptor's crowbar", look: "Worn bright at both ends."}
  cheese_rope: {name: "the coil of cheese rope", look: "As thick as your wrist, and rather ripe."}
  tea_cosy: {name: "the captain's tea cosy", look: "Knitted, with a hole for each ear."}

revelations:
  speech:
    question: "Is this really an attack?"
    text:
      knows first-word: "The giant means no harm. She is only very slow, so her roar is speech, and can be answered just as slowly."
      else: "The giant means no harm, and does everything very slowly. Her roar may be slow speech, which could be answered just as slowly."
    vision: "A mountain, with its hand up, waiting to be asked."
  need:
    question: "What is she trying to tell the town?"
    text:
      truth slide, knows where-they-fall: "The hill behind the town is about to slide. Her boulders are a wall to stop it."
      truth slide: "The hill behind the town is about to slide. She must have come to warn people, and her boulders may be meant to hold it back."
      knows the-block: "She wants her baby back. The town sculptor has carted it home, asleep, taking it for a block of stone."
      else: "She must have a baby somewhere in town, and want it back. And the town sculptor, people say, carted in a great block of stone the day before she came."
    vision: {truth slide: "A loaf that is all crust, and a thumb coming down.", else: "A cradle with a chisel lying in it."}
clues:
  gentle-lob: {reveals: speech, about: [giant, gate], text: "The giant waits until the ground is clear before each throw, and not one boulder has hit anything."}
  first-word: {reveals: speech, about: [inn, giant], text: "Sung quickly, the first day of the giant's roar is the words “Excuse me”."}
  slow-wave: {reveals: speech, about: [giant, captain], text: "The giant's raised fist has been opening for days. She is waving."}
  where-they-fall:
    reveals: need
    about: [market, captain]
    text: {truth slide: "The boulders have landed in a neat curve between the hill and the houses, with one gap left.", else: "The boulders are warm, loaf-shaped, and all land near the sculptor's yard, three times a day."}
  the-tremors:
    reveals: need
    about: [cellars, cheesemaker]
    text: {truth slide: "The hill is riddled with secret cellars, and their props are cracking.", else: "The tremors come from the middle of town, evenly spaced, like hiccups."}
  the-block:
    reveals: need
    about: [studio, sculptor]
    text: {truth slide: "The sculptor has measured the hill behind the town. It has leaned a hand's breadth nearer since last week.", else: "The sculptor's block is warm, and has rolled over in the night."}
  her-eyes:
    reveals: need
    about: [giant, gate]
    text: {truth slide: "The giant is staring over the town at the hill, with one palm listening to the ground.", else: "The giant has a quilt of moss on her lap, with an empty hollow in it the size of a cart."}

scenes:
  shut-in:
    kind: opening
    title: "The gate, which is full"
    question: "Can you stop the siege from becoming a battle?"
    place: gate
    people: [captain, giant, pedlar]
    text: "You only came into {{ words.town }} for bootlaces, on Monday. Ever since, a stone giant has sat blocking the gate, with one fist raised, roaring one endless note and throwing boulders over the wall. {{ captain }}, {{ captain.role }}, is handing out pitchforks. {{ pedlar }}, {{ pedlar.role }}, always took the giant for a hill, and says that the maps call her {{ giant }}."
    features: {"boulders, boulder": "Each has landed so softly that the cobbles are not even cracked.", pitchforks: "There are not enough. The last in line gets a toasting fork.", fist: "It blots out a fair amount of sky."}
    pressure: "The giant's other arm begins to swing, with another boulder in it. “On my word, charge the knee!” shouts {{ captain }}, in a voice that cracks."
    close:
      settled: "The pitchforks go back to the hay. “I'm still building a catapult,” says {{ captain }}. “You have until it's finished.” The ground gives a small, odd jump."
      else: "The watch charges her knee, and bends every pitchfork. {{ captain }} orders a catapult, the biggest ever made, and as the cheer goes up the ground gives a small, odd jump."
    twists:
      - {id: called-a-spy, move: misunderstanding, why: "You arrived on the same day as the giant.", text: "“That one came the same morning she did!” someone calls. A space opens round you. Soon everyone is saying that you are a very small giant, sent in to spy.",
         debt: {title: "People are saying that you spy for the giant", move: lose-time, do: [clock +1, regard captain -1: "you were arrested as a spy"],
           text: "Two of the watch arrest you on suspicion of being a small giant. It takes them most of a day to measure you, and the captain has to sign for it.",
           avert: {label: "Show the gossips your bootlaces, and the receipt", goal: sway, roll: cunning, stake: "mental Whispered about",
             success: "You ask what a giant would want with laces of that size. Nobody can think of an answer.",
             failure: "“That is just what a spy would buy,” says somebody."}}}
    actions:
      watch-throw:
        label: "Watch the next boulder all the way over"
        like: ["watch the giant", "see where it lands"]
        target: giant
        success: "It hangs at the top of her swing for ages, while a hen potters across the street below. When the hen has quite gone, the boulder comes over underarm and settles in the empty place."
        do: [clue gentle-lob]
      free-gatekeeper:
        label: "Squeeze past the knee to the gatekeeper, who is stuck in the lodge"
        like: ["rescue the gatekeeper"]
        goal: protect
        roll: ardour
        stake: "physical Scraped ribs"
        success: "You breathe in, go through the gap, and come back with an old man and his canary. He gives you the key to the wall stairs, having finished with gates."
        do: [edge: "the key to the wall stairs", regard captain +1: "you got the gatekeeper out"]
        failure: "You stick. The gatekeeper, who has a back door, comes round and helps to pull."
        after:
          failure:
            - move: owe-a-favour
              why: "It takes butter to get you out."
              text: "He has to grease you with all his butter before you will slide out. “That was to see me through the siege,” says the gatekeeper, looking at the empty dish."
              debt:
                title: "You owe the gatekeeper a dish of butter"
                move: offend-someone
                text: "Word comes that the gatekeeper is living on dry toast, and has made a formal complaint about you. The watch has had to write it all down."
                do: [regard captain -1: "you never replaced the gatekeeper's butter"]
                avert:
                  label: "Beg some cream, and churn the gatekeeper his butter"
                  goal: mend
                  roll: will
                  when: [not mood danger]
                  stake: "physical Aching arms"
                  success: "You shake a jar of cream until it thumps. A boy runs it down to the gate, and brings back word that it could do with salt."
                  failure: "You shake a jar of cream for an hour, and then the lid comes off."
            - move: draw-attention
              why: "The whole watch had a good view."
              text: "It takes him, two of the watch and a rope. “I have one giant and one gate,” says {{ captain }}, “and I did not need anything else stuck in it.”"
              do: [regard captain -1: "you got stuck in the gate"]
          setback:
            move: block-the-way
            why: "The canary has had a shock."
            text: "The canary has decided that you are the only safe place in town. It moves into your collar, and shrieks whenever you do anything sudden."
            do: [snag: "a nervous canary in your collar"]
          opportunity:
            move: notice-feeling
            why: "You were pressed right up against her."
            text: "While you were in the gap, you felt the great knee draw back by a hair. She was trying to make room for you."
            do: [fact made-room: "The giant tried to move her knee to make room for you."]
      read-captain:
        label: "Take {{ captain }} aside for a quiet word"
        like: ["talk to the captain"]
        target: captain
        roll: empathy
        stake: "mental Snubbed"
        success: "Behind a rain barrel, the captain's helmet comes off. “I'm frightened,” says {{ captain }}. “The worst I've faced before was a loose pig.” You promise not to tell."
        do: [regard captain +1: "you kept quiet about the pig"]
        failure: "“Frightened? Who said frightened?” shouts {{ captain }}. The whole watch hears. They had not thought of being frightened until now."
        after:
          failure:
            move: raise-stakes
            why: "Now the captain has something to prove."
            text: "The pitchforks begin to wobble, all down the line. {{ captain }} sees it, turns scarlet, and does up the helmet strap another notch."
            do: [regard captain -1: "you made the watch wonder whether it was frightened"]
          setback:
            move: misunderstanding
            why: "People saw you whispering."
            text: "The townsfolk have seen you whispering with the captain, and decided that you are an expert on giants. Four of them now follow you about, waiting for orders."
            do: [snag: "four volunteers at your heels"]
          opportunity:
            move: gain-edge
            why: "The captain gives away more than was meant."
            text:
              succeeded: "“I didn't even chase it,” {{ captain }} adds. “I stood still until it came to me. Everyone said that was very brave.”"
              else: "Then, much lower: “The worst I've faced is a loose pig, and I only stood still until it came to me. Don't you dare repeat that.”"
            do: [fact stood-still: "The captain once caught a loose pig by standing still and waiting."]
      delay-charge:
        label: "Point out that a proper siege must be declared in writing"
        like: ["stall them", "trick the watch"]
        goal: sway
        target: captain
        roll: cunning
        stake: "mental Laughed at"
        settles: true
        success: "You have just made it up, and {{ captain }} seizes it like a lifebelt. Nobody can charge until the form is found. Several people go off to look."
        failure: "“So it must,” says the town clerk, who has the form ready."
        after:
          failure:
            move: threat-advances
            why: "You have made the siege official."
            text: "It is signed and stamped in a minute, with you as witness. The siege is now official, so the watch may take any timber that it likes to build weapons."
            do: [clock +1]
          setback:
            - move: owe-a-favour
              why: "You seem to know all about this form."
              text: "“As you know so much about it,” says the town clerk, “you can draw up a spare.” You are handed a pen and nine blank pages."
              debt:
                title: "The town clerk is waiting for the form that you made up"
                move: draw-attention
                text: "The town clerk, tired of waiting for your siege form, has looked it up. A notice on every corner says that there is no such thing, and that the watch was fooled."
                do: [regard captain -1: "you fooled the watch with a form that did not exist"]
                avert:
                  label: "Write the clerk a siege form that nobody could ever finish"
                  goal: sway
                  roll: cunning
                  when: [not mood danger]
                  stake: "mental Tangled in small print"
                  success: "Question one asks for the giant's signature, in ink, within the box. You send it round, and the clerk is said to be deeply impressed."
                  failure: "You spell “siege” three different ways on the first page, and dare not send it."
            - move: offend-someone
              why: "One person there knows better."
              text: "“I have been in every town on the map,” murmurs {{ pedlar }}, “and there's no such form. I shall remember that face, next time we're haggling.”"
              do: [regard pedlar -1: "you told a whopper with a straight face"]
          opportunity:
            move: gain-ally
            why: "The captain was hoping for an excuse."
            text:
              succeeded: "“It may be a very hard form to find,” says {{ captain }}, out of the side of {{ captain.their }} mouth. “Thank you.”"
              else: "{{ captain }} signs as slowly as anyone can. “It was a good try,” {{ captain.they }} mutter{{ captain.s }}. “If you think of another, bring it to me.”"
            do: [regard captain +1: "you tried to give the watch a way out"]
      guard-knee:
        label: "Put your back against her knee and face the pitchforks"
        like: ["stop the charge", "protect the giant"]
        goal: protect
        roll: passion
        tags: [protect]
        stake: "physical Trampled toes"
        settles: true
        success: "You ask who has actually been hurt. The watch looks round, and cannot find anybody. Through your shirt you feel the giant's heart give one slow beat."
        do: [regard giant +1: "you stood in front of her"]
        failure: "It is a good speech, but it is given next to a roaring giant. They part round you and keep going."
        after:
          failure:
            move: misunderstanding
            why: "Nobody heard a word, but they saw you wave your arms."
            text: "Those at the back saw you out in front, waving your arms, and think that you are leading the charge. So, from high above, does the giant."
            do: [regard giant -1: "you seemed to be leading the pitchforks"]
          setback:
            move: offend-someone
            why: "You stopped the captain's charge."
            text: "“I give the orders here,” says {{ captain }}, but nobody is listening. It was to be the first charge of {{ captain.their }} whole career, and you have spoilt it."
            do: [regard captain -1: "you overruled {{ captain.them }} in front of the watch"]
          opportunity:
            move: gain-ally
            why: "One person was listening."
            text:
              succeeded: "{{ pedlar }} comes and leans on the knee beside you. “I've camped on this hill for years,” {{ pedlar.they }} tell{{ pedlar.s }} the crowd, “and she always kept the wind off.”"
              else: "{{ pedlar }} pulls you out from among the boots. “I caught the gist. I've camped on that hill for years, and she never once rolled over on me.”"
            do: [regard pedlar +1: "you stood up for the giant"]

  roar-at-the-inn:
    lead: "Find out why someone at {{ inn }} is writing down the roar"
    title: "Thirty feet of vowels"
    question: "Is there anything in the roar?"
    place: inn
    people: [youngster, mentor]
    mood: quiet
    text: "Nobody at {{ here }} has slept. {{ youngster }}, {{ youngster.role }}, has passed the time by writing the giant's roar on a roll of wallpaper, and has noticed that the sound slowly changes. {{ mentor }}, {{ mentor.role }}, is shut in too, and is holding the other end."
    features: {"wallpaper, roll": "It starts with four feet of E.", horn: "A festival horn hangs over the hearth, as long as a ladder.", "guests, pillows": "They have pillows tied round their heads, and short tempers."}
    pressure: "A guest in a nightcap stands up. He has had that noise outside for days, he says, and will not have it indoors as well. He means to put the wallpaper in the stove."
    close:
      settled: "The room has gone quiet. People are taking the pillows off their ears, and listening to the roar with their heads on one side."
      else: "{{ youngster }} is sent to bed. Outside, the roar moves on to a new vowel, with no one to take it down."
    twists:
      - {id: paper-torn, move: lose-time, when: [lost run-the-roll or lost fold-the-roll], why: "Wallpaper is not made for tugging.", text: "The roll gets away, crosses the floor and unwinds through a puddle of soup. Piecing it back together takes the rest of the night.", do: [clock +1]}
    actions:
      hear-boulder-count:
        label: "Ask {{ youngster }} what else is on the wallpaper"
        like: ["look at the notes", "ask the child"]
        target: youngster
        success:
          truth slide: "A map, with a blot for every boulder. “They make a row like teeth,” says {{ youngster }}, “under the hill behind the town. Only there's a tooth out.”"
          else: "A map, with a blot for every boulder. “Breakfast, dinner and tea, all by the sculptor's yard,” says {{ youngster }}. “They're hot when they land. They look like buns.”"
        do: [clue where-they-fall]
      try-horn:
        label: "Take down the great horn from over the hearth, and match her note"
        like: ["blow the horn"]
        goal: get
        roll: will
        tags: [perform, endure]
        stake: "physical Swimming head"
        success: "You hold it until you see spots. Just for a moment the roar lifts at the end, like a question. The landlord says that you had better keep the thing."
        do: [gain great_horn]
        failure: "It produces a dead moth, and then a noise that makes {{ mentor }} look away."
        after:
          failure:
            move: draw-attention
            why: "Some of the guests had just dropped off."
            text: "Upstairs, the only three people who had managed to get to sleep wake up. They come down in blankets, and stand very close to you."
            do: [snag: "three furious guests in blankets"]
          setback:
            move: misunderstanding
            why: "The watch heard a second roar, from inside the walls."
            text: "Bells ring outside. The watch has heard a second giant, indoors, and searches every wardrobe in the street before anyone thinks of the horn."
            do: [regard captain -1: "you set the watch hunting for a second giant"]
          opportunity:
            move: gain-edge
            why: "Your mentor cannot bear to hear it done badly."
            text: "“From the belt, not the cheeks,” says {{ mentor }}, and prods you there. You try it without the horn, and hum one low note for a whole minute."
            do: [fact long-breath: "You can hold a low note for a minute, breathing from the belt."]
      soothe-guests:
        label: "Give up your own bed to the family with the twins"
        like: ["help the guests", "calm everyone"]
        goal: mend
        roll: passion
        tags: [comfort]
        stake: "physical Sleepless"
        success: "Yours is the one room that faces away from the roar. The twins drop off, then their father, standing up. Their mother is a carter, and says that you may borrow her horses any time."
        do: [edge: "the loan of the carter's horses"]
        failure: "The twins were nearly asleep. Being moved wakes them right up."
        after:
          failure:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "The twins are up, and want something to play with."
              text: "They go through your room like weather. By the time that they are caught, they have posted {{ bit }} down a crack in the floor."
              do: [lose bit]
            - move: offend-someone
              why: "The twins are up, and have found the crayons."
              text: "They come downstairs refreshed, and draw a horse on the wallpaper. “That was Wednesday's roar,” says {{ youngster }}, who has to write it all again from memory."
              do: [regard youngster -1: "you let the twins loose on the wallpaper"]
          setback:
            move: offend-someone
            why: "Your room had two beds in it."
            text: "“That was my room too,” {{ mentor }} remarks. “I do admire generosity.” {{ mentor.they }} begin{{ mentor.s }} making up a bed on two stools, rather noisily."
            do: [regard mentor -1: "you gave away {{ mentor.their }} bed along with your own"]
          opportunity:
            move: gain-edge
            why: "Their mother moves heavy things for a living."
            text:
              succeeded: "She has hauled stone for twenty years, and tells you the secret between yawns: never push a big load. Rock it, and go when it goes."
              else: "Their mother, a carter, thanks you anyway. Twins are like any big load, she says: never push. Rock them, and go when they go."
            do: [fact rock-the-load: "The carter's way to shift a big load is to rock it, and go when it goes."]
      run-the-roll:
        label: "Lay the roll down the room and sing it at a run"
        like: ["read it fast", "speed up the roar"]
        roll: ardour
        tags: [perform]
        stake: "physical Barked shin"
        settles: true
        success: "At a walk it is a moan. At a sprint, with benches going over, it comes out of your mouth as plain as day: “Excuse me.” It took the giant all Monday to say it."
        do: [clue first-word, gain roll_of_sound]
        failure: "You run faster and faster, until the roar almost sounds like words. Then you run out of room."
        after:
          failure:
            - move: lose-time
              why: "You went through the dresser."
              text: "You crash into the dresser. The landlord hands you a pot of glue and forty plates, in about four hundred pieces."
              do: [clock +1]
            - move: offend-someone
              when: [lost guard-knee]
              why: "These guests charged past you at the gate."
              text: "Some of these guests ran past you with pitchforks, when you stood up for the giant. “Wrong then, and wrong now,” they say, and {{ youngster }} gets laughed at too."
              do: [regard youngster -1: "you got the wallpaper laughed at"]
          setback:
            - move: owe-a-favour
              why: "One of those benches will not get up again."
              text: "The landlord is as moved as anyone. But he has picked up two halves of his best bench, and he holds them out to you."
              debt:
                title: "You owe the landlord a bench"
                move: offend-someone
                text: "You hear that the landlord has given up waiting for his bench, and sent the bill to {{ mentor }}, who has paid it without a word."
                do: [regard mentor -1: "you left {{ mentor.them }} to pay for a bench"]
                avert:
                  label: "Knock a bench together, and send it round to the landlord"
                  goal: mend
                  roll: cunning
                  when: [not mood danger]
                  stake: "physical Hammered thumb"
                  success: "Two buckets and a cupboard door make a better bench than the old one. You send it round on a barrow."
                  failure: "It has three legs, and they are all at one end."
            - move: block-the-way
              why: "You have sung a whole day in one breath."
              text: "You have put a whole day of giant through one small throat. When you try to say anything else, it comes out as a croak."
              do: [snag: "a voice worn down to a croak"]
          opportunity:
            move: gain-ally
            why: "Nobody else has taken the wallpaper seriously."
            text:
              succeeded: "“I said it was words!” {{ youngster }} is dancing on the table. “I said, and they told me to eat my supper!”"
              else: "{{ youngster }} helps you up. “It nearly did, though, didn't it? You're the only one who's even tried.”"
            do: [regard youngster +1: "you took the wallpaper seriously"]
      fold-the-roll:
        label: "Fold the wallpaper up, to make the long sounds short"
        like: ["decode it", "study the roar"]
        roll: cunning
        tags: [lore]
        stake: "mental Cross-eyed"
        settles: true
        success: "Thirty feet fold down to eight letters. {{ mentor }} reads them over your shoulder, and slowly sits. For the whole first day of the siege, the giant was saying “Excuse me”."
        do: [clue first-word, gain roll_of_sound]
        failure: "The folded paper spells OOEEUU. The guest in the nightcap says that he could have told you that."
        after:
          failure:
            move: offend-someone
            why: "It was somebody's best work."
            text: "The whole room laughs, and takes up OOEEUU as a chorus. {{ youngster }}, who sat up for nights over those letters, goes red to the ears."
            do: [regard youngster -1: "you got the wallpaper laughed at"]
          setback:
            - move: lose-time
              why: "One day's roar leads to another."
              text: "Everyone wants to know what comes next. You fold Tuesday's roar until the candles are out, and it turns out to be her clearing her throat."
              do: [clock +1]
            - move: lose-time
              when: [tried delay-charge]
              why: "You told the watch that things must be in writing."
              text: "The town clerk hears of it. You said at the gate that sieges must be done in writing, so now he wants three copies, all thirty feet long."
              do: [clock +1]
          opportunity:
            move: gain-ally
            why: "Your mentor likes a patient method."
            text:
              succeeded: "“I have been holding that for two days,” says {{ mentor }}, “and never thought to fold it.” From {{ mentor.them }}, this is high praise."
              else: "“Wrong answer,” says {{ mentor }}, smoothing out the paper, “but the right sort of question. Everybody else only asked how to make it stop.”"
            do: [regard mentor +1: "you looked for sense in the roar"]

  under-the-sheet:
    lead: "Ask why the hammering has stopped in the sculptor's yard"
    title: "The statue that is not begun"
    question: "What is keeping {{ sculptor }} awake?"
    place: studio
    people: [sculptor]
    mood: quiet
    text: "A statue of the town's Founder is due at {{ words.festival }}, and {{ sculptor }}, {{ sculptor.role }}, has not struck one blow. The great block of stone arrived the day before the giant did. {{ sculptor }} sits with {{ sculptor.their }} back against it, among heaps of practice noses, watching a weight swing on a string."
    features: {"plumb line, line, string, weight": "It shows what is straight up and down. It hangs from a beam, over a row of chalk marks.", chisels: "Laid out by size, with a cobweb across them.", sketches: "The giant, over and over, each with a date."}
    pressure:
      won spare-the-block: "Two of the watch put their heads in, looking for something big for the catapult to throw. They read your chalk, sigh, and say that they will be back if nothing better turns up."
      else: "Two of the watch put their heads in. The catapult will need something big to throw, and they have been sent to measure the block."
    close:
      settled: "{{ sculptor }} sees you out of the yard, looking ten years younger now that somebody else knows, and no less alarmed."
      else: "{{ sculptor }} shows you out and bolts the yard door. You still do not know what is keeping {{ sculptor.them }} awake."
    twists:
      - {id: nose-avalanche, move: offend-someone, when: [not succeeded, present sculptor, not lost sit-up], why: "The yard is stacked with failures.", text: "You step back into a stack of stone noses. They go down one after another, all round the yard, and the only one that breaks is the one that {{ sculptor }} rather liked.", do: [regard sculptor -1: "you broke the good nose"]}
    actions:
      flick-sketches:
        label: "Leaf through {{ sculptor }}'s sketches of the giant"
        like: ["look at the drawings"]
        success: "There is one for every hour. You let them run off your thumb, and the drawing moves: the dreadful fist comes up, uncurls, and starts to wave."
        do: [clue slow-wave]
      praise-nose:
        label: "Find a carving that you can honestly praise"
        like: ["encourage the sculptor"]
        goal: sway
        target: sculptor
        roll: empathy
        tags: [comfort]
        stake: "mental Awkward"
        success: "You pass over the grand stone noses and pick up a small, kind, crooked one. “That's my dad's,” says {{ sculptor }}, and blows {{ sculptor.their }} own. “If you ever need something heavy shifted, I have rollers.”"
        do: [regard sculptor +2: "you picked the right nose"]
        failure: "You admire a bold, rugged piece by the door. It is the doorstop."
        after:
          failure:
            - move: misunderstanding
              why: "The doorstop was never carved at all."
              text: "“I found it in a ditch,” says {{ sculptor }}. “Twenty years' work in this yard, and you like the one that I found in a ditch.”"
              do: [regard sculptor -1: "you preferred the doorstop"]
            - move: misunderstanding
              when: [tried read-captain]
              why: "You were seen whispering with the captain."
              text: "“I saw you take the captain aside at the gate,” says {{ sculptor }}. “You don't care about carving. You're here to find stones for that catapult.”"
              do: [regard sculptor -1: "you seemed to be spying for the watch"]
          setback:
            move: block-the-way
            why: "Nobody has liked anything for a long time."
            text: "{{ sculptor }} is so pleased that you must have one to keep. Not Dad's, of course. You are given a huge hooked one, as heavy as a sheep."
            do: [snag: "a large stone nose to carry"]
          opportunity:
            move: gain-gear
            why: "The sculptor is glad that anyone looked."
            text:
              succeeded: "{{ sculptor }} also presses a crowbar on you, worn bright with use. “That's moved every stone that I ever spoilt. It may as well do some good.”"
              else: "“Well, you looked. Most don't.” {{ sculptor }} hands you the crowbar that was leaning on it. “Have that, if you like things plain and useful.”"
            do: [gain crowbar]
      spare-the-block:
        label: "Chalk CRACKED on the block before anyone claims it for the catapult"
        like: ["mark the block", "fool the watch"]
        goal: protect
        roll: cunning
        stake: "mental Caught fibbing"
        success: "You add a long, convincing flaw. The watch will have to hunt all over town for something else to throw."
        do: [clock -1]
        failure: "You have got as far as CRAC when a watchman, looking over the fence, asks if you would like help with the spelling."
        after:
          failure:
            - move: draw-attention
              why: "He is going to put it in his report."
              text: "He writes it in his notebook, with the time. By teatime {{ captain }} will have read that you were caught tampering with the ammunition."
              do: [regard captain -1: "you tampered with the catapult's ammunition"]
            - move: draw-attention
              when: [tried delay-charge]
              why: "He remembers your trick at the gate."
              text: "“You're the one who said that a siege needs a form,” he says. “Another trick, is it?” He runs to tell the others about this fine big stone."
              do: [clock +1]
          setback:
            move: misunderstanding
            why: "The flaw is too convincing."
            text: "{{ sculptor }} turns round, sees the crack, and gives a terrible cry. Even after you have rubbed a bit off with your thumb, {{ sculptor.they }} keep{{ sculptor.s }} going back to check."
            do: [regard sculptor -1: "you made {{ sculptor.them }} think that the block was broken"]
          opportunity:
            move: gain-ally
            why: "The sculptor would hate to see it thrown."
            text:
              succeeded: "{{ sculptor }} takes the chalk, and adds a little shading. It is the first work that {{ sculptor.they }} {{ sculptor.have }} done in a week."
              else: "“That's the Founder's initials,” {{ sculptor }} tells him, stepping in front of you. And, when he has gone, “Thank you. I couldn't bear it thrown.”"
            do: [regard sculptor +1: "you tried to keep the block from the catapult"]
      sit-up:
        label: "Sit up all night with {{ sculptor }} and see for yourself"
        like: ["keep watch", "stay the night"]
        roll: will
        tags: [endure]
        stake: "physical Chilled through"
        settles: true
        success:
          truth slide: "At each tremor {{ sculptor }} lines up the hanging string with the hill, and makes a mark. By dawn you see it too. The block is only a block, but the hill behind the roofs is leaning in."
          else: "Your back is oddly warm. Towards four the block sighs, rolls over, and snuggles down again. “It was lying in some moss,” whispers {{ sculptor }}. “I thought it was nobody's.”"
        do: [clue the-block]
        failure: "The roar is really quite soothing. You wake at sunrise with frost on your knees and the print of a chisel on your cheek."
        after:
          failure:
            move: misunderstanding
            why: "You promised to keep the sculptor company."
            text: "“I told you everything,” says {{ sculptor }}, “at about three. It took an hour. I thought that you were being a wonderful listener.”"
            do: [regard sculptor -1: "you slept through the whole confession"]
          setback:
            move: weather-turns
            why: "It freezes hard towards morning."
            text: "You have sat so still, in so hard a frost, that your coat has frozen in the sitting position. You will have to go about like that until it thaws."
            do: [snag: "a coat frozen stiff"]
          opportunity:
            move: gain-edge
            why: "A whole night of the roar has slowed you down."
            text:
              succeeded: "One night's stillness has taught you her pace, too. Over the roofs you saw the giant blink, from beginning to end, and it seemed quite brisk."
              else: "But you dreamed at the pace of the roar, and the knack has stayed. You find that you can raise one arm so slowly that a sparrow sits on it."
            do: [fact her-pace: "You have learned to slow yourself to the giant's pace."]
      take-up-chisel:
        label: "Raise a mallet over the block, to see what {{ sculptor }} will say"
        like: ["hit the block", "start the statue"]
        goal: sway
        roll: ardour
        stake: "physical Hammered thumb"
        settles: true
        success:
          truth slide: "“Do. What does it matter?” says {{ sculptor }}, and a chip flies. “Nothing looks straight any more. The hill behind the town has started leaning, and I hoped it was my eyes.”"
          else: "{{ sculptor }} throws both arms across the block. “You'll wake it!” A silence. “It's warm. It turns over at night. I've been trying so hard not to know.”"
        do: [clue the-block]
        failure: "{{ sculptor }} grabs for the mallet, you both miss, and it lands on your thumb."
        after:
          failure:
            move: misunderstanding
            why: "The sculptor is afraid for the block."
            text: "“You're with the watch,” says {{ sculptor }}, backing against the block. “You were going to knock it down to catapult size.” Nothing that you say will shift this."
            do: [regard sculptor -1: "you went for the block with a mallet"]
          setback:
            move: someone-needs-help
            why: "The mallet had to come down somewhere."
            text: "In the excitement you put the mallet down, hard, on what proves to be {{ sculptor }}'s foot. {{ sculptor.they }} say{{ sculptor.s }} that it is nothing, in a very high voice."
            do: [regard sculptor -1: "you dropped a mallet on {{ sculptor.their }} foot"]
          opportunity:
            move: gain-edge
            why: "The sculptor cannot help correcting your grip."
            text: "“And that's not how to treat stone,” says {{ sculptor }}. “Never hit what you can lever.” You are shown where a bar goes, to move nine tons with one hand."
            do: [edge: "a sculptor's trick with a lever"]

  ration-day:
    lead: "Help give out the rations at the cheese cellars"
    title: "One wedge each"
    question: "Where are the tremors coming from?"
    place: cellars
    people: [cheesemaker, rival]
    text: "The cheese cellars are dug into the hill behind the town. {{ cheesemaker }}, {{ cheesemaker.role }}, is feeding everyone free, and talks loudly whenever a tremor stirs the curtain at the back. {{ rival }}, {{ rival.role }}, has taken charge of the queue and made it longer."
    features: {queue: "Everyone in it knows somebody who has been eaten, though not by name.", "floor, milk, pans": "Pans of milk stand about on the flagstones, shivering."}
    pressure: "The biggest tremor yet brings a rack down. A cheese the size of a cartwheel sets off for the door, and the queue begins to push."
    close:
      settled: "You come out of the cellars blinking. The next tremor feels quite different, now that you know where it comes from."
      else: "The cellars close for stocktaking. You smell of cheese for two days, and the floor goes on shaking."
    twists:
      - {id: hoarding-rumour, move: raise-stakes, why: "Hungry people are watching you go in and out.", text: "Somebody at the back hears that the cheese is running out. By the time the rumour reaches the front it has become a petition to fire the catapult today.", do: [clock +1]}
    actions:
      eat-wedge:
        label: "Take your wedge and sit down on the step with it"
        like: ["eat", "rest"]
        goal: mend
        success: "It tastes of hay and hazelnuts. {{ cheesemaker }} watches every bite. “When I was six, the food ran out one winter,” {{ cheesemaker.they }} say{{ cheesemaker.s }}. “I swore I'd never be short of cheese again.”"
        do: [recover you]
      carry-rations:
        label: "Carry rations to the housebound, by way of the boulders"
        like: ["deliver the cheese", "look at the boulders"]
        goal: reach
        roll: will
        tags: [endure]
        stake: "physical Sore feet"
        success:
          truth slide: "Forty doorsteps later you have walked the whole line of boulders. They stand shoulder to shoulder along the foot of the hill, as well laid as any wall, apart from one gap."
          else: "Forty doorsteps later you have seen every boulder. They lie round the sculptor's yard, crusty as loaves, and the newest is still steaming."
        do: [clue where-they-fall, regard cheesemaker +1: "you did the deliveries"]
        failure: "At every house you are made to sit down and hear all about giants. You manage four houses."
        after:
          failure:
            move: raise-stakes
            why: "Thirty-six houses are still waiting."
            text: "You set out with forty wedges, and bring thirty-six back. {{ cheesemaker }} counts them, and for a moment stops smiling. “Those people have had no dinner.”"
            do: [regard cheesemaker -1: "you left thirty-six people without their dinner"]
          setback:
            move: block-the-way
            why: "You have been dropping crumbs for three miles."
            text: "By the time that you are back at the cellars, you smell so strongly of cheese that every dog in town has come too."
            do: [snag: "a following of hopeful dogs"]
          opportunity:
            move: gain-edge
            why: "People who never go out see everything."
            text: "One old lady has watched the street from her bed for thirty years. She draws you every alley and short cut in town, on the back of a cheese wrapper."
            do: [fact back-alleys: "You have a map of the town's short cuts, on a cheese wrapper."]
      rally-queue:
        label: "Get the queue swapping what they have instead of grumbling"
        like: ["calm the queue", "share the food"]
        goal: sway
        tags: [bargain]
        roll: passion
        stake: "mental Shouted down"
        success: "You put your own last apple on a barrel. An onion joins it, then half a ham. By dusk it is a street supper, and sixty people would haul on a rope if you asked."
        do: [fact sixty-friends: "The ration queue will turn out to help you."]
        failure: "You put your own last apple on a barrel. Someone thanks you and eats it."
        after:
          failure:
            - move: misunderstanding
              why: "They think that you have apples to spare."
              text: "Word runs down the line that there is a stranger giving away fruit. Half the queue leaves the cheese, and forms up again behind you."
              do: [snag: "a queue of your own"]
            - move: misunderstanding
              when: [tried guard-knee]
              why: "You took the giant's side at the gate."
              text: "“That's the one who stuck up for the giant at the gate,” says somebody. “It's that giant's fault we're hungry!” The whole queue turns its back on you."
              do: [snag: "a name for taking the giant's side"]
          setback:
            move: offend-someone
            why: "It was somebody else's queue."
            text: "{{ rival }} is left holding a list of who is next, which nobody needs. “I had them in alphabetical order,” {{ rival.they }} say{{ rival.s }}."
            do: [regard rival -1: "you turned {{ rival.their }} queue into a party"]
          opportunity:
            move: gain-ally
            why: "The cheesemaker knows what a last apple is."
            text:
              succeeded: "{{ cheesemaker }} stands in the doorway with nothing to do. “They're feeding each other,” {{ cheesemaker.they }} say{{ cheesemaker.s }}. “I didn't know that it could be done like that.”"
              else: "{{ cheesemaker }} saw. “That was your last, wasn't it? I know what a last one looks like.” Your wedge, when it comes, is cut very thick."
            do: [regard cheesemaker +1: "you gave away your last apple"]
      behind-curtain:
        label: "Slip behind the curtain at the back"
        like: ["explore the cellar", "sneak in"]
        goal: reach
        roll: cunning
        tags: [sneak]
        stake: "physical Cracked on the head"
        settles: true
        success:
          truth slide: "There is a second cellar, and a third. You stop counting at twelve. The hill is a shell, held up by props, and as you watch one of them grows a long white split."
          else: "You find only a broom and solid rock. But in the quiet you can feel that the shakes come from behind you, from the middle of town. One, a pause, another. You have had hiccups just like it."
        do: [clue the-tremors]
        failure: "It is very dark, and the cheeses are hung at the height of your forehead. {{ cheesemaker }} leads you out by the sleeve."
        after:
          failure:
            - move: draw-attention
              why: "You come out in front of the whole queue."
              text: "You emerge from the private end of the stores with rind in your hair, in front of the whole hungry queue. “Helping ourselves, were we?” says {{ rival }}."
              do: [regard rival -1: "you were caught among the town's cheeses"]
            - move: draw-attention
              when: [lost free-gatekeeper]
              why: "You got stuck at the gate, too."
              text: "“First you get stuck in the gate, and now the cheese,” says {{ rival }}, loudly. “Is there anywhere that you don't need rescuing from?”"
              do: [regard rival -1: "you had to be rescued twice"]
          setback:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "You had to feel your way back."
              text: "Feeling your way back, you put {{ bit }} down for a moment. There is a deep, soft gulp from a vat of curds."
              do: [lose bit]
            - move: offend-someone
              why: "Your boots stuck out under the curtain."
              text: "{{ cheesemaker }} is waiting when you come back through the curtain. “I'd have given you anything in the place,” {{ cheesemaker.they }} say{{ cheesemaker.s }}. “You had only to ask.”"
              do: [regard cheesemaker -1: "you went snooping behind the curtain"]
          opportunity:
            move: gain-gear
            why: "Big cheeses need strong rope."
            text: "On the way out your foot catches in a coil of rope, made for hoisting the biggest cheeses. “Oh, keep it,” says {{ cheesemaker }}, who cannot see anyone leave empty-handed."
            do: [gain cheese_rope]
      ask-about-shakes:
        label: "Ask {{ cheesemaker }} gently what is the matter"
        like: ["ask about the tremors"]
        target: cheesemaker
        roll: empathy
        stake: "mental Fobbed off"
        settles: true
        success:
          truth slide: "The smile goes out. “I only meant to dig one more cellar. Then one more. Now the hill's hollow to the top, and the props are cracking. I only wanted enough for everybody.”"
          else: "“I've been skipping suppers, to make the cheese last.” {{ cheesemaker }} nods at a pan of milk. “And those shakes. See the ripples? They come from the middle of town, regular as a baby's hiccups.”"
        do: [clue the-tremors]
        failure: "“Try the blue!” cries {{ cheesemaker }}, and your mouth is too full for any more questions."
        after:
          failure:
            move: block-the-way
            why: "Every question is answered with cheese."
            text: "Each time that you swallow, there is another sort. By the ninth your pockets have been filled as well, and you can hardly bend."
            do: [snag: "far too much cheese"]
          setback:
            move: draw-attention
            why: "The cellar carries sound."
            text: "The cellar has a fine echo, and the front of the queue heard every word. {{ cheesemaker }} sees them staring, and wishes aloud that you had asked outside."
            do: [regard cheesemaker -1: "you let the queue overhear a secret"]
          opportunity:
            move: notice-feeling
            why: "Nobody else has asked how the cheesemaker is."
            text:
              succeeded: "{{ cheesemaker }} sits down on a cheese, for the first time in days. “Everybody asks me if there's enough. Nobody's asked me if I'm all right.”"
              else: "But the hand that holds the knife is shaking, and you steady the board until it stops. {{ cheesemaker }} pats your arm, without looking at you."
            do: [regard cheesemaker +1: "you noticed that something was wrong"]

  up-the-giant:
    lead: "Go over the wall by night and climb the giant"
    title: "The north face of {{ giant }}"
    question: "What can be seen from where she sits?"
    place: gate
    people: [giant, captain]
    mood: danger
    text: "From the top of the wall it is one long step to her shin. The roar comes up through your boots and makes your teeth itch. {{ captain }} has caught you at it, and instead of arresting you has agreed to hold the lantern."
    features: {"shin, lichen, ledges": "Good holds, and a sheep track.", "jackdaws, ear": "They have lived there for generations, and regard it as theirs.", lap: "A dark valley, off to the left."}
    pressure: "Something bright is coming down the giant's cheek, as big as a barrel. It is a tear. When it lands, it will wash you off her, so you must be quick."
    close:
      settled: "You climb down, stiff and covered in moss. {{ captain }} hears what you saw, and looks up at her for a long time."
      else: "You finish the night on the ground, in the gatekeeper's flower bed. You still do not know what she can see from up there."
    twists:
      - {id: jackdaw-alarm, move: draw-attention, why: "The jackdaws are light sleepers.", text: "All this clambering wakes two hundred jackdaws, who nest in her ear. Bells answer all over town, and the watch turns out in its nightshirts to work on the catapult.", do: [clock +1]}
    actions:
      old-cart:
        label: "Look at what she wears round her ankle"
        like: ["look at her foot"]
        success: "It is a squashed cartwheel. She must have trodden on a cart once, and wears this to remind her to be careful. No wonder she dares not step in among the houses."
        do: [regard giant +1: "you understood why she is afraid to take a step"]
      reach-fist:
        label: "Work your way out along the raised arm"
        like: ["climb to the fist"]
        goal: reach
        roll: will
        tags: [climb]
        stake: "physical Torn nails"
        success: "There is no boulder in the fist. Bands of pale, unweathered stone show where the fingers have been opening, a little each day. It is the first half of a wave."
        do: [clue slow-wave]
        failure: "The elbow overhangs. You dangle from it until your arms give out, and drop into the bend of her arm."
        after:
          failure:
            move: draw-attention
            why: "The crook of her arm is full of nests."
            text: "It is full of jackdaws' nests. The owners follow you all the way back to her shoulder, taking turns at your ears."
            do: [snag: "a mob of angry jackdaws"]
          setback:
            move: misunderstanding
            why: "From the town, you look like a captive."
            text: "A sentry sees a small figure in the giant's hand, and screams that she has taken a prisoner. Lamps come on, and the hammering at the catapult doubles."
            do: [clock +1]
          opportunity:
            - move: gain-edge
              why: "From up here the town is a map."
              text: "From this height the whole town lies open in the moonlight. There are just two places in it where a giant could put a foot: the drying green and the duck pond."
              do: [fact room-to-tread: "There is room for a giant's foot on the drying green, and in the duck pond."]
            - move: gain-ally
              when: [won guard-knee]
              why: "You stood between her and the pitchforks."
              text: "Her thumb has begun to bend, to make you a ledge. She knows you: you are the one who stood between her and the pitchforks."
              do: [regard giant +1: "you faced the pitchforks for her"]
      bring-captain:
        label: "Coax {{ captain }} across to touch her"
        like: ["bring the captain"]
        goal: sway
        target: captain
        roll: passion
        stake: "mental Doubting yourself"
        success: "You hold out your hand over the drop until it is taken. {{ captain }} lays a palm on the stone, and waits for a heartbeat. “Oh,” {{ captain.they }} say{{ captain.s }}. “It's somebody.”"
        do: [regard captain +2: "you held out a hand on the wall"]
        failure: "{{ captain }} gets one foot over, looks down, and scrambles back."
        after:
          failure:
            - move: someone-needs-help
              why: "You saw the captain's knees go."
              text: "{{ captain }} hugs the top of the wall with both arms. “I am inspecting the bricks,” {{ captain.they }} say{{ captain.s }}. “You did not see this.”"
              do: [regard captain -1: "you saw {{ captain.them }} too scared to cross"]
            - move: offend-someone
              when: [lost read-captain]
              why: "You asked about being frightened, in front of the watch."
              text: "“You had the whole watch thinking I was frightened,” says {{ captain }}, “and now you want to prove it.” {{ captain.they }} turn{{ captain.s }} away, lantern and all."
              do: [snag: "no light to climb by"]
          setback:
            - move: lose-gear
              why: "The captain needed both hands."
              text: "{{ captain }} needs both hands to get back to the wall, and so the lantern goes down, end over end, into a horse trough."
              do: [snag: "no lantern"]
            - move: offend-someone
              when: [won delay-charge]
              why: "You made up a rule at the gate."
              text: "“That rule about declaring a siege in writing,” says {{ captain }}, still holding your hand. “You made it up, didn't you? I've had people hunting for that form all day.”"
              do: [regard captain -1: "you sent the watch hunting for a form that you had made up"]
          opportunity:
            move: gain-gear
            why: "The captain wants to be of some use."
            text:
              succeeded: "{{ captain }} pulls the tea cosy out of the helmet, and hands it over. “Padding. If you're going higher, you need it more than I do.”"
              else: "But something soft comes flying across the gap. It is the tea cosy that pads {{ captain }}'s helmet. “For your head. If you must go on.”"
            do: [gain tea_cosy]
      follow-gaze:
        label: "Sit on her shoulder and look where she is looking"
        like: ["follow her eyes"]
        roll: empathy
        stake: "mental Giddy"
        settles: true
        success:
          truth slide: "She is not looking at the town at all. Her eyes are fixed on the hill behind it, and between throws she presses a palm to the ground, as you might feel a forehead for fever."
          else: "Her eyes go from the middle of town to her own lap. A quilt of moss lies there, beautifully stitched, with a hollow in it, like an empty cot as big as a cart."
        do: [clue her-eyes]
        failure: "You try to think as slowly as she does, and are doing rather well when you slide off."
        after:
          failure:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "It is a long slide, and bumpy."
              text: "You go down her back like a child on a banister. Somewhere about the ribs {{ bit }} bounces out of your pack and into a crevice."
              do: [lose bit]
            - move: someone-needs-help
              why: "The captain is underneath."
              text: "You go down her back like a child on a banister. {{ captain }} runs to catch you, and gets your boot in the helmet as you pass."
              do: [regard captain -1: "you dented the family helmet"]
          setback:
            move: lose-time
            why: "You have been thinking at her speed."
            text: "It seems only a moment that you sit there. But you have slipped into her pace, and when you next look round, a whole day and most of another night have gone."
            do: [clock +1]
          opportunity:
            move: gain-ally
            why: "Nobody has ever sat with her before."
            text:
              succeeded: "Her head has begun to tilt, very slightly, towards the shoulder where you are. It is a long time since anybody kept her company."
              else: "One great finger has already started to move. It will be days too late to catch you, but that is plainly what it is for."
            do: [regard giant +1: "you sat on her shoulder and kept her company"]
      ride-the-tear:
        label: "Swing across on the ivy to see her other side"
        like: ["swing across", "jump to her lap"]
        goal: reach
        roll: ardour
        tags: [climb]
        stake: "physical Bruised all over"
        settles: true
        success:
          truth slide: "You land on her throwing hand. It is pressed flat to the earth, listening, and through it you feel a grinding from the far side of town. She has not taken her eyes off that hill."
          else: "You land, and bounce, on a great soft quilt of moss. It is tucked round a hollow as big as a cart. A mill wheel lies in it, chewed like a teething ring."
        do: [clue her-eyes]
        failure: "The ivy unzips from her shoulder with a long, leisurely sound."
        after:
          failure:
            move: offend-someone
            why: "She had been growing that ivy for centuries."
            text: "You go down with forty feet of it. She had been growing that shawl for two hundred years, and now one shoulder is bare."
            do: [regard giant -1: "you pulled off her shawl of ivy"]
          setback:
            move: block-the-way
            why: "It was the itching sort of ivy."
            text: "You have landed with a good deal of the ivy down your neck, and it proves to be the sort that itches."
            do: [snag: "a shirt full of itching ivy"]
          opportunity:
            move: gain-gear
            why: "The ivy is as good as rope."
            text: "A long strand of ivy has come away in your hand. It has hung on a giant through two hundred winters, and is tougher than any rope that you have owned."
            do: [edge: "a strand of the giant's ivy"]

  she-stands:
    kind: finale
    title: "The end of the sentence"
    question: "Will the town answer her with a stone?"
    place: gate
    people: [giant, captain]
    mood: danger
    text: "The roar stops. {{ giant }} has stood up at last. In the awful quiet she lifts one foot over the wall and holds it there, trembling, with nowhere to put it. The ground is jumping like a pot lid. The catapult is finished, and {{ captain }} is holding the cord that fires it."
    stages:
      - text: "“Fire!” the whole town is shouting. The cord tightens."
        actions:
          captain-trust:
            label: "Tell {{ captain }} that waiting can be the brave thing"
            when: [likes captain]
            prepared: {likes captain: "the captain trusts you", knows stood-still: "the captain once beat a pig by waiting"}
            goal: sway
            target: captain
            roll: empathy
            stake: "mental Sick with worry"
            success: "{{ captain }} looks at you, takes off the helmet, and hangs it over the trigger. “The watch,” {{ captain.they }} announce{{ captain.s }}, “will watch.”"
            failure: "{{ captain }} nods and lowers the cord, and a tremor does the rest. The shot knocks a chip from her shoulder."
            after:
              failure:
                move: someone-needs-help
                why: "The captain never meant it to go off."
                text: "“I'd let go,” says {{ captain }}, white as flour. “You saw. I'd let go.” {{ captain.they }} sit{{ captain.s }} down on the ground, and the watch mills about with nobody in charge."
                do: [snag: "a watch with nobody in charge"]
              setback:
                move: draw-attention
                why: "The town wanted a bang."
                text: "A cabbage comes out of the crowd, and then a good many more. {{ captain }} stands bareheaded and takes them, and gives you one reproachful look."
                do: [regard captain -1: "you got {{ captain.them }} pelted with cabbages"]
              opportunity:
                move: gain-ally
                why: "The captain has chosen a side."
                text:
                  succeeded: "{{ captain }} turns to you, with the watch drawn up behind. “Twelve of us, and a whistle. Where do you want us?”"
                  else: "{{ captain }} cuts the cord, so that it cannot happen twice, and turns to you. “Twelve of us, and a whistle. Where do you want us?”"
                do: [edge: "the watch at your orders"]
          show-wallpaper:
            label: "Unroll the wallpaper and teach the crowd what she said"
            when: [holding roll_of_sound]
            prepared: {holding roll_of_sound: "you have it in writing"}
            goal: sway
            roll: passion
            stake: "mental Hoarse and unheard"
            success: "“She said ‘Excuse me’!” The news runs through the crowd. This is a town that prides itself on its manners, and it has kept a lady waiting for a week. Hats come off."
            failure: "The wind takes it up like a kite's tail. While everyone watches it go, the catapult fires, and misses her by a whisker."
            after:
              failure:
                move: lose-gear
                why: "The wind is not giving it back."
                text: "The last that you see of the wallpaper, it is going over the hill. You are left in front of the whole town, holding a cardboard tube."
                do: [lose roll_of_sound]
              setback:
                move: block-the-way
                why: "Now everybody wants to apologise."
                text: "The whole town presses forward to beg her pardon, each in person. You are wedged among them, with somebody's hat in your mouth."
                do: [snag: "a crush of people apologising"]
              opportunity:
                move: gain-ally
                why: "The captain can read."
                text:
                  succeeded: "{{ captain }} reads it twice, lays down the cord, and salutes her. “I took it for a war cry,” {{ captain.they }} say{{ captain.s }}. “Thank you for the correction.”"
                  else: "One torn strip has wrapped itself round {{ captain }}'s helmet. {{ captain.they }} read{{ captain.s }} it, turn{{ captain.s }} pink, and order{{ captain.s }} that nobody is to reload."
                do: [regard captain +1: "you showed what the giant had been saying"]
          sit-in-cup:
            label: "Climb into the catapult and sit on the stone"
            goal: protect
            roll: will
            tags: [protect]
            stake: "physical Flung"
            success: "You fold your arms. The ropes creak under you for a very long minute, and it turns out that nobody is willing to fire you at a giant."
            failure: "Those at the back cannot see that you are there, and the catapult goes off. The stone flies one way and you fly another, into a haystack."
            after:
              failure:
                - move: block-the-way
                  why: "It is a deep haystack."
                  text: "The stone drops harmlessly in the ditch. You go into the hay head first, up to the boots, and come out sneezing too hard to see."
                  do: [snag: "a fit of sneezing"]
                - move: block-the-way
                  when: [tried guard-knee]
                  why: "You stood in the watch's way once before."
                  text: "The stone lands in a ditch. The watch remembers you standing in front of their pitchforks, and is in no hurry to pull you out of the hay."
                  do: [snag: "hay in your eyes and ears"]
              setback:
                - move: block-the-way
                  why: "The stone was tarred, to keep it in the cup."
                  text: "The stone has been tarred, to stop it rolling out. You get down in the end, but the seat of your trousers stays behind."
                  do: [snag: "trousers that need holding together"]
                - move: offend-someone
                  when: [won read-captain]
                  why: "The captain trusted you with a secret."
                  text: "“I told you I was frightened,” whispers {{ captain }}, whose hand is shaking, “and you go and sit there, with me holding the cord! I might have killed you.”"
                  do: [regard captain -1: "you sat in the catapult while {{ captain.they }} held the cord"]
              opportunity:
                move: gain-ally
                why: "She has been watching the catapult for days."
                text:
                  succeeded: "High above, two wet eyes have come to rest on you. You sat still for so long that she has actually seen you, and seen what you were sitting on."
                  else: "Your weight has spoilt the shot, and the stone falls short. High above, the giant has seen a small person take a great risk for her."
                do: [regard giant +1: "you sat on the stone that was meant for her"]
          swap-rope:
            label: "Unhook the catapult's weight while all eyes are on the foot"
            goal: protect
            roll: cunning
            tags: [sneak]
            stake: "physical Jarred wrist"
            success: "The cord is pulled. The great arm rises a foot, thinks, and rolls its stone gently on to the grass."
            failure: "It is the wrong hook. The stone goes straight up, and everyone has to run from it."
            after:
              failure:
                move: draw-attention
                why: "It has to come down somewhere."
                text: "It comes down through the roof of the watch house. {{ captain }} looks at the hole, and at the hook, which you are still holding."
                do: [regard captain -1: "you dropped a boulder through the watch house"]
              setback:
                - move: draw-attention
                  why: "You have grease to the elbows."
                  text: "The carpenters want to know who has been at their catapult. You are the only person here with axle grease up to the elbows."
                  do: [snag: "a knot of angry carpenters"]
                - move: draw-attention
                  when: [won delay-charge]
                  why: "You fooled the watch once already."
                  text: "“Who held us up last time, with that talk of forms?” says a sergeant. The whole watch turns to look at you, and two of them take hold of your coat."
                  do: [snag: "two of the watch holding your coat"]
              opportunity:
                move: gain-gear
                why: "The catapult has come apart usefully."
                text: "The catapult will not fire again today. Its flag has dropped at your feet, a red bedsheet on a long pole, big enough for even a giant to notice."
                do: [edge: "a big red flag on a pole"]
      - text: "Her foot is sinking towards the rooftops. She cannot hold it up much longer, and she cannot see underneath."
        actions:
          answer-horn:
            label: "Sound the great horn, and say “wait” as slowly as you can"
            when: [holding great_horn]
            prepared: {holding great_horn: "the horn speaks at her pitch", knows long-breath: "you can hold a low note"}
            goal: sway
            roll: will
            tags: [perform]
            stake: "physical Blown out"
            success: "It is the longest word of your life. To her it must be a squeak, but it is the first that anyone has said back. The foot withdraws."
            failure: "Your breath gives out at “way”. She thinks that you mean “this way”, and treads on the town wash-house."
            after:
              failure:
                move: offend-someone
                why: "She went where you told her."
                text: "She has felt it crunch. She trusted the first voice that ever answered her, and a look of dreadful shame is starting across her face."
                do: [regard giant -1: "you steered her on to the wash-house"]
              setback:
                move: block-the-way
                why: "That was all the breath that you had."
                text: "You lower the horn, and the town goes slowly round you twice. It will be a while before you can say anything at ordinary speed."
                do: [snag: "no breath left"]
              opportunity:
                move: gain-ally
                why: "Somebody has answered her at last."
                text:
                  succeeded: "A sound comes down, so low that you get it through your feet. It is the very beginning of “thank you”."
                  else: "The wash-house was empty, and she has hardly noticed it. She is gazing at the horn. After all these days, somebody has said something back."
                do: [regard giant +1: "you were the first to answer her"]
          chorus-reply:
            label: "Have the town sing her one word, in relays"
            when: [knows speech]
            prepared: {knows speech: "you know how she talks"}
            goal: sway
            roll: passion
            tags: [perform]
            stake: "physical Lost voice"
            success: "One street holds the note while the next breathes. Between you, you say “Yes?” Overhead, a smile sets out across her face, and she draws the foot back."
            failure: "The streets come in at different times. She cannot make out the word, and her foot comes down on the empty wash-house."
            after:
              failure:
                move: raise-stakes
                why: "Each street knows whose fault it was."
                text: "The high street says that Pump Lane came in early, and Pump Lane is rolling up its sleeves."
                do: [snag: "two streets at loggerheads"]
              setback:
                move: someone-needs-help
                why: "The captain took the low part."
                text: "{{ captain }} has held the bottom note for three streets running, on your orders, and now folds up quietly and has to be fanned."
                do: [regard captain -1: "you made {{ captain.them }} sing until {{ captain.they }} fainted"]
              opportunity:
                move: gain-edge
                why: "The town has tried doing something together."
                text:
                  succeeded: "The streets are still standing in their rows, flushed and pleased, with their eyes on your hand. They would do anything now, if you counted them in."
                  else: "“We can do better than that,” says somebody, ashamed. The streets shuffle back into their rows, and this time every eye is on your hand."
                do: [edge: "a town that will move on your count"]
          clear-square:
            label: "Run ahead of the shadow and clear a place for her to tread"
            goal: protect
            prepared: {knows room-to-tread: "you saw from above where a foot would fit", knows back-alleys: "you have a map of the short cuts"}
            roll: ardour
            stake: "physical Stitch"
            success: "You clear the green of two grandmothers, a pram and nine shirts. The foot fits it like a shoe."
            failure: "You get the people out. The foot comes down on the empty wash-house, and squashes it flat."
            after:
              failure:
                move: weather-turns
                why: "A wash-house holds a lot of suds."
                text: "A week's hot suds come down the street in a wave. Every cobble between you and the middle of town is now as slippery as soap."
                do: [snag: "streets full of soapsuds"]
              setback:
                move: block-the-way
                why: "The grandmothers were not consulted."
                text: "The grandmothers had not finished pegging out. They load you with all nine wet shirts, and stand over you to see that none touches the ground."
                do: [snag: "an armful of wet shirts"]
              opportunity:
                - move: gain-ally
                  why: "The captain has been counting heads."
                  text: "{{ captain }} comes panting up, counts the people whom you moved, and counts them again. “That's all of them. That's my job, that is, and you did it.”"
                  do: [regard captain +1: "you got everyone out from under the foot"]
                - move: gain-ally
                  when: [won free-gatekeeper]
                  why: "You rescued the gatekeeper."
                  text: "The old gatekeeper, whom you got out of his lodge, comes puffing up with a handbell. “My turn to help. Say where you want people, and I'll ring them there.”"
                  do: [edge: "the gatekeeper and his handbell"]
          guide-foot:
            label: "Get where she can see you, and wave her in"
            goal: protect
            prepared: {knows her-pace: "you can move at her pace", knows made-room: "you know how careful she tries to be"}
            roll: empathy
            stake: "mental Overwhelmed"
            success: "You stand on the wall and lean, slowly, slowly, to the left. She leans with you, and sets her heel in the duck pond without touching a duck."
            failure: "You signal much too fast for her to see. There is a crunch where the wash-house was, and her face begins to fall."
            after:
              failure:
                move: misunderstanding
                why: "All that she saw was a blur."
                text: "It was empty, but she cannot know that. She thinks that she has trodden on somebody, and that you were the one who beckoned her on."
                do: [regard giant -1: "you beckoned her on to the wash-house"]
              setback:
                - move: weather-turns
                  why: "The pond has to go somewhere."
                  text: "The pond, however, has to go somewhere. It comes over the wall in one green piece, ducks and all, and you are standing where it lands."
                  do: [snag: "clothes full of pondweed"]
                - move: raise-stakes
                  when: [won guard-knee]
                  why: "She has trusted you ever since the pitchforks."
                  text: "She has trusted you ever since you stood between her and the pitchforks. Now she copies every move that you make, and you dare not even scratch your nose."
                  do: [snag: "a giant who copies your every move"]
              opportunity:
                move: gain-ally
                why: "She has picked you out from the crowd."
                text:
                  succeeded: "Her eyes stay on you afterwards. Of all the blurs in this town, you are the first that has ever turned into a person."
                  else: "You try once more, very slowly, with both thumbs up: nobody was inside. That she does see, and her face stops falling."
                do: [regard giant +1: "you slowed down so that she could see you"]
      - text:
          knows need: "The worst tremor yet throws down the chimneys. {{ cheesemaker }}, {{ cheesemaker.role }}, is staring at the hill behind the town, and {{ sculptor }}, {{ sculptor.role }}, at a block of stone that arrived just before the giant. You have worked out why she came, and there is just time to act on it."
          else: "The worst tremor yet throws down the chimneys. {{ cheesemaker }}, {{ cheesemaker.role }}, is staring at the hill behind the town, and {{ sculptor }}, {{ sculptor.role }}, at a block of stone that arrived just before the giant. Has she come about the hill, or the block? There is time for only one thing."
        people: [giant, captain, sculptor, cheesemaker]
        actions:
          finish-wall:
            label: "Lead everyone to the hill, and make her boulders into a wall"
            like: ["close the gap", "stop the landslide"]
            prepared: {"truth slide, knows need": "you know that the hill is coming down", "truth slide, knows sixty-friends": "the ration queue will haul for you", "truth slide, holding cheese_rope": "you have the cheese rope", "truth slide, holding crowbar": "you have the sculptor's crowbar", "truth slide, knows rock-the-load": "you know the carter's way with a load"}
            goal: protect
            roll: will
            stake: "physical Strained back"
            success:
              truth slide: "One gap is left. You wedge the catapult into it, with the whole town pushing, just as the hill lets go. Earth and cheeses pile up to the very top of the wall, and stop."
              else: "You make a fine wall. The hill stands behind it, perfectly sound. Back in the middle of town, the sculptor's block has begun to whimper."
            failure: "The last stone sticks in a gutter, and no amount of heaving will shift it. You have to call everyone away."
            after:
              failure:
                move: someone-needs-help
                why: "The cheesemaker would not have stopped."
                text: "{{ cheesemaker }} goes on pushing alone, and has to be carried off by the elbows. “One more heave,” {{ cheesemaker.they }} keep{{ cheesemaker.s }} telling you."
                do: [regard cheesemaker -1: "you called everyone away from the wall"]
              setback:
                move: offend-someone
                why: "The chinks had to be stuffed with something."
                text: "Only now does {{ sculptor }} see what you stuffed the chinks with. Twenty years of stone carvings, mostly noses, are sticking out of the wall, and will be there for good."
                do: [regard sculptor -1: "you built {{ sculptor.their }} life's work into a wall"]
              opportunity:
                move: gain-ally
                why: "You and the captain had the same stone."
                text: "The shoulder next to yours, the whole time, was {{ captain }}'s. “Better than firing things,” {{ captain.they }} say{{ captain.s }}, and shake{{ captain.s }} your hand, blisters and all."
                do: [regard captain +1: "you heaved at the same stone"]
          bring-block:
            label: "Put the sculptor's block on rollers and take it to the giant"
            like: ["give back the baby", "return the block"]
            prepared: {"truth baby, knows need": "you know whose child it is", "truth baby, likes sculptor": "the sculptor has the rollers ready", "truth baby, holding cheese_rope": "you have the cheese rope", "truth baby, holding crowbar": "you have the sculptor's crowbar", "truth baby, knows rock-the-load": "you know the carter's way with a load"}
            goal: mend
            roll: passion
            stake: "physical Crushed finger"
            success:
              truth baby: "You walk beside it down the high street, humming. At the gate it hiccups, unfolds two fat grey arms, and holds them up."
              else: "You present her with nine tons of granite, and it is only granite. She is looking past it, in horror, at the hill."
            failure: "A roller splits at the corner of the high street, and the block settles into the road as if for good."
            after:
              failure:
                move: offend-someone
                why: "The sculptor said to take the corner wide."
                text: "{{ sculptor }} spreads {{ sculptor.their }} own coat over it, and has to be pulled away. “I said to take that corner wide. I did say.”"
                do: [regard sculptor -1: "you stranded the block in the high street"]
              setback:
                move: offend-someone
                why: "Nine tons leaves a mark."
                text: "Behind you lies a groove the length of the high street, and in it, perfectly flat, is {{ captain }}'s helmet. It had been in the family for six generations."
                do: [regard captain -1: "you rolled nine tons over the family helmet"]
              opportunity:
                move: notice-feeling
                why: "The sculptor walked beside it all the way."
                text: {"truth baby, succeeded": "{{ sculptor }} has kept one hand on the stone for every yard of the way. “I never could have cut it,” {{ sculptor.they }} say{{ sculptor.s }}. “I'm glad that somebody made me let go.”", else: "{{ sculptor }} has pushed harder than anyone. “I never could have carved it,” {{ sculptor.they }} pant{{ sculptor.s }}. “I'm glad to have it out of my yard.”"}
                do: [regard sculptor +1: "you took the block off {{ sculptor.their }} hands"]
          all-out:
            label: "Lead the town out through the gate, now that she has left it"
            goal: escape
            roll: ardour
            stake: "physical Jostled black and blue"
            success: "You take them out under the arch of her leg, at a trot, and count them in a field. It comes out right."
            failure: "Everyone goes back for one thing. The last of them get out with slates falling round their ears."
            after:
              failure:
                move: raise-stakes
                why: "The captain had to go back for them."
                text: "Last of all comes {{ captain }}, who went back for the people who went back. The helmet has a slate stuck in it. “Next time, keep them together,” {{ captain.they }} tell{{ captain.s }} you."
                do: [regard captain -1: "you let the town scatter"]
              setback:
                move: raise-stakes
                why: "There was no time to bring the cheese."
                text: "You allowed no luggage. {{ cheesemaker }} stands in the grass, looking at a whole town with nothing for its supper, and then at you."
                do: [regard cheesemaker -1: "you made {{ cheesemaker.them }} leave the cheeses"]
              opportunity:
                move: notice-feeling
                why: "She held still for every one of you."
                text: "Looking back, you see that the giant's leg is shaking from hip to heel. She has held it quite still until the smallest of you was clear."
                do: [regard giant +1: "you led the little people out from under her feet"]

twists:
  - {id: boulder-in-lane, move: block-the-way, when: [scene 2+, not finale], why: "The giant throws three times a day.", text: "A shadow grows round your feet, and waits until you have moved. Then a boulder settles into the only way out of here, with an inch to spare on each side.", do: [snag: "a boulder in the way"]}
  - {id: bedstead-levy, move: threat-advances, when: [scene 2+, not finale], why: "The catapult needs parts.", text: "A party of the watch trots by with your bed. They leave a receipt, which says that the catapult is now ahead of schedule.", do: [clock +1]}
  - {id: roar-drops, move: raise-stakes, when: [scene 2+, not finale], why: "She has reached a new word.", text: "The roar slides down to a note that you hear with your stomach. Windows buzz out of their frames. From now on everything has to be said twice.", do: [snag: "a roar too loud to talk over"]}

endings:
  - {id: wall-holds, title: "Mind the Hill", grade: good, when: [truth slide, won finish-wall], text: "Not a house is lost. The clerk works out the whole of her sentence, which was “Excuse me, I think your hill is loose.” The town's thank-you takes nine days, sung in shifts, and you are given the first note.", loose_end: "The slide has uncovered a door in the hill that the cheesemaker never dug."}
  - {id: baby-home, title: "Small for Its Age", grade: good, when: [truth baby, won bring-block], text: "It takes {{ giant }} until evening to finish hugging her baby. The clerk works out her sentence, which was “Excuse me, I think you have my daughter.” The sculptor apologises, and the child comes to visit on Sundays.", loose_end: "The giant's baby has learned to crawl, and is much quicker than her mother."}
  - {id: she-does-it, title: "With Her Own Hands", grade: mixed, when: [truth baby or tried finish-wall, truth slide or tried bring-block], text: {truth slide: "The hill begins to slide. She sees what you were trying to do, and lies down across the town to stop it with her back. Three streets are squashed, with nobody in them. Digging her out will take until spring.", else: "The block begins to cry. It is her baby, and she wades in to fetch it herself. Three streets are squashed, with nobody in them. She will be saying sorry until spring."}, loose_end: "Three streets of people need somewhere to spend the winter."}
  - {id: town-in-a-field, title: "Everyone but the Houses", grade: mixed, when: [wins 2+ or won all-out], text: {truth slide: "The last of the townsfolk is out only just in time. The hill comes down through a gap in the giant's wall of boulders, and fills half the town. She had been trying to warn them. People find it hard to look at her.", else: "The last of the townsfolk is out only just in time. The sculptor's block wakes up, howls, and crawls to its mother through half the town. She had only been asking for her baby. People find it hard to look at her."}, loose_end: "The people of the broken town are arguing over where to build the next one."}
  - {id: siege-lost, title: "A Famous Victory", grade: bad, text: {truth slide: "Everyone gets clear, and the hill gets the town. By evening the story is that the giant did it. People throw mud at her as she goes. All that she had been saying was “Excuse me, I think your hill is loose.”", else: "The sculptor's block is the giant's baby. It wakes alone among strangers, and its tantrum flattens the town. She carries it away while the townsfolk throw mud. She will teach it that humans steal children."}, loose_end: "The other hills of the district have heard how she was treated, and several of them are giants."}
