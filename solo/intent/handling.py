"""Looking at things, and searching, taking, giving and using them."""

from solo.director import exploring, offers
from solo.engine.beats import end_beat, end_line
from solo.intent.errand import Errand, Tasks
from solo.intent.grounding import features_here
from solo.intent.lexicon import among
from solo.intent.looking import look_around, whereabouts
from solo.intent.travelling import go
from solo.support.words import mentions
from solo.world.actions import NO_ROLL, Attempt
from solo.world.decisions import Task


def _feature_named(errand: Errand) -> str:
    """A creature may also be one of the scene's features, which says how it looks here."""
    nouns = [each for each in errand.lexicon.shared.creatures if mentions(errand.line.text, each)]
    looks = features_here(errand.turn).items()
    return next((look for names, look in looks if any(mentions(names, each) for each in nouns)), "")


def _sight(errand: Errand) -> list[Task]:
    line, world = errand.line, errand.world
    is_part = bool(line.person and line.object)
    if line.person and (own := _feature_named(errand)):
        return [exploring.describe.later(own)]
    entity = errand.thing or world.entity("" if line.feature or is_part else line.person or line.place)
    if entity and entity.id != world.scene.place:
        return [exploring.describe.later(entity.look or errand.turn.word("look-plain", what=entity))]
    if line.feature:
        return [exploring.describe.later(features_here(errand.turn)[line.feature])]
    if is_part:
        return [
            exploring.describe.later(world.people[line.person].look),
            errand.phrase("look-closer", who=line.person),
        ]
    if entity or not line.topic:
        return errand.show(*look_around(errand.turn))[:1]
    return [
        exploring.describe_anew.later(line.topic) if errand.is_established() else errand.phrase("look-absent")
    ]


def _is_free_look(errand: Errand, attempt: Attempt) -> bool:
    is_looking = errand.parser.deeds_in(attempt.label)[:1] in (["look"], ["search"], ["study"])
    is_free = attempt.move == NO_ROLL and not offers.settles(attempt)
    return is_looking and is_free and attempt.target not in errand.world.people


def look(errand: Errand) -> Tasks:
    """If the scene has a free action that looks at the same thing, there is more to see there."""
    noun, person = errand.line.noun, errand.world.people.get(errand.line.person)
    if person and not errand.listener and not errand.line.object:
        return errand.show(*filter(None, [person.look, whereabouts(errand.turn, person)]))
    found = errand.by_action(lambda each: mentions(each.label, noun) and _is_free_look(errand, each))
    return found or [*_sight(errand), end_line.later()]


def search(errand: Errand) -> Tasks:
    line, world = errand.line, errand.world
    if line.person:
        return None if errand.listener else go(errand)

    def is_there(attempt: Attempt) -> bool:
        told = errand.turn.narrator.render(attempt.action.success, attempt.cast) if attempt.action else ""
        return (
            not line.topic
            or line.place == world.scene.place
            or mentions(f"{attempt.label} {told}", line.noun)
        )

    if found := errand.by_action(lambda each: _is_free_look(errand, each) and is_there(each)):
        return found
    unseen = [each.id for each in world.things.values() if each.at == world.scene.place and not each.known]
    if hidden := [each for each in unseen if not errand.is_at_stake(each)]:
        return [exploring.find_thing.later(hidden[0]), end_line.later()]
    if line.feature or errand.thing:
        # What is written of it may be anything but ordinary, so nothing is added.
        return [*_sight(errand), end_line.later()]
    return errand.say("search-nothing")


def listen(errand: Errand) -> Tasks:
    deeds_in = errand.parser.deeds_in
    found = errand.by_action(lambda each: each.move == NO_ROLL and "listen" in deeds_in(each.label))
    return found or errand.say("listen")


def take(errand: Errand) -> Tasks:
    line, world, thing = errand.line, errand.world, errand.thing
    if thing and thing.at in world.party:
        # "The phone" that a passage has just named is not the one in your pocket.
        named = [
            text
            for text in errand.parser.recent[:3]
            if mentions(text, line.noun) and not text.startswith("> ")
        ]
        if not thing.name.startswith("your ") or line.topic.startswith("your ") or not named:
            return errand.say("take-already", what=thing.id)
        thing = None
    if thing and errand.is_at_stake(thing.id):
        return errand.by_action(lambda each: errand.wins(each, thing.id) and each.target not in world.people)
    if thing and thing.at == world.scene.place:
        return [exploring.pick_up.later(thing.id), end_line.later()]
    if thing:
        return None if thing.at in world.scene.present else errand.say("look-absent")
    at_issue = [world.scene.question, *(each.label for each in offers.scene_attempts(errand.turn))]
    if errand.listener or any(mentions(text, line.noun) for text in at_issue):
        return None
    if not line.topic or not errand.is_established():
        return errand.say("look-absent" if line.topic else "no-roll")
    if among(line.noun, errand.lexicon.shared.portable):
        return [exploring.pick_up_new.later(line.topic), end_line.later()]
    return errand.say("take-fixed")


def give(errand: Errand) -> Tasks:
    thing = errand.thing
    if errand.listener and thing and thing.at in errand.world.party:
        return [exploring.hand_over.later(thing.id, errand.listener), end_beat.later()]
    if errand.listener and not thing and errand.line.topic.startswith("your "):
        # Anyone has a scarf or a sandwich that their sheet does not list.
        return errand.say("give-everyday", who=errand.listener)
    is_object = errand.line.topic and (thing or among(errand.line.noun, errand.lexicon.shared.portable))
    return errand.say("give-lacking", who=errand.listener) if errand.listener and is_object else None


def drop(errand: Errand) -> Tasks:
    thing = errand.thing
    return (
        [exploring.put_down.later(thing.id), end_line.later()]
        if thing and thing.at == errand.world.lead
        else None
    )


def use(errand: Errand) -> Tasks:
    line, world, thing = errand.line, errand.world, errand.thing
    if not line.topic:
        return errand.say("no-roll")
    if world.scene.kind == "finale":
        # Whatever is opened or pulled now is meant to count.
        return None
    if line.feature:
        return [*_sight(errand), *errand.say("use-done")]
    is_here = thing.at in (*world.party, world.scene.place) if thing else errand.is_established()
    return errand.say("use-done" if is_here or line.place == world.scene.place else "look-absent")
