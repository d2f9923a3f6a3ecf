"""Skin moves: which of them apply, and setting them off."""

from solo.rules.monsterhearts.data import SkinMove, Trigger, skin_move, skin_of
from solo.rules.monsterhearts.ledger import Span, hearts
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.clauses import parse

CONFIDENCE = "confidence"
WAY_OUT = "way-out"


def moves_of(turn: Turn, who: str) -> dict[str, SkinMove]:
    """All that a PC's sheet can set off, with the Confidence and any way out of their Darkest Self."""
    ledger = hearts(turn.world)
    if who not in ledger.sheets:
        return {}
    skin = skin_of(turn, who)
    moves = {key: skin_move(turn, key) for key in ledger.sheets[who].moves} | {CONFIDENCE: skin.confidence}
    return moves | ({WAY_OUT: skin.darkest.way_out} if ledger.is_darkest(who) else {})


def span_of(move: SkinMove) -> Span | None:
    """No move gives experience or a String more than once a scene."""
    earns = any(parse(line).name in ("xp", "string") for line in move.do)
    return move.once or ("scene" if earns else None)


def ready(turn: Turn, trigger: Trigger, me: str, other: str = "", basic: str = "") -> dict[str, SkinMove]:
    def applies(key: str, move: SkinMove) -> bool:
        span = span_of(move)
        return (
            move.trigger == trigger
            and (not move.moves or basic in move.moves)
            and not (span and hearts(turn.world).has_used(me, key, span))
            and (other in turn.world.people or not any("other" in parse(line).words for line in move.do))
            and turn.holds(move.when, {"me": me, "other": other})
        )

    return {key: move for key, move in moves_of(turn, me).items() if applies(key, move)}


def set_off(turn: Turn, key: str, me: str, other: str = "") -> None:
    move = moves_of(turn, me)[key]
    if span := span_of(move):
        hearts(turn.world).use(me, key, span)
    turn.tally(key if key in (CONFIDENCE, WAY_OUT) else "skin-move")
    # A bonus is already named in its roll.
    if key != WAY_OUT and (move.do or move.trigger in ("armour", "strike")):
        # A companion's is explained only if a clue or a secret would otherwise come from nowhere.
        pries = key != CONFIDENCE and "expose other me" in move.do
        matters = me == turn.world.lead or "insight" in move.do or pries
        is_news = matters and hearts(turn.world).use(me, f"explained:{key}", "session")
        turn.change("skin-move", who=turn.person(me), name=move.name, text=move.text if is_news else "")
    turn.apply(move.do, {"me": me, "other": other})


@task("mh-trigger")
def fire(turn: Turn, trigger: Trigger, me: str, other: str = "", basic: str = "") -> None:
    if me in turn.world.party:
        for key in ready(turn, trigger, me, other, basic):
            set_off(turn, key, me, other)


def total(turn: Turn, trigger: Trigger, me: str, other: str = "") -> int:
    """Sets off the moves that add to a blow or soften it, and gives the sum of their amounts."""
    moves = ready(turn, trigger, me, other)
    for key in moves:
        set_off(turn, key, me, other)
    return sum(move.amount for move in moves.values())
