"""The review's word lists and patterns, from `rules/shared/review.yaml`."""

import re
from functools import cache

from solo.content.validation import load
from solo.support.paths import content_root
from solo.world.model import Frozen

_GAP = r"(?:[\w'-]+ ){0,4}?"


class ReviewFile(Frozen):
    reasons: dict[str, str]
    sound: str
    contractions: dict[str, str]
    irregular: str
    verbs: dict[str, str]
    lists: dict[str, str]
    patterns: dict[str, list[str]]


@cache
def wording() -> ReviewFile:
    return load(content_root() / "rules" / "shared" / "review.yaml", ReviewFile)


@cache
def _past_tenses() -> dict[str, str]:
    return dict(map(str.split, wording().irregular.split(", ")))


def forms(verb: str, *, ing: bool = False) -> str:
    """A pattern for the simple tenses of a verb. Whatever follows its first word is kept."""
    word = re.split(r"[ (]", verb)[0]
    root, last = word[:-1], word[-1]
    endings = [f"{word}(?:e?s|{last}?e?d)?", _past_tenses().get(word, word)]
    if last == "y":
        endings.append(f"{root}ie[sd]")
    if ing:
        endings.append(f"{root}(?:{last}{{1,2}})?ing")
    return f"(?:{'|'.join(dict.fromkeys(endings))})\\b{verb[len(word) :]}"


@cache
def _choices(name: str) -> str:
    words = wording()
    if name in words.verbs:
        return f"(?:{'|'.join(map(forms, words.verbs[name].split(', ')))})"
    return f"(?:{_expanded('|'.join(words.lists[name].split(', ')))})"


def _expanded(source: str) -> str:
    return re.sub(r"<([a-z-]+)>", lambda name: _choices(name[1]), source.replace("~", _GAP))


@cache
def compiled(source: str) -> re.Pattern[str]:
    return re.compile(_expanded(source))


@cache
def pattern(name: str) -> re.Pattern[str]:
    return compiled("|".join(f"(?:{each})" for each in wording().patterns[name]))
