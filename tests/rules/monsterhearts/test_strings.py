import pytest

from solo.rules.monsterhearts import advantage, rhythm, spending, temptation
from solo.rules.monsterhearts.declaring import begin_roll
from tests.rules.monsterhearts.table import HIT, MISS, PARTIAL, Table


@pytest.fixture
def table():
    return Table()


def test_a_string_places_a_condition(table):
    table.give(table.you, table.dana).spend("Pull a String on Dana").send("Snitch")
    assert (table.conditions(table.dana), table.held(table.you, table.dana)) == (["snitch"], 0)


def test_each_side_has_its_own_spends(table):
    table.give(table.you, table.dana).spend("Pull")
    assert [table.offers(each) for each in ("falter", "XP", "Hold Steady")] == [True, False, False]
    table.pick("Keep it").rules.strings.clear()
    table.give(table.you, table.friend).spend("Pull")
    assert [table.offers(each) for each in ("falter", "XP", "Hold Steady")] == [False, True, True]


def test_a_faltering_npc_acts_at_a_disadvantage(table):
    table.give(table.you, table.dana).spend("Pull", "falter").roll("shut-down", MISS)
    assert table.rolls[0]["bonus"] == 1
    assert "npc-disadvantage" in table.tallies


def test_a_string_adds_harm(table):
    table.give(table.you, table.dana).roll("lash-out", HIT).pick("find the nerve").pick("Spend it")
    assert (table.harm(table.dana), table.held(table.you, table.dana)) == (2, 0)


def test_a_string_edited_away_cannot_still_be_spent(table):
    table.give(table.you, table.dana).roll("lash-out", HIT).pick("find the nerve")
    assert table.send("/edit strings Dana 0").prompt.topic == "act"
    assert table.harm(table.dana) == 1


def test_a_companion_may_take_an_offer_or_refuse_it():
    results = set()
    for seed in range(10):
        table = Table(seed=seed)
        table.give(table.you, table.friend).spend("Pull", "back you up")
        results.add(
            (
                table.rules.sheets[table.friend].xp,
                len(table.sheet.forwards),
                table.held(table.you, table.friend),
            )
        )
    assert results == {(1, 1, 0), (0, 0, 0)}


@pytest.mark.parametrize(("answer", "xp"), [("Take the XP", 1), ("Refuse", 0)])
def test_an_offer_gives_experience_only_if_it_is_taken(table, answer, xp):
    table.world.scene.closed = True
    table.act(temptation.tempt.later(table.dana, table.you, "alibi")).pick(answer)
    assert (table.sheet.xp, len(table.conditions(table.you))) == (xp, xp)


@pytest.mark.parametrize(("dice", "moves"), [(MISS, ["hold-steady"]), (PARTIAL, ["hold-steady", "gaze"])])
def test_a_string_makes_a_pc_hold_steady_to_act(table, dice, moves):
    table.give(table.friend, table.you).act(spending.bar.later(table.friend, table.you, "gaze", ""))
    table.roll("gaze", dice)
    if table.offers("Just keep"):
        table.pick("Just keep").throw(HIT)
    assert [roll["move"] for roll in table.rolls] == moves
    assert table.world.episode.tried["gaze"] is (dice == PARTIAL)
    assert not table.rules.bars


def test_a_barred_companion_must_hold_steady_before_moving_against_you(table):
    table.give(table.you, table.friend).spend("Pull", "Hold Steady")
    table.act(begin_roll.later(table.friend, "shut-down", table.you, True)).send(MISS)
    assert [roll["move"] for roll in table.rolls] == ["hold-steady"]


def test_you_can_take_one_from_a_companions_roll_and_their_miss_is_answered(table):
    table.give(table.you, table.friend).act(begin_roll.later(table.friend, "captivate", table.you, True))
    table.send(PARTIAL).pick("make it 6, a miss")
    assert (table.rolls[0]["bonus"], table.rolls[0]["outcome"]) == (-1, "miss")
    kinds = [event.kind for event in table.events]
    assert "change" in kinds[kinds.index("gm-move") :]


def test_you_choose_when_a_companion_captivates_you(table):
    table.act(begin_roll.later(table.friend, "captivate", table.you, True)).send(PARTIAL).pick("a String")
    assert table.held(table.friend, table.you) == 1


def test_you_name_the_condition_that_you_trade_with_a_companion(table):
    table.act(begin_roll.later(table.friend, "shut-down", table.you, True)).send(PARTIAL).send("smug")
    assert (table.conditions(table.friend), len(table.conditions(table.you))) == (["smug"], 1)


@pytest.mark.parametrize(
    ("yours", "theirs", "expected"),
    [
        ("none", "none", []),
        ("liar", "none", ["npc-advantage"]),
        ("none", "liar", ["npc-disadvantage"]),
        ("liar", "liar", []),
    ],
)
def test_conditions_give_advantage_and_disadvantage_which_cancel(table, yours, theirs, expected):
    table.send(f"/edit conditions {yours}").send(f"/edit Dana conditions {theirs}")
    before = len(table.events)
    table.act(advantage.npc_acts.later(table.dana, table.you))
    assert [each for each in table.tallies if each.startswith("npc-")] == expected
    assert any(event.kind == "change" for event in table.events[before:]) == bool(expected)


def test_a_guarded_npc_is_harder_to_move_against_once(table):
    table.rules.enter(table.dana, "guarded")
    table.roll("captivate", MISS).roll("captivate", MISS)
    assert [roll["bonus"] for roll in table.rolls] == [-1, 0]


def test_an_npcs_string_buys_advantage_or_harm():
    seen = set()
    for seed in range(10):
        table = Table(seed=seed)
        table.give(table.dana, table.you).roll("mauled", MISS)
        spent = [each for each in table.tallies if each.startswith("npc-string")]
        assert table.held(table.dana, table.you) == 1 - len(spent)
        assert table.harm(table.you) == 1 + ("npc-string-harm" in spent)
        assert ("npc-advantage" in table.tallies) == ("npc-string-advantage" in spent)
        seen |= set(spent)
    assert seen == {"npc-string-harm", "npc-string-advantage"}


def test_an_npc_in_the_scene_spends_strings_unasked():
    table, spends = Table(companions=0), {"npc-string-offer", "npc-string-condition", "npc-string-hard-move"}
    for _ in range(100):
        table.give(table.dana, table.you, 4).new_scene()
        told = len(table.tallies)
        table.act(rhythm.others_act.later())
        if spends & set(table.tallies[told:]):
            assert table.held(table.dana, table.you) < 4
        if table.offers("Refuse"):
            table.pick("Refuse")
        if spends <= set(table.tallies):
            return
    pytest.fail("an NPC never made one of the spends")
