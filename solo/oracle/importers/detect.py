"""Works out a file's format from what it holds, and reads it. A file that fails gives no tables at all."""

import re
from hashlib import blake2b
from pathlib import Path
from typing import BinaryIO

from solo.oracle.importers.delimited import find_separator, read_delimited, single_column
from solo.oracle.importers.documents import load_json, load_yaml
from solo.oracle.importers.drafts import Progress, Reading, check_row_count
from solo.oracle.importers.links import link_by_name
from solo.oracle.importers.lists import read_list
from solo.oracle.importers.margins import unwrapped, without_credit
from solo.oracle.importers.markdown import has_front_matter, looks_like_markdown, read_markdown
from solo.oracle.importers.structured import read_structured
from solo.support.errors import SoloError
from solo.support.text import decode, one_line, slug

MAX_FILE_BYTES = 20_000_000

_NOT_TEXT = {
    b"%PDF": "it is a PDF. Copy the table's text out of it, and import that.",
    b"PK\x03\x04": "it is a spreadsheet, a document or an archive. Save the table as CSV or plain text.",
    b"\xd0\xcf\x11\xe0": "it is an Office file. Save the table as CSV or plain text.",
    b"{\\rtf": "it is rich text. Save the table as plain text.",
}
_FORMATS = "Datasworn, Foundry, Tracery, Markdown, CSV, TSV and lists"
_JSON = re.compile(r'\s*(?://[^\n]*\s*)*+(?:\{\s*(?:["}]|//|\Z)|\[\s*(?:["{\]]|\[\s*["\d\[]+\s*[",\[]|\Z))')
_YAML = re.compile(r"^(?:datasworn_version:|(?:oracles|rows|results|entries|origin): *(?:\n\s|\n-|\[))", re.M)
_PASTED = "Pasted table"


def read_file(path: Path, name: str = "", progress: Progress | None = None) -> Reading:
    if path.is_dir():
        raise SoloError(f"{path} is a folder. Name the files in it, as in {path / '*.md'}.")
    if not path.exists():
        raise SoloError(f"There is no file {path}. Check the name, and the folder that you are in.")
    with path.open("rb") as stream:
        return read_stream(stream, path.name, name, progress)


def read_stream(
    stream: BinaryIO, file_name: str, name: str = "", progress: Progress | None = None
) -> Reading:
    """`file_name` is empty for pasted text. `name` takes the place of the file's name."""
    path = Path(file_name)
    reading = Reading(name or one_line(path.stem) or _PASTED, progress)
    try:
        text = _text(stream.read(MAX_FILE_BYTES + 1))
        if reading.title == _PASTED:
            reading.stem = f"pasted-{blake2b(text.encode(), digest_size=3).hexdigest()}"
        _read_text(reading, unwrapped(text), path.suffix.lower())
        if not reading.tables:
            raise SoloError(f"no table with rows was found. Solo reads {_FORMATS}.")
    except (SoloError, RecursionError) as error:
        cause = error if isinstance(error, SoloError) else "it is nested too deeply. Check the file."
        raise SoloError(f"Cannot import {file_name or 'standard input'}: {cause}") from None
    if len(reading.tables) == 1 and not reading.global_ids:
        only = reading.tables[0]
        if name:
            only.aliases += only.id.split()
            only.name, only.id = name, slug(name)
        elif not file_name and only.name != _PASTED:
            only.id = only.id or slug(only.name)
    reading.settle_ids()
    reading.tables[0].aliases.append(reading.stem)
    link_by_name(reading.tables)
    return reading


def _text(data: bytes) -> str:
    if len(data) > MAX_FILE_BYTES:
        raise SoloError(f"it is larger than the limit of {MAX_FILE_BYTES // 10**6} MB. Split it up.")
    for signature, cause in _NOT_TEXT.items():
        if data.startswith(signature):
            raise SoloError(cause)
    text = decode(data).rstrip("\0\x1a").replace("\ufeff", "")
    sample = text[:4000]
    if (
        "\0" in text
        or len(re.findall("[\x01-\x06\x0e-\x1a\x1c-\x1f\ufffd]", sample)) > 2 + len(sample) // 100
    ):
        raise SoloError(f"it is not text. Solo reads {_FORMATS}.")
    if re.match(r"\s*<(?:!doctype|html|\?xml)", sample, re.IGNORECASE):
        raise SoloError("it is a web page. Copy the table from a browser, or download the raw file.")
    if sample.startswith("version https://git-lfs"):
        raise SoloError("it is only a Git LFS pointer. Download the real file.")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").replace("\f", "\n")


def _read_text(reading: Reading, text: str, suffix: str) -> None:
    spreadsheet = suffix in (".csv", ".tsv", ".tab")
    if suffix == ".json" or _JSON.match(text):
        read_structured(reading, load_json(text))
    elif suffix in (".yaml", ".yml") or (suffix != ".md" and not spreadsheet and _YAML.search(text)):
        read_structured(reading, load_yaml(text))
    else:
        _read_lines(reading, text, spreadsheet)


def _read_lines(reading: Reading, text: str, spreadsheet: bool) -> None:
    # A title and a header are not rows, so these first counts are lenient; the readers count exactly.
    check_row_count(text.count("\n") // 10)
    check_row_count(sum(1 for line in text.split("\n") if line.strip()) - 10)
    if has_front_matter(text):
        read_markdown(reading, text)
        return
    text, credit = without_credit(text)
    if looks_like_markdown(text):
        read_markdown(reading, text)
    elif separator := find_separator(text, spreadsheet):
        read_delimited(reading, text, separator)
    else:
        read_list(reading, single_column(text) if spreadsheet else text)
    for table in reading.tables:
        table.credit, table.licence = credit.author, credit.licence
