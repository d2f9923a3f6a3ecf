name: the Tinderbox
blurb: "things catch fire when you feel too much, and every failure feeds you."
stats: {hot: 1, cold: -1, volatile: 1, dark: -1}
looks: ["a T-shirt in January", "singed cuffs and a huge laugh", "air that wobbles above your head"]
origins:
  - {text: "carried out of a house fire without a mark", secret: "started the house fire that everyone calls an accident"}
  - {text: "swallowed an ember for a bet", secret: "burned through three mattresses this year while asleep"}
  - {text: "sixteen years of being told to calm down", secret: "left a burning handprint on somebody, which never healed"}
wants: ["to be held without anyone flinching", "to be told that it was not too much", "to make this town look up"]
fears: ["hurting whoever stands closest", "going out", "being handled carefully"]
gang: "the kids who come to watch things burn"
moves:
  slow-burn:
    name: Slow Burn
    text: "Once a scene, when you miss a roll, carry 1 Forward."
    trigger: miss
    once: scene
    do: [forward me: "banked heat"]
  flashover: {name: Flashover, trigger: strike, once: scene, text: "The first harm that you deal in a scene is 1 more."}
  scalding: {name: Scalding, trigger: stat, moves: [shut-down], stat: volatile, text: "You may Shut Someone Down with Volatile."}
  once-burned:
    name: Once Burned
    text: "Once a scene, when you take harm, mark XP."
    trigger: harmed
    do: [xp me]
  burn-it-off:
    name: Burn It Off
    text: "Once a scene, take 1 harm to shed a Condition and carry 1 Forward."
    trigger: action
    action:
      label: "Burn “{{ me.condition }}” out of yourself"
      when: [has-condition me]
      tags: [fire]
      goal: mend
      success: "You find where the word has lodged, just under the ribs, and open the damper. There is a smell of scorched cotton. Nobody who sees your face afterwards can remember why they ever said it."
      do: [clear-condition me, harm me 1, forward me: "running hot"]
confidence:
  name: "Confidence"
  text: "When you trust someone with your secret, it catches. You each take a String on the other, and you carry 1 Forward."
  trigger: confided
  do: [string me other: "the secret that you share", string other me: "the secret that you share", forward me: "being known"]
darkest:
  text: "They wanted you to keep it down. Show them what you were keeping down, and leave nothing to go back to. Add 1 to Lash Out."
  favours: lash-out
  begins: "The pilot light that you have been cupping all your life goes whump. Paint blisters in a ring round you. It is astonishing how much of the world turns out to be fuel."
  ends: "It gutters, catches on nothing, and is out. You tick as you cool, like a parked car. Now there is the smell to be explained."
  way_out: {name: Way out, trigger: success, moves: [run-away, hold-steady], do: [escape-darkest-self me], text: "starve it, with 7+ to Run Away or Hold Steady."}
  escape:
    label: "Get away from everything that can burn"
    goal: escape
    roll: run-away
    success: "You back off until nothing that could catch is within reach, and crouch there with your hands in your armpits. The scorch under your shoes will be there for years."
    failure: "Every way out has a person in it, and all of them are wearing so much nylon."
    after:
      failure:
        move: inflict-harm
        why: "You held it in."
        text: "So you stand still and keep it inside, where the only thing to burn is you."
        do: [harm me 1]
  deeds:
    - label: "Take hold of {{ other }} with both burning hands"
      cast: {other: [npc]}
      favour: [dislikes other]
      tags: [fire, violence]
      goal: harm
      target: other
      roll: lash-out
      success: "There is a hiss like an iron on a damp shirt. {{ other }} does not scream until you let go, and can see all ten fingers printed there."
      do: [regard other -2: "you left your handprints"]
      failure: "{{ other }} feels the heat coming and is not there. You grab a fistful of your own sleeve, and it goes up."
      after:
        failure:
          move: inflict-harm
          why: "Your sleeve is alight."
          text: "You are not fireproof, only used to it. It has reached the elbow before you can beat it out."
          do: [harm me 1]
    - label: "Burn your bridges with {{ other }}"
      cast: {other: [human]}
      favour: [likes other]
      goal: harm
      target: other
      roll: shut-down
      stake: "scorched"
      success: "You say all of it, in order, back to the age of nine. Sparks come out with the consonants. {{ other }} stands in it with {{ other.their }} eyes streaming."
      do: [regard other -2: "you said all of it"]
      failure: "You start on every grievance that you have, and it all comes out as smoke. {{ other }} waits, with horrible patience, for you to finish coughing."
      after:
        failure:
          move: take-a-string
          why: "{{ other }} knows what you were going to say."
          text: "“Go on,” says {{ other }}. “You'd got as far as ‘I have always’.” {{ other.They }} {{ other.have }} heard enough to guess the rest."
          do: ["string other me: what you nearly said"]
backstory:
  question: "Who has a scar from standing too close to you?"
  do:
    - string other me: "the scar"
    - string me other: "a lie told to a doctor, about a burn from {{ me.refs }} hand"
friendship: [string other me: "{{ other.ref }} gave {{ me.ref }} an alibi", string me other: "{{ other.ref }} brought the matches"]
