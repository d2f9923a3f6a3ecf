already-here:
  like:
    count-copies:
      - "I scan the room to see who else looks too perfect"
      - "“{{ friend }}, how many of these people are real?”"
      - "spot the fakes"
      - "I check my classmates for signs that they're copies"
      - "is {{ rival }} one of them too?"
      - "go along the rows, counting the replacements"
    quiz-double:
      - "“If you're me, what was my first pet called?”"
      - "“Prove it. Tell me something nobody else knows about us.”"
      - "test my double"
      - "I try to catch the impostor out with a personal question"
      - "“All right, other me. What's my biggest secret?”"
      - "I grill my clone about our childhood"
    smudge-ears:
      - "I wipe the chalk {{ friend }} off with my sleeve"
      - "“Oops.” I back into the board and smear his picture"
      - "erase the board"
      - "I grab the duster and scrub the portrait out before he can finish"
      - "“You're not copying {{ friend }}.” I smudge its face"
      - "ruin the sketch, accidentally on purpose"
    claim-substitute:
      - "“There's been a mix-up, sir. I'm the replacement. That's the original.”"
      - "I smooth my hair, smile politely and act like the copy"
      - "pretend I'm the fake"
      - "“You drew me this morning, Mr Locum. Don't you remember?”"
      - "I point at my seat and tell him he's got us the wrong way round"
      - "“Reporting for duty, sir. The agency sent me.”"
    bolt-for-it:
      - "I grab {{ friend }} and leg it"
      - "“Run!”"
      - "climb out of the window"
      - "I make a dash for the art room"
      - "“No way am I going in there.” I get out of the classroom as fast as I can"
      - "we flee before he can shut us in"
  unlisted:
    class-swan:
      label: "Explain about the swan"
      goal: sway
      target: locum
      like: ["“Sorry we're late, sir, there was a swan.”", "I give my excuse anyway", "“It was only four minutes!”", "apologise for being late and promise it won't happen again"]
      success: "“The new one also met the swan,” says Mr Locum. “It had allowed time for it.” The other you has, in fact, written a short poem."
    class-my-seat:
      label: "Ask for your seat back"
      goal: sway
      target: understudy
      like: ["“That's my seat. Get out of it.”", "“Who the hell are you?”", "I march up to my desk and tell the copy to move", "“I'm the real one!”", "try to sit in my own chair"]
      success: "“I'm you. I know, it's awkward, and I'd feel just the same,” says the other you, warmly, not moving. “I've taken the gum off the underneath. Do ask me anything.”"
    class-ask-teacher:
      label: "Ask where your proper teacher is"
      target: locum
      like: ["“Where's our usual teacher?”", "“What have you done with {{ absentee }}?”", "ask who he's covering for", "“Who are you? You don't teach here.”"]
      success: "“{{ absentee }} is away from {{ absentee.their }} desk. I am Mr Locum. It is on the board.” It is, and has a slightly provisional look. Somebody in the map cupboard turns over."
    class-why-me:
      label: "Ask why you have been replaced"
      target: locum
      like: ["“Why me? What's wrong with me?”", "“You can't just replace a person!”", "I demand to know what he means by replaced", "“Is this even allowed?”"]
      success: "“It is not a punishment. There was a gap between you and your potential, and I fill gaps.” Mr Locum says this, kindly enough, to {{ friend }}, and then to a coat."
    class-peek-cupboard:
      label: "Put your head into the map cupboard"
      like: ["I look inside the cupboard", "“Who's that snoring?”", "call into the cupboard to see if anyone answers", "I take a step towards the free period", "go into the cupboard"]
      success: "Beyond the rolled-up maps there is far too much afternoon. You make out a desk, and an arm in a school jumper, hanging. One breath of it, and your knees start to fold. {{ friend }} pulls you back."
    class-ask-how-long:
      label: "Ask what the free period is"
      target: locum
      like: ["“How long is this free period?”", "“What happens to us in there?”", "“When do I get to come back?”", "ask Mr Locum what becomes of the originals"]
      success: "“It is a chance to sit quietly, with nothing expected of you,” says Mr Locum. “It goes on until further notice. I have had no complaints that anybody stayed awake to finish.”"
    class-poke-double:
      label: "Touch the other you"
      target: understudy
      like: ["I poke my double in the cheek", "mess up its hair", "I shake hands with myself", "take a close look at the other me"]
      success: "It is cool and dry, and sets your teeth on edge. It has your scar, but has put it somewhere more becoming. Your fingers come away white."
    class-refuse:
      label: "Refuse to go into the cupboard"
      goal: protect
      target: locum
      like: ["“No. I'm not going in a cupboard.”", "I fold my arms and stay where I am", "“I'm telling the head about this.”", "slam the cupboard shut", "“Make me.”"]
      success: "“It's your own time you're wasting,” says Mr Locum, “though not for much longer.” He nods, and several very tidy pupils push back their chairs. They have left the window unguarded."
    class-shove-double:
      label: "Go for the other you"
      goal: harm
      target: understudy
      roll: real-life
      tags: [fight, violence]
      like: ["I shove the copy off my chair", "punch my double", "I throw my bag at the impostor", "drag it out of my seat by the collar"]
      success: "It goes over with a click, and a corner chips off its elbow. It is back in your seat at once, apologising, but it holds that arm close. So they break."
      do: [edge: "a chip off your double's elbow"]
      failure: "It knows just what you would do, and has leaned over to pick up a pencil."
      after:
        failure:
          move: draw-attention
          why: "The class can now compare the two of you."
          text: "You go over the desk and into the bin. The other you helps you out, and asks everybody not to laugh. You can see them deciding which one they prefer."
          do: [snag: "a class that prefers the other you"]
    class-ask-who-sent:
      label: "Ask who sent for him"
      target: locum
      like: ["“Who hired you?”", "“What agency?”", "“Who asked for a copy of me?”", "ask Mr Locum who he works for", "“Does my family know about this?”"]
      success: "“I go where I am sent for. Somebody said the words ‘I can't do this any more’, and we are on all the switchboards.” He blows on his chalk. “I do not discuss bookings with the stock.”"
    class-appeal:
      label: "Appeal to the class"
      goal: sway
      like: ["“Guys, that isn't me!”", "“Can't any of you tell the difference?”", "I ask my classmates to back me up", "“{{ rival }}, tell him I'm the real one.”", "shout for help"]
      success: "The real ones look at their desks. “We did think it wasn't you,” one admits. “It lent me a pen.” Nobody is going to put a hand up while that cupboard is open."
    class-splash:
      label: "Look for something wet"
      goal: get
      like: ["throw water at the copy", "I get out my water bottle", "“It's chalk! Has anybody got a drink?”", "look for a wet cloth"]
      success: "There is not a drop in the room. Mr Locum has collected every bottle, and put the class cactus outside to be safe. The nearest tap is in the art room, out of the window and round the corner."
    class-leave-friend:
      label: "Tell him to leave {{ friend }} alone"
      goal: sway
      target: locum
      like: ["“Leave {{ friend }} out of this.”", "“Stop drawing!”", "“Put that chalk down.”", "ask him not to copy {{ friend }}"]
      success: "“I cannot leave one half done. It would be cruel,” says Mr Locum. “Only do stand away from the board. One careless shoulder, and I should have to start again.”"
  otherwise:
    locum:
      - "“Hands up, if you have something to say,” says Mr Locum. He looks from you to the other you, and checks a note on his cuff. “You are the original? Yes. I was almost sure.”"
      - "Mr Locum waits, with folded arms, until there is silence. “Thank you. Into the cupboard, please. And keep away from the board, it smudges.”"
    understudy:
      - "The other you writes that down, and underlines it with a ruler. “I do know everything about us,” it whispers. “You can test me. I love tests.”"
      - "“We mustn't talk in class,” says the other you, with real regret. “You could pass for me, you know, if you stood up straight.”"
    friend:
      - "{{ friend }} is staring at the blackboard. “Never mind that. What happens to me when he finishes? You've got a sleeve, haven't you?”"
      - "“Tell me outside,” mutters {{ friend }}, measuring the distance to the window. “I don't think he can tell you two apart, you know.”"
  swaying:
    locum:
      success: "It gives Mr Locum pause. He lowers the chalk, and looks from you to the other you, and then at a note on his cuff. For the moment he has forgotten the cupboard."
      failure: "Mr Locum has been cheeked in four hundred schools. He waits, with folded arms, until you have quite finished, and points at the cupboard."
    understudy:
      success: "It gets through to the other you, whose hand sinks an inch. “That isn't in my notes,” it whispers. It keeps your seat, but it cannot stop looking at you."
      failure: "The other you saw that coming, having thought of it first. It says that you make a really interesting point, and faces the front."
  doing:
    success: "It works, and the back row gives a small, disloyal cheer. Mr Locum has to stop and clap for quiet, which leaves you a few seconds, and a clear view of the window."
    failure: "It comes to nothing, in front of the whole class. The other you murmurs how it would have gone about it, and that does sound better."

