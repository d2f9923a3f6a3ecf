"""Finds which numbers on a page begin rows, and which are page numbers or part of the text."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from solo.dice.spans import Span, merged, within
from solo.oracle.importers.ranges import DASHES, read_range

_ONE = (
    rf"\d{{1,6}}(?: ?(?:[{DASHES}]{{1,2}}|to) ?\d{{1,6}}(?=[\s.):|*\]]|$|[A-Z][a-z])"
    rf"|\+|[{DASHES}](?=\s)| or (?:more|less|higher|lower))?"
)
_RANGE = re.compile(
    rf"(?<!\S)[(\[*]{{0,2}}(?P<range>[<>≤≥]?{_ONE}(?:, ?{_ONE}){{0,9}})"
    rf"(?:(?P<mark>[.):\]|*]{{1,3}}| [{DASHES}:=|](?= ))(?:\s+|$|(?=[^\W\d]))|\s+|$|(?=[A-Z][a-z]))"
)
_BULLET_ONLY = re.compile(r"\s*[-*•]?\s*")


@dataclass(eq=False)
class Start:
    """A range that may begin a row. `leads` its line, or is `spaced` from what precedes it, or neither."""

    line: int
    left: int
    right: int
    spans: list[Span]
    mark: str
    case: str
    leads: bool
    spaced: bool

    @property
    def low(self) -> int:
        return self.spans[0][0]

    @property
    def high(self) -> int:
        return self.spans[-1][1]

    @property
    def style(self) -> tuple[str, str]:
        return self.mark, self.case

    def next_rolls(self) -> set[int]:
        """On a d66, 21 follows 16."""
        return {self.high + 1, self.high + 5} if self.high > 10 and self.high % 10 == 6 else {self.high + 1}

    def follows(self, other: "Start | None") -> bool:
        return other is not None and self.low in other.next_rolls()


def case_of(text: str) -> str:
    text = text.strip()
    if not text:
        return ""
    return "capitals" if text.isupper() and len(text) > 3 else "lower" if text[0].islower() else "upper"


def find_tables(lines: list[str]) -> list[list[Start]]:
    """The starts of the rows of each table. None at all if this is not a numbered list."""
    starts = [start for number, line in enumerate(lines) for start in _starts(number, line)]
    blocks = _blocks(_without_strays([start for start in starts if start.leads]))
    inner = [start for start in reversed(starts) if not start.leads and start.case]
    tables = []
    for block, following in zip(blocks, [*blocks[1:], []], strict=False):
        pool: dict[int, list[Start]] = {}
        while inner and (not following or inner[-1].line < following[0].line):
            start = inner.pop()
            if start.line >= block[0].line:
                pool.setdefault(start.low, []).append(start)
        tables.append(_with_columns(block, pool))
        tables += _neighbours(pool)
    return tables if _is_numbered(tables, sum(1 for line in lines if line.strip())) else []


def _starts(number: int, line: str) -> list[Start]:
    starts: list[Start] = []
    for match in _RANGE.finditer(line):
        left = match.start()
        if spans := read_range(match["range"]):
            leads = not starts and bool(_BULLET_ONLY.fullmatch(line, 0, left))
            case = case_of(line[match.end() : match.end() + 40].partition("   ")[0])
            mark = (match["mark"] or "").strip()
            starts.append(
                Start(number, left, match.end(), spans, mark, case, leads, line[left - 2 : left] == "  ")
            )
    return starts


def _without_strays(starts: list[Start]) -> list[Start]:
    """Drops page numbers, and wrapped lines that happen to begin with a number."""
    if len(starts) < 3:
        return starts
    usual = Counter(start.style for start in starts).most_common(1)[0][0]
    counts = Counter(start.low for start in starts)
    covered = merged(span for start in starts if start.low != start.high for span in start.spans)
    top = sorted(start.high for start in starts)[-2]
    kept: list[Start] = []
    for start, after in zip(starts, [*starts[1:], None], strict=True):
        before = kept[-1] if kept else None
        interrupts = after is not None and after.follows(before)
        in_step = start.follows(before) or (after is not None and after.follows(start))
        needless = counts[start.low] > 1 or start.low > top + 1 or bool(within(start.spans[0], covered))
        odd = start.style != usual
        stray = (odd or needless) if interrupts else (odd and needless and not in_step)
        if start.low != start.high or not stray:
            kept.append(start)
    return kept


def _blocks(starts: list[Start]) -> list[list[Start]]:
    """A new table begins where the numbering starts again."""
    blocks: list[list[Start]] = []
    for start in starts:
        block = blocks[-1] if blocks else []
        again = len(block) > 1 and block[0].low < block[-1].low and start.low < block[-1].low
        if not block or (again and start.low <= max(block[0].low, 2) and _repeats(start, block)):
            blocks.append([])
        blocks[-1].append(start)
    return blocks


def _repeats(start: Start, block: list[Start]) -> bool:
    after_title = start.line > block[-1].line + 1
    return after_title or (
        start.low <= block[0].low and any(other.low <= start.low <= other.high for other in block)
    )


def _with_columns(block: list[Start], pool: dict[int, list[Start]]) -> list[Start]:
    """Adds the rows that begin in mid-line: those that carry the numbering on."""
    added = _grown(block, pool)
    if sum(not start.spaced for start in added) == 1 and len(block) > 2:
        # "6 Meet 7 Dwarves" is one row.
        added = [start for start in added if start.spaced or start.low != start.high or start.mark]
    return sorted(block + added, key=lambda start: start.low) if added else block


def _grown(block: list[Start], pool: dict[int, list[Start]]) -> list[Start]:
    covered = merged(span for start in block for span in start.spans)
    styles = {start.style for start in block}
    added: dict[int, Start] = {}
    waiting = list(block)
    while waiting:
        last = waiting.pop()
        for roll in sorted(last.next_rolls() - set(added)):
            fits = [s for s in pool.get(roll, []) if s.spaced or s.style in styles]
            fits = [start for start in fits if not within(start.spans[0], covered)]
            if fits:
                best = min(fits, key=lambda s: (not s.spaced, s.line < last.line, abs(s.line - last.line)))
                pool[roll].remove(best)
                waiting.append(added.setdefault(roll, best))
                break
    return list(added.values())


def _neighbours(pool: dict[int, list[Start]]) -> list[list[Start]]:
    """Other tables, printed beside this one."""
    tables = []
    for first in [start for start in pool.get(1, []) if start.spaced]:
        below = {
            low: [s for s in each if s.spaced and abs(s.left - first.left) < 8] for low, each in pool.items()
        }
        if len(rest := _grown([first], below)) > 1:
            tables.append([first, *rest])
    return tables


def _is_numbered(tables: list[list[Start]], line_count: int) -> bool:
    """'10 gold coins' and '3 rats' in a plain list are not numbering."""
    rows = [start for table in tables for start in table]
    ordered = [sorted(table, key=lambda start: start.low) for table in tables]
    in_step = sum(after.follows(before) for table in ordered for before, after in pairwise(table))
    if len(rows) < 2 or len({start.low for start in rows}) < 2:
        return any(start.low == 1 and start.high > 1 for start in rows) and line_count <= 2
    if sum(start.low != start.high or bool(start.mark) for start in rows) * 2 > len(rows):
        return len(rows) * 4 >= line_count or (in_step >= 2 and in_step * 2 >= len(rows))
    # A range alone on its line shares a row with the next line.
    line_count -= sum(not start.case for start in rows) if line_count > len(rows) else 0
    opens = min(start.low for start in rows) <= 1 or len(rows) >= 6
    lines_a_row = 3 if in_step == len(rows) - 1 > 1 else 2
    return opens and in_step * 2 >= len(rows) - 1 and (len(rows) * lines_a_row >= line_count or in_step >= 3)
