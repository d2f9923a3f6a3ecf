title: Most Likely To
system: die-for-you
pitch: "The yearbook captions are coming true, and the proofs are already on their way to the printer."
settings: [high-school]
tags: [body-horror]
truths:
  homesick:
    text: "{{ editor }} wrote the captions with a pen borrowed from Fate, and every one of them keeps somebody from leaving town. They come undone if their author strikes them out."
    cast: {culprit: editor}
  reprint:
    text: "Miss Lachesis ran out of futures years ago, and has been giving each class its parents' captions. They are void if she is caught copying, and she would be glad of some new ones."
    cast: {culprit: lachesis}
menace:
  name: "the yearbook"
  question: "Can you catch the yearbook before it is printed?"
  stakes: "Once it is bound, everybody in your year will be their caption and nothing else, for life."
  nature: "Miss Lachesis is the middle Fate, now in school photography. She is brisk, has seen it all, and drives like someone who knows when she will die. Whatever is written under one of her portraits comes true. She steers by coincidence and hates a surprise."
  steps:
    - "Class Clown can no longer say anything that is not a joke. He tries to tell the nurse where it hurts, and she has to sit down, she is laughing so much."
    - "The van is sighted two towns on, at the paper mill. Back at school, Most Likely To Be Late has not yet arrived for Tuesday."
    - "Cutest Couple, who split up in March, have been found joined at the sleeve. They are being very civil about it."
    - "Words are coming up along your collarbone, in ten-point italic. When you try to do something unlike yourself, they itch."
  omens:
    - "Three old women share one pair of bifocals, and the middle one is holding a tape measure against your shadow."
    - "A road with a great many turnings, all painted on."
    - "A flashbulb goes off, and a flock of starlings stays where it is."
people:
  lachesis:
    name: Miss Lachesis
    pronouns: she
    age: ageless
    role: "the school photographer"
    look: "Driving gloves, a tape measure round her neck, and a comb that she has used on emperors."
    manner: blunt
    want: "to get everybody done by four"
    fear: "not knowing what happens next"
    secret: "gave up hoping for a surprise after Troy"
    at: print_works
    talk:
      - {says: "“Chin down. You're about to ask me something, and you won't like it.”"}
      - {about: [captions, future, yearbook], says: "“Every one an original, made to measure.” She says it like something printed on the side of a van, and it is."}
      - {about: [sisters, fate, scissors], says: "“One spins, one measures, one cuts. Be glad you got the one who does schools.”"}
    epilogue:
      knows futures-open: "Miss Lachesis has gone into passport photographs. She likes not being told where people are going."
      else: "Miss Lachesis is booked for your children's year. She has already done the captions."
  editor:
    role: "the yearbook editor"
    age: teen
    look: "Has been to every match, play and bake sale for four years, and is in none of the pictures."
    manner: warm
    want: "to have this year go on a bit longer"
    fear: "the last week of August"
    secret: "applied to no colleges at all"
    at: late_night
    talk:
      - {says: "“Hold still. No, I just want to remember you next to that bin.”"}
      - {about: [captions, proofs, yearbook], says: "“They were voted on,” says {{ editor }}, who cannot tell you where the ballot box is."}
      - {about: [college, future, august], when: [likes editor], says: "“Somebody has to be here when you all come back at Christmas. For the first couple of Christmases.”"}
    epilogue:
      knows futures-open: "{{ editor }} sends in one late application, to somewhere with a sea. The picture on the last page of the yearbook is blurred, because you took it, and {{ editor }} is in the middle."
      else: "{{ editor }} organises the reunions. They are easy, as no one has to travel."
  sprinter:
    role: "the fastest runner in the school"
    age: teen
    look: "Has a scholarship letter folded in one sock, and jogs on the spot in queues."
    manner: nervous
    want: "to see what is past the county line"
    fear: "standing still"
    secret: "had a bag packed since the age of nine"
    at: meeting
    talk:
      - {says: "“I'm fine. I've got a sparrow, but I'm fine.”"}
      - {about: [caption, roots, feet], says: "“The worst thing is, it's quite nice. I keep catching myself enjoying the rain.”"}
    epilogue:
      knows futures-open: "{{ sprinter }} leaves in August, at a run, and comes home more often than anyone expected. It is different when you don't have to."
      wins 2+: "{{ sprinter }} has got as far as the ring road, barefoot, and still comes into leaf each May."
      else: "{{ sprinter }} gives a lovely shade. People carve their initials, but they ask first."
  alumnus:
    role: "the attendant at the last filling station"
    age: adult
    look: "About your parents' age, in a letter jacket that has been let out twice."
    manner: dreamy
    want: "to get round to leaving"
    fear: "reading the old yearbook again"
    secret: "chased the same van thirty years ago and stopped for a snack"
    at: road
    talk:
      - {says: "“Pump two's the one that works. I'm only here for the summer.”"}
      - {about: [van, lachesis, chase], says: "“She knows what you're going to do, is the thing. So it's no good doing that.”"}
    epilogue:
      knows futures-open, likes alumnus: "There is a sign on the filling station: BACK IN A BIT. The postcard that you get is from Peru."
      knows futures-open: "{{ alumnus }} has bought a road map. It is still in its wrapper, but it is in the car."
      else: "{{ alumnus }} is thinking of giving it one more summer."
