"""Finds the faults that published tables have. Each is a warning that names the rolls concerned."""

from collections.abc import Iterator, Mapping

from solo.dice.spans import Span, merged, within, without
from solo.oracle.table import Row, Table, spans_text

_Graph = dict[str, list[str]]


def problems(ids: list[str], tables: Mapping[str, Table]) -> list[str]:
    graph = _references(ids, tables)
    circles = _circles(graph)
    return [
        f"{tables[table_id].name} ({table_id}): {problem}"
        for table_id in ids
        for problem in (*_coverage(tables[table_id]), *_links(tables[table_id], tables, circles))
    ]


def _rolls(spans: list[Span]) -> str:
    spans = merged(spans)
    return f"roll{'' if spans[0][0] == spans[-1][1] else 's'} {spans_text(spans)}"


def _coverage(table: Table) -> Iterator[str]:
    totals = table.expression().totals()
    spans = sorted(span for row in table.rows for span in merged(row.spans))
    if gaps := without(totals, merged(spans)):
        yield f"gap: no row for {_rolls(gaps)}. A roll that lands there is made again."
    overlaps, reach = [], spans[0][0] - 1
    for low, high in spans:
        if low <= reach:
            overlaps += within((low, min(high, reach)), totals)
        reach = max(reach, high)
    if overlaps:
        yield f"overlap: more than one row for {_rolls(overlaps)}. All of them are given."
    if beyond := [span for span in spans if not within(span, totals)]:
        yield f"{_rolls(beyond)} cannot come up on {table.dice}."


def _links(table: Table, tables: Mapping[str, Table], circles: dict[str, str]) -> Iterator[str]:
    dangling: dict[str, list[Span]] = {}
    cycling: list[Span] = []
    for row in (row for row in table.rows if row.spans):
        for piece in row.references():
            if piece.table not in tables:
                dangling.setdefault(f"'{piece.text}' ({piece.table})", []).extend(row.spans)
            elif circles[piece.table] == circles[table.id]:
                cycling += row.spans
    for target, spans in dangling.items():
        yield f"dangling reference on {_rolls(spans)}: {target} is missing. Import that table too."
    if all(map(_rolls_again, table.rollable_rows())):
        cycling += [span for row in table.rows for span in row.spans]
    if cycling:
        yield f"cycle: {_rolls(cycling)} can lead back to this table. Nesting is cut off at a limit."


def _rolls_again(row: Row) -> bool:
    return any(piece.kind == "again" for piece in row.pieces)


def _references(ids: list[str], tables: Mapping[str, Table]) -> _Graph:
    graph: _Graph = {}
    waiting = list(ids)
    while waiting:
        table_id = waiting.pop()
        if table_id not in graph:
            targets = {piece.table for row in tables[table_id].rows for piece in row.references()}
            graph[table_id] = [target for target in targets if target in tables]
            waiting += graph[table_id]
    return graph


def _circles(graph: _Graph) -> dict[str, str]:
    """Kosaraju's algorithm: tables that can each reach the other get the same label."""
    reverse: _Graph = {node: [] for node in graph}
    for node, targets in graph.items():
        for target in targets:
            reverse[target].append(node)
    seen: set[str] = set()
    finished = [node for start in graph for node in _finishing_order(start, graph, seen)]
    seen = set()
    return {node: start for start in reversed(finished) for node in _finishing_order(start, reverse, seen)}


def _finishing_order(start: str, graph: _Graph, seen: set[str]) -> Iterator[str]:
    path = [] if start in seen else [(start, iter(graph[start]))]
    seen.add(start)
    while path:
        following = next((node for node in path[-1][1] if node not in seen), None)
        if following is None:
            yield path.pop()[0]
        else:
            seen.add(following)
            path.append((following, iter(graph[following])))
