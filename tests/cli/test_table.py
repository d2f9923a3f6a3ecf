import json

import pytest

from solo.dice.stream import Stream
from solo.oracle.finder import completions
from solo.oracle.library import Library
from solo.oracle.rolling import roll_table
from solo.oracle.table import Table, with_references

NOTE = """# Stormy Weather
| d100 | Result |
|-|-|
| 01-50 | Rain |
| 51-80 | `dice: [[sky^wind]]` gale |
| 81-90 | 2d1+1 clouds |
| 91-99 | {{ 7*7 }} |
| 00 | Roll twice |

# Wind
| d4 | Result |
|-|-|
| 1-4 | North |
^wind
"""


@pytest.fixture(autouse=True)
def sky(solo):
    assert solo("import", "-", "--name", "sky", stdin=NOTE).err == ""


def text(solo, *words):
    return solo("table", *words, "--json").objects[0]["text"]


@pytest.mark.parametrize(
    ("roll", "result"), [(50, "Rain"), (51, "North gale"), (81, "3 clouds"), (91, "{{ 7*7 }}")]
)
def test_a_row_is_read_with_its_nested_rolls(solo, roll, result):
    assert text(solo, "sky/stormy-weather", "--roll", roll) == result


def test_roll_twice_gives_two_other_rows(solo):
    for result in solo("table", "stormy", "--roll", "00", "--times", 50, "--seed", 1, "--json").objects:
        first, second = result["text"].removeprefix("Roll twice: ").split("; ")
        assert first != second
        assert "twice" not in first + second


@pytest.mark.parametrize("typed", ["Stormy Weather", "weather", "sky/sto", "stromy weather", "wether"])
def test_fuzzy_names(solo, typed):
    assert text(solo, typed, "--roll", 1) == "Rain"


def test_completion():
    assert completions("sky/w", Library().entries()) == ["sky/wind", "sky/stormy-weather"]


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        (["sky"], 0, ""),
        (["zebra"], 1, "no table"),
        (["wind", "--roll", 5], 2, "1-4"),
        (["--remove", "place"], 1, "bundled"),
    ],
)
def test_refusals_name_the_cause(solo, words, status, said):
    ran = solo("table", *words)
    assert ran.status == status
    assert said in ran.err


@pytest.mark.parametrize("name", ["name", "person", "place", "theme", "thing", "twist"])
def test_bundled_prompts_are_varied(solo, name):
    assert (
        len({roll["text"] for roll in solo("table", name, "--times", 300, "--seed", 1, "--json").objects})
        > 25
    )


def test_removal_takes_one_table_or_a_whole_file(solo):
    def imported():
        return [table["id"] for table in solo("table", "--json").objects if "/" in table["id"]]

    solo("table", "--remove", "sky/wind")
    assert imported() == ["sky/stormy-weather"]
    assert "no such table" in solo("table", "stormy", "--roll", 60).err
    solo("table", "--remove", "sky")
    assert imported() == []


def test_a_copy_with_its_references_rolls_without_the_library():
    library = Library()
    copied = with_references(library["sky/stormy-weather"], library)
    saved = json.dumps({key: table.model_dump(mode="json") for key, table in copied.items()})
    tables = {key: Table.model_validate(data) for key, data in json.loads(saved).items()}
    assert roll_table(tables["sky/stormy-weather"], tables, Stream("a"), 60).text == "North gale"


def test_endless_nesting_is_cut_off(solo):
    solo("import", "-", "--name", "loop", stdin='{"origin": ["x#origin##origin#"]}')
    ran = solo("table", "loop")
    assert ran.status == 0
    assert "limit" in ran.err


def test_a_damaged_library_is_reported_and_left_alone(solo, home):
    (home / "tables.db").write_bytes(b"not a database" * 20)
    assert solo("import", "-", stdin="a\nb\n").status == 1
    assert (home / "tables.db").read_bytes() == b"not a database" * 20
