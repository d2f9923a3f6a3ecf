"""The record of GM practice, kept beside the settings. A missing or spoilt file is an empty one."""

from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from solo.support.paths import home
from solo.world.model import Model
from solo.world.practice import Question, Record, key_of

MOST_RECORDS = 50
MOST_MISSED = 30


class Progress(Model):
    """For one game."""

    # By a key for each practice, so that one which is resumed or undone is still counted once.
    records: dict[str, Record] = {}
    missed: list[Question] = []


def _path(system: str) -> Path:
    return home() / "practice" / f"{system}.json"


def load_progress(system: str) -> Progress:
    try:
        return Progress.model_validate_json(_path(system).read_bytes())
    except (OSError, ValidationError):
        return Progress()


def keep(system: str, key: str, record: Record | None, missed: list[Question], mended: list[str]) -> None:
    """A practice that was left unfinished has no record, but what it got wrong still comes back."""
    progress = load_progress(system)
    records = progress.records | ({key: record} if record else {})
    stale = {*mended, *map(key_of, missed)}
    kept = Progress(
        records=dict(list(records.items())[-MOST_RECORDS:]),
        missed=[*(each for each in progress.missed if key_of(each) not in stale), *missed][-MOST_MISSED:],
    )
    path = _path(system)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.with_suffix(".new").write_text(kept.model_dump_json(exclude_defaults=True), encoding="utf-8")
        path.with_suffix(".new").replace(path)
