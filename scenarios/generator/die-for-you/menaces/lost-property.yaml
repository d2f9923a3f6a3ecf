title: Lost Property
system: die-for-you
pitch: "The person who lends everybody pens has gone, and you are the only ones who have noticed."
settings: [high-school]
truths:
  handed-in:
    text: "{{ climber }} handed {{ lender }} in to Lost Property, to be rid of an embarrassing best friend for one afternoon. Only the one who signed the slip can take it back, by owning up aloud."
    cast: {culprit: climber}
  walked-in:
    text: "{{ lender }} signed the slip, after a birthday to which nobody came, to see whether anyone would ask. {{ lender }} has to be talked down off the shelf by someone who noticed."
    cast: {culprit: lender}
menace:
  name: "Lost Property"
  question: "Can you get {{ lender }} back from Lost Property?"
  stakes: "On Friday whatever is unclaimed becomes Mrs Tuck's for good, and she moves on to everyone else who is easy to overlook."
  nature: "Mrs Tuck is cosy, patient and never gives anything back. Whatever she ties a ticket to slips everybody's mind. She believes that she is the only one who cares, and cannot break her own regulations."
  steps:
    - "Every left glove in {{ words.town }} goes in one night. So do the word for the thing you drain pasta in, and {{ boss }}'s train of thought, halfway through an announcement."
    - "In the year photograph there is now a gap in the second row, with a fire extinguisher showing through it. The people on either side have their arms round nothing."
    - "Five more quiet people are wearing brown tickets. They hold doors open all morning, and nobody walks through any faster or slower than before."
    - "{{ kin }} lays the table one place short, and looks at you with polite interest. Something made of card is tickling the back of your neck."
  omens:
    - "A shelf of umbrellas, miles long, all dripping from different years."
    - "A green pen rolls uphill, stops at your shoe, and waits to be borrowed."
    - "Somebody is humming while they knot string, and every knot makes a room a little emptier."
people:
  tuck:
    name: Mrs Tuck
    pronouns: she
    age: ageless
    role: "the keeper of Lost Property"
    look: "She wears eleven cardigans, each with a different child's name sewn in the neck."
    manner: warm
    want: "to keep whatever nobody else looked after"
    fear: "an empty shelf"
    secret: "was left on a bus in 1931 and never called for"
    at: hatch
    talk:
      - {says: "“Lost something, pet? No? Give it time.”"}
      - {about: [lender, ticket, friday], says: "“I never take, pet. Things are handed in. Whoever signed the slip can unsign it, up to Friday.”"}
      - {about: [cardigans, bus, herself], says: "“They said to wait where I was and they'd come back. So I made myself useful.”"}
    epilogue:
      knows lender-home, likes tuck: "Mrs Tuck opens on Wednesdays now, and gives back one thing a week. You are told that it is like watching someone have a tooth out, and that she looks well on it."
      knows lender-home: "The hatch stays shut. Now and then a sock comes back in the wash, ironed, with an air of reproach."
      else: "Mrs Tuck has put up another shelf. It is about your length."
  lender:
    role: "the one who lends everybody pens"
    age: teen
    look: "Medium height, medium hair, and a pencil case like a field hospital."
    manner: nervous
    want: "to be saved a seat"
    fear: "being a bother"
    secret: "bought pens by the box so that people would have to say hello"
    talk:
      - {says: "“Keep it, honestly. I've got others.”"}
    epilogue:
      knows lender-home: "{{ lender }} has started asking for the pens back. People are outraged, and know exactly who they are outraged at."
      else: "You own a green pen that you cannot account for. You never lend it to anyone."
  climber:
    role: "a recent arrival at the good table"
    age: teen
    look: "Laughs half a second after the others, having checked. The left cuff is always inky."
    manner: sly
    want: "to keep the seat at the good table"
    fear: "the photographs from the magic club"
    secret: "spent six years as the back half of a conjuring act with {{ lender }}"
    at: diner
    talk:
      - {says: "“I can't really be seen chatting. No offence. It's a probationary period.”"}
      - {about: [lender, friend, pens], says: "“Never heard of {{ lender }},” says {{ climber }}, getting the name right first time."}
      - {about: [magic, club, trick], when: [likes climber], says: "“I did the vanishing. The bringing back was never my half.”"}
    epilogue:
      won own-up, truth handed-in: "{{ climber }} lost the seat at the good table. The conjuring act is back together, with the billing reversed, and has not yet been forgiven or booked."
      knows lender-home: "{{ climber }} has moved two tables nearer to {{ lender }}, and is expected to arrive by spring."
      else: "{{ climber }} keeps starting card tricks and holding out the pack to the empty side."
  sweeper:
    role: "the caretaker"
    title: formal
    age: adult
    look: "Has sixty keys, and a name badge on each side of the coat, to be safe."
    manner: blunt
    want: "to remember who the second mug is for"
    fear: "the far end of the boiler corridor"
    secret: "missed a Friday deadline at the hatch thirty years ago"
    at: hatch
    talk:
      - {says: "“Mind the floor. I've just done it, and it's the only thing I'm sure of.”"}
      - {about: [tuck, hatch, rules], says: "“She's never broken a regulation. Get the right name on the right form and she folds like a deckchair.”"}
      - {about: [mug, friday], says: "“I make two teas every morning. One of them takes sugar. That's all I've got left of whoever it was.”"}
    epilogue:
      knows lender-home, ally sweeper: "{{ sweeper }} went back in with your string, and came out on Sunday with a brother. He takes two sugars."
      else: "{{ sweeper }} goes on making two teas, and drinks the cold one at eleven."
