# Opportunities for danger and for the finale.
opportunity:
  - id: op-friend-has-you
    move: gain-edge
    when: [not goal sway, not goal learn, not attempt comfort, not present target, mood danger, not finale, present friend, not same friend target, not cross friend, not succeeded, not scene-over]
    why: "{{ friend }} stayed close."
    text: "A hand closes on the back of your belt. “Got you,” says {{ friend }}. “Go again. I'm not letting go of this.”"
    do: [edge: "{{ friend }}'s grip on your belt"]
  - id: op-friend-calls-it
    move: gain-edge
    when: [not goal sway, not goal learn, not attempt comfort, not present target, mood danger, not finale, present friend, not same friend target, not cross friend, succeeded, not scene-over]
    why: "{{ friend }} can see what you cannot."
    text: "{{ friend }} has found a place to see from, and starts calling out what is coming, in a voice that you did not know {{ friend.they }} owned."
    do: [edge: "{{ friend }} calling the way"]
  - id: op-lull
    move: buy-time
    when: [not goal sway, not goal learn, not attempt comfort, not present target, mood danger, not finale, not scene-over]
    why: "Even trouble has to draw breath."
    text:
      - "For the space of three breaths, nothing gets any worse. You use all three."
      - "There is a rhythm to all this, you notice, with a gap in it. The gap comes round again just when you expect."
    do: [edge: "a moment's lull"]
  - id: op-clear-sight
    move: gain-clue
    weight: 0.6
    when: [mood danger, not finale, menace, clue-left, scene 2+]
    why: "A fright sharpens the memory."
    text:
      - "At this most inconvenient moment, something that you half noticed earlier turns over in your head and lands right side up."
      - "From here, with your heart going, you get a look at things from a side that nobody sensible ever sees."
      - "Fright has made everything very sharp and slow, including one detail that you had been too busy for."
    do: [insight]
  - id: op-seen-to-dare
    move: gain-ally
    weight: 2
    cast: {other: [present, npc, human, not same friend, not same target]}
    when: [not goal sway, not goal learn, not attempt comfort, not present target, mood danger, not finale, not attempt sneak]
    why: "{{ other }} saw you take the risk."
    text: "{{ other }} saw you go towards the trouble when there was a perfectly good way to go away from it, and will not forget that."
    do: [regard other +1: "you did not hang back"]
  - id: op-true-colours
    move: notice-feeling
    when: [mood danger, not finale, present target, human target, not same target friend, npc target]
    why: "There is no time to keep up appearances."
    text: "With so much going on, {{ target }} has no hand free to keep up appearances. You can see plainly that {{ target.they }} want{{ target.s }} {{ target.want }}."
    do: [edge: "knowing what {{ target }} hopes for"]
  - id: op-friend-steadier
    move: gain-ally
    when: [mood danger, not finale, present friend, not same friend target, not cross friend, goal learn or goal sway or goal mend, succeeded]
    why: "Calm is catching."
    text: "Seeing you keep your head, with all this going on, has steadied {{ friend }}. {{ friend.they }} let{{ friend.s }} go of your pack strap, finger by finger."
    do: [regard friend +1: "you kept your head"]
  - id: op-second-try-free
    move: gain-edge
    when: [mood danger or finale, not succeeded, not goal sway, not goal learn, not attempt comfort, not present target, not climax, not scene-over]
    why: "A near miss shows you the distance."
    text: "That was nearer than it felt. Your arms and legs have taken a note of exactly how much they were out by."
    do: [edge: "the measure of it"]
  - id: op-forgot-to-hurt
    move: gain-edge
    when: [mood danger or finale, succeeded, hurting you]
    why: "There is no room for old troubles just now."
    text:
      - "Getting that right has put new life into you. Whatever was troubling you has stopped."
      - "You arrived at {{ here }} the worse for wear, but bringing that off is as good as a night's sleep."
    do: [recover you]
  - id: op-kit-to-hand
    move: gain-gear
    cast: {kit: [thing, loose]}
    when: [not move passion, not move empathy, mood danger, not finale, not goal sway, not goal learn, not attempt comfort, not present target]
    why: "Your pack has been well shaken."
    text:
      - "All the shaking has brought {{ kit }} to the top of your pack, and you can suddenly see why you came all this way so laden."
      - "Something is digging into your back. You reach round, find {{ kit }}, and have an idea."
    do: [edge: "{{ kit }}, ready to hand"]
  - id: op-debt-of-kindness
    move: gain-ally
    weight: 2
    cast: {other: [present, npc, human, not same friend, not same target, old-kindness, likes]}
    when: [finale, not climax, typed]
    why: "{{ other }} remembers that {{ other.kindness }}."
    text:
      - "{{ other }} has not forgotten that {{ other.kindness }}, and picks this moment to pay it back. “Tell me what to do!”"
      - "{{ other }} remembers that {{ other.kindness }}, and is coming to help as fast as {{ other.they }} can."
      - "“I owe you one!” calls {{ other }}, meaning that {{ other.kindness }}, and looks about for something to be useful with."
    do: [edge: "{{ other }} at your side"]
  - id: op-doubter-turns
    move: gain-ally
    weight: 2
    cast: {other: [present, npc, human, not same friend, not same target, not likes]}
    when: [finale, not climax]
    why: "{{ other }} has seen you keep trying."
    text: "“You could have just walked on,” says {{ other }}, as if it had only now sunk in, and starts rolling up {{ other.their }} sleeves."
    do: [regard other +1: "you stayed when you could have walked on", edge: "{{ other }}'s change of heart"]
  - id: op-friend-at-the-end
    move: gain-edge
    weight: 2
    when: [finale, not climax, present friend, not same friend target, not cross friend, not succeeded]
    why: "{{ friend }} has come too far to stop."
    text: "“Never mind that one,” says {{ friend }}. “We haven't lost yet, and I've never known you to run out of ideas.”"
    do: [edge: "{{ friend }}'s faith in you"]
  - id: op-friend-grins
    move: gain-edge
    when: [finale, not climax, present friend, not same friend target, not cross friend, succeeded]
    why: "You and {{ friend }} have had practice by now."
    text:
      - "You turn to tell {{ friend }} what you need next, and {{ friend.they }} {{ friend.are }} already holding it out."
      - "{{ friend }} catches your eye and nods. After so many miles, that is a whole plan, with diagrams."
    do: [edge: "{{ friend }}, a step ahead of you"]
  - id: op-pieces-fit
    move: gain-edge
    weight: 2
    when: [finale, not climax, clues 3+, succeeded, not knows homework-paid]
    why: "You took the trouble to find things out."
    text:
      - "It is going just as it should if you are right about {{ menace }}. For once you know what comes next before it does."
      - "All that you found out about {{ menace }} is paying off. You can guess what is coming, and be ready for it."
    do: [edge: "everything that you found out", flag homework-paid]
  - id: op-lesson-lands
    move: gain-edge
    when: [finale, not climax, not succeeded, not present mentor]
    why: "{{ mentor }} prepared you for this."
    text: "{{ mentor }} once told you what a Wanderer does when a thing goes wrong: the next thing. You remember it now, and it steadies you."
    do: [refresh-skill you, edge: "something that {{ mentor }} used to say"]
  - id: op-finale-gap
    move: notice-feeling
    when: [finale, not climax, present target, not same target friend]
    why: "{{ target }} is afraid of {{ target.fear }}."
    text: "For an instant you can see what is driving {{ target }}: a dread of {{ target.fear }}."
    do: [edge: "knowing what {{ target }} dreads"]
  - id: op-last-witness
    move: gain-ally
    weight: 2
    cast: {other: [present, npc, human, not same friend, not same target]}
    when: [climax, succeeded]
    why: "{{ other }} saw how it ended."
    text: "{{ other }} is looking hard at everything, so as to be able to tell it properly for the next fifty years."
    do: [regard other +1: "you saw it through"]
  - id: op-last-stood-by
    move: gain-ally
    weight: 2
    cast: {other: [present, npc, human, not same friend, not same target]}
    when: [climax, not succeeded]
    why: "{{ other }} saw how hard you tried."
    text: "“Nobody else even tried,” says {{ other }}, and says it loudly enough for anyone who might be thinking of blaming you."
    do: [regard other +1: "you tried to the very end"]
  - id: op-last-friend
    move: notice-feeling
    weight: 2
    when: [climax, present friend, not same friend target, not cross friend]
    why: "{{ friend }} has been with you all the way."
    text:
      - "You find that {{ friend }} has hold of your sleeve, and has had for some time. “Whatever happens,” {{ friend.they }} say{{ friend.s }}, “I'm glad I came.”"
      - "You look round for {{ friend }}, and of course {{ friend.they }} {{ friend.are }} there, filthy, exactly one step behind you."
      - "“However this ends,” says {{ friend }} suddenly, “I'm glad it was you that I set out with.”"
    do: [regard friend +1: "you were there together at the end"]
