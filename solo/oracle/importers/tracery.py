"""Tracery grammars. Each symbol becomes a table, and each of its rules a row."""

import re
from typing import Any

from solo.oracle.importers.documents import mapping, sequence, text_of
from solo.oracle.importers.drafts import Reading
from solo.oracle.importers.markup import check_length
from solo.oracle.table import Piece, Row
from solo.support.errors import SoloError
from solo.support.text import one_line, printable

_MAX_BRACKETS = 20
_ACTION_NAME = re.compile(r"([^\s#\[\]:]+):")
_SYMBOL = re.compile(r"[^#\[\]\n]*")


def is_tracery(data: object) -> bool:
    grammar = mapping(data)
    rules = [rule for value in grammar.values() for rule in (value if isinstance(value, list) else [value])]
    if not rules or not all(isinstance(rule, str | int | float | None) for rule in rules):
        return False
    linked = any(name in grammar for rule in rules for name in re.findall(r"#(\w+)[#.]", str(rule)))
    return linked or "origin" in grammar or all(isinstance(value, list) for value in grammar.values())


def read_tracery(reading: Reading, grammar: dict[str, Any]) -> None:
    symbols = {name: value if isinstance(value, list) else [value] for name, value in grammar.items()}
    reading.expect_rows(sum(map(len, symbols.values())))
    stem = reading.stem
    stored = {name for rules in symbols.values() for rule in rules for name in _stored_names(text_of(rule))}

    def table_id(symbol: str) -> str:
        return "" if symbol in stored and symbol not in symbols else f"{stem}/{'-'.join(symbol.split())}"

    for symbol in sorted(symbols, key=lambda name: name != "origin"):
        rows = [_row(text_of(rule)) for rule in reading.counted(sequence(symbols[symbol]))]
        for piece in [piece for row in rows for piece in row.references()]:
            piece.table = table_id(piece.text)
        reading.add_list(symbol, rows, table_id(one_line(symbol)))


def _stored_names(rule: str) -> list[str]:
    return re.findall(rf"\[{_ACTION_NAME.pattern}", rule)


def _row(rule: str) -> Row:
    check_length(rule)
    rule = printable(rule)
    pieces = _Rule(rule).pieces("", 0)
    if all(piece.kind == "text" for piece in pieces):
        return Row(spans=[], text="".join(piece.text for piece in pieces))
    return Row(spans=[], text=rule, pieces=pieces)


class _Rule:
    """Reads one rule. A # or [ that opens nothing is kept as text."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.position = 0

    def pieces(self, closers: str, depth: int) -> list[Piece]:
        if depth > _MAX_BRACKETS:
            raise SoloError(f"a rule nests past the limit of {_MAX_BRACKETS} brackets. Simplify it.")
        pieces: list[Piece] = []
        while (character := self._next()) and character not in closers:
            self.position += 1
            if character == "#" and "#" in self.text[self.position :]:
                pieces += self._tag(depth)
            elif character == "[" and self._opens_action():
                pieces.append(self._action(depth))
            else:
                if character == "\\" and self._next():
                    character = self._next()
                    self.position += 1
                if not pieces or pieces[-1].kind != "text":
                    pieces.append(Piece())
                pieces[-1].text += character
        return pieces

    def _next(self) -> str:
        return self.text[self.position : self.position + 1]

    def _opens_action(self) -> bool:
        named = self._next() == "#" or _ACTION_NAME.match(self.text, self.position)
        return bool(named) and "]" in self.text[self.position :]

    def _tag(self, depth: int) -> list[Piece]:
        pieces = []
        while self._next() == "[":
            self.position += 1
            pieces.append(self._action(depth))
        match = _SYMBOL.match(self.text, self.position)
        if match is None or self.text[match.end() : match.end() + 1] != "#" or match[0] != match[0].strip():
            return [*pieces, Piece(text="#")]
        self.position = match.end() + 1
        symbol, *modifiers = match[0].split(".")
        if symbol:
            pieces.append(Piece(kind="table", text=symbol, table=symbol, modifiers=modifiers))
        return pieces

    def _action(self, depth: int) -> Piece:
        """[name:a,b] stores, [name:POP] forgets, and [#symbol#] is rolled for what that stores."""
        name = _ACTION_NAME.match(self.text, self.position)
        self.position = name.end() if name else self.position
        choices = [self.pieces(",]", depth + 1)]
        while self._next() == ",":
            self.position += 1
            choices.append(self.pieces(",]", depth + 1))
        self.position += 1
        forgets = choices == [[Piece(text="POP")]]
        return Piece(kind="store", text=name[1] if name else "#", choices=[] if forgets else choices)
