"""A table to test at: a bare story, real dice, and GM tables of one row each, named after the table."""

from functools import cache

import pytest

from solo.content.library import Content, bundled
from solo.content.scenario import Scenario
from solo.engine.game import new_game
from solo.engine.inputs import Act, Answer, Aside, Begin, Choose, Recorded
from solo.engine.step import step
from solo.rules.registry import system_for
from solo.world.actions import Row
from solo.world.decisions import Task
from solo.world.limits import Limits
from solo.world.state import Setup

GAME = "die-for-you"
WAITS = {f"wait-{n}": {"label": f"Wait {n}", "success": "Time passes."} for n in range(6)}
STORY = {
    "id": "bare",
    "title": "Bare",
    "sides": 0,
    "menace": {"name": "the hum", "question": "What hums?"},
    "scenes": {
        "start": {
            "kind": "opening",
            "place": "diner",
            "people": ["rival"],
            "text": "It hums.",
            "actions": WAITS,
        },
        "next": {
            "kind": "lead",
            "lead": "Follow it",
            "place": "road",
            "text": "It hums on.",
            "actions": WAITS,
        },
        "apart": {"kind": "lead", "lead": "Go alone", "alone": True, "text": "Quiet.", "actions": WAITS},
        "last": {
            "kind": "finale",
            "text": "It roars.",
            "stages": [{"actions": {"end": {"label": "End it"}}}],
        },
    },
    "endings": [{"id": "done", "text": "It stops."}],
}


@cache
def plain_content():
    content = Content(GAME, bundled(GAME).root)
    for name in ("failure", "cost", "complication", "benefit"):
        content.responses[name] = [Row(id=name, move="raise-stakes", text=[f"A {name}."], do=["tension"])]
    content.responses["meanwhile"] = []
    return content


class Table:
    def __init__(self, *, bare=True, lines=(), **setup):
        setup = Setup(**{"system": GAME, "seed": 1, "quick": True, "dice": "manual", **setup})
        self.content = plain_content() if bare else bundled(GAME)
        self.limits = Limits(lines=list(lines))
        self.game = new_game(setup, Scenario.model_validate(STORY) if bare else None)
        self.tallies = []
        self.give(Begin())

    def give(self, given):
        stepped = step(self.game, Recorded(given=given), self.content, self.limits)
        self.game, self.events = stepped.game, stepped.events
        self.tallies += stepped.tallies
        return self

    @property
    def world(self):
        return self.game.world

    @property
    def prompt(self):
        return self.world.pending

    @property
    def labels(self):
        return [option.label for option in self.prompt.options]

    def offers(self, words):
        return any(words in label for label in self.labels)

    def pick(self, words):
        assert self.offers(words), self.labels
        return self.give(Choose(option=next(at for at, label in enumerate(self.labels) if words in label)))

    def answer(self, line):
        return self.give(Answer(value=line))

    def dice(self, *faces):
        assert self.prompt.dice == len(faces), self.prompt.text
        return self.give(Answer(value=list(faces)))

    def attempt(self, label="Try it", **fields):
        data = {"actor": self.world.lead, "label": label, "move": "feels", "voluntary": True, **fields}
        return self.give(Act(task=Task(name="act", args=[data])))

    def run(self, name, *args, kind="amend"):
        return self.give(Aside(kind=kind, task=Task(name=name, args=list(args))))

    def spend(self, words):
        return self.run("ask-spend", kind="spend").pick(words)

    def end_scene(self):
        return self.give(Act(task=Task(name="wrap-scene")))

    def sheet(self, who=None):
        return self.world.rules.sheets[who or self.world.lead]

    def of_kind(self, kind):
        return [event for event in self.events if event.kind == kind]

    @property
    def tables_drawn(self):
        table_of = {f"row:{row.id}": name for name, rows in self.content.responses.items() for row in rows}
        sources = [event.fields["source"] for event in self.of_kind("gm-move")]
        return [table_of.get(source) or self._table_of_sequel(source) for source in sources]

    def _table_of_sequel(self, source):
        """Its id ends with its table and a number."""
        named = [name for name in self.content.responses if source.rpartition("-")[0].endswith(f"-{name}")]
        return max(named, key=len)

    @property
    def pool_size(self):
        return self.world.rules.pools[self.world.lead].size

    def look(self):
        return system_for(GAME), self.game.view()


@pytest.fixture
def new_table():
    return Table


@pytest.fixture
def seated():
    """Makes a table at which every PC has 3 in each Trait, no skill and no Trust, and none acts unasked."""

    def make(**setup):
        table = Table(**setup)
        for at, pc in enumerate(table.world.party):
            sheet = table.sheet(pc)
            sheet.feels, sheet.skills, sheet.monster, sheet.trusts, sheet.asides = 3, [], "", [], 99
            sheet.want_kind, sheet.want_about = "own", ""
            table.world.people[pc].want = f"to own a {('boat', 'piano', 'kite', 'yak')[at]}"
            table.world.people[pc].tags = ["want-own"]
        table.you, table.friend, table.other, *_ = [*table.world.party, "", ""]
        table.npc = table.world.roles["rival"]
        return table

    return make


@pytest.fixture
def table(seated):
    return seated()
