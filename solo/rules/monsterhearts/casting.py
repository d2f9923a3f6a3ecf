"""Fills the roles of the rules' own actions and demands. It changes nothing."""

from itertools import product

from solo.turn.context import Turn
from solo.world.actions import Cast, Castable, Prose
from solo.world.conditions import holds


def _fitting(turn: Turn, conditions: list[str], given: Cast) -> list[str]:
    """Starting from a different one in each scene."""
    world = turn.world
    pool = [each.id for each in world.carried()] if "thing" in conditions else world.scene.present
    asked = [each for each in conditions if each != "thing"]
    fitting = [
        each
        for each in pool
        if each not in (*given.values(), *world.episode.reserved)
        and holds(world, asked, {**given, "_": each}, subject="_")
    ]
    start = world.scene.number % max(len(fitting), 1)
    return fitting[start:] + fitting[:start]


def cast_for(turn: Turn, entry: Castable, given: Cast, *proses: Prose) -> Cast | None:
    """From those who are here and what the party carries. None if it cannot be played now."""
    if turn.limits.forbids(entry.tags):
        return None
    pools = [_fitting(turn, conditions, given) for conditions in entry.cast.values()]
    casts = [given | dict(zip(entry.cast, chosen, strict=True)) for chosen in product(*pools)]
    playable = [
        cast for cast in casts if turn.holds(entry.when, cast) and turn.narrator.can_tell(cast, *proses)
    ]
    return max(
        playable, key=lambda cast: sum(turn.holds([each], cast) for each in entry.favour), default=None
    )