places:
  high_street:
    name: "Main Street"
    look: "Half a mile of shops, with a level crossing at the end. Today every light on it is green for one vehicle."
    tags: [outdoors, public, vehicle]
    features:
      van: "Dove grey. LACHESIS & SISTERS, PORTRAITS. EVERY ONE AN ORIGINAL."
      "crossing, lights": "There has been no train since 1990, but the barrier is limbering up."
  print_works:
    name: "the print works"
    look: "A brick shed one yard inside the county line. The press is partly a loom, and goes down further than the floor does."
    tags: [indoors, dark]
    features:
      "press, loom, rollers": "Two hundred threads run into it, each the colour of somebody's coat."
      "lever, plates": "The lever has two positions, MAYBE and SO."
things:
  odd_coin: {name: "the filling-station coin", look: "It has been run over so often that even Fate cannot tell which side is which.", at: alumnus}
  own_negative: {name: "your own negative", look: "You, with black teeth and white eyes. While you hold it, she cannot see you coming."}
revelations:
  whose-words:
    question: "Who wrote the captions?"
    text:
      truth homesick: "{{ editor }} wrote them all, with Miss Lachesis's pen."
      else: "Nobody wrote them this year. Miss Lachesis copied them from your parents' yearbook."
    vision: "{% if truth == 'homesick' %}Someone behind a camera is sewing everybody's hems to the floor.{% else %}An old woman holds a page against a window, and traces.{% endif %}"
  the-pattern:
    question: "What do the captions have in common, and what would undo them?"
    text:
      truth homesick: "Each one keeps somebody from leaving town. Their author, who is being left behind, could strike them out."
      else: "Each one is second-hand, because Fate has run out of ideas. She would have to withdraw them if she were offered new."
    vision: "{% if truth == 'homesick' %}Two hundred kites, and one fist.{% else %}A bare spool goes round and round, ticking.{% endif %}"
clues:
  proof-hand:
    reveals: whose-words
    about: [high_street]
    text:
      truth homesick: "The captions on the proofs are handwritten, with little circles over the i's, like the yearbook sign-up sheet."
      else: "The captions on the proofs are yellowed strips, pasted on. One of them mentions a pager."
  editor-desk:
    reveals: whose-words
    about: [editor]
    text:
      truth homesick: "In {{ editor }}'s desk is a bronze pen, worn to a stub, and stamped PROPERTY OF L."
      else: "{{ editor }}'s own captions were kind and vague, and came back from Miss Lachesis unopened."
  van-talk:
    reveals: whose-words
    about: [lachesis]
    text:
      truth homesick: "Miss Lachesis let a pupil do the wording this year, one who asked her how to make things keep."
      else: "Miss Lachesis called {{ sprinter }} by {{ sprinter.their }} mother's name, and then looked frightened."
  old-annual:
    reveals: whose-words
    about: [alumnus]
    text:
      truth homesick: "The captions of thirty years ago are curt and in Greek metre. This year's are by somebody who loves you."
      else: "The yearbook of thirty years ago has this year's captions, word for word, with the same misprint."
  caption-list:
    reveals: the-pattern
    about: [late_night]
    text:
      truth homesick: "The further away someone's college is, the heavier their caption. Those who are staying were let off."
      else: "Nobody's caption suits them, but every one would suit somebody at their breakfast table."
  editor-august:
    reveals: the-pattern
    about: [editor]
    text:
      truth homesick: "{{ editor }} is the only one of your friends with nowhere to go in the autumn, and has told nobody."
      else: "Miss Lachesis asked {{ editor }}, off-hand, what young people want to be nowadays, and took notes."
  bare-spools:
    reveals: the-pattern
    about: [lachesis]
    text:
      truth homesick: "The firm's terms say that a caption may be struck out before binding, “by its author, meaning it”."
      else: "Every spool in the van's box marked NEW FUTURES is bare, and has been for years."
  rooted-dream:
    reveals: the-pattern
    about: [sprinter]
    text:
      truth homesick: "{{ sprinter }}'s roots began the day after the scholarship came, and somebody has been watering them and saying sorry."
      else: "{{ sprinter }}'s mother was a runner too, until she suddenly took against going anywhere."
