"""Which scene can come next, and when the story must end. It changes nothing."""

from dataclasses import dataclass

from solo.content.scenario import SceneSpec
from solo.director.casting import Caster
from solo.narration.slots import roles_in
from solo.turn.context import Turn
from solo.world.actions import Cast
from solo.world.story import CLOCK_SIZE, SceneKind


@dataclass(frozen=True)
class Pace:
    """Counts of scenes played."""

    before_hook: int
    finale_from: int
    finale_by: int

    @property
    def usual_scenes(self) -> int:
        return (self.finale_from + self.finale_by) // 2 + 1


_SHORT = Pace(before_hook=1, finale_from=2, finale_by=2)
_STANDARD = Pace(before_hook=2, finale_from=4, finale_by=6)
_PRACTICE = Pace(before_hook=1, finale_from=3, finale_by=3)
QUIET_SCENES = 3


@dataclass(frozen=True)
class Lead:
    scene_id: str
    spec: SceneSpec
    cast: Cast


def pace(turn: Turn) -> Pace:
    if turn.world.practice:
        return _PRACTICE
    return _SHORT if turn.world.setup.length == "short" else _STANDARD


def expected_scenes(turn: Turn) -> int:
    """How many scenes this episode will probably have."""
    episode = turn.world.episode
    if episode.quiet or turn.world.scene.kind == "finale":
        return QUIET_SCENES if episode.quiet else episode.scenes
    return max(pace(turn).usual_scenes, episode.scenes + 1)


def open_leads(turn: Turn, kind: SceneKind) -> list[Lead]:
    """The unplayed scenes of a kind that could be framed now. Those that play has unlocked come first."""
    if kind == "personal" and turn.world.episode.lost_lead:
        return []
    caster, leads = Caster(turn), []
    for key, spec in turn.script.scenes_of(kind).items():
        casting = None if key in turn.world.episode.played else caster.best(spec, key)
        if casting and not turn.limits.forbids(spec.tags) and _has_its_people(turn, spec, casting.cast):
            leads.append(Lead(key, spec, casting.cast))
    shuffled = turn.world.aside_stream(f"leads:{turn.world.scene.number}").shuffled(leads)
    return sorted(shuffled, key=lambda lead: (not lead.spec.when, -lead.spec.weight))


def _has_its_people(turn: Turn, spec: SceneSpec, cast: Cast) -> bool:
    """The plot may lead to someone who is missing. A personal scene needs everyone well."""
    world, personal = turn.world, spec.kind == "personal"
    roles = [*spec.people, *(roles_in(spec.text, spec.lead) if personal else [])]
    people = [world.people.get(world.filling(role, cast)) for role in roles if role != "friend"]
    allowed = ("well",) if personal else ("well", "missing")
    return all(person.status in allowed or _began_so(turn, person.id) for person in people if person)


def _began_so(turn: Turn, person_id: str) -> bool:
    roles = turn.world.roles
    return any(
        roles.get(role) == person_id and spec.status != "well" for role, spec in turn.script.people.items()
    )


def fixed_scene(turn: Turn, kind: SceneKind) -> Lead | None:
    """The opening, hook or finale. One of these must be played even if its conditions have failed."""
    played = turn.world.episode.played
    scenes = turn.script.scenes_of(kind)
    if not scenes or any(key in played for key in scenes):
        return None
    key, spec = list(scenes.items())[-1]
    return next(iter(open_leads(turn, kind)), Lead(key, spec, {}))


def hook_is_due(turn: Turn) -> bool:
    return turn.world.episode.scenes >= pace(turn).before_hook


def personal_is_due(turn: Turn) -> bool:
    """Some games are as much about the rest of life as about the menace."""
    episode, scenes = turn.world.episode, turn.script.scenes
    if episode.scenes != turn.content.game.personal_by or finale_is_open(turn):
        return False
    played = any(scenes[key].kind == "personal" for key in episode.played if key in scenes)
    return not played and bool(open_leads(turn, "personal"))


def finale_is_open(turn: Turn) -> bool:
    return turn.world.episode.scenes >= pace(turn).finale_from


def finale_is_due(turn: Turn) -> bool:
    """A player who is still short of the truth gets one more scene, unless the clock has run out."""
    episode, limits = turn.world.episode, pace(turn)
    if not finale_is_open(turn):
        return False
    solved = all(map(turn.world.knows, turn.script.revelations))
    last = limits.finale_by - 1 if solved or not open_leads(turn, "lead") else limits.finale_by
    return episode.scenes >= last or episode.clock >= CLOCK_SIZE
