"""Makes new people, with names that are easy to tell apart."""

from typing import get_args

from solo.content.scenario import PersonSpec
from solo.turn.context import Turn
from solo.turn.own_tables import draws
from solo.world.entities import HUMAN_PRONOUNS, TRAITS, Manner, Person, Pronouns, Thing

_HONORIFICS = {"she": "Ms", "he": "Mr", "they": "Mx", "it": ""}

_PRONOUN_SHARES = [0.45, 0.45, 0.1]
_LONGEST_NAME = 40
_DESCRIBED = (*TRAITS, "secret")


def fresh_name(turn: Turn, kind: str) -> str:
    """From the setting's `she`, `he`, `they` or `family` names: unused, with a new initial if possible."""
    pools = turn.content.setting(turn.world.setting).names
    pool = pools.get(kind) or pools["they"]
    names = [f"{each.name} {each.full_name}" for each in turn.world.people.values()]
    names += [each.name for each in turn.script.people.values()]
    names += [f"{each.name} {each.player}" for each in turn.world.setup.party]
    taken = {word for name in names for word in name.split()}
    initials = {word[0] for each in turn.world.people.values() for word in each.name.split()[-1:]}
    unused = [name for name in pool if name not in taken] or pool
    return turn.world.director.choice([name for name in unused if name[0] not in initials] or unused)


def _drawn_name(turn: Turn) -> str:
    taken = {each.name for each in turn.world.people.values()}
    taken |= {each.name for each in turn.script.people.values()}
    names = (text.partition(",")[0].strip(" .") for text in draws(turn, "names", turn.world.director))
    return next((name for name in names if 0 < len(name) <= _LONGEST_NAME and name not in taken), "")


def add_person(turn: Turn, spec: PersonSpec) -> Person:
    """Names and places them. Call `describe` once everyone whom their texts mention exists."""
    world = turn.world
    pronouns: Pronouns = spec.pronouns or world.director.weighted(HUMAN_PRONOUNS, _PRONOUN_SHARES)
    name = full_name = spec.name
    if not (name or spec.title) and (drawn := _drawn_name(turn)):
        # A table does not say whose names it holds.
        name = full_name = drawn
        pronouns = spec.pronouns or "they"
    if not name:
        first, family = fresh_name(turn, pronouns), fresh_name(turn, "family")
        title = _HONORIFICS[pronouns] if spec.title == "formal" else spec.title
        name, full_name = f"{title} {family}".strip() if title else first, f"{first} {family}"
    person = Person(
        id=world.fresh_id(name),
        name=name,
        full_name=full_name,
        pronouns=pronouns,
        age=spec.age or "adult",
        manner=spec.manner or world.director.choice(get_args(Manner)),
        regard=spec.regard,
        status=spec.status,
        tags=list(spec.tags),
    )
    world.people[person.id] = person
    return person


def describe(turn: Turn, person: Person, spec: PersonSpec) -> None:
    for field in _DESCRIBED:
        if prose := getattr(spec, field):
            render = turn.narrator.render if field == "look" else turn.narrator.fragment
            setattr(person, field, render(prose))
    if spec.secret:
        person.secret_known_by = []
    person.place = turn.world.roles.get(spec.at, person.place)


def add_pc(turn: Turn, name: str = "", pronouns: Pronouns | None = None) -> Person:
    """Adds someone to the party; the first is the lead. The caller fills in role, want, fear and secret."""
    world = turn.world
    setting = turn.content.setting(world.setting)
    age = setting.age or turn.content.game.age
    person = add_person(
        turn, PersonSpec(name=name, pronouns=pronouns, age=age, regard=1 if world.lead else 0)
    )
    person.pc = person.known = person.regular = True
    world.party.append(person.id)
    if not world.lead:
        world.lead = person.id
    carried = [thing.name for thing in world.things.values()]
    spare = [each for each in setting.belongings if each.name not in carried]
    for spec in world.director.shuffled(spare)[:2]:
        look = turn.narrator.render(spec.look)
        thing = Thing(id=world.fresh_id(spec.name), name=spec.name, look=look, at=person.id, known=True)
        world.things[thing.id] = thing
    return person
