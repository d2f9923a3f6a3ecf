"""After the dice: the choice to raise or reroll the die that was read."""

from solo.rules.eulab import data, goodwill, uses
from solo.rules.eulab.chart import DIE_NAMES, die_read, succeeds, worth
from solo.rules.eulab.finishing import dice_reading, finishing
from solo.rules.eulab.hurts import at_the_brink
from solo.rules.eulab.ledger import is_gentle, ledger_of
from solo.rules.eulab.outcome import gives_condition
from solo.rules.eulab.plans import Boost, Plan, free_bonus, own_boosts, paid_plans, standing_plan
from solo.rules.eulab.snags import spendable
from solo.support.text import listed
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Option

_BEST = "success-opportunity"


def _price(turn: Turn, boost: Boost) -> str:
    if boost.source == "skill":
        return turn.word("price-skill", skill=uses.described(turn, boost.owner, boost.key))
    edge = next(each for each in turn.world.assets if each.id == boost.key)
    return turn.word("price-edge", text=edge.text)


def _payment(turn: Turn, plan: Plan) -> dict[str, object]:
    """What the actor pays, and whose Skill helps."""
    lent = [boost for boost in plan.boosts if boost.owner != turn.attempt.actor]
    prices = [_price(turn, boost) for boost in plan.boosts if boost not in lent]
    if plan.points:
        prices.append(f"{plan.points} {data.approach_name(turn, turn.attempt.move)}")
    return {
        "price": listed(prices),
        "helper": turn.person(lent[0].owner).name if lent else "",
        "skill": data.skills(turn)[lent[0].key].name if lent else "",
    }


def _plan_option(turn: Turn, dice: list[int], plan: Plan, standing: str) -> Option:
    gentle = is_gentle(turn.world)
    worse = worth(plan.outcome, gentle=gentle) < worth(standing, gentle=gentle)
    rescues = succeeds(plan.outcome) and not succeeds(standing)
    label = turn.word(
        "spend-option",
        **_payment(turn, plan),
        outcome=turn.word(f"outcome-{plan.outcome}"),
        loses=plan.outcome == "success" and dice[0] % 2,
        worse=worse,
    )
    appeal = 0.01 if worse else 24 if rescues else 0.6
    return Option(
        label=label,
        then=[finishing(dice, plan)],
        weight=appeal / (plan.points + len(plan.boosts)) ** 2,
        why=turn.word("why-rescue" if rescues else "why-polish"),
    )


def _skill_options(turn: Turn, dice: list[int], standing: Plan, *, rerolled: bool) -> list[Option]:
    who, options = turn.attempt.actor, []
    if not succeeds(standing.outcome) and not rerolled:
        for key in uses.ready(turn, who, "reroll"):
            skill, die = uses.described(turn, who, key), DIE_NAMES[die_read(dice)]
            label = turn.word("reroll-option", skill=skill, die=die)
            options.append(Option(label=label, then=[reroll.later(dice, key)], weight=3, why=label))
    if gives_condition(turn.world, standing.outcome):
        for key in uses.ready(turn, who, "shrug"):
            label = turn.word("shrug-option", skill=uses.described(turn, who, key))
            weight = 30 if at_the_brink(turn, who) else 2
            options.append(
                Option(label=label, then=[finishing(dice, standing, key)], weight=weight, why=label)
            )
    return options


def _in_order(
    turn: Turn, dice: list[int], standing: str, plans: list[Plan], skilled: list[Option], keep: Option
) -> list[Option]:
    """The first option is the sensible one: to turn a Failure round, or to keep a Success."""
    if succeeds(standing):
        return [keep, *(_plan_option(turn, dice, plan, standing) for plan in plans)]
    gentle = is_gentle(turn.world)
    rescues, better, worse = [], [], []
    for plan in plans:
        option = _plan_option(turn, dice, plan, standing)
        if succeeds(plan.outcome):
            rescues.append(option)
        elif worth(plan.outcome, gentle=gentle) > worth(standing, gentle=gentle):
            better.append(option)
        else:
            worse.append(option)
    return [*rescues, *skilled, *better, keep, *worse]


@task("eu-rolled")
def rolled(turn: Turn, rerolled: bool, dice: list[int]) -> None:
    world, who = turn.world, turn.attempt.actor
    standing = standing_plan(turn, dice)
    offered_help = [] if succeeds(standing.outcome) else goodwill.help_offered(turn)
    plans = paid_plans(turn, dice, [*own_boosts(turn), *offered_help])
    keeping = [finishing(dice, standing)]
    if standing.outcome == _BEST:
        plans = [] if ledger_of(world).keeps_opportunities or who != world.user_seat else plans
        keeping.insert(0, keep_opportunities.later())
    skilled = _skill_options(turn, dice, standing, rerolled=rerolled)
    if not plans and not skilled:
        turn.then(keeping[-1])
        return
    if who == world.user_seat:
        turn.teach("spend")
        if standing.outcome == _BEST:
            turn.teach("overspend")
    hurts = gives_condition(world, standing.outcome)
    label = turn.word("keep-option", outcome=turn.word(f"outcome-{standing.outcome}"), hurts=hurts)
    text = turn.word(
        "ask-raise",
        reading=dice_reading(turn, dice, standing.free),
        approach=data.approach_name(turn, turn.attempt.move),
        pool=spendable(world, who, turn.attempt.move),
        in_hand=free_bonus(turn) - standing.free,
    )
    keep = Option(label=label, then=keeping, why=turn.word("why-keep"))
    options = _in_order(turn, dice, standing.outcome, plans, skilled, keep)
    turn.ask(who, text, options, topic="spend", again=rolled.later(rerolled, dice))


@task("eu-keep-opportunities")
def keep_opportunities(turn: Turn) -> None:
    ledger_of(turn.world).keeps_opportunities = True


@task("eu-reroll")
def reroll(turn: Turn, dice: list[int], skill_id: str) -> None:
    turn.say(f"eu-{skill_id}", who=turn.person(turn.attempt.actor))
    uses.use_skill(turn, turn.attempt.actor, skill_id)
    turn.roll(turn.attempt.actor, 1, replace_die.awaiting(dice), DIE_NAMES[die_read(dice)])


@task("eu-replace-die")
def replace_die(turn: Turn, dice: list[int], faces: list[int]) -> None:
    rolled(turn, True, [faces[0] if place == die_read(dice) else face for place, face in enumerate(dice)])
