title: The Lake Town
words:
  town: [Loon Narrows, Perdue, Saint Odile, Tamarack Landing]
  school: [Northshore High, Garrow Memorial, Three Pines High]
  team: [the Muskies, the Otters, the Voyageurs]
  water: [Lake Constant, Second Lake, Lake Marrow]
  dance: [the Lantern Dance, the Freeze-Up Formal]
names:
  she: [Annika, Bridie, Carys, Delphine, Edie, Freya, Greta, Hana, Imogen, Josie, Kirsi, Leonie, Mireille, Noor, Oona, Pilar, Renata, Signe, Tamsin, Una, Vivi, Winona, Ximena, Yvette, Zuzu, Mai]
  he: [Anders, Bastien, Cormac, Dashiell, Emmett, Florian, Gus, Henrik, Idris, Jonah, Kasper, Lucien, Mattias, Nils, Osric, Pascal, Remy, Soren, Tobias, Ulrich, Vikram, Wendell, Yusuf, Zeke, Tou, Arlo]
  they: [Birch, Cass, Ellery, Jules, Kit, Linden, Marlo, Quill, Sasha, Teal]
  family: [Aho, Beaulieu, Cardinal, Dufresne, Engstrom, Fontaine, Gauthier, Halvorsen, Ibarra, Jokinen, Kowalczyk, Lindqvist, Maki, Nadeau, Okafor, Pruitt, Quist, Rasmussen, Sandhu, Thibault, Ulvang, Vang, Whitlock, Yoder, Zeller]
places:
  homeroom:
    name: "Room 12"
    look: "Twenty-six desks and a view of the water. The radiator knocks twice, waits, and knocks again."
    tags: [indoors, public]
    features:
      "desks, desk": "Three generations have carved these. Your own surname is there, in a hand you do not know."
      "window, windows, view": "The summer people's docks have been hauled out and lie on the grass with their legs in the air."
      radiator: "Somebody's wet mitten has been cooking behind it since last winter."
      "board, seating chart": "The seating chart is in pencil. Some squares have been rubbed almost through."
  hallway:
    name: "the locker corridor"
    look: "Green lockers, wet boot prints, and a stuffed pike in a glass case that watches everyone to class."
    tags: [indoors, public]
    features:
      "lockers, locker": "The vents are just wide enough for a folded note. Several have been widened."
      "pike, case": "Forty-one pounds. The card lists what was in its stomach, including a class ring."
      "prints, floor": "All the prints come in from the doors but one set, barefoot, which goes out."
  cafeteria:
    name: "the cafeteria"
    look: "Shore kids by the windows, back-road kids by the bins. Nobody ever announced it."
    tags: [indoors, public]
    features:
      "tables, table": "The window table has eight chairs and nine people who believe they belong there."
      "counter, food, trays": "Fish sticks, from a factory a thousand miles inland."
      bins: "A whole packed lunch lies on top, with the note from home still folded."
  gym:
    name: "the gym"
    look: "The floor has warped in a long swell since the flood year. Balls left alone all roll to one corner."
    tags: [indoors, public]
    features:
      bleachers: "Underneath are gum, one earring and a list of names with marks out of ten."
      "banners, banner": "Champions eleven years running, and then bare wall."
      "floor, corner": "The boards in the low corner are always a little damp."
  parking_lot:
    name: "the school parking lot"
    look: "Pickups with boat hitches, idling for the heat. Every windscreen has somebody behind it."
    tags: [outdoors, public]
    features:
      "cars, pickups, trucks": "Keys in most of them. Anyone who stole one would be recognised by the first bend."
      "lamp, light": "It comes on at four and hums on one note until morning."
  home:
    name: "your house"
    look: "A summer cottage that somebody insulated in a hurry. You can hear a page turn through any wall."
    tags: [indoors, private]
    features:
      "kitchen, table, fridge": "A note on the fridge says WE NEED TO TALK. It has been up so long that it has a shopping list on it."
      "bedroom, bed, window": "Your window opens on to the woodshed roof. The moss there is worn to a path."
      "stairs, door": "The third stair tells on you. So does the storm door."
  hangout:
    name: "the Bait & Brew"
    look: "Coffee at one end of the counter, live minnows at the other, and four booths that stay open until midnight."
    tags: [indoors, public]
    features:
      "booths, booth": "The back booth has a split seat where people post things they want rid of."
      counter: "A jar collects for a boy who went through the ice. Nobody remembers which."
      "minnows, tank": "They crowd to the far side of the tank when you come near."
  woods:
    name: "the tamarack woods"
    look: "Thin gold trees standing in their own reflections. The path is planks, and then it is guesswork."
    tags: [outdoors, wild, dark]
    features:
      "trees, tamaracks": "The needles come down without any wind and stick to your neck."
      "path, planks": "Someone has been moving the planks, a few feet every week, toward somewhere else."
      "ground, moss": "It takes your footprint and slowly fills it with tea-coloured water."
  party_house:
    name: "the summer people's house"
    look: "Six bedrooms, shut up from September to June. Everybody under twenty knows the key is in the stone frog."
    tags: [indoors, private]
    features:
      "kitchen, fridge": "One lemon, and a height chart for children who get to leave."
      "stairs, furniture, sheets": "The dust sheets go back on afterwards. There is a rota."
      "porch, deck": "It hangs out over black water. Dropped cups take a long time to land."
