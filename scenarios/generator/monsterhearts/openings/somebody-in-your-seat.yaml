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
    epilogue: {won seat-share: "{{ sitter }} lasts the whole year, a record, on half of your chair, and by June has stopped copying you.", knows seat-look: "{{ sitter }}'s family moves on at Easter. In some other school, {{ sitter.they }} {{ sitter.are }} frightening somebody out of a chair with a look copied from you.", else: "{{ sitter }}'s family moves on at Easter. At the next school, {{ sitter.they }} will pick somebody else to copy, and take their seat."}
threads:
  seat-taken:
    question: "Is there still a place for you in homeroom?"
    answer:
      won seat-evict: "Yes. After the way you evicted {{ sitter }}, nobody sits in your seat again. Nobody sits in the ones round it either."
      won seat-share: "Half of one. The seating chart has your name and {{ sitter }}'s in a single square. No teacher has ever liked to ask."
      tried seat-yield: "You stay at the back by the bin, with {{ outcast }}. It turns out that you can see everything from there."
      else: "You get your seat back when {{ sitter }} has finished with it. The height has been changed, and it never feels right."
scenes:
  seat-homeroom:
    kind: opening
    title: "Homeroom, two minutes late"
    question: "Who gets your seat?"
    place: homeroom
    people: [sitter, crush, outcast]
    mood: tense
    text: "Somebody is in your seat. It is {{ sitter }}, {{ sitter.role }}, sitting the way you sit, with one foot hooked round the chair leg. {{ crush }}, {{ crush.role }}, is at the next desk, and has already lent {{ sitter.them }} a pen. Nobody has noticed that you were missing."
    do: [open seat-taken]
    features:
      "seat, chair, leg": "You wore the paint off that leg yourself."
      "chart, bin": "Your name has been rubbed out and written in again at the back, next to the bin."
    pressure: "{{ sitter }} says something under {{ sitter.their }} breath, and {{ crush }} snorts. It is your joke. You made it last week, to nobody, and it got nothing."
    close:
      tried seat-yield: "{{ teacher }} comes in and calls the register. At your name, {{ sitter }} answers, a moment before you do."
      settled: "{{ teacher }} comes in and calls the register. At your name, {{ sitter }} starts to answer, and thinks better of it."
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
        success: "“{{ sitter }} went along the class photo with a notebook, and picked you to copy,” says {{ outcast }}. “It's nerves. {{ sitter.they }} {{ sitter.were }} sick in the drinking fountain this morning. Twice.”"
        do: [fact seat-scared: "{{ sitter }} is terrified, and chose you to copy."]
      seat-loom:
        label: "Stand beside the desk and simply wait"
        like: ["stare", "stay calm", "say nothing"]
        goal: protect
        roll: hold-steady
        success: "You let your shadow lie across the page. A minute goes by. {{ sitter }} writes the date three times, and under the desk the foot unhooks from your chair leg."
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
        success: "You lean over and finish the doodle that {{ crush }} starts in every lesson. {{ crush.they }} had no idea that anyone had seen it. “Oh,” {{ crush.they }} say{{ crush.s }}. “It's you that's usually there.”"
        do: [regard crush +1: "you knew that doodle by heart"]
        failure: "“You sit here?” says {{ crush }}, really trying. “Next to me?”"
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
        prepared: {knows seat-scared: "you know how frightened {{ sitter }} is"}
        settles: true
        success: "There was no last person, but you bend down and go into detail. {{ sitter }} is up so fast that the chair falls over. The seat is unpleasantly warm, and {{ crush }} has moved {{ crush.their }} elbow away."
        do: [regard sitter -2: "you took back your seat with a horror story", regard crush -1: "you frightened the new kid"]
        failure: "You make up something dreadful. “And was that person you?” asks {{ sitter }}. “It would explain a lot.”"
        after:
          failure:
            move: herald-the-abyss
            why: "You have shown {{ sitter }} something new to copy."
            text: "Then {{ sitter }} lowers {{ sitter.their }} chin and does your threatening look back at you, first try. It is very good. You had not known that the eyes did that."
            do: [string sitter you: "your own look, copied", flag seat-look]
      seat-share:
        label: "Offer {{ sitter }} half the chair, and some help with being new"
        like: ["share the desk", "make friends", "be nice"]
        goal: sway
        target: sitter
        roll: manipulate
        prepared: {knows seat-scared: "you know that it is all nerves"}
        settles: true
        success: "You point out that yours is a dangerous life to copy, and let {{ sitter.them }} glimpse why. {{ sitter }} looks at you properly, swallows, and shifts over. It is a narrow chair."
        do: [regard sitter +2: "you shared your chair on that first day"]
        failure: "“Why would I want half?” says {{ sitter }}, in your voice."
        after:
          failure:
            move: worst-conclusion
            why: "{{ crush }} heard the voice, and not who used it."
            text: "{{ crush }} hears your voice, looks up from a book, and frowns at you. “There's no need to be like that. It's {{ sitter.their }} first day.”"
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
        success: "{{ outcast }} clears a desk that has not been used in years, and blows on it. From here you have a perfect view of {{ sitter }} and {{ crush }}, leaning together over one book."
        do: [regard outcast +1: "you came and sat at the back", string sitter you]
