"""Mistakes in how a story's parts fit together."""

import re
from collections import Counter
from collections.abc import Iterator

from solo.checking.clauses import role_complaints
from solo.checking.scope import ANY_KIND, STANDING_ROLES, Scope, effects_in
from solo.checking.walk import Finding
from solo.content.scenario import Scenario
from solo.content.stock import Stock
from solo.content.validation import suggestion
from solo.content.yaml_file import Where
from solo.director.regulars import BEST_FRIEND
from solo.narration.slots import STANDING_VALUES
from solo.world.clauses import parse
from solo.world.own import VILLAIN

FEWEST_CLUES = 3


def structure_findings(scope: Scope, story: Scenario) -> Iterator[Finding]:
    yield from _of_roles(scope, story)
    yield from _of_borrowed_roles(scope, story)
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
    for key, truth in story.truths.items():
        for role in sorted(story.truth_roles() - truth.cast.keys()):
            yield ("truths", key), f"Another truth casts '{role}'. Cast it in this one too."


def _of_borrowed_roles(scope: Scope, story: Scenario) -> Iterator[Finding]:
    """A role that the settings, the rules or the stock also use must be of the kind that they expect."""
    content = scope.content
    expected = {VILLAIN: "person", BEST_FRIEND: "person"}
    for setting in map(content.setting, content.ids("settings")):
        expected |= dict.fromkeys(setting.cast, "person") | dict.fromkeys(setting.places, "place")
    reserved = {*content.game.roles, *STANDING_ROLES, *STANDING_VALUES}
    reserved |= set() if isinstance(story, Stock) else content.stock.doubles.keys()
    for field, kind in (("people", "person"), ("places", "place"), ("things", "thing")):
        for role in getattr(story, field):
            if expected.get(role, kind) != kind:
                yield (field, role), f"The game has a {expected[role]} with the role '{role}'. Use another."
            elif role in reserved - {*STANDING_ROLES, *STANDING_VALUES}:
                yield (field, role), f"The game keeps the role '{role}' for itself. Use another."
    own = {*story.people, *story.places, *story.things}
    casts: dict[Where, dict[str, str]] = {
        ("truths", key, "cast"): each.cast for key, each in story.truths.items()
    }
    for where, cast in (casts | {("doubles",): story.doubles}).items():
        for role, holder in cast.items():
            if role in reserved or role in own or (role in expected and role != VILLAIN):
                yield (*where, role), f"The role '{role}' is taken. Use another."
            elif role == VILLAIN:
                yield from (((*where, role), each) for each in role_complaints(scope, holder, "person"))
            if holder not in own and (holder not in scope.roles or holder in reserved or holder in cast):
                yield (*where, role), f"'{holder}' is not one of this story's people, places or things."
            elif scope.roles.get(role) != scope.roles.get(holder):
                yield (*where, role), f"'{role}' must be the same kind of thing in every truth. Change one."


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
        if scene.kind == "open":
            yield ("scenes", key, "kind"), "Use one of: opening, hook, lead, personal, finale."
        if scene.actions if scene.kind == "finale" else scene.stages:
            yield ("scenes", key), "A finale has `stages`, and every other scene has `actions`. Change one."
        for at, stage in enumerate(scene.stages):
            if not stage.actions:
                yield ("scenes", key, "stages", at), "This stage has nothing to do. Add `actions`."
