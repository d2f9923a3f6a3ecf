title: Rising Damp
system: die-for-you
pitch: "The college lost its river in 1974. She is back, she is on the ground floor, and she is coming up."
settings: [college]
tags: [drowning]
truths:
  foundling:
    text: "{{ soaker }} brought a newborn spring home from a field trip, and has been keeping it in the pan in the sink. The river is its mother, and will go down once it is handed back."
    cast: {culprit: soaker}
  stood-up:
    text: "In 1974 {{ cox }} challenged the river to a race and never came, and she has been waiting underground at the start ever since. She will go down once somebody races her, win or lose."
    cast: {culprit: cox}
menace:
  name: "the river"
  question: "What does the river want from the third floor?"
  stakes: "She will rise until she gets it, and your hall and the town will be a lake."
  nature: "The Wend is grand, wounded and far too proud to say what is the matter. She can look out of any water, down to a cup of tea, and takes one floor at a time. She has to be asked in, but she can lean on the door."
  steps:
    - "The ground floor is lost. Its residents arrive on your landing with their duvets on their heads, and a heron is seen in the post room, going through the pigeonholes."
    - "The first floor goes under during the night. {{ boss }} emails to remind students that they should be wiping their own condensation."
    - "The second floor is green and silent, with all its desk lamps still on. Food now reaches you by basket, from a tree."
    - "Thirteen stairs are left, then nine. The carpet on your corridor has begun to lift and settle, like something asleep."
  omens:
    - "A woman in a wet dress stands at a bus stop, letting every bus go by."
    - "Every tap in town drips once, together, like a tutting."
    - "A staircase with a tide table pinned to it, and your door number at the top."
people:
  wend:
    name: Lady Wend
    pronouns: she
    age: ageless
    role: "the river"
    look: "Six feet of brown water in the shape of a dowager. A stickleback goes round and round behind her face."
    manner: formal
    want: "to be given what she came for without having to ask"
    fear: "being thought to care"
    secret: "cried so much underground that she is now slightly salt"
    at: stairwell
    talk:
      - {says: "“I am not in flood. I am merely standing up.”"}
      - {about: [want, why, third floor], says: "“If you don't know, I am certainly not going to tell you.”"}
      - {about: [cox, race, pan, spring], says: "“I can't imagine what you mean,” she says, and rises four inches."}
    epilogue:
      knows waters-down: "Lady Wend is back in her bed, behind the Boat Club. When you cross the bridge she affects not to know you, but nothing that you drop in ever sinks."
      wins 1+: "Lady Wend is still in residence, and has been sent a bill for the term. She has written “Nothing is the matter” across it."
      else: "Lady Wend appears on the new maps as a lake. It does not suit her, and she would sooner evaporate than say so."
  soaker:
    role: "the geography student who owns the pan"
    age: young-adult
    look: "Waterproof trousers, indoors. Has not slept through the night since the field trip."
    manner: nervous
    want: "to have something here that would mind being left"
    fear: "the washing-up rota"
    secret: "got up at three every night to talk to a saucepan"
    at: gathering
    talk:
      - {says: "“I'm going to do it. It's just got to soak.”"}
      - {about: [pan, sink, field trip], says: "“It's porridge,” says {{ soaker }}, moving in front of it. “Very stubborn porridge.”"}
      - {about: [home, lonely, night], when: [likes soaker], says: "“Fourteen people, and I can go four days without anybody saying my name. You get fond of things.”"}
    epilogue:
      truth foundling, knows waters-down: "{{ soaker }} has the spring on alternate weekends. It is a brook now, and into everything."
      knows waters-down: "{{ soaker }} washed the pan. There was a ceremony, and everybody has been saying {{ soaker.their }} name ever since."
      wins 2+: "{{ soaker }} has moved the pan to the top of the wardrobe, and still says that it needs one more day."
      else: "{{ soaker }} got out with nothing but the pan, and has transferred to somewhere on a hill."
  cox:
    role: "the last cox of the Boat Club"
    age: adult
    title: formal
    look: "Seventy years old and five feet tall, with a voice built for open water. Will not sit near a vase."
    manner: blunt
    want: "to stay above the second floor for life"
    fear: "the sound of a starting pistol"
    secret: "never learned to swim"
    at: party
    talk:
      - {says: "“SIT UP. Sorry. Habit. Sit however you like.”"}
      - {about: [river, race, "1974"], says: "“We were barely acquainted,” says {{ cox }}, whose blazer has her embroidered on the pocket."}
    epilogue:
      knows waters-down, likes cox: "{{ cox }} is learning to swim, on Tuesdays, in the river. She is said to be holding {{ cox.them }} up and pretending not to."
      truth stood-up, knows waters-down: "{{ cox }} is on the towpath by six every morning, shouting advice at the water. It is not taken, but it is waited for."
      knows waters-down: "{{ cox }} had been so sure that it was about {{ cox.them }}, and is a little hurt."
      else: "{{ cox }} has taken a top-floor flat in a desert, and writes to ask if she mentioned anyone."
