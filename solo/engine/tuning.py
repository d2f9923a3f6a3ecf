"""The player's hand on the GM's tables."""

from typing import Any

from solo.turn.context import Turn
from solo.turn.tasks import task


@task("use-table")
def use_table(turn: Turn, purpose: str, table_id: str, copies: dict[str, Any]) -> None:
    """With no table, the GM goes back to its own."""
    draws = turn.world.setup.draws
    if not table_id:
        draws.pop(purpose, None)
        turn.change("table-not-in-use", purpose=purpose)
        return
    draws[purpose], turn.tables = table_id, turn.tables | copies
    turn.change("table-in-use", purpose=purpose, table=copies[table_id]["name"])


@task("set-weight")
def set_weight(turn: Turn, name: str, factor: float, always: bool) -> None:
    turn.world.setup.weights[name] = factor
    turn.change("weight-set", name=f"“{name}”", factor=factor, shown=f"{factor:g}", always=always)
