"""Flags and output that several commands share."""

import argparse
import json
import os
from collections.abc import Callable


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="write one JSON object a line")


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same results")


def add_times(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--times", type=whole_number(1, 100_000), default=1, metavar="N", help="how often")


def seed_of(args: argparse.Namespace) -> int:
    return int.from_bytes(os.urandom(8)) % 10**9 if args.seed is None else int(args.seed)


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    """An argparse type for a number within limits."""

    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and lowest <= int(text) <= highest):
            raise argparse.ArgumentTypeError(f"give a whole number from {lowest:,} to {highest:,}")
        return int(text)

    return read


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False))
