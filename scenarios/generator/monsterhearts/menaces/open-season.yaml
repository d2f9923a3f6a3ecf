title: Open Season
system: monsterhearts
pitch: "The new school nurse knows exactly what you are, and is giving you a head start."
tags: [violence, stalking]
truths:
  hired: {text: "{{ parent }} sent for {{ hunter }}, having been promised a cure. Nobody has survived it, and only the one who signed the consent form can withdraw it."}
  kindred: {text: "{{ hunter }} is a monster, who stays human by killing another at each hunter's moon. Kept running until moonset, the nurse changes, and {{ apprentice }} was always the spare."}
menace:
  name: "the hunt"
  question: "Why has the hunter come for you?"
  stakes: "At the full moon you will be run down, and whoever shelters you will be used as bait."
  nature: "A courteous professional who walks and never hurries, takes away one refuge at a time, and has brought something for every kind of monster."
  steps:
    - "A line of grey powder has been poured across the end of your street. It takes you three tries, and a run-up."
    - "Everybody you have sat beside this year is called out of class, one by one. They come back with a plaster on one thumb, and sit somewhere else."
    - "Your bed has been stripped, and the sheets are gone. In the night you hear dogs being taught something."
    - "There is a van outside your house with the back open. The straps inside have already been adjusted to your height."
  omens:
    - "A hare runs round and round the inside of a clock."
    - "Somebody is pencilling your height on a door frame. You are lying down."
    - "The moon comes out of its paper wrapper, sterile."
people:
  hunter:
    age: adult
    tags: [passing]
    title: Nurse
    role: "the new school nurse"
    look: "Soft shoes, forearms like a baker's, and a fob watch that shows only the moon."
    manner: warm
    want: "to make it quick"
    fear: "running late"
    secret: "never qualified as anything"
    regard: -1
    at: hallway
    talk:
      - {says: "“Getting enough sleep? I would, while you can.”"}
      - {about: [cure, treatment, others], says: "“I've never had one come back to complain.”"}
      - {about: [who, why, sent], says: "“You came up in a routine screening.” The school has never had one."}
      - {about: [moon, watch, friday], says: "“I like a good light to work by.”"}
    epilogue:
      truth hired, won run-home: "{{ hunter }} sends a bill for mileage."
      truth kindred, won outlast-moon: "Something large is living in the culverts north of town. It still wears the name badge."
      won turn-and-maul: "{{ hunter }} is learning to write left-handed. The first letter is to a colleague."
      else: "{{ hunter }} is given a card signed by all the staff, and moves on to another school."
  apprentice:
    age: teen
    tags: [passing]
    anyone: false
    role: "the nurse's foster child"
    look: "A home haircut, a heavy sports bag, and no idea what to do in a lunch queue."
    manner: blunt
    want: "to finish one school year in one school"
    fear: "being handed the knife"
    secret: "left a cage unlatched in the last town"
    at: parking_lot
    talk:
      - {says: "“I'm not meant to learn your name. It's {{ you }}, isn't it? Damn.”"}
      - {about: [hunter, nurse, van], says: "“Took me in when I was six. Out of a cellar. I'm very grateful.” It has the sound of grace before meals."}
      - {about: [others, towns, last], when: [likes apprentice], says: "“I do the paperwork. I notice things. I wish I didn't.”", do: [clue last-town]}
    epilogue:
      ally apprentice: "{{ apprentice }} is sleeping in the scenery loft, and has put down for French next year."
      else: "{{ apprentice }} leaves in the night, with the sports bag. The knife is left in your locker, handle first."
  parent:
    talk: [{about: [hunter, nurse, leaflet, cure], when: [menace], says: {truth hired: "“I wouldn't know. They say it's very quick, these days.” Nobody had mentioned an it.", else: "“I don't care for that nurse. Looked at our cat like a menu.”"}}]
    epilogue:
      truth hired, won run-home: "{{ parent }} takes the new clothes back to the shop, and asks you one evening, with great effort, what it is that you eat."
      truth hired: "{{ parent }} keeps the new clothes on your bed, with the tags on, and tells the neighbours that you are responding well."
      else: "{{ parent }} writes to the school board about the nurse, every week, and pours salt across the step."
  rival:
    talk: [{about: [hunter, nurse, screening], when: [menace], says: "“I passed. Flying colours. I was asked if I'd noticed anybody unusual, and I said how long have you got.”"}]
  crush:
    talk: [{about: [hunter, nurse, friday], when: [menace], says: "“I got called back twice. It wasn't about my eyes. It was all who I sit with.”"}]
