"""Answers an open question that is put to the GM: where, who, what."""

import re

from solo.intent.grounding import features_here, tokens_of
from solo.intent.looking import carried, look_around, whereabouts
from solo.intent.parsing import Parser

OPEN_QUESTION = re.compile(
    r"(?:(?:so|and|but|wait|ok|okay|hmm),? )*(?:what|who|where|why|how|when|which|whose)(?:'?s)?\b",
    re.IGNORECASE,
)
_IDENTITY = re.compile(r"(?i)\b(?:who|what)(?:'?s| is| are)\b|look like|does .* say|do i see")
_MOST_FACTS = 5
_MOST_OTHER_WORDS = 5


def known_so_far(parser: Parser, about: tuple[str, ...] = ()) -> str:
    turn = parser.turn
    facts = turn.world.known_facts("clue", "revelation", "fact")
    names = [entity.name for each in about if (entity := turn.world.entity(each))]
    wanted = [each for each in facts if any(name in each.text for name in names)] or facts
    return "\n".join(each.text for each in wanted[-_MOST_FACTS:]) or turn.word("nothing-known")


def open_answer(parser: Parser, text: str) -> str:
    """Empty if it is nothing that the player knows or can see."""
    turn, world, lexicon = parser.turn, parser.turn.world, parser.lexicon
    tokens = tokens_of(text)
    named = parser.grounder.mentions(tokens)
    first = next(iter(named or parser.referents.pronouns(tokens, [], 0)), None)
    if lexicon.touches(text, "carried"):
        return carried(turn)
    if lexicon.touches(text, "known"):
        return known_so_far(parser, tuple(each.id for each in named))
    if lexicon.touches(text, "lost"):
        return turn.word("what-now", question=world.scene.question)
    person, entity = (world.people.get(first.id), world.entity(first.id)) if first else (None, None)
    if person and lexicon.touches(text, "where"):
        return whereabouts(turn, person)
    if (
        first
        and _IDENTITY.search(text)
        and len(tokens) - (first.end - first.start) <= _MOST_OTHER_WORDS
        and not first.owner
    ):
        role = turn.word("introduction", who=person) if person and person.role else ""
        look = entity.look if entity else features_here(turn)[first.id]
        return f"{role} {look}".strip() or turn.word("look-plain", what=entity)
    if not first and lexicon.touches(text, "here"):
        return "\n".join(look_around(turn))
    return ""
