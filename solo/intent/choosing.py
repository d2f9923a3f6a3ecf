"""Chooses among the readings of a line: a written action, an answer from the state, or a roll of its own."""

from dataclasses import dataclass, replace
from functools import cached_property

from solo.director.foreseen import saying_of
from solo.director.talking import answer
from solo.engine.beats import end_line
from solo.engine.readings import act, clarify, correction_key, remember, show_reading
from solo.intent.attempts import Moves, attempt_at, moves_for
from solo.intent.candidates import of_any_scene, of_the_scene
from solo.intent.conversation import Conversation
from solo.intent.errand import Errand
from solo.intent.errands import errand_for
from solo.intent.going import repeats_a_lead
from solo.intent.guesses import Guess, guesses
from solo.intent.line import Line
from solo.intent.matching import CLEAR_LEAD, MAYBE, SURE, Match, Matcher
from solo.intent.names import known_people
from solo.intent.parsing import Parser
from solo.intent.reader import Ranking, Reader
from solo.intent.refusals import check_names, check_presence
from solo.support.words import words
from solo.world.actions import NO_ROLL
from solo.world.decisions import Option, Task

MOST_READINGS = 3
_PLAIN = ("look", "inventory", "recall", "go", "wait", "drop", "give", "search", "listen")
_PLAIN_WORDS, _PLAIN_QUESTION_WORDS = 6, 10


def _clarifying(options: list[Option]) -> list[Task]:
    return [clarify.later([each.model_dump(exclude_defaults=True) for each in options])]