places:
  hatch:
    name: "the Lost Property hatch"
    look: "A wooden shutter at the end of the boiler corridor, in an outside wall. There ought to be a car park behind it."
    tags: [indoors, private]
    features:
      "shutter, bell, counter": "The counter is worn into two dips by the elbows of people describing coats."
      "notice, regulations": "ITEMS ARE RELEASED TO THE DEPOSITOR ONLY. UNCLAIMED FRIDAY, OURS."
  racks:
    name: "the shelves behind the hatch"
    look: "Steel racks run off to a horizon. Gloves give way to recorders, then to tempers, nerves and childhood accents, in jars."
    tags: [indoors, dark]
    features:
      "jars, racks, shelves": "Everything has been dusted. Nothing here has ever been so well looked after."
      "coats, gloves, umbrellas": "They lean out a little as you pass, like dogs at a shelter."
things:
  green_pen: {name: "the green pen", look: "A strip of tape round it says PLEASE RETURN TO {{ lender | upper }}, IF CONVENIENT."}
  twine: {name: "the caretaker's ball of string", look: "Four hundred yards, with a loop at one end that fits a radiator.", at: sweeper}
revelations:
  who-signed:
    question: "Who handed {{ lender }} in?"
    text:
      truth handed-in: "{{ climber }} signed the slip, and only {{ climber }} can take it back."
      else: "{{ lender }} signed the slip, and nobody else can take it back."
    vision: "{% if truth == 'handed-in' %}Two shadows go down a corridor, and one comes back with an inky cuff.{% else %}One shadow goes down a corridor and apologises to a bell.{% endif %}"
  why-signed:
    question: "What would undo the slip?"
    text:
      truth handed-in: "It was done out of shame at an old friendship. {{ climber }} has to own that friendship out loud."
      else: "It was a test of whether anyone would notice. {{ lender }} has to hear, from you, that someone did."
    vision: "{% if truth == 'handed-in' %}A top hat is being stuffed into a bin, and keeps climbing out.{% else %}Twelve paper plates, eleven of them clean.{% endif %}"
clues:
  slip-ink:
    reveals: who-signed
    about: [hatch, tuck]
    text:
      truth handed-in: "The signature on the deposit slip was smeared by a left hand. {{ lender }} is right-handed."
      else: "The deposit slip is filled out in green, and under Remarks it says “sorry for the trouble”."
  monday-walk:
    reveals: who-signed
    about: [climber, diner]
    text:
      truth handed-in: "{{ climber }} left lunch on Monday with somebody, and came back alone and unable to eat."
      else: "{{ climber }} was at the good table all through Monday lunch, when the slip was stamped."
  left-behind:
    reveals: who-signed
    about: [lender, late_night]
    text:
      truth handed-in: "{{ lender }} left a sandwich half eaten on Monday, and a note: “Back in 5, {{ climber }} wants me!!”"
      else: "{{ lender }} returned every library book on Monday morning, and left the plant with watering instructions."
  shelf-card:
    reveals: who-signed
    about: [racks]
    text:
      truth handed-in: "The shelf card for {{ lender }} says BROUGHT IN BY A FRIEND, with the last word in inverted commas."
      else: "On the shelf card for {{ lender }}, Item and Depositor are joined by ditto marks."
  tuck-remark:
    reveals: why-signed
    about: [tuck]
    text:
      truth handed-in: "Mrs Tuck lists {{ lender }} as Outgrown. Such items go back only if the owner admits to them in public."
      else: "Mrs Tuck says that {{ lender }} asks every hour whether there have been any enquiries."
  climber-guilt:
    reveals: why-signed
    about: [climber]
    text:
      truth handed-in: "On Monday {{ lender }} was going to surprise the good table with the old conjuring act, starring {{ climber }}."
      else: "{{ climber }} skipped {{ lender }}'s birthday on Sunday, assuming that other people would go."
  carrel-bag:
    reveals: why-signed
    about: [lender, late_night]
    text:
      truth handed-in: "{{ lender }} kept a poster of a double act. The other face has been scratched out, by someone who then tried to draw it back."
      else: "{{ lender }} wrote twelve birthday invitations. One was to you, and was wrapped round a pen that you borrowed."
  jar-voice:
    reveals: why-signed
    about: [racks]
    text:
      truth handed-in: "{{ climber }}'s nerve is in a jar, lost on Monday. It keeps rehearsing the words “that's my best friend”."
      else: "{{ lender }}'s hope is in a jar, lost on Sunday. It keeps saying “somebody will ask by Friday”."
