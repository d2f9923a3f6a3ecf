title: Get Well Soon
system: monsterhearts
pitch: "The class saw what you are, and somebody kindly said that you were ill. Now the whole town is being wonderful."
minutes: 25
settings: [mill-town]
tags: [illness, death]
sides: 0
words: {town: Carding Falls, school: Amos Thrale High, water: the Madder River, dance: the Winter Social}

truths:
  saint:
    text: "Honor. She was never so loved as when her brother was dying, and she had been waiting a year for somebody else to nurse. She swore to the Club that you were deserving, so only open ingratitude could get you off."
  arrears:
    text: "Your mother. She was about to lose the house, and thought that the Club was only money. She swore to a doctor's letter that she had written herself, so only her own confession could get you off."
  tender:
    text: "Noemi. She saw what you are, and could not bear to have fallen for it. She swore to the Club that you were only ill, and nothing else, so only showing her the whole of it could get you off."

menace:
  name: "the Sick Club"
  question: "Who cannot afford to let you get well?"
  stakes: "At Saturday's benefit the Club pays out in full, and it has never once paid out on somebody who lived."
  nature: "A penny-a-week friendly society that has outlived its mill. It has never been wrong about a case, because the town's pity makes it right. It never raises its voice, and is bound by its own rules."
  steps:
    - "By morning there is a lilac ribbon on every lamp post in Carding Falls. You have to rest halfway down your own stairs."
    - "The rota has been extended to nights, so that you need never be alone. Whoever is on duty sits outside the bathroom, and asks if you are all right in there. The blanket has reached the floor."
    - "Your desk has been given to somebody else, and a small tree has been ordered. People have begun telling you what you were like."
    - "A man comes to measure you, for a dressing gown, he says. He is the undertaker."
  omens:
    - "A thousand needles are clicking in the dark, and the wool is coming out of your side."
    - "You are at the bottom of a dish, and somebody is tenderly putting on the lid."
    - "Everyone you know is waving from a platform. You look round for the train, and you are not on one."

