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
    text: "Just outside the kitchen, the fourth stair has a bald patch. Noor sat there in February when her father died, picking at the carpet all night with the whole house packed round her. She has borrowed Mrs Yaga's pencil. “If a witness ticks it, that night's gone for good,” she says. “Please.”"
    features:
      "stair, patch, carpet": "The size of a hand. There are toast crumbs in it still."
      "pencil, inventory": "“90. Carpet, stair, worried.” The box beside it is very small."
    pressure: "“It's her night,” says {{ friend }}, low. “She gets to say.” And then: “That night's also the only time I've been any use to anybody. Not that that should count.”"
    close:
      won let-stair-go: "Noor goes up to bed, treading on every stair. “Night, er,” she says, and gets your name on the second try."
      won keep-stair: "Her door shuts. Wilf leaves some toast outside it, and much later the plate is taken in."
      else: "Noor puts the pencil behind her ear. “Forget I asked,” she says, and steps over the fourth stair."
    twists:
      - id: the-voice
        move: misunderstanding
        when: [not settled]
        why: "Noor cannot bear to be handled."
        text: "“You're doing the sympathy voice,” says Noor. “With the head on one side. Four months I've had of that voice.” She moves up a stair."
        do: [regard noor -1: "you used the pitying voice on her"]
    actions:
      sit-below:
        label: "Sit on the third stair, where you sat then, and let her talk"
        like: [sit with noor, listen to her, ask what she has noticed]
        goal: learn
        target: noor
        success: "She talks about anything else. She has hardly slept since February, so she knows what goes on here at four in the morning."
        do: [clue noor-noticed]
      ask-real-reason:
        label: "Ask which part of that night she keeps going back to"
        like: [ask why, ask about her father, comfort her]
        goal: mend
        target: noor
        roll: feels
        prepared: {knows lied-together: "you have been on the same side of a lie"}
        success: "“He rang at nine. I let it go, because we were playing cards, and I was winning.” She turns the big watch round. “I was so happy. That's the bit. He'd have liked that, and I can't stand it.”"
        do: [expose noor you, regard noor +1: "you listened when she told you about her father's last call"]
        failure: "“The carpet,” says Noor. “It's a nylon mix.”"
        after:
          failure:
            - move: misunderstanding
              when: [tried claim-pancake]
              why: "She remembers how you lie."
              text: "“And don't do the sincere face. I saw it when you told Mrs Yaga about the pancake.” She takes out her label maker, and labels the stair PRIVATE."
              do: [regard noor -1: "you pushed her about the night her father died"]
            - move: strain-friendship
              why: "She asked for a tick, and got a question."
              text: "She has started picking at the bald patch again, and it is getting bigger. “I asked you for one thing,” she says, “and it wasn't an interview.”"
              do: [regard noor -1: "you pushed her about the night her father died"]
            - move: strain-friendship
              when: [tried ask-deposit, not tried claim-pancake]
              why: "Noor saw what your question did to Mrs Yaga."
              text: "“I watched you put a year on Mrs Yaga with one question. That's about what questions do to me.” She moves up a stair."
              do: [regard noor -1: "you pushed her about the night her father died"]
          cost:
            move: strain-friendship
            why: "There was somebody else in that card game."
            text: "{{ friend }} has gone grey. “It was me who said ‘Leave it, it's your go.’ I'd forgotten. I wish you hadn't asked.”"
            do: [regard friend -1: "you dug up who told Noor to let the phone ring"]
          benefit:
            move: gain-ally
            why: "She has never said it aloud before."
            text: "She unbuckles the watch, and lets you wind it. “Twenty turns,” she says. “He did it after the news. Nobody else knows that.”"
            do: [fact wound-watch: "Noor let you wind her father's watch."]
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
        after:
          failure:
            move: weird-mark
            why: "Something came off the patch after all."
            text: "All that has come off on you is the tiredness: four months of lying awake, with none of the reason. Noor has exactly as much as before."
            do: [snag: "four months of Noor's lost sleep"]
          cost:
            move: weird-mark
            why: "Grief does not come off cleanly."
            text: "You give back what you can. But your eyes go on running by themselves, and anything can set them off: a coat, a car, a man with a flask."
            do: [snag: "eyes that will not stop running"]
          benefit:
            move: gain-ally
            why: "You have brought back something that she had lost."
            text: "Without meaning to, you say her name in the three notes. Noor had been afraid that she had forgotten the tune. She makes you do it again."
            do: [fact three-notes: "You can say Noor's name as her father did."]
      let-stair-go:
        label: "Tick the patch off, as she asks, though she will forget who sat with her"
        like: [tick the box, let her forget, do what she wants]
        goal: mend
        target: noor
        settles: true
        success: "The carpet closes like water. Her shoulders come down two inches, and she yawns. She has been holding your sleeve, and she looks at it, and apologises. Somewhere in the walls, the house swallows the night, and is quiet for a while."
        do: [fact stair-gone: "Noor has lost the night on the stairs, and all of you in it.", clock -1]
      keep-stair:
        label: "Refuse, and break the pencil, though she may not forgive you"
        like: [refuse, say no, break the pencil]
        goal: protect
        target: noor
        settles: true
        success: "You say that it is the night she found out that she had people, too, and it does not come in halves. “That's very wise,” says Noor, “from somebody who can sleep.” She takes the two halves of the pencil upstairs."
        do: [fact stair-kept: "Noor still has the night on the stairs, against her will.", regard noor -2: "you would not let her forget the night her father died"]

  house-bolts:
    lead: "Get after Number Nine, which has bolted with Wilf inside"
    when: [scene 2+, clock 3+ or lost claim-pancake or lost shield-pancake]
    weight: 2
    title: "Loose on the common"
    question: "Can you bring the house home before it reaches the trees?"
    place: common
    people: [wilf]
    mood: danger
    text: "Startled by a van, Number Nine is crossing the common at thirty miles an hour, trailing its drains and a rope of knotted towels through a cricket match. Wilf is at the kitchen window, holding a sauce level. You and {{ friend }} give chase on one bicycle, which belongs to {{ rival }}, {{ rival.role }}."
    features:
      "bicycle, bike": "It has a basket, and a little plate saying that it is alarmed. It looks it."
      "drains, ladder, towels": "The rope of towels is bouncing along behind, just out of reach."
    pressure:
      won promise-sundays: "The first birches are close enough to smell. Wilf is leaning out of the window, trying to steer with a spatula."
      else: "The first birches are close enough to smell. Wilf is looking at the forest like someone wondering if it would be so bad."
    close:
      settled: "You walk it home through the dusk, with a hand on its shin. It tries to stop at every building site."
      else: "It spends an hour among the trees, and comes home by itself with snow on the roof. The whole landing is spotless, and none of you can remember April."
    twists:
      - id: bicycle-trodden
        move: draw-attention
        when: [not settled]
        why: "It is a borrowed bicycle, and a very large foot."
        text: "A foot comes down on the front wheel, and you go on with it shaped like a crisp. {{ rival }}, who is fielding at long leg, recognises the basket."
        do: [regard rival -1: "you got {{ rival.their }} bicycle trodden on by a house"]
    actions:
      ride-under:
        when: [not knows behind-the-knee]
        label: "Steer right underneath the house, and look up"
        like: [ride under the house, look at its legs, examine the house]
        goal: learn
        success: "It is oddly peaceful between the legs. There is something under here that the letting agent never mentioned."
        do: [clue behind-the-knee]
      promise-sundays:
        label: "Shout up to Wilf that there will still be Sunday dinners"
        like: [reassure wilf, call to wilf, promise to keep in touch]
        goal: sway
        target: wilf
        roll: feels
        success:
          truth key: "“Even if somebody wasn't, you know, here?” he shouts. You shout that you do not see what that has to do with it. The house misses a stride."
          else: "“People always say that!” he shouts. You name a date, and what you will bring. He disappears, and comes back with the rota and a pen."
        do: [regard wilf +2: "you promised to keep coming to Sunday dinner"]
        failure: "“What about sundaes?” shouts Wilf. “I haven't got the glasses!”"
        after:
          failure:
            - move: misunderstanding
              why: "Wilf cannot hear you over the drains."
              text: "You try again, louder. All that reaches him is “Sundays” and “over”. He nods several times, and shuts the window."
              do: [regard wilf -1: "you seemed to shout that Sunday dinners were over"]
            - move: misunderstanding
              when: [tried claim-pancake]
              why: "Wilf heard you disown the pancake."
              text: "The second time, he hears. “You swore to Mrs Yaga that the pancake wasn't ours,” he shouts. “In that same voice!” He shuts the window."
              do: [regard wilf -1: "you promised him Sunday dinners in your lying voice"]
          cost:
            move: endanger-someone
            why: "You were looking up, and steering."
            text: "It is hard to make a promise and watch the road. You ride through the sight screen, and {{ friend }}, on the handlebars, goes through it first."
            do: [regard friend -1: "you steered {{ friend.them }} through a cricket screen"]
          benefit:
            move: gain-gear
            why: "Wilf says things with food."
            text: "Something comes down from the window on a length of string. It is a roast potato, in foil, and he has written on it, “Deposit.”"
            do: [item: "a roast potato in foil"]
      shove-clear:
        label: "Throw {{ friend }} clear of the next footfall"
        like: [save my friend, push my friend out of the way]
        goal: protect
        roll: real-life
        tags: [help, sacrifice, athletics]
        stake: "a foot that will always know when it is going to rain"
        success: "You land together between two toes. “I've forgotten half my reasons for liking you this week,” says {{ friend }}, face down, “and you keep on making more.”"
        do: [trust friend you]
        failure: "You each try to save the other, and meet in the middle. The foot goes by a yard off, spraying you with wicket."
        after:
          failure:
            move: endanger-someone
            why: "You met head first."
            text: "It was your forehead and {{ friend }}'s nose. “Dext time,” says {{ friend }}, picking up the bicycle, “let's agree who's saving who.”"
            do: [regard friend -1: "you headbutted {{ friend.them }} in the middle of a rescue"]
          cost:
            - move: lose-gear
              cast: {keepsake: [thing, loose]}
              why: "Something of yours was where the foot came down."
              text: "The foot lifts. At the bottom of the print, pressed into the pitch like a fossil, is {{ keepsake }}. There is no time to dig."
              do: [lose keepsake]
            - move: raise-stakes
              why: "You took the landing for two."
              text: "You took the whole landing on one knee. It gets you back on the bicycle, but it clicks at every turn of the pedals."
              do: [snag: "a swollen knee"]
          benefit:
            move: buy-time
            why: "The house is horrified at what it nearly did."
            text: "Number Nine has seen what it nearly trod on. It runs on tiptoe after that, holding up its drains, and loses a good deal of speed."
            do: [clock -1]
      head-it-off:
        label: "Get in front of the house, and call it like a hen"
        like: [call the house, calm it down, stand in its way]
        goal: sway
        roll: weird
        tags: [perform]
        prepared: {knows has-corn: "you have Mr Okoro's corn", knows hen-call: "Mr Okoro showed you how", knows house-petted: "it liked being patted"}
        settles: true
        success: "You stand on the boundary, rattling a box of cricket bails like a tin of corn. It stops with its doorstep against your nose. The letterbox lifts, sniffs, and knows you: you are the one who never slams."
        do: [fact house-knows-you: "Number Nine will come when you call."]
        failure: "It steps over you as carefully as a person carrying a tray, and goes on."
        after:
          failure:
            - move: draw-attention
              when: [knows gladys-aboard]
              why: "The house has heard about you from a hen."
              text: "Gladys, the hen that you chased, is sitting in an upstairs window. She sees you, and screams, and the house puts on another ten miles an hour."
              do: [clock +1]
            - move: draw-attention
              why: "You did that in front of twenty-two cricketers."
              text: "You are left clucking at an empty field, in front of both teams. {{ rival }} has filmed it, and by teatime strangers are clucking at you in the street."
              do: [snag: "a video of you clucking"]
            - move: weird-mark
              when: [tried chase-burn, not knows house-petted]
              why: "The house remembers your eye at its skirting board."
              text: "It knows you: you are the one who peered in under its skirting board. In passing, it empties the bath on you."
              do: [snag: "clothes full of bathwater"]
          cost:
            move: endanger-someone
            why: "It stopped a good deal faster than its contents."
            text: "Everything indoors carries on at thirty miles an hour. There is a long crash, and Wilf comes back to the window wearing the sauce."
            do: [regard wilf -1: "you stopped the house dead with him and his sauce inside"]
          benefit:
            move: gain-gear
            why: "The house wants to give you something."
            text: "It coughs, and posts you a present: every sock that you have lost this year, in one warm pellet. It waits to be praised."
            do: [item: "a pellet of lost socks"]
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
        after:
          failure:
            move: endanger-someone
            why: "That rope was Wilf's way down."
            text: "The rest of the rope unknots itself and blows away across the pitch. “I was going to use that!” calls Wilf, getting smaller."
            do: [regard wilf -1: "you pulled down his only way out of a runaway house"]
          cost:
            move: lose-gear
            why: "Noor's curtains were already packed."
            text: "Noor's curtains were already packed, and you had to tear open five labelled boxes to find them. You have left her whole room loose on the floor."
            do: [regard noor -1: "you ransacked her packing for a pair of curtains"]
          benefit:
            move: gain-ally
            why: "Wilf did not think that anyone would come."
            text: "“You jumped on a moving house,” he whispers in the dark. “For me. Or was it the sauce?” He gives you the spoon to lick, either way."
            do: [regard wilf +1: "you boarded a runaway house to fetch him"]

  behind-the-walls:
    lead: "Follow the marks in behind the skirting board"
    when: [knows way-behind or knows who-stood-it]
    title: "Cavity wall"
    question: "Can you get to where the evenings are kept?"
    place: crawlspace
    text: "The gap in the skirting board is widest behind the fridge. You crawl in, with {{ friend }} holding your heel. The marks are all going one way, like commuters: scuffs, mug rings, a long red splash of bolognese. Each one that brushes you is a whole evening, for a second, with the sound on."
    pressure: "The walls breathe in. {{ friend }} has stopped, with one hand on a scrape of bicycle paint. “This is the night we talked until it got light. Go on without me. I'll just be a minute.”"
    close:
      settled: "You come out through the airing cupboard, with feathers in your teeth, knowing more than you can easily bring up at breakfast."
      else: "The house coughs, and you arrive in the bath, by way of the taps."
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
        after:
          failure:
            move: weird-mark
            why: "You get the whole evening, with the symptoms."
            text: "You get all of it, in real time, including the queue for the bathroom. The evening that you wanted trots past while you are lying very still."
            do: [snag: "last winter's stomach bug"]
          cost:
            move: threat-advances
            why: "The marks were holding each other up."
            text: "The marks behind it panic at the gap, and stampede. A dozen evenings that were only strolling are gone round the corner in a moment."
            do: [clock +1]
          benefit:
            move: gain-ally
            why: "You can hear who said it."
            text: "You play it again, and this time you catch the voice. It was {{ friend }} who said “obviously”, and who now says it again, from behind your heel."
            do: [trust friend you]
          complication:
            move: strain-friendship
            why: "You had eyes for only one evening."
            text: "While you were reaching for your own evening, one of {{ friend }}'s went by, close enough to touch. “That was my birthday,” says a voice behind you."
            do: [regard friend -1: "you grabbed for your own evening and let {{ friend.their }} birthday go by"]
      give-friend-one:
        label: "Find one that {{ friend }} has lost, and pass it back"
        like: [give my friend a memory, help my friend]
        goal: mend
        roll: feels
        tags: [help]
        success: "It is only a drip of candle wax. {{ friend }} holds it, and goes red to the ears. “You made me a cake. It was awful. I've been wondering all week why I trusted you.”"
        do: [trust friend you]
        failure: "You pass back a dent. It turns out to be the row about the heating, and {{ friend }} has thought of a further point."
        after:
          failure:
            move: strain-friendship
            why: "The row is as fresh as the night you had it."
            text: "The further point is that you had a heater in your room the whole time. It is hard to storm off in a wall, but {{ friend }} lets go of your heel."
            do: [regard friend -1: "you hid a heater all through the row about the heating"]
          cost:
            move: lose-gear
            why: "There is only one of each evening."
            text: "There was only the one drip, and now it is {{ friend }}'s. You are told all about the cake, and have to take it on trust."
            do: [fact cake-given: "You gave away the night of the cake, and no longer remember it."]
          benefit:
            move: gain-edge
            why: "Your friend returns the favour."
            text: "{{ friend }} rummages in the traffic, and passes a biro mark forward. It is the night you got something right, and everybody banged the table."
            do: [edge: "the night that everybody banged the table"]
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
        after:
          failure:
            move: lose-time
            why: "You are a blockage, and the marks are piling up."
            text: "The marks pile up behind you, and then climb over. For an hour you get every washing-up evening of the year, in the face, while the good ones slip away."
            do: [clock +1]
          cost:
            move: raise-stakes
            why: "The gap was narrower going back."
            text: "Backing out is worse, against the grain of the laths. You collect a splinter from every one, all in the part that you sit on."
            do: [snag: "a seat full of splinters"]
          benefit:
            move: buy-time
            why: "Your button has stuck in a useful place."
            text: "Your button has jammed in the narrowest part of the way. Behind it the marks form a queue, and some give up and go back to their walls."
            do: [clock -1]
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
        after:
          failure:
            move: weird-mark
            why: "The house looks after its fittings."
            text: "It gives you a coat of magnolia, and is starting to wire you for a light bulb when {{ friend }} pulls you loose."
            do: [snag: "a coat of wet magnolia paint"]
          cost:
            move: weird-mark
            why: "You were a little too convincing."
            text: "You were convincing enough to get on the inventory. A number has come up on your wrist, in pencil, with a small box beside it."
            do: [fact on-inventory: "You are now on Mrs Yaga's inventory, as a stain."]
          benefit:
            - move: gain-ally
              when: [knows house-petted]
              why: "The house remembers being patted."
              text: "It knows the hand that patted its skirting board. Instead of spitting you out at once, it tucks a warm feather behind your ear."
              do: [edge: "a lucky feather from the house"]
            - move: buy-time
              why: "You have brought some evenings back with you."
              text: "Several small marks have taken you for one of the family, and cling on. You come away with a mug ring, two scuffs and most of a wet Tuesday."
              do: [clock -1]

  own-spoon:
    lead: "Take your own spoon, and go to tea with Mrs Yaga"
    when: [knows knows-her-address or won feed-bayun or clues 3+]
    title: "One question"
    question: "What is a straight answer from Mrs Yaga worth?"
    place: flat
    people: [yaga]
    text: "Mrs Yaga owns two hundred houses and one chair. “Guests work,” she says, and tips a sack of poppy seeds and grit over the floor. “Sort. Then one question.” Every question ages her a year, and she has been asked so many this week that her hands shake."
    pressure: "Mrs Yaga opens the oven, looks at {{ friend }}, looks at the oven, and sighs. “Once I would have eaten you,” she says. “Is terrible thing, to outlive your hobbies.”"
    close:
      won ask-her-nothing: "She gives you the rest of the soup in a jar. “I want jar back,” she says. “Friday changes nothing.”"
      settled: "You let yourselves out. Through the door you hear her try twice to get out of the chair."
      else: "Three pairs of hands, attached to nobody, put you out on the landing, and one of them pats you."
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
        success: "It takes four seconds. Mrs Yaga picks up the doll, and straightens its skirt with one black nail. “So, the Vasey girl is alive,” she says. “Does she wear a vest. That is not a question, I do not care.”"
        do: [regard yaga +1: "you brought news of an old tenant", flag seeds-sorted]
      sort-seeds:
        label: "Get down with {{ friend }} and sort the seeds"
        like: [sort the seeds, do the chore, help my friend sort]
        when: [not holding peg_doll]
        goal: mend
        roll: real-life
        tags: [help, craft]
        success: "{{ friend }} has an old balloon, and you charge it up on {{ friend.their }} hair. The seeds jump and the grit stays. “In my day we used ants,” says Mrs Yaga, who has drawn up her chair to watch you bicker."
        do: [regard yaga +1: "you sorted her poppy seeds properly", flag seeds-sorted]
        failure: "After an hour you have two heaps, each of poppy seeds and grit."
        after:
          failure:
            - move: big-bad-meddles
              when: [knows on-liars-page]
              why: "She has you down as a liar already."
              text: "“And will you swear it was like this when you came?” says Mrs Yaga. She finds you on the page headed Liars, and adds “Also slow”."
              do: [regard yaga -1: "you made a mess of her seeds"]
            - move: lose-time
              why: "She does paperwork while she waits."
              text: "Mrs Yaga sweeps both heaps together again. She has passed the hour with her inventory, and done your entire landing from memory."
              do: [clock +1]
          cost:
            move: weird-mark
            why: "The charge has to go somewhere."
            text: "The static has got into you as well. Your hair stands straight up, poppy seeds fly at you from across the room, and the doorknob bites."
            do: [snag: "a crackling charge of static"]
          benefit:
            move: gain-gear
            why: "She pays for work, having a horror of debts."
            text: "She will not be in debt to a tenant. She bakes a handful of the seeds into a bun, in four seconds, and pushes it into your pocket."
            do: [item: "a poppy-seed bun"]
      see-pestle:
        when: [not knows behind-the-knee]
        label: "Look over her things while she sees to the soup"
        like: [search the flat, look at her papers, snoop]
        goal: learn
        roll: weird
        tags: [sneak, occult]
        success: "In the oven, among the receipts, is a saucer with an apple rolling round it. It shows whatever she last looked at: the underneath of Number Nine, very close up."
        do: [clue behind-the-knee]
        failure: "You lift a lid, and a hand, attached to nobody, slaps yours."
        after:
          failure:
            move: draw-attention
            why: "The hands tell her everything."
            text: "It scuttles up Mrs Yaga's sleeve and spells something into her palm. “So,” she says, stirring. “Guest is doing inventory of me.”"
            do: [regard yaga -1: "you snooped round her flat as a guest"]
          cost:
            move: weird-mark
            why: "It is not wise to watch that apple for long."
            text: "You watched the apple for too long. When you look up, the room goes on rolling round, and you have to hold on to the stove."
            do: [snag: "a spinning head"]
          benefit:
            move: gain-edge
            why: "Her receipts are worth reading too."
            text: "One receipt is from a tribunal, in 1702, which she lost. Across it she has written, “Wear and tear!!” and bitten the corner off."
            do: [fact lost-in-1702: "Mrs Yaga once lost a case over wear and tear."]
      eat-soup:
        label: "Get out your spoon, and eat what she gives you"
        like: [eat the soup, accept her food, have tea]
        goal: sway
        target: yaga
        success: "It is purple, and the best thing that you have ever tasted. You say so. “Is adequate,” says Mrs Yaga, and turns to face the stove for a bit."
        do: [regard yaga +1: "you praised her soup"]
      spend-question:
        label: "Ask her what would make the house sit, and cost her the year"
        like: [ask my question, ask how to stop it, ask what the house wants]
        goal: learn
        target: yaga
        settles: true
        success: "It lands on her like a sack. Her back goes over another inch, and one eye clouds. But she is fair, and when she has got her breath she answers."
        do: [clue straight-answer, regard yaga -1: "you asked a question, knowing that it would age her a year"]
      ask-her-nothing:
        label: "Keep your question, and just sit with her"
        like: [ask nothing, stay quiet, keep her company]
        goal: mend
        target: yaga
        roll: feels
        prepared: {knows seeds-sorted: "the chore is done", won eat-soup: "you have eaten her soup"}
        settles: true
        success: "The stove ticks. Nobody has ever come up those stairs without wanting to know something. After an hour she begins talking, to the soup, and since nobody asked, it costs her nothing."
        do: [clue straight-answer, regard yaga +2: "you sat with her, and asked her nothing"]
        failure: "You last four minutes. Then the silence gets too big, and you hear yourself ask if she has been anywhere nice this year."
        after:
          failure:
            - move: misunderstanding
              why: "Even small talk costs her a year."
              text: "A whole year lands on her, for that. “Skegness,” she says bitterly, when she can speak. “There. Was your question.”"
              do: [regard yaga -1: "you wasted a year of her life on small talk"]
            - move: misunderstanding
              when: [tried ask-deposit]
              why: "This is the second year that you have cost her."
              text: "“Skegness,” she says, a year older. “First you ask about New Year's Eve, now this. Two years you have had off me. My husband took less.”"
              do: [regard yaga -1: "you cost her two years of her life, one of them on small talk"]
          cost:
            move: lose-time
            why: "Once started, she is hard to stop."
            text: "She has a thousand years to get through, and does not skip. It is dawn when she stops, and you have spent one of your last nights away from the house."
            do: [clock +1]
          benefit:
            move: gain-ally
            why: "She is not used to company that wants nothing."
            text: "At some point she drags out a second chair, still in its wrapping. She bought it in 1840, in case."
            do: [fact second-chair: "Mrs Yaga has unwrapped a second chair for you."]

  whose-colander:
    kind: personal
    lead: "Divide up the kitchen things, while you still know whose they are"
    when: [scene 3+]
    title: "Whose colander"
    question: "What will you and {{ friend }} be, without a shared wall?"
    place: home
    mood: quiet
    text: "Two boxes, and all that you bought between you, from a colander to a traffic cone. {{ friend }} holds up a mug with no handle. “I know this is funny,” {{ friend.they }} say{{ friend.s }}. “I can feel where it was funny. What if we only ever liked each other because of where the rooms were?”"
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
        success: "Your story has a bishop in it. {{ friend }} adds a chase. By the end you are both wheezing, and the mug is funny again."
        do: [regard friend +1: "you made up a new story for a mug, when the real one was lost"]
        failure: "“That doesn't sound like us,” says {{ friend }}, and then, “Does it?”"
        after:
          failure:
            move: strain-friendship
            why: "A made-up memory shows how much is missing."
            text: "Neither of you knows. {{ friend }} wraps the mug in newspaper, and writes MISC on it. “Please don't make any more up. I might believe them.”"
            do: [regard friend -1: "you passed off a made-up memory as a real one"]
          cost:
            move: weird-mark
            why: "The house has been listening, and takes it for true."
            text: "The house takes your word for it. A bishop-shaped dent appears in the wall, and now you remember him vividly, and keep thinking that you see him."
            do: [snag: "a bishop at the corner of your eye"]
          benefit:
            move: gain-gear
            why: "It is too good a mug to pack."
            text: "{{ friend }} draws a mitre on it in marker pen, and presents it to you. “You have it. I'll only need to visit.”"
            do: [item: "the bishop's mug"]
      swap-wants:
        label: "Ask what {{ friend }} wants from next year, and say what you do"
        like: [talk about next year, confide in my friend]
        goal: learn
        tags: [want]
        success: "{{ friend }} wants {{ friend.want }}, and says it to the traffic cone. You say yours. You have probably told each other before, but it is nice to hear it new."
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
        after:
          failure:
            move: endanger-someone
            why: "The wardrobe went over with somebody in it."
            text: "So has {{ friend }}, with the wardrobe on top. All that you have carved is one letter, and it is your own."
            do: [regard friend -1: "you tickled the house, and brought a wardrobe down on {{ friend.them }}"]
          cost:
            move: misunderstanding
            why: "It was not just any fork."
            text: "Wilf looks in for his good fork, the one that he does the potatoes with. You give it back with its prongs pointing four ways."
            do: [regard wilf -1: "you ruined his good fork on a wardrobe"]
          benefit:
            move: gain-ally
            why: "The others want to be in it."
            text: "Noor comes to complain about the scraping, and stays to add her initials, with a ruler. Wilf does his in gravy browning."
            do: [regard noor +1: "you left room for her initials in the wardrobe"]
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
        after:
          failure:
            - move: strain-friendship
              when: [tried invent-story]
              why: "You have already made up one thing tonight."
              text: "“Is that true, or is it like the mug?” You take slightly too long to answer, and {{ friend }} goes back to counting spoons."
              do: [regard friend -1: "you promised to stay friends, and it sounded made up"]
            - move: strain-friendship
              why: "It is what anybody would say."
              text: "{{ friend }} asks what it is that you would pick {{ friend.them }} out by. You reach for an example, and Mrs Yaga has had every one."
              do: [regard friend -1: "you could not name one thing that you liked about {{ friend.them }}"]
          cost:
            move: misunderstanding
            why: "There are other people in this house."
            text: "Wilf has stopped in the doorway with two teas. He reads both arms, and waits a moment with his own sleeve rolled up, and nobody notices in time."
            do: [regard wilf -1: "you picked a best friend while he stood there with the tea"]
          benefit:
            move: gain-edge
            why: "It is a permanent marker."
            text: "It is the laundry marker, and will outlast anything that Mrs Yaga can do. {{ friend }} adds a phone number, in case."
            do: [fact arm-written: "Your arm says, in laundry marker, who your friend is."]
