"""Putting choices to a seat, without asking what need not be asked."""

from solo.rules.monsterhearts.data import play
from solo.rules.monsterhearts.ledger import hearts
from solo.support.errors import RefusedError
from solo.support.words import spaced_stems
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Option, Task
from solo.world.entities import Person


def option(turn: Turn, key: str, then: list[Task], weight: float = 1, /, **given: object) -> Option:
    """Labelled by the wording `opt-KEY`, and explained by `why-KEY` if there is one."""
    why = turn.word(f"why-{key}", **given) if f"why-{key}" in turn.content.words else ""
    return Option(label=turn.word(f"opt-{key}", **given), then=then, weight=weight, why=why)


def decide(
    turn: Turn,
    seat: str,
    text: str,
    options: list[Option],
    accepts: Task | None = None,
    *,
    topic: str = "choice",
    again: Task | None = None,
) -> None:
    """As `Turn.ask`, but a lone option is simply taken."""
    if len(options) == 1:
        turn.then(*options[0].then)
    elif options and hearts(turn.world).hurried:
        turn.then(*turn.world.director.weighted(options, [each.weight for each in options]).then)
    else:
        turn.ask(seat, text, options, topic=topic, accepts=accepts, again=again)


@task("mh-tally")
def tally(turn: Turn, name: str) -> None:
    turn.tally(name)


@task("mh-say")
def say(turn: Turn, key: str, me: str, other: str = "") -> None:
    """Narrates a phrase about `me`, and about `other` if there is one."""
    turn.say(f"mh-{key}", **pair(turn, me, other))


@task("mh-colour")
def colour(turn: Turn, key: str, me: str, other: str = "") -> None:
    """As `say`, for a phrase that could contradict what the scene's own text has just told."""
    if turn.world.scene.kind != "finale" and not is_scenes_own(turn):
        say(turn, key, me, other)


def is_scenes_own(turn: Turn) -> bool:
    """The current attempt was written for this very scene."""
    attempt, spec = turn.world.attempt, turn.script.scenes.get(turn.world.scene.id)
    return bool(attempt and spec and attempt.action_id in dict(spec.every_action()))


def teach_in_turn(turn: Turn, lesson: str) -> None:
    """One lesson is enough for a reply. This one can wait until its rule next comes up."""
    if all(event.fields.get("style") != "lesson" for event in turn.events):
        turn.teach(lesson)


def pair(turn: Turn, me: str, other: str) -> dict[str, Person]:
    people = turn.world.people
    return {role: people[who] for role, who in (("me", me), ("other", other)) if who in people}


def has_cue(turn: Turn, line: str, cue: str) -> bool:
    return any(spaced_stems(phrase) in spaced_stems(line) for phrase in play(turn).cues[cue])


def typed_line(turn: Turn) -> str:
    attempt = turn.world.attempt
    return attempt.label if attempt and attempt.typed else ""


def short_answer(text: str, most: int) -> str:
    answer = text.strip(' .!"“”*_')
    if not any(character.isalnum() for character in answer) or len(answer) > most:
        raise RefusedError(f"Answer in words, at most {most} characters, or pick a number.")
    return answer


def is_well(turn: Turn, who: str) -> bool:
    return who in turn.world.people and turn.person(who).status == "well"


def is_free(turn: Turn, who: str) -> bool:
    """Well, and not someone whom only the story may speak for."""
    return is_well(turn, who) and who not in turn.world.episode.reserved


def npcs_here(turn: Turn) -> list[Person]:
    return [each for each in turn.world.others_present() if not each.pc and each.status == "well"]
