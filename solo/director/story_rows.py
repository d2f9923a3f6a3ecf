"""The rows that a story brings to the GM's tables: for one action, for one scene, or for its plot."""

from solo.content.scenario import SceneAction
from solo.content.tables import Row
from solo.turn.context import Turn

FAILURE = "failure"


def sequel_rows(scene_id: str, action_id: str, action: SceneAction, table: str) -> list[Row]:
    return [
        row.model_copy(update={"id": row.id or f"{scene_id}-{action_id}-{table}-{number}"})
        for number, row in enumerate(action.after.get(table, []), 1)
    ]


def sequels(turn: Turn, table: str) -> list[Row]:
    """The current action's own rows for a table."""
    world, game = turn.world, turn.content.game
    scene, attempt = turn.script.scenes.get(world.scene.id), world.attempt
    if not (scene and attempt and (action := dict(scene.every_action()).get(attempt.action_id))):
        return []
    is_defeat = attempt.succeeded is False and table in game.defeats
    return sequel_rows(world.scene.id, attempt.action_id, action, FAILURE if is_defeat else table)


def scene_twists(turn: Turn) -> list[Row]:
    """They are written to follow the scene's own business, while it is unsettled."""
    scene = turn.script.scenes.get(turn.world.scene.id)
    return scene.twists if scene and not _is_aside(turn) and not turn.world.scene.settled else []


def story_twists(turn: Turn) -> list[Row]:
    """They are written for the plot's own scenes: after the menace shows itself, before it is faced."""
    return turn.script.twists if turn.world.scene.kind == "lead" and not _is_aside(turn) else []


def _is_aside(turn: Turn) -> bool:
    """The attempt was written, but not for this scene: a moment, an averting, a companion's affair."""
    attempt = turn.world.attempt
    if not attempt or not attempt.action:
        return False
    return not attempt.action_id or attempt.action_id in turn.content.moments
