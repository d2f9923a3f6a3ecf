title: Lost Property
system: die-for-you
pitch: "The person who lends everybody pens has gone, and you are the only ones who have noticed."
settings: [high-school]
truths:
  handed-in:
    text: "{{ climber }} handed {{ lender }} in to Lost Property, to be rid of an embarrassing best friend for one afternoon. All that it ever needed was for {{ climber }} to own up to that friendship aloud."
    cast: {culprit: climber}
  walked-in:
    text: "{{ lender }} signed the slip, after a birthday to which nobody came, to see whether anyone would ask. All that it ever needed was for somebody to notice, and talk {{ lender.them }} down off the shelf."
    cast: {culprit: lender}
menace:
  name: "Lost Property"
  question: "Can you get {{ lender }} back from Lost Property?"
  stakes: "On Friday whatever is unclaimed becomes Mrs Tuck's for good, and she moves on to everyone else who is easy to overlook."
  nature: "Mrs Tuck is cosy, patient and never gives anything back. Whatever she ties a ticket to slips everybody's mind. She believes that she is the only one who cares, and cannot break her own regulations."
  steps:
    - "Every left glove in {{ words.town }} goes in one night. So do the word for the thing you drain pasta in, and {{ boss }}'s train of thought, halfway through an announcement."
    - "In the year photograph there is now a gap in the second row, with a fire extinguisher showing through it. The people on either side have their arms round nothing."
    - "Five more quiet people are wearing brown tickets. One of them holds a door open all morning, and is taken for a wedge."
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
      knows lender-home, knows bus-promise: "You ask at the bus depot, and they find a letter from 1931: a mother, very sorry, who went back to the wrong stop. Mrs Tuck shuts the hatch for an afternoon to read it."
      knows lender-home, knows mentor-ticketed: "Mrs Tuck still has a ticket made out for {{ mentor }}. You make a point of saying good morning to {{ mentor }}, by name, close to the pipes."
      knows lender-home, knows mentor-glasses: "Mrs Tuck has sent back {{ mentor }}'s glasses, cleaned. It is the first thing that she has ever returned unasked, and she would rather it was not mentioned."
      knows lender-home, knows tuck-has-yours: "What Mrs Tuck took from you never comes back. You have seen it through the shutter, on a doily, looking better than it ever did."
      knows lender-home, likes tuck: "Mrs Tuck opens on Wednesdays now, and gives back one thing a week. You are told that it is like watching someone have a tooth out, and that she looks well on it."
      knows lender-home: "The hatch stays shut. Now and then a sock comes back in the wash, ironed, with an air of reproach."
      else: "Behind the wall, Mrs Tuck has put up another shelf. It is about your length."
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
      knows lender-home, knows minding-bag: "{{ lender }} gets the bag back, with a spare of everything still in it. “It was minded?” says {{ lender }}. “The whole time?”"
      knows lender-home, knows memory-jarred: "One cold morning {{ lender }} warms a pen before lending it to you, and the memory that Mrs Tuck took comes back, as good as new."
      knows lender-home, knows plant-saved: "{{ lender }} has moved to the library's front desk, because that is where the plant is now. People say hello on the way in."
      knows lender-home, knows lender-heard: "{{ lender }} has asked for a copy of that reference, and keeps it in the pencil case, in the compartment for emergencies."
      knows lender-home, knows grey-eyes: "{{ lender }} has started asking for the pens back. Hardly anybody can look into those grey eyes and claim to be still using one."
      knows lender-home: "{{ lender }} has started asking for the pens back. People are outraged, and know exactly who they are outraged at."
      else: "You own a green pen that you cannot account for. You never lend it to anyone."
  climber:
    role: "a new hanger-on of the popular set"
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
      knows lender-home, knows cape-on: "{{ climber }} has kept the cape, which comes down to the elbows. {{ lender }} has been seen measuring it, and buying red lining."
      knows lender-home, knows stool-lost: "{{ climber }} never got the stool back, and eats at {{ lender }}'s end of the room, in a chair of the ordinary height."
      knows lender-home: "{{ climber }} has moved two tables nearer to {{ lender }}, and is expected to arrive by spring."
      tried call-coin or lost pick-pocket: "{{ climber }} was once half of a conjuring act, and cannot think who the other half was."
      else: "{{ climber }} keeps turning to tell somebody a joke, and cannot think who it used to be."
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
      knows found-brother: "{{ sweeper }} hauled on that string all night, and landed a brother, thirty years late. He takes two sugars."
      knows lender-home, ally sweeper: "{{ sweeper }} went in on the end of the string, and came out on Sunday with a brother, lost for thirty years. The second tea is the brother's."
      else: "{{ sweeper }}, the caretaker, goes on making a second tea for somebody lost long ago, and drinks it cold at eleven."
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
      truth handed-in: "{{ climber }} is ashamed of being {{ lender }}'s friend, and has to own up to it out loud."
      else: "Nobody came to {{ lender }}'s birthday, and vanishing is a test of whether anyone would notice. {{ lender }} has to hear that you did."
    vision: "{% if truth == 'handed-in' %}A top hat is being stuffed into a bin, and keeps climbing out.{% else %}Twelve paper plates, eleven of them clean.{% endif %}"
clues:
  slip-ink:
    reveals: who-signed
    about: [hatch, tuck]
    text:
      truth handed-in: "The signature on the deposit slip was smeared by a left hand. {{ lender }} is right-handed; {{ climber }} is not."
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
      else: "The shelf card gives {{ lender }} as the Item and, under Handed In By, has ditto marks."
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
      truth handed-in: "{{ lender }} kept a poster of an old double act with {{ climber }}, whose face has been scratched out, and then drawn back in."
      else: "{{ lender }} wrote twelve birthday invitations. One was to you, and was wrapped round a pen that you borrowed."
  jar-voice:
    reveals: why-signed
    about: [racks]
    text:
      truth handed-in: "{{ climber }}'s nerve is in a jar, lost on Monday. It keeps rehearsing the words “that's my best friend”."
      else: "{{ lender }}'s hope is in a jar, lost on Sunday at an empty birthday party. It keeps saying “somebody will ask by Friday”."
