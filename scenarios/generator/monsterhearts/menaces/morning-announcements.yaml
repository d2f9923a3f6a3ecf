title: Morning Announcements
system: monsterhearts
pitch: "The one person everybody confided in died last spring, and has started reading it all out."
tags: [death, grief, drowning]
truths:
  kept: {text: "{{ twin }} kept {{ confidant }} here by never ending their last call. The ghost, worn thin, could not hold the secrets in, and could only leave if that phone died."}
  unheard: {text: "{{ confidant }} rang {{ lapsed_friend }} from the water's edge, and left a message that went unplayed. The ghost told everyone's secrets to frighten {{ lapsed_friend }} into playing it."}
menace:
  name: "the announcements"
  question: "Why is {{ confidant }} telling?"
  stakes: "One secret a morning, down the register, until nobody can look at anybody. Yours is being kept for last."
  nature: "A good listener, dead, with nothing left but other people's confidences. It speaks through anything with a speaker, and cannot say a word about itself unless somebody asks."
  steps:
    - "This morning {{ confidant }} announces who really broke a boy's jaw at camp. By lunch two families are not speaking, and there is a tooth in the water fountain."
    - "The caretaker cuts the loudspeaker wires. {{ confidant }}'s announcement comes anyway, out of ninety phones and a hearing aid."
    - "{{ confidant }} has started on the staff's secrets. {{ teacher }} listens to {{ teacher.their }} own, caps a pen, and goes to sit in the car."
    - "The loudspeaker has no secret this morning, only {{ confidant }} breathing, and then your name, tried over a few times for pronunciation."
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
      won kill-the-amp: "On wet days you catch yourself listening for {{ confidant }} between radio stations. There is only hiss."
      else: "On wet days, between radio stations, you can still hear {{ confidant }} breathing."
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
      - {about: [phone, cable, pocket], says: "“It's mine.” The hand closes over it, and goes deeper into the pocket."}
      - {about: [friend, april, blame], says: "“Ask {{ lapsed_friend }}. Ask who was supposed to be there.”"}
    epilogue:
      truth unheard, won play-message: "{{ twin }} has the message by heart, and goes down some evenings to look for the heron."
      truth kept, won let-it-die, knows truce-made: "{{ twin }} and {{ lapsed_friend }} eat lunch on the same step now, with a gap between them of about one person."
      truth kept, won let-it-die: "{{ twin }} sleeps for nineteen hours, and gets a haircut that {{ confidant }} would have hated."
      won let-it-die: "{{ twin }} unplugged that phone for nothing, and carries it everywhere, dead."
      won kill-the-amp: "{{ twin }} goes on charging that phone, though there is nobody left to hear."
      knows socket-moved: "{{ twin }} still keeps that phone on charge, and stays to the far side of any room that has you and a socket in it."
      else: "{{ twin }} still keeps that phone on charge, and has bought it a second battery."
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
      won kill-the-amp: "{{ lapsed_friend }} sits on the memorial bench most days, and leaves when you come near."
      likes lapsed_friend: "{{ lapsed_friend }} still cannot talk about {{ confidant }}, but keeps you a seat in homeroom."
      truth kept, won let-it-die: "{{ lapsed_friend }} has stopped flinching whenever a phone rings."
      knows sock-searched: "{{ lapsed_friend }} transfers at Christmas, still sure that you were after that phone."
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
    vision: {truth kept: "{{ confidant }} is trying to leave, and somebody keeps hold. At every tug another secret spills out by accident.", else: "{{ confidant }} reads out each secret on purpose, and after each looks at the same person, to see if that was enough."}
  what-quiets:
    question: "What would let {{ confidant }} stop?"
    text: {truth kept: "{{ twin }} has kept a call open since April. The phone must be allowed to die.", else: "{{ lapsed_friend }} has a message from the night that {{ confidant }} died. It must be played to the end."}
    vision: {truth kept: "{{ twin }}'s phone is still on a call to {{ confidant }}. The plug comes out, the battery dies, and {{ confidant }} is free.", else: "An unplayed message from {{ confidant }} blinks on {{ lapsed_friend }}'s phone. It is played to the end, and the speakers go quiet."}
clues:
  the-order:
    reveals: why-telling
    about: [homeroom, teacher]
    text: {truth kept: "The secrets come in no order and are aimed at nobody, as if they were spilling out by accident.", else: "The secrets are working inward through the seating chart, in a spiral, towards {{ lapsed_friend }}'s desk."}
  after-the-chime:
    reveals: why-telling
    about: [confidant]
    text: {truth kept: "After each announcement, very low, {{ confidant }} says, “Sorry. That slipped out. I can't get away.”", else: "After each announcement, very low, {{ confidant }} says to somebody, “Now will you listen to me?”"}
  at-the-rail:
    reveals: why-telling
    about: [shrine_bank, outcast]
    text: {truth kept: "Each night {{ confidant }} wades into the water, nearly gets away, and is jerked back like a dog on a lead.", else: "Each night {{ confidant }} stands on the stones, dials one number, waits, and throws the phone."}
  twins-phone:
    reveals: what-quiets
    about: [twin]
    text: {truth kept: "{{ twin }}'s phone is still on a call to {{ confidant }}. It has lasted since April.", else: "{{ twin }} carries {{ confidant }}'s old phone. Its last call left a three-minute message for {{ lapsed_friend }}."}
  friends-phone:
    reveals: what-quiets
    about: [lapsed_friend]
    text: {truth kept: "{{ lapsed_friend }} has played {{ confidant }}'s last message: “Never mind, I'll ring {{ twin }}.” {{ twin }}'s phone has been engaged ever since.", else: "{{ lapsed_friend }} has never dared to play {{ confidant }}'s last message. It has followed {{ lapsed_friend.them }} to two new phones."}
  quiet-morning:
    reveals: what-quiets
    about: [popular, crush]
    text: {truth kept: "The voice missed one morning: in the power cut, when {{ twin }}'s phone nearly died, and {{ twin }} begged it not to hang up.", else: "The one morning with no announcement was when {{ lapsed_friend }} very nearly played an unheard message from {{ confidant }}."}
