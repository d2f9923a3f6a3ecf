"""What typed verbs mean, from `rules/shared/verbs.yaml` and each game's own `verbs.yaml`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal

from solo.content.library import Content
from solo.content.validation import load
from solo.support.words import has_phrase, stem, stems, telling_stems
from solo.world.actions import Goal, Words
from solo.world.model import Frozen

# Where a cue has this, a line may name any person.
ANYONE = "them"
_LONGEST_CUE = 5
# Too common to show that two texts are about one thing.
COMMON = telling_stems(
    "not no one what who why how when where which can could would all any anyone anything only out up get go "
    "like very too more than here now know see make take come say tell thing way time day something every "
    "own first last next"
)


class Deed(Frozen):
    reading: str
    goal: Goal
    risk: Literal["free", "some", "high"]
    cues: Words
    signs: Words = []
    # Of several deeds in one line, the highest is the point of it.
    rank: int = 4
    # It is done to a person, so one who goes unnamed is whoever was last spoken of.
    social: bool = False
    stance: Literal["", "kind", "firm", "hostile"] = ""
    opposes: Words = []
    rolled_as: str = ""
    on_things: str = ""
    on_people: str = ""


class QuestionWords(Frozen):
    opposites: dict[str, str]
    alike: dict[str, str]
    idle: Words
    prying: Words


class Replies(Frozen):
    accepting: Words
    declining: Words
    declining_labels: Words
    ordinals: Words
    polite: Words


class Verbs(Frozen):
    deeds: dict[str, Deed]
    lead_ins: Words
    synonyms: dict[str, str]
    fixtures: Words
    surroundings: Words
    portable: Words
    subjects: dict[str, Words]
    questions: QuestionWords
    replies: Replies
    creatures: Words
    persons: dict[str, Words]


class GameVerbs(Frozen):
    covers: dict[str, Words] = {}
    assumed: dict[str, str] = {}
    uncanny: str = ""
    # Someone who is elsewhere can be rung or messaged.
    phones: bool = False


def among(word: str, listed: Iterable[str]) -> bool:
    return stem(word) in map(stem, listed)


@dataclass(frozen=True)
class Lexicon:
    shared: Verbs
    game: GameVerbs

    @property
    def deeds(self) -> dict[str, Deed]:
        return self.shared.deeds

    @cached_property
    def _cues(self) -> dict[tuple[str, ...], str]:
        return {
            tuple(map(cue_key, cue.split())): key for key, deed in self.deeds.items() for cue in deed.cues
        }

    @cached_property
    def lead_ins(self) -> frozenset[str]:
        return frozenset(map(stem, self.shared.lead_ins))

    def deed_at(self, keys: Sequence[str], at: int) -> tuple[str, int]:
        """The deed whose cue starts here, and the cue's length."""
        for size in range(min(_LONGEST_CUE, len(keys) - at), 0, -1):
            if found := self._cues.get(tuple(keys[at : at + size])):
                return found, size
        return "", 0

    def is_verb(self, word: str) -> bool:
        return (stem(word),) in self._cues

    def signed(self, text: str) -> str:
        """The deed that spoken words amount to."""
        run = stems(text)
        found = [key for key, deed in self.deeds.items() if any(has_phrase(run, sign) for sign in deed.signs)]
        return max(
            found, key=lambda key: (self.deeds[key].risk == "high", bool(self.deeds[key].stance)), default=""
        )

    def touches(self, text: str, subject: str) -> bool:
        """Whether the text has one of the phrases listed for a subject."""
        run = stems(text)
        return any(has_phrase(run, phrase) for phrase in self.shared.subjects[subject])

    def opens_with(self, text: str, subject: str) -> bool:
        run = stems(text)
        return any(run[: len(wanted)] == wanted for wanted in map(stems, self.shared.subjects[subject]))

    def moves_for(self, deed: str) -> list[str]:
        return [move for move, deeds in self.game.covers.items() if deed in deeds]

    def are_opposed(self, one: str, other: str) -> bool:
        if not (one and other):
            return False
        first, second = self.deeds[one], self.deeds[other]
        stances = {first.stance, second.stance}
        return stances == {"kind", "hostile"} or one in second.opposes or other in first.opposes


def cue_key(word: str) -> str:
    """A word as cues are matched: its stem, with pronouns and articles made alike."""
    if word in ("him", "her", "them", "his", "their"):
        return ANYONE
    return "the" if word in ("a", "an") else stem(word)


@cache
def lexicon_of(content: Content) -> Lexicon:
    own = content.root / "rules" / content.system / "verbs.yaml"
    shared = load(content.root / "rules" / "shared" / "verbs.yaml", Verbs)
    return Lexicon(shared, load(own, GameVerbs) if own.exists() else GameVerbs())
