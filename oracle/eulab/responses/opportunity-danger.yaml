# Opportunities for danger and for the finale.
opportunity:
  - id: op-friend-has-you
    move: gain-edge
    when: [mood danger, not finale, present friend, not same friend target, not cross friend, not succeeded]
    why: "{{ friend }} stayed close."
    text: "A hand closes on the back of your belt. “Got you,” says {{ friend }}. “Go again. I'm not letting go of this.”"
    do: [edge: "{{ friend }}'s grip on your belt"]
  - id: op-friend-calls-it
    move: gain-edge
    when: [mood danger, not finale, present friend, not same friend target, not cross friend, succeeded]
    why: "{{ friend }} can see what you cannot."
    text: "{{ friend }} has found a place to see from, and starts calling out what is coming, in a voice that you did not know {{ friend.they }} owned."
    do: [edge: "{{ friend }} calling the way"]
  - id: op-lull
    move: buy-time
    when: [mood danger, not finale]
    why: "Even trouble has to draw breath."
    text:
      - "For the space of three breaths, nothing gets any worse. You use all three."
      - "There is a rhythm to all this, you notice, with a gap in it. The gap comes round again just when you expect."
    do: [refresh-pool you, edge: "a moment's lull"]
  - id: op-clear-sight
    move: gain-clue
    when: [mood danger, not finale, menace, clue-left]
    why: "A fright sharpens the memory."
    text: "At this most inconvenient moment, something that you half noticed earlier turns over in your head and lands right side up."
    do: [insight]
  - id: op-seen-to-dare
    move: gain-ally
    weight: 2
    cast: {other: [present, npc, human, not same friend, not same target]}
    when: [mood danger, not finale, not attempt sneak]
    why: "{{ other }} saw you take the risk."
    text: "{{ other }} saw you go towards the trouble when there was a perfectly good way to go away from it, and will not forget that."
    do: [regard other +1: "you did not hang back"]
  - id: op-forgot-to-hurt
    move: gain-edge
    when: [mood danger or finale, succeeded, hurting you]
    why: "There is no room for old troubles just now."
    text: "You notice that one of the things that was wrong with you has stopped. It seems to have been frightened off."
    do: [recover you]
  - id: op-kit-to-hand
    move: gain-gear
    cast: {kit: [thing, loose]}
    when: [mood danger, not finale, not goal sway, not goal learn, not attempt comfort]
    why: "Your pack has been well shaken."
    text: "All the shaking has brought {{ kit }} to the top of your pack, and you can suddenly see why you came all this way so laden."
    do: [edge: "{{ kit }}, ready to hand"]
  - id: op-debt-of-kindness
    move: gain-ally
    weight: 4
    cast: {other: [present, npc, human, not same friend, not same target, grateful, likes]}
    when: [finale, beats 1-]
    why: "{{ other }} remembers that {{ other.kindness }}."
    text: "{{ other }} comes and stands next to you. “I remember that {{ other.kindness }},” {{ other.they }} say{{ other.s }}. “Tell me what to do.”"
    do: [edge: "{{ other }} at your side"]
  - id: op-doubter-turns
    move: gain-ally
    weight: 2
    cast: {other: [present, npc, human, not same friend, not same target, not likes]}
    when: [finale, beats 1-]
    why: "{{ other }} has seen you keep trying."
    text: "“You could have just walked on,” says {{ other }}, as if it had only now sunk in, and starts rolling up {{ other.their }} sleeves."
    do: [regard other +1: "you stayed when you could have walked on", edge: "{{ other }}'s change of heart"]
  - id: op-friend-at-the-end
    move: gain-edge
    weight: 2
    when: [finale, beats 1-, present friend, not same friend target, not cross friend, not succeeded]
    why: "{{ friend }} has come too far to stop."
    text: "“That was only the first way,” says {{ friend }}. “I've walked behind you for a long time, and you've always had another.”"
    do: [refresh-pool you, edge: "{{ friend }}'s faith in you"]
  - id: op-friend-grins
    move: gain-edge
    when: [finale, beats 1-, present friend, not same friend target, not cross friend, succeeded]
    why: "You and {{ friend }} have had practice by now."
    text: "You turn to tell {{ friend }} what you need next, and {{ friend.they }} {{ friend.are }} already holding it out."
    do: [edge: "{{ friend }}, a step ahead of you"]
  - id: op-pieces-fit
    move: gain-edge
    weight: 2
    when: [finale, beats 1-, clues 3+, succeeded]
    why: "You took the trouble to find things out."
    text: "It is going just as it should if you are right about {{ menace }}. For once you know what comes next before it does."
    do: [edge: "everything that you found out"]
  - id: op-lesson-lands
    move: gain-edge
    when: [finale, beats 1-, not succeeded, not present mentor]
    why: "{{ mentor }} prepared you for this."
    text: "{{ mentor }} once made you get a thing wrong eleven times running, and would not say why. It was so that you could do this: get up."
    do: [refresh-skill you, edge: "something that {{ mentor }} used to say"]
  - id: op-finale-gap
    move: notice-feeling
    when: [finale, beats 1-, present target, not same target friend]
    why: "{{ target }} is afraid of {{ target.fear }}."
    text: "For an instant you see right to the bottom of {{ target }}, and all that is down there is a dread of {{ target.fear }}."
    do: [edge: "knowing what {{ target }} dreads"]
  - id: op-last-witness
    move: gain-ally
    weight: 2
    cast: {other: [present, npc, human, not same friend, not same target]}
    when: [finale, beats 2+, succeeded]
    why: "{{ other }} saw how it ended."
    text: "{{ other }} is looking hard at everything, so as to be able to tell it properly for the next fifty years."
    do: [regard other +1: "you saw it through"]
  - id: op-last-stood-by
    move: gain-ally
    weight: 2
    cast: {other: [present, npc, human, not same friend, not same target]}
    when: [finale, beats 2+, not succeeded]
    why: "{{ other }} saw how hard you tried."
    text: "“Nobody else even tried,” says {{ other }}, and says it loudly enough for anyone who might be thinking of blaming you."
    do: [regard other +1: "you tried to the very end"]
  - id: op-last-friend
    move: notice-feeling
    weight: 2
    when: [finale, beats 2+, present friend, not same friend target, not cross friend]
    why: "{{ friend }} has been with you all the way."
    text: "You find that {{ friend }} has hold of your sleeve, and has had for some time. “Whatever happens,” {{ friend.they }} say{{ friend.s }}, “I'm glad I came.”"
    do: [regard friend +1: "you were there together at the end"]
