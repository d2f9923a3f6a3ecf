"""solo scenarios"""

import argparse
import shutil
import textwrap

from solo.cli.options import add_json, print_json
from solo.content.scenario import Scenario
from solo.content.scenarios import bundled_folders, read_scenario
from solo.rules.registry import SYSTEM_IDS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--system", choices=SYSTEM_IDS, help="only this game's")
    add_json(parser)


def written_scenarios(system: str | None = None) -> list[Scenario]:
    scenarios = [read_scenario(folder) for folder in bundled_folders().values()]
    fitting = [each for each in scenarios if system in (None, each.system)]
    return sorted(fitting, key=lambda each: SYSTEM_IDS.index(each.system))


def run(args: argparse.Namespace) -> int:
    width = min(shutil.get_terminal_size().columns, 90)
    for scenario in written_scenarios(args.system):
        if args.json:
            print_json(scenario.model_dump(include={"id", "system", "title", "pitch", "minutes"}))
            continue
        print(f"{scenario.title} ({scenario.system}, about {scenario.minutes} minutes)")
        print(textwrap.fill(scenario.pitch, width, initial_indent="  ", subsequent_indent="  "))
        print(f"  solo play {scenario.id}\n")
    return 0
