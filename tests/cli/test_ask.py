import pytest

from solo.dice.stream import Stream
from solo.oracle.answers import load_wording, twist


@pytest.mark.parametrize(
    ("odds", "share"),
    [("impossible", 0.05), ("unlikely", 0.25), ("even", 0.5), ("likely", 0.75), ("Certain", 0.95)],
)
def test_each_odds_gives_its_share_and_all_six_answers(solo, odds, share):
    answers = solo("ask", "Is it locked?", "--odds", odds, "--times", 3000, "--seed", 1, "--json").objects
    assert sum(answer["yes"] for answer in answers) / 3000 == pytest.approx(share, abs=0.025)
    assert all(answer["text"].startswith("Yes") == answer["yes"] for answer in answers)
    openings = {" ".join(answer["text"].split()[:2]) for answer in answers}
    assert openings == {"Yes.", "Yes, and", "Yes, but", "No.", "No, and", "No, but"}


def test_unknown_odds_are_refused_with_the_choices(solo):
    ran = solo("ask", "Is it?", "--odds", "maybe")
    assert ran.status == 2
    assert "unlikely" in ran.err


def test_a_twist_names_its_thread():
    stream = Stream("twist")
    assert all(
        "“Who took {{ it }}?”" in twist("Who took {{ it }}?", stream, load_wording()) for _ in range(80)
    )
