title: Unison
system: monsterhearts
pitch: "The one you cannot stop looking at has joined the choir, and has started saying “we”."
tags: [mind-control, romance]
truths:
  soloist: {text: "{{ soloist }} lost {{ soloist.their }} voice in an operation, and took over the other singers to use theirs. That hold could not survive one note sung alone."}
  heart: {text: "{{ crush }}'s own loneliness grew into one mind and swallowed the choir, {{ soloist }} first. It could last only until {{ crush }} said “I”, and told you what {{ crush.they }} wanted."}
menace:
  name: "the choir"
  question: "What has got hold of {{ crush }} and the choir?"
  stakes: "When they hold the last chord of the concert, everyone who hears it will be one person, for good."
  nature: "One mind in a growing number of throats. It is gentle, never lonely and never alone, knows whatever its members knew, and is fascinated by you."
  steps:
    - "The whole second row of your French class sneezes. You say bless you, and are thanked in four-part harmony."
    - "A supply teacher hums over the register, and calls only one name. Eleven people answer."
    - "At dusk they stand along your street, one to each gate, breathing together. The hedges go in and out."
    - "{{ parent }} has a ticket for the concert, and asks, “What would we like for supper?”"
  omens:
    - "Starlings turn over a field, and for a moment make a face that you know."
    - "Thirty toothbrushes stand in one glass."
    - "You call out in a stairwell, and the echo has had a better idea."
people:
  soloist:
    age: teen
    role: "the leader of the choir"
    look: "A silk scarf wound up to the jaw. Stands in front, with the widest mouth."
    manner: formal
    want: "to be heard at the back"
    fear: "a bar with nobody else in it"
    secret: "had an operation in the summer"
    at: gym
    talk:
      - {says: "“We're always looking for new voices,” say three people behind {{ soloist }}."}
      - {about: [scarf, throat, voice, summer], says: "“We have never been better.” It comes from the altos."}
      - {about: [crush], says: "“We don't really think of it as having members.”"}
    epilogue:
      truth soloist, won force-solo: "{{ soloist }} has a whisper, and is learning the drums."
      truth heart, won ask-for-i: "{{ soloist }} sends you a card, with ‘I’ underlined wherever it occurs."
      won take-the-lead: "{{ soloist }} still stands in front of the choir, and watches you for the beat."
      else: "{{ soloist }} still stands in front of the choir, and never says “I” again."
  flat_note:
    age: teen
    role: "the only person ever asked to leave the choir"
    look: "Tone deaf, with cotton wool in both ears. Keeps starting to turn when somebody else is called."
    manner: nervous
    want: "to be let back in"
    fear: "the quiet at bedtime"
    secret: "kept a piece of everybody"
    at: parking_lot
    talk:
      - {says: "“We're fine. I'm. I'm fine. It's a horrible little word, isn't it? Like a splinter.”"}
      - {about: [choir, inside, leave], says: "“I walked out. I saw through it.” The eyes go to the gym, and fill."}
      - {about: [middle, centre, who], when: [likes flat_note], says: "“You could feel which way was in. Like a plughole.”", do: [clue from-inside]}
    epilogue:
      likes flat_note: "{{ flat_note }} cannot sleep without hearing somebody else breathe, and rings you every bedtime."
      truth soloist, won force-solo: "{{ flat_note }} is the only one who misses the choir, and sleeps with the radio on."
      truth heart, won ask-for-i: "{{ flat_note }} is the only one who misses the choir, and sleeps with the radio on."
      else: "{{ flat_note }} is taking singing lessons, in the hope of being let back in."
  crush:
    talk: [{about: [choir, singing, concert], when: [menace], says: "“We can still do ‘I’ for an hour or two, if we're far enough from the others. It's like holding a stitch.”"}]
    epilogue:
      truth heart, won ask-for-i: "{{ crush }} practises on you, a sentence a day. Today's was that {{ crush.they }} {{ crush.do }} not like your coat."
      truth soloist, won force-solo: "{{ crush }} will not so much as join in Happy Birthday, but sometimes breathes in when you do, and stops, and then lets it happen."
      won take-the-lead: "{{ crush }} is very happy. You can feel it, since you are the one thinking it."
      knows one-tear: "{{ crush }} is in there somewhere. One of them cries from one eye when you pass, and the others cannot think why."
      else: "You go on saying hello to the one that looks like {{ crush }}. They think that it is sweet of you."
  popular:
    talk: [{about: [choir, singing, concert], when: [menace], says: "“It took me nine years to get people to dress the same. They've done it in a fortnight, with madrigals.”"}]
  outcast:
    talk: [{about: [choir, singing, concert], when: [menace], says: "“You keep saying that they'd stop being themselves, as if that was the catch.”"}]
things:
  bent_fork: {name: "the bent tuning fork", look: "It gives a note that is not on any piano. Your fillings hate it, and so does the choir.", at: flat_note}
revelations:
  whose-mind:
    question: "Who is at the middle of the choir?"
    text: {"truth soloist, knows breaks-it": "{{ soloist }} controls the choir, and is using the others' voices in place of {{ soloist.their }} own.", truth soloist: "{{ soloist }} controls the choir. The one mind in all those heads is {{ soloist.theirs }}.", else: "{{ crush }} is the mind behind the choir, without meaning to be. It is one person's loneliness, with many mouths."}
    vision: {truth soloist: "The choir is an organ, with children for pipes, and {{ soloist }} sits playing it.", else: "Every singer in the choir has {{ crush }}'s face. It all began with {{ crush }}, alone, wanting company."}
  breaks-it:
    question: "What would break up the choir?"
    text: {truth soloist: "{{ soloist }} has no voice left. One bar alone, in public, would end it.", else: "The choir lasts only while {{ crush }} has no need to speak for {{ crush.themself }}. One sentence beginning with “I” would end it."}
    vision: {truth soloist: "{{ soloist }} is made to sing alone, in a spotlight. No sound comes out, and the whole choir wakes up.", else: "You ask {{ crush }} what {{ crush.they }} want{{ crush.s }}. The answer begins with “I”, and the whole choir wakes up."}
clues:
  first-breath:
    reveals: whose-mind
    about: [gym, soloist]
    text: {truth soloist: "When the choir breathes, {{ soloist }} breathes first, and the rest follow in rings.", else: "When the choir breathes, {{ crush }} breathes first. {{ soloist }}, who is supposed to lead, is last."}
  shared-habits:
    reveals: whose-mind
    about: [rival, cafeteria]
    text: {truth soloist: "Everyone in the choir keeps touching their throat, a habit that used to be only {{ soloist }}'s.", else: "Everyone in the choir goes red when you come in, just as {{ crush }} used to."}
  from-inside:
    reveals: whose-mind
    about: [flat_note]
    text: {truth soloist: "Inside the choir, everybody dreams of the throat operation that {{ soloist }} had last summer.", else: "Inside the choir, everybody dreams of watching you from {{ crush }}'s desk."}
  the-score:
    reveals: breaks-it
    about: [teacher, homeroom]
    text: {truth soloist: "The concert piece had a solo for {{ soloist }}, who has rubbed it out, and will not sing one bar alone.", else: "Every “I” in the concert piece has been changed to “we”, in {{ crush }}'s pencil."}
  the-stumble:
    reveals: breaks-it
    about: [popular, flat_note]
    text: {truth soloist: "The choir once fell apart for a minute, when a stranger asked {{ soloist }} the way. {{ soloist }} tried to answer alone, and no sound came.", else: "The choir once fell apart for a minute, when {{ crush }} shut a finger in a door and said, “I'm all right.”"}
  left-behind:
    reveals: breaks-it
    about: [crush, home]
    text: {truth soloist: "{{ crush }} wrote to you before joining: “I saw {{ soloist }} try to sing alone. Nothing came out, and the whole choir woke up for a minute.”", else: "{{ crush }} began forty letters to you before the choir started. Each is one word long, and the word is “I”."}
