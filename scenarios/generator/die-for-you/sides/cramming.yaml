title: Everything by Morning
system: die-for-you
threads:
  cramming-result:
    question: "Will you get through {{ words.ordeal }}?"
    answer:
      won cramming-own-words, knows cramming-overheard: "You get through {{ words.ordeal }}. The examiner's comment is “Unorthodox”, and {{ mentor }} has had it framed. {{ rival }} now explains things with biscuits too."
      won cramming-own-words: "You get through {{ words.ordeal }}. The examiner's comment is “Unorthodox”, and {{ mentor }} has had it framed."
      won cramming-by-the-book: "You get through {{ words.ordeal }} with a little to spare, and have forgotten all of it by the weekend. It leaves a nice clean space."
      played cramming-day, knows cramming-crisp: "You are to have another go at {{ words.ordeal }} next month. After the week that you have had, it is restful to be frightened of something with a date. People keep leaving crisps on your chair."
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
    text: "You have had six weeks to prepare for {{ words.ordeal }}, and have bought a highlighter. {{ friend }} has laid out the night's provisions in order of strength. At the next table {{ rival }}, {{ rival.role }}, has the only copy of the book that you need."
    do: [open cramming-result, tag you ordeal-in-hand]
    features:
      "book, notes": "{{ rival }} is using it to raise the height of another book."
      "provisions, highlighter": "Tea, cola, coffee, and a can from abroad with a picture of a horse on it."
    pressure: "Three in the morning. {{ friend }} has opened the strongest can, a foreign one with a horse on it, and reports being able to hear the carpet."
    close:
      settled: "Outside, the birds have started. You know some things that you did not know yesterday, and most are on the right subject."
      else: "You wake with a paragraph printed backwards on your cheek. It is the only one that you will be taking in with you."
    twists:
      - id: cramming-wrong-syllabus
        move: lose-time
        when: [attempt side, not settled]
        why: "{{ rival }} has been watching you work, and saying nothing."
        text: "“You do know that they never ask about that?” says {{ rival }}, who has watched you spend two hours on one page. Your reply is short, and not in the book."
        do: ["regard rival -1: you swore when you were given a tip", tension]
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
        do: [flag cramming-has-book, "regard rival +1: you saw the desperate notes in the book, and kept quiet"]
        failure: "“I'm just about to need it,” says {{ rival }}, and rests a cup on it."
        after:
          failure:
            move: raise-stakes
            why: "{{ rival }} now knows how far behind you are."
            text: "“Which chapter were you wanting?” You say the first. {{ rival }} looks at the clock, and at you, and starts turning pages loudly, near the end."
            do: [snag: "the sound of {{ rival }} being further on"]
          cost:
            move: owe-a-favour
            why: "{{ rival }} does not lend things for nothing."
            text: "The rent is the provisions. {{ rival }} works steadily through {{ friend }}'s biscuits, the chocolate ones first, while {{ friend }} watches them go."
            do: [regard friend -1: "you paid for the book with {{ friend.their }} biscuits"]
          benefit:
            move: gain-edge
            why: "The desperate notes are very good."
            text: "Wherever {{ rival }} got stuck, {{ rival.they }} wrote out the way through in words of one syllable. It is the first clear account of the subject that you have seen."
            do: [edge: "{{ rival }}'s notes in the margin", flag cramming-margins]
      cramming-teach:
        label: "Explain it to {{ friend }}, using the snacks"
        like: [teach my friend, revise together]
        roll: real-life
        tags: [personal, side, study]
        success: "The crisps are the underlying principle, and the biscuits are the exceptions. Halfway through you stop dead, because you have understood it. {{ friend }} eats an exception."
        do: [flag cramming-snacks]
        failure: "{{ friend }} asks “but why?” in a spirit of helpfulness, and the whole thing comes down."
        after:
          failure:
            move: strain-friendship
            why: "{{ friend }} had understood it until you began."
            text: "It turns out that {{ friend }} had understood this part, until you explained it. {{ friend.they }} sit{{ friend.s }} looking at a crisp that used to make sense."
            do: [regard friend -1: "your explaining undid {{ friend.their }} revision"]
          cost:
            move: real-life-intrudes
            why: "You learned it in snacks."
            text: "The trouble is that you now know it only in snacks. You try to say it with the proper terms, and what comes out is “salt and vinegar”."
            do: [snag: "a head full of crisps instead of words"]
          benefit:
            move: gain-ally
            why: "{{ rival }} has been listening."
            text: "The pen has stopped at the other table. “Say the bit about the biscuits again,” says {{ rival }}, not looking up, and writes it down."
            do: [regard rival +1: "you made sense of it all with biscuits", flag cramming-overheard]
      cramming-what-for:
        label: "Tell {{ friend }} that you are scared of failing"
        like: [talk about failing, take a break]
        success: "“Then you'll be someone who failed a thing,” says {{ friend }}. “I'll still be coming round. I'll just feel more relaxed.”"
        do: ["regard friend +1: you admitted to being scared of failing"]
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
        after:
          failure:
            move: endanger-someone
            why: "You have been breathing highlighter for four hours."
            text: "When you look up, everything else is faintly purple, and stays so. You put your head on the yellow pages, just until it clears."
            do: [snag: "purple spots before the eyes"]
          cost:
            move: endanger-someone
            why: "You finished the provisions to get there."
            text: "It took all of the provisions, and the last inch of the strongest can. Your left eyelid has started beating time, and shows no sign of tiring."
            do: [snag: "no sleep and a twitching eyelid"]
          benefit:
            move: gain-ally
            why: "You outlasted {{ rival }}."
            text: "{{ rival }} is asleep on the book. You go back, and put a coat over {{ rival.them }}, and set an alarm by {{ rival.their }} ear for seven."
            do: [regard rival +1: "you set an alarm for a sleeping rival"]
      cramming-sleep:
        label: "Learn three things well, and send everyone to bed"
        like: [go to sleep, call it a night]
        goal: sway
        roll: feels
        tags: [personal, parting]
        settles: true
        success: "You say that nobody here is getting any cleverer. {{ rival }} has been waiting since midnight for someone else to stop first, and on the stairs tells you which three things always come up."
        do: [flag cramming-ready, "regard rival +1: you called off the all-night revision"]
        failure: "Nobody will be the first to go. You all sit there until six, turning pages at each other."
        after:
          failure:
            move: lose-time
            why: "Nobody would stop first."
            text: "Not one of the pages is read. You mean to shut your eyes for a second, and the morning, which you needed for other things, goes by without you."
            do: [clock +1]
          cost:
            move: owe-a-favour
            why: "{{ rival }} expects something for the three things."
            text: "In return you are to tell people that {{ rival }} is a natural, and never revises. {{ friend }} hears you agree, and had thought better of you."
            do: [regard friend -1: "you agreed to lie for {{ rival }}"]
          benefit:
            move: gain-edge
            why: "There is still some night left."
            text: "You get a few hours of the deepest sleep of your life, with your shoes on, and wake before the alarm with all three things still there."
            do: [edge: "a few hours of real sleep"]
  cramming-day:
    kind: personal
    lead: "Turn up for {{ words.ordeal }}"
    when: [played cramming-night]
    title: "You may begin"
    question: "Can you hold it together for one hour?"
    place: meeting
    people: [boss, mentor]
    mood: quiet
    text: "It is time for {{ words.ordeal }}. {{ boss }} is presiding, with a watch laid on the table, and {{ mentor }} is sitting in. You are handed the first question, and it seems to be about nothing that you revised. {{ friend }}, who is taking it too, makes a noise like a slow puncture."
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
        do: ["regard boss -1: you were being sent signals during {{ words.ordeal }}"]
      - id: cramming-arm
        move: misunderstanding
        when: [attempt side, not settled]
        why: "You revised on whatever was to hand."
        text: "Your sleeve has ridden up. There is writing on your arm, and although it says only MILK and DO NOT PANIC, {{ mentor }} has seen you look at it."
        do: ["regard mentor -1: you came to {{ words.ordeal }} with writing on your arm"]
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
        success: "You slide over a mint, with a face drawn on the wrapper. {{ friend }} starts breathing. {{ mentor }} has seen, and is marking something that is not on the sheet."
        do: ["regard friend +1: you passed over a mint in the middle of {{ words.ordeal }}", trust friend you]
        failure: "You whisper that it does not really matter. “Then why are you grey?” whispers {{ friend }}."
        after:
          failure:
            move: draw-attention
            why: "Whispers carry in that room."
            text: "{{ boss }} asks whether the two of you would like to share it, and has your chair moved to the front, directly beside the watch."
            do: [snag: "a seat under {{ boss }}'s nose"]
          cost:
            move: misunderstanding
            why: "Something was passed, with writing on it."
            text: "{{ boss }} has seen as well, and sends for the wrapper. It is held up to the light and examined for formulae. The face has {{ boss }}'s eyebrows; you had not meant it to."
            do: [regard boss -1: "you drew those eyebrows on a mint wrapper"]
          benefit:
            move: gain-edge
            why: "{{ friend }} can think again."
            text: "A minute later the wrapper comes back. {{ friend }} has added arms to the face, with both thumbs up. You stand it where you can see it."
            do: [item: "a mint wrapper with its thumbs up"]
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
        after:
          failure:
            move: lose-time
            why: "{{ boss }} did not stop the watch."
            text: "Then once more, slowly, with a finger under the words. The watch has been going the whole time, and {{ boss }} turns it round so that you can see."
            do: [snag: "five minutes gone for nothing"]
          cost:
            move: raise-stakes
            why: "{{ boss }} has warmed to the subject."
            text: "Having warmed up, {{ boss }} thinks of a further part to the question, and adds it for everybody. {{ friend }} turns slowly to look at you."
            do: [regard friend -1: "you got everybody an extra question"]
          benefit:
            move: gain-ally
            why: "Nobody ever asks {{ boss }} to go on."
            text: "“I wish that more people would ask,” says {{ boss }}, quite pink. {{ boss.they }} once wrote a short pamphlet on this very point, and you are the first to have come near it."
            do: [regard boss +1: "you asked to have a question explained"]
      cramming-by-the-book:
        label: "Give them everything that you learned, in order"
        like: [answer the question, do my best]
        goal: reach
        roll: real-life
        tags: [personal, side, study]
        prepared: {knows cramming-ready: "you put the night in", knows cramming-alternative: "you found the other question"}
        settles: true
        success:
          knows cramming-margins: "It comes out like a long scarf from a conjuror's mouth, and you watch it with the same surprise as everyone else. The end arrives just as the watch is picked up. The best parts were from {{ rival }}'s margins."
          else: "It comes out like a long scarf from a conjuror's mouth, and you watch it with the same surprise as everyone else. The end arrives just as the watch is picked up."
        do: ["regard boss +1: you knew your stuff"]
        failure: "You can remember where on the page it was, and what you were eating."
        after:
          failure:
            - move: expose-secret
              why: "You had to give them something."
              text: "So you give them that: bottom left, and a sausage roll. {{ boss }} asks when exactly this sausage roll was, and it comes out that you did it all in one night."
              do: [regard boss -1: "you left six weeks' work to one night"]
            - move: expose-secret
              when: [lost cramming-borrow]
              why: "{{ rival }} never let you have the book."
              text: "The rest was in the book that {{ rival }} would not share. You say so. {{ boss }} asks why you first went looking for it after five weeks and six days."
              do: [regard boss -1: "you blamed {{ rival }} for your own lack of preparation"]
          cost:
            - move: misunderstanding
              why: "{{ mentor }} was hoping to hear from you, not the book."
              text: "It is word for word, including a misprint and “see diagram”. It will pass. {{ mentor }}, who had been hoping for one thought of your own, caps a pen."
              do: [regard mentor -1: "you recited the book, misprint and all"]
            - move: endanger-someone
              when: [won cramming-all-night]
              why: "You stayed up until dawn to learn it."
              text: "Then the night that you spent learning it catches up with you. You fall asleep sitting up, during {{ boss }}'s closing remarks, and snore."
              do: [regard boss -1: "you snored through the closing remarks"]
          benefit:
            move: gain-ally
            why: "{{ mentor }} had money on it."
            text: "As you get up, {{ mentor }} holds out a hand, without looking, and {{ boss }} puts a coin in it. “Never doubted you,” says {{ mentor }}. “The odds were excellent.”"
            do: [regard mentor +1: "you won {{ mentor.them }} a bet"]
      cramming-own-words:
        label: "Put down your pen, and explain it aloud, your own way"
        like: [improvise, use the snacks]
        goal: sway
        roll: feels
        tags: [personal, side, perform]
        prepared: {knows cramming-snacks: "it worked with the biscuits"}
        settles: true
        success: "“Imagine a crisp,” you begin, and go on to biscuits. By the end {{ boss }} has stopped looking at the watch, and has the shaken air of someone who has understood it for the first time."
        do: ["regard mentor +1: you got through {{ words.ordeal }} by talking about crisps"]
        failure: "“Imagine a crisp,” you begin, and they do, and then they wait."
        after:
          failure:
            - move: draw-attention
              why: "It has all been taken down."
              text: "That was all that you had. {{ boss }} writes “a crisp” on the form, and asks whether there is a flavour. It is all over {{ words.institution }} by lunch."
              do: [snag: "being known as Imagine A Crisp", flag cramming-crisp]
            - move: strain-friendship
              when: [lost cramming-teach]
              why: "It fell down at the same place when you tried it on {{ friend }}."
              text: "“But why?” asks {{ boss }}. It is the very question that brought the snacks down when you were revising, and you never did go back and find out."
              do: [snag: "still not knowing why"]
          cost:
            move: real-life-intrudes
            why: "{{ boss }} wants it in writing."
            text: "{{ boss }} would like it written up for next year's people, with diagrams, by Monday. You have been too good, and it has turned into more work."
            do: [snag: "a handout on crisps, due on Monday"]
          benefit:
            move: gain-ally
            why: "{{ boss }} has been faking it for years."
            text: "“So the biscuits,” says {{ boss }}, low, as you are leaving, “are the exceptions?” You nod. {{ boss.they }} {{ boss.have }} been setting that question for eleven years."
            do: [regard boss +1: "you explained it so that anybody could follow"]
