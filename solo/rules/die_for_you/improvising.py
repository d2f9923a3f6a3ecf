"""The Location and Event tables: a plain d6 each, with no memory."""

from solo.content.scenario import PersonSpec
from solo.rules.die_for_you.data import tables
from solo.turn.casting import add_person, describe
from solo.turn.context import Turn
from solo.world.entities import Person


def roll_location(turn: Turn) -> str:
    world = turn.world
    face = world.director.die()
    place = world.places[world.roles[tables(turn).locations[face - 1]]]
    turn.explain(turn.word("why-location", face=face, place=place))
    turn.tally("location-table")
    return place.id


def roll_event(turn: Turn) -> None:
    """A row that the player has ruled out is rolled again."""
    rows = enumerate(tables(turn).events.items(), start=1)
    allowed = [(face, key, event) for face, (key, event) in rows if not turn.limits.forbids(event.tags)]
    face, key, event = turn.world.director.choice(allowed)
    who = _missable(turn) if event.needs == "missable" else _stranger(turn) if event.needs else None
    turn.explain(turn.word("why-event", face=face, name=event.name))
    turn.tally("event-table")
    turn.say(f"event-{key}", **({"who": who} if who else {}))
    if who:
        who.known = True
    turn.apply(event.do, {"who": who.id} if who else {})


def _missable(turn: Turn) -> Person:
    """Someone whom the story can do without, or else someone new."""
    world = turn.world
    spare = [
        person
        for person in world.people.values()
        if not person.regular and turn.holds(["away who", "extra who", "human who"], {"who": person.id})
    ]
    return world.director.choice(spare) if spare else _make(turn, PersonSpec(role=turn.word("role-missable")))


def _stranger(turn: Turn) -> Person:
    return _make(turn, turn.world.director.choice(tables(turn).strangers))


def _make(turn: Turn, spec: PersonSpec) -> Person:
    person = add_person(turn, spec.model_copy(update={"age": spec.age or turn.world.you.age}))
    describe(turn, person, spec)
    return person
