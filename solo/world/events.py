"""What a step reports."""

from dataclasses import dataclass, field
from typing import Any, Literal

EventKind = Literal["narration", "roll", "gm-move", "change", "note", "feedback", "error"]


@dataclass(frozen=True)
class Event:
    """`fields` are the further JSON fields of the event, such as a roll's `dice` or a note's `style`."""

    kind: EventKind
    text: str
    fields: dict[str, Any] = field(default_factory=dict)

    @property
    def is_failed_roll(self) -> bool:
        return self.kind == "roll" and self.fields["outcome"].startswith(("failure", "miss"))

    def to_json(self) -> dict[str, Any]:
        return {"kind": self.kind, "text": self.text, **self.fields}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Event":
        rest = dict(data)
        return cls(rest.pop("kind"), rest.pop("text"), rest)
