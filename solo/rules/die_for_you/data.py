"""The shapes of this game's own files in `rules/die-for-you/`."""

from solo.content.scenario import PersonSpec
from solo.turn.context import Turn
from solo.world.actions import Action, Conditions, Effects, Prose, Words
from solo.world.entities import Manner
from solo.world.model import Frozen


class Skill(Frozen):
    name: str
    # Words that show, in a line, that it applies.
    cues: Words


class Monster(Frozen):
    power: str
    # The action tags that the power serves.
    skills: Words
    cues: Words
    aliases: Words = []


class Concept(Frozen):
    role: str
    look: str
    manner: Manner
    feels: int
    skills: Words
    monster: str = ""
    fear: str
    secret: str


class Characters(Frozen):
    skills: dict[str, Skill]
    monsters: dict[str, Monster]
    concepts: dict[str, Concept]
    fears: list[str]
    secrets: list[str]
    ties: list[str]


class Want(Frozen):
    text: str
    # The role of whoever fills its blank: for the lead, and for a companion if that differs.
    about: str = ""
    companion_about: str = ""
    tie: str = ""
    # Two PCs cannot both have it.
    exclusive: bool = False
    cues: Words = []
    tags: Words = []
    # A companion's epilogue: the wordings for no steps towards it, for one, and for more.
    answers: list[list[str]]


class Incident(Frozen):
    """A row of the Event table. `needs` is who must be found or made for it, as the role `who`."""

    name: str
    needs: str = ""
    do: Effects
    tags: Words = []


class Tables(Frozen):
    settings: list[str]
    wants: dict[str, Want]
    locations: list[str]
    events: dict[str, Incident]
    strangers: list[PersonSpec]
    stakes: dict[str, list[str]]
    cues: dict[str, Words]


class Aside(Frozen):
    """A small drama between PCs. The companion in it has the role `pc`."""

    when: Conditions = []
    opening: Prose = ""
    action: Action


class Price(Frozen):
    """A cost that one side of a conflict, the `namer`, can put on the other, the `payer`."""

    label: str
    when: Conditions = []
    text: str
    do: Effects


class Dramas(Frozen):
    rescues: dict[str, Aside]
    errands: dict[str, Aside]
    quarrels: dict[str, Aside]
    confrontations: dict[str, Aside]
    returns: dict[str, Aside]
    prices: list[Price]


def characters(turn: Turn) -> Characters:
    return turn.content.rules_file("characters", Characters)


def tables(turn: Turn) -> Tables:
    return turn.content.rules_file("tables", Tables)


def dramas(turn: Turn) -> Dramas:
    return turn.content.rules_file("dramas", Dramas)


def obstacles(turn: Turn) -> dict[str, list[str]]:
    return turn.content.rules_file("obstacles", dict[str, list[str]])
