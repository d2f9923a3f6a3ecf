"""Pending work and pending choices, as plain data: a game can be saved, resumed or undone anywhere."""

from typing import Any

from solo.world.model import Model

GM = "gm"


class Task(Model):
    """A call that has not been made yet. Its name and arguments are part of the save format."""

    name: str
    args: list[Any] = []

    def given(self, *more: object) -> "Task":
        return Task(name=self.name, args=[*self.args, *more])


class Option(Model):
    label: str
    then: list[Task] = []
    # How much a seat that the program holds favours it, and the reason that /why gives.
    weight: float = 1
    why: str = ""


class Decision(Model):
    """A choice for a seat: the GM's, a PC's or an NPC's."""

    seat: str
    text: str
    options: list[Option] = []
    # What it is about. The engine knows `act`, `roll`, `lead`, `response` and `end`.
    topic: str = "choice"
    # The number of real dice asked for.
    dice: int = 0
    # Takes a typed answer, or the faces of the dice, as its last argument.
    accepts: Task | None = None
    # Asks afresh, after a command has changed what the options were built from.
    again: Task | None = None
