"""The conditions that Monsterhearts adds for content."""

from solo.rules.monsterhearts.ledger import hearts
from solo.support.text import slug
from solo.world.clauses import Who
from solo.world.conditions import condition
from solo.world.state import World


@condition("holds-string")
def holds_string(world: World, holder: Who, on: Who) -> bool:
    return hearts(world).held(holder, on) > 0


@condition("has-condition")
def has_condition(world: World, who: Who) -> bool:
    return bool(hearts(world).conditions_of(who))


@condition("condition-is")
def latest_condition_is(world: World, who: Who, name: str) -> bool:
    return [slug(each) for each in hearts(world).conditions_of(who)[-1:]] == [name]


@condition("in-darkest-self")
def in_darkest_self(world: World, who: Who) -> bool:
    return hearts(world).is_darkest(who)


@condition("harmed")
def harmed(world: World, who: Who) -> bool:
    return hearts(world).harm.get(who, 0) > 0


@condition("has-gang")
def has_gang(world: World, who: Who) -> bool:
    return who in hearts(world).gangs


@condition("closing")
def closing(world: World) -> bool:
    return world.scene.ending


@condition("afterwards")
def afterwards(world: World) -> bool:
    return world.scene.closed


@condition("skin")
def wears_skin(world: World, who: Who, skin: str) -> bool:
    sheet = hearts(world).sheets.get(who)
    return sheet is not None and sheet.skin == skin


@condition("child")
def child(world: World, who: Who) -> bool:
    return world.people[who].age == "child"


@condition("soft")
def soft(world: World, who: Who) -> bool:
    """Gloating or cruelty would be out of character."""
    person = world.people[who]
    return child(world, who) or (person.manner in ("warm", "nervous", "dreamy") and person.regard > -2)


@condition("fond")
def fond(world: World, who: Who) -> bool:
    """The very last thing that they remember of the lead is good."""
    felt = [each.feeling for each in world.people[who].memories if each.of == world.lead and each.feeling]
    return bool(felt) and felt[-1] > 0


@condition("private")
def private(world: World) -> bool:
    """No written scene has anybody waiting for an answer."""
    return not world.scene.id or all(
        each.pc or each.id == world.scene.friend for each in world.others_present()
    )
