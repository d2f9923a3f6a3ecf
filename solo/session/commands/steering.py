"""The player's hand on the story: scenes, seats, sessions and the finale."""

from typing import get_args

from solo.engine.asides import new_session, set_narration
from solo.engine.inputs import Act, Aside
from solo.engine.party import take_seat
from solo.engine.scenes import propose_scene
from solo.engine.story import hurry
from solo.intent.going import framing_for
from solo.session.commands.people import person_named
from solo.session.commands.registry import command, needs_argument, shown
from solo.session.reply import Reply
from solo.session.session import Session
from solo.support.errors import RefusedError
from solo.support.text import listed
from solo.world.decisions import Task
from solo.world.state import Narration


def scene_subjects(session: Session) -> list[str]:
    world = session.world
    return [
        each.name for each in (*world.places.values(), *world.people.values()) if each.known or each.regular
    ]


@command(
    "/scene [WHERE, WITH WHOM]",
    "End this scene, and propose the next.",
    "Steer",
    complete=scene_subjects,
    needs_story=True,
)
def propose(session: Session, text: str) -> Reply:
    view = session.view()
    if not text:
        task = Task(name="ask-lead" if view.world.scene.closed else "wrap-scene")
    else:
        task = propose_scene.later(framing_for(view, text).model_dump())
    return session.play(Act(kind="propose", task=task), f"/scene {text}".strip())


def companion_names(session: Session) -> list[str]:
    return [pc.name for pc in session.world.companions()]


@command(
    "/switch [NAME]",
    "Play one of your companions instead.",
    "Steer",
    complete=companion_names,
    needs_story=True,
)
def switch(session: Session, name: str) -> Reply:
    view = session.view()
    companions = [pc for pc in view.world.companions() if pc.status == "well"]
    chosen = person_named(view, name) if name else companions[0] if len(companions) == 1 else None
    if chosen not in companions or not chosen:
        others = view.word("switch-to", names=listed([pc.name for pc in companions], "or"))
        if name:
            raise RefusedError(others)
        return shown(session, others)
    return session.play(Aside(kind="switch", task=take_seat.later(chosen.id)), f"/switch {name}")


@command(
    "/session",
    "In a campaign, end this session: what refreshes each session does so.",
    "Steer",
    needs_story=True,
)
def end_session(session: Session, _: str) -> Reply:
    if session.world.setup.length != "campaign":
        raise RefusedError(session.view().word("one-session"))
    return session.play(Aside(kind="switch", task=new_session.later()), "/session")


@command("/finale", "Bring on the finale now. It ends a campaign.", "Steer")
def finale(session: Session, _: str) -> Reply:
    world = session.world
    if not world.goes_on and (world.scene.kind == "finale" or world.phase == "epilogue"):
        return shown(session, session.view().word("finale-under-way"))
    return session.play(Aside(task=hurry.later()), "/finale")


@command(
    "/narration full|terse|journal",
    "Say how much the GM narrates.",
    "Write",
    complete=lambda _: get_args(Narration),
)
def narration(session: Session, how: str) -> Reply:
    for choice in get_args(Narration):
        if choice == how.lower():
            return session.play(Aside(task=set_narration.later(choice)), f"/narration {choice}")
    raise needs_argument("narration")
