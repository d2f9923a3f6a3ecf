title: Valued Employees
system: die-for-you
pitch: "The company has a new owner, who thinks that people are its greatest asset and would like to lie on them."
settings: [first-job]
truths:
  heart:
    text: "{{ founder }} sold the company to a dragon, who is as rich as he says and cannot be hurt, because he keeps his heart elsewhere. It is in the petty cash tin, and whoever holds it can name their terms."
    cast: {culprit: founder}
  broke:
    text: "The dragon has not a penny, and has frightened {{ bookkeeper }} into hiding it. He is gilding the staff to show his creditors, and one valid claim that he cannot pay will finish him."
    cast: {culprit: bookkeeper}
menace:
  name: "the takeover"
  question: "How do you rob a dragon of the people he owns?"
  stakes: "At the year end every member of staff turns to gold and goes into the vault."
  nature: "Mr Ormerod is a dragon in a good suit: hearty, first-name and always counting. Anyone who accepts his praise starts turning to gold. He knows his hoard to the paperclip, and is bound by his own paperwork."
  steps:
    - "Three people in Sales are told that they are absolute treasures. The lift will now take only one of them at a time."
    - "The heating is turned off as unnecessary. The ceiling of the top floor sags in a long curve, with a tail, and rises and falls."
    - "{{ mentor }} has been given a long-service award, and cannot bend one knee. A man comes round with a small hammer and hallmarks it."
    - "Your payslip gives your weight in troy ounces. When you bite your nail, it keeps the dent."
  omens:
    - "A row of statues at a bus stop, all checking their phones."
    - "Something knocks twice, pauses, and knocks twice, in a room full of receipts."
    - "An eye opens in a pie chart."
people:
  ormerod:
    name: Mr Ormerod
    pronouns: he
    age: ageless
    role: "the new owner"
    look: "A big pink man in pinstripes, who takes slightly too long to finish coming through a door."
    manner: sly
    want: "to have everything stay where he put it"
    fear: "outgoings"
    secret: "ate the previous board"
    at: top_floor
    talk:
      - {says: "“Call me Orm. I don't think of you as staff, you know. I think of you as mine.”"}
      - {about: [gold, statue, receptionist], says: "“Moved into a more permanent role. People ask for security, and then they complain.”"}
      - {about: [money, hoard, expenses], says: "“Never been more liquid,” he says, and a smoke alarm goes off."}
    epilogue:
      truth heart, won take-tin: "Mr Ormerod has to wear his heart now, under the agreement. He was last seen in the park, having to sit down because of a duckling."
      knows staff-thawed: "Mr Ormerod is said to be about the size of a newt, and consulting."
      not missing greeter: "Mr Ormerod has counted the staff, and counted again. A memo goes round about taking things home from the office."
      else: "Mr Ormerod is named Employer of the Year. Staff turnover is nil."
  greeter:
    role: "the receptionist"
    age: young-adult
    look: "Knows everybody's name and sandwich. Was the first person here to ask how you were getting on."
    manner: warm
    want: "to be told, once, that the job matters"
    fear: "being replaced by a tablet on a stick"
    secret: "paid for the office birthday cakes out of a receptionist's wages"
    talk:
      - {says: "“You've got your lanyard on inside out, my love. There. Now you're somebody.”"}
    epilogue:
      not missing greeter: "{{ greeter }} has kept one gold tooth and asked for a rise. You make a point of saying, most mornings, that the place would fall down otherwise. It has no side effects."
      else: "{{ greeter }} is still on the top floor, halfway through saying thank you. The tablet on a stick calls you Guest."
  bookkeeper:
    role: "the clerk who does the expenses"
    age: adult
    look: "A grey cardigan with scorch marks, and no eyebrows since the takeover."
    manner: nervous
    want: "to see one column add up honestly"
    fear: "being called upstairs"
    secret: "kept a second set of books in the canteen freezer"
    at: diner
    talk:
      - {says: "“Is it a receipt? Please don't let it be a receipt.”"}
      - {about: [books, money, ormerod], says: "“Everything is in excellent order,” says {{ bookkeeper }}, and snaps a pencil."}
      - {about: [expenses, claim], when: [likes bookkeeper], says: "“Handed to him in person, a claim's payable on demand. It's older than money, that rule. Nobody's had the legs for it.”"}
    epilogue:
      knows staff-thawed: "{{ bookkeeper }}'s eyebrows come back in the spring, and turn out to be rather sardonic."
      else: "{{ bookkeeper }} has been left unpraised, to do the counting."
  founder:
    role: "the company's founder"
    age: adult
    look: "Started it all in a garage, and now lives in a camper van, wearing a watch too heavy to lift."
    manner: blunt
    want: "to be able to look the old staff in the eye"
    fear: "reading what the contract said"
    secret: "signed the sale without turning to the page about the staff"
    at: road
    talk:
      - {says: "“I'm retired. I'm having a marvellous time. Shut the door, you're letting the lay-by in.”"}
      - {about: [sale, ormerod, contract], says: "“He said he'd keep everybody on. I didn't think to ask on what.”"}
    epilogue:
      knows staff-thawed, likes founder: "{{ founder }} has come back, to work in the post room, and is having to be shown everything."
      knows staff-thawed: "{{ founder }} has been seen in reception, reading the name over the desk, and has got as far as signing in."
      else: "The camper van is seen outside the office some nights, with its lights off."
