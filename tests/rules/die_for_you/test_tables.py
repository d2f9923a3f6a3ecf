"""The book's d6 tables are uniform and have no memory."""

from collections import Counter
from itertools import pairwise

from solo.rules.die_for_you.settings import roll_setting
from solo.rules.die_for_you.wants import roll_want

ROLLS = 600


def is_uniform(results, kinds):
    """By a chi-squared test, well beyond the 0.1% point. Repeats must be as common as chance makes them."""
    counts, expected = Counter(results), len(results) / kinds
    repeats = sum(one == other for one, other in pairwise(results))
    spread = sum((count - expected) ** 2 / expected for count in counts.values())
    return len(counts) == kinds and spread < 21 and 0.7 * expected < repeats < 1.3 * expected


def test_the_setting_table(table):
    _, turn = table.look()
    results = []
    for _ in range(ROLLS):
        roll_setting(turn, turn.content.ids("settings"))
        results.append(turn.world.setting)
    assert is_uniform(results, 3)


def test_the_want_table(table):
    _, turn = table.look()
    sheet, results = turn.world.rules.sheets[table.you], []
    for _ in range(ROLLS):
        sheet.want_kind = ""
        roll_want(turn, table.you)
        results.append(sheet.want_kind)
    assert is_uniform(results, 6)


def test_the_location_table(table):
    system, turn = table.look()
    assert is_uniform([system.choose_place(turn) for _ in range(ROLLS)], 6)


def test_the_event_table(table):
    system, turn = table.look()
    cast, results = dict(turn.world.people), []
    for _ in range(ROLLS):
        turn.queued, turn.world.people = [], dict(cast)
        system.improvise(turn, choose_place=True)
        assert turn.queued
        results.append(next(why for why in reversed(turn.world.why) if "Event table" in why))
    assert is_uniform(results, 6)
