import re
import signal

import pytest


def test_a_game_is_played_by_number_and_enter_confirms_a_roll(window):
    game = window()
    assert re.search(r"Scene 1/6 │ Clock 0/8 │ .*Feels", game.text)
    game.answers("1\r", r"\+ Clue: The rope is dry")
    game.answers("1\r", "Roll")
    game.answers("\r", "» Feels")
    assert re.search(r"\x1b\[0;3\dm", game.raw)
    assert "\x1b[?1049h" not in game.raw, "the alternate screen would lose the scrollback"


def test_no_color_is_honoured(window):
    game = window(NO_COLOR="1")
    game.answers("1\r", r"\+ Clue")
    assert not re.search(r"\x1b\[[\d;]*\b[349]\d(;[\d;]*)?m", game.raw)


def test_commands_and_people_complete_and_history_outlasts_the_program(window):
    game = window()
    game.child.send("/cas")
    game.shows("/cast +List")
    game.child.send("t Od")
    game.shows("/cast Od\n +Odile")
    game.child.send("\t")
    game.shows("/cast Odile")
    game.answers("\r", "Floury")
    game.child.sendcontrol("d")
    assert game.exit_status() == 0
    again = window("resume")
    again.child.send("\x1b[A")
    again.shows("> /cast Odile")


def test_a_huge_paste_is_refused_and_escapes_never_reach_the_terminal(window):
    game = window()
    game.answers("\x1b[200~/note 🐉 שלום \x1b]0;owned\x07\x1b[2Jend\x1b[201~\r", "│ 🐉.*end")
    assert "Odile is sweeping." in game.text
    assert game.screen.title != "owned"
    game.child.send("\x1b[200~")
    for _ in range(100):
        game.child.delaybeforesend = None
        game.child.send("spam " * 200)
    game.answers("\x1b[201~", "over 20,000")


@pytest.mark.parametrize("stop", ["ctrl-c", "hang-up"])
def test_stopping_loses_nothing(window, solo, stop):
    game = window()
    game.answers("1\r", r"\+ Clue")
    if stop == "ctrl-c":
        game.child.sendcontrol("c")
    else:
        game.child.kill(signal.SIGHUP)
    game.exit_status()
    assert solo("resume", "--json").objects[0]["turn"] == 1
