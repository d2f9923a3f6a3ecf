"""The pure core: a game and an input give the next game and its events."""

from dataclasses import dataclass
from importlib import import_module

from solo.content.library import Content
from solo.director import bargains, moves, outcomes  # noqa: F401  (registers the tasks that rules hand over)
from solo.engine.beats import can_drop_attempt, next_beat
from solo.engine.game import Game, world_from
from solo.engine.inputs import Act, Answer, Aside, Choose, Input, Recorded
from solo.engine.party import find_seat, needs_seat
from solo.engine.phases import follow, machine
from solo.engine.seats import route
from solo.support.errors import RefusedError
from solo.turn import knowledge, people, surroundings  # noqa: F401  (registers the shared effects)
from solo.turn.context import Turn
from solo.turn.tasks import TASKS
from solo.world.decisions import Decision
from solo.world.events import Event
from solo.world.limits import Limits
from solo.world.state import World

# Far above any real turn. A scenario whose effects chase each other is stopped here.
MOST_TASKS = 5000


@dataclass(frozen=True)
class Stepped:
    game: Game
    events: list[Event]
    tallies: list[str]


def step(game: Game, recorded: Recorded, content: Content, limits: Limits) -> Stepped:
    """Does no I/O and leaves `game` as it was. Raises RefusedError for an input that does not fit."""
    world = world_from(game.world.model_dump(mode="json"))
    turn = Turn(world, game.script, content, limits, game.tables, redraw=recorded.redraw)
    if not is_legal(world, recorded.given.kind):
        raise RefusedError(turn.word(f"refused-{recorded.given.kind}"))
    if recorded.given.kind != "begin":
        # The tasks of commands and typed lines, for which the first prompt need not wait.
        import_module("solo.engine.asides")
    _accept(turn, recorded.given)
    _run(turn)
    return Stepped(Game(world, turn.script, turn.tables), turn.events, turn.tallies)


def is_legal(world: World, input_kind: str) -> bool:
    if input_kind == "act" and world.phase == "roll" and not can_drop_attempt(world):
        return False
    return machine().takes(world.phase, input_kind)


def _accept(turn: Turn, given: Input) -> None:
    world, pending = turn.world, turn.world.pending
    match given:
        case Choose(option=option) if pending and 0 <= option < len(pending.options):
            world.stack.pop()
            turn.then(*pending.options[option].then)
        case Answer(value=value) if pending and pending.accepts:
            world.stack.pop()
            turn.then(pending.accepts.given(value))
        case Act(task=task):
            world.stack.clear()
            world.attempt = None
            turn.then(task)
        case Aside(kind=kind, task=task):
            if kind != "aside" and pending and pending.again:
                world.stack[-1] = pending.again
            turn.then(task)
        case Choose() | Answer():
            raise RefusedError(turn.word("refused-choose"))


def _run(turn: Turn) -> None:
    """Works down the stack until the user must choose, or the game is over."""
    world = turn.world
    for _ in range(MOST_TASKS):
        world.stack += reversed(turn.queued)
        turn.queued = []
        if world.phase == "over":
            return
        if needs_seat(world):
            find_seat(turn)
        elif not world.stack:
            next_beat(turn)
        elif isinstance(top := world.stack[-1], Decision):
            if route(turn, top):
                return
        else:
            world.stack.pop()
            if top.name == "respond":
                follow(world, "respond")
            if world.practice:
                from solo.coach.seat import carry_out

                carry_out(turn, top)
            else:
                TASKS[top.name](turn, *top.args)
    raise RefusedError(turn.word("refused-endless"))
