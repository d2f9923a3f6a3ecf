"""A small story to type at, and a table that plays it with dice that the test chooses."""

from solo.content.scenario import Scenario
from solo.session.session import Session

MILL = {
    "title": "The Mill",
    "sides": 0,
    "truths": {
        "debt": {"text": "{{ miller }} sold the clapper to pay a debt.", "cast": {"culprit": "miller"}},
        "grief": {"text": "{{ ferrier }} sank the clapper out of grief.", "cast": {"culprit": "ferrier"}},
    },
    "menace": {"name": "the silence", "question": "Why will the bell not ring?"},
    "people": {
        "miller": {
            "name": "Odile",
            "pronouns": "she",
            "role": "the miller",
            "look": "Floury to the elbows.",
            "want": "to keep the wheel turning",
            "secret": "forged the tithe ledger",
            "talk": [
                {"says": "“Mind the hoist.”"},
                {"about": ["flood"], "says": "“It came up to the third stair.”"},
                {
                    "about": ["rope"],
                    "when": ["likes miller"],
                    "says": "“It was dry.”",
                    "do": ["clue dry-rope"],
                },
            ],
        },
        "porter": {"name": "Bartholomew", "pronouns": "he", "role": "the porter", "look": "Stooped."},
        "ferrier": {"name": "Yusra", "pronouns": "she", "role": "the ferrier", "at": "jetty"},
    },
    "places": {
        "mill": {
            "name": "the mill",
            "look": "A barrow leans by the hoist.",
            "features": {"wheel": "It is green with weed."},
        },
        "jetty": {"name": "the jetty", "look": "Wet planks."},
    },
    "things": {
        "whistle": {"name": "the bone whistle", "look": "It has three holes.", "at": "mill"},
        "seal": {"name": "the brass seal", "look": "Heavy.", "at": "porter"},
    },
    "revelations": {"who": {"question": "Who took the clapper?", "text": "{{ culprit }} took the clapper."}},
    "clues": {
        "dry-rope": {"reveals": "who", "text": "The bell rope was dry.", "about": ["miller"]},
        "receipt": {"reveals": "who", "text": "A receipt lay among the sacks.", "about": ["jetty"]},
        "boots": {"reveals": "who", "text": "Somebody left in wet boots.", "about": ["porter"]},
        "oar": {"reveals": "who", "text": "An oar was moved.", "about": ["porter"]},
    },
    "scenes": {
        "at-mill": {
            "kind": "opening",
            "title": "The mill",
            "question": "What is in the loft?",
            "place": "mill",
            "people": ["miller", "porter"],
            "text": "{{ ferrier }} has left. {{ porter }} polishes {{ seal }}, and {{ miller }} frowns.",
            "close": {"settled": "That is settled.", "else": "That came to nothing."},
            "actions": {
                "sacks": {"label": "Search the sacks", "success": "Paper crackles.", "do": ["clue receipt"]},
                "soothe": {
                    "label": "Calm {{ miller }} down",
                    "like": ["comfort the miller"],
                    "goal": "mend",
                    "target": "miller",
                    "roll": "passion",
                    "success": "The frown goes.",
                    "failure": "The frown stays.",
                },
                "talk-round": {
                    "label": "Beg {{ miller }} for the key of the loft",
                    "goal": "sway",
                    "target": "miller",
                    "roll": "passion",
                    "settles": True,
                    "success": "The key turns.",
                    "do": ["clue dry-rope", "regard miller +1: you begged"],
                },
            },
        },
        "at-jetty": {
            "lead": "Look for tracks by the water",
            "title": "The jetty",
            "place": "jetty",
            "text": "Gulls.",
        },
        "belfry": {
            "kind": "finale",
            "title": "The belfry",
            "place": "mill",
            "people": ["miller"],
            "text": "The tower sways.",
            "stages": [
                {
                    "text": "A beam cracks.",
                    "actions": {
                        "prop": {
                            "label": "Prop up the beam",
                            "goal": "protect",
                            "roll": "will",
                            "success": "It holds.",
                        },
                        "shout": {
                            "label": "Shout a warning",
                            "goal": "sway",
                            "roll": "passion",
                            "success": "They run.",
                        },
                    },
                },
                {
                    "text": "The bell drops.",
                    "actions": {"catch": {"label": "Haul on the chain", "roll": "ardour"}},
                },
            ],
        },
    },
    "endings": [{"id": "done", "title": "Done", "text": "It is over."}],
}
SUCCESS, FAILURE = "2 6 6", "2 1 1"


class Table:
    def __init__(self, seed=1, story=MILL, **options):
        setup = {"quick": True, "dice": "manual", "companions": 0} | options
        self.session = Session.start("eulab", scenario=Scenario.model_validate(story), seed=seed, **setup)

    @property
    def world(self):
        return self.session.world

    @property
    def prompt(self):
        return self.session.reply.prompt

    def role(self, name):
        return self.world.entity(self.world.roles[name])

    def say(self, line):
        """All the text that a line brings."""
        return " ".join(event.text for event in self.session.send(line).events)

    def refused(self, line):
        before = self.world.model_dump_json()
        (event,) = self.session.send(line).events
        assert (event.kind, self.world.model_dump_json()) == ("error", before)
        return event.text

    def attempt(self, line):
        """Types a line, takes it as typed if asked, and stops before the dice."""
        self.say(line)
        if self.prompt.topic == "reading":
            own = [at for at, label in enumerate(self.prompt.options, 1) if "I typed" in label]
            self.say(str(own[0] if own else 1))
        return self.world.attempt

    def roll(self, line, faces=SUCCESS):
        self.attempt(line)
        told = self.say("1") + self.say(faces)
        while self.prompt.topic == "spend":
            told += self.say("1")
        return told

    def answer(self, line):
        """The oracle's note."""
        return self.session.send(line).events[0]
