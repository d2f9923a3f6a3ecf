kitchen-meeting:
  like:
    see-who-moves: ["I watch how everybody reacts", "look round the kitchen", "who looks guilty?", "I keep an eye on {{ soaker }}", "see if anyone seems to have been expecting this", "I study my flatmates' faces"]
    take-command: ["take charge", "“Right, everybody listen! We need towels and lookouts.”", "I organise the corridor", "“Forget the slides. This is an emergency.”", "I start giving people jobs", "rally my flatmates to defend the floor"]
    ask-her-name: ["“Who are you?”", "talk to the water", "“Sorry, who's speaking?”", "I say hello to the tap and ask its name", "“What are you, and why are you coming up here?”", "politely ask the thing in the sink to introduce itself"]
    find-stopcock: ["turn off the tap", "I shut off the water at the mains", "find the valve under the sink", "I wrench the tap closed", "cut the supply", "I get into the cupboard and look for the stopcock"]
    free-friend: ["I pull {{ friend }} away from the water", "“Let go of {{ friend }}!”", "attack it with kitchen roll", "I hit the wet arm with a frying pan", "prise the hand off {{ friend }}'s wrist", "soak the thing up with a towel before it gets my friend"]
  unlisted:
    meeting-ask-want:
      label: "Ask the water what it wants"
      like: ["“What do you want from us?”", "“What's on the third floor?”", "ask the tap what we have done", "“Have we offended you?”"]
      success: "“Want? I don't want anything,” says the tap. “Somebody on that corridor knows perfectly well.” It drips, pointedly."
    meeting-ask-pan:
      label: "Ask {{ soaker }} about the pan"
      target: soaker
      like: ["“{{ soaker }}, what's in that pan?”", "“Is this because of your washing-up?”", "ask why it needs one more day", "“Do you know anything about this, {{ soaker }}?”"]
      success: "“It's porridge. It's nothing to do with anything,” says {{ soaker }}, with a loud rustle of trousers. “Could people keep their voices down near it?”"
    meeting-look-pan:
      label: "Try to see into the pan"
      like: ["look in the pan", "I examine the saucepan", "tip the pan out", "I go to wash the thing up myself"]
      success: "{{ soaker }} is somehow in the way, whichever side you try. You see a handle, a rim, and a label saying PLEASE DO NOT MOVE OR STARTLE."
    meeting-ask-trousers:
      label: "Ask about the waterproof trousers"
      target: soaker
      like: ["“Why are you wearing waterproofs indoors?”", "ask about the trousers", "“Were you expecting a flood?”", "“You came dressed for this.”"]
      success: "“I do geography,” says {{ soaker }}. “Everything else has been in the wash since the field trip. I've not had a lot of time.”"
    meeting-ask-rival:
      label: "Ask whether {{ rival }} has a slide for this"
      target: rival
      like: ["“Got a slide for that, {{ rival }}?”", "ask {{ rival }} what we do now", "“Is this part of the presentation?”", "I look at the slides"]
      success: "“Slide nine is Consequences,” says {{ rival }}, rather white. “I did say that it would attract something. I was thinking of mice.”"
    meeting-ring:
      label: "Report it to the college"
      like: ["call a plumber", "I ring the porter", "phone maintenance", "call for help about the flood"]
      success: "A recording thanks you for reporting condensation, and advises opening a window. You are forty-first in the queue. The hold music gurgles."
    meeting-tea:
      label: "Look into your tea"
      like: ["look at my mug", "I pour my tea away", "put a saucer over the cups", "check the kettle and the bucket"]
      success: "There is a small brown face in it, with its eyebrows raised. You put a saucer on top. Underneath, somebody says, “Well, really.”"
    meeting-welcome:
      label: "Tell the tap that it is a bad time"
      goal: sway
      like: ["“You can't come up. Go away.”", "“Wrong floor, sorry.”", "tell the water that we are in a meeting", "“We're not having visitors.”"]
      success: "“I have been put off by better people than you,” says the tap, “and with concrete.” It goes on running."
    meeting-plug:
      label: "Stuff something up the tap"
      goal: protect
      roll: real-life
      like: ["jam a sponge in the tap", "I put my thumb over the spout", "trap the head under a bowl", "gag the tap with a dishcloth"]
      success: "The voice goes muffled, and the water has to come round by the overflow, with much less dignity. It has not gone, but you have put it off its stroke."
      do: [edge: "water that has lost its dignity"]
      failure: "There is a pause, while the pressure builds."
      after:
        failure: {move: big-bad-meddles, why: "It does not care to be interrupted.", text: "Then you get all of it at once, from the chin down. It is extremely cold, and has weed in it.", do: [snag: "clothes full of cold river"]}
    meeting-say-yes:
      label: "Tell the tap that it has the right floor"
      like: ["“Yes, this is the third floor.”", "“Come on up.”", "invite the water in", "“Can we help you?”"]
      success: "“So I should hope,” says the tap. “I shall take the stairs. One does not pay a call through the plumbing; this is merely to leave a card.” It carries on growing fingers."
    meeting-box-room:
      label: "Look across at the box room"
      like: ["check the box room", "“Who's in the box room?”", "I look out into the corridor", "try the door across the hall"]
      success: "Its door is shut, and has a towel pushed along the bottom, from the inside. That will have to wait for a quieter hour: the tap has got as far as an elbow."
    meeting-run:
      label: "Try to get everybody out"
      goal: escape
      like: ["“Everybody out of the kitchen!”", "run for the door", "I climb on the table", "evacuate the corridor", "back away from the sink"]
      success: "The mop bucket has slid across the doorway, and is waiting there with its handle up. Nobody cares to step over it. Whatever is done about the tap will have to be done in here."
    meeting-blame:
      label: "Blame the pan"
      target: soaker
      like: ["“This is your fault, {{ soaker }}.”", "“It's come for that pan.”", "offer the pan to the tap", "“Just give it the saucepan!”"]
      success: "“You can't prove that. People blame this pan for everything,” says {{ soaker }}, spreading both arms across it. The tap studies the ceiling, and is not going to help you guess."
  otherwise:
    soaker:
      - "{{ soaker }} rustles, and looks anywhere but at you. “Nobody needs to touch the sink. Can't somebody turn it off from underneath?”"
      - "“One more day,” says {{ soaker }}, who has not been listening. “That's all I was asking. It's at a delicate stage.”"
    rival:
      - "“You haven't got the floor,” says {{ rival }}. “Nor has the tap. Somebody has to get this meeting under control.”"
      - "{{ rival }} lifts the laptop out of the wet, and talks over you. “It hasn't even given its name for the minutes.”"
    friend:
      - "{{ friend }} does not look away from the tap. “There's a thing that turns the water off, isn't there? Houses have a thing.”"
      - "“In a minute,” says {{ friend }}. “It said third floor as if it knew somebody here. Watch their faces.”"
  swaying:
    soaker:
      success: "It gets through to {{ soaker }}, who stops rustling. “Not in front of everybody,” {{ soaker.they }} whisper{{ soaker.s }}. “Ask me some time when it's quiet. And please do something about that tap.”"
      failure: "{{ soaker }} only backs up harder against the sink. “One more day,” {{ soaker.they }} say{{ soaker.s }}. It seems to be the answer to everything."
    rival:
      success: "For once {{ rival }} has no amendment. “Seconded,” {{ rival.they }} say{{ rival.s }} faintly, with an eye on the tap. “Only be quick.”"
      failure: "{{ rival }} rules you out of order. There is an agenda, and neither you nor the tap is on it."
  doing:
    success: "It works, and the water flinches back up the spout, as far as its chin. “Well!” it says. It is already coming out again, but you have a moment."
    failure: "It comes to nothing: the floor is wet, and everything that you reach for is somebody's washing-up. The water watches, with its head on one side."

