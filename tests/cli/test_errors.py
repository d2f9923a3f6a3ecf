import sys

import pytest

from solo.cli.main import COMMANDS, main

PLAY = ["play", "--system", "eulab", "--quick", "--seed", "1", "--json"]


@pytest.mark.parametrize(
    "words",
    [*([name, "--no-such-flag"] for name in COMMANDS), ["plya"], ["play", "--system", "a\nb\x1b[2J"]],
    ids=str,
)
def test_bad_usage_is_one_line_that_points_to_the_help(solo, words):
    ran = solo(*words)
    assert (ran.status, ran.out, len(ran.err.splitlines())) == (2, "", 1)
    assert "--help" in ran.err
    assert "\x1b" not in ran.err


@pytest.mark.parametrize("name", ["a\nb", "a\udcffb", "what?"], ids=ascii)
def test_a_name_that_cannot_be_a_file_everywhere_is_refused_in_one_line(solo, name):
    ran = solo(*PLAY, "--save", name)
    assert (ran.status, len(ran.err.splitlines())) == (2, 1)


@pytest.mark.parametrize("stream", ["stdin", "stdout"])
def test_a_closed_stream_is_an_empty_one(stream, monkeypatch):
    monkeypatch.setattr(sys, stream, None)
    assert main(PLAY if stream == "stdin" else ["roll", "d6"]) == 0
    getattr(sys, stream).close()


def test_errors_stay_off_standard_output_when_standard_error_is_closed(capsys, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["resume", "nothing"]) == 1
    sys.stderr.close()
    assert capsys.readouterr().out == ""
