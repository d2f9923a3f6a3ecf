"""Reads dice as people type them, and rolls them."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from solo.dice.spans import Span
from solo.dice.stream import Stream
from solo.dice.terms import DiceError, Face, Number, Operation, Pool, Term, place_value
from solo.support.text import one_line

MAX_LENGTH = 200
MAX_DICE = 1_000
MAX_SIDES = 1_000_000_000

_HINT = "Write dice like 2d6+1, d%, d66, 4dF, 4d6kh3 or 3d6!"
_SIGNS = str.maketrans("−–—‐‑‒×x·÷", "------***/")
_DIGIT_DICE = {"66": (6, 6), "666": (6, 6, 6)}
_POOL = re.compile(r"([0-9]*)d([0-9]+|%|f)(!?)(?:(kh|kl|dh|dl|k|d(?=[0-9]{1,3}))([0-9]*))?(!?)")
_NUMBER = re.compile("[0-9]+")


class DiceRoll(NamedTuple):
    expression: str
    total: int
    faces: tuple[Face, ...]

    @property
    def dice(self) -> list[int]:
        """Every face that was rolled, dropped ones included."""
        return [face.value for face in self.faces]

    @property
    def text(self) -> str:
        """Such as '4d6kh3: 5, (1), 3, 6 = 14'. Dropped dice are in brackets."""
        if self.dice in ([], [self.total]):
            return f"{self.expression}: {self.total}"
        shown = ", ".join(str(face.value) if face.kept else f"({face.value})" for face in self.faces)
        return f"{self.expression}: {shown} = {self.total}"


class Expression(NamedTuple):
    text: str
    term: Term
    dice_count: int

    def roll(self, stream: Stream) -> DiceRoll:
        faces: list[Face] = []
        total = self.term.roll(stream, faces)
        return DiceRoll(self.text, total, tuple(faces))

    def totals(self) -> list[Span]:
        return self.term.totals()


def roll_dice(text: str, stream: Stream) -> DiceRoll:
    """Raises DiceError, before any number is drawn, if the text is not dice."""
    return parse_dice(text).roll(stream)


@lru_cache(maxsize=1024)
def parse_dice(text: str, digit_dice: bool = True) -> Expression:
    """Without `digit_dice`, a d66 is one die of sixty-six sides."""
    if len(text) > MAX_LENGTH:
        raise DiceError(f"A dice expression may have {MAX_LENGTH} characters at most. Shorten it.")
    return _Parser(one_line(text), digit_dice).expression()


class _Parser:
    def __init__(self, typed: str, digit_dice: bool) -> None:
        self.typed = typed
        self.digit_dice = digit_dice
        spaced = unicodedata.normalize("NFKC", typed).lower().translate(_SIGNS)
        # Closing up "2d6 3" would roll 2d63, and "d6 d8" would drop dice.
        if re.search(r"[0-9] [0-9]|d ?[0-9]+ d ?[0-9]", spaced):
            raise self._error("a + or - is missing between two parts")
        self.text = spaced.replace(" ", "")
        self.position = 0
        self.dice_count = 0

    def expression(self) -> Expression:
        term = self._sum()
        while self._take(";"):
            digit = self._sum()
            term = _beside(term, digit, digit.totals()[-1][1])
        if self.position < len(self.text):
            raise self._unexpected()
        return Expression(self.text, term, self.dice_count)

    def _sum(self) -> Term:
        term = self._product()
        while sign := self._take("+-"):
            term = Operation(sign, term, self._product())
        return term

    def _product(self) -> Term:
        term = self._factor()
        while sign := self._take("*/"):
            right = self._factor()
            if sign == "/" and any(low <= 0 <= high for low, high in right.totals()):
                raise self._error("it could divide by zero")
            term = Operation(sign, term, right)
        return term

    def _factor(self) -> Term:
        if sign := self._take("+-"):
            return Operation(sign, Number(0), self._factor())
        if self._take("("):
            term = self._sum()
            if not self._take(")"):
                raise self._error("a bracket is not closed")
            return term
        if match := _POOL.match(self.text, self.position):
            self.position = match.end()
            return self._pool(*match.groups(""))
        if match := _NUMBER.match(self.text, self.position):
            self.position = match.end()
            return Number(int(match[0]))
        raise self._unexpected()

    def _pool(self, many: str, sides: str, bang: str, choice: str, amount: str, late_bang: str) -> Term:
        count, explodes = int(many or 1), bool(bang or late_bang)
        digits = _DIGIT_DICE.get(sides, ()) if self.digit_dice else ()
        self.dice_count += count * (len(digits) or 1)
        if count < 1 or self.dice_count > MAX_DICE:
            raise self._error(f"the limit is 1 to {MAX_DICE:,} dice at a time")
        if digits:
            if explodes or choice:
                raise self._error(f"a d{sides} cannot explode, or be kept or dropped")
            return _repeated(_as_digits(digits), count)
        lowest, highest = (-1, 1) if sides == "f" else (1, 100 if sides in ("%", "00") else int(sides))
        if not 1 <= highest <= MAX_SIDES:
            raise self._error(f"the limit is 1 to {MAX_SIDES:,} sides on a die")
        if explodes and lowest == highest:
            raise self._error("a one-sided die would explode for ever")
        keep = count if not choice else int(amount or 1) if choice[0] == "k" else count - int(amount or 1)
        if not 1 <= keep <= count:
            raise self._error(f"it must keep from 1 to {count} of its dice")
        return Pool(count, lowest, highest, keep, choice not in ("kl", "dh"), explodes)

    def _take(self, signs: str) -> str:
        sign = self.text[self.position : self.position + 1]
        if not sign or sign not in signs:
            return ""
        self.position += 1
        return sign

    def _unexpected(self) -> DiceError:
        rest = self.text[self.position :]
        return self._error(f"'{rest}' is not understood" if rest else "a die or a number is missing")

    def _error(self, cause: str) -> DiceError:
        return DiceError(f"Cannot roll '{self.typed}': {cause}. {_HINT}")


def _beside(left: Term, digit: Term, sides: int) -> Term:
    return Operation("+", Operation("*", left, Number(place_value(sides))), digit)


def _as_digits(dice: tuple[int, ...]) -> Term:
    term: Term = Pool(1, 1, dice[0], 1)
    for sides in dice[1:]:
        term = _beside(term, Pool(1, 1, sides, 1), sides)
    return term


def _repeated(term: Term, count: int) -> Term:
    """A sum built by halves, so that it stays shallow."""
    if count == 1:
        return term
    return Operation("+", _repeated(term, count // 2), _repeated(term, count - count // 2))
