"""Answers a yes/no question: from the state, from what was answered before, or by the oracle."""

import re
from dataclasses import dataclass

from solo.director.consulting import answer_known, consult
from solo.intent.gist import AUXILIARY, gist_of
from solo.intent.grounding import Grounder, tokens_of
from solo.intent.lexicon import among, lexicon_of
from solo.intent.reader import Reader
from solo.intent.secrets import is_hidden
from solo.narration.grammar import capital
from solo.support.words import stem, telling_stems
from solo.turn.context import Turn
from solo.world.decisions import Task
from solo.world.story import Fact

YES_NO = re.compile(rf"(?:(?:so|and|but|wait|ok|okay|hmm),? )*{AUXILIARY}\b", re.IGNORECASE)
_SAME_QUESTION = 0.86
_LOCAL = ("here", "this", "these", "now")


@dataclass
class Question:
    turn: Turn
    reader: Reader
    text: str

    def __post_init__(self) -> None:
        self.text = capital(self.text.strip().rstrip("?.! ")) + "?"
        self.world, self.gist = self.turn.world, gist_of(self.turn, self.text, self.reader)
        self.mentions = Grounder(self.turn, self.reader.knows).mentions(tokens_of(self.text))

    def answer(self, odds: str) -> Task:
        if known := self.from_state():
            yes = known[0] != self.gist.negated
            return answer_known.later(self.text, self.turn.word("oracle-known", yes=yes, text=known[1]), yes)
        if before := self._from_own_facts() or self._from_answers():
            return before
        if fact := self._from_facts():
            return answer_known.later(self.text, self.turn.word("oracle-recalls", text=fact.text), None)
        if is_hidden(self.turn, self.text, self.reader):
            solved = " ".join(each.text for each in self.world.known_facts("revelation"))
            return answer_known.later(self.text, self.turn.word("oracle-hidden", known=solved), None)
        return consult.later(self.text, odds, [self.world.scene.place] if self._is_local() else [])

    def _is_local(self) -> bool:
        """ "Is the door locked?" is about this door."""
        fixtures = lexicon_of(self.turn.content).shared.fixtures
        said = [each.word for each in tokens_of(self.text)]
        is_of_here = any(word in _LOCAL or among(word, fixtures) for word in said)
        return is_of_here and not any(
            each.kind == "place" and each.id != self.world.scene.place for each in self.mentions
        )

    def _asks(self, *wordings: str) -> bool:
        return any(self.gist.stems == {stem(word) for word in each.split()} for each in wordings)

    def from_state(self) -> tuple[bool, str] | None:
        """The answer to the plain question, and the fact behind it."""
        if len(self.gist.names) == 1:
            return self._of_person(self.gist.names[0])
        world, word, said = self.world, self.turn.word, self.text.lower()
        if self.gist.names or not world.scene.number:
            return None
        if self._asks("alone", "alone here"):
            return not world.others_present(), ""
        if self._asks("safe", "safe here", "safe place") and world.scene.mood == "danger":
            return False, word("danger")
        for each in self.mentions:
            rest = self.gist.stems - telling_stems(
                " ".join(t.word for t in tokens_of(self.text)[each.start : each.end])
            )
            thing = world.things.get(each.id)
            if thing and thing.known and rest <= {"carry", "hold"} and re.search(r"\b(?:i|we)\b", said):
                return thing.at in world.party, word(
                    "gained" if thing.at in world.party else "not-carried", thing=thing
                )
            if each.kind == "feature" and rest <= {"here"} and re.search(r"\b(?:there|here)\b", said):
                return True, ""
        return None

    def _of_person(self, who: str) -> tuple[bool, str] | None:
        world, word, person = self.world, self.turn.word, self.turn.person(who)
        if self._asks("here", "present", "room") or (
            not self.gist.stems and re.search(r"(?i)with (?:me|us)|there", self.text)
        ):
            return who in world.scene.present, ""
        if self._asks("alive") and person.status != "missing" and person.age != "ageless":
            return person.status != "dead", ""
        if self._asks("missing", "gone"):
            return person.status == "missing", ""
        if re.search(r"(?i)\b(?:me|us|my)\b", self.text):
            standing = word("regard-known", who=person, regard=str(max(-1, min(1, person.regard))))
            if self._asks("like", "friend", "side", "friendly"):
                return person.regard > 0, standing
            if self._asks("hate", "angry", "mad", "dislike", "upset", "cross"):
                return person.regard < 0, standing
        if (
            self.gist.stems
            and self.gist.stems <= telling_stems(person.role)
            and self.text.lower().startswith("is")
        ):
            return True, word("introduction", who=person)
        held = next((world.things[each.id] for each in self.mentions if each.kind == "thing"), None)
        if (
            held
            and held.at in (who, *world.party)
            and held.known
            and re.search(r"(?i)\b(?:have|has|got|carrying|holding)\b", self.text)
        ):
            return held.at == who, word("given", who=self.turn.person(held.at), thing=held)
        return None

    def _from_own_facts(self) -> Task | None:
        """A fact that the player added keeps its statement as its question."""
        for fact in self.world.known_facts("fact"):
            if fact.question and self.gist.is_about_the_same(
                gist := gist_of(self.turn, fact.text, self.reader)
            ):
                yes = gist.negated == self.gist.negated
                return answer_known.later(
                    self.text, self.turn.word("oracle-known", yes=yes, text=fact.text), yes
                )
        return None

    def _from_answers(self) -> Task | None:
        facts = [each for each in self.world.facts.values() if each.kind == "answer"]
        earlier = [
            (fact, gist_of(self.turn, fact.question, self.reader))
            for fact in reversed(facts)
            if fact.about in ([], [self.world.scene.place])
        ]
        earlier = [(fact, gist) for fact, gist in earlier if gist.names == self.gist.names]
        for fact, gist in earlier:
            if gist.stems - {"here"} == self.gist.stems - {"here"}:
                yes = fact.yes == (gist.negated == self.gist.negated)
                return answer_known.later(
                    self.text, self.turn.word("oracle-again", yes=yes, text=fact.text), yes
                )
        likeness = self.reader.similarity(self.text, [fact.question for fact, _ in earlier])
        if likeness and max(likeness) >= _SAME_QUESTION:
            # Meanings this close may still be opposites, so the old answer is left to speak for itself.
            return answer_known.later(
                self.text,
                self.turn.word("oracle-recalls", text=earlier[likeness.index(max(likeness))][0].text),
                None,
            )
        return None

    def _from_facts(self) -> Fact | None:
        """A known fact that has the question's people and nearly all its words."""
        people = [self.turn.person(who) for who in self.gist.names]
        texts = self.world.known_facts("revelation", "clue", "fact")
        texts += [
            Fact(kind="fact", text=self.turn.word("secret-learned", who=self.world.you, owner=each))
            for each in people
            if each.secret and self.world.lead in each.secret_known_by
        ]

        def share(fact: Fact) -> float:
            shared = self.gist.stems & telling_stems(fact.text)
            has_people = all(each.name in fact.text for each in people)
            return len(shared) / len(self.gist.stems) if has_people and len(shared) + len(people) > 1 else 0

        best = max(texts, key=share, default=None) if self.gist.stems else None
        return best if best and share(best) > 2 / 3 else None
