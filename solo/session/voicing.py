"""Lets the language model retell a turn that has been saved, and keeps what was shown."""

from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

from solo.storage.database import SaveError
from solo.storage.entries import Entry
from solo.voice.voice import Voice
from solo.world.events import Event

if TYPE_CHECKING:
    from solo.session.session import Session

_TURNS_SEARCHED = 12


def voiced(session: "Session", voice: Voice, entry: Entry) -> list[Event]:
    """A GM who is practising does their own narrating, and so does a player who keeps a journal."""
    setup = session.world.setup
    if setup.seat == "gm" or setup.narration == "journal" or not session.world.scene.number:
        return entry.events
    deeds = (each.line for each in islice(session.save.latest(), _TURNS_SEARCHED) if each.topic == "act")
    events = voice.retold(session.view(), entry.events, next(deeds, "").partition(" [")[0])
    if events != entry.events:
        try:
            session.save.retell(replace(entry, events=events))
        except SaveError:
            return entry.events
    return events
