"""What the engine needs of a game."""

import argparse
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Protocol

from solo.content.library import Content
from solo.rules.friends import StatRule
from solo.turn.context import Turn
from solo.world.decisions import Option
from solo.world.model import Ledger

# What a layout in `prep.yaml` can name: texts, numbers, people, places, and lists of further notes.
Notes = dict[str, Any]


@dataclass(frozen=True)
class Odds:
    title: str
    # Every value of a roll's `outcome`, worst first.
    chances: dict[str, Fraction]


class System(Protocol):
    """Rules never choose: they put a decision to a seat with `turn.ask`.

    Methods that return text or options only look: they change nothing and draw no random numbers.
    A method with a body, even a bare `return`, is optional.
    """

    id: str
    ledger: type[Ledger]

    def choose_setting(self, turn: Turn, settings: list[str]) -> None:
        """Sets `world.setting` to one of these, now or through a decision."""
        turn.world.setting = turn.world.director.choice(settings)

    def create_party(self, turn: Turn) -> None:
        """Makes the PCs with `add_pc`. The setting's people and places exist. A quick game asks nothing."""

    def stat_rule(self, content: Content, concept: str) -> StatRule:
        """The stats that a friend's character may start with. `create_party` honours `setup.party`."""

    def prep(self, turn: Turn) -> Notes:
        """For `solo prep`, on a copy of the game. Under `pcs`, what the rules keep on each of the party."""

    def create_newcomer(self, turn: Turn) -> None:
        """Adds one PC to the party, last, to replace a lead who is dead or gone."""

    def attempt(self, turn: Turn) -> None:
        """Offers, rolls and settles `turn.attempt`, which needs a roll. See `solo.rules.flow`."""

    def offers(self, turn: Turn) -> list[Option]:
        """What the rules suggest doing now, most pressing first. The prompt shows the first."""
        return []

    def spends(self, turn: Turn) -> list[Option]:
        """What /spend offers now."""
        return []

    def choose_place(self, turn: Turn) -> str:
        """The id of the place for a scene that nobody wrote, if the rules have a table for it."""
        return ""

    def improvise(self, turn: Turn, *, choose_place: bool) -> None:
        """Adds something to a scene that nobody wrote."""
        return

    def session_starts(self, turn: Turn) -> None:
        return

    def scene_starts(self, turn: Turn) -> None: ...

    def beat_ends(self, turn: Turn) -> None:
        """After each of the lead's actions. `turn.world.attempt` is still set. Companions may act here."""

    def scene_ends(self, turn: Turn) -> None: ...

    def session_ends(self, turn: Turn) -> None: ...

    def story_ends(self, turn: Turn) -> None:
        """After the epilogue of a one-shot, or of a campaign's last episode."""
        return

    def sheet(self, turn: Turn, who: str) -> list[str]:
        """The lines of a PC's sheet, or of what the rules keep on an NPC. At most 56 columns of drawing."""

    def essentials(self, turn: Turn) -> str:
        """The lead's sheet in a few words, for the toolbar."""

    def ties(self, turn: Turn) -> list[tuple[str, str, str]]:
        """The ties that the rules keep, as (from, to, label)."""
        return []

    def drawings(self, turn: Turn) -> list[str]:
        """Further lines for /cast."""
        return []

    def edit(self, turn: Turn, who: str, field: str, value: str) -> None:
        """Corrects a sheet and emits a change, or raises RefusedError listing what can be edited."""

    def add_odds_arguments(self, parser: argparse.ArgumentParser) -> None: ...

    def odds(self, content: Content, args: argparse.Namespace) -> list[Odds]:
        """For `solo odds`. With no arguments, a spread of the usual rolls."""
