"""Die For You, as the engine sees it."""

import argparse

from solo.content.library import Content
from solo.rules.die_for_you import (
    companions,
    creation,
    editing,
    friends,
    improvising,
    odds,
    offers,
    prep,
    rolling,
    sheets,
    trust,
    wants,
)
from solo.rules.die_for_you.ledger import DieForYouLedger, SceneNotes, ledger_of
from solo.rules.die_for_you.settings import ask_setting
from solo.rules.friends import StatRule
from solo.rules.system import Notes, Odds, System
from solo.turn.context import Turn
from solo.world.decisions import Option
from solo.world.model import Ledger


class DieForYou(System):
    id = "die-for-you"
    ledger: type[Ledger] = DieForYouLedger

    def choose_setting(self, turn: Turn, settings: list[str]) -> None:
        ask_setting(turn, settings)

    def create_party(self, turn: Turn) -> None:
        if turn.world.setup.party:
            friends.seat_friends(turn)
        else:
            creation.create(turn, first=True)

    def stat_rule(self, content: Content, concept: str) -> StatRule:
        return friends.TRAITS

    def prep(self, turn: Turn) -> Notes:
        return prep.notes(turn)

    def create_newcomer(self, turn: Turn) -> None:
        creation.create(turn, first=False)

    def attempt(self, turn: Turn) -> None:
        rolling.begin_roll(turn)

    def offers(self, turn: Turn) -> list[Option]:
        return offers.suggestions(turn)

    def spends(self, turn: Turn) -> list[Option]:
        return offers.spends(turn)

    def choose_place(self, turn: Turn) -> str:
        return improvising.roll_location(turn)

    def improvise(self, turn: Turn, *, choose_place: bool) -> None:
        """A scene that the player asked for is left free for bonding and bickering."""
        if choose_place:
            improvising.roll_event(turn)

    def session_starts(self, turn: Turn) -> None:
        for sheet in ledger_of(turn.world).sheets.values():
            sheet.asides = 0
        # A peace that was made in one story does not excuse what you do in the next.
        for person in turn.world.people.values():
            person.tags = [tag for tag in person.tags if tag != "made-up"]

    def scene_starts(self, turn: Turn) -> None:
        ledger_of(turn.world).scene = SceneNotes()
        for pc in turn.world.party:
            wants.follow(turn, pc)

    def beat_ends(self, turn: Turn) -> None:
        companions.after_beat(turn)

    def scene_ends(self, turn: Turn) -> None:
        turn.then(companions.after_scene.later(), trust.reconsider.later(), companions.outgrow_wants.later())

    def session_ends(self, turn: Turn) -> None:
        """Nothing in this game is refreshed by a session."""

    def sheet(self, turn: Turn, who: str) -> list[str]:
        return sheets.sheet_lines(turn, who)

    def essentials(self, turn: Turn) -> str:
        return sheets.essentials(turn)

    def ties(self, turn: Turn) -> list[tuple[str, str, str]]:
        return sheets.trust_ties(turn)

    def edit(self, turn: Turn, who: str, field: str, value: str) -> None:
        editing.edit(turn, who, field, value)

    def add_odds_arguments(self, parser: argparse.ArgumentParser) -> None:
        odds.add_arguments(parser)

    def odds(self, content: Content, args: argparse.Namespace) -> list[Odds]:
        return odds.spread(content, args)


SYSTEM: System = DieForYou()
