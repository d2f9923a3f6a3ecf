"""NPCs pull the Strings that they hold, in scenes and between them."""

from solo.rules.flow import gm_responds
from solo.rules.monsterhearts.advantage import npc_acts
from solo.rules.monsterhearts.choices import decide, option, pair
from solo.rules.monsterhearts.ledger import hearts
from solo.rules.monsterhearts.presence import point_out
from solo.rules.monsterhearts.spending import labelling
from solo.rules.monsterhearts.strings import pay_string
from solo.rules.monsterhearts.temptation import one_temptation
from solo.turn.context import Turn

# The chance for each String held, after a beat and after a scene.
IN_SCENE = 0.12
BETWEEN_SCENES = 0.06
MOST_CHANCE = 0.4


def _puller(turn: Turn, *, present: bool, chance: float) -> str:
    world, ledger = turn.world, hearts(turn.world)
    # A homeroom answer that has yet to come back is what that classmate is keeping the String for.
    waiting = {echo.who for echo in ledger.echoes}
    holders = [
        who
        for who in ledger.holders(world.lead)
        if turn.holds(["npc it", "not reserved it", "present it" if present else "away it"], {"it": who})
        and turn.person(who).known
        and who not in waiting
        and not ledger.is_in(who, "faltering")
        and not ledger.has_used(who, "pulled")
        and not ledger.has_used(who, f"took:{world.lead}")
    ]
    counts = [ledger.held(who, world.lead) for who in holders]
    if not holders or not world.director.chance(min(MOST_CHANCE, chance * sum(counts))):
        return ""
    return world.director.weighted(holders, counts)


def _pull(turn: Turn, npc: str, *, present: bool) -> None:
    lead, person = turn.world.lead, turn.person(npc)
    hearts(turn.world).use(npc, "pulled")
    people, fond = pair(turn, npc, lead), person.regard > 0
    hard_move = [
        pay_string.later(npc, lead, "npc-string-hard-move"),
        gm_responds("out-of-nowhere" if present else "behind-your-back", foe=npc),
        *([npc_acts.later(npc, lead)] if present else []),
    ]
    options = [
        *labelling(turn, npc, 1),
        option(turn, "npc-hard-move", hard_move, 0.5 if fond else 2, **people),
        *(one_temptation(turn, npc, lead, 3) if present and turn.world.scene.mood != "danger" else []),
    ]
    decide(turn, npc, turn.word("ask-npc-pull", **people), options, topic="npc-string")


def pull_in_scene(turn: Turn) -> bool:
    """A scene written for a lead has its own business for everyone in it."""
    if turn.world.scene.id and turn.world.scene.kind == "lead":
        return False
    if npc := _puller(turn, present=True, chance=IN_SCENE):
        point_out(turn, npc)
        _pull(turn, npc, present=True)
    return bool(npc)


def pull_between_scenes(turn: Turn) -> bool:
    if npc := _puller(turn, present=False, chance=BETWEEN_SCENES):
        _pull(turn, npc, present=False)
    return bool(npc)
