"""solo simulate"""

import argparse
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from math import ceil

from solo.cli.options import add_json, print_json, whole_number
from solo.cli.play import chosen_story
from solo.content.library import bundled
from solo.rules.registry import SYSTEM_IDS
from solo.simulate.bots import BOTS
from solo.simulate.games import Plan, Played, play
from solo.simulate.measures import measure
from solo.simulate.report import report_lines

# These two are there to find dead ends, which takes fewer games than comparing endings does.
_SHARE_OF_GAMES = {"failing": 0.25, "typing": 0.25}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scenario", nargs="?", metavar="SCENARIO", help="play this, not generated stories")
    parser.add_argument("--system", choices=SYSTEM_IDS)
    parser.add_argument(
        "--games", type=whole_number(1, 100_000), default=20, metavar="N", help="seeds to play"
    )
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="the first seed")
    parser.add_argument("--length", choices=("short", "standard", "campaign"), default="standard")
    parser.add_argument(
        "--bot", choices=BOTS, help="only this one; else failing and typing play a quarter each"
    )
    parser.add_argument("--transcript", action="store_true", help="print the games, not the measures")
    parser.add_argument("--jobs", type=whole_number(1, 64), default=1, metavar="N", help="processes to use")
    add_json(parser)


def _played(plans: list[Plan], jobs: int) -> Iterator[Played]:
    if jobs == 1:
        yield from map(play, plans)
        return
    with ProcessPoolExecutor(jobs) as pool:
        yield from pool.map(play, plans, chunksize=4)


def run(args: argparse.Namespace) -> int:
    system, scenario = chosen_story(args)
    only = args.bot or ("random" if args.transcript else None)
    counts = (
        {only: args.games} if only else {bot: ceil(args.games * _SHARE_OF_GAMES.get(bot, 1)) for bot in BOTS}
    )
    plans = [
        Plan(system, bot, args.seed + at, args.length, scenario)
        for bot, count in counts.items()
        for at in range(count)
    ]
    games: list[Played] = []
    for game in _played(plans, args.jobs):
        if args.transcript:
            print("\n".join([*game.transcript, game.error]).strip())
        elif sys.stderr.isatty():
            print(f"\r{len(games) + 1} of {len(plans)}\r", end="", file=sys.stderr)
        game.transcript = []
        games.append(game)
    if args.json:
        print_json(measure(games, bundled(system)))
    elif not args.transcript:
        print("\n".join(report_lines(measure(games, bundled(system)))))
    return 1 if any(game.error for game in games) else 0
