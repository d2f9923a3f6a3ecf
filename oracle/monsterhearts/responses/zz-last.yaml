# Each table's last row, which fits anywhere.
failure:
  - id: it-shows
    move: herald-the-abyss
    weight: 0.3
    why: "When things go wrong for you, something takes an interest."
    text:
      - "Far down, under the place where your stomach is, the monster in you turns over in its sleep. It has noticed that you are losing. It would like to help."
      - "For one breath every sound comes from slightly the wrong side. Then the world goes back, but carelessly, like a room that has been searched."
      - "Your shadow is a moment late in following you. It had stayed behind to look at what went wrong."
    do: [condition you: "haunted"]
price:
  - id: name-it-later
    move: take-a-string
    weight: 0.3
    why: "You will owe a favour, to be named later."
    text:
      - "Nothing is asked of you in return, yet. But it was a favour, and you will be reminded."
      - "You will have to pay for this later. You are not told how much."
      - "You are given to understand that this was a favour, and will be called in."
    do: [string target you]
meanwhile:
  - id: bad-night
    move: herald-the-abyss
    weight: 0.2
    why: "What you are does not sleep when you do."
    text:
      - "The monster in you has been restless all week. You next wake with your shoes on, wet, and no idea where they have been."
      - "The dogs of {{ words.town }} bark in order, street by street, along the exact route that you took home."
      - "You shut your eyes for a minute, and the monster in you borrows fifty. You come to with grit between your teeth."
    do: [condition you: "sleepless"]
