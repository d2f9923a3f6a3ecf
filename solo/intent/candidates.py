"""Everything written that a line could mean: the scene's actions, moments, and the rules' own options."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from solo.director import offers
from solo.engine.beats import end_beat
from solo.engine.readings import act, show_reading
from solo.intent.parsing import Parser
from solo.rules.registry import system_of
from solo.turn.context import Turn
from solo.world.actions import NO_ROLL, Attempt
from solo.world.decisions import Option, Task

_EVERY_MOMENT = 999
# What a rules option says in brackets, or after its first phrase, is its price and not its meaning.
_ASIDES = re.compile(r"\s*[(\[][^)\]]*[)\]]|:.*|, from .*")


@dataclass(frozen=True)
class Candidate:
    label: str
    # The label comes first.
    wordings: list[str]
    then: list[Task]
    attempt: Attempt | None = None
    # It belongs to this scene, or is on show in it.
    own: bool = False

    def is_enquiry(self, parser: Parser) -> bool:
        """By its verb too, since `learn` is also the goal of an action whose writer gave it none."""
        goals = {parser.lexicon.deeds[deed].goal for deed in parser.deeds_in(self.wordings[0])}
        return self.attempt is not None and self.attempt.goal == "learn" and "learn" in goals

    @property
    def is_rolled(self) -> bool:
        return self.attempt is not None and self.attempt.move != NO_ROLL

    def taken(self) -> list[Task]:
        # A roll is shown before it is made, but anything else has happened by the time that it is read.
        is_done = self.attempt is not None and not self.is_rolled
        return [show_reading.later(self.label, is_done), *self.then]


def written(turn: Turn, attempt: Attempt, line: str, *, own: bool = True) -> Candidate:
    taken = attempt.model_copy(update={"line": line})
    likes = [
        turn.narrator.fragment(each, attempt.cast) for each in (attempt.action.like if attempt.action else [])
    ]
    then = [act.later(taken.model_dump(exclude_defaults=True))]
    return Candidate(offers.label_of(turn, attempt), [attempt.label, *likes], then, attempt, own)


def of_the_scene(turn: Turn, line: str) -> list[Candidate]:
    return [written(turn, each, line) for each in offers.scene_attempts(turn)]


def of_any_scene(turn: Turn, line: str) -> Iterator[Candidate]:
    if turn.world.scene.kind != "finale":
        yield from (written(turn, each, line) for each in offers.averting(turn))
        shown = [option.label for option in turn.world.pending.options] if turn.world.pending else []
        for each in offers.moments(turn, _EVERY_MOMENT):
            yield written(turn, each, line, own=offers.label_of(turn, each) in shown)
    system = system_of(turn)
    yield from map(
        _of_rules, {each.label: each for each in (*system.spends(turn), *system.offers(turn))}.values()
    )


def _of_rules(option: Option) -> Candidate:
    """One that begins an attempt takes the beat. The rest are free, as they are under /spend."""
    begun = next(
        (Attempt.model_validate(each.args[0]) for each in option.then if each.name == "attempt"), None
    )
    wordings = [_ASIDES.sub("", option.label), *(begun.action.like if begun and begun.action else [])]
    return Candidate(option.label, wordings, [*option.then, *([end_beat.later()] if begun else [])], begun)
