"""Checks a scenario, with the file and line of each mistake."""

from pathlib import Path

from solo.content.library import Content, bundled
from solo.content.scenario import Scenario
from solo.content.scenarios import bundled_folders, combined, documents, locate, read_scenario
from solo.content.validation import suggestion, validated
from solo.content.yaml_file import ContentError, Document, Problem
from solo.rules.registry import SYSTEM_IDS
from solo.support.errors import UsageError


def story_problems(content: Content, story: Scenario, files: list[Document]) -> list[Problem]:
    from solo.checking.scope import scenario_scope
    from solo.checking.structure import structure_findings
    from solo.checking.walk import findings

    scope = scenario_scope(content, story)
    problems = [
        file.problem(where, message)
        for file in files
        for where, message in findings(scope, validated(file, Scenario))
    ]
    for where, message in structure_findings(scope, story):
        holder = next((file for file in files if where[:2] in file.lines), files[0])
        problems.append(holder.problem(where, message))
    return sorted(set(problems), key=lambda each: (str(each.path), each.line, each.message))


def scenario_problems(path: Path) -> list[Problem]:
    try:
        files = documents(path)
        story = combined(files)
    except ContentError as error:
        return error.problems
    if story.system not in SYSTEM_IDS:
        advice = f"`system` must name a game. {suggestion(story.system, list(SYSTEM_IDS))}"
        return [files[0].problem(("system",), advice)]
    return story_problems(bundled(story.system), story, files)


def playable(name: str, system: str | None = None) -> Scenario:
    """A scenario by id or path. Anyone's but ours is checked first, so that it cannot fail in mid-game."""
    path = locate(name)
    if path not in bundled_folders().values() and (problems := scenario_problems(path)):
        raise ContentError(problems)
    scenario = read_scenario(path)
    if system and system != scenario.system:
        raise UsageError(f"'{name}' is a scenario for {scenario.system}, not {system}. Leave out --system.")
    return scenario
