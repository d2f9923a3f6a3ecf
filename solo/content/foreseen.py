"""What players are likely to type in a bundled scene. Play by numbers never reads it."""

from solo.world.actions import Action, Prose
from solo.world.model import Frozen


class Foreseen(Frozen):
    # Ways to choose this scene at "Where next?".
    going: list[str] = []
    # For each of the scene's actions, further ways to type it.
    like: dict[str, list[str]] = {}
    # Actions that are never suggested.
    unlisted: dict[str, Action] = {}
    # For each role, what they say to words that nothing else answers.
    otherwise: dict[str, list[Prose]] = {}