parley:
  going: ["go and talk to the river", "I wave a white flag down the stairs", "“Let's just ask her what she wants.”", "negotiate with the Wend", "head down to the waterline for a truce", "try diplomacy"]
  like:
    admire-her: ["“What were you like before they buried you?”", "“You must have been magnificent.”", "ask about the old days", "I ask her to tell me about herself", "compliment her and listen to her memories", "“Do you miss being above ground?”"]
    creep-back: ["pretend to leave and spy on her", "I say goodbye, then hide on the landing", "watch her when she thinks that she is alone", "“Fine, we'll be off,” I say, and peek back", "sneak back and look over the rail", "I go up a flight and eavesdrop"]
    win-a-truce: ["“Will you let people through to their lectures?”", "negotiate a truce", "I ask for safe passage", "“Can we agree terms, so that we can get in and out?”", "bargain for a way across", "I propose a ceasefire during teaching hours"]
    guess-wrong: ["“We're so sorry about the shopping trolleys.”", "apologise", "“Is this about the litter?”", "I guess wrong on purpose to make her correct me", "“Whatever we did, I'm sorry. Was it the car park?”", "goad her into saying who she is angry with"]
    read-ripples: ["put my head under", "I dip an ear in the water and listen", "listen beneath the surface", "I kneel and stick my face in the river", "try to hear what she is really thinking", "duck down into the flood and eavesdrop on the current"]
  unlisted:
    terms-ask-matter:
      label: "Ask her outright what is the matter"
      target: wend
      like: ["“Something is obviously the matter.”", "“Just tell me what's wrong.”", "ask who she has come for", "“How can we fix it if you won't say?”"]
      success: "“I have said that it is nothing.” The parasol turns. “You may guess, if you like. I cannot be responsible for what I say if you guess stupidly.”"
    terms-bow:
      label: "Pay your respects"
      target: wend
      goal: sway
      like: ["bow", "“Good afternoon, your ladyship.”", "I curtsy and introduce myself", "wave the tea towel and say that we come in peace"]
      success: "She inclines her head by a quarter of an inch, and slops. “Somebody has been brought up. That tea towel, however, has not been white for some time.”"
    terms-ask-height:
      label: "Ask how high she means to come"
      target: wend
      like: ["“How far are you going to rise?”", "“Please stop rising.”", "“Are you going to drown us?”", "ask how long we have got"]
      success: "“I have never drowned anyone, unless you count most of a poet. I shall come up until I am attended to.” Another step goes under. “I have nothing else on.”"
    terms-ask-pipe:
      label: "Ask why she keeps by the waste pipe"
      target: wend
      like: ["“Why are you standing by that pipe?”", "ask about the kitchen drain", "“What's so interesting about our sink?”", "I point at the waste pipe and raise an eyebrow"]
      success: "“Is there a pipe?” She moves six inches away from it. “I had not noticed. One must stand somewhere. Don't let me keep you.”"
    terms-gift:
      label: "Offer her a present"
      target: wend
      goal: sway
      like: ["throw a coin in", "I offer her a biscuit", "“Is there anything we could bring you?”", "make an offering to the river"]
      success: "“I used to be given swords,” says Lady Wend. “I am not to be bought off with whatever you have about you.” The stickleback looks as if it might have been."
    terms-scold:
      label: "Tell her that she is sulking"
      target: wend
      goal: sway
      roll: feels
      like: ["“You're just sulking.”", "“Grow up. People live here.”", "I tell her off for flooding us", "threaten her with pumps"]
      success: "She swells, and then goes down one whole step. “Nobody has spoken to me like that since the Romans,” she says. She is still not telling, but she is looking at you now."
      do: [regard wend +1: "you stood up to her on the stairs"]
      failure: "A skin of ice forms on the half-landing."
      after:
        failure: {move: misunderstanding, why: "She does not care to be told.", text: "“I see,” says Lady Wend, and addresses her next remark to the traffic cone.", do: [regard wend -1: "you told her off like a child"]}
    terms-guess-pan:
      label: "Ask if it is about the pan"
      target: wend
      like: ["“Is this about the pan?”", "“You've lost your baby, haven't you?”", "“Has {{ soaker }} got something of yours?”", "offer to fetch her the saucepan"]
      success: "“I can't imagine what you mean,” says Lady Wend, and rises four inches. She would say just the same if you were wrong. “If anybody has anything for me, I shall receive it upstairs.”"
    terms-guess-race:
      label: "Ask if it is about the Boat Club"
      target: wend
      like: ["“Is this about {{ cox }}?”", "“Do you want a boat race?”", "“Did somebody let you down in 1974?”", "challenge her to a race here and now"]
      success: "“I have known a great many people with boats,” says Lady Wend. “One cannot be expected to keep track.” The parasol gives nothing away. “Anything of that sort can wait until I am upstairs.”"
    terms-agree:
      label: "Take her at her word"
      target: wend
      like: ["“Oh good. Nothing's the matter, then.”", "“Glad to hear it.”", "“Then would you mind going home?”", "I say nothing and wait"]
      success: "“Good,” says Lady Wend. There is a silence. “Fine,” she adds. The water comes up over another stair, without either of you mentioning it."
    terms-offer-bed:
      label: "Offer to have her dug up"
      goal: sway
      target: wend
      like: ["“We'll get you dug up again.”", "“We can give you your old course back.”", "promise to campaign for her to be uncovered", "“I'll speak to the college about restoring you.”"]
      success: "“How thoughtful. I put up with that tunnel for fifty years, you know, without climbing anybody's stairs.” She twirls the parasol. So it is not that, or not only that."
  otherwise:
    wend:
      - "Lady Wend examines the banister until you have finished. “In my day, people who called on one began with an apology.”"
      - "“I dare say,” says Lady Wend, to the wall. “I was on postcards, you know. Not that anybody asks.”"
    friend:
      - "{{ friend }} backs up a step, and murmurs, “She'll never tell you. But I bet she can't stand hearing it got wrong.”"
      - "{{ friend }} is watching the surface. “She's saying something else underneath. You can see the bubbles.”"
  swaying:
    wend:
      success: "It has an effect. The stickleback stops in mid-circuit, and Lady Wend very nearly looks at you. “Nothing is the matter,” she says, but with a wobble. The water stays on the same step."
      failure: "It runs straight off her. “How interesting,” says Lady Wend, to the banister, and the water is suddenly a good deal colder."
  doing:
    success: "It works, and gains you a dry step. Lady Wend has been watching from under the parasol, while pretending not to. “Nimble,” she remarks. “I had an otter like that.”"
    failure: "The stairs are slimy, and it ends with you sitting on one. Lady Wend is too well bred to notice, and takes some time over not noticing."