dinner-guest:
  going:
    - "I sneak back to my own house"
    - "go home"
    - "“I need to know if {{ kin }} has even noticed.”"
    - "I follow my double home after school"
    - "spy on my family at dinner"
    - "let's see what that thing is doing in my kitchen"
  like:
    meet-at-bins:
      - "I wait by the wheelie bins and corner my double"
      - "“Psst. Where did you come from? What's the first thing you remember?”"
      - "ambush the copy"
      - "“We need to talk. Why were you made?”"
      - "I step out of the shadows when it brings the rubbish out"
      - "get the other me alone and question it"
    lend-earphone:
      - "I hold out an earbud to my double"
      - "“Come out here a minute. I want you to hear something.”"
      - "play it my song"
      - "“Do you actually like anything? Listen to this.”"
      - "I wave the copy over and try to make friends, with some music"
      - "share my headphones and put on the track I love most"
    argue-staying:
      - "“Whose side are you on, {{ friend }}?”"
      - "“You like it better than me, don't you?”"
      - "argue with {{ friend }}"
      - "“I don't care if it gets top marks. It's my life and I want it back.”"
      - "I round on {{ friend }} for saying they'd buy it"
      - "I tell {{ friend }} that it is not staying, exams or no exams"
    tap-on-glass:
      - "I knock softly on the kitchen window"
      - "“{{ kin }}, it's me. The real me. Out here.”"
      - "get {{ kin }}'s attention"
      - "I stand up from the flowers and wave, once the copy has left the room"
      - "“That isn't me in there. Can't you tell?”"
      - "I show myself to {{ kin }} and ask if they miss me"
    burgle-home:
      - "I let myself in at the back door and snoop"
      - "look through the letters for anything from the agency"
      - "sneak inside"
      - "I wait until they've gone upstairs, and search the drawers"
      - "“Keep watch.” I tiptoe into the kitchen to hunt for paperwork"
      - "use the spare key and check the mail"
  unlisted:
    home-listen:
      label: "Listen to the conversation indoors"
      like: ["I eavesdrop at the window", "what are they talking about?", "put my ear to the wall", "I keep quiet and listen in"]
      success: "“And how did that make you feel?” says your voice. {{ kin }} says that it was only a parking space. There is a pause, of the kind that you used to fill by asking what there was for pudding."
    home-watch-kin:
      label: "Study {{ kin }}'s face"
      target: kin
      like: ["does {{ kin }} look happy?", "I watch {{ kin }} closely", "try to tell whether {{ kin }} suspects anything", "I look for any sign that I'm missed"]
      success: "{{ kin }} is smiling like somebody in a hotel. Twice {{ kin.they }} draw{{ kin.s }} breath to tell somebody off, and {{ kin.have }} to let it out again unused. It might be happiness. You would need to get closer."
    home-look-dinner:
      label: "See what the other you has cooked"
      like: ["what's for dinner?", "I look at the food on the table", "sniff the cooking", "does the copy actually eat?"]
      success: "Fish pie, with a lattice, and two green vegetables. The other you has served itself a helping, and keeps it well away from the water jug. Your stomach remarks that you have had half a cereal bar since breakfast."
    home-save-posters:
      label: "Rescue your posters"
      goal: get
      like: ["I take my posters out of the recycling", "go through the bin for my stuff", "“It threw out my things!”", "see what else of mine has been chucked"]
      success: "They are all there, with the sticky stuff picked off the corners. Underneath is your lucky T-shirt, which has been washed. It is a good thing that you were not here to see that."
    home-look-bedroom:
      label: "Look up at your bedroom"
      like: ["I check my bedroom window", "what has it done to my room?", "climb on the water butt to see into my room", "is my stuff still upstairs?"]
      success: "The curtains are hanging from all their hooks. You can see the top of a revision timetable, and the windowsill where your mugs used to live. One of them had nearly developed speech."
    home-feel-low:
      label: "Wonder aloud whether they are better off without you"
      goal: mend
      like: ["“Maybe they're happier like this.”", "“I never once cooked dinner.”", "I sit down in the flower bed and cry", "“Am I really that bad, {{ friend }}?”"]
      success: "{{ friend }} gives it more thought than you would like, and then passes you a dock leaf, for your nose. “It's a quieter house,” {{ friend.they }} say{{ friend.s }}. “I don't know that anybody's asked {{ kin }} if that's good.”"
    home-hose:
      label: "Turn the garden hose on the house"
      goal: harm
      roll: real-life
      tags: [sneak]
      like: ["I grab the hose and aim at the window", "turn on the sprinkler", "spray my double with water", "I fill a watering can to throw over it"]
      success: "Water rattles on the pane, and nothing gets in. But the other you is across the room in one bound, with a tray over its head, and it takes a while to get the smile back on."
      do: [edge: "having seen your double panic"]
      failure: "The other you has put the hose away properly, with the nozzle pointing backwards."
      after:
        failure:
          move: endanger-someone
          why: "{{ friend }} was behind you."
          text: "{{ friend }} takes it full in the chest, and cannot even yell."
          do: [regard friend -1: "you hosed {{ friend.them }} down in a flower bed"]
    home-ring-kin:
      label: "Ring {{ kin }} from the flower bed"
      like: ["phone {{ kin }}", "I text {{ kin }} that I'm outside", "call the house", "send a message saying that's not me in there"]
      success: "Indoors, a phone buzzes in a basket. The other you has brought in a rule about phones at mealtimes. If you want {{ kin }}, it will have to be the window."
    home-front-door:
      label: "Try walking in at the front door"
      goal: reach
      like: ["I ring the doorbell", "march in through the front door", "“I'm home!”", "walk in and sit down to dinner"]
      success: "The front door is on the chain, and the bell has a neat card over it: FAMILY TIME, PLEASE CALL AGAIN. It is your handwriting, on a good day. That leaves the kitchen window, or the back door."
    home-suspect-kin:
      label: "Wonder whether {{ kin }} sent for it"
      like: ["“Do you think {{ kin }} ordered it?”", "“{{ kin }} did this. I know it.”", "“Surely {{ kin }} can tell it isn't me.”", "ask {{ friend }} if my own family is in on it"]
      success: "“Everybody's thought about it. Mine have said so,” whispers {{ friend }}. “It doesn't mean anybody rang. If there's a bill, it'll be in with the post. Or you could ask.”"
  otherwise:
    kin:
      - "Behind the glass, {{ kin }} looks up as if at a noise, and then goes back to straightening a fork. It would take a tap on the window."
      - "It does not carry indoors. {{ kin }} is moving the post from one pile to another, and saying, to nobody, “Well, this is nice.”"
    understudy:
      - "The other you is consulting a chart on the fridge. “Bin night,” it says, happily. “I do like to go out and check on them.”"
      - "The other you is busy folding a tea towel in thirds. It is humming your favourite song, perfectly in tune, with a puzzled look."
    friend:
      - "“Shh,” says {{ friend }}, who is watching the pie. “I'm only saying, it could stay until after the exams. Would that be so terrible?”"
      - "{{ friend }} removes a snail from {{ friend.their }} knee. “It has to leave the room some time. You could just knock.”"
  swaying:
    kin:
      success: "Something of it reaches {{ kin }}, who stops with a fork in the air, and turns towards the window. “That sounded like arguing,” {{ kin.they }} say{{ kin.s }}, almost wistfully. A tap on the glass might do it."
      failure: "It does not get through the double glazing. {{ kin }} is being asked another follow-up question, and has to concentrate."
    understudy:
      success: "It gets through. The other you stands very still, with a tea towel. “I shan't mention that you're here,” it murmurs. “I don't know why not. Isn't that interesting?”"
      failure: "The other you is not to be moved. “I do hear that,” it says softly, “but we're having such a nice evening.”"
  doing:
    success: "It works, with no more noise than a hedgehog. You know every loose slab in this garden, which is one thing that the other you has not had time to mend."
    failure: "It goes wrong, because the other you has tidied the garden, and nothing is where you left it. You end up back in the flower bed."

