"""The user's settings: one TOML file."""

import re
import tomllib
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from solo.support.errors import SoloError
from solo.support.paths import home
from solo.support.text import decode

MOST_WEIGHT = 100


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
    voice_url: str = Field(
        "",
        description="An OpenAI-compatible service to retell passages, such as http://localhost:11434.",
    )
    voice_model: str = Field("", description="The name of its model.")
    voice_key_variable: str = Field("SOLO_VOICE_KEY", description="The environment variable with its key.")
    voice_timeout: float = Field(20, gt=0, le=600, description="How many seconds to wait for it.")
    names_table: str = Field("", description="A table from which every new game draws names.")
    places_table: str = Field("", description="Likewise, for the places of scenes that nobody wrote.")
    complications_table: str = Field("", description="Likewise, for complications.")
    weights: dict[str, Annotated[float, Field(ge=0, le=MOST_WEIGHT)]] = Field(
        {}, description="Factors for the GM's rows and moves in every new game, by id. 0 mutes one."
    )

    @field_validator("voice_url")
    @classmethod
    def _is_plain_address(cls, url: str) -> str:
        if url and not re.fullmatch(r"https?://(?:[\w.-]+|\[[\da-f:]+\])(?::\d{1,5})?(?:/[^\s?#]*)?", url):
            raise ValueError("give an address such as http://localhost:11434, with no key or password in it")
        return url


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
