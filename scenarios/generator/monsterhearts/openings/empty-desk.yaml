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
      knows desk-alibi-note: "{{ runaway }} is picked up after nine days and sent to relatives. {{ crush }} never shows anybody your note about Friday, and never throws it away."
      knows desk-reason: "{{ runaway }} asked you for a week, and is picked up on the ninth day. It is relatives this time, and not home. The calendar is still in the desk."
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
      settled: "The bell goes. For one more morning, nobody knows about the bus."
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
        do: [regard crush +1: "you picked your alibi with care"]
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
        label: "Tell {{ teacher }} that {{ runaway }} talked about the coast road"
        like: ["lie", "send them the wrong way", "cover for them"]
        goal: sway
        target: teacher
        roll: manipulate
        prepared: {won desk-crush: "{{ crush }} will back you up"}
        settles: true
        success: "You let it be dragged out of you: a cousin, a van, the other direction. {{ teacher }} squeezes your shoulder and says that it was brave. The squeeze stays there all morning."
        do: [regard teacher +1: "you helped with the search"]
        failure: "You invent a cousin with a van, and give him two different names. {{ teacher }} waits until you have finished. “Which bus?” {{ teacher.they }} ask{{ teacher.s }}, gently, and your eyes go to the window, and the stop across the road."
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
        do: [regard teacher +2: "you spoke up", condition you: "snitch"]
      desk-bolt:
        label: "Say that you are going to be sick, and run"
        like: ["leave the room", "get out"]
        goal: escape
        roll: run-away
        settles: true
        success: "Nobody has ever stood in the way of that sentence. You are through the door with a hand over your mouth, and the question is left behind on your desk."
        failure: "{{ rival }}'s bag is in the aisle, where it was not before. {{ teacher }} helps you up, and keeps hold of the elbow."
        after:
          failure:
            move: inflict-harm
            why: "You hit the floor at a run."
            text: "Your chin has met a desk leg on the way down. “Funny time to feel ill,” says {{ rival }}, drawing the bag back in. “Just when we got to the bus stop.”"
            do: [harm you 1]
          worse-to-come:
            move: worst-conclusion
            why: "{{ rival }} is still in there, and you are not."
            text: "Through the door you hear {{ rival }} explaining that guilt often goes to the stomach. Nobody is thinking about buses now. They are wondering what you did to {{ runaway }}."
            do: [condition you: "suspect"]
