"""A typed line, once it has been read."""

from dataclasses import dataclass

from solo.intent.clauses import Parts


@dataclass(frozen=True)
class Line:
    text: str
    parts: Parts
    deed: str = ""
    # Whom it is done to, and what it is done to or with: ids, or a feature's names.
    person: str = ""
    thing: str = ""
    place: str = ""
    feature: str = ""
    # The verb's object in the player's words, where that is no person: "the loose plank".
    object: str = ""
    # What a question or a remark is about, and the ids of whatever that names.
    subject: str = ""
    about: tuple[str, ...] = ()
    # Everyone whom the line names, in whatever part.
    people: tuple[str, ...] = ()
    # No word of the line names `person`: it is whoever was last spoken of.
    assumed: bool = False
    # Someone else whom the line has act, and a name that is nobody's.
    actor: str = ""
    stranger: str = ""

    @property
    def topic(self) -> str:
        """What the deed is done to, where that is no person or thing."""
        return self.object or (f"the {self.feature.split(',')[0].strip()}" if self.feature else "")

    @property
    def noun(self) -> str:
        return self.topic.rpartition(" ")[2]

    @property
    def is_refusal(self) -> bool:
        """It says only what is not done."""
        return not (self.parts.done or self.parts.said)
