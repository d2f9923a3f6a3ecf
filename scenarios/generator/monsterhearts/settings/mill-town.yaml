title: The Mill Town
words:
  town: [Carding Falls, Dunmore, New Antwerp, Fuller's Lock]
  school: [Amos Thrale High, Union High, Eastbank High]
  team: [the Ironsides, the Rams, the Furnacemen]
  water: [the Sallow River, the Tannic River, the Madder River]
  dance: [the Founder's Ball, the Winter Social]
names:
  she: [Adaeze, Bernie, Concetta, Dolores, Esme, Frankie, Gloria, Halina, Ines, Jolene, Kasia, Lourdes, Marguerite, Nadia, Odalys, Paulette, Roz, Shauna, Thea, Ursula, Vesna, Wanda, Yesenia, Zofia, Linh, Corinne]
  he: [Abel, Benny, Casimir, Dominic, Efrain, Fitz, Gideon, Hollis, Ignacio, Jerome, Kofi, Lyle, Milos, Nando, Otis, Pavel, Quentin, Rocco, Stellan, Tariq, Vaughn, Walt, Xavier, Yanni, Ziggy, Desmond]
  they: [Arden, Blake, Dee, Gale, Indy, Lennox, Micah, Perry, Rory, Sid]
  family: [Abruzzo, Baptiste, Cwik, Doyle, Esposito, Ferreira, Grabowski, Haddad, Iwu, Janko, Keough, Laframboise, Mulvaney, Novak, Ortega, Petrakis, Quigley, Rusnak, Sokol, Tran, Urbina, Vasko, Wojcik, Yancey, Zielinski]
places:
  homeroom:
    name: "Room 204"
    look: "Built for forty and holding twenty-three. The dead mill fills every window."
    tags: [indoors, public]
    features:
      "desks, desk": "The spare ones are stacked at the back, each with a name still taped to it."
      "window, windows, mill": "Six hundred panes across the river. One is lit, and never the same one."
      radiator: "Painted so many times that it looks upholstered. It ticks as if counting."
      "board, seating chart": "When a family leaves town, their square on the chart is just folded under."
  hallway:
    name: "the long corridor"
    look: "Brown tile and dented lockers, under a mural of happy people carrying cloth."
    tags: [indoors, public]
    features:
      "lockers, locker": "Every second one is empty, so everybody has a spare for what they cannot take home."
      mural: "Count the fingers. The painter was being accurate."
      "floor, tile": "Worn into two lanes. It takes nerve to walk in the wrong one."
  cafeteria:
    name: "the basement cafeteria"
    look: "Pipes overhead, windows at ankle height. Free lunches get a different colour of tray."
    tags: [indoors, public]
    features:
      "tables, table": "Bolted down in the year of the strike. The best one is under the warm pipe."
      "counter, food, trays": "Red trays and grey. Some people go hungry rather than carry a grey."
      pipes: "They bring you the staff room, word for word, if you sit in the right place."
  gym:
    name: "the gym"
    look: "The mill's last gift to the town, with caged lamps and a running track slung round the top like a gallery."
    tags: [indoors, public]
    features:
      bleachers: "They fold into the wall with a crank. Everyone knows a story about somebody still being inside."
      "banners, banner": "Woven across the river, and so well that they will outlast the school."
      "track, lamps, floor": "From the track you can see the parting in everybody's hair, and who is holding whose hand."
  parking_lot:
    name: "the school's cinder lot"
    look: "Handed-down cars nosed up to a chain fence. Fights are at the far end, by appointment."
    tags: [outdoors, public]
    features:
      "cars, trucks": "Half still have a mill parking sticker, bleached white."
      "fence, lamp, light": "Couples hang padlocks on the fence. Someone comes round afterwards with bolt cutters, for a fee."
  home:
    name: "your house"
    look: "The end of a company row, one room wide and three tall. The neighbours cough in your wall."
    tags: [indoors, private]
    features:
      "kitchen, table, fridge": "The bills are sorted under three magnets: now, soon and never."
      "bedroom, bed, window": "Under the roof, with a drainpipe in reach. Its brackets are polished by your shoes."
      "stairs, door": "Steep as a ladder. There is a new bolt on the door, and nobody has mentioned it."
  hangout:
    name: "the Third Shift Diner"
    look: "Still open all night for workers who stopped coming nine years ago. One coffee rents a booth until dawn."
    tags: [indoors, public]
    features:
      "booths, booth": "Red vinyl and silver tape. Each has a dead jukebox with messages pushed in the slot."
      counter: "Two hundred mugs hang behind it, each with a name. They are dusted on Sundays."
      "pie, window": "The pie goes round in its case. In the window behind it you can watch the door without turning."
  woods:
    name: "the woods behind the dye works"
    look: "Birches growing up through old railway track. Where the ground is cut, it is blue."
    tags: [outdoors, wild, dark]
    features:
      "trees, birches": "Peel the bark and the underside is faintly pink, or green, by year."
      "path, track": "The rails are rusted everywhere except on top."
      "ground, moss": "Deer have bedded here. So has something that folded its blanket."
  party_house:
    name: "the old superintendent's house"
    look: "Fourteen rooms on the hill, for sale since before you could read. The power comes by extension lead from next door."
    tags: [indoors, private]
    features:
      "kitchen, fridge": "A row of servants' bells. People ring them from upstairs to announce a break-up."
      "stairs, furniture": "Wide enough to make an entrance, and everyone sits on them to see you try."
      "porch, deck": "From here you can see every roof in town, and tell who is waiting up."
cast:
  crush:
    - age: teen
      role: "the one who buses tables on school nights"
      look: "Asleep on one fist by second period, with a burn on the wrist shaped like a comma."
      manner: warm
      want: "to have one whole evening off"
      fear: "a knock from the county"
      secret: "was left alone in June with two little brothers to raise"
      at: hangout
      talk:
        - {says: "“Say that again, I was looking at your face and missed it.”"}
        - {about: [home, family, work], says: "“Mum's on lates. She's been on lates a while.”"}
    - age: teen
      role: "the drummer in the town's only band"
      look: "Blistered hands, a shaved patch growing out, and a knee that never stops."
      manner: blunt
      want: "to be told the truth about the songs"
      fear: "a quiet house"
      secret: "pawned a dead uncle's medals for a snare drum"
      at: parking_lot
      talk:
        - {says: "“You walk in five-four. Nobody walks in five-four. I've been trying to get it down for weeks.”"}
        - {about: [band, music, songs], says: "“We're terrible. Come Friday. Stand where I can see you hate it.”"}
    - age: teen
      role: "the minister's kid"
      look: "Buttoned to the neck, with something written in biro just inside the cuff."
      manner: nervous
      want: "to see one thing that cannot be explained"
      fear: "being prayed for by name"
      secret: "stopped believing in God in the middle of a solo last Easter"
      at: homeroom
      talk:
        - {says: "“I've been told to keep away from you. It was quite a detailed talk. I took notes.”"}
        - {about: [church, god, cuff], says: "“It's a list of things to do before I'm found out. You're not on it. Don't look.”"}
  rival:
    - age: teen
      role: "your only competition for the mill scholarship"
      look: "Colour-coded, underslept, and able to read your mark upside down from two desks off."
      manner: formal
      want: "to have the one ticket out"
      fear: "being second by half a point"
      secret: "took your scholarship application out of the office tray"
      at: homeroom
      talk:
        - {says: "“You look tired. Do take a few days off.”"}
        - {about: [scholarship, marks, future], says: "“There's one. I didn't decide that. I'd have quite liked you, if there were two.”"}
    - age: teen
      role: "the one whose family has not spoken to yours since the strike"
      look: "Wears a grandfather's union jacket, and spits neatly just after you pass."
      manner: blunt
      want: "to see your family pay"
      fear: "having nobody to blame"
      secret: "found proof that your family never broke the strike, and hid it"
      at: parking_lot
      talk:
        - {says: "“Keep walking. Your lot are good at walking past people.”"}
        - {about: [strike, mill, family], says: "“We ate pancakes for a year. Ask at home what you ate.”"}
    - age: teen
      role: "the one who does an impression of you"
      look: "Has your slouch, your haircut as of last week, and a better laugh."
      manner: sly
      want: "to have whatever you are about to reach for"
      fear: "being asked to just act natural"
      secret: "went through your room during a wake"
      at: hallway
      talk:
        - {says: "“Oh, do that again. With the eyebrow. I haven't got that one.”"}
        - {about: [impression, copying], says: "“It's a compliment. Somebody ought to get some use out of being you.”"}
  popular:
    - age: teen
      role: "the last of the family that owned the mill"
      look: "A moth-eaten cashmere coat, and the same jaw as the statue in the square."
      manner: formal
      want: "to be liked by someone with nothing to gain"
      fear: "anyone coming to the house"
      secret: "lived all last winter in one heated room"
      at: cafeteria
      talk:
        - {says: "“I believe your grandmother worked for us. I believe we were awful. Have a grape.”"}
        - {about: [mill, money, house], says: "“We're having some work done. It's been dust sheets for ever.”"}
    - age: teen
      role: "the captain of everything"
      look: "Touches people on the shoulder in passing. They stand straighter for an hour."
      manner: warm
      want: "to be let off, just once"
      fear: "grown men crying after a game"
      secret: "missed the last shot of the basketball final on purpose"
      at: gym
      talk:
        - {says: "“There you are! We were just saying we never see you.” Nobody was."}
        - {about: [team, game, final], says: "“The bank manager hugged me. He's taking our house, and he hugged me.”"}
    - age: teen
      role: "the one who decides what is funny"
      look: "Small, still, beautifully made up. The table checks that face before it laughs."
      manner: sly
      want: "to meet somebody who hits back"
      fear: "an old photograph from a different school"
      secret: "moved here after a year of eating lunch in a toilet stall"
      at: cafeteria
      talk:
        - {says: "“I haven't come up with a name for you yet. I want to get it right.”"}
        - {about: [past, school, names], says: "“Somebody's going to be holding the knife. I've just got steady hands.”"}
  outcast:
    - age: teen
      role: "the one they say set the warehouse fire"
      look: "An army coat and no eyebrows to speak of. People make a match-striking noise."
      manner: blunt
      want: "to be asked what happened"
      fear: "becoming what everyone says"
      secret: "did not start the warehouse fire, but went in to pull somebody out"
      at: woods
      talk:
        - {says: "“No, I haven't got a light. That's the joke done. Was there anything else?”"}
        - {about: [fire, warehouse], says: "“It was insured for double. But sure. A fourteen-year-old.”"}
    - age: teen
      role: "the one whose mother signed the redundancy letters"
      look: "Sits nearest the door, in clothes chosen to be no colour."
      manner: nervous
      want: "to be forgiven for something a parent did"
      fear: "the next brick"
      secret: "left grocery money in eleven letterboxes"
      at: hallway
      talk:
        - {says: "“Sorry. Was this your bit of wall?”"}
        - {about: [mill, letters, mother], says: "“I licked the envelopes. I was seven. I thought we were having a party.”"}
    - age: teen
      role: "the kid who maps the drains"
      look: "Rubber boots in all weathers, and a head torch worn as a necklace."
      manner: dreamy
      want: "to show somebody the room under the river"
      fear: "not being looked for"
      secret: "stayed underground three days once, and nobody noticed"
      at: woods
      talk:
        - {says: "“I know your house from underneath. You run a lot of baths at odd hours.”"}
        - {about: [drains, tunnels, map], says: "“There's more town down there than up here. It's in better repair.”"}
  teacher:
    - {age: adult, title: formal, role: "your homeroom teacher", manner: blunt, at: homeroom,
       look: "Eight fingers, from the looms. Takes the register like a roll call after an accident.",
       want: "to finish one year with everyone who started it", fear: "an empty desk on a Monday",
       secret: "marked a runaway present for six weeks",
       talk: [{says: "“I don't need it to be true. I need it to fit on the form.”"}]}
    - {age: adult, title: formal, role: "your homeroom teacher, who directs the play", manner: dreamy, at: gym,
       look: "A long scarf, and one line in a film that everybody has been shown.",
       want: "to discover somebody", fear: "being a story that students tell at parties",
       secret: "moved into the costume store after the divorce",
       talk: [{says: "“Whatever is the matter with you, don't get it seen to. It's marvellous.”"}]}
    - {age: adult, title: formal, role: "your homeroom teacher and the acting deputy head", manner: formal, at: homeroom,
       look: "Carries a clipboard face inward, against the chest.",
       want: "to keep the school open another year", fear: "anything that gets in the paper",
       secret: "kept four departed students on the books for the funding",
       talk: [{says: "“Before you go on, consider whether I would be obliged to write it down.”"}]}
  parent:
    - {name: "your father", pronouns: he, age: adult, role: "the watchman at the empty mill", manner: blunt, at: home, regard: 1,
       look: "He still packs the same lunch tin, to guard the place where he used to be foreman.",
       want: "to get you out of here", fear: "finding that it runs in the family",
       secret: "wiped a security tape with you on it",
       talk: [{says: "“I see all sorts on those cameras. Foxes, mostly. I put down foxes.”"}]}
    - {name: "your mother", pronouns: she, age: adult, role: "the one who works two tills in two towns", manner: warm, at: home, regard: 1,
       look: "One name badge on top of another. She eats standing up.",
       want: "to be told things first", fear: "having missed the moment when you changed",
       secret: "spent your college money on the roof",
       talk: [{says: "“I've got eleven minutes, and they're all yours. Go.”"}]}
    - {name: "your grandmother", pronouns: she, age: adult, role: "the one who raised you", manner: sly, at: home, regard: 1,
       look: "Deaf from the looms, and reads lips across a street.",
       want: "to see you settled before she goes", fear: "being put somewhere",
       secret: "sewed iron filings into the hems of all your clothes",
       talk: [{says: "“Face me when you lie. I like to keep my hand in.”"}]}
belongings:
  - {name: "your grandfather's shift whistle", look: "Brass, with tooth marks. Old men flinch at it."}
  - {name: "your bus ticket", look: "One way, no date, soft as cloth from being checked."}
  - {name: "your taped-up pair of headphones", look: "Often plugged into nothing. People say more."}
  - {name: "your box cutter", look: "From a summer job. It lives in your sock."}
  - {name: "your stolen hall pass", look: "Signed by a teacher who died in the spring. It still works."}
  - {name: "your saint's medal", look: "It leaves a red mark lately."}
  - {name: "your sketchbook", look: "The same person, from behind, for thirty pages."}
  - {name: "your bicycle lamp", look: "The bicycle went in the river. It was not your idea."}
