"""A table as plain data. A row's text is never a template: its nested rolls are typed pieces."""

from collections.abc import Iterator, Mapping
from typing import Literal

from pydantic import BaseModel, ConfigDict

from solo.dice.expression import Expression, parse_dice
from solo.dice.spans import Span, within

# The far end of a range such as "9+".
OPEN_END = 10**12


class _Model(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class Piece(_Model):
    """Part of a result.

    text: shown as it is.  dice: `text` is rolled.  again: `times` more rolls on the row's own table.
    table: `times` rolls on `table`; `text` is its label, shown if that table is missing.
    store: rolls `choices` and remembers them under the label `text`; with no choices, forgets.
    """

    kind: Literal["text", "dice", "table", "again", "store"] = "text"
    text: str = ""
    table: str = ""
    times: int = 1
    dice: str = ""
    repeats: bool = False
    modifiers: list[str] = []
    choices: list[list["Piece"]] = []


class Row(_Model):
    """A row with no spans cannot be rolled. One with no pieces is just its text."""

    spans: list[Span]
    text: str
    note: str = ""
    pieces: list[Piece] = []

    def references(self) -> Iterator[Piece]:
        """The pieces that roll on another table."""
        waiting = self.pieces[::-1]
        while waiting:
            piece = waiting.pop()
            waiting.extend(inner for choice in piece.choices for inner in choice)
            if piece.kind == "table" and piece.table:
                yield piece


class Table(_Model):
    id: str
    name: str
    dice: str
    rows: list[Row]
    # False when "1d66" means one die of sixty-six sides, as for a list of 66 rows.
    digit_dice: bool = True
    credit: str = ""
    licence: str = ""
    # The names by which the source's other tables refer to this one.
    aliases: list[str] = []

    def expression(self) -> Expression:
        return parse_dice(self.dice, self.digit_dice)

    def rollable_rows(self) -> list[Row]:
        totals = self.expression().totals()
        return [row for row in self.rows if any(within(span, totals) for span in row.spans)]


def with_references(table: Table, tables: Mapping[str, Table]) -> dict[str, Table]:
    """The table and all that it rolls on, however indirectly, by id. This is what a save copies."""
    found, waiting = {table.id: table}, [table]
    while waiting:
        for row in waiting.pop().rows:
            for piece in row.references():
                if piece.table not in found and (other := tables.get(piece.table)):
                    found[piece.table] = other
                    waiting.append(other)
    return found


def spans_text(spans: list[Span], most: int = 20) -> str:
    """Such as '3, 7-9, 12+'."""
    words = [_span_text(*span) for span in spans[:most]]
    return ", ".join(words) + (f" and {len(spans) - most:,} more" if len(spans) > most else "")


def _span_text(low: int, high: int) -> str:
    if high == OPEN_END:
        return f"{low}+"
    if low == -OPEN_END:
        return f"{high} or less"
    return str(low) if low == high else f"{low}{' to ' if low < 0 else '-'}{high}"
