"""The loop within a scene: offer, attempt, and see whether the scene goes on."""

from typing import Any

from solo.director import framing, offers
from solo.director.outcomes import settle
from solo.engine.writing import invite_telling
from solo.rules.flow import begin_attempt
from solo.rules.registry import system_of
from solo.turn.context import Turn
from solo.turn.surroundings import end_scene
from solo.turn.tasks import task
from solo.world.actions import NO_ROLL, Attempt
from solo.world.decisions import Option, Task
from solo.world.state import World

MOST_OPTIONS = 4
USUAL_OPTIONS = 3
FEWEST_OPTIONS = 2
MOST_BEATS = 6
PRESSURE_AFTER = 2
# Typed looks and questions are quick: this many make a beat.
LINES_IN_A_BEAT = 3


@task("attempt")
def see_through(turn: Turn, data: dict[str, Any]) -> None:
    turn.world.attempt = Attempt.model_validate(data)
    if offers.settles(turn.attempt) and not turn.world.scene.pressed and turn.world.scene.kind != "finale":
        framing.press(turn, interrupts=True)
    if turn.attempt.move == NO_ROLL:
        settle(turn, True)
    else:
        system_of(turn).attempt(turn)


def taking(attempt: Attempt) -> list[Task]:
    """The tasks that make an attempt the lead's action for this beat."""
    return [begin_attempt(attempt), end_beat.later()]


def can_drop_attempt(world: World) -> bool:
    """Only before its dice, and only if it was the player's own idea."""
    attempt, pending = world.attempt, world.pending
    if not attempt or not attempt.voluntary or attempt.succeeded is not None:
        return False
    return pending is not None and pending.topic == "roll" and world.stack[:-1] == [end_beat.later()]


@task("end-beat")
def end_beat(turn: Turn) -> None:
    turn.world.scene.beats += 1
    invite_telling(turn)
    system_of(turn).beat_ends(turn)


@task("end-line")
def end_line(turn: Turn) -> None:
    """After a typed line that only looked or asked."""
    scene = turn.world.scene
    scene.idle_lines += 1
    scene.beats += scene.idle_lines % LINES_IN_A_BEAT == 0


@task("next-beat")
def next_beat(turn: Turn) -> None:
    """What happens when nothing else is waiting."""
    world, scene = turn.world, turn.world.scene
    world.attempt = None
    if scene.kind == "finale":
        _next_stage(turn)
    elif scene.ending or scene.beats >= MOST_BEATS:
        turn.then(Task(name="wrap-scene"))
    else:
        if not scene.pressed and (scene.beats >= PRESSURE_AFTER or (scene.beats and _offers_a_way_out(turn))):
            framing.press(turn)
        ask_action(turn)


def _offers_a_way_out(turn: Turn) -> bool:
    """The ways to settle a scene, and its close, are written to follow its pressure."""
    labels = {offers.label_of(turn, each) for each in offers.scene_attempts(turn) if offers.settles(each)}
    return any(option.label in labels for option in action_options(turn))


def _next_stage(turn: Turn) -> None:
    scene = turn.world.scene
    if scene.stage >= scene.stages:
        turn.then(Task(name="conclude"))
        return
    if scene.stages_told <= scene.stage:
        framing.tell_stage(turn)
    ask_action(turn)


@task("ask-action")
def ask_action(turn: Turn) -> None:
    options = action_options(turn)
    turn.ask(turn.world.lead, turn.word("ask-action"), options, topic="act", again=ask_action.later())


def _option(turn: Turn, attempt: Attempt) -> Option:
    return Option(
        label=offers.label_of(turn, attempt), then=taking(attempt), weight=3 if attempt.prepared else 1
    )


def action_options(turn: Turn) -> list[Option]:
    """The scene's own actions, with room for whatever presses from outside it."""
    scene, written = turn.world.scene, offers.scene_attempts(turn)
    if scene.kind == "finale":
        staged = [_option(turn, each) for each in written[:MOST_OPTIONS]]
        return staged or [Option(label=turn.word("press-on"), then=[skip_stage.later()])]
    pressing = [] if offers.is_closing(turn) and scene.id else _pressing(turn)[: 1 if written else 2]
    options = [_option(turn, each) for each in offers.paced(turn, written, MOST_OPTIONS - len(pressing))]
    options += pressing
    can_leave = scene.beats >= offers.SETTLING_FROM and not any(map(offers.settles, written))
    options += [_option(turn, each) for each in _padding(turn, written, len(options) + can_leave)]
    if (can_leave and len(options) < MOST_OPTIONS) or len(options) < FEWEST_OPTIONS:
        options.append(Option(label=turn.word("move-on"), then=[end_scene.later()], weight=0.3))
    return options


def _padding(turn: Turn, written: list[Attempt], offered: int) -> list[Attempt]:
    """A written scene keeps to its own business, and to what earlier play has left between its people."""
    scene = turn.world.scene
    if not scene.id:
        return offers.moments(turn, MOST_OPTIONS - offered)
    if offers.is_closing(turn):
        return []
    has_time = scene.kind not in ("opening", "hook") and scene.mood == "quiet"
    padding = offers.moments(turn, USUAL_OPTIONS - offered, prompted_by_play=True) if has_time else []
    if offered + len(padding) >= FEWEST_OPTIONS:
        return padding
    shown = offers.paced(turn, written, MOST_OPTIONS)
    early = [each for each in written if offers.settles(each) and each not in shown]
    return padding + (early[: USUAL_OPTIONS - offered] or offers.moments(turn, FEWEST_OPTIONS - offered))


def _pressing(turn: Turn) -> list[Option]:
    """Heading off what looms, and what the rules suggest. They take turns at being first."""
    of_rules = [
        option.model_copy(update={"then": [*option.then, end_beat.later()]})
        for option in system_of(turn).offers(turn)[:2]
    ]
    averting = [_option(turn, each) for each in offers.averting(turn) if offers.belongs(turn, each)]
    return [*averting, *of_rules] if turn.world.scene.beats % 2 else [*of_rules, *averting]


@task("skip-stage")
def skip_stage(turn: Turn) -> None:
    """Every action of this stage has been ruled out."""
    turn.world.scene.stage += 1
