"""`solo odds` for this game."""

import argparse

from solo.content.library import Content
from solo.narration.templates import template
from solo.rules.die_for_you import chart
from solo.rules.die_for_you.ledger import FEELS_RATINGS
from solo.rules.flow import percent
from solo.rules.system import Odds

USUAL_POOLS = (1, 2, 3, 4)
USUAL_TRAIT = 3
MOST_DICE = 30


def _pool_size(text: str) -> int:
    if not (text.isdecimal() and len(text) < 4 and 1 <= int(text) <= MOST_DICE):
        raise argparse.ArgumentTypeError(f"give a whole number from 1 to {MOST_DICE}")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--trait", type=int, choices=FEELS_RATINGS, help="the rating of the Trait")
    parser.add_argument("--dice", type=_pool_size, metavar="N", help="the number of dice in the pool")
    parser.add_argument("--want", action="store_true", help="also give the chance of a 6")


def spread(content: Content, args: argparse.Namespace) -> list[Odds]:
    sizes = [args.dice] if args.dice else USUAL_POOLS
    traits = [args.trait] if args.trait else FEELS_RATINGS if args.dice else [USUAL_TRAIT]

    def title(size: int, trait: int) -> str:
        six = percent(chart.chance_of_a_six(size)) if args.want else ""
        return template(content.words["odds-title"]).render({"size": size, "trait": trait, "six": six})

    return [Odds(title(size, trait), chart.chances(size, trait)) for trait in traits for size in sizes]
