"""The game's past: searching it, going back through it, and copying it."""

import re
from dataclasses import replace
from itertools import islice

from solo.engine.asides import record
from solo.engine.inputs import Aside
from solo.session import replays
from solo.session.commands.registry import command, needs_argument, shown
from solo.session.reply import Reply
from solo.session.session import Session
from solo.storage.shelf import path_for
from solo.support.errors import RefusedError

MOST_FOUND = 20
_STORY_STYLES = ("player", "scene", "title", "ending", "truth", "oracle")


def passages_with(session: Session, text: str, most: int) -> list[str]:
    """The latest passages, changes, notes and typed lines that have all of these words, oldest first."""
    patterns = [re.compile(rf"(?<!\w){re.escape(word)}", re.IGNORECASE) for word in text.split()[:12]]
    view = session.view()
    found = (
        (entry.scene, passage)
        for entry in session.save.latest()
        for passage in (
            *(
                e.text
                for e in reversed(entry.events)
                if e.kind in ("narration", "change") or e.fields.get("style") in _STORY_STYLES
            ),
            *([entry.line] if entry.recorded["given"]["kind"] == "act" else []),
        )
        if all(pattern.search(passage) for pattern in patterns)
    )
    return [view.word("found", scene=scene, text=passage) for scene, passage in islice(found, most)][::-1]


@command("/find WORDS", "Search the whole story.", "Look", aliases=("search",))
def find(session: Session, text: str) -> Reply:
    if not text:
        raise needs_argument("find")
    found, view = passages_with(session, text.strip("\"'“”"), MOST_FOUND + 1), session.view()
    more = [view.word("found-more", most=MOST_FOUND)] if len(found) > MOST_FOUND else []
    return shown(session, *(found[-MOST_FOUND:] or [view.word("found-nothing")]), *more, style="list")


@command("/note TEXT", "Put a note of your own in the journal.", "Write", multiline=True)
def note(session: Session, text: str) -> Reply:
    if not text:
        raise needs_argument("note")
    return session.play(Aside(task=record.later(text, "player")), "/note")


@command("/undo [N]", "Take back your last input, or the last N.", "Steer", aliases=("u",))
def undo(session: Session, count: str) -> Reply:
    if count and not (count.isdecimal() and len(count) < 8 and int(count) > 0):
        raise needs_argument("undo")
    return replays.undo(session, int(count or 1))


@command("/redraw", "Choose among three other GM responses to the roll just made.", "Steer")
def redraw(session: Session, _: str) -> Reply:
    return replays.redraw(session)


@command("/save [NAME]", "Make a copy to branch from. The game itself is saved after every turn.", "Game")
def save_copy(session: Session, name: str) -> Reply:
    if not name:
        return shown(session, session.view().word("always-saved"))
    try:
        session.save.copy_to(path_for(name))
    except OSError as error:
        raise RefusedError(f"That copy could not be written: {error.strerror}.") from None
    return shown(session, session.view().word("copied"))


@command("/quit", "Stop for now. `solo resume` takes the game up again.", "Game", aliases=("q", "exit"))
def stop(session: Session, _: str) -> Reply:
    return replace(shown(session, session.view().word("stopped")), quit=True)
