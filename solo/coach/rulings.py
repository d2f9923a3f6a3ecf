"""Whether what a player does needs a roll, and which."""

from solo.coach.craft import craft, line, one_of, practice_of
from solo.coach.players import called, habit_of, player_of, sharpest, speak
from solo.coach.questions import faulty, pose
from solo.coach.speech import in_first_person
from solo.rules.flow import begin_attempt
from solo.turn.context import Turn
from solo.world.actions import NO_ROLL
from solo.world.decisions import Task
from solo.world.practice import Choice, Question

MOVES_OFFERED = 3


def ask_ruling(turn: Turn) -> None:
    """The player says how they go about it, and the prep says what is at risk, so the call can be judged."""
    world, attempt = turn.world, turn.attempt
    others = [each for each in world.wording.shuffled(list(craft(turn).readings)) if each != attempt.move]
    offered = list(dict.fromkeys([NO_ROLL, attempt.move, *others]))[: MOVES_OFFERED + 1]
    said = _declaration(turn, [each for each in offered if each != NO_ROLL])
    if not world.setup.drill:
        speak(turn, attempt.actor, said)
    risk = line(turn, "prep-safe" if attempt.move == NO_ROLL else "prep-risky")
    triggers = [_trigger(turn, each) for each in craft(turn).readings if each in offered]
    question = Question(
        skill="ruling",
        text=turn.word("coach-ask-ruling", risk=risk),
        choices=[_choice(turn, each) for each in offered],
        own=_label(turn, attempt.move),
        hint="\n".join([turn.word("coach-hint-ruling"), *triggers]),
        setting=practice_of(turn).setting,
        situation=turn.word("coach-speech", who=called(turn, attempt.actor), said=said),
    )
    pose(turn, question)


def _declaration(turn: Turn, offered: list[str]) -> str:
    attempt, habit = turn.attempt, habit_of(turn, turn.attempt.actor)
    parts = [one_of(turn, habit.declares, deed=in_first_person(attempt.label))]
    if reading := craft(turn).readings.get(attempt.move):
        parts.append(one_of(turn, reading.intents))
    if habit.claims_success:
        parts.append(line(turn, "claims-success"))
    if habit.claims_roll:
        parts.append(line(turn, "claims-roll", move=_name(turn, turn.world.wording.choice(offered))))
    return " ".join(parts)


def _name(turn: Turn, move: str) -> str:
    return turn.content.game.moves[move].name


def _trigger(turn: Turn, move: str) -> str:
    return turn.word("coach-trigger", move=_name(turn, move), when=craft(turn).readings[move].when_to_call)


def _label(turn: Turn, move: str) -> str:
    return turn.word("coach-no-roll") if move == NO_ROLL else turn.word("coach-call", move=_name(turn, move))


def _playing(turn: Turn, move: str) -> list[Task]:
    return [begin_attempt(turn.attempt.model_copy(update={"move": move})), Task(name="end-beat")]


def _is_fair(turn: Turn, move: str) -> bool:
    target, fair = turn.world.people.get(turn.attempt.target), craft(turn).readings[move].fair
    has_its_target = turn.content.game.moves[move].can_aim_at(target)
    return fair is not None and has_its_target and turn.holds(fair, turn.attempt.cast)


def _choice(turn: Turn, move: str) -> Choice:
    """A roll that was waved through stands. The table puts any other wrong call right."""
    attempt, label = turn.attempt, _label(turn, move)
    right, player = attempt.move, player_of(turn, attempt.actor).name
    if move == right == NO_ROLL:
        reason = line(turn, "good-no-roll")
        return Choice(label=label, reason=reason, rule="no-risk", then=_playing(turn, move))
    if move == NO_ROLL:
        fault = "own-outcome" if habit_of(turn, attempt.actor).claims_success else "skipped-roll"
        return faulty(turn, fault, label, _playing(turn, move), player=player, trigger=_trigger(turn, right))
    if right == NO_ROLL:
        return faulty(turn, "needless-roll", label, _playing(turn, right), player=player)
    if move == right or _is_fair(turn, move):
        key = "coach-good-roll" if move == right else "coach-fair-roll"
        reason = turn.word(key, trigger=_trigger(turn, move))
        return Choice(label=label, reason=reason, rule="which-roll", then=_playing(turn, move))
    given = {"player": player, "called": _trigger(turn, move), "trigger": _trigger(turn, right)}
    mismatch = faulty(turn, "mismatched-roll", label, _playing(turn, right), **given)
    return mismatch.model_copy(update={"speaker": sharpest(turn)})
