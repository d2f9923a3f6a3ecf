title: Rising Damp
system: die-for-you
pitch: "The college lost its river in 1974. She is back, she is on the ground floor, and she is coming up."
settings: [college]
tags: [drowning]
truths:
  foundling:
    text: "{{ soaker }} brought a newborn spring home from a field trip, and kept it in the pan in the sink. The river is its mother, and all that she ever wanted was to have it back."
    cast: {culprit: soaker}
  stood-up:
    text: "In 1974 {{ cox }} challenged the river to a race and never came, and she waited underground at the start for fifty years. All that she ever wanted was the race, win or lose."
    cast: {culprit: cox}
menace:
  name: "the river"
  question: "What does the river want from the third floor?"
  stakes: "She will rise until she gets it, and your hall and the town will be a lake."
  nature: "The Wend is grand, wounded and far too proud to say what is the matter. She can look out of any water, down to a cup of tea, and takes one floor at a time. She has to be asked in, but she can lean on the door."
  steps:
    - "The college admits that the ground floor is lost. The people who lived there move in on your landing, with their wet duvets, and one of their rooms is let to a heron."
    - "The first floor goes under during the night. {{ boss }} emails to remind students that they should be wiping their own condensation."
    - "The second floor is green and silent, with all its desk lamps still on. Food now reaches you by basket, from a tree."
    - "Thirteen stairs are left, then nine. The carpet on your corridor has begun to lift and settle, like something asleep."
  omens:
    - "A woman in a wet dress stands at a bus stop, letting every bus go by."
    - "Every tap in town drips once, together, like a tutting."
    - "A staircase with a tide table pinned to it, and your door number at the top."
people:
  wend:
    name: Lady Wend
    pronouns: she
    age: ageless
    role: "the river"
    look: "Six feet of brown water in the shape of a dowager. A stickleback goes round and round behind her face."
    manner: formal
    want: "to be given what she came for without having to ask"
    fear: "being thought to care"
    secret: "cried so much underground that she is now slightly salt"
    at: stairwell
    talk:
      - {says: "“I am not in flood. I am merely standing up.”"}
      - {about: [want, why, third floor], says: "“If you don't know, I am certainly not going to tell you.”"}
      - {about: [cox, race, pan, spring], says: "“I can't imagine what you mean,” she says, and rises four inches."}
    epilogue:
      knows waters-down: "Lady Wend is back in her bed, behind the Boat Club. When you cross the bridge she affects not to know you, but nothing that you drop in ever sinks."
      wins 1+: "Lady Wend is still in residence, and has been sent a bill for the term. She has written “Nothing is the matter” across it."
      else: "Lady Wend appears on the new maps as a lake. It does not suit her, and she would sooner evaporate than say so."
  soaker:
    role: "the geography student who owns the pan"
    age: young-adult
    look: "Waterproof trousers, indoors. Has not slept through the night since the field trip."
    manner: nervous
    want: "to have something here that would mind being left"
    fear: "the washing-up rota"
    secret: "got up at three every night to talk to a saucepan"
    at: gathering
    talk:
      - {says: "“I'm going to do it. It's just got to soak.”"}
      - {about: [pan, sink, field trip], says: "“It's porridge,” says {{ soaker }}, moving in front of it. “Very stubborn porridge.”"}
      - {about: [home, lonely, night], when: [likes soaker], says: "“Fourteen people, and I can go four days without anybody saying my name. You get fond of things.”"}
    epilogue:
      truth foundling, knows waters-down, knows godparent: "{{ soaker }} has the spring on alternate weekends. As its godparent, you are sent a wet card at Christmas, and are expected at its first waterfall."
      truth foundling, knows waters-down: "{{ soaker }} has the spring on alternate weekends. It is a brook now, and into everything."
      knows waters-down, knows godparent: "{{ soaker }} has moved Gerald the mould to a jar and washed the pan. As godparent, you made the speech, and the whole corridor came."
      knows waters-down: "{{ soaker }} washed the pan at last, having moved the pet mould that lived in it to a jar. The whole corridor came to watch."
      truth stood-up, wins 2+: "{{ soaker }} has moved the pan to the top of the wardrobe. It only ever held a pet mould, which likes it up there."
      truth stood-up: "{{ soaker }} got out with nothing but the pan, which only ever held a pet mould. They have both transferred to somewhere on a hill."
      wins 2+: "{{ soaker }} has moved the pan to the top of the wardrobe, and still says that it needs one more day."
      else: "{{ soaker }} got out with nothing but the pan, and has transferred to somewhere on a hill."
  cox:
    role: "the last cox of the Boat Club"
    age: adult
    title: formal
    look: "Seventy years old and five feet tall, with a voice built for open water. Will not sit near a vase."
    manner: blunt
    want: "to stay above the second floor for life"
    fear: "the sound of a starting pistol"
    secret: "never learned to swim"
    at: party
    talk:
      - {says: "“SIT UP. Sorry. Habit. Sit however you like.”"}
      - {about: [river, race, "1974"], says: "“We were barely acquainted,” says {{ cox }}, whose blazer has her embroidered on the pocket."}
    epilogue:
      knows waters-down, likes cox: "{{ cox }} is learning to swim, on Tuesdays, in the river. She is said to be holding {{ cox.them }} up and pretending not to."
      truth stood-up, knows waters-down: "{{ cox }} is on the towpath by six every morning, shouting advice at the water. It is not taken, but it is waited for."
      knows waters-down: "{{ cox }} hid all week from a river who had come for somebody else, and is a little hurt."
      else: "{{ cox }} has taken a top-floor flat in a desert, and writes to ask whether the river ever mentions {{ cox.them }}."
places:
  stairwell:
    name: "the main staircase"
    look: "The stairs go down into brown water and carry on without you. A traffic cone turns slowly on the surface."
    tags: [indoors, water]
    features:
      "water, cone": "It is perfectly level and somehow conveys that it has its arms folded."
      "stairs, banister": "Somebody has chalked the time on each step as it went. The gaps are getting shorter."
  culvert:
    name: "the river's tunnel"
    look: "A brick tunnel under the car park, where the river has been all these years. It is dry now, and has the feel of a room that someone has stormed out of."
    tags: [indoors, dark]
    features:
      "bricks, walls": "Worn smooth along one side, by pacing."
      "trolley, trolleys": "Fifty years of shopping trolleys, arranged by size."
things:
  old_boat: {name: "the Boat Club's last boat", look: "A wooden pair called Second Thoughts. It has been a shelf for drinks."}
  rice_sacks: {name: "forty kilos of catering rice", look: "It swells when wet, and is the nearest thing on campus to a sandbag."}
revelations:
  who-wronged:
    question: "Who is the river angry with?"
    text:
      truth foundling: "She has come for {{ soaker }}, the geography student, who must have something of hers."
      else: "She has come for {{ cox }}, the old cox, who must have let her down."
    vision: "{% if truth == 'foundling' %}Somebody in rustling trousers runs down a hill with a flask.{% else %}Somebody very small hides in a blazer while a clock strikes two.{% endif %}"
  what-owed:
    question: "What would make her go down?"
    text:
      truth foundling, knows pan-water: "The pan in the sink holds her child, a newborn spring. She wants it back."
      truth foundling: "She has lost her child, a newborn spring, and wants it back. It may be what is soaking in that pan."
      else: "She was promised a boat race, and has never had it. She wants it rowed."
    vision: "{% if truth == 'foundling' %}A cradle made of moss, with nothing in it but a dent.{% else %}A flag is held up, and rots, and is still held up.{% endif %}"
clues:
  her-enemy:
    reveals: who-wronged
    about: [wend]
    text:
      truth foundling: "The river calls her enemy “that thief in the noisy trousers”."
      else: "The river calls her enemy “that little coward with the big voice”."
  cox-story:
    reveals: who-wronged
    about: [cox]
    text:
      truth foundling: "{{ cox }} fought the river's burial, and they parted friends. The one that she mutters about is a geography student."
      else: "{{ cox }} has been hiding in your hall's third-floor box room since the damp began, and that is when it turned your way."
  tide-marks:
    reveals: who-wronged
    about: [culvert]
    text:
      truth foundling: "The river lay quiet in her tunnel until the day of this term's geography field trip."
      else: "The river has scratched a tally in her tunnel for every day since the 1974 regatta, when {{ cox }} went home early."
  sunk-room:
    reveals: who-wronged
    about: [stairwell]
    text:
      truth foundling: "The river has opened only one pigeonhole in the post room, and it is {{ soaker }}'s."
      else: "The river has taken down the 1974 crew photograph, and worn away {{ cox }}'s face with staring."
  pan-water:
    reveals: what-owed
    about: [soaker, gathering]
    text:
      truth foundling: "The water in the pan is ice cold, wells up from nowhere, and grips any finger that is put in."
      else: "The pan holds only a mould named Gerald. The river ignores it: all night the plughole whispers “ready, steady”."
  river-keepsake:
    reveals: what-owed
    about: [culvert]
    text:
      truth foundling: "At the head of the tunnel is a small new hollow, lined with moss, and a ring where a flask was stood."
      else: "The river has kept a starting line across her tunnel, with one lane swept clean for somebody else."
  club-book:
    reveals: what-owed
    about: [party, cox]
    text:
      truth foundling: "The club's river lore says that she bears one spring in a century, and would climb a mountain after it."
      else: "The club's challenge book has one entry still open: “The Cox v. The River, any craft, any course.”"
  night-noise:
    reveals: what-owed
    about: [wend]
    text:
      truth foundling: "When she thinks that nobody is listening, the river sings a lullaby up the kitchen waste pipe."
      else: "When she thinks that nobody is looking, the river does stretches, and practises starts."