people:
  popular:
    name: Honor
    pronouns: she
    age: teen
    role: "the girl whose brother died so beautifully last year"
    look: "A camel coat, a fountain pen and a clipboard. She tilts her head to one side to talk to you."
    manner: warm
    want: "to be needed at a bedside"
    fear: "the casseroles stopping"
    secret: "was downstairs being interviewed when her brother died"
    regard: 1
    at: sickroom
    talk:
      - {says: "“Don't try to talk. Or do, if it helps. I can write it down for afterwards.”"}
      - {about: [teddy, brother], when: [knows honor-missed-it], says: "“Four minutes,” she says. “They wanted one more with the dog.”"}
      - {about: [teddy, brother], says: "“I was holding his hand. It was very peaceful. It's in the paper, if you'd like a copy.”"}
      - {about: [ill, illness, lie, homeroom], says: "“I could tell them what it really was, if you'd rather.” She tucks in your scarf. “No. I thought not.”"}
      - {about: [form, club, signed, proposer], when: [menace, likes popular], says: "She has been longing to tell somebody how it all began.", do: [clue how-it-began]}
      - {about: [form, club, signed, proposer], says: "“We all three signed. It doesn't matter who went first. It isn't a competition.”"}
      - {about: [outcast, cough], says: "“Lou's very difficult to help. We did try, for an afternoon.”"}
    epilogue:
      truth saint, won be-vile: "Honor is off school for a month, and nobody starts a rota. In the spring she is seen at her brother's grave, kicking it, and crying like somebody's sister."
      won be-vile: "Honor forgives you, in a letter to the newspaper, and is more admired than ever."
      won pass-the-book: "Honor learns to like Lou, or to look it. Lou is given her brother's old room."
      knows got-off, knows teddys-voice: "Honor stops you in the corridor about once a month, and asks whether you could do Teddy again, just for a minute. She has something to tell him."
      knows got-off: "Honor takes down the ribbons herself, and irons them, and puts them away where she can find them."
      won say-thank-you: "Honor brings up your tea every day at four. She has turned down a university, to nurse you."
      else: "Honor speaks at the service, without notes. Everyone agrees that it was even better than Teddy's."
  crush:
    name: Noemi
    pronouns: she
    age: teen
    role: "the one who draws you when she thinks you are not looking"
    look: "Left-handed, with a silver smear of pencil from little finger to wrist. She has not looked at you straight since homeroom."
    manner: nervous
    want: "to like you without being frightened"
    fear: "what she saw, and that she did not look away"
    secret: "was going to ask you to the Winter Social on the morning that you lost control"
    regard: 1
    at: hangout
    talk:
      - {says: "“You look nice. Pale. Is it awful to say that it suits you?”"}
      - {about: [saw, homeroom, monster, seconds], when: [knows showed-noemi], says: "“I'm working up to it,” she says. “I can do about three seconds now.”"}
      - {about: [saw, homeroom, monster, seconds], says: "“I didn't see anything. I was sharpening a pencil.” She was near enough to have been scratched."}
      - {about: [sketchbook, drawing, drawings], when: [menace, ally crush], says: "She takes off the rubber band, and looks out of the window while you turn the pages.", do: [clue the-sketchbook]}
      - {about: [sketchbook, drawing, drawings], says: "“It's only hands. Other people's. It's very boring.”"}
      - {about: [form, club, signed], says: "“It needed three. I'd have signed anything. You were making that noise.”"}
      - {about: [dance, social], says: "“It's after Saturday,” she says, and then hears it, and goes white."}
    epilogue:
      truth tender, won show-them: "Noemi crosses the street from you for five weeks. Then a drawing comes through the letterbox, with nothing rubbed out, and on the back the date of the Winter Social and a question mark."
      knows got-off, knows showed-noemi: "Noemi can look at your real face for nearly eight seconds now. She times it on the diner clock, and then you have pie."
      knows got-off, knows noemis-patient: "Noemi liked you best under a blanket, and you both know it. You nod, in the corridor."
      knows got-off: "Noemi goes to the Winter Social with a cousin. She has started drawing buildings."
      won pass-the-book or won say-thank-you: "Noemi is very gentle with you, always. You would give a good deal to be shoved."
      else: "Noemi does the portrait for the long corridor. It is of somebody sweet and tired, whom you never met."
  rival:
    name: Dutch
    pronouns: he
    age: teen
    role: "your enemy since the age of six"
    look: "Red ears, a grandfather's union jacket, and the only lapel in school with nothing pinned to it."
    manner: blunt
    want: "to beat you fairly, with you at full strength"
    fear: "having nobody left to hate"
    secret: "put his whole paper round into your jar, after dark"
    regard: -1
    at: parking_lot
    talk:
      - {says: "“Faker.” It goes through you like a hot drink."}
      - {about: [homeroom, saw, monster], says: "“I know what I saw. I've been telling people for ten years. It's the happiest I've ever been, and she put a coat on it.”"}
      - {about: [jar, money], says: "“Not a penny. I hope you choke.” His ears have gone the colour of ham."}
      - {about: [club, keough, grandfather], says: "“Grandad went on the Club with a bad back. He was fifty-one. It was a lovely funeral, and he'd only wanted a week off.”"}
      - {about: [better, well, notes, watching], when: [menace, likes rival], says: "“I keep notes on you. Don't be flattered.” He licks his thumb.", do: [clue dutchs-notes]}
      - {about: [hate, enemy, why], says: "“You know what you did.” It was something about a tricycle."}
    epilogue:
      knows dutch-forgiven: "Dutch never takes off the ribbon that you pinned on him, and never says another word against you. His eyes have gone quite dead."
      knows got-off, knows dutch-shunned, not likes rival: "Dutch's friends never do come back, after the cinder lot. He was right all along, and eats his lunch alone, being right."
      knows got-off: "Dutch gives you a fortnight to get your strength back, and then breaks your nose in the cinder lot. Neither of you has ever been happier."
      won pass-the-book: "Dutch has you back at full strength, and will not fight you. He saw what you did to Lou."
      won say-thank-you: "Dutch still says “faker” every day. He has to shout it up at the window."
      else: "Dutch is thrown out of the service for shouting at you to get up."
  outcast:
    name: Lou
    pronouns: they
    age: teen
    role: "the one at the back with the cough"
    look: "Two jumpers, a grey free-lunch tray and a dark handkerchief, chosen for its colour. Nobody has ever called them brave."
    manner: sly
    want: "to see a specialist in the city"
    fear: "dying without anybody noticing"
    secret: "applied to the Sick Club three times, and was found unsympathetic"
    at: laundry
    talk:
      - {says: "“How's the dying? I'm only an amateur, myself.”"}
      - {about: [cough, ill, handkerchief, lungs], when: [knows lou-ill], says: "“Blue, some mornings. We live behind the dye works. It's quite pretty, if it isn't yours.”"}
      - {about: [cough, ill, handkerchief, lungs], says: "“Crumb went down the wrong way,” says Lou. “In March.”", do: [fact lou-ill: "Lou really is ill, and nobody has noticed."]}
      - {about: [club, rules, form], when: [menace, likes outcast], says: "“I know that rule book like a love letter. And I was in the waiting room when yours came in.”", do: [clue lou-overheard]}
      - {about: [club, rules, form], says: "“One case at a time. Rule two. So congratulations.”"}
      - {about: [money, specialist, city], says: "“Eight in ten, if I go this winter. It costs about what's in your jars. I haven't been counting.”"}
      - {about: [popular], says: "“She brought me a jigsaw once. I said something about the picture, and that was that.”"}
    epilogue:
      won pass-the-book: "Lou has the best winter of their life, warm, fed and visited, and dies in March as arranged. They leave you the handkerchief."
      won envelope-to-lou: "Lou comes back from the surgeon with a scar like a zip, and as unpleasant as ever. They look likely to live for years."
      knows lous-square, not knows lou-promised: "Lou is dead by Easter. You find that you have kept one square of the blanket, the blue one, and it has not stopped being damp."
      knows lou-promised, lost envelope-to-lou: "Lou knows that you tried to keep your promise. With no money for the surgeon, they die at Easter, and nobody gets a ribbon out."
      knows lou-promised: "Lou never mentions what you promised in the launderette. With no money for the surgeon, they die at Easter, and nobody gets a ribbon out."
      else: "Lou dies in February. It takes homeroom a while to notice that the coughing has stopped."
  teacher:
    name: Mr Rusnak
    pronouns: he
    age: adult
    role: "your homeroom teacher"
    look: "Eight fingers, from the looms. He drives the late bus to make up his pay, and has stopped marking your work."
    manner: blunt
    want: "to have nothing to put on the incident form"
    fear: "Mrs Keough"
    secret: "witnessed Teddy's form too, when it was only glandular fever"
    at: homeroom
    talk:
      - {says: "“Never mind the essay. No, I mean it. I shouldn't start anything long.”"}
      - {about: [homeroom, saw, incident], says: "“There's a box for Illness and a box for Other. I've never ticked Other. They send somebody.”"}
      - {about: [form, club, witness, signed], when: [menace, likes teacher], says: "He looks up and down the corridor, and tells it to his missing fingers.", do: [clue the-witness]}
      - {about: [form, club, witness, signed], says: "“I only witness them. I don't read them.” He reads everything, even bus tickets."}
      - {about: [teddy], says: "“He was on the mend, that's what I can't... It was a very well-attended benefit.”"}
      - {about: [outcast, cough], says: "“I've moved that child nearer the radiator. It's what I've got.”"}
    epilogue:
      knows got-off: "Mr Rusnak hands back five weeks of your homework, marked with great savagery. He has told Mrs Keough that he has lost his pen."
      won pass-the-book: "Mr Rusnak witnesses Lou's form, and does not read it."
      else: "Mr Rusnak crosses your desk off the seating chart. It is the second that he has lost to the Club."
  parent:
    name: "your mother"
    pronouns: she
    age: adult
    role: "the one who works two tills in two towns"
    look: "One name badge on top of another, and a shop biro through her hair. This week, for the first time, you have seen her sit down."
    manner: warm
    want: "to sleep for one whole night without doing sums"
    fear: "the furniture on the pavement"
    secret: "stopped paying the rent in August"
    regard: 2
    at: home
    talk:
      - {says: "“Eat something. There's eleven lasagnes, and they all want their dishes back.”"}
      - {about: [rent, money, bills, house], when: [knows rent-owing], says: "“Four months. I kept thinking that something would turn up.” She does not look at what did."}
      - {about: [rent, money, bills, house], says: "“We're fine. That's not for you to worry about, in your condition.”"}
      - {about: [form, club, signed], when: [menace, knows rent-owing], says: "She sits down on the stairs, with a dish in her lap.", do: [clue kitchen-table]}
      - {about: [form, club, signed], says: "“It's only a bit of help. Your gran paid in for fifty years.”"}
      - {about: [doctor, ill, illness, monster], says: "“I've always known that there was something. It's a relief to have a word that I can say in the shop.”"}
    epilogue:
      truth arrears, won mother-owns-up, won envelope-to-mother: "Your mother takes the envelope back to Mrs Keough herself, and both tills let her go. You live over the launderette now. She checks your breathing every night."
      truth arrears, won mother-owns-up: "Your mother loses both her jobs, and you live over the launderette now. She comes in every night to check your breathing, and you let her think that you are asleep."
      won envelope-to-mother: "Your mother pays the rent to the end of next year. She goes round touching the walls, and does not ask what else the money might have done."
      won say-thank-you: "Your mother gives up both tills, lives on your allowance, and visits daily. She has put on a little weight, and sings."
      knows got-off, knows cuffs-sewn: "The furniture goes out on the pavement in January. Your mother sits on the sofa in the snow, unpicking the cuffs that she sewed shut, and says that she did see, really."
      knows got-off or won pass-the-book: "The furniture goes out on the pavement in January. Your mother sits on the sofa in the snow, with her arm through yours, and says that it was always a damp house."
      else: "The Club sees to it that your mother never wants for anything. She cannot stand the sight of lasagne."
  secretary:
    name: Mrs Keough
    pronouns: she
    age: ageless
    role: "the secretary of the mill's Sick Club"
    look: "A hat, a cash book and a knitting bag. She is in the photograph of the Club's first outing, in 1911, in the same hat."
    manner: formal
    want: "to have the books come out right"
    fear: "a recovery"
    secret: "was the Club's first case, and is still waiting to be paid"
    at: home
    talk:
      - {says: "“You're doing very nicely, dear. Right on time.”"}
      - {about: [rules, rule, off, resign, leave], says: "“Rule nine. A case is struck off if the proposer's plea is shown to be false, before the members. It has never come up.”", do: [flag rule-nine]}
      - {about: [plea, proposer, form], when: [holds-string you secretary], says: "She does not care to be obliged to anyone. She opens the book for the length of one breath.", do: [clue the-plea]}
      - {about: [plea, proposer, form], says: "“One proposes and two second, and which is which is confidential. It saves unpleasantness.”"}
      - {about: [blanket, knitting, squares], says: "“A square from everyone who's sorry. Teddy had four hundred. I think that you'll beat him.”"}
      - {about: [monster, ill, well], says: "“We don't ask what it is, dear. We find that it all comes to the same thing.”"}
    epilogue:
      knows got-off: "Mrs Keough unpicks the blanket on her porch all winter, and winds the wool. When you pass, she looks at how you are walking."
      else: "Mrs Keough rules a double line, and blots it. The Club has still never been wrong."

