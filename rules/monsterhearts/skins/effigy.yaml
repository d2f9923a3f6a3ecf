name: the Effigy
blurb: "you were made to take the blame, and every name they call you makes you stronger."
stats: {hot: -1, cold: 1, volatile: 1, dark: -1}
looks: ["hand-me-downs from half the town", "neat stitches behind the ears", "a smile that somebody else drew"]
origins:
  - {text: "built for the harvest bonfire, and climbed down", secret: "climbed down off the harvest bonfire, with straw for insides"}
  - {text: "sewn by a family that needed a bad child", secret: "got sewn together to take a real child's punishments"}
  - {text: "stuffed with everything the town would not say", secret: "got stuffed with the town's written confessions, and read them all"}
wants: ["to be forgiven for something real", "to be somebody's and not everybody's", "to see the right person blamed"]
fears: ["next year's bonfire", "being unpicked and found empty", "deserving it"]
gang: "everyone else who ever got blamed"
moves:
  sticks-and-stones: {name: Sticks and Stones, trigger: bonus, moves: [lash-out, hold-steady, shut-down], when: [has-condition me], text: "While you have a Condition, add 1 to Lash Out, Hold Steady and Shut Someone Down."}
  stuffing:
    name: Stuffing
    text: "Once a scene, when you gain a Condition while hurt, heal 1 harm and mark XP."
    trigger: labelled
    when: [harmed me]
    do: [heal me 1, xp me]
  pins:
    name: Pins
    text: "Once a scene, when you get 7+ to Lash Out or Shut Someone Down, pass your latest Condition to them."
    trigger: success
    once: scene
    moves: [lash-out, shut-down]
    when: [has-condition me]
    do: [pass-condition me other]
  scarecrow: {name: Scarecrow, trigger: stat, moves: [manipulate], stat: cold, text: "You may Manipulate with Cold."}
  blame-me:
    name: Blame Me
    text: "Once a scene, take the blame for someone. You gain a Condition and a String on them, and they shed one."
    trigger: action
    action:
      label: "Take the blame for {% if other.condition %}what got {{ other }} called “{{ other.condition }}”{% else %}the school window that {{ other }} broke{% endif %}"
      cast: {other: [peer]}
      favour: [has-condition other]
      when: [not condition-is me to-blame]
      goal: protect
      target: other
      success: "“{% if other.condition %}What they're saying about {{ other }}{% else %}That window{% endif %}? That was me,” you say, loud enough to carry. You were made to hold blame, and it goes in with the rest. {{ other }} stands a little straighter, and cannot look at you."
      do: [clear-condition other, condition me: to blame, string me other: "taking the blame"]
confidence:
  name: "Confidence"
  text: "When you trust someone with your secret, they take a share of the load. Pass them your latest Condition, and take a String on them."
  trigger: confided
  do: [pass-condition me other, string me other: "the secret that you share"]
darkest:
  text: "They have said what you are for long enough. Be it, all of it, and hand every sin back to its owner. Add 1 to Lash Out."
  favours: lash-out
  begins: "A seam goes, somewhere in the small of your back. Everything that they have ever stuffed into you shifts, and starts to read itself out. Your arms rise from your sides, quite straight."
  ends: "It was one thing, and it was yours, and you have said so. The rest rustles and settles. You tuck in what is showing."
  way_out: {name: Way out, trigger: success, moves: [captivate, gaze], do: [escape-darkest-self me], text: "find what is really yours, with 7+ to Gaze Into the Abyss or Captivate."}
  escape:
    label: "Reach in through the seam, and feel for anything that is yours"
    goal: learn
    roll: gaze
    success: "You go in to the elbow, past other people's lies and other people's dented cars. Right at the back is something small and warm that nobody put there."
    failure: "You pull out handful after handful. It is all in other people's writing."
    after:
      failure:
        move: inflict-harm
        why: "You pulled out too much."
        text: "By the time that you stop, there is a drift of it round your feet, and one side of you has gone slack."
        do: [harm me 1]
  deeds:
    - label: "Read out the sin that {{ other }} once blamed on you"
      cast: {other: [human]}
      favour: [dislikes other]
      goal: harm
      target: other
      roll: shut-down
      stake: "guilty"
      success: "You draw a twist of paper out of your wrist and read it in a carrying voice. It is quite short. {{ other }} had honestly come to believe that it was you."
      do: [regard other -1: "you read out what {{ other.they }} had done"]
      failure: "You draw it out of your wrist, on a twist of paper. But in your voice, it sounds like something that you did."
      after:
        failure:
          move: worst-conclusion
          why: "It is always your fault."
          text: "{{ other }} takes it for a confession, and looks honestly shocked."
          do: ["condition me: guilty"]
    - label: "Do to {{ other }} what everyone says you would"
      cast: {other: [npc]}
      tags: [violence]
      goal: harm
      target: other
      roll: lash-out
      success: "There is a fence post where your forearm should be. {{ other }} goes over it like washing. Somebody says that they always knew."
      do: [regard other -2: "you knocked {{ other.them }} flat"]
      failure: "You swing from the shoulder, stiff as a gate, and {{ other }} has all the time in the world."
      after:
        failure:
          move: inflict-harm
          why: "You overbalanced."
          text: "Your own weight takes you round and down, and a seam splits from shoulder to wrist."
          do: [harm me 1]
backstory:
  question: "Whose crime did you get suspended for?"
  do:
    - string me other: "{{ me.ref }} got suspended in {{ other.refs }} place"
    - string other me: "{{ other.ref }} could clear {{ me.refs }} name"
friendship: [string other me: "{{ other.ref }} sewed {{ me.ref }} up", string me other: "the confession that {{ other.ref }} hid in {{ me.refs }} stuffing"]
