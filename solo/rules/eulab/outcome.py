"""What follows a result, whether it came from the dice or from a Quirk."""

from solo.rules.eulab.chart import rider, succeeds
from solo.rules.eulab.hurts import at_the_brink, failure_hurts
from solo.rules.eulab.ledger import is_gentle, ledger_of
from solo.rules.eulab.snags import place_snags
from solo.rules.flow import gm_responds, settle, settle_aside
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.conditions import condition
from solo.world.decisions import Task
from solo.world.state import World

# The tag of a Test that a companion takes unasked. The engine's own telling is in the second person.
VENTURE = "venture"


def gives_condition(world: World, outcome: str) -> bool:
    return outcome == "failure" if is_gentle(world) else not succeeds(outcome)


@task("eu-settle-venture")
def settle_venture(turn: Turn, succeeded: bool) -> None:
    settle_aside(turn, succeeded)


def _telling(turn: Turn, outcome: str) -> tuple[Task, list[Task]]:
    """The task that tells the result, and the GM's answer to it, if it has one."""
    table = rider(outcome) or ("" if succeeds(outcome) else "failure")
    if VENTURE in turn.attempt.tags:
        own_table = "venture-opportunity" if table == "opportunity" else "venture-trouble"
        answer = [gm_responds(own_table, mate=turn.attempt.actor)] if table else []
        return settle_venture.later(succeeds(outcome)), answer
    return settle(succeeds(outcome)), [gm_responds(table)] if table else []


@task("eu-conclude")
def conclude(turn: Turn, outcome: str, unhurt: bool = False) -> None:
    who, approach = turn.attempt.actor, turn.attempt.move
    if who == turn.world.lead:
        ledger = ledger_of(turn.world)
        ledger.approaches[approach] = ledger.approaches.get(approach, 0) + 1
        if succeeds(outcome):
            ledger.deeds[approach] = turn.attempt.label.rstrip(".")
    if rider(outcome):
        turn.teach(rider(outcome))
    told, answer = _telling(turn, outcome)
    hurt = [failure_hurts.later(who)] if gives_condition(turn.world, outcome) and not unhurt else []
    # A Condition that may be their last waits until the GM has answered.
    after = [*answer, *hurt] if at_the_brink(turn, who) else [*hurt, *answer]
    turn.then(told, *after, place_snags.later())


@condition("scene-over")
def scene_is_over(world: World) -> bool:
    """The attempt has ended its scene, so the GM's answer cannot lead on to anything more there."""
    return world.scene.ending
