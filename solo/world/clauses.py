"""One-line conditions and effects, and the typed functions that they name.

`regard miller -1: you lied` calls `regard(who, by, memory)`. The function's annotations say what each word
must be, which lets `solo check` find a dangling reference without playing.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from inspect import Parameter, signature
from typing import Annotated, Any, get_args

Who = Annotated[str, "person"]
Where = Annotated[str, "place"]
What = Annotated[str, "thing"]
Anything = Annotated[str, "entity"]
FactId = Annotated[str, "fact"]
NewFactId = Annotated[str, "new fact"]
ActionId = Annotated[str, "action"]
SceneId = Annotated[str, "scene"]
ThreadId = Annotated[str, "thread"]
TruthId = Annotated[str, "truth"]
Amount = Annotated[str, "amount"]
# What follows the colon: a template, rendered before the call.
Text = Annotated[str, "text"]

ROLE_KINDS = ("person", "place", "thing", "entity")


@dataclass(frozen=True)
class Clause:
    name: str
    words: tuple[str, ...]
    text: str = ""
    negated: bool = False


@lru_cache(maxsize=8192)
def parse(line: str) -> Clause:
    head, _, text = line.partition(":")
    words = head.replace("−", "-").split() or [""]
    negated = words[0] == "not" and len(words) > 1
    name, *rest = words[1:] if negated else words
    return Clause(name, tuple(rest), text.strip(), negated)


def alternatives(condition: str) -> list[Clause]:
    return [parse(part) for part in condition.split(" or ")]


@dataclass(frozen=True)
class Slot:
    kind: str
    required: bool


@dataclass(frozen=True)
class Term:
    """A function that content may name. Its first parameter is the world or the turn."""

    function: Callable[..., Any]

    @cached_property
    def slots(self) -> list[Slot]:
        parameters = list(signature(self.function).parameters.values())[1:]
        return [Slot(_kind(each.annotation), each.default is Parameter.empty) for each in parameters]

    def arguments(
        self, clause: Clause, fill: Callable[[str], str], render: Callable[[str], str]
    ) -> list[str | int] | None:
        """The typed arguments of the call, or None if a role is not filled."""
        words = iter(clause.words)
        values: list[str | int] = []
        for slot in self.slots:
            word = render(clause.text) if slot.kind == "text" else next(words, "")
            if not word and not slot.required:
                break
            if slot.kind in ROLE_KINDS and not (word := fill(word)):
                return None
            values.append(int(word) if slot.kind == "number" else word)
        return values


def _kind(annotation: object) -> str:
    if annotation is int:
        return "number"
    details = get_args(annotation)
    return str(details[1]) if details else "word"


def within(count: int, amount: str) -> bool:
    """Whether a count is exactly `2`, at least `2+`, or at most `2-`."""
    limit = int(amount.rstrip("+-"))
    return {"+": count >= limit, "-": count <= limit}.get(amount[-1], count == limit)
