title: Morning Announcements
system: monsterhearts
pitch: "The one person everybody confided in died last spring, and has started reading it all out."
tags: [death, grief, drowning]
truths:
  kept: {text: "{{ twin }} has kept {{ confidant }} here by never ending their last call. The ghost is wearing through, and the secrets are leaking; {{ twin }} must let the battery die."}
  unheard: {text: "{{ confidant }} rang {{ lapsed_friend }} from the water's edge, and the message has never been played. The ghost is spending everyone's secrets to force that one open."}
menace:
  name: "the announcements"
  question: "Why is {{ confidant }} telling?"
  stakes: "One secret a morning, down the register, until nobody can look at anybody. Yours is being kept for last."
  nature: "A good listener, dead, with nothing left but other people's confidences. It speaks through anything with a speaker, and cannot say a word about itself unless somebody asks."
  steps:
    - "This morning it is who really broke the boy's jaw at camp. By lunch two families are not speaking, and there is a tooth in the water fountain."
    - "The caretaker cuts the wires. The announcement comes anyway, out of ninety phones and a hearing aid."
    - "It has started on the staff. {{ teacher }} listens to the end, caps a pen, and goes to sit in the car."
    - "There is no secret this morning, only breathing, and then your name, tried over a few times for pronunciation."
  omens:
    - "An ear lies on the bottom of a swimming pool, filling up."
    - "A small red light blinks in a drawer, in time with your pulse."
    - "Everybody is talking to a chair. Water is running out from under it."
people:
  confidant:
    age: teen
    anyone: false
    role: "the classmate who drowned last April"
    look: "A hiss on the line, and the feeling of a head tilted towards you. In the photograph by the office, half cropped out."
    manner: dreamy
    want: "to be asked one question"
    fear: "running out of things that people said"
    secret: "hated being told things"
    at: homeroom
    tags: [ghost, passing]
    talk:
      - {says: "“Go on,” says the speaker. “I'm listening.”"}
      - {about: [april, death, water], says: "“Oh, you don't want to hear about me.” It is what {{ confidant }} always said, and everybody always agreed."}
      - {about: [secret, secrets, why], says: {truth kept: "“Did I say that out loud? I'm so tired.”", else: "“I'll stop when somebody picks up.”"}}
    epilogue:
      truth kept, won let-it-die: "Things go on happening that would have been just right to tell {{ confidant }}, and you have to tell them to somebody living."
      truth unheard, won play-message: "The photograph of {{ confidant }} by the office is changed for one in which {{ confidant.they }} {{ confidant.are }} talking."
      else: "On wet days, between stations, you can still get {{ confidant }}."
  twin:
    age: teen
    anyone: false
    role: "{{ confidant }}'s twin"
    look: "The same face, with no sleep in it. One hand stays in a pocket that has a cable running out."
    manner: blunt
    want: "to have somebody to blame"
    fear: "a power cut"
    secret: "heard the back door go that night, and turned over"
    at: hallway
    talk:
      - {says: "“Don't do the head tilt. Everyone does the head tilt.”"}
      - {about: [phone, cable, pocket], says: "“It's mine.” It has the other twin's initials on it."}
      - {about: [friend, april, blame], says: "“Ask {{ lapsed_friend }}. Ask who was supposed to be there.”"}
    epilogue:
      truth unheard, won play-message: "{{ twin }} has the heron by heart, and goes down some evenings to look for it."
      truth kept, won let-it-die, knows truce-made: "{{ twin }} and {{ lapsed_friend }} eat lunch on the same step now, with a gap between them of about one person."
      truth kept, won let-it-die: "{{ twin }} sleeps for nineteen hours, and gets a haircut that the other would have hated."
      else: "{{ twin }} has bought a second battery."
  lapsed_friend:
    age: teen
    tags: [passing]
    anyone: false
    role: "{{ confidant }}'s best friend until March"
    look: "New clothes, new table, new laugh. Keeps a phone face down, under a book, under an elbow."
    manner: nervous
    want: "to be somebody who hardly knew {{ confidant }}"
    fear: "a ringtone"
    secret: "saw who was calling that night, and let it ring"
    at: cafeteria
    talk:
      - {says: "“We weren't that close. People keep thinking we were close.”"}
      - {about: [april, call, message, phone], says: "“I was asleep. My phone was off.” It comes out all in one piece."}
      - {about: [twin], says: "“Has my coat still. I'm not going to ask for it.”"}
    epilogue:
      truth unheard, won play-message: "{{ lapsed_friend }} answers every call now, on the first ring, even the ones about insurance."
      likes lapsed_friend: "{{ lapsed_friend }} has gone back to the old laugh, when it is only you."
      truth kept, won let-it-die: "{{ lapsed_friend }} has started leaving the phone face up."
      else: "{{ lapsed_friend }} transfers at Christmas, to a school with no loudspeakers."
  rival:
    talk: [{about: [confidant, announcements, speaker], when: [menace], says: "“I only went the once. It was mostly about you, actually, so we're both in trouble.”"}]
  crush:
    talk: [{about: [confidant, announcements, speaker], when: [menace], says: "“I talked for two hours, and at the end I said, how about you? But I was already putting my coat on.”"}]
  teacher:
    talk: [{about: [confidant, april, announcements], when: [menace], says: "“I had to write something for the funeral. I had taught that child for three years, and I put ‘attentive’.”"}]
