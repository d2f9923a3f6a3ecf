"""The front ends that read plain lines: JSON for programs, and plain text for pipes and screen readers."""

import json
import re
import sys
from collections.abc import Callable, Iterator

from solo.session.lines import MOST_CHARACTERS
from solo.session.reply import Reply
from solo.session.session import Session
from solo.session.transcript import plain_lines

# Boxes, bars and pips. Whatever they draw is given in figures beside them.
_DRAWING = re.compile("[\u2500-\u25ff]+ ?")
_MOST_BYTES = 4 * MOST_CHARACTERS + 4


def typed_lines() -> Iterator[str]:
    """Of a line that is far too long, only enough is kept to refuse it."""
    while data := sys.stdin.buffer.readline(_MOST_BYTES):
        rest = data
        while len(rest) == _MOST_BYTES and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(_MOST_BYTES)
        try:
            yield data.decode("utf-8").rstrip("\r\n")
        except UnicodeDecodeError:
            yield data.decode("cp1252", errors="replace").rstrip("\r\n")


def run(session: Session, show: Callable[[Reply], None]) -> None:
    show(session.reply)
    for line in typed_lines():
        show(session.send(line))
        if session.reply.over or session.reply.quit:
            return


def show_json(reply: Reply) -> None:
    print(json.dumps(reply.to_json(), ensure_ascii=False), flush=True)


def show_plain(reply: Reply) -> None:
    """Long lines are left whole, since a screen reader pauses at each break."""
    print(_DRAWING.sub("", "\n".join(plain_lines(reply))))
    waiting = sys.stdin.isatty() and not (reply.over or reply.quit)
    print("> " if waiting else "", end="", flush=True)
