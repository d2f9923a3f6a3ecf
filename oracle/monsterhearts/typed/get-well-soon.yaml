under-the-coat:
  like:
    peer-out: ["I lift a corner of the coat and peek at the class", "see how everyone is reacting", "I check whether they are buying her story", "peek out", "I look for {{ crush }}, to see how she is taking it", "I scan the room for anyone who isn't fooled"]
    pull-it-in: ["I keep still in the dark and force the monster back down", "change back", "I take slow breaths until my face is human again", "I curl up and hide until it passes", "I pull the coat tighter and get a grip on myself", "I count to ten and put my claws away"]
    ask-honor-why: ["“{{ popular }}, what are you doing?” I whisper", "“Why are you covering for me?”", "I grab her hand and pull her close. “What's your game?”", "ask why she lied", "“You saw what I am. Why help me?”", "I tug her sleeve and ask what she wants out of this"]
    play-along: ["“She's right. I'm sick. I didn't want anybody to find out.”", "fake a cough", "I groan weakly and go along with her story", "“Sorry, everyone. It's a condition, I get these fits.”", "“Tick Illness, sir.”", "I lie there and act as feeble as I can"]
    say-im-fine: ["I fling the coat away and get to my feet", "“I'm not sick. There's nothing the matter with me.”", "“Get off me, {{ popular }}. I'm not your dead brother.”", "stand up", "I shrug her hand off and tell the class that she is lying", "“I'm fine, I don't need anybody's help.”"]
  unlisted:
    coat-ask-teddy:
      label: "Ask Honor what was wrong with Teddy"
      target: popular
      like: ["“What did your brother have?”", "“What illness am I supposed to have?”", "ask {{ popular }} how Teddy died", "“Was Teddy like me?”", "“What's this disease called, then?”"]
      success: "“It began with being tired,” Honor says, close to the cloth. “They never did find a name that covered it. Nobody asks for one, if you lower your voice.”"
    coat-ask-van:
      label: "Ask Mr Rusnak who comes for Other"
      target: teacher
      when: [beats 2+]
      like: ["“Who do they send?”", "“Where does the van take you?”", "ask what happens if he ticks Other", "“Sir, has anyone ever been an Other?”"]
      success: "“There was one at the junior school, before my time. Two men came, very polite.” Mr Rusnak tries his pen on his thumb. “They took the desk as well.”"
    coat-ask-noemi:
      label: "Ask whether Noemi is all right"
      target: crush
      goal: mend
      like: ["“{{ crush }}, are you okay?”", "“Did I hurt anybody?”", "I say sorry to {{ crush }} for scaring her", "“{{ crush }}, please don't be afraid of me.”", "I whisper {{ crush }}'s name"]
      success: "“Nobody's hurt,” says Noemi, much too quickly, to the blackboard. You can see her as far up as the elbows. She is pulling her left cuff down over her hand."
    coat-ask-dutch:
      label: "Ask Dutch what he thinks he saw"
      target: rival
      like: ["“What are you staring at, {{ rival }}?”", "ask {{ rival }} what he saw", "“Go on, {{ rival }}, say it.”", "“Enjoy the show, {{ rival }}?”"]
      success: "“All of it,” says Dutch, like a boy on Christmas morning. “Ten years I've been telling them.” Three people ask him to show some respect."
    coat-ask-lou:
      label: "Appeal to Lou, at the back"
      target: outcast
      like: ["“{{ outcast }}, did you see anything?”", "I catch {{ outcast }}'s eye", "ask {{ outcast }} for help", "“What do you think, {{ outcast }}?”"]
      success: "“Leave me out of it,” says Lou, between coughs. “I'm only admiring the service. Eleven seconds, and you got a coat.”"
    coat-ask-nurse:
      label: "Ask to be excused"
      target: teacher
      goal: escape
      like: ["“Sir, can I go to the nurse?”", "I crawl for the door", "ask to go to the bathroom", "I try to run out of the classroom", "“I need some air. Can I go home?”"]
      success: "“Nobody leaves until I know what that was,” says Mr Rusnak, and puts his back against the door. “I've to write something down. Is she right, or isn't she?”"
    coat-feel-face:
      label: "Feel how much of it is still showing"
      like: ["I touch my face to see if it is normal", "look at my hands", "I run my tongue over my teeth", "I try to remember what set me off", "why did I lose control?"]
      success: "Your face is about where you left it, and hot as a stove lid. There was no warning and no reason. Mr Rusnak had got halfway down the register, and you were thinking about lunch."
    coat-call-it-prank:
      label: "Pass it off as a joke"
      goal: sway
      like: ["“Relax, it was only a mask. Got you all!”", "I laugh and say that it was a prank", "“It's makeup, for the school play.”", "crack a joke", "“So, um. Present, sir.”"]
      success: "Nobody laughs. “Making jokes,” a girl says, unsteadily, “at a time like this.” It is generally felt to be the bravest thing that they have ever heard."
    coat-silence-dutch:
      label: "Warn Dutch to keep his mouth shut"
      target: rival
      goal: harm
      roll: shut-down
      stake: "heartless"
      like: ["“Shut up, {{ rival }}. Nobody will ever believe you.”", "I growl at {{ rival }} from under the coat", "threaten {{ rival }}", "“One word, {{ rival }}, and you're next.”"]
      success: "It comes out from under the coat an octave too low. Dutch shuts his mouth for nearly five seconds, and the class uses them to glare at him for upsetting you."
      do: [edge: "a class that will not listen to Dutch"]
      failure: "“There!” says Dutch. “That's its voice! Do it again!”"
      after:
        failure:
          move: take-a-string
          why: "You made a noise that needed explaining, and Honor explained it."
          text: "“It goes to the throat,” Honor tells them, and presses the coat down over your mouth. “That's twice I've saved you,” she adds, through it."
          do: [string popular you: "she explained your voice away"]
    coat-thank-honor:
      label: "Thank Honor for the coat"
      target: popular
      goal: mend
      like: ["“Thank you, {{ popular }},” I whisper", "thank {{ popular }}", "“I owe you one.”", "“Thanks for covering me up.”"]
      success: "“Don't thank me yet,” Honor whispers. “I've hardly started.” She tucks in a corner of the coat. “It would help if they heard it from you, though.”"
    coat-dont-know:
      label: "Say that you do not know what happened"
      target: teacher
      like: ["“I don't know what happened, sir.”", "“What happened? Why am I on the floor?”", "pretend not to remember anything", "“I don't know.”", "I act dazed and confused"]
      success: "“There isn't a box for Don't Know,” says Mr Rusnak. “Teddy never remembered his, either,” says Honor, and a murmur goes round. They are still waiting to hear whether you are ill."
    coat-say-other:
      label: "Tell Mr Rusnak that you are a monster"
      target: teacher
      like: ["“Tick Other, sir.”", "“I'm a monster. That's what you saw.”", "I tell the teacher what I really am", "“Go on, then, send for the van.”"]
      success: "The coat muffles it. “I didn't catch that,” says Mr Rusnak, who did. “I've never lost a pupil to the van, and I'm not starting on a Monday. Have another think.”"
  otherwise:
    popular:
      - "“Hush,” says Honor, and smooths the coat over where she thinks your head is. “You needn't make sense. One little cough would do.”"
      - "Honor is busy telling the front row to give you air. “They ramble, after an attack,” she adds. “Teddy did.”"
    crush:
      - "Noemi's shoes turn a little towards your voice, and then away. “It's an illness,” she says, to nobody. “Honor said.”"
      - "Noemi does not seem to have heard. She is picking things up off the floor, and dropping them again."
    rival:
      - "Dutch talks straight over you. “Take the coat off! If it's only ill, why's it under a coat?”"
      - "“Never mind that,” says Dutch. “Get up and tell them there's nothing wrong with you. I dare you.”"
    outcast:
      - "Lou's cough gets in the way of most of that. “I'd stay down there,” they say, after it. “It seems to be going well.”"
      - "Lou is watching the class, and not you. “Look at them,” they say. “Somebody's gone for a glass of water.”"
    teacher:
      - "Mr Rusnak holds up a hand with three fingers on it. “One thing at a time. Are you ill, or aren't you?”"
      - "Mr Rusnak is looking at your desk, and trying not to. “Twenty-six years,” he says, “and I've never had to fill in the back of the form.”"
    friend:
      - "{{ friend }} crouches, pretending to tie a shoe. “Later. Is all of you back in? Because they want to believe her.”"
      - "“Not now,” {{ friend }} mutters, at the edge of the coat. “Either cough or get up. They're all waiting.”"
  swaying:
    popular: {success: "It gets through to Honor. The hand on the coat goes still, and she bends closer. “All right,” she whispers. “But they're waiting, and mine is the only story you've got.”", failure: "Honor only pats the coat. “They don't know what they're saying, after an attack,” she tells the class."}
    crush: {success: "Noemi hears you. Her shoes, which were pointing at the door, come round an inch. “I'm still here,” she says, not very steadily.", failure: "It is too soon for Noemi. At the sound of your voice her chair scrapes back another foot."}
    rival: {success: "That stops Dutch, for a whole breath. “All right,” he says, a good deal lower. “But I saw, and you know I saw.”", failure: "Dutch is far too happy to listen. “It talks!” he tells the class. “Ten years I've waited for this!”"}
    outcast: {success: "Lou takes the point, and looks at you with some interest. “You'll get no trouble from me,” they say. “Nobody hears a word I say, anyhow.”", failure: "It is wasted on Lou, who has started coughing again, and waves you away with the handkerchief."}
    teacher: {success: "It tells on Mr Rusnak. He rubs his eyes, and stops looking at the marks in your desk. “Take a minute,” he says. “But I've to write something down.”", failure: "Mr Rusnak is not having it. “I've a desk on its side and a register half taken,” he says. “Are you ill, or aren't you?”"}
  doing: {success: "It works, and your hands are very nearly hands while you do it. Honor keeps the coat between you and the class, who are still waiting to be told what they saw.", failure: "It comes to nothing: your limbs are not all back to the usual length. The coat heaves, and the front row lifts its feet."}

