"""Reads what a player types about their character."""

import re

from solo.content.scenario import PersonSpec
from solo.rules.die_for_you.data import tables
from solo.rules.die_for_you.ledger import FEELS_RATINGS, TRAIT_TOTAL
from solo.rules.friends import after_wants, uncapitalised
from solo.support.errors import RefusedError
from solo.support.text import one_line
from solo.support.words import WORD, words
from solo.turn.casting import add_person
from solo.turn.context import Turn
from solo.world.entities import HUMAN_PRONOUNS, PRONOUN_WORDS, Person, Pronouns

LONGEST_ANSWER = 120
LONGEST_NAME = 40

_SECOND_PERSON = {
    "i am": "you are", "i was": "you were", "i'm": "you're", "i've": "you've", "i'll": "you'll",
    "i'd": "you'd", "i": "you", "me": "you", "my": "your", "mine": "yours", "myself": "yourself",
}  # fmt: skip
_FIRST_PERSON = re.compile(rf"\b(?:{'|'.join(_SECOND_PERSON)})\b", re.IGNORECASE)
_PRONOUNS_AFTER_NAME = re.compile(r"[\s,(]+(she|he|they)(?:\s*/\s*\w+)*\)?$", re.IGNORECASE)


def answer(line: str, lead_in: str = "", longest: int = LONGEST_ANSWER) -> str:
    """The line without its quotes, its full stop, or opening words that match `lead_in`."""
    text = one_line(line).replace("’", "'").strip('"“” .!')
    text = re.sub(rf"(?i)^(?:{lead_in})\s+", "", text) if lead_in else text
    if len(text) > longest:
        raise RefusedError(f"That is too long. Keep it to {longest} characters.")
    if not words(text):
        raise RefusedError("Answer in words, or pick one of the numbers.")
    return text


def _as_yours(text: str) -> str:
    return _FIRST_PERSON.sub(lambda found: _SECOND_PERSON[found[0].lower()], text)


def want_from(line: str) -> str:
    """Words that follow "wants": 'Find my missing friend' gives 'to find your missing friend'."""
    whole, text = answer(line), _as_yours(answer(line, r"i (?:really |just )?want|i'd like|i would like"))
    return text if _as_yours(whole) != text else after_wants(text)


def fear_from(line: str) -> str:
    return uncapitalised(_as_yours(answer(line, r"(?:i'm |i am )?(?:afraid|scared|frightened) of|i fear")))


def secret_from(line: str) -> str:
    text = re.sub(r"(?i)^(?:that )?you(?:'(?=[rv]e\b)| )", "", _as_yours(answer(line)))
    return uncapitalised(re.sub(r"^ve\b", "have", re.sub(r"^re\b", "are", text)))


def pronouns_from(line: str) -> Pronouns:
    for word in words(line):
        if PRONOUN_WORDS.get(word) in HUMAN_PRONOUNS:
            return PRONOUN_WORDS[word]
    raise RefusedError("The story can use she, he or they. Type one of those.")


def name_from(line: str) -> tuple[str, Pronouns | None]:
    """'Sam (she/her)' gives the name and the pronouns."""
    text = answer(line, r"my name is|i'm|i am|call me", LONGEST_NAME)
    given = _PRONOUNS_AFTER_NAME.search(text)
    name = answer(text[: given.start()]) if given else text
    return name.title() if name.islower() else name, pronouns_from(given[1]) if given else None


def person_in_want(turn: Turn, who: str, line: str) -> Person | None:
    """Whoever a typed Want names. A new name, where only a person's would stand, joins the cast."""
    said = WORD.findall(answer(line))
    for person in turn.world.people.values():
        if person.id != who and person.name.split()[-1].lower() in words(line.replace("'s", "")):
            return person
    before_names = tables(turn).cues["before-names"]
    for before, word in zip(["want", *said], said, strict=False):
        is_first = word is said[0]
        if is_first and not want_from(line).startswith(word):
            continue
        if word.istitle() and word.split("'")[0] != "I" and before.lower() in before_names:
            spec = PersonSpec(name=word.removesuffix("'s"), pronouns="they", age=turn.person(who).age)
            person = add_person(turn, spec)
            person.role, person.known = turn.word("role-wanted"), True
            if set(words(line)) & set(tables(turn).cues["missing"]):
                person.status = "missing"
            return person
    return None


def feels_from(line: str) -> int:
    """The rating of Feels, from 'Feels 4', 'weird 2', 'feels 3 weird 3', '4/2' or the better Trait's name."""
    text = line.lower()
    named = re.findall(r"(feels|weird)\W*(\d{1,3})\b", text)
    pairs = named or zip(("feels", "weird"), re.findall(r"\b\d{1,3}\b", text), strict=False)
    ratings = {int(number) if trait == "feels" else TRAIT_TOTAL - int(number) for trait, number in pairs}
    ratings = ratings or {feels for word, feels in (("feels", 4), ("weird", 2), ("even", 3)) if word in text}
    if len(ratings) != 1 or not ratings <= set(FEELS_RATINGS):
        raise RefusedError("Feels and Weird are each 2, 3 or 4, and add up to 6. Try 'Feels 4'.")
    return ratings.pop()
