"""Brings a setting's and a script's people, places, things and hidden facts into the world."""

from solo.content.scenario import PersonSpec, PlaceSpec, Scenario
from solo.turn.casting import add_person, describe
from solo.turn.context import Turn
from solo.world.entities import ALLY_REGARD, Person, Place, Thing
from solo.world.story import MENACE_THREAD, Fact, Thread

_IDENTITY = ("name", "title", "pronouns", "age")
_ONE_PART = "one-part"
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
        _add_place(turn, role, turn.script.places.get(role, place).name or place.name).regular = True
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
        _describe_place(turn, role, place)


def _add_place(turn: Turn, role: str, name: str) -> Place:
    name = turn.narrator.fragment(name) or role.replace("_", " ")
    place = Place(id=turn.world.fresh_id(role), name=name)
    turn.world.places[place.id], turn.world.roles[role] = place, place.id
    return place


def _describe_place(turn: Turn, role: str, spec: PlaceSpec) -> None:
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
        texts = {
            field: turn.content.words[f"best-friend-{field}"] for field in ("role", "look", "want", "fear")
        }
        spec = PersonSpec.model_validate({"age": world.you.age, "regard": ALLY_REGARD, **texts})
        friend = add_person(turn, spec)
        describe(turn, friend, spec)
        friend.regular = friend.essential = True
        world.roles[BEST_FRIEND] = friend.id
    return [friend.id]


def populate_story(turn: Turn, story: Scenario) -> None:
    """`story` is the script without the setting's own descriptions, which are in the world already."""
    world = turn.world
    world.scene.friend = ensure_friend(turn)[0]
    world.episode.truth = world.director.choice(list(story.truths)) if story.truths else ""
    for role in story.places:
        if role not in world.roles:
            _add_place(turn, role, "")
    for role, spec in story.people.items():
        _cast_person(turn, role, spec)
    for role, thing in story.things.items():
        made = Thing(id=world.fresh_id(role), name=role, tags=list(thing.tags), essential=True)
        world.things[made.id], world.roles[role] = made, made.id
    world.roles |= {role: world.roles[holder] for role, holder in story.doubles.items()}
    truth = story.truths.get(world.episode.truth)
    world.roles |= {role: world.roles[holder] for role, holder in truth.cast.items()} if truth else {}
    for spec_of_scene in story.scenes.values():
        for role in spec_of_scene.people:
            if person := world.people.get(world.roles.get(role, "")):
                person.essential = True
    _describe_story(turn, story)
    _hide_facts(turn, story)


def _cast_person(turn: Turn, role: str, spec: PersonSpec) -> None:
    world = turn.world
    if role in world.roles:
        person = world.people[world.roles[role]]
        person.status = spec.status
        person.tags = list(dict.fromkeys([*person.tags, *spec.tags]))
        person.manner = spec.manner or person.manner
        if "regard" in spec.model_fields_set and not person.memories:
            person.regard = spec.regard
    else:
        person = _returning(turn, spec) or add_person(turn, spec)
        person.tags += [_ONE_PART] * _has_own_past(spec)
    person.essential, world.roles[role] = True, person.id


def _has_own_past(spec: PersonSpec) -> bool:
    """`anyone: false` is written out: nobody else can play the part, and they can play no other."""
    return "anyone" in spec.model_fields_set and not spec.anyone


def _returning(turn: Turn, spec: PersonSpec) -> Person | None:
    """Someone from an earlier episode who can take the role: the one who feels most about the party."""
    world = turn.world
    # An adult's role is a job. One of the party's own age, and not named, could be anyone.
    is_open = spec.anyone or (spec.age == world.you.age and not (spec.name or spec.title or spec.pronouns))
    is_open = is_open and not _has_own_past(spec)
    free = [
        person
        for person in world.people.values()
        if is_open
        and world.episode.number > 1
        and person.known
        and not person.pc
        and person.id not in world.roles.values()
    ]
    free = [each for each in free if not (each.regular or each.pinned or _ONE_PART in each.tags)]
    fitting = [each for each in free if each.status == spec.status and each.age == (spec.age or "adult")]
    person = max(fitting, key=lambda each: abs(each.regard), default=None)
    if person:
        turn.tally("returning-person")
    return person


def _describe_story(turn: Turn, story: Scenario) -> None:
    """Names first, since every other text may mention them."""
    world, narrator = turn.world, turn.narrator
    for role, place in story.places.items():
        named = world.places[world.roles[role]]
        named.name = narrator.fragment(place.name) or named.name
    for role, thing in story.things.items():
        world.things[world.roles[role]].name = narrator.fragment(thing.name) or role
    for role, spec in story.people.items():
        if "{" in spec.name + spec.title:
            person = world.people[world.roles[role]]
            person.name = person.full_name = narrator.fragment(person.name) or role
    world.episode.menace = narrator.fragment(story.menace.name) if story.menace else ""
    for role, spec in story.people.items():
        describe(turn, world.people[world.roles[role]], spec)
    for role, place in story.places.items():
        _describe_place(turn, role, place)
    for role, thing in story.things.items():
        made = world.things[world.roles[role]]
        made.look, made.at = narrator.render(thing.look), world.filling(thing.at, {})
        made.known = made.at in world.party


def _hide_facts(turn: Turn, story: Scenario) -> None:
    world, render = turn.world, turn.narrator.render
    for key, revelation in story.revelations.items():
        world.facts[key] = Fact(
            kind="revelation", text=render(revelation.text), question=render(revelation.question)
        )
    for key, clue in story.clues.items():
        about = [filled for role in clue.about if (filled := world.filling(role, {}))]
        world.facts[key] = Fact(kind="clue", text=render(clue.text), about=about, reveals=clue.reveals)
    questions = {MENACE_THREAD: story.menace.question} if story.menace else {}
    for key, question in (questions | {key: each.question for key, each in story.threads.items()}).items():
        world.threads.setdefault(key, Thread(question=render(question), status="unopened"))