places:
  shrine_bank:
    name: "the place by {{ words.water }}"
    look: "A railing, a slope of stones, and seven months of cellophane."
    tags: [outdoors, water, dark]
    features:
      "flowers, cards, cellophane": "Every card says what a good listener. Not one says anything else."
      "railing, stones": "The third stone down rocks when it is stood on."
things:
  listening_book: {name: "{{ confidant }}'s exercise book", look: "Everybody's troubles, dated, with what to ask them next time. The page headed ME has been ruled and left.", at: homeroom}
revelations:
  why-telling:
    question: "Why is {{ confidant }} telling?"
    text: {truth kept: "{{ confidant }} does not mean to tell. Something is holding {{ confidant.them }} here, and the secrets are leaking out.", else: "{{ confidant }} is telling on purpose, to frighten one person into listening."}
    vision: {truth kept: "A paper bag of water, carried round and round by somebody who will not put it down.", else: "Somebody breaking every window in a street, and watching only one door."}
  what-quiets:
    question: "What would let {{ confidant }} stop?"
    text: {truth kept: "{{ twin }} has kept a call open since April. The phone must be allowed to die.", else: "{{ lapsed_friend }} has a message from the night that {{ confidant }} died. It must be played to the end."}
    vision: {truth kept: "One per cent, and a thumb lifting from a plug.", else: "A small red 1, with a whole person folded up inside it."}
clues:
  the-order:
    reveals: why-telling
    about: [homeroom, teacher]
    text: {truth kept: "The secrets come in no order, oldest and weakest first, like things falling through a wet box.", else: "The secrets are working inward through the seating chart, in a spiral, towards {{ lapsed_friend }}'s desk."}
  after-the-chime:
    reveals: why-telling
    about: [confidant]
    text: {truth kept: "After each announcement, very low, {{ confidant }} says, “Sorry. I had it a moment ago.”", else: "After each announcement, very low, {{ confidant }} says, “Now will you?”"}
  at-the-rail:
    reveals: why-telling
    about: [shrine_bank, outcast]
    text: {truth kept: "Each night {{ confidant }} wades out from the stones, nearly goes, and is jerked back like a dog on a lead.", else: "Each night {{ confidant }} stands on the stones, dials one number, waits, and throws the phone."}
  twins-phone:
    reveals: what-quiets
    about: [twin]
    text: {truth kept: "The phone in {{ twin }}'s pocket shows a call in progress. It has lasted five thousand hours.", else: "The phone in {{ twin }}'s pocket is only a keepsake. Its last call went to {{ lapsed_friend }}, and lasted three minutes."}
  friends-phone:
    reveals: what-quiets
    about: [lapsed_friend]
    text: {truth kept: "{{ lapsed_friend }} played the last message long ago. It only said, “Never mind, I'll ring home.”", else: "{{ lapsed_friend }} has one unplayed message, and has changed phones twice. It comes too."}
  quiet-morning:
    reveals: what-quiets
    about: [popular, crush]
    text: {truth kept: "The one morning with no announcement was after the power cut, when {{ twin }} was seen running from shop to shop.", else: "The one morning with no announcement was when {{ lapsed_friend }} sat with a thumb over the phone, and nearly did."}
