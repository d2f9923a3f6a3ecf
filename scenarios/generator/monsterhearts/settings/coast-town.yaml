title: The Coast Town
words:
  town: [Port Mercy, Gannet Head, Scant Harbour, Little Lisbon]
  school: [Harbour Regional, Captain Orne High, Star of the Sea High]
  team: [the Harpooners, the Petrels, the Breakers]
  water: [Widow's Bay, Hake Sound, Candle Bay]
  dance: [the Fleet Dance, the Midwinter Hop]
names:
  she: [Amalia, Bronwen, Celeste, Dorcas, Effie, Fatima, Gwen, Hester, Isaura, Junie, Keiko, Lupe, Maeve, Nerys, Orla, Philippa, Rosalind, Saoirse, Tabitha, Ulla, Verity, Willa, Yara, Zelda, Marisol, Opal]
  he: [Ansel, Barnaby, Caetano, Duarte, Enoch, Fergus, Gil, Hamish, Ishaan, Joaquim, Kenji, Lachlan, Murdo, Nico, Obie, Phineas, Rafa, Seamus, Thaddeus, Umar, Vasco, Wes, Yuri, Zeb, Minh, Conrad]
  they: [Brett, Corey, Dell, Emery, Harlow, Jory, Lark, Merritt, Robin, Shay]
  family: [Amaral, Bascombe, Coffin, Doucette, Eldredge, Furtado, Gosse, Hallett, Inoue, Jessop, Kinsella, Leblanc, Medeiros, Nickerson, Oyelaran, Pacheco, Quinlan, Rideout, Snow, Tarr, Upshall, Vieira, Winslow, Yeo, Zervas]
places:
  homeroom:
    name: "Room 9"
    look: "It was the navigation class once. Salt has frosted the windows, and the foghorn interrupts the register."
    tags: [indoors, public]
    features:
      "desks, desk": "Wide and sloped, for charts. Pencils roll into the lap of whoever you would least like."
      "window, windows": "Rub a hole and you can count the boats. Half the class does, every morning, without moving their lips."
      radiator: "Hung with wet socks. It smells like low tide by ten."
      "board, seating chart": "The seating chart is drawn over an old sea chart. Your desk is in eleven fathoms."
  hallway:
    name: "the main corridor"
    look: "Rust runs from every locker hinge. A board by the office lists former pupils lost at sea, with room left."
    tags: [indoors, public]
    features:
      "lockers, locker": "None of them shuts properly. Privacy is a matter of manners."
      "board, names": "Gold paint, the same nine surnames. People touch it before exams."
      "floor, sand": "Swept every night, and by morning there is a thin line of sand along one wall."
  cafeteria:
    name: "the cafeteria"
    look: "Boat families, cannery families and people from away, at three different lengths of table."
    tags: [indoors, public]
    features:
      "tables, table": "You move up a table when your family buys a boat. You move down the Monday after it sinks."
      "counter, food, trays": "Chowder. The poor kids bring lobster and hide it."
      "skylight, gulls": "Gulls stand on the skylight. All you see is feet, following the food."
  gym:
    name: "the gym"
    look: "It doubles as the storm shelter. Two hundred folded cots wait behind the basketball hoop."
    tags: [indoors, public]
    features:
      bleachers: "Families have their own rows, from nights of waiting for news."
      "banners, banner": "Cut from old sails. They stir when the wind is east, doors shut or not."
      "cots, floor": "One cot is unfolded, far back, and warm."
  parking_lot:
    name: "the sea-wall lot"
    look: "Spray comes over at high tide. The cars all face the water, like people at a funeral."
    tags: [outdoors, public]
    features:
      "cars, trucks": "Rusted to lace. You can tell who is sitting with whom by the feet."
      "wall, lamp, light": "Initials in boat paint. The sea takes about a year to remove a couple."
  home:
    name: "your house"
    look: "Grey shingles, leaning away from the wind. Nothing in it has ever been quite dry."
    tags: [indoors, private]
    features:
      "kitchen, table, fridge": "The marine radio mutters on top of the fridge. It is never turned off, even for arguments."
      "bedroom, bed, window": "The lighthouse crosses your pillow every nine seconds. You leave in the other eight."
      "stairs, door": "The front door is for coffins and brides. Everyone uses the back."
  hangout:
    name: "the Neptune Arcade"
    look: "The only thing on the pier that opens in winter. Fried dough, three booths and a wall of machines talking to themselves."
    tags: [indoors, public]
    features:
      "booths, booth": "You can see the tide through the floorboards under the end one."
      counter: "The big prize has hung there for twelve years. It was a bear."
      "machines, fortune teller": "The tin fortune teller has one card left, and keeps giving it out: SOMEONE IS THINKING OF YOU."
  woods:
    name: "the headland spruces"
    look: "Black trees bent all one way, bearded with lichen. The cliff is nearer than it sounds."
    tags: [outdoors, wild, dark]
    features:
      "trees, spruces": "Buoys hang in the branches, forty feet above any tide."
      "path, cliff": "The path goes over the edge in two places, and carries on where it used to."
      "ground, moss": "Crab shells everywhere, dropped by gulls. Nothing can come up on you quietly."
  party_house:
    name: "the captain's house on the bluff"
    look: "Condemned since the garden went over the cliff. Every party might be its last, which helps."
    tags: [indoors, private]
    features:
      "kitchen, fridge": "A crack runs across the floor. People write the date beside it, and its width."
      "stairs, furniture": "They go up to a railed walk on the roof, where people go to be followed."
      "porch, deck": "The last three boards have nothing under them. They are painted red, or were."
cast:
  crush:
    - age: teen
      role: "the one who hauls traps before school"
      look: "Rope-burned palms and a salt line round each boot. Smells of cold air until lunch."
      manner: blunt
      want: "to be given a reason to stay ashore"
      fear: "deep water"
      secret: "never learned to swim"
      at: parking_lot
      talk:
        - {says: "“Saw your light on at four. I steer by it, a bit. Don't make anything of that.”"}
        - {about: [boat, sea, water], says: "“It's got my name on the stern already. They did it when I was born.”"}
    - age: teen
      role: "the new coastguard's kid"
      look: "Ninth school. Has not taken the price tag off the locker padlock."
      manner: sly
      want: "to be missed somewhere"
      fear: "unpacking"
      secret: "told a different life story at every school"
      at: hangout
      talk:
        - {says: "“I'm gone in June, so you can tell me anything. I'm basically a hole in the ground.”"}
        - {about: [past, moving, family], says: "“Which did I tell you? The twin, or the circus?”"}
    - age: teen
      role: "the one who reads the shipping forecast on school radio"
      look: "A huge jersey, bitten nails, and a voice that makes the corridor go quiet."
      manner: nervous
      want: "to say something that is not written down"
      fear: "being disappointing in person"
      secret: "slipped your initials into the shipping forecast every day for a month"
      at: hallway
      talk:
        - {says: "“Hello. Sorry. I had more, but I thought you'd come from the other direction.”"}
        - {about: [radio, forecast, weather], says: "“Do you listen? All the way through? Oh, no.”"}
  rival:
    - age: teen
      role: "the cousin you are always compared with"
      look: "Your own nose and chin, on someone who sends thank-you cards."
      manner: warm
      want: "to be the one who saves you, in public"
      fear: "having the same thing in the blood"
      secret: "woke up on the beach twice this month with no idea why"
      at: homeroom
      talk:
        - {says: "“We were all talking about you on Sunday. Only because we care.”"}
        - {about: [family, beach, sleep], says: "“I sleep beautifully. It's having nothing on my conscience.”"}
    - age: teen
      role: "the harbourmaster's kid"
      look: "Binoculars in the school bag, and a yellow coat you keep seeing from the corner of your eye."
      manner: sly
      want: "to have something on everybody"
      fear: "being of no interest"
      secret: "set a boat adrift, and let your family take the blame"
      at: hallway
      talk:
        - {says: "“Late night? No, don't tell me. I like to see if I'm right.”"}
        - {about: [boat, harbour], says: "“Knots come undone. It's a known thing about knots.”"}
    - age: teen
      role: "the rower whose place on the crew you once took"
      look: "All shoulders. Cracks one knuckle for each word you say."
      manner: blunt
      want: "to beat you at something with people watching"
      fear: "the drive home after losing"
      secret: "slept in the boat shed after every lost race"
      at: gym
      talk:
        - {says: "“You don't even remember, do you? That's what gets me.”"}
        - {about: [rowing, race, home], says: "“My dad says second is just the first to drown. It's a joke. He says it a lot.”"}
  popular:
    - age: teen
      role: "the one whose family owns the cannery"
      look: "White trainers, in this town. Everybody's mother works for that smile."
      manner: warm
      want: "to know who would stay without the money"
      fear: "the announcement in the spring"
      secret: "saw the papers for closing the cannery, and kept quiet"
      at: cafeteria
      talk:
        - {says: "“Come Saturday. Everyone's coming. They always do, isn't it funny?”"}
        - {about: [cannery, money], says: "“Best year ever, Daddy says. Do you want this jacket? I'm giving things away.”"}
    - age: teen
      role: "the only survivor of a trawler wreck"
      look: "A white streak in the hair. Old women touch that sleeve for luck."
      manner: dreamy
      want: "to be shouted at like anybody else"
      fear: "the other families' kindness"
      secret: "took the only survival suit on the night of the wreck"
      at: cafeteria
      talk:
        - {says: "“I could put this fork through your hand and they'd say I'd been through a lot.”"}
        - {about: [wreck, boat, sea], says: "“I don't remember. It was in the paper that I don't remember.”"}
    - age: teen
      role: "head of every committee"
      look: "A lanyard, a perfect plait, and a list that you are either on or not."
      manner: formal
      want: "to be impossible to replace"
      fear: "missing a day and finding that it all went fine"
      secret: "rigged three school elections running"
      at: gym
      talk:
        - {says: "“I have you down as a maybe. I have had you down as a maybe since we were six.”"}
        - {about: [votes, election, committee], says: "“People got who they would have wanted, if they had thought about it.”"}
  outcast:
    - age: teen
      role: "the kid the fishermen call a jinx"
      look: "Three crews, three accidents. People turn a coin over when that red hat goes by."
      manner: blunt
      want: "to be somebody's good luck"
      fear: "its being true"
      secret: "dreamed each of the fleet's accidents the night before it happened"
      at: parking_lot
      talk:
        - {says: "“You're meant to spit. Go on, I'll wait.”"}
        - {about: [luck, accidents, boat], says: "“Three drunk skippers and one kid. And they worked out what the boats had in common.”"}
    - age: teen
      role: "the last pupil from the island"
      look: "Comes by mail boat, in hand-knitted everything, with words nobody has used for a century."
      manner: formal
      want: "to be asked to sleep over on the mainland"
      fear: "being the last one left out there"
      secret: "buried a grandfather in August and went on drawing the pension"
      at: homeroom
      talk:
        - {says: "“We had one like you on the island. We put out milk.”"}
        - {about: [island, grandfather, home], says: "“He is keeping much the same, thank you.”"}
    - age: teen
      role: "the one who collects what washes up"
      look: "Pockets that clink and drip. Wears two odd gloves, both found."
      manner: nervous
      want: "to give somebody a present and have it kept"
      fear: "being followed to the shed"
      secret: "found a lost man's wedding ring and never handed it in"
      at: woods
      talk:
        - {says: "“Is this yours? It will be. Things come in early sometimes.”"}
        - {about: [beach, shed, finds], says: "“It's mostly left shoes. The right ones go to Ireland.”"}
  teacher:
    - {age: adult, title: formal, role: "your homeroom teacher", manner: formal, at: homeroom,
       look: "Has worn black for so long that it has gone green at the seams. Never sits facing the sea.",
       want: "to keep every one of you off the boats", fear: "painting another name on the board",
       secret: "failed a boy on purpose to keep him ashore another year",
       talk: [{says: "“You are present. I have written it in ink. Kindly remain so.”"}]}
    - {age: adult, title: formal, role: "your homeroom teacher, who takes biology", manner: dreamy, at: homeroom,
       look: "Waders under the desk, and something in a jar where others keep a photograph.",
       want: "to describe a new species", fear: "having to choose between a student and a discovery",
       secret: "kept a hair of yours, and looked at it under the microscope",
       talk: [{says: "“Do you find you feel the cold? No. No, I thought not. How interesting.”"}]}
    - {age: adult, title: formal, role: "your homeroom teacher and the lifeboat's cox", manner: warm, at: gym,
       look: "A pager on the belt, and boots by the door with the trousers already in them.",
       want: "to get there in time", fear: "a calm night",
       secret: "once slept through a lifeboat call",
       talk: [{says: "“Wave early. That's all I ask. People leave it so late, out of politeness.”"}]}
  parent:
    - {name: "your mother", pronouns: she, age: adult, role: "a forewoman at the cannery", manner: blunt, at: home, regard: 1,
       look: "Blue plasters on four fingers. She can gut a story as fast as a herring.",
       want: "to keep what is left of the family under one roof", fear: "wet footprints on the stairs",
       secret: "lied about the night you were born",
       talk: [{says: "“Boots off, and then whichever version you've prepared.”"}]}
    - {name: "your father", pronouns: he, age: adult, role: "a skipper with no boat", manner: dreamy, at: home, regard: 1,
       look: "Up at four from habit, mending a net in the kitchen for nobody.",
       want: "to be useful to you", fear: "your being ashamed of him",
       secret: "sank his own boat for the insurance",
       talk: [{says: "“Glass is dropping. Take a coat. Take mine, it's only sitting there.”"}]}
    - {name: "your stepmother", pronouns: she, age: adult, role: "the one who stayed when your father did not", manner: nervous, at: home, regard: 1,
       look: "She knocks on open doors, in her own house.",
       want: "to be called something other than her first name", fear: "having no legal right to you",
       secret: "kept a packed suitcase in the car for two years",
       talk: [{says: "“I made too much supper again. You don't have to. It's just there.”"}]}
belongings:
  - {name: "your father's oilskin", look: "It stands up by itself, and still has his shape."}
  - {name: "your oyster knife", look: "Short and blunt, for things that do not want to open."}
  - {name: "your tide table", look: "Some nights are circled. You do not remember doing all of them."}
  - {name: "your holed stone", look: "People look a little different through it. Some a lot."}
  - {name: "your strip of photo-booth pictures", look: "Four frames. The other person is leaving in the last."}
  - {name: "your pocket radio", look: "It gets the boats, the police and, after two, somebody counting."}
  - {name: "your out-of-date flare", look: "One use. You have come close at several family dinners."}
  - {name: "your roll of arcade tickets", look: "Nine thousand. You were saving them with someone."}
