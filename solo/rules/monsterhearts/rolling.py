"""From the throw of the dice to the final total."""

from solo.rules.monsterhearts import bonuses, triggers
from solo.rules.monsterhearts.choices import decide, option
from solo.rules.monsterhearts.ledger import Part, Roll, hearts, roll_in_hand
from solo.rules.monsterhearts.odds import capped, outcome_of, sums
from solo.rules.monsterhearts.results import conclude
from solo.rules.monsterhearts.strings import pay_string
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Option, Task

MANIPULATE_STRING = 3
# The furthest that Strings could ever need to move a total.
_MOST_STRINGS = 12


@task("mh-throw")
def throw(turn: Turn, claim: str) -> None:
    roll = roll_in_hand(turn.world)
    if claim:
        bonuses.rule_on(turn, roll, claim, on=True)
    roll.parts = [part for part in bonuses.possible_parts(turn, roll) if part.on]
    bonuses.use_up(turn, roll)
    turn.roll(roll.actor, 2, landed.awaiting(), turn.content.game.moves[roll.move].name)


@task("mh-landed")
def landed(turn: Turn, faces: list[int]) -> None:
    """After a reroll there is one face, which replaces the lower die."""
    roll = roll_in_hand(turn.world)
    roll.dice = faces if len(faces) > 1 else [max(roll.dice), *faces]
    offer_spends(turn, roll.actor)


def _standing(turn: Turn, roll: Roll, extra: int = 0) -> dict[str, object]:
    bonus = capped(bonuses.bonus_of(roll.parts) + extra)
    return {"total": sum(roll.dice) + bonus, "outcome": turn.word(f"outcome-{outcome_of(roll.dice, bonus)}")}


def _string_options(turn: Turn, roll: Roll, spender: str) -> list[Option]:
    """The fewest Strings that reach each other outcome."""
    rolling = spender == roll.actor
    other = roll.target if rolling else roll.actor
    step = -1 if not rolling else MANIPULATE_STRING if roll.move == "manipulate" else 1
    bonus = bonuses.bonus_of(roll.parts)
    # A companion does not bid against the player more than once a scene, nor for a move of their own.
    if spender != turn.world.lead and (
        hearts(turn.world).has_used(spender, "tipped") or roll.kind == "scheme"
    ):
        return []
    reached, options = {outcome_of(roll.dice, bonus)}, []
    for count in range(1, min(hearts(turn.world).held(spender, other), _MOST_STRINGS) + 1):
        if (outcome := outcome_of(roll.dice, bonus + step * count)) not in reached:
            reached.add(outcome)
            given = {"count": count, "other": turn.person(other), **_standing(turn, roll, step * count)}
            then = [spend_on_roll.later(spender, other, count, step)]
            options.append(option(turn, "spend-on-roll", then, (3 if rolling else 1) / count, **given))
    return options


@task("mh-offer-spends")
def offer_spends(turn: Turn, spender: str) -> None:
    """First the roller, then a PC whom the roll is against; each may answer the other's spend."""
    roll = roll_in_hand(turn.world)
    options = _string_options(turn, roll, spender)
    onward: Task = conclude.later()
    if spender == roll.actor:
        bonus = bonuses.bonus_of(roll.parts)
        could_improve = outcome_of([max(roll.dice), 6], bonus) != "miss" == outcome_of(roll.dice, bonus)
        for key, move in triggers.ready(turn, "reroll", spender, roll.target, roll.move).items():
            if could_improve:
                options.append(option(turn, "reroll", [reroll.later(key)], 2, name=move.name))
        if roll.target in turn.world.party:
            onward = offer_spends.later(roll.target)
    options.append(option(turn, "let-stand", [onward]))
    shown = sums(roll.dice, bonuses.bonus_of(roll.parts))
    text = turn.word("ask-after-roll", who=turn.person(roll.actor), sums=shown, **_standing(turn, roll))
    decide(turn, spender, text, options, topic="spend", again=offer_spends.later(spender))


@task("mh-spend-on-roll")
def spend_on_roll(turn: Turn, spender: str, on: str, count: int, step: int) -> None:
    roll = roll_in_hand(turn.world)
    purpose = {1: "string-plus", -1: "string-minus", MANIPULATE_STRING: "string-manipulate"}[step]
    if count := min(count, hearts(turn.world).held(spender, on)):
        pay_string(turn, spender, on, purpose, count)
        roll.parts += [Part(key="string", label="", amount=step)] * count
        hearts(turn.world).use(spender, "tipped")
    turn.then(offer_spends.later(on) if on in turn.world.party else conclude.later())


@task("mh-reroll")
def reroll(turn: Turn, key: str) -> None:
    roll = roll_in_hand(turn.world)
    triggers.set_off(turn, key, roll.actor, roll.target)
    turn.roll(roll.actor, 1, landed.awaiting(), turn.content.game.moves[roll.move].name)
