"""What the rules keep: a sheet for each Wanderer."""

from solo.world.model import Ledger, Model
from solo.world.state import World

APPROACHES = ("ardour", "cunning", "empathy", "passion", "will")
STAT_SPREAD = (3, 2, 2, 1, 1)
KINDS = ("physical", "mental")
SKILLS_EACH = 3
SKILL_USES = 3
CONDITION_LIMIT = 4


class Quirk(Model):
    name: str
    # Its entry in quirks.yaml. Empty for one that the player made up.
    id: str = ""
    played: bool = False


class Sheet(Model):
    stats: dict[str, int]
    pools: dict[str, int]
    # Each Skill, and the uses that it has left.
    skills: dict[str, int]
    # `strong` and `weak`.
    quirks: dict[str, Quirk]
    conditions: dict[str, list[str]] = {kind: [] for kind in KINDS}
    limits: dict[str, int] = dict.fromkeys(KINDS, CONDITION_LIMIT)
    # Why they took to the road: an entry in creation.yaml, which also says what they admire and mind.
    reason: str = ""
    # Whom they have fallen out with, and will not help.
    cross_with: str = ""

    def room(self, kind: str) -> int:
        """How many more Conditions of a kind they can bear."""
        return self.limits[kind] - len(self.conditions[kind])

    def worst_kind(self) -> str:
        """The kind of Condition that is nearest its limit, or nothing if they have none."""
        return min((kind for kind in KINDS if self.conditions[kind]), key=self.room, default="")

    def spent_skills(self) -> list[str]:
        """The most used first."""
        spent = [skill for skill, uses in self.skills.items() if uses < SKILL_USES]
        return sorted(spent, key=self.skills.__getitem__)


class Wanderers(Ledger):
    sheets: dict[str, Sheet] = {}
    # The Approach that each snag stands in the way of, by the snag's id.
    snags: dict[str, str] = {}
    # Marks for what may happen only once in a scene, or in a session.
    this_scene: list[str] = []
    this_session: list[str] = []
    # For the closing reflection: how often the player took each Approach, and its latest success.
    approaches: dict[str, int] = {}
    deeds: dict[str, str] = {}
    # The player has asked for the rest of character creation to be chosen.
    unasked: bool = False
    # The player has once declined to pay an Opportunity away, and is not stopped for that again.
    keeps_opportunities: bool = False

    def slots(self, person_id: str) -> dict[str, str]:
        sheet = self.sheets.get(person_id)
        kind = sheet.worst_kind() if sheet else ""
        return {"condition": sheet.conditions[kind][-1].lower() if sheet and kind else ""}

    def forget(self, person_id: str) -> None:
        self.sheets.pop(person_id, None)


def ledger_of(world: World) -> Wanderers:
    if not isinstance(world.rules, Wanderers):
        raise TypeError("This is not a game of EuLabRPG")
    return world.rules


def sheet_of(world: World, who: str) -> Sheet:
    return ledger_of(world).sheets[who]


def is_wanderer(world: World, who: str) -> bool:
    return who in world.party and who in ledger_of(world).sheets


def wanderers_here(world: World) -> list[str]:
    """The lead, then the companions in the scene."""
    here = [world.lead, *(each.id for each in world.others_present())]
    return [who for who in here if is_wanderer(world, who)]


def is_gentle(world: World) -> bool:
    return "gentle" in world.setup.variants
