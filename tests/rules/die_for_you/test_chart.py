import argparse
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from solo.content.library import bundled
from solo.rules.die_for_you import chart
from solo.rules.die_for_you.game import SYSTEM


def every_roll(size):
    return product(range(1, 7), repeat=size)


def under(dice, trait):
    return len([face for face in dice if face < trait])


@pytest.mark.parametrize("trait", [2, 3, 4])
@pytest.mark.parametrize("size", [1, 2, 3, 4, 5])
def test_odds_equal_a_count_of_every_roll(size, trait):
    names = {0: "failure", 1: "cost", 2: "success"}
    counted = Counter(names.get(under(dice, trait), "benefit") for dice in every_roll(size))
    assert chart.chances(size, trait) == {name: Fraction(counted[name], 6**size) for name in chart.OUTCOMES}


def test_three_dice_at_trait_three():
    assert list(chart.chances(3, 3).values()) == [Fraction(n, 27) for n in (8, 12, 6, 1)]


def test_conflict_odds_equal_a_count_of_every_roll():
    margins = Counter(under(dice[:3], 2) - under(dice[3:], 4) for dice in every_roll(5))
    found = chart.conflict_chances(3, 2, 2, 4)
    assert found["tie"] == Fraction(margins[0], 6**5)
    assert found["win"] == Fraction(sum(n for margin, n in margins.items() if margin > 0), 6**5)
    assert sum(found.values()) == 1


def test_the_chance_of_a_six():
    assert chart.chance_of_a_six(4) == Fraction(sum(6 in dice for dice in every_roll(4)), 6**4)


def odds_for(*flags):
    parser = argparse.ArgumentParser()
    SYSTEM.add_odds_arguments(parser)
    return SYSTEM.odds(bundled(SYSTEM.id), parser.parse_args(flags))


def test_one_die_is_drawn_at_each_rating():
    assert [each.chances["cost"] for each in odds_for("--dice", "1")] == [Fraction(n, 6) for n in (1, 2, 3)]


def test_the_odds_of_a_want_name_the_chance_of_a_six():
    (odds,) = odds_for("--dice", "2", "--trait", "4", "--want")
    assert odds.title == "Trait 4, 2 dice (31% to show a 6)"
