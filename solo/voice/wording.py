"""What the model is asked, and the word lists that its replies are checked by."""

from functools import cache

from solo.content.validation import load
from solo.support.paths import content_root
from solo.world.actions import Words
from solo.world.model import Frozen


class Wording(Frozen):
    narrator: str
    retelling: str
    reader: str
    reading: str
    # What `solo doctor` has it retell.
    trial: str
    success_cues: Words
    failure_cues: Words
    negations: Words
    grave_events: Words
    strangers: Words
    players_own: Words
    table_talk: Words
    never: Words


@cache
def wording() -> Wording:
    return load(content_root() / "rules" / "shared" / "voice.yaml", Wording)
