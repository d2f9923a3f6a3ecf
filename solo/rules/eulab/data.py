"""The game's own content files, in `rules/eulab/`."""

from typing import Literal

from solo.content.scenario import PersonSpec
from solo.turn.context import Turn
from solo.world.actions import Action, Conditions, Words
from solo.world.model import Frozen

Kind = Literal["physical", "mental"]
Power = Literal["boost", "reroll", "shrug", "refresh", "heal", "limit", "edge", "unsnag", "soothe"]


class Skill(Frozen):
    name: str
    text: str
    power: Power
    # For a boost: what it adds, and the attempts that it suits.
    adds: int = 0
    when: Conditions = []
    # For healing and for raising a limit.
    kind: Kind = "physical"


class QuirkSpec(Frozen):
    name: str
    text: str


class Hurt(Frozen):
    """Conditions that suit some Approaches, when the attempt is of a certain sort."""

    kind: Kind
    names: Words
    # How closely it describes the attempt. The closest rows are drawn on first.
    fit: int
    approaches: Words = []
    when: Conditions = []
    tags: Words = []


class Calling(Frozen):
    role: str
    look: str
    best: str
    skills: Words


class Reaction(Frozen):
    when: Conditions
    text: str
    memory: str


class Reason(Frozen):
    """Why someone wanders. As a companion, it gives them something to admire and something to mind."""

    want: str
    question: str
    # The epilogue's answer, for each grade of ending.
    answers: dict[str, str]
    admires: Reaction
    minds: Reaction


class Creation(Frozen):
    callings: dict[str, Calling]
    reasons: dict[str, Reason]
    fears: list[str]
    secrets: list[str]
    homes: list[PersonSpec]
    # Each tie to the lead, and the sentence that tells it.
    bonds: dict[str, str]


class Venture(Frozen):
    """A Test that a companion, `mate`, takes unasked."""

    start: str
    # How it starts between two scenes, if it can. The action's `when` is not asked there.
    on_the_way: str = ""
    action: Action


def skills(turn: Turn) -> dict[str, Skill]:
    return turn.content.rules_file("skills", dict[str, Skill])


def quirks(turn: Turn) -> dict[str, dict[str, QuirkSpec]]:
    return turn.content.rules_file("quirks", dict[str, dict[str, QuirkSpec]])


def hurts(turn: Turn) -> list[Hurt]:
    return turn.content.rules_file("conditions", list[Hurt])


def tag_words(turn: Turn) -> dict[str, str]:
    return turn.content.rules_file("tags", dict[str, str])


def creation(turn: Turn) -> Creation:
    return turn.content.rules_file("creation", Creation)


def ventures(turn: Turn) -> dict[str, Venture]:
    return turn.content.rules_file("ventures", dict[str, Venture])


def errands(turn: Turn) -> dict[str, Action]:
    return turn.content.rules_file("errands", dict[str, Action])


def approach_name(turn: Turn, approach: str) -> str:
    return turn.content.game.moves[approach].name
