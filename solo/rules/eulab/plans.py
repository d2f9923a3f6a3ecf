"""The ways to raise the die that was read: points, Skills, an edge, a companion's help, preparation."""

from dataclasses import dataclass
from itertools import product
from typing import Literal

from solo.rules.eulab import data, uses
from solo.rules.eulab.chart import OUTCOMES, outcome_of, succeeds, worth
from solo.rules.eulab.ledger import is_gentle
from solo.rules.eulab.snags import spendable
from solo.rules.eulab.tags import claim_tag
from solo.turn.context import Turn

PREPARED_ADDS = 1
EDGE_ADDS = 1
MOST_BOOSTS_LISTED = 2


@dataclass(frozen=True)
class Boost:
    source: Literal["skill", "edge"]
    # Who pays, and the id of the Skill or the edge.
    owner: str
    key: str
    adds: int


@dataclass(frozen=True)
class Plan:
    outcome: str
    free: int
    points: int = 0
    boosts: tuple[Boost, ...] = ()

    def wastes(self, other: "Plan") -> bool:
        """Whether the other reaches the same outcome with only a part of what this one pays."""
        cheaper = other.points <= self.points and set(other.boosts) <= set(self.boosts)
        same_price = (other.points, other.boosts) == (self.points, self.boosts)
        return other.outcome == self.outcome and cheaper and (not same_price or other.free < self.free)


def skill_boosts(turn: Turn, who: str) -> list[Boost]:
    known = data.skills(turn)
    return [
        Boost("skill", who, key, known[key].adds)
        for key in uses.ready(turn, who, "boost")
        if turn.holds(known[key].when) or claim_tag(key) in turn.attempt.tags
    ]


def own_boosts(turn: Turn) -> list[Boost]:
    """The newest edge is likeliest to suit. A companion acting alone leaves the party's edges be."""
    who = turn.attempt.actor
    edges = turn.world.assets_of("edge")[-1:] if who == turn.world.lead else []
    return [*skill_boosts(turn, who), *(Boost("edge", who, edge.id, EDGE_ADDS) for edge in edges)]


def free_bonus(turn: Turn) -> int:
    return PREPARED_ADDS if turn.attempt.prepared else 0


def standing_plan(turn: Turn, dice: list[int]) -> Plan:
    """The result with nothing paid. Preparation counts only where it helps."""
    plans = [Plan(outcome_of(dice, free), free) for free in range(free_bonus(turn) + 1)]
    return max(plans, key=lambda plan: worth(plan.outcome, gentle=is_gentle(turn.world)))


def paid_plans(turn: Turn, dice: list[int], boosts: list[Boost]) -> list[Plan]:
    """For each other outcome within reach, the ways to it that waste nothing. A Test takes one boost."""
    pool = spendable(turn.world, turn.attempt.actor, turn.attempt.move)
    groups: list[tuple[Boost, ...]] = [(), *((boost,) for boost in boosts)]
    every = [
        Plan(outcome_of(dice, free + points + sum(boost.adds for boost in group)), free, points, group)
        for group, points, free in product(groups, range(pool + 1), range(free_bonus(turn) + 1))
    ]
    standing = standing_plan(turn, dice).outcome
    lean = [
        plan
        for plan in every
        if plan.outcome != standing and (plan.points or plan.boosts) and not any(map(plan.wastes, every))
    ]
    return _worth_listing(standing, lean)


def _worth_listing(standing: str, plans: list[Plan]) -> list[Plan]:
    """Points alone can always be spent, even to no advantage. Boosts are listed where they matter most."""
    by_points = [plan for plan in plans if not plan.boosts]
    boosted = [plan for plan in plans if plan.boosts and succeeds(plan.outcome)]
    if succeeds(standing):
        boosted = boosted[:1] if standing == "success-setback" else []
    else:
        # Each boost is listed once, at the least that turns the Failure round.
        boosted = [
            plan
            for plan in boosted
            if plan.points == min(each.points for each in boosted if each.boosts == plan.boosts)
        ]
        boosted = sorted(boosted, key=lambda plan: plan.points)[:MOST_BOOSTS_LISTED]
    return sorted([*by_points, *boosted], key=lambda plan: (OUTCOMES.index(plan.outcome), plan.points))
