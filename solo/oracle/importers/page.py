"""Numbered lists, and text pasted from a PDF: wrapped rows, columns, titles and page furniture."""

import re
from dataclasses import dataclass

from solo.oracle.importers.columns import is_header
from solo.oracle.importers.dice_choice import split_dice
from solo.oracle.importers.drafts import Reading
from solo.oracle.importers.markup import check_length, make_row, plain
from solo.oracle.importers.row_starts import Start, case_of, find_tables

_PHRASE = re.compile(r"\S+(?: {1,2}\S+)*")
_FURNITURE = re.compile(r"[\W\d_]*|(?:page|p\.) ?\d+(?: of \d+)?", re.IGNORECASE)
_KEEPS_HYPHEN = re.compile(r"(?:.*\b(?:self|well|half|non|ex|all|long|one|two)-\w+|.*-(?:off|up|out|like))\b")
_RUNS_ON = re.compile(r"(?:[-,;]| (?:a|an|the|of|and|or|from|with|by|your|their|its))$")
_LONG_LINE = 30
_LONGEST_TITLE = 60


@dataclass
class _Entry:
    start: Start
    parts: list[str]
    last_line: int


def read_page(reading: Reading, lines: list[str], name: str = "") -> bool:
    """False, with nothing added, if the lines are not numbered."""
    for line in lines:
        check_length(line)
    lines = [line.replace("\t", "    ").replace("\xa0", " ") for line in lines]
    tables = find_tables(lines)
    if not tables:
        return False
    page = _Page(lines, tables)
    previous_line, titles = -1, []
    for table in tables:
        first = min(table, key=lambda start: (start.line, start.left))
        if first.line > previous_line:
            titles = page.take_loose(previous_line, first.line)
        previous_line = max(previous_line, *(start.line for start in table))
        title, dice = _title(titles, first, beside=sum(other[0].line == first.line for other in tables) > 1)
        texts = _texts([page.entries[start].parts for start in table])
        written = reading.counted(zip(table, texts, strict=True))
        rows = [make_row(start.spans, *_with_note(text)) for start, text in written]
        if any(row.text for row in rows):
            reading.add(title or split_dice(name)[0], rows, dice or split_dice(name)[1])
    if left_out := [repr(text[:40]) for _, _, text in page.loose if not _FURNITURE.fullmatch(text)]:
        reading.warnings.append(f"Left out, as part of no row: {', '.join(left_out[:10])}.")
    return True