places:
  top_floor:
    name: "the top floor"
    look: "The partitions have been knocked through, by something turning round. There is a desk, a round steel door and a smell of hot pennies."
    tags: [indoors, private]
    features:
      "door, vault": "It has a dial, a card reader and claw marks at the height of the ceiling."
      desk: "An executive toy, with five knights' helmets on strings."
  hoard:
    name: "the vault"
    look: "Gold goes up into the dark in drifts. Along the foot of it stand your colleagues, with asset numbers on their foreheads."
    tags: [indoors, dark]
    features:
      "gold, heap, drifts": "There is a long hollow in the top, as in an old mattress."
      "colleagues, statues": "They all have the same shy, pleased look."
things:
  milk_receipt: {name: "the receipt for the milk", look: "Four pints and a packet of biscuits, £4.20, out of your own pocket. Approved by {{ boss }}, and never paid."}
  master_fob: {name: "the founder's key fob", look: "Number 0001. Nobody has had the nerve to cancel it.", at: founder}
  oven_gloves: {name: "the canteen's oven gloves", look: "Elbow length, and proof against World Soup."}
revelations:
  his-worth:
    question: "Is Mr Ormerod as rich as he looks?"
    text:
      truth heart: "He is every bit as rich as he looks. No bill could hurt him."
      else: "He is flat broke. The staff are the only real gold that he has."
    vision: "{% if truth == 'heart' %}A spade goes down through coins for a year, and strikes coins.{% else %}A mountain of gold goes soft in the sun, and wasps come.{% endif %}"
  soft-spot:
    question: "Where is his soft spot?"
    text:
      truth heart: "His heart is in the petty cash tin. Whoever holds that holds him."
      else: "The petty cash tin is only bait. What he dreads is a claim for expenses, handed to him in person."
    vision: "{% if truth == 'heart' %}A small red box lies in the dark, flinching.{% else %}A knight rides out with a lance made of till roll.{% endif %}"
clues:
  frozen-books:
    reveals: his-worth
    about: [bookkeeper]
    text:
      truth heart: "The secret books match the public ones. {{ bookkeeper }} has checked nine times, hoping for a hole."
      else: "The secret books show that Mr Ormerod has owed everything to some dwarves in Zurich since 2008."
  sale-money:
    reveals: his-worth
    about: [founder]
    text:
      truth heart: "Mr Ormerod paid for the company on the spot, in doubloons, and did not wait for his change."
      else: "Mr Ormerod's cheque for the company has bounced four times, and the gold watch is going green."
  bitten-coin:
    reveals: his-worth
    about: [hoard]
    text:
      truth heart: "A coin from the very bottom of the hoard is solid gold, with the head of a king of Atlantis."
      else: "Under the top layer, the coins in the hoard are chocolate."
  lunch-bill:
    reveals: his-worth
    about: [ormerod]
    text:
      truth heart: "Mr Ormerod settles any bill without looking at it. He tipped the window cleaner a ruby."
      else: "Mr Ormerod has left his wallet in his other suit every day since he came."
  tin-sound:
    reveals: soft-spot
    about: [hoard]
    text:
      truth heart: "The petty cash tin in the vault is warm, and thumps about once a minute."
      else: "The petty cash tin in the vault holds a button and an alarm wire."
  no-pulse:
    reveals: soft-spot
    about: [ormerod]
    text:
      truth heart: "Mr Ormerod has no pulse, and pats his breast pocket for a tiny tin key whenever he is startled."
      else: "Mr Ormerod has a pulse like a pile driver, and it doubles at the rustle of a receipt."
  first-memo:
    reveals: soft-spot
    about: [bookkeeper]
    text:
      truth heart: "His first order was that the petty cash be kept at blood heat, and never shaken."
      else: "His first order was that nobody with an expenses claim be let into the lift."
  last-knight:
    reveals: soft-spot
    about: [founder]
    text:
      truth heart: "At the signing, {{ founder }} saw a letter-opener go into Mr Ormerod's chest by accident. It rattled about in there."
      else: "At the signing, a waiter brought the bill for the coffees, and Mr Ormerod left by the window."
