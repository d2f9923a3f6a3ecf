"""What every game needs in order to seat the characters of the user's friends."""

import re
from dataclasses import dataclass

from solo.narration.grammar import article, pronoun_slots
from solo.world.entities import Person
from solo.world.friends import Friend
from solo.world.state import World

Stats = dict[str, int]

_NEEDS_NO_TO = re.compile(
    r"(?i)(?:to|not|never|an?|the|your|his|her|their|some\w*|every\w*|more|one|people|revenge|fame|money"
    r"|freedom|respect|justice|answers|attention|power|peace|adventure|friends|acceptance|forgiveness|out)\b"
)
_SOMEONE_TO_ACT = re.compile(r"[A-Z]\w+ to (?:notice|like|love|forgive|see|stop|trust|respect|ask|come|be)\b")
_WANTS = re.compile(r"(?i)^(?:(?:i|she|he|they) )?(?:really |just )?wants? |^i(?:'d| would) like ")
_FIRST_PERSON = {
    "i am": "{they} {are}", "i was": "{they} {were}", "i have": "{they} {have}", "i'm": "{theyre}",
    "i've": "{theyve}", "i": "{they}", "me": "{them}", "my": "{their}", "myself": "{themself}",
}  # fmt: skip


@dataclass(frozen=True)
class StatRule:
    # Every set of stats that a new character may have, and the rule in words.
    allowed: list[Stats]
    text: str

    def fitting(self, given: Stats) -> list[Stats]:
        return [each for each in self.allowed if given.items() <= each.items()]


def friend_playing(world: World, who: str) -> Friend | None:
    """Only while the party is as it was created."""
    return dict(zip(world.party, world.setup.party, strict=False)).get(who)


def uncapitalised(text: str) -> str:
    return text if text[1:2].isupper() else text[0].lower() + text[1:]


def after_wants(text: str) -> str:
    """'Find the map' gives 'to find the map'; 'Revenge' and 'Abby to notice' need no 'to'."""
    if _SOMEONE_TO_ACT.match(text):
        return text
    return uncapitalised(text) if _NEEDS_NO_TO.match(text) else f"to {uncapitalised(text)}"


def want_of(person: Person, typed: str) -> str:
    """'Find my brother' gives 'to find her brother': a friend's character is never "you" for long."""
    slots, typed = pronoun_slots(person.pronouns), typed.replace("’", "'")
    text = re.sub(
        rf"(?i)\b(?:{'|'.join(_FIRST_PERSON)})\b(?!')",
        lambda found: _FIRST_PERSON.get(found[0].lower(), found[0]).format_map(slots),
        _WANTS.sub("", typed),
    )
    return text if _WANTS.match(typed) else after_wants(text)


def role_of(concept: str) -> str:
    """'Disaffected vampire' gives 'a disaffected vampire'. Words in title case keep it."""
    if re.match(r"(?i)(?:an?|the) ", concept):
        return uncapitalised(concept)
    return f"{article(concept)} {concept if concept.istitle() and ' ' in concept else uncapitalised(concept)}"
