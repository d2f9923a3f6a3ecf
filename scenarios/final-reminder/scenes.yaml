scenes:
  careers-hour:
    kind: opening
    title: "Careers, last period"
    question: "Can you stop your class before it reaches the gate?"
    place: meeting
    people: [mentor, juno, bunting]
    text: |-
      The form says WHERE DO YOU SEE YOURSELF IN FIVE YEARS? and {{ friend }} has put “mirrors”. Mr Szeto, the music teacher, who also has to do Careers, is looking out of the window. Somebody in the car park starts to play a pipe.

      It sounds like a place, quite near, where you have managed {{ you.want }}. Thirty chairs go back. Juno, the best musician in your year, is first to the door, where a man in a red and yellow coat is holding it open with his foot.
    do: [open five-years]
    features:
      "form, forms": "Everyone has written the same thing, in their own handwriting: “Up the hill.”"
      "coat, man, pipe": "You know that coat. It is the reason that Hamling has no fancy-dress shop."
      "alarm, fire alarm": "IN EMERGENCY BREAK GLASS. The little hammer was confiscated."
    pressure: "The class is filing out in step, smiling like people asleep on a train. Mr Szeto, who is too old to hear it, is being carried along backwards, saying “The bell is a signal for me.”"
    close:
      settled: "“That was only the sound check,” says Mr Bunting. “Sixty years ago I did your rats, and wasn't paid, and took Class Four into the hill. Now I've been brought back. It's you lot on Saturday, at the parade, unless somebody settles.” He moves his van six feet, into the shade."
      else: "They get as far as the road, where Mrs Lamb puts up her sign, and habit does the rest. “Sound check,” says Mr Bunting. “Sixty years ago I did your rats, and wasn't paid, and took Class Four into the hill. Now I've been brought back. It's you lot on Saturday, at the parade, unless somebody settles.”"
    twists:
      - id: seen-marching
        move: draw-attention
        when: [not settled]
        why: "The tune makes people say what they want."
        text: "It turns out that you have been singing along, with words of your own, about wanting {{ you.want }}. {{ rival }} was marching just behind you, and has an excellent memory for lyrics."
        do: [regard rival -1: "you sang your heart out in the corridor"]
    actions:
      take-invoice:
        label: "Ask the man in the coat what he thinks he is doing"
        like: [talk to the piper, ask who he is, ask what he wants]
        goal: learn
        target: bunting
        success: "Without missing a note, he points an elbow at his top pocket. It is an invoice, made out to Hamling, stamped FINAL REMINDER. Under Amount it has your class list. At the foot it says, “Requests taken.”"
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
      watch-juno:
        label: "Catch up with Juno, and get a look at her face"
        like: [follow juno, stop juno, look at juno]
        goal: learn
        target: juno
        roll: real-life
        tags: [athletics]
        success: "She has left her shopping under the desk. “I've got to get Pip at ten past,” she says, striding on, with tears running into her smile. You say the time. It stops her like a wall."
        do: [regard juno +1: "you told her the time", flag boring-works]
        failure: "She has long legs and five years of walking fast between errands. You get a look at her plait."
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

  toes-behind-line:
    lead: "Talk to Mrs Lamb, the one child who was left behind"
    title: "Ten past three"
    question: "Will Mrs Lamb stand with you on Saturday?"
    place: crossing
    people: [lamb]
    mood: quiet
    text: "Everybody knows about Mrs Lamb, the crossing guard, and nobody has ever brought it up. She was in Class Four, with a brace on her leg, and she got to the hill as it shut. Her twin was inside. “I've the infants in five minutes,” she says. “You can talk if you can do it from behind the line.”"
    pressure: "The tune drifts over from the car park, only scales. Mrs Lamb's good foot takes one step towards the hill. She looks at it until it comes back."
    close:
      settled: "She sees you over, though there is nothing coming. Behind you, you hear her add you to the count."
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
        success: "“Sixty years,” she says, “and it's one of you that asks.” She tells it facing the traffic, in order, like a witness. There is one part that she goes back to."
        do: [clue lamb-remembers]
      take-her-shift:
        label: "Take the infants across for her, so that she can sit down"
        like: [help with the crossing, do her job, hold the sign]
        goal: protect
        target: lamb
        roll: real-life
        success: "You step out in front of a cement lorry with a stick, and it stops. Nineteen infants go by at the height of your pockets. “You counted them twice,” says Mrs Lamb, from the wall. “I never told you to.”"
        do: [regard lamb +2: "you counted the infants twice"]
        failure: "You stop the infants, and wave on the cement lorry. It is safe, but it is not the idea."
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
      ask-lamb-help:
        label: "Ask her to be on the hill road on Saturday"
        like: [ask for her help, ask her to come, persuade her]
        goal: sway
        target: lamb
        roll: feels
        prepared: {won take-her-shift: "you have done her job, and done it properly"}
        settles: true
        success: "“I'll be at the back. I'm always at the back.” She goes into the hut, and comes out with her spare sign. “So you'd better have this at the front. Don't wave it. Mean it.”"
        do: [gain lollipop, regard lamb +1: "you asked her to come"]
        failure: "“I've watched it once,” says Mrs Lamb."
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
      speak-for-youth:
        label: "Take her microphone, and say what your year was planning to do with its life"
        like: [make a speech, tell her what we want, grab the microphone]
        goal: sway
        roll: feels
        tags: [want, perform]
        success: "You do the others first, and yourself last. It is the first time that you have said it through loudspeakers, and it sounds like a plan. The man doing the flags has stopped, up his ladder."
        do: [edge: "having said it through loudspeakers"]
        failure: "It is not switched on until your last four words, which are “or whatever, it's stupid”."
      ask-about-father:
        label: "Ask her where she was, the day that Class Four went"
        like: [ask about her father, ask what she remembers, be gentle with her]
        goal: sway
        target: mayor
        roll: feels
        prepared: {knows thirty-names: "you have seen the back of the statue"}
        settles: true
        success: "“Indoors. He put the radio on, very loud, and sat against the door.” She folds the speech. “So he knew, you see. He knew, and he kept one.” She asks what you need, and you say that you will tell her on Saturday."
        do: [expose mayor you, regard mayor +2: "you asked where she was"]
        failure: "“I was four, and I was fully supportive,” says the Mayor."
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

  last-rat:
    lead: "Follow a very small set of footprints from the piper's van"
    title: "The one that got away"
    question: "Will Caesar face the piper again?"
    place: culvert
    people: [caesar]
    text: "Somebody has been letting down Mr Bunting's tyres with their teeth. The prints lead to a culvert under the hill, and to Caesar, the last rat in Hamling, who is wearing a sock. “Visitors,” he says. “I'd have tidied, but I've had sixty years, so that's no excuse.” There is a light at the far end."
    pressure: "Overhead the piper begins his practice, and the culvert takes it up like an organ pipe. Caesar has put his paws in his ears. {{ friend }} is wading towards the light."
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
        success: "It stops in the middle of a sentence. “I say that I had a cold,” says Caesar. “I stopped to finish a rind. I thought, they'll wait.” You tell him that they would have, if they could. He asks you to say it slower, so that he can get it down."
        do: [expose caesar you, regard caesar +2: "you heard him to the end"]
        failure: "You laugh at what turns out to have been the death of his aunt."
      eye-to-crack:
        label: "Put your eye to the light at the far end"
        like: [look through the crack, look into the hill, go to the light]
        goal: learn
        roll: weird
        tags: [want, occult]
        success: "There you are, with everything you wanted. It is perfect. After a while you notice that the other you does the same laugh every forty seconds, and that nobody in there has ever said anything that you did not expect."
        do: [fact seen-the-loop: "The place inside the hill goes round and round."]
        failure: "You look for a moment. {{ friend }} says that it was twenty minutes, and that you drooled."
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
