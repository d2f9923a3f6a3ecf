"""Shows that the language model is being waited for. Any key stops the wait."""

import threading
import time

from prompt_toolkit import Application
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, Layout, Window

_FRAMES = "|/-\\"
_FRAME_SECONDS = 0.12


def spin(label: str, done: threading.Event, seconds: float) -> bool:
    """False if a key was pressed first."""
    started, keys = time.monotonic(), KeyBindings()

    @keys.add(Keys.Any)
    @keys.add("enter")
    @keys.add("c-c")
    def skip(event: KeyPressEvent) -> None:
        if not event.app.is_done:
            event.app.exit(result=False)

    def frame() -> str:
        return f"{_FRAMES[int((time.monotonic() - started) / _FRAME_SECONDS) % len(_FRAMES)]} {label}"

    def stop_when_ready(app: Application[bool]) -> None:
        if app.is_running and not app.is_done and (done.is_set() or time.monotonic() - started > seconds):
            app.exit(result=True)

    return Application[bool](
        Layout(Window(FormattedTextControl(frame, show_cursor=False), height=1)),
        key_bindings=keys,
        erase_when_done=True,
        refresh_interval=_FRAME_SECONDS,
        after_render=stop_when_ready,
    ).run()
