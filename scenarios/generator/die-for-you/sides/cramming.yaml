title: Everything by Morning
system: die-for-you
threads:
  cramming-result:
    question: "Will you get through {{ words.ordeal }}?"
    answer:
      won cramming-own-words: "You get through {{ words.ordeal }}, with a comment in the margin that says “Unorthodox”. {{ mentor }} has had it photocopied."
      won cramming-by-the-book: "You get through {{ words.ordeal }} with two marks to spare, and have forgotten all of it by the weekend. It leaves a nice clean space."
      played cramming-day: "You are to have another go at {{ words.ordeal }} next month. After the week that you have had, it is restful to be frightened of something with a date."
      won cramming-all-night or won cramming-sleep: "When {{ words.ordeal }} finally comes, a surprising amount has stayed in. You scrape through, with a faint smell of highlighter."
      else: "In view of recent events, {{ words.ordeal }} is put back a fortnight. You resolve to start early this time, and have made a beautiful timetable."
scenes:
  cramming-night:
    kind: personal
    lead: "Do something, at last, about {{ words.ordeal }}"
    title: "Chapter one"
    question: "Can you get ready for {{ words.ordeal }} in one night?"
    place: late_night
    people: [rival]
    mood: quiet
    text: "You have had six weeks to prepare for {{ words.ordeal }}, and have bought a highlighter. {{ friend }} has laid out the night's provisions in order of strength. The only other light is over {{ rival }}, {{ rival.role }}, who has the one copy of the book that you need."
    do: [open cramming-result, tag you ordeal-in-hand]
    features:
      "book, notes": "{{ rival }} is using it to raise the height of another book."
      "provisions, highlighter": "Tea, cola, coffee, and a can from abroad with a picture of a horse on it."
    pressure: "Three in the morning. {{ friend }} has opened the can with the horse on it, and reports being able to hear the carpet."
    close:
      settled: "Outside, the birds have started. You know some things that you did not know yesterday, and most are on the right subject."
      else: "You wake with a paragraph printed backwards on your cheek. It is the only one that you will be taking in with you."
    twists:
      - id: cramming-wrong-syllabus
        move: lose-time
        when: [attempt side, not settled]
        why: "{{ rival }} has been watching you work, and saying nothing."
        text: "“You do know that section was dropped?” says {{ rival }}, who has watched you spend two hours on it, and waited until you had finished."
        do: ["regard rival -1: you said what you said about the dropped section", tension]
      - id: cramming-cola
        move: lose-gear
        cast: {gear: [thing, loose]}
        when: [attempt side, not settled]
        why: "There are a lot of open drinks on that table."
        text: "{{ friend }} reaches for a biscuit, by way of the cola. It spreads across the table with great calm, and {{ gear }} is the only thing that it really wants."
        do: [lose gear]
    actions:
      cramming-borrow:
        label: "Ask {{ rival }} to share the book"
        like: [borrow the book, ask for help]
        goal: get
        target: rival
        roll: feels
        tags: [personal, side, charm]
        success: "{{ rival }} moves it four inches. The margins are full of tiny, desperate notes, and one says “why can't I do this”. You both pretend that it came like that."
        do: [flag cramming-has-book, "regard rival +1: you did not mention the margins"]
        failure: "“I'm just about to need it,” says {{ rival }}, and rests a cup on it."
      cramming-teach:
        label: "Explain it to {{ friend }}, using the snacks"
        like: [teach my friend, revise together]
        roll: real-life
        tags: [personal, side, study]
        success: "The crisps are the underlying principle, and the biscuits are the exceptions. Halfway through you stop dead, because you have understood it. {{ friend }} eats an exception."
        do: [flag cramming-snacks]
        failure: "{{ friend }} asks “but why?” in a spirit of helpfulness, and the whole thing comes down."
      cramming-what-for:
        label: "Ask {{ friend }} what happens if you fail"
        like: [talk about failing, take a break]
        success: "“You'll be someone who failed a thing,” says {{ friend }}. “I'll still be coming round. I'll just feel more relaxed.”"
        do: ["regard friend +1: you asked what would happen if you failed"]
      cramming-all-night:
        label: "Go through the whole lot, until dawn"
        like: [study all night, cram]
        roll: real-life
        tags: [personal, parting, study]
        prepared: {knows cramming-has-book: "you have the book", knows cramming-snacks: "you have the hang of it"}
        settles: true
        success: "Around five it all joins up, like a town seen from a plane. You walk to the door very smoothly, so as not to spill any."
        do: [flag cramming-ready]
        failure: "You highlight steadily for four hours. At the end the pages are entirely yellow, and nothing stands out."
      cramming-sleep:
        label: "Learn three things well, and send everyone to bed"
        like: [go to sleep, call it a night]
        goal: sway
        roll: feels
        tags: [personal, parting]
        settles: true
        success: "You say that nobody here is getting any cleverer. {{ rival }} has been waiting since midnight for someone else to stop first, and on the stairs tells you which three things."
        do: [flag cramming-ready, "regard rival +1: you stopped first"]
        failure: "Nobody will be the first to go. You all sit there until six, turning pages at each other."
  cramming-day:
    kind: personal
    lead: "Turn up for {{ words.ordeal }}"
    when: [played cramming-night]
    title: "You may begin"
    question: "Can you hold it together for one hour?"
    place: meeting
    people: [boss, mentor]
    mood: quiet
    text: "The hour of {{ words.ordeal }} has come. {{ boss }} is presiding, with a watch laid on the table, and {{ mentor }} is sitting in. The first question is put. It is about the part that you skipped. Beside you, {{ friend }} makes a noise like a slow puncture."
    features:
      watch: "It has been wound specially."
      "question, paper": "You know all of the words. It is the order that is new."
    pressure: "“Ten minutes,” says {{ boss }}. {{ mentor }} is gazing at you with such fierce hope that it is like sitting near a stove."
    close:
      settled: "Outside, the air tastes of being finished. {{ friend }} wants to go over every answer, and is prevented."
      else: "{{ boss }} puts the watch back on. {{ mentor }} says, in passing, to a wall, that second attempts are very common among interesting people."
    twists:
      - id: cramming-accused
        move: misunderstanding
        when: [attempt side, not settled]
        why: "{{ boss }} is watching for exactly this."
        text: "{{ friend }} gives you an encouraging wink, and then, in case you missed it, several more. {{ boss }} asks whether that is some sort of code."
        do: ["regard boss -1: there was winking"]
      - id: cramming-arm
        move: misunderstanding
        when: [attempt side, not settled]
        why: "You revised on whatever was to hand."
        text: "Your sleeve has ridden up. There is writing on your arm, and although it says only MILK and DO NOT PANIC, {{ mentor }} has seen you look at it."
        do: ["regard mentor -1: there was writing on your arm"]
    actions:
      cramming-breathe:
        label: "Read the question again, slowly"
        like: [take a breath, calm down]
        success: "It has a second line. The second line begins “Alternatively”, and is about something that you have heard of."
        do: [flag cramming-alternative]
      cramming-steady:
        label: "Get {{ friend }} breathing again"
        like: [help my friend]
        goal: protect
        target: friend
        roll: feels
        tags: [personal, side, help]
        success: "You slide over a mint, with a face drawn on the wrapper. The puncture stops. {{ mentor }} has seen, and is marking something that is not on the sheet."
        do: ["regard friend +1: you spared a minute that you did not have", trust friend you]
        failure: "You whisper that it does not really matter. “Then why are you grey?” whispers {{ friend }}."
      cramming-stall:
        label: "Ask {{ boss }} to clarify the question"
        like: [play for time, stall]
        goal: sway
        target: boss
        roll: feels
        tags: [personal, side, charm]
        success: "{{ boss }} loves to clarify, and in the course of it gives away about a third of the answer."
        do: ["edge: a third of the answer"]
        failure: "{{ boss }} reads it out again, louder."
      cramming-by-the-book:
        label: "Give them everything that you learned, in order"
        like: [answer the question, do my best]
        goal: reach
        roll: real-life
        tags: [personal, side, study]
        prepared: {knows cramming-ready: "you put the night in", knows cramming-alternative: "you found the other question"}
        settles: true
        success: "It comes out like a long scarf from a conjuror's mouth, and you watch it with the same surprise as everyone else. The end arrives just as the watch is picked up."
        do: ["regard boss +1: you knew your stuff"]
        failure: "You can remember where on the page it was, and what you were eating."
      cramming-own-words:
        label: "Throw out the proper answer, and explain it your own way"
        like: [improvise, use the snacks]
        goal: sway
        roll: feels
        tags: [personal, side, perform]
        prepared: {knows cramming-snacks: "it worked with the biscuits"}
        settles: true
        success: "“Imagine a crisp,” you begin. By the end {{ boss }} has stopped looking at the watch, and has the shaken air of someone who has understood it for the first time."
        do: ["regard mentor +1: you did it with crisps"]
        failure: "“Imagine a crisp,” you begin, and they do, and then they wait."
