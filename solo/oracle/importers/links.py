"""Makes a row's mention of another table live, when that table is in the same file."""

import re

from solo.oracle.importers.markup import followed_by
from solo.oracle.table import Piece, Row, Table
from solo.support.text import slug

_ROLL_ON = re.compile(
    r"\broll (?:once |again |(twice) )?on (?:the )?(?:table )?([^.,;()]+?)(?: table)?[.)]*$", re.IGNORECASE
)
_BRACKETED = re.compile(r"(\[[\w -]{1,60}\])")


def link_by_name(tables: list[Table]) -> None:
    """Reads "roll on the Weather table", and "[weather]" as Perchance writes it."""
    by_name = {slug(table.name): table for table in tables}
    for table in tables:
        for row in table.rows:
            match = _ROLL_ON.search(row.text[-200:])
            target = by_name.get(slug(match[2])) if match and not row.pieces else None
            if match and target and target is not table:
                roll = Piece(kind="table", text=target.name, table=target.id, times=2 if match[1] else 1)
                row.pieces = followed_by(row.text, [roll])
            elif len(tables) > 1 and "[" in row.text:
                _link_brackets(row, by_name)


def _link_brackets(row: Row, by_name: dict[str, Table]) -> None:
    pieces = []
    for piece in row.pieces or [Piece(text=row.text)]:
        if piece.kind != "text":
            pieces.append(piece)
            continue
        for part in filter(None, _BRACKETED.split(piece.text)):
            target = by_name.get(slug(part)) if _BRACKETED.fullmatch(part) else None
            pieces.append(Piece(kind="table", text=part, table=target.id) if target else Piece(text=part))
    if any(piece.kind != "text" for piece in pieces):
        row.pieces = pieces
