"""The cast as the player knows it, and what they have not found out."""

from dataclasses import dataclass

from solo.rules.registry import system_of
from solo.turn.context import Turn
from solo.world.entities import Person


@dataclass(frozen=True)
class Character:
    id: str
    name: str
    role: str
    look: str
    # How they stand with the party, in words and from -3 to 3.
    standing: str
    regard: int
    is_lead: bool
    # Empty for anyone who is not in the party.
    sheet: list[str]


@dataclass(frozen=True)
class Tie:
    one: Character
    other: Character
    text: str


def standing_of(view: Turn, person: Person) -> str:
    if person.id == view.world.user_seat:
        return view.content.words["standing-you"]
    standing = person.regard if person.status == "well" else person.status
    return view.content.words[f"standing-{standing}"]


def characters(view: Turn) -> list[Character]:
    """The party first. During set-up, nobody's sheet is finished."""
    world = view.world
    known = [person for person in world.people.values() if person.known and world.scene.number]
    return [
        Character(
            id=person.id,
            name=person.name,
            role=person.role,
            look=person.look,
            standing=standing_of(view, person),
            regard=person.regard,
            is_lead=person.id == world.lead,
            sheet=system_of(view).sheet(view, person.id) if person.id in world.party else [],
        )
        for person in sorted(known, key=lambda each: (each.id != world.lead, not each.pc))
    ]


def ties_between(view: Turn) -> list[Tie]:
    """One for each direction of each pair, in the order of the cast."""
    cast = {each.id: each for each in characters(view)}
    own = [(key, other, text) for key in cast for other, text in view.person(key).ties.items()]
    texts: dict[tuple[str, str], list[str]] = {}
    for one, other, text in (*own, *(system_of(view).ties(view) if cast else [])):
        if one in cast and other in cast and one != other:
            texts.setdefault((one, other), []).append(text)
    pairs = sorted(texts, key=lambda pair: list(cast).index(pair[0]))
    return [Tie(cast[one], cast[other], "; ".join(texts[one, other])) for one, other in pairs]


def secrets_of(view: Turn) -> list[str]:
    world, truth = view.world, view.script.truths.get(view.world.episode.truth)
    hidden = [world.facts[key].text for key in world.unfound_clues()]
    kept = [each for each in world.people.values() if each.secret and (each.known or each.essential)]
    return [
        *([view.narrator.render(truth.text)] if truth else []),
        *hidden,
        *(view.word("cast-secret", who=person) for person in kept),
    ]
