"""/edit: the player is the last referee."""

import re
from collections.abc import Callable

from solo.rules.monsterhearts.advances import change_skin
from solo.rules.monsterhearts.choices import short_answer
from solo.rules.monsterhearts.darkest import become_darkest, escape_darkest
from solo.rules.monsterhearts.data import skins
from solo.rules.monsterhearts.ledger import DEADLY_HARM, MOST_STAT, STATS, hearts
from solo.rules.monsterhearts.marks import MOST_CONDITIONS, carry_forward, typed_label
from solo.rules.monsterhearts.strings import set_strings
from solo.support.errors import RefusedError
from solo.support.words import mentions, words
from solo.turn.context import Turn

MOST_COUNT = 99
LONGEST_TEXT = 80
_NOTHING = ("none", "no", "off", "0", "-")


def _number(value: str, least: int, most: int) -> int:
    digits = value.strip().replace("−", "-")
    if not re.fullmatch(r"[+-]?[0-9]{1,3}", digits) or not least <= int(digits) <= most:
        raise RefusedError(f"Give a whole number from {least} to {most}.")
    return int(digits)


def _harm(turn: Turn, who: str, value: str) -> None:
    hearts(turn.world).harm[who] = _number(value, 0, DEADLY_HARM - 1)


def _strings(turn: Turn, who: str, value: str) -> None:
    """`Dana 2`, `on Dana 2` or `2 on Dana`."""
    counts = re.findall(r"[+-]?[0-9]+", value)
    named = [each for each in turn.world.people.values() if each.id != who and mentions(value, each.name)]
    on = named[0].id if named else turn.world.lead if {"me", "you"} & set(words(value)) else who
    if on == who or len(counts) != 1:
        raise RefusedError("Say on whom, and how many. For example: strings Dana 2.")
    set_strings(turn, who, on, _number(counts[0], 0, MOST_COUNT))


def _conditions(turn: Turn, who: str, value: str) -> None:
    names = [] if value.lower() in _NOTHING else [typed_label(each) for each in value.split(",")]
    if len(names) > MOST_CONDITIONS:
        raise RefusedError(f"Nobody carries more than {MOST_CONDITIONS} Conditions.")
    hearts(turn.world).conditions[who] = list(dict.fromkeys(names))


def _gang(turn: Turn, who: str, value: str) -> None:
    if value.lower() in _NOTHING:
        hearts(turn.world).gangs.pop(who, None)
    else:
        hearts(turn.world).gangs[who] = short_answer(value, LONGEST_TEXT)


def _xp(turn: Turn, who: str, value: str) -> None:
    hearts(turn.world).sheets[who].xp = _number(value, 0, MOST_COUNT)


def _highlights(turn: Turn, who: str, value: str) -> None:
    stats = list(dict.fromkeys(word for word in words(value) if word != "and"))
    if len(stats) != 2 or not set(stats) <= set(STATS):
        raise RefusedError(f"Name two of: {', '.join(STATS)}.")
    hearts(turn.world).sheets[who].highlights = stats


def _forward(turn: Turn, who: str, value: str) -> None:
    if value.lower() in _NOTHING:
        hearts(turn.world).sheets[who].forwards = []
    else:
        carry_forward(turn, who, short_answer(value, LONGEST_TEXT))


def _darkest(turn: Turn, who: str, value: str) -> None:
    if value.lower() not in ("yes", "on", *_NOTHING):
        raise RefusedError("Say yes or no.")
    (escape_darkest if value.lower() in _NOTHING else become_darkest)(turn, who)


def _skin(turn: Turn, who: str, value: str) -> None:
    named = [key for key in skins(turn) if key in words(value)]
    if not named:
        raise RefusedError(f"Name one of: {', '.join(skins(turn))}.")
    change_skin(turn, who, named[0])


Editor = Callable[[Turn, str, str], None]
_ANYONES: dict[str, Editor] = {"harm": _harm, "strings": _strings, "conditions": _conditions, "gang": _gang}
_PCS: dict[str, Editor] = {
    "xp": _xp,
    "highlights": _highlights,
    "forward": _forward,
    "darkest": _darkest,
    "skin": _skin,
}


def edit(turn: Turn, who: str, field: str, value: str) -> None:
    sheet, field, value = hearts(turn.world).sheets.get(who), field.lower(), value.strip()
    editors = _ANYONES | (_PCS if sheet else {})
    if sheet and field in STATS:
        sheet.stats[field] = _number(value, -MOST_STAT, MOST_STAT)
    elif editor := editors.get(field) or editors.get(f"{field}s"):
        editor(turn, who, value)
    else:
        raise RefusedError(f"On this sheet you can edit: {', '.join([*(STATS if sheet else ()), *editors])}.")
    turn.change("sheet-edited", who=turn.person(who), field=field, value=value)