scenes:
  proof-day:
    kind: opening
    title: "Checking the spelling"
    question: "What can you do before the van pulls out?"
    place: meeting
    people: [sprinter, editor, lachesis]
    text: "The yearbook proofs are going round, for people to check their names. {{ sprinter }}, {{ sprinter.role }}, reads out “Most Likely To Put Down Roots,” laughs, and tries to get up. The lino splits. By the time the screaming starts there is bark to the knee, and the photographer is collecting the pages and looking for her keys."
    features:
      "proofs, pages": "Two hundred faces, each with one line under it. The ink is still moving."
      "roots, bark, lino": "Beech, by the look of it. They have already found the water main."
    pressure: "“Mine says Most Likely To Be Somebody's Friend,” says {{ friend }}. “That's it. That's the whole— whose? No offence.” In the doorway, the photographer is doing up her gloves."
    close:
      settled: "A grey van leaves the car park without troubling the speed bumps. It has a dozen schools to call at before the printer's. {{ friend }} is already holding up the keys of the station wagon."
      else: "“It's only pencilled in until it's bound,” says Miss Lachesis, from the van, “so enjoy your week.” {{ boss }} puts a cone beside {{ sprinter }}."
    twists:
      - id: flash-in-face
        move: weird-mark
        when: [not settled]
        why: "She likes to get a second shot of the fidgets."
        text: "“You blinked,” says Miss Lachesis, and the flash goes. Ever since, you have been saying things half a second after {{ friend }} guesses them."
        do: [snag: "a streak of predictability"]
    actions:
      read-your-own:
        label: "Find your own caption"
        like: [read my caption, look at the proofs]
        tags: [want]
        success:
          tagged you want-liked: "It is a good picture, annoyingly. Under it: Most Likely To Have Meant To Say Something."
          tagged you want-chosen or tagged you want-recognised: "They have spelled your name right, for once. Under it: Most Likely To Come A Very Close Second."
          tagged you want-free: "You look tidy and tired. Under it: Most Likely To Do As They're Told."
          else: "There you are, between two people with better hair. Under it: Most Likely To Let It Go, In The End."
        do: [edge: "a caption to prove wrong"]
      steady-sprinter:
        label: "Keep {{ sprinter }} talking, and moving what still moves"
        like: [help them, calm them down]
        goal: protect
        target: sprinter
        roll: feels
        tags: [help]
        success: "You ask for every stop on the coach to the college, in order. The bark slows at each name, and gives up just short of the pockets."
        do: [regard sprinter +2: "you asked for the coach stops", clock -1]
        failure: "You say that it's probably just cramp. A bud opens behind {{ sprinter }}'s ear."
      ask-editor:
        label: "Ask {{ editor }} who signed these off"
        like: [talk to the editor, who wrote this]
        target: editor
        success: "“It's meant to be a figure of speech,” says {{ editor }}, {{ editor.role }}, who has gone the colour of the paper. “It goes to press on Friday. After that you can't change anything. That's what's nice about books.”"
        do: [fact press-day: "The captions can still be changed until the book is printed."]
      bar-the-door:
        label: "Get between the photographer and the door"
        like: [stop her, block the door]
        goal: protect
        target: lachesis
        roll: weird
        settles: true
        success: "She steps round where you were going to be, but you have tripped, and are somewhere else. She actually bumps into you. “Lachesis,” she says, staring. “Fate. Do that again and I shall have to re-measure.”"
        do: [regard lachesis +1: "you were not where you were going to be"]
        failure: "She hands you her tripod a moment before you reach for it, and you find that you have carried it out to the van."
      snatch-strip:
        label: "Pick her camera bag as she goes by"
        like: [steal the proofs, grab the film]
        goal: get
        roll: real-life
        tags: [sneak]
        settles: true
        success: "The proofs are under her arm, but the side pocket is full of negatives, and one of them jumps into your hand like a frog. It is you."
        do: [gain own_negative]
        failure: "There is a note in the side pocket, with your name on it. It says “No.”"
  main-street:
    lead: "Take the station wagon and run the van down on Main Street"
    title: "Hot pursuit, within the limit"
    question: "Can you get alongside the van?"
    place: high_street
    mood: danger
    text: "You pick her up outside the dentist's, doing exactly thirty. Behind her, things happen: a ladder topples, a crate of melons lets go, and two men begin crossing the road with a sheet of glass. “We don't have a melon shop,” says {{ friend }}, wrestling with the map. “Where's she getting them?”"
    features:
      "glass, men, melons": "The men look as surprised as you are. One is still in his pyjamas."
      "doors, back doors": "The van's back doors are tied with thread, and a page is flapping in the gap."
    pressure: "The crossing bells start. A goods train is coming, on a line with no rails. “I'd just like to mention,” says {{ friend }}, “that I put down on the form that we were going to the library.”"
    close:
      settled: "The van slips over the crossing with an inch to spare. You sit and watch ninety wagons go by, picking seeds off the windscreen, with more than she meant you to have."
      else: "The station wagon comes to rest in the window of the bed shop. The van toots twice, going over the hill."
    twists:
      - id: seen-by-kin
        move: real-life-intrudes
        when: [not settled]
        why: "Coincidence works for her."
        text: "Of all the people who could be on the zebra crossing, it is {{ kin }}. You have a long look at each other, through the melon."
        do: [regard kin -1: "you were supposed to be at the library"]
    actions:
      catch-page:
        label: "Lean out and catch the page that is working loose"
        like: [grab the page, reach for the proofs]
        goal: get
        roll: real-life
        tags: [athletics]
        success: "With {{ friend }} holding your belt and the wheel, you get it on the third flap. It is the L's to the N's, and you have time for a close look before it wriggles free."
        do: [clue proof-hand]
        failure: "You catch something, and draw it in. It is a parking ticket, made out for where you will stop."
      wrong-turn:
        label: "Take a turning that you would never take"
        like: [take a short cut, do something random]
        goal: reach
        success: "You go through the car wash. No ladder has been arranged there, and no melon. For forty soapy seconds nobody in the universe knows where you are, and you come out ahead of her, gleaming."
        do: [fact can-swerve: "Miss Lachesis loses track of you when you do something unlike yourself."]
      save-glass:
        label: "Talk {{ friend }} through the gap between the ladder and the glass"
        like: [navigate, help my friend drive]
        goal: protect
        roll: feels
        tags: [help, drive]
        success: "You use the voice that you would use on a horse. {{ friend }}, who has failed the test twice, puts two tons of estate car through on its side wheels, and signals afterwards."
        do: [trust friend you, edge: "a driver who believes it now"]
        failure: "You both say “left”, meaning different things."
      pull-alongside:
        label: "Draw level at the lights and get her talking"
        like: [overtake, shout to her]
        target: lachesis
        roll: feels
        tags: [drive, charm]
        settles: true
        success: "You wind down the window and shout that the captions are badly written. No professional could let that go. She argues for three whole blocks, and says more than she has measured."
        do: [clue van-talk]
        failure: "She holds up a card with her answer on it, and another with your comeback, and turns left."
      jump-across:
        label: "Jump for the van's back doors, so that {{ friend }} need not beat the train"
        like: [jump on the van, board the van]
        goal: reach
        roll: weird
        tags: [sacrifice, athletics]
        stake: "a knee that tells the weather"
        settles: true
        success: "You get your head and one arm inside, among the boxes, and read whatever is in front of your nose. Then a pothole that has been waiting since Easter posts you into a hedge."
        do: [clue bare-spools]
        failure: "There is a mattress in the road, just where you land. She thinks of everything."
  yearbook-room:
    lead: "Double back and go through the yearbook desk with {{ editor }}"
    title: "The cutting table"
    question: "What does {{ editor }} know about the captions?"
    place: late_night
    people: [editor]
    mood: quiet
    text: "The yearbook is made on two tables at the back of {{ late_night }}. {{ editor }} is still there, with nothing left to edit, sorting four years of offcuts into envelopes. There is one for each of you. Yours is surprisingly fat."
    features:
      "envelopes, offcuts, envelope": "You, asleep on a coach. You, laughing at something out of frame. You had no idea that you had been so happy here."
      "list, wall": "Every caption is pinned up, beside the careers office's list of who is going where."
      "desk, drawer": "The drawer has been locked, and then taped."
    pressure: "{{ friend }} has found a picture of the two of you, aged fourteen, and has gone quiet. “We will, though, won't we? Keep in touch?” It is the first time that it has been a question."
    close:
      settled: "The lights time out. For a while none of you waves them back on."
      else: "{{ editor }} licks the last envelope and says that it is late, and that you will all be wanting to get on."
    twists:
      - id: the-leaving-row
        move: strain-friendship
        when: [not settled]
        why: "Nobody has talked about September."
        text: "{{ friend }} has been reading the careers list, and has got to your name. “That's six hours away,” {{ friend.they }} say{{ friend.s }}. “You told me it was about two.”"
        do: [regard friend -1: "you said it was about two hours"]
    actions:
      compare-lists:
        label: "Go down the captions, looking for a pattern"
        like: [read the list, compare the lists]
        roll: real-life
        tags: [study]
        success: "You try it by height, by locker and by star sign. Then {{ friend }} starts reading out what you know about each of them at home, and by the G's you can guess them in advance."
        do: [clue caption-list]
        failure: "You prove that they are in alphabetical order."
      take-their-picture:
        label: "Take the camera, and get one of {{ editor }} for a change"
        like: [photograph the editor, be kind]
        goal: mend
        target: editor
        tags: [help]
        success: "{{ editor }} does not know what to do with {{ editor.their }} hands, or face. {{ friend }} gets in too, and does the ears. “Oh,” says {{ editor }}, looking at the little screen. “I went here.”"
        do: [regard editor +2: "you took the only picture"]
      find-crush-shot:
        label: "Ask whether there are any of you and {{ crush }}"
        like: [look for my crush, look through the photos]
        goal: get
        roll: feels
        tags: [want-liked, romance]
        success: "There are eleven. In six of them you are looking at {{ crush }}, which you knew. {{ editor }} deals out the other five without comment."
        do: [edge: "five photographs of being looked at"]
        failure: "There is one. You are mid-sandwich, and it is going on the back cover."
      ask-autumn:
        label: "Ask what {{ editor }} has been keeping back"
        like: [ask about the future, confront the editor]
        goal: sway
        target: editor
        roll: feels
        settles: true
        success:
          truth homesick: "{{ editor }} looks for an envelope to lick, and there are none left. You follow {{ editor.their }} eyes to the careers list, and go down it twice without finding the name."
          else: "“Only that I felt sorry for her. Is that stupid? She stayed behind after the sittings, and she had this little notebook, and it was all blank.”"
        do: [clue editor-august]
        failure: "“Only the blinks,” says {{ editor }} brightly, and shows you four hundred people blinking."
      open-drawer:
        label: "Get the drawer open while {{ editor }} is at the photocopier"
        like: [search the desk, pick the lock]
        roll: real-life
        tags: [sneak, craft]
        settles: true
        success: "The lock is excellent, but the desk has no back. You reach in from behind, past a great many glue sticks."
        do: [clue editor-desk]
        failure: "There is a click, and a flash. {{ editor }} never could resist a candid."
        fail: [regard editor -1: "you were photographed burgling the desk"]
  last-gas:
    lead: "Head the van off at the filling station by the reservoir"
    title: "Last fuel before the future"
    question: "What can you learn while Fate is buying a sandwich?"
    place: road
    people: [alumnus, lachesis]
    text: "The van is at pump two of the little filling station at {{ road }}. Miss Lachesis is inside, taking a long time over the sandwiches, for someone who knows. “Class of which?” asks {{ alumnus }}, the attendant, wiping your windscreen. “We got this far too.”"
    features:
      "van, boxes": "Locked, with the proofs on the passenger seat, wearing the seat belt."
      "sandwiches, shop": "Egg or cheese. She has picked up each of them twice."
      "yearbook, stool": "The short leg of the attendant's stool is standing on an old yearbook."
    pressure: "“They're hiring,” says {{ friend }}, in an odd, comfortable voice. “It'd only be for the summer.” A name badge is forming on {{ friend.their }} chest, like frost."
    close:
      settled: "She takes the egg, as she was always going to, and pulls out. {{ alumnus }} fills your tank and will not hear of money."
      else: "When you look round, pump two is empty, and the station wagon has a flat that it has been saving for years."
    twists:
      - id: stopped-for-snack
        move: lose-time
        when: [not settled]
        why: "This is where the last lot gave up."
        text: "You only sit down on the wall for a moment, with a bag of crisps. It is a very good wall. When {{ friend }} shakes you the shadows have gone right round."
        do: [clock +1]
    actions:
      pull-out-annual:
        label: "Ask about the old yearbook that is propping up {{ alumnus }}'s stool"
        like: [read the old yearbook, ask about their year]
        target: alumnus
        success: "{{ alumnus }} holds the stool up and looks the other way. The hair is astonishing. You find your own surname, over a face that has not yet had to tell anybody to tidy anything, and then you read the small print."
        do: [clue old-annual]
      ask-where-going:
        label: "Ask where {{ alumnus }} was going to go"
        like: [talk to the attendant, ask for advice]
        goal: mend
        target: alumnus
        roll: feels
        success: "“Peru.” It has not been said aloud for some time. {{ alumnus }} prises something out of the forecourt. “Toss that, and do what it says. She can't call it. I found out the day after.”"
        do: [gain odd_coin, regard alumnus +2: "you asked about Peru"]
        failure: "“Oh, I'm still going,” says {{ alumnus }}, hurt, and does your back window very thoroughly."
      argue-caption:
        label: "Go in and tell Miss Lachesis what you mean to be"
        like: [talk to fate, argue with her]
        goal: sway
        target: lachesis
        roll: feels
        tags: [want]
        success: "It is the first time you have said it in a shop. She runs the tape from your ear to your heart, frowns, and does it again. “You've grown since Monday,” she says. “It's very inconvenient.”"
        do: [regard lachesis +1: "you outgrew your measurements"]
        failure: "She mouths it along with you, reading the back of a flapjack."
      search-van:
        label: "Get into the back of the van with a coat hanger"
        like: [break into the van, search the van]
        roll: real-life
        tags: [sneak, craft]
        prepared: {holding own_negative: "she cannot see you coming"}
        settles: true
        success: "The proofs are behind a grille, but the rest is open to you: backdrops of clouds, backdrops of bookshelves, and the firm's own boxes and papers."
        do: [clue bare-spools]
        failure: "There is already a coat hanger in the door, bent just as you would have bent it, with a label: DIDN'T WORK."
      swap-signs:
        label: "Turn the signpost round, and have {{ friend }} ask her the way"
        like: [misdirect her, delay the van]
        goal: protect
        roll: weird
        tags: [perform]
        settles: true
        success: "She knows where she will end up, so she has never learned the roads. You watch the van set off confidently round the reservoir, which is nineteen miles."
        do: [clock -1, edge: "a nineteen-mile start"]
        failure: "The sign has been wrong for years. You have just corrected it."
  the-beech:
    lead: "Make a pit stop at school, where they are about to prune {{ sprinter }}"
    title: "Grounds maintenance"
    question: "Can you keep the saw away from {{ sprinter }}?"
    place: meeting
    people: [sprinter, boss]
    text: "{{ sprinter }} has reached the ceiling tiles, and is still being marked present. {{ boss }} has had a quote for the branches. A man with ear defenders is chalking a dotted line on something that was doing long division on Monday."
    features:
      "branches, leaves, tree": "All the leaves are on the side nearest the bus station."
      "saw, man, line": "He says that it will come back bushier."
    pressure: "The saw starts on the second pull. “Which bit's arm?” shouts {{ friend }}, embracing a bough. “Am I saving arm?”"
    close:
      settled: "The man packs up his saw. “Go on,” says {{ sprinter }}, rustling. “Run. Lift your knees, you always forget.”"
      else: "He only takes a little off the top. {{ sprinter }} says that it didn't hurt, and that it was just the memory of a holiday."
    twists:
      - id: detained
        move: draw-attention
        when: [not settled, present boss]
        why: "You have been out of school all day, in a car."
        text: "{{ boss }} has noticed that you are here, and so, by a chain of reasoning, that you were not. The keys of the station wagon go into a drawer."
        do: [snag: "confiscated car keys"]
    actions:
      climb-and-ask:
        label: "Climb up and ask {{ sprinter }} how it started"
        like: [talk to the tree, ask what happened]
        target: sprinter
        success: "The face is about nine feet up, and glad of the company. “You get a lot of time to think,” says {{ sprinter }}, “and I've thought of something.”"
        do: [clue rooted-dream]
      read-rings:
        label: "Read the caption where it has grown into the bark"
        like: [examine the bark, look at the caption]
        roll: weird
        tags: [occult]
        success: "It has come up a foot high, exactly as it was on the page, like a name on a marrow. At this size you can see how it was done."
        do: [clue proof-hand]
        failure: "You lean close, and it starts to read you back. Your toes spread a little in your shoes."
      rally-year:
        label: "Get the whole corridor doing the opposite of their captions"
        like: [rally everyone, make a speech]
        goal: sway
        roll: feels
        tags: [want-chosen, want-recognised, perform]
        success: "Quietest screams. Best Dressed puts on something from the drama cupboard. It hurts them all, like a stretch, and they look at you to see what is next. You tell them to keep their phones on."
        do: [fact year-rallied: "Your whole year is waiting for your call."]
        failure: "Most Likely To Disagree does, and takes the rest with her."
      preservation-order:
        label: "Convince {{ boss }} that this is a protected species"
        like: [stop the pruning, bluff]
        goal: sway
        target: boss
        roll: real-life
        tags: [study, charm]
        settles: true
        success: "You point to the sparrow, and say “nesting season”, and “fine”, and “local paper”. {{ boss }} personally puts a little fence up."
        do: [regard sprinter +1: "you had a fence put up", clock -1]
        failure: "{{ boss }} looks it up. It is a common beech."
      hug-trunk:
        label: "Put yourself across the dotted line"
        like: [block the saw, protect them]
        goal: protect
        target: sprinter
        roll: feels
        tags: [sacrifice, help, blood]
        stake: "a scar from wrist to elbow"
        settles: true
        success: "He has his visor down and does not see you until very late. In the silence afterwards, a twig comes down and takes hold of your hand."
        do: [regard sprinter +2: "you lay along the dotted line", edge: "a beech twig that points to the van"]
        failure: "He lifts you down like a cat, without switching off."
  stop-the-press:
    kind: finale
    title: "Stop the press"
    question: "What will it say under your picture?"
    place: print_works
    people: [lachesis, editor]
    mood: danger
    text: "Friday, and one straight mile to the county line. The van is a grey dot, and the chimney of the print works is already smoking. {{ editor }} is in the back seat, being sick into a camera bag. {{ friend }} pats the dashboard. “Come on, old girl. Nobody ever thought you were likely.”"
    stages:
      - text: "Miss Lachesis throws everything she has left over her shoulder: geese, roadworks, a wedding."
        actions:
          toss-for-it:
            label: "Steer by pure chance"
            when: [holding odd_coin or knows can-swerve]
            goal: reach
            roll: weird
            tags: [drive]
            prepared: {holding odd_coin: "she cannot call the coin", knows can-swerve: "you have lost her once before"}
            success: "Left, into a field. Right, through a barn. Geese rain down on the road where you should have been, and you reach the loading bay with a scarecrow on the bonnet."
            failure: "Chance says left four times, and you meet the geese from behind."
          call-convoy:
            label: "Ring round the year, and call in the convoy"
            when: [knows year-rallied]
            goal: reach
            roll: feels
            prepared: {knows year-rallied: "they kept their phones on"}
            success: "They pour out of the side roads, on mopeds and in mothers' cars, led by Most Cautious. There are not enough geese in the world."
            failure: "They come, and are at once absorbed into the wedding."
          floor-it:
            label: "Put your foot down"
            goal: reach
            roll: real-life
            tags: [drive]
            success: "The needle enters a part of the dial that has dust on it. You go through the wedding between the vows, and {{ editor }} catches the bouquet."
            failure: "The station wagon gives all that it has, and then its doors. You finish on foot."
          ditch-and-run:
            label: "Leave the car to be delayed, and cut across the weir"
            goal: reach
            roll: real-life
            tags: [athletics]
            success: "All the bad luck goes on happening to the empty car. From the far bank you see a piano land on it."
            failure: "There is one loose stone on the weir, and it has been expecting you."
      - text: "Inside, the plates are on and the rollers are turning. The A's have gone through. Two hundred threads are being drawn in, and you can feel which is yours."
        actions:
          feed-negative:
            label: "Feed your own negative into the press"
            when: [holding own_negative]
            goal: protect
            roll: weird
            prepared: {holding own_negative: "it is the opposite of what she measured"}
            success: "The press tries to print everything that you are not, and there is such a lot of it. It coughs, and drops to a crawl."
            do: [lose own_negative]
            failure: "It goes through, and comes out as a nice clear picture of you failing to stop a press."
          act-unlikely:
            label: "Do, right now, the thing your caption says you never will"
            goal: protect
            roll: feels
            tags: [want]
            success: "You get out your phone and say it, all of it, to the person concerned, over the noise. It goes to voicemail, but it counts. Your thread jumps its guide and snarls the lot."
            failure: "You get as far as “So, anyway,” and the thread tugs, and you ask about the homework."
          grab-threads:
            label: "Wrap {{ friend }}'s thread round your fist, and hold it back"
            goal: protect
            roll: weird
            tags: [sacrifice, help]
            stake: "a frayed and shortened future"
            success: "There is far more on it than one line: cities, a boat, twins. You dig in your heels for all of that. The belt screams, and slips."
            do: [trust friend you]
            failure: "It runs through your hand like a hot wire, with all of {{ friend }}'s forties on it."
      - text: "Miss Lachesis has her glove on the lever. “Corrections,” she says, “must be made now, by the proper party. I should warn you that I know what you'll say.” For the first time, she does not look sure."
        actions:
          strike-out:
            label: "Give {{ editor }} a red pencil, and a promise to come back"
            goal: sway
            target: editor
            roll: feels
            prepared: {"truth homesick, knows whose-words or knows the-pattern": "you know who could not bear to be left"}
            success:
              truth homesick: "You do not say that nothing will change. You say the twenty-third of December, at {{ diner }}, and that you will be different and will want to tell someone about it. {{ editor }} sniffs hugely, and starts crossing out."
              else: "{{ editor }} scores through the first line with a will, and the pencil skids off. “They aren't mine,” {{ editor.they }} say{{ editor.s }}. “I'd never have put ‘groovy’.”"
            failure: "“Everyone says that,” says {{ editor }}. “I've read the old ones. They all put ‘keep in touch’.”"
          offer-new:
            label: "Suggest that she has run out of fates, and pitch her some new ones"
            goal: sway
            target: lachesis
            roll: weird
            tags: [perform]
            prepared: {"truth reprint, knows whose-words or knows the-pattern": "you know that she has run out"}
            success:
              truth reprint: "Most Likely To Do A Job That Doesn't Exist Yet, you say. To Be Nothing Like Their Dad, says {{ editor }}. To Change Their Mind. Her hand comes off the lever. “I didn't see that coming,” she whispers. “Say another.”"
              else: "She hears you out, and even jots one down. “Very fresh. But they aren't copies, and they aren't mine to change. I only lent the pen.”"
            failure: "Your mind goes blank, and then supplies “dentist”. She nods sadly."
    close:
      truth homesick, lost strike-out, wins 2, knows whose-words or knows the-pattern:
        "But the press is still shaking from what you did to it, and the lever sticks. In the wait {{ editor }} picks up the pencil, just to hold. “Which day, exactly?” You name one, and the crossing out begins."
      truth reprint, lost offer-new, wins 2, knows whose-words or knows the-pattern:
        "But the press is still shaking from what you did to it, and the lever sticks. “Or not a dentist,” says {{ editor }}. “Or nobody knows.” Miss Lachesis has never tried that one, and says it over to herself."
      else: "The lever goes over, one way or the other."
