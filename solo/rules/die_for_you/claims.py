"""The player is the last referee: any die can be claimed or dropped before the roll."""

from collections.abc import Iterator

from solo.rules.die_for_you import sacrifice
from solo.rules.die_for_you.backing import ask_help, askable
from solo.rules.die_for_you.gathering import talents
from solo.rules.die_for_you.ledger import Pool, fellows, ledger_of, sheet_of
from solo.rules.die_for_you.pool import brief_odds, described, keep, throw
from solo.rules.die_for_you.trust import trusts, usable
from solo.support.text import listed
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Option, Task

# A line of wording, what it mentions, and the pool that it gives.
Claim = tuple[str, object, Pool]


def spendable(turn: Turn, pool: Pool) -> Iterator[Claim]:
    """The dice that cost something."""
    for pc in usable(turn, pool):
        yield "using", turn.person(pc), pool.but(using=pc)
    if not pool.prepared and pool.who == turn.world.lead:
        for edge in reversed(turn.world.assets_of("edge")):
            yield "edge", edge.text, pool.but(prepared=edge.text, edge=edge.id)
    if left := sheet_of(turn.world, pool.who).applause - pool.applause:
        yield "applause", left, pool.but(applause=pool.applause + 1)


def _claimable(turn: Turn, pool: Pool) -> Iterator[Claim]:
    if not pool.prepared:
        yield "prepared", "", pool.but(prepared=turn.word("claimed"))
    if not pool.skill:
        yield "skill", listed(talents(turn, pool.who), "or"), pool.but(skill=turn.word("claimed-skill"))
    if not pool.want:
        yield "want", turn.person(pool.who).want, pool.but(want=True)
    for pc in fellows(turn.world, pool.who):
        if not pool.helping and pc not in (pool.against, pool.using) and trusts(turn.world, pc, pool.who):
            yield "helping", turn.person(pc), pool.but(helping=pc)


def _droppable(pool: Pool) -> Iterator[Claim]:
    without = {
        "prepared": pool.but(prepared="", edge="", backer=""),
        "skill": pool.but(skill=""),
        "want": pool.but(want=False),
        "helping": pool.but(helping=""),
        "using": pool.but(using=""),
        "applause": pool.but(applause=0),
    }
    return ((source, "", smaller) for source, smaller in without.items() if smaller != pool)


@task("dfy-adjust-pool")
def adjust_pool(turn: Turn, who: str, several: bool = False) -> None:
    """One change is all that most rolls need, so it rolls at once, unless `several` have been asked for."""
    pool = ledger_of(turn.world).pools[who]
    changes = [("claim", each) for each in (*_claimable(turn, pool), *spendable(turn, pool))]
    changes += [("drop", each) for each in _droppable(pool)]
    options = [Option(label=turn.word("roll-as-it-is", odds=brief_odds(turn, pool)), then=throw(pool))]
    for verb, (source, it, changed) in changes:
        label = turn.word(f"{verb}-{source}", it=it)
        if several:
            options.append(Option(label=label, then=[keep(changed), adjust_pool.later(who, True)]))
        else:
            label = turn.word("and-roll", change=label, odds=brief_odds(turn, changed))
            options.append(Option(label=label, then=throw(changed)))
    options += [
        Option(label=turn.word("claim-backing", it=turn.person(pc)), then=[ask_help.later(who, pc)])
        for pc in askable(turn, pool)
    ]
    if sacrifice.is_possible(turn, pool):
        options.append(
            Option(label=turn.word("consider-sacrifice"), then=[sacrifice.weigh_sacrifice.later(who)])
        )
    if not several:
        options.append(Option(label=turn.word("several-changes"), then=[adjust_pool.later(who, True)]))
        options.append(Option(label=turn.word("change-trait"), then=[Task(name="change-attempt")]))
    text = turn.word("ask-adjust", pool=described(turn, pool))
    turn.ask(who, text, options, again=adjust_pool.later(who, several))
