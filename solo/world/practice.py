"""What GM practice keeps: the players at the table, the question in hand, and the marks so far."""

from typing import Literal

from solo.world.decisions import Task
from solo.world.model import Model

Verdict = Literal["good", "wrong", "advice"]


class Player(Model):
    """The person who plays a PC."""

    name: str
    habit: str
    turns: int = 0
    # Turns that others have had since their last.
    waited: int = 0
    pursued_want: bool = False


class Choice(Model):
    """An answer, with what the coach will say of it."""

    label: str
    verdict: Verdict = "good"
    reason: str
    rule: str
    fault: str = ""
    # The PC whose player reacts to a fault, if not the one in the spotlight.
    speaker: str = ""
    then: list[Task] = []


class Question(Model):
    """It stands alone, with its setting and situation, so that a later drill can ask it again."""

    skill: str
    text: str
    choices: list[Choice]
    # The label of the choice that the program's own GM makes.
    own: str
    hint: str
    setting: str = ""
    situation: str = ""


class Score(Model):
    sound: int = 0
    asked: int = 0


class Record(Model):
    """One finished practice."""

    drill: str = ""
    score: Score
    faults: dict[str, int] = {}


class Earlier(Model):
    """What a practice is told, as it starts, of those before it."""

    records: list[Record] = []
    missed: list[Question] = []


class Practice(Model):
    # By the id of each one's PC.
    players: dict[str, Player] = {}
    question: Question | None = None
    scores: dict[str, Score] = {}
    faults: dict[str, int] = {}
    moves: list[str] = []
    # For each warning, promise or price: the PC on whom it falls, and what became of it.
    owed_by: dict[str, str] = {}
    set_ups: dict[str, Literal["open", "paid", "averted", "dropped"]] = {}
    # Questions that went wrong and have not been put right since, and the keys of those that went well.
    missed: list[Question] = []
    mended: list[str] = []
    # The scene's opening passage, and the one that a drill showed last.
    setting: str = ""
    setting_shown: str = ""
    # The scene in which a player last turned aside to pursue a want.
    detour_in: int = 0
    finished: bool = False

    @property
    def score(self) -> Score:
        scores = self.scores.values()
        return Score(sound=sum(each.sound for each in scores), asked=sum(each.asked for each in scores))


def key_of(question: Question) -> str:
    """The same however its choices are shuffled."""
    return f"{question.situation}|{question.text}"