places:
  hunter_van:
    name: "the nurse's van"
    look: "White, with MOBILE SCREENING on the side. The inside is lined with something dull that makes your teeth itch."
    tags: [vehicle, private]
    features:
      "drawers, files": "Labelled by what they are for: things that bite, things that linger, things that were promised."
      "bunk, straps": "Two bunks. Both have straps."
things:
  moon_watch: {name: "the moon watch", look: "One hand, creeping towards a notch. The glass is worn from being thumbed.", at: hunter}
revelations:
  why-you:
    question: "Why you?"
    text: {truth hired: "{{ parent }} sent for {{ hunter }}, and thinks that you are going to be cured.", else: "Nobody sent for {{ hunter }}, who is a monster too, and stays human by killing one a year."}
    vision: {truth hired: "A hand that has cut your toast for years, licking a stamp.", else: "A white tunic, buttoned tight over something that is turning round in its sleep."}
  call-off:
    question: "What ends a hunt?"
    text: {truth hired: "{{ hunter }} never works without consent. If the signer says stop, face to face, it stops.", else: "{{ hunter }} must kill before the moon sets. You need only stay ahead until then."}
    vision: {truth hired: "A form tears across, on your own doorstep, and the dogs lie down.", else: "The moon touches the treetops, and behind you two footsteps become four."}
clues:
  your-file:
    reveals: why-you
    about: [hunter, hunter_van]
    text: {truth hired: "The nurse's file on you has your baby photographs, and a note of what you will not eat.", else: "The nurse's file on you was started last week. It is one of thirty, a year apart, and the oldest is in the same hand."}
  home-signs:
    reveals: why-you
    about: [parent, home]
    text: {truth hired: "{{ parent }} has sold something big, and bought you a set of ordinary new clothes for next week.", else: "{{ hunter }} called at your house, and could not step over the salt that {{ parent }} had spilled."}
  own-medicine:
    reveals: why-you
    about: [hunter, crush]
    text: {truth hired: "{{ hunter }} has been ringing a local number to say, “It won't hurt, and you're doing the right thing.”", else: "{{ hunter }} handles the tools with gloves, and blisters wherever one touches skin."}
  last-town:
    reveals: call-off
    about: [apprentice]
    text: {truth hired: "In one town a father ran out and shouted stop. {{ hunter }} packed up on the spot, and gave a refund.", else: "One year the quarry nearly lasted the night, and {{ hunter }} began looking at {{ apprentice }} instead."}
  van-papers:
    reveals: call-off
    about: [hunter_van]
    text: {truth hired: "The nurse's consent forms are void if withdrawn in person. Every ‘Outcome’ box holds a plot number.", else: "The nurse's almanac has Friday's moonset ringed in red, at 4.12. Beside it, hard enough to tear the page, is written NO LATER."}
  hunters-habit:
    reveals: call-off
    about: [rival, woods]
    text: {truth hired: "Every trap has been laid to keep you from getting home on Friday.", else: "Every trap has been laid to make Friday short. Nothing is prepared for after four o'clock."}