the-first-lasagne:
  going: ["I run straight home", "I have to reach Mum before somebody else tells her", "go home", "I skip last period and head back to my house", "I want to talk to my mother", "I hurry back to our kitchen ahead of the gossip"]
  like:
    open-bread-bin: ["I lift the lid of the bread bin", "check the bread bin", "I pull out whatever is stuffed in with the bread", "I go through the envelopes", "“What are you hiding in the bread bin?”", "I hunt about for unpaid bills"]
    make-her-sit: ["“Sit down, Mum. You look worn out.”", "I put the kettle on and pull out a chair for her", "give her a hug", "I take the dish out of her hands and steer her to the table", "“Put your feet up, I'll do supper.”", "I put my arms round my mother and hold on"]
    tell-mother: ["“Mum, I'm not sick. I'm a monster.”", "I tell her what really happened in homeroom", "come clean", "“It isn't true. {{ popular }} made it up to cover for what I am.”", "“I'm not dying, I promise. It's something else.”", "I take a breath and explain everything about myself"]
    let-her-think: ["“It's nothing serious. I just need some rest.”", "I let her go on believing that I am ill", "make up a diagnosis", "“I didn't want to worry you. It's only a mild thing.”", "“Take the time off, Mum. We could both use it.”", "I say that it was just a dizzy spell, and will pass"]
  unlisted:
    kitchen-ask-customer:
      label: "Ask what the customer told her"
      target: parent
      like: ["“What exactly did you hear?”", "“Who told you?”", "ask what people are saying about me", "“Which customer? What did they say I've got?”"]
      success: "“That you'd had a turn, and it's what the boy on the hill had. She told me over a bag of sprouts.” Your mother swallows. “By the second shop it had gone to your spine.”"
    kitchen-ask-lasagne:
      label: "Ask who sent the lasagne"
      target: parent
      like: ["“Who brought that?”", "“Why are strangers giving us food?”", "ask where the lasagne came from", "“Can't we send it back?”"]
      success: "“A woman in a green car. She squeezed my arm.” Your mother looks at the dish. “It's got five layers. People don't do five layers for something that you get over.”"
    kitchen-ask-work:
      label: "Ask about her time off"
      target: parent
      like: ["“Shouldn't you be at work?”", "“They sent you home on full pay?”", "ask how long she has off", "“Are you going to lose your job over this?”"]
      success: "“As long as it takes, they said. Both of them. Paid.” She says the word as if it might go off. “I asked for one afternoon when your gran died, and they gave me a leaflet.”"
    kitchen-ask-landlord:
      label: "Ask about the landlord"
      target: parent
      when: [beats 2+]
      like: ["“Why didn't the landlord knock?”", "“What did that man want?”", "ask why he took his cap off", "I watch the landlord out of the window"]
      success: "“He generally knocks on a Monday,” says your mother. “For quite a long time.” She is still watching the corner. “I didn't know that he had any hair.”"
    kitchen-say-sorry:
      label: "Say sorry that she heard it that way"
      target: parent
      goal: mend
      like: ["“I'm sorry you had to hear it like that.”", "apologise to my mother", "“I should have rung you.”", "“Are you angry with me?”"]
      success: "“I gave her the right change,” your mother says. “That's what I can't get over. I stood there and counted it out.” She looks you up and down. “Well? What is it?”"
    kitchen-taste-it:
      label: "Try the lasagne"
      goal: get
      like: ["I get a fork and taste it", "eat some lasagne", "I pick a bit off the corner of the dish", "“Well, I'm starving. Is it any good?”"]
      success: "The corner comes away in a string of cheese. It is real mince, and much better than anything that either of you can make. “Don't enjoy it,” says your mother, swallowing."
    kitchen-dont-know:
      label: "Say that you do not know what to tell her"
      target: parent
      like: ["“I don't know what to say.”", "“It's complicated, Mum.”", "“I don't want to talk about it.”", "I shrug and say nothing", "“I don't know how bad it is.”"]
      success: "“That's what your gran said, and it was her liver.” Your mother shifts her grip on the dish. “I've got all afternoon, for once. Is it something, or is it nothing much?”"
    kitchen-ask-money:
      label: "Ask whether she is short of money"
      target: parent
      when: [not knows rent-owing]
      like: ["“Are we in trouble with money?”", "“Are we behind with the rent?”", "ask Mum if we are broke", "“Is there something you're not telling me?”"]
      success: "“We're fine. We're talking about you.” Your mother takes a step sideways, which puts her between you and the bread bin."
    kitchen-go-upstairs:
      label: "Make for your room"
      goal: escape
      like: ["go to my room", "I head upstairs and shut the door", "“I've got homework.” I try to slip past her.", "I go and lie down"]
      success: "Your mother gets to the foot of the stairs first, lasagne and all. “I've had it from a customer,” she says. “Now I'll have it from you.”"
  otherwise:
    parent:
      - "Your mother is looking at your colour, and misses it. “Just tell me how bad it is,” she says. “I'd rather have it from you.”"
      - "“In a minute,” says your mother, who has lost the thread. She has been up since five. She glances at the bread bin, and quickly away."
  swaying:
    parent: {success: "It gets through to her. Your mother takes the biro out of her hair, and looks at you instead of your colour. “Go on, then,” she says. “I'm listening.”", failure: "Your mother has had a day of customers, and is proof against it. “Don't manage me,” she says."}
  doing: {success: "You manage it easily, as a well person would. Your mother watches from beside the bread bin, trying to square that with what the customer said.", failure: "It goes wrong, with a clatter. In a kitchen this size your mother cannot miss it, and she takes it for a symptom."}

carried-books:
  going: ["I walk home with {{ crush }}", "I let her take my books", "find {{ crush }}", "I want to know what {{ crush }} saw", "I wait for {{ crush }} after school and hand over my bag", "I need to make sure that {{ crush }} isn't scared of me"]
  like:
    see-the-scratch: ["“What happened to your arm?”", "I gently push back her cuff", "“Show me your wrist, {{ crush }}.”", "“Did I do that?”", "ask how she got cut", "I point at the scratch and ask if it hurts"]
    walk-the-rail: ["I hop up on the rail and balance like a tightrope walker", "clown about", "I tell a stupid joke to get a smile out of her", "“Bet I can stay on this all the way to the bridge. Watch.”", "I fool around on the tracks to break the tension", "“Ladies and gentlemen, the amazing invalid!” I do a circus act"]
    lean-on-her: ["“Yes, it wears me out. Could I hold on to you?”", "I stumble a bit and let her support me", "take her arm", "“You're right, it was just a fit.”", "I act faint and rest on her shoulder", "I agree that I am ill, since it is what she wants to hear"]
    say-it-was-you: ["“I did that to you. I'm so sorry.”", "“It wasn't a fit, {{ crush }}. What you saw was real.”", "own up", "I stop walking and tell her that I am a monster", "“I'm not ill, and I never meant to hurt you.”", "I apologise for clawing her"]
  unlisted:
    rail-ask-scared:
      label: "Ask whether she is afraid of you"
      target: crush
      like: ["“Are you scared of me?”", "“Why are you walking all the way over there?”", "“I won't bite, you know.”", "ask why she won't look at me", "“You don't have to be frightened.”"]
      success: "“Of an ill person? That would be a horrible thing to be,” Noemi tells the sleepers. “I just like this side. It's got the view.” It has the back of the dye works."
    rail-ask-assigned:
      label: "Tell her that she need not do this"
      target: crush
      like: ["“You don't have to do this just because {{ popular }} said so.”", "“Did {{ popular }} make you come?”", "I offer to take my books back", "“I can carry those myself.”"]
      success: "“She asked who lived your way, and my hand went up. It does that.” Noemi takes a tighter hold on the books. “You're not to lift things. It's on the sheet.”"
    rail-ask-route:
      label: "Ask why she has come this way"
      target: crush
      like: ["“Why are we going by the railway?”", "“This isn't the way home.”", "ask where the tracks lead", "“Do you always walk this way?”"]
      success: "“It's twenty minutes longer. I picked it ages ago, in case we ever did walk home.” She glances at how empty it is, in both directions. “It seemed a good idea then.”"
    rail-ask-draw-me:
      label: "Tell her that you know she draws you"
      target: crush
      like: ["“I've seen you drawing me in class.”", "“Would you draw me some time?”", "“Why do you always sketch me?”", "I tell her that she is a really good artist"]
      success: "The back of her neck goes red. “You keep still, that's all. Stiller than other people. I used to wonder how you did it.” She walks a few sleepers. “I've stopped wondering.”"
    rail-thank-her:
      label: "Thank her for coming"
      target: crush
      goal: mend
      like: ["“Thanks for walking with me.”", "“I'm glad that it's you.”", "I tell {{ crush }} that I like her", "I walk along quietly beside her"]
      success: "Noemi misses a sleeper. “I had all sorts of things ready to say, for when this happened,” she says. “One was about herons.” For a few yards she walks an inch nearer the rail."
    rail-grab-sketchbook:
      label: "Make a grab for the sketchbook"
      target: crush
      goal: get
      roll: hold-steady
      like: ["I snatch the sketchbook", "steal her drawings", "I reach over the rail and pull at the rubber band", "I slip the sketchbook out from under her arm"]
      success: "You move at an ordinary human speed, and get one corner. She keeps the book, but a loose page comes away: your ear, last spring, done with enormous care. “Keep it,” she says."
      do: [edge: "Noemi's drawing of your ear"]
      failure: "Your hand crosses the rail a great deal faster than hands do. She has the sketchbook behind her back, and both eyes shut."
      after:
        failure:
          move: worst-conclusion
          why: "That is how your arm moved this morning."
          text: "She stays like that, waiting for it to land. “That was a spasm,” she says at last. “Wasn't it? You get spasms.”"
          do: [regard crush -1: "you lunged at her on the railway line"]
    rail-ask-saw:
      label: "Ask what she saw in homeroom"
      target: crush
      like: ["“What did you see this morning?”", "“How much did you see?”", "ask {{ crush }} what I looked like", "“Can we talk about homeroom?”"]
      success: "“Nothing. I was sharpening a pencil.” Noemi hitches up the books, and her left cuff slides back. She shakes it down again. “It was very quick, and it was an illness.”"
    rail-ask-to-see:
      label: "Ask to see the sketchbook"
      target: crush
      like: ["“Can I see your sketchbook?”", "“Why the rubber band?”", "ask what she has been drawing", "“Did you draw what happened?”"]
      success: "“It's only hands. It's very boring.” Noemi moves the sketchbook to her far side, and gives the rubber band another twist. “It keeps falling open, that's all.”"
    rail-keep-secret:
      label: "Ask her not to tell anybody"
      target: crush
      like: ["“Please don't tell anyone.”", "“Can you keep a secret?”", "ask her to keep quiet about this morning", "“Are you going to tell on me?”"]
      success: "“Tell them what? Everybody knows that you're ill.” Noemi steps carefully from one sleeper to the next. “There isn't anything else to tell. Is there?”"
  otherwise:
    crush:
      - "Noemi nods several times, at the wrong places. She is working her left cuff down with her chin. “Say if you need to lean on anything.”"
      - "Noemi starts to answer, looks as far as your collar, and loses it. “It's a nice flat walk,” she says. “For somebody who's ill.”"
  swaying:
    crush: {success: "It reaches her. Noemi slows down, and for a few sleepers she walks right beside the rail, though not over it. She gets as far as looking at your chin.", failure: "Noemi will not have it. She lifts your books a little higher in front of her, and walks faster."}
  doing: {success: "It comes off, and at an ordinary human speed. Noemi has watched all of it sideways, from her side of the rail, and her grip on the books eases.", failure: "It goes wrong, and the stones of the old line skid under you. Noemi has stopped dead, hugging the books."}

