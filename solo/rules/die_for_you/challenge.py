"""A challenge: one PC's roll against anything that the GM controls."""

from solo.rules.die_for_you import chart
from solo.rules.die_for_you.aftermath import follow_through, is_complicated, spend, tell_outcome
from solo.rules.die_for_you.ledger import ledger_of
from solo.rules.die_for_you.pool import report
from solo.rules.die_for_you.trust import trust_used
from solo.rules.flow import gm_responds
from solo.turn.context import Turn
from solo.turn.tasks import task

_TRUST_RESULTS = {"failure": "nothing", "cost": "unaided", "success": "aided", "benefit": "aided"}


@task("dfy-challenge")
def resolve_challenge(turn: Turn, who: str, dice: list[int]) -> None:
    pool = ledger_of(turn.world).pools.pop(who)
    spend(turn, pool)
    outcome = chart.outcome_of(report(turn, pool, dice))
    turn.tally(f"result-{outcome}")
    succeeded = outcome != "failure"
    if pool.using:
        trust_used(turn, who, pool.using, _TRUST_RESULTS[outcome])
    tell_outcome(turn, succeeded)
    whose = "" if who == turn.world.lead else "companion-"
    # When Trust is used, going without the help is the whole cost of a single success.
    if outcome != "success" and not (outcome == "cost" and pool.using):
        turn.then(gm_responds(f"{whose}{outcome}"))
    if is_complicated(turn, pool, dice):
        turn.then(note_complication.later(who), gm_responds(f"{whose}complication"))
    follow_through(turn, pool, dice, succeeded=succeeded)


@task("dfy-note-complication")
def note_complication(turn: Turn, who: str) -> None:
    turn.note("want-six", who=turn.person(who))
