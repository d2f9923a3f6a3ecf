"""Mistakes in conditions and effects. Each function gives its complaints as sentences."""

import re
from collections.abc import Iterator
from typing import get_args

from solo.checking.scope import ANY_KIND, Scope
from solo.content.validation import suggestion
from solo.engine import step  # noqa: F401  (registers the shared conditions and effects)
from solo.rules.registry import system_for
from solo.turn.tasks import EFFECTS
from solo.world.actions import NO_ROLL, Goal
from solo.world.clauses import ROLE_KINDS, Clause, Slot, Term, alternatives, parse
from solo.world.conditions import CONDITIONS
from solo.world.entities import Manner
from solo.world.state import Length
from solo.world.story import Mood

_FORMS = {
    "number": (r"[-+]?\d{1,2}", "a number, such as +1"),
    "amount": (r"\d{1,3}[-+]?", "a number, such as 2+"),
}
# Conditions of which only one value can hold at a time.
_SINGLE_VALUED = ("truth", "setting", "length", "mood", "goal", "move", "at")


def _of_this_game(scope: Scope, terms: dict[str, Term]) -> dict[str, Term]:
    """Other games' terms are registered too, once those games have been loaded."""
    own = type(system_for(scope.content.system)).__module__.rpartition(".")[0]
    return {
        name: term
        for name, term in terms.items()
        if not (module := term.function.__module__).startswith("solo.rules.") or module.startswith(f"{own}.")
    }


def _choices(scope: Scope, name: str) -> list[str]:
    fixed = {"goal": Goal, "mood": Mood, "manner": Manner, "length": Length}
    own = {"move": [*scope.content.game.moves, NO_ROLL], "setting": scope.content.ids("settings")}
    return list(get_args(fixed[name])) if name in fixed else own.get(name, [])


def role_complaints(scope: Scope, role: str, kind: str) -> Iterator[str]:
    found = scope.roles.get(role)
    if found is None and not scope.takes_values:
        fitting = [each for each, its in scope.roles.items() if kind in (its, ANY_KIND)]
        yield f"Nothing has the role '{role}'. {suggestion(role, fitting)}"
    elif found and ANY_KIND not in (kind, found) and found != kind:
        yield f"'{role}' is a {found}, and a {kind} is needed here."


def _word_complaints(scope: Scope, name: str, slot: Slot, word: str) -> Iterator[str]:
    if slot.kind in ROLE_KINDS:
        yield from role_complaints(scope, word, slot.kind)
    elif slot.kind in _FORMS and not re.fullmatch(_FORMS[slot.kind][0], word, re.ASCII):
        yield f"'{name}' needs {_FORMS[slot.kind][1]}, not '{word}'."
    elif slot.kind in scope.ids and word not in scope.ids[slot.kind]:
        yield f"There is no {slot.kind} '{word}'. {suggestion(word, list(scope.ids[slot.kind]))}"
    elif slot.kind == "word" and (choices := _choices(scope, name)) and word not in choices:
        yield f"There is no {name} '{word}'. {suggestion(word, choices)}"


def _complaints(scope: Scope, clause: Clause, terms: dict[str, Term], what: str) -> Iterator[str]:
    if clause.name not in terms:
        yield f"There is no {what} '{clause.name}'. {suggestion(clause.name, list(terms))}"
        return
    slots = terms[clause.name].slots
    worded = [slot for slot in slots if slot.kind != "text"]
    texts = [slot for slot in slots if slot.kind == "text"]
    counted = sum(slot.required for slot in worded) <= len(clause.words) <= len(worded)
    if (
        not counted
        or (clause.text and not texts)
        or (not clause.text and any(slot.required for slot in texts))
    ):
        usage = " ".join([clause.name, *(slot.kind.upper() for slot in worded)]) + (": text" if texts else "")
        yield f"Write it as `{usage}`."
        return
    for slot, word in zip(worded, clause.words, strict=False):
        yield from _word_complaints(scope, clause.name, slot, word)


def condition_complaints(scope: Scope, conditions: list[str], subject: str = "") -> Iterator[str]:
    terms = _of_this_game(scope, CONDITIONS)
    for clause in (each for condition in conditions for each in alternatives(condition)):
        words = (subject, *clause.words) if subject else clause.words
        yield from _complaints(scope, Clause(clause.name, words, clause.text), terms, "condition")


def effect_complaints(scope: Scope, effect: str) -> Iterator[str]:
    clause = parse(effect)
    if clause.negated:
        yield "An effect cannot start with 'not'. Remove it."
    yield from _complaints(scope, clause, _of_this_game(scope, EFFECTS), "effect")


def contradictions(conditions: list[str]) -> Iterator[str]:
    """Pairs of conditions that cannot both hold."""
    plain = [(text, parse(text)) for text in conditions if " or " not in text]
    for at, (first, one) in enumerate(plain):
        for second, other in plain[at + 1 :]:
            same, both = one.words == other.words, not (one.negated or other.negated)
            opposed = one.name == other.name and same and one.negated != other.negated
            exclusive = one.name == other.name and one.name in _SINGLE_VALUED and not same
            crossed = same and {one.name, other.name} in (
                {"won", "lost"},
                {"present", "away"},
                {"likes", "dislikes"},
            )
            if opposed or (both and (exclusive or crossed)):
                yield f"Never drawn: '{first}' and '{second}' cannot both hold. Join them with `or`."
