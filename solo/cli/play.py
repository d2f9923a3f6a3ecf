"""solo play"""

import argparse

from solo.cli.options import add_seed, seed_of, whole_number
from solo.cli.playing import add_front_end, run_game
from solo.content.library import bundled
from solo.content.scenario import Scenario
from solo.rules.registry import SYSTEM_IDS
from solo.session.session import Session
from solo.storage import shelf
from solo.support.errors import UsageError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scenario", nargs="?", metavar="SCENARIO", help="a bundled scenario's id, or a path")
    parser.add_argument("--system", choices=SYSTEM_IDS, help="the game to generate a story for")
    parser.add_argument("--quick", action="store_true", help="a ready-made party, and no questions")
    parser.add_argument("--length", choices=("short", "standard", "campaign"), default="standard")
    parser.add_argument(
        "--dice", choices=("auto", "manual"), default="auto", help="manual: you roll real ones"
    )
    parser.add_argument("--companions", type=whole_number(0, 3), metavar="N", help="0 to 3; the default is 2")
    parser.add_argument("--narration", choices=("full", "terse", "journal"), help="how much the GM narrates")
    parser.add_argument(
        "--variant", action="append", default=[], metavar="NAME", help="an optional rule: gentle"
    )
    parser.add_argument("--save", metavar="SAVE", help="a name or a path for the new save")
    add_seed(parser)
    add_front_end(parser)


def chosen_story(args: argparse.Namespace) -> tuple[str, Scenario | None]:
    """The game, and the written scenario if one was named."""
    if not args.scenario:
        if not args.system:
            raise UsageError(
                f"Name a scenario, or give --system {'|'.join(SYSTEM_IDS)}. `solo` alone has a menu."
            )
        return args.system, None
    from solo.checking.scenarios import playable

    scenario = playable(args.scenario, args.system)
    return scenario.system, scenario


def run(args: argparse.Namespace) -> int:
    system, scenario = chosen_story(args)
    known = bundled(system).game.variants
    if unknown := [each for each in args.variant if each not in known]:
        raise UsageError(
            f"'{unknown[0]}' is not a variant of {system}. It has: {', '.join(known) or 'none'}."
        )
    session = Session.start(
        system,
        scenario=scenario,
        save=shelf.path_for(args.save)
        if args.save is not None
        else shelf.unused_path(scenario.id if scenario else system),
        seed=seed_of(args),
        quick=args.quick,
        length=args.length,
        dice=args.dice,
        companions=args.companions,
        variants=args.variant,
        avoid=shelf.recent_parts(system) if args.seed is None else [],
        **({"narration": args.narration} if args.narration else {}),
    )
    return run_game(session, args)
