"""Whether a game is fair, and whether friends pick their moment."""

import random

import pytest

from solo.engine.inputs import Choose
from solo.world.actions import Action

SETTLING = Action(label="End it", success="Done.", failure="No.", settles=True).model_dump()
TRIFLING = Action(label="Look it up", success="Done.", failure="No.").model_dump()


def wander(table, seed):
    """Plays at random, and yields before each input."""
    bot = random.Random(seed)
    for _ in range(400):
        if table.world.phase == "over":
            return
        yield table.world
        table.give(Choose(option=bot.randrange(len(table.labels))))
    raise AssertionError("The game did not end")


@pytest.mark.parametrize("seed", range(6))
def test_a_ready_made_lead_has_no_trait_of_two(new_table, seed):
    assert new_table(seed=seed).sheet().trait("real-life") == 3


@pytest.mark.parametrize("seed", range(3))
def test_prompts_are_short_and_written_scenes_are_not_interrupted(new_table, seed):
    table, kinds, seen = new_table(bare=False, seed=seed, dice="auto"), {}, 0
    for world in wander(table, seed):
        kinds[world.episode.scenes] = world.scene.kind if world.scene.id else "personal"
        assert table.prompt.topic != "roll" or len(table.labels) <= 4
        if {"companion-errand", "companion-quarrel"} & set(table.tallies[seen:]) and world.scene.id:
            assert world.scene.closed
            assert world.scene.kind != "opening"
        seen = len(table.tallies)
    assert "personal" in [kinds[number] for number in (2, 3, 4)]


def test_a_friend_backs_the_deciding_roll_unasked_once_a_scene(table):
    table.world.people[table.friend].regard, table.world.people[table.other].regard = 1, 0
    assert table.attempt(action=TRIFLING).pick("Roll").prompt.dice == 1
    table.dice(1)
    assert "backing you up" in table.attempt(action=SETTLING).prompt.text
    table.pick("Roll").dice(1, 1)
    assert table.friend in table.world.rules.scene.asked


def test_a_friend_who_dislikes_you_does_not(table):
    for pc in (table.friend, table.other):
        table.world.people[pc].regard = -1
    assert table.attempt(action=SETTLING).pool_size == 1


@pytest.mark.parametrize(("mood", "offered"), [("quiet", False), ("danger", True)])
def test_a_written_action_allows_a_sacrifice_only_in_danger(table, mood, offered):
    table.world.scene.mood = mood
    assert table.attempt(action=TRIFLING).pick("Change the dice").offers("at risk") == offered


@pytest.mark.parametrize(("kind", "dice"), [("liked", 2), ("free", 1)])
def test_an_action_can_pursue_one_kind_of_want(table, kind, dice):
    table.sheet().want_kind = kind
    assert table.attempt(tags=["want-liked"]).pool_size == dice


def test_a_lead_whose_want_is_won_is_asked_for_another_when_the_scene_ends(table):
    for _ in range(3):
        table.run("nearer", table.you)
    assert not table.offers("what you want")
    assert table.end_scene().offers("The same as before")


def test_the_side_story_does_not_pass_to_the_next_lead(new_table):
    table = new_table(bare=False, seed=2)
    fallen = table.world.you
    table.run("dfy-pay-sacrifice", fallen.id, "life", "")
    assert table.world.threads["want"].status == "unopened"
    assert table.world.threads[f"want-of-{fallen.id}"].question.startswith(f"{fallen.name} wanted")


@pytest.mark.parametrize("seed", range(8))
def test_the_cost_of_winning_time_is_not_time(new_table, seed):
    table = new_table(bare=False, seed=seed)
    table.world.episode.clock = 3
    table.attempt(move="weird", action={**TRIFLING, "do": ["clock -1"]}).pick("Roll")
    table.dice(1, *[5] * (table.prompt.dice - 1))
    assert table.world.episode.clock == 2
