"""Checks a scenario, with the file and line of each mistake."""

from difflib import get_close_matches
from pathlib import Path

from solo.content.library import Content, bundled
from solo.content.scenario import Scenario
from solo.content.scenarios import bundled_folders, combined, documents, locate, read_scenario
from solo.content.validation import suggestion, validated
from solo.content.yaml_file import ContentError, Document, Problem, Where
from solo.rules.registry import SYSTEM_IDS
from solo.support.errors import UsageError
from solo.support.text import slug


def story_problems(content: Content, story: Scenario, files: list[Document]) -> list[Problem]:
    from solo.checking.scope import scenario_scope
    from solo.checking.structure import structure_findings
    from solo.checking.walk import findings

    scope = scenario_scope(content, story)
    problems = [
        file.problem(where, message)
        for file in files
        for where, message in findings(scope, validated(file, type(story)))
    ]
    problems += [_placed(files, where, message) for where, message in structure_findings(scope, story)]
    return _in_order(problems)


def _placed(files: list[Document], where: Where, message: str) -> Problem:
    return next((file for file in files if where[:2] in file.lines), files[0]).problem(where, message)


def _in_order(problems: list[Problem]) -> list[Problem]:
    return sorted(set(problems), key=lambda each: (str(each.path), each.line, each.message))


def scenario_problems(path: Path) -> list[Problem]:
    from solo.checking.limits import excesses
    from solo.checking.mending import PLACEHOLDER, mend

    problems: list[Problem] = []
    try:
        files = documents(path, tolerant=True)
        problems += [problem for file in files for problem in mend(file)]
        story = combined(files)
    except ContentError as error:
        return _in_order(problems if len(problems) >= len(error.problems) > 1 else problems + error.problems)
    too_big = [_placed(files, where, message) for where, message in excesses(story)]
    if story.system not in SYSTEM_IDS:
        advice = f"`system` must name a game. {suggestion(story.system, list(SYSTEM_IDS))}"
        problems.append(files[0].problem(("system",), advice))
    meant = get_close_matches(slug(story.system), SYSTEM_IDS, n=1)
    if meant and not too_big:
        found = story_problems(bundled(meant[0]), story, files)
        problems += [each for each in found if PLACEHOLDER not in each.message]
    return _in_order(problems + too_big)


def playable(name: str, system: str | None = None) -> Scenario:
    """A scenario by id or path. Anyone's but ours is checked first, so that it cannot fail in mid-game."""
    path = locate(name)
    if path not in bundled_folders().values() and (problems := scenario_problems(path)):
        raise ContentError(problems)
    scenario = read_scenario(path)
    if system and system != scenario.system:
        raise UsageError(f"'{name}' is a scenario for {scenario.system}, not {system}. Leave out --system.")
    return scenario
