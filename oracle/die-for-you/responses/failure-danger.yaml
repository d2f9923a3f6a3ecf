# No successes, when there is real danger or the story is at its end.
failure:
  - id: friend-takes-the-hit
    move: endanger-someone
    weight: 2
    when: [mood danger, not attempt risked, not attempt sacrifice, not same target friend, not move feels, not goal learn, not goal sway]
    tags: [violence]
    why: "It was meant for you, and {{ friend }} was nearer."
    text:
      - "{{ friend }} shoves you out of the way of what comes next, and is still in it when it comes. {{ friend.they }} get{{ friend.s }} up in instalments, holding one arm like a parcel."
      - "{{ friend }} was right behind you, where it ought to have been safe. You hear the breath go out of {{ friend.them }}, and then a very small “ow”."
    do: ["regard friend -1: standing near you got {{ friend.them }} hurt"]
  - id: cut-off-from-friend
    move: separate-them
    when: [mood danger, not finale, spare friend, beats 2+, not tagged here vehicle]
    why: "In the confusion, there was more than one way to run."
    text: "“Left!” shouts {{ friend }}, and you each go to a different one. You can hear {{ friend.them }} somewhere beyond all this, calling your name and some other things."
    do: [leave friend]
  - id: it-gets-your-gear
    move: lose-gear
    weight: 1.5
    cast: {gear: [thing, loose]}
    when: [mood danger, not move feels, not goal learn]
    why: "It came close enough to take something."
    text:
      - "There is a hard tug, and for a moment you think that it has you. It has {{ gear }}. You hear what happens to that, and it is instructive."
      - "You throw up a hand, with {{ gear }} in it. The hand comes back."
    do: [lose gear]
  - id: bystander-in-the-way
    move: endanger-someone
    weight: 2
    cast: {victim: [present, npc, human, not same friend, not same target]}
    when: [mood danger, not move feels]
    why: "{{ victim }} is here too, and you were the only thing in the way."
    text: "That leaves nothing between the trouble and {{ victim }}, who goes down hard and looks up at you from there."
    do: ["regard victim -1: you let {{ victim.them }} get knocked down"]
  - id: it-gains-ground
    move: threat-advances
    weight: 1.5
    when: [mood danger, menace, clock 6-, not finale, not goal mend, not goal learn]
    why: "You were what was holding {{ menace }} up."
    text:
      - "You were the only thing holding {{ menace }} back, and for a few seconds you are not. It uses every one of them."
      - "{{ menace }} does not even press the advantage. It has things to get on with, and it gets on with them, round you."
    do: [clock +1]
  - id: it-has-your-scent
    move: big-bad-meddles
    weight: 1.5
    when: [mood danger, menace, goal escape or goal reach or goal protect, not length short]
    why: "It got close enough to know you again."
    text: "Something cold presses the back of your neck, once, like a stamp at a nightclub. Wherever you go after this, {{ menace }} will be able to get back in."
    debt:
      title: "the cold mark on your neck"
      move: weird-mark
      text: "The mark on your neck turns, slowly, like a compass needle. {{ menace }} has just checked where you are, and arranged to be ahead of you."
      do: [clock +1]
      avert:
        label: "Scrub the cold mark off your neck"
        when: [not mood danger]
        goal: mend
        roll: weird
        tags: [occult]
        success: "Spit and a sleeve do nothing. Spit, a sleeve and your own name said backwards bring it off in one piece, like a price sticker."
        failure: "You rub until it hurts, and succeed in making it larger."
  - id: last-words-too-early
    move: expose-secret
    weight: 1
    when: [mood danger, has-secret friend]
    why: "{{ friend }} thinks that this is the end, and has a secret."
    text: "{{ friend }} concludes that you are both about to die, and gets something off {{ friend.their }} chest at the top of {{ friend.their }} voice. You then do not die. It is going to be awkward."
    do: [expose friend you, "regard friend -1: you heard {{ friend.their }} secret, blurted out in a panic"]
  - id: friend-sees-you-fail
    move: strain-friendship
    weight: 2
    when: [mood danger or finale, trusts friend you]
    why: "{{ friend }} trusted you to manage that."
    text:
      - "“What's the next part of the plan?” says {{ friend }}. You watch {{ friend.them }} understand that that was the plan."
      - "{{ friend }} came this far on the theory that you knew what you were doing. It was a good theory, and {{ friend.they }} will miss it."
    do: [distrust friend you]
  - id: wrong-one-hit
    move: endanger-someone
    weight: 4
    when: [attempt fight or typed, attempt fight or goal harm, not move feels, not same target friend]
    tags: [violence]
    why: "You swung, and {{ friend }} was close by."
    text: "Your elbow, on the way back, does connect with something. “Dat was by dose,” says {{ friend }}."
    do: ["regard friend -1: you elbowed {{ friend.them }} in the nose"]
  - id: target-hits-back
    move: raise-stakes
    weight: 4
    when: [attempt fight or typed, attempt fight or goal harm, not move feels, npc target, not mood danger]
    tags: [violence]
    why: "You made it a fight, and {{ target }} has agreed."
    text: "Up to now this was a disagreement. {{ target }} takes a moment to be sure that you meant it, and then stops being careful with you."
    do: [danger, "regard target -2: you started the trouble"]
  - id: could-not-cover-them
    move: endanger-someone
    weight: 4
    when: [goal protect, human target, mood danger or finale]
    why: "{{ target }} was the one whom you were shielding."
    text: "{{ target }} had stopped trying to get clear, because you were there. {{ target.they }} take{{ target.s }} the full weight of it with {{ target.their }} eyes still on you."
    do: ["regard target -1: you failed to protect {{ target.them }}"]
  - id: finale-grudge-used
    move: strain-friendship
    weight: 1.5
    cast: {sore: [present, companion, old-grudge, not ally, not tagged apologised]}
    when: [finale, menace, not goal protect, not attempt sacrifice]
    why: "{{ sore }} remembers that {{ sore.grudge }}."
    text: "{{ sore }} could have helped you just then, and hung back. {{ sore.they }} {{ sore.have }} not forgotten that {{ sore.grudge }}."
    do: ["regard sore -1", distrust sore you]
  - id: finale-secret-played
    move: expose-secret
    weight: 2.5
    when: [finale, has-secret you, menace]
    why: "{{ menace }} has been saving your secret for now."
    text: "Thinking that all is lost, you have said aloud that you {{ you.secret }}. {{ friend }} turns to see if it is true."
    do: [expose you friend, "regard friend -1: you kept your secret until all seemed lost"]
  - id: finale-want-dangled
    move: want-obstacle
    weight: 2
    when: [finale, menace, not tagged you want-won]
    why: "{{ menace }} knows what you want."
    text:
      - "While you are off your guard, a daydream is slipped into your head. You want {{ you.want }}, and in the dream it has happened. When it clears, {{ friend }} has been calling you for some time."
    do: ["regard friend -1: you were daydreaming when it mattered"]
  - id: finale-fear-served
    move: endanger-someone
    weight: 1.5
    when: [finale, menace, not same target friend]
    why: "{{ menace }} has room to turn on {{ friend }}."
    text:
      - "{{ friend }} had been sure that that would work, and has only now understood that you might lose."
      - "{{ friend }} has gone very still. {{ friend.they }} had been copying your courage, and your slip has left {{ friend.them }} nothing to copy."
    do: ["regard friend -1: your slip gave {{ friend.them }} a bad fright", tension]
  - id: finale-ally-wavers
    move: raise-stakes
    weight: 2
    cast: {backer: [present, npc, human, likes, not same friend]}
    when: [finale]
    why: "{{ backer }} came here believing in you."
    text: "{{ backer }} has been believing in you as hard as {{ backer.they }} can, and it is starting to show. You catch {{ backer.them }} working out the distance to the way out."
    do: ["regard backer -1: you faltered at the last"]
  - id: finale-gear-forfeit
    move: lose-gear
    weight: 1.5
    cast: {gear: [thing, loose]}
    when: [finale, menace]
    why: "{{ menace }} takes whatever it can reach."
    text: "In the scramble you lose {{ gear }}, after carrying it through the whole business. There is no time to look."
    do: [lose gear]
  - id: finale-second-miss
    move: raise-stakes
    weight: 2
    when: [finale, wins 0, beats 1+]
    why: "Nothing has gone your way yet."
    text: "{{ friend }} has been keeping score, and has stopped saying it aloud. {{ friend.they }} take{{ friend.s }} hold of your sleeve, so that whatever happens will at least happen to both of you."
    do: [tension]
  - id: finale-lead-slips
    move: threat-advances
    weight: 2
    when: [finale, wins 1+, menace]
    why: "You had been winning, and {{ menace }} has learned from it."
    text:
      - "A minute ago you were winning. That slip has handed the advantage straight back to {{ menace }}."
      - "The ground that you won a moment ago goes back to {{ menace }}, a yard at a time, like a duvet."
    do: [clock +1]
  - id: finale-plea-hardens
    move: misunderstanding
    weight: 3
    when: [finale, goal sway or goal mend, npc target]
    why: "You had one chance to be heard by {{ target }}."
    text: "Some part of {{ target }} had been hoping that you would find the right words. You see that part give up and go and stand with the rest."
    do: ["regard target -1: you came so close to saying the right thing"]
