"""What a GM prepares: each character's sheet, and obstacles for each Want."""

from solo.rules.die_for_you.data import obstacles, tables
from solo.rules.die_for_you.gathering import talents
from solo.rules.die_for_you.ledger import sheet_of
from solo.rules.die_for_you.sheets import traits_line
from solo.rules.die_for_you.wants import OWN
from solo.rules.system import Notes
from solo.support.text import listed
from solo.turn.context import Turn


def notes(turn: Turn) -> Notes:
    world, used = turn.world, list[str]()
    places = [world.places.get(world.roles.get(role, "")) for role in tables(turn).locations]
    faces = enumerate(zip(places, tables(turn).events.values(), strict=True), 1)
    return {
        "pcs": [_character(turn, pc, used) for pc in world.party],
        "faces": [
            {"face": face, "place": place or "", "event": event.name} for face, (place, event) in faces
        ],
    }


def _character(turn: Turn, who: str, used: list[str]) -> Notes:
    world, sheet = turn.world, sheet_of(turn.world, who)
    written, about = obstacles(turn), world.people.get(sheet.want_about)
    kind = sheet.want_kind
    if kind == OWN and about:
        kind = "own-missing" if about.status == "missing" else "own-person"
    chosen = []
    for key in (kind, kind, "threat"):
        # Once a kind's own have gone to others with the same Want, those for any Want serve.
        unused = [each for each in written[key] if each not in used]
        used.append(world.director.choice(unused or [each for each in written[OWN] if each not in used]))
        chosen.append(turn.narrator.render(used[-1], pc=turn.person(who), about=about))
    return {
        "stats": traits_line(turn, sheet),
        "talents": listed(talents(turn, who)),
        "trusts": listed([turn.person(pc).name for pc in sheet.trusts]),
        "obstacles": [{"text": text} for text in chosen],
    }
