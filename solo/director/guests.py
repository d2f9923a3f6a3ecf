"""Gives the author's and the player's own people and places a part, if the plot has none for them."""

import re
from dataclasses import dataclass
from itertools import zip_longest

from solo.content.scenario import Scenario, SceneSpec
from solo.director.blanks import PREFERRED
from solo.director.filling import words_in
from solo.director.regulars import BEST_FRIEND
from solo.turn.context import Turn
from solo.world.own import OWN, VILLAIN

WITNESS, PAWN, HAUNT, LAIR = "the_witness", "the_pawn", "the_haunt", "the_lair"
GUEST, SPOT = "the_guest", "the_spot"
_PLOT = ("menace", "truths", "revelations", "clues", "scenes", "twists", "endings", "doubles")


@dataclass
class Guests:
    """By role: each person's regard, and the places."""

    people: dict[str, int]
    places: list[str]


def guests_of(turn: Turn, written: Scenario) -> Guests:
    world, used = turn.world, {*words_in(written, *_PLOT), VILLAIN}
    menace = written.menace.name if written.menace else None
    people = {
        role: spec.regard
        for role, spec in written.people.items()
        if role not in used and spec.status == "well" and spec.name != menace
    }
    places = [role for role in written.places if role not in used]
    for role, holder in world.roles.items():
        if (person := world.people.get(holder)) and OWN in person.tags and person.status == "well":
            people[role] = person.regard
        elif holder in world.places and OWN in world.places[holder].tags:
            places.append(role)
    # With no companions, the best friend is at the lead's side in every scene already.
    if not world.companions():
        people.pop(BEST_FRIEND, None)
    return Guests(people, places)


def with_guests_cast(story: Scenario, written: Scenario, guests: Guests) -> Scenario:
    """The stock's roles go to them: the fondest is the witness, and the coldest the villain's pawn."""
    usual, ranked = story.doubles, sorted(guests.people, key=lambda role: -guests.people[role])
    chosen = dict(zip((HAUNT, LAIR), guests.places, strict=False))
    if len(ranked) > 1 or (ranked and guests.people[ranked[0]] < 0):
        chosen[PAWN] = ranked.pop()
    if ranked:
        chosen[WITNESS] = ranked[0]
    for one, other in ((WITNESS, PAWN), (PAWN, WITNESS)):
        if one in usual and other not in chosen and chosen.get(one) == usual.get(other):
            chosen[other] = usual[one]
    doubles = {role: chosen.get(role, holder) for role, holder in usual.items()}
    return story.model_copy(update={"doubles": doubles | written.doubles})


def with_visits(turn: Turn, story: Scenario, guests: Guests, *, opens: bool) -> Scenario:
    """A scene for each who has no part and has not been met. If `opens`, the first starts the story."""
    world, cast = turn.world, set(story.doubles.values())

    def is_waiting(role: str) -> bool:
        return role not in cast and f"visited:{world.roles.get(role)}" not in world.used

    people, places = list(filter(is_waiting, guests.people)), list(filter(is_waiting, guests.places))
    scenes = dict(story.scenes)
    for at, (person, place) in enumerate(zip_longest(people, places, fillvalue="")):
        home = story.people[person].at if person in story.people else ""
        scene = visit(turn, person, place or home, at)
        if opens and not at:
            scenes |= _openings_as_hooks(story)
            scene = scene.model_copy(update={"kind": "opening"})
        scenes[f"visit-{person or place}"] = scene
        world.used |= {f"visited:{world.roles[role]}": 1 for role in (person, place) if role in world.roles}
    return story.model_copy(update={"scenes": scenes})


def _openings_as_hooks(story: Scenario) -> dict[str, SceneSpec]:
    return {key: each.model_copy(update={"kind": "hook"}) for key, each in story.scenes_of("opening").items()}


def after_own_opening(menace: Scenario, written: Scenario) -> Scenario:
    """The author's opening comes first, so the menace's own becomes the hook."""
    if not written.scenes_of("opening"):
        return menace
    return menace.model_copy(update={"scenes": menace.scenes | _openings_as_hooks(menace)})


def visit(turn: Turn, person: str, place: str, number: int) -> SceneSpec:
    """One of the stock's scenes, for these roles. With no person, it is an outing to the place."""
    stock = turn.content.stock
    scene = stock.visits[number % len(stock.visits)] if person else stock.outing
    roles = {GUEST: person, SPOT: place or stock.doubles[SPOT]}
    text = re.sub("|".join(roles), lambda found: roles[found[0]], scene.model_dump_json(exclude_unset=True))
    return SceneSpec.model_validate_json(text).model_copy(update={"kind": "personal", "weight": PREFERRED})
