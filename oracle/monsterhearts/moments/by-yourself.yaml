# Things that need nobody else.
self-ask-the-dark:
  label: "Let your eyes slide out of focus, and ask about {{ menace }}"
  roll: gaze
  when: [menace, clue-left]
  success: "You look at the gap between two things until it is wider than they are. The world thins like a worn sheet, with something moving behind."
  failure: "You stare until your eyes run. The ordinary day stays stubbornly in the way."
  after:
    failure:
      move: herald-the-abyss
      why: "You asked about {{ menace }}, and were overheard."
      text: "You get nothing back. But you have said its name down there, and when you blink and come up, you have the clear sense of having been looked at in return."
      do: [clock +1]
self-read-them:
  label: "Look at what {{ other }} has trailing behind {{ other.them }}"
  cast: {other: [present, human, npc, not same friend]}
  target: other
  roll: gaze
  when: [not mood danger]
  success: "Everybody drags something. {{ other }}'s has been on a short lead for years, and you know it at once for a fear of {{ other.fear }}."
  do: [forward you: "you know what {{ other }} is afraid of"]
  failure: "Whatever {{ other }} drags about gets behind {{ other.their }} legs, and you are seen staring."
  after:
    failure:
      move: worst-conclusion
      why: "{{ other }} saw your eyes while you did it."
      text: "Your eyes had gone quite white while you looked. {{ other }} saw, and is not going to be talked out of having seen."
      do: ["string other you: what your eyes did"]
self-count-breaths:
  label: "Practise breathing at the same speed as other people"
  goal: protect
  roll: hold-steady
  weight: 0.6
  when: [not mood danger]
  success: "In, and a wait, and out. It is like patting your head and rubbing your stomach, but after a dozen it runs by itself."
  failure: "Thinking about it makes you lose the knack. Most of a minute goes by before you remember to do the next one."
  after:
    failure:
      - move: expose-secret
        why: "{{ friend }} was counting too."
        text: "{{ friend }} was near enough to notice, and timed it. “Fifty seconds,” {{ friend.they }} murmur{{ friend.s }}. “I won't say anything. Yet.”"
        do: ["string friend you: fifty seconds without breathing"]
      - move: turn-it-back
        why: "Now you cannot stop thinking about it."
        text: "When it starts again it is much too loud, and it stays that way."
        do: ["condition you: short of breath"]
self-ways-out:
  label: "Count the ways out"
  goal: escape
  when: [not mood quiet, tagged here indoors]
  success: "There is the one that everybody uses, and one that would hurt, and one that only you would think of as a way out. You shift your weight towards the third."
  do: [forward you: "you know the ways out"]
self-wind:
  label: "Turn your face into the wind and read it"
  when: [tagged here outdoors, not mood danger]
  success: "{{ words.water }}, exhaust, somebody's dinner. Under those is everyone who has been through {{ here }} today, and which of them were frightened."
  do: [forward you: "you have the scent of the place"]
self-keepsake:
  label: "Hold on to {{ keepsake }}, and remember who you are"
  cast: {keepsake: [thing, loose]}
  goal: mend
  roll: hold-steady
  when: [has-condition you, not condition-is you drained, not condition-is you terrified, not condition-is you sleepless, not condition-is you hoarse, not condition-is you watched]
  success: "You know every edge of {{ keepsake }}. It has never called you “{{ you.condition }}”, and holding it steadies you."
  failure: "It is no comfort. Today {{ keepsake }} feels like something out of a stranger's pocket."
  after:
    failure:
      move: make-them-pay
      why: "You gripped {{ keepsake }} too hard."
      text: "You grip harder, with more than a person's grip. When you open your hand there is nothing left of {{ keepsake }} worth keeping."
      do: [lose keepsake]
self-text-home:
  label: "Send {{ parent }} a message to say that you are fine"
  goal: mend
  when: [away parent, not at home, scene 3+, mood quiet, private]
  tags: [family]
  success: "The answer comes so fast that the phone must have been in {{ parent.their }} hand. It says “ok”. Then the dots go on for a long time, and stop."
  do: [regard parent +1: "you sent word without being asked"]
self-text-crush:
  label: "Let {{ friend }} dare you into messaging {{ crush }}"
  goal: sway
  roll: hold-steady
  tags: [romance]
  when: [away crush, met crush, not dislikes crush, mood quiet, private, scene 3+]
  success: "You press it before you can improve it. A very long minute later {{ crush }} sends back a picture of {{ crush.their }} own feet, walking somewhere, and “same”."
  do: [regard crush +1: "you sent the first message"]
  failure: "Your thumb jumps, and what goes to {{ crush }} is the first four words and a picture of a crab."
  after:
    failure:
      move: worst-conclusion
      why: "{{ crush }} takes it for a joke."
      text: "The answer is “very funny. who else is reading this”. {{ crush }} has decided that it was a dare, which it was."
      do: ["regard crush -1: you sent that message for a dare"]
self-lean-in:
  label: "Let a little of it up, just to the wrists"
  goal: harm
  when: [mood danger, not in-darkest-self you]
  success: "It comes gladly, like blood back into a foot. Your hands stop shaking, and lengthen slightly. It will be harder to send down than it was to call."
  do: [forward you: "it is up to your wrists", condition you: "slipping"]
