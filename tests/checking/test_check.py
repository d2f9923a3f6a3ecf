import pytest

from tests.stories import MILL, mill_file

MISTAKES = [
    ("do: [clue rope]", "do: [clue rop]", "Did you mean 'rope'?"),
    ("do: [clue boots]", "do: [clew boots]", "There is no effect 'clew'"),
    ("do: [clue boots]", "do: [clue boots, string you miller]", "There is no effect 'string'"),
    ("do: [open loaf]", "do: [regard miller lots]", "needs a number"),
    ("do: [open loaf]", "do: [regard mill +1]", "'mill' is a place"),
    ("do: [open loaf]", "do: [fact late]", "Write it as"),
    ("when: [knows who]", "when: [truth debt, truth grief]", "Never drawn"),
    ("when: [knows who]", "when: [mood grim]", "There is no mood 'grim'"),
    ("roll: feels", "roll: feel", "Did you mean 'feels'?"),
    ("people: [miller]", "people: [miler]", "Did you mean 'miller'?"),
    ("text: Odile is sweeping.", 'text: "{{ baker }} is sweeping."', "Nothing has the role 'baker'"),
    ("text: Odile is sweeping.", 'text: "{{ mill.they }} creak."', "has no slot 'they'"),
    ("text: Odile is sweeping.", 'text: "{{ culprit.they }} is sweeping."', "wrong for some pronouns"),
    ("text: Odile is sweeping.", 'text: "{{ you.__class__ }}"', "has no slot"),
    ("text: Odile is sweeping.", 'text: "{% for x in you %}{% endfor %}"', "slots and `if` only"),
    ("text: Odile is sweeping.", 'text: "{{ 9 ** 9 ** 9 }}"', "slots and `if` only"),
    ("text: Odile is sweeping.", "text: {{ miller }}", "double quotes"),
    ("    pressure:", "    presure:", "Did you mean 'pressure'?"),
    ("system: die-for-you", "system: die-for-me", "Did you mean 'die-for-you'?"),
    ("  - {id: loud, title: Loud,", "  - {id: loud, when: [clock 1], title: Loud,", "last ending"),
]


def test_the_bundled_content_has_no_mistakes(solo):
    ran = solo("check")
    assert (ran.status, ran.out) == (0, "No mistakes found.\n")


def test_a_sound_scenario_passes(solo, tmp_path):
    assert solo("check", mill_file(tmp_path)).status == 0


@pytest.mark.parametrize(("right", "wrong", "advice"), MISTAKES)
def test_each_mistake_is_given_its_line_and_a_remedy(solo, tmp_path, right, wrong, advice):
    path = mill_file(tmp_path, (right, wrong))
    ran = solo("check", path, "--json")
    line = MILL[: MILL.index(right)].count("\n") + 1
    assert ran.status == 1
    assert any(advice in each["message"] and each["line"] == line for each in ran.objects), ran.out
    assert solo("play", path).status == 1


def test_a_revelation_needs_three_clues_and_each_must_be_findable(solo, tmp_path):
    path = mill_file(tmp_path, ("  ledger: {reveals: who, text: The ledger has a page missing.}\n", ""))
    assert "2 of the 3 clues" in solo("check", path).out
    assert "Nothing leads to this clue" in solo("check", mill_file(tmp_path, (", do: [clue ledger]", ""))).out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_scenario_reads_the_same_however_it_was_saved(solo, tmp_path, encoding):
    path = tmp_path / "mill.yaml"
    path.write_bytes(MILL.replace("sweeping", "at the café").replace("\n", "\r\n").encode(encoding))
    assert "Odile is at the café." in solo("play", path, "--quick").out
