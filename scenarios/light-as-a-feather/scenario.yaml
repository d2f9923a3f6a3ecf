title: Light as a Feather
system: monsterhearts
pitch: "On Saturday four of you lifted a classmate on your fingertips, and she has not come down."
minutes: 25
settings: [coast-town]
sides: 0
words: {town: Scant Harbour, school: Harbour Regional, water: Hake Sound, dance: the Fleet Dance}

truths:
  spite:
    text: "Petra found out that Marnie was leaving for a school inland, and never stopped saying the words. She meant to hold her up there until she begged to stay, and only being shamed into silence could end it."
    cast: {holder: rival}
  dread:
    text: "Tomas let Marnie take his berth on the winter boat, and then dreamed her drowned. He was holding her out of the sea's reach, and had to be talked into setting her down."
    cast: {holder: crush}
  adrift:
    text: "Nobody was lifting her. Marnie had been giving her weight away in small presents, to see whether anyone wanted her for more than holding coats. She needed to be trusted with something heavy."
    cast: {holder: marnie}

menace:
  name: "the game"
  question: "Why has Marnie not come down?"
  stakes: "Thursday's gale will take the roof off the net loft, and there is nothing above the roof."
  nature: "A sleepover game that works about once a generation. It destroys no weight, only moves it, and goes on for as long as one player wants it to."
  steps:
    - "Wick sends a message at three in the morning. Marnie can hardly swallow now. The soup keeps trying to go up."
    - "Slates are lying in the lane under the net loft. They have been pushed off from the inside, in a patch about the size of a back."
    - "Marnie's name has drifted up off its line in the register. Two people in your year ask you which one she was."
    - "The boats are coming in early, and doubling their lines. Over the net loft the gulls have started circling something that they can see through the roof."
  omens:
    - "A row of coats hangs in the air, at the height of somebody's arms, with nobody holding them."
    - "You are at the bottom of the sky, looking down into it, and your grip on the grass is going."
    - "Eight fingertips, in a ring of lamplight. You count again and get a different answer."