scenes:
  kitchen-meeting:
    kind: opening
    title: "A meeting about the washing-up"
    question: "Can you keep whatever is in the tap out of the kitchen?"
    place: gathering
    people: [soaker, rival]
    text: "Your corridor has met in the kitchen about the pan that has been soaking all term, and {{ rival }}, {{ rival.role }}, has prepared slides. {{ soaker }}, {{ soaker.role }}, stands up in noisy waterproof trousers to say that it needs one more day. Then the cold tap turns itself on, and the water, instead of falling, looks round. “Third floor?” it says. “I shall be up directly.”"
    features:
      "tap, water": "It has made itself a small, haughty head, and is working on a hand."
      "window, quad": "The quad is shining from wall to wall. A bench goes by."
    pressure: "The kettle, the mop bucket and six mugs of tea all turn to face you. “I've drunk half of that,” says {{ friend }}. Then the tap puts out a wet hand, and takes {{ friend }} by the wrist."
    close:
      settled: "The pipes knock all the way down, in a huff. Then the hall's doorbell rings, and some fool answers it. The River Wend, who was buried under the car park in 1974, walks in and starts on the stairs."
      else: "The water lets go, and goes back up the tap, leaving a minnow in the toaster and, in damp on the wall, THE RIVER WEND CALLED. That river was buried under the car park in 1974. By supper some fool has let her into the lobby."
    twists:
      - id: notes-pulped
        move: real-life-intrudes
        when: [not settled]
        why: "Your work was on the counter."
        text: "The water flicks through your notes for {{ words.ordeal }}, says “Shallow,” and returns them as porridge."
        do: [snag: "a set of pulped notes"]
    actions:
      see-who-moves:
        label: "Notice who moves first"
        like: [watch the others, look round]
        success: "Twelve people get on the table. {{ soaker }} goes the other way, and stands with {{ soaker.their }} back to the sink. And across the corridor, the door of the box room, where nobody lives, is softly pulled shut."
        do: [fact two-hiders: "{{ soaker }} is guarding the sink, and somebody has been in the box room."]
      take-command:
        label: "Take over the meeting, since it is now a siege"
        like: [take charge, organise everyone]
        goal: sway
        roll: feels
        tags: [want-chosen, want-recognised, charm]
        success: "You turn the cleaning rota over and draw up watches on the back. People who have never once done the bins ask where you want them. {{ rival }} closes the laptop at slide two."
        do: [fact corridor-drilled: "The corridor will go to its posts when you say."]
        failure: "{{ rival }} points out that floods come under Any Other Business, and wins the vote."
        after:
          failure:
            move: want-obstacle
            why: "You called for a leader, and the meeting chose one."
            text: "A second vote makes {{ rival }} Flood Officer, with a whistle. The first order is that you are on mops, since you are so keen."
            do: [flag rival-in-charge, regard rival -1: "you tried to take over {{ rival.their }} kitchen meeting"]
          cost:
            move: misunderstanding
            why: "The rota had to have somebody at the bottom."
            text: "You have given everybody a post except {{ soaker }}, whose name you left off. “It's all right,” says {{ soaker }}. “I'll just do the nights. People do forget.”"
            do: [regard soaker -1: "you left {{ soaker.them }} off the list of flood watches"]
          benefit:
            move: gain-gear
            why: "A commander needs equipment."
            text: "The rugby player from the end room salutes, and hands over the only torch on the corridor that has batteries. It is waterproof, and you had all assumed that it was lost."
            do: [item: "a waterproof torch", edge: "a corridor that does as you say"]
          complication:
            move: want-obstacle
            why: "You were a little too glad of a crisis."
            text: "{{ rival }} asks whether all this is for your CV, and puts the length of your pause in the minutes."
            do: [regard rival -1: "you treated a flood as a career move"]
      ask-her-name:
        label: "Ask the tap who is calling"
        like: [talk to the water, who are you]
        roll: weird
        tags: [occult]
        success: "“I am the River Wend. I was on your coat of arms.” She waits for you to be ashamed. “One does not come in uninvited. One simply rises until it is offered.”"
        do: [fact must-be-asked: "The river cannot come through a door until it is opened to her."]
        failure: "“Fifty years,” says the tap, “and they ask who is calling.” It gets you full in the ear."
        after:
          failure:
            - move: owe-a-favour
              why: "She is mortally offended at not being recognised."
              text: "“I shall expect an apology,” it adds. “In writing, by way of any drain. If I do not have it, I shall come up all the faster.”"
              debt:
                title: "a written apology to the river"
                move: threat-advances
                text: "The river has not had her written apology. Every drain in the building gives one long, cold sniff, and she takes five stairs without stopping."
                do: [clock +1]
                avert:
                  label: "Write the river her apology, and post it in the nearest water"
                  when: [not mood danger]
                  goal: mend
                  roll: feels
                  tags: [personal, charm]
                  success: "You put that you failed to recognise her only because she looks so much younger. The note is pulled under, and a single bubble comes up, mollified."
                  failure: "You begin it “Dear Sir or Madam”. It is spat back out."
            - move: weird-mark
              why: "Some of her has stayed in your ear."
              text: "It will not come out, however you hop. From deep inside your head, a small wet voice goes on about what manners were like in 1974."
              do: [snag: "an offended river in one ear"]
          cost:
            move: weird-mark
            why: "An introduction goes both ways."
            text: "“And you are?” You tell her. She repeats it, and so do the kettle and the radiator. From now on, any water that you pass is going to know you."
            do: [snag: "being known by name to all water", flag known-to-water]
          benefit:
            move: gain-edge
            why: "Nobody has asked for fifty years."
            text: "Since you are listening, she gives you the rest of her title: eleven tributaries, in order of precedence. You get them down on the back of your hand."
            do: [fact her-titles: "You have the river's full title, with all eleven tributaries."]
      find-stopcock:
        label: "Dive under the sink for the stopcock"
        like: [turn off the water, turn off the tap]
        goal: protect
        roll: real-life
        tags: [craft]
        settles: true
        success: "It is behind four hundred carrier bags. You wind it shut on the words “How dare”, and the wet hand falls in the sink with a slap."
        do: [clock -1]
        failure: "You turn something, hard. It is the hot supply, and now she is steaming as well."
        after:
          failure:
            move: raise-stakes
            why: "You have connected her to the boiler."
            text: "“Oh, that is rather nice,” says the water, and helps herself to the rest of the boiler. The windows fog. Warm water rises faster, and she has all of it."
            do: [clock +1, flag river-hot]
          cost:
            move: real-life-intrudes
            why: "That was the corridor's drinking water too."
            text: "The wheel comes off in your hand, so that is the end of tap water for fourteen people. {{ rival }} holds up an empty kettle, and lets everybody look at you."
            do: [regard rival -1: "you broke the stopcock and left the corridor with no tea"]
          benefit:
            move: gain-ally
            why: "The sink is somebody's whole concern."
            text: "As you back out, {{ soaker }} is checking the pan all over for splashes. “You stopped her before she got to it,” {{ soaker.they }} whisper{{ soaker.s }}. “The porridge, I mean. Thank you.”"
            do: [regard soaker +1: "you kept the river away from the pan"]
      free-friend:
        label: "Fight off the water, which has gone for {{ friend }}"
        like: [help my friend, pull them away]
        goal: protect
        roll: weird
        tags: [help, fight]
        settles: true
        success: "You go at it with a whole roll of the good kitchen towel, which has somebody's name on it. The arm thins and snaps. “She took my pulse,” says {{ friend }}, “and said that I wasn't who she came for.”"
        do: [trust friend you, tag friend freed-from-tap]
        failure: "It is like arm-wrestling a hose. The water turns {{ friend }}'s face to the light, says “Not this one,” and drops you both."
        after:
          failure:
            move: endanger-someone
            why: "You pulled, and so did she."
            text: "{{ friend }} has been the rope in all this, and lands in the recycling with a ring of blue fingermarks round one wrist. “I was saying ‘ow’. That was the word that I kept saying.”"
            do: [regard friend -1: "you used {{ friend.their }} arm for a tug of war with the river"]
          cost:
            move: real-life-intrudes
            why: "The name on the kitchen towel was a real person's."
            text: "The name on the roll is {{ rival }}'s. So are the numbers, pencilled on each sheet. You are told that you owe for ninety-four, and that the matter will be on the next agenda."
            do: [regard rival -1: "you used ninety-four sheets of {{ rival.their }} kitchen towel"]
          benefit:
            move: gain-edge
            why: "She has left an arm behind."
            text: "You wring the towel out into a jam jar. The water in it keeps leaning towards the rest of her, like a compass needle, so you will always know which way she is coming."
            do: [edge: "a jar of river that points to her", item: "a jam jar of river"]
  parley:
    lead: "Go down the stairs under a white tea towel, and parley"
    title: "Terms"
    question: "Can you get the river to say what is wrong?"
    place: stairwell
    people: [wend]
    text: "{{ wend }}, {{ wend.role }}, receives you on the half-landing: six feet of brown water in the shape of a dowager. She has a parasol of pondweed and is not looking at you. “Nothing is the matter,” she says, before you ask. The step that you are on was dry when you chose it."
    features:
      "parasol, pondweed": "It is trembling very slightly."
      "pipe, waste pipe": "The kitchen waste pipe comes down the wall here. She keeps near it."
    pressure: "The water is over your ankles. “I went out with someone like this,” {{ friend }} murmurs. “It turned out to be about a birthday. It took five months.”"
    close:
      settled: "“This audience is over,” she says, and sinks until she is only water. She does wait until you have climbed clear."
      else: "She turns her back, which takes the form of a wave, and you arrive on the third floor sitting down."
    twists:
      - id: takes-offence
        move: misunderstanding
        when: [not settled]
        why: "She is listening for a slight."
        text: "Somebody upstairs shouts to ask how you are getting on with the drain. There is a terrible pause. “The what?” says Lady Wend, and you have to back up six stairs in a hurry."
        do: [clock +1, regard wend -1: "you let her be called a drain"]
    actions:
      admire-her:
        label: "Ask what she was like, in the old days"
        like: [flatter her, be polite]
        goal: mend
        target: wend
        success: "“I had swans. I had a poet drown in me, very nearly.” A stickleback, going round inside her, slows down. “People used to come and just sit beside me. They didn't want anything. I hadn't realised that it would stop.”"
        do: [regard wend +2: "you asked what she was like in the old days"]
      creep-back:
        label: "Pretend to leave, and peep over the banister"
        like: [spy on her, pretend to leave]
        roll: real-life
        tags: [sneak]
        success:
          truth foundling: "She holds the pose for a full minute. Then she glances about, puts her mouth to the kitchen waste pipe, and begins very softly to sing."
          else: "She holds the pose for a full minute. Then she glances about, touches her toes, crouches on the bottom stair, and whispers, “Ready, steady.”"
        do: [clue night-noise]
        failure: "“You are sixty per cent water,” she says. “I can hear it crouching.”"
        after:
          failure:
            move: misunderstanding
            why: "She has caught you spying under a flag of truce."
            text: "A long wet arm comes over the banister, stands you back on your step, and confiscates the white tea towel. “In my day,” she says, “one spied from a punt, and brought a hamper.”"
            do: [regard wend -1: "you spied on her under a flag of truce", flag caught-spying]
          cost:
            - move: lose-gear
              cast: {keepsake: [thing, loose]}
              why: "You leaned out too far."
              text: "As you lean, {{ keepsake }} slides over the banister and goes in with a plop. She snaps upright. Neither of you refers to it, and so you cannot ask for it back."
              do: [lose keepsake]
            - move: draw-attention
              why: "She suspects that she was seen."
              text: "When you come back she looks at the two patches of banister dust on your elbows. “Did you forget something?” she asks, and a skin of ice forms round her."
              do: [regard wend -1: "you watched her when she thought that she was alone"]
          benefit:
            move: buy-time
            why: "She forgets to rise when she is alone."
            text: "She is so taken up with it that she forgets to flood. You let her run on, and by the time that you cough and come down again she has slipped back three stairs."
            do: [clock -1]
      win-a-truce:
        label: "Negotiate safe passage for anyone with a lecture"
        like: [ask for a truce, make terms]
        goal: sway
        target: wend
        roll: real-life
        tags: [want-chosen, want-recognised, study]
        success: "She was always in favour of education. You come away with a ferry at ten to every hour, on a wardrobe door, and the hall begins referring to you as the Ambassador."
        do: [edge: "safe conduct from the river"]
        failure: "She asks what subject you study, and says that in that case the lectures can hardly matter."
        after:
          failure:
            - move: misunderstanding
              when: [tried free-friend]
              why: "You fought her in the kitchen."
              text: "“Besides, one does not make treaties with a person who has wrestled one in a kitchen.” She holds up the arm, for everybody on the landing to see. It is in a sling of pondweed."
              do: [regard wend -1: "you laid hands on her in the kitchen, and then asked for a favour"]
            - move: real-life-intrudes
              why: "No truce means no lectures."
              text: "So you will miss your class. You ring {{ mentor }} from the stairs to say that a river is in the way, and are told that most people use a grandmother."
              do: [regard mentor -1: "you missed a class and blamed a river"]
          cost:
            - move: owe-a-favour
              why: "A treaty has two sides."
              text: "In return she requires an ode. She used to get one a year, and has had nothing since a limerick in 1971. It is to rhyme, and it is not to mention mud."
              debt:
                title: "an ode for {{ wend }}"
                move: big-bad-meddles
                text: "{{ wend }} has waited long enough for her ode. The ten-to-eleven ferry is turned over in mid-quad, with six historians on it."
                do: [regard wend -2: "you never wrote her ode"]
                avert:
                  label: "Make up {{ wend }}'s ode, and recite it to the nearest water"
                  when: [not mood danger]
                  goal: mend
                  roll: feels
                  tags: [personal, perform]
                  success: "You rhyme Wend with bend, friend and, in desperation, dividend. Somewhere below, a great deal of water says “Well, really,” and asks for the middle verse again."
                  failure: "You have ended a line with “flood”, and the only rhyme that comes is “mud”. You stop just in time."
            - move: threat-advances
              why: "She drives a hard bargain."
              text: "Her price for the ferry is the next four stairs, at once and without resistance. You shake on it, and have to step up backwards while you are still shaking."
              do: [clock +1]
          benefit:
            move: gain-ally
            why: "She has not been treated as a power for years."
            text: "You have written it out as a proper treaty, with her name first. She reads that line several times, and seals it with a water snail."
            do: [regard wend +1: "you made a proper treaty with her, and put her name first"]
          complication:
            move: strain-friendship
            why: "You were enjoying the role."
            text: "You have been saying “my people” since the second sentence. “Which of your people am I?” asks {{ friend }}, who has been left to hold your coat."
            do: [regard friend -1: "you gave yourself airs in front of the river"]
      guess-wrong:
        label: "Apologise for the wrong thing, so that she has to correct you"
        like: [apologise, ask what she wants]
        goal: sway
        target: wend
        roll: feels
        tags: [charm]
        settles: true
        success: "You say that you are all very sorry about the shopping trolleys. “The trolleys!” she cries. “As if I would climb stairs over trolleys! When that, that—” and before she can dam it she has called somebody a name."
        do: [clue her-enemy]
        failure: "You apologise for the car park. She had not known that it was a car park."
        after:
          failure:
            - move: threat-advances
              when: [won find-stopcock]
              why: "You shut the stopcock on her in mid-sentence."
              text: "“And I had thought that you had come to apologise for the stopcock,” she says, when she can speak. “I was in the middle of a word.” She finishes it now, four stairs high."
              do: [clock +1, flag told-car-park]
            - move: threat-advances
              why: "You have told her something worse than she knew."
              text: "“They told me that it would be a garden,” she says. “With a plaque.” Far below, you hear forty car alarms start up, and one by one go under."
              do: [clock +1, flag told-car-park]
          cost:
            move: misunderstanding
            why: "She sees that she has been tricked."
            text: "She claps a hand over her mouth, with a splash. “You are not sorry about the trolleys at all,” she says slowly. “And I had been rather touched.”"
            do: [regard wend -1: "you tricked her with a false apology"]
          benefit:
            move: gain-ally
            why: "Nobody had ever apologised for anything."
            text: "When she has settled, she adds stiffly that the trolleys did hurt, as it happens, and that nobody has ever mentioned them before. She straightens your collar, soaking it."
            do: [regard wend +1: "you said sorry for the shopping trolleys that were dumped in her"]
      read-ripples:
        label: "Put your face in, and hear what she is saying underneath"
        like: [listen to the water, put my head under]
        roll: weird
        tags: [occult]
        settles: true
        success: "Below the surface she is not grand at all. She is going over and over what she would like to call somebody, the way one does at four in the morning."
        do: [clue her-enemy]
        failure: "You get an earful of the Ice Age, and a snail."
        after:
          failure:
            - move: draw-attention
              when: [knows known-to-water]
              why: "She knows your name, and uses it."
              text: "“I know who that is,” says the whole river, at the volume of a weir. “We were introduced. One does not put one's face in an acquaintance.” You come up quite deaf."
              do: [snag: "ears ringing with river", regard wend -1: "you put your face in her without asking"]
            - move: weird-mark
              why: "You went down through too many years at once."
              text: "The snail comes out, but the Ice Age has got into your sinuses. Your breath smokes, your eyebrows have frosted, and your teeth will not keep still."
              do: [snag: "a head full of Ice Age"]
          cost:
            move: weird-mark
            why: "Her mood has soaked in."
            text: "You come up with her sulk all through you, like a sponge. {{ friend }} asks if you are all right, and your mouth says, in her voice, “Nothing is the matter.”"
            do: [snag: "a dose of the river's sulk"]
          benefit:
            move: gain-ally
            why: "You heard it all, and did not repeat it."
            text: "She knows quite well what you heard. When you come up and only remark that the water is lovely, her parasol tilts an inch towards you, to keep the drips off."
            do: [regard wend +1: "you overheard her private thoughts, and were tactful"]
  supply-run:
    lead: "Swim down to the flooded ground floor for supplies"
    title: "The sortie"
    question: "What can you bring back from the ground floor?"
    place: stairwell
    mood: danger
    tags: [drowning]
    text: "The corridor is down to its last teabag. You swim down the stairwell with {{ friend }} behind you on a washing line, breathing from one air pocket to the next. The ground floor is lit by the drinks machine. A pike as long as a sofa is on duty at the porter's desk."
    features:
      pike: "It is wearing the porter's lanyard, and has the same expression."
      "store, store cupboard, rice": "The catering store is through the wall, behind a door that is holding its breath."
      "post room, pigeonholes": "Something has been in there, and was not after parcels."
    pressure: "The air pocket is down to the size of a cereal bowl, and you are taking turns. “If I die,” says {{ friend }}, on one turn, and on the next, “it was me who had your milk.”"
    close:
      settled, won float-rice: "They haul you up the last flight like a catch of herring. The teabags have got there first, and the kettle is on."
      won float-rice: "You surface with a lungful of river, and are left to drain on the landing. Everybody is busy cheering the teabags."
      settled: "They haul you up the last flight like a catch of herring. Somebody has spent the last teabag on you."
      else: "You surface with a lungful of river and somebody's slipper. The corridor, which had been hoping for food, looks thoughtfully at the slipper."
    twists:
      - id: line-bitten
        move: lose-time
        when: [not settled]
        why: "The pike has noticed the washing line."
        text: "The washing line goes slack: the pike has bitten it through. By the time that you have found both ends and knotted them, the water overhead has gained a flight."
        do: [clock +1]
    actions:
      search-post:
        label: "See what the river has been doing in the post room"
        like: [search the post room, look around]
        success: "She has been a careful burglar. Not a flyer is out of place, and the rubber plant has been put somewhere dry. That makes the one thing she has touched easy to see."
        do: [clue sunk-room]
      float-rice:
        label: "Raft the catering rice upstairs in bin bags"
        like: [get supplies, get sandbags]
        goal: get
        roll: real-life
        tags: [craft, athletics]
        success: "Blown up and knotted, the bags go up the stairwell like a family of seals. You send the teabags after them, inside a wellington."
        do: [gain rice_sacks]
        failure: "A bag splits. The ground floor is now, technically, a risotto."
        after:
          failure:
            move: raise-stakes
            why: "Rice swells, and the water has to go somewhere."
            text: "It goes on swelling, and pushes the river up the stairs ahead of it. She has been made thick and starchy, and she knows by whom."
            do: [clock +1, flag risotto]
          cost:
            - move: lose-gear
              cast: {keepsake: [thing, loose]}
              why: "The last bag needed something to tie it off."
              text: "The last bag is leaking, and you stop the hole with {{ keepsake }}. The rice gets to the top. Your stopper works loose on the way, and the pike confiscates it."
              do: [lose keepsake]
            - move: strain-friendship
              why: "Somebody had to blow up the bags."
              text: "It was {{ friend }} who blew up all nine bags, out of a share of air that was not large, while you did the knots. {{ friend }} is now a poor colour, and seeing stars."
              do: [regard friend -1: "you had {{ friend.them }} blow up nine bin bags under water"]
          benefit:
            move: gain-gear
            why: "Caterers keep the good things at the back."
            text: "Behind the rice is the tin that they keep for visiting bishops: chocolate biscuits, in foil, perfectly dry. You open it in the next air pocket, and {{ friend }} gets first pick."
            do: [item: "the bishops' tin of biscuits", regard friend +1: "you gave {{ friend.them }} first pick of the only dry biscuits"]
      save-keepsake:
        label: "Fetch the box of photographs that you promised to save for an old friend"
        like: [rescue their things, fetch the box]
        goal: get
        roll: feels
        tags: [want-reunited]
        success: "It is bobbing against a ceiling, still dry. The lid has come up at one corner, and the photograph on top is of you. You send it up the line. A jam jar comes back down, with a note from {{ old_friend }}: “You absolute idiot. Thank you.”"
        do: [regard old_friend +2: "you dived into the flood for {{ old_friend.their }} box of photographs"]
        failure: "You send the wrong box up the line. It contains a stranger's gum shield."
        after:
          failure:
            - move: owe-a-favour
              why: "You told your old friend that you would get it."
              text: "A note comes back down the line in a jar. “Not mine,” {{ old_friend }} has written. “Mine's blue. It's got everything in it. You did say.” The blue one has drifted out of a window."
              debt:
                title: "{{ old_friend }}'s blue box, adrift in the quad"
                move: want-obstacle
                text: "{{ old_friend }}'s blue box has finally sunk. Photographs keep coming up all over the quad, face down, and {{ old_friend }} has been out on a door, collecting them alone."
                do: [regard old_friend -2: "you promised to save {{ old_friend.their }} photographs, and let them sink"]
                avert:
                  label: "Get somebody with a boat hook to go after {{ old_friend }}'s box"
                  when: [not mood danger]
                  goal: get
                  roll: real-life
                  tags: [personal, charm]
                  success: "It takes five phone calls and the canoe club. They send a picture of the blue box, dry, on {{ old_friend }}'s knees, with both arms round it."
                  failure: "The canoe club says that it has never been so busy, and offers you a week on Tuesday."
            - move: want-obstacle
              why: "The right box was underneath."
              text: "Worse, the wrong box was all that was holding the right one up. You watch it tip and fill, and {{ old_friend }}'s photographs go off down the corridor like a shoal."
              do: [regard old_friend -1: "you sank the box of photographs"]
          cost:
            move: strain-friendship
            why: "There was somebody else on the line."
            text: "The detour has dragged {{ friend }} backwards through two doorways by the waist. “Lovely,” says {{ friend }}, at the next air pocket. “I hope that you'd nearly drown somebody for my things.”"
            do: [regard friend -1: "you nearly drowned {{ friend.them }} to fetch {{ old_friend }}'s photographs"]
          benefit:
            move: want-closer
            why: "The box has said it for you."
            text: "The jar comes down a second time, with the photograph in it. On the back, in fresh biro, it says, “You keep this one. Come and see the rest when you're dry.”"
            do: [item: "the photograph from {{ old_friend }}'s box"]
          complication:
            move: want-obstacle
            why: "You stayed down there too long, for old times' sake."
            text: "You have stayed in {{ old_friend }}'s drowned room far longer than the errand needed, among things that you used to borrow. Your fingers have gone white, and will not close."
            do: [snag: "fingers too cold to grip"]
      sign-out:
        label: "Go up to the pike and sign out properly"
        like: [get past the pike, bluff the pike]
        goal: escape
        roll: weird
        tags: [charm]
        settles: true
        success: "You wait behind the line, and fill in the book. Nobody has ever respected the pike before. It escorts you to the stairs, and indicates with a fin that it did not see anything."
        do: [edge: "an understanding with the pike"]
        failure: "You hold out the pen, and it is taken for bait. The pike comes over the desk."
        after:
          failure:
            - move: draw-attention
              when: [tried find-stopcock or tried free-friend]
              why: "The river has circulated your description since the kitchen meeting."
              text: "It has been expecting you. Pinned up behind it is your likeness, in silt, headed ROUGH WITH ME IN THE KITCHEN. You get away with teeth marks in one hand."
              do: [snag: "a pike-bitten hand", flag pike-enemy]
            - move: endanger-someone
              why: "The pike takes its duties seriously."
              text: "It misses you and gets the seat of {{ friend }}'s trousers, which it takes back to the desk and pins up, under DO NOT ADMIT."
              do: [regard friend -1: "you got {{ friend.them }} bitten by a pike", flag pike-enemy]
          cost:
            - move: lose-gear
              cast: {keepsake: [thing, loose]}
              why: "Visitors must leave a deposit."
              text: "It does insist on a deposit. It points its nose at {{ keepsake }} until you hand it over, and gives you a cloakroom ticket, which dissolves."
              do: [lose keepsake]
            - move: draw-attention
              why: "The book is read by the management."
              text: "The book has a column for Purpose Of Visit, and you have truthfully put “looting”. The pike's employer reads it every evening."
              do: [regard wend -1: "you looted her ground floor, and wrote as much in the visitors' book"]
          benefit:
            move: gain-edge
            why: "The river has never signed in."
            text: "It also turns the book round, and taps a blank line, aggrieved. The river herself has never signed in. It lets you take the page, in case you get the chance to raise it."
            do: [fact guest-book: "The river has never signed in as a guest, and you have the page."]
      give-last-air:
        label: "Give {{ friend }} the last of the air, and go second"
        like: [save my friend, hold my breath]
        goal: protect
        roll: real-life
        tags: [sacrifice, help]
        stake: "a little river in the lungs"
        settles: true
        success: "You mime that you have plenty. It is forty stairs. At the thirtieth things go sparkly, and then {{ friend }}, who did not believe you for a moment, comes back down and gets you by the hair."
        do: [trust friend you, regard friend +1: "you gave {{ friend.them }} the last of the air, under water"]
        failure: "You each insist that the other have it, until it escapes up the stairs on its own."
        after:
          failure:
            move: strain-friendship
            why: "You were both being noble."
            text: "You chase the bubble up three flights with your chests bursting. At the first breath of air, {{ friend }} uses it to shout at you. “When I say take it, take it!”"
            do: [regard friend -1: "you argued under water about the last of the air, until it was gone"]
          cost:
            move: weird-mark
            why: "You breathed some of her in."
            text: "You have swallowed a good pint of river, and it is still conscious. Whenever you draw breath to speak, it gets in first with a small, disapproving cough."
            do: [snag: "a pint of river with opinions"]
          benefit:
            move: gain-ally
            why: "The river saw that."
            text: "For the last ten stairs the current is unmistakably pushing. “I dislike waste,” says a voice in the water, close to your ear. “That was very silly, and rather well done.”"
            do: [regard wend +1: "you gave your last breath to a friend"]
  night-watch:
    lead: "Stand the three o'clock watch with {{ soaker }}, and get a look in that pan"
    title: "The middle watch"
    question: "What is in the pan?"
    place: gathering
    people: [soaker]
    mood: quiet
    text: "The taps are gagged with socks. Everyone else is asleep in the corridor in a row, and light from the flood wobbles on the ceiling. {{ soaker }} has volunteered for every night watch, and has put a tea towel over the pan, as one does with a parrot. Across the corridor, there is a light on in the empty box room."
    features:
      "pan, tea towel": "A tiny hat has been knitted for the handle."
      "socks, taps": "Now and then one of the socks says something muffled about manners."
      "box room, door": "There is a line of light under it, and a smell of liniment."
    pressure: "Something in the sink goes blip. {{ soaker }} coughs, too late. “That was me,” says {{ friend }}, helpfully, from inside a sleeping bag."
    close:
      won lift-towel: "You dry your finger, and see out the watch. It gets light, with {{ soaker }} still slumped against the draining board."
      settled: "It gets light. {{ soaker }} tucks the tea towel back in, and for once falls asleep, against your arm."
      else: "The four o'clock watch comes on, yawning. {{ soaker }} stays where {{ soaker.they }} {{ soaker.are }}."
    twists:
      - id: sock-blows
        move: big-bad-meddles
        when: [not settled, tagged you want-liked]
        tags: [romance]
        why: "She hears everything that is said near a tap."
        text: "A sock shoots across the room. In a carrying voice, the hot tap tells the whole corridor the speech to {{ crush }} that it heard you rehearsing over the washing-up."
        do: [snag: "a corridor that knows about the rehearsing"]
    actions:
      make-toast:
        label: "Make {{ soaker }} some toast, and ask how term has been"
        like: [talk to them, be kind]
        goal: mend
        target: soaker
        success: "“Nobody's asked,” says {{ soaker }}, and tells you. It takes five slices. {{ soaker.they }} had thought that the rest of you all knew each other from before."
        do: [regard soaker +2: "you made {{ soaker.them }} toast, and asked how term had been"]
      try-box-room:
        label: "Knock at the box room"
        like: [open the box room, who is in there]
        roll: feels
        success:
          truth foundling: "“NOBODY HERE,” whispers {{ cox }}, {{ cox.role }}, who has come to be near the river and is too shy to go down. You are shown a newspaper cutting from 1974, of a very young {{ cox }} lying in front of a digger."
          else: "“NOBODY HERE,” whispers {{ cox }}, {{ cox.role }}, from inside a life jacket. “I MOVED IN WHEN THE DAMP STARTED, AND SHE TURNED ROUND AND FOLLOWED ME.”"
        do: [clue cox-story]
        failure: "The light under the door goes out. Somebody very loud is holding their breath."
        after:
          failure:
            move: misunderstanding
            why: "You have left your post to bang on doors."
            text: "You knock again, harder, and wake half the corridor. {{ soaker }} has thrown both arms round the pan. “It had only just got to sleep,” {{ soaker.they }} hiss{{ soaker.es }}."
            do: [regard soaker -1: "you banged on doors at three in the morning"]
          cost:
            - move: owe-a-favour
              why: "Somebody in hiding needs feeding."
              text: "{{ cox }} has been living on cough sweets. “YOU'VE SEEN ME NOW, SO YOU CAN BRING ME A SANDWICH. NOTHING WITH CRESS. IT'S TOO LIKE HER.”"
              debt:
                title: "a sandwich for {{ cox }}"
                move: draw-attention
                text: "{{ cox }} has given up on your sandwich, and asked after it out of a window. It was heard in three counties, and by the river."
                do: [regard cox -1: "you never brought a sandwich to {{ cox.their }} hiding place", clock +1]
                avert:
                  label: "Scrape together a sandwich for {{ cox }}"
                  when: [not mood danger]
                  goal: get
                  roll: real-life
                  tags: [personal]
                  success: "You trade a dry sock for two crusts and a cheese triangle. “ADEQUATE,” says {{ cox }}, on receiving it, with wet eyes."
                  failure: "The only filling left in the building is cress."
            - move: threat-advances
              why: "That whisper carries."
              text: "Even at a whisper, {{ cox }} makes the spoons ring. Every sock on every tap stops muttering to listen, and downstairs the water starts climbing with fresh interest."
              do: [clock +1]
          benefit:
            move: gain-ally
            why: "It has been lonely in the box room."
            text: "You keep your own voice down, and promise to tell nobody. {{ cox }} presses a tin whistle on you. “FORTY YEARS SINCE ANYONE KNOCKED. BLOW THAT AND I'LL COME. IF IT'S DRY.”"
            do: [item: "a cox's tin whistle", regard cox +1: "you told nobody that {{ cox.they }} had been hiding in the box room"]
      caulk-door:
        label: "Seal the kitchen door with whatever is in the fridge"
        like: [barricade, build defences]
        goal: protect
        roll: real-life
        tags: [craft]
        success: "Somebody's October hummus turns out to set like marine cement. You go round the whole frame, and sign it."
        do: [fact door-caulked: "The kitchen door is watertight."]
        failure: "You open a tub marked DO NOT, and have to wake everybody and move them further off."
        after:
          failure:
            - move: draw-attention
              when: [knows rival-in-charge]
              why: "The Flood Officer has been woken."
              text: "{{ rival }} arrives in a dressing gown, blowing the whistle that the meeting voted for, and has you wash the tub. The smell transfers itself to you, and settles in."
              do: [snag: "the smell of the tub marked DO NOT"]
            - move: weird-mark
              why: "Whatever was in the tub has got on you."
              text: "The lid will not go back on, and in the struggle you get some down your front. It is not supernatural. It is only very old fish, and people can tell from the next room."
              do: [snag: "the smell of the tub marked DO NOT"]
          cost:
            move: misunderstanding
            why: "The hummus had an owner."
            text: "{{ soaker }} reads the empty tub. “My mum made that, for the first week. I was keeping it until I had somebody to share it with.”"
            do: [regard soaker -1: "you used {{ soaker.their }} mum's hummus as cement"]
          benefit:
            move: gain-ally
            why: "It is a job for two."
            text: "{{ soaker }} holds the torch, and turns out to know a great deal about flood defences. You ask three questions in a row, and {{ soaker.they }} go{{ soaker.es }} pink, and show{{ soaker.s }} you how to do the corners."
            do: [regard soaker +1: "you asked {{ soaker.their }} advice on flood defences, and took it"]
      be-introduced:
        label: "Ask, nicely, to be introduced to the pan"
        like: [ask about the pan, ask to see]
        goal: sway
        target: soaker
        roll: feels
        prepared: {likes soaker: "you have earned some trust"}
        settles: true
        success:
          truth foundling: "“It was all by itself on the hill. It was only this big.” {{ soaker }} folds back the tea towel. “You can put a finger in, if it's clean.”"
          else: "“You'll think it's stupid. It's just nice to see something doing well here.” {{ soaker }} folds back the tea towel. “This is Gerald.”"
        do: [clue pan-water]
        failure: "“To a pan?” says {{ soaker }}, with a high laugh, covering its handles so that it shall not hear."
        after:
          failure:
            - move: misunderstanding
              when: [tried see-who-moves]
              why: "{{ soaker }} saw you watching at the kitchen meeting."
              text: "“You were watching me at the meeting, when I stood by the sink. I saw you.” {{ soaker }} carries the pan to the far end of the counter, and sits facing you."
              do: [regard soaker -1: "you spied on {{ soaker.them }} and the pan at the kitchen meeting"]
            - move: misunderstanding
              when: [tried make-toast]
              why: "The toast now looks like a bribe."
              text: "“Is that what the toast was for?” {{ soaker }} pushes the plate away, and takes the pan to the far end of the counter. “I thought you just wanted to know how I was.”"
              do: [regard soaker -1: "you made toast only to get at the pan"]
            - move: misunderstanding
              why: "The pan has been joked about enough."
              text: "“Did {{ rival }} send you? Is this for the slides?” {{ soaker }} weights the tea towel with a tin of beans at each corner, and does not speak to you again on this watch."
              do: [regard soaker -1: "you pried into the pan like all the others"]
          cost:
            - move: expose-secret
              when: [has-secret you]
              why: "One confidence calls for another."
              text: "“Now you know mine,” says {{ soaker }}, and waits. At that hour there is no getting out of it, and you say that you {{ you.secret }}."
              do: [expose you soaker]
            - move: lose-time
              why: "You are expected to admire it properly."
              text: "You are then shown the feeding chart, and two hundred photographs, all of a pan. Nobody is watching the stairs, and the river has six of them before you get to the end."
              do: [clock +1]
          benefit:
            move: gain-ally
            why: "You said hello to it."
            text: "You say good evening to it, in an ordinary voice. {{ soaker }} has to look at the ceiling for a bit, and then asks whether you would consider being a sort of godparent."
            do: [regard soaker +1: "you said good evening to the pan", flag godparent]
      lift-towel:
        label: "Wait for {{ soaker }} to nod off, and put a finger in"
        like: [look in the pan, lift the tea towel]
        roll: weird
        tags: [sneak]
        settles: true
        success: "At ten to four {{ soaker }} begins to snore. You roll up a sleeve, lift the tea towel, and become the first person this term to put a finger in that pan."
        do: [clue pan-water]
        failure: "You have one corner up when a voice behind you says, “I thought you came to keep me company.”"
        fail: [regard soaker -1: "you only sat up with {{ soaker.them }} to get a look in the pan"]
        after:
          failure:
            - move: threat-advances
              when: [lost find-stopcock]
              why: "You put the river on the hot supply."
              text: "You jump, and grab the tap. It has been scalding ever since you put the river on the hot supply. Off comes the sock, and she has a long, free look round the kitchen."
              do: [clock +1]
            - move: threat-advances
              why: "The quarrel has left the taps unguarded."
              text: "{{ soaker }} snatches the pan away so fast that it knocks the sock off the cold tap. The river gets a long, free look round the kitchen before you can gag her again."
              do: [clock +1]
          cost:
            move: misunderstanding
            why: "You did not put the towel back quite as it was."
            text: "{{ soaker }} stirs, and sees the tea towel on upside down, and your wet sleeve. {{ soaker.they }} shut{{ soaker.s }} {{ soaker.their }} eyes again, and only pretend{{ soaker.s }} to be asleep."
            do: [regard soaker -1: "you went into the pan while its owner slept"]
          benefit:
            move: gain-ally
            why: "You were gentle about it."
            text: "You put the tea towel straight, and then your own coat round {{ soaker }}, who is shivering. {{ soaker.they }} mumble{{ soaker.s }} your name, and get{{ soaker.s }} it right."
            do: [regard soaker +1: "you lent your coat on the night watch"]
  where-she-went:
    lead: "Slip out by the fire escape, and find where the river has been since 1974"
    title: "Under the Boat Club"
    question: "What did the river leave behind?"
    place: culvert
    people: [cox]
    text:
      won try-box-room: "{{ cox }}, coaxed out of the box room, unlocks a hatch in the clubhouse floor, and leads you down into the river's empty tunnel, stopping on the bottom rung. Slung from the roof is one wooden boat, with the club's old books in it. “FIVE MINUTES. SHE POPS BACK FOR THINGS.”"
      else: "{{ cox }}, {{ cox.role }}, unlocks a hatch in the clubhouse floor, and leads you down into the river's empty tunnel, stopping on the bottom rung. Slung from the roof is one wooden boat, with the club's old books in it. “FIVE MINUTES,” says {{ cox }}, who can only shout. “SHE POPS BACK FOR THINGS.”"
    features:
      "boat, books": "It was hidden here from the people who wanted to make it into a bar."
      "scratches, marks": "The bricks are marked, up to about the height of a river."
    pressure: "A cold wind starts up the tunnel, pushing crisp packets, with a rumble of water a long way behind it. “Is that a train?” asks {{ friend }}. “Say there's a little train.”"
    close:
      settled: "You get back up the ladder, and drop the hatch as the river goes by underneath, muttering. {{ cox }} stays kneeling, with one hand flat on the boards."
      else: "The river fills the tunnel, and flushes you along it. You come up out of a drain in the car park, one after another, like toast."
    twists:
      - id: cox-bolts
        move: raise-stakes
        when: [not settled]
        why: "{{ cox }} has a voice that carries."
        text: "“I THINK WE'VE GOT AWAY WITH IT,” says {{ cox }}. It goes down the tunnel for miles. A long way off, something stops, and turns round."
        do: [danger, regard wend -1: "you broke into her tunnel"]
    actions:
      read-bricks:
        label: "Look at the marks on the tunnel wall"
        like: [look at the scratches, examine the tunnel]
        success: "A river keeps a diary whether she means to or not. {{ friend }}, who did a term of archaeology by mistake, reads it off from the bottom up."
        do: [clue tide-marks]
      club-papers:
        label: "Go through the club's old books"
        like: [read the books, research]
        roll: real-life
        tags: [study]
        success: "It is mostly fines for throwing bread. But one page has been opened so often that the book does it by itself, and {{ cox }} looks at the ceiling."
        do: [clue club-book]
        failure: "The pages have become a single object. You learn that 1968 was damp."
        after:
          failure:
            move: misunderstanding
            why: "Those were the only records of the club."
            text: "You try to prise it open with a key, and it breaks in half like a biscuit. “THAT WAS EVERYONE I EVER KNEW,” says {{ cox }}, and asks for both pieces."
            do: [regard cox -1: "you broke the Boat Club's only record book"]
          cost:
            move: misunderstanding
            why: "You read it aloud."
            text: "You read it out, and go on to the note below, which is about {{ cox }} being sick in a trophy. The tunnel repeats it several times. “THAT WAS NOT THE RELEVANT PART.”"
            do: [regard cox -1: "you read out how {{ cox.they }} had once been sick in a trophy"]
          benefit:
            move: gain-edge
            why: "The club kept notes on its river."
            text: "Inside the back cover, some old captain has listed all the river's tributaries, with a warning: “Greet her by the full title and she's a lamb.” You tear it out."
            do: [fact captains-list: "You have an old captain's list of the river's titles, which she cannot resist."]
      launch-boat:
        label: "Let {{ cox }} shout you through getting the boat down"
        like: [take the boat, help the cox]
        goal: get
        target: cox
        roll: real-life
        tags: [athletics, help]
        success: "“HANDS ON. TO SHOULDERS. OH, WELL DONE, BOW.” Nobody has ever been so sure that you could do something. {{ cox }} has to be lent a handkerchief."
        do: [gain old_boat, regard cox +2: "you let {{ cox.them }} give orders to a crew again"]
        failure: "“LEFT. YOUR OTHER LEFT,” says {{ cox }}, as the boat swings back up and stays there."
        after:
          failure:
            move: endanger-someone
            why: "A swinging boat has two ends."
            text: "The other end catches {{ friend }} under the chin on its way. {{ cox }} looks at the pair of you, and takes off the club cap, as at a funeral."
            do: [regard friend -1: "you swung a boat into {{ friend.their }} chin"]
          cost:
            move: weird-mark
            why: "You have been coxed, and it does not wear off."
            text: "The voice has got into your spine. Your arms now do nothing until somebody shouts at them, and you find yourself standing about with your hands out, waiting to be told."
            do: [snag: "arms that wait for orders"]
          benefit:
            move: gain-edge
            why: "A cox cannot stop coaching."
            text: "{{ cox }} cannot leave it there, and takes you through a racing start on the dry floor of the tunnel, twice. “YOU'D HAVE MADE MY SECOND BOAT. I DON'T SAY THAT TO EVERYONE.”"
            do: [fact coached: "{{ cox }} has taught you a racing start."]
      run-upstream:
        label: "Sprint for the head of the tunnel before she gets back"
        like: [go further in, explore]
        goal: reach
        roll: real-life
        tags: [athletics]
        settles: true
        success: "Past the last dumped shopping trolley it is all swept and tidy, like the one good room in a house. You have ten seconds there, and they feel like reading somebody's letters."
        do: [clue river-keepsake]
        failure: "You meet her coming the other way, and return much faster than you went."
        after:
          failure:
            - move: big-bad-meddles
              when: [tried ask-her-name]
              why: "You spoke to her in the kitchen, and she knows your voice."
              text: "“In the kitchen you had to ask who I was,” she says, as she carries you along. “And now you call on me without knocking.” She makes sure that you meet every trolley."
              do: [snag: "bruises from fifty years of trolleys"]
            - move: draw-attention
              when: [knows caught-spying]
              why: "She has caught you snooping once already."
              text: "“First the banister,” she says, carrying you along by the scruff, “and now my bedroom.” She makes sure that you meet every trolley."
              do: [regard wend -2: "you were caught snooping twice"]
            - move: endanger-someone
              why: "You have led her straight back to the ladder."
              text: "You arrive on the front of a wave, which goes over {{ cox }} at the waist. {{ cox.they }} {{ cox.have }} kept out of rivers for fifty years, and for once cannot make a sound."
              do: [regard cox -1: "you led the river straight to {{ cox.them }} in the tunnel"]
          cost:
            move: draw-attention
            why: "You have left footprints on her clean floor."
            text: "You have also left a line of muddy footprints across the swept part, with your shoe size in every one. From behind you, as you run, comes the cry of somebody who had just done that floor."
            do: [regard wend -1: "you tracked mud through her best room"]
          benefit:
            move: buy-time
            why: "She will have to tidy up after you."
            text: "On the way back you pull the trolleys out of order, a big one here and a small one there. She will not be able to climb another stair until she has put them right."
            do: [clock -1]
      dowse:
        label: "Bend a dumped shopping trolley into a dowsing rod, to find what she loves"
        like: [dowse, use magic]
        roll: weird
        tags: [occult, craft]
        settles: true
        success: "It pulls to the left, as trolleys do. Then it pulls in earnest, and tows you all the way to the head of the tunnel, where it points at the floor."
        do: [clue river-keepsake]
        failure: "Being part of a trolley, it will not move until you put a pound in."
        after:
          failure:
            - move: lose-gear
              cast: {keepsake: [thing, loose]}
              why: "A trolley will not work without a deposit."
              text: "You have no pound, and try {{ keepsake }} in the slot. The rod swallows it, locks its wheel, and refuses to give it back or to point at anything."
              do: [lose keepsake]
            - move: lose-time
              why: "Nobody carries coins any more."
              text: "Everybody turns out their pockets. {{ cox }} has a pound note. You are still trying to fold it into the slot when the five minutes run out."
              do: [clock +1]
          cost:
            move: weird-mark
            why: "The rod has been asked about love, and will not stop."
            text: "The rod has bent itself round your wrist, and goes on working. It now swings your arm up to point at whatever anybody near you is fondest of, and squeaks."
            do: [snag: "a dowsing rod that will not come off"]
          benefit:
            move: gain-ally
            why: "The rod has a second answer."
            text: "On the way back it gives one more small tug, towards the ladder, and points at {{ cox }}. “FAULTY,” says {{ cox }}, and asks if {{ cox.they }} might keep it."
            do: [regard cox +1: "you showed that the river still cared for {{ cox.them }}"]
  high-water:
    kind: finale
    title: "High water"
    question: "Can you hold the kitchen, and give the river what she came for?"
    place: gathering
    people: [wend, soaker, cox]
    mood: danger
    text:
      won try-box-room: "{{ wend }}, {{ wend.role }}, takes all the remaining stairs at dusk. Everybody left in the hall is in your kitchen. {{ soaker }} is hugging the pan. {{ cox }} has given up hiding in the box room, and is on top of the fridge. “It's been an honour,” says {{ friend }}, from under a colander."
      else: "{{ wend }}, {{ wend.role }}, takes all the remaining stairs at dusk. Everybody left in the hall is in your kitchen. {{ soaker }} is hugging the pan. {{ cox }}, {{ cox.role }}, has been hiding from the river in your corridor's box room, and has now fled to the top of the fridge. “It's been an honour,” says {{ friend }}, from under a colander."
    stages:
      - text:
          knows risotto: "The first wave comes down the corridor at the kitchen door. It is still thick with the rice that you spilled, and hits like wet cement."
          knows river-hot: "The first wave comes down the corridor at the kitchen door. She has been on the hot supply ever since you turned it on for her, and the paint blisters as she passes."
          else: "The first wave comes down the corridor at the kitchen door, with the doors of the second floor held in front of it, like shields."
        actions:
          rice-wall:
            label: "Man the wall of rice"
            when: [holding rice_sacks]
            goal: protect
            roll: real-life
            prepared: {holding rice_sacks: "you brought up the rice"}
            success: "The harder she hits it, the bigger it gets. By the third wave it has reached the ceiling and is light and fluffy."
            failure: "It holds for a minute and then comes in, all of it, at waist height."
            after:
              failure:
                move: endanger-someone
                why: "Forty kilos of rice has become four hundred."
                text: "It sets as it cools. {{ cox }} has to direct from the fridge while {{ soaker }} is dug out with a serving spoon, holding the pan overhead."
                do: [regard soaker -1: "you buried the kitchen in rice"]
              cost:
                move: weird-mark
                why: "You were leaning on it when it swelled."
                text: "It has also swelled round you. You are pulled out with a noise like a boot from a bog, and are plastered from the neck down in something that is beginning to set."
                do: [snag: "a stiffening coat of rice"]
              benefit:
                move: buy-time
                why: "The rice is drinking her."
                text: "It has soaked up most of the corridor. She has to send downstairs for more of herself, and while she does, the whole garrison eats its first proper meal in days."
                do: [edge: "a square meal inside you"]
          trust-the-drill:
            label: "Send everyone to their posts, and trust your preparations"
            when: [knows corridor-drilled or knows door-caulked]
            goal: protect
            roll: feels
            prepared: {knows corridor-drilled: "you drew up the watches", knows door-caulked: "you sealed the door"}
            success: "Fourteen people who could not share a fridge move like one animal. The door bows, and creaks, and lets in about an eggcupful."
            failure: "It turns out that three people have swapped shifts without telling anyone."
            after:
              failure:
                move: strain-friendship
                why: "Somebody has to fill three posts."
                text: "{{ friend }} covers all three, and takes the jet from the keyhole full in the colander. “Who was meant to check the list?” {{ friend.they }} ask{{ friend.s }}, knowing."
                do: [regard friend -1: "you never checked who was at their post"]
              cost:
                move: endanger-someone
                why: "One post was worse than the others."
                text: "The eggcupful comes through the keyhole, at great speed, and the post that you gave {{ cox }} is directly in line. “I ASKED FOR SOMEWHERE DRY,” says {{ cox }}, dripping."
                do: [regard cox -1: "you handed out the wettest post in the kitchen"]
              benefit:
                move: gain-ally
                why: "Everybody has a place in the line."
                text: "Somebody shouts, “Well held, {{ soaker }}!” It is the first time that anybody has used the name all week, and {{ soaker }} looks at you as though you had arranged it."
                do: [regard soaker +1: "you made the corridor into a crew"]
          bucket-chain:
            label: "Bail, with every mug on the corridor"
            goal: protect
            roll: real-life
            tags: [athletics]
            success: "Somebody finally brings the mugs back from their room, and there are ninety. She goes out of the window as fast as she comes under the door."
            failure: "You throw her out of the window, and she comes round by the stairs again."
            after:
              failure:
                - move: big-bad-meddles
                  when: [tried find-stopcock]
                  why: "She has been working on the stopcock that you turned."
                  text: "She has also been working all week at the stopcock that you went for at the meeting. It blows now, behind you, and you are bailing on two fronts."
                  do: [snag: "a river at your back as well"]
                - move: want-obstacle
                  when: [knows rival-in-charge]
                  why: "The corridor has two commanders."
                  text: "{{ rival }}, as Flood Officer, blows the whistle and orders the chain to go the other way. Half of it obeys. For a full minute you are bailing her in."
                  do: [snag: "a crew with two sets of orders"]
                - move: threat-advances
                  why: "You have only been giving her a run-up."
                  text: "She gathers speed with every lap. On the fourth she takes the mugs, all together, out of everybody's hands, and keeps them."
                  do: [clock +1]
              cost:
                - move: lose-gear
                  cast: {keepsake: [thing, loose]}
                  why: "Everything within reach was passed down the chain."
                  text: "A chain like that passes along whatever it is handed. You see {{ keepsake }} go by, from hand to hand, just too late to say anything, and out of the window."
                  do: [lose keepsake]
                - move: misunderstanding
                  why: "Somebody grabbed the nearest thing with a handle."
                  text: "In the rush you grab the nearest thing with a handle, and have it halfway to the window before {{ soaker }} screams. It is the pan. You give it back unspilled."
                  do: [regard soaker -1: "you nearly bailed with the pan"]
              benefit:
                move: gain-ally
                why: "A bucket chain needs a cox."
                text: "“IN, AND, OUT,” says somebody. It is {{ cox }}, on the fridge, who could not help it, and who has stopped shaking for the first time today."
                do: [regard cox +1: "you gave an old cox a crew again"]
          be-the-bolt:
            label: "Put your arm through the door handles, in place of the bolt"
            goal: protect
            roll: real-life
            tags: [sacrifice]
            stake: "an arm that will never straighten"
            success: "Eleven miles of river lean on your elbow. Then the whole corridor leans on you from the other side, and it is the river that stops for breath."
            failure: "The handles come off. You are washed under the table, still wearing them."
            after:
              failure:
                move: endanger-someone
                why: "Somebody has to take your place."
                text: "{{ friend }} gets a shoulder to the door, and holds it alone until the others can drag the cooker across. The colander has a dent in it the shape of a hinge."
                do: [regard friend -1: "you left {{ friend.them }} to hold the door against the river alone"]
              cost:
                move: strain-friendship
                why: "You did not warn anybody."
                text: "{{ friend }} eases your arm out, and sees the colour of it. “There was a broom,” {{ friend.they }} say{{ friend.s }}, shakily. “There was a broom right there. You didn't even look for it.”"
                do: [regard friend -1: "you barred the door with your own arm when there was a broom"]
              benefit:
                - move: gain-ally
                  when: [won free-friend, tagged friend freed-from-tap]
                  why: "You fought the river off {{ friend }} at the meeting."
                  text: "{{ friend }} has put an arm through the handles beside yours. It is the one that you got back from the river at the kitchen meeting. “I reckon it's half yours anyway.”"
                  do: [regard friend +1: "you held the kitchen door against the river, side by side"]
                - move: gain-ally
                  why: "She felt what she was leaning on."
                  text: "“Is that somebody's arm?” says the river, through the door. The weight comes off at once. “I had taken it for a mop. I do beg your pardon.”"
                  do: [regard wend +1: "you held the door against her with your arm"]
      - text:
          losses 1+: "The kitchen is awash, but the door is still shut. Through the wired glass you can see the river, filling the corridor to the ceiling. She knocks. You will have to let her in to talk, without the whole river falling in with her."
          else: "It goes quiet. Through the wired glass of the door you can see the river, filling the corridor to the ceiling. She knocks. You will have to let her in to talk, without the whole river falling in with her."
        actions:
          sit-beside:
            label: "Sit down by the door, not wanting anything, as people used to"
            when: [tried admire-her]
            goal: mend
            target: wend
            roll: feels
            prepared: {tried admire-her: "she told you what she misses"}
            success: "After a while you throw in a bit of bread. When you lift the latch she stays where she is, a wall of brown glass, with her chin wobbling."
            failure: "You lift the latch and try to look idle, with your teeth chattering. She comes in up to everybody's ribs."
            after:
              failure:
                move: misunderstanding
                why: "She can tell that you want something."
                text: "“You are sitting there wanting me to go away,” she says. “I told you about the swans, and you are using it.” Her stickleback turns its back."
                do: [regard wend -1: "you used her memories of the old days to get round her"]
              cost:
                - move: expose-secret
                  when: [has-secret you]
                  why: "People always told the river things."
                  text: "People who sit by rivers tell them things, and it is out before you notice: you {{ you.secret }}. She takes it well. So does {{ friend }}, just behind you."
                  do: [expose you friend]
                - move: weird-mark
                  why: "It is a very cold place to sit."
                  text: "You have been sitting in six inches of ice-cold river to do it. When you try to get up, there is nothing below the waist that answers."
                  do: [snag: "legs numb with cold"]
              benefit:
                move: gain-ally
                why: "It is catching."
                text: "One by one the others sit down too, on the counters and the bin. Somebody trails a hand in her. From somewhere, very shyly, she produces a duck."
                do: [regard wend +1: "you got people to sit beside her again"]
          announce-her:
            label: "Announce her like a duchess, so that she has to enter slowly"
            goal: sway
            target: wend
            roll: weird
            tags: [perform, occult]
            prepared: {knows her-titles: "she gave you her full title", knows captains-list: "you have the old captain's list"}
            success: "“The Wend,” you call, “of Wend Head, Nether Wend and the Sewage Farm Reach.” No lady can gush after that. She enters one gallon at a time."
            failure: "You list her tributaries, and leave out a brook. She comes in to correct you, and the fridge floats."
            after:
              failure:
                - move: misunderstanding
                  when: [tried ask-her-name]
                  why: "You had to ask who she was, at the kitchen meeting."
                  text: "“At the meeting you had to ask who I was,” she says, “and it seems that you have still not found out.” She makes you write the brook on the wall, fifty times."
                  do: [regard wend -1: "you asked who she was, and then got her title wrong"]
                - move: misunderstanding
                  when: [knows told-car-park]
                  why: "She has not forgiven the last thing that you told her."
                  text: "“And you have left out Lower Car Park,” she says bitterly, “since that is what I am now. You were good enough to tell me so yourself.”"
                  do: [regard wend -1: "you told her that she lay under a car park, and then got her title wrong"]
                - move: endanger-someone
                  why: "Somebody was on that fridge."
                  text: "{{ cox }} is still on top of it, and goes slowly round the kitchen with both eyes shut, past the river's face, twice."
                  do: [regard cox -1: "you set the fridge afloat with {{ cox.them }} on top"]
              cost:
                move: misunderstanding
                why: "One of those titles is not used in company."
                text: "“We do not,” she murmurs, as her head goes by, “generally mention the Sewage Farm.” A good deal of that reach is steered into your shoes."
                do: [regard wend -1: "you mentioned her sewage farm in company"]
              benefit:
                move: gain-ally
                why: "She has not been announced since 1974."
                text: "The whole corridor bows, in its waterproofs. She had come prepared for screaming, and is so thrown that she wipes her feet, which takes some time."
                do: [regard wend +1: "you announced her as a lady should be announced"]
          house-rules:
            label: "Tell her that guests must be signed in, like anybody else"
            goal: sway
            target: wend
            roll: real-life
            prepared: {knows guest-book: "you have the page from the porter's book"}
            success: "You pass the form under the door. There is a box for Number In Party, and after a struggle with herself she writes 1, and has to stick to it."
            failure: "She signs, and under Length Of Stay she puts “geological”."
            after:
              failure:
                - move: misunderstanding
                  when: [tried free-friend or tried find-stopcock]
                  why: "You threw her out of this kitchen once already."
                  text: "Under Previous Visits she puts “very roughly received, at that sink”, and your name. She walks in up to everybody's chest, and a little higher round you."
                  do: [snag: "water up to your chin"]
                - move: raise-stakes
                  when: [knows pike-enemy]
                  why: "The pike has told her about you."
                  text: "“My porter has warned me about you and paperwork,” she adds. She walks in, up to everybody's chest, with the pike at her heel, and it remembers your face."
                  do: [snag: "a pike with a grudge"]
                - move: real-life-intrudes
                  why: "Whoever signs a guest in is answerable for her."
                  text: "She is now officially your guest, and walks in up to everybody's chest. The small print says that the host pays for any damage. {{ boss }} gets the carbon copy."
                  do: [regard boss -1: "you signed a river into the hall"]
              cost:
                move: real-life-intrudes
                why: "Whoever signs a guest in is answerable for her."
                text: "A guest needs a host, so you have had to sign underneath. By the rules of the hall, that makes three flooded floors your fault, and {{ boss }} gets the carbon copy."
                do: [regard boss -1: "you signed for three floors of flood damage"]
              benefit:
                move: gain-ally
                why: "She has not been anybody's guest before."
                text: "You write her a visitor's sticker, and somebody, from habit, asks if she wants a tea. She has been a hazard for so long that she has to think. “Weak,” she says. “Thank you.”"
                do: [regard wend +1: "you made her a guest instead of a flood"]
      - text: "“Well?” says Lady Wend, with the windows bulging. “I am sure I don't know why I'm here.” {{ soaker }} is hiding the pan from her. “SHE ALWAYS LOVED A BOAT RACE,” says {{ cox }}, to the ceiling."
        actions:
          give-pan:
            label: "Help {{ soaker }} offer the pan to the river"
            goal: mend
            target: soaker
            roll: feels
            tags: [help]
            prepared: {"truth foundling, knows who-wronged or knows what-owed": "you know why she came"}
            success:
              truth foundling: "You take one handle. A newborn spring, the size of a thumb, stands up in the pan, sees her, and chuckles over the brim. Lady Wend makes a sound that you would not have thought was in her, and kneels."
              else: "It costs {{ soaker }} a great deal. Lady Wend looks for some time at what is in the pan, which is a pet mould. “Are you asking me,” she says, “to do your washing-up?”"
            failure: "“It doesn't like strangers,” says {{ soaker }}, and will not let go of the pan. The river looks away."
            after:
              failure:
                - move: misunderstanding
                  when: [knows godparent]
                  why: "You were trusted with the pan."
                  text: "“You're its godparent,” says {{ soaker }}, over the top of it. “You were meant to be on its side.” There are white marks on {{ soaker.their }} fingers where you pulled."
                  do: [regard soaker -1: "you tried to give away your own godchild"]
                - move: misunderstanding
                  why: "You pulled before its owner was ready."
                  text: "You have pulled too hard, and slopped some. {{ soaker }} mops it off the handle with a cuff, drop by drop, and will not look at you."
                  do: [regard soaker -1: "you tried to drag the pan away"]
              cost:
                move: strain-friendship
                why: "It was all that somebody had."
                text:
                  truth foundling: "{{ soaker }} is left holding an empty pan. “I didn't say goodbye,” {{ soaker.they }} say{{ soaker.s }}. “You counted to three, and you went on two.”"
                  else: "The whole corridor has now had a good look inside, and somebody laughs. {{ soaker }} covers the mould up again, and moves a step away from you."
                do: [regard soaker -1: "you hurried the handing over of the pan"]
              benefit:
                move: gain-ally
                why: "You did not let go of your handle."
                text:
                  truth foundling: "{{ soaker }}'s knees give way, and you have an arm there ready. Then so have several other people, who turn out to know {{ soaker.their }} name after all."
                  else: "You say loudly that it is a very fine mould, and that it took nerve to offer it. There is a murmur of agreement, and {{ soaker }} stands a little straighter."
                do: [regard soaker +1: "you stood by when the pan was held out"]
          race-her:
            label: "Offer the river a boat race, with {{ cox }} steering"
            goal: reach
            roll: real-life
            tags: [athletics, drive]
            prepared: {"truth stood-up, knows who-wronged or knows what-owed": "you know why she came", "truth stood-up, knows coached": "you have been taught a racing start"}
            success:
              truth stood-up, holding old_boat: "“I RAN FROM OUR RACE IN 1974,” says {{ cox }}, climbing into the old boat. “ARE YOU READY?” “I have been ready,” says the river, “for some time.” You take three flights of stairs at forty strokes a minute."
              truth stood-up: "“I RAN FROM OUR RACE IN 1974,” says {{ cox }}, climbing on to the upturned table. “ARE YOU READY?” “I have been ready,” says the river, “for some time.” You take three flights of stairs, rowing with baking trays."
              else: "You make a beautiful start, and are on the second landing before you notice that you are alone. She has not even turned her head. She is looking at {{ soaker }}'s pan."
            failure: "{{ cox }} gets one foot off the fridge, looks at the water, and cannot."
            after:
              failure:
                move: misunderstanding
                why: "You asked in front of everybody."
                text: "“I never learned to swim,” says {{ cox }}, in a very small voice for a cox. The whole kitchen has heard, and so has the river."
                do: [regard cox -1: "you showed up {{ cox.their }} fear in front of the river"]
              cost:
                move: endanger-someone
                why: "A staircase has corners."
                text:
                  truth stood-up: "You take the second landing too tight, and {{ cox }}'s cap is swept off, with fifty years of badges on it. “LEAVE IT,” says {{ cox }}, in agony. “ROW.”"
                  else: "{{ cox }} has gone down two flights of water, in mortal terror, for nothing, and has to be carried back up. “WHOSE IDEA,” {{ cox.they }} ask{{ cox.s }}, “WAS THAT?”"
                do: [regard cox -1: "you took a frightened passenger downstairs much too fast"]
              benefit:
                - move: gain-ally
                  when: [knows coached]
                  why: "You have been coached for this."
                  text: "You do the start exactly as you were taught it in the tunnel. “FIRST BOAT,” says {{ cox }}, who has opened one eye to watch. “I TAKE IT BACK. FIRST BOAT.”"
                  do: [regard cox +2: "you did the racing start just as {{ cox.they }} taught it"]
                - move: gain-ally
                  why: "A cox in a boat is a different person."
                  text: "Somewhere on the first flight, {{ cox }} has let go of the sides and begun steering. “I HAD FORGOTTEN,” {{ cox.they }} say{{ cox.s }}, “THAT I LIKED IT.”"
                  do: [regard cox +2: "you got an old cox back on the water"]
    close:
      truth foundling, lost give-pan, wins 2, knows who-wronged or knows what-owed:
        "But you have held her twice, and she has come in quietly enough to hear a very small blip from the pan. {{ soaker }} sees her face, and gives in, and takes off the tea towel. The little spring stands up in the pan and holds out its arms."
      truth stood-up, lost race-her, wins 2, knows who-wronged or knows what-owed:
        "But you have held her twice, and {{ cox }} has watched you do it, and is ashamed. The other foot comes off the fridge. “ARE YOU READY?” You go down three flights on the kitchen table, rowing with trays."
      truth foundling, won give-pan: "All through the building, the water holds perfectly still."
      truth stood-up, won race-her: "You come out of the front door side by side, with the gate ahead and the whole hall shouting from the windows."
      else: "The lights go out, and you listen to hear which way the water is going."
