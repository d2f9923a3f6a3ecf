# One success, when there is real danger or the story is at its end.
cost:
  - id: friend-pays-for-it
    move: endanger-someone
    weight: 1.5
    when: [mood danger, not same target friend, not move feels, not goal learn, not goal sway, not finale or not goal reach]
    tags: [blood]
    why: "{{ friend }} bought you the second that you needed."
    text:
      - "You had a clear second to do that in, and now you see who bought it. {{ friend }} is holding one sleeve shut, and says that it is mostly somebody else's ketchup."
      - "It is a moment before you notice how {{ friend }} is standing. “It's only the leg,” {{ friend.they }} say{{ friend.s }}. “You were busy. I did shout.”"
    do: ["regard friend -1: you did not notice {{ friend.them }} getting hurt"]
  - id: it-keeps-a-souvenir
    move: lose-gear
    weight: 1.5
    cast: {gear: [thing, loose]}
    when: [mood danger, not move feels, not goal learn]
    why: "It was you or {{ gear }}."
    text:
      - "It was close enough that {{ gear }} did not make it. There will be time later to think about how few inches that was."
      - "Something had to be left in the way, and {{ gear }} was what you had. It lasts about as long as you needed, and no longer."
    do: [lose gear]
  - id: it-learns-the-trick
    move: threat-advances
    weight: 1.5
    when: [mood danger, menace, clock 6-, not finale, not goal learn, not goal mend, not attempt buys-time]
    why: "{{ menace }} has seen what you can do."
    text:
      - "That has not gone unnoticed. {{ menace }} had left no room in its plans for you, and is bringing them forward."
      - "You have given {{ menace }} a fright, and frightened things hurry."
    do: [clock +1]
  - id: somebody-will-pay-for-this
    move: real-life-intrudes
    when: [mood danger, not move feels, tagged here indoors, away boss, at meeting or at party or at late_night or at diner, not goal learn, not goal mend, not length short]
    why: "{{ here }} belongs to somebody."
    text: "{{ here }} has not come out of it well. When this is over there will be a form, with a box for Cause of Damage, and it will be a small box."
    debt:
      title: "the damage at {{ here }}"
      text: "{{ boss }} has inspected the damage and ruled out the supernatural, which leaves you. The bill can be paid in instalments, until you are forty."
      do: ["regard boss -2: you wrecked the place"]
      avert:
        label: "Report the damage to {{ boss }} as a plumbing fault"
        when: [not mood danger, away boss]
        goal: sway
        roll: real-life
        tags: [personal]
        success: "You use the words “pressure” and “historic”. {{ boss }} has been saying for years that this would happen, and is delighted."
        failure: "{{ boss }} writes back to ask which pipe leaves marks like that."
  - id: bystander-flattened
    move: misunderstanding
    weight: 1.5
    cast: {witness: [present, npc, human, not same friend, not same target]}
    when: [mood danger, attempt athletics or attempt fight, not goal learn, not finale]
    why: "{{ witness }} was in the way."
    text: "You had to go through {{ witness }} to do it. From the floor, {{ witness.they }} did not see what you were saving everyone from, only your elbow."
    do: ["regard witness -1: you elbowed {{ witness.them }} to the floor"]
  - id: took-it-yourself
    move: weird-mark
    weight: 3
    when: [goal protect, mood danger or finale, not attempt sneak, not attempt occult, not move feels]
    why: "What you kept off someone else had to land somewhere."
    text:
      - "What you stopped had to go somewhere, and it has gone into your arm. The hand still works, but it feels like one that you have borrowed."
    do: ["snag: an arm that has gone dead to the shoulder"]
  - id: knuckles
    move: strain-friendship
    weight: 3
    when: [attempt fight or typed, attempt fight or goal harm, not move feels, not same target friend]
    tags: [violence]
    why: "{{ friend }} had never seen you fight."
    text: "That came to you very readily. {{ friend }} is looking at you like someone who has found a new room in a familiar house."
    do: ["regard friend -1: you were so quick to use force"]
  - id: shouted-the-truth
    move: expose-secret
    weight: 2
    when: [mood danger or finale, move feels, has-secret you]
    why: "Only the truth was strong enough, and you had one to spend."
    text: "It needed something true to make it stick, and you used the nearest. So now {{ friend }} knows that you {{ you.secret }}. “Later,” {{ friend.they }} say{{ friend.s }}. “But definitely.”"
    do: [expose you friend]
  - id: finale-costs-a-keepsake
    move: lose-gear
    weight: 2
    cast: {gear: [thing, loose]}
    when: [finale, menace]
    why: "{{ menace }} gives nothing up for free."
    text:
      - "It works, but {{ gear }} is lost in the scramble. It was not worth much. It had just always been there."
    do: [lose gear]
  - id: finale-friend-carries-it
    move: endanger-someone
    weight: 2
    when: [finale, not same target friend]
    why: "{{ friend }} is taking the strain so that you can act."
    text:
      - "That worked only because {{ friend }} was covering you, and {{ friend.they }} cannot keep it up much longer. “No rush,” {{ friend.they }} say{{ friend.s }}, through {{ friend.their }} teeth."
      - "{{ friend }} has taken the strain of that for you, and sways, and gives you a thumbs-up with the wrong finger."
    do: [tension]
  - id: finale-spends-a-kindness
    move: endanger-someone
    weight: 1.5
    cast: {dear: [present, companion, old-kindness, not old-grudge]}
    when: [finale, menace]
    why: "{{ dear }} remembers that {{ dear.kindness }}, and will not stay back."
    text: "{{ dear }} has not forgotten that {{ dear.kindness }}, and will not let you face this alone. {{ dear.they }} push{{ dear.es }} to the front, and now you have {{ dear.them }} to keep safe too."
    do: ["snag: {{ dear }}, who will not stay back"]
  - id: finale-friend-confesses
    move: expose-secret
    weight: 1.5
    when: [finale, has-secret friend]
    why: "Things are coming loose, and {{ friend }} has a secret."
    text: "Everything hidden is coming loose now, and not only on the other side. You look at {{ friend }} and simply know that {{ friend.they }} {{ friend.secret }}. {{ friend.they }} would have liked to tell you."
    do: [expose friend you]
  - id: finale-streak-of-white
    move: weird-mark
    weight: 2
    when: [finale, move weird]
    why: "Nobody handles that much of the weird and stays quite the same."
    text: "It takes something out of you that you had not known was a separate part. You will find the white streak in your hair tomorrow, if there is one."
    do: ["snag: a white streak, and the shakes"]
  - id: finale-said-too-much
    move: strain-friendship
    weight: 2
    when: [finale, move feels, npc target, not same target friend, goal sway or goal mend, not attempt occult]
    why: "{{ friend }} heard you say it to someone else."
    text: "{{ friend }} has heard every word, and has waited years for you to say something half as honest to {{ friend.them }}. This is not the time, and {{ friend.they }} put{{ friend.s }} it away for when it is."
    do: ["regard friend -1: you saved your best words for someone else"]
  - id: finale-cornered
    move: raise-stakes
    weight: 1.5
    when: [finale, menace, beats 1-, not attempt buys-time]
    why: "{{ menace }} has started to take you seriously."
    text:
      - "Until now {{ menace }} has been treating you as a delay. It stops doing that."
      - "That hurt it, and {{ menace }} has nothing left to save its strength for. Whatever comes next will be all of it."
    do: [clock +1]
