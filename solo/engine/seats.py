"""Routes each decision to whoever holds its seat."""

from solo.engine.phases import follow
from solo.engine.story import hurry_on
from solo.turn.context import Turn
from solo.world.decisions import GM, Decision
from solo.world.state import World

_TRIGGERS = {"roll": "ask-roll", "dice": "ask-roll", "lead": "wrap-up"}
# Prompts at which nothing has been set going that must be seen through.
_AT_REST = ("act", "reading", "lead", "roll", "dice", "spotlight", "ruling")


def is_users(world: World, decision: Decision) -> bool:
    """The GM also speaks for everyone who is not a PC. Real dice are always the user's to roll."""
    if decision.dice or decision.seat in (world.user_seat, ""):
        return True
    person = world.people.get(decision.seat)
    return world.user_seat == GM and not (person and person.pc)


def route(turn: Turn, decision: Decision) -> bool:
    """Makes the choice, unless it is the user's. Says whether the game must now wait."""
    world = turn.world
    if decision.topic in ("act", "reading", "spotlight"):
        follow(world, "ask-last-action" if world.scene.kind == "finale" else "ask-action")
    else:
        follow(world, _TRIGGERS.get(decision.topic, "ask-choice"))
    if world.episode.hurried and decision.topic in _AT_REST and world.phase != "setup":
        world.stack.clear()
        hurry_on(turn)
        return False
    asked = is_users(world, decision)
    if world.practice:
        from solo.coach.seat import is_question, takes_over

        if takes_over(turn, decision):
            return False
        asked = is_question(decision)
    if asked and not world.episode.hurried:
        return True
    world.stack.pop()
    _choose(turn, decision)
    return False


def _choose(turn: Turn, decision: Decision) -> None:
    world, options = turn.world, decision.options
    if decision.dice and decision.accepts:
        turn.then(decision.accepts.given([world.dice.die() for _ in range(decision.dice)]))
        return
    weights = [option.weight for option in options]
    # The first answer to a question of set-up is "choose for me".
    first = world.phase == "setup" and is_users(world, decision)
    chosen = options[0] if first or not any(weights) else world.director.weighted(options, weights)
    if chosen.why:
        person = world.people.get(decision.seat)
        who = person.name if person else turn.word("the-gm")
        turn.explain(turn.word("why-choice", who=who, choice=chosen.label.rstrip("."), reason=chosen.why))
    turn.then(*chosen.then)
