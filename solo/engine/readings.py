"""The player's say over how an attempt is read: which move, and against whom."""

from typing import Any

from solo.director import consulting, exploring  # noqa: F401  (registers the answers to typed lines)
from solo.engine.beats import end_beat, taking
from solo.rules.flow import begin_attempt
from solo.support.words import FILLER, stem, words
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.actions import NO_ROLL, Attempt
from solo.world.decisions import Option, Task
from solo.world.entities import Person

MOST_CORRECTIONS = 40


def correction_key(turn: Turn, line: str) -> str:
    """The line without its names and small words, so that a correction holds whoever it is aimed at."""
    names = {word for each in turn.world.people.values() for word in words(f"{each.name} {each.full_name}")}
    kept = [stem(word) for word in words(line) if word not in FILLER and word.removesuffix("'s") not in names]
    return "-".join(kept)[:80]


def possible_targets(turn: Turn, move: str) -> list[Person]:
    return [each for each in turn.world.others_present() if turn.content.game.moves[move].can_aim_at(each)]


def is_aimed(turn: Turn, attempt: Attempt) -> bool:
    """Whether it has the kind of target that its move needs."""
    target = turn.world.people.get(attempt.target)
    return attempt.move == NO_ROLL or turn.content.game.moves[attempt.move].can_aim_at(target)


def can_be_made(turn: Turn, attempt: Attempt) -> bool:
    return is_aimed(turn, attempt) or bool(possible_targets(turn, attempt.move))


def suits(turn: Turn, attempt: Attempt, move: str) -> bool:
    """Whether a written action's outcome would still make sense with another move."""
    info = turn.content.game.moves.get(move)
    fitting = info is not None and (not info.suits or attempt.goal in info.suits)
    return fitting and is_aimed(turn, attempt.model_copy(update={"move": move}))


def with_move(turn: Turn, attempt: Attempt, move: str) -> Attempt:
    """A written action that does not suit the move is set aside, and the move's own goal settles it."""
    if move == attempt.move or (attempt.action and suits(turn, attempt, move)):
        return attempt.model_copy(update={"move": move})
    info = turn.content.game.moves.get(move)
    keeps_goal = not info or (not attempt.action and (not info.suits or attempt.goal in info.suits))
    unwritten = {"action": None, "action_id": "", "prepared": "", "stake": ""} if attempt.action else {}
    goal = info.goal if info and not keeps_goal else attempt.goal
    deed = attempt.deed if goal == attempt.goal and (goal != "harm" or not info or not info.suits) else ""
    return attempt.model_copy(update={"move": move, "goal": goal, "deed": deed, **unwritten})


def reading_option(turn: Turn, attempt: Attempt) -> Option:
    """Choosing it also teaches the game what this line means."""
    info = turn.content.game.moves.get(attempt.move)
    label = turn.word("reading", move=info.name, hint=info.hint) if info else turn.word("reading-no-roll")
    return Option(label=label, then=[correct.later(attempt.model_dump(exclude_defaults=True))])


def _something_else(turn: Turn) -> Option:
    return Option(label=turn.word("drop-attempt"), then=[Task(name="next-beat")], weight=0)


def _as_typed(turn: Turn, attempt: Attempt) -> list[Option]:
    """For a line that was taken for a written action, the way back to the player's own words."""
    if not attempt.line:
        return []
    kept = attempt.model_dump(include={"actor", "goal", "move", "target", "voluntary"})
    return [
        Option(
            label=turn.word("reading-not-that"),
            then=[correct.later({**kept, "label": attempt.line, "typed": True})],
        )
    ]


@task("change-attempt")
def change_attempt(turn: Turn) -> None:
    world, attempt = turn.world, turn.attempt.model_copy(update={"reconsidered": True})
    droppable = attempt.voluntary and world.stack == [end_beat.later()]
    moves = [*turn.content.game.moves, *([NO_ROLL] if droppable and not attempt.action else [])]
    moves = [move for move in moves if not attempt.action or suits(turn, attempt, move)]
    others = [with_move(turn, attempt, move) for move in moves if move != attempt.move]
    if droppable:
        world.stack.clear()
        readings = [reading_option(turn, each) for each in others if can_be_made(turn, each)]
        keep = Option(label=turn.word("keep-attempt"), then=taking(attempt))
        options = [keep, *_as_typed(turn, attempt), *readings, _something_else(turn)]
        turn.ask(world.lead, turn.word("ask-move"), options, topic="reading")
        return
    options = [
        reading_option(turn, each).model_copy(update={"then": [begin_attempt(each)]})
        for each in others
        if is_aimed(turn, each)
    ]
    keep = Option(label=turn.word("keep-attempt"), then=[begin_attempt(attempt)])
    turn.ask(world.lead, turn.word("ask-move"), [keep, *options])


@task("in-turn")
def in_turn(turn: Turn, tasks: list[dict[str, Any]]) -> None:
    turn.then(*map(Task.model_validate, tasks))


@task("show-reading")
def show_reading(turn: Turn, text: str, is_done: bool = False) -> None:
    turn.emit("note", turn.word("read-as", text=text), style="reading")
    if is_done:
        turn.teach("reading")


@task("clarify")
def clarify(turn: Turn, readings: list[dict[str, Any]]) -> None:
    """Offers the best readings of a line that the program is not sure of."""
    options = [*map(Option.model_validate, readings), _something_else(turn)]
    turn.ask(turn.world.lead, turn.word("ask-reading"), options, topic="reading")


@task("confirm-leaving")
def confirm_leaving(turn: Turn, label: str, going: dict[str, Any]) -> None:
    stay = Option(label=turn.word("stay-here"), then=[Task(name="next-beat")], weight=0)
    go = Option(label=label, then=[Task.model_validate(going)])
    turn.ask(turn.world.lead, turn.word("ask-leave"), [go, stay], topic="reading")


@task("remember")
def remember(turn: Turn, line: str, move: str) -> None:
    recent = list(turn.world.corrections.items())[1 - MOST_CORRECTIONS :]
    turn.world.corrections = dict(recent) | {correction_key(turn, line): move}


@task("correct")
def correct(turn: Turn, data: dict[str, Any]) -> None:
    attempt = Attempt.model_validate(data)
    if attempt.typed:
        remember(turn, attempt.label, attempt.move)
    act(turn, data)


@task("act")
def act(turn: Turn, data: dict[str, Any]) -> None:
    """Takes an attempt as the lead's action, first asking whom it is aimed at if that is not plain."""
    attempt = Attempt.model_validate(data)
    if is_aimed(turn, attempt):
        turn.then(*taking(attempt))
        return
    aimed = {
        each.name: attempt.model_copy(update={"target": each.id})
        for each in possible_targets(turn, attempt.move)
    }
    if len(aimed) == 1 and not attempt.topic:
        turn.then(*taking(*aimed.values()))
        return
    options = [Option(label=name, then=taking(each)) for name, each in aimed.items()]
    turn.ask(turn.world.lead, turn.word("ask-target"), [*options, _something_else(turn)], topic="reading")
