"""Putting a question to the GM, and saying how the answer stands."""

from typing import Any

from solo.coach.craft import Answer, craft, practice_of
from solo.coach.players import react
from solo.support.text import listed
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.actions import Cast
from solo.world.decisions import GM, Option, Task
from solo.world.practice import Choice, Question, Score, key_of

MOST_MISSED = 12
# Nobody could work these out unaided, so the first such question comes with its hint.
_TAUGHT_FIRST = ("ruling", "result")
NEXT_ITEM = Task(name="coach-next-item")


def faulty(turn: Turn, fault: str, label: str, then: list[Task], /, **given: object) -> Choice:
    found = craft(turn).faults[fault]
    reason = turn.narrator.render(found.reason, **given)
    return Choice(label=label, verdict=found.verdict, reason=reason, rule=found.rule, fault=fault, then=then)


def written(turn: Turn, answer: Answer, rule: str, then: list[Task], cast: Cast) -> Choice:
    """A choice whose label and reason are both in the content."""
    return Choice(
        label=turn.narrator.render(answer.label, cast),
        verdict=craft(turn).faults[answer.fault].verdict if answer.fault else "good",
        reason=turn.narrator.render(answer.reason, cast),
        rule=rule,
        fault=answer.fault,
        then=then,
    )


def who_is_here(turn: Turn) -> str:
    people = [turn.person(each).name for each in turn.world.scene.present]
    return turn.word("coach-here", people=listed(people), mood=turn.world.scene.mood)


def pose(turn: Turn, question: Question, *, accepts: Task | None = None, again: Task | None = None) -> None:
    """Shuffled, so that an answer's place says nothing. Only the GM's own choice has any weight."""
    practice = practice_of(turn)
    distinct = list({choice.label: choice for choice in reversed(question.choices)}.values())
    question.choices = turn.world.wording.shuffled(distinct)
    practice.question = question
    if turn.world.setup.drill and question.setting != practice.setting_shown:
        practice.setting_shown = question.setting
        turn.emit("note", question.setting, style="passage")
    if turn.world.setup.drill:
        turn.emit("note", question.situation, style="table")
    if question.skill in _TAUGHT_FIRST and question.skill not in turn.world.taught:
        turn.world.taught.append(question.skill)
        turn.emit("note", question.hint, style="lesson")
    options = [
        Option(label=choice.label, then=[answer.later(at)], weight=choice.label == question.own)
        for at, choice in enumerate(question.choices)
    ]
    turn.ask(GM, question.text, options, topic=question.skill, accepts=accepts, again=again)


@task("coach-answer")
def answer(turn: Turn, at: int) -> None:
    if question := practice_of(turn).question:
        conclude(turn, question, question.choices[at])


def conclude(turn: Turn, question: Question, choice: Choice) -> None:
    """What the program chose on the way to a hurried finale is not the user's, and is not marked."""
    world = turn.world
    practice_of(turn).question = None
    if not world.episode.hurried:
        _mark(turn, question, choice)
        _give_feedback(turn, question, choice)
    if world.setup.drill:
        turn.then(NEXT_ITEM)
        return
    if choice.fault:
        react(turn, choice.speaker or world.lead, choice.fault)
    turn.then(*choice.then)


def _mark(turn: Turn, question: Question, choice: Choice) -> None:
    practice, key = practice_of(turn), key_of(question)
    score = practice.scores.setdefault(question.skill, Score())
    score.asked += 1
    score.sound += choice.verdict == "good"
    if choice.fault:
        practice.faults[choice.fault] = practice.faults.get(choice.fault, 0) + 1
    practice.missed = [each for each in practice.missed if key_of(each) != key]
    if choice.verdict == "wrong":
        bare = [each.model_copy(update={"then": [], "speaker": ""}) for each in question.choices]
        practice.missed = [*practice.missed[1 - MOST_MISSED :], question.model_copy(update={"choices": bare})]
    elif any(key_of(each) == key for each in turn.world.setup.earlier.missed):
        practice.mended.append(key)


def cited(turn: Turn, rule_id: str) -> str:
    rule = craft(turn).rules[rule_id]
    return turn.word("coach-rule", book=rule.book, text=rule.text)


def _give_feedback(turn: Turn, question: Question, choice: Choice) -> None:
    other = "coach-own-too" if choice.verdict == "good" else "coach-own"
    own = turn.word("coach-own-same" if choice.label == question.own else other, label=question.own)
    lines = [turn.word(f"coach-{choice.verdict}", reason=choice.reason), cited(turn, choice.rule), own]
    fields: dict[str, Any] = {"fault": choice.fault} if choice.fault else {}
    source = "book" if craft(turn).rules[choice.rule].book else "ours"
    text = "\n".join(lines)
    turn.emit(
        "feedback",
        text,
        verdict=choice.verdict,
        skill=question.skill,
        rule=source,
        own=question.own,
        **fields,
    )
    turn.explain(text)
