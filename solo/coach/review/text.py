"""A passage taken apart into sentences, with its characters' speech set aside."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from solo.coach.review.words import pattern, wording

# A single quotation mark opens only before a word and closes only after one, unlike an apostrophe.
_SPEECH = re.compile(
    r'"[^"]*"|“[^“”]*”|«[^«»]*»|(?<![\w.,!?])[\'‘](?=\w)(?:[^\'’]|(?<=\w)[\'’](?=\w))*+[\'’](?!\w)'
)
_SENTENCE = re.compile(r"[^.!?…\n]+[.!?…]*")
_TITLE = re.compile(r"\b(Mr|Mrs|Ms|Mx|Dr|St|Prof)\.")
_SHORT_IS = re.compile(r"\b(it|that|there|here|he|she|what|who|nothing|everything)'s\b")
_PRONOUN = re.compile(r"^(?:she|he|they)\b")
# Stands where somebody spoke.
SAID = "¶"


@dataclass(frozen=True)
class Sentence:
    written: str
    # In lower case, with contractions spelt out and player characters as "you".
    plain: str
    is_question: bool


@dataclass(frozen=True)
class Passage:
    sentences: list[Sentence]
    speeches: list[str]
    # What the GM put in quotation marks may also be the name of a move.
    whole: str


def plain(text: str) -> str:
    text = re.sub(r"[*_]", "", text.lower().replace("’", "'"))
    for short, full in wording().contractions.items():
        text = re.sub(rf"{short}\b", full, text)
    text = re.sub(r"\s*(?:[—–]|--| - )\s*", "; ", _SHORT_IS.sub(r"\1 is", text))
    return " ".join(text.split()).strip(".!?… ")


def _as_you(sentence: str, names: Sequence[str]) -> str:
    known = {part for name in names if name.strip() for part in (name.strip(), name.split()[0])} - {"The"}
    for name in sorted(known, key=len, reverse=True):
        sentence = re.sub(rf"(?<!\w){re.escape(name)}['’]s\b", "your", sentence)
        sentence = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "you", sentence)
    sentence = re.sub(r"(?i)\byour (?:character|pc|wanderer)['’]s\b", "your", sentence)
    return re.sub(r"(?i)\b(?:your (?:character|pc|wanderer)s?|(?:all|both|each) of you|u)\b", "you", sentence)


def take_apart(text: str, pc_names: Sequence[str] = ()) -> Passage:
    text = _TITLE.sub(r"\1", re.sub(r"(?<![.!?\n])\n(?!\n)", " ", text.strip().replace("\r", "")))
    if _SPEECH.fullmatch(text):
        # The GM has quoted their own words.
        text = text[1:-1]
    speeches = [found[0][1:-1] for found in _SPEECH.finditer(text)]
    narration = _SPEECH.sub(lambda found: SAID + ("." if found[0][-2] in ".!?" else ""), text)
    sentences: list[Sentence] = []
    follows_pc = False
    for written in filter(None, map(str.strip, _SENTENCE.findall(narration))):
        said = plain(_as_you(written, pc_names))
        said = SAID if pattern("unquoted").search(said) else said
        is_named = said.startswith("you ") and not written.lower().startswith("you")
        if follows_pc and _PRONOUN.match(said):
            said, is_named = _PRONOUN.sub("you", said), True
        # With anybody else in the sentence, the next one's "she" could be them.
        follows_pc = is_named and not re.search(r" [A-Z]|\b(?:him|them)\b", written)
        sentences.append(Sentence(written.replace(SAID, "…"), said, "?" in written))
    return Passage(sentences, speeches, text)
