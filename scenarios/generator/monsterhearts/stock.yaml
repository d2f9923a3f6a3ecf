# Fills the gaps in a scenario, and gives the player's own villain a plot. The villain may be anyone or anything,
# singular or plural, so no present-tense verb follows the name. The author's own people and places take the
# roles under `doubles`, whose usual holders are given here.
title: "What {{ villain }} Wanted"
system: monsterhearts
doubles: {the_witness: outcast, the_pawn: popular, the_haunt: hangout, the_lair: woods, the_guest: rival, the_spot: parking_lot}
words: {drawn: ""}
truths:
  stock-fed:
    text: "{{ the_pawn }} has been feeding {{ villain }} other people's secrets, one a night, to keep back one of {{ the_pawn.their }} own. Said aloud, it would be worth nothing, and {{ villain }} would starve."
  stock-kept:
    text: "Each hold that {{ villain }} had was a stolen keepsake, knotted on one red cord. {{ the_pawn }} was only the first to be robbed. Cut the cord, and everyone comes loose."
menace:
  name: "{{ villain }}"
  question: "Can you break {{ menace }}'s hold on {{ words.town }}?"
  stakes: "{{ villain.they }} want{{ villain.s }} {{ villain.want }}, and will spend everyone you know to get it."
  nature: "Intimate and unhurried. Never threatens, only mentions. Knows what you are, and likes it."
  steps:
    - "Two girls who have shared a locker since they were eleven pass in {{ hallway }} without a look. Each has had a private word with {{ villain }}."
    - "{{ teacher }} stops in the middle of the register, listens to nothing, and writes on the board that {{ villain }} would like {{ villain.want }}. Nobody rubs it off."
    - "At three in the morning half of {{ words.school }} is standing barefoot on its own front lawns, waiting to be told. In class they hide the grass stains."
    - "Two cups are out on the table when you get home, and {{ parent }} has been crying. “I've been hearing what you are,” is all you get."
  omens:
    - "Everyone you know, asleep in rows, with a fish hook resting on each tongue."
    - "{{ villain }}, very close, mouthing your next words just before you think them."
    - "Something drinks from {{ words.water }}, and the level drops in every glass in town."
people:
  villain:
    title: formal
    age: ageless
    role: "the one whom nobody will talk about"
    look: "You can never afterwards recall a face, only having been looked at."
    manner: sly
    want: "to be needed by everyone in {{ words.town }}"
    fear: "a person with nothing left to hide"
    regard: -2
    talk:
      - {says: "“I want {{ villain.want }}. There, I've told you mine.”"}
    epilogue:
      losses 0: "Some nights you almost miss {{ villain }}. Nobody else has ever paid you such close attention."
      knows stock-seen-inside: "Now and then you find a thought put back in slightly the wrong place, and know that {{ villain }} never forgot the way in."
      knows stock-said-please: "You have stopped saying please, to anyone. Whenever you start to, you can feel {{ villain }} listening."
      knows stock-own-hollow: "On bad nights your own bed feels like the wrong shape. You know where there is one that fits, next to {{ villain }}."
      else: "Now and then your phone lights up with no message, and you know that it is {{ villain }}, keeping your place."
revelations:
  stock-weakness:
    question: "Where does {{ villain }}'s hold come from?"
    text:
      truth stock-fed: "From {{ the_pawn }}, who pays in other people's secrets to keep one hidden."
      else: "From stolen keepsakes, all knotted on one red cord."
    vision:
      truth stock-fed: "A bird with a familiar face, bringing up its friends' voices into a huge open beak."
      else: "A washing line in the dark, hung with tiny people, and one frayed place."
clues:
  stock-slip:
    reveals: stock-weakness
    about: [villain]
    text:
      truth stock-fed: "When {{ villain }} repeated your secret, it was in {{ the_pawn }}'s turn of phrase."
      else: "When {{ villain }} gave an order, a red cord twitched, and so did {{ the_pawn }}."
  stock-before:
    reveals: stock-weakness
    about: [the_witness]
    text:
      truth stock-fed: "{{ the_witness }} only ever told one person, and that was {{ the_pawn }}."
      else: "{{ the_witness }} could refuse {{ villain }} until the day an old bracelet went missing."
  stock-mark:
    reveals: stock-weakness
    about: [the_pawn]
    text:
      truth stock-fed: "{{ the_pawn }} keeps a list of everyone's secrets, and crosses one off each night."
      else: "{{ the_pawn }} has a cord burn round one wrist, where a watch used to be."
  stock-nest:
    reveals: stock-weakness
    about: [the_lair]
    text:
      truth stock-fed: "One set of footprints comes to {{ the_lair }} every night and kneels. The shoes are {{ the_pawn }}'s."
      else: "At {{ the_lair }} lie the ends of red cord, and the empty boxes of a hundred small treasures."
