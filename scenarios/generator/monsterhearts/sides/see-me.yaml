title: See Me
system: monsterhearts
threads:
  essay-fate:
    question: "Who gets to read the essay in which you told the truth?"
    answer:
      won essay-read: "The whole county. It takes second place, behind a piece about a grandfather. Three strangers write to you, care of the school, to say that they are the same."
      won essay-swap: "The county hears four minutes about a hamster. {{ teacher }} keeps the real one in a drawer, and reads it when the job seems pointless."
      knows essay-page: "The county never hears it. {{ rival }} has page three, and quotes a few words now and then, in passing, to watch you turn round."
      won essay-flee: "Nobody: you ran off with it on prize day. People are more curious than the essay would ever have made them."
      played essay-rehearsal, knows essay-line, not tried essay-true: "The essay is printed in the county anthology. It includes the extra line that you let slip after class, and {{ teacher }} will not meet your eye."
      played essay-rehearsal: "The essay is printed in the county anthology, with your name spelled right. You are looked at oddly in the library."
      won essay-fiction: "It is on file as fiction. {{ teacher }} asks every so often what happens next."
      tried essay-true: "{{ teacher }} never shows it to a soul. You are given a key to the stock room, for the bad days."
      else: "The essay goes into your permanent record, which turns out to be a real thing, with a clip."
