"""Finds the option that a few words pick: "yes", "keep it", "the second one"."""

from collections.abc import Sequence

from solo.intent.lexicon import Lexicon
from solo.support.words import words


def option_meant(lexicon: Lexicon, labels: Sequence[str], line: str) -> int | None:
    """Counted from 1. None unless the whole line is such an answer, and only one option fits it."""
    replies, said = lexicon.shared.replies, words(line.replace("'", "").replace("’", ""))
    answer = " ".join(word for word in said if word not in replies.polite)
    if answer in replies.ordinals[: len(labels)]:
        return replies.ordinals.index(answer) + 1
    numbered = dict(enumerate(labels, 1))
    declining = [at for at, label in numbered.items() if _opens(label, replies.declining_labels)]
    others = [at for at in numbered if at not in declining]
    fitting: list[int] = []
    if _is_made_of(answer, replies.declining):
        fitting = declining
    elif _is_made_of(answer, replies.accepting):
        fitting = others if declining or len(others) == 1 else []
    return fitting[0] if len(fitting) == 1 else None


def is_accepting(lexicon: Lexicon, line: str) -> bool:
    return option_meant(lexicon, [""], line) == 1


def _opens(label: str, openings: Sequence[str]) -> bool:
    return any(f"{' '.join(words(label))} ".startswith(f"{each} ") for each in openings)


def _is_made_of(answer: str, phrases: Sequence[str]) -> bool:
    """One of the phrases, or two together: "no, keep it"."""
    return answer in phrases or any(answer.removeprefix(f"{each} ") in phrases for each in phrases)