scenes:
  stock-arrival:
    kind: opening
    title: "A private word"
    question: "Will you leave owing {{ villain }} anything?"
    place: the_haunt
    people: [villain, the_witness, the_pawn]
    text: "It has gone quiet at {{ the_haunt }}, even for {{ words.town }}. {{ the_witness }} is kneeling on the ground, and {{ the_pawn }} is studying a thumbnail, and between them you find {{ villain }}, {{ villain.role }}. {{ villain.look }} “I want {{ villain.want }},” {{ villain.they }} tell{{ villain.s }} you. “And I know that you {{ you.secret }}.”"
    features:
      "ground, knees": "{{ the_witness }} has been down there long enough to bleed through denim."
    pressure: "“Lower.” It comes from {{ villain }}, still watching you, and {{ the_witness }}'s forehead touches the ground."
    close:
      settled: "When you look back there is only {{ the_pawn }}, walking off fast, arms wrapped tight."
      else: "“No hurry,” {{ villain.they }} call{{ villain.s }} after you. Your name sounds handled."
    actions:
      stock-listen:
        label: "Stand there and let {{ villain }} say the rest"
        like: [keep calm, listen, watch]
        roll: hold-steady
        success: "It is all true, and it goes in like cold wire. You keep your eyes open, and so you catch what you were meant to be too ashamed to notice."
        do: [clue stock-slip]
        failure: "You hear yourself say “please”."
        fail: [string villain you]
        after:
          failure:
            move: herald-the-abyss
            why: "You asked, and that is how it starts."
            text: "“There,” {{ villain.they }} say{{ villain.s }}. “That wasn't hard.” One of your knees has bent by itself, a good inch, and it takes both hands on your thigh to straighten it."
            do: [condition you: "biddable", fact stock-said-please: "You said please to {{ villain }}."]
      stock-raise:
        label: "Get an arm under {{ the_witness }}"
        like: [help them up]
        goal: protect
        target: the_witness
        success: "It is like lifting someone out of a current. “Don't,” {{ the_witness }} says into your collar, holding on. “It'll be you next.”"
        do: [regard the_witness +1: "you did not step over"]
      stock-so-what:
        label: "Ask {{ villain }} whether that is the best {{ villain.they }} {{ villain.have }}"
        like: [mock them, say so what]
        goal: harm
        target: villain
        roll: shut-down
        stake: "second-hand"
        settles: true
        success: "For an instant {{ villain.they }} {{ villain.have }} nothing ready, and look{{ villain.s }} starved. {{ the_witness }} gets one foot flat on the ground, then the other."
        do: [edge: "the nerve that came of rattling {{ villain }}"]
        failure: "“No,” {{ villain.they }} say{{ villain.s }} gently. “I'm saving the best.”"
        after:
          failure:
            - move: future-badness
              tags: [family]
              when: [not same parent villain, not same parent the_witness, not same parent the_pawn]
              why: "You have dared {{ villain }} to do worse."
              text: "“It isn't for you, though. It's for {{ parent }}, one evening when you're out.” Then {{ villain.they }} recite{{ villain.s }} your address, with the part about the sticking gate."
              debt:
                title: "{{ villain }} promised {{ parent }} a private word"
                move: off-screen-badness
                text: "A message comes from {{ parent }}, with a most unusual number of full stops. “I have had a talk with {{ villain }}. About you. Do not hurry home.”"
                do: [regard parent -2: "you let a stranger be the one to tell the truth about you"]
                avert:
                  label: "Ring {{ parent }}, and tell the worst of it yourself first"
                  goal: protect
                  roll: hold-steady
                  when: [away parent, not mood danger]
                  success: "You get it out in one breath. The line hums. “Is that all?” says {{ parent }}, not quite steadily. It is no use to {{ villain }} now."
                  failure: "You get as far as “There's something I should tell you”, and hear yourself ask what is for supper."
            - move: turn-it-back
              why: "Somebody else pays for your cheek."
              text: "{{ villain.they }} say{{ villain.s }} one more word, and {{ the_witness }} has to thank you for your help, aloud, from the ground, three times over."
              do: [regard the_witness -1: "your smart mouth made it worse"]
      stock-bolt:
        label: "Grab {{ the_witness }} and run"
        like: [run away, flee]
        goal: escape
        roll: run-away
        settles: true
        success: "For fifty yards {{ the_witness }} is a dog on a chain. Then the chain is let out, on purpose, and you both go sprawling."
        do: [regard the_witness +1: "you ran together"]
        failure: "{{ the_witness }} stops dead at the edge of the light, and your hand comes away with a cuff in it."
        after:
          failure:
            move: separate-them
            why: "{{ the_witness }} has been called back."
            text: "{{ the_witness }} walks back, backwards, step for step, and kneels again in the same spot. “You shouldn't have made me hope,” {{ the_witness.they }} say{{ the_witness.s }}."
            do: [regard the_witness -1: "you ran, and could not hold on"]
          worse-to-come:
            move: future-badness
            why: "You were let go."
            text: "When you roll over, there is a thread of red fluff round your own ankle, neatly tied. It snaps easily. The mark that it leaves does not rub off."
            do: [string villain you: "the mark on your ankle"]
  stock-holdout:
    lead: "Find out what {{ villain }} did to {{ the_witness }}"
    title: "The supply cupboard"
    question: "Will {{ the_witness }} trust you with it?"
    place: hallway
    people: [the_witness]
    mood: quiet
    text: "{{ the_witness }} has shut {{ the_witness.themself }} in the cupboard off {{ hallway }}, with both wrists taped to a shelf. “I've been told to do something at four,” {{ the_witness.they }} say{{ the_witness.s }}. “To you.” It is ten to."
    features:
      "tape, wrists, shelf": "Done with the teeth, and not well enough."
    pressure: "The bell goes for four. {{ the_witness }} starts apologising, and the tape starts to stretch."
    close:
      settled: "You peel the tape off slowly. Neither of you mentions the marks."
      else: "The cupboard is empty when you look again. The shelf has gone too."
    actions:
      stock-hear:
        label: "Sit down within reach, and ask how it began"
        like: [ask what happened, listen]
        target: the_witness
        success: "The floor smells of bleach. {{ the_witness }} tells it to your shoes, in order, like someone handing over valuables before an operation."
        do: [clue stock-before]
      stock-trace:
        label: "Put your forehead to {{ the_witness }}'s, and follow the pull"
        like: [look inside, gaze]
        roll: gaze
        success: "It runs out through the back of the skull and across {{ words.town }}, taut as a nerve. You go along it hand over hand."
        do: [insight]
        failure: "Someone at the far end feels the line move, and gives it a friendly tug."
        after:
          failure:
            move: take-a-string
            why: "A line has two ends."
            text: "Your head knocks against {{ the_witness }}'s. “Hello, {{ you }},” says {{ the_witness }}, in a voice borrowed from {{ villain }}. “So that's what you're like inside.”"
            do: [string villain you: "a look inside your head", flag stock-seen-inside]
      stock-hold-eyes:
        label: "Give {{ the_witness }} something else to listen to until it passes"
        like: [distract them, talk them through it]
        goal: protect
        target: the_witness
        roll: captivate
        settles: true
        success: "You talk, low and steady, about nothing. The order goes through {{ the_witness }} like a fever and out the other side, unobeyed."
        do: [regard the_witness +2: "you stayed past four", string you the_witness]
        failure: "{{ the_witness }} is looking straight at you, and hearing someone else."
        after:
          failure:
            move: inflict-harm
            tags: [violence]
            why: "The order is stronger than the tape."
            text: "The tape goes. {{ the_witness }} hits you once in the mouth with a tin of floor polish, saying sorry, and you sit down in the corridor with your eyes streaming."
            do: [harm you 1]
      stock-take-it:
        label: "Cut the tape, and let it happen"
        like: [free them, stand still]
        goal: mend
        roll: hold-steady
        settles: true
        success: "It is a slap, that is all, and a sentence that {{ villain }} chose with care. You are still there afterwards. {{ the_witness }} had not known that anyone could be."
        do: [regard the_witness +2: "you were still there afterwards"]
        failure: "It is only a sentence, but {{ villain }} chose it, and it finds the place."
        after:
          failure:
            - move: darkest-self
              when: [not in-darkest-self you]
              why: "The sentence was chosen to let it out."
              text: "You never afterwards repeat it to anyone. You walk out into the corridor with it going round and round, and each time round there is less of you arguing."
              do: [darkest-self you]
            - move: separate-them
              when: [in-darkest-self you]
              why: "{{ the_witness }} has seen it land."
              text: "You have backed out into the corridor before you know it. “I didn't mean it,” {{ the_witness }} calls. “Is it true, though?”"
              do: [regard the_witness -1: "you backed out of the cupboard"]
  stock-helper:
    lead: "Corner {{ the_pawn }}, who is never made to kneel"
    title: "The favourite"
    question: "Can you get between {{ the_pawn }} and {{ villain }}?"
    place: party_house
    people: [the_pawn]
    text: "There is a party at {{ party_house }}, where everyone is being careful. You find {{ the_pawn }}, {{ the_pawn.role }}, upstairs in an empty bath, dressed, with the door unlocked. “I'm the one {{ villain.they }} like{{ villain.s }},” {{ the_pawn.they }} say{{ the_pawn.s }}. “You can't imagine.”"
    features:
      "bath, jacket, sleeves": "The sleeves are pulled down over the knuckles, and one pocket is held shut."
      mirror: "Somebody has hung a towel over it."
    pressure: "The music stops downstairs. A phone begins to buzz against the enamel, and {{ the_pawn }} watches it crawl."
    close:
      settled: "You go down separately. On the stairs {{ the_pawn }} treads on your heel, which may be thanks."
      else: "Through the door you hear {{ the_pawn }} answer, brightly, and then spell your name."
    actions:
      stock-sleeve:
        label: "Climb in at the tap end, and wait to be shown"
        like: [sit with them, get close]
        target: the_pawn
        roll: captivate
        success: "Nobody has looked at {{ the_pawn }} without fear for weeks. It works like heat on a jar lid."
        do: [clue stock-mark]
        failure: "“Oh, you want something,” says {{ the_pawn }}, relieved. That is a kind of person {{ the_pawn.they }} can deal with."
        after:
          failure:
            move: take-a-string
            why: "{{ the_pawn }} knows how to make people talk."
            text: "Five minutes later you have learned nothing, and have somehow told {{ the_pawn }} who you think about at night. You see it being put away for later."
            do: [string the_pawn you: "who you think about at night"]
      stock-phone:
        label: "Read the phone where it lies"
        like: [look at the phone]
        success: "There is one message, sent every night: the same hour, {{ the_lair }}, and the way to come so as not to be seen."
        do: [fact stock-side-way: "There is an unwatched way into {{ the_lair }}."]
      stock-offer:
        label: "Promise {{ the_pawn }} that you will be there when it comes out"
        like: [offer a way out, make a deal]
        goal: sway
        target: the_pawn
        roll: manipulate
        settles: true
        success: "“All I wanted was {{ the_pawn.want }},” says {{ the_pawn }}, and turns the phone face down. It buzzes for a long time, and then, for once, gives up."
        do: [regard the_pawn +2: "you promised to be there", flag stock-turned]
        failure: "“You?” says {{ the_pawn }}. “I know what you are. I'm who told.”"
        after:
          failure:
            move: worst-conclusion
            why: "{{ the_pawn }} takes kindness for a trap."
            text: "“You only want me where you can get at me.” {{ the_pawn }} climbs out of the bath, puts you out on the landing, and this time locks the door."
            do: [regard the_pawn -1: "you made a promise that was too good to believe"]
          price:
            move: consequences-and-ask
            why: "{{ the_pawn }} wants you to swear that you will take half the blame."
            text: "“Half,” says {{ the_pawn }}. “Out loud, when they ask whose fault it was.” Your little finger is hooked, and held until it goes white."
            do: [string the_pawn you: "half the blame", flag stock-half-blame]
      stock-pet:
        label: "Tell {{ the_pawn }} what happens to favourites"
        like: [insult them, scare them]
        goal: harm
        target: the_pawn
        roll: shut-down
        stake: "pet"
        settles: true
        success: "You ask who had the job before. {{ the_pawn }} starts to answer, and finds a name that nobody has said since spring."
        do: [string you the_pawn, flag stock-turned]
        failure: "“At least I'm somebody's,” says {{ the_pawn }}."
        after:
          failure:
            - move: future-badness
              why: "You have given {{ the_pawn }} a reason."
              text: "“I was going to leave you out of it tonight.” {{ the_pawn }} picks up the phone, and points at the door until you are on the other side of it."
              debt:
                title: "{{ the_pawn }} means to tell {{ villain }} all about you"
                move: off-screen-badness
                text: "A message comes from {{ villain }}: a list of the people you would hate to lose, in the right order. It ends, “With thanks to {{ the_pawn }}.”"
                do: [string villain you: "the list of people you would hate to lose"]
                avert:
                  label: "Ring {{ the_pawn }}, and take it back"
                  goal: protect
                  roll: hold-steady
                  when: [away the_pawn, not mood danger]
                  success: "You apologise, and then stay on the line while {{ the_pawn }} tells you what you are. “I'll say that you're boring,” {{ the_pawn.they }} say{{ the_pawn.s }} at last."
                  failure: "You get the apology half out, and add a “but”. The line goes dead."
            - move: turn-it-back
              why: "{{ the_pawn }} has found your sore place instead."
              text: "“Whose are you? Who'd notice?” You are still looking for a name when you find yourself out on the landing, with the people queueing there, who all heard."
              do: [condition you: "nobody's"]
  stock-headquarters:
    lead: "Go to {{ the_lair }} by night, where {{ villain }} can't be far"
    title: "Where it is kept"
    question: "Can you get in and out without being added?"
    place: the_lair
    mood: danger
    text: "After dark {{ the_lair }} is as warm as a mouth. Something has been bedding down here, in a hollow lined with coats from {{ words.school }}. Voices come out of it, very small, all confessing. One is only clearing its throat, and it is yours."
    features:
      "hollow, coats, nest": "Pressed to the shape of {{ villain }}. There is room left at one side."
      voices: "You know nearly all of them. One has not started yet, and is clearing your throat."
    pressure: "The voices hush, like a class when the handle turns. {{ friend }} takes hold of the back of your shirt."
    close:
      settled: "You wash twice, and can still smell other people's coats."
      else: "You wake at home with dirt in your bed, and the feeling of having talked for hours."
    actions:
      stock-rummage:
        label: "Go round the hollow on your hands and knees"
        like: [search, look for tracks]
        roll: hold-steady
        success: "Every voice that you pass offers you something about someone you know. You hum, and keep your eyes on the ground, where the useful thing is."
        do: [clue stock-nest]
        failure: "One of the voices is {{ crush }}'s. You stop to listen, and go on listening."
        after:
          failure:
            move: make-them-pay
            why: "You listened to what was not meant for you."
            text: "It is nothing wicked, only what {{ crush }} prays for. By the time that you tear yourself away you have it by heart, and will never be able to look as if you did not."
            do: [condition you: "eavesdropper"]
      stock-lie-down:
        label: "Lie down in the place where {{ villain }} slept"
        like: [get in the nest, gaze]
        roll: gaze
        success: "It fits. For a moment you want {{ villain.want }} so badly that your teeth ache, and you know just what you would be afraid of losing."
        do: [insight]
        failure: "It fits, and closes a little."
        after:
          failure:
            move: herald-the-abyss
            why: "The hollow is learning your shape."
            text: "You have to climb out as if from a bath of mud. Behind you the coats keep the dent, shoulders and hips and all, ready for next time."
            do: [clock +1, fact stock-own-hollow: "The hollow at {{ the_lair }} has kept your shape."]
      stock-scatter:
        label: "Drag the coats out, and carry them back to their owners"
        like: [wreck the nest, take the coats]
        goal: get
        roll: hold-steady
        settles: true
        success: "They cling like wet leaves. You leave them on nine porches before dawn, and nine people sleep through the night."
        do: [clock -2]
        failure: "The sleeves come up round your neck, fondly."
        after:
          failure:
            move: inflict-harm
            tags: [violence]
            why: "The coats do not want to go home."
            text: "They hug until the dark has sparks in it. A zip prints itself across your throat. The last thing that you hear is your own voice, starting up among the others."
            do: [harm you 1]
      stock-get-out:
        label: "Get out before your own voice starts"
        like: [run, leave]
        goal: escape
        roll: run-away
        settles: true
        success: "It gets as far as “I never told anyone, but”. Then there is only your breath, and road."
        do: [edge: "the comfort of one secret kept"]
        failure: "You can hear it the whole way, keeping pace, leaving nothing out."
        after:
          failure:
            move: expose-secret
            why: "Your own voice has told on you."
            text: "It gets to the part where you {{ you.secret }}, and lingers. Somewhere in the dark, you hear {{ villain }} asking it to go back a bit. Then your legs give out."
            do: [string villain you: "your whole confession"]
          worse-to-come:
            move: put-them-together
            why: "Somebody else comes here at night."
            text: "At the first streetlight you run straight into {{ the_pawn }}, going the other way. {{ the_pawn.they }} take{{ the_pawn.s }} in the dirt on you, and where you have come from."
            do: [string the_pawn you: "seeing you run from {{ the_lair }}"]
  stock-calling-in:
    kind: finale
    title: "Everything owed"
    question: "Who will {{ words.town }} belong to in the morning?"
    place: the_lair
    people: [villain, the_pawn]
    mood: danger
    text: "Tonight every debt is called in. They walk to {{ the_lair }} in their nightclothes, everyone you know, so that {{ villain }} can have what {{ villain.they }} want{{ villain.s }}: {{ villain.want }}. {{ the_pawn }} stands closest, holding one end of a red cord."
    stages:
      - text: "The outer ring turns to face you. They have been told to keep you out, and some are crying about it."
        actions:
          stock-by-the-side:
            label: "Take the way that {{ the_pawn }} takes"
            when: [knows stock-side-way]
            goal: reach
            roll: hold-steady
            prepared: {knows stock-side-way: "you read the message"}
            success: "It is a gap made by someone ashamed, and you have to go through it bent double. You straighten up inside the ring."
            failure: "It has been left open for you. There is even a light."
            after:
              failure:
                move: turn-it-back
                why: "You were meant to read that message."
                text: "You come out bent double, right in front of {{ villain }}, so that it looks to the whole ring like a bow. “On time, too,” {{ villain.they }} say{{ villain.s }}."
                do: [condition you: "expected"]
          stock-by-name:
            label: "Walk at them, and do not slow down"
            goal: reach
            roll: hold-steady
            prepared: {ally the_witness: "{{ the_witness }} will break the ring"}
            success: "Hands close on you and do not quite grip. They were told to stop you, and nobody said how hard to try."
            failure: "You are brought to the middle by the hair, by someone who lent you a calculator."
            after:
              failure:
                move: inflict-harm
                tags: [violence]
                why: "They have been told not to be gentle."
                text: "You are dropped in front of {{ villain }}. The one who brought you stands there with a tuft of your hair, whispering, “Sorry, sorry,” unable to open the hand."
                do: [harm you 1]
          stock-look-up:
            label: "Look for the slack in what holds them"
            roll: gaze
            prepared: {clues 2+: "you know what to look for"}
            success: "The dark lights up with lines, every one running to {{ villain }}. You step over them like a burglar."
            failure: "You see the lines, and the one that goes into your own chest."
            after:
              failure:
                move: take-a-string
                why: "You have been on a line all along."
                text: "It tightens. You walk through the ring to the middle, in small obedient steps, and nobody has to lay a hand on you."
                do: [string villain you: "the line into your chest"]
      - text: "“You could have half.” It is {{ villain }}, very close. “You want {{ you.want }}. Pick any of them, and they'll see to it. Start with {{ friend }}.”"
        actions:
          stock-refuse:
            label: "Say your own secret, loudly, before {{ villain }} can"
            goal: protect
            roll: hold-steady
            prepared: {ally friend: "{{ friend }} will not look away"}
            success: "You tell all of {{ words.town }} that you {{ you.secret }}. It lies there in the open, smaller than you thought, and no use to anybody."
            failure: "You get out the first three words. {{ villain.they }} finish{{ villain.es }} it for you, and tell{{ villain.s }} it better."
            after:
              failure:
                move: expose-secret
                why: "Your secret has been told for you."
                text: "So the whole ring learns that you {{ you.secret }}, with the details that you would have left out. Even the ones who are crying find room to be shocked."
                do: [condition you: "found out"]
          stock-pity:
            label: "Ask {{ villain }} who would have come without being made to"
            goal: harm
            target: villain
            roll: shut-down
            stake: "unwanted"
            success: "{{ villain.they }} look{{ villain.s }} round the whole ring for one. It takes a long time, and everybody sees."
            failure: "“You did,” {{ villain.they }} say{{ villain.s }}."
            after:
              failure:
                - move: darkest-self
                  when: [not in-darkest-self you]
                  why: "It is true: nobody made you come."
                  text: "“All this way, in the dark, just to be looked at by me.” The worst part of you hears itself described, and is flattered, and comes to the front."
                  do: [darkest-self you]
                - move: worst-conclusion
                  when: [in-darkest-self you]
                  why: "It is true: nobody made you come."
                  text: "It goes round the ring in a whisper. They were all dragged here, and you walked. {{ the_pawn }} moves over a little, to make room for the new favourite."
                  do: [condition you: "the new favourite"]
      - text: "The cord draws tight. All round the ring, mouths open to say yes."
        actions:
          stock-take-back:
            label: "Get {{ the_pawn }} to say it, whatever it is, in front of everyone"
            goal: sway
            target: the_pawn
            roll: captivate
            prepared: {"truth stock-fed, knows stock-weakness": "you know who feeds it", knows stock-turned: "{{ the_pawn }} is ready to break"}
            success:
              truth stock-fed: "{{ the_pawn }} says it to you, since that is easier, and it carries. It is such an ordinary thing. Behind you, {{ villain }} can be heard swallowing nothing."
              else: "{{ the_pawn }} says it, shaking, and comes loose. But that is one, and the cord runs on through all the rest."
            failure: "{{ the_pawn }}'s lips move. It is somebody else's secret that comes out."
            after:
              failure:
                move: make-them-pay
                why: "You pushed, and {{ the_pawn }} paid with what was nearest."
                text: "It belongs to a girl in the second row, who folds up where she stands. {{ the_pawn }} looks at you over her. “You made me,” {{ the_pawn.they }} say{{ the_pawn.s }}."
                do: [regard the_pawn -1: "you demanded a confession in front of the whole town"]
          stock-tear-up:
            label: "Go for the cord with your teeth"
            goal: harm
            target: villain
            roll: lash-out
            prepared: {"not truth stock-fed, knows stock-weakness": "you know what hangs on it"}
            success:
              truth stock-fed: "It parts, and it is only string. But you have hurt {{ villain }} in front of everyone, and the yes comes out ragged."
              else: "It tastes of everyone. When it parts, rings and milk teeth and ticket stubs come down like hail."
            failure: "It slides between your teeth like a bit."
            after:
              failure:
                move: inflict-harm
                tags: [blood]
                why: "The cord is tight, and moving."
                text: "It saws both corners of your mouth open before you can spit it out. The scars will heal small and pale, and make you look as if you were about to agree."
                do: [harm you 1]
