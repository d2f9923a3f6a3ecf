title: Six Weeks of Puffins
system: die-for-you
when: [tagged you want-free, not tagged you puffins-begun]
tags: [family]
not_with: [the-substitute]
threads:
  want:
    question: "Will you get out from under {{ kin }}'s thumb?"
    answer:
      won puffins-tell, knows puffins-compass: "You go to the island. It rains for six weeks and a puffin bites you, and it was all your own idea. {{ kin }} writes twice, and gives no advice in the second. The brass compass goes too, and sees the sea at last."
      won puffins-tell, knows puffins-hat: "You go to the island. It rains for six weeks and a puffin bites you, and it was all your own idea. {{ kin }} writes twice, and gives no advice in the second. The hat turns out to be perfect."
      won puffins-tell: "You go to the island. It rains for six weeks and a puffin bites you, and it was all your own idea. {{ kin }} writes twice, and gives no advice in the second."
      won puffins-bargain, knows puffins-list: "You go to the island, and ring on Sundays. {{ kin }} has bought a book about seabirds, and is beginning to have views on how they should live. Only nine of the sixty dangers happen."
      won puffins-bargain: "You go to the island, and ring on Sundays. {{ kin }} has bought a book about seabirds, and is beginning to have views on how they should live."
      played puffins-lunch, knows puffins-haircut: "{{ kin }} has not said yes to the island, and you have packed anyway. The bag stands by the door, and both of you go round it, very politely. The haircut is growing out."
      played puffins-lunch: "{{ kin }} has not said yes to the island, and you have packed anyway. The bag stands by the door, and both of you go round it, very politely."
      want-steps you 3: "Somewhere in that week you stopped asking first. {{ kin }} has noticed, and has been seen to open {{ kin.their }} mouth and then have a biscuit instead."
      won puffins-post or won puffins-refuse: "There is a bunk on an island with your name on it. {{ kin }} is behaving as if there were not, and has just bought you a summer's worth of sensible shirts."
      played puffins-letter: "Not yet: the timetable is still on the wall. But the island is holding your place for one more week, and you have started pricing boots."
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
    text: "In a mad moment you applied to spend the summer counting puffins on an island with no signal. The answer has come, with a reply slip, due today. It is lying unnoticed under {{ kin }}'s hand, while {{ kin.they }} take{{ kin.s }} you through a laminated timetable of your summer."
    do: [tag you puffins-begun]
    features:
      "envelope, letter, slip": "Thick, and slightly fishy. They do not send thick ones to say no."
      "plan, timetable": "Your summer has been laminated. There is a free afternoon in August, marked DENTIST."
    pressure: "“So that's settled,” says {{ kin }}, producing a pen, and begins tidying the table into a pile for the bin. The last post goes in ten minutes."
    close:
      settled: "That night you look up how to pronounce the island. It takes several tries, and you do them all out loud."
      else: "The timetable goes up on the wall. Later, {{ friend }} rings the island and puts on a voice, and they agree to hold your place for one more week."
    twists:
      - id: puffins-already-paid
        move: owe-a-favour
        when: [attempt side, not settled]
        why: "{{ kin }} controls things by paying for them."
        text: "“I wasn't going to mention the deposit on your summer course,” says {{ kin }}, and mentions it. It is not returnable. {{ kin.they }} went without something to pay it, and will not say what."
        do: ["regard kin -1: you did not seem grateful for your summer timetable"]
      - id: puffins-friend-enlisted
        move: strain-friendship
        when: [attempt side, not settled]
        why: "{{ kin }} plans for everybody in reach."
        text: "{{ kin }} turns the timetable over. There is a column for {{ friend }}, who is down for three weeks of creosoting fences. You say nothing."
        do: ["regard friend -1: you let {{ kin }} put {{ friend.them }} down for creosoting"]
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
        after:
          failure:
            move: strain-friendship
            why: "{{ friend }} asked for advice, and is going to get it."
            text: "The advice goes ahead regardless. {{ friend }} is told about {{ friend.their }} posture, prospects and hair, and has been signed up for an evening class, all for nothing."
            do: [regard friend -1: "you fed {{ friend.them }} to {{ kin }} for nothing"]
          cost:
            move: endanger-someone
            why: "{{ kin }}'s advice is very accurate."
            text: "Meanwhile {{ kin }} has put a finger on exactly what is wrong with {{ friend }}'s life. It took four sentences. {{ friend }} has had to sit down on the floor."
            do: [regard friend -1: "you let {{ kin }} loose on {{ friend.their }} life"]
          benefit:
            move: gain-edge
            why: "The warden has added a line."
            text: "At the bottom the warden has added, in biro, “Yours was the only one that made us laugh.” Nobody checked that application for you. It was all your own."
            do: [edge: "knowing that they picked you for yourself", flag puffins-biro]
          complication:
            move: raise-stakes
            why: "{{ kin }} has a nose."
            text: "{{ kin }} breaks off, and sniffs. “Has somebody got a kipper?” The envelope has left a faint smell of the island on your fingers, and {{ kin.they }} will not rest until it is traced."
            do: [snag: "{{ kin }} on the scent of something"]
      puffins-ask-youth:
        label: "Ask what {{ kin }} did with the summer, at your age"
        like: [ask about their past]
        target: kin
        roll: feels
        tags: [personal, side]
        success: "“There was some talk of a boat,” says {{ kin }}, and for a moment is looking at it. “But I was needed.” The timetable is straightened, though it was straight."
        do: ["fact puffins-boat: {{ kin }} once gave up a summer on a boat."]
        failure: "“What I was told,” says {{ kin }}, “and look at me.”"
        after:
          failure:
            move: raise-stakes
            why: "You looked."
            text: "You look, for slightly too long. {{ kin }} asks what that is supposed to mean, and finds a gap on the timetable that could take some voluntary work."
            do: [regard kin -1: "you asked about the old days, and then stared"]
          cost:
            move: owe-a-favour
            why: "You were what was needed."
            text: "You ask who needed {{ kin.them }}. “Oh, one person and another,” says {{ kin }}. “And later on, you.” It is said with no reproach at all, which is what makes it weigh so much."
            do: [snag: "a boat on your conscience"]
          benefit:
            move: gain-gear
            why: "{{ kin }} still has something from it."
            text: "{{ kin }} fishes out a key ring, and works off a little brass compass, bought for the trip. “It's no use to me. I always know where I am.”"
            do: [item: "{{ kin }}'s brass compass", flag puffins-compass]
          complication:
            move: draw-attention
            why: "You have never asked before."
            text: "“Why the sudden interest in summers?” says {{ kin }}, and gives you a look that could find a letter inside a boot."
            do: [snag: "{{ kin }}'s full attention"]
      puffins-read-plan:
        label: "Read the timetable properly"
        like: [look at the plan]
        success: "It must have taken nights. Every Sunday has the same entry, in smaller writing than the rest: “Tea, together, if not busy.”"
        do: ["fact puffins-sundays: What {{ kin }} really wants out of the summer is the Sundays."]
      puffins-post:
        label: "Smuggle the slip out, and run for the last post"
        like: [post the reply, accept the place]
        goal: reach
        roll: real-life
        tags: [personal, parting, want, athletics]
        prepared: {knows puffins-has-slip: "the slip is already up your sleeve"}
        settles: true
        success: "You say that you are going for milk. The postman has the box open, and you put it straight into the sack. It is the first thing that you have ever done that cannot be corrected."
        do: [flag puffins-accepted]
        failure: "“Coat,” says {{ kin }}. By the time it has been agreed which coat, the van has gone."
        after:
          failure:
            move: want-obstacle
            why: "{{ kin }} would like to know where you were off to."
            text: "“Where were you going, anyway?” You say for a run. {{ kin }} is delighted, and adds it to the timetable, daily, at six."
            do: [snag: "a run at six every morning"]
          cost:
            move: misunderstanding
            why: "You said that you were going for milk."
            text: "You come back scarlet and shining, with no milk. {{ kin }} looks at your empty hands, and then at the fridge, in which there are four pints."
            do: [regard kin -1: "you went out for milk and came back without any"]
          benefit:
            move: gain-edge
            why: "Nobody knows where you are."
            text: "You walk back the long way. For eleven minutes nobody on earth knows where you are, and you buy an ice lolly, before your tea."
            do: [edge: "eleven minutes that nobody planned"]
          complication:
            move: strain-friendship
            why: "You left {{ friend }} behind as cover."
            text: "While you were at the front door, {{ kin }} has been questioning {{ friend }}, kindly, with cake. {{ friend }} gave nothing away, but has aged."
            do: [regard friend -1: "you left {{ friend.them }} alone to be questioned with cake"]
      puffins-refuse:
        label: "Tell {{ kin }} that you have not decided about the summer"
        like: [say no, stand up to them]
        goal: sway
        target: kin
        roll: feels
        tags: [personal, side, want]
        prepared: {knows puffins-boat: "you know about the boat"}
        settles: true
        success: "{{ kin }} looks at you as if the cat had spoken, but does not stop you from taking out your reply slip. You fill it in there at the table, and are not asked what it is."
        do: [flag puffins-accepted]
        failure: "“Of course you haven't,” says {{ kin }} kindly. “That's why I have.”"
        after:
          failure:
            move: strain-friendship
            why: "You looked to {{ friend }} for support."
            text: "You turn to {{ friend }} for support. “It does look very well thought out,” says {{ friend }}, wilting under {{ kin }}'s eye. You have words about this in the hall."
            do: [regard friend -1: "you called {{ friend.them }} a coward in the hall"]
          cost:
            move: raise-stakes
            why: "{{ kin }} has other weapons."
            text: "Nor are you asked anything else. {{ kin }} begins cleaning a cupboard that is clean, and when you say goodnight, says, “Whatever you've decided.”"
            do: [regard kin -1: "you turned down a whole timetable for the summer"]
          benefit:
            move: gain-ally
            why: "{{ friend }} has never seen that done."
            text: "{{ friend }} carries the slip to the post for you, in both hands. “I've seen some things this week,” {{ friend.they }} say{{ friend.s }}, “but I never thought that I'd see that.”"
            do: [regard friend +1: "you stood up to {{ kin }}"]
          complication:
            move: real-life-intrudes
            why: "{{ kin }} has called up the reserves."
            text: "Within the hour you have had three messages from people that {{ kin }} knows. None of them is taking sides. All of them wonder whether you are eating properly."
            do: [snag: "a phone full of concerned aunts"]
  puffins-lunch:
    kind: personal
    lead: "Meet {{ kin }} on neutral ground, about the summer"
    when: [played puffins-letter, tagged you want-free]
    title: "Neutral ground"
    question: "Can you tell {{ kin }} that you are going?"
    place: diner
    people: [kin]
    mood: quiet
    text: "You picked {{ here }} because {{ kin }} does not make scenes in public. {{ kin.they }} {{ kin.have }} found out about the island, come early and ordered for you. Beside the plate is a leaflet about puffins, with the injuries underlined. {{ friend }} is at the next table, behind a menu."
    features:
      "leaflet, puffins": "It has been read so often that it has come apart at the folds."
      "plate, food": "It was your favourite when you were seven."
    pressure: "{{ kin }} folds a napkin into eighths. “I only want to know what I did,” {{ kin.they }} say{{ kin.s }}, “that you'd prefer a rock with birds on.”"
    close:
      settled: "You pay. There is a short struggle, but you pay."
      else: "{{ kin }} has your leftovers wrapped, and carries them for you. The leaflet goes back in {{ kin.their }} pocket, though, and not in the bin."
    twists:
      - id: puffins-rang-ahead
        move: want-obstacle
        when: [attempt side, not settled]
        why: "{{ kin }} has never waited to be consulted."
        text: "It slips out that {{ kin }} has already rung the island, to ask about the damp. {{ kin.they }} also asked whether they need a cook."
        do: ["regard kin -1: you looked horrified at the thought of company on the island", tension]
      - id: puffins-photograph
        move: want-obstacle
        when: [attempt side, not settled]
        why: "{{ kin }} has brought reserves."
        text: "{{ kin }} gets out a photograph of you at five, in armbands, and stands it against the salt without a word. At the next table, {{ friend }} says “aw”, and changes sides."
        do: ["regard friend -1: you were hard on {{ kin }} at lunch"]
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
        after:
          failure:
            move: want-obstacle
            why: "{{ kin }} got to the staff first."
            text: "The plate comes back to you, warmed up. Somebody in the kitchen, meaning well, has cut it into small pieces."
            do: [snag: "a lunch cut up small for you"]
          cost:
            move: endanger-someone
            why: "There were a great many olives."
            text: "There were twenty-two. They are lying in you like ball bearings, and you still have the difficult part of lunch to come."
            do: [snag: "twenty-two olives, lying heavy", flag puffins-olives]
          benefit:
            move: gain-edge
            why: "{{ kin }} respects a clean plate."
            text: "{{ kin }} watches the last one go down. “You always did finish things,” {{ kin.they }} say{{ kin.s }}, and quietly start{{ kin.s }} on the plate that you sent back. It may have been {{ kin.their }} favourite all along."
            do: [regard kin +1: "you ordered your own lunch, and finished it"]
          complication:
            move: misunderstanding
            why: "{{ kin }} had rung ahead about that dish."
            text: "The dish that {{ kin }} chose is not on the menu, it turns out. {{ kin.they }} rang yesterday and asked them to make it specially, and had not been going to say."
            do: [regard kin -1: "you did not want the lunch that was ordered specially"]
      puffins-afraid:
        label: "Ask what {{ kin }} thinks will happen if you go"
        like: [ask what they are afraid of]
        target: kin
        roll: feels
        tags: [personal, side]
        success: "Cliffs come first, and then damp. Underneath those it turns out that {{ kin }} {{ kin.secret }}, and has been fussing over you ever since, so as not to think about it."
        do: [expose kin you]
        failure: "{{ kin }} has a list of dangers, and has brought you a copy."
        after:
          failure:
            move: want-obstacle
            why: "It is a well-researched list."
            text: "It runs to sixty items, with sources. You had not known about the ticks, or the thing that gulls do, or that the boat only comes if it feels like it."
            do: [snag: "sixty things that could go wrong on an island", flag puffins-list]
          cost:
            move: expose-secret
            why: "{{ friend }} heard it too."
            text: "The menu at the next table has sunk to the level of {{ friend }}'s chin. {{ kin }} sees it. “I had thought that I was telling you,” {{ kin.they }} say{{ kin.s }}."
            do: [regard kin -1: "you brought a listener to a private lunch"]
          benefit:
            move: gain-edge
            why: "{{ kin }} has never said it aloud."
            text: "“Well, that's a stupid reason, said out loud,” says {{ kin }}, and eats a chip off your plate, with fingers. You have never seen {{ kin.them }} do a thing without cutlery."
            do: [regard kin +1: "you asked what the fear was, and waited"]
          complication:
            move: lose-time
            why: "{{ kin }} has a great deal to say about cliffs."
            text: "Having been asked, {{ kin }} goes back over the cliffs in more detail, with the cruet as you. The lunch hour ends, and so does a good part of the afternoon."
            do: [clock +1]
      puffins-reference:
        label: "Call {{ friend }} as a character witness"
        like: [ask my friend to back me up]
        success: "{{ friend }} lowers the menu and testifies that you have lately handled things that {{ friend.they }} cannot go into, and dressed warmly for most of them. {{ kin }} is struck by the last part."
        do: ["regard kin +1: your friend spoke up for you at lunch"]
      puffins-tell:
        label: "Say that you love {{ kin.them }}, and that you are not asking"
        like: [tell them I am going, stand firm]
        goal: sway
        target: kin
        roll: feels
        tags: [personal, side, want]
        prepared: {knows-secret you kin: "you know what is behind it", knows puffins-accepted: "your reply is already in the post"}
        settles: true
        success: "You say it, and do not add “if that's all right”. {{ kin }} is silent for as long as you have ever known. Then: “You'll want a proper hat.” And then, with an effort, “Or whatever hat you think.”"
        do: [nearer you, "regard kin +1: you said “I love you” and “I'm going” in one breath", tag kin made-up, tag you want-won, close want]
        failure: "You say it beautifully, and then hear yourself add, “If that's all right.” {{ kin }} says that we'll see."
        after:
          failure:
            - move: want-obstacle
              why: "You asked permission after all."
              text: "“We'll see” has never once turned out to mean yes. Since you are being so reasonable, {{ kin }} gets out the timetable, and adds two more things to August."
              do: [snag: "the words “If that's all right”"]
            - move: misunderstanding
              when: [tried puffins-refuse]
              why: "You said at home that you had not decided."
              text: "“Only the other day you told me that you hadn't decided,” {{ kin }} adds. “So there's no hurry.” Your own words are folded up and put away with the leaflet."
              do: [snag: "having said that you had not decided"]
          cost:
            move: real-life-intrudes
            why: "Independence is to be thorough."
            text: "“And you'll want to pay your own fare, of course.” It is not spite; {{ kin }} is trying to do it properly. You look up the ferry, and it is everything that you have."
            do: [snag: "a ferry fare to find"]
          benefit:
            - move: gain-gear
              why: "{{ kin }} has already bought the hat."
              text: "There is a bag under the table. It has a proper hat in it, and the receipt is a week old. {{ kin }} had known how this would go, and came and fought anyway."
              do: [item: "a proper hat", flag puffins-hat]
            - move: gain-ally
              when: [won puffins-ask-youth]
              why: "You asked about the summer that {{ kin }} gave up."
              text: "“You asked about my boat,” says {{ kin }}. “I've thought of nothing else since.” {{ kin.they }} {{ kin.have }} booked a day trip, for the week that you leave."
              do: [regard kin +1: "you asked about the boat, and then went yourself"]
          complication:
            move: expose-secret
            why: "You have never said that you love {{ kin.them }} before."
            text: "The word “love” has only now reached {{ kin }}, who has never had it said in a public place, and has to go and look at the cakes. People glare at you for upsetting {{ kin.them }}."
            do: [snag: "a name for upsetting {{ kin }} in public"]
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
        do: [nearer you, "regard kin +1: you promised to ring from the island every Sunday", tag kin made-up, tag you want-won, close want]
        failure: "You are up against a professional. By the second napkin you have got the island down to a long weekend, and agreed to a haircut."
        after:
          failure:
            - move: owe-a-favour
              why: "{{ kin }} wants it signed."
              text: "The haircut is the only clause with a date on it, and the date is now. {{ kin }} has brought the scissors, and sees to it outside, by the bins."
              do: [snag: "a haircut by {{ kin }}", flag puffins-haircut]
            - move: raise-stakes
              when: [tried puffins-decoy]
              why: "You used a friend as a decoy to get at the envelope."
              text: "“And a forfeit,” says {{ kin }}, “for setting your friend on me while you went for that envelope. Did you think that I hadn't seen?” You are to clear the gutters."
              do: [snag: "{{ kin }}'s gutters to clear"]
          cost:
            move: owe-a-favour
            why: "There was writing on the back of the napkin."
            text: "Only then do you turn the napkin over. Until you sail, you are to come to every family occasion and be pleasant. There is one tonight, with slides."
            do: [snag: "the clause on the back of the napkin"]
          benefit:
            move: gain-edge
            why: "{{ kin }} admires a hard bargain."
            text: "“I'd have settled for every other Sunday,” says {{ kin }}. You say that you would have gone to twice a week. You regard each other with real respect."
            do: [edge: "having out-haggled {{ kin }}"]
          complication:
            move: strain-friendship
            why: "{{ friend }} has been traded."
            text: "Somewhere in the haggling, you find, you offered {{ friend }} as a substitute for you on Wednesdays. {{ kin }} regards that clause as agreed, and asks if {{ friend.they }} can do gutters."
            do: [regard friend -1: "you traded away {{ friend.their }} Wednesdays"]
