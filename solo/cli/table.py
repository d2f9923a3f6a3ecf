"""`solo table`."""

import argparse
import re
import sys

from solo.cli.options import add_json, add_seed, add_times, print_json, seed_of
from solo.dice.stream import Stream
from solo.oracle.finder import find_table
from solo.oracle.library import Entry, Library, entry_of
from solo.oracle.rolling import Roller
from solo.oracle.shelving import remove_tables
from solo.oracle.table import Table, spans_text
from solo.support.errors import UsageError

_WIDEST_ID = 48


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("table", nargs="*", metavar="ID", help="a table's id or name; part of it will do")
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--roll", type=_roll, metavar="N", help="read the row for this roll")
    action.add_argument("--show", action="store_true", help="print every row, the credit and the licence")
    action.add_argument("--remove", metavar="ID", help="remove an imported table, or all under ID/")
    add_times(parser)
    add_seed(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    library = Library()
    if args.remove is not None:
        if args.table:
            raise UsageError("Give --remove one id, in quotes if it has spaces.")
        print_entries(remove_tables(library, args.remove), args.json, "Removed ")
    elif args.table:
        typed = " ".join(args.table)
        table = library[typed if typed in library.imported else find_table(typed, library.entries())]
        if args.show:
            _show(table, args.json)
        else:
            _roll_on(table, library, args)
    elif args.roll is not None or args.show or args.times > 1:
        raise UsageError("Name a table, as in `solo table place`. `solo table` lists them.")
    else:
        print_entries(library.entries(), args.json)
    return 0


def print_entries(entries: list[Entry], as_json: bool, verb: str = "") -> None:
    width = min(_WIDEST_ID, max(len(entry.id) for entry in entries))
    for entry in entries:
        if as_json:
            print_json({"id": entry.id, "name": entry.name, "dice": entry.dice, "rows": entry.rows})
        else:
            rows = f"{entry.rows:,} row{'' if entry.rows == 1 else 's'}"
            print(f"{verb}{entry.id:<{width}}  {entry.name} ({entry.dice}, {rows})")


def _roll(text: str) -> int:
    """Percentile dice show 100 as 00, and dice that are read as digits may be given as 2;5."""
    digits = text.strip().replace(";", "").replace("−", "-")
    if not re.fullmatch(r"[-+]?\d{1,12}", digits):
        raise argparse.ArgumentTypeError("give a whole number")
    return int(f"1{digits}" if digits in ("00", "000") else digits)


def _roll_on(table: Table, library: Library, args: argparse.Namespace) -> None:
    roller = Roller(library, Stream(f"table:{seed_of(args)}"))
    warnings: dict[str, None] = {}
    for _ in range(args.times):
        result = roller.roll(table, args.roll)
        warnings.update(dict.fromkeys(result.warnings))
        if args.json:
            print_json(
                {"roll": result.roll, "text": result.text} | ({"note": result.note} if result.note else {})
            )
        else:
            print(f"{table.name}, {result.roll}: {_with_note(result.text, result.note)}")
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)


def _show(table: Table, as_json: bool) -> None:
    if as_json:
        print_json(table.model_dump(exclude_defaults=True))
        return
    print_entries([entry_of(table)], as_json=False)
    for row in table.rows:
        print(f"{spans_text(row.spans) or '-':>9}  {_with_note(row.text, row.note)}")
    for label, text in (("Credit", table.credit), ("Licence", table.licence)):
        if text:
            print(f"{label}: {text}")


def _with_note(text: str, note: str) -> str:
    return f"{text} ({note})" if note else text
