"""Physical and Mental Conditions: naming, taking and losing them, and what lies past the limit."""

from solo.narration.grammar import capital
from solo.rules.eulab import data, uses
from solo.rules.eulab.ledger import (
    CONDITION_LIMIT,
    KINDS,
    SKILL_USES,
    is_gentle,
    is_wanderer,
    ledger_of,
    sheet_of,
)
from solo.support.errors import RefusedError
from solo.turn.context import Turn
from solo.turn.people import remove
from solo.turn.tasks import effect, task
from solo.world.clauses import Text, Who
from solo.world.conditions import condition
from solo.world.decisions import GM, Option
from solo.world.state import World

HIGHEST_LIMIT = CONDITION_LIMIT + SKILL_USES
LONGEST_NAME = 60
_CHOICES = 3
# With this much room or less, the next Condition calls on a Skill that raises the limit.
_NEAR_THE_LIMIT = 2


def _limit_skill(turn: Turn, who: str, kind: str) -> str:
    """The Skill that could raise this limit now, if there is one."""
    if sheet_of(turn.world, who).limits[kind] >= HIGHEST_LIMIT:
        return ""
    return next((key for key in uses.ready(turn, who, "limit") if data.skills(turn)[key].kind == kind), "")


def at_the_brink(turn: Turn, who: str) -> list[str]:
    """The kinds of which one more Condition would be the end of them."""
    sheet = sheet_of(turn.world, who)
    return [kind for kind in KINDS if sheet.room(kind) <= 0 and not _limit_skill(turn, who, kind)]


def _raise_limit(turn: Turn, who: str, skill_id: str) -> None:
    kind, limits = data.skills(turn)[skill_id].kind, sheet_of(turn.world, who).limits
    turn.say(f"eu-{skill_id}", who=turn.person(who))
    uses.use_skill(turn, who, skill_id)
    limits[kind] += 1
    turn.change("limit-raised", "good", who=turn.person(who), kind=kind, limit=limits[kind])


@task("eu-suffer")
def suffer(turn: Turn, who: str, kind: str, name: str) -> None:
    world, person = turn.world, turn.person(who)
    if not is_wanderer(world, who):
        turn.change("bystander-hurt", "bad", who=person, name=name)
        return
    sheet = sheet_of(world, who)
    if sheet.room(kind) <= _NEAR_THE_LIMIT and (skill_id := _limit_skill(turn, who, kind)):
        _raise_limit(turn, who, skill_id)
    held = sheet.conditions[kind]
    held.append(turn.word("condition-again", name=name) if name in held else name)
    counts = {"count": len(held), "limit": sheet.limits[kind]}
    turn.change("condition-gained", "bad", who=person, kind=kind, name=held[-1], **counts)
    turn.tally(f"{kind}-condition")
    turn.teach("gentle-condition" if is_gentle(world) else "condition")
    if sheet.room(kind) < 0:
        _succumb(turn, who, kind)
    elif kind in at_the_brink(turn, who):
        turn.note("at-the-limit", who=person, kind=kind, gentle=is_gentle(world))


def _succumb(turn: Turn, who: str, kind: str) -> None:
    # Someone who has ruled death out of the story gets the gentle way off the road.
    lives = is_gentle(turn.world) or turn.limits.forbids(["death"])
    turn.say(f"eu-{'retires' if lives else 'dies'}-{kind}", who=turn.person(who))
    # Should the story ever bring them back, they return at the limit and not past it.
    sheet_of(turn.world, who).conditions[kind].pop()
    turn.tally("past-the-limit")
    remove(turn, who, "gone" if lives else "dead")


def _candidates(turn: Turn, who: str) -> list[tuple[str, str]]:
    """Conditions that they do not have, from the rows that fit the attempt most closely."""
    held = [name for names in sheet_of(turn.world, who).conditions.values() for name in names]
    approach = turn.attempt.move
    rows = [
        row
        for row in turn.world.director.shuffled(data.hurts(turn))
        if approach in (row.approaches or [approach])
        and turn.holds(row.when)
        and not turn.limits.hides(row.tags)
    ]
    rows.sort(key=lambda row: -row.fit)
    found = [(str(row.kind), name) for row in rows for name in turn.world.director.shuffled(row.names)]
    return [(kind, name) for kind, name in dict.fromkeys(found) if name not in held][:_CHOICES]


@task("eu-fail-hurts")
def failure_hurts(turn: Turn, who: str) -> None:
    """The action's stake, or else the GM names a Condition that suits the Approach and the action."""
    if not is_wanderer(turn.world, who):
        return
    kind, _, name = turn.narrator.fragment(turn.attempt.stake, turn.attempt.cast).partition(" ")
    if kind in KINDS and name and name not in sheet_of(turn.world, who).conditions[kind]:
        suffer(turn, who, kind, name)
        return
    why = turn.word("why-condition", approach=data.approach_name(turn, turn.attempt.move))
    candidates = _candidates(turn, who)
    options = [
        Option(
            label=turn.word("condition-option", kind=kind, name=name),
            then=[suffer.later(who, kind, name)],
            weight=0.1**place,
            why=why,
        )
        for place, (kind, name) in enumerate(candidates)
    ]
    accepts = name_condition.awaiting(who, candidates[0][0])
    text = turn.word("ask-condition", who=turn.person(who))
    turn.ask(GM, text, options, topic="condition", accepts=accepts)


def checked_name(text: str) -> str:
    name = text.strip(" .:")
    if not 0 < len(name) <= LONGEST_NAME:
        raise RefusedError(f"Give it a name of 1 to {LONGEST_NAME} characters.")
    return capital(name)


@task("eu-name-condition")
def name_condition(turn: Turn, who: str, likely_kind: str, text: str) -> None:
    first, _, rest = text.partition(" ")
    kind = first.lower().rstrip(":")
    if kind in KINDS:
        suffer(turn, who, kind, checked_name(rest))
    else:
        suffer(turn, who, likely_kind, checked_name(text))


def mend(turn: Turn, who: str, kind: str, position: int = 0) -> None:
    """Removes a Condition: the oldest of its kind, unless told which."""
    name = sheet_of(turn.world, who).conditions[kind].pop(position)
    turn.change("condition-lost", "good", who=turn.person(who), name=name)
    turn.tally("condition-removed")


@effect("physical")
def physical(turn: Turn, who: Who, name: Text) -> None:
    suffer(turn, who, "physical", name)


@effect("mental")
def mental(turn: Turn, who: Who, name: Text) -> None:
    suffer(turn, who, "mental", name)


@effect("recover")
def recover(turn: Turn, who: Who) -> None:
    if is_wanderer(turn.world, who) and (kind := sheet_of(turn.world, who).worst_kind()):
        mend(turn, who, kind)


@condition("gentle")
def gentle(world: World) -> bool:
    return is_gentle(world)


@condition("hurting")
def hurting(world: World, who: Who) -> bool:
    sheet = ledger_of(world).sheets.get(who)
    return sheet is not None and bool(sheet.worst_kind())