scenes:
  all-hands:
    kind: opening
    title: "A few words from the new owner"
    question: "Can you get through the meeting without being appreciated?"
    place: meeting
    people: [ormerod, boss, rival]
    text: "You bought the milk for this meeting, and are waiting for a chance to mention it. The new owner, Mr Ormerod, is giving out praise. He tells {{ greeter }}, the receptionist, “You are worth your weight,” and {{ greeter }} blushes, says “Oh, thank—” and goes on blushing, yellower and yellower. The chair collapses. Everybody claps."
    do: [gain milk_receipt, vanish greeter]
    features:
      "receptionist, statue, gold": "Solid, to the eyelashes. A tear of pleasure has set halfway down."
      "slides, screen": "The slide says OUR PEOPLE ARE OUR GREATEST ASSET, over a picture of some scales."
    pressure: "Two men wheel {{ greeter }} out on a sack truck. “Now, who else has been marvellous?” says Mr Ormerod, and his eye stops on {{ friend }}. “Help,” says {{ friend }}, without moving {{ friend.their }} lips. “I've never been praised. I've no resistance.”"
    close:
      settled: "“Plenty of time before the year end,” says Mr Ormerod. As he leaves, something that you cannot see knocks over the flip chart, three yards behind him."
      else: "The meeting overruns. On the way out there is a tablet on a stick at reception, and two deep wheel ruts in the carpet, leading to the lift."
    twists:
      - id: gilt-finger
        move: weird-mark
        when: [not settled]
        why: "Mr Ormerod only needs a moment."
        text: "“And somebody got the milk,” says Mr Ormerod. “That's initiative.” It is the first thing that anyone here has noticed. The tip of your little finger clinks against the table."
        do: [snag: "a gold fingertip"]
    actions:
      watch-glass:
        label: "Look at Mr Ormerod's reflection in the glass wall"
        like: [look at the owner, what is he]
        success: "The reflection goes twice round the room and out into the corridor. It has its chin on the projector, and is counting you all with the tip of its tongue."
        do: [fact is-dragon: "Mr Ormerod is a dragon."]
      raise-concern:
        label: "Ask {{ boss }} whether that was supposed to happen"
        like: [tell my manager, object]
        goal: sway
        target: boss
        roll: real-life
        success: "“It's a retention scheme,” whispers {{ boss }}, still clapping, with wet eyes. A hand slides you a pad of signed blank permission slips, under the table."
        do: [edge: "a pad of signed permission slips", regard boss +1: "you said what nobody else would"]
        failure: "“Let's take that offline,” says {{ boss }}, and moves one chair further from you."
      fish-for-notice:
        label: "Get noticed by the new owner, but not quite praised"
        like: [impress him, speak up]
        goal: sway
        target: ormerod
        roll: feels
        tags: [want-chosen, want-recognised, charm]
        success: "You make one good point and then spill some water. “Promising,” says Mr Ormerod, which only tingles. {{ rival }} snaps a biro."
        do: [regard ormerod +1: "you were promising"]
        failure: "He says what a good point {{ rival }} has just made. {{ rival }} had not spoken, but accepts, and gains a gold earlobe."
      run-friend-down:
        label: "Save {{ friend }} with a frank account of {{ friend.their }} work"
        like: [insult my friend, interrupt the praise]
        goal: protect
        roll: feels
        tags: [help, perform]
        settles: true
        success: "You mention the reply-all, the two-hour lunches and what happened to the laminator. Mr Ormerod's eye moves on. “That's the nicest thing anyone's ever done for me,” says {{ friend }}. “You knew about the laminator?”"
        do: [trust friend you]
        failure: "It comes out fond. “Loyal, too,” says Mr Ormerod, and writes down both your names."
      trip-sprinkler:
        label: "Waft the smoke from his nostrils towards the alarm"
        like: [set off the fire alarm, end the meeting]
        goal: escape
        roll: weird
        tags: [sneak, tech]
        settles: true
        success: "Three flaps of the agenda do it. Sixty people file out to the car park unappreciated, and Mr Ormerod stands under the sprinklers, hissing like a pan."
        do: [clock -1]
        failure: "He breathes the smoke back in, looking at you, and asks how you spell your surname."
  inside-job:
    lead: "Recruit someone on the inside: {{ bookkeeper }}, who does the expenses"
    title: "The inside job"
    question: "Will {{ bookkeeper }} come in with you?"
    place: diner
    people: [bookkeeper]
    mood: quiet
    text: "{{ bookkeeper }}, {{ bookkeeper.role }}, eats alone, facing a mural of Tuscany. Twice during the soup {{ bookkeeper.they }} get{{ bookkeeper.s }} up, slip{{ bookkeeper.s }} into the walk-in freezer, and come{{ bookkeeper.s }} back with frost on a pencil. {{ friend }} has put on sunglasses, for the heist."
    features:
      freezer: "Peas, peas, something labelled 2019, and a box of fish fingers with a bookmark in it."
      "gloves, oven gloves": "They hang by the hatch, unguarded."
    pressure: "The ventilation duct over the table breathes in, and all the napkins rise. {{ bookkeeper }} begins saying loudly how much {{ bookkeeper.they }} enjoy{{ bookkeeper.s }} working here."
    close:
      settled: "{{ bookkeeper }} stacks the tray. “We never had this soup,” {{ bookkeeper.they }} say{{ bookkeeper.s }}, and walk{{ bookkeeper.s }} off almost upright."
      else: "{{ bookkeeper }} leaves a whole bread roll and takes the stairs."
    twists:
      - id: voice-in-duct
        move: draw-attention
        when: [not settled]
        why: "The ducts all lead to the top floor."
        text: "“Lunching across departments,” says the duct, warmly. “I love to see it. Twenty-six minutes so far.”"
        do: [regard ormerod -1: "you took a long lunch with his clerk"]
    actions:
      ask-memos:
        label: "Ask what changed on the first day of the takeover"
        like: [ask about ormerod, ask about the memo]
        target: bookkeeper
        success: "“One memo. Before he'd even hung his coat up.” {{ bookkeeper }} will not say it aloud, and spells it out for you in alphabet pasta."
        do: [clue first-memo]
      lift-gloves:
        label: "Acquire the oven gloves"
        like: [steal the gloves, get equipment]
        goal: get
        roll: real-life
        tags: [sneak]
        success: "{{ friend }} asks what is in the World Soup, and during the silence you put the gloves up your jumper."
        do: [gain oven_gloves]
        failure: "They are joined by a string, and the string is round the cook."
      fix-column:
        label: "Help {{ bookkeeper }} find the penny that has been out since March"
        like: [help with the accounts, check the sums]
        goal: mend
        target: bookkeeper
        roll: real-life
        tags: [help, study]
        success: "It is a squashed fly, in the pence column. {{ bookkeeper }} rules a double line under the total, and has to look at Tuscany for a bit."
        do: [regard bookkeeper +2: "you found the penny"]
        failure: "You go through the ledger with a ruler. When you have finished, it is out by eleven thousand pounds."
      turn-clerk:
        label: "Ask {{ bookkeeper }} who used to bring the birthday cakes"
        like: [persuade the clerk, appeal to conscience]
        goal: sway
        target: bookkeeper
        roll: feels
        settles: true
        success: "“{{ greeter }} never claimed for one of them,” says {{ bookkeeper }} at last. “Mine was lemon.” A box of fish fingers is fetched, and opened at the right page."
        do: [clue frozen-books, regard bookkeeper +1: "you brought up the lemon cake"]
        failure: "“I have four years to my pension,” says {{ bookkeeper }}, “and I'm flammable.”"
      raid-freezer:
        label: "Shut yourself in the freezer and audit the fish fingers"
        like: [search the freezer, read the books]
        roll: real-life
        tags: [study, sneak, confinement]
        settles: true
        success: "It is the one room in the building that he cannot smell into. You read until you lose the feeling in your thumbs, and reach the bottom line just in time."
        do: [clue frozen-books]
        failure: "The light goes off when the door shuts. You had always wondered."
  one-last-job:
    lead: "Drive out and find {{ founder }}, who sold you all"
    title: "One last job"
    question: "Can you get the founder's key fob?"
    place: road
    people: [founder]
    text: "The camper van has been at {{ road }} since the day of the sale, pointing at the Continent. {{ founder }}, {{ founder.role }}, sits on its step, with one wrist resting on a stool because of the watch. A key fob hangs from the mirror, over an old staff photograph. “If it's a leaving present, I've had one.”"
    features:
      "van, camper van, mirror": "The first staff photograph is taped over the speedometer: five people and a garage."
      watch: "Engraved WITH THANKS FOR EVERYONE."
    pressure: "{{ founder }} climbs in and starts the engine. “I'm only saying,” says {{ friend }}, “that if this becomes a car chase, I have to put it in the logbook.”"
    close:
      settled: "In the pool car's mirror you see the van do a slow, nine-point turn, until it is facing town."
      else: "The van goes once round the roundabout, for pride, and parks again with its curtains drawn."
    twists:
      - id: mileage-query
        move: real-life-intrudes
        when: [not settled]
        why: "The pool car has a tracker."
        text: "{{ boss }} rings to ask why the pool car is at the services, and whether you are on your way to {{ words.ordeal }}, which began ten minutes ago."
        do: [regard boss -1: "you were at the services"]
    actions:
      ask-price:
        label: "Ask what you all went for"
        like: [ask about the sale, ask about the money]
        target: founder
        success: "“You personally? You were in with the furniture.” {{ founder }} reaches into the glovebox, and shows you how it was paid."
        do: [clue sale-money]
      ask-signing:
        label: "Buy {{ founder }} a tea and go over the signing, minute by minute"
        like: [ask about his weakness, ask what happened]
        target: founder
        roll: feels
        success: "It takes two teas and a flapjack. “There was one funny thing,” says {{ founder }}, and acts it out with the stirrers."
        do: [clue last-knight]
        failure: "“I signed a confidentiality clause. It's the one page I read.”"
      ask-advice:
        label: "Ask how anyone gets what they want in that place"
        like: [ask for career advice, talk about myself]
        goal: get
        roll: feels
        tags: [want]
        success: "“Ask on a Thursday, standing up, and then shut your mouth.” {{ founder }} looks at you properly. “I'd have liked you. I'd have got your name wrong, but I'd have liked you.”"
        do: [edge: "the Thursday method", regard founder +1: "you asked for advice, like the old days"]
        failure: "You get the story of the garage, from the beginning."
      name-the-five:
        label: "Go through the old staff photograph, saying who is gold now"
        like: [shame the founder, ask for the fob]
        goal: sway
        target: founder
        roll: feels
        tags: [charm]
        settles: true
        success: "You have got to the third when {{ founder }} unhooks the fob. “It does every door. I had it made so I could turn the lights off after people.” The watch comes off too, and cracks the tarmac."
        do: [gain master_fob, regard founder +1: "you knew all five names"]
        failure: "“They wanted job security,” says {{ founder }}, and winds up the window."
      block-the-van:
        label: "Box the van in with the pool car, and grab the fob"
        like: [steal the fob, block the van]
        goal: get
        roll: real-life
        tags: [drive]
        settles: true
        success: "It is the best parking you have ever done. You reach in through the quarter-light while {{ founder }} is still admiring it."
        do: [gain master_fob]
        failure: "You box in a different camper van, and have to apologise to some Belgians."
  one-to-one:
    lead: "Case the top floor, by asking Mr Ormerod for a one-to-one"
    title: "Casing the joint"
    question: "Can you take his measure and come out no heavier?"
    place: top_floor
    people: [ormerod]
    text: "“I've ordered in,” says Mr Ormerod. It is a whole ox, and a wrap for you. A delivery rider is waiting by the lift with the card machine. {{ friend }} has come along to take notes, and is drawing a plan of the vault door with the notebook upside down."
    features:
      "ox, wrap": "The ox was there a moment ago."
      "rider, card machine": "The rider has the look of someone who is paid by the drop."
    pressure: "“I've been reading about {{ words.deed }},” says Mr Ormerod, drawing in a long breath. “And I really must say—” Your fillings begin to sing."
    close:
      settled: "The lift doors close. {{ friend }} bites your sleeve, experimentally, and pronounces you still mostly polyester."
      else: "“Let's make this a regular thing,” he says. Going down, the lift is noticeably quicker than it was coming up."
    twists:
      - id: offered-the-lot
        move: want-obstacle
        when: [not settled]
        why: "He can smell what people want."
        text: "He tells you what you want, exactly, in one sentence, and mentions that he has bought it. It will be released to you on completion of four hundred years' service."
        do: [snag: "a dragon's option on your dearest wish"]
    actions:
      watch-bill:
        label: "See what he does about the bill"
        like: [watch him pay, talk to the rider]
        success:
          truth heart: "He coughs something into a napkin and drops it in the rider's helmet. The rider looks at it, and rings someone to resign."
          else: "He pats one pocket after another, chuckling. In the end {{ friend }} is somehow paying for an ox."
        do: [clue lunch-bill]
      learn-dial:
        label: "Ask to see an asset, and watch him work the dial"
        like: [learn the combination, look at the vault]
        roll: real-life
        tags: [sneak, charm]
        success: "He cannot resist. He shields the dial with one hand, but the reflection in the window does it with a claw a yard long. It is 1066, a year he enjoyed."
        do: [fact has-combination: "You know the combination of the vault."]
        failure: "“You'll see it from the inside soon enough,” he says. “We promote from within.”"
      ask-for-it:
        label: "While you are here, ask for a rise"
        like: [ask for a promotion, ask for what I want]
        goal: sway
        target: ormerod
        roll: feels
        tags: [want-chosen, want-recognised]
        success: "The windows blacken at the edges. Nobody has asked him for anything since a saint did. You get no money, but it is all round the building by three, and people hold doors for you."
        do: [edge: "a name for nerve"]
        failure: "He laughs until the blinds catch fire, and offers you a new job title."
      long-handshake:
        label: "Shake his hand, hold on, and drop your papers to startle him"
        like: [take his pulse, test him]
        target: ormerod
        roll: weird
        tags: [occult]
        prepared: {holding oven_gloves: "you brought oven gloves"}
        settles: true
        success: "It is like shaking hands with a radiator. You get two fingers on to his wrist, and let everything in your pockets flutter to the floor."
        do: [clue no-pulse]
        failure: "He wins the handshake. It is some time before you can hold a pen."
      take-the-praise:
        label: "Step in front of a compliment meant for {{ friend }}"
        like: [protect my friend, take the credit]
        goal: protect
        roll: weird
        tags: [sacrifice, help]
        stake: "a left hand of solid gold"
        settles: true
        success: "“That was all me,” you say, and it hits you like a hot bath. You pitch forward against his waistcoat, scattering papers, and stay there long enough to listen."
        do: [clue no-pulse, trust friend you]
        failure: "He has enough for both of you. You leave clinking like a milk float."
  dry-run:
    lead: "Stay late and get into the vault by the air duct, while he sleeps"
    title: "The dry run"
    question: "Can you look round the hoard without waking him?"
    place: hoard
    mood: danger
    text: "You come down from the duct on a rope of lanyards, with {{ friend }} paying out. Mr Ormerod has taken off the suit, and is ninety feet long. Under his chin is a red tin marked PETTY CASH. {{ greeter }} is being used as a bedside table."
    features:
      "tin, petty cash": "A cheap one, with a handle on the lid. Everything else in here is heaped, but this is placed."
      "suit, dragon, ormerod": "The suit is on a hanger. It still has the face in it."
      "lanyards, rope": "They have safety catches, designed to come apart under strain."
    pressure: "A lanyard pops. Then another. “Don't be cross,” whispers {{ friend }}, “but I think I'm going to sneeze, and I think I've got a meeting reminder set.”"
    close:
      settled: "You lie in the duct, side by side, until your hearts slow down. Below, a sleepy voice counts to sixty-one and seems satisfied."
      else: "You leave by the post chute, second class, with the soles of your shoes smoking."
    twists:
      - id: one-eye-opens
        move: threat-advances
        when: [not settled]
        why: "He knows his hoard to the paperclip."
        text: "An eyelid goes up like a garage door. He is not awake, but he mumbles, “Bring forward the year end,” and somewhere a calendar updates."
        do: [clock +1]
    actions:
      dig-down:
        label: "Dig to the bottom of the heap and bite a coin"
        like: [examine the gold, take a coin]
        roll: real-life
        tags: [sneak]
        success: "You go in to the armpit, moving only when he snores. You put the coin back afterwards, since he would know."
        do: [clue bitten-coin]
        failure: "You take one from the bottom, and learn why greengrocers ask you not to."
      tell-greeter:
        label: "Tell {{ greeter }} that you are coming back"
        like: [talk to the statue, comfort the receptionist]
        goal: mend
        success: "You move his glass of water, and say that nobody on reception knows anybody's sandwich any more. The gold tear slides down a quarter of an inch. Somebody is still in there, listening."
        do: [fact greeter-listening: "{{ greeter }} can still hear you."]
      wedge-door:
        label: "Fix the vault door so that it will not quite lock"
        like: [sabotage the door, jam the lock]
        goal: mend
        roll: real-life
        tags: [craft, tech]
        success: "Nine tons of steel, defeated by a folded copy of the company values. It is the first use that anyone has found for them."
        do: [fact door-wedged: "The vault door will not lock."]
        failure: "The door says, in a bright voice, that it is ajar."
      listen-to-tin:
        label: "Crawl under his chin and try the tin"
        like: [open the tin, listen to the tin]
        roll: weird
        tags: [sneak, occult]
        settles: true
        success: "His breath takes the creases out of your shirt. The tin cannot be moved while his jaw is on it, but you can lay a hand on the lid and an eye to the slot."
        do: [clue tin-sound]
        failure: "He sighs and rolls over, and you spend twenty minutes as a pillow."
      hold-the-tail:
        label: "Hold down the tail while {{ friend }} gets to the tin"
        like: [hold the tail, cover my friend]
        goal: protect
        roll: weird
        tags: [sacrifice, help, fight]
        stake: "a burn across the back that never fades"
        settles: true
        success: "He is dreaming of chasing knights, and you are beaten against the floor like a rug, silently. {{ friend }} comes back on all fours, wide-eyed, and tells you in the duct."
        do: [clue tin-sound, trust friend you]
        failure: "The tail flicks, and files you both behind the emeralds."
  year-end:
    kind: finale
    title: "The year-end job"
    question: "Can you steal sixty people from a dragon?"
    place: top_floor
    people: [ormerod]
    mood: danger
    text: "Downstairs the year-end party has begun, and Mr Ormerod is about to thank everyone, individually. You have until he finishes his notes. {{ friend }} synchronises watches, then admits to not having one. “Just so I know,” says {{ friend }}, “which of us is the mastermind?”"
    stages:
      - text: "First, the door: nine tons, one dial and a card reader."
        actions:
          use-fob:
            label: "Touch the founder's fob to the reader"
            when: [holding master_fob]
            goal: reach
            roll: real-life
            prepared: {holding master_fob: "it does every door"}
            success: "“Welcome back,” says the door, with a catch in its voice, and swings wide."
            failure: "It opens, and so does every other door in the building, and all the lights go off to save money."
          use-homework:
            label: "Open it the way you prepared"
            when: [knows has-combination or knows door-wedged]
            goal: reach
            roll: real-life
            tags: [sneak]
            prepared: {knows has-combination: "you saw him dial it", knows door-wedged: "you wedged it"}
            success: "It takes four seconds. {{ friend }}, who had brought a stethoscope, puts it away without a word."
            failure: "It opens, with a noise like a cathedral being dragged over gravel."
          raise-ticket:
            label: "Ring the help desk and say you have forgotten your password"
            goal: reach
            roll: real-life
            tags: [tech, charm]
            success: "They ask for your mother's maiden name and the first village you burned. You guess. The vault is reset to Welcome1."
            failure: "They let you in, and send the owner a short survey about it."
          post-yourselves:
            label: "Stand very still on a sack truck, and be delivered"
            goal: reach
            roll: weird
            tags: [perform, craft]
            success: "Two cans of spray paint and a shy, pleased look. The porters even put you near the front."
            failure: "The porters get you inside, and set you down, and you thank them."
      - text: "You are among the statues when the light goes. Mr Ormerod is filling the doorway, and has left the suit downstairs. “Breaking in,” he breathes. “What drive. What teamwork. Do you know, I think you may be the best I ever had.”"
        actions:
          call-greeter:
            label: "Ask {{ greeter }} whether this visitor has an appointment"
            when: [knows greeter-listening]
            goal: protect
            roll: feels
            prepared: {knows greeter-listening: "somebody in there is listening"}
            success: "With a shriek of metal, one gold arm rises. “Take,” says {{ greeter }}, “a seat.” Nobody has ever got past that voice, and ninety feet of dragon sits."
            failure: "One gold finger twitches towards a visitors' book that is not there."
          clerk-objects:
            label: "Have {{ bookkeeper }} read out your real performance figures"
            when: [ally bookkeeper]
            goal: protect
            roll: real-life
            prepared: {ally bookkeeper: "the expenses clerk has a soft spot for you"}
            success: "It comes over the tannoy, quavering and exact. You are slightly below average. The praise slides off you like an egg off a pan."
            failure: "The tannoy clicks, breathes for a while, and says that a blue hatchback has left its lights on."
          need-no-praise:
            label: "Tell him whose good opinion you already have"
            goal: protect
            roll: feels
            tags: [want]
            success: "You nod towards {{ friend }}, who once said that you were all right, really, on a night bus. The gold gets as far as your shoelaces and can find nothing to hold on to."
            failure: "It is a good answer. But he said the best, and you are gold to the knees before you finish it."
          extinguish-him:
            label: "Empty the fire extinguisher into the next compliment"
            goal: harm
            target: ormerod
            roll: weird
            tags: [fight]
            prepared: {holding oven_gloves: "the oven gloves let you get close"}
            success: "You have done the online module. Pull, aim, squeeze, sweep: the word “exceptional” comes out as a long string of bubbles."
            failure: "It is the kind for electrical fires. He thanks you for the sorbet."
      - text: "He rears up, and there is time for one thing. The red tin is ten feet to your left. The receipt for the milk is, as ever, on your person."
        actions:
          take-tin:
            label: "Dive for the petty cash tin"
            goal: get
            roll: weird
            tags: [athletics]
            prepared: {"truth heart, knows his-worth or knows soft-spot": "you know that money cannot hurt him"}
            success:
              truth heart: "It kicks in your arms like a rabbit. You give it one small shake, and Mr Ormerod comes down all along the floor. “Careful,” he whispers. “Please. What do you want?”"
              else: "You come up with it over your head, and it rattles. A button falls out. “Everyone goes for the tin,” says Mr Ormerod, with real relief."
            failure: "Your fingers brush the handle. A claw comes down, and slides it away like a chess piece."
          claim-milk:
            label: "Hand him the receipt, and ask for your £4.20"
            goal: sway
            target: ormerod
            roll: real-life
            prepared: {"truth broke, knows his-worth or knows soft-spot": "you know that he cannot pay"}
            success:
              truth broke: "“Could it wait until Monday?” It could not. “Would you take a coin?” You peel it, and eat it, looking at him. Far away in Zurich, a small bell rings."
              else: "It is in order, and he has to stop and honour it. He flicks you a sovereign. “Keep the change,” he says. “Was that the plan?”"
            failure: "You hold it out, and he breathes on it. It is thermal paper, and goes black."
          outweigh-him:
            label: "Climb on his back and accept every word he said"
            goal: protect
            roll: weird
            tags: [sacrifice]
            stake: "gold all down one side"
            success: "“Thank you,” you say, “I am the best,” and weigh a ton and a half. The floor was not built for it. You and Mr Ormerod go down through six storeys, while {{ friend }} gets busy with the sack truck."
            failure: "You say the words, but you have been here too long to believe them."
    close:
      truth heart, lost take-tin, wins 2, knows his-worth or knows soft-spot:
        "But you have had him turning round twice already, and he has lost track of his own tail. It sweeps the tin off the desk and into your lap, still beating. “Careful,” whispers Mr Ormerod. “What do you want?”"
      truth broke, lost claim-milk, wins 2, knows his-worth or knows soft-spot:
        "But you have kept him talking for long enough that {{ bookkeeper }} has found the carbon. Four pounds twenty, payable on demand. He goes through the whole hoard for it, and every coin is chocolate."
      else: "Downstairs, somebody taps a glass and wonders where the owner has got to."