scenes:
  screening:
    kind: hook
    title: "Eyes, ears and reflexes"
    question: "Can you get out of the screening?"
    place: gym
    people: [hunter, apprentice, rival]
    do: [reserve hunter]
    mood: danger
    text: "Your whole year is queuing in its socks. Behind the curtain {{ hunter }}, {{ hunter.role }}, touches your wrist with seven small things from a tray, and one of them smokes. “There you are. I always give until the full moon. That's Friday.” {{ apprentice }}, {{ apprentice.role }}, writes it down."
    features:
      "tray, things": "Silver, iron, salt, rowan, a mirror, a wafer and a milk tooth."
      "curtain, queue": "{{ rival }}'s feet are just under the hem, pointing in."
      "file, folder": "Your name is on the tab. It is under the tray."
    pressure: "“Small scratch,” says {{ hunter }}, and picks up a tool for tagging cattle. “It's only so that I needn't bother your friends.”"
    close:
      settled: "Your shoes are returned to your locker by last bell, side by side. On one toe is a sticker: I WAS BRAVE TODAY."
      else: "You are sent back to class with a lollipop. Something under the skin of your arm ticks whenever the nurse turns your way."
    twists:
      - id: curtain-twitches
        move: expose-secret
        when: [present rival, has-secret you]
        why: "{{ rival }} was next in the queue, and listening."
        text: "The curtain rings rattle. {{ rival }} is looking at your wrist, and the thread of smoke, with the face of a child on its birthday."
        do: [expose you rival]
    actions:
      read-upside-down:
        label: "Let the wrist burn, and read your file upside down"
        like: ["read the file", "keep still"]
        roll: hold-steady
        success: "You count the seconds by the smell. It keeps {{ hunter }}'s eyes on the blister for long enough, and one finger of your other hand lifts the cover."
        do: [clue your-file]
        failure: "You make a noise that no gym has heard before. The whole queue stops talking."
        fail: [harm you 1]
      ask-the-terms:
        label: "Ask what happens on Friday"
        like: ["ask why", "talk to the nurse"]
        target: hunter
        success: "“You run, and I walk.” {{ hunter }} puts a plaster on the burn, very gently. “The roads are seen to. Do say your goodbyes, but not in a way that worries anyone.”"
        do: [fact roads-shut: "{{ hunter }} has closed the roads out of {{ words.town }} to you."]
      eye-apprentice:
        label: "Hold {{ apprentice }}'s eye, and spell your name for the form"
        like: ["talk to the assistant", "look at the kid"]
        goal: sway
        target: apprentice
        roll: captivate
        success: "The form only wants a number. {{ apprentice }} has written four letters before noticing, and does not rub them out."
        do: [regard apprentice +1: "you had a name"]
        failure: "“They all do that,” {{ hunter }} tells {{ apprentice }}. “What do we call it?” “Mimicry.”"
      flip-the-tray:
        label: "Put the tray in {{ hunter }}'s face"
        like: ["hit the nurse", "attack"]
        goal: harm
        target: hunter
        roll: lash-out
        settles: true
        success: "Seven small things go everywhere. {{ hunter }} goes over backwards with the screen, and a phone and a glove skid out across the floor. You see a good deal on your way past."
        do: [clue own-medicine]
        failure: "Your arm is caught and folded up like a deckchair. “Good reflexes,” says {{ hunter }}, and the tool clacks."
        fail: [condition you: "tagged"]
      out-in-socks:
        label: "Go under the curtain and out through the queue"
        like: ["run", "escape"]
        goal: escape
        roll: run-away
        settles: true
        success: "You go through ninety people and a fire door in your socks. From the far side of the field you look back. {{ hunter }} is in the doorway, timing you."
        do: [edge: "a clean pair of heels"]
        failure: "Socks, on a waxed floor. You are helped up by the arm, and feel the tag go in."
        fail: [condition you: "tagged"]
  the-van:
    lead: "Break into the van while the nurse is doing head lice"
    title: "Mobile screening"
    question: "What does the hunter keep at home?"
    place: hunter_van
    people: [apprentice]
    text: "The back door is on the latch. {{ apprentice }} is inside on the lower bunk, doing your maths homework for fun, from a sheet that you threw away. A crossbow lies within reach. You both look at it. “Shut the door,” says {{ apprentice }}, “you're letting the heat out.”"
    features:
      crossbow: "The stock has been cut down, long ago, to fit a child."
      "homework, sheet": "All correct. The name at the top has been left blank."
      "watch, hook": "The moon watch hangs on a hook by the driver's seat, left off for the lice."
    pressure: "Soft shoes are crossing the car park. {{ apprentice }} picks up the crossbow, and holds it pointing at nothing yet."
    close:
      won steal-watch: "From behind the bins you hear {{ hunter }} find the empty hook, and ask, very kindly, how anybody could miss from there."
      settled: "You lie under the next car until the shoes have gone in. “Anybody call?” There is a long pause, and then, “No.”"
      else: "“Did you have a nice look round?” {{ hunter }} calls after you. “You'll know where everything is.”"
    twists:
      - id: van-bites
        move: inflict-harm
        why: "The van was built to hold things like you."
        text: "You steady yourself on the wall, and leave the skin of your palm on it. “Sorry,” says {{ apprentice }}. “It's all like that.”"
        do: [harm you 1]
    actions:
      glovebox:
        label: "Go through the papers in the glovebox"
        like: ["search the van", "read the papers"]
        success: "{{ apprentice }} turns to the wall and does long division, loudly. You read by the little light, with a travel sweet stuck to your wrist."
        do: [clue van-papers]
      offer-a-desk:
        label: "Tell {{ apprentice }} that there is an empty desk next to yours"
        like: ["befriend them", "win them over"]
        goal: sway
        target: apprentice
        roll: captivate
        success: "You describe it: the wobble, the gum, who lends pens. {{ apprentice }} asks what happens in the summer term, never having seen one, and then pays you with a story."
        do: [clue last-town, regard apprentice +2: "you offered a desk"]
        failure: "“The one in April said that. She was nice as well.”"
      touch-straps:
        label: "Take hold of the straps and ask who wore them"
        like: ["gaze", "sense the dead"]
        roll: gaze
        success: "They are all still here, packed in like coats, and so glad of a visitor. Every one was about your age. They tell you what they wish that they had known by Thursday."
        failure: "The buckles do themselves up. {{ apprentice }} has to cut you out, and will have to explain the cut."
        fail: [string apprentice you]
      steal-watch:
        label: "Snatch the moon watch and go out over the seats"
        like: ["steal the watch", "take it and run"]
        goal: get
        roll: run-away
        settles: true
        success: "You go out of the front as the back opens, with the watch in your mouth and a folder stuck to your knee. The bolt that follows misses by a good yard, from somebody who never misses."
        do: [gain moon_watch, clue your-file]
        failure: "The chain is stronger than it looks. You are still tugging when the door opens."
      tell-what-spare:
        label: "Ask {{ apprentice }} why the small bunk has straps"
        like: ["turn them against the nurse", "ask about the bunk"]
        goal: harm
        target: apprentice
        roll: shut-down
        stake: "doubting"
        settles: true
        success: "“For corners,” says {{ apprentice }}. You wait. The crossbow sinks, an inch at a time, and something that has been kept down for years comes up."
        do: [clue last-town]
        failure: "“Because I asked for them,” says {{ apprentice }}, and the crossbow finds your breastbone."
  staked-out:
    lead: "Answer {{ crush }}'s message, which does not sound like {{ crush }}"
    title: "Bait"
    question: "Can you get {{ crush }} out without being taken?"
    place: hangout
    people: [crush, hunter]
    mood: danger
    text: "{{ crush }} is in the window booth, sitting very straight. {{ hunter }} has the outside seat, and is cutting a doughnut into eighths. “Only a rehearsal,” says the nurse. “I like to know what you'll come for.” There is grey powder along every sill but one."
    features:
      "powder, sill": "The gap is by the kitchen. It is meant to be noticed."
      "doughnut, knife": "It is not the café's knife."
    pressure: "{{ hunter }} takes {{ crush }}'s pulse, and says your name, and takes it again. “Oh, that's useful,” and it goes in the notebook."
    close:
      "settled, won disown-crush": "Three streets away {{ crush }} is sick in a hedge. “I know why you said it. You still had it ready.” You are not allowed to walk {{ crush.them }} home."
      settled: "Three streets away {{ crush }} is sick in a hedge, and then asks, wiping {{ crush.their }} mouth, what you need."
      else: "{{ hunter }} pays, and offers {{ crush }} a lift home, so as to learn the address."
    twists:
      - id: shown-the-pictures
        move: worst-conclusion
        when: [present crush]
        why: "The hunter has had an hour alone with {{ crush }}."
        text: "{{ hunter }} deals out some photographs of what your kind leave behind. None of it is your work. {{ crush }} turns them face down, but has looked."
        do: [regard crush -1: "you were the same thing as in the photographs"]
    actions:
      slide-in:
        label: "Slide into the booth and take an eighth"
        like: ["sit down", "stay calm"]
        goal: protect
        roll: hold-steady
        success: "You chew it, and ask how the plans are coming along. {{ hunter }} so seldom gets to talk shop, and lays out Friday with the sugar packets."
        do: [clue hunters-habit]
        failure: "There is powder on the doughnut, and it is not sugar."
        fail: [harm you 1]
      read-napkin:
        label: "Look at what {{ crush }} is doing with that napkin"
        like: ["read the napkin", "look at my crush"]
        target: crush
        success: "{{ crush }} has been here an hour with nothing to do but notice things, and has scratched them into the paper with a thumbnail. It gets nudged off the edge of the table."
        do: [clue own-medicine, regard crush +1: "you came, and you read the napkin"]
      disown-crush:
        label: "Say that {{ crush }} is nothing to you, and make it stick"
        like: ["pretend not to care", "insult my crush"]
        goal: protect
        target: crush
        roll: shut-down
        stake: "discarded"
        success: "You use things that you were told in confidence. {{ hunter }} watches {{ crush }}'s face, which cannot be faked, and crosses out a line."
        do: [flag no-bait, regard crush -1: "you said those things in the booth"]
        failure: "Your voice goes on the last word. {{ hunter }} underlines something."
      through-the-window:
        label: "Ignore the gap, and take {{ crush }} out through the window"
        like: ["grab them and run", "break the window"]
        goal: escape
        roll: run-away
        settles: true
        success: "Crossing the powder is like being peeled. You land on the pavement in a hail of glass with {{ crush }} on top, and hear, from the kitchen, a large trap shut on nothing."
        do: [regard crush +1: "you went through a window"]
        failure: "You stop dead at the sill, as if on a chain. {{ crush }} has to watch you scrabble."
      make-a-scene:
        label: "Ask the whole room why the nurse has a pupil cornered"
        like: ["make a scene", "call for help"]
        goal: sway
        target: hunter
        roll: manipulate
        settles: true
        success: "Forks stop. A woman who has known {{ crush }} since the pram starts untying her apron. {{ hunter }} stands to let {{ crush.them }} out, and gives you a small nod, one player to another."
        do: [clock -1]
        failure: "“One of my troubled ones,” {{ hunter }} tells the room, and it looks at you with sympathy."
  walking-the-line:
    lead: "Scout the woods where you will have to run"
    title: "The course"
    question: "Can you learn the ground before Friday?"
    place: woods
    people: [rival, outcast]
    mood: danger
    text: "Somebody has been gardening. There are wires at shin height and fresh leaves where no tree is. {{ rival }}, who took twenty dollars to carry the stakes, is hanging upside down from an ash by one ankle. {{ outcast }} is sitting underneath, eating crisps."
    features:
      "wires, traps, leaves": "Beautiful work. Each has a luggage label with a time on it."
      "rope, ash": "The knot is at the top, thirty feet up."
    pressure: "A bell on the rope has been ringing all this while. A long way off, a van door slides, and dogs get out."
    close:
      won dry-run: "You wade the last half mile, and lose the dogs. A long way back, {{ rival }} is still asking {{ outcast }} to put down the crisps and do something."
      settled: "You wade the last half mile, for the dogs. You could draw those woods now with your eyes shut."
      else: "By morning every trap that you saw has been moved."
    twists:
      - id: leaves-give
        move: inflict-harm
        why: "The ground is full of traps."
        text: "The leaves under your left foot turn out to be a lid. The jaws have been padded, so as not to spoil you, and it is still like being shut in a car door."
        do: [harm you 1, condition you: "limping"]
    actions:
      read-labels:
        label: "Go from trap to trap, reading the labels"
        like: ["study the traps", "look at the wires"]
        success: "You go on hands and knees, with {{ outcast }} marking each on a crisp packet. Joined up, they make a shape, and the shape has a purpose."
        do: [clue hunters-habit]
      squeeze-rival:
        label: "Give {{ rival }} a push, and ask what else the twenty bought"
        like: ["question my rival", "interrogate"]
        target: rival
        goal: harm
        roll: shut-down
        stake: "for sale"
        success: "It comes in instalments, each time that {{ rival }} swings by. The job included a day of watching your house, and {{ rival.they }} took notes."
        do: [clue home-signs]
        failure: "“I'd have done it,” says {{ rival }}, going past, “for ten.”"
      ask-boltholes:
        label: "Ask {{ outcast }} where a person goes when being chased"
        like: ["ask for a hiding place", "talk to the outcast"]
        target: outcast
        goal: sway
        roll: manipulate
        success: "“By how many?” {{ outcast }} has a different one for each. You are shown the best: a drain behind a holly, with a torch and a tin of peaches in it."
        do: [flag has-bolthole, regard outcast +1: "you asked an expert"]
        failure: "“You were in the crowd, once,” says {{ outcast }}. “At the back. You work it out.”"
      cut-down:
        label: "Climb up and free {{ rival }}, with the dogs coming"
        like: ["cut them down", "help my rival"]
        goal: protect
        roll: hold-steady
        settles: true
        success: "You do the knot with your teeth while the barking gets closer. {{ rival }} lands badly, and lies there, hating it. “Fine. What do I have to do?”"
        do: [flag has-decoy, string you rival: "the rope"]
        failure: "The dogs come into view, and your hands let go of the job. You hear {{ rival }} being cut down by somebody else, and thanking them."
        fail: [regard rival -1: "you left the knot half done"]
      call-in-rival:
        label: "Remind {{ rival }} what you could let drop, besides {{ rival.them }}"
        like: ["call in a favour", "blackmail my rival"]
        goal: sway
        target: rival
        when: [holds-string you rival]
        settles: true
        success: "It is an easy negotiation, with one party purple. {{ rival }} will be at this tree on Friday, in running shoes, and will wear whatever you hand over. You find the quick-release at head height."
        do: [lose-string you rival, flag has-decoy]
      dry-run:
        label: "Let the dogs see you, and try the course for real"
        like: ["run", "lead the dogs off"]
        goal: escape
        roll: run-away
        settles: true
        success: "You take them over every wire in the wood. Things snap and whip behind you, a week's work going off like a string of crackers."
        do: [flag traps-sprung, clock -1]
        failure: "They are not even trying. They trot on either side of you all the way to the road, learning your stride."
  last-supper:
    lead: "Slip home for clothes and money"
    title: "Packing"
    question: "Is home still safe?"
    place: home
    people: [parent]
    alone: true
    mood: quiet
    text: "You have one leg over your own windowsill when the lamp goes on. {{ parent }} is sitting on your bed, beside a leaflet called IS YOUR TEENAGER DIFFERENT? Downstairs your favourite dinner is keeping warm, and it is nobody's birthday."
    features:
      leaflet: "Every house in town got one. This one has been folded and unfolded until it is soft."
      "dinner, oven": "Made properly, with the part that takes all afternoon."
    pressure: "The telephone rings in the hall, and {{ parent }} lets it. “That'll be the school nurse,” {{ parent.they }} say{{ parent.s }}. “Ever so thorough.”"
    close:
      settled: "You leave by the window with a foil parcel, still hot. The lamp stays on as far as the corner."
      else: "You leave without the clothes. Behind you the telephone stops in the middle of a ring."
    twists:
      - id: sleepy-dinner
        move: make-them-pay
        why: "The hunter has been in this kitchen."
        text: "The glass of milk on your desk came as a free sample with the leaflet. You have had half before you taste the rowan, and the carpet tilts."
        do: [condition you: "dosed"]
    actions:
      look-round-house:
        label: "Go downstairs, and see what has changed in the house"
        like: ["search the house", "look around"]
        success:
          truth hired: "There is a pale square on the wall and a space on the drive. In the hall cupboard you find carrier bags, with the tags still on everything."
          else: "The front mat is scorched at one edge. “That nurse,” says {{ parent }}. “Stood there twenty minutes, and wouldn't come in. I'd only dropped the shopping.”"
        do: [clue home-signs]
      show-burn:
        label: "Show {{ parent }} the burn on your wrist, and say who did it"
        like: ["tell the truth", "show my wrist"]
        goal: mend
        target: parent
        tags: [confide]
        success:
          truth hired: "{{ parent }} looks at it for a long time. “It's not supposed to hurt,” {{ parent.they }} say{{ parent.s }}, and then, quickly, “I mean, a check-up.”"
          else: "{{ parent }} goes very quiet, fetches the butter, and asks how the name is spelled."
        do: [regard parent +1: "you showed the burn", flag parent-shaken]
      lift-extension:
        label: "Pick up the telephone, and listen to what is behind the voice"
        like: ["answer the phone", "gaze"]
        when: [beats 2+]
        roll: gaze
        success: "You say nothing, and go down the wire, under the breathing, to the place where {{ hunter }} keeps the reason."
        failure: "“Hello, {{ you }},” says {{ hunter }}. “I can hear your heart from here. That's the landing, isn't it?”"
        fail: [string hunter you]
      ask-for-leaflet:
        label: "Ask {{ parent }} to turn out everything that came with the leaflet"
        like: ["ask about the leaflet", "ask about the nurse"]
        goal: get
        target: parent
        roll: manipulate
        settles: true
        success: "You say that you will eat if you can read. {{ parent }} brings a fat envelope, never opened past the first page. The nurse has packed some private papers in it by mistake."
        do: [clue van-papers]
        failure: "“Eat first,” says {{ parent }}, and it goes on top of the fridge, as it did when you were five."
      ask-if-enough:
        label: "Ask whether {{ parent }} would swap you for a normal one"
        like: ["confront my parent", "accuse them"]
        goal: harm
        target: parent
        roll: shut-down
        stake: "stricken"
        settles: true
        success: "The answer is no, but there is a gap before it, and you both hear the gap. {{ parent }} talks to fill it, and tells you everything that {{ parent.they }} know{{ parent.s }} about the nurse."
        do: [clue own-medicine, flag parent-shaken]
        failure: "“Some nights,” says {{ parent }}. You had not prepared for that."
  hunters-moon:
    kind: finale
    title: "Friday"
    question: "Where does the hunt end?"
    place: woods
    people: [hunter, apprentice]
    mood: danger
    text: "The moon comes up like a dinner plate, and a whistle blows. At the edge of the trees {{ hunter }} changes into walking shoes. {{ apprentice }} has the dogs in one hand and the crossbow in the other. You are given a count of a hundred."
    stages:
      - text: "The dogs are loosed at ten past midnight. Ahead of you is a mile of wires."
        actions:
          swap-coats:
            label: "Give {{ rival }} your coat, and split up"
            when: [knows has-decoy]
            goal: escape
            roll: run-away
            prepared: {knows has-decoy: "{{ rival }} owes you for the rope"}
            success: "{{ rival }} is waiting at the ash, and does your run insultingly well. The whole pack goes off after it, towards the sewage works."
            failure: "The dogs know the difference. They go round {{ rival }} like a bollard, and keep coming."
          go-to-ground:
            label: "Lie in {{ outcast }}'s drain and let them pass over"
            when: [knows has-bolthole]
            goal: escape
            roll: hold-steady
            prepared: {knows has-bolthole: "you know the place behind the holly"}
            success: "Paws drum overhead, and then one pair of shoes, which stops. You hold the tin of peaches and think like a tin of peaches. The shoes go on."
            failure: "Your stomach growls. You leave by the other end, with a dog attached."
          run-the-wires:
            label: "Run the wires flat out"
            goal: escape
            roll: run-away
            prepared: {knows traps-sprung or knows hunters-habit: "you know how the traps lie"}
            success: "Over, over, under, left. For one whole mile you do not touch a thing, and behind you the dogs find every wire."
            failure: "The ninth wire takes you across the throat. You go on, but you are leaving a trail now."
            fail: [harm you 1]
          ask-the-dark:
            label: "Ask the ones who ran before you which way to go"
            roll: gaze
            success: "Pale runners fall in on both sides, in the school colours of a dozen towns. Wherever one of them drops, you jump."
            failure: "They show you, eagerly, each of the ways that did not work."
      - text:
          knows no-bait: "Three o'clock, and the bank of {{ words.water }}. {{ apprentice }} has got there first, alone, and the crossbow is level."
          else: "Three o'clock, and the bank of {{ words.water }}. {{ apprentice }} has got there first, with the crossbow level and {{ crush }}'s scarf tied to a stake. Every path that was left open led to it."
        actions:
          call-by-name:
            label: "Say that you will see {{ apprentice }} on Monday"
            when: [likes apprentice]
            goal: sway
            target: apprentice
            roll: captivate
            prepared: {likes apprentice: "{{ apprentice }} has learned your name"}
            success: "“What have we got first?” You say double maths. {{ apprentice }} shoots the water, and shouts, “It went north!”"
            failure: "“There isn't a Monday,” says {{ apprentice }}, crying, and aims for the leg."
            fail: [harm you 1]
          dangle-watch:
            label: "Hold the moon watch out over the water"
            when: [holding moon_watch]
            goal: sway
            target: apprentice
            roll: manipulate
            prepared: {holding moon_watch: "somebody will be blamed for losing it"}
            success: "You throw it high and to the left. {{ apprentice }} has dropped the crossbow and dived before there is time to choose."
            do: [lose moon_watch]
            failure: "“There's a drawer of them,” says {{ apprentice }}, and blows the whistle."
          name-the-doubt:
            label: "Ask {{ apprentice }} whether nobody has ever been let go"
            when: [holds-string you apprentice or has-condition apprentice]
            goal: harm
            target: apprentice
            roll: shut-down
            stake: "soft"
            prepared: {holds-string you apprentice or has-condition apprentice: "you have got under that skin already"}
            success: "“Once. The latch was faulty.” You say that this crossbow looks faulty too. {{ apprentice }} examines it, and agrees, and goes on examining it while you wade."
            failure: "“I got the strap for that one,” says {{ apprentice }}, and does not mean to get it twice."
          walk-at-bolt:
            label: "Walk up to the point of the bolt"
            goal: protect
            roll: hold-steady
            success: "You stop when it dents your shirt. Nobody has ever made {{ apprentice }} do it from here. After a while you move it aside like a branch."
            failure: "You flinch first, and so it goes through your side and not your heart."
            fail: [harm you 1]
          rush-apprentice:
            label: "Go in under the crossbow"
            goal: harm
            target: apprentice
            roll: lash-out
            success: "The bolt parts your hair. You put {{ apprentice }} in the shallows and the crossbow across your knee."
            failure: "{{ apprentice }} has been drilled in this since the age of six. You get away with a rib that clicks."
      - text: "Soft shoes, close behind, and not even out of breath. Downhill your own porch light is burning. Uphill there is bare ridge, and the moon a finger's width above it."
        actions:
          run-home:
            label: "Run for home, and make {{ parent }} say stop"
            goal: sway
            target: parent
            roll: manipulate
            prepared: {"truth hired, knows why-you": "you know who signed", "truth hired, knows call-off": "the signer can call it off"}
            success:
              truth hired: "You hit the porch with {{ hunter }} one step behind, and ask to have the cure explained, here, with the tools out. {{ parent }} sees the spade. “Stop,” {{ parent.they }} say{{ parent.s }}. “I take it back. Stop.”"
              else: "{{ parent }} comes out with a poker, shouting stop. “I don't work for you,” says {{ hunter }}, and lifts you off the step by the hair."
            failure: "You get as far as your own gate. The curtain moves, and a hand closes over your mouth."
          outlast-moon:
            label: "Take to the ridge, and stay ahead until the moon is down"
            goal: escape
            roll: run-away
            prepared: {"truth kindred, knows why-you": "you know what the nurse is", "truth kindred, knows call-off": "it has to be done by moonset"}
            success:
              truth kindred: "For the first time, you hear {{ hunter }} break into a run. Then pleading. The last rim of moon goes under, and the footsteps stumble, and there are more of them."
              else: "You do it: the moon goes down, and you drop on the rock with nothing left. “That was very good,” says {{ hunter }}, switching on a torch."
            failure: "With the moon still touching the ridge, your legs simply stop."
          turn-and-maul:
            label: "Turn round, and be the thing that they came to hunt"
            goal: harm
            target: hunter
            roll: lash-out
            success: "There is something in the bag for every kind of monster, and you give no time to find it. It goes on for some while after the nurse has stopped fighting."
            do: [darkest-self you]
            failure: "They all turn round in the end. {{ hunter }} has the needle ready at just that height."
