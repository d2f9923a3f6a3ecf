"""solo prep"""

import argparse
import shlex
import sys
from pathlib import Path

from solo.cli.options import add_json, add_seed, print_json, seed_of
from solo.cli.party import add_party, chosen_party, take_system_from_party
from solo.cli.play import chosen_story
from solo.prep.kit import kit_for
from solo.rules.registry import SYSTEM_IDS
from solo.storage.database import is_save
from solo.support.errors import SoloError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scenario", nargs="?", metavar="SCENARIO", help="a bundled scenario's id, or a path")
    parser.add_argument("--system", choices=SYSTEM_IDS, help="the game to generate a kit for")
    add_party(parser)
    parser.add_argument("-o", "--output", metavar="FILE", help="the default is standard output")
    add_seed(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    take_system_from_party(args)
    system, scenario = chosen_story(args)
    output, party_file = _output(args), args.party or args.new_party
    party, seed = chosen_party(args, system, scenario), seed_of(args)
    story = [args.scenario] if args.scenario else ["--system", system]
    rehearsal = ["solo", "coach", *story, "--seed", str(seed), *(["--party", party_file] if party else [])]
    kit = kit_for(system, scenario, seed, party, shlex.join(rehearsal))
    if output:
        output.write_text(kit.markdown, encoding="utf-8")
    if args.json:
        print_json({"system": system, "seed": seed, "title": kit.title, "markdown": kit.markdown})
    elif not output:
        sys.stdout.write(kit.markdown)
    return 0


def _output(args: argparse.Namespace) -> Path | None:
    if args.output in (None, "", "-"):
        return None
    output = Path(args.output).expanduser()
    inputs = [
        Path(each).expanduser().resolve() for each in (args.party, args.new_party, args.scenario) if each
    ]
    if is_save(output) or output.resolve() in inputs:
        raise SoloError(
            f"{output} is a save, a party or a scenario, and was not overwritten. Choose another file."
        )
    return output
