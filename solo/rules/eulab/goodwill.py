"""Whether a companion will put their own Skills to work for the lead."""

from solo.rules.eulab import uses
from solo.rules.eulab.ledger import ledger_of, sheet_of, wanderers_here
from solo.rules.eulab.plans import Boost, skill_boosts
from solo.turn.context import Turn
from solo.world.state import World


def willing(world: World, mate: str) -> bool:
    return world.people[mate].regard >= 0 and sheet_of(world, mate).cross_with != world.lead


def _able(turn: Turn) -> list[Boost]:
    world = turn.world
    mates = wanderers_here(world)[1:] if turn.attempt.actor == world.lead else []
    return [boost for mate in mates for boost in skill_boosts(turn, mate)]


def help_offered(turn: Turn) -> list[Boost]:
    """Each companion steps in once a session."""
    world, marks = turn.world, ledger_of(turn.world).this_session
    return [
        boost for boost in _able(turn) if willing(world, boost.owner) and f"helped {boost.owner}" not in marks
    ][:1]


def lend_skill(turn: Turn, mate: str, skill_id: str) -> None:
    ledger_of(turn.world).this_session.append(f"helped {mate}")
    turn.say(f"eu-lends-{skill_id}", mate=turn.person(mate))
    uses.use_skill(turn, mate, skill_id)
    turn.tally("companion-helps")


def refuse(turn: Turn, mate: str, phrase: str) -> None:
    turn.say(phrase, mate=turn.person(mate))
    turn.explain(turn.word("why-refuses", who=turn.person(mate)))
    turn.tally("companion-refuses")


def withhold_help(turn: Turn) -> None:
    """Shown once a session. After that they simply do not offer."""
    marks = ledger_of(turn.world).this_session
    unwilling = [boost.owner for boost in _able(turn) if not willing(turn.world, boost.owner)]
    if unwilling and "withheld" not in marks and not turn.holds(["personal"]):
        marks.append("withheld")
        refuse(turn, unwilling[0], "eu-withholds")