by-appointment:
  going: ["I go and meet {{ rival }} for our fight", "I'm not letting {{ rival }} think that I chickened out", "fight {{ rival }}", "I head for the cinder lot", "At least {{ rival }} won't feel sorry for me. I turn up as arranged.", "I want to settle things with my enemy"]
  like:
    ask-lou-odds: ["“What are my odds, {{ outcast }}?”", "I go over to the car and ask how the betting stands", "“Who's the favourite?”", "check on {{ outcast }}", "“That cough sounds bad, {{ outcast }}. Are you all right?”", "“Put me down for five on myself.”"]
    trade-insults: ["“Come on then, jug ears.”", "I call {{ rival }} the worst name that I know", "mock him", "“Scared of an invalid, you coward?”", "I sneer at him over their heads", "“You hit like a wet sock, {{ rival }}, and you always have.”"]
    hit-dutch: ["I shove out of the ring and swing at him", "punch him in the face", "“Out of my way!” I charge at {{ rival }}", "I duck under their arms and tackle him", "I give him the fight that he came for", "I put up my fists and go for his nose"]
    call-them-off: ["“Please, don't hurt him,” I say weakly", "“Leave {{ rival }} alone. He hasn't done anything.”", "call off the crowd", "I tell them to put the stones down", "“Everybody go home. Do it for me.”", "I step in front of {{ rival }} so that nobody throws anything"]
  unlisted:
    lot-ask-why-fight:
      label: "Ask whether he still wants to fight, after this morning"
      target: rival
      like: ["“You still want to fight me, after what you saw?”", "“Aren't you afraid of me, {{ rival }}?”", "ask {{ rival }} what this fight is even about", "“You know I could kill you, right?”"]
      success: "“I've been training for a fortnight,” says Dutch. “I thought I was fighting some idiot, and it turns out that I'm fighting that. I've never been so flattered in my life.”"
    lot-admit-it:
      label: "Let Dutch know that he is right"
      target: rival
      like: ["“He's right, you know. I'm not ill.”", "“I believe you, {{ rival }}.”", "I tell the crowd that there is nothing wrong with me", "“You all saw it. I'm a monster.”"]
      success: "“There!” says Dutch. “From its own mouth!” The ring only draws in closer. Somebody whispers that it is just like you, to stick up for him."
    lot-postpone:
      label: "Suggest putting it off"
      target: rival
      goal: sway
      like: ["“Can we do this another day?”", "offer {{ rival }} a truce", "“Meet me later, somewhere with no audience.”", "I hold out my hand for him to shake", "“I don't want to fight you.”"]
      success: "“It's in the diary,” says Dutch. “If we move it, they'll say that you weren't up to it, and then you won't be. I've seen it happen. It's now.”"
    lot-ask-crowd:
      label: "Ask the crowd why they care"
      like: ["“Since when do any of you care about me?”", "ask the crowd why they are protecting me", "“You were all cheering for him last time.”", "“What do you people think you saw?”"]
      success: "“We didn't know then,” says a boy who once put your shoes down a drain. His eyes are swimming. He asks whether you are in a draught."
    lot-take-cushion:
      label: "Sit down on the cushion"
      like: ["I sit on the cushion", "I fold my arms and wait", "sit down and watch", "I let them fuss over me"]
      success: "The cushion is under you before you have finished stopping. It is alarmingly comfortable. Through the legs you can see Dutch, warming up all by himself."
    lot-flash-face:
      label: "Show the ring a glimpse of this morning"
      goal: sway
      roll: hold-steady
      like: ["I let my real face show, to scare them back", "bare my teeth at the crowd", "I snarl at the people around me", "I let the monster out for one second"]
      success: "You let out one second's worth, and get it back. The ring is suddenly a yard wider. “Another attack,” somebody explains, but Dutch has both fists in the air."
      do: [regard rival +1: "you showed the crowd that he was right"]
      failure: "It sticks halfway, and all that they see is your eyes rolling up."
      after:
        failure:
          move: worst-conclusion
          why: "It looked just like a fit."
          text: "Somebody who has done first aid puts a ruler between your teeth. That makes two attacks in one day, they tell each other, and look at Dutch."
          do: [condition you: "poorly"]
    lot-say-sorry:
      label: "Apologise to Dutch for the crowd"
      target: rival
      goal: mend
      like: ["“Sorry, {{ rival }}. I didn't ask them to do this.”", "apologise to {{ rival }}", "“This isn't my idea.”", "“Are you all right, {{ rival }}?”"]
      success: "“Don't be sorry at me,” says Dutch, revolted. “Ten years, and you've never once been sorry. If you start now I'll think that there is something wrong with you.”"
    lot-deny-it:
      label: "Tell Dutch that he saw nothing"
      target: rival
      like: ["“You didn't see anything, {{ rival }}.”", "“It was only a fit. You imagined the rest.”", "tell {{ rival }} that I really am ill", "“Saw what?”"]
      success: "“I saw the teeth,” says Dutch. “I counted them.” The ring groans at his heartlessness. “Come out here and tell me that, if you're so poorly.”"
    lot-walk-off:
      label: "Try to walk away"
      goal: escape
      like: ["walk away", "I turn my back and leave", "“This is stupid. I'm going home.”", "I try to slip out of the lot"]
      success: "The ring goes with you, shuffling, and Dutch walks backwards in front of it. “You're not leaving me with this lot,” he says. You all end up more or less where you began."
  otherwise:
    rival:
      - "Dutch is jumping to see over the ring, and gets none of that. “Are you coming out, or do I have to write?”"
      - "“Don't chat,” says Dutch. “Call me something. You always call me something first.”"
    outcast:
      - "Lou holds up a finger until the cough has gone by, and by then has lost the thread. “The book's still open,” they say, “if you want to hear your price.”"
      - "Lou goes on counting coins. “They'd do anything you asked, that lot,” they remark. “If you asked it faintly enough.”"
    friend:
      - "{{ friend }} is watching the crowd's hands. “Never mind that. They're going to turn on him, and you're the only one they'll listen to.”"
      - "{{ friend }} has been squeezed to the edge of the ring, and has to call. “If you're going to hit him, do it before they bring a blanket.”"
  swaying:
    rival: {success: "That goes home. Dutch lowers his fists an inch, and his ears go red. “Fine,” he says, over their heads. “But I've still got my jacket off.”", failure: "Dutch is not buying it. “That's talk,” he shouts, over the ring. “I didn't train a fortnight for talk.”"}
    outcast: {success: "Lou comes round to it, and stops counting the bets. “You're more fun than you look,” they say. “I might shorten your odds.”", failure: "Lou hears you out from the bonnet, and is unmoved. “I only hold the money,” they say, and cough."}
  doing: {success: "It works, and it is plainly not the work of an invalid. “There! Did you see that?” says Dutch. The ring wavers, and closes up again.", failure: "You have hardly begun when the ring closes in to help. Somebody has your elbow, and somebody else is bringing the cushion."}

