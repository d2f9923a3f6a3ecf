"""The ways in which a typed line is like the wordings that were written for something."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from solo.intent.clauses import split_clauses, take_apart
from solo.intent.grounding import tokens_of
from solo.intent.lexicon import COMMON
from solo.intent.parsing import Parser
from solo.intent.phrasing import verbs_in
from solo.intent.reader import Reader
from solo.support.words import FILLER, stem, stems, telling_stems, words

Signs = dict[str, float]
_NEAREST = 3
_MOST_PIECES = 4
_FEWEST_WORDS_IN_PIECE = 3
_COMMON_WEIGHT = 0.4
_ASKING = frozenset(("ask", "asks", "question", "why", "whether"))


@dataclass(frozen=True)
class Wording:
    # In lower case, with people as "him".
    plain: str
    stems: frozenset[str]
    pairs: frozenset[tuple[str, str]]
    people: frozenset[str]
    deeds: frozenset[str]
    asks: bool
    is_spoken: bool


@dataclass(frozen=True)
class Meaning:
    """Something that a line could mean."""

    wordings: Sequence[str]
    # What comes of it, which shares its subject.
    outcome: str = ""
    # The ids of whoever it is aimed at, or has in it.
    people: frozenset[str] = frozenset()


def _mean(values: Iterable[float]) -> float:
    listed = list(values)
    return sum(listed) / len(listed) if listed else 0.0


@dataclass
class Likeness:
    parser: Parser
    reader: Reader
    text: str

    @cached_property
    def line(self) -> Wording:
        return self._wording(self.text, is_typed=True)

    def _wording(self, text: str, *, is_typed: bool = False) -> Wording:
        grounder, parts = self.parser.grounder, take_apart(text)
        plain = grounder.masked(parts.meant if is_typed else text)
        plain = self.reader.tidy(plain) if is_typed else plain
        named = [each.id for each in grounder.mentions(tokens_of(text)) if each.kind == "person"]
        verbs = [verb for each in parts.done for verb in verbs_in(self.parser.lexicon, tokens_of(each), ())]
        return Wording(
            plain,
            frozenset(telling_stems(plain)),
            frozenset(pairwise(stems(plain))),
            frozenset(named) - {self.parser.world.lead},
            frozenset(each.deed for each in verbs),
            asks="?" in text or not _ASKING.isdisjoint(words(text)),
            is_spoken=bool(parts.said),
        )

    @cached_property
    def _pieces(self) -> list[str]:
        """A long line's clauses, of which one may be the point."""
        parts = take_apart(self.text)
        clauses = [*parts.done, *(each for said in parts.said for each in split_clauses(said))]
        long = [each for each in clauses if len(words(each)) >= _FEWEST_WORDS_IN_PIECE]
        return [self.parser.grounder.masked(each) for each in long[-_MOST_PIECES:]] or [self.line.plain]

    def signs(self, meanings: Sequence[Meaning]) -> list[Signs]:
        worded = [[self._wording(text) for text in each.wordings] for each in meanings]
        spread = Counter(key for group in worded for key in {key for each in group for key in each.stems})
        # A word that many of them share says little about which is meant.
        weights = {
            key: (_COMMON_WEIGHT if key in COMMON else 1) / math.sqrt(spread[key] or 1)
            for key in self.line.stems
        }
        return [
            self._by_words(group, meaning, weights)
            | self._by_manner(group)
            | self._by_people(group, meaning)
            | (self._by_meaning(group, meaning) if self.reader.uses_model else {})
            for group, meaning in zip(worded, meanings, strict=True)
        ]

    def _by_words(self, group: list[Wording], meaning: Meaning, weights: dict[str, float]) -> Signs:
        line, whole = self.line, sum(weights.values()) or 1
        counts = Counter(key for each in group for key in each.stems & line.stems)
        told = {stem(word) for word in words(meaning.outcome) if word not in FILLER}
        overlaps = [
            sum(weights[key] for key in each.stems & line.stems) / math.sqrt(whole * (len(each.stems) or 1))
            for each in group
        ]
        pairs = line.pairs & {pair for each in group for pair in each.pairs}
        rare = line.stems - COMMON
        unexplained = rare - counts.keys() - told
        return {
            "shared": math.log1p(sum(weights[key] for key in counts)),
            "shared-often": math.log1p(sum(weights[key] * (count - 1) for key, count in counts.items())),
            "covered": sum(weights[key] for key in counts) / whole,
            "overlap": max(overlaps),
            "pairs": math.log1p(len(pairs)),
            "in-outcome": math.log1p(sum(weights[key] for key in (told & line.stems) - counts.keys())),
            "unexplained": math.log1p(len(unexplained)),
            "all-unexplained": math.log1p(len(rare)) * (unexplained == rare),
        }

    def _by_manner(self, group: list[Wording]) -> Signs:
        line, lexicon = self.line, self.parser.lexicon
        goals = {lexicon.deeds[deed].goal for deed in line.deeds}
        theirs = {deed for each in group for deed in each.deeds}
        asking = _mean(each.asks for each in group)
        return {
            "same-deed": _mean(bool(each.deeds & line.deeds) for each in group),
            "new-deed": bool(line.deeds) and not line.deeds & theirs,
            "same-goal": _mean(any(lexicon.deeds[d].goal in goals for d in each.deeds) for each in group),
            "opposed": any(lexicon.are_opposed(a, b) for a in line.deeds - theirs for b in theirs),
            "both-ask": asking * line.asks,
            "only-line-asks": (1 - asking) * line.asks,
            "only-it-asks": asking * (not line.asks),
            "both-spoken": _mean(each.is_spoken for each in group) * line.is_spoken,
            "never-spoken": line.is_spoken and not any(each.is_spoken for each in group),
        }

    def _by_people(self, group: list[Wording], meaning: Meaning) -> Signs:
        ours = self.line.people
        theirs = meaning.people | {who for each in group for who in each.people}
        return {
            "names-its-target": bool(ours & meaning.people),
            "same-people": _mean(bool(each.people & ours) for each in group),
            "other-people": bool(ours) and not ours & theirs,
        }

    def _by_meaning(self, group: list[Wording], meaning: Meaning) -> Signs:
        similarity, texts = self.reader.similarity, [each.plain for each in group]
        near = sorted(similarity(self.line.plain, texts), reverse=True)
        return {
            "nearest": near[0],
            "near": _mean(near[:_NEAREST]),
            "near-all": _mean(near),
            "nearest-piece": max(max(similarity(piece, texts)) for piece in self._pieces),
            "near-outcome": similarity(self.text, [meaning.outcome])[0] if meaning.outcome else 0,
        }
