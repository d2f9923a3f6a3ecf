import pytest
from hypothesis import given
from hypothesis import strategies as st

from solo.intent.clauses import take_apart
from solo.intent.model import ModelSource
from solo.intent.reader import Reader
from solo.support.errors import UsageError

READER = Reader("monsterhearts", ModelSource("off"))


@pytest.mark.parametrize(
    ("line", "done", "denied"),
    [
        ("I don't hit him, I walk away", ("I walk away",), ("hit him",)),
        ("I don’t hit him I walk away", ("I walk away",), ("hit him",)),
        ("I don't tell him I left", (), ("tell him I left",)),
        ("I never liked you", ("I never liked you",), ()),
        ("Instead of running, I wave", ("I wave",), ("running",)),
        ("I want to hit him but I sit down", ("but I sit down",), ("hit him",)),
        ("I don't hesitate to hit him", ("I don't hesitate to hit him",), ()),
        ('"Don\'t move," I say', ("I say",), ()),
    ],
)
def test_what_is_denied_is_not_done(line, done, denied):
    parts = take_apart(line)
    assert (parts.done, parts.denied) == (done, denied)


@pytest.mark.parametrize(
    ("line", "names", "tidied"),
    [
        ("I pucnh Mr. Okonkwo", (), "i punch someone"),
        ("i follow dee", ("Dee",), "i follow someone"),
        ("I will follow Will", ("Will",), "i will follow someone"),
        ("I take the locket", (), "i take the locket"),
        ("dont tell ppl", (), "don't tell people"),
    ],
)
def test_names_are_masked_and_typos_mended(line, names, tidied):
    assert READER.tidy(line, names) == tidied


@pytest.mark.parametrize(
    ("line", "label"),
    [
        ("Zadie kicks Yusuf in the ribs", "lash-out"),
        ("KICK HIM IN THE RIBS", "lash-out"),
        ("I don't kick him in the ribs, I sit on the bench", "none"),
        ("I hit the books after dinner", "none"),
        ("I go to class, sit down, check my phone, eat a snack, then I punch him in the face", "lash-out"),
    ],
)
def test_person_case_denial_idiom_and_length_do_not_mislead(line, label):
    assert READER.rank(line).label == label


@pytest.mark.parametrize("line", ["", "   ", "12345", "?!", "xqzv wrtk", "je frappe le garçon", "彼を殴る"])
def test_a_line_that_is_not_english_is_never_sure(line):
    assert not READER.rank(line).sure


@given(st.text() | st.lists(st.sampled_from(["I", "don't", "but", '"', "'", ",", "hit", "Al"])).map(" ".join))
def test_any_text_ranks_every_label_once(line):
    assert sorted(READER.rank(line).labels) == sorted(READER.labels)


def test_only_the_start_of_a_huge_line_is_read():
    assert READER.rank("I punch him. " * 100 + "I run away. " * 100_000).label == "lash-out"


def test_similarity_prefers_shared_words():
    near, far = READER.similarity("I search the lockers", ["Search her locker", "Call home"])
    assert near > far == 0


def test_an_unknown_game_is_refused():
    with pytest.raises(UsageError, match="monsterhearts"):
        Reader("chess", ModelSource("off"))
