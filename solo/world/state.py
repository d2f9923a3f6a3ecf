"""The whole state of a game."""

from typing import Literal

from pydantic import SerializeAsAny

from solo.dice.stream import Stream
from solo.support.text import slug
from solo.world.actions import Attempt, Cast
from solo.world.decisions import GM, Decision, Task
from solo.world.entities import Entity, Person, Place, Thing
from solo.world.friends import Friend
from solo.world.model import Ledger, Model
from solo.world.own import OwnWorld
from solo.world.practice import Earlier, Practice
from solo.world.story import Asset, Debt, Episode, Fact, Scene, Thread

Length = Literal["short", "standard", "campaign"]
Narration = Literal["full", "terse", "journal"]


class Setup(Model):
    """How this game is played."""

    system: str
    seed: int
    quick: bool = False
    length: Length = "standard"
    dice: Literal["auto", "manual"] = "auto"
    narration: Narration = "full"
    # None leaves it to character creation, or to the default.
    companions: int | None = None
    # The characters of the user's friends. If there are any, they are the whole party.
    party: list[Friend] = []
    # The game's own optional rules, such as `gentle`.
    variants: list[str] = []
    # Whether the user holds a PC's seat or the GM's.
    seat: Literal["player", "gm"] = "player"
    # For the GM's seat: the drill, if it is one, and what earlier practice has shown.
    drill: str = ""
    earlier: Earlier = Earlier()
    # Menaces and openings of recent games.
    avoid: list[str] = []
    # Factors for the weights of rows, by a row's id or its GM move. 0 mutes it.
    weights: dict[str, float] = {}
    # The id of the imported table for `names`, `places` or `complications`.
    draws: dict[str, str] = {}
    # For a scenario that is not ours: a slot that nothing fills gets a stand-in, and play goes on.
    lenient: bool = False


class World(Model):
    setup: Setup
    phase: str = "setup"
    # Three streams, so that adding a phrase changes nobody's rolls.
    dice: Stream
    director: Stream
    wording: Stream
    stack: list[Task | Decision] = []
    rules: SerializeAsAny[Ledger]

    setting: str = ""
    words: dict[str, str] = {}
    lead: str = ""
    party: list[str] = []
    people: dict[str, Person] = {}
    places: dict[str, Place] = {}
    things: dict[str, Thing] = {}
    roles: Cast = {}
    # Which of the setting's candidates has each supporting role.
    casting: dict[str, int] = {}
    own: OwnWorld = OwnWorld()

    facts: dict[str, Fact] = {}
    threads: dict[str, Thread] = {}
    debts: list[Debt] = []
    assets: list[Asset] = []
    episode: Episode = Episode()
    scene: Scene = Scene()
    attempt: Attempt | None = None
    practice: Practice | None = None

    serial: int = 0
    # How often each row, phrase or action has come up, by its source.
    used: dict[str, int] = {}
    recent_moves: list[str] = []
    taught: list[str] = []
    why: list[str] = []
    # The move that the player chose for a line that was read otherwise.
    corrections: dict[str, str] = {}

    @property
    def you(self) -> Person:
        return self.people[self.lead]

    @property
    def user_seat(self) -> str:
        return GM if self.setup.seat == "gm" else self.lead

    @property
    def pending(self) -> Decision | None:
        return self.stack[-1] if self.stack and isinstance(self.stack[-1], Decision) else None

    @property
    def goes_on(self) -> bool:
        """Whether another episode is to follow this one."""
        return self.setup.length == "campaign" and not self.episode.last

    def entities(self) -> list[Entity]:
        return [*self.people.values(), *self.places.values(), *self.things.values()]

    def entity(self, entity_id: str) -> Entity | None:
        return self.people.get(entity_id) or self.places.get(entity_id) or self.things.get(entity_id)

    def aside_stream(self, purpose: str) -> Stream:
        """Numbers for a choice that is only looked at. Drawing them changes nothing."""
        return Stream(f"{self.director.key}:{self.director.position}:{purpose}")

    def fresh_id(self, name: str) -> str:
        """Numbered, so that an id is never used twice, even after its owner has been retired."""
        self.serial += 1
        return f"{slug(name)[:24]}-{self.serial}"

    def mark_used(self, source: str) -> None:
        self.used[source] = self.used.get(source, 0) + 1

    def unfound_clues(self) -> list[str]:
        return [key for key, fact in self.facts.items() if fact.kind == "clue" and not self.knows(key)]

    def open_questions(self) -> list[str]:
        return [thread.question for thread in self.threads.values() if thread.status == "open"]

    def companions(self) -> list[Person]:
        return [self.people[pc] for pc in self.party if pc != self.lead]

    def others_present(self) -> list[Person]:
        return [self.people[one] for one in self.scene.present if one != self.lead]

    def carried(self) -> list[Thing]:
        return [thing for thing in self.things.values() if thing.at in self.party]

    def knows(self, fact_id: str) -> bool:
        return fact_id in self.facts and self.lead in self.facts[fact_id].known_by

    def known_facts(self, *kinds: str) -> list[Fact]:
        return [fact for fact in self.facts.values() if fact.kind in kinds and self.lead in fact.known_by]

    def assets_of(self, kind: str) -> list[Asset]:
        return [asset for asset in self.assets if asset.kind == kind]

    def filling(self, role: str, cast: Cast) -> str:
        """The id of whoever or whatever has a role, or an empty string."""
        target = self.attempt.target if self.attempt else ""
        standing = {
            "you": self.lead,
            "friend": self.scene.friend,
            "here": self.scene.place,
            "actor": self.attempt.actor if self.attempt else self.lead,
            "target": target if target in self.people else "",
            "item": target if target in self.things else "",
        }
        found = cast.get(role) or standing.get(role) or self.scene.cast.get(role) or self.roles.get(role, "")
        return found if self.entity(found) else ""
