"""Actions that the rules add to a scene: powers, dark urges, rest, confiding and living things down."""

from collections.abc import Iterable

from solo.rules.flow import begin_attempt
from solo.rules.monsterhearts import triggers
from solo.rules.monsterhearts.casting import cast_for
from solo.rules.monsterhearts.choices import has_cue, typed_line
from solo.rules.monsterhearts.data import deeds, skin_of
from solo.rules.monsterhearts.harm import can_rest, rest
from solo.rules.monsterhearts.ledger import hearts
from solo.rules.monsterhearts.marks import clear_condition
from solo.rules.monsterhearts.presence import is_shown, point_out
from solo.support.words import mentions
from solo.turn.context import Turn
from solo.turn.knowledge import expose
from solo.turn.tasks import effect
from solo.world.actions import NO_ROLL, Action, Attempt
from solo.world.clauses import Who
from solo.world.decisions import Option


def _marked(action: Action, mark: str) -> Action:
    """`mark` is the `KEY SPAN [MECHANIC]` that taking it uses up, however it goes."""
    used = f"mh-use me {mark}"
    return action.model_copy(update={"do": [used, *action.do], "fail": [used, *action.fail]})


def _offer(turn: Turn, action: Action, mark: str, suffix: str = "") -> list[Option]:
    world = turn.world
    cast = cast_for(turn, action, {"me": world.lead}, action.label, action.success, action.failure)
    if cast is None:
        return []
    label = turn.narrator.render(action.label, cast)
    attempt = Attempt(
        actor=world.lead,
        label=label,
        goal=action.goal,
        move=action.roll,
        target=cast.get(action.target, ""),
        stake=action.stake,
        tags=list(action.tags),
        action=_marked(action, mark),
        cast=cast,
        voluntary=True,
    )
    unseen = [
        point_out.later(who) for who in cast.values() if who in world.people and not is_shown(world, who)
    ]
    return [Option(label=f"{label} {suffix}".strip(), then=[*unseen, begin_attempt(attempt)])]


def _one_of(
    turn: Turn,
    actions: Iterable[Action],
    key: str,
    mechanic: str,
    suffix: str = "",
    *,
    fresh_only: bool = False,
) -> list[Option]:
    """Once a scene, the first that can be played, preferring one that has not been yet this session."""
    ledger, lead = hearts(turn.world), turn.world.lead
    if ledger.has_used(lead, key):
        return []
    ranked = sorted(enumerate(actions), key=lambda each: ledger.has_used(lead, f"{key}-{each[0]}", "session"))
    for index, action in ranked:
        if fresh_only and ledger.has_used(lead, f"{key}-{index}", "session"):
            break
        marked = _marked(action, f"{key}-{index} session")
        if options := _offer(turn, marked, f"{key} scene {mechanic}", suffix):
            return options
    return []


def darkest_deeds(turn: Turn) -> list[Option]:
    """The urge comes first. Once it has been given in to, or resisted for a while, the way out does."""
    world = turn.world
    if not hearts(world).is_darkest(world.lead):
        return []
    darkest = skin_of(turn, world.lead).darkest
    urge = _one_of(turn, darkest.deeds, "urge", "darkest-deed", turn.word("suffix-darkest"))
    way_out = _one_of(turn, [darkest.escape], "escape", "", turn.word("suffix-way-out"))
    return [*urge, *way_out] if world.scene.beats < 2 else [*way_out, *urge]


def powers(turn: Turn, *, fresh_only: bool = False) -> list[Option]:
    world, options = turn.world, []
    for key, move in triggers.ready(turn, "action", world.lead).items():
        if move.action and not (fresh_only and hearts(world).has_used(world.lead, f"{key}-seen", "session")):
            action = _marked(move.action, f"{key}-seen session")
            options += _offer(turn, action, f"{key} {move.once or 'scene'} power", f"({move.name})")
    return options


def _is_at_ease(turn: Turn) -> bool:
    return turn.world.scene.mood != "danger" and not hearts(turn.world).is_darkest(turn.world.lead)


def resting(turn: Turn) -> list[Option]:
    if not _is_at_ease(turn) or not can_rest(turn, turn.world.lead):
        return []
    return _one_of(turn, deeds(turn).rest, "resting", "", turn.word("suffix-rest"))


def shedding(turn: Turn, *, fresh_only: bool = False) -> list[Option]:
    conditions = hearts(turn.world).conditions_of(turn.world.lead)
    if not conditions or not _is_at_ease(turn):
        return []
    suffix = turn.word("suffix-shed", name=conditions[-1])
    return _one_of(turn, deeds(turn).shed, "shed", "", suffix, fresh_only=fresh_only)


def confiding(turn: Turn) -> list[Option]:
    world = turn.world
    if (
        not _is_at_ease(turn)
        or not world.you.secret
        or hearts(world).has_used(world.lead, "confided", "session")
    ):
        return []
    return _one_of(turn, deeds(turn).confide, "confide", "", turn.word("suffix-confide"))


@effect("confide")
def confide(turn: Turn, who: Who, to: Who) -> None:
    """A secret can be confided in each person once."""
    person = turn.person(who)
    if who == to or not person.secret or to in person.secret_known_by:
        return
    hearts(turn.world).use(who, "confided", "session")
    expose(turn, who, to)
    turn.then(triggers.fire.later("confided", who, to))


def notice_deeds(turn: Turn) -> None:
    """Applies the rules that a written action's tags, or the words of a typed line, call for."""
    world, attempt = turn.world, turn.world.attempt
    if attempt is None or attempt.succeeded is False or attempt.actor not in world.party:
        return
    me, line = attempt.actor, typed_line(turn)
    other = attempt.target if attempt.target in world.scene.present and attempt.target != me else ""
    at_ease = attempt.move == NO_ROLL and _is_at_ease(turn)
    if "rest" in attempt.tags or (at_ease and has_cue(turn, line, "rest")):
        if other and has_cue(turn, line, "tend-other") and not has_cue(turn, line, "own"):
            rest(turn, other, me)
        else:
            rest(turn, me, other)
    opens_up = has_cue(turn, line, "confide") and not has_cue(turn, line, "withhold")
    if other and ("confide" in attempt.tags or opens_up):
        confide(turn, me, other)
    if attempt.move != NO_ROLL and has_cue(turn, line, "disprove"):
        for name in [each for each in hearts(world).conditions_of(me) if mentions(line, each)][:1]:
            clear_condition(turn, me, name)
