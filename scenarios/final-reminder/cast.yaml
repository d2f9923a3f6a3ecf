people:
  bunting:
    name: Mr Bunting
    pronouns: he
    age: ageless
    role: "the piper"
    look: "Long and thin, in a coat that is half red and half yellow and all darned. He has the pinched look of a man who does his own accounts."
    manner: sly
    want: "to be paid what he is owed"
    fear: "having peaked with the rats"
    secret: "heard nothing at all in his own tune"
    regard: -1
    at: van
    talk:
      - {says: "“Just circling back on my last, of sixty years ago. I'm sure it's slipped through the cracks.”"}
      - {about: [bill, invoice, money, owed, pay], when: [likes bunting], says: "He looks both ways, and lowers the pipe. “Off the books?”", do: [clue piper-admits]}
      - {about: [bill, invoice, money, owed, pay], says: "“It's purely a commercial matter. I have no feelings about it whatever.” A key snaps off under his thumb."}
      - {about: [client, booked, who, order], when: [knows who-booked], says: "“I never confirm a client. I will say that you have a very nasty, accurate mind.”"}
      - {about: [client, booked, who, order], says: "“I happened to be in the area.” He moves the order book under his thigh."}
      - {about: [hill, children, class, door], says: "“They're perfectly well. It's about twenty past four in there. I'm not a monster, I'm self-employed.”"}
      - {about: [tune, pipe, music], says: "“I only do the notes. You supply the wanting. At your age it's like fishing in a bucket.”"}
      - {about: [rats, rat, caesar], says: "“All but one, and he had a cold. I don't think that it should count against me.”"}
    epilogue:
      truth credit, knows class-home: "Mr Bunting plays at the Skillet on Thursdays. He has to be stopped from doing the one that makes the pies follow him."
      won play-for-him: "Mr Bunting has sent you a credit note, for one tune. It says that he has thought about it a good deal, and that you were flat."
      knows year-safe: "Mr Bunting's van has gone from the car park. It has left a rectangle of very green grass, and a parking ticket, which he is disputing."
      else: "Mr Bunting sends the town a receipt, and a short survey about how he did."
  lamb:
    name: Mrs Lamb
    pronouns: she
    age: adult
    role: "the crossing guard"
    look: "Seventy, in a yellow coat to the ankles, with one built-up shoe. She counts every child across, and then counts them again."
    manner: blunt
    want: "to get to the end of a count and have it come out right"
    fear: "being too slow twice"
    secret: "{% if truth == 'kerb' %}wrote to the piper every year for sixty years{% else %}told her brother to run on ahead and save her a place{% endif %}"
    regard: 1
    at: crossing
    talk:
      - {says: "“Toes behind the line. I don't care how tall you've got.”"}
      - {about: [piper, bunting, letter, wrote], when: [truth kerb, knows who-booked], says: "“I asked him to open it. I never asked him for you.” The sign is trembling. “I'd not have swapped one of you. I want that known.”"}
      - {about: [piper, bunting, letter, wrote], says: "{% if truth == 'kerb' %}“I've had no dealings with that man.” There is a book of stamps in her glove.{% else %}“He's not changed. I'd have liked him to have had a bad hip, at least.”{% endif %}"}
      - {about: [class, hill, remember, happened, sixty], says: "“Nobody's asked me since the inquiry, and they asked my mother.” She waits for a bicycle to pass.", do: [clue lamb-remembers]}
      - {about: [brother, colin, twin], says: "“Colin. Twenty minutes older, and never let me forget it. I've pulled ahead since.”", tags: [grief]}
      - {about: [tune, heard, music, leg], says: "“I heard a place with no stairs. Then it shut, and there were stairs.”"}
      - {about: [mayor, guilder, statue], says: "“I crossed her and her pram for seven years. She never once looked left.”"}
    epilogue:
      knows class-home, knows four-painted: "Mrs Lamb has retired, to bring up her twin brother. She has taken him to the barrier, where you painted CLASS FOUR, and held his belt while he added the date."
      knows class-home: "Mrs Lamb has retired, to bring up her twin brother. She is thought to be very strict about bedtime, and to stand in his doorway for hours."
      won take-her-shift: "Mrs Lamb has put your name down as her relief. The coat will want taking up, she says, but there is no hurry."
      truth kerb, knows half-settled: "Mrs Lamb has bought a bicycle. You see her on the quarry road at dawn, with her hat on, getting faster."
      knows year-safe: "On Monday Mrs Lamb counts your year across, twice, and then asks you all to go back and do it again."
      wins 2+: "Every morning Mrs Lamb sees your year across, and then stays in the road long enough for eleven more."
      else: "Every morning Mrs Lamb stops the traffic for as long as your year would have taken to cross."
  mayor:
    name: Mayor Guilder
    pronouns: she
    age: adult
    role: "the old mayor's daughter"
    look: "She wears the chain to the supermarket. She was four when it happened, and was kept indoors that day, with the radio on loud."
    manner: formal
    want: "to get one Founders' Day over without anybody mentioning it"
    fear: "having loved a man who haggled over children"
    secret: "knew that her father had kept her home that day on purpose"
    at: town_hall
    talk:
      - {says: "“Young people! Our future. Do take a pencil, and go.”"}
      - {about: [class, children, hill, sixty], when: [likes mayor], says: "“There was nobody above me at school. A whole empty classroom, moving up a year, every year. We used it for chairs.”"}
      - {about: [class, children, hill, sixty], says: "“There was a fall in enrolment. It was a national trend.”"}
      - {about: [bill, invoice, ledger, money, pay], when: [likes mayor], says: "She takes off the chain, to think, and unlocks a drawer.", do: [clue town-ledger]}
      - {about: [bill, invoice, ledger, money, pay], says: "“It's with Finance.” Finance is a door with a filing cabinet across it."}
      - {about: [statue, father, rats], says: "“Daddy dealt with the rats by a partnership approach. It's all in my speech.”"}
      - {about: [parade, cancel, saturday], says: "“Cancel? We've had the tea towels printed.”"}
    epilogue:
      truth credit, knows class-home: "Mayor Guilder has had the statue's head changed. She keeps the old one in her garden, facing the wall, and takes it a cup of tea sometimes."
      won ask-about-father: "Mayor Guilder has put thirty names on the front of the town hall. It loses her the election, and she looks ten years younger."
      knows year-safe, knows unveiled: "Mayor Guilder has put the statue back under its sheet. She says that it has been unveiled once, by you, and that she did not care for it."
      knows year-safe: "Mayor Guilder describes the parade as having been very well attended, and the route as ambitious."
      else: "Mayor Guilder announces exciting plans for smaller class sizes. She gets nearly to the end of the sentence."
  juno:
    name: Juno
    pronouns: she
    age: teen
    role: "the best musician in your year"
    look: "A clarinet case in one hand and the family shopping in the other. She has run the house since she was twelve, and can sleep standing up."
    manner: nervous
    want: "to go to the conservatory, and for nobody to mind"
    fear: "what Pip would have for tea"
    secret: "{% if truth == 'ticket' %}knocked on the hill and asked to be taken{% else %}was glad, for one whole day, when the conservatory never wrote back{% endif %}"
    at: band_room
    talk:
      - {says: "“Can you walk and talk? I've got to be at the chemist's by ten past.”"}
      - {about: [tune, piper, bunting, booked], when: [truth ticket, knows who-booked], says: "“I thought it'd be just me. There was a box, and I thought ‘group’ meant the kind of music.”"}
      - {about: [tune, piper, bunting, booked], says: "{% if truth == 'ticket' %}“Never heard it before.” Her fingers are doing the second verse on her bag strap.{% else %}“He's sharp at the top. I can't believe I'd follow that. I would, though.”{% endif %}"}
      - {about: [conservatory, audition, letter], when: [won deliver-letter], says: "“The twentieth. I've read it so often that I can smell the wellington.”"}
      - {about: [conservatory, audition, letter], says: "“They never wrote. Which is handy, really, because of the bins.”"}
      - {about: [pip, brother], says: "“He's eight. He can read lips through a bus window and he can't find his own socks.”"}
      - {about: [father, dad, home], says: "“Dad's resting. He's been resting since Mum went. He's getting really good.”", tags: [family]}
    epilogue:
      truth ticket, knows half-settled: "Juno left fourteen weeks of dinners in the freezer. Her father, who had let her run the house for years, got out of bed on the day that they ran out."
      knows juno-free: "Juno gets in. Your year has a rota for Pip's tea, and you are Wednesdays. She rings every night to check, and then every other night, which you all take as a triumph."
      knows year-safe, won deliver-letter: "Juno goes to the audition, and gets in. She and Pip did not speak for nine days, in either language, and now they do it by video until the battery goes."
      knows year-safe, won keep-letter: "Pip owns up in August, five weeks too late. Juno says that it doesn't matter, and there is always next year. She has not asked whether you knew."
      knows year-safe, knows rota-exists: "The brass section still does Juno's errands, badly. She has an hour to herself on Thursdays, and has begun, cautiously, to waste it."
      knows year-safe: "Juno is back to running her family's errands. Sometimes she stands for a moment with the shopping, facing the hill."
      won free-juno: "Juno stepped back from the door because of you. She still runs her family's errands, by a road from which you cannot see the hill."
      else: "Juno was at the front. She had put the shopping down, and you had never seen how tall she was."
  pip:
    name: Pip
    pronouns: he
    age: child
    role: "Juno's little brother"
    look: "Eight, deaf, and the best-informed person in Hamling. He carries a notebook for people who are too slow to sign."
    manner: sly
    want: "to keep his sister"
    fear: "a house where nobody turns round to talk"
    secret: "hid the conservatory's letter in a wellington"
    at: crossing
    talk:
      - {says: "Pip turns to a page that he uses a lot. FACE ME AND DONT DO THE BIG MOUTH."}
      - {about: [tune, music, hear], says: "YOU ALL LOOK LIKE COWS, he writes, and does the face."}
      - {about: [bunting, piper, saw, lips], says: "He holds out his hand until there is a sweet in it, and turns back two pages.", do: [clue pip-read]}
      - {about: [letter, conservatory, wellington], when: [played the-wellington], says: "He shuts his eyes, which is how he slams a door."}
      - {about: [letter, conservatory, wellington], says: "WHAT LETTER, he writes, rather quickly. He is wearing one wellington and one shoe."}
      - {about: [juno, sister], says: "He taps his breastbone, and hums. That is how she plays to him: with the bell of the clarinet just there."}
    epilogue:
      won deliver-letter: "Pip has a page in his notebook headed TRAITORS, with one name on it. By Christmas it has been rubbed out and written in again so often that there is a hole."
      won keep-letter: "Pip has given you a name in sign. It is a finger across the lips, and he means it as an honour, and uses it in front of everybody."
      knows in-the-drawing: "Pip has the drawing on the fridge, with you at the gate. He points out, whenever you call, that in the picture you have brought a pie."
      else: "Pip saw everything that was said on the hill, and is selling it by the page."
  caesar:
    name: Caesar
    pronouns: he
    age: ageless
    role: "the last rat in Hamling"
    look: "Stout, grey and sixty-one, in a muffler made from a sock. He had a head cold on the day, and missed it."
    manner: dreamy
    want: "to hear how the tune came out"
    fear: "that they did not notice he was missing"
    secret: "stopped to finish a rind, and only said that it was a cold"
    at: culvert
    talk:
      - {says: "“Mind the memoirs. You're standing on my middle period.”"}
      - {about: [hill, saw, who, night], says: "“One keeps an eye on the place. One has so few engagements.”", do: [clue rat-saw]}
      - {about: [cold, rind, missed], when: [likes caesar], says: "“It was a bacon rind. I thought, I'll catch them up. It wasn't even a very good one.”"}
      - {about: [cold, rind, missed], says: "“Streaming, I was. Couldn't hear a thing.” He coughs, for the record."}
      - {about: [tune, music, heard], says: "“A cellar, with the lids off everything, and my mother not yet trodden on. I only had the first bar.”"}
      - {about: [lamb, mavis], says: "“We nod. There's no club, you know, for the ones left over. She puts out a crust on the anniversary.”"}
    epilogue:
      won loose-caesar: "Caesar has added a last chapter, called “I Bite Him”. It is longer than the rest of the book."
      won hear-memoirs: "Caesar has dedicated the memoirs to you. He has moved into Mrs Lamb's shed, where they do not talk about it together most evenings."
      else: "Caesar is still in the culvert, revising. Some nights he leaves a bit of rind on the side of his plate."
  mentor:
    name: Mr Szeto
    pronouns: he
    age: adult
    role: "the music teacher, who also has to do Careers"
    look: "Corduroy, with cotton wool in his top pocket. He left Hamling at eighteen with a trumpet, and came back at thirty with a box."
    manner: warm
    want: "to see every one of you leave, by the road"
    fear: "being a warning"
    secret: "got exactly what he wanted, and was lonely in it"
    regard: 1
    at: band_room
    talk:
      - {says: "“If it's Careers, I'm sorry. If it's music, I'm sorry, but with more feeling.”"}
      - {about: [tune, music, stop, counter], says: "“You can't beat it with a better one. There isn't a better one. You might do something with a worse.”"}
      - {about: [strange, noticed, who, booked], says: "“I see a lot from the band room. Nobody thinks that a man with a triangle is listening.”", do: [clue who-wasnt-surprised]}
      - {about: [trumpet, city, left, back], when: [likes mentor], says: "“Second trumpet, good orchestra, flat with a balcony. I used to ring the Skillet to hear the noise.”"}
      - {about: [trumpet, city, left, back], says: "“Lip trouble,” he says, with a perfectly good lip."}
      - {about: [juno], says: "“One in a lifetime. I wrote her a reference that made me cry, and they haven't even answered.”"}
    epilogue:
      truth ticket, knows half-settled: "Mr Szeto takes a folding chair up the hill on Tuesdays, at the time of Juno's lesson, and calls out corrections."
      knows some-taken: "Mr Szeto has rescored everything for a band with gaps in it. He leaves the rests in, and counts them."
      won strike-up, knows year-safe: "Mr Szeto has had the band's performance on the hill written up in the paper as “unforgivable”. It hangs over the piano."
      knows year-safe: "Mr Szeto has thrown away the Careers leaflets, and put up the bus timetable, with the times back in the same size type."
      else: "Mr Szeto still sets out the chairs on band night. He counts them in, and sits there."