places:
  sickroom:
    name: "Teddy's room"
    look: "The best bedroom in the best house on the hill, with a bed that goes up and down. It has been aired every day for a year."
    tags: [indoors, private]
    features:
      "bed, rails": "There is a dent in the mattress, and it is about your size."
      "cuttings, wall, photographs": "Thirty cuttings from the Courier. Teddy is in eleven of them, and Honor in all."
      "window, blind": "It looks straight down on to the cemetery, which saves imagining."
      "bell, table": "A little brass bell. Somebody has wound the clapper round with wool."
  laundry:
    name: "the launderette"
    look: "Six dryers and a bench. It is the warmest place in Carding Falls where you do not have to buy anything."
    tags: [indoors, public]
    features:
      "jar, counter": "Your school photograph, on a pickle jar, nearly full. It is at the height of Lou's eyes."
      "dryers, dryer, washing": "One is going round with nothing in it but pillowcases. They have not come clean."
      "bench, homework": "Lou's homework is up to date until June. It seems to be a kind of bet."
  late_bus:
    name: "the late bus"
    look: "The ten-fifteen to the county line: forty seats, one working heater, and your face on the side."
    tags: [vehicle, public, dark]
    features:
      "door, doors, handle": "The emergency door is at the back. Somebody has tied a lilac bow on the handle."
      "window, bridge, road": "The town ends at the iron bridge. You can see the far bank, where nobody has heard of you."
      "passengers, seats": "Night cleaners, mostly. Every one of them is knitting a square."