people:
  marnie:
    name: Marnie
    pronouns: she
    age: teen
    status: missing
    role: "the one who holds everybody's coats"
    look: "A big, capable girl in a darned jersey. Her plait is the only part of her that still hangs down."
    manner: warm
    want: "to be asked for something that is not a favour"
    fear: "being a nuisance"
    secret: "won a place at a school inland, and hid the letter"
    regard: 1
    at: net_loft
    talk:
      - {says: "“Don't crick your neck on my account. Have you eaten? There's half a sandwich on that beam.”"}
      - {about: [fingers, hands, feel, holding, lifting], when: [likes marnie, played loft-by-night], says: "She shuts her eyes, and this time she really checks.", do: [clue what-she-feels]}
      - {about: [fingers, hands, feel, holding, lifting], says: "“I couldn't say. I wouldn't like to get anybody into trouble.”"}
      - {about: [letter, school, inland, leaving], when: [knows in-the-tin], says: "“You've been in my tin.” She turns her face to the slates. “I only wanted to know if I could get in.”"}
      - {about: [letter, school, inland, leaving], says: "“Me? Where would I go? Who'd do Alby's lunches?”"}
      - {about: [rival, friend], says: "“She picked me when we were five. She bit the other candidate.”"}
      - {about: [crush, boat, berth], says: "“He asked if I'd mind, and I heard myself say not at all.”"}
      - {about: [saturday, game, lamp, ran], says: "“I heard you all on the stairs. You were first. I did think that one of you would come back for the coats.”"}
    epilogue:
      won break-petra, truth spite: "Marnie takes the inland bus in September. She has one suitcase, and lets somebody else carry it."
      won ease-tomas, truth dread: "Marnie tells the skipper that she would rather not. She enjoys it so much that she goes round for a week refusing everyone."
      won weigh-her-down, truth adrift: "Marnie goes from door to door, asking for her presents back. She keeps what you told her, and sometimes shifts it to the other arm."
      won lift-wick: "Marnie stops doing favours for anybody who was in that loft. Every evening she leaves a flask on the highest wall that she can reach."
      won take-her-place: "Marnie comes every day, to pass you up soup on the boathook. She has never been so needed, and she looks dreadful."
      wins 2+: "Marnie sits her exams from the ceiling of the gym, and apologises for the shadow."
      else: "With Marnie gone, there is nobody to hold the coats. At parties people stand about carrying their own."
  rival:
    name: Petra
    pronouns: she
    age: teen
    role: "Marnie's best friend and no friend of yours"
    look: "A step dancer, all tendon, in steel-tipped shoes that she wears to school. Her lips are always moving. She says that she is counting."
    manner: blunt
    want: "to be the one person whom Marnie could not do without"
    fear: "being left behind in this town"
    secret: "read Marnie's post for a year, with a kettle"
    regard: -1
    at: gym
    talk:
      - {says: "“You had one job and two fingers. Don't talk to me.”"}
      - {about: [marnie, friend], says: "“I know her shoe size and what she screams in her sleep. You know that she's handy.”"}
      - {about: [lips, counting, muttering, words], when: [truth spite, knows whose-weight], says: "“Prove it,” she says, on the in-breath, so as not to leave a gap."}
      - {about: [lips, counting, muttering, words], says: "“It's a treble jig. The regionals are in nine days. Some of us are good at something.”"}
      - {about: [letter, inland, leaving], when: [knows in-the-tin or won corner-petra], says: "“Two hundred miles. She was going to tell me at the bus stop, I expect, and ask if I'd be all right for lunches.”"}
      - {about: [letter, inland, leaving], says: "“What letter? Marnie doesn't get letters.” You had not said that it came by post."}
      - {about: [crush, boat], says: "“Ask him how he hurt that hand. Then ask him again tomorrow, and compare.”"}
    epilogue:
      won break-petra, truth spite: "Petra has no voice until Easter. She writes to Marnie every week, and gets a postcard about one time in four."
      tried break-petra, not truth spite: "Petra was innocent, and you accused her in front of Marnie. She has taken the locker next to yours, so as to hate you more conveniently."
      truth spite, not knows marnie-down: "Petra stops saying the words on Friday, and then says that she did not mean it, over and over. It is too late for either."
      truth spite, not won lift-wick, not won take-her-place: "Petra is still saying the words under her breath. She takes more turns on Marnie's line than she is asked to."
      knows petra-goes-ahead, knows marnie-down: "Petra reached Marnie first, as you swore that she could. She mentions it daily, and has forgotten that you stood back."
      knows cardigan-torn: "Petra wears the cardigan all winter, with one sleeve. She will not have it mended, and tells anyone who asks that it was you."
      knows petra-with-you: "Petra misses the step-dancing finals, with no skin on her palms. She still cannot stand you, and saves you a seat so as to say so."
      else: "Petra comes second in the step-dancing finals. She dances in her cardigan, now that Marnie does not hold it for her."
  crush:
    name: Tomas
    pronouns: he
    age: teen
    role: "the skipper's son you keep not looking at"
    look: "Ribbed deck boots, salt in his eyebrows, and two fingers strapped together with tape. He has not slept."
    manner: nervous
    want: "to stay ashore without anybody paying for it"
    fear: "deep water"
    secret: "shut his own hand in a hatch to get off the winter boat"
    regard: 1
    at: slipway
    talk:
      - {says: "“You grabbed my sleeve on the stairs, Saturday. It's still stretched. I haven't minded.”"}
      - {about: [hand, fingers, tape], when: [knows tomas-hatch], says: "“It took two goes,” he says. “That's what I can't get past. I had time to think, and I did it again.”"}
      - {about: [hand, fingers, tape], says: "“Winch,” he says. Last week it was a door."}
      - {about: [boat, berth, trip], says: "“Dad needed a fourth, with me laid up. Marnie was there. Marnie's always there.”"}
      - {about: [sleep, dream, dreams], when: [menace, ally crush], says: "He checks who is near, and tells you with his eyes shut.", do: [clue tomas-nights]}
      - {about: [sleep, dream, dreams], says: "“I sleep fine. This is just my face.”"}
      - {about: [marnie, saturday, game], says: "“I had her heels. She'd put clean socks on, so as to be nice to lift.”"}
    epilogue:
      won ease-tomas, truth dread: "Tomas tells his father that he broke his own fingers to get off the boat, and sleeps for nineteen hours. He lives over the chandler's now. Your initials have appeared on the sea wall, very small."
      tried ease-tomas, not truth dread: "Tomas was innocent, and knows that you thought he was keeping Marnie up there. He is polite about it, and sits somewhere else."
      truth dread, not knows marnie-down: "Tomas only meant to keep Marnie out of the sea. His two fingers never bend again."
      truth dread, not won lift-wick, not won take-her-place: "Tomas's two fingers stay stiff under the tape. He is still holding Marnie up, and does not know how to stop."
      knows tomas-sold: "Tomas sails on the winter boat after all, with everybody knowing why his hand is strapped. He does not look back at the quay."
      knows crew-saw: "Tomas's father's crew walk him to school now, ever since they saw you keep him in the tide. He looks at you from between their shoulders."
      knows bent-his-finger, not ally crush: "Tomas's hand heals, all but the finger that you bent. He still tells people that he did it on the sea wall."
      ally crush: "Tomas walks you home by the top road, where you cannot hear the water. He keeps hold of your sleeve."
      else: "Tomas's hand heals. He starts to dread next winter's boat."
  popular:
    name: Dinah
    pronouns: she
    age: teen
    role: "the cannery owner's daughter"
    look: "White trainers, in this town. She has bitten the inside of her cheek so much that she talks round it."
    manner: sly
    want: "to have this be somebody else's fault by Friday"
    fear: "her father's quiet voice"
    secret: "picked Marnie for the game because she would not make a fuss if they dropped her"
    at: cannery
    talk:
      - {says: "“We were at mine. We watched a film. I'm finding it such a comfort that we all agree.”"}
      - {about: [game, words, saturday], says: "“It was Wick's idea, really, if you think about it.” It was Dinah who brought the words, on a recipe card."}
      - {about: [outcast, blame, lamp], says: "“People already cross the road. It would hardly be a change. I'm trying to waste as little as possible.”"}
      - {about: [card, recipe, mother], says: "“It was in Mummy's old pencil case. There are five sets of initials on the back, and one is Ms Gosse's.”", do: [flag gosse-played]}
      - {about: [scale, weight, weigh], when: [menace, likes popular], says: "“I did have a peep at the log. Purely to see that it wasn't me.”", do: [clue the-scale]}
      - {about: [scale, weight, weigh], says: "“What an odd thing to ask a girl.”"}
    epilogue:
      knows wick-named, not won unsay-it: "Dinah keeps a copy of your statement against Wick, and mentions it whenever she wants something."
      knows dinah-cleared: "Dinah never saw any statement: you said so yourself, in front of witnesses. She tells people that she does not know what got into you."
      knows dinah-ran: "Dinah was at home on Thursday, watching a film. She has thrown away the white trainers, because the tar would not come off."
      knows took-blame: "Dinah cannot work out what you got from confessing, and it keeps her awake. She sends a hamper."
      won tell-gosse: "Dinah has the net loft pulled down by spring, and has not forgiven you for telling Ms Gosse that there was no film."
      else: "Dinah has the net loft pulled down by spring. She can tell you the whole plot of the film."
  outcast:
    name: Wick
    pronouns: they
    age: teen
    role: "the one who was only asked along to hold the lamp"
    look: "A dead uncle's duffel coat, an instant camera on a bootlace, and a flask of soup in each pocket."
    manner: dreamy
    want: "to be in the circle, just once"
    fear: "that this has been the best week of their life"
    secret: "blew the lamp out on purpose, to be part of it"
    at: net_loft
    talk:
      - {says: "“That's four times you've spoken to me this term. I'm not counting. It's just an easy number.”"}
      - {about: [lamp, dark, saturday], when: [ally outcast], says: "“There wasn't a draught,” says Wick. “You were all so close together. I wanted to have done something.”", do: [expose outcast you]}
      - {about: [lamp, dark, saturday], says: "“There was a draught. It's a very draughty loft. Anyone would say so.”"}
      - {about: [camera, photo, picture, flash], when: [menace, likes outcast], says: "Wick slides it out of a mitten, face down, like a card trick.", do: [clue the-photo]}
      - {about: [camera, photo, picture, flash], says: "“It didn't come out.” One hand has gone to the left mitten."}
      - {about: [marnie, soup], when: [menace], says: "“She likes the leek. We've talked more than I've ever talked. She can't get away, of course.”"}
      - {about: [popular, blame], says: "“She's learned my name. That can't be good, can it?”"}
    epilogue:
      won lift-wick: "Wick went up smiling, with everybody's fingers under them. Now and then an instant photograph comes down in somebody's garden, of the town, very small."
      won unsay-it: "Wick unpacks. They have forgiven you, they say, but would like to hear you say sorry again from time to time."
      knows wick-named: "Wick is sent to an aunt in the city. You get one photograph in the post, with no note. It is of you, laughing, by lamplight."
      knows wick-practising: "Wick goes on practising, in case they are ever needed. By spring they have to keep a flask in each pocket to stay on the pavement."
      knows posed-with-wick: "Wick's photograph of you, with your arm round them, stays on the noticeboard all year. Whenever it is torn down, there turns out to be a copy."
      ally outcast: "Wick eats lunch with you now, and brings a second spoon. People have begun crossing the road from you both."
      knows marnie-down: "Wick goes on bringing Marnie soup. It is hard to stop, they say, once you have been needed."
      else: "Wick still fills two flasks every morning, and carries one home full."
  teacher:
    name: Ms Gosse
    pronouns: she
    age: adult
    role: "your homeroom teacher"
    look: "Fifty, grey, and never out of doors without looking straight up first. She will not have balloons in the school."
    manner: formal
    want: "to be told the truth in time, for once"
    fear: "a clear sky"
    secret: "played the same game at sixteen, and swore that they had all been watching a film"
    at: homeroom
    talk:
      - {says: "“I have heard every story that there is. I should so like to hear a new one.”"}
      - {about: [game, feather, card, colin], when: [menace, knows gosse-played], says: "She shuts the door, and tells it to the blackboard.", do: [clue last-time]}
      - {about: [game, feather, card], says: "“I don't know that one. We had hopscotch.” The chalk has broken in her hand."}
      - {about: [marnie, absent], says: "“Six years without a day off, and it took me until the second bell to notice. I am not proud of that.”"}
      - {about: [sky, balloons, up], says: "“I take an interest in the weather.”"}
      - {about: [film], says: "“It is always a film. Nobody can ever tell me how it ended.”"}
    epilogue:
      knows sundays-promised: "Ms Gosse has her first Sunday off in thirty-four years, and goes to see a film. You are on the bench, as promised. In March, Colin waves back."
      knows gosse-coming: "Ms Gosse has Colin Rideout's name added to the school's memorial board, thirty-four years late."
      else: "Ms Gosse never asks about Thursday. She writes something in the register, very small, level with all four of your names."
  brother:
    name: Alby
    pronouns: he
    age: child
    role: "Marnie's little brother"
    look: "Eight years old, in a school shirt that he has ironed himself, in places."
    manner: blunt
    want: "to be told which day she is coming back"
    fear: "the lady from the county"
    secret: "told Marnie on Saturday that he did not need her any more"
    at: tarr_house
    talk:
      - {says: "“She's in the bath. She's been in the bath since Saturday. You can't come in.”"}
      - {about: [father, dad, parents, mother], says: "“Dad's on the Banks till Sunday. Mum's in the churchyard. We manage.”"}
      - {about: [tin, letter, room], when: [likes brother], says: "“It's under the bed. I'm not allowed, so I only know what's in it.”", do: [clue in-the-tin]}
      - {about: [tin, letter, room], says: "“She hasn't got a tin.”"}
      - {about: [visitors, night, who, door], says: "He thinks about whether it counts as telling.", do: [clue the-doorstep]}
      - {about: [marnie, sister], says: "“I said I could do my own lunches. I only meant the sandwich part.”"}
    epilogue:
      knows marnie-down: "Alby shouts at his sister for a quarter of an hour, and will not let go of her sleeve."
      knows lunches-promised: "Alby finds a packed lunch on the step every morning, cut in triangles, as you promised Marnie. He leaves the apple."
      knows alby-has-a-plan: "Alby goes up the headland every day after school with the fishing rod, and casts straight up."
      knows alby-promised: "Alby stops you outside the school every morning. “You said Friday,” he says. He never says anything else."
      else: "Alby gets quite good at ironing."

