"""Tempting wrong moves. Most are real rows with another effect, so that their wording gives nothing away."""

from solo.coach.craft import Mistake, Table, craft, one_of
from solo.coach.narrating import make_move
from solo.coach.questions import faulty
from solo.director.casting import Caster
from solo.director.moves import Response
from solo.director.reasons import move_name
from solo.turn.context import Turn
from solo.world.actions import Cast
from solo.world.decisions import Task
from solo.world.practice import Choice


def label_of(turn: Turn, response: Response, effect: str) -> str:
    return turn.word("coach-move", move=move_name(turn, response.move), why=response.reason, effect=effect)


def playing(response: Response) -> list[Task]:
    return [make_move.later(response.model_dump(exclude_defaults=True))]


def mistakes_for(turn: Turn, table: Table, own: Response, spare: list[Response]) -> list[Choice]:
    """One of each fault that could be made here. `spare` holds real rows that are not on offer."""
    caster, found = Caster(turn), dict[str, Choice]()
    for key, mistake in turn.world.wording.shuffled(list(craft(turn).mistakes.items())):
        if mistake.fault in found or table.kind not in mistake.kinds or turn.limits.hides(mistake.tags):
            continue
        if casting := caster.best(mistake, key, own.given):
            borrowed = spare[len(found) % len(spare)] if spare else own
            found[mistake.fault] = _choice(turn, key, mistake, casting.cast, own, borrowed)
    return list(found.values())


def _choice(turn: Turn, key: str, mistake: Mistake, cast: Cast, own: Response, borrowed: Response) -> Choice:
    """Harm that was dealt stands. Any other mistake cannot be played, so the GM's own move is."""
    people = {role: turn.world.entity(who) for role, who in cast.items()}
    response = Response(
        table=own.table,
        given=own.given,
        source=f"coach:{key}",
        move=mistake.move or borrowed.move,
        reason=one_of(turn, mistake.why, **people) if mistake.why else borrowed.reason,
        text=turn.narrator.render(mistake.text, cast),
        tags=mistake.tags,
        effects=turn.resolve(mistake.do, cast),
    )
    response.account = response.reason
    label = label_of(turn, response, one_of(turn, mistake.effect, **people))
    return faulty(turn, mistake.fault, label, playing(response if mistake.do else own), **people)
