"""A Test's final result: showing it, and paying for it."""

from dataclasses import astuple
from typing import Any

from solo.rules.eulab import data, goodwill, uses
from solo.rules.eulab.chart import DIE_NAMES, die_read, outcome_of, raised, succeeds
from solo.rules.eulab.outcome import conclude
from solo.rules.eulab.plans import Boost, Plan
from solo.rules.flow import report_roll
from solo.turn.context import Turn
from solo.turn.surroundings import drop_asset
from solo.turn.tasks import task
from solo.world.decisions import Task


def dice_reading(turn: Turn, dice: list[int], added: int) -> str:
    """'Destiny 4, Setbacks 3, Opportunities 1. Even: Setbacks 3 + 1 = 4, Success with Setback'."""
    face = dice[die_read(dice)]
    return turn.word(
        "dice-read",
        faces=", ".join(f"{name} {each}" for name, each in zip(DIE_NAMES, dice, strict=True)),
        odd=dice[0] % 2,
        die=DIE_NAMES[die_read(dice)],
        face=face,
        added=raised(dice, added) - face,
        total=raised(dice, added),
        outcome=turn.word(f"outcome-{outcome_of(dice, added)}"),
    )


def finishing(dice: list[int], plan: Plan, shrug: str = "") -> Task:
    return finish.later(dice, plan.free, plan.points, [list(astuple(each)) for each in plan.boosts], shrug)


def _pay(turn: Turn, boost: Boost) -> None:
    if boost.source == "edge":
        drop_asset(turn, boost.key)
        turn.tally("edge-used")
    elif boost.owner == turn.attempt.actor:
        uses.use_skill(turn, boost.owner, boost.key)
    else:
        goodwill.lend_skill(turn, boost.owner, boost.key)


@task("eu-finish")
def finish(turn: Turn, dice: list[int], free: int, points: int, paid: list[list[Any]], shrug: str) -> None:
    who, approach = turn.attempt.actor, turn.attempt.move
    boosts = [Boost(*each) for each in paid]
    spent = raised(dice, free + points + sum(boost.adds for boost in boosts)) - dice[die_read(dice)]
    outcome = outcome_of(dice, spent)
    text = turn.word(
        "test-result",
        who=turn.person(who),
        approach=data.approach_name(turn, approach),
        reading=dice_reading(turn, dice, spent),
        prepared=turn.attempt.prepared if free else "",
    )
    report_roll(turn, who, text, outcome, dice, spent=spent, names=list(DIE_NAMES), approach=approach)
    turn.tally("test")
    turn.tally(outcome)
    if free:
        turn.tally("prepared")
    if points:
        uses.spend_points(turn, who, approach, points)
    for boost in boosts:
        _pay(turn, boost)
    if shrug:
        uses.use_skill(turn, who, shrug)
    if not succeeds(outcome):
        goodwill.withhold_help(turn)
    conclude(turn, outcome, bool(shrug))
