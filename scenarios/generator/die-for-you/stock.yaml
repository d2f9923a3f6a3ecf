# Fills the gaps in a scenario, and gives the player's own villain a plot. The villain may be anyone or anything,
# singular or plural, so no present-tense verb follows the name. The author's own people and places take the
# roles under `doubles`, whose usual holders are given here.
title: "The Trouble with {{ villain }}"
system: die-for-you
doubles: {the_witness: mentor, the_pawn: rival, the_haunt: diner, the_lair: late_night, the_guest: old_friend, the_spot: gathering}
words: {drawn: ""}
truths:
  stock-invited:
    text: "{{ the_pawn }} said yes to {{ villain }}, on a bad night, in return for one small favour. Everything since has been done on that one permission, and it can be withdrawn."
  stock-signed:
    text: "Half of {{ words.town }} signed a clipboard without reading it, and so agreed that {{ villain }} could have anything. {{ the_pawn }} only carried it round. There is no copy."
menace:
  name: "{{ villain }}"
  question: "Can you stop {{ menace }}?"
  stakes: "{{ villain.they }} want{{ villain.s }} {{ villain.want }}, and by the end of the week nobody will remember having objected."
  nature: "Patient, pleased, and a stickler: nothing is ever taken without somebody's permission."
  steps:
    - "A poster goes up all over {{ words.institution }} overnight, thanking {{ villain }}. It does not say what for. By lunch people have begun supplying their own reasons."
    - "{{ boss }} announces that {{ villain }} would like {{ villain.want }}, and that there will be a rota. You are down for Thursday."
    - "The three people who complained have all taken up the same hobby, which is standing in the car park, facing one way. They say it is very restful."
    - "{{ kin }} rings to say that {{ villain }} dropped by, and was charming, and that your room will do nicely for storage."
  omens:
    - "Every hand in a crowded hall goes up at once, and none of the owners is looking."
    - "A door held open for {{ villain }}, by somebody whose arm has been tired for days."
    - "A map of {{ words.town }}, being coloured in by someone who never goes over the lines."
people:
  villain:
    title: formal
    age: ageless
    role: "the latest thing to happen to {{ words.town }}"
    look: "Wherever you stand, you seem to have been expected there."
    manner: sly
    want: "to be in charge of everything, starting small"
    fear: "being told no by someone who means it"
    regard: -2
    talk:
      - {says: "“I only want {{ villain.want }}. People keep saying it as though it were a lot.”"}
    epilogue:
      losses 0: "Nobody in {{ words.town }} will now admit to having liked {{ villain }}. You have kept a list."
      else: "You still cross the road rather than pass the spot where you first met {{ villain }}. It adds four minutes to everything."
revelations:
  stock-weakness:
    question: "Why can nobody say no to {{ villain }}?"
    text:
      truth stock-invited: "It all hangs on one yes, from {{ the_pawn }}, who could still take it back."
      else: "They all signed the same clipboard, and there is only the one."
    vision:
      truth stock-invited: "A whole town dangles from one thread, and the thread is wound round a bitten fingernail."
      else: "Hundreds of names, all on leads, all tied to one bulldog clip."
clues:
  stock-flinch:
    reveals: stock-weakness
    about: [villain]
    text:
      truth stock-invited: "Before giving any order, {{ villain }} always checked where {{ the_pawn }} was."
      else: "Everyone who sides with {{ villain }} has the same blue ink on one finger."
  stock-first-day:
    reveals: stock-weakness
    about: [the_witness]
    text:
      truth stock-invited: "{{ the_witness }} saw {{ villain }} stuck outside for three nights, until {{ the_pawn }} stopped to talk."
      else: "{{ the_witness }} had no pen on the day the petition came round, and is the only one unchanged."
  stock-errand:
    reveals: stock-weakness
    about: [the_pawn]
    text:
      truth stock-invited: "Every evening {{ the_pawn }} is asked “Still yes?”, and has to answer aloud."
      else: "{{ the_pawn }} was told to save the clipboard first in a fire, and people afterwards."
  stock-desk:
    reveals: stock-weakness
    about: [the_lair]
    text:
      truth stock-invited: "The plans at {{ the_lair }} all begin with the words “by kind permission of {{ the_pawn }}”."
      else: "The photocopier at {{ the_lair }} has melted, trying to copy one page of signatures."