places:
  net_loft:
    name: "the net loft"
    look: "Forty feet of tarred dark over the old slip, with nets hanging from the beams like washing."
    tags: [indoors, private, dark]
    features:
      "roof, slates, rafters, beams": "The nails have rusted to stains. You can see daylight through it in eleven places."
      "chalk, ring, floor": "Saturday's outline, with initials. Petra had the head and Tomas the heels. You and Dinah had a side each."
      "coats, coat": "Four of them, in a neat pile, where Marnie put them before she lay down."
      "nets, ladder": "The ladder stops ten feet short. The nets go all the way, and are older than your parents."
      "boathook, flask, soup": "A flask is lashed to the boathook with a bootlace, and a bendy straw to the flask."
      lamp: "A hurricane lamp, half full. It was made not to blow out."
  slipway:
    name: "the old slip"
    look: "Green stones and grey mud, under the net loft's outside stair. Only the biggest tides come up this far."
    tags: [outdoors, water]
    features:
      "stair, stairs, steps": "Nineteen treads, and a splinter with some of your sleeve on it."
      "skiff, boat": "Tomas's, upside down. He has been painting the same plank since August."
      "tide, water, sea": "It comes in over the flats as fast as you can walk, and makes no noise about it."
  cannery:
    name: "the cannery office"
    look: "A glass box above the gutting floor, from which Dinah's family can see everybody's mother."
    tags: [indoors, private]
    features:
      "scale, plate, log": "A steel plate inside the works gate, for fish lorries. It prints whatever crosses it, and half the school cuts through that way."
      "winch, cable": "Portable, new, with two hundred feet of wire. It would hold a whale."
      "desk, telephone, phone": "The top button is marked CONSTABLE. It is worn blank."
  tarr_house:
    name: "Marnie's house"
    look: "The smallest in Capstan Lane. Other people's mending is stacked up the stairs, each with a name pinned on."
    tags: [indoors, private]
    features:
      "calendar, fridge": "Every square is full, and none of it is hers: feed Gosse cat, P's costume, T's shift."
      "toast, plates, kitchen": "Eleven plates with crumbs on. He has been using a clean one each time, as he was taught."
      "bed, bedroom, room": "Made so tightly that it looks like a parcel."
  headland:
    name: "the weather station"
    look: "A white hut and a wind gauge on the bare top of the headland. Somebody has worn a path to the one bench."
    tags: [outdoors, wild]
    features:
      "bench, plaque": "It has been built to lean back a long way. The plaque says only C. R."
      "gauge, barometer, hut": "The pen has been going downhill since Sunday, and is running out of paper."
      "binoculars, notebook": "Thirty-four years of dates, and against nearly all of them: Nothing."

