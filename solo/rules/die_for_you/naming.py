"""A new PC's name and pronouns."""

from solo.rules.die_for_you import typed
from solo.rules.die_for_you.characters import enrol
from solo.rules.die_for_you.questions import put
from solo.support.errors import RefusedError
from solo.turn.casting import fresh_name
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Option
from solo.world.entities import HUMAN_PRONOUNS


def ask_name(turn: Turn) -> None:
    names = {pronouns: fresh_name(turn, pronouns) for pronouns in HUMAN_PRONOUNS}
    options = [
        Option(label=turn.word("name-option", name=name, pronouns=key), then=[enrol.later(name, key)])
        for key, name in names.items()
    ]
    put(turn, "ask-name", [enrol.later("", None)], options, type_name.awaiting())


@task("dfy-type-name")
def type_name(turn: Turn, line: str) -> None:
    name, pronouns = typed.name_from(line)
    _free_name(turn, name)
    if pronouns:
        enrol(turn, name, pronouns)
        return
    options = [
        Option(label=turn.word(f"pronouns-{key}"), then=[enrol.later(name, key)]) for key in HUMAN_PRONOUNS
    ]
    put(turn, "ask-pronouns", [enrol.later(name, "they")], options, type_pronouns.awaiting(name))


@task("dfy-type-pronouns")
def type_pronouns(turn: Turn, name: str, line: str) -> None:
    enrol(turn, name, typed.pronouns_from(line))


def _free_name(turn: Turn, name: str) -> None:
    """Someone whom the player has not met gives up a name that was only picked for them."""
    namesakes = [each for each in turn.world.people.values() if each.name.casefold() == name.casefold()]
    written = any(spec.name.casefold() == name.casefold() for spec in turn.script.people.values())
    if written or any(each.known or each.full_name == each.name for each in namesakes):
        raise RefusedError(f"Someone in this story is already called {name}. Choose another name.")
    for person in namesakes:
        other = fresh_name(turn, person.pronouns)
        person.name, person.full_name = other, person.full_name.replace(person.name, other, 1)
