"""Turns away a line that acts for another character, or is aimed at someone who is not there."""

from solo.intent.errand import Errand
from solo.intent.line import Line
from solo.intent.looking import whereabouts
from solo.intent.parsing import Parser
from solo.support.errors import RefusedError
from solo.support.text import listed
from solo.world.state import World

# What can be done about someone who is elsewhere.
_OF_THE_ABSENT = "go search phone look recall divine study chase wait ask talk"


def company(world: World) -> str:
    return listed([each.name for each in world.others_present()])


def check_names(parser: Parser, line: Line) -> None:
    turn, deed = parser.turn, parser.lexicon.deeds.get(line.deed)
    if person := turn.world.people.get(line.actor):
        raise RefusedError(turn.word("not-your-character", who=person, is_companion=person.pc))
    needs_someone = deed and (deed.social or deed.stance in ("kind", "hostile"))
    is_in_story = any(line.stranger in each for each in parser.recent if not each.startswith("> "))
    if line.stranger and not line.person and needs_someone and not is_in_story:
        raise RefusedError(turn.word("no-such-name", name=line.stranger[:40], people=company(turn.world)))


def check_presence(errand: Errand) -> None:
    turn, line = errand.turn, errand.line
    if line.person and not errand.listener and line.deed not in _OF_THE_ABSENT.split():
        raise RefusedError(whereabouts(turn, turn.world.people[line.person]))
    deed = errand.lexicon.deeds.get(line.deed)
    is_harsh = deed and deed.social and deed.stance in ("hostile", "firm")
    if is_harsh and line.object and not (line.person or line.thing or errand.is_established()):
        raise RefusedError(turn.word("nobody-like", topic=line.object, people=company(turn.world)))