places:
  stairwell:
    name: "the main staircase"
    look: "The stairs go down into brown water and carry on without you. A traffic cone turns slowly on the surface."
    tags: [indoors, water]
    features:
      "water, cone": "It is perfectly level and somehow conveys that it has its arms folded."
      "stairs, banister": "Somebody has chalked the time on each step as it went. The gaps are getting shorter."
  culvert:
    name: "the culvert"
    look: "A brick tunnel under the car park, where the river has been all these years. It is dry now, and has the feel of a room that someone has stormed out of."
    tags: [indoors, dark]
    features:
      "bricks, walls": "Worn smooth along one side, by pacing."
      "trolley, trolleys": "Fifty years of shopping trolleys, arranged by size."
things:
  old_boat: {name: "the Boat Club's last boat", look: "A wooden pair called Second Thoughts. It has been a shelf for drinks."}
  rice_sacks: {name: "forty kilos of catering rice", look: "It swells when wet, and is the nearest thing on campus to a sandbag."}
revelations:
  who-wronged:
    question: "Who is the river angry with?"
    text:
      truth foundling: "She has come for {{ soaker }}, who took something of hers on a field trip."
      else: "She has come for {{ cox }}, who left her waiting in 1974."
    vision: "{% if truth == 'foundling' %}Somebody in rustling trousers runs down a hill with a flask.{% else %}Somebody very small hides in a blazer while a clock strikes two.{% endif %}"
  what-owed:
    question: "What would make her go down?"
    text:
      truth foundling: "The pan in the sink holds her child, a newborn spring. She wants it back."
      else: "She was promised a race, and has never had it. She wants it run."
    vision: "{% if truth == 'foundling' %}A cradle made of moss, with nothing in it but a dent.{% else %}A flag is held up, and rots, and is still held up.{% endif %}"
clues:
  her-enemy:
    reveals: who-wronged
    about: [wend]
    text:
      truth foundling: "The river calls her enemy “that thief in the noisy trousers”."
      else: "The river calls her enemy “that little coward with the big voice”."
  cox-story:
    reveals: who-wronged
    about: [cox]
    text:
      truth foundling: "{{ cox }} and the river parted friends. The council buried her, and {{ cox }} lay down in front of the digger."
      else: "{{ cox }} has been hiding in your hall's third-floor box room since the damp began, and that is when it turned your way."
  tide-marks:
    reveals: who-wronged
    about: [culvert]
    text:
      truth foundling: "The river lay quiet in her tunnel until the day of this term's geography field trip."
      else: "The river has scratched a tally in her tunnel for every day since Regatta Saturday, 1974."
  sunk-room:
    reveals: who-wronged
    about: [stairwell]
    text:
      truth foundling: "The river has opened only one pigeonhole in the post room, and it is {{ soaker }}'s."
      else: "The river has taken down the 1974 crew photograph, and worn one small face away with looking."
  pan-water:
    reveals: what-owed
    about: [soaker, gathering]
    text:
      truth foundling: "The water in the pan is ice cold, wells up from nowhere, and grips your finger."
      else: "The pan holds nothing but old porridge and a mould that {{ soaker }} has named Gerald."
  river-keepsake:
    reveals: what-owed
    about: [culvert]
    text:
      truth foundling: "At the head of the tunnel is a small new hollow, lined with moss, and a ring where a flask was stood."
      else: "The river has kept a starting line across her tunnel, with one lane swept clean for somebody else."
  club-book:
    reveals: what-owed
    about: [party, cox]
    text:
      truth foundling: "The club's river lore says that she bears one spring in a century, and would climb a mountain after it."
      else: "The club's challenge book has one entry still open: “The Cox v. The River, any craft, any course.”"
  night-noise:
    reveals: what-owed
    about: [wend]
    text:
      truth foundling: "When she thinks that nobody is listening, the river sings a lullaby up the kitchen waste pipe."
      else: "When she thinks that nobody is looking, the river does stretches, and practises starts."
