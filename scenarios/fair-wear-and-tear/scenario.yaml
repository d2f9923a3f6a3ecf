title: Fair Wear and Tear
system: die-for-you
pitch: "It is the last week in your student house, the landlady has iron teeth, and the deposit was never the money."
minutes: 25
settings: [college]
sides: 1
words: {town: Wexcombe}
truths:
  key:
    text: "Wilf had failed the year and told nobody. He begged the house not to let it end, and the house, which is fond of him and not clever, saved every evening for him. It would sit when he could bear to hand in his key."
  egg:
    text: "Nobody did. After two centuries of miserable tenants the house had one happy year, and laid an egg. It took your evenings to keep the egg warm, and would sit once somebody helped it to hatch."
  supper:
    text: "Mrs Yaga did. She had listened to your Sunday dinners from the street all year, and took the evenings home to sit in. She would have given them all for being asked to one."
menace:
  name: "the inspection"
  question: "Who made Number Nine stand up, and where are your evenings going?"
  stakes: "At noon on Friday the house walks back to the forest with your whole year inside, and you all part as polite strangers."
  nature: "Mrs Yaga is the oldest landlady there is: rude, exact and always hungry. Each mark that she ticks off her inventory leaves the house, with the evening that made it. Every question ages her a year. She cannot break a contract or harm a host."
  steps:
    - "The wine stain goes from the hall, and with it somebody's birthday. There are forty photographs of it on your phone, and they look like the ones that come with the frame."
    - "Noor knocks before coming into the kitchen. Somebody has renamed the house chat “Tenants”, and nobody can remember what the old name meant."
    - "A fence of bones has grown round Number Nine. Each post has a skull on top, lit from inside, on a timer."
    - "Birches are coming up through Pullet Street. On the stairs Wilf stands aside for you, smiles nicely, and asks if you are here about the room."
  omens:
    - "Six chairs round a table in a forest, and snow on all but one."
    - "A key turns in a boiled egg, and somebody inside says that they are not dressed."
    - "Your whole year goes by on a washing line, being reeled in by someone out of sight."
things:
  noise_diary: {name: "the noise diary", look: "Three volumes, ruled by hand. “14 Nov, 1.20 a.m. Laughter. Stopped. 1.22, the same laughter, evidently at the same thing.”", at: okoro}
  peg_doll: {name: "the peg doll", look: "Four inches high, with a capable expression. Give it a crumb and it will do any chore but thinking.", at: mentor}
  tenancy: {name: "the tenancy agreement", look: "It is on birch bark. Clause nine: fair wear and tear belongs to those who wore and tore it.", at: bayun}
revelations:
  who-stood-it:
    question: "Who made the house stand up?"
    text:
      truth key: "Wilf did. He asked it not to let the year end, and it is doing its best."
      truth egg, knows small-hours or knows where-marks-go: "Nobody. Number Nine is broody, and has something in the loft."
      truth egg: "Nobody. Number Nine is broody, like any other hen."
      else: "Mrs Yaga did. She wants your evenings for herself."
    vision:
      truth key: "An apron, tied to a doorknob, with nobody in it."
      truth egg: "A roof, fluffed up to twice its size."
      else: "A lit window, seen from across a road, through iron teeth."
  what-would-settle:
    question: "What would make it sit down?"
    text:
      truth key: "Wilf has failed the year and thinks that he will lose you all. He has to be able to hand in his key."
      truth egg: "There is an egg in the loft, and old evenings are not warm enough. The house needs help to hatch it."
      else: "Nobody has ever asked Mrs Yaga to stay for dinner. She needs a place laid at the table."
    vision:
      truth key: "A fist opens, and has the shape of a key printed in it."
      truth egg: "A very small front door, and a knock from the inside."
      else: "One more fork, coming out of a drawer like a sword from a stone."
