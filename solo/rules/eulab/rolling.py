"""Before the dice: the odds, and the choice between a Test and a Quirk."""

from solo.rules.eulab import data, uses
from solo.rules.eulab.chart import DIE_NAMES, chance_to_succeed
from solo.rules.eulab.hurts import at_the_brink
from solo.rules.eulab.ledger import is_gentle, sheet_of
from solo.rules.eulab.outcome import VENTURE
from solo.rules.eulab.plans import free_bonus, own_boosts
from solo.rules.eulab.quirks import quirk_options
from solo.rules.eulab.skills import second_wind
from solo.rules.eulab.snags import snag_on, spendable
from solo.rules.eulab.spending import rolled
from solo.rules.eulab.tags import read_tags
from solo.rules.flow import confirm_roll, percent
from solo.support.text import listed
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Option


def _prompt(turn: Turn) -> str:
    world, attempt = turn.world, turn.attempt
    who, approach = attempt.actor, data.approach_name(turn, attempt.move)
    points, boosts, free = spendable(world, who, attempt.move), own_boosts(turn), free_bonus(turn)
    means = [f"{points} {approach}"] if points else []
    boost = max(boosts, key=lambda each: each.adds, default=None)
    if boost:
        name = data.skills(turn)[boost.key].name if boost.source == "skill" else turn.word("an-edge")
        means.append(f"{name} (+{boost.adds})")
    snag = snag_on(world, attempt.move)
    return turn.word(
        "ask-test",
        who=turn.person(who),
        approach=approach,
        chance=percent(chance_to_succeed(free)),
        best=percent(chance_to_succeed(free + points + (boost.adds if boost else 0))),
        means=listed(means),
        prepared=attempt.prepared,
        snag=snag.text if snag else "",
        brink=listed([kind.title() for kind in at_the_brink(turn, who)], "or"),
        gentle=is_gentle(world),
    )


def _second_wind_options(turn: Turn) -> list[Option]:
    who, approach = turn.attempt.actor, turn.attempt.move
    sheet = sheet_of(turn.world, who)
    if sheet.pools[approach] or not sheet.stats[approach] or snag_on(turn.world, approach):
        return []
    return [
        Option(
            label=turn.word(
                "refill-and-roll",
                skill=uses.described(turn, who, key),
                approach=data.approach_name(turn, approach),
            ),
            then=[second_wind.later(who, key, approach), roll_test.later()],
            weight=10 * sheet.stats[approach],
            why=turn.word("why-refill"),
        )
        for key in uses.ready(turn, who, "refresh")
    ]


def _is_decided(turn: Turn) -> bool:
    """The player has seen this suggested action's odds and then chosen its Approach, which no snag locks."""
    attempt = turn.attempt
    picked = attempt.action is not None and not attempt.typed
    return picked and attempt.reconsidered and not snag_on(turn.world, attempt.move)


@task("eu-offer-test")
def offer_test(turn: Turn) -> None:
    read_tags(turn)
    # A companion keeps their Quirks for what matters.
    quirks = [] if VENTURE in turn.attempt.tags else quirk_options(turn)
    if turn.attempt.actor == turn.world.user_seat:
        if quirks and "test" in turn.world.taught:
            turn.teach("quirk")
        turn.teach("test")
    roll = Option(
        label=turn.word("roll-option"), then=[roll_test.later()], weight=10, why=turn.word("why-roll")
    )
    others = [*_second_wind_options(turn), *quirks]
    if others or not _is_decided(turn):
        confirm_roll(turn, _prompt(turn), [roll, *others], offer_test.later())
    else:
        roll_test(turn)


@task("eu-roll")
def roll_test(turn: Turn) -> None:
    turn.roll(turn.attempt.actor, len(DIE_NAMES), rolled.awaiting(False), ", ".join(DIE_NAMES))
