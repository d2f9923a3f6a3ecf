"""A snag stands in the way of the Approach that ran into it, which forces a change of plan."""

from solo.rules.eulab import data
from solo.rules.eulab.ledger import APPROACHES, ledger_of, sheet_of
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.state import World
from solo.world.story import Asset


def snag_on(world: World, approach: str) -> Asset | None:
    placed = ledger_of(world).snags
    return next((snag for snag in world.assets_of("snag") if placed.get(snag.id) == approach), None)


def spendable(world: World, who: str, approach: str) -> int:
    return 0 if snag_on(world, approach) else sheet_of(world, who).pools[approach]


@task("eu-place-snags")
def place_snags(turn: Turn) -> None:
    """Ties each new snag to an Approach, and forgets those that have been cleared."""
    world, ledger = turn.world, ledger_of(turn.world)
    standing = world.assets_of("snag")
    ledger.snags = {snag.id: ledger.snags[snag.id] for snag in standing if snag.id in ledger.snags}
    tried = world.attempt.move if world.attempt else ""
    for snag in standing:
        if snag.id not in ledger.snags:
            ledger.snags[snag.id] = tried if tried in APPROACHES else world.director.choice(APPROACHES)
            approach = data.approach_name(turn, ledger.snags[snag.id])
            turn.change("snag-placed", "bad", approach=approach, earlier="" if world.attempt else snag.text)
            turn.tally("snag-hinders")
