"""solo coach"""

import argparse
import sys

from solo.cli.options import add_seed, seed_of
from solo.cli.party import add_party, chosen_party, take_system_from_party
from solo.cli.play import chosen_story
from solo.cli.playing import add_front_end, run_game
from solo.cli.review import run_review
from solo.coach.craft import Drill, craft_of
from solo.coach.drills import MOST_RETRIES, suits
from solo.content.library import bundled
from solo.rules.registry import SYSTEM_IDS
from solo.session.session import Session
from solo.storage import shelf
from solo.storage.progress import load_progress
from solo.support.errors import UsageError
from solo.support.text import one_line, slug
from solo.world.practice import Earlier

RECORDS_PASSED_IN = 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scenario", nargs="?", metavar="SCENARIO", help="a bundled scenario's id, or a path")
    parser.add_argument("--system", choices=SYSTEM_IDS, help="the game to practise")
    parser.add_argument("--drill", nargs="?", const="", metavar="NAME", help="five minutes on one skill")
    parser.add_argument("--save", metavar="SAVE", help="a name or a path for the new save")
    parser.add_argument("--review", metavar="TEXT", help="check a passage of narration; - is standard input")
    parser.add_argument(
        "--pc", action="append", default=[], metavar="NAME", help="a player character named in that passage"
    )
    add_party(parser)
    add_seed(parser)
    add_front_end(parser)


def run(args: argparse.Namespace) -> int:
    take_system_from_party(args)
    if args.review is not None:
        return run_review(args)
    systems = [args.system] if args.system else list(SYSTEM_IDS)
    if args.drill in ("", "list"):
        print(_drill_list(systems))
        return 0
    if not args.system and not args.scenario:
        args.system = next((each for each in systems if _drill_named(each, args.drill or "")), systems[0])
        if not args.drill or _drill_named(args.system, args.drill):
            game = bundled(args.system).game.name
            print(f"Practising {game}. For another game, give --system {'|'.join(systems)}.", file=sys.stderr)
    system, scenario = chosen_story(args)
    drill = _drill_named(system, args.drill) if args.drill else ""
    if args.drill and not drill:
        listing = _drill_list([system] if scenario else systems, brief=True)
        raise UsageError(f"There is no drill '{one_line(args.drill)[:40]}'. Use one of: {listing}.")
    name = f"{system}-{drill or 'practice'}"
    session = Session.start(
        system,
        scenario=scenario,
        save=shelf.path_for(args.save) if args.save is not None else shelf.unused_path(name),
        seed=seed_of(args),
        seat="gm",
        party=chosen_party(args, system, scenario),
        quick=True,
        length="short",
        narration="full",
        drill=drill,
        avoid=shelf.recent_parts(system) if args.seed is None else [],
        earlier=_earlier(system, drill) if args.seed is None else Earlier(),
    )
    return run_game(session, args)


def _drills(system: str) -> dict[str, Drill]:
    return craft_of(bundled(system)).drills


def _drill_named(system: str, name: str) -> str:
    drills = _drills(system).items()
    return next((key for key, each in drills if slug(name) in (key, slug(each.title), *each.aliases)), "")


def _drill_list(systems: list[str], *, brief: bool = False) -> str:
    drills = {key: drill for system in systems for key, drill in _drills(system).items()}
    if brief:
        return ", ".join(drills)
    lines = []
    for key, drill in drills.items():
        owners = [each for each in systems if key in _drills(each)]
        only = "" if owners == systems else f" ({', '.join(owners)})"
        lines.append(f"{key:<12} {drill.about}{only}")
    return "\n".join(lines)


def _earlier(system: str, drill: str) -> Earlier:
    progress = load_progress(system)
    missed = [each for each in progress.missed if drill and suits(_drills(system)[drill], each)]
    return Earlier(
        records=list(progress.records.values())[-RECORDS_PASSED_IN:], missed=missed[-MOST_RETRIES:]
    )
