"""The ways to raise the die that was read: points, Skills, an edge, a companion's help, preparation."""

from dataclasses import dataclass
from itertools import combinations, product
from typing import Literal

from solo.rules.eulab import data, uses
from solo.rules.eulab.chart import OUTCOMES, outcome_of, succeeds, worth
from solo.rules.eulab.ledger import is_gentle
from solo.rules.eulab.snags import spendable
from solo.rules.eulab.tags import claim_tag
from solo.turn.context import Turn

PREPARED_ADDS = 1
EDGE_ADDS = 1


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
    """One edge a Test, the oldest first. A companion acting alone leaves the party's edges be."""
    who = turn.attempt.actor
    edges = turn.world.assets_of("edge")[:1] if who == turn.world.lead else []
    return [*skill_boosts(turn, who), *(Boost("edge", who, edge.id, EDGE_ADDS) for edge in edges)]


def free_bonus(turn: Turn) -> int:
    return PREPARED_ADDS if turn.attempt.prepared else 0


def standing_plan(turn: Turn, dice: list[int]) -> Plan:
    """The result with nothing paid. Preparation counts only where it helps."""
    plans = [Plan(outcome_of(dice, free), free) for free in range(free_bonus(turn) + 1)]
    return max(plans, key=lambda plan: worth(plan.outcome, gentle=is_gentle(turn.world)))


def paid_plans(turn: Turn, dice: list[int], boosts: list[Boost]) -> list[Plan]:
    """For each other outcome within reach, the ways to it that waste nothing."""
    pool = spendable(turn.world, turn.attempt.actor, turn.attempt.move)
    groups = [group for size in range(len(boosts) + 1) for group in combinations(boosts, size)]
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
    return _worth_listing(standing, lean, gentle=is_gentle(turn.world))


def _worth_listing(standing: str, plans: list[Plan], *, gentle: bool) -> list[Plan]:
    """Turning a Failure round is the choice that matters, so each simple way to do that is listed.

    Any other outcome is listed once. Points alone can always be spent, even to no advantage.
    """
    offered: list[Plan] = []
    best = standing
    for outcome in OUTCOMES:
        improves = worth(outcome, gentle=gentle) > worth(best, gentle=gentle)
        ways = [plan for plan in plans if plan.outcome == outcome and (improves or not plan.boosts)]
        simple = [plan for plan in ways if len(plan.boosts) <= 1]
        offered += simple if simple and succeeds(outcome) and not succeeds(best) else ways[:1]
        best = outcome if ways and improves else best
    return offered
