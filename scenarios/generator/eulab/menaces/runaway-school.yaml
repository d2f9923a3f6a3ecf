title: The School That Ran Away
system: eulab
pitch: "The schoolhouse has stood up and left town, and it has a good start on you."

truths:
  wish:
    text: "The schoolhouse heard its old teacher wish, just once, to see the Edge after forty years of teaching it. It is taking the teacher there, and will stop when the teacher admits to wanting it."
    cast: {culprit: teacher}
  dread:
    text: "The monitor cannot read, has hidden it by learning everything by heart, and must read aloud at the festival. The schoolhouse is carrying the child away from that day, and will stop when the secret is safely shared."
    cast: {culprit: monitor}

menace:
  name: "the runaway school"
  question: "Why has the schoolhouse run away?"
  stakes: "It is heading for the Edge, where the land stops, with two people aboard and no idea how to slow down."
  nature: "A loyal, short-sighted building on six oak legs. It grants what is whispered inside it, and runs faster when shouted at."
  steps:
    - "Far ahead, the school bell changes from a stroll to a trot. You start finding roof tiles in the road."
    - "The school has gone through a washing line and wears a sheet over both front windows. It is now running blind."
    - "You pass a splinter as long as an oar. From here on, every sixth footprint drags."
    - "The last signpost has one arm, which says NO. Square footprints go past it, a long way apart."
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
        says: {truth wish: "“I have no wish whatever to see it. It is said to be violet at about six o'clock.”", else: "“I went as a student. It is a long drop with a gift stall.”"}
      - about: [monitor, reading, pupil]
        says: "“My best pupil. Never so much as glances at the page.”"
    epilogue:
      truth wish, won ask-teacher: "{{ teacher }} teaches the Edge quite differently now, with both arms, and has booked a second trip."
      truth dread, won sit-with-monitor: "{{ teacher }} apologises to a pupil for the first time in forty years, and finds that the roof stays on."
      else: "{{ teacher }} enters the whole affair in the register as a nature walk."
  monitor:
    age: child
    role: "the ink monitor"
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
      truth dread, won sit-with-monitor: "A letter reaches you in autumn from {{ monitor }}. It is nine words long, and took all afternoon."
      truth dread: "{{ monitor }} is still top of the class, and still has stomach aches."
      else: "{{ monitor }} is awarded a second badge, for Ink Kept In Under Difficulties."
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
      knows school-fell: "{{ joiner }} has started on a very long ladder, and asks nobody to hold it."
      likes joiner: "{{ joiner }} carves your name under the third desk, where only the building will know."
      else: "{{ joiner }} goes round {{ words.town }} by night, quietly checking under the other buildings."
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
      likes bailiff: "{{ bailiff }} takes to carrying buns instead of a net, and catches twice as many."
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
    text: "The schoolhouse is trying to grant something whispered inside it. Force only frightens it; it will stop when the whisperer is helped."
    vision: "An ear, with wood grain in it, bent low over a small voice."
  who:
    question: "For whose sake is it running?"
    text:
      truth wish: "The school runs for {{ teacher }}, who longs to see the Edge and will not admit it."
      else: "The school runs for {{ monitor }}, who cannot read and dreads being found out at {{ words.festival }}."
    vision: {truth wish: "A chalky finger, stopping at the border of a map.", else: "A page of letters, crawling off like ants."}
