"""Set-up's questions about the player's own town, people, places and villain."""

from typing import get_args

from solo.director import sketches
from solo.support.errors import RefusedError
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Option, Task
from solo.world.entities import Pronouns
from solo.world.own import Sketch

MOST_PEOPLE = 8
MOST_PLACES = 4
TOPIC = "own-world"


def _ask(turn: Turn, key: str, accepts: Task, *, more: bool = False, **given: object) -> None:
    text = turn.word(f"own-ask-{key}", more=more, **given)
    declining = Option(label=turn.word("own-enough" if more else "own-choose"))
    turn.ask(turn.world.user_seat, text, [declining], topic=TOPIC, accepts=accepts)


def ask_whose_world(turn: Turn) -> None:
    """Only a player's generated game asks. A written scenario has a world already."""
    setup = turn.world.setup
    if setup.quick or setup.seat == "gm" or turn.script.model_fields_set:
        return
    questions = [ask_town.later(), ask_person.later(), ask_place.later(), ask_villain.later()]
    options = [Option(label=turn.word("own-none")), Option(label=turn.word("own-some"), then=questions)]
    turn.ask(turn.world.user_seat, turn.word("own-ask-world"), options, topic=TOPIC)


@task("own-ask-town")
def ask_town(turn: Turn) -> None:
    _ask(turn, "town", set_town.awaiting())


@task("own-town")
def set_town(turn: Turn, text: str) -> None:
    turn.world.words["town"] = sketches.place_from(turn.content, text).name


def _unused(turn: Turn, sketch: Sketch) -> Sketch:
    own = turn.world.own
    if any(each.name.casefold() == sketch.name.casefold() for each in (*own.people, *own.places)):
        raise RefusedError(turn.word("own-name-twice", name=sketch.name))
    return sketch


@task("own-ask-person")
def ask_person(turn: Turn) -> None:
    if (count := len(turn.world.own.people)) < MOST_PEOPLE:
        _ask(turn, "person", set_person.awaiting(), more=bool(count))


@task("own-person")
def set_person(turn: Turn, text: str) -> None:
    turn.world.own.people.append(_unused(turn, sketches.person_from(turn.content, text)))
    _ask_pronouns(turn)
    turn.then(ask_person.later())


def _latest(turn: Turn) -> Sketch:
    return turn.world.own.villain or turn.world.own.people[-1]


def _ask_pronouns(turn: Turn) -> None:
    sketch = _latest(turn)
    if sketch.pronouns:
        return
    options = [Option(label=turn.word("own-choose-pronouns"))]
    options += [Option(label=each, then=[set_pronouns.later(each)]) for each in get_args(Pronouns)]
    text = turn.word("own-ask-pronouns", name=sketch.name)
    turn.ask(turn.world.user_seat, text, options, topic=TOPIC, accepts=set_pronouns.awaiting())


@task("own-pronouns")
def set_pronouns(turn: Turn, text: str) -> None:
    if not (pronouns := sketches.pronouns_named(text)):
        raise RefusedError(turn.word("own-which-pronouns"))
    _latest(turn).pronouns = pronouns


@task("own-ask-place")
def ask_place(turn: Turn) -> None:
    if (count := len(turn.world.own.places)) < MOST_PLACES:
        _ask(turn, "place", set_place.awaiting(), more=bool(count))


@task("own-place")
def set_place(turn: Turn, text: str) -> None:
    turn.world.own.places.append(_unused(turn, sketches.place_from(turn.content, text)))
    ask_place(turn)


@task("own-ask-villain")
def ask_villain(turn: Turn) -> None:
    _ask(turn, "villain", set_villain.awaiting())


@task("own-villain")
def set_villain(turn: Turn, text: str) -> None:
    """Naming one of the people already given makes them the villain."""
    own, villain = turn.world.own, sketches.person_from(turn.content, text)
    for person in [each for each in own.people if each.name.casefold() == villain.name.casefold()]:
        own.people.remove(person)
        villain = person.model_copy(update={field: value for field, value in villain if value})
    own.villain = villain
    _ask_pronouns(turn)
    _ask(turn, "look", set_look.awaiting(), name=villain.name)
    if not villain.want:
        _ask(turn, "want", set_want.awaiting(), name=villain.name)


@task("own-look")
def set_look(turn: Turn, text: str) -> None:
    villain = _latest(turn)
    look = sketches.as_look(turn.content, text, villain.name, turn.word("own-first-noticed"))
    villain.look = f"{look} {villain.look}".strip()


@task("own-want")
def set_want(turn: Turn, text: str) -> None:
    _latest(turn).want = sketches.as_want(turn.content, text)