scenes:
  stock-arrival:
    kind: opening
    title: "Everyone is being very reasonable"
    question: "Will anybody stand up to {{ villain }}?"
    place: the_haunt
    people: [villain, the_witness, the_pawn]
    text: "Somebody has turned all the seats at {{ the_haunt }} to face {{ villain }}, {{ villain.role }}. {{ villain.look }} “All I want is {{ villain.want }},” {{ villain.they }} say{{ villain.s }}, and forty people nod. {{ the_pawn }} is counting the nods. {{ the_witness }} has not nodded, and is about to be noticed."
    features:
      "seats, crowd, people": "They are nodding in time, like a shelf of those dogs."
    pressure: "“I make that one short,” says {{ the_pawn }}, not happily. Forty heads turn to {{ the_witness }}, with a noise like a drawer of cutlery."
    close:
      settled: "Outside, {{ friend }} breathes out. “So we're doing something about that,” {{ friend.they }} say{{ friend.s }}. “Before or after {{ words.ordeal }}?”"
      else: "The motion is carried. On the way home you catch {{ friend }} nodding at a bus stop, and have to hold {{ friend.their }} chin."
    actions:
      stock-watch:
        label: "Watch {{ villain }} and the crowd from the back"
        like: [watch the crowd, look closely]
        roll: weird
        tags: [occult]
        success: "You fix your eyes on a spot just to the left of {{ villain }}, as with a faint star. The urge to agree wears off, and you begin to notice things."
        do: [clue stock-flinch]
        failure: "It is a very good point, when you think about it. You come round to find that you have seconded something."
      stock-sit:
        label: "Go and sit next to {{ the_witness }}"
        like: [join them, keep them company]
        goal: protect
        target: the_witness
        success: "It takes eleven excuse-mes. “I thought I'd gone mad,” {{ the_witness }} mutters, eyes front. “Come and find me afterwards. I saw how it started.”"
        do: [regard the_witness +1: "you took the next seat"]
      stock-heckle:
        label: "Put your hand up, and ask what happens to anyone who says no"
        like: [ask a question, object]
        goal: sway
        target: villain
        roll: feels
        settles: true
        success: "“Nobody has,” {{ villain.they }} say{{ villain.s }}, and for a second {{ villain.they }} look{{ villain.s }} as if {{ villain.they }} would rather not find out. Somebody coughs. The meeting breaks up without a vote."
        do: [edge: "a question that {{ villain }} could not answer"]
        failure: "“What a good question,” {{ villain.they }} say{{ villain.s }}. “Write that name down.”"
      stock-alarm:
        label: "Start a stampede, and get {{ the_witness }} out in it"
        like: [cause a distraction, shout fire, run]
        goal: escape
        roll: real-life
        tags: [sneak]
        settles: true
        success: "You shout that they are towing cars. There are older powers than {{ villain }}, and the place empties in nine seconds, with {{ the_witness }} in the middle."
        do: [regard the_witness +1: "you emptied the place"]
        failure: "Everyone looks to {{ villain }}, to see whether they may panic. They may not."
  stock-holdout:
    lead: "Find {{ the_witness }}, who is still saying no"
    title: "The last holdout"
    question: "Can you keep {{ the_witness }} from giving in?"
    place: home
    people: [the_witness]
    mood: quiet
    text: "You do not have to look far: {{ the_witness }} is hiding behind your sofa. Six of {{ villain }}'s well-wishers have followed, and are waiting at the door with a casserole. They ring once a minute."
    features:
      "casserole, door, well-wishers": "It has been kept warm for two days. So have the smiles."
    pressure: "“It would be so much less tiring,” says {{ the_witness }}, getting up. “And it does smell nice.”"
    close:
      settled: "{{ the_witness }} falls asleep sitting up, still disagreeing. {{ friend }} finds a blanket."
      else: "In the morning the casserole dish is on your draining board, washed. {{ the_witness }} will not say who ate it."
    actions:
      stock-hear:
        label: "Make toast, and have {{ the_witness }} tell it from the start"
        like: [ask what happened, listen]
        target: the_witness
        success: "It takes four rounds. {{ the_witness }} has told this to two officials and a helpline, and you are the first who did not reply that {{ villain }} had always spoken highly of {{ the_witness.them }}."
        do: [clue stock-first-day]
      stock-letterbox:
        label: "Interview the well-wishers through the letterbox"
        like: [talk to the people outside]
        roll: real-life
        tags: [charm]
        success: "You say that it is for a survey. They cannot resist being helpful, and tell you a good deal more than they know."
        do: [insight]
        failure: "They post the casserole through, a spoonful at a time."
      stock-remind:
        label: "Remind {{ the_witness }} what {{ the_witness.they }} wanted before all this"
        like: [encourage them, give a pep talk]
        goal: mend
        target: the_witness
        roll: feels
        settles: true
        success: "“I wanted {{ the_witness.want }},” says {{ the_witness }} slowly. “I still do. That's not on the rota anywhere, is it?” {{ the_witness.they }} sit{{ the_witness.s }} back down, hard."
        do: [regard the_witness +2: "you remembered what mattered"]
        failure: "“That was a bit selfish of me, looking back,” says {{ the_witness }}."
      stock-shoo:
        label: "Open the door and refuse, six times, by name"
        like: [send them away, say no]
        goal: protect
        roll: weird
        settles: true
        success: "Each no is like lifting a wardrobe. At the sixth they blink, look at the casserole, and ask one another whose it is."
        do: [regard the_witness +1: "you answered the door", clock -1]
        failure: "You get as far as “N”, and hear it turn into “Nice of you to come.”"
  stock-helper:
    lead: "Catch {{ the_pawn }} between errands for {{ villain }}"
    title: "Somebody's little helper"
    question: "Does {{ the_pawn }} want a way out?"
    place: meeting
    people: [the_pawn]
    text: "{{ the_pawn }}, {{ the_pawn.role }}, is alone in {{ meeting }}, inflating three hundred balloons with {{ villain }}'s name on. There is no pump. “It's an honour,” {{ the_pawn.they }} say{{ the_pawn.s }}, grey in the face, before you have asked."
    features:
      balloons: "They have all drifted round to watch you."
      "bag, list": "The list of jobs goes on to a second roll."
    pressure: "One of the balloons clears its throat. “Who's that with you?” it asks, in {{ villain }}'s voice, and {{ the_pawn }} goes rigid."
    close:
      settled: "{{ the_pawn }} lets go of a balloon without tying it, and watches it all the way round the room."
      else: "Behind you the puffing starts again. Two hundred and six."
    actions:
      stock-puff:
        label: "Pick up a balloon and help"
        like: [help, blow up balloons]
        target: the_pawn
        roll: feels
        success: "It is hard to keep up a front while dizzy. Around the fortieth, lying on the floor, {{ the_pawn }} starts telling the ceiling about the job."
        do: [clue stock-errand]
        failure: "“You're doing the knots wrong,” says {{ the_pawn }}, and redoes yours, near tears."
      stock-list:
        label: "Read the list of jobs upside down"
        like: [read the list, search the bag]
        roll: real-life
        tags: [study]
        success: "Item 90 is “Friday, {{ the_lair }}, everyone”. Item 91 is “Leave side way open for caterers”. There is nothing at all after Friday."
        do: [fact stock-side-way: "The side way into {{ the_lair }} will be open on Friday."]
        failure: "You have reached item 12 when you see that it is “Let them read the list”."
      stock-offer:
        label: "Ask {{ the_pawn }} what {{ villain }} promised"
        like: [offer a way out, ask why]
        goal: sway
        target: the_pawn
        roll: feels
        settles: true
        success: "“I wanted {{ the_pawn.want }}. That's all. I said it out loud once, in the wrong place.” {{ the_pawn }} looks at the balloons. “If you did something on Friday, I might be slow to stop you.”"
        do: [regard the_pawn +2: "you asked instead of blaming", flag stock-turned]
        failure: "“More than you ever did,” says {{ the_pawn }}, and has a point."
      stock-pop:
        label: "Burst every balloon that is listening"
        like: [pop the balloons]
        goal: harm
        roll: weird
        tags: [fight]
        settles: true
        success: "Each goes with a small offended word. In the hush afterwards {{ the_pawn }} says “I hate this,” for the first time, and looks round for the lightning."
        do: [regard the_pawn +1: "you burst the balloons", flag stock-turned]
        failure: "They see the pin coming, and go up to the ceiling in a body."
  stock-headquarters:
    lead: "Get into {{ the_lair }} while {{ villain }} won't be there"
    title: "Under new management"
    question: "Can you see the plans, and get out with them?"
    place: the_lair
    mood: danger
    text: "Since Monday {{ the_lair }} has belonged to {{ villain }}, and it has begun to take after {{ villain.them }}. In the middle stands a model of {{ words.town }} as it will be. A volunteer with a torch goes by every two minutes, humming."
    features:
      "model, town": "It is labelled AFTER. You are in it, an inch high, carrying something heavy and smiling."
      "papers, plans, desk": "Colour-coded. Evil has had a lovely time at the stationer's."
    pressure: "In the model, a tiny {{ villain }} has started up the tiny street towards the place where you are standing."
    close:
      settled: "You are three streets away before {{ friend }} stops walking on tiptoe."
      else: "The volunteer shows you out, and gives you each a sticker. It will not come off."
    actions:
      stock-rummage:
        label: "Go through the papers between torch beams"
        like: [search the desk, read the plans]
        roll: real-life
        tags: [sneak]
        success: "Page one says that the aim is for {{ villain }} to get what {{ villain.they }} want{{ villain.s }}, namely {{ villain.want }}. The rest is method, and one part of the method has been worried at until the paper is furry."
        do: [clue stock-desk]
        failure: "The ring binder shuts on your sleeve with a crack like a starting pistol."
      stock-pocket:
        label: "Take the little figure of yourself out of the model"
        like: [steal the figure, touch the model]
        goal: get
        success: "It comes away with a tick of glue. A weight that you had put down to the weather lifts off the back of your neck."
        do: [edge: "having no place in {{ villain }}'s plans"]
      stock-rearrange:
        label: "Turn all the model's street signs round, and slip away"
        like: [sabotage the model, wreck it]
        goal: harm
        roll: weird
        tags: [craft]
        settles: true
        success: "The tiny {{ villain }} takes a left and walks into the tiny river. Far away across the real town, there is a splash."
        do: [clock -2]
        failure: "You reach in, and an enormous hand comes down past the window."
      stock-volunteer:
        label: "Pick up a box and walk out like a volunteer"
        like: [bluff my way out, leave]
        goal: escape
        roll: real-life
        tags: [charm]
        settles: true
        success: "The humming is the hard part. The torch holds the door for you, and the box turns out to be full of minutes."
        do: [insight]
        failure: "“You don't look very fulfilled,” says the torch."
  stock-friday:
    kind: finale
    title: "Any objections"
    question: "Will {{ villain }} get everything?"
    place: the_lair
    people: [villain, the_pawn]
    mood: danger
    text: "All of {{ words.town }} has come to {{ the_lair }} in its good clothes. At eight, {{ villain }} will ask once more for what {{ villain.they }} want{{ villain.s }}, which is {{ villain.want }}, and it will be so for good. {{ the_pawn }} stands at the front with a clipboard."
    stages:
      - text: "The crowd links arms as you come in. They are awfully sorry about it."
        actions:
          stock-by-the-side:
            label: "Go round by the side way, with a tray"
            when: [knows stock-side-way]
            goal: reach
            roll: real-life
            prepared: {knows stock-side-way: "you read the list"}
            success: "No power on earth stops a person carrying small sausages. You put them down a yard from {{ villain }}."
            failure: "The real caterers are already there, and are territorial."
          stock-by-name:
            label: "Ask each of them, by name, to let you by"
            goal: sway
            roll: feels
            prepared: {ally the_witness: "{{ the_witness }} has been working on them"}
            success: "You ask after a knee, a cat and a driving test. Each of them comes up for a moment like a swimmer, and lets go of the next."
            failure: "They ask after you too, warmly, and close up like a zip. You arrive at the front without a shoe."
          stock-overhead:
            label: "Take a run at it, and go over the top"
            goal: reach
            roll: real-life
            tags: [athletics]
            success: "They are too obliging to drop you. You are passed to the front hand over hand, with apologies."
            failure: "You are passed to the back, twice, and have to crawl."
      - text: "“There you are,” {{ villain.they }} say{{ villain.s }}. “I've saved you something. You want {{ you.want }}, don't you? You could have it by nine.” The awful thing is that it is true."
        actions:
          stock-refuse:
            label: "Look at {{ friend }}, and turn it down"
            goal: protect
            roll: feels
            prepared: {ally friend: "{{ friend }} is looking back"}
            success: "It comes out as a croak, but it is the first no that has been said here all week. A crack runs up the wall behind {{ villain }}."
            failure: "You say no. You say it after a pause, and {{ friend }} hears how long the pause is."
          stock-small-print:
            label: "Ask to hear the terms, in full, out loud"
            goal: learn
            roll: weird
            tags: [study]
            prepared: {clues 2+: "you know which questions to ask"}
            success: "{{ villain.they }} {{ villain.are }} obliged to. By clause nine, which is about everybody's weekends, there is muttering."
            failure: "They are read in a voice like a warm bath. You lose some minutes."
      - text: "It is a minute to eight. “If there are no objections,” {{ villain.they }} say{{ villain.s }}, and {{ the_pawn }} uncaps the pen."
        actions:
          stock-take-back:
            label: "Ask {{ the_pawn }} to take it back"
            goal: sway
            target: the_pawn
            roll: feels
            prepared: {"truth stock-invited, knows stock-weakness": "you know whose yes it was", knows stock-turned: "{{ the_pawn }} wants a way out"}
            success:
              truth stock-invited: "“Actually,” says {{ the_pawn }}, in a very small voice, “no.” Every balloon in town goes off at once."
              else: "“I resign,” says {{ the_pawn }}, and means it. It is brave, and it rocks {{ villain }}, but somebody else has already picked up the clipboard."
            failure: "{{ the_pawn }} looks at you, and at everyone who would have to be told why, and looks down."
          stock-tear-up:
            label: "Get the clipboard, and destroy the signatures"
            goal: get
            roll: weird
            tags: [fight]
            prepared: {"not truth stock-invited, knows stock-weakness": "you know there is no copy"}
            success:
              truth stock-invited: "You tear it across, and it is only the seating plan. Still, it was a good seating plan, and in the muddle eight o'clock goes by."
              else: "It fights like a goose. You tear off one strip, {{ friend }} eats another, and all round you people start saying “Hang on.”"
            failure: "The clip closes on your fingers, and asks you to initial there, and there."
          stock-object:
            label: "Object, and go on objecting whatever it costs"
            goal: protect
            roll: weird
            tags: [sacrifice]
            stake: "a voice that never gets above a whisper"
            success: "You hold one syllable against the whole of {{ villain }} for sixty seconds. Something in your throat goes like a guitar string. The clock strikes, with the motion still on the floor."
            failure: "“Noted,” {{ villain.they }} say{{ villain.s }}."
