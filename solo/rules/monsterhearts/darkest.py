"""Falling into the Darkest Self, living in it, and coming back."""

from solo.rules.monsterhearts.choices import npcs_here, say
from solo.rules.monsterhearts.data import skin_of
from solo.rules.monsterhearts.ledger import hearts
from solo.turn.context import Turn
from solo.turn.people import regard
from solo.turn.tasks import effect
from solo.world.clauses import Who

# A companion meets their way out off the page after this many scenes.
COMPANION_SCENES = 2


@effect("darkest-self")
def become_darkest(turn: Turn, who: Who) -> None:
    ledger, person = hearts(turn.world), turn.person(who)
    if who not in ledger.sheets or who not in turn.world.party:
        return
    if ledger.is_darkest(who):
        turn.change("darkest-deeper", "bad", who=person)
        ledger.sheets[who].darkest_since = turn.world.scene.number
        return
    ledger.sheets[who].darkest_since = turn.world.scene.number
    darkest = skin_of(turn, who).darkest
    _tell(turn, who, "darkest-begins", turn.narrator.render(darkest.begins, {"me": who}))
    turn.change("darkest-entered", "bad", who=person)
    turn.tally("darkest-self")
    turn.teach("darkest-self")
    is_over = turn.holds(["climax"]) and not turn.world.goes_on
    if who == turn.world.lead and not is_over:
        turn.note("darkest-terms", text=darkest.text, way_out=darkest.way_out.text)


@effect("escape-darkest-self")
def escape_darkest(turn: Turn, who: Who) -> None:
    ledger = hearts(turn.world)
    if ledger.is_darkest(who):
        ledger.sheets[who].darkest_since = None
        _tell(turn, who, "darkest-ends", turn.narrator.render(skin_of(turn, who).darkest.ends, {"me": who}))
        turn.change("darkest-left", "good", who=turn.person(who))


def _tell(turn: Turn, who: str, key: str, own_text: str) -> None:
    """The skin's own passage is for the lead, the first time."""
    source = f"{key}:{hearts(turn.world).sheets[who].skin}"
    if who == turn.world.lead and source not in turn.world.used:
        turn.world.used[source] = 1
        turn.emit("narration", own_text)
    else:
        say(turn, key if who == turn.world.lead else f"companion-{key}", who)


def be_shunned(turn: Turn) -> None:
    """Once a scene, somebody sees what the lead has become."""
    ledger, lead = hearts(turn.world), turn.world.lead
    witnesses = [
        each for each in npcs_here(turn) if turn.holds(["human it", "not reserved it"], {"it": each.id})
    ]
    if ledger.is_darkest(lead) and witnesses and ledger.use(lead, "shunned"):
        witness = max(witnesses, key=lambda each: each.regard)
        say(turn, "shunned", lead, witness.id)
        regard(turn, witness.id, -1, turn.word("memory-shunned"))


def companions_surface(turn: Turn) -> None:
    for companion in turn.world.companions():
        since = hearts(turn.world).sheets[companion.id].darkest_since
        if since is not None and turn.world.scene.number - since >= COMPANION_SCENES:
            escape_darkest(turn, companion.id)