scenes:
  kitchen-meeting:
    kind: opening
    title: "A meeting about the washing-up"
    question: "Can you keep whatever is in the tap out of the kitchen?"
    place: gathering
    people: [soaker, rival]
    text: "The corridor has met to discuss the pan. {{ rival }} has prepared slides. {{ soaker }}, {{ soaker.role }}, is just saying that it needs one more day when the cold tap turns itself on, and the water, instead of falling, looks round. “Third floor?” it says. “Good. I shall be up directly.”"
    features:
      "tap, water": "It has made itself a small, haughty head, and is working on a hand."
      "window, quad": "The quad is shining from wall to wall. A bench goes by."
    pressure: "The kettle, the mop bucket and six mugs of tea all turn to face you. “I've drunk half of that,” says {{ friend }}. “Is that half listening?”"
    close:
      settled: "The pipes knock all the way down, like someone descending in a huff. Then the front door of the hall bursts, three floors below, and she starts on the stairs."
      else: "She withdraws in her own time, leaving a minnow in the toaster. On the wall, in damp, is written THE RIVER WEND CALLED. YOU KNOW WHY."
    twists:
      - id: notes-pulped
        move: real-life-intrudes
        when: [not settled]
        why: "Your work was on the counter."
        text: "The water flicks through your notes for {{ words.ordeal }}, says “Derivative,” and returns them as porridge."
        do: [snag: "a set of pulped notes"]
    actions:
      see-who-moves:
        label: "Notice who moves first"
        like: [watch the others, look round]
        success: "Twelve people get on the table. {{ soaker }} goes the other way, and stands with {{ soaker.their }} back to the sink. And across the corridor, the door of the box room, where nobody lives, is softly pulled shut."
        do: [fact two-hiders: "{{ soaker }} is guarding the sink, and somebody has been in the box room."]
      take-command:
        label: "Take over the meeting, since it is now a siege"
        like: [take charge, organise everyone]
        goal: sway
        roll: feels
        tags: [want-chosen, want-recognised, charm]
        success: "You turn the cleaning rota over and draw up watches on the back. People who have never once done the bins ask where you want them. {{ rival }} closes the laptop at slide two."
        do: [fact corridor-drilled: "The corridor will go to its posts when you say."]
        failure: "{{ rival }} points out that floods come under Any Other Business, and wins the vote."
      ask-her-name:
        label: "Ask the tap who is calling"
        like: [talk to the water, who are you]
        roll: weird
        tags: [occult]
        success: "“I am the Wend. I was on your coat of arms.” She waits for you to be ashamed. “One does not come in uninvited. One simply rises until it is offered.”"
        do: [fact must-be-asked: "The river cannot come through a door until it is opened to her."]
        failure: "“Fifty years,” says the tap, “and they ask who is calling.” It gets you full in the ear."
      find-stopcock:
        label: "Dive under the sink for the stopcock"
        like: [turn off the water, turn off the tap]
        goal: protect
        roll: real-life
        tags: [craft]
        settles: true
        success: "It is behind four hundred carrier bags. You wind it shut on the words “How dare”, and the head falls in the sink with a slap."
        do: [clock -1]
        failure: "You turn something, hard. It is the hot supply, and now she is steaming as well."
      free-friend:
        label: "Get the wet hand off {{ friend }}'s wrist"
        like: [help my friend, pull them away]
        goal: protect
        roll: weird
        tags: [help, fight]
        settles: true
        success: "You go at it with a whole roll of the good kitchen towel, which has somebody's name on it. The arm thins and snaps. “She took my pulse,” says {{ friend }}, “and said it was the wrong one.”"
        do: [trust friend you]
        failure: "It is like arm-wrestling a hose. She turns {{ friend }}'s face to the light, says “No,” and drops you both."
  parley:
    lead: "Go down the stairs under a white tea towel, and parley"
    title: "Terms"
    question: "Can you get the river to say what is wrong?"
    place: stairwell
    people: [wend]
    text: "Lady Wend receives you on the half-landing, standing in herself. She has a parasol of pondweed and is not looking at you. “Nothing is the matter,” she says, before you ask. The step that you are on was dry when you chose it."
    features:
      "parasol, pondweed": "It is trembling very slightly."
      "pipe, waste pipe": "The kitchen waste pipe comes down the wall here. She keeps near it."
    pressure: "It is over your ankles. “I went out with someone like this,” {{ friend }} murmurs. “It turned out to be about a birthday. It took five months.”"
    close:
      settled: "“This audience is over,” she says, and lies down. But she leaves you the step."
      else: "She turns her back, which takes the form of a wave, and you arrive on the third floor sitting down."
    twists:
      - id: takes-offence
        move: misunderstanding
        when: [not settled]
        why: "She is listening for a slight."
        text: "Somebody upstairs shouts to ask how you are getting on with the drain. There is a terrible pause. “The what?” says Lady Wend, and takes six stairs at once."
        do: [clock +1, regard wend -1: "you let her be called a drain"]
    actions:
      admire-her:
        label: "Ask what she was like, in the old days"
        like: [flatter her, be polite]
        goal: mend
        target: wend
        success: "“I had swans. I had a poet drown in me, very nearly.” A stickleback, going round inside her, slows down. “People used to come and just sit beside me. They didn't want anything. I hadn't realised that it would stop.”"
        do: [regard wend +2: "you asked about the swans"]
      creep-back:
        label: "Say goodbye, stamp on the spot, and peep over the banister"
        like: [spy on her, pretend to leave]
        roll: real-life
        tags: [sneak]
        success: "She holds the pose for a full minute. Then her shoulders run down, she glances about, and she becomes somebody quite different."
        do: [clue night-noise]
        failure: "“You are sixty per cent water,” she says. “I can hear it crouching.”"
      win-a-truce:
        label: "Negotiate safe passage for anyone with a lecture"
        like: [ask for a truce, make terms]
        goal: sway
        target: wend
        roll: real-life
        tags: [want-chosen, want-recognised, study]
        success: "She was always in favour of education. You come away with a ferry at ten to every hour, on a wardrobe door, and the hall begins referring to you as the Ambassador."
        do: [edge: "safe conduct from the river"]
        failure: "She asks what you are reading, and says that in that case it can hardly matter."
      guess-wrong:
        label: "Apologise for the wrong thing, so that she has to correct you"
        like: [apologise, ask what she wants]
        goal: sway
        target: wend
        roll: feels
        tags: [charm]
        settles: true
        success: "You say that you are all very sorry about the shopping trolleys. “The trolleys!” she cries. “As if I would climb stairs over trolleys! When that, that—” and it is out before she can dam it."
        do: [clue her-enemy]
        failure: "You apologise for the car park. She had not known that it was a car park."
      read-ripples:
        label: "Put your face in, and hear what she is saying underneath"
        like: [listen to the water, put my head under]
        roll: weird
        tags: [occult]
        settles: true
        success: "Below the surface she is not grand at all. She is going over and over the same few words, the way one does at four in the morning."
        do: [clue her-enemy]
        failure: "You get an earful of the Ice Age, and a snail."
  supply-run:
    lead: "Swim down through the drowned floors for supplies"
    title: "The sortie"
    question: "What can you bring back from the ground floor?"
    place: stairwell
    mood: danger
    tags: [drowning]
    text: "The corridor is down to its last teabag. You and {{ friend }} go under with a washing line round your waists, breathing from one air pocket to the next. The ground floor is lit by the drinks machine. A pike as long as a sofa is on duty at the porter's desk."
    features:
      pike: "It is wearing the porter's lanyard, and has the same expression."
      "store, store cupboard, rice": "The catering store is through the wall, behind a door that is holding its breath."
      "post room, pigeonholes": "Something has been in there, and was not after parcels."
    pressure: "The air pocket is down to the size of a cereal bowl, and you are taking turns. “If I die,” says {{ friend }}, on one turn, and on the next, “it was me who had your milk.”"
    close:
      settled: "They haul you up the last flight like a catch of herring. Somebody has spent the last teabag on you."
      else: "You surface with a lungful of river and somebody's slipper. The corridor thanks you for trying, and watches the slipper hungrily."
    twists:
      - id: line-bitten
        move: lose-time
        when: [not settled]
        why: "The pike has noticed the washing line."
        text: "The line goes slack, neatly bitten. You spend three hours in the top of a wardrobe with your nose against the ceiling, while the water outside gains a flight."
        do: [clock +1]
    actions:
      search-post:
        label: "See what the river has been doing in the post room"
        like: [search the post room, look around]
        success: "She has been a careful burglar. Not a flyer is out of place, and the rubber plant has been put somewhere dry. That makes the one thing she has touched easy to see."
        do: [clue sunk-room]
      float-rice:
        label: "Raft the catering rice upstairs in bin bags"
        like: [get supplies, get sandbags]
        goal: get
        roll: real-life
        tags: [craft, athletics]
        success: "Blown up and knotted, the bags go up the stairwell like a family of seals. You send the teabags after them, inside a wellington."
        do: [gain rice_sacks]
        failure: "A bag splits. The ground floor is now, technically, a risotto."
      save-keepsake:
        label: "Make a detour for the box that {{ old_friend }}, {{ old_friend.role }}, had to leave behind"
        like: [rescue their things, fetch the box]
        goal: get
        roll: feels
        tags: [want-reunited]
        success: "It is bobbing against a ceiling, still dry. The lid has come up at one corner, and the photograph on top is of you. You deliver it without mentioning that, and {{ old_friend }} notices you not mentioning it."
        do: [regard old_friend +2: "you went back under for the box"]
        failure: "You bring up the wrong box, and are now responsible for a stranger's retainer."
      sign-out:
        label: "Go up to the pike and sign out properly"
        like: [get past the pike, bluff the pike]
        goal: escape
        roll: weird
        tags: [charm]
        settles: true
        success: "You show your card, and fill in the book. Nobody has ever respected the pike before. It escorts you to the stairs, and indicates with a fin that it did not see anything."
        do: [edge: "an understanding with the pike"]
        failure: "The photograph on your card is not a good likeness, with your cheeks blown out. The pike comes over the desk."
      give-last-air:
        label: "Give {{ friend }} the last of the air, and go second"
        like: [save my friend, hold my breath]
        goal: protect
        roll: real-life
        tags: [sacrifice, help]
        stake: "a little river in the lungs"
        settles: true
        success: "You mime that you have plenty. It is forty stairs. At the thirtieth things go sparkly, and then {{ friend }}, who did not believe you for a moment, comes back down and gets you by the hair."
        do: [trust friend you, regard friend +1: "you lied about having air"]
        failure: "You each insist that the other have it, until it escapes up the stairs on its own."
  night-watch:
    lead: "Stand the three o'clock watch with {{ soaker }}, and get a look in that pan"
    title: "The middle watch"
    question: "What is in the pan?"
    place: gathering
    people: [soaker]
    mood: quiet
    text: "The taps are gagged with socks. Everyone else is asleep in the corridor in a row, and light from the flood wobbles on the ceiling. {{ soaker }} has volunteered for every night watch so far, and has put a tea towel over the pan, as one does with a parrot."
    features:
      "pan, tea towel": "A tiny hat has been knitted for the handle."
      "socks, taps": "Now and then one of the socks says something muffled about manners."
      "box room, door": "There is a line of light under it, and a smell of liniment."
    pressure: "Something in the sink goes blip. {{ soaker }} coughs, too late. “That was me,” says {{ friend }}, loyally, from inside a sleeping bag."
    close:
      settled: "It gets light. {{ soaker }} tucks the tea towel back in, and for once falls asleep, against your arm."
      else: "The four o'clock watch comes on, yawning. {{ soaker }} stays where {{ soaker.they }} {{ soaker.are }}."
    twists:
      - id: sock-blows
        move: big-bad-meddles
        when: [not settled]
        tags: [romance]
        why: "She hears everything that is said near a tap."
        text: "A sock shoots across the room. In a carrying voice, the hot tap tells the whole corridor the speech to {{ crush }} that it heard you rehearsing over the washing-up."
        do: [snag: "a corridor that knows about the rehearsing"]
    actions:
      make-toast:
        label: "Make {{ soaker }} some toast, and ask how term has been"
        like: [talk to them, be kind]
        goal: mend
        target: soaker
        success: "“Nobody's asked,” says {{ soaker }}, and tells you. It takes five slices. {{ soaker.they }} had thought that the rest of you all knew each other from before."
        do: [regard soaker +2: "you made five slices of toast"]
      try-box-room:
        label: "Knock at the box room"
        like: [open the box room, who is in there]
        roll: feels
        success:
          truth foundling: "“NOBODY HERE,” whispers {{ cox }}, {{ cox.role }}, who has come to be near the river and is too shy to go down. You are shown a newspaper cutting, worn to lace."
          else: "“NOBODY HERE,” whispers {{ cox }}, {{ cox.role }}, from inside a life jacket. There is a camp bed, and a calendar of moves from one high place to another."
        do: [clue cox-story]
        failure: "The light under the door goes out. Somebody very loud is holding their breath."
      caulk-door:
        label: "Seal the kitchen door with whatever is in the fridge"
        like: [barricade, build defences]
        goal: protect
        roll: real-life
        tags: [craft]
        success: "Somebody's October hummus turns out to set like marine cement. You point the whole frame, and sign it."
        do: [fact door-caulked: "The kitchen door is watertight."]
        failure: "You open a tub marked DO NOT, and have to wake everybody and move them further off."
      be-introduced:
        label: "Ask, nicely, to be introduced"
        like: [ask about the pan, ask to see]
        goal: sway
        target: soaker
        roll: feels
        prepared: {likes soaker: "you have earned some trust"}
        settles: true
        success:
          truth foundling: "“It was all by itself on the hill. It was only this big.” {{ soaker }} folds back the tea towel. “Wash your hands first.”"
          else: "“You'll think it's stupid. It's just nice to see something doing well here.” {{ soaker }} folds back the tea towel."
        do: [clue pan-water]
        failure: "“To a pan?” says {{ soaker }}, with a high laugh, covering its handles so that it shall not hear."
      lift-towel:
        label: "Wait for {{ soaker }} to nod off, and put a finger in"
        like: [look in the pan, lift the tea towel]
        roll: weird
        tags: [sneak]
        settles: true
        success: "At ten to four the waterproof trousers stop rustling. You roll up a sleeve and go where nobody on this corridor has gone since the first week."
        do: [clue pan-water]
        failure: "You have one corner up when a voice behind you says, “I thought you came to keep me company.”"
        fail: [regard soaker -1: "you only came for the pan"]
  where-she-went:
    lead: "Slip out by the fire escape, and find where the river has been since 1974"
    title: "Under the Boat Club"
    question: "What did the river leave behind?"
    place: culvert
    people: [cox]
    text: "{{ cox }}, {{ cox.role }}, has the key to a hatch under the dance floor, and comes as far as the bottom rung. The empty tunnel goes off both ways. Slung from the roof is one wooden boat, with the club's old books in it. “FIVE MINUTES,” says {{ cox }}. “She pops back for things.”"
    features:
      "boat, books": "It was hidden here from the people who wanted to make it into a bar."
      "scratches, marks": "The bricks are marked, up to about the height of a river."
    pressure: "A cold wind starts up the tunnel, pushing crisp packets. “Is that a train?” asks {{ friend }}. “Say there's a little train.”"
    close:
      settled: "You drop the hatch as she goes by underneath, muttering. {{ cox }} stays kneeling, with one hand flat on the boards."
      else: "You come up out of a drain in the car park, one after another, like toast."
    twists:
      - id: cox-bolts
        move: raise-stakes
        when: [not settled]
        why: "{{ cox }} has a voice that carries."
        text: "“I THINK WE'VE GOT AWAY WITH IT,” says {{ cox }}. It goes down the tunnel for miles. A long way off, something stops, and turns round."
        do: [danger, regard wend -1: "you went through her things"]
    actions:
      read-bricks:
        label: "Run your torch along the marks on the wall"
        like: [look at the scratches, examine the tunnel]
        success: "A river keeps a diary whether she means to or not. {{ friend }}, who did a term of archaeology by mistake, reads it off from the bottom up."
        do: [clue tide-marks]
      club-papers:
        label: "Go through the club's old books"
        like: [read the books, research]
        roll: real-life
        tags: [study]
        success: "It is mostly fines for throwing bread. But one page has been opened so often that the book does it by itself, and {{ cox }} looks at the ceiling."
        do: [clue club-book]
        failure: "The pages have become a single object. You learn that 1968 was damp."
      launch-boat:
        label: "Let {{ cox }} shout you through getting the boat down"
        like: [take the boat, help the cox]
        goal: get
        target: cox
        roll: real-life
        tags: [athletics, help]
        success: "“HANDS ON. TO SHOULDERS. OH, WELL DONE, BOW.” Nobody has ever been so sure that you could do something. {{ cox }} has to be lent a handkerchief."
        do: [gain old_boat, regard cox +2: "you were a crew for two minutes"]
        failure: "“YOUR OTHER STROKE SIDE,” says {{ cox }}, as the boat swings back up and stays there."
      run-upstream:
        label: "Sprint for the head of the tunnel before she gets back"
        like: [go further in, explore]
        goal: reach
        roll: real-life
        tags: [athletics]
        settles: true
        success: "Past the last trolley it is all swept and tidy, like the one good room in a house. You have ten seconds there, and they feel like reading somebody's letters."
        do: [clue river-keepsake]
        failure: "You meet her coming the other way, and return much faster than you went."
      dowse:
        label: "Make a dowsing rod from a trolley, and ask it what she loves"
        like: [dowse, use magic]
        roll: weird
        tags: [occult, craft]
        settles: true
        success: "It pulls to the left, but they all do. Then it pulls in earnest, and tows you up a side passage that you would have taken for a shadow."
        do: [clue river-keepsake]
        failure: "It wants a pound."
  high-water:
    kind: finale
    title: "High water"
    question: "Can the third floor hold until you know what to give her?"
    place: gathering
    people: [wend, soaker, cox]
    mood: danger
    text: "She takes the last flight at dusk. Everybody left in the hall is in your kitchen, including {{ soaker }}, hugging the pan, and {{ cox }}, {{ cox.role }}, on top of the fridge. {{ friend }} has a colander on. “It's been an honour,” says {{ friend }}, “except for the bathroom.”"
    stages:
      - text: "The first wave comes down the corridor with the doors of the second floor held in front of it, like shields."
        actions:
          rice-wall:
            label: "Man the wall of rice"
            when: [holding rice_sacks]
            goal: protect
            roll: real-life
            prepared: {holding rice_sacks: "you brought up the rice"}
            success: "The harder she hits it, the bigger it gets. By the third wave it has reached the ceiling and is light and fluffy."
            failure: "It holds for a minute and then comes in, all of it, at waist height."
          trust-the-drill:
            label: "Send everyone to the posts that you got ready"
            when: [knows corridor-drilled or knows door-caulked]
            goal: protect
            roll: feels
            prepared: {knows corridor-drilled: "you drew up the watches", knows door-caulked: "you sealed the door"}
            success: "Fourteen people who could not share a fridge move like one animal. The door bows, and creaks, and lets in about an eggcupful."
            failure: "It turns out that three people have swapped shifts without telling anyone."
          bucket-chain:
            label: "Bail, with every mug on the corridor"
            goal: protect
            roll: real-life
            tags: [athletics]
            success: "Somebody finally brings the mugs back from their room, and there are ninety. She goes out of the window as fast as she comes under the door."
            failure: "You throw her out of the window, and she comes round by the stairs again."
          be-the-bolt:
            label: "Put your arm through the door handles, in place of the bolt"
            goal: protect
            roll: real-life
            tags: [sacrifice]
            stake: "an arm that will never straighten"
            success: "Eleven miles of river lean on your elbow. Then the whole corridor leans on you from the other side, and it is the river that stops for breath."
            failure: "The handles come off. You are washed under the table, still wearing them."
      - text: "It goes quiet. Through the wired glass she is standing in the corridor, up to the ceiling. She knocks. Whatever you mean to do, the door will have to be opened, and she will have to not simply fall in."
        actions:
          sit-beside:
            label: "Sit down by the door, not wanting anything, as people used to"
            when: [likes wend]
            goal: mend
            target: wend
            roll: feels
            prepared: {likes wend: "she told you what she misses"}
            success: "After a while you throw in a bit of bread. When you lift the latch she stays where she is, a wall of brown glass, with her chin wobbling."
            failure: "It is hard to look idle with your teeth chattering. She comes in up to everybody's ribs."
          announce-her:
            label: "Announce her, with all her tributaries"
            goal: sway
            target: wend
            roll: weird
            tags: [perform, occult]
            success: "“The Wend,” you call, “of Wend Head, Nether Wend and the Sewage Farm Reach.” No lady can gush after that. She enters one gallon at a time."
            failure: "You leave out a brook. She comes in to correct you, and the fridge floats."
          house-rules:
            label: "Tell her that guests must be signed in, like anybody else"
            goal: sway
            target: wend
            roll: real-life
            success: "You pass the book under the door. There is a box for Number In Party, and after a struggle with herself she writes 1, and has to stick to it."
            failure: "She signs, and under Length Of Stay she puts “geological”."
      - text: "“Well?” says Lady Wend. The windows are bulging. “I am sure I don't know why I'm here.”"
        actions:
          give-pan:
            label: "Help {{ soaker }} hold out the pan"
            goal: mend
            target: soaker
            roll: feels
            tags: [help]
            prepared: {"truth foundling, knows who-wronged or knows what-owed": "you know what she has lost"}
            success:
              truth foundling: "You take one handle. Something the size of a thumb stands up in the pan, sees her, and chuckles over the brim. Lady Wend makes a sound that you would not have thought was in her, and kneels."
              else: "It costs {{ soaker }} a great deal, and she can see that. She looks into the pan for some time. “Are you asking me,” she says, “to do your washing-up?”"
            failure: "“It doesn't like strangers,” says {{ soaker }}, and will not let go, and the moment goes under."
          race-her:
            label: "Put {{ cox }} in the stern, and race her to the front gate"
            goal: reach
            roll: real-life
            tags: [athletics, drive]
            prepared: {"truth stood-up, knows who-wronged or knows what-owed": "you know what she was promised"}
            success:
              truth stood-up, holding old_boat: "“I WAS FRIGHTENED,” says {{ cox }}, climbing into Second Thoughts. “ARE YOU READY?” “I have been ready,” says the river, “for some time.” You take three flights of stairs at forty strokes a minute."
              truth stood-up: "“I WAS FRIGHTENED,” says {{ cox }}, climbing on to the upturned table. “ARE YOU READY?” “I have been ready,” says the river, “for some time.” You take three flights of stairs, rowing with baking trays."
              else: "You make a beautiful start, and are on the second landing before you notice that you are alone. She has not even turned her head. She is looking at the pan."
            failure: "{{ cox }} gets one foot off the fridge, looks at the water, and cannot."
    close:
      truth foundling, lost give-pan, wins 2, knows who-wronged or knows what-owed:
        "But you have held her twice, and she has come in slowly enough to hear a very small blip. {{ soaker }} hears her hear it, and takes off the tea towel. The little spring stands up in the pan and holds out its arms."
      truth stood-up, lost race-her, wins 2, knows who-wronged or knows what-owed:
        "But you have held her twice, and {{ cox }} has watched you do it, frightened both times. The other foot comes off the fridge. “ARE YOU READY?” You go down three flights on the kitchen table, rowing with trays."
      else: "The lights go out, and you listen to hear which way the water is going."
