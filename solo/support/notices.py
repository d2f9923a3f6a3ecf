"""Notices are no part of a game, so they stay off standard output."""

import sys

from solo.support.text import printable


def to_stderr(notice: str) -> None:
    print(f"solo: {printable(notice)}", file=sys.stderr, flush=True)
