"""What the player has ruled out. Kept apart from the state, so that undo never lifts a ban."""

from collections.abc import Iterable

from solo.world.model import Model

TOPICS = (
    "animal-harm", "blood", "body-horror", "bullying", "confinement", "death", "drowning", "drugs", "family",
    "fire", "grief", "illness", "insects", "mind-control", "romance", "stalking", "violence",
)  # fmt: skip


class Limits(Model):
    lines: list[str] = []
    veils: list[str] = []
    # The sources of passages that were struck out with /x.
    struck: list[str] = []

    def widened(
        self, lines: Iterable[str] = (), veils: Iterable[str] = (), struck: Iterable[str] = ()
    ) -> "Limits":
        return Limits(
            lines=list(dict.fromkeys([*self.lines, *lines])),
            veils=list(dict.fromkeys([*self.veils, *veils])),
            struck=list(dict.fromkeys([*self.struck, *struck])),
        )

    def forbids(self, tags: Iterable[str], source: str = "") -> bool:
        return source in self.struck or any(tag in self.lines for tag in tags)

    def hides(self, tags: Iterable[str], source: str = "") -> bool:
        """Whether a passage that has to happen must do so off the page."""
        return source in self.struck or any(tag in self.lines or tag in self.veils for tag in tags)
