"""What players are likely to type in a bundled scene. Play by numbers never reads it."""

from solo.world.actions import Action, Prose
from solo.world.model import Frozen


class Result(Frozen):
    """What comes of a typed attempt that nobody wrote."""

    success: Prose
    failure: Prose


class Foreseen(Frozen):
    # Ways to choose this scene at "Where next?".
    going: list[str] = []
    # For each of the scene's actions, further ways to type it.
    like: dict[str, list[str]] = {}
    # Actions that are never suggested.
    unlisted: dict[str, Action] = {}
    # For each role, what they say to words that nothing else answers.
    otherwise: dict[str, list[Prose]] = {}
    # For a try at talking each role round; for a deed aimed at nobody; and for each stage of a finale.
    swaying: dict[str, Result] = {}
    doing: Result | None = None
    stages: list[Result] = []
