# Opportunities that come from the deed itself, and from the place.
opportunity:
  - id: op-view-from-top
    move: buy-time
    weight: 4
    when: [not goal sway, not goal learn, not attempt comfort, not present target, attempt climb, succeeded, tagged here outdoors, not finale, menace, clock 1+]
    why: "Height shows how places join up."
    text: "From up here you can see how everything joins on to everything else. You have been going the long way round since you arrived."
    do: [clock -1]
  - id: op-found-the-holds
    move: gain-edge
    weight: 4
    when: [not goal sway, not goal learn, not attempt comfort, not present target, attempt climb, not succeeded]
    why: "You have tested the route."
    text: "On the way down you passed a much better set of handholds, and had a good close look at each."
    do: [edge: "knowing which holds will bear you"]
  - id: op-second-trail
    move: gain-clue
    weight: 4
    when: [not personal, not goal sway, not present target, attempt track, not finale, menace, clue-left]
    why: "The ground records everybody."
    text: "Another set of marks crosses the ones that you were after. You give it a minute, and it has a story of its own."
    do: [insight]
  - id: op-margin-note
    move: gain-clue
    weight: 4
    when: [not personal, not goal sway, not present target, attempt lore, not finale, menace, clue-left]
    why: "You turned up more than you were looking for."
    text: "A scrap that you had put aside as beside the point turns out to be beside a different point, and right on top of it."
    do: [insight]
  - id: op-left-over
    move: gain-gear
    weight: 4
    when: [succeeded, not goal sway, not goal learn, not attempt comfort, not present target, attempt craft, not finale, goal mend or goal protect or goal get]
    why: "There are always pieces left over."
    text:
      - "You have some pieces left over. Nothing seems to be missing them, and they are just the size that things usually need."
      - "The offcuts are too good to leave. You have never yet regretted a pocketful of wire."
    do: [edge: "a handful of left-over parts"]
  - id: op-overheard
    move: gain-clue
    weight: 4
    when: [not personal, not goal sway, not present target, attempt sneak, not finale, menace, clue-left]
    why: "Keeping quiet is good for noticing."
    text: "Holding so still has one advantage. You have leisure to take in something that you would otherwise have walked straight past."
    do: [insight]
  - id: op-tune-catches
    move: gain-edge
    weight: 4
    when: [attempt perform, not finale, present friend, not same friend target, succeeded]
    why: "A performance outlives its moment."
    text: "{{ friend }} is already doing the best bit under {{ friend.their }} breath. It is the kind that sticks, and would bear bringing out again."
    do: [edge: "a turn that people remember"]
  - id: op-thrown-in
    move: gain-gear
    weight: 4
    when: [not personal, attempt bargain, succeeded, present target, human target, not same target friend, npc target, not finale]
    why: "{{ target }} enjoyed the haggling."
    text: "{{ target }} has not had such a good haggle in months, and throws in a ball of string out of sheer high spirits."
    do: [edge: "a ball of string thrown in by {{ target }}"]
  - id: op-animal-lesson
    move: gain-edge
    weight: 4
    when: [move empathy or move cunning, attempt animal, not finale, not personal]
    why: "Animals say what they mean."
    text: "You notice that it all goes better when you stand sideways and look at something else. That would work on some people, too."
    do: [edge: "the knack of standing sideways"]
  - id: op-comfort-returns
    move: notice-feeling
    weight: 3
    when: [attempt comfort or attempt heal, succeeded, hurting you, not finale]
    why: "Looking after someone is good for you."
    text: "Looking after somebody else has taken your mind off your own troubles, and you feel better for it."
    do: [recover you]
  - id: op-cold-water
    move: gain-edge
    weight: 4
    when: [not goal sway, not goal learn, not attempt comfort, not present target, attempt swim, not finale]
    why: "Cold water clears the head."
    text: "The cold has gone through your head like a broom. You have not been so wide awake since you left home."
    do: [edge: "a very clear head"]
  - id: op-wrong-question
    move: gain-clue
    weight: 2
    when: [not personal, not mood danger, not finale, goal learn, not succeeded, not present target, menace, clue-left]
    why: "Looking for one thing turns up another."
    text:
      - "You do, however, turn up the answer to a question that you had not thought of asking."
      - "It is only when you give up, and stop staring, that something quite different catches your attention."
    do: [insight]
  - id: op-look-twice
    move: gain-clue
    weight: 2
    when: [not personal, not mood danger, not finale, goal learn or goal get, succeeded, not present target, menace, clue-left]
    why: "One find leads to the next."
    text: "Now that you know what sort of thing to look for, a second one is hard to miss."
    do: [insight]
  - id: op-floor-level
    move: gain-gear
    weight: 2
    when: [not mood quiet or move ardour or attempt climb or attempt craft, not mood danger, not finale, not succeeded, not goal sway, not goal learn, not attempt comfort, not present target, tagged here indoors, move ardour or move will]
    why: "Things roll into corners."
    text: "While you are getting your breath, you spot a candle end and three matches down by the wall, where no upright person would see them."
    do: [edge: "a candle end and three matches"]
  - id: op-wanderers-mark
    move: buy-time
    when: [not personal, not mood danger, not finale, tagged here outdoors, menace, clock 1+, not goal sway, not attempt climb, not attempt sneak, not present target]
    why: "Other Wanderers have been this way."
    text: "Low down, where only someone with sore feet would look, an earlier Wanderer has chalked the sign for “quicker this way”."
    do: [clock -1]
  - id: op-passer-by
    move: gain-clue
    when: [not same target friend, not personal, not mood danger, not finale, tagged here public, menace, clue-left, not succeeded]
    why: "People love to put a stranger right."
    text: "A passer-by stops to tell you that you are going about it all wrong, and, to prove it, mentions something that everybody knows. You did not."
    do: [insight]
  - id: op-word-spreads
    move: gain-ally
    when: [not same target friend, not personal, not mood danger, not finale, tagged here public, succeeded, scene 2+, not attempt sneak]
    why: "You were seen doing well."
    text: "Somebody going by has seen that, and tells somebody coming back. By the time you have picked up your pack, strangers are nodding to you."
    do: [edge: "a good name at {{ here }}"]
  - id: op-wild-larder
    move: gain-gear
    when: [not mood danger, not finale, tagged here wild, hurting you]
    why: "Useful things grow where nobody goes."
    text: "Right by your boot is a low grey herb that {{ mentor }} once made you learn. It tastes as bad as ever, and works as well."
    do: [recover you]
  - id: op-river-plums
    move: gain-gear
    weight: 0.6
    when: [not personal, not mood danger, not finale, tagged here outdoors, setting river-country, not goal sway, not attempt climb, not attempt sneak, not present target]
    why: "There is always a plum tree in {{ words.land }}."
    text: "Someone has left a heap of plums here, marked TOO MANY, PLEASE TAKE. Few doors in {{ words.land }} stay shut against a hatful."
    do: [edge: "a hatful of plums"]
  - id: op-mountain-cairn
    move: gain-gear
    weight: 0.6
    when: [not personal, not mood danger, not finale, tagged here outdoors, setting high-roads, not goal sway, not attempt climb, not attempt sneak, not present target]
    why: "Travellers in {{ words.land }} leave things for each other."
    text: "You have dislodged the lid of a travellers' cache. Inside are a brick of tea and a note: YOU LOOK AS IF YOU NEED THIS."
    do: [edge: "a brick of travellers' tea"]
  - id: op-coast-hagstone
    move: gain-gear
    weight: 0.6
    when: [not personal, not mood danger, not finale, tagged here outdoors, setting salt-coast, not goal sway, not attempt climb, not attempt sneak, not present target]
    why: "Such stones are prized in {{ words.land }}."
    text: "By your foot lies a stone with a hole right through. Nobody in {{ words.land }} can refuse a small favour to the holder of one."
    do: [edge: "a stone with a hole in it"]
  - id: op-need-not
    move: buy-time
    when: [not same target friend, not personal, not mood danger, not finale, succeeded, menace, clock 2+, goal learn]
    why: "Knowing more means less to search."
    text: "That also rules out two places that you were going to have to search, one of them uphill."
    do: [clock -1]
