"""Lash Out Physically."""

from solo.rules.monsterhearts.advantage import npc_acts
from solo.rules.monsterhearts.choices import decide, has_cue, is_well, option, pair, say, typed_line
from solo.rules.monsterhearts.darkest import become_darkest
from solo.rules.monsterhearts.harm import harm, strike, suffer
from solo.rules.monsterhearts.ledger import DEADLY_HARM, Bar, Roll, hearts
from solo.rules.monsterhearts.marks import falter
from solo.rules.monsterhearts.strings import can_earn, earn_string
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Option, Task


def _base_harm(turn: Turn, roll: Roll) -> int:
    """1 bare-handed and 2 with a weapon; nothing more if the action's own effects deal it."""
    if roll.kind != "attempt":
        return 1
    attempt = turn.attempt
    written = turn.resolve(attempt.action.do, attempt.cast) if attempt.action else []
    if any(each.name == harm.name and each.args[0] == roll.target for each in written):
        return 0
    return 2 if "weapon" in attempt.tags or has_cue(turn, typed_line(turn), "weapon") else 1


def _harm_dealt(turn: Turn, roll: Roll) -> int:
    return _base_harm(turn, roll) + any(part.key == "gang" for part in roll.parts)


def after(turn: Turn, roll: Roll, full: bool) -> list[Task]:
    return [lash_out.later(roll.actor, roll.target, full, _harm_dealt(turn, roll))]


def last_blow(turn: Turn, roll: Roll) -> list[Task]:
    return [suffer.later(roll.target, _harm_dealt(turn, roll), roll.actor)]


def _on_a_hit(turn: Turn, me: str, other: str, amount: int) -> list[Option]:
    people, blow = pair(turn, me, other), strike.later(me, other, amount)
    gentle = turn.person(other).pc or turn.person(other).regard > 0
    great = [strike.later(me, other, amount + 1)]
    options = [option(turn, "great-harm", great, 0.3 if gentle else 2, amount=amount + 1, **people)]
    if can_earn(turn, me, "lash-out"):
        options.append(
            option(turn, "take-string", [earn_string.later(me, other, "lash-out"), blow], **people)
        )
    return [*options, option(turn, "stagger", [blow, stagger.later(other, me)], **people)]


def _on_a_partial(turn: Turn, me: str, other: str, amount: int) -> list[Option]:
    ledger, people, blow = hearts(turn.world), pair(turn, me, other), strike.later(me, other, amount)
    options = []
    if can_earn(turn, other, "lash-out"):
        then = [earn_string.later(other, me, "lash-out"), blow]
        options.append(option(turn, "yield-string", then, 2, **people))
    weight = 0.2 if ledger.harm.get(me, 0) + 1 >= DEADLY_HARM else 1.5
    options.append(option(turn, "take-blow", [blow, free_blow.later(other, me)], weight, **people))
    if not ledger.is_darkest(me):
        options.append(option(turn, "lose-control", [blow, goad.later(other, me)], 0.7, **people))
    return options


@task("mh-lash-out")
def lash_out(turn: Turn, me: str, other: str, full: bool, amount: int) -> None:
    if is_well(turn, other) and is_well(turn, me):
        options = (_on_a_hit if full else _on_a_partial)(turn, me, other, amount)
        decide(turn, me, turn.word("ask-lash-out", full=full, **pair(turn, me, other)), options)


@task("mh-stagger")
def stagger(turn: Turn, who: str, by: str) -> None:
    """A PC must hold steady to hit back this scene. An NPC, who never rolls, falters."""
    if not is_well(turn, who):
        return
    falter(turn, who)
    if turn.person(who).pc:
        hearts(turn.world).bars.append(Bar(who=who, by=by, move="lash-out", target=by, this_scene=True))
        turn.change("staggered", **pair(turn, who, by))


@task("mh-free-blow")
def free_blow(turn: Turn, me: str, other: str) -> None:
    if me not in turn.world.scene.present:
        return
    people, fond = pair(turn, me, other), turn.person(me).regard > 0
    told = [] if me == turn.world.lead or hearts(turn.world).is_in(me, "faltering") else [me]
    hit_back = [
        *(say.later("hits-back", who, other) for who in told),
        strike.later(me, other, 1),
        npc_acts.later(me, other),
    ]
    options = [
        option(turn, "hit-back", hit_back, 4, **people),
        option(turn, "hold-back", [say.later("holds-back", me, other)], 2 if fond else 0, **people),
    ]
    decide(turn, me, turn.word("ask-free-blow", **people), options)


@task("mh-goad")
def goad(turn: Turn, me: str, other: str) -> None:
    """The one who was hit says whether their attacker goes dark. The program always wants it."""
    people = pair(turn, me, other)
    options = [option(turn, "goad", [become_darkest.later(other)], **people)]
    if is_well(turn, me):
        options.append(option(turn, "spare", [], 0, **people))
    decide(turn, me, turn.word("ask-goad", **people), options)