twists:
  - id: refuge-salted
    move: off-screen-badness
    when: [menace, not finale]
    why: "The hunter takes away one refuge at a time."
    text: "Your phone buzzes: a photograph of the place where you go to be alone, ringed with grey powder. You never told anybody about it."
    do: [snag: "nowhere left to hide"]
  - id: nurse-passes
    move: take-a-string
    when: [menace, away hunter, tagged here outdoors, not finale]
    why: "The hunter is always somewhere near, learning you."
    text: "A long way off, somebody in white lowers a pair of binoculars, waves, and makes a note of what you did when it went wrong."
    do: [string hunter you]
  - id: cornered-animal
    move: darkest-self
    when: [menace, harmed you, not in-darkest-self you, not finale]
    why: "You are hurt, and have been hunted for days."
    text: "Somewhere a dog barks, only a pet. It is one bark too many. The part of you that has been keeping its manners all week lies down, and the other part gets up."
    do: [darkest-self you]
  - id: informant-paid
    move: off-screen-badness
    when: [menace, not finale]
    cast: {sore: [away, peer, grudge, not same apprentice]}
    why: "The hunter asks around for anybody whom you have hurt."
    text: "You hear that {{ sore }} spent an hour in the sick bay, with a biscuit, explaining how {{ sore.grudge }}. The nurse was so sympathetic, and had a map."
    do: [string hunter you: "what {{ sore }} marked on the map"]
