"""The Test, its odds, and spending after the roll."""

from argparse import ArgumentParser
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from solo.content.library import bundled
from solo.rules.eulab.chart import chances, outcome_of
from solo.rules.eulab.game import SYSTEM

CHART = {
    "even": ["failure", *["failure-setback"] * 2, *["success-setback"] * 2, "success"],
    "odd": ["failure", *["failure-opportunity"] * 2, *["success-opportunity"] * 2, "success"],
}
EVERY_ROLL = [list(dice) for dice in product(range(1, 7), repeat=3)]


def test_destiny_decides_which_die_is_read():
    for destiny, setbacks, opportunities in EVERY_ROLL:
        expected = CHART["odd"][opportunities - 1] if destiny % 2 else CHART["even"][setbacks - 1]
        assert outcome_of([destiny, setbacks, opportunities]) == expected


def test_with_nothing_spent_each_outcome_is_one_in_six():
    assert list(chances().values()) == [Fraction(1, 6)] * 6


@pytest.mark.parametrize("points", range(6))
def test_the_odds_match_a_count_of_every_roll(points):
    liking = [
        "success-opportunity",
        "success",
        "success-setback",
        "failure-opportunity",
        "failure",
        "failure-setback",
    ]
    best = Counter(
        min((outcome_of(dice, n) for n in range(points + 1)), key=liking.index) for dice in EVERY_ROLL
    )
    assert chances(points) == {outcome: Fraction(best[outcome], 216) for outcome in liking}


@pytest.mark.parametrize(
    ("dice", "outcome", "move", "conditions"),
    [
        ((2, 1, 6), "failure", "block-the-way", 1),
        ((4, 3, 6), "failure-setback", "lose-time", 1),
        ((1, 6, 2), "failure-opportunity", "buy-time", 1),
        ((6, 4, 1), "success-setback", "lose-time", 0),
        ((5, 1, 5), "success-opportunity", "buy-time", 0),
        ((3, 1, 6), "success", None, 0),
    ],
)
def test_each_outcome_draws_on_its_table_and_only_failures_hurt(game, dice, outcome, move, conditions):
    game.roll(*dice)
    assert (game.result["outcome"], game.result["dice"], game.result["spent"]) == (outcome, list(dice), 0)
    assert [event.fields["move"] for event in game.of_kind("gm-move")] == ([move] if move else [])
    assert len(game.conditions) == conditions


def test_the_dice_are_named_when_asked_for_and_when_shown(game):
    game.attempt().pick("Roll")
    assert game.prompt.dice == 3
    assert "Destiny, Setbacks, Opportunities" in game.prompt.text
    game.answer([2, 6, 1])
    assert game.result["names"] == ["Destiny", "Setbacks", "Opportunities"]
    assert "Destiny 2, Setbacks 6, Opportunities 1" in game.of_kind("roll")[0].text


def test_the_prompt_gives_the_odds_with_and_without_spending(game):
    assert "50% to succeed, up to 83% by spending 2 Will" in game.having(pool=2).attempt().prompt.text
    assert "67% to succeed (+1: you have the key)" in game.attempt(prepared="you have the key").prompt.text


def test_points_come_from_the_approachs_own_pool_and_raise_the_die_that_was_read(game):
    game.having(pool=3).roll(2, 2, 5, move="cunning")
    assert not game.of_kind("roll")
    game.pick("2 Cunning: Success with Setback")
    assert (game.result["dice"], game.result["spent"], game.result["outcome"]) == (
        [2, 2, 5],
        2,
        "success-setback",
    )
    assert game.sheet.pools == {"ardour": 3, "cunning": 1, "empathy": 3, "passion": 3, "will": 3}


def test_each_amount_that_changes_the_outcome_is_shown_and_no_other(game):
    assert game.having(pool=3).roll(1, 1, 1).options == [
        "Spend 3 Will: Success with Opportunity",
        "Spend 1 Will: Failure with Opportunity",
        "Keep it: Failure, and a Condition",
    ]


@pytest.mark.parametrize(
    ("pool", "dice", "first"),
    [
        (3, (2, 2, 1), "Spend 2 Will: Success"),
        (1, (2, 1, 1), "Keep it: Failure"),
        (3, (2, 4, 1), "Keep it: Success"),
        (3, (1, 1, 5), "Keep it: Success"),
    ],
)
def test_the_first_way_to_spend_is_the_sensible_one(game, pool, dice, first):
    assert game.having(pool=pool).roll(*dice).options[0].startswith(first)


def test_a_test_takes_a_skill_or_an_edge_but_not_both(game):
    game.having("tinker").apply("edge: a rope")
    assert "up to 83%" in game.attempt(tags=["craft"]).prompt.text
    assert game.pick("Roll").answer([2, 1, 1]).result["outcome"] == "failure"


def test_choosing_another_approach_rolls_if_nothing_else_is_left_to_choose(game):
    for quirk in game.sheet.quirks.values():
        quirk.played = True
    game.attempt(action={"label": "Push"}).pick("Change").pick("Cunning")
    assert game.answer([2, 6, 1]).result["approach"] == "cunning"


def test_no_table_refills_a_pool():
    rows = [row for table in bundled("eulab").responses.values() for row in table]
    assert rows
    assert not [row.id for row in rows if any("refresh-pool" in effect for effect in row.do)]