things:
  blanket: {name: "the blanket", look: "Knitted squares, one from each person who is sorry. It is wonderfully warm, and weighs about as much as a door.", at: secretary}
  cash_book: {name: "the Club's book", look: "A hundred years of names, each with two dates. Yours has both.", at: secretary}

revelations:
  whose-need:
    question: "Three people signed for you. Which of them meant it?"
    text:
      truth saint: "Honor proposed you. Since her brother Teddy died, she has wanted somebody else to nurse."
      truth arrears: "Your mother proposed you, for the rent."
      else: "Noemi proposed you, because she would rather that you were ill than a monster."
    vision:
      truth saint: "Honor stands by her dead brother's empty bed, missing being needed. Then she writes your name on the Club's form, and signs first."
      truth arrears: "Your mother reads the landlord's last warning, and then what the Club pays out. She signs your form first, thinking that it is only money."
      else: "Noemi rubs out her drawing of you as a monster, and draws you ill in bed instead. Then she signs the Club's form, first of the three."
  way-off:
    question: "What would get you off the Club?"
    text:
      truth saint: "The Club was told that you are deserving. Be unforgivably ungrateful at Saturday's benefit, and it must let you go."
      truth arrears: "The Club was given a forged doctor's letter. If the forger owns up at Saturday's benefit, it must let you go."
      else: "The Club was told that you are only ill, and no monster. Show what you are at Saturday's benefit, and it must let you go."
    vision:
      truth saint: "At Saturday's benefit you tell Honor and the whole town what you think of their kindness. The blanket unravels, and you stand up."
      truth arrears: "At Saturday's benefit your mother takes the microphone, and admits that she forged the doctor's letter. The blanket falls to bits."
      else: "At Saturday's benefit you show Noemi and the whole town your real face. Nobody can call it an illness, and the blanket burns away."