scenes:
  the-chime:
    kind: hook
    title: "Eight forty"
    question: "Can you keep the room from tearing itself up?"
    place: homeroom
    people: [confidant, twin, lapsed_friend, popular]
    text: "The loudspeaker chimes, and it is {{ confidant }}, {{ confidant.role }}. Everybody told {{ confidant }} everything. So did you. “Good morning,” says the kind, hoarse voice. “Did you know that {{ popular }} {{ popular.secret }}?” {{ twin }}, {{ twin.role }}, turns right round to stare at {{ lapsed_friend }}, {{ lapsed_friend.role }}."
    do: [expose popular you, reserve confidant]
    features:
      "loudspeaker, speaker": "A drop of water gathers on the grille, and falls on the register."
      "desk, chair": "Nobody has moved it since April. The seat is wet."
    pressure: "“That's all for today,” says the speaker. “I've got such a big one about {{ you }}, but it'll keep.” Then {{ twin }} goes over two desks and has {{ lapsed_friend }} by the hair."
    close:
      settled: "The chime goes again, falling this time. Twenty people are each trying to remember exactly what they said, and when."
      else: "It takes two teachers. Afterwards there is a hank of hair on the floor, and everybody walks round it, and round you."
    twists:
      - id: a-taste-of-yours
        move: take-a-string
        when: [present twin]
        why: "The voice knows what you told it, and {{ twin }} knows the voice."
        text: "The speaker says four words of what you whispered behind the boiler last winter, and stops. They mean nothing to the class. {{ twin }}, who shared a bedroom wall, looks at you."
        do: [string twin you: "four words, through a bedroom wall"]
    actions:
      ear-to-grille:
        label: "Stand on the desk and put your ear to the speaker"
        like: ["listen closely", "listen to the speaker"]
        target: confidant
        roll: hold-steady
        success: "It is so cold that your ear sticks. Under the hum there is water moving over stones, and somebody who thinks that the microphone is off."
        do: [clue after-the-chime]
        failure: "It breathes in, and you feel the breath leave your own lungs. You come down off the desk without using your feet."
      cover-popular:
        label: "Put yourself between {{ popular }} and the stares"
        like: ["comfort them", "protect the popular one"]
        goal: protect
        target: popular
        success: "You sit on the desk, facing the room, and let them look at you instead. Behind your back a hand takes a fistful of your shirt, and shakes, and holds on."
        do: [regard popular +1: "you sat in front, that morning"]
      answer-voice:
        label: "Answer it, in the place where the dead can hear"
        like: ["talk to the ghost", "gaze"]
        target: confidant
        roll: gaze
        success: "The classroom goes green and slow. {{ confidant }} is in the old seat, hair lifting, mouth full of other people's words, and points for you."
        failure: "“Oh, good,” it says. “Have you got anything new?” And you have told it before you can stop."
        fail: [string confidant you]
      haul-twin:
        label: "Haul {{ twin }} away from {{ lapsed_friend }}"
        like: ["break up the fight", "grab the twin"]
        goal: protect
        target: twin
        roll: lash-out
        tags: [violence]
        settles: true
        success: "You throw harder than you meant to. A phone shoots out of {{ twin }}'s pocket to the end of its cable, and {{ twin }} forgets the fight and dives for it, but you have seen the screen."
        do: [clue twins-phone, regard twin -1: "you nearly broke the phone"]
        failure: "Grief has made {{ twin }} all elbows. One finds your eye."
      get-friend-out:
        label: "Get {{ lapsed_friend }} out of the room"
        like: ["run", "help them escape"]
        goal: escape
        roll: run-away
        settles: true
        success: "You end up in the mop cupboard. {{ lapsed_friend }} has brought nothing but a phone, held out in front like a dead bird, and starts explaining it before you ask."
        do: [clue friends-phone, regard lapsed_friend +1: "you knew where the mop cupboard was"]
        failure: "Every speaker down the corridor chimes as you pass under it. {{ lapsed_friend }} sits down on the floor, and will not be moved."
  the-other-bed:
    lead: "Find {{ twin }}, who has stopped going home"
    title: "By the only socket"
    question: "Will {{ twin }} let anybody near?"
    place: gym
    people: [twin]
    mood: quiet
    text: "{{ twin }} has made a bed of crash mats, next to a wall socket, and is lying on the left half of it. A coat that is too small hangs on the wall bars. “If you've come to ask me to have a word,” {{ twin }} says, “you're the ninth.”"
    features:
      coat: "{{ lapsed_friend }}'s. It was on the railing that night."
      "socket, cable": "Taped in, with DO NOT written on the tape."
      "book, mats": "An exercise book is doing duty as a pillow."
    pressure: "The scoreboard buzzer clears its throat. “{{ twin }} wet the bed until,” it begins, and {{ twin }} says, “I know, I know, shh,” as one would to a baby."
    close:
      settled: "You switch off the big lights as you go. “Leave one,” says {{ twin }}, and then, “Thanks.”"
      else: "{{ twin }} rolls to face the wall, and begins telling it about the day, leaving gaps."
    twists:
      - id: same-face
        move: herald-the-abyss
        when: [present twin]
        why: "It is the same face, and the dead one is very near."
        text: "{{ twin }} tilts that head, and water runs out of the lower ear. “Go on,” {{ twin.they }} say{{ twin.s }}, in the other voice. Neither of you mentions it."
        do: [condition you: "haunted"]
    actions:
      lie-on-right:
        label: "Lie down on the empty half, and say nothing"
        like: ["sit with them", "keep them company"]
        goal: mend
        roll: hold-steady
        success: "The mat is soaking. You stay on it. After a quarter of an hour {{ twin }} takes out the phone and holds it up where you can both see, like people looking at stars."
        do: [clue twins-phone, regard twin +1: "you lay on the wet side"]
        failure: "Somebody is already there. You are up and across the gym with your skin crawling."
      ask-what-liked:
        label: "Ask what {{ confidant }} liked"
        like: ["ask about the dead twin", "what were they like"]
        target: twin
        success: "“Nobody's asked that.” It takes some time. “Eels. Knew everything about eels. Never got a turn to say.” {{ twin }} pulls out the pillow and shoves it at you."
        do: [gain listening_book, regard twin +1: "you asked about the eels"]
      hear-buzzer-out:
        label: "Ask {{ twin }} what the voice says when the others have stopped listening"
        like: ["ask about the announcements", "question the twin"]
        target: twin
        goal: sway
        roll: manipulate
        success: "You offer to get the other eight to stay away. {{ twin }} has recorded every one, and plays you just the ends, one after another."
        do: [clue after-the-chime]
        failure: "“That's private,” says {{ twin }}, and hears it, and laughs until it turns into the other thing."
      return-the-coat:
        label: "Persuade {{ twin }} to give the coat back in person"
        like: ["make peace", "reconcile them"]
        goal: mend
        target: twin
        roll: captivate
        settles: true
        success: "You say that there is one other person who wakes at the same hour every night. {{ twin }} takes down the coat and smells it. “I'm not saying sorry. I'll hold it out.”"
        do: [flag truce-made, regard twin +1: "you thought of the coat"]
        failure: "“It can have the coat when I get what was in it,” says {{ twin }}."
      who-was-home:
        label: "Ask who was in the next bed when the back door went"
        like: ["accuse the twin", "be cruel"]
        goal: harm
        target: twin
        roll: shut-down
        stake: "to blame"
        settles: true
        success: "{{ twin }} makes no sound at all. Then comes everything, every night and morning since, in order, like someone turning out pockets for the police."
        do: [clue quiet-morning, expose twin you, regard twin -2: "you asked about the back door"]
        failure: "“And who kept {{ confidant.them }} up till three, the night before, going on about being a monster?” says {{ twin }}."
  no-phones-party:
    lead: "Go to the party where everyone means to confess first"
    title: "Getting in first"
    question: "Can you reach {{ lapsed_friend }} before the bottle does?"
    place: party_house
    people: [popular, lapsed_friend, crush, rival]
    text: "It is {{ popular }}'s idea: if everybody tells tonight, the dead will have nothing left. The phones are in the oven. Thirty people sit round a bottle, grey with fright, {{ crush }} and {{ rival }} among them. {{ lapsed_friend }} has a place by the door, and something square in one sock."
    features:
      "oven, phones": "They light up together now and then, like a thing turning over."
      bottle: "Nobody is spinning it any more. It is managing by itself."
    pressure: "The bottle slows, passes {{ lapsed_friend }}, thinks about it, and stops at you. Inside the oven, thirty phones say, “Go on.”"
    close:
      settled: "People go home in ones. It has not worked: they all told their second-worst."
      else: "Somebody confesses to something about somebody's brother, and a lamp goes through the window. That is the end of the amnesty."
    twists:
      - id: oven-corrects
        move: expose-secret
        when: [present rival, has-secret you]
        why: "The voice will not let a half-truth pass."
        text: "The nearest phone has slid out on to the floor, by {{ rival }}'s knee. It murmurs for some time. {{ rival }} looks up at you, and for once takes no pleasure in it."
        do: [expose you rival]
    actions:
      compare-mornings:
        label: "Ask {{ crush }} about the day when it said nothing"
        like: ["talk to my crush", "ask about the quiet morning"]
        target: crush
        success: "{{ crush }} has been marking the mornings on one arm, waiting for {{ crush.their }} turn. There is a single gap, and {{ crush }} remembers everything about it."
        do: [clue quiet-morning]
      tell-crush-first:
        label: "Tell {{ crush }} yours, before a loudspeaker can"
        like: ["confide", "confess my secret"]
        goal: mend
        target: crush
        tags: [confide]
        success: "You do it behind the sofa, in about twenty words. {{ crush }} goes through several colours. “Right,” {{ crush.they }} say{{ crush.s }}, and does not move away, though there is room."
        do: [expose you crush, flag told-first]
      plot-the-victims:
        label: "Get {{ rival }} to show you the list of who has been done"
        like: ["ask about the order", "look for a pattern"]
        goal: get
        target: rival
        roll: manipulate
        success: "Of course {{ rival }} has a list. You say that you doubt it is complete, and are given it at once, with a diagram."
        do: [clue the-order]
        failure: "“So that you can work out when to be off sick? I've booked a seat for yours.”"
      spend-on-host:
        label: "Call in your hold on {{ popular }}: no phones means no phones"
        like: ["call in a favour", "get the phone taken"]
        goal: get
        target: popular
        when: [holds-string you popular]
        settles: true
        success: "{{ popular }} crosses the circle and holds out a hand until the sock gives it up. On its way to the oven the phone passes you, slowly, face up."
        do: [lose-string you popular, clue friends-phone, regard lapsed_friend -1: "you had the phone taken"]
      follow-to-stairs:
        label: "Take {{ lapsed_friend }} out to the stairs, and ask about the sock"
        like: ["talk to the friend", "ask about the phone"]
        goal: sway
        target: lapsed_friend
        roll: captivate
        settles: true
        success: "You say that you used {{ confidant }} too, and never asked a thing back. {{ lapsed_friend }} looks at you as the drowning look at a plank, and rolls down the sock."
        do: [clue friends-phone, regard lapsed_friend +2: "you said that you had done it too"]
        failure: "“Who?” says {{ lapsed_friend }}, with the new laugh."
      turn-the-bottle:
        label: "Turn the bottle to point at {{ lapsed_friend }}"
        like: ["put them on the spot", "accuse the friend"]
        goal: harm
        target: lapsed_friend
        roll: shut-down
        stake: "the one who let it ring"
        settles: true
        success: "You do it with one finger. The circle is so glad that it closes in on its knees. {{ lapsed_friend }} lasts eleven seconds."
        do: [clue friends-phone, regard lapsed_friend -2: "you turned the bottle"]
        failure: "It swings back to you like a compass needle, and now they have all seen you try."
  where-it-happened:
    lead: "Go down to the water at the hour when it happened"
    title: "Ten past one"
    question: "What does {{ confidant }} do when nobody is talking?"
    place: shrine_bank
    people: [outcast, confidant]
    mood: danger
    tags: [drowning]
    text: "{{ outcast }} is here already, with a flask and a pocket radio. “I'm the only one who never told {{ confidant.them }} anything. There was always a queue.” The radio hisses. Down on the stones, the rain is going round something about your height."
    features:
      radio: "Tuned to nothing. It says “Mm” now and then, encouragingly."
      "rain, shape": "You can make out a shoulder, and an arm bent up to an ear."
    pressure: "The shape notices you. It comes up the stones with its head on one side, and everything that you have never said starts climbing your throat."
    close:
      settled: "At twenty past, the rain falls straight again. {{ outcast }} pours you the last of the flask."
      else: "You come to at the railing, hoarse, with no idea how long you have been talking."
    twists:
      - id: third-stone
        move: inflict-harm
        why: "The stone that killed {{ confidant }} is still loose."
        text: "The third stone tips. You get the back of your head on the second and the water over your face. That is all that it took, in April."
        do: [harm you 1, fact only-a-stone: "{{ confidant }} slipped on a loose stone. Nobody meant anything."]
    actions:
      watch-it-through:
        label: "Keep your mouth shut, and watch what it does"
        like: ["watch the ghost", "wait"]
        roll: hold-steady
        success: "You put your wrist between your teeth. With nothing to listen to, the shape turns away, and goes through what it goes through every night."
        do: [clue at-the-rail]
        failure: "It is such a good listener. You are on to your childhood before {{ outcast }} gets a glove over your mouth."
        fail: [string confidant you]
      ask-the-regular:
        label: "Ask {{ outcast }} what the radio has picked up"
        like: ["talk to the outcast", "listen to the radio"]
        target: outcast
        success: "{{ outcast }} brings it to school and holds it under the desk, and gets a few seconds more than the loudspeaker does. They are written on the flask."
        do: [clue after-the-chime, regard outcast +1: "you came down in the rain"]
      stand-in-shape:
        label: "Go down and stand where the rain is not"
        like: ["step into the ghost", "gaze"]
        roll: gaze
        success: "It is April, and your shoes are wrong for this. You are so full of other people that you have come out to be empty for a minute, and there is somebody you want to ring."
        failure: "Four hundred secrets go through you like a train. You will never be able to look at the librarian again."
        fail: [condition you: "knowing too much"]
      ask-how-are-you:
        label: "Ask {{ confidant }} how {{ confidant.they }} {{ confidant.are }}, and wait"
        like: ["ask the ghost a question", "listen to it"]
        goal: mend
        target: confidant
        roll: captivate
        settles: true
        success: "“Oh, you don't want,” says the radio, and you say that you do. The hiss goes on a long time. It has no practice at this, so it shows you instead."
        do: [clue at-the-rail, regard confidant +2: "you asked, and waited"]
        failure: "You leave a gap, and it is a fraction too long, and you fill it."
      up-the-bank:
        label: "Grab {{ outcast }} and the radio, and get up the bank"
        like: ["run", "escape"]
        goal: escape
        roll: run-away
        settles: true
        success: "You run with your jaws clamped, and it follows as far as the last street lamp. There {{ outcast }}, wheezing, tells you about the one morning when the radio got nothing at all."
        do: [clue quiet-morning]
        failure: "Cellophane, in the wet. You slide all the way back down to its feet."
  the-office:
    lead: "Get into the room where the microphone is"
    title: "The cupboard behind the office"
    question: "Can tomorrow's announcement be stopped?"
    place: hallway
    people: [teacher, crush]
    text: "It is eight thirty, and the next name is {{ crush }}'s: the speaker said so yesterday. {{ teacher }} is guarding the broadcast cupboard with a screwdriver and a seating chart. Water is coming under the door. {{ crush }} stands against the lockers, like someone waiting to be shot."
    features:
      "chart, seating chart": "{{ teacher }} has been numbering the desks."
      "cupboard, door, microphone": "The microphone was taken out on Monday. The light over the door says ON AIR."
    pressure: "Eight thirty-nine. The corridor has filled, and nobody is pretending to be on the way anywhere. “Please don't listen,” {{ crush }} says, only to you."
    close:
      settled: "Eight forty-one. {{ crush }} slides down the lockers to the floor, still a private person."
      else: "It takes nine seconds. {{ crush }} walks out through the crowd and across the playing field, getting smaller."
    twists:
      - id: heard-it
        move: expose-secret
        when: [present crush]
        why: "The voice is early, and you are standing under the speaker."
        text: "It comes in a whisper, from the speaker just over your head, for you alone. You could have covered your ears. {{ crush }} sees that you did not."
        do: [expose crush you, regard crush -1: "you listened"]
    actions:
      study-chart:
        label: "Ask {{ teacher }} what the numbers show"
        like: ["look at the chart", "talk to the teacher"]
        target: teacher
        success: "“I sent them all to that child,” says {{ teacher }}. “It saved me so much time.” You take the pencil and join the desks up, in order."
        do: [clue the-order]
      get-the-log:
        label: "Talk {{ teacher }} into opening the confiscation book"
        like: ["ask about the phones", "ask about the twin"]
        goal: get
        target: teacher
        roll: manipulate
        success: "You ask whose phone nobody has had the heart to take. {{ teacher }} did take it, once, for a minute, and looked, and gave it straight back."
        do: [clue twins-phone]
        failure: "“I have finished passing on things about pupils,” says {{ teacher }}."
      into-cupboard:
        label: "Shut yourself in the cupboard with it"
        like: ["go inside", "gaze"]
        roll: gaze
        success: "It is full to the ceiling, and you can breathe if you do not think. Somebody is sorting through wet index cards, and lets you look over one shoulder."
        failure: "The light over the door is still on. The whole school hears you whimper."
        fail: [condition you: "overheard"]
      pay-with-yours:
        label: "Offer the speaker one of your own instead"
        like: ["take their place", "tell a secret"]
        goal: protect
        roll: hold-steady
        settles: true
        success: "You pick one that still hurts, and say it to the grille, and it comes out all over the building. It is enough for a morning. You find that you are still standing."
        do: [flag told-first, regard crush +2: "you went instead", condition you: "talked about"]
        failure: "You open your mouth, and pick a small one. “I had that already,” says the speaker, and goes on."
      pull-alarm:
        label: "Hit the fire alarm, and run {{ crush }} out under the noise"
        like: ["pull the alarm", "drown it out"]
        goal: escape
        roll: run-away
        settles: true
        success: "The secret is read to an empty building, under a bell. Going past the last speaker, with your hands over {{ crush }}'s ears, you catch only what comes after."
        do: [clue after-the-chime, regard crush +1: "you covered the right ears"]
        failure: "The alarm is a speaker too."
  memorial:
    kind: finale
    title: "The memorial assembly"
    question: "Can {{ confidant }} be allowed to stop?"
    place: gym
    people: [confidant, twin, lapsed_friend]
    mood: danger
    text: "The school has decided that what {{ confidant }} wants is a bench. Everyone is in rows to see it unveiled, with {{ twin }} and {{ lapsed_friend }} at opposite ends of the platform. Then the doors swell shut, and water starts from the speakers. “Good morning,” they say. “Last of all, {{ you }}.”"
    stages:
      - text: "It begins with the night that you came to the window, and what you had on your hands. Heads are turning, row by row."
        actions:
          old-news:
            label: "Stand up, and finish the sentence yourself"
            when: [knows told-first]
            goal: protect
            roll: hold-steady
            prepared: {knows told-first: "you have said it once and lived"}
            success: "You get there first, and tell it worse, with the parts that you had left out. The speakers falter. Nobody has ever taken something off {{ confidant }}'s hands."
            failure: "You stand, and it is different with four hundred. The voice finishes it for you, gently."
          read-its-page:
            label: "Hold up the exercise book, and ask about eels"
            when: [holding listening_book]
            goal: sway
            target: confidant
            roll: captivate
            prepared: {holding listening_book: "you know what nobody asked"}
            success: "There is a long crackle. “They go to the Sargasso,” the speakers say, shyly. “Nobody's ever seen them do it.” Your secret is left lying half told."
            failure: "“That's sweet,” it says, “but we were talking about you.”"
          shout-it-down:
            label: "Tell {{ confidant }} that listening was only a way to be owed"
            goal: harm
            target: confidant
            roll: shut-down
            stake: "found out"
            success: "It is partly true, and it is the first thing that anyone has said about {{ confidant }} that was not on a card. The voice stops to feel it."
            failure: "“Yes,” it says. “And now I'm collecting,” and goes on to the part about the teeth."
          wade-forward:
            label: "Let it talk, and get to the platform"
            goal: reach
            roll: run-away
            success: "You go along the backs of the chairs with your life coming out of the walls. They are all too busy lifting their bags out of the wet to take it in."
            failure: "The rows draw back from you on both sides, and you wade up the aisle alone, with a commentary."
      - text: "The water is at the platform's edge. {{ twin }} has {{ lapsed_friend }} bent backwards over the new bench, and each is screaming where were you."
        actions:
          hold-out-coat:
            label: "Remind {{ twin }} about the coat"
            when: [knows truce-made]
            goal: mend
            target: twin
            roll: manipulate
            prepared: {knows truce-made: "{{ twin }} promised to hold it out"}
            success: "It has been tied round {{ twin }}'s waist all morning. It is held out, dripping, at the full length of an arm. {{ lapsed_friend }} puts it on."
            failure: "{{ twin }} remembers the coat, and tries to make {{ lapsed_friend }} eat it."
          nobody-was-there:
            label: "Tell them both that nobody was there, and that it was a stone"
            goal: mend
            target: lapsed_friend
            roll: captivate
            prepared: {knows only-a-stone: "you have stood on it", likes lapsed_friend: "{{ lapsed_friend }} will look at you", likes twin: "{{ twin }} will hear you out"}
            success: "You say it until they hear. Each had been counting on the other to be guiltier. They slide down on to the bench, and are the first people to sit on it."
            failure: "They both turn on you, which is the first thing that they have done together since March."
          use-the-back-door:
            label: "Tell {{ twin }} to let go, or you will say who else was awake"
            when: [holds-string you twin or knows-secret you twin]
            goal: harm
            target: twin
            roll: shut-down
            stake: "to blame"
            prepared: {holds-string you twin or knows-secret you twin: "you have something on {{ twin }}"}
            success: "The hands open. Then {{ twin }} says it anyway, to {{ lapsed_friend }}, about the back door. “I let it ring,” says {{ lapsed_friend }}. They look at each other like two people in one lifeboat."
            failure: "“Go on, then,” screams {{ twin }}. “Everybody else does.”"
          knock-apart:
            label: "Break {{ twin }}'s grip"
            goal: harm
            target: twin
            roll: lash-out
            tags: [violence]
            success: "You take one in each hand, and hold them apart with their feet off the boards. Two phones swing out, and hang there, lit."
            failure: "All three of you go off the edge. It is far deeper than a gym."
            fail: [harm you 1]
      - text: "The lights are going. There are two phones on the platform, {{ twin }}'s on its cable and {{ lapsed_friend }}'s face down, and time to reach one. The amplifier is sparking behind the curtain."
        actions:
          let-it-die:
            label: "Ask {{ twin }} to pull out the cable and say goodnight"
            goal: mend
            target: twin
            roll: manipulate
            prepared: {"truth kept, knows what-quiets": "that call has never been ended", "truth kept, knows why-telling": "you know that the ghost is being held"}
            success:
              truth kept: "You say that {{ confidant }} has listened for five thousand hours, and would never be the one to hang up. {{ twin }} pulls the plug. “You go first,” says {{ twin }}. “No, you,” say the speakers, and then do."
              else: "{{ twin }} does it, sobbing, and the only thing left of a twin goes dark. The speakers do not so much as dip. “Wrong one,” they say."
            failure: "“Five more minutes,” says {{ twin }}, curling round it, and the water closes over the bench."
          play-message:
            label: "Hold {{ lapsed_friend }} steady, and play the message"
            goal: mend
            roll: hold-steady
            prepared: {"truth unheard, knows what-quiets": "it has never been played", "truth unheard, knows why-telling": "you know that this is aimed at one person"}
            success:
              truth unheard: "It is three minutes long. {{ confidant }} has had a bad day, and says so, and misses {{ lapsed_friend }}, and has seen a heron. It ends, “Anyway, that's me,” well before the stone."
              else: "“Never mind,” says the message, “I'll ring home.” That is all. {{ lapsed_friend }} looks at you, and the speakers go on coming apart."
            failure: "At the first breath on the recording, one of you flinches. The phone skips twice and sinks."
          kill-the-amp:
            label: "Put your fist through the amplifier, with {{ confidant }} in it"
            goal: harm
            target: confidant
            roll: lash-out
            success: "There is something in there like a wet bird. It says, “Go on,” from habit. You close your hand."
            failure: "The current throws you across the platform, and now it has your mouth to use."
