"""What commands do to a game without taking a turn in its story."""

from typing import Any

from solo.engine import additions, corrections, readings, tuning  # noqa: F401  (registers their tasks)
from solo.rules.registry import system_of
from solo.support.errors import RefusedError
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Option
from solo.world.state import Narration


@task("record")
def record(turn: Turn, text: str, style: str) -> None:
    """Puts a line in the journal, and does nothing else."""
    turn.emit("note", text, style=style)


@task("record-draw")
def record_draw(turn: Turn, text: str, fields: dict[str, Any]) -> None:
    """A roll of the player's own, made with `World.aside_stream`. Moving on makes the next one differ."""
    turn.world.director.position += 1
    turn.emit("note", text, style="oracle", **fields)


@task("pin")
def pin(turn: Turn, who: str, pinned: bool) -> None:
    turn.person(who).pinned = pinned
    turn.change("pinned" if pinned else "unpinned", who=turn.person(who))


@task("set-narration")
def set_narration(turn: Turn, narration: Narration) -> None:
    turn.world.setup.narration = narration
    turn.note(f"narration-{narration}")


@task("ask-spend")
def ask_spend(turn: Turn) -> None:
    options = system_of(turn).spends(turn)
    if not options:
        raise RefusedError(turn.word("nothing-to-spend"))
    keep = Option(label=turn.word("spend-nothing"))
    turn.ask(turn.world.lead, turn.word("ask-spend"), [*options, keep])


@task("new-session")
def new_session(turn: Turn) -> None:
    turn.note("session-ends")
    system_of(turn).session_ends(turn)
    turn.then(start_session.later())


@task("start-session")
def start_session(turn: Turn) -> None:
    system_of(turn).session_starts(turn)