twists:
  - id: stock-mentioned
    move: take-a-string
    why: "{{ villain }} always hears."
    text: "Your phone shows a message from {{ villain }}, describing what you have just done, tenderly. It was sent an hour ago."
    do: [string villain you]
  - id: stock-friend-told
    move: worst-conclusion
    why: "{{ friend }} has had a private word too."
    text: "“{{ villain }} said you'd do that,” says {{ friend }}, and then, too late, “I only listened.”"
    do: [regard friend -1: "you did just what {{ villain }} predicted"]
endings:
  - id: stock-starved
    title: "Common Knowledge"
    grade: good
    when: [truth stock-fed, won stock-take-back]
    text:
      knows stock-half-blame: "Somebody else says theirs, and then it goes round the ring like a cough. By dawn nobody has anything left to sell, and {{ villain }} can be walked past. You swore to take half the blame, so on Monday no one will sit with you or {{ the_pawn }}. That leaves a chair free, and you hook it out with one foot."
      else: "Somebody else says theirs, and then it goes round the ring like a cough. By dawn nobody has anything left to sell, and {{ villain }} can be walked past. On Monday no one will sit with {{ the_pawn }}. There is a chair free at your table, and you hook it out with one foot."
    do: [regard the_pawn +2: "you kept a chair"]
    loose_end: "Everybody in {{ words.town }} now knows one thing too many about everybody else."
  - id: stock-cut
    title: "Finders Keepers"
    grade: good
    when: [not truth stock-fed, won stock-tear-up]
    text: "They go down on their knees once more, to hunt for what is theirs. Nobody sees {{ villain }} leave, because for the first time nobody has to look. {{ friend }} finds yours, wipes it on a sleeve, and holds it a second longer than necessary before handing it over."
    loose_end: "One keepsake was never claimed, and it is in your drawer."
  - id: stock-outfaced
    title: "The Worse Monster"
    grade: good
    when: [losses 0]
    text: "In the end {{ menace }} met something in {{ words.town }} that would not bend, and it was you. People are grateful, from a little way off. {{ friend }} walks you home down the middle of the road, near enough to bump."
    loose_end: "People saw what you did to {{ menace }}, and one of them wants lessons."
  - id: stock-loosened
    title: "A Longer Leash"
    grade: mixed
    when: [losses 1, wins 1+]
    text: "You hurt {{ menace }} enough to get most of them back. The rest come to school, and eat, and sometimes lift their heads together at a sound you cannot hear. {{ friend }} counts them every morning, and tells you the number."
    loose_end: "{{ menace }} kept a few, and the number has gone up by one."
  - id: stock-owned
    title: "Spoken For"
    grade: bad
    text: "{{ villain }} wanted {{ villain.want }}, and by morning it is hard to remember why not. {{ words.town }} has never been so well behaved. You are left loose, on purpose, so that there will be someone who knows."
    loose_end: "{{ menace }} will be wanting a new favourite soon."

