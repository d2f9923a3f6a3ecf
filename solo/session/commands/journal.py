"""Writing in the journal, and writing it out."""

from pathlib import Path

from solo.engine.inputs import Aside
from solo.engine.writing import WRITING, keep_writing, rewrite, write
from solo.journal.formats import FORMATS, export_to, format_for
from solo.session.commands.registry import command, needs_argument, shown
from solo.session.reply import Reply
from solo.session.session import Session
from solo.storage.entries import is_gms_passage
from solo.support.errors import RefusedError
from solo.support.text import slug


@command(
    "/write [TEXT]", "Add a passage of your own. Alone, it takes several lines.", "Write", multiline=True
)
def write_passage(session: Session, text: str) -> Reply:
    pending = session.world.pending
    if not text and pending and pending.topic == WRITING:
        return shown(session, pending.text)
    return session.play(Aside(task=write.later(text) if text else keep_writing.later()), "/write")


def last_passage(session: Session) -> str:
    told = (
        event for entry in session.save.latest() for event in reversed(entry.events) if is_gms_passage(event)
    )
    return next((event.text for event in told), "")


@command("/rewrite TEXT", "Put your own words in place of the GM's last passage.", "Write", multiline=True)
def rewrite_passage(session: Session, text: str) -> Reply:
    if not text:
        raise needs_argument("rewrite")
    if not last_passage(session):
        raise RefusedError(session.view().word("nothing-to-rewrite"))
    return session.play(Aside(task=rewrite.later(text)), "/rewrite")


@command(
    "/export [FORMAT] [FILE]",
    "Write the story to a new file, as markdown, html, lonelog or json.",
    "Write",
    complete=lambda _: FORMATS,
)
def export(session: Session, argument: str) -> Reply:
    first, _, rest = argument.partition(" ")
    named = first.lower() in FORMATS
    file = (rest if named else argument).strip("\"'")
    form = first.lower() if named else format_for(file)
    path = (
        Path(file).expanduser()
        if file
        else _unused(slug(session.game.script.title) or "story", FORMATS[form])
    )
    try:
        if path.exists():
            raise RefusedError(session.view().word("export-exists", file=file))
        export_to(path, session.save, form)
    except OSError as error:
        raise RefusedError(f"{file or path} could not be written: {error.strerror}.") from None
    return shown(session, session.view().word("exported", file=file or str(path)))


def _unused(stem: str, suffix: str) -> Path:
    path, number = Path(f"{stem}{suffix}"), 1
    while path.exists():
        number += 1
        path = Path(f"{stem}-{number}{suffix}")
    return path
