title: Honour Court
system: monsterhearts
pitch: "Somebody was mauled at a party that you cannot remember, and the school's oldest club is putting you on trial."
tags: [violence, blood]
truths:
  guilty: {text: "You did it, dragging {{ mauled }} back from a roof's edge during the Court's own initiation. {{ prosecutor }} drugged you, to bury the memory; only owning the wound brings the rest out."}
  framed: {text: "{{ prosecutor }} is newly a monster, lost control, and dressed you in the evidence. {{ mauled }} is lying for an armband; anger will make {{ prosecutor }} change in front of everybody."}
menace:
  name: "the Honour Court"
  question: "What did you do on Saturday night?"
  stakes: "Whoever the Court finds against is Struck: no door in town opens to them, and no one can say their name kindly again."
  nature: "Twelve seniors, a handbell and a century of everyone going along with it, which has hardened into real power. It cannot ignore a thing shown in open session."
  steps:
    - "Your desk has been carried into the corridor and set facing the wall. Somebody has dusted it."
    - "The younger ones have a skipping game about you now. It counts the stitches."
    - "The automatic door at the chemist's does not see you. You stand there until an old man comes, and go in behind him."
    - "Your own key sticks in your own lock. Through the glass {{ parent }} watches you struggle, and takes a long time to get up."
  omens:
    - "A handbell rolls down a slate roof, and never reaches the gutter."
    - "Twelve people are washing one shirt."
    - "You open your mouth to plead, and a button falls out."
people:
  prosecutor:
    age: teen
    role: "the prosecutor of the school's Honour Court"
    look: "A black armband, a ring binder, and gloves indoors."
    manner: formal
    want: "to have it over by Friday"
    fear: "anybody else remembering Saturday"
    secret: "carried you downstairs on Saturday night"
    regard: -1
    at: hallway
    talk:
      - {says: "“It would be improper for us to chat.”"}
      - {about: [saturday, party, roof], says: "“I left at ten. It's in the binder.” It is the only page that has been retyped."}
      - {about: [gloves, hands], says: "“Eczema.”"}
      - {about: [court, rules, bell], says: "“We've never had a wrong verdict. People become what we find.”"}
    epilogue:
      truth framed, won bait-the-beast: "{{ prosecutor }} turns up at your window a month later, filthy, to ask how you stand it."
      truth guilty, won own-the-wound: "{{ prosecutor }} hands in the armband, and is seen some nights looking up at that roof."
      won take-the-bell: "{{ prosecutor }} keeps what is left of the bell in a shoebox, and has changed every class that you are in."
      else: "{{ prosecutor }} gets a glowing reference, and means to study law."
  mauled:
    age: teen
    anyone: false
    role: "the first-year who got hurt"
    look: "Forty-one stitches, from shoulder to wrist, and more friends than ever before."
    manner: nervous
    want: "to be let into the Court"
    fear: "being asked a direct question"
    secret: "learned the statement from a typed sheet"
    at: gym
    talk:
      - {says: "“I'm not supposed to be near you. It's for my own good.”"}
      - {about: [saturday, attack, arm], says: "“I had gone to look for the bathroom, when without provocation.” It stops there, at the end of the line."}
      - {about: [prosecutor, statement, truth], when: [likes mauled], says: "“If I tell you one thing, will you go away?”", do: [clue off-the-script]}
    epilogue:
      likes mauled: "{{ mauled }} wears short sleeves all winter, and says hello to you in front of people."
      else: "{{ mauled }} tells it at parties now. You get bigger every time."
  crush:
    talk: [{about: [saturday, party, trial, court], when: [menace], says: "“You went to find your coat. I waited on the stairs. Then there was the scream, and I've been counting the minutes between ever since.”"}]
  popular:
    talk: [{about: [saturday, party, court, roof], when: [menace], says: "“The Court asked to borrow the attic. One doesn't ask what for.”"}]
  outcast:
    talk: [{about: [court, trial, bell, struck], when: [menace], says: "“It only works because everyone thinks it's fair. Make them see one thing that isn't.”"}]
places:
  slate_roof:
    name: "the roof of {{ party_house }}"
    look: "Out through an attic window: a strip of lead, a slope of wet slates, and three storeys of nothing."
    tags: [outdoors, dark, private]
    features:
      "slates, gutter": "Scored in four parallel lines."
      "window, attic": "Twelve candle stubs stand along the sill."
things:
  party_shirt: {name: "Saturday's shirt", look: "Stiff and brown down the front. You would know it anywhere.", at: home}
