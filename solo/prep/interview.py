"""Writes a party file from answers at the terminal."""

import sys
from collections.abc import Iterator
from pathlib import Path

from solo.content.library import Content
from solo.narration.templates import template
from solo.prep.answers import with_answer
from solo.prep.party_file import FIELDS, write_party
from solo.rules.registry import system_for
from solo.support.errors import RefusedError, SoloError
from solo.world.friends import MOST_FRIENDS, Friend


def _say(content: Content, key: str, end: str = "\n", **values: object) -> None:
    """On standard error, since standard output may be going to a file."""
    print(template(content.words[f"party-{key}"]).render(values), end=end, file=sys.stderr, flush=True)


def _answered(
    friend: Friend, field: str, content: Content, lines: Iterator[str], party: list[Friend]
) -> Friend:
    rule = system_for(content.system).stat_rule(content, friend.concept)
    example = ", ".join(f"{key.replace('-', ' ').title()} {n}" for key, n in rule.allowed[0].items())
    while True:
        _say(content, field, " ", number=len(party) + 1, name=friend.name, example=example)
        try:
            return with_answer(friend, field, next(lines, ""), content, party)
        except RefusedError as error:
            print(error, file=sys.stderr)


def interview(path: Path, content: Content, lines: Iterator[str]) -> None:
    """The file is written after every answer, so that stopping loses nothing."""
    if path.exists():
        raise SoloError(
            f"{path} exists, and was not overwritten. Use it with --party, or choose another name."
        )
    if not path.parent.is_dir():
        raise SoloError(f"There is no folder {path.parent}. Make it, or choose another place.")
    _say(content, "welcome", most=MOST_FRIENDS)
    party: list[Friend] = []
    while len(party) < MOST_FRIENDS:
        friend = Friend()
        for field in FIELDS:
            friend = _answered(friend, field, content, lines, party)
            if not friend.name:
                break
            write_party(path, content.system, [*party, friend])
        if not friend.name:
            break
        party.append(friend)
    if not party:
        raise SoloError("No character was named, so no file was written.")
    _say(content, "written", path=path)