twists:
  - id: bought-your-building
    move: big-bad-meddles
    when: [not finale]
    why: "What he cannot frighten, he acquires."
    text: "A text from Ormerod Holdings welcomes you as a tenant. He has bought {{ home }}, your overdraft and the place where you get your sandwich."
    do: [snag: "a dragon for a landlord"]
  - id: rival-gleams
    move: threat-advances
    when: [not finale]
    why: "{{ rival }} has no defence against praise."
    text: "An all-staff email names {{ rival }} Employee of the Month. In the photograph {{ rival.they }} {{ rival.are }} gold to the collar, and looking happier than you have ever seen {{ rival.them }}."
    do: [clock +1]
  - id: friend-tempted
    move: strain-friendship
    when: [not finale]
    why: "Mr Ormerod has been sending {{ friend }} little notes."
    text: "{{ friend }} has a hand in a pocket, and it clinks. “He said my minutes were vivid. All right? You've never once said that my minutes were vivid.”"
    do: [regard friend -1: "you never mentioned the minutes"]
endings:
  - id: heart-in-hand
    title: "Collective Bargaining"
    grade: good
    when: [truth heart, tried take-tin, won take-tin or wins 2, won take-tin or knows his-worth or knows soft-spot]
    text: "You negotiate sitting on the floor, with the tin on your knee. Everybody back, with overtime, and he is to put that thing in his chest where it belongs. The gold runs off them like bathwater. “—you,” finishes {{ greeter }}, and then sees who came, in the middle of the night, unpaid, and says it again."
    do: [restore greeter, regard greeter +2: "you robbed a dragon to get {{ greeter.them }} back", flag staff-thawed]
    loose_end: "Mr Ormerod has a sister, in private equity."
  - id: four-twenty
    title: "Four Pounds Twenty"
    grade: good
    when: [truth broke, tried claim-milk, won claim-milk or wins 2, won claim-milk or knows his-worth or knows soft-spot]
    text: "The receivers are short, bearded and there in nine minutes. A bankrupt can own nobody, and all along the wall people sag, and sneeze, and ask what time it is. As the only creditor present, you are offered the company. You split it sixty ways, over the chocolate. {{ greeter }} is elected to the chair, and knows what everyone is having."
    do: [restore greeter, regard greeter +2: "you robbed a dragon to get {{ greeter.them }} back", flag staff-thawed]
    loose_end: "The dwarves of Zurich have noticed you, and you are still owed £4.20."
  - id: through-the-floor
    title: "Worth Your Weight"
    grade: good
    when: [won outweigh-him, wins 3, knows his-worth or knows soft-spot]
    text: "Pinned under you in the canteen, he listens to what you have found out about him, and signs. Getting you back takes longer. All night your colleagues file past to tell you, lovingly, everything that is wrong with you. {{ friend }} goes last, with a list, and is crying too hard to read it."
    do: [restore greeter, regard greeter +2: "you robbed a dragon to get {{ greeter.them }} back", flag staff-thawed]
    loose_end: "One of the things under Mr Ormerod's hoard was an egg."
  - id: what-you-could-carry
    title: "What You Could Carry"
    grade: mixed
    when: [wins 2+ or won outweigh-him]
    text: "In the confusion you get one sack truck into the lift, and pull the fire alarm on the party. Mr Ormerod keeps the building, and Sales. {{ greeter }} thaws over a fortnight in {{ gathering }}, being taken for granted in shifts, and wakes to ask if you have all eaten."
    do: [restore greeter, regard greeter +2: "you robbed a dragon to get {{ greeter.them }} back"]
    loose_end: "Mr Ormerod is one asset short, and knows exactly which."
  - id: fully-vested
    sweeps: true
    title: "Fully Vested"
    grade: bad
    text: "He does not even eat you. He lets you go, with a month's notice, and goes down to give his speech. From the car park you and {{ friend }} hear the applause get heavier and slower, until it is like a bell foundry, and stops. In the sunrise the whole fourth floor shines."
    loose_end: "Sixty people are standing in a vault, and you still have your lanyard."
