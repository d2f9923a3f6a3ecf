"""What there is to see. Looking changes nothing."""

from solo.intent.grounding import features_here
from solo.intent.lexicon import lexicon_of
from solo.intent.names import named
from solo.support.text import listed
from solo.support.words import mentions
from solo.turn.context import Turn
from solo.world.entities import Person


def look_around(turn: Turn) -> list[str]:
    world = turn.world
    place = world.places[world.scene.place]
    things = [thing.name for thing in world.things.values() if thing.known and thing.at == place.id]
    features = dict.fromkeys(names.split(",")[0].strip() for names in features_here(turn))
    around = turn.word(
        "look-around",
        people=listed([person.name for person in world.others_present()]),
        things=listed([*things, *features]),
    )
    return [turn.word("look-place", place=place), *filter(None, [around, world.scene.question])]


def look_at(turn: Turn, text: str) -> str:
    """A feature of this place, or anyone or anything known. Empty if the words name nothing."""
    world = turn.world
    known = [e for e in (*world.people.values(), *world.things.values(), *world.places.values()) if e.known]
    entity = named(world, text, known, exactly=True)
    if not entity:
        for names, look in features_here(turn).items():
            if any(mentions(text, name) for name in names.split(",")):
                return look
    entity = entity or named(world, text, known)
    return (entity.look or turn.word("look-plain", what=entity)) if entity else ""


def carried(turn: Turn) -> str:
    world = turn.world
    return turn.word(
        "inventory", things=listed([each.name for each in world.things.values() if each.at == world.lead])
    )


def whereabouts(turn: Turn, person: Person) -> str:
    """As far as the player knows."""
    world = turn.world
    if person.status != "well":
        return turn.word(f"is-{person.status}", who=person)
    if person.id in world.scene.present:
        return turn.word("arrives", who=person)
    place = world.places.get(person.place)
    seen = place.name if place and person.last_seen and place.id != world.scene.place else ""
    return turn.word(
        "not-here",
        who=person,
        place=seen,
        phones=lexicon_of(turn.content).game.phones and person.age != "ageless",
    )
