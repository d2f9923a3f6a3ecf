import pytest


@pytest.fixture
def unwilling(table):
    """The friend trusts the lead, and does not want to help."""
    table.sheet(table.friend).trusts = [table.you]
    table.world.rules.scene.refused = [table.friend]
    return table


def test_trust_changes_only_when_the_scene_ends_and_only_one_way(table):
    table.run("trust", table.friend, table.you)
    assert table.sheet(table.friend).trusts == []
    table.end_scene()
    assert table.sheet(table.friend).trusts == [table.you]
    assert table.sheet().trusts == []


def test_trust_waits_for_a_scene_that_they_were_in(table):
    table.end_scene().pick("Go alone").run("trust", table.friend, table.you).end_scene()
    assert table.sheet(table.friend).trusts == []
    table.pick("Follow it").end_scene()
    assert table.sheet(table.friend).trusts == [table.you]


def test_the_player_may_come_to_trust_everyone(table):
    for pc in (table.friend, table.other):
        table.spend(f"Trust {table.world.people[pc].name}")
    assert table.sheet().trusts == []
    assert table.end_scene().sheet().trusts == [table.friend, table.other]


def test_a_scene_with_no_cause_ends_with_no_question(table):
    assert table.end_scene().prompt.topic == "lead"


def test_trust_cannot_be_used_on_the_willing_or_the_untrusting(table):
    table.sheet(table.friend).trusts = [table.you]
    table.sheet().trusts = [table.other]
    table.world.rules.scene.refused = [table.other]
    assert not table.attempt().offers("Trust")


@pytest.mark.parametrize(
    ("faces", "told", "drawn"),
    [
        ((5, 5, 5), "got nothing", ["failure"]),
        ((1, 5, 5), "no help for it", []),
        ((1, 1, 5), "got the help", []),
        ((1, 1, 1), "got the help", ["benefit"]),
    ],
)
def test_using_trust_adds_a_die_and_has_its_own_chart(unwilling, faces, told, drawn):
    unwilling.attempt(prepared="you rehearsed").pick("Trust and roll").dice(*faces)
    assert any(told in change.text for change in unwilling.of_kind("change"))
    assert unwilling.tables_drawn == drawn


def test_trust_can_be_used_once_a_scene(unwilling):
    unwilling.attempt().pick("Trust and roll").dice(1, 1).attempt()
    assert not unwilling.offers("Trust")
    assert not unwilling.pick("Change the dice").offers("Trust")


def test_applause_is_spent_once_and_only_when_rolled(table):
    table.sheet().applause = 2
    table.attempt().spend("Applause").spend("Applause")
    assert (table.pool_size, table.sheet().applause) == (3, 2)
    assert not table.offers("Applause")
    assert table.pick("Roll").dice(1, 1, 5).sheet().applause == 0


def test_the_player_can_applaud_each_companion_once_a_scene(table):
    applaud = f"Applaud {table.world.people[table.friend].name}"
    table.spend(applaud)
    assert table.sheet(table.friend).applause == 1
    assert not table.run("ask-spend", kind="spend").offers(applaud)
