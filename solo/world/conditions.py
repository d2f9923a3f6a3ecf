"""Asking conditions of the world. Asking changes nothing."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeVar

from solo.world.actions import OTHERWISE, Cast, Prose
from solo.world.clauses import Clause, Term, alternatives
from solo.world.state import World

Question = TypeVar("Question", bound=Callable[..., bool])

CONDITIONS: dict[str, Term] = {}


def condition(name: str) -> Callable[[Question], Question]:
    """Lets content ask `name ...`. The function takes the world, then one argument for each word."""

    def register(function: Question) -> Question:
        CONDITIONS[name] = Term(function)
        return function

    return register


def _is_true(world: World, clause: Clause, cast: Cast) -> bool:
    term = CONDITIONS[clause.name]
    arguments = term.arguments(clause, lambda role: world.filling(role, cast), str)
    return (arguments is not None and bool(term.function(world, *arguments))) != clause.negated


def holds(world: World, conditions: Iterable[str], cast: Cast, subject: str = "") -> bool:
    """Whether all the conditions hold. A `subject` role is put first among each one's arguments."""
    return all(
        any(
            _is_true(world, replace(clause, words=(subject, *clause.words)) if subject else clause, cast)
            for clause in alternatives(each)
        )
        for each in conditions
    )


def first_holding(world: World, choices: dict[str, str], cast: Cast) -> str:
    for key, text in choices.items():
        if key == OTHERWISE or holds(world, key.split(","), cast):
            return text
    return ""


def template_of(world: World, prose: Prose, cast: Cast) -> str:
    return prose if isinstance(prose, str) else first_holding(world, prose, cast)
