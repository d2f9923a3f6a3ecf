"""Turns a typed line into what the engine should do."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from solo.director.talking import answer
from solo.engine.asides import record
from solo.engine.beats import end_line
from solo.engine.readings import act, clarify, correction_key, in_turn, remember, show_reading
from solo.intent.attempts import attempt_at, moves_for
from solo.intent.conversation import Conversation
from solo.intent.errands import Errands
from solo.intent.looking import whereabouts
from solo.intent.matching import CLEAR_LEAD, MAYBE, SURE, Match, Matcher
from solo.intent.names import known_people
from solo.intent.parsing import Line, Parser
from solo.intent.questions import YES_NO, Question
from solo.intent.reader import Ranking, Reader
from solo.intent.wondering import OPEN_QUESTION, open_answer
from solo.support.errors import RefusedError
from solo.support.text import listed
from solo.support.words import FILLER, words
from solo.turn.context import Turn
from solo.world.actions import NO_ROLL, Attempt
from solo.world.decisions import Option, Task

MOST_READINGS = 3
_MAY_I = re.compile(r"(?:can|could|may) (?=(?:i|we) )", re.IGNORECASE)
_TO_SOMEONE = re.compile(r"\b(?:you|your|you're)\b", re.IGNORECASE)
_IMPERATIVE = re.compile(r"(?:have an?|do (?:an?|the|my|some|nothing|not)|don'?t)\b", re.IGNORECASE)
_OF_THE_ABSENT = (
    "go",
    "search",
    "phone",
    "look",
    "recall",
    "divine",
    "study",
    "chase",
    "wait",
    "ask",
    "talk",
)


def attempt_from(turn: Turn, line: str, move: str) -> Attempt:
    """The line as an attempt at a given move."""
    return attempt_at(turn, Parser(turn).parse(line), move)


def is_yes_no(text: str) -> bool:
    return bool(YES_NO.match(text)) and not _IMPERATIVE.match(text) and not _TO_SOMEONE.search(text)


def interpret(turn: Turn, text: str, reader: Reader, recent: Sequence[str] = ()) -> Task:
    """`recent` is what has been said in this scene, the latest first; the player's lines start with "> "."""
    turn.world.attempt, turn.world.stack = None, []
    parser = Parser(turn, reader, recent)
    return in_turn.later([each.model_dump() for each in _tasks_for(parser, reader, text)])


def _tasks_for(parser: Parser, reader: Reader, text: str) -> list[Task]:
    turn = parser.turn
    if asking := _MAY_I.match(text):
        wish = parser.parse(text[asking.end() :].rstrip("? "))
        if wish.deed and not re.search(r"(?i)\b(?:see|hear|any\w*)\b", text):
            return _Reading(parser, reader, wish).tasks()
    line = parser.parse(text)
    _check_words(parser, reader, line)
    is_name = any(text.lower().startswith(f"{each.name.lower()} ") for each in known_people(turn.world))
    if is_yes_no(text) and not is_name:
        return [Question(turn, reader, text).answer("even"), end_line.later()]
    is_question = OPEN_QUESTION.match(text) and (text.endswith("?") or "," not in text)
    if is_question and not _TO_SOMEONE.search(text):
        return [record.later(open_answer(parser, text), "passage"), end_line.later()]
    if text.endswith("?") and not line.deed:
        return [Question(turn, reader, text).answer("even"), end_line.later()]
    return _Reading(parser, reader, line).tasks()


def _check_words(parser: Parser, reader: Reader, line: Line) -> None:
    plain = words(reader.tidy(parser.grounder.masked(line.text)))
    telling = [word for word in plain if word not in FILLER]
    known = [word for word in telling if reader.knows(word) and len(word) > 2]
    is_grounded = line.deed or line.people or line.thing or line.place or line.feature
    if not is_grounded and 2 * len(known) <= len(telling):
        raise RefusedError(parser.turn.word("not-understood"))