twists:
  - id: pocket-speaks
    move: expose-secret
    when: [menace, has-secret you, not finale]
    cast: {hearer: [present, npc, human, peer]}
    why: "Anything with a speaker will do, and {{ hearer }} is standing close."
    text: "The phone in your pocket chimes, three rising notes. You clamp a hand on it, but the hoarse voice comes through your fingers, and {{ hearer }} is near enough."
    do: [expose you hearer]
  - id: blamed-for-leak
    move: worst-conclusion
    when: [menace, away rival, not finale]
    why: "Yours is the only secret that has been put off."
    text: "A message is going round from {{ rival }}, and reaches you by mistake. Isn't it odd who is being saved for last? Who do we know that would be friendly with the dead?"
    do: [condition you: "the ghost's pet"]
  - id: miss-telling
    move: take-a-string
    when: [menace, not finale]
    why: "You used to take days like this to {{ confidant }}."
    text: "Your phone is at your ear, and you do not remember dialling. “That sounds awful,” says {{ confidant }}. “And then what did you do?”"
    do: [string confidant you]
  - id: fresh-material
    move: take-a-string
    when: [menace, not finale]
    cast: {sore: [away, peer, grudge, not same confidant]}
    why: "People have started feeding the voice, to put off their own turn."
    text: "Your phone chimes. “I've just had {{ sore }} on,” says {{ confidant }}. “Apparently {{ sore.grudge }}. I said that I was sure you had your reasons. I've put it with the rest.”"
    do: [string confidant you: "what {{ sore }} passed on"]
