title: The Empty Desk
system: monsterhearts
not_with: [the-knocking]
people:
  runaway:
    age: teen
    tags: [passing]
    anyone: false
    role: "the one who sat behind you and hardly spoke"
    look: "In the class photograph, half hidden by somebody's hair."
    manner: nervous
    want: "to get clean away"
    fear: "being fetched back"
    status: missing
threads:
  desk-gone:
    question: "Will {{ runaway }} get clean away?"
    answer:
      won desk-lie: "They search the wrong end of the county. In March you get a blank postcard of a launderette, in full sun."
      won desk-bolt: "You never did give a statement, and the trail went cold while they waited for one. Somebody with {{ runaway }}'s walk is seen in a city, eating chips."
      tried desk-tell: "{{ runaway }} is fetched back from the bus depot, and is at the desk again by the end of term. You can feel the breath on your neck all day. It never says anything."
      else: "{{ runaway }} is picked up after nine days and sent to relatives. Somebody takes the desk away, and the row closes up."
scenes:
  desk-register:
    kind: opening
    title: "Homeroom, at the register"
    question: "Do you give up what you know about {{ runaway }}?"
    place: homeroom
    people: [teacher, rival, crush]
    mood: tense
    text: "{{ teacher }} calls {{ runaway }}'s name twice, and puts down the pen. The desk behind you has been empty since Friday. On Friday night you saw its owner at the bus stop with a pillowcase full of clothes, one finger to {{ runaway.their }} lips. “Somebody here knows something,” says {{ teacher }}."
    do: [open desk-gone]
    features:
      "desk, lid": "The chair is pushed in very straight. The lid is not quite shut."
      register: "Three little circles in a row, each pressed harder."
    pressure: "{{ rival }}'s hand goes up. “Doesn't {{ you }} walk past the bus stop? At night? I'm only trying to help.” {{ teacher }} comes down the aisle and crouches by your desk."
    close:
      tried desk-tell: "{{ teacher }} leaves to find a telephone, almost running. Behind you the empty chair creaks as it cools."
      settled: "The bell goes, some way off or close by. For one more morning, nobody knows about the bus."
      else: "{{ teacher }} writes “bus” on the back of the register, and looks at you while underlining it."
    actions:
      desk-lid:
        label: "Reach back and feel inside {{ runaway }}'s desk"
        like: ["search the desk", "open the lid"]
        success: "Every book has been left, in order of size. On top is a calendar with certain evenings at home marked in red, closer and closer together, and a note with your initial: “Give me a week.”"
        do: [fact desk-reason: "{{ runaway }} had good reason to run, and asked you for a week."]
      desk-gaze:
        label: "Lean back into the empty place and let it tell you"
        like: ["look into the abyss", "sense where they are"]
        roll: gaze
        success: "There is still a dent in the air where {{ runaway }} sat. You fit your head into it. Diesel, a cold window, and somebody asleep against it with unclenched hands."
        do: [forward you: "you know that {{ runaway }} is safe"]
        failure: "You tip your chair further and further back, into nothing. It comes down with a bang that turns every head."
      desk-crush:
        label: "Get {{ crush }} to say that you were together on Friday"
        like: ["ask for an alibi", "whisper to my crush"]
        goal: sway
        target: crush
        roll: manipulate
        success: "You write it on your hand and let the hand hang in the aisle. {{ crush }} reads it twice, and writes back on a knee: “Did we have a nice time?”"
        do: [regard crush +1: "you picked your alibi with care"]
        failure: "{{ crush }} reads your note and passes it back. “What did you do on Friday that you need me for?”"
      desk-lie:
        label: "Tell {{ teacher }} that {{ runaway }} talked about the coast road"
        like: ["lie", "send them the wrong way", "cover for them"]
        goal: sway
        target: teacher
        roll: manipulate
        prepared: {won desk-crush: "{{ crush }} will back you up"}
        settles: true
        success: "You let it be dragged out of you: a cousin, a van, the other direction. {{ teacher }} squeezes your shoulder and says that it was brave. The squeeze stays there all morning."
        do: [regard teacher +1: "you helped with the search"]
        failure: "You give the cousin two different names. {{ teacher }} waits until you have finished. “Which bus?” {{ teacher.they }} ask{{ teacher.s }}, gently, and your eyes go to the timetable on the wall."
        fail: [regard teacher -1: "you lied about a missing child"]
      desk-tell:
        label: "Tell {{ teacher }} about the bus stop"
        like: ["tell the truth", "say what I saw"]
        goal: mend
        target: teacher
        settles: true
        success: "It takes one sentence. {{ teacher }} shuts {{ teacher.their }} eyes with relief. From across the room {{ rival }} gives you a small, congratulating nod, as one colleague to another."
        do: [regard teacher +2: "you spoke up", condition you: "snitch"]
      desk-bolt:
        label: "Say that you are going to be sick, and run"
        like: ["leave the room", "get out"]
        goal: escape
        roll: run-away
        settles: true
        success: "Nobody has ever stood in the way of that sentence. You are through the door with a hand over your mouth, and the question is left behind on your desk."
        failure: "{{ rival }}'s bag is in the aisle, where it was not before. {{ teacher }} helps you up, and keeps hold of the elbow."