@dataclass
class _Reading:
    parser: Parser
    reader: Reader
    line: Line

    def __post_init__(self) -> None:
        self.turn, self.world = self.parser.turn, self.parser.turn.world
        self.deed = self.parser.lexicon.deeds.get(self.line.deed)
        names = [name for each in known_people(self.world) for name in (each.name, *each.name.split()[-1:])]
        self.ranking: Ranking = self.reader.rank(self.line.text, names)

    def tasks(self) -> list[Task]:
        line = self.line
        if line.actor:
            person = self.world.people[line.actor]
            raise RefusedError(self.turn.word("not-your-character", who=person, is_companion=person.pc))
        corrected = self._correction()
        matches = [] if corrected else Matcher(self.parser, self.reader, line, self.ranking).matches()
        matches = [each for each in matches if each.score >= MAYBE]
        runner_up = matches[1].score if len(matches) > 1 else 0
        if matches and matches[0].score >= max(SURE, runner_up + CLEAR_LEAD):
            return [show_reading.later(matches[0].candidate.label), *matches[0].candidate.then]
        if not (line.parts.done or line.parts.said) and not matches:
            return [answer.later(["refrain"], {}, {}), end_line.later()]
        if not matches:
            self._check_people()
        return self._as(corrected) if corrected else self._unwritten(matches)

    def _correction(self) -> str:
        """What the player chose for this line before, whoever it was aimed at."""
        move = self.world.corrections.get(correction_key(self.turn, self.line.text), "")
        return move if move in moves_for(self.turn, self.line, self.ranking).ranked else ""

    def _check_people(self) -> None:
        line, world = self.line, self.world
        person = world.people.get(line.person)
        if person and person.id not in world.scene.present and line.deed not in _OF_THE_ABSENT:
            raise RefusedError(whereabouts(self.turn, person))
        needs_someone = self.deed and (self.deed.social or self.deed.stance in ("kind", "hostile"))
        is_in_story = any(line.stranger in each for each in self.parser.recent if not each.startswith("> "))
        if line.stranger and not person and needs_someone and not is_in_story:
            here = listed([each.name for each in world.others_present()])
            raise RefusedError(self.turn.word("no-such-name", name=line.stranger[:40], people=here))

    def _errand(self) -> list[Task] | None:
        is_free = self.deed is not None and self.deed.risk == "free"
        errands = Errands(self.parser, self.reader, self.line)
        if (
            self.line.person
            and self.line.person not in self.world.scene.present
            and self.line.deed == "chase"
        ):
            return Errands(self.parser, self.reader, replace(self.line, deed="go")).answer()
        is_named = (
            not self.deed and len(words(self.line.text)) <= 2 and (self.line.feature or self.line.thing)
        )
        if is_named:
            return Errands(self.parser, self.reader, replace(self.line, deed="look")).answer()
        return errands.answer() if is_free else None

    def _is_plain_errand(self) -> bool:
        """Asking about something, or looking at it, is never a roll, however the reader leans."""
        line, world = self.line, self.world
        if line.person and line.person not in world.scene.present and self.deed and self.deed.risk == "free":
            return True
        if line.deed in ("ask", "talk", "show") and line.person:
            if (
                Conversation(self.turn, self.reader, line, world.people[line.person]).written_answer()
                and line.deed != "talk"
            ):
                return True
            return (
                (line.deed == "ask" or not line.subject)
                and len(words(line.text)) <= 9
                and not self.parser.lexicon.signed(line.text)
            )
        is_short = len(words(line.text)) <= 6 and not (
            line.deed in ("go", "leave") and world.scene.mood == "danger"
        )
        return is_short and line.deed in (
            "look",
            "inventory",
            "recall",
            "go",
            "wait",
            "drop",
            "give",
            "search",
        )

    def _unwritten(self, matches: list[Match]) -> list[Task]:
        moves, errand = moves_for(self.turn, self.line, self.ranking), self._errand()
        ranked, sure = moves.ranked, moves.sure
        if errand and (self._is_plain_errand() or ranked[0] == NO_ROLL):
            ranked, sure = [NO_ROLL], True
        elif errand and not sure:
            ranked = list(dict.fromkeys([ranked[0], NO_ROLL, *ranked]))
        elif ranked[0] == NO_ROLL and not errand and self._is_at_risk():
            covering = self.parser.lexicon.moves_for(attempt_at(self.turn, self.line, ranked[-1]).deed)
            ranked, sure = sorted(ranked, key=lambda move: (move == NO_ROLL, move not in covering)), False
        if (
            errand
            and sure
            and ranked[0] == NO_ROLL
            and self.line.deed in ("look", "go", "wait", "inventory", "recall")
        ):
            matches = [each for each in matches if each.score >= SURE - CLEAR_LEAD]
        if sure and not matches:
            return self._as(ranked[0])
        written = [Option(label=each.candidate.label, then=each.candidate.then) for each in matches[:2]]
        own = [
            self._option(move, beside_written=bool(written))
            for move in ranked[: 1 if sure else MOST_READINGS]
        ]
        return [
            clarify.later(
                [each.model_dump(exclude_defaults=True) for each in [*written, *own][:MOST_READINGS]]
            )
        ]

    def _is_at_risk(self) -> bool:
        """What the state could not grant needs a roll. So does any deed that is to count in a finale."""
        return self.line.deed in ("take", "leave", "search", "go") or self.world.scene.kind == "finale"

    def _as(self, move: str) -> list[Task]:
        if move == NO_ROLL and (errand := self._errand()):
            return errand
        attempt = attempt_at(self.turn, self.line, move)
        taken = act.later(attempt.model_dump(exclude_defaults=True))
        deed, target = self.parser.lexicon.deeds.get(attempt.deed), self.world.entity(attempt.target)
        if move == NO_ROLL or not deed:
            return [taken]
        return [
            show_reading.later(
                " · ".join(filter(None, [deed.reading, target.name if target else "", attempt.topic]))
            ),
            taken,
        ]

    def _option(self, move: str, *, beside_written: bool) -> Option:
        info = self.turn.content.game.moves.get(move)
        if beside_written:
            label = self.turn.word("reading-own", move=info.name if info else "")
        else:
            label = (
                self.turn.word("reading", move=info.name, hint=info.hint)
                if info
                else self.turn.word("reading-no-roll")
            )
        return Option(label=label, then=[remember.later(self.line.text, move), *self._as(move)])
