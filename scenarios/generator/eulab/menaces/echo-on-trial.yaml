title: The Town Against the Echo
system: eulab
pitch: "An echo is on trial for saying things that nobody said, and you are the defence."
tags: [bullying]

truths:
  late:
    text: "The echo is returning, thirty years late, what the magistrate shouted at it as a lonely child. The insults were aimed at the shouter, and the rockfall that trapped them has just been cleared."
    cast: {culprit: magistrate}
  prompted:
    text: "The court usher, whom everyone interrupts, goes to the back of the hollow by night to finish sentences in private. A newly opened crack carries the words round to the front, a day later and in pieces."
    cast: {culprit: usher}

menace:
  name: "the rude echo"
  question: "Whose words is the echo saying?"
  stakes: "If it is found guilty, its hollow will be stuffed with wool for ever, and whoever is hurting will go unheard."
  nature: "The echo is friendly and cannot invent a syllable. It speaks only in the ends of what others have said, so ask it questions that end well."
  steps:
    - "The echo tells a wedding party, “Nobody wants you here.” Both families believe that the other put it up to it."
    - "Carts of wool are drawn up outside the hollow. The carters say they were told that the verdict is only a formality."
    - "People in {{ words.town }} have stopped saying anything that they would not like repeated. You can hear the town clock from everywhere."
    - "They have started on the stuffing, to save time. The echo's voice is getting small and furry."
  omens:
    - "Your footsteps arrive a moment before you do."
    - "You say good morning to a well, and it takes a breath."
    - "You dream of a letter that has been in the post so long that it has grown a beard."

people:
  echo:
    name: Echo
    pronouns: it
    age: ageless
    role: "the accused"
    look: "A slight wobble in the air, about where you would expect a face."
    manner: nervous
    want: "to give back everything that it was given"
    fear: "silence"
    secret: "always wished that it could speak first"
    at: hollow
    talk:
      - says: "You ask if it is all right, or feeling low. “Low,” it says."
      - {about: [words, insults, guilty, who], says: "You ask whether the words are its own or borrowed. “Borrowed,” it says, eagerly. “Borrowed, borrowed.”", do: [clue only-borrowed]}
    epilogue:
      wins 2+: "Wherever you go afterwards, caves and stairwells give you back your voice a little warmer than you sent it."
      else: "For months you catch yourself leaving a gap after you speak, in case anything wants it."
  magistrate:
    age: adult
    title: Justice
    role: "the magistrate"
    look: "Very upright, very exact, with a way of pausing before any word that begins with S."
    manner: formal
    want: "to have this case over quickly"
    fear: "being pitied"
    secret: {truth late: "went to the hollow every day as a child, to shout what the other children said", else: "never once let the usher finish a sentence"}
    at: court
    talk:
      - says: "“The bench does not chat,” says {{ magistrate }}. “It is, however, a fine day.”"
      - about: [hollow, echo, childhood]
        says: {truth late: "“I have never been to the place. It is damp, and the third step is loose.”", else: "“I was taken as a child. I said ‘order’, and it agreed.”"}
    epilogue:
      truth late, won call-magistrate: "{{ magistrate }} visits the hollow on Sundays, and is putting in some kinder things for thirty years' time."
      else: "{{ magistrate }} writes up the case in four lines, and is seen to read them over more often than four lines need."
  usher:
    age: young-adult
    role: "the court usher"
    look: "Easy to mistake for a coat on a hook. The mouth is always just opening."
    manner: nervous
    want: "to get to the end of a sentence"
    fear: "having hurt somebody"
    secret: {truth prompted: "crept out every night to say things in a cave", else: "hid a file to spare the magistrate"}
    at: court
    talk:
      - says: "“I was only going to say,” says {{ usher }}, and waits to be interrupted, and is too surprised to go on."
      - about: [night, hollow, cave, boots]
        says: {truth prompted: "“I'm in bed by eight. The clay is from, it's just a clay I have.”", else: "“There was something in the old school file, but it's been, I've mislaid, no.”"}
    epilogue:
      truth prompted, won call-usher: "{{ usher }} is made town crier. The announcements run long, and nobody dreams of cutting in."
      else: "{{ usher }} presses a note on you as you leave. It says “Thank you for”, and the rest is blotted."
  baker:
    age: adult
    role: "the baker who brought the charge"
    look: "Floury, and furious in the way of someone who has been crying."
    manner: blunt
    want: "to hear somebody say sorry"
    fear: "the echo being right"
    secret: "believed every word of it"
    at: market
    talk:
      - says: "“Twenty years I've said good morning to that hole,” says {{ baker }}."
      - {about: [echo, insult, charge], says: "“‘Nobody wants you here.’ To my face! It didn't upset me in the least. I have shut the shop for other reasons.”"}
    epilogue:
      likes baker: "{{ baker }} reopens, and finds a queue. There is a hollow bun on the list now, which is named after you."
      else: "{{ baker }} takes the long way to work, round by the tannery, where nothing answers."

