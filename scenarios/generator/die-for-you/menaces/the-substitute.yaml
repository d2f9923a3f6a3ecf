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
      knows cover-ended: "Mr Locum has been sent to cover for a lighthouse. It is thought that he can do little harm."
      else: "Mr Locum is made head of year, and then head of several other years."
  understudy:
    name: the other you
    pronouns: they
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
      else: "The other you gets into a very good college, and sometimes stands in a doorway for no reason, like a person trying to remember a tune."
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
      knows cover-ended: "{{ absentee }} is back four days a week. Somebody from the class, by rota, happens to be crossing the car park each morning, and walks in alongside."
      else: "{{ absentee }} is believed to have been very good, by those who can remember."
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
      truth on-approval: "{{ kin }} sent for him, and ordered a better you."
      else: "{{ absentee }} sent for him, and asked him to cover everything."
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
      truth on-approval: "The call that booked Mr Locum was made at midnight. In the background is your own music, through a door."
      else: "The call that booked Mr Locum was made at 7.55 on a Monday. In the background a car's indicator is ticking."
  first-made:
    reveals: who-rang
    about: [understudy]
    text:
      truth on-approval: "Your substitute was the first one drawn, and the only one made to a customer's list."
      else: "The substitutes were drawn in register order. Yours was nothing personal."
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
      truth on-approval: "{{ absentee }} was put in the free period by force, for noticing that you had handed something in early."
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
      truth on-approval: "The label in your substitute's neck says IF NOT DELIGHTED, SAY SO TO ITS FACE."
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
    text: "You and {{ friend }} are four minutes late, with a good excuse about a swan. It is wasted: there is a supply teacher, and you are already here. You are in your seat with your hand up, and your hair has been brushed at the back. “Ah, the original,” says Mr Locum. “You've been covered. You may have a free period.”"
    features:
      "cupboard, door": "He is holding open the map cupboard. Warm, sleepy sunlight is coming out of it."
      "seat, homework": "The homework on your desk has a contents page."
    pressure:
      won smudge-ears: "Mr Locum considers the smear, and the chalk on your shoulder. He takes a fresh stick, glances at {{ friend }}, and this time starts from the feet."
      else: "Mr Locum takes a stick of chalk and starts on a pair of ears, glancing at {{ friend }}. “Those are smaller than mine,” says {{ friend }}. “Oh no. They look great.”"
    close:
      settled: "“No matter,” Mr Locum calls after you. “It's all made permanent on parents' evening.” Through the glass, you watch yourself get a question right."
      else: "You end up in the corridor with no seat, no locker and no name on any list. A note follows you under the door: originals will be collected on parents' evening."
    twists:
      - id: class-prefers
        move: want-obstacle
        when: [not settled]
        tags: [romance]
        why: "The other you has had four minutes' start."
        text: "The other you picks up a pencil for {{ crush }}, and says something short and pleasant, with an ending. You have been working up to that for a year."
        do: [snag: "a double who makes a better impression"]
    actions:
      count-copies:
        label: "Work out who else has been replaced"
        like: [look at the class, who is fake]
        success: "Five of them are sitting on all four legs of their chairs. Where their sleeves touch the desks there is a fine white dust. {{ rival }} is, annoyingly, still the real one."
        do: [fact made-of-chalk: "The substitutes are made of chalk."]
      quiz-double:
        label: "Ask the other you something that only you would know"
        like: [talk to my double, test the copy]
        target: understudy
        roll: feels
        success: "It knows the hamster's name, and the date. You ask why you buried him in a sock. It opens its mouth, and nothing is there. “Why did we?” it whispers, with real interest."
        do: [regard understudy +1: "you asked about the sock"]
        failure: "It knows. It tells the whole class, clearly, in a full sentence."
      smudge-ears:
        label: "Lean on the board and rub out the start of {{ friend }}"
        like: [erase the drawing, help my friend]
        goal: protect
        roll: real-life
        tags: [help, sneak]
        success: "You stretch, yawn, and take off both ears with one shoulder. “I could have lived with the ears,” says {{ friend }}, but holds on to the back of your coat."
        do: [trust friend you, clock -1]
        failure: "You only soften the line, and give it cheekbones."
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
        failure: "“Seven eights?” says Mr Locum. It is the pause that gives you away."
      bolt-for-it:
        label: "Go out by the window, through the art room"
        like: [run, escape]
        goal: escape
        roll: real-life
        tags: [athletics]
        settles: true
        success: "Five substitutes follow, walking, on the left. In the art room you throw the first thing that comes to hand, and they stop dead at the splash. You go back for it."
        do: [gain wet_sponge]
        failure: "The window opens three inches. You have always known that."
  dinner-guest:
    lead: "Go home, and see how they are getting on without you"
    title: "Your own back door"
    question: "Has {{ kin }} noticed?"
    place: home
    people: [kin, understudy]
    mood: quiet
    text: "From the flower bed you can see the kitchen. The other you has cooked, and is asking {{ kin }} about {{ kin.their }} day, with follow-up questions. Nobody has a foot on a chair. “It's like an advert,” whispers {{ friend }}. “I'd buy it. Sorry.”"
    features:
      "window, flower bed": "The mark where you once threw a yoghurt has been painted over."
      "bins, bin": "Your posters are in the recycling, neatly rolled."
    pressure: "The other you starts on the washing-up, in two pairs of rubber gloves. {{ kin }} comes to the window and stands looking out at the dark, straight over your head."
    close:
      settled: "The kitchen light goes off. The hall light, which is only ever left on for somebody who is still out, stays on."
      else: "Upstairs, your bedroom light goes out at a sensible hour. {{ friend }} says that there is room on {{ friend.their }} floor."
    twists:
      - id: neighbour-reports
        move: draw-attention
        when: [not settled]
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
        label: "Play the other you your favourite song, and explain the good bit"
        like: [be kind to the copy, share music]
        goal: mend
        target: understudy
        roll: feels
        success: "“But he misses the note,” it says. You say yes, that's the good bit. It listens again. Then it shyly turns down its collar, and asks if you can read what it says there."
        do: [clue collar-label, regard understudy +2: "you explained the good bit"]
        failure: "It says that it is a very nice song, and identifies the key."
      argue-staying:
        label: "Have it out with {{ friend }}, who thinks you could just leave it to do the exams"
        like: [argue with my friend]
        goal: sway
        target: friend
        roll: feels
        tags: [conflict, want-free]
        success: "You say that you would rather fail at your own life than hear that it went well. “Fine,” says {{ friend }}. “Good. I only wanted to hear you say it. I don't like that one. It's never once been late for me.”"
        do: [trust friend you, edge: "a reason to want it all back"]
        failure: "“Name one thing you do better,” says {{ friend }}, meaning to help, and you both listen to the crickets."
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
        do: [clue kin-table, regard kin +1: "you came and tapped on the window"]
        failure: "The other you gets there first, and draws the curtains, to save heat."
      burgle-home:
        label: "Break into your own kitchen and go through the post"
        like: [search the house, sneak in]
        roll: real-life
        tags: [sneak]
        settles: true
        success: "It has oiled the cat flap, which helps. You know all the places where {{ kin }} puts things that are not to be talked about, and you try them in order."
        do: [clue kin-table]
        failure: "You step over the board that creaks. It has been mended, and the next one has taken over."
  deep-cover:
    lead: "Pass as a substitute, and sit in on their briefing"
    title: "Deep cover"
    question: "Can you be perfect for ten minutes?"
    place: diner
    people: [locum]
    text: "The substitutes meet at {{ diner }} after school, and order nothing, politely. You and {{ friend }} have tucked in your shirts and dusted yourselves with flour. Mr Locum is going from booth to booth with a clipboard. “Remember,” hisses {{ friend }}, “we love feedback.”"
    features:
      clipboard: "There is a pink sheet under the white one."
      "substitutes, shirts": "They blink in turn, to share out the work."
    pressure: "A plate of fries goes by, and {{ friend }}'s stomach makes a noise like a drain. Twenty smooth heads turn. “That was a question,” says {{ friend }}, “about the homework.”"
    close:
      settled: "You keep it up as far as the corner, and then slouch so hard that it is nearly lying down."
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
        success: "“Excellent question.” He lowers his voice, and a little avalanche runs off his cuff. The other substitutes look at you with what, in people, would be hatred."
        do: [clue locum-dread]
        failure: "You begin it with “Um”. It hangs in the air like a smell."
      study-them:
        label: "Watch how the good ones do it"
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
        success: "It asks what the cube is for. You say nothing, it's just a cube. By the end of the agenda the whole booth is at it, and one has drawn a horse, wrong, and cannot stop looking."
        do: [fact doodles-spread: "Some of the substitutes have started to doodle."]
        failure: "It produces an exact copy of your doodle, and hands both in."
      collect-sheets:
        label: "Offer to carry Mr Locum's clipboard"
        like: [read the clipboard, steal the timesheet]
        goal: get
        roll: real-life
        tags: [charm, sneak]
        prepared: {knows has-lanyard: "you have a COVER lanyard"}
        settles: true
        success: "He has never been refused help, or offered it. You walk one pace behind him as far as the till, reading the pink sheet with your chin on your chest."
        do: [clue timesheet]
        failure: "Three real substitutes offer first, and one of them has brought a cushion for it."
      take-the-rubber:
        label: "Belch, so that he comes for you and not for {{ friend }}"
        like: [cause a distraction, save my friend]
        goal: protect
        roll: weird
        tags: [sacrifice, help]
        stake: "a rubbed-out patch on one cheek"
        settles: true
        success: "It is the finest of your career. He drops the clipboard and comes over the table with the board rubber, and while you are rolling about with him, {{ friend }} reads the lot."
        do: [clue timesheet, trust friend you]
        failure: "After ten minutes of being perfect, what comes out is “Pardon me.”"
  ten-past-two:
    lead: "Climb into the map cupboard, and find the people who were covered"
    title: "The free period"
    question: "Can you get sense out of anyone here, and still want to leave?"
    place: free_period
    people: [absentee]
    mood: quiet
    text: "Behind the maps it is June. A dozen of your classmates lie with their cheeks on warm desks, and you can see the grain of the wood through them. {{ absentee }}, {{ absentee.role }}, is at the front with both feet in a drawer. “Just get on with something quietly,” {{ absentee.they }} murmur{{ absentee.s }}."
    features:
      "classmates, desk": "One desk is empty, with a half-eaten apple on it, and the chair knocked over."
      "drawer, register": "Under the feet is something long and green, with a coffee ring."
    pressure: "{{ friend }} has sat down. “Nobody's disappointed in me,” {{ friend.they }} say{{ friend.s }} wonderingly. “Somebody's out there doing it all properly. I'll just do this word search.”"
    close:
      settled: "You tumble out among the maps, into a cold, loud, overdue afternoon. It smells of floor polish, and every clock in it is going."
      else: "A cleaner opens the cupboard for something, and you fall out. You could not swear that you would have come otherwise."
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
        success: "It takes three of them to get through the story, in relays, between yawns. It was Darren. He went off like a cork."
        do: [clue one-got-out]
      quote-lesson:
        label: "Tell {{ absentee }} one thing that you remember being taught"
        like: [thank the teacher, cheer them up]
        goal: mend
        target: absentee
        roll: feels
        tags: [help, study]
        success: "It is about eels, and was not on the syllabus. One foot comes out of the drawer. “You were looking out of the window,” says {{ absentee }}. You say that you were thinking about the eels. You are handed the register, to look after."
        do: [gain real_register, regard absentee +2: "you remembered the eels"]
        failure: "You get it the wrong way round. “Yes,” says {{ absentee }} peacefully, “that's about what I thought.”"
      annoy-awake:
        label: "Start a rumour, to keep the others from fading"
        like: [wake them up, gossip]
        goal: protect
        roll: feels
        tags: [charm]
        success: "You mention who their substitutes have been sitting with. A head comes up. “With Neville?” Colour floods back into the whole second row."
        do: [fact originals-awake: "The originals are awake, and want their lives back."]
        failure: "“Good for them,” somebody sighs, and you can see the radiator through her."
      ask-how-came:
        label: "Pull down the blind, and ask {{ absentee }} how this started"
        like: [question the teacher, close the blind]
        target: absentee
        roll: real-life
        settles: true
        success: "It comes down crooked, as school blinds do, and the spell goes out of the room. {{ absentee }} blinks at you in the ordinary gloom, and answers like someone owning up to a broken window."
        do: [clue teacher-tale]
        failure: "The blind comes off in your hands. Now there is even more June."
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
  drawing-room:
    lead: "Raid the stock cupboard, where Mr Locum draws them"
    title: "Stock"
    question: "Can you hear the message before the new batch is dry?"
    place: stockroom
    mood: danger
    text: "The light is on a string. It shows you {{ crush }}, finished to the waist, and {{ boss }} with kinder eyes. On a shelf at the far end an answering machine is blinking. Between you and it sit nine completed substitutes, who all stand up, because somebody has come into the room."
    features:
      "bench, substitutes": "They have not been given names yet, and are keen to have yours."
      "tap, sink, hose": "There is a cleaner's sink. It has been padlocked."
    pressure: "“Can we help you?” they say, closing in. “Let us do that for you.” One has taken over {{ friend }}'s screaming, and is doing it with better breath control."
    close:
      settled: "You get the door shut, and put a chair under the handle. From inside, somebody offers to hold the chair."
      else: "They show you out, carrying your bag. You cough white for an hour."
    twists:
      - id: traced
        move: threat-advances
        when: [not settled]
        why: "You have backed into a blank board."
        text: "When you step away there is a perfect outline of you on the slate. It looks at its hands, and goes off to find something that you have been neglecting."
        do: [clock +1]
    actions:
      fix-crush:
        label: "Put back what he has left out of {{ crush }}"
        like: [change the drawing, draw on the board]
        goal: mend
        roll: feels
        tags: [want-liked, craft, romance]
        success: "You do the crooked tooth, the bitten nail, the thing with the eyebrow. You had not known that you had it all by heart. The drawing is now useless to the agency, and winks."
        do: [regard crush +1: "you knew about the eyebrow", clock -1]
        failure: "You cannot do hands. Somewhere across town, {{ crush }} drops a cup."
      check-labels:
        label: "Look in the box of spare collar labels"
        like: [search the shelves, look for labels]
        success: "They come on a roll, like raffle tickets, and the stub of each has a name. You wind back to your own, while {{ friend }} keeps the nine busy by asking them to line up by height."
        do: [clue collar-label]
      pick-padlock:
        label: "Get the padlock off the sink"
        like: [get water, turn on the tap]
        goal: get
        roll: real-life
        tags: [craft]
        success: "You ask the nearest substitute if it knows the combination, and it cannot bear not to. You soak the biggest sponge there is. They all take one step back."
        do: [gain wet_sponge]
        failure: "You get the tap on for long enough to wet your own trousers."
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
        failure: "They help you up, and help you to the door, and help you through it quite hard."
      dial-in:
        label: "Ring the agency from where you stand, and guess the voicemail code"
        like: [hack the machine, call the number]
        roll: real-life
        tags: [tech]
        settles: true
        success: "Mr Locum has never changed anything from its default in his life. Four noughts, and the machine speaks up from the shelf. The voice is too thick with crying to place, but you listen to what is behind it."
        do: [clue saved-message]
        failure: "You are told that your call is important, and all nine of them begin humming Vivaldi."
  parents-evening:
    kind: finale
    title: "Parents' evening"
    question: "Which of you goes home tonight?"
    place: party
    people: [locum, understudy, kin]
    mood: danger
    text: "{{ party }} is full of little tables and happy families. Nobody has ever had such good news. {{ kin }} is fourth in the queue to sign, beside the other you, and Mr Locum has wheeled in the map cupboard and a board rubber as big as a mattress."
    stages:
      - text: "Two substitute prefects are on the door, checking everybody for flaws."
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
            failure: "You are through, and then you hold the door for nobody and say “Cheers.” A whistle goes."
          show-sponge:
            label: "Hold the sponge out in front of you, and drip"
            when: [holding wet_sponge]
            goal: reach
            roll: weird
            prepared: {holding wet_sponge: "they are terrified of it"}
            success: "You go up the middle of the hall like a bishop, flicking a little to left and right."
            failure: "It has dried out in your bag. You are menacing them with a sponge."
          wrong-instruction:
            label: "Give the prefects two instructions that cannot both be obeyed"
            goal: reach
            roll: weird
            tags: [study]
            success: "You tell them to be themselves and to set an example. They are still standing there, squeaking, when the caretaker stacks them."
            failure: "They form a working group, and you have to crawl in under it."
          ropes-in:
            label: "Come in along the wall bars and down a rope"
            goal: reach
            roll: real-life
            tags: [athletics]
            success: "You have never once got up that rope in a lesson. It turns out that down is your direction."
            failure: "You arrive in the middle of the geography table, with most of the rope."
      - text: "The other you steps into your way, and speaks low. “I am going to come top in {{ words.ordeal }}. Everyone's so much happier. Honestly, what have you got that I haven't?”"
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
          open-cupboard:
            label: "Kick the map cupboard open and let the originals answer"
            when: [knows originals-awake]
            goal: protect
            roll: real-life
            prepared: {knows originals-awake: "you left them wide awake"}
            success: "They come out like a burst drain, spotty, furious and all talking. It is the most beautiful thing that you have ever seen."
            failure: "They have been arguing about Neville, and jam in the doorway."
          own-faults:
            label: "Answer truthfully: nothing, except that it's yours"
            goal: sway
            target: understudy
            roll: feels
            tags: [want]
            success: "You say that it only wants what it was told to, and you want yours so much that you keep making a mess of it. The other you looks for the answer in the back of the book, and you walk round it."
            failure: "It is a good speech, and the other you gives it back with three small improvements."
          take-the-wipe:
            label: "Dive under the board rubber as it swings at {{ friend }}"
            goal: protect
            roll: weird
            tags: [sacrifice, help]
            stake: "a whole year of your childhood, rubbed out"
            success: "It passes over you like a felt train. When you stand up, smeared, the other you is staring. “I wouldn't have done that,” it says. “It isn't sensible.” It gets out of your way."
            do: [trust friend you]
            failure: "You both go under it, and come out looking like a rough draft."
      - text: "{{ kin }} has reached the front, and been handed the pen. Behind Mr Locum the cupboard stands ajar, with one odd shoe showing in the sunlight. There is time to call to one of them."
        actions:
          fetch-teacher:
            label: "Call into the cupboard that the class needs its teacher"
            goal: sway
            roll: feels
            tags: [help]
            prepared: {"truth sick-note, knows who-rang or knows notice-terms": "you know whose absence he is covering"}
            success:
              truth sick-note, holding real_register: "You say that you do not need anybody good, you need the one who knows you. You hold out the old register. A hand comes out of the sunlight and takes it. “Right,” says {{ absentee }}. “Settle down.”"
              truth sick-note: "You say that you do not need anybody good, you need the one who knows you. There is a long sigh, and the sound of feet leaving a drawer. {{ absentee }} has no register, and has never needed one. “Right. Settle down.”"
              else: "{{ absentee }} climbs out, blinking, and gets as far as the D's. The substitutes all answer, beautifully. “You are not my client,” says Mr Locum, and turns back to {{ kin }}. “Just there, by the cross.”"
            failure: "“Five more minutes,” says the cupboard."
          stand-beside:
            label: "Stand next to the other you, and make {{ kin }} choose"
            goal: sway
            target: kin
            roll: feels
            prepared: {"truth on-approval, knows who-rang or knows notice-terms": "you know who placed the order"}
            success:
              truth on-approval: "You do not stand up straight. {{ kin }} looks at the clean one, who has never said anything unforgivable, and then at you. “I was tired,” {{ kin.they }} say{{ kin.s }}. “It was one night. That one. I want that one. I always did.”"
              else: "“That one, obviously,” says {{ kin }}, at once. “What is the other thing?” You will keep that for life. But Mr Locum only shrugs: it was not {{ kin }} who booked him."
            failure: "{{ kin }} has put on the wrong glasses, and asks you to wait your turn."
    close:
      truth sick-note, lost fetch-teacher, wins 2, knows who-rang or knows notice-terms:
        "But you have kept the evening going, and five minutes is what you have. The class waits them out in total silence, which no teacher could ignore. {{ absentee }} opens the cupboard to see what you are all up to."
      truth on-approval, lost stand-beside, wins 2, knows who-rang or knows notice-terms:
        "But you have kept the evening going for long enough to find the right glasses. {{ kin }} looks at the clean one, and then at the state of you. “That one. I was only tired. I want that one.”"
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
    do: [regard friend -1: "you were the one who did not listen"]
  - id: going-faint
    move: weird-mark
    when: [not finale]
    why: "There is only so much of you to go round."
    text: "You catch sight of your hand, and it has been done in a harder pencil. The shading has gone, and one of the freckles."
    do: [clock +1]