supply-run:
  going: ["dive for supplies", "swim down to the ground floor", "“We're out of tea. I'm going under.”", "I raid the flooded stores for food", "explore the drowned lobby", "make a supply run"]
  like:
    search-post: ["search the post room", "I swim over to the pigeonholes", "check what has been disturbed in the mail", "see what she was looking for down here", "I go through the post for clues", "investigate the room where the parcels are"]
    float-rice: ["get the rice", "I raid the catering store", "float the food up in bin bags", "grab teabags and anything edible", "I force the store door and load up", "fetch sacks to use as sandbags"]
    save-keepsake: ["find the box of photographs", "I rescue {{ old_friend }}'s things", "swim to my old friend's room", "save the photos", "I go for the box that I promised to bring back", "look for {{ old_friend }}'s keepsakes"]
    sign-out: ["sign the porter's book", "I show the pike my student card", "queue politely at the desk", "treat the fish as the porter", "“Two going out, please,” I bubble at the pike", "I swim up to the desk and ask permission to leave"]
    give-last-air: ["let {{ friend }} have the air", "“You breathe. I'm fine. Go!”", "I hold my breath and push {{ friend }} up first", "send {{ friend }} to the surface ahead of me", "I give up my turn at the air pocket", "get {{ friend }} back up the stairs, whatever it costs me"]
  unlisted:
    sortie-milk:
      label: "Forgive {{ friend }}"
      target: friend
      goal: mend
      like: ["“I knew about the milk.”", "“You're not going to die.”", "forgive {{ friend }}", "“That was YOU?”"]
      success:
        beats 2+: "It takes you two turns at the air to say so. {{ friend }} uses the next one for “And the cheese.”"
        else: "{{ friend }} gives you a guilty look through the water, and a thumbs-up, and seems to be saving something for later."
    sortie-machine:
      label: "Try the drinks machine"
      like: ["get a drink from the machine", "I kick the vending machine", "why is the machine still on?", "swim towards the light"]
      success: "It is working better than it ever did dry. A cup drops, and a small cloud of oxtail soup goes by your ear."
    sortie-air:
      label: "Look for more air"
      like: ["find another air pocket", "I take a breath", "check the ceiling for bubbles", "breathe from an upturned bucket"]
      success: "There is a mouthful inside a lampshade, tasting of moth. That is the last that you can see, and it is forty stairs to the next."
    sortie-line:
      label: "Tug on the washing line"
      like: ["tug the line", "I signal to the people upstairs", "check that the rope is still tied", "pull twice on the washing line"]
      success: "Somebody far above tugs back. After a moment a peg slides down to you, holding a note that has almost dissolved: ANY BISCUITS?"
    sortie-watch-pike:
      label: "Watch what the pike does"
      like: ["is the pike dangerous?", "I keep still and watch the fish", "wave at the pike", "see whether it has noticed us"]
      success: "It has seen you. It looks at you, and at the signing-out book, and at you, and nudges the pen on its chain an inch in your direction."
    sortie-dodge:
      label: "Draw the pike away from the desk"
      goal: reach
      roll: real-life
      tags: [sneak]
      like: ["distract the pike", "I throw something shiny for the fish to chase", "sneak past the desk", "poke the pike with a mop"]
      success: "It goes off to investigate, with the weary air of one who is not paid for this. You have the lobby to yourselves until it gets back."
      do: [edge: "a pike that is looking the other way"]
      failure: "It has worked in a hall of residence all week, and has seen that one."
      after:
        failure: {move: lose-gear, why: "It confiscates things.", text: "It takes your left shoe, without heat, and puts it behind the desk.", do: [snag: "only one shoe"]}
    sortie-greet-pike:
      label: "Offer the pike something"
      like: ["feed the pike", "I offer the fish a biscuit", "bribe the pike", "try talking to the pike"]
      success: "It looks at you, and then at a notice saying that staff may not accept gratuities. It pushes the signing-out book forward with its nose."
    sortie-rooms:
      label: "Look into the drowned rooms"
      like: ["check the bedrooms for survivors", "is anybody trapped down here?", "I swim along the corridor looking in doors", "look for the real porter"]
      success: "Everybody got out, and the porter has left a note saying BACK IN 5 MINS. The duvets are up on the ceilings, asleep. Only the post room looks as if it has had a visitor."
    sortie-front-door:
      label: "Try to let the water out"
      goal: reach
      like: ["open the front door to drain it", "I look for a plug", "smash a window to let the flood out", "find a drain and unblock it"]
      success: "You get a window open, and it makes no difference. The water stops at the sill, as flat as a pane, and stays indoors. She is here because she means to be."
  otherwise:
    friend:
      - "It comes out as bubbles. {{ friend }} nods anyway, and points at the post room, where a door is standing open."
      - "{{ friend }} cups an ear, gives up, and mimes drinking tea, and then signing a book, and then going home."
  doing:
    success: "It works, slowly, like everything down here, and on one breath. {{ friend }} gives two tugs on the washing line, for applause. There are still forty stairs between you and the top."
    failure: "Under water it is like doing it in a dream. You drift up off your feet, turn over, and have to go back to the air pocket with nothing done."

