title: The School That Ran Away
system: eulab
pitch: "The schoolhouse has stood up and left town, and it has a good start on you."

truths:
  wish:
    text: "The schoolhouse heard its old teacher wish, just once, to see the Edge after forty years of teaching about it. It set off to take the teacher there."
    cast: {culprit: teacher}
  dread:
    text: "The top pupil cannot read, has hidden it by learning everything by heart, and must read aloud at the festival. The schoolhouse heard the child crying about it, and ran off so that the day would never come."
    cast: {culprit: monitor}

menace:
  name: "the runaway school"
  question: "Why has the schoolhouse run away?"
  stakes: "It is heading for the Edge, where the land stops, with two people aboard and no idea how to slow down."
  nature: "A loyal, short-sighted building on six oak legs. It grants what is whispered inside it, and runs faster when shouted at."
  steps:
    - "Far ahead, the school breaks into a gallop. You start finding roof tiles in the road."
    - "The school has gone through a washing line and wears a sheet over both front windows. It runs blind for a mile before the sheet blows off."
    - "You pass a splinter as long as an oar. From here on, every sixth footprint drags."
    - "The last signpost before the Edge says only NO. Square footprints go past it, a long way apart."
  omens:
    - "A stick of chalk rolls uphill past your foot."
    - "Someone is calling a register, a long way off, and leaves a gap after every name."
    - "You dream of a hen the size of a barn, running with one egg held very carefully."

people:
  teacher:
    age: adult
    title: formal
    role: "the old schoolteacher"
    look: "Chalk has got into every crease. One hand is always a little raised, for quiet."
    manner: formal
    want: "to finish the term properly"
    fear: "being thought selfish"
    secret: {truth wish: "taught geography for forty years without once leaving town", else: "never noticed that the best pupil in the school was in trouble"}
    at: schoolhouse
    talk:
      - says: "“A change of scenery is no reason for a change of timetable,” says {{ teacher }}."
      - about: [edge, map, travel, wish]
        says: {truth wish: "“I have no wish whatever to see it. It is said to be violet at about six o'clock.”", else: "“I never cared to go. It is a long drop with a gift stall.”"}
      - about: [monitor, reading, pupil]
        says: "“My best pupil. Never so much as glances at the page.”"
    epilogue:
      truth wish, won ask-teacher: "{{ teacher }} teaches the Edge quite differently now, with both arms, and has booked a second trip."
      truth dread, won sit-with-monitor: "{{ teacher }} apologises to {{ monitor }} for never noticing, and now checks that every pupil is looking at the page."
      knows school-fell: "{{ teacher }} still turns to write on the blackboard, and finds only the wall of the barn."
      knows has-register: "You hand back the class register. {{ teacher }} enters the whole affair in it as a nature walk, and marks you present."
      else: "{{ teacher }} enters the whole affair in the register as a nature walk."
  monitor:
    age: child
    role: "the top pupil and ink monitor"
    look: "Ten years old, with a polished badge and nails bitten flat."
    manner: nervous
    want: "to stay top of the class"
    fear: "being found out"
    secret: {truth dread: "never learned to read, and got every lesson by heart instead", else: "overheard the teacher crying over an atlas"}
    at: schoolhouse
    talk:
      - says: "“I've kept the ink in,” says {{ monitor }}. “Nearly all of it. Will you tell them that?”"
      - about: [reading, festival, book, scroll]
        says: {truth dread: "“I'm looking forward to it. I just always get a stomach ache when I'm looking forward.”", else: "“I get to read the Long Scroll! If we're back. We will be back, won't we?”"}
    epilogue:
      truth dread, won sit-with-monitor: "A letter reaches you in autumn from {{ monitor }}. It is nine words long, all in the child's own writing."
      truth dread: "{{ monitor }} is still top of the class, and still gets a stomach ache before every reading lesson."
      knows ink-lost: "{{ monitor }} is given a new tray of ink, and asks you to stand well back from it."
      knows lost-property: "{{ monitor }} takes charge of the lost property that you saved, and does not rest until every plimsoll has its partner."
      else: "{{ monitor }} is awarded a special badge, for Not Spilling the Ink."
  joiner:
    age: adult
    role: "the joiner who looks after the school"
    look: "A pencil behind each ear, and a habit of patting doorposts in passing."
    manner: warm
    want: "to get the building home with all its legs"
    fear: "being blamed"
    secret: "knew about the legs, and oiled them every spring"
    at: camp
    talk:
      - says: "“Never a day's trouble,” says {{ joiner }}. “Bit of damp. Nothing like this.”"
      - {about: [legs, school, oil], when: [not likes joiner], says: "“Legs? I took those for foundations. Anyone would.”"}
      - {about: [legs, school, timber], when: [likes joiner], says: "“It's heedwood, all through. It listens, and then it tries to help.”", do: [clue heedwood]}
    epilogue:
      knows school-fell: "{{ joiner }} has started on a very long ladder, to let down over the Edge."
      likes joiner: "{{ joiner }} carves your name on a rafter of the school, among its best friends."
      else: "{{ joiner }} goes round {{ words.town }} by night, quietly checking the other buildings for legs."
  bailiff:
    age: adult
    role: "the truant officer"
    look: "Long-legged and grim, with a whistle, a net and a coil of anchor chain."
    manner: blunt
    want: "to bring in the biggest truant there has ever been"
    fear: "being laughed at"
    secret: "ran away from that same school eleven times"
    at: crossing
    talk:
      - says: "“A school that is not at school is absent,” says {{ bailiff }}. “I don't make the rules.”"
      - {about: [chain, truant, running], says: "“They never run from nothing. But finding out what is another department.”"}
    epilogue:
      likes bailiff: "{{ bailiff }} takes to carrying buns instead of a whistle, and catches twice as many truants."
      knows school-fell: "{{ bailiff }} marks the schoolhouse absent, and then sits for a long time with the notebook shut."
      knows in-the-book: "{{ bailiff }} closes the case of the schoolhouse, but keeps the page with your name on it, in case."
      else: "{{ bailiff }} writes the schoolhouse a stern note, and then has not the heart to deliver it."

places:
  schoolyard:
    name: "the schoolyard"
    look: "A hopscotch grid, a water pump and a large clean oblong where the school used to be."
    tags: [outdoors, public]
    features: {"oblong, holes": "Six sockets go down into the earth, worn smooth. Woodlice are running about in the daylight.", "pump, hopscotch": "The school stepped over both with great care."}
  schoolhouse:
    name: "the galloping schoolhouse"
    look: "One room, twenty desks and a stove. At each stride the desks slide to the back, and then think better of it."
    tags: [indoors, vehicle]
    features: {"desks, desk": "Sixty years of initials.", stove: "Still lit. The school leans on corners so as not to spill it.", legs: "Six, of jointed oak, with mossy knees."}
  edge:
    name: "the Edge"
    look: "The grass goes along as usual and then there is sky. Clouds break against the cliff like slow surf."
    tags: [outdoors, wild]
    features: {"clouds, cliff, sky": "Birds fly out from under your feet.", "thorn, tree": "One thorn tree grips the brink with every root it has."}

things:
  handbell: {name: "the playtime bell", look: "Brass, with a handle worn thin. Everything that ever went to that school slows down for it.", at: schoolyard}
  oilcan: {name: "the long oilcan", look: "Its spout is bent for reaching behind a knee.", at: joiner}

revelations:
  how:
    question: "What makes the schoolhouse go?"
    text:
      knows who: "The schoolhouse has not gone wild. It listens to its passengers, and only wants to help. It should stop when the wish is granted."
      knows heedwood: "The schoolhouse has not gone wild. It listens to its two passengers, and must be trying to help one of them. It should stop when that is done."
      knows shouting: "The schoolhouse has not gone wild. It listens to its two passengers, and may be running to help one of them."
      else: "The schoolhouse has not gone wild. It cares about its two passengers, and may be running to help one of them."
    vision: "An ear, with wood grain in it, bent low over a small voice."
  who:
    question: "For whose sake is it running?"
    text:
      truth wish, knows last-night or knows dropped-book: "The school runs for {{ teacher }}, who longs to see the Edge and will not admit it."
      truth wish: "The school runs for {{ teacher }}, who secretly wants this journey. The road leads to the Edge."
      knows dropped-book or knows at-the-board: "The school runs for {{ monitor }}, who cannot read, and is due to read aloud at {{ words.festival }}."
      else: "The school runs for {{ monitor }}, who dreads having to read aloud at {{ words.festival }}."
    vision: {truth wish: "A chalky finger, stopping at the border of a map.", else: "A page of letters, crawling off like ants."}
clues:
  heedwood: {reveals: how, about: [joiner, schoolhouse], text: "The school is built of heedwood, which tries to do whatever is whispered to it from the heart."}
  careful-feet: {reveals: how, about: [schoolhouse, schoolyard], text: "The school keeps its floor level and shields its door, like someone carrying a friend."}
  shouting: {reveals: how, about: [bailiff, crossing], text: "The school speeds up at every shout, and slows whenever the people inside it laugh."}
  dropped-book:
    reveals: who
    about: [road, teacher, monitor]
    text: {truth wish: "The school atlas falls open at the Edge, where someone has pencilled the coach fare every year for forty years.", else: "In the top pupil's reading book, tiny drawings stand over the words, as reminders."}
  last-night:
    reveals: who
    about: [joiner, schoolyard]
    text: {truth wish: "On the night before the school left, a grown voice inside it said, “Let me see the Edge just once, before I retire.”", else: "On the night before the school left, a small voice inside it said, “Don't let it be festival day. They'll make me read.”"}
  which-way:
    reveals: who
    about: [crossing, bailiff]
    text: {truth wish: "The school is stopping at every famous view from the teacher's geography lessons.", else: "The school has no route. It swerves away from every poster that says the top pupil will read at the festival."}
  at-the-board:
    reveals: who
    about: [teacher, monitor, schoolhouse]
    text: {truth wish: "{{ teacher }} claims to be a prisoner, but had a bag packed, with a sun hat in it.", else: "{{ monitor }} went on reading aloud, word perfect, from a book held open at the wrong page."}

