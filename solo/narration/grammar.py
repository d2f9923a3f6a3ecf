"""Agreement: pronouns, verbs, articles and capitals."""

import re

_FORMS = ("they", "them", "their", "theirs", "themself", "theyre", "theyve", "theyll")
_PRONOUNS = {
    "she": ("she", "her", "her", "hers", "herself", "she's", "she's", "she'll"),
    "he": ("he", "him", "his", "his", "himself", "he's", "he's", "he'll"),
    "they": ("they", "them", "their", "theirs", "themself", "they're", "they've", "they'll"),
    "it": ("it", "it", "its", "its", "itself", "it's", "it's", "it'll"),
}
_IRREGULAR = {"are": "is", "were": "was", "have": "has", "do": "does"}

_FEWEST_WORDS = 10

# Put before each slot's value, so that one which starts a sentence can be given its capital.
SLOT_MARK = "\x02"
_SPEECH_VERBS = r"(?:(?:say|ask|shout|call|yell|whisper|snap|demand|mutter|gasp|add|roar)s?|cries|hisses)"
_STARTS_SENTENCE = re.compile(
    rf"""(?: ^[“"]? | [.!?]\s+[“"]? | \.[”"]\s+[“"]? | [,:]\s+“ | [!?][”"]\s+“
           | [!?][”"]\s+(?!(?:\S+\s+){{1,4}}{_SPEECH_VERBS}\b) ) {SLOT_MARK}\w""",
    re.VERBOSE | re.MULTILINE,
)
_INTERRUPTED_SPEECH = re.compile(r",”[^.!?“]*$")
_ARTICLE_BEFORE_SLOT = re.compile(rf"\b([Aa])n? {SLOT_MARK}(\w+)")


def pronoun_slots(pronouns: str) -> dict[str, str]:
    plural = pronouns == "they"
    slots = dict(zip(_FORMS, _PRONOUNS[pronouns], strict=True))
    slots |= {verb: verb if plural else singular for verb, singular in _IRREGULAR.items()}
    return slots | {"s": "" if plural else "s", "es": "" if plural else "es"}


def third_person(verb: str) -> str:
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    if re.search(r"[^aeiou]y$", verb):
        return f"{verb[:-1]}ies"
    return f"{verb}es" if re.search(r"(?:s|sh|ch|x|z|o)$", verb) else f"{verb}s"


def article(word: str) -> str:
    vowel_sound = re.match(r"(?i)(?!uni|use|usu|eu|one\b|once)[aeiou]|hour|honest|honou?r|heir", word)
    return "an" if vowel_sound else "a"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def opening_of(passage: str) -> str:
    """As few whole sentences as say something, never ending inside a speech."""
    for end in re.finditer(r"[.!?]”?(?= [“A-Z])", passage):
        opening = passage[: end.end()]
        if len(opening.split()) >= _FEWEST_WORDS and opening.count("“") == opening.count("”"):
            return opening
    return passage


def tidy(marked: str, *, sentence: bool) -> str:
    """Settles the capitals and articles around slots, and removes their marks."""

    def capitalise(match: re.Match[str]) -> str:
        resumes = match[0][0] == "," and _INTERRUPTED_SPEECH.search(match.string[: match.start()])
        keep = resumes or (match.start() == 0 and not sentence)
        return match[0] if keep else match[0][:-1] + match[0][-1].upper()

    marked = _ARTICLE_BEFORE_SLOT.sub(lambda m: f"{m[1]}{article(m[2])[1:]} {m[2]}", marked)
    return _STARTS_SENTENCE.sub(capitalise, marked).replace(SLOT_MARK, "").strip()
