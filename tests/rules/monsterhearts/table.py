"""A bare table for testing one rule at a time: real dice, one room, and nobody acting unasked."""

from solo.content.library import bundled
from solo.content.scenario import Scenario
from solo.engine.inputs import Act
from solo.rules.monsterhearts.game import SYSTEM
from solo.rules.monsterhearts.ledger import STATS, Hold, Sheet
from solo.session.session import Session
from solo.world.decisions import GM

HIT, PARTIAL, MISS = "5 5", "3 4", "1 2"
_GOALS = {move: info.goal for move, info in bundled("monsterhearts").game.moves.items()}
_EXTRAS = {
    "wait": {"label": "Try wait"},
    "hurt": {"label": "Try hurt", "do": ["harm you 1"]},
    "prepared": {"label": "Try prepared", "roll": "gaze", "prepared": {"present dana": "you read up"}},
    "mob": {"label": "Try mob", "roll": "lash-out", "target": "dana", "tags": ["gang"]},
    "mauled": {"label": "Try mauled", "roll": "lash-out", "target": "dana", "fail": ["harm you 1"]},
    "written": {"label": "Try written", "roll": "lash-out", "target": "dana", "do": ["harm dana 2"]},
    "stake": {"label": "Try stake", "roll": "shut-down", "target": "dana", "stake": "unwanted"},
    "beast": {"label": "Try beast", "roll": "lash-out", "target": "beast"},
}
_LAST = {
    "go": {"label": "Go"},
    "rage": {"label": "Rage", "roll": "gaze", "success": "It works.", "do": ["darkest-self you"]},
}


def _actions():
    actions = dict(_EXTRAS)
    for move, goal in _GOALS.items():
        for key, target in ((move, "dana"), (f"{move}-friend", "friend"), (f"{move}-alone", "")):
            actions[key] = {"label": f"Try {key}", "goal": goal, "roll": move, "target": target}
    told = {"success": "It works.", "failure": "It fails."}
    return {key: {**action, **told, "when": [f"tagged you {key}"]} for key, action in actions.items()}


def _teen(name, **more):
    return {"name": name, "pronouns": "she", "age": "teen", "role": "a classmate", **more}


SCENARIO = Scenario.model_validate(
    {
        "id": "bare",
        "title": "Bare",
        "system": "monsterhearts",
        "sides": 0,
        "menace": {"name": "the hum", "question": "What hums?", "omens": ["Moths spell a word."]},
        "people": {
            "dana": _teen("Dana", want="to be captain", fear="deep water", secret="forged the form"),
            "beast": {"name": "the beast", "pronouns": "it", "age": "ageless"},
        },
        "revelations": {"who": {"question": "Who?", "text": "Dana did.", "vision": "You see wet sleeves."}},
        "clues": {
            key: {"reveals": "who", "text": f"The {key} is wet.", "about": ["dana"]}
            for key in ("cuff", "form", "hatch")
        },
        "scenes": {
            "room": {
                "kind": "opening",
                "place": "gym",
                "people": ["dana", "beast"],
                "mood": "quiet",
                "text": "Dana and the beast are here.",
                "actions": _actions(),
            },
            "end": {"kind": "finale", "text": "It ends.", "stages": [{"actions": _LAST}]},
        },
        "endings": [{"id": "over", "text": "Over."}],
    }
)


class Table:
    """Everyone starts with stats of 0, no moves, no Strings and no Conditions. The GM's tables are muted."""

    def __init__(self, skin="drowned", moves=(), seed=1, **options):
        tables = bundled("monsterhearts").responses
        muted = {row.id: 0 for name in ("failure", "price", "meanwhile") for row in tables.get(name, [])}
        self.session = Session.start(
            "monsterhearts", scenario=SCENARIO, seed=seed, quick=True, dice="manual", weights=muted, **options
        )
        self.session.strict = True
        self.events, self.tallies = [], []
        for kept in (self.rules.strings, self.rules.conditions, self.rules.echoes):
            kept.clear()
        for pc in self.world.party:
            self.rules.sheets[pc] = Sheet(skin="effigy", stats=dict.fromkeys(STATS, 0))
        self.sheet.skin, self.sheet.moves = skin, [m if "/" in m else f"{skin}/{m}" for m in moves]
        self.you, self.friend = self.world.lead, self.world.scene.friend
        self.dana, self.beast = self.world.roles["dana"], self.world.roles["beast"]

    world = property(lambda self: self.session.world)
    rules = property(lambda self: self.session.world.rules)
    sheet = property(lambda self: self.rules.sheets[self.world.lead])
    prompt = property(lambda self: self.session.reply.prompt)
    text = property(lambda self: "\n".join(event.text for event in self.events))
    rolls = property(lambda self: [event.fields for event in self.events if event.kind == "roll"])

    def send(self, line):
        self.rules.use(GM, "interruption")
        self.world.scene.beats = 0
        reply = self.session.send(line)
        assert all(event.kind != "error" for event in reply.events), reply.text
        self.events += reply.events
        self.tallies += reply.tallies
        return self

    def refuses(self, line):
        before = self.world.model_dump_json()
        reply = self.session.send(line)
        return [event.kind for event in reply.events] == ["error"] and self.world.model_dump_json() == before

    def offers(self, words):
        return any(words in label for label in self.prompt.options)

    def pick(self, words):
        while not self.offers(words) and self.offers("Show the others"):
            self.pick("Show the others")
        assert self.offers(words), f"{words!r} is not in {self.prompt}"
        return self.send(str(next(n for n, label in enumerate(self.prompt.options, 1) if words in label)))

    def begin(self, action):
        self.world.you.tags = [action]
        self.world.scene.taken.clear()
        self.world.episode.tried.clear()
        return self.send("/edit regard 0").pick(f"Try {action}")

    def throw(self, dice):
        return self.pick("Roll").send(dice)

    def roll(self, action, dice):
        return self.begin(action).throw(dice)

    def spend(self, *picks):
        self.send("/spend")
        for words in picks:
            self.pick(words)
        return self

    def act(self, task):
        """Runs a task of the rules that play would otherwise reach only by chance."""
        reply = self.session.play(Act(task=task), "-")
        self.session.reply = reply
        self.events += reply.events
        self.tallies += reply.tallies
        return self

    def give(self, holder, on, count=1):
        self.rules.strings.setdefault(holder, {})[on] = Hold(count=count)
        return self

    def new_scene(self):
        """Closes the scene by the rules, and goes on in the same room."""
        view = self.session.view()
        view.world = self.world
        SYSTEM.scene_ends(view)
        self.world.scene.number += 1
        SYSTEM.scene_starts(view)
        return self

    def held(self, holder, on):
        return self.rules.held(holder, on)

    def conditions(self, who):
        return self.rules.conditions_of(who)

    def harm(self, who):
        return self.rules.harm.get(who, 0)