cast:
  crush:
    - age: teen
      role: "the lifeguard who sits in front of you"
      look: "Chlorine-green at the ends of the hair, and a whistle cord worn under the shirt all winter."
      manner: warm
      want: "to be looked after for once"
      fear: "being needed again and freezing"
      secret: "was reading a text on the day a little boy nearly drowned"
      at: hangout
      talk:
        - {says: "“I count heads. In class, at the movies. There's always one more than I expect when you're around.”"}
        - {about: [lake, water, summer, swimming], says: "“I haven't been in since August. It's just cold, that's all. Ask me something else.”"}
    - age: teen
      role: "the summer kid who never went home"
      look: "Still in deck shoes in the frost, with a good coat that is getting short in the wrists."
      manner: dreamy
      want: "to be asked to stay"
      fear: "being pitied"
      secret: "spent all autumn living alone in a boathouse"
      at: party_house
      talk:
        - {says: "“You all wave from your cars here. One finger off the wheel. I've been practising.”"}
        - {about: [home, parents, family], says: "“They're travelling. They're very big on my independence.”"}
    - age: teen
      role: "your lab partner"
      look: "Outboard grease in the knuckles, and a pencil of yours behind one ear since September."
      manner: blunt
      want: "to get a boat running and take one person along"
      fear: "turning into a local character"
      secret: "forged a parent's name on the forms to leave school at Easter"
      at: parking_lot
      talk:
        - {says: "“You stare, you know. I didn't say stop.”"}
        - {about: [boat, leaving, future], says: "“There's a river out of the north end. On the map it goes all the way.”"}
  rival:
    - age: teen
      role: "the best friend you lost at twelve"
      look: "Has the other half of a scar you got on the same fence, and wears short sleeves at you."
      manner: sly
      want: "to hear you say sorry first"
      fear: "being easy to get over"
      secret: "kept every note you ever passed, in order"
      at: hallway
      talk:
        - {says: "“You still chew your cuff when you're lying. I'd work on that.”"}
        - {about: [past, friendship, scar], says: "“I don't think about it. It was a Tuesday, and you had on the yellow boots.”"}
    - age: teen
      role: "the sheriff's eldest"
      look: "Pressed jeans, level stare, and a small notebook with a rubber band round it."
      manner: formal
      want: "to prove what you are"
      fear: "being laughed at over dinner"
      secret: "put the sheriff's car in a ditch and let a cousin take the blame"
      at: parking_lot
      talk:
        - {says: "“Where were you on the ninth? No reason. I have everyone else.”"}
        - {about: [notebook, sheriff], says: "“It's only dates and times. It isn't my fault if they make a shape.”"}
    - age: teen
      role: "the goalie who hates you"
      look: "A chipped front tooth, taped fingers, and a way of filling doors."
      manner: blunt
      want: "to be picked first by somebody who has a choice"
      fear: "having peaked already"
      secret: "hid two concussions from the team doctor"
      at: gym
      talk:
        - {says: "“You don't even try, and people look at you. Do you know what time I get up?”"}
        - {about: [team, hockey, head], says: "“I'm fine. The lights in here are just loud.”"}
  popular:
    - age: teen
      role: "heir to the marina"
      look: "Tanned in November. Twirls a ring of other people's boat keys."
      manner: sly
      want: "to be owed by everyone"
      fear: "the day the bank's sign goes up"
      secret: "paid for every party this year by robbing the summer houses"
      at: cafeteria
      talk:
        - {says: "“Sit. No, have mine. We'll think of something you can do for me.”"}
        - {about: [money, marina, party], says: "“Money's so boring. Ask somebody who thinks about it.”"}
    - age: teen
      role: "the face on the town's welcome sign"
      look: "Twelve feet high out on the highway, and in person oddly hard to get a good look at."
      manner: warm
      want: "to do one unforgivable thing"
      fear: "an empty room"
      secret: "threw the paint at the welcome sign, then led the clean-up"
      at: cafeteria
      talk:
        - {says: "“I love that you don't care how you come across. I mean it. What's it like?”"}
        - {about: [sign, paint], says: "“Whoever did it got the eyes first. You'd have to really mean that.”"}
    - age: teen
      role: "the skater everyone sold raffle tickets for"
      look: "Walks as though carrying a full bowl. Three friends follow with the bags."
      manner: formal
      want: "to quit without anyone noticing"
      fear: "owing the whole town a medal"
      secret: "faked an ankle injury to get out of the national championships"
      at: gym
      talk:
        - {says: "“You may walk with me as far as chemistry.”"}
        - {about: [skating, ankle], says: "“It's healing. Everyone is so kind. They ask every single day.”"}
  outcast:
    - age: teen
      role: "the kid who was under the ice for nineteen minutes"
      look: "Two jumpers, blue fingernails, and an empty desk on either side."
      manner: dreamy
      want: "to be known for anything else"
      fear: "having been sent back by mistake"
      secret: "saw, through the ice, who ran away instead of fetching help"
      at: woods
      talk:
        - {says: "“You can sit there. It isn't catching. I've tried.”"}
        - {about: [ice, lake, water], says: "“Everyone asks if there was a light. There was a shopping trolley.”"}
    - age: teen
      role: "the taxidermist's kid"
      look: "Smells faintly of borax. Looks at people as if working out where the seams would go."
      manner: blunt
      want: "to be invited, so as to say no"
      fear: "kindness that turns out to be a dare"
      secret: "wrote the unsigned love poem that the whole school knows by heart"
      at: homeroom
      talk:
        - {says: "“Who sent you over? Tell them you did it, and collect your five dollars.”"}
        - {about: [animals, shop, poem], says: "“The eyes go in last. Until then anything could be anything.”"}
    - age: teen
      role: "the one blamed for bringing the police to a party"
      look: "Carries every book all day, since what happened to the locker."
      manner: nervous
      want: "to have one lunch with somebody"
      fear: "footsteps speeding up behind"
      secret: "never called the police on that party, and took the blame for the friend who did"
      at: hallway
      talk:
        - {says: "“If you're going to be nice, could you do it where people can see?”"}
        - {about: [party, boat, telling], says: "“Somebody had to have. It's tidier if it's me.”"}
  teacher:
    - {age: adult, title: formal, role: "your homeroom teacher", manner: dreamy, at: homeroom,
       look: "Came for one year, nineteen years ago. There are still boxes in the car.",
       want: "to get one student out of this town", fear: "recognising a face from an old register",
       secret: "rewrote three students' scholarship essays",
       talk: [{says: "“I had your type in my first year. Sat just where you do. I still get a card, some years, with soil in it.”"}]}
    - {age: adult, title: formal, role: "your homeroom teacher, who also coaches", manner: blunt, at: gym,
       look: "A bad knee, a stopwatch, and a younger self in the trophy case.",
       want: "to have one more winning year", fear: "a parent's call after midnight",
       secret: "changed a grade to keep a player on the hockey team",
       talk: [{says: "“Whatever it is, is it bleeding? Then it can wait for the bell.”"}]}
    - {age: adult, title: formal, role: "your anxious homeroom teacher", manner: nervous, at: homeroom,
       look: "Still writes the date on the board and underlines it with a ruler.",
       want: "to be trusted with something", fear: "losing the room",
       secret: "read every note that was ever confiscated, and believed them",
       talk: [{says: "“My door is always open. It doesn't actually latch. But I would leave it open anyway.”"}]}
  parent:
    - {name: "your mother", pronouns: she, age: adult, role: "a nurse at the county hospital", manner: blunt, at: home, regard: 1,
       look: "Grey with sleep at four in the afternoon. She takes your pulse when she hugs you.",
       want: "to know where you go", fear: "lifting a sheet at work and finding you",
       secret: "destroyed the results of your last blood test",
       talk: [{says: "“I'm not asking. I'm standing here with a sandwich, not asking.”"}]}
    - {name: "your father", pronouns: he, age: adult, role: "caretaker to the summer houses", manner: nervous, at: home, regard: 1,
       look: "Forty other families' keys drag his belt down on one side.",
       want: "to have supper the way it used to be", fear: "the sound of your window opening",
       secret: "followed you one night, and saw the monster",
       talk: [{says: "“I left the porch light on. I'll always do that. Whatever time, whatever state.”"}]}
    - {name: "your aunt", pronouns: she, age: adult, role: "the one who took you in", manner: sly, at: home, regard: 1,
       look: "A motel manager's smile, and reading glasses on a length of fishing line.",
       want: "to be thanked just once", fear: "your turning out like your mother",
       secret: "hid eleven letters that came for you",
       talk: [{says: "“I change sheets for a living, pet. There is nothing I can't tell from laundry.”"}]}
belongings:
  - {name: "your borrowed hockey jacket", look: "Its owner has not asked for it back, and you have both noticed."}
  - {name: "your filleting knife", look: "A tenth-birthday present, sharpened thin as a willow leaf."}
  - {name: "your cracked phone", look: "One voicemail, saved again every thirty days."}
  - {name: "your key to the boathouse", look: "On a cork float, with somebody else's initials."}
  - {name: "your instant camera", look: "Four pictures left. You come out badly in all of them, or not at all."}
  - {name: "your half of a friendship bracelet", look: "Grey now, and too tight to get off without scissors."}
  - {name: "your diary", look: "The first ten pages are decoys."}
  - {name: "your storm lighter", look: "Found on the lake bed. It lit first time."}
