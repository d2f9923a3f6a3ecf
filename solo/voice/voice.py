"""The optional language model. It changes wording, never the game, and its failures cost only a notice."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, replace

from solo.content.library import Content
from solo.narration.templates import template
from solo.support.text import one_line, slug
from solo.turn.context import Turn
from solo.voice import passages
from solo.voice.checks import Reply
from solo.voice.client import Client, TooSlowError, VoiceError
from solo.voice.wording import wording
from solo.world.actions import NO_ROLL
from solo.world.events import Event

# Waits up to so many seconds for the event. False means that the player skipped the wait.
Wait = Callable[[threading.Event, float], bool]

MOST_TOKENS = 250
RETELLING_TEMPERATURE = 0.6
# After this many timeouts in a row, so many requests are passed over, or every turn would wait in vain.
TIMEOUTS_BORNE = 2
REQUESTS_RESTED = 10


def wait_quietly(done: threading.Event, seconds: float) -> bool:
    done.wait(seconds)
    return True


@dataclass
class Voice:
    client: Client
    notify: Callable[[str], None]
    wait: Wait = wait_quietly
    _last_problem: str = ""
    _timeouts: int = 0
    _resting: int = 0

    def retold(self, view: Turn, events: list[Event], line: str) -> list[Event]:
        """The same events, with whichever retellings pass the checks."""
        events = list(events)
        for passage in passages.passages_of(events, line):
            text = self._ask(
                passages.instructions(view), passages.request(view, passage), RETELLING_TEMPERATURE
            )
            if text is None:
                break
            if not Reply(view, passage, text).objection():
                told = events[passage.index]
                events[passage.index] = replace(told, text=text, fields=told.fields | {"voiced": True})
        return events

    def reading(self, content: Content, line: str) -> str | None:
        """The move that the model takes a line for, if it names just one."""
        moves = content.game.moves
        labels = "\n".join(f"{key}: {move.hint}" for key, move in moves.items())
        instructions = template(wording().reader).render({"game": content.game.name})
        text = self._ask(
            instructions, template(wording().reading).render({"labels": labels, "line": line}), 0
        )
        named = [label for label in (*moves, NO_ROLL) if f"-{label}-" in f"-{slug(text or '')}-"]
        return named[0] if len(named) == 1 else None

    def _ask(self, instructions: str, request: str, temperature: float) -> str | None:
        if self._resting:
            self._resting -= 1
            return None
        done, results = threading.Event(), list[str | VoiceError]()

        def work() -> None:
            try:
                results.append(self.client.complete(instructions, request, MOST_TOKENS, temperature))
            except VoiceError as error:
                results.append(error)
            finally:
                done.set()

        threading.Thread(target=work, daemon=True).start()
        if not self.wait(done, self.client.settings.voice_timeout):
            return None
        result = results[0] if results else TooSlowError()
        if isinstance(result, VoiceError):
            self._report(result)
            return None
        self._last_problem, self._timeouts = "", 0
        return None if self.client.key and self.client.key in result else one_line(result)

    def _report(self, error: VoiceError) -> None:
        self._timeouts = self._timeouts + 1 if isinstance(error, TooSlowError) else 0
        self._resting = REQUESTS_RESTED if self._timeouts >= TIMEOUTS_BORNE else 0
        if str(error) != self._last_problem:
            self._last_problem = str(error)
            self.notify(f"The language model {error}, so the GM's own words are used. Try `solo doctor`.")
