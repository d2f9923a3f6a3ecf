"""Decides what an import replaces, and what a removal takes."""

from collections.abc import Mapping
from itertools import count

from solo.oracle.importers.drafts import Reading
from solo.oracle.library import Entry, Library, bundled_tables
from solo.oracle.table import Table
from solo.support.errors import SoloError
from solo.support.text import listed, slug

# The origin of tables that came from standard input.
PASTED = "-"


def shelve(library: Library, readings: Mapping[str, Reading]) -> list[str]:
    """Stores the tables, which are listed by origin, and settles their ids. Returns notices for the user."""
    taken: set[str] = set()
    notices = []
    for origin, reading in readings.items():
        moved = {}
        for table in reading.tables:
            if not reading.global_ids:
                moved[table.id] = table.id = _free_id(table, origin, library, taken)
            taken.add(table.id)
            if table.id in bundled_tables():
                notices.append(f"Your '{table.id}' hides the bundled table of that id until you remove it.")
        for row in (row for table in reading.tables for row in table.rows):
            for piece in row.references():
                piece.table = moved.get(piece.table, piece.table)
    files = set(readings) - {PASTED}
    stale = [
        entry.id for entry in library.imported.values() if entry.origin in files and entry.id not in taken
    ]
    if updated := len(taken & set(library.imported)):
        notices.append(f"Updated {updated:,} that had been imported before.")
    if stale:
        notices.append(f"Removed {listed(stale)}: no longer in the file.")
    library.change({origin: reading.tables for origin, reading in readings.items()}, stale)
    return notices


def _free_id(table: Table, origin: str, library: Library, taken: set[str]) -> str:
    """An id is reused only for a new version of its table: one from the same file, or with rows in common."""
    numbers, table_id = count(2), table.id
    while table_id in taken or not _may_replace(table, origin, library, table_id):
        table_id = f"{table.id}-{next(numbers)}"
    return table_id


def _may_replace(table: Table, origin: str, library: Library, table_id: str) -> bool:
    entry = library.imported.get(table_id)
    if entry is None or entry.origin == origin:
        return True
    old, new = ({row.text for row in each.rows} for each in (library[table_id], table))
    return len(old & new) * 2 >= min(len(old), len(new))


def remove_tables(library: Library, typed: str) -> list[Entry]:
    """Removes a table by its id or its whole name, or all whose ids start with 'ID/'. It never guesses."""
    entries = list(library.imported.values())
    found = [entry for entry in entries if entry.id == typed]
    found = found or [entry for entry in entries if entry.id.startswith(f"{typed.rstrip('/')}/")]
    if not found:
        found = [entry for entry in entries if slug(entry.name) == slug(typed)]
        if len(found) > 1:
            raise SoloError(f"Several tables are called '{typed}'. Give one id; `solo table` lists them.")
    if not found and typed in bundled_tables():
        raise SoloError(f"'{typed}' is bundled. Only imported tables can be removed.")
    if not found:
        raise SoloError(f"No imported table has the id '{typed}'. `solo table` lists the ids.")
    library.change({}, [entry.id for entry in found])
    return found
