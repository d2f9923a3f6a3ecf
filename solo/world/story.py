"""Facts, threads, debts and scenes: the story so far, as data."""

from typing import Literal

from solo.world.actions import Cast, Due
from solo.world.model import Model

Mood = Literal["quiet", "tense", "danger"]
SceneKind = Literal["opening", "hook", "lead", "personal", "open", "finale"]
Grade = Literal["good", "mixed", "bad"]

CLOCK_SIZE = 8
MENACE_THREAD = "menace"


class Fact(Model):
    kind: Literal["clue", "revelation", "fact", "flag", "answer"]
    text: str = ""
    known_by: list[str] = []
    about: list[str] = []
    # For a clue, the revelation that it points to. For a revelation or an answer, its question.
    reveals: str = ""
    question: str = ""
    # What the oracle said to an answer's question.
    yes: bool = False
    scene: int = 0
    # Outlives its episode, as the player's own facts do.
    lasting: bool = False


class Thread(Model):
    question: str
    status: Literal["unopened", "open", "closed"] = "open"
    answer: str = ""
    # The player added it, so the oracle answers it.
    own: bool = False


class Debt(Model):
    id: str
    title: str
    due: Due
    cast: Cast
    # The people, places and things that it cannot fall due without.
    needs: list[str] = []
    made: int
    contested: bool = False


class Asset(Model):
    """An edge can be used once for a bonus. A snag hinders until it is dealt with."""

    id: str
    kind: Literal["edge", "snag"]
    text: str
    scene: int


class Scene(Model):
    number: int = 0
    id: str = ""
    kind: SceneKind = "open"
    title: str = ""
    question: str = ""
    place: str = ""
    mood: Mood = "quiet"
    cast: Cast = {}
    present: list[str] = []
    # Those whom the scene's own actions need.
    needed: list[str] = []
    # Everyone who has been in it, even if they have left.
    seen: list[str] = []
    friend: str = ""
    features: dict[str, str] = {}
    beats: int = 0
    idle_lines: int = 0
    tension: int = 0
    stage: int = 0
    stages: int = 0
    stages_told: int = 0
    taken: list[str] = []
    pressed: bool = False
    # The rules have told what came after it, so nothing more is added for colour.
    followed_up: bool = False
    settled: bool = False
    ending: bool = False
    closed: bool = False


class Episode(Model):
    """One story, from an opening to an epilogue. A one-shot has one."""

    number: int = 1
    truth: str = ""
    menace: str = ""
    quiet: bool = False
    clock: int = 0
    steps_told: int = 0
    scenes: int = 0
    played: list[str] = []
    # Each action taken, and whether it succeeded.
    tried: dict[str, bool] = {}
    wins: int = 0
    # People whom only the story's own text may speak for, and the scene from which that holds.
    reserved: dict[str, int] = {}
    # Set by /finale: the finale comes at once, and a campaign ends with this episode.
    hurried: bool = False
    last: bool = False
    # The lead who began it, if they are gone. Their personal affairs go with them.
    lost_lead: str = ""
    ending: str = ""
    grade: Grade | None = None
    swept: bool = False
    loose_end: str = ""
    # A line for each scene, for recaps.
    summary: list[str] = []
