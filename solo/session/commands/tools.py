"""Dice and tables of the player's own. Their results go into the journal."""

from solo.engine.asides import record_draw
from solo.engine.inputs import Aside
from solo.session.commands.registry import command, needs_argument, shown
from solo.session.commands.tuning import choose_table
from solo.session.reply import Reply
from solo.session.session import Session

MOST_TABLES_LISTED = 40


@command("/roll DICE", "Roll any dice, such as 2d6+1, d66 or 4d6kh3.", "Oracle", aliases=("r",))
def roll(session: Session, dice: str) -> Reply:
    from solo.dice.expression import roll_dice

    if not dice:
        raise needs_argument("roll")
    rolled = roll_dice(dice, session.world.aside_stream("roll"))
    return session.play(Aside(task=record_draw.later(rolled.text, {"total": rolled.total})), f"/roll {dice}")


def table_ids(_: Session) -> list[str]:
    from solo.oracle.library import Library

    return [entry.id for entry in Library().entries()]


@command(
    "/table [NAME | use NAME for names|places|complications]",
    "List the tables, roll on one, or have the GM draw on one.",
    "Oracle",
    aliases=("tables",),
    complete=table_ids,
)
def table(session: Session, name: str) -> Reply:
    from solo.oracle.finder import find_table
    from solo.oracle.library import Library
    from solo.oracle.rolling import roll_table

    first, _, rest = name.partition(" ")
    if first.lower() == "use":
        return choose_table(session, rest)
    view, library = session.view(), Library()
    if not name:
        ids = table_ids(session)
        more = max(0, len(ids) - MOST_TABLES_LISTED)
        return shown(
            session, view.word("tables-listed", tables=", ".join(ids[:MOST_TABLES_LISTED]), more=more)
        )
    found = library[find_table(name, library.entries())]
    rolled = roll_table(found, library, session.world.aside_stream("table"))
    text = view.word("table-rolled", table=found.name, roll=rolled.roll, text=rolled.text)
    fields = {"table": found.name, "dice": found.dice, "roll": rolled.roll, "result": rolled.text}
    return session.play(Aside(task=record_draw.later(text, fields)), f"/table {name}")
