"""Opens a save's database, and refuses by name one that is damaged, foreign or too new."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from solo.storage import format as layout
from solo.support.errors import SoloError

_SQLITE_HEADER = b"SQLite format 3\0"
_BUSY_SECONDS = 10


class SaveError(SoloError):
    pass


@contextmanager
def reading(path: Path | None) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, zlib.error, ValueError, LookupError, TypeError) as error:
        cause = str(error).split("\n")[0][:80]
        raise SaveError(f"{path} is damaged ({cause}). It has been left as it is: try a copy.") from None


@contextmanager
def writing(connection: sqlite3.Connection, path: Path | None) -> Iterator[None]:
    """One transaction: all of it is on disk when the block ends, or none of it."""
    try:
        connection.execute("BEGIN IMMEDIATE")
        yield
        connection.execute("COMMIT")
    except sqlite3.Error as error:
        raise SaveError(
            f"{path} could not be written: {error}. Nothing was changed. Mend that, then try again."
        ) from None
    finally:
        if connection.in_transaction:
            connection.rollback()


def connect(path: Path | None) -> sqlite3.Connection:
    return sqlite3.connect(path or ":memory:", isolation_level=None, timeout=_BUSY_SECONDS)


def _header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(100)


def _is_ours(header: bytes) -> bool:
    return header.startswith(_SQLITE_HEADER) and int.from_bytes(header[68:72]) == layout.APPLICATION_ID


def is_save(path: Path) -> bool:
    return path.is_file() and _is_ours(_header(path))


def check_header(path: Path) -> int:
    """The save's format, read before SQLite can touch the file."""
    header = _header(path)
    if not _is_ours(header):
        raise SaveError(f"{path} is not a Solo save, or its start is damaged. It has been left as it is.")
    version = int.from_bytes(header[60:64])
    if version > layout.FORMAT:
        raise SaveError(f"{path} has format {version}, from a newer Solo. Upgrade Solo to open it.")
    if version < layout.OLDEST_READABLE:
        raise SaveError(f"{path} has format {version}, which no Solo wrote. It has been left as it is.")
    return version


def opened(path: Path, *, to_write: bool) -> sqlite3.Connection:
    """An older format is migrated: in the file if it is to be played, else in a copy in memory."""
    version, connection = check_header(path), connect(path)
    try:
        with reading(path):
            pages, size = (
                connection.execute(f"PRAGMA {name}").fetchone()[0] for name in ("page_count", "page_size")
            )
            if pages * size > path.stat().st_size:
                raise ValueError("it has been cut short")
            if version < layout.FORMAT and not to_write:
                original, connection = connection, connect(None)
                original.backup(connection)
                original.close()
        for old in range(version, layout.FORMAT):
            with writing(connection, path), reading(path):
                layout.MIGRATIONS[old](connection)
                connection.execute(f"PRAGMA user_version = {old + 1}")
    except BaseException:
        connection.close()
        raise
    return connection
