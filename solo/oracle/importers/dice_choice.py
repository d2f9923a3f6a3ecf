"""Which dice a table is rolled with, when its source says so and when it does not."""

import re

from solo.dice.expression import MAX_SIDES
from solo.dice.spans import Span
from solo.oracle.table import OPEN_END, Row
from solo.support.errors import SoloError

_USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)
_MOST_DICE_IN_A_CURVE = 5
_STATED = re.compile(
    r"(?<![^\W_])\d{0,2}d(?:\d{1,6}|%|f)(?:;\d?d\d{1,3})*(?: ?[-+] ?\d{0,2}d\d{1,3}|[-+]\d{1,3})?(?![^\W_])",
    re.IGNORECASE,
)


def split_dice(label: str) -> tuple[str, str]:
    """'Weather (2d6)' is the name 'Weather' and the dice '2d6'."""
    match = _STATED.search(label)
    if match is None:
        return label.strip(), ""
    rest = re.sub(
        r"[(\[](?:roll|dice:?)? ?[)\]]", "", label[: match.start()] + label[match.end() :], flags=re.I
    )
    return " ".join(rest.split()).strip(" :,-–—"), match[0]


def choose_dice(stated: str, rows: list[Row]) -> tuple[str, bool]:
    """The dice, and whether a d66 among them is read as digits. Rows for a die's 0 face are renumbered."""
    spans = [span for row in rows for span in row.spans]
    ends = [end for span in spans for end in span if abs(end) != OPEN_END] or [1]
    if max(map(abs, ends)) > MAX_SIDES // 2:
        raise SoloError(f"a range goes past the limit of {MAX_SIDES // 2:,}. Use smaller numbers.")
    digits = _digit_dice(ends)
    if re.fullmatch("1?d666?", stated):
        return (stated.lstrip("1"), True) if digits else (f"1{stated.lstrip('1')}", False)
    if stated or (min(ends), max(ends)) == (0, 99):
        stated = stated or "d100"
        dice = re.sub(r"^d", "1d", re.sub(r"d(%|00\b)", "d100", stated))
        _renumber_zero(dice, rows, max(ends))
        return dice, True
    if digits and min(ends) < int("2" * len(digits)) and max(ends) > int("5" * len(digits)):
        return f"d{digits}", True
    dice = _from_spans(spans, min(ends), max(ends))
    return dice, not re.match("1d666?($|-)", dice)


def _digit_dice(ends: list[int]) -> str:
    fits = (size for size in (2, 3) if all(re.fullmatch(f"[1-6]{{{size}}}", str(end)) for end in ends))
    return "6" * next(fits, 0)


def _from_spans(spans: list[Span], low: int, high: int) -> str:
    open_below = any(span[0] == -OPEN_END for span in spans)
    open_above = any(span[1] == OPEN_END for span in spans)
    if open_below and low > 1:
        # "6 or less, 7-9, 10+" is the usual way to write a 2d6 table.
        low = 2 if (low, high) == (6, 10) else 1
    if open_above and low >= 1:
        count = low if low <= _MOST_DICE_IN_A_CURVE else 1
        high = next((count * sides for sides in _USUAL_SIDES if count * sides >= high), high)
    if (low, high) == (-4, 4):
        return "4df"
    if low < 1:
        return f"1d{high - low + 1}{low - 1}"
    if 1 < low <= _MOST_DICE_IN_A_CURVE and high % low == 0 and high // low in _USUAL_SIDES[:-1]:
        return f"{low}d{high // low}"
    return f"1d{high}"


def _renumber_zero(dice: str, rows: list[Row], highest: int) -> None:
    """A d10 is printed 0-9, and a d100 00-99. The zero face counts as the top one."""
    top = {"1d10": 10, "1d100": 100}.get(dice, 0)
    if highest < top:
        for row in rows:
            for index, (low, high) in enumerate(row.spans):
                if low == 0:
                    row.spans[index : index + 1] = [(1, high), (top, top)] if high else [(top, top)]
