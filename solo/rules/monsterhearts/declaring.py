"""Before the dice: the roll as the program sees it, and the player's say over its bonuses and its move."""

from solo.rules.flow import confirm_roll, odds_line
from solo.rules.monsterhearts import bonuses
from solo.rules.monsterhearts.choices import option, pair
from solo.rules.monsterhearts.ledger import INWARD, Bar, Part, Roll, hearts, roll_in_hand
from solo.rules.monsterhearts.odds import MOST_BONUS, capped, chances, signed
from solo.rules.monsterhearts.rolling import throw
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Option

MOST_SHORTCUTS = 2

# A wounded retort or a vision would contradict an outcome that was written out in full for another move.
_OF_ANOTHER_SPIRIT = ("shut-down", "gaze")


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
    # What was claimed or dropped still stands after a second thought about the move.
    if roll.kind == "attempt" and turn.attempt.reconsidered and ledger.roll and ledger.roll.actor == actor:
        roll.rulings = ledger.roll.rulings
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
        target=target.name if target and roll.move not in INWARD else "",
        parts=bonuses.listed_parts(counted),
        total=signed(capped(bonus)) if len(counted) > 1 else "",
        is_capped=bonus > MOST_BONUS,
        odds=odds_line(turn, chances(bonus)),
    )


def _odds(turn: Turn, roll: Roll) -> str:
    return odds_line(turn, chances(bonuses.bonus_of(bonuses.possible_parts(turn, roll))))


def _rolling_with(turn: Turn, roll: Roll, part: Part) -> Option:
    """Claims the part, or drops it if it is counted, and rolls."""
    changed = roll.model_copy(deep=True)
    bonuses.rule_on(turn, changed, part.key, on=not part.on)
    given = {"label": part.label, "amount": signed(part.amount), "odds": _odds(turn, changed)}
    if part.on:
        return option(turn, "roll-without", [throw_without.later(part.key)], 0, **given)
    return option(turn, "roll-with", [throw.later(part.key)], 2, **given)


def _shortcuts(turn: Turn, roll: Roll, parts: list[Part]) -> list[Option]:
    """The likeliest claims, each of which also rolls."""
    ledger, bonus = hearts(turn.world), bonuses.bonus_of(parts)
    kinds = ["power", "edge"] if roll.move in INWARD else ["condition", "power", "edge"]
    if roll.actor in ledger.gangs and not ledger.has_used(roll.actor, "gang"):
        kinds.append("gang")
    options = []
    for kind in kinds if bonus < MOST_BONUS else []:
        same = [part for part in parts if part.key.partition(":")[0] == kind]
        if same and not any(part.on or part.key in roll.rulings for part in same):
            options.append(_rolling_with(turn, roll, same[0]))
    return options[:MOST_SHORTCUTS]


@task("mh-offer-roll")
def offer_roll(turn: Turn) -> None:
    roll = roll_in_hand(turn.world)
    parts = bonuses.possible_parts(turn, roll)
    options = [option(turn, "roll", [throw.later("")]), *_shortcuts(turn, roll, parts)]
    if roll.actor == turn.world.user_seat:
        options.append(option(turn, "adjust", [offer_changes.later()], 0))
    turn.ask(roll.actor, _summary(turn, roll, parts), options, topic="roll", again=offer_roll.later())


def _other_moves(turn: Turn, roll: Roll) -> list[Option]:
    """Those with which a written action's outcome would still make sense."""
    target, options = turn.world.people.get(roll.target), []
    action = turn.attempt.action
    for key, move in turn.content.game.moves.items():
        if key in _OF_ANOTHER_SPIRIT and action and action.after:
            continue
        other = roll.model_copy(update={"move": key})
        is_aimed = move.can_aim_at(target)
        if key != roll.move and turn.attempt.goal in move.suits and is_aimed and not _barred(turn, other):
            given = {"move": move.name, "odds": _odds(turn, other)}
            options.append(option(turn, "roll-as", [throw_as.later(key)], 0, **given))
    return options


@task("mh-offer-changes")
def offer_changes(turn: Turn) -> None:
    """One change is nearly always all that is wanted, so each of these also rolls."""
    roll = roll_in_hand(turn.world)
    parts = bonuses.possible_parts(turn, roll)
    options = [option(turn, "roll", [throw.later("")]), *(_rolling_with(turn, roll, p) for p in parts[1:])]
    text, again = _summary(turn, roll, parts), offer_changes.later()
    more = option(turn, "adjust-more", [offer_rulings.later()], 0)
    if roll.kind == "attempt" and turn.attempt.action and not turn.attempt.line:
        turn.ask(roll.actor, text, [*options, *_other_moves(turn, roll), more], topic="roll", again=again)
    else:
        # A line in the player's own words could be any move, and the game learns from the correction.
        confirm_roll(turn, text, [*options, more], again)


@task("mh-offer-rulings")
def offer_rulings(turn: Turn) -> None:
    """Each bonus can be ruled on once, so this menu runs out."""
    roll = roll_in_hand(turn.world)
    parts = bonuses.possible_parts(turn, roll)
    options = [option(turn, "roll", [throw.later("")])]
    for part in [each for each in parts[1:] if each.key not in roll.rulings]:
        given = {"label": part.label, "amount": signed(part.amount)}
        then = [rule.later(part.key, not part.on)]
        options.append(option(turn, "drop" if part.on else "claim", then, 0, **given))
    confirm_roll(turn, _summary(turn, roll, parts), options, offer_rulings.later())


@task("mh-rule")
def rule(turn: Turn, key: str, on: bool) -> None:
    bonuses.rule_on(turn, roll_in_hand(turn.world), key, on=on)
    offer_rulings(turn)


@task("mh-throw-without")
def throw_without(turn: Turn, key: str) -> None:
    bonuses.rule_on(turn, roll_in_hand(turn.world), key, on=False)
    throw(turn, "")


@task("mh-throw-as")
def throw_as(turn: Turn, move: str) -> None:
    roll_in_hand(turn.world).move = turn.attempt.move = move
    throw(turn, "")
