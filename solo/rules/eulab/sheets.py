"""A Wanderer's sheet, in full and in brief."""

from textwrap import wrap

from solo.rules.eulab import data
from solo.rules.eulab.ledger import KINDS, SKILL_USES, is_gentle, ledger_of, sheet_of
from solo.rules.eulab.snags import snag_on
from solo.support.text import pips
from solo.turn.context import Turn

_WIDTH = 56


def full_sheet(turn: Turn, who: str) -> list[str]:
    world = turn.world
    if not (sheet := ledger_of(world).sheets.get(who)):
        return []
    lines = []
    for approach, full in sheet.stats.items():
        left, name = sheet.pools[approach], data.approach_name(turn, approach)
        snagged = turn.word("sheet-snagged") if snag_on(world, approach) else ""
        lines.append(f"{name:<9}{pips(left, full):<4} {left}/{full} {snagged}".rstrip())
    for side, quirk in sheet.quirks.items():
        lines += wrap(turn.word(f"sheet-{side}", name=quirk.name, played=quirk.played), _WIDTH)
    for key, left in sheet.skills.items():
        skill = data.skills(turn)[key]
        lines.append(f"{skill.name} {pips(left, SKILL_USES)} {left}/{SKILL_USES}")
        lines += wrap(skill.text, _WIDTH, initial_indent="  ", subsequent_indent="  ")
    for kind in KINDS:
        held = sheet.conditions[kind]
        line = turn.word(
            "sheet-conditions", kind=kind, count=len(held), limit=sheet.limits[kind], names="; ".join(held)
        )
        lines += wrap(line, _WIDTH, subsequent_indent="  ")
    return [*lines, turn.word("sheet-gentle")] if is_gentle(world) else lines


def essentials(turn: Turn) -> str:
    if turn.world.lead not in ledger_of(turn.world).sheets:
        return ""
    sheet = sheet_of(turn.world, turn.world.lead)
    pools = " ".join(f"{data.approach_name(turn, key)[:3]} {left}" for key, left in sheet.pools.items())
    counts = {kind: f"{len(sheet.conditions[kind])}/{sheet.limits[kind]}" for kind in KINDS}
    return turn.word("essentials", pools=pools, **counts)
