"""Turns a YAML document into a model, or into problems that name the line and the remedy."""

from collections.abc import Callable
from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from solo.content.yaml_file import ContentError, Document, read_if_plain, read_yaml
from solo.world.model import Frozen

T = TypeVar("T")


_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def validated(document: Document, shape: type[T]) -> T:
    try:
        result: T = _adapter(shape).validate_python(document.data)
    except ValidationError as error:
        found = (document.problem(each["loc"], _explain(each)) for each in error.errors())
        raise ContentError(list(dict.fromkeys(found))) from None
    return result


def load(path: Path, shape: type[T]) -> T:
    """Lines are only looked up when there is a mistake to place."""
    if (data := read_if_plain(path)) is not None:
        with suppress(ContentError):
            return validated(Document(path, data), shape)
    return validated(read_yaml(path), shape)


def suggestion(word: str, known: list[str]) -> str:
    close = get_close_matches(word, known, n=1)
    if close:
        return f"Did you mean '{close[0]}'?"
    return f"Use one of: {', '.join(sorted(known))}." if 0 < len(known) <= 16 else "Define it, or remove it."


def field_names(model: type[Frozen] = Frozen) -> list[str]:
    return [*model.model_fields, *(name for child in model.__subclasses__() for name in field_names(child))]


def _explain(error: ErrorDetails) -> str:
    # Pydantic adds the names of a union's members to the location.
    names = [part for part in error["loc"] if isinstance(part, str) and "[" not in part and part != "str"]
    name = names[-1] if names else "the file"
    if error["type"] == "extra_forbidden":
        if " " in name:
            return f"'{name}' is not a field. If it is part of a text, put that text in \"double quotes\"."
        others = [field for field in field_names() if field != name]
        return f"'{name}' is not a field here. {suggestion(name, others)}"
    if error["type"] == "missing":
        return f"'{name}' is missing here. Add it."
    if error["type"] in ("model_type", "dict_type"):
        return f"'{name}' should hold fields, each written as `name: value`."
    return f"'{name}': {error['msg'].removeprefix('Value error, ')}."
