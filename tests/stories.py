"""A scenario small enough to hold in the head, for tests that need to know what will happen."""

import textwrap

from solo.content.scenarios import read_scenario
from solo.session.session import Session

MILL = """
title: The Mill
system: die-for-you
sides: 0
truths:
  debt: {text: "The miller did it, for money.", cast: {culprit: miller}}
  grief: {text: "The ferrier did it, out of grief.", cast: {culprit: ferrier}}
menace:
  name: the bell
  question: Who rang the bell?
  steps: ["The bell rings once.", "The bell rings twice."]
people:
  miller: {name: Odile, pronouns: she, role: the miller, look: Floury., secret: sold the clapper,
           epilogue: {likes miller: "Odile sends bread.", else: "Odile bolts the door."}}
  ferrier: {name: Quill, pronouns: they, role: the ferrier}
places:
  mill: {name: the mill, look: Dusty., features: {"wheel, paddles": It is dry.}}
things:
  clapper: {name: the clapper, look: Iron., at: mill}
revelations:
  who: {question: Who was it?, text: "It was {{ culprit }}."}
clues:
  rope: {reveals: who, text: The rope is dry.}
  boots: {reveals: who, text: The boots are wet.}
  ledger: {reveals: who, text: The ledger has a page missing.}
threads:
  loaf: {question: Who gets the loaf?, answer: {won plead: You do., else: The ducks do.}}
scenes:
  yard:
    kind: opening
    title: The yard
    question: Will Odile talk?
    place: mill
    people: [miller]
    text: Odile is sweeping.
    do: [open loaf]
    pressure: The light is going.
    close: {settled: Odile waves you off., else: Odile goes in.}
    actions:
      rope: {label: Feel the rope, success: It is dry., do: [clue rope]}
      plead: {label: Plead with Odile, goal: sway, target: miller, roll: feels, success: She softens.,
              do: [regard miller +1: you asked nicely], failure: She sweeps harder.}
      boots: {label: Look at the boots, success: They drip., do: [clue boots]}
      ledger: {label: Read the ledger, success: It is torn., do: [clue ledger]}
      bow: {label: Bow and go, success: You bow., settles: true}
  loft: {title: The loft, lead: Climb to the loft, place: mill, text: Sacks.,
         actions: {sneeze: {label: Sneeze, success: Dust flies., settles: true}}}
  tower:
    kind: finale
    title: The tower
    place: mill
    text: The bell hangs above you.
    stages:
      - text: Here it comes.
        actions:
          accuse: {label: Name the ringer, when: [knows who], success: You name them.}
          guess: {label: Guess, success: You guess.}
endings:
  - {id: quiet, title: Quiet, grade: good, when: [won accuse], text: The bell is still., loose_end: Rust.}
  - {id: loud, title: Loud, grade: bad, text: The bell rings on.}
"""


def mill_file(folder, *replacements, extra=""):
    text = MILL + textwrap.dedent(extra)
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    path = folder / "mill.yaml"
    path.write_text(text, encoding="utf-8")
    return path


def mill(folder, *replacements, extra="", **options):
    scenario = read_scenario(mill_file(folder, *replacements, extra=extra))
    usual = {"seed": 1, "quick": True, "companions": 0}
    return Session.start("die-for-you", scenario=scenario, **usual | options)


def choose(session, words):
    """Takes the option that has these words in it."""
    options = session.reply.prompt.options
    numbers = [number for number, label in enumerate(options, 1) if words in label]
    assert numbers, f"{words!r} is not in {options}"
    return session.send(str(numbers[0]))


def roll(session, face):
    """Confirms the roll, in a game with real dice, and has every die show one face."""
    reply = session.send("1")
    return session.send(" ".join([str(face)] * reply.prompt.dice))
