"""The user's settings: one TOML file."""

import tomllib
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from solo.support.errors import SoloError
from solo.support.paths import home
from solo.support.text import decode


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    narration: Literal["full", "terse", "journal"] = Field(
        "full", description="How much a new game narrates: full, terse, or journal (you narrate)."
    )
    plain: bool = Field(False, description="Always use plain text, as --plain does.")
    lines: list[str] = Field([], description="Topics that never come up, in any game.")
    veils: list[str] = Field([], description="Topics that happen only off the page, in any game.")
    reader: str = Field(
        "auto", description="The model that reads typed actions: auto (download once), off, or a folder."
    )


def settings_path() -> Path:
    return home() / "settings.toml"


def load_settings() -> Settings:
    path = settings_path()
    try:
        return Settings.model_validate(tomllib.loads(decode(path.read_bytes())))
    except FileNotFoundError:
        return Settings()
    except tomllib.TOMLDecodeError as error:
        raise SoloError(f"{path}: {error}. Mend that line, or delete the file.") from None
    except ValidationError as error:
        first = error.errors()[0]
        name = ".".join(map(str, first["loc"]))
        raise SoloError(f"{path}: '{name}': {first['msg']}. Mend it, or delete that line.") from None


def change_settings(changes: dict[str, object]) -> None:
    """Rewrites only these settings' lines, so that the user's comments stay."""
    import tomlkit

    path = settings_path()
    load_settings()
    document = tomlkit.parse(decode(path.read_bytes()) if path.exists() else "")
    document.update(changes)
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".new")
    partial.write_text(tomlkit.dumps(document), encoding="utf-8")
    partial.replace(path)
