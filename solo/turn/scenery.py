"""What the current scene is like, and how much of it has been looked at."""

from solo.turn.context import Turn

GRAVE_TOPICS = frozenset({"death", "grief", "illness"})


def is_grave(turn: Turn) -> bool:
    """It is no time for errands or horseplay."""
    spec = turn.script.scenes.get(turn.world.scene.id)
    return spec is not None and not GRAVE_TOPICS.isdisjoint(spec.tags)


def has_interlude(turn: Turn) -> bool:
    """The scene has run its course, and there is room for a companion's own business before the next."""
    world, scene = turn.world, turn.world.scene
    is_brisk = world.episode.hurried or world.setup.length == "short" or world.practice
    return scene.ending and not (scene.followed_up or is_brisk)


def _mark(look: str) -> str:
    return f"seen:{look[:40]}"


def see(turn: Turn, look: str) -> bool:
    """Records a description as told. True the first time."""
    is_new = _mark(look) not in turn.world.used
    turn.world.used[_mark(look)] = 1
    return is_new


def unseen_feature(turn: Turn) -> tuple[str, str] | None:
    """The name and the look of something in this very scene that has not been looked at."""
    unseen = (each for each in turn.world.scene.features.items() if _mark(each[1]) not in turn.world.used)
    return next(((names.split(",")[0].strip(), look) for names, look in unseen), None)
