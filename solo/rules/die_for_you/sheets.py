"""Sheets, as they are shown."""

from solo.rules.die_for_you.gathering import talents
from solo.rules.die_for_you.ledger import Sheet, ledger_of, sheet_of
from solo.rules.die_for_you.wants import STEPS_TO_WIN
from solo.support.text import listed
from solo.turn.context import Turn
from solo.turn.tasks import task


def traits_line(turn: Turn, sheet: Sheet) -> str:
    return " · ".join(f"{move.name} {sheet.trait(key)}" for key, move in turn.content.game.moves.items())


def _names(turn: Turn, pcs: list[str]) -> str:
    return listed([turn.person(pc).name for pc in pcs if pc in turn.world.party])


def sheet_lines(turn: Turn, who: str) -> list[str]:
    ledger, person = ledger_of(turn.world), turn.person(who)
    if not (sheet := ledger.sheets.get(who)):
        return []
    pending = {pc: trusting for pc, trusting in sheet.leanings.items() if trusting != (pc in sheet.trusts)}
    entries = {
        "concept": person.role,
        "talents": ", ".join(talents(turn, who)),
        "want": person.want,
        "steps": sheet.want_steps,
        "trusts": _names(turn, sheet.trusts),
        "trusted": _names(turn, [pc for pc in turn.world.party if ledger.trusts(pc, who)]),
        "will-trust": _names(turn, [pc for pc, trusting in pending.items() if trusting]),
        "will-distrust": _names(turn, [pc for pc, trusting in pending.items() if not trusting]),
        "applause": sheet.applause,
        "scars": "; ".join(sheet.scars),
    }
    lines = [
        turn.word(f"sheet-{key}", it=value, most=STEPS_TO_WIN) for key, value in entries.items() if value
    ]
    return [traits_line(turn, sheet), *lines]


def essentials(turn: Turn) -> str:
    if not (sheet := ledger_of(turn.world).sheets.get(turn.world.lead)):
        return ""
    applause = [turn.word("toolbar-applause", it=sheet.applause)] if sheet.applause else []
    return " · ".join([traits_line(turn, sheet), *applause])


def trust_ties(turn: Turn) -> list[tuple[str, str, str]]:
    party, ledger = turn.world.party, ledger_of(turn.world)
    return [
        (pc, other, turn.word("tie-trusts")) for pc in party for other in party if ledger.trusts(pc, other)
    ]


@task("dfy-introduce")
def introduce(turn: Turn, who: str, first: bool) -> None:
    """Says who a new PC is, and at the start of a game who the others are."""
    world = turn.world
    for pc in world.party if first else [who]:
        person, sheet = turn.person(pc), sheet_of(world, pc)
        about = world.people.get(sheet.want_about)
        text = turn.word(
            "meet-you" if pc == who and world.setup.seat == "player" else "meet-companion",
            pc=person,
            traits=traits_line(turn, sheet),
            talents=listed(talents(turn, pc)),
            trusted=listed(
                [turn.narrator.fragment("{{ pc.ref }}", pc=turn.person(each)) for each in sheet.trusts]
            ),
            tie=person.ties.get(who, "") if world.setup.seat == "player" else "",
            about=about if about and not about.known else "",
        )
        turn.emit("note", text, style="person")
        if about:
            about.known = True
    if not first:
        turn.tally("new-character")