things:
  winch: {name: "the cannery winch", look: "It takes two to carry, and has DO NOT LEND stencilled on the drum.", at: cannery}
  lead_line: {name: "Ms Gosse's lead line", look: "Twenty fathoms, with a noose at the end. She has oiled it every year.", at: teacher}
  photo: {name: "Wick's photograph", look: "Taken by flash, in the second after the lamp went out. Everyone has red eyes, and yours are worse.", at: outcast}

revelations:
  whose-weight:
    question: "Who is carrying Marnie's weight?"
    text:
      truth spite: "Petra is. She has been saying the words under her breath since Saturday."
      truth dread: "Tomas is. Under the tape, his two fingers have never stopped lifting."
      else: "Everybody is, a little. Nobody is lifting her: Marnie has been giving her weight away in presents."
    vision:
      truth spite: "Petra dances with Marnie's whole weight on her back, and her lips never stop: light as a feather, stiff as a board."
      truth dread: "Tomas stands on the sea bed with his taped fingers over his head, holding Marnie up out of the water."
      else: "Nobody is lifting Marnie. She goes from door to door with little presents, and leaves a spoonful of her weight in each."
  way-down:
    question: "What would bring her down?"
    text:
      truth spite: "Marnie is being punished for wanting to leave town, and kindness only feeds it. Petra must be shamed into silence."
      truth dread: "Tomas is keeping her off the winter boat, where she was to take his place. He must be talked, gently, into letting go."
      else: "Accusing anyone is useless. She needs something heavy to keep: somebody's worst secret, with no favour attached."
    vision:
      truth spite: "Petra holds Marnie out of a high window, chanting, to punish her. Somebody shames Petra, the chant stops, and Marnie comes down."
      truth dread: "Somebody tells Tomas, gently, that Marnie need not go on the winter boat. His taped fingers curl, and she comes down."
      else: "You give Marnie your worst secret to keep. It is as heavy as a stone, and she sinks to the floor with it, saying thank you."