endings:
  - id: consent-withdrawn
    title: "Withdrawn"
    grade: good
    when: [truth hired, won run-home]
    text: "{{ hunter }} tears the form across and wishes you both good morning. {{ parent }} stands on the porch holding the halves. “I thought you'd be happier.” There is a great deal to say, and you are alive to not say it yet."
    loose_end: "{{ parent }} signed once, and you both know where the leaflet is."
  - id: moonset
    title: "Twelve Minutes Past Four"
    grade: good
    when: [truth kindred, won outlast-moon]
    text: "What stands up out of the white tunic is thirty years overdue. The dogs smell it, and look at one another. You sit on the ridge with {{ apprentice }} and listen to the hunt go away north, without you in it."
    loose_end: "The van is still in the woods, with the addresses of next year's candidates in it."
  - id: proved-right
    title: "Textbook"
    grade: mixed
    when: [won turn-and-maul]
    text: "You leave {{ hunter }} where the ambulance will find enough. It is over, and nobody will hunt you for a good while. {{ apprentice }} saw all of it, and has picked up the notebook."
    loose_end: "There are other nurses, and now they have a reason."
  - id: out-of-the-van
    title: "Unlatched"
    grade: mixed
    when: [wins 2+]
    text: "You wake in the straps, moving. At a level crossing somebody in the other bunk coughs, and a buckle falls open. You roll out forty miles from home, with a piece of you in a jar on the dashboard, going on without you."
    loose_end: "{{ hunter }} has a jar with part of you in it, and it points like a compass."
  - id: bagged
    title: "Absent, Medical"
    grade: bad
    text: "You are harder to finish than the others. It takes you nine days to dig out, and by then there has been an assembly about you. You stand at the edge of the playing field, full of soil, and watch somebody else use your peg."
    loose_end: "{{ words.town }} believes that you are dead, and {{ hunter }} likes to check."
