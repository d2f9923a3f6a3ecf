"""Conditions, Forwards, gangs and experience."""

from solo.rules.monsterhearts.choices import short_answer, teach_in_turn
from solo.rules.monsterhearts.data import play
from solo.rules.monsterhearts.ledger import ADVANCE_COST, Forward, Span, hearts
from solo.rules.monsterhearts.triggers import fire
from solo.turn.context import Tone, Turn
from solo.turn.tasks import effect, task
from solo.world.clauses import Text, Who

MOST_CONDITIONS = 4
MOST_FORWARDS = 6
LONGEST_CONDITION = 30


def _tone(turn: Turn, who: str, *, welcome: bool) -> Tone:
    return "good" if turn.person(who).pc == welcome else "bad"


@effect("condition")
def give_condition(turn: Turn, who: Who, name: Text) -> None:
    ledger, name = hearts(turn.world), name.rstrip(".")
    had = ledger.conditions_of(who)
    kept = [each for each in had if each.casefold() != name.casefold()]
    ledger.conditions[who] = [*kept, name][-MOST_CONDITIONS:]
    if len(kept) < len(had):
        turn.change("condition-again", _tone(turn, who, welcome=False), who=turn.person(who), name=name)
        return
    if hearts(turn.world).hurried:
        return
    ledger.use(who, f"gained:{name}")
    faded, tone = ", ".join(kept[: 1 - MOST_CONDITIONS]), _tone(turn, who, welcome=False)
    turn.change("condition-gained", tone, who=turn.person(who), name=name, faded=faded)
    turn.tally("condition")
    turn.teach("conditions")
    turn.then(fire.later("labelled", who))


@effect("clear-condition")
def clear_condition(turn: Turn, who: Who, name: Text = "") -> None:
    """The one named, or else the latest."""
    conditions = hearts(turn.world).conditions_of(who)
    if conditions and (name := name or conditions[-1]) in conditions:
        conditions.remove(name)
        hearts(turn.world).use(who, f"shed:{name}")
        turn.change("condition-cleared", _tone(turn, who, welcome=True), who=turn.person(who), name=name)
        turn.tally("condition-cleared")


@effect("pass-condition")
def pass_condition(turn: Turn, who: Who, to: Who) -> None:
    for name in hearts(turn.world).conditions_of(who)[-1:]:
        clear_condition(turn, who, name)
        give_condition(turn, to, name)


def curable(turn: Turn, who: str) -> list[str]:
    """Their Conditions, but for any that the action just told has given them."""
    attempt = turn.world.attempt
    done = (
        turn.resolve(attempt.action.do, attempt.cast)
        if attempt and attempt.action and attempt.succeeded
        else []
    )
    given = [
        str(each.args[1]).rstrip(".") for each in done if each.name == "condition" and each.args[0] == who
    ]
    return [name for name in hearts(turn.world).conditions_of(who) if name not in given]


def fresh_label(turn: Turn, who: str, kind: str) -> str:
    """A Condition that they do not have yet. Draws no random number, so menus can call it."""
    labels = play(turn).labels[kind]
    unused = [each for each in labels if each not in hearts(turn.world).conditions_of(who)] or labels
    return unused[(turn.world.dice.position + turn.world.scene.number + sum(map(ord, who))) % len(unused)]


def typed_label(text: str) -> str:
    return short_answer(text, LONGEST_CONDITION).lower()


@task("mh-forward")
def carry_forward(turn: Turn, who: str, reason: str, subject: str = "", this_scene: bool = False) -> None:
    if sheet := hearts(turn.world).sheets.get(who):
        forward = Forward(reason=reason.rstrip("."), subject=subject, this_scene=this_scene)
        sheet.forwards = [*sheet.forwards, forward][-MOST_FORWARDS:]
        tone: Tone = "good" if who == turn.world.lead else "plain"
        turn.change("forward-gained", tone, who=turn.person(who), text=forward_text(turn, forward))
        teach_in_turn(turn, "forwards")


def forward_text(turn: Turn, forward: Forward) -> str:
    subject = turn.world.entity(forward.subject)
    return turn.narrator.fragment(
        turn.content.words["forward-terms"],
        reason=forward.reason,
        subject=subject.name if subject else "",
        is_you=forward.subject == turn.world.lead,
        is_place=forward.subject in turn.world.places,
        this_scene=forward.this_scene,
    )


@effect("forward")
def forward(turn: Turn, who: Who, reason: Text) -> None:
    """NPCs never roll, so theirs is an Advantage."""
    if turn.person(who).pc:
        carry_forward(turn, who, reason)
    else:
        take_stance(turn, who, "poised")


@effect("forward-against")
def forward_against(turn: Turn, who: Who, against: Who, reason: Text) -> None:
    carry_forward(turn, who, reason, against)


@task("mh-stance")
def take_stance(turn: Turn, who: str, stance: str) -> None:
    hearts(turn.world).enter(who, stance)
    turn.change(f"is-{stance}", "good" if stance == "faltering" else "bad", who=turn.person(who))


@effect("falter")
def falter(turn: Turn, who: Who) -> None:
    if not turn.person(who).pc:
        take_stance(turn, who, "faltering")


@effect("gang")
def gain_gang(turn: Turn, who: Who, name: Text) -> None:
    hearts(turn.world).gangs[who] = name = name.rstrip(".")
    turn.change("gang-gained", _tone(turn, who, welcome=True), who=turn.person(who), name=name)
    turn.teach("gangs")


@effect("xp")
def mark_xp(turn: Turn, who: Who, reason: Text = "") -> None:
    if sheet := hearts(turn.world).sheets.get(who):
        sheet.xp += 1
        counts = {"xp": sheet.xp, "cost": ADVANCE_COST, "spare": sheet.xp > ADVANCE_COST}
        turn.change("xp-gained", "good", who=turn.person(who), reason=reason, **counts)
        teach_in_turn(turn, "xp")


@effect("mh-use")
def use_up(turn: Turn, who: Who, key: str, span: Span, mechanic: str = "") -> None:
    hearts(turn.world).use(who, key, span)
    if mechanic:
        turn.tally(mechanic)
