"""Text from outside: decoded as it was saved, and made safe to show."""

import codecs
import re
import unicodedata

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ESCAPE_SEQUENCE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\))")
_LINE_BREAK = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
# Control characters, lone surrogates, zero-width spaces, and the marks that reorder text on screen.
_UNSAFE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")


def decode(data: bytes) -> str:
    """Try the likely encodings before guessing: on a short file the guess is often wrong."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    if b"\0" not in data:
        for encoding in ("utf-8", "cp1252"):
            try:
                return data.decode(encoding)
            except UnicodeDecodeError:
                continue
    from charset_normalizer import from_bytes

    guess = from_bytes(data).best()
    return str(guess) if guess else data.decode("latin-1")


def printable(text: str) -> str:
    """The text without anything that a terminal would obey. Line breaks stay."""
    if not text.replace("\n", "").isprintable():
        text = _UNSAFE.sub("", _LINE_BREAK.sub("\n", _ESCAPE_SEQUENCE.sub("", text))).replace("\t", " ")
    return unicodedata.normalize("NFC", text)


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def slug(text: str) -> str:
    """Lower-case words joined by hyphens, for ids and file names."""
    return "-".join(re.findall(r"[^\W_]+", text.casefold().replace("'", "").replace("’", "")))


def listed(items: list[str], joiner: str = "and") -> str:
    """'a, b and c'."""
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}"


def pips(filled: int, size: int) -> str:
    """'●●○○'."""
    return "●" * min(filled, size) + "○" * (size - filled)
