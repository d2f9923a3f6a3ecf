"""Whose seat the player holds. A death does not end the story: the player takes another."""

from solo.rules.registry import system_of
from solo.turn.context import Turn
from solo.turn.knowledge import share_knowledge
from solo.turn.people import bring_on
from solo.turn.tasks import task
from solo.world.decisions import Option
from solo.world.state import World


def needs_seat(world: World) -> bool:
    lost = bool(world.lead) and world.lead not in world.party
    return lost and world.phase != "epilogue" and seated.later() not in world.stack


def find_seat(turn: Turn) -> None:
    world = turn.world
    options = [
        Option(label=turn.word("take-companion", who=pc), then=[take_seat.later(pc.id)])
        for pc in world.companions()
        if pc.status == "well"
    ]
    newcomer = Option(label=turn.word("take-newcomer"), then=[make_newcomer.later()], weight=0.3)
    # With only the ending left to tell, it belongs to someone who was there.
    if not (options and turn.holds(["climax"])):
        options.append(newcomer)
    turn.ask(world.lead, turn.word("ask-seat"), options, topic="seat")
    turn.then(seated.later())


@task("make-newcomer")
def make_newcomer(turn: Turn) -> None:
    system_of(turn).create_newcomer(turn)
    turn.then(take_seat.later(""))


@task("take-seat")
def take_seat(turn: Turn, who: str) -> None:
    """With nobody named, the party's newest member."""
    world, scene = turn.world, turn.world.scene
    former, world.lead = world.lead, who or world.party[-1]
    share_knowledge(world, former)
    if world.scene.number and world.lead not in scene.present:
        bring_on(turn, world.lead)
    if scene.friend == world.lead:
        others = [pc.id for pc in world.companions()]
        scene.friend = next((pc for pc in others if pc in scene.present), others[0] if others else former)
    turn.change("seat-taken", who=world.you)
    if former not in world.party and scene.number:
        turn.say("companion-carries-on" if who else "newcomer-arrives", former=turn.person(former))
        _leave_affairs_behind(turn, former)


def _leave_affairs_behind(turn: Turn, former: str) -> None:
    """What loomed over the last lead, hindered them or was theirs to settle does not pass to the next."""
    world, scene = turn.world, turn.world.scene
    world.episode.lost_lead, scene.followed_up = world.episode.lost_lead or former, True
    scene.ending = scene.ending or (scene.kind in ("personal", "lead") and bool(scene.id))
    world.assets = [each for each in world.assets if each.kind != "snag"]
    while world.debts:
        turn.change("debt-lapsed", title=world.debts.pop().title)


@task("seated")
def seated(turn: Turn) -> None:
    """While this waits on the stack, the search for a seat is under way."""
