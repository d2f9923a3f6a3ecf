title: Somebody in Your Seat
system: monsterhearts
people:
  sitter:
    age: teen
    anyone: false
    role: "the one who started here this morning"
    look: "A fresh haircut, with a white line round it. The bag has the crests of four schools picked off it."
    manner: sly
    want: "to have a place ready made"
    fear: "the walk across a room with a tray"
    at: homeroom
    talk:
      - {says: "“I always find somebody who's hardly using theirs.”"}
      - {about: [seat, desk, chair], says: "“I watched through the door for ten minutes. You were the one nobody was saving it for.”"}
    epilogue: {won seat-share: "{{ sitter }} lasts the whole year, a record, and by June has a laugh that is not copied from anyone.", knows seat-look: "{{ sitter }}'s family moves on at Easter. In some other school, a child is being frightened out of a chair by your eyes.", else: "{{ sitter }}'s family moves on at Easter. Somewhere, somebody is coming in late to find their chair warm."}
threads:
  seat-taken:
    question: "Is there still a place for you in homeroom?"
    answer:
      won seat-evict: "Nobody sits in your seat again. Nobody sits in the ones round it either."
      won seat-share: "The chart on the wall has two names in one square. No teacher has ever liked to ask."
      tried seat-yield: "You stay at the back by the bin, with {{ outcast }}. It turns out that you can see everything from there."
      else: "You get the seat back in the end, by default. It has been adjusted, and never feels right."
scenes:
  seat-homeroom:
    kind: opening
    title: "Homeroom, two minutes late"
    question: "Who gets your seat?"
    place: homeroom
    people: [sitter, crush, outcast]
    mood: tense
    text: "Somebody is in your seat. It is {{ sitter }}, {{ sitter.role }}, sitting the way you sit, with one foot on the strut. {{ crush }}, {{ crush.role }}, is at the next desk, and has already lent {{ sitter.them }} a pen. Nobody has noticed that you were missing."
    do: [open seat-taken]
    features:
      "seat, chair, strut": "You wore the paint off that strut yourself."
      "chart, bin": "Your name has been rubbed out and written in again at the back, next to the bin."
    pressure: "{{ sitter }} says something under {{ sitter.their }} breath, and {{ crush }} snorts. It is your joke. You made it last week, to nobody, and it got nothing."
    close:
      settled: "{{ teacher }} comes in, counts heads, frowns, and counts again."
      else: "{{ teacher }} comes in and asks whether you are new. You spend the lesson on the radiator."
    twists:
      - id: seat-gracious
        move: turn-it-back
        when: [present sitter]
        why: "{{ sitter }} has done this at four schools."
        text: "{{ sitter }} starts packing up, with trembling hands. “No, it's fine. I'm used to it.” The whole room looks at you as if you had kicked a guide dog. The packing goes no further."
        do: [condition you: "bully"]
    actions:
      seat-ask:
        label: "Ask {{ outcast }} how this happened"
        like: ["who is that", "what is going on"]
        target: outcast
        success: "“Stood outside with a notebook,” says {{ outcast }}. “Picked you off the class photo. Was sick in the fountain first, mind you. Twice.”"
        do: [fact seat-scared: "{{ sitter }} is terrified, and chose you to copy."]
      seat-loom:
        label: "Stand beside the desk and simply wait"
        like: ["stare", "stay calm", "say nothing"]
        goal: protect
        roll: hold-steady
        success: "You let your shadow lie across the page. A minute goes by. {{ sitter }} writes the date three times, and under the desk the foot comes off your strut."
        do: [falter sitter]
        failure: "{{ sitter }} looks up pleasantly and hands you a sweet wrapper for the bin. You have taken it before you think."
        after:
          failure:
            move: turn-it-back
            why: "You have taken an order in front of the class."
            text: "The girl behind passes you an apple core, since you are going that way. You stand in the aisle with your hands full of other people's rubbish."
            do: [condition you: "doormat"]
      seat-crush:
        label: "Remind {{ crush }} who usually sits there"
        like: ["talk to my crush", "get their attention"]
        goal: sway
        target: crush
        roll: captivate
        success: "You finish the drawing that {{ crush }} is always doing in the margin, upside down, in one line. {{ crush.they }} had no idea that anyone had seen it. “Oh,” {{ crush.they }} say{{ crush.s }}. “It's you that's usually there.”"
        do: [regard crush +1: "you knew the drawing by heart"]
        failure: "“Did you?” says {{ crush }}, really trying. “On this side?”"
        after:
          failure:
            move: separate-them
            why: "{{ sitter }} is easier to remember."
            text: "“I think you were by the window,” {{ sitter }} offers. {{ crush }} agrees with relief, and is embarrassed enough to turn a shoulder to you."
            do: [regard crush -1: "you made a fuss about a seat"]
      seat-evict:
        label: "Tell {{ sitter }} what happened to the last person who sat there"
        like: ["get out of my seat", "threaten them"]
        goal: harm
        target: sitter
        roll: shut-down
        stake: "fake"
        prepared: {knows seat-scared: "you know about the fountain"}
        settles: true
        success: "There was no last person, but you bend down and go into detail. {{ sitter }} is up so fast that the chair falls over. The seat is unpleasantly warm, and {{ crush }} has moved {{ crush.their }} elbow away."
        do: [regard sitter -2: "you took back the seat", regard crush -1: "you frightened the new kid"]
        failure: "“Was it you?” asks {{ sitter }}. “It looks as if it happened to you.”"
        after:
          failure:
            move: herald-the-abyss
            why: "You have shown {{ sitter }} something new to copy."
            text: "Then {{ sitter }} lowers {{ sitter.their }} chin and does your threatening look back at you, first try. It is very good. You had not known that the eyes did that."
            do: [string sitter you: "your own look, copied", flag seat-look]
      seat-share:
        label: "Offer {{ sitter }} half the chair, and help with being somebody new"
        like: ["share the desk", "make friends", "be nice"]
        goal: sway
        target: sitter
        roll: manipulate
        prepared: {knows seat-scared: "you know that it is all nerves"}
        settles: true
        success: "You point out that of all the lives in this room, yours is the one with something living in it. {{ sitter }} looks at you properly, swallows, and shifts over. It is a narrow chair."
        do: [regard sitter +2: "you shared the chair"]
        failure: "“Why would I want half?” says {{ sitter }}, in your voice."
        after:
          failure:
            move: worst-conclusion
            why: "{{ crush }} heard the voice, and not who used it."
            text: "{{ crush }} looks up from a book, at you. “There's no need to be like that. It's {{ sitter.their }} first day.”"
            do: [regard crush -1: "you were rude to somebody on their first day"]
          price:
            move: take-a-string
            why: "{{ sitter }} wants one true thing about you, that nobody else has, to keep."
            text: "You have whispered what you do when you cannot sleep. {{ sitter }} writes it in a notebook, and you can feel the pen move, through the shared chair."
            do: [string sitter you: "what you do when you cannot sleep"]
      seat-yield:
        label: "Go and sit by the bin with {{ outcast }}"
        like: ["give up the seat", "sit at the back"]
        goal: escape
        settles: true
        success: "{{ outcast }} clears a desk that has not been used in years, and blows on it. From here you have a perfect view of two heads, leaning together over one book."
        do: [regard outcast +1: "you came and sat at the back", string sitter you]
