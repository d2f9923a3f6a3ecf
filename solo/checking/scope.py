"""What a piece of content may refer to."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from pydantic import BaseModel

from solo.content.library import Content
from solo.content.scenario import Scenario
from solo.world.clauses import parse
from solo.world.story import MENACE_THREAD

# Roles that every passage has, and what kind of entity fills each.
STANDING_ROLES = {
    "you": "person",
    "friend": "person",
    "actor": "person",
    "target": "person",
    "here": "place",
    "item": "thing",
}
ANY_KIND = "entity"


@dataclass(frozen=True)
class Scope:
    content: Content
    roles: dict[str, str]
    words: frozenset[str]
    # The ids of each kind: fact, action, scene, thread, truth. A kind that is left out is not checked.
    ids: dict[str, frozenset[str]] = field(default_factory=dict)
    # Its caller supplies further values, so a name that is not a role is no mistake.
    takes_values: bool = False

    def with_cast(self, cast: dict[str, list[str]]) -> "Scope":
        kinds = {
            role: next((k for k in ("thing", "place") if k in asked), "person")
            for role, asked in cast.items()
        }
        return replace(self, roles=self.roles | kinds)


def game_scope(content: Content, setting_ids: Iterable[str] = ()) -> Scope:
    """What all of these settings have; with none named, all of the game's."""
    known = content.ids("settings")
    settings = [content.setting(each) for each in [one for one in setting_ids if one in known] or known]
    roles = STANDING_ROLES | dict.fromkeys(content.game.roles, ANY_KIND)
    roles |= {role: "person" for role in settings[0].cast if all(role in each.cast for each in settings)}
    roles |= {role: "place" for role in settings[0].places if all(role in each.places for each in settings)}
    return Scope(content, roles, frozenset.intersection(*(frozenset(each.words) for each in settings)))


def scenario_scope(content: Content, scenario: Scenario) -> Scope:
    outer = game_scope(content, scenario.settings)
    roles = outer.roles | dict.fromkeys(scenario.people, "person")
    roles |= dict.fromkeys(scenario.places, "place") | dict.fromkeys(scenario.things, "thing")
    roles |= {role: roles.get(holder, ANY_KIND) for role, holder in scenario.doubles.items()}
    for truth in scenario.truths.values():
        roles |= {role: roles.get(holder, ANY_KIND) for role, holder in truth.cast.items()}
    made = (
        clause.words[0]
        for clause in map(parse, effects_in(scenario))
        if clause.name in ("fact", "flag") and clause.words
    )
    ids = {
        "fact": frozenset([*scenario.clues, *scenario.revelations, *made]),
        "action": frozenset(key for scene in scenario.scenes.values() for key, _ in scene.every_action()),
        "scene": frozenset(scenario.scenes),
        "thread": frozenset([*scenario.threads, MENACE_THREAD, *content.game.threads]),
        "truth": frozenset(scenario.truths),
    }
    return Scope(content, roles, outer.words.union(scenario.words), ids)


def effects_in(value: object) -> Iterator[str]:
    """Every effect that is written anywhere inside a model."""
    if isinstance(value, BaseModel):
        for name, inner in value:
            yield from inner if name in ("do", "fail") else effects_in(inner)
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from effects_in(inner)
