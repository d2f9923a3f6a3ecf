"""`solo import`."""

import argparse
import sys
from pathlib import Path

from solo.cli.options import add_json
from solo.cli.table import print_entries
from solo.oracle.checks import problems
from solo.oracle.importers.detect import read_file, read_stream
from solo.oracle.importers.drafts import Reading
from solo.oracle.library import Library
from solo.oracle.shelving import PASTED, shelve
from solo.support.errors import UsageError
from solo.support.text import one_line

_LONG_IMPORT_BYTES = 100_000
_MOST_WARNINGS = 200


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a file of tables, or - for standard input")
    parser.add_argument("--name", type=one_line, default="", help="use this in place of the file's name")
    parser.add_argument("--credit", type=one_line, default="", help="the author, if the file does not say")
    parser.add_argument("--licence", "--license", type=one_line, default="", help="likewise, the licence")
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    if args.name and len(args.files) > 1:
        raise UsageError("--name is for one file. Import the files one at a time.")
    readings = dict(_read(file, args.name) for file in dict.fromkeys(args.files))
    tables = [table for reading in readings.values() for table in reading.tables]
    for table in tables:
        table.credit, table.licence = table.credit or args.credit, table.licence or args.licence
    if sum(len(table.rows) for table in tables) > 1_000:
        _tell(f"Storing and checking {len(tables):,} table{'' if len(tables) == 1 else 's'}…")
    library = Library()
    notices = shelve(library, readings)
    ids = list(dict.fromkeys(table.id for table in tables))
    warnings = [warning for reading in readings.values() for warning in reading.warnings]
    warnings += problems(ids, library)
    for line in [*notices, *(f"warning: {warning}" for warning in warnings[:_MOST_WARNINGS])]:
        _tell(line)
    if len(warnings) > _MOST_WARNINGS:
        _tell(f"…and {len(warnings) - _MOST_WARNINGS:,} more warnings.")
    print_entries([library.imported[table_id] for table_id in ids], args.json, "Imported ")
    if not args.json:
        for credit in dict.fromkeys(f"{table.credit} {table.licence}".strip() for table in tables):
            if credit:
                print(f"From: {credit}")
        print(f"Try: solo table {ids[0]}")
    return 0


def _read(file: str, name: str) -> tuple[str, Reading]:
    if file == "-":
        if sys.stdin.isatty():
            _tell("Paste the table, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
        return PASTED, read_stream(sys.stdin.buffer, "", name, _tell_rows)
    path = Path(file)
    if path.is_file() and path.stat().st_size > _LONG_IMPORT_BYTES:
        _tell(f"Reading {path.name} ({path.stat().st_size // 1000:,} kB)…")
    return path.resolve().as_uri(), read_file(path, name, _tell_rows)


def _tell_rows(count: int) -> None:
    _tell(f"{count:,} rows read…")


def _tell(line: str) -> None:
    print(one_line(line), file=sys.stderr, flush=True)
