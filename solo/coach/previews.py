"""What a move would change, found by trying it on a copy of the world."""

from dataclasses import replace

from solo.turn.context import Turn
from solo.turn.tasks import TASKS
from solo.world.decisions import Task

_MOST_TASKS = 30


def first_change(turn: Turn, effects: list[Task]) -> str:
    """The first trouble, or else the first change. Choices that the effects would bring are passed over."""
    trial = replace(turn, world=turn.world.model_copy(deep=True), events=[], queued=[], tallies=[])
    waiting = list(effects)
    for _ in range(_MOST_TASKS):
        if not waiting:
            break
        step = waiting.pop(0)
        TASKS[step.name](trial, *step.args)
        waiting[:0] = [each for each in trial.queued if isinstance(each, Task)]
        trial.queued = []
    changes = [event for event in trial.events if event.kind == "change"]
    troubles = [event for event in changes if event.fields.get("tone") == "bad"]
    return (troubles or changes)[0].text if changes else turn.word("tension")
