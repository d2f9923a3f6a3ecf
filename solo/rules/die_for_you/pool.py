"""A pool of dice in words, and the tasks that every way of changing one ends with."""

from fractions import Fraction
from typing import Any

from solo.rules.die_for_you import chart
from solo.rules.die_for_you.ledger import SACRIFICE_DICE, Pool, ledger_of, sheet_of
from solo.rules.flow import odds_line, percent, report_roll
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Task


@task("dfy-set-pool")
def set_pool(turn: Turn, fields: dict[str, Any]) -> None:
    pool = Pool(**fields)
    ledger_of(turn.world).pools[pool.who] = pool


def keep(pool: Pool) -> Task:
    return set_pool.later(pool.model_dump(exclude_defaults=True))


def prompt_again(who: str) -> Task:
    """By name, since the prompt is built from the modules that lead back to it."""
    return Task(name="dfy-offer-roll", args=[who])


def throw(pool: Pool) -> list[Task]:
    return [keep(pool), Task(name="dfy-ready", args=[pool.who])]


def trait_of(turn: Turn, pool: Pool) -> int:
    return sheet_of(turn.world, pool.who).trait(turn.attempt.move)


def trait_name(turn: Turn) -> str:
    return turn.content.game.moves[turn.attempt.move].name


def chances_of(turn: Turn, pool: Pool) -> dict[str, Fraction]:
    if not pool.against:
        return chart.chances(pool.size, trait_of(turn, pool))
    theirs = ledger_of(turn.world).pools[pool.against]
    return chart.conflict_chances(pool.size, trait_of(turn, pool), theirs.size, trait_of(turn, theirs))


def sources(turn: Turn, pool: Pool) -> str:
    """Where each die came from."""
    people = turn.world.people
    earned = {
        "base": True,
        "prepared": pool.prepared,
        "skill": pool.skill,
        "want": pool.want,
        "helping": people.get(pool.helping),
        "using": people.get(pool.using),
        "applause": pool.applause,
        "sacrifice": SACRIFICE_DICE[pool.risk],
    }
    return ", ".join(turn.word(f"die-{source}", it=it) for source, it in earned.items() if it)


def described(turn: Turn, pool: Pool) -> str:
    snag = next((each.text for each in turn.world.assets if each.id == pool.snag), "")
    rating, dice = trait_of(turn, pool), sources(turn, pool)
    return turn.word("pool", trait=trait_name(turn), rating=rating, size=pool.size, dice=dice, snag=snag)


def full_odds(turn: Turn, pool: Pool) -> str:
    six = percent(chart.chance_of_a_six(pool.size)) if pool.want else ""
    return turn.word("odds", odds=odds_line(turn, chances_of(turn, pool)), six=six)


def brief_odds(turn: Turn, pool: Pool) -> str:
    found = chances_of(turn, pool)
    chance = found["win"] if pool.against else 1 - found["failure"]
    return turn.word("brief-odds", size=pool.size, chance=percent(chance), conflict=bool(pool.against))


def report(turn: Turn, pool: Pool, dice: list[int]) -> int:
    """Shows a roll, and gives its number of successes."""
    rating = trait_of(turn, pool)
    count = chart.successes(dice, rating)
    outcome = chart.outcome_of(count)
    text = turn.word(
        "rolled",
        who=turn.person(pool.who),
        trait=trait_name(turn),
        rating=rating,
        dice=sources(turn, pool) if pool.size > 1 and pool.who != turn.world.user_seat else "",
        faces=" ".join(map(str, dice)),
        count=count,
        result="" if pool.against else turn.word(f"result-{outcome}"),
    )
    report_roll(turn, pool.who, text, outcome, dice, trait=rating, successes=count, move=turn.attempt.move)
    return count
