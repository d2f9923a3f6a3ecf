"""Has a bot play one game, and keeps what the measures need."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from solo.content.scenario import Scenario
from solo.dice.stream import Stream
from solo.session.reply import Reply
from solo.session.session import Session
from solo.session.transcript import plain_lines
from solo.simulate.bots import BOTS
from solo.simulate.prose import masked_sentences, prose_faults
from solo.support.settings import Settings
from solo.world.events import Event
from solo.world.state import Length, World

MOST_INPUTS = 1500
CAMPAIGN_EPISODES = 4


@dataclass(frozen=True)
class Plan:
    system: str
    bot: str
    seed: int
    length: Length = "standard"
    scenario: Scenario | None = None


@dataclass
class Played:
    plan: Plan
    # Why it did not reach an ending, if it did not.
    error: str = ""
    inputs: int = 0
    words: int = 0
    scenes: int = 0
    grade: str = ""
    failed_rolls: int = 0
    unanswered_rolls: int = 0
    threads: int = 0
    unanswered_threads: int = 0
    sentences: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    moves: Counter[str] = field(default_factory=Counter)
    tallies: Counter[str] = field(default_factory=Counter)
    sources: set[str] = field(default_factory=set)
    transcript: list[str] = field(default_factory=list)
    # What the last failed roll is still owed: a GM move, then a change.
    owed: list[str] = field(default_factory=list)


def play(plan: Plan) -> Played:
    played = Played(plan)
    try:
        _play(plan, played)
    except Exception as error:
        played.error = f"{type(error).__name__}: {error}"
    return played


def _play(plan: Plan, played: Played) -> None:
    kind = BOTS[plan.bot]
    options: dict[str, Any] = {
        "quick": True,
        "length": plan.length,
        "dice": kind.dice,
        "settings": Settings(reader="off"),
    }
    with Session.start(plan.system, seed=plan.seed, scenario=plan.scenario, **options) as session:
        session.strict = True
        bot, reply, before = kind(session, Stream(f"bot:{plan.seed}")), session.reply, session.world
        while True:
            _observe(played, session, before, reply)
            if not reply.prompt:
                break
            if played.inputs >= MOST_INPUTS:
                raise RuntimeError(f"no ending after {MOST_INPUTS} inputs")
            enough = reply.prompt.topic == "episode" and session.world.episode.number >= CAMPAIGN_EPISODES
            line = "/finale" if enough else bot.line(reply, reply.prompt)
            played.transcript += ["", f"> {line}"]
            played.inputs += 1
            before, reply = session.world, session.send(line)
        threads = [each for each in session.world.threads.values() if each.status != "unopened"]
        played.threads, played.unanswered_threads = len(threads), sum(not each.answer for each in threads)
        played.scenes, played.grade = reply.scene, session.world.episode.grade or ""
        played.unanswered_rolls += bool(played.owed)


def _observe(played: Played, session: Session, before: World, reply: Reply) -> None:
    played.transcript += plain_lines(reply)
    played.tallies.update(reply.tallies)
    played.sources.update(session.world.used)
    played.faults += prose_faults(reply.events, before, session.world, session.content)
    previous = ""
    for event in reply.events:
        if event.kind == "error":
            raise RuntimeError(event.text)
        if event.kind == "narration":
            played.words += len(event.text.split())
            played.sentences += masked_sentences(event.text, session.world)
        if event.kind == "gm-move":
            played.moves[event.fields["move"]] += 1
        if event.kind == "roll":
            _observe_roll(played, event, together=previous == "roll")
        elif played.owed[:1] == [event.kind]:
            played.owed.pop(0)
        previous = event.kind


def _observe_roll(played: Played, roll: Event, *, together: bool) -> None:
    """The two rolls of a conflict come together, and are answered together."""
    if not together:
        played.unanswered_rolls += bool(played.owed)
        played.owed = []
    if roll.is_failed_roll:
        played.failed_rolls += 1
        played.owed = ["gm-move", "change"]