clues:
  the-writing:
    reveals: whose-need
    about: [secretary, cash_book]
    text:
      truth saint: "The proposer's line on your form is folded under, but it has soaked through. It is in fountain pen, which Honor uses."
      truth arrears: "The proposer's line on your form is folded under, but a blot shows through. It is cheap shop biro, like the one that your mother carries."
      else: "The proposer's line on your form is folded under, but there is a long pencil smear beside it, such as Noemi's left hand makes."
  how-it-began:
    reveals: whose-need
    about: [popular, sickroom]
    text:
      truth saint: "The posters for your benefit were printed three weeks before you fell, with a gap left for the name."
      truth arrears: "Within an hour of your fall, somebody rang Honor from the shop where your mother works, to ask how much her brother's benefit had raised."
      else: "Honor did not think of the illness. Noemi had her by the sleeve, saying, “Tell them it's an illness. Please.”"
  kitchen-table:
    reveals: whose-need
    about: [parent, home]
    text:
      truth saint: "Your mother signed second. Honor brought her the form, and sat in the kitchen for three hours until she did."
      truth arrears: "The landlord's notice runs out on Monday. On the back your mother has worked out the Club's payout, less the rent."
      else: "Your mother signed second. Noemi brought her the form, and had been sick from crying."
  the-sketchbook:
    reveals: whose-need
    about: [crush]
    text:
      truth saint: "In Noemi's sketch of homeroom, everybody is screaming but one. Honor looks delighted, like somebody whose bus has come."
      truth arrears: "Noemi sketched your mother waiting on the Club's step before it opened, asleep on her feet."
      else: "Noemi has drawn what she saw in homeroom forty times, and each time rubbed it out and drawn you ill in bed."
  the-plea:
    reveals: way-off
    about: [secretary, cash_book]
    text:
      truth saint: "In the Club's book, the plea against your name is: “A deserving case, who never complains.”"
      truth arrears: "In the Club's book, the plea against your name is: “As per doctor's letter, attached.” You have not seen a doctor in years."
      else: "In the Club's book, the plea against your name is: “Only ill. Not anything else.”"
  lou-overheard:
    reveals: way-off
    about: [outcast, laundry]
    text:
      truth saint: "Lou heard the committee pass your form. They asked just one thing, the one that Lou failed on: was the case grateful?"
      truth arrears: "Lou heard the committee pass your form. One of them thought that the doctor who signed your letter had retired, but said that a parent would hardly lie."
      else: "Lou heard the committee ask whether you were quite human, as the rules require. Your proposer had sworn that you were."
  dutchs-notes:
    reveals: way-off
    about: [rival]
    text:
      truth saint: "Dutch has noticed that your colour comes back whenever you are rude to a well-wisher, and goes when you say thank you."
      truth arrears: "Dutch has noticed that your colour comes back whenever anyone asks your mother which doctor it was."
      else: "Dutch has noticed that your colour comes back whenever your face slips, if Noemi is there to see it."
  the-witness:
    reveals: way-off
    about: [teacher, late_bus]
    text:
      truth saint: "Mr Rusnak had to swear to your sweet nature for the Club. He says that one real tantrum in public would prove him a liar, and he hopes that you throw it."
      truth arrears: "Mr Rusnak saw a doctor's letter pinned to your form. It had the same spelling mistakes as your mother's absence notes. Only the writer can withdraw it."
      else: "Mr Rusnak had to swear to the Club that he saw nothing in homeroom but a fit. He says that the story would not survive a second look at you, with the lights on."

