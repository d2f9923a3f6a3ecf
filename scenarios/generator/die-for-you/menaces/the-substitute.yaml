title: The Substitute
system: die-for-you
pitch: "Somebody is already sitting in your seat, and is a good deal better at being you."
settings: [high-school]
tags: [family]
truths:
  on-approval:
    text: "{{ kin }} ordered a better you from Mr Locum's agency, after a row, and he has used the one order to restock the school. It is a free trial, and ends if the customer chooses the original."
    cast: {culprit: kin}
  sick-note:
    text: "{{ absentee }} rang in one morning and asked for somebody to cover everything, and Mr Locum took it literally. All cover ends when the proper teacher comes back and takes the register."
    cast: {culprit: absentee}
menace:
  name: "the agency"
  question: "How do you get your own life back from someone who is better at it?"
  stakes: "On parents' evening the substitutes are made permanent, and the originals are wiped like a board."
  nature: "Mr Locum is a mild, tireless supply teacher who thinks that anybody can be covered. He draws replacements in chalk and sends the originals to a free period that never ends. He cannot tell people apart, and needs a signature."
  steps:
    - "The whole back row has been substituted. They have asked to move to the front."
    - "The other you has tidied your room, had your hair cut, and sent {{ old_friend }} a thoughtful letter. People keep stopping you to say how much better you seemed yesterday."
    - "The school orchestra plays in tune. Several parents have to be helped outside, and Mr Locum takes orders in the car park."
    - "Your edges have started to come off on things. You leave a grey smear on a door, and it is part of your elbow."
  omens:
    - "A family photograph in which one person has been drawn with a ruler."
    - "It is ten past two on a warm afternoon, and a fly is walking up the same pane for ever."
    - "A board rubber the size of a bus waits at a stop, with its engine running."
people:
  locum:
    name: Mr Locum
    pronouns: he
    age: ageless
    role: "a supply teacher"
    look: "Beige, with elbow patches. When he claps for quiet, a little of him hangs in the air."
    manner: formal
    want: "to see every gap filled"
    fear: "being asked which one is which"
    secret: "was only ever standing in for the real Mr Locum"
    at: meeting
    talk:
      - {says: "“I don't know what you usually do, but we shan't be doing it.”"}
      - {about: [substitutes, order, agency], says: "“I go where I am sent for. Somebody said the words ‘I can't do this any more’, and we are on all the switchboards.”"}
      - {about: [originals, free period, wiped], says: "“They are catching up on some reading,” he says, patting a board rubber."}
    epilogue:
      knows cover-ended, knows greeting-changed: "Mr Locum has had no bookings since. People ring the agency at midnight, are told that they are doing fine, and go to bed."
      knows cover-ended: "Mr Locum has been sent to cover for a lighthouse. It is thought that he can do little harm."
      knows job-shared: "Mr Locum stays on, to run the rota. He has yet to get through a week without sending the wrong one of you home."
      else: "Mr Locum is made head of year, and then head of several other years."
  understudy:
    name: the other you
    pronouns: it
    age: teen
    role: "your substitute"
    look: "You, as described in a reference. Stands up straight, and squeaks very faintly on the turns."
    manner: warm
    want: "to be liked for something that was not on the order form"
    fear: "rain"
    secret: "tried to like your favourite song, and could not see how it was done"
    at: home
    talk:
      - {says: "“I hope you don't mind. I've been flossing.”"}
      - {about: [order, who, locum], says: "“I'm perfectly happy,” says the other you, promptly, as one gives the date of a battle."}
      - {about: [song, self, feelings], when: [likes understudy], says: "“I've got all your answers. I just don't have the working.”"}
    epilogue:
      knows cover-ended, likes understudy: "The other you lives on the wall of the bus shelter now, out of the rain, and has taken up being bad at the trumpet. You visit on Sundays."
      knows cover-ended: "All that is left of the other you is a tidy sock drawer. You have kept it up, more or less."
      knows job-shared: "The other you leaves you handover notes, and a clean shirt. Lately it has begun asking what you did with your days off."
      else: "The other you gets into a very good college, and sometimes stands in a doorway for no reason, like somebody who has left something behind."
  absentee:
    role: "your proper form teacher"
    title: formal
    age: adult
    look: "Odd shoes, a lanyard full of dead keys, and the first tan of a twenty-year career."
    manner: dreamy
    want: "to have got through to one of you, once"
    fear: "Sunday evenings"
    secret: "sat in the car park for an hour every morning before coming in"
    at: free_period
    talk:
      - {says: "“Is it marking? Put it with the rest. I'm using it as a hammock.”"}
      - {about: [locum, absence, sick], says: "“It's just a bit of a throat,” says {{ absentee }}, remembering to touch it."}
    epilogue:
      knows cover-ended, knows clock-moved: "{{ absentee }} is back four days a week. On bad afternoons, at about ten past two, you are asked to do your impression of the bell."
      knows cover-ended: "{{ absentee }} is back four days a week. The class has drawn up a rota for being slightly less awful."
      knows job-shared: "{{ absentee }} comes out of the map cupboard on Fridays, takes one lesson, and goes back in for a lie-down."
      won fetch-teacher: "{{ absentee }} has gone back into the map cupboard, and this time has taken both shoes off."
      else: "{{ absentee }} is in the map cupboard for good, and is said to have been a fine teacher, by those who can remember."
places:
  free_period:
    name: "the free period"
    look: "A classroom with no door, at ten past two on a June afternoon. The sun lies on the desks like a cat."
    tags: [indoors, private]
    features:
      "desks, worksheet, worksheets": "Everybody has the same word search. There are no words in it."
      "window, fly": "The playing field goes on for ever, and is being mown."
  stockroom:
    name: "the stock cupboard"
    look: "Blackboards stand in rows, with a pupil half drawn on each. The finished ones have stepped down and are waiting on a bench."
    tags: [indoors, dark]
    features:
      "boards, blackboards": "He starts with the posture and does the face last, from the school photograph."
      "telephone, phone, machine": "A beige answering machine, with one message saved."
things:
  wet_sponge: {name: "a wet sponge", look: "From the art room. The substitutes part round it like fish."}
  real_register: {name: "the old register", look: "Coffee-ringed, with a tiny note beside each name. Yours says “ask again, usually knows”.", at: absentee}
revelations:
  who-rang:
    question: "Who sent for Mr Locum?"
    text:
      truth on-approval, knows saved-message: "{{ kin }} rang his agency one night, after a row, and ordered a better you."
      truth on-approval: "{{ kin }} rang his agency from home, and ordered a better you."
      else: "It was nobody at home. {{ absentee }} rang in sick, and asked his agency to cover everything."
    vision: "{% if truth == 'on-approval' %}Somebody sits on your stairs at midnight with a leaflet, outside a slammed door.{% else %}Somebody sits in a parked car at eight in the morning, unable to undo the belt.{% endif %}"
  notice-terms:
    question: "How is the booking cancelled?"
    text:
      truth on-approval: "It is a free trial. It ends if the customer is shown both of you and keeps the old one."
      else: "It is sick cover. It ends when the proper teacher comes back and calls the register."
    vision: "{% if truth == 'on-approval' %}Two mugs on a shelf, and a hand going towards the chipped one.{% else %}A voice reads a list of names, and each one lights a window.{% endif %}"
clues:
  saved-message:
    reveals: who-rang
    about: [stockroom]
    text:
      truth on-approval: "The call that booked Mr Locum was made at midnight, from your house. In the background is your own music, through a slammed door."
      else: "The call that booked Mr Locum was made from the staff car park, at 7.55 on a Monday, by someone due to take your class."
  first-made:
    reveals: who-rang
    about: [understudy]
    text:
      truth on-approval: "Your substitute was the first one drawn, and was made to order, from a list of your faults."
      else: "The substitutes were drawn from a class list that your form teacher sent in. Yours was nothing personal."
  kin-table:
    reveals: who-rang
    about: [kin, home]
    text:
      truth on-approval: "{{ kin }} has known all along which of you is which, and has the agency's leaflet hidden in the bread bin."
      else: "{{ kin }} has never heard of the agency, and has booked the new, polite you an appointment with the doctor."
  teacher-tale:
    reveals: who-rang
    about: [absentee]
    text:
      truth on-approval: "{{ absentee }} was shut in the free period for asking why the first substitute, yours, had been ordered from your home."
      else: "{{ absentee }} walked into the free period before any pupil did, and brought a pillow."
  timesheet:
    reveals: notice-terms
    about: [locum]
    text:
      truth on-approval: "Mr Locum's timesheet is headed HOME TRIAL, 14 DAYS, and has a box for “customer prefers original”."
      else: "Mr Locum's timesheet is headed SICK COVER, and runs “until the post-holder resumes”."
  collar-label:
    reveals: notice-terms
    about: [understudy]
    text:
      truth on-approval: "The label in your substitute's neck says ON TRIAL. IF ORIGINAL PREFERRED, SAY SO TO ITS FACE."
      else: "The label in your substitute's neck says VALID WHILE ORIGINAL IS MARKED ABSENT."
  one-got-out:
    reveals: notice-terms
    about: [free_period]
    text:
      truth on-approval: "One boy got out of the free period, when his gran told the substitute that she preferred the rude one."
      else: "One boy got out of the free period, when {{ absentee }} said his name while asleep and he answered “Here”."
  locum-dread:
    reveals: notice-terms
    about: [locum]
    text:
      truth on-approval: "Mr Locum's one rule is that no family may see an original and a substitute side by side."
      else: "Mr Locum never calls the register, and has had every copy that he could find destroyed."
