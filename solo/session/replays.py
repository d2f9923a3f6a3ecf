"""Going back: /undo, /redraw and /x. The same dice fall again, because their stream goes back too."""

from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

from solo.engine.asides import record
from solo.engine.game import Game
from solo.engine.inputs import Aside, Recorded
from solo.session.reply import Reply
from solo.storage.entries import Entry, is_gms_passage
from solo.support.errors import RefusedError
from solo.world.events import Event

if TYPE_CHECKING:
    from solo.session.session import Session

_TURNS_SEARCHED = 200


def undo(session: "Session", count: int) -> Reply:
    save = session.save
    if save.now.turn < count:
        raise RefusedError(session.view().word("nothing-to-undo", turns=save.now.turn))
    earliest = list(islice(save.entries(backwards=True), count))[-1]
    save.commit(save.moment_after(save.now.turn - count), [])
    session.reopen()
    return session.show(Event("note", session.view().word("undone", line=earliest.line[:80])))


def _after_the_dice(events: list[Event]) -> list[Event]:
    """The player has seen the roll already, and it has not changed."""
    moves = [at for at, event in enumerate(events) if event.kind == "gm-move"]
    rolls = [at for at, event in enumerate(events[: moves[0] if moves else None]) if event.kind == "roll"]
    return events[rolls[-1] + 1 :] if rolls else events


def redraw(session: "Session") -> Reply:
    save = session.save
    last = next(save.latest())
    drawn = [event.fields["source"] for event in last.events if event.kind == "gm-move"]
    if not drawn or not last.turn:
        raise RefusedError(session.view().word("nothing-to-redraw"))
    recorded = Recorded.model_validate({**last.recorded, "redraw": drawn})
    stepped = session.stepped(save.moment_after(last.first_played - 1).game, recorded)
    entry = replace(
        last,
        turn=save.now.turn + 1,
        scene=stepped.game.world.scene.number,
        recorded=recorded.model_dump(),
        events=stepped.events,
        replaces=last.first_played,
    )
    save.commit(save.now, [(entry, stepped.game)])
    session.reopen()
    return session.show(*_after_the_dice(stepped.events))


def _sources(entry: Entry) -> list[str]:
    return [
        event.fields["source"]
        for event in entry.events
        if event.kind in ("narration", "note") and "source" in event.fields
    ]


def _is_players_own(entry: Entry) -> bool:
    return bool(entry.events) and entry.recorded["given"]["kind"] == "aside" and entry.topic == "command"


def strike(session: "Session") -> Reply:
    """Plays the last turn that told anything again, without what it told. Notes made since are kept."""
    save, later = session.save, list[Entry]()
    for struck in islice(save.latest(), _TURNS_SEARCHED):
        if _sources(struck):
            break
        later.insert(0, struck)
    else:
        return session.show(Event("note", session.view().word("nothing-to-strike")))
    limits = save.limits.widened(struck=_sources(struck))
    first = struck.first_played
    base = save.moment_after(first - 1)
    game = base.game
    erased = {event.text for event in struck.events if is_gms_passage(event)}
    kept = {entry.turn: entry for entry in later if _is_players_own(entry)} | {first: struck}
    marker = Recorded(given=Aside(task=record.later(session.view().word("struck"), "safety")))
    kept[save.now.turn + 1] = Entry(0, 0, "/x", "command", marker.model_dump(), [])
    # A turn that is dropped leaves a blank, so that /x adds one to the count like any other input.
    blank = Entry(0, 0, "", "command", marker.model_dump(), [])
    turns: list[tuple[Entry, Game]] = []
    for number in range(first, save.now.turn + 2):
        entry, events = kept.get(number, blank), []
        if entry is not blank:
            stepped = session.stepped(game, Recorded.model_validate(entry.recorded), limits)
            game = stepped.game
            events = [each for each in stepped.events if not (is_gms_passage(each) and each.text in erased)]
        again = replace(entry, turn=number, scene=game.world.scene.number, events=events, replaces=None)
        turns.append((again, game))
    save.commit(base, turns, limits)
    session.reopen()
    return session.show(*turns[-1][0].events, *_after_the_dice(turns[0][0].events))
