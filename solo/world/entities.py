"""People, places and things."""

from typing import Literal

from solo.world.model import Model

Pronouns = Literal["she", "he", "they", "it"]
Age = Literal["child", "teen", "young-adult", "adult", "ageless"]
Manner = Literal["blunt", "nervous", "warm", "sly", "formal", "dreamy"]
Status = Literal["well", "missing", "dead", "gone"]

HUMAN_PRONOUNS: tuple[Pronouns, ...] = ("she", "he", "they")
# The words by which someone may state their pronouns.
PRONOUN_WORDS: dict[str, Pronouns] = {
    "she": "she", "her": "she", "he": "he", "him": "he", "they": "they", "them": "they", "it": "it",
}  # fmt: skip
# The fields that everyone in a story needs.
TRAITS = ("role", "look", "want", "fear")
MOST_REGARD = 3
ALLY_REGARD = 2


class Memory(Model):
    """`text` follows "remembers that", and its "you" is the PC named by `of`."""

    text: str
    feeling: int
    of: str
    scene: int


class Entity(Model):
    id: str
    name: str
    look: str = ""
    tags: list[str] = []
    # The player has seen or heard of it.
    known: bool = False
    # The story cannot do without it.
    essential: bool = False
    # Stays from one episode of a campaign to the next.
    regular: bool = False


class Person(Entity):
    full_name: str = ""
    pronouns: Pronouns = "they"
    age: Age = "adult"
    role: str = ""
    manner: Manner = "blunt"
    want: str = ""
    fear: str = ""
    secret: str = ""
    secret_known_by: list[str] = []
    pc: bool = False
    status: Status = "well"
    place: str = ""
    regard: int = 0
    memories: list[Memory] = []
    ties: dict[str, str] = {}
    pinned: bool = False
    last_seen: int = 0
    # The scene in which the prose last said who they are.
    introduced: int | None = None

    def memory(self, of: str, *, fond: bool) -> Memory | None:
        """The latest good, or bad, thing remembered of a PC."""
        fitting = [m for m in self.memories if m.of == of and m.feeling and (m.feeling > 0) == fond]
        return fitting[-1] if fitting else None


class Place(Entity):
    features: dict[str, str] = {}


class Thing(Entity):
    # The id of a place or a person; empty when it is lost or not yet in the story.
    at: str = ""
