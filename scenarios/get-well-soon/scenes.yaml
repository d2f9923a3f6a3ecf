scenes:
  tea-at-honors:
    lead: "Be taken to tea at Honor's, where a room has been got ready"
    title: "Teddy's room"
    question: "Will you lie down for Honor?"
    place: sickroom
    people: [popular]
    alone: true
    mood: quiet
    text:
      knows fought-it: "Two boys from the rota carry you upstairs, and shut the door. “I haven't forgotten what you said about finding another corpse,” says Honor. “I've forgiven it.” This was her brother's room. The bed has been turned down, and a pair of his pyjamas is warming on the pipe."
      else: "Two boys from the rota carry you upstairs, and shut the door. “You've been so good,” says Honor. “I want you to have somewhere nicer to die.” This was her brother's room. The bed has been turned down, and a pair of his pyjamas is warming on the pipe."
    do: [clock +1]
    features:
      "pyjamas, pipe": "Your initials have been sewn in over his."
      "posters, boxes, clipboard": "Five hundred of you, smiling, tied up in fifties."
    pressure: "“I saw what you are, remember,” says Honor, plumping the pillow. “I'm the only reason that there isn't a van outside. I never bring it up. Do just try the bed.”"
    close:
      won take-the-bed: "It is dark when they carry you home. You have left a dent in the mattress, inside the other one."
      won bite-the-hand: "You go down the stairs by yourself, holding the rail. Behind you the bed whirrs up, and down, and up."
      else: "The boys are called to take you home. “Same time tomorrow,” Honor tells them, over your head."
    twists:
      - id: honor-tells-one
        move: future-badness
        why: "Honor would like you to remember what the illness is covering."
        text: "“It's such a weight, being the only one who had a proper look,” Honor says. “I might have to share it with Noemi. Just the details.”"
        debt:
          title: "Honor may give Noemi the details"
          move: expose-secret
          text: "Honor has had a little talk with Noemi, for her own good. Noemi's get-well card comes by post, though she lives four doors away."
          do: [expose you crush, regard crush -1: "you hid the worst of it from her"]
          avert: {label: "Ring Honor, and say that she is the only one you trust", when: [away popular], like: ["flatter Honor", "beg her not to tell"], goal: sway, target: popular, roll: manipulate, success: "She has you say it again. No, she agrees, it would be a pity to let anybody else in.", failure: "“You're only saying that,” says Honor, “but it's a start.”"}
    actions:
      let-her-tell-it:
        label: "Let her tell you how she organised your illness"
        like: ["ask Honor how it started", "listen to her", "look at the posters"]
        target: popular
        success: "She sits on the end of the bed with the clipboard, and takes you through it like a bride with an album. She is too happy to leave anything out."
        do: [clue how-it-began]
      unwind-the-bell:
        label: "Pick up Teddy's bell, and ask why it has been muffled"
        like: ["ask about Teddy", "ring the bell", "ask about the bell"]
        target: popular
        roll: captivate
        success: "“The television people were downstairs. It kept spoiling the sound.” Her head has come upright. “It was only for ten minutes. When I came back up he was dead, with the bell in his hand.”"
        do: [flag honor-missed-it, expose popular you, string you popular: "the bell"]
        failure: "“So that it won't hurt your poor head,” says Honor, and moves it to where you cannot reach."
        after:
          failure:
            - move: make-them-pay
              why: "You showed an interest in calling for help."
              text: "“You won't need to call anyone. I'll always be here.” While she thinks of it, she takes your phone as well. It comes back with your friends' numbers gone, and hers in three times."
              do: [string popular you: "she has been through your phone"]
            - move: take-a-string
              when: [tried ask-honor-why]
              why: "You reached for Honor's wrist in homeroom."
              text: "“You don't need a bell. You reached for me on Monday, from under the coat, and I was there.” She ties a ribbon from your wrist to hers."
              do: [string popular you: "you reached for her first"]
      lie-with-teddy:
        label: "Put your hand in the dent in the mattress"
        like: ["gaze into the abyss", "talk to Teddy's ghost"]
        roll: gaze
        success: "Teddy's voice, hoarse and bored, says that it was only glandular fever until the Club took him on. He says that he kept meaning to mention it, but everyone had gone to so much trouble."
        failure: "The dent takes your hand, and your arm, and moves over to make room."
        after:
          failure:
            - move: herald-the-abyss
              when: [knows met-the-cases]
              why: "Teddy has met you already, in the blanket."
              text: "“You again,” says a hoarse boy's voice. “From the blanket.” He borrows your mouth, to ask for some water. Honor drops the clipboard. “Do that again,” she whispers."
              do: [string popular you: "you spoke in Teddy's voice", flag teddys-voice]
            - move: herald-the-abyss
              why: "Somebody died in that dent, and has not quite left it."
              text: "You drag your arm out, cold to the shoulder, and cough. It is not your cough. Honor has turned round with her whole face alight. “Teddy?” she says."
              do: [condition you: "just like Teddy", flag teddys-voice]
      take-the-bed:
        label: "Get into the bed, and let her have her afternoon"
        like: ["lie down", "give in", "put on the pyjamas"]
        goal: mend
        target: popular
        settles: true
        success: "It is the most comfortable that you have ever been. She reads to you, and does your hair, and in the third hour, calling you Teddy, she shows you the copy of your form that she is having framed."
        do: [flag honors-patient, clue the-writing, heal you 1, regard popular +2: "you let her nurse you in Teddy's bed", string popular you: "Teddy's pyjamas", clock +1]
      bite-the-hand:
        label: "Tell her that Teddy must have been glad to get away"
        like: ["refuse", "insult Honor", "be ungrateful"]
        goal: harm
        target: popular
        roll: shut-down
        stake: "ghoul"
        prepared: {knows honor-missed-it: "you know about the bell"}
        settles: true
        success:
          truth saint: "Honor sits down on the floor. At once the blood comes roaring back into your legs, and she sees it, and is terrified. “You won't talk like that on Saturday,” she says. “Not in front of people.”"
          else: "Honor sits down on the floor, and looks about nine. You wait to feel better, and you do not, by so much as a breath. So it is not Honor who is keeping you ill."
        do: [flag tried-ingratitude, regard popular -2: "you said that Teddy was glad to get away from her"]
        failure: "“That's the anger stage,” says Honor, and ticks it off."
        after:
          failure:
            - move: turn-it-back
              when: [lost pull-it-in]
              why: "Honor had a good look under the coat on Monday."
              text: "Then she turns the clipboard round. She has drawn what she saw under the coat on Monday, with measurements. “This is for the people who come about Other,” she says. “I do hope that I never post it.”"
              do: [string popular you: "her drawing of what was under the coat"]
            - move: turn-it-back
              why: "Whatever you say to Honor becomes a symptom."
              text: "She opens the door, and tells the boys on the landing that you are not yourself, and that nothing you say from now on is to be taken any notice of. They pass it down the stairs."
              do: [condition you: "delirious"]
            - move: turn-it-back
              when: [won play-along, not lost pull-it-in]
              why: "You agreed to Honor's story in homeroom."
              text: "“And it was you who coughed, on Monday. I only offered. Shall I tell Mr Rusnak that he ticked the wrong box?” She waits until you shake your head."
              do: [string popular you: "she can have the box changed to Other"]

  the-good-week:
    lead: "Stay in with your mother, who has cooked"
    title: "Supper, with a cloth on the table"
    question: "Can you take this week away from her?"
    place: home
    people: [parent]
    alone: true
    mood: quiet
    text:
      knows mother-told: "The heating is on in every room. Your mother has slept nine hours, and had her hair done by a well-wisher. She knows that you are not ill, because you told her. “You're getting very good at it,” she says, watching you fail to lift the gravy."
      else: "The heating is on in every room. Your mother has slept nine hours, and had her hair done by a well-wisher, and you had forgotten that she is only thirty-eight. She cuts up your meat for you. “Isn't this nice?” she says. “Apart from, you know.”"
    do: [clock +1]
    features:
      "jars, coins": "Emptied on the dresser and stacked in tens. She has been ironing the notes."
      "dishes, lasagnes": "The fridge is full for the first time in your life. She keeps opening it to look."
    pressure: "“It's only until Saturday,” your mother says. “Then you can get better. People do. It's just a club.” She has hold of the edge of the cloth. “It is just a club, isn't it?”"
    close:
      won show-the-wool: "She washes up all the strangers' dishes, very slowly, and stacks them by the door."
      won give-her-the-week: "You fall asleep to a sound that you cannot place. It is your mother, singing in the bath."
      else: "She turns the heating down a notch on her way to bed. Then you hear her come back, and turn it up again."
    actions:
      ask-about-signing:
        label: "Ask how she came to sign"
        like: ["ask about the form", "ask about the rent", "why did you sign"]
        target: parent
        success:
          truth arrears: "“Oh, it was all such a blur,” she says, and goes to see to the custard. She has left something under the gravy boat, to save the cloth."
          else: "“We're four months behind, so I won't say that I fought.” She lines up her knife and fork. “But I didn't go looking for it. I want you to know that.”"
        do: [clue kitchen-table, flag rent-owing]
      make-her-laugh:
        label: "Put on the tea cosy, and imitate Mrs Keough for her"
        like: ["make her laugh", "cheer her up", "enjoy the evening"]
        goal: mend
        target: parent
        roll: captivate
        success: "She has to put her head down on the table. “We used to do this,” she says, wiping her eyes. “When did we stop? Was it me?” For a minute you would both do anything that the other asked."
        do: [string you parent: "the tea cosy"]
        failure: "You run out of breath in the middle, and the cosy slides off. She picks it up as if it were part of you."
        after:
          failure:
            - move: inflict-harm
              why: "You spent breath that you no longer have."
              text: "The coughing takes ten minutes to stop, and leaves lilac fluff all over the good cloth. Your mother brushes it into her hand, and says that it must have come off the cosy."
              do: [harm you 1]
            - move: inflict-harm
              when: [lost pull-it-in]
              why: "You strained yourself on Monday, forcing the monster back in."
              text: "The coughing goes straight to the place under your ribs where you forced the monster in on Monday. Your mother holds a napkin to your mouth, and folds it away without looking at it."
              do: [harm you 1]
      give-her-the-week:
        label: "Say that it is just a club, and promise her the money"
        like: ["reassure her", "lie to her", "promise to pay the rent"]
        goal: protect
        target: parent
        settles: true
        success: "Her shoulders come down from where they have been since August. She gets out the Club's receipt, to show you how much it will be. Your whole entry has been copied on to it, and she does not cover it quite in time."
        do: [flag mother-promised, clue the-plea, regard parent +1: "you promised her the rent money", string parent you: "your promise", clock +1]
      show-the-wool:
        label: "Pull up your sleeve, and show her what the Club is doing"
        like: ["tell her it is killing me", "show her my arm", "tell the truth"]
        goal: sway
        target: parent
        roll: manipulate
        prepared: {knows mother-told: "she knows that you were well on Monday"}
        settles: true
        success:
          truth arrears: "From the wrist to the elbow, your veins have turned to knitting. Your mother makes no sound at all. “If somebody had put something,” she says at last, “on a form. Would they go to prison?”"
          else: "From the wrist to the elbow, your veins have turned to knitting. Your mother is at the telephone in a moment, taking her name off. She listens, and hangs up. “I'm only a seconder,” she says. “It makes no difference.”"
        do: [flag mother-frightened]
        failure: "“That's from the blanket,” she says. “That's only where you've been lying on it.” She pulls the sleeve down, and buttons it."
        after:
          failure:
            - move: turn-it-back
              when: [knows caught-shamming]
              why: "She caught you inventing an illness on Monday."
              text: "“You were making it up on Monday, and you're making it up now. Only then you wanted to be ill.” She scrapes your plate into the bin. “I get one week,” she says. “One.”"
              do: [regard parent -2: "you tried to spoil her one good week"]
            - move: make-them-pay
              why: "If she believes you, she has to give it all back."
              text: "Then she fetches her needle, and sews both your cuffs shut at the wrist, with tiny stitches. “So that you won't pick at it,” she says. She does not look at you once."
              do: [regard parent -1: "you made her look at your arm", flag cuffs-sewn]
            - move: turn-it-back
              when: [won play-along, not knows mother-told]
              why: "You told the class that you were ill, and it got back to her."
              text: "“You told your whole class that you were ill. I had it from six customers. You can't be well now, just when I've got the heating on.”"
              do: [regard parent -1: "you said that you were ill, and then tried to take it back"]
          price:
            move: take-a-string
            why: "Before she will look, your mother wants your word that you will never blame her, whatever it is."
            text: "She buttons your cuff again, and keeps hold of it. “You promised,” she says. “No blame. You said it before I looked, and it counts.”"
            do: [string parent you: "you promised never to blame her", flag no-blame]

  last-wishes:
    lead: "Go on the date that the town has arranged with Noemi"
    title: "The Third Shift Diner, closed for a private party"
    question: "Does Noemi want you ill, or as you are?"
    place: hangout
    people: [crush]
    alone: true
    tags: [romance]
    text:
      knows noemis-patient: "The town has decided that your last wish is a date. The diner has one table laid, with a candle, and forty people are outside in the dark, watching through the glass. Noemi wheels you in. She has got very good with you since the railway line."
      knows noemi-warned: "The town has decided that your last wish is a date. You are wheeled to the diner's one laid table, while forty people watch through the glass. Noemi has worn short sleeves. The scratch shows."
      else: "The town has decided that your last wish is a date. You are wheeled to a candlelit table in the diner, while forty people watch through the glass. Noemi is in her sister's dress, sitting on her sketchbook."
    do: [clock +1]
    features:
      "candle, table, milkshake": "One milkshake and two straws. Yours is the bent kind."
      "glass, town, crowd": "Forty faces, all on one side. Somebody is holding up a toddler."
    pressure: "The cook puts on a slow record. Outside, they have started to sway. “I could do this,” Noemi says, not quite to you. “You're not frightening when you're ill.”"
    close:
      won slow-dance: "They applaud as you are wheeled out. It was perfect, and nobody expects you to live to a second date."
      won three-seconds: "When the lights come back, the town sees two people sitting well apart, breathing hard, and thinks that it understands."
      won out-the-back: "You come back for the wheelchair at midnight. The candle has burned down, and the town is still there."
      else: "The record ends. The cook will not hear of your paying, and nor will anybody, ever again."
    actions:
      ask-for-sketchbook:
        label: "Ask for the sketchbook, as a dying wish"
        like: ["look at her drawings", "ask to see the sketchbook"]
        goal: get
        target: crush
        success: "“That's cheating,” says Noemi. But there are forty people watching, and she cannot refuse you anything. She rolls off the rubber band."
        do: [clue the-sketchbook]
      ask-if-well:
        label: "Ask whether she would have come if you were well"
        like: ["does she like me", "ask if it is pity", "flirt with Noemi"]
        target: crush
        roll: captivate
        success: "“I was going to ask you to the Winter Social on Monday.” She drowns a cherry with her straw. “Then I saw what you are. And I still wanted to, and that's what's so horrible.”"
        do: [expose crush you, regard crush +1: "you asked her straight"]
        failure: "“You mustn't upset yourself,” says Noemi, and wipes your chin."
        after:
          failure:
            - move: turn-it-back
              when: [knows noemi-fell]
              why: "The last time that you seemed well, Noemi got hurt."
              text: "She does it with her bandaged hand. “You were well on the railway line,” she says, very low, “and I fell over trying to get away. Please don't ask me that.”"
              do: [string crush you: "her bandaged wrist"]
            - move: worst-conclusion
              why: "Forty people are watching through the glass, and cannot hear."
              text: "There was nothing on it. But the window has seen you being wiped, and word goes back through the crowd that you cannot feed yourself now. The cook takes away your fork."
              do: [condition you: "helpless"]
      slow-dance:
        label: "Be ill for her, and have the dance"
        like: ["dance with Noemi", "play along", "enjoy the date"]
        goal: mend
        target: crush
        settles: true
        success: "You stand on her feet, and she walks you round. She is not frightened at all. With her chin on your shoulder she passes on something that she overheard Mr Rusnak say. Each turn leaves you weaker."
        do: [flag noemis-patient, clue the-witness, regard crush +2: "you danced with her at the diner", string crush you: "the slow record", clock +1]
      three-seconds:
        label: "Pinch out the candle, and let her see three seconds of you"
        like: ["show her what I am", "reveal myself", "let my face slip"]
        goal: sway
        target: crush
        roll: hold-steady
        prepared: {knows noemi-warned: "you have told her once already"}
        settles: true
        success:
          truth tender: "You count them aloud. For all three your lungs fill to the bottom, and a row of the blanket runs like a stocking. Then Noemi says, “No, you're ill,” and it knits itself up again."
          else: "You count them aloud. “Yes,” says Noemi, hanging on to the table. “That's what I thought it was.” She knows, and she has said so, and the blanket is not one ounce lighter."
        do: [flag showed-noemi, expose you crush]
        failure: "You reach for it, and for the first time in your life it is not there. There is only somebody ill, making a face."
        after:
          failure:
            - move: take-a-string
              when: [knows promised-to-wobble]
              why: "You promised her on the railway line that you would seem ill."
              text: "Noemi lights the candle again, and she is shining. “You wobbled,” she says. “You promised that you would, and you did.” She thinks that you have done it for her, and kisses your forehead."
              do: [string crush you: "she thinks that you gave it up for her"]
            - move: make-them-pay
              why: "You tried to show her, and what she saw was an invalid."
              text: "Noemi lights the candle again, and has a good look, and all the fright goes out of her. She goes to the door and tells the town that you have had a little turn. Forty people get out their needles."
              do: [clock +1]
            - move: worst-conclusion
              when: [won play-along]
              why: "You have been playing ill since Monday, and it has taken."
              text: "You have been acting ill ever since that cough in homeroom, and your body has learned the part. Noemi relights the candle, and looks relieved. Outside, forty people get out their knitting."
              do: [clock +1]
      out-the-back:
        label: "Get out through the kitchen, and leave her with the audience"
        like: ["run away", "leave", "escape the date"]
        goal: escape
        roll: run-away
        settles: true
        success: "You go on your hands and knees, under the hatch and past the bins. The cold air is like a slap from a friend. Across the street, the late bus is taking on passengers."
        do: [flag made-a-scene, regard crush -2: "you walked out on her with the whole town watching", clock -1]
        failure: "The cook catches you up in his arms like a lamb, and carries you back to your place."
        after:
          failure:
            move: make-them-pay
            why: "Noemi watched you try to crawl away from her, and so did the town."
            text: "He tucks a tablecloth round you, and knots it behind the chair. Noemi has sat through all this alone, in her sister's dress, in front of forty people. She takes her straw out of the milkshake."
            do: [regard crush -2: "you tried to crawl out of your date with her"]
          worse-to-come:
            move: put-them-together
            why: "Honor has thought of the back door."
            text: "A camel coat steps out from behind the last bin. “Teddy went this way too,” says Honor. “Have your little walk. I'll tell them that you're in the lavatory, and you can owe me.”"
            do: [string popular you: "she covered for you at the diner"]

  the-other-case:
    lead: "Sit with Lou, who has been ill for real since March"
    when: [knows lou-ill]
    title: "The launderette"
    question: "What do you owe the person whose place you have?"
    place: laundry
    people: [outcast]
    mood: quiet
    text: "Lou does their homework in the launderette, for the warmth, under a jar with your face on it. “There's a surgeon in the city who could fix my lung,” they say. “He costs about what the Club pays out. But it takes one case at a time, and it chose you.” They make room for you on the bench. “No hard feelings. You've got the cheekbones.”"
    do: [clock +1]
    pressure: "A woman comes in, steps over Lou, who is doubled up, and puts a note in your jar. She tells you that you are an example. Lou waits for the door to shut. “So,” they say. “What will you do with Saturday's money?”"
    close:
      knows lou-promised: "Lou sees you to the door, and you hold each other up as far as the corner. Two people cross the road to help you."
      knows lou-willing: "Lou stays behind, practising a grateful face in the door of the dryer."
      else: "The dryer stops. Lou feeds it one more coin, and sits with their back against the glass."
    actions:
      ask-the-rules:
        label: "Ask what Lou has learned from applying to the Club"
        like: ["ask Lou about the Club", "ask about the rules", "ask what they heard"]
        target: outcast
        success: "“That on Saturday they hand you an envelope of money, before the speech, and whoever you give it to can keep it. And that the waiting room has a very thin wall.” Lou was there, being turned down, when your form came in."
        do: [clue lou-overheard]
      be-unsorry:
        label: "Sit through a whole coughing fit without pitying Lou"
        like: ["keep Lou company", "wait", "help Lou"]
        goal: mend
        target: outcast
        roll: hold-steady
        success: "It lasts for most of a spin cycle. When it is over you say that it was disgusting. “Wasn't it?” says Lou, very pleased, and shows you the handkerchief."
        do: [regard outcast +2: "you sat through their cough without pitying them"]
        failure: "“You poor thing” is out before you know it. You have been hearing it all week. Lou's face shuts like a shop."
        fail: [regard outcast -1: "you called them a poor thing"]
        after:
          failure:
            move: turn-it-back
            why: "You pitied Lou, who knows just how to return it."
            text: "Lou tilts their head to one side. “No, poor you,” they say, with real skill, and pat your hand. It works as well as anybody's: a new square appears on the blanket, in dye-works blue."
            do: [string outcast you: "their square in your blanket", flag lous-square]
      promise-lou:
        label: "Promise Lou Saturday's money, though it would have paid your mother's rent"
        like: ["promise Lou the money", "give Lou the money"]
        goal: protect
        target: outcast
        settles: true
        success:
          knows mother-promised: "You have now promised it twice. “Don't say it if you've said it to anyone else,” says Lou. “I'd start making plans.” You say it again. Lou turns to the back of the homework diary, and dares to look at July."
          else: "“Don't,” says Lou. “I'd start making plans.” You say it again. After a while Lou turns to the back of the homework diary, and dares to look as far ahead as July."
        do: [flag lou-promised, regard outcast +2: "you promised them the envelope", string outcast you: "July"]
      offer-the-book:
        label: "Ask whether Lou would take your place on the Club, knowing how it ends"
        like: ["swap with Lou", "give Lou my place"]
        goal: get
        target: outcast
        settles: true
        success: "You expect to be hit. “Rule twelve allows a swap,” says Lou. “I wanted the money, not the blanket. I'd be dead by spring. But I'd be warm, and people would come.” They watch the pillowcases go round. “If you're stuck. I wouldn't say no.”"
        do: [fact lou-willing: "Lou will take your place on the Club, if you name them on Saturday."]
      rob-the-jar:
        label: "Promise nothing, and smash your own jar for their bus fare"
        like: ["break the jar", "steal the jar", "refuse to promise"]
        goal: get
        roll: hold-steady
        settles: true
        success: "It takes three tries, in your state. There is enough for the bus and one consultation, and it does you good to see your face in pieces. “It's not enough,” says Lou, picking up every coin."
        do: [flag made-a-scene, regard outcast +1: "you smashed your own jar for their bus fare", clock -1]
        failure: "You cannot lift it. Lou has to help you put it straight again."
        after:
          failure:
            - move: worst-conclusion
              why: "The attendant looked up at the wrong moment."
              text: "The attendant comes out of the back in time to see Lou with both hands round a dying child's jar. She will not hear your side, since you would forgive anybody. She is going to speak to the owner."
              do: [flag lou-called-thief]
              debt:
                title: "Lou is to be barred from the launderette"
                move: off-screen-badness
                text: "Lou has been barred from the launderette for robbing your jar, and is doing their homework in the bus shelter. You can hear the cough from two streets away."
                do: [harm outcast 1, regard outcast -2: "you lost them the only warm place in town"]
                avert: {label: "Ring the launderette's owner, and make Lou's bench your dying wish", like: ["call the launderette", "clear Lou's name"], goal: protect, success: "You do the voice. The owner weeps, and says that Lou may stay for ever. Being so good takes the feeling out of your other foot.", do: [condition you: "saintly"]}
            - move: worst-conclusion
              why: "The attendant looked up at the wrong moment."
              text: "The attendant comes out of the back in time to see Lou with both hands round a dying child's jar. She calls Lou a thief, twice, and will not hear your side."
              do: [regard outcast -1: "you got them called a thief", flag lou-called-thief]

  the-only-one:
    lead: "Get to the gym, where the rota has cornered Dutch"
    when:
      - played tea-at-honors or played the-good-week or played last-wishes
      - knows dutch-fought or knows fought-it or knows tried-ingratitude or won call-them-off or clock 5+
    title: "Behind the bleachers"
    question: "Can you afford to save the one person who hates you?"
    place: gym
    people: [rival, popular]
    mood: danger
    tags: [bullying]
    text: "Dutch has written FAKER across your banner, in letters a yard high, and you have felt better all morning. Now six of your helpers from the rota have put him behind the bleachers, and one has hold of the crank that folds them into the wall. “He only has to wear a ribbon for you,” says Honor."
    do: [clock +1]
    features:
      "banner, paint": "He has gone over it twice. Standing under it is like standing in the sun."
      "crank, rota": "They are nice people. One of them did your feet yesterday."
    pressure: "The crank goes round once, and Dutch has to turn his head sideways. “Still a faker,” he says, with what room he has. Honor looks to you. One gentle word from you would free him."
    close:
      knows dutch-forgiven: "The banner is painted over by three. You have to be carried to the car."
      knows dutch-heckles: "Dutch is put out by the fire door. “Saturday,” he shouts, from the bins. “I'll be at the back.”"
      else: "The caretaker lets Dutch out at five, with two cracked ribs. He has still not got a ribbon on."
    actions:
      take-his-notebook:
        label: "Pick up the notebook that Dutch has dropped"
        like: ["read his notebook", "look at his notes"]
        goal: get
        target: rival
        success: "It says EVIDENCE, VOL. 9. He has been watching you more closely than anyone who loves you, and this week he has been taking down your colour, hourly, with a chart from the paint shop."
        do: [clue dutchs-notes]
      warm-yourself:
        label: "Put your face to the gap, and ask him to call you a faker"
        like: ["talk to Dutch", "let him insult me"]
        target: rival
        roll: captivate
        success: "He calls you that, and everything else since you were six. You feel your fingers come back one at a time. “Don't die,” he adds, furiously. “I put my paper round in your jar.”"
        do: [expose rival you, heal you 1, regard rival +1: "you came to him to be insulted"]
        failure: "He gets a proper look at you, and cannot do it. “You look all right,” he says, kindly. It is like a hand closing on your windpipe."
        after:
          failure:
            - move: inflict-harm
              why: "Dutch's hatred was the one thing keeping you on your feet."
              text: "If even Dutch is being nice, it must be true. Your legs fold, and you hit your head on the end of a bleacher. “No,” he is shouting. “No, I meant you look horrible!”"
              do: [harm you 1]
            - move: inflict-harm
              when: [lost say-im-fine]
              why: "Dutch saw your legs go in homeroom."
              text: "“I saw you try to stand up on Monday,” he says. “I thought that you were putting it on.” Your legs fold again, and you hit your head on a bleacher."
              do: [harm you 1]
      forgive-dutch:
        label: "Forgive him, beautifully, so that they let him out"
        like: ["forgive Dutch", "ask them to stop", "pin a ribbon on him"]
        goal: protect
        target: rival
        settles: true
        success: "You say that he is only frightened of losing you. It is true, which is what breaks him. They wind the seats out, weeping, and he stands with his arms hanging while you pin the ribbon on."
        do: [flag dutch-forgiven, string you rival: "the ribbon", clock +1]
      take-the-crank:
        label: "Spend your strength on getting that crank away from Honor's people"
        like: ["fight them", "attack the rota", "free Dutch by force"]
        goal: protect
        target: popular
        roll: lash-out
        tags: [violence]
        prepared: {knows dutch-fought: "he knows which way you swing"}
        settles: true
        success: "Nobody can hit an invalid back. You go through six helpers and Honor's clipboard, and bend the crank into a hook. Dutch falls out. “I didn't need you,” he says. You ask him to come and heckle at your benefit."
        do: [flag dutch-heckles, regard rival +2: "you got him out from behind the bleachers"]
        failure: "You land one blow, like a glove being dropped. They are so upset to see you in this state that they give the crank another turn."
        after:
          failure:
            - move: future-badness
              why: "The rota blames Dutch for getting you worked up."
              text: "“He's made you exert yourself,” says Honor. “I think people should know that, before they take any more ironing to his mother.” She starts a list of the customers."
              do: [harm rival 1]
              debt:
                title: "Honor is organising a boycott of Dutch's mother"
                move: off-screen-badness
                text: "Nobody has brought Dutch's mother any ironing since Honor's list went round. She has been to your door with a knitted square, to beg your pardon for her son."
                do: [regard rival -2: "you cost his mother her living", clock +1]
                avert: {label: "Send all your sickbed sheets to Dutch's mother, by special request", like: ["help Dutch's mother", "stop the boycott"], when: [not present popular], goal: protect, success: "It takes one faint telephone call. Nobody can boycott the woman who does your sheets. Dutch sends word that he will never forgive you.", do: [regard rival +1: "you saved his mother's ironing round"]}
            - move: inflict-harm
              why: "The rota blames Dutch for getting you worked up."
              text: "You hear the breath go out of Dutch. “Was that your best?” he says, when he can. “You've killed me, with that.” Honor is rubbing your poor knuckles."
              do: [harm rival 1]
      tell-him-hold-out:
        label: "Tell him that he is too soft to last, so that he will"
        like: ["goad Dutch", "insult him", "tell him not to give in"]
        goal: sway
        target: rival
        roll: shut-down
        stake: "pariah"
        settles: true
        success: "You bet him that he will be wearing the ribbon by lunch. He holds out for two more turns, and you hear the rib go, and it is the rota who lose their nerve. You needed him hating you, and it has cost him a rib."
        do: [flag dutch-heckles, harm rival 1, regard rival +1: "you never once felt sorry for him"]
        failure: "He cannot hear you over the ratchet. Somebody wheels you away, so that you will not be distressed."
        after:
          failure:
            - move: separate-them
              when: [knows dutch-shunned]
              why: "Dutch has seen you shelter behind the crowd before."
              text: "What he sees through the gap is you giving an order, and leaving your people to it, just as it went in the cinder lot. “Coward,” he calls. For once it does you no good at all."
              do: [regard rival -2: "you left him to your mob a second time"]
            - move: worst-conclusion
              why: "The rota heard you, even if Dutch did not."
              text: "The rota heard, though, and they take it for a request. Before the doors have swung shut behind you, the crank has gone round twice more."
              do: [harm rival 1, regard rival -1: "you left him behind the bleachers"]

  the-ten-fifteen:
    lead: "Slip the rota, and take the late bus out of town"
    when:
      - played tea-at-honors or played the-good-week or played last-wishes
      - knows made-a-scene or lost send-them-out or lost thank-them or lost show-the-wool or lost bite-the-hand or lost three-seconds
    title: "The ten-fifteen"
    question: "How far does the town go?"
    place: late_bus
    people: [teacher, secretary]
    alone: true
    text: "It takes you an hour to get down the drainpipe. One strand of the blanket has stuck to your cuff, and pays out behind you. Mr Rusnak, who drives the late bus for extra money, will not take your fare. You are nearly at the iron bridge before you hear the needles. “A little outing,” says Mrs Keough, from the seat behind. “They often want one.”"
    do: [clock +1]
    features:
      "wool, strand, thread": "One strand runs from your cuff, out under the door, and back along two miles of road to your sofa."
    pressure: "The bus slows for the bridge, and the strand from your cuff comes taut. “Your poor mother would have to give it all back, of course,” says Mrs Keough. “And she's run up such a heating bill.”"
    close:
      won jump-for-it: "You are found at dawn, asleep in the bus shelter, and brought home in triumph. They put a bell on your door, in case you should want anything."
      else: "The bus turns round in the mouth of the bridge. Mr Rusnak takes it all the way to your door, and the passengers form a chain to hand you in."
    actions:
      ask-the-driver:
        label: "Ask Mr Rusnak what he knows about your form"
        like: ["ask Mr Rusnak", "talk to the driver", "ask about the form"]
        target: teacher
        success: "“Passengers must not speak to the driver,” he says, and changes down, so that the engine covers it. “I signed it, as witness. I did Teddy's too, and I'm not burying two.”"
        do: [clue the-witness, regard teacher +1: "you gave him the chance to own up"]
      hold-her-wool:
        label: "Offer to hold Mrs Keough's wool, and get a look in her bag"
        like: ["help her knit", "look in her bag", "peek at the form"]
        target: secretary
        roll: captivate
        success: "Nobody has offered since the armistice. She winds, and tells you that she was the first case herself, and there was a muddle over the payment. Your form is on top of the peppermints."
        do: [clue the-writing, expose secretary you]
        failure: "She loops it over both your wrists, and draws it snug. “There,” she says. “That's where I like them.”"
        fail: [string secretary you: "the skein"]
        after:
          failure:
            move: make-them-pay
            why: "You offered your hands, and she has a use for them."
            text: "She winds, and the ball grows fat, though the skein gets no smaller. It is coming out of your sleeves. By the time that she bites it off, you cannot close either hand."
            tags: [body-horror]
            do: [snag: "hands too weak to close"]
      jump-for-it:
        label: "Kick open the emergency door, and run for the far bank"
        like: ["run away", "jump off the bus", "cross the bridge"]
        goal: escape
        roll: run-away
        settles: true
        success: "You get ten yards past the sign, and have one whole night of being nobody, and well. But the strand is unravelling you from the cuff, and by five it has reached the elbow. You walk back, with your lungs full."
        do: [flag had-a-night, clock -2, heal you 1]
        failure: "The strand plucks you out of the air like a yo-yo. A night cleaner puts her coat under your head."
        fail: [harm you 1]
        after:
          failure:
            move: worst-conclusion
            why: "Twenty passengers saw you throw yourself at the door of a moving bus."
            text: "“Wandering,” the cleaners tell each other. “They do, near the end.” Mrs Keough reels in the slack, and ties it to the handle of her bag."
            do: [condition you: "wandering", flag tied-to-the-bag]
          worse-to-come:
            move: off-screen-badness
            why: "The town has noticed that your sofa is empty."
            text: "From the bridge you can see lanterns all down the river. They have been dragging it for you since midnight, and the one up to her waist in the water is your mother."
            do: [regard parent -2: "you let her drag the river for you all night"]
      bargain-with-her:
        label: "Offer to come quietly, if you may say a few words on Saturday"
        like: ["make a deal", "bargain with Mrs Keough", "go back"]
        goal: sway
        target: secretary
        roll: manipulate
        settles: true
        success: "“The case generally just waves.” But she does like a tidy ending, and she writes it in: five minutes, with the microphone on, and no hymn over it. She even tells you what the members will be listening for."
        do: [flag has-the-floor, clue the-plea]
        failure: "“But you're coming quietly anyway, dear,” says Mrs Keough, and rings the bell."
        after:
          failure:
            - move: turn-it-back
              when: [knows thanks-entered]
              why: "You have already thanked the Club, and it is in the book."
              text: "“Besides, you've had your few words.” She shows you the margin, where it says Thanked, with the time. She has had it witnessed, and means to read it out if you make difficulties."
              do: [string secretary you: "your thanks, in the book"]
            - move: make-them-pay
              why: "You have told Mrs Keough that you mean to say something on Saturday."
              text: "“A few words,” she says, thinking it over. “I'd better warn the pianist.” She makes a note, and asks the passengers for a few extra squares, to go round your throat."
              do: [clock +1, flag pianist-warned]
          price:
            move: make-them-pay
            why: "Mrs Keough wants you to knit a square of the blanket yourself, here, on the bus."
            text: "She casts on for you. It takes until the bridge, and comes out lumpy, and when she sews it in it is heavier than all the others together."
            do: [string secretary you: "the square that you knitted yourself", flag own-square]
