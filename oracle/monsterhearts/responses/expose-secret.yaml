failure:
  - id: said-too-much
    move: expose-secret
    weight: 2
    when: [move manipulate or move captivate, human target, has-secret you, not same friend target, scene 2+, not finale]
    why: "You were trying too hard with {{ target }}, and you have something to hide."
    text: "You keep talking, to fill the hole, and hear yourself mention something that only one person could know. {{ target }} stops moving. You watch {{ target.them }} work out the rest of your secret."
    do: [expose you target]
  - id: spoke-it-aloud
    move: expose-secret
    weight: 7.5
    cast: {hearer: [present, npc, human, not knows-secret you, not same friend]}
    when: [move gaze]
    favour: [dislikes hearer]
    why: "The dark used your mouth, and {{ hearer }} was in earshot."
    text:
      - "Your throat is sore. You have been speaking, it seems, in a flat clear voice, with dates. {{ hearer }} has a hand over {{ hearer.their }} mouth, and did not miss a word."
      - "There is a pen in your hand, and your forearm is covered in your secret, in your neatest writing. {{ hearer }} has read as far as the wrist before you can pull the sleeve down."
      - "The dark had a question too, and you answered it aloud. It asked for your secret, and {{ hearer }} heard the answer."
    do: [expose you hearer]
  - id: saving-it-up
    move: expose-secret
    weight: 3
    cast: {hearer: [present, shown, human, not knows-secret you, not same target]}
    when: [knows-secret target you, human target, goal harm or goal sway, not likes target, not soft target]
    favour: [likes hearer]
    why: "{{ target }} knows about you, and you pushed."
    text: "{{ target }} turns to {{ hearer }}, conversationally. “Did you know?” Your secret takes one sentence. You had always thought that it would need more."
    do: [expose you hearer]
  - id: passed-along
    move: expose-secret
    weight: 0.5
    cast: {teller: [away, human, npc, knows-secret you, not ally], hearer: [present, shown, peer, not knows-secret you]}
    when: [not mood danger, not finale]
    why: "{{ teller }} knows about you, and has no great reason to keep quiet."
    text: "Just then {{ hearer }}, a few steps from you, gets a message, reads it, and stares. {{ teller }}, who knows your secret, has passed it on."
    do: [expose you hearer]
  - id: used-as-ammunition
    move: expose-secret
    weight: 2
    cast: {owner: [present, shown, human, not same target]}
    when: [move shut-down or move manipulate, human target, knows-secret you owner, not knows-secret target owner, not finale]
    why: "You know something about {{ owner }}, and you were losing."
    text: "Reaching for anything to throw, your mouth comes up with what you know about {{ owner }}. It does nothing to {{ target }} except inform {{ target.them }}. {{ owner }} makes a sound like being trodden on."
    do: [expose owner target, regard owner -2: "you spent a secret that was not yours"]
  - id: mask-slips
    move: expose-secret
    weight: 3
    cast: {witness: [present, npc, human, not knows-secret you, not same friend]}
    when: [move hold-steady or move lash-out, scene 2+]
    why: "It takes effort to pass for ordinary, and yours was elsewhere."
    text: "For about a second you forget to keep your face on. {{ witness }} is looking right at it. {{ witness.They }} can guess the rest of your secret from there."
    do: [expose you witness]
  - id: dropped-evidence
    move: expose-secret
    weight: 2
    cast: {finder: [present, npc, peer, not knows-secret you, not same friend]}
    when: [move run-away or goal reach or goal get, not move manipulate, not move captivate, not mood danger, not finale]
    why: "You were careless, and {{ finder }} is quick."
    text: "A page has worked its way out of your pocket: the one where you wrote your secret down, once, to see how it looked. {{ finder }} reads fast, and hands it back folded the wrong way."
    do: [expose you finder]
  - id: it-knows-you
    move: expose-secret
    weight: 3
    cast: {hearer: [present, shown, human, not knows-secret you]}
    when: [present target, not human target]
    favour: [likes hearer]
    why: "You came close to {{ target }}, with {{ hearer }} there to see."
    text: "One monster knows another. {{ target }} reaches into you for the worst thing there, and lets {{ hearer }} have a look. It takes no time at all, and {{ hearer }} cannot give it back."
    do: [expose you hearer]
  - id: friend-blurts
    move: expose-secret
    weight: 2
    when: [knows-secret friend you, not knows-secret target you, human target, not same friend target, goal sway or goal harm]
    why: "{{ friend }} knows about you, and wanted to help."
    text: "“Leave {{ you.them }} alone,” {{ friend }} bursts out. “You've no idea what it's like, after—” and the rest is out before {{ friend.they }} can bite it off. {{ target }} has an idea now."
    do: [expose you target]
