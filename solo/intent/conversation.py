"""Works out what someone would say, from what is written for them and what they think of you."""

from dataclasses import dataclass

from solo.content.scenario import Talk
from solo.director.findings import clue_on_offer
from solo.director.foreseen import saying_of
from solo.director.talking import answer, is_ready, is_told, remark, talk, talk_of
from solo.engine.asides import record
from solo.intent.grounding import features_here
from solo.intent.lexicon import COMMON, lexicon_of
from solo.intent.line import Line
from solo.intent.reader import Reader
from solo.support.text import listed
from solo.support.words import telling_stems
from solo.turn.context import Turn
from solo.world.conditions import template_of
from solo.world.decisions import Task
from solo.world.entities import ALLY_REGARD, Person

_SAME_TOPIC = 0.55
_MOST_OPENINGS = 3
_MOST_WORDS_IF_SIMPLE = 1
_SELVES = ("himself", "herself", "themself", "themselves", "itself", "yourself")


@dataclass
class Conversation:
    turn: Turn
    reader: Reader
    line: Line
    person: Person

    def __post_init__(self) -> None:
        line, world = self.line, self.turn.world
        self.about = [
            each for each in (*line.about, line.thing, line.place) if each and each != self.person.id
        ]
        names = [
            entity.name for each in self.about if (entity := world.entity(each)) and each not in world.people
        ]
        features = [each for each in (line.feature, *self.about) if not world.entity(each)]
        self.subject = " ".join(
            [line.subject, *([line.object] if line.deed == "show" else []), *names, *features]
        ).strip()
        self.saying = saying_of(self.turn, self.person)

    def _has(self, cues: str) -> bool:
        return lexicon_of(self.turn.content).touches(self.line.subject or self.line.text, cues)

    def _fit(self, written: Talk) -> float:
        world, said = self.turn.world, telling_stems(self.subject)
        roles = [topic for topic in written.about if world.roles.get(topic) in self.about]
        plain = [
            topic.replace("_", " ") for topic in written.about if world.roles.get(topic) not in world.people
        ]
        shared = [
            topic
            for topic in plain
            if telling_stems(topic) & said or (topic in _SELVES and self._has("self"))
        ]
        if roles or shared or not (plain and said):
            return len(roles) + len(shared)
        near = max(self.reader.similarity(" ".join(sorted(said)), plain)) if self.reader.uses_model else 0
        # The answer itself may show what it is an answer to.
        within = (said - COMMON) & telling_stems(template_of(world, written.says, {}))
        return near if near >= _SAME_TOPIC else _SAME_TOPIC / 2 * bool(within and not written.do)

    def written_answer(self) -> Task | None:
        """By topic. They may have said it already, or be keeping it back."""
        every = talk_of(self.turn, self.person.id)
        fitting = sorted(
            (each for each in every if self._fit(each)), key=lambda each: (-self._fit(each), -len(each.when))
        )
        ready = [each for each in fitting if is_ready(self.turn, each)]
        if fresh := [each for each in ready if not is_told(self.turn, each)]:
            return talk.later(self.person.id, every.index(fresh[0]))
        if any(
            when.split()[0] in ("likes", "ally")
            for each in fitting
            if each not in ready
            for when in each.when
        ):
            return self._phrase("talk-guarded")
        return self._phrase("talk-again") if ready else None

    def reply(self) -> list[Task]:
        """Where they had little to say, it is followed by what they would rather be asked."""
        said, openings = self._said(), self._openings()
        if said.name in (talk.name, remark.name):
            return [said]
        hints = [self.turn.word("could-ask", who=self.person, topics=listed(openings, "or"))] * bool(openings)
        if said.args[0] == ["talk-knows-more"]:
            hints.append(self.turn.word("could-press", who=self.person))
        return [said, record.later(" ".join(hints), "passage")] if hints else [said]

    def _openings(self) -> list[str]:
        """A word for each answer that they are ready to give. No stranger is named."""
        world, found = self.turn.world, []
        for each in talk_of(self.turn, self.person.id):
            entities = {topic: world.entity(world.roles.get(topic, "")) for topic in each.about}
            named = [
                e.name if e else f"“{topic}”"
                for topic, e in entities.items()
                if not e or (e.known and e.id != self.person.id)
            ]
            found += named[:1] if is_ready(self.turn, each) and not is_told(self.turn, each) else []
        return found[:_MOST_OPENINGS]

    @property
    def _is_simple(self) -> bool:
        """It is about one person, thing or word, or nothing in particular."""
        world = self.turn.world
        names = " ".join(each.name for one in (self.person.id, *self.about) if (each := world.entity(one)))
        return len(telling_stems(self.line.subject) - COMMON - telling_stems(names)) <= _MOST_WORDS_IF_SIMPLE

    def _said(self) -> Task:
        for subject in ("refusing", "agreeing") if self.line.deed == "talk" and not self.saying else ():
            if lexicon_of(self.turn.content).opens_with(self.line.subject, subject):
                return self._phrase(f"talk-{subject}")
        is_vague = not telling_stems(self.subject) or self._has("vague")
        if self.saying and not self._is_simple:
            # A stock answer about the person or thing named would miss the rest of what was said.
            written = self.written_answer()
            return written if written and written.name == talk.name else self.saying
        found = self.written_answer() or self._of_themself() or self._of_a_known_fact() or self._of_others()
        found = found or (self._volunteered() if is_vague else None) or self.saying
        if found := found or self._of_the_story(is_vague=is_vague):
            return found
        if self.line.deed == "show":
            return self._phrase("talk-shown")
        if self.line.deed != "ask":
            return self._phrase("talk-small" if is_vague else "talk-heard")
        if look := self._look_of_subject():
            return self._phrase("talk-points", look=look)
        return self._phrase("talk-nothing-new" if is_vague else "talk-unknown")

    def _look_of_subject(self) -> str:
        """What can be seen of a feature or a thing that is here."""
        world = self.turn.world
        near = (world.scene.place, *world.scene.present)
        looks = features_here(self.turn) | {
            key: each.look for key, each in world.things.items() if each.at in near
        }
        return next((looks[each] for each in (*self.about, self.line.feature) if each in looks), "")

    def _phrase(self, key: str, other: str = "", **values: str) -> Task:
        cast = {"who": self.person.id, **({"other": other} if other else {})}
        things = [each.name for one in self.about if (each := self.turn.world.entity(one))]
        topic = next(iter(things), self.line.object if self.line.deed == "show" else "")
        return answer.later([key], cast, {"topic": topic, **values})

    def _volunteered(self) -> Task | None:
        """Small talk first, then whatever else they are ready to say that gives nothing away."""
        every = talk_of(self.turn, self.person.id)
        fresh = [
            each
            for each in every
            if is_ready(self.turn, each) and not is_told(self.turn, each) and not each.do
        ]
        first = min(fresh, key=lambda each: bool(each.about) != (self.line.deed == "ask"), default=None)
        return talk.later(self.person.id, every.index(first)) if first else None

    def _of_themself(self) -> Task | None:
        person = self.person
        if self.line.deed != "ask":
            return None
        if self._has("secret"):
            return self._phrase("talk-secret")
        if self._has("me"):
            return self._phrase("talk-of-you")
        if self._has("fear") and person.fear:
            return self._phrase("talk-fear" if person.regard >= ALLY_REGARD else "talk-guarded")
        if self._has("want") and person.want:
            return self._phrase("talk-want" if person.regard > 0 else "talk-guarded")
        if self._has("self") and not self.about:
            return self._volunteered() or self._phrase("talk-self")
        return None

    def _of_a_known_fact(self) -> Task | None:
        """Asked about what the player has already found out about them."""
        asked = telling_stems(self.subject) - COMMON - telling_stems(self.person.name)
        facts = self.turn.world.known_facts("revelation", "clue", "fact") if self.line.deed == "ask" else []
        fitting = [each.text for each in facts if self.person.name in each.text]
        fitting = [text for text in fitting if 2 * len(asked & telling_stems(text)) >= max(len(asked), 1)]
        return self._phrase("talk-known", fact=fitting[-1].rstrip(".") + ".") if fitting else None

    def _of_others(self) -> Task | None:
        world = self.turn.world
        other = next((world.people[each] for each in self.about if each in world.people), None)
        if not other or self.line.deed != "ask":
            return None
        if other.status != "well":
            return self._phrase("talk-of-lost", other.id)
        if self._has("where") and other.id not in world.scene.present and other.place in world.places:
            return self._phrase("talk-where", other.id, place=world.places[other.place].name)
        # An opinion of them would not answer anything more particular.
        return self._phrase("talk-of-other", other.id) if self._is_simple or self._has("vague") else None

    def _of_the_story(self, *, is_vague: bool) -> Task | None:
        """A friend thinks aloud. Anyone who holds a clue shows that it will take more than asking."""
        world, person = self.turn.world, self.person
        menace = telling_stems(world.episode.menace) & telling_stems(self.subject)
        if self.line.deed != "ask":
            return None
        if clue_on_offer(self.turn, person.id, theirs=True):
            return self._phrase("talk-knows-more")
        if not (is_vague or menace):
            return None
        if person.id in world.party or person.id == world.scene.friend:
            return self._phrase("talk-advice")
        holds = any(person.id in world.facts[key].about for key in world.unfound_clues())
        return self._phrase("talk-knows-more") if holds and self.turn.holds(["menace"]) else None