scenes:
  borrowed-pen:
    kind: opening
    title: "Tuesday, with no pen"
    question: "Can you hold on to the person next to you?"
    place: meeting
    people: [climber, boss]
    text: "It is the practice run for {{ words.ordeal }}, and you have borrowed a pen from {{ lender }}, as everybody does. When you turn to give it back, there is a brown ticket on {{ lender.their }} collar. Its string goes taut. The chair slides out of the door with {{ lender }} on it, and nobody else looks up."
    do: [gain green_pen, vanish lender]
    features:
      "ticket, string": "You saw it for a second: RECEIVED MONDAY, TO BE COLLECTED. The string has left a groove in the door frame."
      "list, register": "The names are shuffling up to close a gap."
    pressure:
      won ink-the-name: "{{ friend }} is reading that hand over and over, like a bus timetable. Far down the corridor, four chair legs are bumping down the first flight of stairs."
      else: "“We should tell someone about,” says {{ friend }}, and stops. “About. Oh, that's horrible. It's like a stair that isn't there.”"
    close:
      settled: "That afternoon a compliments slip turns up in your pocket. “Enquiries to Lost Property, boiler corridor, by Friday. Mrs Tuck.” It smells of other people's coats."
      else: "By lunch the desks have closed ranks. All you have is the pen, the name taped round it, and a stub of ticket on the floor: LOST PROPERTY. CLAIMS BY FRIDAY."
    twists:
      - id: desk-outburst
        move: draw-attention
        when: [not settled, present boss]
        why: "To everyone else, you are making a fuss about a gap."
        text: "{{ boss }} writes down that you disrupted the room on behalf of a pupil who does not exist. You are asked to spell your name, and then to spell it again."
        do: [regard boss -1: "you made a scene about nobody"]
    actions:
      who-flinched:
        label: "See whether anyone else saw that"
        like: [look round the room, watch their faces]
        success: "Thirty heads are down. One is down much harder than the rest: {{ climber }}, {{ climber.role }}, is writing with an inky left hand, some inches off the edge of the paper."
        do: [fact climber-saw: "{{ climber }} can still remember {{ lender }}."]
      ink-the-name:
        label: "Write the name on {{ friend }}'s hand before it goes"
        like: [help my friend remember, write the name down]
        goal: protect
        roll: feels
        tags: [help]
        success: "You go over the letters twice. “{{ lender }},” reads {{ friend }}. “Lent me a protractor at the worst moment of my life. If I wash this hand, hit me.”"
        do: [edge: "a name in green ink", trust friend you]
        failure: "“Who's that?” says {{ friend }}, reading it. “And why have you written on me?”"
      check-list:
        label: "Ask {{ boss }} to count heads again"
        like: [tell the teacher, check the register]
        goal: sway
        target: boss
        roll: real-life
        tags: [charm]
        success: "{{ boss }}, {{ boss.role }}, counts thirty people and thirty-one handouts, and is so upset by this that you are given a pass to go anywhere and find out why."
        do: [edge: "a pass to go anywhere"]
        failure: "{{ boss }} counts, gets the number on the list, and shows you the list. It has healed without a mark."
      chase-chair:
        label: "Run after the chair"
        like: [follow the string, chase them]
        goal: reach
        roll: real-life
        tags: [athletics]
        settles: true
        success: "You take two flights of stairs behind it, and reach the boiler corridor as a shutter comes down. “Oh,” says {{ lender }} through the last inch, astonished. “You got up.”"
        do: [regard lender +1: "you ran after the chair"]
        failure: "The chair knows the building better than you do. You find it at the bottom of the stairs, empty, neatly pushed in to a wall."
      grab-string:
        label: "Stamp on the trailing end of the string"
        like: [grab the string, pull back]
        goal: get
        roll: weird
        tags: [occult]
        settles: true
        success: "It hums under your shoe with every scarf you ever left anywhere. Far below, somebody tuts. “One enquiry,” says a comfortable voice in the pipes. “Well, that's a first.”"
        do: [regard tuck +1: "you made an enquiry"]
        failure: "The string whips out from under you and takes your shoelace with it. Both go round the corner like eels."
  at-the-hatch:
    lead: "Ring the bell at Lost Property and ask for {{ lender }}"
    title: "The hatch"
    question: "What will Mrs Tuck let slip?"
    place: hatch
    people: [tuck, sweeper]
    text: "The shutter goes up on Mrs Tuck, a small woman in a great many cardigans. “Can you describe the item?” she says. Behind you {{ sweeper }}, the caretaker, has been mopping the same tile since you arrived, beside two mugs of tea."
    features:
      "spike, slips": "A steel spike of deposit slips stands by her elbow. Monday's is on top."
      "mugs, tea": "One is half drunk. The other has a skin on it."
    pressure: "Mrs Tuck looks {{ friend }} up and down, and measures off some string. “And who's responsible for this one?” “We came together,” says {{ friend }}, taking a firm hold of your sleeve."
    close:
      settled: "“Friday, five o'clock,” says Mrs Tuck, “and bring whoever signed.” The shutter comes down rather more slowly than it went up."
      else: "The shutter drops. On it is a card, BACK IN 10 MINUTES, which has yellowed with age."
    twists:
      - id: tuck-takes-fee
        move: big-bad-meddles
        when: [not settled]
        why: "Mrs Tuck picks up whatever is left unattended."
        text: "“You've dropped this, pet,” says Mrs Tuck, and pops something in a jar before you can see. It turns out to be everything you had learned for {{ words.ordeal }}."
        do: [snag: "a hole where your revision was"]
    actions:
      ask-mugs:
        label: "Ask {{ sweeper }} who the second tea is for"
        like: [talk to the caretaker, ask about the mugs]
        target: sweeper
        success: "“Don't know. I was late, one Friday.” {{ sweeper }} wrings the mop for some time, then digs out a ball of string. “If you go in, tie on to something. I'll be the something.”"
        do: [gain twine, regard sweeper +2: "you asked about the second mug"]
      read-spike:
        label: "Read Monday's slip upside down"
        like: [look at the spike, steal the slip]
        roll: real-life
        tags: [sneak]
        success: "You enquire after a maroon glove. She has nine thousand, and while she is fetching the first tray you turn the spike round with one finger."
        do: [clue slip-ink]
        failure: "A tea cosy comes down over the spike. “That's confidential, pet.”"
      ask-own-loss:
        label: "Ask whether she has the chance you missed last year"
        like: [ask for something of mine, ask about what I want]
        goal: get
        target: tuck
        roll: weird
        tags: [want]
        success: "She has, in a margarine tub: the moment when you nearly spoke up. You may not keep it, but she lets you lift the lid, and you hear exactly how the sentence should have gone."
        do: [edge: "the thing you should have said"]
        failure: "“Which one?” says Mrs Tuck, and starts wheeling out a trolley."
      describe-item:
        label: "Describe {{ lender }}, as well as you can"
        like: [describe the item, claim them]
        goal: sway
        target: tuck
        roll: feels
        tags: [charm]
        settles: true
        success: "You get as far as “medium”, and then remember that {{ lender }} warms the pen up first, on cold days. Mrs Tuck takes off her glasses. Nobody has ever got a detail right before, and it makes her indiscreet."
        do: [clue tuck-remark, regard tuck +1: "you knew about the warmed pens"]
        failure: "“Eye colour?” says Mrs Tuck. She lets the silence run. “Three years, you sat there.”"
      cite-notice:
        label: "Demand a statement of reasons, under her own regulations"
        like: [read the regulations, quote the rules]
        goal: sway
        target: tuck
        roll: weird
        tags: [study]
        settles: true
        success: "Regulation nine is printed so small that it has to be read by believing in it. You read it out. Mrs Tuck's mouth goes like a drawstring bag, and she opens the ledger."
        do: [clue tuck-remark, regard tuck -1: "you quoted regulation nine"]
        failure: "“That's the 1958 wording,” says Mrs Tuck. “The new one's been mislaid.”"
  good-table:
    lead: "Corner {{ climber }}, who used to go everywhere with {{ lender }}"
    title: "The good table"
    question: "Why does {{ climber }} still remember?"
    place: diner
    people: [climber, rival]
    mood: quiet
    text: "The good table at {{ diner }} seats six, and {{ climber }} is the seventh, on a stool. {{ rival }} is telling a story. Under the table, apparently without permission, {{ climber }}'s left hand is walking a coin across its knuckles."
    features:
      coin: "Heads on both sides. It is half of a set."
      stool: "It is four inches lower than the seats, and was hard won."
    pressure: "“Are these friends of yours?” asks {{ rival }}. “We're from the gas board,” says {{ friend }}. {{ climber }} has stopped breathing."
    close:
      settled: "{{ climber }} goes back to the stool, and misses the next laugh altogether."
      else: "The good table rises in a body. {{ climber }} follows, carrying everybody's coats."
    twists:
      - id: table-forgets-you
        move: weird-mark
        when: [not settled]
        why: "Mrs Tuck has noticed who is asking."
        text: "Your order does not come. When you ask, the server looks round for where the voice is coming from, and {{ friend }} picks a wisp of brown string off your shoulder."
        do: [snag: "a tendency to be overlooked"]
    actions:
      ask-monday:
        label: "Get {{ rival }} talking about Monday lunch"
        like: [ask my rival, ask about monday]
        target: rival
        roll: feels
        tags: [charm]
        success: "You suggest that {{ rival }} probably can't remember that far back. You get the whole seating plan, with timings, and a note on who had whose fries."
        do: [clue monday-walk]
        failure: "“Monday was invitation only,” says {{ rival }}, “and so is the account of it.”"
      call-coin:
        label: "Tell {{ climber }}, quietly, that the coin work is good"
        like: [compliment the trick, be kind]
        goal: mend
        target: climber
        success: "The coin drops and rolls under your foot. You keep it covered until the others look away. “Six years,” {{ climber }} mutters, taking it. “We had capes.”"
        do: [regard climber +1: "you hid the coin"]
      hold-court:
        label: "Pull up a chair and be somebody, for once"
        like: [sit at the good table, show off]
        goal: sway
        roll: feels
        tags: [want-chosen, want-recognised, perform]
        success: "You tell the story of {{ words.deed }}, with the voices. Somebody moves a bag for you. {{ climber }} watches you get in four minutes what took a year, and looks at the prize rather differently."
        do: [edge: "the ear of the good table", regard climber +1: "you made the good table look easy"]
        failure: "The chair makes a noise as you pull it up. That is what will be remembered."
      show-pen:
        label: "Lay the green pen in front of {{ climber }} and wait"
        like: [show the pen, confront them]
        goal: sway
        target: climber
        roll: feels
        settles: true
        success:
          truth handed-in: "{{ climber }} tows you behind the coat stand. “There was going to be a dove. In front of everyone. I only needed one afternoon without—” and will not finish."
          else: "{{ climber }} tows you behind the coat stand. “I said I had a cold. There was a cake, apparently. I thought, it's one person, who'll count?”"
        do: [clue climber-guilt, regard climber +1: "you asked where nobody could hear"]
        failure: "“Not mine,” says {{ climber }}, and squares it up with the table's edge, very gently."
      pick-pocket:
        label: "Lift the phone that {{ climber }} keeps checking"
        like: [steal the phone, read the messages]
        goal: get
        roll: real-life
        tags: [sneak, tech]
        settles: true
        success: "It is open at an apology to a contact with no name. There are fourteen drafts, and between them they tell you what for."
        do: [clue climber-guilt]
        failure: "You are picking the pocket of a trained conjuror. You come away with eleven knotted handkerchiefs."
        fail: [regard climber -1: "you pulled out the handkerchiefs in public"]
  corner-desk:
    lead: "Find the corner of {{ late_night }} where {{ lender }} used to sit"
    title: "The desk behind the pillar"
    question: "Can you save {{ lender }}'s things before they are collected?"
    place: late_night
    people: [mentor]
    text: "There is a desk behind the pillar that you have never noticed, with a bag, a spider plant and a cushion. Brown strings are coming down through the ceiling tiles and feeling about. {{ mentor }}, {{ mentor.role }}, is standing nearby with the look of someone who came in here for something."
    features:
      "plant, cushion": "The cushion has two dents. Only one is recent."
      "strings, ceiling": "Each ends in a ticket, already filled in."
      bag: "It is the sensible kind, with a compartment for everything."
    pressure: "The cushion goes up through the ceiling. “I'm holding the plant,” says {{ friend }}, from tiptoe. “I want it noted that I don't even like plants.”"
    close:
      settled: "The strings withdraw, sulking. You leave the chair pulled out a little, as if someone had only gone for a drink of water."
      else: "The desk goes last, turning sideways to fit. The carpet under it is eleven years younger than the rest."
    twists:
      - id: strings-take-hours
        move: lose-time
        when: [not settled]
        why: "Time is the thing most often lost in here."
        text: "One string drops past your ear and ties itself to the evening. When it has been hauled up, the windows are grey and somebody is hoovering."
        do: [clock +1]
    actions:
      read-desk:
        label: "Work out how the desk was left on Monday"
        like: [search the desk, look for a note]
        success: "You sit where {{ lender }} sat. From here you can see every table in the room, including yours, and none of them can see you. Then you look at what is in front of you."
        do: [clue left-behind]
      jog-mentor:
        label: "Help {{ mentor }} remember who sits here"
        like: [talk to my mentor, remind them]
        goal: mend
        target: mentor
        roll: feels
        tags: [help]
        success: "You hold out the green pen. {{ mentor }} pats a pocket, and finds four more. “Oh, that child,” {{ mentor.they }} say{{ mentor.s }}, and writes out a reference on the spot, two sides."
        do: [fact has-reference: "You have {{ mentor }}'s written word that {{ lender }} matters.", regard mentor +1: "you gave back a forgotten name"]
        failure: "“It's a pillar,” {{ mentor }} says kindly. “Have you been sleeping?”"
      decoy-tickets:
        label: "Retie the tickets to things nobody will miss"
        like: [swap the tickets, trick the strings]
        goal: protect
        roll: real-life
        tags: [craft]
        success: "Up go a broken stapler, a poster about posture and a guide to careers in coal. There is a puzzled pause overhead, and the sound of shelves being rearranged."
        do: [clock -1]
        failure: "The knots are of a kind that tightens when it is thought about. You get your thumb back eventually."
      tug-bag:
        label: "Fight the strings for the bag"
        like: [grab the bag, cut the strings]
        goal: get
        roll: weird
        tags: [fight]
        settles: true
        success: "You are lifted a yard off the floor before the strap gives. The bag lands on top of you and bursts, in a snow of spare pens and one thing that was never meant to be seen."
        do: [clue carrel-bag]
        failure: "The bag goes up through the tiles. You are left holding the little tag that says it is showerproof."
      mind-bag:
        label: "Announce that you are minding that bag for someone"
        like: [say it is not lost, claim the bag]
        goal: protect
        roll: feels
        settles: true
        success: "It is the oldest law there is. The strings stop dead, and let the bag down on to your knees with the front pocket hanging open."
        do: [clue carrel-bag]
        failure: "“For whom?” ask the pipes, and for one bad second you have to look at the pen."
  behind-the-hatch:
    lead: "Get yourselves lost on purpose, and see the shelves from inside"
    title: "Aisle nine hundred"
    question: "Can you find {{ lender }}'s shelf, and then the way out?"
    place: racks
    mood: danger
    text: "You take three wrong turnings in a row with your eyes shut, and open them among shelves. Jars mutter on every side. Something the size of a van is snuffling along the next aisle, and it is made entirely of unclaimed coats."
    features:
      "index, cards, cabinet": "An oak cabinet, running from Abacus to Zest For Life."
      "coats, beast": "Mostly anorak, with a duffel head. It wants very badly to be worn."
    pressure: "The coats come round the corner and wrap a sleeve about {{ friend }}'s waist. “It's so warm,” says {{ friend }} drowsily. “You go on. I'll just be a medium.”"
    close:
      settled: "You fall out of a cupboard in {{ meeting }}, smelling of wet wool, with somebody's mitten in your mouth."
      else: "Mrs Tuck finds you at closing time and puts you out through the hatch. “Not yet, pet,” she says. “Somebody's still expecting you.”"
    twists:
      - id: jar-of-temper
        move: strain-friendship
        when: [not settled]
        why: "The shelves are full of lost tempers."
        text: "Your elbow catches a jar, and a temper lost in 1988 goes all over {{ friend }}. It is somebody else's, but the things it finds to say about you are accurate."
        do: [regard friend -1: "you had that row among the shelves"]
    actions:
      use-index:
        label: "Look {{ lender }} up in the card index"
        like: [search the index, find the shelf]
        roll: real-life
        tags: [study]
        success: "Nothing under the name, or under People. You try Pens, Source Of. The card is still white at the edges."
        do: [clue shelf-card]
        failure: "The drawer slides out, and goes on sliding out, and pins you to the opposite shelf."
      open-jars:
        label: "Put your ear to this week's jars"
        like: [listen to the jars, open a jar]
        roll: weird
        tags: [occult]
        success: "Somebody's patience; somebody's place in a book. At the end of the row is a jar that is still warm, and you know the voice."
        do: [clue jar-voice]
        failure: "You get an earful of lost thread, from forty years of assemblies, and cannot finish a thought for several aisles."
      read-labels:
        label: "Read the name tapes in the coats aloud"
        like: [calm the coats, pet the beast]
        goal: mend
        success: "“Gary Tibbs, 2B,” you say, and an anorak goes limp with joy. You do a dozen more. The whole heap rolls over and shows you its linings."
        do: [fact coats-tamed: "The lost coats will come if you whistle."]
      draw-coats:
        label: "Throw yourself into the coats so that {{ friend }} can run"
        like: [save my friend, distract the coats]
        goal: protect
        roll: weird
        tags: [sacrifice, help]
        stake: "a name that nobody can keep hold of"
        settles: true
        success: "It is like being loved by a jumble sale. You go down under the sleeves, and are hauled out by the ankle through a fire door, with {{ friend }} shouting your full name."
        do: [trust friend you, regard friend +1: "you dived into the coats"]
        failure: "The coats are delighted to have you both. They do up all their toggles."
      follow-balls:
        label: "Follow the incoming footballs back to daylight"
        like: [find the way out, run]
        goal: escape
        roll: real-life
        tags: [athletics]
        settles: true
        success: "They bounce down a chute, one a minute, from every roof in {{ words.town }}. You climb against the traffic, counting aisles, so that you could find this place again."
        do: [edge: "a short cut through the shelves"]
        failure: "You are nine feet up the chute when a primary school has its break."
  friday-at-five:
    kind: finale
    title: "Friday, five to five"
    question: "Will {{ lender }} be claimed in time?"
    place: racks
    people: [tuck, climber]
    mood: danger
    text: "The shutter is up, and nobody is at the counter. {{ climber }} has followed you down, claiming to be looking for the toilets. Far off among the shelves, Mrs Tuck is inking a very large stamp."
    stages:
      - text: "The aisles begin sliding across one another, like a pack being shuffled."
        actions:
          pay-out-string:
            label: "Throw {{ sweeper }} one end of the string, and run"
            when: [holding twine]
            goal: reach
            roll: real-life
            prepared: {holding twine: "the caretaker is your anchor"}
            success: "The shelves cannot lose what is tied on. Every hundred yards you feel two tugs from {{ sweeper }}, who is not going to be late this time."
            failure: "The string runs out, one aisle short. You have to let go of it."
          ride-coats:
            label: "Whistle for the coats"
            when: [knows coats-tamed]
            goal: reach
            roll: weird
            prepared: {knows coats-tamed: "you know them by name"}
            success: "They come at a gallop, zips jingling. You ride to the far end of everything on Gary Tibbs's anorak."
            failure: "They come, and are so pleased to see you that it costs three minutes."
          follow-pen:
            label: "Put a borrowed pen on the floor and follow where it rolls"
            goal: reach
            roll: weird
            tags: [occult]
            success: "No pen in this building has ever been returned, and this one has been waiting all its life. It takes the corners on one end."
            failure: "It leads you faithfully to eleven million other pens. You wade."
          over-the-top:
            label: "Climb a rack and cross by the tops"
            goal: reach
            roll: real-life
            tags: [athletics]
            success: "From up here the shuffle has a rhythm. You go over in six jumps, through a cloud of lost balloons."
            failure: "The rack tips, and you travel the rest of the way in an avalanche of recorders."
      - text: "{{ lender }} is sitting on a middle shelf, tucked in, already hard to tell from the wall. Mrs Tuck stands in front. “Three years, and not one of you looked,” she says. “I dust every day. Who's the monster?”"
        actions:
          show-reference:
            label: "Hand her {{ mentor }}'s reference"
            when: [knows has-reference]
            goal: sway
            roll: real-life
            prepared: {knows has-reference: "you have it in writing"}
            success: "She has to read anything that is submitted. It takes both sides and most of her certainty, and the stamp sinks to her hip."
            failure: "“Dated this week,” says Mrs Tuck. “They always are.”"
          ask-her-ticket:
            label: "Admit it, and ask who was meant to come for her"
            goal: sway
            target: tuck
            roll: feels
            success: "Her hand goes to her neck. Under the eleventh cardigan is a ticket as soft as cloth. “They'll have been held up,” she says, and stands a little to one side."
            do: [regard tuck +2: "you asked who was coming for her"]
            failure: "“We're not discussing me, pet,” she says, and does up a button."
          jam-stamp:
            label: "Get the stamp away from her"
            goal: get
            roll: weird
            tags: [fight]
            success: "It weighs as much as a wet Sunday. You get it off her and bowl it down the aisle, printing OURS on the lino at intervals."
            failure: "She has been keeping things out of children's reach since before the war."
      - text: "One minute. The slip lies on the shelf with her thumb over the signature. “One claim,” says Mrs Tuck, “and only the depositor can withdraw.”"
        actions:
          own-up:
            label: "Make {{ climber }} say out loud whose friend this is"
            goal: sway
            target: climber
            roll: feels
            prepared: {"truth handed-in, knows who-signed or knows why-signed": "you know who signed"}
            success:
              truth handed-in: "“Mine,” says {{ climber }}. Mrs Tuck holds out the microphone for the public address. “That's my best friend,” {{ climber }} tells the entire building, “and we do magic, in capes.” The knot slips."
              else: "{{ climber }} says it, and means it, and cries. Mrs Tuck lifts her thumb from a signature in green. “Lovely, pet. But it wasn't you that signed.”"
            failure: "{{ climber }} opens and shuts {{ climber.their }} mouth. What comes out is the half-second-late laugh."
          talk-down:
            label: "Climb up beside {{ lender }} and ask {{ lender.them }} to come back"
            goal: mend
            roll: feels
            prepared: {"truth walked-in, knows who-signed or knows why-signed": "you know who signed"}
            success:
              truth walked-in: "You say that you are five days late, and happy birthday. {{ lender }} is quiet for a long time. Then {{ lender.they }} pat{{ lender.s }} every pocket, and ask{{ lender.s }} whether anyone has a pen."
              else: "“I'd love to,” whispers {{ lender }}, gripping your hand. “I never asked to be here. I was told we were going to see a rabbit.” The knot holds."
            failure: "“It's kind of you,” says {{ lender }}, fainter. “Please don't go to any trouble.”"
          swap-ticket:
            label: "Put your own neck through the loop of the ticket"
            goal: protect
            roll: weird
            tags: [sacrifice]
            stake: "a gap where you were in every photograph"
            success: "The string goes round you both, and tries to make the world forget two people at once. But {{ friend }} is bawling your name like a football chant. Something has to give, and it is the string."
            failure: "The loop slides off you. “You're spoken for, pet,” says Mrs Tuck. “It's all over you.”"
    close:
      truth handed-in, lost own-up, wins 2, knows who-signed or knows why-signed:
        "But you got here with a minute in hand, and you let {{ climber }} stand in it. “Mine,” {{ climber.they }} say{{ climber.s }} at last, and then again, into the public address. The knot slips."
      truth walked-in, lost talk-down, wins 2, knows who-signed or knows why-signed:
        "But you got here with a minute in hand, and you spend it not going away. Nobody has ever stayed after being told that they needn't. “Has anyone,” says {{ lender }}, “got a pen?”"
      else: "Somewhere overhead, a bell rings for five o'clock."