twists:
  - id: caption-bites
    move: want-obstacle
    when: [not finale]
    why: "Your caption is beginning to take."
    text: "You think of the thing that you want most, and a calm little voice in italics says that it was probably never for you. It sounds so like good sense."
    do: [snag: "a caption that is starting to fit"]
  - id: long-arm
    move: big-bad-meddles
    when: [not finale]
    why: "She can arrange a coincidence from any distance."
    text: "Your pocket has rung {{ rival }}, and has been connected for the last ten minutes. It is a one-in-a-million chance, and Miss Lachesis has a drawer full of them."
    do: [regard rival -1: "your pocket said what you really think"]
  - id: friend-flattens
    move: endanger-someone
    when: [not finale]
    why: "{{ friend }}'s caption leaves very little room."
    text: "You ask what {{ friend }} thinks. “Whatever you think,” says {{ friend }}, supportively, and then, in a whisper, “I had a thing I liked. Was it boats?”"
    do: [clock +1]
endings:
  - id: struck-out
    title: "Keep in Touch"
    grade: good
    when: [truth homesick, tried strike-out, won strike-out or wins 2, won strike-out or knows whose-words or knows the-pattern]
    text: "The yearbook comes out with a red line under every face, and people write in it themselves. In August they go, one car at a time, and {{ editor }} waves off every one. On the twenty-third of December you push open the door of {{ diner }}, with a new haircut, not sure that anyone will have remembered. They have had to put three tables together."
    do: [flag futures-open]
    loose_end: "The bronze pen was never given back, and there is a little ink left in it."
  - id: new-edition
    title: "Remains To Be Seen"
    grade: good
    when: [truth reprint, tried offer-new, won offer-new or wins 2, won offer-new or knows whose-words or knows the-pattern]
    text: "You are there until dawn, and in the end she gives everybody the same one: Remains To Be Seen. It takes the old edition off your parents too. When you get home, {{ kin }} is standing in the kitchen with an atlas, looking about seventeen, and asks if you have ever thought how near Portugal is."
    do: [flag futures-open]
    loose_end: "Miss Lachesis's sister, the one with the scissors, would like to know who has been interfering."
  - id: misprint
    title: "Errata"
    grade: mixed
    when: [wins 2+]
    text: "It prints, but you have shaken the press so badly that it is full of mistakes. {{ sprinter }} is to Put Down Boots, and walks stiffly out of school barefoot. The rest of you have a letter or two of play. It is not freedom, says {{ friend }}, who is now Somebody's Fiend, but it is something to work with."
    loose_end: "Miss Lachesis has promised a corrected second edition."
  - id: bound
    sweeps: true
    title: "Bound"
    grade: bad
    text: "It is a handsome book. Everyone agrees that it has caught them exactly, and agrees more each year. {{ friend }} is always there for you, and has nothing to say. Just sometimes, driving home, you signal for a turning that you have never taken, and sit there, with the indicator going."
    loose_end: "One copy of the yearbook was bound with a page missing, and nobody knows whose."
