"""`solo which`: the move, Trait or Approach that a line triggers."""

import argparse
import codecs
import sys
from collections.abc import Iterator

from solo.cli.options import add_json, print_json
from solo.intent.labels import NO_ROLL, Label, readable_systems
from solo.intent.reader import Ranking, Reader
from solo.support.settings import load_settings
from solo.support.text import decode

_OFFERED = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--system", required=True, choices=readable_systems(), help="the game being played")
    parser.add_argument(
        "text",
        nargs="*",
        metavar="TEXT",
        help="what the character does (default: each line of standard input)",
    )
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    reader = Reader.for_system(args.system, load_settings())
    for line in [" ".join(args.text)] if args.text else _input_lines():
        ranking = reader.rank(line)
        if args.json:
            print_json({"label": ranking.label, "ranked": ranking.labels, "sure": ranking.sure})
        else:
            print(_advice(ranking, reader.labels, brief=not args.text))
        sys.stdout.flush()
    return 0


def _input_lines() -> Iterator[str]:
    """Each line as it arrives, in whatever encoding it was saved."""
    if sys.stdin.isatty():
        print("Type what a character does, one action a line. Ctrl-C ends.", file=sys.stderr)
    for data in sys.stdin.buffer:
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            # UTF-16 cannot be split into lines before it is decoded.
            yield from decode(data + sys.stdin.buffer.read()).removesuffix("\n").split("\n")
        else:
            yield from decode(data).rstrip("\r\n").split("\r")


def _advice(ranking: Ranking, labels: dict[str, Label], *, brief: bool) -> str:
    """A brief answer is one line, so that lines out match lines in."""
    best, *others = (labels[label] for label in ranking.labels[:_OFFERED])
    if ranking.sure:
        return _explained(best)
    if brief:
        return f"Perhaps {_explained(best)} Or: {'; '.join(map(_named, others))}."
    rows = (f"  {number}. {_explained(label)}" for number, label in enumerate((best, *others), 1))
    return "\n".join(("Not sure. Ask the player what they hope will happen. Likeliest first:", *rows))


def _named(label: Label) -> str:
    return label.name if label.id == NO_ROLL else f"{label.name} ({label.roll})"


def _explained(label: Label) -> str:
    return f"{label.name}: {label.roll}. {label.when}"
