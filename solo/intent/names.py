"""Finds the people, places and things that words name."""

from collections.abc import Sequence
from typing import TypeVar

from solo.support.words import FILLER, words
from solo.world.entities import Entity, Person
from solo.world.state import World

E = TypeVar("E", bound=Entity)

_ME = ("me", "myself", "my", "i", "you")
_TITLES = frozenset(("mr", "ms", "mx", "mrs", "dr", "old"))
_CLOSE_ENOUGH = 80


def known_people(world: World) -> list[Person]:
    """The party first."""
    return sorted((each for each in world.people.values() if each.known), key=lambda each: not each.pc)


def name_words(entity: Entity) -> set[str]:
    full = entity.full_name if isinstance(entity, Person) else ""
    return {word.removesuffix("'s") for word in words(f"{entity.name} {full}")} - FILLER - _TITLES


def mentioned(world: World, text: str, among: Sequence[E]) -> list[E]:
    """Those whose names are in the text, best named first, and then those who are here."""
    said = {word.removesuffix("'s") for word in words(text)}
    found = [each for each in among if said & name_words(each)]
    return sorted(found, key=lambda each: (-len(said & name_words(each)), each.id not in world.scene.present))


def named(world: World, name: str, among: Sequence[E], *, exactly: bool = False) -> E | None:
    """The one that a name alone means. Unless `exactly`, a start of it or a slip of the fingers will do."""
    if name.lower() in _ME:
        return next((each for each in among if each.id == world.lead), None)
    said = {word.removesuffix("'s") for word in words(name)} - FILLER - _TITLES
    whole = [each for each in among if each.name.casefold() == name.casefold()]
    covering = [each for each in mentioned(world, name, among) if said <= name_words(each)]
    if whole or covering or exactly:
        counted = len(words(name)) == len(name.split())
        return next(iter(whole or (covering if counted else [])), None)
    from rapidfuzz.fuzz import ratio

    def likeness(entity: E) -> float:
        pairs = ((one, other) for one in said for other in name_words(entity))
        return max((100 if len(a) > 2 and b.startswith(a) else ratio(a, b) for a, b in pairs), default=0)

    best = max(among, key=likeness, default=None)
    return best if best and likeness(best) >= _CLOSE_ENOUGH else None
