title: What We Hit
system: monsterhearts
tags: [animal-harm]
threads:
  hit-secret:
    question: "Will you and {{ rival }} keep quiet about what you hit?"
    answer:
      won hit-nurse: "Yes, and it lived. Every so often it leaves a present, torn carefully in two: half on your step, and half on {{ rival }}'s."
      won hit-finish: "Yes. You killed it, and {{ rival }} helped to bury it. You still cannot stand each other, and neither will ever be closer to anyone."
      tried hit-abandon: "Yes. Neither of you takes the road past where you left it. That adds twenty minutes, and you sometimes meet on the long way round."
      played hit-ditch: "Yes. You failed to put it right, and the thing is still somewhere in the woods. {{ rival }} leaves food at the roadside, and neither of you says deer any more."
      won hit-blame: "Yes. {{ rival }} carries the guilt alone, and has given up driving."
      tried hit-swear: "You both say deer. You have said it so often that you can see the antlers."
      knows hit-kept-going: "{{ rival }} tells somebody in the end, and tells it exactly as it happened. What people repeat is that you said, “Keep going.”"
      knows hit-bruise: "{{ rival }} tells somebody in the end. Anybody who doubts the story can read the number plate off your bruise, which never fades."
      else: "{{ rival }} tells somebody in the end. In that version, you were driving."
