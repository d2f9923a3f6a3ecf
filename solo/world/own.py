"""What the player has brought to the world. Its texts are values, and never templates."""

from solo.world.entities import Age, Pronouns
from solo.world.model import Model

# The tag of a person or place that is the player's own.
OWN = "own"
# The tag of someone whom the GM never casts in a romance: they may well be family.
PLATONIC = "platonic"
VILLAIN = "villain"


class Sketch(Model):
    """A person, place or villain, as the player described it."""

    name: str
    role: str = ""
    look: str = ""
    want: str = ""
    fear: str = ""
    pronouns: Pronouns | None = None
    # None is the PCs' own age band.
    age: Age | None = None
    regard: int = 0
    # The supporting roles that they could take.
    fills: list[str] = []


class OwnWorld(Model):
    # Answers from set-up, which wait here until there is a setting to put them in.
    people: list[Sketch] = []
    places: list[Sketch] = []
    villain: Sketch | None = None
    # The ids of villains who are waiting for an episode, and how often each has acted.
    menaces: dict[str, int] = {}