places:
  crossing:
    name: "the school crossing"
    look: "Two orange lamps and some stripes. From the middle of it you can see straight up the quarry road to Copple Hill."
    tags: [outdoors, public]
    features:
      "hut, shelter, photograph": "In her hut is a class photograph, thirty-one children. The one on the end has been worn pale by a thumb."
      "hill, copple hill": "Green and round, with a flat grey place on the front where nothing grows."
      "stripes, lamps, sign": "She repaints the stripes herself. They are the brightest thing in Hamling."
  town_hall:
    name: "the town hall"
    look: "Hung with flags for Saturday. Hamling has the cleanest drains in the country, and only one person aged seventy."
    tags: [indoors, public]
    features:
      "statue, sheet, plinth": "The old mayor, in bronze, pointing a rat towards the river. He has been given a hat with a feather."
      "finance, door, cabinet": "The cabinet has been across that door for so long that it has been painted with it."
      "speech, tea towels": "“Sixty Years Rat-Free.” The speech goes from the spring to the autumn without touching the summer."
  culvert:
    name: "the culvert under Copple Hill"
    look: "A brick tunnel built for a million rats, with one living in it. He has kept everybody's place."
    tags: [indoors, dark, water]
    features:
      "memoirs, wrappers": "Nibbled into sweet wrappers, in nine volumes. The piper arrives on the last page."
      "nests, places": "Row upon row, each with the bedding turned down."
      "crack, wall, light": "At the far end the brick gives way to rock, with a crack in it. The light that comes through is teatime."
  van:
    name: "Mr Bunting's van"
    look: "Half red, half yellow, across two staff spaces. BUNTING: PESTS, PARTIES, WOODWIND TO GRADE 8. He evidently lives in it."
    tags: [vehicle, private]
    features:
      "order book, book, dashboard": "Carbon paper, and a pencil on a string. Business has been slow since about 1300."
      "pipe, case": "Plain cane, much chewed. It is hard to look at without shifting your feet."
      "scrapbook, cuttings": "Every version of the story ever printed. He has corrected the illustrations."
      "list, class list": "Your whole year, in walking order. You are between two people whom you have never sat with."
  band_room:
    name: "the band room"
    look: "Egg boxes on the walls, and a smell of valve oil. It is the only soundproof place in Hamling, at the request of the rest."
    tags: [indoors, private]
    features:
      "instruments, tuba, triangle": "Dented by generations. Something is nesting in the tuba, and has been given a part."
      "song, school song, music": "“Hamling, Thy Drains”, in four verses. It has never made anybody want to go anywhere."
      "trumpet, box": "A very good trumpet, in a box marked MISC."
