"""`solo roll`. It imports nothing heavy, so that it answers at once."""

import argparse
import re

from solo.cli.options import add_json, add_seed, add_times, print_json, seed_of
from solo.dice.expression import parse_dice
from solo.dice.stream import Stream
from solo.support.errors import UsageError

MAX_DICE_IN_ALL = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("expression", nargs="+", metavar="EXPR", help="such as 2d6+1, d%%, d66, 4dF, 4d6kh3")
    add_times(parser)
    add_seed(parser)
    add_json(parser)
    # argparse has no public way to say that "-1+d6" is a value and not an option.
    parser._negative_number_matcher = re.compile(r"-[\d(dD]")


def run(args: argparse.Namespace) -> int:
    expression = parse_dice(" ".join(args.expression))
    if expression.dice_count * args.times > MAX_DICE_IN_ALL:
        raise UsageError(f"The limit is {MAX_DICE_IN_ALL:,} dice in all. Use fewer dice, or lower --times.")
    stream = Stream(f"roll:{seed_of(args)}")
    for _ in range(args.times):
        rolled = expression.roll(stream)
        if args.json:
            kept = [face.value for face in rolled.faces if face.kept]
            print_json({"total": rolled.total, "dice": rolled.dice, "kept": kept})
        else:
            print(rolled.text)
    return 0