scenes:
  school-stands-up:
    kind: opening
    title: "{{ words.town }}, five to nine"
    question: "Can you keep anyone from being trodden on?"
    place: schoolyard
    people: [joiner, bailiff, youngster]
    mood: danger
    text: "You have stopped at the pump in {{ words.town }} when the schoolhouse stands up. It has six legs. Two people are still inside: {{ teacher }}, {{ teacher.role }}, and {{ monitor }}, {{ monitor.role }}. {{ youngster }}, {{ youngster.role }}, is right underneath, looking up, and the infants are crowded at the gate. {{ bailiff }}, {{ bailiff.role }}, blows a whistle at it. {{ joiner }}, {{ joiner.role }}, does not look surprised."
    features: {"window, faces": "Both look frightened. Neither looks quite surprised.", "legs, school": "Oak, and stiff from long sitting. The knees shine with oil."}
    pressure: "{{ bailiff }} blows the whistle once too often. The schoolhouse shies like a colt, and its porch swings round towards the crowd of infants at the gate."
    close:
      settled: "The school tiptoes out through the gate, nobody hurt, and breaks into a run. “That road goes to the Edge,” somebody says, “where the land stops.” Wanderers are good walkers, so the town begs you to go after it."
      else: "The school leaves through the wall, scattering infants, and takes the road to the Edge, where the land stops. Wanderers are good walkers, so the town begs you to go after it."
    twists:
      - {id: satchel-hooked, move: raise-stakes, when: [not won snatch-child, not succeeded, present youngster], why: "A child is standing under a moving building.", text: "A slate slides off the roof, and smashes a yard from {{ youngster }}. The school hears the yell, and takes fright.", do: [clock +1]}
    actions:
      watch-feet:
        label: "Watch where it puts its feet"
        like: ["study the school", "look at the legs"]
        success: "It holds one foot in the air until a cat has finished crossing. However the legs lurch, the floor stays level, and a shutter has folded across the door like an arm."
        do: [clue careful-feet]
      snatch-child:
        label: "Dive in and pull {{ youngster }} clear"
        like: ["save the child", "grab the youngster"]
        goal: protect
        target: youngster
        roll: ardour
        tags: [protect]
        stake: "physical Skinned elbows"
        success: "You roll out the far side together as a foot comes down like a dropped wardrobe. “It's got a trapdoor,” {{ youngster }} reports. “Under the stove end. I saw.”"
        do: [regard youngster +1: "you dived under a school", edge: "the trapdoor under the stove"]
        failure: "You dive. {{ youngster }} steps aside to see better, and you plough the length of the hopscotch on your elbows."
        after:
          failure:
            move: threat-advances
            why: "Something has just shot between its feet."
            text: "The school feels you go by underneath, and hops like someone who has seen a mouse. It was only stretching before. Now it is thoroughly awake, and in a hurry."
            do: [clock +1]
          setback:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "Your pack was the last thing out."
              text: "Your pack was a little slower than you were. When the foot lifts again, {{ bit }} is at the bottom of a square footprint, and quite flat."
              do: [lose bit]
            - move: misunderstanding
              why: "The officer saw only the end of it."
              text: "{{ bailiff }} turns round in time to see you dragging a child away from school at five to nine. That counts as helping a truant, and your description goes into a notebook."
              do: [regard bailiff -1: "you dragged a child away from school", flag in-the-book]
          opportunity:
            move: gain-clue
            why: "You had a good view of the underside."
            text:
              succeeded: "You saw something too. Across the bottom of the school runs a row of iron rungs, ending just below the back step."
              else: "You stop on your back, looking straight up. Across the bottom of the school runs a row of iron rungs, ending just below the back step."
            do: [fact iron-rungs: "There are iron rungs under the school's back step."]
      catch-bell:
        label: "Catch the handbell sliding off the porch"
        like: ["grab the bell"]
        goal: get
        roll: cunning
        stake: "physical Ringing ears"
        success: "It drops into your hands with one clank. For that one clank, all six legs hesitate. “Playtime bell,” calls {{ joiner }}, {{ joiner.role }}. “Hang on to that!”"
        do: [gain handbell]
        failure: "It lands on your head, in tune, and bounces away down a drain."
        after:
          failure:
            - move: owe-a-favour
              why: "That bell was school property."
              text: "{{ bailiff }} peers down the drain, and writes you a ticket. “Loss of one bell. You will do a hundred lines, and I shall expect them promptly.”"
              do: [flag in-the-book]
              debt:
                title: "You owe {{ bailiff }} a hundred lines"
                move: offend-someone
                text: "A notice has been nailed up by the roadside. It says that your hundred lines are overdue, and have become two hundred. It is signed by {{ bailiff }}."
                do: [regard bailiff -1: "you never handed in your lines"]
                avert:
                  label: "Write out your hundred lines for {{ bailiff }}"
                  goal: mend
                  roll: will
                  when: [not mood danger, scene 2+]
                  stake: "physical Writer's cramp"
                  success: "You write I MUST NOT DROP BELLS a hundred times, on your knee. It is ready to hand in, and the last ten are almost legible."
                  failure: "At the thirtieth line you notice that you have been writing I MUST DROP BELLS."
            - move: draw-attention
              why: "The infants know what that bell means."
              text: "The infants at the gate hear the bell, and start lining up to go in, right beside the trampling feet. {{ joiner }} has to run and shoo them back."
              do: [regard joiner -1: "you rang the infants into danger"]
          setback:
            move: misunderstanding
            why: "It looks very like looting."
            text: "{{ bailiff }} has seen a stranger make off with school property in the middle of a disaster. “I'll have your name,” {{ bailiff.they }} say{{ bailiff.s }}, and it goes into a notebook, misspelt."
            do: [regard bailiff -1: "you helped yourself to the school bell", flag in-the-book]
          opportunity:
            move: gain-clue
            why: "The joiner knows the building's habits."
            text:
              succeeded: "“And if you ever get close, hum,” {{ joiner }} adds. “The morning song. It's heard that every day for sixty years, and it always settles.”"
              else: "“Never mind the bell,” calls {{ joiner }}. “If you ever get close, hum the morning song. It's heard that every day for sixty years, and it always settles.”"
            do: [fact morning-song: "The school settles when it hears the morning song."]
      clear-gate:
        label: "Turn the infants' panic into a game of follow-my-leader"
        like: ["lead the children away", "clear the gate"]
        goal: protect
        roll: passion
        tags: [perform]
        stake: "mental Flustered"
        settles: true
        success: "You flap your arms and quack. Nineteen infants, who know the rules, quack after you in a line until the gateway is empty."
        do: [regard joiner +1: "you got the infants out of the way"]
        failure: "You waddle off, quacking like a mother duck. The infants look from you to the walking building, and stay with the better show."
        after:
          failure:
            move: lose-time
            why: "The officer does not care for quacking."
            text: "{{ bailiff }} has to wade in and carry off the infants, four at a time. “An emergency,” {{ bailiff.they }} pant{{ bailiff.s }}, passing you, “and you do ducks.”"
            do: [regard bailiff -1: "you did duck impressions in an emergency"]
          setback:
            move: lose-time
            why: "Infants do not know when a game is over."
            text: "The game will not stop. Wherever you turn, nineteen ducklings turn too, and each one will have to be handed back to a parent before you can go anywhere."
            do: [clock +1, flag duck-leader]
          opportunity:
            move: gain-gear
            why: "An infant has decided that you are a friend."
            text:
              succeeded: "The last duckling in the line tugs your coat, and gives you her lunch to take to the school. It is a jam sandwich. “In case it's hungry.”"
              else: "One very small girl does quack back. She gives you her jam sandwich to take to the school, “in case it's hungry”, and is snatched away by an aunt."
            do: [item: "an infant's jam sandwich", flag has-sandwich, flag duck-leader]
      hold-gate:
        label: "Drag the rusted gates open to give it a way out"
        like: ["open the gates", "let it out"]
        goal: protect
        roll: will
        tags: [endure]
        stake: "physical Wrenched shoulder"
        settles: true
        success: "The gates shriek open an inch at a time, sweeping the infants safely behind them. The school dips its chimney to you."
        do: [regard bailiff +1: "you kept order at the gate"]
        failure: "One gate comes off in your arms. You are still staggering about with it when the school gives up waiting."
        after:
          failure:
            move: offend-someone
            why: "Somebody made that gate."
            text: "You put it down as gently as you can, and it falls into six pieces. “My gran hung that,” says {{ joiner }}."
            do: [regard joiner -1: "you pulled the school gate off its hinges"]
          setback:
            move: block-the-way
            why: "The gates had not been touched in years."
            text: "Sixty years of rust has come off on you. It is down your neck and in your eyes, and you are orange to the elbows."
            do: [snag: "eyes full of rust"]
          opportunity:
            move: gain-ally
            why: "The school notices who is kind to it."
            text:
              succeeded: "One window stays turned towards you for a moment, as if learning your face. Nobody has ever held a door for it before."
              else: "But it saw what you were trying to do. One window stays turned towards you for a moment, as if learning your face."
            do: [fact school-knows-you: "The school remembers that you tried to open the gates for it."]

  trail-of-lessons:
    lead: "Follow the trail of dropped schoolbooks"
    title: "A road strewn with arithmetic"
    question: "What has fallen out of the school that matters?"
    place: road
    people: [pedlar]
    mood: quiet
    text: "Slates and odd plimsolls lie along {{ here }} for a mile. {{ pedlar }}, {{ pedlar.role }}, has got there first and is pricing them. A wild goat stands on a rock above you with a book in its mouth."
    features: {"goat, book, rock": "The book is much handled. The goat has begun to eat the index.", "slates, plimsolls": "One slate says 7 x 8 = and then a long skid.", footprints: "Square, and a cart's length apart."}
    pressure: "The goat has eaten the last page of the book, and is starting on the one before."
    close:
      settled: "You go on with the book under your arm, a little damp at one corner. The goat starts on a plimsoll."
      else: "The goat trots off over the hill, still chewing the book. You have only the footprints to go on."
    twists:
      - {id: sold-your-pack, move: owe-a-favour, when: [present pedlar], why: "Everything on this road is being priced.", text: "You set your pack down for one moment, and {{ pedlar }} sells it to a passing shepherd. Getting it back takes half an hour and the promise of a good turn.",
         debt: {title: "A shepherd will be calling in a good turn", move: lose-time, do: [clock +1],
           text: "The shepherd who had your pack turns up for his good turn. It is to count his sheep, which the school has scattered, and you nod off twice.",
           avert: {label: "Whistle up the strays for the shepherd, and be quits", goal: mend, roll: empathy, stake: "physical Trodden by sheep",
             success: "You think what you would do if a building had run at you, and find all thirty behind one gorse bush. A crook is waved in the distance.",
             failure: "Your whistle means something quite different in sheep."}}}
    actions:
      ask-pedlar-route:
        label: "Ask {{ pedlar }} how the school behaved as it passed"
        like: ["what did you see", "ask the pedlar"]
        target: pedlar
        success:
          truth wish: "“Like a sightseer. Stopped at the Leaning Stone, then the Blue Spring, and turned its big window to each.” A dropped geography book lists the same sights, in the same order."
          else: "“Straight as a rule until it met that.” {{ pedlar }} points to a poster for {{ words.festival }}, which promises a reading by {{ monitor }}. “Jumped like a scalded cat. Same at the next one.”"
        do: [clue which-way]
      read-stride:
        label: "Measure the footprints and work out a short cut"
        like: ["track the school", "follow the prints"]
        roll: cunning
        tags: [track]
        stake: "mental Muddled by sums"
        success: "The prints show that the school will not tread on crops, so it must go round the bean fields. You do the sum on a slate. There is a path straight through."
        do: [clock -1]
        failure: "You get the answer four times, all different. The best of them says that the school is behind you."
        after:
          failure:
            - move: lose-time
              why: "You tried the best answer, to be sure."
              text: "You walk half a mile back to check. When you return, {{ pedlar }} has looked over your slate, and offers to sell you a book on long division."
              do: [clock +1]
            - move: raise-stakes
              when: [lost catch-bell]
              why: "The bell that hit you in the schoolyard is still ringing in your head."
              text: "Your head has been ringing ever since the handbell landed on it in the schoolyard. Every time that you reach seven, it goes “dong”."
              do: [snag: "a head that will not do sums"]
          setback:
            move: offend-someone
            why: "That slate was for sale."
            text: "“That slate was in mint condition,” says {{ pedlar }}, “and now it's got a sum on it.” {{ pedlar.they }} mark{{ pedlar.s }} it down to half price, with a look."
            do: [regard pedlar -1: "you scribbled on the stock"]
          opportunity:
            move: gain-clue
            why: "The footprints have a pattern."
            text:
              succeeded: "Your measurements show one thing more. After every sixth stride the school takes a little skip, and for that moment its back step almost touches the ground."
              else: "One figure does come out the same each time. After every sixth stride the school takes a little skip, and its back step almost touches the ground."
            do: [fact sixth-stride: "The school's back step dips low after every sixth stride."]
      rescue-drawings:
        label: "Spend your own coins buying back the children's things"
        like: ["buy the slates", "pay the pedlar"]
        goal: get
        target: pedlar
        roll: passion
        tags: [bargain]
        stake: "mental Feeling fleeced"
        success: "You explain that some child of six is going about in one shoe. {{ pedlar }} sighs, hands over the lot for nothing, and throws in the school's long skipping rope."
        do: [regard pedlar +1: "you cared about a child's lost shoe", edge: "the long skipping rope"]
        failure: "You care so visibly that the prices double. You come away with one slate, cracked."
        after:
          failure:
            - move: owe-a-favour
              why: "You could not quite pay even for that."
              text: "Even for that you are twopence short. {{ pedlar }} chalks it up on the slate itself, and says that there is no hurry, until tomorrow."
              debt:
                title: "You owe {{ pedlar }} twopence for a slate"
                move: draw-attention
                text: "{{ pedlar }} has been asking everyone on the road whether they have seen you, and mentioning the twopence. Strangers have begun to mention it too."
                do: [regard pedlar -1: "you never paid for the slate"]
                avert:
                  label: "Earn twopence by drawing someone's portrait on the cracked slate"
                  goal: get
                  roll: passion
                  when: [not mood danger, not at road, not at schoolhouse]
                  stake: "mental Criticised"
                  success: "A passing carter sits for you, and the crack does nicely for his parting. He agrees to take the twopence straight to {{ pedlar }}."
                  failure: "A passing carter sits for you, looks at the result, and drives on without a word."
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "The pedlar takes goods as well as coins."
              text: "Your coins did not stretch even to that, and {{ pedlar }} has taken {{ bit }} to make up the price. It already has a ticket on it."
              do: [lose bit]
          setback:
            move: block-the-way
            why: "Now somebody has to carry it all."
            text: "You are now the keeper of twenty slates and thirty-one plimsolls. Tied up in a bundle, they are as big as a calf, and as hard to carry."
            do: [snag: "a huge bundle of lost property", flag lost-property]
          opportunity:
            move: gain-gear
            why: "The pedlar was at school once, too."
            text:
              succeeded: "“You'd better have this as well,” says {{ pedlar }}, pulling a long red book from under the rest. It is the class register, with every name in it."
              else: "“And take this, it won't sell,” says {{ pedlar }}, a little ashamed. It is a long red book: the class register, with every name in it."
            do: [item: "the class register", flag has-register]
      coax-goat:
        label: "Work out what the goat would rather have"
        like: ["trade with the goat", "coax the goat"]
        goal: get
        roll: empathy
        tags: [animal]
        stake: "physical Butted"
        settles: true
        success:
          truth wish: "It wants the spot between its horns scratched, and drops the book to enjoy it. It is the school atlas. Beside the Edge, someone has pencilled the coach fare every year for forty years, and crossed it out."
          else: "It wants the spot between its horns scratched, and drops the book to enjoy it. It is {{ monitor }}'s reading book. A tiny picture is drawn over each word, to show what it says."
        do: [clue dropped-book]
        failure: "You offer a dandelion, bending politely. The goat has been waiting all day for somebody to bend, and takes a run at you."
        after:
          failure:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "The goat has found something else to read."
              text: "You land some way off, with your pack burst open. The goat strolls over, still holding the book, and makes off with {{ bit }} as well."
              do: [lose bit]
            - move: draw-attention
              why: "You were butted towards the pedlar's display."
              text: "You land in the middle of {{ pedlar }}'s slates, which had just been arranged by size. A good many of them break."
              do: [regard pedlar -1: "you broke a stack of slates by landing on them"]
          setback:
            move: lose-time
            why: "The goat decides when the scratching is over."
            text: "You have to read all this one-handed. Each time that you stop scratching, the goat puts a hoof on the book, and it is an hour before it has had enough."
            do: [clock +1]
          opportunity:
            - move: gain-edge
              when: [knows has-sandwich]
              why: "You were carrying something that a goat likes."
              text:
                succeeded: "It has also smelt the infant's sandwich. For one crust, it shows you a goat track that cuts off a whole loop of the school's road."
                else: "The infant's sandwich falls out as you land. For one crust, the goat shows you a track that cuts off a whole loop of the road. It keeps the book."
              do: [clock -1]
            - move: gain-ally
              why: "The pedlar has been losing stock to that goat all day."
              text:
                succeeded: "“It's had four copybooks off me, and I never thought of scratching it,” says {{ pedlar }}, and gives you a boiled sweet, free of charge."
                else: "While the goat is busy with you, {{ pedlar }} gets the rest of the books out of its reach. “Much obliged,” {{ pedlar.they }} say{{ pedlar.s }}, helping you up. “It had four off me.”"
              do: [regard pedlar +1: "you took on the goat"]
      climb-for-book:
        label: "Scramble up the rock and tug the book away"
        like: ["grab the book", "chase the goat"]
        goal: get
        roll: ardour
        tags: [climb]
        stake: "physical Grazed shins"
        settles: true
        success:
          truth wish: "The goat keeps the cover. You get an atlas that opens by itself at the Edge, where a neat adult hand has been working out the fare since before you were born."
          else: "The goat keeps the cover. You get {{ monitor }}'s reading book, with a little sun drawn over “morning” and a little boot over “went”, all the way to the end."
        do: [clue dropped-book]
        failure: "You reach the top of the rock. The goat is now on a different rock."
        after:
          failure:
            - move: lose-time
              why: "There are a great many rocks."
              text: "You try that one, and the next. After the fifth, you look down and see how long the shadows have grown, and how far off the school's dust is."
              do: [clock +1]
            - move: raise-stakes
              when: [tried snatch-child]
              why: "You bruised your elbows diving under the school."
              text: "Your elbows are still sore from that dive in the schoolyard, and they give way on the climb down. You do the last six feet sitting."
              do: [snag: "two sore elbows and a sore seat"]
          setback:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "A tug of war has two ends."
              text: "The goat let go very suddenly, and you came down the rock backwards. Somewhere on the way you lost {{ bit }}, down a crack too narrow for your arm."
              do: [lose bit]
            - move: block-the-way
              why: "You came down faster than you went up."
              text: "The goat let go very suddenly, and you went over backwards into a gorse bush. A good deal of it is still in your trousers when you stand up."
              do: [snag: "trousers full of gorse prickles"]
          opportunity:
            move: gain-clue
            why: "You can see a long way from the rock."
            text:
              succeeded: "From the top you also had a glimpse of the road's far end. The last slope before the Edge is smooth turf, with one stout thorn tree at the bottom."
              else: "But from up here you can see the road's far end. The last slope before the Edge is smooth turf, with one stout thorn tree at the bottom."
            do: [fact saw-thorn: "A stout thorn tree grows at the very brink of the Edge."]

  joiners-fire:
    lead: "Catch up with the joiner, who set off with an oilcan"
    title: "Supper with the joiner"
    question: "What does {{ joiner }} know about those legs?"
    place: camp
    people: [joiner]
    mood: quiet
    text: "{{ joiner }}, {{ joiner.role }}, has got as far as {{ here }} with a handcart, and the handcart has lost a wheel. “I never knew the school had legs,” {{ joiner.they }} say{{ joiner.s }}, before you ask. Yet on the cart is a huge wooden spare knee."
    features: {"handcart, cart, wheel": "The axle pin has sheared. The load is all bandages, in building sizes.", knee: "Oak, freshly carved, and made to measure."}
    pressure: "A long creak comes over the dark country, like a door in pain. {{ joiner }} is on both feet at once. “That's its back left knee. It never could take stony ground.”"
    close:
      settled: "{{ joiner }} sleeps at last, one hand on the spare knee. In the morning your boots have been polished."
      won mend-cart: "By dawn {{ joiner }} has gone ahead with the mended cart, without saying goodbye or anything else."
      else: "By dawn {{ joiner }} has gone ahead, dragging the broken cart. You are left to follow the groove that it makes."
    twists:
      - {id: joiner-takes-fright, move: misunderstanding, when: [not succeeded, present joiner, goal sway], why: "The joiner expects to be blamed.", text: "“The council sent you, didn't they?” {{ joiner }} throws a sack over the knee and sits on it. “I'll say nothing without my guild.”", do: [regard joiner -1: "you seemed to be collecting evidence"]}
    actions:
      admire-knee:
        label: "Admire the workmanship of the spare knee"
        like: ["ask about the knee", "praise the carving"]
        target: joiner
        success: "{{ joiner }} beams. “That's heedwood. My gran built the whole school of it. Whisper to it and mean it, and it'll try its best for you.” A pause. “So I hear.”"
        do: [clue heedwood]
      mend-cart:
        label: "Hold up the cart while the wheel goes back on"
        like: ["fix the cart", "mend the wheel"]
        goal: mend
        roll: will
        tags: [craft, endure]
        stake: "physical Aching back"
        success: "It takes eleven minutes, and you feel each one. {{ joiner }} taps the pin home and hands you a long oilcan. “You're quicker than me. Oil it behind the knees, and speak kindly first.”"
        do: [gain oilcan, regard joiner +1: "you held up the cart"]
        failure: "You hold on until a moth goes up your sleeve. The cart comes down, and the other wheel rolls away into the night."
        after:
          failure:
            - move: owe-a-favour
              why: "The joiner cannot get far on no wheels."
              text: "You listen to it going downhill for a long time. “I'll manage,” says {{ joiner }} bravely, “but you owe me a wheel.”"
              debt:
                title: "You owe {{ joiner }} a wheel"
                move: offend-someone
                text: "You hear that {{ joiner }} has had to saw up {{ joiner.their }} own tool chest to make a wheel, having given up waiting for yours."
                do: [regard joiner -1: "you lost a wheel and never replaced it"]
                avert:
                  label: "Find something round that will do for {{ joiner }}'s wheel"
                  goal: get
                  roll: cunning
                  when: [not mood danger, not at schoolhouse, not at camp]
                  stake: "physical Splinters"
                  success: "In a ditch lies the lid of the school's coke barrel, shaken off in passing. It is just the size, and you leave it where {{ joiner }} must come by."
                  failure: "The roundest thing that you can find is a cheese, and its owner wants it back."
            - move: offend-someone
              why: "The spare knee was on the cart."
              text: "The spare knee slides off the back, and loses a chip. {{ joiner }} picks up the chip, and holds it for a while without speaking."
              do: [regard joiner -1: "you dropped the cart and chipped the spare knee"]
            - move: offend-someone
              when: [tried hold-gate]
              why: "Your arms are worn out from the school gates."
              text: "“You wore your arms out on those school gates,” says {{ joiner }}, “and you might have said so.” It takes the two of you an age to find the wheel."
              do: [regard joiner -1: "you offered to hold the cart with tired arms"]
          setback:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "The new pin had to be made of something."
              text: "The wheel wobbled, so {{ joiner }} wedged it with the nearest thing to hand. It was {{ bit }}, and your arms were too full to object."
              do: [lose bit]
            - move: block-the-way
              why: "You were bent double for a long time."
              text: "You find that you cannot straighten up. {{ joiner }} looks you over, and says that if you were a door, it would be easy to fix."
              do: [snag: "a back that will not straighten"]
          opportunity:
            move: gain-clue
            why: "You have had a close look at that cart."
            text:
              succeeded: "While you were under there, you found the cart's brake. “Haul on that and lean,” says {{ joiner }}, “and she'll turn on a penny, even downhill.”"
              else: "Flat on your back, you notice a lever under the cart. “Brake,” says {{ joiner }}. “When she has wheels, you haul on that and lean, and she'll turn on a penny.”"
            do: [fact cart-brake: "The joiner's handcart can be steered downhill by its brake."]
      share-supper:
        label: "Cook supper and put your feet up"
        like: ["rest", "make supper"]
        goal: mend
        success: "You fry onions on a saw blade. {{ joiner }} eats like someone who has not sat down all day, and tells you the name of every rafter."
        do: [recover you]
      no-blame:
        label: "Tell {{ joiner }} that it is no crime to have known about the legs"
        like: ["reassure the joiner", "it is not your fault"]
        goal: sway
        target: joiner
        roll: empathy
        tags: [comfort]
        stake: "mental Tongue-tied"
        settles: true
        success:
          truth wish: "It all comes out. “I was under the floor oiling the legs, the night before it left. Somebody was marking late. I heard a book shut, and ‘Let me see the Edge just once, before I retire.’ And the whole school sighed.”"
          else: "It all comes out. “I was under the floor oiling the legs, the night before it left. A child was crying in the coat cupboard, and said, ‘Don't let it be festival day. They'll make me read.’ And the whole school shivered.”"
        do: [clue last-night, regard joiner +1: "you laid no blame"]
        failure: "“Crime?” says {{ joiner }}. “Who's saying crime?” It is the only word that went in."
        after:
          failure:
            - move: misunderstanding
              when: [lost hold-gate]
              why: "The joiner has not forgotten the gate."
              text: "“It was you that broke the gate,” {{ joiner }} goes on, “and now you want it all put down to me!” Nothing that you say after that is heard."
              do: [regard joiner -1: "you seemed to be shifting the blame"]
            - move: misunderstanding
              why: "The joiner has been expecting to be arrested."
              text: "{{ joiner }} holds out both wrists, and asks only that somebody should feed the cat. It takes until midnight to explain that you are not arresting anyone."
              do: [regard joiner -1: "you frightened {{ joiner.them }} with talk of crime"]
          setback:
            move: someone-needs-help
            why: "The joiner has kept it in for years."
            text: "Then the tears come, after thirty years of keeping the secret. You sit up half the night passing dust sheets for {{ joiner }} to blow {{ joiner.their }} nose on, and will be late starting."
            do: [clock +1]
          opportunity:
            move: gain-clue
            why: "The joiner cannot help talking about the building."
            text:
              succeeded: "“And it's heavy at the back,” says {{ joiner }}, blowing {{ joiner.their }} nose. “Put enough weight against the back wall, and it has to sit. I've never told a soul.”"
              else: "Later you hear {{ joiner }} practising what to tell a judge. “It's heavy at the back, your honour. Enough weight against the back wall, and it has to sit. I always meant to mention it.”"
            do: [fact tail-heavy: "Enough weight against its back wall will make the school sit down."]
      catch-out:
        label: "Ask why {{ joiner }} made a spare knee without knowing about the legs"
        like: ["catch the lie", "confront the joiner"]
        goal: sway
        target: joiner
        roll: cunning
        stake: "mental Ashamed of a cheap trick"
        settles: true
        success:
          truth wish: "{{ joiner }} laughs, caught. “I oil them every spring. I was down there the night before, and heard a grown voice overhead: ‘Let me see the Edge just once, before I retire.’ I should have knocked.”"
          else: "{{ joiner }} laughs, caught. “I oil them every spring. I was down there the night before, and heard a child overhead: ‘Don't let it be festival day. They'll make me read.’ I should have knocked.”"
        do: [clue last-night]
        failure: "“It's a hat stand,” says {{ joiner }}, and hangs a hat on it, and looks so wretched that there is no going on."
        after:
          failure:
            move: offend-someone
            why: "You have made the joiner tell a silly lie."
            text: "The hat slides off the knee. {{ joiner }} puts it back, and it slides off again. “I hope that you enjoyed that,” {{ joiner.they }} say{{ joiner.s }}."
            do: [regard joiner -1: "you made a fool of {{ joiner.them }} over the spare knee"]
          setback:
            move: offend-someone
            why: "Nobody really likes being caught."
            text: "The laugh does not last. “You could have just asked me,” says {{ joiner }}. “I'd have lied, but you could have asked.”"
            do: [regard joiner -1: "you trapped {{ joiner.them }} with a clever question"]
          opportunity:
            - move: gain-clue
              why: "The spare knee is a working model."
              text:
                succeeded: "With nothing left to hide, {{ joiner }} shows you a catch behind the spare knee. “They've all got one. Press it, and the leg folds.”"
                else: "The hat's weight presses a catch behind the knee, and the whole joint folds up. If the spare has such a catch, so have the six on the school."
              do: [fact knee-catch: "A catch behind each of the school's knees makes the leg fold."]
            - move: gain-ally
              when: [tried watch-feet]
              why: "You noticed how carefully the school walks."
              text: "You mention how the school held up one foot for a cat, in the yard. “You saw that?” says {{ joiner }}, glowing. “Everyone else only saw the damage.”"
              do: [regard joiner +1: "you noticed how carefully the school walks"]

  the-chain:
    lead: "Reach {{ crossing }} before the truant officer springs a trap"
    title: "The truant officer's trap"
    question: "Will the school get past the chain unhurt?"
    place: crossing
    people: [bailiff, rival]
    mood: danger
    text: "The school has doubled back, and must come by {{ here }}. {{ bailiff }}, {{ bailiff.role }}, has stretched an anchor chain across the way, to trip it up. {{ rival }}, {{ rival.role }}, is minding the winch, where one peg holds the chain tight. Nobody has thought about the people inside."
    features: {"trap, winch, anchor": "One wooden peg holds the whole thing taut.", "notebook, log": "{{ bailiff }} has logged the suspect's speed every quarter of an hour, with remarks."}
    pressure:
      won officers-past: "Puddles begin to shiver, and a chimney comes over the rise, smoking hard. {{ bailiff }} looks unhappily at the chain, but leaves it up."
      else: "Puddles begin to shiver. A chimney comes over the rise, smoking hard, and {{ bailiff }} takes a deep breath round the whistle."
    close:
      settled: "The school sweeps over the slack chain and away, trailing a smell of chalk. Inside, faintly, someone is saying the six times table."
      else: "The school sees the chain late, jumps, clips it with its back legs, and lands with a crash of desks. It gallops on with its door banging."
    twists:
      - {id: rival-winds-on, move: block-the-way, when: [present rival, not scene-over], why: "The rival wants to be seen doing something.", text: "{{ rival }} gives the winch an extra turn for luck. The spare end jumps off the drum, and forty feet of it land in loops round everybody's ankles.", do: [snag: "a tangle of anchor chain"]}
    actions:
      read-log:
        label: "Ask to see the officer's notebook"
        like: ["read the log", "ask about the chase"]
        target: bailiff
        success: "“Ten o'clock, shouted at suspect. Suspect sped up. Quarter past, shouted louder. Sped up. Noon, laughter heard within. Suspect slowed to a walk.” {{ bailiff }} frowns. “I see no pattern.”"
        do: [clue shouting]
      officers-past:
        label: "Ask how {{ bailiff }} knows so much about running away"
        like: ["talk to the officer", "were you a truant"]
        goal: sway
        target: bailiff
        roll: empathy
        stake: "mental Told off"
        success: "The whistle droops. “I ran from that school eleven times. It was the spelling tests.” {{ bailiff }} looks at the chain. “They used a net on me. I only got better at running.”"
        do: [regard bailiff +2: "you asked about the spelling tests"]
        failure: "“Name?” says {{ bailiff }}, turning to a clean page. “And why aren't you in school?”"
        after:
          failure:
            - move: draw-attention
              when: [knows in-the-book]
              why: "You are in the officer's notebook already."
              text: "Then {{ bailiff }} turns back a few pages, and finds you there from the schoolyard. “A second offence,” {{ bailiff.they }} say{{ bailiff.s }}, underlining you twice."
              do: [regard bailiff -1: "you were impertinent, on top of your first offence"]
            - move: draw-attention
              why: "Your rival is happy to help with enquiries."
              text: "{{ rival }} helpfully spells your name for the officer, and adds several things that you did last year. {{ bailiff }} takes it all down."
              do: [regard bailiff -1: "you asked impertinent questions"]
          setback:
            move: draw-attention
            why: "Somebody else was listening."
            text: "“Eleven!” says {{ rival }}, delighted, and {{ bailiff }} goes crimson. You make {{ rival }} swear never to repeat it, and {{ rival.they }} sulk{{ rival.s }} at losing such a good story."
            do: [regard rival -1: "you made {{ rival.them }} give up a good story"]
          opportunity:
            move: notice-feeling
            why: "The officer knows what it is to be hunted."
            text:
              succeeded: "“I'd have stopped,” {{ bailiff }} adds, “if anyone had sat down next to me. Grown-ups always stood over me.”"
              else: "Yet the pencil is shaking. “You don't stand over a runaway,” {{ bailiff }} mutters, not to you. “You sit down next to them. Nobody ever thinks of it.”"
            do: [fact sit-beside: "The truant officer says that a runaway will listen to someone who sits down beside them."]
      climb-lookout:
        label: "Shin up the signpost and watch how the school steers"
        like: ["climb up and look", "watch the school"]
        goal: reach
        roll: ardour
        tags: [climb]
        stake: "physical Splinters"
        success:
          truth wish: "From up here its track is a join-the-dots of famous views, straight out of a geography lesson. At each, the grass is flattened where it knelt to let someone look."
          else: "From up here its track is all zigzags. It has swerved away from every poster for {{ words.festival }}. Each one promises a reading by {{ monitor }}."
        do: [clue which-way]
        failure: "The signpost turns under your weight. You come down it like a maypole ribbon, and all its arms are now wrong."
        after:
          failure:
            move: lose-time
            why: "Other people rely on that signpost."
            text: "A hay wagon, two pilgrims and a wedding promptly take the wrong road. You have to run after each of them, and then put the arms back."
            do: [clock +1]
          setback:
            move: draw-attention
            why: "You can be seen from a long way off, up there."
            text: "The school has seen you too. It puts on speed, and {{ bailiff }} shouts up that you have given away the whole position."
            do: [regard bailiff -1: "you gave away the ambush from the top of a signpost"]
          opportunity:
            move: gain-ally
            why: "Your rival would never have gone up there."
            text:
              succeeded: "“I was just about to do that,” says {{ rival }}, who was not. But {{ rival.they }} hold{{ rival.s }} the post still with one foot until you are safely down."
              else: "{{ rival }} lets go of the winch with one hand, to pick the splinters out of you. “I'd never have gone up at all,” {{ rival.they }} admit{{ rival.s }}. “Heights.”"
            do: [regard rival +1: "you dared the signpost"]
      pull-peg:
        label: "Stroll past the winch and sneak the peg out"
        like: ["sabotage the trap", "loosen the chain"]
        goal: protect
        roll: cunning
        tags: [sneak]
        stake: "physical Pinched fingers"
        settles: true
        success: "You ask {{ rival }} to show you a heroic pose. It needs both hands, and nobody sees you pull the peg. The chain lies down in the dust with a sound like a long yawn."
        do: [clock -1]
        failure: "The peg has a whole anchor chain leaning on it. It moves just far enough to take hold of your fingers."
        after:
          failure:
            - move: draw-attention
              why: "You cannot stroll away while attached to the winch."
              text: "{{ bailiff }} has to lever you loose with the whistle. “Tampering,” {{ bailiff.they }} say{{ bailiff.s }}, stamping the peg back in harder than before."
              do: [regard bailiff -1: "you were caught tampering with the trap"]
            - move: draw-attention
              when: [tried clear-gate]
              why: "The truant officer knows your voice from the quacking."
              text: "You yelp. “I know that voice,” says {{ bailiff }}, turning round. “It was quacking in the schoolyard. What is it doing to my peg?”"
              do: [regard bailiff -1: "you were caught meddling with the peg"]
          setback:
            move: misunderstanding
            why: "Somebody has to be blamed for the peg."
            text: "{{ bailiff }} looks round, and sees {{ rival }} with both hands on hips and none on the winch. {{ rival }} gets the blame, and knows very well that it was you."
            do: [regard rival -1: "you let {{ rival.them }} take the blame for the peg"]
          opportunity:
            move: gain-ally
            why: "The officer was having doubts already."
            text:
              succeeded: "{{ bailiff }} sees the peg sticking out of your sleeve, and looks hard at the sky. “Faulty equipment,” {{ bailiff.they }} say{{ bailiff.s }}. “Just as well. I'd forgotten there was a child in there.”"
              else: "{{ bailiff }} frees your hand, and asks what on earth you were about. You mention the people inside. The officer goes white, but there is no time left to unwind."
            do: [regard bailiff +1: "you thought of the people inside"]
      stand-in-way:
        label: "Stand in front of the chain and refuse to budge"
        like: ["block the trap", "make them lower it"]
        goal: protect
        target: bailiff
        roll: will
        tags: [protect]
        stake: "mental Badly shaken"
        settles: true
        success: "You point out that there is a lit stove in there, and a child. The ground jumps under your heels, and you go on pointing it out. “Drop it!” roars {{ bailiff }}, with three strides to spare."
        do: [regard bailiff +1: "you stopped a bad mistake"]
        failure: "A schoolhouse gets big very quickly. {{ bailiff }} hauls you into the ditch by the belt, with the chain still up."
        after:
          failure:
            - move: raise-stakes
              why: "The chain is just at the height of its knees."
              text: "From the ditch you can see what nobody measured. Even if the school jumps, its back legs will never clear the chain without a bad knock."
              do: [fact chain-hurt: "The chain will leave the school lame in its back legs."]
            - move: offend-someone
              when: [tried snatch-child]
              why: "It is the second time that you have got under its feet."
              text: "“First you dive under it in the schoolyard, and now this,” pants {{ bailiff }}. “Do you want to be trodden on?” You are written down as a hazard."
              do: [regard bailiff -1: "you got under the school's feet twice"]
          setback:
            move: offend-someone
            why: "Your rival was counting on the credit."
            text: "{{ rival }} lets go, and is spun twice round by the winch handle. “That was going to be in the newspaper,” {{ rival.they }} say{{ rival.s }}, from the ground."
            do: [regard rival -1: "you spoilt the great capture"]
          opportunity:
            move: gain-ally
            why: "The people inside saw you standing there."
            text:
              succeeded: "Two faces are pressed to the front window, and both saw who stood in the road. {{ teacher }} raises a hand to you, and for once it is not for quiet."
              else: "Two faces are pressed to the front window, and both saw who stood in the road. {{ teacher }} is pointing you out, as an example."
            do: [regard teacher +1: "you stood in the road to protect the school"]

  aboard:
    lead: "Cut across {{ wilds }} and jump aboard"
    title: "Lessons as usual"
    question: "Which of the two passengers is hiding something?"
    place: schoolhouse
    people: [teacher, monitor]
    text: "You catch up as the school kneels to drink through its drainpipe, and climb in at the window. “You are late,” says {{ teacher }}, {{ teacher.role }}. Lessons are going on. {{ monitor }}, {{ monitor.role }}, stands on the heaving floor with a book, reading aloud, while the globe rolls up and down the aisle."
    features: {globe: "One spot has been touched so often that the paint is gone.", book: "The Fourth Reader, gripped very tightly.", "cupboard, coats": "The coat cupboard is just big enough to be unhappy in."}
    pressure: "The school has noticed the extra weight. The floorboards begin to ripple, passing you politely towards the door."
    close:
      settled: "The school tips you out on to something soft, and throws your hat after you. It will not part with its two passengers."
      else: "A floorboard flips you out of the door like a pancake. When the sky stops turning, the school is a dot."
    twists:
      - {id: ink-everywhere, move: offend-someone, when: [present monitor], why: "Twenty inkwells have been kept full until now.", text: "The school lurches, and your elbow hits the tray of inkwells. {{ monitor }}, who has carried it level for thirty miles, watches it all run under the door.", do: [regard monitor -1: "you spilled the ink", flag ink-lost]}
    actions:
      take-a-desk:
        label: "Sit at the back and watch the lesson"
        like: ["listen", "join the class"]
        success:
          truth wish: "{{ teacher }} calls the whole thing an outrage, facing the window throughout. Then a lurch sends a carpet bag sliding from under the high desk. It is fully packed, with a sun hat on top."
          else: "{{ monitor }} reads beautifully. Then a draught flips three pages at once, and the reading goes on just as beautifully, without a stumble, about a fox that is no longer there."
        do: [clue at-the-board]
      tell-joke:
        label: "Tell a joke, to cheer up the passengers"
        like: ["tell a joke", "cheer them up"]
        goal: mend
        roll: passion
        tags: [perform]
        stake: "mental Mortified"
        success: "You pretend to be the truant officer, with the globe for a stomach. {{ monitor }} squeaks; {{ teacher }} has to cough. Underfoot the gallop eases to an amble, until a far-off shout sets it going again."
        do: [clue shouting, regard monitor +1: "you made the class laugh"]
        failure: "“Perhaps you would like to share that with the whole class,” says {{ teacher }}, and makes you tell it again, slowly."
        after:
          failure:
            - move: lose-time
              why: "The monitor takes lessons seriously."
              text: "Told slowly, it has no funny part at all. {{ monitor }} has lost the place in the lesson, and has to go back to the very beginning."
              do: [regard monitor -1: "you interrupted the reading with a bad joke"]
            - move: offend-someone
              when: [tried clear-gate]
              why: "The teacher saw you quacking, from the window."
              text: "“I saw you from the window, quacking at my infants,” {{ teacher }} adds. “I see that you are the class clown.” You are stood in the corner."
              do: [regard teacher -1: "you played the fool in the yard and in class"]
          setback:
            move: offend-someone
            why: "The globe is not a toy."
            text: "Then the globe squirts out from under your coat, and loses most of a continent against the stove. “That was forty years old,” says {{ teacher }}."
            do: [regard teacher -1: "you dented the globe"]
          opportunity:
            - move: gain-ally
              when: [knows duck-leader]
              why: "The monitor has been worrying about the infants."
              text:
                succeeded: "For an encore you do the infants being ducks. “Are they all safe?” asks {{ monitor }}. “I couldn't see.” You say that they are, and the child breathes again."
                else: "To fill the silence, you explain how you quacked at the infants. “Are they all safe?” asks {{ monitor }}. “I couldn't see.” You say that they are, and the child breathes again."
              do: [regard monitor +1: "you brought news that the infants were safe"]
            - move: gain-ally
              why: "The teacher has not had a class clown for days."
              text:
                succeeded: "“Stand in the corner,” says {{ teacher }}, wiping both eyes, and then, in a lower voice, “Thank you. The child has not smiled since we left.”"
                else: "At the second telling, {{ teacher }} corrects the ending, and it turns out to be rather funny. “We have been short of nonsense,” {{ teacher.they }} admit{{ teacher.s }}."
              do: [regard teacher +1: "you tried to cheer up the class"]
      steady-stove:
        label: "Wedge the stove before it walks off its hearth"
        like: ["secure the stove", "help tidy"]
        goal: protect
        roll: will
        tags: [craft]
        stake: "physical Scorched palm"
        success: "You brace it with the dictionaries. “Neatly done,” says {{ teacher }}, who has not said so to anyone since spring."
        do: [regard teacher +2: "you wedged the stove"]
        failure: "The stove comes down the room at you like a friendly pig, and you stop it with the wrong part of your hand."
        after:
          failure:
            move: threat-advances
            why: "The school feels it when a coal drops."
            text: "A hot coal hops out on to the floorboards. {{ teacher }} has it in the tongs at once, but the school has felt it, and leaps forward like a stung horse."
            do: [clock +1]
          setback:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "The dictionaries were not quite enough."
              text: "There is still a gap under one leg, and the only thing that fits it is {{ bit }}. It will have to stay there, getting slowly browner."
              do: [lose bit, flag stove-wedged]
            - move: offend-someone
              why: "The monitor is in charge of the dictionaries too."
              text: "{{ monitor }} had those dictionaries in order, and dusted. N to Z is already starting to scorch, and you get a look of deep reproach."
              do: [regard monitor -1: "you scorched the dictionaries", flag stove-wedged]
          opportunity:
            - move: gain-gear
              why: "Something has been drying behind the stove."
              text:
                succeeded: "Behind the stove hangs the spare bell rope, sixty feet of it, with a loop ready tied. “Take it,” says {{ teacher }}. “It is only a fire risk.”"
                else: "Where the stove stood, the spare bell rope lies coiled, with a loop ready tied. {{ teacher }} binds up your hand, and tells you to keep the rope."
              do: [item: "the spare bell rope", flag has-rope]
            - move: gain-ally
              when: [tried snatch-child]
              why: "The teacher saw you dive under the school."
              text: "“I saw you dive under this building after one of my pupils,” says {{ teacher }}. “It was extremely foolish.” You are given a gold star."
              do: [regard teacher +1: "you dived under the school after a child"]
      ask-the-walls:
        label: "Put your ear to the wall and listen to the school itself"
        like: ["listen to the building", "talk to the school"]
        roll: empathy
        stake: "mental Full of someone else's worry"
        settles: true
        success:
          truth wish: "The timbers are creaking one thing over and over, as you might repeat a shopping list. It is something that a dry, grown-up voice said, the night before it left: “Let me see the Edge just once, before I retire.”"
          else: "The timbers are creaking one thing over and over, as you might repeat a shopping list. It is something that a tearful child said, the night before it left: “Don't let it be festival day. They'll make me read.”"
        do: [clue last-night]
        failure: "Sixty years of spelling tests pour into your ear at once. Somewhere under them is the one voice that matters, and you lose it."
        after:
          failure:
            move: block-the-way
            why: "The spelling tests will not stop."
            text: "You take your ear away, and they carry on. NECESSARY, chant sixty years of children, inside your head. RHYTHM. SEPARATE. It is very hard to hear anything else."
            do: [snag: "a head full of spelling tests"]
          setback:
            move: raise-stakes
            why: "The school had promised not to tell."
            text: "The creaking stops short. The school has let out a secret, and knows it. You hear it trying the bolt on its door, ready for the next time that you call."
            do: [fact door-bolted: "The school means to bolt its door against you."]
          opportunity:
            - move: gain-ally
              when: [tried hold-gate]
              why: "The school remembers you from the gates."
              text: "The wall grows warm against your cheek. The school has recognised the person who went to open the gates for it, and it slows a little, so as not to jolt your ear."
              do: [clock -1]
            - move: gain-ally
              why: "Nobody has ever listened to the school before."
              text: "The wall grows warm against your cheek. In sixty years of being talked in, the school has never once been listened to, and it will know you again."
              do: [fact school-heard: "The school knows you as someone who listens."]
      search-desks:
        label: "Offer to give out the books, and look inside them"
        like: ["search the desks", "snoop"]
        roll: cunning
        tags: [sneak]
        stake: "mental Caught snooping"
        settles: true
        success:
          truth wish: "Loose pages from the atlas are hidden under the register. They show the Edge, and down the margins run forty years of coach fares, never spent."
          else: "Loose pages from a reading book are hidden under the ink tray. Above each word {{ monitor }} has drawn a tiny picture to show what it says."
        do: [clue dropped-book]
        failure: "“I can see you,” says {{ teacher }}, without turning round. The desk lid slams shut by itself."
        after:
          failure:
            move: draw-attention
            why: "The teacher has a way with snoopers."
            text: "Your name goes up on the blackboard, under a line marked SEE ME. {{ monitor }}, whose desk it was, has put both arms over the lid."
            do: [regard monitor -1: "you tried to look in {{ monitor.their }} desk"]
          setback:
            move: draw-attention
            why: "The owner saw you looking."
            text:
              truth wish: "You slide them back, but {{ teacher }} has seen. “Those are rough workings,” {{ teacher.they }} say{{ teacher.s }}, very pink, “and they were not to be handed in.”"
              else: "You slide them back, but {{ monitor }} has seen. “Those are just decorations,” says the child, white to the lips. “You weren't meant to look.”"
            do: [regard culprit -1: "you pried into some private pages"]
          opportunity:
            move: gain-ally
            why: "The books did need giving out."
            text:
              succeeded: "You finish the job properly, a book to every empty desk. {{ teacher }} looks along the rows. “It is more like a school,” {{ teacher.they }} say{{ teacher.s }}. “Thank you.”"
              else: "You give out the rest of the books in silence, one to every empty desk. “Still,” says {{ teacher }}, looking along the rows, “it is more like a school.”"
            do: [regard teacher +1: "you gave out the books"]

  at-the-edge:
    kind: finale
    title: "The last half-mile of land"
    question: "Can the school be stopped before it runs off the Edge?"
    place: edge
    people: [joiner, bailiff]
    mood: danger
    text: "The road ends, and a long green slope runs down to the Edge, where the land drops away into cloud. The school is charging down it, with {{ teacher }} and {{ monitor }} at the windows. {{ joiner }}, {{ joiner.role }}, comes panting up behind you with a handcart, followed by {{ bailiff }}, {{ bailiff.role }}."
    stages:
      - text:
          knows chain-hurt: "You must get aboard. Its back legs are still lame from the chain, so that it could hardly stop if it tried, and its step is bouncing along twenty yards ahead."
          else: "You must get aboard. The school's back step is bouncing along twenty yards ahead."
        actions:
          ring-playtime:
            label: "Ring the playtime bell"
            when: [holding handbell]
            prepared: {holding handbell: "it has always stopped for this bell"}
            goal: reach
            roll: ardour
            stake: "physical Out of breath"
            success: "Sixty years of habit take hold. The school flings its door open to let the children out, and you run straight in."
            failure: "The wind carries the sound the wrong way. You drop the bell, catch the boot scraper, and are dragged aboard by degrees."
            after:
              failure:
                move: lose-gear
                why: "The bell has the whole slope to roll down."
                text: "The bell goes bounding on ahead, ringing all the way, and over the Edge. The school pricks up its shutters, and runs after it."
                do: [lose handbell]
              setback:
                - move: lose-gear
                  why: "Only one person may ring that bell."
                  text: "“It is not playtime,” says {{ teacher }}, as you skid past the high desk, “and that bell is rung by me.” It is confiscated."
                  do: [lose handbell, regard teacher -1: "you rang the bell without permission"]
                - move: raise-stakes
                  when: [won catch-bell]
                  why: "The school heard this bell once already, in the yard."
                  text: "The school stopped for that bell when you caught it in the yard, and got no playtime then either. It feels tricked, and slams the door on your coat."
                  do: [snag: "a coat caught in the door"]
              opportunity:
                move: gain-ally
                why: "The monitor knows what to do when that bell goes."
                text:
                  succeeded: "{{ monitor }} has jumped up at the sound, and for the first time in days looks like a child at playtime. “You kept it safe! I thought it was lost.”"
                  else: "{{ monitor }} heard it, though, and has you by the collar for the last part. “You brought our bell all this way,” the child pants."
                do: [regard monitor +1: "you came after the school with its bell"]
          officer-boost:
            label: "Have {{ bailiff }} show you how a truant gets in"
            when: [likes bailiff]
            prepared: {likes bailiff: "the officer knows every way in and out"}
            goal: reach
            roll: cunning
            tags: [climb]
            stake: "physical Bumped head"
            success: "“Coal hatch, lift and push!” {{ bailiff }} makes a stirrup of both hands at a full run, and posts you through it like a letter."
            failure: "The coal hatch was roomier when {{ bailiff }} was nine. You spend a good stretch of the slope half in."
            after:
              failure:
                move: draw-attention
                why: "The officer is running behind the other half."
                text: "{{ bailiff }} has to run behind, pushing your boots, in full view of {{ joiner }}. You go in at last like a cork, and the officer falls flat."
                do: [regard bailiff -1: "you made {{ bailiff.them }} look ridiculous at the coal hatch"]
              setback:
                move: block-the-way
                why: "The hatch leads where you would expect."
                text: "It is a coal hatch, and there is coal behind it. You come up into the classroom black from head to foot, and unable to stop coughing."
                do: [snag: "a chestful of coal dust"]
              opportunity:
                move: gain-edge
                why: "The officer remembers the floor as well."
                text:
                  succeeded: "“Keep to the left-hand boards!” comes a shout behind you. “They don't tip!” Eleven escapes have not been wasted."
                  else: "“Left-hand boards, when you're in!” {{ bailiff }} bawls at your legs. “They don't tip!” When you do tumble through, it proves to be true."
                do: [edge: "knowing which floorboards stay level"]
          sprint-for-step:
            label: "Sprint downhill and leap for the step"
            prepared: {knows iron-rungs: "you saw the rungs underneath", knows sixth-stride: "you know when the step dips", knows school-knows-you: "it remembers you from the gates"}
            goal: reach
            tags: [climb]
            roll: ardour
            stake: "physical Winded"
            success: "Your legs are only just keeping up with you. You jump, the step comes up to meet you, and you arrive among the coats."
            failure: "You land with your stomach on the step and your boots mowing the grass. By the time {{ monitor }} has hauled you in, half the slope is gone."
            after:
              failure:
                - move: raise-stakes
                  when: [knows door-bolted]
                  why: "The school bolted its door after your last visit."
                  text: "It would have been quicker, but the school has kept its door bolted since you listened at its wall. {{ monitor }} had to force the door for you, and has skinned every knuckle."
                  do: [regard monitor -1: "you had to be hauled in through a bolted door"]
                - move: someone-needs-help
                  when: [not knows ink-lost]
                  why: "The monitor needed both hands for you."
                  text: "To get hold of you, {{ monitor }} had to put down the ink tray. It slides out of the door, and twenty inkwells go bouncing away over the grass."
                  do: [regard monitor -1: "you cost {{ monitor.them }} the whole tray of ink", flag ink-lost]
                - move: someone-needs-help
                  when: [knows ink-lost]
                  why: "The floor is still wet with ink."
                  text: "The floor is still slippery with the ink that you spilled. You slide the length of the aisle together, and {{ monitor }} gets up blue from collar to socks."
                  do: [regard monitor -1: "you dragged {{ monitor.them }} through the spilled ink"]
              setback:
                - move: lose-gear
                  cast: {bit: [thing, loose]}
                  why: "You could not have made it with the extra weight."
                  text: "Your pack hits the doorpost as you go in. Looking back, you see {{ bit }} lying on the grass, getting rapidly smaller."
                  do: [lose bit]
                - move: block-the-way
                  why: "There are twenty coats on those pegs."
                  text: "You come up wearing several of them, all for people aged six, with your arms stuck in two different sleeves."
                  do: [snag: "a tangle of small coats"]
                - move: raise-stakes
                  when: [tried snatch-child]
                  why: "You bruised your elbows diving under the school."
                  text: "You have landed on both elbows, which were already raw from your dive in the schoolyard. For the moment you can hardly bend them."
                  do: [snag: "two stiff elbows"]
              opportunity:
                move: gain-ally
                why: "The passengers did not think that anyone was coming."
                text:
                  succeeded: "“You ran,” says {{ teacher }}, digging you out. “All that way, towards a cliff. I shall overlook the rule about running.”"
                  else: "“Late,” says {{ teacher }}, taking your other arm, “but present.” The voice is not quite steady. Neither of them had thought that anyone would come."
                do: [regard teacher +1: "you leapt aboard when the school was heading for the cliff"]
          ride-the-cart:
            label: "Ride the joiner's handcart down to head it off"
            prepared: {knows cart-brake: "you know how to steer it"}
            goal: reach
            roll: cunning
            stake: "physical Rattled bones"
            success: "You steer by leaning, draw level with a window, and step across as if changing ferries."
            failure: "The cart finds the one rock. You enter the school by the skylight, late, along with some of the skylight."
            after:
              failure:
                - move: offend-someone
                  when: [lost mend-cart]
                  why: "That cart was never the same after you dropped it."
                  text: "Behind you, the cart that you dropped once already comes apart for good. {{ joiner }} stands on the slope, holding the handle."
                  do: [regard joiner -1: "you wrecked the handcart twice"]
                - move: offend-someone
                  why: "The joiner glazed that skylight."
                  text: "A wail follows you down the slope. {{ joiner }} has lost a cart and a skylight in the same second, and made them both."
                  do: [regard joiner -1: "you smashed the handcart and the skylight"]
              setback:
                move: raise-stakes
                why: "Nobody is steering the cart now."
                text: "The cart goes on without you, carrying all {{ joiner }}'s tools, and sails off the Edge. You listen, but there is no crash."
                do: [regard joiner -1: "you sent the handcart over the Edge"]
              opportunity:
                move: gain-gear
                why: "The cart was loaded with bandages."
                text: "A bandage from the cart, meant for the school's legs, has wound itself round your arm. It is thirty feet long, and as strong as a sail."
                do: [edge: "thirty feet of stout bandage"]
      - text:
          knows stove-wedged: "Inside, everything is sliding forwards but the stove, which stands where you wedged it. Ahead there is only sky and one thorn tree, and the legs are tripping over each other."
          else: "Inside, everything loose is sliding forwards. Ahead there is only sky and one thorn tree, and the legs are tripping over each other."
        people: [teacher, monitor]
        actions:
          oil-knees:
            label: "Hang out of the door and oil its knees so that it can kneel"
            when: [holding oilcan]
            prepared: {knows knee-catch: "you know the catch that folds each leg", holding oilcan: "you have the joiner's oilcan"}
            goal: mend
            roll: will
            tags: [craft]
            stake: "physical Pinched arm"
            success: "You speak kindly first, as you were told. One by one the joints stop screaming and bend, and the school goes into a long, grassy curtsey."
            failure: "You manage three knees, all on one side. The school slews round and goes on sideways."
            after:
              failure:
                move: lose-gear
                why: "A knee has closed on the oilcan."
                text: "The fourth knee shuts on the oilcan, and cracks it like a nut. {{ teacher }} and {{ monitor }} haul you back in by the ankles, holding the spout."
                do: [lose oilcan]
              setback:
                move: block-the-way
                why: "Oil blows backwards."
                text: "A good half of the oil has blown back over you. You climb in again as slippery as a sardine, and cannot keep hold of anything."
                do: [snag: "hands slick with oil"]
              opportunity:
                move: notice-feeling
                why: "Its passengers had not known that it was hurting."
                text:
                  succeeded: "“Was it hurting, all this way?” asks {{ monitor }}, and strokes the doorpost. “It never said. Thank you for making it better.”"
                  else: "“But those three have stopped screaming,” says {{ monitor }}, who has been holding your ankles. “It was hurting, wasn't it? Nobody else thought of that.”"
                do: [regard monitor +1: "you eased the school's sore knees"]
          whisper-to-wall:
            label: "Whisper to the timbers that you have come to help"
            when: [knows how or knows morning-song or knows school-heard]
            prepared: {knows how: "you know that it listens", knows morning-song: "you can hum the morning song first", knows school-heard: "you listened to it once"}
            goal: sway
            roll: empathy
            tags: [comfort]
            stake: "mental Dizzy"
            success: "You tell it that it has carried them very well, and need not do it all alone. The rafters loosen. Six heels dig in."
            failure: "With the desks crashing about, your whisper comes out as a bellow. The school bolts afresh."
            after:
              failure:
                move: misunderstanding
                why: "It sounded like a telling-off."
                text: "“Don't shout at it!” cries {{ monitor }}, with both arms round a beam. “Everybody shouts at it! It's only trying to help!”"
                do: [regard monitor -1: "you bellowed at the frightened school"]
              setback:
                move: block-the-way
                why: "The rafters have loosened rather a lot."
                text: "The school has relaxed so much that the ceiling comes down, in a soft, white, sixty-year lump, mostly on you."
                do: [snag: "eyes full of plaster"]
              opportunity:
                - move: gain-ally
                  why: "The teacher has never thought of thanking it."
                  text:
                    succeeded: "{{ teacher }} has been listening, and lays a chalky hand on the wall beside yours. “Forty years,” {{ teacher.they }} say{{ teacher.s }}, “and I never once said well done.”"
                    else: "“Not like that,” says {{ teacher }}, and lays a chalky hand on the wall beside yours. “But you are right. Somebody should have spoken kindly to it long ago.”"
                  do: [regard teacher +1: "you thought of comforting the school"]
                - move: gain-edge
                  when: [tried watch-feet]
                  why: "You saw it wait for a cat."
                  text: "You add that you saw it wait for the cat, back in the yard. Nobody else had noticed. The wall grows warm under your hand."
                  do: [edge: "a school that knows you understand"]
          rope-the-thorn:
            label: "Throw a rope round the thorn tree on the brink, and hang on"
            prepared: {knows has-rope: "you have the spare bell rope, ready looped", knows saw-thorn: "you marked that tree from the goat's rock"}
            goal: protect
            roll: will
            tags: [endure]
            stake: "physical Rope burns"
            success: "The rope hums, the thorn tree groans, and your heels cut two grooves in the classroom floor. The gallop becomes a stagger."
            failure: "The loop catches, but only on a twig, which snaps."
            after:
              failure:
                - move: someone-needs-help
                  why: "The rope has to go somewhere."
                  text: "The slack comes whipping back through the window, and winds {{ teacher }} to the high desk. You lose precious yards unwrapping {{ teacher.them }}."
                  do: [regard teacher -1: "you tied {{ teacher.them }} to a desk at the worst moment"]
                - move: raise-stakes
                  when: [tried hold-gate]
                  why: "The rusty gates took the skin off your hands."
                  text: "The rope comes whipping back through your hands, which are still raw from dragging the rusty school gates. Now you can hardly close your fingers."
                  do: [snag: "hands too sore to grip"]
              setback:
                move: raise-stakes
                why: "Something had to give."
                text: "Then the rope tears out of your hands, and takes the little belfry off the roof. {{ teacher }} watches it go. “That has called us in for sixty years.”"
                do: [regard teacher -1: "you pulled the belfry off the school"]
              opportunity:
                move: gain-ally
                why: "You were not the only one on the rope."
                text:
                  succeeded: "When you look round, {{ monitor }} is on the rope behind you, and {{ teacher }} behind that. “We've never won a tug of war before,” says the child."
                  else: "{{ monitor }} had already taken hold of the rope behind you, ready to pull. “It was a good throw,” the child says. “I'd have held on.”"
                do: [regard monitor +1: "you let {{ monitor.them }} help on the rope"]
          all-to-the-back:
            label: "Get everyone to pile the desks against the back wall"
            prepared: {knows tail-heavy: "the joiner said that it is heavy at the back"}
            goal: protect
            roll: passion
            stake: "physical Squashed toes"
            success: "You take the heavy end of everything. At the twentieth desk the school sits back on its haunches like a dog on ice."
            failure: "You have fifteen stacked when it hits a molehill, and they all slide down again."
            after:
              failure:
                - move: someone-needs-help
                  why: "The monitor was behind the desks."
                  text: "{{ monitor }} is carried the length of the room on the leading desk, and has to be dug out from under the blackboard."
                  do: [regard monitor -1: "you buried {{ monitor.them }} in desks"]
                - move: offend-someone
                  when: [tried clear-gate]
                  why: "They saw you playing ducks, and do not take your orders seriously."
                  text: "“I might have known,” says {{ teacher }}, from under a desk. “I have been taking orders from the person who was quacking in my yard.”"
                  do: [regard teacher -1: "your plan brought fifteen desks down"]
              setback:
                move: draw-attention
                why: "Desks come open when they are stacked."
                text: "The lids have all fallen open, and out pours a term's worth of unfinished sums, toffee and drawings of {{ teacher }}. The likeness is very good, and {{ teacher }} has seen it."
                do: [regard teacher -1: "you turned out every desk in the school"]
              opportunity:
                move: gain-ally
                why: "Both of them are better for having a job to do."
                text:
                  succeeded: "“Class, well done,” says {{ teacher }}, out of habit. {{ monitor }} is pink with effort, and has stopped biting {{ monitor.their }} nails."
                  else: "Still, the two of them worked side by side, and are the steadier for it. “What shall we try next?” asks {{ monitor }}, sleeves rolled up."
                do: [regard monitor +1: "you gave {{ monitor.them }} something useful to do"]
      - text:
          knows who: "The school skids to the brink and teeters there, still straining to grant somebody's wish. {{ teacher }} is staring out at the Edge, and {{ monitor }} is clutching the book that {{ monitor.they }} must read aloud at {{ words.festival }}. There is time to try just one thing."
          else: "The school skids to the brink and teeters there, still straining to grant somebody's wish. Is it for {{ teacher }}, who has only ever seen the Edge in books? Or {{ monitor }}, who is due to read aloud at {{ words.festival }}?"
        people: [teacher, monitor]
        actions:
          ask-teacher:
            label: "Ask {{ teacher }} to say aloud what {{ teacher.they }} really want{{ teacher.s }}"
            like: ["talk to the teacher", "you wanted to see the edge"]
            prepared: {"truth wish, knows who": "you know who longed to come here"}
            goal: sway
            target: teacher
            roll: passion
            stake: "mental Lost for words"
            success:
              truth wish: "You say that after forty years, even a teacher may want something. “I wanted to see the Edge,” says {{ teacher }}. “Oh, I did. And there it is. Thank you, school. You may stop now.”"
              else: "“A new stove,” says {{ teacher }}, honestly, and bewildered. The school pays no attention. It was not the teacher's wish, and {{ monitor }} has crept off to hide among the coats."
            failure: "“My wishes are not part of the lesson,” says {{ teacher }}, and the floor tilts another inch."
            after:
              failure:
                move: offend-someone
                why: "You asked it in front of a pupil."
                text: "“And in front of a pupil,” {{ teacher.they }} add{{ teacher.s }}, very low. The chalk in {{ teacher.their }} hand has snapped in two."
                do: [regard teacher -1: "you asked a private question in front of a pupil"]
              setback:
                move: misunderstanding
                why: "The monitor has never heard a teacher want anything."
                text: "{{ monitor }} is shocked to the core. Teachers are not supposed to want things, and it was you who made this one do it."
                do: [regard monitor -1: "you made a teacher say something personal"]
              opportunity:
                move: notice-feeling
                why: "Nobody has asked the teacher that before."
                text:
                  succeeded: "A moment later, {{ teacher }} finds your sleeve and gives it a small, stiff pat. “I have asked some ninety thousand questions in this room. Nobody ever asked me that one.”"
                  else: "But a chalky hand has taken hold of your sleeve. “It was a proper question,” {{ teacher }} says, “and nobody has ever asked it. I do not mark you down.”"
                do: [regard teacher +1: "you asked what {{ teacher.they }} wanted"]
          sit-with-monitor:
            label: "Tell {{ monitor }} that {{ monitor.they }} need not do the reading"
            like: ["talk to the child", "you cannot read"]
            prepared: {"truth dread, knows who": "you know what the child dreads"}
            goal: sway
            target: monitor
            roll: empathy
            tags: [comfort]
            stake: "mental Heavy-hearted"
            success:
              truth dread: "“I can't read,” {{ monitor }} whispers. “I learn it all by heart.” You say that is the cleverest thing you ever heard of. {{ teacher }} gets down on the floor. “Then I shall teach you, and we shall go slowly.”"
              else: "“But I want to,” says {{ monitor }}, and reads you the fire notice to prove it. So it was not the child's wish. {{ teacher }} is gazing out over the Edge, and has not heard a word."
            failure: "“I'm top of the class!” cries {{ monitor }}, backing away up the sloping floor, and the whole building flinches."
            after:
              failure:
                move: misunderstanding
                why: "The teacher will not have a pupil upset."
                text: "{{ teacher }} steps between you and the child. “That will do,” {{ teacher.they }} say{{ teacher.s }}. “Whatever you meant by it, you have frightened a pupil of mine.”"
                do: [regard teacher -1: "you frightened a pupil on the brink of the Edge"]
              setback:
                move: offend-someone
                why: "The festival programme is the teacher's business."
                text: "{{ teacher }} does spare you one look. “It is usual,” {{ teacher.they }} murmur{{ teacher.s }}, “to consult the staff before cancelling the reading.”"
                do: [regard teacher -1: "you cancelled the festival reading without asking"]
              opportunity:
                - move: notice-feeling
                  when: [knows sit-beside]
                  why: "You remembered what the truant officer said."
                  text:
                    succeeded: "You have sat down on the floor to say it, as the truant officer once wished that someone would. {{ monitor }} slides over, until your elbows touch."
                    else: "You sit down on the floor, as the truant officer once wished that someone would. {{ monitor }} will not speak, but does stop backing away."
                  do: [regard monitor +1: "you sat down on the floor to talk"]
                - move: notice-feeling
                  why: "The child can tell that it was kindly meant."
                  text:
                    succeeded: "Something small and hard is pushed into your hand. It is the ink monitor's badge, still warm. “You can hold it for a bit,” says {{ monitor }}."
                    else: "Then something small and hard comes sliding down the floor to you. It is the ink monitor's badge. “You can hold it,” says {{ monitor }}. “I know you meant to be nice.”"
                  do: [regard monitor +1: "you tried to take a worry off {{ monitor.them }}"]
          abandon-school:
            label: "Get them both out of the back door, and never mind why"
            goal: escape
            roll: ardour
            tags: [protect]
            stake: "physical Twisted ankle"
            success: "You take one under each arm and run up the tilting floor, out of the door, and land in a heap on the grass."
            failure: "The door is uphill now, and the floor is too steep. You get halfway, and everybody slides back down among the desks."
            after:
              failure:
                move: misunderstanding
                why: "Neither of them wanted to leave it."
                text: "“I wasn't going to come anyway,” says {{ monitor }}, from under your elbow. “You were just going to leave it here, all by itself.”"
                do: [regard monitor -1: "you tried to abandon the school"]
              setback:
                move: offend-someone
                why: "Nobody asked them whether they wanted to go."
                text: "{{ teacher }} stands up, and brushes off the grass. “I have never in my life left a lesson unfinished,” {{ teacher.they }} say{{ teacher.s }}, “nor been carried like a parcel.”"
                do: [regard teacher -1: "you carried {{ teacher.them }} out like a parcel"]
              opportunity:
                move: gain-ally
                why: "The teacher saw whom you looked after first."
                text:
                  succeeded: "{{ teacher }} counts {{ monitor }} twice, arms and legs included, and turns to you. “You put the child on the soft side. I noticed that.”"
                  else: "You have landed underneath, with {{ monitor }} on top of you and unhurt. “You did that on purpose,” says {{ teacher }}. “I noticed.”"
                do: [regard teacher +1: "you broke the child's fall"]

