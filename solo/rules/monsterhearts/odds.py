"""What two dice and a bonus come to."""

import argparse
from collections import Counter
from fractions import Fraction
from itertools import product

from solo.rules.system import Odds
from solo.support.errors import UsageError

MOST_BONUS = 5
OUTCOMES = ("miss", "partial", "hit")
_USUAL_BONUSES = range(-1, 4)
_WIDEST_BONUS = 99


def capped(bonus: int) -> int:
    return min(bonus, MOST_BONUS)


def outcome_of(dice: list[int], bonus: int) -> str:
    total = sum(dice) + capped(bonus)
    return "hit" if total >= 10 else "partial" if total >= 7 else "miss"


def chances(bonus: int) -> dict[str, Fraction]:
    counts = Counter(outcome_of(list(dice), bonus) for dice in product(range(1, 7), repeat=2))
    return {outcome: Fraction(counts[outcome], 36) for outcome in OUTCOMES}


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def sums(dice: list[int], bonus: int) -> str:
    """'4 + 2 − 1'."""
    added = f" {signed(capped(bonus))[0]} {abs(capped(bonus))}" if bonus else ""
    return " + ".join(map(str, dice)) + added


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--bonus", type=int, metavar="N", help="Monsterhearts: the stat and all other bonuses"
    )


def odds_for(args: argparse.Namespace) -> list[Odds]:
    if args.bonus is not None and abs(args.bonus) > _WIDEST_BONUS:
        raise UsageError(f"--bonus must be between -{_WIDEST_BONUS} and {_WIDEST_BONUS}.")
    bonuses = _USUAL_BONUSES if args.bonus is None else [args.bonus]
    return [Odds(_named(each), chances(each)) for each in bonuses]


def _named(bonus: int) -> str:
    added = f" {signed(capped(bonus))}" if bonus else ""
    return f"2d6{added}{' (capped)' if bonus > MOST_BONUS else ''}"