night-watch:
  going: ["take the night watch with {{ soaker }}", "I want to see what is in that pan", "stay up in the kitchen", "“I'll do the three o'clock shift.”", "talk to {{ soaker }} when everyone is asleep", "investigate the sink tonight"]
  like:
    make-toast: ["make toast", "“How's your term been, {{ soaker }}?”", "I fix {{ soaker }} a snack and sit down for a chat", "“You look shattered. Are you doing okay?”", "keep {{ soaker }} company", "“Have you made any friends here?”"]
    try-box-room: ["knock on the box room door", "I go and see about the light across the corridor", "“Hello? Who's in there?”", "check the empty room", "I follow the smell of liniment", "try the handle of the box room"]
    caulk-door: ["seal the door", "I plug the gaps with leftovers", "waterproof the kitchen", "raid the fridge for something to use as putty", "I spend the watch on the barricade", "stop up the cracks round the frame"]
    be-introduced: ["“Can I meet it?”", "“I won't tell anyone. What's really in the pan?”", "I gently ask {{ soaker }} to show me", "“It isn't porridge, is it?”", "ask what is under the tea towel", "“Does it have a name?”"]
    lift-towel: ["lift the tea towel", "I wait until {{ soaker }} is asleep and look", "peek in the pan", "stick a finger in the water", "I pretend to doze, then creep to the sink", "sneak a look under the cloth"]
  unlisted:
    watch-ask-noise:
      label: "Ask about the noises from the sink"
      target: soaker
      like: ["“What was that noise?”", "“Did the sink just go blip?”", "ask if {{ soaker }} heard that", "I listen to the sink"]
      success: "“Pipes,” says {{ soaker }}. “They settle, at about this time. They generally go off again if you hum.”"
    watch-ask-hat:
      label: "Ask about the little hat"
      target: soaker
      like: ["“Did you knit that?”", "“Why has the pan got a hat?”", "admire the tiny hat", "ask about the wool on the handle"]
      success: "“It's a handle cover. They're a normal thing.” {{ soaker }} straightens its bobble. “There's a draught from that window.”"
    watch-ask-trip:
      label: "Ask about the field trip"
      target: soaker
      like: ["“Where did you go on the field trip?”", "“Did you bring anything back?”", "ask about the geography trip", "“What happened on that trip?”"]
      success: "“Up a hill, to measure it. We were meant to be in pairs, but there was an odd number.” {{ soaker }} picks at a seam. “I just had a wander, with my flask.”"
    watch-ask-river:
      label: "Ask what {{ soaker }} thinks the river wants"
      target: soaker
      like: ["“Why do you think she's coming up here?”", "“Is the river after you?”", "ask {{ soaker }} about the Wend", "“Are you frightened of her?”"]
      success: "“Rivers don't want things. It's just gradient.” {{ soaker }} listens to the stairs for a moment. “If it did get in, would there be time to take one thing with you?”"
    watch-ask-light:
      label: "Ask who is in the box room"
      target: soaker
      like: ["“Does somebody live in the box room?”", "ask {{ soaker }} about the light", "“Have you seen anyone go in there?”", "“Who else is awake at this hour?”"]
      success: "“Somebody comes out at four and fills a hot-water bottle, at arm's length,” says {{ soaker }}. “We pretend not to see each other. It's quite companionable.”"
    watch-sock:
      label: "Take the sock off a tap"
      like: ["ungag a tap", "I pull off one of the socks", "listen to what the tap is saying", "whisper to the river through the tap"]
      success: "“—and a nylon one, at that,” says the tap, “which has been worn.” You put it back."
    watch-accuse:
      label: "Tell {{ soaker }} that the river has come for the pan"
      target: soaker
      like: ["“You stole something from the river.”", "“That's her baby in there, isn't it?”", "“You have to give it back.”", "accuse {{ soaker }} of causing the flood"]
      success: "“You haven't even seen it,” says {{ soaker }}, with a hand flat on the tea towel. “Everybody's got a theory. Nobody's ever just asked, nicely.”"
    watch-take-over:
      label: "Offer to mind the pan"
      goal: mend
      target: soaker
      like: ["“Get some sleep. I'll watch it.”", "offer to babysit the pan", "“When did you last go to bed?”", "I put a blanket round {{ soaker }}"]
      success: "“It's used to me,” says {{ soaker }}. “I'll just rest my eyes, maybe, about ten to four.” But {{ soaker.they }} move{{ soaker.s }} along the counter, to make room for you."
    watch-hum:
      label: "Hum to the sink"
      like: ["hum a lullaby", "I sing softly to the pan", "say goodnight to the saucepan", "rock the pan gently"]
      success: "The kitchen goes very peaceful. Even the socks stop muttering. “That's not the usual one,” whispers {{ soaker }}, “but it's nice,” and then, “for porridge.”"
    watch-stairs:
      label: "Check how high the water is"
      like: ["check the stairs", "I do my rounds", "how far has the river got?", "look out of the window at the flood"]
      success: "You shine a light down the stairwell. She has taken two more steps since midnight, and is lying along them with her eyes open. You chalk the time on the wall, and come back."
  otherwise:
    soaker:
      - "“Shh,” says {{ soaker }}, with a glance at the sink. “Sorry. I'm not used to there being anybody to talk to. I forgot to have dinner.”"
      - "{{ soaker }} yawns until something clicks, and loses the thread. “You can go to bed, you know. I never drop off. Hardly ever.”"
    friend:
      - "{{ friend }} mumbles into a pillow. “Be nice about the pan. People show you things if you're nice.”"
      - "{{ friend }} opens one eye. “That box room's very lived-in, for an empty room.”"
  swaying:
    soaker:
      success: "It gets through. {{ soaker }} takes one hand off the tea towel, and looks at you properly. “You're easier to talk to than I thought. I'd been practising on the kettle.”"
      failure: "It is the wrong thing for three in the morning. {{ soaker }} says, “It's porridge,” and tucks the tea towel in tighter."
  doing:
    success: "You manage it by the wobbling light from the ceiling, without waking a soul. {{ soaker }} listens at the tea towel, and gives you a thumbs-up."
    failure: "It goes wrong, with the noise that only a baking tray can make. “Shh!” says {{ soaker }}, and so do both the taps."

