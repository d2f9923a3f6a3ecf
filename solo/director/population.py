"""Brings a story's people, places, things and hidden facts into the world."""

from solo.content.scenario import PersonSpec, Scenario
from solo.director.regulars import add_place, describe_place, ensure_friend
from solo.turn.casting import add_person, describe
from solo.turn.context import Turn
from solo.world.entities import Person, Thing
from solo.world.story import MENACE_THREAD, Fact, Thread

_ONE_PART = "one-part"


def populate_story(turn: Turn, story: Scenario) -> None:
    """`story` is the script without the setting's own descriptions, which are in the world already."""
    world = turn.world
    world.scene.friend = ensure_friend(turn)[0]
    world.episode.truth = world.director.choice(list(story.truths)) if story.truths else ""
    for role in story.places:
        if role not in world.roles:
            add_place(turn, role, "")
    for role, spec in story.people.items():
        _cast_person(turn, role, spec)
    for role, thing in story.things.items():
        made = Thing(id=world.fresh_id(role), name=role, tags=list(thing.tags), essential=True)
        world.things[made.id], world.roles[role] = made, made.id
    world.roles |= {role: world.roles[holder] for role, holder in story.doubles.items()}
    if truth := story.truths.get(world.episode.truth):
        world.roles |= {role: world.roles[holder] for role, holder in truth.cast.items()}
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
        if _has_own_past(spec):
            person.tags.append(_ONE_PART)
    person.essential, world.roles[role] = True, person.id


def _has_own_past(spec: PersonSpec) -> bool:
    """`anyone: false` is written out: nobody else can play the part, and they can play no other."""
    return "anyone" in spec.model_fields_set and not spec.anyone


def _returning(turn: Turn, spec: PersonSpec) -> Person | None:
    """Someone from an earlier episode who can take the role: the one who feels most about the party."""
    world = turn.world
    # An adult's role is a job. One of the party's own age, and not named, could be anyone.
    is_open = spec.anyone or (spec.age == world.you.age and not (spec.name or spec.title or spec.pronouns))
    if not is_open or _has_own_past(spec) or world.episode.number == 1:
        return None
    uncast = [each for each in world.people.values() if each.known and each.id not in world.roles.values()]
    free = [each for each in uncast if not (each.pc or each.regular or each.pinned or _ONE_PART in each.tags)]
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
        describe_place(turn, role, place)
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
