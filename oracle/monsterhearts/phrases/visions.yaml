# After a scene's own vision, when there is a clue to give and no picture for it.
mh-further-knowledge:
  - "The vision fades, and leaves you knowing one thing about {{ menace }} that nobody has told you."
  - "While the dark is listening you ask it about {{ menace }}, and a fact drops into your head like a coin."
  - "On your way back out of the dark, you overhear something about {{ menace }} that you could not have known."
