"""Whom "her" means, and what "it" does: the last one mentioned who fits."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from solo.intent.grounding import DETERMINERS, Grounder, Mention, Token, tokens_of
from solo.intent.phrasing import phrase_of
from solo.turn.context import Turn
from solo.world.entities import Person

_PRONOUNS = {
    "her": "she", "she": "she", "him": "he", "his": "he", "he": "he", "them": "they", "their": "they",
    "it": "it", "its": "it",
}  # fmt: skip
_MOST_PASSAGES = 8


@dataclass
class Referents:
    turn: Turn
    # The latest first. The player's own lines start with "> ".
    recent: Sequence[str]
    # The line names the player's own character, so "his" may be "my".
    is_third_person: bool = False

    @cached_property
    def _lately(self) -> list[Mention]:
        """The latest first. A companion's chatter draws no attention from whoever the scene is about."""
        world, grounder = self.turn.world, Grounder(self.turn)
        found: list[Mention] = []
        aside: list[Mention] = []
        for passage in self.recent[:_MOST_PASSAGES]:
            typed, mentions = passage.startswith("> "), grounder.mentions(tokens_of(passage))
            for each in mentions if typed else reversed(mentions):
                is_aside = not typed and (each.id in world.party or each.id == world.scene.friend)
                (aside if is_aside else found).append(each)
        here = [Mention("person", who, 0, 0) for who in (*world.scene.needed, *world.scene.present)]
        strangers = [each for each in here if each.id not in world.party]
        return [each for each in (*found, *strangers, *aside, *here) if each.id != world.lead]

    def is_looming(self, person: Person) -> bool:
        """Something uncanny that this scene has told of is within reach, though not listed as present."""
        is_told_of = any(
            person.name.lower() in each.lower() for each in self.recent if not each.startswith("> ")
        )
        return person.age == "ageless" and person.id not in self.turn.world.scene.seen and is_told_of

    def listener(self, besides: Sequence[str] = ()) -> str:
        present = self.turn.world.scene.present
        return next((each.id for each in self._lately if each.id in present and each.id not in besides), "")

    def pronouns(self, tokens: Sequence[Token], named: Sequence[Mention], start: int) -> Iterator[Mention]:
        for at in range(start, len(tokens)):
            wanted = _PRONOUNS.get(tokens[at].word)
            is_possessive = tokens[at].word in ("his", "their") or (
                tokens[at].word == "her"
                and bool(phrase_of(tokens[at + 1 : at + 2]))
                and tokens[at + 1].word not in DETERMINERS
            )
            if wanted and not (
                is_possessive and self.is_third_person and wanted == self.turn.world.you.pronouns
            ):
                earlier = [each for each in reversed(named) if each.end <= at]
                if found := self._fitting(wanted, [*earlier, *self._lately]):
                    yield Mention(found.kind, found.id, at, at + 1, is_possessive)

    def _fitting(self, pronouns: str, candidates: list[Mention]) -> Mention | None:
        world = self.turn.world
        people = [each for each in candidates if each.kind == "person" and each.id != world.lead]
        fitting = [each for each in people if world.people[each.id].pronouns == pronouns]
        here = [each for each in fitting if each.id in world.scene.present]
        if pronouns == "it":
            return next(
                (each for each in candidates if each in here or each.kind in ("thing", "feature")), None
            )
        if pronouns == "they":
            # "Them" may also be several people, of whom the first stands for all.
            here = here or [each for each in people if each.id in world.scene.present]
        # Someone whom the scene tells of, though out of reach, comes before a companion whom it has not.
        here = [each for each in here if each.end or each.id not in world.party]
        return next(iter(here or fitting), None)
