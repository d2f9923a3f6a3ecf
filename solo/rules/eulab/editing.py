"""/edit: the player corrects a sheet."""

from solo.rules.eulab import data
from solo.rules.eulab.hurts import HIGHEST_LIMIT, checked_name, mend
from solo.rules.eulab.ledger import APPROACHES, KINDS, SKILL_USES, Quirk, Sheet, ledger_of
from solo.support.errors import RefusedError
from solo.support.text import slug
from solo.turn.context import Turn

_HIGHEST_STAT = 5
_FIELDS = (
    "a pool (will 2), a Stat (will-max 3), a Skill's uses (tinker 1), skills OLD to NEW, "
    "strong or weak (a name, played or ready), physical or mental (a name to add, -name to remove, none), "
    "physical-limit, mental-limit, or gentle (on or off)"
)


def _number(value: str, field: str, least: int, most: int) -> int:
    if value not in map(str, range(least, most + 1)):
        raise RefusedError(f"{field} takes a number from {least} to {most}.")
    return int(value)


def _edit_conditions(turn: Turn, who: str, sheet: Sheet, kind: str, value: str) -> str:
    held = sheet.conditions[kind]
    names = [slug(name) for name in held]
    if value.lower() in ("none", "0"):
        held.clear()
    elif value.startswith(("-", "−")):
        if slug(value) not in names:
            raise RefusedError(
                f"There is no such {kind.title()} Condition. Held: {'; '.join(held) or 'none'}."
            )
        mend(turn, who, kind, names.index(slug(value)))
    elif value.isdecimal():
        del held[_number(value, kind, 0, len(held)) :]
    elif sheet.room(kind) <= 0:
        raise RefusedError(f"That would pass the limit of {sheet.limits[kind]}. Remove one first.")
    else:
        held.append(checked_name(value.removeprefix("+")))
    return "; ".join(held) or "none"


def _edit_quirk(sheet: Sheet, side: str, value: str) -> None:
    if value.lower() in ("played", "ready"):
        sheet.quirks[side].played = value.lower() == "played"
    else:
        sheet.quirks[side] = Quirk(name=checked_name(value), played=sheet.quirks[side].played)


def _swap_skill(turn: Turn, sheet: Sheet, value: str) -> None:
    old, _, new = slug(value).partition("-to-")
    unknown = [key for key in data.skills(turn) if key not in sheet.skills]
    if old not in sheet.skills or new not in unknown:
        raise RefusedError(
            f"Write skills OLD to NEW. Old: {', '.join(sheet.skills)}. New: {', '.join(unknown)}."
        )
    sheet.skills[new] = sheet.skills.pop(old)


def _set_gentle(turn: Turn, value: str) -> None:
    if value.lower() not in ("on", "off"):
        raise RefusedError("gentle is either on or off.")
    others = [variant for variant in turn.world.setup.variants if variant != "gentle"]
    turn.world.setup.variants = [*others, "gentle"] if value.lower() == "on" else others


def _edit_number(sheet: Sheet, field: str, value: str) -> None:
    subject, _, part = field.partition("-")
    if field in APPROACHES:
        sheet.pools[field] = _number(value, field, 0, sheet.stats[field])
    elif subject in APPROACHES and part == "max":
        spent = sheet.stats[subject] - sheet.pools[subject]
        sheet.stats[subject] = _number(value, field, 0, _HIGHEST_STAT)
        sheet.pools[subject] = max(0, sheet.stats[subject] - spent)
    elif subject in KINDS and part == "limit":
        sheet.limits[subject] = _number(value, field, max(1, len(sheet.conditions[subject])), HIGHEST_LIMIT)
    elif field in sheet.skills:
        sheet.skills[field] = _number(value, field, 0, SKILL_USES)
    else:
        raise RefusedError(f"You can edit {_FIELDS}.")


def edit(turn: Turn, who: str, field: str, value: str) -> None:
    if not (sheet := ledger_of(turn.world).sheets.get(who)):
        raise RefusedError(f"Only Wanderers have sheets, and {turn.person(who).name} is not one.")
    field, value = slug(field), value.strip()
    # The name of a number can be several words: "keen eye 1", "will max 3".
    name, _, last = f"{field} {value}".rpartition(" ")
    if slug(name) in sheet.skills or slug(name).endswith(("-max", "-limit")):
        field, value = slug(name), last
    if field in KINDS:
        value = _edit_conditions(turn, who, sheet, field, value)
    elif field in sheet.quirks:
        _edit_quirk(sheet, field, value)
    elif field == "skills":
        _swap_skill(turn, sheet, value)
    elif field == "gentle":
        _set_gentle(turn, value)
    else:
        _edit_number(sheet, field, value)
    turn.change("sheet-edited", who=turn.person(who), field=field.replace("-", " ").title(), value=value)
