"""Monsterhearts, as the engine sees it."""

import argparse

from solo.content.library import Content
from solo.rules.flow import maybe_draw
from solo.rules.friends import StatRule
from solo.rules.monsterhearts import (
    conditions,  # noqa: F401  (registers the game's conditions)
    creation,
    editing,
    friends,
    homeroom,
    odds,
    prep,
    rhythm,
    sheets,
)
from solo.rules.monsterhearts.declaring import begin_roll
from solo.rules.monsterhearts.ledger import Hearts
from solo.rules.system import Notes, Odds, System
from solo.turn.context import Turn
from solo.world.decisions import Option
from solo.world.model import Ledger


class Monsterhearts(System):
    id = "monsterhearts"
    ledger: type[Ledger] = Hearts

    def create_party(self, turn: Turn) -> None:
        creation.create_party(turn)

    def stat_rule(self, content: Content, concept: str) -> StatRule:
        return friends.stat_rule(content, concept)

    def prep(self, turn: Turn) -> Notes:
        return prep.notes(turn)

    def create_newcomer(self, turn: Turn) -> None:
        creation.create_newcomer(turn)

    def attempt(self, turn: Turn) -> None:
        attempt = turn.attempt
        if attempt.move == "manipulate" and attempt.target in turn.world.party:
            turn.note("cannot-manipulate", other=turn.person(attempt.target))
            attempt.move = "captivate"
        begin_roll(turn, attempt.actor, attempt.move, attempt.target)

    def offers(self, turn: Turn) -> list[Option]:
        return rhythm.offers(turn)

    def spends(self, turn: Turn) -> list[Option]:
        return rhythm.spends(turn)

    def improvise(self, turn: Turn, *, choose_place: bool) -> None:
        if choose_place:
            turn.tally("stall")
            turn.then(maybe_draw("stall"))

    def session_starts(self, turn: Turn) -> None:
        rhythm.session_starts(turn)

    def scene_starts(self, turn: Turn) -> None:
        rhythm.scene_starts(turn)

    def beat_ends(self, turn: Turn) -> None:
        rhythm.beat_ends(turn)

    def scene_ends(self, turn: Turn) -> None:
        rhythm.scene_ends(turn)

    def session_ends(self, turn: Turn) -> None:
        rhythm.session_ends(turn)

    def sheet(self, turn: Turn, who: str) -> list[str]:
        return sheets.sheet_of(turn, who)

    def essentials(self, turn: Turn) -> str:
        return sheets.essentials(turn)

    def ties(self, turn: Turn) -> list[tuple[str, str, str]]:
        return sheets.ties(turn)

    def drawings(self, turn: Turn) -> list[str]:
        return homeroom.chart(turn)

    def edit(self, turn: Turn, who: str, field: str, value: str) -> None:
        editing.edit(turn, who, field, value)

    def add_odds_arguments(self, parser: argparse.ArgumentParser) -> None:
        odds.add_arguments(parser)

    def odds(self, content: Content, args: argparse.Namespace) -> list[Odds]:
        return odds.odds_for(args)


SYSTEM = Monsterhearts()
