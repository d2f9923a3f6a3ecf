"""Tracery's modifiers for English. One that is not known leaves the text alone."""

import re
from collections.abc import Callable


def _capitalize(text: str) -> str:
    return text[:1].upper() + text[1:]


def _article(text: str) -> str:
    vowel = re.match(r"(?!u.i|eu|one\b)[aeiou]|hour|honest|heir", text, re.IGNORECASE)
    return f"{'an' if vowel else 'a'} {text}"


def _plural(text: str) -> str:
    if re.search("[^aeiou]y$", text):
        return text[:-1] + "ies"
    return text + ("es" if text.endswith(("s", "x", "z", "ch", "sh")) else "s")


def _past(text: str) -> str:
    if re.search("[^aeiou]y$", text):
        return text[:-1] + "ied"
    return text.removesuffix("e") + "ed"


def _first_plural(text: str) -> str:
    first, space, rest = text.partition(" ")
    return _plural(first) + space + rest


_MODIFIERS: dict[str, Callable[[str], str]] = {
    "a": _article,
    "s": _plural,
    "firstS": _first_plural,
    "ed": _past,
    "capitalize": _capitalize,
    "capitalizeAll": lambda text: " ".join(map(_capitalize, text.split(" "))),
    "uppercase": str.upper,
    "lowercase": str.lower,
    "inQuotes": lambda text: f'"{text}"',
    "comma": lambda text: text if text.endswith((",", ".", "?", "!")) else f"{text},",
}


def modified(text: str, modifiers: list[str]) -> str:
    for name in modifiers:
        if text and name in _MODIFIERS:
            text = _MODIFIERS[name](text)
    return text
