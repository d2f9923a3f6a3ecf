"""Settles the attempt itself: what did or did not happen."""

from collections.abc import Container

from solo.director import debts
from solo.turn.context import Turn
from solo.turn.surroundings import drop_asset
from solo.turn.tasks import task
from solo.world.actions import NO_ROLL, Action, Attempt, Outcome
from solo.world.state import World


def target_kind(world: World, attempt: Attempt) -> str:
    kinds: dict[str, Container[str]] = {"person": world.people, "thing": world.things, "place": world.places}
    return next((kind for kind, entities in kinds.items() if attempt.target in entities), "scene")


@task("settle")
def settle(turn: Turn, succeeded: bool) -> None:
    attempt = turn.attempt
    attempt.succeeded = succeeded
    if attempt.action:
        _settle_written(turn, attempt, attempt.action, succeeded)
    else:
        _tell_by_goal(turn, attempt, succeeded)
        outcome = turn.content.outcomes.get(f"{attempt.goal}-{target_kind(turn.world, attempt)}", Outcome())
        turn.apply(outcome.do if succeeded else outcome.fail, attempt.cast)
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
        _tell_by_goal(turn, attempt, succeeded)
    if key:
        world.scene.taken.append(key)
        world.episode.tried[key] = succeeded
        world.used[f"action:{key}"] = world.used.get(f"action:{key}", 0) + 1
    if action.settles:
        world.scene.settled, world.scene.ending = succeeded, True
    turn.apply(effects, attempt.cast)


def _tell_by_goal(turn: Turn, attempt: Attempt, succeeded: bool) -> None:
    world, result = turn.world, "success" if succeeded else "failure"
    kind = target_kind(world, attempt)
    given: dict[str, object] = {"topic": attempt.topic} if attempt.topic else {}
    if kind == "place":
        given["there"] = world.places[attempt.target]
    told = len(turn.events)
    for key in (f"{attempt.goal}-{kind}-{result}", f"{attempt.goal}-{result}"):
        if len(turn.events) == told:
            turn.say(key, **given)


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
