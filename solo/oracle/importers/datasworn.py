"""Datasworn, from 0.0.10 on: compiled JSON, and the YAML that it is built from."""

import re
from collections.abc import Iterator
from typing import Any

from solo.dice.expression import parse_dice
from solo.dice.spans import Span
from solo.dice.terms import DiceError
from solo.oracle.importers.documents import mapping, sequence, text_of
from solo.oracle.importers.drafts import Reading
from solo.oracle.importers.markup import MAX_TIMES, datasworn_id, followed_by, make_row, pieces_of, plain
from solo.oracle.importers.ranges import read_range
from solo.oracle.table import Piece, Row

_Object = dict[str, Any]
_CONTAINERS = {"oracles", "contents", "collections", "moves"}
_PLACEHOLDER = re.compile(r"\{\{(?:text|result)\d?[:>]([^{}]+)\}\}")


def is_datasworn(data: object) -> bool:
    top = mapping(data)
    return "datasworn_version" in top or "oracle_type" in top or bool(mapping(top.get("oracles")))


def read_datasworn(reading: Reading, data: _Object) -> None:
    reading.global_ids = "_id" in data
    package = text_of(data.get("_id")) or reading.title
    found = list(_rollables(data, [datasworn_id(package)], data))
    reading.expect_rows(sum(len(node["rows"]) for node, _, _ in found))
    for node, path, source in found:
        written_id = text_of(node.get("_id"))
        table_id = datasworn_id(written_id or "/".join(path))
        rows = [_row(row, table_id) for row in reading.counted(node["rows"]) if isinstance(row, dict)]
        name = text_of(node.get("name")) or path[-1]
        if table := reading.add(name, rows, text_of(node.get("dice")) or "1d100", table_id):
            authors = ", ".join(
                text_of(mapping(each).get("name")) for each in sequence(source.get("authors"))
            )
            credit = (text_of(source.get("title")), authors and f"by {authors}", text_of(source.get("url")))
            table.credit = plain(", ".join(filter(None, credit)))
            table.licence = plain(text_of(source.get("license")))
            table.aliases = plain(written_id).split()


def _rollables(
    node: _Object, path: list[str], source: _Object
) -> Iterator[tuple[_Object, list[str], _Object]]:
    """Every table, wherever it sits, with the nearest statement of its source: licences differ by part."""
    source = mapping(node.get("_source")) or source
    if sequence(node.get("rows")):
        yield node, path, source
        return
    for key, child in node.items():
        for index, item in enumerate(sequence(child) or [child]):
            if isinstance(item, dict):
                step = [] if key in _CONTAINERS else [key, str(index)] if isinstance(child, list) else [key]
                yield from _named_rollables(item, key, [*path, *step], source)


def _named_rollables(
    node: _Object, key: str, path: list[str], source: _Object
) -> Iterator[tuple[_Object, list[str], _Object]]:
    """The keys inside a container are names, even one such as 'moves'."""
    if key not in _CONTAINERS:
        yield from _rollables(node, path, source)
        return
    for name, child in node.items():
        yield from _rollables(mapping(child), [*path, name], source)


def _spans(row: _Object) -> list[Span]:
    roll = row.get("roll", row)
    if not isinstance(roll, dict):
        return read_range(text_of(roll))
    return read_range(" to ".join(filter(None, (text_of(roll.get(end)) for end in ("min", "max")))))


def _row(data: _Object, table_id: str) -> Row:
    written = text_of(data.get("text", data.get("result")))
    note = "; ".join(filter(None, (text_of(data.get(key)) for key in ("text2", "text3", "detail"))))
    row = make_row(_spans(data), written, note)
    rolls = [_roll(mapping(roll), table_id) for roll in sequence(data.get("oracle_rolls"))]
    if not rolls and (embedded := text_of(data.get("embed_table"))):
        rolls = [_roll({"oracle": embedded}, table_id)]
    pieces = pieces_of(written)
    labels = {piece.table: piece.text for piece in pieces if piece.kind == "table"}
    for roll in rolls:
        roll.text = labels.get(roll.table, roll.text)
    only_links = labels and not any(re.search(r"\w", piece.text) for piece in pieces if piece.kind != "table")
    if template := text_of(mapping(data.get("template")).get("text")):
        row.pieces = _template(template, table_id)
    elif only_links and all(roll.table in labels for roll in rolls):
        by_table = {roll.table: roll for roll in rolls}
        row.pieces = [by_table.get(piece.table, piece) for piece in pieces]
    elif rolls:
        row.pieces = followed_by(row.text, rolls)
    elif labels:
        # Within a sentence, a link only suggests a table.
        row.pieces = []
    return row


def _roll(data: _Object, table_id: str) -> Piece:
    target = datasworn_id(text_of(data.get("oracle"))) or table_id
    count = text_of(data.get("number_of_rolls"))
    try:
        dice = parse_dice(text_of(data.get("dice"))).text
    except DiceError:
        dice = ""
    return Piece(
        kind="again" if target == table_id else "table",
        text=target.rpartition("/")[2].replace("_", " "),
        table="" if target == table_id else target,
        times=max(1, min(int(count[:3]), MAX_TIMES)) if count.isdecimal() else 1,
        dice=dice,
        repeats=data.get("duplicates") in ("keep", "make_it_worse"),
    )


def _template(template: str, table_id: str) -> list[Piece]:
    parts = _PLACEHOLDER.split(plain(template))
    return [
        _roll({"oracle": part}, table_id) if index % 2 else Piece(text=part)
        for index, part in enumerate(parts)
    ]
