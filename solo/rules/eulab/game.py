"""EuLabRPG, as the engine sees it."""

import argparse

from solo.content.library import Content
from solo.narration.templates import template
from solo.rules.eulab import (
    chart,
    companions,
    creation,
    editing,
    friends,
    journey,
    offers,
    party,
    prep,
    recovery,
    reflection,
    sheets,
)
from solo.rules.eulab.ledger import Wanderers, ledger_of
from solo.rules.eulab.rolling import offer_test
from solo.rules.eulab.snags import place_snags
from solo.rules.friends import StatRule
from solo.rules.system import Notes, Odds, System
from solo.turn.context import Turn
from solo.world.decisions import Option
from solo.world.model import Ledger

_USUAL_SPENDS = range(4)


class EuLab(System):
    id = "eulab"
    ledger: type[Ledger] = Wanderers

    def choose_setting(self, turn: Turn, settings: list[str]) -> None:
        creation.choose_setting(turn, settings)

    def create_party(self, turn: Turn) -> None:
        if turn.world.setup.party:
            friends.seat_friends(turn)
        else:
            creation.create_party(turn)

    def stat_rule(self, content: Content, concept: str) -> StatRule:
        return friends.POOLS

    def prep(self, turn: Turn) -> Notes:
        return prep.notes(turn)

    def create_newcomer(self, turn: Turn) -> None:
        party.add_companion(turn)

    def attempt(self, turn: Turn) -> None:
        offer_test(turn)

    def offers(self, turn: Turn) -> list[Option]:
        return offers.pressing(turn)

    def spends(self, turn: Turn) -> list[Option]:
        return offers.everything(turn)

    def scene_starts(self, turn: Turn) -> None:
        ledger_of(turn.world).this_scene = []
        place_snags(turn)

    def beat_ends(self, turn: Turn) -> None:
        place_snags(turn)
        companions.take_their_turn(turn)

    def scene_ends(self, turn: Turn) -> None:
        if turn.world.scene.kind == "finale":
            journey.answer_journey(turn)
        companions.between_scenes(turn)

    def session_ends(self, turn: Turn) -> None:
        recovery.refresh_session(turn)

    def story_ends(self, turn: Turn) -> None:
        journey.walk_on(turn)
        reflection.offer_reflection(turn)

    def sheet(self, turn: Turn, who: str) -> list[str]:
        return sheets.full_sheet(turn, who)

    def essentials(self, turn: Turn) -> str:
        return sheets.essentials(turn)

    def ties(self, turn: Turn) -> list[tuple[str, str, str]]:
        kept = ledger_of(turn.world).sheets
        cross = [(who, kept[who].cross_with) for who in turn.world.party if who in kept]
        return [(who, other, turn.word("tie-cross")) for who, other in cross if other in turn.world.party]

    def edit(self, turn: Turn, who: str, field: str, value: str) -> None:
        editing.edit(turn, who, field, value)

    def add_odds_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument(
            "--spend",
            type=int,
            choices=range(chart.TOP_FACE),
            metavar="N",
            help="EuLabRPG: the most that you would add to the die, 0 to 5",
        )

    def odds(self, content: Content, args: argparse.Namespace) -> list[Odds]:
        title = template(content.words["odds-title"])
        spends = _USUAL_SPENDS if args.spend is None else [args.spend]
        return [Odds(title.render({"points": points}), chart.chances(points)) for points in spends]


SYSTEM = EuLab()
