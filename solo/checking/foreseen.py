"""Checks what is foreseen of a story's typed lines against the story itself."""

from collections.abc import Iterator
from dataclasses import replace

from solo.checking.clauses import role_complaints
from solo.checking.scope import Scope, effects_in, scenario_scope
from solo.checking.walk import Finding, findings, prose_findings
from solo.content.foreseen import Foreseen
from solo.content.library import Content
from solo.content.scenario import Scenario, SceneSpec
from solo.content.scenarios import bundled_folders, read_scenario
from solo.content.validation import suggestion, validated
from solo.content.yaml_file import Document, Problem
from solo.world.actions import NO_ROLL
from solo.world.clauses import parse


def story_called(content: Content, story_id: str) -> Scenario | None:
    if folder := bundled_folders().get(story_id):
        return read_scenario(folder)
    kinds = [kind for kind in ("menaces", "sides", "openings") if story_id in content.ids(kind)]
    return content.part(kinds[0], story_id) if kinds else None


def foreseen_problems(content: Content, document: Document) -> list[Problem]:
    story = story_called(content, document.path.stem)
    if not story:
        return [Problem(document.path, 1, "No story has this file's name. Rename it.")]
    scenes = validated(document, dict[str, Foreseen])
    scope, problems = _with_unlisted(scenario_scope(content, story), scenes), []
    ids = [key for each in story.scenes.values() for key, _ in each.every_action()]
    ids += [key for each in scenes.values() for key in each.unlisted]
    for key, foreseen in scenes.items():
        if key not in story.scenes:
            advice = suggestion(key, list(story.scenes))
            problems.append(document.problem((key,), f"There is no scene '{key}'. {advice}"))
            continue
        scene = story.scenes[key]
        own = scope.with_cast(scene.cast)
        found = [
            *_in_scene(own, scene, foreseen),
            *_results(own, scene, foreseen),
            *_unlisted(scene, foreseen, ids),
        ]
        problems += [document.problem((key, *where), message) for where, message in found]
    return problems


def _with_unlisted(scope: Scope, scenes: dict[str, Foreseen]) -> Scope:
    effects = map(parse, effects_in(scenes))
    facts = {each.words[0] for each in effects if each.name in ("fact", "flag") and each.words}
    actions = {key for each in scenes.values() for key in each.unlisted}
    more = {"fact": scope.ids["fact"] | facts, "action": scope.ids["action"] | actions}
    return replace(scope, ids=scope.ids | more)


def _in_scene(scope: Scope, scene: SceneSpec, foreseen: Foreseen) -> Iterator[Finding]:
    actions = dict(scene.every_action())
    for line in foreseen.going:
        yield from prose_findings(scope, line, ("going",))
    for key, lines in foreseen.like.items():
        if key not in actions:
            yield ("like", key), f"This scene has no action '{key}'. {suggestion(key, list(actions))}"
        for line in lines if key in actions else ():
            yield from prose_findings(scope.with_cast(actions[key].cast), line, ("like", key))
    for key, action in foreseen.unlisted.items():
        yield from findings(scope, action, ("unlisted", key))
        for line in action.like:
            yield from prose_findings(scope.with_cast(action.cast), line, ("unlisted", key, "like"))
    for role, sayings in foreseen.otherwise.items():
        yield from ((("otherwise", role), each) for each in role_complaints(scope, role, "person"))
        for saying in sayings:
            yield from prose_findings(scope, saying, ("otherwise", role))


def _results(scope: Scope, scene: SceneSpec, foreseen: Foreseen) -> Iterator[Finding]:
    for field in ("swaying", "doing", "stages"):
        yield from findings(scope, getattr(foreseen, field), (field,))
    for role in foreseen.swaying:
        yield from ((("swaying", role), each) for each in role_complaints(scope, role, "person"))
    if foreseen.stages and len(foreseen.stages) != len(scene.stages):
        yield ("stages",), f"This scene has {len(scene.stages)} stages. Give one result for each."


def _unlisted(scene: SceneSpec, foreseen: Foreseen, ids: list[str]) -> Iterator[Finding]:
    for key, action in foreseen.unlisted.items():
        where, is_rolled = ("unlisted", key), action.roll != NO_ROLL
        if ids.count(key) > 1:
            yield where, f"Two actions are called '{key}'. Rename one."
        if action.settles or (is_rolled and scene.kind == "finale"):
            yield where, "The scene's close knows nothing of this action. Move it into the scene."
        if not action.success or (is_rolled and not action.failure):
            yield where, "Give it a `success`, and a `failure` if it is rolled."
