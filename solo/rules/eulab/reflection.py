"""The end of the journey, and an optional look back at how it was played."""

from collections import Counter

from solo.rules.eulab import data
from solo.rules.eulab.ledger import APPROACHES, ledger_of
from solo.support.text import listed
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Option


def offer_reflection(turn: Turn) -> None:
    if ledger_of(turn.world).approaches:
        options = [
            Option(label=turn.word("reflect-yes"), then=[reflect.later()]),
            Option(label=turn.word("reflect-no")),
        ]
        turn.ask(turn.world.user_seat, turn.word("ask-reflect"), options, topic="reflection")


@task("eu-reflect")
def reflect(turn: Turn) -> None:
    ledger = ledger_of(turn.world)
    taken = Counter(ledger.approaches).most_common()
    most, least = taken[0][0], min(APPROACHES, key=lambda approach: ledger.approaches.get(approach, 0))
    counts = listed([f"{data.approach_name(turn, approach)} {count}" for approach, count in taken])
    lines = [turn.word("reflect-counts", counts=counts), turn.word(f"reflect-most-{most}")]
    if most in ledger.deeds:
        lines.append(turn.word("reflect-deed", deed=ledger.deeds[most]))
    if least != most:
        lines.append(turn.word(f"reflect-least-{least}"))
    turn.emit("note", "\n".join([*lines, turn.word("reflect-close")]), style="reflection")
    turn.tally("reflection")