spare_people:
  - {role: "someone who has been watching you", look: "Nails bitten flat, and a way of standing near the exit.", want: "to be chosen in front of everybody", fear: "being seen trying", secret: "read a diary and never put it back"}
  - {role: "someone you used to tell things to", look: "Wears somebody else's jacket, and dares you to ask.", want: "to leave {{ words.town }} and be missed", fear: "ending up exactly like the family", secret: "made the call that got someone sent away"}
  - {role: "a name that keeps coming up", look: "Very clean, very tired, smelling faintly of {{ words.water }}.", want: "to be forgiven without having to ask", fear: "a quiet house", secret: "saw the accident and went home to bed"}
  - {role: "the one who is always there first", look: "Smiles with the mouth shut, and looks at throats.", want: "to have something on everyone", fear: "being pitied", secret: "started the rumour and then comforted its victim"}
spare_places:
  - {look: "The light here is always about to go. Somebody has scratched out a name, hard enough to leave it legible."}
  - {look: "It smells of wet concrete and old smoke. People come here to do what they will deny."}
  - {look: "Sound carries oddly here. You can hear {{ words.water }}, which is nowhere near."}
spare_scene:
  text: "{{ here.look }} {{ friend }} waits to see what you will do."
  actions:
    stock-nose-about:
      label: "Let {{ here }} show you what it has seen"
      like: [search, look around]
      roll: gaze
      success: "You put your palm flat and stop blinking. It comes up through the skin, in the wrong order."
      do: [insight, edge: "senses sharpened by {{ here }}"]
      failure: "It shows you yourself, from behind, just now."
      after:
        failure:
          move: herald-the-abyss
          why: "Something else was doing the seeing."
          text: "The view is from about a foot away, and it is breathing. When you turn round there is nothing there, and the back of your collar is damp."
          do: [snag: "the feeling of something just behind you"]
    stock-compare-notes:
      label: "Ask {{ friend }} to stay close"
      goal: mend
      success: "“Since you ask,” says {{ friend }}, who will remember that you had to."
      do: [regard friend +1: "you asked, for once"]
    stock-see-it-through:
      label: "Do what you came to {{ here }} to do"
      goal: get
      roll: hold-steady
      settles: true
      success: "Your pulse is in your gums. You do it anyway, and it stays done."
      failure: "Your body declines. It has been keeping its own list of what it will stand for."
      after:
        failure:
          move: make-them-pay
          why: "You came all this way, and stuck."
          text: "You stand there with your hands shaking until the chance has gone by. They are still at it an hour later, and you have to keep them in your pockets."
          do: [condition you: "shaken"]
