"""Holds a statement against what is established. It looks only at what the player knows."""

import re
from dataclasses import dataclass, field

from solo.director.sketches import feeling_in, in_second_person
from solo.intent.gist import Gist, gist_of
from solo.intent.questions import Question
from solo.intent.reader import Reader
from solo.support.words import stem
from solo.turn.context import Turn
from solo.world.entities import Person, Status

_DIED = re.compile(r"(?i)\b(?:has |have )?died\b")


@dataclass
class Verdict:
    # What it contradicts, or repeats, in words.
    against: list[str] = field(default_factory=list)
    agrees: str = ""
    # What would have to give way: facts by id, and one field of a person, as /edit takes it.
    withdrawn: list[str] = field(default_factory=list)
    edit: tuple[str, str, str] | None = None
    # Only play can change it: a clue, a PC's life, who is in the room.
    fixed: bool = False


def verdict_on(turn: Turn, statement: str, reader: Reader) -> Verdict:
    question = Question(turn, reader, _DIED.sub("is dead", statement))
    gist, verdict = question.gist, Verdict()
    person = turn.person(gist.names[0]) if len(gist.names) == 1 else None
    if person and (status := _status_claimed(gist, person)):
        told = turn.word("clash-status", who=person, status=person.status)
        if status == person.status:
            return Verdict(agrees=told)
        verdict = Verdict([told], edit=(person.id, "status", status), fixed=person.pc or person.essential)
    elif person and (regard := feeling_in(turn.content, in_second_person(turn.content, statement))):
        told = turn.word("regard-known", who=person, regard=str(max(-1, min(1, person.regard))))
        verdict = Verdict(
            [told] if regard * person.regard < 0 else [], edit=(person.id, "regard", str(regard))
        )
    elif (known := question.from_state()) and known[0] == gist.negated:
        return Verdict([known[1]], fixed=True)
    for key, fact in turn.world.facts.items():
        if not (turn.world.knows(key) and fact.text):
            continue
        is_answer = fact.kind == "answer"
        if is_answer and fact.about not in ([], [turn.world.scene.place]):
            continue
        other = gist_of(turn, fact.question if is_answer else fact.text, reader)
        if not gist.is_about_the_same(other):
            continue
        if (gist.negated == other.negated) == (fact.yes or not is_answer):
            verdict.agrees = fact.text
        else:
            verdict.against.append(fact.text)
            verdict.withdrawn.append(key)
            verdict.fixed |= fact.kind in ("clue", "revelation")
    return verdict


def _status_claimed(gist: Gist, person: Person) -> Status | None:
    if gist.stems == {stem("alive")} and (gist.negated or person.status != "missing"):
        return "dead" if gist.negated else "well"
    if gist.stems == {stem("missing")}:
        return "well" if gist.negated else "missing"
    return None
