"""Makes a table from rows of cells, whether they came from a spreadsheet, Markdown or JSON records."""

import re
from fractions import Fraction
from itertools import pairwise
from math import lcm

from solo.dice.spans import Span
from solo.oracle.importers.columns import Cells, Layout, find_layout, unfolded
from solo.oracle.importers.dice_choice import split_dice
from solo.oracle.importers.drafts import Reading
from solo.oracle.importers.markup import make_row, plain
from solo.oracle.importers.ranges import range_from_date, read_range
from solo.oracle.table import Row, Table, spans_text
from solo.support.errors import SoloError

MAX_COLUMNS = 200


def add_grid(reading: Reading, name: str, header: Cells, body: list[Cells], dice: str = "") -> Table | None:
    """`header` is empty if the source has none."""
    reading.expect_rows(len(body))
    body = [cells for cells in body if any(cells) and cells != header]
    if body and _is_total(body[-1]):
        body.pop()
    if any(len(cells) > MAX_COLUMNS for cells in body):
        raise SoloError(f"a row has more than the limit of {MAX_COLUMNS} columns. Delete some.")
    header, body = _squared([plain(cell.replace("`", "")) for cell in header], body)
    name, named_dice = _name_and_dice(name)
    header, body = unfolded(header, body)
    layout = find_layout(header, body)
    dice = layout.dice or dice or named_dice
    label = name or reading.title
    if layout.rolls:
        ranged = _ranged_rows(reading, label, layout, header, body)
        if _read_as_ceilings(ranged):
            reading.warnings.append(f"{label}: each number was read as the top of its row's range.")
        return reading.add(name, ranged, dice) if any(row.text for row in ranged) else None
    rows = [_row([], cells, layout.texts[0], header) for cells in reading.counted(body)]
    if layout.weight is None:
        rows = [row for row in rows if row.text]
        if dice and re.fullmatch(r"1?d66", dice, re.IGNORECASE) and len(rows) == 36:
            for index, row in enumerate(rows):
                row.spans = read_range(f"{index // 6 + 1}{index % 6 + 1}")
            return reading.add(name, rows, dice)
        return reading.add_list(name, rows)
    if not header:
        reading.warnings.append(
            f"{label}: the numbers were read as weights. A header 'roll' makes them rolls."
        )
    weighted = [(row, cells[layout.weight]) for row, cells in zip(rows, body, strict=True) if row.text]
    rows = [row for row, _ in weighted]
    apply_weights(rows, [weight for _, weight in weighted])
    return reading.add(name, rows)


def _is_total(cells: Cells) -> bool:
    words = [cell.lower().strip("*: ") for cell in cells if re.search(r"[^\W\d_]", cell)]
    return (
        len(cells) > 1
        and words in (["total"], ["totals"], ["sum"], ["grand total"])
        and not read_range(cells[0])
    )


def _read_as_ceilings(rows: list[Row]) -> bool:
    """A spreadsheet's lookup table gives only the top of each range: 25, 60, 100."""
    tops = [row.spans[0][0] for row in rows if len(row.spans) == 1 and len(set(row.spans[0])) == 1]
    if len(tops) != len(rows) or tops != sorted(set(tops)) or tops[-1:] != [100] or tops[0] < 1:
        return False
    if len(tops) < 2 or sum(high - low == 1 for low, high in pairwise(tops)) * 2 >= len(tops) - 1:
        return False
    for row, (below, top) in zip(rows, pairwise([0, *tops]), strict=True):
        row.spans = [(below + 1, top)]
    return True


def apply_weights(rows: list[Row], written: list[str]) -> None:
    """Gives each row as many rolls as its weight, scaled up to whole numbers. A blank weight is 1."""
    weights = [_weight(text, row) for text, row in zip(written, rows, strict=True)]
    scale, start = lcm(*(weight.denominator for weight in weights)), 1
    for row, weight in zip(rows, weights, strict=True):
        width = int(weight * scale)
        row.spans = [(start, start + width - 1)] if width else []
        start += width


def _weight(written: str, row: Row) -> Fraction:
    text = re.sub(r"[\s%x×']", "", written) or "1"
    text = text.replace(",", "" if re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?", text) else ".")
    if not re.fullmatch(r"\+?(\d{1,9}(\.\d{0,20})?([eE][-+]?0?\d)?|\.\d{1,20}|\d{1,3}/[1-9]\d{0,2})", text):
        raise SoloError(f"the weight of '{row.text[:40]}' is '{written[:20]}'. Make it a number, 0 or more.")
    return Fraction(text if "/" in text else f"{float(text):.4f}")


def _name_and_dice(title: str) -> tuple[str, str]:
    name, dice = split_dice(title)
    return (name if title.endswith((")", "]")) or not name else title), dice


def _squared(header: Cells, body: list[Cells]) -> tuple[Cells, list[Cells]]:
    """Every row gets the same columns, and none of the columns is empty."""
    used = sorted({index for cells in body for index, cell in enumerate(cells) if cell})
    rows = [[cells[index] if index < len(cells) else "" for index in used] for cells in [header, *body]]
    return rows[0] if any(rows[0]) else [], rows[1:]


def _row(spans: list[Span], cells: Cells, columns: list[int], header: Cells) -> Row:
    """The first filled column is the result. The others, and whatever follows ###, are its note."""
    filled = [index for index in columns if cells[index]]
    text, _, description = cells[filled[0]].partition("###") if filled else ("", "", "")
    notes = [
        f"{header[index]}: {cells[index]}" if header and header[index] else cells[index] for index in filled
    ]
    return make_row(spans, text, "; ".join(filter(None, [description.strip(), *notes[1:]])))


def _ranged_rows(reading: Reading, label: str, layout: Layout, header: Cells, body: list[Cells]) -> list[Row]:
    rows, odd = [], []
    dated: list[Span] = []
    for group, columns in zip(layout.rolls, layout.texts, strict=True):
        for cells in reading.counted(_unwrapped(body, group, columns)):
            written = layout.written_range(cells, group)
            spans = read_range(written, layout.dice)
            if not spans and (spans := range_from_date(written)):
                dated += spans
            row = _row(spans, cells, columns, header)
            if spans and (row.text or len(layout.rolls) == 1):
                rows.append(row)
            elif row.text or (written and not spans):
                rows.append(row if row.text else make_row([], written))
                odd.append(repr(f"{written} {row.text}".strip()[:40]))
    if dated:
        reading.warnings.append(f"{label}: a spreadsheet's dates were read as the rolls {spans_text(dated)}.")
    if odd:
        reading.warnings.append(f"{label}: no range, so never rolled: {', '.join(odd[:10])}.")
    return rows


def _unwrapped(body: list[Cells], group: list[int], columns: list[int]) -> list[Cells]:
    """A row with no range that starts in mid-sentence is the rest of the row above."""
    rows: list[Cells] = []
    for cells in body:
        text = next((cells[index] for index in columns if cells[index]), "")
        above = rows[-1][columns[0]] if rows and columns else ""
        if above[:1].isupper() and text[:1].islower() and not any(cells[index] for index in group):
            for index in columns:
                rows[-1][index] = f"{rows[-1][index]} {cells[index]}".strip()
        else:
            rows.append(cells)
    return rows
