title: Two Hundred Lanterns
system: die-for-you
when: [tagged you want-liked, not tagged you lanterns-begun]
tags: [romance]
threads:
  want:
    question: "Will {{ crush }} like you back?"
    answer:
      won lanterns-say-it: "Yes. {{ crush }} had been working up to it since about the ninetieth lantern. The first date is a disaster involving a bus, and the second is already arranged."
      won lanterns-ask-out: "You and {{ crush }} have been to the pictures. Neither of you has said what it was, but {{ crush.they }} kept the ticket, and you have seen where."
      tried lanterns-say-it or tried lanterns-ask-out: "{{ crush }} has asked for time to think, and appears to be really using it. On your door handle one morning there is a lantern, lopsided, with no note."
      want-steps you 3: "It seems so. There was never a speech. {{ crush }} has simply started saving you a seat, and looking cross until you are in it."
      won lanterns-stay or won lanterns-offer-lift: "{{ crush }} now knows your name, your glue technique and your views on several things. The rest has still to be said, and there is a ladder to take back."
      played lanterns-folding: "{{ crush }} thinks of you as the one from the lanterns. It is not nothing. People have married on less."
      want-steps you 1+: "It is no longer much of a secret. {{ crush }} has taken to saying hello twice, having got the first one wrong, and your friends are going through both."
      else: "You have still not said anything. {{ crush }} said hello on Monday, and you and your friends are going through it line by line."
