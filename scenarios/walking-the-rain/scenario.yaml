title: Walking the Rain
system: eulab
pitch: "Lead a young cloud over the mountains to a town that has had no rain for three years. It is smaller every morning."
minutes: 30
settings: [high-roads]
sides: 0
words: {land: "the Stairlands", town: "Tinder", festival: "the Kite Feast", beast: "mule"}

truths:
  love:
    text: "Pim has been wringing Mizzle out at night. He believes that a cloud which rains is gone for ever, and that a small one will be sent home with him. He needs to hear where rain goes next."
    cast: {culprit: youngster}
  sight:
    text: "Gudrun is losing her sight. She has been walking Mizzle into thorns by day and sewing it up by touch at night, sooner than be thought finished. She needs a pair of eyes, offered with respect."
    cast: {culprit: mentor}
  cistern:
    text: "Tibor left the tap of Tinder's last water tank running, and has told nobody. He has been bottling Mizzle by night, to refill it before anyone looks. He needs someone beside him while he owns up."
    cast: {culprit: clerk}

menace:
  name: "the shrinking cloud"
  question: "Why is the cloud smaller every morning?"
  stakes: "Tinder has sown its last seed. If no rain falls on it, four hundred people must pack up and leave."
  nature: "Nobody here is wicked. One of the three who walk with the cloud is harming it out of fear, and a great wild storm, the Dowager, follows behind because she takes it for a prisoner."
  steps:
    - "Tibor has been over his figures twice. Mizzle set out as big as a barn, and when last measured would have fitted inside one. Behind you, the Dowager has moved up a valley."
    - "By Tibor's latest figures, Mizzle is only as big as a haystack. A pigeon arrives from Tinder, too dry to coo, with a note: HAVE SOWN THE LAST SEED. NO HURRY. PLEASE HURRY."
    - "Tibor's latest note on Mizzle says, “Can see sun through it.” The Dowager walks along the ridge all night on legs of lightning, and in the morning your blankets crackle."
    - "By Tibor's figures, Mizzle is now no bigger than a cow. The second pigeon's note says only that people have started packing."
  omens:
    - "The dew has fallen everywhere except in a ring round your camp."
    - "A rainbow stands on one leg over the pass, with the other end missing."
    - "You dream of three people carrying a full basin, each pretending that their sleeves are dry."

revelations:
  who:
    question: "Who is making the cloud shrink?"
    text:
      truth love: "Pim wrings Mizzle out at night, so that it will be too small to rain. He thinks that raining will be the end of it."
      truth sight: "Gudrun can hardly see. She has been leading Mizzle into thorns and rocks, and hiding the damage."
      else: "Tibor is bottling Mizzle by night, to refill a water tank that Tinder believes is still full."
    vision:
      truth love: "Two small hands, squeezing a sponge and stroking it."
      truth sight: "A needle, stabbing again and again beside its thread."
      else: "A tap running in the dark, and a key on a clean ribbon."
  letting-go:
    question: "What makes a tame cloud rain?"
    text: "A cloud copies the people who walk with it. It cannot let go of its rain while one of them is holding in a secret."
    vision: "Someone breathes out at last, and every gutter in the street begins to run."
  storm:
    question: "What does the Dowager want?"
    text: "The Dowager takes Mizzle for a prisoner. She will let it pass if she sees it follow with nobody holding the string."
    vision: "A huge grey hand, picking at a very small knot."

