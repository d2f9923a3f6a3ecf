from fractions import Fraction
from itertools import product

import pytest

from solo.rules.monsterhearts.ledger import Forward
from solo.rules.monsterhearts.odds import chances
from solo.world.decisions import GM
from solo.world.story import Asset
from tests.rules.monsterhearts.table import HIT, MISS, PARTIAL, Table


@pytest.mark.parametrize(("bonus", "counts"), [(0, (15, 15, 6)), (2, (6, 15, 15)), (9, (0, 6, 30))])
def test_known_odds(bonus, counts):
    assert list(chances(bonus).values()) == [Fraction(count, 36) for count in counts]


def test_the_odds_shown_are_those_of_playing_out_every_throw():
    table = Table()
    table.sheet.stats["cold"] = 1
    table.send("/edit cold 1").begin("hold-steady")
    assert "Cold +1 · 28% hit, 44% partial, 28% miss" in table.prompt.text
    table.pick("Roll")
    for first, second in product(range(1, 7), repeat=2):
        table.send(f"{first} {second}").session.send("/undo")
    outcomes = [roll["outcome"] for roll in table.rolls]
    assert {each: Fraction(outcomes.count(each), 36) for each in outcomes} == chances(1)


def test_the_odds_command_takes_a_bonus(solo):
    assert "42%" in solo("odds", "--system", "monsterhearts", "--bonus", 2).out
    assert solo("odds", "--system", "monsterhearts", "--bonus", 1000).status == 2


@pytest.mark.parametrize(
    ("move", "stat"),
    [
        ("manipulate", "hot"),
        ("captivate", "hot"),
        ("shut-down", "cold"),
        ("hold-steady", "cold"),
        ("lash-out", "volatile"),
        ("run-away", "volatile"),
        ("gaze", "dark"),
    ],
)
def test_each_move_adds_its_stat_and_a_miss_brings_a_hard_move(move, stat):
    table = Table().send(f"/edit {stat} 2").roll(move, "2 2")
    assert (table.rolls[0]["bonus"], table.rolls[0]["outcome"]) == (2, "miss")
    kinds = [event.kind for event in table.events]
    assert "change" in kinds[kinds.index("gm-move") :]


def test_the_bonus_stops_at_five_and_strings_cannot_pass_it():
    table = Table().send("/edit hot 3")
    table.sheet.forwards = [Forward(reason="luck")] * 3
    table.give(table.you, table.dana, 3).roll("captivate", "2 2")
    assert (table.rolls[0]["bonus"], table.rolls[0]["outcome"]) == (5, "partial")
    assert table.held(table.you, table.dana) >= 3


def test_a_forward_is_used_once():
    table = Table().send("/edit forward luck").roll("gaze", MISS).roll("gaze", MISS)
    assert [roll["bonus"] for roll in table.rolls] == [1, 0]


def test_a_tied_forward_waits_for_its_subject():
    table = Table()
    table.sheet.forwards = [Forward(reason="a promise", subject=table.dana)]
    table.roll("gaze-alone", MISS).roll("captivate", MISS)
    assert [roll["bonus"] for roll in table.rolls] == [0, 1]


def test_a_forward_for_the_scene_ends_with_it():
    table = Table().roll("hold-steady", HIT).pick("Forward")
    assert table.sheet.forwards
    assert not table.new_scene().sheet.forwards


def test_being_prepared_is_a_forward_that_can_be_dropped():
    table = Table().roll("prepared", MISS)
    table.begin("prepared").pick("Change").pick("Drop Forward (you read up)").send(MISS)
    assert [roll["bonus"] for roll in table.rolls] == [1, 0]


def test_the_player_can_claim_a_bonus_that_the_program_missed():
    table = Table().begin("gaze").pick("Change").pick("something else in the story").send(MISS)
    assert table.rolls[0]["bonus"] == 1


