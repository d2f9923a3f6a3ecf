"""/edit: corrections to a sheet. They take effect at once."""

from solo.rules.die_for_you import typed
from solo.rules.die_for_you.characters import monster_in, type_concept
from solo.rules.die_for_you.creation import type_skills
from solo.rules.die_for_you.data import characters
from solo.rules.die_for_you.ledger import ledger_of, sheet_of
from solo.rules.die_for_you.sacrifice import MOST_SCARS
from solo.rules.die_for_you.sheets import sheet_lines
from solo.rules.die_for_you.wants import type_want
from solo.support.errors import RefusedError
from solo.support.text import listed
from solo.support.words import mentions
from solo.turn.context import Turn

MOST_APPLAUSE = 20
_NOTHING = ("none", "nobody", "no", "nothing")


def _feels(turn: Turn, who: str, value: str) -> None:
    sheet_of(turn.world, who).feels = typed.feels_from(f"feels {value}")


def _weird(turn: Turn, who: str, value: str) -> None:
    sheet_of(turn.world, who).feels = typed.feels_from(f"weird {value}")


def _concept(turn: Turn, who: str, value: str) -> None:
    sheet = sheet_of(turn.world, who)
    feels, skills = sheet.feels, sheet.skills
    type_concept(turn, who, value)
    sheet.feels, sheet.skills = feels, sheet.skills or skills


def _monster(turn: Turn, who: str, value: str) -> None:
    kind = monster_in(turn, value)
    if not kind and value.lower() not in _NOTHING:
        raise RefusedError(f"A monster is one of: {', '.join(characters(turn).monsters)}; or none.")
    sheet_of(turn.world, who).monster = kind


def _applause(turn: Turn, who: str, value: str) -> None:
    if not (value.isdecimal() and len(value) < 4 and int(value) <= MOST_APPLAUSE):
        raise RefusedError(f"Applause is a number of dice, from 0 to {MOST_APPLAUSE}.")
    sheet_of(turn.world, who).applause = int(value)
    if pool := ledger_of(turn.world).pools.get(who):
        pool.applause = min(pool.applause, int(value))


def _trust(turn: Turn, who: str, value: str) -> None:
    others = {pc: turn.person(pc).name for pc in turn.world.party if pc != who}
    named = [pc for pc, name in others.items() if mentions(value, name)]
    if not named and value.lower() not in _NOTHING:
        raise RefusedError(f"List everyone who is trusted: {listed([*others.values(), 'nobody'], 'or')}.")
    sheet = sheet_of(turn.world, who)
    sheet.trusts, sheet.leanings = named, {}


def _scars(turn: Turn, who: str, value: str) -> None:
    scars = [] if value.lower() in _NOTHING else [typed.answer(each) for each in value.strip("; ").split(";")]
    sheet_of(turn.world, who).scars = scars[-MOST_SCARS:]


_EDITORS = {
    "feels": _feels,
    "weird": _weird,
    "want": type_want.function,
    "concept": _concept,
    "skills": type_skills.function,
    "monster": _monster,
    "trust": _trust,
    "applause": _applause,
    "scars": _scars,
}
_ALIASES = {"skill": "skills", "trusts": "trust", "scar": "scars"}


def edit(turn: Turn, who: str, field: str, value: str) -> None:
    if who not in ledger_of(turn.world).sheets:
        raise RefusedError(f"{turn.person(who).name} has no sheet. Only player characters do.")
    field = _ALIASES.get(field.lower(), field.lower())
    if field not in _EDITORS:
        raise RefusedError(f"You can edit {listed(list(_EDITORS))}. Real Life follows from Feels and Weird.")
    before = sheet_lines(turn, who)
    _EDITORS[field](turn, who, value.strip())
    if field != "want":
        now = "; ".join(line for line in sheet_lines(turn, who) if line not in before)
        turn.change("sheet-corrected", who=turn.person(who), field=field, now=now or value.strip())
