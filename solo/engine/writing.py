"""The player's own prose. It goes into the story as it is, and is never rolled."""

from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.actions import NO_ROLL
from solo.world.decisions import Option, Task

WRITING = "writing"
_ENDS_WRITING = "."


@task("write")
def write(turn: Turn, text: str) -> None:
    turn.emit("narration", text, author="player")


@task("rewrite")
def rewrite(turn: Turn, text: str) -> None:
    turn.emit("narration", text, author="player", rewrites=True)


@task("keep-writing")
def keep_writing(turn: Turn, line: str = "") -> None:
    """Takes one line after another, each saved as it comes."""
    if line != _ENDS_WRITING:
        write(turn, line)
        _ask(turn, "ask-writing", "finish-writing", keep_writing.awaiting())


def invite_telling(turn: Turn) -> None:
    """In journalling mode, the player narrates what the dice have settled."""
    world = turn.world
    if world.setup.narration == "journal" and world.attempt and world.attempt.move != NO_ROLL:
        _ask(turn, "ask-telling", "skip-telling", write.awaiting())


def _ask(turn: Turn, question: str, way_out: str, accepts: Task) -> None:
    options = [Option(label=turn.word(way_out))]
    turn.ask(turn.world.user_seat, turn.word(question), options, topic=WRITING, accepts=accepts)
