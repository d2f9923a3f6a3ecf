title: Unison
system: monsterhearts
pitch: "The one you cannot stop looking at has joined the choir, and has started saying “we”."
tags: [mind-control, romance]
truths:
  soloist: {text: "{{ soloist }} lost a voice and is singing through everybody else's, using them up. Made to sing one note alone, {{ soloist }} loses hold of them all."}
  heart: {text: "The choir is {{ crush }}'s own loneliness, grown large, and everyone in it is being used to say what {{ crush }} cannot. {{ soloist }} was only the first caught; it ends if {{ crush }} says “I”."}
menace:
  name: "the choir"
  question: "Can you get {{ crush }} out of the choir?"
  stakes: "When they hold the last chord of the concert, everyone who hears it will be one person, for good."
  nature: "One mind in a growing number of throats. It is gentle, never lonely and never alone, knows whatever its members knew, and is fascinated by you."
  steps:
    - "The whole second row of your French class sneezes. One person says bless you, and gets it back in four parts."
    - "{{ teacher }} is humming over the register, and calls only one name. Eleven people answer."
    - "At dusk they stand along your street, one to each gate, breathing together. The hedges go in and out."
    - "{{ parent }} has a ticket for the concert, and asks what we would like for supper."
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
      else: "{{ soloist }} is offered a place at a conservatoire. All of them go."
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
      likes flat_note: "{{ flat_note }} rings you at bedtime, says nothing for a minute, and can then sleep."
      else: "{{ flat_note }} is taking singing lessons."
  crush:
    talk: [{about: [choir, singing, concert], when: [menace], says: "“We can still do ‘I’ for an hour or two, if we're far enough from the others. It's like holding a stitch.”"}]
    epilogue:
      truth heart, won ask-for-i: "{{ crush }} practises on you, a sentence a day. Today's was that {{ crush.they }} {{ crush.do }} not like your coat."
      truth soloist, won force-solo: "{{ crush }} will not so much as join in Happy Birthday, but sometimes breathes in when you do, and stops, and then lets it happen."
      won take-the-lead: "{{ crush }} is very happy. You checked, from inside."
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
    text: {truth soloist: "{{ soloist }} is at the middle of the choir, and is using the others as a throat.", else: "{{ crush }} is at the middle of the choir. It is one person's loneliness, with thirty mouths."}
    vision: {truth soloist: "An organ with children for pipes, and a silk scarf on the stool.", else: "A crowd, all wearing the same face, and it is the one that you look for in crowds."}
  breaks-it:
    question: "What breaks the chord?"
    text: {truth soloist: "{{ soloist }} has no voice left. One bar alone, in public, would end it.", else: "The choir lasts only while {{ crush }} has no need to speak for {{ crush.themself }}. One sentence beginning with “I” would end it."}
    vision: {truth soloist: "A mouth wide open in a spotlight, and a moth walking out.", else: "One thin upright letter, holding up a roof."}
clues:
  first-breath:
    reveals: whose-mind
    about: [gym, soloist]
    text: {truth soloist: "When the choir breathes, {{ soloist }} breathes first, and the rest follow in rings.", else: "When the choir breathes, it starts in the back row, with {{ crush }}. {{ soloist }} is last."}
  shared-habits:
    reveals: whose-mind
    about: [rival, cafeteria]
    text: {truth soloist: "Everyone in the choir has given up milk, and touches their throat when worried, as {{ soloist }} does.", else: "Everyone in the choir knows your timetable, and goes red when you come in."}
  from-inside:
    reveals: whose-mind
    about: [flat_note]
    text: {truth soloist: "Inside the choir, everybody dreams of a hospital ceiling and counting back from ten.", else: "Inside the choir, everybody dreams of the back of your head."}
  the-score:
    reveals: breaks-it
    about: [teacher, homeroom]
    text: {truth soloist: "The concert piece had eight bars for one voice. {{ soloist }} has rewritten them for thirty.", else: "Every “I” in the concert piece has been changed to “we”, in {{ crush }}'s pencil."}
  the-stumble:
    reveals: breaks-it
    about: [popular, flat_note]
    text: {truth soloist: "The choir once fell apart for a minute, when a stranger asked {{ soloist }} the way and nobody was near enough to answer.", else: "The choir once fell apart for a minute, when {{ crush }} shut a finger in a door and said, “I'm all right.”"}
  left-behind:
    reveals: breaks-it
    about: [crush, home]
    text: {truth soloist: "{{ crush }} wrote to you before joining: “I overheard {{ soloist }} trying to sing alone. It let go of everyone. I think I was seen.”", else: "{{ crush }} began forty letters to you before the choir started. Each is one word long, and the word is “I”."}