revelations:
  whose-claws:
    question: "Who opened {{ mauled }}'s arm?"
    text: {truth guilty: "You opened {{ mauled }}'s arm, by catching it as {{ mauled.they }} went over the edge of the roof.", else: "{{ prosecutor }} mauled {{ mauled }}, in a first change, and put the blood on you afterwards."}
    vision: {truth guilty: "Your own hand, at its worst, with a whole life swinging from it.", else: "A pair of gloves splitting at the fingertips, while you lie asleep on some coats."}
  court-weakness:
    question: "What can the Court not survive?"
    text: {truth guilty: "The Court sent {{ mauled }} along that roof blindfold. If you plead guilty, you have the right to tell all of it.", else: "{{ prosecutor }} cannot hold a human shape when angry, and the Court must believe what it sees."}
    vision: {truth guilty: "You say three words, and twelve candles go out.", else: "A ring binder, bitten in half, in front of a full house."}
clues:
  wound-shape:
    reveals: whose-claws
    about: [mauled]
    text: {truth guilty: "{{ mauled }}'s cuts fit your hand. They run from shoulder to wrist, as if the arm slid through a grip.", else: "{{ mauled }}'s cuts are a finger wider than your hand can spread, and ragged, the work of a beginner."}
  shirt-stain:
    reveals: whose-claws
    about: [parent, party_shirt, home]
    text: {truth guilty: "Your shirt is torn at the shoulder seam and black with roof lead, from lying flat under a great weight.", else: "The blood on your shirt was wiped on, by somebody who then did the buttons up wrong."}
  roof-marks:
    reveals: whose-claws
    about: [slate_roof]
    text: {truth guilty: "One of your own nails is stuck in the gutter, at the end of a long skid.", else: "A fingertip from a grey glove is stuck in the gutter, burst from inside."}
  party-photo:
    reveals: whose-claws
    about: [popular]
    text: {truth guilty: "A photograph timed at 11.52 shows you running upstairs, before anybody screamed.", else: "A photograph timed at the scream shows you asleep on the coats, in a clean shirt."}
  off-the-script:
    reveals: court-weakness
    about: [mauled]
    text: {truth guilty: "{{ mauled }} was blindfold on the roof, with twelve people chanting the number of steps.", else: "{{ mauled }} had only laughed at {{ prosecutor }}, just before it happened."}
  old-charter:
    reveals: court-weakness
    about: [teacher]
    text: {truth guilty: "By the Court's charter, one who denies is gagged, but one who confesses may speak until finished.", else: "By the Court's charter, an accuser who shows the same marks as the crime takes the sentence."}
  gloves-off:
    reveals: court-weakness
    about: [prosecutor]
    text: {truth guilty: "Under the gloves {{ prosecutor }} has rope burns, from a safety line that was let go.", else: "Under the gloves {{ prosecutor }}'s nails grow half an inch at every interruption."}