twists:
  - id: stock-thank-you-card
    move: big-bad-meddles
    why: "{{ villain }} heard what you have been up to."
    text: "There is a card in your pocket that was not there before. It is from {{ villain }}, thanking you for your interest, and it lists everywhere that you have been today, with times."
    do: [clock +1]
  - id: stock-friend-nods
    move: strain-friendship
    why: "It is getting to {{ friend }} too."
    text: "“To be fair,” says {{ friend }}, “all {{ villain.they }} want{{ villain.s }} is {{ villain.want }}.” You stare. “I'm only saying,” says {{ friend }}, and is hurt by the stare."
    do: [regard friend -1: "you looked at a friend like an enemy"]
endings:
  - id: stock-withdrawn
    title: "Permission Withdrawn"
    grade: good
    when: [truth stock-invited, won stock-take-back]
    text: "With nobody's leave to be anywhere, {{ villain }} can only back out of {{ the_lair }}, down the road and over the town line, arguing. {{ the_pawn }} starts stacking chairs so as not to have to look at anyone. You take the other end of the stack."
    do: [regard the_pawn +2: "you stayed to stack the chairs"]
    loose_end: "{{ villain }} got as far as the next town, and has been asking people there whether they have a minute."
  - id: stock-void
    title: "Null and Void"
    grade: good
    when: [not truth stock-invited, won stock-tear-up]
    text: "“Shall we just take it as read?” {{ villain.they }} ask{{ villain.s }}, and four hundred people discover that they have views. It goes on until midnight and is the worst-tempered meeting in the history of {{ words.town }}. You and {{ friend }} listen from the steps, as if to birdsong."
    loose_end: "One strip of the petition was never found. It has nine names on it."
  - id: stock-carried
    title: "Motion Denied"
    grade: good
    when: [losses 0]
    text: "It turns out that {{ menace }} had no plan for being beaten at every turn by people with {{ words.ordeal }} coming up. By morning {{ words.town }} is its old self, and slightly embarrassed. {{ friend }} buys breakfast, and makes you say the good bits again."
    loose_end: "Somebody has been leaving flowers where you last saw {{ menace }}."
  - id: stock-adjourned
    title: "Adjourned"
    grade: mixed
    when: [losses 1, wins 1+]
    text: "You do not beat {{ menace }} so much as make the whole thing too much bother, for now. Most people come back to themselves. A few keep a faraway, helpful look, and you and {{ friend }} take turns to check on them."
    loose_end: "{{ menace }} only ever agreed to a postponement."
  - id: stock-unanimous
    title: "Carried"
    grade: bad
    text: "{{ villain.they }} wanted {{ villain.want }}, and that is how things are now. It is surprising what people get used to. But on Tuesdays you and {{ friend }} meet behind the bins and disagree with it, quietly, and last week a third person came."
    loose_end: "{{ menace }} won, and has started wanting something else."

