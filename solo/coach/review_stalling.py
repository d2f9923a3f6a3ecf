"""Finds a failure that leaves the story where it was."""

import re

from solo.coach.review_text import SAID, Passage, plain
from solo.coach.review_words import compiled, pattern

_CLAUSE_BREAK = re.compile(r"[,;:()]| (?=(?:and|but|so|then|until|except|when|while|because|which) )")
_JOINING_WORDS = r"^(?:(?:and|but|so|then|until|when|while|because|which|well|okay|ok|yeah) )+"
# A shorter speech is no more than a yes or a no.
_TELLING_SPEECH = 5


def _clauses(sentence: str) -> list[str]:
    parts = (re.sub(_JOINING_WORDS, "", part.strip()) for part in _CLAUSE_BREAK.split(sentence))
    return [part for part in parts if part]


def _is_stalled(clause: str) -> bool:
    return bool(pattern("standstill").search(clause) or pattern("failure").search(clause))


def _brings_change(clause: str, *, is_outright: bool) -> bool:
    """Once the GM has said outright that nothing changed, mere scenery does not count."""
    if pattern("turn").search(clause) and not pattern("standstill").search(clause):
        return True
    if _is_stalled(clause) or pattern("idle").search(clause) or clause.startswith("you ") or SAID in clause:
        return False
    length = len(clause.split())
    if length > 1 and compiled(r"\b(?:<happens>|(?:is|are) \w+ing)\b").search(clause):
        return True
    return length > (6 if is_outright else 3)


def _says_something(speech: str) -> bool:
    clauses = [each for part in re.split(r"[.!?]", speech) for each in _clauses(plain(part))]
    news = [each for each in clauses if not _is_stalled(each) and not pattern("idle").search(each)]
    return len(" ".join(news).split()) >= _TELLING_SPEECH or any(map(pattern("turn").search, clauses))


def stalling(passage: Passage) -> str:
    """The sentence that reports the failure, if nothing comes of it."""
    is_outright = any(pattern("standstill").search(each.plain) for each in passage.sentences)
    stalled = ""
    for sentence in passage.sentences:
        if sentence.is_question and not pattern("standstill").search(sentence.plain):
            continue
        is_attempt = not stalled and sentence.plain.startswith("you ")
        for clause in _clauses(sentence.plain):
            if _is_stalled(clause):
                stalled, is_attempt = stalled or sentence.written, False
            # Before the failure comes the attempt, and its setting.
            is_set_up = is_attempt or (not stalled and not compiled(r"\b<happens>\b").search(clause))
            if not is_set_up and _brings_change(clause, is_outright=is_outright):
                return ""
    return "" if any(map(_says_something, passage.speeches)) else stalled
