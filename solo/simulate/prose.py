"""Faults in narration that a pattern can find. It cannot tell whether a passage makes sense."""

import re
from collections.abc import Iterator

from solo.content.library import Content
from solo.narration.grammar import article
from solo.world.events import Event
from solo.world.state import World

FEWEST_WORDS = 6
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[.!?][”\"])\s+")
_DEBRIS = re.compile(
    r"[{}\x02]|  | [,.;:!?](?!\.)|(?<!\.)\.\.(?!\.)|,,|\b(?:the|a|your) (?:the|your)\b(?!-)|^[a-z]"
)
_DISAGREEMENT = re.compile(r"\b(?:[Tt]hey (?:is|was|has|does|says)|(?:[Ss]he|[Hh]e) (?:are|have))\b")
_BEFORE_BARE_VERB = re.compile(
    r"\b(?:does|did|will|would|can|could|should|might|must|and)(?:n't)? $", re.IGNORECASE
)
_ARTICLE = re.compile(r"\b(an?) ([a-z]{2,})")
_ACTS = r"(?:says|asks|shouts|whispers|mutters|nods|laughs|grabs|shrugs|looks at you|turns to you)"
_WITHIN_A_SCENE = ("row:", "action:", "pressure:", "phrase:")


def masked_sentences(text: str, world: World) -> list[str]:
    """Those of six or more words, with every name made the same."""
    entities = world.entities()
    for name in sorted((*(each.name for each in entities), *world.words.values()), key=len, reverse=True):
        if name.lower() in text.lower():
            text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "X", text, flags=re.IGNORECASE)
    return [each for each in _SENTENCE_END.split(text) if len(each.split()) >= FEWEST_WORDS]


def prose_faults(events: list[Event], before: World, after: World, content: Content) -> Iterator[str]:
    for event in events:
        if event.kind in ("narration", "change"):
            found = [*_of_wording(event.text)]
            if event.kind == "narration":
                found += [*_moves_named(event.text, content), *_absent_actors(event, before, after)]
            yield from (f"{fault}: {event.text}" for fault in found)


def _of_wording(text: str) -> Iterator[str]:
    if debris := _DEBRIS.search(text):
        yield f"debris '{debris[0]}'"
    for clash in _DISAGREEMENT.finditer(text):
        if not _BEFORE_BARE_VERB.search(text[: clash.start()]):
            yield f"pronoun '{clash[0]}'"
    yield from (f"article '{each[0]}'" for each in _ARTICLE.finditer(text) if each[1] != article(each[2]))


def _moves_named(text: str, content: Content) -> Iterator[str]:
    """A single word such as Will or Weird is too common to count."""
    names = [move.name for move in content.game.moves.values()]
    names += [name.lower() for name in content.game.gm_moves.values() if len(name.split()) > 2]
    yield from (f"move named '{name}'" for name in names if " " in name and name in text)


def _absent_actors(event: Event, before: World, after: World) -> Iterator[str]:
    """Someone who was dead, or had left this scene, both before the turn and after it."""
    if before.scene.number != after.scene.number or after.scene.closed:
        return
    if not event.fields.get("source", "").startswith(_WITHIN_A_SCENE):
        return
    for person in before.people.values():
        here = person.id in before.scene.present or person.id in after.scene.present
        if not here and (person.status == "dead" or person.id in before.scene.seen):
            name = re.escape(person.name)
            if re.search(rf"\b{name} {_ACTS}\b|\b(?:says|asks) {name}\b", event.text):
                yield f"{person.name} is not here"
