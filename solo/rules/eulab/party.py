"""Ready-made Wanderers, and the people and threads that their pasts bring into the story."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from solo.content.scenario import PersonSpec
from solo.rules.eulab import data
from solo.rules.eulab.ledger import (
    APPROACHES,
    SKILL_USES,
    SKILLS_EACH,
    STAT_SPREAD,
    Quirk,
    Sheet,
    ledger_of,
    sheet_of,
)
from solo.turn.casting import add_pc, add_person, describe
from solo.turn.context import Turn
from solo.turn.knowledge import open_thread
from solo.turn.tasks import task
from solo.world.clauses import Who
from solo.world.conditions import condition
from solo.world.entities import ALLY_REGARD, Person, Pronouns
from solo.world.state import World
from solo.world.story import Thread

T = TypeVar("T")

USUAL_COMPANIONS = 2
MOST_COMPANIONS = 3
# The id of the thread about why the lead set out, and the role of the person whom they left behind.
JOURNEY = "journey"
HOME = "left_behind"


def _unshared(turn: Turn, choices: Sequence[T], taken: Iterable[T]) -> T:
    """One that nobody else in the party has, while any is left."""
    others = list(taken)
    return turn.world.director.choice([each for each in choices if each not in others] or choices)


def place_stats(sheet: Sheet, best_first: Sequence[str]) -> None:
    values = dict(zip(best_first, STAT_SPREAD, strict=True))
    sheet.stats = {approach: values[approach] for approach in APPROACHES}
    sheet.pools = dict(sheet.stats)


def take_calling(turn: Turn, who: str, calling: data.Calling) -> None:
    """Gives them its looks, its best Approach, its two Skills and one more."""
    world, person, sheet = turn.world, turn.person(who), sheet_of(turn.world, who)
    person.role, person.look = calling.role, turn.narrator.render(calling.look, who=person)
    place_stats(sheet, [calling.best, *world.director.shuffled([a for a in APPROACHES if a != calling.best])])
    held = [key for pc in world.party if pc != who for key in sheet_of(world, pc).skills]
    chosen = list(calling.skills)
    while len(chosen) < SKILLS_EACH:
        chosen.append(_unshared(turn, [key for key in data.skills(turn) if key not in chosen], held))
    sheet.skills = dict.fromkeys(chosen, SKILL_USES)


def add_wanderer(turn: Turn, name: str = "", pronouns: Pronouns | None = None) -> Person:
    world, lists = turn.world, data.creation(turn)
    others = [turn.person(pc) for pc in world.party]
    sheets = [sheet_of(world, pc) for pc in world.party]
    person = add_pc(turn, name, pronouns)
    quirks = {}
    for side, written in data.quirks(turn).items():
        key = _unshared(turn, list(written), (each.quirks[side].id for each in sheets))
        quirks[side] = Quirk(id=key, name=written[key].name)
    reason = _unshared(turn, list(lists.reasons), (each.reason for each in sheets))
    ledger_of(world).sheets[person.id] = Sheet(stats={}, pools={}, skills={}, quirks=quirks, reason=reason)
    callings, roles = list(lists.callings.values()), [each.role for each in others]
    calling = _unshared(turn, callings, (each for each in callings if each.role in roles))
    take_calling(turn, person.id, calling)
    person.want = lists.reasons[reason].want
    person.fear = _unshared(turn, lists.fears, (each.fear for each in others))
    person.secret = _unshared(turn, lists.secrets, (each.secret for each in others))
    return person


def introduce(turn: Turn, person: Person) -> None:
    sheet = sheet_of(turn.world, person.id)
    bond = data.creation(turn).bonds.get(person.ties.get(turn.world.lead, ""), "")
    turn.note(
        "wanderer",
        who=person,
        bond=turn.narrator.render(bond, who=person),
        best=data.approach_name(turn, max(sheet.stats, key=sheet.stats.__getitem__)),
        skills=", ".join(data.skills(turn)[key].name for key in sheet.skills),
    )


def add_companion(turn: Turn) -> None:
    world = turn.world
    bonds = [turn.person(pc).ties.get(world.lead, "") for pc in world.party]
    person = add_wanderer(turn)
    if world.lead != person.id and world.lead in world.party:
        person.ties[world.lead] = _unshared(turn, list(data.creation(turn).bonds), bonds)
    introduce(turn, person)


def own_home(turn: Turn, name: str, role: str) -> None:
    """The player's words are set as they are: they are never read as a template."""
    leave_behind(turn, PersonSpec(name=name))
    turn.person(turn.world.roles[HOME]).role = role or turn.word("home-role")


def leave_behind(turn: Turn, spec: PersonSpec) -> None:
    person = add_person(turn, spec)
    describe(turn, person, spec)
    # They are far away: they come in by letter, and are never cast as someone met on the road.
    person.regard, person.status = ALLY_REGARD, "gone"
    turn.world.roles[HOME] = person.id
    turn.world.you.ties[person.id] = turn.word("home-tie")


@condition("writes-home")
def writes_home(world: World, who: Who) -> bool:
    return world.roles.get(HOME, "") in world.people[who].ties


@task("eu-set-out")
def set_out(turn: Turn) -> None:
    """Makes whatever the player was not asked about, and puts the lead's past into the story."""
    world, lists = turn.world, data.creation(turn)
    if HOME not in world.roles:
        leave_behind(turn, world.director.choice(lists.homes))
    introduce(turn, world.you)
    for _ in range(USUAL_COMPANIONS if world.setup.companions is None else world.setup.companions):
        add_companion(turn)
    reason = lists.reasons[sheet_of(world, world.lead).reason]
    question = reason.question if reason.want == world.you.want else turn.content.words["own-question"]
    world.threads[JOURNEY] = Thread(question=turn.narrator.render(question))
    open_thread(turn, JOURNEY)
