import pytest

from solo.turn.knowledge import find_clue
from tests.rules.monsterhearts.table import HIT, PARTIAL, Table


@pytest.fixture
def table():
    return Table()


def clues(table):
    return len(table.world.known_facts("clue"))


def test_manipulate_needs_leverage_on_a_hit(table):
    table.send("/move manipulate I get Dana to open the door").throw(HIT)
    assert [table.offers(each) for each in ("bribe", "threat", "motive")] == [True] * 3
    table.pick("bribe")
    assert any(thing.at == table.dana for thing in table.world.things.values())


def test_leverage_in_the_line_is_not_asked_for_again(table):
    table.send("/move manipulate I blackmail Dana into it").throw(HIT)
    assert table.prompt.topic == "act"
    assert "you made threats" in table.text


@pytest.mark.parametrize(("answer", "paid"), [("Pay", True), ("Refuse", False)])
def test_a_partial_manipulate_works_only_if_its_price_is_paid(table, answer, paid):
    table.world.setup.weights.clear()
    kinds = [event.kind for event in table.roll("manipulate", PARTIAL).pick(answer).events]
    assert (table.world.episode.tried["manipulate"], "gm-move" in kinds) == (paid, paid)


def test_shut_down_gives_the_condition_at_stake(table):
    table.roll("stake", HIT).pick("unwanted")
    assert (table.conditions(table.dana), table.conditions(table.you)) == (["unwanted"], [])


def test_shut_down_takes_a_typed_condition_as_plain_text(table):
    table.roll("shut-down", HIT)
    assert table.refuses("x" * 40)
    assert table.send("{{ you }}").conditions(table.dana) == ["{{ you }}"]


def test_shut_down_gains_a_string_only_if_they_hold_none(table):
    table.give(table.dana, table.you).roll("shut-down", HIT)
    assert not table.offers("Take a String")
    table.pick("loses a String").roll("shut-down", HIT).pick("Take a String")
    assert (table.held(table.dana, table.you), table.held(table.you, table.dana)) == (0, 1)


def test_a_partial_shut_down_cuts_both_ways(table):
    table.give(table.dana, table.you).give(table.you, table.dana)
    table.roll("shut-down", PARTIAL).pick("each lose")
    assert (table.held(table.dana, table.you), table.held(table.you, table.dana)) == (0, 0)
    table.roll("shut-down", PARTIAL)
    assert len(table.conditions(table.dana)) == len(table.conditions(table.you)) == 1


def test_a_move_gives_one_string_a_scene(table):
    table.roll("captivate", HIT).roll("captivate", HIT)
    assert table.held(table.you, table.dana) == 1
    assert table.new_scene().roll("captivate", HIT).held(table.you, table.dana) == 2


def test_on_a_partial_captivate_the_target_chooses():
    tables = [Table(seed=seed).roll("captivate", PARTIAL) for seed in range(12)]
    assert all(table.prompt.topic == "act" for table in tables)
    results = {(t.held(t.you, t.dana), *(each.this_scene for each in t.sheet.forwards)) for t in tables}
    assert results == {(1,), (0, True), (0, False)}


def test_hold_steady_answers_truly(table):
    table.roll("hold-steady", HIT).pick("hidden")
    assert (clues(table), table.conditions(table.you)) == (1, [])
    table.roll("hold-steady", HIT)
    assert table.refuses("I dance")
    assert "Dana wants to be captain, and is afraid of deep water" in table.send("what does Dana want?").text


def test_a_partial_hold_steady_costs_terror_for_anything_more(table):
    assert table.roll("hold-steady", PARTIAL).pick("Just keep").conditions(table.you) == []
    table.send("/edit conditions liar").roll("hold-steady", PARTIAL).pick("Shed")
    assert table.conditions(table.you) == ["terrified"]
    assert not table.roll("hold-steady", PARTIAL).offers("Shed")


def test_a_revelation_s_vision_comes_with_its_last_clue(table):
    table.act(find_clue.later("cuff")).roll("gaze", HIT)
    assert table.text.index("You see wet sleeves.") < table.text.index("Dana did.")


def test_a_full_gaze_gives_two_gifts(table):
    table.roll("gaze", HIT)
    assert "You see wet sleeves." not in table.text, "one clue does not give the answer away"
    assert (clues(table), [each.subject for each in table.sheet.forwards]) == (1, [table.dana])
    table.send("/edit conditions liar").roll("gaze-alone", HIT).pick("Lucid visions, which cure")
    assert (clues(table), table.conditions(table.you), len(table.sheet.forwards)) == (2, [], 1)


def test_a_partial_gaze_is_murky_or_draining(table):
    table.roll("gaze", PARTIAL).pick("Confusing")
    assert "Moths spell a word." in table.text
    assert (clues(table), table.conditions(table.you)) == (0, [])
    table.roll("gaze", PARTIAL).pick("Lucid")
    assert (clues(table), table.conditions(table.you)) == (1, ["drained"])


def test_with_no_clue_left_the_abyss_tells_a_secret(table):
    for fact in table.world.facts.values():
        fact.known_by.append(table.you)
    assert "Dana forged the form" in table.roll("gaze", HIT).text


def test_lash_out_can_deal_great_harm(table):
    assert table.roll("lash-out", HIT).pick("1 more harm").harm(table.dana) == 2


def test_a_weapon_deals_two(table):
    table.send("/move lash-out I hit Dana with a hammer").throw(HIT).pick("find the nerve")
    assert table.harm(table.dana) == 2


def test_written_harm_is_not_dealt_twice(table):
    assert table.roll("written", HIT).pick("find the nerve").harm(table.dana) == 2


def test_a_staggered_npc_loses_the_next_blow(table):
    table.roll("lash-out", HIT).pick("find the nerve").roll("mauled", "1 1")
    assert table.harm(table.you) == 0
    assert table.roll("mauled", "1 1").harm(table.you) == 1


def test_a_staggered_pc_must_hold_steady_to_hit_back_this_scene(table):
    table.roll("lash-out-friend", HIT).pick("find the nerve")
    name = table.world.you.name
    table.send(f"/switch {table.world.people[table.friend].name}").send(f"/move lash-out I punch {name}")
    assert table.prompt.text.startswith("Hold Steady")
    assert not table.new_scene().rules.bars


def test_a_partial_lash_out_harms_at_one_of_three_costs(table):
    table.roll("beast", PARTIAL).pick("gains a String")
    assert (table.harm(table.beast), table.held(table.beast, table.you)) == (1, 1)
    table.rules.strings.clear()
    table.roll("beast", PARTIAL)
    assert not table.offers("gains a String")
    assert table.pick("for free").harm(table.you) == 1
    assert table.roll("lash-out", PARTIAL).pick("Darkest Self").rules.is_darkest(table.you)
    assert not table.roll("lash-out", PARTIAL).offers("Darkest Self")


def test_a_full_run_away_ends_the_danger(table):
    table.world.scene.mood = "danger"
    assert table.roll("run-away", HIT).world.scene.mood == "quiet"


def test_a_partial_run_away_has_three_costs(table):
    assert table.roll("run-away", PARTIAL).pick("big scene").conditions(table.you)
    assert table.roll("run-away", PARTIAL).pick("beast gains a String").held(table.beast, table.you) == 1
    assert "gm-move" in [event.kind for event in table.roll("run-away", PARTIAL).pick("worse").events]
