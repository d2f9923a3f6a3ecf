"""CSV, TSV and their kin, with any separator, title rows and blank rows."""

import csv
import io
import re
from collections import Counter
from itertools import islice

from solo.oracle.importers.columns import Cells, heads_numbers, is_header, is_roll
from solo.oracle.importers.drafts import Reading
from solo.oracle.importers.grid import add_grid

_SEPARATORS = "\t|;,"
_SAMPLE = 200
_DIGITS = re.compile(r"\d[\d\W]{0,12}")
_RULE = re.compile(r"[-=_+|:]{3,}|-*")
_HINT = re.compile(r'\A\s*"?sep=(.)"?[,;]*\n', re.IGNORECASE)


def find_separator(text: str, expected: bool) -> str:
    """Empty if the text is not in columns. Unless they are `expected`, commas alone do not make columns."""
    if hint := _HINT.match(text):
        return hint[1]
    sample = "\n".join(islice(filter(str.strip, text.split("\n")), _SAMPLE))
    scores = {separator: _score(_rows(sample, separator)) for separator in _SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    numbered, even = scores[best]
    if expected:
        return best if numbered >= 0.5 or even >= 0.6 else ""
    return best if numbered >= (0.99 if best == "\t" else 0.6) or (even == 1 and best in "\t|") else ""


def read_delimited(reading: Reading, text: str, separator: str) -> None:
    rows = _rows(_HINT.sub("", text), separator)
    reading.expect_rows(len(rows) - 10)
    for titles, header, body in _sections(rows):
        width = len(header) or min((len(cells) for cells in body if len(cells) > 1), default=2)
        if width == 2 and separator == "," and all(is_roll(cells[0]) for cells in body):
            body = [_rejoined(cells, bool(header) or _ragged(body)) for cells in body]
        if not header and _is_all_text(body):
            header, body = body[0], body[1:]
            reading.warnings.append(f"The first row ({', '.join(header)[:60]}) was read as a header.")
        for name, own_header, own_body in _by_table(header, body):
            add_grid(reading, name or (titles[0].lstrip("# ") if titles else ""), own_header, own_body)


def _is_all_text(body: list[Cells]) -> bool:
    """Several columns of words, with no rolls or weights to show where the rows begin."""
    return len(body) > 2 and len(body[0]) > 1 and not any(re.search(r"\d", cell) for cell in body[0])


def _by_table(header: Cells, body: list[Cells]) -> list[tuple[str, Cells, list[Cells]]]:
    """A first column headed "Table" says which table each row is in. A blank repeats the one above."""
    if len(header) < 2 or header[0].lower() not in ("table", "table name", "oracle"):
        return [("", header, body)]
    if not any(map(heads_numbers, header[1:])):
        return [("", header, body)]
    groups: dict[str, list[Cells]] = {}
    name = ""
    for cells in body:
        name = cells[0] or name
        groups.setdefault(name, []).append(cells[1:])
    return [(name, header[1:], rows) for name, rows in groups.items()]


def single_column(text: str) -> str:
    """A one-column CSV as a plain list, without its quotes."""
    rows = _rows(text, "\0")
    return "\n".join(" ".join(cells[0].split()).rstrip(",;") for cells in rows)


def _ragged(body: list[Cells]) -> bool:
    return any(len(cells) == 2 for cells in body[:_SAMPLE])


def _rejoined(cells: Cells, wanted: bool) -> Cells:
    """Someone who types a CSV leaves commas in the last column unquoted."""
    return [cells[0], ", ".join(cells[1:])] if wanted and len(cells) > 2 else cells


def _rows(text: str, separator: str) -> list[Cells]:
    try:
        rows = list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        rows = [_loose_cells(line, separator) for line in text.split("\n")]
    rows = [[cell.strip() for cell in cells] for cells in rows]
    for cells in rows:
        while cells and not cells[-1]:
            cells.pop()
    rows = [cells for cells in rows if cells and not all(map(_RULE.fullmatch, cells))]
    indent = min((next(index for index, cell in enumerate(cells) if cell) for cells in rows), default=0)
    return [cells[indent:] for cells in rows]


def _loose_cells(line: str, separator: str) -> Cells:
    """A stray quotation mark is kept as text, and cannot swallow the rows below it."""
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True, strict=True), [])
    except csv.Error:
        return line.split(separator)


def _score(rows: list[Cells]) -> tuple[float, float]:
    """The share of rows that start or end with a number, and the share that are equally wide."""
    wide = [index for index, cells in enumerate(rows) if len(cells) > 1]
    if not wide:
        return 0, 0
    rows = rows[min(wide[0], 5) :]
    headed = len(rows[0]) > 1 and any(map(heads_numbers, rows[0]))
    numbered = sum(len(cells) > 1 and (headed or is_roll(cells[0]) or is_roll(cells[-1])) for cells in rows)
    widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    even = max(widths.values(), default=0) / len(rows) if len(rows) > 1 else 0
    return numbered / len(rows), even


def _sections(rows: list[Cells]) -> list[tuple[list[str], Cells, list[Cells]]]:
    """Titles, header and body for each table. A sheet may stack several."""
    # A mistyped range still marks a row, which would otherwise be lost as a header.
    numbered = [len(c) > 1 and (bool(_DIGITS.fullmatch(c[0])) or any(map(is_roll, c))) for c in rows]
    if sum(numbered) * 2 < len(rows) - 5 or not any(numbered):
        start = next((index for index, cells in enumerate(rows) if len(cells) > 1), 0)
        header = rows[start] if rows and is_header(rows[start]) else []
        return [([cells[0] for cells in rows[:start]], header, rows[start + bool(header) :])]
    sections: list[tuple[list[str], Cells, list[Cells]]] = []
    waiting: list[Cells] = []
    for cells, has_number in zip(rows, numbered, strict=True):
        if not has_number or (heads_numbers(cells[0]) and not is_roll(cells[0])):
            waiting.append(cells)
            continue
        if not sections or (waiting and _restarts(cells, sections[-1][2][0])):
            sections.append(_opening(waiting))
        else:
            sections[-1][2].extend(waiting)
        sections[-1][2].append(cells)
        waiting = []
    if sections:
        sections[-1][2].extend(waiting)
    return sections


def _restarts(cells: Cells, first: Cells) -> bool:
    return bool(re.match(r"0*1(?!\d)", cells[0])) and is_roll(first[0])


def _opening(rows: list[Cells]) -> tuple[list[str], Cells, list[Cells]]:
    """Divides what stands above the first numbered row."""
    wide = [index for index, cells in enumerate(rows) if len(cells) > 1 and cells[0]]
    known = [index for index, cells in enumerate(rows) if len(cells) > 1 and is_header(cells)]
    place = (known or wide or [len(rows)])[-1]
    titles = [next(filter(None, cells)) for cells in rows[:place]]
    return titles, rows[place] if place < len(rows) else [], rows[place + 1 :]
