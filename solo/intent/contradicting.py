"""When a written outcome would contradict what was typed, however alike the words."""

from solo.intent.candidates import Candidate
from solo.intent.lexicon import Lexicon
from solo.intent.line import Line
from solo.intent.parsing import Parser

_BODILY = {"attack", "restrain", "break"}


def is_for_another(parser: Parser, line: Line, candidate: Candidate, people: set[str]) -> bool:
    """The line is aimed at one person, and the action at another."""
    target = candidate.attempt.target if candidate.attempt else ""
    if not line.person or line.assumed:
        return False
    if target in parser.world.people and line.person != target:
        # "Tell Ada about Ben" is not "Tell Ben about Ada".
        return line.person != parser.parse(candidate.wordings[0]).person
    return bool(people) and line.person not in people


def is_opposed(lexicon: Lexicon, line: Line, candidate: Candidate, deeds: list[str]) -> bool:
    """`deeds` are the action's own, the main one first."""
    mine, attempt = lexicon.deeds.get(line.deed), candidate.attempt
    if not mine or line.deed in deeds:
        return False
    if any(lexicon.are_opposed(line.deed, each) for each in deeds[:1]):
        return True
    if not attempt:
        return False
    is_covered = attempt.move in lexicon.moves_for(line.deed)
    if line.deed == "attack":
        is_bodily = bool(_BODILY & {*deeds}) and attempt.goal != "protect"
        return not (
            is_bodily
            or (is_covered and attempt.goal == "harm")
            or (is_covered and attempt.target == line.person != "")
        )
    if mine.stance == "hostile" and line.person:
        is_harsh = any(lexicon.deeds[each].stance in ("hostile", "firm") for each in deeds)
        return not (is_harsh or attempt.goal == "harm" or (is_covered and mine.goal == attempt.goal))
    if mine.goal == "escape":
        return attempt.goal not in ("escape", "reach")
    return mine.stance == "kind" and attempt.goal == "harm"
