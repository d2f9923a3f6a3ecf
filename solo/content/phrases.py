"""Varied prose: the phrases under a key."""

from typing import Annotated, Any

from pydantic import BeforeValidator

from solo.world.actions import Conditions, Words, one_or_more
from solo.world.model import Frozen


class Phrase(Frozen):
    text: str
    when: Conditions = []
    tags: Words = []


def _as_phrases(value: Any) -> Any:
    return [{"text": each} if isinstance(each, str) else each for each in one_or_more(value)]


Phrases = Annotated[list[Phrase], BeforeValidator(_as_phrases)]
