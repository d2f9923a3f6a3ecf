"""What a head sees of a tidied line. Training and reading share this, so they cannot drift apart."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from solo.intent.clauses import Parts
from solo.intent.labels import Label
from solo.intent.tidy import MASK
from solo.support.words import FILLER, stem, stems, words

_LONGEST_CUE = 4
_LEAD_IN_WORDS = """ok okay well um uh fine alright right maybe now first next also still try tries trying
    want wants wanna going gonna attempt attempts i'd we'll like let's start starts begin begins can could"""
_LEAD_IN = FILLER | frozenset(_LEAD_IN_WORDS.split())
_QUESTION_WORDS = "who what what's where when why how which is are does do did can could any"
_ASKING = frozenset(_QUESTION_WORDS.split())


def word_feature(word_stem: str) -> str:
    return f"word:{word_stem}"


def features(parts: Parts, labels: Collection[Label]) -> dict[str, float]:
    """Named numbers: words, pairs of words, main verbs, cues from the word lists, and the line's shape."""
    meant = stems(parts.meant) if parts.done or parts.said else []
    denied = stems(" ".join(parts.denied))
    verbs = [stem(action[0]) for action in map(_action, parts.done) if action]
    found = {"always": 1.0}
    found |= _spread([word_feature(word) for word in meant], 1.0)
    found |= _spread([f"pair:{a} {b}" for a, b in pairwise(meant)], 1.1)
    found |= _spread([f"not:{word}" for word in denied], 0.7)
    found |= _spread([f"verb:{verb}" for verb in verbs], 0.4)
    found |= dict.fromkeys(_shape(parts, len(meant)), 0.25)
    opening = stems(" ".join(_action(parts.done[0])[:_LONGEST_CUE])) if parts.done else []
    for place, run in (("cue", meant), ("denied cue", denied), ("opening cue", opening)):
        for label_id, count in _cues(run, labels).items():
            found[f"{place}:{label_id}"] = 0.4 * math.sqrt(count)
    return found


def views(parts: Parts) -> tuple[str, str]:
    """The texts to embed: the whole meaning, and the first few words of the action on their own."""
    action = next(filter(None, map(_action, parts.done)), None) or words(parts.meant)
    return _with_pronouns(parts.meant), _with_pronouns(" ".join(action[:5]))


def _with_pronouns(text: str) -> str:
    """To the model, "someone" is nobody in particular. A masked name is a person who is there."""
    return text.replace(f"{MASK}'s", "his").replace(MASK, "him")


def _action(clause: str) -> list[str]:
    """A clause from its main verb on."""
    run = words(clause)
    skipped = (word in _LEAD_IN or (word.endswith("ly") and len(word) > 5) for word in run)
    return run[next((at for at, skip in enumerate(skipped) if not skip), len(run)) :]


def _spread(names: Sequence[str], weight: float) -> dict[str, float]:
    """A long line counts for no more than a short one."""
    distinct = dict.fromkeys(names)
    return {name: weight / math.sqrt(len(distinct)) for name in distinct}


def _shape(parts: Parts, length: int) -> Iterator[str]:
    first = next(iter(words(parts.meant)), "")
    if parts.said:
        yield "speech" if parts.done else "speech alone"
    if not parts.said and (first in _ASKING or parts.meant.endswith("?")):
        yield "question"
    if parts.denied:
        yield "denial" if parts.done or parts.said else "denial alone"
    yield f"length:{min(length.bit_length(), 5)}"


def _cues(run: Sequence[str], labels: Collection[Label]) -> Counter[str]:
    """The longest phrase wins, so that "hit the books" is not also a hit."""
    counts: Counter[str] = Counter()
    at = 0
    while at < len(run):
        for size in range(_LONGEST_CUE, 0, -1):
            phrase = tuple(run[at : at + size])
            if owners := [label.id for label in labels if phrase in label.cues]:
                counts.update(owners)
                break
        at += size
    return counts
