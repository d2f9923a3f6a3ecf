"""What an attempt that nobody wrote can find out, or come away with."""

from solo.director import offers
from solo.turn.context import Turn
from solo.turn.knowledge import find_clue, next_clue
from solo.turn.surroundings import edge, new_item
from solo.turn.tasks import effect
from solo.world.decisions import Task


def clue_on_offer(turn: Turn, target: str, *, theirs: bool) -> str:
    """An unfound clue that one of this scene's open actions gives. With `theirs`, one to be had from the
    target; else one that needs nobody's say."""
    world = turn.world
    for attempt in offers.scene_attempts(turn) if world.scene.kind != "finale" else ():
        is_fitting = attempt.target == target if theirs else attempt.target not in world.people
        gains = turn.resolve(attempt.action.do, attempt.cast) if attempt.action and is_fitting else []
        for gain in gains:
            if gain.name == find_clue.name and gain.args[0] in world.facts and not world.knows(gain.args[0]):
                return str(gain.args[0])
    return ""


@effect("uncover")
def uncover(turn: Turn) -> None:
    """A clue of this scene, of the target or of this place; else the target's fear, or an edge."""
    world = turn.world
    target = world.attempt.target if world.attempt else ""
    person = world.people.get(target)
    subject = target if person else world.scene.place
    clue_id = next_clue(world, target or subject)
    if offered := clue_on_offer(turn, target, theirs=person is not None):
        find_clue(turn, offered)
    elif clue_id and turn.holds(["menace"]) and {target, subject} & set(world.facts[clue_id].about):
        find_clue(turn, clue_id)
    elif person and person.fear and not world.knows(f"fear-of-{person.id}"):
        turn.then(Task(name="fact", args=[f"fear-of-{person.id}", turn.word("fear-learned", who=person)]))
    else:
        edge(turn, turn.narrator.fragment(turn.content.words["edge-learned"], who=person or ""))


@effect("let-slip")
def let_slip(turn: Turn) -> None:
    """Someone who has been won over, or cowed, gives up the clue that this scene has them keep."""
    target = turn.world.attempt.target if turn.world.attempt else ""
    if target in turn.world.people and (clue_id := clue_on_offer(turn, target, theirs=True)):
        turn.say("lets-slip", who=turn.person(target))
        find_clue(turn, clue_id)


@effect("pocket")
def pocket(turn: Turn) -> None:
    """Makes a thing of what a typed line went after, if it can be carried."""
    attempt = turn.world.attempt
    if attempt and attempt.topic and "portable" in attempt.tags:
        new_item(turn, attempt.topic)