spare_people:
  - {role: "someone you keep running into", look: "Always carrying one more thing than there are hands for.", want: "to be taken seriously for one whole day", fear: "being the last to be told", secret: "once let a friend take the blame for a flood"}
  - {role: "a friend of a friend", look: "A coat for much worse weather, and yesterday's reminder inked on one wrist.", want: "to get out of {{ words.town }} with something to show for it", fear: "turning out to be ordinary", secret: "wrote the anonymous complaint"}
  - {role: "a fixture of {{ words.town }}", look: "Stands in doorways, neither coming nor going, with keys out.", want: "to have things back the way they were", fear: "an empty weekend", secret: "kept the money from the sponsored walk"}
  - {role: "the one who knows everybody", look: "Laughs first and checks afterwards whether it was a joke.", want: "to be somebody's first choice", fear: "being talked about kindly", secret: "made up the famous story about the swan"}
spare_places:
  - {look: "It is smaller than it is in your memory, and somebody has left a glove on the way in, waving."}
  - {look: "A notice here forbids three things, one of which had never occurred to you."}
  - {look: "Generations of {{ words.town }} have waited here for someone who was late, and most have scratched their initials."}
spare_scene:
  text: "{{ here.look }} {{ friend }} looks to you for the plan."
  actions:
    stock-nose-about:
      label: "Poke into the corners of {{ here }}"
      like: [search, look around]
      roll: real-life
      success: "You work from left to right, as for a lost earring. The thing that does not belong is at about knee height."
      do: [insight, edge: "having been over every inch of {{ here }}"]
      failure: "You find a good deal of {{ here }}, mostly with your shins."
    stock-compare-notes:
      label: "Ask {{ friend }} what {{ friend.they }} make{{ friend.s }} of it"
      goal: mend
      success: "{{ friend }} has a theory, and has been waiting to be asked. It needs both hands."
      do: [regard friend +1: "you asked for the theory"]
    stock-see-it-through:
      label: "Do what you came to {{ here }} to do"
      goal: get
      roll: feels
      settles: true
      success: "It takes less time than the dreading did. Your knees wait until it is over, which is decent of them."
      failure: "You had it all worked out on the way here, and it has not survived the journey."
