"""Turns a row as it was written, with HTML, Markdown, links and dice, into plain text and typed pieces."""

import html
import re
from urllib.parse import unquote

from solo.dice.expression import parse_dice
from solo.dice.spans import Span
from solo.dice.terms import DiceError
from solo.oracle.table import Piece, Row
from solo.support.errors import SoloError
from solo.support.text import one_line, slug

MAX_ROW_LENGTH = 20_000
MAX_TIMES = 20

_HIDDEN = re.compile(r"<(script|style)\b.*?(?:</\1>|$)|<!--.*?(?:-->|$)", re.IGNORECASE | re.DOTALL)
_BLOCKS = "br|p|div|li|ul|ol|tr|td|th|table|tbody|thead|h[1-6]|hr|blockquote|section|pre|details|summary"
_INLINE = "a|b|i|u|s|em|strong|span|img|sup|sub|small|big|code|font|mark|del|ins|abbr|center|figure"
_TAG = re.compile(rf"</?(?:({_BLOCKS})|{_INLINE})(?:\s[^<>]*)?/?>", re.IGNORECASE)
# Foundry's &Reference[prone]{Prone}, and 5etools' {@item Rope|phb}.
_TOOL_TAG = re.compile(
    r"&Reference\[(?P<named>[^\[\]]+)\](?:\{(?P<shown>[^{}]+)\})?|\{@\w+ (?P<tagged>[^{}|]+)(?:\|[^{}]*)?\}"
)
_EMPHASIS = re.compile(r"(?<![^\s(\"“\[])(\*{1,3}|_{1,3})(?=[^\s*_])([^*_]*[^\s*_])\1(?![^\W_])")
_LINK = r"!?\[(?P<label>[^\[\]]*)\]\((?P<address>(?:[^()]|\([^()]*\))*)\)"
_WIKI = r"!?\[\[(?P<wiki>[^\[\]]+)\]\]"
_TOKEN = re.compile(
    r"`dice(?:[-+]|-mod)?:(?P<roller>[^`]+)`"
    r"|\[\[(?:/\w+ |(?=[\d( ]*d\d))(?P<inline>(?:[^\[\]]|\[[^\[\]]*\])+)\]\](?:\{[^{}]*\})?"
    r"|@(?P<kind>[A-Z]\w{1,30})\[(?P<document>[^\[\]]+)\](?:\{(?P<caption>[^{}]*)\})?"
    rf"|{_LINK}|{_WIKI}"
    r"|\{(?P<braced>\d*d\d[-+*\dd ]*)\}|\[(?P<bracketed>\d*d\d[-+*\dd ]*)\]"
    r"|(?<![\w./#-])(?<![Rr]oll )(?<![Rr]oll a )(?P<bare>(?:[1-9]\d{0,2}[dD]|d)[1-9]\d{0,3}(?:k[hl]\d+)?"
    r"(?: ?[-+−*x×] ?(?:\d*d\d+|\d{1,3}(?:,\d{3})+|\d+))*)(?![\w/]| (?:die|dice|table)\b)"
)
# Most rows are only words, and need none of the patterns above.
_WORDS_ONLY = re.compile(r"(?=.{1,500}\Z)[A-Za-z0-9,.'!?-]++(?: [A-Za-z0-9,.'!?-]++)*+")
_MAY_ROLL = re.compile(r"d\d|roll", re.IGNORECASE)
_NUMBER_WORDS = {"once": 1, "twice": 2, "thrice": 3, "two": 2, "three": 3, "four": 4, "five": 5}
_AGAIN = re.compile(
    r"\W*(?:re-?roll|roll(?= (?:again|twice|thrice|\w+ (?:more )?times)))(?: again)?"
    r"(?: (twice|thrice)| (two|three|four|five|\d) (?:more )?times)?(?: more| again)?"
    r"(?: on (?:this|the same) (?:table|list|chart))?(?=$|\s*[-–—.,;:(!]| and | ignoring )",
    re.IGNORECASE,
)


def plain(written: str) -> str:
    """The text as a reader sees it."""
    return "".join(piece.text for piece in pieces_of(written))


def make_row(spans: list[Span], written: str, note: str = "") -> Row:
    """A row whose dice, links to tables and "roll twice" are live."""
    if _WORDS_ONLY.fullmatch(written) and not _MAY_ROLL.search(written):
        return Row(spans=spans, text=written, note=note and plain(note), pieces=[])
    pieces = pieces_of(written)
    text = "".join(piece.text for piece in pieces)
    if not any(piece.kind == "table" for piece in pieces) and (again := _AGAIN.match(text)):
        word = (again[1] or again[2] or "once").lower()
        pieces = followed_by(text, [Piece(kind="again", times=_NUMBER_WORDS.get(word) or int(word) or 1)])
    live = any(piece.kind != "text" for piece in pieces)
    return Row(spans=spans, text=text, note=note and plain(note), pieces=pieces if live else [])


