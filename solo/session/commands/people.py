"""Sheets, the cast, and one person's history."""

from solo.engine.asides import pin
from solo.engine.inputs import Aside
from solo.intent.names import known_people, named
from solo.journal.people import standing_of, ties_between
from solo.rules.registry import system_of
from solo.session.commands.history import passages_with
from solo.session.commands.registry import command, shown
from solo.session.reply import Reply
from solo.session.session import Session
from solo.support.errors import RefusedError
from solo.support.text import listed
from solo.turn.context import Turn
from solo.world.entities import Person

MOST_HISTORY = 8


def people_names(session: Session) -> list[str]:
    return [person.name for person in known_people(session.world)]


def person_named(view: Turn, name: str) -> Person:
    if person := named(view.world, name, known_people(view.world)):
        return person
    raise RefusedError(view.word("no-such-person", name=name[:40]))


@command(
    "/sheet [NAME]", "Show your sheet, or someone else's.", "Look", complete=people_names, needs_story=True
)
def show_sheet(session: Session, name: str) -> Reply:
    view = session.view()
    person = person_named(view, name) if name else view.world.you
    if not person.pc:
        return show_cast(session, name)
    carried = [thing.name for thing in view.world.things.values() if thing.at == person.id]
    carrying = [view.word("carrying", things=listed(carried))] if carried else []
    return shown(session, *system_of(view).sheet(view, person.id), *carrying, style="sheet")


@command(
    "/cast [NAME | pin NAME | unpin NAME]",
    "List who you know, or give one person's history. A campaign never retires anyone pinned.",
    "Look",
    aliases=("people",),
    complete=people_names,
    needs_story=True,
)
def show_cast(session: Session, argument: str) -> Reply:
    view = session.view()
    verb, _, rest = argument.partition(" ")
    if verb.lower() in ("pin", "unpin") and rest:
        pinning = pin.later(person_named(view, rest).id, verb.lower() == "pin")
        return session.play(Aside(task=pinning), f"/cast {argument}")
    if argument:
        return _history(session, view, argument)
    lines = [_in_a_line(view, person) for person in known_people(view.world)]
    ties, drawings = _ties(view), system_of(view).drawings(view)
    return shown(
        session, *lines, *([""] if ties else []), *ties, *([""] if drawings else []), *drawings, style="sheet"
    )


def _in_a_line(view: Turn, person: Person) -> str:
    here = person.id in view.world.scene.present and person.id != view.world.lead
    return view.word(
        "cast-line", who=person, standing=standing_of(view, person), here=here, pinned=person.pinned
    )


def _ties(view: Turn, only: str = "") -> list[str]:
    ties = [tie for tie in ties_between(view) if only in ("", tie.one.id, tie.other.id)]
    return [f"{tie.one.name} → {tie.other.name}: {tie.text}" for tie in ties]


def _history(session: Session, view: Turn, name: str) -> Reply:
    """Someone who has been retired from a campaign is still in its journal."""
    world, person = view.world, named(view.world, name, known_people(view.world))
    story = passages_with(session, person.name if person else name, MOST_HISTORY)
    if not person:
        if not story:
            raise RefusedError(view.word("no-such-person", name=name[:40]))
        return shown(session, view.word("retired"), *story, style="list")
    lines = [_in_a_line(view, person), person.look]
    if person.want and (person.pc or person.regard > 0):
        lines.append(view.word("cast-want", who=person))
    if person.secret and (person.id == world.lead or world.lead in person.secret_known_by):
        lines.append(view.word("cast-secret", who=person))
    lines += [view.word("cast-memory", memory=each.text) for each in person.memories if each.of == world.lead]
    lines += [*_ties(view, person.id), *([] if person.pc else system_of(view).sheet(view, person.id))]
    return shown(session, *filter(None, lines), *([""] if story else []), *story, style="list")
