"""Bots play generated stories, and the rules' invariants are checked after every input."""

import random

import pytest

from solo.engine.inputs import Choose

MOST_INPUTS = 400


def check_invariants(table, trust_before, scene_before):
    world, ledger = table.world, table.world.rules
    assert len(world.party) <= 4
    assert len(ledger.scene.used_trust) == len(set(ledger.scene.used_trust))
    assert len(ledger.scene.applauded) == len(set(ledger.scene.applauded))
    assert all(sheet.applause >= 0 and who not in sheet.trusts for who, sheet in ledger.sheets.items())
    if world.scene.number == scene_before and not world.scene.closed:
        assert all(ledger.sheets[who].trusts == trusted for who, trusted in trust_before.items())
    for roll in table.of_kind("roll"):
        count = sum(face < roll.fields["trait"] for face in roll.fields["dice"])
        assert roll.fields["outcome"] == ["failure", "cost", "success", "benefit"][min(count, 3)]


def check_failures_are_answered(events):
    owed, previous = [], ""
    for event in events:
        if event.kind == "roll":
            assert not owed or previous == "roll"
            owed = ["gm-move", "change"] if event.fields["outcome"] == "failure" else owed
        elif owed[:1] == [event.kind]:
            owed = owed[1:]
        previous = event.kind
    assert not owed


def play(table, seed, face=None, favourite=()):
    bot, events = random.Random(seed), []
    for _ in range(MOST_INPUTS):
        world = table.world
        if world.phase == "over":
            check_failures_are_answered(events)
            return table
        before = {who: list(sheet.trusts) for who, sheet in world.rules.sheets.items()}
        if table.prompt.dice:
            table.dice(*[face or bot.randint(1, 6) for _ in range(table.prompt.dice)])
        elif wanted := [words for words in favourite if table.offers(words)]:
            table.pick(wanted[0])
        else:
            table.give(Choose(option=bot.randrange(len(table.labels))))
        check_invariants(table, before, world.scene.number or None)
        events += table.events
    raise AssertionError("The game did not end")


@pytest.mark.parametrize("seed", range(4))
def test_random_play_keeps_the_invariants(new_table, seed):
    table = play(new_table(bare=False, seed=seed, companions=seed, quick=seed != 2), seed)
    assert all(thread.answer for thread in table.world.threads.values() if thread.status != "unopened")


@pytest.mark.parametrize("face", [1, 6])
def test_a_game_ends_when_every_die_is_the_same(new_table, face):
    assert play(new_table(bare=False, seed=face, length="short"), face, face).world.episode.grade


@pytest.mark.parametrize("companions", [0, 2])
def test_a_game_ends_though_one_lead_after_another_dies(new_table, companions):
    table = new_table(bare=False, seed=3, length="short", companions=companions)
    table.attempt(tags=["sacrifice"])
    play(table, 3, 6, favourite=("Your life", "Permanent harm", "at risk"))
    assert "sacrifice-life-suffered" in table.tallies
    assert table.world.episode.grade