on-the-club:
  like:
    ask-to-resign: ["“How do I get off this Club?”", "“I never asked to join. Is there a way to cancel?”", "ask for the rules", "“What if I get better?”", "I ask {{ secretary }} whether anyone can be struck off", "“There must be some way out. What is it?”"]
    stand-up: ["I kick the blanket off and get to my feet", "get off the sofa", "“Look, I'm perfectly well.” I try to rise", "I heave myself upright to see the form", "I drag the wool off my legs and try to walk", "I fight my way out from under it"]
    follow-the-wool: ["I shut my eyes and sense what is in the blanket", "sniff the wool", "I trace the threads back to whoever is draining me", "I bury my face in the knitting and let the dark in", "I reach out with my other senses for the magic", "I try for a vision of who is behind this"]
    thank-them: ["“Thank you, you're all so kind. May I see my entry?”", "I smile bravely and ask for a peep at the book", "thank them", "“Thank you, {{ secretary }}.”", "I act the grateful patient so that she will show me the plea", "“Could I read what it says about me, please?”"]
    send-them-out: ["“Get out of my house, you old vulture.”", "“No. I won't say thank you, and I'm not dying for you.”", "kick them all out", "I tell {{ secretary }} that she is a murderer", "“Take your blanket and your book and leave.”", "I swear at her and point to the door"]
  unlisted:
    sofa-ask-who:
      label: "Ask which of them proposed you"
      like: ["“Which one of you proposed me?”", "“Who did this to me?”", "I look at the three of them and ask who signed first", "“How could you sign that?”", "“Was it you, {{ popular }}?”"]
      success: "Honor tilts her head, Noemi studies the carpet, and your mother straightens a dish. “We all wanted what was best,” one of them says, and the other two nod. “It's confidential, dear,” says Mrs Keough."
    sofa-ask-tuesday:
      label: "Ask what happens on Tuesday"
      target: secretary
      like: ["“What happens next Tuesday?”", "“Are you saying that I'm going to die?”", "ask about the second date", "“How can you know the day?”"]
      success: "“About ten past four, dear, and you won't feel much. We like a Tuesday. It gives the florist a clear run.” Your mother has been offered a biscuit, and does not seem to hear."
    sofa-ask-benefit:
      label: "Ask about the benefit night"
      target: secretary
      like: ["“What's a benefit night?”", "“How much does the Club pay out?”", "ask what happens on Saturday", "“Who gets the money?”"]
      success: "“The whole town, in the gym. Tributes, two choirs and a raffle. Then you're handed the envelope, and you say thank you.” She measures an inch and a half with finger and thumb. “About so thick.”"
    sofa-ask-club:
      label: "Ask what the Sick Club is"
      target: secretary
      like: ["“What is the Sick Club?”", "“Who are you, and why are you in my house?”", "ask how long she has been doing this", "“Has nobody ever recovered?”"]
      success: "“A penny a week, from every hand at the mill, so that nobody need go unattended. The mill closed, but people like to keep it up.” The needles tick. “I've always been the secretary. We've not lost a case to recovery yet.”"
    sofa-say-not-ill:
      label: "Protest that you were never ill"
      target: secretary
      like: ["“There's been a mistake. I'm not actually sick.”", "“I was fine on Monday!”", "“Why do I feel so weak?”", "I ask to see a doctor", "“What have you done to me?”"]
      success: "“Very few are ill to begin with, dear. It's being felt for that brings it on.” Mrs Keough lays the back of her hand on your forehead. “There. That's coming along nicely.”"
    sofa-appeal-mother:
      label: "Appeal to your mother"
      target: parent
      goal: sway
      like: ["“Mum, help me.”", "“Mum, you can't be going along with this.”", "I reach for my mother's hand", "I give my mother a pleading look"]
      success: "She takes your hand, and rubs it, as she did when you had no mittens. “It's only a few days' rest,” she says, low. “Be polite to the lady. She's come on the bus.”"
    sofa-pull-thread:
      label: "Unpick a square of the blanket"
      goal: harm
      roll: hold-steady
      like: ["I pull at a loose thread", "unravel the blanket", "I rip one of the squares off", "I tear at the stitches with my nails"]
      success: "One square comes away, with a feeling like losing a milk tooth. You get a whole breath, right to the bottom. Mrs Keough has a bagful more, but she does not get that one back."
      do: [edge: "one good breath, and a square in your fist"]
      failure: "The thread comes easily, a yard of it, and you feel it running out from somewhere under your ribs."
      after:
        failure:
          move: take-a-string
          why: "You pulled, and Mrs Keough had to put you back together."
          text: "“We don't pick, dear.” Mrs Keough darns it back in, and ties off a knot that you can feel when you swallow."
          do: [string secretary you: "the knot that she tied"]
    sofa-ask-plea:
      label: "Ask what the plea is"
      target: secretary
      like: ["“What's the plea?”", "“What reason did they swear to?”", "ask what a plea means", "“What did they say about me, to get me on?”"]
      success: "“It's the reason why you qualify, dear, sworn to by your proposer. It's on your page, and it's confidential.” Mrs Keough pats the book. “Though I have been known to humour a grateful case.”"
    sofa-accuse:
      label: "Accuse one of the three"
      like: ["“It was you, {{ popular }}. You started all this.”", "“You did this for the rent, Mum.”", "accuse {{ crush }} of proposing me", "I point at {{ popular }} and say that she is the proposer", "“I know which of you it was.”"]
      success: "All three look equally stricken. “Guessing's no use, dear,” says Mrs Keough. “They've promised not to say. You'd have to go about and find out, and you'll hardly feel up to that.”"
    sofa-ask-blanket:
      label: "Ask about the blanket"
      target: secretary
      like: ["“What is this blanket?”", "“Who knitted this?”", "ask why the blanket is so heavy", "“Stop sewing. What are the squares for?”"]
      success: "“A square from everybody who's sorry for you, dear. It keeps a case lying nice and flat.” Mrs Keough smooths it over your knees, and they feel further away. “Teddy had four hundred.”"
    sofa-grab-book:
      label: "Make a grab for the Club's book"
      goal: get
      roll: hold-steady
      like: ["grab the book", "I snatch the form off her knee", "I try to tear my page out", "I lunge for the book and cross out the date"]
      success: "You get a corner of it, and hang on. Mrs Keough has it back before you can read a word, but she has had to use both hands. No case has ever made her put down her knitting."
      do: [edge: "having made Mrs Keough use both hands"]
      failure: "Your arm gets halfway, and lies down on the blanket."
      after:
        failure:
          move: take-a-string
          why: "You reached for the book, and Mrs Keough pretended not to know it."
          text: "“Wanting a hand to hold,” says Mrs Keough, and takes yours. She measures the wrist with a length of wool, and puts the wool in her bag."
          do: [string secretary you: "she has your measure"]
  otherwise:
    secretary:
      - "Mrs Keough is counting stitches, and lets that go by. “It's all in the rules, dear,” she says, at the end of the row. “People never think to ask.”"
      - "“That's right, dear,” says Mrs Keough, who has not listened to a case in years. She shifts the book on her knee. “I do like a grateful one. I can refuse them nothing.”"
    popular:
      - "Honor writes that down, with the time. “For the booklet,” she says. “Now, you're not to think of getting up.”"
      - "Honor lays a finger on her lips. “Save your strength. There's only one thing that you need to say to Mrs Keough, and it's two words.”"
    parent:
      - "Your mother is counting teacups, so as not to look at the book. “Everyone's been very kind,” she says. “Don't show me up.”"
      - "The doorbell takes your mother's attention. “That'll be another one,” she says, not moving. “Are you warm enough? It looks such a heavy thing.”"
    crush:
      - "Noemi opens her mouth, sees Mrs Keough, and shuts it. “I did a square,” she says instead. “It's the crooked one.”"
      - "Noemi is rolling her pencil up and down her knee. “You look very peaceful under that,” she says, and then, “Sorry.”"
    friend:
      - "{{ friend }} is wedged in behind the lasagnes, and can only mouth at you: “Rules. Ask her. Clubs have rules.”"
      - "{{ friend }} leans over the sofa, as if to fix a cushion. “Tell me after. I want to know what's written in that book.”"
  swaying:
    secretary: {success: "It tells on Mrs Keough: the needles stop for a count of three. “You've more in you than most, dear,” she says. “It changes nothing in the book. But I'm attending.”", failure: "Mrs Keough has heard it from a hundred years of sofas. “They all say that, dear,” she says, and turns her row."}
    popular: {success: "It gets under Honor's guard. Her head comes upright, and for a moment she looks at you as if you were a person. Then she glances at Mrs Keough.", failure: "Honor tilts her head, and lets it run off her. “It's such a lot to take in,” she tells your mother."}
    parent: {success: "Your mother hears it. She looks from you to the book, and for a moment her face is not grateful at all. “We'll talk when they've gone,” she says, low.", failure: "Your mother cannot afford to hear it. “Not in front of company,” she says, and straightens the blanket."}
    crush: {success: "It reaches Noemi. Her pencil stops rolling, and she very nearly meets your eye. “Not here,” she says, with no voice, and a look at Mrs Keough.", failure: "Noemi only shrinks. “You're meant to be resting,” she tells the carpet."}
  doing: {success: "You bring it off, though the blanket drags at every inch. Mrs Keough looks at you over her needles. “Still quite strong,” she says, as if it were a fault in the wool.", failure: "The blanket is too much for you. It takes the strength out of the attempt halfway, and the sofa has you back."}

tea-at-honors:
  going: ["I go to tea with {{ popular }}", "I let them carry me up the hill to her house", "visit {{ popular }}", "I want to see this room that she has got ready", "{{ popular }} started all this. I'll find out why.", "I accept the invitation, and hope to learn about Teddy"]
  like:
    let-her-tell-it: ["“How did you get all this organised so fast?”", "“Whose idea was it, {{ popular }}? Start at the beginning.”", "let her talk", "I ask about the posters and the clipboard", "“You must have worked so hard. Tell me everything.”", "I flatter her planning and get her to walk me through it"]
    unwind-the-bell: ["“Why is there wool round the clapper?”", "I take the little bell and unwrap it", "ring Teddy's bell", "“What really happened the night that Teddy died?”", "“Were you with him at the end?”", "I hold up the bell and ask who silenced it"]
    lie-with-teddy: ["I press my palm into the hollow where he lay", "touch the mattress", "“Teddy? Are you still here?”", "I close my eyes and reach for her brother's spirit", "I feel the bed for whatever he left behind", "I try for a vision of his last days"]
    take-the-bed: ["I change into the pyjamas and climb in", "“All right. Just for a little while.”", "get in bed", "I let her tuck me in and fuss over me", "“Thank you, {{ popular }}. I am rather tired.”", "I play the perfect patient for her"]
    bite-the-hand: ["“No wonder Teddy died. It was the only way to get away from you.”", "“I'm not your brother, and I'm not getting in that bed.”", "call her a ghoul", "“You loved it when he was dying, didn't you?”", "I throw the pyjamas at her and say that she disgusts me", "I say the cruellest thing that I can think of"]
  unlisted:
    room-ask-proposer:
      label: "Ask whether she wants you dead"
      target: popular
      like: ["“Do you actually want me to die?”", "“What do you get out of this?”", "“Would you be glad if I got better?”", "ask why she is being so nice to me"]
      success: "“Nobody wants it,” says Honor, shocked. “But since it's happening, I want it done properly. Some people get a curtain and a vending machine.” She moves a vase half an inch."
    room-ask-van:
      label: "Ask whether that is a threat"
      target: popular
      when: [beats 2+]
      like: ["“Are you blackmailing me?”", "“Is that a threat, {{ popular }}?”", "“You wouldn't really call the van.”", "ask what she will do if I say no"]
      success: "“What a thing to say. I've got the number on the clipboard so that I know never to ring it.” She gives the pillow one more thump, exactly where the face goes."
    room-ask-miss-him:
      label: "Ask what Teddy was like"
      target: popular
      like: ["“Do you miss him?”", "“What was Teddy like, before he got sick?”", "“I'm sorry about your brother.”", "ask if they were close"]
      success: "“Before?” She has to think. “He had a bicycle. He was out a lot, and called me Horror.” She smooths the sheet. “We got so much closer once he couldn't get up.”"
    room-ask-pyjamas:
      label: "Ask about the pyjamas"
      target: popular
      like: ["“Are those his pyjamas?”", "“Did he die in those?”", "“You want me to wear a dead boy's clothes?”", "ask why my initials are on them"]
      success: "“Not that pair. That's his receiving pair, for visitors.” She holds a sleeve against your arm. “I've left room to take them in.”"
    room-try-door:
      label: "Try the door"
      goal: escape
      like: ["I try the door handle", "call for the boys to take me home", "“Let me out of here.”", "I check whether we are locked in"]
      success: "It is not locked. It opens two inches, on to the back of a large, sorrowful boy. “They'll take you down when we've finished,” says Honor."
    room-have-tea:
      label: "Have some tea"
      like: ["“I was promised tea.”", "drink the tea", "I sniff the cup for poison", "I ask for something to eat"]
      success: "It comes in a cup with a spout, and there is nothing in it but tea, at blood heat. The toast has been cut into fingers, and each finger in half."
    room-search-drawers:
      label: "Go through Teddy's drawers while her back is turned"
      goal: get
      roll: hold-steady
      like: ["I search the room while she is busy", "look in the drawers", "I rummage in the wardrobe for Teddy's things", "I hunt for a diary of his"]
      success: "At the back, under the bed socks, is a football boot with a list in it: THINGS TO DO WHEN I'M UP. There are forty. You get it into your sleeve."
      do: [edge: "Teddy's list of things to do"]
      failure: "The drawer squeals. It has been left unoiled on purpose."
      after:
        failure:
          move: take-a-string
          why: "Honor caught you in her dead brother's things."
          text: "“You're settling in,” says Honor, delighted, and clears it for you. “I shan't tell Mother that you were in there. It would kill her.”"
          do: [string popular you: "she caught you in Teddy's drawer"]
    room-accuse:
      label: "Say that it was Honor who proposed you"
      target: popular
      like: ["“You proposed me, didn't you?”", "“Did you sign first?”", "accuse {{ popular }} of putting me on the Club", "“What was the plea, {{ popular }}?”", "“Take your name off that form.”"]
      success: "“We all three signed, and we all three promised not to say. It isn't a competition.” Honor pats the clipboard. “I can tell you about the organising, though. Nobody has asked.”"
    room-not-yet:
      label: "Say that you would rather sit"
      target: popular
      like: ["“I'd rather stand, thanks.”", "“Not just now. I'll take the chair.”", "I politely stay out of the bed", "sit on the chair"]
      success: "“Of course. Teddy liked the chair too, at first.” Honor fetches it for you. It has one short leg, and is in the draught. The bed stays turned down."
    room-ask-secret:
      label: "Ask what she makes of what you are"
      target: popular
      like: ["“You saw what I am. Aren't you scared?”", "“You know perfectly well that I wasn't ill.”", "ask why she lied to the class", "“Who have you told about me?”"]
      success: "“I saw somebody who was going to need a lot of looking after.” Honor turns the pyjamas over on the pipe. “And you are ill now. So it wasn't a lie. It was only early.”"
  otherwise:
    popular:
      - "Honor tilts her head until you have finished, and consults the clipboard. “You've no idea what's gone into this week. Nobody ever asks.”"
      - "“Teddy used to run on like that,” says Honor, fondly. She presses a button, and the bed rises to meet you."
  swaying:
    popular: {success: "It gets through. Honor lets the clipboard sink, and without the tilt of the head she looks much younger. “Nobody talks to me like that,” she says. She has not given up on the bed.", failure: "It slides off Honor like water off a rubber sheet. “Teddy had fancies too,” she says, and smooths the pillow."}
  doing: {success: "You manage it, holding on to the bed rail, though it leaves you grey. Honor watches with her pen lifted. There is no column on the clipboard for that.", failure: "Your strength gives out partway. Honor has a hand under your elbow at once, and is steering it towards the bed."}

