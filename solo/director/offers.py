"""What the player could do at this moment. It changes nothing."""

from solo.director.casting import Caster, intrudes
from solo.director.debts import can_fall_due
from solo.director.remembering import rests_on_the_past
from solo.narration.slots import lacks_menace, roles_in
from solo.turn.context import Turn
from solo.turn.scenery import is_grave
from solo.world.actions import ANY_ROLL, NO_ROLL, Action, Attempt, Cast
from solo.world.clauses import parse
from solo.world.conditions import first_holding

# Actions that settle a scene wait this many beats, and are all that is left after that many.
SETTLING_FROM = 2
SETTLING_ONLY = 4
SHORT_SETTLING_ONLY = 3


def attempt_of(turn: Turn, action_id: str, action: Action, cast: Cast) -> Attempt:
    world, narrator = turn.world, turn.narrator
    target = world.filling(action.target, cast)
    # The outcome may be told after the friend has gone, and must name the same one.
    cast = {"friend": world.scene.friend, **cast} if world.scene.friend else cast
    prepared = first_holding(world, action.prepared, cast)
    return Attempt(
        actor=world.lead,
        label=narrator.render(action.label, cast),
        goal=action.goal,
        move=_any_roll(turn, action, target) if action.roll == ANY_ROLL else action.roll,
        target=target,
        stake=narrator.fragment(action.stake, cast),
        tags=list(action.tags),
        prepared=narrator.fragment(prepared, cast).rstrip("."),
        voluntary=True,
        action_id=action_id,
        action=action,
        cast=cast,
    )


def _any_roll(turn: Turn, action: Action, target: str) -> str:
    """The roll that best suits the goal, of those that can be aimed at this target."""
    person, moves = turn.world.people.get(target), turn.content.game.moves
    usable = [key for key, move in moves.items() if not move.needs or (person and not person.pc)]
    return max(usable, key=lambda key: (moves[key].goal == action.goal, action.goal in moves[key].suits))


def label_of(turn: Turn, attempt: Attempt) -> str:
    if attempt.move == NO_ROLL and not attempt.prepared:
        return attempt.label
    move = turn.content.game.moves.get(attempt.move)
    return turn.word("offer", label=attempt.label, move=move.name if move else "", prepared=attempt.prepared)


def _can_be_played(turn: Turn, action: Action, cast: Cast) -> bool:
    """Nobody whom it needs has left the scene, or the story."""
    world = turn.world
    texts = (action.label, action.success, action.failure)
    if turn.limits.forbids(action.tags) or lacks_menace(world, *texts):
        return False
    roles = roles_in(*texts)
    for role in dict.fromkeys([*roles, action.target] if action.target else roles):
        filled = world.filling(role, cast)
        if not filled and role not in ("target", "item"):
            return False
        has_left = filled in world.scene.seen and filled not in world.scene.present
        if has_left or (role == "friend" and filled not in world.scene.present):
            return False
    target = world.people.get(world.filling(action.target, cast))
    move = turn.content.game.moves.get(action.roll)
    if move and move.needs and (target is None or target.id == world.lead):
        return False
    return target is None or target.id in world.scene.present or target.status == "well"


def scene_attempts(turn: Turn) -> list[Attempt]:
    """Every written action that could be taken now, in the writer's order, whatever the pace."""
    taken = turn.world.scene.taken
    return attempts_at(turn, {key: action for key, action in scene_actions(turn).items() if key not in taken})


def scene_actions(turn: Turn) -> dict[str, Action]:
    """In a finale, those of this stage."""
    scene = turn.world.scene
    spec = turn.script.scenes.get(scene.id)
    if not spec:
        return {}
    return spec.stages[scene.stage].actions if scene.stage < len(spec.stages) else spec.actions


def attempts_at(turn: Turn, actions: dict[str, Action]) -> list[Attempt]:
    """At those whose conditions hold, and whose people are still there."""
    caster, attempts = Caster(turn), []
    for key, action in actions.items():
        casting = caster.best(action, key)
        if casting and _can_be_played(turn, action, casting.cast):
            attempts.append(attempt_of(turn, key, action, casting.cast))
    return attempts