def test_a_written_label_gives_no_tags(game):
    game.having("tinker").roll(2, 2, 1, label="Mend your ways", action={"label": "Mend your ways"})
    assert game.result["outcome"] == "failure-setback"


@pytest.mark.parametrize(("pool", "dice"), [(1, (2, 2, 1)), (1, (2, 4, 1)), (3, (2, 6, 1)), (0, (1, 1, 3))])
def test_no_spend_is_offered_that_cannot_change_the_outcome(game, pool, dice):
    assert game.having(pool=pool).roll(*dice).result["spent"] == 0


def test_more_is_not_always_better(game):
    assert game.having(pool=1).roll(2, 1, 1).pick("1 Will: Failure with Setback").result["spent"] == 1
    assert game.having(pool=1).roll(1, 1, 5).pick("no Opportunity").result["outcome"] == "success"


def test_a_player_who_keeps_an_opportunity_is_not_asked_again(game):
    game.having(pool=3).roll(1, 1, 5).pick("Keep")
    assert game.roll(1, 1, 5).result["outcome"] == "success-opportunity"


@pytest.mark.parametrize(
    ("dice", "spent", "outcome"),
    [((2, 3, 1), 1, "success-setback"), ((1, 1, 5), 0, "success-opportunity"), ((2, 1, 1), 0, "failure")],
)
def test_preparation_adds_one_but_only_where_it_helps(game, dice, spent, outcome):
    game.roll(*dice, prepared="you know the way")
    assert (game.result["spent"], game.result["outcome"]) == (spent, outcome)


def test_preparation_makes_a_spend_cheaper(game):
    assert game.having(pool=1).roll(2, 2, 1, prepared="ready").pick("1 Will: Success").result["spent"] == 2


def test_an_edge_waits_until_it_is_spent_and_is_then_gone(game):
    game.apply("edge: a rope").roll(2, 6, 1)
    game.roll(2, 3, 1).pick("a rope")
    assert (game.result["spent"], game.result["outcome"], game.world.assets) == (1, "success-setback", [])


def snagged(game):
    action = {"label": "Push", "success": "It gives.", "do": ["snag: a bent gate"]}
    return game.having(pool=3).roll(2, 6, 1, move="will", action=action)


def test_a_snag_locks_the_pool_of_the_approach_that_met_it(game):
    assert snagged(game).roll(2, 3, 1, move="will").result["outcome"] == "failure-setback"
    assert game.roll(2, 3, 1, move="ardour").offered("1 Ardour")


def test_a_snag_is_cleared_by_a_test_of_another_approach(game):
    assert "Will" not in snagged(game).offered("a bent gate")[0]
    game.pick("a bent gate").pick("Roll").answer([2, 6, 1])
    assert "a bent gate" in game.of_kind("narration")[0].text
    assert game.roll(2, 3, 1, move="will").offered("1 Will")
    assert not game.world.rules.snags


def test_a_snag_lasts_through_the_next_scene_and_no_longer(game):
    snagged(game).world.scene.number += 1
    assert game.command("start-scene").world.assets_of("snag")
    game.world.scene.number += 1
    assert game.command("start-scene").roll(2, 3, 1, move="will").offered("1 Will")


def test_a_strong_point_is_a_success_with_opportunity_and_no_roll(game):
    game.attempt().pick("Strong Point")
    assert not game.of_kind("roll")
    assert [event.fields["move"] for event in game.of_kind("gm-move")] == ["buy-time"]
    assert not game.attempt().offered("Strong Point")
    assert game.offered("Weak Point")


@pytest.mark.parametrize("quirk", ["Strong Point", "Weak Point"])
def test_a_quirk_wins_the_action(game, quirk):
    game.attempt(action={"label": "Push", "success": "It gives.", "failure": "It holds."}).pick(quirk)
    assert "It gives." in [event.text for event in game.of_kind("narration")]
    assert not game.conditions


def test_a_weak_point_brings_a_setback_and_one_skill_use_of_the_players_choice(game):
    game.sheet.skills = {"tinker": 0, "guardian": 1, "keen-eye": 3}
    game.attempt().pick("Weak Point")
    assert game.options == ["Tinker (0 left)", "Guardian (1 left)"]
    game.pick("Guardian")
    assert game.sheet.skills == {"tinker": 0, "guardian": 2, "keen-eye": 3}
    assert [event.fields["move"] for event in game.of_kind("gm-move")] == ["lose-time"]
    assert not game.attempt().offered("Weak Point")


def test_a_quirk_cannot_be_played_once_the_dice_are_down(game):
    assert not game.having(pool=3).roll(2, 2, 2).offered("Point")


def test_a_new_session_restores_pools_skills_and_quirks(game):
    game.attempt().pick("Strong Point").attempt().pick("Weak Point")
    game.sheet.skills = {"tinker": 0}
    game.world.setup.length = "campaign"
    game.send("/session")
    assert (set(game.sheet.pools.values()), game.sheet.skills) == ({3}, {"tinker": 3})
    assert len(game.attempt().offered("Point")) == 2


def test_the_odds_command_gets_one_spend_or_the_usual_four():
    parser = ArgumentParser()
    SYSTEM.add_odds_arguments(parser)
    (odds,) = SYSTEM.odds(bundled("eulab"), parser.parse_args(["--spend", "2"]))
    assert (odds.chances, "up to 2" in odds.title) == (chances(2), True)
    assert len(SYSTEM.odds(bundled("eulab"), parser.parse_args([]))) == 4
