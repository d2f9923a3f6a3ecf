"""What a GM keeps to hand: each Wanderer's sheet, and Conditions for each Approach."""

from solo.rules.eulab import data
from solo.rules.eulab.ledger import APPROACHES, KINDS, sheet_of
from solo.rules.system import Notes
from solo.turn.context import Turn


def notes(turn: Turn) -> Notes:
    return {
        "pcs": [_wanderer(turn, pc) for pc in turn.world.party],
        "approaches": [_approach(turn, key) for key in APPROACHES],
    }


def _wanderer(turn: Turn, who: str) -> Notes:
    sheet, skills = sheet_of(turn.world, who), data.skills(turn)
    return {
        "stats": " · ".join(f"{data.approach_name(turn, key)} {n}" for key, n in sheet.stats.items()),
        "skills": [{"name": skills[key].name, "text": skills[key].text} for key in sheet.skills],
        **{side: quirk.name for side, quirk in sheet.quirks.items()},
    }


def _approach(turn: Turn, key: str) -> Notes:
    """With a Condition of each kind that suits it, whatever was being tried."""
    move = turn.content.game.moves[key]
    rows = [row for row in data.hurts(turn) if not row.when and not turn.limits.hides(row.tags)]
    entry: Notes = {"name": move.name, "hint": move.hint}
    for kind in KINDS:
        of_kind = [row for row in rows if row.kind == kind]
        fitting = [row for row in of_kind if key in row.approaches] or of_kind
        entry[kind] = turn.world.director.choice([name for row in fitting for name in row.names])
    return entry
