"""Makes lines alike before they are read: names masked, shorthand and typos mended."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from solo.intent.clauses import straighten
from solo.support.text import one_line
from solo.support.words import WORD, stem

# The action comes early in a line, and the model reads no more than this anyway.
LONGEST_READ = 1000
MASK = "someone"
_SHORTHAND = """im:i'm ive:i've dont:don't doesnt:doesn't didnt:didn't wont:won't cant:can't isnt:isn't
    hes:he's shes:she's theyre:they're youre:you're whats:what's thats:that's u:you ur:your r:are w:with
    teh:the hte:the adn:and nad:and ot:to hre:her hmi:him abt:about bc:because cuz:because pls:please
    plz:please ppl:people thru:through em:them b4:before rn:now tho:though til:until smth:something"""
_LONGHAND = dict(pair.split(":") for pair in _SHORTHAND.split())
_TITLE = re.compile(r"\b(?:Mr|Mrs|Ms|Mx|Dr|Prof)\.? (?=[A-Z])")
_SENTENCE_START = re.compile(r"""(?:^|[.!?:"*(]|(?<!\w)')\s*$""")
_THIRD_PERSON_VERB = re.compile(r"\s+(?:\w+ly\s+|just\s+)?(?:[a-z]+[^s\W]s|\w+sses|\w+n't|will)\b")


@dataclass(frozen=True)
class Tidier:
    familiar: Sequence[str]
    """The words that the reader was trained on, commonest first. A typo is mended to one of these."""
    is_word: Callable[[str], bool]
    """Whether a stem is English at all."""
    cued: Collection[str]
    """The stems in the game's word lists, which are worth a bolder guess."""

    def tidy(self, text: str, names: Iterable[str] = ()) -> str:
        text = _TITLE.sub("", straighten(one_line(text[:LONGEST_READ])))
        for name in sorted(filter(None, map(one_line, names)), key=len, reverse=True):
            # Someone called Will or Hope must not swallow the verb.
            case = re.NOFLAG if name.lower() in self.familiar else re.IGNORECASE
            text = re.sub(rf"(?<!\w){re.escape(straighten(name))}(?!\w)", MASK, text, flags=case)
        text = WORD.sub(self._word, text)
        return re.sub(rf"\b{MASK}(?: {MASK})+", MASK, text)

    @cached_property
    def _familiar_stems(self) -> frozenset[str]:
        return frozenset(map(stem, self.familiar))

    def _word(self, found: re.Match[str]) -> str:
        word = found[0].lower()
        if word in _LONGHAND:
            return _LONGHAND[word]
        if stem(word) in self._familiar_stems:
            return word
        if self._is_name(found):
            return f"{MASK}'s" if word.endswith("'s") else MASK
        return word if len(word) < 4 or self.is_word(stem(word)) else self._mend(word)

    @staticmethod
    def _is_name(found: re.Match[str]) -> bool:
        if not (found[0][0].isupper() and found[0][1:2].islower()):
            return False
        if not _SENTENCE_START.search(found.string[: found.start()]):
            return True
        return found[0].endswith("'s") or bool(_THIRD_PERSON_VERB.match(found.string, found.end()))

    def _mend(self, word: str) -> str:
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        near = process.extract(word, self.familiar, scorer=OSA.distance, score_cutoff=1, limit=None)
        # Swapped letters are the likeliest slip, then a missed one; the first letter is seldom wrong.
        slips = [
            (sorted(other) != sorted(word), len(other) <= len(word), rank, other)
            for other, _, rank in near
            if other[0] == word[0] and self._could_be(word, other)
        ]
        return min(slips)[-1] if slips else word

    def _could_be(self, typed: str, meant: str) -> bool:
        """One changed consonant is more often a rare word than a typo: a locket is not a locker."""
        if len(typed) != len(meant) or sorted(typed) == sorted(meant):
            return True
        changed = next({ours, theirs} for ours, theirs in zip(typed, meant, strict=True) if ours != theirs)
        telling = stem(meant) in self.cued and typed[-1] == meant[-1]
        return len(typed) > 5 and (telling or changed <= set("aeiouy"))
