import pytest

from tests.rules.monsterhearts.table import MISS, Table


@pytest.fixture
def table():
    return Table(length="campaign")


def test_a_highlighted_stat_gives_experience_once_a_scene(table):
    table.send("/edit highlights cold dark").roll("captivate", MISS)
    assert table.sheet.xp == 0
    assert table.roll("shut-down", MISS).roll("hold-steady", MISS).sheet.xp == 1
    assert table.roll("gaze", MISS).sheet.xp == 2
    assert table.new_scene().roll("gaze", MISS).sheet.xp == 3


def test_whoever_holds_most_strings_highlights_anew_each_session(table):
    table.give(table.dana, table.you, 2).give(table.friend, table.you).give(table.you, table.friend)
    table.send("/session")
    assert "Dana, who holds the most Strings on you" in table.text
    table.pick("Volatile")
    chosen = table.rules.sheets[table.friend].highlights
    assert chosen[0] == "volatile"
    assert len(set(chosen)) == len(set(table.sheet.highlights)) == 2


def test_five_experience_buys_an_advance(table):
    table.give(table.you, table.dana).send("/edit xp 4")
    assert not table.spend().offers("advance")
    table.send(str(len(table.prompt.options))).send("/edit xp 6").spend("advance", "Raise Hot")
    assert (table.sheet.xp, table.sheet.stats["hot"]) == (1, 1)
    table.send("/edit xp 5").spend("advance")
    assert not table.offers("Raise Hot")
    assert not table.offers("Season")
    assert table.pick("another skin").pick("Flashover").sheet.moves == ["tinderbox/flashover"]


def test_the_fifth_advance_opens_one_season_advance_each_and_ends_the_season(table):
    table.rules.sheets[table.friend].advances = 4
    friend, you = table.world.people[table.friend].name, table.world.you.name
    table.send(f"/switch {friend}").send("/edit xp 5").spend("advance", "gang").send(f"/switch {you}")
    table.send("/edit xp 10").spend("advance", "Season Advance, Own It")
    assert not table.spend("advance").offers("Season")
    table.pick("Not yet").send("/edit harm 2").send("/session")
    assert table.rules.season == 1
    table.send("/session")
    assert (table.rules.season, table.harm(table.you), table.rules.unlocked_in) == (2, 0, None)


def test_a_season_advance_can_change_your_skin():
    table = Table(moves=["waterlogged", "undertow", "moth/singed"])
    table.rules.unlocked_in = 1
    table.send("/edit xp 5").spend("advance", "change your skin", "The Knell")
    assert table.sheet.moves == ["knell/forewarned", "knell/keening", "moth/singed"]


@pytest.mark.parametrize(
    "line",
    [
        "hot 9",
        "hot ²",
        "harm 4",
        "xp -1",
        "strings Dana -1",
        "strings 2",
        "highlights hot",
        "skin elf",
        "luck 1",
        "Dana xp 1",
    ],
)
def test_a_bad_correction_is_refused(table, line):
    assert table.refuses(f"/edit {line}")
