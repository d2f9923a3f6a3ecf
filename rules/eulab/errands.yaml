# Tests that the rules themselves offer. A snag is tackled with an Approach that no snag has locked, a fresh one if possible.
clear-the-air:
  label: "Clear the air with {{ mate }}"
  goal: mend
  roll: passion
  tags: [comfort]
  stake: "mental Left on bad terms"
  success: "You tell {{ mate }} that you would like to be friends again, and why. Then you listen to {{ mate.their }} side, which is longer. At the end {{ mate.they }} break{{ mate.s }} an oatcake and hold{{ mate.s }} out the bigger half."
  do: [make-up mate, regard mate +1: "you were the first to make up the quarrel"]
  failure: "Your apology starts well, and gets as far as the word “but”. {{ mate }} stops listening there."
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
# A snag may be a lack, a crowd, a hurt or a bad name, so these must suit them all, and never make it a verb's subject.
snag-ardour:
  label: "Tackle the snag head-on: {{ snag }}"
  goal: mend
  roll: ardour
  success: "You drop everything else, and give it all that you have. Five breathless minutes later, you have no more trouble from {{ snag }}."
  failure: "You go at it in a great rush, and end up out of breath, and still stuck with {{ snag }}."
snag-cunning:
  label: "Find a way round the snag: {{ snag }}"
  goal: mend
  roll: cunning
  success: "You stop and think what can be done about {{ snag }}. Your first idea is silly, and so is the second, but the second works."
  failure: "You think of a neat answer to {{ snag }}, and try it twice. It was only neat in your head."
snag-empathy:
  label: "Take the snag gently: {{ snag }}"
  goal: mend
  roll: empathy
  success: "You stop fretting about {{ snag }}, and take your time. A little patience does what force could not."
  failure: "You try being patient and understanding about {{ snag }}. That is harder than it sounds, and does no good."
snag-passion:
  label: "Ask for help with the snag: {{ snag }}"
  goal: mend
  roll: passion
  success:
    present friend, not cross friend: "You admit that you have had enough of {{ snag }}. “I wondered when you'd ask,” says {{ friend }}, and between you it is soon put right."
    alone: "There is nobody to ask about {{ snag }}, so you give yourself the advice that you would give a friend. It turns out to be good advice."
    else: "You admit out loud that you have had enough of {{ snag }}. Help comes sooner than you expected, and it is soon put right."
  failure:
    present friend, not cross friend: "You hold forth about {{ snag }}, with great feeling. {{ friend }} is very sorry, and has no idea what to do about it either."
    else: "You hold forth about {{ snag }}, with great feeling, but no help comes."
snag-will:
  label: "Work patiently at the snag: {{ snag }}"
  goal: mend
  roll: will
  success: "There is no quick cure for {{ snag }}, so you keep at it a little at a time, and that does it."
  failure: "You keep at it until your patience is quite used up, and are still stuck with {{ snag }}."