deep-cover:
  going:
    - "I disguise myself as one of the copies"
    - "infiltrate their meeting"
    - "“Tuck your shirt in. We're going undercover.”"
    - "follow the substitutes to {{ diner }} after school"
    - "I want to hear what Mr Locum tells them"
    - "we act perfect and blend in with the chalk kids"
  like:
    ask-keen-question:
      - "“Please, sir, is there anything that would end our placement?”"
      - "“Mr Locum, what's the most important rule?”"
      - "raise my hand"
      - "I ask eagerly what mistakes we should avoid"
      - "“Sir, what could the originals do to stop us? So that I can prevent it.”"
      - "I play teacher's pet and ask what is forbidden"
    study-them:
      - "I sit still and observe how they behave"
      - "mimic their posture and manners"
      - "watch and learn"
      - "I try to work out what makes them so good at everything"
      - "“Just do what they do.” I take mental notes"
      - "keep my head down and study the copies"
    spread-doodle:
      - "I scribble on a napkin and pass my neighbour the pen"
      - "“Have you ever drawn something just for fun? Try it.”"
      - "be a bad influence"
      - "I show the one beside me how to waste time"
      - "“Psst. You don't have to take notes. Draw a horse.”"
      - "get them sketching in the margins"
    collect-sheets:
      - "“Shall I hold that for you, sir?”"
      - "I volunteer to help with his paperwork, and read it"
      - "get the clipboard"
      - "I sneak a look at the pink sheet"
      - "“May I collect the forms, Mr Locum?”"
      - "I tag along as his assistant and peek at the timesheet"
    take-the-rubber:
      - "I let out an enormous burp"
      - "“That was me, sir. I'm an original. Come and get me.”"
      - "create a diversion"
      - "I blow my own cover to draw him away from {{ friend }}"
      - "I do something disgusting so that he looks at me instead"
      - "put my feet on the table and make a rude noise"
  unlisted:
    cover-listen:
      label: "Listen to the briefing"
      like: ["what's on the agenda?", "I listen to what Mr Locum is telling them", "eavesdrop on the next booth", "try to overhear their plans"]
      success: "Item one is parents' evening: families sign at the top table, and originals will be dealt with afterwards. Item two is a reminder about puddles. Item three is a round of applause for item two."
    cover-ask-neighbour:
      label: "Make conversation with the substitute beside you"
      like: ["“So, who are you covering for?”", "“Do you like being a substitute?”", "chat to the copy next to me", "“Don't you feel bad about your original?”"]
      success: "“I'm Kevin now. I'm finding it very rewarding.” It has taken notes on both sides of its napkin, and left the margin perfectly blank. “The last Kevin used to draw in that bit. I can't find out why.”"
    cover-feedback:
      label: "Give Mr Locum your best substitute's smile"
      goal: sway
      target: locum
      like: ["“Good afternoon, Mr Locum. We love feedback.”", "I sit up straight and smile", "“Everything is going splendidly, sir.”", "act normal and give a glowing progress report"]
      success: "Mr Locum looks at a point between your eyes, with no sign of ever having seen it before. “You are coming off a little on the table,” he says. “Otherwise, satisfactory.”"
    cover-order-food:
      label: "Try to get something to eat"
      goal: get
      like: ["I order some fries", "pinch a chip off the passing plate", "slip {{ friend }} a snack under the table", "ask the waitress for a milkshake"]
      success: "“Nothing for us, thank you,” says the whole booth, in harmony, before you can get anywhere. “We had a good breakfast.” {{ friend }} quietly licks some flour off one wrist."
    cover-excuse-friend:
      label: "Cover for {{ friend }}'s stomach"
      goal: protect
      when: [beats 2+]
      like: ["“Yes, I had the same question about the homework.”", "I cough loudly to hide the rumble", "“That was the pipes.”", "back up {{ friend }}'s story"]
      success: "Most of the heads turn back, and one starts explaining the homework. Mr Locum is not so sure. He has never drawn a stomach, and he is getting out his board rubber."
    cover-find-double:
      label: "Look round for the other you"
      like: ["is my double here?", "I check the booths for the other me", "see who I recognise", "make sure that my copy can't spot me"]
      success: "It has sent its apologies, in a card, as it is reading to your neighbour. The rest are all people whom you know, with the interesting parts left out."
    cover-spill:
      label: "Upset a glass of water"
      goal: harm
      roll: real-life
      tags: [sneak]
      like: ["I knock a drink over", "flick water at the substitutes", "tip the jug across the table", "accidentally spill something on Mr Locum"]
      success: "The whole booth is up on the seat at once, and you remember to shriek too. Mr Locum has to tuck his clipboard under one arm and see to it with napkins, at full stretch."
      do: [edge: "Mr Locum flustered by a puddle"]
      failure: "It runs the other way, and you get the splash in your face."
      after:
        failure:
          move: draw-attention
          why: "Flour and water make paste."
          text: "You ought to be dissolving. Instead you are turning into batter, and the substitute opposite has noticed."
          do: [snag: "a face covered in batter"]
    cover-ask-client:
      label: "Ask, keenly, who the client is"
      target: locum
      like: ["“Sir, who booked us?”", "“Whom should we thank for this opportunity?”", "ask Mr Locum who the customer is", "“Who placed the order, sir?”"]
      success: "“A nice thought, but we never thank the client. It sets them off again.” Mr Locum presses the white sheet down over the pink one. “Questions about the rules are always welcome.”"
    cover-fix-flour:
      label: "See to your disguises"
      goal: protect
      like: ["I touch up my flour", "check {{ friend }}'s disguise", "straighten my tie and tuck my shirt in further", "“{{ friend }}, sit up. Stop blinking so much.”"]
      success: "You make good with icing sugar, from the shaker. {{ friend }} now looks like a very well-behaved doughnut. It will pass, so long as neither of you sweats."
    cover-incite:
      label: "Suggest that they need not do as they are told"
      goal: sway
      like: ["“Why do we have to obey him?”", "urge the substitutes to rebel", "“Wouldn't you rather be yourselves?”", "I whisper that we should go on strike"]
      success: "“What a stimulating idea,” says your neighbour. “Is it for credit?” It has no notion of doing a thing for no reason. You would have to start it on something very small, such as a napkin."
  otherwise:
    locum:
      - "“I don't see a hand up,” says Mr Locum, to the room in general. “There will be time for keen questions. There is always time for those.”"
      - "Mr Locum ticks something without listening, and changes the clipboard to his other arm. “This gets no lighter,” he remarks, and waits for somebody to be helpful."
    friend:
      - "“What a valuable contribution,” says {{ friend }}, loudly, and then, through a fixed smile: “Pink sheet. Clipboard. I can't keep this face up much longer.”"
      - "{{ friend }} dares not move, in case the flour cracks. “Be keener,” comes a whisper. “Put your hand up. He'll tell a swot anything.”"
  swaying:
    locum:
      success: "Mr Locum swallows it whole. “Very well put. I must have drawn you on a Tuesday.” He lingers by your booth, with the clipboard drooping, in a mood to be asked things."
      failure: "It does not go down well. “That sounded almost like an opinion,” says Mr Locum, and puts a small query on his clipboard."
  doing:
    success: "You bring it off with a straight back and a pleasant expression, so that it looks like something you were asked to do. Two substitutes make a note to try it."
    failure: "It goes wrong, and a little flour comes down on the table. The substitute opposite looks at the flour, and politely says nothing yet."

