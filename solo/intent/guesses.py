"""The actions of a bundled scene that a line may mean, and whether one is likely enough to take."""

from dataclasses import dataclass, replace

from solo.director import offers
from solo.engine.beats import end_line
from solo.intent.candidates import Candidate, written
from solo.intent.line import Line
from solo.intent.parsing import Parser
from solo.intent.reader import Ranking, Reader
from solo.intent.recognising import Recogniser
from solo.rules.flow import begin_attempt
from solo.world.actions import NO_ROLL, Attempt

# The chance at which an action is taken unasked. The more a mistake would cost, the higher it is: an answer
# changes nothing, and a roll is shown before it is made.
_ANSWER, _ROLL, _DEED, _FINAL_DEED = 0.5, 0.55, 0.65, 0.9
_WORTH_OFFERING, _WORTH_OFFERING_IN_FINALE = 0.2, 0.06


@dataclass(frozen=True)
class Guess:
    candidate: Candidate
    chance: float
    is_sure: bool


def guesses(parser: Parser, reader: Reader, line: Line, ranking: Ranking) -> list[Guess] | None:
    """Best first. None if nothing is foreseen here, or for a refusal, which looks like what it refuses."""
    recogniser = Recogniser(parser, reader, line, ranking)
    if line.is_refusal or not recogniser.foreseen.like:
        return None
    turn, scene, unlisted = parser.turn, parser.world.scene, recogniser.foreseen.unlisted
    # Those already taken are weighed too, so that their lines do not fall to a neighbour.
    attempts = offers.attempts_at(turn, offers.scene_actions(turn) | unlisted)
    least = _WORTH_OFFERING_IN_FINALE if scene.kind == "finale" else _WORTH_OFFERING
    ranked = sorted(zip(recogniser.chances_of(attempts), attempts, strict=True), key=lambda each: -each[0])
    best = max([*(chance for chance, _ in ranked), 1 - sum(chance for chance, _ in ranked)])
    found = []
    for chance, attempt in ranked:
        is_answer = attempt.action_id in unlisted and attempt.move == NO_ROLL
        is_sure = chance == best and chance >= _needed(attempt, is_answer=is_answer)
        if attempt.action_id not in scene.taken and chance >= (_WORTH_OFFERING if is_answer else least):
            candidate = written(turn, attempt, line.text)
            found.append(Guess(_as_answer(candidate) if is_answer else candidate, chance, is_sure))
    return found


def _needed(attempt: Attempt, *, is_answer: bool) -> float:
    if attempt.move != NO_ROLL:
        return _ROLL
    return _ANSWER if is_answer else _FINAL_DEED if offers.settles(attempt) else _DEED


def _as_answer(candidate: Candidate) -> Candidate:
    """It is as quick as any other look or question."""
    assert candidate.attempt
    return replace(candidate, then=[begin_attempt(candidate.attempt), end_line.later()])
