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
      losses 0, knows stock-tiny-villain: "You still have the little figure of {{ villain }} from the model. It lives in a jam jar, and you do not always remember to say good morning."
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
    text: "Somebody has turned all the seats at {{ the_haunt }} to face {{ villain }}, {{ villain.role }}. {{ villain.look }} “All I want is {{ villain.want }},” {{ villain.they }} say{{ villain.s }}, and half of {{ words.town }} nods. {{ the_pawn }} is counting the nods, on a clipboard. {{ the_witness }} has not nodded, and is about to be noticed."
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
        after:
          failure:
            move: misunderstanding
            why: "{{ the_witness }} saw your hand go up."
            text: "Your hand is still in the air. {{ the_witness }}, who had been looking round for one other sane person, sees it and looks away."
            do: [regard the_witness -1: "you seconded the motion at the meeting", flag stock-seconded]
          cost:
            move: draw-attention
            why: "You were the only one looking the wrong way."
            text: "In a room where every face points the same way, yours has been pointing slightly to the left. {{ the_pawn }} has noticed, and puts a small mark on the clipboard."
            do: [snag: "a mark against your name on the clipboard"]
          benefit:
            move: gain-edge
            why: "The trick can be taught."
            text: "You pass the trick to {{ friend }}, whose chin had begun to go. You can both be near {{ villain }} now, so long as you do not mind looking shifty."
            do: [edge: "the trick of looking just past {{ villain }}"]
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
        success: "Everyone looks to {{ villain }}. “Nobody has,” {{ villain.they }} say{{ villain.s }}, and for a second {{ villain.they }} look{{ villain.s }} as if {{ villain.they }} would rather not find out. Somebody coughs. The meeting breaks up without a vote."
        do: [edge: "a question that {{ villain }} could not answer"]
        failure: "You get a warm smile from {{ villain }}. “What a good question,” {{ villain.they }} say{{ villain.s }}. “Write that name down.”"
        after:
          failure:
            - move: big-bad-meddles
              why: "People who ask questions are given something to do."
              text: "{{ the_pawn }} writes it down, under Volunteers. You are thanked for offering to do the refreshments on Friday, and forty people turn round and clap."
              debt:
                title: "You are down to do Friday's refreshments"
                move: big-bad-meddles
                text: "You never got out of doing the refreshments. Four hundred rolls are delivered to you, with a knife and the compliments of {{ villain }}."
                do: [snag: "four hundred rolls to butter"]
                avert:
                  label: "Ring round, and get your name taken off the refreshments"
                  goal: sway
                  roll: real-life
                  when: [not mood danger]
                  tags: [personal]
                  success: "You mention a rash, and describe it. Your name comes off the list while you are still talking."
                  failure: "Everyone is so understanding that you come away doing the washing-up as well."
            - move: draw-attention
              why: "Forty people now know your name."
              text: "{{ the_pawn }} asks how it is spelled, and the whole room spells it, in chorus. They go on smiling at you for some time afterwards."
              do: [snag: "forty smiling people who know your name"]
          cost:
            move: draw-attention
            why: "Nobody has embarrassed {{ villain }} before."
            text: "On the way out you have to pass {{ villain }}. “I shall remember you,” {{ villain.they }} say{{ villain.s }}, warmly, and {{ villain.they }} ask{{ villain.s }} after your family, by name."
            do: [regard villain -1: "you asked an awkward question in front of everybody"]
          benefit:
            move: gain-ally
            why: "{{ the_witness }} had been wanting to ask that."
            text: "In the crush at the door, {{ the_witness }} grips your elbow. “I've had that question ready since Monday, and my arm wouldn't go up. Thank you.”"
            do: [regard the_witness +1: "you asked what happens to people who say no"]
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
        after:
          failure:
            move: endanger-someone
            why: "You had already got hold of {{ the_witness }}."
            text: "That leaves just two people on their feet and heading for the door: you, and {{ the_witness }}, whom you have by the sleeve. Everybody gets a good look at you both."
            do: [regard the_witness -1: "your stampede had only two people in it"]
          cost:
            - move: lose-gear
              cast: {keepsake: [thing, loose]}
              why: "You were in the stampede too."
              text: "You go through the door sideways, with your feet off the ground. Somewhere under forty pairs of sensible shoes is {{ keepsake }}."
              do: [lose keepsake]
            - move: misunderstanding
              why: "Nobody is towing any cars."
              text: "Forty people reach the street and find every car where they left it. They would like a word with whoever shouted, and several remember the voice."
              do: [snag: "a name for crying wolf"]
          benefit:
            move: gain-edge
            why: "For nine seconds, nobody was obeying."
            text: "{{ villain }} called them back, and not one of them heard. So the hold can be broken, by anything that people care about enough."
            do: [edge: "knowing that a good fright breaks the spell"]
  stock-holdout:
    lead: "Find {{ the_witness }}, who is still saying no"
    title: "The last holdout"
    question: "Can you keep {{ the_witness }} from giving in?"
    place: home
    people: [the_witness]
    mood: quiet
    text: "You do not have to look far: {{ the_witness }} is hiding behind your sofa. Six well-wishers have followed, on behalf of {{ villain }}, and are waiting at the door with a casserole. They ring once a minute."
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
        after:
          failure:
            move: endanger-someone
            why: "The smell has got into the house."
            text: "It builds up on the doormat, steaming. It smells of every Sunday that you were ever happy, and behind the sofa {{ the_witness }}'s stomach growls."
            do: [snag: "a hall full of persuasive casserole"]
          cost:
            - move: owe-a-favour
              why: "They would like you to do their survey too."
              text: "It is only fair, they say, that you do theirs. A form comes through the letterbox. It has one question and one box, and they will call back for it."
              debt:
                title: "The well-wishers will be back for their form"
                move: big-bad-meddles
                text: "A card comes from the well-wishers. As you did not return your form, they have filled it in for you, and are so glad that you agree."
                do: [clock +1]
                avert:
                  label: "Spoil the well-wishers' form, and send it back"
                  goal: protect
                  roll: weird
                  when: [not mood danger]
                  tags: [personal]
                  success: "The pen drags towards the box like a dog towards a bin. You draw a second box, marked NO, and fall on it."
                  failure: "You write NO in capitals. When you look again, it says NO PROBLEM."
            - move: weird-mark
              why: "You had your face at the letterbox for a long time."
              text: "You have had their breath in your face for ten minutes, and it has left you with their smile. It comes off if you press, and creeps back."
              do: [snag: "a well-wisher's smile that keeps creeping back"]
          benefit:
            move: gain-edge
            why: "They believe in the survey."
            text: "You say that there is a second part, which must be done in silence, facing the road. They turn round. For the first time today, the doorbell stops."
            do: [edge: "six well-wishers who will do anything for a survey"]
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
        after:
          failure:
            move: strain-friendship
            why: "You have reminded {{ the_witness }} of something that never happened."
            text: "“And it was never going to happen, was it? You might have let me forget.” {{ the_witness }} lies down facing the back of the sofa, and the doorbell goes again."
            do: [regard the_witness -1: "you brought up an old hope at the worst moment"]
          cost:
            move: real-life-intrudes
            why: "{{ the_witness }} will be staying."
            text: "It would clearly be unsafe for {{ the_witness }} to leave. {{ the_witness.they }} will have your bed, and your pillow, and you will have the bit of floor by the doorbell."
            do: [snag: "a night on the floor, under the doorbell"]
          benefit:
            move: gain-edge
            why: "It might work on other people."
            text: "“Ask the others that,” says {{ the_witness }}, and writes out what everybody used to want, street by street, on the back of a cereal packet."
            do: [edge: "a list of what everybody used to want"]
      stock-shoo:
        label: "Open the door and refuse, six times, by name"
        like: [send them away, say no]
        goal: protect
        roll: weird
        settles: true
        success: "Each no is like lifting a wardrobe. At the sixth they blink, look at the casserole, and ask one another whose it is."
        do: [regard the_witness +1: "you answered the door", clock -1]
        failure: "You get as far as “N”, and hear it turn into “Nice of you to come.”"
        after:
          failure:
            move: big-bad-meddles
            why: "You have as good as asked them in."
            text: "They come in. They put the casserole in your oven, plump your cushions and take a note of your spare key, and one of them waves over the back of the sofa."
            do: [snag: "well-wishers who know where your spare key is"]
          cost:
            move: weird-mark
            why: "You have used up a week's supply of no."
            text: "You shut the door and find that you have none left. {{ the_witness }} asks if you mind about the last biscuit, and you cannot get the word out."
            do: [snag: "no strength left for saying no"]
          benefit:
            move: gain-ally
            why: "Six people have woken up on your doorstep."
            text: "One of them has missed a wedding. They go off down the road together, getting angrier, and call back that if you ever need six people, you have them."
            do: [fact stock-six-freed: "The six well-wishers have come to their senses, and owe you a favour."]
  stock-helper:
    lead: "Catch {{ the_pawn }} between errands for {{ villain }}"
    title: "Somebody's little helper"
    question: "Does {{ the_pawn }} want a way out?"
    place: meeting
    people: [the_pawn]
    text: "{{ the_pawn }}, {{ the_pawn.role }}, is alone in {{ meeting }}, inflating three hundred balloons in honour of {{ villain }}. There is no pump. A list of further jobs trails across the floor. “It's a privilege,” {{ the_pawn.they }} say{{ the_pawn.s }}, grey in the face, before you have asked."
    features:
      balloons: "They have all drifted round to watch you."
      "bag, list": "The list of jobs goes on to a second roll."
    pressure: "One of the balloons clears its throat. “Who's that with you?” it asks, in the voice of {{ villain }}, and {{ the_pawn }} goes rigid."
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
        after:
          failure:
            move: strain-friendship
            why: "Every balloon has to be perfect."
            text: "Then {{ the_pawn }} has to check all the others, in case you touched them, and loses count. It had been a hundred and something. It is now one."
            do: [regard the_pawn -1: "you made a mess of the balloons"]
          cost:
            move: weird-mark
            why: "Some of the air came back."
            text: "One of them blew back. You have had a lungful of whatever is in there, and now and then you hear yourself say that {{ villain }} did have a point."
            do: [snag: "a lungful of somebody else's opinions"]
          benefit:
            move: gain-ally
            why: "Nobody else has offered to help."
            text: "“Everyone says how much they'd love to help,” {{ the_pawn }} tells the ceiling. “You're the first one who's gone purple.” You are passed half of a warm sandwich."
            do: [regard the_pawn +1: "you blew up forty balloons without being asked"]
      stock-list:
        label: "Read the list of jobs upside down"
        like: [read the list, search the bag]
        roll: real-life
        tags: [study]
        success: "Item 90 is “Friday, {{ the_lair }}, everyone”. Item 91 is “Leave side way open for caterers”. There is nothing at all after Friday."
        do: [fact stock-side-way: "The side way into {{ the_lair }} will be open on Friday."]
        failure: "You have reached item 12 when you see that it is “Let them read the list”."
        after:
          failure:
            move: big-bad-meddles
            why: "The list was expecting you."
            text: "Item 13 is “Watch their faces”. {{ the_pawn }} looks at you, apologetically, and ticks off both. Item 14 is under a thumb."
            do: [snag: "not knowing what item 14 is"]
          cost:
            move: owe-a-favour
            why: "Anybody who looks at the list ends up on it."
            text: "{{ the_pawn }} sees you looking, and takes it for an offer. Before you can speak, your name is against item 47, which is two hundred name badges."
            debt:
              title: "{{ the_pawn }} is counting on you for the name badges"
              move: strain-friendship
              text: "The name badges were never done, and {{ the_pawn }} has had to stay up all night over them. You are sent yours. It is spelled wrong, on purpose."
              do: [regard the_pawn -1: "you never did the name badges"]
              avert:
                label: "Run off the name badges for {{ the_pawn }}"
                goal: mend
                roll: real-life
                when: [not mood danger]
                tags: [personal]
                success: "You get them done in ten minutes. Every one says HELLO, I AM ALLOWED TO SAY NO, in very small type."
                failure: "All two hundred come out saying FIRSTNAME LASTNAME."
          benefit:
            move: gain-edge
            why: "The list says where everybody will be."
            text: "The rest of it is a timetable of where every helper will be, all week, to the quarter-hour. You get the gist on to the back of your hand."
            do: [edge: "the helpers' timetable, on the back of your hand"]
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
        after:
          failure:
            move: strain-friendship
            why: "{{ the_pawn }} has been keeping score."
            text: "{{ the_pawn }} lists all the times that you walked straight past without saying hello. There are dates. Each one is puffed into a balloon and tied off."
            do: [regard the_pawn -1: "you only took an interest when you wanted something"]
          cost:
            move: endanger-someone
            why: "The balloons were listening."
            text: "One balloon has heard all this. It slides along the ceiling and out of the door, in the direction of {{ the_lair }}, and you are both too late to grab the string."
            do: [snag: "a balloon that has gone to tell {{ villain }}"]
          benefit:
            move: gain-ally
            why: "{{ the_pawn }} has already thought about how."
            text: "“I'll be holding the pen,” {{ the_pawn }} adds, very low. “If I drop it, that means now.” It has obviously been thought about, at night, a good deal."
            do: [fact stock-pawn-signal: "On Friday, {{ the_pawn }} will drop the pen when it is time to act."]
      stock-pop:
        label: "Burst the balloons, which are listening"
        like: [pop the balloons]
        goal: harm
        roll: weird
        tags: [fight]
        settles: true
        success: "Each goes with a small offended word. In the hush afterwards {{ the_pawn }} says “I hate this,” for the first time, and looks round for the lightning."
        do: [regard the_pawn +1: "you burst the balloons", flag stock-turned]
        failure: "They see the pin coming, and go up to the ceiling in a body."
        after:
          failure:
            move: endanger-someone
            why: "{{ the_pawn }} will have to get them down."
            text: "They hang there, muttering your name. {{ the_pawn }} looks up at a whole day's work, twelve feet out of reach, and goes to find a broom."
            do: [regard the_pawn -1: "you frightened all the balloons up to the ceiling"]
          cost:
            move: draw-attention
            why: "Each balloon was an ear."
            text: "Across town, {{ villain }} heard every one of those go off from the inside. The last scrap of rubber, on your shoe, whispers that this will not be forgotten."
            do: [regard villain -1: "you burst three hundred listening balloons"]
          benefit:
            move: gain-ally
            why: "{{ the_pawn }} would like a go."
            text: "No lightning comes. {{ the_pawn }} borrows the pin, hunts down one that was hiding under a chair, and takes a long time over it."
            do: [regard the_pawn +1: "you handed over the pin for the last balloon"]
  stock-headquarters:
    lead: "Get into {{ the_lair }} while {{ villain }} won't be there"
    title: "Under new management"
    question: "Can you see the plans, and get out with them?"
    place: the_lair
    mood: danger
    text: "Since Monday {{ the_lair }} has belonged to {{ villain }}, and it has begun to take after {{ villain.them }}. In the middle, among heaps of papers, stands a model of {{ words.town }} as it will be, with a little figure for everybody. A volunteer with a torch goes by every two minutes, humming."
    features:
      "model, town": "It is labelled AFTER. You are in it, an inch high, carrying something heavy and smiling."
      "papers, plans, desk": "Colour-coded. Evil has had a lovely time at the stationer's."
    pressure: "In the model, a tiny figure of {{ villain }} has started up the tiny street towards the place where you are standing."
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
        after:
          failure:
            move: raise-stakes
            why: "The volunteer heard the binder."
            text: "The humming stops, and starts again, nearer. You get under the table with the binder still attached, and it is not going to let go of your sleeve."
            do: [snag: "a ring binder clamped to your sleeve"]
          cost:
            move: big-bad-meddles
            why: "There is a file on you."
            text: "Under the plans is a file with your name on it. It says that you would come here tonight, and which drawer you would try first. It is right about the drawer."
            do: [snag: "the feeling of being expected"]
          benefit:
            move: buy-time
            why: "The papers were in a careful order."
            text: "You put the papers back with Wednesday after Thursday, and the blue tabs on the green section. It will take the volunteers a day to find out why nothing works."
            do: [clock -1]
      stock-pocket:
        label: "Take the little figure of yourself out of the model"
        like: [steal the figure, touch the model]
        goal: get
        success: "It comes away with a tick of glue. A weight that you had put down to the weather lifts off the back of your neck."
        do: [edge: "having no place in the plans of {{ villain }}"]
      stock-rearrange:
        label: "Turn all the model's street signs round, and slip away"
        like: [sabotage the model, wreck it]
        goal: harm
        roll: weird
        tags: [craft]
        settles: true
        success: "The tiny figure of {{ villain }} takes a left and walks into the tiny river. Far away across the real town, there is a splash."
        do: [clock -2]
        failure: "You reach into the model, and outside, an enormous hand comes down over the real street. It has your fingernails."
        after:
          failure:
            move: endanger-someone
            why: "Whatever happens to the model happens to the town."
            text: "You snatch your hand back, and your cuff catches a tiny chimney. There is a distant crash. It was {{ boss }}'s, and {{ boss }} got a good look at the cuff."
            do: [regard boss -1: "you reached out of the sky and knocked off a chimney"]
          cost:
            move: real-life-intrudes
            why: "The real signs have turned round too."
            text: "The real signs have all turned too, including the ones that you need. Every bus in {{ words.town }} is now going somewhere that it has always wondered about."
            do: [snag: "a town where every sign points the wrong way"]
          benefit:
            move: gain-gear
            why: "The little figure has washed up."
            text: "The little figure washes up by the little bridge, and you pocket it as you go. It is furious, and about as strong as a beetle."
            do: [fact stock-tiny-villain: "You have the little figure of {{ villain }} in your pocket."]
      stock-volunteer:
        label: "Pick up a box and walk out like a volunteer"
        like: [bluff my way out, leave]
        goal: escape
        roll: real-life
        tags: [charm]
        settles: true
        success: "The humming is the hard part. The volunteer holds the door for you, and the box turns out to be full of the minutes of meetings."
        do: [insight]
        failure: "The torch comes to rest on your face. “You don't look very fulfilled,” says the volunteer."
        after:
          failure:
            move: lose-time
            why: "Unfulfilled volunteers are given extra support."
            text: "You are sat down with a mug of something and shown a film about how happy everybody is. It is two hours long, and there is a discussion afterwards."
            do: [clock +1]
          cost:
            move: weird-mark
            why: "The tune is how it gets in."
            text: "You cannot stop humming. It is the same five notes that they all do, and when you reach the end of them your head gives a little nod."
            do: [snag: "the volunteers' tune, stuck in your throat"]
          benefit:
            move: gain-gear
            why: "They think that you are one of them."
            text: "The volunteer runs after you, but it is only to give you a tabard. It says HAPPY TO HELP, and nobody who wears one is ever asked a question."
            do: [edge: "a volunteer's tabard"]
  stock-friday:
    kind: finale
    title: "Any objections"
    question: "Will {{ villain }} get everything?"
    place: the_lair
    people: [villain, the_pawn]
    mood: danger
    text: "All of {{ words.town }} has come to {{ the_lair }} in its good clothes. At eight, {{ villain }} will ask once more for what {{ villain.they }} want{{ villain.s }}, which is {{ villain.want }}, and it will be so for good. {{ the_pawn }} stands at the front with a clipboard."
    stages:
      - text:
          knows stock-seconded: "The crowd links arms as you come in. They are awfully sorry about it, particularly as you seconded the motion."
          knows stock-six-freed: "The crowd links arms as you come in. They are awfully sorry about it. The six who brought the casserole have their hands in their pockets, and one of them winks."
          else: "The crowd links arms as you come in. They are awfully sorry about it."
        actions:
          stock-by-the-side:
            label: "Go round by the side way, with a tray"
            when: [knows stock-side-way]
            goal: reach
            roll: real-life
            prepared: {knows stock-side-way: "you read the list"}
            success: "No power on earth stops a person carrying small sausages. You put them down a yard from {{ villain }}."
            failure: "The real caterers are already there, and are territorial."
            after:
              failure:
                move: draw-attention
                why: "The caterers want their tray back."
                text: "They want to know who you are with, and whose tray that is. You reach the front at a run, through the swing door, with a sous-chef shouting your description."
                do: [snag: "an angry caterer on your heels"]
              cost:
                move: endanger-someone
                why: "Somebody had to stay with the caterers."
                text: "{{ friend }} was mistaken for the washer-up on the way through, and joins you some minutes later, wet to the shoulders and smelling of gravy."
                do: [regard friend -1: "you left {{ friend.them }} with the caterers' washing-up"]
              benefit:
                move: gain-edge
                why: "Nobody can link arms and hold a sausage."
                text: "The front row has seen the tray. One after another they unlink an arm to reach for it, and the way behind you stays open."
                do: [edge: "a front row with its hands full of sausages"]
          stock-by-name:
            label: "Ask each of them, by name, to let you by"
            goal: sway
            roll: feels
            prepared: {ally the_witness: "{{ the_witness }} has been working on them"}
            success: "You ask after a knee, a cat and a driving test. Each of them comes up for a moment like a swimmer, and lets go of the next."
            failure: "They ask after you too, warmly, and close up like a zip. You arrive at the front without a shoe."
            after:
              failure:
                move: weird-mark
                why: "All that kindness has soaked in."
                text: "You have been asked how you are by two hundred people, and told that you look tired. You are tired. It would be lovely to sit down and agree."
                do: [snag: "a strong wish to sit down and agree"]
              cost:
                move: raise-stakes
                why: "Everybody has an answer."
                text: "Unfortunately they all tell you. The knee alone takes five minutes, and by the time that you reach the front, the speeches are over."
                do: [snag: "hardly any time left before eight"]
              benefit:
                move: gain-ally
                why: "Some of them stay awake."
                text: "The owner of the cat does not go under again. “Who's feeding him?” she says. “I've been here since Tuesday.” It starts to spread along the row."
                do: [edge: "a row of people remembering their own lives"]
          stock-overhead:
            label: "Take a run at it, and go over the top"
            goal: reach
            roll: real-life
            tags: [athletics]
            success: "They are too obliging to drop you. You are passed to the front hand over hand, with apologies."
            failure: "You are passed to the back, twice, and have to crawl."
            after:
              failure:
                - move: lose-gear
                  cast: {keepsake: [thing, loose]}
                  why: "Things fall out of a person who is passed overhead."
                  text: "Somewhere on the second trip, {{ keepsake }} fell out of your bag. Somebody has handed it in, to {{ villain }}."
                  do: [lose keepsake]
                - move: draw-attention
                  why: "There is no dignified way to arrive on all fours."
                  text: "You come out at the front on your hands and knees, directly before {{ villain }}. The crowd takes it for grovelling, and says “Aah.”"
                  do: [snag: "having arrived on your knees"]
              cost:
                move: strain-friendship
                why: "They only carried one of you."
                text: "They set you down alone. {{ friend }} has to come through underneath, and arrives with a footprint on one ear."
                do: [regard friend -1: "you went over the crowd and left {{ friend.them }} to go under it"]
              benefit:
                move: gain-edge
                why: "You had a good view from up there."
                text: "From up there you could see every face, and a good many of them are only nodding because their neighbours are. You know now where to look."
                do: [edge: "knowing which of the crowd are wavering"]
      - text: "You are face to face with {{ villain }}. “There you are,” {{ villain.they }} say{{ villain.s }}. “I've saved you something. You want {{ you.want }}, don't you? You could have it by nine.” The awful thing is that it is true."
        actions:
          stock-refuse:
            label: "Look at {{ friend }}, and turn it down"
            goal: protect
            roll: feels
            prepared: {ally friend: "{{ friend }} is looking back"}
            success: "It comes out as a croak, but it is the first no that has been said here all week. A crack runs up the wall behind {{ villain }}."
            failure: "The no gets as far as your teeth, and sticks there. {{ friend }} hears how long the pause is."
            after:
              failure:
                move: strain-friendship
                why: "The pause was very long."
                text: "“No, take your time,” says {{ friend }}. “It's only everybody.” You do shake your head in the end, but by then you have had a knowing smile from {{ villain }}."
                do: [regard friend -1: "you had to think about it when you were offered what you wanted"]
              cost:
                move: want-obstacle
                why: "It was a real offer."
                text: "“As you like,” {{ villain.they }} say{{ villain.s }}, and you feel it go, like a step that is not there. If you still want it, you will have to get it the long way."
                do: [fact stock-long-way: "You turned down the short way to what you want."]
              benefit:
                move: gain-ally
                why: "{{ friend }} knows what that cost."
                text: "{{ friend }} knows exactly how much you wanted that, having heard about it daily. “No from me too,” {{ friend.they }} say{{ friend.s }}. “Not that I was offered anything.”"
                do: [regard friend +1: "you turned down the thing that you wanted most"]
          stock-small-print:
            label: "Ask to hear the terms, in full, out loud"
            goal: learn
            roll: weird
            tags: [study]
            prepared: {clues 2+: "you know which questions to ask"}
            success: "{{ villain.they }} {{ villain.are }} obliged to. By clause nine, which is about everybody's weekends, there is muttering."
            failure: "They are read in a voice like a warm bath. You lose some minutes."
            after:
              failure:
                move: big-bad-meddles
                why: "You were nodding along."
                text: "When you surface, your head is going gently up and down, and has been for some time. It takes both hands to stop it."
                do: [snag: "a head that keeps trying to nod"]
              cost:
                move: expose-secret
                why: "The terms include a description of you."
                text: "Clause ten sets out why you want it so much, with examples from your childhood. You did ask for it in full, and out loud."
                do: [snag: "a whole town that has heard clause ten"]
              benefit:
                move: gain-ally
                why: "People care about their weekends."
                text: "“Both days?” says a voice at the back. Somebody else asks to hear clause four again. For the first time this week, {{ villain.they }} {{ villain.have }} to say “If I could just finish.”"
                do: [edge: "a crowd that has started asking questions"]
      - text:
          knows stock-pawn-signal: "It is a minute to eight, and all eyes are on {{ villain }}. “If there are no objections,” {{ villain.they }} say{{ villain.s }}. {{ the_pawn }} uncaps the pen, looks at you, and drops it, as arranged. It is handed back."
          else: "It is a minute to eight, and all eyes are on {{ villain }}. “If there are no objections,” {{ villain.they }} say{{ villain.s }}, and {{ the_pawn }} uncaps the pen."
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
            after:
              failure:
                move: strain-friendship
                why: "You asked in front of the whole town."
                text: "“You could have asked me somewhere else,” {{ the_pawn }} whispers. “Anywhere. You had all week.” A drop lands on the clipboard, and is carefully blotted."
                do: [regard the_pawn -1: "you asked the hardest thing in front of the whole town"]
              cost:
                move: endanger-someone
                why: "Now everybody knows what {{ the_pawn }} did."
                text: "All of {{ words.town }} has just learned whose fault this partly was, and is turning to look. {{ the_pawn }} will be hearing about it in shops for years."
                do: [fact stock-pawn-blamed: "The whole town knows what {{ the_pawn }} did."]
              benefit:
                move: gain-ally
                why: "{{ the_pawn }} has nowhere else to stand."
                text: "{{ the_pawn }} walks the four steps from that side of the room to yours. It seems to take a long time. “Is there room?” There is."
                do: [regard the_pawn +1: "you made room on your side at the last minute"]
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
            after:
              failure:
                move: weird-mark
                why: "The clip has your fingers."
                text: "You get your hand back without signing, but the clip has left a row of blue dots across your fingers. They never quite wash off. It is a line for a signature."
                do: [fact stock-dotted-line: "You have a dotted line across your fingers, for good."]
              cost:
                move: endanger-someone
                why: "{{ the_pawn }} was still holding it."
                text: "{{ the_pawn }} had not let go in time, and is now sitting on the floor with a paper cut, holding the pen."
                do: [regard the_pawn -1: "you tore the clipboard away without a word of warning"]
              benefit:
                move: gain-ally
                why: "{{ friend }} means to make sure."
                text: "{{ friend }} goes round on all fours after the scraps, and eats every one within reach. “Never leave evidence,” {{ friend.they }} say{{ friend.s }}, with a blue tongue."
                do: [regard friend +1: "you two destroyed the paperwork together"]
          stock-object:
            label: "Object, and go on objecting whatever it costs"
            goal: protect
            roll: weird
            tags: [sacrifice]
            stake: "a voice that never gets above a whisper"
            success: "You hold one syllable against the whole of {{ villain }} for sixty seconds. Something in your throat goes like a guitar string. The clock strikes, with the motion still on the floor."
            failure: "“Noted,” {{ villain.they }} say{{ villain.s }}."
            after:
              failure:
                move: big-bad-meddles
                why: "Objections go in the minutes."
                text: "{{ the_pawn }} notes it. It goes into the minutes as “a comment from the floor”, between the apologies and the raffle, with your name spelled wrong."
                do: [fact stock-minuted: "Your objection is in the minutes, which is more than anybody else's is."]
              cost:
                move: endanger-someone
                why: "{{ friend }} was standing next to you."
                text: "Every window in the place has cracked. {{ friend }}, who was nearest and did not move away, will be saying “Pardon?” on that side for a month."
                do: [regard friend -1: "you objected directly into {{ friend.their }} ear"]
              benefit:
                move: gain-ally
                why: "Somebody else has joined in."
                text: "For the last ten seconds there was a second voice under yours, thin and flat and not stopping. It was {{ the_witness }}, standing on a chair."
                do: [regard the_witness +1: "you objected for a whole minute, so nobody had to do it alone"]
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
    do: [regard friend -1: "you looked at {{ friend.them }} like an enemy"]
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
      after:
        failure:
          move: draw-attention
          why: "The last thing that you found fell over."
          text: "The last thing that you find falls over, and takes some others with it. Anybody who did not know that {{ here }} was being searched knows now."
          do: [snag: "a barked shin, and no secrecy"]
        cost:
          - move: lose-gear
            cast: {keepsake: [thing, loose]}
            why: "You put something down to have both hands free."
            text: "You put down {{ keepsake }} to have both hands free. Having searched the whole place once, you cannot face doing it again."
            do: [lose keepsake]
          - move: misunderstanding
            why: "You look like somebody who has been going through things."
            text: "You come up black to the elbows, with a cobweb on one ear. Nobody who sees you is going to believe that you were only passing."
            do: [snag: "the look of a burglar"]
        benefit:
          move: gain-gear
          why: "Other people have lost things here too."
          text: "Next to it is a small torch that somebody dropped, probably while looking for something. It still works, if you hit it."
          do: [item: "a small torch"]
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
      after:
        failure:
          - move: lose-time
            why: "You have another go, and another."
            text: "You go back to the beginning and try it again, and then once more in a different order. By the time that you give up, the light has changed."
            do: [clock +1]
          - move: strain-friendship
            why: "{{ friend }} had been told that there was a plan."
            text: "“Was that it?” says {{ friend }}. “Only on the way here you made it sound as if there was a middle bit.”"
            do: [regard friend -1: "your plan had no middle bit"]
        cost:
          move: real-life-intrudes
          why: "Your knees have been saving it up."
          text: "Then they go, and you have to sit on the ground at {{ here }} with your head between them. You are going to be wobbly for the rest of the day."
          do: [snag: "knees like wet string"]
        benefit:
          move: gain-edge
          why: "It was not as bad as you had thought."
          text: "You had set aside a whole day's worth of nerve for that, and have used about a third. The rest will keep."
          do: [edge: "some nerve left over"]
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
        after:
          failure:
            move: strain-friendship
            why: "Nobody likes to be understood on purpose."
            text: "You try a different face, and it is worse. {{ the_guest }} moves round to the far side of the box, and talks about the weather."
            do: [regard the_guest -1: "you did your understanding face"]
          cost:
            move: expose-secret
            why: "It works both ways."
            text: "{{ the_guest }} has had just as long to look at you. “You're not sleeping either, are you?” {{ the_guest.they }} say{{ the_guest.s }}. Now that it has been said, you can feel it."
            do: [snag: "tiredness that somebody has pointed out"]
          benefit:
            move: gain-edge
            why: "Now you know what not to say."
            text: "You had a joke ready, and you can see now just where it would have landed. You put it away, and {{ the_guest }}'s shoulders come down an inch."
            do: [edge: "knowing what not to say to {{ the_guest }}"]
      stock-try-again:
        label: "Talk {{ the_guest }} into one more try"
        goal: sway
        target: the_guest
        roll: feels
        settles: true
        success: "You are not eloquent, but you go on for longer than {{ the_guest }} can hold out. “One,” {{ the_guest.they }} say{{ the_guest.s }}. “And if it goes wrong it was your idea.”"
        do: [regard the_guest +2: "you would not let it go to the tip"]
        failure: "You say that it can't go any worse than last time. {{ the_guest }} had not known that you knew about last time."
        after:
          failure:
            move: misunderstanding
            why: "{{ the_guest }} thought that nobody knew."
            text: "“Who else knows?” You hesitate, and {{ the_guest }} watches you count. It is the counting that does it."
            do: [regard the_guest -1: "you and everybody else knew about last time"]
          cost:
            - move: owe-a-favour
              why: "It was your idea, so you can help."
              text: "And since it was your idea, you can look over the first attempt. It will be sent to you tonight. It is quite long, and {{ the_guest }} would like you to be honest."
              debt:
                title: "{{ the_guest }} is waiting to hear what you think"
                move: strain-friendship
                text: "A message from {{ the_guest }}: “It's all right, you don't have to say anything. I can tell.” You had not even opened it."
                do: [regard the_guest -1: "you asked for one more try and never looked at it"]
                avert:
                  label: "Look over {{ the_guest }}'s new attempt, and say what you think"
                  goal: mend
                  roll: feels
                  when: [not mood danger]
                  tags: [personal]
                  success: "You pick out the one bit that is really good, and say why. The answer is just “!!”, at once."
                  failure: "You put “Great stuff!”, eleven seconds after opening it."
            - move: lose-time
              why: "{{ the_guest }} wants to start now."
              text: "Before the feeling wears off, {{ the_guest }} wants to go through the whole box with you, item by item. Each item has a story."
              do: [clock +1]
          benefit:
            move: gain-gear
            why: "There is something in the box for you."
            text: "{{ the_guest }} digs in the box, and makes you take the lucky pencil from last time. “It's got all its luck left,” {{ the_guest.they }} say{{ the_guest.s }}. “It didn't use any.”"
            do: [edge: "{{ the_guest }}'s unused lucky pencil"]
      stock-lift:
        label: "Take the heavy end, and ask no questions"
        goal: protect
        roll: real-life
        tags: [athletics]
        settles: true
        success: "It weighs as much as a calf. At the corner {{ the_guest }} hesitates, and then steers for home."
        do: [regard the_guest +1: "you took the heavy end"]
        failure: "The bottom gives way, and everything that {{ the_guest }} did not want seen goes rolling off in different directions."
        after:
          failure:
            move: expose-secret
            why: "Passers-by are helpful."
            text: "Passers-by help to pick it all up, and each of them has a good look first. One reads something out. {{ the_guest }} repacks the box without looking at you."
            do: [regard the_guest -1: "you dropped the box in front of everybody"]
          cost:
            move: real-life-intrudes
            why: "You lifted with your back."
            text: "Something in your back goes “tk”. You say nothing, having undertaken to ask no questions, and go on at the angle of a deckchair."
            do: [snag: "a back that will not straighten"]
          benefit:
            move: gain-ally
            why: "It is easier to talk while walking backwards."
            text: "Since you have not asked, {{ the_guest }} tells you all about it, in gasps, over the top of the box. “I've not told anybody that. Mind the kerb.”"
            do: [regard the_guest +1: "you asked no questions about the box"]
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
        after:
          failure:
            move: draw-attention
            why: "Looking in the diary is just the sort of thing that the diary is for."
            text: "“Tried to read diary,” says {{ the_guest }}, writing. “Shifty.” You are to be checked on more often from now on, and at less predictable times."
            do: [snag: "{{ the_guest }} checking up on you"]
          cost:
            move: strain-friendship
            why: "You read one page too many."
            text: "You also see last Tuesday, which says “Waited an hour. Didn't come. Probably busy.” That was you. {{ the_guest }} sees which page you have got to."
            do: [regard the_guest -1: "you read the page about being stood up"]
          benefit:
            move: gain-ally
            why: "Nobody has ever admired the diary."
            text: "You cannot help saying that it is very thorough. {{ the_guest }} goes pink, and shows you the colour code."
            do: [regard the_guest +1: "you called the diary thorough"]
      stock-come-clean:
        label: "Tell {{ the_guest }} the truth, including the stupid parts"
        goal: sway
        target: the_guest
        roll: feels
        settles: true
        success: "There is a long silence. “Nobody would make up something that made them look that bad,” says {{ the_guest }}. “What do you need?”"
        do: [regard the_guest +2: "you told the truth"]
        failure: "“If you don't want to tell me,” says {{ the_guest }}, “you can just say.”"
        after:
          failure:
            move: misunderstanding
            why: "The truth sounded like a joke."
            text: "{{ the_guest }} had been braced for debts, or a cult, and was ready to be good about it. Being made fun of had not come into it."
            do: [regard the_guest -1: "you answered a serious question with a silly story"]
          cost:
            move: endanger-someone
            why: "Now {{ the_guest }} wants to help."
            text: "{{ the_guest }} has turned to a clean page, and is going to start making inquiries. {{ the_guest.they }} will be doing it loudly, and giving your name."
            do: [snag: "{{ the_guest }} making loud inquiries in your name"]
          benefit:
            move: gain-edge
            why: "{{ the_guest }} is good at arrangements."
            text: "Before you can answer, {{ the_guest }} has gone through your week and found three things that {{ the_guest.they }} can cover for you. You had forgotten two of them."
            do: [edge: "{{ the_guest }} covering for you"]
      stock-alibi:
        label: "Blame it all on {{ words.ordeal }}"
        goal: sway
        roll: real-life
        tags: [charm]
        settles: true
        success: "It accounts for everything, even the mud. {{ the_guest }} is so sympathetic that you are given a banana."
        do: [edge: "an alibi that {{ the_guest }} will swear to"]
        failure: "{{ the_guest }} asks you one easy question about it."
        after:
          failure:
            move: strain-friendship
            why: "You did not know the date."
            text: "The question is what day it is on. You guess, and {{ the_guest }} turns the diary round to show you: it has been in there for weeks, with “wish luck” beside it."
            do: [regard the_guest -1: "you lied to somebody who had been going to wish you luck"]
          cost:
            move: real-life-intrudes
            why: "{{ the_guest }} is going to help you prepare."
            text: "{{ the_guest }} is going to help. You will be sent a practice question every hour, day and night, until it is over."
            do: [snag: "a practice question from {{ the_guest }} every hour"]
          benefit:
            move: gain-ally
            why: "{{ the_guest }} feels terrible for asking."
            text: "{{ the_guest }} goes back through the diary, crossing out question marks, and apologises for each one separately. There is a second banana."
            do: [regard the_guest +1: "you had been working so hard, and never complained"]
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
      after:
        failure:
          move: strain-friendship
          why: "{{ friend }} remembers it differently."
          text: "{{ friend }} says that it was twenty paces, and from the other end, and that you were not really paying attention that day either."
          do: [regard friend -1: "you forgot where the biscuit tin was hidden"]
        cost:
          move: owe-a-favour
          why: "The pact has terms."
          text: "{{ friend }} reads out the pact. Whoever opens the tin has to eat the toffee. It has your signature on it, in felt pen, and {{ friend }} waits."
          do: [snag: "a jaw stuck together with ancient toffee"]
        benefit:
          move: gain-ally
          why: "The pact is still in force."
          text: "The pact says “We will always come if it is an emergancy.” {{ friend }} reads it twice, finds a pen, and adds today's date."
          do: [regard friend +1: "you found the tin, and the pact was still good"]
    stock-ask-emergency:
      label: "Ask {{ friend }} what the emergency is"
      goal: mend
      target: friend
      roll: feels
      settles: true
      success: "“There isn't one,” says {{ friend }}, polishing the spoon. “I wanted to see if you'd still come.”"
      do: [regard friend +1: "you still came"]
      failure: "“If you have to ask,” says {{ friend }}, and digs."
      after:
        failure:
          move: strain-friendship
          why: "There was something, and you were meant to know."
          text: "The spoon bends. {{ friend }} goes on digging with the bent spoon, nowhere near the right place, and will not be helped."
          do: [regard friend -1: "you had to ask what the emergency was"]
        cost:
          move: lose-time
          why: "It would be wrong to hurry off after that."
          text: "After that you can hardly look at your watch. You both stay until it is dark, going through everybody that you used to know."
          do: [clock +1]
        benefit:
          move: gain-edge
          why: "{{ friend }} wants you to have the spoon."
          text: "{{ friend }} presents you with the spoon. If you ever have a real emergency you are to send it, with no note, and {{ friend.they }} will come."
          do: [edge: "a spoon that will summon {{ friend }}"]
stirrings:
  - id: stock-calling-card
    move: big-bad-meddles
    text: "A parcel comes from {{ villain }}, who has heard that you are busy and does not mind waiting. It holds something of yours that you had not yet missed. The note says: “I still want {{ villain.want }}.”"
    do: [snag: "the sense of being next on a list kept by {{ villain }}"]
  - id: stock-lunch
    move: strain-friendship
    text: "{{ old_friend }} has been spending time with {{ villain }}, and has heard a version of you that is hard to argue with, since all the facts are right."
    do: [regard old_friend -1: "you came badly out of a story told by {{ villain }}"]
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
