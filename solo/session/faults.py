"""A bug in a turn costs that turn, and nothing else."""

import traceback

from solo.support.paths import home
from solo.world.events import Event


def fault_event(error: Exception) -> Event:
    try:
        home().mkdir(parents=True, exist_ok=True)
        (home() / "last-fault.txt").write_text("".join(traceback.format_exception(error)), encoding="utf-8")
        details = " The details are in last-fault.txt, beside the settings."
    except OSError:
        details = ""
    text = f"Solo hit a fault ({type(error).__name__}), so that turn was rolled back. Play on.{details}"
    return Event("error", text, {"fault": True})