class _Page:
    """Gives each piece of text to the row that it belongs to. The rest is `loose`."""

    def __init__(self, lines: list[str], tables: list[list[Start]]) -> None:
        self.entries: dict[Start, _Entry] = {}
        self.loose: list[tuple[int, int, str]] = []
        self._columns: list[_Entry] = []
        starts = sorted((start for table in tables for start in table), key=lambda start: start.left)
        self._capitals = sum(start.case == "capitals" for start in starts) * 2 > len(starts)
        self._wide = max(_LONG_LINE, 0.7 * max(len(lines[start.line][start.right :]) for start in starts))
        self._in_columns = sum(start.spaced and not start.leads for start in starts) > 1
        self._firsts = {min(start.line for start in table) for table in tables}
        by_line: dict[int, list[Start]] = {}
        for start in starts:
            by_line.setdefault(start.line, []).append(start)
        for number, line in enumerate(lines):
            self._read_line(number, line, by_line.get(number, []))

    def take_loose(self, after: int, before: int) -> list[tuple[int, int, str]]:
        taken = [item for item in self.loose if after < item[0] < before]
        self.loose = [item for item in self.loose if not after < item[0] < before]
        return taken

    def _read_line(self, number: int, line: str, starts: list[Start]) -> None:
        edges = [*(start.left for start in starts), len(line)]
        head = line[: edges[0]]
        if starts and starts[0].leads:
            head = ""
        for phrase in _PHRASE.finditer(head) if self._in_columns else re.finditer(r"\S.*", head):
            self._place(number, phrase.start(), phrase[0].strip())
        for start, end in zip(starts, edges[1:], strict=True):
            entry = self.entries[start] = _Entry(start, [], number)
            cut = self._next_column(start, line, end)
            entry.parts += filter(None, [line[start.right : cut].strip()])
            for phrase in _PHRASE.finditer(line, cut, end):
                self._place(number, phrase.start(), phrase[0])
            others = [other for other in self._columns if abs(other.start.left - start.left) > 5]
            self._columns = [*others, entry] if self._in_columns else [entry]

    def _next_column(self, start: Start, line: str, end: int) -> int:
        """Where the wrapped text of a column further right begins on this line."""
        edges = [entry.start.left for entry in self._columns if start.right < entry.start.left < end - 2]
        phrases = list(_PHRASE.finditer(line, start.right, end))[1:]
        return next((phrase.start() for phrase in phrases if edges and phrase.start() >= min(edges)), end)

    def _place(self, number: int, left: int, text: str) -> None:
        above = [entry for entry in self._columns if not self._in_columns or entry.start.left <= left + 2]
        entry = max(above, key=lambda entry: entry.start.left, default=None)
        if entry and self._continues(entry, number, left, text):
            entry.parts.append(text)
            entry.last_line = number
        else:
            self.loose.append((number, left, text))

    def _continues(self, entry: _Entry, number: int, left: int, text: str) -> bool:
        shouts = case_of(text) == "capitals" and not self._capitals
        if _FURNITURE.fullmatch(text) or text.startswith("#"):
            return False
        if not entry.parts:
            return True
        if shouts or left < entry.start.left - 2 or _heads_columns(text):
            return False
        above, distance = entry.parts[-1], number - entry.last_line
        if (
            _RUNS_ON.search(above[-12:])
            or text.lstrip("0123456789(“\"' ")[:1].islower()
            or not entry.start.case
        ):
            return distance <= 4
        if self._firsts & {number + 1, number + 2} and (distance > 1 or len(above) < self._wide):
            return False
        if entry.start.left + 1 < left <= entry.start.right + 4:
            return distance <= 2
        return distance == 1 and len(above) >= self._wide


def _heads_columns(text: str) -> bool:
    words = text.split()
    return 1 < len(words) < 7 and is_header(words[:1]) and all(is_header([word]) for word in words)


def _title(loose: list[tuple[int, int, str]], first: Start, beside: bool) -> tuple[str, str]:
    """The name and the dice, from the lines above a table."""
    names: list[tuple[bool, int, str]] = []
    dice = ""
    for _, left, line in loose:
        phrases = [(left + phrase.start(), phrase[0]) for phrase in _PHRASE.finditer(line)]
        for place, text in phrases:
            if beside and abs(place - first.left) > 10:
                continue
            name, stated = split_dice(plain(text.strip("# ")))
            dice = stated or dice
            sentence = len(name) > _LONGEST_TITLE or name.endswith(".")
            if not (sentence or _FURNITURE.fullmatch(name) or _heads_columns(text) or is_header([name])):
                names.append((bool(stated) and not text.endswith(")"), -len(names), name.rstrip(":")))
    # A word beside the dice may only head its column, so another line is preferred.
    return min(names)[2] if names else "", dice


def _texts(parts: list[list[str]]) -> list[str]:
    if not any(parts[:-1]) and len(parts[-1]) == len(parts):
        # Some readers copy a whole column of ranges, and then the column of results.
        return parts[-1]
    return [_joined(each) for each in parts]


def _joined(parts: list[str]) -> str:
    text = ""
    for part in parts:
        if text.endswith(("-", "\xad")) and text[-2:-1].isalpha() and part[0].islower():
            whole = _KEEPS_HYPHEN.match(f"{text[-12:]}{part.split()[0]}")
            text = (text if whole else text[:-1]) + part
        else:
            text = f"{text} {part}"
    return re.sub(r"^\s*(?:\. ?){3,}\s+", "", text.replace("\xad", "").replace("ﬁ", "fi").replace("ﬂ", "fl"))


def _with_note(text: str) -> tuple[str, str]:
    result, _, note = text.partition("###")
    return result, note