scenes:
  rehearsal:
    kind: hook
    title: "Through the gym doors"
    question: "Is {{ crush }} still in there?"
    place: gym
    people: [crush, soloist, flat_note]
    do: [reserve crush, reserve soloist, reserve rival]
    text: "{{ crush }} was meant to meet you an hour ago. You follow a sound like a wet finger on a glass, and find fourteen people on the risers, blinking together. {{ soloist }}, {{ soloist.role }}, stands in front. “We forgot,” says {{ crush }} from the back, and a tenor finishes: “but we're glad that you came.”"
    features:
      "risers, choir": "Their shoelaces are all tied the same way."
      "doors, window": "{{ flat_note }} is outside, with one cheek pressed to the glass."
    pressure: "They come down off the risers without looking at their feet, and leave a gap in the middle, of your size. Your next breath goes in when theirs does."
    close:
      settled: "Outside, {{ flat_note }}, {{ flat_note.role }}, catches your sleeve. “They can still pass, one at a time. But the whole town's coming to the concert, and they only need one chord.”"
      else: "You are halfway home before you notice that you are humming, and that it is the alto line."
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
        failure: "You last four bars. It is like putting down shopping, and you do not know how long you stand there."
        fail: [condition you: "in tune"]
      ask-outsider:
        label: "Open the door to whoever is pressed against it"
        like: ["talk to the one outside", "open the door"]
        target: flat_note
        success: "{{ flat_note }} falls in, and moans along, a quarter-tone flat. The whole choir winces on one side of its face. “Nine days, I had,” {{ flat_note }} tells you. “Nobody was ever wondering what anybody meant.”"
        do: [regard flat_note +1: "you opened the gym door", fact flat-hurts: "A wrong note hurts the choir."]
      pinch-one:
        label: "Dig a nail into {{ soloist }}'s arm, and see who yelps"
        like: ["hurt the leader", "test them"]
        goal: harm
        target: soloist
        roll: lash-out
        tags: [violence]
        success: "Fourteen red crescents come up on fourteen arms. They all look at you in the same way, and then all do the same small thing with their hands."
        do: [clue shared-habits]
        failure: "Twenty-eight hands take hold of you, with no anger, and set you down by the door."
      call-crush-out:
        label: "Say {{ crush }}'s name as if there were nobody else in the room"
        like: ["call to my crush", "get their attention"]
        goal: sway
        target: crush
        roll: captivate
        settles: true
        success: "One blink comes late. One hand, out of all of them, goes into a pocket and drops a wad of paper on the floor, and then the face closes over like a pond."
        do: [clue left-behind, regard crush +1: "you picked one face out of fourteen"]
        failure: "“Yes?” says everybody."
      out-of-gap:
        label: "Get out before the ring closes"
        like: ["run", "leave"]
        goal: escape
        roll: run-away
        settles: true
        success: "They have to agree before they move, and it costs them a quarter of a second. You go through it sideways, with somebody's sheet music stuck to your arm."
        do: [clue the-score]
        failure: "Whichever way you turn, somebody has already thought of it. They let you go when they have all had a smell of your hair."
  cold-turkey:
    lead: "Find out how {{ flat_note }} got out"
    title: "The one they spat out"
    question: "What is it like inside?"
    place: parking_lot
    people: [flat_note, outcast]
    mood: quiet
    text: "{{ flat_note }} is living in the back of a dead car, where rehearsals can just be heard, and hitting a bent tuning fork on one knee to keep from going to them. {{ outcast }} has brought soup, and a form. It is a form for joining the choir, and it has been filled in."
    features:
      "fork, knee": "The knee is black and blue."
      "form, soup": "Under ‘Previous experience’ {{ outcast }} has put: none, of anything."
    pressure: "The rehearsal swells. {{ flat_note }} starts clawing for the door handle, and {{ outcast }} has already got out, and is walking towards it with the form held in front."
    close:
      settled: "The singing stops at six. Three of you sit in the car, each thinking something different, and it is rather bleak."
      else: "Next morning {{ outcast }} is seen laughing in the middle of a group, for the first time ever, at the same moment as the rest."
    twists:
      - id: traded-in
        move: take-a-string
        when: [present flat_note]
        why: "{{ flat_note }} would do anything to be taken back."
        text: "{{ flat_note }} has been holding a phone under the blanket, with the line open. “They said that if I brought them something of yours, I could stand at the side.”"
        do: [string soloist you]
    actions:
      ask-dreams:
        label: "Ask {{ flat_note }} what the nights were like"
        like: ["ask about the choir", "what is it like inside"]
        target: flat_note
        success: "“Warm. You all turn over together.” {{ flat_note }} picks at the cotton wool. “There's only the one dream, though. I still get it, and it isn't even mine.”"
        do: [clue from-inside]
      hold-them-down:
        label: "Hold {{ flat_note }} through the worst of it"
        like: ["restrain them", "comfort them"]
        goal: protect
        roll: hold-steady
        success: "You are bitten, and called things in thirty people's accents. When it passes, {{ flat_note }} lies in your arms and tells you about the minute in which it first let go."
        do: [clue the-stumble, regard flat_note +1: "you held on through the rehearsal"]
        failure: "The need comes through the skin. You find that you are both scrabbling at the same handle."
      ring-the-fork:
        label: "Put the ringing fork against your skull"
        like: ["listen to the fork", "gaze"]
        roll: gaze
        success: "The wrong note goes in like a wire, and lights up the right one all round it. You see the choir from above, as a single animal, and which end is the head."
        failure: "For a moment you are more separate than anybody was meant to be. Even your hands are other people."
        fail: [condition you: "alone"]
      keep-outcast:
        label: "Go after {{ outcast }}, and name one thing that would be lost"
        like: ["stop the outcast", "talk them out of it"]
        goal: sway
        target: outcast
        roll: captivate
        settles: true
        success: "You can only think of something annoying, so you say that. {{ outcast }} stops. “You noticed that?” The form is folded into a very small square."
        do: [regard outcast +2: "you would have missed something annoying", flag outcast-kept]
        failure: "You take a second too long. “No,” {{ outcast }} agrees, and goes in."
      borrow-fork:
        label: "Offer {{ flat_note }} your number in exchange for the fork"
        like: ["take the fork", "ask for the fork"]
        goal: get
        target: flat_note
        roll: manipulate
        settles: true
        success: "Any hour, you say, and you will pick up and be somebody else at {{ flat_note.them }}. The fingers come off it one by one."
        do: [gain bent_fork, regard flat_note +1: "you said any hour"]
        failure: "“One person?” says {{ flat_note }}. “What use is one?”"
  long-table:
    lead: "Sit with the choir at lunch"
    title: "The long table"
    question: "Can you get one of them to disagree?"
    place: cafeteria
    people: [rival, popular, soloist, crush]
    text: "They have pushed five tables together, and pass the salt before it is wanted. {{ rival }} joined on Tuesday, and smiles at you with {{ crush }}'s smile. {{ popular }} sits alone on the other side of the room, ruler of eleven empty chairs, stabbing a yoghurt."
    features:
      "trays, salt": "Twenty-two identical lunches, eaten in the same order."
      "chairs, yoghurt": "{{ popular }} has put a bag or a coat on each chair."
    pressure: "One of them starts to hum, with a full mouth. The cutlery picks it up. Over the way, {{ popular }}'s foot has begun to keep time, and {{ popular }} is staring at it."
    close:
      settled: "They clear their trays in a single movement. One fork is left behind, at an angle, and you take that as a message."
      else: "When the bell goes, twenty-four people get up. You count again."
    twists:
      - id: passed-around
        move: put-them-together
        when: [present rival]
        why: "The choir does not see why it should matter which mouth is used."
        text: "{{ rival }} takes your hand, and says something tender, in the very voice of {{ crush }}. It is word-perfect. Everyone at the table is watching you with shining eyes."
        do: [condition you: "shaken"]
    actions:
      spot-the-habits:
        label: "Watch {{ rival }} for anything that is not {{ rival.theirs }}"
        like: ["study my rival", "watch them eat"]
        target: rival
        success: "You know every tic that {{ rival }} has, and all of them are gone. There are new ones. You look along the table, and see them again, and again."
        do: [clue shared-habits]
      visit-popular:
        label: "Move a coat, and ask {{ popular }} what {{ popular.they }} {{ popular.have }} seen"
        like: ["sit with the popular one", "ask for help"]
        goal: sway
        target: popular
        roll: manipulate
        success: "You offer to be seen sitting here. It has come to that, and {{ popular }} accepts. Nobody watches a clique more closely than the person whom it has replaced."
        do: [clue the-stumble, regard popular +1: "you took one of the empty chairs"]
        failure: "“That's taken,” says {{ popular }}. “They're all taken.”"
      hum-along:
        label: "Hum along, just to the ankles"
        like: ["join in", "gaze"]
        roll: gaze
        success: "Twenty-two stomachs, twenty-two sets of homework, all done. There is a current in it, and you let it carry you just near enough to see the middle."
        failure: "It is deeper than it looked. You come out with somebody else's crusts in your mouth, and they have had a good look round."
        fail: [string soloist you]
      tug-on-crush:
        label: "Pull on what is between you and {{ crush }}, and see who moves"
        like: ["pull a string", "remind my crush"]
        goal: learn
        target: crush
        when: [holds-string you crush]
        settles: true
        success: "You say the three words that would mean nothing to anybody else. The whole table gasps, and you are ready for it, and watching where the gasp begins."
        do: [lose-string you crush, clue first-breath]
      wake-rival:
        label: "Tell {{ rival }} that you always thought of {{ rival.them }} as one of a crowd"
        like: ["insult my rival", "provoke them"]
        goal: harm
        target: rival
        roll: shut-down
        stake: "out of step"
        settles: true
        success: "Twenty-one faces forgive you. One eyelid twitches. “We,” says {{ rival }}, sweating, “we, I will get you for that,” and gasps out something more before going under."
        do: [clue from-inside, flag rival-loose]
        failure: "“We used to mind things like that,” they say, and somebody gives you a biscuit."
      steal-crush:
        label: "Pull {{ crush }} off the bench and run until the humming thins"
        like: ["kidnap my crush", "drag them away"]
        goal: escape
        roll: run-away
        settles: true
        success: "At the far fence {{ crush }} trips, alone, and looks astonished. You have half a minute before the others come over the grass. It is spent pushing paper into your hand."
        do: [clue left-behind, regard crush +1: "you got as far as the fence"]
        failure: "You get outside, and look round, and you are holding a second soprano."
  music-room:
    lead: "Ask {{ teacher }} who is really taking choir practice"
    title: "The accompanist"
    question: "What is in the concert piece?"
    place: homeroom
    people: [teacher, soloist]
    text: "{{ teacher }} is supposed to be in charge of the choir, and is under the desk, with a stapler, fastening a scarf over both ears. The score lies open above. {{ soloist }} has come to fetch it, with only one small alto for company, and stays very close to her."
    features:
      "score, piece": "The last chord is thirty-one notes high. One of them has your initials."
      alto: "Eleven years old. She does the talking, and has a nosebleed."
    pressure: "“We would like our music,” says the alto. Down the corridor, doors are opening one after another, and soft feet are falling into step."
    close:
      settled: "You leave by the window. Behind you {{ teacher }} is saying “I, I, I,” like someone testing a ladder."
      else: "They carry the score out between them, and {{ teacher }} goes too, to turn the pages."
    twists:
      - id: teacher-goes
        move: future-badness
        when: [present teacher]
        why: "{{ teacher }} has been holding out for two weeks."
        text: "The scarf slips. {{ teacher }}'s face smooths out like a made bed, just for a bar, and in that bar hands over the keys to the hall."
        do: [clock +1]
    actions:
      read-score:
        label: "Leaf through the score for pencil marks"
        like: ["read the music", "look at the score"]
        success: "You cannot read music, but you can read rubbing-out. Somebody has gone at one thing so hard that the paper is furry."
        do: [clue the-score]
      under-the-desk:
        label: "Get under the desk, and ask how it began"
        like: ["talk to the teacher", "ask about the first rehearsal"]
        goal: sway
        target: teacher
        roll: manipulate
        success: "You have to write it on your hand, with a promise to get {{ teacher.them }} out. {{ teacher }} writes back, up your arm, what can be seen from the piano stool."
        do: [clue first-breath]
        failure: "{{ teacher }} reads your lips, sees the word ‘we’ in it, and comes at you with the stapler."
      pull-scarf:
        label: "Pull the silk scarf off {{ soloist }}"
        like: ["grab the scarf", "look at their throat"]
        goal: harm
        target: soloist
        roll: lash-out
        success:
          truth soloist: "A scar like a second smile, and under it something working, as a hand works in a puppet. The alto screams on {{ soloist }}'s behalf."
          else: "A small neat scar, well healed. {{ soloist }} does not react at all, but a tear runs out of one eye, and the lips make the word help."
        do: [flag scarf-off]
        failure: "It goes round more times than you thought. You are still unwinding when the alto bites."
      lift-the-alto:
        label: "Coax the alto out into the corridor, and shut the door"
        like: ["separate them", "get the leader alone"]
        goal: sway
        target: soloist
        roll: manipulate
        settles: true
        success: "“We are bleeding on the music,” you tell her. She goes for a tissue. Out there, with a door between her and the rest, she has time to tell you one thing in a child's voice."
        do: [clue the-stumble]
        failure: "“We have plenty more,” says the alto, and lets it drip."
      run-with-score:
        label: "Tear out the last page and go"
        like: ["steal the score", "run"]
        goal: get
        roll: run-away
        settles: true
        success: "The feet in the corridor all miss a step. They will have to learn the ending again from memory, and it is not clear whose."
        do: [clock -1, flag page-torn]
        failure: "You open the door on a wall of cardigans. The page is taken from you and smoothed."
  serenade:
    lead: "Go home, where they have started coming at night"
    title: "Under your window"
    question: "Can you get through the night as one person?"
    place: home
    people: [crush, parent]
    alone: true
    mood: danger
    text: "They are on the lawn in their pyjamas, twenty-six of them, singing very softly so as not to wake the street. {{ crush }} has been sent up the drainpipe, and sits on your sill with bare blue feet. “You'd never have to explain what you are. We'd all be it.” Downstairs, {{ parent }} is unlocking the door."
    features:
      "feet, sill": "They have walked two miles. Each of the others is feeling a twenty-sixth of it."
      "lawn, pyjamas": "They have left the gap again, by the bird bath."
      "pocket, paper": "Something is crumpled in {{ crush }}'s pyjama pocket."
    pressure: "The song finds the note that your house hums at. {{ parent }}'s voice comes up through the floor, trying it, a bit rusty."
    close:
      settled: "At first light they walk off in their several directions. There are twenty-six melted patches on the frost."
      else: "You wake on the lawn, alone, beside the bird bath. Your throat is sore."
    twists:
      - id: they-taste-it
        move: herald-the-abyss
        why: "For one bar you were in, and so was what you are."
        text: "A little of you gets into the chord. On the lawn, twenty-six heads go back, and twenty-six mouths try out your hunger. They love it."
        do: [clock +1, condition you: "sampled"]
    actions:
      warm-feet:
        label: "Take those feet in your hands, and empty that pocket"
        like: ["help my crush", "take the paper"]
        goal: mend
        target: crush
        success: "Down on the lawn they all sigh and curl their toes. Nobody is attending to the pocket."
        do: [clue left-behind, regard crush +1: "you warmed one pair of feet"]
      look-down:
        label: "Lean out past {{ crush }}, and watch their breath smoke"
        like: ["watch the choir", "look at the lawn"]
        roll: hold-steady
        success: "In this cold you can see each breath. You hang over the sill with the song pulling at your hair, until you are sure which puff comes first."
        do: [clue first-breath]
        failure: "It looks so short a drop, and they have their arms up. You are out to the waist before the sash comes down across your back."
        fail: [harm you 1]
      tell-one-thing:
        label: "Tell {{ crush }} something meant for one person only"
        like: ["confide", "whisper a secret"]
        goal: sway
        target: crush
        roll: captivate
        success: "You say that it is not to be passed on. {{ crush }}'s jaw knots with the effort. On the lawn they are all tilting their heads, and asking what, what was it?"
        do: [flag private-word, regard crush +1: "you gave one thing that was not shared"]
        failure: "“Aah,” says the lawn."
      start-a-row:
        label: "Run down and start the usual row with {{ parent }}"
        like: ["stop my parent", "pick a fight"]
        goal: protect
        target: parent
        roll: shut-down
        stake: "furious"
        settles: true
        success: "You bring up the thing that always works. {{ parent }} turns round with the door half open and lets you have it, flat and harsh and entirely {{ parent.their }} own. No harmony could live in that hall."
        do: [flag parent-proof, regard parent -1: "you brought that up again"]
        failure: "“We were both to blame,” says {{ parent }}, serenely, and you have never been so frightened."
      over-the-roofs:
        label: "Go out over the roof, and draw them away from the house"
        like: ["run", "lead them off"]
        goal: escape
        roll: run-away
        settles: true
        success: "They follow below, street after street, like a shadow. You have all night to look down on them, and at every corner they all do the same small thing."
        do: [clue shared-habits]
        failure: "There is one on the roof already, and one in the tree. They have been there every night."
  the-concert:
    kind: finale
    title: "The winter concert"
    question: "How many people walk out of the gym?"
    place: gym
    people: [soloist, crush, flat_note]
    mood: danger
    text: "Six hundred people have their coats on their knees. The choir files on, thirty of them now, {{ soloist }} in front and {{ crush }} at the back. {{ flat_note }} is beside you, chewing cotton wool. They take one breath, and the windows bend inward."
    stages:
      - text: "By the second verse the front rows are swaying. It reaches you like warm water reaching a sandcastle."
        actions:
          bite-the-fork:
            label: "Strike the bent fork, and hold it in your teeth"
            when: [holding bent_fork]
            goal: protect
            roll: hold-steady
            prepared: {holding bent_fork: "it is tuned against them"}
            success: "Your skull fills with one filthy note. You walk down the aisle inside it, and on both sides people wince awake."
            failure: "They modulate. The fork straightens in your mouth."
          call-hecklers:
            label: "Set off the people who cannot bear to agree"
            when: [knows outcast-kept or knows parent-proof]
            goal: sway
            target: flat_note
            roll: manipulate
            prepared: {knows outcast-kept: "{{ outcast }} stayed out for you", knows parent-proof: "{{ parent }} is still furious"}
            success:
              knows outcast-kept: "You nudge {{ flat_note }}, who brays. From the back {{ outcast }} joins in with a different song altogether. The sway breaks up into people."
              else: "You nudge {{ flat_note }}, who brays. “And another thing,” says {{ parent }}, standing up in row F. The sway breaks up into people."
            failure: "It is a brave noise. The choir listens, and writes a part for it."
          be-unbearable:
            label: "Hold on to the thing about you that nobody could want"
            goal: protect
            roll: hold-steady
            success: "You take it out and look at it, the worst night, the taste. The song goes round you as a stream goes round a dead sheep."
            failure: "They want that too. You get to the front on your knees, and in time."
          dive-into-chord:
            label: "Let it take you, and swim for the middle"
            roll: gaze
            success:
              truth soloist: "You go down through thirty childhoods. At the bottom is a hospital bed, and somebody in it holding all the strings in their teeth."
              else: "You go down through thirty childhoods. At the bottom somebody is sitting by a phone, with your number typed in, not pressing it."
            failure: "There is no middle, and for some time there is no you. {{ flat_note }} gets you back by standing on your hand."
      - text: "The basses come down off the risers, still singing, and link arms across the steps. There is one page to go."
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
          reeled-in:
            label: "Go limp, and let {{ soloist }}'s hold on you draw you through"
            when: [holds-string soloist you]
            goal: reach
            roll: hold-steady
            prepared: {holds-string soloist you: "they think that they have you already"}
            success: "You let your mouth hang open on the note. The basses part, and hand you up the steps like a parcel, and only then feel that you are still in there."
            failure: "It is a very good imitation. By the top step it is hardly one at all."
          through-basses:
            label: "Hit {{ soloist }}'s wall where it is smallest"
            goal: harm
            target: soloist
            roll: lash-out
            tags: [violence]
            success: "Hurt one and you hurt thirty. They all fold over the same stomach, and you go up the steps across their backs, with {{ crush }}'s gasp in your ears."
            failure: "Shared among thirty, it is hardly a tap. Theirs is not shared."
            fail: [harm you 1]
          under-risers:
            label: "Go under the risers and come up among them"
            goal: reach
            roll: run-away
            prepared: {knows page-torn: "they are unsure of the last page"}
            success: "You crawl through a forest of identical ankles while they hesitate over the turn, and rise between the second row and the third."
            failure: "Sixty heels find you in the dark. You come up at last, with a tread on your cheek."
      - text: "They draw breath for the last chord, and six hundred people draw it with them. {{ soloist }} is an arm's length ahead of you, by the microphone. {{ crush }} is an arm's length behind."
        actions:
          force-solo:
            label: "Announce a solo, and turn the microphone on {{ soloist }}"
            goal: harm
            target: soloist
            roll: shut-down
            stake: "voiceless"
            prepared: {"truth soloist, knows whose-mind": "you know whose throat they are", "truth soloist, knows breaks-it": "one bar alone will do it", "truth soloist, knows scarf-off": "you have seen under the scarf"}
            success:
              truth soloist: "You ask for a big hand for the finest voice in the county. Vanity does the rest: {{ soloist }} lets go of the others to take it. What comes out is the sound of a straw at the bottom of a glass."
              else: "{{ soloist }} sings eight bars alone, quite nicely, weeping with relief. The choir does not need {{ soloist.them }} in the least. Behind you, the chord begins."
            failure: "{{ soloist }} bows, and opens that wide mouth, and thirty people come out of it."
          ask-for-i:
            label: "Turn your back on them, and ask {{ crush }} what {{ crush.they }} want{{ crush.s }}"
            goal: sway
            target: crush
            roll: captivate
            prepared: {"truth heart, knows whose-mind": "you know whose loneliness this is", "truth heart, knows breaks-it": "it takes one word", "truth heart, knows private-word": "there is one thing that only you two share"}
            success:
              truth heart: "“We want,” says the room. You say that you will not take it from anyone else. {{ crush }} is shaking like a wet dog. “I,” {{ crush.they }} say{{ crush.s }}, in a small, cracked, ordinary voice. “I wanted to sit with you.”"
              else: "“I want to go home,” says {{ crush }}, and is free, for as long as it takes {{ soloist }} to notice. One voice fewer makes no difference to the chord."
            failure: "{{ crush }} tries. You see the tongue go up for it. It is so much easier to let the others."
          take-the-lead:
            label: "Step into the gap, and be more than they can swallow"
            roll: gaze
            success: "You let them have all of it, right down to the cellar. The chord gags. Then, one voice at a time, it comes round to your note."
            failure: "You pour yourself in, and it turns out that there was room."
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
      do: [regard crush -1: "you let the box be taken", clock +1]
      avert: {label: "Rescue the box before the choir shares it out", goal: get, roll: run-away, success: "You get it home with three altos behind you. Somebody will be needing that mug.", failure: "They have one sleeve of the jacket each, and more are coming."}
  - id: grievance-shared
    move: worst-conclusion
    when: [menace, not finale]
    cast: {sore: [away, peer, grudge, not same soloist, not same crush]}
    why: "{{ sore }} has been to a rehearsal, and whatever one of them minds, they all mind."
    text: "Three strangers in choir scarves stop, and look at you with one hurt expression. “We remember that {{ sore.grudge }},” they say. {{ sore }} only sat in for ten minutes."
    do: [string soloist you: "what {{ sore }} brought to rehearsal"]