where-she-went:
  going: ["climb down the fire escape", "find where the river was buried", "I look for the tunnel under the car park", "“Somebody must know what happened in 1974.”", "explore the old culvert", "go to the Boat Club and trace the river"]
  like:
    read-bricks: ["examine the scratches", "I shine my phone on the marks in the wall", "read the bricks", "what do the tide lines say?", "I study the tunnel walls", "get {{ friend }} to help me decipher the markings"]
    club-papers: ["read the old books", "I leaf through the club records", "look up 1974 in the logbook", "search the ledgers in the boat", "I check the minutes for anything about the river", "go through the Boat Club's papers"]
    launch-boat: ["get the boat down", "“Tell us how to lift her, cox.”", "I untie the boat from the roof", "“Can we borrow this boat?”", "ask {{ cox }} to help us take the boat", "we shoulder the old pair and carry it out"]
    run-upstream: ["run up the tunnel", "I go further in", "“Five minutes is plenty. Come on!”", "dash to the source", "explore to the far end before she returns", "I race upstream to see where she lived"]
    dowse: ["make a dowsing rod", "I bend some trolley wire and let it lead me", "dowse", "try divining for what she cares about", "I use magic to sense what she has left here", "twist a bit of shopping trolley into a pointer and follow it"]
  unlisted:
    tunnel-ask-burial:
      label: "Ask why the river was buried"
      target: cox
      like: ["“Why did they bury her?”", "“What happened in 1974?”", "ask the cox about the car park", "“Who put her down here?”"]
      success: "“THE BURSAR WANTED SOMEWHERE TO PARK.” It comes back down the tunnel several times. “WE KEPT THE CLUB GOING. IT'S BEEN MAINLY DINNERS.”"
    tunnel-ask-rung:
      label: "Ask why {{ cox }} stays on the ladder"
      target: cox
      like: ["“Aren't you coming down?”", "“Are you scared of her?”", "ask why the cox won't leave the bottom rung", "“Did you do something to her?”"]
      success: "“KNEES,” says {{ cox }}, who came down the ladder like a squirrel. “AND ONE DOESN'T WALK INTO A LADY'S ROOM. NOT AFTER SO LONG.”"
    tunnel-hush:
      label: "Ask {{ cox }} to keep it down"
      target: cox
      goal: sway
      like: ["“Could you not shout?”", "shush the cox", "“She'll hear you!”", "ask why {{ cox }} is so loud"]
      success: "“THIS IS DOWN,” says {{ cox }}. A little mortar falls from the roof."
    tunnel-listen:
      label: "Listen for the river"
      like: ["“Is she coming?”", "listen down the tunnel", "“Yes, it's a little train.”", "how long have we got?"]
      success:
        beats 2+: "It is not a train. Trains do not mutter. There is time for one dash, or one bright idea, and then the ladder."
        else: "Only drips, so far, and a long way off something like a sideboard being moved. “FOUR MINUTES,” says {{ cox }}."
    tunnel-ask-like:
      label: "Ask what the river was like to row on"
      target: cox
      like: ["“What was she like?”", "“Did you row on her?”", "ask about the cox's rowing days", "“Do you miss the river?”"]
      success: "“TRICKY ON THE BENDS. NEVER FORGOT A THING.” {{ cox }} looks along the dry bricks. “ON A JUNE MORNING THERE WAS NOTHING TO TOUCH HER.”"
    tunnel-barrier:
      label: "Pile up trolleys to slow her"
      goal: protect
      roll: real-life
      tags: [craft]
      like: ["build a dam of trolleys", "I barricade the tunnel", "block the water's way with junk", "stack the shopping trolleys across the passage"]
      success: "It will not hold water, but it is all out of order, and she will have to stop and put it back by size."
      do: [edge: "a heap of trolleys to delay her"]
      failure: "They each set off in a different direction."
      after:
        failure: {move: draw-attention, why: "Trolleys are not quiet.", text: "The biggest goes over your foot, and on down the tunnel, ringing like a dinner gong.", do: [snag: "a foot that a trolley went over"]}
    tunnel-ask-race:
      label: "Ask whether {{ cox }} owes her something"
      target: cox
      like: ["“You owe her a race, don't you?”", "“It's you she's after.”", "“What did you promise her?”", "accuse the cox of standing her up"]
      success: "“CLUB BUSINESS IS IN THE CLUB BOOKS,” says {{ cox }}, who might be guilty, or might just be shouting. “I DON'T DISCUSS A LADY IN HER OWN TUNNEL.”"
    tunnel-reassure:
      label: "Coax {{ cox }} off the ladder"
      goal: mend
      target: cox
      like: ["“It's all right, it's quite dry.”", "I hold out a hand to {{ cox }}", "“We won't let her get you.”", "help the cox down"]
      success: "{{ cox }} puts one shoe on the floor of the tunnel, as if testing a bath, and takes it back. “THAT'S PLENTY. I CAN GIVE ORDERS FROM HERE, IF ANYBODY WANTS THAT BOAT DOWN.”"
    tunnel-send-friend:
      label: "Post {{ friend }} as lookout"
      like: ["“{{ friend }}, keep watch.”", "tell {{ friend }} to shout if the water comes", "set a timer for five minutes", "“Hold the hatch open for us.”"]
      success: "{{ friend }} faces down the tunnel, with a wet finger in the air. “What's the signal? I was thinking of screaming.”"
    tunnel-leave-note:
      label: "Leave the river a note"
      like: ["write her a message on the wall", "I leave a note of apology", "chalk SORRY on the bricks", "leave her a present"]
      success: "You put it where she cannot miss it, at about the height of a river. “SHE'LL READ IT,” says {{ cox }}. “SHE'LL SAY SHE HASN'T.”"
  otherwise:
    cox:
      - "“LESS TALK IN THE BOAT,” says {{ cox }}, and then, “SORRY. SHE'S STILL SOUND, YOU KNOW, THAT BOAT. ONLY WANTS A CREW.”"
      - "{{ cox }} is looking at a stopwatch, and not at you. “IF YOU WANT TO SEE THE TOP END, IT'S NOW OR NEVER.”"
    friend:
      - "{{ friend }} is running a hand along the bricks. “These marks go in rows. I think she's been keeping track of something.”"
      - "{{ friend }} waits for the echo to stop. “If I lived down here, I'd keep anything I cared about at the far end.”"
  swaying:
    cox:
      success: "It tells on {{ cox }}, who stands to attention on the rung. “WELL SAID. YOU'D HAVE MADE A COX, IF YOU WERE SHORTER. SIX MINUTES, THEN.”"
      failure: "There is no out-talking {{ cox }}. “NO,” {{ cox.they }} say{{ cox.s }}, and the tunnel says it eleven more times."
  doing:
    success: "It works. “TIDY,” calls {{ cox }}, from the ladder, and some grit comes down. You have a minute or two left, and the far end of the tunnel is still dark."
    failure: "It comes to nothing on bricks that a river has spent fifty years polishing. “TIME'S GETTING ON,” says {{ cox }}."

