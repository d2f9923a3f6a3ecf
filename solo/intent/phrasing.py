"""One clause: its verbs, who does them, and the noun phrases that follow."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from solo.intent.grounding import DETERMINERS, TITLES, Mention, Token
from solo.intent.lexicon import ANYONE, Lexicon, cue_key
from solo.support.words import FILLER

_PARTICLES = """at to on onto in into inside under behind over through up down out off for from with around
    round of across towards toward near by past along back away closer close about after against between"""
PARTICLES = frozenset(_PARTICLES.split())
_ENDERS = """and or but then so while when until unless because if that which who what where why how whether
    again now first too very more next please myself yourself here there before like as together open shut
    apart hard better aside free loose instead anyway alone all everything anything something
    whats wheres whos what's where's who's"""
_PHRASE_ENDS = PARTICLES | FILLER | frozenset(_ENDERS.split())
_HAILS = ("hey", "hi", "yo", "hello", "so", "ok", "okay", "oi", *TITLES)
_QUESTIONS = {"what", "what's", "whats", "why", "where", "who", "how", "when", "do", "did", "are", "have"}
_CLAUSE_OPENERS = ("whatever", "whoever", "whichever", "wherever", "what", "who", "where", "why", "how")
_MOST_WORDS_IN_PHRASE = 3
_ADVERB = re.compile(r"(?!family|assembly|belly|jelly|holly|trolly)\w{3,}ly")
# After these, "to" leads on to the real deed: "use the rope to climb down".
_MEANS = ("use", "go")
_FINDING_OUT = ("see", "check", "find", "test")
_UNKNOWNS = frozenset(("if", "whether", "what", "how"))


@dataclass(frozen=True)
class Verb:
    deed: str = ""
    start: int = 0
    # Where what follows the verb begins.
    end: int = 0


@dataclass(frozen=True)
class Clause:
    tokens: Sequence[Token] = ()
    mentions: Sequence[Mention] = ()
    verbs: Sequence[Verb] = ()

    def doer(self) -> str:
        """The person that it starts with, if a verb follows: "Dana hands me the key"."""
        first = next(iter(self.mentions), None)
        if not first or first.kind != "person" or first.owner or first.end == len(self.tokens):
            return ""
        is_first = all(each.word in (*TITLES, "the", "my", "then") for each in self.tokens[: first.start])
        after = self.tokens[first.end].word
        return first.id if is_first and (after.endswith(("s", "ed", "ly")) or after == "will") else ""

    def called(self) -> list[str]:
        """Those who may be addressed by name: at the start or the end."""
        people = [each for each in self.mentions if each.kind == "person" and not each.owner]
        alone = [each.id for each in people if each.end - each.start + 1 >= len(self.tokens)]
        return alone or list(filter(None, [self.questioned()]))

    def questioned(self) -> str:
        """Whoever is named just before a question: "hey Dana what happened"."""
        first = next(iter(self.mentions), None)
        if (
            not first
            or first.kind != "person"
            or any(each.word not in _HAILS for each in self.tokens[: first.start])
        ):
            return ""
        return first.id if {each.word for each in self.tokens[first.end :][:1]} & _QUESTIONS else ""

    def is_of_own(self, verb: Verb) -> bool:
        return any(each.word in ("my", "our") for each in self.tokens[verb.end :][:1])

    def is_company(self, mention: Mention) -> bool:
        before = [
            each.word for each in self.tokens[: mention.start] if each.word not in (*TITLES, *DETERMINERS)
        ]
        return mention.kind == "person" and not mention.owner and before[-1:] in (["with"], ["alongside"])

    def stranger(self, start: int, end: int) -> str:
        """A name in that stretch that belongs to nobody and nothing."""
        for at, token in enumerate(self.tokens[start:end], start):
            is_plain = token.word.partition("'")[0] in (*TITLES, "i")
            if (
                token.titled
                and not is_plain
                and not any(each.start <= at < each.end for each in self.mentions)
            ):
                return token.raw.removesuffix("'s")
        return ""


def _cue_keys(tokens: Sequence[Token], mentions: Sequence[Mention]) -> list[tuple[int, str]]:
    """The clause as cues are matched, each key with its place. However a person is named, it is one key."""
    keys = {at: cue_key(token.word) for at, token in enumerate(tokens)}
    for each in (each for each in mentions if each.kind == "person"):
        has_article = each.start > 0 and tokens[each.start - 1].word in (*DETERMINERS, *TITLES)
        for at in range(each.start - has_article, each.end):
            keys.pop(at, None)
        keys[each.end - 1] = ANYONE
    return sorted(keys.items())


def _is_a_test(keys: Sequence[str]) -> bool:
    """ "To see if it is real" says why, and is no deed of its own."""
    return bool(keys) and keys[0] in _FINDING_OUT and not _UNKNOWNS.isdisjoint(keys[1:])


def verbs_in(lexicon: Lexicon, tokens: Sequence[Token], mentions: Sequence[Mention]) -> list[Verb]:
    """The deed at the head of the clause, and of each part that "and" joins to it."""
    placed = _cue_keys(tokens, mentions)
    keys, heading = [key for _, key in placed], True
    found: list[Verb] = []
    for index, (at, key) in enumerate(placed):
        word = tokens[at].word
        is_means = word == "to" and bool(found) and found[-1].deed in _MEANS
        if word in ("and", "then") or (is_means and not _is_a_test(keys[index + 1 : index + 4])):
            heading = True
        elif heading:
            deed, size = lexicon.deed_at(keys, index)
            if (
                word == "going"
                and keys[index + 1 : index + 2] == ["to"]
                and lexicon.deed_at(keys, index + 2)[0]
            ):
                deed = ""
            if deed:
                # The object of "ask them to" or "pick the lock" is inside the cue.
                inner = (
                    each
                    for each in range(index + 1, index + size)
                    if keys[each] == ANYONE or tokens[placed[each][0]].word == "the"
                )
                found.append(Verb(deed, at, placed[next(inner, index + size) - 1][0] + 1))
            heading = not deed and (key in lexicon.lead_ins or key == ANYONE or bool(_ADVERB.fullmatch(word)))
    return found


def phrase_of(tokens: Sequence[Token]) -> str:
    """The noun phrase that these start with, as the GM would say it: "my old bag" gives "your old bag"."""
    said = [token.word for token in tokens]
    while said and (said[0] in (*PARTICLES, "him", "them", "myself") or _ADVERB.fullmatch(said[0])):
        said.pop(0)
    if said and said[0] in _CLAUSE_OPENERS:
        return ""
    determiner = said.pop(0) if said and said[0] in DETERMINERS else ""
    noun: list[str] = []
    for word in said[:_MOST_WORDS_IN_PHRASE]:
        if word in _PHRASE_ENDS or _ADVERB.fullmatch(word) or (noun and re.fullmatch(r"\w{5,}ing", word)):
            break
        noun = [] if word.endswith("'s") else [*noun, word]
    return " ".join(["your" if determiner in ("my", "our") else "the", *noun]) if noun else ""
