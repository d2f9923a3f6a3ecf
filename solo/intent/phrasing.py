"""Finds the verb of a clause, and the noun phrases after it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from solo.intent.grounding import DETERMINERS, Mention, Token, cue_keys
from solo.intent.lexicon import ANYONE, Lexicon
from solo.support.words import FILLER

_JOINERS = frozenset(("and", "then"))
_PARTICLES = """at to on onto in into inside under behind over through up down out off for from with around round of
    across towards toward near by past along back away closer close about after against between beside"""
PARTICLES = frozenset(_PARTICLES.split())
_ENDERS = """and or but then so while when until unless because if that which who what where why how whether again now
    first too very more next please myself yourself here there before like as together open shut apart hard better"""
_PHRASE_ENDS = PARTICLES | FILLER | frozenset(_ENDERS.split())
_MOST_WORDS_IN_PHRASE = 3
_ADVERB = re.compile(r"(?!family|assembly|belly|jelly|holly)\w{3,}ly")


@dataclass(frozen=True)
class Verb:
    deed: str
    start: int
    # Where what follows the verb begins.
    end: int


def verbs_in(lexicon: Lexicon, tokens: Sequence[Token], mentions: Sequence[Mention]) -> list[Verb]:
    """The deed at the head of the clause, and of each part that "and" joins to it."""
    placed = cue_keys(tokens, mentions)
    keys, found, heading = [key for _, key in placed], [], True
    for index, (at, key) in enumerate(placed):
        word = tokens[at].word
        if word in _JOINERS or (word == "to" and found and found[-1].deed in ("use", "go")):
            heading = True
        elif heading:
            deed, size = lexicon.deed_at(keys, index)
            # "going to" and "have to" lead in; "going home" and "have a look" are deeds.
            leads_in = key in lexicon.lead_ins and (
                not deed
                or (
                    word in ("going", "have")
                    and keys[index + 1 : index + 2] == ["to"]
                    and bool(lexicon.deed_at(keys, index + 2)[0])
                )
            )
            if deed and not leads_in and (word != "going" or size):
                last = index + size - 1
                through = next(
                    (i for i in range(index + 1, last + 1) if keys[i] in (ANYONE, "the")), last + 1
                )
                found.append(Verb(deed, at, placed[through - 1][0] + 1))
            heading = leads_in or (not deed and (key == ANYONE or bool(_ADVERB.fullmatch(word))))
    return found


def phrase_at(tokens: Sequence[Token], start: int) -> str:
    """The noun phrase that follows, as the GM would say it: "my old bag" gives "your old bag"."""
    said = [token.word for token in tokens[start:]]
    while said and (
        said[0] in PARTICLES or said[0] in ("him", "them", "myself") or _ADVERB.fullmatch(said[0])
    ):
        said.pop(0)
    determiner = said.pop(0) if said and said[0] in DETERMINERS else ""
    noun: list[str] = []
    for word in said[:_MOST_WORDS_IN_PHRASE]:
        if (
            word in _PHRASE_ENDS
            or _ADVERB.fullmatch(word)
            or (noun and word.endswith("ing") and len(word) > 7)
        ):
            break
        noun.append(word)
    if not noun or noun[-1].endswith("'s"):
        return ""
    if len(noun) > 1 and noun[0].endswith("'s"):
        noun.pop(0)
    return " ".join(["your" if determiner in ("my", "our") else "the", *noun])