clues:
  the-prints:
    reveals: whose-weight
    about: [slipway]
    text:
      truth spite: "Of the four who ran from the loft, one sank ankle deep in the mud, as if carrying somebody. The shoes had steel tips, like Petra's."
      truth dread: "Of the four who ran from the loft, one sank ankle deep in the mud, as if carrying somebody. The soles were ribbed, like Tomas's deck boots."
      else: "None of you sank in the mud on Saturday. Marnie's own prints, on the way in, were already no deeper than a gull's."
  the-photo:
    reveals: whose-weight
    about: [outcast, photo]
    text:
      truth spite: "In Wick's photograph three of you are screaming. Petra, at Marnie's head, is still saying the words."
      truth dread: "In Wick's photograph three of you have snatched your hands away. Tomas, at Marnie's heels, is pushing."
      else: "In Wick's photograph all eight fingers are a clear inch below Marnie, and she is smiling."
  what-she-feels:
    reveals: whose-weight
    about: [marnie, net_loft]
    text:
      truth spite: "Marnie can still feel two fingers, behind her skull, with nails. They jab in time, like a dance."
      truth dread: "Marnie can still feel two fingers, under her heels. They are sticky, as if with tape, and they shake."
      else: "Marnie can feel no fingers at all. She has felt lighter with each thing that she gave away this month."
  the-scale:
    reveals: whose-weight
    about: [cannery, popular]
    text:
      truth spite: "The cannery scale logged one walker at nineteen stone, the weight of two girls, just before Petra's dance practice."
      truth dread: "The cannery scale logged one walker at twenty-two stone, the weight of two people, at the hour when Tomas goes down to the quay."
      else: "The cannery scale has half the town a few pounds up. Dinah gained four on the day that Marnie gave her a hair slide."
  petras-lips:
    reveals: whose-weight
    about: [rival, gym]
    text:
      truth spite: "What Petra mutters all day is the chant from the game: light as a feather, stiff as a board."
      truth dread: "Petra's muttering is only prayer. She says that on Saturday, when she let go, Marnie went up feet first."
      else: "Petra's muttering is only prayer. She can hardly lift the cardigan that Marnie gave her last week."
  ups-and-downs:
    reveals: way-down
    about: [marnie]
    text:
      truth spite: "Marnie has dropped only once, by a foot, at the very minute when Petra was being told off in front of the dance class."
      truth dread: "Marnie was to crew the winter boat for Tomas. At its horn she is shoved against the roof. It eases when somebody is gentle with him."
      else: "Marnie sank an inch when Wick began to tell her something private. She rose again when it turned out that Wick only wanted a mitten mended."
  in-the-tin:
    reveals: way-down
    about: [tarr_house, brother]
    text:
      truth spite: "Marnie's offer from a school inland has been steamed open. Across it, in Petra's stage eyeliner, is GO ON THEN, GO."
      truth dread: "Marnie's papers for the winter boat are in her tin, and Tomas has tried to rub out her name and put back his own."
      else: "Marnie kept a list of what everybody needs her for. By your name it says: “Nothing. Has a secret. Wish I was trusted with it.”"
  the-doorstep:
    reveals: way-down
    about: [brother, tarr_house]
    text:
      truth spite: "A girl came to Marnie's house on Sunday, unpacked Marnie's suitcase, and said that she could come down when she was sorry."
      truth dread: "A boy came to Marnie's house on Sunday, crying, took away her sea boots, and said that it was only until the boat had gone."
      else: "Before she went out on Saturday, Marnie labelled every key in the house, and asked Alby if he could think of anything else that she was for."
  last-time:
    reveals: way-down
    about: [teacher, headland]
    text:
      truth spite: "When Ms Gosse played, a jealous friend kept the words going. Pleading only encouraged her. Shocking her into silence would have ended it."
      truth dread: "When Ms Gosse played, the lifter meant it kindly. They found him out and screamed at him, and he flinched, upwards."
      else: "When Ms Gosse played, they spent the week accusing each other. The boy dipped only once, a whole yard, when somebody told him a secret."
  tomas-nights:
    reveals: way-down
    about: [crush]
    text:
      truth spite: "Tomas heard Petra hiss at Marnie, as you all knelt down: “So you want to go away to school? I'll show you far.”"
      truth dread: "Marnie was to take Tomas's place on the winter boat, and every night he dreams of her drowning. He says that at least the roof is dry."
      else: "When Tomas last thanked Marnie, she said that she would swap every thank-you for one thing that somebody couldn't tell anyone else."

