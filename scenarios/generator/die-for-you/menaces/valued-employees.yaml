title: Valued Employees
system: die-for-you
pitch: "The company has a new owner, who thinks that people are its greatest asset and would like to lie on them."
settings: [first-job]
truths:
  heart:
    text: "The founder sold the company to a dragon, who is as rich as he says and cannot be hurt, because he keeps his heart elsewhere. It is in the petty cash tin, and whoever holds it can name their terms."
    cast: {culprit: founder}
  broke:
    text: "The dragon has not a penny, and has frightened the expenses clerk into hiding it. He is gilding the staff to show his creditors, and one valid claim that he cannot pay will finish him."
    cast: {culprit: bookkeeper}
menace:
  name: "the takeover"
  question: "How do you rob Mr Ormerod of the people he owns?"
  stakes: "At the year end every member of staff turns to gold and goes into the vault."
  nature: "Mr Ormerod is a dragon in a good suit: hearty, first-name and always counting. Anyone who accepts his praise starts turning to gold. He knows his hoard to the paperclip, and is bound by his own paperwork."
  steps:
    - "Three people in Sales are told that they are absolute treasures. The lift will now take only one of them at a time."
    - "The heating is turned off as unnecessary. Something asleep upstairs makes the ceiling sag in a long curve, with a tail."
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
      truth heart, tried take-tin, knows staff-thawed: "Mr Ormerod has to wear his heart now, under the agreement. He was last seen in the park, having to sit down because of a duckling."
      knows staff-thawed: "Mr Ormerod has shrunk with his fortune to the size of a newt, and is said to be consulting."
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
      not missing greeter, knows greeter-cracked: "{{ greeter }} has one shoulder that aches in wet weather, and makes you carry the parcels. It was worth it, {{ greeter.they }} say{{ greeter.s }}, to see a dragon sit."
      not missing greeter: "{{ greeter }} has kept one gold tooth and asked for a rise. People now say, most mornings, that the place would fall down without {{ greeter.them }}. Coming from them, the praise does no harm."
      else: "{{ greeter }} is still in the vault, halfway through saying thank you. A tablet on a stick does the job, and calls everybody Guest."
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
      knows staff-thawed, knows clerk-shades: "{{ bookkeeper }}'s eyebrows come back in the spring. The sunglasses have never been returned, and are worn for the audit."
      knows staff-thawed: "{{ bookkeeper }}'s eyebrows come back in the spring, and turn out to be rather sardonic."
      else: "Mr Ormerod is careful never to praise {{ bookkeeper }}, who is needed to do the counting."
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
      knows staff-thawed, knows has-photograph: "You show the old photograph to the people in it, and pass on the apology. On Saturday they all drive out to the camper van, to shout at {{ founder }} and stay for tea."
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
      truth heart: "He keeps his heart in the petty cash tin, and whoever holds that holds him."
      knows tin-sound: "The petty cash tin is only bait. What he dreads is being handed a bill, even a claim for expenses."
      else: "What he dreads is being handed a bill, even a claim for expenses."
    vision: "{% if truth == 'heart' %}A small red box lies in the dark, flinching.{% else %}A knight rides out with a lance made of till roll.{% endif %}"
