import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solo.coach.review.flags import review
from solo.content.library import bundled
from solo.rules.registry import SYSTEM_IDS
from solo.session.session import Session

HERE = Path(__file__).parent
FAULTS = ("names-move", "plays-pc", "nothing-happens")


def flags(text, pcs=()):
    return {flag.name for system in SYSTEM_IDS for flag in review(text, bundled(system), pcs)}


@pytest.mark.parametrize(
    ("sound", "faulty", "flag"),
    [
        ("You feel the floor tilt.", "You feel guilty and confess.", "plays-pc"),
        ("They separate at the gate.", "I separate you at the gate.", "names-move"),
        ("“You hate him,” says Dana.", "You hate him.", "plays-pc"),
        ("‘I'll separate you,’ says Mr. Hale.", "“I’ll separate you.”", "names-move"),
        ("Are you angry?", "You're angry, so what do you do?", "plays-pc"),
        ("You try to run, but he has your sleeve.", "He roars, so you run.", "plays-pc"),
        ("If you trust her, sign.", "You trust her, and sign.", "plays-pc"),
        ("The lock holds, and a torch clicks on.", "The lock holds. Try again?", "nothing-happens"),
        ("Nothing happens. Then the mirror cracks.", "Nothing happens.", "nothing-happens"),
        ("Dana decides to forgive him.", "Mira decides to forgive him.", "plays-pc"),
    ],
)
def test_it_tells_a_fault_from_its_sound_twin(sound, faulty, flag):
    assert flags(sound, ["Mira Voss"]) == set()
    assert flags(faulty, ["Mira Voss"]) == {flag}


@pytest.mark.parametrize("label", ["none", *FAULTS])
def test_the_passages_that_it_was_built_from(label):
    lines = (HERE / "passages" / f"{label}.txt").read_text(encoding="utf-8").splitlines()
    right = [flags(line, ["Mira", "Tomas"]) == {label} - {"none"} for line in lines]
    assert sum(right) >= 0.96 * len(lines)


def test_the_figures_on_held_out_passages():
    lines = (HERE / "held_out" / "passages.tsv").read_text(encoding="utf-8").splitlines()[1:]
    scored = [(set(line.split("\t")[1].split(",")) - {"none"}, flags(line.split("\t")[0])) for line in lines]
    caught = sum(bool(wanted & got) for wanted, got in scored)
    mistaken = sum(bool(got) for wanted, got in scored if not wanted)
    assert caught >= 91
    assert mistaken <= 1


@pytest.mark.parametrize("system", SYSTEM_IDS)
def test_the_programs_own_narration_is_seldom_flagged(system):
    session, choices, told = Session.start(system, seed=7, quick=True), random.Random(7), set()
    for _ in range(60):
        told |= {event.text for event in session.reply.events if event.kind == "narration"}
        if prompt := session.reply.prompt:
            session.send(str(choices.randint(1, len(prompt.options))))
    assert sum(bool(review(text, session.content)) for text in told) < 0.1 * len(told)


@given(st.text("you I'\"“”,.?\n{}\\(¶ nothing", max_size=40), st.text(max_size=5))
def test_any_text_and_name_can_be_reviewed(text, name):
    assert flags(text, [name]) <= set(FAULTS)


def test_the_command_names_flags_and_succeeds_either_way(solo):
    both = solo(
        "coach", "--review", "-", "--json", stdin="I separate you.\r\nYou feel guilty.".encode("utf-16")
    )
    assert (both.status, both.objects[0]["flags"]) == (0, ["names-move", "plays-pc"])
    sound = solo("coach", "--review", "The lights go out.", "--json")
    assert (sound.status, sound.objects[0]["flags"]) == (0, [])


def test_plain_text_gives_the_words_the_reason_and_the_rule(solo):
    out = solo(
        "coach", "--review", "Rain. I herald the {{ abyss }}, my hard move.", "--system", "monsterhearts"
    ).out
    assert out.startswith("names-move: “I herald the {{ abyss }}, my hard move.” tells the table")
    assert "From the book: " in out


def test_a_game_knows_only_its_own_moves(solo):
    def found(*system):
        return solo("coach", "--review", "I'll have the Big Bad meddle.", "--json", *system).objects[0][
            "flags"
        ]

    assert found() == found("--system", "die-for-you") == ["names-move"]
    assert found("--system", "eulab") == []


def test_characters_are_named_by_flag_or_by_party(solo, tmp_path):
    party = tmp_path / "party.yaml"
    party.write_text("system: eulab\nparty: [Mira]", encoding="utf-8")
    for naming in (["--pc", "Mira"], ["--party", party]):
        assert solo("coach", "--review", "Mira panics.", "--json", *naming).objects[0]["flags"] == [
            "plays-pc"
        ]


@pytest.mark.parametrize(
    ("text", "cause"), [(" ", "nothing to review"), ("a " * 6000, "10,000")], ids=["empty", "long"]
)
def test_an_empty_or_endless_passage_is_refused(solo, text, cause):
    ran = solo("coach", "--review", text)
    assert (ran.status, cause in ran.err) == (2, True)