endings:
  - id: solo
    title: "Unaccompanied"
    grade: good
    when: [truth soloist, won force-solo]
    text: "Thirty people cough, each differently. Somebody says, “Whose shoes are these?” {{ crush }} climbs down over the rest, hoarse and cross and singular, and says, “I was supposed to meet you,” and then says the first word again, for the taste."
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
    text: "You send the audience home. You mean to let the choir go as well, and you will, soon. Meanwhile {{ crush }} sits beside you whenever you think of it, and says just what you hoped, and you cannot ever ask."
    do: [gang you: "the choir"]
    loose_end: "Thirty people breathe when you do, and you have not let them go yet."
  - id: cracked-chord
    title: "A Shade Flat"
    grade: mixed
    when: [wins 2+]
    text: "The chord sounds, with the crack that you put in it, and the audience drains out through the crack. The thirty stay as they are. They have taken a house on the edge of town, and sometimes one of them, never the same one, waves."
    loose_end: "{{ crush }} is still in the choir, and it is rehearsing for the spring."
  - id: tutti
    title: "Tutti"
    grade: bad
    text: "It is the most beautiful thing that has ever happened in {{ words.town }}. After a while it finds that it cannot digest you, and puts you out on the steps. Everybody is very kind. Everybody is going to be very kind from now on."
    loose_end: "You and {{ flat_note }} are the only two people in town. The other one is six hundred strong."
