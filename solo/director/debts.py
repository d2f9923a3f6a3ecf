"""Warnings, promises and prices: recorded when made, then averted or paid."""

from typing import Any

from solo.narration.narrator import wording_source
from solo.narration.slots import roles_in
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.actions import Cast, Due
from solo.world.clauses import parse
from solo.world.decisions import Task
from solo.world.story import Debt

# Roles whose holder will have changed by the time that the debt falls due.
_PASSING_ROLES = ("target", "item", "friend")


def source_of(debt: Debt) -> str:
    return wording_source("debt", debt.due.text)


def incurring(turn: Turn, due: Due, move: str, cast: Cast) -> Task:
    """The task that records a debt, with the cast that it has now."""
    world = turn.world
    passing = {role: filled for role in _PASSING_ROLES if (filled := world.filling(role, cast))}
    kept = {**world.scene.cast, **passing, **cast}
    clauses = [parse(effect) for effect in due.do]
    roles = [*roles_in(due.text, *(each.text for each in clauses)), *(w for c in clauses for w in c.words)]
    needs = [
        filled for role in roles if role not in ("you", "here") and (filled := world.filling(role, kept))
    ]
    written = due.model_dump(exclude_defaults=True) | {"move": due.move or move}
    return incur.later(turn.narrator.fragment(due.title, kept).rstrip("."), written, kept, needs)


@task("incur")
def incur(turn: Turn, title: str, due: dict[str, Any], cast: Cast, needs: list[str]) -> None:
    world = turn.world
    debt = Debt(
        id=world.fresh_id("debt"),
        title=title,
        due=Due.model_validate(due),
        cast=cast,
        needs=needs,
        made=world.scene.number,
    )
    world.debts.append(debt)
    turn.change("debt-made", "bad", title=title)
    turn.teach("debt")
    turn.tally("debt-made")


def can_fall_due(turn: Turn, debt: Debt) -> bool:
    world = turn.world
    if turn.limits.forbids(debt.due.tags, source_of(debt)) or world.lead in debt.needs:
        return False
    if any(world.episode.reserved.get(each, 0) > debt.made for each in debt.needs):
        return False
    people = [world.people[each] for each in debt.needs if each in world.people]
    return all(map(world.entity, debt.needs)) and all(person.status == "well" for person in people)


def overdue(turn: Turn) -> list[Debt]:
    return [debt for debt in turn.world.debts if debt.made < turn.world.scene.number]


def first_due(turn: Turn) -> Debt | None:
    """One that can fall due here: its people are in the scene, and nobody is in danger. The rest wait."""
    world = turn.world
    if world.scene.mood == "danger" or world.scene.kind == "finale":
        return None
    # An action with answers of its own would be cut off by old news, which can wait for the scene's end.
    if world.attempt and world.attempt.action and world.attempt.action.after:
        return None
    for debt in overdue(turn):
        people = [each for each in debt.needs if each in world.people]
        if people and set(people) <= set(world.scene.present) and can_fall_due(turn, debt):
            return debt
    return None


def find(turn: Turn, debt_id: str) -> Debt | None:
    return next((each for each in turn.world.debts if each.id == debt_id), None)


def _take(turn: Turn, debt_id: str) -> Debt | None:
    if debt := find(turn, debt_id):
        turn.world.debts.remove(debt)
    return debt


@task("pay")
def pay(turn: Turn, debt_id: str) -> None:
    if not (debt := _take(turn, debt_id)):
        return
    if not can_fall_due(turn, debt):
        turn.change("debt-lapsed", title=debt.title)
        return
    turn.narrate(turn.narrator.render(debt.due.text, debt.cast), source_of(debt), debt.due.tags, brief=True)
    turn.change("debt-paid", "bad", title=debt.title)
    turn.tally("debt-paid")
    turn.apply(debt.due.do, debt.cast)


@task("avert")
def avert(turn: Turn, debt_id: str) -> None:
    if debt := _take(turn, debt_id):
        turn.change("debt-averted", "good", title=debt.title)
        turn.tally("debt-averted")
