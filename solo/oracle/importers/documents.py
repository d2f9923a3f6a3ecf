"""Loads JSON and YAML as plain data, within limits."""

import json
import re
from typing import Any

from solo.support.errors import SoloError

MAX_YAML_LENGTH = 2_000_000
MAX_YAML_VALUES = 2_000_000
_TOO_DEEP = "it is nested far more deeply than any table needs. Check that it is the right file."
_STRING = r'("(?:[^"\\\n]|\\.)*+")'


def text_of(value: object) -> str:
    """A field that should be text, whatever it really holds."""
    return str(value) if isinstance(value, str | int | float) else ""


def mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def sequence(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def load_json(text: str) -> Any:
    """Also takes one object a line, comments and trailing commas."""
    try:
        try:
            return json.loads(text, strict=False)
        except json.JSONDecodeError as error:
            return _mended_json(text, error)
    except RecursionError:
        raise SoloError(_TOO_DEEP) from None
    except ValueError:
        raise SoloError("it holds a number of thousands of digits. Mend that.") from None


def _mended_json(text: str, error: json.JSONDecodeError) -> Any:
    try:
        if error.msg == "Extra data" and text[error.pos] == "{":
            return [json.loads(line) for line in text.split("\n") if line.strip()]
        bare = re.sub(rf"{_STRING}|//[^\n]*|/\*(?s:.*?)(?:\*/|\Z)", r"\1", text)
        return json.loads(re.sub(rf"{_STRING}|,(?=\s*[\]}}])", r"\1", bare), strict=False)
    except json.JSONDecodeError:
        place = f"line {error.lineno}, column {error.colno}"
        raise SoloError(f"broken JSON at {place} ({error.msg}). Mend it, or export it again.") from None


def load_yaml(text: str) -> Any:
    """Every scalar stays text, so that `No` and `010` mean what they say. Tags are never obeyed."""
    import warnings

    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    if len(text) > MAX_YAML_LENGTH:
        raise SoloError(f"YAML has a limit of {MAX_YAML_LENGTH // 10**6} MB. Split it, or use its JSON form.")
    try:
        with warnings.catch_warnings(action="ignore"):
            nodes = list(YAML(typ="safe", pure=True).compose_all(text))
        documents = [_Builder().build(node)[0] for node in nodes]
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f" at line {mark.line + 1}" if mark else ""
        raise SoloError(
            f"broken YAML{place} ({getattr(error, 'problem', 'a bad character')}). Mend it."
        ) from None
    except RecursionError:
        raise SoloError(_TOO_DEEP) from None
    documents = [document for document in documents if document is not None]
    return documents[0] if len(documents) == 1 else documents


class _Builder:
    """Builds each node once, and counts how large it would be with its aliases written out."""

    def __init__(self) -> None:
        self._built: dict[int, tuple[Any, int]] = {}

    def build(self, node: Any) -> tuple[Any, int]:
        if isinstance(node.value, str):
            return None if str(node.tag).endswith(":null") else node.value, 1 + len(node.value) // 10
        if id(node) not in self._built:
            self._built[id(node)] = self._collection(node)
        return self._built[id(node)]

    def _collection(self, node: Any) -> tuple[Any, int]:
        is_map = node.id == "mapping"
        children = [self.build(pair[1] if is_map else pair) for pair in node.value]
        size = 1 + sum(size for _, size in children)
        if size > MAX_YAML_VALUES:
            raise SoloError(f"its aliases expand past the limit of {MAX_YAML_VALUES:,} values. Use fewer.")
        if not is_map:
            return [value for value, _ in children], size
        result: dict[str, Any] = {}
        for (key, _), (value, _) in zip(node.value, children, strict=True):
            if key.value == "<<":
                for merged in sequence(value) or [value]:
                    result = mapping(merged) | result
            else:
                result[text_of(key.value)] = value
        return result, size
