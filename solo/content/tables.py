"""Rows of the GM's tables, and phrases."""

from typing import Annotated, Any

from pydantic import BeforeValidator

from solo.world.actions import Castable, Conditions, Due, Effects, Prose, Words
from solo.world.model import Frozen


def one_or_more(value: Any) -> Any:
    """A list of one may be written without its brackets."""
    return value if isinstance(value, list) else [value]


class Row(Castable):
    id: str
    move: str
    why: str = ""
    text: Annotated[list[Prose], BeforeValidator(one_or_more)]
    do: Effects = []
    debt: Due | None = None


class Phrase(Frozen):
    text: str
    when: Conditions = []
    tags: Words = []


def _as_phrases(value: Any) -> Any:
    return [{"text": each} if isinstance(each, str) else each for each in one_or_more(value)]


Phrases = Annotated[list[Phrase], BeforeValidator(_as_phrases)]
