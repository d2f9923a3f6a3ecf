"""From the prompt before the dice to the final total."""

from solo.rules.flow import confirm_roll, odds_line
from solo.rules.monsterhearts import bonuses, triggers
from solo.rules.monsterhearts.choices import decide, option, pair
from solo.rules.monsterhearts.ledger import Bar, Part, Roll, hearts, roll_in_hand
from solo.rules.monsterhearts.odds import MOST_BONUS, capped, chances, outcome_of, signed, sums
from solo.rules.monsterhearts.results import conclude
from solo.rules.monsterhearts.strings import pay_string
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Option, Task

MOST_SHORTCUTS = 2
MANIPULATE_STRING = 3
# The furthest that Strings could ever need to move a total.
_MOST_STRINGS = 12


def _barred(turn: Turn, roll: Roll) -> Bar | None:
    for bar in hearts(turn.world).bars:
        if bar.who == roll.actor and bar.move in ("", roll.move) and bar.target in ("", roll.target):
            return bar
    return None


@task("mh-begin-roll")
def begin_roll(turn: Turn, actor: str, move: str, target: str, is_scheme: bool = False) -> None:
    ledger = hearts(turn.world)
    # Nobody is their own opponent.
    target = "" if target == actor else target
    roll = Roll(actor=actor, move=move, target=target, kind="scheme" if is_scheme else "attempt")
    if bar := _barred(turn, roll):
        turn.note("must-hold-steady", **pair(turn, actor, bar.by))
        roll = Roll(actor=actor, move="hold-steady", kind="nerve", barring=bar, barred=roll)
    ledger.roll = roll
    if is_scheme:
        exploitable = [part for part in bonuses.possible_parts(turn, roll) if "condition:" in part.key]
        throw(turn, exploitable[0].key if exploitable else "")
    else:
        turn.teach("rolling")
        offer_roll(turn)


def _summary(turn: Turn, roll: Roll, parts: list[Part]) -> str:
    counted = [part for part in parts if part.on]
    bonus, target = bonuses.bonus_of(counted), turn.world.people.get(roll.target)
    return turn.word(
        "roll-prompt",
        move=turn.content.game.moves[roll.move].name,
        target=target.name if target else "",
        parts=bonuses.listed_parts(counted),
        total=signed(capped(bonus)) if len(counted) > 1 else "",
        is_capped=bonus > MOST_BONUS,
        odds=odds_line(turn, chances(bonus)),
    )


def _shortcuts(turn: Turn, roll: Roll, parts: list[Part]) -> list[Option]:
    """The likeliest claims, each of which also rolls."""
    ledger, bonus = hearts(turn.world), bonuses.bonus_of(parts)
    kinds = ["condition", "power", "edge"]
    if roll.actor in ledger.gangs and not ledger.has_used(roll.actor, "gang"):
        kinds.append("gang")
    options = []
    for kind in kinds if bonus < MOST_BONUS else []:
        same = [part for part in parts if part.key.partition(":")[0] == kind]
        if same and not any(part.on or part.key in roll.rulings for part in same):
            part = same[0]
            given = {"label": part.label, "amount": signed(part.amount)}
            odds = odds_line(turn, chances(bonus + part.amount))
            options.append(option(turn, "roll-with", [throw.later(part.key)], 2, odds=odds, **given))
    return options[:MOST_SHORTCUTS]


@task("mh-offer-roll")
def offer_roll(turn: Turn) -> None:
    roll = roll_in_hand(turn.world)
    parts = bonuses.possible_parts(turn, roll)
    options = [option(turn, "roll", [throw.later("")]), *_shortcuts(turn, roll, parts)]
    if roll.actor == turn.world.user_seat:
        options.append(option(turn, "adjust", [offer_rulings.later()], 0))
    turn.ask(roll.actor, _summary(turn, roll, parts), options, topic="roll", again=offer_roll.later())


@task("mh-offer-rulings")
def offer_rulings(turn: Turn) -> None:
    """Each bonus can be ruled on once, so this menu runs out."""
    roll = roll_in_hand(turn.world)
    parts = bonuses.possible_parts(turn, roll)
    options = [option(turn, "roll", [throw.later("")])]
    for part in [each for each in parts[1:] if each.key not in roll.rulings]:
        then = [rule.later(part.key, not part.on)]
        options.append(
            option(
                turn, "drop" if part.on else "claim", then, 0, label=part.label, amount=signed(part.amount)
            )
        )
    confirm_roll(turn, _summary(turn, roll, parts), options, offer_rulings.later())


@task("mh-rule")
def rule(turn: Turn, key: str, on: bool) -> None:
    bonuses.rule_on(turn, roll_in_hand(turn.world), key, on=on)
    offer_roll(turn)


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