scenes:
  lanterns-folding:
    kind: personal
    lead: "Help {{ crush }}, who is alone with a great deal of paper"
    when: [tagged you want-liked]
    title: "A hundred and eighty to go"
    question: "Can you become someone that {{ crush }} looks forward to?"
    place: diner
    people: [crush]
    mood: quiet
    tags: [romance]
    text: "{{ crush }} said yes to making two hundred paper lanterns for the spring do, and the rest of the committee said yes and went home. There are twenty so far, and one empty chair. {{ friend }} steers you into it by the elbows."
    do: [tag you lanterns-begun]
    features:
      "lanterns, paper": "The first is perfect. By the twentieth you can see a person losing faith."
      "glue, chair": "There is one glue stick, which will have to be passed back and forth."
    pressure: "{{ crush }} starts squaring up the paper. “I should let you go. You must have somewhere to be.” Behind {{ crush.them }}, {{ friend }} is shaking {{ friend.their }} head like a wet dog."
    close:
      settled: "You find glue in your hair that night, and leave it there."
      else: "{{ crush }} carries the boxes out in three trips. The committee's ladder is still in the corner, and will have to go back to somebody's uncle."
    twists:
      - id: lanterns-wingman
        move: misunderstanding
        when: [attempt side, not settled]
        why: "{{ friend }} is trying to help."
        text: "{{ friend }} decides to help, and tells {{ crush }} that you talk about {{ crush.them }} all the time. “Not in a frightening way,” adds {{ friend }}, which had not been suggested."
        do: ["regard crush -1: you apparently had a lot to say in private"]
      - id: lanterns-glue
        move: lose-gear
        cast: {gear: [thing, loose]}
        when: [attempt side, not settled]
        why: "There is a great deal of glue about."
        text: "When you next lift your arm, {{ gear }} has become part of a lantern. {{ crush }} says that it is the best one yet, and puts it in the box."
        do: [give gear crush]
    actions:
      lanterns-ask-why:
        label: "Ask why {{ crush }} did not go home with the others"
        like: [ask about the committee, talk to them]
        success: "“Somebody'd have had to look at the bare ceiling.” Three lanterns later it has come out that {{ crush }} wants {{ crush.want }}, and has not been asked a second question in months."
        do: ["fact lanterns-listened: {{ crush }} wants {{ crush.want }}."]
      lanterns-system:
        label: "Work out a faster way to fold them"
        like: [make lanterns, help with the folding]
        goal: mend
        roll: real-life
        tags: [personal, side, craft]
        success: "You crease, {{ crush }} glues, and your hands keep arriving at the same place. By the ninetieth, neither of you is apologising for it."
        do: ["regard crush +1: you halved the lanterns"]
        failure: "Your method is much faster, and produces a kind of hat."
      lanterns-joke:
        label: "Do the absent committee, with voices"
        like: [make them laugh, tell a joke]
        goal: sway
        target: crush
        roll: feels
        tags: [personal, side, perform, want]
        success: "{{ crush }} has a real laugh, it turns out, kept behind the public one. It is a sort of honk. {{ crush.they }} look{{ crush.s }} appalled, and do{{ crush.es }} it again."
        do: ["regard crush +1: you got the real laugh"]
        failure: "Your treasurer is merciless. “That's my cousin,” says {{ crush }}."
      lanterns-stay:
        label: "Say that there is nowhere you would rather be"
        like: [stay to the end, keep them company]
        goal: sway
        target: crush
        roll: feels
        tags: [personal, side, want]
        prepared: {knows lanterns-listened: "you have been listening"}
        settles: true
        success: "It comes out with no joke on the end. {{ crush }} looks at you for the length of a fold, and slides over half the paper. The two-hundredth has your initials inside it, and {{ crush.theirs }}."
        do: ["regard crush +1: you stayed to the last lantern"]
        failure: "“Than here?” says {{ crush }}, looking round at {{ here }} with real concern. “Is everything all right at home?”"
      lanterns-offer-lift:
        label: "Offer to help take the committee's ladder back"
        like: [offer a lift, arrange to meet again]
        goal: get
        target: crush
        roll: real-life
        tags: [personal, side, want]
        settles: true
        success: "It is an hour each way. {{ crush }} points this out, and you say that you know, and {{ crush.they }} write{{ crush.s }} a number on a spoiled lantern."
        do: ["item: the lantern with a number on it", "regard crush +1: you offered, knowing how far it was"]
        failure: "You demonstrate how easily you can carry it. The ladder turns, as ladders do, and takes out thirty lanterns."
  lanterns-ladder:
    kind: personal
    lead: "Take the ladder back with {{ crush }}"
    when: [played lanterns-folding, tagged you want-liked]
    title: "Nine feet of ladder"
    question: "Will you tell {{ crush }}?"
    place: road
    people: [crush]
    mood: quiet
    tags: [romance]
    text:
      won lanterns-stay or won lanterns-offer-lift: "The ladder runs down the middle of the car, so you and {{ crush }} have been talking through the rungs for thirty miles. At {{ here }} it works loose. {{ friend }} announces a long, slow interest in the view, and leaves you the rope."
      else: "{{ crush }} has run out of other people to ask about the ladder, and has been polite for thirty miles. At {{ here }} it slides out of the back. {{ friend }} goes to stand some way off, and leaves you the rope."
    do: [tag you want-declared]
    features:
      "ladder, rope": "There is a red rag on the end, for safety, which was until recently {{ friend }}'s sock."
    pressure: "{{ crush }} tests the last knot. “That's us, then. I suppose after this there's no reason for us to, you know. Ladder.”"
    close:
      settled: "The uncle asks what took so long. Everybody says “traffic” at once."
      else: "The radio does the talking on the way home. At the kerb {{ crush }} gets out, comes back, says “thanks for the ladder”, and goes again."
    twists:
      - id: lanterns-rival-rings
        move: want-obstacle
        when: [attempt side, not settled, away rival]
        why: "You are not the only one who has noticed {{ crush }}."
        text: "{{ crush }}'s phone goes. It is {{ rival }}, asking whether {{ crush.they }} {{ crush.have }} anyone to go to the spring do with. “Can I tell you tonight?” says {{ crush }}, not looking at you."
        do: ["tie rival crush: is waiting for an answer", tension]
      - id: lanterns-horn
        move: strain-friendship
        when: [attempt side, not settled]
        why: "{{ friend }} has been standing in the cold for your sake."
        text: "It has come on to drizzle where {{ friend }} is standing. “Take your time,” {{ friend.they }} call{{ friend.s }}, with one bare ankle. “I've got another sock.”"
        do: ["regard friend -1: you took your time, in the drizzle"]
    actions:
      lanterns-knots:
        label: "Tie the ladder on so that it stays"
        like: [fix the rope, secure the ladder]
        goal: mend
        roll: real-life
        tags: [personal, side, craft]
        success: "It needs a finger held on the knot. {{ crush }} supplies one, and leaves it there some time after the knot is done."
        do: ["edge: a finger on the knot"]
        failure: "You tie the ladder firmly to the door, and the door shut."
      lanterns-quiet:
        label: "Ask what {{ crush }} has gone quiet about"
        like: [ask what is wrong, listen]
        goal: learn
        target: crush
        roll: feels
        tags: [personal, side, charm]
        success: "{{ crush }} tells it to the ladder: {{ crush.they }} {{ crush.secret }}. “Nobody knows that. I don't know why it's you I'm telling.” It sounds as though {{ crush.they }} might."
        do: [expose crush you]
        failure: "“Nothing. Carsick,” says {{ crush }}, of a car that has been parked for ten minutes."
      lanterns-coaching:
        label: "Go and ask {{ friend }} what to say"
        like: [ask my friend for advice]
        success: "“Short words,” says {{ friend }}. “No history. And if you feel a fact about ladders coming on, bite down.” You are turned round and given a push."
        do: [flag lanterns-coached]
      lanterns-say-it:
        label: "Tell {{ crush }}, in so many words"
        like: [say that I like them, confess my feelings]
        goal: sway
        target: crush
        roll: feels
        tags: [personal, parting, want]
        prepared: {knows-secret you crush: "you have been trusted with something", knows lanterns-coached: "you have been coached"}
        settles: true
        success: "It takes five words. {{ crush }} lets go of the rope. “Oh, good,” {{ crush.they }} say{{ crush.s }}. “Because my uncle doesn't need it back till August.”"
        do: [nearer you, "regard crush +2: you said it first", tag you want-won, close want]
        failure: "You say it just as a lorry goes by, and so have to say it again, much louder. {{ crush }} turns scarlet. “I need to think. That's not a no. It's a lorry.”"
      lanterns-ask-out:
        label: "Suggest a film, some time, with no ladder"
        like: [ask them out, ask for a date]
        goal: sway
        target: crush
        roll: feels
        tags: [personal, parting, want, charm]
        prepared: {ally crush: "it has been going well"}
        settles: true
        success: "“Which film?” You had not got that far. “Good,” says {{ crush }}. “I'd have been worried if it was about the film.”"
        do: [nearer you, "regard crush +1: you asked", tag you want-won, close want]
        failure: "“Lovely,” says {{ crush }}, and calls over to ask which day suits {{ friend }}. Halfway through, {{ crush.they }} see{{ crush.s }} your face, and stop{{ crush.s }}. “Oh. Can I think?”"