scenes:
  borrowed-pen:
    kind: opening
    title: "Monday afternoon, with no pen"
    question: "Can you hold on to the person next to you?"
    place: meeting
    people: [climber, boss]
    text: "{{ boss }}, {{ boss.role }}, is supervising a practice paper for {{ words.ordeal }}, and you have borrowed a pen from {{ lender }}, {{ lender.role }}. When you turn to give it back, there is a brown ticket on {{ lender.their }} collar. Its string goes taut. The chair slides out of the door with {{ lender }} on it, and nobody else looks up, though {{ climber }}, {{ climber.role }}, has to lift a foot to let it by."
    do: [gain green_pen, vanish lender]
    features:
      "ticket, string": "You saw it for a second: SIGNED IN MONDAY LUNCH, TO BE COLLECTED. The string has left a groove in the door frame."
      "list, register": "The names are shuffling up to close a gap."
    pressure:
      won ink-the-name: "{{ friend }} is reading the name on that hand over and over, like a bus timetable. Far down the corridor, four chair legs are bumping down the first flight of stairs."
      lost ink-the-name: "{{ friend }} has gone back to the test, humming. Far down the corridor, four chair legs are bumping down the first flight of stairs."
      else: "“We should tell someone about—” says {{ friend }}, and cannot find the name. “Oh, that's horrible. It's like a missing stair.”"
    close:
      settled: "By the bell, nobody else has heard of {{ lender }}. On Tuesday a compliments slip turns up in your pocket: “Enquiries to Mrs Tuck, Lost Property, boiler corridor, by Friday.”"
      else: "By Tuesday the desks have closed ranks, and nobody else has heard of {{ lender }}. You have the pen, with the name taped round it, and a stub of ticket from the floor: “Lost Property. Claims to Mrs Tuck by Friday.”"
    twists:
      - id: desk-outburst
        move: draw-attention
        when: [not settled, present boss]
        why: "To everyone else, you are making a fuss about a gap."
        text: "You have been saying the name rather loudly. {{ boss }} cannot find it on the register, and writes down that you disrupted a test over a pupil who does not exist."
        do: [regard boss -1: "you disrupted a test over a pupil who did not exist"]
    actions:
      who-flinched:
        label: "See whether anyone else saw that"
        like: [look round the room, watch their faces]
        success: "Thirty heads are down. One is down much harder than the rest: {{ climber }} saw it all, and is pretending to write, with an inky left hand, some inches off the paper."
        do: [fact climber-saw: "{{ climber }} can still remember {{ lender }}."]
      ink-the-name:
        label: "Write the name on {{ friend }}'s hand before it goes"
        like: [help my friend remember, write the name down]
        goal: protect
        roll: feels
        tags: [help]
        success: "You go over the letters twice. “{{ lender }},” reads {{ friend }}. “Lent me a protractor at the worst moment of my life. If I wash this hand, hit me.”"
        do: [edge: "a name in green ink", trust friend you, tag friend name-on-hand]
        failure: "“Who's that?” says {{ friend }}, reading it. “And why have you written on me?”"
        after:
          failure:
            move: strain-friendship
            why: "{{ friend }} has already forgotten, and thinks that it is a joke."
            text: "{{ friend }} licks a thumb and rubs it out. Ink on a hand in a test counts as copying, and {{ boss }} is already on the way over to inspect the smudge."
            do: [regard friend -1: "you wrote on {{ friend.their }} hand in a test, and it looked like cheating"]
          cost:
            - move: real-life-intrudes
              why: "Writing on hands is not allowed in a test."
              text: "{{ boss }} looks up in time to see you writing an answer on {{ friend }}'s hand, in a test, and makes a note to ring home about it."
              debt:
                title: "{{ boss }} means to ring home about cheating"
                text: "{{ boss }} has rung home. {{ kin }} now believes that you run a cheating ring, and has left a long message about it."
                do: [regard kin -1: "you were reported for cheating in a test"]
                avert:
                  label: "Write {{ boss }} a note explaining the ink"
                  when: [not mood danger]
                  goal: mend
                  roll: real-life
                  tags: [personal]
                  success: "You write that it was the name of somebody whom you were afraid of forgetting. {{ boss }} sends back one word, “Noted”, and does not ring."
                  failure: "However you word it, it reads like a confession. You do not send it."
            - move: weird-mark
              why: "The ticket's magic fights the ink."
              text: "To keep the name from fading you have had to press very hard, and the pen has leaked. Your writing hand is green to the wrist, and has gone numb."
              do: [snag: "a numb green hand"]
          benefit:
            move: gain-ally
            why: "One memory brings another with it."
            text: "“Grey eyes,” {{ friend }} adds suddenly. “I noticed because of the protractor.” That goes on the other hand."
            do: [fact grey-eyes: "{{ lender }} has grey eyes."]
      check-list:
        label: "Ask {{ boss }} to count heads again"
        like: [tell the teacher, check the register]
        goal: sway
        target: boss
        roll: real-life
        tags: [charm]
        success: "{{ boss }} counts thirty people and thirty-one handouts, and is so upset by this that you are given a pass to go anywhere and find out why."
        do: [edge: "a pass to go anywhere"]
        failure: "{{ boss }} counts, gets the number on the list, and shows you the list. {{ lender }}'s name has gone from it, without leaving a gap."
        after:
          failure:
            - move: real-life-intrudes
              why: "You have stopped a test for nothing."
              text: "Thirty people have lost five minutes of their test to this. {{ boss }} says that you can give them back after school, by sorting the stationery cupboard."
              debt:
                title: "you owe {{ boss }} an hour in the stationery cupboard"
                text: "A note from {{ boss }} catches up with you. You did not come to sort the stationery cupboard, so it is now two cupboards, and a letter home."
                do: [regard boss -1: "you skipped your hour in the stationery cupboard"]
                avert:
                  label: "Talk a first-year into sorting {{ boss }}'s cupboard"
                  when: [not mood danger]
                  goal: sway
                  roll: feels
                  tags: [personal]
                  success: "It takes two messages and the promise of a chocolate bar. You are sent a photograph of the envelopes, in order of size."
                  failure: "The first-year has an agent, who says no."
            - move: draw-attention
              why: "The list has noticed you as well."
              text: "Your own name used to come next, and it has gone a shade paler than the rest. {{ boss }} has to hold it up to the light."
              do: [snag: "a name that is fading from the register"]
          cost:
            move: misunderstanding
            why: "{{ boss }} has to explain that handout somehow."
            text: "By the time that the pass is signed, {{ boss }} has thought of an explanation, which is that you took two. The whole room is told what paper costs."
            do: [regard boss -1: "you took two handouts and made a mystery of it"]
          benefit:
            move: gain-gear
            why: "The spare handout has been filled in."
            text: "You are given the spare handout, too. It has a name at the top, in green, and the first three answers are right. It is proof that somebody sat there."
            do: [fact has-handout: "You have the test paper that {{ lender }} began."]
      chase-chair:
        label: "Run after the chair"
        like: [follow the string, chase them]
        goal: reach
        roll: real-life
        tags: [athletics]
        settles: true
        success: "You take two flights of stairs behind it, and reach the boiler corridor as a shutter comes down. “Oh,” says {{ lender }} through the last inch, astonished. “You got up.”"
        do: [regard lender +1: "you ran out of a test to follow {{ lender.them }} to Lost Property"]
        failure: "The chair knows the building better than you do. You find it at the bottom of the stairs, empty, neatly pushed in to a wall."
        after:
          failure:
            - move: lose-gear
              cast: {keepsake: [thing, loose]}
              why: "You shed things on the stairs."
              text: "You dropped {{ keepsake }} on the first landing. When you climb back for it, it is going away round the corner with a brown ticket on."
              do: [lose keepsake, flag tuck-has-yours]
            - move: real-life-intrudes
              why: "You ran out of a test."
              text: "You have also run out of a test, shouting. When you get back your paper has been collected, with one line on it, and {{ boss }} is holding the door."
              do: [regard boss -1: "you ran out of a test after an empty chair"]
          cost:
            move: real-life-intrudes
            why: "You ran out of a test."
            text: "Upstairs, {{ boss }} has turned your paper face down and written ABSCONDED on it. {{ friend }}, who tried to say that you were being sick, has been given the same mark."
            do: [regard friend -1: "you ran out of a test and left {{ friend.them }} to lie for you"]
          benefit:
            move: gain-edge
            why: "You were close enough to see {{ lender }}'s face."
            text: "You are flat on the floor by then, with your face to the gap, and for once you really look. {{ lender }}'s eyes are grey. You had never known that."
            do: [fact grey-eyes: "{{ lender }} has grey eyes."]
      grab-string:
        label: "Stamp on the trailing end of the string"
        like: [grab the string, pull back]
        goal: get
        roll: weird
        tags: [occult]
        settles: true
        success: "It hums under your shoe with every scarf you ever left anywhere. Far below, somebody tuts. “Mrs Tuck speaking,” says a comfortable voice in the pipes. “An enquiry? Well, that's a first.”"
        do: [regard tuck +1: "you were the first person ever to stamp on her string"]
        failure: "The string whips out from under you and takes your shoelace with it. Both go round the corner like eels."
        after:
          failure:
            move: weird-mark
            why: "You touched the string."
            text: "Where the string touched your ankle it has left a thin brown line. {{ boss }}, collecting the papers, goes past your desk twice without seeing anybody at it."
            do: [snag: "a brown line that makes people overlook you"]
          cost:
            - move: big-bad-meddles
              cast: {keepsake: [thing, loose]}
              why: "There is a fee for enquiries."
              text: "“There's a small charge for enquiries, pet.” A second string comes up through the floor, picks out {{ keepsake }}, and is gone with it."
              do: [lose keepsake, flag tuck-has-yours]
            - move: weird-mark
              why: "The string has tied itself to you."
              text: "When you lift your foot, a yard of the string comes with it. It has knotted itself into your laces, and keeps tugging you gently towards the basement."
              do: [snag: "a string that tugs at your shoe"]
          benefit:
            move: gain-gear
            why: "You have trodden off a piece of the ticket."
            text: "The counterfoil has torn off under your heel. It says that the bearer may make one complaint, and that it must be heard in full."
            do: [fact has-counterfoil: "You have a counterfoil, good for one complaint to Lost Property."]
  at-the-hatch:
    lead: "Ring the bell at Lost Property and ask for {{ lender }}"
    title: "The hatch"
    question: "What will Mrs Tuck let slip?"
    place: hatch
    people: [tuck, sweeper]
    text: "The shutter goes up on Mrs Tuck, a small woman in a great many cardigans. “Can you describe the item?” she says. Monday's deposit slip is on a spike at her elbow. Behind you {{ sweeper }}, the caretaker, has been mopping the same tile since you arrived, beside two mugs of tea."
    features:
      "spike, slips": "A steel spike of deposit slips stands by her elbow. Monday's is on top."
      "mugs, tea": "One is half drunk. The other has a skin on it."
    pressure: "Mrs Tuck looks {{ friend }} up and down, and measures off some string. “And who's responsible for this one?” “We came together,” says {{ friend }}, taking a firm hold of your sleeve."
    close:
      settled: "“Friday, five o'clock,” says Mrs Tuck, “and only whoever signed can take it back.” The shutter comes down rather more slowly than it went up."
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
        success: "“Don't know. Somebody of mine was handed in, thirty years ago, and I was late on the Friday.” {{ sweeper }} wrings the mop for some time, then digs out a ball of string. “If you go in, tie on to something. I'll be the something.”"
        do: [gain twine, regard sweeper +2: "you asked who the second mug of tea was for"]
      read-spike:
        label: "Read Monday's slip upside down"
        like: [look at the spike, steal the slip]
        roll: real-life
        tags: [sneak]
        success: "You enquire after a maroon glove. She has nine thousand, and while she is fetching the first tray you turn the spike round with one finger."
        do: [clue slip-ink]
        failure: "A tea cosy comes down over the spike. “That's confidential, pet.”"
        after:
          failure:
            - move: big-bad-meddles
              when: [tried grab-string]
              why: "Mrs Tuck knows the shoe that stamped on her string."
              text: "She leans over the counter and looks at your feet. “That's the shoe that stamped on my string on Monday.” She ties it to your other shoe, without appearing to move."
              do: [snag: "shoes tied together with Mrs Tuck's knot"]
            - move: big-bad-meddles
              why: "Mrs Tuck keeps a list of nosy children."
              text: "She writes your name on a brown ticket, leaves the date blank, and hangs it on a nail. “Just so it's ready,” she says."
              debt:
                title: "Mrs Tuck has a ticket ready for you"
                text: "Mrs Tuck has filled in the date on your ticket. It is only a provisional one, but doors have begun to swing shut in your face, and nobody hears you the first time."
                do: [snag: "a provisional brown ticket"]
                avert:
                  label: "Ring home, and get {{ kin }} to say that you are expected"
                  when: [not mood danger, away kin]
                  goal: protect
                  roll: feels
                  tags: [personal]
                  success: "“Of course you're expected. What a question. Six o'clock.” Somewhere in the basement, a ticket is torn in half."
                  failure: "{{ kin }} is busy, and says to come whenever you like, or not."
            - move: endanger-someone
              why: "Mrs Tuck blames the caretaker."
              text: "“You're meant to keep them back from the counter,” she tells {{ sweeper }}, and reaches out and takes the sugar bowl. {{ sweeper }} looks at the second mug, stricken."
              do: [regard sweeper -1: "your snooping made Mrs Tuck confiscate the sugar bowl"]
          cost:
            move: lose-time
            why: "Mrs Tuck has come back with the gloves."
            text: "Then she is back with the tray, and you have to go through with it. You have said “No, not that one” to six hundred maroon gloves before she will let it drop."
            do: [clock +1]
          benefit:
            move: gain-ally
            why: "{{ sweeper }} saw, and approves."
            text: "{{ sweeper }} has seen the whole thing, and knocks over the bucket to cover the squeak as you turn the spike back. “Clumsy me,” {{ sweeper }} says, looking straight at you."
            do: [regard sweeper +1: "you got a look at Mrs Tuck's slips"]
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
        after:
          failure:
            move: expose-secret
            why: "She reads out the labels."
            text: "She reads each label aloud, with the date. By the second shelf {{ friend }} has learned of two occasions when you nearly apologised to {{ friend.them }}, and did not."
            do: [regard friend -1: "you twice owed {{ friend.them }} an apology, and never made it"]
          cost:
            - move: big-bad-meddles
              cast: {keepsake: [thing, loose]}
              why: "Mrs Tuck gives nothing without a deposit."
              text: "“Viewing's by deposit,” says Mrs Tuck, and has {{ keepsake }} over the counter before the lid is back on. You ask when you get it back, and she laughs."
              do: [lose keepsake, flag tuck-has-yours]
            - move: weird-mark
              why: "Some of it got out of the tub."
              text: "A little of it got out before the lid went back. The blush that you had that day is on your face again, as good as new, and will not go down."
              do: [snag: "last year's blush"]
          benefit:
            move: want-closer
            why: "Mrs Tuck has your next chance on order."
            text: "“There's another one due in for you soon,” she says, checking a list. “I'd as soon you didn't drop it. I'm short of tubs.” She tells you roughly when."
            do: [nearer you]
          complication:
            move: want-obstacle
            why: "Now Mrs Tuck knows what you want most."
            text: "“So that's what you're after,” says Mrs Tuck. She clears a space on the shelf behind her, and writes out a label, ready for when you lose it."
            do: [fact tuck-knows-want: "Mrs Tuck knows what you want, and has a shelf ready for it."]
      describe-item:
        label: "Describe {{ lender }}, as well as you can"
        like: [describe the item, claim them]
        goal: sway
        target: tuck
        roll: feels
        tags: [charm]
        settles: true
        success: "You get as far as “medium”, and then remember that {{ lender }} warms the pen up first, on cold days. Mrs Tuck takes off her glasses. Nobody has ever got a detail right before, and she tells you more than she should."
        do: [clue tuck-remark, regard tuck +1: "you had noticed how {{ lender }} warms a pen before lending it"]
        failure: "“Eye colour?” says Mrs Tuck. She lets the silence run. “Three years, you sat there.”"
        after:
          failure:
            - move: strain-friendship
              when: [won ink-the-name, knows grey-eyes, tagged friend name-on-hand]
              why: "{{ friend }} knew the answer."
              text: "“Grey!” says {{ friend }}. “Grey, we had that!” But only the claimant's first answer counts, and Mrs Tuck has already written down DIDN'T KNOW."
              do: [regard friend -1: "you forgot the colour of {{ lender }}'s eyes at the hatch", flag failed-eyes]
            - move: raise-stakes
              why: "A failed claim goes on the record."
              text: "You guess brown. Mrs Tuck writes CLAIMANT COULD NOT DESCRIBE in the ledger, and blots it. “That'll count against, on Friday,” she says."
              do: [fact failed-eyes: "Mrs Tuck has it in writing that you could not describe {{ lender }}."]
          cost:
            - move: big-bad-meddles
              when: [lost chase-chair]
              why: "You gave up the chase at the chair."
              text: "“Mind, you only ran as far as the chair on Monday,” she says. “I had {{ lender }} on the shelf, listening for feet.” She writes GAVE UP ON STAIRS beside your name."
              do: [regard tuck -1: "you chased {{ lender }} only as far as the bottom of the stairs"]
            - move: big-bad-meddles
              why: "Mrs Tuck keeps whatever is put on her counter."
              text: "She asks to hear it once more, and catches it in a jam jar. You know that you remembered something lovely about {{ lender }}, and you can no longer think what."
              do: [fact memory-jarred: "Mrs Tuck has kept your best memory of {{ lender }}."]
          benefit:
            move: gain-ally
            why: "Mrs Tuck will pass it on."
            text: "“I'll tell {{ lender.them }} that somebody noticed about the pens,” she says. “It's not against regulations.” She writes it on the back of her hand, to get the words right."
            do: [fact message-sent: "Mrs Tuck will tell {{ lender }} that you asked."]
      cite-notice:
        label: "Demand a statement of reasons, under her own regulations"
        like: [read the regulations, quote the rules]
        goal: sway
        target: tuck
        roll: weird
        tags: [study]
        settles: true
        success: "Regulation nine is printed so small that it has to be read by believing in it. You read it out. Mrs Tuck's mouth goes like a drawstring bag, and she opens the ledger and reads you the entry."
        do: [clue tuck-remark, regard tuck -1: "you used her own regulations against her"]
        failure: "“That's the 1958 wording,” says Mrs Tuck. “The new one's been mislaid.”"
        after:
          failure:
            move: threat-advances
            why: "Mrs Tuck can quote regulations too."
            text: "She does have regulation twelve, under which a frivolous query brings all deadlines forward. She licks a finger, and moves the hands of the clock behind her."
            do: [clock +1]
          cost:
            - move: big-bad-meddles
              cast: {keepsake: [thing, loose]}
              why: "There is a search fee."
              text: "Regulation ten is the search fee. She looks you over, chooses {{ keepsake }}, and has a ticket on it before you have finished reading regulation ten."
              do: [lose keepsake, flag tuck-has-yours]
            - move: weird-mark
              why: "The small print has strained your eyes."
              text: "Print that small does something to the eyes. You can now read the terms and conditions on everything, including people, and can hardly see past them."
              do: [snag: "eyes full of small print"]
          benefit:
            move: gain-edge
            why: "You read on down the regulations."
            text: "While she is finding the page, you read on. Regulation eleven says that the stamp must be put down whenever a member of the public says “Excuse me”."
            do: [fact stamp-rule: "Mrs Tuck must put down her stamp if anyone says “Excuse me”."]
  good-table:
    lead: "Corner {{ climber }}, who used to go everywhere with {{ lender }}"
    title: "The good table"
    question: "What does {{ climber }} know about {{ lender }}?"
    place: diner
    people: [climber, rival]
    mood: quiet
    text: "The good table at {{ diner }} seats six popular people, and {{ climber }} is the seventh, on a stool. {{ rival }}, {{ rival.role }}, is telling a story. Under the table, apparently without permission, {{ climber }}'s left hand is walking a coin across its knuckles."
    features:
      coin: "Heads on both sides. It is half of a set."
      stool: "It is four inches lower than the seats, and was hard won."
    pressure:
      won hold-court: "The table is getting ready to go. “How do you two know each other, anyway?” {{ rival }} asks {{ climber }}, who has stopped breathing."
      else: "“So are these friends of yours, or not?” {{ rival }} asks {{ climber }}, who has stopped breathing. “We're from the gas board,” says {{ friend }}."
    close:
      settled, knows stool-lost: "{{ climber }} goes and stands at the end of the good table, and misses the next laugh altogether."
      settled: "{{ climber }} sits very still on the stool, and misses the next laugh altogether."
      else: "The good table rises in a body. {{ climber }} follows, carrying everybody's coats."
    twists:
      - id: table-forgets-you
        move: weird-mark
        when: [not settled]
        why: "Mrs Tuck has noticed who is asking."
        text: "The server comes by and takes everybody's order but yours. When you speak up, she looks round for the voice, and {{ friend }} picks a wisp of brown string off your shoulder."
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
        after:
          failure:
            - move: draw-attention
              when: [tried check-list]
              why: "{{ rival }} has heard that you had the class counted."
              text: "“Aren't you the one who stopped a test to have everybody counted?” {{ rival }} counts the table for you, slowly, and leaves out {{ climber }}, who knows whom to blame."
              do: [regard climber -1: "you gave {{ rival }} a joke to make in front of the good table"]
            - move: draw-attention
              when: [tried chase-chair]
              why: "{{ rival }} heard about the test."
              text: "“Is this about your imaginary friend? I heard you chased a chair.” {{ rival }} does the run, sitting down. By the end of lunch the whole school can do it."
              do: [snag: "a name for chasing chairs"]
            - move: misunderstanding
              why: "{{ rival }} wants to know who has been talking."
              text: "{{ rival }} then wonders aloud who has been discussing the table's business with outsiders, and looks at the stool. {{ climber }} is moved six inches further out."
              do: [regard climber -1: "you got {{ climber.their }} stool moved further from the good table"]
          cost:
            - move: owe-a-favour
              why: "{{ rival }} does not give information away."
              text: "“That'll be one history essay,” says {{ rival }}. “Eight hundred words, by tomorrow, and make it sound like me.” The table has witnessed the deal."
              debt:
                title: "you owe {{ rival }} a history essay"
                text: "{{ rival }} had no essay to hand in, and has told the teacher, and then everybody else, that you lost it."
                do: [regard rival -1: "you never wrote the essay that you owed"]
                avert:
                  label: "Dash off {{ rival }}'s essay on your phone"
                  when: [not mood danger]
                  goal: mend
                  roll: real-life
                  tags: [personal]
                  success: "You do eight hundred words on the causes of something, with “I personally” in every paragraph. {{ rival }} finds it rather moving."
                  failure: "You get as far as the title, and it does not sound smug enough."
            - move: misunderstanding
              why: "{{ climber }} can tell what you are really asking."
              text: "{{ climber }} has heard every word, and knows perfectly well whose lunch hour you are checking. The coin stops moving."
              do: [regard climber -1: "you checked up on Monday lunch in front of the good table"]
          benefit:
            move: gain-ally
            why: "{{ rival }} loves to be consulted."
            text: "Nobody has ever let {{ rival }} get to the end of one of these before. You are told that you are a surprisingly good listener, and are pushed the rest of the fries."
            do: [regard rival +1: "you listened to the whole story of Monday lunch"]
      call-coin:
        label: "Tell {{ climber }}, quietly, that the coin work is good"
        like: [compliment the trick, be kind]
        goal: mend
        target: climber
        success: "The coin drops and rolls under your foot. You keep it covered until the others look away. “Six years of conjuring, me and {{ lender }},” {{ climber }} mutters. “We had capes.”"
        do: [regard climber +1: "you hid {{ climber.their }} conjuring coin from the good table"]
      hold-court:
        label: "Pull up a chair and be somebody, for once"
        like: [sit at the good table, show off]
        goal: sway
        roll: feels
        tags: [want-chosen, want-recognised, perform]
        success: "You tell the story of {{ words.deed }}, with the voices. Somebody moves a bag for you. It has taken you four minutes. It took {{ climber }} all term, and {{ climber.they }} start{{ climber.s }} to wonder what it was worth."
        do: [edge: "the ear of the good table", regard climber +1: "you made the good table look easy"]
        failure: "The chair makes a long, rude noise as you pull it up. That is what will be remembered."
        after:
          failure:
            move: misunderstanding
            why: "The table holds {{ climber }} responsible for you."
            text: "Somebody does the noise. Somebody else asks {{ climber }} whether you are always like this, and {{ climber }} says, rather fast, “We have barely met.”"
            do: [regard climber -1: "you embarrassed {{ climber.them }} in front of the good table"]
          cost:
            move: strain-friendship
            why: "There was only room for one more chair."
            text: "There was only the one spare chair. {{ friend }} has stood behind you through the whole story, holding two trays, and has been handed somebody's empty glass."
            do: [regard friend -1: "you sat at the good table and left {{ friend.them }} standing"]
          benefit:
            move: gain-ally
            why: "The good table will repeat whatever it hears."
            text: "You work {{ lender }}'s name into the story twice. The good table has no idea who that is, but would die before admitting it, and by evening the whole school is dropping the name."
            do: [fact name-about: "The whole school is saying {{ lender }}'s name."]
          complication:
            move: want-obstacle
            why: "It is {{ rival }}'s table, and you interrupted."
            text: "{{ rival }} was in the middle of a story when you sat down, and can see exactly what you are after. “We must do something for you,” {{ rival }} says, with a terrible smile."
            do: [regard rival -1: "you tried to take over the good table"]
      show-pen:
        label: "Lay the green pen in front of {{ climber }} and wait"
        like: [show the pen, confront them]
        goal: sway
        target: climber
        roll: feels
        settles: true
        success:
          truth handed-in: "{{ climber }} tows you behind the coat stand. “{{ lender }} was going to do our old conjuring act. Here, at this table, with a dove. I only wanted one afternoon without—” The sentence stops there."
          else: "{{ climber }} tows you behind the coat stand. “It was {{ lender }}'s birthday on Sunday. I said I had a cold. I thought, it's one person, who'll count?”"
        do: [clue climber-guilt, regard climber +1: "you asked about {{ lender }} without making a scene"]
        failure: "“Not mine,” says {{ climber }}, and squares it up with the table's edge, very gently."
        after:
          failure:
            - move: misunderstanding
              when: [tried who-flinched]
              why: "{{ climber }} saw you staring in the test."
              text: "“You were staring at me in that test, too,” {{ climber }} says, for the whole table to hear. “It's getting creepy.” Six popular people turn to see what creepy looks like."
              do: [snag: "a name for staring at people"]
            - move: misunderstanding
              why: "You did it in front of the good table."
              text: "“Ooh, who's {{ lender }}?” says {{ rival }}, reading the tape. “Nobody,” says {{ climber }}, and has to say it twice. You get the pen back, with a look of pure hatred."
              do: [regard climber -1: "you showed the green pen to the whole good table", flag said-nobody]
          cost:
            move: endanger-someone
            why: "The stool was left unattended."
            text: "You have been behind the coat stand for four minutes, and it has been noticed. Over {{ climber }}'s shoulder, you can see {{ rival }} putting a bag on the stool."
            do: [fact stool-lost: "{{ climber }} has lost the stool at the good table."]
          benefit:
            move: gain-gear
            why: "{{ climber }} has been carrying something since Monday."
            text: "{{ climber }} pushes the two-headed coin into your hand. “{{ lender }}'s got the one with two tails. If I lose my nerve on Friday, show me that.”"
            do: [fact has-coin: "You have {{ climber }}'s half of the trick coins."]
      pick-pocket:
        label: "Lift the phone that {{ climber }} keeps checking"
        like: [steal the phone, read the messages]
        goal: get
        roll: real-life
        tags: [sneak, tech]
        settles: true
        success: "It is open at an apology to a contact with no name. There are fourteen drafts, and between them they tell you what for."
        do: [clue climber-guilt]
        failure: "You have picked the pocket of a trained conjuror. You come away with eleven knotted handkerchiefs."
        fail: [regard climber -1: "you pulled {{ climber.their }} conjuring handkerchiefs out in public"]
        after:
          failure:
            move: draw-attention
            why: "The good table saw the handkerchiefs."
            text: "After them comes the flag of Portugal. “Do you do children's parties?” {{ rival }} asks {{ climber }}, delighted, and moves a bag on to the stool."
            do: [fact stool-lost: "{{ climber }} has lost the stool at the good table."]
          cost:
            move: misunderstanding
            why: "Your thumb slipped."
            text: "Your thumb slips, and sends draft fourteen. It bounces, loudly. {{ climber }} looks at the phone in your hand, and takes it back without a word."
            do: [regard climber -1: "you took {{ climber.their }} phone and sent a private apology"]
          benefit:
            move: gain-edge
            why: "There is a video, too."
            text: "There is also a video of two nine-year-olds in capes, watched forty times since Monday. You learn the magic word, and have the phone back before it is missed."
            do: [fact magic-word: "The old conjuring act's magic word was “Alakazoo”."]
  corner-desk:
    lead: "Find the corner of {{ late_night }} where {{ lender }} used to sit"
    title: "The desk behind the pillar"
    question: "Can you save {{ lender }}'s things before they are collected?"
    place: late_night
    people: [mentor]
    text: "{{ lender }}'s desk is behind a pillar, where you have never looked, with a bag, a spider plant and a cushion. Brown strings are coming down through the ceiling tiles and feeling about. {{ mentor }}, {{ mentor.role }}, is standing nearby, and cannot think whose desk it is."
    features:
      "plant, cushion": "The cushion has two dents. Only one is recent."
      "strings, ceiling": "Each ends in a ticket, already filled in."
      bag: "It is the sensible kind, with a compartment for everything."
    pressure: "The cushion goes up through the ceiling. “I'm holding the plant,” says {{ friend }}, from tiptoe. “I want it noted that I don't even like plants.”"
    close:
      settled: "The strings withdraw into the ceiling, sulking. You leave the chair pulled out a little, as if someone had only gone for a drink of water."
      else: "The desk goes last, turning sideways to fit. It leaves a square of clean carpet, and no crumbs."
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
        success: "You sit where {{ lender }} sat. From here you can see every table in the room, including yours, and none of them can see you. Then you go through what is on the desk."
        do: [clue left-behind]
      jog-mentor:
        label: "Help {{ mentor }} remember who sits here"
        like: [talk to my mentor, remind them]
        goal: mend
        target: mentor
        roll: feels
        tags: [help]
        success: "You hold out the green pen. {{ mentor }} pats a pocket, and finds four more. “Oh, that child,” {{ mentor.they }} say{{ mentor.s }}, and writes out a reference on the spot, two sides."
        do: [fact has-reference: "You have {{ mentor }}'s written word that {{ lender }} matters.", regard mentor +1: "you helped {{ mentor.them }} to remember {{ lender }}"]
        failure: "“It's a pillar,” {{ mentor }} says kindly. “Have you been sleeping?”"
        after:
          failure:
            - move: real-life-intrudes
              when: [tried chase-chair]
              why: "The staff room has heard how you left the test."
              text: "“Only I heard that you ran out of Monday's test, after a chair.” {{ mentor }} steps away to ring {{ kin }}, and you hear the words “under a lot of strain”."
              do: [regard kin -1: "the school had to ring home about your imaginary friend"]
            - move: real-life-intrudes
              why: "{{ mentor }} is worried about you now."
              text: "You insist, and point at the cushion. {{ mentor }} nods for a long time, and then books you in with the school nurse, to talk about pressure."
              debt:
                title: "{{ mentor }} has booked you in with the nurse"
                text: "You have missed your appointment with the nurse, and {{ mentor }} sat outside her door for half an hour, waiting for you. There is a leaflet in your bag about imaginary friends."
                do: [regard mentor -1: "you never turned up to see the nurse"]
                avert:
                  label: "Ring the nurse, and sound well rested"
                  when: [not mood danger]
                  goal: sway
                  roll: feels
                  tags: [personal]
                  success: "You say that you have had an early night and a banana. She crosses you off, and wishes that they were all like you."
                  failure: "She asks who it was that you thought you saw, and you tell her."
            - move: lose-time
              why: "You have to prove that you are well."
              text: "{{ mentor }} makes you sit with your head between your knees and drink a whole cup of water. From there you watch the strings take the desk drawers, one at a time."
              do: [clock +1]
          cost:
            move: endanger-someone
            why: "The strings have noticed {{ mentor }} remembering."
            text: "A string drops, and takes the reading glasses off {{ mentor }}'s head, as a warning. The signature has to be done by feel, and you can see the hand shaking."
            do: [fact mentor-glasses: "Lost Property has taken {{ mentor }}'s glasses for helping you."]
          benefit:
            move: gain-edge
            why: "{{ mentor }} once filled in {{ lender }}'s library card."
            text: "Now that it has started coming back, it all comes. “Grey eyes,” says {{ mentor }}, adding a postscript. “Always the last to leave, and put the chairs up without being asked.”"
            do: [fact grey-eyes: "{{ lender }} has grey eyes."]
      decoy-tickets:
        label: "Retie the tickets to things nobody will miss"
        like: [swap the tickets, trick the strings]
        goal: protect
        roll: real-life
        tags: [craft]
        success: "Up go a broken stapler, a poster about posture and a guide to careers in coal. There is a puzzled pause overhead, and the sound of shelves being rearranged."
        do: [clock -1]
        failure: "The knots are of a kind that tightens when it is thought about. You get your thumb back eventually."
        after:
          failure:
            - move: lose-gear
              cast: {keepsake: [thing, loose]}
              why: "One ticket got on to something of yours."
              text: "In the struggle, one ticket has got itself round {{ keepsake }}. You notice as it goes past your face on the way to the ceiling."
              do: [lose keepsake, flag tuck-has-yours]
            - move: weird-mark
              why: "Your thumb was ticketed for a whole minute."
              text: "The thumb spent a whole minute in Lost Property, and has come back dusted, with a number on the nail. It does not yet answer to you."
              do: [snag: "a thumb that does not answer to you"]
          cost:
            move: misunderstanding
            why: "Somebody did miss one of them."
            text: "“Where is my stapler?” says {{ mentor }}. It was broken, but it was a present from the class of 1998, and {{ mentor }} saw who tied the knot."
            do: [regard mentor -1: "you sent a treasured stapler to Lost Property"]
          benefit:
            move: gain-edge
            why: "You have learned how the knot goes."
            text: "By the third ticket your fingers have learned Mrs Tuck's knot. It is only a granny, tied with great conviction, and it has a loose end."
            do: [fact knows-knot: "You know how to slip Mrs Tuck's knot."]
      tug-bag:
        label: "Fight the strings for the bag"
        like: [grab the bag, cut the strings]
        goal: get
        roll: weird
        tags: [fight]
        settles: true
        success: "You are lifted a yard off the floor before the strap gives. The bag lands on top of you and bursts, in a snow of spare pens and some private papers, which you read."
        do: [clue carrel-bag]
        failure: "The bag goes up through the tiles. You are left holding the little tag that says it is showerproof."
        after:
          failure:
            - move: weird-mark
              when: [tried grab-string]
              why: "The strings remember being stamped on."
              text: "One string stays behind. It has your footprint on it, from Monday, and it ties your thumbs together before it follows the rest."
              do: [snag: "thumbs tied together"]
            - move: threat-advances
              why: "The strings have got what they came for."
              text: "With the bag goes the last thing in the school that had {{ lender }}'s name sewn into it. You hear it land overhead, and the thump of a stamp."
              do: [clock +1]
          cost:
            move: endanger-someone
            why: "You landed on the returns trolley."
            text: "You have come down on the returns trolley, which sets off across the library and takes out most of Biography. {{ mentor }} had just finished putting it in order."
            do: [regard mentor -1: "you wrecked the Biography shelves"]
          benefit:
            move: gain-gear
            why: "{{ lender }} carried a spare of everything."
            text: "One pocket is labelled FOR OTHER PEOPLE. It holds plasters, bus fare, a hair band and a small torch, and you borrow the torch."
            do: [fact has-torch: "You have {{ lender }}'s spare torch."]
      mind-bag:
        label: "Announce that you are minding that bag for someone"
        like: [say it is not lost, claim the bag]
        goal: protect
        roll: feels
        settles: true
        success: "Nobody may take a bag that is being minded: it is the oldest law there is. The strings let it down on to your knees, with the front pocket hanging open."
        do: [clue carrel-bag]
        failure: "“For whom?” asks a voice in the pipes, and for one bad second you have to look at the pen to get the name."
        after:
          failure:
            - move: big-bad-meddles
              when: [lost describe-item]
              why: "Mrs Tuck has heard you hesitate before."
              text: "“That's twice, pet.” It is Mrs Tuck. “You didn't know the eyes, either.” The bag goes up through the ceiling, and a page is turned in a ledger."
              do: [clock +1]
            - move: raise-stakes
              why: "The hesitation has been noted."
              text: "“Had to check. Mrs Tuck notices these things,” says the voice, and you hear it being written down. The strings lift the bag out of your arms as if you were a coat hook."
              do: [fact failed-eyes: "Mrs Tuck has it in writing that you forgot {{ lender }}'s name."]
          cost:
            move: owe-a-favour
            why: "Whoever minds a bag has to go on minding it."
            text: "The law binds you too. Until its owner comes back you cannot put the bag down, and it has a spare of everything in it, and weighs as much as a calf."
            do: [snag: "a shoulder aching from {{ lender }}'s bag", flag minding-bag]
          benefit:
            move: gain-ally
            why: "It was a good thing to hear somebody say."
            text: "“And I am minding the plant,” {{ mentor }} tells the ceiling, without knowing why, and carries it to the front desk, where everybody will see it."
            do: [regard mentor +1: "you stood up for a stranger's bag", flag plant-saved]
  behind-the-hatch:
    lead: "Get yourselves lost on purpose, and see the shelves from inside"
    title: "Aisle nine hundred"
    question: "Can you find a trace of {{ lender }}, and then the way out?"
    place: racks
    mood: danger
    text: "You take three wrong turnings in a row with your eyes shut, and open them inside Lost Property, among miles of shelves. Jars mutter on every side. Something the size of a van is snuffling along the next aisle, and it is made entirely of unclaimed coats."
    features:
      "index, cards, cabinet": "An oak cabinet, running from Abacus to Zest For Life."
      "coats, beast": "Mostly anorak, with a duffel head. It wants very badly to be worn."
    pressure:
      tried read-labels: "The coats adore you now, and do not mean to let anybody leave. A sleeve winds about {{ friend }}'s waist. “It's so warm,” says {{ friend }} drowsily. “You go on without me.”"
      else: "The coats come round the corner and wrap a sleeve about {{ friend }}'s waist. “It's so warm,” says {{ friend }} drowsily. “You go on without me.”"
    close:
      settled: "You come back to the world through a cupboard in {{ meeting }}, smelling of wet wool, with somebody's mitten in your mouth."
      else: "Mrs Tuck finds you at closing time and puts you out through the hatch. “Not yet, pet,” she says. “Somebody's still expecting you.”"
    twists:
      - id: jar-of-temper
        move: strain-friendship
        when: [not settled]
        why: "The shelves are full of lost tempers."
        text: "Your elbow catches a jar, and a temper lost in 1988 goes all over {{ friend }}. It is somebody else's, but the things it finds to say about you are accurate."
        do: [regard friend -1: "you spilled a jar of lost temper over {{ friend.them }}"]
    actions:
      use-index:
        label: "Look {{ lender }} up in the card index"
        like: [search the index, find the shelf]
        roll: real-life
        tags: [study]
        success: "Nothing under the name, or under People. You try Pens, Source Of. The card is still white at the edges."
        do: [clue shelf-card]
        failure: "The drawer slides out, and goes on sliding out, and pins you to the opposite shelf."
        after:
          failure:
            - move: big-bad-meddles
              when: [tried cite-notice or tried describe-item]
              why: "Your enquiry at the hatch is on file."
              text: "The card in front of your nose is new. It has your name, from your visit to the hatch, and the words MAY TRY THE BACK WAY. Somewhere a bolt is shot."
              do: [snag: "a back way that Mrs Tuck has bolted"]
            - move: draw-attention
              why: "The drawer rang a bell at the end of its run."
              text: "At the end of its run it rings a bell. “Is somebody in my index?” calls Mrs Tuck, from a long way off. {{ friend }} gets you out, but there is a card with your name on in your hair."
              do: [regard tuck -1: "you broke in and meddled with her index"]
          cost:
            move: strain-friendship
            why: "There is a card for everybody."
            text: "The next card is {{ friend }}'s, under Pending. It lists the times that you have not listened, with dates. {{ friend }} reads it over your shoulder, and adds one."
            do: [regard friend -1: "you had so often failed to listen"]
          benefit:
            move: gain-edge
            why: "The index has a card for its keeper."
            text: "Filed wrongly, just behind it, is a card as soft as cloth. TUCK, E., AGED SIX. LEFT ON THE NUMBER 4 BUS, 1931. NOT YET CALLED FOR."
            do: [fact tuck-card: "Mrs Tuck was left on a bus in 1931, and never claimed."]
      open-jars:
        label: "Put your ear to this week's jars"
        like: [listen to the jars, open a jar]
        roll: weird
        tags: [occult]
        success: "Each holds something lost: somebody's patience, somebody's place in a book. The last one is still warm, and you know the voice."
        do: [clue jar-voice]
        failure: "You pick the jar where teachers have lost their thread, in forty years of assemblies, and get an earful."
        after:
          failure:
            move: weird-mark
            why: "That jar was not properly shut."
            text: "The lid was loose, and some has gone right in. You start a sentence to {{ friend }}, and it ends with a reminder about the bicycle sheds."
            do: [snag: "a head full of old assemblies"]
          cost:
            move: weird-mark
            why: "An empty jar was standing next to it."
            text: "The next jar along was empty, and you breathed on it. It has screwed its own lid on, and the label now gives your name, and SENSE OF DIRECTION."
            do: [snag: "no sense of direction"]
          benefit:
            - move: gain-gear
              when: [knows tuck-has-yours]
              why: "Something of yours is on the same shelf."
              text: "On the shelf below is the thing that Mrs Tuck took from you, and beside it a jar of somebody's lost nerve. The first is chained down. The second fits in your pocket."
              do: [edge: "a jar of somebody else's nerve"]
            - move: gain-ally
              why: "Something of {{ friend }}'s is on the same shelf."
              text: "Lower down is a dusty one with {{ friend }}'s name on: CONFIDENCE, LOST AT A SWIMMING GALA. You loosen the lid, and {{ friend }} stands up an inch taller."
              do: [regard friend +1: "you found {{ friend.their }} lost confidence in a jar, and let it out"]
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
        do: [trust friend you, regard friend +1: "you dived into a heap of living coats to save {{ friend.them }}"]
        failure: "The coats are delighted to have you as well as {{ friend }}. They do up all their toggles."
        after:
          failure:
            move: strain-friendship
            why: "{{ friend }} had been about to get clear."
            text: "{{ friend }} had almost wriggled free until you landed on top. You spend twenty minutes buttoned into the same duffel coat, and hear a great deal about it."
            do: [regard friend -1: "you landed on {{ friend.them }} just as {{ friend.they }} got free of the lost coats"]
          cost:
            - move: lose-gear
              cast: {keepsake: [thing, loose]}
              why: "The coats have been through your pockets."
              text: "The coats have kept something to remember you by. As the door swings shut, you see a sleeve tucking {{ keepsake }} into an inside pocket."
              do: [lose keepsake]
            - move: weird-mark
              why: "One of the coats has come with you."
              text: "One small cagoule has not let go. It has zipped itself on to you, up to the nose, and cries if you touch the zip."
              do: [snag: "a small cagoule that will not come off"]
          benefit:
            move: gain-ally
            why: "Nobody has worn them for years."
            text: "For a few seconds you were wearing four hundred coats, and they have never been so happy. They snuffle at the crack of the door, and will know your whistle."
            do: [fact coats-tamed: "The lost coats will come if you whistle."]
      follow-balls:
        label: "Follow the incoming footballs back to daylight"
        like: [find the way out, run]
        goal: escape
        roll: real-life
        tags: [athletics]
        settles: true
        success: "You drag {{ friend }} clear of the coats and make for the chute, where footballs drop in from every roof in {{ words.town }}. You climb against the traffic, and memorise the way."
        do: [edge: "a short cut through the shelves"]
        failure: "You drag {{ friend }} clear of the coats, and are nine feet up the lost-football chute when a primary school goes out to play."
        after:
          failure:
            move: endanger-someone
            why: "{{ friend }} was climbing behind you."
            text: "Thirty footballs arrive together. You come down the chute on top of them, and on top of {{ friend }}, who had said that there must be stairs."
            do: [regard friend -1: "you fell down the football chute on to {{ friend.them }}"]
          cost:
            move: lose-time
            why: "The chute is longer than it looks."
            text: "It is a very long chute, and it goes by way of every one of those roofs. By the time that there is light at the top, it is the light of tomorrow morning."
            do: [clock +1]
          benefit:
            - move: gain-edge
              when: [holding twine]
              why: "The caretaker's string will mark the way."
              text: "You knot a length of {{ sweeper }}'s string to every tenth rack as you go. When the aisles move, as they do, the knots will show you which is which."
              do: [fact aisles-counted: "You have marked a way through the shelves."]
            - move: gain-edge
              why: "You can see the whole store from the chute."
              text: "From near the top you can see the whole store laid out, and one middle shelf with a pair of school shoes hanging over the edge. You count the racks to it."
              do: [fact aisles-counted: "You know which rack {{ lender }} is on."]
  friday-at-five:
    kind: finale
    title: "Friday, five to five"
    question: "Will {{ lender }} be claimed in time?"
    place: racks
    people: [tuck, climber]
    mood: danger
    text: "The shutter in the boiler corridor is up, and you climb in over the counter. {{ climber }} has followed you down, claiming to be looking for the toilets. Far off among the shelves, {{ tuck }}, {{ tuck.role }}, is inking a very large stamp."
    stages:
      - text: "The aisles begin sliding across one another, like a pack being shuffled."
        actions:
          pay-out-string:
            label: "Leave one end of the string with {{ sweeper }} at the hatch, and run"
            when: [holding twine]
            goal: reach
            roll: real-life
            prepared: {holding twine: "the caretaker is your anchor"}
            success: "The shelves cannot lose what is tied on. Every hundred yards you feel two tugs from {{ sweeper }}, who is not going to be late this time."
            failure: "The string runs out, one aisle short. You have to let go of it."
            after:
              failure:
                move: endanger-someone
                why: "{{ sweeper }} is on the other end."
                text: "Far behind you, {{ sweeper }} feels it go slack, and has lost somebody on a Friday again. You can hear your name being shouted, and there is no time to answer."
                do: [regard sweeper -1: "you let go of your lifeline inside Lost Property"]
              cost:
                move: lose-gear
                why: "The string is only just long enough."
                text: "It runs out ten feet short. You make up the difference by unravelling your socks, and go on to meet Mrs Tuck with your shoes flapping."
                do: [snag: "shoes that flap, with no socks in them"]
              benefit:
                move: gain-ally
                why: "The string passes a shelf that {{ sweeper }} needs to know about."
                text: "On the way you pass a young man in a caretaker's coat, on a high shelf, holding a teaspoon. You loop the string round his ankle and give three tugs."
                do: [regard sweeper +1: "you found {{ sweeper.their }} brother on a shelf in Lost Property", flag found-brother]
          ride-coats:
            label: "Whistle for the coats"
            when: [knows coats-tamed]
            goal: reach
            roll: weird
            prepared: {knows coats-tamed: "you know them by name"}
            success: "They come at a gallop, zips jingling. You ride to the far end of everything on Gary Tibbs's anorak."
            failure: "They come, and are so pleased to see you that it costs three minutes."
            after:
              failure:
                move: endanger-someone
                why: "The coats want to greet everybody."
                text: "They also have to greet {{ climber }}, who is knocked flat, licked all over by a parka, and has to run the rest of the way with a mouthful of fur."
                do: [regard climber -1: "you whistled up a stampede of coats"]
              cost:
                move: draw-attention
                why: "Four hundred coats cannot stop quickly."
                text: "They cannot stop. You arrive through a rack of lunch boxes that Mrs Tuck has spent fifty years putting in order of smell."
                do: [regard tuck -1: "you rode her coats through her lunch boxes"]
              benefit:
                move: gain-ally
                why: "There is a coat for {{ climber }} too."
                text: "A small black cape from {{ climber }}'s old conjuring act drops out of the herd and settles on its owner. {{ climber }} starts to take it off, and then does up the clasp."
                do: [regard climber +1: "you brought back {{ climber.their }} old conjuring cape", flag cape-on]
          follow-pen:
            label: "Put {{ lender }}'s pen on the floor and follow where it rolls"
            goal: reach
            roll: weird
            tags: [occult]
            prepared: {knows has-torch: "you have {{ lender }}'s torch to follow it by"}
            success: "None of {{ lender }}'s pens has ever been returned, and this one is longing to be the first. It leads you through the aisles, taking the corners on one end."
            failure: "It leads you faithfully to eleven million other pens. You wade."
            after:
              failure:
                - move: strain-friendship
                  when: [won ink-the-name, tagged friend name-on-hand]
                  why: "The name that you wrote on {{ friend }}'s hand is only ink."
                  text: "{{ friend }} goes in to the elbows, and comes up blue-black. The name that you wrote there on Monday is blotted out. “Who are we looking for, again?”"
                  do: [snag: "a friend who has lost the name"]
                - move: strain-friendship
                  why: "A good many of those pens were borrowed by you."
                  text: "The ones that you borrowed yourself rise to the top and follow you, clicking. There are sixty-one. {{ friend }} counts them aloud, and then looks at you."
                  do: [regard friend -1: "you never returned sixty-one borrowed pens"]
              cost:
                move: weird-mark
                why: "The pen leaks when it is excited."
                text: "It is so excited that it leaks. You hit the wet patch on the last bend, and finish the journey on your back, green from collar to heel."
                do: [snag: "shoes slippery with ink"]
              benefit:
                move: gain-ally
                why: "{{ climber }} has been carrying one too."
                text: "A second pen falls out of {{ climber }}'s sleeve and races after the first. It is chewed, and six years old. “I was going to give it back,” says {{ climber }}, and keeps up."
                do: [regard climber +1: "you did not tease {{ climber.them }} for keeping {{ lender }}'s pen"]
          over-the-top:
            label: "Climb a rack and cross by the tops"
            goal: reach
            roll: real-life
            tags: [athletics]
            prepared: {knows aisles-counted: "you know which rack to make for"}
            success: "From up here the shuffle has a rhythm. You go over in six jumps, through a cloud of lost balloons."
            failure: "The rack tips, and you travel the rest of the way in an avalanche of recorders."
            after:
              failure:
                move: draw-attention
                why: "Nine thousand recorders cannot fall quietly."
                text: "Every one of them sounds a note on the way down. Mrs Tuck has had plenty of warning, and has had to watch a lifetime's dusting go with them."
                do: [regard tuck -1: "you brought down nine thousand recorders"]
              cost:
                - move: lose-gear
                  cast: {keepsake: [thing, loose]}
                  why: "Things fall out of a jumping person."
                  text: "On the fifth jump {{ keepsake }} falls out of your bag. It has a ticket on it before it reaches the floor."
                  do: [lose keepsake, flag tuck-has-yours]
                - move: separate-them
                  why: "Not everybody can jump like that."
                  text: "{{ friend }} sticks at the fourth gap, and you do not look back. {{ friend }} has to come on by balloon, slowly, and is not going to forget it."
                  do: [regard friend -1: "you left {{ friend.them }} stuck on top of a rack"]
              benefit:
                - move: gain-edge
                  when: [won chase-chair]
                  why: "{{ lender }} saw you run on Monday, and expects you."
                  text: "Far ahead, a ruler is being waved above a middle shelf. {{ lender }} saw you run after the chair on Monday, and has been listening for the same feet ever since."
                  do: [edge: "{{ lender }} waving you in"]
                - move: gain-ally
                  why: "{{ climber }} is afraid of heights."
                  text: "{{ climber }} freezes at the widest gap. You reach back a hand without remarking on it, and {{ climber }} jumps, and lands with a small professional flourish."
                  do: [regard climber +1: "you held out a hand on top of the racks"]
      - text:
          knows failed-eyes: "{{ lender }} is sitting on a middle shelf, already hard to tell from the wall. Mrs Tuck stands in front, with her ledger open. “I asked you one simple question this week, and you were stuck,” she says. “I've dusted that child daily since Monday. Who's got the better claim?”"
          knows name-about: "{{ lender }} is sitting on a middle shelf, still fairly solid, since the whole school has been saying the name. Mrs Tuck stands in front. “That's only fashion. You never looked in three years. I've dusted that child daily since Monday. Who's got the better claim?”"
          knows tuck-knows-want: "{{ lender }} is sitting on a middle shelf, hard to tell from the wall, beside the space that was cleared for your own hopes. Mrs Tuck stands in front. “Three years in your class, and nobody looked. I've dusted that child daily since Monday. Who's got the better claim?”"
          else: "{{ lender }} is sitting on a middle shelf, tucked in, already hard to tell from the wall. Mrs Tuck stands in front. “Three years in your class, and nobody looked,” she says. “I've dusted that child daily since Monday. Who's got the better claim?”"
        actions:
          show-reference:
            label: "Hand her {{ mentor }}'s reference"
            when: [knows has-reference]
            goal: sway
            roll: real-life
            prepared: {knows has-reference: "you have it in writing"}
            success: "She has to read anything that is submitted. It takes both sides and most of her certainty, and the stamp sinks to her hip."
            failure: "“Dated this week,” says Mrs Tuck. “They always are.”"
            after:
              failure:
                move: big-bad-meddles
                why: "Whatever is handed to Mrs Tuck is handed in."
                text: "She ties a ticket to it and files it. You try to quote the best line from memory, and cannot now remember that anybody wrote one."
                do: [snag: "a gap where your best argument was"]
              cost:
                move: big-bad-meddles
                why: "She takes up references."
                text: "“I'll have to keep the referee on file,” she says, and copies {{ mentor }}'s name on to a fresh brown ticket, for another Friday."
                do: [fact mentor-ticketed: "Mrs Tuck has a ticket made out for {{ mentor }}."]
              benefit:
                move: gain-ally
                why: "Mrs Tuck reads it aloud."
                text: "She reads the last paragraph aloud, to be sure of it. On the shelf behind her {{ lender }} turns pink, and is suddenly much easier to see."
                do: [fact lender-heard: "{{ lender }} has heard what {{ mentor }} wrote."]
          ask-her-ticket:
            label: "Admit that she is right, and ask who looks after her"
            goal: sway
            target: tuck
            roll: feels
            prepared: {knows tuck-card: "you have read her own card"}
            success: "Her hand goes to her neck. Under eleven cardigans is a ticket dated 1931. “I was left on a bus. They'll have been held up,” she says, and stands a little to one side."
            do: [regard tuck +2: "you asked who looked after her"]
            failure: "“We're not discussing me, pet,” she says, and does up a button."
            after:
              failure:
                - move: misunderstanding
                  when: [knows tuck-card]
                  why: "She thinks that you have been reading her card."
                  text: "“You've been in my index,” she says. “That card was private.” Her voice is shaking, and she inks the stamp again, though it does not need it."
                  do: [regard tuck -1: "you read her own card and used it against her"]
                - move: misunderstanding
                  why: "You have touched the sore place."
                  text: "Then she does up all the others, on all her eleven cardigans. “It's easy to be sorry for people at five to five,” she says. “I've had a lot of that.”"
                  do: [regard tuck -1: "you pitied her to get your way"]
              cost:
                move: owe-a-favour
                why: "Mrs Tuck would like somebody to enquire."
                text: "“You could ask at the bus depot,” she says, not looking at you. “If you were passing.” She writes the route number on your wrist, in ink that will not come off until you do."
                do: [fact bus-promise: "You are to ask at the bus depot about Mrs Tuck."]
              benefit:
                move: gain-ally
                why: "{{ climber }} has been listening."
                text: "{{ climber }} is staring at that old ticket. “Is that what happens?” {{ climber }} asks you. “If nobody comes? You just get good at it?”"
                do: [regard climber +1: "you showed {{ climber.them }} what becomes of a child whom nobody claims"]
          jam-stamp:
            label: "Get the stamp away from her"
            goal: get
            roll: weird
            tags: [fight]
            prepared: {knows stamp-rule: "she must put it down for “Excuse me”", knows has-counterfoil: "she must stop to hear one complaint"}
            success: "It weighs as much as a wet Sunday. You get it off her and bowl it down the aisle, printing OURS on the lino at intervals."
            failure: "You do not get near it. She has been keeping things out of children's reach since before the war."
            after:
              failure:
                - move: big-bad-meddles
                  when: [tried grab-string or tried chase-chair]
                  why: "Mrs Tuck saw on Monday how you rush at things."
                  text: "“You came after my item like that on Monday, all elbows.” She has left a loop of string on the floor for you, and it closes round your ankle."
                  do: [snag: "an ankle tied to a shelf"]
                - move: weird-mark
                  why: "You grabbed the wrong end."
                  text: "She simply lifts it, and your hand closes on the rubber. OURS is now printed backwards across your palm, and your arm has started to feel like somebody else's."
                  do: [snag: "an arm stamped OURS"]
              cost:
                - move: lose-gear
                  cast: {keepsake: [thing, loose]}
                  why: "The stamp claims whatever it lands on."
                  text: "One of the things that it prints OURS on is {{ keepsake }}, which you dropped in the struggle. It hops on to a shelf by itself."
                  do: [lose keepsake, flag tuck-has-yours]
                - move: misunderstanding
                  why: "You have wrestled with an old lady."
                  text: "You have torn a button off her cardigan, one that she has looked after since 1952. She sends a string to fetch the stamp back, and does not call you pet."
                  do: [regard tuck -1: "you tore a button off her cardigan"]
              benefit:
                move: gain-ally
                why: "{{ climber }} can make things vanish."
                text: "It rolls past {{ climber }}, once a conjuror, who drops a handkerchief over it, and it is gone. “It'll turn up,” says {{ climber }}, a bit breathless. “They only go for a minute or two.”"
                do: [regard climber +1: "you let {{ climber.them }} make Mrs Tuck's stamp vanish"]
      - text:
          knows has-coin: "One minute is left. The deposit slip lies on the shelf, with Mrs Tuck's thumb over the signature. “Only whoever signed can take it back,” she says. You let {{ climber }} see the two-headed coin, as you were asked to."
          knows message-sent: "With a minute to go, {{ lender }} whispers, “She told me that you noticed about the pens.” The deposit slip lies on the shelf, with Mrs Tuck's thumb over the signature. “Only whoever signed can take it back,” she says."
          knows has-handout: "With a minute left, you put down {{ lender }}'s test paper as proof of existence, and it is accepted. Beside it lies the deposit slip, with Mrs Tuck's thumb over the signature. “Only whoever signed can take it back,” she says."
          else: "One minute is left. The deposit slip lies on the shelf, with Mrs Tuck's thumb over the signature. “One claim,” she says, “and only whoever signed can take it back.”"
        actions:
          own-up:
            label: "Make {{ climber }} own up, out loud, to being {{ lender }}'s friend"
            goal: sway
            target: climber
            roll: feels
            prepared: {"truth handed-in, knows who-signed or knows why-signed": "you know who signed"}
            success:
              truth handed-in, knows magic-word: "“Alakazoo,” you prompt. “Mine,” says {{ climber }}, and takes the microphone for the public address. “That's my best friend,” the entire building is told, “and we do magic, in capes.” The knot slips."
              truth handed-in, knows said-nobody: "“I said it was nobody,” says {{ climber }}, and takes the microphone for the public address. “It's my best friend,” the entire building is told, “and we do magic, in capes.” The knot slips."
              truth handed-in: "“Mine,” says {{ climber }}. Mrs Tuck holds out the microphone for the public address. “That's my best friend,” {{ climber }} tells the entire building, “and we do magic, in capes.” The knot slips."
              else: "{{ climber }} says it, and means it, and cries. Mrs Tuck lifts her thumb from a signature in green. “Lovely, pet. But it wasn't you that signed.”"
            failure: "{{ climber }} opens and shuts {{ climber.their }} mouth. What comes out is a nervous laugh."
            after:
              failure:
                move: misunderstanding
                why: "You pushed too hard."
                text: "It goes a long way among the shelves. {{ lender }} hears it, and looks at {{ lender.their }} shoes. “You didn't have to do it with everybody watching,” {{ climber }} whispers to you."
                do: [regard climber -1: "you demanded a confession with everybody watching"]
              cost:
                move: strain-friendship
                why: "{{ climber }} will not thank you for it."
                text: "It has taken everything that {{ climber }} had. “Don't talk to me for a bit,” {{ climber }} tells you, wiping {{ climber.their }} nose on an inky cuff. “About a year.”"
                do: [regard climber -1: "you made {{ climber.them }} own up to {{ lender }} in front of everyone"]
              benefit:
                move: gain-ally
                why: "{{ climber }} has wanted to say it all week."
                text: "{{ climber }} is standing up straight for the first time this week. “Thanks,” {{ climber }} says to you, without checking who is listening."
                do: [regard climber +2: "you helped {{ climber.them }} to call {{ lender }} a friend out loud"]
          talk-down:
            label: "Climb up beside {{ lender }} and ask {{ lender.them }} to come back"
            goal: mend
            roll: feels
            prepared: {"truth walked-in, knows who-signed or knows why-signed": "you know who signed"}
            success:
              truth walked-in, not knows why-signed, not knows carrel-bag, not knows climber-guilt: "“I handed myself in,” says {{ lender }}. “Nobody came to my birthday.” You say that you have come now. {{ lender }} pats every pocket, and asks whether anyone has a pen, to cross out a signature."
              truth walked-in: "You say that you are five days late, and happy birthday. {{ lender }} is quiet for a long time. Then {{ lender.they }} pat{{ lender.s }} every pocket, and ask{{ lender.s }} whether anyone has a pen, to cross out a signature."
              else: "“I'd love to,” whispers {{ lender }}, gripping your hand. “But it wasn't me that signed. It was {{ climber }}. I thought we were just going for a walk.” The knot holds."
            failure: "“It's kind of you,” says {{ lender }}, fainter. “Please don't go to any trouble.”"
            after:
              failure:
                - move: misunderstanding
                  when: [tried check-list, not tried chase-chair, not tried grab-string]
                  why: "You asked for a head count, and did not run."
                  text: "“I heard you get them to count heads on Monday,” {{ lender }} adds. “That was sensible. I did just think that somebody might run after me.”"
                  do: [regard lender -1: "you asked for a head count instead of running after the chair"]
                - move: strain-friendship
                  why: "You could not think what to say next."
                  text: "You say that it is no trouble, which is what people say. From the floor, {{ friend }} is mouthing something better at you, and you cannot make it out."
                  do: [regard friend -1: "you could not find the words to bring {{ lender }} back"]
              cost:
                - move: lose-gear
                  cast: {keepsake: [thing, loose]}
                  why: "The shelf keeps something from whoever sits on it."
                  text: "Nobody sits on one of Mrs Tuck's shelves for nothing. When you shift your weight, {{ keepsake }} stays where it was, with a ticket on."
                  do: [lose keepsake, flag tuck-has-yours]
                - move: misunderstanding
                  why: "You are sitting on her clean shelf."
                  text: "Mrs Tuck has watched you do in one minute what she has not managed with a week of dusting. “You've got your shoes on my shelf,” she says, thickly."
                  do: [regard tuck -1: "you climbed on her shelf and were preferred to her"]
              benefit:
                move: gain-ally
                why: "{{ friend }} has climbed up too."
                text: "The shelf creaks. {{ friend }} has climbed up on the other side, and says, “Budge up,” so that {{ lender }} is sitting in the middle of a row."
                do: [regard friend +1: "you climbed up and sat with {{ lender }}"]
          swap-ticket:
            label: "Put your own neck through the loop of {{ lender }}'s ticket"
            goal: protect
            roll: weird
            tags: [sacrifice]
            stake: "a gap where you were in every photograph"
            prepared: {knows knows-knot: "you have learned her knot"}
            success: "The string goes round you both, and tries to make the world forget two people at once. But {{ friend }} is bawling your name like a football chant. Something has to give, and it is the string."
            do: [tag you offered-self]
            failure: "The loop slides off you. “You're spoken for, pet,” says Mrs Tuck. “It's all over you.”"
            after:
              failure:
                move: strain-friendship
                why: "{{ friend }} saw what you tried to do."
                text: "{{ friend }} has you by the back of the collar, and is white with rage. “I'd have forgotten you. I'd have gone home and had my tea. Did you think of that?”"
                do: [regard friend -1: "you tried to get yourself forgotten"]
              cost:
                move: weird-mark
                why: "The string took something as it broke."
                text: "It took one thing with it as it went. Your middle name has gone from your memory, from {{ friend }}'s chant and, it will turn out, from your birth certificate."
                do: [fact no-middle-name: "You have lost your middle name for good."]
              benefit:
                move: gain-ally
                why: "Somebody else joined in the chant."
                text: "There were two voices, by the end. {{ climber }} was bawling {{ lender }}'s name, with both hands cupped, and does not seem to care who heard."
                do: [regard climber +1: "you put your own neck in {{ lender }}'s ticket"]
    close:
      truth handed-in, lost own-up, wins 2, knows who-signed or knows why-signed:
        "But you have a few seconds in hand, and you wait. “That's my best friend,” {{ climber }} says at last, and then again, into the public address. The knot slips."
      truth walked-in, lost talk-down, wins 2, knows who-signed or knows why-signed:
        "But you have a few seconds in hand, and you spend them not going away. Nobody has ever stayed after being told that they needn't. “Has anyone,” says {{ lender }}, “got a pen?”"
      else: "Somewhere overhead, a bell rings for five o'clock."