twists:
  - id: in-your-tea
    move: big-bad-meddles
    when: [not finale]
    tags: [family]
    why: "She can look out of any water."
    text: "Your water bottle clears its throat. It has been in your bag through two seminars and a private phone call, and it thinks that {{ kin }} has a point."
    do: [snag: "a river who knows your business"]
  - id: damp-deposit
    move: real-life-intrudes
    when: [not finale]
    why: "Somebody has to be charged for all this."
    text: "An invoice from {{ boss }} floats up to you in a plastic sleeve. The river has been classed as your overnight guest."
    do: [regard boss -1: "you had a river to stay"]
  - id: siege-nerves
    move: strain-friendship
    when: [not finale]
    why: "Nobody has had dry socks for days."
    text: "“Those are my socks,” says {{ friend }}, in a small, level voice. “Those were my dry ones. I was saving them to look at.”"
    do: [regard friend -1: "you took the last dry socks"]
endings:
  - id: spring-returned
    title: "Left to Soak"
    grade: good
    when: [truth foundling, tried give-pan, won give-pan or wins 2, won give-pan or knows who-wronged or knows what-owed]
    text: "She counts its ripples twice. Then she notices the knitted hat. “You kept it warm,” she says to {{ soaker }}. “That is quite wrong, for a spring. Thank you.” She goes down the stairs backwards, a step at a time, holding its hands. Behind her, every plate in the building is clean."
    do: [flag waters-down]
    loose_end: "Nobody has asked who the spring's father is, and the sea has been seen on the ring road."
  - id: race-run
    title: "By a Length"
    grade: good
    when: [truth stood-up, tried race-her, won race-her or wins 2, won race-her or knows who-wronged or knows what-owed]
    text: "She beats you by a length, whooping like a girl, and cannot stop, and goes on through the car park into her own old bed. By custom the cox is thrown in. {{ cox }} shuts both eyes, and is caught, and set on the bank as if made of eggs. “Same time next year,” says the river. “I'LL BE THERE,” says {{ cox }}, and is."
    do: [flag waters-down]
    loose_end: "The river has told the other rivers that the college gives a good race."
  - id: high-tide-line
    title: "Hall of Residence, with Moat"
    grade: mixed
    when: [wins 2+]
    text: "You have not given her what she came for, but you have stood up to her, and she respects a bank. She drops to the first floor, to give you time to think. Everyone goes to lectures by canoe. The corridor eats together now, every night, at a table with a tide mark, and no one writes on the milk."
    loose_end: "The river is still on the first floor, waiting for somebody to guess."
  - id: everybody-out
    title: "All Hands"
    grade: mixed
    when: [wins 1]
    text: "The kitchen goes, but you have bought enough time to get everyone up through the skylight. You call the rota by torchlight, and all fourteen answer. {{ friend }} has saved the toaster, and cannot say why. You are rehoused in nine different buildings, and keep turning up at each other's doors."
    loose_end: "There is a drowned hall on campus, and one light in it is still on."
  - id: wend-water
    sweeps: true
    title: "Wend Water"
    grade: bad
    text: "She lets you all float out of the window first, since she was properly brought up. Then she takes the hall, the quad and most of {{ words.town }}. The chapel spire is a hazard to shipping. On still evenings you can hear her out there, going through the rooms, telling herself that it is nothing."
    loose_end: "The lake is still rising, about an inch for every night that she cannot sleep."