visits:
  - lead: "Meet {{ the_guest }} at {{ the_spot }}, as promised"
    title: "Twenty minutes late"
    question: "Will {{ the_guest }} say what this is really about?"
    place: the_spot
    people: [the_guest]
    mood: quiet
    text:
      dislikes the_guest: "{{ the_spot.look }} {{ the_guest }}, {{ the_guest.role }}, is at {{ the_spot }} before you, and has spent the time preparing. “I wouldn't ask you if there were anybody else,” {{ the_guest.they }} say{{ the_guest.s }}, sitting on a large cardboard box."
      else: "{{ the_spot.look }} {{ the_guest }}, {{ the_guest.role }}, is waiting at {{ the_spot }} with a large cardboard box and two coffees, one gone cold. “It's only a small favour,” {{ the_guest.they }} say{{ the_guest.s }}."
    features: {box: "Taped shut, opened, and taped shut again, several times."}
    pressure: "“Forget it,” says {{ the_guest }}, and tries to lift the box alone. The bottom starts to go."
    close:
      settled: "You walk back together, with the box between you, out of step."
      else: "{{ the_guest }} drags the box away by one flap. You can hear it for a long time."
    actions:
      stock-ask-box:
        label: "Ask {{ the_guest }} what is in the box"
        target: the_guest
        success: "“Everything from the last time I tried.” {{ the_guest }} picks at the tape. “I want {{ the_guest.want }}. I can't decide whether I'm taking this home or to the tip.”"
        do: [fact stock-box: "{{ the_guest }} wants {{ the_guest.want }}, and is close to giving up."]
      stock-read-face:
        label: "Work out what {{ the_guest }} is not saying"
        target: the_guest
        roll: feels
        success: "It is in how {{ the_guest.they }} keep{{ the_guest.s }} checking who might be watching. {{ the_guest }} is afraid of {{ the_guest.fear }}, and picked you as the person least likely to laugh."
        do: [regard the_guest +1: "you did not laugh"]
        failure: "“Stop doing that face,” says {{ the_guest }}. “That's your understanding face.”"
      stock-try-again:
        label: "Talk {{ the_guest }} into one more try"
        goal: sway
        target: the_guest
        roll: feels
        settles: true
        success: "You are not eloquent, but you go on for longer than {{ the_guest }} can hold out. “One,” {{ the_guest.they }} say{{ the_guest.s }}. “And if it goes wrong it was your idea.”"
        do: [regard the_guest +2: "you would not let it go to the tip"]
        failure: "You say that it can't go any worse than last time. {{ the_guest }} had not known that you knew about last time."
      stock-lift:
        label: "Take the heavy end, and ask no questions"
        goal: protect
        roll: real-life
        tags: [athletics]
        settles: true
        success: "It weighs as much as a calf. At the corner {{ the_guest }} hesitates, and then steers for home."
        do: [regard the_guest +1: "you took the heavy end"]
        failure: "The bottom gives way, and everything that {{ the_guest }} did not want seen goes rolling off in different directions."
  - lead: "Answer {{ the_guest }}'s eleven missed calls"
    title: "Eleven missed calls"
    question: "Can you square things with {{ the_guest }}?"
    place: the_spot
    people: [the_guest]
    text: "{{ the_guest }}, {{ the_guest.role }}, runs you to earth at {{ the_spot }}. {{ the_guest.look }} “You've been odd lately,” {{ the_guest.they }} say{{ the_guest.s }}, and take{{ the_guest.s }} out a diary. “I've got dates.”"
    features: {diary: "You appear on most pages, with a question mark."}
    pressure: "{{ the_guest }} turns to {{ friend }}. “You tell me, then.” {{ friend }} has never kept a secret under direct eye contact."
    close:
      settled: "The diary goes back in the pocket, and stays there."
      else: "{{ the_guest }} notes the time, and underlines it."
    actions:
      stock-why-care:
        label: "Ask why {{ the_guest }} has been keeping count"
        target: the_guest
        success: "“Because I'm afraid of {{ the_guest.fear }}, if you must know, and this is how it starts.” It comes out louder than was planned."
        do: [regard the_guest +1: "you asked why it mattered"]
      stock-borrow-diary:
        label: "Get a look at what else is in the diary"
        roll: real-life
        tags: [sneak]
        success: "{{ the_guest }} misses nothing, and understands none of it. Read by someone who knows what to look for, it is gold."
        do: [edge: "{{ the_guest }}'s notes on everybody's movements"]
        failure: "It snaps shut. That goes in it too."
      stock-come-clean:
        label: "Tell {{ the_guest }} the truth, including the stupid parts"
        goal: sway
        target: the_guest
        roll: feels
        settles: true
        success: "There is a long silence. “Nobody would make up something that made them look that bad,” says {{ the_guest }}. “What do you need?”"
        do: [regard the_guest +2: "you told the truth"]
        failure: "“If you don't want to tell me,” says {{ the_guest }}, “you can just say.”"
      stock-alibi:
        label: "Blame it all on {{ words.ordeal }}"
        goal: sway
        roll: real-life
        tags: [charm]
        settles: true
        success: "It accounts for everything, even the mud. {{ the_guest }} is so sympathetic that you are given a banana."
        do: [edge: "an alibi that {{ the_guest }} will swear to"]
        failure: "{{ the_guest }} asks you one easy question about it."
