"""The GM's other decisions: the next scene, what the rules put to them, and what comes up at the table."""

from solo.coach.craft import Call, craft, is_running_long, line, practice_of
from solo.coach.players import player_of
from solo.coach.questions import cited, conclude, faulty, pose, written
from solo.director.casting import Caster
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Decision, Task
from solo.world.practice import Choice, Question, Score

FAIR_OFFERED = 3
OPENING = "opening"


def call_for(turn: Turn, decision: Decision) -> Call | None:
    """The coach's notes on a decision, if the user is to make it."""
    call, drill = craft(turn).calls.get(decision.topic), craft(turn).drills.get(turn.world.setup.drill)
    if not call or drill:
        return call if drill and drill.skill == decision.topic else None
    asked = practice_of(turn).scores.get(decision.topic, Score()).asked
    return None if asked >= call.most or (asked and is_running_long(turn)) else call


def ask_call(turn: Turn, decision: Decision, call: Call) -> None:
    """Whatever the rules give weight to is fair. After a mistake, the GM's own choice is played."""
    world, cast = turn.world, {"npc": decision.seat}
    own = world.director.weighted(decision.options, [each.weight for each in decision.options])
    options = [own, *(each for each in decision.options if each is not own and each.weight)][:FAIR_OFFERED]
    reason = turn.narrator.render(call.reason, cast) or own.why
    fair = [Choice(label=each.label, reason=reason, rule=call.rule, then=each.then) for each in options]
    miscounts = [
        faulty(turn, call.miscount, each.label, own.then).model_copy(update={"reason": reason})
        for each in decision.options
        if call.miscount and not each.weight
    ]
    mistakes = world.wording.shuffled(call.mistakes)[:1]
    question = Question(
        skill=decision.topic,
        text=decision.text,
        choices=[*fair, *miscounts, *(written(turn, each, call.rule, own.then, cast) for each in mistakes)],
        own=own.label,
        hint=turn.narrator.render(call.hint, cast),
    )
    accepts = (
        typed_call.awaiting(decision.accepts.model_dump(), call.rule, reason) if decision.accepts else None
    )
    pose(turn, question, accepts=accepts, again=decision.again)


@task("coach-typed-call")
def typed_call(turn: Turn, accepts: dict[str, object], rule: str, reason: str, text: str) -> None:
    if question := practice_of(turn).question:
        then = [Task.model_validate(accepts).given(text)]
        conclude(turn, question, Choice(label=text, reason=reason, rule=rule, then=then))


def ask_scene(turn: Turn, decision: Decision) -> None:
    """Any scene that is open is a fair one to frame next. With only one, there is nothing to decide."""
    own = turn.world.director.weighted(decision.options, [each.weight for each in decision.options])
    if len(decision.options) == 1:
        turn.then(*own.then)
        return
    reason = line(turn, "good-scene")
    question = Question(
        skill="lead",
        text=turn.word("coach-ask-scene"),
        choices=[Choice(label=e.label, reason=reason, rule="framing", then=e.then) for e in decision.options],
        own=own.label,
        hint=turn.word("coach-hint-scene"),
    )
    pose(turn, question, again=decision.again)


@task("coach-quiz")
def ask_quiz(turn: Turn, topic: str = "") -> None:
    """One of the least asked on a topic, or on any of the game's own."""
    world, caster = turn.world, Caster(turn)
    quizzes = [
        (key, quiz)
        for key, quiz in world.director.shuffled(list(craft(turn).quizzes.items()))
        if quiz.topic == topic or (not topic and quiz.topic != OPENING)
    ]
    for key, quiz in sorted(quizzes, key=lambda pair: world.used.get(f"quiz:{pair[0]}", 0)):
        if turn.limits.hides(quiz.tags) or not (casting := caster.best(quiz, key)):
            continue
        world.mark_used(f"quiz:{key}")
        choices = [written(turn, each, quiz.rule, [], casting.cast) for each in quiz.answers]
        text = turn.narrator.render(quiz.text, casting.cast, player=player_of(turn, world.lead).name)
        question = Question(
            skill=quiz.topic,
            text=text if topic else turn.word("coach-what-if", text=text),
            choices=choices,
            own=next(each.label for each in choices if not each.fault),
            hint=cited(turn, quiz.rule),
        )
        pose(turn, question)
        return