visits:
  - lead: "Meet {{ the_guest }} at {{ the_spot }}, where you won't be overheard"
    title: "What {{ the_guest }} saw"
    question: "What will {{ the_guest }} do with it?"
    place: the_spot
    people: [the_guest]
    text:
      dislikes the_guest: "{{ the_spot.look }} {{ the_guest }}, {{ the_guest.role }}, has picked {{ the_spot }} for this, and is enjoying it. On the phone held out to you is a photograph from Tuesday night. It is blurred, and it is you, and it is not quite a person."
      else: "{{ the_spot.look }} {{ the_guest }}, {{ the_guest.role }}, has been at {{ the_spot }} for an hour, not sleeping on it. “Tell me it's the camera,” {{ the_guest.they }} say{{ the_guest.s }}. The photograph is from Tuesday night, and it is you, and it is not quite a person."
    features: {"photograph, phone": "Your eyes have come out wrong. You look happy."}
    pressure: "{{ the_guest }}'s thumb moves over the button that sends it, and rests there."
    close:
      settled: "The screen times out. Neither of you wakes it."
      else: "{{ the_guest }} puts the phone in an inside pocket, and keeps a hand over it all the way out of sight."
    actions:
      stock-ask-price:
        label: "Ask {{ the_guest }} what {{ the_guest.they }} want{{ the_guest.s }}"
        target: the_guest
        success: "“I want {{ the_guest.want }},” says {{ the_guest }}, surprised into it. “I thought something like you might know how.”"
        do: [string you the_guest]
      stock-read-face:
        label: "Look past the phone, at what has {{ the_guest }} shaking"
        roll: gaze
        success: "It is hardly you at all. {{ the_guest }} is afraid of {{ the_guest.fear }}, and has been for so long that a monster comes as a change."
        do: [edge: "the nerve that came of reading {{ the_guest }}"]
        failure: "You look too hard, and it shows. The camera clicks again."
        after:
          failure:
            move: take-a-string
            why: "You have posed for a better picture."
            text: "{{ the_guest }} looks at the screen, and swallows. This one is not blurred at all, and it has today's clothes in it."
            do: [string the_guest you: "the second photograph"]
      stock-show:
        label: "Tell {{ the_guest }} that it is not the camera"
        goal: mend
        roll: hold-steady
        settles: true
        success: "You let it up into your face, just for a breath. {{ the_guest }} takes one step back and then, with an effort that you can hear, the same step forward."
        do: [regard the_guest +2: "you did not lie about the photograph"]
        failure: "More comes up than you meant to show."
        after:
          failure:
            - move: darkest-self
              when: [not in-darkest-self you]
              why: "You let it up, and it will not go back down."
              text: "{{ the_guest }} backs away, and you find that you have followed, step for step. It is so good to have the face off. You cannot think why you ever wore it."
              do: [darkest-self you]
            - move: separate-them
              when: [in-darkest-self you]
              why: "{{ the_guest }} was not ready for that much."
              text: "By the time that you have your face back, {{ the_guest }} is ten feet off, with a bunch of keys sticking out between the knuckles."
              do: [regard the_guest -2: "you were worse close up than in the photograph"]
      stock-dare:
        label: "Ask who would ever believe {{ the_guest }}"
        goal: harm
        target: the_guest
        roll: shut-down
        stake: "making things up"
        settles: true
        success: "You list the people, and why not. {{ the_guest }} deletes it in front of you, and looks at you as if you had come out clearly at last."
        do: [regard the_guest -1: "you were worse than the photograph"]
        failure: "“Let's see,” says {{ the_guest }}."
        after:
          failure:
            move: off-screen-badness
            why: "You dared {{ the_guest }} to try it."
            text: "The thumb comes down. “That's just one person,” {{ the_guest }} says, “as a test.” You are not told which. The answer comes back almost at once, and is not shown to you."
            do: [condition you: "talked about"]
  - lead: "Find out why {{ the_guest }} lied for you"
    title: "An alibi you never asked for"
    question: "What do you owe {{ the_guest }} now?"
    place: the_spot
    people: [the_guest]
    mood: quiet
    text: "A deputy has been asking where you were on Sunday, and {{ the_guest }}, {{ the_guest.role }}, swore that you were together. Now {{ the_guest.they }} {{ the_guest.are }} waiting at {{ the_spot }}. {{ the_guest.look }} “We watched a film,” {{ the_guest.they }} say{{ the_guest.s }}. “You should know which.”"
    pressure: "A patrol car slows as it passes. {{ the_guest }} laughs, loudly, at nothing that you said."
    close:
      settled: "You go over the plot once more, until it feels like something that you did."
      else: "“I might remember it differently next time,” says {{ the_guest }}."
    actions:
      stock-learn-story:
        label: "Learn your lines"
        target: the_guest
        success: "{{ the_guest }} has worked out where you both sat, and what you said at the sad part. It sounds like a nice evening."
        do: [edge: "one less thing to worry about", string the_guest you]
      stock-own-sunday:
        label: "Ask where {{ the_guest }} really was on Sunday"
        target: the_guest
        roll: hold-steady
        success: "You let the silence run until it hurts. An alibi covers two people, and {{ the_guest }} needed it more."
        do: [string you the_guest]
        failure: "“With you,” says {{ the_guest }}, not blinking."
        after:
          failure:
            move: turn-it-back
            why: "You have questioned your own alibi."
            text: "“Unless you'd like to tell me where you were instead?” You are the one who looks away, and {{ the_guest }} watches you do it."
            do: [string the_guest you: "not asking about your Sunday"]
      stock-swear:
        label: "Swear to stick to it, whoever asks"
        goal: mend
        roll: hold-steady
        settles: true
        success: "{{ the_guest }} makes you say it twice, then sags. “I only ever wanted {{ the_guest.want }}. It's got so out of hand.”"
        do: [regard the_guest +2: "you swore to the story"]
        failure: "You get the name of the film wrong."
        after:
          failure:
            move: worst-conclusion
            why: "You cannot be trusted with four words."
            text: "“That's the sequel,” says {{ the_guest }}, and has gone grey. “I lied to the police for you. You're going to get us both put away.”"
            do: [regard the_guest -1: "you could not even learn the alibi"]
