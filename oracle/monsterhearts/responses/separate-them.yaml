failure:
  - id: walks-off
    move: separate-them
    weight: 3
    when: [move shut-down or move captivate or move manipulate, human target, spare target, npc target, not same friend target, not mood danger, not finale]
    why: "{{ target }} does not have to stand here for this."
    text: "“I don't have to be here,” says {{ target }}, as though it had only just occurred to {{ target.them }}. It turns out to be true. You are left holding the rest of what you were going to say."
    do: [leave target, regard target -1: "you would not let it drop"]
  - id: friend-cannot-watch
    move: separate-them
    weight: 1.5
    when: [move captivate, spare friend, peer target, not same rival target, not same friend target, not mood danger, not finale]
    why: "{{ friend }} has had to stand there while you worked on {{ target }}."
    text: "“I'll leave you two to it,” says {{ friend }}, whom you had forgotten. {{ friend.they }} walk{{ friend.s }} away slowly enough to be called back, and then, when that has not happened, faster."
    do: [leave friend, regard friend -1: "you had eyes only for {{ target }}"]
  - id: friend-disowns
    move: separate-them
    weight: 1.5
    when: [move shut-down or move lash-out, spare friend, human target, not same friend target, not mood danger, not finale]
    why: "There are things that {{ friend }} will not be seen standing next to."
    text: "“I'm not with {{ you.them }},” {{ friend }} tells {{ target }}. To prove it, {{ friend.they }} go{{ friend.es }}. The side of you where {{ friend.they }} usually stand{{ friend.s }} feels peeled."
    do: [leave friend]
  - id: different-ways
    move: separate-them
    weight: 3
    when: [move run-away, spare friend, not same friend target, not finale]
    why: "You both ran, and had not agreed where."
    text:
      - "You went left, and {{ friend }} went right. You hear {{ friend.them }} call your name once, already a long way off."
      - "{{ friend }} does get away, thinking that you are just behind. You can hear {{ friend.them }} talking to you, fainter and fainter."
    do: [leave friend]
  - id: goes-for-help
    move: separate-them
    weight: 1.5
    when: [not closing, mood danger, spare friend, not same friend target, not move run-away, not finale]
    why: "{{ friend }} was relying on you, and has just seen you fail."
    text: "That is as much as {{ friend }} can take. “I'll get somebody,” {{ friend.they }} say{{ friend.s }}, backing off. “I'll come straight back.” You both know there is nobody to get."
    do: [leave friend]
  - id: lost-in-the-dark
    move: separate-them
    weight: 2
    when: [tagged here dark, spare friend, not same friend target, not finale]
    why: "It is dark here, and your mind was on something else."
    text: "You reach back for {{ friend }}'s hand, and get it, and it is some time before you think how cold it is. Then {{ friend }} shouts for you from far away. Your hand is holding nothing."
    do: [leave friend, tension]
  - id: came-back-alone
    move: separate-them
    weight: 2
    when: [move gaze, spare friend, not same friend target, not mood danger, not finale]
    why: "{{ friend }} had to look at your face while you were out of it."
    text: "When your eyes work again, {{ friend }} is no longer beside you. Later you will be told that you smiled at {{ friend.them }}, and that it went on getting wider."
    do: [leave friend, regard friend -1: "you smiled like that"]
  - id: called-to-heel
    move: separate-them
    weight: 0.5
    cast: {holder: [away, peer, holds-string friend]}
    when: [not closing, spare friend, not same friend target, not mood danger, not finale]
    why: "{{ holder }} has a hold on {{ friend }}, and chose this moment."
    text: "Just when you could do with backing, {{ friend }}'s phone goes. You see {{ holder }}'s name before it is tilted away. “I have to,” {{ friend.they }} say{{ friend.s }}. “Don't ask me why I have to.”"
    do: [leave friend]
  - id: made-to-choose
    move: separate-them
    weight: 2
    cast: {kid: [present, peer, npc, not same friend, not same target, likes]}
    when: [peer target, goal harm or goal sway, not same friend target, not mood danger, not finale]
    why: "{{ kid }} likes you, and {{ target }} has just made that expensive."
    text: "{{ target }} looks past you. “{{ kid }}, whose side are you on?” {{ kid }} studies the question for a miserable second, and then moves one step. It is only a step, but it is away from you."
    do: [regard kid -1: "you made {{ kid.them }} pick a side", string target kid]