twists:
  - id: tuck-at-home
    move: big-bad-meddles
    when: [not finale]
    tags: [family]
    why: "Mrs Tuck does house calls."
    text: "A message from {{ kin }}, {{ kin.role }}: a nice woman in cardigans came round collecting, and has been given your phone charger, since you are always leaving it about."
    do: [snag: "a dying phone, and no charger"]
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
    do: [regard friend -1: "you did not hear a word that {{ friend.they }} said for a whole minute"]
endings:
  - id: claimed-in-capes
    title: "And Back Again"
    grade: good
    when: [truth handed-in, tried own-up, won own-up or wins 2, won own-up or knows who-signed or knows why-signed]
    text: "{{ lender }} climbs down, walks up to {{ climber }}, and is furious, at length, in a voice that nobody knew was in there. All over the building people look up and say, “Oh, that's {{ lender }}.” On Monday you get in early, and put your bag on the next chair to save it."
    do: [restore lender, regard lender +2: "you came to Lost Property and asked for {{ lender.them }}", flag lender-home]
    loose_end: "Mrs Tuck still has one ticket of her own, and has begun making enquiries about a bus."
  - id: signed-out
    title: "Many Happy Returns"
    grade: good
    when: [truth walked-in, tried talk-down, won talk-down or wins 2, won talk-down or knows who-signed or knows why-signed]
    text: "You hand over the pen: the first ever returned. {{ lender }} crosses out {{ lender.their }} own signature and does not apologise. That night there is a party at {{ gathering }}, with a petrol-station cake and a candle stuck in by {{ friend }}. Five people come. {{ lender }} counts them twice, for pleasure."
    do: [restore lender, regard lender +2: "you came to Lost Property and asked for {{ lender.them }}", flag lender-home]
    loose_end: "There were other people on those shelves, further back, in older uniforms."
  - id: string-snapped
    title: "Spoken For"
    grade: good
    when: [won swap-ticket, wins 3, knows who-signed or knows why-signed]
    text:
      not tagged you offered-self: "You bring {{ lender }} out through the hatch, and then go back for your friend, who is not being left in Lost Property. You all sit on the boiler-room floor until {% if truth == 'handed-in' %}{{ climber }} has said sorry for handing {{ lender }} in{% else %}{{ lender }} understands how much somebody noticed{% endif %}."
      else: "You come out through the hatch in a heap, with a red line round two necks. You all sit on the boiler-room floor until {% if truth == 'handed-in' %}{{ climber }} has said sorry for handing {{ lender }} in{% else %}{{ lender }} believes that somebody noticed{% endif %}. It takes until seven. Nobody looks at the time."
    do: [restore lender, regard lender +2: "you came to Lost Property and asked for {{ lender.them }}", flag lender-home]
    loose_end: "A length of Mrs Tuck's string came out with you, and it is still tied to something."
  - id: on-loan
    title: "On Loan"
    grade: mixed
    when: [wins 2+ or won swap-ticket]
    text: "The slip still stands, but nobody has ever made such a fuss over an item, and Mrs Tuck allows a loan. {{ lender }} comes back a little transparent, and has to be renewed every Friday, in person, by someone who can give the eye colour. It is grey. You have not missed a week."
    do: [restore lender, regard lender +2: "you came to Lost Property and asked for {{ lender.them }}", flag lender-home]
    loose_end: "{{ lender }} is only on loan, and the hatch will be shut over the summer."
  - id: unclaimed
    title: "Ours"
    grade: bad
    text: "Mrs Tuck marks {{ lender }}'s ticket OURS. The next moment you are standing in the boiler corridor, facing a wall, and {{ friend }} asks what you came down here for. Nobody can think. But from then on you say hello to all the quiet ones, by name, every day, as if something depended on it."
    loose_end: "Somebody is on a middle shelf behind the boiler-room wall, being dusted."
