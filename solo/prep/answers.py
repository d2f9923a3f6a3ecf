"""Reads one fact about a friend's character, from a file or from the terminal."""

import re

from solo.content.library import Content
from solo.rules.friends import Stats
from solo.rules.registry import system_for
from solo.support.errors import RefusedError
from solo.support.text import listed, one_line, slug
from solo.support.words import words
from solo.world.entities import PRONOUN_WORDS, Pronouns
from solo.world.friends import Friend

LONGEST = {"name": 40, "player": 40, "concept": 80, "want": 120, "pronouns": 40, "stats": 200}
_PRONOUNS: dict[str, Pronouns] = {**PRONOUN_WORDS, "any": "they"}
_PRONOUNS_AFTER_NAME = re.compile(r"(?i)\s*[,(]\s*(she|he|they)(?:\s*/\s*\w+)*\)?$")
_NUMBER = r"[+-]?\d+(?:\.\d+)?"


def with_answer(friend: Friend, field: str, typed: str, content: Content, others: list[Friend]) -> Friend:
    """Stats are judged by the concept, so that must be given first."""
    text = one_line(typed).strip('"“” ')
    if not text:
        return friend
    if len(text) > LONGEST[field]:
        raise RefusedError(f"That is too long. Keep the {field} to {LONGEST[field]} characters.")
    if field == "stats":
        return friend.model_copy(update={"stats": _stats(text, content, friend.concept)})
    if not words(text):
        raise RefusedError(f"Give the {field} in words.")
    if field == "name":
        return friend.model_copy(update=_name(text, others))
    return friend.model_copy(update={field: _pronouns(text) if field == "pronouns" else text.rstrip(".")})


def _name(text: str, others: list[Friend]) -> dict[str, str]:
    """Pronouns are never guessed from a name."""
    given = _PRONOUNS_AFTER_NAME.search(text)
    name = text[: given.start()] if given and given.start() else text
    if any(each.name.casefold() == name.casefold() for each in others):
        raise RefusedError(f"Two characters are called {name}. Tell them apart.")
    return {
        "name": name.title() if name.islower() else name,
        "pronouns": given[1].lower() if given else "they",
    }


def _pronouns(text: str) -> Pronouns:
    if not (known := [word for word in words(text) if word in _PRONOUNS]):
        raise RefusedError("The story can use she, he, they or it. Give one of those.")
    return _PRONOUNS[known[0]]


def stat_names(content: Content) -> list[str]:
    return list(system_for(content.system).stat_rule(content, "").allowed[0])


def stat_called(content: Content, word: str) -> str:
    """The stat that a name or an alias stands for, if any."""
    moves = content.game.moves
    aliases = {name: [name, *(moves[name].aliases if name in moves else [])] for name in stat_names(content)}
    return next((name for name, known in aliases.items() if slug(word) in known), "")


def _stats(text: str, content: Content, concept: str) -> Stats:
    """From 'Hot +1, Cold -1', '+1 Hot, -1 Cold', or bare numbers in the sheet's order."""
    text, names = re.sub("[−–]", "-", text), stat_names(content)
    numbers = re.findall(_NUMBER, text)
    labels = [part for part in re.split(rf"{_NUMBER}|\band\b", text) if words(part)]
    known = listed([name.replace("-", " ").title() for name in names])
    if not numbers or len(numbers) > len(names) or len(labels) not in (0, len(numbers)):
        raise RefusedError(f"Give each stat once, as a name and a number. This game's are {known}.")
    if unknown := [label for label in labels if not stat_called(content, label)]:
        raise RefusedError(f"'{' '.join(words(unknown[0]))}' is not one of this game's stats: {known}.")
    rule = system_for(content.system).stat_rule(content, concept)
    keys = [stat_called(content, label) for label in labels] or names
    stats = {key: int(number) for key, number in zip(keys, numbers, strict=False) if "." not in number}
    if len(stats) < len(numbers) or not rule.fitting(stats):
        raise RefusedError(f"The rules do not allow those stats. {rule.text}")
    return stats
