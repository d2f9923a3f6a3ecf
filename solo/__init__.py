"""Solo, a game master for the terminal. The names here are the public API: see docs/python-api.md."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from solo.session.reply import Prompt, Reply
    from solo.session.session import Session
    from solo.support.errors import SoloError
    from solo.world.events import Event

__all__ = ["Event", "Prompt", "Reply", "Session", "SoloError"]

_HOMES = {
    "Event": "solo.world.events",
    "Prompt": "solo.session.reply",
    "Reply": "solo.session.reply",
    "Session": "solo.session.session",
    "SoloError": "solo.support.errors",
}


def __getattr__(name: str) -> Any:
    """Imported when first used, so that `solo roll` does not wait for the engine."""
    if name not in _HOMES:
        raise AttributeError(f"module 'solo' has no attribute '{name}'")
    return getattr(import_module(_HOMES[name]), name)
