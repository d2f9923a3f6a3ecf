"""What surrounds a table in a text file and is no part of it: code fences, colours and credit lines."""

import re
from dataclasses import dataclass

from solo.support.text import one_line

_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_FENCE = re.compile(r"^[ \t]*(?:```|~~~)[\w-]*[ \t]*$", re.MULTILINE)
_LICENCE = re.compile(
    r"\bCC[- ](?:BY(?:[- ](?:NC|SA|ND))*(?:[- ]\d\.\d)?)|\bCC0\b|\bOGL\b|\bMIT [Ll]icen[cs]e"
    r"|Open Game Licen[cs]e|Creative Commons[\w -]*(?:\.\d)?"
)
_CREDIT = re.compile(
    r"(?:(?P<field>(?i:source|authors?|credits?|licen[cs]e)): *"
    r"|(?=©|\(c\) \d|Copyright (?:©|\(c\)|\d)))(?P<rest>.+)"
)
_BYLINE = re.compile(r"\b[Bb]y [A-Z]|©|\b(?:[Cc]opyright|[Ss]ource|[Aa]uthor|[Cc]redit)\b")
_LONGEST = 300
_MARGIN = 4


@dataclass
class Credit:
    author: str = ""
    licence: str = ""


def unwrapped(text: str) -> str:
    """As it was before it was copied from a chat or a terminal."""
    return _FENCE.sub("", _COLOUR.sub("", text))


def credit_in(description: str) -> Credit:
    """The sentences of a description that say where a table is from."""
    sentences = re.split(r"(?<=[a-z0-9)]{2}\.) ", description)
    licence = _LICENCE.search(description)
    return Credit(" ".join(filter(_BYLINE.search, sentences))[:_LONGEST], licence[0] if licence else "")


def without_credit(text: str) -> tuple[str, Credit]:
    """Takes the credit from the first and last few lines."""
    lines, credit = text.split("\n"), Credit()
    filled = [index for index, line in enumerate(lines) if line.strip()]
    for index in sorted({*filled[:_MARGIN], *filled[-_MARGIN:]}):
        line = one_line(lines[index][:_LONGEST]).strip('#>*_",; ')
        stated, licence = _CREDIT.match(line), _LICENCE.search(line)
        if not (stated or (licence and line[0].isalpha())):
            continue
        lines[index] = ""
        if stated and (stated["field"] or "").lower().startswith("licen"):
            credit.licence = stated["rest"]
        else:
            credit.author = ", ".join(filter(None, (credit.author, stated["rest"] if stated else line)))
            credit.licence = licence[0] if licence else credit.licence
    return "\n".join(lines), credit