endings:
  - id: call-ended
    title: "Call Ended"
    grade: good
    when: [truth kept, won let-it-die]
    text: "The water goes down through the floor, and takes the end of your secret with it. {{ twin }} sits holding a piece of black glass. It is {{ lapsed_friend }} who says, “What was that about eels?” and {{ twin }} who starts, haltingly, to explain."
    loose_end: "Four hundred confidences went down the gym drain, and drains come out somewhere."
  - id: heard-out
    title: "Anyway, That's Me"
    grade: good
    when: [truth unheard, won play-message]
    text: "Four hundred people stand in the wet and hear {{ confidant }} out. There is no blame in it anywhere. {{ twin }} asks to have it again, and {{ lapsed_friend }} moves over. At eight forty next morning the speaker chimes, and it is about parking."
    loose_end: "The school needs somebody new to tell things to, and people have begun to queue by your locker."
  - id: dead-air
    title: "Dead Air"
    grade: mixed
    when: [won kill-the-amp]
    text: "Everybody's secrets are safe, and several people shake your good hand. {{ twin }} and {{ lapsed_friend }} are united at last, in never forgiving you. You have killed the only person who ever knew all about you and stayed on the line."
    loose_end: "Something of {{ confidant }} went up your arm, and you have begun to know things about people."
  - id: faint-signal
    title: "Low Volume"
    grade: mixed
    when: [wins 2+]
    text: "The doors give, and everyone is washed out on to the grass. The voice is not gone, but you have worn it down to a mutter. It goes on every morning, too low to make out, and people have learned to cough."
    loose_end: "{{ confidant }} is still telling, and somebody has bought a very good microphone."
  - id: all-told
    title: "That's All for Today"
    grade: bad
    text: "It tells yours to the end, and then everybody's, for six hours. When the doors open, people leave without touching. Nobody in {{ words.town }} ever confides anything again, and they all know exactly what you are."
    loose_end: "The whole school knows your secret, and each of them knows that you know theirs."