places:
  hollow:
    name: "the Answering Hollow"
    look: "A bowl of rock with a cave at the back, and steps worn by people coming to shout hello. The court has been set up in it, as the accused cannot be moved."
    tags: [outdoors, public]
    features: {"cave, rubble": "Road menders cleared an old rockfall from the cave last month, for the stone.", "dock, rope": "A square of rope on four posts, with nothing visible inside.", wool: "One sample bale, labelled Exhibit C."}
  court:
    name: "the courthouse attic"
    look: "Every paper the town ever wrote is up here, in bundles, under a skylight full of dead leaves."
    tags: [indoors, private]
    features: {"bundles, papers, shelves": "They are filed by how annoying they were.", ladder: "It runs on a rail, and has been lately greased."}
  gallery:
    name: "the back of the cave"
    look: "The passage winds in like the inside of an ear. Old sounds hang from the roof in drips, and fall when they are ready."
    tags: [indoors, dark]
    features: {"drips, roof": "One lands on your wrist and says “cooee”.", "passage, clay": "The floor is blue clay, which takes a good print."}

things:
  transcript: {name: "the list of insults", look: "“Nobody wants you here.” “You can't even say it.” “Why don't you just be quiet.” With dates.", at: baker}
  drip_jar: {name: "the jar of echo", look: "A spoonful of cave water with a voice in it. It will play once.", at: gallery}

revelations:
  innocent:
    question: "Can the echo have made it up?"
    text: "The echo invents nothing. The cruel words were somebody's own, spoken alone, and were never meant for those who heard them."
    vision: "A mirror in the dock, blamed for a frown."
  speaker:
    question: "Who said it first?"
    text: {truth late: "{{ magistrate }} said it all thirty years ago, as a stammering child, about nobody but {{ magistrate.themself }}.", else: "{{ usher }} says it all by night at the back of the cave, about nobody but {{ usher.themself }}."}
    vision: {truth late: "A long robe, with a small pair of boots standing inside it.", else: "A coat gets down from its hook and goes out after dark."}
clues:
  only-borrowed: {reveals: innocent, about: [echo, hollow], text: "Under test, the echo cannot say any word that it has not been given."}
  same-for-all: {reveals: innocent, about: [baker, market], text: "The echo said the very same cruel things to the baker, a bishop and an empty wheelbarrow."}
  sob-after: {reveals: innocent, about: [gallery, echo], text: "Heard whole, each insult ends in a sob, and in the speaker saying, “That's me.”"}
  the-voice:
    reveals: speaker
    about: [baker, echo]
    text: {truth late: "The insults come in a child's voice that sticks on the letter S, and no child in town talks so.", else: "The insults come in a soft grown voice that nobody knows, as if they had never heard it say so much."}
  the-prints:
    reveals: speaker
    about: [gallery]
    text: {truth late: "Behind the thirty-year-old rockfall lies a child's toy gavel.", else: "Fresh prints of court-issue boots lead into the cave by a back way, through blue clay."}
  the-file:
    reveals: speaker
    about: [court, usher, magistrate]
    text: {truth late: "An old school report says that the magistrate was teased for a stammer, and ran off to the hollow daily.", else: "The minutes show that each insult was heard the day after the usher was cut short in court."}
  night-watch:
    reveals: speaker
    about: [hollow, magistrate, usher]
    text: {truth late: "The magistrate comes to the hollow by night, and mouths each insult before the echo says it.", else: "At midnight a lantern goes from the courthouse side door to the back of the hollow."}

