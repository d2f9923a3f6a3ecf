scenes:
  the-wellington:
    lead: "Answer a note from Juno's brother: I KNOW THINGS, BRING PIE"
    when: [scene 2+]
    weight: 3
    title: "A reliable source"
    question: "Whose side are you on, Pip's or Juno's?"
    place: diner
    people: [pip]
    mood: quiet
    text: "Pip, Juno's little brother, is eight and deaf, and keeps a notebook of what he reads on people's lips. Over pie at {{ here }} he swears you to secrecy, and takes a letter out of his wellington: a music college in the city wants Juno to audition on the twentieth. She thinks that they never wrote. SHE IS THE ONLY ONE AT HOME WHO CAN SIGN, he writes."
    features:
      "letter, wellington": "It came five weeks ago. He has been walking on it ever since, and has a blister."
      notebook: "It has sections for TEACHERS, FEUDS and DOGS."
    pressure: "Juno goes past the window with four bags, looking for him. She will be at the door in a minute. “You swore,” says {{ friend }}, behind a menu, where Pip cannot see. “And it's her whole life. I'm glad it's you that has to choose.”"
    close:
      won deliver-letter: "They go home on opposite pavements. At the corner she crosses over, without looking at him, and does up his coat."
      won keep-letter: "Juno thanks you for minding him, and says that it is nice to have one person she can rely on. Pip limps out beside her, with the letter back in his wellington."
      else: "Pip gets the wellington back on just in time. He goes out backwards, watching your mouth."
    twists:
      - id: pip-prices-rise
        move: expose-secret
        when: [not settled, has-secret you]
        why: "Pip has been reading your lips too."
        text: "To prove that he really does know things, Pip turns to a page with your name on it, and slides it across to {{ friend }}, as a free sample."
        do: [expose you friend]
    actions:
      buy-pie:
        label: "Push the pie across, and ask what the piper has been saying"
        like: [give him pie, ask what he knows, ask about the piper]
        goal: learn
        target: pip
        success: "He eats the meringue first, to establish good faith. Then he finds the page, under NEW PEOPLE, and turns it round."
        do: [clue pip-read]
      learn-signs:
        label: "Ask Pip to teach you and {{ friend }} to sign"
        like: [learn sign language, ask him to teach me, sign to him]
        goal: mend
        target: pip
        roll: real-life
        tags: [study]
        success: "You learn STOP, STAY, FRIEND and one that he says is THANK YOU, which makes a passing nurse drop her tray. THAT MAKES 3 PEOPLE I CAN TALK TO, he writes, and looks at the number for a while."
        do: [fact can-sign: "You and your friends can talk with your ears stopped.", regard pip +1: "you learned to sign, so as to talk to him"]
        failure: "You tell him, as far as he can make out, that you are a haunted biscuit. He puts the pencil back in your hand."
        after:
          failure:
            move: misunderstanding
            why: "Everybody gives up after one lesson."
            text: "Then he turns to a page headed PEOPLE WHO WERE GOING TO LEARN. It is nearly full. He adds you at the bottom, under the vicar."
            do: [regard pip -1: "you gave up on signing, like everybody else"]
          cost:
            - move: owe-a-favour
              cast: {keepsake: [thing, loose]}
              why: "Pip does not teach for nothing."
              text: "Lessons are extra. Pip looks through your things, chooses {{ keepsake }}, and writes you a receipt."
              do: [give keepsake pip]
            - move: draw-attention
              why: "That was not the sign for THANK YOU."
              text: "The nurse knows {{ kin }}, and is already on the phone, describing what you did with your hands. Pip studies the ceiling."
              do: [regard kin -1: "you made a very rude sign at a nurse"]
          benefit:
            - move: gain-ally
              why: "He has never had a pupil."
              text: "He gives you one more, which is not in any book: two fingers, walking back. It is his and Juno's, and means COME HOME."
              do: [fact come-home-sign: "Pip has taught you his private sign for COME HOME."]
            - move: gain-ally
              when: [won watch-juno]
              why: "You woke his sister in time to fetch him."
              text: "JUNO SAYS YOU WOKE HER IN CAREERS OR SHED HAVE LEFT ME AT SCHOOL, he writes, and throws in their private sign: two fingers, walking back. COME HOME."
              do: [fact come-home-sign: "Pip has taught you his private sign for COME HOME."]
      ask-pip-fear:
        label: "Ask what it is like when Juno is out"
        like: [ask about home, ask about his dad, comfort pip]
        goal: learn
        target: pip
        roll: feels
        success: "He draws a house, and a man lying down, and a small person. Then he goes over it with the rubber until only the dents are left. He has drawn it before; the dents go down for pages."
        do: [regard pip +1: "you took his drawing of home seriously"]
        failure: "FINE, he writes, and underlines it through the table."
        after:
          failure:
            - move: strain-friendship
              tags: [family]
              why: "Grown-ups ask that, and then they ring somebody."
              text: "Then he writes, ARE YOU GOING TO RING SOMEBODY. The last person who asked that did, and a social worker came."
              do: [regard pip -1: "you asked about home, like a social worker"]
            - move: strain-friendship
              when: [lost watch-juno]
              why: "Pip went without his tea because of you."
              text: "Then he writes, YOU TROD ON OUR EGGS. WE HAD TOAST. Juno has told him all about Careers, and he had been saving it."
              do: [regard pip -1: "you trod on his tea, and then asked if things were all right at home"]
          cost:
            move: owe-a-favour
            why: "Now that you have seen it, he expects something."
            text: "SO YOU SEE, he writes, and taps the wellington. {{ friend }} has had to go and look hard at the cakes, and comes back cross with you for asking."
            do: [regard friend -1: "you made an eight-year-old draw the worst thing he knew"]
          benefit:
            move: gain-ally
            why: "He has never shown it to anybody."
            text: "After some thought he draws the house again, and puts somebody at the gate, with a pie. It has your hair. He does not rub that one out."
            do: [fact in-the-drawing: "Pip has put you in his drawing of home."]
      deliver-letter:
        label: "Break your word to Pip, and give Juno her letter"
        like: [give juno the letter, tell juno, take the letter]
        goal: mend
        target: pip
        settles: true
        success: "She reads it in the doorway, with the bags still on her wrists. You have never seen anyone so happy, and then she sees the print of a small heel on it, and looks at Pip. He does not look at her. He is looking at you."
        do: [fact juno-has-letter: "Juno knows about her audition.", regard juno +2: "you brought her the letter about her audition", regard pip -3: "you swore to keep Juno's letter secret, and then gave it to her"]
      keep-letter:
        label: "Keep your word, and leave it to Pip to tell her"
        like: [keep the secret, say nothing, give the letter back]
        goal: protect
        target: pip
        settles: true
        success: "You tell him that it has to be him, and that it has to be before the twentieth. I KNOW, he writes. Then, smaller, NOT TODAY. I OWE YOU ONE."
        do: [fact pip-owes: "Pip owes you one, and Juno still thinks that nobody wrote.", regard pip +2: "you kept his secret about Juno's letter"]

  tied-to-the-sofa:
    lead: "Sit up with your year in the basement, and hear the tune to its end"
    when: [scene 2+, clock 3+ or lost fire-alarm or lost walk-against]
    weight: 2
    title: "The sleepover"
    question: "Can anyone hear the end of the tune and stay put?"
    place: gathering
    mood: danger
    text: "Six people sleepwalked last night, so half your year is in a basement with cheese for earplugs. {{ old_friend }}, {{ old_friend.role }}, is nearest the stairs. To hear how the tune ends, somebody must be tied to the sofa, and {{ friend }} has brought a washing line. At midnight, it starts."
    features:
      "line, washing line, knot": "It still has pegs on. The knot was learned for a badge."
      "cheese, ears": "It is the kind that comes in red wax. People are using both parts."
    pressure:
      won sit-on-stairs: "The cheese is softening. One by one the sleeping bags sit up, and begin flopping towards the stairs like seals. {{ old_friend }} stays put on the bottom step, and is being climbed over."
      won check-knots: "The cheese is softening. One by one the sleeping bags sit up, and begin hauling each other towards the stairs by the ankles. The rope will not take much of this."
      else: "The cheese is softening. One by one the sleeping bags sit up, and begin flopping towards the stairs like seals. {{ old_friend }} is in front."
    close:
      settled: "It gets light. Everybody is still here, and somebody's mother is calling down to ask what has happened to all the cheese."
      else: "You spend the small hours fetching people back from the quarry road in a wheelbarrow. They are all there at breakfast, and none of them thanks you."
    twists:
      - id: said-to-get-loose
        move: strain-friendship
        when: [not settled]
        why: "People under the tune will say anything to be let go."
        text: "For one bar the tune has your mouth, and uses it on {{ friend }}. It says that you only stay friends because the town is so small. The worst of it is that the tune never makes things up."
        do: [regard friend -1: "you said that you were only friends because the town was small"]
    actions:
      ask-around:
        when: [not knows who-wasnt-surprised]
        label: "Go round the sleeping bags, and ask who has noticed what"
        like: [ask my classmates, gather gossip, ask around]
        goal: learn
        success: "It has to be done by passing notes. Most are old apologies, in case Saturday goes badly. But the second oboe overheard Mr Szeto in the band room, telling the piano his troubles."
        do: [clue who-wasnt-surprised]
      sit-on-stairs:
        label: "Sit on the stairs, and talk {{ old_friend }} out of going up them"
        like: [guard the stairs, stop my old friend, talk them down]
        goal: protect
        roll: feels
        prepared: {knows boring-works: "you know that dull, true things work"}
        success: "You go through every packed lunch that the two of you ever swapped. Somewhere in the egg years, {{ old_friend }} sits down. “It was just your old garden,” {{ old_friend.they }} say{{ old_friend.s }}. “That's all I was hearing.”"
        do: [regard old_friend +2: "you remembered every packed lunch that the two of you had swapped"]
        failure: "{{ old_friend }} climbs over you, saying “Excuse me” as if to a stranger, and is only stopped by the cat flap."
        after:
          failure:
            - move: endanger-someone
              why: "The tune has a good hold on your old friend."
              text: "You pull {{ old_friend }} back in by the ankles. “It's all right,” {{ old_friend.they }} say{{ old_friend.s }} sweetly. “I'll go another night, when you're not here.”"
              debt:
                title: "{{ old_friend }} means to go up the hill alone"
                avert: {label: "Ring {{ old_friend }}, and talk about nothing until the urge passes", when: [not finale, not mood danger, not at gathering, not at culvert], goal: protect, roll: feels, success: "You get on to who had which peg in the infants. After a while you hear {{ old_friend }} take off a coat.", failure: "It rings out. The voicemail greeting has been changed to humming."}
                move: endanger-someone
                text: "{{ old_friend }} has been found on Copple Hill in pyjamas, knocking, with bleeding knuckles. Half your year has been up to look, and some stayed to knock."
                do: [clock +1]
            - move: strain-friendship
              why: "It is a long time since you two really talked."
              text: "You pull {{ old_friend }} back in by the ankles. “You don't know me well enough any more to stop me,” {{ old_friend.they }} say{{ old_friend.s }}, quite pleasantly."
              do: [regard old_friend -1: "you could give {{ old_friend.them }} no reason to stay out of the hill"]
          cost:
            move: weird-mark
            why: "You had to take the cheese out to talk."
            text: "To hold a conversation you had to unplug one ear. It has had two whole verses, and that side of you keeps leaning towards the hill."
            do: [snag: "a lean towards the hill"]
          benefit:
            move: gain-ally
            why: "Two people block a staircase better than one."
            text: "{{ old_friend }} shifts over, so that the stairs are blocked by two, and breaks a biscuit in half the old way: you get the bigger bit."
            do: [edge: "an old friend on your side again"]
      check-knots:
        label: "Rope everybody's ankles together, just in case"
        like: [tie everyone up, check the knots, secure the basement]
        goal: protect
        roll: real-life
        tags: [craft]
        success: "It is the closest that your year has ever been. When one gets up, nine fall over, and it occurs to you that this would work just as well on a road."
        do: [fact ankle-trick: "Your year can be stopped by its ankles."]
        failure: "You do a beautiful job, and find that you have tied both ends to yourself."
        after:
          failure:
            move: strain-friendship
            why: "That was the line that your friend needed."
            text: "{{ friend }} has to unpick you, in the dark, with half the year watching. “I had one job for this line,” {{ friend.they }} say{{ friend.s }}, “and it wasn't gift-wrapping.”"
            do: [regard friend -1: "you tied yourself up in the only washing line"]
          cost:
            move: draw-attention
            why: "You did not look at whose ankles they were."
            text: "You have tied {{ rival }}, {{ rival.role }}, to the boy who kicks in his sleep. It will be a long night, and you are going to hear about it."
            do: [regard rival -1: "you roped {{ rival.them }} to a boy who kicks in his sleep"]
          benefit:
            move: buy-time
            why: "Nobody wants to be the one who pulls nine people over."
            text: "People start asking their neighbours before they so much as turn over. Several ask if they can take a length home, for the other nights."
            do: [clock -1]
      be-tied:
        label: "Be tied to the sofa, and trust {{ friend }} with the knot"
        like: [listen to the tune, get tied up, hear it to the end]
        goal: learn
        roll: weird
        tags: [want, sacrifice]
        stake: "a homesickness for somewhere that is not there"
        prepared: {knows seen-the-loop: "you know that the place only goes round and round", knows turned-once: "you have turned your back on it before"}
        settles: true
        success: "You beg, and then bargain, and then say some things about {{ friend }}'s haircut. You drag the sofa two yards. The knot holds, because {{ friend }} is lying on it, and you come out on the far side of the tune."
        do: [clue last-bars, trust you friend, flag heard-it-all]
        failure: "You wake halfway up the stairs, wearing the sofa. You remember nothing after the second verse."
        after:
          failure:
            move: endanger-someone
            why: "Somebody was still holding the knot."
            text: "{{ friend }} is three steps below you, face down, still holding the knot, and has been over every stair on the way."
            do: [regard friend -1: "you dragged {{ friend.them }} upstairs behind a sofa"]
          cost:
            move: strain-friendship
            why: "You said a good deal while you were begging."
            text: "“You've been saving that up about my hair,” says {{ friend }}, untying you. “It had dates in it.”"
            do: [regard friend -1: "you said what you really thought of {{ friend.their }} haircut"]
          benefit:
            move: gain-edge
            why: "Your whole year has seen that it can be done."
            text: "The sleeping bags have turned to watch. Nobody knew that the tune had a far side, and somebody starts, muffled, to cheer."
            do: [edge: "a name for having beaten the tune"]
          complication:
            move: expose-secret
            why: "You shouted what you wanted, at some length."
            text: "You also shouted what you wanted, in detail. {{ rival }}, who had eaten {{ rival.their }} cheese, heard every word."
            do: [regard rival -1: "you bawled your dearest wish across a basement"]
      hold-the-knot:
        label: "Hold the knot while {{ friend }} listens, and do not let go for anything"
        like: [hold the rope, let my friend listen, keep hold of my friend]
        goal: protect
        roll: feels
        tags: [help]
        prepared: {knows can-sign: "you can talk with your ears stopped", won hold-friend: "you have done this once already"}
        settles: true
        success: "You cannot hear what {{ friend }} is calling you, but you can see it. You hold on until the line has gone into your palms. Afterwards {{ friend }} tells you how it ends, and then picks the fibres out of your hands, one at a time."
        do: [clue last-bars, trust friend you]
        failure: "{{ friend }} looks at you quite calmly and mouths, “It's over, you can let go.” It is not over."
        after:
          failure:
            - move: strain-friendship
              when: [lost hold-friend, tagged friend hood-torn]
              why: "It is the second time that you have lost your grip."
              text: "You catch {{ friend }} at the garden gate. “You couldn't hold on to a hood in Careers,” {{ friend.they }} say{{ friend.s }}, on waking, “and I went and gave you a rope.”"
              do: [regard friend -1: "you let go of the rope, when the tune had hold of {{ friend.them }}"]
            - move: strain-friendship
              why: "You were told not to let go for anything."
              text: "You catch up at the garden gate, by way of a rose bush. “Don't let go for anything, I said,” says {{ friend }}, on waking. “That included me asking.”"
              do: [regard friend -1: "you let go of the rope, when the tune had hold of {{ friend.them }}"]
          cost:
            move: raise-stakes
            why: "A washing line is not kind to the hands."
            text: "There is only one roll of bandage in the basement, and it has all been used on you. You look as if you are about to box."
            do: [snag: "two bandaged hands"]
          benefit:
            move: gain-ally
            why: "Your friend was watching you all through it."
            text: "“It was perfect in there,” says {{ friend }}, not looking up. “But I could see you out here, going purple, and I thought, I'd rather have that.”"
            do: [trust you friend]

  trial-lesson:
    lead: "Book a trial woodwind lesson with Mr Bunting"
    when: [holding invoice or clues 2+, scene 2+]
    title: "First lesson free"
    question: "What does Mr Bunting really want?"
    place: van
    people: [bunting]
    text: "Mr Bunting clears a saucepan off the passenger seat of his van, and hands you a recorder. “Nobody books,” he says. “They think I'll make something follow them home.” The order book is on the dashboard, and your class list is taped over the mirror. He has not eaten today; you can tell from how he looks at {{ friend }}'s crisps."
    pressure:
      tried strike-off-friend: "“That's all the haggling that you get with a trial lesson,” says Mr Bunting. He sets an egg timer on the dashboard, and starts warming up the real pipe."
      else: "“I could lose one name,” says Mr Bunting, examining a reed. “Clerical error. Only the one, though.” He looks from you to {{ friend }}, and seems interested to see who will speak first."
    close:
      settled: "“It changes nothing,” he calls after you. “I'm a professional.” He has somehow ended up with the crisps."
      else: "“Same time next week,” he says, and then, “Oh, no. Of course.” He charges you for drying the recorder."
    twists:
      - id: moved-up-the-list
        move: big-bad-meddles
        when: [not settled]
        why: "Mr Bunting is easily offended, and has a pencil."
        text: "Mr Bunting plays four notes, and your legs get out of the van, walk round it and get back in. “Posture,” he says, and moves your name nearer to the front."
        do: [clock +1]
    actions:
      read-order-book:
        label: "Play so badly that he shuts his eyes, and read the order book"
        like: [read the order book, distract him, look at the dashboard]
        goal: learn
        target: bunting
        success: "It takes no acting. He puts his forehead on the steering wheel, and you have the whole of “Three Blind Mice” in which to find this week's page."
        do: [clue order-book]
      strike-off-friend:
        label: "Get {{ friend }}'s name off the list, even if yours goes to the top"
        like: [bargain for my friend, take my friend off the list, take their place]
        goal: protect
        roll: feels
        tags: [help, sacrifice]
        stake: "feet that will always turn a little towards the hill"
        success: "He finds the name on the class list, rubs it out, and blows away the crumbs. {{ friend }} is speechless, and then is not, at length. “And I'm coming anyway,” {{ friend.they }} finish{{ friend.es }}. “I'll just be the only one who's awake.”"
        do: [trust friend you, fact one-awake: "One of your friends is off the list, and will not hear the tune on Saturday."]
        failure: "He offers to lose one name, and asks whose. You and {{ friend }} each say the other's, at the same instant. “Then that cancels,” says Mr Bunting, a little put out."
        after:
          failure:
            move: strain-friendship
            why: "You have each just spoiled the other's sacrifice."
            text: "“I was saving you,” hisses {{ friend }}. “One of us could have been off that list, if you'd let me finish a sentence.” Mr Bunting inks both names in."
            do: [regard friend -1: "you spoiled {{ friend.their }} chance to get you off the piper's list"]
          cost:
            move: big-bad-meddles
            why: "He takes you up on the other half of the offer."
            text: "Mr Bunting holds you to the rest of your offer. He writes your name at the very top, in ink, and goes over it twice."
            do: [fact front-of-list: "Mr Bunting has moved you to the front of his list."]
          benefit:
            move: gain-ally
            why: "He does not see much of that, in his trade."
            text: "Mr Bunting has been listening with his chin on the steering wheel. “Nobody's ever shouted at me for being generous,” he says. “It must be nice.”"
            do: [regard bunting +1: "you gave up your own chance for a friend's"]
      steal-fingering:
        label: "Watch his fingers, and learn the bar that is about you"
        like: [learn the tune, take the lesson, copy his fingering]
        goal: get
        roll: weird
        tags: [want, perform]
        success: "It is five notes. Played slowly, on a plastic recorder, wanting {{ you.want }} sounds less like a destiny and more like something that you could start on Monday."
        do: [edge: "your own five notes"]
        failure: "You get it nearly right, and a number of woodlice come out of the upholstery and look at you expectantly."
        after:
          failure:
            move: weird-mark
            tags: [insects]
            why: "You have played the bar that is about woodlice."
            text: "“You'll have those for life,” says Mr Bunting. “It's how I started.” They form up in threes behind your left shoe."
            do: [snag: "a following of woodlice", flag woodlice]
          cost:
            move: big-bad-meddles
            why: "He has been listening to you, too."
            text: "“Oh, it goes up at the end,” says Mr Bunting. “I'd been doing you flat.” He pencils in the correction, and it is much harder to resist."
            do: [clock +1]
          benefit:
            move: gain-ally
            why: "He has not had a pupil who listened in centuries."
            text: "He moves your little finger a quarter of an inch. “You might have got to Grade Three,” he says wistfully, and lets you keep the recorder."
            do: [item: "a plastic recorder", regard bunting +1: "you paid attention in his lesson"]
          complication:
            move: want-obstacle
            why: "Your own bar is very hard to stop playing."
            text: "Your fingers have got hold of the idea, and will not leave it. They go on trying for those five notes, on anything that you touch."
            do: [snag: "fingers that keep practising"]
      play-for-him:
        label: "Ask what he hears in the tune, and play it back to him"
        like: [play for him, ask what he wants, be kind to him]
        goal: sway
        target: bunting
        roll: feels
        tags: [perform]
        prepared: {won steal-fingering: "you have the fingering"}
        settles: true
        success: "“Nothing. You can't tickle yourself.” So you play it, with two wrong notes. Mr Bunting's left foot moves an inch. He stares at it, and then, with his mouth full of crisps, he starts to talk."
        do: [clue piper-admits, regard bunting +2: "you played his own tune to him, as nobody ever had"]
        failure: "“That,” says Mr Bunting, “is what I hear in lifts.”"
        after:
          failure:
            - move: misunderstanding
              why: "He thinks that you are making fun of him."
              text: "He takes the recorder away, and dries it. “I've been mocked by burgomasters,” he says. “I don't have to have it in my own van.”"
              do: [regard bunting -1: "you made a mockery of his tune"]
            - move: misunderstanding
              when: [won fire-alarm]
              why: "You drowned him out with a fire alarm."
              text: "“First you set a fire alarm on me, and now this.” He takes the recorder away, and dries it. “The alarm had more feeling.”"
              do: [regard bunting -1: "you drowned his tune with a fire alarm, and then murdered it on a recorder"]
          cost:
            move: threat-advances
            why: "You have reminded him that he loves the work."
            text: "It has done him good, unfortunately. He says that he has not felt so keen in years, and he may put in an extra rehearsal tonight."
            do: [clock +1]
          benefit:
            move: gain-edge
            why: "He has begun to treat you as a colleague."
            text: "As one musician to another, he warns you never to take requests. “Some child always wants the green bottles, and you're not allowed to stop.”"
            do: [fact green-bottles: "Mr Bunting must play any request, and dreads the green bottles."]
      query-invoice:
        label: "Go through his bill line by line, and query it"
        like: [dispute the invoice, argue about the bill, haggle]
        goal: learn
        target: bunting
        roll: real-life
        tags: [study]
        prepared: {holding invoice: "you have the invoice", knows town-ledger: "you have seen the town's side of it"}
        settles: true
        success: "You ask about Sundries. You ask again. At the fourth time he throws the pencil at the windscreen and shouts that it is not about the sundries, and then has to say what it is about."
        do: [clue piper-admits]
        failure: "He has been waiting sixty years for somebody to ask about the mileage. It takes until dark."
        after:
          failure:
            - move: owe-a-favour
              why: "He charges for his time."
              text: "At the end he adds it to the bill: “To explaining the bill.” That part is made out to you personally, and he will collect it shortly."
              debt:
                title: "Mr Bunting has billed you for his time"
                avert: {label: "Text Mr Bunting that the first lesson was free", when: [not finale, not mood danger, not at van, not at culvert], goal: protect, roll: real-life, success: "You attach a photograph of his own advertisement. After a long time he replies, “Without admission,” and cancels the charge.", failure: "He replies that it was a consultation, and that reading your message is extra."}
                move: big-bad-meddles
                text: "Mr Bunting collects what you owe, with eight bars from a passing van. You come to on the quarry road, an hour later, with no shoes."
                do: [snag: "sore, shoeless feet"]
            - move: lose-time
              why: "He has kept every receipt."
              text: "There are receipts, in a shoebox, going back to a mule. Talking it through has reminded him how badly he was treated, and he looks forward to Saturday more than ever."
              do: [clock +1]
          cost:
            move: draw-attention
            why: "He did not mean to tell you that."
            text: "Afterwards he has to climb over you to find the pencil. “I've never raised my voice to a pupil,” he says, “and I shan't forgive you for it.”"
            do: [regard bunting -1: "you needled him until he lost his temper"]
          benefit:
            move: gain-edge
            why: "You have read the small print."
            text: "You have also read the back, where the terms are. He must play any request, to the end, and beside that he has written, “NOT the green bottles.”"
            do: [fact green-bottles: "Mr Bunting must play any request, and dreads the green bottles."]

  worse-tune:
    lead: "Ask Mr Szeto whether the school band could fight back"
    when: [knows ugly-works or clues 3+]
    title: "Band practice"
    question: "Can the band be made bad enough by Saturday?"
    place: band_room
    people: [mentor, juno]
    text: "“There's no better tune than his,” says Mr Szeto. “But there is a worse.” He hands out the school song. Nobody has ever heard “Hamling, Thy Drains” and wanted anything. But Juno, with her list of family errands on her stand, cannot play badly to save her life."
    pressure: "The tune is getting through the soundproofing. The trombones have started to improve. Juno has her eyes shut, and is making the school song sound like somewhere you could live."
    close:
      settled: "A pigeon falls off the roof. “That's it,” whispers Mr Szeto. “Don't anybody practise.”"
      else: "The band finishes together, in tune, for the first time in its history, and files out towards the hill as far as the bike sheds."
    twists:
      - id: given-the-tuba
        move: owe-a-favour
        when: [not settled]
        why: "The band is short of people."
        text: "Mr Szeto says that what it needs is somebody with your instincts, and lowers the tuba over you. You have signed for it. It has to go everywhere that you go."
        do: [snag: "the school tuba"]
    actions:
      ask-szeto:
        when: [not knows who-wasnt-surprised]
        label: "Ask Mr Szeto who saw this coming"
        like: [ask the teacher what he noticed, ask who booked the piper]
        goal: learn
        target: mentor
        success: "He takes you behind the timpani. “I don't like to say. I've been not liking to say for a week, and it's giving me a rash.”"
        do: [clue who-wasnt-surprised]
      take-an-errand:
        label: "Take Juno's list off her, and share it round the brass"
        like: [help juno, do her errands, offer to do her shopping]
        goal: mend
        target: juno
        roll: feels
        success: "The euphonium lives next to the chemist's. A cornet can do fish fingers. In a minute there is nothing left on the list, and Juno turns it over, frightened. “You can't just do that,” she says. “Can you just do that?”"
        do: [fact rota-exists: "Other people can do Juno's errands.", regard juno +2: "you got the band to share her errands"]
        failure: "“It's quicker if I do it,” says Juno, holding on. The list tears between Bread and Dad."
        after:
          failure:
            - move: strain-friendship
              when: [lost watch-juno]
              why: "You have already cost her one tea."
              text: "“You're the one who trod on my eggs,” she adds. She fits the two halves together on her music stand, and turns it away from you."
              do: [regard juno -1: "you trod on her shopping, and then tore her list of errands"]
            - move: expose-secret
              tags: [family]
              why: "The brass have seen what is on the list."
              text: "Your half says “Dad: get him to eat something”, and a cornet has read it out before you can stop him. Juno takes it back, scarlet."
              do: [regard juno -1: "you let the band find out how things are with her dad"]
          cost:
            move: owe-a-favour
            why: "There was one errand that nobody would take."
            text: "Your own share is the sack of potatoes under her chair. You are to keep it with you until there is somebody at home who will answer the door."
            do: [snag: "a sack of Juno's potatoes"]
          benefit:
            move: gain-ally
            why: "Mr Szeto has wanted to do that for years."
            text: "Mr Szeto copies the list on to the blackboard, rules it into weeks, and puts himself down for the bins. “Five years I've watched that,” he says. “I never thought of asking for it.”"
            do: [regard mentor +1: "you got the band to take on Juno's errands"]
      ask-came-back:
        label: "Ask Mr Szeto, who once played in a great orchestra, if getting what you want is any good"
        like: [ask why he came back, ask for advice, ask about the trumpet]
        goal: learn
        target: mentor
        roll: feels
        tags: [want]
        success: "“Marvellous. Do go and get it. Only I went like somebody going into that hill, leaving everyone behind, and then I had no one to tell.” He gives you the Careers leaflet that he wrote himself. It is one line long."
        do: [expose mentor you, edge: "Mr Szeto's one-line leaflet"]
        failure: "He gives you a leaflet about dental hygiene, and cannot meet your eye."
        after:
          failure:
            move: misunderstanding
            why: "You asked him in front of the whole band."
            text: "The band has gone quiet, to hear the answer. He pushes the box with his trumpet in it further under the piano, with his heel."
            do: [regard mentor -1: "you asked about his failed career in front of the band"]
          cost:
            move: lose-time
            why: "He has not talked about it before."
            text: "Once begun, he has to show you the photographs of his old orchestra. The band, left to itself, practises, and gets noticeably better."
            do: [clock +1]
          benefit:
            move: want-closer
            why: "He is, after all, the Careers teacher."
            text: "Then he does some actual Careers, for the first time in years: a name, a telephone number, and the best time of day to ring."
            do: [nearer you]
          complication:
            move: strain-friendship
            why: "Juno could hear you making plans."
            text: "Juno has heard you talking about your future as if anybody could have one. She snaps a reed, and takes a long time finding another."
            do: [regard juno -1: "you went on about your future in front of her"]
      conduct-badly:
        label: "Take the baton, and conduct as you have never conducted before"
        like: [conduct the band, lead the rehearsal, play the school song]
        goal: sway
        roll: feels
        tags: [perform]
        prepared: {knows rota-exists: "Juno has nowhere else to be", knows ugly-works: "you know what kind of noise it takes"}
        settles: true
        success: "You never have, and it shows. Juno gets the giggles down a clarinet, and it spreads. By verse three nobody in the room can remember having had a dream of any kind."
        do: [fact band-ready: "The band can play badly enough to drown the tune."]
        failure: "You turn out to have a gift. It is the worst possible time to find out."
        after:
          failure:
            - move: threat-advances
              when: [knows alarm-joined-in]
              why: "The tune has recruited the school's equipment before."
              text: "The fire alarm, which has known the tune since you broke it, comes in softly on the chorus. The whole school stops to listen."
              do: [clock +1]
            - move: misunderstanding
              why: "Mr Szeto has waited all his life to hear them play like that."
              text: "Mr Szeto is in tears. “Eleven years I've begged them to play like that,” he says, “and you do it now, when it will get them all taken.”"
              do: [regard mentor -1: "you made the band play beautifully, at the worst time"]
            - move: misunderstanding
              when: [lost walk-against]
              why: "Mr Szeto's glasses were broken in Careers."
              text: "Mr Szeto would have stopped you sooner, but he has had no glasses since you marched over him in Careers. He had thought that you were the cleaner."
              do: [regard mentor -1: "you broke his glasses, and then made his band play beautifully"]
          cost:
            move: endanger-someone
            why: "You have no control of that baton."
            text: "On the last beat the baton leaves your hand, and is stopped by Mr Szeto's forehead. He agrees that it was the best moment of the piece."
            do: [regard mentor -1: "you got him in the forehead with the baton"]
          benefit:
            move: gain-ally
            why: "Juno has never been allowed to be bad at anything."
            text: "Juno is lying across three chairs, hiccuping. “I was terrible,” she says. “I was terrible, and nothing happened. Can we do it again?”"
            do: [regard juno +1: "you gave her five minutes of being bad at something"]
      swap-instruments:
        label: "Have everybody pass their instrument two places to the left"
        like: [swap the instruments, sabotage the band, detune everything]
        goal: mend
        roll: real-life
        tags: [craft]
        settles: true
        success: "Juno gets the cymbals, and {{ friend }} something with a spit valve. The first chord takes the soundproofing off the wall. Outside, the piper can be heard to stop and say, “Oh, now, really.”"
        do: [fact band-ready: "The band can play badly enough to drown the tune."]
        failure: "It emerges that every one of them has been on the wrong instrument for years."
        after:
          failure:
            move: misunderstanding
            why: "Nobody wants their old instrument back."
            text: "None of them will swap back. Juno, who has had to part with her clarinet, watches a boy from the triangle play it rather well."
            do: [regard juno -1: "you gave her clarinet to the triangle player"]
          cost:
            move: raise-stakes
            why: "You were standing in front of the cymbals."
            text: "You were standing next to Juno, who has five years of errands to get out of her system. Everybody's mouths are moving now, but there is only a ringing."
            do: [snag: "ears ringing from the cymbals"]
          benefit:
            move: buy-time
            why: "The piper has perfect pitch, and it hurts."
            text: "A moment later you hear a van door slam. Mr Bunting has had to lie down with a wet flannel, and will get no more practice today."
            do: [clock -1]

  a-foot-of-barrier:
    kind: personal
    lead: "Paint your year on the crash barrier, as every leaving class does"
    when: [scene 3+]
    title: "A foot of barrier"
    question: "Can you and {{ friend }} stand to want different places?"
    place: road
    mood: quiet
    text: "The crash barrier has the year of every class that ever left school. Yours is not due yet, but there is a bare patch where Class Four's should be, and {{ friend }} does not want there to be two. “I'd have followed him, you know,” {{ friend.they }} say{{ friend.s }}, stirring the green paint. “In Careers. I didn't look round for you once.”"
    features:
      "patch, tin, paint": "The paint is left over from somebody's bathroom, and is called Whisper of Avocado."
    pressure: "The evening bus goes by, lit up, on its way to everywhere else. You watch it out of sight, and find that {{ friend }} has been doing the same."
    close:
      settled: "You go home in the dusk, green to the elbows. Nobody hums."
      else: "You get the first two figures of the year done. It could be anybody's."
    actions:
      compare-places:
        label: "Ask what place {{ friend }} heard in the tune"
        like: [ask my friend what they heard, listen to my friend]
        goal: learn
        success: "{{ friend }} wants {{ friend.want }}; you knew that. You had not known about the kitchen that goes with it, or the dog. It takes a quarter of an hour, and by the end some of it has turned into things to do."
        do: [nearer friend]
      own-up-too:
        label: "Admit that, for a moment, you would have gone without {{ friend }} too"
        like: [confess, tell my friend what I heard, be honest]
        goal: mend
        roll: feels
        tags: [want]
        success: "“Oh, thank God,” says {{ friend }}. “I thought I was the horrible one.” You are both the horrible one. It is a great relief, and you shake on it, with paint on your hands."
        do: [regard friend +1: "you admitted that you would have followed the piper too"]
        failure: "“Without me?” says {{ friend }}, who had been hoping to be the only one."
        after:
          failure:
            move: strain-friendship
            why: "Your friend wanted to be forgiven, not matched."
            text: "“I felt sick about it all week,” {{ friend.they }} say{{ friend.s }}, “and you weren't even going to mention it.” The stirring gets a good deal harder."
            do: [regard friend -1: "you would have followed the piper without {{ friend.them }}, and never felt bad about it"]
          cost:
            move: raise-stakes
            why: "You both had wet hands."
            text: "It is a very good paint. When you have been peeled apart, your right hand is avocado to the wrist, and picks up everything that it touches."
            do: [snag: "a sticky green hand"]
          benefit:
            move: gain-ally
            why: "Now you can plan for it."
            text: "“Right,” says {{ friend }}. “On Saturday, neither of us will want to look round. So we do it anyway, on the count of three.” You practise."
            do: [fact count-of-three: "On Saturday you and your friend will look round for each other."]
          complication:
            move: want-obstacle
            why: "You have admitted how much you want to go."
            text: "“So you really would leave,” says {{ friend }}, a little later. “For that. I mean, I knew. I just hadn't heard it.”"
            do: [regard friend -1: "you made it plain that you would leave for what you wanted"]
      paint-both:
        label: "Hold {{ friend }} over the barrier, to paint your names on the side facing out"
        like: [paint our names, paint the barrier, hold my friend]
        goal: mend
        roll: real-life
        tags: [help, athletics]
        settles: true
        success: "It can only be read from the road coming back into town. “That's the point,” says {{ friend }}, upside down, with forty feet of air below and only your grip on a belt. “It's for whoever's been away.”"
        do: [trust friend you]
        failure: "You keep hold of {{ friend }}, who does not keep hold of the tin. It is a long time before the splash."
        after:
          failure:
            move: lose-gear
            why: "It was not your friend's paint to lose."
            text: "“That was for the second coat in our bathroom,” says {{ friend }}, still upside down. Below, a green stain is spreading across the town's drinking water."
            do: [regard friend -1: "you joggled {{ friend.them }} into dropping the family's paint"]
          cost:
            - move: lose-gear
              cast: {keepsake: [thing, loose]}
              why: "You were leaning a long way over."
              text: "You need both hands for the belt, so you can only watch as {{ keepsake }} works loose, and drops past {{ friend }}'s ear into the water."
              do: [lose keepsake]
            - move: raise-stakes
              why: "Your friend is a slow and careful painter."
              text: "{{ friend }} insists on doing serifs. By the time that you are allowed to pull, your arms have stopped taking messages."
              do: [snag: "arms like wet string"]
          benefit:
            move: gain-edge
            why: "There is paint left over."
            text: "There is enough paint left to do the bare patch. You put CLASS FOUR, and leave room after it for a date."
            do: [fact four-painted: "You have painted Class Four's name on the barrier at last."]
      promise-to-fetch:
        label: "Promise that wherever one of you goes, the other will come and knock"
        like: [make a promise, promise to stay friends, reassure my friend]
        goal: sway
        roll: feels
        tags: [help]
        prepared: {won own-up-too: "you have both owned up"}
        settles: true
        success: "“Into the hill, or just off to college?” Either, you say. {{ friend }} paints it along the bottom of the barrier, as a contract, and you both sign with a thumb."
        do: [trust friend you, trust you friend]
        failure: "“Somebody in Class Four probably said that,” says {{ friend }}, and puts the lid back on."
        after:
          failure:
            - move: strain-friendship
              when: [tried own-up-too]
              why: "Your friend has not forgotten what you admitted."
              text: "“And you've just told me that you'd have gone without me.” {{ friend }} treads the lid down, all the way round, twice."
              do: [regard friend -1: "you made a promise straight after admitting that you would go"]
            - move: strain-friendship
              why: "It is an easy thing to say."
              text: "“Don't promise things because there's a sunset,” {{ friend.they }} add{{ friend.s }}. “I'll only go and count on it.”"
              do: [regard friend -1: "you promised too easily never to lose touch"]
          cost:
            move: draw-attention
            why: "You have signed your vandalism."
            text: "It is a very clear contract, with both your full names. {{ boss }}, {{ boss.role }}, drives past slowly, reading it."
            do: [regard boss -1: "you signed your full name on a crash barrier"]
          benefit:
            move: gain-edge
            why: "A contract needs terms."
            text: "{{ friend }} adds a schedule: three knocks, then two, so that whoever is inside will know who it is. You try it on the barrier, and it rings for half a mile."
            do: [edge: "a knock that only the two of you know"]
