"""A String spent to offer a PC experience for doing what its holder wants."""

from solo.rules.monsterhearts.casting import cast_for
from solo.rules.monsterhearts.choices import option, pair, say
from solo.rules.monsterhearts.data import Demand, demands
from solo.rules.monsterhearts.ledger import hearts
from solo.rules.monsterhearts.marks import mark_xp
from solo.rules.monsterhearts.strings import pay_string
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.actions import Cast
from solo.world.decisions import Option, Task


def open_demands(turn: Turn, me: str, other: str) -> dict[str, tuple[Demand, Cast]]:
    """What `me` could ask of `other` now, and has not been asked yet this session."""
    found = {}
    for key, demand in demands(turn, "by-you" if me == turn.world.lead else "of-you").items():
        cast = cast_for(turn, demand, {"me": me, "other": other}, demand.label, demand.asks, demand.done)
        if cast is not None and not hearts(turn.world).has_used(other, f"demand:{key}", "session"):
            found[key] = demand, cast
    return found


def tempting(turn: Turn, me: str, other: str) -> dict[str, Option]:
    """One option for each demand, labelled with what it asks."""
    purpose = "string-offer" if turn.person(me).pc else "npc-string-offer"
    return {
        key: option(
            turn,
            "offer",
            [pay_string.later(me, other, purpose), tempt.later(me, other, key)],
            demand.weight,
            deed=turn.narrator.fragment(demand.label, cast),
            **pair(turn, me, other),
        )
        for key, (demand, cast) in open_demands(turn, me, other).items()
    }


def one_temptation(turn: Turn, me: str, other: str, weight: float) -> list[Option]:
    options = list(tempting(turn, me, other).values())
    if not options:
        return []
    chosen = turn.world.director.weighted(options, [each.weight for each in options])
    return [chosen.model_copy(update={"weight": weight})]


@task("mh-tempt")
def tempt(turn: Turn, me: str, other: str, key: str) -> None:
    if (found := open_demands(turn, me, other).get(key)) is None:
        return
    demand, cast = found
    hearts(turn.world).use(other, f"demand:{key}", "session")
    turn.tell(demand.asks, cast, f"demand:{key}", demand.tags)
    people, by_lead = pair(turn, me, other), me == turn.world.lead
    agreed: list[Task] = [
        give_in.later(other, turn.narrator.render(demand.done, cast)),
        *turn.resolve(demand.do, cast),
    ]
    refused = [say.later("refuses" if by_lead else "is-refused", me, other)]
    willing = max(0.5, 2 + turn.person(other).regard)
    options = [
        option(turn, "accept", agreed, willing, deed=turn.narrator.fragment(demand.label, cast), **people),
        option(turn, "refuse", refused, 1.5, **people),
    ]
    turn.ask(other, turn.word("ask-offer", **people), options)


@task("mh-give-in")
def give_in(turn: Turn, who: str, text: str) -> None:
    turn.emit("narration", text)
    turn.tally("offer-xp")
    mark_xp(turn, who)