twists:
  - id: in-your-tea
    move: big-bad-meddles
    when: [not finale, not mood danger]
    tags: [family]
    why: "She can look out of any water."
    text: "Just then your water bottle clears its throat. A little of the river has been spying from it, through two seminars and a private phone call with {{ kin }}, and she thinks that you were in the wrong."
    do: [snag: "a river who knows your business"]
  - id: damp-deposit
    move: real-life-intrudes
    when: [not finale]
    why: "Somebody has to be charged for all this."
    text: "Your phone buzzes with an invoice from {{ boss }}. The river has been classed as your overnight guest."
    do: [regard boss -1: "you had a river to stay"]
  - id: siege-nerves
    move: strain-friendship
    when: [not finale, not mood danger]
    why: "Nobody has had dry socks for days."
    text: "{{ friend }} has been looking at your feet. “Those are my socks,” {{ friend.they }} say{{ friend.s }}, in a small, level voice. “Those were my dry ones. I was saving them to look at.”"
    do: [regard friend -1: "you took the last dry socks"]
endings:
  - id: spring-returned
    title: "Left to Soak"
    grade: good
    when: [truth foundling, tried give-pan, won give-pan or wins 2, won give-pan or knows who-wronged or knows what-owed]
    text: "She counts its ripples twice. Then she notices that somebody has knitted it a hat. “You kept it warm,” she says to {{ soaker }}. “That is quite wrong, for a spring. Thank you.” She goes down the stairs backwards, a step at a time, holding its hands. Behind her, every plate in the building is clean."
    do: [flag waters-down]
    loose_end: "Nobody has asked who the spring's father is, and the sea has been seen on the ring road."
  - id: race-run
    title: "By a Length"
    grade: good
    when: [truth stood-up, tried race-her, won race-her or wins 2, won race-her or knows who-wronged or knows what-owed]
    text: "She beats you by a length, whooping like a girl, and cannot stop, and goes on through the car park into her own old bed. By custom the cox is thrown in. {{ cox }} shuts both eyes, and is caught, and set on the bank as if made of eggs. “Same time next year,” says the river. “I'LL BE THERE,” says {{ cox }}, and is."
    do: [flag waters-down]
    loose_end: "The river has told the other rivers that the college gives a good race."
  - id: high-tide-line
    title: "Hall of Residence, with Moat"
    grade: mixed
    when: [wins 2+]
    text: "You have not given her what she came for, but you have stood up to her, and a river respects a firm bank. She drops to the first floor, to give you time to think. Everyone goes to lectures by canoe. The corridor eats together now, every night, at a table with a tide mark, and no one writes on the milk."
    loose_end: "The river is still on the first floor, waiting for somebody to guess."
  - id: everybody-out
    title: "All Hands"
    grade: mixed
    when: [wins 1]
    text: "The kitchen goes, but you have bought enough time to get everyone up through the skylight. You take a roll call from the washing-up rota, and all fourteen answer. {{ friend }} has saved the toaster, and cannot say why. You are rehoused in nine different buildings, and keep turning up at each other's doors."
    loose_end: "There is a drowned hall on campus, and one light in it is still on."
  - id: wend-water
    sweeps: true
    title: "Wend Water"
    grade: bad
    text: "She lets you all float out of the window first, since she was properly brought up. Then she takes the hall, the quad and most of {{ words.town }}. The chapel spire is a hazard to shipping. On still evenings you can hear her out there, going through the rooms, telling herself that it is nothing."
    loose_end: "The lake is still rising, about an inch for every night that she cannot sleep."
