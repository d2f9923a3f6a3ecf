"""Reads content YAML. Scalars stay strings, for pydantic to convert: `no` and `010` mean what they say."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from solo.support.errors import SoloError
from solo.support.text import decode, printable

MOST_BYTES = 1_000_000
MOST_DEPTH = 30

Where = tuple[str | int, ...]
# Under these, a bare name is an entry that the generator fills in.
_NAMES_ALONE = (("people",), ("places",), ("scenes",))
_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True)
class Problem:
    path: Path
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.message}"


class ContentError(SoloError):
    def __init__(self, problems: list[Problem]) -> None:
        more = f"\nThere are {len(problems) - 1} more: see `solo check`." if len(problems) > 1 else ""
        super().__init__(f"{problems[0]}{more}")
        self.problems = problems


@dataclass
class _Open:
    """A list or mapping that is still being read."""

    value: list[Any] | dict[str, Any]
    where: Where
    key: str | None = None


@dataclass
class Document:
    path: Path
    data: Any = field(default_factory=dict)
    lines: dict[Where, int] = field(default_factory=dict)
    # Mistakes that did not stop the reading.
    slips: list[Problem] = field(default_factory=list)

    def problem(self, where: Where, message: str) -> Problem:
        """Placed at the nearest part of `where` that is in the file."""
        found: Where = ()
        for part in where:
            if (*found, part) in self.lines:
                found = (*found, part)
        return Problem(self.path, self.lines.get(found, 1), message)


def read_yaml(path: Path, only: tuple[str, ...] = (), *, tolerant: bool = False) -> Document:
    """With `only`, just those top-level fields are parsed. If `tolerant`, the caller reports the slips."""
    document, text = Document(path), _text_of(path)
    if only:
        text = "".join(re.findall(rf"^(?:{'|'.join(only)}):.*\n(?:[ -].*\n)*", f"{text}\n", re.MULTILINE))
    try:
        _build(document, printable(text))
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if "scanning" in (error.context or "") else error.problem_mark
        advice = 'Check the indentation, and put prose in "double quotes".'
        raise _error(
            path, mark.line + 1 if mark else 1, f"Not valid YAML: {error.problem}. {advice}"
        ) from None
    except yaml.YAMLError:
        raise _error(path, 1, "This is not a YAML text file.") from None
    if document.slips and not tolerant:
        raise ContentError(document.slips)
    return document


def read_if_plain(path: Path) -> Any:
    """The same data, sooner, without its lines. None if the file has anything that needs the full reading."""
    outer: list[list[Any]] = []
    items: list[Any] = []
    try:
        for event in yaml.parse(printable(_text_of(path)), Loader=_Parser):
            if isinstance(event, yaml.ScalarEvent) and (event.value or event.style):
                items.append(event.value)
            elif isinstance(event, yaml.CollectionStartEvent) and len(outer) < MOST_DEPTH:
                outer.append(items)
                items = []
            elif isinstance(event, yaml.CollectionEndEvent):
                is_list = isinstance(event, yaml.SequenceEndEvent)
                value = items if is_list else dict(zip(items[::2], items[1::2], strict=True))
                if not is_list and 2 * len(value) < len(items):
                    return None
                items = outer.pop()
                items.append(value)
            elif isinstance(event, yaml.NodeEvent):
                return None
    except (yaml.YAMLError, TypeError):
        return None
    return items[0] if len(items) == 1 else None


def _text_of(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise _error(path, 1, f"The file is over {MOST_BYTES:,} bytes. Split it into several in one folder.")
    return decode(data).replace("\u00a0", " ").expandtabs(2)


def _error(path: Path, line: int, message: str) -> ContentError:
    return ContentError([Problem(path, line, message)])


def _build(document: Document, text: str) -> None:
    """Builds from the parser's events, which needs no recursion and gives each value's line."""
    stack: list[_Open] = []
    for event in yaml.parse(text, Loader=_Parser):
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.ScalarEvent):
            _place(document, stack, event.value, line, blank=not event.value and not event.style)
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(stack) >= MOST_DEPTH:
                raise _error(document.path, line, f"This is nested over {MOST_DEPTH} deep. Flatten it.")
            value: list[Any] | dict[str, Any] = {} if isinstance(event, yaml.MappingStartEvent) else []
            stack.append(_Open(value, _place(document, stack, value, line)))
        elif isinstance(event, yaml.CollectionEndEvent):
            stack.pop()
        elif isinstance(event, yaml.DocumentStartEvent) and document.lines:
            document.slips.append(Problem(document.path, line, "A file holds one scenario. Remove this ---."))
            return
        elif isinstance(event, yaml.AliasEvent):
            raise _error(document.path, line, "Aliases (*name) are not read. Write the value out.")


def _place(document: Document, stack: list[_Open], value: Any, line: int, *, blank: bool = False) -> Where:
    if not stack:
        document.data = document.data if blank else value
        return ()
    parent = stack[-1]
    if isinstance(parent.value, list):
        where = (*parent.where, len(parent.value))
        document.lines[where] = line
        parent.value.append(value)
        return where
    if parent.key is None:
        if not isinstance(value, str):
            raise _error(document.path, line, 'Text that starts with {{ must be in "double quotes".')
        if (*parent.where, value) in document.lines:
            twice = f"'{value}' is given twice here. Rename or remove one."
            document.slips.append(Problem(document.path, line, twice))
        parent.key = value
        document.lines[(*parent.where, value)] = line
        return ()
    key, parent.key = parent.key, None
    if not blank:
        parent.value[key] = value
    elif parent.where in _NAMES_ALONE:
        parent.value[key] = {}
    return (*parent.where, key)
