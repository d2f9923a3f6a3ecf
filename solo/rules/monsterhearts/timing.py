"""When the rules may break in on a scene, and when they should leave it to the story. It changes nothing."""

from solo.rules.monsterhearts.choices import npcs_here
from solo.rules.monsterhearts.ledger import hearts
from solo.turn.context import Turn
from solo.world.actions import NO_ROLL

# A written scene tightens, with a passage of its own, after this many beats.
TIGHTENS_AFTER = 2
# With this many passages in a reply, there is no room for another.
CROWDED = 3


def is_lull(turn: Turn) -> bool:
    """There is time for something that is not the scene's own business."""
    scene = turn.world.scene
    unhurried = scene.mood == "quiet" and not scene.pressed and scene.kind != "lead"
    return scene.mood != "danger" and (not scene.id or unhurried)


def opponents(turn: Turn) -> set[str]:
    """Whom the written scene may still have the lead roll against, to settle it."""
    world = turn.world
    spec = turn.script.scenes.get(world.scene.id)
    ahead = [each for key, each in spec.actions.items() if key not in world.scene.taken] if spec else []
    return {world.filling(each.target, {}) for each in ahead if each.settles and each.roll != NO_ROLL}


def was_aside(turn: Turn) -> bool:
    """The beat went on a String, a moment or one of the rules' own actions, in a written scene."""
    attempt, scene = turn.world.attempt, turn.world.scene
    if not scene.id or scene.kind == "finale":
        return False
    if attempt is None:
        return hearts(turn.world).has_used(turn.world.lead, "pulled")
    return attempt.action is not None and (not attempt.action_id or attempt.action_id in turn.content.moments)


def is_private(turn: Turn) -> bool:
    """Nobody else's moment would be interrupted."""
    return turn.world.scene.mood != "danger" and not npcs_here(turn)


def is_crowded(turn: Turn) -> bool:
    return turn.passages_told >= CROWDED


def tightens_at(turn: Turn, beats: int) -> bool:
    """Whether the scene's own next passage is due once that many beats have been played."""
    scene = turn.world.scene
    return scene.id != "" and scene.kind != "finale" and not scene.pressed and beats >= TIGHTENS_AFTER
