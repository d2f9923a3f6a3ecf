"""Tells apart the formats that are JSON or YAML, and reads home-made lists of rows."""

from typing import Any

from solo.oracle.importers.datasworn import is_datasworn, read_datasworn
from solo.oracle.importers.documents import mapping, sequence, text_of
from solo.oracle.importers.drafts import Reading
from solo.oracle.importers.foundry import is_foundry, read_foundry
from solo.oracle.importers.grid import MAX_COLUMNS, add_grid
from solo.oracle.importers.markup import plain
from solo.oracle.importers.ranges import read_range
from solo.oracle.importers.tracery import is_tracery, read_tracery

_ROW_KEYS = ("rows", "entries", "results", "table")
_WRAPPERS = ("tables", "items", "data", "grammar")


def read_structured(reading: Reading, data: Any) -> None:
    if is_datasworn(data):
        read_datasworn(reading, data)
    elif is_foundry(data):
        read_foundry(reading, data)
    elif any(map(_holds_table, sequence(data))):
        for item in filter(_holds_table, data):
            read_structured(reading, item)
    elif any(map(_holds_table, _rows_of(data))):
        read_structured(reading, _rows_of(data))
    elif isinstance(data, list):
        _add_rows(reading, {}, data)
    elif _rows_of(data) and "origin" not in data:
        _add_rows(reading, data, _rows_of(data))
    elif rows := _keyed_by_range(data):
        _add_rows(reading, {}, rows)
    elif is_tracery(data):
        read_tracery(reading, data)
    else:
        for key in _WRAPPERS:
            if key in mapping(data):
                read_structured(reading, data[key])


def _rows_of(data: object) -> list[Any]:
    values = (mapping(data).get(key) for key in _ROW_KEYS)
    return next((rows for value in values if (rows := sequence(value) or _keyed_by_range(value))), [])


def _keyed_by_range(data: object) -> list[Any]:
    pairs = mapping(data).items()
    fits = all(read_range(key) and text_of(value) for key, value in pairs)
    return [{"roll": key, "result": value} for key, value in pairs] if fits else []


def _holds_table(data: object) -> bool:
    return is_datasworn(data) or bool(_rows_of(data))


def _cell(value: object) -> str:
    return " to ".join(map(text_of, value)) if isinstance(value, list) else text_of(value).strip()


def _add_rows(reading: Reading, facts: dict[str, Any], rows: list[Any]) -> None:
    reading.expect_rows(len(rows))
    header = list(dict.fromkeys(key for row in rows for key in mapping(row)))[:MAX_COLUMNS]
    body = [
        [_cell(row.get(key)) for key in header]
        if isinstance(row, dict)
        else list(map(_cell, sequence(row) or [row]))
        for row in rows
    ]
    header = header or [text_of(label) for label in sequence(facts.get("colLabels"))]
    name, dice = facts.get("name") or facts.get("title"), facts.get("dice") or facts.get("formula")
    if table := add_grid(reading, text_of(name), header, body, text_of(dice)):
        table.credit = plain(text_of(facts.get("author") or facts.get("credit")))
        table.licence = plain(text_of(facts.get("license") or facts.get("licence")))
