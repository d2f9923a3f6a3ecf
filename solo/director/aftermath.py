"""What one episode of a campaign leaves to the next."""

from solo.turn.context import Turn
from solo.turn.knowledge import move_clock
from solo.turn.surroundings import edge
from solo.turn.tasks import task
from solo.world.story import Grade, Thread

LOOSE_END = "loose-end"
EPISODES_BETWEEN_ENEMIES = 3
_RETURNED = "old-enemy"
# How far a new menace's clock has already run, after each kind of ending.
_HEAD_START = {"good": 0, "mixed": 1, "bad": 2}


@task("carry-over")
def carry_over(turn: Turn, loose_end: str, grade: Grade) -> None:
    """The new trouble comes in by the gap that the old one left, and is the further on for it."""
    turn.world.threads[LOOSE_END] = Thread(question=turn.word("loose-end-question", text=loose_end))
    turn.emit("note", turn.word("previously", text=loose_end), style="recap")
    turn.say(f"aftermath-{grade}")
    move_clock(turn, _HEAD_START[grade])
    if grade == "good":
        edge(turn, turn.narrator.fragment(turn.content.words["aftermath-edge"]))


def settle_loose_end(turn: Turn) -> None:
    """It shares the fate of the trouble that grew from it."""
    if thread := turn.world.threads.get(LOOSE_END):
        thread.answer = turn.narrator.phrase(f"loose-end-{turn.world.episode.grade}")


def raise_old_enemy(turn: Turn) -> None:
    """Now and then, someone whom an earlier episode has left with a grudge becomes the next menace."""
    world = turn.world
    if world.episode.number % EPISODES_BETWEEN_ENEMIES or world.own.menaces:
        return
    enemies = [
        person
        for person in world.people.values()
        if person.regard < 0 and person.memory(world.lead, fond=False) and person.status == "well"
        if not (
            person.pc or person.regular or person.pinned or person.age == "child" or _RETURNED in person.tags
        )
    ]
    if enemy := min(enemies, key=lambda each: each.regard, default=None):
        enemy.tags.append(_RETURNED)
        world.own.menaces[enemy.id] = 0
        turn.say("old-enemy", who=enemy)
