"""What /add does to a game."""

from typing import Any

from solo.director import guests, own_world
from solo.turn.context import Turn
from solo.turn.knowledge import open_thread
from solo.turn.tasks import task
from solo.world.decisions import Option, Task
from solo.world.own import Sketch
from solo.world.story import Fact, Thread


def _offer_scene(turn: Turn, person: str, place: str) -> None:
    """The script is shared with earlier turns, so it is replaced and not changed."""
    scenes = turn.script.scenes
    scene = guests.visit(turn, person, place, sum(key.startswith("visit-") for key in scenes))
    turn.script = turn.script.model_copy(update={"scenes": scenes | {f"visit-{person or place}": scene}})


@task("add-person")
def add_person(turn: Turn, sketch: dict[str, Any]) -> None:
    role = own_world.add_own_person(turn, Sketch.model_validate(sketch))
    person = turn.person(turn.world.roles[role])
    _offer_scene(turn, role, "")
    turn.change("added-person", who=person, regard=person.regard)


@task("add-place")
def add_place(turn: Turn, sketch: dict[str, Any]) -> None:
    role = own_world.add_own_place(turn, Sketch.model_validate(sketch))
    _offer_scene(turn, "", role)
    turn.change("added-place", place=turn.world.places[turn.world.roles[role]])


@task("add-menace")
def add_menace(turn: Turn, sketch: dict[str, Any]) -> None:
    _announce_menace(turn, own_world.add_villain(turn, Sketch.model_validate(sketch)).id)


@task("make-menace")
def make_menace(turn: Turn, who: str, sketch: dict[str, Any]) -> None:
    """Someone who is in the story already turns out to be a villain."""
    person = turn.person(who)
    own_world.redescribe(person, Sketch.model_validate(sketch))
    person.pinned, person.regard = True, min(person.regard, own_world.VILLAIN_REGARD)
    person.want = person.want or turn.word("added-menace-want")
    turn.world.own.menaces.setdefault(who, 0)
    _announce_menace(turn, who)


def _announce_menace(turn: Turn, who: str) -> None:
    villain, key = turn.person(who), own_world.thread_of(who)
    villain.known = True
    turn.change("added-menace", "bad", who=villain)
    question = turn.word("added-menace-thread", who=villain)
    turn.world.threads[key] = Thread(question=question, status="unopened", own=True)
    open_thread(turn, key)


@task("redescribe")
def redescribe(turn: Turn, entity_id: str, sketch: dict[str, Any]) -> None:
    described = Sketch.model_validate(sketch)
    if person := turn.world.people.get(entity_id):
        own_world.redescribe(person, described)
        turn.change("added-person", who=person, regard=person.regard)
    else:
        place = turn.world.places[entity_id]
        place.look, place.known = described.look or place.look, True
        turn.change("added-place", place=place)


@task("add-thread")
def add_thread(turn: Turn, question: str, is_hidden: bool) -> None:
    """The oracle must not answer for what the story has already decided."""
    key = turn.world.fresh_id("thread")
    answer = turn.word("own-thread-hidden") if is_hidden else ""
    turn.world.threads[key] = Thread(question=question, status="unopened", answer=answer, own=True)
    open_thread(turn, key)


@task("add-fact")
def add_fact(
    turn: Turn, text: str, is_belief: bool, withdrawn: list[str], edits: list[dict[str, Any]]
) -> None:
    """A belief touches what is still hidden, so it is remembered and settles no question."""
    world = turn.world
    for key in withdrawn:
        turn.change("fact-withdrawn", text=world.facts.pop(key).text)
    told = turn.word("added-belief", text=text) if is_belief else text
    world.facts[world.fresh_id("fact")] = Fact(
        kind="fact",
        text=told,
        question="" if is_belief else text,
        known_by=list(world.party),
        scene=world.scene.number,
        lasting=True,
    )
    turn.emit("change", told, tone="plain")
    turn.then(*map(Task.model_validate, edits))


@task("ask-clash")
def ask_clash(turn: Turn, text: str, options: list[dict[str, Any]]) -> None:
    keep = Option(label=turn.word("clash-keep"), then=[add_nothing.later()])
    turn.ask(turn.world.user_seat, text, [keep, *map(Option.model_validate, options)], topic="clash")


@task("add-nothing")
def add_nothing(turn: Turn) -> None:
    turn.note("added-nothing")
