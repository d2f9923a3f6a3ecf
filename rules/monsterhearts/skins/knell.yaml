name: the Knell
blurb: "you hear bad things coming, and sooner or later you have to scream."
stats: {hot: -1, cold: -1, volatile: 1, dark: 1}
looks: ["headphones that are not plugged in", "a scarf wound tight round the throat", "red-rimmed eyes and a very small voice"]
origins:
  - {text: "born during a funeral", secret: "knew the day of a classmate's death and said nothing"}
  - {text: "a grandmother's last breath, taken in by mistake", secret: "kept a list of names and dates that has never been wrong"}
  - {text: "a night locked in the bell tower", secret: "screamed every window out of the old church"}
wants: ["to be wrong, just once", "to be believed in time", "to have one quiet day"]
fears: ["hearing a friend's name in it", "being the cause and not the warning", "what happens if it is held in"]
gang: "the mourners who follow you about"
moves:
  forewarned:
    name: Forewarned
    text: "When you get 7+ to Gaze Into the Abyss, carry 1 Forward."
    trigger: success
    moves: [gaze]
    do: [forward me: "forewarned"]
  keening:
    name: Keening
    text: "Add 1 to Lash Out or Run Away when you scream. You become “hoarse”, and cannot again until it passes."
    trigger: bonus
    moves: [lash-out, run-away]
    when: [not condition-is me hoarse]
    like: [scream, shriek, wail, keen, howl]
    do: [condition me: hoarse]
  heard-it-coming: {name: Heard It Coming, trigger: stat, moves: [hold-steady, shut-down], stat: dark, text: "You may Hold Steady or Shut Someone Down with Dark."}
  told-you-so:
    name: Told You So
    text: "Once a session, when you miss a roll, the ringing tells you why. Find a clue."
    trigger: miss
    once: session
    when: [clue-left, menace]
    do: [insight]
  for-whom:
    name: For Whom
    text: "Once a scene, listen for how someone ends. Gaze Into the Abyss; on 7+, also take a String on them."
    trigger: action
    action:
      label: "Listen for how {{ other }} will die"
      cast: {other: [npc, human]}
      target: other
      roll: gaze
      success: "Every life has a note, and you let {{ other }}'s come up through your back teeth. You follow it along to the day when it stops. {{ other.They }} see{{ other.s }} your face, and badly want{{ other.s }} to ask."
      do: [string me other: "knowing how {{ other.ref }} will die"]
      failure: "You listen for one note and get the whole town, every bell at once, with your own somewhere near the front."
      after:
        failure:
          move: herald-the-abyss
          why: "You heard your own note."
          text: "You cannot stop listening for it now. {{ other }} has been saying your name for some time."
          do: ["condition me: distracted"]
confidence:
  name: "Confidence"
  text: "When you trust someone with your secret, the ringing stops long enough to think. Find a clue, if there is a mystery yet, and they become “marked”."
  trigger: confided
  do: [insight, condition other: marked]
darkest:
  text: "They are all dead already, and it is cruel to let them go on making plans. Tell them. Add 1 to Gaze Into the Abyss."
  favours: gaze
  begins: "The ringing, which has always been in the next room, comes in. Every face you look at has its dates underneath. Your jaw drops a little further than a jaw goes."
  ends: "For once you have been listened to, and the ringing stops. In the hush you can make out traffic, a bird, your own stomach."
  way_out: {name: Way out, trigger: success, moves: [manipulate, captivate], do: [escape-darkest-self me], text: "be listened to, with 7+ to Manipulate or Captivate."}
  escape:
    label: "Warn {{ other }} of what is coming, and beg to be believed"
    cast: {other: [human]}
    favour: [likes other]
    goal: sway
    target: other
    roll: captivate
    success: "Take the other road home, you say. Anything. {{ other }} starts to laugh, looks at you properly, and writes it on the back of one hand."
    failure: "“Sure,” says {{ other }}, in the voice that people keep for you, and does not change by a hair."
    after:
      failure:
        move: worst-conclusion
        why: "{{ other }} thinks that you are threatening {{ other.them }}."
        text: "Afterwards {{ other }} thinks it over, and it begins to sound less like a warning than a threat."
        do: ["regard other -1: you kept saying that something bad would happen"]
  deeds:
    - label: "Tell {{ other }} the date of {{ other.their }} death"
      cast: {other: [human]}
      tags: [death]
      goal: harm
      target: other
      roll: shut-down
      stake: "doomed"
      success: "You give the day, the month and the weather. {{ other }} says that it is not funny, and you watch {{ other.them }} do the subtraction anyway."
      do: [regard other -2: "you told {{ other.them }} when {{ other.they }} would die"]
      failure: "“And when do you die?” says {{ other }}, before you can speak. You had never thought to listen for that, and now you cannot stop."
      after:
        failure:
          move: turn-it-back
          why: "{{ other }} asked the right question."
          text: "It is sooner than you would have guessed. {{ other }} reads that much off your face."
          do: ["string other me: your own date"]
    - label: "Let the whole scream out"
      goal: learn
      roll: gaze
      success: "It goes out of you like a train out of a tunnel. Glass stars, dogs start up for miles, and the echo comes back with the shape of everything that it touched."
      do: [condition me: hoarse, tension]
      failure: "The scream goes out, and out, with no echo. Then, a long way off, something screams back."
      after:
        failure:
          move: herald-the-abyss
          why: "Something answered."
          text: "It screams again, closer. You have told it exactly where you are."
          do: [clock +1]
backstory:
  question: "Whom did you warn, who did not listen?"
  do:
    - string me other: "{{ me.ref }} foretold {{ other.refs }} accident"
    - string other me: "{{ other.ref }} can say who knew beforehand"
friendship: [string other me: "{{ other.ref }} heard the scream, and stayed", string me other: "{{ me.ref }} once heard {{ other.refs }} name in the scream"]
