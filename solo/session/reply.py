"""What the program answers to a line. Every front end shows the same reply."""

from dataclasses import dataclass, field
from typing import Any

from solo.world.events import Event


@dataclass(frozen=True)
class Prompt:
    text: str
    options: list[str]
    # The number of real dice asked for.
    dice: int = 0
    # What it is about: `act`, `roll`, `lead`, `choice`, `end` and others.
    topic: str = "choice"

    def to_json(self) -> dict[str, Any]:
        dice = {"dice": self.dice} if self.dice else {}
        return {"text": self.text, "options": self.options, **dice, "topic": self.topic}


@dataclass(frozen=True)
class Reply:
    turn: int
    scene: int
    phase: str
    events: list[Event]
    # None once the game is over.
    prompt: Prompt | None
    # The player asked to stop.
    quit: bool = False
    # The rules that came into play, for the simulator.
    tallies: list[str] = field(default_factory=list, compare=False)

    @property
    def over(self) -> bool:
        return self.prompt is None

    @property
    def text(self) -> str:
        """What a player would read, without the prompt."""
        return "\n".join(event.text for event in self.events if event.kind != "gm-move")

    def to_json(self) -> dict[str, Any]:
        return {
            "turn": self.turn,
            "scene": self.scene,
            "phase": self.phase,
            "over": self.over,
            "events": [event.to_json() for event in self.events],
            "prompt": self.prompt.to_json() if self.prompt else None,
        }
