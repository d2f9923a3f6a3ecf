"""What content can ask about people and things."""

from solo.world.clauses import Anything, What, Who
from solo.world.conditions import condition
from solo.world.entities import ALLY_REGARD
from solo.world.state import World


@condition("tagged")
def tagged(world: World, which: Anything, tag: str) -> bool:
    entity = world.entity(which)
    return entity is not None and tag in entity.tags


@condition("same")
def same(world: World, one: Anything, other: Anything) -> bool:
    return one == other


@condition("holding")
def holding(world: World, thing: What) -> bool:
    return world.things[thing].at in world.party


@condition("loose")
def loose(world: World, thing: What) -> bool:
    return world.things[thing].at == world.lead and not world.things[thing].essential


@condition("present")
def present(world: World, who: Who) -> bool:
    return who in world.scene.present


@condition("met")
def met(world: World, who: Anything) -> bool:
    entity = world.entity(who)
    return entity is not None and entity.known


@condition("away")
def away(world: World, who: Who) -> bool:
    person = world.people[who]
    return (person.known or person.regular) and person.status == "well" and not present(world, who)


@condition("missing")
def missing(world: World, who: Who) -> bool:
    return world.people[who].status == "missing"


@condition("dead")
def dead(world: World, who: Who) -> bool:
    return world.people[who].status == "dead"


@condition("npc")
def npc(world: World, who: Who) -> bool:
    return not world.people[who].pc


@condition("companion")
def companion(world: World, who: Who) -> bool:
    return who in world.party and who != world.lead


@condition("peer")
def peer(world: World, who: Who) -> bool:
    return world.people[who].age == world.you.age


@condition("adult")
def adult(world: World, who: Who) -> bool:
    return world.people[who].age == "adult"


@condition("human")
def human(world: World, who: Who) -> bool:
    return world.people[who].age != "ageless" and world.people[who].pronouns != "it"


@condition("manner")
def manner_is(world: World, who: Who, manner: str) -> bool:
    return world.people[who].manner == manner


@condition("extra")
def extra(world: World, who: Who) -> bool:
    person = world.people[who]
    return not (person.essential or person.pc or person.pinned) and spare(world, who)


@condition("reserved")
def reserved(world: World, who: Who) -> bool:
    return who in world.episode.reserved


@condition("spare")
def spare(world: World, who: Who) -> bool:
    return who not in world.scene.needed


@condition("likes")
def likes(world: World, who: Who) -> bool:
    return world.people[who].regard > 0


@condition("ally")
def ally(world: World, who: Who) -> bool:
    return world.people[who].regard >= ALLY_REGARD


@condition("dislikes")
def dislikes(world: World, who: Who) -> bool:
    return world.people[who].regard < 0


@condition("grudge")
def grudge(world: World, who: Who) -> bool:
    return world.people[who].memory(world.lead, fond=False) is not None


@condition("grateful")
def grateful(world: World, who: Who) -> bool:
    return world.people[who].memory(world.lead, fond=True) is not None


@condition("old-grudge")
def old_grudge(world: World, who: Who) -> bool:
    memory = world.people[who].memory(world.lead, fond=False)
    return memory is not None and memory.scene < world.scene.number


@condition("old-kindness")
def old_kindness(world: World, who: Who) -> bool:
    memory = world.people[who].memory(world.lead, fond=True)
    return memory is not None and memory.scene < world.scene.number


@condition("has-secret")
def has_secret(world: World, who: Who) -> bool:
    return bool(world.people[who].secret) and not world.people[who].secret_known_by


@condition("knows-secret")
def knows_secret(world: World, who: Who, whose: Who) -> bool:
    return who in world.people[whose].secret_known_by
