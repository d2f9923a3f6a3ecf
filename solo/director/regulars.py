"""Brings a setting's places and supporting cast into the world. They stay from one episode to the next."""

from solo.content.scenario import PersonSpec, PlaceSpec, Scenario
from solo.turn.casting import add_person, describe
from solo.turn.context import Turn
from solo.world.entities import ALLY_REGARD, TRAITS, Person, Place

_IDENTITY = ("name", "title", "pronouns", "age")
BEST_FRIEND = "best_friend"


def regulars(turn: Turn) -> Scenario:
    """The setting's places, and the supporting cast that this game has picked."""
    setting = turn.content.setting(turn.world.setting)
    people = {
        role: choices[turn.world.casting[role] % len(choices)]
        for role, choices in setting.cast.items()
        if role in turn.world.casting
    }
    return Scenario().model_copy(update={"people": people, "places": setting.places})


def pick_words(turn: Turn) -> None:
    world, setting = turn.world, turn.content.setting(turn.world.setting)
    picked = {name: world.director.choice(choices) for name, choices in setting.words.items()}
    world.words = picked | world.words | turn.script.words


def populate_setting(turn: Turn) -> None:
    """Whatever of the setting is not in the world: all of it at first, later those who were lost."""
    world, setting = turn.world, turn.content.setting(turn.world.setting)
    pick_words(turn)
    places = {role: spec for role, spec in setting.places.items() if role not in world.roles}
    for role, place in places.items():
        add_place(turn, role, turn.script.places.get(role, place).name or place.name).regular = True
    people: list[tuple[Person, PersonSpec]] = []
    for role, choices in setting.cast.items():
        holder = world.people.get(world.roles.get(role, ""))
        if holder and holder.status == "well":
            continue
        allowed = [at for at, each in enumerate(choices) if not turn.limits.forbids(each.tags)]
        fresh = [at for at in allowed if at != world.casting.get(role)]
        world.casting[role] = world.director.choice(fresh or allowed or [0])
        spec, written = choices[world.casting[role]], turn.script.people.get(role, PersonSpec())
        identity = {field: getattr(written, field) for field in _IDENTITY if getattr(written, field)}
        person = add_person(turn, spec.model_copy(update=identity))
        person.regular, world.roles[role] = True, person.id
        # Creation introduces people before the story is cast, so only a role without slots can be used yet.
        plain = isinstance(written.role, str) and written.role and "{" not in written.role
        people.append((person, spec.model_copy(update={"role": written.role}) if plain else spec))
    for person, spec in people:
        describe(turn, person, spec)
    for role, place in places.items():
        describe_place(turn, role, place)


def add_place(turn: Turn, role: str, name: str) -> Place:
    name = turn.narrator.fragment(name) or role.replace("_", " ")
    place = Place(id=turn.world.fresh_id(role), name=name)
    turn.world.places[place.id], turn.world.roles[role] = place, place.id
    return place


def describe_place(turn: Turn, role: str, spec: PlaceSpec) -> None:
    place, narrator = turn.world.places[turn.world.roles[role]], turn.narrator
    place.name = narrator.fragment(spec.name) or place.name
    place.look = narrator.render(spec.look) or place.look
    place.tags = list(spec.tags) or place.tags
    place.features |= {names: narrator.render(look) for names, look in spec.features.items()}


def ensure_friend(turn: Turn) -> list[str]:
    """Those who go everywhere with the lead: the companions, or else a best friend who is not a PC."""
    world = turn.world
    if companions := [pc.id for pc in world.companions() if pc.status == "well"]:
        return companions
    friend = world.people.get(world.roles.get(BEST_FRIEND, ""))
    if not friend or friend.status != "well":
        texts = {trait: turn.content.words[f"best-friend-{trait}"] for trait in TRAITS}
        spec = PersonSpec.model_validate({"age": world.you.age, "regard": ALLY_REGARD, **texts})
        friend = add_person(turn, spec)
        describe(turn, friend, spec)
        friend.regular = friend.essential = True
        world.roles[BEST_FRIEND] = friend.id
    return [friend.id]
