import pytest
from hypothesis import given
from hypothesis import strategies as st

from solo.session.commands import COMMANDS
from solo.session.session import Session
from solo.support.settings import Settings
from solo.turn.tasks import TASKS
from tests.playing import SYSTEMS, asks, events_of, has, play_until, quick, state_of
from tests.stories import choose, mill

SHOWING = "help sheet cast threads look recap why rules table lines move switch save"
FIXED = """help sheet cast threads look recap why undo redraw ask roll table move spend note write rewrite add
edit find scene switch session finale x lines rules save export quit"""


@pytest.mark.parametrize("line", ["", "   ", "0", "99", "-1", "9" * 5000, "/shet", "/", "!!!", "x" * 30_000])
def test_a_bad_line_gets_a_reason_and_changes_nothing(line):
    session = quick("eulab")
    before, prompt = state_of(session), session.reply.prompt
    reply = session.send(line)
    assert [event.kind for event in reply.events] == ["error"]
    assert (state_of(session), reply.turn, reply.prompt) == (before, 0, prompt)


def test_a_mistyped_command_gets_a_suggestion():
    assert "/sheet" in quick("eulab").send("/shet").text


@pytest.mark.parametrize("line", ["1", " 1 ", "1.", "1)", "(1)", "１", "1\r", "\ufeff1", "feel the rope"])
def test_an_option_can_be_typed_as_people_type_it(tmp_path, line):
    assert "It is dry." in mill(tmp_path).send(line).text


@pytest.mark.parametrize("line", ["3 5", "3,5", "3, 5", "35", "3+5", "3 and 5"])
def test_real_dice_can_be_typed_as_people_type_them(line):
    session = quick("monsterhearts", dice="manual")
    play_until(session, asks("dice"))
    assert session.reply.to_json()["prompt"] | {"text": ""} == {
        "text": "",
        "options": [],
        "dice": 2,
        "topic": "dice",
    }
    for wrong in ("3", "3 7", "3 5 1", "three"):
        assert events_of([session.send(wrong)], "error")
    session.send(line)
    assert events_of(play_until(session, has("roll")), "roll")[0].fields["dice"] == [3, 5]


def test_every_fixed_command_exists():
    assert set(FIXED.split()) <= set(COMMANDS)


@pytest.mark.parametrize("system", SYSTEMS)
def test_commands_that_only_show_change_nothing(system):
    session = quick(system)
    play_until(session, has("gm-move"))
    before, turn = state_of(session), session.reply.turn
    for name in SHOWING.split():
        reply = session.send(f"/{name}")
        assert {event.kind for event in reply.events} == {"note"}, name
        assert (state_of(session), reply.turn) == (before, turn)


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_command_copes_with_set_up(system):
    for name in COMMANDS:
        session = Session.start(system, seed=1)
        before, reply = session.reply.prompt, session.send(f"/{name}")
        assert reply.events or reply.prompt != before


@given(st.sampled_from(sorted(set(COMMANDS) - {"export", "save", "lines"})), st.text(max_size=40))
def test_no_argument_breaks_a_command_or_reaches_the_terminal_raw(name, argument):
    session = quick("die-for-you", settings=Settings(reader="off"))
    assert "\x1b" not in session.send(f"/{name} \x1b[31m{argument}").text


def test_a_players_text_is_never_a_template(tmp_path):
    session = mill(tmp_path)
    session.send("/edit Odile name {{ 7 * 7 }}")
    assert "{{ 7 * 7 }}" in session.send("/cast").text
    assert session.send("/note {{ you }} {% raw").text == "{{ you }} {% raw"


def test_a_bug_rolls_its_turn_back_and_play_goes_on(tmp_path, monkeypatch):
    session = mill(tmp_path)
    session.strict, before = False, state_of(session)
    with monkeypatch.context() as patch:
        patch.setitem(TASKS, "clue", lambda *_: 1 / 0)
        assert "rolled back" in choose(session, "rope").text
    assert state_of(session) == before
    assert "Clue" in choose(session, "rope").text
