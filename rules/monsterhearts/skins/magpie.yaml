name: the Magpie
blurb: "you steal what people would most hate to lose, and you collect Strings."
stats: {hot: 1, cold: 1, volatile: -1, dark: -1}
looks: ["black and white, with one thing that glitters", "a tilted head and pockets that clink", "somebody else's earring"]
origins:
  - {text: "left in a cot in place of something shiny", secret: "took over a missing child's name and bedroom"}
  - {text: "a counting rhyme, said once too often", secret: "stole a memory from everyone in the class"}
  - {text: "raised by a grandmother who was mostly feathers", secret: "built a nest of stolen keepsakes on the school roof"}
wants: ["to be given something, for once", "to own a piece of everybody", "to find the one thing that would be enough"]
fears: ["having to turn out those pockets", "being the only one", "being worth nothing underneath"]
gang: "the parliament on the gym roof"
moves:
  light-fingers:
    name: Light Fingers
    text: "Once a scene, when you get 7+ to Manipulate someone, take a String on them."
    trigger: success
    moves: [manipulate]
    do: [string me other: "something small that {{ me.ref }} stole from {{ other.them }}"]
  two-for-joy: {name: Two for Joy, trigger: reroll, once: session, text: "Once a session, after a miss, roll the lower die again."}
  fair-exchange:
    name: Fair Exchange
    text: "Once a scene, when someone takes a String on you, take one on them."
    trigger: strung
    do: [string me other: "a private thought that {{ me.ref }} pocketed"]
  mimic:
    name: Mimic
    text: "Add 1 to Shut Down or Manipulate when you use someone's own voice. It works once a scene."
    trigger: bonus
    once: scene
    moves: [shut-down, manipulate]
    like: [mimic, imitate, voice, impression]
  never-to-be-told:
    name: Never to Be Told
    text: "Once a session, lose a String on someone to learn their secret."
    trigger: action
    once: session
    action:
      label: "Learn a secret from a trinket that you once stole from {{ other }}"
      cast: {other: [has-secret]}
      when: [holds-string me other]
      target: other
      success: "You work it round in your pocket until your thumb finds the worn place, where {{ other }} used to rub it while lying. It tells you everything, and then it is only a bit of metal."
      do: [lose-string me other, expose other me]
confidence:
  name: "Confidence"
  text: "When you trust someone with your secret, you cannot help making it a swap. Learn theirs, if they have one, and lose a String on them."
  trigger: confided
  do: [expose other me, lose-string me other]
darkest:
  text: "Nobody was ever going to give you anything. Take it all, in plain sight, and most of all what they love. Add 1 to Manipulate."
  favours: manipulate
  begins: "Everything that anyone here cares about lights up at once: a ring, a nickname, a place at a table. It is all so badly looked after. Your fingers have gone hard and black at the tips."
  ends: "Your hand is empty, and nothing terrible comes of it. One by one, things stop shining and go back to being other people's."
  way_out: {name: Way out, trigger: success, moves: [hold-steady], do: [escape-darkest-self me], text: "leave something where it is, with 7+ to Hold Steady."}
  escape:
    label: "Turn out your pockets in front of {{ other }}"
    cast: {other: [human]}
    goal: protect
    roll: hold-steady
    success: "Keys, a retainer, a milk tooth, half a photograph. You lay them in a row and put your hands behind your back while {{ other }} finds what is {{ other.theirs }}."
    do: [lose-string me other]
    failure: "You lay it all out. By the time {{ other }} looks down, it is back in your pockets, along with {{ other.their }} watch."
    after:
      failure:
        move: worst-conclusion
        why: "{{ other }} has noticed the watch."
        text: "{{ other }} looks at the pale stripe on {{ other.their }} wrist, and says “Thief”, loudly."
        do: ["condition me: thief"]
  deeds:
    - label: "Talk {{ other }} out of the thing {{ other.they }} would never part with"
      cast: {other: [npc, human]}
      goal: get
      target: other
      roll: manipulate
      success: "It is a keepsake, and you only ask to hold it. Then you explain who gave it to {{ other.them }}, and why that person did not mean it, until {{ other }} does not want it back."
      do: [string me other: "a keepsake", regard other -1: "you talked {{ other.them }} out of a treasured keepsake"]
      failure: "{{ other }}'s fist closes over it. You hear yourself make a noise like a football rattle."
      after:
        failure:
          move: take-a-string
          why: "{{ other }} has seen how badly you want it."
          text: "{{ other }} knows now exactly what you would do for it, and holds it a little higher."
          do: ["string other me: the thing that you want"]
        price:
          move: make-them-pay
          why: "{{ other }} wants something of yours in exchange."
          text: "It has to be a swap, and {{ other }} makes you say aloud what you would give. It is more than you meant to."
          do: ["string other me: a swap"]
    - label: "Say {{ other }}'s private words aloud, in {{ other.their }} own voice"
      cast: {other: [human]}
      goal: harm
      target: other
      roll: shut-down
      stake: "overheard"
      success: "You have it perfectly, even the wet little breath before the name. {{ other }} puts a hand to {{ other.their }} own throat, to check."
      do: [regard other -1: "you stole {{ other.their }} voice"]
      failure: "The wrong voice comes out: your own, at about six years old, asking if you can keep it."
      after:
        failure:
          move: take-a-string
          why: "{{ other }} heard who you really sound like."
          text: "{{ other }} had been afraid of you a moment ago. Now {{ other.they }} look{{ other.s }} sorry for you, which is worse."
          do: ["string other me: your real voice"]
backstory:
  question: "Who is still looking for something that you have?"
  do:
    - string me other: "the keepsake that {{ me.ref }} stole"
    - string other me: "{{ other.ref }} heard a stolen keepsake clink"
friendship: [string other me: "{{ other.ref }} caught {{ me.ref }} stealing", string me other: "{{ other.ref }} took half of the loot"]
