"""How likely a line is to mean each action of a bundled scene, listed or not, or else none of them."""

from dataclasses import dataclass
from functools import cached_property

from solo.director import offers
from solo.director.foreseen import foreseen_in
from solo.intent.chances import chances
from solo.intent.conversation import Conversation
from solo.intent.likeness import Likeness, Meaning, Signs
from solo.intent.line import Line
from solo.intent.parsing import Parser
from solo.intent.reader import Ranking, Reader
from solo.support.words import words
from solo.world.actions import NO_ROLL, Attempt

_SHORT_LINE = 3
_ERRANDS = ("look", "search", "go", "leave", "wait", "take", "phone", "inventory", "recall")


@dataclass
class Recogniser:
    parser: Parser
    reader: Reader
    line: Line
    ranking: Ranking

    def __post_init__(self) -> None:
        self.turn, self.world = self.parser.turn, self.parser.world
        self.foreseen = foreseen_in(self.turn, self.world.scene.id)

    def chances_of(self, attempts: list[Attempt]) -> list[float]:
        """What they leave short of 1 is the chance that the line means none of them."""
        typed, meanings = words(self.line.text), [*map(self._meaning, attempts)]
        verbatim = [typed in map(words, each.wordings) for each in meanings]
        if any(verbatim):
            return [each / sum(verbatim) for each in verbatim]
        return chances(self._signs(attempts, meanings), with_model=self.reader.uses_model)[:-1]

    def signs(self, attempts: list[Attempt]) -> list[Signs]:
        """For each attempt, and last for none of them."""
        return self._signs(attempts, [*map(self._meaning, attempts)])

    def _signs(self, attempts: list[Attempt], meanings: list[Meaning]) -> list[Signs]:
        alike = Likeness(self.parser, self.reader, self.line.text).signs(meanings)
        return [
            *(each | self._of_rules(one) for each, one in zip(alike, attempts, strict=True)),
            self._of_none,
        ]

    def _meaning(self, attempt: Attempt) -> Meaning:
        narrator, action, cast = self.turn.narrator, attempt.action, attempt.cast
        likes = [*(action.like if action else ()), *self.foreseen.like.get(attempt.action_id, ())]
        return Meaning(
            [
                attempt.label,
                *(narrator.fragment(each, cast) for each in likes if narrator.can_tell(cast, each)),
            ],
            narrator.render(action.success, cast) if action else "",
            frozenset({attempt.target} & self.world.people.keys()),
        )

    def _of_rules(self, attempt: Attempt) -> Signs:
        line, is_rolled = self.line, attempt.move != NO_ROLL
        is_aimed = bool(line.person) and not line.assumed and attempt.target in self.world.people
        return {
            "rolled": is_rolled,
            "settles": offers.settles(attempt),
            "unlisted": attempt.action_id in self.foreseen.unlisted,
            "same-move": is_rolled and attempt.move == self.ranking.label,
            "both-free": not is_rolled and self.ranking.label == NO_ROLL,
            "both-rolled": is_rolled and self.ranking.label != NO_ROLL,
            "same-target": is_aimed and line.person == attempt.target,
            "other-target": is_aimed and line.person != attempt.target,
        }

    @cached_property
    def _of_none(self) -> Signs:
        line, world = self.line, self.world
        person = world.people.get(line.person) if line.person in world.scene.present else None
        is_asked = person and line.deed in ("ask", "show")
        return {
            "none": 1,
            "none-in-finale": world.scene.kind == "finale",
            "none-short": len(words(line.text)) <= _SHORT_LINE,
            "none-long": len(words(line.text)) / 20,
            "none-absent": bool(line.person) and not person,
            "none-of-companion": line.person in world.party and not line.assumed,
            "none-feature": line.deed == "look" and bool(line.feature or line.thing),
            "none-talk": bool(
                person and is_asked and Conversation(self.turn, self.reader, line, person).written_answer()
            ),
            **{f"none-{deed}": line.deed == deed for deed in _ERRANDS},
        }
