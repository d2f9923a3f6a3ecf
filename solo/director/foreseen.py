"""Finds what has been foreseen for a scene of the story in play."""

from solo.content.foreseen import Foreseen, Result
from solo.content.scenario import Talk
from solo.director.talking import is_allowed, is_ready, is_told, remark
from solo.narration.narrator import wording_source
from solo.narration.slots import roles_in
from solo.turn.context import Turn
from solo.world.actions import NO_ROLL, Attempt, Prose
from solo.world.decisions import Task
from solo.world.entities import Person

_NOTHING = Foreseen()
# The stock prose for other deeds, such as an apology or a blow, says more than a scene's own could.
_SWAYING = ("", "persuade", "press", "bargain", "lie", "threaten", "accuse")
_DOING = ("get", "sway", "harm", "protect", "reach", "mend")


def foreseen_in(turn: Turn, scene_id: str) -> Foreseen:
    found = (turn.content.foreseen(story).get(scene_id) for story in (turn.script.id, *turn.script.parts))
    return next(filter(None, found), _NOTHING)


def saying_of(turn: Turn, person: Person) -> Task | None:
    """What this scene has them say to words that nothing else answers, unless it has all been said."""
    world = turn.world
    # Any companion can speak a friend's lines.
    cast = {"friend": person.id} if person.id in world.party else {}
    for role, sayings in foreseen_in(turn, world.scene.id).otherwise.items():
        for says in sayings if world.filling(role, cast) == person.id else ():
            talk = Talk(says=says)
            if (
                is_allowed(turn, talk)
                and is_ready(turn, talk)
                and not is_told(turn, talk)
                and not _names_the_departed(turn, says)
            ):
                return remark.later(says, cast)
    return None


def _result_for(turn: Turn, attempt: Attempt) -> Result | None:
    world, scene = turn.world, turn.world.scene
    foreseen = foreseen_in(turn, scene.id)
    if scene.kind == "finale":
        return foreseen.stages[scene.stage] if scene.stage < len(foreseen.stages) else None
    if attempt.target not in world.people:
        return foreseen.doing if attempt.goal in _DOING and attempt.deed != "rest" else None
    if attempt.deed not in _SWAYING or attempt.goal not in ("sway", "learn"):
        return None
    return next(
        (each for role, each in foreseen.swaying.items() if world.filling(role, {}) == attempt.target), None
    )


def tell_foreseen(turn: Turn, attempt: Attempt, succeeded: bool) -> bool:
    """Tells a rolled, typed attempt in the scene's own terms, if it has some left. Says whether it had."""
    result = _result_for(turn, attempt) if attempt.typed and attempt.move != NO_ROLL else None
    if not result:
        return False
    prose = result.success if succeeded else result.failure
    source = wording_source("result", prose)
    is_spent = source in turn.world.used or turn.limits.forbids([], source)
    if is_spent or not turn.narrator.can_tell({}, prose) or _names_the_departed(turn, prose):
        return False
    turn.world.used[source] = 1
    turn.tell(prose, source=source)
    return True


def _names_the_departed(turn: Turn, prose: Prose) -> bool:
    world = turn.world
    departed = {*world.scene.seen} - {*world.scene.present}
    return any(world.filling(role, {}) in departed for role in roles_in(prose))
