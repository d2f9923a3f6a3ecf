from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solo.dice.expression import parse_dice, roll_dice
from solo.dice.spans import merged, within, without
from solo.dice.stream import Stream
from solo.dice.terms import MAX_EXPLOSIONS, DiceError


class Loaded:
    """A stream that shows the given faces, counted from 1."""

    def __init__(self, *faces):
        self.faces = iter(faces)

    def below(self, limit):
        return next(self.faces) - 1


@pytest.mark.parametrize(
    ("text", "count", "total"),
    [
        ("2D6", 2, sum),
        (" 2 d 6 − 1 ", 2, lambda faces: sum(faces) - 1),
        ("d66", 2, lambda faces: faces[0] * 10 + faces[1]),
        ("1d6;1d6", 2, lambda faces: faces[0] * 10 + faces[1]),
        ("4d6kh3", 4, lambda faces: sum(faces) - min(faces)),
        ("4d6dl1", 4, lambda faces: sum(faces) - min(faces)),
        ("3d6kl", 3, min),
        ("3d6dh2", 3, min),
        ("d6+d6×2", 2, lambda faces: faces[0] + faces[1] * 2),
        ("(d6-d6)/2", 2, lambda faces: (faces[0] - faces[1]) // 2),
    ],
)
def test_every_combination_of_faces(text, count, total):
    for faces in product(range(1, 7), repeat=count):
        rolled = roll_dice(text, Loaded(*faces))
        assert (rolled.total, rolled.dice) == (total(faces), list(faces))


@pytest.mark.parametrize(("text", "totals"), [("d%", (1, 100)), ("4dF", (-4, 4)), ("３ｄ６", (3, 18))])
def test_totals(text, totals):
    assert parse_dice(text).totals() == [totals]


def test_a_top_face_explodes_up_to_the_limit():
    assert roll_dice("2d6!", Loaded(6, 6, 2, 3)).total == 17
    assert len(roll_dice("d6!", Loaded(*[6] * 500)).dice) == MAX_EXPLOSIONS + 1


@pytest.mark.parametrize(
    "text",
    ["", "d", "d0", "0d6", "2d6+", "2d6 3", "d6 d8", "(d6", "d1!", "2d6kh3", "d6/0", "1001d6", "1+" * 200],
)
def test_bad_dice_are_refused_before_anything_is_drawn(text):
    stream = Stream("bad")
    with pytest.raises(DiceError):
        roll_dice(text, stream)
    assert stream.position == 0


atoms = st.from_regex(r"[1-9]|[2-5]d(4|6|20|%|F)(kh1|kl2|!)?|d66", fullmatch=True)
expressions = st.recursive(
    atoms, lambda inner: st.builds("({}{}{})".format, inner, st.sampled_from("+-*"), inner), max_leaves=5
)


@given(expressions, st.integers())
def test_a_roll_is_one_of_the_stated_totals_however_it_is_typed(text, seed):
    total = roll_dice(text, Stream(str(seed))).total
    assert within((total, total), parse_dice(text).totals())
    retyped = text.upper().replace("-", " − ").replace("+", " + ")
    assert roll_dice(retyped, Stream(str(seed))).total == total


@given(st.text("0123456789dDfkhl%!+-*/(); −", max_size=12) | st.text(max_size=12))
def test_any_text_is_refused_or_reads_back_the_same(text):
    with suppress(DiceError):
        expression = parse_dice(text)
        assert roll_dice(expression.text, Stream("a")) == expression.roll(Stream("a"))


spans = st.lists(st.tuples(st.integers(0, 30), st.integers(0, 30)).map(lambda ends: tuple(sorted(ends))))


@given(spans, spans)
def test_spans_subtract_as_sets_do(first, second):
    def numbers(each):
        return {number for low, high in each for number in range(low, high + 1)}

    assert numbers(without(first, merged(second))) == numbers(first) - numbers(second)
