scenes:
  fourth-stair:
    lead: "Go to Noor, who is sitting on the stairs with the inventory"
    when: [scene 2+]
    weight: 3
    tags: [grief]
    title: "Item ninety"
    question: "Should Noor be allowed to lose the worst night of her life?"
    place: gathering
    people: [noor]
    mood: quiet
    text: "Just outside the kitchen, the fourth stair has a bald patch. Noor sat there in February when the hospital rang about her father, and picked at the carpet until morning, with the whole house packed round her. She has borrowed Mrs Yaga's pencil. “If a witness ticks it, it's gone for good, whatever happens on Friday,” she says. “Please.”"
    features:
      "stair, patch, carpet": "The size of a hand. There are toast crumbs in it still."
      "pencil, inventory": "“90. Carpet, stair, worried.” The box beside it is very small."
    pressure: "“It's hers,” says {{ friend }}, low. “She gets to say.” And then, a moment later: “It's the only time I've ever been any use to anybody. I'm not saying that should count.”"
    close:
      won let-stair-go: "Noor goes up to bed, treading on every stair. “Night, er,” she says, and gets your name on the second try."
      won keep-stair: "Her door shuts. Much later it opens again, and the plate that you left outside is taken in."
      else: "Noor puts the pencil behind her ear. “Forget I asked,” she says, and steps over the fourth stair."
    twists:
      - id: the-voice
        move: misunderstanding
        when: [not settled]
        why: "Noor cannot bear to be handled."
        text: "“You're doing the voice,” says Noor. “With the head on one side. Four months I've had of that voice.” She moves up a stair."
        do: [regard noor -1: "you did the voice"]
    actions:
      sit-below:
        label: "Sit on the third stair, where you sat then, and let her talk"
        like: [sit with noor, listen to her, ask what she has noticed]
        goal: learn
        target: noor
        success: "She talks about anything else. She has not slept properly since, so she knows this house at four in the morning better than anyone, and there is something that she has been not mentioning."
        do: [clue noor-noticed]
      ask-real-reason:
        label: "Ask which part of that night she keeps going back to"
        like: [ask why, ask about her father, comfort her]
        goal: mend
        target: noor
        roll: feels
        prepared: {knows lied-together: "you have been on the same side of a lie"}
        success: "“He rang at nine. I let it go, because we were playing cards, and I was winning.” She turns the big watch round. “I was so happy. That's the bit. He'd have liked that, and I can't stand it.”"
        do: [expose noor you, regard noor +1: "you heard about the call and stayed put"]
        failure: "“The carpet,” says Noor. “It's a nylon mix.”"
      carry-some:
        label: "Put your hand on the patch, and try to take some of the weight"
        like: [share her grief, touch the patch, take it on myself]
        goal: protect
        target: noor
        roll: weird
        tags: [sacrifice]
        stake: "a grief for a man whom you never met"
        success: "For a minute you miss him: his terrible parking, the way he said her name in three notes. Noor breathes all the way in, for the first time since February. “Give that back,” she says, but not at once."
        do: [regard noor +2: "you missed her father with her"]
        failure: "It is like trying to pick up a paving stone by the picture of it. Noor moves your hand off, quite gently."
      let-stair-go:
        label: "Tick it, as she asks, though she will forget who sat with her"
        like: [tick the box, let her forget, do what she wants]
        goal: mend
        target: noor
        settles: true
        success: "The carpet closes like water. Her shoulders come down two inches, and she yawns. She has been holding your sleeve, and she looks at it, and apologises. Somewhere in the walls, the house swallows."
        do: [fact stair-gone: "Noor has lost the night on the stairs, and all of you in it.", clock -1]
      keep-stair:
        label: "Refuse, and break the pencil, though she may not forgive you"
        like: [refuse, say no, break the pencil]
        goal: protect
        target: noor
        settles: true
        success: "You say that it is the night she found out that she had people, too, and it does not come in halves. “That's very wise,” says Noor. “You get to sleep.” She is right, and you leave her some toast."
        do: [fact stair-kept: "Noor still has the night on the stairs, against her will.", regard noor -2: "you would not let her forget"]

  house-bolts:
    lead: "Get after Number Nine, which has bolted with Wilf inside"
    when: [scene 2+, clock 3+ or lost claim-pancake or lost shield-pancake]
    weight: 2
    title: "Loose on the common"
    question: "Can you bring the house home before it reaches the trees?"
    place: common
    people: [wilf]
    mood: danger
    text: "A van backfired. Number Nine is now crossing the common at thirty miles an hour, trailing its drains, straight through the university's second eleven. Wilf is at the kitchen window, holding a sauce level. You and {{ friend }} have one bicycle, and it is {{ rival }}'s."
    features:
      "bicycle, bike": "It has a basket, and a little plate saying that it is alarmed. It looks it."
      "drains, ladder, towels": "The ladder of towels is bouncing along behind, just out of reach."
    pressure: "The first birches are close enough to smell. Wilf has stopped shouting for help, and is looking at the forest like someone wondering if it would be so bad."
    close:
      settled: "You walk it home through the dusk, with a hand on its shin. It tries to stop at every building site."
      else: "It spends an hour among the trees, and comes home by itself with snow on the roof. The whole landing is spotless, and so is most of April."
    twists:
      - id: bicycle-trodden
        move: draw-attention
        when: [not settled]
        why: "It is a borrowed bicycle, and a very large foot."
        text: "A foot comes down on the front wheel, and you go on with it shaped like a crisp. {{ rival }}, who is fielding at long leg, recognises the basket."
        do: [regard rival -1: "you had that bicycle trodden on by a house"]
    actions:
      ride-under:
        when: [not knows behind-the-knee]
        label: "Steer right underneath it, and look up"
        like: [ride under the house, look at its legs, examine the house]
        goal: learn
        success: "It is oddly peaceful between the legs, like the middle of a motorway. Nobody has ever seen this side of the property, and there is something here that was not in the particulars."
        do: [clue behind-the-knee]
      promise-sundays:
        label: "Shout up to Wilf that there will still be Sundays"
        like: [reassure wilf, call to wilf, promise to keep in touch]
        goal: sway
        target: wilf
        roll: feels
        success:
          truth key: "“Even if somebody wasn't, you know, here?” he shouts. You shout that you do not see what that has to do with it. The house misses a stride."
          else: "“People always say that!” he shouts. You name a date, and what you will bring. He disappears, and comes back with the rota and a pen."
        do: [regard wilf +2: "you promised him Sundays"]
        failure: "“What about sundaes?” shouts Wilf. “I haven't got the glasses!”"
      shove-clear:
        label: "Throw {{ friend }} clear of the next footfall"
        like: [save my friend, push my friend out of the way]
        goal: protect
        roll: real-life
        tags: [help, sacrifice, athletics]
        stake: "a foot that will always know when it is going to rain"
        success: "You land together between two toes. “I've lost half the reasons I like you this week,” says {{ friend }}, face down, “and you keep on making more.”"
        do: [trust friend you]
        failure: "You each try to save the other, and meet in the middle. The foot goes by a yard off, spraying you with wicket."
      head-it-off:
        label: "Get in front of it, and call it like a hen"
        like: [call the house, calm it down, stand in its way]
        goal: sway
        roll: weird
        tags: [perform]
        prepared: {knows hen-call: "Mr Okoro showed you how"}
        settles: true
        success: "You stand on the boundary, rattling a box of bails. It stops with its doorstep against your nose. The letterbox lifts, sniffs, and knows you: you are the one who never slams."
        do: [fact house-knows-you: "Number Nine will come when you call."]
        failure: "It steps over you as carefully as a person carrying a tray, and goes on."
      board-it:
        label: "Jump for the towels, climb in, and draw all the curtains"
        like: [climb aboard, jump on the house, cover its eyes]
        goal: reach
        roll: real-life
        tags: [athletics, drive]
        settles: true
        success: "You go through the house like a nurse. At the last curtain it decides that it must be night, slows to a walk, and tucks its porch under its gutter. Wilf's sauce has not split."
        do: [fact curtain-trick: "Number Nine gets sleepy when its curtains are drawn."]
        failure: "You catch the bottom towel. It is your own, the thin one, and you are left holding it."

  behind-the-walls:
    lead: "Follow the marks in behind the skirting board"
    when: [knows way-behind or knows who-stood-it]
    title: "Cavity wall"
    question: "Can you get to where the evenings are kept?"
    place: crawlspace
    text: "You go in behind the fridge, with {{ friend }} holding your heel. The marks are all going one way, like commuters: scuffs, mug rings, a long red splash of bolognese. Each one that brushes you is a whole evening, for a second, with the sound on."
    pressure: "The walls breathe in. {{ friend }} has stopped, with one hand on a scrape of bicycle paint. “This is the night we talked until it got light. Go on without me. I'll just be a minute.”"
    close:
      settled: "You come out through the airing cupboard, with feathers in your teeth, knowing more than you can easily bring up at breakfast."
      else: "The house coughs, and you both arrive in the bath, by way of the taps."
    twists:
      - id: somebody-elses-year
        move: weird-mark
        when: [not settled]
        why: "Older tenants have left things in these walls."
        text: "You put your knee in a stain from 1974. You now have warm, detailed feelings about somebody called Barry, and know all the words to a concept album."
        do: [snag: "somebody else's memories of Barry"]
    actions:
      tail-bolognese:
        label: "Keep behind the bolognese, and see which way it turns"
        like: [follow the marks, track the stain, see where they go]
        goal: learn
        success: "It is not quick, having been a heavy meal. At the junction behind the boiler it waits for a gap, and goes the same way as all the rest."
        do: [clue where-marks-go]
      rescue-evening:
        label: "Catch the evening when you first said what you wanted"
        like: [grab a memory, save an evening, catch a mark]
        goal: get
        roll: weird
        tags: [want]
        success: "It is a heel mark, from sitting on the counter. You said that you wanted {{ you.want }}, and waited for the laugh, and somebody said “Well, obviously,” and passed the crisps. You button it into your pocket."
        do: [edge: "the night that nobody laughed"]
        failure: "You grab, and get the evening when everybody had the same stomach bug."
      give-friend-one:
        label: "Find one that {{ friend }} has lost, and pass it back"
        like: [give my friend a memory, help my friend]
        goal: mend
        roll: feels
        tags: [help]
        success: "It is only a drip of candle wax. {{ friend }} holds it, and goes red to the ears. “You made me a cake. It was awful. I've been wondering all week why I trusted you.”"
        do: [trust friend you]
        failure: "You pass back a dent. It turns out to be the row about the heating, and {{ friend }} has thought of a further point."
      squeeze-through:
        label: "Breathe out, and squeeze through to the end"
        like: [crawl to the end, push on, find the evenings]
        goal: reach
        roll: real-life
        tags: [athletics, sneak]
        prepared: {knows where-marks-go: "you know which turning they take"}
        settles: true
        success: "You leave a button and some skin. There is a knothole at the end, with light coming through it the colour of every lamp that you have sat under this year, and you put your eye to it."
        do: [clue the-hoard]
        failure: "You stick at the hips, within earshot of your own birthday."
      pass-as-stain:
        label: "Think of yourself as damage, and let the house carry you"
        like: [pretend to be a mark, go with the flow, let it take me]
        goal: reach
        roll: weird
        tags: [occult]
        settles: true
        success: "It is worryingly easy. You are passed along from joist to joist, and get one good look at where it all ends up before the house notices that you have shoes on."
        do: [clue the-hoard]
        failure: "The house considers you, and decides that you are a fitting."

  own-spoon:
    lead: "Take your own spoon, and go to tea with Mrs Yaga"
    when: [knows knows-her-address or won feed-bayun or clues 3+]
    title: "One question"
    question: "What is a straight answer from Mrs Yaga worth?"
    place: flat
    people: [yaga]
    text: "Mrs Yaga owns two hundred houses and one chair. “Guests work,” she says, and tips a sack of poppy seeds and grit over the floor. “Sort. Then one question.” Without the anorak she is very small. She has been asked a great many things this week, and her hands have begun to shake."
    pressure: "Mrs Yaga opens the oven, looks at {{ friend }}, looks at the oven, and sighs. “No appetite,” she says. “Is terrible thing, to outlive your hobbies.”"
    close:
      won ask-her-nothing: "She gives you the rest of the soup in a jar. “I want jar back,” she says. “Friday changes nothing.”"
      settled: "You let yourselves out. Through the door you hear her try twice to get out of the chair."
      else: "Three pairs of hands put you out on the landing, and one of them pats you."
    twists:
      - id: what-do-you-mean
        move: threat-advances
        when: [not settled]
        why: "It is very hard not to ask a question."
        text: "“Is this dill?” says {{ friend }}, and claps a hand over it, too late. A tooth drops into the soup with a clank. Mrs Yaga gets out the inventory and ticks three things, looking at you."
        do: [clock +1]
    actions:
      doll-sorts:
        label: "Give the peg doll a crumb, and point at the floor"
        like: [use the doll, let the doll sort the seeds]
        when: [holding peg_doll]
        goal: mend
        target: yaga
        success: "It takes four seconds. Mrs Yaga picks up the doll, and straightens its skirt with one black nail. “So she is alive,” she says. “Does she wear a vest. That is not a question, I do not care.”"
        do: [regard yaga +1: "you brought news of an old tenant", flag seeds-sorted]
      sort-seeds:
        label: "Get down with {{ friend }} and sort the seeds"
        like: [sort the seeds, do the chore, help my friend sort]
        when: [not holding peg_doll]
        goal: mend
        roll: real-life
        tags: [help, craft]
        success: "{{ friend }} thinks of the balloon, and you think of rubbing it on {{ friend }}. The seeds jump and the grit stays. “In my day we used ants,” says Mrs Yaga, who has drawn up her chair to watch you bicker."
        do: [regard yaga +1: "you did the seeds properly", flag seeds-sorted]
        failure: "After an hour you have two heaps, each of poppy seeds and grit."
      see-pestle:
        when: [not knows behind-the-knee]
        label: "Look over her things while she sees to the soup"
        like: [search the flat, look at her papers, snoop]
        goal: learn
        roll: weird
        tags: [sneak, occult]
        success: "In the oven, among the receipts, is a saucer with an apple rolling round it. It shows whatever she last looked at: the underneath of Number Nine, very close up."
        do: [clue behind-the-knee]
        failure: "You lift a lid, and one of the spare hands slaps yours."
      eat-soup:
        label: "Get out your spoon, and eat what she gives you"
        like: [eat the soup, accept her food, have tea]
        goal: sway
        target: yaga
        success: "It is purple, and the best thing that you have ever tasted. You say so. “Is adequate,” says Mrs Yaga, and turns to face the stove for a bit."
        do: [regard yaga +1: "you had seconds"]
      spend-question:
        label: "Ask her what would make the house sit, and cost her the year"
        like: [ask my question, ask how to stop it, ask what the house wants]
        goal: learn
        target: yaga
        settles: true
        success: "It lands on her like a sack. Her back goes over another inch, and one eye clouds. But she is fair, and when she has got her breath she answers."
        do: [clue straight-answer, regard yaga -1: "you spent a year of hers"]
      ask-her-nothing:
        label: "Keep your question, and just sit with her"
        like: [ask nothing, stay quiet, keep her company]
        goal: mend
        target: yaga
        roll: feels
        prepared: {knows seeds-sorted: "the chore is done", won eat-soup: "you have eaten her soup"}
        settles: true
        success: "The stove ticks. Nobody has ever come up those stairs without wanting to know something. After an hour she begins talking, to the soup, and since nobody asked, it costs her nothing."
        do: [clue straight-answer, regard yaga +2: "you had a question and did not use it"]
        failure: "You last four minutes. Then the silence gets too big, and you hear yourself ask if she has been anywhere nice this year."

  whose-colander:
    kind: personal
    lead: "Divide up the kitchen things, while you still know whose they are"
    when: [scene 3+]
    title: "Whose colander"
    question: "What will you and {{ friend }} be, without a shared wall?"
    place: home
    mood: quiet
    text: "Two boxes, and a heap of things that you bought between you. {{ friend }} holds up a mug with no handle. “I know this is funny,” {{ friend.they }} say{{ friend.s }}. “I can feel where it was funny. What if we only ever liked each other because of where the rooms were?”"
    features:
      "mug, heap, colander": "A colander, a traffic cone and a jigsaw of baked beans. There must have been reasons."
    pressure: "The house sighs and changes legs, and the two boxes slide together and bump."
    close:
      settled: "Neither box gets the colander. You agree to have it alternate weekends, which will mean meeting."
      else: "You split it all down the middle, very fairly. {{ friend }} thanks you for being so reasonable."
    actions:
      invent-story:
        label: "Make up what happened to the mug"
        like: [invent a story, joke about the mug, cheer my friend up]
        goal: mend
        roll: feels
        tags: [help, perform]
        success: "Yours has a bishop in it. {{ friend }} adds a chase. By the end you are both wheezing, and the mug is funny again, for a reason that nobody has on any list."
        do: [regard friend +1: "you put a bishop in the story of the mug"]
        failure: "“That doesn't sound like us,” says {{ friend }}, and then, “Does it?”"
      swap-wants:
        label: "Ask what {{ friend }} wants from next year, and say what you do"
        like: [talk about next year, confide in my friend]
        goal: learn
        tags: [want]
        success: "{{ friend }} wants {{ friend.want }}, and says it to the traffic cone. You say yours. It is probably the fifth time that you have told each other, and it is nice to get to hear it new."
        do: [nearer friend]
      make-new-mark:
        label: "Carve both your initials inside the wardrobe, on purpose"
        like: [make a new mark, carve our names, damage something]
        goal: mend
        roll: real-life
        tags: [help, craft]
        settles: true
        success: "It takes a fork and twenty minutes. It is not on the inventory, so it cannot be ticked. “That's one,” says {{ friend }}, blowing off the dust. “We only need about two hundred more.”"
        do: [trust friend you, fact new-mark: "There is one mark in the house that is not on the inventory."]
        failure: "The house is ticklish. When the furniture has stopped moving, the moment has gone under the bed."
      choose-anyway:
        label: "Say that you would pick {{ friend }} out of a room of strangers"
        like: [reassure my friend, say we will stay friends, promise]
        goal: sway
        roll: feels
        tags: [help]
        prepared: {won invent-story: "you have just made each other laugh from scratch"}
        settles: true
        success: "“You may have to, on Friday.” {{ friend }} finds the marker pen, and writes something on your arm, and holds out an arm in return. Yours says THIS ONE IS ALL RIGHT, with an arrow."
        do: [trust friend you, trust you friend, edge: "a reference, in marker pen"]
        failure: "It comes out like something on a cushion. “That's really kind,” says {{ friend }}, in the voice for visitors."
