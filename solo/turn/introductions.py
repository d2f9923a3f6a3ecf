"""Whom the player has been told about, so that the prose says who someone is just often enough."""

import re

from solo.world.entities import Person
from solo.world.state import World

# For this many scenes after their own, an introduction is not repeated.
SCENES_REMEMBERED = 2
_KEEPS_ITS_COMMA = r"(?= (?:who|whose|and|but|with|in|\w+ing)\b)"


def meet(world: World, text: str) -> list[Person]:
    """Makes known whatever the text names. Gives those who are new, if it does not say who they are."""
    lowered, strangers = text.lower(), []
    for entity in world.entities():
        # "Hope" is a person, and "hope" is not.
        is_proper = isinstance(entity, Person) and entity.name[:1].isupper()
        if not (names(text, entity.name) if is_proper else names(lowered, entity.name.lower())):
            continue
        if isinstance(entity, Person) and entity.role:
            said = entity.role.lower() in lowered
            if said or not entity.known:
                entity.introduced = world.scene.number
            # "Your mother" needs no introduction.
            if not (said or entity.known or entity.name.startswith("your ")):
                strangers.append(entity)
        entity.known = True
    return strangers


def names(text: str, name: str) -> bool:
    start = text.find(name) if name else -1
    while start >= 0:
        after = text[start + len(name) :][:2]
        if not (text[start - 1 : start].isalpha() or after[:1].isalpha() or after == "'t"):
            return True
        start = text.find(name, start + 1)
    return False


def without_known_roles(world: World, text: str) -> str:
    """Scenes come in any order, so each is written to say "Odile, the miller,". Once is enough."""
    for person in world.people.values():
        recent = person.introduced is not None and world.scene.number - person.introduced <= SCENES_REMEMBERED
        if recent and f", {person.role}" in text:
            aside = rf"(?i:({re.escape(person.name)})), {re.escape(person.role)}"
            text = re.sub(rf"{aside}(?:(?=,{_KEEPS_ITS_COMMA})|,|(?=[.;:]))", r"\1", text)
    return text
