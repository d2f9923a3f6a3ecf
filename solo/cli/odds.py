"""solo odds"""

import argparse
from fractions import Fraction

from solo.cli.options import add_json, print_json
from solo.content.library import bundled
from solo.rules.flow import percent
from solo.rules.registry import SYSTEM_IDS, system_for

BAR_WIDTH = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--system", choices=SYSTEM_IDS, required=True)
    add_json(parser)
    for system in SYSTEM_IDS:
        system_for(system).add_odds_arguments(parser)


def _bar(chance: Fraction) -> str:
    return "█" * max(round(chance * BAR_WIDTH), chance > 0)


def run(args: argparse.Namespace) -> int:
    for odds in system_for(args.system).odds(bundled(args.system), args):
        if args.json:
            print_json(
                {"roll": odds.title, "odds": {name: str(chance) for name, chance in odds.chances.items()}}
            )
            continue
        print(odds.title)
        width = max(map(len, odds.chances))
        for name, chance in reversed(odds.chances.items()):
            print(f"  {name:<{width}} {_bar(chance):<{BAR_WIDTH}} {percent(chance):>4}  {chance}")
        print()
    return 0
