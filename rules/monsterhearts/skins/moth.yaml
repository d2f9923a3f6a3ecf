name: the Moth
blurb: "you are drawn to whoever burns brightest, and you gain by being in their power."
stats: {hot: 1, cold: -1, volatile: -1, dark: 1}
looks: ["huge eyes, and dust on everything you touch", "a grey cardigan full of small holes", "always standing slightly too close"]
origins:
  - {text: "a winter spent in bed, wrapped up tight", secret: "spent last winter in a cocoon, and came out as something else"}
  - {text: "a porch light left on for someone who never came", secret: "spent every night since June on other people's window ledges"}
  - {text: "it runs in the family", secret: "shed a whole skin and hid it in the loft"}
wants: ["to be somebody's favourite", "to get close without getting burned", "to be the one who is looked at"]
fears: ["the light going off", "being brushed away", "having no self to go home to"]
gang: "the ones who gather at the same window"
moves:
  to-the-flame: {name: To the Flame, trigger: bonus, when: [holds-string other me], text: "Add 1 to rolls against anyone who holds a String on you."}
  singed:
    name: Singed
    text: "Once a scene, when someone spends a String on you, mark XP."
    trigger: pulled
    do: [xp me]
  eyespots:
    name: Eyespots
    text: "You may Run Away or Hold Steady with Hot."
    trigger: stat
    moves: [run-away, hold-steady]
    stat: hot
  feelers:
    name: Feelers
    text: "When you get 10+ to Captivate someone, you taste their secret on the air."
    trigger: hit
    moves: [captivate]
    when: [has-secret other]
    do: [expose other me]
  circle-closer:
    name: Circle Closer
    text: "Once a scene, give someone a String on you. They warm to you, and you carry 1 Forward."
    trigger: action
    action:
      label: "Let {{ other }} see how much you need {{ other.them }}"
      cast: {other: [npc, peer]}
      when: [not holds-string other me]
      goal: sway
      target: other
      success: "You stop pretending to look at anything else. {{ other }} notices, tries a step to the left, and watches you turn to follow. It is a thing that {{ other.they }} will try again."
      do: [string other me, regard other +1, forward me: "a light to steer by"]
confidence:
  name: "Confidence"
  text: "When you trust someone with your secret, they become your lamp. They take a String on you, and you mark XP."
  trigger: confided
  do: [string other me: "having confided, {{ me.ref }} cannot stay away", xp me]
darkest:
  text: "There is one light, and everything between you and it is in the way. Batter at it until it is yours or it goes out. Add 1 to Captivate."
  favours: captivate
  begins: "The edges of things go dark, and go on going, until there is only one bright spot left in the world. Something under your shoulder blades begins to whirr."
  ends: "The one bright spot lets go of you. Slowly the rest of the world develops round it, like a photograph. There is dust all down your front."
  way_out: {name: Way out, trigger: success, moves: [run-away, hold-steady], do: [escape-darkest-self me], text: "turn from the light, with 7+ to Run Away or Hold Steady."}
  escape:
    label: "Shut your eyes against the light, and count to a hundred"
    goal: protect
    roll: hold-steady
    success: "It shows red through your eyelids until about sixty. By eighty you can hear other people. You do the last twenty aloud."
    failure: "You get as far as nine. When you look, you have been walking, arms out, towards the brightest thing in sight."
    after:
      failure:
        move: inflict-harm
        why: "You went towards the light without looking."
        text: "You have also walked straight through whatever was in the way, and your shins are only now reporting it."
        do: [harm me 1]
  deeds:
    - label: "Make {{ other }} look at nobody but you"
      cast: {other: [peer]}
      favour: [holds-string other me]
      tags: [stalking]
      goal: sway
      target: other
      roll: captivate
      success: "Wherever {{ other }} turns, you are already there. The patterns open on your skin, two great rings, and {{ other.they }} forget{{ other.s }} who else came."
      do: [condition me: obsessed]
      failure: "You bump against {{ other }}, and back off, and bump again. Everybody watches you do it a third time."
      after:
        failure:
          move: worst-conclusion
          why: "Everybody saw."
          text: "You have left grey wing dust all down {{ other }}'s front, and people soon have a word for you."
          do: ["condition me: creepy"]
    - label: "Eat a hole in {{ other }}'s good name"
      cast: {other: [npc, peer]}
      goal: harm
      target: other
      roll: shut-down
      stake: "threadbare"
      success: "You only nibble: a date that does not fit, a friend who was not really there. Then you hold {{ other }} up to the light, and everyone can see straight through."
      do: [regard other -1: "you picked holes in {{ other.their }} good name"]
      failure: "You list {{ other }}'s small lies, with dates and times. “Have you been following me?” {{ other.they }} ask{{ other.s }}, slowly."
      after:
        failure:
          move: turn-it-back
          why: "You knew far too much."
          text: "That is the part that gets repeated. It is your own good name that has the hole in it now."
          do: ["condition me: stalker"]
backstory:
  question: "Whose window do you end up outside?"
  do:
    - string other me: "{{ me.ref }} cannot stay away"
    - string me other: "what {{ me.ref }} once overheard from {{ other.refs }} window ledge"
friendship: [string other me: "{{ me.ref }} used to follow {{ other.ref }} everywhere", string me other: "{{ other.ref }} liked being followed"]
