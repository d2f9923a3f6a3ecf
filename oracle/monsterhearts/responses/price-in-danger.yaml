# What the frightened ask, and what monsters do.
price:
  - id: price-stay-close
    move: put-them-together
    weight: 3
    when: [mood danger, human target, not finale]
    why: "{{ target }} is frightened, and wants an oath from you."
    text:
      - "“But you don't leave me,” says {{ target }}. “Whatever happens, whoever else is screaming.” {{ target.they }} {{ target.have }} your sleeve wound twice round one fist, and you swear."
      - "{{ target }} makes you swear on somebody's life that {{ target.they }} will be got out first. {{ target.they }} pick{{ target.s }} the somebody."
    do: [string target you]
  - id: price-you-in-front
    move: make-them-pay
    weight: 2
    when: [mood danger, human target, not finale]
    why: "{{ target }} wants you for a shield."
    text: "“You stay in front of me,” says {{ target }}, and steers you there by both shoulders. You had not known how much of you there was to hit."
    do: [condition you: "exposed"]
  - id: price-never-here
    move: make-them-pay
    weight: 3
    when: [finale, human target]
    why: "{{ target }} wants you to take the blame afterwards."
    text:
      - "“When they ask, this was all you,” says {{ target }}. “I was never part of it.” There is no time to haggle, and {{ target.they }} know{{ target.s }} that."
      - "{{ target }} wants your word that when this is over, whatever is left to be blamed for is yours. You give it without reading the small print."
    do: [condition you: "to blame"]
  - id: price-a-memory
    move: herald-the-abyss
    weight: 3
    when: [present target, not human target]
    why: "{{ target }} wants one of your memories."
    text:
      - "{{ target }} takes the fee directly. It is an afternoon from when you were six, with a paddling pool in it. You know that because of the shape of the hole."
      - "The fee is the way that somebody used to say your name. {{ target }} lifts it out of you, whole, and you cannot now think who."
    do: [condition you: "hollowed out"]
  - id: price-a-taste
    move: make-them-pay
    weight: 2
    when: [present target, not human target, mood danger]
    tags: [blood]
    why: "{{ target }} wants it sealed in blood."
    text: "{{ target }} wants it sealed. You hold out your hand, and something is taken from the heel of it, about as much as a bite from an apple."
    do: [harm you 1]
  - id: price-an-invitation
    move: take-a-string
    weight: 3
    when: [present target, not human target]
    why: "{{ target }} wants your name, and the hold that goes with it."
    text: "All that {{ target }} wants is your whole name, the middle one too, from your own mouth. It sounds different once it has been handed over, like a house with the furniture out."
    do: [string target you]
  - id: price-leaves-a-mark
    move: take-a-string
    when: [reserved target]
    why: "{{ target }} will come away knowing you much too well."
    text:
      - "To get that far you had to let {{ target }} see how much it mattered. It will not be forgotten."
      - "You have had to show {{ target }} exactly what you would beg for, and in what voice."
    do: [string target you]
