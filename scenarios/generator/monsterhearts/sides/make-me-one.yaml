title: Make Me One
system: monsterhearts
threads:
  convert-wish:
    question: "Will {{ outcast }} get to be a monster?"
    answer:
      won convert-talk-down: "{{ outcast }} stays human, and complains about it to you most days. It is the nearest thing to a hobby that either of you has."
      won convert-send-off: "{{ outcast }} stays human, because you chased off the only thing that ever offered. That is how {{ outcast.they }} tell{{ outcast.s }} it, and {{ outcast.they }} may live to be ninety, telling it."
      tried convert-allow: "Yes, and you held the candle. {{ outcast }} no longer shows up well in photographs, and nobody bullies {{ outcast.them }} twice. You are asked, often, when it stops itching."
      tried convert-accept: "No. {{ outcast }} settles for looking after one. On your bad nights there is somebody on the other side of the door, with a flask and a stopwatch."
      won convert-friends: "{{ outcast }} has lost interest in monsters, having got a friend. The chart of your bad nights is used for keeping score at cards."
      played convert-ring, knows convert-originals: "{{ outcast }} goes back to the woods alone, and leaves the original sketches of you under a stone, to show what is wanted. So far nothing has answered."
      played convert-ring: "{{ outcast }} goes back to the woods alone, on other nights. So far nothing will make a monster of {{ outcast.them }}, which is the cruellest thing yet."
      tried convert-promise: "{{ outcast }} is still waiting for the night that you promised, and keeps a bag packed."
      knows convert-june: "{{ outcast }} never asks again, and never mentions the chart that said your bad nights would join up in June. On the first of June there is a flask on your doorstep."
      won convert-show: "No. Having seen what it costs you, {{ outcast }} never asks again, and sometimes leaves an aspirin on your desk."
      else: "{{ outcast }} is still human, and still trying: {{ outcast.they }} {{ outcast.have }} read every occult book in the library, and {{ outcast.are }} writing to people abroad."