the-good-week:
  going: ["I stay home for supper with Mum", "I want a proper talk with my mother about that form", "eat at home", "Mum has cooked, so I spend the evening in", "I need to ask my mother about the rent", "I skip the treats and have dinner in our own kitchen"]
  like:
    ask-about-signing: ["“Mum, why did you sign it?”", "“Were you the one who proposed me?”", "ask who brought her the form", "“Was it for the rent? How far behind are we?”", "I put down my fork and ask how my name got on the Club", "“Did you know what you were signing?”"]
    make-her-laugh: ["I stick the tea cosy on my head. “We've never been wrong, dear.”", "do an impression of {{ secretary }}", "I clown about until she giggles", "“Want to hear a joke about lasagne?”", "I try to give her one happy evening, with silly voices", "lighten the mood"]
    give-her-the-week: ["“Yes, Mum. It's just a club.”", "“The money's yours on Saturday. We'll keep the house.”", "tell her not to worry", "I smile and say that I will be right as rain by Sunday", "I can't spoil this for her, so I lie", "“Everything's going to be fine, I promise.”"]
    show-the-wool: ["“It's not just a club. It's killing me.”", "I roll up my sleeve and hold my arm under the lamp", "show her the wool", "“Look at me, Mum. I really am going to die on Tuesday.”", "I beg her to take her name off the form", "I make her see what the blanket has done to me"]
  unlisted:
    supper-praise-hair:
      label: "Tell her that she looks well"
      target: parent
      goal: mend
      like: ["“You look lovely, Mum.”", "compliment her hair", "“It's good to see you rested.”", "“Yes, it is nice.”"]
      success: "She puts a hand up to it. “She wouldn't take a penny. She cried all through the rinse.” The hand comes down. “I caught myself humming today. Isn't that wicked?”"
    supper-eat:
      label: "Eat what she has cooked"
      like: ["I eat my dinner", "“This is delicious.”", "I try a mouthful of the meat", "“Pass the potatoes?”"]
      success: "It is a chop, the first that she has had time to cook in two years. You manage three pieces. She watches each one all the way up, with her own mouth a little open."
    supper-ask-after:
      label: "Ask what she thinks happens after Saturday"
      target: parent
      like: ["“What happens after Saturday?”", "“What would you do if I died?”", "“Didn't you see the second date in that book?”", "ask what she will do with the money"]
      success: "“You'll pick up, and we'll say that it was a miracle, and I'll take the dishes back.” She has plainly been over it. “That date's only for their filing.”"
    supper-ask-gran:
      label: "Ask whether she has known anyone else on the Club"
      target: parent
      like: ["“Have you ever known anyone come off the Club?”", "“Was Gran on it?”", "ask what she knows about {{ secretary }}", "“Do you remember what happened to Teddy?”"]
      success: "“There was the boy on the hill. And old Mr Pruitt, with his leg, and the girl from the dairy.” She stops counting on her fingers, and uses them for the salt. “But they were ill.”"
    supper-heating:
      label: "Mention the heating"
      target: parent
      like: ["“Can we afford all this heating?”", "“It's boiling in here.”", "ask who is paying for all this", "I reach for the thermostat"]
      success: "“Leave it. The man said that they never cut off a house with a case in it.” She stretches her toes under the table. “I've got it on in the airing cupboard. I go and stand there.”"
    supper-love-her:
      label: "Tell her that you love her"
      target: parent
      goal: mend
      like: ["“I love you, Mum.”", "I reach across and squeeze her hand", "hug my mother", "“I'm scared.”"]
      success: "“Don't,” she says. “That's how they talk in films.” But she comes round the table and holds your head against her cardigan, and says that you are cold, with all this heating."
    supper-dont-know:
      label: "Say that you do not know what the Club is"
      target: parent
      when: [beats 2+]
      like: ["“I don't know, Mum.”", "“I'm not sure what it is.”", "“What do you think?”", "I look at my plate and don't answer"]
      success: "“No. Well.” Your mother waits, in case there is more. “Only you'd tell me, if it was doing you any harm. You'd show me.” She is looking anywhere but at your sleeve."
    supper-ask-doctor:
      label: "Ask to see a doctor"
      target: parent
      like: ["“Shouldn't I see a doctor?”", "“Take me to hospital, Mum.”", "ask for a second opinion", "“Has any doctor actually looked at me?”"]
      success: "“With your insides? They'd keep you in a jar.” Your mother cuts a piece of your meat smaller. “I've kept you away from doctors since you were four. I'm not stopping now.”"
    supper-run-away:
      label: "Suggest that you both leave town"
      target: parent
      like: ["“Let's just leave town, you and me.”", "“We could move away tonight.”", "ask Mum to pack a bag", "“I could get a job. We don't need their money.”"]
      success: "“On what?” says your mother. She looks round at the warm walls. “I've done that sum, love. I've done it every night since August. Eat your carrots.”"
  otherwise:
    parent:
      - "Your mother gets up to see to something that does not need it. “Let's not have anything serious,” she says. “Do one of your voices. You used to do voices.”"
      - "Your mother is smoothing the cloth, and lets it pass. “You keep scratching that arm,” she says. “I wish you wouldn't, at table.”"
  swaying:
    parent: {success: "It goes in. Your mother puts down her fork, and the rested look slips. “I know,” she says. “I do know. Let me just get to the end of my dinner.”", failure: "Your mother will not have it at her table, not this week. She passes you the gravy, brightly."}
  doing: {success: "You manage it, with a rest in the middle. “There,” says your mother, much too pleased. “You couldn't do that if you were really bad.”", failure: "You have not the strength, and you drag the good cloth crooked finding out. Your mother pulls it straight, and says nothing."}

last-wishes:
  going: ["I go on the date with {{ crush }}", "I let them wheel me to the diner", "see {{ crush }}", "I want to ask {{ crush }} why she signed", "If the town has booked us a table, I may as well turn up", "I get dressed up for dinner with my crush"]
  like:
    ask-for-sketchbook: ["“Can I see what you've been drawing?”", "“It's my last wish: show me the sketchbook.”", "ask for her sketches", "“What's that you're sitting on?”", "I hold out my hand for the book", "I play the dying card to get a look at her pictures"]
    ask-if-well: ["“Would you be here if I weren't dying?”", "“Is this a pity date?”", "ask how she really feels about me", "I take her hand and ask whether she liked me before Monday", "“You look beautiful. Did you want to come, or did they make you?”", "“Do you like me, {{ crush }}, or only the invalid?”"]
    slow-dance: ["“Will you dance with me?”", "I let her lift me out of the chair and sway to the music", "dance", "I give her the sweet, harmless patient that she wants", "“Then I'll be ill. Just for tonight.”", "I rest my head on her shoulder for the slow song"]
    three-seconds: ["I blow out the candle and drop my human face", "“Look at me, {{ crush }}. This is what I really am.”", "show her the monster", "“I'm not ill, and you know it. Watch.”", "I turn my back to the window and change, just for her", "I let her have a glimpse of the real me in the dark"]
    out-the-back: ["I slide out of the chair and crawl for the kitchen", "sneak out the back", "“I can't do this.” I bolt", "I say that I need the bathroom, and make for the rear exit", "I ditch the date", "I get away from all those faces as fast as I can"]
  unlisted:
    diner-ask-dress:
      label: "Ask about the dress"
      target: crush
      like: ["“Nice dress. Is it new?”", "“Is that your sister's?”", "ask who picked her outfit", "“I've never seen you in a dress.”"]
      success: "“The committee chose it. It's pinned all down the back, so I can't lean.” She breathes in, carefully. “They've got a black one ready as well. I wasn't meant to see.”"
    diner-wave:
      label: "Wave to the window"
      like: ["I wave at the people outside", "“Don't they have homes to go to?”", "I stare back at the crowd", "“Do they have to watch us?”", "I ask the cook to close the blinds"]
      success: "Forty hands come up and wave, very gently. “There were tickets,” says Noemi, without moving her lips. “The blinds have been taken down specially. They can't see much without the candle.”"
    diner-milkshake:
      label: "Share the milkshake"
      goal: mend
      target: crush
      like: ["I take a sip of the milkshake", "I offer her the other straw", "order some pie", "“Shall we eat something?”"]
      success: "The cook has decided on a milkshake, and has thinned it for you. Noemi bends to her straw, and for a moment your foreheads are two inches apart. The whole window mists over."
    diner-ask-proposer:
      label: "Ask whether she proposed you"
      target: crush
      like: ["“Was it you who proposed me?”", "“Did you sign first, {{ crush }}?”", "ask if she knows who put me on the Club", "“What did you swear to?”"]
      success: "“We had to promise not to say. Any of us, either way. She had us hold the wool.” Noemi fiddles with her straw. “I'm no good at saying things. I only ever draw them.”"
    diner-ask-frightening:
      label: "Ask whether you were so very frightening"
      target: crush
      like: ["“Was I really that frightening?”", "“Are you still afraid of me?”", "“What's so scary about me when I'm well?”", "ask if she has nightmares about Monday"]
      success: "“You're so quick, when you're well,” Noemi tells the candle. “You're in a room all at once. Now I can see you coming.” She looks ashamed. “It's the wheels.”"
    diner-rude-sign:
      label: "Give the window something to be shocked by"
      goal: sway
      target: crush
      roll: captivate
      like: ["I give the crowd the finger", "pull a face at the window", "I flick a spoonful of milkshake at the glass", "I blow bubbles through my straw as loudly as I can"]
      success: "The toddler is lowered out of sight. Noemi snorts, and has to pretend that it was a sob. For a moment you are two people misbehaving in a diner."
      do: [regard crush +1: "you made her laugh in front of the whole window"]
      failure: "You run out of strength halfway, and from outside it looks like a blessing."
      after:
        failure:
          move: worst-conclusion
          why: "The window sees what it came to see."
          text: "Several people kneel. A man at the back takes off his hat, and says that he is going to be a better father."
          do: [condition you: "saintly"]
    diner-say-dying:
      label: "Tell her that being ill is killing you"
      target: crush
      like: ["“This is killing me, {{ crush }}. Really killing me.”", "“Do you want me to die?”", "ask {{ crush }} to help me get off the Club", "“I'll be dead on Tuesday.”"]
      success: "“Don't. I don't want Tuesday.” Noemi's smile stays on, for the window, and her eyes fill above it. “I only want it to go on being tonight. Is that so awful?”"
    diner-say-sorry:
      label: "Say sorry for frightening her"
      target: crush
      goal: mend
      like: ["“I'm sorry I scared you on Monday.”", "apologise for the scratch", "“I would never hurt you on purpose.”", "“How's your wrist?”"]
      success: "“It's healing. It itches when you come into a room.” Noemi puts that hand under the table, and then, with an effort, brings it out again. Outside, somebody says, “Aah.”"
    diner-say-like:
      label: "Tell her that you like her"
      target: crush
      goal: mend
      like: ["“I really like you, {{ crush }}.”", "I tell her that I have always had a crush on her", "“I'm glad that it's you they picked.”", "I confess my feelings"]
      success: "Noemi goes red down to her sister's neckline. “You'd have had to say that anyway,” she says. “It's on the programme.” But she has stopped looking at the window."
  otherwise:
    crush:
      - "Noemi smiles hard, for the window, and has not taken in a word. “They gave me a list of topics,” she says. “I've been drawing on the back of it.”"
      - "Noemi is watching the candle, and answers something else. “It's the only light in here. If it went out, they couldn't see a thing.”"
  swaying:
    crush: {success: "It reaches her. Noemi leans in until the candle is between you and the window, and drops the smile that she has been wearing for the town. “Go on,” she says. “Quietly.”", failure: "Noemi cannot, with forty people looking. She smiles harder, and moves your straw nearer to your mouth."}
  doing: {success: "It works, wheelchair and all. Forty faces press closer to the glass, and Noemi's left hand twitches, as if it wanted a pencil.", failure: "It is beyond you tonight. The table rocks, the candle gutters, and a long, sorry sigh mists the window."}

