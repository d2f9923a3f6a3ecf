"""Finds where a passage decides what a player's character feels, thinks or does."""

import re
from collections.abc import Iterator

from solo.coach.review.text import Passage, Sentence
from solo.coach.review.words import compiled, pattern

_STARTS_CLAUSE = (
    r"(?:^|[,;:(¶]|\b<joins>|\b<manner>|\bso \w+ that|\btoo much"
    r"|^(?:after|in|with|without|at|on|by|for) (?:(?!you|that|where|what|when)[\w']+ ){0,3}(?:\w+ing|\w+ion)"
    r"|^(?:as|when|once|while|after) (?:(?!you)[\w']+ ){1,3}(?!<reports>)\w+s)"
    r" ?$"
)
# From one of these to the next comma, nothing is asserted: it is a condition, or somebody's opinion.
_UNASSERTED = (
    r"\b(?:if|unless|whether|as though|in case|either|maybe|perhaps|according to)\b[^,;:]*$"
    r"|(?<!you )\b<reports> (?:that |how )?(?:you|it|your|the|he|she|they)\b[^;:]*$"
    r"|^(?:if|unless|should you)\b|\b(?:can|could|may|might)\b.*\bor $"
)
_NEXT_VERB = r"(?:,? (?:and|then|but|so)(?: then)? |, )<softened>"
_OTHER_SUBJECT = (
    r"(?:[,;:]| and| but| as| when| until| before| that) (?:the|an?|it|he|she|they|his|her|their"
    r"|its|your|there|some\w+|every\w+|no\w+|(?!you|<softly>)\w+ \w+s)\b"
)


def _statements(sentence: str) -> Iterator[tuple[str, str]]:
    """What comes before and after each "you" that is the subject of a main clause."""
    for found in re.finditer(r"\byou(?:, you)? ", sentence):
        before = sentence[max(0, found.start() - 200) : found.start()]
        if compiled(_STARTS_CLAUSE).search(before) and not compiled(_UNASSERTED).search(before):
            yield before, sentence[found.end() : found.end() + 300]


def _predicates(after: str) -> list[str]:
    """The rest of the sentence from each verb that shares this subject."""
    other = compiled(_OTHER_SUBJECT).search(after)
    own = after[: other.start()] if other else after
    return [after, *(after[found.end() :] for found in compiled(_NEXT_VERB).finditer(own))]


def _count(verbs: str, predicates: list[str]) -> int:
    return sum(
        bool(compiled(rf"(?:(?!not|never)<softly> ){{0,4}}<{verbs}>\b").match(each)) for each in predicates
    )


def _is_recalled(passage: Passage, sentence: Sentence, after: str) -> bool:
    """Whether it speaks of what the player did earlier."""
    is_past = pattern("past-tense").match(after) and pattern("present-tense").search(passage.whole)
    is_perfect = re.match(r"(?:have|had) (?!always|never|decided|fallen)", after)
    return bool(is_past or is_perfect or pattern("looking-back").search(sentence.plain))


def _is_acted_for(passage: Passage, sentence: Sentence, before: str, after: str) -> bool:
    predicates = _predicates(after)
    has_motive = compiled(r"\b<manner>\b").search(sentence.plain) or re.search(
        r".\bso (?:\w+ that )?$", before
    )
    if not has_motive and _is_recalled(passage, sentence, after):
        return False
    if pattern("not-done").match(after):
        return any(map(pattern("thinking").match, predicates))
    deeds, motions = _count("deeds", predicates), _count("motions", predicates)
    if any(map(pattern("thinking").match, predicates)) or (has_motive and deeds + motions):
        return True
    told = [each for each in passage.sentences if not each.is_question]
    if sentence is told[0] and len(before.split()) < 3:
        # The player's own action, said back to them, so long as the world then answers it.
        is_answered = compiled(_OTHER_SUBJECT).search(after) or any(
            not each.plain.startswith(("you ", "then you ")) for each in told[1:]
        )
        return deeds > 1 and deeds + motions > 2 if is_answered else deeds > 0
    return deeds > 0 or motions > 1


def _is_decided(passage: Passage, sentence: Sentence) -> bool:
    for found in pattern("inner-life").finditer(sentence.plain):
        if not compiled(_UNASSERTED).search(sentence.plain[max(0, found.start() - 200) : found.end()]):
            return True
    return any(
        any(pattern("decided").match(each) for each in _predicates(after))
        or _is_acted_for(passage, sentence, before, after)
        for before, after in _statements(sentence.plain)
    )


def playing_the_pc(passage: Passage) -> str:
    """The first sentence that does so, if any."""
    for sentence in passage.sentences:
        if sentence.is_question:
            # "You are furious, so what do you do?" still tells before it asks.
            told = re.split(r"[,;:] (?:so |and )?(?:what|how|where|who)\b", sentence.plain)
            if len(told) > 1 and pattern("decided").match(told[0].removeprefix("you ")):
                return sentence.written
        elif not pattern("not-narration").search(sentence.plain) and _is_decided(passage, sentence):
            return sentence.written
    return ""