scenes:
  hit-bumper:
    kind: personal
    lead: "Meet {{ rival }} behind the cars, about last week's lift home"
    title: "Behind the last row of cars"
    question: "What is your story about the dent?"
    place: parking_lot
    people: [rival]
    alone: true
    mood: quiet
    tags: [animal-harm]
    text: "Last week it rained so hard that even {{ rival }} stopped to give you a lift, in a car borrowed without asking. You were arguing when something stood up in the road, and you hit it. Now {{ rival }} is kneeling at the bumper with a toothbrush. “It was a deer,” {{ rival.they }} say{{ rival.s }}. “Say it.”"
    do: [open hit-secret]
    features:
      "dent, bumper": "At the edge of the dent, quite clear, is the print of a hand with too many joints."
      toothbrush: "The bristles have gone silver, and are still moving a little."
    pressure: "“It said ‘oh’,” says {{ rival }}, scrubbing. “Deer do that. I looked it up. I couldn't find it, but they must.”"
    close:
      settled: "You leave separately, five minutes apart, like people in a film."
      else: "{{ rival }} throws the toothbrush over the fence. “You grabbed the wheel,” {{ rival.they }} say{{ rival.s }}, trying it out."
    twists:
      - id: hit-your-thread
        move: take-a-string
        when: [present rival]
        why: "You were in the car, and {{ rival }} can prove it."
        text: "{{ rival }} takes out a sandwich bag, with your cuff button in it. “It was in the car,” {{ rival.they }} say{{ rival.s }}. “In case you ever say that you weren't.”"
        do: [string rival you]
    actions:
      hit-touch:
        label: "Fit your hand into the long handprint beside the dent"
        like: ["touch the dent", "gaze"]
        roll: gaze
        success: "Rain, lights, surprise. Then a ditch, and a long crawl into the trees, and lying there. It is lying there now."
        do: [fact hit-alive: "The thing that you hit is still alive, in the woods."]
        failure: "The metal is as warm as a forehead. You feel the crash as the thing in the road felt it, and learn nothing else."
        after:
          failure:
            move: inflict-harm
            why: "You felt the car hit you."
            text: "You are lying on the tarmac, six feet from the bumper. Under your shirt a bruise is coming up, with part of a number plate in it."
            do: [harm you 1, fact hit-bruise: "You carry the bruise from the crash, as if the car had hit you."]
      hit-sleep:
        label: "Ask when {{ rival }} last slept"
        target: rival
        success: "“Before it happened,” says {{ rival }}. {{ rival.they }} {{ rival.have }} been ringing round the hospitals and the vets, alternately. “You're the only person I can look at. Isn't that disgusting?”"
        do: [string you rival: "what you know about the crash"]
      hit-scrub:
        label: "Take the toothbrush and do the grille yourself"
        like: ["help clean"]
        goal: mend
        roll: hold-steady
        success: "There is an eyelash in there as long as a knitting needle. You draw it out and pocket it, so that {{ rival }} will not have to look at it."
        do: [regard rival +1: "you helped to clean the car"]
        failure: "Something in the grille closes gently on the brush, and you are six feet away with your hands in your armpits."
        after:
          failure:
            move: turn-it-back
            why: "{{ rival }} needed you to be the calm one."
            text: "{{ rival }} has to work the brush free alone. “You're supposed to be the creepy one,” {{ rival.they }} say{{ rival.s }}. “If you're scared of it, what am I meant to be?”"
            do: [regard rival -1: "you lost your nerve while cleaning the car"]
      hit-swear:
        label: "Say that it was a deer, and shake on it"
        like: ["agree", "keep the secret"]
        goal: mend
        settles: true
        success: "{{ rival }}'s hand is wet and freezing, and does not let go at the usual time. If either of you ever goes down now, it will be as a pair."
        do: [string you rival: "the lie about the deer", string rival you: "the lie about the deer", regard rival +1: "you swore that it was a deer"]
      hit-blame:
        label: "Remind {{ rival }} who was driving"
        like: ["blame them", "refuse"]
        goal: harm
        target: rival
        roll: shut-down
        stake: "guilty"
        prepared: {tried hit-sleep: "{{ rival }} has not slept"}
        settles: true
        success: "You say that you asked {{ rival.them }} to slow down. It is a lie, but you watch {{ rival }} start to remember it too."
        do: [regard rival -2: "you put all the blame for the crash on {{ rival.them }}"]
        failure: "“And who told me to keep going, afterwards?” says {{ rival }}. You had managed to forget that."
        after:
          failure:
            move: take-a-string
            why: "{{ rival }} remembers it better than you do."
            text: "“I'd stopped. I had the door open.” {{ rival }} points the toothbrush at you. “It'd be in a hospital now, or a zoo, if it weren't for you.”"
            do: [string rival you: "you said to keep going", flag hit-kept-going]
  hit-ditch:
    kind: personal
    when: [played hit-bumper]
    lead: "Go out to the woods, where {{ rival }} has found what you hit"
    title: "Forty yards in from the road"
    question: "What do you owe the thing in the bracken?"
    place: woods
    people: [rival]
    alone: true
    mood: tense
    tags: [animal-harm]
    text:
      won hit-blame: "{{ rival }} believes that it was all {{ rival.their }} fault, and has been coming here alone with a torch, tins of soup, and a spade in case. The thing that you hit lies under {{ rival.their }} coat: long, silver, with one leg broken. “It won't eat,” {{ rival.they }} say{{ rival.s }}. “I thought you might know what it eats.”"
      else: "It is not a deer. It lies in the bracken, long and silver, with one leg broken, and follows the torch with its eyes. {{ rival }} has brought a first-aid kit and a spade, and is holding one in each hand."
    features:
      "thing, creature, bracken": "It has pulled leaves over the bad part, so as not to upset anyone."
      "spade, kit, soup": "Bought today. {{ rival }} has kept the receipt, out of habit."
    pressure: "It lifts one long hand and pats {{ rival }}'s shoe. “Oh,” it says. {{ rival }} lets out one sob, and turns it into a cough."
    close:
      settled: "You walk back to the road in single file. {{ rival }} holds a branch so that it does not hit you."
      else: "In the end it turns over and drags itself further in, so as to be no trouble."
    actions:
      hit-ask-it:
        label: "Lie down beside it and listen"
        like: ["ask what it wants", "gaze"]
        roll: gaze
        success: "It is young, and was crossing to look at the school. It thinks that the crash was its own fault. The break would knit, if somebody could bear to pull it straight."
        do: [fact hit-mend: "The break can be set."]
        failure: "Its pain is too loud to hear anything over. You lie there with your own leg jumping."
        after:
          failure:
            move: herald-the-abyss
            why: "You opened yourself to its pain, and kept some."
            text: "When you get up, your leg will not straighten. The thing notices, and pushes some of its leaves across to you."
            do: [snag: "a limp that belongs to something else"]
      hit-steady-rival:
        label: "Make {{ rival }} look at you and breathe"
        like: ["calm my rival"]
        goal: sway
        target: rival
        roll: captivate
        success: "You insult {{ rival.them }} gently, on old subjects, until {{ rival.they }} answer{{ rival.s }} back. The torch beam stops shaking."
        do: [regard rival +1: "you calmed {{ rival.them }} down, that night in the woods"]
        failure: "{{ rival }} looks at you, and at it, and you see {{ rival.them }} notice that your eyes are alike."
        after:
          failure:
            move: worst-conclusion
            why: "It has eyes like yours."
            text: "The torch comes up into your face, and stays there. “Is that why you were out in the rain that night?” says {{ rival }}. “Were you meeting it?”"
            do: [condition you: "one of them"]
      hit-nurse:
        label: "Take hold of the bad leg and pull it straight"
        like: ["heal it", "set the bone", "help it"]
        goal: mend
        roll: hold-steady
        prepared: {knows hit-mend: "you know how it goes back"}
        settles: true
        success: "{{ rival }} lies across its shoulders, saying sorry. The bone goes home, ringing like a glass. The thing stands up, and up, takes a long look at you both, and is gone."
        do: [regard rival +2: "you set the creature's broken leg"]
        failure: "It screams in a voice that it has picked up from {{ rival }}, and you let go."
        after:
          failure:
            - move: make-them-pay
              why: "Half a pull is worse than none."
              text: "The leg drops back at a new angle. {{ rival }} has both hands over {{ rival.their }} ears. “That was me,” {{ rival.they }} say{{ rival.s }}. “That's the noise I made in the car.”"
              do: [regard rival -1: "you pulled the broken leg and then let go"]
            - move: turn-it-back
              when: [tried hit-swear]
              why: "You swore that it was a deer, and it heard."
              text: "“It's only a deer,” {{ rival }} keeps saying, hands over ears. “You said so. We shook on it.” The thing looks at you. “Deer,” it agrees, to be helpful."
              do: [condition you: "liar"]
            - move: inflict-harm
              when: [lost hit-touch]
              why: "You felt the crash from its side, at the bumper."
              text: "You took its pain once, through the handprint on the bumper, and it knows the way. Your own leg is wrenched from under you."
              do: [harm you 1]
      hit-finish:
        label: "Take the spade to end its pain, and tell {{ rival }} to look away"
        like: ["put it out of its misery", "kill it"]
        goal: harm
        roll: hold-steady
        tags: [animal-harm, death]
        settles: true
        success: "It moves its head to make it easier. Once is enough. {{ rival }} did not look away, and takes the first turn at digging."
        do: [string you rival: "the grave in the woods", condition you: "stained"]
        failure: "You get the spade as high as your shoulder. It says “oh”, encouragingly, and there the spade stays."
        after:
          failure:
            - move: separate-them
              why: "{{ rival }} had been counting on you."
              text: "{{ rival }} turns back, expecting it to be over. “You said look away. I looked away. I'd already started getting over it.”"
              do: [regard rival -1: "you raised the spade and could not do it"]
            - move: take-a-string
              when: [tried hit-blame]
              why: "You put all the blame on {{ rival }}."
              text: "“You were quick enough to tell me who was driving,” says {{ rival }}, taking the spade out of your hands. “I thought that you were the hard one.”"
              do: [string rival you: "you blamed the driver, and then could not lift a spade"]
      hit-abandon:
        label: "Leave it lying there, and lead {{ rival }} away"
        like: ["leave it"]
        goal: escape
        settles: true
        success: "{{ rival }} lets you take an arm. Behind you the thing calls once, not loudly, in case you have forgotten something."
        do: [string you rival, string rival you]
