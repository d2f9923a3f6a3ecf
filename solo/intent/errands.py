"""Answers a line that risks nothing, from the state: looking, searching, taking, giving, going and waiting."""

from collections.abc import Callable
from dataclasses import dataclass

from solo.director import exploring, offers, pacing
from solo.director.talking import answer
from solo.engine.asides import record
from solo.engine.beats import end_beat, end_line
from solo.engine.readings import confirm_leaving
from solo.engine.scenes import lead_label, propose_scene
from solo.intent.attempts import topic_of
from solo.intent.conversation import Conversation
from solo.intent.going import framing_for, lead_like
from solo.intent.grounding import features_here
from solo.intent.lexicon import among
from solo.intent.looking import carried, look_around, whereabouts
from solo.intent.matching import written
from solo.intent.parsing import Line, Parser
from solo.intent.reader import Reader
from solo.intent.wondering import known_so_far
from solo.support.errors import RefusedError
from solo.support.words import mentions
from solo.turn.people import arrive
from solo.world.actions import NO_ROLL, Attempt
from solo.world.decisions import Task


@dataclass
class Errands:
    """Each answer is a list of tasks, or None if the line is no errand after all and must be an attempt."""

    parser: Parser
    reader: Reader
    line: Line

    def __post_init__(self) -> None:
        self.turn, self.world = self.parser.turn, self.parser.turn.world
        self.topic = topic_of(self.line)
        self.noun = self.topic.rpartition(" ")[2]
        self.here = self.line.person if self.line.person in self.world.scene.present else ""

    def answer(self) -> list[Task] | None:
        deed = "talk" if self.line.deed in ("ask", "show") else self.line.deed
        handler: Callable[[], list[Task] | None] | None = getattr(self, f"_{deed}", None) if deed else None
        return handler() if handler else None

    def _say(self, *keys: str, acted: bool = False, **cast: str) -> list[Task]:
        others = [each.id for each in self.world.others_present()]
        cast = {"who": others[self.world.scene.idle_lines % len(others)], **cast} if others else cast
        told = answer.later(list(keys), cast, {"topic": self.topic})
        return [told, end_beat.later() if acted else end_line.later()]

    def _shown(self, *lines: str) -> list[Task]:
        return [record.later("\n".join(lines), "passage"), end_line.later()]

    def _is_established(self) -> bool:
        """A passage has named it, or any place would have one."""
        place, fixtures = self.world.places[self.world.scene.place], self.parser.lexicon.shared.fixtures
        looks = [
            place.look,
            *features_here(self.turn).values(),
            *(each.look for each in self.world.others_present()),
        ]
        told = [each for each in self.parser.recent if not each.startswith("> ")]
        return among(self.noun, fixtures) or any(mentions(text, self.noun) for text in (*told, *looks))

    def _look(self) -> list[Task]:
        line, world = self.line, self.world
        is_part = bool(line.person and line.object)
        entity = world.entity(line.thing or ("" if line.feature or is_part else line.person or line.place))
        if entity and entity.id != world.scene.place:
            return [
                exploring.describe.later(entity.look or self.turn.word("look-plain", what=entity)),
                end_line.later(),
            ]
        if line.feature:
            return [exploring.describe.later(features_here(self.turn)[line.feature]), end_line.later()]
        if is_part:
            return [
                exploring.describe.later(world.people[line.person].look),
                *self._say("look-closer", who=line.person),
            ]
        if entity or not self.topic:
            return self._shown(*look_around(self.turn))
        if self._is_established() or self.topic.startswith("your "):
            return [exploring.describe_anew.later(self.topic), end_line.later()]
        return self._say("look-absent")

    def _finding(self, wanted: Callable[[Attempt], bool]) -> list[Task] | None:
        found = next(filter(wanted, offers.scene_attempts(self.turn)), None)
        return written(self.turn, found, self.line.text).then if found else None

    def _search(self) -> list[Task] | None:
        world = self.world
        if self.line.person and not self.here:
            return self._go()
        if self.here:
            return None if not self.line.text.lower().count("for ") else self._look()

        def is_search(attempt: Attempt) -> bool:
            deeds = self.parser.deeds_in(attempt.label)[:1]
            is_free = attempt.move == NO_ROLL and attempt.goal == "learn" and not offers.settles(attempt)
            fits = (
                not self.line.feature
                or mentions(
                    self.turn.narrator.render(attempt.action.success, attempt.cast) + attempt.label, self.noun
                )
                if attempt.action
                else False
            )
            return (
                is_free
                and fits
                and attempt.target not in world.people
                and deeds in (["look"], ["search"], ["study"])
            )

        hidden = [
            each
            for each in world.things.values()
            if each.at == world.scene.place and not each.known and not self._winning(each.id)
        ]
        if found := self._finding(is_search):
            return found
        if hidden:
            return [exploring.find_thing.later(hidden[0].id), end_line.later()]
        if self.line.feature or self.line.thing:
            return [*self._look()[:-1], *self._say("search-thing")]
        return self._say("search-nothing")

    def _winning(self, thing_id: str) -> Attempt | None:
        """The written action by which a thing is won, if it is not to be had for the asking."""
        for attempt in offers.scene_attempts(self.turn):
            gains = self.turn.resolve(attempt.action.do if attempt.action else [], attempt.cast)
            if Task(name="gain", args=[thing_id]) in gains:
                return attempt
        return None

    def _take(self) -> list[Task] | None:
        world, thing = self.world, self.world.things.get(self.line.thing)
        if thing and thing.at in world.party:
            return self._say("take-already", what=thing.id)
        if thing and (way := self._winning(thing.id)):
            return written(self.turn, way, self.line.text).then if way.target not in world.people else None
        if thing and thing.at == world.scene.place:
            return [exploring.pick_up.later(thing.id), end_line.later()]
        if thing and thing.at not in world.scene.present:
            return self._say("look-absent")
        at_issue = [world.scene.question, *(each.label for each in offers.scene_attempts(self.turn))]
        if thing or self.here or not self.topic or any(mentions(text, self.noun) for text in at_issue):
            return None
        if not (self.line.feature or self._is_established() or self.topic.startswith("your ")):
            return self._say("look-absent")
        if among(self.noun, self.parser.lexicon.shared.portable):
            return [exploring.pick_up_new.later(self.topic), end_line.later()]
        return self._say("take-fixed")

    def _give(self) -> list[Task] | None:
        thing = self.world.things.get(self.line.thing)
        if not self.here or not (thing or self.topic):
            return None
        if not thing or thing.at not in self.world.party:
            return (
                self._say("give-lacking")
                if thing or among(self.noun, self.parser.lexicon.shared.portable)
                else None
            )
        return [exploring.hand_over.later(thing.id, self.here), end_beat.later()]

    def _drop(self) -> list[Task] | None:
        thing = self.world.things.get(self.line.thing)
        return (
            [exploring.put_down.later(thing.id), end_line.later()]
            if thing and thing.at == self.world.lead
            else None
        )

    def _use(self) -> list[Task]:
        if self.line.feature:
            return [*self._say("use-done")[:-1], *self._look()]
        thing = self.world.things.get(self.line.thing)
        is_here = thing.at in (*self.world.party, self.world.scene.place) if thing else self._is_established()
        return (
            self._say(
                "use-done" if is_here or self.line.place or self.topic.startswith("your ") else "look-absent"
            )
            if self.topic
            else self._idle()
        )

    def _talk(self) -> list[Task]:
        if self.line.person and not self.here:
            return self._go()
        if not self.here:
            return self._say(
                "talk-bystander" if self.line.object and self._is_established() else "talk-nobody"
            )
        return [
            Conversation(self.turn, self.reader, self.line, self.world.people[self.here]).reply(),
            end_line.later(),
        ]

    def _phone(self) -> list[Task] | None:
        person = self.world.people.get(self.line.person)
        if not person or self.here:
            return self._talk() if person else None
        if not self.parser.lexicon.game.phones or person.age == "ageless":
            raise RefusedError(whereabouts(self.turn, person))
        if person.status != "well" or person.regard < 0:
            return self._say("phone-unanswered", who=person.id)
        can_come = person.regard > 0 and not self.turn.holds(["mood danger or finale"])
        if can_come and self.parser.lexicon.touches(self.line.text, "come"):
            return [*self._say("phone-coming", who=person.id)[:-1], arrive.later(person.id), end_beat.later()]
        return self._say("phone-answered", who=person.id)

    def _go(self) -> list[Task] | None:
        line, world = self.line, self.world
        if self.here:
            return self._say("approach", who=self.here)
        elsewhere = line.person or (line.place and line.place != world.scene.place)
        if not elsewhere and (line.feature or line.thing):
            return self._look()
        lead = lead_like(self.turn, line.text)
        if not (elsewhere or lead):
            is_near = line.place or not self.topic or self._is_established()
            return self._say("go-within") if is_near else self._leave()
        if (
            line.person
            and line.deed not in ("go", "search")
            and not self.parser.lexicon.touches(line.text, "seeking")
        ):
            raise RefusedError(whereabouts(self.turn, world.people[line.person]))
        if (
            world.scene.kind == "finale"
            or pacing.finale_is_due(self.turn)
            or (pacing.fixed_scene(self.turn, "hook") and pacing.hook_is_due(self.turn))
        ):
            return self._leave()
        going = propose_scene.later(framing_for(self.turn, line.text).model_dump())
        where = world.entity(line.person or line.place)
        label = (
            lead_label(self.turn, lead)
            if lead
            else self.turn.word("go-to", where=where, is_person=bool(line.person))
        )
        return [confirm_leaving.later(label, going.model_dump())]

    def _leave(self) -> list[Task] | None:
        if self.line.place and self.line.place != self.world.scene.place and self.line.deed == "leave":
            self.line = Line(self.line.text, self.line.parts, deed="go", place=self.line.place)
            return self._go()
        if self.turn.holds(["mood danger or finale"]):
            return None
        return [confirm_leaving.later(self.turn.word("move-on"), Task(name="wrap-scene").model_dump())]

    def _listen(self) -> list[Task]:
        found = self._finding(
            lambda each: each.move == NO_ROLL and "listen" in self.parser.deeds_in(each.label)
        )
        return found or self._say("listen")

    def _recall(self) -> list[Task]:
        return self._shown(known_so_far(self.parser, self.line.about))

    def _inventory(self) -> list[Task]:
        return self._shown(carried(self.turn))

    def _wait(self) -> list[Task]:
        return self._say("wait", acted=True)

    def _idle(self) -> list[Task]:
        return self._say("no-roll")
