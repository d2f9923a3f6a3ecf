"""Reads a row's range: 3, 01–04, 96-00, 9+, 6 or less, '11, 12', 3-6;1-2."""

import re
import unicodedata
from itertools import product

from solo.dice.expression import parse_dice
from solo.dice.spans import Span
from solo.dice.terms import DiceError, place_value
from solo.oracle.table import OPEN_END

DASHES = "-‐‑‒–—―−\x96\x97"
_PLAIN_DASH = str.maketrans(dict.fromkeys(DASHES, "-"))
_NUMBER = r"([-+]?\d{1,12})(?:\.0+)?"
_CLOSED = re.compile(rf"{_NUMBER}(?: ?(?:--|-|to|\.\.\.?|~) ?{_NUMBER})?")
_ABOVE = re.compile(
    rf"{_NUMBER} ?(?:\+|(?:or|and) (?:more|higher|above|over|up|greater))|(?:>=|≥) ?{_NUMBER}"
)
_BELOW = re.compile(
    rf"{_NUMBER} ?(?:-|(?:or|and) (?:less|lower|below|under|fewer))|(?:<=|≤|up to) ?{_NUMBER}"
)
_STRICT = re.compile(rf"([<>]) ?{_NUMBER}")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MOST_DIGIT_OUTCOMES = 1_000
_LONGEST = 100


def read_range(cell: str, dice: str = "") -> list[Span]:
    """The rolls that a cell stands for; none if it is not a range. `dice` gives meaning to '2;5'."""
    if len(cell) > _LONGEST:
        return []
    if cell.isascii() and cell.isdecimal() and len(cell) <= 12:
        return [(_top(cell), _top(cell))]
    text = unicodedata.normalize("NFKC", cell.translate(_PLAIN_DASH)).lower()
    text = " ".join(text.split()).lstrip("=").strip("'\"*_`()[]#.: ")
    if ";" in text:
        return _digits(text.split(";"), dice)
    if span := _span(text):
        return [span]
    spans = [_span(part.strip()) for part in re.split(r",|/| or | and |&", text)]
    if any(span is None for span in spans) or text.count("/") > 1:
        return []
    return [span for span in spans if span]


def range_from_date(cell: str) -> list[Span]:
    """A spreadsheet turns 1-2 into 2-Jan, 1/2/2024 or 2024-01-02. The month and the day are the range."""
    text = cell.strip().lower().removesuffix(" 00:00:00")
    numbers = [int(number) for number in re.findall(r"\d{1,4}", text[:_LONGEST])]
    if named := re.fullmatch(r"(?:\d\d?[-. /]{1,2})?([a-z]{3})(?:[-. /]\d\d?)?(?:[-. /]\d{4})?", text):
        if named[1] not in _MONTHS or not numbers:
            return []
        numbers = [_MONTHS.index(named[1]) + 1, numbers[0]]
    elif re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        numbers = numbers[1:]
    elif re.fullmatch(r"\d\d?([-/.])\d\d?\1(?:\d\d){1,2}", text):
        numbers = numbers[:2]
    else:
        return []
    return [(min(numbers), max(numbers))]


def _span(text: str) -> Span | None:
    if match := _CLOSED.fullmatch(text):
        high = _top(match[2] or match[1])
        low = int(match[1]) if match[2] and match[1] != match[2] else high
        if high == 0 and low > 0:
            high = 10 ** len(str(low))
        return min(low, high), max(low, high)
    if match := _ABOVE.fullmatch(text):
        return int(match[1] or match[2]), OPEN_END
    if match := _BELOW.fullmatch(text):
        return -OPEN_END, int(match[1] or match[2])
    if match := _STRICT.fullmatch(text):
        return (int(match[2]) + 1, OPEN_END) if match[1] == ">" else (-OPEN_END, int(match[2]) - 1)
    return None


def _top(digits: str) -> int:
    return 10 ** len(digits) if digits in ("00", "000") else int(digits)


def _digits(parts: list[str], dice: str) -> list[Span]:
    try:
        sides = [parse_dice(die).totals()[-1][1] for die in dice.split(";")]
    except DiceError:
        sides = []
    sides = sides if len(sides) == len(parts) else [6] * len(parts)
    starts = [0]
    for part, size in zip(parts[:-1], sides[1:], strict=True):
        spans = read_range(part)
        if len(starts) * sum(high - low + 1 for low, high in spans) > _MOST_DIGIT_OUTCOMES:
            return []
        faces = [face for low, high in spans for face in range(low, high + 1)]
        starts = [(start + face) * place_value(size) for start, face in product(starts, faces)]
    return [(start + low, start + high) for start in starts for low, high in read_range(parts[-1])]