the-other-case:
  going: ["I go and find {{ outcast }}", "I want to talk to the one who is really ill", "visit the launderette", "{{ outcast }} knows the Club's rules, so I'll ask there", "I check on {{ outcast }} and that cough", "I owe {{ outcast }} a visit, since I have their place"]
  like:
    ask-the-rules: ["“What do you know about the Club?”", "“You applied three times. How does it work?”", "ask about loopholes", "“Did you hear anything about my form?”", "I ask {{ outcast }} who proposed me, and what they swore", "“Help me get off it. You must know the rule book.”"]
    be-unsorry: ["I sit on the bench and wait for the coughing to stop", "sit with them", "I keep my face blank while {{ outcast }} hacks away", "“Take your time. I'm not going to say poor you.”", "I stay beside {{ outcast }} and make no fuss", "“That's a revolting noise. Carry on.”"]
    promise-lou: ["“It's yours. All of it.”", "“I'll give you the envelope on Saturday, for the surgeon.”", "pledge the payout", "I swear that {{ outcast }} will get the operation", "“You need it more than we need the rent.”", "I give my word that the money goes to their lung"]
    offer-the-book: ["“Do you want my place? You know how it ends.”", "“Could we swap?”", "offer to trade places", "I ask if the Club could be transferred to {{ outcast }}", "“Would you take the blanket instead of me?”", "I suggest that {{ outcast }} becomes the case"]
    rob-the-jar: ["I knock the jar off the counter and push the coins to {{ outcast }}", "smash the jar", "“I can't promise that. But you can have this.” I go for the jar", "I empty my collection into their lap", "“It's got my face on it, so it's mine. Take it and get the bus.”", "I grab the donations and hand them over"]
  unlisted:
    wash-ask-refused:
      label: "Ask why the Club turned Lou down"
      target: outcast
      like: ["“Why did they reject you?”", "“Why did it pick me and not you?”", "ask why nobody cares that {{ outcast }} is sick", "“It's not fair. You're the one who's ill.”"]
      success: "“I don't come across,” says Lou. “It's a wet cough, and I make remarks. People want something that they can stand near.”"
    wash-ask-how-long:
      label: "Ask how long Lou has"
      target: outcast
      like: ["“How long have you got?”", "“What happens if you don't get the surgery?”", "“Are you dying?”", "ask if they are scared"]
      success: "“The clinic said not to buy a calendar. So I've done my homework up to June, to annoy them.” Lou rules a margin. “It's mostly boring. I get frightened on Thursdays.”"
    wash-ask-family:
      label: "Ask why Lou is not at home"
      target: outcast
      like: ["“Don't your parents know?”", "“Why do your homework here?”", "ask if their family can pay", "“Isn't there anybody looking after you?”"]
      success: "“Dad's on nights, at what's doing it to me. He sleeps days, and I'm loud.” Lou pats the nearest dryer. “This one's been like a mother.”"
    wash-say-sorry:
      label: "Apologise for having Lou's place"
      target: outcast
      goal: mend
      like: ["“I'm sorry. I never asked for any of this.”", "apologise for taking their place", "“I should have noticed you months ago.”", "“You must hate me.”"]
      success: "“I did hate you, on Monday. It was lovely, but it takes breath.” Lou looks you over. “Don't go round being sorry. It's bad for people. Look at you.”"
    wash-share-blanket:
      label: "Offer Lou a corner of the blanket"
      target: outcast
      goal: mend
      like: ["I put some of my blanket round {{ outcast }}", "“Are you cold? Have some of this.”", "give {{ outcast }} my coat", "I try to warm them up"]
      success: "Whatever you put on Lou slides off, and creeps back to your own knees. “Members only,” says Lou, who had shut their eyes for the second that it lasted."
    wash-call-woman:
      label: "Call after the woman"
      goal: sway
      roll: hold-steady
      when: [beats 2+]
      like: ["“Hey! You just stepped over somebody who's really sick!”", "I shout at the woman to come back", "confront the woman", "I bang on the window and point at {{ outcast }}"]
      success: "She looks back through the glass, follows your finger, and for a second actually sees Lou. She walks into a lamp post. “I'll treasure that,” says Lou."
      do: [regard outcast +1: "you made somebody look at them"]
      failure: "You have not the breath to carry through the door. She sees you trying, and presses a hand to her heart."
      after:
        failure:
          move: worst-conclusion
          why: "She saw a dying child thinking of others."
          text: "She stops two people on the pavement to tell them about it. All three look in at you, round Lou."
          do: [condition you: "an example"]
    wash-dont-know:
      label: "Say that you have not decided about the money"
      target: outcast
      like: ["“I don't know yet.”", "“I haven't decided about the money.”", "“I need to think about it.”", "I dodge the question"]
      success: "“No hurry,” says Lou. “I've got till about February.” They rule a line under a sum. “I'd rather have a no than a maybe, though. Maybes keep me awake.”"
    wash-mum-needs-it:
      label: "Explain that your mother needs the money"
      target: outcast
      like: ["“My mum needs it for the rent.”", "“We'll lose the house without it.”", "explain about our debts", "“Couldn't we split the money?”"]
      success: "“It's a good reason. I'd hoped that you'd want a motorbike.” Lou has already done the arithmetic, in a margin. “It won't split. Half a roof, and half an operation.”"
    wash-get-help:
      label: "Offer to find Lou help some other way"
      target: outcast
      like: ["“I'll call you an ambulance.”", "“Let's start a collection for you.”", "offer to tell the town that {{ outcast }} is ill", "“There must be another way to get you treated.”"]
      success: "“The clinic gives me linctus. And I did put out a jar.” Lou nods at the counter. “That's it, there. They soaked my picture off.”"
  otherwise:
    outcast:
      - "A dryer drowns most of that. “I've had three goes at that Club,” Lou says, when it slows. “I'm wasted as a source, really.”"
      - "Lou finishes a sum before looking up, and then looks at the jar instead. “I could get to the city on what's in there. Not that I've weighed it.”"
    friend:
      - "{{ friend }} is listening to Lou breathe, and comes back with a start. “Whatever you say about that money, mean it.”"
      - "{{ friend }} only nods towards Lou. “Three applications. If anybody knows how the Club works, it's them.”"
  swaying:
    outcast: {success: "It gets past Lou's guard. They shut the homework on a finger, and have no remark ready. “All right,” they say, after a turn of the dryer. “I'm listening.”", failure: "Lou has been talked to by experts. “That was nicely put,” they say, and go back to their homework."}
  doing: {success: "You bring it off, and have to lean on a dryer afterwards. “Not bad, for the dying,” says Lou, and moves the homework so that you can sit.", failure: "You run out of breath before you run out of job. Lou watches from the bench. “You want to pace yourself,” they say. “I'll give you lessons.”"}

