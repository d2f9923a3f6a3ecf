"""Clears a finished episode out of the state, so that a turn's cost does not grow with the campaign.

The journal keeps everything that is dropped here, and /find searches it.
"""

from solo.turn.context import Turn
from solo.world.entities import Person
from solo.world.state import World
from solo.world.story import Episode, Scene

MOST_ACQUAINTANCES = 4
MOST_MEMORIES = 3
MOST_BELONGINGS = 8
MOST_FACTS = 30
MOST_USED = 120


def archive_episode(turn: Turn) -> None:
    world, script = turn.world, turn.script
    setting = turn.content.setting(world.setting)
    passing = script.own_roles() - {*setting.cast, *setting.places}
    world.roles = {role: holder for role, holder in world.roles.items() if role not in passing}
    _retire_people(turn)
    world.places = {key: place for key, place in world.places.items() if place.regular}
    _retire_things(world)
    answers = [key for key, fact in world.facts.items() if fact.kind == "answer"][-MOST_FACTS:]
    world.facts = {key: fact for key, fact in world.facts.items() if fact.lasting or key in answers}
    world.threads = {key: thread for key, thread in world.threads.items() if thread.status == "open"}
    world.assets = world.assets_of("edge")[-1:]
    world.used = dict(list(world.used.items())[-MOST_USED:])
    world.scene = Scene(number=world.scene.number)
    world.episode = Episode(number=world.episode.number + 1)


def _retire_people(turn: Turn) -> None:
    """The party, the supporting cast and the pinned stay, and a few of those who feel most strongly."""
    world = turn.world

    def stays(person: Person) -> bool:
        has_part = person.id in world.party or person.id in world.roles.values()
        return person.pinned or has_part or (person.regular and person.status == "well")

    others = [each for each in world.people.values() if not stays(each)]
    worth_keeping = [
        each for each in others if each.known and each.status == "well" and each.age != "ageless"
    ]
    kept = sorted(worth_keeping, key=lambda each: abs(each.regard) * 6 + each.last_seen)[-MOST_ACQUAINTANCES:]
    for person in others:
        if person not in kept:
            del world.people[person.id]
            world.rules.forget(person.id)
    for person in world.people.values():
        person.essential = False
        person.memories = [each for each in person.memories if each.of in world.people][-MOST_MEMORIES:]
        person.ties = {other: text for other, text in person.ties.items() if other in world.people}
        person.secret_known_by = [each for each in person.secret_known_by if each in world.people]
        place = world.places.get(person.place)
        person.place = place.id if place and place.regular else ""


def _retire_things(world: World) -> None:
    carried = [thing for thing in world.carried() if not thing.essential][-MOST_BELONGINGS:]
    world.things = {thing.id: thing for thing in world.things.values() if thing.regular or thing in carried}