scenes:
  appointed:
    kind: opening
    title: "A stranger is required"
    question: "Can you win time to prepare a defence?"
    place: hollow
    people: [magistrate, baker, usher, echo]
    text: "The law of {{ words.town }} says that the defence must be someone whom the accused has not insulted, and you have just arrived. {{ magistrate }}, {{ magistrate.role }}, points you to a stool beside an empty dock, between {{ baker }}, {{ baker.role }}, and {{ usher }}, {{ usher.role }}, who starts to say something. “Your client is the echo. The penalty is wool.” “Wool,” says your client, faintly."
    features: {jury: "Twelve townspeople, each of whom has been called something.", "stool, bench": "The bench is a plank on two barrels, and still manages to look down on you."}
    pressure: "“If I might just,” begins {{ usher }}, {{ usher.role }}, and three people talk over it. Then, with no one prompting, the cave says, “Why don't you just be quiet.” The jury gasps. {{ magistrate }} has gone white, and reaches for the gavel."
    close:
      settled: "The case is put off until {{ words.festival }}. Somebody remarks that there is hope for the accused yet. Your client tries the word several times."
      else: "Only the lunch bell saves you. The court will sit again at {{ words.festival }}, and the wool has been ordered already."
    twists:
      - {id: client-joins-in, move: offend-someone, when: [present magistrate], why: "Your client repeats the end of everything.", text: "You mutter that nobody could call this bench unfair. “Unfair,” booms your client, round and round the rocks. “Unfair. Unfair.”", do: [regard magistrate -1: "you set the echo on the bench"]}
    actions:
      test-client:
        label: "Ask your client to say any word that you have not"
        like: ["talk to the echo", "test the echo"]
        target: echo
        success: "You suggest that it name a vegetable. The air strains. A pebble rolls down the rock with the effort. “Vegetable,” it says at last, ashamed."
        do: [clue only-borrowed]
      hear-charge:
        label: "Let the accuser tell it, and watch the face"
        like: ["listen to the baker", "hear the charge"]
        target: baker
        roll: empathy
        stake: "mental Stung"
        success: "“I said good morning,” says {{ baker }}, {{ baker.role }}, “and it said, ‘Nobody wants you here.’” The voice is angry, but the hands are wringing a cap. You say that must have hurt, and get a startled nod."
        do: [regard baker +1: "you said that it must have hurt"]
        failure: "{{ baker }}, {{ baker.role }}, catches your sympathetic look and gives you ten minutes on where you can put it."
      borrow-lawbook:
        label: "Skim the town's book of laws for anything useful"
        like: ["read the law"]
        roll: cunning
        tags: [lore]
        stake: "mental Baffled by Latin"
        success: "Between Drains and Eels you find that the defence may call anyone at all as a witness, and that nobody may interrupt them. You turn down the corner."
        do: [fact witness-law: "By town law, anyone may be called as a witness, and may not be interrupted."]
        failure: "You rise and cite section nine with great force. Section nine is about eels."
      object:
        label: "Leap up and object to everything"
        like: ["objection", "protest"]
        goal: sway
        target: magistrate
        roll: ardour
        stake: "mental Rebuked"
        settles: true
        success: "You object to the haste, the jury and the stool. Your client objects too, six times, from all sides. It sounds like a popular movement, and the bench gives way."
        failure: "“To what?” asks {{ magistrate }}. You had hoped that it would come to you on the way up."
      stand-surety:
        label: "Pledge your own good name for the echo's behaviour"
        like: ["vouch for the echo", "ask for time"]
        goal: sway
        target: magistrate
        roll: passion
        stake: "mental Out of your depth"
        settles: true
        success: "You say that it has answered every child in this town who ever called, and somebody should answer for it. Two of the jury look at their boots."
        do: [regard echo +2: "you answered for it"]
        failure: "You declare that it will not offend again. “You can't even say it,” remarks the cave."

  the-injured:
    lead: "Take statements from the insulted at {{ market }}"
    title: "Everyone has been called something"
    question: "What exactly did the echo say, and how?"
    place: market
    people: [baker, pedlar]
    text: "The bread stall is shuttered, and {{ baker }} sits in front of it keeping a list of the insults. The injured have formed a society, with badges, supplied by {{ pedlar }}, {{ pedlar.role }}. They are not pleased to see the defence."
    features: {"badges, society": "Each says I WAS SPOKEN TO.", "shutter, bread": "Somebody has pushed a note under it: “When are you back? We miss the seedy ones.” It has not been picked up."}
    pressure: "The society has begun a chant. A cabbage leaf lands on your shoulder, and you can see someone weighing the rest of the cabbage."
    close:
      settled: "You leave with the list in your pocket. Behind you, the injured have started telling each other that it isn't true, what it said."
      else: "You leave under light vegetable fire, and the society votes to attend the trial in a body."
    twists:
      - {id: rival-prosecutes, move: raise-stakes, why: "The injured want a champion too.", text: "The society announces that it has engaged {{ rival }}, {{ rival.role }}, to prosecute. There is a hired wig.",
         debt: {title: "{{ rival }} is getting up a case for the prosecution", move: threat-advances, do: [clock +2],
           text: "Posters go up, in which {{ rival }} has drawn the echo with fangs. The wool is ordered to be made ready at once.",
           avert: {label: "Send your notes to the prosecution, holding nothing back", goal: sway, roll: passion, stake: "mental Taken for a fool",
             success: "They come back with a line at the bottom: “I did not know that it was frightened.” The wig is returned to the shop.",
             failure: "They come back with the spelling corrected."}}}
    actions:
      compare-insults:
        label: "Line up the injured and have each repeat their insult"
        like: ["take statements", "compare the stories"]
        success: "There are forty victims and only three insults. The baker's was also given to a visiting bishop, word for word. A gardener admits to hearing it said to his wheelbarrow, while he was behind a bush."
        do: [clue same-for-all]
      deliver-note:
        label: "Pick up the note under the shutter and read it to {{ baker }}"
        like: ["comfort the baker", "show the note"]
        goal: mend
        target: baker
        roll: passion
        tags: [comfort]
        stake: "mental Rebuffed"
        success: "There turn out to be nineteen more behind it. {{ baker }} reads them all twice. “I've always thought it, see. That nobody did. And then the rock said so.”"
        do: [regard baker +2: "you read out the notes"]
        failure: "“You wrote that,” says {{ baker }}. “That's low, even for a lawyer.”"
      hear-them-all:
        label: "Stay until every last complaint has been heard"
        like: ["listen to everyone"]
        goal: sway
        roll: will
        tags: [endure]
        stake: "mental Talked to a standstill"
        success: "It takes five hours, and by the end they are mostly about other things. Several badges are quietly taken off. One belongs to the foreman of the jury."
        do: [edge: "a softened foreman of the jury"]
        failure: "Somewhere in the thirty-first complaint you yawn. It is added to the list."
      do-the-voice:
        label: "Ask {{ baker }} to forget the words and remember the voice"
        like: ["what did it sound like"]
        target: baker
        roll: empathy
        stake: "mental Tangled in gossip"
        settles: true
        success:
          truth late: "{{ baker }} shuts both eyes. “Little. About eight. ‘You can't even s-s-say it.’ Like that.” A frown. “There's no child here talks that way. Not since I was one.”"
          else: "{{ baker }} shuts both eyes. “Soft. Grown. I keep thinking I know the start of it. Like someone I've only ever heard say two or three words.”"
        do: [clue the-voice, gain transcript]
        failure: "“It sounded like my mother-in-law,” says {{ baker }}. All forty agree that it sounded like theirs."
      mimic-contest:
        label: "Offer a penny for the best imitation of the echo"
        like: ["hold a contest", "get them to imitate it"]
        roll: cunning
        tags: [perform]
        stake: "physical Cabbage to the ear"
        settles: true
        success:
          truth late: "They cannot resist. Every one of them goes up high, like a child, and catches on the S. Then they look at each other, for no child in town has a stammer."
          else: "They cannot resist. Every one of them drops to the same mild, apologetic murmur. It is maddeningly familiar, and none of them can think whose it is."
        do: [clue the-voice, gain transcript]
        failure: "Forty people are now shouting the insults at each other, with feeling. It stops being a contest."

  attic-files:
    lead: "Search the town records with the usher"
    title: "Filed under Nuisances"
    question: "Do the records know something that the town does not?"
    place: court
    people: [usher]
    mood: quiet
    text: "{{ usher }} takes you up four flights with a candle, beginning several remarks on the way. The papers that you want are on the top shelf. As you come in, {{ usher }} moves to stand in front of one particular bundle."
    features: {bundle: "Tied with newer string than the others.", boots: {truth prompted: "The usher's are court issue, with blue clay in the welts.", else: "The usher's are court issue, and spotless."}}
    pressure: "A measured tread starts up the first flight. The defence is not, strictly, allowed up here."
    close:
      settled: "You go down the back stairs with the dust still in your nose. {{ usher }} whispers, “Please be gentle with,” and for once that seems to be the whole of it."
      else: "The attic is locked for the rest of the trial, and {{ usher }} is given the key to sit on."
    twists:
      - {id: you-interrupt, move: offend-someone, when: [not succeeded, present usher], why: "Everybody does it sooner or later.", text: "“The thing is,” says {{ usher }}, “I've been wanting to tell,” and you sneeze. When you say to go on, it was nothing, really.", do: [regard usher -1: "you cut in like everyone else"]}
    actions:
      old-case:
        label: "Look up whether the echo has been in trouble before"
        like: ["search the records", "find a precedent"]
        success: "Once, a century ago, for swearing. The court sat a week trying to make it say a word of its own, and could not. A shepherd with a stubbed toe was fined instead."
        do: [clue only-borrowed]
      wait-for-usher:
        label: "Ask {{ usher }} a question, and wait for the whole answer"
        like: ["let the usher finish", "listen"]
        goal: sway
        target: usher
        roll: will
        stake: "mental Bursting with impatience"
        success: "The candle burns down an inch. You bite your tongue through four pauses. It is a rather good story about a moth, and at the full stop {{ usher }} looks like someone who has climbed a mountain."
        do: [regard usher +2: "you waited for the full stop"]
        failure: "In the third pause you helpfully supply the next word. It was not that word, but {{ usher }} agrees to it."
      ride-ladder:
        label: "Ride the ladder along the top shelf, grabbing as you go"
        like: ["climb the ladder"]
        goal: get
        roll: ardour
        tags: [climb]
        stake: "physical Buried in by-laws"
        success: "You come off the end with the road menders' bill. They opened the back of the cave on the third of the month, and the first insult was on the fourth."
        do: [edge: "the road menders' dated bill"]
        failure: "The ladder stops at the end of its rail. You carry on into Drains."
      swap-bundle:
        label: "Ask for something from a low shelf, and take the guarded bundle"
        like: ["steal the file", "distract the usher"]
        goal: get
        roll: cunning
        tags: [sneak]
        stake: "mental Guilty"
        settles: true
        success:
          truth late: "School reports, thirty years old. “Bright, but mocked for a stammer. Runs off to the hollow every playtime.” The name at the top is the one on the magistrate's door."
          else: "This month's minutes. “The usher began to speak” comes again and again. You know those dates: the echo was cruel on the day after each."
        do: [clue the-file]
        failure: "You get a bundle, and are on the landing before you find that it is eel licences."
      promise-care:
        label: "Promise that whatever is in it will not be used to shame anyone"
        like: ["ask for the bundle", "persuade the usher"]
        goal: sway
        target: usher
        roll: passion
        stake: "mental Distrusted"
        settles: true
        success:
          truth late: "{{ usher }} unties it for you. It is the magistrate's own school report: a stammer, a cruel class, every playtime spent alone at the hollow. “I thought it had better be lost.”"
          else: "{{ usher }} hands it over and looks at the skylight. It is the minutes. Someone has put a tiny cross wherever the usher was cut short, and each is the day before an insult."
        do: [clue the-file]
        failure: "“You'd have to, though,” says {{ usher }} sadly. “To win.” The bundle goes inside the coat."

  inside-the-ear:
    tags: [confinement]
    lead: "Go into the cave, where the echo keeps things"
    title: "Where the words wait"
    question: "What is at the very back of the cave?"
    place: gallery
    people: [echo]
    mood: danger
    text: "Your client leads the way by repeating your footsteps from a little ahead. Past the cleared rockfall, every sound that the hollow was ever given hangs dripping from the roof. The floor ends at a black pool. Overhead, a bad-tempered shout the size of a pig is about to drop."
    features: {pool: "Made entirely of hellos. It is deeper than it sounds.", shout: "Some drover, long ago, to a dog. It quivers when you breathe.", ledge: "A hand wide, and running with whispers."}
    pressure: "You cough. It comes back doubled, and doubled again, and grit begins to patter from the roof."
    close:
      settled: "You crawl out into daylight with your ears singing. You ask if it has been lonely, holding all that. “All that,” it agrees."
      else: "The big shout falls. “COME HERE, YOU DAFT ARTICLE” blows you out of the cave mouth like a cork."
    twists:
      - {id: own-words-back, move: raise-stakes, why: "The cave keeps everything, including yours.", text: "What you just said under your breath is caught by the roof. It will be dripping out at the front, in your voice, about when the jury walks by.",
         debt: {title: "A rude remark of yours is dripping towards the front of the cave", move: offend-someone, do: [regard magistrate -2: "your opinion was heard all over town"],
           text: "Your own voice rolls out from the hollow, across the whole town, giving its opinion of the magistrate. There is no mistaking it.",
           avert: {label: "Send an apology into the rock, to catch up with your remark", goal: mend, roll: passion, stake: "mental Embarrassed",
             success: "You say it as fast as you can. Far off, the two run together, and come out as a cough.",
             failure: "It goes down the wrong crack, and will be of great comfort to somebody in about a century."}}}
    actions:
      taste-drip:
        label: "Hold your ear under one of the bitter drips"
        like: ["listen to the drips"]
        success: "“Nobody wants you here,” it says. But this close there is more of it, too faint to carry outside: a wet sniff, and then, “That's me. That's what I'm like.”"
        do: [clue sob-after]
      fill-jar:
        label: "Catch a whole one in a jar without spilling a syllable"
        like: ["collect evidence", "bottle the echo"]
        goal: get
        roll: cunning
        tags: [craft]
        stake: "mental An insult stuck in your head"
        success: "You line the jar with a sock so that it will not go off. The drip lands softly, sob and all, and you screw down the lid."
        do: [gain drip_jar]
        failure: "It misses the jar and goes down your neck, where it tells you to be quiet for the next hour."
      give-kind-word:
        label: "Give the echo something good to keep"
        like: ["say something kind"]
        goal: mend
        target: echo
        roll: passion
        tags: [comfort]
        stake: "mental Homesick"
        success: "You tell it the best thing that anyone ever said to you. It carries the words away up into the dry part of the roof, and you hear it going over them."
        do: [regard echo +2: "you gave it something good to keep"]
        failure: "It comes back in the voice of the person who said it, a long way from here, and takes the wind out of you."
      swim-hellos:
        label: "Dive into the pool and swim for the far side"
        like: ["swim across"]
        goal: reach
        roll: ardour
        tags: [swim]
        stake: "physical Deafened"
        settles: true
        success:
          truth late: "You surface, greeted all over, on a shelf that nobody has reached since the rockfall. A child once had a den here. There is a cushion, gone to mould, and a little gavel made from a cotton reel."
          else: "You surface, greeted all over, and feel a breeze. There is a back way in. The blue clay is full of one person's prints, coming and going, with the court's stamp on each heel."
        do: [clue the-prints]
        failure: "Three hundred years of people say hello to you at once. You come up on the side where you went in."
      creep-ledge:
        label: "Inch along the ledge without making a sound"
        like: ["take the ledge", "go quietly"]
        goal: reach
        roll: will
        tags: [climb, sneak]
        stake: "physical Cramp"
        settles: true
        success:
          truth late: "It takes four hundred silent breaths. At the end is a nook with thirty years of dust in it, where some child has left a row of pebble jurors and a toy gavel."
          else: "It takes four hundred silent breaths. At the end is a crack that lets in starlight, a stone worn clean by sitting, and fresh prints of court-issue boots in the blue clay."
        do: [clue the-prints]
        failure: "You are two steps from the end when your stomach rumbles."

  midnight-hollow:
    lead: "Keep watch at the hollow overnight"
    title: "A visitor for the prisoner"
    question: "Who comes to the hollow when the town is asleep?"
    place: hollow
    people: [echo, youngster]
    text: "You settle behind the sample bale at moonrise, and find the place taken. {{ youngster }}, {{ youngster.role }}, has brought a blanket and a plan to smuggle the echo away in a milk churn. Down in the town, one lantern is moving."
    features: {churn: "It has air holes, and a cushion.", lantern: "Whoever has it is keeping it half covered."}
    pressure: "Cloud slides over the moon. The lantern is close now, and {{ youngster }} has begun to draw the long breath that comes before a sneeze."
    close:
      settled: "You walk {{ youngster }} home through the dew, carrying the churn. For once, the hollow behind you has nothing to add."
      else: "The lantern goes out, and footsteps hurry away. “Away,” sighs your client, though nobody has said it since Tuesday."
    twists:
      - {id: churn-rolls, move: draw-attention, when: [not succeeded], why: "There is a milk churn at the top of some steps.", text: "The churn tips, and takes all sixty steps, and your client does every one of them again. Lights come on across {{ words.town }}. It will be called an escape attempt.", do: [clock +1]}
    actions:
      ask-why-churn:
        label: "Ask {{ youngster }} why the echo is worth rescuing"
        like: ["talk to the child"]
        target: youngster
        success: "“It's not being nasty at people. It does it when there's no one here. It did it to a wheelbarrow.” The blanket is pulled tighter. “It's the same as it said to the baker, and the bishop.”"
        do: [clue same-for-all]
      hear-the-tail:
        label: "Lie still and listen past the end of the next insult"
        like: ["listen to the echo"]
        roll: empathy
        stake: "mental Low-spirited"
        success: "By day the gasps always drown it. Tonight you hear what comes after: someone crying as quietly as they can, and saying, “That's me.”"
        do: [clue sob-after]
        failure: "“You can't even say it,” says the dark, and at that hour it is hard not to think of something that you never said."
      rehearse:
        label: "Coach your client in answering questions"
        like: ["rehearse", "prepare the echo"]
        goal: mend
        target: echo
        roll: cunning
        stake: "mental Going in circles"
        success: "The trick is to put the true answer last. Guilty or not guilty? Spiteful or sorry? By one o'clock you have a witness who would melt a stone."
        do: [fact echo-coached: "The echo can testify, so long as the true answer comes last."]
        failure: "You ask if it is innocent or guilty, and see your mistake too late. It is so upset that it will not stop saying so."
      stay-hidden:
        label: "Keep perfectly still and let the visitor come"
        like: ["wait", "hide and watch"]
        roll: will
        tags: [sneak]
        stake: "physical Pins and needles"
        settles: true
        success:
          truth late: "It is {{ magistrate }}, in a dressing gown, stepping over the loose stair without looking. The cave begins. The magistrate's lips shape every word, a moment before it comes."
          else: "The lantern never enters the hollow. It has come from the side door of the courthouse, and it goes round by the brambles to the back of the rock. Then, deep inside, a murmur starts."
        do: [clue night-watch]
        failure: "Wool, it turns out, makes you itch. You last until the lantern is ten steps off."
      chase-lantern:
        label: "Break cover and run after the lantern"
        like: ["chase them", "follow the light"]
        goal: reach
        roll: ardour
        tags: [track]
        stake: "physical Bramble scratches"
        settles: true
        success:
          truth late: "You get near enough to see a very straight back, and to hear it whisper, “Nobody wants you here.” A second later, the cave says the same. {{ magistrate }} walks on without turning."
          else: "It bobs out from behind the rock and flees, and you keep it in sight all the way down. It goes in at the courthouse, by the little door that only the staff use."
        do: [clue night-watch]
        failure: "You chase the footsteps for half a mile before you realise that they are your own, and your client is trying to help."

  the-trial:
    kind: finale
    title: "The defence will rise"
    question: "What will the jury say?"
    place: hollow
    people: [magistrate, usher, baker, echo]
    text: "All {{ words.town }} is sitting up the sides of the hollow, and men with pitchforks stand by the wool. The prosecution has taken four minutes. “The defence,” says {{ magistrate }}, “will be brief.” “Brief,” pleads your client."
    stages:
      - text: "First the jury must be got to listen. All twelve have their arms folded."
        actions:
          baker-withdraws:
            label: "Invite {{ baker }} to say why it hurt so much"
            when: [likes baker]
            prepared: {likes baker: "the baker is ready to be honest"}
            goal: sway
            target: baker
            roll: empathy
            stake: "mental Wrong-footed"
            success: "“Because I'd thought it myself,” says {{ baker }}. “Hadn't you?” There is a long pause, and one by one the arms come unfolded."
            failure: "{{ baker }} stands, sees all those faces, and says that it was a disgrace, and sits down."
          read-the-list:
            label: "Read out the list of insults, changing “you” to “I”"
            when: [holding transcript]
            prepared: {holding transcript: "you have the exact words"}
            goal: sway
            roll: cunning
            stake: "mental Heckled"
            success: "“Nobody wants me here. I can't even say it.” It takes only the two. A juror asks, in quite a different voice, whether the poor thing is all right."
            failure: "“Nobody wants me here,” you read, and somebody shouts, “Hear, hear!”"
          remember-hello:
            label: "Ask who here, as a child, never came to shout hello"
            goal: sway
            roll: passion
            stake: "mental Stage fright"
            success: "Not a hand goes up. Then the oldest juror, rather pink, calls “Cooee?” and is answered like a long-lost friend."
            failure: "“That's what makes it worse,” says the foreman."
          outlast-boos:
            label: "Stand there until the booing runs out"
            goal: sway
            roll: will
            tags: [endure]
            stake: "mental Worn thin"
            success: "They have to listen to all of it twice, thanks to your client. It does not sound well. They finish in an embarrassed hush."
            failure: "With your client faithfully returning every boo, the supply is endless."
      - text: "“Evidence,” says {{ magistrate }}. “If you have any.” The men by the wool spit on their hands."
        actions:
          open-jar:
            label: "Unscrew the jar"
            when: [holding drip_jar]
            prepared: {holding drip_jar: "you caught one whole"}
            goal: sway
            roll: cunning
            stake: "mental Fumbling"
            success: "You wait for perfect quiet. Out comes the insult, and then the sob. Nobody who hears it could think that it came from a rock."
            failure: "The lid sticks, then flies off, just as a donkey brays."
          examine-echo:
            label: "Put your client on the stand"
            when: [knows innocent or knows echo-coached]
            prepared: {knows echo-coached: "you rehearsed this", knows innocent: "you know that it invents nothing"}
            goal: sway
            target: echo
            roll: empathy
            stake: "mental Tripped by your own words"
            success: "Were the words made or found? “Found.” Was the speaker cruel or unhappy? “Unhappy.” Is that person far away, or here? “Here,” says the echo, very gently."
            failure: "It goes well until you ask it to confirm that it is not a liar."
          dare-the-court:
            label: "Dare anyone to get a new word out of it"
            goal: sway
            roll: ardour
            stake: "physical Shouted hoarse"
            success: "You bet your boots on it. For ten minutes the town bawls riddles at a cliff, and gets back only what it put in. You keep the boots."
            failure: "The cave picks that moment to say, unasked, “Why don't you just be quiet.”"
          block-the-wool:
            label: "Stand in the cave mouth and insist on being heard out"
            goal: protect
            roll: will
            tags: [protect]
            stake: "physical Half smothered"
            success: "They pack wool round you to the waist, and you go on setting out the facts. It is hard to ignore a person who is being upholstered for their beliefs."
            failure: "Your closing points are made from inside a bale."
      - text: "“If it did not say these things first, then who did?” demands the foreman. You may call one witness."
        actions:
          call-magistrate:
            label: "Call {{ magistrate }}, and ask about a child who used to come here"
            like: ["call the magistrate", "call the judge"]
            prepared: {"truth late, knows speaker": "you know whose voice it is", "truth late, knows witness-law": "the law lets you call anyone"}
            goal: sway
            target: magistrate
            roll: empathy
            stake: "mental Held in contempt"
            success:
              truth late: "You ask only what that child needed to hear. {{ magistrate }} takes off the wig and faces the cave. “It wasn't s-so,” {{ magistrate.they }} say{{ magistrate.s }}, letting the S take as long as it likes. “You were wanted.”"
              else: "{{ magistrate }} answers frankly, and had a very happy childhood. “Actually,” says somebody by the door, but the foreman is already talking."
            failure: "“The bench is not on trial,” says {{ magistrate }}, and the gavel comes down so hard that its head flies off."
          call-usher:
            label: "Call {{ usher }}, and let nobody interrupt"
            like: ["call the usher"]
            prepared: {"truth prompted, knows speaker": "you know who goes there at night", "truth prompted, knows witness-law": "the law forbids interruptions"}
            goal: sway
            target: usher
            roll: will
            stake: "mental Drowned out"
            success:
              truth prompted: "You glare down five interruptions. “It was me,” says {{ usher }}. “I say it to myself, after work. I didn't know that it came out. I would like to be listened to sometimes. That's the end.”"
              else: "{{ usher }} speaks for six minutes, radiantly, on the filing. It has no bearing on the case. {{ magistrate }} is staring at the cave, and hears none of it."
            failure: "“I,” says {{ usher }}, and the foreman asks if this will take long, and the moment is gone."
          plead-mercy:
            label: "Name nobody, and ask for mercy"
            goal: sway
            roll: passion
            stake: "mental Wrung out"
            success: "You say that somebody here is sore enough already, and you will not point. The jury goes into a huddle behind the wool."
            failure: "“So you don't know,” says the foreman. The jury does not trouble to leave its seats."

