title: Open Season
system: monsterhearts
pitch: "The new school nurse knows exactly what you are, and is giving you a head start."
tags: [violence, stalking]
truths:
  hired: {text: "{{ parent }} sent for {{ hunter }}, having been promised a cure. Nobody has survived it, and only the one who signed the consent form can withdraw it."}
  kindred: {text: "{{ hunter }} is a monster, who stays human by killing another at each hunter's moon. With no kill by moonset, the nurse turns into a beast. {{ apprentice }} was fostered as a spare victim."}
menace:
  name: "the hunt"
  question: "Why has the hunter come for you?"
  stakes: "At the full moon you will be run down, and whoever shelters you will be used as bait."
  nature: "A courteous professional who walks and never hurries, takes away one refuge at a time, and has brought something for every kind of monster."
  steps:
    - "A line of grey powder has been poured across the end of your street. Other people step over the nurse's powder. You need three tries, and a run-up."
    - "Everybody you have sat beside this year is called to the nurse, one by one. They come back with a plaster on one thumb, and sit somewhere else."
    - "Your bed has been stripped, and the sheets are gone. In the night you hear the nurse's dogs being taught your smell."
    - "The nurse's van is outside your house, with the back open. The straps inside have already been adjusted to your height."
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
      won turn-and-maul: "{{ hunter }} is learning to write left-handed. The first letter is to another hunter, about you."
      truth kindred, wins 2+: "{{ hunter }} made no kill, and never comes back to school. The van is found in a ditch, clawed open from inside."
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
      won turn-and-maul: "{{ apprentice }} leaves town with the van and the dogs, and does not go to school again."
      ally apprentice: "{{ apprentice }} has left the nurse, sleeps in the school's scenery loft, and has put down for French next year."
      truth kindred, won outlast-moon: "{{ apprentice }} stands at the bus station for most of a day, with nobody to say which bus, and then picks one."
      won call-by-name: "{{ apprentice }} leaves the nurse's crossbow in a bin, and turns up on Monday for double maths."
      truth kindred or not won run-home, wins 2+: "{{ apprentice }} jumps from the van a mile after you did, and does not go back."
      else: "{{ apprentice }} has seen one hunt too many, runs away at a petrol station, and does not go back."
  parent:
    talk: [{about: [hunter, nurse, leaflet, cure], when: [menace], says: {truth hired: "“I wouldn't know. They say it's very quick, these days.” Nobody had mentioned an it.", else: "“I don't care for that nurse. Looked at our cat like a menu.”"}}]
    epilogue:
      knows breakfast-promised, won outlast-moon, truth kindred: "You are home for breakfast on Saturday, as you promised. {{ parent }} looks at the state of your legs, and does another egg."
      truth hired, won run-home: "{{ parent }} burns the torn form in the sink, and asks you one evening, with great effort, what it is that you eat."
      truth hired: "{{ parent }} bought ordinary new clothes for when the nurse had cured you. They are still on your bed, with the tags on."
      else: "{{ parent }} writes to the school board about the nurse, every week, and pours salt across the step."
  rival:
    talk: [{about: [hunter, nurse, screening], when: [menace], says: "“I passed. Flying colours. I was asked if I'd noticed anybody unusual, and I said how long have you got.”"}]
  outcast:
    epilogue:
      knows lunch-promised: "{{ outcast }} saves you a seat at lunch on Monday, as agreed, and lets nobody move the bag."
      dislikes outcast: "{{ outcast }} hears how the hunt ended, and does not ask whether you were hurt."
      played walking-the-line: "{{ outcast }} goes round the woods with a pair of pliers, taking up the nurse's wires."
      else: "{{ outcast }} hears about the hunt afterwards, and goes round the woods with pliers, taking up the nurse's tripwires."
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
    text: {truth hired: "{{ parent }} sent for {{ hunter }}, and thinks that you are going to be cured.", knows your-file: "Nobody sent for {{ hunter }}, who is a monster too, and preys on other monsters to keep a human shape.", else: "{{ hunter }} is a monster too, barely holding on to a human shape, and needs this hunt."}
    vision: {truth hired: "{{ parent }} signs a form at the kitchen table, asking {{ hunter }} to come and cure you.", else: "Under {{ hunter }}'s white tunic a beast is turning in its sleep. One killing a year keeps it down."}
  call-off:
    question: "What ends a hunt?"
    text: {truth hired: "{{ hunter }} needs a family's signed consent. Get home on Friday, and have them say stop.", else: "{{ hunter }} must kill before the moon sets. You need only stay ahead until then."}
    vision: {truth hired: "Whoever sent for {{ hunter }} says “stop”, face to face. The nurse tears up a consent form, and the dogs lie down.", else: "Friday's moon sets with you still running. Behind you {{ hunter }} drops on to all fours, and the hunt is over."}
clues:
  your-file:
    reveals: why-you
    about: [hunter, hunter_van]
    text: {truth hired: "The nurse's file on you has your baby photographs, and a note of what you will not eat. It came from home.", else: "The nurse's file on you was started last week. There are thirty like it, one a year. Each ends with a death, and the nurse's note: ‘I am still human.’"}
  home-signs:
    reveals: why-you
    about: [parent, home]
    text: {truth hired: "{{ parent }} has sold the car to pay somebody, and bought you new clothes, labelled FOR WHEN YOU'RE CURED.", else: "{{ hunter }} called at your house, and could not cross the salt that {{ parent }} had spilled. Salt only stops monsters."}
  own-medicine:
    reveals: why-you
    about: [hunter, crush]
    text: {truth hired: "{{ hunter }} has been ringing your home number to say, “It won't hurt, and you're doing the right thing.”", else: "{{ hunter }} wears gloves because silver blisters the nurse's own skin. Under one cuff, there is fur coming through."}
  last-town:
    reveals: call-off
    about: [apprentice]
    text: {truth hired: "In one town, the father who had hired {{ hunter }} shouted stop. The nurse packed up, and gave a refund.", else: "{{ hunter }} has to kill somebody by moonset, and once, running late, got ready to make it {{ apprentice }}."}
  van-papers:
    reveals: call-off
    about: [hunter_van]
    text: {truth hired: "The nurse's consent forms are void if withdrawn in person. Every ‘Outcome’ box holds the number of a grave.", else: "The nurse's almanac has Friday's moonset ringed in red, at 4.12. Beside it, hard enough to tear the page, is written NO LATER."}
  hunters-habit:
    reveals: call-off
    about: [rival, woods]
    text: {truth hired: "Every trap has been laid to keep you from getting home on Friday.", else: "Every trap is timed to catch you before the moon sets, just after four. Nothing is prepared for later."}
