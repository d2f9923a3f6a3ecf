"""Commands for the GM's seat."""

from solo.coach import briefing, report
from solo.session.commands.registry import command, shown
from solo.session.reply import Reply
from solo.session.session import Session
from solo.support.errors import RefusedError
from solo.turn.context import Turn


def _behind_the_screen(session: Session) -> Turn:
    view = session.view()
    if not view.world.practice:
        raise RefusedError(view.word("coach-only"))
    return view


@command("/hint", "In GM practice, get help with the question before you answer it.", "Practice")
def show_hint(session: Session, _: str) -> Reply:
    return shown(session, *briefing.hint_lines(_behind_the_screen(session)), style="lesson")


@command("/prep", "In GM practice, show your players, the truth, the cast and the clock.", "Practice")
def show_prep(session: Session, _: str) -> Reply:
    view = _behind_the_screen(session)
    return shown(
        session, *briefing.table_lines(view), "", *briefing.prep_lines(view, whole=True), style="list"
    )


@command("/report", "In GM practice, show how you have done so far.", "Practice")
def show_report(session: Session, _: str) -> Reply:
    return shown(session, *report.report_lines(_behind_the_screen(session)), style="sheet")