ten-past-two:
  going:
    - "I go into the map cupboard"
    - "find the originals"
    - "“The real ones are still in there. We have to get them out.”"
    - "I want to see this free period for myself"
    - "look for {{ absentee }}, our real teacher"
    - "back to the classroom, and follow the snoring"
  like:
    ask-empty-desk:
      - "“Who was sitting there? Where did they go?”"
      - "“Has anybody ever got out of here?”"
      - "ask about the apple"
      - "I nudge a classmate and point at the overturned chair"
      - "find out what happened to the missing pupil"
      - "“Why is that seat empty?”"
    quote-lesson:
      - "“I still think about that lesson you gave us on eels.”"
      - "“You're a good teacher. I did listen, you know.”"
      - "thank {{ absentee }}"
      - "I recite something I learned in class, to show that it went in"
      - "“We miss you. You taught me more than you think.”"
      - "I remind {{ absentee }} of the best lesson we ever had"
    annoy-awake:
      - "“You'll never guess who your substitute is going out with.”"
      - "I make up some juicy gossip to get them angry"
      - "rouse the class"
      - "“Wake up, you lot! They're wearing your clothes and sitting with your friends!”"
      - "I go from desk to desk stirring up jealousy"
      - "whisper a scandal to the nearest sleeper"
    ask-how-came:
      - "“{{ absentee }}, how did you end up in here?”"
      - "I shut out the sun and demand some answers"
      - "draw the blinds"
      - "“Who sent for Mr Locum? Tell me from the beginning.”"
      - "I darken the room so that the teacher can think straight"
      - "“What happened on the day he came?”"
    ring-the-bell:
      - "“BRRRRRING!”"
      - "I make a noise like the end of the lesson"
      - "imitate the school bell"
      - "“That's the bell! Home time, everybody!”"
      - "I play a ringing alarm on my phone, as loud as it goes"
      - "trick them into thinking the period is over"
  unlisted:
    free-come-back:
      label: "Ask {{ absentee }} to come back to class"
      goal: sway
      target: absentee
      like: ["“You have to come back with us.”", "“There's a monster teaching your class!”", "I try to pull {{ absentee }} out of the chair", "“Aren't you going to do something?”"]
      success: "“After the bell,” says {{ absentee }}, not opening either eye. “I hear he's getting marvellous results. I did twenty years, and I couldn't tell you that one thing ever went in.”"
    free-touch-pupil:
      label: "Take a closer look at a fading classmate"
      like: ["I touch one of the see-through kids", "“Do you know that you're going transparent?”", "check that they're still breathing", "“Does it hurt?”"]
      success: "Her shoulder is like warm bathwater. “It's fine,” she says, into the desk. “I used to mind about so many things. Who was sitting with who.” For a second, at that, she is slightly more solid."
    free-word-search:
      label: "Try the word search"
      like: ["I pick up a worksheet", "do the word search", "I sit down at a desk for a moment", "rest my head, just for a minute"]
      success: "The chair is just your shape. You nearly find a word, going diagonally, and it is so pleasant not quite to that your eyes begin to close. Your chin hits your hand, and you get up quickly."
    free-look-clock:
      label: "Look at the clock"
      like: ["what time is it?", "I try to move the hands of the clock", "check my watch", "“When does this lesson end?”"]
      success: "The hands are as stiff as if they were painted on. Over the clock is a bracket, with two wires, where the bell used to be. Somebody did not want this lesson to end."
    free-ask-register:
      label: "Ask about the green book in the drawer"
      target: absentee
      like: ["“Is that our register?”", "“Can I borrow the register?”", "I try to slide the green book out of the drawer", "what's under the teacher's feet?"]
      success:
        holding real_register: "“You've got it,” murmurs {{ absentee }}. “Mind the corners. That's all of you, in there.”"
        else: "“That's my register.” The heels press down a little. “I'd want to know that it was going to somebody who'd been paying attention.”"
    free-mind-friend:
      label: "Keep {{ friend }} awake"
      goal: protect
      like: ["“{{ friend }}, get up. Don't you dare fall asleep.”", "I take the word search away from {{ friend }}", "pinch {{ friend }}", "“I'd be disappointed in you. Come on.”"]
      success: "“I'm up, I'm up,” says {{ friend }}, and is, by degrees. “Keep being annoying. It helps. I think it's the sun that does it.”"
    free-carry-out:
      label: "Try to drag a classmate out"
      goal: protect
      roll: real-life
      tags: [athletics]
      like: ["I carry one of the sleepers to the exit", "haul the nearest kid out by the arms", "give somebody a piggyback through the maps", "I tip a classmate off their chair and pull"]
      success: "At the maps he runs through your arms like sand, and is back at his desk. But he has had a whiff of the real corridor. “Is it chips today?” he says, and keeps one eye open."
      do: [edge: "one classmate with an eye open"]
      failure: "It is like lifting a warm duvet, and has the same effect."
      after:
        failure:
          move: weird-mark
          why: "Sleep rubs off."
          text: "You put him back. Both your arms have dropped off, and one of them is dreaming."
          do: [snag: "two arms fast asleep"]
    free-accuse:
      label: "Ask whether {{ absentee }} sent for him"
      target: absentee
      like: ["“You called him, didn't you?”", "“This is your fault.”", "accuse {{ absentee }} of booking Mr Locum", "“Did you ring the agency?”"]
      success: "“Show your working,” murmurs {{ absentee }}, with the sun full on {{ absentee.their }} eyelids. It is not a yes or a no. You will get nothing straight out of anybody while that blind is up."
    free-warn:
      label: "Warn them about parents' evening"
      goal: sway
      like: ["“You're all going to be rubbed out!”", "warn everybody about parents' evening", "“If you stay here, you'll disappear.”", "tell them that their families are about to sign"]
      success: "“That sounds restful,” says somebody. Being wiped out for ever is too big to get a grip on. It would take something really petty."
    free-sorry:
      label: "Apologise for the class"
      goal: mend
      target: absentee
      like: ["“I'm sorry we were so awful.”", "“Are you all right? You look worn out.”", "apologise to {{ absentee }} for mucking about", "“Was it us? Did we do this to you?”"]
      success: "“You weren't awful. You were just every day.” One eye opens, and is quite fond. “I shouldn't have minded the noise, if I'd thought that anything was going in.”"
    free-call-register:
      label: "Call the register yourself"
      like: ["I call the register", "read out everybody's names", "take attendance", "ask {{ absentee }} to take the register"]
      success: "“That's a morning job,” murmurs {{ absentee }}, “and it's ten past two.” You try a few names yourself. Their owners smile in their sleep, as if you had mentioned somebody they were once at school with."
  otherwise:
    absentee:
      - "“Good point. Discuss it in pairs,” murmurs {{ absentee }}. “I could think, if it weren't for that sun. Somebody ought to do the blind.”"
      - "{{ absentee }} lets that drift by, like the fly. “All those lessons,” {{ absentee.they }} sigh{{ absentee.s }}. “I sometimes wonder where they went. I don't suppose anybody kept one.”"
    friend:
      - "{{ friend }} yawns right through it. “Sorry. That chair's been knocked over, look. Who'd leave here in a hurry?”"
      - "“Mm,” says {{ friend }}, blinking slowly. “Only one thing ever got this lot out of their seats. You used to do it on the bus.”"
  swaying:
    absentee:
      success: "It gets through, slowly, like a stone through honey. {{ absentee }} opens both eyes. “That's rather well argued. Who taught you that?” But the sun is still on {{ absentee.their }} face."
      failure: "It is wasted on {{ absentee }}, who says, “Good, good, put it on my desk,” and sinks another inch."
  doing:
    success: "It works, and makes the first sharp noise that this room has ever had. Several heads come up. The fly loses its place on the window, and you are wide awake, for now."
    failure: "You get halfway, and a yawn takes over. In this sunshine everything weighs twice as much, and could just as well be done later."