twists:
  - {id: mob-of-parrots, move: misunderstanding, when: [scene 2+, not finale], why: "The town's children have a new game.", text: "Some children have taken to following the defence about, repeating the last word of all it says. Nobody can give you a serious answer with that going on.", do: [snag: "a tail of echoing children"]}
  - {id: date-moved, move: threat-advances, when: [scene 2+, not finale], why: "The magistrate wants it over.", text: "A runner finds you with a paper under the magistrate's seal. The hearing has been brought forward, for no reason given, and the pen has gone through the page.", do: [clock +1]}
  - {id: other-echoes, move: weather-turns, when: [scene 2+, not finale], why: "Echoes stick together.", text: "Every echo in {{ words.land }} comes out in sympathy. Your voice drops dead a foot from your mouth, and calling to anybody is useless.", do: [snag: "an echoes' strike"]}

endings:
  - {id: wanted, title: "Thirty Years in the Post", grade: good, when: [truth late, won call-magistrate], text: "“Wanted,” says the echo, and it is the child's voice that says it. That was the last of the old words. The jury acquits without sitting down, and several people who were in that class stay behind to speak to the magistrate.", loose_end: "Deeper in the cave, something shouted three hundred years ago is nearly ready to drop."}
  - {id: full-stop, title: "Full Stop", grade: good, when: [truth prompted, won call-usher], text: "“The end,” says the echo, with deep relief. The verdict is not guilty, and the wool is knitted into one enormous scarf. At town meetings now, whoever is wearing it gets to finish.", loose_end: "Now that the usher is listened to, it turns out that the usher knows where the town's money went."}
  - {id: note-at-night, title: "Case Withdrawn", grade: mixed, when: [truth prompted or tried call-magistrate, truth late or tried call-usher], text: "The echo is found guilty, and the wool goes in. A week later {{ culprit }} is found pulling it out again by hand, and will only say that the defence was right. The echo is hoarse for a year.", loose_end: "The town still does not know whose words they were, and has begun to guess."}
  - {id: bound-over, title: "Visiting Hours", grade: mixed, when: [wins 2+ or won plead-mercy], text: "The echo is spared the wool, and given a door, which is opened on market days. It still says terrible things behind it. You notice {{ culprit }} going by with a bowed head, whenever it does.", loose_end: "Somebody has been unlocking the echo's door at night."}
  - {id: wool, title: "Wool", grade: bad, text: "It takes two hundred bales. You call goodbye before the last goes in, and get back “bye”. Next morning a child shouts hello at the rock and stands waiting, and {{ culprit }}, passing, has to sit down on the steps.", loose_end: "Words are building up behind the wool, and the rock has started to bulge."}
