"""Functions that can wait on the stack, and effects: those of them that content may name.

    @task("heal")
    def heal(turn: Turn, who: str, amount: int) -> None: ...

`heal(turn, who, 1)` runs now. `heal.later(who, 1)` is a Task, which can be queued or put in an Option.
Arguments must be JSON values. Saves hold tasks, so a released name and its arguments never change.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Concatenate, Generic, ParamSpec

from solo.world.clauses import Term
from solo.world.decisions import Task

if TYPE_CHECKING:
    from solo.turn.context import Turn

P = ParamSpec("P")

TASKS: dict[str, Callable[..., None]] = {}
EFFECTS: dict[str, Term] = {}


@dataclass(frozen=True)
class Handler(Generic[P]):
    name: str
    function: Callable[Concatenate["Turn", P], None]

    def __call__(self, turn: "Turn", /, *args: P.args, **kwargs: P.kwargs) -> None:
        self.function(turn, *args, **kwargs)

    def later(self, *args: P.args, **kwargs: P.kwargs) -> Task:
        if kwargs:
            raise TypeError(f"The task {self.name} takes its arguments by position")
        return Task(name=self.name, args=list(args))

    def awaiting(self, *first_args: Any) -> Task:
        """A Task whose last argument is still to come: a typed answer, or the faces of the dice."""
        return Task(name=self.name, args=list(first_args))


def task(name: str) -> Callable[[Callable[Concatenate["Turn", P], None]], Handler[P]]:
    def register(function: Callable[Concatenate["Turn", P], None]) -> Handler[P]:
        if name in TASKS:
            raise ValueError(f"Two tasks are named {name}")
        TASKS[name] = function
        return Handler(name, function)

    return register


def effect(name: str) -> Callable[[Callable[Concatenate["Turn", P], None]], Handler[P]]:
    """A task that content may name. Annotate its parameters with the types in `solo.world.clauses`."""

    def register(function: Callable[Concatenate["Turn", P], None]) -> Handler[P]:
        EFFECTS[name] = Term(function)
        return task(name)(function)

    return register
