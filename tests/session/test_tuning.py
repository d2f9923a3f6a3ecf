import pytest

from solo.director.responses import candidates
from solo.session.session import Session
from tests.playing import quick
from tests.stories import choose, mill, roll


@pytest.fixture
def imported(solo, tmp_path):
    def write(name, *rows):
        (tmp_path / f"{name}.txt").write_text("\n".join(rows), encoding="utf-8")
        assert solo("import", tmp_path / f"{name}.txt").status == 0

    return write


def fail(session):
    choose(session, "Plead")
    reply = roll(session, 6)
    return reply if any(event.kind == "gm-move" for event in reply.events) else session.send("1")


def drawable(session):
    return {each.row.id: each for each in candidates(session.view(), "failure")}


def test_every_new_game_can_take_its_names_from_a_table(solo, imported):
    imported("folk", "Aaa", "Bbb", "Ccc")
    solo("config", "names_table", "folk")
    assert {"Aaa", "Bbb", "Ccc"} <= {each.name for each in quick("eulab").world.people.values()}
    solo("table", "--remove", "folk")
    assert "names_table" in solo("play", "--system", "eulab").err


def test_places_come_from_the_games_own_copy(solo, imported, tmp_path):
    imported("spots", "the salt mine", "the glass pier")
    with mill(tmp_path, save="game") as session:
        session.send("/table use spots for places")
    solo("table", "--remove", "spots")
    with Session.resume("game") as session:
        session.send("/scene")
        choose(session, "where the day takes you")
        assert session.world.places[session.world.scene.place].name in ("the salt mine", "the glass pier")


def test_a_complication_is_told_as_it_was_written(imported, tmp_path):
    imported("woes", "A goat eats {{ 7*7 }} hats", "A goose eats {{ 7*7 }} hats")
    session = mill(tmp_path, dice="manual")
    session.send("/table use woes for complications")
    session.world.setup.weights |= {row.id: 0 for row in session.content.responses["failure"]}
    assert "eats {{ 7*7 }} hats." in fail(session).text
    session.send("/table use none for complications")
    assert not drawable(session)


def test_the_row_just_drawn_and_its_move_can_be_muted(tmp_path):
    session = mill(tmp_path, dice="manual")
    assert session.send("/mute").events[0].kind == "error"
    (move,) = (event.fields for event in fail(session).events if event.kind == "gm-move")
    session.send("/mute")
    session.send("/mute move")
    assert session.world.setup.weights == {move["source"].removeprefix("row:"): 0, move["move"]: 0}
    assert move["move"] not in {each.row.move for each in drawable(session).values()}


def test_a_listed_row_can_be_reweighted_for_every_game(tmp_path):
    session = mill(tmp_path)
    row_id, before = next(iter(drawable(session).items()))
    assert session.send(f"/rows {row_id}").text.startswith(f"{row_id}: ")
    session.send(f"/weight {row_id} 3 always")
    assert drawable(mill(tmp_path))[row_id].weight == pytest.approx(before.weight * 3)
    assert f"{row_id} (×3)" in session.send("/rows").text


@pytest.mark.parametrize(
    "line", ["/weight", "/weight no-such-row 2", "/weight raise-stakes -1", "/table use x"]
)
def test_a_bad_setting_is_refused(tmp_path, line):
    assert mill(tmp_path).send(line).events[0].kind == "error"
