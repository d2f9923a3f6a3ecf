"""Tells an attempt that nobody wrote: by its deed if there are phrases for that, else by its goal."""

from collections.abc import Container

from solo.narration.narrator import phrase_source
from solo.turn.context import Turn
from solo.world.actions import NO_ROLL, Attempt
from solo.world.state import World


def target_kind(world: World, attempt: Attempt) -> str:
    kinds: dict[str, Container[str]] = {"person": world.people, "thing": world.things, "place": world.places}
    return next((kind for kind, entities in kinds.items() if attempt.target in entities), "scene")


def say_freshest(turn: Turn, keys: list[str], given: dict[str, object]) -> None:
    """A phrase from the first key that has an unused one; else from whichever is least worn."""
    used, picks = turn.world.used, []
    for key in keys:
        if phrase := turn.narrator.pick_phrase(key, given):
            # Picking counts as a use, and this one may not be the one told.
            source = phrase_source(phrase)
            uses = used.pop(source) - 1
            picks.append((uses, source, phrase))
            if not uses:
                break
            used[source] = uses
    if picks:
        uses, source, phrase = min(picks, key=lambda each: each[0])
        used[source] = uses + 1
        turn.narrate(turn.narrator.render(phrase.text, **given), source)


def tell_unwritten(turn: Turn, attempt: Attempt, succeeded: bool) -> None:
    world, result = turn.world, "success" if succeeded else "failure"
    kind, target = target_kind(world, attempt), world.entity(attempt.target)
    topic = target.name if target and kind != "person" else attempt.topic
    given: dict[str, object] = {"topic": topic} if topic else {}
    given |= {role: entity for role, held in attempt.cast.items() if (entity := world.entity(held))}
    if kind == "place":
        given["there"] = target
    if attempt.typed and attempt.move == NO_ROLL and (not attempt.deed or attempt.goal == "learn"):
        say_freshest(turn, ["no-roll"], given)
        return
    stems = [f"deed-{attempt.deed}", f"{attempt.goal}-{kind}", attempt.goal]
    say_freshest(turn, [f"{stem}-{result}" for stem in stems], given)
