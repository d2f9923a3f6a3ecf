"""Gaining, losing and paying Strings."""

from solo.rules.monsterhearts.ledger import Hold, hearts
from solo.rules.monsterhearts.triggers import fire
from solo.turn.context import Turn
from solo.turn.tasks import effect, task
from solo.world.clauses import Text, Who

MOST_REASONS = 3


def set_strings(turn: Turn, holder: str, on: str, count: int, reason: str = "") -> None:
    holds = hearts(turn.world).strings.setdefault(holder, {})
    if count <= 0:
        holds.pop(on, None)
        return
    reasons = [*holds.get(on, Hold()).reasons, *filter(None, [reason])]
    holds[on] = Hold(count=count, reasons=reasons[-min(count, MOST_REASONS) :])


def _report(turn: Turn, key: str, holder: str, on: str, *, good: bool, **given: object) -> None:
    lead = turn.world.lead
    turn.change(
        key,
        ("good" if good else "bad") if lead in (holder, on) else "plain",
        holder=turn.person(holder),
        on=turn.person(on),
        count=hearts(turn.world).held(holder, on),
        **given,
    )


@effect("string")
def gain_string(turn: Turn, holder: Who, on: Who, reason: Text = "") -> None:
    if holder == on:
        return
    world, reason = turn.world, reason.rstrip(".")
    where = turn.word("string-from-scene", title=world.scene.title) if world.scene.title else ""
    set_strings(turn, holder, on, hearts(world).held(holder, on) + 1, reason or where)
    if world.scene.number or (world.lead in (holder, on) and not hearts(world).hurried):
        _report(turn, "string-gained", holder, on, good=holder == world.lead, reason=reason)
    if world.scene.number:
        hearts(world).use(holder, f"took:{on}")
        turn.tally("string-gained")
        turn.teach("strings")
        turn.then(fire.later("strung", on, holder))


@effect("lose-string")
def lose_string(turn: Turn, holder: Who, on: Who) -> None:
    if held := hearts(turn.world).held(holder, on):
        set_strings(turn, holder, on, held - 1)
        _report(turn, "string-lost", holder, on, good=holder != turn.world.lead)


def can_earn(turn: Turn, holder: str, move: str) -> bool:
    return not hearts(turn.world).has_used(holder, f"string:{move}")


@task("mh-earn-string")
def earn_string(turn: Turn, holder: str, on: str, move: str) -> None:
    """A move gives each person one String a scene."""
    if hearts(turn.world).use(holder, f"string:{move}"):
        gain_string(turn, holder, on)
    else:
        turn.note("string-limit", who=turn.person(holder))


@task("mh-pay-string")
def pay_string(turn: Turn, holder: str, on: str, purpose: str, count: int = 1) -> None:
    set_strings(turn, holder, on, hearts(turn.world).held(holder, on) - count)
    # Wording is given for the spends whose effect nothing else would tell.
    bought = turn.content.words.get(f"buys-{purpose}", "")
    buys = turn.narrator.fragment(bought, count=count) if bought else ""
    _report(turn, "string-spent", holder, on, good=False, several=count if count > 1 else 0, buys=buys)
    for _ in range(count):
        turn.tally(purpose)
        turn.then(fire.later("pulled", on, holder))
