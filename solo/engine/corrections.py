"""The player is the last referee: any number or fact can be corrected, and the journal records it."""

import re
from typing import get_args

from solo.rules.registry import system_of
from solo.support.errors import RefusedError
from solo.support.text import listed
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.entities import MOST_REGARD, Manner, Person, Pronouns
from solo.world.story import CLOCK_SIZE

TEXT_FIELDS = ("name", "look")
PERSON_TEXT_FIELDS = ("role", "want", "fear", "secret")
_CHOICES = {"pronouns": get_args(Pronouns), "manner": get_args(Manner), "status": ("well", "missing", "dead")}


def _number(value: str, now: int, lowest: int, highest: int) -> int:
    digits = value.replace("−", "-")
    if not (re.fullmatch(r"[+-]?\d{1,3}", digits) and lowest <= int(digits) <= highest):
        raise RefusedError(f"Give a number from {lowest} to {highest}. It is {now} now.")
    return int(digits)


@task("edit")
def edit(turn: Turn, entity_id: str, field: str, value: str) -> None:
    entity = turn.world.entity(entity_id)
    if entity is None:
        return
    was = entity.name
    if isinstance(entity, Person) and field not in TEXT_FIELDS:
        if not _edit_person(turn, entity, field, value):
            system_of(turn).edit(turn, entity_id, field, value)
            return
    elif field in TEXT_FIELDS and value:
        setattr(entity, field, value)
        if isinstance(entity, Person) and field == "name":
            entity.full_name = value
    else:
        raise RefusedError(f"Give {listed(list(TEXT_FIELDS), 'or')}, and then the new text.")
    turn.change("edited", what=was, field=field, value=value)


def _edit_person(turn: Turn, person: Person, field: str, value: str) -> bool:
    """Says whether every game's people have this field. A PC's Want may be the rules' to change."""
    if field in PERSON_TEXT_FIELDS and value:
        if field == "want" and person.pc and _rules_take(turn, person, field, value):
            return True
        setattr(person, field, value)
    elif field == "regard":
        person.regard = _number(value, person.regard, -MOST_REGARD, MOST_REGARD)
    elif field in _CHOICES:
        choice = value.lower().split("/")[0]
        if choice not in _CHOICES[field] or (field == "status" and person.pc and choice != "well"):
            raise RefusedError(f"Give one of: {', '.join(_CHOICES[field])}. Only play can remove a PC.")
        _set_choice(turn, person, field, choice)
    else:
        return False
    return True


def _rules_take(turn: Turn, person: Person, field: str, value: str) -> bool:
    try:
        system_of(turn).edit(turn, person.id, field, value)
    except RefusedError:
        return False
    return True


def _set_choice(turn: Turn, person: Person, field: str, choice: str) -> None:
    world = turn.world
    setattr(person, field, choice)
    if person.status != "well" and person.id in world.scene.present:
        world.scene.present.remove(person.id)
    if person.pc and person.status == "well" and person.id not in world.party:
        world.party.append(person.id)


@task("edit-clock")
def edit_clock(turn: Turn, value: str) -> None:
    episode = turn.world.episode
    episode.clock = _number(value, episode.clock, 0, CLOCK_SIZE)
    turn.change("clock-edited", clock=episode.clock, size=CLOCK_SIZE)


@task("edit-fact")
def edit_fact(turn: Turn, fact_id: str, text: str) -> None:
    fact = turn.world.facts[fact_id]
    turn.change("fact-edited", was=fact.text, text=text)
    fact.text = text
