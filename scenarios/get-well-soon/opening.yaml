scenes:
  under-the-coat:
    kind: opening
    title: "Homeroom, eleven seconds later"
    question: "What was that?"
    place: homeroom
    people: [popular, crush, rival, outcast, teacher]
    text: "Mr Rusnak, your homeroom teacher, is halfway through Monday's register when you lose control. For eleven seconds the whole class sees the monster that you really are. Noemi, the one who draws you when she thinks you are not looking, is nearest. Dutch, your enemy since the age of six, has a perfect view. So does Lou, the one at the back with the cough. Then you are on the floor, in the dark. Honor, the girl whose brother died so beautifully last year, has thrown her coat over you. “Stand back,” she is saying. “It's an illness, like my brother Teddy's. Didn't any of you know?”"
    do: [open eleven-seconds]
    features:
      "coat, pocket": "Camel hair. There is a fountain pen in the pocket, and a packet of tissues, already opened."
      "marks, floor": "Your desk is on its side, with marks in it that a fit would not explain."
    pressure: "Mr Rusnak, your homeroom teacher, has got out an incident form. “There's a box for Illness,” he says, “and a box for Other. If it's Other, they send somebody, with a van.” Honor's hand finds your shoulder through the coat."
    close:
      won say-im-fine: "You walk to first period on your own legs. All the way down the corridor, doors are held open for you."
      else: "Mr Rusnak ticks Illness. By lunch there is a collecting jar in the office, with your school photograph on it."
    twists:
      - id: first-tears
        move: worst-conclusion
        why: "The room would much rather be sorry than frightened."
        text: "A girl who has never spoken to you bursts into tears, and asks how long you have got. Honor only shakes her head. It goes round the room like a yawn."
        do: [condition you: "poorly"]
    actions:
      peer-out:
        label: "Look out from under the coat, to see who believes it"
        like: ["look around", "watch their faces", "who saw"]
        success: "Nearly everyone, with relief. Noemi, the one who draws you when she thinks you are not looking, has snapped her pencil in her left fist. Only Dutch, your enemy since the age of six, is on his feet, radiant. “That's not ill,” he says. “Did nobody see the face?”"
        do: [fact dutch-saw: "Dutch knows what he saw. Noemi will not look at you."]
      pull-it-in:
        label: "Stay under the coat until all of you is back inside"
        like: ["calm down", "control myself", "breathe"]
        goal: protect
        roll: hold-steady
        success: "You do the hands last. Down here, at floor level, you can see what nobody else can: Lou, the one at the back with the cough, quietly folding a handkerchief over something wet and blue."
        do: [fact lou-ill: "Lou really is ill, and nobody has noticed."]
        failure: "Some of it will not go. Honor lifts the collar, has a good long look, and tucks it down again. “Our secret,” she breathes."
        fail: [string popular you: "she looked under the coat"]
        after:
          failure:
            move: inflict-harm
            why: "What would not go back by itself has to be forced."
            text: "You get the last of it in by kneeling on it. It fights you, under the ribs, and the noise that you make convinces the back row completely."
            do: [harm you 1]
      ask-honor-why:
        label: "Catch Honor's wrist, and ask what she thinks she is doing"
        like: ["ask Honor why", "talk to Honor", "grab Honor"]
        target: popular
        roll: captivate
        success: "Her pulse is going like a bird's. “Saving your life,” she whispers. She has not had so much colour since the funeral. “You needn't do anything. That's the beauty of it.”"
        do: [regard popular +1: "you clung to her when you were down"]
        failure: "“There, there,” says Honor, loudly, and turns it into holding your hand. Somebody takes a photograph."
        after:
          failure:
            move: worst-conclusion
            why: "You reached for Honor, and the room saw what it wanted to."
            text: "By break the picture is on every phone in school: your hand coming out from under the coat, and Honor bending over it. Somebody has captioned it HONOR'S NEW ONE."
            do: [condition you: "Honor's new one", flag hand-photo]
      play-along:
        label: "Cough, and say that you had not wanted anyone to know"
        like: ["play along", "pretend to be ill", "agree with Honor"]
        goal: protect
        target: popular
        settles: true
        success: "It is a very small cough. Twenty-three people, who a minute ago were going to have to believe in monsters, look at you with something like love. Nobody has ever looked at you like that. It is warm, like getting into somebody else's bath."
        do: [flag played-along, regard popular +1: "you went along with her story", string popular you: "she covered for you"]
      say-im-fine:
        label: "Throw off the coat, and say that there is nothing wrong with you"
        like: ["deny it", "say I'm fine", "refuse her help"]
        goal: harm
        target: popular
        roll: shut-down
        stake: "ghoul"
        settles: true
        success: "You tell Honor to find another corpse. She takes it full in the face, and for a moment you are free. “Teddy was just the same,” she tells the room. “They get so angry.” Mr Rusnak ticks Illness."
        do: [flag fought-it, regard rival +1: "you told Honor to find another corpse"]
        failure: "You get up too fast, and your legs are not yet the usual kind. Six people catch you. “So brave,” says someone."
        fail: [condition you: "brave"]
        after:
          failure:
            move: put-them-together
            why: "You fell over while saying that you were fine, so somebody must be put in charge of you."
            text: "Mr Rusnak asks for a volunteer to keep an eye on you, and Honor's hand is already up. He gives her your timetable, your locker number and your mother's telephone at work."
            do: [string popular you: "she has been put in charge of you"]

  the-first-lasagne:
    kind: personal
    when: [not menace]
    lead: "Get home before the news does"
    title: "Your kitchen, at four"
    question: "What will you tell your mother?"
    place: home
    people: [parent]
    alone: true
    mood: quiet
    text: "The news has beaten you home. Your mother has been sent home from both her tills, on full pay, and is standing in the kitchen with a shop biro through her hair, holding a stranger's lasagne. “I had to hear it from a customer,” she says."
    features:
      "lasagne, dish": "Still hot, with a surname on a strip of plaster. There are two more on the step."
      "bread bin, envelopes": "The lid does not quite shut, and it is not because of bread."
    pressure: "The landlord goes by the window, slows down, and takes off his cap. He does not knock. Your mother watches him all the way to the corner."
    close:
      settled: "You eat the lasagne together, out of the middle. She is asleep at the table by six, with her mouth open, like a child."
      else: "The doorbell goes, and it is a trifle. After that there is no chance to talk."
    actions:
      open-bread-bin:
        label: "See why the bread bin will not shut"
        like: ["open the bread bin", "look at the bills", "search the kitchen"]
        success: "The envelopes are in order of colour, ending with red. Your mother takes them out of your hand, and puts the lasagne there instead."
        do: [fact rent-owing: "Your mother has not paid the rent since August."]
      make-her-sit:
        label: "Get her to sit down and take off her shoes"
        like: ["comfort my mother", "make her tea", "hug her"]
        goal: mend
        target: parent
        roll: captivate
        success: "You have not seen her feet for about a year. She looks at the daylight on the wall. “Is this what it's like here,” she says, “in the afternoon?”"
        do: [regard parent +1: "you made her sit down and rest"]
        failure: "“Don't you dare look after me,” she says, and starts cleaning the oven."
        after:
          failure:
            move: worst-conclusion
            why: "You have never fussed over her before, and she can think of only one reason."
            text: "Her voice comes out of it, hollow. “They go all considerate, near the end. The customer said.” She has been scrubbing the same shelf for five minutes, and her shoulders are shaking."
            do: [regard parent -1: "you frightened her by being so nice"]
      tell-mother:
        label: "Tell her that you are not ill, and what you are instead"
        like: ["tell her the truth", "confide in my mother", "say I'm not sick"]
        goal: mend
        target: parent
        tags: [confide]
        settles: true
        success: "She hears you out. “So you're not going to die,” she says, and holds on to the sink. Then, after a while, not turning round: “It wouldn't hurt, though. If people thought so. Just until the end of the month.”"
        do: [flag mother-told]
      let-her-think:
        label: "Say that it is nothing much, and let her have the week off"
        like: ["lie to her", "play along", "reassure her"]
        goal: sway
        target: parent
        roll: manipulate
        settles: true
        success: "You make it something with a long name, that mostly needs rest. She feels your forehead, which has never been a normal temperature, and decides to believe you."
        do: [string you parent: "the week off"]
        failure: "“Which doctor?” she says. You have not got one ready. She looks thoughtful, and says that people are bound to ask."
        after:
          failure:
            move: take-a-string
            why: "She has always been able to tell when you are making it up."
            text: "“I shan't say anything,” she says, and slides the lasagne into the oven. “But we've accepted food now. So you'll be in bed by seven, and you'll look it, if anyone calls.”"
            do: [string parent you: "she caught you shamming", flag caught-shamming]
          price:
            move: make-them-pay
            why: "Your mother wants you to act the part: pyjamas, on the sofa, wherever the neighbours can see."
            text: "She turns the sofa to face the window, and arranges you on it. By teatime eleven people have found a reason to walk past."
            do: [condition you: "bedridden"]

  carried-books:
    kind: personal
    when: [not menace]
    lead: "Let Noemi carry your books, since she has been told to"
    title: "The long way home"
    question: "What did Noemi see?"
    place: woods
    people: [crush]
    alone: true
    mood: quiet
    text: "Noemi has been not quite walking home with you for a year, and now Honor has assigned her to it. She has your books and her own sketchbook, with a rubber band round it. She takes the old railway line, and keeps one rail between you. There is a fresh scratch under her left cuff."
    features:
      "sketchbook, band": "The rubber band is new since this morning."
      "wrist, scratch, sleeve": "She keeps pulling her left cuff down. There is pencil on it, and a thin line of something else."
    pressure: "A twig goes under your foot, and Noemi is ten feet away with the books held in front of her. She comes back, scarlet. “Is it tiring?” she says. “The illness?”"
    close:
      won lean-on-her: "At your gate she does up your top button. It is the nearest that she has ever come."
      settled: "At your gate she hands back the books one at a time, so that it takes longer."
      else: "She leaves your books on the wall, and walks until she thinks that you cannot see, and then runs."
    actions:
      see-the-scratch:
        label: "Ask to see her wrist"
        like: ["look at her wrist", "did I hurt her", "ask about the scratch"]
        target: crush
        success: "The scratch is four inches long, and you know what made it. “I did it on a sharpener,” says Noemi. “You weren't anywhere near me. You were having a fit.” She waits for you to agree."
        do: [string crush you: "the scratch"]
      walk-the-rail:
        label: "Walk along the rail with your arms out, until she laughs"
        like: ["make her laugh", "show off", "charm Noemi"]
        goal: sway
        target: crush
        roll: captivate
        tags: [romance]
        success: "It comes out of her like a hiccup. “I had a thing to ask you this morning,” she says. “I'd written it on my hand.” It has been scrubbed, but you can still read WINTER SOCIAL, and a question mark."
        do: [expose crush you, regard crush +1: "you made her laugh on the railway line"]
        failure: "Your balance is a good deal too perfect. She stops smiling, and asks you please to get down."
        after:
          failure:
            move: take-a-string
            why: "You forgot to wobble, and Noemi notices how things move."
            text: "“Ill people wobble,” she says. “You have to wobble. Promise me.” She will not walk on until you have promised, and practised it, with her watching."
            do: [string crush you: "you promised to wobble", flag promised-to-wobble]
      lean-on-her:
        label: "Say that the illness is very tiring, and take her arm"
        like: ["pretend to be weak", "lean on her", "play along"]
        goal: sway
        target: crush
        tags: [romance]
        settles: true
        success: "All the fright goes out of her at once. She steps over the rail and gets her shoulder under yours, and her hair smells of cedar shavings. You walk the last half mile as slowly as you can."
        do: [flag noemis-patient, regard crush +2: "you leaned on her"]
      say-it-was-you:
        label: "Say that it was you who scratched her, and that you are sorry"
        like: ["tell her the truth", "apologise for the scratch", "admit what I am"]
        goal: mend
        target: crush
        roll: hold-steady
        settles: true
        success: "You stand quite still, with your hands where she can see them. Noemi looks at you for nearly a second. “That's the fever talking,” she says, but she has said it to your face."
        do: [flag noemi-warned, regard crush +1: "you said sorry for the scratch"]
        failure: "Saying it brings it up behind your eyes. She talks brightly about vitamins all the way to the road."
        after:
          failure:
            move: inflict-harm
            why: "She saw it coming back, and stepped away without looking."
            text: "She is walking backwards while she does it, so as to keep you in view, and a sleeper catches her heel. She lands on the scratched wrist. She will not let you help her up."
            do: [harm crush 1, regard crush -1: "you frightened her off her feet on the railway line", flag noemi-fell]

  by-appointment:
    kind: personal
    when: [not menace]
    lead: "Keep your appointment to fight Dutch"
    title: "The far end of the cinder lot"
    question: "Will anybody still hit you?"
    place: parking_lot
    people: [rival, outcast]
    text: "Your fight with Dutch has been in the diary for a fortnight. He has his jacket off, and the usual crowd has come, but they have made a ring round you, to protect you. “Oh, come on,” he says. “You all saw!” Lou is on a car bonnet, holding the bets and coughing."
    features:
      "crowd, ring": "Last time they were chanting for him. One of them has brought you a cushion."
      "jacket, stakes": "Eleven to two on Dutch, until this morning. Now nobody will take the bet."
    pressure: "A cinder hits Dutch on the ear. “Picking on the sick,” somebody says, and bends down for another."
    close:
      won hit-dutch: "They carry you off, for your own good. Dutch lies in the cinders, shouting, “Does that look ill?”"
      won call-them-off: "The crowd goes home feeling that it has seen something holy. Dutch kicks the fence until his shoe comes off."
      lost hit-dutch: "You are led away without having landed a blow. Somebody has been along the side of Dutch's bicycle with a key."
      else: "It breaks up with nobody hit. Somebody has been along the side of Dutch's bicycle with a key."
    actions:
      ask-lou-odds:
        label: "Ask Lou what odds they are giving on you"
        like: ["talk to Lou", "ask about the cough"]
        target: outcast
        success: "“To live? Excellent. I know ill, and you're not it.” Lou turns aside and coughs for some time, and what goes into the handkerchief is blue. Not one head turns."
        do: [fact lou-ill: "Lou really is ill, and nobody has noticed.", regard outcast +1: "you waited for the cough to finish"]
      trade-insults:
        label: "Call Dutch what you always call him"
        like: ["insult Dutch", "taunt him"]
        goal: harm
        target: rival
        roll: shut-down
        stake: "bully"
        success: "He gives you the usual one back, with real gratitude. It is the first thing that anyone has said to you all day with no pity in it."
        do: [regard rival +1: "you did not go soft on him"]
        failure: "It comes out as a feeble croak. “Aah,” says the crowd."
        after:
          failure:
            move: worst-conclusion
            why: "The crowd heard your voice shake, and blames Dutch."
            text: "“Look what you've done,” a girl tells Dutch. The friend who was holding his jacket drops it, and comes over to your side. Dutch stares at you as if you had bitten him."
            do: [regard rival -1: "you turned his own friends against him by sounding ill", flag dutch-shunned]
      hit-dutch:
        label: "Push through your protectors, and hit him"
        like: ["punch Dutch", "fight him", "attack"]
        goal: harm
        target: rival
        roll: lash-out
        tags: [violence]
        settles: true
        success: "He goes over a bonnet and two bicycles. “Thank you,” he says, through the blood. Behind you somebody is explaining that they often have a last burst of strength."
        do: [flag dutch-fought, regard rival +2: "you hit him properly, ill or not"]
        failure: "Eight loving hands have you by the coat. You hang there, swinging at the air, being told not to tire yourself."
        after:
          failure:
            move: inflict-harm
            why: "They have decided that you must be protected, and Dutch is what from."
            text: "Since you so wanted him hit, two of the wrestling team do it for you. They are quick and serious about it, and look round afterwards to see if you are pleased."
            tags: [violence]
            do: [harm rival 1, regard rival -1: "you let other people do your fighting", flag dutch-shunned]
      call-them-off:
        label: "Ask them, in a faint voice, to leave him alone"
        like: ["protect Dutch", "stop the crowd", "play the invalid"]
        goal: protect
        target: rival
        settles: true
        success: "The crowd backs away from Dutch at once. You had only to murmur. It comes to you that you could have anything in this town, and Dutch sees it come. “Don't,” he says. “Don't you dare be good.”"
        do: [string you rival: "you called off the crowd", condition you: "saintly"]

  on-the-club:
    kind: hook
    title: "Your front room, two days later"
    question: "Can you say no to all this?"
    place: home
    people: [secretary, popular, parent, crush]
    text: "Two days later you wake on the sofa, under a knitted blanket, and really do feel unwell. “You're on the Club, dear,” says Mrs Keough, the secretary of the mill's Sick Club, which looks after the dying. Honor, Noemi and your mother, who is behind with the rent, have all signed the form. “One of them proposed you, and swore to a reason: the plea. Your benefit night is on Saturday, and then we pay out. In a hundred years we have never been wrong about a case.” She has your name in a book, with two dates, as on a gravestone. The second is next Tuesday."
    do: [gain blanket, clock +2]
    features:
      "form, signatures": "One proposer and two seconders, with the top line folded under. Honor has her fountain pen out, your mother her biro, and Noemi her pencil."
      "dates, date": "The first is your birthday. The second is next Tuesday."
    pressure: "Mrs Keough sews another square to the blanket, and you feel weaker at once. Everyone who pities you is knitting one. “Everybody's been so good,” says Honor. All three of them are looking at you. “What do we say?”"
    close:
      won thank-them: "They tiptoe out, leaving eleven lasagnes, a rota of helpers and a timetable of treats. You are expected at every treat until Saturday."
      else: "“They all settle in the end,” Mrs Keough says, in the hall. They leave eleven lasagnes, a rota of helpers and a timetable of treats. You are expected at every treat until Saturday."
    twists:
      - id: tucked-in
        move: take-a-string
        why: "Every struggle is a reason to look after you."
        text: "You have got yourself all untucked. Mrs Keough does the corners, hospital fashion, and you find that you cannot move your arms until she says."
        do: [string secretary you: "hospital corners"]
    actions:
      ask-to-resign:
        label: "Ask Mrs Keough how a person gets off the Club"
        like: ["ask about the rules", "resign", "how do I get out of this"]
        target: secretary
        success: "“Rule nine. Your proposer's plea is the reason why you qualify. Show the members that it's false, and you're struck off.” She counts stitches. “I can't say who, or what. We only take one at a time, you know. That Lou with the cough has applied three times, to pay for a surgeon.”"
        do: [fact rule-nine: "One of the three proposed you. Prove their plea false on Saturday, and you are free.", flag lou-ill]
      stand-up:
        label: "Get out from under the blanket, and stand"
        like: ["stand up", "throw off the blanket", "get up"]
        goal: reach
        roll: hold-steady
        success: "It is like getting out from under a wet horse. You stay up, by the mantelpiece, for long enough to look down on the form in Mrs Keough's lap. Then the sofa has you back."
        do: [clue the-writing]
        failure: "You get one foot on the carpet. It looks a long way off, and rather thin, and your mother lifts it back."
        after:
          failure:
            - move: turn-it-back
              when: [won play-along]
              why: "You told the whole class that you were ill, and it has been taken down."
              text: "“But you said so yourself, dear, on Monday,” says Mrs Keough. “You coughed.” She turns up a corner of the blanket to show you. The cough is the first square, and all the rest are sewn to it."
              do: [string secretary you: "the cough that you did on Monday"]
            - move: inflict-harm
              why: "You pulled against the blanket, and it is attached."
              text: "The blanket rips away from your shin like a plaster: the wool had started to grow in. Mrs Keough licks a thumb, and presses the edge back down."
              tags: [body-horror]
              do: [harm you 1]
      follow-the-wool:
        label: "Put your face in the wool, and feel who is pulling"
        like: ["gaze into the abyss", "smell the blanket"]
        roll: gaze
        success: "Every square is somebody being glad that it is not them. Under all that there is one tight strand, which runs through the whole thing, and is held by someone in this room."
        failure: "There are other people in here, a hundred years of them, all lying very still so as not to be a trouble."
        after:
          failure:
            move: herald-the-abyss
            why: "You put your face in among the Club's old cases, and they took you for one of them."
            text: "They show you how it is done. When Noemi lifts the wool off your face, your hands are crossed on your chest, and you have not breathed for two minutes. Honor says that you looked so peaceful."
            do: [condition you: "peaceful", flag met-the-cases]
      thank-them:
        label: "Say thank you, and ask sweetly to see your page"
        like: ["say thank you", "play along", "ask to see the book"]
        goal: get
        target: secretary
        roll: manipulate
        prepared: {knows played-along: "you have been a good patient from the start"}
        settles: true
        success: "The words cost you the feeling in two fingers. But the dying are allowed their little whims, and Mrs Keough tilts the book, with her thumb over the proposer's name."
        do: [clue the-plea, condition you: "so brave"]
        failure: "“You're very welcome,” says Mrs Keough, and shuts it. You have said it now, and got nothing."
        after:
          failure:
            - move: make-them-pay
              why: "Thanks are how a case accepts the Club's help."
              text: "She writes “Thanked” in the margin, with the time, and has Honor initial it. The blanket settles a little, like a cat that has decided to stay. You can no longer feel your knees."
              do: [string secretary you: "you said thank you", flag thanks-entered]
            - move: turn-it-back
              when: [tried say-im-fine]
              why: "You fought it in homeroom, so nobody believes in your sweetness."
              text: "“On Monday it was ‘nothing wrong with me’,” says Honor. “And now, thank you. That's acceptance.” Mrs Keough writes “Thanked” in the margin, and your knees go numb."
              do: [string secretary you: "you said thank you", flag thanks-entered]
          price:
            move: make-them-pay
            why: "Mrs Keough wants you to choose your funeral hymn first, so that the choir can be getting on."
            text: "She passes your choice to Honor, who rings it through. Before the tea is cold you can hear them practising it, down at the chapel."
            do: [string secretary you: "you chose your own hymn", flag hymn-chosen]
      send-them-out:
        label: "Tell Mrs Keough what she is, and to get out of your house"
        like: ["throw her out", "refuse", "insult Mrs Keough"]
        goal: harm
        target: secretary
        roll: shut-down
        stake: "vulture"
        prepared: {knows fought-it: "you have had practice on Honor"}
        settles: true
        success: "At “vulture” she drops a stitch, for the first time since the war. In the fuss the book slides off her knee, and lies open on your chest."
        do: [clue the-plea, flag made-a-scene, regard secretary -1: "you called her a vulture"]
        failure: "You have to stop for breath in the middle of “vulture”. Noemi holds a glass of water for you, with a bent straw."
        after:
          failure:
            - move: future-badness
              why: "Mrs Keough has a remedy for cases who get excited."
              text: "“Restless,” says Mrs Keough, and makes a note. “I'll have the chemist send round the brown bottle. Teddy was never any trouble after the brown bottle.”"
              do: [condition you: "restless"]
              tags: [drugs]
              debt:
                title: "the Club is sending round something to keep you quiet"
                move: inflict-harm
                text: "The brown bottle has come. Two of the rota hold your nose, very lovingly, and a third has the spoon. You lose four hours, and wake with your tongue furred."
                do: [harm you 1]
                avert: {label: "Ring the chemist as Mrs Keough, and cancel the brown bottle", like: ["call the chemist", "cancel the medicine"], when: [not present secretary], goal: protect, roll: hold-steady, success: "You call him “dear”, and say that the case is going nicely without. He is only too glad to put it back on the high shelf.", failure: "“Mrs Keough has never used a telephone,” says the chemist. “You poor thing. I'll make it a large.”"}
            - move: take-a-string
              why: "You insulted her, and she has been good enough to overlook it."
              text: "“We shan't put that in the book,” says Mrs Keough. “It would upset your mother to have the help stopped.” Your mother is already apologising for you."
              do: [string secretary you: "she overlooked your rudeness"]
            - move: take-a-string
              when: [won play-along]
              why: "You played ill in homeroom, and Mrs Keough has it in writing."
              text: "“You told your whole class that you were ill, dear. You coughed. We have twenty-three witnesses.” Mrs Keough shows you the page, with all their signatures."
              do: [string secretary you: "twenty-three witnesses to your cough"]
