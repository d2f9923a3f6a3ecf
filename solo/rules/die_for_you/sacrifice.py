"""Risking permanent harm, or life, for someone else."""

from solo.rules.die_for_you import chart
from solo.rules.die_for_you.data import tables
from solo.rules.die_for_you.gathering import beneficiary, line_suggests
from solo.rules.die_for_you.ledger import Pool, Risk, fellows, ledger_of, sheet_of
from solo.rules.die_for_you.pool import brief_odds, prompt_again, throw
from solo.rules.die_for_you.trust import give_cause
from solo.rules.die_for_you.wants import follow
from solo.rules.flow import percent
from solo.turn.context import Turn
from solo.turn.people import regard, remove
from solo.turn.tasks import effect, task
from solo.world.clauses import Text, Who
from solo.world.conditions import condition
from solo.world.decisions import Option
from solo.world.entities import ALLY_REGARD
from solo.world.state import World

MOST_SCARS = 8


@condition("scarred")
def scarred(world: World, who: Who) -> bool:
    return who in ledger_of(world).sheets and bool(sheet_of(world, who).scars)


@effect("scar")
def scar(turn: Turn, who: Who, text: Text) -> None:
    text = text.rstrip(".")
    if sheet := ledger_of(turn.world).sheets.get(who):
        sheet.scars = [*(each for each in sheet.scars if each != text), text][-MOST_SCARS:]
    turn.change("scarred", "bad", who=turn.person(who), text=text)


def _declared(turn: Turn) -> bool:
    return "sacrifice" in turn.attempt.tags or line_suggests(turn, "sacrifice")


def _perilous(turn: Turn) -> bool:
    return turn.world.scene.mood == "danger" or turn.world.scene.kind == "finale"


def _for_whom(turn: Turn, pool: Pool) -> str:
    friends = [each.id for each in turn.world.others_present() if each.regard > 0]
    candidates = [beneficiary(turn), *fellows(turn.world, pool.who), *friends]
    return next((each for each in candidates if each not in ("", pool.who, pool.against)), "")


def is_possible(turn: Turn, pool: Pool) -> bool:
    """A written action must have some danger in it. In one of their own, the player is the judge."""
    attempt = turn.attempt
    weighty = not attempt.action or attempt.typed or (_perilous(turn) and "personal" not in attempt.tags)
    return pool.who == attempt.actor and (_declared(turn) or (weighty and bool(_for_whom(turn, pool))))


def is_called_for(turn: Turn, pool: Pool) -> bool:
    """Whether the roll prompt itself should suggest it."""
    shielding = _perilous(turn) and turn.attempt.goal == "protect" and bool(beneficiary(turn))
    return is_possible(turn, pool) and (_declared(turn) or shielding)


def _stake(turn: Turn, who: str) -> str:
    if turn.attempt.stake:
        return turn.attempt.stake.rstrip(".")
    stakes = tables(turn).stakes[turn.attempt.move]
    fresh = [each for each in stakes if each not in sheet_of(turn.world, who).scars] or stakes
    return fresh[(turn.world.setup.seed + turn.world.scene.number) % len(fresh)]


def _courage(turn: Turn, pool: Pool) -> float:
    """A PC whom the program plays risks their life only for someone dear, and never as the last friend."""
    if pool.risk == "harm":
        return 1
    devoted = pool.who == turn.world.lead or turn.person(pool.who).regard >= ALLY_REGARD
    return 0.15 if devoted and len(fellows(turn.world, pool.who)) > 1 else 0


@task("dfy-weigh-sacrifice")
def weigh_sacrifice(turn: Turn, who: str) -> None:
    """Names the stake. Only a choice made here puts it at risk."""
    pool = ledger_of(turn.world).pools[who]
    whom = _for_whom(turn, pool)
    given = {"who": turn.person(who), "whom": turn.world.people.get(whom, ""), "stake": _stake(turn, who)}
    risks: list[Risk] = ["harm"]
    if (_perilous(turn) or _declared(turn)) and not turn.limits.forbids(["death"]):
        risks.append("life")
    options = [Option(label=turn.word("no-sacrifice"), then=[prompt_again(who)], weight=0)]
    for risk in risks:
        risked = pool.but(risk=risk, stake=given["stake"], risked_for=whom)
        six = percent(chart.chance_of_a_six(risked.size))
        label = turn.word(f"risk-{risk}", odds=brief_odds(turn, risked), six=six, **given)
        why = turn.word("why-sacrifice", **given)
        options.append(Option(label=label, then=throw(risked), weight=_courage(turn, risked), why=why))
    if who == turn.world.user_seat:
        turn.teach("sacrifice")
    turn.ask(who, turn.word("ask-sacrifice", **given), options, again=weigh_sacrifice.later(who))


@task("dfy-honour-sacrifice")
def honour_sacrifice(turn: Turn, who: str, whom: str) -> None:
    if whom in turn.world.people:
        if who == turn.world.lead:
            regard(turn, whom, 1, turn.word("memory-sacrifice", other=turn.person(whom)))
        give_cause(turn, whom, who, trust=True, reason="sacrifice")


@task("dfy-pay-sacrifice")
def pay_sacrifice(turn: Turn, who: str, risk: str, stake: str) -> None:
    world, person = turn.world, turn.person(who)
    if person.status == "dead":
        return
    turn.say(f"sacrifice-{risk}-{'yours' if who == world.lead else 'theirs'}", pc=person)
    turn.tally(f"sacrifice-{risk}-suffered")
    if risk == "harm":
        scar(turn, who, stake)
        return
    sheet_of(world, who).fell_in = world.scene.number
    remove(turn, who, "dead")
    follow(turn, who)
    if world.scene.friend == who:
        world.scene.friend = next(iter(fellows(world, world.lead)), who)
