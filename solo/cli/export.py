"""solo export"""

import argparse
import sys
from contextlib import closing
from pathlib import Path

from solo.cli.options import add_json
from solo.cli.resume import chosen_save
from solo.journal.formats import FORMATS, export_to, exported, format_for
from solo.storage.database import is_save
from solo.storage.save_file import SaveFile
from solo.support.errors import SoloError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "save", nargs="?", metavar="SAVE", help="a name or a path; the default is the latest game"
    )
    parser.add_argument("--format", choices=FORMATS, help="the default follows FILE's ending, else markdown")
    parser.add_argument("-o", "--output", metavar="FILE", help="the default is standard output")
    parser.add_argument("--secrets", action="store_true", help="add what the player has not found out")
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    form = args.format or ("json" if args.json else format_for(args.output or ""))
    output = Path(args.output).expanduser() if args.output and args.output != "-" else None
    if output and is_save(output):
        raise SoloError(f"{output} is a saved game, and was not overwritten. Choose another file.")
    with closing(SaveFile.open(chosen_save(args), to_write=False)) as save:
        if output:
            export_to(output, save, form, secrets=args.secrets)
        else:
            sys.stdout.write(exported(save, form, secrets=args.secrets))
    return 0