def settles(attempt: Attempt) -> bool:
    return attempt.action is not None and attempt.action.settles


def _is_stale(turn: Turn, attempt: Attempt) -> bool:
    """All that it could give is a clue that has been found another way."""
    effects = [parse(effect) for effect in attempt.action.do] if attempt.action else []
    return bool(effects) and all(each.name == "clue" and turn.world.knows(each.words[0]) for each in effects)


def is_closing(turn: Turn) -> bool:
    short = turn.world.setup.length == "short"
    return turn.world.scene.beats >= (SHORT_SETTLING_ONLY if short else SETTLING_ONLY)


def paced(turn: Turn, attempts: list[Attempt], room: int) -> list[Attempt]:
    """Those to suggest: first the ways into the scene, then more and more the ways to settle it."""
    if turn.world.scene.kind == "finale":
        return attempts[:room]
    ways_in = [each for each in attempts if not settles(each) and not _is_stale(turn, each)]
    ways_out = sorted(filter(settles, attempts), key=lambda each: not (each.action and each.action.when))
    if is_closing(turn) or not ways_in:
        return ways_out[:room]
    if turn.world.scene.beats < SETTLING_FROM:
        return ways_in[:room]
    ways_out = ways_out[: max(1, room - min(len(ways_in), 1 + (room > 3)))]
    return [*ways_in[: room - len(ways_out)], *ways_out]


def averting(turn: Turn) -> list[Attempt]:
    """Ways to head off what looms. Each can be tried once."""
    attempts = []
    for debt in turn.world.debts:
        action = debt.due.avert
        if not action or debt.contested or not can_fall_due(turn, debt):
            continue
        if turn.holds(action.when, debt.cast) and _can_be_played(turn, action, debt.cast):
            attempt = attempt_of(turn, "", action, debt.cast)
            attempts.append(attempt.model_copy(update={"averts": debt.id}))
    return attempts


def belongs(turn: Turn, averting: Attempt) -> bool:
    """A scene about something else, with much at stake, is no time to suggest an errand."""
    world, scene = turn.world, turn.world.scene
    is_new = any(debt.id == averting.averts and debt.made == scene.number for debt in world.debts)
    if not scene.id or is_new or averting.target in scene.present:
        return True
    return scene.kind == "lead" and scene.mood != "danger" and not is_grave(turn)


def _is_central(turn: Turn, who: str) -> bool:
    """The scene is about them. A companion is only in the middle when there is nobody else."""
    scene, party = turn.world.scene, turn.world.party
    return who in scene.needed and (who not in party or {*scene.present} <= {*party})


def moments(turn: Turn, count: int, *, prompted_by_play: bool = False) -> list[Attempt]:
    """Actions that any scene can offer, drawn by how well they suit this one."""
    if count <= 0:
        return []
    world, caster = turn.world, Caster(turn)
    pool: list[tuple[str, Action, Cast]] = []
    weights: list[float] = []
    for key, action in turn.content.moments.items():
        if prompted_by_play and (f"action:{key}" in world.used or not rests_on_the_past(turn, action, [])):
            continue
        casting = None if key in world.scene.taken or not action.weight else caster.best(action, key)
        if (
            casting
            and (not prompted_by_play or _is_central(turn, world.filling(action.target, casting.cast)))
            and _can_be_played(turn, action, casting.cast)
            and turn.narrator.can_tell(casting.cast, action.label)
            and not intrudes(turn, action, casting.cast, action.label, action.success)
        ):
            pool.append((key, action, casting.cast))
            worn = 0.02 ** min(world.used.get(f"action:{key}", 0), 3)
            weights.append(action.weight * 3 ** len(casting.favoured) * worn)
    stream = world.aside_stream(f"moments:{world.scene.number}:{world.scene.beats}")
    chosen: list[Attempt] = []
    while pool and len(chosen) < count:
        at = stream.weighted(range(len(pool)), weights)
        weights.pop(at)
        chosen.append(attempt_of(turn, *pool.pop(at)))
    return chosen
