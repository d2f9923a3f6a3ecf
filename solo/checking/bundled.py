"""Checks everything that ships with one game."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from solo.checking.foreseen import foreseen_problems
from solo.checking.prose import template_complaints
from solo.checking.scenarios import story_problems
from solo.checking.scope import Scope, game_scope
from solo.checking.walk import findings
from solo.content.library import Content
from solo.content.phrases import Phrases
from solo.content.scenario import Scenario, Setting
from solo.content.stock import Stock
from solo.content.validation import validated
from solo.content.yaml_file import ContentError, Document, Problem, read_yaml
from solo.narration.slots import roles_in
from solo.world.actions import Action, Outcome, Row

Check = Callable[[Document], list[Problem]]


def game_problems(content: Content) -> list[Problem]:
    problems: list[Problem] = []
    for path, check in _checks(content):
        try:
            problems += check(read_yaml(path))
        except ContentError as error:
            problems += error.problems
    return list(dict.fromkeys(problems)) or _across_tables(content)


def _checks(content: Content) -> Iterator[tuple[Path, Check]]:
    scope = game_scope(content)
    loose = replace(scope, takes_values=True)
    for pattern, its_scope, shape in (
        ("responses/*.yaml", scope, dict[str, list[Row]]),
        ("moments/*.yaml", scope, dict[str, Action]),
        ("outcomes.yaml", scope, dict[str, Outcome]),
        ("phrases/*.yaml", loose, dict[str, Phrases]),
    ):
        yield from ((path, partial(_file, its_scope, shape)) for path in content.files("oracle", pattern))
    # The rules give these their shapes in play, but one that is not YAML at all can be caught now.
    yield from ((path, lambda _: []) for path in content.files("rules", "**/*.yaml"))
    yield from ((path, partial(_words, loose)) for path in content.files("rules", "words*.yaml"))
    for path in sorted(content.generator_folder("settings").glob("*.yaml")):
        yield path, partial(_file, game_scope(content, [path.stem]), Setting)
    yield content.generator_folder("stock.yaml"), partial(_part, content, shape=Stock)
    for kind in ("menaces", "sides", "openings"):
        for path in sorted(content.generator_folder(kind).glob("*.yaml")):
            yield path, partial(_part, content)
    yield from (
        (path, partial(foreseen_problems, content)) for path in content.files("oracle", "typed/*.yaml")
    )


def _file(scope: Scope, shape: Any, document: Document) -> list[Problem]:
    return [
        document.problem(where, message) for where, message in findings(scope, validated(document, shape))
    ]


def _words(scope: Scope, document: Document) -> list[Problem]:
    words = validated(document, dict[str, str])
    return [
        document.problem((key,), each)
        for key, text in words.items()
        for each in template_complaints(scope, text)
    ]


def _part(content: Content, document: Document, shape: type[Scenario] = Scenario) -> list[Problem]:
    return story_problems(content, validated(document, shape), [document])


def _is_unconditional(row: Row) -> bool:
    needs_others = {"target", "item", "friend"}.intersection(roles_in(*row.text, row.why))
    return not (row.when or row.cast or row.debt or row.tags or needs_others)


def _across_tables(content: Content) -> list[Problem]:
    problems, seen, last = [], set(), {}
    for path in content.files("oracle", "responses/*.yaml"):
        document = read_yaml(path)
        for table, rows in validated(document, dict[str, list[Row]]).items():
            last[table] = document.problem(
                (table,), f"'{table}' needs a last row with no conditions. Add one."
            )
            for at, row in enumerate(rows):
                if row.id in seen:
                    problems.append(
                        document.problem((table, at), f"Two rows are called '{row.id}'. Rename one.")
                    )
                seen.add(row.id)
    game_file = content.root / "rules" / content.system / "game.yaml"
    for table in content.game.trouble:
        if not any(map(_is_unconditional, content.responses.get(table, []))):
            problems.append(
                last.get(table) or Problem(game_file, 1, f"There is no table '{table}'. Write it.")
            )
    return problems
