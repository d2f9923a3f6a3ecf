"""How a Test's three dice are read."""

from fractions import Fraction
from itertools import product

DIE_NAMES = ("Destiny", "Setbacks", "Opportunities")
SETBACKS, OPPORTUNITIES = 1, 2
TOP_FACE = 6
# In the chart's order.
OUTCOMES = (
    "failure", "failure-setback", "failure-opportunity", "success-setback", "success-opportunity", "success",
)  # fmt: skip
# In the order that a player would want them: a Setback only adds trouble, and an Opportunity only adds help.
_WANTED = (
    "failure-setback", "failure", "failure-opportunity", "success-setback", "success", "success-opportunity",
)  # fmt: skip


def die_read(dice: list[int]) -> int:
    """The position of the die that Destiny points to."""
    return OPPORTUNITIES if dice[0] % 2 else SETBACKS


def raised(dice: list[int], added: int) -> int:
    return min(TOP_FACE, dice[die_read(dice)] + added)


def outcome_of(dice: list[int], added: int = 0) -> str:
    face = raised(dice, added)
    result = "success" if face >= 4 else "failure"
    if face in (1, TOP_FACE):
        return result
    return f"{result}-{'setback' if die_read(dice) == SETBACKS else 'opportunity'}"


def succeeds(outcome: str) -> bool:
    return outcome.startswith("success")


def rider(outcome: str) -> str:
    """`setback`, `opportunity`, or nothing."""
    return outcome.partition("-")[2]


def worth(outcome: str, *, gentle: bool = False) -> int:
    """Higher is better. In a gentle game the bare Failure is worst, since only it gives a Condition."""
    return -1 if gentle and outcome == "failure" else _WANTED.index(outcome)


def chances(most_added: int = 0) -> dict[str, Fraction]:
    """The exact odds for a player who adds up to this much, and only what improves the result."""
    found = dict.fromkeys(OUTCOMES, Fraction(0))
    # Only Destiny's parity and the die that it points to matter.
    for destiny, face in product((1, 2), range(1, TOP_FACE + 1)):
        reachable = [outcome_of([destiny, face, face], added) for added in range(min(most_added, 5) + 1)]
        found[max(reachable, key=worth)] += Fraction(1, 2 * TOP_FACE)
    return found


def chance_to_succeed(most_added: int = 0) -> Fraction:
    return sum((chance for outcome, chance in chances(most_added).items() if succeeds(outcome)), Fraction(0))
