"""Settles the attempt itself: what did or did not happen."""

from solo.director import debts
from solo.director.stock_phrases import tell_unwritten
from solo.director.unwritten import settle_unwritten
from solo.turn.context import Turn
from solo.turn.surroundings import drop_asset
from solo.turn.tasks import task
from solo.world.actions import NO_ROLL, Action, Attempt


@task("settle")
def settle(turn: Turn, succeeded: bool) -> None:
    attempt = turn.attempt
    attempt.succeeded = succeeded
    if attempt.action:
        _settle_written(turn, attempt, attempt.action, succeeded)
    else:
        settle_unwritten(turn, attempt, succeeded)
    if attempt.averts:
        _settle_averting(turn, attempt.averts, succeeded)
    if turn.world.scene.kind == "finale" and _decides_stage(turn, attempt):
        turn.world.scene.stage += 1
        turn.world.episode.wins += succeeded


def _settle_written(turn: Turn, attempt: Attempt, action: Action, succeeded: bool) -> None:
    world, key = turn.world, attempt.action_id
    text = turn.narrator.render(action.success if succeeded else action.failure, attempt.cast)
    source = f"action:{key or attempt.label}:{'won' if succeeded else 'lost'}"
    effects = action.do if succeeded else action.fail
    if text and source not in turn.limits.struck:
        turn.narrate(text, source, action.tags, brief=bool(effects) or not succeeded)
    else:
        tell_unwritten(turn, attempt, succeeded)
    if key:
        world.scene.taken.append(key)
        world.episode.tried[key] = succeeded
        world.mark_used(f"action:{key}")
    if action.settles:
        world.scene.settled, world.scene.ending = succeeded, True
    turn.apply(effects, attempt.cast)


def _settle_averting(turn: Turn, averts: str, succeeded: bool) -> None:
    if succeeded:
        turn.then(debts.avert.later(averts), drop_asset.later(averts))
    for debt in turn.world.debts:
        debt.contested = debt.contested or debt.id == averts


def _decides_stage(turn: Turn, attempt: Attempt) -> bool:
    scene = turn.world.scene
    stages = turn.script.scenes[scene.id].stages[scene.stage :][:1]
    if any(attempt.action_id in stage.actions for stage in stages):
        return True
    return attempt.voluntary and attempt.move != NO_ROLL and not attempt.averts
