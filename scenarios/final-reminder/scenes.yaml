scenes:
  careers-hour:
    kind: opening
    title: "Careers, last period"
    question: "Can you stop your class before it reaches the gate?"
    place: meeting
    people: [mentor, juno, bunting]
    text: |-
      The form says WHERE DO YOU SEE YOURSELF IN FIVE YEARS? and {{ friend }} has put “In a mirror”. Mr Szeto, the music teacher, who also has to do Careers, is yawning. In the corridor, somebody starts to play a pipe.

      The tune sounds like a place, quite near, where you have managed {{ you.want }}. Everybody hears a place of their own, and thirty chairs go back. Juno, the best musician in your year, abandons a bag of family shopping, and is first to the door. The piper is holding it open, in a red and yellow coat, with a badge that says MR BUNTING, VISITOR.
    do: [open five-years]
    features:
      "form, forms": "Everyone has written the same thing, in their own handwriting: “Up the hill.”"
      "coat, man, pipe": "You know that coat. It is the reason that Hamling has no fancy-dress shop."
      "alarm, fire alarm": "IN EMERGENCY BREAK GLASS. The little hammer was confiscated."
    pressure: "The class is filing out in step, smiling like people asleep on a train. Mr Szeto, who is too old to hear it, is being carried along backwards, saying “I haven't dismissed you.”"
    close:
      settled: "“That was only the sound check,” says Mr Bunting. “Sixty years ago I got rid of your rats, and wasn't paid, so I took thirty children, Class Four, into the hill. Now somebody's brought me back. It's you lot on Saturday, at the parade, unless somebody settles.”"
      else: "They get as far as the road, where Mrs Lamb, the crossing guard, puts up her sign, and habit does the rest. “Sound check,” says Mr Bunting. “Sixty years ago I got rid of your rats, and wasn't paid, so I took thirty children, Class Four, into the hill. Now somebody's brought me back. It's you lot on Saturday, at the parade, unless somebody settles.”"
    twists:
      - id: seen-marching
        move: draw-attention
        when: [not settled]
        why: "The tune makes people say what they want."
        text: "It turns out that you have been singing along, with words of your own, about wanting {{ you.want }}. {{ rival }} was marching just behind you, and has an excellent memory for lyrics."
        do: [regard rival -1: "you sang your dearest wish all down the corridor"]
    actions:
      take-invoice:
        label: "Ask the piper what he thinks he is doing"
        like: [talk to the piper, ask who he is, ask what he wants]
        goal: learn
        target: bunting
        success: "Without missing a note, he points an elbow at his top pocket. In it is an invoice to the town, stamped FINAL REMINDER. Under Amount it has your class list. At the foot it says, “Requests taken.”"
        do: [gain invoice]
      hold-friend:
        label: "Get {{ friend }} by the hood, and say something true and boring"
        like: [grab my friend, wake my friend up, hold my friend back]
        goal: protect
        roll: feels
        tags: [help]
        success: "You mention that {{ friend }} owes you for chips. The smile goes out. “I was nearly there,” says {{ friend }}, who wants {{ friend.want }}. “It had a smell and everything. Thanks, I suppose.”"
        do: [trust friend you, flag boring-works]
        failure: "You are left holding a hood. It was the kind with poppers."
        fail: [tag friend hood-torn]
        after:
          failure:
            move: strain-friendship
            why: "Your friend heard you, and kept walking."
            text: "{{ friend }} turns round just long enough to say, dreamily, “You always hold me back,” and marches on with a bare neck."
            do: [regard friend -1: "you tore the hood off {{ friend.their }} coat in Careers"]
          cost:
            move: weird-mark
            why: "You were listening too, all that time."
            text: "While you were busy with {{ friend }}, nobody was holding you. The tune has got into your left leg, which goes on marking time by itself."
            do: [snag: "a left leg that keeps marching"]
          benefit:
            move: gain-ally
            why: "A teacher knows a good method when he sees it."
            text: "Mr Szeto has seen how it is done. He tells two trombonists the date of their coursework, and they stop as if shot."
            do: [regard mentor +1: "you showed him how to wake people from the tune"]
      watch-juno:
        label: "Catch up with Juno, and get a look at her face"
        like: [follow juno, stop juno, look at juno]
        goal: learn
        target: juno
        roll: real-life
        tags: [athletics]
        success: "She has left her shopping under the desk. “I've got to fetch my brother at ten past,” she says, striding on, with tears running into her smile. You say that it is five past now. It stops her like a wall."
        do: [regard juno +1: "you woke her from the tune in time to fetch her brother", flag boring-works]
        failure: "She runs all her family's errands, and nobody walks faster. You get a look at her plait."
        after:
          failure:
            move: misunderstanding
            why: "You trod on her shopping to get after her."
            text: "You have also put a foot through the shopping that she left by her desk. Even the tune cannot stop her hearing six eggs go."
            do: [regard juno -1: "you trod on the eggs for her family's tea"]
          cost:
            move: draw-attention
            why: "You have stopped the best musician that he has."
            text: "Mr Bunting was particularly pleased with Juno. He looks along the pipe to see who has stopped her, and plays the next bar straight at you."
            do: [regard bunting -1: "you pulled his best marcher out of the line"]
          benefit:
            move: buy-time
            why: "The others were following her."
            text: "Juno was setting the pace. Without her the front row loses the step, and four people march into the stationery cupboard and wake up there."
            do: [clock -1]
      fire-alarm:
        label: "Put your elbow through the fire alarm"
        like: [set off the fire alarm, drown out the music, make a noise]
        goal: protect
        roll: real-life
        tags: [fight]
        settles: true
        success: "It is the ugliest sound that you have ever loved. Ten years of drills take over, and the whole class wheels left and lines up by the bins. The piper lowers his pipe, and says that it is a B flat, nearly."
        do: [fact ugly-works: "A bad enough noise can break the tune."]
        failure: "The alarm goes off, listens for a moment, and comes in on the harmony."
        after:
          failure:
            move: threat-advances
            why: "The alarm is wired to every room in the school."
            text: "There is a bell in every room, so now the rest of your year can hear it too. All down the corridor, doors begin to open."
            do: [clock +1, flag alarm-joined-in]
          cost:
            move: real-life-intrudes
            why: "Somebody has to be blamed for the glass."
            text: "There is no fire, and there is glass in your sleeve. {{ boss }}, {{ boss.role }}, comes out with a clipboard, and does not want to hear about a piper."
            do: [regard boss -1: "you set off the fire alarm in Careers"]
          benefit:
            move: gain-gear
            why: "The alarm is not going back on the wall."
            text: "The bell rings itself right off the wall, and lands at your feet. Mr Szeto looks the other way. “I should hang on to that,” he says."
            do: [item: "the fire bell", flag has-bell]
      walk-against:
        label: "Turn your back on what you want, and block the corridor"
        like: [resist the tune, block the door, stand in their way]
        goal: protect
        roll: weird
        tags: [want]
        settles: true
        success: "It is like turning your back on a fire in winter. You get a hand on each wall, and thirty people pile softly into you and wake up. The piper looks you over, and makes a small mark on a list."
        do: [fact turned-once: "You have turned your back on the tune once, and could again."]
        failure: "You turn your back on it, and discover that you can march quite well in reverse."
        after:
          failure:
            move: endanger-someone
            why: "You cannot see where you are going."
            text: "You reverse into Mr Szeto, who had just got hold of a radiator. He loses it, and his glasses go under thirty pairs of shoes."
            do: [regard mentor -1: "you marched backwards over him and his glasses"]
          cost:
            move: big-bad-meddles
            why: "He does not like to be walked out on."
            text: "The mark is an arrow. It moves your name from the middle of the list to the very front, where he can keep an eye on you."
            do: [fact front-of-list: "Mr Bunting has moved you to the front of his list."]
          benefit:
            move: gain-ally
            why: "Juno saw you turn your back on it."
            text: "Juno stares at you across the pile. “You heard it too,” she says, “and you turned round. I didn't know that you could.”"
            do: [regard juno +1: "you stood in the corridor and woke the whole class"]
          complication:
            move: want-obstacle
            why: "The tune has shown you exactly what you are missing."
            text: "You have had one clear look at what you want. Beside it, everything else in Hamling looks like a photocopy."
            do: [snag: "a longing that spoils everything else"]

  toes-behind-line:
    lead: "Talk to Mrs Lamb, the one child who was left behind"
    title: "Ten past three"
    question: "Will Mrs Lamb stand with you on Saturday?"
    place: crossing
    people: [lamb]
    mood: quiet
    text: "Mrs Lamb, the crossing guard, was in Class Four, with a brace on her leg. She got to the hill as it shut, with her twin inside. “I've the infants in five minutes,” she says. “You can talk from the kerb.”"
    pressure: "The tune drifts over from the car park, only scales. Mrs Lamb's good foot takes one step towards the hill. She looks at it until it comes back."
    close:
      settled: "She sees you over the crossing, though there is nothing coming. Behind you, you hear her add you to the count."
      else: "She goes into her hut and shuts the half-door. You can see the top of her hat, facing a photograph."
    twists:
      - id: infant-strays
        move: endanger-someone
        when: [not settled]
        why: "The little ones are starting to hear it too."
        text: "A five-year-old has let go of the rope, and is stumping off up the quarry road, humming. {{ friend }} fetches him back under one arm. He is not even on the list."
        do: [clock +1]
    actions:
      ask-that-day:
        label: "Ask her what she saw that day"
        like: [ask about class four, ask what happened, ask about the hill]
        goal: learn
        target: lamb
        success: "“Sixty years,” she says, “and it's one of you that asks.” She tells it facing the traffic, like a witness."
        do: [clue lamb-remembers]
      take-her-shift:
        label: "Take the infants across for her, so that she can sit down"
        like: [help with the crossing, do her job, hold the sign]
        goal: protect
        target: lamb
        roll: real-life
        success: "You step out in front of a cement lorry with her STOP sign, and it stops. Nineteen infants go by at the height of your pockets. “You counted them twice,” says Mrs Lamb, from the wall. “I never told you to.”"
        do: [regard lamb +2: "you saw her infants across the road, and counted them twice"]
        failure: "You stop the infants, and wave on a cement lorry. It is safe, but it is not the idea."
        after:
          failure:
            - move: misunderstanding
              why: "She has never had a child late for the bus."
              text: "The infants stand there for ten minutes, and miss their bus. Mrs Lamb takes back the sign, and wipes the handle. “Forty years,” she says, “and never a late one.”"
              do: [regard lamb -1: "you made her infants miss their bus"]
            - move: misunderstanding
              when: [lost walk-against, not won fire-alarm]
              why: "Mrs Lamb had to stop your class for you, after Careers."
              text: "“I had to stop your whole class at this kerb,” says Mrs Lamb, taking back the sign, “and you came down the drive backwards. I should have known.”"
              do: [regard lamb -1: "you made a hash of her crossing"]
          cost:
            move: draw-attention
            why: "The lorry stopped, but its load did not."
            text: "The lorry stopped more suddenly than its cement. A good dollop has gone into your shoes, and you stood very still in it, setting an example."
            do: [snag: "shoes full of cement"]
          benefit:
            move: gain-edge
            why: "She has never had anybody to teach."
            text: "She corrects your grip from where she sits. “Thumb up the pole, and look at the driver, not the bumper. They stop for the face.”"
            do: [fact knows-the-grip: "Mrs Lamb has taught you how to hold the sign."]
      ask-wanting:
        label: "Tell her what you heard in the tune, and ask if it wears off"
        like: [tell her what I want, ask about the tune, confide in her]
        goal: learn
        target: lamb
        roll: feels
        tags: [want]
        success: "“No. But it was only ever your own stuff, you know. He hasn't got any.” She thinks. “I heard a place with no stairs. I've a bungalow now. It took thirty years and it's better, because it's got my things in.”"
        do: [edge: "what Mrs Lamb said about the bungalow"]
        failure: "You get as far as the first word, and find that you are humming it. She puts a hand flat on your head until you stop."
        after:
          failure:
            move: weird-mark
            why: "Describing the tune is much the same as playing it."
            text: "It does not quite stop. It has gone up into your nose, very faintly, and comes out whenever you are not thinking about it."
            do: [snag: "a hum that you cannot stop"]
          cost:
            move: strain-friendship
            why: "You have made her listen to it again."
            text: "Telling you has brought it all back. She counts the next three children across, loses her place, and has to ask them how many they were."
            do: [regard lamb -1: "you stirred up the tune and made her lose count"]
          benefit:
            move: want-closer
            why: "She has heard sixty years of children's plans."
            text: "Then she asks what you have actually done about it, and tells you whose mother to speak to. She has crossed everybody in Hamling, and knows where they all went."
            do: [nearer you]
          complication:
            move: misunderstanding
            why: "You made the hill sound wonderful."
            text: "You let slip how lovely it was. “That's the face my brother had,” says Mrs Lamb, and takes hold of your sleeve."
            do: [regard lamb -1: "you talked about the hill as her brother did"]
      ask-lamb-help:
        label: "Ask her to be on the hill road on Saturday"
        like: [ask for her help, ask her to come, persuade her]
        goal: sway
        target: lamb
        roll: feels
        prepared: {won take-her-shift: "you have done her job, and done it properly"}
        settles: true
        success: "“I'll be at the back. I'm always at the back.” She goes into the hut, and comes out with her spare sign. “So you'd better have this at the front. Don't wave it. Mean it.”"
        do: [gain lollipop, regard lamb +1: "you asked her to stand with you at the parade"]
        failure: "“I've watched one class go in,” says Mrs Lamb."
        after:
          failure:
            - move: misunderstanding
              when: [lost take-her-shift]
              why: "She has seen how you manage a road."
              text: "“And I've seen you with a lorry. You'd have me there to watch you lose them.” She turns her sign to face you."
              do: [regard lamb -1: "you asked her to watch another class go into the hill"]
            - move: misunderstanding
              why: "You have asked her to be left behind twice."
              text: "“You'd like me to come last again, with the whole town looking?” She turns the sign round, so that the STOP is facing you."
              do: [regard lamb -1: "you asked her to watch another class go into the hill"]
            - move: misunderstanding
              when: [tried fire-alarm]
              why: "Your fire alarm frightened her infants."
              text: "“And you're the one who set off that alarm. I had nineteen infants crying.” She turns her sign round, so that the STOP is facing you."
              do: [regard lamb -1: "you frightened her infants with the fire alarm"]
          cost:
            move: owe-a-favour
            why: "The sign comes with the uniform."
            text: "The sign may only be carried in uniform. She buttons you into her spare yellow coat, which reaches the ground and can be seen from the next town."
            do: [snag: "an enormous yellow coat"]
          benefit:
            move: buy-time
            why: "She has ways of making a piper late."
            text: "“And that van has to come over my crossing,” she adds, “every time he wants a sandwich. I can make a child last twenty minutes.”"
            do: [clock -1]
      pace-the-road:
        label: "Walk the quarry road with her, at her speed, and time it"
        like: [walk with her, go up the hill, check the route]
        goal: reach
        target: lamb
        roll: real-life
        tags: [study]
        settles: true
        success: "Nineteen minutes; the tune takes twelve. But {{ friend }} spots a gate behind the allotments that cuts off the whole bend. She stares at it. “That was there then,” she says, and gives you her spare sign to hold, while she finds a handkerchief."
        do: [gain lollipop, fact short-cut: "There is a short cut to the hill, behind the allotments."]
        failure: "You keep getting ahead without meaning to, and waiting kindly. At the third time she turns round and goes back."
        after:
          failure:
            move: misunderstanding
            why: "She has been waited for all her life."
            text: "“They waited like that at first,” she says over her shoulder. “Class Four did. Then they stopped waiting.” She will not take your arm."
            do: [regard lamb -1: "you kept getting ahead of her on the quarry road"]
          cost:
            move: endanger-someone
            why: "It is a long way, on that leg."
            text: "She would not slow down, with you holding a watch. On the way back the built-up shoe is dragging, and she has to stop at every gatepost."
            do: [regard lamb -1: "you walked her up that hill until her leg gave out"]
          benefit:
            move: gain-ally
            why: "Nobody has ever kept to her pace."
            text: "“You never once got in front,” she says, from inside the handkerchief. “Seventy years, and I've not had a conversation with the side of anybody's head.”"
            do: [regard lamb +2: "you walked all the way to the hill at her speed"]

  with-finance:
    lead: "Go to the town hall, and ask why nobody just pays him"
    title: "Sixty years rat-free"
    question: "Can you get the Mayor to admit that there is a problem?"
    place: town_hall
    people: [mayor]
    text: "Mayor Guilder, the old mayor's daughter, is rehearsing Saturday's speech to a statue under a sheet. It is of her father, who hired the piper. “There is no piper,” she says. “There is a visiting musician, and we are in dialogue.” The door marked FINANCE has a filing cabinet across it."
    pressure: "The Mayor has stopped listening, and is counting flags. “We could put the older pupils at the back,” she says, “where it wouldn't leave such a gap.” Then she hears herself, and sits down on the plinth."
    close:
      settled: "On the steps, {{ friend }} finds that you have each been given a commemorative pencil. Yours has been bitten nearly through."
      else: "You are thanked for taking part in local democracy. The door is bolted behind you, top and bottom."
    twists:
      - id: word-with-school
        move: real-life-intrudes
        when: [not settled]
        why: "The Mayor deals with a problem by ringing whoever is in charge of it."
        text: "The Mayor makes a short call. A minute later your phone has a message from {{ boss }}, who is disappointed to hear that you have been spreading history."
        do: [regard boss -1: "you upset the Mayor in parade week"]
    actions:
      youth-project:
        label: "Say that it is for a school project, and ask to see the ledger"
        like: [look at the accounts, read the ledger, ask about the bill]
        goal: learn
        target: mayor
        success: "No official has ever been able to refuse a school project. A clerk moves the cabinet. The ledger falls open at the place, like a Bible, and there is something pinned to the page."
        do: [clue town-ledger]
      under-sheet:
        label: "Get under the sheet with {{ friend }}, and see the statue"
        like: [look at the statue, lift the sheet, read the plinth]
        goal: learn
        roll: real-life
        tags: [sneak]
        success: "HE RID US OF THE RATS, says the plinth. Round the back, where it will face the wall, somebody has been scratching thirty names with a hairgrip. There is bronze dust on the Mayor's cuff."
        do: [fact thirty-names: "The Mayor has secretly scratched the lost children's names on her father's statue."]
        failure: "The sheet comes off and lands on you. You are, briefly, unveiled."
        after:
          failure:
            - move: real-life-intrudes
              why: "You have spoiled her great moment."
              text: "The man doing the flags claps. The Mayor does not. She covers her father up again, and says that she will be writing to your home."
              do: [regard mayor -1: "you unveiled her father's statue early", flag unveiled]
              debt:
                title: "The Mayor is writing to your home"
                avert: {label: "Ring the town hall, and apologise about the statue", when: [not finale, not mood danger, not at town_hall, not at culvert], goal: sway, roll: feels, success: "You say that you could not wait to see it. The Mayor is silent, and then asks if you thought that it was like him. The letter is not sent.", failure: "You are put through to Finance, where the telephone rings and rings."}
                move: real-life-intrudes
                text: "The Mayor's letter has come, with a crest on it. {{ kin }} rings to read you the part about interfering with a monument, twice."
                do: [regard kin -1: "you brought home a letter from the Mayor"]
            - move: draw-attention
              why: "You have spoiled her great moment."
              text: "The man doing the flags claps. The Mayor covers her father up again, tucking the sheet in all round, and asks you to stand where she can see you."
              do: [regard mayor -1: "you unveiled her father's statue early", flag unveiled]
          cost:
            move: draw-attention
            why: "The statue has only just been polished."
            text: "You come out black with statue polish, from the hands up. The Mayor looks at you, then at the plinth, and puts her cuff behind her back."
            do: [regard mayor -1: "you pried behind her father's statue"]
          benefit:
            move: gain-edge
            why: "The names are in register order."
            text: "{{ friend }} takes a rubbing, on the back of a programme. They are in the order of the register, and she has not missed one."
            do: [item: "a rubbing of thirty names", flag has-rubbing]
      speak-for-youth:
        label: "Take her microphone, and say what your year was planning to do with its life"
        like: [make a speech, tell her what we want, grab the microphone]
        goal: sway
        roll: feels
        tags: [want, perform]
        success: "You do the others first, and yourself last. It is the first time that you have said it through loudspeakers, and it sounds like a plan. The man doing the flags has stopped, up his ladder."
        do: [edge: "having said it through loudspeakers"]
        failure: "It is not switched on until your last four words, which are “or whatever, it's stupid”."
        after:
          failure:
            move: want-obstacle
            why: "The loudspeakers are on in the square as well."
            text: "They go out over the whole square. By the time that the Mayor has the microphone back, “whatever, it's stupid” is what people call out when they see you."
            do: [snag: "a catchphrase that you did not want"]
          cost:
            move: strain-friendship
            why: "Some of those plans were told to you in confidence."
            text: "You did {{ friend }}'s as well, which had been told to you in the dark, at a sleepover. The whole square now knows it."
            do: [regard friend -1: "you gave out a private hope over the town loudspeakers"]
          benefit:
            move: gain-ally
            why: "The Mayor had not thought of you as having plans."
            text: "The Mayor has not interrupted. When you hand back the microphone she shows you where the switch is. “In case you should need it on Saturday,” she says."
            do: [regard mayor +1: "you made her hear what your year was hoping for", flag knows-the-switch]
          complication:
            move: want-obstacle
            why: "Mr Bunting can hear the loudspeakers from his van."
            text: "From across town, a pipe plays back what you said that you wanted, note for note. He has been taking it down."
            do: [clock +1]
      ask-about-father:
        label: "Ask her where she was, the day that Class Four went"
        like: [ask about her father, ask what she remembers, be gentle with her]
        goal: sway
        target: mayor
        roll: feels
        prepared: {knows thirty-names: "you have seen the back of the statue"}
        settles: true
        success: "“Indoors. He put the radio on, very loud, and sat against the door.” She folds the speech. “So he knew, you see. He knew, and he kept one.” She says that on Saturday she will have a microphone, if you should think of anything."
        do: [expose mayor you, regard mayor +2: "you asked kindly about her father"]
        failure: "“I was four, and I was fully supportive,” says the Mayor."
        after:
          failure:
            - move: misunderstanding
              when: [lost under-sheet]
              why: "She has already caught you at the statue."
              text: "“First you pull the sheet off him, and now this.” She straightens her chain, and adds a paragraph about her father's love of children."
              do: [regard mayor -1: "you went after her father twice in one visit"]
            - move: threat-advances
              why: "When she is frightened, she organises."
              text: "She picks up her pen, and to show how little there is to worry about, makes the parade longer. It will now go right past the end of the quarry road."
              do: [clock +1]
          cost:
            move: strain-friendship
            why: "She has never said it, and the microphone was on."
            text: "The microphone was on. The man doing the flags has come down his ladder, and taken his cap off. By teatime all Hamling will know what her father did."
            do: [fact town-knows: "All Hamling has heard that the old mayor kept his own child at home."]
          benefit:
            move: gain-gear
            why: "She wants to do something, and has only regalia."
            text: "She hunts for something to give you, and signs a pass that lets the bearer on to any float. Her hand is not at all steady."
            do: [item: "a pass for the Mayor's float", flag float-pass]
      file-objection:
        label: "Lodge a formal objection to the route of the parade"
        like: [fill in a form, object to the parade, use the rules]
        goal: protect
        roll: real-life
        tags: [study]
        prepared: {holding invoice: "you have it in writing"}
        settles: true
        success: "She can ignore a curse, but this is in triplicate. With something like gratitude, she stamps it. There will be roadworks on the quarry road on Saturday, with a man to lean on them."
        do: [fact roadworks: "There will be roadworks on the way to the hill.", clock -1]
        failure: "Objections must be made twenty-eight days in advance, by an adult, who has not been affected."
        after:
          failure:
            - move: lose-time
              why: "There is a form for having been refused."
              text: "The refusal has to be acknowledged, on a form, at a window that is shut for lunch. You lose the afternoon, and can hear Mr Bunting practising all through it."
              do: [clock +1]
            - move: real-life-intrudes
              when: [tried fire-alarm]
              why: "The town hall has a note about the fire alarm."
              text: "The clerk looks up your name anyway, and finds the fire alarm that you broke in Careers. You spend the afternoon at another window, being fined."
              do: [clock +1]
          cost:
            move: real-life-intrudes
            why: "An objector's name goes up on the lamp posts."
            text: "By law, the objector's name is posted on every lamp post. {{ kin }} rings within minutes, to ask what you have got against the parade."
            do: [regard kin -1: "you had the family name put up on every lamp post"]
          benefit:
            move: gain-ally
            why: "She has been longing for somebody to make her act."
            text: "She reads it through again. “If you had ticked box nine,” she says, “I should be forced to add traffic lights.” She ticks it for you."
            do: [regard mayor +1: "you gave her a proper reason to do something"]

  last-rat:
    lead: "Follow a very small set of footprints from the piper's van"
    title: "The one that got away"
    question: "Will Caesar face the piper again?"
    place: culvert
    people: [caesar]
    text: "Somebody has been letting down Mr Bunting's tyres with their teeth. The prints lead to a culvert under the hill, and to Caesar, the last rat in Hamling, who wears a sock and is writing his memoirs. “All the others followed the piper,” he says. “I had a cold.” At the far end, light leaks out of the hill."
    pressure: "Overhead the piper begins to practise, and the culvert booms like an organ pipe. Caesar stops his ears. {{ friend }} keeps edging towards the light."
    close:
      settled: "Caesar sees you to the grating. “Do come again,” he says, “if you exist on Sunday.”"
      else: "You come out wet to the thighs. Far back in the dark, a small voice is saying goodnight to a great many people by name."
    twists:
      - id: culvert-smell
        move: want-obstacle
        when: [not settled]
        why: "It is a drain."
        text: "You sit down in sixty years of drain. The smell will be coming with you to everything this week, and going in first."
        do: [snag: "the smell of the culvert"]
    actions:
      ask-who-came:
        label: "Ask Caesar who has been up to the hill lately"
        like: [ask the rat what he saw, ask who woke the piper, question him]
        goal: learn
        target: caesar
        success: "“I'm so glad you asked. It's in volume nine, but I can do it from memory.” He stands on a bottle top, and clears his throat."
        do: [clue rat-saw]
      hear-memoirs:
        label: "Let him read you the last chapter of his memoirs"
        like: [listen to the rat, read the memoirs, be kind to him]
        goal: mend
        target: caesar
        roll: feels
        success: "It stops in the middle of a sentence. “It wasn't a cold,” says Caesar. “I stopped to finish a rind. I thought, they'll wait.” You tell him that they would have, if they could. He writes that down."
        do: [expose caesar you, regard caesar +2: "you listened to the end of his memoirs"]
        failure: "You laugh at what turns out to have been the death of his aunt."
        after:
          failure:
            move: misunderstanding
            why: "It was not meant to be funny."
            text: "“It was a mangle,” says Caesar coldly, “and she was much loved.” He closes the volume, and says that he had thought of putting you in the index."
            do: [regard caesar -1: "you laughed at the death of his aunt"]
          cost:
            move: lose-time
            why: "He has never had a listener before."
            text: "Encouraged, he goes back to volume one, so that you will get the full effect. By the time that he is weaned, you have lost the afternoon."
            do: [clock +1]
          benefit:
            move: gain-edge
            why: "He has studied the piper from floor level."
            text: "In return he shows you Appendix C, a map of the piper's ankles. There is a hole in the yellow sock, marked with a cross."
            do: [fact sock-hole: "Caesar knows of a hole in Mr Bunting's yellow sock."]
      eye-to-crack:
        label: "Put your eye to the light at the far end"
        like: [look through the crack, look into the hill, go to the light]
        goal: learn
        roll: weird
        tags: [want, occult]
        success: "There you are, with everything you wanted. It is perfect. After a while you notice that the other you does the same laugh every forty seconds, and that nobody in there has ever said anything that you did not expect."
        do: [fact seen-the-loop: "The place inside the hill goes round and round."]
        failure: "You look for a moment. {{ friend }} says that it was twenty minutes, and that you drooled."
        after:
          failure:
            move: weird-mark
            why: "That light is not meant to be stared at."
            text: "The eye that you used has not come back. It still sees a golden teatime, whatever the other one is looking at, and you keep missing things that you reach for."
            do: [snag: "one eye still seeing teatime"]
          cost:
            move: endanger-someone
            why: "You were not the only one looking."
            text: "Caesar had climbed on your shoulder for a look, and has seen his whole family at dinner. You have to pull him out of the crack by the tail."
            do: [regard caesar -1: "you let him see his family, and pulled him away by the tail"]
          benefit:
            move: gain-edge
            why: "It is hard to long for something that silly."
            text: "You do the laugh for {{ friend }}, and again forty seconds later. It is very hard to pine for a place once somebody is doing impressions of it."
            do: [edge: "a joke that takes the shine off the hill"]
          complication:
            move: want-obstacle
            why: "The hill has had a good look at you, too."
            text: "The you in the hill turns round, and pulls out a chair. They are expecting you now."
            do: [fact place-laid: "There is a chair waiting for you inside the hill."]
      recruit-caesar:
        label: "Offer him a place in your pocket on Saturday"
        like: [ask the rat to help, invite him along, recruit caesar]
        goal: sway
        target: caesar
        roll: feels
        tags: [charm]
        prepared: {won hear-memoirs: "you know about the rind"}
        settles: true
        success: "“Go with everybody?” says Caesar. “At the same time?” He has to go and stand behind a brick. When he comes back he has packed, and would like to know which ankle you think is the piper's favourite."
        do: [fact rat-in-pocket: "Caesar will be in your pocket on Saturday."]
        failure: "“I'd love to,” he says, “but I think I've a cold coming.”"
        after:
          failure:
            - move: misunderstanding
              when: [lost hear-memoirs]
              why: "He has not forgotten about his aunt."
              text: "“Besides, I might say something tragic, and set you off again.” He gets into bed, with his face to the wall."
              do: [regard caesar -1: "you laughed at his aunt and then asked a favour"]
            - move: misunderstanding
              why: "You have asked him to face the worst day of his life."
              text: "He coughs twice, and gets into bed. “It's easy for you,” he says, from under the sock. “You haven't heard what it's like afterwards. The quiet.”"
              do: [regard caesar -1: "you pressed him to face the piper before he was ready"]
            - move: misunderstanding
              when: [lost walk-against]
              why: "Caesar heard that you marched with the rest in Careers."
              text: "“Besides, I watched your Careers lesson from a drain. You went up that corridor backwards. I can't ride in a pocket that's going the same way.”"
              do: [regard caesar -1: "you offered to protect him from a tune that you could not resist yourself"]
          cost:
            - move: lose-gear
              cast: {keepsake: [thing, loose]}
              why: "He needs the whole pocket."
              text: "He inspects the pocket, and says that it will do once it is cleared. {{ keepsake }} is put out, and sails away down the drain."
              do: [lose keepsake]
            - move: owe-a-favour
              why: "He does not travel without his memoirs."
              text: "The memoirs must go on ahead, in case anything happens. All nine volumes are loaded into your other pockets, and they are not dry."
              do: [snag: "pockets full of damp memoirs"]
          benefit:
            move: buy-time
            why: "He means to get into training."
            text: "He will spend the time until then on the van, he says, to get his teeth in. He has always wondered what a fan belt tastes like."
            do: [clock -1]
      plug-the-pipe:
        label: "Jam yourself across the culvert, so that the tune cannot reach the others"
        like: [block the tunnel, protect my friend, stop the sound]
        goal: protect
        roll: weird
        tags: [sacrifice, help]
        stake: "an ear that will never hear music as music again"
        settles: true
        success: "You take the whole scale in the small of the back. On the quiet side of you, {{ friend }} wakes up, and Caesar lowers his paws. “Nobody has ever stayed behind on purpose,” he says. “I shall be coming with you on Saturday.”"
        do: [trust friend you, fact rat-in-pocket: "Caesar will be in your pocket on Saturday."]
        failure: "You make it a better instrument. The note that you produce is heard in the next county."
        after:
          failure:
            - move: threat-advances
              why: "You have made the tune louder."
              text: "Mr Bunting stops, overhead, and tries it again with you in it. He sounds delighted. All over Hamling, people in your year put down their forks."
              do: [clock +1]
            - move: strain-friendship
              when: [lost hold-friend, tagged friend hood-torn]
              why: "This is the second time that you have failed to stop your friend."
              text: "{{ friend }} sets off for the light, and you grab for the hood that you tore off in Careers. It is Caesar who does the stopping, with his teeth."
              do: [regard friend -1: "you left it to a rat to save {{ friend.them }} from the tune"]
          cost:
            move: raise-stakes
            why: "It is a snug fit."
            text: "It takes {{ friend }}, Caesar and a good deal of old lard to get you out again. You are still bent to the shape of the culvert."
            do: [snag: "a back curved like a drainpipe"]
          benefit:
            move: buy-time
            why: "The tune has nowhere to go but back."
            text: "With nowhere else to go, the tune backs up the drain and comes out under Mr Bunting. There is a gurgle, and no more practice today."
            do: [clock -1]
