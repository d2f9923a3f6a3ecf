"""Run Away."""

from solo.rules.flow import gm_responds
from solo.rules.monsterhearts.choices import colour, decide, is_well, option
from solo.rules.monsterhearts.ledger import Roll, hearts
from solo.rules.monsterhearts.marks import fresh_label, give_condition
from solo.rules.monsterhearts.strings import can_earn, earn_string
from solo.turn.context import Turn
from solo.turn.surroundings import calm, end_scene
from solo.turn.tasks import task
from solo.world.decisions import Task
from solo.world.entities import Person


def _scariest(turn: Turn, roll: Roll) -> str:
    ledger = hearts(turn.world)

    def menace(person: Person) -> tuple[bool, bool, bool, int]:
        monstrous = person.age == "ageless" or ledger.is_darkest(person.id)
        return monstrous, person.id == roll.target, not person.pc, -person.regard

    there = [turn.person(who) for who in turn.world.scene.present if who != roll.actor]
    return max(there, key=menace).id if there else ""


def _leaves(turn: Turn) -> bool:
    """A written action says for itself where the flight ends. Any other leaves the scene."""
    return turn.attempt.action is None and turn.world.scene.kind != "finale"


def after(turn: Turn, roll: Roll, full: bool) -> list[Task]:
    tasks = [reach_safety.later(roll.actor)] if full else [get_away.later(roll.actor, _scariest(turn, roll))]
    return [*tasks, *([end_scene.later()] if _leaves(turn) else [])]


@task("mh-reach-safety")
def reach_safety(turn: Turn, who: str) -> None:
    if turn.world.scene.kind == "finale" or turn.attempt.goal != "escape":
        return
    if turn.world.scene.mood != "danger":
        turn.change("safe", "good", who=turn.person(who))
    calm(turn)


@task("mh-get-away")
def get_away(turn: Turn, me: str, scariest: str) -> None:
    name = fresh_label(turn, me, "spectacle")
    # A written action has told how the flight went and where it ended. Only its aftermath can be added.
    fleeing = turn.attempt.goal == "escape" and _leaves(turn)
    spectacle = [colour.later("big-scene" if fleeing else "big-dash", me), give_condition.later(me, name)]
    options = [
        option(turn, "big-scene", spectacle, 2, name=name),
        option(turn, "something-worse", [gm_responds("something-worse" if fleeing else "worse-to-come")]),
    ]
    if is_well(turn, scariest) and can_earn(turn, scariest, "run-away"):
        then = [
            colour.later("seen-running" if fleeing else "seen-dashing", me, scariest),
            earn_string.later(scariest, me, "run-away"),
        ]
        options.append(option(turn, "yield-string", then, 2, other=turn.person(scariest)))
    decide(turn, me, turn.word("ask-run-away"), options)
