"""Finds what has been foreseen for a scene of the story in play."""

from solo.content.foreseen import Foreseen
from solo.turn.context import Turn

NOTHING_FORESEEN = Foreseen()


def foreseen_in(turn: Turn, scene_id: str) -> Foreseen:
    found = (turn.content.foreseen(story).get(scene_id) for story in (turn.script.id, *turn.script.parts))
    return next(filter(None, found), NOTHING_FORESEEN)
