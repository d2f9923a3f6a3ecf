"""Finds the written actions, and the rules' own options, that a line may mean."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from solo.director import offers
from solo.engine.beats import end_beat
from solo.engine.readings import act
from solo.intent.grounding import tokens_of
from solo.intent.parsing import Line, Parser
from solo.intent.reader import Ranking, Reader
from solo.rules.registry import system_of
from solo.support.words import overlap, telling_stems
from solo.turn.context import Turn
from solo.world.actions import NO_ROLL, Attempt
from solo.world.conditions import template_of
from solo.world.decisions import Option, Task

# A match is taken at once from the first score, and offered from the second.
SURE, MAYBE = 0.72, 0.5
# In a finale the written actions are the story, so less will do.
FINALE_BONUS = 0.08
CLEAR_LEAD = 0.08
_EVERY_MOMENT = 99
_ASIDES = re.compile(r"\s*[(\[][^)\]]*[)\]]|:.*|, from the end.*")
_REFUSING = re.compile(r"(?:i )?(?:stop(?= \w+ing)|don't|do not|never|refuse to|no longer) ", re.IGNORECASE)


@dataclass(frozen=True)
class Candidate:
    label: str
    wordings: list[str]
    then: list[Task]
    attempt: Attempt | None = None
    # It belongs to this scene, and not to any.
    own: bool = False


@dataclass(frozen=True)
class Match:
    candidate: Candidate
    score: float

    @property
    def attempt(self) -> Attempt | None:
        return self.candidate.attempt


def written(turn: Turn, attempt: Attempt, line: str, *, own: bool = True) -> Candidate:
    taken = attempt.model_copy(update={"line": line})
    likes = [
        turn.narrator.fragment(each, attempt.cast) for each in (attempt.action.like if attempt.action else [])
    ]
    then = [act.later(taken.model_dump(exclude_defaults=True))]
    return Candidate(offers.label_of(turn, attempt), [attempt.label, *likes], then, attempt, own)


def candidates(turn: Turn, line: str) -> Iterator[Candidate]:
    yield from (written(turn, each, line) for each in offers.scene_attempts(turn))
    system, seen = system_of(turn), set()
    if turn.world.scene.kind != "finale":
        yield from (written(turn, each, line) for each in offers.averting(turn))
        yield from (written(turn, each, line, own=False) for each in offers.moments(turn, _EVERY_MOMENT))
    for option in (*system.spends(turn), *system.offers(turn)):
        if option.label not in seen:
            seen.add(option.label)
            yield _of_rules(option)


def _of_rules(option: Option) -> Candidate:
    """One that begins an attempt takes the beat. The rest are free, as they are under /spend."""
    begun = next(
        (Attempt.model_validate(each.args[0]) for each in option.then if each.name == "attempt"), None
    )
    likes = begun.action.like if begun and begun.action else []
    wordings = [_ASIDES.sub("", option.label), *likes]
    return Candidate(option.label, wordings, [*option.then, *([end_beat.later()] if begun else [])], begun)


@dataclass
class Matcher:
    parser: Parser
    reader: Reader
    line: Line
    ranking: Ranking

    def __post_init__(self) -> None:
        self.turn, self.lexicon, parts = self.parser.turn, self.parser.lexicon, self.line.parts
        self.refusal = not (parts.done or parts.said) or bool(
            _REFUSING.match(self.line.text) and not parts.denied
        )
        self.meant = self._plain(" ".join(parts.denied) if self.refusal and parts.denied else parts.meant)
        self.denied = "" if self.refusal else self._plain(" ".join(parts.denied))

    def _plain(self, text: str) -> str:
        masked = self.parser.grounder.masked(
            _REFUSING.sub("", text, count=1) if _REFUSING.match(text) else text
        )
        return re.sub(r"^(?:i |we )?(?:try to |attempt to |want to )?", "", self.reader.tidy(masked))

    def matches(self) -> list[Match]:
        """Best first, leaving out any that the line contradicts."""
        found = [Match(each, self._score(each)) for each in candidates(self.turn, self.line.text)]
        return sorted((each for each in found if each.score > 0), key=lambda each: -each.score)

    def _likeness(self, text: str, wordings: list[str]) -> float:
        if not text:
            return 0
        shared = [overlap(text, each) for each in wordings]
        meanings = self.reader.similarity(text, wordings)
        return max(0.7 * max(pair) + 0.3 * min(pair) for pair in zip(meanings, shared, strict=True))

    def _score(self, candidate: Candidate) -> float:
        line, attempt = self.line, candidate.attempt
        fitting = [each for each in candidate.wordings if bool(_REFUSING.match(each)) == self.refusal]
        deeds = {each: self.parser.deeds_in(each) for each in fitting}
        main = next(iter(deeds.get(candidate.wordings[0], [])), "")
        every = {deed for found in deeds.values() for deed in found}
        people = self._people_in(candidate)
        if not fitting or self._is_opposed(candidate, main, every) or self._is_for_another(candidate, people):
            return 0
        wordings = [self._plain(each) for each in fitting]
        likeness = self._likeness(self.meant, wordings)
        if self._likeness(self.denied, wordings) > likeness:
            return 0
        score = likeness + self._by_deed(candidate, every) + self._by_subject(candidate, wordings)
        if line.person in people or people & set(line.people):
            score += 0.06 if line.assumed else 0.14
        elif people and not candidate.own and (not attempt or line.people):
            score -= 0.15
        elif line.person and not line.assumed:
            score -= 0.1
        if attempt and attempt.move == self.ranking.label != NO_ROLL:
            score += 0.07
        if not candidate.own:
            score -= 0.06
        return score + FINALE_BONUS * (self.turn.world.scene.kind == "finale" and candidate.own)

    def _people_in(self, candidate: Candidate) -> set[str]:
        world = self.turn.world
        mentions = self.parser.grounder.mentions(tokens_of(candidate.label))
        target = [candidate.attempt.target] if candidate.attempt else []
        return {each for each in (*(m.id for m in mentions), *target) if each in world.people} - {world.lead}

    def _is_for_another(self, candidate: Candidate, people: set[str]) -> bool:
        """The line is aimed at one person, and the action at another."""
        line, target = self.line, candidate.attempt.target if candidate.attempt else ""
        if not line.person or line.assumed:
            return False
        if target in self.turn.world.people and line.person != target:
            # "Tell Ada about Ben" is not "Tell Ben about Ada".
            first = self.parser.parse(candidate.wordings[0]).person
            return line.person != first
        return bool(people) and line.person not in people

    def _is_opposed(self, candidate: Candidate, main: str, every: set[str]) -> bool:
        mine, attempt = self.lexicon.deeds.get(self.line.deed), candidate.attempt
        if not mine or self.line.deed in every:
            return False
        if any(self.lexicon.are_opposed(self.line.deed, each) for each in ([main] if main else every)):
            return True
        if not attempt:
            return False
        is_hostile = attempt.goal == "harm" or any(
            self.lexicon.deeds[each].stance in ("hostile", "firm") for each in every
        )
        if mine.stance == "hostile" and self.line.person:
            return not is_hostile and (mine.goal == "harm" or attempt.goal == "mend")
        is_flight = attempt.goal == "escape"
        return (mine.stance == "kind" and attempt.goal == "harm") or (
            mine.goal == "escape" and not is_flight and attempt.goal != "reach"
        )

    def _by_deed(self, candidate: Candidate, every: set[str]) -> float:
        mine, attempt = self.lexicon.deeds.get(self.line.deed), candidate.attempt
        if not mine:
            return 0
        if self.line.deed in every or mine.rolled_as in every:
            return 0.06 if mine.risk == "free" else 0.16
        if mine.risk == "free" and mine.rank < 3 and not (attempt and attempt.goal == mine.goal):
            # Looking at the door is not kicking it in.
            return -0.2 if self.ranking.label == NO_ROLL else -0.05
        return 0.05 if attempt and attempt.goal == mine.goal else -0.08

    def _by_subject(self, candidate: Candidate, wordings: list[str]) -> float:
        """Whether what the line is about comes into the action at all."""
        line, attempt = self.line, candidate.attempt
        names = [each.name for one in (line.thing, *line.about) if (each := self.turn.world.entity(one))]
        subject = line.subject if line.deed == "ask" else ""
        mine = telling_stems(
            " ".join([self.parser.grounder.masked(subject), line.object, *names])
        ) - telling_stems("what who why where how when which going happening know")
        if not mine:
            return 0
        if (mine | telling_stems(line.feature)) & telling_stems(" ".join([candidate.label, *wordings])):
            return 0.12
        told = (
            template_of(self.turn.world, attempt.action.success, attempt.cast)
            if attempt and attempt.action
            else ""
        )
        return (
            0.04
            if mine & telling_stems(told)
            else -0.14
            if line.deed in ("ask", "look", "search", "take")
            else -0.05
        )
