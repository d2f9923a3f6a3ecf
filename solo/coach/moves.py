"""The GM's move after a roll: fair ones from the GM's own tables, among tempting mistakes."""

from solo.coach import set_ups
from solo.coach.craft import Mistake, Table, craft, practice_of
from solo.coach.narrating import ask_narration, is_sound, make_move
from solo.coach.players import sharpest
from solo.coach.previews import first_change
from solo.coach.questions import faulty, pose, who_is_here
from solo.director import debts
from solo.director.casting import Caster, can_tell
from solo.director.moves import Response, prepare, respond
from solo.director.reasons import move_name
from solo.director.responses import Candidate, candidates
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.actions import Cast
from solo.world.practice import Choice, Question

FAIR_MOVES = 2
OPTIONS = 4
# A move is stale when it has been made this often among the last three.
STALE = 2
WARNING_CHANCE = 0.6
NARRATED_EVERY = 4
_MOST_TRIED = 8


@task("coach-move")
def ask_move(turn: Turn, table_id: str, given: Cast, situation: str = "") -> None:
    """Tables that the coach has no notes on, such as those for quarrels between PCs, are left to the GM."""
    world, table = turn.world, craft(turn).tables.get(table_id)
    responses = fair_responses(turn, table_id, given) if table and not world.episode.hurried else []
    if not table or not responses:
        if not world.setup.drill:
            respond(turn, table_id, given)
        return
    fair = [_fair(turn, table, each) for each in responses]
    due = debts.first_due(turn) if table.kind != "gift" and not given else None
    if due and practice_of(turn).owed_by.get(due.id, world.lead) == world.lead:
        passing = [faulty(turn, "unpaid", each.label, each.then, title=due.title) for each in fair[:1]]
        fair = [set_ups.paying_now(turn, due), *passing]
    own = next((each for each in fair if each.verdict == "good"), fair[0])
    mistakes = _mistakes(turn, table_id, responses[0])[: OPTIONS - len(fair)]
    asks = turn.narrator.render(table.asks, given)
    question = Question(
        skill="timing" if due else "move" if table.kind == "failure" else "cost",
        text=turn.word("coach-ask-move", here=who_is_here(turn), asks=asks),
        choices=[*fair, *mistakes],
        own=own.label,
        hint=turn.word(
            "coach-hint-move", rule=craft(turn).rules[table.rule].text, due=due.title if due else ""
        ),
        setting=practice_of(turn).setting,
        situation=situation or _situation(turn, due.title if due else ""),
    )
    pose(turn, question, again=None if world.setup.drill else ask_move.later(table_id, given))


def _situation(turn: Turn, looming: str) -> str:
    attempt = turn.world.attempt
    return turn.word("coach-tried", label=attempt.label if attempt else "", result="", looming=looming)


def _is_stale(turn: Turn, move: str) -> bool:
    return practice_of(turn).moves[-3:].count(move) >= STALE


def fair_responses(turn: Turn, table: str, given: Cast) -> list[Response]:
    """Drawn by weight, each a different move; the second is often a warning.

    In ordinary play the GM speaks for the companions. Here they have players, so such rows are left out.
    """
    world = turn.world
    found = [each for each in candidates(turn, table, given) if not turn.limits.hides(each.row.tags)]
    left, picked = list(found), list[Response]()
    for _ in range(_MOST_TRIED):
        pool = [each for each in left if all(each.row.move != one.move for one in picked)]
        if not picked:
            pool = [each for each in pool if not _is_stale(turn, each.row.move)] or pool
        elif world.director.chance(WARNING_CHANCE):
            pool = [each for each in pool if each.row.debt] or pool
        if not pool or len(picked) == FAIR_MOVES:
            break
        chosen = world.director.weighted(pool, [each.weight for each in pool])
        left = [each for each in left if each is not chosen]
        response = prepare(turn, table, given, chosen, found)
        if not any(pc.name in response.text for pc in world.companions()) and is_sound(turn, response.text):
            picked.append(response)
    return picked


def _label(turn: Turn, response: Response, effect: str = "") -> str:
    effect = effect or first_change(turn, response.effects)
    return turn.word("coach-move", move=move_name(turn, response.move), why=response.reason, effect=effect)


def _fair(turn: Turn, table: Table, response: Response) -> Choice:
    """To keep to a quarter of an hour, only some costs and gifts are narrated by the user."""
    data, label = response.model_dump(exclude_defaults=True), _label(turn, response)
    narrated = table.kind == "failure" or len(practice_of(turn).moves) % NARRATED_EVERY == 0
    then = [ask_narration.later(data) if narrated else make_move.later(data)]
    name = move_name(turn, response.move)
    if _is_stale(turn, response.move):
        return faulty(turn, "same-move", label, then, move=name)
    is_warning = any(each.name == debts.incur.name for each in response.effects)
    reason = turn.word("coach-good-warning" if is_warning else f"coach-good-{table.kind}", move=name)
    rule = "warn-first" if is_warning else craft(turn).principles.get(response.move, table.rule)
    return Choice(label=label, reason=reason, rule=rule, then=then)


def _mistakes(turn: Turn, table_id: str, own: Response) -> list[Choice]:
    """One of each fault that could be made here, in any order."""
    table, caster, found = craft(turn).tables[table_id], Caster(turn), []
    for rows in craft(turn).mistakes.values():
        fitting = [row for row in rows if table.kind in row.kinds and not turn.limits.hides(row.tags)]
        for row in sorted(
            turn.world.wording.shuffled(fitting), key=lambda row: f"row:{row.id}" in turn.world.used
        ):
            casting = caster.best(row, row.id, own.given)
            if casting and can_tell(turn, casting.cast, *row.text, row.why):
                found.append(_mistake(turn, table_id, row, Candidate(row, casting.cast, 1, []), own))
                break
    if table.opposite and (misread := fair_responses(turn, table.opposite, {})):
        then = [make_move.later(own.model_dump(exclude_defaults=True))]
        fault = faulty(
            turn, "sour-gift" if table.kind == "gift" else "sweet-cost", _label(turn, misread[0]), then
        )
        found.append(fault.model_copy(update={"rule": table.rule, "speaker": sharpest(turn)}))
    return turn.world.wording.shuffled(found)


def _mistake(turn: Turn, table_id: str, row: Mistake, candidate: Candidate, own: Response) -> Choice:
    """Harm that was dealt stands. Any other mistake cannot be played, so the GM's own move is."""
    response = prepare(turn, table_id, own.given, candidate, [candidate])
    turn.world.used[candidate.source] = turn.world.used.get(candidate.source, 0) + 1
    label = _label(turn, response, turn.narrator.render(row.effect, candidate.cast))
    played = response if row.do and not row.cast else own
    then = [make_move.later(played.model_dump(exclude_defaults=True))]
    cast = {role: turn.world.entity(who) for role, who in candidate.cast.items()}
    return faulty(turn, row.fault, label, then, **cast)
