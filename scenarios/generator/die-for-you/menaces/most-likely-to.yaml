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
    text: "Miss Lachesis ran out of futures years ago, and has been giving each class its parents' captions. She would gladly drop them, if anybody offered her some new ones."
    cast: {culprit: lachesis}
menace:
  name: "the yearbook"
  question: "Where did the yearbook's captions come from, and how can they be undone?"
  stakes: "Once it is bound, everybody in your year will be their caption and nothing else, for life."
  nature: "Miss Lachesis is the middle Fate, now in school photography. She is brisk, has seen it all, and drives like someone who knows when she will die. Whatever is written under one of her portraits comes true. She steers by coincidence and hates a surprise."
  steps:
    - "The boy voted Class Clown can no longer say anything that is not a joke. He tries to tell the nurse where it hurts, and she has to sit down, she is laughing so much."
    - "Miss Lachesis's van is sighted at the paper mill, loading up. Back at school, Most Likely To Be Late has not yet arrived for Tuesday."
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
      knows futures-open, knows gave-a-future: "Miss Lachesis has gone into passport photographs. She sends you one of a girl who is off to keep lighthouses, with thanks. So that was the future that you gave away."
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
      knows futures-open, tried take-their-picture: "{{ editor }} applies to a college at last, somewhere with a sea. The last page of the yearbook is the picture that you took, blurred, with {{ editor }} in the middle."
      knows futures-open: "{{ editor }}, who had applied to no colleges at all, sends in one late application, to somewhere with a sea."
      knows every-christmas: "{{ editor }} has framed your promise to come back every Christmas. It is turning out to be easy to keep."
      else: "{{ editor }} organises the reunions. They are easy, as hardly anyone has left town."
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
      knows futures-open, knows stops-rota: "{{ sprinter }} leaves in August. Your whole class comes to the coach station, and recites the stops."
      knows futures-open: "{{ sprinter }} leaves in August, at a run, and comes home more often than anyone expected. It is different when you don't have to."
      wins 2+: "{{ sprinter }} has got as far as the ring road, barefoot, and still comes into leaf each May."
      knows stop-picked: "{{ sprinter }} gives a lovely shade, and waves at you with the one elbow. Without its full stop, the caption may not be the end of the matter."
      knows saw-refused: "{{ sprinter }} is never pruned, and in time the school is rebuilt round the trunk. One branch has nearly reached the coach station."
      else: "{{ sprinter }} gives a lovely shade. People carve their initials, but they ask first."
  alumnus:
    role: "the pump attendant"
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
      knows futures-open, likes alumnus: "There is a sign on the filling station: BACK IN A BIT. {{ alumnus }} sends you a postcard from Peru."
      knows futures-open: "{{ alumnus }} has bought a road map. It is still in its wrapper, but it is in the car."
      knows sign-turned: "{{ alumnus }} is giving it one more summer, but goes out every morning and turns the signpost to face somewhere new."
      else: "{{ alumnus }} is still at the filling station, and is thinking of giving it one more summer."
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
      truth homesick: "{{ editor }} wrote them all. Miss Lachesis is only making them come true."
      knows old-annual or knows van-talk: "Nobody wrote them this year. Miss Lachesis copied them from your parents' yearbook."
      else: "Nobody wrote them this year. Miss Lachesis took them from some older yearbook."
    vision: "{% if truth == 'homesick' %}Someone behind a camera is sewing everybody's hems to the floor.{% else %}An old woman holds a page against a window, and traces.{% endif %}"
  the-pattern:
    question: "What do the captions have in common, and what would undo them?"
    text:
      truth homesick, knows caption-list or knows rooted-dream: "They keep people from leaving town. Whoever wrote them dreads being left behind, and must be talked round."
      truth homesick: "Their author could strike them out. {{ editor }}, who is being left behind, may have reasons not to."
      knows bare-spools or knows editor-august: "They are second-hand, because Fate has run out of ideas. She badly needs some new ones."
      else: "They are your parents' fates over again. Miss Lachesis seems to have no new ones, and might welcome some."
    vision: "{% if truth == 'homesick' %}Two hundred kites, and one fist.{% else %}A bare spool goes round and round, ticking.{% endif %}"
clues:
  proof-hand:
    reveals: whose-words
    about: [high_street]
    text:
      truth homesick: "The captions are handwritten, with little circles over the i's, just as {{ editor }} does them."
      else: "The captions were cut out of some older book and pasted on. The yellowed edges show."
  editor-desk:
    reveals: whose-words
    about: [editor]
    text:
      truth homesick: "In {{ editor }}'s desk is a bronze pen, worn to a stub, and stamped PROPERTY OF LACHESIS."
      else: "{{ editor }}'s own captions were kind and vague, and came back from Miss Lachesis unopened."
  van-talk:
    reveals: whose-words
    about: [lachesis]
    text:
      truth homesick: "Miss Lachesis left this year's wording to a pupil on the yearbook, who had asked her how to stop things from changing."
      else: "Miss Lachesis called {{ sprinter }} by {{ sprinter.their }} mother's name, and then looked frightened."
  old-annual:
    reveals: whose-words
    about: [alumnus]
    text:
      truth homesick: "Thirty years ago, Miss Lachesis's captions were curt and in Greek verse. This year's read like a fond classmate's."
      else: "The yearbook of thirty years ago has this year's captions, word for word, with the same misprint."
  caption-list:
    reveals: the-pattern
    about: [late_night]
    text:
      truth homesick: "The further away someone's college is, the heavier their caption. Those who are staying were let off."
      else: "Nobody's caption suits them, but every one would suit one of their parents."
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
      truth homesick: "Somebody creeps in to water {{ sprinter }} at night, whispering, “Sorry. But your college was so far away.”"
      else: "{{ sprinter }}'s mother was a runner too, until her yearbook gave her the very same caption."
