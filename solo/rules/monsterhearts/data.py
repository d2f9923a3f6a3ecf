"""The shapes of the files in `rules/monsterhearts/`."""

from typing import Literal

from solo.content.library import Content
from solo.content.scenario import PersonSpec
from solo.rules.monsterhearts.ledger import Span, hearts
from solo.turn.context import Turn
from solo.world.actions import Action, Castable, Conditions, Effects, Prose, Words
from solo.world.model import Frozen

# What sets a skin move off. The first five are read while a roll or a blow is worked out.
Trigger = Literal[
    "bonus", "stat", "reroll", "armour", "strike", "action", "hit", "success", "miss",
    "harmed", "labelled", "strung", "pulled", "confided",
]  # fmt: skip


class SkinMove(Frozen):
    """In its conditions and effects, `me` has the move and `other` is whoever else is involved."""

    name: str
    text: str
    trigger: Trigger
    # The basic moves that it is limited to.
    moves: Words = []
    when: Conditions = []
    once: Span | None = None
    amount: int = 1
    stat: str = ""
    # A bonus with these is earned by describing the power, or by claiming it.
    like: Words = []
    do: Effects = []
    action: Action | None = None


class Darkest(Frozen):
    text: str
    begins: Prose
    ends: Prose
    # The basic move that comes easier.
    favours: str
    deeds: list[Action]
    way_out: SkinMove
    # An action that would meet the way out.
    escape: Action


class Origin(Frozen):
    text: str
    secret: str


class Bond(Frozen):
    """A classmate from the past, and the Strings that run each way."""

    question: str
    do: Effects


class Skin(Frozen):
    name: str
    blurb: str
    stats: dict[str, int]
    looks: list[str]
    origins: list[Origin]
    wants: list[str]
    fears: list[str]
    # The first is the skin's own, which everyone who wears it has.
    moves: dict[str, SkinMove]
    confidence: SkinMove
    darkest: Darkest
    gang: str
    backstory: Bond
    # The Strings between this PC and another.
    friendship: Effects


class Question(Frozen):
    """Asked in homeroom. `other` is the classmate who is named in the answer."""

    asks: str
    do: Effects
    thread: str
    unanswered: str
    returns: str
    then: Effects
    answered: str
    tags: Words = []


class Homeroom(Frozen):
    classmates: list[PersonSpec]
    questions: dict[str, Question]


class Demand(Castable):
    """What `me` offers `other` experience to do."""

    label: str
    asks: str
    done: str
    do: Effects


class Play(Frozen):
    stats: dict[str, str]
    # Conditions to give, by who gives them and how.
    labels: dict[str, list[str]]
    # Words in a typed line that the rules look for.
    cues: dict[str, list[str]]


class Deeds(Frozen):
    rest: list[Action]
    shed: list[Action]
    confide: list[Action]


def skin_ids(content: Content) -> list[str]:
    return sorted(path.stem for path in (content.root / "rules" / content.system / "skins").glob("*.yaml"))


def skins_in(content: Content) -> dict[str, Skin]:
    return {key: content.rules_file(f"skins/{key}", Skin) for key in skin_ids(content)}


def skins(turn: Turn) -> dict[str, Skin]:
    return skins_in(turn.content)


def skin_named(turn: Turn, skin_id: str) -> Skin:
    return turn.content.rules_file(f"skins/{skin_id}", Skin)


def skin_of(turn: Turn, who: str) -> Skin:
    return skin_named(turn, hearts(turn.world).sheets[who].skin)


def season_moves(turn: Turn) -> dict[str, SkinMove]:
    return turn.content.rules_file("season-moves", dict[str, SkinMove])


def skin_move(turn: Turn, move_id: str) -> SkinMove:
    """Ids are `SKIN/MOVE`, or `season/MOVE`."""
    owner, _, name = move_id.partition("/")
    return (season_moves(turn) if owner == "season" else skin_named(turn, owner).moves)[name]


def play(turn: Turn) -> Play:
    return turn.content.rules_file("play", Play)


def deeds(turn: Turn) -> Deeds:
    return turn.content.rules_file("deeds", Deeds)


def homeroom(turn: Turn) -> Homeroom:
    return turn.content.rules_file("homeroom", Homeroom)


def demands(turn: Turn, kind: str) -> dict[str, Demand]:
    """Those made `of-you`, or `by-you` of a companion."""
    return turn.content.rules_file("demands", dict[str, dict[str, Demand]])[kind]