scenes:
  rehearsal:
    kind: hook
    title: "Through the gym doors"
    question: "Is {{ crush }} still in there?"
    place: gym
    people: [crush, soloist, flat_note]
    do: [reserve crush, reserve soloist, reserve rival]
    text: "{{ crush }} was meant to meet you an hour ago. You follow one thin, held note to the gym, and find the choir on the risers, fourteen people blinking together. {{ soloist }}, {{ soloist.role }}, stands in front. “We forgot,” says {{ crush }} from the back, and a tenor finishes: “but we're glad that you came.” {{ flat_note }}, {{ flat_note.role }}, is pressed against the glass door, outside."
    features:
      "risers, choir": "Their shoelaces are all tied the same way."
      "doors, window": "{{ flat_note }} is outside, with one cheek pressed to the glass."
    pressure: "They come down off the risers without looking at their feet, and start to form a ring round you. Your next breath goes in when theirs does."
    close:
      settled: "Outside, {{ flat_note }} catches your sleeve. “They're all one person. The whole town's coming to the concert, and whoever hears the last chord will be that person too.”"
      else: "“Come to the concert,” they call after you. “After the last chord, the whole town will be us.” You are halfway home before you notice that you are humming."
    twists:
      - id: they-all-know
        move: take-a-string
        when: [present soloist]
        why: "Whatever {{ crush }} knew about you, they all know."
        text: "A girl to whom you have never spoken repeats something that you said to {{ crush }} alone. A boy does the face that you made. “We treasure that,” they say."
        do: [string soloist you]
    actions:
      watch-ribs:
        label: "Hold your own breath, and watch theirs"
        like: ["watch the choir", "resist the song"]
        roll: hold-steady
        success: "Your chest bucks to join in. You keep it shut until there are sparks, and see that they are not quite together: it crosses them like wind over grass, from one place."
        do: [clue first-breath]
        failure: "You last four bars, and then breathe with them. It is like putting down heavy shopping, and you do not know how long you stand there."
        fail: [condition you: "in tune"]
        after:
          failure:
            move: take-a-string
            why: "For a while you were one of them, and they looked round."
            text: "When you come to, the light has moved, and all fourteen are standing the way that you stand. “Thank you,” they say. “We hadn't got one like you.”"
            do: [string soloist you: "the minutes that you spent as one of the choir"]
      ask-outsider:
        label: "Open the door to {{ flat_note }}"
        like: ["talk to the one outside", "open the door"]
        target: flat_note
        success: "{{ flat_note }} falls in, and moans along, a quarter-tone flat. The whole choir winces. “I had nine days in there,” {{ flat_note }} tells you. “It's all one mind. Nobody's ever lonely.”"
        do: [regard flat_note +1: "you let {{ flat_note.them }} into the rehearsal", fact flat-hurts: "A wrong note hurts the choir."]
      pinch-one:
        label: "Dig a nail into {{ soloist }}'s arm, and see who yelps"
        like: ["hurt the leader", "test them"]
        goal: harm
        target: soloist
        roll: lash-out
        tags: [violence, blood]
        success: "You go deep, and fourteen arms bleed in the same place. They all turn to you, and you notice what else they share."
        do: [harm soloist 1, clue shared-habits]
        failure: "The choir picks you up, with no anger, and sets you down by the door."
        after:
          failure:
            move: worst-conclusion
            why: "Whatever you do to one of them, you do to {{ crush }}."
            text: "You only scratched {{ soloist }}, but in the back row {{ crush }} is rubbing the same arm. “You knew that we would all feel it,” says a soprano."
            do: [regard crush -1: "you tried to hurt the choir, whoever else might feel it"]
      call-crush-out:
        label: "Say {{ crush }}'s name as if there were nobody else in the room"
        like: ["call to my crush", "get their attention"]
        goal: sway
        target: crush
        roll: captivate
        settles: true
        success: "One blink comes late. {{ crush }}'s hand, alone of all of them, goes into a pocket and drops a wad of paper at your feet. Then the face goes smooth again."
        do: [clue left-behind, regard crush +1: "you called to {{ crush.them }} alone, out of the whole choir"]
        failure: "You put everything that you have into it. “Yes?” says everybody."
        after:
          failure:
            move: put-them-together
            why: "They all think that you meant them."
            text: "Fourteen people blush. “Nobody ever said it like that before,” they say. “We'll come and see you. We know which window.”"
            do: [fact choir-smitten: "The whole choir heard how you say {{ crush }}'s name, and took it personally."]
      out-of-gap:
        label: "Get out before the ring closes"
        like: ["run", "leave"]
        goal: escape
        roll: run-away
        settles: true
        success: "One mind has twenty-eight feet to move, and it is a little slow. You slip between two altos, with somebody's sheet music stuck to your arm."
        do: [clue the-score]
        failure: "Whichever way you turn, somebody has already thought of it. They let you go when they have all had a smell of your hair."
        after:
          failure:
            - move: future-badness
              why: "They have your scent, and they like it."
              text: "“We'd know you anywhere now,” says a bass, holding the door. “We'll take it in turns. You need never be by yourself again.”"
              debt:
                title: "The choir means to keep you company"
                move: put-them-together
                text: "A chorister is standing just behind you, humming. When you chase that one off, there is another. You have not been alone for a minute, and have started to breathe in time."
                do: [condition you: "accompanied"]
                avert:
                  label: "Change your coat, double back, and shake off the choir"
                  goal: escape
                  roll: run-away
                  when: [not mood danger, not present soloist]
                  success: "You go in at one door and out by a window. Behind you, three choristers turn slowly on the spot."
                  failure: "Round the last corner, one of them is holding your other coat for you."
            - move: herald-the-abyss
              why: "They have your scent, and they like it."
              text: "They breathe you in together, and breathe out a note that you have never heard before. It is yours. It is going to be in the concert."
              do: [condition you: "in tune"]
          worse-to-come:
            move: make-them-pay
            why: "{{ crush }} watched you run."
            text: "At the door you look back. Thirteen faces are serene. The fourteenth is {{ crush }}'s, with one hand half lifted, and you have already let the door swing."
            do: [regard crush -1: "you ran from the rehearsal, and left {{ crush.them }} behind"]
  cold-turkey:
    lead: "Find out how {{ flat_note }} got out"
    title: "The one they spat out"
    question: "What is it like inside?"
    place: parking_lot
    people: [flat_note, outcast]
    mood: quiet
    text: "{{ flat_note }}, thrown out of the choir for singing flat, lives in a wrecked car near the gym, drowning out rehearsals with a bent tuning fork. You climb in beside {{ outcast }}, {{ outcast.role }}, who has brought soup, and a form for joining the choir, with {{ outcast.their }} own name filled in."
    features:
      "fork, knee": "The knee is black and blue."
      "form, soup": "Under ‘Previous experience’ {{ outcast }} has put: none, of anything."
    pressure: "The rehearsal swells. {{ flat_note }} starts clawing for the door handle, and {{ outcast }} has already got out, and is walking towards the gym with the form held in front."
    close:
      won borrow-fork: "The singing stops at six, just as {{ outcast }} reaches the gym, and the form will have to wait. You walk home with the fork buzzing in your pocket."
      settled: "The singing stops at six. You all sit in the car, each thinking something different, and it is rather bleak."
      else: "Next morning {{ outcast }} is in the middle of the choir, laughing at the same moment as the rest."
    twists:
      - id: traded-in
        move: take-a-string
        when: [present flat_note, not closing]
        why: "{{ flat_note }} would do anything to be taken back."
        text: "{{ flat_note }} has been holding a phone under the blanket, with the line open. “They said that if I brought them something of yours, I could stand at the side.”"
        do: [string soloist you]
    actions:
      ask-dreams:
        label: "Ask {{ flat_note }} what the nights were like"
        like: ["ask about the choir", "what is it like inside"]
        target: flat_note
        success: "“Warm. You all turn over together.” {{ flat_note }} picks at the cotton wool in one ear. “There's only the one dream, though. I still get it, and it isn't even mine.”"
        do: [clue from-inside]
      hold-them-down:
        label: "Hold {{ flat_note }} until the craving for the choir passes"
        like: ["restrain them", "comfort them"]
        goal: protect
        roll: hold-steady
        success: "You are bitten, and called things in a dozen people's accents. When it passes, {{ flat_note }} lies in your arms and tells you about the one time that the choir lost its grip."
        do: [clue the-stumble, regard flat_note +1: "you held {{ flat_note.them }} through the craving for the choir"]
        failure: "The craving is catching. Soon you are both scrabbling at the door handle, to get to the gym."
        after:
          failure:
            - move: inflict-harm
              why: "You both wanted the same door."
              text: "The handle snaps, which is all that saves you. {{ flat_note }} has bitten through your sleeve in the struggle, and you both sit there, panting in time."
              do: [harm you 1]
            - move: herald-the-abyss
              when: [lost watch-ribs]
              why: "You breathed with the choir at the rehearsal, and your body wants more."
              text: "You only breathed with them for a few minutes, in the gym, and it turns out that was enough. It is {{ flat_note }} who ends up holding you down."
              do: [string flat_note you: "you were seen craving the choir"]
      ring-the-fork:
        label: "Put the ringing fork against your skull"
        like: ["listen to the fork", "gaze"]
        roll: gaze
        success: "The wrong note goes in like a wire, and lights up the right one all round it. You see the choir from above, as a single animal, and which end is the head."
        failure: "For a moment you are more separate than anybody was meant to be. Even your hands are other people."
        fail: [condition you: "alone"]
        after:
          failure:
            move: herald-the-abyss
            why: "After that, the choir sounds like mercy."
            text: "{{ flat_note }} takes the fork away. “Now you know.” Across the car park the singing goes on, like a lit window, and you have turned to face it without meaning to."
            do: [snag: "a longing for the choir"]
      keep-outcast:
        label: "Stop {{ outcast }} from joining: name one thing about {{ outcast.them }} that you would miss"
        like: ["stop the outcast", "talk them out of it"]
        goal: sway
        target: outcast
        roll: captivate
        settles: true
        success: "You can only think of something annoying, so you say that. {{ outcast }} stops. “You noticed that?” The form is folded into a very small square."
        do: [regard outcast +2: "you kept {{ outcast.them }} out of the choir, by saying what you would miss", flag outcast-kept]
        failure: "You take a second too long. “No,” {{ outcast }} agrees, and goes in."
        after:
          failure:
            - move: off-screen-badness
              why: "The choir has one more voice, and it knows you."
              text: "The gym door shuts. A minute later the chord gets one note thicker, a rough, surprised, happy note. Everything that {{ outcast }} has ever noticed about you has gone in with it."
              do: [string soloist you: "what {{ outcast }} knew about you", flag outcast-joined, reserve outcast]
            - move: off-screen-badness
              when: [tried call-crush-out]
              why: "{{ outcast }} has heard how you called to {{ crush }} at the rehearsal."
              text: "At the gym door {{ outcast }} turns. “You didn't have to think, when it was {{ crush }}. I heard how you said that name.” A minute later the chord is one note thicker."
              do: [regard outcast -1: "you could not think of one thing about {{ outcast.them }} to miss", flag outcast-joined, reserve outcast]
      borrow-fork:
        label: "Offer {{ flat_note }} your phone number in exchange for the fork"
        like: ["take the fork", "ask for the fork"]
        goal: get
        target: flat_note
        roll: manipulate
        settles: true
        success: "Any hour, you say, and you will pick up, so that there is another voice. The fingers come off the fork one by one."
        do: [gain bent_fork, regard flat_note +1: "you promised to pick up the phone at any hour"]
        failure: "“One person?” says {{ flat_note }}. “What use is one?”"
        after:
          failure:
            move: separate-them
            why: "While you haggled, nobody stopped {{ outcast }}."
            text: "{{ flat_note }} pulls the blanket over {{ flat_note.their }} head, fork and all. By the time that you look up, {{ outcast }} has reached the gym, and a great many hands are taking the form."
            do: [flag outcast-joined, reserve outcast, regard flat_note -1: "you tried to take the tuning fork, the only thing that helped"]
          price:
            move: take-a-string
            why: "{{ flat_note }} wants you to stay on the line all night, every night, breathing."
            text: "“Starting tonight,” says {{ flat_note }}, writing your number on one arm, and then on the other. “If you hang up, I'll go to them.”"
            do: [string flat_note you: "your promise to stay on the phone every night"]
  long-table:
    lead: "Sit with the choir at lunch"
    title: "The long table"
    question: "Can you get one of them to disagree?"
    place: cafeteria
    people: [rival, popular, soloist, crush]
    text: "The singers have pushed five tables together, and pass the salt before it is wanted, humming very low. {{ rival }} joined on Tuesday, and smiles at you with {{ crush }}'s smile. {{ popular }}, whose usual table has all joined, sits across the room among eleven empty chairs, stabbing a yoghurt."
    features:
      "trays, salt": "Twenty-two identical lunches, eaten in the same order."
      "chairs, yoghurt": "{{ popular }} has put a bag or a coat on each chair."
    pressure: "The humming grows, through full mouths, until the cutlery picks it up. Over the way, {{ popular }}'s foot has begun to keep time, and {{ popular }} is staring at it."
    close:
      settled: "They clear their trays in a single movement. Only {{ crush }} is half a step late, and looks back at you."
      else: "Twenty-two choristers sat down to lunch. By the bell, two more people have joined."
    twists:
      - id: passed-around
        move: put-them-together
        when: [present rival, not closing, not tried visit-popular]
        why: "The choir does not see why it should matter which mouth is used."
        text: "{{ rival }} takes your hand, and says something tender, in the very voice of {{ crush }}. It is word-perfect. Everyone at the table is watching you with shining eyes."
        do: [condition you: "shaken"]
    actions:
      spot-the-habits:
        label: "Watch {{ rival }} for habits that are not {{ rival.their }} own"
        like: ["study my rival", "watch them eat"]
        target: rival
        success: "You know every tic that {{ rival }} has, and all of them are gone. There are new ones. You look along the table, and see them again, and again."
        do: [clue shared-habits]
      visit-popular:
        label: "Sit with {{ popular }}, and ask what {{ popular.they }} {{ popular.have }} seen"
        like: ["sit with the popular one", "ask for help"]
        goal: sway
        target: popular
        roll: manipulate
        success: "You offer to be seen sitting here. It has come to that, and {{ popular }} accepts. Nobody watches a clique more closely than the person whom it has replaced."
        do: [clue the-stumble, regard popular +1: "you sat with {{ popular.them }} when everybody else had joined the choir"]
        failure: "“That chair's taken,” says {{ popular }}. “They're all taken.”"
        after:
          failure:
            - move: worst-conclusion
              why: "You came over from the choir's table."
              text: "“Did they send you? Say ‘I’. Go on.” You say it, and {{ popular }} announces to the room that it sounded rehearsed. People move their trays away."
              do: [condition you: "one of them"]
            - move: worst-conclusion
              when: [lost watch-ribs]
              why: "{{ popular }} has heard that you breathed along with the choir."
              text: "“You stood in that gym for ages, breathing with them. People saw.” {{ popular }} says it for the whole room, and those who are left move their trays away."
              do: [condition you: "one of them"]
          price:
            move: take-a-string
            why: "{{ popular }} wants you in that chair every lunchtime, laughing in the right places."
            text: "{{ popular }} pulls out the next chair, for good. “That's two of us,” {{ popular.they }} say{{ popular.s }}. “That's technically a crowd. Don't be late.”"
            do: [string popular you: "your promise to sit with {{ popular.them }} every lunchtime"]
      hum-along:
        label: "Hum along, to dip a little way into their mind"
        like: ["join in", "gaze"]
        roll: gaze
        success: "Twenty-two stomachs, twenty-two sets of homework, all done. There is a current in it, and you let it carry you just near enough to see the middle."
        failure: "It is deeper than it looked. You come out with somebody else's crusts in your mouth, and they have had a good look round."
        fail: [string soloist you]
        after:
          failure:
            - move: expose-secret
              when: [has-secret you]
              why: "They went through you like a drawer."
              text: "All down the table, forks stop. “Oh,” they say. “So that's what you're hiding. We don't mind.” It is {{ rival }}'s mouth that smiles the widest."
              do: [expose you rival, expose you soloist]
            - move: turn-it-back
              why: "They kept some of you."
              text: "You reach for your drink, and twenty-two hands reach with you. They have picked up your slouch and your way of chewing. You cannot now do either without feeling that you are joining in."
              do: [condition you: "imitated"]
      tug-on-crush:
        label: "Use your hold on {{ crush }}, and see who reacts first"
        like: ["pull a string", "remind my crush"]
        goal: learn
        target: crush
        when: [holds-string you crush]
        settles: true
        success: "You mention the thing that only you know about {{ crush }}. The whole table gasps, and you are ready for it, and watching where the gasp begins."
        do: [lose-string you crush, clue first-breath]
      wake-rival:
        label: "Tell {{ rival }} that you always thought of {{ rival.them }} as one of a crowd"
        like: ["insult my rival", "provoke them"]
        goal: harm
        target: rival
        roll: shut-down
        stake: "out of step"
        settles: true
        success: "The whole table forgives you. One eyelid twitches. “We,” says {{ rival }}, sweating, “we, I will get you for that,” and gasps out something more before going under."
        do: [clue from-inside, flag rival-loose]
        failure: "“We used to mind things like that,” they say, and somebody gives you a biscuit."
        after:
          failure:
            - move: turn-it-back
              why: "{{ rival }} knew how to hurt you, and now they all do."
              text: "“You only say that because you've never been picked for anything,” they add, kindly, in harmony. It is {{ rival }}'s best line, and it is far worse with no malice in it."
              do: [condition you: "left out"]
            - move: turn-it-back
              when: [tried pinch-one]
              why: "The choir has not forgotten your fingernail."
              text: "“You tried hurting us at the rehearsal, too,” they add, and twenty-two sleeves are rolled up to show the same small mark. The rest of the cafeteria stares at you."
              do: [condition you: "bully"]
      steal-crush:
        label: "Pull {{ crush }} off the bench and run until the humming thins"
        like: ["kidnap my crush", "drag them away"]
        goal: escape
        roll: run-away
        settles: true
        success: "At the far fence {{ crush }} trips, alone, and looks astonished. You have half a minute before the others come over the grass. {{ crush }} spends it pushing paper into your hand."
        do: [clue left-behind, regard crush +1: "you got the two of you away from the choir, as far as the fence"]
        failure: "You get outside, and look round, and the hand that you are holding belongs to a soprano."
        after:
          failure:
            - move: put-them-together
              why: "The choir does not see what difference it makes."
              text: "“This is romantic,” says the soprano, with {{ crush }}'s smile. “Where are you taking us?” Through the window, {{ crush }} is finishing the soprano's lunch."
              do: [fact wrong-hand: "You ran off with a soprano, and could not tell her hand from {{ crush }}'s."]
            - move: turn-it-back
              when: [tried call-crush-out]
              why: "You showed them at the rehearsal which one you would come for."
              text: "“You called for that one at the rehearsal,” says the soprano, “so we swapped hands at the door.” Through the window, {{ crush }} is finishing the soprano's lunch."
              do: [fact wrong-hand: "You ran off with a soprano, and could not tell her hand from {{ crush }}'s."]
          worse-to-come:
            move: inflict-harm
            why: "The choir is not gentle about getting a piece of itself back."
            text: "Then they arrive. They do not hit you. They simply walk to {{ crush }}, all twenty-one of them, through the place where you are, and walk back."
            do: [harm you 1]
  music-room:
    lead: "Ask {{ teacher }} who is really taking choir practice"
    title: "The accompanist"
    question: "What is in the concert piece?"
    place: homeroom
    people: [teacher, soloist]
    text: "{{ teacher }} is supposed to be in charge of the choir, but is hiding from it under the desk, with a towel over both ears and a stapler for a weapon. The concert score lies on top. {{ soloist }}, in a silk scarf up to the jaw, has come to fetch it, and lets a small alto with a nosebleed do the talking."
    features:
      "score, piece": "The last chord is thirty-one notes high. One of them has your initials."
      alto: "Eleven years old. She does the talking, and has a nosebleed."
    pressure: "“We would like our music,” says the alto. Down the corridor, doors are opening one after another, and soft feet are falling into step."
    close:
      settled: "You leave by the window. Behind you {{ teacher }} is saying “I, I, I,” to make sure that it still works."
      else: "They carry the score out between them, and {{ teacher }} drops the towel and follows, humming."
    twists:
      - id: teacher-goes
        move: future-badness
        when: [present teacher]
        why: "{{ teacher }} has been holding out for two weeks."
        text: "The towel slips. {{ teacher }}'s face smooths out like a made bed, just for a bar, and in that bar hands over the keys to the gym."
        do: [clock +1]
    actions:
      read-score:
        label: "Leaf through the score for pencil marks"
        like: ["read the music", "look at the score"]
        success: "You cannot read music, but you can read rubbing-out. Somebody has gone at one thing so hard that the paper is furry."
        do: [clue the-score]
      under-the-desk:
        label: "Get under the desk, and ask how the choir began"
        like: ["talk to the teacher", "ask about the first rehearsal"]
        goal: sway
        target: teacher
        roll: manipulate
        success: "The towel stays on, so you write the question on your hand. {{ teacher }} writes back, up your arm, what {{ teacher.they }} noticed from the piano stool."
        do: [clue first-breath]
        failure: "{{ teacher }} misreads your lips, thinks that you said ‘we’, and comes at you with the stapler."
        after:
          failure:
            move: inflict-harm
            why: "{{ teacher }} has not slept for two weeks."
            text:
              skin you drowned: "It goes into the back of your hand, twice, and draws only water. Above the desk, the alto tuts. “You see what they're like on their own,” she says."
              else: "It goes into the back of your hand, twice. Above the desk, the alto tuts. “You see what they're like on their own,” she says."
            do: [harm you 1]
          price:
            move: take-a-string
            why: "{{ teacher }} wants you to swear that, if {{ teacher.they }} ever say{{ teacher.s }} “we”, you will use the stapler."
            text: "{{ teacher }} writes one more line, round your wrist like a bracelet: YOU PROMISED. It is the permanent marker."
            do: [string teacher you: "your promise to stop {{ teacher.them }} joining the choir"]
      pull-scarf:
        label: "Pull the silk scarf off {{ soloist }}'s throat"
        like: ["grab the scarf", "look at their throat"]
        goal: harm
        target: soloist
        roll: lash-out
        success:
          truth soloist: "You wrench it off, hard enough to leave a red mark. Underneath is a long surgical scar. {{ soloist }} tries to scream, and has no voice to do it with. The alto screams instead."
          else: "You wrench it off, hard enough to leave a red mark. The throat is whole. {{ soloist }} is as trapped as the rest, and mouths the word “help”."
        do: [harm soloist 1, flag scarf-off]
        failure: "It goes round more times than you thought. You are still unwinding when the alto bites."
        after:
          failure:
            - move: worst-conclusion
              tags: [violence]
              why: "The whole choir saw it, through the alto's eyes."
              text: "You shake her off harder than you meant to. All over the school, choristers clutch the same elbow, and tell whoever is nearest that you have just thrown an eleven-year-old at a cupboard."
              do: [condition you: "bully"]
            - move: inflict-harm
              tags: [violence]
              when: [tried pinch-one]
              why: "You went for {{ soloist }} at the rehearsal, so they were ready."
              text:
                skin you drowned: "She hangs on, and gets a mouthful of cold water. “You dug a nail into us at the rehearsal,” she says, when she has let go. “We've been learning how it's done.”"
                else: "She hangs on until her teeth meet. “You dug a nail into us at the rehearsal,” she says, when she has let go. “We've been learning how it's done.”"
              do: [harm you 1]
      lift-the-alto:
        label: "Coax the alto into the stock cupboard, away from the song"
        like: ["separate them", "get the leader alone"]
        goal: sway
        target: soloist
        roll: manipulate
        settles: true
        success: "You point out that she is bleeding on the music, and she goes in for a tissue. With a door between her and the rest, she has time to tell you one thing in a child's voice."
        do: [clue the-stumble]
        failure: "You tell the alto that her nose is bleeding. “We have plenty more altos,” she says, and lets it drip."
        after:
          failure:
            move: make-them-pay
            why: "The choir will use her up to make its point."
            text: "To show you, they hold a top note through her until her knees go. {{ soloist }} steps over her. Another small alto is already in the doorway."
            do: [fact alto-spent: "The choir sang an eleven-year-old unconscious, to show you that it could."]
          price:
            move: take-a-string
            why: "{{ soloist }} will spare the alto for a minute, if you sing one note in her place."
            text: "You can still feel the note that you sang for her. It has not stopped. It is being held for you, somewhere down the corridor, by several people in turn."
            do: [string soloist you: "a note that you sang for the choir, of your own free will"]
      run-with-score:
        label: "Tear out the page with the last chord, and run"
        like: ["steal the score", "run"]
        goal: get
        roll: run-away
        settles: true
        success: "You rip it out, and the whole choir misses a breath. Without that page, they will have to learn the ending all over again."
        do: [clock -1, flag page-torn]
        failure: "You open the door on a wall of cardigans. The page is taken from you and smoothed."
        after:
          failure:
            - move: turn-it-back
              why: "You have shown them which page matters."
              text: "They pass it back over their heads, and each one reads it on the way. “We hadn't quite got the ending,” they say. “How helpful. Now we have it by heart.”"
              do: [clock +1]
            - move: turn-it-back
              when: [tried out-of-gap]
              why: "The choir learned how you run at the rehearsal."
              text: "“You went left at the rehearsal, too,” say the cardigans. They pass the page back over their heads, each reading it on the way, and now they have the ending by heart."
              do: [clock +1]
          worse-to-come:
            move: herald-the-abyss
            why: "The last page wants to be sung."
            text: "The page is humming in your fist. You have only glanced at it, and you cannot read music, but your throat has already begun on the note with your initials beside it."
            do: [condition you: "humming"]
  serenade:
    lead: "Go home, where the choir has started coming at night"
    title: "Under your window"
    question: "Can you get through the night as one person?"
    place: home
    people: [crush, parent]
    alone: true
    mood: danger
    text: "The choir is on your lawn in pyjamas, singing very softly so as not to wake the street. {{ crush }} has been sent up the drainpipe, and sits on your sill with bare blue feet. “You'd never have to explain what you are. We'd all be it.” Paper sticks out of one pocket. Downstairs, {{ parent }} is unlocking the door."
    features:
      "feet, sill": "They have walked two miles. Each of the others is feeling a share of it."
      "lawn, pyjamas": "They have left a gap of your size, by the bird bath."
      "pocket, paper": "Something is crumpled in {{ crush }}'s pyjama pocket."
    pressure: "The song finds the note that your house hums at. {{ parent }}'s voice comes up through the floor, trying it, a bit rusty."
    close:
      settled: "At first light they walk off in their several directions. They leave rows of melted patches in the frost."
      else: "You wake on the lawn, alone, beside the bird bath. Your throat is sore."
    twists:
      - id: they-taste-it
        move: herald-the-abyss
        why: "For one bar you were in, and so was what you are."
        text: "A little of you gets into the chord. On the lawn, every head goes back, and every mouth tries out your hunger. They love it."
        do: [clock +1, condition you: "sampled"]
    actions:
      warm-feet:
        label: "Warm {{ crush }}'s feet, and slip the paper out of {{ crush.their }} pocket"
        like: ["help my crush", "take the paper"]
        goal: mend
        target: crush
        success: "Down on the lawn they all feel the warmth, and sigh, and curl their toes. Nobody is attending to the pocket."
        do: [clue left-behind, regard crush +1: "you warmed two frozen feet on your windowsill"]
      look-down:
        label: "Lean out of the window, and see which singer breathes first"
        like: ["watch the choir", "look at the lawn"]
        roll: hold-steady
        success: "In this cold you can see each breath. You hang over the sill with the song pulling at your hair, until you are sure which puff comes first."
        do: [clue first-breath]
        failure: "It looks so short a drop, and they have their arms up. You are out to the waist before the window comes down across your back."
        fail: [harm you 1]
        after:
          failure:
            move: take-a-string
            why: "It was {{ crush }} who brought the window down."
            text: "{{ crush }} is leaning on the window with both hands, looking puzzled at them. On the lawn, the arms come down. “We don't know why we did that,” they say. “We nearly had you.”"
            do: [string crush you: "stopping you from falling out of your window"]
      tell-one-thing:
        label: "Tell {{ crush }} something meant for one person only"
        like: ["confide", "whisper a secret"]
        goal: sway
        target: crush
        roll: captivate
        success: "You say that it is not to be passed on. {{ crush }}'s jaw knots with the effort. On the lawn they are all tilting their heads, and asking what, what was it?"
        do: [flag private-word, regard crush +1: "you whispered something for {{ crush.them }} alone, and not for the choir"]
        failure: "You say it very low, into one ear. “Aah,” says the whole lawn."
        after:
          failure:
            - move: turn-it-back
              why: "Whatever {{ crush }} hears, they all hear."
              text: "They set it to music. The thing that you have never told anybody goes softly round the garden in four parts, and next door a light comes on."
              do: [condition you: "sung about"]
            - move: turn-it-back
              when: [tried call-crush-out]
              why: "They have been in love with your voice since you called to {{ crush }}."
              text: "They have been practising your voice ever since you called {{ crush }}'s name in the gym. What you whispered goes round the garden in it, over and over, and next door a light comes on."
              do: [condition you: "sung about"]
      start-a-row:
        label: "Run down and pick a fight with {{ parent }}, to break the song's hold"
        like: ["stop my parent", "pick a fight"]
        goal: protect
        target: parent
        roll: shut-down
        stake: "furious"
        settles: true
        success: "You bring up the oldest quarrel that you have. {{ parent }} turns round with the door half open and lets you have it, flat and harsh and entirely {{ parent.their }} own. No harmony could live in that hall."
        do: [flag parent-proof, regard parent -1: "you picked the old fight in the middle of the night"]
        failure: "“We were both to blame,” says {{ parent }}, serenely. The song has got there first."
        after:
          failure:
            move: future-badness
            why: "{{ parent }} has heard too much of the song."
            text: "{{ parent }} opens the door wide, and the song walks in over you both. The last thing that you hear clearly is a voice you have known all your life, coming in on the tenor line."
            do: [fact parent-sang: "{{ parent }} has sung with the choir."]
      over-the-roofs:
        label: "Go out over the roof, and draw them away from the house"
        like: ["run", "lead them off"]
        goal: escape
        roll: run-away
        settles: true
        success: "They follow below, street after street, like a shadow. You have all night to look down on them, and to notice whose habits they have."
        do: [clue shared-habits]
        failure: "There is one on the roof already, and one in the tree. They have been there every night."
        after:
          failure:
            - move: herald-the-abyss
              why: "There was nowhere to go but down, to them."
              text: "They hand you down from gutter to branch to shoulder, singing, like a bucket at a fire. You mean to struggle. It is a lullaby, and they know which one you had."
              do: [condition you: "lulled"]
            - move: put-them-together
              when: [tried out-of-gap]
              why: "You ran from the rehearsal, so they have covered the exits."
              text: "“You bolted at the rehearsal,” says the one in the tree, “so we thought that you might like to run tonight.” They hand you down to the lawn, singing a lullaby."
              do: [condition you: "lulled"]
          worse-to-come:
            - move: darkest-self
              when: [not in-darkest-self you]
              why: "You have been followed all night by people who will not leave you alone."
              text: "On the last roof there is nowhere further to go, and they are all looking up, loving you. The monster in you stirs, and obliges."
              do: [darkest-self you]
            - move: make-them-pay
              tags: [blood]
              why: "{{ crush }} followed you over the roofs, barefoot."
              text: "You come round at last to your own roof. All the way, there are red footprints on the slates behind yours. They sent {{ crush }} after you, barefoot, and did not mind."
              do: [harm crush 1]
  the-concert:
    kind: finale
    title: "The winter concert"
    question: "How many people walk out of the gym?"
    place: gym
    people: [soloist, crush, flat_note]
    mood: danger
    text: "Six hundred people have their coats on their knees. The choir files on, thirty of them now, {{ soloist }} in front and {{ crush }} at the back. {{ flat_note }} is beside you, chewing cotton wool. They take one breath, and the windows bend inward."
    stages:
      - text:
          knows parent-sang: "By the second verse the front rows are swaying, and {{ parent }} already knows the words. The song reaches you, warm, and you begin to lose track of which person you are."
          knows choir-smitten: "They sing it to you, all thirty, blushing as they did when you called {{ crush }}'s name. The song reaches you, warm, and you begin to lose track of which person you are."
          else: "By the second verse the front rows are swaying. The song reaches you, warm, and you begin to lose track of which person you are."
        actions:
          bite-the-fork:
            label: "Strike the bent fork, and hold it in your teeth"
            when: [holding bent_fork]
            goal: protect
            roll: hold-steady
            prepared: {holding bent_fork: "it is tuned against them"}
            success: "Your skull fills with one filthy note. You walk down the aisle inside it, and on both sides people wince awake."
            failure: "They modulate. The fork straightens in your mouth."
            after:
              failure:
                move: make-them-pay
                why: "The fork is in tune now."
                text: "It rings their note straight into your skull. You spit it out, and stagger to the front. {{ flat_note }} picks it up, listens, and looks at you as if you had drowned a pet."
                do: [lose bent_fork, regard flat_note -1: "you let the choir straighten the tuning fork"]
          call-hecklers:
            label: "Get {{ flat_note }} to sing flat, and start the audience heckling"
            when: [knows outcast-kept or knows parent-proof]
            goal: sway
            target: flat_note
            roll: manipulate
            prepared: {knows outcast-kept: "{{ outcast }} stayed out for you", knows parent-proof: "{{ parent }} is still furious"}
            success:
              knows outcast-kept: "You nudge {{ flat_note }}, who brays. From the back {{ outcast }} joins in with a different song altogether. The sway breaks up into people."
              else: "You nudge {{ flat_note }}, who brays. “And another thing,” shouts {{ parent }} from row F, still furious about your quarrel. The sway breaks up into people."
            failure: "It is a brave noise. The choir listens, and writes a part for it."
            after:
              failure:
                move: turn-it-back
                why: "The choir has found a use for a wrong note."
                text: "{{ flat_note }} is in harmony for the first time ever, and weeps with joy, and forgets all about you. You push on to the front with nobody at your back."
                do: [condition flat_note: "in tune"]
              price:
                move: take-a-string
                why: "{{ flat_note }} wants your promise never to be left alone afterwards."
                text: "“Never,” {{ flat_note }} reminds you, between brays. “That includes weekends. That includes the bathroom door being open a bit.”"
                do: [string flat_note you: "your promise never to leave {{ flat_note.them }} alone"]
          be-unbearable:
            label: "Stay yourself by clinging to a memory that nobody could want"
            goal: protect
            roll: hold-steady
            success: "You think hard about your worst night. The song goes round you as a stream goes round a dead sheep, and you walk to the front."
            failure: "You think hard about your worst night, but they want that too. You get to the front on your knees, in time with the music."
            after:
              failure:
                - move: expose-secret
                  when: [has-secret you]
                  why: "You held up the worst of yourself, and they took it."
                  text: "Thirty voices sing it back to you, forgiven. {{ crush }} has the melody. Whoever walks out of here tonight, that one will know."
                  do: [expose you crush]
                - move: take-a-string
                  why: "You held up the worst of yourself, and they took it."
                  text: "Thirty voices sing it back to you, forgiven. It was the one thing that was only yours, and now it has a descant."
                  do: [string soloist you: "the worst night of your life"]
                - move: herald-the-abyss
                  when: [lost watch-ribs]
                  why: "You breathed with them at the rehearsal, and they kept your place."
                  text: "You breathed with them once, at the rehearsal, and your lungs remember the part. They come in on the second verse without asking you."
                  do: [snag: "breathing in time with the choir"]
          dive-into-chord:
            label: "Let the song take you, and swim for the mind at its middle"
            roll: gaze
            success:
              truth soloist: "You go down through thirty childhoods. At the bottom is a hospital bed, and {{ soloist }} in it, voiceless, holding everybody's strings."
              else: "You go down through thirty childhoods. At the bottom {{ crush }} is sitting by a phone, with your number typed in, not pressing it."
            failure: "You find no middle, and for some time there is no you. {{ flat_note }} gets you back by standing on your hand."
            after:
              failure:
                move: herald-the-abyss
                why: "Not all of what came back is you."
                text: "You come back with other people's memories: a locker combination, the Spanish for ‘aunt’, and how it feels to have a twin. You have to read your own name off the label in your coat."
                do: [snag: "other people's memories"]
      - text:
          knows outcast-joined: "The basses come down off the risers, still singing, and link arms to keep you off the stage steps. Above them stands {{ outcast }}, radiant. There is one page to go."
          knows page-torn: "The basses come down off the risers, still singing, and link arms to keep you off the stage steps. All that is left is the page that you tore out, and they are doing it from memory."
          else: "The basses come down off the risers, still singing, and link arms to keep you off the stage steps. There is one page to go."
        actions:
          rival-breaks:
            label: "Mouth “one of a crowd” at {{ rival }}"
            when: [knows rival-loose]
            goal: harm
            target: rival
            roll: shut-down
            stake: "singular"
            prepared: {knows rival-loose: "{{ rival }} has come loose once already"}
            success: "{{ rival }} comes through the basses from behind, like a bull through a hedge, to get at you. You use the hole."
            failure: "{{ rival }} blows you a kiss, on the beat."
            after:
              failure:
                move: make-them-pay
                why: "The choir has mended the crack that you made."
                text: "The basses close on you like lift doors. You get up the steps only by leaving your coat in their arms, and {{ rival }} puts it on, and it suits all of them."
                do: [condition you: "one of a crowd"]
          reeled-in:
            label: "Go limp, and let {{ soloist }}'s hold on you draw you through"
            when: [holds-string soloist you]
            goal: reach
            roll: hold-steady
            prepared: {holds-string soloist you: "they think that they have you already"}
            success: "You let your mouth hang open on the note. The basses part, and hand you up the steps like a parcel, and only then feel that you are still in there."
            failure: "You pretend to have given in, and they hand you up. By the top step it is hardly pretence."
            after:
              failure:
                move: take-a-string
                why: "You stopped pretending somewhere on the steps."
                text: "They stand you among the tenors, and it feels like your own bed. You have sung a whole line before you bite your tongue, and {{ soloist }} has turned round to nod."
                do: [string soloist you: "a whole line that you sang with the choir"]
          through-basses:
            label: "Hit the smallest of the basses, so that {{ soloist }} feels it"
            goal: harm
            target: soloist
            roll: lash-out
            tags: [violence]
            success: "Hurt one and you hurt thirty. They all fold over the same stomach, and you go up the steps across their backs, with {{ crush }}'s gasp in your ears."
            failure: "Shared among thirty, your blow is hardly a tap. You get all thirty of theirs."
            fail: [harm you 1]
            after:
              failure:
                - move: darkest-self
                  tags: [blood]
                  when: [not in-darkest-self you]
                  why: "Thirty people hit you, and forgave you while they did it."
                  text: "You land at the top of the steps with your mouth full of blood, and they are still smiling. The one part of you that will never harmonise gets to its feet."
                  do: [darkest-self you]
                - move: worst-conclusion
                  why: "{{ crush }} had a share in the blow."
                  text: "It throws you clean up the steps. From there you can see {{ crush }}, looking down at a set of skinned knuckles. All thirty have them."
                  do: [regard crush -1: "you started a fight that the whole choir had to feel"]
                - move: turn-it-back
                  when: [tried pinch-one]
                  why: "You taught them at the rehearsal that you would hit one to hurt all."
                  text: "They have been bracing for it since you dug a nail into {{ soloist }} at the rehearsal. Their blow throws you clean up the steps, and the audience applauds it."
                  do: [condition you: "the troublemaker"]
          under-risers:
            label: "Go under the risers and come up among them"
            goal: reach
            roll: run-away
            prepared: {knows page-torn: "they are unsure of the last page"}
            success: "You crawl through a forest of identical ankles while they draw breath, and rise between the second row and the third."
            failure: "Sixty heels stamp on you in the dark. You come up at last, with a footprint on your cheek."
            after:
              failure:
                - move: inflict-harm
                  why: "They were marking time on you."
                  text:
                    skin you drowned: "Two of your drowned fingers are bent flat. Nobody up here has missed a beat, and the nearest alto moves over to share her music with you."
                    else: "Two of your fingers point the wrong way. Nobody up here has missed a beat, and the nearest alto moves over to share her music with you."
                  do: [harm you 1]
                - move: take-a-string
                  when: [tried out-of-gap]
                  why: "They learned at the rehearsal how you look for a gap."
                  text: "“You went for the gap at the rehearsal, too,” whispers the nearest alto. “So we left you one.” It is exactly your size, and there is a copy of the music in it."
                  do: [string soloist you: "you took the place that the choir kept for you"]
              worse-to-come:
                move: put-them-together
                why: "You have come up in the very middle of the sound."
                text: "In here the song is as warm as a bath. Shoulders press yours on both sides, and your ribs begin going in and out with theirs."
                do: [snag: "breathing in time with the choir"]
      - text: "They draw breath for the last chord, and six hundred people draw it with them. {{ soloist }} is an arm's length ahead of you, by the microphone. {{ crush }} is an arm's length behind."
        actions:
          force-solo:
            label: "Announce a solo, and turn the microphone on {{ soloist }}"
            goal: harm
            target: soloist
            roll: shut-down
            stake: "voiceless"
            prepared: {"truth soloist, knows whose-mind": "you know who controls the choir", "truth soloist, knows breaks-it": "one bar alone will do it", "truth soloist, knows scarf-off": "you have seen under the scarf"}
            success:
              truth soloist: "You ask for a big hand for the finest voice in the county. {{ soloist }} cannot resist the applause, and lets go of the others to sing alone. What comes out is the sound of a straw at the bottom of a glass."
              else: "{{ soloist }} sings eight bars alone, quite nicely, weeping with relief. The choir does not need {{ soloist.them }} in the least. Behind you, the chord begins."
            failure: "{{ soloist }} bows, and opens that wide mouth. Out of it come all thirty voices, as strong as ever."
            after:
              failure:
                move: turn-it-back
                why: "You gave the choir a microphone."
                text: "It goes out through every loudspeaker in the building, and the one on the playing field. You are still holding the stand, and feel it arrive through your hands."
                do: [fact amplified: "You were the one who turned the microphone towards the choir."]
          ask-for-i:
            label: "Turn your back on the microphone, and ask {{ crush }} what {{ crush.they }} want{{ crush.s }}"
            goal: sway
            target: crush
            roll: captivate
            prepared: {"truth heart, knows whose-mind": "you know whose loneliness this is", "truth heart, knows breaks-it": "it takes one word", "truth heart, knows private-word": "there is one thing that only you two share"}
            success:
              truth heart: "“We want,” says the room. You say that you are asking only one person. {{ crush }} is shaking like a wet dog. “I,” {{ crush.they }} say{{ crush.s }}, in a small, cracked, ordinary voice. “I wanted to sit with you.”"
              else: "“I want to go home,” says {{ crush }}, and is free, for as long as it takes {{ soloist }} to notice. One voice fewer makes no difference to the chord."
            failure: "{{ crush }} tries. You see the mouth start on “I”. It is so much easier to let the others answer."
            after:
              failure:
                - move: separate-them
                  why: "{{ crush }} nearly said it."
                  text: "“We're sorry,” says the room. One tear gets out of {{ crush }}'s eye before it can be shared, and you catch it on your knuckle as the chord begins."
                  do: [fact one-tear: "{{ crush }} shed one tear that nobody else did."]
                - move: separate-them
                  when: [won call-crush-out]
                  why: "You reached {{ crush }} once at the rehearsal, and the choir has guarded against it."
                  text: "“You got through to that one at the rehearsal,” says the room. “We've been holding tighter since.” One tear gets out of {{ crush }}'s eye as the chord begins."
                  do: [fact one-tear: "{{ crush }} shed one tear that nobody else did."]
          take-the-lead:
            label: "Join the choir, and try to take it over from inside"
            roll: gaze
            success: "You let them have all that you are, monster included. The choir gags on it. Then, one voice at a time, it starts to follow you."
            failure: "You pour yourself in, monster and all, and they swallow you whole."
            after:
              failure:
                move: make-them-pay
                why: "They have swallowed the worst that you had."
                text: "Shared among thirty, the monster is only a mild bad temper in each. The chord begins, with a new dark note at the bottom."
                do: [condition you: "diluted"]