outing:
  lead: "Go to {{ the_spot }}, for old times' sake"
  title: "{{ the_spot }}"
  question: "Is the thing that you hid at {{ the_spot }} still there?"
  place: the_spot
  mood: quiet
  text: "{{ the_spot.look }} A long time ago you and {{ friend }} hid a biscuit tin at {{ the_spot }}, to be opened in an emergency. {{ friend }} thinks that this week counts, and has brought a spoon."
  features: {"tin, spoon": "It is a dessert spoon. There was some idea of digging."}
  close: {settled: "You put the tin back, with one thing added.", else: "You leave it for a worse emergency."}
  actions:
    stock-pace-out:
      label: "Pace it out from memory"
      roll: real-life
      success: "Allowing for shorter legs, it is exactly where you left it. Inside are two coins, a fossilised toffee and a pact."
      do: [edge: "emergency money from the tin"]
      failure: "Twelve paces brings you to a wall that has plainly always been there."
    stock-ask-emergency:
      label: "Ask {{ friend }} what the emergency is"
      goal: mend
      target: friend
      roll: feels
      settles: true
      success: "“There isn't one,” says {{ friend }}, polishing the spoon. “I wanted to see if you'd still come.”"
      do: [regard friend +1: "you still came"]
      failure: "“If you have to ask,” says {{ friend }}, and digs."
stirrings:
  - id: stock-calling-card
    move: big-bad-meddles
    text: "A parcel comes from {{ villain }}, who has heard that you are busy and does not mind waiting. It holds something of yours that you had not yet missed. The note says: “I still want {{ villain.want }}.”"
    do: [snag: "the sense of being next on {{ villain }}'s list"]
  - id: stock-lunch
    move: strain-friendship
    text: "{{ old_friend }} has been spending time with {{ villain }}, and has heard a version of you that is hard to argue with, since all the facts are right."
    do: [regard old_friend -1: "you came badly out of {{ villain }}'s story"]
  - id: stock-head-start
    move: threat-advances
    text: "While you were looking the other way, {{ villain }} went round {{ words.town }} and left every door on the latch, for whatever else might want to get in."
    do: [clock +1]
drawn:
  id: stock-drawn
  move: raise-stakes
  why: "It comes from your own table of complications."
  text: "And then, because it is that sort of day, there is this. {{ words.drawn }}"
  do: [tension]
