# Complications once a side story has won the Want: getting it is complicated too.
complication:
  - id: won-and-friend-wonders
    move: strain-friendship
    when: [tagged you want-won, not mood danger, not finale]
    why: "You have what you wanted, and {{ friend }} was part of the wanting."
    text: "You have got what you wanted this week, and it has left {{ friend }} at a loss. Plotting for it was most of what the two of you did. “What do we talk about now?” {{ friend.they }} ask{{ friend.s }}."
    do: ["regard friend -1: you got what you wanted, and had less time for friends"]
  - id: won-and-something-to-lose
    move: big-bad-meddles
    when: [tagged you want-won, menace, clock 6-, not finale]
    why: "{{ menace }} has noticed that you are happy."
    text: "Until this week you had nothing much that could be taken away. {{ menace }} notes the improvement in your circumstances."
    do: [clock +1]
  - id: won-and-kin-heard-last
    move: real-life-intrudes
    when: [tagged you want-won, away kin, not mood danger, not finale]
    tags: [family]
    why: "Good news travels, and {{ kin }} likes to be told first."
    text: "The news has outrun you. “I hear that congratulations are in order,” writes {{ kin }}. “I hear it from the chemist.”"
    do: ["regard kin -1: you let the chemist know first"]
  - id: won-and-rival-sore
    move: want-obstacle
    when: [tagged you want-won, not missing rival, not ally rival, not mood danger, not finale]
    why: "{{ rival }} cannot bear to see you get things."
    text: "Getting a thing is one job and keeping it is another. {{ rival }} has taken note of your good fortune, and has always been better at the second half of a race."
    do: ["regard rival -1: you got your own way, whoever minded"]
