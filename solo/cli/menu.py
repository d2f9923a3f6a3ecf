"""`solo` alone: a menu that leads to the other commands."""

import argparse
import sys
from collections.abc import Iterator
from importlib.metadata import version
from typing import TypeVar

from solo.cli.main import run_command
from solo.cli.saves import described
from solo.cli.scenarios import written_scenarios
from solo.content.library import bundled
from solo.content.validation import load
from solo.rules.registry import SYSTEM_IDS
from solo.storage import shelf
from solo.support.paths import content_root
from solo.support.text import one_line
from solo.support.words import mentions
from solo.terminal.piped import typed_lines
from solo.terminal.wrapping import window_width, wrapped

T = TypeVar("T")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--version", action="version", version=f"solo {version('soloplay')}")
    parser.add_argument("--plain", action="store_true", help="plain text, for a screen reader or a pipe")


def run(args: argparse.Namespace) -> int:
    try:
        words = _Menu(typed_lines()).command()
    except EOFError:
        return 0
    return run_command([*words, *(["--plain"] if args.plain else [])])


class _Menu:
    def __init__(self, lines: Iterator[str]) -> None:
        self._lines = lines
        self._words = load(content_root() / "rules" / "shared" / "menu.yaml", dict[str, str])

    def command(self) -> list[str]:
        latest = shelf.latest()
        going_on = (
            {f"{self._words['continue']}: {described(shelf.summary(latest))}": "continue"} if latest else {}
        )
        picked = self._pick("welcome", going_on | self._worded("quick", "new", "coach"))
        if picked == "continue":
            return ["resume"]
        games = {f"{(game := bundled(each).game).name}: {game.blurb}": each for each in SYSTEM_IDS}
        system = self._pick("which-game", games)
        if picked == "coach":
            return ["coach", "--system", system]
        if picked == "quick":
            return ["play", "--system", system, "--quick"]
        written = {f"{each.title}: {each.pitch}": [each.id] for each in written_scenarios(system)}
        story = self._pick("which-story", {self._words["generated"]: [], **written})
        length = self._pick("which-length", self._worded("standard", "short", "campaign"))
        return ["play", *story, "--system", system, "--length", length]

    def _worded(self, *keys: str) -> dict[str, str]:
        return {self._words[key]: key for key in keys}

    def _pick(self, question: str, choices: dict[str, T]) -> T:
        labels = list(choices)
        print(f"\n{self._words[question]}")
        for number, label in enumerate(labels, 1):
            print(*wrapped(label, window_width(), f"{number:>3}  "), sep="\n")
        while True:
            print("> " if sys.stdin.isatty() else "", end="", flush=True)
            line = one_line(next(self._lines, "/quit"))[:100].rstrip(".)")
            if line.lower() in ("/quit", "quit", "q"):
                raise EOFError
            named = [
                label
                for n, label in enumerate(labels, 1)
                if line == str(n) or mentions(label.split(":")[0], line)
            ]
            if len(named) == 1:
                return choices[named[0]]
            print(f"Type a number from 1 to {len(labels)}, or /quit.")
