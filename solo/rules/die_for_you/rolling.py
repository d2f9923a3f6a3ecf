"""From an attempt to the dice: the prompt that shows the pool, and the quick ways to add to it."""

from solo.rules.die_for_you import sacrifice
from solo.rules.die_for_you.aftermath import ASIDE, tell_outcome
from solo.rules.die_for_you.backing import ask_help, askable, backed, volunteered
from solo.rules.die_for_you.challenge import resolve_challenge
from solo.rules.die_for_you.claims import adjust_pool, spendable
from solo.rules.die_for_you.conflict import roll_opponent
from solo.rules.die_for_you.gathering import gather, opponent
from solo.rules.die_for_you.ledger import Pool, ledger_of, sheet_of
from solo.rules.die_for_you.pool import brief_odds, described, full_odds, sources, throw, trait_name, trait_of
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import GM, Option
from solo.world.entities import ALLY_REGARD

MOST_SHORTCUTS = 2
# How much a PC whom the program plays favours each kind of die, against 1 for rolling as shown.
_EAGERNESS = {"using": 1.5, "edge": 3, "applause": 3}


def _implied_tags(turn: Turn) -> list[str]:
    """An action may pursue only some kinds of Want; and one that wins time must not cost it."""
    attempt = turn.attempt
    implied = {
        "want": f"want-{sheet_of(turn.world, attempt.actor).want_kind}" in attempt.tags,
        "buys-time": attempt.action and any(each.startswith("clock -") for each in attempt.action.do),
    }
    return [tag for tag, applies in implied.items() if applies and tag not in attempt.tags]


def begin_roll(turn: Turn) -> None:
    """In a conflict the opponent gathers first, so that the actor's odds are exact."""
    actor, other = turn.attempt.actor, opponent(turn)
    turn.attempt.tags += _implied_tags(turn)
    pools = [*([gather(turn, other, actor)] if other else []), volunteered(turn, gather(turn, actor, other))]
    ledger_of(turn.world).pools = {pool.who: pool for pool in pools}
    if turn.world.user_seat == GM and not other:
        _ask_size(turn, pools[0])
    turn.then(*(offer_roll.later(pool.who) for pool in pools))


def _ask_size(turn: Turn, pool: Pool) -> None:
    """The GM has the last word on a pool. Only the right size has any weight, and it is what is rolled."""
    people = turn.world.people
    text = turn.word(
        "coach-ask-pool",
        who=people[pool.who],
        trait=trait_name(turn),
        rating=trait_of(turn, pool),
        prepared=pool.prepared,
        skill=pool.skill,
        want=pool.want,
        helping=people.get(pool.helping, ""),
    )
    why = turn.word("coach-why-pool", dice=sources(turn, pool))
    options = [
        Option(label=turn.word("coach-pool-size", size=size), weight=size == pool.size, why=why)
        for size in range(1, max(4, pool.size) + 1)
    ]
    turn.ask(GM, text, options, topic="pools")


def _extra_dice(turn: Turn, pool: Pool) -> list[Option]:
    """One way to roll for each kind of die that could be added."""
    who = turn.person(pool.who)
    options: dict[str, Option] = {}
    for source, it, larger in spendable(turn, pool):
        if source not in options:
            label = turn.word(f"roll-with-{source}", it=it, odds=brief_odds(turn, larger))
            why = turn.word(f"why-{source}", who=who, it=it)
            scruples = 1 + 2 * max(0, who.regard) if source == "using" and pool.against else 1
            weight = _EAGERNESS[source] / scruples
            options[source] = Option(label=label, then=throw(larger), weight=weight, why=why)
    # An edge and a friend's backing are the same die, and the edge cannot refuse.
    if "edge" not in options and (pc := next(iter(askable(turn, pool)), "")):
        odds = brief_odds(turn, backed(turn, pool, pc))
        label = turn.word("roll-with-backing", it=turn.person(pc), odds=odds)
        options["backing"] = Option(label=label, then=[ask_help.later(who.id, pc)])
    return list(options.values())


def _shortcuts(turn: Turn, pool: Pool) -> list[Option]:
    """The most telling first. Each rolls at once, but for a sacrifice, which must be confirmed."""
    who, extra = turn.person(pool.who), _extra_dice(turn, pool)
    options = []
    if who.id == turn.attempt.actor and pool.against and ASIDE in turn.attempt.tags:
        options.append(Option(label=turn.word("give-way"), then=[give_way.later()], weight=0.2))
    if sacrifice.is_called_for(turn, pool):
        # Before the finale, only a devoted companion would.
        devotion = who.regard if turn.world.scene.kind == "finale" else who.regard - ALLY_REGARD
        weight = 0.5 if who.id == turn.world.lead else max(0, devotion)
        then = [sacrifice.weigh_sacrifice.later(who.id)]
        options.append(Option(label=turn.word("consider-sacrifice"), then=then, weight=weight))
    options += extra[:1]
    if pool.want:
        safer = pool.but(want=False)
        label = turn.word("roll-without-want", odds=brief_odds(turn, safer))
        options.append(Option(label=label, then=throw(safer), weight=0.1))
    return [*options, *extra[1:]][:MOST_SHORTCUTS]


def _teach(turn: Turn, pool: Pool) -> None:
    can_use = any(source == "using" for source, _, _ in spendable(turn, pool))
    due = {
        "roll": True,
        "conflict": pool.against,
        "want": pool.want,
        "helping": pool.helping,
        "using-trust": can_use,
    }
    # One at a time, so that the first roll is not buried.
    if untaught := [name for name, applies in due.items() if applies and name not in turn.world.taught]:
        turn.teach(untaught[0])


@task("dfy-offer-roll")
def offer_roll(turn: Turn, who: str) -> None:
    pools = ledger_of(turn.world).pools
    pool = pools[who]
    text = turn.word(
        "ask-roll",
        pool=described(turn, pool),
        other=turn.world.people.get(pool.against, ""),
        theirs=described(turn, pools[pool.against]) if pool.against else "",
        odds=full_odds(turn, pool),
    )
    options = [Option(label=turn.word("roll"), then=throw(pool)), *_shortcuts(turn, pool)]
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