twists:
  - {id: homework-blizzard, move: weather-turns, when: [scene 2+, not finale], why: "The school is shedding paper as it runs.", text: "The wind turns, bringing sixty years of the school's lost homework with it. You cannot see your own feet for essays about the holidays.", do: [snag: "a blizzard of old homework"]}
  - {id: parents-posse, move: draw-attention, when: [scene 2+, not finale], why: "The town is not going to wait quietly.", text: "A cartload of parents rattles by in the distance, beating saucepans and yelling for the school to come back this minute. They are catching it up.",
     debt: {title: "The parents and their saucepans are gaining on the school", move: threat-advances, do: [clock +2],
       text: "A din of saucepans breaks out ahead: the parents have caught up. The school clears a barn in its fright, and lands running.",
       avert: {label: "Flag down the parents and get them to put the saucepans away", goal: sway, roll: passion, stake: "mental Shouted at",
         success: "You ask whether that has ever brought a child in from the garden. They look at one another, and start making soup in them instead.",
         failure: "They take your waving for encouragement."}}}
  - {id: shed-follows, move: someone-needs-help, when: [scene 2+, not finale], why: "The school left something behind.", text: "Something nudges your leg. The school's little woodshed has come all this way on four short legs, and is too tired to go on unless somebody pushes.", do: [snag: "a footsore woodshed"]}