scenes:
  served:
    kind: hook
    title: "Served, at lunch"
    question: "How do you take the summons?"
    place: cafeteria
    people: [prosecutor, mauled, rival]
    text: "A handbell rings, and everyone at your table picks up their tray. {{ prosecutor }}, {{ prosecutor.role }}, lays a black card on your plate. Behind stands {{ mauled }}, {{ mauled.role }}, stitched from shoulder to wrist. It happened at Saturday's party. You remember arriving, and a drink, and Sunday."
    features:
      "card, summons": "FRIDAY, THE GYM, AFTER THE CLEANERS. Your name is already ruled through in pencil."
      "bell, handbell": "While it rings, nobody in the room can look at you. You see them try."
    pressure: "“The accused is allowed a defender,” says {{ prosecutor }}. “Anybody?” Two hundred people study their food. {{ rival }} has put up a hand, but to be a witness."
    close:
      settled: "The bell rings again and the noise comes back. You have until Friday to find out whether you did it."
      else: "When you stand, a dinner lady takes your chair away with tongs."
    twists:
      - id: mouth-waters
        move: worst-conclusion
        when: [present mauled]
        why: "The wound is fresh, and you are what you are."
        text: "One stitch has started to weep. You only glance at it, but {{ mauled }} sees the glance, and so does the front row."
        do: [condition you: "dangerous"]
    actions:
      measure-wound:
        label: "Hold your hand up beside the stitches"
        like: ["look at the wound", "compare my hand"]
        target: mauled
        roll: hold-steady
        success: "The room sucks in its breath. You spread your fingers an inch above the arm, as wide as they go on your worst nights, and make yourself look properly."
        do: [clue wound-shape]
        failure: "{{ mauled }} screams before you are within a yard. That will be in the binder."
        fail: [regard mauled -1: "you reached for the arm"]
      ask-sentence:
        label: "Ask what happens if you simply do not come"
        like: ["ask about the court", "what is the punishment"]
        target: prosecutor
        success: "“You'd be Struck. Like Peter Voss.” You say that you have never heard of him. {{ prosecutor }} points through the window, at a grey man by the bins, waiting for someone to open a gate."
        do: [fact being-struck: "No door in town opens for those whom the Honour Court has Struck."]
      hire-rival:
        label: "Tell {{ rival }} that defending you would be the bigger part"
        like: ["ask my rival to defend me", "get a defender"]
        goal: sway
        target: rival
        roll: manipulate
        success: "A witness gets five minutes, you point out. A defender gets all night, and you in {{ rival.their }} debt for ever. The raised hand wavers, and turns into a different sort of raised hand."
        do: [flag has-defender, string rival you: "your defence"]
        failure: "“I've already bought the outfit,” says {{ rival }}."
      needle-gloves:
        label: "Ask {{ prosecutor }} where the Court was on Saturday"
        like: ["accuse them back", "ask about the gloves"]
        goal: harm
        target: prosecutor
        roll: shut-down
        stake: "rattled"
        settles: true
        success: "You ask it twice, over the bell. {{ prosecutor }} grips the binder so hard that a glove rides up, and you are the only one at the angle to see."
        do: [clue gloves-off]
        failure: "“The accused will have noticed,” says {{ prosecutor }}, “that it hasn't said it didn't.”"
      finish-lunch:
        label: "Move the card aside and finish your lunch"
        like: ["keep eating", "ignore them"]
        goal: protect
        roll: hold-steady
        settles: true
        success: "It takes eleven minutes, and the Court has to stand there for all of them. By the yoghurt, somebody at the back has giggled."
        do: [edge: "the lunch that you finished"]
        failure: "It is the meat that is the mistake. You hear how it sounds, in that silence."
  the-wash:
    lead: "Find the shirt that you wore on Saturday"
    title: "Behind the boiler"
    question: "What did {{ parent }} see on Sunday morning?"
    place: home
    people: [parent]
    alone: true
    mood: quiet
    text: "It is not in the wash or under the bed. You find {{ parent }} in the cellar, with a bucket, a bottle of bleach and Saturday's shirt, not yet wet. “I've been coming down here since Sunday,” says {{ parent }}. “I get as far as the cap.”"
    features:
      "bucket, bleach": "The big size. The receipt is from a shop two towns away."
      boiler: "There is room behind it for more than one shirt. There is more than one shirt."
    pressure: "Upstairs a handbell rings on the doorstep: the Court, collecting exhibits. {{ parent }} unscrews the cap and looks at you."
    close:
      won out-the-chute: "You let yourself back in after dark. {{ parent }} has swept up the coal, and does not ask where the shirt is now."
      lost out-the-chute: "The armbands carry the shirt off down the street between them. Below you, {{ parent }} screws the cap back on the bleach."
      settled: "You go up separately, a minute apart, and meet in the kitchen as if by chance."
      else: "The cellar stinks of bleach for a week, and {{ parent }}'s hands crack and peel. Neither of you mentions it."
    twists:
      - id: lock-on-outside
        move: worst-conclusion
        when: [present parent]
        tags: [family]
        why: "{{ parent }} has already reached a verdict."
        text: "You move, and {{ parent }} steps back, putting the bucket between you. In the hardware bag on the floor is a bolt, of the size for a bedroom door."
        do: [condition you: "feared at home"]
    actions:
      spread-shirt:
        label: "Spread the shirt out under the bulb"
        like: ["examine the shirt", "look at the blood"]
        target: party_shirt
        success: "It crackles. The two of you bend over it with your heads touching, the way that you once did jigsaws."
        do: [clue shirt-stain]
      taste-it:
        label: "Put the stain to your tongue"
        like: ["smell the blood", "gaze"]
        roll: gaze
        success: "{{ parent }} turns to face the wall. The blood is four days old and still frightened, and it remembers more than you do."
        failure: "It tells you nothing about Saturday. When you open your eyes you have the cloth in your mouth to the collar."
        fail: [regard parent -1: "you sucked the shirt"]
      say-dont-know:
        label: "Admit that you do not know whether you did it"
        like: ["confide", "tell the truth"]
        goal: mend
        target: parent
        tags: [confide]
        success: "{{ parent }} sits down on the coal. “I thought you'd say you hadn't. I had a face ready.” After a while a hand comes out and takes hold of your sleeve."
        do: [regard parent +1: "you did not pretend to be sure"]
      keep-shirt:
        label: "Talk {{ parent }} out of the bleach"
        like: ["take the shirt", "stop them"]
        goal: get
        target: parent
        roll: manipulate
        settles: true
        success: "You say that if it is washed, neither of you will ever know. The cap goes back on. {{ parent }} folds the shirt, sleeves in, and tells you who brought you home: somebody in gloves, who took one off to ring."
        do: [gain party_shirt, clue gloves-off]
        failure: "“I don't want to know,” says {{ parent }}, and pours."
      out-the-chute:
        label: "Snatch the shirt and go up the coal chute"
        like: ["run with the shirt", "escape"]
        goal: escape
        roll: run-away
        settles: true
        success: "You come up in the side alley, black to the eyes. Three armbands are standing on your front step with an empty evidence bag, being told that you are at choir."
        do: [gain party_shirt]
        failure: "The Court has posted somebody at the chute. They take the shirt out of your teeth and give you a receipt."
        fail: [give party_shirt prosecutor]
  scene-of-crime:
    lead: "Go back to the party house and retrace your steps"
    title: "The morning after, four days late"
    question: "Where were you at eight minutes to midnight?"
    place: party_house
    people: [popular, crush]
    text: "{{ popular }} gave the party, and is going round it with a bin bag, deleting photographs with the other hand. {{ crush }} has come back for a coat, and freezes on seeing you. A line of brown drips comes down the attic stairs."
    features:
      "drips, attic, roof": "They start at a window, which gives on to the roof."
      "phone, photographs": "Three hundred and six, and going down by one a second."
      "coats, cup": "Under the heap is a cup with your lip mark, and a white crust in the bottom."
    pressure: "“The Court asked me to tidy,” says {{ popular }}. “I'm up to half past eleven.” The thumb goes on flicking."
    close:
      settled: "You leave by the garden. From the gate you can see how high that roof is."
      else: "“All gone,” says {{ popular }}, and ties the bag. Saturday now exists only in the binder."
    twists:
      - id: crush-subpoenaed
        move: future-badness
        when: [present crush]
        why: "{{ crush }} was the last to speak to you that night."
        text: "A black card slides out of the coat as {{ crush }} lifts it. “They want what you said to me on the stairs. You don't even know what you said, do you?”"
        do: [string crush you: "what you said on the stairs"]
    actions:
      climb-out:
        label: "Follow the drips out on to the roof"
        like: ["go on the roof", "search the attic"]
        goal: reach
        roll: hold-steady
        success: "You go down the slates on your stomach, head first, until your chin is over the drop. There is something caught in the gutter."
        do: [clue roof-marks]
        failure: "One slate goes, and you listen to it for a long time. Your legs take you back in without consulting you."
      ask-crush-stairs:
        label: "Ask {{ crush }} what you were like that night"
        like: ["what did I say", "talk to my crush"]
        target: crush
        success: "“Fine. Funny. Then {{ prosecutor }} started bringing you drinks.” {{ crush }} wrings the coat. “I'd like to tell you I was sure it wasn't you.”"
        do: [fact drink-spiked: "{{ prosecutor }} handed you the last drink that you remember."]
      win-crush:
        label: "Ask {{ crush }} to stand up for you without being sure"
        like: ["ask for a character witness", "win them over"]
        goal: sway
        target: crush
        roll: captivate
        success: "You stay on your own side of the room to ask, with your hands behind you. It is {{ crush }} who crosses it. “Friday,” {{ crush.they }} say{{ crush.s }}. “I'll be sick first, but I'll come.”"
        do: [flag has-witness, regard crush +1: "you kept your hands behind your back"]
        failure: "You take a step, and {{ crush }} glances at the door to see how far it is."
      collect-from-popular:
        label: "Tell {{ popular }} that you are collecting what you are owed"
        like: ["call in a favour", "pull a string"]
        goal: get
        target: popular
        when: [holds-string you popular]
        settles: true
        success: "“And then we're level,” says {{ popular }}. Your own phone buzzes. By the time that you look up, the original has gone, and so has any sign that you two have met."
        do: [lose-string you popular, clue party-photo, flag has-photo]
      bargain-photo:
        label: "Remind {{ popular }} whose party the police would ask about"
        like: ["ask for the photos", "blackmail"]
        goal: get
        target: popular
        roll: manipulate
        settles: true
        success: "The thumb stops. {{ popular }} scrolls, finds one, and holds it out at arm's length, facing away. “I never saw this. I look awful in it.”"
        do: [clue party-photo, flag has-photo]
        failure: "“The police were all in the Court,” says {{ popular }}. “Where do you think they get them?”"
      grab-phone:
        label: "Grab the phone and lock yourself in the bathroom"
        like: ["steal the phone", "snatch it"]
        goal: get
        roll: run-away
        settles: true
        success: "You have ninety seconds, with a shoulder hitting the door. Knees, ceiling, somebody's dog, and then you."
        do: [clue party-photo, flag has-photo, regard popular -1: "you went through the phone"]
        failure: "It locks as you touch it. The last thing that it does is take your picture, snarling."
  star-witness:
    lead: "Catch {{ mauled }} alone"
    title: "Excused from games"
    question: "What is {{ mauled }} leaving out?"
    place: gym
    people: [mauled]
    text: "{{ mauled }} is under the bleachers, changing the dressing one-handed and reciting from a typed sheet. The Court's minder has gone for a drink of water. At the sight of you the roll of gauze drops, and unwinds all the way to your feet."
    features:
      "sheet, statement": "It has stage directions. PAUSE. LOOK AT ACCUSED."
      "gauze, dressing": "Put on by somebody who has only read about it."
    pressure: "Shoes squeak at the far end of the gym. {{ mauled }} takes a breath that could become a shout, and holds it, watching you."
    close:
      settled: "You are behind the vaulting horse when the minder gets back. “Nobody,” you hear {{ mauled }} say. “I was practising.”"
      else: "By last bell a new charge has been pinned to your locker: interfering with a witness."
    twists:
      - id: stitches-go
        move: turn-it-back
        when: [present mauled]
        why: "{{ mauled }} pulls away too fast."
        text: "{{ mauled }} jerks back against a strut, and six stitches go like a zip. Now it is on your shoes as well."
        do: [harm mauled 1, clock +1]
    actions:
      bind-arm:
        label: "Roll up the gauze and offer to do it properly"
        like: ["bandage the arm", "help"]
        goal: mend
        target: mauled
        success: "The arm comes out by inches. It is odd that somebody you are said to have savaged should hold so still for you. You get a long, close look."
        do: [clue wound-shape, regard mauled +1: "you did the bandage properly"]
      touch-stitches:
        label: "Rest two fingers on the stitches and go in"
        like: ["read the wound", "gaze"]
        roll: gaze
        success: "Wind, candle smoke, wet slate under bare feet. You are small and want so badly to be liked, and then the night tips over."
        failure: "You get the pain and nothing else. {{ mauled }} watches four red lines come up on your own arm."
        fail: [harm you 1]
      ask-the-reward:
        label: "Ask what they have promised for Friday"
        like: ["ask about the statement", "why are you doing this"]
        target: mauled
        success: "“An armband. The youngest ever.” {{ mauled }} smooths the sheet. “{{ prosecutor }} walks me to every class. Nobody's ever been so sorry for me.”"
        do: [string you mauled: "the promised armband"]
      draw-it-out:
        label: "Tell {{ mauled }} that you would rather be Struck than not know"
        like: ["plead", "win their trust"]
        goal: sway
        target: mauled
        roll: captivate
        settles: true
        success: "Nobody on the Court has talked to {{ mauled }} like an equal. The sheet gets folded in half, and in half again. What comes next is not on it."
        do: [clue off-the-script, regard mauled +1: "you only wanted to know"]
        failure: "“Pause,” whispers {{ mauled }}, and looks at the accused."
      break-witness:
        label: "Explain what the Court does with mascots afterwards"
        like: ["scare them", "bully the witness"]
        goal: harm
        target: mauled
        roll: shut-down
        stake: "used"
        settles: true
        success: "You ask which of the twelve knows {{ mauled }}'s birthday. The first-year's chin goes. “It's not even how it happened,” comes out in the middle of the crying."
        do: [clue off-the-script, regard mauled -1: "you were right about the Court"]
        failure: "“They said you'd say that.” It is on the back of the sheet, word for word."
  the-charter:
    lead: "Ask {{ teacher }} how anybody ever beat the Court"
    title: "Detention, by request"
    question: "Is there anything in the rules for you?"
    place: homeroom
    people: [teacher, outcast]
    text: "“There is no Honour Court,” says {{ teacher }}, locking the door. “It was abolished.” A black armband lies in the open desk drawer, on top of a thin book. At the back {{ outcast }}, in detention as usual, says, “They did me in first year. I only got a warning, and look.”"
    features:
      "drawer, armband, book": "The armband has been worn soft. The book is bound in somebody's blazer."
      door: "There are two shadows under it, feet together."
    pressure: "A gloved hand tries the door handle, then rests against the glass. {{ teacher }} has stood up straight without meaning to."
    close:
      settled: "{{ teacher }} lets you out by the fire escape, and marks you down as having written lines."
      else: "{{ teacher }} opens the door and says, “All yours,” to a seventeen-year-old."
    twists:
      - id: teacher-reports
        move: take-a-string
        when: [present teacher]
        why: "Nobody ever leaves the Court."
        text: "{{ teacher }} has been taking minutes. The hand does it by itself, and has already pushed the first page under the door."
        do: [string prosecutor you]
    actions:
      ask-outcast-saw:
        label: "Ask {{ outcast }} about Saturday"
        like: ["were you at the party", "talk to the outcast"]
        target: outcast
        success: "“I wasn't asked. So I was up the tree opposite.” {{ outcast }} could not make out faces, but went back on Sunday with binoculars, and has drawn the gutter to scale."
        do: [clue roof-marks, regard outcast +1: "you wanted the view from the tree"]
      watch-the-glass:
        label: "Go up to the door and stare back"
        like: ["look at the hand", "face them"]
        roll: hold-steady
        success: "You breathe on the pane and write NO COMMENT, backwards. {{ prosecutor }} tears off a glove to rub it out, forgetting which side it is on."
        do: [clue gloves-off]
        failure: "The bell gives one small clink out there, and you find that you are looking at your shoes."
      rehearse:
        label: "Have {{ outcast }} take you through how a trial goes"
        like: ["practise", "prepare my defence"]
        goal: protect
        success: "{{ outcast }} plays all twelve, with a board rubber for the bell. “They ring it when you start to get anywhere. Bite your tongue till it bleeds, and you can talk through it.”"
        do: [flag knows-the-bell]
      shame-teacher:
        label: "Ask {{ teacher }} who was Struck in {{ teacher.their }} year"
        like: ["guilt the teacher", "ask about the armband"]
        goal: harm
        target: teacher
        roll: shut-down
        stake: "complicit"
        settles: true
        success: "{{ teacher }} tries to say the name, and it comes out as a sneer, and {{ teacher.they }} look{{ teacher.s }} sick. “We shared a locker.” The book lands in front of you, open."
        do: [clue old-charter]
        failure: "“Somebody who thoroughly deserved it,” says {{ teacher }}, and knees the drawer shut."
      borrow-book:
        label: "Ask for the book as a matter of homework"
        like: ["borrow the charter", "ask for the rules"]
        goal: get
        target: teacher
        roll: manipulate
        settles: true
        success: "A project on local history, you suggest. No teacher could be blamed for that. {{ teacher }} drops it on the way past your desk, and treads on it at page nine."
        do: [clue old-charter, regard teacher +1: "you offered a way to help without being brave"]
        failure: "“You have never done homework in your life,” says {{ teacher }}, for the benefit of the door."
  the-trial:
    kind: finale
    title: "The gym, after the cleaners"
    question: "What will the Court find?"
    place: gym
    people: [prosecutor, mauled, rival, crush]
    mood: danger
    text: "The whole school is in the bleachers, in the dark, in silence. Twelve armbands sit along the halfway line with a candle each. {{ prosecutor }} opens the binder, {{ mauled }} rolls up a sleeve, and you are shown to the centre circle, where somebody has put down a plastic sheet."
    stages:
      - text: "First comes your character. It takes forty minutes, and most of it is true. “Will anybody speak for it?” asks {{ prosecutor }}."
        actions:
          call-crush:
            label: "Look for {{ crush }} in the bleachers"
            when: [knows has-witness or ally crush]
            goal: sway
            target: crush
            roll: captivate
            prepared: {knows has-witness or ally crush: "{{ crush }} is on your side"}
            success: "One seat bangs up. {{ crush }} admits to having been frightened of you this week, and to having thought it over, and to being here. A candle goes out."
            failure: "{{ crush }} gets halfway up. The bell rings, and the people on either side pull gently down."
          unleash-rival:
            label: "Nod to {{ rival }}, for the defence"
            when: [knows has-defender]
            goal: sway
            target: rival
            roll: manipulate
            prepared: {knows has-defender: "{{ rival }} hates to lose, even for you"}
            success: "“Nobody has studied this creature as I have,” says {{ rival }}, and lists your faults so exactly that there is plainly no room among them for Saturday."
            failure: "{{ rival }} gets carried away, and has to be reminded which side is which."
          speak-through-bell:
            label: "Speak for yourself, through the bell"
            goal: protect
            roll: hold-steady
            prepared: {knows knows-the-bell: "you know the trick with the tongue"}
            success: "It rings, and your jaw tries to lock. You go on, thickly, a word at a time. No one in the bleachers has ever seen that done."
            failure: "It rings, and you hear yourself agreeing with the last speaker."
          try-the-jury:
            label: "Go along the twelve and say what each of them has done"
            goal: harm
            target: prosecutor
            roll: shut-down
            stake: "a hypocrite"
            success: "You have been awake at night in this town for a long time. By the fifth armband, the sixth is asking whether they might move on."
            failure: "“It watches our houses,” says {{ prosecutor }}, and has that added to the charges."
      - text: "{{ mauled }} gives the statement, with the pauses. Then the witness is yours, for as long as a match burns."
        actions:
          show-exhibit:
            label: "Hold up what you found, and ask {{ mauled }} to explain it"
            when: [holding party_shirt or knows has-photo]
            goal: sway
            target: mauled
            roll: manipulate
            prepared: {holding party_shirt: "you kept the shirt", knows has-photo: "you have the photograph"}
            success: "It goes along the front row from hand to hand. {{ mauled }} turns the typed sheet over, and over again, and says in an ordinary voice, “That isn't on here.”"
            failure: "It is ruled to be Exhibit F, for the prosecution. They hold it the other way up."
          ask-about-armband:
            label: "Ask {{ mauled }} what size of armband has been ordered"
            when: [tried ask-the-reward]
            goal: harm
            target: mauled
            roll: shut-down
            stake: "bought"
            prepared: {tried ask-the-reward: "you know what the statement cost"}
            success: "“Small,” says {{ mauled }}, proudly, before the bell can get there. A noise goes round the bleachers like a tyre letting down."
            failure: "“They said you'd be jealous,” says {{ mauled }}, and the match burns your fingers."
          ask-gently:
            label: "Ask {{ mauled }} only who was nearest"
            goal: sway
            target: mauled
            roll: captivate
            prepared: {likes mauled: "{{ mauled }} has talked to you before"}
            success:
              truth guilty: "“You,” says {{ mauled }}. “Everybody else had let go.” The match goes out in a dead hush."
              else: "{{ mauled }} says your name, as written, while looking straight at {{ prosecutor }}. Half the gym follows the look."
            failure: "{{ mauled }} bursts into tears, on the line where it says to."
          raise-saturday:
            label: "Stare into the match and drag Saturday up where all can see"
            roll: gaze
            success:
              truth guilty: "The shadows on the wall bars become a roof. A small one walks off the end of it, and a terrible one dives."
              else: "The shadows on the wall bars become a roof. A small one laughs, and a tall, neat one comes apart at the hands."
            failure: "The shadows show a different night of yours altogether. Somebody in the bleachers is sick."
      - text: "{{ prosecutor }} stands close enough to touch, with the bell lifted. “How does it plead?”"
        actions:
          own-the-wound:
            label: "Plead guilty, and tell them all of it"
            goal: mend
            roll: hold-steady
            prepared: {"truth guilty, knows whose-claws": "you know what your hand was doing", "truth guilty, knows court-weakness": "a confession cannot be interrupted"}
            success:
              truth guilty: "“I did it,” you say, and the clapper sticks. It comes back as you speak: the blindfold, the counting, the rope running loose, the weight. You name everyone who stood and watched."
              else: "“I did it,” you say, and wait for the rest to come back. There is no rest. {{ prosecutor }} stares at you with something like love, and rings."
            failure: "You get as far as “I did,” and your throat shuts. It is all that they need."
          bait-the-beast:
            label: "Laugh in {{ prosecutor }}'s face, and keep on until something gives"
            goal: harm
            target: prosecutor
            roll: shut-down
            stake: "unmasked"
            prepared: {"truth framed, knows whose-claws": "you know whose work it was", "truth framed, knows court-weakness": "anger brings it out"}
            success:
              truth framed: "You do the voice, and the binder, and the little cough. The gloves go first. Then the blazer splits up the back, and what is left of the prosecution screams “Order” through a mouthful of new teeth."
              else: "{{ prosecutor }} breaks, and it is only a person crying. You are left standing over that, laughing, in front of everyone you know. Somebody else picks up the bell."
            failure: "{{ prosecutor }} counts to ten, aloud, and gets there. The bell comes down."
          take-the-bell:
            label: "Take the bell away from {{ prosecutor }}, with the hand if need be"
            goal: harm
            target: prosecutor
            roll: lash-out
            success: "You let them see what they came for. The bell folds in your fist like a paper cup, and four hundred people try to use two doors."
            failure: "You get a finger to it, and it sounds. The note puts you flat on the plastic sheet."