clues:
  heedwood: {reveals: how, about: [joiner, schoolhouse], text: "The school is built of heedwood, which tries to do whatever is whispered to it from the heart."}
  careful-feet: {reveals: how, about: [schoolhouse, schoolyard], text: "The school keeps its floor level and shields its door, like someone carrying a friend."}
  shouting: {reveals: how, about: [bailiff, crossing], text: "The school speeds up at every shout, and slows whenever the people inside it laugh."}
  dropped-book:
    reveals: who
    about: [road, teacher, monitor]
    text: {truth wish: "The school atlas falls open at the Edge, where someone has pencilled forty years of coach fares.", else: "In the top pupil's reading book, tiny drawings stand over the words, as reminders."}
  last-night:
    reveals: who
    about: [joiner, schoolyard]
    text: {truth wish: "On the night before the school left, a grown voice inside it said, “Just once, before I retire.”", else: "On the night before the school left, a small voice inside it said, “Don't let it be festival day.”"}
  which-way:
    reveals: who
    about: [crossing, bailiff]
    text: {truth wish: "The school is visiting each landmark in the order of the geography lessons, and pausing at the views.", else: "The school has no route. It simply swerves away from every poster for the festival."}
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
    text: "You have stopped at the pump in {{ words.town }} when the schoolhouse stands up. It has six legs. Two faces slide past a window: {{ teacher }}, {{ teacher.role }}, and {{ monitor }}, {{ monitor.role }}, who always comes early. {{ youngster }}, {{ youngster.role }}, is directly underneath, looking up. {{ bailiff }}, {{ bailiff.role }}, is blowing a whistle, and {{ joiner }}, {{ joiner.role }}, is admiring the knees."
    features: {"window, faces": "Both look frightened. Neither looks quite surprised.", "legs, school": "Oak, and stiff from long sitting. The knees shine with oil."}
    pressure: "{{ bailiff }} gives one blast too many. The schoolhouse shies like a colt, and its porch swings round towards the crowd of infants at the gate."
    close:
      settled: "The school tiptoes out through the gate, nobody hurt, and breaks into a run. “That road goes to the Edge,” somebody says, “and then it doesn't.” You are the only one wearing walking boots."
      else: "The school leaves through the wall, scattering infants, and takes the road to the Edge, where the land stops. The whole town turns to look at your walking boots."
    twists:
      - {id: satchel-hooked, move: raise-stakes, when: [not won snatch-child, not succeeded, present youngster], why: "A child is standing under a moving building.", text: "A coat peg hooks {{ youngster }} by the collar, carries the child ten yards and lets go over the compost heap. The school hears the yell, and takes fright.", do: [clock +1]}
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
      catch-bell:
        label: "Catch the handbell sliding off the porch"
        like: ["grab the bell"]
        goal: get
        roll: cunning
        stake: "physical Ringing ears"
        success: "It drops into your hands with one clank. For that one clank, all six legs hesitate. “Playtime bell,” calls {{ joiner }}, {{ joiner.role }}. “Hang on to that!”"
        do: [gain handbell]
        failure: "It lands on your head, in tune, and bounces down the well."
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
        failure: "You quack. The infants look from you to the walking building, and stay with the better show."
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
        failure: "One gate comes off in your arms. You are still waltzing with it when the school gives up waiting."

  trail-of-lessons:
    lead: "Follow the trail of dropped schoolbooks"
    title: "A road strewn with arithmetic"
    question: "What has fallen out of the school that matters?"
    place: road
    people: [pedlar]
    mood: quiet
    text: "Slates and odd plimsolls lie along {{ here }} for a mile. {{ pedlar }}, {{ pedlar.role }}, has got there first and is pricing them. A wild goat stands on a rock above you with a book in its mouth."
    features: {"goat, book, rock": "The book is much handled. The goat has begun on the index.", "slates, plimsolls": "One slate says 7 x 8 = and then a long skid.", footprints: "Square, and a cart's length apart."}
    pressure: "The goat finishes the index and turns, thoughtfully, to the main text."
    close:
      settled: "You go on with the book under your arm, a little damp at one corner. The goat starts on a plimsoll."
      else: "The goat departs over the skyline, better educated. You have only the footprints to go on."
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
          truth wish: "“Like a tripper. Stopped at the Leaning Stone, then the Blue Spring, and turned its big window to each.” A dropped exercise book lists the same sights: Lesson One, Lesson Two."
          else: "“Straight as a rule until it met that.” {{ pedlar }} points to a poster for {{ words.festival }}. “Jumped like a scalded cat. Same at the next one.”"
        do: [clue which-way]
      read-stride:
        label: "Measure the footprints and work out a short cut"
        like: ["track the school", "follow the prints"]
        roll: cunning
        tags: [track]
        stake: "mental Muddled by sums"
        success: "If a school travels at nine miles an hour and will not tread on crops, it must go round the bean fields. You do the sum on a slate. There is a path straight through."
        do: [clock -1]
        failure: "You get the answer four times, all different. According to the best of them, the school is behind you and is a fraction."
      rescue-drawings:
        label: "Spend your own coins buying back the children's things"
        like: ["buy the slates", "pay the pedlar"]
        goal: get
        target: pedlar
        roll: passion
        tags: [bargain]
        stake: "mental Feeling fleeced"
        success: "You explain that somebody is six and has only the one other plimsoll. {{ pedlar }} sighs, refuses the money, and throws in the school's long skipping rope."
        do: [regard pedlar +1: "you spoke up for a plimsoll", edge: "the long skipping rope"]
        failure: "You care so visibly that the prices double. You come away with one slate, cracked."
      coax-goat:
        label: "Work out what the goat would rather have"
        like: ["trade with the goat", "coax the goat"]
        goal: get
        roll: empathy
        tags: [animal]
        stake: "physical Butted"
        settles: true
        success:
          truth wish: "It wants the spot between its horns scratched, and drops the book to enjoy it. An atlas. The margin round the Edge is grey with pencilled coach fares, each year's crossed out."
          else: "It wants the spot between its horns scratched, and drops the book to enjoy it. A reader, with {{ monitor }}'s prize ribbon in it. Over every line runs a row of tiny pictures."
        do: [clue dropped-book]
        failure: "You offer a dandelion, bending politely. The goat has been waiting all day for somebody to bend."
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
          else: "The goat keeps the cover. You get the top pupil's reader, with a little sun drawn over “morning” and a little boot over “went”, all the way to the end."
        do: [clue dropped-book]
        failure: "You reach the top of the rock. The goat is now on a different rock."

  joiners-fire:
    lead: "Catch up with the joiner, who set off with an oilcan"
    title: "Supper with the joiner"
    question: "What does {{ joiner }} know about those legs?"
    place: camp
    people: [joiner]
    mood: quiet
    text: "{{ joiner }}, {{ joiner.role }}, has got as far as {{ here }} with a handcart, and the handcart has lost a wheel. “Never knew it had legs,” {{ joiner.they }} say{{ joiner.s }}, before you ask. On the cart is something shaped very like a spare knee."
    features: {"handcart, cart, wheel": "The axle pin has sheared. The load is all bandages, in building sizes.", knee: "Oak, freshly carved, and made to measure."}
    pressure: "A long creak comes over the dark country, like a door in pain. {{ joiner }} is on both feet at once. “That's the back left. It never could take stony ground.”"
    close:
      settled: "{{ joiner }} sleeps at last, one hand on the spare knee. In the morning your boots have been dubbined."
      else: "By dawn {{ joiner }} has gone ahead, dragging the cart on one wheel. It leaves a groove like a long underlining."
    twists:
      - {id: joiner-takes-fright, move: misunderstanding, when: [not succeeded, present joiner], why: "The joiner expects to be blamed.", text: "“The council sent you, didn't they?” {{ joiner }} throws a sack over the knee and sits on it. “I'll say nothing without my guild.”", do: [regard joiner -1: "you seemed to be collecting evidence"]}
    actions:
      admire-knee:
        label: "Admire the workmanship of the spare knee"
        like: ["ask about the knee", "praise the carving"]
        target: joiner
        success: "No joiner could resist. “Heedwood, to match. My gran built the whole school of it. Whisper to it and mean it, and it'll try its best for you.” A pause. “So I hear.”"
        do: [clue heedwood]
      mend-cart:
        label: "Hold up the cart while the wheel goes back on"
        like: ["fix the cart", "mend the wheel"]
        goal: mend
        roll: will
        tags: [craft, endure]
        stake: "physical Aching back"
        success: "It takes eleven minutes, and you feel each one. {{ joiner }} taps the pin home and hands you a long oilcan. “You're quicker than me. Behind the knees, and speak first.”"
        do: [gain oilcan, regard joiner +1: "you held up the cart"]
        failure: "You hold on until a moth goes up your sleeve. The cart comes down, and the other wheel rolls away into the night."
      share-supper:
        label: "Cook for two and put your feet up"
        like: ["rest", "make supper"]
        goal: mend
        success: "You fry onions on a saw blade. {{ joiner }} eats like someone who has not sat down since five to nine, and tells you the name of every rafter."
        do: [recover you]
      no-blame:
        label: "Tell {{ joiner }} that looking after something is no crime"
        like: ["reassure the joiner", "it is not your fault"]
        goal: sway
        target: joiner
        roll: empathy
        tags: [comfort]
        stake: "mental Tongue-tied"
        settles: true
        success:
          truth wish: "It all comes out. “I was under the floor with the oil, that last night. Somebody was marking late. I heard a book shut, and ‘Just once, before I retire.’ And the joists sort of sighed.”"
          else: "It all comes out. “I was under the floor with the oil, that last night. Something was sniffing in the coat cupboard. ‘Don't let it be festival day,’ it said. And the joists went tight.”"
        do: [clue last-night, regard joiner +1: "you laid no blame"]
        failure: "“Crime?” says {{ joiner }}. “Who's saying crime?” It is the only word that went in."
      catch-out:
        label: "Ask how anyone measures for a knee they have never seen"
        like: ["catch the lie", "confront the joiner"]
        goal: sway
        target: joiner
        roll: cunning
        stake: "mental Ashamed of a cheap trick"
        settles: true
        success:
          truth wish: "{{ joiner }} laughs, caught. “I oil them every spring. I was down there the night before, and heard a grown voice overhead: ‘Just once, before I retire.’ I should have knocked.”"
          else: "{{ joiner }} laughs, caught. “I oil them every spring. I was down there the night before, and heard a child overhead: ‘Don't let it be festival day.’ I should have knocked.”"
        do: [clue last-night]
        failure: "“It's a hat stand,” says {{ joiner }}, and hangs a hat on it, and looks so wretched that there is no going on."

  the-chain:
    lead: "Reach {{ crossing }} before the truant officer springs a trap"
    title: "The truant officer's trap"
    question: "Will the school get past the chain unhurt?"
    place: crossing
    people: [bailiff, rival]
    mood: danger
    text: "The school has doubled back, and must come by {{ here }}. {{ bailiff }}, {{ bailiff.role }}, has stretched an anchor chain across the approach at shin height. {{ rival }}, {{ rival.role }}, is holding the winch and hoping for the credit. Nobody has thought about the people inside."
    features: {"trap, winch, anchor": "One wooden peg holds the whole thing taut.", "notebook, log": "{{ bailiff }} has logged the suspect's speed every quarter of an hour, with remarks."}
    pressure: "Puddles begin to shiver. A chimney comes over the rise, smoking hard, and {{ bailiff }} takes a deep breath round the whistle."
    close:
      settled: "The school sweeps over the slack chain and away, trailing a smell of chalk. From inside, faintly, comes the six times table."
      else: "The school sees the chain late, jumps, and lands with a crash of desks. It gallops on with its door banging."
    twists:
      - {id: rival-winds-on, move: block-the-way, when: [present rival], why: "The rival wants to be seen doing something.", text: "{{ rival }} gives the winch an extra turn for luck. The spare end jumps off the drum, and forty feet of it land in loops round everybody's ankles.", do: [snag: "a tangle of anchor chain"]}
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
        success: "The whistle droops. “Eleven times. It was the spelling tests.” {{ bailiff }} looks at the chain. “They used a net on me. I only got better at running.”"
        do: [regard bailiff +2: "you asked about the spelling tests"]
        failure: "“Name?” says {{ bailiff }}, turning to a clean page. “And why aren't you in school?”"
      climb-lookout:
        label: "Shin up the signpost and watch how it steers"
        like: ["climb up and look", "watch the school"]
        goal: reach
        roll: ardour
        tags: [climb]
        stake: "physical Splinters"
        success:
          truth wish: "From up here its track is a join-the-dots of famous views, in just the order you learned them as a child. At each, the grass is flattened where it knelt to let someone look."
          else: "From up here its track is all zigzags. At the point of every zig flutters a yellow poster for {{ words.festival }}."
        do: [clue which-way]
        failure: "The signpost turns under your weight. You come down it like a maypole ribbon, and all its arms are now wrong."
      pull-peg:
        label: "Stroll past the winch and palm the peg"
        like: ["sabotage the trap", "loosen the chain"]
        goal: protect
        roll: cunning
        tags: [sneak]
        stake: "physical Pinched fingers"
        settles: true
        success: "You ask {{ rival }} to show you a heroic pose. It needs both hands. The chain lies down in the dust with a sound like a long yawn."
        do: [clock -1]
        failure: "The peg has a whole anchor chain leaning on it. It moves just far enough to take hold of your fingers."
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

  aboard:
    lead: "Cut across {{ wilds }} and jump aboard"
    title: "Lessons as usual"
    question: "Which of the two passengers is hiding something?"
    place: schoolhouse
    people: [teacher, monitor]
    text: "The school kneels to drink through its drainpipe, and you are in at the window before it rises. “You are late,” says {{ teacher }}. Lessons are going on. {{ monitor }} stands on the heaving floor with a book, reading aloud, while the globe rolls up and down the aisle."
    features: {globe: "One spot has been touched so often that the paint is gone.", book: "The Fourth Reader, gripped very tightly.", "cupboard, coats": "The coat cupboard is just big enough to be unhappy in."}
    pressure: "The school has noticed the extra weight. The floorboards begin to ripple, passing you politely towards the door."
    close:
      settled: "The school tips you out on to something soft, and throws your hat after you. It will not part with the other two."
      else: "A floorboard flips you out of the door like a pancake. When the sky stops turning, the school is a dot."
    twists:
      - {id: ink-everywhere, move: offend-someone, when: [present monitor], why: "Twenty inkwells have been kept full until now.", text: "Your elbow finds the ink tray. {{ monitor }}, who has carried it level for thirty miles, watches it all run under the door.", do: [regard monitor -1: "you spilled the ink"]}
    actions:
      take-a-desk:
        label: "Sit at the back and watch the lesson"
        like: ["listen", "join the class"]
        success:
          truth wish: "{{ teacher }} calls the whole thing an outrage, facing the window throughout. Then a lurch sends a carpet bag sliding from under the high desk. It is fully packed, with a sun hat on top."
          else: "{{ monitor }} reads beautifully. Then a draught flips three pages at once, and the reading goes on just as beautifully, without a stumble, about a fox that is no longer there."
        do: [clue at-the-board]
      tell-joke:
        label: "Make the two of them laugh"
        like: ["tell a joke", "cheer them up"]
        goal: mend
        roll: passion
        tags: [perform]
        stake: "mental Mortified"
        success: "You do the truant officer, with the globe for a stomach. {{ monitor }} squeaks; {{ teacher }} has to cough. Underfoot the gallop eases to an amble, until a far-off shout sets it going again."
        do: [clue shouting, regard monitor +1: "you did the truant officer"]
        failure: "“Perhaps you would like to share that with the whole class,” says {{ teacher }}, and makes you tell it again, slowly."
      steady-stove:
        label: "Wedge the stove before it walks off its hearth"
        like: ["secure the stove", "help tidy"]
        goal: protect
        roll: will
        tags: [craft]
        stake: "physical Scorched palm"
        success: "You brace it with the dictionaries, A to M on one side. “Neatly done,” says {{ teacher }}, who has not said so to anyone since spring."
        do: [regard teacher +2: "you wedged the stove"]
        failure: "The stove comes down the room at you like a friendly pig, and you stop it with the wrong part of your hand."
      ask-the-walls:
        label: "Put your ear to the wall and listen to the school itself"
        like: ["listen to the building", "talk to the school"]
        roll: empathy
        stake: "mental Full of someone else's worry"
        settles: true
        success:
          truth wish: "The timbers are creaking one thing over and over, as you might repeat a shopping list. It is a dry, grown-up voice from last night: “Just once, before I retire.”"
          else: "The timbers are creaking one thing over and over, as you might repeat a shopping list. It is a thin, stuffed-up voice from last night: “Don't let it be festival day.”"
        do: [clue last-night]
        failure: "Sixty years of spelling tests pour into your ear at once. Somewhere under them is the one voice that matters, and you lose it."
      search-desks:
        label: "Offer to give out the books, and look inside them"
        like: ["search the desks", "snoop"]
        roll: cunning
        tags: [sneak]
        stake: "mental Caught snooping"
        settles: true
        success:
          truth wish: "Loose pages from the atlas are hidden under the register. They show the Edge, and down the margins run forty years of coach fares, never spent."
          else: "Loose pages from a reader are hidden under the ink tray. Above each word {{ monitor }} has drawn a tiny picture of it, or of something that rhymes."
        do: [clue dropped-book]
        failure: "“I can see you,” says {{ teacher }}, without turning round. The desk lid agrees, and shuts."

  at-the-edge:
    kind: finale
    title: "The last half-mile of land"
    question: "Can the school be stopped before the ground is?"
    place: edge
    people: [joiner, bailiff]
    mood: danger
    text: "The road ends, and a long green slope runs down to the Edge. The school is on it, going too fast, with {{ teacher }} and {{ monitor }} at the windows. {{ joiner }} and {{ bailiff }} come panting up behind you."
    stages:
      - text: "Its back step is bouncing along twenty yards ahead."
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
          sprint-for-step:
            label: "Sprint downhill and leap for the step"
            goal: reach
            tags: [climb]
            roll: ardour
            stake: "physical Winded"
            success: "Your legs are only just keeping up with you. You jump, the step comes up to meet you, and you arrive among the coats."
            failure: "You land with your stomach on the step and your boots mowing the grass. By the time {{ monitor }} has hauled you in, half the slope is gone."
          ride-the-cart:
            label: "Ride the joiner's handcart down to head it off"
            goal: reach
            roll: cunning
            stake: "physical Rattled bones"
            success: "You steer by leaning, draw level with a window, and step across as if changing ferries."
            failure: "The cart finds the one rock. You enter the school by the skylight, late, along with some of the skylight."
      - text: "Inside, everything loose is sliding forwards. The front windows are full of sky, and the legs have begun to trip over each other."
        people: [teacher, monitor]
        actions:
          oil-knees:
            label: "Hang out of the door and oil its knees so that it can kneel"
            when: [holding oilcan]
            prepared: {holding oilcan: "you have the joiner's oilcan"}
            goal: mend
            roll: will
            tags: [craft]
            stake: "physical Pinched arm"
            success: "You speak first, as you were told. One by one the joints stop screaming and bend, and the school goes into a long, grassy curtsey."
            failure: "You manage three knees, all on one side. The school slews round and goes on sideways."
          whisper-to-wall:
            label: "Whisper to the timbers that you have come to help"
            when: [knows how]
            prepared: {knows how: "you know that it listens"}
            goal: sway
            roll: empathy
            tags: [comfort]
            stake: "mental Dizzy"
            success: "You tell it that it has carried them very well, and need not do it all alone. The rafters loosen. Six heels dig in."
            failure: "With the desks crashing about, your whisper comes out as a bellow. The school bolts afresh."
          rope-the-thorn:
            label: "Throw the bell rope round the thorn tree and hang on"
            goal: protect
            roll: will
            tags: [endure]
            stake: "physical Rope burns"
            success: "The rope hums, the thorn tree groans, and your heels cut two grooves in the classroom floor. The gallop becomes a stagger."
            failure: "The loop catches, and takes one twig with it."
          all-to-the-back:
            label: "Get everyone to pile the desks against the back wall"
            goal: protect
            roll: passion
            stake: "physical Squashed toes"
            success: "You take the heavy end of everything. At the twentieth desk the school sits back on its haunches like a dog on ice."
            failure: "You have fifteen stacked when it hits a molehill, and they all come back to their places."
      - text: "The school teeters on the brink, its front legs paddling at cloud. It still has not done what it was asked. Both passengers are looking at you."
        actions:
          ask-teacher:
            label: "Ask {{ teacher }} to say aloud what {{ teacher.they }} wished for"
            like: ["talk to the teacher", "you wanted to see the edge"]
            prepared: {"truth wish, knows who": "you know who longed to come here"}
            goal: sway
            target: teacher
            roll: passion
            stake: "mental Lost for words"
            success:
              truth wish: "You say that forty years is long enough to go last. The raised hand sinks. “I wanted to see it,” says {{ teacher }}. “Oh, I did. And there it is. Thank you; that will do.”"
              else: "“A new stove,” says {{ teacher }}, honestly, and bewildered. The school pays no attention. Behind you, the coat cupboard clicks shut."
            failure: "“My wishes are not on the syllabus,” says {{ teacher }}, and the floor tilts another inch."
          sit-with-monitor:
            label: "Tell {{ monitor }} that nobody has to read at the festival"
            like: ["talk to the child", "you cannot read"]
            prepared: {"truth dread, knows who": "you know what the child dreads"}
            goal: sway
            target: monitor
            roll: empathy
            tags: [comfort]
            stake: "mental Heavy-hearted"
            success:
              truth dread: "You add that learning a whole book by ear is the cleverest thing you ever heard of. “They won't keep still,” {{ monitor }} whispers. “The letters.” {{ teacher }} gets down on the floor. “Then we shall go slowly.”"
              else: "“But I want to,” says {{ monitor }}, and reads you the fire notice to prove it. {{ teacher }} has not heard a word, and is gazing out at the violet clouds."
            failure: "“I'm top of the class!” cries {{ monitor }}, backing away up the sloping floor, and the whole building flinches."
          abandon-school:
            label: "Get them both out of the back door, and never mind why"
            goal: escape
            roll: ardour
            tags: [protect]
            stake: "physical Twisted ankle"
            success: "You take one under each arm and run up the floor. All three of you land in the grass."
            failure: "The door has swung uphill. In the end {{ bailiff }} fishes the three of you out with the net."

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
  - {id: field-trip, title: "The Field Trip", grade: good, when: [truth wish, won ask-teacher], text: "The school steps back, folds its legs and sighs down the chimney. At six o'clock the clouds turn violet, exactly as taught. You all ride home at a walk, and {{ words.town }} votes for one outing a term.", loose_end: "The town hall has been seen flexing its cellar."}
  - {id: first-letter, title: "A Is for Anywhere", grade: good, when: [truth dread, won sit-with-monitor], text: "The school backs away from the brink and turns for home, taking three days so that there is time for the first few letters. At {{ words.festival }}, {{ monitor }} tells a story with no book at all, and nobody breathes.", loose_end: "Two grown people have come to the school's back door after dark, asking about letters."}
  - {id: half-said, title: "Half an Answer", grade: mixed, when: [truth dread or tried ask-teacher, truth wish or tried sit-with-monitor], text: "You asked the right person, and the school heard you. It sits down on the brink to wait for the reply. That takes {{ culprit }} until winter, and meanwhile the children of {{ words.town }} have a very long walk.", loose_end: "The school at the Edge has a pupil whom nobody enrolled, and who arrives from the cloud side."}
  - {id: tethered, title: "Kept In", grade: mixed, when: [wins 2+ or won abandon-school], text: "Everyone gets out, and forty oxen tow the schoolhouse home. It stands chained in its old place, giving no trouble. But it creaks whenever {{ culprit }} comes in, like someone who still has a message to deliver.", loose_end: "One link of the schoolhouse's chain is wearing thin."}
  - {id: over-the-edge, title: "School's Out", grade: bad, do: [flag school-fell], text: "The school shakes you all out on to the grass, and the shake is too much for its balance. It goes down through the clouds with its bell ringing. Lessons are held in a barn now, and {{ culprit }} sits very quietly through them.", loose_end: "On still days a school bell can be heard from below the Edge, at five to nine."}
