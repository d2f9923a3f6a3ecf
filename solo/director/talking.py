"""What people say when they are spoken to, and no roll is needed."""

from solo.content.scenario import Talk
from solo.director.stock_phrases import say_freshest
from solo.narration.narrator import wording_source
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.actions import Cast, Prose


def talk_of(turn: Turn, who: str) -> list[Talk]:
    """All that is written for someone, in whatever roles they have."""
    specs = [spec for role, spec in turn.script.people.items() if turn.world.roles.get(role) == who]
    return [talk for spec in specs for talk in spec.talk if is_allowed(turn, talk)]


def _source(talk: Talk) -> str:
    return wording_source("talk", talk.says)


def is_allowed(turn: Turn, talk: Talk) -> bool:
    return not turn.limits.forbids(talk.tags, _source(talk))


def is_told(turn: Turn, talk: Talk) -> bool:
    return _source(talk) in turn.world.used


def is_ready(turn: Turn, talk: Talk) -> bool:
    return turn.holds(talk.when) and turn.narrator.can_tell({}, talk.says)


@task("talk")
def talk(turn: Turn, who: str, at: int) -> None:
    """Tells one of their written answers."""
    said = talk_of(turn, who)[at]
    turn.world.used[_source(said)] = 1
    turn.tell(said.says, source=_source(said), tags=said.tags)
    turn.apply(said.do)


@task("remark")
def remark(turn: Turn, says: Prose, cast: Cast) -> None:
    """Tells what someone has on their mind in this scene."""
    source = _source(Talk(says=says))
    turn.world.used[source] = 1
    turn.tell(says, cast, source)


@task("answer")
def answer(turn: Turn, keys: list[str], cast: Cast, values: dict[str, str]) -> None:
    """Tells a phrase from the first of these keys that has a fresh one."""
    people = {role: entity for role, held in cast.items() if (entity := turn.world.entity(held))}
    say_freshest(turn, keys, {**people, **{name: value for name, value in values.items() if value}})
