"""Ways of playing that many tests share."""

import random

from solo.rules.registry import SYSTEM_IDS
from solo.session.session import Session

SYSTEMS = list(SYSTEM_IDS)


def quick(system, seed=1, **options):
    return Session.start(system, seed=seed, quick=True, **options)


def random_line(reply, chooser):
    if reply.prompt.dice:
        return " ".join(str(chooser.randint(1, 6)) for _ in range(reply.prompt.dice))
    return str(chooser.randint(1, len(reply.prompt.options)))


def play_until(session, reached, seed=0, most=600):
    """Answers at random until `reached(reply)`, or the game is over. Gives every reply."""
    chooser, replies = random.Random(seed), [session.reply]
    while not (replies[-1].over or reached(replies[-1])):
        assert len(replies) < most, "the game did not get there"
        replies.append(session.send(random_line(replies[-1], chooser)))
    return replies


def play_out(session, seed=0, most=600):
    return play_until(session, lambda reply: False, seed, most)


def events_of(replies, *kinds):
    return [event for reply in replies for event in reply.events if event.kind in kinds]


def has(kind):
    return lambda reply: any(event.kind == kind for event in reply.events)


def asks(topic):
    return lambda reply: reply.prompt.topic == topic


def state_of(session):
    return session.world.model_dump_json()
