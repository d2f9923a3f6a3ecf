"""Works round the mistakes in a file's shape, so that the rest of it can be checked too."""

from contextlib import suppress
from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from solo.content.scenario import Scenario
from solo.content.validation import field_names, validated
from solo.content.yaml_file import ContentError, Document, Problem, Where

_ROUNDS = 6
_MOST_MENDED = 200
# Stands for a missing value. Nothing is said of it afterwards.
PLACEHOLDER = "\N{HORIZONTAL ELLIPSIS}?"
# Their entries are kept even when they are wrong, since other parts refer to them.
_NAMED = ("people", "places", "things", "scenes", "actions", "clues", "revelations", "threads")


def mend(document: Document) -> list[Problem]:
    """Gives the mistakes in the document's shape, and changes its data to be without them if it can."""
    try:
        validated(document, Scenario)
    except ContentError as error:
        for _ in range(_ROUNDS):
            _mend_once(document)
        return [*document.slips, *error.problems]
    return document.slips


def _mend_once(document: Document) -> None:
    try:
        Scenario.model_validate(document.data)
    except ValidationError as error:
        # A misspelt field is also a missing one, and is better renamed than replaced.
        for each in sorted(error.errors()[:_MOST_MENDED], key=lambda each: each["type"] == "missing"):
            with suppress(LookupError, TypeError, AttributeError):
                _mend_error(document, each)


def _mend_error(document: Document, error: ErrorDetails) -> None:
    parent: Any = None
    value, where = document.data, Where()
    for part in error["loc"]:
        if (isinstance(value, dict) and part in value) or (isinstance(value, list) and isinstance(part, int)):
            parent, value, where = value, value[part], (*where, part)  # type: ignore[index]
    if error["type"] == "missing":
        if where == error["loc"][:-1]:
            value[error["loc"][-1]] = PLACEHOLDER
    elif isinstance(parent, list):
        parent[where[-1]] = {} if error["type"] == "model_type" else PLACEHOLDER  # type: ignore[index]
    elif error["type"] == "extra_forbidden":
        _rename(document, parent, where)
    elif len(where) > 1 and where[-2] in _NAMED:
        parent[where[-1]] = {}
    elif where[-1] in error["loc"][-2:]:
        del parent[where[-1]]


def _rename(document: Document, parent: dict[str, Any], where: Where) -> None:
    """To the field that was probably meant. If that is wrong too, the next round drops it."""
    key = str(where[-1])
    value, known = parent.pop(key), field_names()
    for meant in get_close_matches(key.lower(), known, n=1) if key not in known else ():
        parent.setdefault(meant, value)
        moved = {place: line for place, line in document.lines.items() if place[: len(where)] == where}
        document.lines |= {(*where[:-1], meant, *place[len(where) :]): line for place, line in moved.items()}
