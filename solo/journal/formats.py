"""The formats of export. Each is imported when it is asked for."""

import json
from hashlib import sha256
from pathlib import Path

from solo.storage.format import FORMAT
from solo.storage.save_file import SaveFile

# Each with its usual ending.
FORMATS = {"markdown": ".md", "html": ".html", "lonelog": ".lonelog.md", "json": ".json"}


def format_for(file: str) -> str:
    """The format that a file's name suggests; else Markdown."""
    by_length = sorted(FORMATS, key=lambda form: -len(FORMATS[form]))
    return next((form for form in by_length if file.lower().endswith(FORMATS[form])), "markdown")


def exported(save: SaveFile, form: str, *, secrets: bool = False) -> str:
    if form == "json":
        return _as_json(save)
    from solo.journal import book, html, lonelog, markdown

    writers = {"markdown": markdown.as_markdown, "html": html.as_html, "lonelog": lonelog.as_lonelog}
    return writers[form](book.book_of(save, secrets=secrets))


def export_to(path: Path, save: SaveFile, form: str, *, secrets: bool = False) -> None:
    text = exported(save, form, secrets=secrets)
    path.write_text(text, encoding="utf-8")


def _as_json(save: SaveFile) -> str:
    """`state` is all that /undo restores, the hidden truth included.

    The parts that hold the wording of what might be told are digests, so no undone or struck passage shows.
    """
    game = save.now.game
    script = game.script.model_dump(mode="json", exclude_defaults=True)
    journal = [
        {
            "turn": each.turn,
            "scene": each.scene,
            "input": each.line,
            "events": [e.to_json() for e in each.events],
        }
        for each in save.journal()
    ]
    state = {**save.now.state, "script": script, "tables": game.tables}
    for part in ("script", "stack", "attempt"):
        state[part] = sha256(json.dumps(state[part], sort_keys=True).encode()).hexdigest()
    return json.dumps({"format": FORMAT, "state": state, "journal": journal}, ensure_ascii=False) + "\n"
