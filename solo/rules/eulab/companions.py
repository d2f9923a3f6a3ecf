"""What companions do of their own accord: admire, object, and take Tests of their own."""

from solo.rules.eulab import data
from solo.rules.eulab.hurts import at_the_brink
from solo.rules.eulab.ledger import ledger_of, sheet_of, wanderers_here
from solo.rules.eulab.outcome import VENTURE
from solo.rules.eulab.recovery import care_unasked
from solo.rules.eulab.rolling import offer_test
from solo.turn.context import Turn
from solo.turn.people import regard
from solo.turn.scenery import has_interlude, is_grave
from solo.turn.tasks import effect, task
from solo.world.actions import NO_ROLL, Attempt
from solo.world.clauses import Who
from solo.world.conditions import condition
from solo.world.state import World

# The chance of each, on a beat that gives occasion for it. Each comes at most once a session.
_CHANCES = {"objects": 0.25, "approves": 0.3, "tests": 0.2}


def _stirred(turn: Turn, deed: str) -> bool:
    """At most one of these in a scene, so that the story stays the lead's."""
    ledger = ledger_of(turn.world)
    if deed in ledger.this_session or "stirred" in ledger.this_scene:
        return False
    if not turn.world.director.chance(_CHANCES[deed]):
        return False
    ledger.this_session.append(deed)
    ledger.this_scene.append("stirred")
    turn.tally(f"companion-{deed}")
    return True


def _react(turn: Turn, mate: str, reaction: data.Reaction, by: int) -> None:
    turn.tell(reaction.text, {"mate": mate}, f"reaction:{reaction.memory}")
    turn.explain(turn.word("why-reacts", who=turn.person(mate)))
    regard(turn, mate, by, reaction.memory)


def _judge(turn: Turn, mate: str) -> None:
    sheet = sheet_of(turn.world, mate)
    reason = data.creation(turn).reasons[sheet.reason]
    if turn.holds(reason.admires.when):
        # Praise would jar on the heels of a Setback.
        is_clean = not any(event.fields.get("outcome", "").endswith("setback") for event in turn.events)
        if is_clean and _stirred(turn, "approves"):
            _react(turn, mate, reason.admires, 1)
            make_up(turn, mate)
    elif turn.holds(reason.minds.when) and _stirred(turn, "objects"):
        _react(turn, mate, reason.minds, -1)
        sheet.cross_with = turn.world.lead
        turn.change("falls-out", "bad", who=turn.person(mate))


@condition("cross")
def is_cross(world: World, who: Who) -> bool:
    sheet = ledger_of(world).sheets.get(who)
    return sheet is not None and bool(sheet.cross_with)


@effect("make-up")
def make_up(turn: Turn, who: Who) -> None:
    sheet = ledger_of(turn.world).sheets.get(who)
    if sheet and sheet.cross_with:
        sheet.cross_with = ""
        turn.change("made-up", "good", who=turn.person(who))


def _venture(turn: Turn, mate: str) -> None:
    """They play to their strength, and leave well alone if a Failure could finish them."""
    stats, cast, scene = sheet_of(turn.world, mate).stats, {"mate": mate}, turn.world.scene
    if scene.closed and turn.holds(["tagged here vehicle or tagged here dark"]):
        # What happens on the way is written for a road by daylight.
        return
    fitting = [
        key
        for key, each in data.ventures(turn).items()
        if stats[each.action.roll] == max(stats.values())
        and (each.on_the_way if scene.closed else turn.holds(each.action.when, cast))
        and f"venture:{key}" not in turn.limits.struck
    ]
    if fitting and not at_the_brink(turn, mate) and _stirred(turn, "tests"):
        scene.followed_up = scene.closed
        start_venture(turn, mate, turn.world.director.choice(fitting))


def start_venture(turn: Turn, mate: str, key: str) -> None:
    world, venture, cast = turn.world, data.ventures(turn)[key], {"mate": mate}
    action, interrupted = venture.action, world.attempt
    turn.tell(venture.on_the_way if world.scene.closed else venture.start, cast, f"venture:{key}")
    approach = data.approach_name(turn, action.roll)
    turn.explain(turn.word("why-venture", who=turn.person(mate), approach=approach))
    world.attempt = Attempt(
        actor=mate,
        label=turn.narrator.render(action.label, cast),
        goal=action.goal,
        move=action.roll,
        stake=action.stake,
        tags=[VENTURE, *action.tags],
        action=action,
        cast=cast,
    )
    turn.then(offer_test.later(), end_venture.later(interrupted.model_dump() if interrupted else None))


@task("eu-end-venture")
def end_venture(turn: Turn, interrupted: dict[str, object] | None) -> None:
    turn.world.attempt = Attempt.model_validate(interrupted) if interrupted else None


def take_their_turn(turn: Turn) -> None:
    world, attempt = turn.world, turn.world.attempt
    if world.lead not in world.party or turn.holds(["climax"]):
        return
    # A personal scene belongs to the person whom it is about.
    if care_unasked(turn) or world.scene.kind in ("finale", "personal"):
        return
    for mate in world.director.shuffled(wanderers_here(world)[1:]):
        if attempt and attempt.move != NO_ROLL:
            has_spoken = any(turn.person(mate).name in event.text for event in turn.events)
            if attempt.target not in world.party and not attempt.averts and not has_spoken:
                _judge(turn, mate)
        elif not (world.scene.id or world.scene.ending) and turn.holds(["scene 2+", "not mood danger"]):
            _venture(turn, mate)


def between_scenes(turn: Turn) -> None:
    """A written scene has business of its own, so a venture waits for the road."""
    world, scene = turn.world, turn.world.scene
    if world.lead not in world.party or scene.kind != "lead" or is_grave(turn) or not has_interlude(turn):
        return
    for mate in world.director.shuffled(wanderers_here(world)[1:]):
        _venture(turn, mate)