threads:
  eleven-seconds:
    question: "What will the town decide that it saw?"
    answer:
      truth tender, won show-them: "Six hundred people saw it, with the lights on. They never speak of it, and you always get a seat on the bus."
      truth saint, won be-vile: "A nasty piece of work, who was not even ill. It is a great deal safer than the truth."
      truth arrears, won mother-owns-up: "A put-up job, for the rent. People explain to each other how the monster was faked."
      won pass-the-book: "A false alarm. You are a little resented, like a fire drill."
      won show-them: "A brave young person, having one of their bad days. Even the front rows, who saw your real face, remember it so."
      else: "A brave young person, having one of their bad days."

twists:
  - id: said-thank-you
    move: take-a-string
    when: [menace, not finale, away popular, tagged here public, not at late_bus, not at hangout]
    why: "Honor has somebody watching, and never misses a chance to help."
    text: "Your knees go, and there is a folding chair behind them. The child who has brought it says that Honor thought you might need it about now. You have said thank you before you can stop."
    do: [string popular you: "the folding chair"]
  - id: courier-calls
    move: future-badness
    when: [menace, not finale, tagged here public, not at late_bus]
    why: "Anything that you do now is a symptom, and symptoms are news."
    text: "A man from the Courier has seen that, and is writing down “good days and bad days”. He asks a passer-by how you spell your name, and whether you were fond of animals."
    debt:
      title: "The Courier is writing you up"
      move: make-them-pay
      text: "You are on the front of the Courier, under SO YOUNG. Two hundred more squares come by the afternoon post, and you feel each one go on."
      do: [clock +1, condition you: "an inspiration"]
      avert: {label: "Ring the Courier, and give them something that they cannot print", like: ["swear at the reporter", "stop the article"], goal: protect, roll: hold-steady, success: "You tell the reporter your last wish, in detail. The typing stops. He says that he has a prize marrow to cover.", failure: "You get as far as drawing breath, and cough. He puts that in."}
  - id: first-symptom
    move: inflict-harm
    when: [menace, not finale]
    why: "The town believes that you are failing, and the Club is never wrong."
    text: "Something tickles, and you cough, and go on coughing. What you finally draw out of your throat is nine inches of lilac wool."
    tags: [body-horror]
    do: [harm you 1]

