"""What challenges and conflicts share: spending what was put into a pool, and what follows from it."""

from solo.rules.die_for_you import chart
from solo.rules.die_for_you.applause import earn_applause
from solo.rules.die_for_you.ledger import Pool, ledger_of, sheet_of
from solo.rules.die_for_you.sacrifice import honour_sacrifice, pay_sacrifice
from solo.rules.die_for_you.trust import give_cause
from solo.rules.die_for_you.wants import draw_nearer
from solo.rules.flow import settle, settle_aside
from solo.turn.context import Turn
from solo.turn.surroundings import drop_asset

# The tag of an attempt that the rules began, and narrate, themselves.
ASIDE = "aside"
# The tag of an attempt on which someone has staked harm or life.
RISKED = "risked"


def spend(turn: Turn, pool: Pool) -> None:
    by = "lead" if pool.who == turn.world.lead else "companion"
    if pool.edge:
        drop_asset(turn, pool.edge)
    if pool.backer:
        ledger_of(turn.world).scene.asked.append(pool.backer)
    if pool.snag:
        drop_asset(turn, pool.snag, "snag-spent")
    if pool.applause:
        sheet = sheet_of(turn.world, pool.who)
        sheet.applause = max(0, sheet.applause - pool.applause)
        turn.change("applause-spent", who=turn.person(pool.who), count=pool.applause, left=sheet.applause)
    if pool.risk:
        turn.attempt.tags.append(RISKED)
    if pool.using:
        ledger_of(turn.world).scene.used_trust.append(pool.who)
    in_play = {
        "prepared": pool.prepared,
        "skill": pool.skill,
        "want-die": pool.want,
        f"helping-by-{by}": pool.helping,
        f"using-trust-by-{by}": pool.using,
        "applause-spent": pool.applause,
        f"sacrifice-{pool.risk}": pool.risk,
    }
    for mechanic in (name for name, used in in_play.items() if used):
        turn.tally(mechanic)


def tell_outcome(turn: Turn, succeeded: bool) -> None:
    if ASIDE in turn.attempt.tags and turn.attempt.action:
        settle_aside(turn, succeeded)
    else:
        turn.then(settle(succeeded))


def is_complicated(turn: Turn, pool: Pool, dice: list[int]) -> bool:
    """One complication, however many 6s."""
    if not (pool.want and chart.SIDES in dice):
        return False
    turn.tally("want-complication")
    return True


def follow_through(turn: Turn, pool: Pool, dice: list[int], *, succeeded: bool) -> None:
    """Queues what the extra dice bring."""
    six = chart.SIDES in dice
    if pool.want and succeeded:
        turn.then(draw_nearer.later(pool.who))
    if pool.risk:
        turn.then(honour_sacrifice.later(pool.who, pool.risked_for))
    elif succeeded and ASIDE in turn.attempt.tags and "help" in turn.attempt.tags:
        give_cause(turn, turn.attempt.target, pool.who, trust=True, reason="helped")
    if pool.want and six and not succeeded and pool.who == turn.world.lead:
        ledger_of(turn.world).scene.disheartened = True
    costly = pool.want and (six or not succeeded)
    deed = "sacrifice" if pool.risk else "trust" if pool.using and succeeded else "want" if costly else ""
    if pool.risk and six:
        turn.then(pay_sacrifice.later(pool.who, pool.risk, pool.stake))
    if deed:
        turn.then(earn_applause.later(pool.who, deed, pool.using or pool.against))
