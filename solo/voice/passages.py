"""Which passages are retold, and what the model is told: only what the player has seen."""

from dataclasses import dataclass

from solo.turn.context import Turn
from solo.voice.wording import wording
from solo.world.events import Event

MOST_PASSAGES = 2
MOST_FACTS = 5
_OF_A_RESULT = ("action:", "phrase:", "row:", "talk:")


@dataclass(frozen=True)
class Passage:
    # Its place among the turn's events.
    index: int
    text: str
    # What the player typed or chose.
    line: str = ""
    # "success" or "failure", if it tells what came of a roll.
    result: str = ""


def passages_of(events: list[Event], line: str) -> list[Passage]:
    """What came of the attempt, and the GM's answer to it. The next scene is told as it was written."""
    found: list[Passage] = []
    answering, rolls = False, [event for event in events if event.kind == "roll"]
    # Two rolls are a conflict, whose result neither of them gives.
    result = ("failure" if rolls[0].is_failed_roll else "success") if len(rolls) == 1 else ""
    for index, event in enumerate(events):
        if event.fields.get("style") in ("scene", "ending"):
            break
        answering = answering or event.kind == "gm-move"
        source = event.fields.get("source", "")
        if event.kind == "narration" and source.startswith(_OF_A_RESULT) and (answering or not found):
            found.append(Passage(index, event.text, line, "" if answering else result))
    return found[:MOST_PASSAGES]


def instructions(view: Turn) -> str:
    game, topics = view.content.game, ", ".join([*view.limits.lines, *view.limits.veils])
    return view.narrator.render(wording().narrator, game=game.name, blurb=game.blurb, topics=topics)


def request(view: Turn, passage: Passage) -> str:
    world = view.world
    here = [each for each in world.others_present() if each.known]
    people = [f"{each.name} ({each.role}; pronoun {each.pronouns}; {each.manner})" for each in here]
    facts = sorted(world.known_facts("clue", "revelation", "fact"), key=lambda fact: fact.scene)
    return view.narrator.render(
        wording().retelling,
        title=world.scene.title,
        people="; ".join(people),
        facts=" ".join(fact.text for fact in facts[-MOST_FACTS:]),
        line=passage.line,
        result=passage.result,
        passage=passage.text,
    )
