"""solo check"""

import argparse
import sys

from solo.checking.bundled import game_problems
from solo.checking.scenarios import scenario_problems
from solo.cli.options import add_json, print_json
from solo.content.library import bundled
from solo.content.scenarios import bundled_folders, locate
from solo.content.yaml_file import ContentError, Problem
from solo.rules.registry import SYSTEM_IDS
from solo.support.text import one_line


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path", nargs="?", metavar="PATH", help="a scenario; the default is all bundled content"
    )
    parser.add_argument("--system", choices=SYSTEM_IDS, help="check only this game's tables and generator")
    add_json(parser)


def _problems(args: argparse.Namespace) -> list[Problem]:
    if args.path:
        return scenario_problems(locate(args.path))
    problems = (
        [] if args.system else [p for folder in bundled_folders().values() for p in scenario_problems(folder)]
    )
    for system in [args.system] if args.system else SYSTEM_IDS:
        try:
            problems += game_problems(bundled(system))
        except ContentError as error:
            problems += error.problems
    return list(dict.fromkeys(problems))


def run(args: argparse.Namespace) -> int:
    problems = _problems(args)
    for problem in problems:
        if args.json:
            print_json({"file": str(problem.path), "line": problem.line, "message": problem.message})
        else:
            print(one_line(str(problem)))
    if problems:
        print(
            f"solo: {len(problems)} to mend in {one_line(args.path or 'the bundled content')}.",
            file=sys.stderr,
        )
    elif not args.json:
        print("No mistakes found.")
    return 1 if problems else 0
