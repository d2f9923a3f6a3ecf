"""A small game of EuLabRPG, played with dice that the test chooses."""

import pytest

from solo.content.library import bundled
from solo.content.scenario import Scenario
from solo.engine.beats import taking
from solo.engine.inputs import Act, Aside
from solo.rules.eulab.game import SYSTEM
from solo.session.session import Session
from solo.support.errors import RefusedError
from solo.turn.tasks import TASKS
from solo.world.actions import Attempt, Row
from solo.world.decisions import Task

YARD = {
    "title": "The Yard",
    "sides": 0,
    "menace": {"name": "the goat", "question": "Whose goat is it?"},
    "scenes": {
        "yard": {
            "kind": "opening",
            "title": "The yard",
            "place": "inn",
            "text": "A yard.",
            "people": ["rival"],
        },
        "gate": {"kind": "finale", "text": "A gate.", "stages": [{"actions": {"go": {"label": "Go home"}}}]},
    },
    "endings": [{"id": "done", "title": "Done", "grade": "mixed", "text": "It is over."}],
}


class Table:
    def __init__(self, scenario=YARD, **setup):
        options = {"seed": 1, "quick": True, "dice": "manual", "companions": 0} | setup
        written = Scenario.model_validate(scenario) if scenario else None
        self.session = Session.start("eulab", scenario=written, **options)
        self.session.strict = True
        self.log, self.tallies = [], []
        self._note(self.session.reply)

    def _note(self, reply):
        self.events = reply.events
        self.log += reply.events
        self.tallies += reply.tallies
        if errors := self.of_kind("error"):
            raise RefusedError(errors[0].text)
        return self

    def send(self, line):
        return self._note(self.session.send(str(line)))

    def give(self, given):
        """Sets up a situation that no line of input would lead to so directly."""
        return self._note(self.session.play(given, "/arranged"))

    @property
    def game(self):
        return self.session.game

    @property
    def world(self):
        return self.game.world

    @property
    def sheet(self):
        return self.world.rules.sheets[self.world.lead]

    @property
    def mate(self):
        return self.world.companions()[0]

    @property
    def mate_sheet(self):
        return self.world.rules.sheets[self.mate.id]

    @property
    def prompt(self):
        return self.world.pending

    @property
    def options(self):
        return [option.label for option in self.prompt.options]

    @property
    def conditions(self):
        return [name for names in self.sheet.conditions.values() for name in names]

    def of_kind(self, kind):
        return [event for event in self.events if event.kind == kind]

    @property
    def result(self):
        (roll,) = self.of_kind("roll")
        return roll.fields

    def having(self, *skills, pool=0):
        """Gives the lead just these Skills, and this many points in each pool."""
        self.sheet.skills = dict.fromkeys(skills, 3)
        self.sheet.stats = dict.fromkeys(self.sheet.stats, 3)
        self.sheet.pools = dict.fromkeys(self.sheet.stats, pool)
        return self

    def offered(self, words):
        return [label for label in self.options if words in label]

    def pick(self, words):
        assert self.offered(words), f"{words!r} is not among {self.options}"
        return self.send(self.options.index(self.offered(words)[0]) + 1)

    def answer(self, value):
        return self.send(" ".join(map(str, value)) if isinstance(value, list) else value)

    def attempt(self, move="will", label="Have a go", **fields):
        attempt = Attempt(actor=self.world.lead, label=label, move=move, voluntary=True, **fields)
        self.world.scene.beats = 0
        return self.give(
            Act(task=Task(name="in-order", args=[[each.model_dump() for each in taking(attempt)]]))
        )

    def roll(self, *dice, **attempt):
        return self.attempt(**attempt).pick("Roll").answer(list(dice))

    def command(self, name, *args):
        return self.give(Aside(kind="spend", task=Task(name=name, args=list(args))))

    def spend(self, words):
        return self.send("/spend").pick(words)

    def spends(self):
        return " | ".join(option.label for option in SYSTEM.spends(self.game.view()))

    def apply(self, *effects):
        tasks = [each.model_dump() for each in self.game.view().resolve(effects)]
        return self.command("in-order", tasks)


@pytest.fixture(autouse=True)
def in_order(monkeypatch):
    """A task that runs other tasks, so that one input can set up a situation."""
    monkeypatch.setitem(TASKS, "in-order", lambda turn, tasks: turn.then(*map(Task.model_validate, tasks)))


@pytest.fixture(scope="session")
def table():
    return Table


@pytest.fixture
def plain_gm(monkeypatch):
    """Each table has one row, which touches no sheet, so that a test sees only what the rules do."""
    content = bundled("eulab")
    moves = {"failure": "block-the-way", "setback": "lose-time", "opportunity": "buy-time"}
    rows = {
        name: [Row(id=name, move=move, text="So it goes.", do=["tension"])] for name, move in moves.items()
    }
    monkeypatch.setitem(content.__dict__, "responses", content.responses | rows)


@pytest.fixture
def game(table, plain_gm):
    """A lone Wanderer with no Skills and empty pools."""
    return table().having()
