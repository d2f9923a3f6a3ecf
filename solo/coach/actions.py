"""What a player does with their turn."""

from solo.coach.craft import craft, practice_of
from solo.coach.players import habit_of, player_of
from solo.coach.rulings import ask_ruling
from solo.director import offers
from solo.director.casting import Caster
from solo.turn.context import Turn
from solo.turn.surroundings import end_scene
from solo.turn.tasks import task
from solo.world.actions import NO_ROLL, Attempt
from solo.world.decisions import Task

ACTIONS_WEIGHED = 4
# A practice is about rolls, so players lean to them.
ROLL_WEIGHT = 2.5
WANT_WEIGHT = 4
PURSUIT_CHANCE = 0.4
AVERTING_CHANCE = 0.2


@task("coach-player-acts")
def player_acts(turn: Turn) -> None:
    if attempt := _detour(turn) or _from_the_scene(turn):
        turn.world.attempt = attempt
        ask_ruling(turn)
    else:
        turn.then(Task(name="skip-stage") if turn.world.scene.kind == "finale" else end_scene.later())


def _from_the_scene(turn: Turn) -> Attempt | None:
    """The third turn of a scene tries to settle it."""
    world, scene = turn.world, turn.world.scene
    written = offers.scene_attempts(turn)
    attempts = offers.paced(turn, written, ACTIONS_WEIGHED)
    if scene.beats >= offers.SETTLING_FROM and scene.kind != "finale":
        attempts = [each for each in attempts if offers.settles(each)]
        scene.ending = True
    attempts = attempts or written or offers.moments(turn, ACTIONS_WEIGHED) or _pursuits(turn)
    return world.director.weighted(attempts, [_appeal(turn, each) for each in attempts]) if attempts else None


def _appeal(turn: Turn, attempt: Attempt) -> float:
    habit, target = habit_of(turn, attempt.actor), turn.world.entity(attempt.target)
    wanted = "want" in attempt.tags or (target is not None and target.name in turn.world.you.want)
    weight = 1 if attempt.move == NO_ROLL else ROLL_WEIGHT * habit.daring
    weight *= habit.haste if offers.settles(attempt) else 1
    return weight * (WANT_WEIGHT if wanted else 1) * (2 if attempt.prepared else 1)


def _pursuits(turn: Turn) -> list[Attempt]:
    """Ways in which the character could go after their own want, here."""
    if not turn.world.you.want:
        return []
    caster, found = Caster(turn), []
    for key, action in craft(turn).pursuits.items():
        if f"action:{key}" not in turn.world.used and (casting := caster.best(action, key)):
            found.append(offers.attempt_of(turn, key, action, casting.cast))
    return found


def _detour(turn: Turn) -> Attempt | None:
    """In the middle of a scene, a player may head off what looms over them, or go after their own want."""
    world, practice = turn.world, practice_of(turn)
    scene, player = world.scene, player_of(turn, world.lead)
    if scene.beats != 1 or scene.kind == "finale" or practice.detour_in == scene.number:
        return None
    averting = [each for each in offers.averting(turn) if practice.owed_by.get(each.averts) == world.lead]
    pursuits = [] if player.pursued_want or scene.mood == "danger" else _pursuits(turn)
    if averting and world.director.chance(AVERTING_CHANCE):
        practice.detour_in = scene.number
        return averting[0]
    if pursuits and (not practice.detour_in or world.director.chance(PURSUIT_CHANCE)):
        practice.detour_in, player.pursued_want = scene.number, True
        return world.director.choice(pursuits)
    return None
