"""A kit for a real table, from the very game that `solo coach` starts with the same seed and party."""

from dataclasses import dataclass

from solo.content.scenario import Scenario
from solo.prep.layout import Block, paragraphs
from solo.prep.scenes import scene_notes
from solo.prep.story import story_notes
from solo.rules.friends import friend_playing
from solo.rules.registry import system_of
from solo.rules.system import Notes
from solo.session.session import Session
from solo.turn.context import Turn
from solo.world.friends import Friend


@dataclass(frozen=True)
class Kit:
    title: str
    markdown: str


def _party(turn: Turn, sheets: list[Notes]) -> list[Notes]:
    friends = {pc: friend_playing(turn.world, pc) or Friend() for pc in turn.world.party}
    return [
        {"pc": turn.person(pc), "player": friend.player, **sheet}
        for (pc, friend), sheet in zip(friends.items(), sheets, strict=True)
    ]


def kit_for(system: str, scenario: Scenario | None, seed: int, party: list[Friend], rehearsal: str) -> Kit:
    with Session.start(
        system, scenario=scenario, seed=seed, party=party, seat="gm", quick=True, length="short"
    ) as session:
        turn = session.view()
    own = system_of(turn).prep(turn)
    notes = story_notes(turn) | scene_notes(turn) | own
    notes |= {"pcs": _party(turn, own["pcs"]), "is_given": bool(party), "rehearsal": rehearsal}
    blocks = turn.content.rules_file("prep", list[Block])
    return Kit(notes["title"], "\n\n".join(paragraphs(turn.world, blocks, notes)) + "\n")
