import csv
import io
import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solo.dice.stream import Stream
from solo.oracle.checks import problems
from solo.oracle.importers.detect import read_stream
from solo.oracle.rolling import roll_table
from solo.oracle.table import spans_text
from solo.support.errors import SoloError


def read(name, text, encoding="utf-8"):
    return read_stream(io.BytesIO(text.encode(encoding)), name).tables


def summary(table):
    return " | ".join([table.dice, *(f"{spans_text(row.spans)}={row.text}" for row in table.rows)])


def foundry(*results):
    return json.dumps({"name": "Sky", "formula": "d6", "results": results})


def datasworn(*rows):
    table = {"name": "Sky", "dice": "1d6", "rows": rows}
    return json.dumps(
        {"_id": "mine", "datasworn_version": "0.1.0", "oracles": {"a": {"contents": {"b": table}}}}
    )


SKY = [
    ("t.csv", "Roll,Result\n1-2,Rain\n3–6,Warm sun\n"),
    ("t.csv", "Sky;\n;\nWurf;Ergebnis\n01-02;Rain\n;\n03-06;Warm sun\n"),
    ("t.csv", "Result,Roll\nRain,1-2\nWarm sun,3-6\n"),
    ("t.csv", "min,max,text\n1,2,Rain\n3,6,Warm sun\n"),
    ("t.csv", "Result,Weight\nRain,2E+00\nWarm sun,4\nTotal,6\n"),
    ("t.csv", "Roll,Result\n2-Jan,Rain\n6-Mar,Warm sun\n"),
    ("t.csv", "```csv\n1-2|Rain ### wet\n---|---\n3-6|Warm sun\n```\n"),
    ("t.csv", "1-2|Rain\n3-6|Warm sun\n|\n|\n"),
    ("t.tsv", "d6\tSky\n1-2\tRain\n3-6\tWarm sun\n"),
    ("t.md", "| dice: 1d6 | Sky |\n|:-:|-|\n| **1-2** | *Rain* |\n| 3-6 | Warm<br>sun |\n^sky\n"),
    ("t.md", "d6 | Sky\n--- | ---\n1-2 | Rain\n3-6 | [Warm sun](https://example.com)\n"),
    ("t.txt", "SKY\n\n1–2  Rain\n\n3–6  Warm\n     sun\n\n\f14\n"),
    ("t.txt", "1-2\nRain\n3-6\nWarm\nsun\n"),
    ("t.txt", "1-2Rain\n3-6Warm sun\n"),
    ("t.txt", "Rain ..... 1-2\nWarm sun (3-6)\n"),
    ("t.txt", "sky\n  Rain^2\n  Warm sun ^4\n"),
    ("t.yaml", "name: Sky\nrows:\n  1-2: Rain\n  3-6: Warm sun\n"),
    (
        "t.json",
        '{"table": [{"colLabels": ["d6", "Sky"], "rows": [["1-2", "{@item Rain|x}"], ["3-6", "Warm sun"]]}]}',
    ),
    (
        "t.json",
        foundry({"range": [1, 2], "text": "<p>Rain</p>"}, {"range": [3, 6], "description": "Warm&nbsp;sun"}),
    ),
    (
        "t.json",
        datasworn({"min": 1, "max": 2, "text": "Rain"}, {"roll": {"min": 3, "max": 6}, "text": "Warm sun"}),
    ),
]