scenes:
  proof-day:
    kind: opening
    title: "Checking the spelling"
    question: "What can you do before the van pulls out?"
    place: meeting
    people: [sprinter, editor, lachesis]
    text: "The yearbook proofs are going round, for people to check their names. {{ sprinter }}, {{ sprinter.role }}, reads out “Most Likely To Put Down Roots,” laughs, and tries to get up. Roots split the lino. By the time the screaming starts there is bark to the knee, and Miss Lachesis, {{ lachesis.role }}, is collecting the pages and looking for her keys."
    features:
      "proofs, pages": "Two hundred faces, each with one line under it. The ink is still moving."
      "roots, bark, lino": "Beech, by the look of it. They have already found the water main."
    pressure: "“Everyone who goes round with you has the same caption: Most Likely To Be Somebody's Friend,” says {{ friend }}. “That's my whole life?” In the doorway, the photographer is doing up her gloves."
    close:
      settled: "Her grey van leaves with the proofs. Lachesis is one of the three Fates, and once she prints them on Friday, every caption is for life. Every car has a flat tyre but the school's driving-lesson station wagon, and {{ friend }} has the keys."
      else: "“I'm Fate, dear, it's nothing personal,” calls Miss Lachesis, from her van. “The captions are only pencilled in until they're printed on Friday, so enjoy your week.” Every car has a flat tyre but the school's driving-lesson station wagon. {{ friend }} borrows it."
    twists:
      - id: flash-in-face
        move: weird-mark
        when: [not settled]
        why: "She likes to get a second shot of the fidgets."
        text: "“You blinked,” says Miss Lachesis, and the flash goes. From then on, {{ friend }} can finish all your sentences."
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
        success: "{{ sprinter }} has a college place, and knows every stop on the coach there. You ask for them in order. The bark slows at each name, and stops for a rest at the waist."
        do: [regard sprinter +2: "you kept {{ sprinter.them }} talking while the bark came up", clock -1]
        failure: "You say that it's probably just cramp. A bud opens behind {{ sprinter }}'s ear."
        after:
          failure:
            move: endanger-someone
            why: "Nobody runs off a cramp harder than {{ sprinter }}."
            text: "{{ sprinter }} believes you, and tries to run it off. Every stamp drives the roots a foot deeper. Something gives way in the boiler room."
            do: [regard sprinter -1: "you called it cramp when {{ sprinter.they }} began turning into a tree"]
          cost:
            - move: owe-a-favour
              why: "You are the only one who has been any use."
              text: "“I'm meant to ring the college and accept,” says {{ sprinter }}, whose phone is now inside the trunk. “Will you? Don't say why.” The number is written on your hand."
              debt:
                title: "{{ sprinter }}'s college is waiting for a call"
                move: real-life-intrudes
                text: "The number on your hand has worn off. The college, having heard nothing, has put {{ sprinter }} on the waiting list, and somebody has read the letter out to the tree."
                do: [regard sprinter -2: "you never rang to accept {{ sprinter.their }} college place"]
                avert:
                  label: "Ring {{ sprinter }}'s college, and accept the place"
                  goal: mend
                  roll: real-life
                  when: [not mood danger]
                  tags: [personal]
                  success: "They ask why {{ sprinter }} cannot come to the phone. You say growing pains. The place is held until September."
                  failure: "You are ninth in the queue, and then, by coincidence, fortieth."
            - move: weird-mark
              why: "You were holding on when the bark came up."
              text: "You had a hand on {{ sprinter }}'s knee, and have to be peeled off. Two of your fingers have a grain in them now, and will not bend."
              do: [snag: "two wooden fingers"]
          benefit:
            move: gain-ally
            why: "The list works whoever says it."
            text: "The back row takes up the coach stops, like a times table. Somebody draws up a rota, so that {{ sprinter }} will hear them every hour."
            do: [fact stops-rota: "Your class is taking turns to recite the coach stops to {{ sprinter }}."]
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
        do: [regard lachesis +1: "you surprised her in a doorway, which nobody does"]
        failure: "She hands you her tripod a moment before you reach for it, and you find that you have carried it out to the van."
        after:
          failure:
            move: misunderstanding
            why: "The whole class watched you carry her things."
            text: "You load the proofs for her too, and wave her out of her parking space. When you turn round, the whole class is at the window, with {{ friend }} in front."
            do: [regard friend -1: "you helped the photographer to load her van"]
          cost:
            move: big-bad-meddles
            why: "She does not mean to be surprised twice."
            text: "She does it there and then, with the tape from round her neck: stride, reach, and how long you take to make up your mind. It all goes in a notebook."
            do: [fact remeasured: "Miss Lachesis has your latest measurements."]
          benefit:
            move: buy-time
            why: "She has never had to pick anything up before."
            text: "The bump has sent two hundred portraits down the corridor. She has never dropped anything in her life, and has to be shown how to put them back in order."
            do: [clock -1]
      snatch-strip:
        label: "Dip into the photographer's bag as she goes by"
        like: [steal the proofs, grab the film]
        goal: get
        roll: real-life
        tags: [sneak]
        settles: true
        success: "The proofs are under her arm, but the side pocket is full of negatives, and one of them jumps into your hand like a frog. It is you, and without it she cannot see you coming."
        do: [gain own_negative]
        failure: "There is a note in the side pocket, with your name on it. It says “No.”"
        after:
          failure:
            move: big-bad-meddles
            why: "She knew which pocket you would try."
            text: "Under the note is a mousetrap, which she set in 1974. She takes back the note, for next time, and leaves you the trap."
            do: [snag: "a mousetrapped thumb"]
          cost:
            - move: lose-gear
              cast: {keepsake: [thing, loose]}
              why: "Her bag likes to come out even."
              text: "The bag takes something in exchange. As she goes down the corridor you can see {{ keepsake }} being drawn slowly into the side pocket."
              do: [lose keepsake]
            - move: weird-mark
              why: "A negative should not be out in the light."
              text: "You hold it up to the window, which is a mistake. For a moment you are the one who is inside out, and afterwards everything bright looks black."
              do: [snag: "eyes that swap light and dark"]
          benefit:
            move: gain-edge
            why: "Her round was in the same pocket."
            text: "Stuck to the back is her list of calls for the week. She has put the time of each to the second, including a stop for a sandwich."
            do: [edge: "Miss Lachesis's timetable"]
  main-street:
    lead: "Take the station wagon and run the van down on Main Street"
    title: "Hot pursuit, within the limit"
    question: "Can you get alongside the van?"
    place: high_street
    mood: danger
    text: "You catch up with Miss Lachesis's van outside the dentist's, doing exactly thirty. Behind her, things happen: a ladder topples, a crate of melons lets go, and two men begin crossing the road with a sheet of glass. “We don't have a melon shop,” says {{ friend }}, wrestling with the wheel. “Where's she getting them?”"
    features:
      "glass, men, melons": "The men look as surprised as you are. One is still in his pyjamas."
      "doors, back doors": "The van's back doors are tied with thread, and a page is flapping in the gap."
    pressure: "The crossing bells start. A goods train is coming, on a line that closed in 1990. “I'd just like to mention,” says {{ friend }}, “that we told the school this was a trip to the library.”"
    close:
      settled: "The van slips over the crossing with an inch to spare. You sit and watch ninety wagons go by, picking seeds off the windscreen, and knowing more than she meant you to."
      else: "The station wagon comes to rest in the window of the bed shop, and has to be backed out. The van toots twice, going over the hill."
    twists:
      - id: seen-by-kin
        move: real-life-intrudes
        when: [not settled]
        why: "Coincidence works for her."
        text: "Of all the people who could be on the zebra crossing, it is {{ kin }}. You have a long look at each other, through the melon on the windscreen. You are meant to be in the library."
        do: [regard kin -1: "you were out chasing a van when you should have been at the library"]
    actions:
      catch-page:
        label: "Lean out and catch the page that is flapping from the van"
        like: [grab the page, reach for the proofs]
        goal: get
        roll: real-life
        tags: [athletics]
        success: "A page of the proofs is sticking out of the van's doors. With {{ friend }} holding your belt and the wheel, you get it on the third flap. It is the L's to the N's, and you have time for a close look before it wriggles free."
        do: [clue proof-hand]
        failure: "You catch something, and draw it in. It is a parking ticket, made out for where you will stop."
        after:
          failure:
            - move: big-bad-meddles
              when: [tried snatch-strip]
              why: "She has locked things up since you tried her camera bag."
              text: "Across it she has written, “Since you went through my camera bag, I have been tying things down.” The page is reeled back into the van on a thread, and the van speeds up."
              do: [clock +1]
            - move: real-life-intrudes
              why: "The ticket goes to whoever answers for you."
              text: "It is for sixty pounds, in your name. A line at the bottom says that unless it is paid promptly, a copy will go to {{ kin }}."
              debt:
                title: "a parking ticket is on its way to {{ kin }}"
                move: real-life-intrudes
                text: "{{ kin }} has had the parking ticket, and sends you a picture of it. It comes with a photograph of you, hanging out of a moving car by your belt."
                do: [regard kin -1: "you were photographed hanging out of a car"]
                avert:
                  label: "Appeal against the parking ticket"
                  goal: sway
                  roll: real-life
                  when: [not mood danger]
                  tags: [personal]
                  success: "You ring up and point out that it was issued before the offence. The clerk has been waiting for years for somebody to notice, and cancels it."
                  failure: "The clerk has your appeal already. It was turned down last week."
            - move: strain-friendship
              why: "{{ friend }} was driving with one hand."
              text: "“I drove through a flower stall one-handed,” says {{ friend }}, hauling you in by the belt, “and you got us a fine.”"
              do: [regard friend -1: "you leaned out of the car and came back with a fine"]
          cost:
            move: weird-mark
            why: "The ink was still wet."
            text: "Somebody else's caption has come off on your palm, backwards. It is Most Likely To Drop Things. You find out when you pick up the map."
            do: [snag: "somebody else's butterfingers"]
          benefit:
            move: gain-ally
            why: "You had a thumb on one of the captions."
            text: "Your thumb has smudged one line past reading. On the pavement, a boy who was Most Likely To Take Over The Shop stops dead, and takes off his apron."
            do: [fact boy-smudged: "You smudged one boy's caption, and he is free of it."]
      wrong-turn:
        label: "Take a turning that you would never take"
        like: [take a short cut, do something random]
        goal: reach
        success: "You go through the car wash. No ladder has been arranged there, and no melon. For forty soapy seconds nobody in the universe knows where you are, and you come out fifty yards nearer, gleaming."
        do: [fact can-swerve: "Miss Lachesis loses track of you when you do something unlike yourself."]
      save-glass:
        label: "Talk {{ friend }} through the gap between the ladder and the glass"
        like: [navigate, help my friend drive]
        goal: protect
        roll: feels
        tags: [help, drive]
        stake: "a voice that always sounds as if it is calming a horse"
        success: "You use the voice that you would use on a horse. {{ friend }}, who is frightened of roundabouts, puts two tons of station wagon through on its side wheels, and signals afterwards."
        do: [trust friend you, edge: "a driver who believes it now"]
        failure: "You both say “left”, meaning different things."
        after:
          failure:
            move: draw-attention
            why: "There was a sheet of glass on one of the lefts."
            text: "The glass goes with a noise like the end of the world's washing-up. The two men, still holding the shape of it, take turns to memorise your face."
            do: [fact broke-glass: "Two glaziers are looking for you."]
          cost:
            - move: lose-gear
              cast: {keepsake: [thing, loose]}
              why: "The low side had its window open."
              text: "Everything in the car slides to the low side, where the window is open. In the mirror you see {{ keepsake }} bowling away among the melons."
              do: [lose keepsake]
            - move: endanger-someone
              why: "The car was not built to go on its side."
              text: "The car comes down hard, and something long drops off the bottom. From here on, you can only be heard by shouting."
              do: [snag: "a car with no exhaust"]
          benefit:
            move: buy-time
            why: "She had counted on that glass breaking."
            text: "The glass was meant to break. With nothing else arranged for them, the two men wander on with it, straight in front of the van, and she has to brake."
            do: [clock -1]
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
        after:
          failure:
            - move: big-bad-meddles
              when: [lost bar-the-door]
              why: "You carried her tripod, so she has you down as helpful."
              text: "A third card, in the back window, says THANK YOU FOR CARRYING MY TRIPOD ON MONDAY. NOW WAVE ME THROUGH. You find that your arm is out of the window, holding up the traffic for her."
              do: [snag: "an arm that does as Miss Lachesis says"]
            - move: strain-friendship
              why: "She had a card for {{ friend }} too."
              text: "She drops a third card on the bonnet, for {{ friend }}. It has what you were going to say about the driving. {{ friend }} reads it to the end, instead of the road."
              do: [regard friend -1: "you were going to be rude about {{ friend.their }} driving"]
          cost:
            move: big-bad-meddles
            why: "She has been criticised by a pupil."
            text: "“Badly written,” she repeats, and makes a note against your name without looking at the road. You feel a word being added to your caption. It is an adverb."
            do: [regard lachesis -1: "you called her yearbook badly written"]
          benefit:
            move: gain-ally
            why: "Nobody has argued with her since Athens."
            text: "“Nobody answers back, as a rule,” she says. She has gone quite pink. Before she winds up the window she passes a mint across, and it is your favourite."
            do: [regard lachesis +1: "you argued with her for three whole blocks"]
      jump-across:
        label: "Jump for the van's back doors, so that {{ friend }} can slow down"
        like: [jump on the van, board the van]
        goal: reach
        roll: weird
        tags: [sacrifice, athletics]
        stake: "a knee that tells the weather"
        settles: true
        success: "You get your head and one arm inside, among the boxes, and read whatever is in front of your nose. Then a pothole that has been waiting since Easter posts you into a hedge."
        do: [clue bare-spools]
        failure: "There is a mattress in the road, just where you land. She thinks of everything."
        after:
          failure:
            move: lose-time
            why: "The mattress was on its way somewhere."
            text: "The mattress is being dragged by a delivery lorry, and takes you with it. {{ friend }} follows, looking at you instead of the road. It is a long round, with many stops."
            do: [clock +1]
          cost:
            move: strain-friendship
            why: "You did not say that you were going to jump."
            text: "{{ friend }} stops short of the rails and pulls you out of the hedge, shaking. “You said ‘hold this’. I thought you were going to sneeze.”"
            do: [regard friend -1: "you jumped out of a moving car without a word"]
          benefit:
            move: gain-edge
            why: "You took some of the van with you."
            text: "You come out of the hedge with a yard of the thread that tied her doors. It twitches just before anything unlucky happens."
            do: [edge: "a thread that twitches before bad luck"]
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
    pressure: "{{ friend }} has found a picture of the two of you, aged fourteen, and has gone quiet. “We will keep in touch, though, won't we?” It is the first time that it has been a question."
    close:
      settled: "You all sit on among the photographs, not saying much, until the lights time out."
      else: "{{ editor }} licks the last envelope and says that it is late, and that you will all be wanting to get on."
    twists:
      - id: the-leaving-row
        move: strain-friendship
        when: [not settled]
        why: "Nobody has talked about September."
        text: "{{ friend }} has been reading the list of who is going to which college, and has got to your name. “That's six hours away,” {{ friend.they }} say{{ friend.s }}. “You told me it was about two.”"
        do: [regard friend -1: "you lied about how far away your college is"]
    actions:
      compare-lists:
        label: "Go down the captions, looking for a pattern"
        like: [read the list, compare the lists]
        roll: real-life
        tags: [study]
        success: "You try it by height, by locker and by star sign. Then {{ friend }} starts on everybody's families and plans, and by the G's you can guess them in advance."
        do: [clue caption-list]
        failure: "You prove that they are in alphabetical order."
        after:
          failure:
            move: lose-time
            why: "It looked like a breakthrough."
            text: "It takes three hours and a ball of red wool. {{ editor }}, who put them in that order, did not like to interrupt, as it was so nice having people in."
            do: [clock +1]
          cost:
            move: weird-mark
            why: "It does not do to read two hundred fates at a sitting."
            text: "You cannot stop. The caretaker passes the door, and you know his caption at once, and have to go and look at a shelf for a bit."
            do: [snag: "seeing a caption under everybody"]
          benefit:
            move: gain-edge
            why: "You now know everybody's caption."
            text: "You have also got all two hundred by heart. If you ever need to know what somebody in your year will do next, you have only to look at them."
            do: [edge: "two hundred captions by heart"]
      take-their-picture:
        label: "Take the camera, and get one of {{ editor }} for a change"
        like: [photograph the editor, be kind]
        goal: mend
        target: editor
        tags: [help]
        success: "{{ editor }} does not know what to do with {{ editor.their }} hands, or face. {{ friend }} gets in too, and does rabbit ears. “Oh,” says {{ editor }}, looking at the little screen. “I went to this school as well.”"
        do: [regard editor +2: "you took the only picture of {{ editor.them }} in four years"]
      find-crush-shot:
        label: "Ask whether there are any pictures of you and {{ crush }}"
        when: [tagged you want-liked]
        like: [look for my crush, look through the photos]
        goal: get
        roll: feels
        tags: [want-liked, romance]
        success: "There are eleven photographs. In six of them you are looking at {{ crush }}, which you knew. In the other five, {{ crush }} is looking at you."
        do: [edge: "five photographs of being looked at"]
        failure: "There is one photograph. You are mid-sandwich, and it is going on the back cover."
        after:
          failure:
            move: want-obstacle
            why: "{{ crush }} is in the picture too."
            text: "{{ crush }} is beside you in it, being hit by some of the filling. {{ editor }} has already sent {{ crush.them }} a copy, to check the spelling."
            do: [regard crush -1: "you were photographed spraying {{ crush.them }} with sandwich"]
          cost:
            move: strain-friendship
            why: "Somebody else is in all eleven."
            text: "{{ friend }} is in all eleven too, at the edge, usually in the middle of telling you something. “I wondered why you never knew about my operation.”"
            do: [regard friend -1: "you were gazing at {{ crush }} whenever {{ friend.they }} told you anything"]
          benefit:
            move: gain-ally
            why: "{{ editor }} has been watching this for years."
            text: "“Two years I've been waiting for one of you to turn round,” says {{ editor }}, and writes a phone number on the back of the best one."
            do: [regard editor +1: "you finally asked to see the photographs of you and {{ crush }}"]
          complication:
            move: expose-secret
            why: "{{ editor }} likes everybody to have their copies."
            text: "{{ editor }} mentions that {{ crush }} has an envelope too, with the same contents, and that it went in the post at four."
            do: [snag: "an envelope on its way to {{ crush }}"]
      ask-autumn:
        label: "Ask what {{ editor }} has been keeping back"
        like: [ask about the future, confront the editor]
        goal: sway
        target: editor
        roll: feels
        settles: true
        success:
          truth homesick: "{{ editor }} looks for an envelope to lick, and there are none left. You follow {{ editor.their }} eyes to the list of who is going to which college, and go down it twice without finding {{ editor.their }} name."
          else: "“Only that I felt sorry for Miss Lachesis. Is that stupid? She stayed behind after the sittings, and she had this little notebook, and it was all blank.”"
        do: [clue editor-august]
        failure: "“Only the blinks,” says {{ editor }} brightly, and shows you four hundred people blinking."
        after:
          failure:
            - move: misunderstanding
              when: [tried ask-editor]
              why: "You questioned {{ editor }} in front of the class."
              text: "“You asked me who signed them off, on Monday, with everybody listening,” {{ editor }} adds, clicking on. “Nobody has sat with me since.” The next blink is yours, and is left up."
              do: [regard editor -1: "you as good as blamed {{ editor.them }} for the captions in front of the class"]
            - move: lose-time
              why: "{{ editor }} would do anything to keep you there."
              text: "Each has a story. Whenever you reach for your coat there is one more that you simply must see, and by the last blink the cleaners have been and gone."
              do: [clock +1]
          cost:
            - move: owe-a-favour
              why: "{{ editor }} does not want to be asked and then left."
              text: "“You'll sign mine, won't you?” {{ editor }} gives you a blank endpaper to take away. “Something proper. Not just ‘have a great summer’.”"
              debt:
                title: "{{ editor }} is waiting for you to write something proper"
                move: strain-friendship
                text: "A message from {{ editor }}: not to worry about that page, as you are obviously busy. {{ editor }} has written “have a great summer” on another, and put your name."
                do: [regard editor -2: "you never wrote in {{ editor.their }} yearbook"]
                avert:
                  label: "Write something proper on {{ editor }}'s page"
                  goal: mend
                  roll: feels
                  when: [not mood danger]
                  tags: [personal]
                  success: "You put down one thing that you saw {{ editor }} do when nobody was looking, and send a picture of it. The reply is a long time coming, and is just “oh”."
                  failure: "You get as far as “Have a”, and cannot see any way out of the sentence."
            - move: misunderstanding
              why: "{{ editor }} thought that you had come for the company."
              text: "“Is that what you came for?” says {{ editor }}. “I thought you'd just dropped in.” Three mugs, you now see, had been got out."
              do: [regard editor -1: "you only dropped in to ask questions"]
          benefit:
            move: gain-ally
            why: "Nobody ever asks {{ editor }} anything."
            text: "“Four years, and that's the first question anyone's asked me, apart from ‘did I blink’.” {{ editor }} wipes a lens that is already clean, and asks if there is room in the car."
            do: [regard editor +1: "you were the first in four years to ask {{ editor.them }} a real question"]
      open-drawer:
        label: "Get the desk's locked drawer open while {{ editor }} is at the photocopier"
        like: [search the desk, pick the lock]
        roll: real-life
        tags: [sneak, craft]
        settles: true
        success: "The lock is excellent, but the desk has no back. You reach in from behind, past a great many glue sticks."
        do: [clue editor-desk]
        failure: "There is a click, and a flash. {{ editor }} has wired a camera to the drawer."
        fail: [regard editor -1: "you were photographed burgling the yearbook desk"]
        after:
          failure:
            move: draw-attention
            why: "The camera sends its pictures to the school office."
            text: "It is there to catch whoever takes the glue, and it sends its pictures to the office. {{ boss }} now has a very sharp one of you with a bent paper clip."
            do: [regard boss -1: "you were caught on camera at the yearbook desk"]
          cost:
            move: draw-attention
            why: "Some of the glue sticks had no lids."
            text: "Several had no lids. When {{ editor }} comes back and hands you a photocopy, it sticks to your hand, and you see the penny drop."
            do: [regard editor -1: "you went through {{ editor.their }} locked drawer"]
          benefit:
            move: gain-gear
            why: "The drawer is where the good things are kept."
            text: "Your sleeve comes out with a press pass stuck to it. It says ALL AREAS, and has never yet been questioned by an adult."
            do: [edge: "a yearbook press pass"]
  last-gas:
    lead: "Head the van off at the filling station by the reservoir"
    title: "Last fuel before the future"
    question: "What can you learn while Fate is buying a sandwich?"
    place: road
    people: [alumnus, lachesis]
    text: "The van is at pump two of the little filling station at {{ road }}. Miss Lachesis is inside, taking a long time over the sandwiches, for someone who knows the future. “My year chased her too,” says {{ alumnus }}, {{ alumnus.role }}, wiping your windscreen. “We got this far.”"
    features:
      "van, boxes": "Locked, with the proofs on the passenger seat, wearing the seat belt."
      "sandwiches, shop": "Egg or cheese. She has picked up each of them twice."
      "yearbook, stool": "The short leg of the attendant's stool is standing on an old yearbook."
    pressure: "“I could get a job here,” says {{ friend }}, in an odd, comfortable voice. “Only for the summer.” An attendant's name badge is forming on {{ friend.their }} chest, like frost."
    close:
      settled: "Miss Lachesis has gone, with the egg sandwich that she was always going to choose. {{ alumnus }} fills your tank and will not hear of money."
      else: "When you look round, the van has gone, and the station wagon has a flat tyre that it has been saving for years."
    twists:
      - id: stopped-for-snack
        move: lose-time
        when: [not settled, tried search-van or tried swap-signs]
        why: "This is where the last lot gave up."
        text: "You only sit down on the wall for a moment, with a bag of crisps. It is a very good wall. When {{ friend }} shakes you the shadows have gone right round."
        do: [clock +1]
    actions:
      pull-out-annual:
        label: "Ask about the old yearbook that is propping up {{ alumnus }}'s stool"
        like: [read the old yearbook, ask about their year]
        target: alumnus
        success: "{{ alumnus }} holds the stool up and looks the other way. The book is full of everybody's parents, aged eighteen, with astonishing hair. When you have got over that, you read the captions."
        do: [clue old-annual]
      ask-where-going:
        label: "Ask where {{ alumnus }} was going to go"
        like: [talk to the attendant, ask for advice]
        goal: mend
        target: alumnus
        roll: feels
        success: "“Peru.” It has not been said aloud for some time. {{ alumnus }} prises a flattened coin out of the forecourt. “Toss that, and do what it says. She can't call it. I found that out a day too late.”"
        do: [gain odd_coin, regard alumnus +2: "you asked where {{ alumnus.they }} had meant to go in life"]
        failure: "“Oh, I'm still going,” says {{ alumnus }}, hurt, and does your back window very thoroughly."
        after:
          failure:
            move: lose-time
            why: "{{ alumnus }} has something to prove."
            text: "To prove it, you are shown the rucksack, and everything in it. The sun cream went off before you were born. There is no polite moment at which to stop."
            do: [clock +1]
          cost:
            move: weird-mark
            why: "Thirty years of staying put rubs off."
            text: "The coin leaves a hole in the tarmac, and thirty years of afternoons leak out round your ankles. It would be so easy to see how you feel tomorrow."
            do: [snag: "an urge to leave it until tomorrow"]
          benefit:
            move: gain-ally
            why: "{{ alumnus }} would like somebody to get away."
            text: "{{ alumnus }} ducks under your bonnet, and takes out a part. “That's what makes it sensible,” {{ alumnus.they }} say{{ alumnus.s }}. “Don't use top gear until you mean it.”"
            do: [fact car-tuned: "{{ alumnus }} has done something to the station wagon's top gear."]
      argue-caption:
        label: "Go in and tell Miss Lachesis what you mean to be"
        like: [talk to fate, argue with her]
        goal: sway
        target: lachesis
        roll: feels
        tags: [want]
        success: "You say it out loud, by the crisps. She runs a tape measure from your ear to your heart, frowns, and does it again. “You've grown since Monday,” she says. “It's very inconvenient.”"
        do: [regard lachesis +1: "you outgrew the future that she had measured for you"]
        failure: "She knows it already, and mouths it along with you, reading the back of a flapjack."
        after:
          failure:
            - move: want-obstacle
              when: [tried read-your-own]
              why: "You read your caption, and it has been sinking in."
              text: "“You would go and read your caption on Monday,” she says. “They set much faster once they're read.” You start to deny it, and what comes out is the caption."
              do: [snag: "a caption that keeps slipping out"]
            - move: want-obstacle
              why: "She has heard it all before."
              text: "“Eleven of you said that last year,” she says, and tells you what they are doing now. One of them is restocking the crisps behind you, and says hello."
              do: [snag: "knowing what became of the last eleven"]
          cost:
            move: big-bad-meddles
            why: "She does not like to work from old figures."
            text: "She writes the new figure on her cuff, and takes your inside leg while she is there. “I'll allow for it,” she says. “Thank you for telling me.”"
            do: [fact remeasured: "Miss Lachesis has your latest measurements."]
          benefit:
            move: buy-time
            why: "Now she has to check everybody."
            text: "“If you have, they all may have.” She rings the printer from beside the sandwiches, and asks them to hold everything while she checks her figures."
            do: [clock -1]
          complication:
            move: expose-secret
            why: "The till has a microphone."
            text: "You were leaning on the button for the forecourt loudspeaker. The car at pump one toots in sympathy. In the back of it, typing, is {{ rival }}."
            do: [regard rival -1: "you announced your ambitions over a forecourt loudspeaker"]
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
        after:
          failure:
            - move: draw-attention
              when: [tried snatch-strip]
              why: "She fitted an alarm after you tried her camera bag."
              text: "The back of the label says ALARM FITTED SINCE YOU TRIED MY CAMERA BAG. It goes off as you read this. It is a Greek chorus, and it knows your name."
              do: [regard lachesis -1: "you tried to rob first her camera bag and then her van"]
            - move: draw-attention
              why: "The hanger was holding the alarm off."
              text: "You take it out to try your own, and the alarm goes. It is a Greek chorus. It tells the whole forecourt what you have done, and that no good will come of it."
              do: [regard lachesis -1: "you set off the alarm on her van"]
          cost:
            move: weird-mark
            why: "The backdrops are still in use."
            text: "You back out through the clouds, and they come with you. Wherever you stand now there is a mottled blue sky behind you, and you cannot help tilting your chin."
            do: [snag: "a portrait backdrop that follows you"]
          benefit:
            move: buy-time
            why: "Her reading light was within reach."
            text: "On the way out you leave her reading light on. It is such a small, stupid thing that she has not foreseen it, and tomorrow her battery will be flat."
            do: [clock -1]
      swap-signs:
        label: "Turn the signpost round before she comes out"
        like: [misdirect her, delay the van]
        goal: protect
        roll: weird
        tags: [perform]
        settles: true
        success: "She knows where she will end up, so she has never learned the roads. You watch the van set off confidently round the reservoir, which is nineteen miles."
        do: [clock -1, edge: "a nineteen-mile start"]
        failure: "The sign has been wrong for years. You have just corrected it."
        after:
          failure:
            move: threat-advances
            why: "She has been going the long way for thirty years."
            text: "Miss Lachesis reads it through the shop window, and taps on the glass to thank you. She had always gone round by the reservoir. This will save her a day."
            do: [clock +1]
          cost:
            move: real-life-intrudes
            why: "Other people read signposts."
            text: "The next thing to come along is the school bus, which follows her. {{ boss }} is on it, and sees you with both arms round the signpost."
            do: [regard boss -1: "you sent the school bus round the reservoir"]
          benefit:
            move: gain-ally
            why: "{{ alumnus }} never thought of that."
            text: "“Thirty years I've been looking at that sign,” says {{ alumnus }}, and goes and gives it a small push. It turns. “You can just turn it.”"
            do: [regard alumnus +1: "you turned the signpost round", flag sign-turned]
  the-beech:
    lead: "Make a pit stop at school, where they are about to prune {{ sprinter }}"
    title: "Grounds maintenance"
    question: "Can you keep the saw away from {{ sprinter }}?"
    place: meeting
    people: [sprinter, boss]
    text: "By now {{ sprinter }} is a beech tree, up to the ceiling tiles, and is still being marked present. {{ boss }} wants the branches cut back. A man with ear defenders and a chainsaw is chalking a dotted line on the one that used to be {{ sprinter }}'s writing arm."
    features:
      "branches, leaves, tree": "All the leaves are on the side nearest the bus station."
      "saw, man, line": "He says that it will come back bushier."
    pressure: "The saw starts on the second pull. “Not this one!” shouts {{ friend }}, embracing a bough. “It's got a watch on!”"
    close:
      settled: "The man packs up his saw. “Go on,” says {{ sprinter }}, rustling. “Run. Lift your knees, you always forget.”"
      else: "The man only takes a little off the top. {{ sprinter }} says that it didn't hurt, and that there was nothing in that branch but the memory of a holiday."
    twists:
      - id: detained
        move: draw-attention
        when: [not settled, present boss]
        why: "You have been out of school all day, in a car."
        text: "{{ boss }} has noticed that you are here, and so, by a chain of reasoning, that all morning you were not. You are put on report, and must have a card signed every hour."
        do: [snag: "a report card to get signed"]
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
        after:
          failure:
            move: weird-mark
            why: "The caption is catching."
            text: "By the time {{ friend }} has tugged you free, there are fine white roots coming through both soles. They take hold again whenever you stand still."
            do: [snag: "feet that take root"]
          cost:
            move: misunderstanding
            why: "That is somebody's leg."
            text: "You have picked off some moss to see better. “That's my leg,” says {{ sprinter }}, from above. “People have started to forget. I didn't think you would.”"
            do: [regard sprinter -1: "you picked at {{ sprinter.their }} bark as if nobody was in it"]
          benefit:
            move: gain-edge
            why: "The last letter has not taken yet."
            text: "The full stop has not hardened. You work it out with a thumbnail, like a pip, and high above you {{ sprinter }} finds that one elbow bends."
            do: [fact stop-picked: "You have picked the full stop off {{ sprinter }}'s caption."]
      rally-year:
        label: "Get the whole corridor doing the opposite of their captions"
        like: [rally everyone, make a speech]
        goal: sway
        roll: feels
        tags: [want-chosen, want-recognised, perform]
        success: "The girl voted Quietest screams. Best Dressed puts on something from the drama cupboard. It hurts them all, like a stretch, and they look at you to see what is next. You tell them to keep their phones on."
        do: [fact year-rallied: "Your whole year is waiting for your call."]
        failure: "You climb on a chair and explain. The girl voted Most Likely To Disagree does so, and takes the rest with her."
        after:
          failure:
            move: want-obstacle
            why: "You have given them something to agree about."
            text: "They hold a vote, and carry on as they are. Somebody does a new caption for you, on your locker, in marker: Most Likely To Make A Speech."
            do: [snag: "a name for making speeches"]
          cost:
            move: real-life-intrudes
            why: "Some of the captions were good ones."
            text: "Best Behaved has been waiting for this all her life, and puts a chair through the trophy cabinet. Asked by {{ boss }} whose idea it was, she tells the truth, from habit."
            do: [regard boss -1: "you started the riot in the corridor"]
          benefit:
            move: buy-time
            why: "Every one of them has to be measured again."
            text: "Far away, a van pulls on to the verge. Two hundred sets of measurements have just gone wrong at once, and she does her sums by hand."
            do: [clock -1]
          complication:
            move: want-obstacle
            why: "{{ rival }} has a caption too."
            text: "{{ rival }}, who got Most Likely To Succeed, likes the captions just as they are, and has started a petition against you. It is succeeding."
            do: [regard rival -1: "you tried to spoil {{ rival.their }} perfectly good yearbook caption"]
      preservation-order:
        label: "Convince {{ boss }} that this is a protected species"
        like: [stop the pruning, bluff]
        goal: sway
        target: boss
        roll: real-life
        tags: [study, charm]
        settles: true
        success: "You point to a sparrow in {{ sprinter }}'s hair, and say “nesting season”, and “fine”, and “local paper”. {{ boss }} personally puts a little fence up."
        do: [regard sprinter +1: "you saved {{ sprinter.them }} from being pruned", clock -1]
        failure: "{{ boss }} looks it up. It is a common beech."
        after:
          failure:
            move: endanger-someone
            why: "The same page says when to prune."
            text: "The same page says that a beech does best if it is cut back early, and {{ boss }} reads this out. “Common,” says {{ sprinter }}, and drops several leaves."
            do: [regard sprinter -1: "you talked {{ boss }} into having {{ sprinter.them }} pruned"]
          cost:
            - move: owe-a-favour
              why: "A protected tree needs a named keeper."
              text: "A protected tree must have a keeper, and a survey of its wildlife. {{ boss }} writes in your name, and wants the form back this week."
              debt:
                title: "{{ boss }} wants a survey of {{ sprinter }}'s wildlife"
                move: real-life-intrudes
                text: "{{ boss }} has not had your wildlife survey, and has gone up a ladder to do it personally. You get a short message about the sparrow, and what it did."
                do: [regard boss -1: "you never did the wildlife survey"]
                avert:
                  label: "Fill in the wildlife survey for {{ boss }}"
                  goal: mend
                  roll: real-life
                  when: [not mood danger]
                  tags: [personal]
                  success: "You ring {{ sprinter }}, who can feel them all, and take it down: one sparrow, ninety ants and a first-year. {{ boss }} is satisfied."
                  failure: "Question two wants the sparrow's date of birth."
            - move: draw-attention
              why: "You did mention the local paper."
              text: "{{ boss }} rings the local paper, too. You are photographed pointing at the sparrow, and will be stopped in the street all week by people with questions about finches."
              do: [snag: "local fame as a bird expert"]
          benefit:
            - move: gain-ally
              when: [won steady-sprinter]
              why: "The coach stops kept {{ sprinter }} awake."
              text: "Overhead, {{ sprinter }} is still saying the coach stops that you asked for on Monday. {{ boss }} listens, adds “talks” to the form, and signs you out of all lessons, on conservation business."
              do: [edge: "a note excusing you from everything"]
            - move: gain-ally
              why: "{{ boss }} has always wanted to be on the right side of something."
              text: "{{ boss }} stands back from the fence, strangely moved, and signs you a note. It excuses you from all lessons, on conservation business."
              do: [edge: "a note excusing you from everything"]
      hug-trunk:
        label: "Put yourself between the saw and the dotted line"
        like: [block the saw, protect them]
        goal: protect
        target: sprinter
        roll: feels
        tags: [sacrifice, help, blood]
        stake: "a scar from wrist to elbow"
        settles: true
        success: "The man sees you just in time, and stops the saw an inch from your coat. A twig squeezes your hand, comes off in it, and swings round to point after Miss Lachesis."
        do: [regard sprinter +2: "you put yourself between {{ sprinter.them }} and a chainsaw", edge: "a beech twig that points to the van"]
        failure: "The man lifts you out of the way like a cat, without switching off."
        after:
          failure:
            - move: endanger-someone
              when: [lost steady-sprinter]
              why: "You told {{ sprinter }} that it was only cramp."
              text: "“Don't fuss,” calls {{ sprinter }} bitterly. “It's probably just cramp. You said so on Monday.” The man takes this as the customer's consent, and chalks a second line."
              do: [regard sprinter -1: "you called it cramp when {{ sprinter.they }} began turning into a tree"]
            - move: strain-friendship
              why: "{{ friend }} saw how near the blade was."
              text: "The blade takes off some of your hair on the way. {{ friend }} picks it up, looks at where your neck was, and has to sit on the floor."
              do: [regard friend -1: "you stepped in front of a running saw"]
          cost:
            move: real-life-intrudes
            why: "There is a book for this sort of thing."
            text: "{{ boss }} has to put it in the accident book, and ring home. You can hear {{ kin }} from across the room, asking what you were doing on a tree in a lesson."
            do: [regard kin -1: "you threw yourself in front of a chainsaw at school"]
          benefit:
            move: gain-ally
            why: "The man had not been told that it was a pupil."
            text: "The man saw the twig squeeze. Nobody had told him that it was a pupil. He rubs out the chalk with his cuff, and says that no one in the trade will touch the job."
            do: [fact saw-refused: "No tree surgeon in the county will touch {{ sprinter }}."]
  stop-the-press:
    kind: finale
    title: "Stop the press"
    question: "What will it say under your picture?"
    place: print_works
    people: [lachesis, editor]
    mood: danger
    text: "Friday, and one straight mile to the print works. Miss Lachesis's van is a grey dot ahead of the station wagon. {{ editor }} has begged a lift, and is being sick into a camera bag. “Come on, old girl,” says {{ friend }}, patting the dashboard."
    stages:
      - text:
          knows broke-glass: "Miss Lachesis throws her last coincidences into your path: geese, roadworks, a wedding, and two glaziers who have been looking for you."
          knows remeasured: "Miss Lachesis checks your new measurements, and throws her last coincidences into your path: geese, roadworks, a wedding. They are all exactly your size."
          else: "Miss Lachesis throws her last coincidences into your path: geese, roadworks, a wedding."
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
            after:
              failure:
                move: weird-mark
                why: "Chance does not like to be leaned on."
                text: "You reach the print works at last with a goose on your lap. It has decided that you are its fate, and follows you in."
                do: [snag: "a devoted goose"]
              cost:
                move: strain-friendship
                why: "{{ friend }} has grown fond of that car."
                text: "The barn has kept the roof, both mirrors and the back bumper. {{ friend }} gets out, and shuts what is left of the door very gently."
                do: [regard friend -1: "you steered the station wagon through a barn"]
              benefit:
                move: gain-edge
                why: "She has no idea where you are."
                text: "Miss Lachesis is at the front gate with a last goose under her arm, looking up the road for you. She gives up, and goes in by the wrong door."
                do: [edge: "a Fate who has lost track of you"]
          call-convoy:
            label: "Ring round your whole year, and have them drive out to help"
            when: [knows year-rallied]
            goal: reach
            roll: feels
            prepared: {knows year-rallied: "they kept their phones on"}
            success: "They pour out of the side roads, on mopeds and in mothers' cars, led by Most Cautious. There are not enough geese in the world."
            failure: "They come, and are at once absorbed into the wedding."
            after:
              failure:
                move: lose-time
                why: "Nobody can get past a receiving line."
                text: "So are you. You have to kiss the bride, and be in the photographs, before you can slip away over the churchyard wall to the print works."
                do: [clock +1]
              cost:
                move: real-life-intrudes
                why: "Those were their mothers' cars."
                text: "Eleven mothers have rung the school to ask where their cars are, and each driver has given your name. Your pocket begins to buzz with {{ boss }}."
                do: [regard boss -1: "you led the whole year out of school in borrowed cars"]
              benefit:
                move: gain-ally
                why: "They have come all this way."
                text: "They park in a ring round the print works and lean on their horns. Not one of them is doing what it says under their picture."
                do: [edge: "the whole year outside, hooting"]
          floor-it:
            label: "Put your foot down"
            goal: reach
            roll: real-life
            tags: [drive]
            prepared: {knows car-tuned: "{{ alumnus }} saw to the top gear"}
            success: "The needle enters a part of the dial that has dust on it. You go through the wedding between the vows, and {{ editor }} catches the bouquet."
            failure: "The station wagon gives all that it has, and then its doors. You finish on foot."
            after:
              failure:
                - move: big-bad-meddles
                  when: [tried bar-the-door]
                  why: "She took your stride when you got in her way on Monday."
                  text: "She measured your stride on Monday, when you tried to block the door. There is a rake lying at every place where you put your foot, all the way to the loading bay."
                  do: [snag: "a face that has met eleven rakes"]
                - move: strain-friendship
                  why: "{{ friend }} had grown fond of that car."
                  text: "{{ friend }} runs beside you, still holding the wing mirror. “I was going to take my test in her,” {{ friend.they }} say{{ friend.s }}, and nothing else until the loading bay."
                  do: [regard friend -1: "you drove the station wagon to death"]
              cost:
                move: weird-mark
                why: "The brakes were not consulted."
                text: "You stop by running into the paper store. Everybody climbs out, but you took the wedding cake full in the face, and there is marzipan in both ears."
                do: [snag: "ears full of wedding cake"]
              benefit:
                move: gain-ally
                why: "{{ editor }} has never caught anything."
                text: "{{ editor }} has been to nine weddings, always behind the camera, and carries the bouquet into the print works in both hands. “I was in that,” {{ editor.they }} say{{ editor.s }}."
                do: [regard editor +1: "you drove straight through a wedding"]
          ditch-and-run:
            label: "Leave the car to take the bad luck, and cut across the weir on foot"
            goal: reach
            roll: real-life
            tags: [athletics]
            success: "All the bad luck goes on happening to the empty car. From the far bank you see a piano land on it."
            failure: "There is one loose stone on the weir, and it has been expecting you."
            after:
              failure:
                - move: big-bad-meddles
                  when: [tried snatch-strip or tried bar-the-door]
                  why: "She has had it in for you since Monday."
                  text: "As you go under, you see a label on it: FOR THE PUPIL WHO BOTHERED ME ON MONDAY. MISS L. You reach the print works with your shoes full of river."
                  do: [snag: "shoes full of river"]
                - move: lose-gear
                  cast: {keepsake: [thing, loose]}
                  why: "The river was in on it too."
                  text: "You go in up to the neck. {{ friend }} and {{ editor }} land you at the print works steps, while {{ keepsake }} carries on over the county line without you."
                  do: [lose keepsake]
                - move: endanger-someone
                  why: "You grabbed the nearest thing."
                  text: "You grab the nearest thing, which is {{ editor }}, and you both go in. You reach the print works dripping, with four years of photographs turning to porridge in the bag."
                  do: [regard editor -1: "you pulled the camera bag into the river"]
              cost:
                move: strain-friendship
                why: "You said that the car would be all right."
                text: "“You said the car would be safe there,” says {{ friend }}. A second piano arrives. You have to lead {{ friend }} to the print works by the sleeve."
                do: [regard friend -1: "you left the station wagon under a piano"]
              benefit:
                move: gain-edge
                why: "She has used up all her luck on the car."
                text: "The piano was her last. When you reach the print works, the door that should have stuck opens, and the step that should have tripped you is only a step."
                do: [edge: "a Fate with no accidents left"]
      - text: "Inside, the press is already turning, and it is half loom. Two hundred threads are being drawn into it, one for each life in your year, and you can feel which is yours."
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
            after:
              failure:
                move: big-bad-meddles
                why: "Now she has a fresh picture of you."
                text: "Miss Lachesis pegs it up to dry, and says that it is much more like you than the first. You find that your arms have taken up the same position."
                do: [snag: "a very good likeness of you failing"]
              cost:
                move: weird-mark
                why: "Some of what you are not has got on you."
                text: "The spoiled sheets blow round you: you as a dentist, a smuggler, a parent of five. For a moment you cannot remember which one came in."
                do: [snag: "not being sure which you this is"]
              benefit:
                move: gain-ally
                why: "{{ editor }} has never seen so many ways to turn out."
                text: "{{ editor }} picks up sheet after sheet: you in a desert, you with a trombone. “Has everybody got this many?” One gets folded up and kept."
                do: [regard editor +1: "you showed how many ways a person could turn out"]
          act-unlikely:
            label: "Do something that Fate would not expect: ring somebody, right now, and say what you want"
            goal: protect
            roll: feels
            tags: [want]
            success: "You get out your phone and say it, all of it, to the person concerned, over the noise. It goes to voicemail, but it counts. Your thread jumps its guide and snarls the lot."
            failure: "You ring the person who needs to hear it, and get as far as “So, anyway,” before the thread tugs, and you ask about the homework."
            after:
              failure:
                - move: weird-mark
                  when: [tried read-your-own]
                  why: "You have had your caption by heart since Monday."
                  text: "You have known your caption by heart since you looked it up on Monday, and you have just acted it out. The words come up across the back of your hand, in italics."
                  do: [snag: "your caption, printed on your hand"]
                - move: weird-mark
                  why: "The caption has won that round."
                  text: "You are told the homework, and write it down. Your thread runs sweetly on towards the rollers, and your mouth feels as if it has been ironed."
                  do: [snag: "a tongue that sticks to small talk"]
              cost:
                move: want-obstacle
                why: "Voicemail keeps things."
                text: "“Message saved,” says the phone. Whatever happens to the yearbook, there are now four minutes of you shouting your heart out over machinery, and no way to get them back."
                do: [fact left-voicemail: "You have said it all, on somebody's voicemail."]
              benefit:
                move: gain-ally
                why: "{{ friend }} has been waiting years for that."
                text: "{{ friend }} stares at you, and then bellows, “I'm not just somebody's friend! I want a boat!” A second thread jumps its guide."
                do: [regard friend +1: "you finally said out loud what you want"]
              complication:
                move: expose-secret
                why: "The print works has very good acoustics."
                text: "Miss Lachesis has heard every word, and knows whom you rang. “Oh, that,” she says. “I could tell you how that comes out.” She leaves you to wonder."
                do: [snag: "wondering what Fate knows"]
          grab-threads:
            label: "Wrap {{ friend }}'s thread round your fist, and hold it back"
            goal: protect
            roll: weird
            tags: [sacrifice, help]
            stake: "a frayed and shortened future"
            success: "There is far more on it than one line: cities, a boat, twins. You dig in your heels for all of that. The belt screams, and slips."
            do: [trust friend you]
            failure: "It runs through your hand like a hot wire, and takes all of {{ friend }}'s forties into the rollers."
            after:
              failure:
                move: endanger-someone
                why: "What goes through the rollers is printed."
                text: "“It's fine,” says {{ friend }}, in a flat, supportive voice. “I wasn't using them.” Your palm is too scorched to close."
                do: [snag: "a hand burned by {{ friend }}'s thread"]
              cost:
                move: strain-friendship
                why: "You have read ahead."
                text: "“What did you see?” says {{ friend }}. You say nothing much, but you are thinking about the twins, and it shows."
                do: [regard friend -1: "you saw {{ friend.their }} future and would not say what was in it"]
              benefit:
                move: gain-edge
                why: "You are on that thread too."
                text: "Near the far end, where it goes grey, another thread is wound round it. You know the colour. It is your coat."
                do: [fact threads-wound: "Your thread and {{ friend }}'s are still together at the far end."]
      - text: "Miss Lachesis has her glove on the lever. “Any corrections? Not that I ever hear anything new.” {{ editor }}, the only one of you with no college to go to, is twisting a red pencil."
        actions:
          strike-out:
            label: "Ask {{ editor }} to strike out the captions, and promise to come back from college"
            goal: sway
            target: editor
            roll: feels
            prepared: {"truth homesick, knows whose-words": "you know who wrote the captions", "truth homesick, knows the-pattern": "you know what the captions are for"}
            success:
              truth homesick: "“I only wrote them so that nobody would leave,” says {{ editor }}. You say that you will be back on the twenty-third of December, at {{ diner }}. {{ editor }} sniffs hugely, and starts crossing out."
              else: "{{ editor }} scores through the first line with a will, and the pencil skids off. “They aren't mine,” {{ editor.they }} say{{ editor.s }}. “Miss Lachesis must have copied them from somewhere.”"
            failure: "“Everyone says they'll come back,” says {{ editor }}. “I've read the old yearbooks. They all put ‘keep in touch’.”"
            after:
              failure:
                - move: strain-friendship
                  when: [tried take-their-picture]
                  why: "The picture that you took felt like a goodbye."
                  text: "{{ editor }} holds up the picture that you took at the yearbook desk. “It was nice of you. But people only take one when they know that they're going.”"
                  do: [regard editor -1: "you took {{ editor.their }} picture as a keepsake, and meant to leave"]
                - move: strain-friendship
                  why: "{{ editor }} has the evidence."
                  text: "{{ editor }} asks you for the name of one person from your last school, and when you last rang them. The rollers go round twice while you think."
                  do: [regard editor -1: "you could not name one friend you had kept"]
              cost:
                - move: owe-a-favour
                  when: [truth homesick]
                  why: "{{ editor }} wants it in writing."
                  text: "{{ editor }} turns the pencil round, and has you write the promise on the back of a proof. It says every Christmas. You have not been allowed to put “if I can”."
                  do: [fact every-christmas: "You have promised {{ editor }} every Christmas, in writing."]
                - move: misunderstanding
                  when: [not truth homesick]
                  why: "{{ editor }} has worked out why you asked."
                  text: "Then {{ editor }} lowers the pencil. “Hang on. You thought that I would do this to everybody, just for the company?”"
                  do: [regard editor -1: "you suspected {{ editor.them }} of writing the captions"]
              benefit:
                move: gain-ally
                why: "{{ friend }} will come back too."
                text: "“And me,” says {{ friend }}. “I'll do the driving.” {{ editor }} has seen the driving, and is touched all the same."
                do: [regard editor +1: "you promised to come back from college, and to bring a friend"]
          offer-new:
            label: "Suggest that she has run out of fates, and pitch her some new ones"
            goal: sway
            target: lachesis
            roll: weird
            tags: [perform]
            prepared: {"truth reprint, knows whose-words or knows the-pattern": "you know that her captions are second-hand"}
            success:
              truth reprint: "Most Likely To Do A Job That Doesn't Exist Yet, you say. To Be Nothing Like Their Dad, says {{ editor }}. To Change Their Mind. Miss Lachesis lets go of the lever. “I didn't see that coming,” she whispers. “Say another.”"
              else: "She hears you out, and even jots one down. “Very fresh. But they aren't copies, and they aren't mine to change. I only lent {{ editor }} the pen.”"
            failure: "Your mind goes blank, and then supplies “dentist”. She nods sadly."
            after:
              failure:
                move: big-bad-meddles
                why: "She has heard that one."
                text: "“There's always a dentist,” she says. Not to waste it, she pencils it in the margin beside {{ friend }}, who starts looking at your teeth."
                do: [regard friend -1: "you could think of no better future than dentistry"]
              cost:
                move: weird-mark
                why: "The ideas had to come from somewhere."
                text: "One of the futures that you offered was your own, saved up since you were six. It has gone into her notebook, and you cannot now think what it was."
                do: [fact gave-a-future: "You gave Miss Lachesis a future that you had been saving for yourself."]
              benefit:
                move: gain-ally
                why: "It is a long time since anyone offered her anything."
                text: "She takes off one driving glove, and shakes your hand. “People generally just plead,” she says. “Nobody has ever brought ideas.”"
                do: [regard lachesis +2: "you brought her ideas instead of pleading"]
    close:
      truth homesick, lost strike-out, wins 2, knows whose-words or knows the-pattern:
        "But you have shaken the press, and the lever sticks. “I only wrote them so that nobody would leave,” says {{ editor }}. “Back on which day, exactly?” You say the twenty-third of December, and the crossing out begins."
      truth reprint, lost offer-new, wins 2, knows whose-words or knows the-pattern:
        "But the press is still shaking from what you did to it, and the lever sticks. “Or not a dentist,” says {{ editor }}. “Or nobody knows.” Miss Lachesis has never tried that one, and says it over to herself."
      truth homesick, won strike-out: "Miss Lachesis waits until the last line is struck out, and only then pulls the lever."
      truth reprint, won offer-new: "The rollers slow, and stop. Miss Lachesis pulls up a crate and turns to a clean page."
      else: "Miss Lachesis looks at her watch, and pulls the lever."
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
    do: [regard rival -1: "you rang by accident, and were overheard saying what you really think"]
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
    text: "You are there until dawn, and in the end she gives everybody the same caption: Remains To Be Seen. It frees every year before yours, too. When you get home, {{ kin }} is standing in the kitchen with an atlas, and asks if you have ever thought how near Portugal is."
    do: [flag futures-open]
    loose_end: "Miss Lachesis's sister, the one with the scissors, would like to know who has been interfering."
  - id: misprint
    title: "Errata"
    grade: mixed
    when: [wins 2+]
    text: "It prints, but you have so flustered Miss Lachesis that it is full of mistakes. {{ sprinter }} is now Most Likely To Put Down Boots, does so, and walks stiffly out of school barefoot. Every caption is a letter or two out. It is not freedom, says {{ friend }}, who was Somebody's Friend and is now Somebody's Fiend, but it is something to work with."
    loose_end: "Miss Lachesis has promised a corrected second edition."
  - id: bound
    sweeps: true
    title: "Bound"
    grade: bad
    text: "It is a handsome book. Everyone agrees more each year that it has caught them exactly. {{ sprinter }} stays a tree. {{ friend }}, being only Somebody's Friend, is always there for you, and has nothing to say. Just sometimes, driving home, you signal for a turning that you have never taken, and sit there, with the indicator going."
    loose_end: "One copy of the yearbook was bound with a page missing, and nobody knows whose."
