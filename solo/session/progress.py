"""Keeps the record of a practice when play stops."""

from solo.session.session import Session
from solo.storage.progress import keep, load_progress


def keep_progress(session: Session) -> str:
    """Gives the progress that the report could not show: a seeded practice is told of no earlier one."""
    setup, practice = session.world.setup, session.world.practice
    if not practice:
        return ""
    from solo.coach.report import progress_lines, record_of

    view = session.view()
    key = f"{setup.seed}:{setup.drill}:{session.save.path.stem if session.save.path else ''}"
    earlier = [record for other, record in load_progress(setup.system).records.items() if other != key]
    record = record_of(view) if practice.finished and practice.score.asked else None
    keep(setup.system, key, record, practice.missed, practice.mended)
    is_news = record and earlier and not setup.earlier.records
    return "\n".join(progress_lines(view, earlier)) if is_news else ""