def followed_by(text: str, rolls: list[Piece]) -> list[Piece]:
    """The row's own words, and then the results that they ask for."""
    pieces, joint = [], f"{text} " if text.endswith((".", "?", "!", ":", ",")) else text and f"{text}: "
    for roll in rolls:
        pieces += [Piece(text=joint), roll]
        joint = "; "
    return pieces


def datasworn_id(written: str) -> str:
    """One id for every version: 'classic/oracles/a/b' and 'oracle_rollable:classic/a/b' are 'classic/a/b'."""
    parts = re.split(r"[/.]", one_line(written).rpartition(":")[2].replace(" ", "_"))
    return "/".join(part for index, part in enumerate(parts) if (index, part) != (1, "oracles"))


def note_alias(target: str) -> str:
    """'Folder/Note#^id' is 'note^id', and 'Note.md' is 'note'."""
    note, _, block = target.partition("^") if "^" in target else target.partition("#")
    note = slug(note.rstrip("#").rpartition("/")[2].removesuffix(".md"))
    return f"{note}^{slug(block)}" if block else note


def check_length(written: str) -> None:
    if len(written) > MAX_ROW_LENGTH:
        raise SoloError(f"a row is longer than the limit of {MAX_ROW_LENGTH:,} characters. Shorten it.")


def pieces_of(written: str) -> list[Piece]:
    check_length(written)
    text = _TAG.sub(lambda tag: " " if tag[1] else "", _HIDDEN.sub(" ", written))
    text = one_line(re.sub(r"&#?\w{1,12};", lambda entity: html.unescape(entity[0]), text))
    text = _TOOL_TAG.sub(lambda tag: tag["shown"] or tag["named"] or tag["tagged"], text)
    # A link to a note is a roll only when links are all that the row says.
    only_links = not re.search(r"[^\W\d_]", re.sub(f"{_LINK}|{_WIKI}", "", text))
    text = _without_emphasis(text)
    pieces, position = [], 0
    for token in _TOKEN.finditer(text):
        pieces += [Piece(text=text[position : token.start()]), _piece(token, only_links)]
        position = token.end()
    pieces.append(Piece(text=text[position:]))
    return [piece for piece in pieces if piece.text]


def _without_emphasis(text: str) -> str:
    text = re.sub(rf"(\*\*|__)({_LINK}|{_WIKI})\1", r"\2", text)
    return re.sub(r"\\([|*_#])", r"\1", _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", text)))


def _piece(token: re.Match[str], only_links: bool) -> Piece:
    if roller := token["roller"]:
        if link := re.match(rf"\s*(\d{{0,3}})d?{_WIKI}", roller):
            piece = _wiki_link(link["wiki"], rolls=True)
            piece.times = max(1, min(int(link[1] or 1), MAX_TIMES))
            return piece
        return _dice(roller.partition("|")[0].rstrip("\\"))
    if token["inline"]:
        return _dice(re.sub(r"#.*|\[[^\]]*\]", "", token["inline"]))
    if document := token["document"]:
        key = document.rpartition(".")[2]
        if "RollTable" in (token["kind"], *document.split(".")):
            return Piece(kind="table", text=token["caption"] or key, table=foundry_alias(key))
        return Piece(text=token["caption"] or key)
    if token["wiki"]:
        return _wiki_link(token["wiki"], only_links)
    if (address := token["address"]) is not None:
        return _link(token["label"], unquote(address).strip("<> "), only_links)
    return _dice(token["braced"] or token["bracketed"] or token["bare"])


def foundry_alias(key: str) -> str:
    """Foundry refers to a table by its id or by its name."""
    return f"foundry:{slug(key)}"


def _link(label: str, address: str, only_links: bool) -> Piece:
    if re.match(r"(?:datasworn:)?(?:\w+\.)?oracle_rollable:|id:[^/]+/oracles/", address):
        return Piece(kind="table", text=label or address, table=datasworn_id(address))
    if only_links and "://" not in address and re.search(r"\.md(#|$)|^#", address):
        return Piece(kind="table", text=label or address, table=note_alias(address))
    return Piece(text=label)


def _wiki_link(inside: str, rolls: bool) -> Piece:
    target, _, label = inside.partition("|")
    label = label or re.sub(r"#\^?|\^", " ", target.rpartition("/")[2]).strip() or target
    return Piece(kind="table", text=label, table=note_alias(target)) if rolls else Piece(text=label)


def _dice(written: str) -> Piece:
    try:
        return Piece(kind="dice", text=parse_dice(written.replace(",", "")).text)
    except DiceError:
        return Piece(text=written.strip())
