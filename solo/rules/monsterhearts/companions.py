"""Companions have wills of their own, and now and then turn them on the lead."""

from solo.rules.monsterhearts.choices import decide, option, pair, say
from solo.rules.monsterhearts.declaring import begin_roll
from solo.rules.monsterhearts.deeds import confide
from solo.rules.monsterhearts.harm import can_rest, rest
from solo.rules.monsterhearts.ledger import hearts
from solo.rules.monsterhearts.presence import point_out
from solo.rules.monsterhearts.spending import bar, labelling
from solo.rules.monsterhearts.temptation import one_temptation
from solo.rules.monsterhearts.timing import is_private
from solo.turn.context import Turn
from solo.world.decisions import GM, Option
from solo.world.entities import Person

# The chance that a companion acts, given an opening: as a rule, and when upset or in their Darkest Self.
RESTLESS = 0.3
ROUSED = 0.65
ACTS_A_SESSION = 2
# The first scene after which a companion might trust the lead with a secret.
CONFIDES_FROM = 3
_OBJECTIONABLE = ("lash-out", "shut-down", "gaze", "manipulate")


def _scheme(turn: Turn, me: Person, move: str, weight: float) -> Option:
    lead = turn.world.lead
    then = [say.later(f"scheme-{move}", me.id), begin_roll.later(me.id, move, lead, True)]
    return option(turn, f"scheme-{move}", then, weight, me=me)


def _moves(turn: Turn, me: Person) -> list[Option]:
    dark = hearts(turn.world).is_darkest(me.id)
    # A friend needs a reason to be cruel: ill will, or a scene that you have just made a mess of.
    has_cause = turn.holds(["grudge me"], {"me": me.id}) or turn.holds(["afterwards", "not settled"])
    options = [_scheme(turn, me, "shut-down", 4 if dark or me.regard < 0 else 2 if has_cause else 0.2)]
    if not dark:
        options.append(_scheme(turn, me, "captivate", 2 if me.regard > 0 else 1))
    if (dark or me.regard < 0) and not turn.limits.forbids(["violence"]):
        options.append(_scheme(turn, me, "lash-out", 6 if dark else 2))
    return options


def _string_spends(turn: Turn, me: Person) -> list[Option]:
    world, ledger = turn.world, hearts(turn.world)
    if not ledger.held(me.id, world.lead):
        return []
    return [*one_temptation(turn, me.id, world.lead, 3), *labelling(turn, me.id, 0.7)]


def _objection(turn: Turn, me: Person) -> list[Option]:
    world, ledger = turn.world, hearts(turn.world)
    # They object as an onlooker.
    move = world.attempt.move if world.attempt and world.attempt.target != me.id else ""
    too_soon = world.scene.number == 1 or ledger.has_used(world.lead, "barred", "session")
    if move not in _OBJECTIONABLE or too_soon or not ledger.held(me.id, world.lead):
        return []
    then = [bar.later(me.id, world.lead, move, "")]
    return [option(turn, "object", then, 3, **pair(turn, me.id, world.lead))]


def _kindnesses(turn: Turn, me: Person) -> list[Option]:
    world, ledger = turn.world, hearts(turn.world)
    if (
        me.regard <= 0
        or (world.scene.mood == "danger" and not world.scene.closed)
        or ledger.is_darkest(me.id)
    ):
        return []
    options = []
    if can_rest(turn, me.id):
        options.append(
            option(turn, "rests", [say.later("companion-rests", me.id), rest.later(me.id)], 3, me=me)
        )
    if me.secret and world.lead not in me.secret_known_by and world.scene.number >= CONFIDES_FROM:
        then = [say.later("companion-confides", me.id), confide.later(me.id, world.lead)]
        options.append(option(turn, "confides", then, me.regard, me=me))
    return options


def _is_roused(turn: Turn, me: Person) -> bool:
    attempt = turn.world.attempt
    provoked = attempt is not None and attempt.target == me.id and attempt.goal == "harm"
    return provoked or hearts(turn.world).is_darkest(me.id)


def _mover(turn: Turn, candidates: list[Person]) -> Person | None:
    """Whoever acts now, if anyone. It counts against their share of the session."""
    world, ledger = turn.world, hearts(turn.world)
    for me in world.director.shuffled(candidates):
        left = [n for n in range(ACTS_A_SESSION) if not ledger.has_used(me.id, f"act-{n}", "session")]
        # Being told what not to do is a reason to try it.
        is_barred = any(each.who == me.id for each in ledger.bars)
        has_cause = _is_roused(turn, me) or me.regard < 0 or is_barred or _objection(turn, me)
        chance = ROUSED if has_cause else RESTLESS
        if (left or ledger.is_darkest(me.id)) and world.director.chance(chance):
            ledger.use(me.id, f"act-{min(left, default=0)}", "session")
            turn.tally("companion-acts")
            return me
    return None


def _act(turn: Turn, me: Person, options: list[Option]) -> None:
    decide(turn, me.id, turn.word("ask-companion", me=me), options)


def _everything(turn: Turn, me: Person) -> list[Option]:
    return [*_moves(turn, me), *_string_spends(turn, me), *_kindnesses(turn, me)]


def _here(turn: Turn) -> list[Person]:
    return [each for each in turn.world.companions() if each.id in turn.world.scene.present]


def acts_in_scene(turn: Turn) -> bool:
    """In front of other people they only object to what you have just done, unless they are roused."""
    free = [each for each in _here(turn) if is_private(turn) or _is_roused(turn, each)]
    me = _mover(turn, [each for each in _here(turn) if each in free or _objection(turn, each)])
    if me:
        point_out(turn, me.id)
        _act(turn, me, [*(_everything(turn, me) if me in free else []), *_objection(turn, me)])
    return me is not None


def acts_afterwards(turn: Turn) -> bool:
    """What they kept to themselves during the scene comes out on the way to the next."""
    # A player who has cut to another scene is not kept waiting.
    if not turn.world.scene.ending or turn.world.episode.hurried:
        return False
    if hearts(turn.world).has_used(GM, "interruption") or not (me := _mover(turn, _here(turn))):
        return False
    say(turn, "afterwards", me.id)
    _act(turn, me, _everything(turn, me))
    return True
