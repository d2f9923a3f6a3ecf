"""solo resume"""

import argparse
from pathlib import Path

from solo.cli.playing import add_front_end, run_game
from solo.session.session import Session
from solo.storage import shelf
from solo.support.errors import SoloError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "save", nargs="?", metavar="SAVE", help="a name or a path; the default is the latest game"
    )
    add_front_end(parser)


def chosen_save(args: argparse.Namespace) -> Path:
    path = shelf.latest() if args.save is None else shelf.existing(args.save)
    if not path:
        raise SoloError("There is no saved game yet. `solo` starts one.")
    return path


def run(args: argparse.Namespace) -> int:
    return run_game(Session.resume(chosen_save(args)), args)
