"""What the coach knows of running a game, from `rules/shared/coach*.yaml` and the game's own."""

from functools import cache
from typing import Literal

from solo.content.library import Content
from solo.content.validation import load
from solo.narration.narrator import wording_source
from solo.turn.context import Turn
from solo.world.actions import Action, Castable, Conditions, Effects, Words
from solo.world.model import Frozen
from solo.world.practice import Practice

TableKind = Literal["failure", "cost", "gift"]
TURNS_IN_A_SCENE = 3
QUESTIONS_IN_A_TURN = 3.8


class Rule(Frozen):
    text: str
    book: bool = False


class Fault(Frozen):
    verdict: Literal["wrong", "advice"] = "wrong"
    rule: str
    reason: str
    # What the report says of someone who makes it, and the drill that helps.
    habit: str
    drill: str = ""


class Habit(Frozen):
    """A kind of player."""

    about: str
    # How they look while they wait, and how they say what they do.
    waiting: list[str]
    declares: list[str]
    # How much they favour a roll over a safe action, and an action that settles the scene.
    daring: float = 1
    haste: float = 1
    claims_success: bool = False
    claims_roll: bool = False


class Reading(Frozen):
    """A move, Trait or Approach, as a GM must recognise it."""

    when_to_call: str
    # What a player adds, to make plain how they go about it.
    intents: list[str]
    # When it is a fair call for an action that was written for another.
    fair: Conditions | None = None


class Result(Frozen):
    says: list[str]
    rule: str


class Table(Frozen):
    kind: TableKind
    asks: str
    rule: str
    # The result that leads to it, in a drill; and a table whose rows would misread that result.
    result: str = ""
    opposite: str = ""
    drilled_when: Conditions = []


class Mistake(Castable):
    """A tempting move. Without a `move` and a `why`, it borrows those of a real row."""

    fault: str
    kinds: Words
    move: str = ""
    why: list[str] = []
    effect: list[str]
    # What is told and done, if it is one that stands once it has been made.
    text: str = ""
    do: Effects = []


class Answer(Frozen):
    label: str
    reason: str
    fault: str = ""


class Call(Frozen):
    """A choice that the rules put to the GM."""

    rule: str
    hint: str
    # Why an option is fair, if it does not say so itself.
    reason: str = ""
    mistakes: list[Answer] = []
    # The fault in taking an option that has no weight; and how often one session asks.
    miscount: str = ""
    most: int = 4


class Quiz(Castable):
    """A moment at the table that tests one rule or principle. Its first fair answer is the GM's own."""

    topic: str
    rule: str
    text: str
    answers: list[Answer]


class Drill(Frozen):
    title: str
    about: str
    # `ruling`, `result`, `timing`, `cost` or `narration`; or else a topic of quizzes.
    skill: str
    aliases: Words = []


class Craft(Frozen):
    rules: dict[str, Rule] = {}
    faults: dict[str, Fault] = {}
    skills: dict[str, str] = {}
    habits: dict[str, Habit] = {}
    readings: dict[str, Reading] = {}
    results: dict[str, Result] = {}
    tables: dict[str, Table] = {}
    # For each of the GM's moves, the principle that it serves.
    principles: dict[str, str] = {}
    mistakes: dict[str, Mistake] = {}
    calls: dict[str, Call] = {}
    quizzes: dict[str, Quiz] = {}
    pursuits: dict[str, Action] = {}
    drills: dict[str, Drill] = {}
    lines: dict[str, list[str]] = {}


@cache
def craft_of(content: Content) -> Craft:
    """A game's own entry replaces the shared one of the same name."""
    files = [load(path, Craft) for path in content.files("rules", "coach*.yaml")]
    merged = {
        field: {key: value for file in files for key, value in getattr(file, field).items()}
        for field in Craft.model_fields
    }
    return Craft.model_construct(None, **merged)


def craft(turn: Turn) -> Craft:
    return craft_of(turn.content)


def practice_of(turn: Turn) -> Practice:
    if turn.world.practice is None:
        raise LookupError("This game is not a practice")
    return turn.world.practice


def is_running_long(turn: Turn) -> bool:
    """If so, the coach asks fewer of its questions, to keep a session to about a quarter of an hour."""
    world = turn.world
    turns = TURNS_IN_A_SCENE * (world.episode.scenes - 1) + world.scene.beats + 1
    return not world.setup.drill and practice_of(turn).score.asked > QUESTIONS_IN_A_TURN * turns + 3


def one_of(turn: Turn, templates: list[str], /, **given: object) -> str:
    """One of the least used of these wordings."""
    used = turn.world.used
    keys = {template: wording_source("coach", template) for template in templates}
    fewest = min(used.get(key, 0) for key in keys.values())
    chosen = turn.world.wording.choice([each for each in templates if used.get(keys[each], 0) == fewest])
    used[keys[chosen]] = fewest + 1
    return turn.narrator.render(chosen, **given)


def line(turn: Turn, key: str, /, **given: object) -> str:
    return one_of(turn, craft(turn).lines[key], **given)