high-water:
  going: ["make our stand in the kitchen", "“Let her come. We're ready.”", "face the river", "time to give her what she came for", "I gather everyone for the last siege", "end the flood tonight"]
  like:
    rice-wall:
      - "use the rice"
      - "I stack the sacks against the door"
      - "sandbag the doorway"
      - "“Get the rice up! It swells!”"
      - "hold the rice barricade"
      - "I pour rice along the gap to soak her up"
      - "build a dam out of the catering sacks"
      - "brace the wall of bags"
      - "block the door with the rice we brought up"
      - "let the rice soak her up"
      - "I pile the sacks in the doorway and lean on them"
    trust-the-drill:
      - "“Everyone to your posts!”"
      - "stick to the plan"
      - "I give the signal that we practised"
      - "“Battle stations!”"
      - "rely on the sealed door"
      - "I trust the hummus to hold"
      - "call out the watches from the rota"
      - "“Places, everybody. We prepared for this.”"
      - "“You all know your jobs. Go!”"
      - "count on the seal that I put round the door"
      - "I order the corridor to its stations"
    bucket-chain:
      - "bail"
      - "“Grab a mug and start scooping!”"
      - "form a bucket chain to the window"
      - "I throw the water out as it comes in"
      - "get everybody bailing with cups and bowls"
      - "mop like mad"
      - "we pass saucepans hand to hand"
      - "I scoop it up and sling it outside"
      - "everybody bails"
      - "I grab a bowl and chuck water out of the window"
      - "use all the mugs to scoop her out"
    be-the-bolt:
      - "hold the door"
      - "I shove my arm through the handles"
      - "brace it shut with my body"
      - "“Get back, I'll keep it closed!”"
      - "I throw my shoulder against the door"
      - "use myself as the bolt"
      - "I wedge myself across the doorway"
      - "bar it with my own arm"
      - "I hold the door shut myself"
      - "jam my arm in as a bar"
      - "put my back against the door and push"
    sit-beside:
      - "sit down by the door"
      - "I just sit with her quietly"
      - "“I don't want anything. I only came to sit by the river.”"
      - "throw her a bit of bread"
      - "keep her company as people used to"
      - "I settle on the floor and watch the water"
      - "wait peacefully beside her, then lift the latch"
      - "have a picnic on her bank"
      - "I sit on the floor and just enjoy the river"
      - "she misses people sitting by her, so I do"
      - "“No demands. I'd just like to sit here a while.”"
    announce-her:
      - "“Presenting Her Grace, the River Wend!”"
      - "announce her"
      - "I open the door with a bow, like a butler"
      - "give her a grand entrance"
      - "“Pray silence for Lady Wend.”"
      - "I recite her titles"
      - "welcome her in with full ceremony"
      - "“Do come in, my lady, at a stately pace.”"
      - "invite her in formally, by her full title"
      - "“Lady Wend, will you do us the honour of entering?”"
      - "I treat her like royalty so that she comes in gracefully"
    house-rules:
      - "“All guests have to sign in.”"
      - "slide the visitors' form under the door"
      - "quote the hall rules"
      - "“One visitor only, and wipe your feet.”"
      - "I make her fill in the guest book"
      - "“You can come in, but the rest of the water stays outside.”"
      - "set conditions before I open up"
      - "I insist on the overnight guest policy"
      - "“You haven't signed in.”"
      - "show her the page from the porter's book"
      - "let in just one of her, as a guest"
    give-pan:
      - "give her the pan"
      - "“{{ soaker }}, it's time to give it back.”"
      - "I help carry the saucepan to the river"
      - "return her baby"
      - "“This is yours, isn't it? It's been well looked after.”"
      - "persuade {{ soaker }} to hand it over"
      - "I take the other handle and hold it out"
      - "“She's its mother. Let it go home.”"
      - "give the river back her child"
      - "“You came for the spring. It's in the pan.”"
      - "I tell {{ soaker }} to show her what's in the saucepan"
    race-her:
      - "challenge her to a race"
      - "“You're owed a boat race. Let's have it.”"
      - "“{{ cox }}, get down. You're steering.”"
      - "row against the river"
      - "I launch the boat and call her to the start"
      - "“Ready, steady, go!”"
      - "make the cox keep the promise from 1974"
      - "race her down the stairs on the table"
      - "“You came for your race. On your marks.”"
      - "get {{ cox }} into a boat to race her at last"
      - "I offer to row the race that she never had"
  unlisted:
    high-check-soaker:
      label: "Check on {{ soaker }}"
      target: soaker
      like: ["“Are you all right, {{ soaker }}?”", "ask why {{ soaker }} is holding that so tightly", "look at {{ soaker }}", "“How's the pan doing?”"]
      success: "“We're fine,” says {{ soaker }}, rocking slightly. “I'm fine. It's only a pan.”"
    high-check-cox:
      label: "Ask {{ cox }} for advice"
      target: cox
      like: ["“Any advice from up there?”", "“Why are you on the fridge?”", "ask the cox how to handle her", "“You know her best, {{ cox }}.”"]
      success: "“BETTER VIEW,” says {{ cox }}, with both eyes shut. “HOLD HER FIRST. THEN MIND YOUR MANNERS. SHE'LL NEVER ASK FOR IT, WHATEVER IT IS.”"
    high-window:
      label: "Look for another way out"
      like: ["look out of the window", "is there an escape route?", "I check the skylight", "how high is the water outside?"]
      success: "The quad is a lake, with the sunset in it. There is a skylight, if it comes to that, but she would only go on rising."
    high-friend:
      label: "Answer {{ friend }}"
      target: friend
      like: ["“The honour's all mine.”", "“We're not dead yet, {{ friend }}.”", "I put a saucepan on my head too", "“{{ friend }}, what do we do?”"]
      success: "{{ friend }} salutes, with a clank. “Keep her out, let her in nicely, give her what she came for,” {{ friend.they }} say{{ friend.s }}. “It's the same as with my gran.”"
    high-ask-her:
      label: "Ask her once more what she wants"
      target: wend
      like: ["“Just tell us what you want!”", "“Why are you here?”", "“Is it the pan or the race?”", "beg the river to say what is the matter"]
      success: "“If you don't know,” says the river, in a voice that makes the spoons hum, “I am certainly not going to tell you.” You will have to offer her something, and be right."
  stages:
    - success: "It works. The wave hits, the door groans and holds, and the river goes back down the corridor with a long, offended slosh. Somebody cheers from inside a cupboard."
      failure: "It does not stop her. The door stays on its hinges, just, but she comes under it and round it and through the keyhole, until the bin is afloat."
    - success: "It works. The door opens, the flood stays standing in the corridor, and out of it steps Lady Wend, by herself, shaking her parasol."
      failure: "It does not work. The latch goes, and Lady Wend comes in with a great deal of herself behind her. Everybody is in it up to the ribs."
    - success: "It gives her pause, and the water drops a hand's breadth. “That was creditable,” says Lady Wend. She is still waiting, though. It was not what she came for."
      failure: "It is not what she came for, and it does not move her. “I see,” says Lady Wend. “Nobody has the least idea.” The windows creak."