@pytest.mark.parametrize(("name", "text"), SKY)
def test_one_table_in_many_forms(name, text):
    for file_name, encoding, line_end in [
        (name, "utf-8", "\n"),
        (name, "cp1252", "\r\n"),
        ("", "utf-16", "\r"),
    ]:
        tables = read(file_name, text.replace("\n", line_end), encoding)
        assert list(map(summary, tables)) == ["1d6 | 1-2=Rain | 3-6=Warm sun"]


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("t.csv", "2-6,a\n7-9,b\n10+,c\n", ["2d6 | 2-6=a | 7-9=b | 10+=c"]),
        ("t.csv", "11-36,a\n41-66,b\n", ["d66 | 11-36=a | 41-66=b"]),
        ("t.csv", "01-99,a\n00,b\n", ["1d100 | 1-99=a | 100=b"]),
        ("t.csv", "00-49,a\n50-99,b\n", ["1d100 | 1-49, 100=a | 50-99=b"]),
        ("t.csv", "Roll,Result\n25,a\n60,b\n100,c\n", ["1d100 | 1-25=a | 26-60=b | 61-100=c"]),
        ("t.csv", "d4,Result\n1-2,A\n,Aside\n3-4,B\n", ["1d4 | 1-2=A | =Aside | 3-4=B"]),
        ("t.csv", "Table,Roll,Result\nA,1-4,a\nB,1,b\n,2,c\n", ["1d4 | 1-4=a", "1d2 | 1=b | 2=c"]),
        ("sky.csv", "Sky\nRain\nSun\n", ["1d2 | 1=Rain | 2=Sun"]),
        ("t.txt", "10 gold coins\n3 rats\nA rope\n", ["1d3 | 1=10 gold coins | 2=3 rats | 3=A rope"]),
        ("t.txt", "Ann, Bo, Cy, Di\n", ["1d4 | 1=Ann | 2=Bo | 3=Cy | 4=Di"]),
        ("t.txt", "1 A pack of\n2 dogs\n2 Ox\n3-4 Elk\n", ["1d4 | 1=A pack of 2 dogs | 2=Ox | 3-4=Elk"]),
        ("t.txt", "1 Ox    3 Elk\n2 Cat   4 Hen\n", ["1d4 | 1=Ox | 2=Cat | 3=Elk | 4=Hen"]),
        ("t.md", "1. a\n1. b\n1. c\n", ["1d3 | 1=a | 2=b | 3=c"]),
        ("t.md", "|d4|A|\n|-|-|\n|1-4|a|\n\n# B\n1. b\n2. c\n", ["1d4 | 1-4=a", "1d2 | 1=b | 2=c"]),
        ("t.json", '{"origin": ["", "", "a"]}', ["1d3 | 1= | 2= | 3=a"]),
    ],
)
def test_readings(name, text, expected):
    assert list(map(summary, read(name, text))) == expected


@pytest.mark.parametrize(
    ("name", "text", "result"),
    [
        ("t.json", '{"origin": "[pet:#b#]#pet.a.capitalize#, #pet.s#", "b": ["owl"]}', "An owl, owls"),
        ("t.json", foundry({"range": [1, 6], "text": "[[/r 3d1]] rats"}), "3 rats"),
        ("t.txt", "sky\n  [wind] gale\n  [wind] gale\nwind\n  North\n", "North gale"),
        ("t.md", "# A\n- Roll on the Wind table\n# Wind\n- North\n", "Roll on the Wind table: North"),
    ],
)
def test_nested_rolls(name, text, result):
    tables = read(name, text)
    assert roll_table(tables[0], {table.id: table for table in tables}, Stream("a")).text == result


words = st.from_regex(r"Z[a-zé]{2,6}(,? [a-z]{4,7}){0,3}", fullmatch=True)


@given(
    st.lists(st.tuples(st.integers(1, 9), words), min_size=3, max_size=12),
    st.sampled_from([",", ";", "\t", "|", "markdown", "page"]),
    st.sampled_from("-–—"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
)
def test_a_written_table_reads_back(rows, form, dash, encoding):
    cells, expected, low = [], [], 1
    for width, text in rows:
        high = low + width - 1
        cells.append([f"{low:02}{dash}{high:02}" if width > 1 else str(low), text])
        expected.append(([(low, high)], text))
        low = high + 1
    file = io.StringIO()
    if form == "markdown":
        file.writelines(f"| {roll} | {text} |\n" for roll, text in [["Roll", "Result"], "--", *cells])
    elif form == "page":
        file.writelines(f"{roll:8}{text}\n\n" for roll, text in cells)
    else:
        csv.writer(file, delimiter=form).writerows([["Roll", "Result"], *cells])
    (table,) = read("", file.getvalue(), encoding)
    assert [(row.spans, row.text) for row in table.rows] == expected


SCRAPS = [
    *'\n\n\n,|\t"#[]{}^;:-+0 ',
    "1",
    "2",
    "1-3",
    "00",
    "d6",
    "Roll",
    "Weight",
    "Rain",
    "|-|-|\n",
    "- ",
    "  ",
]
keys = st.sampled_from(
    ["rows", "results", "oracles", "range", "text", "origin", "roll", "min", "name", "dice"]
)
documents = st.recursive(
    st.none() | st.integers(-2, 9) | st.sampled_from(SCRAPS),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3),
    max_leaves=12,
)


@given(
    st.lists(st.sampled_from(SCRAPS), max_size=40).map("".join) | documents.map(json.dumps),
    st.sampled_from(["", "t.csv", "t.md", "t.yaml"]),
)
def test_any_file_is_refused_or_gives_tables_that_roll(text, name):
    tables = {}
    with suppress(SoloError):
        tables = {table.id: table for table in read(name, text)}
    problems(list(tables), tables)
    for table in tables.values():
        roll = roll_table(table, tables, Stream("a")).roll
        assert any(low <= roll <= high for row in table.rows for low, high in row.spans)
