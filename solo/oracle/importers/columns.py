"""Works out which columns hold rolls, weights and results."""

import re
from dataclasses import dataclass, field

from solo.dice.spans import merged
from solo.oracle.importers.dice_choice import split_dice
from solo.oracle.importers.ranges import range_from_date, read_range
from solo.support.text import slug

Cells = list[str]

_ROLL = {
    "roll", "rolls", "range", "die", "dice", "d", "no", "nr", "number", "dice-roll", "die-roll", "roll-range",
}  # fmt: skip
_LOW = {"min", "low", "from", "start", "minimum", "roll-min", "min-roll", "range-min", "floor"}
_HIGH = {"max", "high", "to", "end", "maximum", "roll-max", "max-roll", "range-max", "ceiling"}
_WEIGHT = {"weight", "weights", "weighting", "chance", "probability", "odds", "frequency", "percent", "wt"}
_RESULT = {"result", "results", "text", "entry", "outcome"}
_OTHER = {"name", "names", "item", "items", "description", "value", "notes", "effect", "title", "encounter"}
_SAMPLE = 200


@dataclass
class Layout:
    """Each group of `rolls` goes with the same place in `texts`; a book may print several side by side."""

    texts: list[list[int]]
    rolls: list[list[int]] = field(default_factory=list)
    joint: str = "-"
    weight: int | None = None
    dice: str = ""

    def written_range(self, cells: Cells, group: list[int]) -> str:
        return self.joint.join(cells[index] for index in group if cells[index])


def is_roll(cell: str) -> bool:
    return bool(read_range(cell) or range_from_date(cell))


def heads_numbers(cell: str) -> bool:
    """Whether a cell is the heading of a column of rolls or weights."""
    return _heads_rolls(cell) or slug(cell) in _LOW | _WEIGHT


def is_header(cells: Cells) -> bool:
    """Whether a row is made of the words that usually head columns."""
    known = [heads_numbers(cell) or slug(cell) in _RESULT | _OTHER for cell in cells if cell]
    return any(known) and not any(map(is_roll, cells))


def _heads_rolls(cell: str) -> bool:
    rest, dice = split_dice(cell)
    return (
        slug(rest) in _ROLL
        or cell == "#"
        or cell.lower().startswith("dice:")
        or bool(dice and not slug(rest))
    )


def unfolded(header: Cells, body: list[Cells]) -> tuple[Cells, list[Cells]]:
    """A square with one die down the side and another along the top becomes a list."""
    if len(header) < 3 or not all(map(read_range, header[1:])) or not all(read_range(row[0]) for row in body):
        return header, body
    down, across = (read_range(cell)[-1][1] for cell in (body[-1][0], header[-1]))
    cells = [[f"{row[0]};{top}", cell] for row in body for top, cell in zip(header[1:], row[1:], strict=True)]
    return [f"dice: 1d{down};1d{across}", ""], cells


def find_layout(header: Cells, body: list[Cells]) -> Layout:
    width = len(body[0]) if body else 0
    names = [slug(cell) for cell in header] or [""] * width
    numeric = [index for index in range(width) if _mostly_rolls(body, index)] if width > 1 else []
    stated = [index for index, cell in enumerate(header) if _heads_rolls(cell) and index in numeric]
    low, high, weight = (
        next((index for index, name in enumerate(names) if name in words and width > 1), None)
        for words in (_LOW, _HIGH, _WEIGHT)
    )

    def texts(*taken: int | None) -> list[list[int]]:
        free = [index for index in range(width) if index not in taken]
        return [sorted(free, key=lambda index: (names[index] not in _RESULT, index in numeric))]

    if low in numeric and low is not None and high is not None:
        return Layout(texts(low, high, weight), [[low, high]])
    if stated[:2] == [0, 1] and width > 2:
        dice = ";".join(_dice(cell) or "1d6" for cell in header[:2])
        return Layout(texts(0, 1), [[0, 1]], ";", dice=dice)
    if not stated and weight is not None and (weight in numeric or not numeric):
        return Layout(texts(weight), weight=weight)
    if not header and width > 2 and numeric[:2] == [0, 1] and _are_ends(body):
        return Layout(texts(0, 1), [[0, 1]])
    first = next(iter(stated or [index for index in numeric if _tiles(body, index)]), None)
    if first is None:
        guess = numeric[0] if numeric and not header and width == 2 else None
        return Layout(texts(guess), weight=guess)
    dice = _dice(header[first]) if header else ""
    starts = _side_by_side(body, [index for index in numeric if index >= first])
    if len(starts) < 2:
        return Layout(texts(first, weight), [[first]], dice=dice)
    groups = [list(range(start + 1, end)) for start, end in zip(starts, [*starts[1:], width], strict=True)]
    return Layout(groups, [[start] for start in starts], dice=dice)


def _dice(heading: str) -> str:
    if match := re.match(r"dice:\s*(\S.*)", heading, re.IGNORECASE):
        return match[1]
    return split_dice(heading)[1]


def _mostly_rolls(body: list[Cells], index: int) -> bool:
    cells = [row[index] for row in body[:_SAMPLE] if row[index]]
    numbers = [cell for cell in cells if is_roll(cell) or re.fullmatch(r"[\d.,]+(?:[eE][-+]?\d+)? ?%?", cell)]
    return len(numbers) * 2 >= len(cells) > 0


def _tiles(body: list[Cells], index: int) -> bool:
    """Whether a column's numbers look like rolls, and not like prices or weights."""
    spans = [span for row in body for span in read_range(row[index]) or range_from_date(row[index])]
    if any(low != high for low, high in spans):
        return True
    distinct = len(set(spans))
    if index == 0 and spans == sorted(spans) and distinct * 4 >= len(spans) * 3 > 0:
        return True
    return distinct == len(spans) > 0 and min(spans)[0] <= 2 and len(merged(spans)) <= 1 + distinct // 10


def _are_ends(body: list[Cells]) -> bool:
    return all(
        row[0].isdecimal() and row[1].isdecimal() and read_range(row[0]) <= read_range(row[1]) for row in body
    )


def _side_by_side(body: list[Cells], numeric: list[int]) -> list[int]:
    """The columns of rolls that carry on from each other."""
    starts: list[int] = []
    seen: set[tuple[int, int]] = set()
    for index in numeric:
        spans = {span for row in body for span in read_range(row[index])}
        follows = any(0 < low - high <= 5 for low, _ in sorted(spans)[:1] for _, high in seen)
        if not starts or (follows and not spans & seen and starts[-1] + 1 < index < len(body[0]) - 1):
            starts.append(index)
            seen |= spans
    return starts
