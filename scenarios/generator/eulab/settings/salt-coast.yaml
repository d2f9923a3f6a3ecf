title: The Salt Coast
words:
  land: [the Long Strand, the Glittering Shore, the Ebblands]
  town: [Limpet Quay, Samphire, Port Perhaps, Cockle Stairs]
  festival: [the Herring Wedding, the Low Tide Fair, the Night of Lamps]
  beast: [donkey, camel, pony]
names:
  she: [Morwenna, Ines, Zahra, Kerensa, Calypso, Amara, Sunita, Loveday, Paloma, Thalia, Yara, Benedetta, Moana,
        Isaura, Nuala, Halima, Jacinta, Orla, Delphine, Xanthe, Efua, Ragnhild, Consuelo, Marisol, Senara, Leilani]
  he: [Denzil, Joaquim, Tariq, Magnus, Baltasar, Kwame, Nicanor, Fergal, Santo, Hakim, Erasmo, Tavita, Jago,
       Lorcan, Cosmo, Duarte, Ismail, Perran, Stavros, Ewan, Rafiq, Gaetano, Olu, Bram, Teodor, Vasco]
  they: [Merryn, Kai, Sabel, Tern, Noa, Marin, Ari, Skerry, Dune, Jun]
  family: [Trevail, Saltonstall, Pereira, Mackrell, Haddad, Polglase, Winkle, Osei, Strand, Caravel, Spargo,
           Navarro, Kittiwake, Brill, Faleolo, Chandler, Marrack, Delmar, Tarbuck, Oyster, Lanyon, Sandoval,
           Isbister, Capstan, Nazari]
places:
  road:
    name: "the shell road"
    look: "The road is made of crushed shells and runs white along the clifftop. Every tree beside it leans inland, as if it had heard something."
    tags: [outdoors, public]
    features:
      "shells, shell": "Four hundred years of suppers. Nobody has ever crept up on anybody here."
      "trees, tree": "Thorn trees, combed flat by the wind. Washing hung on them dries in a minute or is never seen again."
      "cliff, sea": "Far down, a seal is lying on its back with the air of someone who has finished work."
  camp:
    name: "the upturned boat"
    look: "An old herring boat lies keel-up in the dunes, with a door cut in her side. Any Wanderer may sleep here who sweeps out the sand."
    tags: [indoors, private]
    features:
      "boat, keel, door": "Her name is upside down by the door. With your head on one side it reads STEADFAST."
      "sand, broom, dunes": "The broom is worn to a stub. The sand is winning, but politely."
      fire: "Driftwood burns blue and green here, from the salt."
  inn:
    name: "the Spare Lighthouse"
    look: "It was built a mile inland by mistake, and makes a very good inn. There is one room on each floor, and supper is served where the lamp was."
    tags: [indoors, public]
    features:
      "lamp, lens": "The great lens is still here. The cook uses it for toast."
      "stairs, room, rooms": "The stairs go through everybody's bedroom. It is manners to hum as you climb."
  market:
    name: "the low-tide market"
    look: "It is held on the harbour floor while the sea is out. The stalls have wheels, and prices fall as the water comes back."
    tags: [outdoors, public]
    features:
      "stalls, stall, wheels": "Pink salt, black bread and sea glass by the scoop. Every stallholder keeps one eye on the horizon."
      "harbour, water, boats": "The fishing boats lie about on their sides among the shoppers, like dogs in a kitchen."
  crossing:
    name: "the causeway"
    look: "A mile of weedy stones leads over the bay, twice a day. Halfway along stands a hut on stilts for people who thought they had time."
    tags: [outdoors, public, water]
    features:
      "hut, stilts": "It holds a blanket, a biscuit tin and a tide table, with the important part underlined."
      "stones, weed": "Each stone is hollowed by feet, and each hollow has a shrimp in it."
      "bay, tide, water": "The tide comes in here at the speed of a trotting horse, and more quietly."
  shrine:
    name: "the shrine of lost things"
    look: "Whatever the sea brings back is set on shelves in this cave, in case someone calls for it. There are a great many left boots."
    tags: [indoors, public]
    features:
      "shelves, boots, things": "Oars, dolls, spectacles, a trombone. A gap in the dust shows where somebody was lucky."
      "cave, walls": "People chalk up what they are still hoping for. A few have written names."
  wilds:
    name: "the salt flats"
    look: "The ground is white, cracked and level to the edge of the sky. Distant things float a little above it, and some of them are not there."
    tags: [outdoors, wild]
    features:
      "ground, salt, cracks": "The crust breaks into six-sided plates. It keeps a footprint for a year."
      "sky, horizon": "A line of flamingos is walking along upside down beneath another line of flamingos."
