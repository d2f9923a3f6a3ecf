"""Which tables the GM draws on, and how often it draws each of its own rows."""

import re
from difflib import get_close_matches

from solo.engine.inputs import Aside
from solo.engine.tuning import set_weight, use_table
from solo.session.commands.registry import command, needs_argument, shown
from solo.session.reply import Reply
from solo.session.session import Session
from solo.session.table_copies import PURPOSES, copies_of
from solo.support.errors import RefusedError
from solo.support.settings import MOST_WEIGHT, change_settings
from solo.support.text import listed, slug
from solo.support.words import mentions
from solo.world.actions import Row

MOST_ROWS_LISTED = 30
_EXCERPT = 70
_USE = re.compile(r"(?i)(.+?) (?:for|as) (name|place|complication)s?")
_FACTOR = re.compile(r"(?i)[x×]?(-?\d*[.,]?\d+)[x×]?")


def choose_table(session: Session, argument: str) -> Reply:
    """`/table use TABLE for PURPOSE`, where the table may be `none`."""
    if not (asked := _USE.fullmatch(argument)):
        uses = [f"{purpose} from {table}" for purpose, table in session.world.setup.draws.items()]
        told = session.view().word("tables-in-use", uses=listed(uses))
        if argument:
            raise RefusedError(told)
        return shown(session, told)
    purpose = next(each for each in PURPOSES if each.startswith(asked[2].lower()))
    table_id, copies = ("", {}) if asked[1].lower() in ("none", "nothing") else copies_of(asked[1])
    return session.play(Aside(task=use_table.later(purpose, table_id, copies)), f"/table use {argument}")


def _rows(session: Session) -> list[Row]:
    """Without the story's own twists, which would give it away."""
    return [row for rows in session.content.responses.values() for row in rows]


def _names(session: Session) -> list[str]:
    return [*session.content.game.gm_moves, *(row.id for row in _rows(session))]


def _factor_shown(session: Session, name: str) -> str:
    factor = session.world.setup.weights.get(name, 1)
    return "" if factor == 1 else f"{factor:g}"


@command(
    "/rows [MOVE | WORDS]",
    "List the GM's moves, or the ids of its rows.",
    "Oracle",
    complete=lambda session: session.content.game.gm_moves,
)
def list_rows(session: Session, argument: str) -> Reply:
    view, rows = session.view(), _rows(session)
    if not argument:
        moves = session.content.game.gm_moves
        counts = {move: sum(row.move == move for row in rows) for move in moves}
        lines = [
            view.word("rows-move", move=move, count=count, shown=_factor_shown(session, move))
            for move, count in counts.items()
        ]
        lines += [_row_line(session, row) for row in rows if _factor_shown(session, row.id)]
        return shown(
            session, *(line[0].lower() + line[1:] for line in lines), view.word("rows-hint"), style="list"
        )
    found = [row for row in rows if slug(argument) in (row.move, row.id)]
    found = found or [row for row in rows if mentions(f"{row.id} {row.move} {_wording(row)}", argument)]
    lines = [_row_line(session, row) for row in found[:MOST_ROWS_LISTED]] or [view.word("rows-none")]
    if (more := len(found) - MOST_ROWS_LISTED) > 0:
        lines.append(view.word("rows-more", more=more))
    return shown(session, *lines, style="list")


def _wording(row: Row) -> str:
    text = row.text[0] if isinstance(row.text[0], str) else list(row.text[0].values())[-1]
    return re.sub(r"\{\{.*?\}\}", "…", re.sub(r"\{%.*?%\}|(?<=\w)\{\{.*?\}\}", "", text))


def _row_line(session: Session, row: Row) -> str:
    text, factor = _wording(row), _factor_shown(session, row.id)
    excerpt = text if len(text) <= _EXCERPT else f"{text[:_EXCERPT].rsplit(' ', 1)[0]}…"
    return f"{row.id}{f' (×{factor})' if factor else ''}: {excerpt}"


@command(
    "/weight [ROW | MOVE | move] FACTOR [always]",
    "Make a row or a GM move more or less likely; by default, the row just drawn. 1 restores it.",
    "Oracle",
    complete=_names,
)
def weight(session: Session, argument: str) -> Reply:
    said = [word for word in argument.split() if word.lower() != "always"]
    if not (said and (number := _FACTOR.fullmatch(said[-1]))):
        raise needs_argument("weight")
    factor = float(number[1].replace(",", "."))
    if factor and not 1 / MOST_WEIGHT <= factor <= MOST_WEIGHT:
        raise RefusedError(f"Give 0, or a factor from {1 / MOST_WEIGHT:g} to {MOST_WEIGHT}.")
    return _reweight(session, said[:-1], factor, f"/weight {argument}")


@command(
    "/mute [ROW | MOVE | move] [always]",
    "Stop the GM drawing a row or a move; by default, the row just drawn.",
    "Oracle",
    complete=_names,
)
def mute(session: Session, argument: str) -> Reply:
    said = [word for word in argument.split() if word.lower() != "always"]
    return _reweight(session, said, 0, f"/mute {argument}".strip())


def _reweight(session: Session, said: list[str], factor: float, line: str) -> Reply:
    name, always = slug(" ".join(said)), "always" in line.lower().split()
    if name in ("", "last", "this", "move"):
        name = _just_drawn(session, whole_move=name == "move")
    elif name not in (known := [*_names(session), *session.world.setup.weights]):
        close = next(iter(get_close_matches(name[:60], known, n=1)), "")
        raise RefusedError(session.view().word("weight-unknown", name=name[:60], close=close))
    if always:
        weights = {
            key: each for key, each in (session.settings.weights | {name: factor}).items() if each != 1
        }
        change_settings({"weights": weights})
        session.settings = session.settings.model_copy(update={"weights": weights})
    return session.play(Aside(task=set_weight.later(name, factor, always)), line)


def _just_drawn(session: Session, *, whole_move: bool) -> str:
    for entry in session.save.latest():
        for event in reversed(entry.events):
            source = str(event.fields.get("source", ""))
            if whole_move and event.kind == "gm-move":
                return str(event.fields["move"])
            if not whole_move and source.startswith("row:"):
                return source.removeprefix("row:")
    raise RefusedError(session.view().word("weight-no-row"))
