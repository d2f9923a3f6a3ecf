"""Lets the user write a passage in their own editor."""

import os
import shlex
import subprocess
import tempfile
from pathlib import Path

from solo.support.text import decode


def edited(text: str) -> str | None:
    """What was saved, or None if there is no editor or it cannot be run."""
    editor = os.environ.get("VISUAL") or os.environ.get("EDITOR")
    if not editor:
        return None
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "passage.md"
        try:
            path.write_text(text, encoding="utf-8")
            subprocess.run([*shlex.split(editor, posix=os.name != "nt"), str(path)], check=False)
            return decode(path.read_bytes())
        except (OSError, ValueError):
            return None
