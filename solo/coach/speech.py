"""Turns an action as it is offered ("Hold up your hand") into a player's words ("hold up my hand")."""

import re

_OWN = {
    "your": "my",
    "yours": "mine",
    "yourself": "myself",
    "you're": "I'm",
    "you've": "I've",
    "you'll": "I'll",
}
_BEFORE_A_SUBJECT = {
    "although", "as", "because", "before", "how", "if", "once", "since", "that", "though", "unless", "until",
    "what", "when", "where", "whether", "which", "while", "who", "why", "and", "but", "everything", "all",
    "something", "anything", "way", "so",
}  # fmt: skip
_AFTER_A_SUBJECT = {
    "are", "were", "have", "had", "can", "cannot", "could", "did", "do", "will", "would", "must", "should",
    "know", "knew", "saw", "said", "made", "took", "left", "found", "want", "need", "mean", "came", "never",
}  # fmt: skip
_AGREEING = {"are": "am", "were": "was"}
_WORD = re.compile(r"“[^”]*”|[A-Za-z']+|[,.:;]")


def in_first_person(label: str) -> str:
    """Speech inside the label is left as it is."""
    words = [found[0] for found in _WORD.finditer(label)]
    changed = list(words)
    for at, word in enumerate(words):
        before, after = words[at - 1].lower() if at else "", "".join(words[at + 1 : at + 2])
        if word != "you":
            changed[at] = _OWN.get(word, changed[at])
        elif after in _AFTER_A_SUBJECT or (
            after.isalpha() and (before in _BEFORE_A_SUBJECT or after[-2:] == "ed")
        ):
            changed[at : at + 2] = ["I", _AGREEING.get(after, after)]
        else:
            changed[at] = "me"
    replacements = iter(changed)
    said = _WORD.sub(lambda _: next(replacements), label).rstrip(".")
    return said[:1].lower() + said[1:]