twists:
  - id: one-more-voice
    move: off-screen-badness
    when: [menace, not finale]
    why: "The choir recruits while you are busy."
    text: "Somewhere across town a lawnmower, a kettle and a crying baby slide on to the same note, and hold it."
    do: [clock +1]
  - id: slip-of-tongue
    move: turn-it-back
    when: [menace, not finale]
    why: "You have heard more of the song than is good for you."
    text: "“We didn't mean that,” you say. It is out before you hear it, and a passer-by turns and smiles at you with {{ crush }}'s smile."
    do: [condition you: "slipping"]
  - id: fraying
    move: future-badness
    when: [menace, away crush, not finale]
    why: "Every day in the choir, there is less of {{ crush }} to rescue."
    text: "{{ crush }}'s things have been left out on a wall, in a box marked FREE: the jacket, the diary, the mug with the name on it."
    debt:
      title: "{{ crush }} is forgetting which one is {{ crush }}"
      move: make-them-pay
      text: "You pass {{ crush }} and call out. Six people turn round, and {{ crush }} is not one of them."
      do: [regard crush -1: "you let the choir give away {{ crush.their }} things", clock +1]
      avert: {label: "Rescue the box before the choir shares it out", goal: get, roll: run-away, success: "You get it home with three altos behind you. Somebody will be needing that mug.", failure: "They have one sleeve of the jacket each, and more are coming."}
  - id: grievance-shared
    move: worst-conclusion
    when: [menace, not finale]
    cast: {sore: [away, peer, grudge, not same soloist, not same crush]}
    why: "{{ sore }} has been to a rehearsal, and whatever one of them minds, they all mind."
    text: "Three strangers in choir scarves stop, and look at you with one hurt expression. “We remember that {{ sore.grudge }},” they say. {{ sore }} only sat in for ten minutes."
    do: [string soloist you: "{{ sore }}'s grudge against you, shared with the choir"]
