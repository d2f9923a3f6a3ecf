"""Markdown notes: tables for Obsidian's Dice Roller and Iron Vault, ordinary tables, and lists."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from solo.oracle.importers.columns import Cells, is_header, is_roll
from solo.oracle.importers.dice_choice import split_dice
from solo.oracle.importers.drafts import Reading
from solo.oracle.importers.grid import add_grid
from solo.oracle.importers.lists import BULLET, read_list
from solo.oracle.importers.markup import plain
from solo.support.text import slug

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n((?=[\w-]+:).*?)\n(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_RULE = re.compile(r"(?=[^|]*\|)(?=[^-]*-)[-:|\s]+")
_HEADING = re.compile(r"(#{1,6})\s+(.+)")
_BLOCK_ID = re.compile(r"(?:^|\s)\^([A-Za-z][\w-]*|(?=\d*[a-z])\w+)$")
_CELL = re.compile(r"(?:\\.|`[^`|]*`|\[\[[^\[\]]*\]\]|[^|])*")


@dataclass
class _Block:
    is_table: bool
    name: str
    lines: list[str] = field(default_factory=list)
    block_id: str = ""


def has_front_matter(text: str) -> bool:
    return bool(_FRONT_MATTER.match(text))


def looks_like_markdown(text: str) -> bool:
    lines = [line.strip() for line in text.split("\n")]
    # A rule counts only under a header: some spreadsheets draw one between their rows.
    if any(_RULE.fullmatch(line) and _may_head(above) for above, line in pairwise(filter(None, lines))):
        return True
    return sum(line[:1] == line[-1:] == "|" and bool(line.strip("| ")) for line in lines) > 1 or (
        any(map(_HEADING.match, lines)) and any(map(BULLET.match, lines))
    )


def _may_head(line: str) -> bool:
    return line.startswith(("|", ">")) or ("|" in line and not is_roll(line.partition("|")[0]))


def read_markdown(reading: Reading, text: str) -> None:
    facts: dict[str, str] = {}
    if front := _FRONT_MATTER.match(text):
        pairs = re.findall(r"^([\w-]+): *(.+)$", front[1], re.MULTILINE)
        facts, text = {key.lower(): value.strip("'\" ") for key, value in pairs}, text[front.end() :]
    blocks = _blocks(text)
    if any(block.is_table for block in blocks):
        # Beside tables, a list is commentary unless it has an id, or its own heading and dice or numbers.
        taken = {block.name for block in blocks if block.is_table}
        blocks = [b for b in blocks if b.is_table or b.block_id or (b.name not in taken and _rolled(b))]
    if not blocks:
        read_list(reading, text)
    for block in blocks:
        own_name = facts.get("name", "") if len(blocks) == 1 else ""
        _add_block(reading, block, own_name or block.name or facts.get("title", ""))
    for table in reading.tables:
        table.credit = plain(", ".join(facts[key] for key in ("author", "credit", "source") if key in facts))
        table.licence = plain(facts.get("license") or facts.get("licence", ""))


def _rolled(block: _Block) -> bool:
    return bool(split_dice(block.name)[1] or (block.name and block.lines[0].lstrip()[0].isdigit()))


def _add_block(reading: Reading, block: _Block, name: str) -> None:
    before = len(reading.tables)
    if block.is_table:
        rows = [_cells(line) for line in block.lines if not _RULE.fullmatch(line)]
        ruled = len(block.lines) > 1 and _RULE.fullmatch(block.lines[1])
        headed = rows and (ruled or is_header(rows[0])) and not (is_roll(rows[0][0]) and len(rows[0]) == 2)
        add_grid(reading, name, rows[0] if headed else [], rows[1:] if headed else rows)
    else:
        read_list(reading, "\n".join(block.lines), name)
    for table in reading.tables[before:]:
        if table.name == reading.title and block.block_id and before:
            table.name = block.block_id
        keys = dict.fromkeys(filter(None, (slug(block.block_id), slug(block.name))))
        table.aliases = [f"{note}^{key}" for key in keys for note in (reading.stem, "")]


def _cells(line: str) -> Cells:
    cells, position = [], int(line.startswith("|"))
    while position < len(line) and (match := _CELL.match(line, position)):
        cells.append(match[0].strip().replace("\\|", "|"))
        position = match.end() + 1
    return cells or [""]


def _blocks(text: str) -> list[_Block]:
    """The tables and lists, each with the heading that names it."""
    lines = [re.sub(r"^(?:\s*>)+ ?", "", line).rstrip() for line in text.split("\n")]
    lines = [line for line in lines if line]
    blocks: list[_Block] = []
    name, current = "", None
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if block_id := _BLOCK_ID.search(line):
            line = line[: block_id.start()].rstrip()
        opens = "|" in line and bool(_RULE.fullmatch(following)) and not _RULE.fullmatch(line)
        in_table = current is not None and current.is_table
        is_table = opens or line.lstrip().startswith("|") or (in_table and "|" in line)
        if heading := _HEADING.match(line) or re.fullmatch(r"(\*\*)([^*]+)\*\*:?", line):
            # "### Category: People" under a title is a label, not a name.
            if not (name and current is None and re.match(r"\w+: ", heading[2]) and not blocks):
                name = plain(heading[2].rstrip("# "))
            current = None
        elif is_table or BULLET.match(line):
            if current is None or opens or is_table != in_table:
                blocks.append(current := _Block(is_table, name))
            current.lines.append(line.strip() if is_table else line)
        elif current and not in_table and (line[:1].isspace() or line[:1].islower()):
            current.lines.append(line)
        else:
            current = None
        if block_id and blocks:
            blocks[-1].block_id = block_id[1]
    return blocks
