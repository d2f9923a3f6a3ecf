"""Effects on people: what they think of you, and where they are."""

from solo.turn.context import Turn
from solo.turn.tasks import effect
from solo.world.clauses import Anything, Text, Who
from solo.world.entities import MOST_REGARD, Memory, Status

MOST_MEMORIES = 8


@effect("regard")
def regard(turn: Turn, who: Who, by: int, memory: Text = "") -> None:
    world, person = turn.world, turn.person(who)
    if who == world.lead:
        return
    person.regard = max(-MOST_REGARD, min(MOST_REGARD, person.regard + by))
    memory = memory.rstrip(".")
    if memory:
        remembered = Memory(text=memory, feeling=by, of=world.lead, scene=world.scene.number)
        person.memories = [*person.memories[1 - MOST_MEMORIES :], remembered]
    key = "remembers" if memory else "warms" if by > 0 else "cools"
    turn.change(key, "good" if by > 0 else "bad" if by else "plain", who=person, memory=memory)


@effect("tie")
def tie(turn: Turn, who: Who, to: Who, text: Text) -> None:
    turn.person(who).ties[to] = text
    turn.change("tied", who=turn.person(who), other=turn.person(to), text=text.rstrip("."))


def bring_on(turn: Turn, who: str) -> None:
    """Puts someone in the scene without a word."""
    scene, person = turn.world.scene, turn.person(who)
    scene.present = list(dict.fromkeys([*scene.present, who]))
    scene.seen = list(dict.fromkeys([*scene.seen, who]))
    person.place, person.last_seen = scene.place, scene.number


def _take_off(turn: Turn, who: str) -> None:
    world, scene = turn.world, turn.world.scene
    scene.present = [each for each in scene.present if each != who]
    if scene.friend == who:
        scene.friend = next((pc.id for pc in world.companions() if pc.id in scene.present), who)


@effect("arrive")
def arrive(turn: Turn, who: Who) -> None:
    if who not in turn.world.scene.present and turn.person(who).status != "dead":
        bring_on(turn, who)
        turn.person(who).known = True
        turn.change("arrives", who=turn.person(who))


@effect("leave")
def leave(turn: Turn, who: Who) -> None:
    if who in turn.world.scene.present and who != turn.world.lead:
        _take_off(turn, who)
        turn.change("leaves", who=turn.person(who))


def remove(turn: Turn, who: str, status: Status) -> None:
    """Takes someone out of the story. If it is the lead, the engine finds the player another seat."""
    person = turn.person(who)
    if person.status != status:
        person.status = status
        _take_off(turn, who)
        if status != "missing":
            turn.world.party = [pc for pc in turn.world.party if pc != who]
        turn.change(f"is-{status}", "bad", who=person)


@effect("vanish")
def vanish(turn: Turn, who: Who) -> None:
    if who != turn.world.lead and turn.person(who).status == "well":
        remove(turn, who, "missing")
        # The epilogue remembers them, even if they were never in a scene.
        turn.person(who).last_seen = turn.world.scene.number


@effect("kill")
def kill(turn: Turn, who: Who) -> None:
    remove(turn, who, "dead")


@effect("restore")
def restore(turn: Turn, who: Who) -> None:
    person = turn.person(who)
    if person.status != "well":
        person.status = "well"
        if person.pc and who not in turn.world.party:
            turn.world.party.append(who)
        turn.change("restored", "good", who=person)


@effect("reserve")
def reserve(turn: Turn, who: Who) -> None:
    """For someone whom the story has silenced, emptied or hidden: general rows would get them wrong."""
    turn.world.episode.reserved.setdefault(who, turn.world.scene.number)


@effect("tag")
def tag(turn: Turn, which: Anything, name: str) -> None:
    if (entity := turn.world.entity(which)) and name not in entity.tags:
        entity.tags.append(name)


@effect("untag")
def untag(turn: Turn, which: Anything, name: str) -> None:
    if (entity := turn.world.entity(which)) and name in entity.tags:
        entity.tags.remove(name)
