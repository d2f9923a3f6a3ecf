"""Words and their stems."""

import math
import re
from functools import lru_cache

WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
# Words that say nothing of what a line is about.
_FILLER = """a about am an and are as at be been but by did do does for from had has have he her hers him his
    i i'll i'm if in into is it it's its just me my of on onto or our she so someone someone's that the their
    them then there they this to us was we were will with you your"""
FILLER = frozenset(_FILLER.split())
_IRREGULAR_FORMS = """ran:run fled:flee threw:throw thrown:throw struck:strike swung:swing fought:fight
    hid:hide hidden:hide told:tell said:say took:take taken:take gave:give given:give held:hold kept:keep
    stood:stand spoke:speak went:go goes:go going:go caught:catch broke:break broken:break bit:bite shot:shoot
    sang:sing crept:creep snuck:sneak felt:feel thought:think saw:see seen:see made:make got:get sat:sit
    wrote:write drew:draw drove:drive bought:buy brought:bring lying:lie leapt:leap knelt:kneel tore:tear
    stole:steal stolen:steal found:find teeth:tooth feet:foot knives:knife wolves:wolf children:child"""
_IRREGULAR = dict(pair.split(":") for pair in _IRREGULAR_FORMS.split())
_ENDING = re.compile(r"(?<=\w{3})(?:ing|(?<!e)ed)$|(?<=\w{4})ly$")
# One short syllable keeps its final e, or stare would be star and hate would be hat.
_SHORT = re.compile("[^aeiou]{1,3}[aeiou][^aeiouwxy]")


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """A key that the forms of a lower-case word share: dodge, dodges, dodged and dodging give `dodg`."""
    word = word.removesuffix("'s")
    word = _IRREGULAR.get(word, word)
    word = re.sub(r"(?<=\w\w)ie[sd]$", "y", word)
    word = re.sub(r"(?<=\w\w[^sui])s$", "", word)
    root = _ENDING.sub("", word)
    if root != word and re.search("[aeiouy]", root):
        word = root + "e" if _SHORT.fullmatch(root) else re.sub(r"(?<=\w\w)([bdgmnprt])\1$", r"\1", root)
    return word if len(word) < 4 or _SHORT.fullmatch(word[:-1]) else word.removesuffix("e")


_ALIKE = {
    **dict.fromkeys(("him", "her", "them", "his", "their", stem("someone"), "my"), "them"),
    **dict.fromkeys(("myself", "herself", "himself", "themself"), "myself"),
    **dict.fromkeys(("a", "an", "the"), "the"),
}


def words(text: str) -> list[str]:
    return WORD.findall(text.lower().replace("’", "'"))


def stems(text: str) -> list[str]:
    """Each word's stem, with pronouns and articles made alike: "my ground" matches "her ground"."""
    return [_ALIKE.get(key, key) for key in map(stem, words(text))]


def overlap(first: str, second: str) -> float:
    """How much two texts share of their telling words, from 0 to 1."""
    ours, theirs = telling_stems(first), telling_stems(second)
    return len(ours & theirs) / math.sqrt(len(ours) * len(theirs)) if ours and theirs else 0.0


def telling_stems(text: str) -> set[str]:
    return {stem(word) for word in words(text) if word not in FILLER}


def mentions(text: str, phrase: str) -> bool:
    """Whether the text has every telling word of the phrase, in any form."""
    wanted = telling_stems(phrase)
    return bool(wanted) and wanted <= telling_stems(text)


def has_phrase(run: list[str], phrase: str) -> bool:
    """Whether a run of stems holds the phrase, word for word."""
    wanted = stems(phrase)
    return bool(wanted) and any(run[at : at + len(wanted)] == wanted for at in range(len(run)))


def spaced_stems(text: str) -> str:
    """Each stem between spaces, so that `in` finds only whole words."""
    return f" {' '.join(map(stem, words(text)))} "
