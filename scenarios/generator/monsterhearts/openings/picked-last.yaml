title: Last One Standing
system: monsterhearts
threads:
  ball-seen:
    question: "What do they think they saw in the gym?"
    answer:
      won ball-throw: "Only a very hard throw. The ball is still lodged in the rafters, and {{ words.team }} ask you to try out every term, from a distance."
      won ball-dive: "It is agreed that the lights were funny that day. {{ crush }} saw the ball stop in the air, and has never told anybody."
      won ball-stare: "Nothing, says {{ rival }}, who saw the most. {{ rival.they }} {{ rival.have }} a note excusing {{ rival.them }} from games, and renew{{ rival.s }} it monthly."
      knows ball-face: "Thirty people saw something, and no two the same thing. Only {{ popular }} has a picture of your other face, and uses it as your contact photo."
      else: "Thirty people saw something, and no two the same thing. You are left out of team games on the advice of the insurers."
scenes:
  ball-gym:
    kind: opening
    title: "Second period, dodgeball"
    question: "Can you get off the court still passing for ordinary?"
    place: gym
    people: [rival, crush, popular]
    mood: tense
    text: "You are the last one in on your side. A moment ago {{ rival }}, {{ rival.role }}, threw a ball at the back of your head, and the thing that lives in you stopped it an inch short, in mid-air. Most of the class missed it, but {{ popular }}, {{ popular.role }}, has got out a phone. {{ rival }} picks up another ball."
    do: [open ball-seen]
    features:
      "ball, balls": "The one at your feet has gone grey on one side, and smells of cellars."
      "bench, line": "Everyone who is out sits along the wall. {{ crush }} is not talking to the people on either side."
    pressure: "“Everybody watch {{ you }},” calls {{ rival }}. “Don't watch me.” Along the bench the talk dies away. {{ popular }} steadies the phone."
    close:
      settled: "The whistle goes. In the changing room, nobody mentions the ball that stopped."
      else: "The whistle goes much too late. There is a neat ring of dead balls on the floor, and you are standing in the middle."
    twists:
      - id: ball-all-drop
        move: herald-the-abyss
        why: "It protected you once, and has got the idea."
        text: "Every ball in the gym rolls, without hurry, across the floor and comes to rest against your ankles. The thing in you is only trying to help."
        do: [condition you: "uncanny"]
    actions:
      ball-bench:
        label: "Check who on the bench saw it"
        like: ["look around", "who noticed"]
        success: "{{ crush }} did, and must have been looking at the back of your head already. {{ crush.they }} put{{ crush.s }} a finger to {{ crush.their }} lips, and then mime{{ crush.s }} being hit and falling over."
        do: [fact ball-witness: "{{ crush }} saw the ball stop, and is on your side."]
      ball-leash:
        label: "Tell the thing in you to leave the next one alone"
        like: ["control myself", "stay calm"]
        goal: protect
        roll: hold-steady
        success: "It is like holding a door against a big friendly dog. The next ball whips past near enough to move your hair, and nothing happens to it at all."
        do: [forward you: "you have it on a short lead"]
        failure: "The next ball bursts in mid-air, a yard from your head. Scraps of red rubber come down for some time."
        after:
          failure:
            move: inflict-harm
            tags: [blood]
            why: "It does not like being told."
            text: "The thing in you yanks back against the order, hard, somewhere behind your eyes. Your nose starts to run red on to the centre line."
            do: [harm you 1]
      ball-play:
        label: "Play up to {{ popular }}'s phone as though it were all a trick"
        like: ["show off", "take a bow", "joke about it"]
        goal: sway
        target: popular
        roll: captivate
        success: "You show both sleeves and take a low bow. {{ popular }} laughs, and so it was a trick; people start explaining to each other how it is done."
        do: [regard popular +1: "you made everybody laugh at dodgeball"]
        failure: "You bow to total silence. “Do the face again,” says {{ popular }}, zooming. You had not known that your face changed."
        after:
          failure:
            move: take-a-string
            why: "{{ popular }} got the face on film."
            text: "{{ popular }} shows the screen to the next person on the bench, who stops smiling. “I won't post it,” {{ popular }} calls. “I'll just have it.”"
            do: [string popular you: "the picture of your other face", flag ball-face]
      ball-dive:
        label: "Stand still and let {{ rival }} hit you in the face"
        like: ["lose on purpose", "take the hit"]
        goal: protect
        roll: hold-steady
        prepared: {knows ball-witness: "{{ crush }} will help to sell it"}
        settles: true
        success: "It hurts beautifully. You go down like anybody, with your eyes streaming, and {{ crush }} shouts for an ice pack much louder than is needed. {{ rival }} has won, and looks robbed."
        do: [regard crush +1: "you took a dodgeball in the face without flinching"]
        failure: "You try to want it to land. The ball goes round you, in a tidy curve, and carries on to the wall."
        after:
          failure:
            move: herald-the-abyss
            why: "It will not let you be hurt."
            text: "So does the next, and the next. Everybody on the far side is throwing now, in silence, to see, and you cannot get one of them to touch you."
            do: [condition you: "untouchable"]
      ball-throw:
        label: "Throw one back at {{ rival }}, for once with everything"
        like: ["throw the ball", "hit my rival"]
        goal: harm
        target: rival
        roll: lash-out
        tags: [violence]
        settles: true
        success: "It takes {{ rival }} off both feet and goes on up into the rafters, where it stays. That is the kind of strange that a school understands. Someone starts chanting your name."
        do: [regard rival -1: "you won the game with one throw", regard popular +1: "you threw a ball into the gym rafters"]
        failure: "It goes through the wall bars and some way into the wall. {{ rival }} turns from the hole to you, radiant."
        after:
          failure:
            move: make-them-pay
            why: "You have given {{ rival }} the proof."
            text: "“You all saw that.” {{ rival }} picks a piece of brick off the floor, still warm, and pockets it. Then the whole other side throws at once, and nothing reaches you."
            do: [string rival you: "the piece of gym wall"]
      ball-stare:
        label: "Walk up to the line and ask {{ rival }} if {{ rival.they }} really want{{ rival.s }} to know what you are"
        like: ["threaten my rival", "stare them down"]
        goal: harm
        target: rival
        roll: shut-down
        stake: "spooked"
        when: [tried ball-leash]
        settles: true
        success: "You say it with your toes exactly on the paint. {{ rival }} thinks about being right about you, and about standing this close. The ball is put down, gently, like an egg."
        do: [regard rival -1: "you made that threat in the gym"]
        failure: "“Yes,” says {{ rival }}. “More than anything.”"
        after:
          failure:
            move: turn-it-back
            why: "{{ rival }} has called your bluff."
            text: "{{ rival }} throws from a yard away, and it drops dead in front of your nose. Then another, and another, counting aloud so that the bench can join in."
            do: [condition you: "freak"]