the-only-one:
  going: ["I rush to the gym to help {{ rival }}", "They've got {{ rival }}. I have to stop them.", "save {{ rival }}", "I get myself wheeled to the gym", "I find out what the rota is doing to my enemy", "I need somebody who doesn't pity me, so I look for {{ rival }}"]
  like:
    take-his-notebook: ["I scoop his notebook off the floor", "read the notes", "I flip through what {{ rival }} dropped", "“What's this you've been writing, {{ rival }}?”", "I pocket the little book before {{ popular }} sees it", "I search the floor for anything of his"]
    warm-yourself: ["“Say it again, {{ rival }}. Call me a faker.”", "I lean into the gap and soak up his abuse", "“Insult me. Please. It helps.”", "ask him to hate me", "I crawl up to the bleachers to hear what he thinks of me", "“Tell me I'm not ill. You're the only one who will.”"]
    forgive-dutch: ["“Let him go. I forgive him.”", "“Please stop, for my sake. He doesn't mean it.”", "say the gentle word", "I put on my saintliest voice and ask {{ popular }} to release him", "“Just wear the ribbon, {{ rival }}. It's not worth it.”", "I plead softly with the helpers to wind it back"]
    take-the-crank: ["I throw myself at the one with the crank", "grab the crank", "“Get off him!” I wade into the helpers", "I wrench the handle away and drag {{ rival }} out", "I hit {{ popular }} and anybody else in the way", "I use the last of my monstrous strength to break the mechanism"]
    tell-him-hold-out: ["“You'll crack in a minute, {{ rival }}. You always were soft.”", "“Don't you dare put that ribbon on.”", "dare him to hold out", "I jeer at him so that he stays angry", "“Bet you give in before lunch.”", "I call him a weakling, to stiffen his spine"]
  unlisted:
    gym-ask-honor:
      label: "Ask Honor what she thinks this is"
      target: popular
      like: ["“{{ popular }}, you're going to kill him!”", "“Is this what you call kindness?”", "ask why the ribbon matters so much", "“What has he done to deserve this?”"]
      success: "“Nobody's touching him,” says Honor. “We're putting the seats away.” She turns the ribbon over. “It's got to be everybody, you see. It doesn't work properly if there's one left out.”"
    gym-ask-why-paint:
      label: "Ask Dutch why he painted it"
      target: rival
      like: ["“Why did you paint the banner?”", "“Thanks for the banner, {{ rival }}.”", "ask why he won't just give in", "“Did you do that to help me?”"]
      success: "“I did it because it's true,” says Dutch, from the dark. “If it's done you any good, that's a side effect. I had to buy the paint myself.”"
    gym-ask-hurt:
      label: "Ask Dutch how much room he has"
      target: rival
      like: ["“Are you hurt?”", "“Can you breathe in there?”", "check whether {{ rival }} is okay", "“Can you squeeze out the other end?”"]
      success: "“Loads of room,” says Dutch, in short instalments. “There's a wall one side and row F the other. Don't you start being concerned. I'll be sick.”"
    gym-call-teacher:
      label: "Shout for a teacher"
      goal: protect
      like: ["I yell for a teacher", "“Help! Somebody get the caretaker!”", "call the police", "I look for an adult to stop this"]
      success: "Before you can raise anybody else, the games mistress looks in, wearing two ribbons. She sees who is behind the bleachers, and what is on the banner, and closes the door so as not to disturb you."
    gym-look-mechanism:
      label: "Look at how the bleachers work"
      like: ["I look for a safety catch", "examine the gears", "I see whether there is another way to get him out", "how much time does he have?"]
      success: "There is one crank, one ratchet and no safety catch. Each turn takes away about two inches. Nothing will move those seats back but the handle, and whoever has hold of it."
    gym-jam-runner:
      label: "Jam something in the runners"
      goal: protect
      roll: hold-steady
      like: ["I wedge my wheelchair in the bleachers", "jam the gears", "I stuff the blanket into the mechanism", "I brace myself against the seats to slow them"]
      success: "The seats grind, and give back an inch before a helper lovingly clears the obstruction. It will not stop them. But Dutch gets one full breath, and uses it to call you an amateur."
      do: [regard rival +1: "you won him a breath behind the bleachers"]
      failure: "The runner takes your sleeve, and then some of what is in it."
      after:
        failure:
          move: inflict-harm
          why: "You put yourself in the way of two tons of seating."
          text: "Three helpers pull you free, crying out. “Now look what you've made happen,” Honor tells Dutch."
          do: [harm you 1]
    gym-ask-helpers:
      label: "Ask the helpers how they can do this"
      like: ["“What's wrong with you people?”", "ask the one with the crank why he is doing it", "“I never asked any of you for this.”", "“You're supposed to be the nice ones.”"]
      success: "“It's for you,” says the boy with the crank, hurt. “He upset you.” All six of them look at you like dogs that have brought in something dead."
    gym-ask-faker:
      label: "Point out that the banner has done you good"
      target: popular
      like: ["“That banner made me feel better.”", "“Leave the banner up.”", "“He's right. I am a faker.”", "I tell {{ popular }} that I need somebody who doesn't pity me"]
      success: "“That's the rally,” says Honor. “They often have one, just before.” She looks at the colour in your cheeks, and then at the gap where Dutch is, and likes neither."
    gym-ask-ribbon:
      label: "Ask Dutch what it would cost him to pretend"
      target: rival
      like: ["“Couldn't you just pretend to be sorry for me?”", "“Is a ribbon worth dying for?”", "ask {{ rival }} what happens if he wears it", "“What do you want me to do, {{ rival }}?”"]
      success: "“If I put it on, I'll start meaning it,” says Dutch. “They all did. Then who've you got?” A seat creaks. “Get that crank, or say something nasty. Just don't be kind.”"
  otherwise:
    rival:
      - "Dutch has an ear against the wall, and cannot catch it. “Where's my notebook?” he says. “Don't you read it.”"
      - "“Save it,” says Dutch, on not much air. “And whatever you do, don't be nice about me.”"
    popular:
      - "“You shouldn't be seeing this,” says Honor, and moves to block your view. “Unless you'd like to forgive him? That would be so like you.”"
      - "Honor is checking the pin on the ribbon, and does not look up. “He can come out whenever he likes. It's entirely up to him.”"
    friend:
      - "{{ friend }} is counting helpers. “Talk after. There's six, but they'd never hit you back.”"
      - "{{ friend }} has eyes only for the crank. “If he gives in, there's nobody left who thinks you're well.”"
  swaying:
    rival: {success: "It gets through to Dutch, even in there. One eye comes to the gap, and has a good look at you. “All right,” he says. “I heard. I'm still not wearing it.”", failure: "Dutch has no room to be reasoned with. “No,” he says, from behind the seats, on principle."}
    popular: {success: "It shakes Honor. She lifts one finger, and the boy at the crank rests his arm. “We can take a moment,” she says. She has not put the ribbon away.", failure: "Honor is sorry, but no. “You're too good,” she says. “That's why you need people like us.”"}
  doing: {success: "It works, and all six helpers turn round to see whether you have hurt yourself. For that long, nobody is minding the crank. Dutch is still behind the seats, but he gets a breath.", failure: "It comes to nothing. Two helpers have you gently by the arms before you are well started, and the bleachers have not given an inch."}

the-ten-fifteen:
  going: ["I sneak out and catch the late bus", "I'm getting out of this town tonight", "run away", "I climb out of the window while the rota is asleep", "Maybe the Club can't reach me past the town line", "I take the last bus to anywhere"]
  like:
    ask-the-driver: ["“{{ teacher }}, what was on my form?”", "I work my way up to the front and question the driver", "“Sir, you know something. Who proposed me?”", "ask him what he witnessed", "“Please, sir. What did they swear to?”", "I lean by the driver's seat and ask for his help with the Club"]
    hold-her-wool: ["“Shall I hold that wool for you?”", "I sit beside her and help wind, with one eye on the bag", "snoop in her knitting bag", "“What lovely knitting. Can I help?”", "I charm the old woman while I look for my form", "I hold out my hands for the skein"]
    jump-for-it: ["I boot the back door open and leap", "jump out", "I sprint across the bridge without looking back", "“I'm not going back.” I throw myself at the emergency exit", "I make a break for the other side of the river", "I yank the handle and run for it"]
    bargain-with-her: ["“I'll come home, if you let me speak at the benefit.”", "“Let's make a deal, {{ secretary }}.”", "negotiate", "I give up the trip in return for five minutes at the microphone", "“All right, you win. But I want to make a speech.”", "I agree to go back on one condition"]
  unlisted:
    bus-ask-how:
      label: "Ask how she found you"
      target: secretary
      like: ["“How did you know I'd be here?”", "“Are you following me?”", "ask how she got on the bus", "“Have other people tried this?”"]
      success: "“It's always the ten-fifteen, dear. It was the ten-fifteen when it was a horse.” She turns her row. “I have a season ticket.”"
    bus-ask-bridge:
      label: "Ask what happens beyond the bridge"
      target: secretary
      like: ["“What happens if I cross the bridge?”", "“Are you going to stop me?”", "“How far does this thread go?”", "ask if anyone ever got away"]
      success: "“I never stop anybody. You'd feel quite yourself over there, for a few hours.” She nods at your cuff. “But the wool has to come from somewhere, dear, and there's only so much of you.”"
    bus-ask-why:
      label: "Ask why she does it"
      target: secretary
      like: ["“Why are you doing this to me?”", "“What are you, really?”", "“Don't you ever feel guilty?”", "ask what she gets out of it"]
      success: "“I don't do anything, dear. People are sorry, and I keep the accounts.” For a moment the needles slow. “It's long hours. Nobody ever offers to hold the wool.”"
    bus-ask-mother:
      label: "Tell her to leave your mother out of it"
      target: secretary
      when: [beats 2+]
      like: ["“Leave my mother out of this.”", "“What would Mum have to give back?”", "“Is that a threat?”", "ask what happens to my mother if I go"]
      success: "“The jars, the wages, and eleven lasagnes, or their value. Rule six.” Mrs Keough sighs. “I'm a reasonable woman. I'd always rather come to an arrangement.”"
    bus-appeal-passengers:
      label: "Appeal to the passengers"
      goal: sway
      like: ["“Please, all of you, stop knitting!”", "ask the passengers for help", "“This woman is killing me. Won't anybody do something?”", "I turn to the cleaners and say that I am not ill"]
      success: "The night cleaners listen with great tenderness. One of them has to wipe her glasses. When you have finished, all the needles are going a little faster."
    bus-drive-on:
      label: "Tell Mr Rusnak to put his foot down"
      target: teacher
      goal: sway
      like: ["“Don't stop the bus, sir!”", "“Drive faster!”", "tell the driver to keep going", "“Just get me over the bridge, {{ teacher }}.”"]
      success: "Mr Rusnak's eyes go to the mirror, and meet the hat. “I can't, with her aboard,” he says. “I can't help it if that back door's faulty. I've reported it twice.”"
    bus-cut-strand:
      label: "Try to break the strand"
      goal: escape
      roll: hold-steady
      like: ["I bite through the wool", "cut the thread", "I snap the strand off my cuff", "I saw the yarn against the edge of the seat"]
      success: "It is like cutting your own nerve, and you get through two plies of the three. The last will not part. But it stretches now, and Mrs Keough has stopped to look at it."
      do: [edge: "a strand frayed to one ply"]
      failure: "At the first nick you find out that you can feel it, all two miles."
      after:
        failure:
          move: inflict-harm
          why: "The strand is not stuck to you. It is you."
          text: "A bead of red runs away down the wool, and under the door. “I shouldn't, dear,” says Mrs Keough, and passes you a peppermint."
          do: [harm you 1]
    bus-ask-proposer:
      label: "Ask Mrs Keough who proposed you"
      target: secretary
      like: ["“Who proposed me, {{ secretary }}?”", "“Just tell me which of the three it was.”", "ask the old woman to name my proposer", "“Was it my mother?”"]
      success: "“Confidential, dear, even on a bus.” Mrs Keough nudges her knitting bag shut with one foot, and it sags open again. “I do wish that I had somebody to hold this wool.”"
    bus-move-seats:
      label: "Change seats, and ignore her"
      like: ["ignore her", "I move to another seat", "I stare out of the window and say nothing", "I pretend to be asleep"]
      success: "It makes no difference. Wherever you sit and whatever you look at, the needles are just behind your ear. The iron bridge is coming up in the headlights."
    bus-go-for-her:
      label: "Go for Mrs Keough"
      target: secretary
      goal: harm
      roll: hold-steady
      like: ["attack {{ secretary }}", "I snatch her needles and snap them", "I throw her knitting out of the window", "I turn round and grab the old woman by the collar"]
      success: "You get hold of her, and it is like gripping a bag of wool. There is nothing in there to hurt. But one needle has snapped, and she is a long time finding a spare."
      do: [edge: "half of Mrs Keough's needle"]
      failure: "She gives the strand at your cuff a little tweak, and you sit down again."
      after:
        failure:
          move: worst-conclusion
          why: "The passengers saw you go for an old lady."
          text: "“It's reached the brain,” one cleaner tells another. They are sorrier for you than ever, and the needles speed up all down the bus."
          do: [condition you: "not yourself"]
  otherwise:
    teacher:
      - "Mr Rusnak points to the notice about speaking to the driver. Then, lower: “It's noisy up this end. A person could ask me about a form, and she'd never hear.”"
      - "Mr Rusnak grinds a gear, and keeps his eyes on the road. “Bridge coming up,” he announces. “Emergency door's at the rear.”"
    secretary:
      - "Mrs Keough has come to a difficult bit, and says, “Mm.” Her skein keeps sliding off the top of her open bag."
      - "“You're overtired, dear,” says Mrs Keough. “Now, what would it take to have you come home nicely? I do hate a fuss.”"
  swaying:
    teacher: {success: "It gets to Mr Rusnak. He lets the bus slow, and finds you in the mirror. “I'm not made of wood,” he mutters. “Keep your voice under the engine.”", failure: "Mr Rusnak has seen the hat in his mirror. “Stand behind the line, please,” he says."}
    secretary: {success: "It gives Mrs Keough pause. She lowers her knitting, and looks at you as one business person at another. “I can't alter the book, dear. But I might discuss arrangements.”", failure: "Mrs Keough is not moved. “Somebody said just that in 1938,” she says, “in that very seat.”"}
  doing: {success: "It works, in spite of the lurching of the bus. Out here, near the edge of town, you have a little of your old strength. The strand still runs from your cuff.", failure: "The strand at your cuff pulls you up short. Behind you the needles do not miss a stitch."}

