"""Foundry VTT roll tables: sidebar exports, compendium sources and packs."""

from typing import Any

from solo.oracle.importers.documents import mapping, sequence, text_of
from solo.oracle.importers.drafts import Reading
from solo.oracle.importers.grid import apply_weights
from solo.oracle.importers.margins import credit_in
from solo.oracle.importers.markup import MAX_ROW_LENGTH, foundry_alias, make_row, plain
from solo.oracle.importers.ranges import read_range
from solo.oracle.table import Piece, Row
from solo.support.text import slug


def is_foundry(data: object) -> bool:
    results = sequence(mapping(data).get("results"))
    return any({"range", "text", "drawn", "documentUuid"} & set(mapping(result)) for result in results)


def read_foundry(reading: Reading, data: dict[str, Any]) -> None:
    results = [result for result in data["results"] if isinstance(result, dict)]
    reading.expect_rows(len(results))
    rows, dice = [_row(result) for result in reading.counted(results)], text_of(data.get("formula"))
    # A weight is often 1 whatever the range, so it counts only when there are no ranges.
    if not any(row.spans for row in rows):
        apply_weights(rows, [text_of(result.get("weight")) for result in results])
        dice = ""
    name = plain(text_of(data.get("name")))
    if table := reading.add(name, rows, dice, slug(name)):
        origins = (
            data.get("_id"),
            mapping(data.get("_stats")).get("compendiumSource"),
            mapping(mapping(data.get("_stats")).get("exportSource")).get("uuid"),
            mapping(mapping(data.get("flags")).get("core")).get("sourceId"),
        )
        keys = [name, *(text_of(origin).rpartition(".")[2] for origin in origins)]
        table.aliases = [foundry_alias(key) for key in keys if key]
        described = credit_in(plain(text_of(data.get("description"))[:MAX_ROW_LENGTH]))
        table.credit = plain(text_of(data.get("author")) or text_of(data.get("source"))) or described.author
        table.licence = plain(text_of(data.get("license"))) or described.licence


def _row(result: dict[str, Any]) -> Row:
    ends = [text_of(end) for end in sequence(result.get("range"))]
    spans = read_range(" to ".join(ends) or text_of(result.get("range")))
    texts = [text_of(result.get(key)) for key in ("text", "name", "description")]
    text, note, *_ = [*dict.fromkeys(each for each in texts if plain(each)), "", ""]
    row = make_row(spans, text, note)
    uuid = text_of(result.get("documentUuid")).split(".")
    if "RollTable" in (result.get("documentCollection"), result.get("collection"), *uuid):
        key = uuid[-1] or text_of(result.get("documentId") or result.get("resultId"))
        row.text = row.text or plain(key)
        row.pieces = [Piece(kind="table", text=row.text, table=foundry_alias(key or row.text))]
    return row