twists:
  - id: new-exhibit
    move: expose-secret
    when: [menace, has-secret you, not finale]
    why: "The Court has people everywhere, taking notes."
    text: "A junior in an armband steps out from where there was no room to hide, checks the time, and writes. “Is that one word or two, what you are?”"
    do: [expose you prosecutor]
  - id: plea-offer
    move: consequences-and-ask
    when: [menace, not finale]
    why: "{{ prosecutor }} would prefer not to have a trial."
    text: "A typed note reaches you. Leave town before Friday and nobody else need be called. Otherwise the Court will start on {{ crush }}."
    debt:
      title: "The Court means to question {{ crush }}"
      move: make-them-pay
      text: "You hear that they kept {{ crush }} in the equipment store for three hours, with the bell. They got everything, including things that {{ crush }} had not known."
      do: [string prosecutor you, regard crush -1: "you let the Court come"]
      avert: {label: "Send the note back with a threat of your own", goal: protect, target: prosecutor, roll: manipulate, success: "You write one word on it: gloves. The summons for {{ crush }} is withdrawn as a clerical error.", failure: "It comes back with the spelling corrected."}
  - id: maybe-you-did
    move: herald-the-abyss
    when: [menace, not knows whose-claws, not finale]
    why: "Your body remembers Saturday, or wishes that it did."
    text: "Your right hand closes by itself, slowly, on something the thickness of a first-year's arm. It takes the left to open it."
    do: [condition you: "unsure of yourself"]
  - id: witness-volunteers
    move: future-badness
    when: [menace, not finale]
    cast: {sore: [npc, peer, grudge, not same prosecutor, not same mauled]}
    why: "{{ sore }} has a grievance, and the Court is collecting them."
    text: "The witness list has been pinned up again, a line longer. {{ sore }} will be telling the Court that {{ sore.grudge }}. It has nothing to do with Saturday, and it will go down very well."
    do: [string prosecutor you: "what {{ sore }} told the Court"]
