"""Fills the roles of the rules' own actions and demands. It changes nothing."""

from solo.narration.slots import roles_in
from solo.turn.context import Turn
from solo.world.actions import Cast, Castable, Prose
from solo.world.conditions import holds


def cast_for(turn: Turn, entry: Castable, given: Cast, *proses: Prose) -> Cast | None:
    """From those who are here and what the party carries. None if it cannot be played now."""
    world, cast = turn.world, dict(given)
    if turn.limits.forbids(entry.tags):
        return None
    for role, conditions in entry.cast.items():
        pool = [each.id for each in world.carried()] if "thing" in conditions else world.scene.present
        asked = [each for each in conditions if each != "thing"]
        fitting = [
            each
            for each in pool
            if each not in cast.values() and holds(world, asked, {**cast, "_": each}, subject="_")
        ]
        if not fitting:
            return None
        start = world.scene.number % len(fitting)
        cast[role] = max(
            fitting[start:] + fitting[:start],
            key=lambda each: sum(turn.holds([wish], {**cast, role: each}) for wish in entry.favour),
        )
    can_tell = all(turn.narrator.can_mention(role, cast) for role in roles_in(*proses))
    return cast if can_tell and turn.holds(entry.when, cast) else None
