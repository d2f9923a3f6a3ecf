"""Answers a line that risks nothing, from the state."""

from collections.abc import Callable

from solo.engine.beats import end_beat, end_line
from solo.intent import handling, travelling
from solo.intent.conversation import Conversation
from solo.intent.errand import Errand, Tasks
from solo.intent.line import Line
from solo.intent.looking import carried, whereabouts
from solo.intent.parsing import Parser
from solo.intent.reader import Reader
from solo.intent.refusals import company
from solo.intent.wondering import known_so_far
from solo.support.errors import RefusedError


def _talk(errand: Errand) -> Tasks:
    line, person = errand.line, errand.world.people.get(errand.line.person)
    if not person:
        if line.deed == "phone":
            return errand.say("no-roll")
        at_large = errand.lexicon.touches(line.text, "everyone") or line.place == errand.world.scene.place
        is_anyone = at_large and errand.world.others_present()
        if is_anyone or (line.object and errand.is_established()):
            return errand.say("talk-everyone" if is_anyone else "talk-bystander")
        here = company(errand.world)
        return [errand.phrase("talk-nobody"), *errand.show(errand.turn.word("who-is-here", people=here))]
    if errand.listener:
        return [*Conversation(errand.turn, errand.reader, line, person).reply(), end_line.later()]
    if line.deed == "phone":
        return travelling.phone(errand)
    if errand.lexicon.touches(line.text, "seeking"):
        return travelling.go(errand)
    raise RefusedError(whereabouts(errand.turn, person))


_ERRANDS: dict[str, Callable[[Errand], Tasks]] = {
    **dict.fromkeys(("talk", "ask", "show", "phone"), _talk),
    "look": handling.look,
    "search": handling.search,
    "listen": handling.listen,
    "take": handling.take,
    "give": handling.give,
    "drop": handling.drop,
    "use": handling.use,
    "go": travelling.go,
    "leave": travelling.leave,
    "recall": lambda errand: errand.show(known_so_far(errand.parser, errand.line.about)),
    "inventory": lambda errand: errand.show(carried(errand.turn)),
    "wait": lambda errand: [errand.phrase("wait"), end_beat.later()],
    "idle": lambda errand: (
        errand.say("noticed", who=errand.listener) if errand.listener else errand.say("no-roll")
    ),
}


def errand_for(parser: Parser, reader: Reader, line: Line) -> Tasks:
    handler = _ERRANDS.get(line.deed)
    return handler(Errand(parser, reader, line)) if handler else None
