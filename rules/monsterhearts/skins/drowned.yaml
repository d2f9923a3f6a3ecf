name: the Drowned
blurb: "you went under and came back, and very little can hurt you now."
stats: {hot: -1, cold: 1, volatile: -1, dark: 1}
looks: ["hair that never quite dries", "blue lips and a borrowed jumper", "a stillness that makes people check on you"]
origins:
  - {text: "a dare that everybody ran from", secret: "stopped breathing last spring and never started again"}
  - {text: "a car that left the bridge", secret: "drowned when a car left the bridge, and walked home along the bottom"}
  - {text: "a bargain, made on the way down", secret: "escaped drowning by promising the water somebody else"}
wants: ["to feel warm again", "to hear somebody say that they should have jumped in", "to finish the year like anybody else"]
fears: ["being called back under", "the school nurse's stethoscope", "finding that nobody looked for long"]
gang: "the others who never surfaced"
moves:
  waterlogged: {name: Waterlogged, trigger: armour, once: scene, text: "The first harm that you take in a scene is 1 less."}
  undertow:
    name: Undertow
    text: "When you get 10+ to Shut Someone Down, an NPC also falters, and you carry 1 Forward against them."
    trigger: hit
    moves: [shut-down]
    do: [falter other, forward-against me other: "the undertow"]
  dead-weight: {name: Dead Weight, trigger: stat, moves: [lash-out], stat: cold, text: "You may Lash Out with Cold."}
  survivors-guilt:
    name: Survivor's Guilt
    text: "Add 1 to Manipulate or Captivate anyone whom you hold a String on."
    trigger: bonus
    moves: [manipulate, captivate]
    when: [holds-string me other]
  what-sinks:
    name: Everything Sinks
    text: "Once a session, cough up something that was meant to stay lost. Find a clue, and become “drained”."
    trigger: action
    once: session
    action:
      label: "Cough up what the water knows"
      when: [clue-left, menace]
      success: "You turn aside and let it come: a pint of {{ words.water }}, cold as a key. The town's secrets all end up in that water, and you can taste one about {{ menace }}."
      do: [insight, condition me: drained]
confidence:
  name: "Confidence"
  text: "When you trust someone with your secret, a little of their warmth stays. Heal 1 harm, shed a Condition, and they take a String on you."
  trigger: confided
  do: [heal me 1, clear-condition me, string other me: "the secret that you share"]
darkest:
  text: "Everyone gets to breathe but you. Let them find out how it feels to call and have nobody come. Add 1 to Shut Someone Down."
  favours: shut-down
  begins: "Sound goes thick and far away, as it did the first time. Water runs out of your cuffs and pools round your feet. Everybody else in the world is breathing, in and out, without even noticing."
  ends: "Somebody is really looking at you, and it is like a fist closing on your collar. You come up. The first breath is no use to you, and you take it anyway."
  way_out: {name: Way out, trigger: success, moves: [captivate], do: [escape-darkest-self me], text: "make someone reach for you, with 7+ to Captivate."}
  escape:
    label: "Hold out a wet hand to {{ other }}"
    cast: {other: [human]}
    favour: [likes other]
    goal: sway
    target: other
    roll: captivate
    success: "You hold it out, white and wrinkled, and leave it there. {{ other }} looks at it for a long time, then takes hold above the wrist, the way you would from a boat."
    failure: "{{ other }} looks at the hand, and at the puddle spreading under it, and takes one step back to keep {{ other.their }} shoes dry."
    after:
      failure:
        move: take-a-string
        why: "You reached, and {{ other }} did not."
        text: "So that is twice in your life that somebody has stayed on the bank. {{ other }} has seen what it does to you."
        do: ["string other me: the hand"]
  deeds:
    - label: "Tell {{ other }} how few people would search, if {{ other.they }} drowned"
      cast: {other: [human]}
      favour: [likes other]
      goal: harm
      target: other
      roll: shut-down
      stake: "unmissed"
      success: "You count them off on your fingers, fairly, giving reasons. You do not need the second hand. {{ other }} tries to add a name and cannot get it out."
      do: [regard other -1: "you counted how few people would miss {{ other.them }}"]
      failure: "You open your mouth and only water comes, a long rope of it, on to {{ other }}'s feet."
      after:
        failure:
          move: worst-conclusion
          why: "{{ other }} saw the water."
          text: "There is weed in it. {{ other }} looks at the weed, and then at you, and understands more than you meant to say."
          do: ["string other me: the water"]
    - label: "Fill {{ other }}'s lungs, just for a moment"
      cast: {other: [npc, human]}
      tags: [drowning, violence]
      goal: harm
      target: other
      roll: lash-out
      success: "You lay one finger in the notch of {{ other }}'s throat. {{ other.They }} go{{ other.es }} down on both knees, on dry ground, and bring{{ other.s }} up weed."
      do: [regard other -2: "you filled {{ other.their }} lungs with water"]
      failure: "{{ other }} knocks the finger aside, and what you had ready backs up into your own chest."
      after:
        failure:
          move: inflict-harm
          why: "The water had to go somewhere."
          text: "You go down on your hands and knees and drown again, for about a minute, with {{ other }} watching."
          do: [harm me 1]
backstory:
  question: "Who was on the bank, and did not go in after you?"
  do:
    - string me other: "{{ other.ref }} watched {{ me.ref }} drown, and did nothing"
    - string other me: "{{ other.ref }} saw how long {{ me.ref }} stayed under"
friendship: [string other me: "{{ other.ref }} pulled {{ me.ref }} out of the water", string me other: "{{ other.ref }} felt for a pulse, and lied"]
