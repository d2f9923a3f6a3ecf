"""What a character can try, and what can fall due. The state keeps copies, so a save outlives its content."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator

from solo.world.model import Frozen, Model

Goal = Literal["learn", "get", "sway", "harm", "protect", "reach", "escape", "mend"]
NO_ROLL = "none"
# Whichever of the game's rolls suits the action's goal.
ANY_ROLL = "any"
OTHERWISE = "else"


def _as_list(value: object) -> object:
    return [part.strip() for part in value.split(",") if part.strip()] if isinstance(value, str) else value


def _as_lines(value: object) -> object:
    """YAML reads `fact lie: some text` as a mapping. Turn it back into the line that was meant."""
    lines: list[object] = []
    for item in value if isinstance(value, list) else [value]:
        lines += [f"{head}: {text}" for head, text in item.items()] if isinstance(item, dict) else [item]
    return lines


def one_or_more(value: object) -> list[object]:
    """A list of one may be written without its brackets."""
    return value if isinstance(value, list) else [value]


def _ends_with_else(prose: str | dict[str, str]) -> str | dict[str, str]:
    if isinstance(prose, dict) and list(prose)[-1:] != [OTHERWISE]:
        raise ValueError(f"the last choice of text must be '{OTHERWISE}'")
    return prose


Words = Annotated[list[str], BeforeValidator(_as_list)]
Conditions = Words
Effects = Annotated[list[str], BeforeValidator(_as_lines)]
# A template, or a mapping of conditions to templates.
Prose = Annotated[str | dict[str, str], AfterValidator(_ends_with_else)]
# Roles, and the ids of the people, places and things that fill them.
Cast = dict[str, str]


class Castable(Frozen):
    """Content that is chosen by its conditions and filled from the real people, places and things."""

    when: Conditions = []
    cast: dict[str, Conditions] = {}
    favour: Conditions = []
    weight: float = 1
    tags: Words = []


class Action(Castable):
    label: Prose
    like: Words = []
    goal: Goal = "learn"
    target: str = ""
    roll: str = NO_ROLL
    prepared: dict[str, str] = {}
    stake: str = ""
    success: Prose = ""
    do: Effects = []
    failure: Prose = ""
    fail: Effects = []
    settles: bool = False
    # For any of the GM's tables, the rows that answer this very action.
    after: dict[str, Annotated[list["Sequel"], BeforeValidator(one_or_more)]] = {}


class Due(Frozen):
    """A warning, promise or price, as written."""

    title: Prose
    move: str = ""
    text: Prose
    do: Effects = []
    avert: Action | None = None
    tags: Words = []


class Row(Castable):
    """One of the GM's answers."""

    id: str
    move: str
    why: str = ""
    text: Annotated[list[Prose], BeforeValidator(one_or_more)]
    do: Effects = []
    debt: Due | None = None


class Sequel(Row):
    """A row written to follow one action, which gives it its id."""

    id: str = ""


class Outcome(Frozen):
    """What an attempt that nobody wrote does, for one goal and kind of target."""

    do: Effects = []
    fail: Effects = []


class Attempt(Model):
    """What someone is trying to do. Without an `action`, the phrases and effects for its goal settle it."""

    actor: str
    label: str
    goal: Goal = "learn"
    move: str = NO_ROLL
    target: str = ""
    topic: str = ""
    # What sort of thing a typed line does, from verbs.yaml: finer than its goal.
    deed: str = ""
    # The typed line that a written action was taken for.
    line: str = ""
    stake: str = ""
    tags: list[str] = []
    # Why the actor is well prepared, if they are.
    prepared: str = ""
    typed: bool = False
    # The player chose it freely, and so may drop it before the dice.
    voluntary: bool = False
    # The player has had their say over its move.
    reconsidered: bool = False
    action_id: str = ""
    action: Action | None = None
    cast: Cast = {}
    # The id of the debt that success would avert, or of the snag that it would clear.
    averts: str = ""
    succeeded: bool | None = None
