"""How rules hand a roll to the rest of the program. The director and the engine carry out these tasks.

A roll goes: `confirm_roll`, `turn.roll`, any spends, `report_roll`, then `settle`, the move's own choices,
and `gm_responds`.
"""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from solo.turn.context import Turn
from solo.world.actions import Attempt
from solo.world.decisions import Option, Task


def begin_attempt(attempt: Attempt) -> Task:
    """Makes it the current attempt, and sees it through: by the rules if it needs a roll."""
    return Task(name="attempt", args=[attempt.model_dump(exclude_defaults=True)])


def settle(succeeded: bool) -> Task:
    """Tells what came of the current attempt, and applies its effects."""
    return Task(name="settle", args=[succeeded])


def settle_aside(turn: Turn, succeeded: bool) -> None:
    """Settles an attempt that the rules began. It counts for nothing in the scene's own business."""
    attempt = turn.attempt
    attempt.succeeded = succeeded
    if action := attempt.action:
        turn.tell(action.success if succeeded else action.failure, attempt.cast, tags=action.tags)
        turn.apply(action.do if succeeded else action.fail, attempt.cast)


def gm_responds(table: str, **cast: str) -> Task:
    """The GM draws on a table: always a `gm-move`, its narration and a change. `cast` gives extra roles."""
    return Task(name="respond", args=[table, cast])


def settle_at_a_price(table: str) -> Task:
    """Settles the attempt as a success if the actor will pay a price from the table, or else as a failure."""
    return Task(name="bargain", args=[table])


def maybe_draw(table: str, **cast: str) -> Task:
    """Tells and applies a row of a table if one fits. It is not the GM's answer to a roll."""
    return Task(name="draw", args=[table, cast])


def confirm_roll(turn: Turn, text: str, options: list[Option], again: Task) -> None:
    """The prompt before the dice. The first option must roll as shown. `again` rebuilds this prompt."""
    if turn.attempt.actor == turn.world.user_seat and not turn.attempt.reconsidered:
        options = [*options, Option(label=turn.word("change-attempt"), then=[Task(name="change-attempt")])]
    turn.ask(turn.attempt.actor, text, options, topic="roll", again=again)


def report_roll(turn: Turn, who: str, text: str, outcome: str, dice: list[int], **fields: Any) -> None:
    """Once for each roll, when its result is final."""
    turn.emit("roll", text, dice=dice, outcome=outcome, who=turn.person(who).name, **fields)


def percent(chance: Fraction | float) -> str:
    """Never rounds the possible to 0% or the uncertain to 100%."""
    rounded = round(chance * 100)
    if 0 < chance < 1 and rounded in (0, 100):
        return "<1%" if rounded == 0 else ">99%"
    return f"{rounded}%"


def odds_line(turn: Turn, chances: Mapping[str, Fraction]) -> str:
    """'28% hit, 44% partial, 28% miss', best first. The names are the wordings `outcome-NAME`."""
    shown = [(outcome, chance) for outcome, chance in reversed(list(chances.items())) if chance]
    return ", ".join(f"{percent(chance)} {turn.word(f'outcome-{outcome}')}" for outcome, chance in shown)
