# Tests that the rules themselves offer. A snag is tackled with an Approach that no snag has locked, a fresh one if possible.
clear-the-air:
  label: "Clear the air with {{ mate }}"
  goal: mend
  roll: passion
  tags: [comfort]
  stake: "mental Left on bad terms"
  success: "You say your piece, and let {{ mate }} say all of {{ mate.theirs }}, which is longer. At the end {{ mate.they }} break{{ mate.s }} an oatcake and hold{{ mate.s }} out the bigger half."
  do: [make-up mate, regard mate +1: "you came and talked it through"]
  failure: "It starts well, and gets as far as the word “but”. {{ mate }} becomes very interested in a bootlace."
snag-ardour:
  label: "Go straight at the trouble: {{ snag }}"
  goal: mend
  roll: ardour
  success: "You drop your pack and have at it there and then. It is a noisy ten minutes, and at the end of them you have one worry fewer."
  failure: "You throw all you have at it, and it turns out to be the kind of trouble that likes being thrown at."
snag-cunning:
  label: "Think of a way round the trouble: {{ snag }}"
  goal: mend
  roll: cunning
  success: "You scratch the problem in the dirt with a stick, walk round to the other side of the drawing, and there is the gap. It works first time."
  failure: "The scheme has five steps, and four of them are excellent."
snag-empathy:
  label: "Work out what is behind the trouble: {{ snag }}"
  goal: mend
  roll: empathy
  success: "You go back over how it began, and ask the others what they saw. The real knot is smaller than it looked, and comes undone with one pull."
  failure: "You settle on a cause and see to it thoroughly. It was some other cause."
snag-passion:
  label: "Take the trouble on yourself: {{ snag }}"
  goal: mend
  roll: passion
  success: "You give up your turn to sit down and your share of the bread to see it put right. It takes both, and it is put right."
  failure: "You pour time and goodwill into it. The trouble accepts these and stays where it is."
snag-will:
  label: "Wear the trouble down: {{ snag }}"
  goal: mend
  roll: will
  success: "There is no trick to it, only a dull job done in small pieces. Somewhere past the fortieth piece you reach for the next and find none."
  failure: "You keep at it long after a sensible person would have stopped. The sensible person would have got just as far."
