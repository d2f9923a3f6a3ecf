title: A Ring of Backs
system: monsterhearts
tags: [violence, bullying]
threads:
  ring-fight:
    question: "What will the school remember about the fight?"
    answer:
      won ring-hit: "By spring the story is that you threw {{ rival }} the length of the corridor. Younger kids touch the dent in the locker for luck."
      won ring-between, dislikes outcast: "They remember that you stood up for {{ outcast }}, who remembers what you did afterwards."
      won ring-between: "Nobody remembers who started it. They remember you standing in the middle, and {{ rival }} letting go."
      won ring-bored: "It goes down as the fight that everybody left. {{ rival }} has never been able to draw a crowd since."
      knows ring-name: "Nobody remembers who won. They remember that {{ rival }} called you a stray, and somebody leaves a saucer of milk by your locker."
      lost ring-hit or lost ring-between: "There is a clip, eleven seconds long, and the part that gets replayed is you stepping in, and how badly it went."
      else: "It is remembered as {{ outcast }}'s fight. {{ outcast.they }} can still list who stood and watched, in order of height."
scenes:
  ring-corridor:
    kind: opening
    title: "Between first and second period"
    question: "Who stops the fight, and how?"
    place: hallway
    people: [rival, outcast, popular]
    mood: tense
    tags: [violence, bullying]
    text: "There is a fight in the corridor, and the crowd has squeezed you through to the front. {{ outcast }}, {{ outcast.role }}, has just thrown the first punch of {{ outcast.their }} life. Now {{ rival }}, {{ rival.role }}, has {{ outcast.them }} by the collar. {{ popular }}, {{ popular.role }}, is holding the coats."
    do: [open ring-fight]
    features:
      "ring, crowd": "Four deep, with the small ones let through to the front."
      "coats, coat": "{{ popular }} was holding them before anything had happened."
    pressure: "{{ rival }} bangs {{ outcast }} against a locker, once, to hear the noise. “Stick up for {{ you }} again,” {{ rival.they }} say{{ rival.s }}. “Go on.” {{ outcast }} looks straight at you, and takes a breath."
    close:
      settled: "The ring comes apart into people with lessons to go to. A shirt button is left spinning on the floor."
      else: "It ends when {{ teacher }} wades in. {{ outcast }} is the one marched off, with {{ outcast.their }} head tipped back and a tissue to {{ outcast.their }} nose."
    twists:
      - id: ring-shoved-in
        move: put-them-together
        when: [present rival]
        why: "A ring wants more in it than it has."
        text: "Two hands land between your shoulder blades. You arrive in the middle with your face in {{ rival }}'s neck, and a cheer goes up. “Oh, good,” says {{ rival }}. “It's you that we're fighting about.”"
        do: [string rival you]
    actions:
      ring-ask:
        label: "Ask {{ popular }} what started it"
        like: ["what happened", "why are they fighting"]
        target: popular
        success: "“You did,” says {{ popular }}. “{{ rival }} called you something, and {{ outcast }} said take it back. I may have introduced the subject.”"
        do: [fact ring-cause: "{{ outcast }} threw that punch for you."]
      ring-steady:
        label: "Keep still while the smell of blood reaches you"
        like: ["stay calm", "control myself"]
        goal: protect
        roll: hold-steady
        tags: [blood]
        success: "It is only a split lip. You breathe through your mouth until it is only a split lip. With your head clear you notice that {{ rival }} keeps checking the audience, and would love a reason to stop."
        do: [forward you: "{{ rival }} wants a way out"]
        failure: "The row of lockers beside you begins to hum, all on one note. The people nearest give up their good places to get away from you."
        after:
          failure:
            move: herald-the-abyss
            tags: [blood]
            why: "The blood has woken it."
            text: "You are standing in a small ring of your own now, with your mouth watering. {{ outcast }} has seen what you are staring at, and covers the split lip with one hand."
            do: [regard outcast -1: "you stared at the blood on a split lip"]
      ring-signal:
        label: "Catch {{ outcast }}'s eye and hold it"
        like: ["reassure them", "look at the outcast"]
        goal: sway
        target: outcast
        roll: captivate
        success: "You look at {{ outcast }} as though there were nobody else in the corridor. {{ outcast.their }} heels come down flat on the floor. {{ outcast.they }} stop{{ outcast.s }} shaking."
        do: [regard outcast +1: "you did not look away during the fight"]
        failure: "{{ outcast }} turns to see what you want, and so is not ready for the next shove."
        after:
          failure:
            move: make-them-pay
            why: "You distracted the one who was losing."
            text: "{{ outcast }}'s glasses skid across the floor and under somebody's shoe. “What?” {{ outcast }} asks you, blinking, as the collar is taken hold of again. “What was it?”"
            do: [regard outcast -1: "you caused a distraction in the middle of a fight"]
      ring-between:
        label: "Step in and dare {{ rival }} to insult you to your face"
        like: ["break it up", "stand between them", "defend them"]
        goal: harm
        target: rival
        roll: shut-down
        stake: "all talk"
        prepared: {knows ring-cause: "you know what was said"}
        settles: true
        success: "You stand close enough to count eyelashes, and wait. The insult will not come out with you looking. {{ rival }}'s hand lets go of the collar, one finger at a time."
        do: [regard outcast +1: "you stepped in and stopped the fight", regard rival -1: "you made {{ rival.them }} back down in front of the whole corridor"]
        failure: "{{ rival }} says it to you. It is short and fairly accurate, and sixty people go “ooh”."
        after:
          failure:
            move: turn-it-back
            why: "You asked for it, in front of sixty people."
            text: "The word is “stray”. It goes back through the ring for those who missed it, and {{ rival }}, much refreshed, turns round and hits {{ outcast }} in the nose."
            do: [condition you: "stray", flag ring-name]
      ring-hit:
        label: "Pull {{ rival }} off, as hard as you like"
        like: ["hit my rival", "join the fight"]
        goal: harm
        target: rival
        roll: lash-out
        tags: [violence]
        settles: true
        success: "You meant to use about half. {{ rival }} flies across the corridor and leaves a dent in locker 114. Nobody cheers. They are all looking at your arms, which are not big enough to have done that."
        do: [regard rival -2: "you ended the fight with one throw, into a locker", regard outcast +1: "you came in swinging"]
        failure: "You get a handful of {{ rival }}'s jumper, which stretches. Now it is a fight with three people in it, and you are the one off balance."
        after:
          failure:
            move: inflict-harm
            tags: [violence]
            why: "You went in off balance."
            text: "An elbow comes back and finds your eye. You sit down among the feet, and a dozen phones swing round to get you doing it."
            do: [harm you 1]
      ring-bored:
        label: "Get {{ popular }} to hand back the coats and leave"
        like: ["get the crowd to go", "persuade them to end it"]
        goal: sway
        target: popular
        roll: manipulate
        when: [tried ring-ask]
        settles: true
        success: "You wonder aloud who will be named as the organiser. {{ popular }} lets the coats slide to the floor and strolls off, and the ring unwinds behind {{ popular.them }} like a dropped bandage."
        do: [regard outcast +1: "you stopped the fight by sending the crowd away"]
        failure: "“I've got money on it,” says {{ popular }}, and gives you a coat to hold."
        after:
          failure:
            move: worst-conclusion
            why: "You look like one of the organisers."
            text: "The coat is {{ rival }}'s. That is how {{ outcast }} sees you, on looking round for help: in the front row, next to {{ popular }}, holding the other side's coat."
            do: [regard outcast -1: "you held a coat and watched the fight"]
          price:
            move: take-a-string
            why: "{{ popular }} has money on the fight, and wants you to cover the loss."
            text: "A slip of paper has been tucked into your collar. It has a sum on it, more than you own, and underneath: “Or we'll think of something.”"
            do: [string popular you: "the money lost on the fight"]
