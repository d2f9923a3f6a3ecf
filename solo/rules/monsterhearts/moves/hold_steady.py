"""Hold Steady."""

from solo.rules.monsterhearts.choices import decide, has_cue, option, say
from solo.rules.monsterhearts.ledger import Roll, hearts
from solo.rules.monsterhearts.marks import carry_forward, clear_condition, curable, give_condition
from solo.rules.monsterhearts.moves import answers
from solo.support.errors import RefusedError
from solo.support.words import words
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Task

_ASKING = ("who", "what", "where", "why", "how", "when", "which", "is", "are", "does", "did", "ask")
MOST_LISTED = 2


def after(turn: Turn, roll: Roll, full: bool) -> list[Task]:
    told = [say.later("nerve-holds", roll.actor, roll.barred_by)] if roll.kind == "nerve" else []
    return [*told, hold_steady.later(roll.actor, roll.target, full)]


def _cost(turn: Turn, me: str, *, full: bool) -> list[Task]:
    return [] if full else [give_condition.later(me, turn.word("label-terrified"))]


@task("mh-hold-steady")
def hold_steady(turn: Turn, me: str, about: str, full: bool) -> None:
    cost, options = _cost(turn, me, full=full), []

    def offer(key: str, gain: Task, weight: float, **given: object) -> None:
        options.append(option(turn, key, [gain, *cost], weight, **given))

    if me == turn.world.lead:
        offer("ask-hidden", answers.uncover.later(me, about, "steady"), 2)
        if answers.can_be_read(turn, who := answers.person_in_question(turn, me, about)):
            offer("ask-person", answers.read_person.later(who), 0.5, other=turn.person(who))
    offer("steady-forward", carry_forward.later(me, turn.word("forward-steady"), "", True), 1)
    ledger, terror = hearts(turn.world), turn.word("label-terrified")
    for name in [each for each in curable(turn, me) if full or each.casefold() != terror][-MOST_LISTED:]:
        offer("shed", clear_condition.later(me, name), 2, name=name)
    if not full:
        options.insert(0, option(turn, "keep-cool", [], 3))
    accepts = typed_question.awaiting(me, about, full)
    text = turn.word(
        "ask-hold-steady",
        full=full,
        still=terror in ledger.conditions_of(me),
        again=ledger.has_used(me, f"shed:{terror}"),
    )
    decide(turn, me, text, options, accepts)


@task("mh-typed-question")
def typed_question(turn: Turn, me: str, about: str, full: bool, text: str) -> None:
    if "?" not in text and not set(words(text)[:2]) & set(_ASKING):
        raise RefusedError("Pick a number, or type a question about the scene.")
    about = answers.named_in(turn, text) or about
    who = answers.person_in_question(turn, me, about)
    if has_cue(turn, text, "motive") and answers.can_be_read(turn, who):
        answers.read_person(turn, who)
    else:
        answers.uncover(turn, me, about, "steady")
    turn.then(*_cost(turn, me, full=full))
