"""What the rules keep: sheets, Strings, Conditions, harm and the roll in hand."""

from typing import Any, Literal

from solo.world.model import Ledger, Model
from solo.world.state import World

STATS = ("hot", "cold", "volatile", "dark")
# The moves that may be about someone, but are not made against them.
INWARD = ("gaze", "hold-steady")
MOST_STAT = 3
DEADLY_HARM = 4
ADVANCE_COST = 5

Span = Literal["scene", "session"]


class Hold(Model):
    """One person's Strings on another, and the reasons for the latest few."""

    count: int = 0
    reasons: list[str] = []


class Forward(Model):
    reason: str
    # The person or place that it is tied to, if any.
    subject: str = ""
    this_scene: bool = False


class Sheet(Model):
    skin: str
    origin: str = ""
    stats: dict[str, int] = {}
    moves: list[str] = []
    highlights: list[str] = []
    forwards: list[Forward] = []
    xp: int = 0
    # Advances bought this season, and the ids of those that can be bought only once.
    advances: int = 0
    bought: list[str] = []
    season_advance: bool = False
    # The scene in which they became their Darkest Self.
    darkest_since: int | None = None


class Bar(Model):
    """`who` must hold steady before making `move` (any, if empty) against `target` (anyone, if empty)."""

    who: str
    by: str
    move: str = ""
    target: str = ""
    this_scene: bool = False


class Echo(Model):
    """An answer to a homeroom question that has yet to come back."""

    question: str
    pc: str
    who: str
    thread: str
    asked: int


class Part(Model):
    """One term of a roll's bonus."""

    key: str
    label: str
    amount: int = 1
    on: bool = True


class Roll(Model):
    """`nerve` is a Hold Steady that bars the way to another roll; `scheme`, a companion's own move."""

    actor: str
    move: str
    target: str = ""
    kind: Literal["attempt", "nerve", "scheme"] = "attempt"
    # The bonuses that the player has claimed or dropped.
    rulings: dict[str, bool] = {}
    parts: list[Part] = []
    dice: list[int] = []
    # For a `nerve` roll: what calls for it, and the roll that waits on it.
    barring: Bar | None = None
    barred: "Roll | None" = None

    @property
    def barred_by(self) -> str:
        return self.barring.by if self.barring else ""


class Hearts(Ledger):
    sheets: dict[str, Sheet] = {}
    strings: dict[str, dict[str, Hold]] = {}
    conditions: dict[str, list[str]] = {}
    harm: dict[str, int] = {}
    gangs: dict[str, str] = {}
    bars: list[Bar] = []
    # NPCs who are `faltering`, `guarded` or `poised`, until it next matters.
    stances: dict[str, list[str]] = {}
    # What has been used up, by span and then by person.
    used: dict[str, dict[str, list[str]]] = {}
    roll: Roll | None = None

    seating: list[str] = []
    asked: list[str] = []
    echoes: list[Echo] = []
    # While set, the program answers for the player.
    hurried: bool = False

    session: int = 0
    season: int = 1
    # The session in which Season Advances were unlocked.
    unlocked_in: int | None = None

    def held(self, holder: str, on: str) -> int:
        hold = self.strings.get(holder, {}).get(on)
        return hold.count if hold else 0

    def holders(self, on: str) -> list[str]:
        return [holder for holder, holds in self.strings.items() if on in holds]

    def conditions_of(self, who: str) -> list[str]:
        return self.conditions.get(who, [])

    def is_darkest(self, who: str) -> bool:
        return who in self.sheets and self.sheets[who].darkest_since is not None

    def has_used(self, who: str, key: str, span: Span = "scene") -> bool:
        return key in self.used.get(span, {}).get(who, [])

    def use(self, who: str, key: str, span: Span = "scene") -> bool:
        """Uses up something that comes once a scene or session. False if it was already gone."""
        if self.has_used(who, key, span):
            return False
        self.used.setdefault(span, {}).setdefault(who, []).append(key)
        return True

    def is_in(self, who: str, stance: str) -> bool:
        return who in self.stances.get(stance, [])

    def enter(self, who: str, stance: str) -> None:
        self.stances[stance] = list(dict.fromkeys([*self.stances.get(stance, []), who]))

    def drop(self, who: str, stance: str) -> bool:
        """Ends a stance. False if they were not in it."""
        if was_in := self.is_in(who, stance):
            self.stances[stance].remove(who)
        return was_in

    def slots(self, person_id: str) -> dict[str, str]:
        latest = self.conditions_of(person_id)[-1:]
        return {"condition": "".join(latest), "gang": self.gangs.get(person_id, "")}

    def forget(self, person_id: str) -> None:
        kept_by_person: list[dict[str, Any]] = [
            self.sheets,
            self.strings,
            self.conditions,
            self.harm,
            self.gangs,
        ]
        for kept in (*kept_by_person, *self.strings.values(), *self.used.values()):
            kept.pop(person_id, None)
        for stance in self.stances:
            self.drop(person_id, stance)
        for sheet in self.sheets.values():
            sheet.forwards = [each for each in sheet.forwards if each.subject != person_id]
        self.bars = [bar for bar in self.bars if person_id not in (bar.who, bar.by, bar.target)]
        self.echoes = [echo for echo in self.echoes if person_id not in (echo.pc, echo.who)]
        self.seating = ["" if seat == person_id else seat for seat in self.seating]


def hearts(world: World) -> Hearts:
    if not isinstance(world.rules, Hearts):
        raise TypeError("This is not a game of Monsterhearts")
    return world.rules


def roll_in_hand(world: World) -> Roll:
    if (roll := hearts(world).roll) is None:
        raise LookupError("No roll is in hand")
    return roll
