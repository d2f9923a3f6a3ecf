"""A command's name, help and handler are registered together."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import TYPE_CHECKING, Literal

from solo.session.reply import Reply
from solo.support.errors import RefusedError
from solo.support.text import one_line
from solo.world.events import Event

if TYPE_CHECKING:
    from solo.session.session import Session

Handler = Callable[["Session", str], Reply]
Completer = Callable[["Session"], Iterable[str]]
Group = Literal["Look", "Steer", "Write", "Oracle", "Safety", "Practice", "Game"]


@dataclass(frozen=True)
class Command:
    name: str
    usage: str
    summary: str
    group: Group
    handler: Handler
    aliases: tuple[str, ...] = ()
    # What its argument can be, for completion.
    complete: Completer | None = None
    # It has nothing to work on until the first scene.
    needs_story: bool = False
    # Its argument keeps its line breaks.
    multiline: bool = False


COMMANDS: dict[str, Command] = {}
# They act for a PC, or overrule the GM, so the GM's seat has no use for them.
_PLAYERS_OWN = ("move", "spend", "switch", "redraw")


def command(
    usage: str,
    summary: str,
    group: Group,
    *,
    aliases: tuple[str, ...] = (),
    complete: Completer | None = None,
    needs_story: bool = False,
    multiline: bool = False,
) -> Callable[[Handler], Handler]:
    """`usage` starts with the name: `/cast [NAME]`."""

    def register(handler: Handler) -> Handler:
        name = usage.split()[0].removeprefix("/")
        COMMANDS[name] = Command(
            name, usage, summary, group, handler, aliases, complete, needs_story, multiline
        )
        return handler

    return register


def command_named(name: str) -> Command:
    known = {alias: each for each in COMMANDS.values() for alias in (each.name, *each.aliases)}
    name = name.lower().removeprefix("/")
    if name in known:
        return known[name]
    starting = [each for each in COMMANDS if name and each.startswith(name)]
    close = starting or get_close_matches(name[:40], known, n=1)
    hint = f"Did you mean /{known[close[0]].name}? " if close else ""
    raise RefusedError(f"There is no command /{name[:40]}. {hint}/help lists them.")


def run_command(session: "Session", line: str) -> Reply:
    name, argument = [*line.removeprefix("/").split(None, 1), "", ""][:2]
    found = command_named(name)
    if session.world.practice and found.name in _PLAYERS_OWN and (argument or found.name != "move"):
        raise RefusedError(session.view().word("coach-players-own"))
    if found.needs_story and not session.world.scene.number:
        return shown(session, session.view().word("story-not-begun"))
    return found.handler(session, argument.strip() if found.multiline else one_line(argument))


def shown(session: "Session", *lines: str, style: str = "") -> Reply:
    """A reply that only shows something."""
    return session.show(Event("note", "\n".join(lines), {"style": style} if style else {}))


def needs_argument(name: str) -> RefusedError:
    return RefusedError(f"Use it like this: {COMMANDS[name].usage}. {COMMANDS[name].summary}")
