"""What the answers to a line that risks nothing have in common."""

from collections.abc import Callable
from dataclasses import dataclass

from solo.director import offers
from solo.director.talking import answer
from solo.engine.asides import record
from solo.engine.beats import end_line
from solo.intent.candidates import written
from solo.intent.grounding import features_here
from solo.intent.lexicon import among
from solo.intent.line import Line
from solo.intent.parsing import Parser
from solo.intent.reader import Reader
from solo.support.words import mentions
from solo.world.actions import Attempt
from solo.world.decisions import Task

# None if the line is no errand after all, and must be an attempt.
Tasks = list[Task] | None


@dataclass
class Errand:
    parser: Parser
    reader: Reader
    line: Line

    def __post_init__(self) -> None:
        self.turn, self.world, self.lexicon = self.parser.turn, self.parser.world, self.parser.lexicon
        self.thing = self.world.things.get(self.line.thing)
        # The person whom it is aimed at, if they are here.
        self.listener = self.line.person if self.line.person in self.world.scene.present else ""

    def phrase(self, key: str, **cast: str) -> Task:
        """Unless `who` is given, it is each of those present in turn."""
        others = [each.id for each in self.world.others_present()]
        cast = {"who": others[self.world.scene.idle_lines % len(others)], **cast} if others else cast
        return answer.later([key], cast, {"topic": self.line.topic})

    def say(self, key: str, **cast: str) -> list[Task]:
        return [self.phrase(key, **cast), end_line.later()]

    def show(self, *lines: str) -> list[Task]:
        return [record.later("\n".join(lines), "passage"), end_line.later()]

    def is_established(self) -> bool:
        """A passage has named the line's object, or any place or person would have one."""
        line, world = self.line, self.world
        looks = [world.places[world.scene.place].look, *features_here(self.turn).values()]
        looks += [each.look for each in world.others_present()]
        told = [each for each in self.parser.recent if not each.startswith("> ")]
        is_usual = among(line.noun, self.lexicon.shared.fixtures) or line.topic.startswith("your ")
        return is_usual or bool(line.feature) or any(mentions(text, line.noun) for text in (*told, *looks))

    def by_action(self, wanted: Callable[[Attempt], bool]) -> Tasks:
        found = next(filter(wanted, offers.scene_attempts(self.turn)), None)
        return written(self.turn, found, self.line.text).taken() if found else None

    def wins(self, attempt: Attempt, thing_id: str) -> bool:
        gains = self.turn.resolve(attempt.action.do if attempt.action else [], attempt.cast)
        return Task(name="gain", args=[thing_id]) in gains

    def is_at_stake(self, thing_id: str) -> bool:
        """It is not to be had for the asking, if one of this scene's actions is the way to win it."""
        spec = self.turn.script.scenes.get(self.world.scene.id)
        effects = [each for _, action in spec.every_action() for each in action.do] if spec else []
        return Task(name="gain", args=[thing_id]) in self.turn.resolve(
            each for each in effects if each.startswith("gain ")
        )
