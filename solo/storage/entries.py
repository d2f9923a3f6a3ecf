"""One turn, as a save keeps it."""

from dataclasses import dataclass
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
