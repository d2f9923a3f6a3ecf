"""Completes commands and their arguments as they are typed, and names in free text on Tab."""

from collections.abc import Iterable, Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from solo.session.session import Session
from solo.support.errors import SoloError

MOST_COMPLETIONS = 60


class GameCompleter(Completer):
    def __init__(self, session: Session) -> None:
        self._session = session

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        if not typed.startswith("/") and not complete_event.completion_requested:
            return
        from solo.session.commands import COMMANDS
        from solo.session.commands.story import things_to_see

        name, space, argument = typed[1:].partition(" ")
        if not typed.startswith("/"):
            yield from _matching(typed.rpartition(" ")[2], things_to_see(self._session))
        elif not space:
            for command in sorted(COMMANDS.values(), key=lambda each: each.name):
                if command.name.startswith(name.lower()):
                    yield Completion(f"/{command.name}", -len(typed), display_meta=command.summary)
        elif name in COMMANDS and (complete := COMMANDS[name].complete):
            try:
                yield from _matching(argument, complete(self._session))
            except (SoloError, OSError):
                # The command itself will say what is wrong.
                return


def _matching(typed: str, choices: Iterable[str]) -> Iterator[Completion]:
    """Those that start with what was typed; else those that have it inside."""
    wanted, unique = typed.casefold(), list(dict.fromkeys(choices))
    starting = [each for each in unique if each.casefold().startswith(wanted)]
    for choice in (starting or [each for each in unique if wanted in each.casefold()])[:MOST_COMPLETIONS]:
        yield Completion(choice, -len(typed))
