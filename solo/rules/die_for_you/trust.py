"""Trust: who has it, how it changes when a scene ends, and what comes of using it."""

from solo.rules.die_for_you.ledger import Cause, Pool, fellows, ledger_of, sheet_of
from solo.turn.context import Tone, Turn
from solo.turn.people import regard
from solo.turn.tasks import effect, task
from solo.world.clauses import Who
from solo.world.conditions import condition
from solo.world.decisions import Option
from solo.world.entities import ALLY_REGARD
from solo.world.state import World


@condition("trusts")
def trusts(world: World, who: Who, other: Who) -> bool:
    return ledger_of(world).trusts(who, other)


@condition("leaning")
def is_leaning(world: World, who: Who, other: Who) -> bool:
    """This scene has already decided whether the one will trust the other."""
    return who in ledger_of(world).sheets and other in sheet_of(world, who).leanings


@task("dfy-lean")
def lean(turn: Turn, who: str, other: str, trusting: bool) -> None:
    """Trust is for PCs. With anyone else, it comes out as their regard for the lead."""
    sheets = ledger_of(turn.world).sheets
    if who == other:
        return
    if who in sheets and other in sheets:
        sheets[who].leanings[other] = trusting
        key = "trust-holds" if trusts(turn.world, who, other) == trusting else "trust-leans"
        tone: Tone = "good" if trusting else "bad"
        turn.change(key, tone, who=turn.person(who), other=turn.person(other), trusting=trusting)
    elif turn.world.lead in (who, other):
        regard(turn, other if who == turn.world.lead else who, 1 if trusting else -1)


@effect("trust")
def come_to_trust(turn: Turn, who: Who, other: Who) -> None:
    lean(turn, who, other, True)


@effect("distrust")
def cease_to_trust(turn: Turn, who: Who, other: Who) -> None:
    lean(turn, who, other, False)


@task("dfy-set-trust")
def set_trust(turn: Turn, who: str, other: str, trusting: bool, reason: str = "") -> None:
    sheet = sheet_of(turn.world, who)
    sheet.leanings.pop(other, None)
    if (other in sheet.trusts) != trusting:
        sheet.trusts = [*sheet.trusts, other] if trusting else [pc for pc in sheet.trusts if pc != other]
        key = "trust-given" if trusting else "trust-withdrawn"
        people = {"who": turn.person(who), "other": turn.person(other)}
        turn.change(key, "good" if trusting else "bad", reason=reason, **people)
        turn.tally("trust-changed")


def give_cause(turn: Turn, who: str, other: str, *, trust: bool, reason: str) -> None:
    notes = ledger_of(turn.world).scene
    if who in turn.world.party and other in turn.world.party:
        text = turn.word(f"cause-{reason}", who=turn.person(who), other=turn.person(other))
        others = [each for each in notes.causes if (each.who, each.other) != (who, other)]
        notes.causes = [*others, Cause(who=who, other=other, trust=trust, reason=text)]


@task("dfy-reconsider")
def reconsider(turn: Turn) -> None:
    """At the end of a scene, for those who were in it. Only someone with a fresh cause is asked."""
    world = turn.world
    here = [pc for pc in world.party if pc in world.scene.seen]
    decided = [(who, other) for who in here for other in sheet_of(world, who).leanings]
    for who, other in decided:
        set_trust(turn, who, other, sheet_of(world, who).leanings[other])
    if world.scene.kind == "finale":
        return
    for pc in here:
        feeling = turn.person(pc).regard
        memory = turn.person(pc).memory(world.lead, fond=feeling > 0)
        is_fresh = memory is not None and memory.scene == world.scene.number
        if pc != world.lead and (feeling >= ALLY_REGARD or (feeling < 0 and is_fresh)):
            give_cause(turn, pc, world.lead, trust=feeling > 0, reason="fond" if feeling > 0 else "sore")
    for cause in ledger_of(world).scene.causes:
        open_to_change = cause.who in here and cause.other in world.party
        if open_to_change and (cause.who, cause.other) not in decided:
            _ask(turn, cause)


def _ask(turn: Turn, cause: Cause) -> None:
    if trusts(turn.world, cause.who, cause.other) == cause.trust:
        return
    given = {"other": turn.person(cause.other), "trusting": cause.trust, "reason": cause.reason}
    # The player has just been given their own reason.
    reason = "" if cause.who == turn.world.user_seat else cause.reason
    change = set_trust.later(cause.who, cause.other, cause.trust, reason)
    options = [
        Option(label=turn.word("trust-change", **given), then=[change], weight=2, why=cause.reason),
        Option(label=turn.word("trust-keep", **given)),
    ]
    if cause.who == turn.world.user_seat:
        turn.teach("trust")
    turn.ask(cause.who, turn.word("ask-trust-change", **given), options, topic="trust")


def changes_of_heart(turn: Turn) -> list[Option]:
    """The lead may always decide now what will change when the scene ends."""
    world = turn.world
    sheet = sheet_of(world, world.lead)
    options = []
    for other in world.companions():
        trusting = not sheet.leanings.get(other.id, other.id in sheet.trusts)
        label = turn.word("trust-later", other=other, trusting=trusting)
        options.append(Option(label=label, then=[lean.later(world.lead, other.id, trusting)]))
    return options


def usable(turn: Turn, pool: Pool) -> list[str]:
    """Those who trust the roller and do not want to help. Nobody, once it has been done in this scene."""
    world, notes = turn.world, ledger_of(turn.world).scene
    if pool.using or pool.who in notes.used_trust:
        return []
    return [
        pc
        for pc in fellows(world, pool.who)
        if trusts(world, pc, pool.who)
        and pc != pool.helping
        and (
            pc == pool.against
            or (pc in notes.refused and world.lead in (pc, pool.who))
            or (pool.who == world.lead and turn.person(pc).regard < 0)
        )
    ]


@task("dfy-trust-used")
def trust_used(turn: Turn, who: str, used: str, result: str) -> None:
    """`result` is `nothing`, `unaided`, `aided`, or `leverage` in a conflict."""
    user, other = turn.person(who), turn.person(used)
    if used in turn.world.scene.present:
        side = "by-you" if who == turn.world.lead else "on-you" if used == turn.world.lead else "between"
        turn.say(f"trust-{result}-{side}", pc=other if who == turn.world.lead else user, other=other)
    turn.change(f"trust-used-{result}", "bad", who=user, other=other)
    if who == turn.world.lead:
        regard(turn, used, -1, turn.word("memory-used", other=other))
    give_cause(turn, used, who, trust=False, reason="used")
