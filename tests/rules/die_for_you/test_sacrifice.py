import pytest


def weigh(table):
    return table.attempt(tags=["sacrifice"], stake="a ruined hand").pick("at risk")


def test_a_sacrifice_is_never_assumed(table):
    table.attempt("I sacrifice myself", typed=True)
    assert table.offers("at risk")
    table.pick("Roll").dice(6)
    assert table.you in table.world.party
    assert not table.sheet().scars


def test_the_stake_is_named_and_can_be_declined(table):
    assert weigh(table).offers("a ruined hand")
    assert table.pick("Nothing").pick("Roll").prompt.dice == 1


@pytest.mark.parametrize(("faces", "scars"), [((1, 1, 5), []), ((1, 1, 6), ["a ruined hand"])])
def test_risking_harm_adds_two_dice_and_a_six_brings_it(table, faces, scars):
    weigh(table).pick("Permanent harm").dice(*faces)
    assert table.of_kind("roll")[0].fields["outcome"] == "success"
    assert table.sheet().scars == scars


def test_risking_life_adds_three_dice_and_is_survived_without_a_six(table):
    weigh(table).pick("Your life").dice(5, 5, 5, 5)
    assert table.world.you.status == "well"


def test_life_is_only_at_stake_where_there_is_danger(table):
    assert not table.attempt().pick("Change the dice").pick("at risk").offers("Your life")


def test_life_is_not_at_stake_when_death_is_ruled_out(seated):
    assert not weigh(seated(lines=["death"])).offers("Your life")


def test_after_a_death_the_player_can_take_a_companion(table):
    weigh(table).pick("Your life").dice(1, 1, 1, 6)
    assert table.tables_drawn == ["benefit"]
    assert table.world.people[table.you].status == "dead"
    table.pick(table.world.people[table.friend].name)
    assert (table.world.lead, table.prompt.topic) == (table.friend, "act")


@pytest.mark.parametrize("companions", [0, 3])
def test_after_a_death_the_player_can_make_a_new_character(seated, companions):
    table = seated(companions=companions)
    weigh(table).pick("Your life").dice(6, 6, 6, 6).pick(table.labels[-1])
    assert table.world.lead != table.you
    assert table.world.you.want
    assert table.sheet().skills
    assert len(table.world.party) == companions + 1


@pytest.mark.parametrize(("face", "status"), [(1, "well"), (6, "dead")])
def test_the_dead_might_come_back_at_one_try(table, face, status):
    weigh(table).pick("Your life").dice(1, 1, 1, 6).pick(table.world.people[table.friend].name)
    assert not table.offers("back from the dead")
    table.end_scene()
    while table.prompt.topic == "trust":
        table.pick(table.labels[0])
    table.pick("Follow it").pick("back from the dead").pick("Roll").dice(face)
    assert table.world.people[table.you].status == status
    assert (table.you in table.world.party) == (status == "well")
    assert not table.offers("back from the dead")


def test_a_companion_applauds_a_sacrifice_once_a_scene(table):
    for _ in range(2):
        weigh(table).pick("Permanent harm").dice(1, 1, 5)
        assert table.sheet().applause == 1
