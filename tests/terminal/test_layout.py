import pytest
from hypothesis import given
from hypothesis import strategies as st

from solo.terminal.layout import laid_out
from solo.terminal.wrapping import width_of, wrapped
from tests.playing import SYSTEMS, has, play_until, quick


@given(st.text("ab 語🐉\n", max_size=200), st.integers(20, 60))
def test_wrapping_fits_the_width_and_loses_nothing(text, width):
    lines = wrapped(text, width, "  ")
    assert max(map(width_of, lines)) <= width
    assert "".join("".join(lines).split()) == "".join(text.split())


@pytest.mark.parametrize("system", SYSTEMS)
def test_everything_fits_in_sixty_columns(system):
    session = quick(system, length="short")
    replies = play_until(session, lambda reply: reply.phase == "epilogue")
    replies += [session.send(line) for line in ("/sheet", "/cast", "/threads", "/help")]
    lines = "".join(text for reply in replies for _, text in laid_out(reply, 59)).split("\n")
    assert max(map(width_of, lines)) <= 59


def test_each_named_die_has_its_own_colour():
    reply = play_until(quick("eulab"), has("roll"))[-1]
    styles = {text.split()[0]: style for style, text in laid_out(reply, 200) if style.startswith("class:die")}
    assert list(styles) == ["Destiny", "Setbacks", "Opportunities"]
    assert len(set(styles.values())) == 3


def test_plain_text_has_no_drawing_and_no_escapes(solo):
    out = solo("play", "--system", "eulab", "--quick", "--plain", stdin="/sheet\n/threads\n").out
    assert not set(out) & set("●○│\x1b")
    assert "0 of 8" in out