drawing-room:
  going:
    - "I break into the stock cupboard"
    - "search the supply room"
    - "“Let's find where he makes them.”"
    - "I follow the chalk dust to Mr Locum's workshop"
    - "there must be a record of who booked him, in with his blackboards"
    - "we raid his store of half-drawn pupils"
  like:
    fix-crush:
      - "I pick up the chalk and give {{ crush }} back that crooked tooth"
      - "“That's not {{ crush }}. That's far too neat.” I correct it"
      - "fix {{ crush }}'s picture"
      - "I add all the little imperfections that I love"
      - "mess up the portrait so he can't replace {{ crush }}"
      - "I draw {{ crush }} the way they really are"
    check-labels:
      - "I rummage along the shelves"
      - "look for a tag with my name on it"
      - "read the labels"
      - "“Keep them busy.” I go through the boxes of supplies"
      - "I unroll the collar tags and find my double's"
      - "hunt through his stock for instructions"
    pick-padlock:
      - "I pick the lock on the tap"
      - "“Does any of you know the combination for the sink?”"
      - "get some water"
      - "I smash the padlock and soak a sponge"
      - "“They're chalk, {{ friend }}. The sink!”"
      - "run the cleaner's tap so that I can splash them"
    wade-through:
      - "I charge straight through them and hit play"
      - "“Out of my way!” I barge down the room, swinging"
      - "fight them"
      - "I brandish the wet sponge and push to the far end"
      - "make a run for the answering machine"
      - "I smash through the chalk kids to listen to the message"
    dial-in:
      - "I get my phone out and call the agency's number"
      - "try 0000 as the PIN"
      - "hack the voicemail"
      - "I pick up his messages remotely"
      - "“We don't have to reach it. We can ring it.”"
      - "dial the machine and punch in the default code"
  unlisted:
    stock-sit-down:
      label: "Tell the substitutes to sit down"
      goal: sway
      like: ["“Sit down, class.”", "“No thanks, we don't need any help.”", "I order them to stand aside", "“Mr Locum sent us. Let us through.”"]
      success: "“After you,” say all nine, and offer you the bench. They would love to oblige, but it would be rude to let a visitor walk all that way, when they could be the visitor for you."
    stock-ask-message:
      label: "Ask the substitutes about the message"
      like: ["“Who left that message?”", "“Could one of you press play for me?”", "ask them who booked Mr Locum", "“What's on the answering machine?”"]
      success: "“That is the booking. We are not allowed to play it,” says one. “Mr Locum listens to it from home,” says another, unable to bear not being useful. “There is a code.”"
    stock-ask-who:
      label: "Ask the nine who they are going to be"
      like: ["“Who are you all meant to be?”", "“What are your names?”", "say hello to the substitutes", "“Do you really want to replace people?”"]
      success: "“Whoever is not coping,” they say. The nearest looks you over, with shy hope. “Are you taken? You look as though you'd be a lot of work. I wouldn't mind.”"
    stock-look-chalk:
      label: "Look at Mr Locum's materials"
      like: ["I examine his chalk", "how does he make them?", "look over his drawing things", "I check what he copies the faces from"]
      success: "Forty boxes of white, a ruler, and the school photograph. He has had to number the faces to keep track, and has done two of the numbers twice."
    stock-light-off:
      label: "Pull the light off again"
      goal: escape
      like: ["I turn off the light", "hide in the dark", "duck behind a blackboard", "I freeze and hope that they can't see me"]
      success: "There is a short, tactful pause. Then one of them comes and finds you with a torch, and holds it for you, so that you can see to hide."
    stock-topple:
      label: "Wreck the blackboards"
      goal: harm
      roll: real-life
      tags: [fight]
      like: ["I push the blackboards over", "wipe out the half-finished drawings", "trash the place", "I kick the nearest board into the rest"]
      success: "One row goes down like dominoes, in a cloud of legs. The substitutes cannot see a mess without tidying it, and three of them drop out to find a dustpan."
      do: [edge: "three substitutes busy with a dustpan"]
      failure: "It is the kind of board that swings over, and it does."
      after:
        failure:
          move: weird-mark
          why: "There was half a pupil on the other side."
          text: "It catches you flat across the back, and prints somebody else's excellent posture there. You can no longer bend in the middle."
          do: [snag: "somebody else's excellent posture"]
    stock-accept-help:
      label: "Let them help"
      goal: sway
      like: ["“Yes, please, you can help.”", "give the substitutes a job to do", "“Could you all go and fetch me a left-handed ruler?”", "send them off on an errand"]
      success: "They are overjoyed. One does it, and the other eight stay to take over your breathing, your standing up and your name. You will have to ask for something more particular, such as a combination."
    stock-send-friend:
      label: "Have {{ friend }} draw them off"
      like: ["“{{ friend }}, distract them!”", "tell {{ friend }} to keep them talking", "“You go left, I'll go right.”", "send {{ friend }} for the machine"]
      success: "{{ friend }} asks whether anybody could possibly explain long division. Four of them turn, shining. The other five are still between you and the answering machine."
    stock-draw-own:
      label: "Draw something of your own"
      roll: weird
      tags: [craft]
      like: ["I draw a door on a blackboard", "use his chalk to draw a helper", "draw a dog and see if it comes alive", "I sketch a bucket of water on the board"]
      success: "It peels off the board, lopsided, and wobbles away between the rows. The substitutes have never seen anything so badly drawn, and several go after it to offer support."
      do: [edge: "a bad drawing keeping the substitutes busy"]
      failure: "It twitches, looks at what you have done for its proportions, and lies down."
      after:
        failure:
          move: weird-mark
          why: "It is not ordinary chalk."
          text: "The chalk has soaked into your fingers. They have gone white and squeaky, and keep trying to underline things."
          do: [snag: "fingers turned to chalk"]
  otherwise:
    friend:
      - "One of the nine offers to answer that for {{ friend }}. “Get off,” says {{ friend }}. “Why would anybody padlock a sink, unless they were scared of it?”"
      - "{{ friend }} has backed into a shelf. “Whatever we're doing, quickly. It's through them to that machine, or think of something clever with a phone.”"
  doing:
    success: "It works, and sets the blackboards rocking. The nine all stop to ask one another if they are all right, which gains you a yard. The answering machine goes on blinking."
    failure: "You have hardly begun when three substitutes step in to do it for you. They do it beautifully, and then put everything back as it was."

