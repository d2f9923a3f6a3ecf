"""Finds what has been foreseen for a scene of the story in play."""

from solo.content.foreseen import Foreseen
from solo.content.scenario import Talk
from solo.director.talking import is_allowed, is_ready, is_told, remark
from solo.turn.context import Turn
from solo.world.decisions import Task
from solo.world.entities import Person

_NOTHING = Foreseen()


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
            if is_allowed(turn, talk) and is_ready(turn, talk) and not is_told(turn, talk):
                return remark.later(says, cast)
    return None
