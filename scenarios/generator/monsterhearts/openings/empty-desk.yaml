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
      won desk-lie: "Yes. Thanks to your lie, they search the wrong end of the county. In March you get an unsigned postcard of a city, in full sun."
      won desk-bolt: "Yes. You never did mention the bus stop, and the trail went cold. Somebody with {{ runaway }}'s walk is seen in a city, eating chips."
      tried desk-tell: "No. You told about the bus, and {{ runaway }} is fetched home. {{ runaway.they }} sit{{ runaway.s }} behind you again, and never once mention{{ runaway.s }} it."
      knows desk-alibi-note: "{{ runaway }} is picked up after nine days and sent to relatives. {{ crush }} never shows anybody the note in which you asked for an alibi, and never throws it away."
      knows desk-reason: "{{ runaway }} asked you for a week, and is picked up on the ninth day. It was long enough to make somebody ask why. {{ runaway.they }} {{ runaway.are }} sent to relatives, and not home."
      else: "{{ runaway }} is picked up after nine days and sent to relatives. Somebody takes the desk away, and the row closes up."
scenes:
  desk-register:
    kind: opening
    title: "Homeroom, at the register"
    question: "Do you give up what you know about {{ runaway }}?"
    place: homeroom
    people: [teacher, rival, crush]
    mood: tense
    text: "{{ teacher }} calls {{ runaway }}'s name twice, and puts down the pen. The desk behind you is empty. {{ runaway }} has been missing since Friday night, and only you saw {{ runaway.them }} go: at the bus stop, with a pillowcase full of clothes and one finger to {{ runaway.their }} lips. “Somebody here knows something,” says {{ teacher }}."
    do: [open desk-gone]
    features:
      "desk, lid": "The chair is pushed in very straight. The lid is not quite shut."
      register: "Three little circles in a row, each pressed harder."
    pressure: "{{ rival }}'s hand goes up. “Doesn't {{ you }} wander about at night? I'm only trying to help.” {{ teacher }} comes down the aisle and crouches by your desk."
    close:
      tried desk-tell: "{{ teacher }} leaves to find a telephone, almost running. Behind you the empty chair creaks."
      settled: "The bell goes. For one more morning, nobody knows about the bus."
      else: "{{ teacher }} writes your name on the back of the register, and looks at you while underlining it."
    actions:
      desk-lid:
        label: "Reach back and feel inside {{ runaway }}'s desk"
        like: ["search the desk", "open the lid"]
        tags: [family]
        success: "On top of the books is a calendar, with the bad nights at home marked in red, closer and closer together. Clipped to it is a note with your name on: “Give me a week.”"
        do: [fact desk-reason: "{{ runaway }} had good reason to run, and asked you for a week."]
      desk-gaze:
        label: "Lean back into the empty place and let it tell you"
        like: ["look into the abyss", "sense where they are"]
        roll: gaze
        success: "There is still a dent in the air where {{ runaway }} sat. You fit your head into it. Diesel, a cold bus window, and {{ runaway }} asleep against it with unclenched hands."
        do: [forward you: "you know that {{ runaway }} is safe"]
        failure: "You tip your chair further and further back, into nothing. It comes down with a bang that turns every head."
        after:
          failure:
            move: worst-conclusion
            why: "You were leaning towards the empty desk."
            text: "Your arm has landed across {{ runaway }}'s desk, as if guarding it. “Were you two close?” asks {{ teacher }}. By the back row it has already become a fact."
            do: [condition you: "hiding something"]
      desk-crush:
        label: "Get {{ crush }} to say that you were together on Friday"
        like: ["ask for an alibi", "whisper to my crush"]
        goal: sway
        target: crush
        roll: manipulate
        success: "You write the alibi on your hand and let the hand hang in the aisle. {{ crush }} reads it twice, and writes back on a knee: “Did we have a nice time?”"
        do: [regard crush +1: "you asked for an alibi, and it felt like a date"]
        failure: "You put it in a note. {{ crush }} reads it and passes it back. “What did you do on Friday that you need me for?”"
        after:
          failure:
            move: take-a-string
            why: "You put it in writing."
            text: "Then {{ crush }} thinks again, takes the note back, and folds it into a sock. It asks for an alibi, on the night that somebody vanished, in your handwriting."
            do: [string crush you: "the note asking for an alibi", flag desk-alibi-note]
          price:
            move: consequences-and-ask
            why: "{{ crush }} wants to be told, afterwards, what you really saw on Friday."
            text: "Underneath, {{ crush }} adds a second line, and rules it twice: “All of it. At break.” You tick it, and that is a contract."
            do: [string crush you: "the truth about Friday"]
      desk-lie:
        label: "Lie to {{ teacher }} about where {{ runaway }} has gone"
        like: ["lie", "send them the wrong way", "cover for them"]
        goal: sway
        target: teacher
        roll: manipulate
        prepared: {won desk-crush: "{{ crush }} will back you up"}
        settles: true
        success: "You let it be dragged out of you: a cousin, a van, the other direction. {{ teacher }} squeezes your shoulder and says that it was brave. The squeeze stays there all morning."
        do: [regard teacher +1: "you helped with the search"]
        failure: "You invent a cousin with a van, and give him two different names. {{ teacher }} waits until you have finished. “How did {{ runaway }} really go?” {{ teacher.they }} ask{{ teacher.s }}, gently, and your eyes stray to the bus stop across the road."
        fail: [regard teacher -1: "you lied about a missing child"]
        after:
          failure:
            move: separate-them
            why: "A lie tells {{ teacher }} that you have something to protect."
            text: "“You'll sit at the front from now on,” says {{ teacher }}, “where I can see you.” You carry your things up the aisle, past every face in the room."
            do: [condition you: "liar"]
          price:
            move: make-them-pay
            why: "{{ teacher }} wants it in writing, with your name signed underneath."
            text: "You write out the cousin and the van, and sign. {{ teacher }} locks the page in a drawer, where it will keep until somebody checks."
            do: [string teacher you: "your signed statement"]
      desk-tell:
        label: "Tell {{ teacher }} about the bus stop"
        like: ["tell the truth", "say what I saw"]
        goal: mend
        target: teacher
        settles: true
        success: "It takes one sentence. {{ teacher }} shuts {{ teacher.their }} eyes with relief. From across the room {{ rival }} gives you a small, congratulating nod, as one colleague to another."
        do: [regard teacher +2: "you spoke up about the runaway", condition you: "snitch"]
      desk-bolt:
        label: "Say that you are going to be sick, and run"
        like: ["leave the room", "get out"]
        goal: escape
        roll: run-away
        settles: true
        success: "Nobody has ever stood in the way of that sentence. You are through the door with a hand over your mouth, and the question unanswered."
        failure: "{{ rival }}'s bag is in the aisle, where it was not before. {{ teacher }} helps you up, and keeps hold of the elbow."
        after:
          failure:
            move: inflict-harm
            why: "You hit the floor at a run."
            text: "Your chin has met a desk leg on the way down. “Funny time to feel ill,” says {{ rival }}, drawing the bag back in. “Just when you were being asked about Friday.”"
            do: [harm you 1]
          worse-to-come:
            move: worst-conclusion
            why: "{{ rival }} is still in there, and you are not."
            text: "Through the door you hear {{ rival }} explaining that guilt often goes to the stomach. The class has stopped wondering where {{ runaway }} went, and started wondering what you did to {{ runaway.them }}."
            do: [condition you: "suspect"]
