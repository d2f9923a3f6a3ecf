ball-gym:
  like:
    ball-bench: ["I glance along the wall to see if anyone caught that", "look for witnesses", "did {{ crush }} see?", "I scan the faces of the kids who are out", "I look over at {{ crush }}", "I check how the class is reacting"]
    ball-leash: ["I push the thing inside me back down", "“Not now. Stay out of this,” I mutter to it", "rein it in", "I breathe deep and hold my power back", "I beg the monster not to help me again", "“Down. Let me handle it.”"]
    ball-play: ["I grin at the camera and bow", "“Ta-da! Magic trick.”", "ham it up", "I strike a pose for {{ popular }}", "“Did you get that, {{ popular }}? I've been practising for weeks.”", "I laugh it off and pretend that it was a stunt"]
    ball-dive: ["I let the next ball hit me", "get myself out", "I spread my arms. “Go on, free shot.”", "I fumble on purpose and fall over", "I close my eyes and don't dodge", "I throw the game so as to look normal"]
    ball-throw: ["I pick up the ball and hurl it at {{ rival }}", "fire back", "I nail {{ rival }} as hard as I can", "“My turn.” I let fly", "I put the monster's strength into one shot", "I aim for {{ rival }}'s head and try to win"]
    ball-stare: ["“Do you really want to find out what I am?”", "intimidate {{ rival }}", "I walk to the centre line and lock eyes with {{ rival }}", "“Put it down, {{ rival }}, or you'll be sorry.”", "I let {{ rival }} feel how dangerous I am", "“Throw that and see what happens to you.”"]
  unlisted:
    ball-dodge:
      label: "Play it like anybody else"
      goal: protect
      roll: hold-steady
      like: ["dodge", "I duck and weave", "I try to catch the next ball", "I jump out of the way like a normal person", "I block it with the ball at my feet"]
      success: "The next one glances off the floor, through your arms and away, and you land on one knee with a squeak. It is beautifully mediocre. You are still in, and {{ rival }} fetches another."
      do: [edge: "one perfectly ordinary scramble"]
      failure: "You are six feet to the left, without having crossed the floor in between."
      after:
        failure: {move: herald-the-abyss, why: "It thought that you wanted help.", text: "Your shadow is still where you were standing. It takes the ball in the chest, and then hurries over to join you.", do: [condition you: "too quick"]}
    ball-no-filming:
      label: "Tell {{ popular }} to stop filming"
      goal: protect
      target: popular
      like: ["“Put the phone away.”", "“Stop filming me, {{ popular }}.”", "I hide my face from the camera", "I try to get the phone off {{ popular }}", "“Delete that.”"]
      success: "The phone moves out of reach, and stays level. “It's only dodgeball,” says {{ popular }}. “Be boring or be funny, and I'll stop. Just don't be mysterious.”"
    ball-ask-popular:
      label: "Ask what {{ popular }} saw"
      target: popular
      like: ["“What did you see, {{ popular }}?”", "“Did you record that?”", "ask {{ popular }} why the phone is out", "“Is that thing on?”"]
      success: "“I missed the ball. I was a second late,” says {{ popular }}, from behind the phone. “Was it a trick? I do love a trick.”"
    ball-deny:
      label: "Deny that anything happened"
      goal: protect
      target: rival
      like: ["“You missed.”", "“Nothing happened. You're seeing things.”", "I blame the air conditioning", "“Must have been backspin.”", "“You throw like a toddler, {{ rival }}.”"]
      success: "“It stopped,” says {{ rival }}. “I could read the maker's name.” {{ rival.they }} bounce{{ rival.s }} the new ball twice. “But if you're normal, this will hit you, won't it?”"
    ball-ask-rival:
      label: "Ask what {{ rival }} is after"
      target: rival
      like: ["“What's your problem, {{ rival }}?”", "“What are you trying to prove?”", "ask why {{ rival }} aimed at my head", "“Can we just call it a draw?”"]
      success: "“I've been saying for a year that there's something about you,” says {{ rival }}, “and people change the subject. I only need it to happen once more.”"
    ball-call-foul:
      label: "Appeal to the gym teacher"
      like: ["“Headshots don't count!”", "I call for the coach", "ask for a time-out", "where is the teacher?", "I fake a twisted ankle and ask to sit out"]
      success: "The gym teacher is in the doorway, with his back to you, signing for a delivery. “Last one in plays till they're hit,” he calls, without turning round."
    ball-ask-thing:
      label: "Ask the thing in you why it did that"
      like: ["I ask the thing inside me what it wants", "what is it that lives in me?", "I silently thank it", "I feel for the presence in my head"]
      success: "It has no words. It is sitting just behind your eyes, enormously pleased with itself, and it has already seen the next ball."
    ball-touch:
      label: "Touch the ball that stopped"
      like: ["I nudge the grey ball with my foot", "touch the dead ball", "I kick it away before anyone sees the mark", "I feel the grey patch"]
      success: "It is as cold as a cellar step, and rolls over grey side down, as if embarrassed. It would still throw."
    ball-ask-crush:
      label: "Ask {{ crush }} to keep quiet"
      goal: protect
      target: crush
      like: ["“Please don't tell anyone, {{ crush }}.”", "I mouth “help” at {{ crush }}", "I smile at {{ crush }}", "“What do I do, {{ crush }}?”"]
      success: "{{ crush }} gives the smallest nod that there is, and then calls out, like any spectator, “Oh, just get hit, and we can all go and change.”"
    ball-give-up:
      label: "Try to concede"
      goal: escape
      like: ["“I give up. You win.”", "“I'm out, it hit me.”", "I put my hands up and surrender", "I walk off to the bench", "forfeit"]
      success: "“It never touched you,” says {{ rival }}, “and we both know why.” The bench will not make room. Nobody gets off this court without being hit, or winning."
    ball-taunt:
      label: "Dare {{ rival }} to try again"
      target: rival
      like: ["“Is that all you've got?”", "“Come on then, throw it.”", "I beckon to {{ rival }}", "“Bet you can't hit me.”", "I stick my tongue out"]
      success: "The bench whoops. {{ rival }} takes three steps back, for a run-up. Behind your eyes the thing in you sits up, thrilled: it thinks that you were talking to it."
    ball-smash-phone:
      label: "Put a ball into {{ popular }}'s phone"
      goal: protect
      roll: hold-steady
      like: ["I throw a ball at the phone", "knock the phone out of {{ popular }}'s hand", "I aim at {{ popular }} instead", "I use my power to kill the camera"]
      success: "The phone jumps out of {{ popular }}'s hand and skates away under the bench. It looks like any other accident in a gym. By the time that it is fished out, a good deal has been missed."
      do: [edge: "a few seconds off camera"]
      failure: "The phone wobbles, and is steadied from the other side by nothing at all. The thing in you has misunderstood."
      after:
        failure: {move: take-a-string, why: "{{ popular }} felt that.", text: "{{ popular }} looks at the phone, then at the cold patch on {{ popular.their }} wrist, then at you. “We'll talk,” {{ popular.they }} mouth{{ popular.s }}.", do: [string popular you: "the cold touch in the gym"]}
    ball-let-loose:
      label: "Give the thing in you its head"
      like: ["I let the monster out", "I let it stop the next ball too", "use my powers", "I make the balls float", "“Go on, then. Show them.”"]
      success: "It surges up so gladly that the lights dip, and every ball in the gym turns a little towards you. It would do anything. Through your arm, it might even pass for a good throw."
  otherwise:
    rival:
      - "{{ rival }} is squeezing balls, to find the hardest. “Keep talking. It keeps your head still.”"
      - "{{ rival }} is not listening, but measuring the distance. “An inch short. Do it again.”"
    crush:
      - "It does not carry to the bench. {{ crush }} points at the ball, and then, meaningly, at {{ crush.their }} own nose."
      - "{{ crush }} glances at the phone before risking anything. “People get hit all the time,” {{ crush.they }} call{{ crush.s }}. “Ordinary people.”"
    popular:
      - "“The sound's no good from here,” says {{ popular }}. “Do something visual.”"
      - "{{ popular }} spreads two fingers on the screen. “I haven't decided yet whether this is funny or creepy. Help me out.”"
    friend:
      - "{{ friend }} shouts over you from the wall. “Lose! Just lose! It's easy!”"
      - "{{ friend }} is watching {{ rival }}'s arm. “Whatever did that, have a word with it before the next one.”"
  swaying:
    rival: {success: "It gets to {{ rival }}. The throwing arm comes down, and the ball is turned over and over. “I know what I saw,” {{ rival.they }} say{{ rival.s }}, less certainly. You are still in.", failure: "{{ rival }} is past talking to. “Say what you like. It stopped.” The ball goes up to {{ rival.their }} shoulder again."}
    crush: {success: "{{ crush }} gets it at once, all the way from the bench, and starts telling the people on either side how badly {{ rival }} throws.", failure: "It is lost in the squeak of trainers. {{ crush }} half gets up from the bench, cannot tell what you want, and sits down again."}
    popular: {success: "It works on {{ popular }}, and the phone dips until it is filming your shoes. “I'll give you one more throw,” {{ popular.they }} call{{ popular.s }}. “Be normal.”", failure: "{{ popular }} only zooms in. “That's great. Say it again, and look at the camera.”"}
  doing: {success: "It works, and better still it looks like hard work, such as anybody might do. Somebody on the bench yawns. You are still the last one in, and {{ rival }} still has a ball.", failure: "It goes wrong, and the thing in you lunges to help. For a second your feet are not quite on the floor."}
