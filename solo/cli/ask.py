"""`solo ask`."""

import argparse

from solo.cli.options import add_json, add_seed, add_times, print_json, seed_of
from solo.dice.stream import Stream
from solo.oracle.answers import ODDS, ask, load_wording


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("question", nargs="+", metavar="QUESTION", help="one that yes or no would answer")
    parser.add_argument(
        "--odds", type=str.lower, choices=ODDS, default="even", help="the chance of a yes (default: even)"
    )
    add_times(parser)
    add_seed(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    stream, wording = Stream(f"ask:{seed_of(args)}"), load_wording()
    for _ in range(args.times):
        answer = ask(args.odds, stream, wording)
        if args.json:
            print_json({"yes": answer.yes, "text": answer.text, "roll": answer.roll, "twist": answer.twist})
        else:
            print(answer.text + (" (Doubles: a twist. Try `solo table twist`.)" if answer.twist else ""))
    return 0
