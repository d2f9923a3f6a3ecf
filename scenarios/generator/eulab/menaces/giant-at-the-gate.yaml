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
      else: "A year from now, {{ giant }} will notice that one of the quick people tried to help, and will start to look round for you."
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
      likes captain: "{{ captain }} adds a page to the watch handbook. It says, “First ask them to repeat that.”"
      else: "{{ captain }} takes a week's leave and spends it among small animals."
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
      else: "{{ sculptor }} gives up on the Founder and carves a hand, huge and careful, which children sit in."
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
      truth slide: "{{ cheesemaker }} tells the town meeting about the hungry winter that started all the digging. They agree on a common larder, above ground."
      else: "{{ cheesemaker }} brings out a hard grey cheese called Siege, which takes a long time to get through."

places:
  gate:
    name: "the town gate"
    look: "The arch is filled from side to side by a grey knee. Above the wall the rest of her goes on up."
    tags: [outdoors, public]
    features: {"knee, arch": "Warm as a wall in the evening. She has stopped an inch short of the gatekeeper's geraniums.", "wall, steps": "It was built to keep out sheep.", catapult: "Mostly bedsteads, so far."}
  studio:
    name: "the sculptor's yard"
    look: "It is in the very middle of town, and crowded with noses that did not work out. A rounded block as big as a hay wain sits under a sheet."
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

revelations:
  speech:
    question: "Is this really an attack?"
    text: "The giant means no harm. Her roar is very slow speech, and she can be answered just as slowly."
    vision: "A mountain, with its hand up, waiting to be asked."
  need:
    question: "What is she trying to tell the town?"
    text: {truth slide: "The hill behind the town is hollow and about to slide. Her boulders are a wall to stop it.", else: "The sculptor's block is her baby, asleep. She wants it carried out to her."}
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
    text: {truth slide: "The sculptor's plumb line shows that the hill has leaned a hand's breadth nearer since last week.", else: "The sculptor's block is warm, and has rolled over in the night."}
  her-eyes:
    reveals: need
    about: [giant, gate]
    text: {truth slide: "The giant is staring over the town at the hill, with one palm listening to the ground.", else: "The giant has a quilt of moss on her lap, with a hollow in it the size of a hay wain."}

