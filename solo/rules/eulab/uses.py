"""Spending a Skill's uses and a pool's points, and getting them back."""

from solo.rules.eulab import data
from solo.rules.eulab.ledger import SKILL_USES, is_wanderer, sheet_of
from solo.turn.context import Turn
from solo.turn.tasks import effect, task
from solo.world.clauses import Who


def ready(turn: Turn, who: str, power: data.Power) -> list[str]:
    """Their Skills of one sort that have a use left."""
    known = data.skills(turn)
    return [
        key for key, uses in sheet_of(turn.world, who).skills.items() if uses and known[key].power == power
    ]


def described(turn: Turn, who: str, skill_id: str) -> str:
    """'Tinker (2 left)'."""
    uses = sheet_of(turn.world, who).skills[skill_id]
    return turn.word("skill-with-uses", skill=data.skills(turn)[skill_id].name, uses=uses)


def use_skill(turn: Turn, who: str, skill_id: str) -> None:
    sheet, skill = sheet_of(turn.world, who), data.skills(turn)[skill_id]
    sheet.skills[skill_id] -= 1
    turn.change("skill-used", who=turn.person(who), skill=skill.name, uses=sheet.skills[skill_id])
    turn.tally(f"skill-{skill.power}")
    turn.teach("skill")


def spend_points(turn: Turn, who: str, approach: str, points: int) -> None:
    pools = sheet_of(turn.world, who).pools
    pools[approach] -= points
    name = data.approach_name(turn, approach)
    turn.change("points-spent", who=turn.person(who), points=points, approach=name, left=pools[approach])
    turn.tally("spend-points")


@task("eu-regain")
def regain(turn: Turn, who: str, skill_id: str) -> None:
    skills = sheet_of(turn.world, who).skills
    skills[skill_id] = min(SKILL_USES, skills[skill_id] + 1)
    name = data.skills(turn)[skill_id].name
    turn.change("skill-regained", "good", who=turn.person(who), skill=name, uses=skills[skill_id])
    turn.tally("skill-regained")


def refill(turn: Turn, who: str, approach: str) -> None:
    sheet = sheet_of(turn.world, who)
    sheet.pools[approach] = sheet.stats[approach]
    name = data.approach_name(turn, approach)
    turn.change("pool-refilled", "good", who=turn.person(who), approach=name, points=sheet.stats[approach])
    turn.tally("pool-refreshed")


def drained_pools(turn: Turn, who: str) -> list[str]:
    """The one that lacks most comes first."""
    sheet = sheet_of(turn.world, who)
    lacking = {approach: full - sheet.pools[approach] for approach, full in sheet.stats.items()}
    return sorted(
        (approach for approach in lacking if lacking[approach] > 0), key=lambda each: -lacking[each]
    )


@effect("refresh-skill")
def refresh_skill(turn: Turn, who: Who) -> None:
    if is_wanderer(turn.world, who) and (spent := sheet_of(turn.world, who).spent_skills()):
        regain(turn, who, spent[0])


@effect("refresh-pool")
def refresh_pool(turn: Turn, who: Who) -> None:
    if is_wanderer(turn.world, who) and (drained := drained_pools(turn, who)):
        refill(turn, who, drained[0])
