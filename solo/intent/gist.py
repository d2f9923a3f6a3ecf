"""What a yes/no question asks, apart from its wording."""

import re
from dataclasses import dataclass

from solo.intent.grounding import Grounder, tokens_of
from solo.intent.lexicon import lexicon_of
from solo.intent.reader import Reader
from solo.support.words import FILLER, stem
from solo.turn.context import Turn

AUXILIARY = (
    r"(?:is|are|am|was|were|do|does|did|has|have|had|can|could|will|would|should|might|wo|ca)(?:n'?t)?"
)
_NEGATION = re.compile(r"not|no|never|nobody|noone|nothing|none")


@dataclass(frozen=True)
class Gist:
    """A question without its wording. `negated` if a yes to it is a no to the plain question."""

    names: tuple[str, ...]
    stems: frozenset[str]
    negated: bool

    def is_about_the_same(self, other: "Gist") -> bool:
        ours, theirs = self.stems - {"here"}, other.stems - {"here"}
        return bool(ours) and ours == theirs and self.names == other.names


def gist_of(turn: Turn, question: str, reader: Reader) -> Gist:
    """Only a later "not" negates: "Isn't it locked?" expects a yes, just as "Is it locked?" does."""
    listed = lexicon_of(turn.content).shared.questions
    tokens = tokens_of(re.sub(r"(?i)\bno one\b", "nobody", question))
    people = [each for each in Grounder(turn, reader.knows).mentions(tokens) if each.kind == "person"]
    named = {at for each in people for at in range(each.start, each.end)}
    found, negated = set(), False
    for at, token in enumerate(tokens):
        word = reader.tidy(token.word)
        if at in named or re.fullmatch(AUXILIARY, word):
            negated ^= at > 0 and word.endswith("n't")
            continue
        negated ^= bool(_NEGATION.fullmatch(word)) ^ (word in listed.opposites)
        word = listed.opposites.get(word, word)
        key = listed.alike.get(word) or listed.alike.get(stem(word), word)
        if key not in FILLER and key not in listed.idle and not _NEGATION.fullmatch(key) and key != "true":
            found.add(stem(key))
    return Gist(
        tuple(dict.fromkeys(each.id for each in people if each.id != turn.world.lead)),
        frozenset(found),
        negated,
    )
