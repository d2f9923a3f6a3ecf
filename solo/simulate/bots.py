"""Bots that play through `Session.send`, knowing only what the replies tell them."""

import re
from dataclasses import dataclass, field
from functools import cache

from solo.content.validation import load
from solo.dice.stream import Stream
from solo.session.reply import Prompt, Reply
from solo.session.session import Session
from solo.support.paths import content_root
from solo.support.words import overlap


@dataclass
class RandomBot:
    """Picks any option."""

    session: Session
    stream: Stream
    dice = "auto"

    def line(self, reply: Reply, prompt: Prompt) -> str:
        return str(self.stream.die(len(prompt.options)))


@dataclass
class FailingBot(RandomBot):
    """Picks any option, and rolls real dice that always fail."""

    dice = "manual"

    def line(self, reply: Reply, prompt: Prompt) -> str:
        if prompt.dice:
            return " ".join([str(self.session.content.game.failing_face)] * prompt.dice)
        if prompt.topic in ("roll", "spend"):
            # The first way to roll is the plain one, and the last thing to spend is nothing.
            return "1" if prompt.topic == "roll" else str(len(prompt.options))
        return super().line(reply, prompt)


@cache
def _typed_lines() -> list[str]:
    return load(content_root() / "rules" / "shared" / "bot-lines.yaml", list[str])


@dataclass
class TypingBot(RandomBot):
    """Types what it does, and never picks a suggested action."""

    def line(self, reply: Reply, prompt: Prompt) -> str:
        if prompt.topic in ("roll", "reading"):
            return "1"
        if prompt.topic != "act":
            return super().line(reply, prompt)
        world = self.session.world
        people = [person.name for person in world.others_present()] or ["them"]
        features = [*world.scene.features, *world.places[world.scene.place].features] or ["door"]
        thing = f"the {self.stream.choice(features).split(',')[0]}"
        return (
            self.stream.choice(_typed_lines())
            .replace("PERSON", self.stream.choice(people))
            .replace("THING", thing)
        )


@dataclass
class LeadsBot(RandomBot):
    """Follows the plot, looks before it leaps, and acts on what it has found."""

    learned: list[str] = field(default_factory=list)

    def line(self, reply: Reply, prompt: Prompt) -> str:
        self.learned += [
            each.text for each in reply.events if each.fields.get("style") in ("clue", "revelation")
        ]
        if prompt.topic not in ("act", "lead"):
            return "1"
        scores = [self._appeal(label, reply) + self.stream.fraction() / 100 for label in prompt.options]
        return str(scores.index(max(scores)) + 1)

    def _appeal(self, label: str, reply: Reply) -> float:
        bracket = re.search(r"\[(.*)\]$", label)
        marked = bracket[1].lower() if bracket else ""
        # Every option of a finale is a throw of the dice; elsewhere, looking first costs nothing.
        free = not marked and reply.phase != "finale"
        return (
            2 * ("prepared" in marked)
            + free
            - 2 * (marked in ("finale", "personal"))
            + overlap(label, " ".join(self.learned))
        )


BOTS: dict[str, type[RandomBot]] = {
    "random": RandomBot,
    "leads": LeadsBot,
    "failing": FailingBot,
    "typing": TypingBot,
}
