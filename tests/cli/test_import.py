import pytest

from solo.oracle.importers.detect import MAX_FILE_BYTES
from solo.oracle.importers.drafts import MAX_ROWS


@pytest.fixture
def add(solo, tmp_path):
    def run(name, content):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return solo("import", path, "--json")

    return run


def listed(solo):
    return {table["id"]: table["rows"] for table in solo("table", "--json").objects}


@pytest.mark.parametrize(
    ("rows", "warning"),
    [
        ("1-2,a\n5-6,b", "gap: no row for rolls 3-4"),
        ("1-4,a\n4-6,b", "overlap: more than one row for roll 4"),
        ("1-4,a\n5-6,`dice: [[t]]`", "cycle: rolls 5-6"),
        ("1-5,a\n6,`dice: [[gone]]`", "dangling reference on roll 6"),
        ("1 2,a\n3-6,b", "never rolled: '1 2 a'"),
        ("1-6,a\n7,b", "roll 7 cannot come up"),
    ],
)
def test_a_fault_is_a_warning_that_names_its_rolls(solo, add, rows, warning):
    ran = add("t.csv", f"d6,Result\n{rows}\n")
    assert warning in ran.err
    assert len(solo("table", ran.objects[0]["id"], "--times", 50, "--json").objects) == 50


def test_importing_again_updates(solo, add):
    add("t.md", "# A\n- a\n- b\n# B\n- c\n- d\n")
    add("t.md", "# A\n- x\n- y\n- z\n# C\n- e\n- f\n")
    assert {key: rows for key, rows in listed(solo).items() if key.startswith("t/")} == {"t/a": 3, "t/c": 2}


def test_another_file_of_the_same_name_replaces_nothing(solo, add):
    add("one/loot.txt", "Gem\nCoin\n")
    add("two/loot.txt", "Rope\nLamp\nOil\n")
    assert {"loot": 2, "loot-2": 3}.items() <= listed(solo).items()


def test_files_may_be_imported_in_any_order(solo, add):
    add("a.md", "| d4 | Result |\n|-|-|\n| 1-4 | [[b]] |\n")
    add("b.md", "| d4 | Result |\n|-|-|\n| 1-4 | Found |\n")
    assert solo("table", "a", "--json").objects[0]["text"] == "Found"


ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
UNREADABLE = {
    "empty.txt": (lambda: "", "no table"),
    "prose.txt": (
        lambda: "This is a letter. It has no table in it, and it is not a list of anything.",
        "no table",
    ),
    "header.csv": (lambda: "Roll,Result\n", "no table"),
    "cut.json": (lambda: '{"results": [{"text": "a"', "line 1"),
    "other.json": (lambda: '{"name": "x", "dependencies": {"a": "1"}}', "no table"),
    "book.pdf": (lambda: b"%PDF-1.7", "PDF"),
    "picture.png": (lambda: b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not text"),
    "weight.csv": (lambda: "Result,Weight\na,1\nb,-2\nc,1\n", "'-2'"),
    "large.txt": (lambda: b"a" * (MAX_FILE_BYTES + 1), "limit"),
    "long.txt": (lambda: "a\n" * (MAX_ROWS + 20), "limit"),
    "wide.csv": (lambda: f"1,{'a' * 30_000}\n2,b\n", "limit"),
    "deep.json": (lambda: "[" * 100_000, "nested"),
    "aliases.yaml": (lambda: ALIASES, "limit"),
}


@pytest.mark.parametrize("name", UNREADABLE)
def test_an_unreadable_file_imports_nothing(solo, add, name):
    content, cause = UNREADABLE[name]
    before, ran = listed(solo), add(name, content())
    assert (ran.status, ran.out) == (1, "")
    assert cause in ran.err
    assert listed(solo) == before


def test_a_failed_update_keeps_the_old_table(solo, add):
    add("t.json", '["a", "b"]')
    assert add("t.json", '["a", "b", ').status == 1
    assert listed(solo)["t"] == 2


def test_a_long_import_shows_progress_on_standard_error(add):
    ran = add("many.txt", "".join(f"{'long ' * 20}name{n}\n" for n in range(6000)))
    assert "Reading many.txt" in ran.err
    assert ran.objects == [{"id": "many", "name": "many", "dice": "1d6000", "rows": 6000}]
    assert "5,000 rows read" in ran.err


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.md", "---\nauthor: Ann Oak\nlicense: CC BY 4.0\n---\n- a\n- b\n"),
        ("t.txt", "1. a\n2. b\n\n© 2020 Ann Oak, CC BY 4.0\n"),
        ("t.csv", "Author: Ann Oak,\nLicence: CC BY 4.0,\n1,a\n2,b\n"),
        ("t.json", '{"name": "t", "description": "By Ann Oak. CC BY 4.0", "results": [{"text": "a"}]}'),
    ],
)
def test_credit_and_licence_are_kept(solo, add, name, content):
    add(name, content)
    table = solo("table", "t", "--show", "--json").objects[0]
    assert "Ann Oak" in table["credit"]
    assert table["licence"] == "CC BY 4.0"
