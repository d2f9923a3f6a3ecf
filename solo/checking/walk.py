"""Goes through any content model, and checks each field by what its name says it holds."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from solo.checking.clauses import condition_complaints, contradictions, effect_complaints, role_complaints
from solo.checking.prose import template_complaints
from solo.checking.scope import ANY_KIND, Scope
from solo.content.scenario import SceneSpec, Stage
from solo.content.validation import suggestion
from solo.content.yaml_file import Where
from solo.world.actions import ANY_ROLL, NO_ROLL, OTHERWISE, Action, Castable, Due, Row
from solo.world.clauses import parse

Finding = tuple[Where, str]

_PROSE = (
    "answer", "close", "epilogue", "failure", "fear", "label", "lead", "look", "loose_end", "name", "nature",
    "pressure", "prepared", "question", "role", "says", "secret", "stake", "stakes", "success", "text",
    "title", "vision", "want", "why",
)  # fmt: skip
_LISTS_OF_PROSE = ("features", "steps", "omens")


def findings(scope: Scope, value: Any, where: Where = ()) -> Iterator[Finding]:
    if isinstance(value, BaseModel):
        yield from _in_model(scope, value, where)
    elif isinstance(value, dict | list):
        for key, inner in _items(value):
            yield from findings(scope, inner, (*where, key))


def _items(value: dict[str, Any] | list[Any]) -> Iterator[tuple[str | int, Any]]:
    yield from value.items() if isinstance(value, dict) else enumerate(value)


def _in_model(scope: Scope, model: BaseModel, where: Where) -> Iterator[Finding]:
    if isinstance(model, Castable):
        scope = scope.with_cast(model.cast)
        yield from _in_cast(scope, model, where)
    for name, value in model:
        here = (*where, name)
        if name in ("when", "favour"):
            yield from ((here, each) for each in condition_complaints(scope, value))
            if name == "when":
                yield from ((here, each) for each in contradictions(value))
        elif name in ("do", "fail"):
            yield from _in_effects(scope, value, here)
        elif name in _LISTS_OF_PROSE or (name in _PROSE and isinstance(value, list)):
            for key, prose in _items(value):
                yield from prose_findings(scope, prose, (*here, key))
        elif name in _PROSE:
            yield from prose_findings(scope, value, here)
        else:
            yield from findings(scope, value, here)
    yield from (((*where, field), message) for field, message in _of_its_kind(scope, model))


def _in_cast(scope: Scope, model: Castable, where: Where) -> Iterator[Finding]:
    for role, conditions in model.cast.items():
        asked = [each for each in conditions if each not in ("thing", "place")]
        for complaint in (*condition_complaints(scope, asked, role), *contradictions(asked)):
            yield (*where, "cast", role), complaint
    if not 0 <= model.weight <= 1000:
        yield (*where, "weight"), "Give a weight from 0 to 1000."


def _in_effects(scope: Scope, effects: list[str], where: Where) -> Iterator[Finding]:
    for at, effect in enumerate(effects):
        for complaint in (*effect_complaints(scope, effect), *template_complaints(scope, parse(effect).text)):
            yield (*where, at), complaint


def prose_findings(scope: Scope, prose: str | dict[str, str], where: Where) -> Iterator[Finding]:
    if isinstance(prose, str):
        yield from ((where, each) for each in template_complaints(scope, prose))
        return
    for key, text in prose.items():
        conditions = [] if key == OTHERWISE else [each.strip() for each in key.split(",")]
        complaints = (*condition_complaints(scope, conditions), *template_complaints(scope, text))
        yield from (((*where, key), each) for each in complaints)


def _of_its_kind(scope: Scope, model: BaseModel) -> Iterator[tuple[str, str]]:
    game = scope.content.game
    if isinstance(model, Row | Due) and model.move and model.move not in game.gm_moves:
        yield "move", f"There is no GM move '{model.move}'. {suggestion(model.move, list(game.gm_moves))}"
    if isinstance(model, Row):
        if not (model.do or model.debt):
            yield "id", "This row changes nothing. Give it `do` or `debt`."
        if not model.weight or not model.text:
            yield "weight", "This row can never be drawn. Give it a text, and a weight above 0."
    if isinstance(model, Action):
        yield from _of_action(scope, model)
        yield from (("after", each) for each in _of_sequels(scope, model))
    if isinstance(model, SceneSpec) and model.place:
        yield from (("place", each) for each in role_complaints(scope, model.place, "place"))
    if isinstance(model, SceneSpec | Stage):
        for role in model.people or []:
            yield from (("people", each) for each in role_complaints(scope, role, "person"))


def _of_action(scope: Scope, action: Action) -> Iterator[tuple[str, str]]:
    moves = scope.content.game.moves
    if action.roll not in (NO_ROLL, ANY_ROLL) and action.roll not in moves:
        yield "roll", f"There is no roll '{action.roll}' in this game. {suggestion(action.roll, list(moves))}"
    needs_person = action.roll in moves and bool(moves[action.roll].needs)
    if action.target:
        kind = "person" if needs_person else ANY_KIND
        yield from (("target", each) for each in role_complaints(scope, action.target, kind))
    elif needs_person:
        yield "roll", f"'{action.roll}' must be aimed at someone. Add `target`."


def _of_sequels(scope: Scope, action: Action) -> Iterator[str]:
    if action.after and action.roll == NO_ROLL:
        yield "The GM answers only a roll. Give this action a `roll`, or remove `after`."
    tables = list(scope.content.responses)
    for table in action.after:
        if table not in tables:
            yield f"The GM has no table '{table}'. {suggestion(table, tables)}"
