"""solo saves"""

import argparse
from dataclasses import asdict
from datetime import datetime

from solo.cli.options import add_json, print_json
from solo.storage import shelf
from solo.support.errors import UsageError
from solo.support.text import one_line

_NAMES_TAKEN = {"list": 0, "delete": 1, "rename": 2}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", choices=_NAMES_TAKEN, default="list")
    parser.add_argument("names", nargs="*", metavar="SAVE", help="the save; and for rename, its new name")
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    if len(args.names) != _NAMES_TAKEN[args.action]:
        raise UsageError("Use `solo saves`, `solo saves rename OLD NEW` or `solo saves delete SAVE`.")
    if args.action == "list":
        _list(as_json=args.json)
        return 0
    path = shelf.existing(args.names[0])
    new = shelf.path_for(args.names[1]) if args.action == "rename" else None
    if new:
        shelf.rename(path, new)
    else:
        shelf.delete(path)
    if args.json:
        print_json({"was": str(path), "now": str(new) if new else None})
    else:
        print(one_line(f"Renamed {path} to {new}." if new else f"Deleted {path}."))
    return 0


def described(save: shelf.Summary) -> str:
    if save.problem:
        return one_line(save.problem)
    where = "finished" if save.over else f"scene {save.scene}" if save.scene else "setting up"
    return one_line(
        ", ".join(filter(None, [save.title, save.system, save.lead and f"as {save.lead}", where]))
    )


def _list(*, as_json: bool) -> None:
    saves = [shelf.summary(path) for path in shelf.all_saves()]
    width = max((len(save.name) for save in saves), default=0)
    for save in saves:
        played = datetime.fromtimestamp(save.played)
        if as_json:
            print_json(asdict(save) | {"played": played.astimezone().isoformat(timespec="seconds")})
        else:
            print(f"{one_line(save.name):<{width}}  {played:%Y-%m-%d %H:%M}  {described(save)}")
    if not saves and not as_json:
        print("There are no saved games yet. `solo` starts one.")
