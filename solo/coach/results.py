"""Reading the dice. A roll's event, which gives the answer, is held back until the GM has read it."""

from typing import Any

from solo.coach.craft import craft, is_running_long, one_of, practice_of
from solo.coach.players import sharpest
from solo.coach.questions import cited, faulty, pose
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.events import Event
from solo.world.practice import Choice, Question, Score

RESULTS_OFFERED = 4
# After this many right, and none wrong, the dice are read for the user.
ENOUGH_READ = 7


def hold_back_roll(turn: Turn, since: int) -> None:
    """Looks at the events from `since` on. The two rolls of a conflict are left together."""
    rolls = [at for at in range(since, len(turn.events)) if turn.events[at].kind == "roll"]
    practice = practice_of(turn)
    score = practice.scores.get("result", Score())
    has_shown_it = score.sound >= ENOUGH_READ + 2 * (score.asked - score.sound)
    if len(rolls) == 1 and (turn.world.setup.drill or not (has_shown_it or is_running_long(turn))):
        held = [event.to_json() for event in turn.events[rolls[0] :]]
        del turn.events[rolls[0] :]
        turn.queued.insert(0, ask_result.later(held))


@task("coach-read")
def ask_result(turn: Turn, held: list[dict[str, Any]]) -> None:
    roll, results = held[0], craft(turn).results
    others = [each for each in turn.world.wording.shuffled(list(results)) if each != roll["outcome"]]
    labels = {each: one_of(turn, results[each].says) for each in [roll["outcome"], *others][:RESULTS_OFFERED]}
    right, rule, then = labels.pop(roll["outcome"]), results[roll["outcome"]].rule, [show.later(held)]
    misread = [
        faulty(turn, "misread", label, then, roll=roll["text"]).model_copy(
            update={"rule": rule, "speaker": sharpest(turn)}
        )
        for label in labels.values()
    ]
    reason = turn.word("coach-good-result", roll=roll["text"])
    question = Question(
        skill="result",
        text=turn.word("coach-ask-result", dice=turn.word("coach-dice", **_as_values(turn, roll))),
        choices=[Choice(label=right, reason=reason, rule=rule, then=then), *misread],
        own=right,
        hint=cited(turn, "reading-dice"),
    )
    pose(turn, question)


def _as_values(turn: Turn, roll: dict[str, Any]) -> dict[str, object]:
    """The roll's own fields, with its move by name and each of its first three dice."""
    moves = turn.content.game.moves
    move = next((moves[each].name for each in roll.values() if isinstance(each, str) and each in moves), "")
    faces = [str(face) for face in roll["dice"]]
    singly = dict(zip(("first", "second", "third"), faces, strict=False))
    numbers = {name: value for name, value in roll.items() if isinstance(value, int)}
    return {**numbers, **singly, "who": roll["who"], "move": move, "faces": " ".join(faces)}


@task("coach-show")
def show(turn: Turn, held: list[dict[str, Any]]) -> None:
    turn.events += map(Event.from_json, held)
