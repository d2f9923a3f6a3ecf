"""Friends come to every scene, but few scenes say so. The rules point them out before they act."""

from solo.rules.monsterhearts.ledger import hearts
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.clauses import Who
from solo.world.conditions import condition
from solo.world.state import World

_SHOWN = "shown"


@condition("shown")
def is_shown(world: World, who: Who) -> bool:
    """The player has been told that they are in this scene. Only a friend who tags along may not be."""
    scene = world.scene
    tags_along = who != world.lead and who in (*world.party, scene.friend) and who not in scene.needed
    is_company = not scene.id and who == scene.friend
    just_met = world.people[who].introduced == scene.number
    return not tags_along or is_company or just_met or hearts(world).has_used(who, _SHOWN)


def notice_friends(turn: Turn) -> None:
    """Remembers, for the rest of the scene, those whom this reply has named."""
    for person in turn.world.others_present():
        if not is_shown(turn.world, person.id) and turn.has_told_of(person):
            hearts(turn.world).use(person.id, _SHOWN)


@task("mh-point-out")
def point_out(turn: Turn, who: str) -> None:
    notice_friends(turn)
    if who in turn.world.scene.present and not is_shown(turn.world, who):
        hearts(turn.world).use(who, _SHOWN)
        turn.say("mh-pointed-out", me=turn.person(who))
