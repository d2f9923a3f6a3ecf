# A scenario for Solo. It plays as it stands, so change one thing at a time.
#   solo play THIS-FILE --quick     plays it
#   solo check THIS-FILE            finds mistakes, and says how to mend them
# Only `system` is needed. Delete anything else, and the GM makes it up.
# Keep the indentation, and put prose in "double quotes".

title: $title
system: $system   # die-for-you, monsterhearts or eulab

# What the story is about. The GM adds the clues, a finale and the endings.
menace:
  name: "the Clockmender"
  pronouns: she   # she, he, they or it
  look: "She ticks, faintly, and never at the same speed twice."
  want: "to have one lost afternoon over again"   # follows the word “wants”

# `keeper` is a role: write {{ keeper }} in any text to get that person's name.
people:
  keeper:
    name: Odile
    pronouns: she
    role: "the keeper of the town clock"
    want: "to hear it strike the right hour once more"
  runner:   # no name, so the GM picks one
    role: "the Clockmender's errand runner"
    regard: -1   # what they think of you, from -3 to 3

places:
  tower:
    name: "the clock tower"
    look: "Ninety steps wind up round a pendulum as long as a boat."

# Your scenes are offered first. The GM adds its own until there are enough.
scenes:
  up-the-tower:
    lead: "Ask {{ keeper }} why the clock struck thirteen"   # how it is offered
    title: "Thirteen o'clock"
    question: "Can you get the clock going forwards?"
    place: tower
    people: [keeper]
    text: "{{ keeper }}, {{ keeper.role }}, has wedged a broom in the works. It is bending. Above you both, the hands are trying to go backwards."
    actions:
      ask:
        label: "Ask {{ keeper }} who has been up here"
        success: "“Nobody,” says {{ keeper }}. “Nobody, three nights running, with a little oil can.”"
        do: [insight]   # finds the next clue
      heave:
        label: "Throw your weight on the great wheel"
        roll: any   # or name one of the game's own rolls
        goal: mend
        success: "It drags you a full yard, groans, and drops forward into the next minute."
        do: [regard keeper +2: "you saved the clock"]
        failure: "The broom snaps. You are climbing the last ten steps again, out of breath."
        settles: true   # ends the scene