@dataclass
class Chooser:
    parser: Parser
    reader: Reader
    line: Line

    def __post_init__(self) -> None:
        self.turn, self.world = self.parser.turn, self.parser.world
        self.deed = self.parser.lexicon.deeds.get(self.line.deed)
        self.is_absent = bool(self.line.person) and self.line.person not in self.world.scene.present

    @cached_property
    def ranking(self) -> Ranking:
        names = [name for each in known_people(self.world) for name in (each.name, each.name.split()[-1])]
        return self.reader.rank(self.line.text, names)

    @cached_property
    def _guesses(self) -> list[Guess] | None:
        return guesses(self.parser, self.reader, self.line, self.ranking)

    def recognised(self) -> list[Task] | None:
        """The scene's own action that the line surely means, unless the rules have one that it means."""
        sure = next((each.candidate for each in self._guesses or () if each.is_sure), None)
        rival = self._sure_match() if sure else None
        if not sure or self._corrected or (rival and (rival.candidate.own or not rival.candidate.attempt)):
            return None
        return sure.taken()

    @cached_property
    def _corrected(self) -> str:
        return self.world.corrections.get(correction_key(self.turn, self.line.text), "")

    @cached_property
    def matches(self) -> list[Match]:
        own = of_the_scene(self.turn, self.line.text) if self._guesses is None else []
        scored = [*own, *of_any_scene(self.turn, self.line.text)]
        found = Matcher(self.parser, self.reader, self.line, self.ranking).matches(scored)
        found += [Match(each.candidate, MAYBE) for each in self._guesses or ()]
        if self.is_absent or not (self.deed and self.errand and self._is_plain()):
            return found
        # What any scene could offer does not come before what this one has to say.
        return [each for each in found if each.candidate.own or not each.candidate.attempt]

    @cached_property
    def errand(self) -> list[Task] | None:
        line = self.line
        if self._is_request:
            return Errand(self.parser, self.reader, line).say("talk-willing", who=line.person)
        if line.deed == "talk" and line.subject and self.world.scene.kind == "finale":
            # Whatever is said now is meant to count.
            return None
        if (self.is_absent and line.deed == "chase") or self._is_a_lead:
            line = replace(line, deed="go")
        elif not self.deed and len(words(line.text)) <= 2 and (line.feature or line.thing or line.person):
            line = replace(line, deed="look")
        return errand_for(self.parser, self.reader, line)

    @cached_property
    def _is_request(self) -> bool:
        """Asking a companion to do something is no quarrel, unless the line sets out to win them over."""
        line = self.line
        is_to_companion = line.deed == "persuade" and line.person in self.world.party and not self.is_absent
        return is_to_companion and not self.parser.lexicon.touches(line.text, "arguing")

    @cached_property
    def _is_a_lead(self) -> bool:
        is_about_here = self.line.feature or self.line.thing or (self.line.person and not self.is_absent)
        is_open = self.world.scene.kind != "finale" and self.world.scene.mood != "danger"
        return is_open and not is_about_here and repeats_a_lead(self.turn, self.line.text)

    def _sure_match(self) -> Match | None:
        scores = [*(each.score for each in self.matches), 0, 0]
        if (
            scores[0]
            and self.line.deed == "look"
            and self.matches[0].candidate.is_rolled
            and self._is_plain()
        ):
            return None
        return self.matches[0] if scores[0] >= max(SURE, scores[1] + CLEAR_LEAD) else None

    @property
    def enquiries(self) -> list[Match]:
        return [
            each for each in self.matches if each.candidate.own and each.candidate.is_enquiry(self.parser)
        ]

    def as_question(self, answered: list[Task]) -> list[Task]:
        """A question to the GM may be one that an action of the scene is there to answer."""
        asking = self.enquiries
        if not asking:
            return answered
        if asking[0] == self._sure_match():
            return asking[0].candidate.taken()
        options = [Option(label=each.candidate.label, then=each.candidate.then) for each in asking[:2]]
        return _clarifying([*options, Option(label=self.turn.word("reading-own", move=""), then=answered)])

    def tasks(self) -> list[Task]:
        line = self.line
        check_names(self.parser, line)
        corrected = self._corrected
        if not corrected and (found := self._sure_match()):
            return found.candidate.taken()
        if line.is_refusal and not self.matches:
            return [answer.later(["refrain"], {}, {}), end_line.later()]
        if not (self.matches or self._is_a_lead):
            check_presence(Errand(self.parser, self.reader, line))
        moves = moves_for(self.turn, line, self.ranking, at_risk=self._is_at_risk())
        return self._as(corrected) if corrected in moves.ranked else self._best_of(self._in_scene(moves))

    def _is_at_risk(self) -> bool:
        """What the state could not grant needs a roll. So does any deed that is to count in a finale."""
        is_withheld = self.line.deed in ("take", "leave", "search")
        return not self.errand and (is_withheld or self.world.scene.kind == "finale")

    @cached_property
    def _has_written_answer(self) -> bool:
        person = self.world.people.get(self.line.person)
        if self.line.deed not in ("ask", "show") or not person or self.is_absent:
            return False
        return Conversation(self.turn, self.reader, self.line, person).written_answer() is not None

    @cached_property
    def _is_conversation(self) -> bool:
        """Words that the scene has a reply to, and that do not clearly call for a roll."""
        line, person = self.line, self.world.people.get(self.line.person)
        if not person or self.is_absent or line.deed not in ("ask", "talk"):
            return False
        is_light = line.deed == "ask" or person.id in self.world.party or not self.ranking.sure
        return is_light and saying_of(self.turn, person) is not None

    def _is_plain(self) -> bool:
        """Asking about something, or looking at it, is no roll, however the reader leans."""
        line, length = self.line, len(words(self.line.text))
        is_settled = self.is_absent or self._is_a_lead or self._has_written_answer or self._is_request
        if is_settled or (line.deed == "give" and line.thing):
            return True
        if self._is_conversation:
            return True
        if line.deed in ("ask", "talk", "show"):
            is_chat = line.deed != "talk" or not line.subject or line.subject.startswith("about")
            return is_chat and len(words(line.subject)) <= _PLAIN_QUESTION_WORDS and len(line.parts.done) < 2
        is_risky = line.deed == "go" and self.world.scene.mood == "danger"
        is_grounded = line.deed in ("look", "search") and (line.feature or line.thing)
        return (
            length <= (_PLAIN_QUESTION_WORDS if is_grounded else _PLAIN_WORDS)
            and (line.deed in _PLAIN or not line.deed)
            and not is_risky
        )

    def _in_scene(self, moves: Moves) -> Moves:
        """The reader saw only the line. What the state can grant needs no roll."""
        if self.errand and (self._is_plain() or moves.ranked[0] == NO_ROLL):
            return Moves([NO_ROLL], sure=True)
        if self.errand and not moves.sure:
            return moves.led_by([moves.ranked[0], NO_ROLL], sure=False)
        return moves

    def _best_of(self, moves: Moves) -> list[Task]:
        matches = self.matches
        is_quick = self._has_written_answer or self.line.deed in ("look", "talk", "recall", "inventory")
        if self.errand and moves == Moves([NO_ROLL], sure=True) and is_quick:
            # A free answer costs nothing and leaves the action open, so it is not worth a question.
            matches = [each for each in matches if each.score >= SURE - CLEAR_LEAD * (not self._is_plain())]
        is_errand = self.errand and matches and self.errand == matches[0].candidate.taken()
        if moves.sure and (not matches or is_errand):
            return self._as(moves.ranked[0])
        options = [Option(label=each.candidate.label, then=each.candidate.then) for each in matches[:2]]
        own = moves.ranked[: 1 if moves.sure or matches else MOST_READINGS]
        options += [self._option(move, beside_written=bool(matches)) for move in own]
        return _clarifying(options)

    def _as(self, move: str) -> list[Task]:
        if move == NO_ROLL and self.errand:
            return self.errand
        attempt = attempt_at(self.turn, self.line, move)
        taken = act.later(attempt.model_dump(exclude_defaults=True))
        deed, target = self.parser.lexicon.deeds.get(attempt.deed), self.world.entity(attempt.target)
        if move == NO_ROLL or not deed:
            return [taken]
        parts = [deed.reading, target.name if target else attempt.topic]
        return [show_reading.later(" · ".join(filter(None, parts))), taken]

    def _option(self, move: str, *, beside_written: bool) -> Option:
        info, word = self.turn.content.game.moves.get(move), self.turn.word
        if beside_written:
            label = word("reading-own", move=info.name if info else "")
        else:
            label = word("reading", move=info.name, hint=info.hint) if info else word("reading-no-roll")
        return Option(label=label, then=[remember.later(self.line.text, move), *self._as(move)])
