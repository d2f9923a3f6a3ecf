failure:
  - id: lost-in-the-scramble
    move: make-them-pay
    weight: 5
    cast: {keepsake: [thing, loose]}
    when: [move run-away or move lash-out, mood danger, not averting]
    why: "You were moving fast, with {{ keepsake }} on you."
    text: "Somewhere in the scramble you have parted company with {{ keepsake }}, and there is no going back to look."
    do: [lose keepsake]
  - id: taken-as-a-fine
    move: make-them-pay
    weight: 2
    cast: {keepsake: [thing, loose]}
    when: [peer target, move manipulate or move shut-down, not likes target, not mood danger, not finale, not soft target]
    why: "You wasted {{ target }}'s time, and {{ target.they }} charge{{ target.s }} for it."
    text: "{{ target }} leans in, as if to say something private, and leans out again holding {{ keepsake }}. “For my trouble. You can have it back when I've stopped being annoyed.”"
    do: [give keepsake target]
  - id: confiscated
    move: make-them-pay
    weight: 2
    cast: {keepsake: [thing, loose]}
    when: [same teacher target or same parent target, goal sway or goal harm or goal get, not mood danger, not finale]
    why: "{{ target }} cannot make you sorry, but can take things away."
    text: "{{ target }} holds out a flat hand, and keeps it there until {{ keepsake }} is lying on it. “When you've earned it.” You are not told how."
    do: [give keepsake target]
  - id: goodwill-spent
    move: make-them-pay
    weight: 3
    when: [old-kindness target, likes target, peer target, goal sway or goal get or goal learn, not finale]
    why: "{{ target }} liked you because {{ target.kindness }}, and you drew on it."
    text: "{{ target }} had been thinking well of you, because {{ target.kindness }}. You have just spent all of that, and got nothing for it. “I thought you were going to be different,” {{ target.they }} say{{ target.s }}."
    do: [regard target -1: "you turned out like the rest"]
  - id: friend-pays
    move: make-them-pay
    weight: 2
    when: [move shut-down, peer target, not same friend target, not finale, not soft target]
    tags: [bullying]
    why: "{{ target }} would rather hurt you somewhere softer."
    text: "{{ target }} does not bother with you. {{ target.they }} look{{ target.s }} {{ friend }} up and down instead. “And you just follow it around, do you? Does it feed you?” {{ friend }} laughs along, horribly."
    do: [condition friend: "lapdog"]
  - id: burned-through
    move: make-them-pay
    weight: 3
    when: [move gaze or move hold-steady, mood danger or finale]
    why: "You spent everything on that, whether or not it worked."
    text:
      - "It has cost the same as if it had worked. Your knees are water, there are sparks at the edge of things, and this is not nearly over."
      - "You had one good effort in you, and that was it. Your arms hang like wet washing."
    do: [condition you: "drained"]
  - id: hold-slips
    move: make-them-pay
    weight: 2.5
    cast: {witness: [present, shown, human, not same target]}
    when: [holds-string you witness, move hold-steady or move shut-down or move run-away]
    why: "Your hold on {{ witness }} depended on being impressive."
    text: "{{ witness }} saw you fail, and is less impressed with you now. Whatever you had on {{ witness.them }} counts for less."
    do: [lose-string you witness]
  - id: made-to-say-it
    move: make-them-pay
    weight: 1.5
    when: [peer target, dislikes target, move manipulate or move captivate, not mood danger, not finale, not soft target]
    why: "{{ target }} does not like you, and you came asking."
    text: "“Say please,” says {{ target }}, and the word has jumped out before you can stop it. “Thanks. Still no. I just wanted to hear what it sounded like.”"
    do: [condition you: "begging"]
  - id: broken-in-the-hand
    move: make-them-pay
    weight: 2.5
    cast: {keepsake: [thing, loose]}
    when: [move hold-steady]
    why: "You were gripping {{ keepsake }}, and you are stronger than you look."
    text: "You had got hold of {{ keepsake }} without noticing, for comfort. When your fist comes open, what is in it is past mending. An ordinary hand could not have done that."
    do: [lose keepsake]
  - id: paid-in-the-last-ditch
    move: make-them-pay
    weight: 2
    when: [finale, not same friend target, not move gaze, not move hold-steady]
    why: "You left a gap at the worst time, and {{ friend }} filled it."
    text: "{{ friend }} steps into the gap that you have left, without being asked, and takes what was coming to you. When {{ friend.they }} turn{{ friend.s }} round, {{ friend.they }} look{{ friend.s }} years older."
    do: [condition friend: "shaken"]