endings:
  - id: undeserving
    title: "An Undeserving Case"
    grade: good
    when: [truth saint, won be-vile]
    do: [flag got-off]
    text: "They leave in silence, and take their dishes. You walk home through ribbons lying in the gutter, with the blood banging in your legs, and eat a whole cold lasagne standing up. Nobody in Carding Falls will ever do you a kindness again. You could run a mile."
    loose_end: "Honor has found a first-year with asthma."
  - id: obtained-by-fraud
    title: "Struck Off"
    grade: good
    when: [truth arrears, won mother-owns-up]
    do: [flag got-off]
    text: "You are struck off the Club, and six hundred people's pity turns to fury. Your mother walks down the middle of the gym through all of it, with her chin up. Halfway, her legs give out. You find that you can carry her easily."
    loose_end: "The town wants back every jar and every dish, and has started calling round for them at night."
  - id: not-anything-else
    title: "Other"
    grade: good
    when: [truth tender, won show-them]
    do: [flag got-off]
    text: "The gym empties in under a minute, over the chairs. You stand in the rags of the blanket, as well as you have ever been. Noemi has got only as far as the wall bars. She is shaking all over, but she has not shut her eyes, and she is drawing you."
    loose_end: "Mr Rusnak has ticked the box marked Other, and they are sending somebody."
  - id: transferred
    title: "One Case at a Time"
    grade: mixed
    when: [won pass-the-book]
    text: "By the raffle you can stand, and by the last waltz nobody remembers why you came. It was what Lou asked for. You tell yourself so on the way home, taking the hill at a run, with all that lovely breath."
    loose_end: "There is a square in Lou's blanket that you do not remember knitting."
  - id: a-marvel
    title: "A Marvel, Considering"
    grade: mixed
    when: [won say-thank-you]
    text: "Mrs Keough consults the rules, and finds a heading called Lingering. You are moved into the sickroom at Honor's, on a weekly allowance. You are safe, and loved, and nobody will ever call you a monster. On good days you are taken as far as the window."
    loose_end: "You are the Club's oldest living case, and somebody else needs the bed."
  - id: adjourned
    title: "Held Over"
    grade: mixed
    when: [wins 2+]
    do: [flag got-off]
    text: "You are not struck off. But the evening has gone so far off its programme that Mrs Keough cannot count it as a proper benefit, and adjourns. You get your legs back by Christmas, and most of your wind. Your name stays in the book, though, and whenever you sneeze, all down the street, you hear the knitting needles start."
    loose_end: "Your name is still in the Club's book, with the second date in pencil."
  - id: peacefully
    title: "Peacefully, Among Friends"
    grade: bad
    text: "You die on the Tuesday, as per the book. Being what you are, it does not altogether take: you lie and listen to the hymns, and dig yourself out on Friday night. The town is still so sad, and so pleased with how it did. People step round you in the street, so as not to spoil it."
    loose_end: "You are dead in Carding Falls, and there is a bench to prove it."
