title: Six Weeks of Puffins
system: die-for-you
when: [tagged you want-free, not tagged you puffins-begun]
tags: [family]
threads:
  want:
    question: "Will you get out from under {{ kin }}'s thumb?"
    answer:
      won puffins-tell: "You go to the island. It rains for six weeks and a puffin bites you to the bone, and every bit of it was your own idea. {{ kin }} writes twice, and gives no advice in the second."
      won puffins-bargain: "You go to the island, and ring on Sundays. {{ kin }} has bought a book about seabirds, and is beginning to have views on how they should live."
      played puffins-lunch: "{{ kin }} has not said yes, and you have not unpacked. The bag stands by the door, and both of you go round it, very politely."
      want-steps you 3: "Somewhere in that week you stopped asking first. {{ kin }} has noticed, and has been seen to open {{ kin.their }} mouth and then have a biscuit instead."
      won puffins-post or won puffins-refuse: "There is a bunk on an island with your name on it. You have not yet had that out with {{ kin }}, who has just bought you a summer's worth of sensible shirts."
      want-steps you 1+: "There is a corner of the week that {{ kin }} no longer plans. It is only a Thursday evening, but it has a door on it."
      else: "{{ kin }} has planned your summer, and made a start on the autumn. But you have faced worse now, and have caught yourself thinking so at meals."
