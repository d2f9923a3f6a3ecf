"""What an MC brings to a first session: the homeroom, its Strings and its questions."""

from math import ceil

from solo.rules.friends import friend_playing
from solo.rules.monsterhearts.data import homeroom, skin_move, skin_of
from solo.rules.monsterhearts.friends import skin_called
from solo.rules.monsterhearts.homeroom import DESKS_A_ROW, classmates
from solo.rules.monsterhearts.ledger import STATS, hearts
from solo.rules.monsterhearts.odds import signed
from solo.rules.system import Notes
from solo.turn.context import Turn

EMPTY_DESKS = 3


def notes(turn: Turn) -> Notes:
    world = turn.world
    questions = [each for each in homeroom(turn).questions.values() if not turn.limits.hides(each.tags)]
    asked = [turn.narrator.render(each.asks) for each in world.director.shuffled(questions)]
    return {
        "pcs": [
            _character(turn, pc) | {"provocation": asked[n % len(asked)]} for n, pc in enumerate(world.party)
        ],
        "questions": [{"text": text} for text in asked[len(world.party) :]],
        "desks": _desks(turn),
        "classmates": [{"who": each} for each in classmates(turn)],
        "teacher": world.people.get(world.roles.get("teacher", ""), ""),
        "strings": _strings(turn),
    }


def _character(turn: Turn, who: str) -> Notes:
    sheet, skin = hearts(turn.world).sheets[who], skin_of(turn, who)
    friend = friend_playing(turn.world, who)
    # The player of a skin that Solo lacks has its moves on their own sheet.
    is_ours = not (friend and friend.concept) or skin_called(turn.content, friend.concept)
    moves = [skin_move(turn, key) for key in sheet.moves] if is_ours else []
    return {
        "stats": " · ".join(f"{stat.title()} {signed(sheet.stats[stat])}" for stat in STATS),
        "moves": [{"name": move.name, "text": move.text} for move in moves],
        "darkest": skin.darkest.text if is_ours else "",
        "way_out": skin.darkest.way_out.text,
    }


def _desks(turn: Turn) -> list[Notes]:
    """Rows of desks, with some left for the classmates whom the players invent."""
    seating = hearts(turn.world).seating
    rows = ceil((len(seating) + EMPTY_DESKS) / DESKS_A_ROW)
    desks = turn.world.director.shuffled(seating + [""] * (rows * DESKS_A_ROW - len(seating)))
    return [
        {"row": [_desk(turn, who) for who in desks[start : start + DESKS_A_ROW]]}
        for start in range(0, len(desks), DESKS_A_ROW)
    ]


def _desk(turn: Turn, who: str) -> Notes:
    return {"who": turn.world.people.get(who, ""), "is_pc": who in turn.world.party}


def _strings(turn: Turn) -> list[Notes]:
    """One entry for each pair, with the Strings that run each way."""
    ledger, party = hearts(turn.world), turn.world.party

    def why(holder: str, on: str) -> str:
        return "; ".join(dict.fromkeys(ledger.strings[holder][on].reasons)) if ledger.held(holder, on) else ""

    return [
        {
            "pc": turn.person(pc),
            "other": turn.person(other),
            "holds": ledger.held(pc, other),
            "holds_why": why(pc, other),
            "owes": ledger.held(other, pc),
            "owes_why": why(other, pc),
        }
        for at, pc in enumerate(party)
        for other in turn.world.people
        if other not in party[: at + 1] and ledger.held(pc, other) + ledger.held(other, pc)
    ]
