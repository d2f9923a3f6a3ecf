"""Finds a failure that leaves the story where it was."""

import re

from solo.coach.review.text import SAID, Passage, Sentence, plain
from solo.coach.review.words import compiled, pattern

_CLAUSE_BREAK = re.compile(
    r"[,;:()]| (?=(?:and|but|so|then|until|before the|except|when|while|because|which) )"
)
_JOINING_WORDS = r"^(?:(?:and|but|so|then|until|when|while|because|which|well|okay|ok|yeah) )+"
# A shorter speech is no more than a yes or a no.
_TELLING_SPEECH = 5
# A longer clause has more in it than a "still" or a shrug.
_LONGEST_IDLE = 8


def _clauses(sentence: str) -> list[str]:
    parts = (re.sub(_JOINING_WORDS, "", part.strip()) for part in _CLAUSE_BREAK.split(sentence))
    return [part for part in parts if part]


def _is_stalled(clause: str) -> bool:
    return bool(pattern("standstill").search(clause) or pattern("failure").search(clause))


def _is_thwarted(sentence: str, clause: str) -> bool:
    """As in "You look for a boat, but there isn't one"."""
    return f"but {clause}" in sentence and bool(pattern("denial").search(clause))


def _brings_change(clause: str, *, is_outright: bool) -> bool:
    """Once the GM has said outright that nothing changed, mere scenery does not count."""
    if pattern("turn").search(clause) and not pattern("standstill").search(clause):
        return True
    length = len(clause.split())
    if _is_stalled(clause) or SAID in clause:
        return False
    if pattern("denial" if length > _LONGEST_IDLE and not is_outright else "idle").search(clause):
        return False
    if length > 1 and compiled(r"\b(?:<happens>|(?:is|are) \w+ing)\b").search(clause):
        return True
    return length > (6 if is_outright else 3)


def _says_something(speech: str) -> bool:
    clauses = [each for part in re.split(r"[.!?]", speech) for each in _clauses(plain(part))]
    news = [each for each in clauses if not _is_stalled(each) and not pattern("idle").search(each)]
    return len(" ".join(news).split()) >= _TELLING_SPEECH or any(map(pattern("turn").search, clauses))


def _has_the_last_word(told: list[Sentence]) -> bool:
    """A passage that ends by saying that nothing happened is taken at its word, unless it showed a loss."""
    clauses = [clause for sentence in told for clause in _clauses(sentence.plain)]
    turns = [each for each in clauses if pattern("turn").search(each) and not _is_stalled(each)]
    return bool(clauses and pattern("nothing-happens").search(clauses[-1])) and not turns


def stalling(passage: Passage, decided: str) -> str:
    """The sentence that reports the failure, if nothing comes of it. What was `decided` for a PC is none."""
    is_outright = any(pattern("standstill").search(each.plain) for each in passage.sentences)
    told = [
        each for each in passage.sentences if not each.is_question or pattern("standstill").search(each.plain)
    ]
    if told and _has_the_last_word(told) and not any(map(_says_something, passage.speeches)):
        return told[-1].written
    stalled = ""
    for sentence in told:
        is_attempt = not stalled and sentence.plain.startswith("you ")
        for clause in _clauses(sentence.plain):
            if _is_stalled(clause) or (is_attempt and _is_thwarted(sentence.plain, clause)):
                stalled, is_attempt = stalled or sentence.written, False
            # Before the failure comes the attempt, and its setting.
            is_set_up = is_attempt or (not stalled and not compiled(r"\b<happens>\b").search(clause))
            if not is_set_up and _brings_change(clause, is_outright=is_outright):
                return ""
    if (stalled == decided and not is_outright) or any(map(_says_something, passage.speeches)):
        return ""
    return stalled