endings:
  - id: solo
    title: "Unaccompanied"
    grade: good
    when: [truth soloist, won force-solo]
    text: "Thirty people cough, each differently. Somebody says, “Whose shoes are these?” {{ crush }} climbs down over the rest, hoarse and cross and singular, and says, “I was supposed to meet you,” and then says “I” again, for the taste."
    loose_end: "Thirty people have been inside one another's heads, and one of them saw something that is worth money."
  - id: first-person
    title: "First Person"
    grade: good
    when: [truth heart, won ask-for-i]
    text: "The breath goes out of six hundred people as a mutter about parking. Twenty-nine singers wake knowing exactly how {{ crush }} feels about you, and cannot look at either of you. You sit down together on the bottom riser. It is awkward, and neither knows what the other is thinking."
    loose_end: "{{ crush }} did all that without meaning to, and will be lonely again some day."
  - id: new-conductor
    title: "Your Note"
    grade: mixed
    when: [won take-the-lead]
    text: "The choir's one mind is now yours. You stop the chord, and the audience goes home. You could let the singers go too, any day. Meanwhile {{ crush }} sits beside you whenever you think of it, and says just what you hoped, and you can never know whether it is meant."
    do: [gang you: "the choir"]
    loose_end: "Thirty people breathe when you do, and you have not let them go yet."
  - id: cracked-chord
    title: "A Shade Flat"
    grade: mixed
    when: [wins 2+]
    text: "The chord sounds, but you have shaken the singers and it is a shade flat. The audience goes home as six hundred separate people. You walk out with them, but the choir stays one mind. It takes a house on the edge of town, and sometimes waves."
    loose_end: "{{ crush }} is still in the choir, and it is rehearsing for the spring."
  - id: tutti
    title: "Tutti"
    grade: bad
    sweeps: true
    text: "The chord sounds, and all of {{ words.town }} becomes one person. It is very beautiful. But it cannot digest a monster, and by morning you are put out on the steps, beside {{ flat_note }}, who is too tone deaf to keep. Everybody is very kind. Everybody is going to be very kind from now on."
    loose_end: "You and {{ flat_note }} are the only two people in town. The other one is six hundred strong."
