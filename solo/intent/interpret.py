"""Turns a typed line into what the engine should do."""

import re
from collections.abc import Sequence

from solo.engine.asides import record
from solo.engine.beats import end_line
from solo.engine.readings import in_turn
from solo.intent.attempts import attempt_at
from solo.intent.choosing import Chooser
from solo.intent.clauses import take_apart
from solo.intent.line import Line
from solo.intent.names import known_people
from solo.intent.parsing import YOU, Parser
from solo.intent.questions import YES_NO, Question
from solo.intent.reader import Reader
from solo.intent.wondering import OPEN_QUESTION, open_answer
from solo.support.errors import RefusedError
from solo.support.words import FILLER, stem, telling_stems, words
from solo.turn.context import Turn
from solo.world.actions import Attempt
from solo.world.decisions import Task

_MAY_I = re.compile(r"(?:can|could|may) (?=(?:i|we) (?!see|hear|trust)(?!.*\bany))", re.IGNORECASE)
_IMPERATIVE = re.compile(r"(?:have an?|do (?:an?|the|my|some|nothing|not)|don'?t)\b(?!.*\?$)", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_FIRST_PERSON = re.compile(r"(?:i|we) (?!am |are |was |were )", re.IGNORECASE)
_MOST_WORDS_WHEN_STUCK = 3
_SHORTHAND = {"i": "inventory", "l": "look"}


def attempt_from(turn: Turn, line: str, move: str) -> Attempt:
    """The line as an attempt at a given move."""
    return attempt_at(turn, Parser(turn).parse(line), move)


def interpret(turn: Turn, text: str, reader: Reader, recent: Sequence[str] = ()) -> Task:
    """`recent` is what has been said in this scene, the latest first; the player's lines start with "> "."""
    if turn.world.pending and turn.world.pending.topic != "act":
        # The line takes the place of the roll or the reading that was on offer.
        turn.world.attempt, turn.world.stack = None, []
    tasks = _tasks_for(Parser(turn, reader, recent), reader, _SHORTHAND.get(text.lower(), text))
    return in_turn.later([each.model_dump() for each in tasks])


def _tasks_for(parser: Parser, reader: Reader, text: str) -> list[Task]:
    turn = parser.turn
    if (asking := _MAY_I.match(text)) and (wish := parser.parse(text[asking.end() :].rstrip("? "))).deed:
        chooser = Chooser(parser, reader, wish)
        return chooser.recognised() or chooser.tasks()
    if (
        len(words(text)) <= _MOST_WORDS_WHEN_STUCK
        and parser.lexicon.touches(text, "stuck")
        and '"' not in text
    ):
        return [record.later(turn.word("what-now", question=turn.world.scene.question), "passage")]
    line = parser.parse(text)
    _check_words(parser, reader, line)
    chooser = Chooser(parser, reader, line)
    if recognised := chooser.recognised():
        return recognised
    if deed := _without_questions(text):
        return Chooser(parser, reader, parser.parse(deed)).tasks()
    if YOU.search(text) or line.parts.said:
        return chooser.tasks()
    if OPEN_QUESTION.match(text) and (text.endswith("?") or "," not in text):
        known = open_answer(parser, text)
        if not known and not chooser.enquiries and (aloud := parser.parse(f'"{text.rstrip("?")}?"')).person:
            # What the GM cannot say, someone who is here may.
            return Chooser(parser, reader, aloud).tasks()
        shown = record.later(known or turn.word("open-question"), "passage")
        return chooser.as_question([shown, end_line.later()])
    # "Will opens the door" may be about Will.
    is_name = any(text.lower().startswith(f"{each.name.lower()} ") for each in known_people(turn.world))
    is_yes_no = YES_NO.match(text) and not _IMPERATIVE.match(text) and not is_name
    if is_yes_no or (text.endswith("?") and not line.deed):
        return [Question(turn, reader, text).answer("even"), end_line.later()]
    return chooser.tasks()


def _without_questions(text: str) -> str:
    """In "I lift the net. What is under it?" the deed is the way to the answer. Empty for any other line."""
    sentences = _SENTENCE_END.split(text)
    kept = [each for each in sentences if not each.endswith("?")]
    is_mixed = len(kept) < len(sentences) and any(map(_FIRST_PERSON.match, kept))
    return " ".join(kept) if is_mixed and not (take_apart(text).said or YOU.search(text)) else ""


def _check_words(parser: Parser, reader: Reader, line: Line) -> None:
    telling = [word for word in words(reader.tidy(parser.grounder.masked(line.text))) if word not in FILLER]
    known = [word for word in telling if reader.knows(word) and (len(word) > 2 or word in ("no", "ok", "up"))]
    # A word that the story has just used is English, however rare.
    told = telling_stems(" ".join(each for each in parser.recent if not each.startswith("> ")))
    known += [word for word in telling if word not in known and stem(word) in told]
    is_grounded = (
        line.people or line.thing or line.place or line.feature or (line.deed and not line.parts.said)
    )
    if not is_grounded and 2 * len(known) <= len(telling) and (telling or len(words(line.text)) < 3):
        raise RefusedError(parser.turn.word("not-understood"))
