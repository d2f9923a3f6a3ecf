"""What the GM knows before play: the truth, the menace, the cast and the clues."""

from collections import Counter
from collections.abc import Iterable

from solo.rules.system import Notes
from solo.support.text import listed
from solo.turn.casting import fresh_name
from solo.turn.context import Turn
from solo.world.actions import Prose
from solo.world.entities import HUMAN_PRONOUNS
from solo.world.limits import TOPICS

_NAME_DRAWS = HUMAN_PRONOUNS * 2


def _texts(turn: Turn, proses: Iterable[Prose]) -> list[Notes]:
    return [{"number": n, "text": turn.narrator.render(each)} for n, each in enumerate(proses, 1)]


def story_notes(turn: Turn) -> Notes:
    world, script, render = turn.world, turn.script, turn.narrator.render
    truth, menace = script.truths.get(world.episode.truth), script.menace
    return {
        "title": render(script.title),
        "setting": turn.content.setting(world.setting).title,
        "town": world.words.get("town", ""),
        "you": world.you,
        "truth": render(truth.text) if truth else "",
        **{key: render(getattr(menace, key)) if menace else "" for key in ("question", "stakes", "nature")},
        "steps": _texts(turn, menace.steps if menace else []),
        "omens": _texts(turn, menace.omens if menace else []),
        "cast": _cast(turn),
        "revelations": _revelations(turn),
        "topics": listed(_topics(turn)),
        "names": ", ".join(dict.fromkeys(fresh_name(turn, kind) for kind in _NAME_DRAWS)),
    }


def _topics(turn: Turn) -> list[str]:
    scenes = turn.script.scenes_of("opening", "hook", "lead", "finale").values()
    tags = {*turn.script.tags, *(tag for scene in scenes for tag in scene.tags)}
    return [topic.replace("-", " ") for topic in TOPICS if topic in tags]


def _cast(turn: Turn) -> list[Notes]:
    """Everyone but the party, with those who appear most in the plot first."""
    world = turn.world
    scenes = turn.script.scenes_of("opening", "hook", "lead", "finale").values()
    appearances = Counter(world.roles.get(role, "") for scene in scenes for role in scene.people)
    people = sorted((each for each in world.people.values() if not each.pc), key=lambda p: -appearances[p.id])
    return [{"who": person} for person in people]


def _revelations(turn: Turn) -> list[Notes]:
    facts = turn.world.facts
    return [
        {
            "question": fact.question,
            "answer": fact.text,
            "clues": [{"text": clue.text} for clue in facts.values() if clue.reveals == key],
        }
        for key, fact in facts.items()
        if fact.kind == "revelation"
    ]