scenes:
  essay-after-class:
    kind: personal
    lead: "Stay behind, since {{ teacher }} has written “See me” on your essay"
    title: "After the last bell"
    question: "What does {{ teacher }} do with your essay?"
    place: homeroom
    people: [teacher]
    alone: true
    mood: quiet
    text: "The title set was “A Night I Will Not Forget”. You wrote it at three in the morning, and forgot to lie about what you are. {{ teacher }} has it squared up on the desk between two forms. “One of these is for a prize,” {{ teacher.they }} say{{ teacher.s }}. “The other is for when we are worried about a pupil.”"
    do: [open essay-fate]
    features:
      essay: "The red ticks stop halfway down page two. After that there is only a ring from a mug."
      "forms, form": "Both have been filled in. Neither is signed."
    pressure: "{{ teacher }} uncaps a pen. “On page three you tear down a wall. I went to look, and somebody really has.”"
    close:
      settled: "The cleaner's trolley goes by. {{ teacher }} holds the door for you, standing well back."
      else: "{{ teacher }} signs both forms. “Then it's out of my hands,” {{ teacher.they }} say{{ teacher.s }}, and wipe{{ teacher.s }} them."
    twists:
      - id: essay-photocopy
        move: take-a-string
        when: [present teacher]
        why: "{{ teacher }} has been teaching long enough to keep copies."
        text: "{{ teacher }} opens a drawer to get a tissue, and leaves it open for longer than that takes. There are three photocopies in it, stapled."
        do: [string teacher you]
    actions:
      essay-opinion:
        label: "Ask whether it was any good"
        target: teacher
        success: "“It's the only real thing that anyone has ever handed me.” {{ teacher }} has waited a whole career for one gifted pupil, and it is all over {{ teacher.their }} face."
        do: [fact essay-need: "{{ teacher }} badly wants your essay to win the prize."]
      essay-listen:
        label: "Sit still while {{ teacher }} reads page three aloud"
        like: ["stay calm"]
        goal: protect
        roll: hold-steady
        success: "In somebody else's voice it sounds like a thing that happened to a child. {{ teacher }} has to stop twice, and you wait both times."
        do: [regard teacher +1: "you sat still while the worst page of your essay was read out"]
        failure: "At the worst part you start saying it along with {{ teacher.them }}, and go on for a line after the page ends."
        after:
          failure:
            move: expose-secret
            why: "That line was not in the essay."
            text: "{{ teacher }} turns the page over, and finds nothing there. Then {{ teacher.they }} write{{ teacher.s }} your extra line in the margin, with the date and the time."
            do: [string teacher you: "the line that you left out", flag essay-line]
      essay-fiction:
        label: "Persuade {{ teacher }} that you made it all up"
        like: ["lie", "say it is fiction"]
        goal: sway
        target: teacher
        roll: manipulate
        prepared: {knows essay-need: "{{ teacher }} would love you to be a genius"}
        settles: true
        success: "You talk about metaphor, and about how much research you did. The worried form goes in the bin. {{ teacher }} signs the prize form with a flourish that tears it."
        do: [regard teacher +1: "you wrote the best story that {{ teacher.they }} had ever marked"]
        failure: "“I've marked your made-up ones,” says {{ teacher }}. “They have spaceships.”"
        after:
          failure:
            move: worst-conclusion
            tags: [family]
            why: "Only a frightened child would take it back."
            text: "“Has somebody told you to say that? Somebody at home?” {{ teacher }} has drawn the worried form closer, and is ticking a box that was empty before."
            do: [condition you: "at risk"]
          price:
            move: consequences-and-ask
            why: "{{ teacher }} wants another chapter, every Friday, since you have such an imagination."
            text: "“Friday, then,” says {{ teacher }}, and gives you a new exercise book. It is a thick one, and you have never been able to make things up."
            do: [string teacher you: "a chapter every Friday"]
      essay-true:
        label: "Say that every word happened"
        like: ["tell the truth", "confide"]
        goal: mend
        target: teacher
        settles: true
        success: "{{ teacher }} looks through both forms for a box to tick, front and back. Then {{ teacher.they }} put{{ teacher.s }} them away, and ask{{ teacher.s }} whether you have had anything to eat."
        do: [confide you teacher, regard teacher +2: "you stood by the essay"]
  essay-rehearsal:
    kind: personal
    when: [played essay-after-class]
    lead: "Find out why your name is on the programme for prize day"
    title: "The gym, with chairs out"
    question: "What gets read out under your name?"
    place: gym
    people: [teacher, rival]
    mood: tense
    text:
      tried essay-true: "{{ teacher }} kept your essay quiet, but {{ rival }} found it in the photocopier and entered it for the prize. Now you must read it aloud, from a lectern with a little lamp, to a county judge. {{ rival }} is on after you, believes every word, and has questions ready."
      else: "{{ teacher }} sent in the prize form: you are shortlisted, and the shortlist reads aloud. There is a lectern, and a county judge in the front row. {{ rival }}, who is on after you, has sneaked a look at your essay, believes it, and has questions ready."
    features:
      "lectern, lamp, pages": "The microphone picks up your pulse, or something's."
      "judge, programme": "She has a cardigan and a stopwatch, and has been to nine of these."
    pressure: "The boy before you finishes, on the subject of his knee operation. There is some clapping. The judge looks at her list, and mispronounces you."
    close:
      won essay-flee: "From the far side of the playing field you can see {{ teacher }} counting heads, and getting one short."
      lost essay-read: "The lights come on. The judge has moved back two rows, and {{ rival }} has no questions after all."
      settled: "Afterwards there is orange squash. {{ teacher }} brings you a cup, and has drunk it by the time {{ teacher.they }} arrive{{ teacher.s }}."
      else: "{{ rival }} kindly offers to read it for you, and does the voices."
    actions:
      essay-rival:
        label: "Ask {{ rival }} what {{ rival.they }} thought of your essay"
        target: rival
        success: "“I was sick,” says {{ rival }}. “Then I read my own entry again, and was sick about that.” {{ rival.their }} own pages have been rolled into a tube as thin as a pencil."
        do: [string you rival: "your essay was the better one"]
      essay-quiet-rival:
        label: "Threaten to write your next essay about {{ rival }}"
        like: ["threaten my rival"]
        goal: harm
        target: rival
        roll: shut-down
        stake: "rattled"
        success: "You mention that you only write from life. {{ rival }} looks at the list of questions, and puts it in a sock."
        do: [forward you: "there will be no questions"]
        failure: "“Would you?” says {{ rival }}, with horrible eagerness."
        after:
          failure:
            move: turn-it-back
            why: "{{ rival }} would love to be written about."
            text: "“Put in that I've worked out which night it was, from the moon on page two.” {{ rival }} adds a question to the list."
            do: [string rival you: "the date of the night in your essay"]
      essay-read:
        label: "Read the essay, all of it, straight at the judge"
        like: ["read the essay"]
        goal: sway
        roll: hold-steady
        settles: true
        success: "By page two the chairs have stopped creaking. You tell a full room exactly what you are, and they take it for talent. The judge has let her stopwatch run."
        do: [regard teacher +1: "you read your essay to the end on prize day", forward you: "having told the truth out loud"]
        failure: "On page three the lamp bursts, and you go on reading in the dark without needing it."
        after:
          failure:
            - move: darkest-self
              when: [not in-darkest-self you]
              why: "You have read yourself back into that night."
              text: "You go past the last page, into what you left out, and your voice drops to where it was that night. When you stop, it does not come back up."
              do: [darkest-self you]
            - move: herald-the-abyss
              when: [in-darkest-self you]
              why: "The room can see your eyes."
              text: "Your eyes are the only light in the gym. Somebody's little brother asks, in a carrying voice, how you are doing that, and is hushed."
              do: [condition you: "uncanny"]
            - move: worst-conclusion
              when: [tried essay-true]
              why: "You told {{ teacher }} that every word happened."
              text: "{{ teacher }}, who has your word that it all happened, shouts, “Get away from the lectern, all of you!” Until then, nobody had thought to be afraid of you."
              do: [condition you: "dangerous"]
      essay-swap:
        label: "Get {{ teacher }} to swap your essay for a harmless one"
        like: ["swap the essay", "ask the teacher for help"]
        goal: sway
        target: teacher
        roll: manipulate
        prepared: {tried essay-true: "{{ teacher }} knows that it is true"}
        settles: true
        success: "You ask what will become of you if anybody believes it. {{ teacher }} goes up to adjust the lamp, and comes back with your essay in a pocket. What you read out is by a first-year, and is about a hamster."
        do: [string teacher you: "the swapped essay"]
        failure: "“It's only nerves,” says {{ teacher }}, shining with pride, and gives you a push."
        after:
          failure:
            - move: make-them-pay
              why: "The microphone was on."
              text: "You arrive at the lectern still saying “but it's true”, and the speakers give it to the whole gym. After that you cannot get out a word."
              do: [condition you: "attention-seeker"]
            - move: turn-it-back
              when: [tried essay-fiction]
              why: "You told {{ teacher }} that the essay was made up."
              text: "“You told me yourself that you made it all up,” {{ teacher }} calls after you. “So what is there to be afraid of?” At the lectern you cannot get out a word."
              do: [condition you: "tongue-tied"]
          price:
            move: make-them-pay
            why: "{{ teacher }} wants to keep the real essay, and never give it back."
            text: "All the while that you are reading, {{ teacher }} sits with one hand pressed over the pocket that holds the real one. The judge can tell that the hamster is not yours."
            do: [condition you: "fraud"]
      essay-flee:
        label: "Snatch the pages and make for the fire door"
        like: ["run"]
        goal: escape
        roll: run-away
        settles: true
        success: "You take the lectern at a walk and the rest at a sprint. The bar gives, the alarm goes, and the whole shortlist has to stand in the car park."
        failure: "The fire door has been chained for years. You rattle it for some time, with a follow spot on you."
        after:
          failure:
            - move: separate-them
              why: "{{ teacher }} staked a good deal on today."
              text: "The pages slide out from under your arm and fan across the floor. {{ teacher }}, who has told the judge all about you, is studying the programme."
              do: [regard teacher -1: "you ran for the door on prize day"]
            - move: make-them-pay
              when: [tried essay-opinion]
              why: "{{ teacher }} told you how much the essay mattered."
              text: "The pages fan across the floor. “I told you that it was the only real thing I'd ever been handed,” says {{ teacher }}, picking them up. “And you ran.”"
              do: [regard teacher -2: "you knew what the essay meant, and ran off with it"]
          worse-to-come:
            move: off-screen-badness
            why: "You ran with loose pages."
            text: "Behind the bins you count what you are holding. One, two, four. Over by the cars, {{ rival }} is folding something small enough to fit in a shoe."
            do: [string rival you: "page three", flag essay-page]
