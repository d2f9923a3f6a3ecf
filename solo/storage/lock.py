"""Keeps a second program off a save that is being played. Reading it stays possible."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from solo.support.errors import SoloError


class Lock:
    """An open transaction on an empty file beside the save. The system frees it if the program dies."""

    def __init__(self, save: Path) -> None:
        real = save.resolve()
        self._path = real.with_name(f".{real.name}.lock")
        try:
            self._connection = sqlite3.connect(self._path, timeout=0, isolation_level=None)
            self._connection.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise SoloError(f"{save} is in use by another program. Quit that game first.") from None
            raise SoloError(f"{save} cannot be written: {error}. Check its folder.") from None

    def release(self) -> None:
        # Removed while still held, where the system allows it, so that nobody can lock a file that then goes.
        with suppress(OSError):
            self._path.unlink()
            self._connection.close()
            return
        self._connection.close()
        with suppress(OSError):
            self._path.unlink()
