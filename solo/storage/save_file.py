"""A saved game: its present state, and every turn with the way back from it."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from solo.content.scenario import Scenario
from solo.engine.game import Game, world_from
from solo.storage import database
from solo.storage.database import SaveError, reading, writing
from solo.storage.diff import patch_between, patched
from solo.storage.entries import Entry, standing
from solo.storage.format import SCHEMA, packed, unpacked
from solo.storage.lock import Lock
from solo.world.events import Event
from solo.world.limits import Limits

_BATCH = 50
# More than a whole one-shot. Checking every turn would make a long campaign slow to resume.
_TURNS_CHECKED = 150


@dataclass(frozen=True)
class Moment:
    """The game as it stood after a turn."""

    turn: int
    game: Game
    state: dict[str, Any]


class SaveFile:
    """With no path, it is held in memory."""

    now: Moment
    limits: Limits

    def __init__(self, connection: sqlite3.Connection, path: Path | None, lock: Lock | None = None) -> None:
        self._connection, self.path, self._lock = connection, path, lock

    @classmethod
    def create(
        cls, path: Path | None, unbegun: Game, opening: tuple[Entry, Game], limits: Limits
    ) -> "SaveFile":
        """The file appears whole or not at all, and never in place of another.

        The game before its opening is turn -1, so that the opening too can be played again.
        """
        draft = cls(database.connect(None), None)
        draft._connection.executescript(SCHEMA)
        draft.now = Moment(-1, unbegun, unbegun.world.model_dump(mode="json"))
        draft._keep_script(-1, unbegun)
        draft.commit(draft.now, [opening], limits)
        if path is None:
            return draft
        with closing(draft):
            lock = draft._write_copy(path)
        save = cls(database.connect(path), path, lock)
        save.now, save.limits = draft.now, limits
        return save

    @classmethod
    def open(cls, path: Path, *, to_write: bool = True) -> "SaveFile":
        database.check_header(path)
        lock = Lock(path) if to_write else None
        save = cls(database.connect(None), path, lock)
        try:
            save._connection.close()
            save._connection = database.opened(path, to_write=to_write)
            save._load()
            if to_write:
                save._check()
        except BaseException:
            save.close()
            raise
        return save

    def close(self) -> None:
        self._connection.close()
        if self._lock:
            self._lock.release()
            self._lock = None

    def copy_to(self, path: Path) -> None:
        self._write_copy(path).release()

    def _write_copy(self, path: Path) -> Lock:
        path.parent.mkdir(parents=True, exist_ok=True)
        taken = SaveError(f"{path} already exists. Choose another name, or go on with it by `solo resume`.")
        if path.exists():
            raise taken
        lock, partial = Lock(path), path.with_name(f".{path.name}.new")
        try:
            partial.unlink(missing_ok=True)
            with closing(database.connect(partial)) as copy:
                # Nothing needs rolling back in a file that is thrown away unless it is finished.
                copy.execute("PRAGMA journal_mode = OFF")
                self._connection.backup(copy)
            if path.exists():
                raise taken
            # A journal left by an earlier save of this name would be played into the new one.
            path.with_name(f"{path.name}-journal").unlink(missing_ok=True)
            partial.replace(path)
        except BaseException as error:
            partial.unlink(missing_ok=True)
            lock.release()
            if isinstance(error, sqlite3.Error):
                raise SaveError(f"{path} could not be written: {error}.") from None
            raise
        return lock

    def _one(self, query: str, *values: object) -> Any:
        return unpacked(self._connection.execute(query, values).fetchone()[0])

    def _load(self) -> None:
        with reading(self.path):
            self._connection.execute("BEGIN")
            present = self._one("SELECT data FROM present WHERE name = 'state'")
            self.limits = Limits.model_validate(self._one("SELECT data FROM present WHERE name = 'limits'"))
            self.now = self._moment(present["turn"], present["world"])
            self._connection.execute("COMMIT")
            if next(self.entries(backwards=True)).turn < self.now.turn:
                raise ValueError("its last turn is missing")

    def _check(self) -> None:
        """Finds damage in the latest turns before anything is written beside it."""
        first, run = max(0, self.now.turn - _TURNS_CHECKED), self._connection.execute
        with reading(self.path):
            if not first and (verdict := run("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                raise ValueError(verdict.split("\n")[-1])
            turns = run("SELECT entry, undo FROM turns WHERE turn >= ?", (first,)).fetchall()
            if len(turns) <= self.now.turn - first:
                raise ValueError("a turn is missing")
            scripts = [] if first else run("SELECT data FROM scripts").fetchall()
            for row in (*turns, *scripts):
                for blob in row:
                    zlib.decompress(blob)

    def _moment(self, turn: int, state: dict[str, Any]) -> Moment:
        kept = self._one("SELECT data FROM scripts WHERE turn <= ? ORDER BY turn DESC LIMIT 1", turn)
        return Moment(
            turn, Game(world_from(state), Scenario.model_validate(kept["script"]), kept["tables"]), state
        )

    def moment_after(self, turn: int) -> Moment:
        """An earlier moment. The save is not changed."""
        state = self.now.state
        with reading(self.path):
            for later in range(self.now.turn, turn, -1):
                state = patched(state, self._one("SELECT undo FROM turns WHERE turn = ?", later))
            return self._moment(turn, state)

    def commit(self, base: Moment, turns: list[tuple[Entry, Game]], limits: Limits | None = None) -> None:
        """In one transaction: drops every turn after `base`, and adds these."""
        now, run = base, self._connection.execute
        with writing(self._connection, self.path):
            if base.turn < self.now.turn:
                run("DELETE FROM turns WHERE turn > ?", (base.turn,))
                run("DELETE FROM scripts WHERE turn > ?", (base.turn,))
            for entry, game in turns:
                now = self._add(now, entry, game)
            run("REPLACE INTO present VALUES ('state', ?)", (packed({"turn": now.turn, "world": now.state}),))
            if limits is not None:
                run("REPLACE INTO present VALUES ('limits', ?)", (packed(limits.model_dump()),))
        self.now = now
        self.limits = self.limits if limits is None else limits

    def _add(self, before: Moment, entry: Entry, game: Game) -> Moment:
        state = game.world.model_dump(mode="json")
        undo = packed(patch_between(state, before.state))
        self._connection.execute(
            "INSERT INTO turns VALUES (?, ?, ?)", (entry.turn, _packed_entry(entry), undo)
        )
        if game.script is not before.game.script or game.tables is not before.game.tables:
            self._keep_script(entry.turn, game)
        return Moment(entry.turn, game, state)

    def _keep_script(self, turn: int, game: Game) -> None:
        kept = {"script": game.script.model_dump(mode="json", exclude_unset=True), "tables": game.tables}
        self._connection.execute("INSERT INTO scripts VALUES (?, ?)", (turn, packed(kept)))

    def retell(self, entry: Entry) -> None:
        """Keeps a turn's words as they were shown, after a voice has changed them."""
        with writing(self._connection, self.path):
            self._connection.execute(
                "UPDATE turns SET entry = ? WHERE turn = ?", (_packed_entry(entry), entry.turn)
            )

    def entries(self, *, backwards: bool = False) -> Iterator[Entry]:
        """Every turn, read a few at a time."""
        starts = range(0, self.now.turn + 1, _BATCH)
        query = "SELECT entry FROM turns WHERE turn BETWEEN ? AND ? ORDER BY turn"
        for start in reversed(starts) if backwards else starts:
            with reading(self.path):
                rows = self._connection.execute(
                    query, (start, min(start + _BATCH - 1, self.now.turn))
                ).fetchall()
            for (data,) in reversed(rows) if backwards else rows:
                with reading(self.path):
                    entry = _unpacked_entry(data)
                yield entry

    def latest(self) -> Iterator[Entry]:
        """The turns that stand, newest first."""
        return standing(self.entries(backwards=True))

    def journal(self) -> list[Entry]:
        """The turns that stand, in order."""
        return list(self.latest())[::-1]


def _packed_entry(entry: Entry) -> bytes:
    return packed({**vars(entry), "events": [event.to_json() for event in entry.events]})


def _unpacked_entry(data: bytes) -> Entry:
    fields = unpacked(data)
    return Entry(**{**fields, "events": [Event.from_json(each) for each in fields["events"]]})
