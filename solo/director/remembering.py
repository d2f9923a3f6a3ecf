"""Tells the rows and moments that rest on something that happened earlier in play."""

from solo.turn.context import Turn
from solo.world.actions import Castable
from solo.world.clauses import alternatives

_HISTORY = (
    "ally", "dead", "grateful", "grudge", "has-edge", "has-snag", "holding", "knows", "knows-secret", "lost",
    "missing", "old-grudge", "old-kindness", "owing", "played", "tried", "won",
)  # fmt: skip


def rests_on_the_past(turn: Turn, row: Castable, favoured: list[str]) -> bool:
    history = (*_HISTORY, *turn.content.game.history)
    conditions = [*row.when, *favoured, *(each for asked in row.cast.values() for each in asked)]
    return any(
        all(clause.name in history and not clause.negated for clause in alternatives(each))
        for each in conditions
    )
