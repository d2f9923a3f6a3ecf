"""The file of friends' characters. It is read in whichever of the likely shapes it was typed."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from solo.content.library import Content
from solo.content.validation import suggestion
from solo.content.yaml_file import ContentError, Document, Where, read_yaml
from solo.prep.answers import stat_called, with_answer
from solo.support.errors import RefusedError, SoloError
from solo.support.text import slug
from solo.world.friends import MOST_FRIENDS, Friend

# In the order in which they are read.
FIELDS = ("name", "player", "pronouns", "concept", "stats", "want")
_ALIASES = {
    "character": "name", "played-by": "player", "pronoun": "pronouns", "skin": "concept",
    "calling": "concept", "traits": "stats", "approaches": "stats", "wants": "want",
}  # fmt: skip
_LISTS = ("party", "friends", "characters", "players", "pcs", "wanderers")
_GAME = ("system", "game")


def _error(document: Document, where: Where, message: str) -> ContentError:
    return ContentError([document.problem(where, message)])


def _field(key: str) -> str:
    return _ALIASES.get(slug(key), slug(key))


def system_in(document: Document) -> str:
    """The game that the file says it is for, as an id."""
    fields = document.data if isinstance(document.data, dict) else {}
    named = next((slug(str(value)) for key, value in fields.items() if slug(key) in _GAME), "")
    return named.removesuffix("rpg")


def open_party(path: Path) -> Document:
    if not path.is_file():
        raise SoloError(f"There is no file {path}. To write one by answering questions, use --new-party.")
    return read_yaml(path)


def _entries(document: Document) -> Iterator[tuple[Where, str, Any]]:
    """Each character's place in the file, the name that heads it if any, and the rest."""
    where: Where = ()
    data = document.data
    if isinstance(data, dict):
        data = {key: value for key, value in data.items() if slug(key) not in _GAME}
        if len(data) == 1 and slug(key := next(iter(data))) in _LISTS:
            where, data = (key,), data[key]
    if isinstance(data, dict) and any(_field(key) in FIELDS for key in data):
        yield where, "", data
    elif isinstance(data, dict):
        yield from (((*where, key), key, value) for key, value in data.items())
    elif isinstance(data, list):
        for at, entry in enumerate(data):
            if isinstance(entry, dict) and len(entry) == 1 and _field(key := next(iter(entry))) not in FIELDS:
                yield (*where, at, key), key, entry[key]
            else:
                yield (*where, at), "", {"name": entry} if isinstance(entry, str) else entry


def _flattened(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_flattened(each)}" for key, each in value.items())
    return ", ".join(map(_flattened, value)) if isinstance(value, list) else str(value)


def _typed(document: Document, where: Where, entry: Any, content: Content) -> dict[str, tuple[Where, str]]:
    """The text of each field, and where it stands. A stat may stand on its own, outside `stats`."""
    if not isinstance(entry, dict):
        raise _error(document, where, "A character is some lines such as `name: Mira` and `want: to win`.")
    typed: dict[str, tuple[Where, str]] = {}
    for key, value in entry.items():
        field = _field(key)
        if stat_called(content, key) or field == "stats":
            at, before = typed.get("stats", ((*where, key), ""))
            typed["stats"] = at, f"{before} {_flattened(value if field == 'stats' else {key: value})}"
        elif field not in FIELDS:
            advice = suggestion(field, [*FIELDS, "skin"])
            raise _error(document, (*where, key), f"'{key[:40]}' is not a field of a character. {advice}")
        elif field in typed or isinstance(value, dict):
            raise _error(document, (*where, key), f"Give the {field} once, as plain text.")
        else:
            typed[field] = (*where, key), _flattened(value)
    return typed


def friends_in(document: Document, content: Content) -> list[Friend]:
    if system_in(document) not in ("", content.system):
        at = next(key for key in document.data if slug(key) in _GAME)
        raise _error(document, (at,), f"This party is for another game. Write `system: {content.system}`.")
    friends: list[Friend] = []
    for where, heading, entry in _entries(document):
        if len(friends) == MOST_FRIENDS:
            raise _error(document, where, f"A party has at most {MOST_FRIENDS} characters. Remove this one.")
        typed, friend = _typed(document, where, entry, content), Friend()
        # A heading is the character's name, unless they have another. Then it is the player's.
        typed.setdefault("player" if "name" in typed else "name", (where, heading))
        for field in filter(typed.__contains__, FIELDS):
            try:
                friend = with_answer(friend, field, typed[field][1], content, friends)
            except RefusedError as error:
                raise _error(document, typed[field][0], str(error)) from None
        friends.append(friend)
    if not friends:
        raise _error(
            document, (), "There are no characters here. Start each with a line like `- name: Mira`."
        )
    return friends


def write_party(path: Path, system: str, friends: list[Friend]) -> None:
    party = [friend.model_dump(exclude_defaults=True) for friend in friends]
    text = yaml.safe_dump({"system": system, "party": party}, sort_keys=False, allow_unicode=True, width=200)
    path.write_text(text, encoding="utf-8")