scenes:
  convert-ask:
    kind: personal
    lead: "Find out why {{ outcast }} wants to see you under the bleachers"
    title: "Under the bleachers"
    question: "What do you tell {{ outcast }}?"
    place: gym
    people: [outcast]
    alone: true
    mood: quiet
    text: "{{ outcast }} knows what you are, and what you have done. The proof is laid out on a gym mat: dates, sketches, a hair in an envelope. It looks like blackmail. “I don't want money,” {{ outcast.they }} say{{ outcast.s }}, and roll{{ outcast.s }} up one sleeve. “I want you to make me a monster too.”"
    do: [open convert-wish, expose you outcast]
    features:
      "sketches, dates, mat": "They are good. You have been drawn taller than you are, and never alone."
      "sleeve, arm": "Washed, and swabbed with something yellow."
    pressure: "“Nobody would notice any difference,” says {{ outcast }}. “They already cross the road to avoid me. I'd just like there to be a reason.”"
    close:
      tried convert-promise: "{{ outcast }} rolls the sleeve down and buttons it, like somebody putting away the good china."
      won convert-burn, settled: "{{ outcast }} rolls up the empty gym mat, and asks if you want to sit down for a bit."
      settled: "{{ outcast }} packs up the evidence and leaves you the envelope with the hair in it."
      else: "“That's all right,” says {{ outcast }}, much too easily. “There are other ways. I've been reading.”"
    twists:
      - id: convert-it-stirs
        move: herald-the-abyss
        when: [present outcast]
        why: "An arm is being offered, and you are not the only one in you."
        text: "Your hand has closed round the bare wrist. You did not send it. Something in you has never been offered anything before, and is touched."
        do: [condition you: "tempted"]
    actions:
      convert-why:
        label: "Ask what {{ outcast }} thinks it would fix"
        like: ["why do you want this"]
        target: outcast
        success: "There is a list of people who would be sorry. But what it comes down to is that {{ outcast }} eats lunch alone, and thinks that monsters at least have each other."
        do: [fact convert-reason: "{{ outcast }} is more lonely than vengeful."]
      convert-look:
        label: "Take the wrist and look at what {{ outcast }} would become"
        like: ["look into the abyss", "see their future"]
        roll: gaze
        success: "It would work. You see {{ outcast }} at thirty, magnificent, in a town with nobody left in it."
        do: [fact convert-future: "{{ outcast }} would make a far worse monster than you."]
        failure: "All you get is a pulse, going like a bird's. {{ outcast }} has shut {{ outcast.their }} eyes, thinking that this is it."
        after:
          failure:
            move: take-a-string
            why: "{{ outcast }} thought that you had said yes."
            text: "After a while one eye opens. “You nearly did,” {{ outcast }} says. “I felt you think about it.” The time is noted down on the mat with the rest."
            do: [string outcast you: "you nearly did it"]
      convert-burn:
        label: "Talk {{ outcast }} into handing over the evidence"
        like: ["take the notes", "get the sketches"]
        goal: get
        target: outcast
        roll: manipulate
        success: "You say that it is a rule: nothing on paper. {{ outcast }} is thrilled that there are rules, and gives you the lot."
        do: [item: "the sketches of you"]
        failure: "“These are the copies,” says {{ outcast }}, apologetically."
        after:
          failure:
            move: future-badness
            why: "You have shown that the evidence frightens you."
            text: "“The real ones are somewhere safe. It's only in case you say no.” {{ outcast }} looks wretched about it. Until now it had not been blackmail."
            do: [string outcast you: "the hidden originals", flag convert-originals]
          price:
            move: make-them-pay
            why: "{{ outcast }} wants to feel your teeth, once, with a finger."
            text: "{{ outcast }} tested one tooth with a fingertip, like the edge of a knife. You can still feel how easy it would have been to bite."
            do: [condition you: "tempted"]
      convert-show:
        label: "Let {{ outcast }} see what it is like on a bad night"
        like: ["show them the truth", "scare them off"]
        goal: protect
        roll: hold-steady
        prepared: {knows convert-future: "you know what is at stake"}
        settles: true
        success: "You let it up as far as your eyes, and hold it there, so that {{ outcast }} can see you holding it. It takes ten seconds. “Oh,” {{ outcast.they }} say{{ outcast.s }}. “It hurts like that all the time?”"
        do: [regard outcast +1: "you showed how much it hurts to be a monster"]
        failure: "You meant to show the pain, and what comes out is the glory. {{ outcast }}'s face is lit from below with it."
        after:
          failure:
            move: turn-it-back
            why: "You have made it look wonderful."
            text: "By the time that you have it back down, {{ outcast }} is crying with happiness. “I knew it. I knew it would be like that. And you were going to keep it.”"
            do: [regard outcast -1: "you showed how glorious it is to be a monster, and would not share", flag convert-glory]
      convert-promise:
        label: "Promise to make {{ outcast }} a monster later, in return for favours"
        like: ["say yes", "string them along"]
        goal: sway
        settles: true
        success: "You mention the phases of the moon, and a period of service. {{ outcast }} believes every word, and is already writing down your lunch order."
        do: [string you outcast: "the promise", regard outcast +1: "you promised to make {{ outcast.them }} a monster, one day"]
  convert-ring:
    kind: personal
    when: [played convert-ask, not won convert-show]
    lead: "Follow {{ outcast }}, who has gone into the woods with a bag of salt"
    title: "A ring of salt"
    question: "Does {{ outcast }} walk out of the woods human?"
    place: woods
    people: [outcast]
    mood: tense
    text:
      tried convert-promise: "“You kept saying later,” says {{ outcast }}. {{ outcast.they }} {{ outcast.are }} barefoot in a ring of table salt, with a gap left in it on purpose. The summoning was out of a library book and the candle is scented, but something has come anyway, and is standing just behind the trees."
      knows convert-glory: "“You wouldn't share, so I'm summoning my own,” says {{ outcast }}. {{ outcast.they }} {{ outcast.are }} barefoot in a ring of table salt, with a gap left in it on purpose. The candle is vanilla. Even so, something has come, and is standing just behind the trees."
      else: "{{ outcast }} has given up on you, and is summoning a monster who might say yes. {{ outcast.they }} {{ outcast.are }} barefoot in a ring of table salt, with a gap left in it on purpose. The candle is vanilla. Even so, something has come, and is standing just behind the trees."
    features:
      "salt, ring, gap": "The gap faces away from town, and is about as wide as a pair of shoulders."
      "candle, shoes": "The shoes have been left side by side, with a note in one for whoever finds them."
    pressure: "The candle flame lies down flat, pointing at the gap. {{ outcast }}'s teeth are chattering. “Is it meant to feel like being on a menu?”"
    close:
      tried convert-allow: "You carry the shoes home. {{ outcast }} says that {{ outcast.they }} will not be needing them, and then, at the road, that {{ outcast.they }} might."
      settled: "The trees are only trees. {{ outcast }} has to lean on you to get {{ outcast.their }} socks on."
      else: "The thing sniffs {{ outcast }} over, and goes away. Not even that wanted {{ outcast.them }}, and {{ outcast.they }} know{{ outcast.s }} it."
    actions:
      convert-note:
        label: "Read the note that {{ outcast }} has left in one shoe"
        like: ["look at the shoes"]
        success: "It is addressed to you. There was nobody else to address it to. It says that you are not to feel bad, and who is to have the bicycle."
        do: [fact convert-letter: "{{ outcast }} does not expect to come back from this."]
      convert-what:
        label: "Look behind the trees at what has come"
        like: ["gaze at the thing", "what is it"]
        roll: gaze
        success: "It is a small, stupid, hungry one, of the kind that lives in drains. It would wear {{ outcast }} like a sock. It is a good deal afraid of you."
        do: [forward you: "it is afraid of you"]
        failure: "It is always behind the next trunk. While you look, it gains a yard."
        after:
          failure:
            move: herald-the-abyss
            why: "It has been looking back."
            text: "It has had a good look at you, too. When it next shifts in the bracken it does so with your walk, and {{ outcast }} turns towards it, comforted."
            do: [snag: "a thing in the trees that has your walk"]
      convert-talk-down:
        label: "Step into the ring and ask {{ outcast }} to stay as {{ outcast.they }} {{ outcast.are }}"
        like: ["talk them out of it", "say I like them"]
        goal: sway
        target: outcast
        roll: captivate
        prepared: {knows convert-reason or knows convert-letter: "you know what this is really about"}
        settles: true
        success: "You say that you know plenty of monsters and only one of {{ outcast.them }}. It is not much, but nobody has ever said more. {{ outcast }} closes the gap with the side of one foot."
        do: [regard outcast +2: "you stepped into the ring of salt"]
        failure: "“You'd say anything now,” says {{ outcast }}, and turns to face the gap with {{ outcast.their }} arms out."
        after:
          failure:
            - move: separate-them
              why: "You left it too late to be believed."
              text: "You catch at a sleeve, and are shoved out over the salt, with more strength than you knew was there. You have to watch the rest from the nettles."
              do: [regard outcast -1: "you only said something kind when it was too late"]
            - move: turn-it-back
              when: [tried convert-promise]
              why: "You promised to make {{ outcast }} a monster, and did not."
              text: "“Under the bleachers you promised to make me one,” says {{ outcast }}, without turning round. “Now you like me as I am. Which was the lie?”"
              do: [condition you: "liar"]
            - move: make-them-pay
              when: [tried convert-why]
              why: "{{ outcast }} told you about being lonely, and you did nothing."
              text: "“I told you that I eat lunch alone,” says {{ outcast }}, over one shoulder. “You asked, and I told you. And the next day I ate lunch alone.”"
              do: [regard outcast -2: "you asked what was wrong, and then did nothing about it"]
      convert-send-off:
        label: "Stand in the gap, and let the thing see that {{ outcast }} is spoken for"
        like: ["drive it off", "protect them", "close the ring"]
        goal: protect
        roll: hold-steady
        settles: true
        success: "You fill the gap and stop pretending. There is a short silence, of the kind between dogs. Then something goes off through the undergrowth, low and fast, and {{ outcast }}, cheated, starts hitting you with both fists."
        do: [regard outcast -1: "you chased off the thing that came to the salt ring", string you outcast]
        failure: "It comes on, and your feet, which have known you a long time, step aside."
        after:
          failure:
            - move: inflict-harm
              tags: [blood]
              why: "You were not quite out of its way."
              text: "It knocks you flat in passing, as you might push a gate. From the ground you watch it go in through the gap, to where {{ outcast }} is waiting."
              do: [harm you 1]
            - move: worst-conclusion
              when: [lost convert-show]
              why: "You showed {{ outcast }} the glory of it, and now cannot."
              text: "“You were so magnificent under the bleachers,” {{ outcast }} calls, as the thing goes past you and in through the gap. “And you can't even be bothered, for me.”"
              do: [regard outcast -1: "you could show off the monster, and not use it to help"]
      convert-allow:
        label: "Hold the candle, and let {{ outcast }} have what {{ outcast.they }} came for"
        like: ["let it happen", "help with the ritual"]
        goal: mend
        settles: true
        success: "You correct the pronunciation. The thing goes in by the mouth, and takes about as long as a yawn. {{ outcast }} looks at {{ outcast.their }} hands, and then, with a new kind of interest, towards the lights of town."
        do: [regard outcast +2: "you held the candle for the summoning", condition outcast: "changed"]
  convert-carer:
    kind: personal
    when: [won convert-show]
    lead: "See what {{ outcast }} has been making for you"
    title: "A booth at {{ hangout }}"
    question: "Will you let {{ outcast }} look after you?"
    place: hangout
    people: [outcast]
    alone: true
    mood: quiet
    text: "{{ outcast }} has given up wanting to be you, and taken up managing you. There is a chart of your bad nights, with a forecast. There is a flask, and a bicycle lock for chaining you up. {{ outcast.they }} {{ outcast.are }} already wearing the key."
    features:
      "chart, forecast": "Three colours. It has you down for Thursday, and now that you think of it, yes."
      "lock, key, flask": "The lock has been padded with a cut-up dressing gown."
    pressure: "“You'd only have to tell me where you are,” says {{ outcast }}. “Always. It's not a lot.”"
    close:
      settled: "{{ outcast }} pays for both of you, in very small coins."
      else: "{{ outcast }} leaves the chart on the seat, by accident, with your name on the front."
    actions:
      convert-flask:
        label: "Drink what is in the flask"
        goal: mend
        success: "Beef tea and iron filings, as far as you can tell. It is disgusting, and something in you that has been pacing for weeks lies down."
        do: [forward you: "the monster is lying down", string outcast you: "the recipe"]
      convert-chart:
        label: "Read the chart to the end without flinching"
        roll: hold-steady
        success: "The bad nights come two days after anybody is kind to you. You would never have seen it from inside."
        do: [forward you: "you know your own pattern"]
        failure: "The red squares get closer together towards the right-hand edge. You turn it face down."
        after:
          failure:
            move: consequences-and-ask
            why: "{{ outcast }} has done the sums that you will not look at."
            text: "“They join up in June,” says {{ outcast }}, through the back of the paper. “I checked it three times. After that it's all one bad night.”"
            do: [condition you: "running out of time", fact convert-june: "By {{ outcast }}'s chart, your bad nights join up in June."]
      convert-accept:
        label: "Try the lock on, round your neck"
        like: ["accept", "say yes"]
        goal: mend
        settles: true
        success: "It fits. {{ outcast }} checks that two fingers will go under it, and sits back, looking for the first time like a person with somewhere to be."
        do: [regard outcast +2: "you tried on the lock", string outcast you: "the key"]
      convert-friends:
        label: "Get {{ outcast }} to put it all away and just share the chips"
        like: ["be friends instead", "refuse kindly"]
        goal: sway
        target: outcast
        roll: manipulate
        settles: true
        success: "You say that {{ outcast.they }} need not be useful to be sat with. {{ outcast }} plainly thinks that this is a trick, but takes a chip."
        do: [regard outcast +1: "you wanted company more than a keeper"]
        failure: "“Then what would I be for?” says {{ outcast }}, and starts rolling up the chart."
        after:
          failure:
            move: worst-conclusion
            why: "{{ outcast }} hears it as the sack."
            text: "The flask goes back in the bag, and then the lock. “I padded it for you,” says {{ outcast }}. “I cut up my dressing gown.”"
            do: [regard outcast -1: "you would not let {{ outcast.them }} look after you"]
          price:
            move: take-a-string
            why: "{{ outcast }} wants to keep the key, just in case."
            text: "The chart goes under the table. The key goes back inside {{ outcast }}'s collar, and you can see the string there all through the meal."
            do: [string outcast you: "the key, just in case"]
