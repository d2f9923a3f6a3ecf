"""Bots for the GM's seat. They read the coach's own marking from the state, which a user cannot."""

import random

from solo.coach.craft import craft_of
from solo.content.library import bundled
from solo.session.session import Session
from tests.playing import SYSTEMS

DRILLS = [(system, drill) for system in SYSTEMS for drill in craft_of(bundled(system)).drills]


def practice(system, seed=1, **options):
    return Session.start(system, seed=seed, seat="gm", quick=True, length="short", **options)


def question_of(session):
    return session.world.practice.question


def number_of(session, wanted):
    """The first choice that `wanted` accepts; or else the one that the program's own GM makes."""
    question = question_of(session)
    if not question:
        return "1"
    own = [choice for choice in question.choices if choice.label == question.own]
    return str(question.choices.index([*filter(wanted, question.choices), *own][0]) + 1)


def follower(session):
    return number_of(session, lambda choice: False)


def making(*faults):
    return lambda session: number_of(session, lambda choice: choice.fault in faults)


def at_random(seed):
    chooser = random.Random(seed)
    return lambda session: str(chooser.randint(1, len(session.reply.prompt.options)))


def run(session, bot, until=None):
    """Gives every reply, up to the end or to the first prompt on the topic `until`."""
    replies = [session.reply]
    while not replies[-1].over and replies[-1].prompt.topic != until:
        assert len(replies) < 120, "the practice did not end"
        replies.append(session.send(bot(session)))
    return replies


def report_of(replies):
    return next(event for reply in replies for event in reply.events if "report" in event.fields)
