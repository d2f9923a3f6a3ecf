"""Finds the command, imports only its module, and turns errors into a line and an exit status.

A command's module has `add_arguments(parser)` and `run(args) -> int`.
"""

import argparse
import io
import os
import sys
from importlib import import_module
from typing import NoReturn

from solo.cli.quick_start import start_quickly
from solo.support.errors import SoloError, UsageError
from solo.support.text import one_line, printable

COMMANDS = {
    "play": "Play a scenario, or a newly generated story.",
    "resume": "Go on with a saved game.",
    "coach": "Practise as the GM of a table of simulated players.",
    "scenarios": "List the written scenarios.",
    "saves": "List, rename or delete saved games.",
    "export": "Write a game's journal as Markdown, HTML, Lonelog or JSON.",
    "roll": "Roll dice.",
    "ask": "Ask the oracle a yes/no question.",
    "table": "List the tables, or roll on one.",
    "import": "Add the tables in a file to your library.",
    "odds": "Draw the exact odds of a roll.",
    "which": "Say which move, Trait or Approach a line triggers.",
    "check": "Check a scenario, or all the bundled content.",
    "simulate": "Let bots play, and report the measures.",
    "prep": "Write a kit for running a game at a real table.",
    "config": "Show or change the settings.",
    "doctor": "Try the optional models, and say how to mend them.",
    "new": "Write a small scenario to start from.",
}
_MODULES = {"import": "import_tables"}
_INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, in place of the whole usage."""
        raise UsageError(f"{one_line(message).rstrip('.')}. See `{self.prog} --help`.")


def _overview() -> _Parser:
    parser = _Parser(
        prog="solo", description="A game master for the terminal. With no command, it shows a menu."
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    return parser


def run_command(words: list[str]) -> int:
    if words and words[0] in COMMANDS:
        name, words = words[0], words[1:]
        parser = _Parser(prog=f"solo {name}", description=COMMANDS[name])
    else:
        name, parser = "menu", _overview()
    if name == "menu" and {"-h", "--help"} & set(words):
        parser.print_help()
        return 0
    command = import_module(f"solo.cli.{_MODULES.get(name, name)}")
    command.add_arguments(parser)
    status: int = command.run(parser.parse_args(words))
    return status


def _prepare_streams() -> None:
    """All are UTF-8. One that was closed reads as empty, or takes what is written and drops it."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if (stream := getattr(sys, name)) is None:
            nowhere = os.open(os.devnull, os.O_RDWR)
            setattr(sys, name, os.fdopen(nowhere, mode, encoding="utf-8", errors="replace"))
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def main(argv: list[str] | None = None) -> int:
    start_quickly()
    _prepare_streams()
    try:
        status = run_command(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except SoloError as error:
        print(f"solo: {printable(str(error))}", file=sys.stderr)
        return error.exit_status
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Keep Python from complaining as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        print(f"solo: {printable(where)}{error.strerror or error}.", file=sys.stderr)
        return 1
    return status
