payback-council:
  going: ["I get {{ friend }} to help me plot against {{ rival }}", "plan my revenge", "“It's time {{ rival }} got what's coming.”", "we meet to work out how to get even", "I call a war council", "I want to scheme about paying {{ rival }} back"]
  like:
    payback-dig: ["I google {{ rival }} for something embarrassing", "dig up dirt", "“Everybody has something awful online. Let's find it.”", "I trawl their old social media on my phone", "I hunt for childhood photos and videos of {{ rival }}", "“What have we got on them? Look them up.”"]
    payback-hamster: ["“It was never really about the hamster.”", "I tell {{ friend }} why I was crying that night", "explain the voicemail", "“Do you know why it hurt so much?”", "I open up about how bad last winter was", "I give {{ friend }} the true story behind that message"]
    payback-password: ["I try to log in to the laptop", "hack the computer", "I type in “winner” and then their birthday", "“What would {{ rival }} use as a password?”", "I open the lid and have a go at the lock screen", "I break into their account for a look at the files"]
    payback-swap: ["I put something humiliating in the middle of the presentation", "sabotage the slides", "“Watch the door. I'm editing slide nine.”", "I slip the turnip video into the deck", "I replace one slide with an embarrassing picture", "I booby-trap the talk and shut the lid"]
    payback-blag: ["I text {{ rival }} and volunteer to run the projector", "“No hard feelings. Need anyone to do your slides on the night?”", "offer to do the tech", "I send a grovelling message to get on the inside", "I pretend to make peace so they'll give me the clicker", "“I've always admired you. Can I help with your talk?”"]
  unlisted:
    payback-ideas:
      label: "Ask {{ friend }} for ideas"
      target: friend
      like: ["“Any ideas?”", "“What should we do to {{ rival }}?”", "“What's the plan?”", "brainstorm with {{ friend }}"]
      success: "“I had prawns in the curtain rail,” says {{ friend }}, “but that's only a smell. You were done in front of people. It ought to be in front of people.” {{ friend.they }} nod{{ friend.s }} at the laptop."
    payback-lookout:
      label: "Have a watch kept on the corridor"
      goal: protect
      like: ["“{{ friend }}, keep a lookout.”", "I check whether {{ rival }} is coming", "listen at the door", "“How long have we got?”"]
      success:
        beats 2+: "{{ friend }} puts an ear to the door. “That's the walk. Stopping to tell somebody something. Whatever you're doing, do it now.”"
        else: "{{ friend }} puts an ear to the door. “Nothing yet. It's a complicated coffee; I've heard it ordered. A few minutes.”"
    payback-too-far:
      label: "Wonder whether this is a good idea"
      target: friend
      like: ["“Is this too mean?”", "“Maybe I should just let it go.”", "“What if we get caught?”", "I have second thoughts"]
      success: "“Somebody did the voice at you on the way here,” says {{ friend }}. “Getting something ready isn't the same as using it. You can be noble on the night.”"
    payback-bag:
      label: "Go through {{ rival }}'s bag"
      like: ["search the laptop bag", "I rummage through their things", "I look for a password written down", "read their notes for the talk"]
      success: "Throat sweets, a laser pointer and a mirror. There is also a cue card that says only “You deserve to be here”, worn soft with handling."
    payback-smash:
      label: "Consider simply wrecking the laptop"
      goal: harm
      like: ["smash the laptop", "I pour water on the keyboard", "delete the whole presentation", "I steal the computer"]
      success: "{{ friend }} catches your wrist. “It's all backed up, and {{ rival }} would get sympathy and a newer one. You want the talk to go ahead. That's the whole beauty of it.”"
    payback-worse:
      label: "Ask how bad the hamster business really is"
      target: friend
      like: ["“Do people really still talk about it?”", "“Was it that bad?”", "“Do I actually sound like that?”", "ask {{ friend }} who has heard the voicemail"]
      success: "“Hardly anyone,” says {{ friend }}, loyally. “Just people here. And their families. The man who fills the drinks machine does quite a sensitive one.”"
    payback-why-nine:
      label: "Ask {{ friend }} about the talk"
      target: friend
      like: ["“What's the talk about?”", "“Why slide nine?”", "“When is the talk, and who's going?”", "ask {{ friend }} what they know about the presentation"]
      success: "“It's called Leading From The Front, and everybody's going,” says {{ friend }}. “I heard the rehearsal through the wall. {{ rival }} checks the first few slides and the last. Nine is just a graph.”"
    payback-unplug:
      label: "Think about pulling out the charger"
      like: ["unplug the laptop", "I pull the charger out", "hide the charger", "I let the battery run down", "I switch it off at the wall"]
      success: "{{ friend }} stops you, with a finger. “{{ rival }} has an app that watches the battery. If that stops charging, we get about forty seconds.”"
  otherwise:
    friend:
      - tried payback-dig: "{{ friend }} has been watching the battery. “Put it in the minutes. Either we do it now, or you get yourself put in charge of the projector.”"
        else: "{{ friend }} has been watching the battery. “Put it in the minutes. Nobody gets to be like {{ rival }} without a past, and it'll be online somewhere.”"
      - tried payback-hamster: "“Out of order,” says {{ friend }}, who is chairing. “The motion is slide nine. All those in favour.”"
        else: "“Out of order,” says {{ friend }}, who is chairing. “The motion is slide nine. Though you never did tell me why you were so upset about a hamster.”"
  doing:
    success: "It works, and not a sound reaches the corridor. {{ friend }} regards you with new respect, and nods towards the laptop: there is still slide nine."
    failure: "It goes wrong, and a chair goes over. You and {{ friend }} stand perfectly still, listening to the corridor."