the-benefit:
  going: ["I'm ready for Saturday. Take me to the benefit.", "Time to end this, in front of the whole town", "go to the benefit", "I know who proposed me, and I'm going to prove the plea false", "I let them wheel me into the gym for my big night", "I face {{ secretary }} and the Club, and get myself struck off"]
  like:
    cue-dutch:
      - "I catch {{ rival }}'s eye and pull a face"
      - "“{{ rival }}! Tell them what I'm really like!”"
      - "signal to {{ rival }}"
      - "I give my enemy the finger across the gym"
      - "“Are you going to stand for this rubbish, {{ rival }}?”"
      - "I nod to the back row for the heckling to start"
      - "I provoke {{ rival }} into shouting"
      - "I look for the one person who hates me"
      - "get {{ rival }} to interrupt the speeches"
      - "“{{ rival }}, call me a faker!”"
      - "I need an insult, so I turn to {{ rival }}"
    spend-the-breath:
      - "I think of my night on the far bank"
      - "I draw on the air from outside town"
      - "use the saved breath"
      - "I remember how it felt to be well, over the bridge"
      - "I sip at the free air left in my lungs"
      - "I hold on to the taste of that ditch"
      - "I picture the road beyond the town sign"
      - "I breathe as I did on the night that I ran"
      - "remember being well outside town"
      - "I think about my night of freedom to stay awake"
      - "I breathe the air from across the river"
    list-your-sins:
      - "I remind myself of every nasty thing I ever did"
      - "keep my eyes open"
      - "“That's not me. I'm not sweet,” I mutter"
      - "I dig my nails into my palm and refuse to sleep"
      - "I count up my lies and cruelties"
      - "I bite my tongue and fight the drowsiness"
      - "I answer each compliment in my head with something horrible and true"
      - "I cling to who I really am"
      - "pinch myself awake"
      - "I think of all the bad things that I have done"
      - "“I'm not dead yet, and I was never that nice.”"
    ask-the-cases:
      - "I let myself sink into the wool and call to the dead"
      - "“Teddy, all of you, help me.”"
      - "summon the old cases"
      - "I reach for the ghosts in the blanket"
      - "“Wake up, everyone the Club ever killed.”"
      - "I go down into the dark among the others"
      - "I open my mind to the abyss"
      - "I ask the spirits in the knitting for their strength"
      - "ask Teddy's ghost for help"
      - "I call on the people who died under this blanket"
      - "I listen for the dead in the wool"
    envelope-to-lou:
      - "“{{ outcast }}, come here. This is for your surgeon.”"
      - "I hold the envelope out towards the radiator"
      - "give it to {{ outcast }}"
      - "“This belongs to somebody who is really sick.”"
      - "I keep my promise to {{ outcast }}"
      - "I call {{ outcast }} up in front of everyone and hand over the cash"
      - "“Sorry, Mum. {{ outcast }} needs it more.”"
      - "I spend it on the lung operation"
      - "the money goes to {{ outcast }}"
      - "“{{ outcast }}, get your lung fixed.”"
      - "I pay for {{ outcast }}'s operation"
    envelope-to-mother:
      - "“Mum, take it. It's for the rent.”"
      - "I press the envelope into my mother's hands"
      - "give it to Mum"
      - "“Keep the house, whatever happens to me.”"
      - "I pass the cash to the front row, to my mother"
      - "I save our home"
      - "“Please, Mum, just put it in your bag.”"
      - "I pay off the landlord"
      - "the money goes to my mother"
      - "“Here, Mum. Pay the landlord.”"
      - "I hand Mum the envelope"
    throw-it-back:
      - "I hurl the envelope at {{ secretary }}"
      - "“Keep your blood money.”"
      - "rip it up"
      - "I scatter the notes all over the floor"
      - "“Nobody gets paid for my death.”"
      - "I smack her in the hat with it"
      - "I fling it back where it came from"
      - "“I don't want it.” I throw it as hard as I can"
      - "refuse the envelope"
      - "“I won't take a penny of it.”"
      - "I chuck the money in her face"
    pass-the-book:
      - "“Rule twelve. I name {{ outcast }}.”"
      - "I give my place to {{ outcast }}"
      - "invoke the swap"
      - "“Take {{ outcast }} instead of me.”"
      - "I push the blanket towards {{ outcast }}"
      - "“You said you wouldn't say no, {{ outcast }}.”"
      - "I ask {{ secretary }} to transfer the case"
      - "I let {{ outcast }} be the one who dies"
      - "put {{ outcast }} on the Club instead"
      - "“{{ outcast }} is the one who's ill. Change the name.”"
      - "I trade places with {{ outcast }}"
    be-vile:
      - "“Thank you? I hate every one of you, and your lasagne.”"
      - "I grab the microphone and tear into {{ popular }}"
      - "throw a tantrum"
      - "“{{ popular }}, you ghoul, you only wanted another Teddy.”"
      - "I am as rude and ungrateful as I can possibly be"
      - "“I'm not deserving, and I'm not grateful. Stuff your ribbons.”"
      - "I accuse {{ popular }} of proposing me"
      - "I curse the whole town for its pity"
      - "prove that I am not deserving"
      - "“No. I will not say thank you. I'm sick of the lot of you.”"
      - "I complain about everything, as nastily as I can"
    mother-owns-up:
      - "“Mum, tell them. There was no doctor.”"
      - "“You forged that letter, didn't you?”"
      - "get Mum to own up"
      - "I push the microphone at my mother and beg her for the truth"
      - "“Did you put me on the Club for the rent, Mum?”"
      - "I say that the doctor's note is a fake, and she wrote it"
      - "“Only you can save me, Mum. Admit it.”"
      - "I name my mother as the proposer"
      - "expose the forged letter"
      - "“Which doctor was it, Mum? Tell them.”"
      - "I ask Mum to withdraw the letter that she wrote"
    show-them:
      - "I let the monster out in front of everybody"
      - "“Look at me, {{ crush }}. Does this look ill to you?”"
      - "change"
      - "I drop my human face under the gym lights"
      - "“I'm not sick. I'm a monster. Watch.”"
      - "I turn to {{ crush }} and reveal my true form"
      - "“You swore that I was only ill, {{ crush }}. You were wrong.”"
      - "I stop holding it in, and let all six hundred see"
      - "prove that I am not human"
      - "“The plea is false. I'm not only ill. Look.”"
      - "I show everyone my real face"
    say-thank-you:
      - "“Thank you,” I whisper"
      - "“Thank you all. Please, {{ secretary }}, not Tuesday.”"
      - "beg for longer"
      - "I say the words, and plead for a few more years"
      - "“Couldn't I die slowly? Everyone's enjoying it so much.”"
      - "I surrender and thank the town"
      - "I bargain with her to move the date"
      - "I do as I am told, and act grateful"
      - "thank everybody"
      - "“Thank you. I only wish that I had longer.”"
      - "I give up and say what they want to hear"
  unlisted:
    benefit-look-three:
      label: "Look at the three who signed"
      like: ["I study {{ popular }}, {{ crush }} and my mother", "who looks guilty?", "I search the faces of the three who signed", "I watch to see which of them is nervous"]
      success: "Honor is shining, Noemi is grey, and your mother has bitten off her lipstick. All three love you. You will not get it from their faces, only from what you have found out this week."
    benefit-look-crowd:
      label: "Look round the gym"
      like: ["I look out at the audience", "look for a way out", "I check the exits", "I see who has come"]
      success: "Lilac goes back to the wall bars, and there are helpers on every door. Six hundred heads are tilted the same way. Nobody here wishes you the least harm."
    benefit-ask-rule:
      label: "Ask Mrs Keough whether it is too late"
      target: secretary
      like: ["“Is it too late to be struck off?”", "“Remind me of rule nine.”", "ask {{ secretary }} when I get to speak", "“What happens if I don't say thank you?”"]
      success: "“You have the microphone at the very end, dear, to say thank you. If the plea were shown to be false then, before the members, I should have to strike you off.” She smiles. “People just say thank you.”"
    benefit-say-well:
      label: "Protest that you are not ill"
      like: ["“I'm not dying!”", "“There's nothing wrong with me.”", "tell them that it is all a mistake", "“Stop pitying me. It's what's killing me.”"]
      success: "“So brave,” say the nearest rows. “Saying so won't do, dear,” says Mrs Keough. “It's your proposer's plea that has to be shown false, and the time for that is at the end, with the microphone.”"
    benefit-get-up:
      label: "Try your legs"
      like: ["get out of the wheelchair", "I try to stand up and leave", "I wheel myself towards the door", "can I still walk?"]
      success: "The blanket weighs as much as the town, and the brake is on. You will not be leaving on your legs while your name is in that book. You still have your hands, and some voice."
  stages:
    - {success: "It works. The tributes go on, but they are about somebody else now, and your eyes stay open. You are still there when the last speaker sits down.", failure: "It is not enough against so much kindness. The tributes close over your head, and you come up only for the applause."}
    - {success: "It comes off, and for a minute the evening is yours and not the Club's. Mrs Keough has to deal with the envelope herself, and looks up the next item with her lips pressed thin.", failure: "It comes to nothing, and the envelope slides off your lap. Mrs Keough takes it back, to put towards your gravestone."}
    - {success: "It lands. Six hundred heads come upright, and there is no thank you for the book. But you have not shown the plea to be false, and Mrs Keough turns back through the whole evening's accounts.", failure: "It is lost in the applause, which they had ready. Honor takes the microphone away, and Mrs Keough bends over the book to add up the evening."}