endings:
  - id: original-kept
    title: "Customer Prefers Original"
    grade: good
    when: [truth on-approval, tried stand-beside, won stand-beside or wins 2, won stand-beside or knows who-rang or knows notice-terms]
    text: "Mr Locum ticks the box, and blows away. All round the hall, people are being handed back their own dreadful children, and holding on to them. In the car neither of you knows what to say. Then {{ kin }} tells you to take your feet off the dashboard, and you say no, and you both have to pull over for a bit."
    do: [flag cover-ended]
    loose_end: "The agency's leaflet went through every door in the street."
  - id: all-present
    title: "Here"
    grade: good
    when: [truth sick-note, tried fetch-teacher, won fetch-teacher or wins 2, won fetch-teacher or knows who-rang or knows notice-terms]
    text: "{{ absentee }} calls the names, and gets each one right, the way its owner says it. With every “Here” a substitute sifts to the floor and somebody scruffy is standing in the heap. Mr Locum leaves a note of what was covered. Your name comes round. You have said the word two thousand times, and never before noticed that it was true."
    do: [flag cover-ended]
    loose_end: "Somebody else on the staff has started sitting in the car park."
  - id: job-share
    title: "Job Share"
    grade: mixed
    when: [wins 2+]
    text: "The evening breaks up in too much disorder for anything to be signed, and Mr Locum proposes a compromise. You have Mondays, Wednesdays and alternate weekends. Your marks are now a zigzag. {{ friend }} has learned the rota, and saves up everything that matters for your days."
    loose_end: "The other you has asked, very reasonably, about Wednesdays."
  - id: made-permanent
    sweeps: true
    title: "Made Permanent"
    grade: bad
    text: "The pen scratches. The rubber misses you, but it gets your name, and nobody in the hall can think whose child you are. You live in {{ gathering }} now, as somebody's cousin. Every day {{ friend }} walks past a perfectly good version of you, to bring the smudged one a sandwich."
    loose_end: "Your life is going very well, and you would like it back."