def test_each_change_shows_its_own_odds():
    table = Table().begin("prepared").pick("Change")
    assert table.offers("Drop Forward (you read up), +1, and roll: 17% hit, 42% partial, 42% miss")
    assert table.offers("something else in the story for +1, and roll: 42% hit, 42% partial, 17% miss")


def test_another_move_is_rolled_at_once_with_its_own_stat():
    table = Table().send("/edit cold 2").begin("captivate").pick("Change")
    assert not table.offers("Run Away")
    table.pick("Roll it as Shut Someone Down: 42% hit").send("4 4")
    assert (table.rolls[0]["move"], table.rolls[0]["bonus"]) == ("shut-down", 2)
    assert table.offers("Give Dana the Condition")


def test_several_changes_add_up_and_outlast_a_second_thought():
    table = Table().begin("prepared").pick("Change").pick("several")
    table.pick("Claim a gang").pick("Claim something else").pick("Change the move").pick("Keep it")
    assert table.throw(MISS).rolls[0]["bonus"] == 3


def test_a_gang_cannot_be_claimed_with_nobody_there():
    table = Table()
    table.world.scene.present = [table.you, table.dana]
    assert not table.begin("captivate").pick("Change").offers("gang")


def test_an_edge_is_spent_for_one():
    table = Table()
    table.world.assets = [Asset(id="edge-1", kind="edge", text="a spare key", scene=1)]
    table.begin("gaze").pick("a spare key").send(MISS)
    assert table.rolls[0]["bonus"] == 1
    assert not table.world.assets


def test_a_gang_adds_to_the_roll_and_the_harm():
    table = Table().roll("mob", "4 5").pick("Take a String").pick("No: 2 harm")
    assert (table.rolls[0]["bonus"], table.harm(table.dana)) == (1, 2)


def test_a_typed_line_can_call_on_the_gang():
    table = Table().send("/edit gang the swim team").send("/move lash-out the swim team and I jump Dana")
    assert "the swim team +1" in table.prompt.text


def test_a_condition_counts_only_when_played_on_and_only_one():
    table = Table().send("/edit Dana conditions liar, coward")
    table.rules.use(GM, "advantage")
    table.roll("shut-down", MISS)
    table.send("/move shut-down I call Dana a liar and a coward").throw(MISS)
    table.begin("shut-down").pick("Change").pick("several").pick("Claim Dana's Condition “liar”")
    assert not table.offers("coward")
    table.throw(MISS)
    assert [roll["bonus"] for roll in table.rolls] == [0, 1, 1]


def test_a_string_is_offered_only_when_it_changes_the_outcome():
    table = Table()
    table.give(table.you, table.dana).roll("shut-down", "2 3")
    assert table.rolls[-1]["outcome"] == "miss"
    table.roll("shut-down", "3 3")
    assert table.prompt.options == ["Spend a String on Dana to make it 7, a partial hit", "Let it stand"]
    table.pick("Spend")
    assert (table.rolls[-1]["bonus"], table.rolls[-1]["outcome"]) == (1, "partial")
    assert table.held(table.you, table.dana) == 0


def test_a_string_adds_three_to_manipulate():
    table = Table()
    table.give(table.you, table.dana).roll("manipulate", PARTIAL).pick("make it 10")
    assert (table.rolls[0]["bonus"], table.rolls[0]["outcome"]) == (3, "hit")


def test_a_companion_can_take_one_from_a_roll_against_them():
    tables = [Table(seed=seed) for seed in range(8)]
    for table in tables:
        table.give(table.friend, table.you).roll("captivate-friend", HIT)
    spent = {(table.rolls[0]["bonus"], table.held(table.friend, table.you)) for table in tables}
    assert spent == {(-1, 0), (0, 1)}


def test_manipulate_never_targets_a_companion():
    assert Table().roll("manipulate-friend", HIT).rolls[0]["move"] == "captivate"


def test_a_rule_is_taught_once():
    table = Table().roll("gaze", MISS).roll("gaze", MISS)
    assert table.text.count("Roll two dice and add a stat") == 1
