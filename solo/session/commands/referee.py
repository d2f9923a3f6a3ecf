"""Naming a move, spending, and correcting the record."""

from difflib import get_close_matches

from solo.engine import corrections
from solo.engine.asides import ask_spend
from solo.engine.inputs import Act, Aside
from solo.engine.readings import act, can_be_made, with_move
from solo.intent.interpret import attempt_from
from solo.intent.names import named
from solo.session.commands.people import people_names
from solo.session.commands.registry import command, needs_argument, shown
from solo.session.reply import Reply
from solo.session.session import Session
from solo.support.errors import RefusedError
from solo.support.text import slug
from solo.support.words import mentions
from solo.turn.context import Turn
from solo.world.decisions import Task

MOST_VALUE_LENGTH = 300
_MOST_WORDS_IN_A_NAME = 5


@command(
    "/move [NAME [WHAT YOU DO]]",
    "List the moves, Traits or Approaches; or make one by name.",
    "Steer",
    aliases=("moves",),
    complete=lambda session: session.content.game.moves,
    needs_story=True,
)
def make_move(session: Session, argument: str) -> Reply:
    view, moves = session.view(), session.content.game.moves
    if not argument:
        return shown(
            session, *(view.word("reading", move=m.name, hint=m.hint) for m in moves.values()), style="list"
        )
    move, rest = _move_named(view, argument)
    pending = view.world.attempt if view.world.phase == "roll" and not rest else None
    attempt = (
        with_move(view, pending, move) if pending else attempt_from(view, rest or moves[move].name, move)
    )
    if session.takes("act") and not can_be_made(view, attempt):
        raise RefusedError(view.word("nobody-to-aim-at", move=moves[move].name))
    return session.play(Act(task=act.later(attempt.model_dump(exclude_defaults=True))), f"/move {argument}")


def _move_named(view: Turn, argument: str) -> tuple[str, str]:
    """The move that the argument starts with, and the rest."""
    moves = view.content.game.moves
    names = {slug(name): key for key, each in moves.items() for name in (*each.aliases, each.name, key)}
    words = argument.split()
    splits = [
        (slug(" ".join(words[:n])), " ".join(words[n:]))
        for n in range(min(len(words), _MOST_WORDS_IN_A_NAME), 0, -1)
    ]
    for name, rest in splits:
        if name in names:
            return names[name], rest
    for name, rest in reversed(splits):
        starting = [each for each in names if len(name) > 2 and each.startswith(name)]
        if close := starting or get_close_matches(name, names, n=1, cutoff=0.75):
            return names[close[0]], rest
    raise RefusedError(view.word("no-such-move", moves=", ".join(moves)))


@command("/spend", "Spend what the rules let you: a String, a Skill, a die.", "Steer", needs_story=True)
def spend(session: Session, _: str) -> Reply:
    return session.play(Aside(kind="spend", task=ask_spend.later()), "/spend")


@command(
    "/edit [NAME] FIELD VALUE",
    "Correct a sheet, a name, look, role, want, pronouns or regard; `clock N`; or `fact WORDS = NEW TEXT`.",
    "Steer",
    complete=people_names,
    needs_story=True,
)
def edit(session: Session, argument: str) -> Reply:
    if not argument:
        raise needs_argument("edit")
    if len(argument) > MOST_VALUE_LENGTH:
        raise RefusedError(f"Keep a correction under {MOST_VALUE_LENGTH} characters.")
    return session.play(Aside(kind="amend", task=_correction(session.view(), argument)), f"/edit {argument}")


def _correction(view: Turn, argument: str) -> Task:
    world, words = view.world, argument.split()
    if words[0].lower() == "fact":
        return _fact_correction(view, " ".join(words[1:]))
    words = [word for word in words if word != "="]
    if words and words[0].lower() == "clock":
        return corrections.edit_clock.later(" ".join(words[1:]))
    known = [e for e in world.entities() if e.known]
    subject = world.lead
    for count in range(min(len(words) - 1, _MOST_WORDS_IN_A_NAME), 0, -1):
        if entity := named(world, " ".join(words[:count]), known, exactly=True):
            subject, words = entity.id, words[count:]
            break
    if not words:
        raise needs_argument("edit")
    return corrections.edit.later(subject, words[0].lower(), " ".join(words[1:]))


def _fact_correction(view: Turn, argument: str) -> Task:
    words, _, text = argument.partition("=")
    world = view.world
    found = [key for key, fact in world.facts.items() if world.knows(key) and mentions(fact.text, words)]
    if len(found) != 1 or not text.strip():
        raise RefusedError(view.word("which-fact", count=len(found)))
    return corrections.edit_fact.later(found[0], text.strip())
