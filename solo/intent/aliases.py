"""What else a person, place or thing may be called: a head noun, a role, a nickname or a typo."""

import re
from itertools import pairwise

from solo.intent.lexicon import lexicon_of
from solo.support.words import FILLER, stem, words
from solo.turn.context import Turn
from solo.world.entities import Entity, Person

_ROLE_ENDS = re.compile(
    r",| (?:who|whose|whom|that|which|with|of|at|in|from|on|to|for|and|they|you|your|the|by|under|behind"
    r"|(?:every|no|some)(?:body|one))\b"
)
_VAGUE_ROLES = frozenset(("one", "someone", "person", "only", "best", "old", "new"))
_PORTIONS = ("half", "pair", "piece", "bit", "set", "lot", "back", "end", "top")


def head_nouns(name: str) -> set[str]:
    """'the caretaker's ball of string' is a ball, or string."""
    run = words(name)
    heads = [
        *run[-1:],
        *(word for word, after in pairwise(run) if after in ("of", "behind", "in", "at")),
    ]
    return {stem(word) for word in heads if word not in FILLER and word not in _PORTIONS}


def public_roles(turn: Turn, entity: Entity) -> list[str]:
    """A setting's roles, such as rival or gym. A story's own roles could give its plot away."""
    setting = turn.content.setting(turn.world.setting)
    held = (role for role, holder in turn.world.roles.items() if holder == entity.id)
    return [role.replace("_", " ") for role in held if role in setting.cast or role in setting.places]


def role_nouns(turn: Turn, person: Person) -> set[str]:
    nouns = {
        word
        for role in (_ROLE_ENDS.split(person.role)[0], *public_roles(turn, person))
        for word in words(role)[-1:]
    }
    if person.id == turn.world.scene.friend:
        nouns.add("friend")
    synonyms = lexicon_of(turn.content).shared.synonyms
    nouns |= {synonyms[each] for each in nouns if each in synonyms and synonyms[each] != "friend"}
    return set(map(stem, nouns - _VAGUE_ROLES - FILLER))


def is_slip(word: str, name: str, *, is_odd: bool) -> bool:
    """A nickname; or, unless it is an ordinary word, a typo."""
    if name.startswith(re.sub(r"(?<=\w{3})(?:ie|y)$", "", word) if is_odd else word):
        return True
    from rapidfuzz.distance import OSA

    return is_odd and OSA.distance(word, name) <= (len(name) > 3) + (len(name) > 6)
