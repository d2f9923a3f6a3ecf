import pytest

from solo.rules.monsterhearts.harm import strike
from tests.rules.monsterhearts.table import HIT, MISS, PARTIAL, Table


@pytest.fixture
def dying():
    return Table().send("/edit harm 3")


def test_three_harm_is_survived():
    table = Table().send("/edit harm 2").begin("hurt")
    assert (table.harm(table.you), table.prompt.topic) == (3, "act")


def test_the_darkest_self_cheats_death(dying):
    dying.begin("hurt")
    assert not dying.offers("String")
    dying.pick("Darkest Self")
    assert (dying.harm(dying.you), dying.conditions(dying.you)) == (3, ["drained"])
    assert dying.rules.is_darkest(dying.you)


def test_losing_every_string_cheats_death(dying):
    dying.give(dying.you, dying.dana, 2).give(dying.you, dying.friend).give(dying.dana, dying.you)
    dying.send("/edit darkest yes").begin("hurt")
    assert not dying.offers("Darkest Self")
    dying.pick("lose every String")
    assert (dying.harm(dying.you), dying.conditions(dying.you)) == (3, ["drained"])
    assert (dying.rules.strings.get(dying.you), dying.held(dying.dana, dying.you)) == (None, 1)


def test_with_nothing_to_give_up_you_die_and_take_another_seat(dying):
    dying.send("/edit darkest yes").begin("hurt")
    assert dying.world.people[dying.you].status == "dead"
    dying.send(str(len(dying.prompt.options)))
    assert dying.world.lead not in (dying.you, dying.friend)
    assert (sum(dying.sheet.stats.values()), len(dying.sheet.highlights)) == (1, 2)
    assert dying.world.lead in dying.rules.seating


def test_a_choice_nested_three_deep_can_be_undone(dying):
    """Lash Out's cost, then your String for more harm, then cheating the death that the free blow brings."""
    dying.give(dying.you, dying.beast, 2).roll("beast", PARTIAL).pick("for free").pick("Spend it")
    assert (dying.harm(dying.beast), dying.harm(dying.you)) == (2, 4)
    dying.pick("lose every String")
    assert (dying.harm(dying.you), dying.held(dying.you, dying.beast), dying.prompt.topic) == (3, 0, "act")
    dying.session.send("/undo")
    assert dying.offers("lose every String that you hold (1)")


def test_a_companion_never_chooses_to_die():
    table = Table()
    table.rules.harm[table.friend] = 3
    table.roll("lash-out-friend", HIT).pick("1 more harm")
    assert (table.harm(table.friend), table.rules.is_darkest(table.friend)) == (3, True)


@pytest.mark.parametrize(("essential", "status"), [(True, "well"), (False, "dead")])
def test_an_npc_whom_the_story_needs_is_put_out_of_action_and_not_killed(essential, status):
    table = Table()
    table.world.scene.needed.clear()
    table.world.people[table.dana].essential = essential
    table.act(strike.later(table.you, table.dana, 4))
    assert table.world.people[table.dana].status == status
    assert table.dana not in table.world.scene.present


def test_rest_heals_one_harm_once_a_session():
    table = Table(companions=0, length="campaign").send("/edit harm 3")
    for person in table.world.people.values():
        person.regard = 0
    assert table.spend("patch yourself up").harm(table.you) == 2
    assert not table.new_scene().give(table.you, table.dana).spend().offers("(heal)")
    assert table.send(str(len(table.prompt.options))).send("/session").spend("(heal)").harm(table.you) == 1


def test_someones_care_heals_one_more():
    table = Table().send("/edit harm 3")
    assert table.spend("see to your wounds").harm(table.you) == 1


def test_a_typed_rest_heals():
    table = Table().send("/edit harm 2").send("I sit down and rest")
    assert table.harm(table.you) == 1


@pytest.mark.parametrize(("dice", "left"), [(HIT, []), (MISS, ["liar"])])
def test_a_condition_goes_when_its_bearer_acts_against_it(dice, left):
    table = Table().send("/edit conditions liar").spend("shed “liar”").throw(dice)
    assert table.conditions(table.you) == left
