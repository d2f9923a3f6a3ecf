"""What sort of deed an attempt is, when the player has typed it."""

from solo.rules.eulab import data
from solo.rules.eulab.ledger import sheet_of
from solo.support.words import has_phrase, stems
from solo.turn.context import Turn


def claim_tag(skill_id: str) -> str:
    """The tag of an attempt on which the player has called on a Skill by name."""
    return f"skill-{skill_id}"


def read_tags(turn: Turn) -> None:
    attempt, vocabulary = turn.attempt, data.tag_words(turn)
    line = stems(attempt.line or attempt.label)
    found = []
    # A writer's label is full of figures of speech, and the writer can give tags.
    if not attempt.action and not any(tag in vocabulary for tag in attempt.tags):
        for tag, signs in vocabulary.items():
            if any(has_phrase(line, each) for each in signs.split(",")):
                found.append(tag)
    if attempt.typed:
        owned = sheet_of(turn.world, attempt.actor).skills
        found += [claim_tag(key) for key in owned if has_phrase(line, data.skills(turn)[key].name)]
    attempt.tags = list(dict.fromkeys([*attempt.tags, *found]))
