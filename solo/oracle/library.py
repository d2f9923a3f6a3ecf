"""Every table that can be rolled: the bundled ones, and the user's, which are kept in one SQLite file."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from solo.oracle.table import Piece, Table
from solo.support.errors import SoloError
from solo.support.paths import content_root, home
from solo.support.text import slug

_FORMAT = 1
_SCHEMA = """CREATE TABLE IF NOT EXISTS tables (
    id TEXT PRIMARY KEY, name TEXT, dice TEXT, rollable INTEGER, aliases TEXT, origin TEXT, body TEXT
)"""


class Entry(NamedTuple):
    """What is known of a table without reading its rows. `origin` is empty for a bundled table."""

    id: str
    name: str
    dice: str
    rows: int
    aliases: tuple[str, ...] = ()
    origin: str = ""


def entry_of(table: Table) -> Entry:
    return Entry(table.id, table.name, table.dice, len(table.rollable_rows()), tuple(table.aliases))


@cache
def bundled_tables() -> dict[str, Table]:
    from solo.oracle.importers.detect import read_file

    paths = sorted((content_root() / "oracle" / "tables").glob("*.md"))
    return {table.id: table for path in paths for table in read_file(path).tables}


class Library(Mapping[str, Table]):
    """Tables by id, read when first wanted. An imported table hides a bundled one of the same id."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path or home() / "tables.db"
        self._loaded: dict[str, Table] = {}

    @cached_property
    def imported(self) -> dict[str, Entry]:
        if not self._path.exists():
            return {}
        with self._transaction() as database:
            rows = database.execute(
                "SELECT id, name, dice, rollable, aliases, origin FROM tables ORDER BY id"
            )
            return {
                row[0]: Entry(*row[:4])._replace(aliases=tuple(row[4].split()), origin=row[5]) for row in rows
            }

    def entries(self) -> list[Entry]:
        """Cheap enough for completion: no imported table's rows are read."""
        bundled = [entry_of(table) for table in bundled_tables().values() if table.id not in self.imported]
        return [*bundled, *self.imported.values()]

    def __iter__(self) -> Iterator[str]:
        return (entry.id for entry in self.entries())

    def __len__(self) -> int:
        return len(self.entries())

    def __getitem__(self, table_id: str) -> Table:
        if table_id not in self.imported:
            return bundled_tables()[table_id]
        if table_id not in self._loaded:
            self._loaded[table_id] = self._linked(self._read(table_id))
        return self._loaded[table_id]

    def change(self, added: Mapping[str, list[Table]], removed: list[str]) -> None:
        """Stores tables, listed by their origin, and removes others: all of it or none."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with self._transaction() as database:
            database.executemany("DELETE FROM tables WHERE id = ?", [(table_id,) for table_id in removed])
            database.executemany(
                "INSERT OR REPLACE INTO tables VALUES (?, ?, ?, ?, ?, ?, ?)",
                (
                    (*entry_of(table)[:4], " ".join(table.aliases), origin, _body(table))
                    for origin, tables in added.items()
                    for table in tables
                ),
            )
        self._loaded.clear()
        for cached in ("imported", "_ids_by_alias"):
            vars(self).pop(cached, None)

    def _read(self, table_id: str) -> Table:
        with self._transaction() as database:
            found = database.execute("SELECT body FROM tables WHERE id = ?", (table_id,)).fetchone()
        try:
            return Table.model_validate_json(found[0] if found else "")
        except ValidationError:
            raise SoloError(f"The table '{table_id}' is damaged or gone. Import its file again.") from None

    @cached_property
    def _ids_by_alias(self) -> dict[str, list[str]]:
        ids: dict[str, list[str]] = {}
        for entry in self.imported.values():
            for alias in (entry.id, *entry.aliases):
                ids.setdefault(alias, []).append(entry.id)
        return ids

    def _linked(self, table: Table) -> Table:
        """References become ids only now, so that files may be imported in any order."""
        origin = self.imported[table.id].origin
        for row in table.rows:
            for piece in row.references():
                piece.table = self._id_for(piece, origin)
        return table

    def _id_for(self, piece: Piece, origin: str) -> str:
        """Prefers a table from the same file. If a note was renamed, its block ids still tell."""
        alias = piece.table
        ids = self._ids_by_alias.get(alias, [])
        if not ids and alias.startswith("foundry:"):
            # An export may leave out its own id, so the label is tried as a name.
            ids = self._ids_by_alias.get(f"foundry:{slug(piece.text)}", [])
        block = self._ids_by_alias.get(f"^{alias.partition('^')[2]}", [])
        neighbours = [each for each in ids or block if self.imported[each].origin == origin]
        return next(iter(neighbours or ids), alias)

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self._path, timeout=10)) as database, database:
                version = database.execute("PRAGMA user_version").fetchone()[0]
                if version > _FORMAT:
                    raise SoloError(f"{self._path} was written by a newer Solo. Upgrade to use its tables.")
                if version == 0:
                    database.execute(_SCHEMA)
                    database.execute(f"PRAGMA user_version = {_FORMAT}")
                yield database
        except sqlite3.OperationalError as error:
            raise SoloError(f"{self._path}: {error}. Check that it can be written, and try again.") from None
        except sqlite3.DatabaseError as error:
            raise SoloError(f"{self._path}: {error}. Move it away, and import your tables again.") from None


def _body(table: Table) -> str:
    return table.model_dump_json(exclude_defaults=True)
