"""Companions have wills of their own, and now and then turn them on the lead."""

from solo.rules.monsterhearts.choices import decide, option, pair, say
from solo.rules.monsterhearts.deeds import confide
from solo.rules.monsterhearts.harm import can_rest, rest
from solo.rules.monsterhearts.ledger import hearts
from solo.rules.monsterhearts.marks import fresh_label
from solo.rules.monsterhearts.rolling import begin_roll
from solo.rules.monsterhearts.spending import bar, label
from solo.rules.monsterhearts.temptation import one_temptation
from solo.turn.context import Turn
from solo.world.decisions import Option
from solo.world.entities import Person

# The chance that a companion acts after a beat: as a rule, and when upset or in their Darkest Self.
RESTLESS = 0.4
ROUSED = 0.65
ACTS_A_SESSION = 2
# The beats of a game's first scene that are the player's alone.
SETTLING_IN = 2
_OBJECTIONABLE = ("lash-out", "shut-down", "gaze")


def _scheme(turn: Turn, me: Person, move: str, weight: float) -> Option:
    lead = turn.world.lead
    then = [say.later(f"scheme-{move}", me.id), begin_roll.later(me.id, move, lead, True)]
    return option(turn, f"scheme-{move}", then, weight, me=me)


def _moves(turn: Turn, me: Person) -> list[Option]:
    dark = hearts(turn.world).is_darkest(me.id)
    options = [
        _scheme(turn, me, "shut-down", 4 if dark or me.regard < 0 else 1.5),
        _scheme(turn, me, "captivate", 2 if me.regard > 0 else 1),
    ]
    if (dark or me.regard < 0) and not turn.limits.forbids(["violence"]):
        options.append(_scheme(turn, me, "lash-out", 6 if dark else 2))
    return options


def _string_spends(turn: Turn, me: Person) -> list[Option]:
    world, ledger = turn.world, hearts(turn.world)
    if not ledger.held(me.id, world.lead):
        return []
    people = pair(turn, me.id, world.lead)
    name = fresh_label(turn, world.lead, "claim" if me.regard > 0 else "rumour")
    options = one_temptation(turn, me.id, world.lead, 3)
    options.append(
        option(turn, "npc-label", [label.later(me.id, world.lead, name)], 0.7, name=name, **people)
    )
    move = world.attempt.move if world.attempt else ""
    if move in _OBJECTIONABLE and not any(each.who == world.lead for each in ledger.bars):
        options.append(option(turn, "object", [bar.later(me.id, world.lead, move, "")], 3, **people))
    return options


def _kindnesses(turn: Turn, me: Person) -> list[Option]:
    world, ledger = turn.world, hearts(turn.world)
    if me.regard <= 0 or world.scene.mood == "danger" or ledger.is_darkest(me.id):
        return []
    options = []
    if can_rest(turn, me.id):
        options.append(
            option(turn, "rests", [say.later("companion-rests", me.id), rest.later(me.id)], 3, me=me)
        )
    if me.secret and world.lead not in me.secret_known_by:
        then = [say.later("companion-confides", me.id), confide.later(me.id, world.lead)]
        options.append(option(turn, "confides", then, me.regard, me=me))
    return options


def _is_moved(turn: Turn, me: Person) -> bool:
    ledger, attempt = hearts(turn.world), turn.world.attempt
    if ledger.has_used(me.id, f"act-{ACTS_A_SESSION}", "session") and not ledger.is_darkest(me.id):
        return False
    provoked = attempt is not None and attempt.target == me.id and attempt.goal == "harm"
    return turn.world.director.chance(
        ROUSED if provoked or me.regard < 0 or ledger.is_darkest(me.id) else RESTLESS
    )


def companion_acts(turn: Turn) -> bool:
    world, ledger = turn.world, hearts(turn.world)
    if world.scene.number == 1 and world.scene.beats < SETTLING_IN:
        return False
    here = [each for each in world.companions() if each.id in world.scene.present]
    me = next((each for each in world.director.shuffled(here) if _is_moved(turn, each)), None)
    if me is None:
        return False
    for count in range(1, ACTS_A_SESSION + 1):
        if ledger.use(me.id, f"act-{count}", "session"):
            break
    turn.tally("companion-acts")
    options = [*_moves(turn, me), *_string_spends(turn, me), *_kindnesses(turn, me)]
    decide(turn, me.id, turn.word("ask-companion", me=me), options)
    return True
