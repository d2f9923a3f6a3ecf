import pytest


def clash(table, **fields):
    table.sheet().skills = table.sheet(table.friend).skills = ["charm"]
    return table.attempt(**{"target": table.friend, "goal": "sway", "tags": ["conflict", "charm"], **fields})


def result(table):
    return next(note.text for note in table.of_kind("note") if "conflict" in note.text or "tie" in note.text)


def test_both_rolls_come_in_one_reply(table):
    assert not clash(table).pick("Roll").dice(1, 1).of_kind("roll")
    rolls = table.dice(1, 5).of_kind("roll")
    assert [roll.fields["outcome"] for roll in rolls] == ["success", "cost"]
    assert result(table) == "You win the conflict."
    assert table.tables_drawn == []


def test_each_side_rolls_its_own_trait(table):
    table.sheet(table.friend).feels = 4
    clash(table).pick("Roll").dice(3, 3).dice(3, 3)
    assert table.world.people[table.friend].name in result(table)
    assert table.tables_drawn == ["conflict-lost"]


@pytest.mark.parametrize("faces", [(5, 5), (1, 5), (1, 1)])
def test_a_tie_is_worse_for_both(table, faces):
    assert clash(table).pick("Roll").dice(*faces).dice(*faces).tables_drawn == ["conflict-tie"]


def test_the_opponent_names_the_cost_of_one_success(table):
    clash(table).pick("Roll").dice(1, 5).dice(5, 5)
    assert table.tables_drawn == ["conflict-won"]
    assert table.tallies.count("opponent-names-cost") == 1
    assert table.prompt.topic == "act"


def test_the_player_names_the_cost_when_a_companion_scrapes_a_win(table):
    clash(table).pick("Roll").dice(5, 5).dice(1, 5)
    assert "You name the cost" in table.prompt.text
    table.pick("owes a favour")
    assert "IOU" in table.world.assets_of("edge")[0].text


def test_the_opponent_names_the_complication_of_a_want(table):
    clash(table, tags=["conflict", "charm", "want"]).pick("Roll").dice(1, 1, 6).dice(1, 5)
    assert table.tables_drawn == []
    assert table.tallies.count("opponent-names-cost") == 1


def test_three_successes_win_a_benefit(table):
    clash(table, prepared="you rehearsed").pick("Roll").dice(1, 1, 1).dice(1, 5)
    assert table.tables_drawn == ["benefit"]


def test_the_opponents_trust_can_be_used(table):
    table.sheet(table.friend).trusts = [table.you]
    assert clash(table).pick("Trust and roll").prompt.dice == 3


@pytest.mark.parametrize(
    ("line", "goal", "opposed"),
    [
        ("I tell them to go home", "sway", True),
        ("I punch them", "reach", True),
        ("I beg them for help", "sway", True),
        ("I comfort them", "sway", False),
        ("I confide in them", "sway", False),
        ("I push them aside to save them", "reach", False),
    ],
)
def test_a_typed_line_at_a_companion_is_a_conflict_only_if_they_would_resist(table, line, goal, opposed):
    assert (
        "against" in table.attempt(line, typed=True, goal=goal, target=table.friend).prompt.text
    ) == opposed


def test_a_roll_against_an_npc_is_never_a_conflict(table):
    assert "against" not in table.attempt("I argue", typed=True, goal="harm", target=table.npc).prompt.text


def test_a_tie_uses_up_a_stage_of_the_finale(table):
    clash(table.run("hurry")).pick("Roll").dice(5, 5).dice(5, 5)
    assert (table.world.phase, table.world.episode.wins) == ("epilogue", 0)
