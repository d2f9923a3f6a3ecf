"""A game's labels, as its content folder describes them."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from solo.support.errors import SoloError, UsageError
from solo.support.paths import content_root
from solo.support.text import decode, listed
from solo.support.words import stems

NO_ROLL = "none"
_LABELS_FILE = "labels.toml"


@dataclass(frozen=True)
class Label:
    id: str
    name: str
    when: str
    roll: str
    cues: frozenset[tuple[str, ...]]
    """Words and phrases that point to this label, as stems."""


def readable_systems() -> list[str]:
    return sorted(path.parts[-3] for path in content_root().glob(f"rules/*/reading/{_LABELS_FILE}"))


def reading_folder(system_id: str) -> Path:
    if system_id not in (known := readable_systems()):
        raise UsageError(f"There is no game called '{system_id}'. Choose {listed(known, 'or')}.")
    return content_root() / "rules" / system_id / "reading"


def load_labels(system_id: str) -> dict[str, Label]:
    path = reading_folder(system_id) / _LABELS_FILE
    try:
        return {
            label_id: Label(label_id, row["name"], row["when"], row["roll"], _cues(row["cues"]))
            for label_id, row in tomllib.loads(decode(path.read_bytes())).items()
        }
    except (tomllib.TOMLDecodeError, KeyError, TypeError, AttributeError) as error:
        raise SoloError(f"{path}: {error}. Give each label a name, when, roll and cues, as text.") from None


def cued_stems(labels: Iterable[Label]) -> set[str]:
    return {word for label in labels for cue in label.cues for word in cue}


def _cues(text: str) -> frozenset[tuple[str, ...]]:
    return frozenset(tuple(stems(phrase)) for phrase in text.split(",")) - {()}
