"""From an attempt to the dice: the prompt that shows the pool, and the quick ways to add to it."""

from solo.rules.die_for_you import sacrifice
from solo.rules.die_for_you.aftermath import ASIDE, tell_outcome
from solo.rules.die_for_you.backing import ask_help, askable, backed
from solo.rules.die_for_you.challenge import resolve_challenge
from solo.rules.die_for_you.claims import adjust_pool, spendable
from solo.rules.die_for_you.conflict import roll_opponent
from solo.rules.die_for_you.gathering import gather, opponent
from solo.rules.die_for_you.ledger import Pool, ledger_of
from solo.rules.die_for_you.pool import brief_odds, described, full_odds, throw, trait_name
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Option

MOST_SHORTCUTS = 3
# How much a PC whom the program plays favours each kind of die, against 1 for rolling as shown.
_EAGERNESS = {"using": 1.5, "edge": 3, "applause": 3}


def begin_roll(turn: Turn) -> None:
    """In a conflict the opponent gathers first, so that the actor's odds are exact."""
    actor, other = turn.attempt.actor, opponent(turn)
    pools = [*([gather(turn, other, actor)] if other else []), gather(turn, actor, other)]
    ledger_of(turn.world).pools = {pool.who: pool for pool in pools}
    turn.then(*(offer_roll.later(pool.who) for pool in pools))


def _shortcuts(turn: Turn, pool: Pool) -> list[Option]:
    """Each of these rolls at once, but for a sacrifice, which must be confirmed."""
    who = turn.person(pool.who)
    options = []
    if sacrifice.is_called_for(turn, pool):
        weight = 0.5 if who.id == turn.world.lead else max(0.2, who.regard)
        then = [sacrifice.weigh_sacrifice.later(who.id)]
        options.append(Option(label=turn.word("consider-sacrifice"), then=then, weight=weight))
    if pool.want:
        safer = pool.but(want=False)
        label = turn.word("roll-without-want", odds=brief_odds(turn, safer))
        options.append(Option(label=label, then=throw(safer), weight=0.1))
    offered = set()
    for source, it, larger in spendable(turn, pool):
        if source not in offered:
            offered.add(source)
            label = turn.word(f"roll-with-{source}", it=it, odds=brief_odds(turn, larger))
            why = turn.word(f"why-{source}", who=who, it=it)
            scruples = 1 + 2 * max(0, who.regard) if source == "using" and pool.against else 1
            options.append(
                Option(label=label, then=throw(larger), weight=_EAGERNESS[source] / scruples, why=why)
            )
    for pc in askable(turn, pool)[:1]:
        label = turn.word(
            "roll-with-backing", it=turn.person(pc), odds=brief_odds(turn, backed(turn, pool, pc))
        )
        options.append(Option(label=label, then=[ask_help.later(who.id, pc)]))
    return options[:MOST_SHORTCUTS]


def _teach(turn: Turn, pool: Pool) -> None:
    can_use = any(source == "using" for source, _, _ in spendable(turn, pool))
    due = {
        "roll": True,
        "conflict": pool.against,
        "want": pool.want,
        "helping": pool.helping,
        "using-trust": can_use,
    }
    for lesson in (name for name, applies in due.items() if applies):
        turn.teach(lesson)


@task("dfy-offer-roll")
def offer_roll(turn: Turn, who: str) -> None:
    attempt, pools = turn.attempt, ledger_of(turn.world).pools
    pool = pools[who]
    text = turn.word(
        "ask-roll",
        pool=described(turn, pool),
        other=turn.world.people.get(pool.against, ""),
        theirs=described(turn, pools[pool.against]) if pool.against else "",
        odds=full_odds(turn, pool),
    )
    options = [Option(label=turn.word("roll"), then=throw(pool)), *_shortcuts(turn, pool)]
    if who == attempt.actor and pool.against and ASIDE in attempt.tags:
        options.append(Option(label=turn.word("give-way"), then=[give_way.later()], weight=0.2))
    if who == turn.world.user_seat:
        _teach(turn, pool)
        options.append(Option(label=turn.word("adjust-pool"), then=[adjust_pool.later(who)], weight=0))
    turn.ask(who, text, options, topic="roll", again=offer_roll.later(who))


@task("dfy-give-way")
def give_way(turn: Turn) -> None:
    ledger_of(turn.world).pools = {}
    tell_outcome(turn, False)


@task("dfy-ready")
def ready(turn: Turn, who: str) -> None:
    """The actor's word starts the dice. An opponent who is ready waits for it."""
    if who == turn.attempt.actor:
        pool = ledger_of(turn.world).pools[who]
        then = roll_opponent.awaiting(who) if pool.against else resolve_challenge.awaiting(who)
        turn.roll(who, pool.size, then, trait_name(turn))
