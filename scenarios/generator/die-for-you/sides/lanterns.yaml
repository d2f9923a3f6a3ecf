title: Two Hundred Lanterns
system: die-for-you
when: [tagged you want-liked, not tagged you lanterns-begun]
tags: [romance]
threads:
  want:
    question: "Will {{ crush }} like you back?"
    answer:
      won lanterns-say-it, knows lanterns-uncle: "Yes. {{ crush }} had been working up to it since about the ninetieth lantern. The first date is a disaster involving a bus, and the second is already arranged. The uncle takes all the credit."
      won lanterns-say-it, knows lanterns-plum: "Yes. {{ crush }} had been working up to it since about the ninetieth lantern. The first date is a disaster involving a bus, and the second is already arranged. The smallest lantern hangs over your bed."
      won lanterns-say-it: "Yes. {{ crush }} had been working up to it since about the ninetieth lantern. The first date is a disaster involving a bus, and the second is already arranged."
      won lanterns-ask-out: "You and {{ crush }} have been to the pictures. Neither of you has said what it was, but {{ crush.they }} kept the ticket, and you have seen where."
      tried lanterns-say-it or tried lanterns-ask-out: "{{ crush }} has asked for time to think, and appears to be really using it. On your door handle one morning there is a lantern, lopsided, with no note."
      played lanterns-ladder: "You had thirty miles and a ladder in which to say it, and did not. But {{ crush }} has asked whether you are any good with bunting."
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
    text:
      same-want friend you: "{{ crush }} said yes to making two hundred paper lanterns for the spring do, and the rest of the committee said yes and went home. There are twenty so far, and a ladder borrowed from an uncle. {{ friend }} likes {{ crush }} too, but has lost the toss, and is being a good sport."
      else: "{{ crush }} said yes to making two hundred paper lanterns for the spring do, and the rest of the committee said yes and went home. There are twenty so far, and a ladder borrowed from an uncle. {{ friend }} steers you into the next chair by the elbows."
    do: [tag you lanterns-begun, tag you prize-chased]
    features:
      "lanterns, paper": "The first is perfect. By the twentieth you can see a person losing faith."
      "glue, chair": "There is one glue stick, which will have to be passed back and forth."
    pressure: "{{ crush }} starts squaring up the paper. “I should let you go. You must have somewhere to be.” Behind {{ crush.them }}, {{ friend }} is shaking {{ friend.their }} head like a wet dog."
    close:
      settled: "You find glue in your hair that night, and leave it there."
      else: "{{ crush }} carries the boxes out in three trips. The ladder will have to go back to {{ crush.their }} uncle, and is too long for one person."
    twists:
      - id: lanterns-wingman
        move: misunderstanding
        when: [attempt side, not settled]
        why: "{{ friend }} is trying to help."
        text: "{{ friend }} decides to help, and tells {{ crush }} that you talk about {{ crush.them }} all the time. “Not in a frightening way,” adds {{ friend }}, which had not been suggested."
        do: ["regard crush -1: you had been talking about {{ crush.them }} all the time"]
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
        success: "“Somebody'd have had to look at the bare ceiling.” Three lanterns later it has come out that {{ crush }} wants {{ crush.want }}, and that nobody has asked in months."
        do: ["fact lanterns-listened: {{ crush }} wants {{ crush.want }}."]
      lanterns-system:
        label: "Work out a faster way to fold them"
        like: [make lanterns, help with the folding]
        goal: mend
        roll: real-life
        tags: [personal, side, craft]
        success: "You crease, {{ crush }} glues, and your hands keep arriving at the same place. By the ninetieth, neither of you is apologising for it."
        do: ["regard crush +1: you found a faster way to fold the lanterns"]
        failure: "Your method is much faster, and produces a kind of hat."
        after:
          failure:
            move: want-obstacle
            why: "Hats have to be unfolded again."
            text: "You have made fourteen before anybody checks, and there was no paper to spare. {{ crush }} starts flattening them out, one at a time, saying that it is fine."
            do: [regard crush -1: "you turned fourteen lanterns into hats"]
          cost:
            move: endanger-someone
            why: "You were not watching the paper."
            text: "You have been watching the hands and not the paper, which has edges. There is now a small cut on every one of your fingers, and glue in all of them."
            do: [snag: "a paper cut on every finger"]
          benefit:
            move: want-closer
            why: "There is time in hand now."
            text: "With time in hand, {{ crush }} lights one, just to see, and holds it up between you. It makes both of you orange. It is some while before anybody says that it works."
            do: [edge: "a minute by lantern light"]
          complication:
            move: strain-friendship
            why: "{{ friend }} has been given the dull part."
            text: "Whatever the method, somebody has to cut two hundred pieces of string. {{ friend }} came to watch a romance, and has been handed the scissors."
            do: [regard friend -1: "you landed {{ friend.them }} with two hundred pieces of string"]
      lanterns-joke:
        label: "Do the absent committee, with voices"
        like: [make them laugh, tell a joke]
        goal: sway
        target: crush
        roll: feels
        tags: [personal, side, perform, want]
        success: "{{ crush }} has a real laugh, it turns out, kept behind the public one. It is a sort of honk. {{ crush.they }} look{{ crush.s }} appalled, and do{{ crush.es }} it again."
        do: ["regard crush +1: you did the whole lantern committee, with voices"]
        failure: "Your impression of the treasurer is merciless. “That's my cousin,” says {{ crush }}."
        after:
          failure:
            move: misunderstanding
            why: "The treasurer had a reason for going home."
            text: "The cousin went home, it turns out, to see to a very old dog. You are still holding your face in the shape of the impression."
            do: [regard crush -1: "you did an impression of a cousin with a sick dog", flag lanterns-cousin]
          cost:
            move: draw-attention
            why: "The honk carries."
            text: "It carries. The chair of the committee has looked in for her scarf, and has heard the honk and, before it, an excellent imitation of herself."
            do: [snag: "an enemy on the lantern committee"]
          benefit:
            move: want-closer
            why: "{{ crush }} can do one too."
            text: "Then {{ crush }} does you: coming in, seeing the empty chair, pretending not to. It is very exact. It must have taken a good deal of watching."
            do: [edge: "knowing that {{ crush }} has been watching you", flag lanterns-honk]
          complication:
            move: want-obstacle
            why: "You have become the funny one."
            text: "“You're the funny one, aren't you?” says {{ crush }}, placing you. From now on {{ crush.they }} will wait for the punchline, whatever you are trying to say."
            do: [snag: "being taken for the funny one"]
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
        after:
          failure:
            move: misunderstanding
            why: "{{ crush }} is a kind person."
            text: "Before you can explain, you have been given half a sandwich and the number of somebody that you can talk to. {{ crush }} is being very gentle with you. It is the wrong kind."
            do: [snag: "{{ crush }} feeling sorry for you"]
          cost:
            move: lose-time
            why: "There were a great many still to fold."
            text: "Staying to the end means staying to the end. Chairs are put on tables all round you, and everything else that you had to do today has gone on without you."
            do: [clock +1]
          benefit:
            move: gain-gear
            why: "There is one sheet left over."
            text: "There is one sheet over. {{ crush }} folds it very small, into a lantern the size of a plum, and says that it is no use for the ceiling, so you had better have it."
            do: [item: "a lantern the size of a plum", flag lanterns-plum]
          complication:
            move: expose-secret
            why: "You said it in a public place."
            text: "You had said it in one of those silences that fall on a room. Several people that you know are looking at their plates, and typing under the table."
            do: [snag: "gossip about you and {{ crush }}"]
      lanterns-offer-lift:
        label: "Offer to help take the ladder back afterwards"
        like: [offer a lift, arrange to meet again]
        goal: get
        target: crush
        roll: real-life
        tags: [personal, side, want]
        settles: true
        success: "It is an hour each way. {{ crush }} points this out, and you say that you know, and {{ crush.they }} write{{ crush.s }} a number on a spoiled lantern."
        do: ["item: the lantern with a number on it", "regard crush +1: you offered two hours of your life to a ladder"]
        failure: "You demonstrate how easily you can carry it. The ladder turns, as ladders do, and takes out thirty lanterns."
        after:
          failure:
            move: endanger-someone
            why: "You turned round to see what the noise was."
            text: "You turn to apologise, and the other end gets {{ friend }}. {{ crush }} asks you, very calmly, to put it down and to stand still."
            do: [regard friend -1: "you swung a ladder round while showing off"]
          cost:
            move: owe-a-favour
            why: "You do not have a car."
            text: "You do not, strictly, have a car. {{ friend }} can borrow one, and finds this out from the way that you are looking at {{ friend.them }}."
            do: [regard friend -1: "you volunteered {{ friend.them }} to drive a ladder about"]
          benefit:
            move: want-closer
            why: "{{ crush }} is planning ahead."
            text: "{{ crush }} asks what you like in a sandwich, and writes that down too, on {{ crush.their }} own hand. It is a lot of catering for a ladder."
            do: [edge: "a picnic, more or less"]
          complication:
            move: real-life-intrudes
            why: "Somebody has seen you being useful."
            text: "The manager of {{ here }} has seen you take an interest in the ladder, and says that while you are at it there are six bulbs that need changing. {{ crush }} is sure that you will not mind."
            do: [snag: "a stiff neck from six light bulbs"]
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
      won lanterns-stay or won lanterns-offer-lift: "The lanterns are up, and the ladder is going home. It runs down the middle of the car, so you and {{ crush }} have been talking through the rungs for thirty miles. At {{ here }} it works loose. {{ friend }} hands you the rope, and goes to look at the view."
      else: "Nobody else offered, so you are driving the ladder back to the uncle, and {{ crush }} has been polite for thirty miles. At {{ here }} it slides out of the car. {{ friend }} goes to stand some way off, and leaves you the rope."
    do: [tag you want-declared]
    features:
      "ladder, rope": "There is a red rag on the end, for safety, which was until recently {{ friend }}'s sock."
    pressure:
      knows lanterns-cousin: "{{ crush }} gives the rope a last tug. “My cousin's dog is better, by the way. So that's us. I suppose after this there's no reason for us to meet. Not without a ladder.”"
      else: "{{ crush }} gives the rope a last tug. “That's us, then. I suppose after this there's no reason for us to meet. Not without a ladder.”"
    close:
      settled: "When the ladder is delivered, {{ crush }}'s uncle asks what took so long. Everybody says “traffic” at once."
      else: "The radio does the talking on the way home. At the kerb {{ crush }} gets out, comes back, says “thanks for the ladder”, and goes again."
    twists:
      - id: lanterns-rival-rings
        move: want-obstacle
        when: [attempt side, not settled, away rival]
        why: "You are not the only one who has noticed {{ crush }}."
        text: "{{ crush }}'s phone goes. It is {{ rival }}, asking whether {{ crush.they }} {{ crush.have }} anyone to go to the spring do with. “Can I tell you tonight?” says {{ crush }}, not looking at you."
        do: ["tie rival crush: may be going to the spring do together", tension]
      - id: lanterns-horn
        move: strain-friendship
        when: [attempt side, not settled]
        why: "{{ friend }} has been standing in the cold for your sake."
        text: "It has come on to drizzle where {{ friend }} is standing. “Take your time,” {{ friend.they }} call{{ friend.s }}, wringing out a sleeve. “It's only going down my neck.”"
        do: ["regard friend -1: you left {{ friend.them }} standing in the drizzle"]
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
        after:
          failure:
            - move: endanger-someone
              why: "Your coat was in the door."
              text: "The end of your coat is in it too. You have to be got out of the coat by {{ crush }}, one arm at a time, and it is a cold spot."
              do: [snag: "no coat, in a cold wind"]
            - move: strain-friendship
              when: [lost lanterns-offer-lift]
              why: "You flattened thirty lanterns with this ladder."
              text: "You pick up the ladder to start again, and {{ crush }}, who saw what you did with it to thirty lanterns, ducks, into the wing mirror."
              do: [regard crush -1: "you were not safe with a ladder"]
          cost:
            move: misunderstanding
            why: "You pulled it tight without looking."
            text: "That is partly because you have tied the finger in. {{ crush }} did not like to say. It comes out white, and takes a while to go back."
            do: [regard crush -1: "you tied a finger into the knot"]
          benefit:
            move: want-closer
            why: "{{ crush }} can tell a good knot."
            text: "“That'll never come off,” says {{ crush }}. “We'll have to stay and help my uncle undo it. It could take all evening.” {{ crush.they }} add{{ crush.s }} another knot, to be safe."
            do: [regard crush +1: "you tied a knot that would take all evening to undo"]
          complication:
            move: lose-time
            why: "It is a long rope."
            text: "All this has taken longer than anybody thought. {{ crush }}'s uncle rings to ask where his ladder is, and the light, which you needed for other things, has begun to go."
            do: [clock +1]
      lanterns-quiet:
        label: "Ask what {{ crush }} has gone quiet about"
        like: [ask what is wrong, listen]
        goal: learn
        target: crush
        roll: feels
        tags: [personal, side, charm]
        success: "{{ crush }} tells it to the ladder: {{ crush.they }} {{ crush.secret }}. “There. I hadn't meant to tell anybody that.”"
        do: [expose crush you]
        failure: "“Nothing. Carsick,” says {{ crush }}, of a car that has been parked for ten minutes."
        after:
          failure:
            move: misunderstanding
            why: "You took that literally."
            text: "You fetch a carrier bag, and hold it ready. {{ crush }}, who had been working up to something quite different, has to stand there breathing into the wind to be polite."
            do: [regard crush -1: "you answered a meaningful silence with a sick bag"]
          cost:
            move: owe-a-favour
            when: [has-secret you]
            why: "A secret is paid for with a secret."
            text: "“Now you,” says {{ crush }}. “It's only fair.” In a panic you hand over the wrong secret: you {{ you.secret }}."
            do: [expose you crush]
          benefit:
            move: want-closer
            why: "{{ crush }} feels better for it."
            text: "You say that it makes no difference. {{ crush }} looks at you through the rungs, and then comes round to your side of the ladder."
            do: [regard crush +1: "you heard the secret and said that it made no difference"]
          complication:
            move: strain-friendship
            why: "{{ friend }} has misread the signs."
            text: "{{ friend }} sees two heads close together, assumes that it is done, and comes back cheering. You have to send {{ friend.them }} away again, with your eyebrows."
            do: [regard friend -1: "you sent {{ friend.them }} back to look at the view"]
      lanterns-coaching:
        label: "Go and ask {{ friend }} what to say"
        like: [ask my friend for advice]
        success:
          same-want friend you: "“You're asking me?” says {{ friend }}, who has had a speech ready for {{ crush }} since the autumn. A sigh. “Short words. No history. Go on, before I do it myself.”"
          else: "“Short words,” says {{ friend }}. “No history. And if you feel a fact about ladders coming on, bite down.” You are turned round and given a push."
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
        success:
          knows lanterns-honk: "It takes five words. {{ crush }} lets go of the rope. “Oh, good,” {{ crush.they }} say{{ crush.s }}. “Because my uncle doesn't need it back till August.” Then comes that honk of a laugh."
          else: "It takes five words. {{ crush }} lets go of the rope. “Oh, good,” {{ crush.they }} say{{ crush.s }}. “Because my uncle doesn't need it back till August.”"
        do: [nearer you, "regard crush +2: you were the first to say how you felt", tag crush made-up, tag you want-won, close want]
        failure: "You say it just as a lorry goes by, and so have to say it again, much louder. {{ crush }} turns scarlet. “I need to think. That's not a no. It's a lorry.”"
        after:
          failure:
            - move: draw-attention
              why: "The second time carried."
              text: "The second time carried a long way. A coach party has heard, and gives you a round of applause, and a man calls out that {{ crush }} could do worse."
              do: [regard crush -1: "you shouted your feelings in front of a coach party"]
            - move: misunderstanding
              when: [tried lanterns-joke]
              why: "You did the committee's voices over the lanterns."
              text: "“And is that really you, or one of your voices?” Ever since you did the committee, {{ crush }} has not been quite sure when you mean things."
              do: [snag: "{{ crush }} not knowing when you are serious"]
          cost:
            move: endanger-someone
            why: "{{ crush }} let go of the rope."
            text: "That turns out to have been the important bit of rope. All nine feet of ladder come down on your toe. Your eyes fill, and it is taken for emotion."
            do: [snag: "a toe that a ladder landed on"]
          benefit:
            move: gain-ally
            why: "{{ friend }} has been lip-reading."
            text: "Some way off, {{ friend }} has both fists in the air, and is running in a small silent circle. Neither of you has the heart to say that you can see."
            do: [regard friend +1: "you finally said it, by the ladder"]
          complication:
            move: expose-secret
            why: "The uncle was on the line."
            text: "A small voice comes from {{ crush }}'s pocket. It is the uncle who owns the ladder. He was rung by accident ten minutes ago, has heard everything, and is going to tell the whole family."
            do: [snag: "{{ crush }}'s whole family knowing", flag lanterns-uncle]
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
        do: [nearer you, "regard crush +1: you suggested a film, with no ladder", tag crush made-up, tag you want-won, close want]
        failure: "“Lovely,” says {{ crush }}, and calls over to ask which day suits {{ friend }}. Halfway through, {{ crush.they }} see{{ crush.s }} your face, and stop{{ crush.s }}. “Oh. Can I think?”"
        after:
          failure:
            move: misunderstanding
            why: "{{ friend }} has already answered."
            text: "“Thursday's good!” calls {{ friend }}, who cannot see your face from there. It has to be explained to {{ friend.them }}, at a shout, that {{ friend.they }} {{ friend.are }} not wanted."
            do: [regard friend -1: "you invited {{ friend.them }} to the pictures by accident, and took it back"]
          cost:
            move: real-life-intrudes
            why: "Somebody has to pay for it."
            text: "You say that it is your treat, and book on the spot, the good seats. Your bank sends a message to ask whether that was really you."
            do: [snag: "no money until next week"]
          benefit:
            - move: want-closer
              why: "{{ crush }} has looked already."
              text: "It emerges that {{ crush }} knows what is on, and at what times, all week. {{ crush.they }} looked it up last night, for no reason, and picked the longest."
              do: [edge: "the longest film in town to look forward to"]
            - move: gain-edge
              when: [tried lanterns-ask-why]
              why: "You asked {{ crush }} a real question over the lanterns."
              text: "“You asked why I hadn't gone home,” says {{ crush }}. “Over the lanterns. I've been hoping ever since that you'd ask me something else.”"
              do: [edge: "knowing that {{ crush }} had been hoping"]
          complication:
            move: want-obstacle
            why: "{{ crush }} has a very full diary."
            text: "{{ crush }} gets out a diary, to see what would even be possible. The committee has put {{ crush.them }} down for every evening this month, and you find that you have offered to do the bunting."
            do: [snag: "sixty yards of bunting to make"]