payback-night:
  going: ["I go to {{ rival }}'s presentation", "time for payback", "“Tonight {{ rival }} finds out how it feels.”", "I turn up at the talk to spring the trap", "let's go and see slide nine", "I head for Leading From The Front and the projector"]
  like:
    payback-ask-why: ["“Why did you play my voicemail?”", "“What did I ever do to you?”", "ask why they did it", "I crouch down and ask {{ rival }} about that party", "“Do you know how much that hurt? Why would you?”", "I want {{ rival }} to explain humiliating me"]
    payback-check: ["I turn the volume all the way up", "test the speakers", "I make sure that the cable is in and the audio works", "“Don't mind me, just doing a sound check.”", "I step over {{ rival }} and see to the equipment", "I fiddle with the dials so everyone will hear"]
    payback-conscience: ["“{{ friend }}, should I still do this?”", "“Is it still funny? Look at the state of them.”", "ask {{ friend }}'s opinion", "I whisper to {{ friend }} that I'm having doubts", "“Am I the bad guy here?”", "I check with {{ friend }} whether we've gone too far"]
    payback-press: ["I wait for the ninth slide and hit play", "press the button", "“This is for the hamster.” I roll the video", "I show the whole room the turnip", "no mercy, I go through with it", "“Break a leg.” I take my place and spring the trap"]
    payback-terms: ["“Say sorry in public, or everyone sees this.”", "I show {{ rival }} the clip on my phone and ask for an apology", "demand an apology", "“I could play this tonight. I won't, if you own up.”", "I come clean about slide nine and offer a truce", "“All I want is for you to admit what you did.”"]
  unlisted:
    payback-all-right:
      label: "Ask whether {{ rival }} is all right"
      target: rival
      like: ["“Are you okay?”", "“Are you having a panic attack?”", "“What are you doing back here?”", "“You get stage fright? You?”"]
      success: "“It's a technique,” says {{ rival }}, rather grey. “All the top people do it. I've done it before every talk since I was nine, and you didn't see it.”"
    payback-nine:
      label: "Ask what {{ rival }} is so afraid of"
      target: rival
      like: ["“What are you scared of?”", "“What's the worst that could happen out there?”", "“What happened when you were nine?”", "ask why they are so nervous"]
      success: "“I dried up on a stage once,” says {{ rival }}. “In a costume. It was a long time ago, and I never think about it, except daily.”"
    payback-innocent:
      label: "Act innocent"
      target: rival
      like: ["“Me? I'm not going to do anything.”", "“I don't know what you mean.”", "I hide what I'm holding and smile", "deny everything"]
      success: "“No,” says {{ rival }}. “That's the face I had, at the party.”"
    payback-house:
      label: "Look at the audience"
      like: ["I peek round the screen", "how many people have come?", "who is in the crowd?", "scan the room"]
      success: "Nearly every seat has gone, and {{ boss }} is at the front. You can count eleven people who have done the hamster voice to your face. They look ready to laugh at anybody."
    payback-gloat:
      label: "Enjoy the sight"
      target: rival
      like: ["“Not so funny now, is it?”", "I laugh at {{ rival }}", "“Leading from the floor, are we?”", "I stand there and gloat"]
      success: "“Go on, have a good look,” says {{ rival }}. “I would.” There is no fight in it at all. It is like pushing a door that somebody has just opened."
    payback-calm:
      label: "Help {{ rival }} to breathe"
      goal: mend
      target: rival
      roll: feels
      tags: [personal, side]
      like: ["“Breathe with me. In, and out.”", "I comfort {{ rival }}", "“You'll be fine. You know this talk backwards.”", "I get them some water and talk them down"]
      success: "It takes a minute, but some colour comes back. “Why would you do that?” says {{ rival }}, more frightened by it than by the audience."
      do: ["regard rival +1: you helped with the breathing, behind the screen"]
      failure: "“Don't be nice,” says {{ rival }}. “Why are you being nice? What have you done?”"
      after:
        failure: {move: misunderstanding, why: "Kindness from you can only be a trick.", text: "The breathing gets faster. {{ rival }} has begun looking from you to the projector and back.", do: ["snag: {{ rival }}'s suspicions"]}
    payback-call-off:
      label: "Talk about calling it off"
      target: friend
      like: ["“I can't do this. Let's call it off.”", "delete the video", "I decide not to play it", "I walk away and let it go", "“Forget the revenge.”"]
      success: "{{ friend }} catches your sleeve. “You needn't play it,” {{ friend.they }} whisper{{ friend.s }}. “But don't go home with nothing. You're owed a sorry, at least, and you'll never be better placed to ask.”"
    payback-warn:
      label: "Tell {{ rival }} that you do have something planned"
      target: rival
      like: ["“Yes. I'm going to do something.”", "“You'll find out.”", "“Watch out for slide nine.”", "I warn {{ rival }} that I've got a surprise ready", "“You should be worried.”"]
      success: "{{ rival }} nods several times. “Right. Yes. I would.” The folder is gripped a bit harder. “Is it the kind that's going to happen anyway, or the kind with a price?”"
  otherwise:
    rival:
      - tried payback-ask-why: "{{ rival }} is counting breaths, and will not be put off. “Of all the people to come round that screen.”"
        else: "{{ rival }} is counting breaths, and will not be put off. “Of all the people to come round that screen. Go on, ask. You've wanted to since the winter.”"
      - "{{ rival }} shuts both eyes until you have stopped. “If you want something from me, name it. I'm on in a minute.”"
    friend:
      - "{{ friend }} is staring at {{ rival }}. “That wasn't in the plan,” {{ friend.they }} whisper{{ friend.s }}. “In the plan there was more smirking.”"
      - "“Not so loud,” whispers {{ friend }}. “You can show it to everybody, or you can show it to one person. It's your turnip.”"
  swaying:
    rival:
      success: "It gets through. {{ rival }} looks at you over the folder, with no smirk anywhere, and seems for once to be waiting to hear what you want."
      failure: "It gets nowhere. Even in this state {{ rival }} can raise one eyebrow, and does."
  doing:
    success: "It works, and nobody on the other side of the screen notices a thing. Slide nine is still up to you."
    failure: "It goes wrong, and the whole screen wobbles. On the other side of it, the front row stops talking."
