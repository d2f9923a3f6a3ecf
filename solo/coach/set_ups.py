"""Warnings, promises and prices: whether the GM makes good on them."""

from solo.coach.craft import line, practice_of
from solo.coach.players import called, react, turn_to
from solo.coach.previews import first_change
from solo.coach.questions import faulty, pose
from solo.director import debts
from solo.director.moves import announce, ensure_change
from solo.director.reasons import move_name
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.practice import Choice, Question
from solo.world.story import Debt

EXCUSES_OFFERED = 2


def note_set_ups(turn: Turn) -> None:
    """A new one falls on whoever has the spotlight."""
    practice = practice_of(turn)
    for debt in turn.world.debts:
        practice.owed_by.setdefault(debt.id, turn.world.lead)
        practice.set_ups.setdefault(debt.id, "open")


def due_now(turn: Turn) -> Debt | None:
    """One that could fall on the PC in the spotlight. A drill supposes one, and it is always due."""
    world = turn.world
    if world.setup.drill:
        return next((each for each in world.debts if debts.can_fall_due(turn, each)), None)
    due = debts.first_due(turn)
    return due if due and practice_of(turn).owed_by.get(due.id) == world.lead else None


def paying_now(turn: Turn, debt: Debt) -> Choice:
    """Paying it off, as the move after a roll."""
    label = turn.word(
        "coach-move",
        move=move_name(turn, debt.due.move),
        why=line(turn, "why-pay", title=debt.title),
        effect=first_change(turn, turn.resolve(debt.due.do, debt.cast)),
    )
    reason = turn.word("coach-good-pay", title=debt.title)
    return Choice(label=label, reason=reason, rule="pay-off", then=[pay_as_move.later(debt.id)])


@task("coach-pay-as-move")
def pay_as_move(turn: Turn, debt_id: str) -> None:
    if debt := debts.find(turn, debt_id):
        practice_of(turn).moves.append(debt.due.move)
        announce(turn, debt.due.move, turn.word("why-debt", title=debt.title), debts.source_of(debt))
        turn.then(pay_off.later(debt_id), ensure_change.later())


@task("coach-pay-off")
def pay_off(turn: Turn, debt_id: str) -> None:
    practice_of(turn).set_ups[debt_id] = "paid"
    debts.pay(turn, debt_id)
    turn.then(react.later(turn.world.lead, "payoff"))


@task("coach-drop")
def drop(turn: Turn, debt_id: str) -> None:
    if debt := debts.find(turn, debt_id):
        practice_of(turn).set_ups[debt_id] = "dropped"
        turn.world.debts.remove(debt)
        turn.change("debt-lapsed", title=debt.title)


def avert(turn: Turn, debt_id: str) -> None:
    if debts.find(turn, debt_id):
        practice_of(turn).set_ups[debt_id] = "averted"
    debts.avert(turn, debt_id)


def ask_payoff(turn: Turn, debt_id: str) -> None:
    """Between scenes. One that can no longer fall due is nobody's failing, and is not counted."""
    world, practice = turn.world, practice_of(turn)
    if not (debt := debts.find(turn, debt_id)):
        return
    if (owner := practice.owed_by.get(debt_id, "")) in world.party:
        turn_to(turn, owner)
    if not debts.can_fall_due(turn, debt) or world.episode.hurried:
        practice.set_ups.pop(debt_id, None)
        debts.pay(turn, debt_id)
        return
    reason = turn.word("coach-good-pay", title=debt.title)
    paying = Choice(label=line(turn, "pay-now"), reason=reason, rule="pay-off", then=[pay_off.later(debt_id)])
    excuses = [line(turn, "pay-never") for _ in range(EXCUSES_OFFERED)]
    dropping = [faulty(turn, "unpaid", each, [drop.later(debt_id)], title=debt.title) for each in excuses]
    question = Question(
        skill="timing",
        text=turn.word("coach-ask-payoff", who=called(turn, world.lead), title=debt.title),
        choices=[paying, *dropping],
        own=paying.label,
        hint=turn.word("coach-hint-payoff"),
    )
    pose(turn, question)
