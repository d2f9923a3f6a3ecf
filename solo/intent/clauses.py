"""Takes a line apart: what is done, what is said aloud, and what is ruled out."""

import re
from dataclasses import dataclass

_STRAIGHT_QUOTES = str.maketrans(dict.fromkeys("“”„«»", '"') | dict.fromkeys("‘’`´", "'"))
_SPEECH = re.compile(r"""("[^"]*(?:"|$)|(?<![\w'])'(?=\w)(?:[^']|'(?=\w))+'(?!\w))""")
_BREAK = re.compile(
    r"[,;:.!?()—–…]+|\s-+\s"
    r"|\s(?=(?:but|so|then|instead of|rather than|and (?:just|instead|then|i|do not|don'?t))\s)"
    r"|(?<!\band)(?<!\bbut)(?<!\bso)\s(?=i (?:just|only|simply)\s)",
    re.IGNORECASE,
)
_OPENING = r"(?:(?:and|but|so|then|ok|okay|no|well|actually)\s+)*"
_SUBJECT = r"(?:(?:i|we|he|she|they|someone|(?-i:[A-Z]\w+))(?:'?m|'s|'re|'d|'ll| am| is| are)?\s+)?"
_HEDGE = r"(?:(?:really|definitely|still|just|actually|so)\s+)?"
_NOT = (
    r"(?:(?:do|does|did|wo|would)n'?t|(?:do|does|did|will|would) not|not|never|no way"
    r"|instead of|rather than|rather not|(?:decides?|chooses?) (?:not to|against)|refuses? to"
    r"|resists? the (?:urge|temptation) to|(?:stops?|keeps?) \w+self from|almost|nearly)"
)
_DENIAL = re.compile(rf"{_OPENING}{_SUBJECT}{_HEDGE}{_NOT}\s+(?!hesitat)(?=\w)", re.IGNORECASE)
# "I don't hit him I walk away" is two clauses. "I don't tell him I left" is one.
_RUN_ON = re.compile(r"\s(?=i\s)", re.IGNORECASE)
_TAKES_CLAUSE = re.compile(
    r"\b(?:tell|say|think|know|show|see|admit|pretend|believe|mention|care|let|that|if|because|when|until"
    r"|unless|while|what|how|why|where|like|as|before|after|\w+thing)s?\b",
    re.IGNORECASE,
)
# "I want to hit him, but I walk away": the wish is not the deed.
_WISH = re.compile(
    rf"{_OPENING}{_SUBJECT}{_HEDGE}(?:wants? to|wanna|could|(?:would )?(?:love|like) to|tempted to"
    r"|thinks? about|considers?|feels? like)\s+(?=\w)",
    re.IGNORECASE,
)
# "I never liked you" is said to someone, even without quotation marks.
_ADDRESSED = re.compile(r"\byour?\b", re.IGNORECASE)
_BUT = re.compile(r"but\s|instead\b", re.IGNORECASE)


@dataclass(frozen=True)
class Parts:
    meant: str
    """The line without its denied clauses; the whole line if it does nothing but deny."""
    done: tuple[str, ...]
    """The clauses outside quotation marks that do happen."""
    said: tuple[str, ...]
    """Quoted speech, without its marks. A "don't" in here denies nothing."""
    denied: tuple[str, ...]
    """What is ruled out, without the denial: "hit him" from "I don't hit him"."""


def straighten(text: str) -> str:
    return text.translate(_STRAIGHT_QUOTES)


def split_clauses(text: str) -> list[str]:
    clauses = (clause.strip() for clause in _BREAK.split(text) if re.search(r"\w", clause))
    return [part for clause in clauses for part in _split_run_on(clause)]


def _split_run_on(clause: str) -> list[str]:
    denial = _DENIAL.match(clause)
    seam = _RUN_ON.search(clause, denial.end()) if denial else None
    if not seam or _TAKES_CLAUSE.search(clause, 0, seam.start()):
        return [clause]
    return [clause[: seam.start()], clause[seam.end() :]]


def take_apart(text: str) -> Parts:
    text = straighten(text).strip()
    kept: list[str] = []
    done: list[str] = []
    said: list[str] = []
    denied: list[str] = []
    for position, piece in enumerate(_SPEECH.split(text)):
        if position % 2:
            said.append(piece.strip("\"' "))
            kept.append(piece)
            continue
        clauses = split_clauses(piece)
        for clause, following in zip(clauses, [*clauses[1:], ""], strict=False):
            denial = _DENIAL.match(clause) or (_BUT.match(following) and _WISH.match(clause))
            if denial and not _ADDRESSED.search(clause):
                denied.append(clause[denial.end() :])
            else:
                done.append(clause)
                kept.append(clause)
    return Parts(", ".join(kept) if denied and kept else text, tuple(done), tuple(said), tuple(denied))
