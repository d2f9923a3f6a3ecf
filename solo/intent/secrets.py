"""Whether a question touches what must be found out in play.

It is compared with every version of the story at once, and any name counts as much as any other, so that
being turned away says nothing of which version is true or of whom it concerns.
"""

import re
from collections.abc import Iterator

from solo.director import offers
from solo.intent.grounding import Grounder, tokens_of
from solo.intent.lexicon import COMMON, lexicon_of
from solo.intent.reader import Reader
from solo.support.words import has_phrase, stems, telling_stems
from solo.turn.context import Turn
from solo.world.actions import Prose

_CLOSE_IN_MEANING = 0.5
_OFFSTAGE = re.compile(
    r"(?i)^(?!.*\b(?:me|us|i|we)\b).*\b(?:did|was|were|had|ha(?:s|ve)\b.*\b(?:been|ever|\w{3,}ed)|know|plan\w*|intend\w*)\b"
)
_SLOT = re.compile(r"\{\{.*?\}\}")
_BRANCH = re.compile(r"\{%.*?%\}")


def _versions(prose: Prose) -> list[str]:
    texts = [prose] if isinstance(prose, str) else prose.values()
    return [_BRANCH.sub(" ", _SLOT.sub("he", text)) for text in texts if text]


def _hidden_texts(turn: Turn, *, threads: bool) -> Iterator[str]:
    world, script = turn.world, turn.script
    unsolved = [each for key, each in script.revelations.items() if not world.knows(key)]
    for revelation in unsolved:
        yield from (*_versions(revelation.question), *_versions(revelation.text))
    for key, clue in script.clues.items():
        yield from () if world.knows(key) else _versions(clue.text)
    for truth in script.truths.values() if unsolved or not script.revelations else ():
        yield from _versions(truth.text)
    if script.menace and unsolved:
        yield from _versions(script.menace.nature)
    for person in world.people.values():
        if person.secret and world.lead not in (person.id, *person.secret_known_by):
            yield f"he {person.secret}"
    # What the scenes will show is for the scenes to tell.
    if threads:
        yield from (
            each.question for each in world.threads.values() if each.status != "closed" and not each.own
        )
        yield world.scene.question
        for attempt in offers.scene_attempts(turn):
            yield from [attempt.label] if attempt.goal == "learn" else ()


def is_hidden(turn: Turn, question: str, reader: Reader, *, threads: bool = True) -> bool:
    """With `threads`, so is whatever an open thread or this scene asks."""
    world, grounder = turn.world, Grounder(turn, reader.knows)
    run = stems(question)
    if any(has_phrase(run, each) for each in lexicon_of(turn.content).shared.questions.prying):
        return True
    mentioned = grounder.mentions(tokens_of(question))
    people = [world.people[each.id] for each in mentioned if each.kind == "person" and each.id != world.lead]
    plain = grounder.masked(question)
    asked, menace = telling_stems(plain) - COMMON, telling_stems(world.episode.menace)
    if people and not asked:
        # "Was it Odile?"
        return True
    is_unsolved = not all(map(world.knows, turn.script.revelations))
    if is_unsolved and any(not each.pc for each in people) and _OFFSTAGE.search(question):
        # Whatever the dice said of someone's past or plans could contradict the truth.
        return True
    if any(each.status == "missing" or each.age == "ageless" for each in people) or (
        menace and menace <= telling_stems(question)
    ):
        return True
    texts = [text for text in _hidden_texts(turn, threads=threads) if text]
    has_someone = bool(people) or bool(
        {"anyone", "anybody", "he", "she", "they"} & {*question.lower().split()}
    )
    needed = 1 if people or len(asked) < 2 else 2
    if any(len(asked & telling_stems(text)) >= needed for text in texts) and (has_someone or len(asked) > 1):
        return True
    return reader.uses_model and max(reader.similarity(plain, texts), default=0) >= _CLOSE_IN_MEANING
