import subprocess
import sys

import pytest


def test_a_seed_repeats_its_rolls(solo):
    rolls = solo("roll", "2d6", "+", "1", "--times", 200, "--seed", 4, "--json").objects
    assert rolls == solo("roll", "2d6+1", "--times", 200, "--seed", 4, "--json").objects
    assert all(roll["total"] == sum(roll["dice"]) + 1 for roll in rolls)
    assert {die for roll in rolls for die in roll["dice"]} == set(range(1, 7))


def test_a_leading_minus_is_not_an_option(solo):
    assert solo("roll", "-1+d1", "--json").objects[0]["total"] == 0


@pytest.mark.parametrize("words", [["banana"], ["d6", "--times", 0], ["1000d6", "--times", 100_000]])
def test_bad_usage(solo, words):
    ran = solo("roll", *words)
    assert (ran.status, ran.out) == (2, "")
    assert ran.err


@pytest.mark.parametrize("words", [["roll", "2d6"], ["--help"]])
def test_quick_commands_import_nothing_heavy(words):
    script = f"import sys; from solo.cli.main import main; main({words}); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8", check=True)
    assert not {"pydantic", "yaml", "jinja2", "prompt_toolkit", "numpy"} & set(loaded.stdout.split())
