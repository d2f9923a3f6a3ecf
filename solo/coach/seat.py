"""Where practice meets the engine: the tasks and decisions that the coach takes over."""

from collections.abc import Callable

from solo.coach import briefing, calls, drills, set_ups
from solo.coach.craft import craft, practice_of
from solo.coach.moves import ask_move
from solo.coach.narrating import ask_framing
from solo.coach.players import seat_players, turn_to
from solo.coach.report import give_report
from solo.coach.results import hold_back_roll
from solo.coach.spotlight import ask_spotlight
from solo.turn.context import Turn
from solo.turn.tasks import TASKS, task
from solo.world.decisions import GM, Decision, Option, Task

# The scene after which a question about the game's own craft comes up.
WHAT_IF_AFTER = 2


def _skip(turn: Turn, *_: object) -> None:
    """A practice has no use for it."""


def _open(turn: Turn) -> None:
    """What character creation had to say was meant for a player, and is dropped."""
    seat_players(turn)
    turn.events[:] = [event for event in turn.events if event.fields.get("style") == "title"]
    game = turn.content.game.name
    if drill := craft(turn).drills.get(turn.world.setup.drill):
        turn.events.clear()
        turn.note("coach-drill-welcome", game=game, title=drill.title, about=drill.about, items=drills.ITEMS)
        turn.then(drills.next_item.later())
        return
    turn.emit("note", "\n".join(briefing.table_lines(turn)), style="list")
    turn.emit("note", "\n".join(briefing.prep_lines(turn, whole=False)), style="list")
    turn.note("coach-welcome", game=game)
    turn.then(calls.ask_quiz.later(calls.OPENING), begin.later())


@task("coach-begin")
def begin(turn: Turn) -> None:
    TASKS["open-story"](turn)


def _frame(turn: Turn, name: str, *args: object) -> None:
    """A scene opens on whoever has waited longest. A personal scene was written for the first PC."""
    world, players, told = turn.world, practice_of(turn).players, len(turn.events)
    spec = turn.script.scenes.get(str(args[0]))
    well = [pc for pc in world.party if turn.person(pc).status == "well"] or [world.lead]
    if spec and spec.kind == "personal":
        turn_to(turn, well[0])
    else:
        turn_to(turn, max(well, key=lambda pc: players[pc].waited if pc in players else 0))
    TASKS[name](turn, *args)
    passage = next((event.text for event in turn.events[told:] if event.kind == "narration"), "")
    practice_of(turn).setting = turn.word("coach-setting", title=world.scene.title, text=passage)
    turn.then(ask_framing.later())


def _between_scenes(turn: Turn) -> None:
    TASKS["pass-time"](turn)
    if turn.world.episode.scenes == WHAT_IF_AFTER:
        turn.then(calls.ask_quiz.later())


def _close(turn: Turn) -> None:
    practice_of(turn).finished = True
    give_report(turn)
    ending = Option(label=turn.word("coach-finish"), then=[Task(name="end")])
    turn.ask(GM, turn.word("coach-ask-end"), [ending], topic="end")


_STAND_INS: dict[str, Callable[..., None]] = {
    "open-story": _open,
    "frame": lambda turn, *args: _frame(turn, "frame", *args),
    "improvise": lambda turn, *args: _frame(turn, "improvise", *args),
    "take-seat": turn_to,
    "respond": ask_move,
    "pay": set_ups.ask_payoff,
    "avert": set_ups.avert,
    "pass-time": _between_scenes,
    "remember-people": _skip,
    "answer-threads": _skip,
    "tell-truth": _skip,
    "part": _close,
}
_IN_A_DRILL: dict[str, Callable[..., None]] = {
    # The rules have settled an attempt without a roll to read.
    "settle": lambda turn, *_: drills.next_item(turn),
    "begin-finale": lambda turn: turn.then(Task(name="conclude")),
    "close-scene": drills.close_unseen,
    "pay": _skip,
    "tell-ending": _skip,
}


def carry_out(turn: Turn, step: Task) -> None:
    """Runs a task, or the coach's stand-in for it."""
    stand_ins = _STAND_INS | _IN_A_DRILL if turn.world.setup.drill else _STAND_INS
    told = len(turn.events)
    stand_ins.get(step.name, TASKS[step.name])(turn, *step.args)
    if not step.name.startswith("coach-"):
        hold_back_roll(turn, told)
    set_ups.note_set_ups(turn)


def takes_over(turn: Turn, decision: Decision) -> bool:
    """Says whether the coach has turned a decision into a question of its own. If so, it is off the stack."""
    if is_question(decision) or turn.world.episode.hurried:
        return False
    call = calls.call_for(turn, decision)
    if decision.topic not in ("act", "lead") and not call:
        return False
    turn.world.stack.pop()
    if call:
        calls.ask_call(turn, decision, call)
    elif decision.topic == "lead":
        calls.ask_scene(turn, decision)
    else:
        ask_spotlight(turn)
    return True


def is_question(decision: Decision) -> bool:
    """Whether the user is to answer it. The program makes the GM's small choices that nobody could judge."""
    asked = any(each.name == "coach-answer" for option in decision.options for each in option.then)
    return asked or decision.topic == "end"
