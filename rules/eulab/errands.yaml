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
  after:
    failure:
      move: offend-someone
      why: "You said “but”."
      text: "{{ mate }} had been nearly ready to make it up, and now has to go back to the beginning of being cross."
      do: ["regard mate -1: you said sorry, and then said “but”"]
    setback:
      move: owe-a-favour
      why: "{{ mate }} has a condition."
      text: "There is one condition: next time, you are to stop and ask {{ mate }} first, however much of a hurry you are in."
      do: ["snag: having to ask {{ mate }} first"]
    opportunity:
      move: notice-feeling
      why: "You have seen what it was really about."
      text:
        succeeded: "You have learned what was really behind it, too: {{ mate }} is afraid of {{ mate.fear }}."
        else: "You do see what is really behind it, though: {{ mate }} is afraid of {{ mate.fear }}."
      do: ["edge: understanding {{ mate }} better"]
snag-ardour:
  label: "Push on regardless of {{ snag }}"
  goal: mend
  roll: ardour
  success: "You stop making allowances for it, and go at everything twice as hard. After a few minutes of that, it is no longer in your way."
  failure: "You try carrying on as if it were not there, and are reminded almost at once that it is."
snag-cunning:
  label: "Think of a way to manage despite {{ snag }}"
  goal: mend
  roll: cunning
  success: "You work out exactly what it stops you from doing, and find another way of doing each thing. It need not hold you back any more."
  failure: "You come up with a scheme in five steps, and only four of them can be done."
snag-empathy:
  label: "Stop and think calmly about {{ snag }}"
  goal: mend
  roll: empathy
  success: "You go back over how it came about, and who really minds. It matters much less than it seemed to, and you stop tripping over it."
  failure: "The longer you look at it, the more sides it turns out to have, and all of them are in your way."
snag-passion:
  label: "Speak up, and ask for help with {{ snag }}"
  goal: mend
  roll: passion
  success: "You say aloud what the difficulty is, and that you cannot get past it alone. With a little help, it turns out that you can."
  failure: "You explain the difficulty with great feeling. You get plenty of sympathy, and nothing that is any use."
snag-will:
  label: "Set your teeth, and get used to {{ snag }}"
  goal: mend
  roll: will
  success: "There is no trick to it. You put up with it, one minute after another, until you notice that it has stopped slowing you down."
  failure: "You put up with it as hard as you can, and it is every bit as much of a nuisance as before."
