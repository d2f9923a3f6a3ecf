"""Breaks text into lines by its width on screen, where an emoji or an ideograph takes two columns."""

import re
import shutil
from collections.abc import Iterator

from wcwidth import wcwidth

# Prose is hard to read in longer lines.
WIDEST = 92
NARROWEST = 20


def window_width() -> int:
    """One column short, since some terminals break a line that fills them."""
    return max(NARROWEST, min(shutil.get_terminal_size().columns - 1, WIDEST))


def width_of(text: str) -> int:
    return len(text) if text.isascii() else sum(max(wcwidth(character), 0) for character in text)


def wrapped(text: str, width: int, first: str = "", rest: str | None = None) -> list[str]:
    """Each line of the text keeps its own indent and inner spacing, so that drawings survive."""
    rest = " " * width_of(first) if rest is None else rest
    lines: list[str] = []
    for paragraph in text.split("\n"):
        indent = paragraph[: len(paragraph) - len(paragraph.lstrip(" "))][: width // 4]
        line, hanging = (rest if lines else first) + indent, rest + indent
        empty = len(line)
        for space, word in _words(paragraph.lstrip(" "), width - width_of(hanging)):
            if len(line) > empty and width_of(line + space + word) > width:
                lines.append(line)
                line, space, empty = hanging, "", len(hanging)
            line += space + word
        lines.append(line.rstrip())
    return lines


def _words(text: str, room: int) -> Iterator[tuple[str, str]]:
    """Each word with the spaces before it. One that could never fit is cut into pieces."""
    for space, word in re.findall(r"( *)([^ ]+)", text):
        step = len(word) if width_of(word) <= room else max(1, room if word.isascii() else room // 2)
        for start in range(0, len(word), step):
            yield "" if start else space, word[start : start + step]
