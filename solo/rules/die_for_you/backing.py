"""Asking a companion for help. One who agrees makes you well prepared; one who refuses can be used."""

from solo.narration.slots import roles_in
from solo.rules.die_for_you.ledger import Pool, fellows, ledger_of, sheet_of
from solo.rules.die_for_you.pool import prompt_again, throw
from solo.rules.die_for_you.wants import same_want
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Option

_FIRM_OBJECTIONS = ("rival", "involved", "grudge")


def backed(turn: Turn, pool: Pool, by: str) -> Pool:
    return pool.but(prepared=pool.prepared or turn.word("backed", pc=turn.person(by)))


def askable(turn: Turn, pool: Pool) -> list[str]:
    """Each companion can be asked once a scene, the fondest first."""
    world = turn.world
    if pool.who != world.lead or pool.against or pool.prepared:
        return []
    spoken_for = [*ledger_of(world).scene.asked, turn.attempt.target, pool.helping, pool.using]
    free = [pc for pc in fellows(world, pool.who) if pc not in spoken_for]
    return sorted(free, key=lambda pc: -turn.person(pc).regard)


def volunteered(turn: Turn, pool: Pool) -> Pool:
    """On the roll that decides a scene, or in the finale, a companion who is on your side needs no asking."""
    world, action = turn.world, turn.attempt.action
    if not action or pool.snag or not (action.settles or world.scene.kind == "finale"):
        return pool
    for pc in askable(turn, pool):
        regard = turn.person(pc).regard + ledger_of(world).trusts(pc, pool.who)
        if regard > 0 and _objection(turn, pool, pc)[0] not in _FIRM_OBJECTIONS:
            return backed(turn, pool, pc).but(backer=pc)
    return pool


def _objection(turn: Turn, pool: Pool, pc: str) -> tuple[str, float]:
    """Their best reason to refuse, and its weight."""
    world, person = turn.world, turn.person(pc)
    about = sheet_of(world, pc).want_about
    if pool.want and same_want(world, pc, pool.who):
        return "rival", 12
    if about and about == turn.attempt.target:
        return "involved", 8
    if person.regard <= 0 and person.memory(pool.who, fond=False):
        return "grudge", 4
    if _has_a_part(turn, pc):
        return "doubt", 0
    if world.scene.mood == "danger":
        return "afraid", 1.5
    return ("wary", 1.2) if not ledger_of(world).trusts(pc, pool.who) else ("doubt", 0.8)


def _has_a_part(turn: Turn, pc: str) -> bool:
    """The written outcome has them in it, and would contradict their hanging back."""
    attempt = turn.attempt
    roles = roles_in(attempt.action.success) if attempt.action else ()
    return any(turn.world.filling(role, attempt.cast) == pc for role in roles)


@task("dfy-ask-help")
def ask_help(turn: Turn, who: str, pc: str) -> None:
    ledger, person = ledger_of(turn.world), turn.person(pc)
    ledger.scene.asked.append(pc)
    pool = ledger.pools[who]
    reason, weight = _objection(turn, pool, pc)
    agree = Option(
        label=turn.word("agree"),
        then=[agree_to_help.later(pc), *throw(backed(turn, pool, pc))],
        weight=max(0.5, 3 + 2 * person.regard),
        why=turn.word("why-agree", pc=person),
    )
    refuse = Option(
        label=turn.word("refuse"),
        then=[refuse_to_help.later(who, pc, reason), prompt_again(who)],
        weight=weight,
        why=turn.word(f"why-refuse-{reason}", pc=person),
    )
    turn.ask(pc, turn.word("ask-to-help", who=turn.person(who), pc=person), [agree, refuse])


@task("dfy-agree-to-help")
def agree_to_help(turn: Turn, pc: str) -> None:
    turn.say("agrees", pc=turn.person(pc))
    turn.tally("companion-agrees")


@task("dfy-refuse-to-help")
def refuse_to_help(turn: Turn, who: str, pc: str, reason: str) -> None:
    ledger_of(turn.world).scene.refused.append(pc)
    turn.say(f"refuses-{reason}", pc=turn.person(pc))
    turn.change("refused", "bad", pc=turn.person(pc))
    turn.tally("companion-refuses")