clues:
  frozen-books:
    reveals: his-worth
    about: [bookkeeper]
    text:
      truth heart: "Even the secret books show that Mr Ormerod is vastly rich. {{ bookkeeper }} has checked nine times, hoping for a hole."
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
      else: "The coins in the hoard are chocolate, in gold foil."
  lunch-bill:
    reveals: his-worth
    about: [ormerod]
    text:
      truth heart: "Mr Ormerod settles any bill without looking at it. He tips in rubies."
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
      truth heart: "Mr Ormerod has no pulse, and feels for the key of the petty cash tin whenever he is startled."
      else: "Mr Ormerod has a pulse like a pile driver, and it doubles at the rustle of a receipt."
  first-memo:
    reveals: soft-spot
    about: [bookkeeper]
    text:
      truth heart: "Mr Ormerod's first order was that the petty cash be kept at blood heat, and never shaken."
      else: "Mr Ormerod's first order was that nobody with an expenses claim be let into the lift."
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
    text: "You bought the milk for this meeting, and are owed £4.20. The new owner, Mr Ormerod, is giving out praise, and smoking slightly at the nostrils. He tells {{ greeter }}, the receptionist, “You are worth your weight in gold,” and {{ greeter }} blushes, says “Oh, thank—” and goes on blushing, yellower and yellower, until {{ greeter.they }} {{ greeter.are }} solid metal. The chair collapses, and everybody claps."
    do: [gain milk_receipt, vanish greeter]
    features:
      "receptionist, statue, gold": "Solid, to the eyelashes. A tear of pleasure has set halfway down."
      "slides, screen": "The slide says OUR PEOPLE ARE OUR GREATEST ASSET, over a picture of some scales."
    pressure: "Two men wheel {{ greeter }} off to the vault on a sack truck. “Now, who else has been marvellous?” says Mr Ormerod, and his eye stops on {{ friend }}. “Help, I've never been praised,” whispers {{ friend }}. “I've no resistance.”"
    close:
      settled: "“At the year end, I'll thank every one of you as I thanked {{ greeter }},” Mr Ormerod calls. As he leaves, a dragon's tail knocks over the flip chart, three yards behind him."
      else: "“At the year end, I'll thank every one of you as I thanked {{ greeter }},” says Mr Ormerod, and leaves, followed by three yards of dragon's tail. At reception, {{ greeter }} has already been replaced by a tablet on a stick."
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
        success: "The reflection goes twice round the room and out into the corridor. It has scales, and its chin on the projector, and is counting you all with the tip of its tongue."
        do: [fact is-dragon: "Mr Ormerod is a dragon."]
      raise-concern:
        label: "Ask {{ boss }} whether that was supposed to happen"
        like: [tell my manager, object]
        goal: sway
        target: boss
        roll: real-life
        success: "“It's a retention scheme,” whispers {{ boss }}, still clapping, with wet eyes. A hand slides you a pad of signed blank permission slips, under the table."
        do: [edge: "a pad of signed permission slips", regard boss +1: "you spoke up when {{ greeter }} was turned to gold"]
        failure: "“Let's take that offline,” says {{ boss }}, and moves one chair further from you."
        after:
          failure:
            move: real-life-intrudes
            why: "People who raise a concern are given it to look after."
            text: "A moment later your phone buzzes. Since you feel so strongly, {{ boss }} has put you in charge of {{ greeter }}'s leaving card."
            debt:
              title: "{{ boss }} is waiting for {{ greeter }}'s leaving card"
              move: real-life-intrudes
              text: "No card has gone round for {{ greeter }}, so {{ boss }} has had to buy one, and emails the whole floor to say whose job it was."
              do: [regard boss -1: "you never did the receptionist's leaving card"]
              avert:
                label: "Send round a card for {{ greeter }} that says “Back soon”"
                goal: mend
                roll: real-life
                when: [not mood danger]
                tags: [personal]
                success: "You do it online. Forty people sign within the hour, and most of them mention a sandwich."
                failure: "The only design left says CONGRATULATIONS ON YOUR GOLDEN ANNIVERSARY."
          cost:
            move: draw-attention
            why: "You stopped clapping to ask."
            text: "You had to stop clapping to take the slips, and you were the only one who did. Mr Ormerod counts the hands in the room, and gets an answer that he does not like."
            do: [regard ormerod -1: "you were the first to stop clapping at his meeting"]
          benefit:
            move: gain-edge
            why: "{{ boss }} has been in the managers' briefing."
            text: "On the top slip {{ boss }} has scribbled something from the managers' briefing: IT ONLY WORKS IF YOU BELIEVE HIM."
            do: [edge: "knowing that his praise only works if you believe it"]
      fish-for-notice:
        label: "Get noticed by the new owner, but not quite praised"
        like: [impress him, speak up]
        goal: sway
        target: ormerod
        roll: feels
        tags: [want-chosen, want-recognised, charm]
        success: "You make one good point and then spill some water. “Promising,” says Mr Ormerod, which only tingles. {{ rival }} snaps a biro."
        do: [regard ormerod +1: "you made a promising point at his first meeting"]
        failure: "You make a good point, and he praises {{ rival }} for it. {{ rival }} accepts, and gains a gold earlobe."
        after:
          failure:
            move: want-obstacle
            why: "The point now belongs to {{ rival }}."
            text: "It goes into the minutes under {{ rival }}'s name. {{ rival }} turns the new ear towards you, to catch the light, and asks if you have any more ideas."
            do: [snag: "your best idea, minuted as {{ rival }}'s"]
          cost:
            move: weird-mark
            why: "Even “promising” is praise."
            text: "The tingle settles in a back tooth. When you try it with your tongue it is smooth, cold and worth about ninety pounds."
            do: [snag: "a gold tooth that aches when he is near"]
          benefit:
            move: gain-edge
            why: "You have found the safe dose."
            text: "So that is the trick: do one thing well, and at once do something else badly. {{ friend }} has seen it too, and quietly moves a full cup nearer to the edge."
            do: [edge: "the knack of spoiling a good impression"]
          complication:
            move: want-obstacle
            why: "He keeps a list of promising people."
            text: "Mr Ormerod puts you on the Fast Track. It is just what you need to get on here. The last person on it was {{ greeter }}."
            do: [fact fast-track: "Mr Ormerod has put you on the Fast Track."]
      run-friend-down:
        label: "Save {{ friend }} from praise, with a frank account of {{ friend.their }} work"
        like: [insult my friend, interrupt the praise]
        goal: protect
        roll: feels
        tags: [help, perform]
        settles: true
        success: "You mention the reply-all, the two-hour lunches and what happened to the laminator. Mr Ormerod's eye moves on. “That's the nicest thing anyone's ever done for me,” says {{ friend }}. “You knew about the laminator?”"
        do: [trust friend you]
        failure: "It comes out fond. “Loyal, too,” says Mr Ormerod, and writes down both your names."
        after:
          failure:
            move: endanger-someone
            why: "{{ friend }} has never been called loyal before."
            text: "“Loyal,” breathes {{ friend }}, and tries not to enjoy it. You stamp on {{ friend.their }} foot just in time, but one toe has already gone hard."
            do: [regard friend -1: "your rescue left {{ friend.them }} with a gold toe"]
          cost:
            move: real-life-intrudes
            why: "{{ boss }} did not know about the laminator."
            text: "{{ boss }} had not known about the laminator, and has been blaming the cleaners since May. You are asked to put it all in writing, as a witness."
            debt:
              title: "{{ boss }} wants a statement about the laminator"
              move: strain-friendship
              text: "With no statement from you, {{ boss }} has gone by what you said in the meeting. The price of one laminator is stopped out of {{ friend }}'s pay."
              do: [regard friend -1: "you cost {{ friend.them }} the price of a laminator"]
              avert:
                label: "Send {{ boss }} a statement that blames the laminator"
                goal: mend
                roll: real-life
                when: [not mood danger]
                tags: [personal]
                success: "You point out that nothing on the machine says not to put a toastie in it. The case is closed."
                failure: "Your statement accidentally clears up the mystery of the shredder as well."
          benefit:
            move: gain-ally
            why: "The rest of the room has caught on."
            text: "Round the table, people start hurriedly running each other down. Someone tells {{ rival }} that nobody reads those reports. {{ rival }} gives you a stiff nod for having thought of it."
            do: [regard rival +1: "you showed everybody how to stay unpraised"]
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
        after:
          failure:
            move: draw-attention
            why: "He files people by surname."
            text: "You spell it. He writes it on a small sticker, with a number, and presses it on to the back of your chair. It is the kind of sticker that goes on company property."
            do: [regard ormerod -1: "you flapped an agenda at his nose"]
          cost:
            move: real-life-intrudes
            why: "The sprinklers cover the whole floor."
            text: "The sprinklers do your desk too. Everything that you had prepared for {{ words.ordeal }} is now a sort of porridge."
            do: [snag: "a week's work, soaked to porridge"]
          benefit:
            move: gain-edge
            why: "He cannot keep up the disguise when wet."
            text: "From the car park, everybody sees the steam at the window, and the shape of the wings in it. You will not have to convince anyone that the owner is a dragon."
            do: [edge: "sixty colleagues who have seen the wings"]
  inside-job:
    lead: "Recruit someone on the inside: {{ bookkeeper }}, who does the expenses"
    title: "The inside job"
    question: "Will {{ bookkeeper }} come in with you?"
    place: diner
    people: [bookkeeper]
    mood: quiet
    text: "{{ bookkeeper }}, {{ bookkeeper.role }}, has had no eyebrows since the takeover, and eats alone, facing a mural of Tuscany. Twice during the soup {{ bookkeeper.they }} get{{ bookkeeper.s }} up, slip{{ bookkeeper.s }} into the walk-in freezer, and come{{ bookkeeper.s }} back with frost on a pencil. Oven gloves hang by the hatch. {{ friend }} says that getting {{ greeter }} back is a heist, and has put on sunglasses."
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
        text: "“Lunching across departments,” says Mr Ormerod's voice, from the air duct. “I love to see it. Twenty-six minutes so far.”"
        do: [regard ormerod -1: "you took a long lunch with his clerk"]
    actions:
      ask-memos:
        label: "Ask what changed on the first day of the takeover"
        like: [ask about ormerod, ask about the memo]
        target: bookkeeper
        success: "“One memo. Before he'd even hung his coat up.” {{ bookkeeper }} will not say it aloud, and spells it out for you in alphabet pasta."
        do: [clue first-memo]
      lift-gloves:
        label: "Steal the oven gloves, in case of fire"
        like: [steal the gloves, get equipment]
        goal: get
        roll: real-life
        tags: [sneak]
        success: "{{ friend }} asks the cook what is in the soup, and during the silence you put the gloves up your jumper."
        do: [gain oven_gloves]
        failure: "They are joined by a string, and the string is round the cook."
        after:
          failure:
            move: owe-a-favour
            why: "The cook wants something for saying nothing."
            text: "The cook arrives at your table backwards, and takes back the gloves. Nothing more will be said, provided that somebody writes a kind review of the soup."
            debt:
              title: "The cook wants a kind review of the soup"
              move: real-life-intrudes
              text: "The cook has waited long enough for that review. Your photograph goes round the building, headed GLOVE THIEF, and people start moving their things when you pass."
              do: [snag: "a name as the glove thief"]
              avert:
                label: "Post a five-star review of the canteen soup, for the cook"
                goal: mend
                roll: real-life
                when: [not mood danger]
                tags: [personal]
                success: "You call it “unforgettable” and “served in a bowl”. The cook has it laminated."
                failure: "You try to describe the taste, and the website asks if you need medical help."
          cost:
            move: endanger-someone
            why: "{{ friend }} showed an interest in the soup."
            text: "Having asked, {{ friend }} is given a large free bowl, and the cook stays to watch it go down. Something in it has a hinge."
            do: [regard friend -1: "you left {{ friend.them }} to eat the canteen soup"]
          benefit:
            move: gain-ally
            why: "{{ bookkeeper }} knows what oven gloves are for."
            text: "{{ bookkeeper }} looks at the shape of your jumper, and touches the place where an eyebrow was. “Very wise,” {{ bookkeeper.they }} murmur{{ bookkeeper.s }}. “Nobody else has come prepared.”"
            do: [regard bookkeeper +1: "you had the sense to steal oven gloves"]
      fix-column:
        label: "Help {{ bookkeeper }} find the penny that has been out since March"
        like: [help with the accounts, check the sums]
        goal: mend
        target: bookkeeper
        roll: real-life
        tags: [help, study]
        success: "It is a squashed fly, in the pence column. {{ bookkeeper }} rules a double line under the total, and has to gaze at the mural for a bit, blinking."
        do: [regard bookkeeper +2: "you found the penny that had been missing from the accounts since March"]
        failure: "You go through the ledger with a ruler. When you have finished, it is out by eleven thousand pounds."
        after:
          failure:
            move: lose-time
            why: "It has to be put back as it was."
            text: "{{ bookkeeper }} makes a small noise, and you both go through it all again to undo your help. It takes until the canteen has begun on the teas. The penny is still out."
            do: [clock +1]
          cost:
            move: draw-attention
            why: "Mr Ormerod can feel every penny that he owns."
            text: "Six floors up, something heavy turns over. Mr Ormerod had been counting that fly as a penny, and he has just felt it go."
            do: [regard ormerod -1: "you made him a penny poorer"]
          benefit:
            move: gain-edge
            why: "{{ bookkeeper }} pays debts promptly."
            text: "In return {{ bookkeeper }} looks over your receipt for the milk, and stamps it. “There. Now it's a claim. I always keep a carbon.”"
            do: [edge: "a receipt stamped by the expenses clerk"]
      turn-clerk:
        label: "Remind {{ bookkeeper }} that {{ greeter }} brought all the birthday cakes"
        like: [persuade the clerk, appeal to conscience]
        goal: sway
        target: bookkeeper
        roll: feels
        settles: true
        success: "“{{ greeter }} never claimed for one of them,” says {{ bookkeeper }} at last. “Mine was lemon.” A fish-finger box is fetched from the freezer. It holds the secret accounts."
        do: [clue frozen-books, regard bookkeeper +1: "you reminded {{ bookkeeper.them }} of {{ greeter }}'s birthday cakes"]
        failure: "“I have four years to my pension,” says {{ bookkeeper }}, “and I'm flammable.”"
        after:
          failure:
            - move: misunderstanding
              when: [tried fish-for-notice]
              why: "{{ bookkeeper }} saw you making up to Mr Ormerod."
              text: "“And I saw you making up to him at the meeting, with {{ greeter }} still warm. How do I know who sent you?” {{ bookkeeper }} moves the soup a little further from you."
              do: [regard bookkeeper -1: "you made up to Mr Ormerod just after he turned {{ greeter }} to gold"]
            - move: strain-friendship
              why: "It was a cruel thing to bring up."
              text: "“And I know perfectly well who brought the cakes. I had to give {{ greeter.them }} an asset number.” The pencil snaps, and {{ bookkeeper }} looks at you as though you had done it."
              do: [regard bookkeeper -1: "you tried to shame {{ bookkeeper.them }} over what happened to {{ greeter }}"]
          cost:
            move: endanger-someone
            why: "The books have been out of the freezer too long."
            text: "The books have begun to thaw, and smell of fish and secrets. Overhead, the air duct sniffs. {{ bookkeeper }} gives you the box to get rid of, and it will only fit down your shirt."
            do: [snag: "a strong smell of fish fingers"]
          benefit:
            move: gain-ally
            why: "{{ bookkeeper }} has been longing to tell somebody."
            text: "“Is there a gang?” {{ bookkeeper }} asks. “Am I in it?” {{ friend }} hands over the sunglasses. They go on over the spectacles, and cover the missing eyebrows nicely."
            do: [regard bookkeeper +1: "you let the expenses clerk join the gang", flag clerk-shades]
      raid-freezer:
        label: "Shut yourself in the freezer, and read what is hidden there"
        like: [search the freezer, read the books]
        roll: real-life
        tags: [study, sneak, confinement]
        settles: true
        success: "The secret accounts are in a fish-finger box, where Mr Ormerod cannot smell them. You read until you lose the feeling in your thumbs, and reach the bottom line just in time."
        do: [clue frozen-books]
        failure: "The light goes off when the door shuts, as you had always suspected. You have to knock to be let out."
        after:
          failure:
            move: draw-attention
            why: "There is no handle on the inside."
            text: "It is {{ bookkeeper }} who opens the door, and takes away the fish-finger box that you found in the dark. It is full of secret accounts, and you have not read a line."
            do: [regard bookkeeper -1: "you went into the freezer after the secret books"]
          cost:
            move: weird-mark
            why: "You stayed for the footnotes."
            text: "{{ friend }} has to peel the last page off your thumbs with a warm spoon. Your fingers are the colour of a plum, and about as good at doing up buttons."
            do: [snag: "fingers numb from the freezer"]
          benefit:
            move: gain-ally
            why: "Nobody has ever read {{ bookkeeper }}'s real work."
            text: "{{ bookkeeper }} is waiting outside the door, ashen. You say that it is beautifully laid out. Nobody has ever seen the real books before, and a little colour comes back."
            do: [regard bookkeeper +1: "you admired the secret books"]
  one-last-job:
    lead: "Drive out and find {{ founder }}, who sold you all"
    title: "One last job"
    question: "Can you get the founder's key fob?"
    place: road
    people: [founder]
    text: "You take the pool car out to a camper van at {{ road }}. {{ founder }}, {{ founder.role }}, sits on its step, resting one wrist on a stool, because of the enormous gold watch that Mr Ormerod threw in with the deal. The fob that opens every door at work hangs from the mirror, with an old staff photograph. “If you've brought a leaving present, I've had one.”"
    features:
      "van, camper van, mirror": "The first staff photograph: five people and a garage."
      watch: "Engraved WITH THANKS FOR EVERYONE."
    pressure: "{{ founder }} has got out the van keys, and is eyeing the exit. “I'm only saying,” says {{ friend }}, “that if this becomes a car chase, it has to go in the pool car's logbook.”"
    close:
      settled: "You drive off with the fob. In the mirror, {{ founder }} is still standing on the tarmac, looking towards town."
      else: "The van goes once round the roundabout, for pride, and parks again with its curtains drawn."
    twists:
      - id: mileage-query
        move: real-life-intrudes
        when: [not settled]
        why: "The pool car has a tracker."
        text: "{{ boss }} rings to ask why the pool car is at the services, and how this is helping you to prepare for {{ words.ordeal }}."
        do: [regard boss -1: "you took the pool car out in working hours"]
    actions:
      ask-price:
        label: "Ask how much you were all sold for"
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
        after:
          failure:
            move: lose-gear
            why: "{{ founder }} still orders like a managing director."
            text: "{{ founder }} has meanwhile added a full breakfast to your order. At the prices that they charge here, it is all the money that you had until Friday."
            do: [snag: "no money until Friday"]
          cost:
            move: strain-friendship
            why: "Going over it has brought it all back."
            text: "{{ founder }} has got as far as the moment of signing, and stops, with a stirrer for a pen. “I sold sixty people, and asked if I could keep the pen. Thank you for reminding me.”"
            do: [regard founder -1: "you made {{ founder.them }} relive selling the company, minute by minute"]
          benefit:
            move: gain-gear
            why: "{{ founder }} still has the contract."
            text: "{{ founder }} has been using the contract to level the van, and you may have it. Under the tyre mark, it says that Mr Ormerod is bound by all the company's own procedures."
            do: [edge: "the contract of sale, with a tyre mark"]
      ask-advice:
        label: "Ask how anyone gets what they want in that place"
        like: [ask for career advice, talk about myself]
        goal: get
        roll: feels
        tags: [want]
        success: "“Ask on a Thursday, standing up, and then shut your mouth.” {{ founder }} looks at you properly. “I'd have liked you. I'd have got your name wrong, but I'd have liked you.”"
        do: [edge: "the Thursday method", regard founder +1: "you asked for advice, like the old days"]
        failure: "You get the story of how the company began, in a garage."
        after:
          failure:
            move: lose-time
            why: "The story of the garage has never been cut short."
            text: "It starts with the purchase of the garage. Lorries come and go, and the lights come on over the petrol pumps. At the end, the moral turns out to be “have a garage”."
            do: [clock +1]
          cost:
            move: owe-a-favour
            why: "Advice from a founder is never free."
            text: "There is a fee. {{ founder }} left a rubber plant in the old office, and has been lying awake about it. You are to see that it gets watered."
            debt:
              title: "{{ founder }} is relying on you to water a rubber plant"
              move: real-life-intrudes
              text: "{{ founder }} rings to ask after the rubber plant, and can tell from your pause. “Thirty years,” {{ founder.they }} say{{ founder.s }}, and ring{{ founder.s }} off."
              do: [regard founder -1: "you let {{ founder.their }} old rubber plant die"]
              avert:
                label: "Ring round until somebody waters the rubber plant"
                goal: mend
                roll: real-life
                when: [not mood danger]
                tags: [personal]
                success: "A cleaner has been doing it all along, and sends a picture. You pass it on, and get back a row of kisses, by mistake."
                failure: "Three people agree to, separately. It is now standing in a pond."
          benefit:
            move: gain-ally
            why: "{{ founder }} has missed being asked."
            text: "You are made to practise, standing up, on the tarmac. By the third go {{ founder }} has forgotten to be retired, and is calling {{ friend }} “my secretary”."
            do: [regard founder +1: "you practised asking for things in a car park"]
          complication:
            move: want-obstacle
            why: "{{ founder }} still has everybody's number."
            text: "Wanting to help, {{ founder }} leaves {{ boss }} a long voicemail about what you are really after. It gets your name wrong, but describes you unmistakably."
            do: [regard boss -1: "you took your ambitions to the founder first"]
      name-the-five:
        label: "Go through the old staff photograph, saying who will be gold by the year end"
        like: [shame the founder, ask for the fob]
        goal: sway
        target: founder
        roll: feels
        tags: [charm]
        settles: true
        success: "You have got to the third name when {{ founder }} unhooks the fob. “It does every door. I had it made so I could turn the lights off after people.” The watch comes off too, and is dropped on the tarmac."
        do: [gain master_fob, regard founder +1: "you knew {{ founder.their }} old staff by name"]
        failure: "“They wanted job security,” says {{ founder }}, and climbs in, and winds up the window."
        after:
          failure:
            move: strain-friendship
            why: "You named somebody who mattered."
            text: "Through the glass you see {{ founder }} take down the photograph and put it in the glovebox, face down. It had been the only thing in the van that was dusted."
            do: [regard founder -1: "you read out the names of {{ founder.their }} old staff like a war memorial"]
          cost:
            move: endanger-someone
            why: "The watch was a present from Mr Ormerod."
            text: "The watch starts to ring. “Taken it off?” says Mr Ormerod's voice, from the tarmac. “Who's that with you?” {{ friend }}, who was well brought up, tells him."
            do: [regard ormerod -1: "you got the founder to take off the gold watch"]
          benefit:
            move: gain-ally
            why: "{{ founder }} wants to be of some use."
            text: "{{ founder }} gives you the photograph too. “Show it to them, if they can see. Tell them I'm—” A lorry goes by. “That,” says {{ founder }}."
            do: [fact has-photograph: "You have the first staff photograph, and an apology to deliver with it."]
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
        after:
          failure:
            - move: real-life-intrudes
              when: [tried raise-concern]
              why: "{{ boss }} has been watching you since you spoke up at the meeting."
              text: "{{ boss }} rings at once, having kept an eye on your tracker ever since you asked questions at the meeting. “Is this the same concern,” {{ boss.they }} ask{{ boss.s }}, “or a new one, with a dent in it?”"
              do: [regard boss -1: "you dented the pool car on an errand of your own"]
            - move: real-life-intrudes
              why: "The pool car has touched the Belgians."
              text: "There is also a dent. The Belgians are charming about it, and have a form, in Flemish, which goes straight to {{ boss }}."
              do: [regard boss -1: "you dented the pool car on some Belgians' camper van"]
          cost:
            move: strain-friendship
            why: "The photograph was hanging on the same string."
            text: "The old staff photograph comes away with the fob, and tears across. {{ founder }} holds the two halves together, and says that you had only to ask."
            do: [regard founder -1: "you tore the first staff photograph"]
          benefit:
            move: gain-ally
            why: "{{ founder }} respects initiative."
            text: "“That's how I got our first customer,” says {{ founder }}, misty. “Boxed him in at a garden centre. Keep it. Hold it flat to the reader, it's temperamental.”"
            do: [regard founder +1: "you parked like somebody who meant business"]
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
    pressure: "“I've been reading your timesheets,” says Mr Ormerod, drawing in a long breath. “And I really must say—” Your mouth has begun to taste of gold."
    close:
      settled: "The lift doors close. {{ friend }} bites your sleeve, to test for gold, and pronounces you still mostly polyester."
      else: "“Let's make this a regular thing,” says Mr Ormerod. The lift sags a little when you get in, as it did not on the way up."
    twists:
      - id: offered-the-lot
        move: want-obstacle
        when: [not settled]
        why: "He can smell what people want."
        text: "He sniffs you, names the thing that you most want, and mentions that he has bought it. It will be released to you on completion of four hundred years' service."
        do: [snag: "a dragon's option on your dearest wish"]
    actions:
      watch-bill:
        label: "See what he does about the bill"
        like: [watch him pay, talk to the rider]
        success:
          truth heart: "He coughs something into a napkin and drops it in the rider's helmet. The rider looks at it, and rings work to resign."
          else: "He pats one pocket after another, chuckling. In the end {{ friend }} is somehow paying for an ox."
        do: [clue lunch-bill]
      learn-dial:
        label: "Ask to see a treasure, and watch him dial the vault open"
        like: [learn the combination, look at the vault]
        roll: real-life
        tags: [sneak, charm]
        success: "He cannot resist. He shields the dial with one hand, but the reflection in the window does it with a claw a yard long. The combination is 1066, a year he enjoyed."
        do: [fact has-combination: "You know the combination of the vault."]
        failure: "“You'll see the vault from the inside soon enough,” he says. “We promote from within.”"
        after:
          failure:
            - move: big-bad-meddles
              when: [tried trip-sprinkler]
              why: "You went for the fire alarm at his meeting."
              text: "“You fanned my smoke at the alarm, in my own meeting. I like to keep that sort of initiative where I can see it.” He measures you with a tape, for a place near the door."
              do: [fact measured-up: "Mr Ormerod has measured you for a place in the vault."]
            - move: big-bad-meddles
              why: "You have shown an interest in the vault."
              text: "He takes it as an application. A tape measure comes out, and he notes your height and width, and asks whether you would rather face the wall or the room."
              do: [fact measured-up: "Mr Ormerod has measured you for a place in the vault."]
          cost:
            move: endanger-someone
            why: "The asset that he brings out is somebody you know."
            text: "The treasure that he wheels out is {{ greeter }}, who is being used as a coat stand. {{ friend }} had not been ready for that, and cannot hold the pencil straight."
            do: [regard friend -1: "you had the receptionist wheeled out as an exhibit"]
          benefit:
            move: gain-ally
            why: "Nobody ever asks to see his things."
            text: "He shows you a goblet, and then another, and tells you whom he got them from. He has had nobody to show them to for nine hundred years, and gets quite pink."
            do: [regard ormerod +1: "you asked to see his treasures"]
      ask-for-it:
        label: "While you are here, ask for a rise"
        like: [ask for a promotion, ask for what I want]
        goal: sway
        target: ormerod
        roll: feels
        tags: [want-chosen, want-recognised]
        success: "The windows blacken at the edges. Nobody has asked him for anything since St George. You get no money, but the rider has heard, and it will be all round the building by three."
        do: [edge: "a name for nerve"]
        failure: "He laughs until the blinds catch fire, and offers you a new job title."
        after:
          failure:
            - move: want-obstacle
              when: [tried fish-for-notice]
              why: "You showed him at the meeting that you will work for attention."
              text: "“You were so anxious to be noticed at my meeting. Why would I pay you, when I can simply notice you?” He does so, warmly, and your left ear clinks."
              do: [snag: "a gold ear"]
            - move: want-obstacle
              why: "A title costs him nothing."
              text: "You are now Senior Associate Fixture. It comes with no money, and a small brass plate that is to be screwed to you."
              do: [snag: "the job title of Senior Associate Fixture"]
          cost:
            move: big-bad-meddles
            why: "You have put the idea of outgoings into his head."
            text: "He is so shaken that he has to cancel something. An email goes out while you watch: from now on staff will bring their own chairs, and they have you to thank."
            do: [snag: "a whole floor with no chairs, and you to blame"]
          benefit:
            move: gain-ally
            why: "{{ friend }} was taking the minutes."
            text: "{{ friend }} has minuted it word for word, including the noise that he made. “I'm having this framed,” {{ friend.they }} whisper{{ friend.s }}. “You didn't even say sorry first.”"
            do: [regard friend +1: "you asked a dragon for a rise"]
          complication:
            move: want-obstacle
            why: "Now he knows that you have a price."
            text: "“So you do want things,” says Mr Ormerod, recovering. “I'm so glad. It gives us something to work with.” He opens a file on you, and licks the pencil."
            do: [snag: "a dragon who knows what you want"]
      long-handshake:
        label: "Take his pulse during a handshake, and drop your papers to startle him"
        like: [take his pulse, test him]
        target: ormerod
        roll: weird
        tags: [occult]
        prepared: {holding oven_gloves: "you brought oven gloves"}
        settles: true
        success: "It is like shaking hands with a radiator. You get two fingers on to his wrist, and let everything in your pockets flutter to the floor."
        do: [clue no-pulse]
        failure: "He wins the handshake. It is some time before you can hold a pen."
        after:
          failure:
            move: weird-mark
            why: "He likes a firm handshake, and says so."
            text: "“Good grip,” he adds, and it goes in before you can brace. Two of your knuckles have turned yellow, and will not bend."
            do: [snag: "two gold knuckles"]
          cost:
            - move: lose-gear
              cast: {keepsake: [thing, loose]}
              why: "Anything on his floor is his."
              text: "You snatch back the receipt for the milk, but he has put his foot on {{ keepsake }}. “Anything on the carpet is fixtures and fittings,” he says."
              do: [lose keepsake]
            - move: draw-attention
              why: "You held on for too long."
              text: "You have now been holding his wrist for eleven seconds. “Are you taking my pulse?” he says softly. “The last one who did that had a horse.”"
              do: [regard ormerod -1: "you took his pulse"]
          benefit:
            move: gain-edge
            why: "He helps you to pick it all up."
            text: "He cannot see things on a floor without counting them, and is down on all fours at once, sorting your change. It takes him a full minute to notice anything else."
            do: [edge: "knowing that he has to count anything spilt"]
      take-the-praise:
        label: "Step in front of a compliment that he is aiming at {{ friend }}"
        like: [protect my friend, take the credit]
        goal: protect
        roll: weird
        tags: [sacrifice, help]
        stake: "a left hand of solid gold"
        settles: true
        success: "“That was all me,” you say, and it hits you like a hot bath. You pitch forward against his waistcoat, scattering papers, and stay there long enough to listen."
        do: [clue no-pulse, trust friend you]
        failure: "He has enough praise for both of you. You stagger back, clinking like a milk float."
        after:
          failure:
            - move: strain-friendship
              when: [tried run-friend-down]
              why: "You ran a friend down at the meeting, too."
              text: "“First you run your friends down in front of the whole meeting,” says {{ friend }}, through a gold tooth, “and now you pinch our compliments. Are we allowed anything?”"
              do: [regard friend -1: "you got in the way of {{ friend.their }} only compliment"]
            - move: strain-friendship
              why: "{{ friend }} thinks that you wanted the compliment."
              text: "{{ friend }}'s eyebrows have turned to gold wire. “That one was mine. I know it would have killed me. I'd still have liked to hear the end of it.”"
              do: [regard friend -1: "you barged in on the only compliment that {{ friend.they }} ever had"]
          cost:
            move: misunderstanding
            why: "You have taken the credit in front of the owner."
            text: "He believes you, and dictates a memo on the spot. Everything that {{ friend }} has done this year is now officially your work, and you have seen what {{ friend }} has done this year."
            do: [snag: "the official credit for all of {{ friend }}'s mistakes"]
          benefit:
            move: gain-edge
            why: "A compliment takes it out of him."
            text: "He had put a lot into that one, and has to sit down and suck a coal. So he can run dry, and he is slow for a while afterwards."
            do: [edge: "knowing that a big compliment leaves him winded"]
  dry-run:
    lead: "Stay late and get into the vault by the air duct, while he sleeps"
    title: "The dry run"
    question: "Can you look round the hoard without waking him?"
    place: hoard
    mood: danger
    text: "You come down from the duct on a rope of lanyards, with {{ friend }} holding the other end. Mr Ormerod, out of his suit, is ninety feet of dragon, asleep on a heap of coins. Under his chin is a red tin marked PETTY CASH. {{ greeter }} is being used as a bedside table."
    features:
      "tin, petty cash": "A cheap one, with a handle on the lid. Everything else in here is heaped, but this is placed."
      "suit, dragon, ormerod": "The suit is on a hanger. It still has the face in it."
      "lanyards, rope": "They have safety catches, designed to come apart under strain."
    pressure: "A lanyard pops. Then another. “Don't be cross,” whispers {{ friend }}, “but I think I'm going to sneeze, and I think I've got a meeting reminder set.”"
    close:
      settled: "You lie in the duct, side by side, until your hearts slow down. Below, a sleepy voice counts its statues and seems satisfied."
      else: "He snorts, on the edge of waking. You leave by the post chute, with the soles of your shoes smoking."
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
        failure: "You pull a coin from the very bottom. It was holding up the rest."
        after:
          failure:
            move: endanger-someone
            why: "The heap comes down on {{ friend }}'s side."
            text: "The whole slope lets go, with a long whisper, and buries the end of the rope. {{ friend }} is jerked half out of the duct, and hangs there by the belt, glaring."
            do: [regard friend -1: "you started an avalanche under a sleeping dragon"]
          cost:
            move: draw-attention
            why: "The coin has your teeth marks in it."
            text: "But it has your teeth marks in it now. He goes over every coin each morning, and the company has your dental records, for the health plan."
            do: [regard ormerod -1: "you bit one of his coins"]
          benefit:
            move: gain-gear
            why: "Other people have tried this before you."
            text: "Your arm comes out wearing a gauntlet, left over from some earlier visitor. It is scorched on the outside only, which is encouraging."
            do: [edge: "a knight's fireproof gauntlet"]
      tell-greeter:
        label: "Tell {{ greeter }} that you are coming back"
        like: [talk to the statue, comfort the receptionist]
        goal: mend
        success: "You lift the dragon's glass of water off the gold head, and whisper that you will be back. A gold tear slides down a quarter of an inch. Somebody is still in there, listening."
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
        after:
          failure:
            move: raise-stakes
            why: "The door will not stop saying it."
            text: "It says so again in French. You get it shut before the German, but the snoring has changed gear, and one ear has come round to point at you."
            do: [snag: "a dragon who is only half asleep"]
          cost:
            move: real-life-intrudes
            why: "It was your own copy of the values."
            text: "It was your own copy, from your first day. It has your name on the front, and what you thought of each value in the margin, and it is sticking out."
            do: [fact values-left: "Your own copy of the company values is stuck in the vault door, with your name on."]
          benefit:
            move: gain-edge
            why: "The door lets in a draught."
            text: "A thin cold draught comes through the gap. Mr Ormerod mutters, and pulls a tapestry over his head, ears and all."
            do: [edge: "a tapestry over the dragon's ears"]
      listen-to-tin:
        label: "Crawl under his chin and try the tin"
        like: [open the tin, listen to the tin]
        roll: weird
        tags: [sneak, occult]
        settles: true
        success: "His breath takes the creases out of your shirt. The tin cannot be moved while his jaw is on it, but you can lay a hand on the lid and an eye to the slot."
        do: [clue tin-sound]
        failure: "He sighs and rolls over, and you spend twenty minutes as a pillow."
        after:
          failure:
            - move: draw-attention
              when: [tried trip-sprinkler]
              why: "He has your scent from the business with the fire alarm."
              text: "One nostril finds you, and knows you from the meeting. “Fanned me with an agenda,” he mumbles, and tucks you in more firmly. {{ friend }} has to tickle him off you with a sceptre."
              do: [regard ormerod -1: "you fanned his smoke at a fire alarm, and then crept into his dreams"]
            - move: lose-time
              why: "He is a heavy sleeper."
              text: "He plumps you twice. By the time that {{ friend }} has tickled him off you with a sceptre, he has mumbled most of his year-end speech, and it sounds finished."
              do: [clock +1]
          cost:
            move: weird-mark
            why: "He talks in his sleep."
            text: "“Good little worker,” he mumbles, to somebody in a dream, and you are directly underneath. You crawl out with a stripe of gold through your hair, as stiff as a coat hanger."
            do: [snag: "a stiff gold streak in your hair"]
          benefit:
            move: gain-edge
            why: "You had to learn his breathing to get there."
            text: "On the way you have learned how he breathes: nine seconds in, a click, and then the heat. You could stand in front of him now, and know just when to duck."
            do: [edge: "knowing when the dragon will breathe out"]
      hold-the-tail:
        label: "Hold down the tail while {{ friend }} climbs down to the tin"
        like: [hold the tail, cover my friend]
        goal: protect
        roll: weird
        tags: [sacrifice, help, fight]
        stake: "a burn across the back that never fades"
        settles: true
        success: "He is dreaming of chasing knights, and you are beaten against the floor like a rug, silently. {{ friend }} comes back on all fours, wide-eyed, and whispers what {{ friend.they }} found."
        do: [clue tin-sound, trust friend you]
        failure: "The tail flicks, and files you both behind a suit of armour."
        after:
          failure:
            move: endanger-someone
            why: "{{ friend }} was relying on you to hold it."
            text: "{{ friend }} had been a yard from the tin, and lands head first in a crown. It will not come off. “You had one end,” {{ friend.they }} whisper{{ friend.s }}. “It was the thin end.”"
            do: [regard friend -1: "you let go of the dragon's tail"]
          cost:
            move: draw-attention
            why: "He will remember the dream."
            text: "Towards the end, the knight in his dream got a face. “Fourth floor,” he murmurs. “Bought the milk.”"
            do: [regard ormerod -1: "you turned up in his dream, holding his tail"]
          benefit:
            move: gain-gear
            why: "Something came off in your hands."
            text: "You find that you are still holding one of his scales. It is the size of a tea tray, weighs nothing, and is quite cold on the inside."
            do: [edge: "a dragon's scale, to use as a shield"]
  year-end:
    kind: finale
    title: "The year-end job"
    question: "Can you steal sixty people from a dragon?"
    place: top_floor
    people: [ormerod]
    mood: danger
    text: "At the year-end party downstairs, Mr Ormerod is about to thank everyone, individually, which will turn them all to gold. If anything can stop him it is up here in his vault, and you have until he starts his speech. “Just so I know,” says {{ friend }}, “which of us is the mastermind?”"
    stages:
      - text: "First, the vault door: nine tons, one dial and a card reader."
        actions:
          use-fob:
            label: "Touch the founder's fob to the reader"
            when: [holding master_fob]
            goal: reach
            roll: real-life
            prepared: {holding master_fob: "it does every door"}
            success: "“Welcome back,” says the door, with a catch in its voice, and swings wide."
            failure: "It opens, and so does every other door in the building, and all the lights go off to save money."
            after:
              failure:
                move: draw-attention
                why: "The fob was made for turning the lights off."
                text: "The fairy lights go out at the party too, and you hear sixty people say “Ooh.” Only the founder's fob can do that, and Mr Ormerod knows it."
                do: [snag: "a dragon who knows that the vault is open"]
              cost:
                move: misunderstanding
                why: "The building thinks that the founder is back."
                text: "Every screen in the building lights up with WELCOME BACK, and a map showing where. You will have less time in here than you had hoped."
                do: [snag: "every screen showing where you are"]
              benefit:
                move: gain-edge
                why: "The building still prefers its founder."
                text: "“Will there be anything else?” the door whispers. “I never liked him.” It offers to be slow and awkward when the new owner comes, and to catch his tail if it can."
                do: [edge: "a vault door that is on your side"]
          use-homework:
            label: "Open it quietly, thanks to your last visit"
            when: [knows has-combination or knows door-wedged]
            goal: reach
            roll: real-life
            tags: [sneak]
            prepared: {knows has-combination: "you saw him dial it", knows door-wedged: "you wedged it"}
            success:
              knows has-combination: "You dial 1066. {{ friend }}, who had brought a stethoscope, puts it away without a word."
              else: "It is still wedged, and opens at a push. {{ friend }}, who had brought a stethoscope, puts it away without a word."
            failure: "It opens, with a noise like a cathedral being dragged over gravel."
            after:
              failure:
                move: draw-attention
                why: "The noise carries to the party."
                text: "The whole building hums with it. At the party the music stops, and a hearty voice asks everybody to talk among themselves for a moment."
                do: [snag: "no head start at all"]
              cost:
                move: strain-friendship
                why: "{{ friend }} had been practising."
                text: "“I watched eleven videos,” says {{ friend }}, a little later. “I had it round my neck on the bus. You might have let me listen to it once.”"
                do: [regard friend -1: "you never let {{ friend.them }} use the stethoscope"]
              benefit:
                move: gain-edge
                why: "You are minutes ahead of the plan."
                text: "That leaves time to line up the sack trucks by the door, pointing outwards, and to put a cardigan round {{ greeter }}."
                do: [edge: "sack trucks lined up for the getaway"]
          raise-ticket:
            label: "Ring the help desk as Mr Ormerod, who has forgotten his password"
            goal: reach
            roll: real-life
            tags: [tech, charm]
            success: "They ask for your mother's maiden name and the first village you burned. You guess. The vault is reset to Welcome1."
            failure: "They let you in, and send the owner a short survey about it."
            after:
              failure:
                - move: draw-attention
                  when: [tried raise-concern]
                  why: "Your voice has been on file since you raised a concern."
                  text: "They attach a recording, and a note that the voice matches the one that raised a concern at his first meeting. Downstairs, a hearty voice breaks off, and says your name."
                  do: [snag: "a dragon who knows who is in his vault"]
                - move: draw-attention
                  why: "Mr Ormerod always fills in surveys."
                  text: "It asks how satisfied he is with the opening of his vault just now. You hear a distant ping, and then a silence, and then one star."
                  do: [regard ormerod -1: "you had the help desk open his vault"]
              cost:
                move: real-life-intrudes
                why: "The help desk cannot close a ticket until you are happy."
                text: "The help desk will not hang up until the ticket is closed. You go in with a voice in your pocket, asking loudly whether there is anything else that it can help with today."
                do: [snag: "a help desk that will not hang up"]
              benefit:
                move: gain-edge
                why: "His password was the same for everything."
                text: "It was his password for everything. {{ friend }} logs in as the owner, and has just time to delete the notes for his speech."
                do: [edge: "a dragon who has lost his notes"]
          post-yourselves:
            label: "Pose as a gold statue, and be delivered by sack truck"
            goal: reach
            roll: weird
            tags: [perform, craft]
            success: "Two cans of spray paint and a shy, pleased look. The porters even put you near the front."
            failure: "The porters get you inside, and set you down, and you say thank you, as no statue would."
            after:
              failure:
                move: draw-attention
                why: "Statues do not say thank you."
                text: "The porters look at each other. It is more than their job's worth, they agree, and one of them rings the owner while the other puts a cone on you."
                do: [snag: "porters who have raised the alarm"]
              cost:
                move: weird-mark
                why: "The paint has dried."
                text: "The paint has set on the way up. You can move, with a crackle, but you cannot get rid of the shy, pleased look."
                do: [snag: "a stiff coat of gold paint"]
              benefit:
                move: gain-edge
                why: "You are on the inventory now."
                text: "They give you each an asset number. Mr Ormerod has never in his life damaged anything that he owns, and he will have to think twice about breathing on you."
                do: [edge: "an asset number on your forehead"]
      - text:
          knows measured-up: "Among the statues is a gap with your name on, just your size. Then Mr Ormerod fills the doorway, ninety feet of dragon with no suit on. “Breaking in shows such drive,” he breathes. “I think you may be the best employee I ever had.”"
          knows fast-track: "You are among the statues when Mr Ormerod fills the doorway, ninety feet of dragon with no suit on. “Breaking in,” he breathes. “I knew that I was right about the Fast Track. I think you may be the best employee I ever had.”"
          else: "You are among the statues when Mr Ormerod fills the doorway, ninety feet of dragon with no suit on. “Breaking in shows such drive,” he breathes. “I think you may be the best employee I ever had.”"
        actions:
          call-greeter:
            label: "Ask {{ greeter }} whether this visitor has an appointment"
            when: [knows greeter-listening]
            goal: protect
            roll: feels
            prepared: {knows greeter-listening: "somebody in there is listening"}
            success: "With a shriek of metal, one gold arm rises. “Take,” says {{ greeter }}, “a seat.” Nobody has ever got past that voice, and ninety feet of dragon sits."
            failure: "{{ greeter }} tries, but can only twitch one gold finger."
            after:
              failure:
                move: big-bad-meddles
                why: "Mr Ormerod saw the finger move."
                text: "Mr Ormerod sees it. “Still so conscientious,” he says, and the finger stops. But he has spent that breath on {{ greeter }}, and not on you."
                do: [fact greeter-took-it: "{{ greeter }} took a compliment that was meant for you."]
              cost:
                move: endanger-someone
                why: "Gold was not meant to bend."
                text: "The arm has cracked at the shoulder, and will not come down again. {{ greeter }} is going to feel that, if {{ greeter.they }} ever feel{{ greeter.s }} anything."
                do: [fact greeter-cracked: "{{ greeter }} cracked a shoulder, stopping the dragon for you."]
              benefit:
                move: gain-ally
                why: "The other statues heard that voice."
                text: "All along the wall there is a creaking, as the other statues turn their heads. They have always taken their lead from reception."
                do: [edge: "a wall of statues, waking up"]
          clerk-objects:
            label: "Have {{ bookkeeper }} read your real performance figures over the tannoy"
            when: [ally bookkeeper]
            goal: protect
            roll: real-life
            prepared: {ally bookkeeper: "the expenses clerk has a soft spot for you"}
            success: "The voice is quavering and exact. You are slightly below average. The praise slides off you like an egg off a pan."
            failure: "The tannoy clicks, breathes for a while, and says that a blue hatchback has left its lights on."
            after:
              failure:
                move: weird-mark
                why: "Nothing came to stop the compliment."
                text: "So the compliment arrives whole. {{ friend }} shouts your real sales figures from memory, which stops it at the ankles, but you will be doing the rest of this in gold shoes."
                do: [snag: "feet of solid gold"]
              cost:
                move: real-life-intrudes
                why: "The tannoy reaches the party."
                text: "The tannoy goes to every floor. At the party, {{ boss }} learns how you have been spending your afternoons, to the minute."
                do: [regard boss -1: "your real figures were read out at the year-end party"]
              benefit:
                move: gain-ally
                why: "{{ bookkeeper }} has everybody's figures."
                text: "{{ bookkeeper }} has got the taste for it, and goes on through the whole staff in alphabetical order. At the party, one by one, your colleagues are being made safe."
                do: [edge: "a whole staff who know that they are average"]
          need-no-praise:
            label: "Tell him that {{ friend }}'s good opinion is all you need"
            goal: protect
            roll: feels
            tags: [want]
            success: "You nod towards {{ friend }}, who once said that you were all right, really, on a night bus. The gold gets as far as your shoelaces and can find nothing to hold on to."
            failure: "It is a good answer. But he did say “the best”, and you are gold to the knees before you finish it."
            after:
              failure:
                - move: strain-friendship
                  when: [tried run-friend-down]
                  why: "Mr Ormerod heard how you spoke of a friend at the meeting."
                  text: "“But I heard how you speak of your friends, at my meeting.” He has kept the minutes, and reads them out. {{ friend }} had been about to rescue you, and hesitates."
                  do: [snag: "legs of gold from the knee down"]
                - move: endanger-someone
                  why: "Somebody has to bring you down to earth."
                  text: "“You're not even the best on our desk!” yells {{ friend }}, and goes on, with examples, until the gold stops. You can still walk, like a diver."
                  do: [snag: "legs of gold from the knee down"]
              cost:
                move: big-bad-meddles
                why: "You have shown him whose opinion matters."
                text: "“Then I've been praising the wrong one,” says Mr Ormerod, and the great head swings round to {{ friend }}. Whatever you do next, you will have to do it from in between them."
                do: [snag: "a dragon with his eye on {{ friend }}"]
              benefit:
                - move: gain-ally
                  when: [won run-friend-down]
                  why: "You showed at the meeting how to save a friend from praise."
                  text: "To be safe, {{ friend }} borrows your trick from the meeting, and tells Mr Ormerod what your work is really like. It is thorough. Even your shoelaces come back."
                  do: [edge: "a friend who knows all your faults"]
                - move: gain-ally
                  why: "{{ friend }} remembers the night bus."
                  text: "“I said more than all right,” says {{ friend }}, scarlet. “You'd dropped off.” It is the best review that you have ever had, and it does not turn anything to gold."
                  do: [regard friend +1: "you preferred {{ friend.their }} good opinion to a dragon's"]
              complication:
                move: want-obstacle
                why: "He can still put it in writing."
                text: "“You won't be wanting this, then,” says Mr Ormerod. It is a glowing reference, the kind that opens every door. He holds it up long enough for you to see, and eats it."
                do: [fact reference-eaten: "Mr Ormerod has eaten the best reference that you will ever have."]
          extinguish-him:
            label: "Empty the fire extinguisher into the next compliment"
            goal: harm
            target: ormerod
            roll: weird
            tags: [fight]
            prepared: {holding oven_gloves: "the oven gloves let you get close"}
            success: "You have done the online module. Pull, aim, squeeze, sweep: the word “exceptional” comes out as a long string of bubbles."
            failure: "It is the kind for electrical fires. He thanks you for the sorbet."
            after:
              failure:
                - move: big-bad-meddles
                  when: [tried trip-sprinkler]
                  why: "He had the extinguishers changed after you went for the alarm."
                  text: "“I had them all changed, after you went for the fire alarm in my meeting. You taught me that. So resourceful.” The extinguisher turns to gold, and lands on your foot."
                  do: [snag: "a foot flattened by a gold fire extinguisher"]
                - move: raise-stakes
                  why: "You have only cleared his palate."
                  text: "It has cleared his throat beautifully. “So resourceful,” he says, and you get the extinguisher up just in time. It turns to gold, and lands on your foot."
                  do: [snag: "a foot flattened by a gold fire extinguisher"]
              cost:
                move: endanger-someone
                why: "The foam has to go somewhere."
                text: "Then he sneezes. {{ friend }} takes the whole of it, and stands there like a snowman. The floor is now as slippery as a bath."
                do: [snag: "a vault floor covered in foam"]
              benefit:
                move: gain-edge
                why: "His pilot light has gone out."
                text: "There is a click in his throat, and another, like a cooker that will not catch. His pilot light is out, and he looks suddenly much less sure of himself."
                do: [edge: "a dragon with his pilot light out"]
      - text: "He rears up, and there is time for one thing. A red petty cash tin is ten feet to your left. In your pocket is the receipt for the milk, still unpaid."
        actions:
          take-tin:
            label: "Dive for the petty cash tin"
            goal: get
            roll: weird
            tags: [athletics]
            prepared: {"truth heart, knows soft-spot": "you know what is in the tin", "truth heart, knows his-worth": "you know that money cannot hurt him"}
            success:
              truth heart: "It kicks in your arms like a rabbit: his heart is inside. You give it one small shake, and Mr Ormerod comes down all along the floor. “Careful,” he whispers. “Please. What do you want?”"
              else: "You come up with it over your head, and it rattles. A button falls out. “Everyone goes for the tin,” says Mr Ormerod, with real relief."
            failure: "Your fingers brush the handle. A claw comes down, and slides it away like a chess piece."
            after:
              failure:
                move: weird-mark
                why: "The claw was hot."
                text: "The claw has scored a line across the back of your hand. It is quite neat, and has a thread of gold in it, and is going to set off airport scanners for life."
                do: [fact gold-scar: "There is a thread of gold in the back of your hand, from the dragon's claw."]
              cost:
                move: endanger-someone
                why: "You dived over {{ friend }} to get there."
                text: "You took off from {{ friend }}'s back to get there, without asking. There is a footprint on {{ friend.their }} one good jacket, and it is going to be mentioned."
                do: [regard friend -1: "you used {{ friend.them }} as a springboard in the vault"]
              benefit:
                move: gain-ally
                why: "{{ friend }} saw the dive."
                text: "“Ten feet,” says {{ friend }}, hoarsely. “Under a dragon. You get a taxi to the gym.” By Monday, the way {{ friend.they }} tell{{ friend.s }} it, it will be thirty."
                do: [regard friend +1: "you dived under a dragon for the petty cash"]
          claim-milk:
            label: "Hand him the receipt, and ask for your £4.20"
            goal: sway
            target: ormerod
            roll: real-life
            prepared: {"truth broke, knows his-worth": "you know that he cannot pay", "truth broke, knows soft-spot": "you know that he dreads a bill"}
            success:
              truth broke: "“Could it wait until Monday?” It could not. “Would you take a coin?” It is chocolate, like the whole hoard. You peel it and eat it. He cannot pay, and in a bank in Zurich an alarm goes off."
              else: "It is in order, and he has to stop and honour it. He flicks you a sovereign. “Keep the change,” he says. “Was that the plan?”"
            failure: "You hold it out, and he breathes on it. It is thermal paper, and goes black."
            after:
              failure:
                move: lose-gear
                why: "It was the only receipt that you had."
                text: "You have carried it about with you all this time, and kept it flat. It comes apart in your fingers like a burnt leaf. “I'd have gone halves,” says {{ friend }}."
                do: [lose milk_receipt]
              cost:
                move: real-life-intrudes
                why: "The claim has a manager's name on it."
                text: "Mr Ormerod has turned the receipt over, to see who approved it. He reads out {{ boss }}'s name, slowly, and at the party somebody drops a plate of sausage rolls."
                do: [regard boss -1: "you showed the dragon who had approved the milk"]
              benefit:
                move: gain-ally
                why: "Nobody has ever handed him a claim before."
                text: "The tannoy crackles. “In person,” says {{ bookkeeper }}, from Expenses, who has been listening at the duct. “Somebody has presented a claim in person.” There is the sound of a nose being blown."
                do: [regard bookkeeper +1: "you handed a dragon an expenses claim, in person"]
          outweigh-him:
            label: "Climb on his back and accept his praise, so that you turn to gold and crush him"
            goal: protect
            roll: weird
            tags: [sacrifice]
            stake: "gold all down one side"
            success: "“Thank you,” you say, “I am the best,” and turn into a ton and a half of gold. The floor was not built for it. You and Mr Ormerod go down through six storeys, while {{ friend }} gets busy with the sack truck."
            do: [tag you offered-self]
            failure: "“I am the best,” you say. But it only works if you believe it, and you have worked here too long."
            after:
              failure:
                move: strain-friendship
                why: "{{ friend }} heard you fail to believe it."
                text: "You slide off his back, weighing what you always did. “You could have believed it a bit,” says {{ friend }}, furious. “I've been telling you for ages.”"
                do: [regard friend -1: "you could not believe that you were any good, even to save everybody"]
              cost:
                move: real-life-intrudes
                why: "Your own floor was on the way down."
                text: "One of the storeys was your own. You get a brief, clear view of {{ boss }}'s desk going by in two halves, with the family photographs."
                do: [regard boss -1: "you rode a dragon through your manager's desk"]
              benefit:
                move: gain-ally
                why: "{{ friend }} has something to add."
                text: "A small voice comes down the hole after you. “You are, though!” shouts {{ friend }}. “The best!” Coming from {{ friend.them }}, it adds no weight at all."
                do: [regard friend +1: "you rode a dragon down through six floors"]
    close:
      truth heart, lost take-tin, wins 2, knows his-worth or knows soft-spot:
        "But you have had the better of him twice tonight, and he has lost track of his own tail. It sweeps the tin into your lap, with his heart beating inside. “Careful,” whispers Mr Ormerod. “What do you want?”"
      truth broke, lost claim-milk, wins 2, knows his-worth or knows soft-spot:
        "But you have kept him talking for long enough that {{ bookkeeper }}, in Expenses, has found the carbon copy, and reads it over the tannoy: £4.20, payable on demand. Mr Ormerod goes through the whole hoard for it, and every coin is chocolate."
      won outweigh-him: "At the party, somebody asks what that was that just went through the dance floor."
      else: "At the party, somebody taps a glass and wonders where the owner has got to."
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
    text: "{{ friend }} has a hand in a pocket, and it clinks. “Mr Ormerod said my minutes were vivid. All right? You've never once said that my minutes were vivid.”"
    do: [regard friend -1: "you never praised {{ friend.their }} minutes"]
