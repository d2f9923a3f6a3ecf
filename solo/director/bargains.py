"""A price that is named before the attempt is settled, so that it can be refused."""

from solo.director.moves import drawn_response, playing, respond
from solo.director.outcomes import settle
from solo.director.responses import candidates
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import GM, Option


@task("bargain")
def bargain(turn: Turn, table: str) -> None:
    found = candidates(turn, table)
    if not found or turn.world.user_seat == GM:
        turn.then(settle.later(True), respond.later(table, {}))
        return
    price = drawn_response(turn, table, {}, found)
    options = [
        Option(label=turn.word("pay-price"), then=[settle.later(True), playing(price)], weight=5),
        Option(label=turn.word("refuse-price"), then=[settle.later(False)]),
    ]
    turn.ask(turn.attempt.actor, turn.word("ask-price", reason=price.reason), options, topic="spend")
