"""Reading the dice, and the exact chances of each result."""

from fractions import Fraction
from math import comb

OUTCOMES = ("failure", "cost", "success", "benefit")
SIDES = 6


def successes(dice: list[int], trait: int) -> int:
    return sum(face < trait for face in dice)


def outcome_of(count: int) -> str:
    return OUTCOMES[min(count, len(OUTCOMES) - 1)]


def spread(size: int, trait: int) -> list[Fraction]:
    """The chance of each number of successes, from none to all."""
    one = Fraction(trait - 1, SIDES)
    return [comb(size, count) * one**count * (1 - one) ** (size - count) for count in range(size + 1)]


def chances(size: int, trait: int) -> dict[str, Fraction]:
    found = dict.fromkeys(OUTCOMES, Fraction(0))
    for count, chance in enumerate(spread(size, trait)):
        found[outcome_of(count)] += chance
    return found


def conflict_chances(size: int, trait: int, their_size: int, their_trait: int) -> dict[str, Fraction]:
    found = dict.fromkeys(("lose", "tie", "win"), Fraction(0))
    for ours, chance in enumerate(spread(size, trait)):
        for theirs, their_chance in enumerate(spread(their_size, their_trait)):
            found["win" if ours > theirs else "lose" if ours < theirs else "tie"] += chance * their_chance
    return found


def chance_of_a_six(size: int) -> Fraction:
    return 1 - Fraction(SIDES - 1, SIDES) ** size
