"""The rows that a story brings to the GM's tables: for one action, for one scene, or for its plot."""

from solo.director.remembering import rests_on_the_past
from solo.support.text import slug
from solo.turn.context import Turn
from solo.world.actions import Cast, Row

FAILURE = "failure"


def sequels(turn: Turn, table: str) -> list[Row]:
    """The current action's own rows for a table."""
    attempt = turn.world.attempt
    if not attempt or not attempt.action:
        return []
    if attempt.succeeded is False and table in turn.content.game.defeats:
        table = FAILURE
    name = f"{turn.world.scene.id}-{attempt.action_id}" if not _is_aside(turn) else slug(attempt.label)
    return [
        row.model_copy(update={"id": row.id or f"{name}-{table}-{number}"})
        for number, row in enumerate(attempt.action.after.get(table, []), 1)
        # What a lost lead did is not laid at their successor's door.
        if not (turn.world.episode.lost_lead and rests_on_the_past(turn, row, []))
    ]


def attempt_cast(turn: Turn) -> Cast:
    """A sequel speaks of the same people as its action."""
    return turn.world.attempt.cast if turn.world.attempt else {}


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