cast:
  mentor:
    - {pronouns: she, age: adult, role: "the retired pilot who sent you out", manner: blunt, at: inn, regard: 1,
       look: "She stands with her feet apart on the steadiest floor, and has a voice made for fog.",
       want: "to be asked for advice now and then", fear: "being left ashore", secret: "was seasick on every voyage for forty years",
       talk: [{says: "“Still afloat, then,” says {{ mentor }}, and thumps you, and looks away at the weather."},
              {about: [advice, help, journey], says: "“Where the water's making a fuss, there's a rock under it. Steer by the rock.”"}]}
    - {pronouns: he, age: adult, role: "the net-mender who sent you out", manner: warm, at: market, regard: 1,
       look: "His hands go on knotting whether or not there is string in them.",
       want: "to see his pupils friends with one another", fear: "his hands growing stiff", secret: "never learned to read, and has kept all your letters",
       talk: [{says: "“Sit, hold this end,” says {{ mentor }}. “Now. Tell me all of it, and leave in the dull parts.”"},
              {about: [advice, help, journey], says: "“Never pull at a tangle. Make it looser and looser until it's embarrassed.”"}]}
    - {pronouns: they, age: adult, role: "the tide-counter who sent you out", manner: formal, at: crossing, regard: 1,
       look: "They carry a brass ruler and are always wet to exactly the knee.",
       want: "to leave the tide tables without one error", fear: "having to guess", secret: "missed a tide once to watch some dolphins, and made up the figure",
       talk: [{says: "“You have grown a quarter of an inch,” says {{ mentor }}. “I expected no less.”"},
              {about: [advice, help, journey], says: "“One cannot argue with a tide. One can find out when it turns, and be there with a boat.”"}]}
  rival:
    - {pronouns: she, age: young-adult, role: "a Wanderer with a sand yacht", manner: sly, at: road,
       look: "She has goggle marks round her eyes, and generally arrives in a shower of grit.",
       want: "to be talked about in every port", fear: "being forgotten as soon as she leaves", secret: "borrowed the yacht without exactly asking",
       talk: [{says: "“I passed you on Tuesday,” says {{ rival }}. “I waved. You were a sort of dot.”"},
              {about: [help, yacht, race], says: "“I could be talked into it. Would there be people watching?”"}]}
    - {pronouns: he, age: young-adult, role: "a Wanderer whom everybody likes", manner: warm, at: market,
       look: "He remembers every name and every birthday. Strange dogs follow him out of towns.",
       want: "to let nobody down", fear: "saying no", secret: "promised to be in three different towns today",
       talk: [{says: "“You're doing so well,” says {{ rival }}, and the worst of it is that he means it. He has not slept lately."},
              {about: [help, promise], says: "“Of course! Yes. When? I can move the roof-mending, if I do the wedding at a run.”"}]}
    - {pronouns: they, age: young-adult, role: "a Wanderer who works alone", manner: blunt, at: wilds,
       look: "They wear a long grey coat and stand on headlands. A crab lives in the pocket.",
       want: "to need nobody", fear: "asking to join in", secret: "camped within sight of your fire every night this month",
       talk: [{says: "“I'm not with you,” says {{ rival }}. “I'm going the same way at the same speed.”"},
              {about: [help, crab], says: "“The crab would like to help. I suppose I'd have to bring it.”"}]}
  pedlar:
    - {pronouns: he, age: adult, role: "a pedlar of knotted winds", manner: sly, at: market,
       look: "Cords hang all round his hat, each with a breeze tied up in it. His beard blows in several directions.",
       want: "to get rid of a gale he bought by mistake", fear: "a dead calm", secret: "let out the gust that took the mayor's wig to sea",
       talk: [{says: "“Nice little south-westerly?” says {{ pedlar }}. “Only been used for drying sheets.”"},
              {about: [news, road, trade], says: "“Everybody wants a wind to leave on, this month. Nobody's buying the kind that brings you home.”"}]}
    - {pronouns: she, age: adult, role: "a pedlar of things washed up", manner: dreamy, at: shrine,
       look: "She pushes a pram full of driftwood and doorknobs, and wears two earrings from different wrecks.",
       want: "to find the other half of a torn letter", fear: "throwing away the one thing that mattered", secret: "answered every message she ever found in a bottle",
       talk: [{says: "{{ pedlar }} holds up a key. “Somewhere there's a door feeling just awful,” she says."},
              {about: [news, road, trade], says: "“It all comes ashore in the end, whatever people throw in. Usually outside their own house.”"}]}
    - {pronouns: they, age: adult, role: "a pedlar of pickles", manner: blunt, at: market,
       look: "They carry two barrels on a yoke and make your eyes water from across the street.",
       want: "to meet someone who can finish the hot one", fear: "anything going to waste", secret: "never could stand pickles",
       talk: [{says: "“Mild, medium or regrettable?” says {{ pedlar }}."},
              {about: [news, road, trade], says: "“Keep a thing shut up long enough and it goes sharp. Good for onions. I wouldn't try it on anything else.”"}]}
  youngster:
    - {pronouns: she, age: child, role: "the cockle girl", manner: sly, at: crossing,
       look: "She is mud to the thighs and keeps her savings in her cheek.",
       want: "to own a boat by the time she is twelve", fear: "being given things out of pity", secret: "sold the same lucky stone to six sailors",
       talk: [{says: "“Talking's free,” says {{ youngster }}. “For the first minute.”"},
              {about: [help, boat, town], says: "“I know where it's firm and where it swallows you. Walk where I walk, and we'll discuss the price after.”"}]}
    - {pronouns: he, age: child, role: "the lamp boy", manner: nervous, at: inn,
       look: "He smells of lamp oil and has one and a half eyebrows.",
       want: "to stay awake for a whole night watch", fear: "the dark", secret: "took the job so as always to have a light",
       talk: [{says: "“Have you been out at night?” asks {{ youngster }}. “On purpose? What's in it?”"},
              {about: [help, lamp, town], says: "“I'll come if I can carry the lantern. And go in the middle.”"}]}
    - {pronouns: they, age: child, role: "the gull-scarer", manner: blunt, at: market,
       look: "They have a rattle, a saucepan for a helmet and the stare of an old general.",
       want: "to defeat one particular gull", fear: "being no use", secret: "nursed that same gull through the winter in a hatbox",
       talk: [{says: "“Don't look up,” says {{ youngster }}. “That's him on the chimney. He knows you've got a sandwich.”"},
              {about: [help, gull, town], says: "“I can make a noise that clears a whole quay. Just say when.”"}]}
belongings:
  - {name: "your brass spyglass", look: "It has a dent in it, so that everything far away looks slightly surprised."}
  - {name: "your conch", look: "Blown properly, it carries two miles. Blown badly, three."}
  - {name: "your tide table", look: "Soft as cloth with folding, and right more often than not."}
  - {name: "your yellow oilskin", look: "Handed down through three cousins, and patched by each."}
  - {name: "your bag of salt toffee", look: "One piece will keep anybody quiet for ten minutes."}
  - {name: "your netting needle", look: "Carved from bone, and wound with enough twine to mend most things."}
  - {name: "your glass float", look: "Green, and big as an apple. It gathers up the last of the daylight."}
  - {name: "your coil of tarred line", look: "It marks everything it touches and has never let go of anything."}
