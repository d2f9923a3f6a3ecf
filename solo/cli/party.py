"""The flags for friends' characters, which `solo prep` and `solo coach` share."""

import argparse
from pathlib import Path

from solo.content.library import bundled
from solo.content.scenario import Scenario
from solo.prep.interview import interview
from solo.prep.party_file import friends_in, open_party, system_in
from solo.rules.registry import SYSTEM_IDS
from solo.support.notices import to_stderr
from solo.terminal.piped import typed_lines
from solo.world.friends import Friend


def add_party(parser: argparse.ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--party", metavar="FILE", help="your friends' characters, in YAML")
    either.add_argument("--new-party", metavar="FILE", help="answer questions to write that file first")


def take_system_from_party(args: argparse.Namespace) -> None:
    if args.party is not None and not (args.system or args.scenario):
        named = system_in(open_party(Path(args.party).expanduser()))
        args.system = named if named in SYSTEM_IDS else None


def chosen_party(args: argparse.Namespace, system: str, scenario: Scenario | None) -> list[Friend]:
    if args.party is None and args.new_party is None:
        return []
    path = Path(args.new_party if args.party is None else args.party).expanduser()
    if args.party is None:
        interview(path, bundled(system), typed_lines())
    friends = friends_in(open_party(path), bundled(system))
    written = {spec.name for spec in scenario.people.values()} if scenario else set()
    for name in (each.name for each in friends if each.name and each.name in written):
        to_stderr(f"Someone in this story is also called {name}.")
    return friends
