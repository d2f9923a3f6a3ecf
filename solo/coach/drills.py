"""Drills: ten questions on one skill, set in the story's real scenes. Nothing that is answered is played."""

from solo.coach.calls import ask_quiz
from solo.coach.craft import Drill, craft, practice_of
from solo.coach.moves import ask_move, fair_responses
from solo.coach.narrating import ask_narration
from solo.coach.players import pcs_here, turn_to
from solo.coach.questions import NEXT_ITEM, pose
from solo.coach.rulings import ask_ruling
from solo.director import debts, offers
from solo.director.responses import candidates
from solo.rules.flow import begin_attempt
from solo.turn.context import Turn
from solo.turn.knowledge import open_thread
from solo.turn.tasks import TASKS, task
from solo.world.actions import NO_ROLL, Attempt
from solo.world.decisions import Task
from solo.world.practice import Question, key_of
from solo.world.story import MENACE_THREAD

ITEMS = 10
ITEMS_IN_A_SCENE = 3
# A drill ends with up to this many second tries, and starts with up to this many from earlier practice.
MOST_RETRIES = 3
# Far more than are needed, unless /lines has ruled out nearly everything.
MOST_DRAWS = 80
WARNED_CHANCE = 0.45
_KINDS = {"timing": ("failure",), "cost": ("cost", "gift"), "narration": ("failure", "cost")}
# The questions of a session that each kind of drill can ask again.
_ALSO_ASKS = {"timing": "move"}


def suits(drill: Drill, question: Question) -> bool:
    return question.skill in (drill.skill, _ALSO_ASKS.get(drill.skill))


def _count(turn: Turn, what: str) -> int:
    """Counts one more, and gives the count before it."""
    turn.world.mark_used(f"drill:{what}")
    return turn.world.used[f"drill:{what}"] - 1


@task(NEXT_ITEM.name)
def next_item(turn: Turn) -> None:
    """Whatever the last situation set going is dropped."""
    world, practice = turn.world, practice_of(turn)
    world.stack.clear()
    asked, earlier = practice.score.asked, world.setup.earlier.missed[:MOST_RETRIES]
    untried = [each for each in practice.missed if f"retried:{key_of(each)}" not in world.used]
    done = asked >= ITEMS + MOST_RETRIES or (asked >= ITEMS and not untried)
    if done or world.episode.hurried or _count(turn, "draws") >= MOST_DRAWS:
        turn.then(Task(name="conclude"))
    elif asked >= ITEMS:
        world.used[f"retried:{key_of(untried[0])}"] = 1
        _ask_again(turn, untried[0], "coach-second-try")
    else:
        if world.scene.beats >= ITEMS_IN_A_SCENE or not world.scene.number:
            _set_scene(turn)
        if asked < len(earlier):
            _ask_again(turn, earlier[asked], "coach-from-before")
        else:
            _ask_new(turn, craft(turn).drills[world.setup.drill].skill)


def _ask_again(turn: Turn, question: Question, why: str) -> None:
    turn.note(why)
    pose(turn, question.model_copy(deep=True))


def close_unseen(turn: Turn) -> None:
    turn.world.scene.closed = True
    TASKS["close-scene"](turn)


def _set_scene(turn: Turn) -> None:
    """The engine frames it unseen. A question that needs the opening passage shows it."""
    world, told = turn.world, len(turn.events)
    scenes = turn.script.scenes_of("opening", "hook", "lead")
    open_now = [
        key
        for key, spec in scenes.items()
        if not spec.cast and turn.holds(spec.when) and not turn.limits.hides(spec.tags)
    ]
    if world.scene.number:
        close_unseen(turn)
    if key := min(world.director.shuffled(open_now), key=world.episode.played.count, default=""):
        TASKS["frame"](turn, key, {})
    else:
        TASKS["improvise"](turn, "", [])
    open_thread(turn, MENACE_THREAD)
    passages = [event.text for event in turn.events[told:] if event.kind == "narration"]
    practice_of(turn).setting = turn.word(
        "coach-setting", title=world.scene.title, text=" ".join(passages[:1])
    )
    del turn.events[told:]
    turn.queued.clear()


def _ask_new(turn: Turn, skill: str) -> None:
    world = turn.world
    world.scene.beats += 1
    world.debts.clear()
    turn_to(turn, world.director.choice(pcs_here(turn) or [world.lead]))
    # A skill that the rules themselves call on is asked in real rolls, turn about with written moments.
    if skill in craft(turn).calls and _count(turn, "calls") % 2:
        skill = "result"
    if skill not in ("ruling", "result", *_KINDS):
        ask_quiz(turn, skill)
    elif attempt := _attempt(turn, skill):
        if skill == "ruling":
            ask_ruling(turn)
        elif skill == "result":
            turn.then(begin_attempt(attempt))
        else:
            _after_the_dice(turn, skill)
    # Reached only if no question came of it.
    turn.then(NEXT_ITEM)


def _tables(turn: Turn, skill: str) -> list[str]:
    """Those that the drill covers, and that could answer the current attempt."""
    return [
        key
        for key, table in craft(turn).tables.items()
        if table.result and table.kind in _KINDS[skill] and turn.holds(table.drilled_when)
    ]


def _attempt(turn: Turn, skill: str) -> Attempt | None:
    """One that has been asked about least."""
    world = turn.world
    attempts = world.director.shuffled(offers.scene_attempts(turn))
    for attempt in sorted(attempts, key=lambda each: world.used.get(f"drill:{each.action_id}", 0)):
        world.attempt = attempt
        if skill == "ruling" or (attempt.move != NO_ROLL and (skill == "result" or _tables(turn, skill))):
            world.scene.taken.append(attempt.action_id)
            _count(turn, attempt.action_id)
            return attempt
    return None


def _after_the_dice(turn: Turn, skill: str) -> None:
    world, attempt, tables = turn.world, turn.attempt, craft(turn).tables
    key = world.director.choice(_tables(turn, skill))
    attempt.succeeded = tables[key].kind != "failure"
    if skill == "narration":
        for response in fair_responses(turn, key, {}, 1):
            ask_narration(turn, response.model_dump(exclude_defaults=True))
        return
    if skill == "timing" and world.director.chance(WARNED_CHANCE):
        _warn(turn)
    ask_move(turn, key, {}, turn.word("coach-tried", label=attempt.label, result=tables[key].result))


def _warn(turn: Turn) -> None:
    """Supposes that a warning was given in the scene before. None that rests on another PC is used."""
    world, told = turn.world, len(turn.events)
    found = [each for table in turn.content.game.trouble for each in candidates(turn, table)]
    for each in world.director.shuffled(found):
        if each.row.debt and not world.debts and not _count(turn, each.source):
            debts.incur(turn, *debts.incurring(turn, each.row.debt, each.row.move, each.cast).args)
            world.debts = [debt for debt in world.debts if not set(debt.needs) & set(world.party)]
    del turn.events[told:]
