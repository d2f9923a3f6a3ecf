"""/add: the player's own people, places, threads, facts and menaces, in mid-game."""

from collections.abc import Callable, Sequence

from solo.director import sketches
from solo.engine import additions, corrections
from solo.engine.inputs import Aside
from solo.narration.grammar import capital
from solo.session.commands.registry import command, needs_argument
from solo.session.reply import Reply
from solo.session.session import Session
from solo.support.errors import RefusedError
from solo.support.text import slug
from solo.support.words import words
from solo.turn.context import Turn
from solo.world.decisions import Option, Task
from solo.world.entities import Entity, Person
from solo.world.own import OWN, Sketch

MOST_CHARACTERS = 300
MOST_OF_A_KIND = 50


def _within_limit(view: Turn, count: int) -> None:
    if count >= MOST_OF_A_KIND:
        raise RefusedError(view.word("add-too-many", most=MOST_OF_A_KIND))


def _clash(view: Turn, text: str, choices: dict[str, list[Task]]) -> Task:
    options = [Option(label=view.word(key), then=then).model_dump() for key, then in choices.items()]
    return additions.ask_clash.later(text, options)


def _namesake(sketch: Sketch, among: Sequence[Entity]) -> Entity | None:
    """A known one first, so that nothing is learned of the others."""

    def names(entity: Entity) -> set[str]:
        full_name = entity.full_name if isinstance(entity, Person) else ""
        return {slug(name).removeprefix("the-") for name in (entity.name, full_name)}

    same = [each for each in among if slug(sketch.name).removeprefix("the-") in names(each)]
    return max(same, key=lambda each: each.known, default=None)


def _unless_named(
    view: Turn, sketch: Sketch, among: Sequence[Entity], adding: Task, merging: Callable[[str], Task]
) -> Task:
    other = _namesake(sketch, among)
    if not other:
        return adding
    known = other.known or other.regular
    role = other.role if known and isinstance(other, Person) else ""
    text = view.word("clash-name", name=other.name, known=known, role=role)
    is_pc = isinstance(other, Person) and other.pc
    same = {"clash-same": [merging(other.id)]} if known and not is_pc else {}
    return _clash(view, text, same | {"clash-both": [adding]})


def _person(_: Session, view: Turn, text: str) -> Task:
    sketch, people = sketches.person_from(view.content, text), list(view.world.people.values())
    _within_limit(view, sum(OWN in each.tags for each in people))
    data = sketch.model_dump()
    adding = additions.add_person.later(data)
    return _unless_named(view, sketch, people, adding, lambda who: additions.redescribe.later(who, data))


def _menace(_: Session, view: Turn, text: str) -> Task:
    sketch, people = sketches.person_from(view.content, text), list(view.world.people.values())
    _within_limit(view, len(view.world.own.menaces))
    if sketch.name.startswith("the ") and not sketch.role:
        sketch.pronouns = sketch.pronouns or ("they" if sketch.name.endswith("s") else "it")
    data = sketch.model_dump()
    adding = additions.add_menace.later(data)
    return _unless_named(view, sketch, people, adding, lambda who: additions.make_menace.later(who, data))


def _place(_: Session, view: Turn, text: str) -> Task:
    sketch, places = sketches.place_from(view.content, text), list(view.world.places.values())
    _within_limit(view, sum(OWN in each.tags for each in places))
    data = sketch.model_dump()
    adding = additions.add_place.later(data)
    return _unless_named(view, sketch, places, adding, lambda key: additions.redescribe.later(key, data))


def _thread(session: Session, view: Turn, text: str) -> Task:
    from solo.intent.secrets import is_hidden

    question, threads = capital(sketches.in_second_person(view.content, text)), view.world.threads.values()
    _within_limit(view, sum(each.own for each in threads))
    for thread in threads:
        if thread.status == "open" and slug(thread.question) == slug(question):
            raise RefusedError(view.word("add-thread-twice", question=thread.question))
    return additions.add_thread.later(question, is_hidden(view, text, session.reader, threads=False))


def _fact(session: Session, view: Turn, text: str) -> Task:
    from solo.intent.clashes import verdict_on
    from solo.intent.secrets import is_hidden

    _within_limit(view, sum(each.lasting for each in view.world.facts.values()))
    statement, verdict = sketches.as_sentence(view.content, text), verdict_on(view, text, session.reader)
    against = " ".join(verdict.against)
    edits = [corrections.edit.later(*verdict.edit).model_dump()] if verdict.edit else []
    if verdict.fixed:
        believing = [additions.add_fact.later(statement, True, [], [])]
        return _clash(view, view.word("clash-fixed", text=against), {"clash-believe": believing})
    if verdict.against:
        then = [additions.add_fact.later(statement, False, verdict.withdrawn, edits)]
        return _clash(view, view.word("clash-fact", text=against), {"clash-replace": then})
    if verdict.agrees:
        raise RefusedError(view.word("add-fact-twice", text=verdict.agrees))
    is_belief = not edits and is_hidden(view, text, session.reader, threads=False)
    return additions.add_fact.later(statement, is_belief, [], edits)


_KINDS = {"person": _person, "place": _place, "thread": _thread, "fact": _fact, "menace": _menace}
_ALIASES = {"npc": "person", "character": "person", "location": "place", "villain": "menace"}


@command(
    "/add person|place|thread|fact|menace TEXT",
    "Add something of your own, such as: /add person Dana, my sister, who hates me",
    "Steer",
    complete=lambda _: _KINDS,
    needs_story=True,
)
def add(session: Session, argument: str) -> Reply:
    typed, _, text = argument.partition(" ")
    kind = _ALIASES.get(slug(typed), slug(typed))
    if kind not in _KINDS or not words(text):
        raise needs_argument("add")
    if len(text) > MOST_CHARACTERS:
        raise RefusedError(f"Keep an addition under {MOST_CHARACTERS} characters. For more, use /note.")
    view = session.view()
    world = view.world
    if world.practice:
        raise RefusedError(view.word("add-in-practice"))
    if world.phase == "epilogue" and not world.goes_on:
        raise RefusedError(view.word("add-too-late"))
    if world.pending and world.pending.topic == "clash":
        raise RefusedError(view.word("refused-act"))
    return session.play(Aside(kind="amend", task=_KINDS[kind](session, view, text)), f"/add {argument}")
