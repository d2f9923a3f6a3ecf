"""Conditions, their limits, the gentle game, and recovery."""

from itertools import product
from typing import get_args

import pytest

from solo.rules.eulab import data
from solo.rules.eulab.ledger import APPROACHES
from solo.world.actions import Goal


def hurt(game, kind, count):
    return game.apply(*(f"{kind} you: Hurt {n}" for n in range(count)))


def test_a_failure_gives_the_actions_stake_and_then_something_else(game):
    assert game.roll(2, 1, 1, stake="mental Rattled").sheet.conditions == {
        "physical": [],
        "mental": ["Rattled"],
    }
    assert len(set(game.roll(2, 1, 1, stake="mental Rattled").conditions)) == 2


@pytest.mark.parametrize(
    ("attempt", "kind"),
    [
        ({"move": "ardour", "goal": "reach"}, "physical"),
        ({"move": "ardour", "goal": "sway"}, "mental"),
        ({"move": "cunning", "goal": "reach", "tags": ["sneak"]}, "mental"),
        ({"move": "empathy", "goal": "sway", "label": "I approach the goat", "typed": True}, "physical"),
    ],
)
def test_the_condition_fits_the_approach_and_the_action(game, attempt, kind):
    assert len(game.roll(2, 1, 1, **attempt).sheet.conditions[kind]) == 1


def test_every_approach_and_goal_has_conditions_written_for_it(game):
    rows = [row for row in data.hurts(game.game.view()) if row.fit == 3]
    for approach, goal in product(APPROACHES, set(get_args(Goal)) - {"mend"}):
        assert any(approach in row.approaches and f"goal {goal}" in "".join(row.when) for row in rows)


def test_four_of_each_kind_can_be_borne(game):
    hurt(hurt(game, "physical", 4), "mental", 4)
    assert game.world.you.status == "well"
    assert "One more Physical or Mental Condition would kill you" in game.attempt().prompt.text


@pytest.mark.parametrize("kind", ["physical", "mental"])
def test_a_fifth_of_either_kind_kills_after_the_gm_has_answered(game, kind):
    lead = game.world.lead
    hurt(game, kind, 4).roll(2, 1, 1, stake=f"{kind} The last")
    assert game.of_kind("gm-move")
    assert game.world.people[lead].status == "dead"
    game.pick("")
    assert game.world.lead != lead
    assert sorted(game.sheet.stats.values()) == [1, 1, 2, 2, 3]
    assert game.prompt.topic == "act"


def test_in_a_gentle_game_only_a_bare_failure_hurts(table, plain_gm):
    game = table(variants=["gentle"]).having()
    assert not game.roll(2, 2, 1).roll(1, 1, 3).conditions
    assert len(game.roll(1, 1, 1).conditions) == 1


@pytest.mark.parametrize("line", ["/edit gentle on", "/lines death"])
def test_a_wanderer_can_leave_the_story_alive(game, line):
    hurt(game.send(line), "mental", 5)
    assert (game.world.you.status, game.world.party) == ("gone", [])


def test_the_gm_names_the_condition_in_gm_practice(table, plain_gm):
    game = table().having().attempt().pick("Roll")
    game.world.setup.seat = "gm"
    game.answer([2, 1, 1])
    assert (game.prompt.seat, len(game.options)) == ("gm", 3)
    game.answer("physical stung by a wasp")
    assert game.sheet.conditions["physical"] == ["Stung by a wasp"]


def test_a_rest_is_suggested_in_a_bad_way_and_works_once_a_scene(game):
    assert not hurt(game, "mental", 2).offered("Stop and rest")
    game.apply("mental you: Third", "physical you: Bruised").pick("Stop and rest")
    assert game.sheet.conditions == {"physical": ["Bruised"], "mental": ["Hurt 1", "Third"]}
    assert "Stop and rest" not in game.spends()


def test_rests_after_the_first_cost_time(game):
    assert hurt(game, "mental", 2).spend("Stop and rest").world.episode.clock == 0
    assert game.command("start-scene").spend("the clock gains 1").world.episode.clock == 1


def test_there_is_no_rest_in_danger_or_in_the_middle_of_a_test(game):
    assert "Stop and rest" not in hurt(game, "mental", 2).attempt().spends()
    assert "Stop and rest" not in game.pick("Strong").apply("danger").spends()


def test_recovering_eases_the_kind_nearest_its_limit(game):
    hurt(hurt(game, "physical", 1), "mental", 2).apply("recover you")
    assert game.sheet.conditions == {"physical": ["Hurt 0"], "mental": ["Hurt 1"]}


def test_someone_without_a_sheet_can_be_hurt_in_the_story(game):
    game.apply("physical rival: Soaked", "recover rival", "refresh-pool rival", "refresh-skill rival")
    assert ["soaked" in event.text for event in game.of_kind("change")] == [True]
