"""Scores how well a line fits each written action. Likeness of meaning is only a start: the deed, the person
and the object must agree too."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from solo.intent.candidates import Candidate
from solo.intent.contradicting import is_for_another, is_opposed
from solo.intent.grounding import tokens_of
from solo.intent.line import Line
from solo.intent.parsing import Parser
from solo.intent.reader import Ranking, Reader
from solo.intent.wondering import OPEN_QUESTION
from solo.support.words import mentions, overlap, telling_stems
from solo.world.actions import NO_ROLL
from solo.world.conditions import template_of

# A match is taken at once from the first score, and offered from the second.
SURE, MAYBE = 0.72, 0.5
CLEAR_LEAD = 0.08
# In a finale the written actions are the story, so one is offered on less.
FINALE_MAYBE = 0.22
_REFUSING = re.compile(r"(?:i )?(?:stop(?= \w+ing)|don'?t|do not|never|refuse to|no longer) ", re.IGNORECASE)
# A label says "your" where the player says "my".
_YOURS = re.compile(r"\byour(?=self\b|\b)")
_LEAD_IN = re.compile(r"^(?:i |we )?(?:try to |attempt to |want to )?")
_ASKING = re.compile(
    r"^.*?\b(?:ask|asks|question|talk to|talk with|speak to)\b(?: him| her| them)?(?: about)?"
)
_EMPTY = telling_stems("what who why where how when which going happening know he him")


@dataclass(frozen=True)
class Match:
    candidate: Candidate
    score: float


@dataclass
class Matcher:
    parser: Parser
    reader: Reader
    line: Line
    ranking: Ranking

    def __post_init__(self) -> None:
        self.world, self.lexicon, parts = self.parser.world, self.parser.lexicon, self.line.parts
        self.least = FINALE_MAYBE if self.world.scene.kind == "finale" else MAYBE
        self.deed = self.lexicon.deeds.get(self.line.deed)
        self.refusal = self.line.is_refusal or bool(_REFUSING.match(self.line.text) and not parts.denied)
        self.meant = self._plain(" ".join(parts.denied) if self.line.is_refusal else parts.meant)
        for subject, gloss in (("refusing", "say no and refuse"), ("agreeing", "say yes and agree")):
            if parts.said and self.line.deed == "talk" and self.lexicon.opens_with(parts.said[0], subject):
                self.meant = gloss
        self.denied = "" if self.refusal else self._plain(" ".join(parts.denied))

    def matches(self, candidates: Iterable[Candidate]) -> list[Match]:
        """Those worth offering, best first. What any scene could offer is kept only if it is a sure match."""
        found = [Match(each, self._score(each)) for each in candidates]
        kept = [each for each in found if each.score >= (self.least if each.candidate.own else SURE)]
        own = [each for each in kept if each.candidate.own and each.score >= SURE]
        return sorted(own or kept, key=lambda each: -each.score)

    def _plain(self, text: str) -> str:
        refusing = _REFUSING.match(text)
        masked = self.parser.grounder.masked(text[refusing.end() :] if refusing else text)
        return _LEAD_IN.sub("", self.reader.tidy(masked))

    def _likeness(self, text: str, wording: str) -> float:
        if self.line.deed == "ask" and not self.line.parts.said:
            # All questions start alike, so only what they are about is compared.
            text, wording = (_ASKING.sub("", each).strip() or "what is going on" for each in (text, wording))
        ours, theirs = telling_stems(text), telling_stems(wording)
        shared = max(
            overlap(text, wording), min(0.45 + 0.15 * len(theirs), 0.9) if theirs and theirs <= ours else 0
        )
        meaning = self.reader.similarity(text, [wording])[0] if self.reader.uses_model else shared
        return 0.75 * max(meaning, shared) + 0.25 * min(meaning, shared)

    def _score(self, candidate: Candidate) -> float:
        fitting = [each for each in candidate.wordings if bool(_REFUSING.match(each)) == self.refusal]
        plain = {each: _YOURS.sub("my", self._plain(each)) for each in fitting}
        likeness = {each: self._likeness(self.meant, plain[each]) for each in fitting}
        if max(likeness.values(), default=0) < (0.1 if candidate.own else 0.4) and not (
            fitting and self._has_same_aim(candidate)
        ):
            return 0
        deeds = {each: self.parser.deeds_in(each) for each in fitting}
        people = self._people_in(candidate)
        if is_opposed(
            self.lexicon, self.line, candidate, [d for each in deeds.values() for d in each]
        ) or is_for_another(self.parser, self.line, candidate, people):
            return 0
        if self.denied and max(self._likeness(self.denied, each) for each in plain.values()) > max(
            likeness.values()
        ):
            return 0
        score = max(likeness[each] + self._by_deed(deeds[each], candidate) for each in fitting)
        score += self._by_person(candidate, people) + self._by_subject(candidate) + self._by_move(candidate)
        return max(score, self.least) if self._has_same_aim(candidate) else score

    def _has_same_aim(self, candidate: Candidate) -> bool:
        """It wants the same of the same person, or of the same object: worth offering, however worded."""
        line, attempt = self.line, candidate.attempt
        if candidate.own and self.world.scene.kind == "finale" and line.person in self._people_in(candidate):
            return True
        is_risky = self.ranking.label != NO_ROLL or line.deed in ("take", "use", "wait", "search")
        if candidate.own and is_risky and line.noun and mentions(" ".join(candidate.wordings), line.noun):
            return True
        if not (candidate.own and attempt and self.deed and line.person and attempt.target == line.person):
            return False
        if line.deed == "ask":
            deeds = self.parser.deeds_in(attempt.label)
            return not line.assumed and ("ask" in deeds or ("talk" in deeds and attempt.goal == "learn"))
        return (
            self.deed.risk != "free"
            and attempt.goal == self.deed.goal
            and attempt.move in self.lexicon.moves_for(line.deed)
        )

    def _people_in(self, candidate: Candidate) -> set[str]:
        named = [
            each.id for text in candidate.wordings for each in self.parser.grounder.mentions(tokens_of(text))
        ]
        target = [candidate.attempt.target] if candidate.attempt else []
        return {each for each in (*named, *target) if each in self.world.people} - {self.world.lead}

    def _by_deed(self, deeds: list[str], candidate: Candidate) -> float:
        mine, attempt = self.deed, candidate.attempt
        if not mine:
            # An unknown verb is at least not a known one.
            is_question = bool(OPEN_QUESTION.match(self.line.text)) and candidate.is_enquiry(self.parser)
            return 0.1 if is_question else -0.15 if deeds and not self.refusal else 0
        if self.line.deed in deeds or mine.rolled_as in deeds:
            return 0.03 if mine.risk == "free" else 0.16
        if self.line.parts.said or self.line.deed == "talk" or (mine.social and deeds == ["talk"]):
            return 0
        goals = {self.lexicon.deeds[each].goal for each in deeds if self.lexicon.deeds[each].risk != "free"}
        if mine.risk != "free" and attempt and mine.goal in {attempt.goal, *goals}:
            return 0.04
        if (
            mine.goal == "learn"
            and not goals - {"learn"}
            and attempt
            and attempt.goal == "learn"
            and "take" not in deeds
        ):
            return -0.03
        if (
            mine.risk == "high"
            and deeds
            and attempt
            and attempt.move not in self.lexicon.moves_for(self.line.deed)
        ):
            return -0.25
        # Looking at the door is not kicking it in.
        return -0.3 if deeds and mine.risk == "free" and self.ranking.label == NO_ROLL else -0.12

    def _by_person(self, candidate: Candidate, people: set[str]) -> float:
        line = self.line
        if line.person in people or people & {*line.people}:
            return (0.04 if line.assumed else 0.14) + 0.07 * self._has_same_aim(candidate)
        if people and not line.people and not line.parts.said and not (self.deed and self.deed.social):
            return -0.08
        return -0.1 if line.person and not line.assumed else 0

    def _by_move(self, candidate: Candidate) -> float:
        attempt = candidate.attempt
        if not attempt:
            return 0
        return 0.07 * (attempt.move == self.ranking.label != NO_ROLL) - 0.1 * (not candidate.own)

    def _by_subject(self, candidate: Candidate) -> float:
        """Whether what the line is about comes into the action at all."""
        line, attempt = self.line, candidate.attempt
        names = [each.name for one in (line.thing, *line.about) if (each := self.world.entity(one))]
        subject = self.parser.grounder.masked(line.subject) if line.deed == "ask" else ""
        mine = telling_stems(" ".join([subject, line.object, *names])) - _EMPTY
        if not mine:
            return 0
        if (mine | telling_stems(line.feature)) & telling_stems(" ".join(candidate.wordings)):
            return 0.1
        told = (
            template_of(self.world, attempt.action.success, attempt.cast)
            if attempt and attempt.action
            else ""
        )
        if mine & telling_stems(told):
            return 0.1 if line.deed == "ask" else 0.04
        return -0.14 if self.deed and self.deed.risk == "free" and not self.deed.social else -0.05
