"""The yes/no oracle, and twists for a story's threads. The wording is in oracle/answers.yaml."""

from dataclasses import dataclass
from functools import cache

from solo.dice.stream import Stream
from solo.support.errors import SoloError, UsageError
from solo.support.paths import content_root
from solo.support.text import decode, listed

# The chance of a yes, in a hundred.
ODDS = {"impossible": 5, "unlikely": 25, "even": 50, "likely": 75, "certain": 95}
# Of each answer's rolls, this share at the far end adds "and", and as many by the border add "but".
_QUALIFIED_SHARE = 5
_SECTIONS = ("yes", "yes-and", "yes-but", "no", "no-and", "no-but", "twists")

Wording = dict[str, list[str]]


@dataclass(frozen=True)
class Answer:
    yes: bool
    qualifier: str
    roll: int
    text: str

    @property
    def twist(self) -> bool:
        """Doubles on the d100 (11, 22 … 99) call for a twist."""
        return self.roll % 11 == 0


@cache
def load_wording() -> Wording:
    """Reads the bundled file, once."""
    import yaml

    path = content_root() / "oracle" / "answers.yaml"
    try:
        wording = yaml.load(decode(path.read_bytes()), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except yaml.YAMLError as error:
        raise SoloError(f"{path}: {error}. Mend that line.") from None
    for section in _SECTIONS:
        lines = wording.get(section) if isinstance(wording, dict) else None
        if not (isinstance(lines, list) and lines and all(isinstance(line, str) for line in lines)):
            raise SoloError(f"{path}: '{section}' must be a list of sentences. Mend it.")
    return {section: wording[section] for section in _SECTIONS}


def ask(odds: str, stream: Stream, wording: Wording) -> Answer:
    """Always draws two numbers, so that adding a phrase changes no later roll."""
    if odds not in ODDS:
        raise UsageError(f"'{odds}' is not one of the odds. Choose {listed(list(ODDS), 'or')}.")
    border, roll = ODDS[odds], stream.die(100)
    yes = roll <= border
    width, from_end = (border, roll) if yes else (100 - border, 101 - roll)
    share = width // _QUALIFIED_SHARE
    qualifier = "and" if from_end <= share else "but" if from_end > width - share else ""
    section = f"{'yes' if yes else 'no'}-{qualifier}".rstrip("-")
    return Answer(yes, qualifier, roll, stream.choice(wording[section]))


def twist(thread_title: str, stream: Stream, wording: Wording) -> str:
    """A sentence that turns an open thread. The title is quoted, so it may be a phrase or a question."""
    return stream.choice(wording["twists"]).replace("THREAD", f"“{thread_title.strip().rstrip('.')}”")
