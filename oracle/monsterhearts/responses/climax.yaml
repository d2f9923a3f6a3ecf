# After the finale's last roll. Only the ending follows, so these tell what it left and start nothing.
failure:
  - id: climax-friend-saw
    move: take-a-string
    when: [climax, not same friend target]
    why: "{{ friend }} was there when it mattered, and saw."
    text:
      - "Of everything that there is to look at, {{ friend }} is looking at you. Whatever you tell people afterwards, one person will know how it went."
      - "You hear yourself say sorry, in a very young voice. {{ friend }} hears it too."
    do: [string friend you]
  - id: climax-emptied
    move: make-them-pay
    when: [climax]
    why: "You put everything into that."
    text:
      - "You reach down for more, and your knuckles knock on the bottom."
      - "That was all of it: the person and the other thing together. There was nothing held back to try next."
    do: [condition you: "drained"]
  - id: climax-keepsake
    move: make-them-pay
    cast: {keepsake: [thing, loose]}
    when: [climax]
    why: "You had {{ keepsake }} with you to the end."
    text: "Somewhere in those few seconds you part company with {{ keepsake }}. It is a stupid thing to mind about, and it is what you will mind about first."
    do: [lose keepsake]
  - id: climax-dark-satisfied
    move: herald-the-abyss
    weight: 2
    when: [climax, move gaze or move hold-steady]
    why: "The dark was watching how you would do."
    text: "Deep down, the dark lets out a breath, like somebody who has had a bet on."
    do: [condition you: "haunted"]
  - id: climax-last-word
    move: turn-it-back
    weight: 2
    when: [climax, npc target, move shut-down or move manipulate or move captivate]
    why: "You staked it all on what you could say to {{ target }}."
    text: "The right words arrive a moment afterwards, complete. You will have them by you for years, along with {{ target }}'s face."
    do: [string target you]
  - id: climax-own-blow
    move: turn-it-back
    weight: 2
    when: [climax, move lash-out]
    why: "All that force had to go somewhere."
    text: "Everything that you threw comes back up your arm and stays there. That hand will shake whenever you are tired, from now on."
    do: [condition you: "shaken"]
  - id: climax-legs
    move: make-them-pay
    weight: 2
    when: [climax, move run-away]
    why: "You ran until there was no more running."
    text: "Your legs go on trying for a moment, by themselves, like a dog's in a dream."
    do: [condition you: "run to ground"]
  - id: climax-blamed
    move: worst-conclusion
    cast: {witness: [present, peer, npc, dislikes, not same target]}
    when: [climax]
    why: "{{ witness }} never thought much of you."
    text: "{{ witness }} has already decided whose fault this is. It is a comfort to {{ witness.them }}, you can tell."
    do: [regard witness -1: "you let it come to that"]
price:
  - id: climax-price-for-ever
    move: take-a-string
    when: [climax, human target]
    why: "{{ target }} will have this over you for good."
    text:
      - "{{ target }} holds your eye for one second, so that you both know what you owe. It is not the kind that gets paid off."
      - "You had to ask, and {{ target }} was the one you asked. That will be in the room whenever you both are."
    do: [string target you]
  - id: climax-price-splinter
    move: herald-the-abyss
    weight: 2
    when: [climax, present target, not human target]
    why: "A little of {{ target }} will stay in you."
    text: "Something of {{ target }} comes off in you as it is settled, no bigger than a splinter, and too deep for tweezers."
    do: [condition you: "marked"]
  - id: climax-price-voice
    move: make-them-pay
    when: [climax]
    why: "It will take everything that you have left."
    text: "You had to mean it, every word. You had not known how much that takes out of a person, or whatever you are."
    do: [condition you: "drained"]
  - id: climax-price-keepsake
    move: make-them-pay
    cast: {keepsake: [thing, loose]}
    when: [climax]
    why: "You will have to throw in {{ keepsake }}."
    text: "It took {{ keepsake }} to tip the scale. You notice how light you are on that side."
    do: [lose keepsake]
  - id: climax-price-friend
    move: worst-conclusion
    when: [climax, not same friend target]
    why: "{{ friend }} will see how good you are at this."
    text: "{{ friend }} watched you do that, and is going back over all the times that you have asked {{ friend.them }} for something."
    do: [regard friend -1: "you were frightening, at the end"]
  - id: climax-price-seen
    move: make-them-pay
    when: [climax]
    why: "You will have to drop the act to do it."
    text: "You could not do that and keep your face on as well. It goes back afterwards, but never quite straight."
    do: [condition you: "uncanny"]
  - id: climax-wound
    move: inflict-harm
    weight: 12
    when: [climax, harmed you, mood danger]
    why: "You went into the last of it already hurt."
    text: "You had been holding the wound shut by not thinking about it, and you needed that attention for something else. It is a good deal worse than you told anyone."
    do: [harm you 2]