endings:
  - {id: field-trip, title: "The Field Trip", grade: good, when: [truth wish, won ask-teacher], text: "The school steps back, folds its legs and sighs down the chimney. At six o'clock the clouds turn violet, just as {{ teacher }} has always taught that they do. You all ride home at a walk, and {{ words.town }} votes for one outing a term.", loose_end: "The town hall has been seen flexing its cellar."}
  - {id: first-letter, title: "A Is for Anywhere", grade: good, when: [truth dread, won sit-with-monitor], text: "The school backs away from the brink and turns for home, taking three days so that there is time for {{ monitor }} to learn A, B and C. At {{ words.festival }}, {{ monitor }} tells a story with no book at all, and gets the loudest cheer of the day.", loose_end: "Two grown people have come to the school's back door after dark, asking about letters."}
  - {id: half-said, title: "Half an Answer", grade: mixed, when: [truth dread or tried ask-teacher, truth wish or tried sit-with-monitor], text: "You asked the right person, but got no answer. So the school sits down on the brink to wait for one. It takes {{ culprit }} until winter to own up to the wish, and meanwhile the children of {{ words.town }} have a very long walk to lessons.", loose_end: "The school at the Edge has a pupil whom nobody enrolled, and who arrives from the cloud side."}
  - {id: tethered, title: "Kept In", grade: mixed, when: [wins 2+ or won abandon-school], text: "The school hangs on the brink until forty oxen come to tow it home. Nobody is hurt, and now it stands chained in its old place. It ran away to help {{ culprit }}, and still creaks unhappily at having failed.", loose_end: "One link of the schoolhouse's chain is wearing thin."}
  - {id: over-the-edge, title: "School's Out", grade: bad, do: [flag school-fell], text: "The school shakes you all out on to the grass, and the shake is too much for its balance. It tips over the Edge, and goes down through the clouds with its shutters flapping. Lessons are held in a barn now, and {{ culprit }}, whose wish started it all, is very quiet.", loose_end: "On still days a school bell can be heard from below the Edge, at five to nine."}
