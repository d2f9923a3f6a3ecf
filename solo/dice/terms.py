"""The parts of a dice expression. Each can be rolled, and knows the totals that it can give."""

from operator import add, floordiv, mul, sub
from typing import NamedTuple

from solo.dice.spans import Span, merged
from solo.dice.stream import Stream
from solo.support.errors import UsageError

MAX_EXPLOSIONS = 100
_MAX_LISTED_TOTALS = 10_000
_OPERATIONS = {"+": add, "-": sub, "*": mul, "/": floordiv}


class DiceError(UsageError):
    """An expression that cannot be read or rolled."""


class Face(NamedTuple):
    value: int
    kept: bool = True


class Number(NamedTuple):
    value: int

    def roll(self, stream: Stream, faces: list[Face]) -> int:
        return self.value

    def totals(self) -> list[Span]:
        return [(self.value, self.value)]


class Pool(NamedTuple):
    """Like dice, added up. A die that explodes is kept or dropped together with its extra rolls."""

    dice: int
    lowest: int
    highest: int
    keep: int
    keep_highest: bool = True
    explodes: bool = False

    def roll(self, stream: Stream, faces: list[Face]) -> int:
        dice = [self._die(stream) for _ in range(self.dice)]
        ranked = sorted(range(self.dice), key=lambda index: sum(dice[index]), reverse=self.keep_highest)
        kept = set(ranked[: self.keep])
        faces.extend(Face(value, index in kept) for index, die in enumerate(dice) for value in die)
        return sum(sum(dice[index]) for index in kept)

    def _die(self, stream: Stream) -> list[int]:
        values: list[int] = []
        while not values or (self.explodes and values[-1] == self.highest and len(values) <= MAX_EXPLOSIONS):
            values.append(self.lowest + stream.below(self.highest - self.lowest + 1))
        return values

    def totals(self) -> list[Span]:
        rolls = MAX_EXPLOSIONS + 1 if self.explodes else 1
        return [(self.keep * self.lowest, self.keep * self.highest * rolls)]


class Operation(NamedTuple):
    sign: str
    left: "Term"
    right: "Term"

    def roll(self, stream: Stream, faces: list[Face]) -> int:
        return int(_OPERATIONS[self.sign](self.left.roll(stream, faces), self.right.roll(stream, faces)))

    def totals(self) -> list[Span]:
        """Exact while the possibilities are few; otherwise one span from the least to the greatest."""
        operate, left, right = _OPERATIONS[self.sign], self.left.totals(), self.right.totals()
        if _size(left) * _size(right) <= _MAX_LISTED_TOTALS:
            totals = {operate(a, b) for a in _numbers(left) for b in _numbers(right)}
            return merged((total, total) for total in totals)
        ends = [operate(a, b) for a in (left[0][0], left[-1][1]) for b in (right[0][0], right[-1][1])]
        return [(min(ends), max(ends))]


Term = Number | Pool | Operation


def place_value(sides: int) -> int:
    """What the dice before this one are multiplied by, when dice are read as digits."""
    return int(10 ** len(str(sides)))


def _size(spans: list[Span]) -> int:
    return sum(high - low + 1 for low, high in spans)


def _numbers(spans: list[Span]) -> list[int]:
    return [number for low, high in spans for number in range(low, high + 1)]
