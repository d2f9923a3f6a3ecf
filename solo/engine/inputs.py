"""What a step can be given. A save records each one, so a replay needs no reader and no model."""

from typing import Annotated, Literal

from pydantic import Field

from solo.world.decisions import Task
from solo.world.model import Model


class Begin(Model):
    kind: Literal["begin"] = "begin"


class Choose(Model):
    kind: Literal["choose"] = "choose"
    # From 0.
    option: int


class Answer(Model):
    """Words for a question that takes them, or the faces of real dice."""

    kind: Literal["answer"] = "answer"
    value: str | list[int]


class Act(Model):
    """Something other than what the prompt offers, done in its place: a typed action, or a proposed scene."""

    kind: Literal["act", "propose"] = "act"
    task: Task


class Aside(Model):
    """A command. The same question follows it, asked afresh if the command may have changed its options."""

    kind: Literal["aside", "amend", "spend", "switch"] = "aside"
    task: Task


Input = Annotated[Begin | Choose | Answer | Act | Aside, Field(discriminator="kind")]


class Recorded(Model):
    """An input with all that came from outside beside it."""

    given: Input
    # For /redraw: the player chooses the GM's response, from any but these rows.
    redraw: list[str] | None = None