endings:
  - id: heart-in-hand
    title: "Collective Bargaining"
    grade: good
    when: [truth heart, tried take-tin, won take-tin or wins 2, won take-tin or knows his-worth or knows soft-spot]
    text: "You negotiate sitting on the floor, with the tin on your knee. Everybody back, with overtime, and he is to put that thing in his chest where it belongs. The gold runs off them like bathwater. “—you,” says {{ greeter }}, finishing that thank-you at last, and then sees who came to the rescue, and says it again."
    do: [restore greeter, regard greeter +2: "you robbed a dragon to get {{ greeter.them }} back", flag staff-thawed]
    loose_end: "Mr Ormerod has a sister, in private equity."
  - id: four-twenty
    title: "Four Pounds Twenty"
    grade: good
    when: [truth broke, tried claim-milk, won claim-milk or wins 2, won claim-milk or knows his-worth or knows soft-spot]
    text: "His creditors are dwarves, from Zurich, and are there in nine minutes. A bankrupt can own nobody, and all along the wall people sag, and sneeze, and ask what time it is. In place of your £4.20, you are offered the company. You split it sixty ways, and the chocolate too. {{ greeter }} is elected to the chair, and goes on answering the phone."
    do: [restore greeter, regard greeter +2: "you robbed a dragon to get {{ greeter.them }} back", flag staff-thawed]
    loose_end: "The dwarves of Zurich have noticed you."
  - id: through-the-floor
    title: "Worth Your Weight"
    grade: good
    when: [won outweigh-him, wins 3, knows his-worth or knows soft-spot]
    text:
      not tagged you offered-self: "Pinned in the canteen under a ton and a half of your friend, he listens to what you have found out about him, and signs. Everybody thaws but one. The statue stays where it fell, and people bring their trays over to sit with it."
      else: "Pinned under you in the canteen, he listens to what you have found out about him, and signs. Getting you back takes longer. All night your colleagues file past to tell you, lovingly, everything that is wrong with you. {{ friend }} goes last, with a list, and is crying too hard to read it."
    do: [restore greeter, regard greeter +2: "you robbed a dragon to get {{ greeter.them }} back", flag staff-thawed]
    loose_end: "One of the things under Mr Ormerod's hoard was an egg."
  - id: what-you-could-carry
    title: "What You Could Carry"
    grade: mixed
    when: [wins 2+ or won outweigh-him]
    text:
      won outweigh-him, not tagged you offered-self: "The party flees, unthanked, and you wheel out two statues: {{ greeter }} and your friend. Mr Ormerod keeps the building. The cure for praise turns out to be neglect, and in a fortnight {{ greeter }} thaws. Nobody can manage to take the other one for granted."
      won outweigh-him: "The party flees, unthanked, and {{ friend }} wheels out two statues: {{ greeter }} and you. Mr Ormerod keeps the building. The cure for praise turns out to be neglect. After a fortnight of being taken for granted in {{ gathering }} you both thaw."
      else: "You have not beaten him, but you have worried him into stopping to count his hoard. You wheel {{ greeter }} into the lift, and clear the party with the fire alarm. He keeps the building. The cure for praise turns out to be neglect. After a fortnight of being taken for granted in {{ gathering }}, {{ greeter }} thaws."
    do: [restore greeter, regard greeter +2: "you robbed a dragon to get {{ greeter.them }} back"]
    loose_end: "Mr Ormerod is one asset short, and knows exactly which."
  - id: fully-vested
    sweeps: true
    title: "Fully Vested"
    grade: bad
    text: "He does not even eat you. He lets you go, with a month's notice, and goes off to give his speech. From the car park you and {{ friend }} hear the applause turn to clanking, and stop. In the sunrise the whole fourth floor shines."
    loose_end: "Sixty people are standing in a vault, and you still have your lanyard."