endings:
  - id: guilty-of-catching
    title: "Guilty"
    grade: good
    when: [truth guilty, won own-the-wound]
    text: "You talk for nineteen minutes. When you stop, {{ mauled }} crosses the floor and fits your fingers to the scars, to show them. One after another the armbands come off. On Monday every door in school is being held for you, by people standing well back."
    loose_end: "Eleven of the twelve have apologised. The twelfth took the bell home."
  - id: accuser-struck
    title: "The Same Marks"
    grade: good
    when: [truth framed, won bait-the-beast]
    text: "The bell rings itself. {{ prosecutor }} goes at the fire doors on all fours, and they will not open, and in the end it is you who has to hold one. Your name is inked back in. Nobody says sorry; they say that they always thought so."
    loose_end: "There is a new monster in {{ words.town }}, with no door open to it but yours."
  - id: contempt
    title: "Contempt of Court"
    grade: mixed
    when: [won take-the-bell]
    text: "There is no verdict, and there will never be another. There is also no doubt left in anybody's mind. You have a table to yourself, and a corridor, and whichever side of the street you like."
    loose_end: "Four hundred people saw what you are, and one of them has written to somebody."
  - id: hung-jury
    title: "Seven to Five"
    grade: mixed
    when: [wins 2+]
    text: "The bell sounds cracked: five of the twelve have blown out their candles. You are Struck, but it only half takes. Doors open on the second try, and a few people can still say your name, if they run at it."
    loose_end: "Saturday has never been properly told, and {{ mauled }} has started sleepwalking on roofs."
  - id: struck
    title: "Struck"
    grade: bad
    text: "They file out, and the gym doors swing shut, and you push. You are there until the caretaker comes at six. By the bins a grey man moves along a little, to make room."
    loose_end: "No door in {{ words.town }} opens to you, and the others who were Struck have a plan."
