"""Small dramas between PCs: finding one that fits, and playing it between the lead's actions."""

from typing import Any

from solo.rules.die_for_you.aftermath import ASIDE
from solo.rules.die_for_you.data import Aside
from solo.rules.die_for_you.ledger import sheet_of
from solo.rules.die_for_you.rolling import begin_roll
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.actions import Attempt, Cast


def cast_for(turn: Turn, pc: str) -> Cast:
    about = sheet_of(turn.world, pc).want_about
    return {"pc": pc, **({"about": about} if about else {})}


def source_of(aside_id: str) -> str:
    return f"aside:{aside_id}"


def fitting(turn: Turn, asides: dict[str, Aside], pc: str) -> str:
    """The id of the least used that fits, then the most specific. It draws no random number."""
    cast, world = cast_for(turn, pc), turn.world
    found = [
        key
        for key, aside in asides.items()
        if turn.holds(aside.when, cast) and not turn.limits.hides(aside.action.tags, source_of(key))
    ]
    if not found:
        return ""
    start = (world.setup.seed + world.scene.number) % len(found)
    turned = found[start:] + found[:start]
    return min(turned, key=lambda key: (world.used.get(source_of(key), 0), -len(asides[key].when)))


@task("dfy-mark-aside")
def mark_used(turn: Turn, aside_id: str) -> None:
    turn.world.mark_used(source_of(aside_id))


def announce(turn: Turn, aside_id: str, aside: Aside, pc: str) -> None:
    mark_used(turn, aside_id)
    turn.tell(aside.opening, cast_for(turn, pc), source_of(aside_id))


def attempt_of(turn: Turn, aside: Aside, pc: str, *, actor: str, target: str, tags: list[str]) -> Attempt:
    action, cast = aside.action, cast_for(turn, pc)
    return Attempt(
        actor=actor,
        label=turn.narrator.render(action.label, cast),
        goal=action.goal,
        move=action.roll,
        target=target,
        stake=action.stake,
        tags=[*action.tags, *tags],
        voluntary=True,
        action=action,
        cast=cast,
    )


def play(turn: Turn, attempt: Attempt) -> None:
    """Rolls it as the current attempt, then puts back the one that it interrupted."""
    interrupted = turn.world.attempt
    attempt.tags.append(ASIDE)
    attempt.voluntary = False
    turn.world.attempt = attempt
    begin_roll(turn)
    turn.then(resume.later(interrupted.model_dump(exclude_defaults=True) if interrupted else None))


@task("dfy-resume")
def resume(turn: Turn, attempt: dict[str, Any] | None) -> None:
    turn.world.attempt = Attempt(**attempt) if attempt else None
