"""What every reader builds, and the limits on it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import TypeVar

from solo.dice.expression import parse_dice
from solo.dice.terms import DiceError
from solo.oracle.importers.dice_choice import choose_dice
from solo.oracle.table import Row, Table
from solo.support.errors import SoloError
from solo.support.text import one_line, slug

MAX_ROWS = 100_000
MAX_TABLES = 5_000
_LONGEST_NAME = 120
_ROWS_A_REPORT = 5_000

T = TypeVar("T")
# Told how many rows have been read so far.
Progress = Callable[[int], None]


def check_row_count(count: int) -> None:
    if count > MAX_ROWS:
        raise SoloError(f"it has more than the limit of {MAX_ROWS:,} rows. Split it into smaller files.")


@dataclass
class Reading:
    """All that one file gave. `title` names a table that has no name of its own."""

    title: str
    progress: Progress | None = None
    tables: list[Table] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    # The format's ids are unique across files, so a table with the same id is always an older version.
    global_ids: bool = False
    row_count: int = 0
    # What the ids of this file's tables begin with.
    stem: str = field(init=False)

    def __post_init__(self) -> None:
        self.stem = slug(self.title) or "table"

    def expect_rows(self, count: int) -> None:
        """Called before the slow work on a table, so that too many rows are refused quickly."""
        check_row_count(self.row_count + count)

    def counted(self, rows: Iterable[T]) -> Iterator[T]:
        """The same rows, with progress reported as they are taken."""
        for count, row in enumerate(rows, self.row_count + 1):
            if self.progress and count % _ROWS_A_REPORT == 0:
                self.progress(count)
            yield row

    def add(self, name: str, rows: list[Row], dice: str = "", table_id: str = "") -> Table | None:
        """Adds a table, unless none of its rows can be rolled. Without dice, they are worked out."""
        self.expect_rows(len(rows))
        self.row_count += len(rows)
        if len(self.tables) >= MAX_TABLES:
            raise SoloError(f"it has more than the limit of {MAX_TABLES:,} tables. Split it up.")
        name = one_line(name)[:_LONGEST_NAME] or self.title
        if not any(row.spans for row in rows):
            self.warnings.append(f"{name}: left out, since it has no row that can be rolled.")
            return None
        table = Table(id=table_id, name=name, dice="", rows=rows)
        table.dice, table.digit_dice = choose_dice(self._readable(name, dice), rows)
        if not table.rollable_rows():
            self.warnings.append(f"{name}: no row can come up on {table.dice}, so other dice were chosen.")
            table.dice, table.digit_dice = choose_dice("", rows)
        self.tables.append(table)
        return table

    def add_list(self, name: str, rows: list[Row], table_id: str = "") -> Table | None:
        """Adds rows that have no ranges: N of them are a dN."""
        for number, row in enumerate(rows, 1):
            row.spans = [(number, number)]
        return self.add(name, rows, table_id=table_id)

    def settle_ids(self) -> None:
        """A file's only table is called after the file; several are 'file/name'."""
        stem, taken = self.stem, set()
        for table in self.tables:
            own = stem if len(self.tables) == 1 else f"{stem}/{slug(table.name) or 'table'}"
            wanted, number = table.id or own, 1
            table.id = wanted
            while table.id in taken:
                number += 1
                table.id = f"{wanted}-{number}"
            taken.add(table.id)

    def _readable(self, name: str, dice: str) -> str:
        try:
            return dice and parse_dice(dice).text
        except DiceError:
            self.warnings.append(f"{name}: cannot roll '{dice[:40]}', so the dice were chosen from the rows.")
            return ""
