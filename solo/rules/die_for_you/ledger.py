"""What the rules keep: the sheets, the dice being gathered, and what has happened in this scene."""

from typing import Literal

from solo.world.model import Ledger, Model
from solo.world.state import World

TRAIT_TOTAL = 6
FEELS_RATINGS = (2, 3, 4)
MOST_COMPANIONS = 3

Risk = Literal["", "harm", "life"]
SACRIFICE_DICE: dict[Risk, int] = {"": 0, "harm": 2, "life": 3}


class Sheet(Model):
    concept: str = ""
    skills: list[str] = []
    # The kind of monster, if any.
    monster: str = ""
    feels: int = 3
    # A row of the Want table, or `own`; the person whom it is about; and the successes in its pursuit.
    want_kind: str = ""
    want_about: str = ""
    want_steps: int = 0
    trusts: list[str] = []
    # Changes of Trust that wait for the end of a scene.
    leanings: dict[str, bool] = {}
    applause: int = 0
    scars: list[str] = []
    # The scene in which they died, until someone has tried to bring them back.
    fell_in: int | None = None
    # How often they have taken the stage unasked in this session.
    asides: int = 0

    def trait(self, name: str) -> int:
        weird = TRAIT_TOTAL - self.feels
        return {"feels": self.feels, "weird": weird, "real-life": min(self.feels, weird)}[name]


class Pool(Model):
    """One PC's dice for one roll. Nothing in it is spent until they are thrown."""

    who: str
    against: str = ""
    # Why they are well prepared, and the id of the edge that this uses up.
    prepared: str = ""
    edge: str = ""
    # The companion who has offered that die unasked.
    backer: str = ""
    # The id of the snag that has cancelled their preparation, and is cleared by doing so.
    snag: str = ""
    skill: str = ""
    want: bool = False
    helping: str = ""
    using: str = ""
    applause: int = 0
    risk: Risk = ""
    stake: str = ""
    risked_for: str = ""

    @property
    def size(self) -> int:
        single = (self.prepared, self.skill, self.want, self.helping, self.using)
        return 1 + sum(map(bool, single)) + self.applause + SACRIFICE_DICE[self.risk]

    def but(self, **changes: object) -> "Pool":
        return self.model_copy(update=changes)


class Cause(Model):
    """A reason for `who` to think again, when the scene ends, about trusting `other`."""

    who: str
    other: str
    trust: bool
    reason: str


class SceneNotes(Model):
    used_trust: list[str] = []
    applauded: list[str] = []
    asked: list[str] = []
    refused: list[str] = []
    causes: list[Cause] = []
    had_aside: bool = False
    had_conflict: bool = False
    # The lead's Want has just gone badly enough to think again about it.
    disheartened: bool = False
    # A companion who has just done something worth applause.
    shone: str = ""


class DieForYouLedger(Ledger):
    sheets: dict[str, Sheet] = {}
    pools: dict[str, Pool] = {}
    scene: SceneNotes = SceneNotes()
    # The player has left the rest of character creation to the program.
    hurried: bool = False

    def trusts(self, who: str, other: str) -> bool:
        return who in self.sheets and other in self.sheets[who].trusts

    def slots(self, person_id: str) -> dict[str, str]:
        sheet = self.sheets.get(person_id, Sheet())
        return {"scar": sheet.scars[-1] if sheet.scars else "", "monster": sheet.monster}

    def forget(self, person_id: str) -> None:
        self.sheets.pop(person_id, None)
        for sheet in self.sheets.values():
            sheet.trusts = [each for each in sheet.trusts if each != person_id]
            sheet.leanings.pop(person_id, None)
            if sheet.want_about == person_id:
                sheet.want_about = ""


def ledger_of(world: World) -> DieForYouLedger:
    assert isinstance(world.rules, DieForYouLedger)
    return world.rules


def sheet_of(world: World, who: str) -> Sheet:
    return ledger_of(world).sheets[who]


def fellows(world: World, who: str) -> list[str]:
    """The other PCs in the scene."""
    return [pc for pc in world.party if pc != who and pc in world.scene.present]
