"""Published files are not ours to ship, so these tests run only where they lie beside the project."""

from pathlib import Path

import pytest

SAMPLES = Path(__file__).resolve().parents[3] / "shared" / "samples"


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="the published samples are absent")
@pytest.mark.parametrize(
    ("file", "tables", "rows", "name", "roll", "start"),
    [
        ("datasworn-0.1-ironsmith.json", 76, 3828, "Fear (Corruption)", 37, "Heights"),
        ("datasworn-0.2-my-package.json", 1, 4, "Signal Encounter", 37, "A coded warning"),
        ("datasworn-source-turning-point.yaml", 4, 68, "Major Plot Twist", 37, "A more dangerous"),
        ("datasworn-source-derelicts.yaml", 9, 71, "Condition", 37, "Cold and dark"),
        ("foundry-v11-starship-history.json", 1, 12, "", 37, "Earned in exchange"),
        ("foundry-v13-starship-history.json", 1, 12, "", 37, "Given as a resolution"),
        ("iron-vault-d66.md", 1, 4, "", 25, "Just foo"),
        ("dice-roller-character-goal.md", 1, 120, "Goal", 37, "Gain knowledge"),
        ("dice-roller-character-goal.md", 1, 120, "Goal", 295, "Roll twice"),
        ("pdf-text-wrapped.txt", 1, 12, "", 30, "Gifted from"),
        ("pdf-text-columns.txt", 1, 100, "ACTION", 38, "Eliminate"),
        ("pdf-text-columns.txt", 1, 100, "ACTION", 32, "Defy"),
        ("goods.csv", 1, 6, "", 5, "Baskets"),
        ("tracery-maze-monsters.json", 29, 648, "aerial_animal", 3, "beetle"),
    ],
)
def test_stated_reading(solo, file, tables, rows, name, roll, start):
    imported = solo("import", SAMPLES / file, "--json").objects
    assert (len(imported), sum(table["rows"] for table in imported)) == (tables, rows)
    (table,) = [table for table in imported if name in ("", table["name"])]
    assert solo("table", table["id"], "--roll", roll, "--json").objects[0]["text"].startswith(start)
