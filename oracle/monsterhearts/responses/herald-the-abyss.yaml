failure:
  - id: shown-their-end
    move: herald-the-abyss
    weight: 5
    when: [move gaze]
    tags: [death]
    why: "The dark had nothing to say on your subject, so it picked {{ friend }}."
    text: "What you get instead is {{ friend }}, laid out in clothes that {{ friend.they }} would hate, with the parting on the wrong side. Then it is {{ friend }}, alive, asking what you are staring at."
    do: [condition you: "morbid"]
  - id: it-saw-you-look
    move: herald-the-abyss
    weight: 3
    when: [move gaze, menace, not finale]
    why: "Looking for {{ menace }} is a way of being found."
    text:
      - "You have left a door open down there. All the way back you can feel the draught from it, and whatever is behind {{ menace }} lifting its head to feel it too."
      - "One thing does come through, and it is your own address. Somebody is repeating it carefully, so as not to forget. It has the same taste as {{ menace }}."
    do: [clock +1]
  - id: it-wants-a-word
    move: herald-the-abyss
    weight: 0.75
    when: [move gaze or move hold-steady, not mood danger]
    why: "You were wide open for a moment, and it has been wanting a word."
    text: "A note starts up, very low, in the hinge of your jaw. Nobody else turns round. Something in the dark has noticed you, and is staying on the line."
    debt:
      title: "the dark wants a word with you"
      avert:
        label: "Shut your eyes and answer the note in your jaw"
        goal: learn
        roll: gaze
        success: "You say that you are listening. The note opens like a mouth, and is glad to be asked."
        failure: "You answer, and it has put you on hold."
      text: "The note in your jaw has waited long enough. It says its piece all at once, at the pitch of a dentist's drill, and you keep none of it but the exhaustion."
      do: [condition you: "drained"]
  - id: borrowed-mouth
    move: herald-the-abyss
    weight: 1.5
    when: [human target, move manipulate or move captivate or move shut-down, scene 2+, not finale]
    why: "When people turn you down, something else makes an offer."
    text: "{{ target }}'s face goes slack, and the dark borrows {{ target.their }} mouth. “We would never say no to you,” it says. Then {{ target.they }} blink{{ target.s }}, and ask{{ target.s }} what your problem is."
    do: [condition you: "spoken for"]
  - id: lights-lean
    move: herald-the-abyss
    cast: {witness: [present, shown, human]}
    when: [tagged here indoors, not tagged here dark, not at home, move hold-steady or move lash-out or move shut-down]
    why: "What you are leaks when you are upset, and {{ witness }} was there."
    text: "Every shadow in the place swings a few degrees, until they are all pointing at you. {{ witness }} looks down at {{ witness.their }} own, and tries to step out of it."
    do: [regard witness -1: "you made the shadows move", condition you: "uncanny"]
  - id: everything-listens
    move: herald-the-abyss
    weight: 1.5
    when: [tagged here outdoors, move hold-steady or move run-away or move gaze]
    why: "Under the open sky there is nothing between you and it."
    text: "The dark has felt you falter. You look up, and at the far end of the sky something the size of a full stop has started towards you."
    do: [condition you: "watched"]
  - id: offers-to-finish-it
    move: herald-the-abyss
    weight: 5
    when: [finale]
    why: "You are losing when it matters, which is when it makes its offers."
    text:
      - "Time slows to a drip. The monster in you points out that it could finish this for you, easily, and shows you how everyone would look afterwards. It leaves the picture up."
      - "Underneath {{ here }}, underneath the whole of {{ words.town }}, you feel the audience. It has come up close to the surface for the ending, and it is not on anyone's side."
    do: [condition you: "tempted"]
  - id: keepsake-turns
    move: herald-the-abyss
    weight: 2.5
    cast: {keepsake: [thing, loose]}
    when: [move gaze]
    why: "The dark takes a fee even when it does not deliver, and you had {{ keepsake }} on you."
    text: "The dark charges you for the look. When you come to and pat yourself down, {{ keepsake }} has stayed on the other side."
    do: [lose keepsake]
  - id: same-root
    move: herald-the-abyss
    weight: 3
    when: [present target, not human target]
    why: "You and {{ target }} come from the same place."
    text: "This close, you can see through {{ target }} to where {{ target.they }} come{{ target.s }} from: a long way down, and black, and crowded. You know the way there. You could walk it with your eyes shut."
    do: [condition you: "homesick"]
