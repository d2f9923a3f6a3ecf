"""What is open, what is known, and what is here."""

from solo.intent.looking import look_around, look_at
from solo.session import recap
from solo.session.commands.registry import command, shown
from solo.session.reply import Reply
from solo.session.session import Session
from solo.support.errors import RefusedError
from solo.support.text import pips
from solo.turn.context import Turn
from solo.world.story import CLOCK_SIZE


@command(
    "/threads",
    "List open questions, clues, what looms, and the clock.",
    "Look",
    aliases=("clues",),
    needs_story=True,
)
def show_threads(session: Session, _: str) -> Reply:
    view, world = session.view(), session.world
    sections = {
        "threads-open": world.open_questions(),
        "threads-clues": _clues(view),
        "threads-facts": [fact.text for fact in world.known_facts("fact", "answer")],
        "threads-debts": [debt.title for debt in world.debts],
        "threads-edges": [each.text for each in world.assets_of("edge")],
        "threads-snags": [each.text for each in world.assets_of("snag")],
    }
    lines = [
        line
        for key, items in sections.items()
        if items
        for line in (view.word(key), *(f"  {i}" for i in items))
    ]
    if view.holds(["menace"]):
        drawn = pips(world.episode.clock, CLOCK_SIZE)
        lines.append(view.word("threads-clock", drawn=drawn, clock=world.episode.clock, size=CLOCK_SIZE))
    return shown(session, *(lines or [view.word("threads-none")]), style="list")


def _clues(view: Turn) -> list[str]:
    """Under the question that each bears on, with its answer once that is known."""
    world, lines = view.world, []
    for key, revelation in world.facts.items():
        clues = [f"  {clue.text}" for clue in world.known_facts("clue") if clue.reveals == key]
        if revelation.kind == "revelation" and (clues or world.knows(key)):
            lines += [f"{revelation.question} {revelation.text if world.knows(key) else ''}".strip(), *clues]
    return lines


def things_to_see(session: Session) -> list[str]:
    world = session.world
    place = world.places.get(world.scene.place)
    features = [names.split(",")[0] for names in (*world.scene.features, *(place.features if place else ()))]
    entities = world.entities()
    return [*features, *(each.name for each in entities if each.known)]


@command(
    "/look [THING]",
    "Describe where you are, or anything named.",
    "Look",
    aliases=("l",),
    complete=things_to_see,
    needs_story=True,
)
def look(session: Session, wanted: str) -> Reply:
    view = session.view()
    if not wanted:
        return shown(session, *look_around(view), style="passage")
    if seen := look_at(view, wanted):
        return shown(session, seen, style="passage")
    raise RefusedError(view.word("nothing-to-see", name=wanted[:40]))


@command("/recap", "Tell the story so far.", "Look")
def show_recap(session: Session, _: str) -> Reply:
    return session.show(*recap.recap(session.view(), session.save, whole=True))
