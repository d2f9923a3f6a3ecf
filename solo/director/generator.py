"""Puts a story together: a menace or a written scenario, with an opening and side stories."""

from typing import Any, TypeVar

from solo.content.scenario import PersonSpec, PlaceSpec, Scenario
from solo.director import filling, guests
from solo.director.blanks import with_blanks_filled
from solo.director.own_world import promote_villain
from solo.director.population import populate_story
from solo.director.regulars import regulars
from solo.narration.templates import literal
from solo.turn.context import Turn
from solo.world.clauses import parse

Spec = TypeVar("Spec", PersonSpec, PlaceSpec)

QUIET_SIDES = 3
MOST_AVOIDED = 24
_KEYED = ("things", "revelations", "clues", "threads", "scenes")


def compose(turn: Turn, written: Scenario) -> None:
    """Settles the episode's script, and brings it into the world. `written` may be empty."""
    world = turn.world
    written = with_blanks_filled(turn, written)
    story = _plotted(turn, written)
    if not story.scenes_of("opening") and not world.episode.quiet:
        story = _with_part(story, _pick(turn, "openings", story))
    for _ in range(QUIET_SIDES if world.episode.quiet else story.sides):
        story = _with_part(story, _pick_side(turn, story))
    story = filling.with_threads_opened(written, story)
    used = [part for part in (story.id, *story.parts) if part]
    world.setup.avoid = [*(each for each in world.setup.avoid if each not in used), *used][-MOST_AVOIDED:]
    turn.script = merged(regulars(turn), story)
    populate_story(turn, story)
    # Lists of saves show the title without a world to fill its slots from.
    turn.script = turn.script.model_copy(update={"title": literal(turn.narrator.render(story.title)[:200])})


def _plotted(turn: Turn, written: Scenario) -> Scenario:
    """With a whole plot, and a part for each of the author's and the player's people and places."""
    own = guests.guests_of(turn, written)
    if turn.world.episode.quiet:
        return guests.with_visits(turn, written, own, opens=False)
    if not (filling.needs_stock(written) or promote_villain(turn)):
        menace = _pick(turn, "menaces", written) or (None if written.id else _any(turn, "menaces"))
        if menace:
            story = merged(guests.after_own_opening(menace, written), written)
            if written.id:
                story = story.model_copy(update={"parts": [menace.id]})
            return guests.with_visits(turn, story, own, opens=not written.scenes_of("opening"))
    story = guests.with_guests_cast(filling.completed(turn, written), written, own)
    return guests.with_visits(turn, story, own, opens=False)


def _in_order(turn: Turn, kind: str) -> list[str]:
    """Shuffled, with those of recent games last and the most recent last of all."""
    avoid = turn.world.setup.avoid
    shuffled = turn.world.director.shuffled(turn.content.ids(kind))
    return sorted(shuffled, key=lambda each: avoid.index(each) if each in avoid else -1)


def _suits(turn: Turn, part: Scenario) -> bool:
    if part.settings and turn.world.setting not in part.settings:
        return False
    return not turn.limits.hides(part.tags) and turn.holds(part.when)


def _pick(turn: Turn, kind: str, story: Scenario, *, tailored: bool = False) -> Scenario | None:
    """A part that suits this game and can join this story. A `tailored` one has a `when` of its own."""
    for part_id in _in_order(turn, kind):
        header = turn.content.header(kind, part_id)
        if part_id not in story.parts and (header.when or not tailored) and _suits(turn, header):
            part = turn.content.part(kind, part_id)
            if not _clashes(turn, story, part):
                return part
    return None


def _any(turn: Turn, kind: str) -> Scenario:
    """When nothing suits: the one that crosses fewest lines, even if it was written for another setting."""

    def crossed(part_id: str) -> int:
        return sum(turn.limits.hides([tag]) for tag in turn.content.header(kind, part_id).tags)

    return turn.content.part(kind, min(_in_order(turn, kind), key=crossed))


def _pick_side(turn: Turn, story: Scenario) -> Scenario | None:
    """The first side story is one that was written for this character, if there is one."""
    has_side = any(part in turn.content.ids("sides") for part in story.parts)
    return (None if has_side else _pick(turn, "sides", story, tailored=True)) or _pick(turn, "sides", story)


def _clashes(turn: Turn, story: Scenario, part: Scenario) -> bool:
    """They share an id or a role of their own, give one person two secrets, or need someone reserved."""
    if any(getattr(story, field).keys() & getattr(part, field).keys() for field in _KEYED):
        return True
    if story.id in part.not_with:
        return True
    if _reserved(story) & {role for scene in part.scenes_of("personal").values() for role in scene.people}:
        return True
    shared = (story.own_roles() & part.own_roles()) - turn.world.roles.keys()
    secrets = [{role for role, spec in each.people.items() if spec.secret} for each in (story, part)]
    return bool(shared or secrets[0] & secrets[1])


def _reserved(story: Scenario) -> set[str]:
    effects = [parse(effect) for scene in story.scenes.values() for effect in scene.do]
    return {role for each in effects if each.name == "reserve" for role in each.words}


def _with_part(story: Scenario, part: Scenario | None) -> Scenario:
    if not part:
        return story
    combined = merged(part, story)
    kept = {field: getattr(story, field) for field in ("id", "title", "pitch", "tags", "sides")}
    return combined.model_copy(update={**kept, "parts": [*story.parts, part.id]})


def merged(under: Scenario, over: Scenario) -> Scenario:
    """Everything of both. Where they differ, `over` wins."""
    fields: dict[str, Any] = {}
    for name, field in Scenario.model_fields.items():
        below, above = getattr(under, name), getattr(over, name)
        if name in ("people", "places"):
            fields[name] = below | {key: _overlaid(below.get(key), spec) for key, spec in above.items()}
        elif isinstance(above, dict):
            fields[name] = below | above
        elif name in ("twists", "endings"):
            fields[name] = [*above, *below]
        else:
            fields[name] = below if above == field.default else above
    return over.model_copy(update=fields)


def _overlaid(under: Spec | None, over: Spec) -> Spec:
    if under is None:
        return over
    below: dict[str, Any] = {field: getattr(under, field) for field in type(under).model_fields}
    changes: dict[str, Any] = {field: getattr(over, field) for field in over.model_fields_set}
    if "features" in changes:
        changes["features"] = below["features"] | changes["features"]
    # Someone who has been made into another person does not keep the old one's small talk.
    if "talk" in changes or "role" in changes:
        changes["talk"] = [*changes.get("talk", []), *([] if "role" in changes else below["talk"])]
    return under.model_copy(update=changes)
