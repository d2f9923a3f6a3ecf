"""Lists: numbered ones go to the page reader, and each line of a plain one is a row."""

import re
from itertools import pairwise

from solo.oracle.importers.columns import is_header
from solo.oracle.importers.drafts import Reading
from solo.oracle.importers.grid import add_grid
from solo.oracle.importers.page import read_page
from solo.oracle.importers.ranges import read_range
from solo.support.text import slug

BULLET = re.compile(r"\s*(?:[-*+•◦▪‣–—]\s+(?:\[[ x]\]\s+)?|[•◦▪‣]|\d{1,6}(?:[-–]\d{1,6})?[.):]\s+)(?=\S)")
_PROSE = re.compile(r"[a-z]{2}[.?!] [A-Z]")
_UNDERLINE = re.compile(r"[-=_*]{3,}")
_LAST_RANGE = re.compile(r"[\s.…][(\[]?(\d{1,6}(?: ?[-–—] ?\d{1,6}|\+)?)[)\]]?$")
_WEIGHT = re.compile(r"(?<=\D)\^(\d+(?:\.\d+)?)$")


def read_list(reading: Reading, text: str, name: str = "") -> None:
    lines = text.split("\n")
    reading.expect_rows(sum(1 for line in lines if line.strip()) - 10)
    if read_page(reading, lines, name):
        return
    for title, section in _outline(lines) or _sections(lines, reading.stem):
        items = _items(section)
        if len(items) == 1 and _PROSE.search(items[0]) and not BULLET.match(section[0]):
            continue
        weights = [_WEIGHT.search(item) for item in items]
        if any(weights):
            body = [
                [_WEIGHT.sub("", item), w[1] if w else "1"] for item, w in zip(items, weights, strict=True)
            ]
            add_grid(reading, title or name, ["result", "weight"], body)
        elif ranged := _ranges_last(items):
            add_grid(reading, title or name, ["result", "roll"], ranged)
        else:
            add_grid(reading, title or name, [], [[item] for item in items])


def _ranges_last(items: list[str]) -> list[list[str]]:
    """Rows such as "Rain ..... 1-2" or "Rain (1-2)". "Room 1" and "Room 2" are only a list."""
    rows = []
    for item in items:
        if not (match := _LAST_RANGE.search(item)):
            return []
        rows.append([item[: match.start()].rstrip(" \t.:…"), match[1]])
    spans = [span for _, written in rows for span in read_range(written)]
    tiled = all(after[0] == before[1] + 1 for before, after in pairwise(spans))
    return rows if tiled and len(spans) > 1 and any(low != high for low, high in spans) else []


def _outline(lines: list[str]) -> list[tuple[str, list[str]]]:
    """Names at the margin, each with its rows indented below it."""
    sections: list[tuple[str, list[str]]] = []
    for line in lines:
        if not line.strip() or line.lstrip().startswith("//"):
            continue
        if not line[0].isspace() and not BULLET.match(line):
            sections.append((line.strip(": \t"), []))
        elif sections and line[0].isspace():
            sections[-1][1].append(line)
        else:
            return []
    sizes = [len(rows) for _, rows in sections]
    return sections if all(sizes) and sum(sizes) >= 1.5 * len(sizes) else []


def _sections(lines: list[str], stem: str) -> list[tuple[str, list[str]]]:
    """A title is a heading, an underlined line, or a first line that is plainly not a row."""
    sections: list[tuple[str, list[str]]] = [("", [])]
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        first = len(sections) == 1 and not sections[0][1]
        marked = line.startswith(("# ", "##")) or _UNDERLINE.fullmatch(following.strip())
        if not line.strip() or _UNDERLINE.fullmatch(line.strip()):
            continue
        if marked or (first and _opens_list(line, lines, stem)):
            sections.append(("" if is_header([line.strip()]) else line.strip("#: \t"), []))
        else:
            sections[-1][1].append(line)
    return [(title, section) for title, section in sections if section]


def _opens_list(line: str, lines: list[str], stem: str) -> bool:
    rest = lines[lines.index(line) + 1 :]
    filled = [other for other in rest if other.strip()]
    if len(filled) < 2 or BULLET.match(line):
        return False
    # One blank line, under the first line only, sets it apart.
    set_apart = not rest[0].strip() and len(filled) > 2 and "\n".join(filled) in "\n".join(rest)
    states_die = re.search(rf"\b1?d{len(filled)}\b", line, re.IGNORECASE)
    header = line.strip().lower() in ("result", "results", "name", "names", "item", "items", "text", "entry")
    header = header or slug(line).removesuffix("s") == stem.removesuffix("s") != ""
    return bool(set_apart or states_die or header or line.rstrip().endswith(":") or BULLET.match(filled[0]))


def _items(lines: list[str]) -> list[str]:
    """In a list with bullets, a line without one is the rest of the row above."""
    is_one_line = len(lines) == 1 and not BULLET.match(lines[0])
    if is_one_line and len(parts := re.split("[,;] *", lines[0].strip(" ."))) > 3:
        # One line of short items, such as a row of names.
        return parts if all(len(part.split()) < 4 for part in parts) else lines
    bullets = [BULLET.match(line) for line in lines]
    if not bullets[0] or sum(map(bool, bullets)) * 3 < len(lines):
        return [line.strip() for line in lines]
    items: list[list[str]] = []
    for line, bullet in zip(lines, bullets, strict=True):
        if bullet:
            items.append([])
        items[-1].append(line[bullet.end() if bullet else 0 :].strip())
    return [" ".join(item) for item in items]
