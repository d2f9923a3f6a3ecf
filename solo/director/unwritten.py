"""What an attempt that nobody wrote changes, and when it settles the scene."""

from solo.director import offers
from solo.director.findings import let_slip, uncover
from solo.director.foreseen import tell_foreseen
from solo.director.stock_phrases import target_kind, tell_unwritten
from solo.support.words import mentions
from solo.turn.context import Turn
from solo.world.actions import NO_ROLL, Attempt, Outcome
from solo.world.decisions import Task

# What a scene's settling action gives that does not depend on how it was done.
_FRUITS = ("clue", "reveal", "insight", "gain", "open", "close")
_FINDINGS = (uncover.name, let_slip.name)
_RATIONED = ("edge", "clock", "uncover", "let-slip", "insight", "pocket")


def once_a_scene(turn: Turn, mark: str) -> bool:
    """Whether this is the first time, which it notes."""
    taken = turn.world.scene.taken
    is_first = f"once {mark}" not in taken
    if is_first:
        taken.append(f"once {mark}")
    return is_first


def settle_unwritten(turn: Turn, attempt: Attempt, succeeded: bool) -> None:
    world = turn.world
    like = _settling_like(turn, attempt) if succeeded else None
    ends_scene = like or (succeeded and _takes_the_prize(turn, attempt))
    # A scene's own results are written to leave its business standing.
    if ends_scene or not tell_foreseen(turn, attempt, succeeded):
        tell_unwritten(turn, attempt, succeeded)
    kind, outcomes = target_kind(world, attempt), turn.content.outcomes
    keys = (f"move-{attempt.move}", f"deed-{attempt.deed}", f"{attempt.goal}-{kind}")
    outcome = next((outcomes[key] for key in keys if key in outcomes), Outcome())
    tasks = turn.resolve(outcome.do if succeeded else outcome.fail, attempt.cast)
    if like and like.action:
        world.scene.settled = world.scene.ending = True
        fruits = [each for each in turn.resolve(like.action.do, like.cast) if each.name in _FRUITS]
        tasks = [*(each for each in tasks if not fruits or each.name not in _FINDINGS), *fruits]
        turn.then(*(each for each in tasks if each in fruits or _is_earned(turn, attempt, each)))
        return
    if ends_scene:
        world.scene.settled = world.scene.ending = True
    turn.then(*(each for each in tasks if not succeeded or _is_earned(turn, attempt, each)))


def _is_earned(turn: Turn, attempt: Attempt, gain: Task) -> bool:
    """Gains need a roll, and come once a scene. Kindness that risks nothing makes a friend, but no ally."""
    rolled = attempt.move != NO_ROLL
    if gain.name == "regard" and gain.args[1] > 0:
        who = gain.args[0]
        return (rolled or turn.person(who).regard < 1) and once_a_scene(turn, f"regard {who}")
    if gain.name in _RATIONED:
        is_open = attempt.typed and turn.world.scene.kind != "finale"
        return rolled and is_open and once_a_scene(turn, gain.name)
    return rolled or gain.name in ("regard", "end-scene")


def _takes_the_prize(turn: Turn, attempt: Attempt) -> bool:
    """It wins the very thing that the scene's question is about."""
    scene, thing = turn.world.scene, turn.world.things.get(attempt.cast.get("item", attempt.target))
    noun = (thing.name if thing else attempt.topic).rpartition(" ")[2]
    is_taking = attempt.typed and attempt.goal == "get" and attempt.move != NO_ROLL
    return is_taking and scene.kind != "finale" and mentions(scene.question, noun)


def _settling_like(turn: Turn, attempt: Attempt) -> Attempt | None:
    """The scene's settling action that this attempt does the work of. The later it is, the less it takes."""
    scene = turn.world.scene
    can_settle = scene.kind != "finale" and scene.beats >= offers.SETTLING_FROM
    if not (can_settle and attempt.typed and attempt.move != NO_ROLL):
        return None

    def likeness(written: Attempt) -> int:
        at_no_one = not written.target and attempt.target not in turn.world.party
        same_target = bool(written.target) and written.target == attempt.target
        same_goal = written.goal == attempt.goal or {written.goal, attempt.goal} <= {"sway", "learn"}
        if same_target:
            return 2 if same_goal else int(attempt.goal not in ("harm", "escape"))
        if not (same_goal and at_no_one):
            return 0
        return 2 if attempt.target not in turn.world.people and written.goal == attempt.goal else 1

    best = max(filter(offers.settles, offers.scene_attempts(turn)), key=likeness, default=None)
    return best if best and likeness(best) >= (1 if offers.is_closing(turn) else 2) else None