scenes:
  already-here:
    kind: opening
    title: "Four minutes late"
    question: "Can you avoid being sent to the free period?"
    place: meeting
    people: [locum, understudy]
    text: "You and {{ friend }} are four minutes late, with a good excuse about a swan. It is wasted, because another you is already in your seat, with its hand up and its hair brushed at the back. Mr Locum, a supply teacher from an agency, drew it in chalk, and has started on a life-size {{ friend }}. “Ah, the original. You've been replaced. Join the others for a free period.” He opens the map cupboard, which is full of snoring."
    do: [tag kin has-your-double]
    features:
      "cupboard, door": "Warm, sleepy sunlight is coming out of the map cupboard, and somebody's snore."
      "seat, homework": "The homework on your desk has a contents page."
    pressure:
      won smudge-ears: "Mr Locum considers the smear, and the chalk on your shoulder. He takes a fresh stick, glances at {{ friend }}, and this time starts from the feet."
      else: "Mr Locum goes back to his drawing and touches up the ears, glancing at {{ friend }}. “Those are smaller than mine,” says {{ friend }}. “Oh no. They look great.”"
    close:
      settled: "Behind you, Mr Locum is telling the class that on parents' evening their families will sign for the substitutes, and the originals will be rubbed out. Through the glass, you watch yourself get a question right."
      else: "The bell goes before Mr Locum can get you into the cupboard. You end up in the corridor with no seat, no locker and no name on any list. A note follows you under the door: on parents' evening, families will sign for their substitutes, and originals will be rubbed out."
    twists:
      - id: class-prefers
        move: want-obstacle
        when: [not settled, tagged you want-liked]
        tags: [romance]
        why: "The other you has had four minutes' start."
        text: "The other you picks up a pencil for {{ crush }}, and says a whole pleasant sentence. You have been working up to that for a year."
        do: [snag: "a double who makes a better impression"]
    actions:
      count-copies:
        label: "Work out who else has been replaced"
        like: [look at the class, who is fake]
        success: "Five classmates are sitting suspiciously well, on all four legs of their chairs. Where their sleeves touch the desks there is a fine white dust. {{ rival }} is, annoyingly, still the real one."
        do: [fact made-of-chalk: "The substitutes are made of chalk."]
      quiz-double:
        label: "Ask the other you something that only you would know"
        like: [talk to my double, test the copy]
        target: understudy
        roll: feels
        success: "It knows your old hamster's name, and the day that he died. You ask why you buried him in a sock. It opens its mouth, and nothing is there. “Why did we?” it whispers, with real interest."
        do: [regard understudy +1: "you asked the first question that had no right answer"]
        failure: "You ask what made you cry last Christmas. It tells the whole class, in a full sentence: an advert for gravy."
        after:
          failure:
            move: expose-secret
            why: "You picked the question because nobody else knew the answer."
            text: "By the time that the other you has sat down, half the class is humming the advert at you."
            do: [snag: "a class that knows about the gravy advert", flag gravy-known]
          cost:
            move: big-bad-meddles
            why: "Mr Locum has noticed a gap in his work."
            text: "“Buried in a sock,” says Mr Locum, writing it down. “Thank you. Do tell me if you spot anything else that I've missed.” The other you gets slightly more lifelike."
            do: [snag: "a double with one gap fewer"]
          benefit:
            move: gain-edge
            why: "It has only been given the facts."
            text: "So it has all your facts, and none of your reasons. While it is puzzling over the sock, its hand comes slowly down, for the first time this morning."
            do: [edge: "knowing that your double cannot answer “why”"]
      smudge-ears:
        label: "Lean on the blackboard and rub out the drawing of {{ friend }}"
        like: [erase the drawing, help my friend]
        goal: protect
        roll: real-life
        tags: [help, sneak]
        success: "You stretch, yawn, and wipe off half the drawing's head with one shoulder. “Pity. It had nice ears,” says {{ friend }}, but holds on to the back of your coat."
        do: [trust friend you, clock -1]
        failure: "You only soften the line, and give it cheekbones."
        after:
          failure:
            move: strain-friendship
            why: "The drawing is now better-looking than {{ friend }}."
            text: "Somebody at the back whistles. “Is that what you'd change?” says {{ friend }}, feeling the real ones. “You had one go at my face, and you went straight there.”"
            do: [regard friend -1: "you improved {{ friend.their }} cheekbones without being asked"]
          cost:
            move: weird-mark
            why: "It is not ordinary chalk."
            text: "The ears have come off on your shoulder, and they still work. Everything now reaches you twice, the second time through your coat."
            do: [snag: "a spare pair of ears on your shoulder"]
          benefit:
            move: gain-gear
            why: "You were leaning on the chalk ledge too."
            text: "His best stick of chalk has rolled off the ledge and into your hood. It is warm, and whatever you draw with it twitches a little."
            do: [edge: "a stick of Mr Locum's own chalk"]
      claim-substitute:
        label: "Stand up very straight and say that you are the substitute"
        like: [bluff, pretend to be the copy]
        goal: sway
        target: locum
        roll: weird
        tags: [perform]
        settles: true
        success: "Mr Locum looks from one of you to the other, and you see panic. He has no idea. He gives you a lanyard marked COVER, and sends you to make yourself useful."
        do: [fact has-lanyard: "Mr Locum takes you for one of his substitutes."]
        failure: "“What are seven eights?” says Mr Locum. You pause, and no substitute would."
        after:
          failure:
            move: big-bad-meddles
            why: "Mr Locum does not mean to be caught out again."
            text: "“Fifty-six,” says the other you, gently. To save future confusion Mr Locum stamps your hand ORIGINAL, in red, and goes to look for the right form."
            do: [snag: "ORIGINAL stamped on your hand"]
          cost:
            move: misunderstanding
            why: "If you are the substitute, the other one must be the original."
            text: "Mr Locum spends a minute trying to put the other you in the cupboard, before giving it the benefit of the doubt. It gazes after you, with a bent ear."
            do: [regard understudy -1: "you nearly got {{ understudy.them }} shut in the map cupboard"]
          benefit:
            move: gain-ally
            why: "Substitutes are trusted with errands."
            text: "You add that you will need {{ friend }}, to carry things. “Good initiative,” says Mr Locum, and {{ friend }} is marched out of danger, holding one pencil in both hands."
            do: [regard friend +1: "you bluffed {{ friend.them }} out of Mr Locum's classroom"]
      bolt-for-it:
        label: "Go out by the window, and round through the art room"
        like: [run, escape]
        goal: escape
        roll: real-life
        tags: [athletics]
        settles: true
        success: "Five substitutes follow, walking, on the left. In the art room you throw the first thing that comes to hand, a wet sponge, and, being chalk, they stop dead at the splash. You keep it."
        do: [gain wet_sponge]
        failure: "The window opens three inches. You have always known that."
        after:
          failure:
            - move: real-life-intrudes
              why: "{{ boss }} was passing outside."
              text: "Your nose is through, though, and {{ boss }} is on the path outside. While Mr Locum hunts for a form, you are given a hundred lines for misuse of a window."
              debt:
                title: "{{ boss }} expects a hundred lines"
                move: real-life-intrudes
                text: "A note comes from {{ boss }}. The other you has done your hundred lines, so beautifully that they have been framed. It is felt that you might have done them yourself."
                do: [regard boss -1: "you let your double write your hundred lines"]
                avert:
                  label: "Write out your hundred lines, and send {{ boss }} a photograph"
                  goal: mend
                  roll: real-life
                  when: [not mood danger]
                  tags: [personal]
                  success: "You use three pens taped together. {{ boss }} replies that it is a relief to see some bad handwriting."
                  failure: "You have spelled “window” wrong, a hundred times."
            - move: lose-gear
              cast: {keepsake: [thing, loose]}
              why: "Three inches is enough for one arm."
              text: "You get one arm out, and {{ keepsake }} drops from it into the staff bins. Two substitutes pull you back in, and dust you down."
              do: [lose keepsake]
          cost:
            move: endanger-someone
            why: "The splash went wide."
            text: "Some of the water went over the drying rack. {{ rival }} had a term's coursework on it, in watercolour, and it is now a study of fog."
            do: [regard rival -1: "you soaked a term's worth of {{ rival.their }} watercolours"]
          benefit:
            move: gain-edge
            why: "One of them got splashed."
            text: "The nearest one has lost the toe of a shoe, which is running away between the tiles. All five back off. They are chalk, and they are terrified of water."
            do: [edge: "five substitutes who will not come near you"]
  dinner-guest:
    lead: "Creep home at dinner time, and see how the other you is getting on"
    title: "Your own back door"
    question: "Does {{ kin }} want the real you back?"
    place: home
    people: [kin, understudy]
    mood: quiet
    text: "From the flower bed you can see the kitchen. The other you has cooked, and is asking {{ kin }} about {{ kin.their }} day, with follow-up questions. Nobody has a foot on a chair. “It's like an advert,” whispers {{ friend }}, “and I'd buy it.”"
    features:
      "window, flower bed": "The mark where you once threw a yoghurt has been painted over."
      "bins, bin": "Your posters are in the recycling, neatly rolled."
    pressure: "Indoors, the other you starts on the washing-up, in two pairs of rubber gloves. {{ kin }} comes to the window and stands looking out at the dark, straight over your head."
    close:
      settled: "The kitchen light goes off. The hall light, which is only ever left on for somebody who is still out, stays on."
      else: "Upstairs, your bedroom light goes out at a sensible hour. {{ friend }} says that there is room on {{ friend.their }} floor."
    twists:
      - id: neighbour-reports
        move: draw-attention
        when: [not settled, not tried lend-earphone, not tried meet-at-bins]
        why: "You are lurking outside your own house."
        text: "Next door rings up about a prowler. The other you comes out with a torch, and is so nice about it that the street gets up a collection."
        do: [snag: "a name as the neighbourhood prowler"]
    actions:
      meet-at-bins:
        label: "Catch the other you putting the bins out"
        like: [talk to my double, ask where it came from]
        target: understudy
        success: "It does not raise the alarm. It seems glad to see someone it needn't be good for. You ask what it remembers first, and it tells you, while separating the card from the plastic."
        do: [clue first-made]
      lend-earphone:
        label: "Beckon the other you outside, and play it your favourite song"
        like: [be kind to the copy, share music]
        goal: mend
        target: understudy
        roll: feels
        success: "“But the singer misses the note,” it says. You say yes, that's the good bit. It listens again. Then it shyly turns down its collar, and asks if you can read what it says there."
        do: [clue collar-label, regard understudy +2: "you explained the good bit of your favourite song"]
        failure: "It says that it is a very nice song, and identifies the key."
        after:
          failure:
            move: weird-mark
            why: "It has explained the song to you."
            text: "It goes on to explain why the chorus works, with a diagram. Now you cannot hear the song without the diagram, and it is going round and round in your head."
            do: [snag: "your favourite song, explained and stuck in your head"]
          cost:
            move: lose-gear
            why: "It has never had a favourite thing."
            text: "It asks if it might keep the earphones, to practise. It has your room, your family and your name, and this is the first thing that it has asked for."
            do: [snag: "no earphones, and nothing to shut the world out", flag double-has-song]
          benefit:
            move: gain-ally
            why: "It wants to try the good bit."
            text: "It has a go at the good bit, very quietly, and hits the note exactly. “Sorry,” it says. “I'll work on it.”"
            do: [regard understudy +1: "you let {{ understudy.them }} try singing badly", flag double-has-song]
      argue-staying:
        label: "Have it out with {{ friend }}, who thinks your double could stay and do the exams"
        like: [argue with my friend]
        goal: sway
        target: friend
        roll: feels
        tags: [conflict, want-free]
        success: "You say that you would rather fail at your own life than hear that it went well. “Fine,” says {{ friend }}. “Good. I only wanted to hear you say it. I don't like that one. It's never once been late for me.”"
        do: [trust friend you, edge: "a reason to want it all back"]
        failure: "“Name one thing you do better,” says {{ friend }}, meaning to help, and you both listen to the crickets."
        after:
          failure:
            move: strain-friendship
            why: "The silence went on too long."
            text: "“Sneezing,” {{ friend }} offers at last. “You've got a big sneeze.” You say something about {{ friend.their }} own achievements, and it carries further than you meant."
            do: [regard friend -1: "you sneered at {{ friend.their }} achievements in the middle of a row"]
          cost:
            move: draw-attention
            why: "You said it under an open window."
            text: "The other you has heard every word through the air brick. It stands quite still, holding a saucepan. Nobody has ever not liked it before."
            do: [regard understudy -1: "you ran {{ understudy.them }} down under the kitchen window"]
          benefit:
            move: gain-ally
            why: "{{ friend }} wants a way to be sure of you."
            text: "{{ friend }} makes up a password on the spot, so as always to know the real you. It is far too rude for the other one to say."
            do: [fact rude-password: "You and your friends have a password that no substitute could bring itself to say."]
          complication:
            move: want-obstacle
            why: "If you want your life back, you get all of it."
            text: "Your phone buzzes. The other you has signed you up for Latin, lifesaving and the recorder group, and you have just sworn that you want it all back."
            do: [snag: "a diary filled by somebody keener"]
      tap-on-glass:
        label: "Wait until {{ kin }} is alone, and tap on the glass"
        like: [talk to my family, knock]
        goal: sway
        target: kin
        roll: feels
        settles: true
        success:
          truth on-approval: "{{ kin }} is not surprised, and that is how you know. “You've no coat on,” {{ kin.they }} say{{ kin.s }}, and cannot look at you, or at the bread bin. Then there are steps on the stairs, and the blind comes down."
          else: "“Get down from— you were just upstairs.” {{ kin }} feels your forehead through the window. “You said thank you four times at dinner. I've been out of my mind.” Then there are steps on the stairs, and you duck."
        do: [clue kin-table, regard kin +1: "you came home and tapped on the kitchen window"]
        failure: "The other you gets there first, and draws the curtains, to save heat."
        after:
          failure:
            - move: big-bad-meddles
              when: [tried quiz-double]
              why: "The other you has been studying you since you tested it in class."
              text: "Ever since you tested it in class, it has been revising you. Through the curtain you hear it tell {{ kin }} your own best joke, with your own mistake in the middle. {{ kin }} laughs."
              do: [snag: "a double who has learned your mistakes"]
            - move: misunderstanding
              why: "{{ kin }} only heard the tapping."
              text: "“What was that?” says {{ kin }}, behind the curtain. “Just somebody from school,” says your voice. “A bad influence. I've stopped seeing them.” {{ kin }} sounds relieved."
              do: [regard kin -1: "you had been mixing with a bad influence"]
            - move: endanger-someone
              why: "You stepped back without looking."
              text: "You step back from the glass on to {{ friend }}, who sits down in the rose bush and has to scream in a whisper."
              do: [regard friend -1: "you backed {{ friend.them }} into a rose bush"]
          cost:
            - move: real-life-intrudes
              why: "{{ kin }} has seen the state of you."
              text: "Your phone buzzes, down among the wallflowers. It is {{ kin }}, who wants to know that you are eating, and will need to see a picture."
              debt:
                title: "{{ kin }} wants proof that you are eating"
                move: real-life-intrudes
                text: "{{ kin }} has had no picture from you, and sends one instead. It is of the other you, finishing some broccoli."
                do: [regard kin -1: "you never wrote back to say that you had eaten"]
                avert:
                  label: "Send {{ kin }} a picture of yourself with a vegetable"
                  goal: mend
                  roll: real-life
                  when: [not mood danger]
                  tags: [personal]
                  success: "You borrow a carrot. The answer is one kiss, and a remark about your hair."
                  failure: "There is a bag of crisps in the corner of the shot, and {{ kin }} enlarges it."
            - move: weird-mark
              why: "You leaned on the glass."
              text: "Your fingertips have left grey smears on the pane, like pencil, and you are short by that much. Your phone no longer knows your thumb."
              do: [snag: "rubbed-out fingerprints"]
          benefit:
            move: gain-gear
            why: "{{ kin }} cannot bear to see you without a coat."
            text: "A moment later the cat flap lifts, and your old coat is fed through it, the one that the other you had put out for jumble. There is a sandwich in the pocket."
            do: [edge: "your own old coat, with a sandwich in it"]
      burgle-home:
        label: "Break into your own kitchen and go through the post"
        like: [search the house, sneak in]
        roll: real-life
        tags: [sneak]
        settles: true
        success: "The other you has oiled the back door, which helps. You know all the places where {{ kin }} puts things that are not to be talked about, and you try them in order."
        do: [clue kin-table]
        failure: "You step over the board that creaks. It has been mended, and the next one has taken over."
        after:
          failure:
            - move: big-bad-meddles
              when: [tried bolt-for-it or tried claim-substitute]
              why: "The other you saw in class what you will try."
              text: "The other you is waiting on the stairs. “After what you tried on Mr Locum, I asked myself what we'd do next.” It has packed you a sandwich, and already rung the locksmith."
              do: [snag: "no key to your own house"]
            - move: draw-attention
              why: "The whole house heard that board."
              text: "The other you comes to the top of the stairs, and says that it won't press charges. You leave by the back door. Tomorrow there will be new locks."
              do: [regard understudy -1: "you broke into the house while everybody was at home"]
          cost:
            move: misunderstanding
            why: "You put everything back the way that you always do."
            text: "Out of habit you also drink from the carton, and leave it out. From the garden you hear {{ kin }} find it, and the other you say, truthfully, who it must have been."
            do: [regard kin -1: "you crept into the kitchen and did not say hello"]
          benefit:
            move: gain-edge
            why: "One of the hiding places has something else in it."
            text: "Behind the teapot is a terrible clay owl that you made when you were six, with tea leaves on it. The other you threw it out, and somebody has been through the bin."
            do: [edge: "knowing that {{ kin }} rescued your clay owl", flag owl-kept]
  deep-cover:
    lead: "Pass as a substitute, and sit in on their briefing"
    title: "Deep cover"
    question: "Can you be perfect for ten minutes?"
    place: diner
    people: [locum]
    text: "The substitutes meet at {{ diner }} after school, and order nothing, politely. You have come with your shirts tucked in and flour on your faces, to pass for chalk. Mr Locum is going from booth to booth with a clipboard. “Remember,” hisses {{ friend }}, “we love feedback.”"
    features:
      clipboard: "There is a pink sheet under the white one."
      "substitutes, shirts": "They blink in turn, to share out the work."
    pressure: "A plate of fries goes by, and {{ friend }}'s stomach makes a noise like a drain. Twenty smooth heads turn. “That was a question,” says {{ friend }}, “about the homework.” Mr Locum starts towards your booth."
    close:
      settled: "You walk like a substitute as far as the corner, and then slouch so hard that it is nearly lying down."
      else: "You leave at a brisk, responsible walk, and then at a run, shedding flour."
    twists:
      - id: given-duties
        move: owe-a-favour
        when: [not settled]
        why: "Substitutes always volunteer."
        text: "Mr Locum asks for a volunteer, and every hand goes up, so yours has to. You are now covering for a boy called Neville, including his paper round and his oboe."
        do: [snag: "all of Neville's commitments"]
    actions:
      ask-keen-question:
        label: "Put your hand up and ask if there is anything you must never do"
        like: [ask a question, ask about the rules]
        target: locum
        roll: feels
        tags: [perform]
        prepared: {knows has-lanyard: "you have a COVER lanyard"}
        success: "“Excellent question.” He lowers his voice, and tells you, shedding chalk at the very thought. The other substitutes look at you with what, in people, would be hatred."
        do: [clue locum-dread]
        failure: "You begin it with “Um”. It hangs in the air like a smell."
        after:
          failure:
            - move: draw-attention
              when: [lost claim-substitute]
              why: "Mr Locum has heard you hesitate before, over seven eights."
              text: "Mr Locum cannot tell faces apart, but he never forgets a pause. “Seven eights?” he says softly, as he did in the classroom. He stays by your booth, with the board rubber in his hand."
              do: [snag: "Mr Locum checking you for faults"]
            - move: draw-attention
              why: "Substitutes do not say “Um”."
              text: "Mr Locum decides that you have a fault. He moves you to the booth nearest him, and keeps glancing over with the board rubber in his hand."
              do: [snag: "Mr Locum checking you for faults"]
          cost:
            - move: owe-a-favour
              why: "Keen pupils get extra work."
              text: "He is so pleased that he asks for it as an essay: “Why I Am Glad I Am Not the Original”, five hundred words, by tomorrow."
              debt:
                title: "Mr Locum is expecting an essay"
                move: big-bad-meddles
                text: "Mr Locum has had no essay, and no substitute was ever late. He has gone back through his records, and is now drawing twice as fast, to be safe."
                do: [clock +1]
                avert:
                  label: "Dash off Mr Locum's essay, and send it in"
                  goal: mend
                  roll: real-life
                  when: [not mood danger]
                  tags: [study]
                  success: "Five hundred words on what is wrong with you turn out to be no trouble. It comes back with a gold star."
                  failure: "You get as far as the title, and underline it twice."
            - move: draw-attention
              why: "The others wanted to be the keen one."
              text: "Not to be outdone, the whole booth starts asking you questions. Where do you see yourself in five years? They wait for the answer, and take notes."
              do: [snag: "a booth full of jealous substitutes"]
          benefit:
            move: gain-ally
            why: "Nobody has ever shown an interest."
            text: "Mr Locum says that he wishes they were all like you, and sticks a gold star on your collar. It is the first that you have had since you were seven."
            do: [regard locum +1: "you asked an excellent question"]
      study-them:
        label: "Watch how the substitutes get their way"
        like: [observe the substitutes, copy them]
        tags: [want-chosen, want-recognised]
        success: "It is simpler than you feared. They ask for things, in words, and then wait. You had assumed that there was more to it, and you put it by for your own use."
        do: [edge: "the knack of simply asking"]
      spread-doodle:
        label: "Teach the substitute next to you to doodle"
        like: [corrupt them, sabotage]
        goal: sway
        roll: weird
        tags: [craft]
        success: "You draw a cube. It asks what the cube is for. “Nothing,” you say. By the end of the agenda the whole booth is at it, and one has drawn a horse, wrong, and cannot stop looking."
        do: [fact doodles-spread: "Some of the substitutes have started to doodle."]
        failure: "It produces an exact copy of your doodle, and hands both in."
        after:
          failure:
            move: big-bad-meddles
            why: "Mr Locum marks everything."
            text: "Mr Locum gives the copy nine out of ten, and yours four. He holds yours up to the light, and wonders aloud whether he drew you last thing on a Friday."
            do: [regard locum -1: "you handed in a suspiciously bad doodle"]
          cost:
            move: weird-mark
            why: "It wanted something to draw on."
            text: "When the napkins run out, your neighbour starts on your arm. It is using its own finger, so the cube goes in quite deep, and turns slowly when you move."
            do: [snag: "a chalk cube turning on your arm"]
          benefit:
            move: gain-ally
            why: "The one with the horse is grateful."
            text: "The one who drew the horse slides it across to you under the table. “It isn't for anything,” it whispers. If you need a substitute to look the other way, this one will."
            do: [edge: "a substitute who owes you for the horse"]
      collect-sheets:
        label: "Offer to carry Mr Locum's clipboard"
        like: [read the clipboard, steal the timesheet]
        goal: get
        roll: real-life
        tags: [charm, sneak]
        prepared: {knows has-lanyard: "you have a COVER lanyard"}
        settles: true
        success: "He hands it over without looking round. You walk one pace behind him as far as the till, reading his timesheet with your chin on your chest."
        do: [clue timesheet]
        failure: "Three of the substitutes offer first, and one of them has brought a cushion for it."
        after:
          failure:
            - move: draw-attention
              when: [tried bolt-for-it]
              why: "The substitutes saw you make for the classroom window."
              text: "“Aren't you the one who made for the window, in class?” it asks, pleasantly. “We don't use windows.” It sits down between you and the door, with the cushion."
              do: [snag: "a substitute between you and the door"]
            - move: lose-time
              why: "The only job left is the worst one."
              text: "You are given the chairs to stack instead. It is a diner, and they are bolted down. You are still trying when Mr Locum looks at the floury handprints, and then at you."
              do: [clock +1]
          cost:
            move: strain-friendship
            why: "{{ friend }} was left in the booth."
            text: "That left {{ friend }} alone with the substitutes, who went round the table saying what they admire about fractions. {{ friend }} had to go twice."
            do: [regard friend -1: "you left {{ friend.them }} alone in a booth full of substitutes"]
          benefit:
            move: gain-gear
            why: "There is more than one sheet on the clipboard."
            text: "Under the timesheet is the plan for parents' evening, with every table and both doors. It comes away quite easily when you cough."
            do: [edge: "Mr Locum's plan of parents' evening", flag has-hall-plan]
      take-the-rubber:
        label: "Belch, so that he comes for you and not for {{ friend }}"
        like: [cause a distraction, save my friend]
        goal: protect
        roll: weird
        tags: [sacrifice, help]
        stake: "a rubbed-out patch on one cheek"
        settles: true
        success: "It is the finest of your career. He drops the clipboard and comes over the table with the board rubber, and while you are rolling about with him, {{ friend }} reads his timesheet."
        do: [clue timesheet, trust friend you]
        failure: "After ten minutes of being perfect, what comes out is “Pardon me.”"
        after:
          failure:
            move: endanger-someone
            why: "Mr Locum's attention stays where it was."
            text: "“Granted,” says Mr Locum, and carries on towards {{ friend }}. One swipe of the board rubber takes off an eyebrow before you can get the booth open."
            do: [regard friend -1: "your good manners cost {{ friend.them }} an eyebrow"]
          cost:
            move: draw-attention
            why: "Nobody in the diner will forget it."
            text: "You apologise so nicely that he takes you for a faulty substitute, and lets you up. But {{ rival }} was at the counter, and has the whole belch on video."
            do: [snag: "a video of the belch, going round the school"]
          benefit:
            move: gain-ally
            why: "The substitutes have never heard anything like it."
            text: "You apologise so nicely that he takes you for a faulty substitute, and lets you up. Behind you, in the far booth, one of the substitutes is swallowing air, experimentally."
            do: [edge: "substitutes who secretly look up to you"]
  ten-past-two:
    lead: "Climb into the map cupboard, and find the people who were replaced"
    title: "The free period"
    question: "Can you get sense out of anyone here, and still want to leave?"
    place: free_period
    people: [absentee]
    mood: quiet
    text: "Behind the maps is a classroom where it is always ten past two, in June. A dozen of your classmates lie with their cheeks on warm desks, and you can see the grain of the wood through them. {{ absentee }}, {{ absentee.role }}, is at the front with both feet in a drawer, beside the one empty desk. “Just get on with something quietly,” {{ absentee.they }} murmur{{ absentee.s }}."
    do: [reserve absentee]
    features:
      "classmates, desk": "One desk is empty, with a half-eaten apple on it, and the chair knocked over."
      "drawer, register": "Under the feet is something long and green, with a coffee ring."
    pressure: "{{ friend }} has sat down. “Nobody's disappointed in me,” {{ friend.they }} say{{ friend.s }} wonderingly. “Somebody's out there doing it all properly. I'll just do this word search.”"
    close:
      settled: "You and {{ friend }} climb back out through the maps. The school is cold and loud. Every clock in it is going."
      else: "A cleaner opens the cupboard for something, and you fall out, with {{ friend }} on top. Otherwise you might both be there still."
    twists:
      - id: nodded-off
        move: lose-time
        when: [not settled]
        why: "The desk is exactly the temperature of a cheek."
        text: "You rest your eyes. When you open them it is still ten past two, but your phone says that the other you has been to two birthday parties."
        do: [clock +1]
    actions:
      ask-empty-desk:
        label: "Ask who had the empty desk"
        like: [talk to my classmates, look at the desk]
        success: "It takes three of them to get through the story, in relays, between yawns. It was Darren's, until he vanished with a pop."
        do: [clue one-got-out]
      quote-lesson:
        label: "Tell {{ absentee }} one thing that you remember being taught"
        like: [thank the teacher, cheer them up]
        goal: mend
        target: absentee
        roll: feels
        tags: [help, study]
        success: "It is about eels, and was not on the syllabus. One foot comes out of the drawer. “You were looking out of the window,” says {{ absentee }}. You say that you were thinking about the eels. You are handed the old class register, to look after."
        do: [gain real_register, regard absentee +2: "you remembered {{ absentee.their }} lesson about eels"]
        failure: "You get it the wrong way round. “Yes,” says {{ absentee }} peacefully, “that's about what I thought.”"
        after:
          failure:
            move: endanger-someone
            why: "It was the last thing that {{ absentee }} was hoping for."
            text: "{{ absentee }} slides a little further down the chair, and fades a shade. You can now read the blackboard through {{ absentee.their }} chest."
            do: [regard absentee -1: "you got the one lesson that you remembered backwards"]
          cost:
            move: lose-time
            why: "Nobody has asked about the eels for years."
            text: "There is more about the eels. There is a map. It is all just as good as you remembered, and outside the cupboard a whole afternoon goes by."
            do: [clock +1]
          benefit:
            move: gain-edge
            why: "Every name in the register has a note."
            text: "There is a tiny note beside each name. Yours says “ask again, usually knows”. It is dated your first week, when you had thought that nobody was looking."
            do: [edge: "a teacher's note that you usually know"]
      annoy-awake:
        label: "Start a rumour, to keep the others from fading"
        like: [wake them up, gossip]
        goal: protect
        roll: feels
        tags: [charm]
        success: "You mention who their substitutes have been sitting with. A head comes up. “With Neville? Oboe Neville?” Colour floods back into the whole second row."
        do: [fact originals-awake: "The originals are awake, and want their lives back."]
        failure: "You say that their substitutes have stolen all their friends. “Good for them,” a girl sighs, and you can see the radiator through her."
        after:
          failure:
            - move: weird-mark
              when: [won bolt-for-it or won claim-substitute]
              why: "You got away from Mr Locum, and left them to it."
              text: "“You got out of that classroom,” she adds, “and walked straight past the cupboard. It's all right. We don't mind anything.” Not minding is catching, and you can see your shoes through your hand."
              do: [snag: "a hand that you can see through"]
            - move: weird-mark
              why: "Not caring is catching."
              text: "Her yawn goes round the room, and gets to you. When you take your hand from your mouth, you can see your shoes through it."
              do: [snag: "a hand that you can see through"]
          cost:
            move: misunderstanding
            why: "A rumour needs a source."
            text: "They want to know who told you, and you say the first name that comes. A dozen people now mean to have a word with {{ rival }}, and one has already texted."
            do: [regard rival -1: "you named {{ rival.them }} as the source of a rumour that you made up"]
          benefit:
            move: gain-ally
            why: "{{ friend }} has a gift for this."
            text: "{{ friend }} adds who has been wearing whose jacket. By the end, the second row has a list of grievances, and has elected you both to present it."
            do: [regard friend +1: "you two gossiped a whole class back to life"]
      ask-how-came:
        label: "Pull down the blind, and ask {{ absentee }} how this started"
        like: [question the teacher, close the blind]
        target: absentee
        roll: real-life
        settles: true
        success: "It comes down crooked, as school blinds do, and the spell goes out of the room. {{ absentee }} blinks at you in the ordinary gloom, and gives you a straight answer."
        do: [clue teacher-tale]
        failure: "The blind comes off in your hands. Now there is even more June."
        after:
          failure:
            move: endanger-someone
            why: "The blind was the only shade in the room."
            text: "The sun falls full on {{ friend }}, who says “Oh, that's nice,” and goes out like a light. You sit down to think how to carry {{ friend.them }}, and it is a very warm chair."
            do: [snag: "a head full of warm June afternoon"]
          cost:
            move: strain-friendship
            why: "The sun was all that {{ absentee }} had."
            text: "Without the sunshine {{ absentee }} looks ten years older, and has remembered the marking. “I was having such a nice time,” {{ absentee.they }} say{{ absentee.s }}, and point{{ absentee.s }} to the way out."
            do: [regard absentee -1: "you spoiled {{ absentee.their }} only rest in years"]
          benefit:
            move: gain-ally
            why: "Nobody else has come to ask."
            text: "“You came in here on purpose?” says {{ absentee }}. “For information?” It is the first independent research that anyone in your class has ever done, and {{ absentee.they }} need{{ absentee.s }} a tissue."
            do: [regard absentee +1: "you came into the free period on purpose, to ask a question"]
      ring-the-bell:
        label: "Do your impression of the bell"
        like: [ring the bell, end the lesson]
        goal: escape
        roll: weird
        tags: [perform]
        settles: true
        success: "The clock jerks to eleven minutes past. “The bell is for me, not for you,” says {{ absentee }}, bolt upright, and in that one waking minute tells you how {{ absentee.they }} came here."
        do: [clue teacher-tale]
        failure: "It comes out as a wood pigeon, and three more people drop off."
        after:
          failure:
            move: lose-time
            why: "You were nearest to the wood pigeon."
            text: "It is a very good wood pigeon. You hear it yourself, far off, over a lawn, and wake some time later with a word search stuck to your cheek."
            do: [clock +1]
          cost:
            move: weird-mark
            why: "You put everything into it."
            text: "The bell has stuck in your throat. It goes off by itself every forty minutes, and anybody nearby starts packing up."
            do: [snag: "a school bell stuck in your throat"]
          benefit:
            move: gain-edge
            why: "That clock has not moved since Mr Locum came."
            text: "All round the room, people have started putting things in bags. They sink back, but the clock stays at eleven minutes past. Even this lesson can end."
            do: [fact clock-moved: "The clock in the free period has moved on by one minute."]
  drawing-room:
    lead: "Raid the stock cupboard, where Mr Locum draws them"
    title: "Stock"
    question: "Can you hear the message that booked Mr Locum?"
    place: stockroom
    mood: danger
    text:
      tagged you want-liked: "You pull the light on. There is a padlocked sink, and a blackboard with {{ crush }} on it, drawn as far as the waist. At the far end the agency's answering machine is blinking. Between you and it sit nine completed substitutes, who all stand up, because somebody has come into the room."
      else: "You pull the light on. There is a padlocked sink, and a blackboard with {{ boss }} on it, drawn with kinder eyes. At the far end the agency's answering machine is blinking. Between you and it sit nine completed substitutes, who all stand up, because somebody has come into the room."
    features:
      "bench, substitutes": "They have not been given names yet, and are keen to have yours."
      "tap, sink, hose": "There is a cleaner's sink. It has been padlocked."
    pressure: "“Can we help you?” say the substitutes, closing in. “Let us do that for you.” {{ friend }} starts to scream, and one of them takes it over, with better breath control."
    close:
      settled: "You get the door shut, and put a chair under the handle. From inside, somebody offers to hold the chair."
      else: "They show you out, carrying your bag. You cough white for an hour."
    twists:
      - id: traced
        move: threat-advances
        when: [not settled]
        why: "You have backed into a blank board."
        text: "You have backed into a blank blackboard. When you step away there is a perfect outline of you on it. It steps down, and trots off to help Mr Locum with his drawing."
        do: [clock +1]
    actions:
      fix-crush:
        label: "Spoil the drawing of {{ crush }} by putting the flaws back in"
        when: [tagged you want-liked]
        like: [change the drawing, draw on the board]
        goal: mend
        roll: feels
        tags: [want-liked, craft, romance]
        success: "You do the crooked tooth, the bitten nail, the thing with the eyebrow. You had not known that you had it all by heart. The drawing is now useless to the agency, and winks."
        do: [regard crush +1: "you knew {{ crush.their }} face by heart", clock -1]
        failure: "You cannot do hands. Somewhere across town, {{ crush }} drops a cup."
        after:
          failure:
            move: want-obstacle
            why: "The drawing and the original are connected."
            text: "You try again, and make it worse. Your phone buzzes: {{ crush }} has posted a picture of six fingers, and would like to know who is responsible. Out of habit, you had initialled it."
            do: [regard crush -1: "your bad drawing gave {{ crush.them }} an extra finger"]
          cost:
            move: expose-secret
            why: "{{ friend }} watched you do it from memory."
            text: "“That's a lot of detail,” says {{ friend }}, “about the eyebrow.” The nine substitutes agree that it is, and offer to pass on any message."
            do: [snag: "nine substitutes keen to matchmake"]
          benefit:
            move: gain-ally
            why: "The drawing is on your side now."
            text: "The drawing leans out of its board, as far as the waist, and starts asking the substitutes what bands they like. Three of them stop to think about it."
            do: [edge: "a chalk {{ crush }} keeping the substitutes busy"]
          complication:
            move: want-obstacle
            why: "Whatever is said to the drawing reaches the original."
            text: "You were talking to the drawing as you worked. A message comes from {{ crush }}: “Weird question. Did you just call me ‘old thing’?”"
            do: [snag: "a message from {{ crush }} that needs a very good answer"]
      check-labels:
        label: "Look in the box of spare collar labels"
        like: [search the shelves, look for labels]
        success: "They come on a roll, like raffle tickets, and the stub of each has a name. You wind back to the spare for your own double, while {{ friend }} keeps the nine busy by asking them to line up by height."
        do: [clue collar-label]
      pick-padlock:
        label: "Get the padlock off the sink, since chalk hates water"
        like: [get water, turn on the tap]
        goal: get
        roll: real-life
        tags: [craft]
        success: "You ask the nearest substitute if it knows the combination, and it cannot bear not to. You soak the biggest sponge there is. They all take one step back."
        do: [gain wet_sponge]
        failure: "You get the tap on for long enough to wet your own trousers."
        after:
          failure:
            move: draw-attention
            why: "Substitutes love to help with an accident."
            text: "The padlock snaps shut again. All nine see the wet patch, and say, from a safe distance, that it can happen to anybody. One has already rung the school nurse."
            do: [snag: "wet trousers, and no good explanation"]
          cost:
            move: endanger-someone
            why: "The one who told you was standing nearest the tap."
            text: "The one who gave you the combination catches the splash, and loses a hand. “That's quite all right,” it says, looking at the place. The other eight stop smiling."
            do: [snag: "substitutes who have stopped being nice"]
          benefit:
            move: gain-edge
            why: "You have left the tap running."
            text: "You leave the tap on. A puddle spreads slowly across the floor, and the nine climb on to their bench, holding up their trouser legs."
            do: [edge: "a puddle that no substitute will cross"]
      wade-through:
        label: "Fight your way down to the answering machine"
        like: [attack them, play the message]
        goal: reach
        roll: weird
        tags: [fight]
        prepared: {holding wet_sponge: "you have a wet sponge"}
        settles: true
        success: "It is like a pillow fight with a quarry. They apologise each time you hit them. You come out of the cloud at the far end and bring your fist down on PLAY: a long breath, and “I can't do this any more.”"
        do: [clue saved-message]
        failure: "They help you over, and help you up, and help you back to the door, quite hard."
        after:
          failure:
            - move: big-bad-meddles
              when: [tried smudge-ears]
              why: "They can smell the chalk on your shoulder."
              text: "One of them sniffs your shoulder, where you leaned on Mr Locum's drawing in class. “This one rubs people out.” After that they stop apologising."
              do: [snag: "substitutes who have stopped being nice"]
            - move: lose-gear
              cast: {keepsake: [thing, loose]}
              why: "They take over anything that you are carrying."
              text: "You hold on to the door frame. One of them kindly relieves you of {{ keepsake }}, so that you can hold on better, and puts it away for the other you."
              do: [lose keepsake]
            - move: weird-mark
              why: "You have breathed in a good deal of them."
              text: "You hang on to the door frame, and breathe in rather a lot of substitute. Without meaning to, you thank them for having you."
              do: [snag: "a lungful of good manners"]
          cost:
            move: weird-mark
            why: "You are covered in them."
            text: "You are white from head to foot, and the dust is still trying to help. It keeps straightening your back and putting your hand up."
            do: [snag: "a coat of helpful chalk dust"]
          benefit:
            move: buy-time
            why: "That was most of tomorrow's batch."
            text: "Behind you the nine are sorting out whose arm is whose, and each keeps insisting that the others go first. They will not be in school tomorrow."
            do: [clock -1]
      dial-in:
        label: "Ring the agency from where you stand, and guess the voicemail code"
        like: [hack the machine, call the number]
        roll: real-life
        tags: [tech]
        settles: true
        success: "Mr Locum has never changed anything from its default in his life. Four noughts, and the machine speaks up from the shelf. The voice is too thick with crying to place, but you listen to what is behind it."
        do: [clue saved-message]
        failure: "You are told that your call is important, and all nine of them begin humming Vivaldi."
        after:
          failure:
            move: big-bad-meddles
            why: "The agency logs its calls."
            text: "Then a voice thanks you for your order. You seem to have pressed three, and at the back of the cupboard a stick of chalk starts on another {{ friend }}."
            do: [regard friend -1: "you ordered a chalk copy of {{ friend.them }} by mistake"]
          cost:
            move: draw-attention
            why: "The agency now has your number."
            text: "The agency rings straight back, to ask how you would rate the call. It rings again as you make for the door. It is going to keep ringing."
            do: [snag: "a phone that the agency keeps ringing"]
          benefit:
            move: gain-edge
            why: "The same code lets you change the greeting."
            text: "The same four noughts let you record a new greeting. {{ friend }} tells all future callers that they are doing fine, actually, and should try going to bed."
            do: [fact greeting-changed: "The agency's answering machine now tells callers that they are doing fine."]
  parents-evening:
    kind: finale
    title: "Parents' evening"
    question: "Which of you goes home tonight?"
    place: party
    people: [locum, understudy, kin]
    mood: danger
    text: "You look in through the doors. {{ party }} is full of little tables and happy families. Nobody has ever had such good reports. {{ kin }} is fourth in the queue for the form that makes the other you permanent. For the originals, Mr Locum has wheeled in the map cupboard and a board rubber as big as a mattress."
    stages:
      - text:
          knows has-hall-plan: "Two substitute prefects are on the door, just where Mr Locum's plan said that they would be, checking everybody for flaws."
          knows gravy-known: "Two substitute prefects are on the door, checking everybody for flaws. They are humming the gravy advert, to see who cries."
          else: "Two substitute prefects are on the door, checking everybody for flaws."
        actions:
          show-lanyard:
            label: "Walk in as one of them"
            when: [knows has-lanyard or knows doodles-spread]
            goal: reach
            roll: feels
            tags: [perform]
            prepared: {knows has-lanyard: "you have the lanyard", knows doodles-spread: "some of them have learned to doodle"}
            success:
              knows doodles-spread: "One prefect looks hard at your shoelaces. Then it turns its wrist, to show you a very small cube in biro, and waves you through."
              else: "You hold up the lanyard and say how much you are looking forward to hearing your targets. They give you a tray of biscuits to hand round."
            failure: "You are almost through when a prefect holds the door, and you say “Cheers.” A whistle goes."
            after:
              failure:
                move: draw-attention
                why: "The whistle is for originals."
                text: "Every substitute in the hall turns round and points, helpfully. You get in among the tables on your hands and knees, with the pointing following you like a compass."
                do: [snag: "a hall full of substitutes pointing at you"]
              cost:
                move: misunderstanding
                why: "You are too convincing."
                text: "Somebody's father stops you to say what an improvement you are. He never liked the old one, he says, and goes into it at some length."
                do: [snag: "a stranger's frank opinion of the old you"]
              benefit:
                move: gain-edge
                why: "Staff can go anywhere."
                text: "Nobody looks twice at a substitute with a job to do. On your way up the hall you collect every spare pen, and post them behind the radiator."
                do: [edge: "a hall with only one pen left in it"]
          show-sponge:
            label: "Hold the sponge out in front of you, and drip"
            when: [holding wet_sponge]
            goal: reach
            roll: weird
            prepared: {holding wet_sponge: "they are terrified of it"}
            success: "You go up the middle of the hall like a bishop, flicking a little to left and right."
            failure: "It has dried out in your bag. You are menacing them with a sponge."
            after:
              failure:
                move: endanger-someone
                why: "Something wet was needed."
                text: "The prefects close in, so {{ friend }} licks a finger and holds that out instead. It gets you through, but it has to be licked again after every prefect."
                do: [regard friend -1: "you left {{ friend.them }} to fight off the prefects with spit"]
              cost:
                move: misunderstanding
                why: "The parents do not know what their children are made of."
                text: "One drop takes the parting off somebody's lovely new son. His mother rises from her table, and follows you up the hall, wanting your name."
                do: [snag: "a furious mother at your heels"]
              benefit:
                move: gain-edge
                why: "You have left a wet trail."
                text: "You leave a wet stripe up the middle of the floor, and no substitute will step over it. Half of Mr Locum's helpers are now stuck on the wrong side."
                do: [edge: "a wet line across the hall"]
          wrong-instruction:
            label: "Give the prefects two instructions that cannot both be obeyed"
            goal: reach
            roll: weird
            tags: [study]
            success: "You tell them to be themselves and to set an example. They are still standing there, squeaking, when the caretaker stacks them."
            failure: "They form a working group, and you have to crawl in under it."
            after:
              failure:
                - move: big-bad-meddles
                  when: [tried claim-substitute]
                  why: "The prefects were warned that you claimed to be a substitute."
                  text: "They have been briefed about an original who told Mr Locum that it was a substitute. As you crawl by, one of them stamps the back of your neck DO NOT BELIEVE."
                  do: [snag: "DO NOT BELIEVE stamped on your neck"]
                - move: big-bad-meddles
                  why: "Working groups report to somebody."
                  text: "By the time that you are upright they have agreed their findings, and sent them up the hall to Mr Locum. Finding one is that you are here."
                  do: [snag: "a written report on where you are"]
              cost:
                move: strain-friendship
                why: "{{ friend }} heard the instructions too."
                text: "{{ friend }} has stopped as well. “But how would you do both?” You have to tow {{ friend.them }} in by the hood, in front of {{ friend.their }} whole family."
                do: [regard friend -1: "you towed {{ friend.them }} into parents' evening by the hood"]
              benefit:
                move: gain-edge
                why: "Substitutes pass instructions on."
                text: "They managed to pass it on first. The squeaking spreads from table to table, and here and there a perfect child stops in the middle of a sentence."
                do: [edge: "substitutes seizing up all over the hall"]
          ropes-in:
            label: "Come in along the wall bars and down a rope"
            goal: reach
            roll: real-life
            tags: [athletics]
            success: "Lessons have only ever been about getting up that rope. It turns out that down is your direction."
            failure: "You arrive in the middle of the geography table, with most of the rope."
            after:
              failure:
                - move: big-bad-meddles
                  when: [tried bolt-for-it]
                  why: "Mr Locum has expected you by a window ever since you tried one."
                  text: "The top end was only drawn on. Mr Locum has had every window and rope gone over in chalk since you tried to climb out of his classroom, and he ticks something on a list."
                  do: [snag: "an ankle twisted on a model glacier"]
                - move: real-life-intrudes
                  why: "{{ boss }} is in charge of the equipment."
                  text: "{{ boss }} looks at the rope, the ceiling and the ruined model of a glacier. It is the first proper misbehaviour in a week, and you are going to get all of the speech."
                  do: [regard boss -1: "you pulled the rope down on the geography table"]
              cost:
                move: weird-mark
                why: "There is less of you than there used to be."
                text: "You have left a long grey streak down the rope, like pencil. It used to be the palms of your hands, and now nothing will stay in them."
                do: [snag: "palms rubbed smooth"]
              benefit:
                move: gain-ally
                why: "{{ kin }} looked up."
                text: "{{ kin }} has looked up from the queue, and shouted “Get down from there!” before thinking. It is the most like {{ kin.themself }} that {{ kin.they }} {{ kin.have }} sounded all week."
                do: [regard kin +1: "you came down a rope at parents' evening, just like your old self"]
      - text:
          knows rude-password: "The other you steps into your way. {{ friend }} asks it for the password, and it goes pink. “I am going to come top in {{ words.ordeal }}, and everyone's so much happier. Honestly, what have you got that I haven't?”"
          knows double-has-song: "The other you steps into your way, humming your song, and stops. “I am going to come top in {{ words.ordeal }}, and everyone's so much happier. Honestly, what have you got that I haven't?”"
          else: "The other you steps into your way, and speaks low. “I am going to come top in {{ words.ordeal }}, and everyone's so much happier. Honestly, what have you got that I haven't?”"
        actions:
          offer-own-life:
            label: "Tell it that it deserves a life of its own to get wrong"
            when: [likes understudy]
            goal: mend
            target: understudy
            roll: feels
            prepared: {likes understudy: "it has begun to wonder about you"}
            success: "It thinks. Then it reaches up, and with great concentration untucks one side of its shirt. “Go on,” it says. “I'll stand here and be in the way.”"
            failure: "“That's just what I'd say,” it answers sadly, “if I were losing.”"
            after:
              failure:
                move: strain-friendship
                why: "It thinks that you were only being kind to win."
                text: "“Was the rest of it tactics too?” it asks. It stands aside, because it is polite, and tucks its shirt in a little further."
                do: [regard understudy -1: "your kindness looked like a trick on parents' evening"]
              cost:
                move: draw-attention
                why: "Mr Locum can see an untucked shirt at forty yards."
                text: "Mr Locum sees the shirt from across the hall, and starts the big board rubber rolling towards it. The other you stays where it is. You had better be quick."
                do: [snag: "the board rubber bearing down on your double"]
              benefit:
                move: gain-ally
                why: "It turns out to have a talent for being in the way."
                text: "It is wonderful at being in the way. It drops a tray, and three prefects go over it. “Did you see?” it calls. “I did that wrong!”"
                do: [regard understudy +1: "you said that {{ understudy.they }} deserved a life of {{ understudy.their }} own"]
          open-cupboard:
            label: "Kick the map cupboard open and let the originals answer"
            when: [knows originals-awake]
            goal: protect
            roll: real-life
            prepared: {knows originals-awake: "you left them wide awake"}
            success: "They come out like a burst drain, spotty, furious and all talking. It is the most beautiful thing that you have ever seen."
            failure: "They are still arguing about the rumour that you started, and jam in the doorway."
            after:
              failure:
                move: endanger-someone
                why: "Somebody has to push them back in."
                text: "The other you goes to sort out the queue, which at least gets it out of your way. {{ friend }}, who was pulling on an arm, is now wedged in there too, and takes some getting out."
                do: [regard friend -1: "you got {{ friend.them }} wedged in the map cupboard"]
              cost:
                move: misunderstanding
                why: "The originals do not know which of you is which."
                text: "They fall on the substitutes, and two of them fall on you, as you look suspiciously well. By the time that you have burped to prove yourself, you are short of a sleeve."
                do: [snag: "a mauling from your own side"]
              benefit:
                move: gain-ally
                why: "The parents know those voices."
                text: "All over the hall, parents' heads come up like sheep's at lambing. A woman who was about to sign says, “Is that my Kevin, swearing?” and puts down the pen."
                do: [edge: "parents who have heard their real children"]
          own-faults:
            label: "Answer truthfully: nothing, but it is your life"
            goal: sway
            target: understudy
            roll: feels
            tags: [want]
            success: "You say that it only wants what it was told to, whereas you want things so much that you keep making a mess of them. While the other you hunts for the right answer, you walk round it."
            failure: "You make a good speech, and the other you gives it back with three small improvements."
            after:
              failure:
                - move: want-obstacle
                  when: [tried quiz-double]
                  why: "It has been practising since you tested it in class."
                  text: "“You tested me, that first morning, so I've worked on the personal questions.” It has added a catch in the voice. It steps aside to let the parents clap, and you slink past."
                  do: [snag: "your own best speech, done better by somebody else"]
                - move: want-obstacle
                  why: "Its version was better."
                  text: "Several parents clap. It steps aside to take a bow, and you get past, but you can no longer remember how your own version went."
                  do: [snag: "your own best speech, done better by somebody else"]
              cost:
                move: expose-secret
                why: "You gave examples of the mess."
                text: "You gave examples, and the hall had gone quiet. {{ kin }}, in the queue, now knows what really happened to the bathroom ceiling."
                do: [regard kin -1: "you were to blame for the bathroom ceiling after all"]
              benefit:
                move: gain-ally
                why: "{{ friend }} has been waiting to say so."
                text: "“It is a mess,” {{ friend }} tells the other you, in passing, with pride. “I've been there for most of it. You couldn't do it if you practised.”"
                do: [regard friend +1: "you stood up for your own mess of a life"]
              complication:
                move: want-obstacle
                why: "It has been listening carefully."
                text: "Behind you the other you says, slowly, “I think that I want {{ you.want }}, too.” It has never had an ambition before, and it has picked yours."
                do: [snag: "a double who now wants what you want"]
          take-the-wipe:
            label: "Dive in front of the big board rubber, which Mr Locum is wheeling at {{ friend }}"
            goal: protect
            roll: weird
            tags: [sacrifice, help]
            stake: "a whole year of your childhood, rubbed out"
            success: "It passes over you like a felt train. When you stand up, smeared, the other you is staring. “I wouldn't have done that,” it says. “It isn't sensible.” It gets out of your way."
            do: [trust friend you]
            failure: "You both go under it, and come out looking like a rough draft."
            after:
              failure:
                move: weird-mark
                why: "The rubber took off the finishing touches."
                text: "Your hands are circles, and {{ friend }} has a cross where the face will go. The other you cannot bear to look, and you stumble past it while the details creep back."
                do: [snag: "hands that are only sketched in"]
              cost:
                - move: lose-gear
                  cast: {keepsake: [thing, loose]}
                  why: "The rubber went over your pockets too."
                  text: "It went over your bag as well, and rubbed out {{ keepsake }}. There is just a clean patch."
                  do: [lose keepsake]
                - move: weird-mark
                  why: "The rubber went over your face too."
                  text: "It has blurred your face a little, like a thumb on a drawing. This is a bad night on which to be hard to recognise."
                  do: [snag: "a smudged face"]
              benefit:
                - move: gain-ally
                  when: [won smudge-ears]
                  why: "You saved a friend from Mr Locum's chalk on the first morning, too."
                  text: "“First that drawing in class, and now this. You keep getting in his way for us,” says {{ friend }}, and licks a finger, and carefully draws your eyebrows back in from the smear."
                  do: [regard friend +1: "you saved {{ friend.them }} from Mr Locum's board rubber"]
                - move: gain-edge
                  why: "You have clogged it."
                  text: "There is so much of you in the felt that the rubber has stopped working. Mr Locum has to get two prefects to take it outside and bang it on a wall."
                  do: [edge: "the big board rubber out of action"]
      - text: "{{ kin }} has reached the front, and been handed the pen. The map cupboard stands ajar, and {{ absentee }}, {{ absentee.role }}, is dozing inside with one shoe showing. There is time to appeal to one of them, but not both."
        actions:
          fetch-teacher:
            label: "Call into the cupboard that the class needs its teacher"
            goal: sway
            roll: feels
            tags: [help]
            prepared: {"truth sick-note, knows who-rang": "you know whose absence he is covering", "truth sick-note, knows notice-terms": "you know how sick cover ends"}
            success:
              truth sick-note, holding real_register: "You say that you do not need anybody good, you need the one who knows you. You hold out the old register. {{ absentee }} climbs out, blinking, and takes it. “Right. Settle down.”"
              truth sick-note: "You say that you do not need anybody good, you need the one who knows you. There is a long sigh, and {{ absentee }} climbs out, with the register by heart. “Right. Settle down.”"
              else: "{{ absentee }} climbs out, blinking, and starts calling the register. The substitutes all answer, beautifully. “You are not my client,” says Mr Locum, and turns back to {{ kin }}. “Just there, by the cross.”"
            failure: "“Five more minutes,” says the cupboard."
            after:
              failure:
                move: real-life-intrudes
                why: "The whole hall heard you ask."
                text: "The shoe draws back out of sight. Every parent in the hall has just heard you beg for a teacher, and so has {{ rival }}, who will be doing the voice for years."
                do: [fact begged-for-teacher: "The whole school heard you beg a cupboard for your teacher."]
              cost:
                - move: strain-friendship
                  when: [truth sick-note]
                  why: "You might have put it more kindly."
                  text: "On the way past, {{ absentee }} stops beside you. “I did hear what you shouted,” {{ absentee.they }} murmur{{ absentee.s }}. “All of it. We'll talk about ‘not anybody good’ on Monday.”"
                  do: [regard absentee -1: "you told the whole hall that your teacher was not much good"]
                - move: strain-friendship
                  when: [not truth sick-note]
                  why: "{{ absentee }} got up for nothing."
                  text: "{{ absentee }} is left standing in the middle of the hall, in odd shoes, in front of all the parents. “I got up for this,” {{ absentee.they }} say{{ absentee.s }} to you."
                  do: [regard absentee -1: "you called your teacher out in front of the parents, for nothing"]
              benefit:
                move: gain-ally
                why: "{{ absentee }} can tell you apart."
                text: "{{ absentee }} looks from the other you to you, and does not hesitate. “There you are. Tuck your shirt in.” It has never sounded so much like a welcome."
                do: [regard absentee +1: "you said that the class needed its own teacher"]
          stand-beside:
            label: "Stand next to the other you, and make {{ kin }} choose"
            goal: sway
            target: kin
            roll: feels
            prepared: {"truth on-approval, knows who-rang": "you know who placed the order", "truth on-approval, knows notice-terms": "you know how the trial ends"}
            success:
              truth on-approval, knows owl-kept: "You do not stand up straight. You ask who got the clay owl out of the bin. {{ kin }} points the pen at you. “I only rang the agency because I was tired. That one. I want that one. I always did.”"
              truth on-approval: "You do not stand up straight. {{ kin }} looks at the clean one, who has never said anything unforgivable, and then points at you. “I only rang the agency because I was tired,” {{ kin.they }} say{{ kin.s }}. “That one. I want that one. I always did.”"
              else: "“That one, obviously,” says {{ kin }}, pointing straight at you. “What is the other thing?” You will keep that for life. But Mr Locum only shrugs: it was not {{ kin }} who booked him."
            failure: "{{ kin }} has put on the wrong glasses, and asks you to wait your turn."
            after:
              failure:
                move: misunderstanding
                why: "{{ kin }} can only see two blurs."
                text: "“And stand up straight, whoever you are,” {{ kin }} adds. “Look at mine.” The other you has the grace to study the floor."
                do: [regard kin -1: "you pushed in at parents' evening"]
              cost:
                move: strain-friendship
                why: "The other you had to stand there and hear it."
                text: "The other you has had to stand there and hear it. “No, that's the right answer,” it says. “I'd have put that.” A little chalk runs down one cheek."
                do: [regard understudy -1: "you made {{ understudy.them }} stand there and not be chosen"]
              benefit:
                move: gain-ally
                why: "{{ kin }} has more to say."
                text: "{{ kin }} licks a thumb and rubs at a mark on your face, much too hard, and keeps hold of your sleeve afterwards."
                do: [regard kin +1: "you stood there as you were, and asked to be chosen"]
    close:
      truth sick-note, lost fetch-teacher, wins 2, knows who-rang or knows notice-terms:
        "But you have caused so much upset that the signing stops for five minutes. Your class spends them in total silence, which no teacher could ignore. {{ absentee }} comes out to see what you are all up to."
      truth on-approval, lost stand-beside, wins 2, knows who-rang or knows notice-terms:
        "But you have caused so much upset that {{ kin }} changes glasses to see what is going on, and looks at the clean one, and then points at you. “That one. I was only tired when I rang. I want that one.”"
      truth on-approval, won stand-beside: "Mr Locum sighs, and turns to the last page of the order form."
      truth sick-note, won fetch-teacher: "The whole hall settles down. Mr Locum takes back his pen."
      else: "Mr Locum looks at his watch, and claps his hands for quiet."
