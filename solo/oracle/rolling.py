"""Rolls on a table and resolves what its rows ask for. Pure: all chance comes from the stream."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate

from solo.dice.expression import Expression, parse_dice
from solo.dice.spans import within
from solo.dice.stream import Stream
from solo.oracle.modifiers import modified
from solo.oracle.table import Piece, Row, Table, spans_text
from solo.support.errors import SoloError, UsageError

MAX_DEPTH = 50
MAX_NESTED_ROLLS = 1_000
MAX_RESULT_LENGTH = 100_000
_TRIES = 20
_CUT = "…"


@dataclass(frozen=True)
class TableRoll:
    roll: int
    text: str
    note: str = ""
    warnings: tuple[str, ...] = ()


def roll_table(
    table: Table, tables: Mapping[str, Table], stream: Stream, roll: int | None = None
) -> TableRoll:
    """Rolls, or reads the row for a given roll. Raises SoloError if that roll has no row."""
    return Roller(tables, stream).roll(table, roll)


class _Lookup:
    """Finds the rows for a roll without reading them all."""

    def __init__(self, table: Table) -> None:
        self.spans = sorted((*span, place) for place, row in enumerate(table.rows) for span in row.spans)
        self.reach = list(accumulate((high for _, high, _ in self.spans), max))

    def places(self, roll: int) -> list[int]:
        index = bisect_right(self.spans, roll, key=lambda span: span[0]) - 1
        found = set()
        while index >= 0 and self.reach[index] >= roll:
            if self.spans[index][1] >= roll:
                found.add(self.spans[index][2])
            index -= 1
        return sorted(found)


class Roller:
    """Keep one for many rolls: it indexes each table once."""

    def __init__(self, tables: Mapping[str, Table], stream: Stream) -> None:
        self._tables = tables
        self._stream = stream
        self._lookups: dict[str, _Lookup] = {}
        self._start_result()

    def _start_result(self) -> None:
        self._rolls_left = MAX_NESTED_ROLLS
        self._room = MAX_RESULT_LENGTH
        self._stored: dict[str, list[list[str]]] = {}
        self._warnings: dict[str, None] = {}

    def roll(self, table: Table, roll: int | None = None) -> TableRoll:
        self._start_result()
        if roll is None:
            roll = self._throw(table, table.expression())
        rows = self._rows(table, roll)
        if not rows:
            raise _no_row(table, roll)
        text = self._read(table, rows, 0).strip()
        return TableRoll(roll, text, "; ".join(row.note for row in rows if row.note), tuple(self._warnings))

    def _rows(self, table: Table, roll: int) -> list[Row]:
        if table.id not in self._lookups:
            self._lookups[table.id] = _Lookup(table)
        return [table.rows[place] for place in self._lookups[table.id].places(roll)]

    def _throw(self, table: Table, dice: Expression) -> int:
        """A roll that lands in a gap is made again."""
        for _ in range(_TRIES):
            total = dice.roll(self._stream).total
            if self._rows(table, total):
                return total
        totals = table.expression().totals()
        spans = [part for row in table.rows for span in row.spans for part in within(span, totals)]
        if not spans:
            return total
        low, high = self._stream.weighted(spans, [high - low + 1 for low, high in spans])
        return low + self._stream.below(high - low + 1)

    def _read(self, table: Table, rows: list[Row], depth: int) -> str:
        return "; ".join(
            self._join(table, row.pieces, depth) if row.pieces else self._counted(row.text) for row in rows
        )

    def _join(self, table: Table, pieces: list[Piece], depth: int) -> str:
        return "".join(self._piece(table, piece, depth + 1) for piece in pieces if self._room >= 0)

    def _piece(self, table: Table, piece: Piece, depth: int) -> str:
        if piece.kind == "text":
            return self._counted(piece.text)
        if depth > MAX_DEPTH or self._rolls_left <= 0:
            limit = f"{MAX_DEPTH} deep" if depth > MAX_DEPTH else f"{MAX_NESTED_ROLLS:,} in one result"
            self._warnings[f"Nested rolls were stopped at the limit of {limit}."] = None
            return self._counted(_CUT)
        self._rolls_left -= 1
        if piece.kind == "dice":
            return str(parse_dice(piece.text).roll(self._stream).total)
        if piece.kind == "store":
            stack = self._stored.setdefault(piece.text, [])
            if piece.choices:
                stack.append([self._join(table, choice, depth) for choice in piece.choices])
            else:
                del stack[-1:]
            return ""
        return modified(self._nested(table, piece, depth), piece.modifiers)

    def _nested(self, table: Table, piece: Piece, depth: int) -> str:
        if stack := self._stored.get(piece.text):
            return self._counted(self._stream.choice(stack[-1]))
        target = table if piece.kind == "again" else self._tables.get(piece.table)
        if target is None:
            self._warnings[f"'{piece.text}' was not rolled: there is no such table. Import it."] = None
            return self._counted(piece.text)
        self._rolls_left -= piece.times - 1
        seen: list[Row] = []
        results = []
        for _ in range(piece.times):
            rows = self._fresh_rows(target, piece, seen)
            seen += rows
            results.append(self._read(target, rows, depth) if rows else piece.text)
        return "; ".join(results)

    def _fresh_rows(self, table: Table, piece: Piece, seen: list[Row]) -> list[Row]:
        """Avoids a result that has come up, and "roll twice" within "roll twice", while it can."""
        dice = parse_dice(piece.dice) if piece.dice else table.expression()
        for _ in range(_TRIES):
            rows = self._rows(table, self._throw(table, dice))
            loops = piece.kind == "again" and any(part.kind == "again" for row in rows for part in row.pieces)
            if not loops and (piece.repeats or not any(row in seen for row in rows)):
                break
        return rows

    def _counted(self, text: str) -> str:
        room, self._room = self._room, self._room - len(text)
        if self._room >= 0:
            return text
        self._warnings[f"The result was cut at the limit of {MAX_RESULT_LENGTH:,} characters."] = None
        return text[:room] + _CUT if room >= 0 else ""


def _no_row(table: Table, roll: int) -> SoloError:
    totals = table.expression().totals()
    if within((roll, roll), totals):
        return SoloError(f"'{table.name}' has no row for {roll}: its source has a gap there. Roll again.")
    return UsageError(
        f"'{table.name}' is rolled with {table.dice}, so give {spans_text(totals)}, not {roll}."
    )
