"""Reasons not to show a model's reply. They go by words, not by meaning: see docs/language-model.md."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from solo.support.words import FILLER, spaced_stems, stem, telling_stems, words
from solo.turn.context import Turn
from solo.voice.passages import Passage
from solo.voice.wording import wording

# Of the passage's telling words, the share that a retelling must keep.
FEWEST_KEPT = 0.5
_SPARE_WORDS = 40
_NOT_PROSE = re.compile(
    r"[{}<>\[\]*#`|]|https?:|^\W*(?:sure|certainly|here is|here's|okay|scene:)", re.IGNORECASE
)
_ENDS_WHOLE = re.compile(r"[.!?…—][”\"’']*$")
_SPEECH = re.compile(r"“[^”]*”|\"[^\"]*\"")
# A capitalised word that is not there because a sentence starts, or that starts one and then speaks or moves.
_NAME = re.compile(
    r"(?<=[\w,;] )[A-Z][a-z]+"
    r"|\b[A-Z][a-z]+(?= (?:says|asks|shouts|whispers|walks|steps|enters|arrives|appears|bursts)\b)"
)
_OF_THE_PLAYER = re.compile(
    r"\byou(?:'re| are| feel| \w+ly)?(?: (?:an?|so|very|\w+ of|\w+ly))* (\w+)", re.IGNORECASE
)
_COMMON_SUBJECTS = ("someone", "somebody", "nobody", "everyone", "everybody", "something", "nothing")


@dataclass
class Reply:
    view: Turn
    passage: Passage
    text: str

    def objection(self) -> str:
        """The first reason not to show it, or an empty string."""
        checks = {
            "is not a whole passage": self._is_malformed,
            "crosses a line": self._crosses_a_line,
            "talks about the game": self._talks_shop,
            "contradicts the result": self._contradicts,
            "drops a fact": self._drops_a_fact,
            "brings in a stranger": self._has_stranger,
            "acts for the player": self._plays_the_character,
        }
        return next((reason for reason, check in checks.items() if check()), "")

    @cached_property
    def _given(self) -> str:
        return f"{self.passage.text} {self.passage.line}"

    def _adds(self, cues: Iterable[str], beyond: str) -> bool:
        said, allowed = spaced_stems(self.text), spaced_stems(beyond)
        return any(cue in said and cue not in allowed for cue in map(spaced_stems, cues))

    def _is_malformed(self) -> bool:
        too_long = len(self.text.split()) > 2 * len(self.passage.text.split()) + _SPARE_WORDS
        return too_long or bool(_NOT_PROSE.search(self.text)) or not _ENDS_WHOLE.search(self.text)

    def _crosses_a_line(self) -> bool:
        topics = [*self.view.limits.lines, *self.view.limits.veils]
        others = (
            word for topic in topics for word in self.view.content.words.get(f"topic-{topic}", "").split()
        )
        return self._adds([*wording().never, *topics, *others], beyond="")

    def _talks_shop(self) -> bool:
        game = self.view.content.game
        names = [
            name
            for name in (*(move.name for move in game.moves.values()), *game.gm_moves.values())
            if " " in name
        ]
        return self._adds([*wording().table_talk, *names], beyond=self.passage.text)

    def _contradicts(self) -> bool:
        cues, told = wording(), self.passage.text
        opposite = {"success": cues.failure_cues, "failure": cues.success_cues}.get(self.passage.result, [])
        if self._adds([*opposite, *cues.grave_events], beyond=told):
            return True
        denied, affirmed = _by_polarity(told)
        now_denied, now_affirmed = _by_polarity(self.text)
        return bool(
            (denied - affirmed) & (now_affirmed - now_denied)
            or (affirmed - denied) & (now_denied - now_affirmed)
        )

    def _drops_a_fact(self) -> bool:
        world, told = self.view.world, self.passage.text
        entities = (*world.people.values(), *world.things.values(), *world.places.values())
        names = [each.name.split()[-1] for each in entities if each.name.lower() in told.lower()]
        if any(fact.lower() not in self.text.lower() for fact in (*names, *re.findall(r"\d+", told))):
            return True
        telling = telling_stems(told)
        return len(telling & telling_stems(self.text)) < FEWEST_KEPT * len(telling)

    def _has_stranger(self) -> bool:
        world = self.view.world
        here = [f"{each.name} {each.role}" for each in (world.you, *world.others_present()) if each.known]
        allowed = " ".join([self._given, *here, world.places[world.scene.place].name, *world.words.values()])
        pools = self.view.content.setting(world.setting).names.values()
        names = {
            *(word for each in world.people.values() for word in each.name.split()),
            *(n for pool in pools for n in pool),
        }
        capitalised = re.findall(r"\b[A-Z][a-z]+", self.text)
        named = {word.lower() for word in (*_NAME.findall(self.text), *names.intersection(capitalised))}
        new = named - {word.removesuffix("'s") for word in words(allowed)} - FILLER - set(_COMMON_SUBJECTS)
        return bool(new) or self._adds(wording().strangers, beyond=allowed)

    def _plays_the_character(self) -> bool:
        theirs = set(map(stem, wording().players_own)) - set(map(stem, words(self._given)))
        unquoted = _SPEECH.sub(" ", self.text.replace("’", "'"))
        return any(stem(word.lower()) in theirs for word in _OF_THE_PLAYER.findall(unquoted))


def _by_polarity(text: str) -> tuple[set[str], set[str]]:
    """The telling words that come straight after a negation, and all the others."""
    denied, affirmed, negating = set[str](), set[str](), False
    for word in words(_SPEECH.sub(" ", text)):
        if word in wording().negations or word.endswith("n't"):
            negating = True
        elif word not in FILLER:
            (denied if negating else affirmed).add(stem(word))
            negating = False
    return denied, affirmed
