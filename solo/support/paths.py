"""Where bundled content and the user's own files live."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_INSTALLED_CONTENT = _PACKAGE / "data"


def content_root() -> Path:
    """The folder that holds `rules`, `oracle` and `scenarios`."""
    return _INSTALLED_CONTENT if _INSTALLED_CONTENT.is_dir() else _PACKAGE.parent


def home() -> Path:
    """The folder for settings, imported tables and history. It may not exist yet."""
    if chosen := os.environ.get("SOLO_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("solo", appauthor=False)


def saves_folder() -> Path:
    if os.environ.get("SOLO_HOME") or _INSTALLED_CONTENT.is_dir():
        return home() / "saves"
    return _PACKAGE.parent / "saves"