clues:
  small-hours:
    reveals: who-stood-it
    about: [okoro, next_door]
    text:
      truth key: "At three on the morning before the house stood, Mr Okoro saw a young man in an apron on its back step, saying “please” to the drainpipe."
      truth egg: "The night before the house stood, nobody came or went. Mr Okoro logged a long straining noise from the roof, and then a sort of proud shout."
      else: "Every Sunday since October, at dinner time, Mr Okoro has logged a large stone bowl parked across the road with its lights off."
  agency-file:
    reveals: who-stood-it
    about: [bayun, agency]
    text:
      truth key: "The agency's file says that the house only stands when a tenant asks it to. One of you has given no forwarding address."
      truth egg: "The agency's file says that the house last stood in 1811, unasked. The next spring there was a cottage on the books that nobody had built."
      else: "The agency's file says that Mrs Yaga has not inspected a house in person for ninety years. She asked for yours, and had her hair done."
  behind-the-knee:
    reveals: who-stood-it
    about: [common]
    text:
      truth key: "Somebody has tied a string round the house's ankle, as you would to remember something. It is off Wilf's apron."
      truth egg: "The house has plucked its own underside bare of insulation, and the bald patch is as hot as a loaf."
      else: "Behind the house's knee is a fresh bruise, the size and shape of the end of a pestle."
  where-marks-go:
    reveals: who-stood-it
    about: [gathering, crawlspace]
    text:
      truth key: "The marks that leave the walls all crawl to Wilf's bedroom."
      truth egg: "The marks that leave the walls all crawl upwards, the warmest first, and go in round the edge of the loft hatch."
      else: "The marks that leave the walls all crawl to the hall, and wait on the peg where Mrs Yaga hangs her handbag."
  old-tenant:
    reveals: what-would-settle
    about: [mentor]
    text:
      truth key: "Professor Vasey says that the house cannot sit while anyone is gripping a key. She held hers for a month, having nowhere to go."
      truth egg: "Professor Vasey once found a piece of shell in the loft, as big as a bath, with wallpaper on the inside. It had got too cold to hatch."
      else: "On the day that Professor Vasey moved out, Mrs Yaga called down the road after her, “I have made too much soup.”"
  noor-noticed:
    reveals: what-would-settle
    about: [noor]
    text:
      truth key: "Noor saw a thin letter from the examiners in Wilf's apron. Since then he has filled the freezer with dinners, dated into next year."
      truth egg: "Noor sleeps under the loft. Something up there taps when people are laughing in the kitchen, and it has been tapping less."
      else: "Noor saw Mrs Yaga alone in the kitchen, trying each of the chairs, and passing the salt to nobody."
  straight-answer:
    reveals: what-would-settle
    about: [yaga, flat]
    text:
      truth key: "Mrs Yaga says that she cannot end a tenancy until she has every key, and that since the exam results, Wilf's will have to be loved out of his hand."
      truth egg: "Mrs Yaga says that you cannot warm a thing on yesterday. It needs live bodies round it, making a noise."
      else: "Mrs Yaga says that she has been tricked, robbed and pushed into her own oven, but in a thousand years never once invited."
  the-hoard:
    reveals: what-would-settle
    about: [crawlspace, wilf]
    text:
      truth key: "The missing evenings are heaped round Wilf's bed. On top is a speech on a recipe card, much crossed out: “I won't be back in September, but”."
      truth egg: "The missing evenings are woven into a nest, round something big and speckled that has a tiny letterbox. They are going cold."
      else: "The missing evenings are in Mrs Yaga's handbag. In each one she has pencilled an extra chair."
threads:
  pancake:
    question: "Will you keep the night of the pancake?"
    answer:
      won give-pancake, not tagged you offered-self: "Mrs Yaga keeps one share of it, since that was freely given. The rest of you tell it every year, with actions, and leave a gap for the one who paid."
      won give-pancake: "Mrs Yaga keeps that one, since it was freely given. The others tell it to you every year, with actions, and disagree about everything. You are said to have been magnificent."
      knows evenings-back: "You have it all: the power cut, the candle in the egg cup, the toss, the long wait for it to come down. It was the first night that nobody ate in their own room."
      won read-diary-out or won noor-speaks or won wear-and-tear or won hold-ceiling: "It is the one that you saved. You all have it, with nothing on either side: a dark kitchen, some people looking up. It is surprising how much can be rebuilt from that."
      knows half-back: "Most of it. You have the power cut and the toss, and Wilf has the cheering. You have to get together to make it go all the way through, and so you do."
      holding noise_diary: "Only in Mr Okoro's words. “9 Oct. Power cut. Silence, then a slap, then cheering. They seem to have made friends.” You have read it until the page has gone soft."
      knows arm-written: "No. But your arm still says THIS ONE IS ALL RIGHT, with a phone number, and one wet Sunday you ring it."
      else: "No. But you cannot see a pancake tossed without looking round for somebody, and you do not know who."
twists:
  - id: viewing-booked
    move: big-bad-meddles
    when: [not finale, not personal, scene 2+]
    why: "Mrs Yaga likes to have the next tenants lined up."
    text: "A message from {{ rival }}: “Just viewed your room! So much potential. Your landlady felt my arm.” It comes with a photograph of your diary, open."
    do: [regard rival -1: "you left your diary where anyone could view it"]
  - id: guarantor-rung
    move: real-life-intrudes
    when: [not finale, not personal, scene 2+]
    why: "Mrs Yaga has the number of everybody's guarantor."
    text: "{{ kin }} rings. A foreign lady has been on the telephone about the state of your oven, and whether you would fit in it. {{ kin }} has taken her side about the first part."
    do: [snag: "a guarantor who keeps ringing back"]
  - id: doorframe-goes
    move: strain-friendship
    when: [not finale, not personal, scene 2+]
    why: "Mrs Yaga is still working down her inventory."
    text: "Somewhere a pencil ticks off the dent in the bathroom door. {{ friend }} stops in the middle of calling you by your nickname, frowns, and uses the one on your student card."
    do: [regard friend -1: "you had a nickname, and {{ friend.they }} could no longer think why"]