clues:
  marks:
    reveals: who
    about: [cloud, thornwood]
    text:
      truth love: "Mizzle's lowest corner has been twisted like a dishcloth. Whoever did it could not reach any higher."
      truth sight: "Mizzle is covered in rips. They have been sewn with an expert's stitch, an inch to one side of each hole."
      else: "Mizzle's underside has rows of round dents, each the size of a bottle's neck, spaced as if with a ruler."
  purchase:
    reveals: who
    about: [pedlar, market]
    text:
      truth love: "Someone in your party paid Bartolo three marbles for an umbrella, to keep a nightshirt dry."
      truth sight: "Someone in your party asked about very strong spectacles, for a friend, and put the question to Bartolo's hatstand."
      else: "Someone in your party bought sixty corks and a funnel from Bartolo, and asked for a receipt."
  whisper:
    reveals: who
    about: [cloud, inn]
    text:
      truth love: "Somebody whispers to Mizzle at night: “If you're only little, they'll have to send us home.”"
      truth sight: "Somebody whispers to Mizzle at night: “Sorry, my lamb. That branch came out of nowhere.”"
      else: "Somebody whispers to Mizzle at night: “A few more, and nobody need ever lift the lid.”"
  trail:
    reveals: who
    about: [rival, crossing]
    text:
      truth love: "Behind each of your camps there is a fresh puddle, with small bare footprints round it."
      truth sight: "Tufts of cloud hang on every snag along your road, even where there was plenty of room to go round."
      else: "The mule that carries the trunk leaves deeper prints each day, though the food is being eaten."
  worry:
    reveals: who
    about: [shrine, counter, grower]
    text:
      truth love: "One of your party has been asking strangers whether it hurts a cloud to rain."
      truth sight: "One of your party has been asking strangers to read out the signposts, as a test of their schooling."
      else: "One of your party has been asking strangers how long a water tank takes to empty, supposing a tap were left on."
  copies: {reveals: letting-go, about: [cloud, youngster], text: "Mizzle feels what people feel. When someone near it hides a worry, it goes as tight as a fist."}
  old-drove: {reveals: letting-go, about: [mentor], text: "A cloud once hung dry over its field for three weeks, until the under-drover admitted to eating the cheese."}
  drips: {reveals: letting-go, about: [cloud, rival], text: "Mizzle lets fall a few drops whenever somebody owns up to something."}
  proverb: {reveals: letting-go, about: [grower, throat], text: "The old drovers had a saying, SHUT MOUTH, SHUT SKY: a cloud will not rain near a secret."}
  tethers: {reveals: storm, about: [market, pedlar], text: "The Dowager's lightning spares roofs and trees. It strikes kite strings, goat tethers and dog leads."}
  hush: {reveals: storm, about: [cloud, fold], text: "The Dowager, the great storm behind you, falls silent whenever Mizzle is off its string."}
  foundling: {reveals: storm, about: [youngster], text: "Pim found Mizzle as a wisp, the morning after the storm called the Dowager last passed. She has circled the district ever since."}
  ledger: {reveals: storm, about: [counter, shrine], text: "The Dowager has attacked every led cloud on the pass but one, whose drover had tripped and dropped the string."}

threads:
  pears:
    question: "What will become of Oda's pear trees?"
    answer:
      won water-pears, knows tinder-left: "All seven live. When the carts from Tinder come by, Oda is at her gate with a pear for everyone, and cannot look at them."
      won water-pears: "All seven live. Each autumn Oda carries the whole crop over the pass to Tinder, and leaves it at the gate of the top field, where your rain would have gone."
      won keep-rain, won carry-water: "Five die. The two that you carried water to hang on, and Oda takes cuttings from them, and names the cuttings after the five."
      else: "They do not come into leaf. Oda has seven good chairs made, and sits in a different one each day of the week."
  ice:
    question: "Will Calla get her ice to Tinder?"
    answer:
      won ice-the-air: "Yes, and it comes just when it is needed. A very old beetle thaws out of the last piece, and she keeps it as a pet."
      likes rival, not knows tinder-left, not tried ice-the-air: "She arrives with a piece like a sugar lump, and puts it in the drink of the oldest woman in town. It is talked about for years. Calla tells everyone that it was a joint expedition."
      else: "Hardly any of it. She stands by her damp sledge, and describes the ice to anyone who will listen."

twists:
  - id: wr-dowager-marks-you
    move: threat-advances
    when: [scene 2+, not knows storm, not at throat, not at wilds, not at inn]
    why: "The Dowager has noticed who holds the string."
    text: "Every hair on your arms stands up. Far back along the road, the Dowager has turned her whole black front towards the hand that holds the string, and a blue spark sits down on your pack buckle."
    debt:
      title: "The Dowager is taking aim at the string"
      move: weather-turns
      text: "The bolt that the Dowager has been saving misses the string and takes a bite out of the road ahead. It is half a day's climb to get round the hole."
      do: [clock +1]
      avert: {label: "Trail a wet bootlace from the string, to earth it", like: ["earth the string", "make a lightning rod"], goal: protect, roll: cunning, tags: [craft], stake: "physical Tingling fingers",
              success: "The spark runs down the lace and into the mountain. There is a distant grumble, as of someone who has lost her place in a book.",
              failure: "The spark runs up the lace instead, and your hair stays like that for an hour."}
  - id: wr-blame-goes-round
    move: misunderstanding
    when: [scene 2+, present mentor, present clerk, not knows who, not mood danger, not at inn]
    why: "The cloud is shrinking, and everyone has had time to think about whose fault it is."
    text: "Tibor chooses this moment to wonder aloud whether the cloud is being properly driven. Gudrun wonders what is in his trunk. They both look to you to agree, and you are too slow for either."
    do: [regard clerk -1: "you did not take his side against Gudrun"]
  - id: wr-mizzle-frets
    move: weather-turns
    when: [scene 2+, not succeeded, not alone, not at wilds, not at throat, not mood danger]
    why: "Mizzle takes its mood from the people near it."
    text: "Mizzle saw that, and is upset for you. It comes down to be comforting, and now nobody can see their own knees."
    do: [snag: "a sympathetic fog"]
