"""The imported tables that the GM draws on. A game has its own copies."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from solo.dice.stream import Stream
from solo.support.errors import SoloError
from solo.support.text import one_line
from solo.turn.context import Turn

if TYPE_CHECKING:
    from solo.oracle.table import Table

MOST_CHARACTERS = 300
_TRIES = 8


class _Copies(Mapping[str, "Table"]):
    """Reads a table only when it is rolled on."""

    def __init__(self, copies: dict[str, Any]) -> None:
        self._copies = copies

    def __getitem__(self, key: str) -> "Table":
        from solo.oracle.table import Table

        return Table.model_validate(self._copies[key])

    def __iter__(self) -> Iterator[str]:
        return iter(self._copies)

    def __len__(self) -> int:
        return len(self._copies)


def draws(turn: Turn, purpose: str, stream: Stream) -> Iterator[str]:
    """A few results from the table for `names`, `places` or `complications`; none if there is no table."""
    table_id = turn.world.setup.draws.get(purpose, "")
    if table_id not in turn.tables:
        return
    from solo.oracle.rolling import Roller

    copies = _Copies(turn.tables)
    table, roller = copies[table_id], Roller(copies, stream)
    for _ in range(_TRIES):
        try:
            text = one_line(roller.roll(table).text)
        except SoloError:
            return
        if any(character.isalpha() for character in text):
            yield text if len(text) <= MOST_CHARACTERS else f"{text[:MOST_CHARACTERS].rsplit(' ', 1)[0]}…"
