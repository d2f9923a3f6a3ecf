"""What commands do to a game without taking a turn in its story."""

from solo.engine import readings  # noqa: F401  (registers the tasks of typed lines)
from solo.rules.registry import system_of
from solo.support.errors import RefusedError
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Option


@task("record")
def record(turn: Turn, text: str, style: str) -> None:
    """Puts a line in the journal, and does nothing else."""
    turn.emit("note", text, style=style)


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