outing:
  lead: "Go back to {{ the_spot }}, where it first happened"
  title: "{{ the_spot }}"
  question: "What did you leave at {{ the_spot }}?"
  place: the_spot
  mood: quiet
  text: "{{ the_spot.look }} You have stayed away from {{ the_spot }} since the night you found out what you are. The marks are still there, at the height of your hands. {{ friend }} fits a finger into one."
  features: {marks: "Four and four. Somebody has since drawn a ring round them in chalk."}
  close: {settled: "You rub the chalk out with your sleeve as you go.", else: "You leave quickly, for the second time."}
  actions:
    stock-relive:
      label: "Put your hands back in the marks"
      roll: gaze
      success: "The night comes back whole, with the part that you had left out: you were not frightened until afterwards."
      do: [edge: "remembering what you can do"]
      failure: "They are too small for you now."
      after:
        failure:
          move: herald-the-abyss
          why: "It has grown since that night."
          text: "You take your hands away, and there are eight new marks outside the old ones, deeper. You did not feel yourself press. There is grit under every nail."
          do: [condition you: "getting worse"]
    stock-tell-it:
      label: "Tell {{ friend }} what happened here"
      goal: mend
      roll: hold-steady
      settles: true
      success: "It takes six sentences. {{ friend }} does not say that it is all right, and does not take the finger away."
      do: [regard friend +1: "you told how it began"]
      failure: "You tell it as a funny story, and {{ friend }} lets you."
      after:
        failure:
          move: separate-them
          why: "You had the chance to be known, and made a joke."
          text: "“That's a good one,” says {{ friend }}, and takes the finger out of the mark, and wipes it. “You should tell me the real one some time.”"
          do: [regard friend -1: "you turned the worst night of your life into a joke"]
stirrings:
  - id: stock-calling-card
    move: take-a-string
    text: "Your window is open when you wake, and the chair has been moved to face the bed. On it is a note from {{ villain }}: “Finish what you're doing. I want {{ villain.want }}, and I can wait.”"
    do: [string villain you]
  - id: stock-lift-home
    move: off-screen-badness
    text: "{{ crush }} was seen with {{ villain }} after school, listening. Today {{ crush.they }} look{{ crush.s }} at you like a word that has been explained."
    do: [regard crush -1: "you were just as {{ villain }} described"]
  - id: stock-head-start
    move: future-badness
    text: "Every dog in {{ words.town }} spent last night under a bed. That was {{ villain }}, going from street to street, letting worse things know that you are distracted."
    do: [clock +1]
drawn:
  id: stock-drawn
  move: future-badness
  why: "It comes from your own table of complications."
  text: "{{ words.town }} has been saving something for a moment like this. {{ words.drawn }}"
  do: [tension]
