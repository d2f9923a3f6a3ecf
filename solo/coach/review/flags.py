"""Checks a passage of narration for three faults. The prose itself is never judged."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from textwrap import shorten

from solo.coach.review.agency import playing_the_pc
from solo.coach.review.stalling import stalling
from solo.coach.review.text import Passage, plain, take_apart
from solo.coach.review.words import compiled, forms, pattern, wording
from solo.content.library import Content
from solo.narration.templates import template
from solo.support.words import FILLER, words

_LONGEST_QUOTE = 90


@dataclass(frozen=True)
class Flag:
    name: str
    reason: str
    words: str


@cache
def _move_names(content: Content) -> re.Pattern[str]:
    """A move's name as the GM's own doing, or as a label. In the story's mouth it is only English."""
    doings, labels = [], []
    for name in content.game.gm_moves.values():
        verb, *rest = words(name)
        telling = "|".join(word for word in rest if word not in FILLER and word != "something")
        doings.append(f"{forms(verb, ing=True)} ~(?:{telling or '<person>'})s?")
        labels.append(" (?:possible )?".join([forms(verb, ing=True), *rest]))
    label = f"(?:{'|'.join(labels)})"
    return compiled(
        rf"\b<i-will>(?:{'|'.join(doings)})\b"
        rf"|(?:^|[(\[:;] ?|\b<labelling> ){label}(?: ?[)\]:;]|$| move)"
    )


def _naming_a_move(passage: Passage, content: Content) -> str:
    for sentence in passage.sentences:
        if pattern("move-talk").search(sentence.plain) or _move_names(content).search(sentence.plain):
            return sentence.written
    # In quotation marks, a bare name is the GM's label unless somebody is there to say it.
    if not compiled(r"\b(?:<reports>|yells?|barks?|snaps?|orders?|calls?)\b").search(passage.whole):
        return next((each for each in passage.speeches if _move_names(content).fullmatch(plain(each))), "")
    return ""


def review(text: str, content: Content, pc_names: Sequence[str] = ()) -> list[Flag]:
    passage = take_apart(text, pc_names)
    decided = playing_the_pc(passage)
    found = {
        "names-move": _naming_a_move(passage, content),
        "plays-pc": decided,
        "nothing-happens": stalling(passage, decided),
    }
    quotes = {name: shorten(each, _LONGEST_QUOTE, placeholder="…") for name, each in found.items() if each}
    return [
        Flag(name, template(wording().reasons[name]).render({"words": each}), each)
        for name, each in quotes.items()
    ]
