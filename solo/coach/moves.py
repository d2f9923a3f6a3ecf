"""The GM's move after a roll: fair ones from the GM's own tables, among tempting mistakes."""

from solo.coach import set_ups
from solo.coach.craft import Table, craft, is_running_long, practice_of
from solo.coach.mistakes import label_of, mistakes_for, playing
from solo.coach.narrating import ask_narration, is_sound
from solo.coach.players import sharpest
from solo.coach.previews import first_change
from solo.coach.questions import faulty, pose, who_is_here
from solo.director import debts
from solo.director.moves import Response, prepare, respond
from solo.director.reasons import move_name
from solo.director.responses import candidates
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.actions import Cast
from solo.world.practice import Choice, Question

FAIR_MOVES = 2
OPTIONS = 4
# A move is stale when it has been made this often among the last three.
STALE = 2
WARNING_CHANCE = 0.6
_MOST_TRIED = 12


@task("coach-move")
def ask_move(turn: Turn, table_id: str, given: Cast, situation: str = "") -> None:
    """Tables that the coach has no notes on, such as those for quarrels between PCs, are left to the GM."""
    world, table = turn.world, craft(turn).tables.get(table_id)
    responses = fair_responses(turn, table_id, given, OPTIONS) if table and not world.episode.hurried else []
    if not table or not responses:
        if not world.setup.drill:
            respond(turn, table_id, given)
        return
    fair = [_fair(turn, table, each) for each in responses[:FAIR_MOVES]]
    due = set_ups.due_now(turn) if table.kind != "gift" and not given else None
    if due:
        passing = [faulty(turn, "unpaid", each.label, each.then, title=due.title) for each in fair[:1]]
        fair = [set_ups.paying_now(turn, due), *passing]
    own = next((each for each in fair if each.verdict == "good"), fair[0])
    mistakes = _mistakes(turn, table, responses[0], responses[FAIR_MOVES:])
    # Beside a fair move that reaches someone off stage, a move on someone absent could not be told apart.
    if any(_names_someone_away(turn, each.label) for each in fair):
        mistakes = [each for each in mistakes if each.fault != "absent"]
    asks = turn.narrator.render(table.asks, given)
    looming = due.title if due else ""
    question = Question(
        skill="timing" if due else "move" if table.kind == "failure" else "cost",
        text=turn.word("coach-ask-move", here=who_is_here(turn), asks=asks, looming=looming),
        choices=[*fair, *mistakes][:OPTIONS],
        own=own.label,
        hint=turn.word("coach-hint-move", rule=craft(turn).rules[table.rule].text, due=looming),
        setting=practice_of(turn).setting,
        situation=situation or _situation(turn),
    )
    pose(turn, question, again=None if world.setup.drill else ask_move.later(table_id, given))


def _situation(turn: Turn) -> str:
    attempt = turn.world.attempt
    return turn.word("coach-tried", label=attempt.label if attempt else "", result="")


def _names_someone_away(turn: Turn, text: str) -> bool:
    world = turn.world
    return any(each.name in text for each in world.people.values() if each.id not in world.scene.present)


def _is_stale(turn: Turn, move: str) -> bool:
    return practice_of(turn).moves[-3:].count(move) >= STALE


def fair_responses(turn: Turn, table: str, given: Cast, count: int) -> list[Response]:
    """Drawn by weight, each a different move; the second is often a warning.

    In ordinary play the GM speaks for the companions. Here they have players, so such rows are left out.
    """
    world = turn.world
    found = [each for each in candidates(turn, table, given) if not turn.limits.hides(each.row.tags)]
    # A row that only raises the tension would look too much like one that does nothing.
    left, picked = [each for each in found if each.row.do != ["tension"]] or list(found), list[Response]()
    for _ in range(_MOST_TRIED):
        pool = [each for each in left if all(each.row.move != one.move for one in picked)]
        if not picked:
            pool = [each for each in pool if not _is_stale(turn, each.row.move)] or pool
        elif len(picked) == 1 and world.director.chance(WARNING_CHANCE):
            pool = [each for each in pool if each.row.debt] or pool
        if not pool or len(picked) == count:
            break
        chosen = world.director.weighted(pool, [each.weight for each in pool])
        left = [each for each in left if each is not chosen]
        response = prepare(turn, table, given, chosen, found)
        if not any(pc.name in response.text for pc in world.companions()) and is_sound(turn, response.text):
            picked.append(response)
    if world.setup.drill:
        # A drill plays nothing, so a row is worn by being shown.
        for response in picked[:FAIR_MOVES]:
            world.mark_used(response.source)
    return picked


def _label(turn: Turn, response: Response) -> str:
    return label_of(turn, response, first_change(turn, response.effects))


def _fair(turn: Turn, table: Table, response: Response) -> Choice:
    """The user narrates it, unless time is short or only the ending is left to follow."""
    data, label = response.model_dump(exclude_defaults=True), _label(turn, response)
    narrated = (table.kind == "failure" or not is_running_long(turn)) and not turn.holds(["climax"])
    then = [ask_narration.later(data)] if narrated else playing(response)
    name = move_name(turn, response.move)
    if _is_stale(turn, response.move):
        return faulty(turn, "same-move", label, then, move=name)
    is_warning = any(each.name == debts.incur.name for each in response.effects)
    reason = turn.word("coach-good-warning" if is_warning else f"coach-good-{table.kind}", move=name)
    rule = "warn-first" if is_warning else craft(turn).principles.get(response.move, table.rule)
    return Choice(label=label, reason=reason, rule=rule, then=then)


def _mistakes(turn: Turn, table: Table, own: Response, spare: list[Response]) -> list[Choice]:
    """With a real row from the opposite table: trouble for a gift, or a gift for trouble."""
    found = mistakes_for(turn, table, own, spare)
    if table.opposite and (misread := fair_responses(turn, table.opposite, {}, 1)):
        fault = "sour-gift" if table.kind == "gift" else "sweet-cost"
        choice = faulty(turn, fault, _label(turn, misread[0]), playing(own))
        found.append(choice.model_copy(update={"rule": table.rule, "speaker": sharpest(turn)}))
    return turn.world.wording.shuffled(found)
