"""The GM's answer to a roll: drawn from a table, told, and applied."""

from typing import Any

from solo.dice.stream import Stream
from solo.director import debts
from solo.director.reasons import account, move_name, reason
from solo.director.remembering import rests_on_the_past
from solo.director.responses import COOLING, Candidate, candidates
from solo.turn.context import Turn
from solo.turn.surroundings import edge, raise_tension
from solo.turn.tasks import task
from solo.world.actions import Cast
from solo.world.decisions import GM, Option, Task
from solo.world.model import Model

OPTIONS_OFFERED = 3


class Response(Model):
    """A row with its text and effects settled, so that it can wait in a save while content changes."""

    table: str
    given: Cast = {}
    source: str
    # Empty when it is not an answer to a roll.
    move: str = ""
    reason: str = ""
    account: str = ""
    text: str
    tags: list[str] = []
    effects: list[Task] = []
    from_the_past: bool = False


def prepare(turn: Turn, table: str, given: Cast, chosen: Candidate, found: list[Candidate]) -> Response:
    row, world = chosen.row, turn.world
    first = Stream(f"{world.wording.key}:{row.id}").below(len(row.text))
    wording = row.text[(first + world.used.get(chosen.source, 0)) % len(row.text)]
    owed = [debts.incurring(turn, row.debt, row.move, chosen.cast)] if row.debt else []
    return Response(
        table=table,
        given=given,
        source=chosen.source,
        move=row.move,
        reason=reason(turn, chosen),
        account=account(turn, table, chosen, found),
        text=turn.narrator.render(wording, chosen.cast),
        tags=row.tags,
        effects=[*turn.resolve(row.do, chosen.cast), *owed],
        from_the_past=rests_on_the_past(turn, row, chosen.favoured),
    )


def drawn_response(turn: Turn, table: str, given: Cast, found: list[Candidate]) -> Response:
    chosen = turn.world.director.weighted(found, [each.weight for each in found])
    return prepare(turn, table, given, chosen, found)


def playing(response: Response) -> Task:
    return play.later(response.model_dump(exclude_defaults=True))


def different_moves(turn: Turn, found: list[Candidate], count: int) -> list[Candidate]:
    """Drawn by weight, each of a different move while there are enough."""
    left, picked = list(found), list[Candidate]()
    while left and len(picked) < count:
        pool = [each for each in left if all(each.row.move != one.row.move for one in picked)] or left
        picked.append(turn.world.director.weighted(pool, [each.weight for each in pool]))
        left = [each for each in left if each is not picked[-1]]
    return picked


@task("respond")
def respond(turn: Turn, table: str, given: Cast) -> None:
    world, passed_over = turn.world, turn.redraw
    turn.redraw = None
    found = [each for each in candidates(turn, table, given) if each.source not in (passed_over or [])]
    due = debts.first_due(turn) if table in turn.content.game.trouble and not given else None
    if fallen := _roller_has_fallen(turn):
        found, due = [], None
    if found and (passed_over is not None or world.user_seat == GM):
        _let_user_choose(turn, table, given, found)
    elif due:
        turn.explain(turn.word("why-debt", title=due.title))
        announce(turn, due.due.move, turn.word("why-debt", title=due.title), debts.source_of(due))
        turn.tally("move-from-the-past")
        turn.then(debts.pay.later(due.id), ensure_change.later())
    elif found:
        turn.then(playing(drawn_response(turn, table, given, found)))
    else:
        # No row can be told. Even so, the GM is never silent.
        announce(turn, next(iter(turn.content.game.gm_moves)), turn.word("why-plain"), "")
        turn.say("after-a-fall" if fallen else "pressure-rises")
        raise_tension(turn)


def _roller_has_fallen(turn: Turn) -> bool:
    """Rows speak to whoever rolled, and the player now holds another seat."""
    world = turn.world
    roller = world.people.get(world.attempt.actor) if world.attempt else None
    return roller is not None and roller.status in ("dead", "gone")


def _let_user_choose(turn: Turn, table: str, given: Cast, found: list[Candidate]) -> None:
    options = []
    for each in different_moves(turn, found, OPTIONS_OFFERED):
        response = prepare(turn, table, given, each, found)
        label = response.text if not turn.limits.hides(response.tags) else move_name(turn, response.move)
        options.append(Option(label=label, then=[playing(response)], weight=each.weight, why=response.reason))
    turn.ask(turn.world.user_seat, turn.word("ask-response"), options, topic="response")


@task("draw")
def draw(turn: Turn, table: str, given: Cast, apt_only: bool = False) -> None:
    """With `apt_only`, silence is preferred to a row that could be told at any time, or has been."""

    def is_apt(each: Candidate) -> bool:
        is_fresh = turn.world.used.get(each.source, 0) < len(each.row.text)
        return is_fresh and bool(each.row.when or each.row.cast)

    if found := [each for each in candidates(turn, table, given) if is_apt(each) or not apt_only]:
        response = drawn_response(turn, table, given, found)
        turn.then(playing(response.model_copy(update={"move": ""})))


def announce(turn: Turn, move: str, why: str, source: str) -> None:
    turn.world.recent_moves = [*turn.world.recent_moves[1 - len(COOLING) :], move]
    turn.emit("gm-move", why, move=move, source=source)


@task("play")
def play(turn: Turn, data: dict[str, Any]) -> None:
    response = Response.model_validate(data)
    if response.move and (turn.redraw is not None or response.source in turn.limits.struck):
        respond(turn, response.table, response.given)
        return
    turn.world.mark_used(response.source)
    if response.move:
        turn.explain(response.account)
        announce(turn, response.move, response.reason, response.source)
        if response.from_the_past:
            turn.tally("move-from-the-past")
    turn.narrate(response.text, response.source, response.tags, brief=True)
    turn.then(*response.effects)
    if response.move:
        turn.then(ensure_change.later(response.table in turn.content.game.boons))


@task("ensure-change")
def ensure_change(turn: Turn, is_boon: bool = False) -> None:
    """An effect can find its work already done, but a GM move must change something."""
    kinds = [event.kind for event in turn.events if event.kind in ("gm-move", "change")]
    if kinds[-1:] != ["gm-move"]:
        return
    if is_boon:
        edge(turn, turn.narrator.fragment(turn.content.words["boon-edge"]))
    else:
        raise_tension(turn)
