"""A conflict: two PCs roll, and the one with more successes has their way."""

from solo.rules.die_for_you import chart
from solo.rules.die_for_you.aftermath import follow_through, is_complicated, spend, tell_outcome
from solo.rules.die_for_you.challenge import note_complication
from solo.rules.die_for_you.data import dramas
from solo.rules.die_for_you.ledger import ledger_of
from solo.rules.die_for_you.pool import report, trait_name
from solo.rules.die_for_you.trust import give_cause, trust_used
from solo.rules.flow import gm_responds
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.clauses import parse
from solo.world.decisions import Option

MOST_PRICES = 3


@task("dfy-roll-opponent")
def roll_opponent(turn: Turn, who: str, dice: list[int]) -> None:
    pools = ledger_of(turn.world).pools
    theirs = pools[pools[who].against]
    turn.roll(theirs.who, theirs.size, resolve_conflict.awaiting(who, dice), trait_name(turn))


@task("dfy-conflict")
def resolve_conflict(turn: Turn, who: str, dice: list[int], their_dice: list[int]) -> None:
    ledger = ledger_of(turn.world)
    ours = ledger.pools.pop(who)
    theirs = ledger.pools.pop(ours.against)
    ledger.scene.had_conflict = True
    spend(turn, ours)
    spend(turn, theirs)
    sides = [(ours, dice), (theirs, their_dice)]
    counts = {pool.who: report(turn, pool, faces) for pool, faces in sides}
    turn.tally("conflict")
    winner = "" if len(set(counts.values())) == 1 else max(counts, key=counts.__getitem__)
    turn.note("conflict-result", winner=turn.world.people.get(winner, ""))
    for pool in (each for each in (ours, theirs) if each.using):
        trust_used(turn, pool.who, pool.using, "leverage")
    if winner:
        _award(turn, winner, theirs.who if winner == who else who, counts)
    else:
        _deadlock(turn, theirs.who)
    for pool, faces in sides:
        if is_complicated(turn, pool, faces):
            turn.then(note_complication.later(pool.who), name_price.later(pool.against, pool.who))
    for pool, faces in reversed(sides):
        follow_through(turn, pool, faces, succeeded=pool.who == winner)


def _award(turn: Turn, winner: str, loser: str, counts: dict[str, int]) -> None:
    actor_won = winner == turn.attempt.actor
    tell_outcome(turn, actor_won)
    if not counts[loser]:
        turn.then(gm_responds("conflict-won" if actor_won else "conflict-lost"))
    outcome = chart.outcome_of(counts[winner])
    if outcome == "cost":
        turn.then(name_price.later(loser, winner))
    elif outcome == "benefit":
        turn.then(gm_responds("benefit" if actor_won else "conflict-routed"))
    if loser != turn.world.user_seat and not (actor_won and _wins_them_over(turn)):
        give_cause(turn, loser, winner, trust=False, reason="conflict")


def _wins_them_over(turn: Turn) -> bool:
    """Its written success leaves the loser thinking better of you."""
    action = turn.attempt.action
    effects = [parse(effect) for effect in action.do] if action else []
    return any(each.name == "regard" and each.words[-1].startswith("+") for each in effects)


def _deadlock(turn: Turn, other: str) -> None:
    turn.attempt.succeeded = False
    turn.tally("conflict-tie")
    # A scene's own action, or a stage of the finale, is used up by a tie as by any other result.
    if turn.attempt.action_id or turn.world.scene.kind == "finale":
        tell_outcome(turn, False)
    else:
        turn.say("conflict-tie", pc=turn.person(other))
    turn.then(gm_responds("conflict-tie"))


@task("dfy-name-price")
def name_price(turn: Turn, namer: str, payer: str) -> None:
    """In a conflict it is the other player, and not the GM, who names a cost or a complication."""
    cast = {"namer": namer, "payer": payer}
    fitting = [(at, price) for at, price in enumerate(dramas(turn).prices) if turn.holds(price.when, cast)]
    fitting.sort(key=lambda each: turn.world.used.get(f"price:{each[0]}", 0))
    given = {"namer": turn.person(namer), "payer": turn.person(payer)}
    options = [
        Option(
            label=turn.narrator.render(price.label, cast),
            then=[pay_price.later(at, namer, payer)],
            why=turn.word("why-price", **given),
        )
        for at, price in fitting[:MOST_PRICES]
    ]
    turn.tally("opponent-names-cost")
    turn.ask(namer, turn.word("ask-price", **given), options)


@task("dfy-pay-price")
def pay_price(turn: Turn, at: int, namer: str, payer: str) -> None:
    price, cast = dramas(turn).prices[at], {"namer": namer, "payer": payer}
    turn.world.mark_used(f"price:{at}")
    turn.tell(price.text, cast)
    turn.apply(price.do, cast)
