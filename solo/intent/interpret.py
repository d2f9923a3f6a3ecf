"""Turns a typed line into what the engine should do."""

from solo.director.offers import scene_attempts
from solo.engine.readings import act, can_be_made, clarify, correction_key
from solo.intent.names import known_people, mentioned
from solo.intent.reader import Reader
from solo.turn.context import Turn
from solo.world.actions import Attempt
from solo.world.decisions import Task

_SAME_ACTION = 0.6


def attempt_from(turn: Turn, line: str, move: str) -> Attempt:
    """The line as an attempt at a given move."""
    world, info = turn.world, turn.content.game.moves.get(move)
    targets = mentioned(
        world, line, [*world.others_present(), *(each for each in world.things.values() if each.known)]
    )
    return Attempt(
        actor=world.lead,
        label=line,
        goal=info.goal if info else "learn",
        move=move,
        target=targets[0].id if targets else "",
        typed=True,
        voluntary=True,
    )


def interpret(turn: Turn, line: str, reader: Reader) -> Task:
    for attempt in scene_attempts(turn):
        wordings = [attempt.label, *(attempt.action.like if attempt.action else [])]
        if max(reader.similarity(line, wordings)) >= _SAME_ACTION:
            return act.later(attempt.model_dump(exclude_defaults=True))
    ranking = reader.rank(line, [person.name for person in known_people(turn.world)])
    corrected = turn.world.corrections.get(correction_key(line))
    attempts = [attempt_from(turn, line, move) for move in ([corrected] if corrected else ranking.labels)]
    readings = [each.model_dump(exclude_defaults=True) for each in attempts if can_be_made(turn, each)]
    if readings and (corrected or (ranking.sure and can_be_made(turn, attempts[0]))):
        return act.later(readings[0])
    return clarify.later(readings[:3])
