"""What a task has to work with during one step."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from solo.content.library import Content
from solo.content.scenario import Scenario
from solo.narration.grammar import opening_of
from solo.narration.narrator import Narrator, phrase_source
from solo.narration.slots import roles_in
from solo.turn.introductions import meet, names, without_known_roles
from solo.turn.tasks import EFFECTS
from solo.world.actions import Attempt, Cast, Prose
from solo.world.clauses import parse
from solo.world.conditions import holds
from solo.world.decisions import Decision, Option, Task
from solo.world.entities import Person
from solo.world.events import Event, EventKind
from solo.world.limits import Limits
from solo.world.state import World

Tone = Literal["good", "bad", "plain"]


@dataclass
class Turn:
    """Calls act at once. What `then`, `ask` or `roll` queues follows, in order, when the task returns."""

    world: World
    script: Scenario
    content: Content
    limits: Limits = field(default_factory=Limits)
    # Copies of the imported tables that the GM draws on.
    tables: dict[str, Any] = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)
    queued: list[Task | Decision] = field(default_factory=list)
    # Set by /redraw: the player chooses the GM's next response, from any but these rows.
    redraw: list[str] | None = None
    # What happened in this step, for the simulator to count. No part of the game.
    tallies: list[str] = field(default_factory=list)
    _explained: bool = False

    @cached_property
    def narrator(self) -> Narrator:
        return Narrator(self.world, self.content, self.limits)

    @property
    def attempt(self) -> Attempt:
        if self.world.attempt is None:
            raise LookupError("Nothing is being attempted")
        return self.world.attempt

    @property
    def passages_told(self) -> int:
        return sum(event.kind == "narration" for event in self.events)

    def person(self, person_id: str) -> Person:
        return self.world.people[person_id]

    def holds(self, conditions: Iterable[str], cast: Cast | None = None) -> bool:
        return holds(self.world, conditions, cast or {})

    def then(self, *tasks: Task) -> None:
        self.queued += tasks

    def ask(
        self,
        seat: str,
        text: str,
        options: list[Option],
        *,
        topic: str = "choice",
        accepts: Task | None = None,
        again: Task | None = None,
    ) -> None:
        """Puts a choice to a seat. With no options, there is nothing to ask."""
        if options:
            decision = Decision(
                seat=seat, text=text, options=options, topic=topic, accepts=accepts, again=again
            )
            self.queued.append(decision)

    def roll(self, who: str, count: int, then: Task, purpose: str = "") -> None:
        """Rolls a PC's d6s, or asks for real ones. The faces become the last argument of `then`."""
        if self.world.setup.dice == "manual":
            text = self.word("ask-dice", who=self.person(who), count=count, purpose=purpose)
            self.queued.append(Decision(seat=who, text=text, dice=count, topic="dice", accepts=then))
        else:
            self.then(then.given([self.world.dice.die() for _ in range(count)]))

    def resolve(self, effects: Iterable[str], cast: Cast | None = None) -> list[Task]:
        """Effects as tasks, with roles filled and texts rendered. One that lacks a role is dropped."""
        roles = cast or {}
        tasks = []
        for clause in map(parse, effects):
            if not all(self.world.filling(role, roles) for role in roles_in(clause.text)):
                continue
            arguments = EFFECTS[clause.name].arguments(
                clause,
                lambda role: self.world.filling(role, roles),
                lambda text: self.narrator.fragment(text, roles),
            )
            if arguments is not None:
                tasks.append(Task(name=clause.name, args=arguments))
        return tasks

    def apply(self, effects: Iterable[str], cast: Cast | None = None) -> None:
        self.then(*self.resolve(effects, cast))

    def emit(self, kind: EventKind, text: str, /, **fields: Any) -> None:
        if text:
            self.events.append(Event(kind, text, fields))

    def word(self, key: str, /, **given: object) -> str:
        return self.narrator.word(key, **given)

    def change(self, key: str, tone: Tone = "plain", /, **given: object) -> None:
        self.emit("change", self.word(key, **given), tone=tone)

    def has_told_of(self, person: Person) -> bool:
        """This reply has already said what they are doing, which a stock line might contradict."""
        return any(names(event.text, person.name) for event in self.events if event.kind == "narration")

    def note(self, key: str, /, **given: object) -> None:
        self.emit("note", self.word(key, **given))

    def teach(self, lesson: str) -> None:
        """Gives the wording `lesson-NAME`, the first time only. Lessons are for players."""
        if lesson not in self.world.taught and not self.world.practice:
            self.world.taught.append(lesson)
            self.emit("note", self.word(f"lesson-{lesson}"), style="lesson")

    def tally(self, name: str) -> None:
        """Notes that a rule came into play. A game lists these under `mechanics` in its game.yaml."""
        self.tallies.append(name)

    def explain(self, reason: str) -> None:
        """Adds to what /why will say. It tells of the last step in which the program chose anything."""
        self.world.why = [*(self.world.why[-11:] if self._explained else []), reason]
        self._explained = True

    def say(self, key: str, /, **given: object) -> None:
        """Narrates one of the phrases under a key."""
        if phrase := self.narrator.pick_phrase(key, given):
            self.narrate(self.narrator.render(phrase.text, **given), phrase_source(phrase))

    def tell(
        self, prose: Prose, cast: Cast | None = None, source: str = "", tags: Iterable[str] = ()
    ) -> None:
        """Narrates written prose. `source` is what /x would strike out."""
        self.narrate(self.narrator.render(prose, cast), source, tags)

    def narrate(self, text: str, source: str = "", tags: Iterable[str] = (), *, brief: bool = False) -> None:
        """Narrates finished text. If `brief`, changes will carry its facts, so terse narration may cut it."""
        if text and self.limits.hides(tags, source):
            self.emit("narration", self.word("veiled"))
            return
        text = without_known_roles(self.world, text)
        shown = opening_of(text) if brief and self.world.setup.narration != "full" else text
        self.emit("narration", shown, **({"source": source} if source else {}))
        self.introduce(text)

    def introduce(self, text: str) -> None:
        """Whatever a passage names is now known. Someone new gets a line, unless it has said who they are."""
        strangers = [self.word("introduction", who=person) for person in meet(self.world, text)]
        self.emit("note", " ".join(strangers), style="person")