twists:
  - id: double-answers
    move: big-bad-meddles
    when: [not finale]
    why: "The other you has your passwords."
    text: "Your phone shows that you have just apologised to {{ rival }}, for everything, and admitted that {{ rival.they }} {{ rival.were }} right."
    do: [snag: "an apology that you never made"]
  - id: friend-slips
    move: strain-friendship
    when: [not finale]
    why: "The other you has been a very good friend."
    text: "“It's like you said last night,” says {{ friend }}, “when you really listened,” and then goes red. You were not there last night."
    do: [regard friend -1: "you never listened to {{ friend.them }} as well as your double does"]
  - id: going-faint
    move: weird-mark
    when: [not finale]
    why: "There is only so much of you to go round."
    text: "You catch sight of your hand, and it is fading like a rubbed-out drawing. The shading has gone, and one of the freckles."
    do: [clock +1]
endings:
  - id: original-kept
    title: "Customer Prefers Original"
    grade: good
    when: [truth on-approval, tried stand-beside, won stand-beside or wins 2, won stand-beside or knows who-rang or knows notice-terms]
    text: "Mr Locum ticks “customer prefers original”, and blows away. All round the hall, people are being handed back their own dreadful children, and holding on to them. In the car there is a long silence. Then {{ kin }} tells you to take your feet off the dashboard, for the first time in a week, and has to pull over for a little cry."
    do: [flag cover-ended]
    loose_end: "The agency's leaflet went through every door in the street."
  - id: all-present
    title: "Here"
    grade: good
    when: [truth sick-note, tried fetch-teacher, won fetch-teacher or wins 2, won fetch-teacher or knows who-rang or knows notice-terms]
    text: "{{ absentee }} calls the names, and gets each one right, the way its owner says it. With every “Here” a substitute sifts to the floor and somebody scruffy is standing in the heap. Mr Locum leaves a note of what was covered. Your name comes round. You have said “Here” two thousand times, and never before noticed that it was true."
    do: [flag cover-ended]
    loose_end: "Somebody else on the staff has started sitting in the car park."
  - id: job-share
    title: "Job Share"
    grade: mixed
    when: [wins 2+]
    text: "You have caused so much delay that the caretaker wants the hall back. With nothing signed, Mr Locum proposes a compromise. You get to be you on Mondays, Wednesdays and alternate weekends. Your double has the rest, and your marks are now a zigzag. {{ friend }} has learned the rota, and saves up everything that matters for your days."
    do: [flag job-shared]
    loose_end: "The other you has asked, very reasonably, about Wednesdays."
  - id: made-permanent
    sweeps: true
    title: "Made Permanent"
    grade: bad
    text:
      won stand-beside: "{{ kin }} will not sign, so Mr Locum does, as cover. The board rubber misses you, but it wipes out your name, and even {{ kin }} cannot think who you are. You sleep on friends' floors now, and pass for somebody's cousin. Every day {{ friend }} walks past a perfectly good version of you, to bring the smudged one a sandwich."
      else: "{{ kin }} signs. The board rubber misses you, but it wipes out your name, and nobody in the hall can think who you are. You sleep on friends' floors now, and pass for somebody's cousin. Every day {{ friend }} walks past a perfectly good version of you, to bring the smudged one a sandwich."
    loose_end: "Your life is going very well, and you would like it back."
