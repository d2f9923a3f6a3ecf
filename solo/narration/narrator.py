"""Puts things into words. It reads the world, and changes only the record of what has been said."""

import re
from collections.abc import Container
from dataclasses import dataclass
from zlib import crc32

from solo.content.library import Content
from solo.content.phrases import Phrase
from solo.narration.slots import lacks_menace, roles_in, slots_of, values_for
from solo.narration.templates import MOST_CHARACTERS, TemplateError, template
from solo.world import cast_conditions, story_conditions  # noqa: F401  (registers the shared conditions)
from solo.world.actions import Cast, Prose
from solo.world.conditions import holds, template_of
from solo.world.entities import Entity, Person
from solo.world.limits import Limits
from solo.world.state import World

# Roles that a passage may mention only while they are in the scene.
ON_STAGE = ("friend", "target")
_TAG = re.compile(r"\{[{%].*?[}%]\}", re.DOTALL)


def wording_source(kind: str, prose: Prose) -> str:
    """An id for content that has none. It lasts as long as the wording does."""
    return f"{kind}:{crc32(str(prose).encode()):08x}"


def phrase_source(phrase: Phrase) -> str:
    return wording_source("phrase", phrase.text)


@dataclass
class Narrator:
    world: World
    content: Content
    limits: Limits

    def render(self, prose: Prose, cast: Cast | None = None, /, **given: object) -> str:
        """`given` holds people, places and things, or plain values. A value is never read as a template."""
        return self._render(prose, cast or {}, given, sentence=True)

    def fragment(self, prose: Prose, cast: Cast | None = None, /, **given: object) -> str:
        """As `render`, for words that do not start a sentence."""
        return self._render(prose, cast or {}, given, sentence=False)

    def _render(self, prose: Prose, cast: Cast, given: dict[str, object], *, sentence: bool) -> str:
        compiled = template(template_of(self.world, prose, cast | _cast_of(given)))
        values = values_for(self.world, compiled.names, cast, given)
        if not self.world.setup.lenient:
            return compiled.render(values, sentence=sentence)
        values |= {name: self._stand_in(name) for name in compiled.names if name not in values}
        try:
            text = compiled.render(values, sentence=sentence)
        except TemplateError:
            text = _TAG.sub("…", compiled.source)
        # Descriptions that quote one another would grow without end. The player's own words stay whole.
        return text if given else text[:MOST_CHARACTERS]

    def _stand_in(self, role: str) -> object:
        words = self.content.words
        name = words.get(f"stand-in-{role}", words["stand-in"])
        return slots_of(self.world, Person(id=role, name=name))

    def word(self, key: str, /, **given: object) -> str:
        """A piece of fixed wording, from `words*.yaml`."""
        return self.render(self.content.words[key], **given)

    def pick_phrase(self, key: str, given: dict[str, object]) -> Phrase | None:
        """The most specific phrase that fits and is unused; else the least used."""
        cast = _cast_of(given)
        fitting = [each for each in self.content.phrases.get(key, []) if self._fits(each, cast, given)]
        if not fitting:
            return None

        def rank(phrase: Phrase) -> tuple[int, int]:
            return self.world.used.get(phrase_source(phrase), 0), -len(phrase.when)

        best = min(map(rank, fitting))
        chosen = self.world.wording.choice([each for each in fitting if rank(each) == best])
        self.world.used[phrase_source(chosen)] = best[0] + 1
        return chosen

    def phrase(self, key: str, /, **given: object) -> str:
        chosen = self.pick_phrase(key, given)
        return self.render(chosen.text, **given) if chosen else ""

    def _fits(self, phrase: Phrase, cast: Cast, given: dict[str, object]) -> bool:
        if self.limits.hides(phrase.tags, phrase_source(phrase)) or not holds(self.world, phrase.when, cast):
            return False
        return self.can_tell(cast, phrase.text, supplied=given)

    def can_tell(self, cast: Cast, *proses: Prose, supplied: Container[str] = ()) -> bool:
        """Whether everyone whom these texts mention is `supplied`, or exists and is here if they must be."""
        if lacks_menace(self.world, *proses):
            return False
        return all(role in supplied or self._can_mention(role, cast) for role in roles_in(*proses))

    def _can_mention(self, role: str, cast: Cast) -> bool:
        filled = self.world.filling(role, cast)
        return bool(filled) and (role not in ON_STAGE or filled in self.world.scene.present)


def _cast_of(given: dict[str, object]) -> Cast:
    return {role: value.id for role, value in given.items() if isinstance(value, Entity)}
