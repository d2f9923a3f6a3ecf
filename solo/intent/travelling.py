"""Going somewhere, leaving, and reaching someone who is elsewhere."""

from dataclasses import replace

from solo.director import pacing
from solo.engine.beats import end_beat
from solo.engine.readings import confirm_leaving
from solo.engine.scenes import lead_label, propose_scene
from solo.intent.errand import Errand, Tasks
from solo.intent.going import framing_for, lead_like
from solo.intent.leads import are_foreseen
from solo.intent.looking import whereabouts
from solo.support.errors import RefusedError
from solo.turn.people import arrive
from solo.world.decisions import Task


def go(errand: Errand) -> Tasks:
    line, world, turn = errand.line, errand.world, errand.turn
    if errand.listener:
        return errand.say("approach", who=errand.listener)
    where = world.entity(line.person or (line.place if line.place != world.scene.place else ""))
    is_near = not where and (line.feature or line.thing or line.place)
    lead = (
        None
        if is_near
        else lead_like(turn, line.text, errand.reader if line.topic or are_foreseen(turn) else None)
    )
    if not (where or lead):
        return (
            errand.say("go-within")
            if is_near or not line.topic or errand.is_established()
            else _leaving(errand)
        )
    is_fixed = pacing.finale_is_due(turn) or (pacing.fixed_scene(turn, "hook") and pacing.hook_is_due(turn))
    if is_fixed or world.scene.kind == "finale":
        return _leaving(errand)
    going = propose_scene.later(framing_for(turn, line.text, errand.reader).model_dump())
    label = lead_label(turn, lead) if lead else turn.word("go-to", where=where, is_person=bool(line.person))
    return [confirm_leaving.later(label, going.model_dump())]


def _leaving(errand: Errand) -> Tasks:
    if errand.world.scene.kind == "finale":
        return errand.say("no-leaving")
    return [confirm_leaving.later(errand.turn.word("move-on"), Task(name="wrap-scene").model_dump())]


def leave(errand: Errand) -> Tasks:
    """Out of danger, it takes a roll."""
    line = errand.line
    if errand.turn.holds(["mood danger or finale"]):
        return None
    if line.place and line.place != errand.world.scene.place:
        return go(replace(errand, line=replace(line, person="")))
    return _leaving(errand)


def phone(errand: Errand) -> Tasks:
    person = errand.world.people[errand.line.person]
    if not errand.lexicon.game.phones or person.age == "ageless":
        raise RefusedError(whereabouts(errand.turn, person))
    if person.status != "well" or person.regard < 0:
        return errand.say("phone-unanswered", who=person.id)
    can_come = person.regard > 0 and not errand.turn.holds(["mood danger or finale"])
    if can_come and errand.lexicon.touches(errand.line.text, "come"):
        return [errand.phrase("phone-coming", who=person.id), arrive.later(person.id), end_beat.later()]
    return errand.say("phone-answered", who=person.id)
