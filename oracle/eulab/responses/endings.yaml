# Answers to a roll that has ended its scene, or the story. They open no new trouble in the place being left.
failure:
  - id: fl-goes-with-you
    move: block-the-way
    weight: 2
    when: [scene-over, not settled, not finale, not personal]
    why: "There is no second try at {{ here }}."
    text:
      - "There will be no second go at {{ here }}. What you came for stays there, and the wondering about it comes with you."
      - "You had been counting on {{ here }}, and the next three things in your plan were standing on it."
    do: [snag: "a gap left by {{ here }}"]
  - id: fl-friend-had-hoped
    move: offend-someone
    weight: 2
    when: [scene-over, not settled, not finale, present friend, not same friend target, not grudge friend]
    why: "{{ friend }} had been sure that this would work."
    text: "{{ friend }} had been so sure of you as to start packing, and now has to finish in silence."
    do: [regard friend -1: "you came away from {{ here }} with nothing"]
  - id: fl-last-word
    move: raise-stakes
    weight: 0.2
    when: [climax]
    why: "That was the last chance."
    text: "There is nothing left to try. It is very quiet, for a moment, in the place where the next idea should be."
    do: [tension]
setback:
  - id: sb-left-in-haste
    move: lose-gear
    cast: {kit: [thing, loose]}
    when: [scene-over, not finale, not personal]
    why: "Nobody counts the baggage at such a moment."
    text: "In all that, {{ kit }} has worked loose from your pack. It will not be missed until it is much too late to come back and look."
    do: [lose kit]
  - id: sb-friend-goes-over-it
    move: block-the-way
    when: [scene-over, not settled, not finale, not personal, present friend, not same friend target]
    why: "{{ friend }} takes a defeat to heart."
    text: "{{ friend }} has already begun on what you should both have done at {{ here }}. It is a subject with miles in it."
    do: [snag: "{{ friend }}'s if-onlys"]
  - id: sb-catches-up
    move: lose-time
    when: [scene-over, settled, not finale, mood danger, menace]
    why: "Danger leaves things to be put straight."
    text: "Now that it is over, there is everything at {{ here }} to pick up, beginning with yourself. It takes far longer than the excitement did."
    do: [clock +1]
  - id: sb-friend-shuts-up-shop
    move: offend-someone
    weight: 2
    when: [not finale, not mood danger, present friend, same target friend, not succeeded]
    why: "You came at {{ friend }} from the wrong side."
    text:
      - "{{ friend }} becomes very bright and helpful, as one is with a stranger. It is much worse than a sulk."
      - "“Shall we talk about the route?” says {{ friend }}, and gets out the map, and stays behind it."
    do: [regard friend -1: "you picked the wrong moment"]
  - id: sb-friend-owed-a-turn
    move: owe-a-favour
    when: [not finale, not mood danger, present friend, same target friend, succeeded, move empathy]
    why: "{{ friend }} has been open with you, and expects the same."
    text: "“Your turn next,” says {{ friend }}. “Don't think I haven't noticed that it's always you doing the asking.”"
    do: [snag: "{{ friend }}'s watchful eye"]
  - id: sb-all-eyes
    move: raise-stakes
    weight: 0.7
    when: [finale, not climax]
    why: "There is no slack left in the day."
    text: "That used up the time that you were keeping for the next part. It will have to be done quickly, and right first go."
    do: [snag: "no time in hand"]
  - id: sb-last-coat
    move: lose-gear
    weight: 0.2
    when: [climax]
    why: "Nobody comes through such a day as they went in."
    text: "Somewhere in all this, your good coat has become your old coat."
    do: [fact old-coat: "Your coat will always show what happened at {{ here }}."]
opportunity:
  - id: op-last-lesson
    move: gain-edge
    weight: 0.2
    when: [climax]
    why: "Whatever comes of it, you have learned something."
    text: "However this turns out, you will know it again if you meet it on another road."
    do: [edge: "what {{ menace }} taught you"]
