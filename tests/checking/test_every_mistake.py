import pytest

from solo.content.scenarios import read_scenario

ANSWERED = (
    "scenes: {a: {actions: {b: {label: Go, roll: ROLL, success: Gone., failure: Stuck.,"
    " after: {TABLE: {move: lose-time, text: Late., do: [clock +1]}}}}}}"
)


def check(solo, folder, text):
    path = folder / "tale.yaml"
    path.write_text(text, encoding="utf-8")
    return [(each["line"], each["message"]) for each in solo("check", path, "--json").objects]


def test_mistakes_of_every_kind_are_reported_together(solo, tmp_path):
    text = """system: eulabb
people:
  ann: {pronouns: hers}
  bob: a baker
scenes:
  one:
    txt: "{{ ann.wnt }} and {{ bob }}"
    place: inn
    place: camp
    actions:
      a: {label: Go, roll: cuning}
      b: {success: Done.}
"""
    expected = [(1, "'eulab'"), (3, "'she'"), (4, "fields"), (7, "'want'"), (7, "'text'"), (9, "twice")]
    expected += [(11, "'cunning'"), (12, "'label' is missing")]
    found = check(solo, tmp_path, text)
    assert [line for line, _ in found] == [line for line, _ in expected]
    assert all(words in message for (_, words), (_, message) in zip(expected, found, strict=True))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("places: {rival: {name: a pub}}", "has a person with the role"),
        ("things: {villain: {name: a ring}}", "has a person with the role"),
        ("people: {the_lair: {}}", "keeps the role"),
        ("doubles: {twin: nobody}", "not one of this story's"),
        ("scenes: {a: {do: [" + "tension, " * 61 + "]}}", "the limit is 60"),
        ("people: {" + "".join(f"p{n}: {{}}, " for n in range(101)) + "}", "the limit is 100"),
        ("---\ntitle: Another", "one scenario"),
        (ANSWERED.replace("ROLL", "none").replace("TABLE", "failure"), "only a roll"),
        (ANSWERED.replace("ROLL", "will").replace("TABLE", "setbak"), "'setback'"),
    ],
    ids=range(9),
)
def test_what_would_break_in_play_is_refused(solo, tmp_path, text, words):
    ((line, message),) = check(solo, tmp_path, f"system: eulab\n{text}\n")
    assert (line, words in message) == (2, True)


def test_choices_are_read_as_people_type_them(tmp_path):
    path = tmp_path / "tale.yaml"
    path.write_text(
        "system: Die For You\npeople:\n  a: {pronouns: She/her, age: Young adult.}\n  b:\n", "utf-8"
    )
    story = read_scenario(path)
    assert (story.system, list(story.people)) == ("die-for-you", ["a", "b"])
    assert (story.people["a"].pronouns, story.people["a"].age) == ("she", "young-adult")
