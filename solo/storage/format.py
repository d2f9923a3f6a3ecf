"""The layout of a save, and how an older one is brought up to date."""

import json
import sqlite3
import zlib
from collections.abc import Callable
from typing import Any

FORMAT = 1
OLDEST_READABLE = 1
# "Solo", in the header field that SQLite keeps for the purpose.
APPLICATION_ID = 0x536F6C6F

SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE present (name TEXT PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE scripts (turn INTEGER PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE turns (turn INTEGER PRIMARY KEY, entry BLOB NOT NULL, undo BLOB NOT NULL);
"""

# For each old format, what turns it into the next. It runs inside a transaction.
MIGRATIONS: dict[int, Callable[[sqlite3.Connection], None]] = {}


def packed(value: Any) -> bytes:
    """zlib's checksum also shows when a save has been damaged."""
    return zlib.compress(json.dumps(value, separators=(",", ":")).encode(), 1)


def unpacked(data: bytes) -> Any:
    return json.loads(zlib.decompress(data))
