"""Manipulate an NPC, Shut Someone Down and Captivate."""

from solo.rules.monsterhearts.choices import (
    colour,
    decide,
    has_cue,
    is_scenes_own,
    is_well,
    option,
    pair,
    say,
    typed_line,
)
from solo.rules.monsterhearts.ledger import Roll, hearts
from solo.rules.monsterhearts.marks import carry_forward, fresh_label, give_condition, typed_label
from solo.rules.monsterhearts.strings import can_earn, earn_string, gain_string, lose_string
from solo.turn.context import Turn
from solo.turn.people import regard
from solo.turn.surroundings import give
from solo.turn.tasks import task
from solo.world.decisions import Option, Task


def after_manipulate(turn: Turn, roll: Roll, full: bool) -> list[Task]:
    """A written action has said what the leverage is."""
    return [give_leverage.later(roll.actor, roll.target)] if full and not turn.attempt.action else []


@task("mh-leverage")
def give_leverage(turn: Turn, me: str, other: str) -> None:
    """On a 10+ they need a bribe, a threat or a motive. The typed line may have given one already."""
    if not is_well(turn, other):
        return
    people, line = pair(turn, me, other), typed_line(turn)
    spare = [each for each in turn.world.things.values() if each.at == me and not each.essential]
    threat = regard.later(other, -1, turn.word("memory-threatened"))
    if has_cue(turn, line, "threat"):
        turn.then(threat)
    elif not has_cue(turn, line, "leverage"):
        promise = gain_string.later(other, me, turn.word("string-promised"))
        options = [
            option(turn, "motive", [say.later("motive", me, other), promise], 2, **people),
            option(turn, "threat", [say.later("threat", me, other), threat], **people),
            *(
                option(turn, "bribe", [give.later(each.id, other)], thing=each, **people)
                for each in spare[:1]
            ),
        ]
        decide(turn, me, turn.word("ask-leverage", **people), options)


def after_shut_down(turn: Turn, roll: Roll, full: bool) -> list[Task]:
    stake = turn.attempt.stake if roll.kind == "attempt" else ""
    return [shut_down.later(roll.actor, roll.target, full, stake)]


@task("mh-shut-down")
def shut_down(turn: Turn, me: str, other: str, full: bool, stake: str) -> None:
    if not is_well(turn, other):
        return
    ledger, people = hearts(turn.world), pair(turn, me, other)
    name = stake if stake and stake not in ledger.conditions_of(other) else fresh_label(turn, other, "insult")
    retort = "" if full else fresh_label(turn, me, "retort")
    then = [trade_labels.later(me, other, retort, name)]
    options = [option(turn, "label" if full else "label-each", then, 2, name=name, retort=retort, **people)]
    if full and ledger.held(other, me):
        options.append(option(turn, "cut-string", [lose_string.later(other, me)], 2, **people))
    elif full and can_earn(turn, me, "shut-down"):
        options.append(option(turn, "take-string", [earn_string.later(me, other, "shut-down")], 2, **people))
    elif not full and (ledger.held(other, me) or ledger.held(me, other)):
        then = [lose_string.later(other, me), lose_string.later(me, other)]
        options.append(option(turn, "cut-each", then, 3 if ledger.held(other, me) else 0.5, **people))
    decide(turn, me, turn.word("ask-shut-down", **people), options, typed_insult.awaiting(me, other, retort))


@task("mh-trade-labels")
def trade_labels(turn: Turn, me: str, other: str, retort: str, name: str) -> None:
    give_condition(turn, other, name)
    if retort and other == turn.world.user_seat:
        target = turn.person(me)
        options = [
            option(turn, "label", [give_condition.later(me, each)], name=each, other=target)
            for each in (retort, fresh_label(turn, me, "insult"))
        ]
        turn.ask(
            other,
            turn.word("ask-retort", other=target),
            options,
            accepts=typed_insult.awaiting(other, me, ""),
        )
    elif retort:
        if turn.world.scene.kind != "finale":
            # A written action has told how they took it, and may have sent them away.
            answers = other in turn.world.scene.present and not is_scenes_own(turn)
            turn.say("mh-retort" if answers else "mh-ill-repute", name=retort, **pair(turn, me, other))
        give_condition(turn, me, retort)


@task("mh-typed-insult")
def typed_insult(turn: Turn, me: str, other: str, retort: str, text: str) -> None:
    trade_labels(turn, me, other, retort, typed_label(text))


def after_captivate(turn: Turn, roll: Roll, full: bool) -> list[Task]:
    if roll.target not in turn.world.people:
        return []
    if full:
        return [earn_string.later(roll.actor, roll.target, "captivate")]
    return [captivated.later(roll.actor, roll.target)]


@task("mh-captivated")
def captivated(turn: Turn, me: str, other: str) -> None:
    """On a 7-9 the choice is theirs."""
    if not is_well(turn, other):
        return
    people, person = pair(turn, me, other), turn.person(other)

    def answer(key: str, effect: Task, weight: float) -> Option:
        told = [colour.later(key, me, other)] if other != turn.world.lead else []
        return option(turn, key, [*told, effect], weight, **people)

    along = carry_forward.later(me, turn.word("forward-along", **people), "", True)
    promise = carry_forward.later(me, turn.word("forward-promise", **people), other)
    options = [
        answer("go-along", along, 3 if person.regard > 0 else 1),
        answer("promise", promise, 3 if person.manner in ("sly", "formal") else 1),
    ]
    if can_earn(turn, me, "captivate"):
        weight = 3 if person.manner in ("nervous", "dreamy") else 1.5
        options.append(answer("give-string", earn_string.later(me, other, "captivate"), weight))
    decide(turn, other, turn.word("ask-captivated", **people), options)
