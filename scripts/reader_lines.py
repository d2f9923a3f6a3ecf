"""The labelled lines that train and measure the reader."""

from collections.abc import Iterator
from pathlib import Path

from solo.support.text import decode
from solo.support.words import words

ROOT = Path(__file__).resolve().parent.parent
TRAINING = ROOT / "training"
HELD_OUT = ROOT / "tests" / "intent" / "held_out"

Labelled = list[tuple[str, str]]


def training_lines(system_id: str) -> Labelled:
    """Each text with its label. A text given twice counts once, so that it cannot be in two folds."""
    return list({wording(text): (text, label) for text, label in _under_headings(system_id)}.values())


def evaluation_lines(path: Path) -> Labelled:
    """A tab-separated file whose first row names the columns `text` and `label`."""
    header, *rows = (line.split("\t") for line in decode(path.read_bytes()).splitlines() if line.strip())
    text, label = header.index("text"), header.index("label")
    return [(row[text], row[label]) for row in rows]


def wording(text: str) -> str:
    """What makes two lines the same line."""
    return " ".join(words(text))


def _under_headings(system_id: str) -> Iterator[tuple[str, str]]:
    for path in sorted(TRAINING.glob("*.txt")):
        label = None
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("["):
                labels = dict(pair.split("=") for pair in line.strip("[]").split())
                label = labels.get(system_id, labels.get("*"))
            elif line and label:
                yield line, label