threads:
  the-story:
    question: "Who will be blamed for Saturday?"
    answer:
      won lift-wick, won unsay-it: "You are, for the false statement. It clears the name of Wick, who is not there to hear it."
      won lift-wick, knows wick-named: "Wick is, in your words. The constable takes it that Wick has run away, and closes the file."
      won unsay-it: "You are, for the false statement. Wick comes to the hearing, and sits where you can see them."
      knows wick-named: "Wick is. It is in the constable's file, in your words, with your name signed underneath."
      knows tomas-sold: "Nobody is. The town has Tomas and the hatch to talk about instead, thanks to you."
      knows took-blame: "You are. It costs you a fortnight's suspension, and mothers now call their children in when you pass."
      knows second-statement: "You are, by everybody who heard of Dinah's second statement. The constable never proves a word of it, and never stops slowing down as he passes you."
      knows last-with-her: "Nobody is, officially. But Dinah told the whole homeroom that you walked Marnie home, and that is how the town remembers it."
      won tell-gosse: "All four of you, a little, since you would not stick to the film. The other three have not forgotten."
      else: "Officially you were all at Dinah's, watching a film. It has been said so often that you can remember parts of it."

twists:
  - id: heels-lift
    move: herald-the-abyss
    when: [menace, not finale]
    why: "You were in the circle too, and the game has not forgotten."
    text: "Your two fingers have gone cold, and are pointing at the sky. For the length of a breath your heels leave the ground. It is the most restful thing that has ever happened to you."
    do: [condition you: "light-headed"]
  - id: dinah-drafts
    move: future-badness
    when: [menace, not finale, away popular, not played dinahs-terms]
    why: "Dinah needs a spare culprit, and you are making yourself noticed."
    text: "A message from Dinah, sent to everyone but meant for you: “Does anyone else remember who was LAST to let go? Just getting it straight.”"
    debt:
      title: "Dinah is trying your name in the story"
      move: worst-conclusion
      text: "Dinah's new version has gone round. In it you were alone with Marnie at the end, and came down the stairs wiping your mouth."
      do: [condition you: "suspect", string popular you: "her version of Saturday"]
      avert: {label: "Ring Dinah and mention whose recipe card it was", like: ["call Dinah", "threaten Dinah with the card"], goal: sway, target: popular, roll: manipulate, success: "There is a silence, with a cheek being bitten in it. “I must have been thinking of someone else,” says Dinah.", failure: "“What card?” says Dinah. You can hear the gas ring going."}
  - id: county-lady
    move: off-screen-badness
    when: [menace, not finale, away brother, not knows alby-promised]
    why: "An eight-year-old has been keeping house since Saturday."
    text: "The junior school rings round the older pupils. Alby Tarr has brought a raw potato for lunch two days running, and does anybody know if all is well at home?"
    debt:
      title: "Somebody will check on Marnie's brother"
      move: make-them-pay
      text: "A lady from the county has been through Alby's letterbox with a torch. Wick tells Marnie, meaning well, and Marnie goes up so hard that a rafter cracks."
      do: [clock +1, regard marnie -1: "you left Alby to manage"]
      avert: {label: "Ring the junior school, and be Marnie's aunt", like: ["call the school", "cover for Alby"], goal: protect, roll: hold-steady, success: "You are from away, you have a cold, and the potato was for a project. The secretary says that it is nice to know that there is somebody.", failure: "“Which aunt?” says the secretary, who was at school with all of them."}

