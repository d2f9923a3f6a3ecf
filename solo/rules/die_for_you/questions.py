"""The form of every question in character creation."""

from solo.rules.die_for_you.ledger import ledger_of
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Option, Task


def put(turn: Turn, key: str, default: list[Task], options: list[Option], accepts: Task) -> None:
    """Asks the user, or takes the default if they have asked not to be asked."""
    world = turn.world
    if world.setup.quick or world.setup.seat == "gm" or ledger_of(world).hurried:
        turn.then(*default)
        return
    first = Option(label=turn.word("choose-for-me"), then=default)
    last = Option(label=turn.word("choose-the-rest"), then=[hurry.later(), *default])
    turn.ask(world.user_seat, turn.word(key), [first, *options, last], topic="creation", accepts=accepts)


@task("dfy-hurry")
def hurry(turn: Turn) -> None:
    ledger_of(turn.world).hurried = True
