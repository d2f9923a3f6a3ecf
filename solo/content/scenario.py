"""A scenario. A menace, a side story and an opening are scenarios with parts left out."""

import unicodedata
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from solo.support.text import slug
from solo.world.actions import Action, Castable, Conditions, Effects, Prose, Row, Words, one_or_more
from solo.world.entities import MOST_REGARD, Age, Manner, Pronouns, Status
from solo.world.model import Frozen
from solo.world.story import Grade, Mood, SceneKind


def _as_word(value: Any) -> Any:
    """`She`, `she/her` and `Young adult.` are the choices that they look like."""
    return slug(unicodedata.normalize("NFKC", value).partition("/")[0]) if isinstance(value, str) else value


_CHOICE = BeforeValidator(_as_word)


class Talk(Frozen):
    about: Words = []
    when: Conditions = []
    says: Prose
    do: Effects = []
    tags: Words = []


class PersonSpec(Frozen):
    name: str = ""
    title: str = ""
    pronouns: Annotated[Pronouns | None, _CHOICE] = None
    age: Annotated[Age | None, _CHOICE] = None
    role: Prose = ""
    look: Prose = ""
    manner: Annotated[Manner | None, _CHOICE] = None
    want: Prose = ""
    fear: Prose = ""
    secret: Prose = ""
    regard: int = Field(0, ge=-MOST_REGARD, le=MOST_REGARD)
    at: str = ""
    status: Annotated[Status, _CHOICE] = "well"
    anyone: bool = False
    tags: Words = []
    talk: list[Talk] = []
    epilogue: Prose = ""


class PlaceSpec(Frozen):
    name: str = ""
    look: Prose = ""
    tags: Words = []
    features: dict[str, Prose] = {}


class ThingSpec(Frozen):
    name: str
    look: Prose = ""
    at: str = ""
    tags: Words = []


class Truth(Frozen):
    text: str
    cast: dict[str, str] = {}


class Menace(Frozen):
    name: Prose = ""
    question: Prose = ""
    # These three describe it to the stock's scenes, when the story has no `villain`.
    pronouns: Annotated[Pronouns | None, _CHOICE] = None
    look: Prose = ""
    want: Prose = ""
    stakes: Prose = ""
    nature: Prose = ""
    steps: list[Prose] = []
    omens: list[Prose] = []


class Revelation(Frozen):
    question: Prose
    text: Prose
    vision: Prose = ""


class Clue(Frozen):
    reveals: str
    text: Prose
    about: Words = []


class ThreadSpec(Frozen):
    question: Prose
    answer: Prose = ""


class Stage(Frozen):
    text: Prose = ""
    # Who is at hand from here on, besides the party, if the action has moved.
    people: list[str] | None = None
    actions: dict[str, Action] = {}


class SceneSpec(Castable):
    kind: Annotated[SceneKind, _CHOICE] = "lead"
    lead: Prose = ""
    title: Prose = ""
    question: Prose = ""
    place: str = ""
    people: Words = []
    alone: bool = False
    mood: Annotated[Mood, _CHOICE] = "tense"
    text: Prose = ""
    do: Effects = []
    features: dict[str, Prose] = {}
    pressure: Prose = ""
    close: Prose = ""
    twists: list[Row] = []
    actions: dict[str, Action] = {}
    stages: list[Stage] = []

    def every_action(self) -> Iterator[tuple[str, Action]]:
        yield from self.actions.items()
        for stage in self.stages:
            yield from stage.actions.items()


class Ending(Frozen):
    id: str
    title: Prose = ""
    grade: Annotated[Grade, _CHOICE] = "mixed"
    when: Conditions = []
    text: Prose
    do: Effects = []
    loose_end: Prose = ""
    # It leaves nobody's life as it was, so the epilogue's stock lines would not fit.
    sweeps: bool = False
    tags: Words = []


def _as_truth(value: Any) -> Any:
    return {"text": value} if isinstance(value, str) else value


def _as_menace(value: Any) -> Any:
    return {"name": value} if isinstance(value, str) else value


class Scenario(Frozen):
    id: str = ""
    title: str = ""
    system: Annotated[str, _CHOICE] = ""
    pitch: str = ""
    minutes: int = 20
    settings: Words = []
    tags: Words = []
    when: Conditions = []
    # For an opening or a side story: the menaces that it would contradict.
    not_with: Words = []
    sides: int = Field(2, ge=0, le=6)
    words: dict[str, str] = {}
    truths: dict[str, Annotated[Truth, BeforeValidator(_as_truth)]] = {}
    menace: Annotated[Menace | None, BeforeValidator(_as_menace)] = None
    people: dict[str, PersonSpec] = {}
    places: dict[str, PlaceSpec] = {}
    things: dict[str, ThingSpec] = {}
    # Further roles, each with the role of whoever or whatever also plays it.
    doubles: dict[str, str] = {}
    revelations: dict[str, Revelation] = {}
    clues: dict[str, Clue] = {}
    threads: dict[str, ThreadSpec] = {}
    scenes: dict[str, SceneSpec] = {}
    twists: list[Row] = []
    endings: list[Ending] = []
    # The ids of the side stories and the opening that have been added to it.
    parts: Words = []

    def truth_roles(self) -> set[str]:
        """The roles that only the truth casts, such as a culprit."""
        return {role for truth in self.truths.values() for role in truth.cast}

    def own_roles(self) -> set[str]:
        return {*self.people, *self.places, *self.things, *self.doubles, *self.truth_roles()}

    def scenes_of(self, *kinds: SceneKind) -> dict[str, SceneSpec]:
        return {key: scene for key, scene in self.scenes.items() if scene.kind in kinds}


class Setting(Frozen):
    title: str
    # The PCs' age band.
    age: Age | None = None
    words: dict[str, Annotated[list[str], BeforeValidator(one_or_more)]] = {}
    names: dict[str, list[str]]
    places: dict[str, PlaceSpec]
    cast: dict[str, list[PersonSpec]]
    belongings: list[ThingSpec] = []