scenes:
  puffins-letter:
    kind: personal
    lead: "Get home before {{ kin }} opens your post"
    when: [tagged you want-free]
    title: "It has all been arranged"
    question: "Can you keep one summer for yourself?"
    place: home
    people: [kin]
    mood: quiet
    text: "In a mad moment you applied to spend the summer counting puffins on an island with no signal. The answer has come, with a reply slip, due today. It is under the left hand of {{ kin }}, who has not noticed it yet, being busy telling you what you are doing this summer."
    do: [tag you puffins-begun]
    features:
      "envelope, letter, slip": "Thick, and slightly fishy. They do not send thick ones to say no."
      "plan, timetable": "Your summer has been laminated. There is a free afternoon in August, marked DENTIST."
    pressure: "“So that's settled,” says {{ kin }}, producing a pen, and begins tidying the table into a pile for the bin. The last post goes in ten minutes."
    close:
      settled: "That night you look up how to pronounce the island. It takes several tries, and you do them all out loud."
      else: "The laminated summer goes up on the wall. Later, {{ friend }} rings the island and puts on a voice, and they agree to hold the bunk for one more week."
    twists:
      - id: puffins-already-paid
        move: owe-a-favour
        when: [attempt side, not settled]
        why: "{{ kin }} controls things by paying for them."
        text: "“I wasn't going to mention the deposit,” says {{ kin }}, and mentions it. It is not returnable. {{ kin.they }} went without something to pay it, and will not say what."
        do: ["regard kin -1: you did not seem grateful"]
      - id: puffins-friend-enlisted
        move: strain-friendship
        when: [attempt side, not settled]
        why: "{{ kin }} plans for everybody in reach."
        text: "{{ kin }} turns the timetable over. There is a column for {{ friend }}, who is down for three weeks of creosoting, and who looks to you to say something."
        do: ["regard friend -1: you said nothing about the creosote"]
    actions:
      puffins-decoy:
        label: "Have {{ friend }} ask {{ kin }} for advice, and slide the envelope out"
        like: [get the letter, distract them]
        goal: get
        roll: real-life
        tags: [personal, side, sneak]
        success: "“What would you do about my life?” asks {{ friend }}. {{ kin }} needs both hands for that. The letter says that they would be delighted, and to bring a hat that you do not love."
        do: ["item: the letter from the island", flag puffins-has-slip]
        failure: "The envelope moves an inch. Without looking down, {{ kin }} stands a mug on it."
      puffins-ask-youth:
        label: "Ask what {{ kin }} did with the summer, at your age"
        like: [ask about their past]
        target: kin
        roll: feels
        tags: [personal, side]
        success: "“There was some talk of a boat,” says {{ kin }}, and for a moment is looking at it. “But I was needed.” The timetable is straightened, though it was straight."
        do: ["fact puffins-boat: {{ kin }} once gave up a summer on a boat."]
        failure: "“What I was told,” says {{ kin }}, “and look at me.”"
      puffins-read-plan:
        label: "Read the timetable properly"
        like: [look at the plan]
        success: "It must have taken nights. Every Sunday has the same entry, in smaller writing than the rest: “Tea, together, if not busy.”"
        do: ["fact puffins-sundays: What {{ kin }} really wants out of the summer is the Sundays."]
      puffins-post:
        label: "Sign the slip and run for the last post"
        like: [post the reply, accept the place]
        goal: reach
        roll: real-life
        tags: [personal, parting, want, athletics]
        prepared: {knows puffins-has-slip: "the slip is already up your sleeve"}
        settles: true
        success: "You say that you are going for milk. The postman has the box open, and you put it straight into the sack. It is the first thing that you have ever done that cannot be corrected."
        do: [flag puffins-accepted]
        failure: "“Coat,” says {{ kin }}. By the time it has been agreed which coat, the van has gone."
      puffins-refuse:
        label: "Take your letter, and say that you have not decided about the summer"
        like: [say no, stand up to them]
        goal: sway
        target: kin
        roll: feels
        tags: [personal, side, want]
        prepared: {knows puffins-boat: "you know about the boat"}
        settles: true
        success: "{{ kin }} looks at you as if the cat had spoken. But the hand lifts. You fill in the slip there at the table, with {{ kin.their }} pen, and are not asked what it is."
        do: [flag puffins-accepted]
        failure: "“Of course you haven't,” says {{ kin }} kindly. “That's why I have.”"
  puffins-lunch:
    kind: personal
    lead: "Meet {{ kin }} on neutral ground, about the summer"
    when: [played puffins-letter, tagged you want-free]
    title: "Neutral ground"
    question: "Can you tell {{ kin }} that you are going?"
    place: diner
    people: [kin]
    mood: quiet
    text: "You picked {{ here }} because {{ kin }} does not make scenes in public. {{ kin.they }} came early, and {{ kin.have }} ordered for you. Beside the plate is a leaflet about puffins, with the injuries underlined. {{ friend }} is at the next table, behind a menu."
    features:
      "leaflet, puffins": "It has been read so often that it has come apart at the folds."
      "plate, food": "It was your favourite when you were seven."
    pressure: "{{ kin }} folds a napkin into eighths. “I only want to know what I did,” {{ kin.they }} say{{ kin.s }}, “that you'd prefer a rock.”"
    close:
      settled: "You pay. There is a short struggle, but you pay."
      else: "{{ kin }} has your leftovers wrapped, and carries them for you. The leaflet goes back in {{ kin.their }} pocket, though, and not in the bin."
    twists:
      - id: puffins-rang-ahead
        move: want-obstacle
        when: [attempt side, not settled]
        why: "{{ kin }} has never waited to be consulted."
        text: "It slips out that {{ kin }} has already rung the island, to ask about the damp. {{ kin.they }} also asked whether they need a cook."
        do: ["regard kin -1: you looked so horrified", tension]
      - id: puffins-photograph
        move: want-obstacle
        when: [attempt side, not settled]
        why: "{{ kin }} has brought reserves."
        text: "{{ kin }} gets out a photograph of you at five, in armbands, and stands it against the salt without a word. At the next table, {{ friend }} says “aw”, and changes sides."
        do: ["regard friend -1: you could be so hard on {{ kin }}"]
    actions:
      puffins-order:
        label: "Send back the plate and order for yourself"
        like: [order my own food]
        goal: get
        roll: real-life
        tags: [personal, side, want]
        success: "You ask for the thing with the olives. “You don't like olives,” says {{ kin }}. You eat every one, holding {{ kin.their }} eye, and it is true, you don't."
        do: ["edge: the olives"]
        failure: "The person at the counter looks past you at {{ kin }}, who shakes {{ kin.their }} head very slightly."
      puffins-afraid:
        label: "Ask what {{ kin }} thinks will happen if you go"
        like: [ask what they are afraid of]
        target: kin
        roll: feels
        tags: [personal, side]
        success: "Cliffs come first, and then damp. Underneath those it turns out that {{ kin }} {{ kin.secret }}, and has been steering you with both hands so as not to think about it."
        do: [expose kin you]
        failure: "{{ kin }} has a list, and has brought you a copy."
      puffins-reference:
        label: "Call {{ friend }} as a character witness"
        like: [ask my friend to back me up]
        success: "{{ friend }} lowers the menu and testifies that you have lately handled things that {{ friend.they }} cannot go into, and wore a vest for most of them. {{ kin }} is struck by the vest."
        do: ["regard kin +1: your friends speak well of you"]
      puffins-tell:
        label: "Say that you love {{ kin.them }}, and that you are not asking"
        like: [tell them I am going, stand firm]
        goal: sway
        target: kin
        roll: feels
        tags: [personal, side, want]
        prepared: {knows-secret you kin: "you know what is behind it", knows puffins-accepted: "the slip has gone"}
        settles: true
        success: "You say both halves, and do not add a third. {{ kin }} is silent for as long as you have ever known. Then: “You'll want a proper hat.” And then, with an effort, “Or whatever hat you think.”"
        do: [nearer you, "regard kin +1: you said both halves", tag you want-won, close want]
        failure: "You say it beautifully, and then hear yourself add, “If that's all right.” {{ kin }} says that we'll see."
      puffins-bargain:
        label: "Negotiate terms, on a napkin"
        like: [make a deal, compromise]
        goal: sway
        target: kin
        roll: real-life
        tags: [personal, side, want, charm]
        prepared: {knows puffins-sundays: "you know that it is about the Sundays"}
        settles: true
        success: "One call a week, on Sundays, from the warden's radio. In return, no parcels, no visits and no writing to the puffin people. {{ kin }} signs, and {{ friend }} witnesses it in ketchup."
        do: [nearer you, "regard kin +1: you offered the Sundays", tag you want-won, close want]
        failure: "You are up against a professional. By the second napkin you have got the island down to a long weekend, and agreed to a haircut."
