"""Generated stories, played to the end."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solo.rules.eulab.chart import outcome_of


def play(game, seed, face=None, most=600):
    """Picks at random, and checks every state on the way."""
    chance = random.Random(seed)
    for _ in range(most):
        if game.world.phase == "over":
            break
        if game.prompt.dice:
            game.answer([face or chance.randint(1, 6) for _ in range(game.prompt.dice)])
        else:
            game.send(chance.randint(1, len(game.options)))
        check_sheets(game.world)
    check_rolls(game.log)
    return game


def check_sheets(world):
    for sheet in world.rules.sheets.values():
        assert all(0 <= sheet.pools[approach] <= full for approach, full in sheet.stats.items())
        assert len(sheet.skills) == 3
        assert all(0 <= uses <= 3 for uses in sheet.skills.values())
        assert all(len(held) <= sheet.limits[kind] <= 7 for kind, held in sheet.conditions.items())
    assert len(world.rules.this_scene) == len(set(world.rules.this_scene))


def check_rolls(log):
    owed = []
    for event in log:
        if event.kind == "roll":
            assert not owed
            assert event.fields["outcome"] == outcome_of(event.fields["dice"], event.fields["spent"])
            owed = ["gm-move", "change"] if event.fields["outcome"].startswith("failure") else []
        elif owed[:1] == [event.kind]:
            owed.pop(0)


@settings(max_examples=5)
@given(seed=st.integers(0, 10_000), companions=st.integers(0, 3), quick=st.booleans())
def test_random_games_keep_the_rules_and_end(table, seed, companions, quick):
    game = play(table(None, seed=seed, companions=companions, quick=quick), seed)
    assert game.world.phase == "over"
    assert game.tallies.count("strong-point") <= len(game.world.rules.sheets)
    assert game.world.threads["journey"].answer


@pytest.mark.parametrize("face", [1, 6])
def test_a_game_ends_when_every_die_is_the_same(table, face):
    game = play(table(None, companions=2), 3, face)
    assert game.world.phase == "over"
    assert game.world.episode.ending


@pytest.mark.parametrize("companions", [0, 2])
def test_a_game_ends_when_the_lead_dies(table, companions):
    game = table(None, companions=companions)
    first = game.world.lead
    play(game.apply(*(f"{kind} you: Hurt {n}" for n in range(8) for kind in ("physical", "mental"))), 1)
    assert (game.world.people[first].status, game.world.phase) == ("dead", "over")


def test_the_ledger_does_not_grow_with_a_campaign(table):
    game = play(table(None, length="campaign", companions=2, dice="auto"), 2, most=300)
    assert game.world.episode.number > 2
    assert set(game.world.rules.sheets) <= set(game.world.people)
    assert len(game.world.rules.model_dump_json()) < 5000
