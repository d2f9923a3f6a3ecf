"""One turn, as a save keeps it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from solo.world.events import Event


@dataclass(frozen=True)
class Entry:
    turn: int
    scene: int
    # What the player typed, or the label of the option that they chose.
    line: str
    # The question that it answered: `act`, `roll`, `lead`, `choice`, and so on; or `command`.
    topic: str
    # The engine's recorded input, as JSON.
    recorded: dict[str, Any]
    events: list[Event]
    # An earlier turn that this one plays again. That one is left out of the journal while this one stands.
    replaces: int | None = None

    @property
    def first_played(self) -> int:
        return self.turn if self.replaces is None else self.replaces


def standing(newest_first: Iterable[Entry]) -> Iterator[Entry]:
    """Without the turns that were played again, and with each /rewrite in the place of the GM's passage."""
    replaced_from: int | None = None
    rewrite: Event | None = None
    for entry in newest_first:
        if replaced_from is not None and entry.turn >= replaced_from:
            continue
        replaced_from, events = entry.replaces, list[Event]()
        for event in reversed(entry.events):
            if event.fields.get("rewrites"):
                rewrite = rewrite or event
            elif rewrite and is_gms_passage(event):
                events.append(replace(event, text=rewrite.text))
                rewrite = None
            else:
                events.append(event)
        yield replace(entry, events=events[::-1])


def is_gms_passage(event: Event) -> bool:
    return event.kind == "narration" and "author" not in event.fields