endings:
  - id: one-for-one
    title: "Somebody Had to Hold the Lamp"
    grade: mixed
    when: [won lift-wick]
    do: [flag marnie-down, restore marnie, vanish outcast]
    text: "Marnie walks home on her own feet, and will not speak to any of you. By Monday the town has decided that Wick was always the sort to go off somewhere. It worked, and Wick asked for it, and you can still feel Wick's coat on two fingertips."
    loose_end: "Wick is still up there, and has begun to want to come down."
  - id: down-at-a-price
    title: "Down, and Paid For"
    grade: mixed
    when: [knows wick-named, not won unsay-it, not truth spite or won break-petra, not truth dread or won ease-tomas, not truth adrift or won weigh-her-down]
    do: [flag marnie-down, restore marnie]
    text: "Marnie lies on the wet boards, weighing what she weighs. The first thing that she asks for is Wick, who fed her for five days. Nobody answers. Then she looks from face to face, and stops at you, who signed the statement against Wick."
    loose_end: "Marnie knows what you signed, and for once in her life means to make a fuss."
  - id: said-her-piece
    title: "The Last Word"
    grade: good
    when: [truth spite, won break-petra]
    do: [flag marnie-down, restore marnie]
    text: "Marnie comes down through three nets and lands on the coats. When she has her breath she crawls over to Petra, and you all wait for her to say that it's all right. “I'm going away to school in September,” she says. “And that hurt.”"
    loose_end: "Petra still has the words by heart, and now she has somebody new to hate."
  - id: set-down
    title: "Dry Land"
    grade: good
    when: [truth dread, won ease-tomas]
    do: [flag marnie-down, restore marnie]
    text: "Tomas sets Marnie on the boards as carefully as a full basin. The winter boat sails on Saturday a hand short. In January a sea comes over the stern and takes away the place where the fourth hand stands, and there is nobody in it."
    loose_end: "The sea was promised a fourth hand, and Tomas has started dreaming about you."
  - id: ballast
    title: "Ballast"
    grade: good
    when: [truth adrift, won weigh-her-down]
    do: [flag marnie-down, restore marnie]
    text: "All over Scant Harbour, the little presents that Marnie gave away go light on their shelves, as her weight comes home. Marnie stands in the wreck of the loft with the boards creaking under her, and one fist closed on your collar. She could ruin you with a sentence. She looks wonderfully well."
    loose_end: "Marnie knows what you are, and has begun to have opinions about it."
  - id: your-turn
    title: "Stiff as a Board"
    grade: mixed
    when: [won take-her-place]
    do: [flag marnie-down, restore marnie]
    text: "Marnie is down, and you are up. They get you indoors, under a ceiling, and by spring, with lead in your shoes, you can walk to school. Nobody ever thanks you. Every night you wake with your nose against the plaster, and listen to the wind trying the slates."
    loose_end: "You weigh nothing, and three classmates know how little it would take."
  - id: on-a-string
    title: "On a String"
    grade: mixed
    when: [wins 2+]
    do: [flag marnie-down, restore marnie]
    text: "At dawn there is still a line running up from the wreck of the loft, and it takes all of you until noon to wind her in. She is no heavier{% if truth == 'dread' %}, and Tomas never takes off the tape{% endif %}. You draw up a rota for holding the end, and by Christmas it is mostly you."
    loose_end: "Marnie is tethered to your wrist, and pulls a little harder every week."
  - id: clear-sky
    title: "A Clear Sky"
    grade: bad
    text: "The last thing that you hear her say is “Sorry.” Friday is rinsed and blue, and you can see for miles. The constable puts down that she ran away. After a while you buy a pair of binoculars, and spend your evenings on the headland, looking up."
    loose_end: "On very still nights, something with a plait crosses the moon."