twists:
  - id: tuck-at-home
    move: big-bad-meddles
    when: [not finale]
    tags: [family]
    why: "Mrs Tuck does house calls."
    text: "A message from {{ kin }}: a nice woman in cardigans came round collecting, and has been given everything under your bed, since you never look at it."
    do: [snag: "nothing left under your bed"]
  - id: name-slips
    move: raise-stakes
    when: [not finale]
    why: "The ticket works on you too."
    text: "You reach for the name of the person you are doing all this for, and get only the shape of it. It takes a slow count of nine to come back."
    do: [clock +1]
  - id: friend-ticketed
    move: endanger-someone
    when: [not finale]
    why: "You have been too busy to look at {{ friend }}."
    text: "“I've been talking for a minute,” says {{ friend }}, “and you haven't heard any of it, have you?” There is a blank brown ticket in {{ friend.their }} hood."
    do: [regard friend -1: "you stopped noticing"]
endings:
  - id: claimed-in-capes
    title: "And Back Again"
    grade: good
    when: [truth handed-in, tried own-up, won own-up or wins 2, won own-up or knows who-signed or knows why-signed]
    text: "{{ lender }} climbs down, walks up to {{ climber }}, and is furious, at length, in a voice that nobody knew was in there. All over the building people look up and say, “Oh, that's {{ lender }}.” On Monday you get in early, and put your bag on the next chair to save it."
    do: [restore lender, regard lender +2: "you came and asked", flag lender-home]
    loose_end: "Mrs Tuck still has one ticket of her own, and has begun making enquiries about a bus."
  - id: signed-out
    title: "Many Happy Returns"
    grade: good
    when: [truth walked-in, tried talk-down, won talk-down or wins 2, won talk-down or knows who-signed or knows why-signed]
    text: "You hand over the pen: the first ever returned. {{ lender }} crosses out the signature and does not apologise. That night there is a party at {{ gathering }}, with a petrol-station cake and a candle stuck in by {{ friend }}. Five people come. {{ lender }} counts them twice, for pleasure."
    do: [restore lender, regard lender +2: "you came and asked", flag lender-home]
    loose_end: "There were other people on those shelves, further back, in older uniforms."
  - id: string-snapped
    title: "Spoken For"
    grade: good
    when: [won swap-ticket, wins 3, knows who-signed or knows why-signed]
    text: "You come out through the hatch in a heap, with a red line round two necks. Knowing how {{ lender }} came to be in there, you know what has to be said next, and you all sit on the boiler-room floor until it has been. It takes until seven. Nobody looks at the time."
    do: [restore lender, regard lender +2: "you came and asked", flag lender-home]
    loose_end: "A length of Mrs Tuck's string came out with you, and it is still tied to something."
  - id: on-loan
    title: "On Loan"
    grade: mixed
    when: [wins 2+ or won swap-ticket]
    text: "The slip still stands, but you have made such a mess of the procedure that Mrs Tuck allows a loan. {{ lender }} comes back a little transparent, and has to be renewed every Friday, in person, by someone who can give the eye colour. It is grey. You have not missed a week."
    do: [restore lender, regard lender +2: "you came and asked", flag lender-home]
    loose_end: "{{ lender }} is only on loan, and the hatch will be shut over the summer."
  - id: unclaimed
    title: "Ours"
    grade: bad
    text: "The stamp comes down. You are standing in the boiler corridor, facing a wall, and {{ friend }} asks what you came down here for. Neither of you can think. But from then on you say hello to all the quiet ones, by name, every day, as if something depended on it."
    loose_end: "Somebody is on a middle shelf behind the boiler-room wall, being dusted."
