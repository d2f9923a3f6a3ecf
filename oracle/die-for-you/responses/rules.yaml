# The GM's answers to a companion's roll (the companion is `actor`), and to a conflict (the companion is `target`).
companion-failure:
  - id: companion-blames-you
    move: strain-friendship
    when: [companion actor]
    why: "{{ actor }} failed with you standing right there."
    text:
      - "{{ actor }} looks round for someone whose fault this could be, and you are nearest."
      - "“Don't,” says {{ actor }}, although you had not. It is going to be a quiet ten minutes."
    do: ["regard actor -1: you stood by and did not help"]
  - id: companion-walks-off
    move: separate-them
    when: [companion actor, not mood danger, not finale, not same actor friend, spare actor]
    why: "{{ actor }} has been embarrassed, and there is a way out."
    text: "{{ actor }} announces a need for some air, and goes to look for it a long way off."
    do: [leave actor]
  - id: companion-overheard
    move: draw-attention
    cast: {witness: [present, npc, human]}
    why: "{{ witness }} was close enough to see {{ actor }} fail."
    text: "{{ witness }} has followed all of this, and is now looking at you as the person who brought {{ actor }}."
    do: ["regard witness -1: your friend made a spectacle"]
  - id: companion-loses-time
    move: lose-time
    when: [menace, clock 6-]
    why: "{{ actor }} used up time that the threat did not waste."
    text:
      mood danger: "{{ actor }} starts to apologise, in full, and cannot be stopped. {{ menace }} does not wait for the end."
      else: "Putting {{ actor }} back together takes a quarter of an hour and your last tissue. {{ menace }} has had the same quarter of an hour."
    do: [clock +1]
  - id: companion-makes-it-worse
    move: raise-stakes
    why: "A companion's failure makes things worse for everyone."
    text:
      - "There are now two disasters to keep track of, and they have started to interfere with each other."
      - "Whatever margin for error your side came in with, that was it."
    do: [tension]

companion-cost:
  - id: companion-keeps-score
    move: owe-a-favour
    when: [attempt help]
    why: "{{ actor }} helped, and it was not free."
    text: "“That's lunch,” says {{ actor }}, who does not help people for nothing. “In fact, that's lunch for a week.”"
    do: ["snag: a week of {{ actor }}'s lunches"]
  - id: companion-borrows
    move: lose-gear
    cast: {gear: [thing, loose]}
    when: [not move feels]
    why: "{{ actor }} needed something, and you had it."
    text: "Somewhere in all that {{ actor }} borrowed {{ gear }}. {{ actor.they }} remember{{ actor.s }} putting it down somewhere safe."
    do: [lose gear]
  - id: companion-distracted
    move: real-life-intrudes
    when: [attempt want]
    why: "{{ actor }} got somewhere, and can now think of nothing else."
    text: "{{ actor }} will be checking that phone every nine seconds from here on, including at moments when you need a lookout."
    do: ["snag: {{ actor }}'s mind being elsewhere"]
  - id: companion-is-loud
    move: draw-attention
    why: "It worked, but not quietly."
    text: "{{ actor }} is so surprised to have managed it that {{ actor.they }} say{{ actor.s }} so, at a volume that carries well beyond {{ here }}."
    do: [tension]

companion-complication:
  - id: companion-names-you
    move: misunderstanding
    why: "{{ actor }} rolled a 6 in pursuit of a Want."
    when: [companion actor, not tagged actor want-recognised]
    text: "“Small thing,” {{ actor }} adds. “I've been saying that you put me up to this, so as not to look keen. Some people have your number.”"
    do: ["snag: being known as the brains behind {{ actor }}"]
  - id: companion-double-books
    move: real-life-intrudes
    when: [companion actor]
    why: "{{ actor }}'s Want has got in the way of real life."
    text: "{{ actor }} goes grey. Fretting over all this, {{ actor.they }} {{ actor.have }} clean forgotten a meeting, and you will have to go along and make excuses."
    do: ["snag: having to cover for {{ actor }}"]
  - id: companion-wrong-thread
    move: want-obstacle
    why: "A 6 with a Want at stake brings a complication."
    text: "{{ actor }} writes you a frank private message about how that went, and sends it to everybody. The replies start at once."
    do: [tension]

companion-benefit:
  - id: companion-notices
    move: gain-clue
    when: [menace, clue-left]
    why: "{{ actor }} did so well as to notice something else."
    text: "“Oh, and this is probably nothing,” says {{ actor }}, and tells you something that is not nothing."
    do: [insight]
  - id: companion-on-a-roll
    move: gain-edge
    why: "Three successes bring a benefit."
    text: "It has gone so well that for a moment your side looks like people who know what they are doing."
    do: ["edge: a run of luck"]

# The lead won, and the companion rolled no successes.
conflict-won:
  - id: loser-smarts
    move: strain-friendship
    why: "{{ target }} lost without scoring a point."
    text:
      - "{{ target }} did not get in one good answer, and will be thinking of them all night."
      - "{{ target }} does not mind losing an argument, but does mind losing it so quickly."
    do: ["regard target -1: you won, and not narrowly"]
  - id: loser-blurts
    move: expose-secret
    when: [has-secret target]
    why: "{{ target }} ran out of arguments, and has a secret."
    text: "Out of arguments and badly flustered, {{ target }} blurts out something that {{ target.they }} had never meant to tell you."
    do: [expose target you]
  - id: row-is-heard
    move: draw-attention
    why: "The loser's failure makes things worse."
    text: "In the hush afterwards it becomes clear how far two raised voices carry here."
    do: [tension]

# The lead lost, with no successes.
conflict-lost:
  - id: winner-doubts
    move: strain-friendship
    when: [trusts target you]
    why: "{{ target }} trusted you, and has seen you with no answer."
    text: "{{ target }} had been counting on you to have an answer. Winning seems to have frightened {{ target.them }}."
    do: [distrust target you]
  - id: row-has-audience
    move: draw-attention
    cast: {witness: [present, npc, human]}
    why: "{{ witness }} heard you lose to {{ target }}."
    text: "{{ witness }} has heard both sides, and is nodding at {{ target }}."
    do: ["regard witness -1: your own friend had to put you straight"]
  - id: row-wastes-time
    move: lose-time
    why: "No successes: things get worse."
    text: "The argument has eaten the only slack that you had, and the original problem has been waiting politely throughout."
    do: [tension]

# The companion won with three successes or more.
conflict-routed:
  - id: winner-flies
    move: want-closer
    when: [companion target]
    why: "{{ target }} won with three successes, and gets a benefit."
    text: "{{ target }} has never won an argument so thoroughly, and makes a long-postponed phone call while it lasts."
    do: [nearer target]
  - id: winner-is-right
    move: gain-edge
    why: "The winner's benefit is good for everyone."
    text: "The galling part is that one of the points made against you is useful."
    do: ["edge: a fair point, painfully made"]

conflict-tie:
  - id: tie-sours
    move: strain-friendship
    why: "Neither you nor {{ target }} won, so it is worse for both."
    text: "You and {{ target }} are now being extremely polite to each other. It is horrible to watch."
    do: ["regard target -1: you would not give an inch", "snag: the unfinished row with {{ target }}"]
  - id: tie-helps-the-threat
    move: threat-advances
    when: [menace, clock 6-]
    why: "A tie is worse for both, and the threat does not wait."
    text: "The only one to gain anything from those twenty minutes is {{ menace }}."
    do: [clock +1]
  - id: tie-is-heard
    move: raise-stakes
    why: "A tie is worse for both."
    text: "Nothing has been decided, at volume, and there is less time to decide it in."
    do: [tension]
