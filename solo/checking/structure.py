"""Mistakes in how a story's parts fit together."""

import re
from collections import Counter
from collections.abc import Iterator

from solo.checking.clauses import role_complaints
from solo.checking.scope import ANY_KIND, STANDING_ROLES, Scope, effects_in
from solo.checking.walk import Finding
from solo.content.scenario import Scenario
from solo.content.validation import suggestion
from solo.narration.slots import STANDING_VALUES
from solo.world.clauses import parse

FEWEST_CLUES = 3


def structure_findings(scope: Scope, story: Scenario) -> Iterator[Finding]:
    yield from _of_roles(scope, story)
    yield from _of_clues(story)
    yield from _of_scenes(story)
    known = scope.content.ids("settings")
    for setting in story.settings:
        if setting not in known:
            yield ("settings",), f"There is no setting '{setting}'. {suggestion(setting, known)}"
    if story.endings and story.endings[-1].when:
        yield (
            ("endings", len(story.endings) - 1),
            "The last ending must have no `when`. Add one that has none.",
        )
    for at, ending in enumerate(story.endings[:-1]):
        if not ending.when:
            yield (
                ("endings", at),
                "No ending after this one can be reached. Give it a `when`, or put it last.",
            )


def _of_roles(scope: Scope, story: Scenario) -> Iterator[Finding]:
    counts = Counter([*story.people, *story.places, *story.things])
    for field in ("people", "places", "things"):
        for role, spec in getattr(story, field).items():
            if not re.fullmatch(r"[a-z][a-z0-9_]*", role) or role in (*STANDING_ROLES, *STANDING_VALUES):
                yield (
                    (field, role),
                    f"'{role}' cannot be a role. Use another word, in lower case, joined by _.",
                )
            if counts[role] > 1:
                yield (field, role), f"'{role}' is the role of two things. Rename one."
            if at := getattr(spec, "at", ""):
                kind = "place" if field == "people" else ANY_KIND
                yield from (((field, role, "at"), each) for each in role_complaints(scope, at, kind))
    cast_somewhere = {role for truth in story.truths.values() for role in truth.cast}
    for key, truth in story.truths.items():
        for role in sorted(cast_somewhere - truth.cast.keys()):
            yield ("truths", key), f"Another truth casts '{role}'. Cast it in this one too."
        for role, holder in truth.cast.items():
            if holder not in scope.roles or holder in (*STANDING_ROLES, *cast_somewhere):
                yield (
                    ("truths", key, "cast", role),
                    f"'{holder}' is not one of this story's people, places or things.",
                )


def _of_clues(story: Scenario) -> Iterator[Finding]:
    given = {
        clause.words[0] for clause in map(parse, effects_in(story)) if clause.name == "clue" and clause.words
    }
    for key, clue in story.clues.items():
        if clue.reveals not in story.revelations:
            advice = suggestion(clue.reveals, list(story.revelations))
            yield ("clues", key, "reveals"), f"There is no revelation '{clue.reveals}'. {advice}"
        if key in story.revelations:
            yield ("clues", key), f"'{key}' is also a revelation. Rename one."
        if key not in given:
            yield ("clues", key), f"Nothing leads to this clue. Add `clue {key}` to an action's `do`."
    for key in story.revelations:
        count = sum(clue.reveals == key for clue in story.clues.values())
        if count < FEWEST_CLUES:
            yield (
                ("revelations", key),
                f"This has {count} of the {FEWEST_CLUES} clues that it needs. Add more.",
            )


def _of_scenes(story: Scenario) -> Iterator[Finding]:
    seen: set[str] = set()
    for key, scene in story.scenes.items():
        for action_id, _ in scene.every_action():
            if action_id in seen:
                yield (
                    ("scenes", key, "actions", action_id),
                    f"Two actions are called '{action_id}'. Rename one.",
                )
            seen.add(action_id)
        if (scene.kind == "finale") != bool(scene.stages):
            yield ("scenes", key), "A finale has `stages`, and every other scene has `actions`. Change one."
        for at, stage in enumerate(scene.stages):
            if not stage.actions:
                yield ("scenes", key, "stages", at), "This stage has nothing to do. Add `actions`."
    if story.menace and not (story.scenes_of("finale") and story.endings):
        yield ("menace",), "A story with a menace needs a finale and `endings`. Add them."