endings:
  - id: forwarding-address
    title: "Forwarding Address"
    grade: good
    when: [truth key, tried ask-for-key, won ask-for-key or wins 2+]
    text:
      won ask-for-key: "The house sits down at the edge of the wood, and every stain comes home like starlings. Mrs Yaga counts the keys and looks cheated. Her form asks for Wilf's forwarding address, and he starts to put a dash. Noor passes the pen round, and each of you writes down your own sofa."
      else: "All seems lost. But the pancake is still up there, and Noor points at it. “You made that batter,” she says. “You knocked on every door. It wasn't the house, you fool.” The key drops. So does Number Nine, gently, with the whole year pouring back up its walls."
    do: [flag evenings-back]
    loose_end: "Number Nine still follows Wilf about, at a distance, pretending to be other houses."
  - id: one-bed-detached
    title: "One Bed, Detached"
    grade: good
    when: [truth egg, tried go-to-loft, won go-to-loft or wins 2+]
    text:
      won go-to-loft: "The egg cracks, the house sits down in astonishment, and out comes a shed. It totters over to Mrs Yaga, who has something in her eye and will be charging for it. The house gives your evenings back, slightly sat on. The shed has a pancake-shaped birthmark, and Wilf's laugh."
      else: "You have slowed the house just enough for it to look at who is on the ladder, and remember. The hatch opens. You all lie round the egg in your coats, telling it about the year, and at ten past twelve it hatches into a shed. Your evenings come back slightly sat on."
    do: [flag evenings-back]
    loose_end: "The shed has imprinted on you, and is going to be a bungalow."
  - id: one-more-fork
    title: "One More Fork"
    grade: good
    when: [truth supper, tried lay-a-place, won lay-a-place or wins 2+]
    text:
      won lay-a-place: "She says that it needs salt, and has four helpings. Somewhere in the third she undoes her handbag and lets the year out, without remark. Then she laughs at something of Noor's, and bites through her fork, and it gouges the table. She looks at the mark for a long time. “Was there already,” she says."
      else: "She has not said yes. But you have slowed her enough to smell the gravy, and Wilf simply stands there holding out the plate. At one minute past twelve she takes it. The handbag sags open, and the year climbs back up the walls. “Only because it would be wasted,” says Mrs Yaga, with her mouth full."
    do: [flag evenings-back]
    loose_end: "Mrs Yaga has two sisters, who have heard that there are dinners."
  - id: nearly-said
    title: "Less Deductions"
    grade: mixed
    when: [not truth key or tried ask-for-key, not truth egg or tried go-to-loft, not truth supper or tried lay-a-place, not won give-pancake]
    text:
      truth key: "You were right about Wilf, but too late. The house tips you out on the verge and carries Wilf into the trees. He walks out in August, bearded, with about half of the year in a casserole dish, and rings your bell. “I failed my exams,” he says. “Can I come in?”"
      truth egg: "You were right about the loft, but too late. The house tips you out on the verge and takes its egg into the trees. All summer, evenings blow back out of the forest in ones and twos, with bits of shell on them. You get about half, and ring round to swap."
      else: "She did want to be asked, and cannot admit it. The house tips you out on the verge and takes her into the trees. In August a parcel comes, with about half of the year in it, well thumbed, and a note. “Was busy that day. Ask again.”"
    do: [flag half-back]
    loose_end: "Half of your year is still in the forest, and there is a path."
  - id: one-evening
    sweeps: true
    title: "Contents Only"
    grade: mixed
    when: [won read-diary-out or won noor-speaks or won wear-and-tear or won hold-ceiling]
    text: "Noon. Number Nine kneels, shakes you out like crumbs, and takes the rest of your year into the forest. You stand on the verge among your boxes, with some strangers who all remember the same power cut. “Does anyone,” says {{ friend }}, “want to get a pancake?”"
    loose_end: "Number Nine is loose in the forest, with all but one of your evenings."
  - id: paid-in-full
    sweeps: true
    title: "Paid in Full"
    grade: mixed
    when: [won give-pancake]
    text:
      not tagged you offered-self: "Noon. The house never does sit down, but a bargain is a bargain, and you climb down with your year in your arms. Every evening of it has your friend in it. You all stand on the verge and go through them, in order, so as not to drop any."
      else: "Noon. The house never does sit down, but a bargain is a bargain, and the others climb down with their year in their arms. They are all crying and hugging you. They seem very nice. “It's all right,” says {{ friend }}. “We know you. We'll just do it all again.”"
    do: [flag others-remember]
    loose_end: "Mrs Yaga has the best night of your life, and has been seen wearing it."
  - id: as-found
    sweeps: true
    title: "As Found"
    grade: bad
    text: "Noon. Number Nine goes into the trees as clean as a plate. Mrs Yaga returns your money in full, which has never happened to a student before. You help some people to sort out whose pan is whose. {{ friend }} shakes your hand, and then, looking puzzled, does not let go of it."
    loose_end: "Number Nine is advertised for September: spotless, and would suit a group of friends."
