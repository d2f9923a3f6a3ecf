"""The saves folder: names, the latest game, and what recent games were about."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from solo.content.validation import suggestion
from solo.storage.database import SaveError, check_header
from solo.storage.lock import Lock
from solo.storage.save_file import SaveFile
from solo.support.errors import UsageError
from solo.support.paths import home, saves_folder
from solo.support.text import one_line, slug

SUFFIX = ".solo"
MOST_NAME_LENGTH = 100
MOST_RECENT_PARTS = 60
_UNFIT_FOR_A_NAME = re.compile(r'[<>:"|?*\\\x00-\x1f\ud800-\udfff]|^\.|^\s*$')


def path_for(save: str) -> Path:
    """A name in the saves folder, or a path if it has a separator."""
    if "/" in save or os.sep in save:
        return Path(save).expanduser()
    if _UNFIT_FOR_A_NAME.search(save) or len(save.encode(errors="replace")) > MOST_NAME_LENGTH:
        raise UsageError(
            f"'{one_line(save[:40])}' cannot name a save. Use up to {MOST_NAME_LENGTH} letters, digits, "
            "spaces and hyphens, not starting with a dot."
        )
    return saves_folder() / f"{save.removesuffix(SUFFIX)}{SUFFIX}"


def existing(save: str) -> Path:
    path = path_for(save)
    for found in (path, path.with_name(path.name + SUFFIX), path.with_name(path.name.removesuffix(SUFFIX))):
        if found.is_file():
            return found
    names = [each.stem for each in all_saves()]
    hint = suggestion(save, names) if 0 < len(names) <= 16 else "`solo saves` lists them."
    raise SaveError(f"There is no save '{save}'. {hint}")


def unused_path(title: str) -> Path:
    stem = slug(title)[:40] or "game"
    numbers = (re.fullmatch(rf"{re.escape(stem)}-(\d+)", each.stem) for each in _in_folder())
    return saves_folder() / f"{stem}-{max((int(each[1]) for each in numbers if each), default=0) + 1}{SUFFIX}"


def _in_folder() -> Iterator[Path]:
    return saves_folder().glob(f"*{SUFFIX}")


def all_saves() -> list[Path]:
    """The most recently played first."""
    return sorted(_in_folder(), key=_played, reverse=True)


def _played(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def latest() -> Path | None:
    """It may be outside the saves folder, if it was saved to a path."""
    last = [Path(each) for each in _recent().get("last", [])]
    return max((path for path in (*all_saves(), *last) if path.is_file()), key=_played, default=None)


def _recent() -> dict[str, list[str]]:
    """Only a convenience, so a missing or spoilt file is an empty one."""
    try:
        data = json.loads((home() / "recent.json").read_text(encoding="utf-8"))
        return {key: [str(each) for each in values] for key, values in data.items()}
    except (OSError, ValueError, AttributeError, TypeError):
        return {}


def recent_parts(system: str) -> list[str]:
    return _recent().get(system, [])


def remember(path: Path, system: str, parts: list[str]) -> None:
    recent = _recent()
    earlier = [each for each in recent.get(system, []) if each not in parts]
    recent |= {"last": [str(path.resolve())], system: [*earlier, *parts][-MOST_RECENT_PARTS:]}
    with suppress(OSError):
        home().mkdir(parents=True, exist_ok=True)
        (home() / "recent.json").write_text(json.dumps(recent), encoding="utf-8")


@dataclass(frozen=True)
class Summary:
    name: str
    path: str
    played: float
    system: str = ""
    title: str = ""
    lead: str = ""
    scene: int = 0
    turn: int = 0
    over: bool = False
    # Why it cannot be opened, if it cannot.
    problem: str = ""


def summary(path: Path) -> Summary:
    name, played = path.name.removesuffix(SUFFIX), _played(path)
    try:
        with closing(SaveFile.open(path, to_write=False)) as save:
            world, title = save.now.game.world, save.now.game.script.title
            lead = "the GM" if world.practice else world.you.name if world.lead else ""
            over = world.phase == "over"
            return Summary(
                name,
                str(path),
                played,
                world.setup.system,
                title,
                lead,
                world.scene.number,
                save.now.turn,
                over,
            )
    except (SaveError, OSError) as error:
        return Summary(name, str(path), played, problem=str(error))


def rename(old: Path, new: Path) -> None:
    with closing(SaveFile.open(old)) as save:
        save.copy_to(new)
    delete(old)


def delete(path: Path) -> None:
    """Outside the saves folder, only a file that really is a save."""
    if path.parent.resolve() != saves_folder().resolve() or path.suffix != SUFFIX:
        check_header(path)
    lock = Lock(path)
    try:
        path.unlink()
        path.with_name(f"{path.name}-journal").unlink(missing_ok=True)
    finally:
        lock.release()
