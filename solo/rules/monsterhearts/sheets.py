"""Sheets and ties, as they are shown."""

from solo.rules.monsterhearts.data import skin_move, skin_of
from solo.rules.monsterhearts.ledger import ADVANCE_COST, DEADLY_HARM, STATS, Hold, hearts
from solo.rules.monsterhearts.marks import forward_text
from solo.rules.monsterhearts.odds import signed
from solo.support.text import pips
from solo.turn.context import Turn


def _track(filled: int, size: int) -> str:
    return f"{pips(filled, size)} {filled}/{size}"


def _stats(turn: Turn, who: str) -> str:
    sheet = hearts(turn.world).sheets[who]
    return "  ".join(
        f"{stat.title()} {signed(sheet.stats[stat])}{'*' * (stat in sheet.highlights)}" for stat in STATS
    )


def introduction(turn: Turn, who: str) -> str:
    ledger, skin, person = hearts(turn.world), skin_of(turn, who), turn.person(who)
    moves = " and ".join(skin_move(turn, key).name for key in ledger.sheets[who].moves)
    key = "introduce-lead" if who == turn.world.user_seat else "introduce-companion"
    return turn.word(key, who=person, skin=skin.name, blurb=skin.blurb, stats=_stats(turn, who), moves=moves)


def _section(turn: Turn, key: str, lines: list[str], **given: object) -> list[str]:
    return ["", turn.word(f"sheet-{key}", **given), *(f"  {line}" for line in lines)] if lines else []


def _strings(turn: Turn, who: str) -> list[str]:
    """The strongest holds come first."""
    ledger = hearts(turn.world)

    def lines(holds: dict[str, Hold]) -> list[str]:
        return [
            turn.word(
                "sheet-string",
                name=turn.person(other).name,
                count=hold.count,
                reasons="; ".join(dict.fromkeys(hold.reasons)),
            )
            for other, hold in sorted(holds.items(), key=lambda each: -each[1].count)
        ]

    owed = {holder: ledger.strings[holder][who] for holder in ledger.holders(who)}
    return [
        *_section(turn, "holds", lines(ledger.strings.get(who, {})), who=turn.person(who)),
        *_section(turn, "held", lines(owed), who=turn.person(who)),
    ]


def _state(turn: Turn, who: str) -> list[str]:
    ledger = hearts(turn.world)
    listed = {
        "conditions": ", ".join(ledger.conditions_of(who)),
        "gang": ledger.gangs.get(who, ""),
        "stances": ", ".join(stance for stance in ledger.stances if ledger.is_in(who, stance)),
    }
    lines = [turn.word(f"sheet-{key}", text=text) for key, text in listed.items() if text]
    for bar in ledger.bars:
        if bar.who == who:
            move = turn.content.game.moves[bar.move].name if bar.move else ""
            lines.append(turn.word("barred", me=turn.person(bar.by), other=turn.person(who), move=move))
    return lines + _strings(turn, who)


def sheet_of(turn: Turn, who: str) -> list[str]:
    ledger, harm = hearts(turn.world), hearts(turn.world).harm.get(who, 0)
    if who not in ledger.sheets:
        harmed = [turn.word("sheet-npc-harm", harm=harm)] if harm else []
        return [*harmed, *_state(turn, who)]
    sheet, skin = ledger.sheets[who], skin_of(turn, who)
    moves = [*(skin_move(turn, key) for key in sheet.moves), skin.confidence]
    terms = turn.word("darkest-terms", text=skin.darkest.text, way_out=skin.darkest.way_out.text)
    return [
        turn.word("sheet-skin", who=turn.person(who), skin=skin.name, origin=sheet.origin),
        turn.word("sheet-stats", stats=_stats(turn, who)),
        turn.word("sheet-tracks", harm=_track(harm, DEADLY_HARM), xp=_track(sheet.xp, ADVANCE_COST)),
        turn.word(
            "sheet-season",
            season=ledger.season,
            count=sheet.advances,
            unlocked=ledger.unlocked_in is not None,
        ),
        *(turn.word("sheet-forward", text=forward_text(turn, each)) for each in sheet.forwards),
        *_state(turn, who),
        *_section(turn, "moves", [turn.word("opt-learn", name=move.name, text=move.text) for move in moves]),
        *_section(turn, "darkest", [terms], now=ledger.is_darkest(who)),
        "",
    ]


def essentials(turn: Turn) -> str:
    ledger, lead = hearts(turn.world), turn.world.lead
    if lead not in ledger.sheets:
        return ""
    return turn.word(
        "essentials",
        stats=_stats(turn, lead),
        harm=ledger.harm.get(lead, 0),
        xp=ledger.sheets[lead].xp,
        strings=sum(hold.count for hold in ledger.strings.get(lead, {}).values()),
        darkest=ledger.is_darkest(lead),
    )


def ties(turn: Turn) -> list[tuple[str, str, str]]:
    return [
        (holder, on, turn.word("tie-strings", count=hold.count))
        for holder, holds in hearts(turn.world).strings.items()
        for on, hold in holds.items()
        if turn.person(holder).known and turn.person(on).known
    ]