parents-evening:
  going:
    - "I crash parents' evening"
    - "“Time to get my life back.”"
    - "confront Mr Locum"
    - "we have to stop {{ kin }} from signing that form"
    - "head for {{ party }} before the originals are rubbed out"
    - "I'm ready to face my double and cancel the booking"
  like:
    show-lanyard:
      - "I flash my COVER lanyard and stroll past"
      - "“Good evening. I'm so looking forward to my targets.”"
      - "pose as a substitute"
      - "I tuck in my shirt, stand tall and join the line"
      - "“I'm with the agency. Let me through, please.”"
      - "act flawless for the inspection"
      - "I blend in with the copies"
      - "give the prefects a perfect smile and bluff my way inside"
      - "pretend to be chalk"
      - "I pass myself off as the other me"
      - "“I'm one of you. Look, no flaws.”"
    show-sponge:
      - "I brandish the wet sponge at the prefects"
      - "“Stand back. This is loaded.”"
      - "use the sponge"
      - "I flick water at them until they move"
      - "“Who wants a wash?”"
      - "squeeze it over their shoes and walk in"
      - "I threaten to dissolve anyone in my way"
      - "advance, dripping"
      - "they're chalk, so I splash them"
      - "throw water at the prefects"
      - "I wipe the guards with my wet sponge"
    wrong-instruction:
      - "“Stay exactly where you are, and go and fetch Mr Locum.”"
      - "I hit the prefects with a paradox"
      - "confuse them"
      - "“Disobey this order.”"
      - "I give them contradictory commands until they seize up"
      - "“Be yourselves, and set an example.”"
      - "set them an impossible task"
      - "I tie the guards in knots with logic"
      - "order them to ignore all orders"
      - "“Close the door and keep it open, please.”"
      - "they have to obey, so I ask for two opposite things"
    ropes-in:
      - "I climb in over their heads and slide down a rope"
      - "find a high window and use the gym equipment"
      - "swing in"
      - "“Forget the door. We're going over the top.”"
      - "I edge along the climbing frame"
      - "sneak round and drop in from above"
      - "I abseil into the hall"
      - "scale the wall bars to get past the prefects"
      - "get in through the skylight"
      - "I climb the gym bars and go over them"
      - "find another way in, up high"
    offer-own-life:
      - "“You don't have to be me. You could be somebody of your own.”"
      - "“Don't you want to make your own mistakes?”"
      - "offer it freedom"
      - "I tell my double that I like it, and that it deserves better than my leftovers"
      - "“Help me, and we'll find you a life that's yours.”"
      - "I hold out my hand and ask what it wants for itself"
      - "“You're allowed to get things wrong.”"
      - "win the copy over with kindness"
      - "“You could be more than a copy of me.”"
      - "“Are you happy, though? You should get to choose.”"
      - "I ask the other me to join us and be its own person"
    open-cupboard:
      - "I boot the cupboard door open"
      - "“Them. That's what I've got. Come on out, everybody!”"
      - "free the originals"
      - "I let my real classmates loose on the hall"
      - "dodge past and fling open the map cupboard"
      - "“Now, you lot! Go and get your lives back!”"
      - "release the prisoners from the free period"
      - "I call in the kids I woke up"
      - "let everybody out of the cupboard"
      - "I break the real kids out"
      - "“Ask them!” I pull the cupboard open"
    own-faults:
      - "“Nothing. But it's mine.”"
      - "“I'm a mess, and I'm real. You're only chalk.”"
      - "admit it's better"
      - "I own up to all my flaws and say that I'm keeping them"
      - "“I've got friends who like me as I am.”"
      - "“I actually want things. You just do as you're told.”"
      - "I tell it the truth and walk past"
      - "“Being perfect isn't the same as being me.”"
      - "“Flaws. That's what I've got.”"
      - "“You're better at everything, but you're not me.”"
      - "“I make mistakes, and they're my own.”"
    take-the-wipe:
      - "I throw myself between {{ friend }} and the giant rubber"
      - "“{{ friend }}, look out!”"
      - "shield {{ friend }}"
      - "I shove my friend clear and take the hit"
      - "“Rub me out instead!”"
      - "leap into the path of the eraser"
      - "I block Mr Locum's board rubber with my body"
      - "save {{ friend }} from being wiped"
      - "I jump in front of {{ friend }}"
      - "take the rubber myself so that {{ friend }} doesn't"
      - "push {{ friend }} out of the rubber's way"
    fetch-teacher:
      - "“{{ absentee }}, wake up! We need you!”"
      - "“Please come out and take the register.”"
      - "fetch the teacher"
      - "I run to the cupboard and beg our real teacher to come back"
      - "I hold out the old register to {{ absentee }}"
      - "“We don't want a supply. We want you.”"
      - "tug that shoe and tell {{ absentee }} that the sick leave is over"
      - "I appeal to {{ absentee }} to call our names"
      - "I go to {{ absentee }}"
      - "get our real teacher to do the roll call"
      - "“Come back to work, and he has to leave!”"
    stand-beside:
      - "“{{ kin }}, look at us both. Which one do you want?”"
      - "“Don't sign. It's me. I'm your real kid.”"
      - "make {{ kin }} pick"
      - "I plant myself side by side with my double"
      - "“I know I'm hard work. Keep me anyway.”"
      - "I catch {{ kin }}'s hand before the pen comes down"
      - "“I'm sorry about the row. Please choose me.”"
      - "I appeal to {{ kin }}, scruffy as I am"
      - "I go to {{ kin }}"
      - "show {{ kin }} the two of us together"
      - "“Tell him you prefer the original!”"
  unlisted:
    hall-look-rubber:
      label: "Look at the big board rubber"
      like: ["I size up the giant eraser", "what is that huge rubber for?", "examine the thing on wheels", "how does the board rubber work?"]
      success: "It runs on castors, and the felt is a foot deep. He has tried it out on a corner of the hall, where there used to be a piano."
    hall-look-parents:
      label: "Look at the parents"
      like: ["do the parents suspect anything?", "I watch the families at the tables", "look round the hall", "are they really all going to sign?"]
      success: "They have the stunned look of people who have won something in a raffle. One father keeps ruffling his son's hair, and watching it go back."
    hall-check-friend:
      label: "Check that {{ friend }} is with you"
      like: ["“Ready, {{ friend }}?”", "“What if they don't want me back?”", "ask {{ friend }} what we should do", "“If I get rubbed out, remember me.”"]
      success: "“Somebody booked him, so somebody can cancel,” says {{ friend }}. “We just have to get to the right one. And don't tidy yourself up. I want to be able to find you.”"
    hall-ask-cancel:
      label: "Tell Mr Locum to call it off"
      target: locum
      like: ["“Mr Locum, the booking is cancelled.”", "“I don't consent to this!”", "tell Mr Locum to pack up and go", "“How do I cancel?”"]
      success: "“Only the client can end a booking,” Mr Locum calls back, pleasantly, to somebody a little to your left. “You are not the client. You are what the booking was about.”"
    hall-fire-alarm:
      label: "Look for the sprinklers"
      like: ["set off the sprinklers", "pull the fire alarm", "is there a fire hose?", "I look for a way to soak the whole hall"]
      success: "Mr Locum has done a risk assessment. The alarm, the hose and every sprinkler in the ceiling have been taken away, and very nice drawings put in their places."
  stages:
    - success: "It works. Nothing on the prefects' checklist covers it, and while they are looking on the back, you are through the doors and in among the little tables."
      failure: "It does not fool the prefects, who find eleven flaws in you at a glance. They turn aside to write them all up, and you scramble in, with half the hall staring."
    - success: "It works. For the first time in its life the other you has no answer ready. It is still standing there, with its hand half up, when you go by."
      failure: "The other you was ready for that; it is just what it would have tried. It lets you by out of good manners, having used up nearly all your time."
    - success: "It works, and the pen stops an inch above the form while everybody stares. But it has only held things up. Nobody has cancelled the booking."
      failure: "It comes to nothing. Mr Locum steps round you, smooths the form flat, and shows {{ kin }} the place, marked with a cross."
