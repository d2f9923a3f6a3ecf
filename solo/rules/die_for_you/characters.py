"""Fills in a PC's sheet, from the player's answers or by chance."""

from solo.rules.die_for_you.data import characters
from solo.rules.die_for_you.gathering import says_any
from solo.rules.die_for_you.ledger import Sheet, ledger_of, sheet_of
from solo.rules.die_for_you.typed import answer
from solo.rules.die_for_you.wants import roll_want
from solo.rules.friends import role_of
from solo.support.words import mentions
from solo.turn.casting import add_pc
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.clauses import Who
from solo.world.conditions import condition
from solo.world.entities import Pronouns
from solo.world.state import World

MOST_SKILLS = 3


@condition("monster")
def is_monster(world: World, who: Who) -> bool:
    return who in ledger_of(world).sheets and bool(sheet_of(world, who).monster)


@task("dfy-add-pc")
def enrol(turn: Turn, name: str, pronouns: Pronouns | None) -> None:
    """The new PC is the last of the party."""
    ledger_of(turn.world).sheets[add_pc(turn, name, pronouns).id] = Sheet()


def concepts_left(turn: Turn) -> list[str]:
    taken = [sheet_of(turn.world, pc).concept for pc in turn.world.party]
    return [key for key in characters(turn).concepts if key not in taken]


@task("dfy-pick-concept")
def pick_concept(turn: Turn, who: str, key: str) -> None:
    """It also brings Traits, a fear and a secret, which later answers may replace."""
    concept, person, sheet = characters(turn).concepts[key], turn.person(who), sheet_of(turn.world, who)
    sheet.concept, sheet.monster, sheet.feels = key, concept.monster, concept.feels
    sheet.skills = list(concept.skills)
    person.role, person.look, person.manner = concept.role, concept.look, concept.manner
    person.fear, person.secret = concept.fear, concept.secret


@task("dfy-any-concept")
def any_concept(turn: Turn, who: str) -> None:
    """A party that the program picks has at most one monster."""
    has_monster = any(is_monster(turn.world, pc) for pc in turn.world.party)
    concepts = characters(turn).concepts
    fitting = [key for key in concepts_left(turn) if not (has_monster and concepts[key].monster)]
    pick_concept(turn, who, turn.world.director.choice(fitting))


def monster_in(turn: Turn, text: str) -> str:
    kinds = characters(turn).monsters
    return next((key for key, kind in kinds.items() if says_any(text, [key, *kind.aliases])), "")


def skills_in(turn: Turn, text: str) -> list[str]:
    skills = characters(turn).skills
    named = [key for key, skill in skills.items() if says_any(text, [key, skill.name, *skill.cues])]
    return named[:MOST_SKILLS]


@task("dfy-type-concept")
def type_concept(turn: Turn, who: str, line: str) -> None:
    text = answer(line, r"(?:i'm |i am )?(?:an?|the)|i'm|i am")
    known, person, sheet = characters(turn), turn.person(who), sheet_of(turn.world, who)
    for key, concept in known.concepts.items():
        if mentions(concept.role, text) and (mentions(text, key) or mentions(text, concept.role)):
            pick_concept(turn, who, key)
            return
    person.role = role_of(text)
    person.fear = person.fear or turn.world.director.choice(known.fears)
    person.secret = person.secret or turn.world.director.choice(known.secrets)
    sheet.concept, sheet.monster, sheet.skills = "", monster_in(turn, text), skills_in(turn, text)


def add_companion(turn: Turn) -> None:
    enrol(turn, "", None)
    who = turn.world.party[-1]
    any_concept(turn, who)
    roll_want(turn, who)
    used = {text for pc in turn.world.party for text in turn.person(pc).ties.values()}
    ties = characters(turn).ties
    unused = [tie for tie in ties if tie not in used]
    turn.person(who).ties[turn.world.lead] = turn.world.director.choice(unused or ties)


@task("dfy-add-companions")
def add_companions(turn: Turn, count: int) -> None:
    """Nobody starts by trusting everyone. Where that allows it, the first companion trusts the lead."""
    for _ in range(count):
        add_companion(turn)
    for pc in turn.world.party[1:]:
        any_trust(turn, pc)
    if count > 1:
        sheet_of(turn.world, turn.world.party[1]).trusts = [turn.world.lead]


@task("dfy-any-trust")
def any_trust(turn: Turn, who: str) -> None:
    others = turn.world.director.shuffled([pc for pc in turn.world.party if pc != who])
    if len(others) > 1:
        sheet_of(turn.world, who).trusts = others[: turn.world.director.die(len(others) - 1)]