scenes:
  screening:
    kind: hook
    title: "Eyes, ears and reflexes"
    question: "Can you get out of the screening?"
    place: gym
    people: [hunter, apprentice, rival]
    do: [reserve hunter]
    mood: danger
    text: "Your whole year is queuing in its socks. Behind the curtain {{ hunter }}, {{ hunter.role }}, touches your wrist with seven small things from a tray. One of them burns you. “There you are. I put down monsters, dear. You have until the full moon, on Friday, and then I hunt you.” {{ apprentice }}, {{ apprentice.role }}, writes it down."
    features:
      "tray, things": "Silver, iron, salt, rowan, a mirror, a wafer and a milk tooth."
      "curtain, queue": "{{ rival }}'s feet are just under the hem, pointing in."
      "file, folder": "Your name is on the tab. It is under the tray."
    pressure: "“Small scratch,” says {{ hunter }}, and picks up a tool for tagging cattle. “With a tag in you, I needn't ask your friends where you are.”"
    close:
      settled: "Your shoes are returned to your locker by last bell, side by side. On one toe is a sticker: I WAS BRAVE TODAY."
      lost flip-the-tray or lost out-in-socks: "You are sent back to class with a lollipop. The tag in your arm ticks whenever the nurse turns your way."
      else: "By last bell there is an appointment card in your locker, with a lollipop taped to it. It says FRIDAY, MOONRISE, THE WOODS."
    twists:
      - id: curtain-twitches
        move: expose-secret
        when: [present rival, has-secret you, not closing]
        why: "{{ rival }} was next in the queue, and listening."
        text: "{{ hunter }} reads your secret aloud from the file. The curtain rings rattle: {{ rival }} has heard, and has the face of a child on its birthday."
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
        after:
          failure:
            move: worst-conclusion
            why: "Ninety people heard that noise, and {{ rival }} was nearest."
            text: "“That was {{ you }},” {{ rival }} tells the queue, and does an impression. It travels back through ninety people, getting less human as it goes."
            do: [condition you: "the howler"]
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
        do: [regard apprentice +1: "you spelled out your name, when the form only wanted a number"]
        failure: "“They all try to seem like people,” {{ hunter }} tells {{ apprentice }}. “We call it mimicry. Say it.”"
        after:
          failure:
            move: turn-it-back
            why: "You have shown the nurse where the weak point is."
            text: "“Mimicry,” {{ apprentice }} repeats, and is made to hold out a hand. {{ hunter }} raps it once with a thermometer. It is you that {{ apprentice }} glares at."
            do: [regard apprentice -1: "your friendliness at the screening cost a rap on the knuckles"]
      flip-the-tray:
        label: "Put the tray in {{ hunter }}'s face"
        like: ["hit the nurse", "attack"]
        goal: harm
        target: hunter
        roll: lash-out
        settles: true
        success: "Seven small things go everywhere. {{ hunter }} goes over backwards with the screen, {% if truth == 'hired' %}and a phone skids out across the floor, playing back its last call{% else %}loses a glove, and hisses when that hand lands on a silver probe{% endif %}. You are out of the door before the nurse is up."
        do: [clue own-medicine]
        failure: "Your arm is caught and folded up like a deckchair. “Good reflexes,” says {{ hunter }}, and punches a tag in under the skin."
        fail: [condition you: "tagged"]
        after:
          failure:
            move: take-a-string
            why: "The nurse has felt exactly how you fight."
            text: "“Leads with the right, drops the shoulder,” {{ hunter }} dictates, still holding your arm. “Goes for the face when frightened.” {{ apprentice }} takes it all down for Friday."
            do: [string hunter you: "how you fight"]
      out-in-socks:
        label: "Go under the curtain and out through the queue"
        like: ["run", "escape"]
        goal: escape
        roll: run-away
        settles: true
        success: "You go through ninety people and a fire door in your socks. From the far side of the field you look back. {{ hunter }} is in the doorway, timing you."
        do: [edge: "the nerve that came of getting away"]
        failure: "Socks, on a waxed floor. You are helped up by the arm, and the nurse punches a tag in under the skin."
        fail: [condition you: "tagged"]
        after:
          failure:
            move: future-badness
            why: "You left a sock behind, and the nurse keeps dogs."
            text: "One sock came off in the fall. {{ hunter }} lifts it with tweezers and seals it in a bag. “For the dogs. They do like to know who's coming.”"
            do: [fact sock-taken: "{{ hunter }} has one of your socks, for the dogs."]
          worse-to-come:
            move: inflict-harm
            why: "The nurse salted the way out before the screening began."
            text: "Then your feet start to sting. The grass was sown with grey powder this morning, right across the way that you would run, and it has eaten through both socks."
            do: [harm you 1]
  the-van:
    lead: "Break into the nurse's van while the nurse is checking for head lice"
    title: "Mobile screening"
    question: "What does the hunter keep at home?"
    place: hunter_van
    people: [apprentice]
    text: "The back door is on the latch. {{ apprentice }} is inside, doing your maths homework for fun, from a sheet that you threw away. There is a big bunk and a small one, both with straps, the nurse's watch on a hook, and a crossbow. “Shut the door,” says {{ apprentice }}, “you're letting the heat out.”"
    features:
      crossbow: "The stock has been cut down, long ago, to fit a child."
      "homework, sheet": "All correct. The name at the top has been left blank."
      "watch, hook": "The moon watch hangs on a hook by the driver's seat, left off for the lice."
    pressure: "The nurse's soft shoes are crossing the car park. {{ apprentice }} picks up the crossbow, and holds it pointing at nothing yet."
    close:
      lost steal-watch: "You cross the car park with your back itching. “Did you have a nice look round?” {{ hunter }} calls. “You'll know where everything is.”"
      won steal-watch, not likes apprentice: "From behind the bins you hear {{ hunter }} find the empty hook, and ask {{ apprentice }}, very kindly, who left the door on the latch."
      won steal-watch: "From behind the bins you hear {{ hunter }} find the empty hook, and ask {{ apprentice }}, very kindly, how anybody could miss from there."
      settled: "You lie under the next car while the nurse climbs in. “Anybody call?” There is a long pause, and then {{ apprentice }} says, “No.”"
      else: "The soft shoes stop beside you. “Did you have a nice look round?” asks {{ hunter }}. “You'll know where everything is.”"
    twists:
      - id: van-bites
        move: inflict-harm
        when: [not closing]
        why: "The van was built to hold things like you."
        text:
          skin you drowned: "You steady yourself on the wall, and your wet palm hisses. “Sorry,” says {{ apprentice }}. “The whole van's lined against monsters.”"
          else: "You steady yourself on the wall, and it burns your palm. “Sorry,” says {{ apprentice }}. “The whole van's lined against monsters.”"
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
        success: "You describe it: the wobble, the gum, who lends pens. {{ apprentice }} asks what happens in the summer term, never having seen one, and then tells you about one of the other hunts."
        do: [clue last-town, regard apprentice +2: "you offered the desk next to yours"]
        failure: "“The one in the last town said that,” says {{ apprentice }}. “She was nice as well. I held the torch while Nurse finished her.”"
        after:
          failure:
            - move: take-a-string
              why: "{{ apprentice }} has been taught what to do with kindness."
              text: "{{ apprentice }} reaches for a notebook. “Which desk, though? Which room, and what times?” You have already said. It goes down in the same neat writing as the maths."
              do: [string apprentice you: "where you sit, and when"]
            - move: turn-it-back
              when: [lost eye-apprentice]
              why: "{{ apprentice }} was punished for your friendliness at the screening."
              text: "{{ apprentice }} shows you four swollen knuckles. “That's from when you spelled your name at me. What do I get for a desk?”"
              do: [regard apprentice -1: "you tried being friendly again, knowing what it cost"]
      touch-straps:
        label: "Take hold of the straps and ask who wore them"
        like: ["gaze", "sense the dead"]
        roll: gaze
        success: "The nurse's dead are all still here, packed in like coats, and so glad of a visitor. Every one was about your age. They crowd round to tell you how the nurse caught them."
        failure: "The buckles do themselves up. {{ apprentice }} has to cut you out, and will have to explain the cut."
        fail: [string apprentice you]
        after:
          failure:
            - move: future-badness
              why: "Somebody will have to be blamed for the cut strap."
              text: "“That's the good strap,” says {{ apprentice }}, holding both ends. “It gets checked every night. Either I say that I did it, or I say that you did.”"
              debt:
                title: "{{ apprentice }} has a cut strap to explain"
                move: off-screen-badness
                text: "A message from an unknown number: I SAID IT WAS ME. A photograph follows, of {{ apprentice }}'s wrists, after a night buckled into the bunk."
                do: [regard apprentice -1: "you let somebody else be punished for the cut strap"]
                avert:
                  label: "Ring the sick bay, and tell the nurse that you cut the strap"
                  goal: protect
                  roll: hold-steady
                  when: [away hunter, not mood danger, not at hunter_van]
                  success: "You say it clearly, and give your name. “How honest,” says {{ hunter }}. “Then nobody need go without supper.”"
                  failure: "{{ hunter }} answers on the first ring, with your name. You have hung up before you can say a word."
            - move: herald-the-abyss
              why: "The dead did not want their visitor to go."
              text: "The cut strap goes on tightening round nothing. “Stay,” say a great many young voices, from the mattress. “There's room.” The buckle marks on your wrists do not fade."
              do: [condition you: "strap-marked"]
      steal-watch:
        label: "Snatch the nurse's watch from its hook, and go out over the seats"
        like: ["steal the watch", "take it and run"]
        goal: get
        roll: run-away
        settles: true
        success:
          not likes apprentice: "You go out of the front as the back opens, with the watch in your mouth and a folder stuck to your knee. A bolt from {{ apprentice }}'s crossbow goes through the headrest behind you."
          else: "You go out of the front as the back opens, with the watch in your mouth and a folder stuck to your knee. {{ apprentice }}, who never misses, shoots a good yard wide."
        do: [gain moon_watch, clue your-file]
        failure: "The chain is stronger than it looks. You are still tugging when the door opens."
        after:
          failure:
            - move: put-them-together
              why: "You were caught with your hand on the watch."
              text: "{{ hunter }} unpicks your fingers one by one, measures your neck with a thumb and forefinger, and stands aside. “Not until Friday. Off you go.”"
              do: [string hunter you: "being caught in the van, and let go"]
            - move: take-a-string
              when: [lost flip-the-tray or lost out-in-socks]
              why: "The tag from the screening told the nurse where you were."
              text: "{{ hunter }} taps the tag in your arm. “I could hear you ticking from the sick bay, dear. Not until Friday. Off you go.”"
              do: [string hunter you: "the tag that gave you away in the van"]
          worse-to-come:
            move: herald-the-abyss
            why: "The watch is set to you."
            text: "The watch is ticking against your teeth, in time with your pulse. Your pulse is racing, and so the hand hurries on towards Friday's notch."
            do: [clock +1]
      tell-what-spare:
        label: "Ask {{ apprentice }} why the small bunk has straps"
        like: ["turn them against the nurse", "ask about the bunk"]
        goal: harm
        target: apprentice
        roll: shut-down
        stake: "doubting"
        settles: true
        success: "“For going round corners,” says {{ apprentice }}. You wait. The crossbow sinks, an inch at a time, and {{ apprentice }} tells you about the other towns."
        do: [clue last-town]
        failure: "“Because I asked for them,” says {{ apprentice }}, and the crossbow finds your breastbone."
        after:
          failure:
            - move: separate-them
              why: "You insulted the only home that {{ apprentice }} has."
              text: "“I get fed. I get a bunk. Before Nurse, I was kept in a cellar.” {{ apprentice }} walks you backwards on the point of the bolt, and out, on to the tarmac."
              do: [regard apprentice -1: "you sneered at the only home on offer"]
            - move: separate-them
              when: [won flip-the-tray]
              why: "You hurt {{ apprentice }}'s only family at the screening."
              text: "“You hit Nurse in the face with a tray. Don't tell me who's dangerous.” You are walked backwards out of the van, on the point of the bolt."
              do: [regard apprentice -1: "you hit the nurse with a tray, and then called the nurse cruel"]
  staked-out:
    lead: "Answer {{ crush }}'s message, which does not sound like {{ crush }}"
    title: "Bait"
    question: "Can you get {{ crush }} out without being taken?"
    place: hangout
    people: [crush, hunter]
    mood: danger
    text: "At {{ here }}, {{ crush }} is trapped in the window booth by {{ hunter }}, who is cutting a doughnut into eighths. “I sent the message. I'm told that you two are sweet on each other, and I like to test my bait.” Grey powder, which burns your kind, is trickling across the doorway behind you. It lines every way out but the kitchen."
    features:
      "powder, sill": "The gap is by the kitchen. It is meant to be noticed."
      "doughnut, knife": "It is not the café's knife."
    pressure:
      won disown-crush: "“No use as bait, then,” says {{ hunter }}, and wipes the knife. “But such a lot to have overheard.” {{ crush }} has stopped moving altogether."
      else: "{{ hunter }} takes {{ crush }}'s pulse, says your name, and takes it again. “Oh, that's useful.” It goes in the notebook."
    close:
      "settled, won disown-crush": "Three streets away {{ crush }} is sick in a hedge. “I know why you said those things. But you had them all ready.” You are not allowed to walk {{ crush.them }} home."
      settled: "Three streets away {{ crush }} is sick in a hedge, and then asks, wiping {{ crush.their }} mouth, what you need."
      else: "{{ hunter }} pays, and drives {{ crush }} home, so as to learn the address. The kitchen way is powdered too, now, and you are stuck until somebody sweeps up."
    twists:
      - id: shown-the-pictures
        move: worst-conclusion
        when: [present crush, not closing]
        why: "The hunter has had an hour alone with {{ crush }}."
        text: "{{ hunter }} deals out some photographs of what your kind leave behind. None of it is your work. {{ crush }} turns them face down, but has looked."
        do: [regard crush -1: "you had no answer to the nurse's photographs"]
    actions:
      slide-in:
        label: "Slide into the booth and take a piece of doughnut"
        like: ["sit down", "stay calm"]
        goal: protect
        roll: hold-steady
        success: "You chew it, and ask how the plans are coming along. {{ hunter }} so seldom gets to talk shop, and lays out Friday with the sugar packets."
        do: [clue hunters-habit]
        failure: "There is powder on the doughnut, and it is not sugar."
        fail: [harm you 1]
        after:
          failure:
            - move: worst-conclusion
              why: "{{ crush }} saw what the powder did to your mouth."
              text: "Smoke comes out between your teeth. {{ hunter }} has {{ crush }} eat a piece from the same plate, and nothing happens. “You see, dear? It doesn't hurt people.”"
              do: [condition you: "not a person"]
            - move: inflict-harm
              when: [won read-upside-down]
              why: "You held still at the screening, so the nurse has raised the dose."
              text: "“You kept so still while your wrist burned,” says {{ hunter }}, “that I've doubled the dose.” {{ crush }} watches the smoke come out between your teeth."
              do: [condition you: "not a person"]
      read-napkin:
        label: "Look at what {{ crush }} is doing with that napkin"
        like: ["read the napkin", "look at my crush"]
        target: crush
        success: "{{ crush }} has had an hour to watch the nurse, and has scratched you a note with a thumbnail. An elbow nudges it off the table."
        do: [clue own-medicine, regard crush +1: "you walked into the nurse's trap to help"]
      disown-crush:
        label: "Say that {{ crush }} is nothing to you, and make it stick"
        like: ["pretend not to care", "insult my crush"]
        goal: protect
        target: crush
        roll: shut-down
        stake: "discarded"
        success: "You sneer at {{ crush.their }} clothes, voice and friends, in a bored tone. {{ hunter }} watches {{ crush }}'s face, which cannot be faked, and crosses {{ crush.them }} off a list headed BAIT."
        do: [flag no-bait, regard crush -1: "you said cruel things in front of the nurse"]
        failure: "Your voice goes on the last word. {{ hunter }} underlines {{ crush }}'s name in a notebook."
        after:
          failure:
            move: take-a-string
            why: "Now the nurse knows that the bait is good."
            text: "“That's the nicest thing that anybody has said about you,” {{ hunter }} tells {{ crush }}, and unwinds {{ crush.their }} scarf. “I'll borrow this for Friday.”"
            do: [string hunter you: "how much {{ crush }} matters"]
      through-the-window:
        label: "Ignore the kitchen door, and take {{ crush }} out through the window"
        like: ["grab them and run", "break the window"]
        goal: escape
        roll: run-away
        settles: true
        success: "Crossing the powder is like being peeled. You land on the pavement in a hail of glass with {{ crush }} on top, and hear, from the kitchen, a large trap shut on nothing."
        do: [regard crush +1: "you went through a window to get the two of you out"]
        failure: "You stop dead at the sill, as if on a chain. {{ crush }} has to watch you scrabble."
        after:
          failure:
            - move: darkest-self
              when: [not in-darkest-self you, harmed you]
              why: "You are trapped, and being watched."
              text: "Your nails go through the paint, and then into the wood. “There it is,” {{ hunter }} murmurs to {{ crush }}. “That's what you've been sitting next to.” And there it is."
              do: [darkest-self you]
            - move: inflict-harm
              why: "You threw yourself against the powder."
              text:
                skin you drowned: "The powder hisses on your wet forearms, and will not let you by. {{ hunter }} comes over with a dressing, cut to size in advance, and tells the staring café that you have these turns."
                else: "The powder takes the skin off both forearms. {{ hunter }} comes over with a dressing, cut to size in advance, and tells the staring café that you have these turns."
              do: [harm you 1]
            - move: turn-it-back
              when: [tried out-in-socks]
              why: "The nurse watched how you left the screening."
              text:
                skin you drowned: "“You didn't use the proper door at the screening, either,” says {{ hunter }}. “So I did the window twice.” Steam is coming off both your forearms."
                else: "“You didn't use the proper door at the screening, either,” says {{ hunter }}. “So I did the window twice.” Both your forearms are blistering."
              do: [harm you 1]
          worse-to-come:
            - move: future-badness
              tags: [blood]
              why: "You left blood on the glass, and the nurse keeps dogs."
              text: "Behind you, {{ hunter }} is picking through the broken window. One piece has your blood on it, and is wrapped in a napkin, like cake for later."
              debt:
                title: "The nurse's dogs have been given your blood"
                move: inflict-harm
                text: "A grey dog trots up out of nowhere, checks your scent, and bites you once in the calf. It trots off again, like a child who has passed a test."
                do: [harm you 1]
                avert:
                  label: "Wash off your scent in bleach and cold water"
                  goal: escape
                  roll: hold-steady
                  when: [not mood danger, not at hunter_van]
                  success: "You scrub until the glass cuts open again. Afterwards you smell of swimming pools, and of nobody at all."
                  failure: "The bleach finds the glass cuts, and you drop the bottle with the job half done."
            - move: make-them-pay
              tags: [blood]
              why: "{{ crush }} went through the glass as well."
              text: "When {{ crush }} sits up, there is a sliver of window standing in one palm. You heal quickly, and had not stopped to think about people who do not."
              do: [harm crush 1]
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
        after:
          failure:
            - move: turn-it-back
              why: "The room would sooner believe a nurse."
              text: "{{ hunter }} hands round a card. “If you see this one out at night, don't approach. Just ring.” The cook pins it up by the till."
              do: [fact town-watching: "Half of {{ words.town }} has the nurse's number, and will ring if they see you."]
            - move: worst-conclusion
              when: [won flip-the-tray]
              why: "You attacked the nurse at the screening, and the bruise shows."
              text: "{{ hunter }} turns to the light, to show the bruise from your tray. “I don't like to press charges.” The cook takes the nurse's number, and passes it round."
              do: [fact town-watching: "Half of {{ words.town }} has the nurse's number, and will ring if they see you."]
          price:
            move: make-them-pay
            why: "{{ hunter }} will go quietly, in exchange for a fingernail."
            text: "Your fingernail is in a specimen pot in the nurse's top pocket. As you leave, you can hear it scratching round to point at you."
            do: [string hunter you: "a fingernail in a pot"]
  walking-the-line:
    lead: "Scout the woods where you will have to run"
    title: "The course"
    question: "Can you learn the ground before Friday?"
    place: woods
    people: [rival, outcast]
    mood: danger
    text: "The woods are full of traps: wires at shin height, each with a luggage label, and fresh leaves where no tree is. {{ rival }}, who took twenty dollars to help the nurse lay them, is hanging upside down from an ash by one ankle. {{ outcast }} is sitting underneath, eating crisps."
    features:
      "wires, traps, leaves": "Beautiful work. Each has a luggage label with a time on it."
      "rope, ash": "The knot is at the top, thirty feet up."
    pressure: "A bell on the rope has been ringing all this while. A long way off, a van door slides, and dogs get out."
    close:
      won dry-run: "You wade the last half mile, and lose the dogs. A long way back, {{ rival }} is still asking {{ outcast }} to put down the crisps and do something."
      settled: "You wade the last half mile, to lose the dogs. You could draw those woods now with your eyes shut."
      lost cut-down: "You crawl home along the ditch. Behind you, the nurse is already laying more wire."
      else: "You get out of the woods, but by morning the nurse has cut {{ rival }} down and laid more wire."
    twists:
      - id: leaves-give
        move: inflict-harm
        when: [not closing]
        why: "The ground is full of traps."
        text:
          skin you drowned: "The leaves under your left foot turn out to be a lid. The jaws have been padded, so as not to spoil you, and your drowned flesh hardly feels them, but they bend the foot crooked."
          else: "The leaves under your left foot turn out to be a lid. The jaws have been padded, so as not to spoil you, and it is still like being shut in a car door."
        do: [harm you 1, condition you: "limping"]
    actions:
      read-labels:
        label: "Go from trap to trap, reading the labels"
        like: ["study the traps", "look at the wires"]
        success:
          dislikes outcast: "You go on hands and knees, and {{ outcast }} does not warn you of a single wire. Every label gives the time at which you are expected there on Friday."
          else: "You go on hands and knees, with {{ outcast }} marking each on a crisp packet. Every label gives the time at which you are expected there on Friday."
        do: [clue hunters-habit]
      squeeze-rival:
        label: "Set {{ rival }} swinging, and ask what else the nurse paid for"
        like: ["question my rival", "interrogate"]
        target: rival
        goal: harm
        roll: shut-down
        stake: "for sale"
        success: "It comes in instalments, each time that {{ rival }} swings by. The job included a day of watching your house, and {{ rival.they }} took notes."
        do: [clue home-signs]
        failure: "“I'd have done it,” says {{ rival }}, going past, “for ten.”"
        after:
          failure:
            - move: take-a-string
              why: "{{ rival }} has been paid to watch you, and enjoyed it."
              text: "On the next swing: “I watched your house all Sunday.” On the next: “You don't shut your curtains.” On the next, {{ rival }} only smiles."
              do: [string rival you: "what showed through your curtains"]
            - move: take-a-string
              when: [lost read-upside-down]
              why: "{{ rival }} heard you scream at the screening."
              text: "On the next swing, {{ rival }} does the noise that you made when the nurse burned your wrist. On the next: “I recorded it.”"
              do: [string rival you: "a recording of your scream"]
      ask-boltholes:
        label: "Ask {{ outcast }} where a person goes when being chased"
        like: ["ask for a hiding place", "talk to the outcast"]
        target: outcast
        goal: sway
        roll: manipulate
        success: "{{ outcast }} has hiding places all over town, and shows you the best: a drain behind a holly, with a torch and a tin of peaches in it."
        do: [flag has-bolthole, regard outcast +1: "you came to an expert for advice on hiding"]
        failure: "“I've only got the one good place,” says {{ outcast }}, “and you'd bring dogs to it.”"
        after:
          failure:
            move: make-them-pay
            why: "You asked for the one safe place that {{ outcast }} has."
            text: "A crisp is chosen, and eaten. “I've been chased round this town for years. You've had it since the screening, and now you're interested.”"
            do: [regard outcast -1: "you took no interest in being chased until it happened to you"]
          price:
            move: take-a-string
            why: "{{ outcast }} wants you to eat lunch at {{ outcast.their }} table, where everybody can see, if you live."
            text: "“Monday, then,” says {{ outcast }}, pulling the holly back across. “I'll save you a seat. It isn't difficult.”"
            do: [string outcast you: "lunch on Monday, if you live", flag lunch-promised]
      cut-down:
        label: "Climb up and free {{ rival }}, with the dogs coming"
        like: ["cut them down", "help my rival"]
        goal: protect
        roll: hold-steady
        settles: true
        success: "You do the knot with your teeth while the barking gets closer. {{ rival }} lands badly, and lies there, hating it. “Fine. I owe you. I'll be your decoy on Friday.”"
        do: [flag has-decoy, string you rival: "the rope"]
        failure: "The dogs come into view, and your hands let go of the job. You hear {{ rival }} being cut down by somebody else, and thanking them."
        fail: [regard rival -1: "you ran from the dogs with the rope still tied"]
        after:
          failure:
            move: off-screen-badness
            why: "The nurse got there, and {{ rival }} is grateful."
            text: "From the ditch where you have landed, you hear a flask being unscrewed. “Left you hanging? What a shame. Now, where does that one go when frightened?” {{ rival }} tells all."
            do: [string hunter you: "everything that {{ rival }} knows about you"]
      call-in-rival:
        label: "Use what you have on {{ rival }}, and demand a decoy for Friday"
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
        after:
          failure:
            - move: turn-it-back
              why: "You have shown the dogs how you run."
              text: "At the road they sit down in a row. You tried every trick that you have on the way, and the oldest dog was already turning before you did."
              do: [fact stride-learned: "The nurse's dogs have learned how you run."]
            - move: future-badness
              when: [won out-in-socks]
              why: "The nurse timed your run from the screening."
              text: "At the road {{ hunter }} is waiting with a stopwatch. “Two seconds slower than when you ran from my screening. I've trained them to exactly your pace.”"
              do: [fact stride-learned: "The nurse's dogs have learned how you run."]
          worse-to-come:
            move: inflict-harm
            why: "One wire was set for somebody doing exactly this."
            text: "The last wire is higher than the rest, and takes you across the ear. Its luggage label says IN CASE OF CLEVERNESS."
            do: [harm you 1]
  last-supper:
    lead: "Slip home for clothes and money"
    title: "Packing"
    question: "Is home still safe?"
    place: home
    people: [parent]
    do: [tag parent preoccupied]
    alone: true
    mood: quiet
    text:
      truth hired, knows why-you: "You have one leg over your own windowsill when the lamp goes on. {{ parent }}, who sent for the nurse, is on your bed with a leaflet called IS YOUR TEENAGER DIFFERENT? Downstairs your favourite dinner is keeping warm, like an apology."
      else: "You have one leg over your own windowsill when the lamp goes on. {{ parent }} is sitting on your bed, beside a leaflet called IS YOUR TEENAGER DIFFERENT? Downstairs your favourite dinner is keeping warm, and it is nobody's birthday."
    features:
      leaflet: "Every house in town got one. This one has been folded and unfolded until it is soft."
      "dinner, oven": "Made properly, with the part that takes all afternoon."
    pressure: "The telephone rings in the hall, and {{ parent }} lets it ring. “That'll be the school nurse,” {{ parent.they }} say{{ parent.s }}. “Ever so thorough.”"
    close:
      settled: "You leave by the window with a foil parcel, still hot. The lamp stays on as far as the corner."
      else: "You leave without the clothes. Behind you the telephone stops in the middle of a ring."
    twists:
      - id: sleepy-dinner
        move: make-them-pay
        when: [not closing]
        why: "The hunter has been in this kitchen."
        text: "The glass of milk on your desk came as a free sample with the leaflet. You have had half before you taste the rowan, and the carpet tilts."
        do: [condition you: "dosed"]
    actions:
      look-round-house:
        label: "Go downstairs, and see what has changed in the house"
        like: ["search the house", "look around"]
        success:
          truth hired: "The television has gone from the wall, and the car from the drive. In the hall cupboard you find carrier bags, with the tags still on everything."
          else: "The front mat is scorched at one edge. “That nurse,” says {{ parent }}. “Stood there twenty minutes, and wouldn't come in. I'd only dropped the salt.”"
        do: [clue home-signs]
      show-burn:
        label: "Show {{ parent }} the nurse's burn on your wrist, and admit your secret"
        like: ["tell the truth", "show my wrist"]
        goal: mend
        target: parent
        tags: [confide]
        success:
          truth hired: "{{ parent }} is not surprised by the secret, and stares at the burn. “It's not supposed to hurt,” {{ parent.they }} say{{ parent.s }}, and then, quickly, “I mean, a check-up.”"
          else: "{{ parent }} hears you out, dresses the burn, and only asks how the nurse's name is spelled."
        do: [regard parent +1: "you showed the burn, and told the truth", flag parent-shaken]
      lift-extension:
        label: "Pick up the telephone, and listen to what is behind the voice"
        like: ["answer the phone", "gaze"]
        when: [beats 2+]
        roll: gaze
        success: "You say nothing, and go down the wire, under the breathing, to the place where {{ hunter }} keeps the reason."
        failure: "“Hello, {{ you }},” says {{ hunter }}. “I can hear your heart from here. That's the landing, isn't it?”"
        fail: [string hunter you]
        after:
          failure:
            - move: future-badness
              why: "The nurse now knows that you still go home."
              text: "“Third stair creaks, and the window over the porch doesn't lock. I shan't come in. I'll just pop something on the sill.” The line goes dead."
              debt:
                title: "The nurse means to shut you out of your own house"
                move: separate-them
                text: "{{ parent }} sends a message: a kind person has done all the sills and doorsteps with grey powder, for ants. There will be no sleeping in your own bed this week."
                do: [condition you: "sleeping rough"]
                avert:
                  label: "Ring {{ parent }}, and ask for every sill to be hosed down"
                  goal: protect
                  roll: hold-steady
                  when: [away parent, not mood danger]
                  success: "You keep your voice dull, and blame an allergy. {{ parent }} sighs, and you hear the outside tap go on."
                  failure: "Your voice shakes. “You don't sound well,” says {{ parent }}. “Perhaps I should ask the nurse.”"
            - move: herald-the-abyss
              why: "The nurse has your heartbeat now."
              text: "{{ hunter }} counts your pulse aloud, and then counts more slowly. Your heart slows to match. You get the receiver down at about thirty, with the wallpaper going grey."
              do: [condition you: "faint"]
      ask-for-leaflet:
        label: "Ask {{ parent }} to show you everything that came with the leaflet"
        like: ["ask about the leaflet", "ask about the nurse"]
        goal: get
        target: parent
        roll: manipulate
        settles: true
        success: "You say that you will eat if you can read. {{ parent }} brings a fat envelope, never opened past the first page. {% if truth == 'hired' %}You read the small print.{% else %}A page copied from the nurse's almanac has got in by mistake.{% endif %}"
        do: [clue van-papers]
        failure: "“Eat first,” says {{ parent }}, and a fat envelope goes on top of the wardrobe, as things did when you were five."
        after:
          failure:
            move: worst-conclusion
            tags: [family]
            why: "The leaflet has a list of warning signs."
            text:
              tried show-burn: "{{ parent }} runs a finger down the leaflet. “‘Claims to be a monster. Off its food. Takes an interest in this leaflet.’” There is a box beside each, and a pencil comes out."
              else: "{{ parent }} runs a finger down the leaflet. “‘Secretive. Off its food. Takes an interest in this leaflet.’” There is a box beside each, and a pencil comes out."
            do: [condition you: "a textbook case"]
          price:
            move: take-a-string
            why: "{{ parent }} wants your word that you will be home for breakfast on Saturday."
            text: "“Saturday,” says {{ parent }}, and writes it on the calendar, in the square after the full moon. “Eggs. You've promised.”"
            do: [string parent you: "breakfast on Saturday", flag breakfast-promised]
      ask-if-enough:
        label: "Ask whether {{ parent }} would swap you for a normal one"
        like: ["confront my parent", "accuse them"]
        goal: harm
        target: parent
        roll: shut-down
        stake: "stricken"
        settles: true
        success: "The answer is no, but there is a gap before it, and you both hear the gap. {{ parent }} talks to fill it, and lets slip something about the nurse."
        do: [clue own-medicine, flag parent-shaken]
        failure: "“Some nights,” says {{ parent }}. You had not prepared for that."
        after:
          failure:
            - move: separate-them
              tags: [family]
              why: "You asked, and now it has been said."
              text: "“I lie there listening to you not sleep, and I miss the little child that I took to the seaside.” {{ parent }} goes downstairs. You hear the oven being turned off."
              do: [condition you: "unwanted"]
            - move: worst-conclusion
              tags: [family]
              when: [tried flip-the-tray]
              why: "The nurse has reported your violence at the screening."
              text: "“The school rang. You went for a nurse, with a tray.” {{ parent }} stands up, and does not turn {{ parent.their }} back on you on the way out."
              do: [condition you: "violent"]
  hunters-moon:
    kind: finale
    title: "Friday"
    question: "Where does the hunt end?"
    place: woods
    people: [hunter, apprentice]
    mood: danger
    text: "The moon comes up like a dinner plate, and a whistle blows. At the edge of the trees {{ hunter }} changes into walking shoes, and shoulders a long bag. {{ apprentice }} has the dogs in one hand and the crossbow in the other. You are given a count of a hundred."
    stages:
      - text:
          knows stride-learned: "The dogs are loosed, and fan out to the places where you like to turn. Ahead of you is a mile of tripwires."
          knows sock-taken: "The dogs are given your sock from the screening, and loosed. Ahead of you is a mile of tripwires."
          won dry-run: "The dogs are loosed. Ahead of you is a mile of tripwires: the nurse has reset every one that you sprang."
          else: "The count ends, and the dogs are loosed. Ahead of you is a mile of tripwires."
        actions:
          swap-coats:
            label: "Give {{ rival }} your coat, and split up"
            when: [knows has-decoy]
            goal: escape
            roll: run-away
            prepared: {knows has-decoy: "{{ rival }} owes you for the rope"}
            success: "{{ rival }} is waiting at the ash, and copies the way you run, insultingly well. The whole pack follows the coat, towards the sewage works."
            failure: "The dogs know the difference. They go round {{ rival }} like a bollard, and keep coming."
            after:
              failure:
                move: make-them-pay
                why: "You gave away your coat for nothing."
                text: "{{ rival }} slows to a walk, warm in your coat, and watches the hunt go by. You take the wires in a shirt, in the frost, leaving threads on every one."
                do: [condition you: "frozen"]
              worse-to-come:
                move: off-screen-badness
                why: "The dogs caught up with the coat."
                text: "Ten minutes later the barking stops, all in one place. Then you hear {{ rival }}, very high, explaining that it is only a coat."
                do: [harm rival 1, regard rival -1: "you lent out a coat that the dogs were trained on"]
          go-to-ground:
            label: "Lie in {{ outcast }}'s drain and let them pass over"
            when: [knows has-bolthole]
            goal: escape
            roll: hold-steady
            prepared: {knows has-bolthole: "you know the place behind the holly"}
            success: "Paws drum overhead, and then one pair of shoes, which stops. You hold the tin of peaches and think like a tin of peaches. The shoes go on."
            failure: "Your stomach growls. You leave by the other end, with a dog attached."
            after:
              failure:
                move: make-them-pay
                why: "You have led the hunt to {{ outcast }}'s best hiding place."
                text: "You kick the dog off in the brambles. Behind you {{ hunter }} is pouring grey powder down the drain, and dragging {{ outcast }}'s torch and peaches out into the open."
                do: [regard outcast -1: "you led the hunt to the drain behind the holly"]
          run-the-wires:
            label: "Run the wires flat out"
            goal: escape
            roll: run-away
            prepared: {knows traps-sprung or knows hunters-habit: "you know how the traps lie"}
            success: "Over, over, under, left. For one whole mile you do not touch a thing, and behind you the dogs find every wire."
            failure:
              skin you drowned: "The ninth wire takes you across the throat. Your drowned flesh hardly feels it, but you are dripping a trail now."
              else: "The ninth wire takes you across the throat. You go on, but you are leaving a trail now."
            fail: [harm you 1]
            after:
              failure:
                - move: take-a-string
                  tags: [blood]
                  why: "A trail is all that the nurse needs."
                  text: "Behind you the dogs are called to heel. They are not needed now. A small torch moves from one wet leaf to the next, at walking pace."
                  do: [string hunter you: "a trail of blood"]
                - move: turn-it-back
                  when: [tried out-in-socks]
                  why: "The nurse watched you bolt from the screening."
                  text: "That wire has a luggage label: DUCKS LEFT, AS AT SCREENING. The nurse noticed that when you ran for it in your socks."
                  do: [string hunter you: "knowing which way you duck"]
              worse-to-come:
                move: herald-the-abyss
                why: "The way through was left open on purpose."
                text: "At the far side, a paper cup of water is waiting on a stump, with your name on it. It is just where you have stopped for breath."
                do: [condition you: "expected"]
          ask-the-dark:
            label: "Ask the ghosts of the nurse's other prey which way to go"
            roll: gaze
            success: "Pale runners fall in on both sides, in the school colours of a dozen towns. Wherever one of them drops, you jump."
            failure: "They show you, eagerly, each of the ways that did not work."
            after:
              failure:
                - move: herald-the-abyss
                  tags: [death]
                  why: "The dead only know how it ends."
                  text: "You are netted, drowned, and shot on a stile, in a dozen other people's bodies. When you get your own back it is running, and has been screaming for some time."
                  do: [condition you: "a dozen times dead"]
                - move: herald-the-abyss
                  tags: [death]
                  when: [won read-upside-down]
                  why: "You read the nurse's file, and the dead want to know what it said."
                  text: "“You looked in the nurse's file at the screening,” they say, crowding in. “Were we in there? Did it say where we're buried?” They hang on your arms for half a mile."
                  do: [condition you: "haunted"]
      - text:
          not lost disown-crush: "Three in the morning, and the bank of {{ words.water }}. {{ apprentice }} has got there first, alone, and the crossbow is level."
          else: "Three in the morning, and the bank of {{ words.water }}. Somebody is tied up at the edge, in {{ crush }}'s scarf. It is a dummy: bait. {{ apprentice }} steps out from behind it, with the crossbow level."
        actions:
          call-by-name:
            label: "Say that you will see {{ apprentice }} on Monday"
            when: [likes apprentice]
            goal: sway
            target: apprentice
            roll: captivate
            prepared: {likes apprentice: "{{ apprentice }} has learned your name"}
            success: "“What have we got first?” You say double maths. {{ apprentice }} shoots the water, and shouts, “It went north!”"
            failure: "“There isn't a Monday,” says {{ apprentice }}, crying, and puts a bolt through your calf."
            fail: [harm you 1]
            after:
              failure:
                move: separate-them
                why: "{{ apprentice }} has chosen the nurse."
                text: "“I'd have liked it,” {{ apprentice }} calls, reloading, while you drag yourself through the water. “Don't ever say things like that.”"
                do: [regard apprentice -1: "you promised a Monday that could not happen"]
          dangle-watch:
            label: "Hold the moon watch out over the water"
            when: [holding moon_watch]
            goal: sway
            target: apprentice
            roll: manipulate
            prepared: {holding moon_watch: "somebody will be blamed for losing it"}
            success: "You throw it high and to the left. {{ apprentice }} has dropped the crossbow and dived before there is time to choose."
            do: [lose moon_watch]
            failure: "“Nurse has a drawer of them,” says {{ apprentice }}, and blows the whistle."
            after:
              failure:
                move: put-them-together
                why: "The whistle tells the nurse where you are."
                text: "One soft note answers, much nearer than you had thought. You plunge across with your worthless hostage still ticking, loudly enough to follow."
                do: [string hunter you: "the ticking of a stolen watch"]
              price:
                move: take-a-string
                why: "{{ apprentice }} wants your promise to come back for {{ apprentice.them }}, if you live."
                text: "{{ apprentice }} comes up streaming, with the watch in one fist. “You promised,” {{ apprentice.they }} call{{ apprentice.s }} after you. “I write everything down.”"
                do: [string apprentice you: "your promise to come back"]
          name-the-doubt:
            label: "Ask {{ apprentice }} if anybody has ever been let go"
            when: [holds-string you apprentice or has-condition apprentice]
            goal: harm
            target: apprentice
            roll: shut-down
            stake: "soft"
            prepared: {holds-string you apprentice or has-condition apprentice: "you have got under that skin already"}
            success: "“Once. I said that the cage latch was faulty.” You say that this crossbow looks faulty too. {{ apprentice }} examines it, and agrees, and goes on examining it while you wade."
            failure: "“I let one go once, and I got the strap for it,” says {{ apprentice }}, who does not mean to get it twice."
            after:
              failure:
                move: inflict-harm
                why: "You reminded {{ apprentice }} what mercy costs."
                text:
                  skin you drowned: "The bolt opens your shoulder as you dive. When you come up, a long way down the bank, {{ apprentice }} is calling out your direction, in a clear, well-brought-up voice."
                  else: "The bolt opens your shoulder as you dive. When you come up, a long way down the bank, {{ apprentice }} is calling out your direction, in a clear, well-brought-up voice."
                do: [harm you 1]
          walk-at-bolt:
            label: "Walk up to the point of the bolt"
            goal: protect
            roll: hold-steady
            success: "You stop when it dents your shirt. {{ apprentice }} has never had to shoot anybody from so close, and cannot. After a while you move it aside like a branch."
            failure:
              skin you drowned: "You flinch first, and it goes into your side. Drowned flesh hardly feels it, but you are driven back."
              else: "You flinch first, and so it goes through your side and not your heart."
            fail: [harm you 1]
            after:
              failure:
                - move: turn-it-back
                  why: "You made {{ apprentice }} do it from close enough to see."
                  text: "{{ apprentice }} has never seen it go in before, and is sick in the reeds. You wade off with both hands round the shaft. Neither of you will forget the noise."
                  do: [regard apprentice -1: "you walked at the crossbow until it went off"]
                - move: turn-it-back
                  when: [won eye-apprentice]
                  why: "{{ apprentice }} learned your name at the screening, and pulled the shot."
                  text: "“{{ you }}!” cries {{ apprentice }}, who has known your name since you spelled it at the screening, and drops the crossbow. No second bolt follows you across the water."
                  do: [string apprentice you: "a second bolt, never fired"]
          rush-apprentice:
            label: "Go in under the crossbow"
            goal: harm
            target: apprentice
            roll: lash-out
            success: "The bolt parts your hair. You put {{ apprentice }} in the shallows and the crossbow across your knee."
            failure: "{{ apprentice }} has been drilled in this since the age of six. You get away with a rib that clicks."
            after:
              failure:
                - move: darkest-self
                  when: [not in-darkest-self you]
                  why: "You are hurt, and have been beaten like an animal."
                  text: "You crawl up the bank on all fours, because of the rib. After a few yards it no longer seems to be because of the rib."
                  do: [darkest-self you]
                - move: worst-conclusion
                  why: "You did what the nurse always said that you would."
                  text: "“Nurse said that you'd go for me,” {{ apprentice }} shouts across the water. “I said that this one wouldn't. I bet my supper on it.”"
                  do: [regard apprentice -2: "you attacked at the water, just as the nurse said you would"]
                - move: take-a-string
                  when: [tried flip-the-tray]
                  why: "{{ apprentice }} took notes when you went for the nurse."
                  text: "“You dropped your shoulder,” {{ apprentice }} calls across the water. “Same as with the tray, at the screening. I wrote it down.” Then the whistle goes for the nurse."
                  do: [string apprentice you: "how you fight"]
      - text:
          truth hired, knows call-off: "Four o'clock, and {{ hunter }} is close behind, walking. Uphill there is bare ridge, and the setting moon. Downhill your own porch light is burning, and one word from that porch would call off the hunt."
          truth hired, knows why-you: "Four o'clock, and {{ hunter }} is close behind, walking. Uphill there is bare ridge, and the setting moon. Downhill your own porch light is burning: {{ parent }}, who sent for the nurse, is waiting up."
          truth kindred, knows call-off: "Four o'clock. {{ hunter }} is close behind, and must kill before the moon sets. It is a finger's width above the ridge. Downhill your porch light is burning, but nobody at home can stop the nurse."
          truth kindred, knows why-you: "Four o'clock. {{ hunter }} is close behind, and keeps glancing at the moon, a finger's width above the ridge. Downhill your porch light is burning, but nobody there hired the nurse, or can call this off."
          knows town-watching: "Four o'clock. Every house that you have passed has rung the nurse, who is close behind, walking. Downhill your own porch light is burning. Uphill there is bare ridge, and the moon a finger's width above it."
          else: "Four o'clock. {{ hunter }} is close behind, walking, and not even out of breath. Downhill your own porch light is burning. Uphill there is bare ridge, and the moon a finger's width above it."
        actions:
          run-home:
            label: "Run for home, and hope that the nurse will stop if {{ parent }} says so"
            goal: sway
            target: parent
            roll: manipulate
            prepared: {"truth hired, knows why-you": "you know who signed", "truth hired, knows call-off": "the signer can call it off"}
            success:
              truth hired, knows why-you: "You hit the porch with {{ hunter }} one step behind, and make the nurse open the bag, so that {{ parent }} can see the cure. It is a spade. “Stop,” {{ parent.they }} say{{ parent.s }}. “I take it back. Stop.”"
              truth hired: "You hit the porch with {{ hunter }} one step behind, and make the nurse open the bag. It was {{ parent }} who hired the nurse, to cure you. The cure is a spade. “Stop,” {{ parent.they }} say{{ parent.s }}. “I take it back. Stop.”"
              else: "{{ parent }} comes out with a poker, shouting stop. “I don't work for you,” says {{ hunter }}, and lifts you off the step by the hair. A needle goes in."
            failure: "You get as far as your own gate. Before you can shout, the nurse has a hand over your mouth and a needle in your neck."
            after:
              failure:
                move: separate-them
                why: "You were ten feet short."
                text: "{{ parent }} opens the door and looks out at the dark, straight past the hedge where you are being held. Then the door closes, and the porch light goes off."
                do: [fact porch-dark: "{{ parent }} turned off the porch light, ten feet from you."]
              price:
                - move: expose-secret
                  when: [has-secret you]
                  why: "{{ parent }} wants to be told what you are, out loud, before lifting a finger."
                  text: "You said it on the doorstep, in plain words, under the porch light. Whatever happens now, {{ parent }} cannot go back to only wondering."
                  do: [expose you parent]
                - move: take-a-string
                  why: "{{ parent }} wants your promise that there will be no more secrets."
                  text: "You promised it on the doorstep, with no breath left to lie. Whatever happens now, {{ parent }} has that."
                  do: [string parent you: "no more secrets"]
          outlast-moon:
            label: "Take to the ridge, and hope that the hunt ends when the moon sets"
            goal: escape
            roll: run-away
            prepared: {"truth kindred, knows why-you": "you know what the nurse is", "truth kindred, knows call-off": "it has to be done by moonset"}
            success:
              truth kindred: "For the first time, you hear {{ hunter }} break into a run. Then pleading. The last rim of moon goes under, and the two feet behind you stumble, and become four."
              else: "The moon goes down, and you drop on the rock, spent. {{ hunter }} switches on a torch, and uncaps a needle. “I don't need the moon, dear. I've been paid.”"
            failure: "With the moon still touching the ridge, your legs simply stop."
            after:
              failure:
                move: make-them-pay
                why: "You had nothing left."
                text: "{{ hunter }} kneels, and folds a cardigan under your head. {% if truth == 'hired' %}“Moonset wouldn't have helped, dear. Only your family could call me off.”{% else %}“And the moon still up. You had me worried.”{% endif %} The needle has been warmed."
                do: [fact four-minutes: "You were caught on the ridge."]
              worse-to-come:
                move: make-them-pay
                why: "Nobody runs all night for nothing."
                text: "Something tore behind your knee in the last hundred yards, and you ran on it. You will feel that ridge at every full moon from now on."
                do: [condition you: "lame"]
          turn-and-maul:
            label: "Turn round, and be the thing that they came to hunt"
            goal: harm
            target: hunter
            roll: lash-out
            success: "The nurse's bag holds something for every kind of monster, but you get there before it is open. It goes on for some while after the nurse has stopped fighting."
            do: [darkest-self you]
            failure: "They all turn round in the end. {{ hunter }} has the needle ready at just that height."
            after:
              failure:
                - move: turn-it-back
                  why: "You ran on to the needle yourself."
                  text: "Your own weight drives it home. “Do you see the teeth?” {{ hunter }} asks {{ apprentice }}, lowering you to the grass. “That's why we do it.”"
                  do: [regard apprentice -1: "you showed your teeth at the end, like all the others"]
                - move: turn-it-back
                  when: [tried flip-the-tray]
                  why: "You showed the nurse how you fight at the screening."
                  text: "“Just as you did with the tray,” says {{ hunter }}, lowering you to the grass. “I do wish that one of you would surprise me.”"
                  do: [string hunter you: "going for the face twice"]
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
    text: "You are hurt, and hunted, and now this. The part of you that can mind its manners lies down, and the other part gets up."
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
    text: "{{ hunter }} takes out the consent form that {{ parent }} signed, tears it across and wishes you both good morning. {{ parent }} stands on the porch holding the halves. “I thought you'd be happier.” There is a great deal to say, and you are alive to say it."
    loose_end: "{{ parent }} signed once, and you both know where the leaflet is."
  - id: moonset
    title: "Twelve Minutes Past Four"
    grade: good
    when: [truth kindred, won outlast-moon]
    text: "The nurse needed one kill a year to stay human. The beast that tears out of the white tunic has waited thirty years. The dogs smell it, and give chase. {{ apprentice }} climbs up beside you, and you listen to the hunt go away north, without you in it."
    loose_end: "The van is still in the woods, with the addresses of next year's candidates in it."
  - id: proved-right
    title: "Textbook"
    grade: mixed
    when: [won turn-and-maul]
    text: "You leave {{ hunter }} by the road, just alive, for the ambulance. It is over, and nobody will hunt you for a good while. {{ apprentice }} saw all of it, and has picked up the nurse's bag."
    loose_end: "There are other nurses, and now they have a reason."
  - id: out-of-the-van
    title: "Unlatched"
    grade: mixed
    when: [wins 2+]
    text: "The needle only put you to sleep. You wake strapped down in the van, on the way to your grave{% if truth == 'kindred' %}, with the moon nearly down{% endif %}. At a level crossing {{ apprentice }}, who cannot watch another one, undoes the buckles. You roll out into the nettles, short of one fingertip, which the nurse took as a sample."
    loose_end: "{{ hunter }} has a jar with part of you in it, and it points like a compass."
  - id: bagged
    title: "Absent, Medical"
    grade: bad
    sweeps: true
    text: "{{ hunter }} kills you and buries you in the woods, but with you it does not last. It takes you nine days to dig out, and by then there has been an assembly about you. You stand outside the classroom window, full of soil, and watch somebody else use your desk."
    loose_end: "{{ words.town }} believes that you are dead, and {{ hunter }} likes to check."
