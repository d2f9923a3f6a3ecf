"""Brings the player's own people, places and villains into the world, and keeps the villains busy."""

from solo.content.scenario import PersonSpec
from solo.director.regulars import BEST_FRIEND, pick_words
from solo.turn.casting import add_person, describe
from solo.turn.context import Turn
from solo.world.entities import TRAITS, Age, Person, Place
from solo.world.own import OWN, PLATONIC, VILLAIN, Sketch

_CRUSH = "crush"
VILLAIN_REGARD = -2


def bring_in_answers(turn: Turn) -> None:
    """Set-up's answers come before the setting's cast, which then leaves their roles to them."""
    own = turn.world.own
    if own.people or own.places or own.villain:
        pick_words(turn)
    for sketch in own.people:
        add_own_person(turn, sketch)
    for sketch in own.places:
        add_own_place(turn, sketch)
    if own.villain:
        add_villain(turn, own.villain)
    own.people, own.places, own.villain = [], [], None


def _own_role(turn: Turn, holder: str) -> str:
    role = f"own_{turn.world.serial}"
    turn.world.roles[role] = holder
    return role


def _person(turn: Turn, sketch: Sketch, spare: PersonSpec, age: Age) -> Person:
    spec = PersonSpec(name=sketch.name, pronouns=sketch.pronouns or "they", age=age, regard=sketch.regard)
    person = add_person(turn, spec)
    describe(turn, person, spare)
    redescribe(person, sketch)
    return person


def redescribe(person: Person, sketch: Sketch) -> None:
    for trait in (*TRAITS, "pronouns", "regard"):
        setattr(person, trait, getattr(sketch, trait) or getattr(person, trait))


def add_own_person(turn: Turn, sketch: Sketch) -> str:
    """Gives their role: a supporting one that they match, if it is free, or else one of their own."""
    world, spares = turn.world, turn.content.stock.spare_people
    setting = turn.content.setting(world.setting)
    age = sketch.age or setting.age or turn.content.game.age
    person = _person(turn, sketch, spares[len(world.people) % len(spares)], age)
    person.regular = person.known = person.pinned = True
    person.tags.append(OWN)
    for role in sketch.fills:
        if role in setting.cast and role not in world.roles and (setting.cast[role][0].age or "adult") == age:
            world.roles[role] = person.id
            if role != _CRUSH:
                person.tags.append(PLATONIC)
            return role
    person.tags.append(PLATONIC)
    if BEST_FRIEND in sketch.fills and world.roles.setdefault(BEST_FRIEND, person.id) == person.id:
        return BEST_FRIEND
    return _own_role(turn, person.id)


def add_own_place(turn: Turn, sketch: Sketch) -> str:
    world, spares = turn.world, turn.content.stock.spare_places
    look = sketch.look or turn.narrator.render(spares[len(world.places) % len(spares)].look)
    place = Place(
        id=world.fresh_id(sketch.name), name=sketch.name, look=look, tags=[OWN], known=True, regular=True
    )
    world.places[place.id] = place
    return _own_role(turn, place.id)


def add_villain(turn: Turn, sketch: Sketch) -> Person:
    """Ageless, as every monster is, so that the GM never casts one as a neighbour or a crush."""
    person = _person(turn, sketch, turn.content.stock.people[VILLAIN], "ageless")
    person.regard, person.pinned, person.essential = sketch.regard or VILLAIN_REGARD, True, True
    turn.world.own.menaces[person.id] = 0
    return person


def thread_of(villain_id: str) -> str:
    return f"menace-of-{villain_id}"


def _waiting(turn: Turn) -> list[str]:
    world = turn.world
    return [who for who in world.own.menaces if who in world.people and world.people[who].status == "well"]


def promote_villain(turn: Turn) -> bool:
    """The villain who has waited longest becomes this episode's. Says whether there was one."""
    world = turn.world
    if not (waiting := _waiting(turn)):
        return False
    villain = turn.person(waiting[0])
    del world.own.menaces[villain.id]
    world.threads.pop(thread_of(villain.id), None)
    world.roles[VILLAIN] = villain.id
    villain.pinned, villain.essential = False, True
    return True


def stir(turn: Turn) -> bool:
    """After the scene in which they were added, and every second one from then, a waiting villain acts."""
    world = turn.world
    who = min(_waiting(turn), key=world.own.menaces.__getitem__, default="")
    if not who:
        return False
    passed, rows = world.own.menaces[who], turn.content.stock.stirrings
    world.own.menaces[who] += 1
    if passed % 2 or passed // 2 >= len(rows):
        return False
    row, cast = rows[(passed // 2 + list(world.own.menaces).index(who)) % len(rows)], {VILLAIN: who}
    turn.tell(row.text[0], cast, f"row:{row.id}", row.tags)
    turn.apply(row.do, cast)
    return True