scenes:
  the-chime:
    kind: hook
    title: "Eight forty"
    question: "Can you keep the room from tearing itself up?"
    place: homeroom
    people: [confidant, twin, lapsed_friend, popular]
    text: "The homeroom loudspeaker chimes, and it is {{ confidant }}, {{ confidant.role }}. Everybody told {{ confidant }} everything. So did you. “Good morning,” says the kind, hoarse voice. “Did you know that {{ popular }} {{ popular.secret }}?” {{ twin }}, {{ twin.role }}, turns right round to glare at {{ lapsed_friend }}, {{ lapsed_friend.role }}."
    do: [expose popular you, reserve confidant]
    features:
      "loudspeaker, speaker": "A drop of water gathers on the grille, and falls on the register."
      "desk, chair": "Nobody has moved it since April. The seat is wet."
    pressure: "“That's all for today,” says the speaker. “I've got such a big one about {{ you }}, but it'll keep.” Then {{ twin }} goes over two desks and has {{ lapsed_friend }} by the hair. “You abandoned {{ confidant }}! This is your fault!”"
    close:
      won get-friend-out: "You stay among the mops until the bell. When you come out, everybody in the corridor is trying to remember exactly what they once told {{ confidant }}."
      settled: "The chime goes again, falling this time. Twenty people are each trying to remember exactly what they once told {{ confidant }}."
      else: "It takes two teachers to keep {{ twin }} away from {{ lapsed_friend }}. Afterwards everybody is very quiet, trying to remember exactly what they once told {{ confidant }}."
    twists:
      - id: a-taste-of-yours
        move: take-a-string
        when: [present twin]
        why: "The voice knows what you told it, and {{ twin }} knows the voice."
        text: "The speaker says four words of what you once told {{ confidant }} on the phone, at three in the morning. They mean nothing to anybody else. But {{ twin }} used to overhear those calls, and looks straight at you."
        do: [string twin you: "four words of your secret"]
    actions:
      ear-to-grille:
        label: "Stand on the desk and put your ear to the speaker"
        like: ["listen closely", "listen to the speaker"]
        target: confidant
        roll: hold-steady
        success: "It is so cold that your ear sticks. Under the hum there is water moving over stones, and somebody who thinks that the microphone is off."
        do: [clue after-the-chime]
        failure: "It breathes in, and you feel the breath leave your own lungs. The room goes black, and you come off the desk backwards."
        after:
          failure:
            move: inflict-harm
            why: "You were standing on a desk when it took your breath."
            text: "You hit the radiator on the way down. When the room comes back, the speaker is saying, “Poor you. Do you want to talk about it?”"
            do: [harm you 1]
      cover-popular:
        label: "Put yourself between {{ popular }} and the stares"
        like: ["comfort them", "protect the popular one"]
        goal: protect
        target: popular
        success: "You sit on the desk, facing the room, and let them look at you instead. Behind your back a hand takes a fistful of your shirt, and shakes, and holds on."
        do: [regard popular +1: "you shielded {{ popular.them }} from the stares, when the loudspeaker told"]
      answer-voice:
        label: "Shut your eyes, and answer {{ confidant }} in the dark"
        like: ["talk to the ghost", "gaze"]
        target: confidant
        roll: gaze
        success: "The classroom goes green and slow. {{ confidant }} is in the old seat, hair lifting, mouth full of other people's words, trying to show you something."
        failure: "“Oh, good,” it says. “Have you got anything new?” Before you can stop, you have given it a fresh secret."
        fail: [string confidant you]
        after:
          failure:
            move: expose-secret
            why: "You said it aloud, in a silent classroom."
            text: "And you said it out loud, in your ordinary voice. {{ popular }} has heard every word, and looks almost grateful not to be the only one."
            do: [string popular you: "what you blurted out in homeroom", flag told-new-one]
      haul-twin:
        label: "Haul {{ twin }} away from {{ lapsed_friend }}"
        like: ["break up the fight", "grab the twin"]
        goal: protect
        target: twin
        roll: lash-out
        tags: [violence]
        settles: true
        success: "You pull so hard that {{ twin }} goes flying. A phone shoots out of one pocket and skids across the floor. {{ twin }} forgets the fight and dives for it, but you have seen the screen."
        do: [clue twins-phone, regard twin -1: "you nearly broke the phone that {{ twin.they }} never let{{ twin.s }} go of"]
        failure: "Grief has made {{ twin }} all elbows. One finds your eye, and you lose your grip."
        after:
          failure:
            move: worst-conclusion
            tags: [violence]
            why: "You hit a bereaved twin, and everybody saw."
            text: "You swing back blind, and split {{ twin }}'s lip. That is all that anybody will remember: that you punched the dead kid's twin, in front of the empty desk."
            do: [condition you: "thug", regard twin -1: "you split {{ twin.their }} lip in homeroom"]
      get-friend-out:
        label: "Get {{ lapsed_friend }} out of the room"
        like: ["run", "help them escape"]
        goal: escape
        roll: run-away
        settles: true
        success: "You end up in the mop cupboard. {{ lapsed_friend }} has brought nothing but a phone, held out in front like a dead bird, and starts explaining it before you ask."
        do: [clue friends-phone, regard lapsed_friend +1: "you got {{ lapsed_friend.them }} away from {{ twin }} in homeroom"]
        failure: "Every speaker down the corridor chimes as you pass under it. {{ lapsed_friend }} sits down on the floor and will not be moved, and {{ twin }} catches up."
        after:
          failure:
            move: put-them-together
            why: "You have only moved the fight to where more people can see."
            text: "Doors open all along the corridor. What was going to happen in front of one class now happens in front of six, and {{ lapsed_friend }} knows whose idea that was."
            do: [regard lapsed_friend -1: "you dragged the fight out in front of the whole corridor"]
          worse-to-come:
            move: put-them-together
            why: "{{ confidant }} can get into anything with a speaker."
            text: "There is a smoke alarm in the mop cupboard. “That was kind,” it says, in {{ confidant }}'s voice. “You never took me anywhere. I'll bear that in mind when I get to yours.”"
            do: [string confidant you: "you chose {{ lapsed_friend }}'s side"]
  the-other-bed:
    lead: "Find {{ twin }}, who has stopped going home"
    title: "By the only socket"
    question: "Will {{ twin }} let anybody near?"
    place: gym
    people: [twin]
    mood: quiet
    text: "{{ twin }} has made a bed of crash mats in the gym, and lies on one half of it, guarding a phone on charge. On the wall bars hangs a coat that {{ confidant }} borrowed from {{ lapsed_friend }}. “If you've come to ask me to have a word with {{ confidant }},” {{ twin }} says, “you're the ninth.”"
    features:
      coat: "{{ lapsed_friend }}'s. It was on the railing that night."
      "socket, cable": "Taped in, with DO NOT written on the tape."
      "book, mats": "An exercise book is doing duty as a pillow."
    pressure: "The scoreboard's speaker crackles, in {{ confidant }}'s voice. “{{ twin }} used to wet the bed,” it begins, and {{ twin }} says, “I know, I know, shh,” as one would to a baby."
    close:
      won who-was-home: "{{ twin }} has nothing left to say, and turns to the wall. You can hear the crying from the far end of the corridor."
      settled: "You switch off the big lights as you go. “Leave one,” says {{ twin }}, and then, “Thanks.”"
      else: "{{ twin }} rolls to face the wall, and begins telling {{ confidant }} about the day, leaving gaps for the answers."
    twists:
      - id: same-face
        move: herald-the-abyss
        when: [present twin]
        why: "It is the same face, and the dead one is very near."
        text: "{{ twin }} tilts that head, and water runs out of the lower ear. “Go on,” {{ twin.they }} say{{ twin.s }}, in the other voice. Neither of you mentions it."
        do: [condition you: "haunted"]
    actions:
      lie-on-right:
        label: "Lie down on the empty half of the bed, and say nothing"
        like: ["sit with them", "keep them company"]
        goal: mend
        roll: hold-steady
        success: "The mat is soaking. You stay on it. After a quarter of an hour {{ twin }} takes out the phone and holds it up where you can both see, like people looking at stars."
        do: [clue twins-phone, regard twin +1: "you lay on the gym mats in {{ confidant }}'s place, and stayed"]
        failure: "Somebody cold and wet is already lying there, and moves over for you. You are on your feet before you know it, yelling."
        after:
          failure:
            - move: make-them-pay
              why: "You jumped without looking at the cable."
              text: "Your foot has caught the cable and half dragged the plug from the wall. {{ twin }} dives across the mats and rams it home, shaking all over. “Don't you ever go near that again.”"
              do: [regard twin -1: "you nearly unplugged {{ twin.their }} phone", flag socket-moved]
            - move: worst-conclusion
              when: [tried haul-twin]
              why: "{{ twin }} has felt your temper once already."
              text: "“First you go for me in homeroom, and now you scream at {{ confidant }}.” {{ twin }} smooths the wet half of the mat, apologising to it. “Is there anybody in my family that you like?”"
              do: [regard twin -1: "you screamed at {{ confidant }}'s ghost"]
      ask-what-liked:
        label: "Ask what {{ confidant }} liked"
        like: ["ask about the dead twin", "what were they like"]
        target: twin
        success: "“Nobody's asked that.” It takes some time. “Eels. {{ confidant }} knew everything about eels, and never got a turn to say.” {{ twin }} shoves an exercise book at you, in which {{ confidant }} wrote down everybody else's troubles."
        do: [gain listening_book, regard twin +1: "you were the first to ask what {{ confidant }} liked"]
      hear-buzzer-out:
        label: "Ask {{ twin }} what the voice says when the others have stopped listening"
        like: ["ask about the announcements", "question the twin"]
        target: twin
        goal: sway
        roll: manipulate
        success: "You offer to keep other visitors away. {{ twin }} has recorded every announcement, and plays you just the ends, one after another."
        do: [clue after-the-chime]
        failure: "“That's private,” says {{ twin }}, and hears how that sounds, with every secret on the loudspeaker, and laughs until it turns into crying."
        after:
          failure:
            - move: future-badness
              why: "You have made {{ twin }} cry, and {{ confidant }} is listening."
              text: "The scoreboard lights up, all eights. “Who's upset you?” it asks. {{ twin }} points. “Oh, you,” it says. “I know ever so much about you. I wonder if anybody's in at your house.”"
              debt:
                title: "{{ confidant }} means to ring your house"
                move: expose-secret
                text: "The phone at home has rung, and {{ parent }} picked it up, and stood listening for eleven minutes. You know because of how carefully you are asked what you would like for supper."
                do: [expose you parent]
                avert:
                  label: "Ring home, and get {{ parent }} to unplug the phone"
                  when: [away parent, not mood danger]
                  goal: protect
                  roll: hold-steady
                  success: "You say that there have been nuisance calls, and keep it boring. The line goes dead in the middle of the goodbye: the plug is out."
                  failure: "The line is engaged. It stays engaged."
            - move: separate-them
              why: "You have made {{ twin }} cry in front of you."
              text: "{{ twin }} drags a crash mat up on its edge, and lies down behind it. “You're like all the others,” says the mat. “You only came because you wanted something out of {{ confidant }}.”"
              do: [regard twin -1: "you only came to get something out of {{ confidant }}"]
            - move: separate-them
              when: [tried ear-to-grille]
              why: "{{ twin }} watched you put your ear to the loudspeaker."
              text: "“You climbed on a desk to get your ear to my twin,” {{ twin }} says, when it stops. “I saw you. Everybody wants a bit more, even now.”"
              do: [regard twin -1: "you kept trying to eavesdrop on {{ confidant }}"]
          price:
            move: take-a-string
            why: "{{ twin }} wants to know, first, what you told {{ confidant }}."
            text: "{{ twin }} puts the recordings away, and goes on looking at you. “So that's what all those phone calls were. I used to lie there and wonder who could have so much wrong with them.”"
            do: [expose you twin]
      return-the-coat:
        label: "Persuade {{ twin }} to give {{ lapsed_friend }} the coat back in person"
        like: ["make peace", "reconcile them"]
        goal: mend
        target: twin
        roll: captivate
        settles: true
        success: "You say that {{ lapsed_friend }} is the only other person who misses {{ confidant }} this much. {{ twin }} takes down the coat and smells it. “I'm not saying sorry. I'll hold it out.”"
        do: [flag truce-made, regard twin +1: "you offered a way to stop hating {{ lapsed_friend }}"]
        failure: "“{{ lapsed_friend }} can have the coat back when I get my twin back,” says {{ twin }}."
        after:
          failure:
            - move: worst-conclusion
              why: "{{ twin }} thinks that {{ lapsed_friend }} sent you."
              text: "“Did {{ lapsed_friend }} put you up to this? Too scared to come and ask?” Nothing that you say makes any difference. “Right. I'll be having a word about that, in front of everybody.”"
              do: [fact feud-fed: "{{ twin }} believes that {{ lapsed_friend }} sent you to beg for the coat."]
            - move: turn-it-back
              when: [tried get-friend-out]
              why: "{{ twin }} saw whose side you took in homeroom."
              text: "“You ran off down the corridor with {{ lapsed_friend }}, and now you're here about {{ lapsed_friend.their }} coat.” {{ twin }} counts it off on two fingers. “I know whose you are.”"
              do: [regard twin -1: "you took {{ lapsed_friend }}'s side twice", flag feud-fed]
            - move: turn-it-back
              when: [tried haul-twin]
              why: "You laid hands on {{ twin }} in homeroom, for {{ lapsed_friend }}'s sake."
              text: "“You went for me in homeroom to protect {{ lapsed_friend }}, and now you've been sent for the coat.” {{ twin }} knots it to the wall bars by both sleeves."
              do: [fact feud-fed: "{{ twin }} believes that {{ lapsed_friend }} sent you to beg for the coat."]
      who-was-home:
        label: "Ask {{ twin }} how anybody sleeps through their twin leaving the house"
        like: ["accuse the twin", "be cruel"]
        goal: harm
        target: twin
        roll: shut-down
        stake: "to blame"
        settles: true
        success: "{{ twin }} makes no sound at all. Then it all comes out, like pockets turned out for the police: that night, and every morning since, including the one when the speaker said nothing."
        do: [clue quiet-morning, expose twin you, regard twin -2: "you blamed {{ twin.them }} for sleeping while {{ confidant }} drowned"]
        failure: "“And who kept {{ confidant.them }} up till three, the night before, going on about being a monster?” says {{ twin }}."
        after:
          failure:
            - move: turn-it-back
              why: "{{ twin }} heard your side of those calls."
              text: "“{{ confidant }} was so tired the next day. Couldn't walk straight. I've never told anybody that.” {{ twin }} lets you think about those wet stones. “I could start.”"
              do: [string twin you: "you kept {{ confidant }} up, the night before the drowning", condition you: "to blame"]
            - move: take-a-string
              when: [lost answer-voice]
              why: "{{ twin }} heard you confide in the ghost in homeroom."
              text: "“And you're still at it. First morning back, in homeroom, you shut your eyes and poured out some more.” {{ twin }} was two desks away, and recites it."
              do: [string twin you: "what you blurted out in homeroom"]
  no-phones-party:
    lead: "Go to the party where everyone means to confess first"
    title: "Getting in first"
    question: "Can you reach {{ lapsed_friend }} before the confessing starts?"
    place: party_house
    people: [popular, lapsed_friend, crush, rival]
    text: "It is {{ popular }}'s idea: if everybody confesses tonight, {{ confidant }} will have nothing left to tell. All phones are shut in the oven. Thirty frightened people sit round a spinning bottle, among them {{ crush }}, {{ crush.role }}, and {{ rival }}, {{ rival.role }}. {{ lapsed_friend }} is by the door, with a phone hidden in one sock."
    features:
      "oven, phones": "They light up together now and then, like a thing turning over."
      bottle: "Nobody is spinning it any more. It is managing by itself."
    pressure: "The bottle slows, passes {{ lapsed_friend }}, thinks about it, and stops at you. Inside the oven, thirty phones say, “Go on.”"
    close:
      settled: "People go home in ones. It has not worked: they all told their second-worst secret."
      else: "Somebody confesses to something about somebody's brother, and a lamp goes through the window. That is the end of the party."
    twists:
      - id: oven-corrects
        move: expose-secret
        when: [present rival, has-secret you]
        why: "The voice will not let a half-truth pass."
        text: "One phone has slid out of the oven and across the floor to {{ rival }}'s knee, where it murmurs your name, and then goes on for some time. {{ rival }} looks up at you, and for once takes no pleasure in it."
        do: [expose you rival]
    actions:
      compare-mornings:
        label: "Ask {{ crush }} whether the voice has ever missed a morning"
        like: ["talk to my crush", "ask about the quiet morning"]
        target: crush
        success: "{{ crush }} has been marking off the announcements on one arm, morning by morning. There is a single gap, and {{ crush }} remembers everything about it."
        do: [clue quiet-morning]
      tell-crush-first:
        label: "Tell {{ crush }} your secret, before a loudspeaker can"
        like: ["confide", "confess my secret"]
        goal: mend
        target: crush
        tags: [confide]
        success: "You do it behind the sofa, in about twenty words. {{ crush }} goes through several colours. “Right,” {{ crush.they }} say{{ crush.s }}, and {{ crush.do }} not move away, though there is room."
        do: [expose you crush, flag told-first]
      plot-the-victims:
        label: "Get {{ rival }} to show you the list of whose secrets have been told"
        like: ["ask about the order", "look for a pattern"]
        goal: get
        target: rival
        roll: manipulate
        success: "Of course {{ rival }} has a list. You say that you doubt it is complete, and are given it at once, with a diagram."
        do: [clue the-order]
        failure: "“So that you can work out when to be off sick?” says {{ rival }}. “I've booked a seat for yours.”"
        after:
          failure:
            - move: future-badness
              why: "You have shown {{ rival }} that you are frightened."
              text: "“In fact, why wait?” {{ rival }} turns to a clean page and writes your name at the top. “If it's got you this worried, I bet that I can guess it first.”"
              debt:
                title: "{{ rival }} is trying to guess your secret first"
                move: expose-secret
                text: "A note reaches you in {{ rival }}'s writing, with your secret on it. Underneath it says: “Got there before the loudspeaker. Tell me I'm wrong.”"
                do: [expose you rival, string rival you: "a correct guess at your secret"]
                avert:
                  label: "Send {{ rival }} a false secret, shameful enough to be believed"
                  when: [away rival, not mood danger]
                  goal: protect
                  roll: hold-steady
                  success: "You make up something about a cousin and a collection tin, and send it. The reply is one word: “Knew it.”"
                  failure: "The reply comes at once. “No, that's not it. But thanks, I can cross that off.”"
            - move: worst-conclusion
              why: "Only the guilty want to see the list."
              text: "{{ rival }} says it loudly, and the whole circle hears that you have been trying to find out your date. People who were dreading their own secrets start wondering about yours."
              do: [condition you: "hiding something big"]
            - move: worst-conclusion
              when: [tried answer-voice]
              why: "{{ rival }} has heard that you talked to the ghost in homeroom."
              text: "“Anyway, ask your friend. I hear that you shut your eyes in homeroom and had a nice chat.” The whole circle turns to look at who has been talking to the dead."
              do: [condition you: "the ghost's pet"]
          price:
            move: take-a-string
            why: "{{ rival }} wants a clue to your secret: just the first letter."
            text: "{{ rival }} has written your one letter on the back of a hand, and keeps looking from it to you, lips moving, for the rest of the night."
            do: [string rival you: "the first letter of your secret"]
      spend-on-host:
        label: "Call in your hold on {{ popular }}, to have {{ lapsed_friend }}'s phone taken"
        like: ["call in a favour", "get the phone taken"]
        goal: get
        target: popular
        when: [holds-string you popular]
        settles: true
        success: "{{ popular }} crosses the circle and holds out a hand until the sock gives it up. On its way to the oven the phone passes you, face up, and {{ lapsed_friend }} blurts out what is on it."
        do: [lose-string you popular, clue friends-phone, regard lapsed_friend -1: "you had {{ lapsed_friend.their }} hidden phone taken away at the party"]
      follow-to-stairs:
        label: "Take {{ lapsed_friend }} out to the stairs, and ask about the hidden phone"
        like: ["talk to the friend", "ask about the phone"]
        goal: sway
        target: lapsed_friend
        roll: captivate
        settles: true
        success: "You say that you leaned on {{ confidant }} too, and never asked a thing back. {{ lapsed_friend }} looks at you as the drowning look at a plank, and rolls down the sock."
        do: [clue friends-phone, regard lapsed_friend +2: "you admitted that you had let {{ confidant }} down too"]
        failure:
          won get-friend-out: "“I said too much in that cupboard,” says {{ lapsed_friend }}. “Forget it.”"
          else: "“What phone?” says {{ lapsed_friend }}, with a bright, false laugh."
        after:
          failure:
            - move: separate-them
              why: "You have let {{ lapsed_friend }} know that the sock shows."
              text: "Then {{ lapsed_friend }} goes back in and tells the circle that you followed {{ lapsed_friend.them }} out and tried to search {{ lapsed_friend.their }} clothes. Nobody moves up to let you sit down."
              do: [condition you: "snoop", flag sock-searched]
            - move: worst-conclusion
              when: [played the-other-bed]
              why: "{{ lapsed_friend }} knows that you have been to see {{ twin }}."
              text: "“You've been in the gym with {{ twin }}. Everybody knows. Were you sent to get my phone?” {{ lapsed_friend }} pulls the sock up as far as it will go."
              do: [regard lapsed_friend -1: "you came spying for {{ twin }}", flag sock-searched]
            - move: separate-them
              when: [lost get-friend-out]
              why: "Your last rescue of {{ lapsed_friend }} ended in a public beating."
              text: "“Last time you took me out of a room, {{ twin }} caught me in the corridor with everybody watching.” {{ lapsed_friend }} goes back in, and tells the circle that you were snooping."
              do: [condition you: "snoop", flag sock-searched]
      turn-the-bottle:
        label: "Turn the bottle, so that {{ lapsed_friend }} has to confess"
        like: ["put them on the spot", "accuse the friend"]
        goal: harm
        target: lapsed_friend
        roll: shut-down
        stake: "the one who let it ring"
        settles: true
        success: "You do it with one finger. The circle is so relieved that it closes in, on its knees. {{ lapsed_friend }} lasts eleven seconds, then pulls the phone out of the sock and explains."
        do: [clue friends-phone, regard lapsed_friend -2: "you set a whole party on {{ lapsed_friend.them }}, to force a confession"]
        failure: "It swings back to you like a compass needle, and now they have all seen you try."
        after:
          failure:
            - move: turn-it-back
              why: "Whoever cheats the bottle takes the turn."
              text: "“Cheats go twice,” says {{ popular }}. Thirty people wait, and the oven hums. You get out something about a library book, and {{ crush }} looks at the floor."
              do: [condition you: "coward", regard crush -1: "you tried to make {{ lapsed_friend }} confess in your place"]
            - move: consequences-and-ask
              when: [tried cover-popular]
              why: "You shielded {{ popular }} in homeroom, and that is remembered."
              text: "“Nobody saw that,” says {{ popular }}, whom you shielded from the stares in homeroom. The circle obeys, barely. “Now we're even,” {{ popular }} tells your ear. “And a bit over.”"
              do: [string popular you: "covering for you when you cheated at the party"]
  where-it-happened:
    lead: "Go down to the water at the hour when {{ confidant }} drowned"
    title: "Ten past one in the morning"
    question: "What does {{ confidant }} do when nobody is talking?"
    place: shrine_bank
    people: [outcast, confidant]
    mood: danger
    tags: [drowning]
    text: "{{ outcast }}, {{ outcast.role }}, is at the railing already, with a flask and a hissing pocket radio. “I'm the only one who never told {{ confidant }} anything. There was always a queue.” Down on the stones where {{ confidant }} drowned, the rain is falling round an empty shape: the ghost."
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
        text: "You have strayed on to the stones, and a loose one tips. You land on the back of your head, with the water over your face, until {{ outcast }} drags you out. That is all that it took, in April."
        do: [harm you 1, fact only-a-stone: "{{ confidant }} slipped on a loose stone. Nobody meant anything."]
    actions:
      watch-it-through:
        label: "Keep your mouth shut, and watch what the ghost does"
        like: ["watch the ghost", "wait"]
        roll: hold-steady
        success: "You put your wrist between your teeth. With nothing to listen to, the shape turns away, and goes through what it goes through every night."
        do: [clue at-the-rail]
        failure: "It is such a good listener. You are on to your childhood before {{ outcast }} gets a glove over your mouth."
        fail: [string confidant you]
        after:
          failure:
            - move: make-them-pay
              why: "{{ outcast }} was standing right beside you."
              text: "“I didn't want to know that,” says {{ outcast }}, wiping the glove. “About the rabbit. Or any of it.” On the radio, somebody is saying it all over again, to get it by heart."
              do: [string outcast you: "overhearing your whole childhood", flag talked-at-water]
            - move: herald-the-abyss
              when: [lost ear-to-grille]
              why: "{{ confidant }} took a breath out of you in homeroom, and knows how to get more."
              text: "It drew one breath out of you through the homeroom loudspeaker, and now it knows the way. You go on talking into the glove until you have no breath left."
              do: [harm you 1, flag talked-at-water]
      ask-the-regular:
        label: "Ask {{ outcast }} what the radio has picked up"
        like: ["talk to the outcast", "listen to the radio"]
        target: outcast
        success: "“The announcements,” says {{ outcast }}. “I take it to school. It gets a few seconds at the end that the loudspeaker cuts off.”"
        do: [clue after-the-chime, regard outcast +1: "you came and watched for the ghost in the rain"]
      stand-in-shape:
        label: "Go down and step into the shape in the rain"
        like: ["step into the ghost", "gaze"]
        roll: gaze
        success: "You are {{ confidant }}, and it is April, and your shoes are wrong for these stones. You are so full of other people that you have come out to be empty for a minute, and there is somebody you want to ring."
        failure: "Four hundred secrets go through you like a train. You will never be able to look at the librarian again."
        fail: [condition you: "knowing too much"]
        after:
          failure:
            - move: expose-secret
              why: "One of the four hundred was about {{ outcast }}."
              text: "One of them comes out of your mouth on the way through. It is {{ outcast }}'s own, which {{ outcast.their }} mother once confided to {{ confidant }}. The flask stops halfway up."
              do: [expose outcast you, regard outcast -1: "you blurted out {{ outcast.their }} secret, down by the water"]
            - move: herald-the-abyss
              when: [tried answer-voice]
              why: "{{ confidant }} has been inside your head before."
              text: "You let {{ confidant }} into your head once already, in homeroom. This time some of the ghost stays there. When {{ outcast }} speaks, your head tilts, and you say, “Go on.”"
              do: [string confidant you: "a way into your head"]
      ask-how-are-you:
        label: "Ask {{ confidant }} how {{ confidant.they }} {{ confidant.are }}, and wait"
        like: ["ask the ghost a question", "listen to it"]
        goal: mend
        target: confidant
        roll: captivate
        settles: true
        success: "“Oh, you don't want to hear about me,” says the radio, and you say that you do. The hiss goes on a long time. {{ confidant }} has no practice at this, so the shape goes down to the water and shows you instead."
        do: [clue at-the-rail, regard confidant +2: "you asked “How are you?” and waited for the answer"]
        failure: "You wait, but {{ confidant }} is much better at waiting. The silence gets too long, and you are the one who starts talking."
        after:
          failure:
            - move: turn-it-back
              why: "You came to listen, and took your turn like everybody else."
              text: "“That's all right,” says the radio, when you stop for breath. “Everybody does it.” The shape has sagged a little. For a moment, it had thought that you meant it."
              do: [regard confidant -1: "you asked “How are you?” and then talked about yourself"]
            - move: take-a-string
              when: [tried haul-twin]
              why: "{{ confidant }} saw you go for {{ twin }} in homeroom."
              text: "“That's all right,” says the radio, when you stop. “Tell me about homeroom, when you went for my twin. Did you enjoy it?” You tell it that too."
              do: [string confidant you: "you admitted how it felt to go for {{ twin }}"]
      up-the-bank:
        label: "Grab {{ outcast }} and the radio, and get up the bank"
        like: ["run", "escape"]
        goal: escape
        roll: run-away
        settles: true
        success: "You run with your jaws clamped, and it follows as far as the last street lamp. There {{ outcast }}, wheezing, tells you about the one morning when the radio got nothing at all."
        do: [clue quiet-morning]
        failure: "You tread on the wet cellophane of somebody's flowers, and slide all the way down the bank to the feet of the shape."
        after:
          failure:
            move: separate-them
            why: "{{ outcast }} kept running."
            text: "{{ outcast }} gets to the road, and does not come back down. The shape crouches beside you in the shallows, head on one side. “That looked painful,” it says. “Tell me all about it.”"
            do: [string confidant you: "all that you told the ghost, down by the water", flag talked-at-water]
          worse-to-come:
            move: put-them-together
            why: "You brought the radio with you."
            text: "The radio is still on, in your hand, a long way from the water. “I've never been able to get this far before,” it says. “Is your house near here?”"
            do: [clock +1]
  the-office:
    lead: "Get into the room where the microphone is"
    title: "The cupboard behind the office"
    question: "Can this morning's announcement be stopped?"
    place: hallway
    people: [teacher, crush]
    text: "The announcement is due in ten minutes, and today's secret belongs to {{ crush }}, {{ crush.role }}. {{ crush.they }} stand{{ crush.s }} against the lockers like someone waiting to be shot. {{ teacher }}, {{ teacher.role }}, is guarding the broadcast cupboard with a screwdriver and a seating chart. Water is coming under the door."
    features:
      "chart, seating chart": "{{ teacher }} has been numbering the desks."
      "cupboard, door, microphone": "The microphone was taken out on Monday. The light over the door says ON AIR."
    pressure: "One minute to go. The corridor has filled, and nobody is pretending to be on the way anywhere. “Please don't listen,” {{ crush }} says, only to you."
    close:
      won pull-alarm: "The whole school stands on the field in the drizzle, being counted. Not one of them heard. {{ crush }} keeps hold of your sleeve through the register."
      settled: "The announcement is over. {{ crush }} slides down the lockers to the floor, and the corridor has not heard {{ crush.their }} secret."
      else: "{{ crush }}'s secret takes nine seconds to read out. Afterwards {{ crush.they }} walk{{ crush.s }} out through the crowd and across the playing field, getting smaller."
    twists:
      - id: heard-it
        move: expose-secret
        when: [present crush, not closing]
        why: "The voice is early, and you are standing under the speaker."
        text: "{{ crush }}'s secret comes early, in a whisper, from the speaker just over your head, for you alone. You could have covered your ears. {{ crush }} sees that you did not."
        do: [expose crush you, regard crush -1: "you listened to {{ crush.their }} secret, when you could have covered your ears"]
    actions:
      study-chart:
        label: "Ask {{ teacher }} about the seating chart"
        like: ["look at the chart", "talk to the teacher"]
        target: teacher
        success: "“I sent every unhappy pupil to {{ confidant }},” says {{ teacher }}. “It saved me so much time.” The chart numbers each desk whose secret has been told, and you join up the numbers."
        do: [clue the-order]
      get-the-log:
        label: "Ask {{ teacher }} why {{ twin }} is allowed a phone in class"
        like: ["ask about the phones", "ask about the twin"]
        goal: get
        target: teacher
        roll: manipulate
        success: "You point out that phones are banned, and yet nobody takes that one. {{ teacher }} did take it, once, and looked at the screen, and gave it straight back."
        do: [clue twins-phone]
        failure: "“I have finished passing on things about pupils,” says {{ teacher }}."
        after:
          failure:
            - move: worst-conclusion
              why: "{{ teacher }} has been wondering who supplies the voice."
              text: "“And why are you collecting them?” {{ teacher }} looks from you to the ON AIR light, and the people nearest follow the look. Somebody has to be telling it things."
              do: [condition you: "the leak"]
            - move: worst-conclusion
              when: [tried haul-twin]
              why: "{{ teacher }} has heard about your fight with {{ twin }}."
              text: "“Least of all to you. You have been in one fight with {{ twin }} already, in homeroom, and now you are after the phone.” The whole corridor hears it."
              do: [condition you: "bully"]
          price:
            move: take-a-string
            why: "{{ teacher }} wants you to promise to see the school counsellor, a living one, every week."
            text: "{{ teacher }} writes out the appointment slip against the cupboard door. “Tuesdays. I shall check. I sent the last lot to a child, and I am not doing that again.”"
            do: [string teacher you: "your promise to see the counsellor"]
      into-cupboard:
        label: "Shut yourself in the cupboard with the voice"
        like: ["go inside", "gaze"]
        roll: gaze
        success: "It is full of water to the ceiling, and you can breathe if you do not think. Somebody is sorting through wet index cards, and lets you look over one shoulder."
        failure: "It is black and full of water, and the ON AIR light is still on. The whole school hears you whimper."
        fail: [condition you: "overheard"]
        after:
          failure:
            move: herald-the-abyss
            why: "You have used up {{ crush }}'s last few minutes."
            text: "{{ teacher }} gets the door off with the screwdriver, and you come out on a wave. The noise has brought two more classes into the corridor. “Thanks,” says {{ crush }}. “I needed a bigger audience.”"
            do: [regard crush -1: "you drew a crowd, just as {{ crush.their }} secret was due to be read"]
      pay-with-yours:
        label: "Offer the speaker a secret of your own instead"
        like: ["take their place", "tell a secret"]
        goal: protect
        roll: hold-steady
        settles: true
        success: "You pick one that still hurts, and say it to the grille, and it comes out all over the building. It is enough for a morning. You find that you are still standing."
        do: [flag told-first, regard crush +2: "you gave the loudspeaker a secret of your own, to save {{ crush.theirs }}", condition you: "talked about"]
        failure: "You open your mouth, and pick a small one. “I had that already,” says the speaker, and goes on."
        after:
          failure:
            - move: make-them-pay
              why: "{{ crush }} heard how little you offered."
              text: "It was about cheating in a spelling test. {{ crush }} had begun to hope, and now looks at you, and knows just how much you were willing to pay."
              do: [regard crush -1: "you would only give up a tiny secret to save {{ crush.theirs }}", flag gave-small-one]
            - move: make-them-pay
              when: [tried tell-crush-first]
              why: "{{ crush }} knows what you could have offered."
              text: "{{ crush }} knows your real one, having heard it behind the sofa at the party, and waits for you to offer that. The speaker waits too, politely, for about a second."
              do: [regard crush -1: "you kept your real secret back, and let the loudspeaker have {{ crush.theirs }}", flag gave-small-one]
      pull-alarm:
        label: "Hit the fire alarm, and run {{ crush }} out under the noise"
        like: ["pull the alarm", "drown it out"]
        goal: escape
        roll: run-away
        settles: true
        success: "The secret is read to an empty building, under a bell. You keep your ears covered until it is over, and catch only a mutter at the very end."
        do: [clue after-the-chime, regard crush +1: "you set off the fire alarm, so that nobody would hear {{ crush.their }} secret"]
        failure: "The alarm is a speaker too. It rings once, clears its throat, and says, “Good morning.”"
        after:
          failure:
            move: turn-it-back
            why: "You have switched on every bell in the building."
            text: "Thanks to you, it will now be heard in the kitchens, the boiler room and the houses across the road. {{ crush }} pulls free of your hand."
            do: [regard crush -1: "you got {{ crush.their }} secret broadcast to the whole street"]
          worse-to-come:
            move: make-them-pay
            why: "The alarm marks whoever sets it off."
            text: "The lever has sprayed your hand purple to the wrist, as it is designed to. {{ teacher }} sees it on the way out, says nothing, and passes you a glove."
            do: [string teacher you: "knowing that you set off the fire alarm"]
  memorial:
    kind: finale
    title: "The memorial assembly"
    question: "Can {{ confidant }} be allowed to stop?"
    place: gym
    people: [confidant, twin, lapsed_friend]
    mood: danger
    text: "The school has decided that what {{ confidant }} wants is a bench. Everyone is in rows in the gym to see it unveiled, with {{ twin }} and {{ lapsed_friend }} at opposite ends of the platform. Then the doors swell shut, and water pours from the speakers. “Good morning,” says {{ confidant }}. “And last of all, the one about {{ you }}.”"
    stages:
      - text:
          knows gave-small-one: "It begins with the small secret that you tried to fob it off with, outside the office. Then it moves on to the real one. Heads are turning, row by row."
          knows talked-at-water: "It begins with your childhood, just as you told it down by the water. Then it gets to what you are. Heads are turning, row by row."
          knows told-new-one: "It begins with what you blurted out in homeroom, that first morning. Then it moves on to the big one. Heads are turning, row by row."
          else: "It begins with the night that you rang {{ confidant }} and confessed what you are. Heads are turning, row by row."
        actions:
          old-news:
            label: "Stand up, and tell your secret yourself"
            when: [knows told-first]
            goal: protect
            roll: hold-steady
            prepared: {knows told-first: "you have said it once and lived"}
            success: "You get there first, and tell all of it, even the parts that you never told {{ confidant }}. The speakers falter: {{ confidant }} has nothing left to tell about you."
            failure: "You stand, and it is different with four hundred. The voice finishes it for you, gently."
            after:
              failure:
                move: expose-secret
                why: "You stood up, so everybody knows where to look."
                text: "Half of them had not been sure who you were. Now they are, and the chairs on both sides of you scrape away through the water. {{ twin }} has heard it all from the platform."
                do: [expose you twin, condition you: "monster"]
          read-its-page:
            label: "Hold up the exercise book, and ask {{ confidant }} about eels"
            when: [holding listening_book]
            goal: sway
            target: confidant
            roll: captivate
            prepared: {holding listening_book: "you know what nobody asked"}
            success: "There is a long crackle. “They swim all the way to the Sargasso Sea,” the speakers say, shyly. “Nobody's ever asked me.” Your secret is left lying half told."
            failure: "“That's sweet,” it says, “but we were talking about you.”"
            after:
              failure:
                move: take-a-string
                why: "That book has a page about you."
                text: "The book falls open in your hand at your own page, in {{ confidant }}'s neat writing. “Oh, thank you,” say the speakers. “I'd forgotten that bit.” They read it out."
                do: [string confidant you: "your page of the exercise book"]
          shout-it-down:
            label: "Tell {{ confidant }} that {{ confidant.they }} only listened so as to have a hold on people"
            goal: harm
            target: confidant
            roll: shut-down
            stake: "found out"
            success: "It is partly true, and it is the first thing that anyone has said about {{ confidant }} that was not off a sympathy card. The voice stops, hurt, with your secret half told."
            failure: "“Yes,” it says. “And now I'm collecting,” and goes on to the worst part."
            after:
              failure:
                - move: worst-conclusion
                  why: "You have insulted the dead at their own memorial."
                  text: "The school is less shocked by your secret than by your insulting the dead. {{ twin }} comes to the edge of the platform, white in the face, to get a proper look at you."
                  do: [regard twin -1: "you insulted {{ confidant }} at the memorial"]
                - move: turn-it-back
                  when: [tried answer-voice]
                  why: "You went on confiding in {{ confidant }} after the announcements began."
                  text: "“You didn't mind in homeroom,” it adds. “You shut your eyes and came looking for me.” Four hundred people learn that you were still going to the ghost this week."
                  do: [condition you: "hypocrite"]
          wade-forward:
            label: "Let the voice talk, and get to the platform"
            goal: reach
            roll: run-away
            success: "You go along the backs of the chairs with your secret coming out of the walls. People are too busy lifting their bags out of the wet to take it in."
            failure: "The rows draw back from you on both sides, and you wade up the aisle alone, while the voice goes on about you."
            after:
              failure:
                move: expose-secret
                why: "It has the whole length of the aisle to tell it in."
                text: "The voice times itself to your pace, and reaches the worst part just as you reach the steps. {{ lapsed_friend }} had put out a hand to help you up, and takes it back."
                do: [expose you lapsed_friend, condition you: "freak"]
              worse-to-come:
                move: inflict-harm
                why: "The last row of chairs is already afloat."
                text: "The last chair folds under you. You reach the platform by way of the water, and a live microphone cable that is lying in it throws you up the steps."
                do: [harm you 1]
      - text:
          knows feud-fed: "The water is at the platform's edge. {{ twin }} has {{ lapsed_friend }} bent backwards over the new bench, screaming, “You sent somebody to beg for your coat!”"
          else: "The water is at the platform's edge. {{ twin }} has {{ lapsed_friend }} bent backwards over the new bench, and each is screaming, “Where were you that night?”"
        actions:
          hold-out-coat:
            label: "Remind {{ twin }} about the coat"
            when: [knows truce-made]
            goal: mend
            target: twin
            roll: manipulate
            prepared: {knows truce-made: "{{ twin }} promised to hold it out"}
            success: "{{ twin }} lets go. The coat has been tied round {{ twin.their }} waist all morning, and is held out, dripping, at arm's length. {{ lapsed_friend }} puts it on."
            failure: "{{ twin }} remembers the coat, and tries to make {{ lapsed_friend }} eat it."
            after:
              failure:
                move: make-them-pay
                tags: [violence]
                why: "You have handed {{ twin }} a weapon."
                text: "By the time that you drag the sleeve out of {{ lapsed_friend }}'s mouth, both of them are looking at you. “This was your idea?” {{ lapsed_friend }} gasps."
                do: [regard lapsed_friend -1: "you tried to make peace, and got {{ lapsed_friend.them }} choked with a coat"]
              price:
                move: take-a-string
                why: "{{ twin }} wants you to swear that you will come and sit on the mats, on the bad nights."
                text: "“You swore,” {{ twin }} says, over {{ lapsed_friend }}'s shoulder. “And they're nearly all bad nights. I should have told you that first.”"
                do: [string twin you: "your promise to sit up on the bad nights"]
          nobody-was-there:
            label: "Tell them both that the drowning was an accident, and nobody's fault"
            goal: mend
            target: lapsed_friend
            roll: captivate
            prepared: {knows only-a-stone: "you have stood on the loose stone", likes lapsed_friend: "{{ lapsed_friend }} will look at you", likes twin: "{{ twin }} will hear you out"}
            success: "You say it until they hear. Each had been counting on the other to be guiltier. They slide down on to the bench, and are the first people to sit on it."
            failure: "They both turn on you, which is the first thing that they have done together since March."
            after:
              failure:
                - move: turn-it-back
                  why: "They would both rather blame somebody."
                  text: "“You rang {{ confidant }} more than anyone,” says {{ lapsed_friend }}. “Every night, about yourself,” says {{ twin }}. The microphone is on, and the whole gym hears who wore {{ confidant }} out."
                  do: [condition you: "to blame"]
                - move: turn-it-back
                  when: [tried get-friend-out]
                  why: "{{ twin }} saw you take {{ lapsed_friend }}'s side in homeroom."
                  text: "“Nobody's fault? You picked a side the first morning, when you ran out of homeroom with this coward,” says {{ twin }}, shaking {{ lapsed_friend }}. The microphone is on."
                  do: [regard twin -1: "you took {{ lapsed_friend }}'s side from the first morning"]
          use-the-back-door:
            label: "Use your hold over {{ twin }}, to make {{ twin.them }} let go"
            when: [holds-string you twin or knows-secret you twin]
            goal: harm
            target: twin
            roll: shut-down
            stake: "to blame"
            prepared: {holds-string you twin or knows-secret you twin: "you have something on {{ twin }}"}
            success:
              truth kept: "The hands open. “{{ confidant }} rang me that night, and I fell asleep on the line,” says {{ twin }}. {{ lapsed_friend }} nods. “I let my phone ring.” They look at each other like two people in one lifeboat."
              else: "The hands open. “I heard {{ confidant }} go out that night, and went back to sleep,” says {{ twin }}. {{ lapsed_friend }} nods. “I let my phone ring.” They look at each other like two people in one lifeboat."
            failure: "“Do your worst,” screams {{ twin }}. “What have I got left?”"
            after:
              failure:
                move: make-them-pay
                why: "A threat to tell is worth nothing in this room."
                text: "{{ twin }} grabs the microphone and tells the whole gym that you are making threats, at a memorial. The other hand has not let go of {{ lapsed_friend }}."
                do: [regard twin -1: "you made threats at the memorial"]
          knock-apart:
            label: "Break {{ twin }}'s grip"
            goal: harm
            target: twin
            roll: lash-out
            tags: [violence]
            success: "You take a collar in each hand, and haul the two of them apart. A phone falls out of each one's pocket, lit."
            failure: "All three of you go off the edge. It is far deeper than a gym."
            fail: [harm you 1]
            after:
              failure:
                - move: herald-the-abyss
                  tags: [drowning]
                  why: "{{ confidant }} is in the water."
                  text: "Down there it is April, and {{ confidant }} is lying on the stones, looking up. You all three see it. When you have hauled the other two back on to the boards, neither will look at you."
                  do: [regard twin -1: "you knocked everybody into the water at the memorial"]
                - move: turn-it-back
                  tags: [drowning]
                  when: [tried haul-twin]
                  why: "{{ twin }} learned your grip in homeroom."
                  text: "{{ twin }} remembers how you grabbed in homeroom, and has your wrist before you hit the water. You are held under until {{ lapsed_friend }} drags you both back on to the boards."
                  do: [condition you: "half drowned"]
      - text: "The lights are going. {{ twin }} crouches at a socket, over a phone kept on charge since April. {{ lapsed_friend }} clutches another, with {{ confidant }}'s last message on it. The voice pours from a sparking amplifier. You can reach only one."
        actions:
          let-it-die:
            label: "Ask {{ twin }} to unplug the phone, and let it die"
            goal: mend
            target: twin
            roll: manipulate
            prepared: {"truth kept, knows what-quiets": "that call has never been ended", "truth kept, knows why-telling": "you know that the ghost is being held"}
            success:
              truth kept: "You say that {{ confidant }} has been on the line since April, and would never be the one to hang up. {{ twin }} pulls the plug. “You go first,” says {{ twin }}. “No, you,” say the speakers, and then the line clicks, and {{ confidant }} is gone."
              else: "{{ twin }} does it, sobbing, and {{ confidant }}'s old phone goes dark. The speakers do not so much as dip. “Wrong phone,” says {{ confidant }}."
            failure: "“Five more minutes,” says {{ twin }}, curling round it, and the water closes over the bench."
            after:
              failure:
                move: separate-them
                why: "You have asked for the one thing that {{ twin }} will not give."
                text: "{{ twin }} glares at you over the top of the phone. “You got to tell {{ confidant }} everything that you wanted. You had hours. I'm not finished.”"
                do: [regard twin -1: "you asked {{ twin.them }} to let go of {{ confidant }}"]
              price:
                move: take-a-string
                why: "{{ twin }} wants your promise to pick up, at any hour, from now on."
                text: "{{ twin }} has hold of your wrist with the hand that used to hold the phone. “Any hour,” {{ twin.they }} say{{ twin.s }}. “You promised. I don't know how to go to sleep without somebody there.”"
                do: [string twin you: "your promise to answer the phone at any hour"]
          play-message:
            label: "Hold {{ lapsed_friend }} steady, and play {{ confidant }}'s last message"
            goal: mend
            roll: hold-steady
            prepared: {"truth unheard, knows what-quiets": "it has never been played", "truth unheard, knows why-telling": "you know that this is aimed at one person"}
            success:
              truth unheard: "It is three minutes long. {{ confidant }} has had a bad day, and says so, and misses {{ lapsed_friend }}, and has seen a heron. It ends, “Anyway, that's me,” a minute before the fall."
              else: "“Never mind,” says the message, “I'll ring {{ twin }}.” That is all. So it was {{ twin }} who got the last call, and the voice goes on telling secrets."
            failure: "At the first breath on the recording, {{ lapsed_friend }} flinches, and you fumble. The phone skips twice and sinks."
            after:
              failure:
                move: make-them-pay
                why: "That phone held the last of {{ confidant }}'s own words."
                text: "{{ lapsed_friend }} goes in after it up to the shoulders, and comes up with nothing. “That was all I had left of {{ confidant }},” {{ lapsed_friend.they }} say{{ lapsed_friend.s }}. “It was safe until you touched it.”"
                do: [regard lapsed_friend -2: "you lost {{ confidant }}'s last message in the water"]
          kill-the-amp:
            label: "Put your fist through the amplifier, with {{ confidant }} in it"
            goal: harm
            target: confidant
            roll: lash-out
            success: "What is left of {{ confidant }} is in there, like a wet bird. “Go on,” it says, “I'm listening.” You close your hand."
            failure: "The current throws you across the platform, and now it has your mouth to use."
            after:
              failure:
                move: expose-secret
                why: "You gave it a way out of the wires."
                text: "You lie on the boards, smoking slightly, and hear yourself tell {{ twin }}'s secret in {{ confidant }}'s kind, hoarse voice. Then it goes back to the speakers, and leaves you to be looked at."
                do: [condition you: "mouthpiece", regard twin -1: "you let the ghost tell {{ twin.their }} secret with your mouth"]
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
    text:
      won read-its-page: "The water goes down through the floor, and takes the end of your secret with it. {{ twin }} sits holding a dead phone. It is {{ lapsed_friend }} who says, “What was that about eels?” and {{ twin }} who starts, haltingly, to explain."
      tried old-news or lost read-its-page or lost shout-it-down or lost wade-forward: "The water goes down through the floor, and the speakers are only speakers. {{ twin }} sits holding a dead phone, with {{ lapsed_friend }} alongside. The whole school has heard your secret, but each of them has one that was nearly read out, and nobody ever repeats yours."
      else: "The water goes down through the floor, and the speakers drip, and are only speakers. {{ twin }} sits holding a dead phone. It is {{ lapsed_friend }} who says, “All those years, and I never asked what {{ confidant }} liked,” and {{ twin }} who answers, haltingly, that it was eels."
    loose_end: "Four hundred confidences went down the gym drain, and drains come out somewhere."
  - id: heard-out
    title: "Anyway, That's Me"
    grade: good
    when: [truth unheard, won play-message]
    text:
      tried old-news or lost read-its-page or lost shout-it-down or lost wade-forward: "Four hundred people stand in the wet and hear {{ confidant }} out. There is no blame in it anywhere. They heard your secret too, but each has one that was nearly read out, and nobody ever repeats yours. Next morning the speaker chimes, and it is the principal, about parking."
      else: "Four hundred people stand in the wet and hear {{ confidant }} out. There is no blame in it anywhere. {{ twin }} asks to have it again, and {{ lapsed_friend }} plays it. Next morning the speaker chimes, and it is the principal, about parking."
    loose_end: "The school needs somebody new to tell things to, and people have begun to queue by your locker."
  - id: dead-air
    title: "Dead Air"
    grade: mixed
    when: [won kill-the-amp]
    text: "There are no more announcements, and several people thank you. {{ twin }} and {{ lapsed_friend }} are united at last, in never forgiving you. You have killed the only person who ever knew all about you and stayed on the line."
    loose_end: "Something of {{ confidant }} went up your arm, and you have begun to know things about people."
  - id: faint-signal
    title: "Low Volume"
    grade: mixed
    when: [wins 2+]
    text: "The doors give, and everyone is washed out on to the grass. The voice is not gone, but you have worn it down to a mutter. It goes on every morning, too low to make out, and people have learned to cough over it."
    loose_end: "{{ confidant }} is still telling, and somebody has bought a very good microphone."
  - id: all-told
    title: "That's All for Today"
    grade: bad
    text: "{{ confidant }} goes over your secret once more, from the beginning, and then tells everybody else's, for six hours. When the doors open, people leave without touching. Nobody in {{ words.town }} ever confides anything again, and they all know exactly what you are."
    loose_end: "The whole school knows your secret, and each of them knows that you know theirs."