scenes:
  shut-in:
    kind: opening
    title: "The gate, which is full"
    question: "Can you stop the first day of the siege from becoming a battle?"
    place: gate
    people: [captain, giant, pedlar]
    text: "You only came into {{ words.town }} for bootlaces. Now a giant is sitting against the gate, with one fist raised, roaring a single endless note. Three boulders have come over the wall. {{ captain }}, {{ captain.role }}, is handing out pitchforks, and {{ pedlar }}, {{ pedlar.role }}, says that on the maps the giant is a hill called {{ giant }}."
    features: {"boulders, boulder": "Each has landed so softly that the cobbles are not even cracked.", pitchforks: "There are not enough. The last in line gets a toasting fork.", fist: "It blots out a fair amount of sky."}
    pressure: "The giant's other arm begins to swing, with a fourth boulder in it. “On my word, charge the knee!” shouts {{ captain }}, in a voice that cracks."
    close:
      settled: "The pitchforks go back to the hay. “I'm still building a catapult,” says {{ captain }}. “You have until it's finished.” The ground gives a small, odd jump."
      else: "The charge bends every pitchfork. {{ captain }} orders a catapult, the biggest ever made, and as the cheer goes up the ground gives a small, odd jump."
    twists:
      - {id: called-a-spy, move: misunderstanding, why: "You arrived on the same day as the giant.", text: "“That one came the same morning she did!” someone calls. A space opens round you. It is soon well known that you are a very small giant.",
         debt: {title: "People are saying that you spy for the giant", move: lose-time, do: [clock +1, regard captain -1: "you were arrested as a spy"],
           text: "Two of the watch arrest you on suspicion of being a small giant. It takes them most of a day to measure you, and the captain has to sign for it.",
           avert: {label: "Show the gossips your bootlaces, and the receipt", goal: sway, roll: cunning, stake: "mental Whispered about",
             success: "You ask what a giant would want with laces of that size. It is felt to be unanswerable.",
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
      read-captain:
        label: "Take {{ captain }} aside for a quiet word"
        like: ["talk to the captain"]
        target: captain
        roll: empathy
        stake: "mental Snubbed"
        success: "Behind the water butt, the helmet comes off. “It was a pig, last time,” says {{ captain }}. “I was good with the pig.” You agree not to have heard."
        do: [regard captain +1: "you kept quiet about the pig"]
        failure: "“Frightened? Who said frightened?” It carries to the whole watch, who had not thought of it until now."
      delay-charge:
        label: "Point out that a proper siege must be declared in writing"
        like: ["stall them", "trick the watch"]
        goal: sway
        target: captain
        roll: cunning
        stake: "mental Laughed at"
        settles: true
        success: "You have just made it up, and {{ captain }} seizes it like a lifebelt. Nobody can charge until the form is found. Several people go off to look."
        failure: "“So it must,” says the town clerk, and has one ready."
      guard-knee:
        label: "Put your back against her knee and face the pitchforks"
        like: ["stop the charge", "protect the giant"]
        goal: protect
        roll: passion
        tags: [protect]
        stake: "physical Trampled toes"
        settles: true
        success: "You ask who has actually been hurt. They look round for somebody. Through your shirt you can feel a pulse, one beat in the whole long silence."
        do: [regard giant +1: "you stood in front of her"]
        failure: "It is a good speech, but it is given next to a roaring giant. They part round you and keep going."

  roar-at-the-inn:
    lead: "Find out why someone at {{ inn }} is singing along with the roar"
    title: "Thirty feet of vowels"
    question: "Is there anything in the roar?"
    place: inn
    people: [youngster, mentor]
    mood: quiet
    text: "Nobody at {{ here }} has slept. {{ youngster }}, {{ youngster.role }}, has passed the time by writing the roar on a roll of wallpaper, and has noticed that it changes. {{ mentor }}, {{ mentor.role }}, is shut in too, and is holding the other end."
    features: {"wallpaper, roll": "It starts with four feet of E.", horn: "A festival horn hangs over the hearth, as long as a ladder.", "guests, pillows": "They have pillows tied round their heads, and short tempers."}
    pressure: "A guest in a nightcap stands up. He has had that noise outside for days, he says, and will not have it indoors as well. He is looking at the wallpaper and at the stove."
    close:
      settled: "The room has gone quiet. People are untying their pillows, and listening to the roar with their heads on one side."
      else: "{{ youngster }} is sent to bed. Outside, the roar moves on to a new vowel, with no one to take it down."
    twists:
      - {id: paper-torn, move: lose-time, when: [not succeeded], why: "Wallpaper is not made for tugging.", text: "The roll gets away, crosses the floor and unwinds through a puddle of soup. Piecing Tuesday back together takes the rest of the night.", do: [clock +1]}
    actions:
      hear-boulder-count:
        label: "Ask {{ youngster }} what else is on the wallpaper"
        like: ["look at the notes", "ask the child"]
        target: youngster
        success:
          truth slide: "A map, with a blot for every boulder. “They make a smile,” says {{ youngster }}, “along the bottom of the hill. Only it's got a tooth out.”"
          else: "A map, with a blot for every boulder. “Breakfast, dinner and tea, all by the sculptor's,” says {{ youngster }}. “They're hot when they land. They look like buns.”"
        do: [clue where-they-fall]
      try-horn:
        label: "Take down the great horn and try to match her note"
        like: ["blow the horn"]
        goal: get
        roll: will
        tags: [perform, endure]
        stake: "physical Swimming head"
        success: "You hold it until you see spots. Just for a moment the roar lifts at the end, like a question. The landlord says that you had better keep the thing."
        do: [gain great_horn]
        failure: "It produces a dead moth, and then a noise that makes {{ mentor }} look away."
      soothe-guests:
        label: "Give up your own bed to the family with the twins"
        like: ["help the guests", "calm everyone"]
        goal: mend
        roll: passion
        tags: [comfort]
        stake: "physical Sleepless"
        success: "Yours is the one room that faces away. The twins drop off, then their father, standing up. Their mother is a carter, and says that her team is yours whenever you ask."
        do: [edge: "a grateful carter's team"]
        failure: "The twins take the move as a sign that it is morning."
      run-the-roll:
        label: "Lay the roll down the room and sing it at a run"
        like: ["read it fast", "speed up the roar"]
        roll: ardour
        tags: [perform]
        stake: "physical Barked shin"
        settles: true
        success: "At a walk it is a moan. At a sprint, with benches going over, it comes out of your mouth as plain as day: “Excuse me.” That is all of Monday."
        do: [clue first-word, gain roll_of_sound]
        failure: "You reach the speed at which it almost means something, and the end of the room, together."
      fold-the-roll:
        label: "Pleat the wallpaper so that only the changes show"
        like: ["decode it", "study the roar"]
        roll: cunning
        tags: [lore]
        stake: "mental Cross-eyed"
        settles: true
        success: "Thirty feet fold down to eight letters. {{ mentor }} reads them over your shoulder, and slowly sits. For the whole first day of the siege she was saying “Excuse me”."
        do: [clue first-word, gain roll_of_sound]
        failure: "Your pleats spell OOEEUU. The man in the nightcap says that he could have told you that."

  under-the-sheet:
    lead: "Ask why the hammering has stopped in the sculptor's yard"
    title: "The statue that is not begun"
    question: "What is keeping {{ sculptor }} awake?"
    place: studio
    people: [sculptor]
    mood: quiet
    text: "The Founder's statue is due at {{ words.festival }}, and {{ sculptor }}, {{ sculptor.role }}, has not struck one blow. The block arrived the day before the giant did. {{ sculptor }} sits with {{ sculptor.their }} back against it, watching a plumb line swing."
    features: {"plumb line, line": "It hangs from a beam, over a row of chalk marks.", chisels: "Laid out by size, with a cobweb across them.", sketches: "The giant, over and over, each with a date."}
    pressure: "Two of the watch put their heads in. The catapult will need something big to throw, and they have been sent to measure the block."
    close:
      settled: "{{ sculptor }} sees you to the gate, looking ten years younger for having told someone, and no less alarmed."
      else: "The yard gate shuts behind you, and you hear a cartload of noses being pushed against it."
    twists:
      - {id: nose-avalanche, move: offend-someone, when: [not succeeded, present sculptor], why: "The yard is stacked with failures.", text: "You step back into the noses. They go down one after another, all round the yard, and the only one that breaks is the one that {{ sculptor }} rather liked.", do: [regard sculptor -1: "you broke the good nose"]}
    actions:
      flick-sketches:
        label: "Leaf through the sketches of the giant"
        like: ["look at the drawings"]
        success: "There is one for every hour. You let them run off your thumb, and the drawing moves: the dreadful fist comes up, uncurls, and tips from side to side."
        do: [clue slow-wave]
      praise-nose:
        label: "Find something true to praise"
        like: ["encourage the sculptor"]
        goal: sway
        target: sculptor
        roll: empathy
        tags: [comfort]
        stake: "mental Awkward"
        success: "You pass over the grand ones and pick up a small nose with a cold. “That's my dad's,” says {{ sculptor }}, and blows {{ sculptor.their }} own. “If you ever need something heavy shifted, I have rollers.”"
        do: [regard sculptor +2: "you picked the right nose"]
        failure: "You admire a bold, rugged piece by the door. It is the doorstop."
      spare-the-block:
        label: "Chalk CRACKED on the block before anyone claims it for the catapult"
        like: ["mark the block", "fool the watch"]
        goal: protect
        roll: cunning
        stake: "mental Caught fibbing"
        success: "You add a long, convincing flaw in charcoal. The watch will have to hunt all over town for something else to throw."
        do: [clock -1]
        failure: "You are on the second C when a watchman, looking over the fence, asks if you would like help with the spelling."
      sit-up:
        label: "Sit up all night with {{ sculptor }} and see for yourself"
        like: ["keep watch", "stay the night"]
        roll: will
        tags: [endure]
        stake: "physical Chilled through"
        settles: true
        success:
          truth slide: "At each tremor {{ sculptor }} sights along the plumb line and makes a mark. By dawn you see it too. The block is only a block, but the hill behind the roofs is leaning in."
          else: "Your back is oddly warm. Towards four the block sighs, rolls over, and takes the sheet with it. “It was lying in some moss,” whispers {{ sculptor }}. “I thought it was nobody's.”"
        do: [clue the-block]
        failure: "The roar is really quite soothing. You wake at sunrise with frost on your knees and the print of a chisel on your cheek."
      take-up-chisel:
        label: "Pick up a mallet and offer to strike the first blow"
        like: ["hit the block", "start the statue"]
        goal: sway
        roll: ardour
        stake: "physical Hammered thumb"
        settles: true
        success:
          truth slide: "“Do. What does it matter?” says {{ sculptor }}, and a chip flies. “I can't find an upright to work from. The hill's leaned a hand's breadth this week, and I thought it was my eyes.”"
          else: "{{ sculptor }} throws both arms across the block. “You'll wake it!” A silence. “It's warm. It turns over at night. I've been trying so hard not to know.”"
        do: [clue the-block]
        failure: "{{ sculptor }} grabs for the mallet, you both miss, and the conversation ends with your thumb in a bucket."

  ration-day:
    lead: "Help give out the rations at the cheese cellars"
    title: "One wedge each"
    question: "Where are the tremors coming from?"
    place: cellars
    people: [cheesemaker, rival]
    text: "The queue goes twice round the pump. {{ cheesemaker }}, {{ cheesemaker.role }}, is feeding the whole town free, and talking loudly whenever the floor shakes. {{ rival }}, {{ rival.role }}, has taken charge of the queue and made it longer."
    features: {queue: "Everyone in it knows somebody who has been eaten, though not by name.", "floor, milk, pans": "Pans of milk stand about on the flagstones, shivering."}
    pressure: "The biggest tremor yet brings a rack down. A cheese the size of a cartwheel sets off for the door, and the queue begins to push."
    close:
      settled: "You come out blinking, with a wedge in your pocket and a good deal to think about."
      else: "The green door closes for stocktaking. You smell of cheese for two days and are none the wiser."
    twists:
      - {id: hoarding-rumour, move: raise-stakes, why: "Hungry people are watching you go in and out.", text: "Somebody at the back hears that the cheese is running out. By the time the rumour reaches the front it has become a petition to fire the catapult today.", do: [clock +1]}
    actions:
      eat-wedge:
        label: "Take your wedge and sit down on the step with it"
        like: ["eat", "rest"]
        goal: mend
        success: "It tastes of hay and hazelnuts. {{ cheesemaker }} watches every bite. “I was six in the hungry winter,” {{ cheesemaker.they }} say{{ cheesemaker.s }}. “I swore there'd always be room for one more cheese.”"
        do: [recover you]
      carry-rations:
        label: "Carry rations to the housebound, by way of the boulders"
        like: ["deliver the cheese", "look at the boulders"]
        goal: reach
        roll: will
        tags: [endure]
        stake: "physical Sore feet"
        success:
          truth slide: "Forty doorsteps later you have walked the whole line of them. They stand shoulder to shoulder along the foot of the hill, as well laid as any wall, apart from one gap."
          else: "Forty doorsteps later you have seen them all. They lie round the sculptor's yard, crusty on top, and the newest is still steaming."
        do: [clue where-they-fall, regard cheesemaker +1: "you did the deliveries"]
        failure: "Every one of the housebound has a chair for you and a theory. You manage four houses."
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
          else: "A broom, and solid rock. But in the quiet you can feel that the shakes come from behind you, from the middle of town. One, a pause, another. You have had hiccups just like it."
        do: [clue the-tremors]
        failure: "It is very dark, and the cheeses are hung at the height of your forehead. {{ cheesemaker }} leads you out by the sleeve."
      ask-about-shakes:
        label: "Ask {{ cheesemaker }} gently what all the loud talk is covering"
        like: ["ask about the tremors"]
        target: cheesemaker
        roll: empathy
        stake: "mental Fobbed off"
        settles: true
        success:
          truth slide: "The smile goes out. “I only meant to dig one more. Then one more. It's hollow to the top, and the props have started talking. But it's everybody's winter in there.”"
          else: "“My stomach. I've been skipping suppers.” {{ cheesemaker }} nods at the milk pans. “The shakes aren't mine. See the ripples? From the middle of town, regular as a baby's hiccups.”"
        do: [clue the-tremors]
        failure: "“Try the blue!” cries {{ cheesemaker }}, and your mouth is too full for any more questions."

  up-the-giant:
    lead: "Go over the wall by night and climb the giant"
    title: "The north face of {{ giant }}"
    question: "What can be seen from where she sits?"
    place: gate
    people: [giant, captain]
    mood: danger
    text: "From the top of the wall it is one long step to her shin. The roar comes up through your boots and makes your teeth itch. {{ captain }} has caught you at it, and after a struggle with the regulations is holding the lantern."
    features: {"shin, lichen, ledges": "Good holds, and a sheep track.", "jackdaws, ear": "They have lived there for generations, and regard it as theirs.", lap: "A dark valley, off to the left."}
    pressure: "Something bright is coming down her cheek, as big as a barrel. It is a tear, and you are standing in its bed."
    close:
      settled: "You come down at dawn, soaked and salty. {{ captain }} hears your report and, for once, writes nothing."
      else: "You finish the night in the gatekeeper's geraniums. High above, she has started to look concerned about your fall."
    twists:
      - {id: jackdaw-alarm, move: draw-attention, why: "The jackdaws are light sleepers.", text: "Two hundred jackdaws go off at once. Bells answer all over town, and the watch turns out in its nightshirts to work on the catapult.", do: [clock +1]}
    actions:
      old-cart:
        label: "Look at what she wears round her ankle"
        like: ["look at her foot"]
        success: "It is a cartwheel, squashed flat centuries ago, and tied there as you might knot a handkerchief. Her toes are curled tight, well clear of the smallest cottage. She will never willingly step over that wall."
        do: [regard giant +1: "you understood about the cart"]
      reach-fist:
        label: "Work your way out along the raised arm"
        like: ["climb to the fist"]
        goal: reach
        roll: will
        tags: [climb]
        stake: "physical Torn nails"
        success: "There is no boulder in the fist. Bands of pale, unweathered stone show where the fingers have been opening, a little each day. It is the first half of a wave."
        do: [clue slow-wave]
        failure: "The elbow overhangs. You dangle from it until your arms resign, and drop into the crook."
      bring-captain:
        label: "Coax {{ captain }} across to touch her"
        like: ["bring the captain"]
        goal: sway
        target: captain
        roll: passion
        stake: "mental Doubting yourself"
        success: "You hold out your hand over the drop until it is taken. {{ captain }} lays a palm on the stone, and waits for a heartbeat. “Oh,” {{ captain.they }} say{{ captain.s }}. “It's somebody.”"
        do: [regard captain +2: "you held out a hand on the wall"]
        failure: "{{ captain }} gets one foot over, looks down, and remembers an urgent inspection."
      follow-gaze:
        label: "Sit on her shoulder and look where she is looking"
        like: ["follow her eyes"]
        roll: empathy
        stake: "mental Giddy"
        settles: true
        success:
          truth slide: "She is not looking at the town at all. Her eyes are fixed on the hill behind it, and between throws she presses a palm to the ground, as you might feel a forehead for fever."
          else: "Her eyes go from the middle of town to her own lap. A quilt of moss lies there, beautifully stitched, with a hollow in it that would just hold a hay wain."
        do: [clue her-eyes]
        failure: "You try to think as slowly as she does, and are doing rather well when you slide off."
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
          else: "You land, and bounce, on a great soft quilt of moss. It is tucked round a hollow as big as a hay wain. A mill wheel lies in it, much chewed."
        do: [clue her-eyes]
        failure: "The ivy unzips from her shoulder with a long, leisurely sound."

  she-stands:
    kind: finale
    title: "The end of the sentence"
    question: "Will the town answer her with a stone?"
    place: gate
    people: [giant, captain]
    mood: danger
    text: "The roar stops. In the awful quiet {{ giant }} lifts one foot over the wall and holds it there, trembling, with nowhere to put it. The ground is jumping like a pot lid. {{ captain }} has the catapult's cord in one hand."
    stages:
      - text: "“Fire!” the whole town is shouting. The cord tightens."
        actions:
          captain-trust:
            label: "Tell {{ captain }} that waiting can be the brave thing"
            when: [likes captain]
            prepared: {likes captain: "the captain trusts you"}
            goal: sway
            target: captain
            roll: empathy
            stake: "mental Sick with worry"
            success: "{{ captain }} looks at you, takes off the helmet, and hangs it over the trigger. “The watch,” {{ captain.they }} announce{{ captain.s }}, “will watch.”"
            failure: "{{ captain }} nods and lowers the cord, and a tremor does the rest. The shot knocks a chip from her shoulder."
          show-wallpaper:
            label: "Unroll the wallpaper and teach the crowd what she said"
            when: [holding roll_of_sound]
            prepared: {holding roll_of_sound: "you have it in writing"}
            goal: sway
            roll: passion
            stake: "mental Hoarse and unheard"
            success: "It passes from mouth to mouth. This is a town that prides itself on its manners, and it has kept a lady waiting for a week. Hats start coming off."
            failure: "The wind takes it up like a kite's tail. While everyone watches it go, the catapult fires, and misses by a jackdaw."
          sit-in-cup:
            label: "Climb into the catapult and sit on the stone"
            goal: protect
            roll: will
            tags: [protect]
            stake: "physical Flung"
            success: "You fold your arms. The ropes creak under you for a very long minute, and it turns out that nobody wants to be the one."
            failure: "Those at the back cannot see that you are there. You and the stone part company early, and you get the haystack."
          swap-rope:
            label: "Unhook the counterweight while all eyes are on the foot"
            goal: protect
            roll: cunning
            tags: [sneak]
            stake: "physical Jarred wrist"
            success: "The cord is pulled. The great arm rises a foot, thinks, and rolls its stone gently on to the grass."
            failure: "It is the wrong hook. The stone goes straight up, and everyone has to run from it."
      - text: "Her foot is sinking towards the rooftops. She cannot hold it up much longer, and she cannot see underneath."
        actions:
          answer-horn:
            label: "Sound the great horn, and say “wait” as slowly as you can"
            when: [holding great_horn]
            prepared: {holding great_horn: "the horn speaks at her pitch"}
            goal: sway
            roll: will
            tags: [perform]
            stake: "physical Blown out"
            success: "It is the longest word of your life. To her it must be a squeak, but it is the first that anyone has said back. The foot withdraws."
            failure: "Your breath gives out at “way”. She takes it for directions, and the town loses its wash-house."
          chorus-reply:
            label: "Have the town sing her one word, in relays"
            when: [knows speech]
            prepared: {knows speech: "you know how she talks"}
            goal: sway
            roll: passion
            tags: [perform]
            stake: "physical Lost voice"
            success: "One street holds the note while the next breathes. Between you, you say “Yes?” Overhead, a smile sets out across her face, and she draws the foot back."
            failure: "The streets come in at different times. Whatever you have all just called her, the foot comes down on the wash-house."
          clear-square:
            label: "Run ahead of the shadow and clear a place for her to tread"
            goal: protect
            roll: ardour
            stake: "physical Stitch"
            success: "You empty the drying green of two grandmothers, a pram and nine shirts. The foot fits it like a shoe."
            failure: "You get the people out. The wash-house has to take its chance, and is now a good deal wider."
          guide-foot:
            label: "Get where she can see you, and wave her in"
            goal: protect
            roll: empathy
            stake: "mental Overwhelmed"
            success: "You stand on the wall and lean, slowly, slowly, to the left. She leans with you, and sets her heel in the duck pond without touching a duck."
            failure: "You signal much too fast for her to see. There is a crunch where the wash-house was, and her face begins to fall."
      - text: "The worst tremor yet throws down the chimneys. {{ cheesemaker }}, {{ cheesemaker.role }}, is staring at the hill, and {{ sculptor }}, {{ sculptor.role }}, at an uncarved block that has begun to rock. Everybody is ready to do something, and there is time for one thing only."
        people: [giant, captain, sculptor, cheesemaker]
        actions:
          finish-wall:
            label: "Lead everyone to the hill, and make her boulders into a wall"
            like: ["close the gap", "stop the landslide"]
            prepared: {"truth slide, knows need": "you know that the hill is coming down", "truth slide, knows sixty-friends": "the ration queue will haul for you"}
            goal: protect
            roll: will
            stake: "physical Strained back"
            success:
              truth slide: "One gap is left. You wedge the catapult into it, with the whole town pushing, just as the hill lets go. Earth and cheeses pile up to the very top of the wall, and stop."
              else: "You make a fine wall. The hill stands behind it, perfectly sound. Back in the middle of town, something enormous begins to cry."
            failure: "The last stone sticks in a gutter, and no amount of heaving will shift it. You have to call everyone away."
          bring-block:
            label: "Put the sculptor's block on rollers and take it out to her"
            like: ["give back the baby", "return the block"]
            prepared: {"truth baby, knows need": "you know whose child it is", "truth baby, likes sculptor": "the sculptor has the rollers ready"}
            goal: mend
            roll: passion
            stake: "physical Crushed finger"
            success:
              truth baby: "You walk beside it down the high street, humming. At the gate it hiccups, unfolds two fat grey arms, and holds them up."
              else: "You present her with nine tons of granite. She looks past it, in horror, at the hill."
            failure: "A roller splits at the corner of the high street, and the block settles into the road as if for good."
          all-out:
            label: "Lead the town out through the gate, now that she has left it"
            goal: escape
            roll: ardour
            stake: "physical Jostled black and blue"
            success: "You take them out under the arch of her leg, at a trot, and count them in a field. It comes out right."
            failure: "Everyone goes back for one thing. The last of them get out with slates falling round their ears."

twists:
  - {id: boulder-in-lane, move: block-the-way, when: [scene 2+, not finale], why: "The giant throws three times a day.", text: "A shadow grows round your feet, and waits until you have moved. Then a boulder settles into the only way out of here, with an inch to spare on each side.", do: [snag: "a boulder in the way"]}
  - {id: bedstead-levy, move: threat-advances, when: [scene 2+, not finale], why: "The catapult needs parts.", text: "A party of the watch trots by with your bed. They leave a receipt, which says that the catapult is now ahead of schedule.", do: [clock +1]}
  - {id: roar-drops, move: raise-stakes, when: [scene 2+, not finale], why: "She has reached a new word.", text: "The roar slides down to a note that you hear with your stomach. Windows buzz out of their frames. From now on everything has to be said twice.", do: [snag: "a roar too loud to talk over"]}

endings:
  - {id: wall-holds, title: "Mind the Hill", grade: good, when: [truth slide, won finish-wall], text: "Not a house is lost. The clerk works out the whole of her sentence, which was “Excuse me, I think your hill is loose.” The town's thank-you takes nine days, sung in shifts, and you are given the first note.", loose_end: "The slide has uncovered a door in the hill that the cheesemaker never dug."}
  - {id: baby-home, title: "Small for Its Age", grade: good, when: [truth baby, won bring-block], text: "It takes her until evening to finish the hug. The clerk works out her sentence, which was “Excuse me, I think you have my daughter.” The Founder's plinth is left empty, in case the child would like somewhere to sit when she visits.", loose_end: "The giant's baby has learned to crawl, and is much quicker than her mother."}
  - {id: she-does-it, title: "With Her Own Hands", grade: mixed, when: [truth baby or tried finish-wall, truth slide or tried bring-block], text: {truth slide: "She sees what you were trying to do, and lies down across the town to take the hill on her back. It costs three streets, all empty. Digging her out will take until spring.", else: "She sees what you were trying to do, and wades in to fetch her baby herself. It costs three streets, all empty. She will be saying sorry until spring."}, loose_end: "Three streets of people need somewhere to spend the winter."}
  - {id: town-in-a-field, title: "Everyone but the Houses", grade: mixed, when: [wins 2+ or won all-out], text: {truth slide: "From a safe field you watch the hill come down through the gap in her wall and fill half the town. She had been trying to tell you. People find it hard to look at her.", else: "From a safe field you watch the sculptor's block wake up, howl, and crawl to its mother through half the town. People find it hard to look at her."}, loose_end: "The people of the broken town are arguing over where to build the next one."}
  - {id: siege-lost, title: "A Famous Victory", grade: bad, text: {truth slide: "Everyone gets clear, and the hill gets the town. By evening the story is that the giant did it. She turns to go, under a rain of clods, still saying the end of “loose”.", else: "The block wakes alone among strangers, and its tantrum flattens the town. She gathers it up under a rain of clods. She will teach it that the quick people steal children."}, loose_end: "The other hills of the district have heard how she was treated, and several of them are giants."}
