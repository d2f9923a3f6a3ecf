"""A character of one of the user's real friends."""

from solo.world.entities import Pronouns
from solo.world.model import Model

MOST_FRIENDS = 5


class Friend(Model):
    """Whatever is empty is made up when the party is created."""

    name: str = ""
    player: str = ""
    pronouns: Pronouns | None = None
    # A concept, skin or calling.
    concept: str = ""
    stats: dict[str, int] = {}
    want: str = ""
