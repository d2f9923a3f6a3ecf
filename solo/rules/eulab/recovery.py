"""Getting better: a rest, a companion's care, and the end of a session."""

from solo.rules.eulab import data, goodwill, uses
from solo.rules.eulab.hurts import mend
from solo.rules.eulab.ledger import CONDITION_LIMIT, KINDS, SKILL_USES, ledger_of, sheet_of, wanderers_here
from solo.rules.eulab.skills import IDLE, PRESSING, heal
from solo.turn.context import Turn
from solo.turn.knowledge import move_clock
from solo.turn.tasks import task
from solo.world.decisions import Option

_RESTED = "rested"
# With this many Conditions of one kind, a Wanderer is visibly in a bad way.
_BAD_WAY = 3


def _rest_costs_time(turn: Turn) -> bool:
    return _RESTED in ledger_of(turn.world).this_session and turn.holds(["menace"])


def rest_options(turn: Turn) -> list[Option]:
    world = turn.world
    if _RESTED in ledger_of(world).this_scene or turn.holds(["mood danger or finale"]):
        return []
    hurt = [sheet for who in wanderers_here(world) if (sheet := sheet_of(world, who)).worst_kind()]
    if not hurt:
        return []
    held = hurt[0].conditions[hurt[0].worst_kind()]
    label = turn.word("rest-option", name=held[0], costs=_rest_costs_time(turn))
    weight = 2 * PRESSING if len(held) >= _BAD_WAY else IDLE
    return [Option(label=label, then=[rest.later()], weight=weight, why=turn.word("why-rest"))]


@task("eu-rest")
def rest(turn: Turn) -> None:
    world, ledger = turn.world, ledger_of(turn.world)
    turn.say("eu-rest")
    for who in wanderers_here(world):
        if kind := sheet_of(world, who).worst_kind():
            mend(turn, who, kind)
    if _rest_costs_time(turn):
        move_clock(turn, 1)
    ledger.this_scene.append(_RESTED)
    ledger.this_session = list(dict.fromkeys([*ledger.this_session, _RESTED]))
    turn.teach("rest")
    turn.tally("rest")


def _carers(turn: Turn) -> list[tuple[str, str, list[str]]]:
    """Each companion here who could ease one of the lead's Conditions: their Skill, and those Conditions."""
    conditions = sheet_of(turn.world, turn.world.lead).conditions
    return [
        (mate, key, held)
        for mate in wanderers_here(turn.world)[1:]
        for key in uses.ready(turn, mate, "heal")
        if (held := conditions[data.skills(turn)[key].kind])
        and f"cared {mate}" not in ledger_of(turn.world).this_scene
    ]


def care_options(turn: Turn) -> list[Option]:
    return [
        Option(
            label=turn.word(
                "ask-mate-heal", who=turn.person(mate), skill=uses.described(turn, mate, key), name=held[0]
            ),
            then=[care.later(mate, key)],
            weight=IDLE,
        )
        for mate, key, held in _carers(turn)
    ]


@task("eu-care")
def care(turn: Turn, mate: str, skill_id: str) -> None:
    """Even someone who is cross will not watch the lead reach the limit."""
    world = turn.world
    ledger_of(world).this_scene.append(f"cared {mate}")
    at_the_limit = sheet_of(world, world.lead).room(data.skills(turn)[skill_id].kind) <= 0
    if at_the_limit or goodwill.willing(world, mate):
        heal(turn, mate, skill_id, world.lead)
        turn.explain(turn.word("why-cares", who=turn.person(mate)))
        turn.tally("companion-cares")
    else:
        goodwill.refuse(turn, mate, "eu-will-not-care")


def care_unasked(turn: Turn) -> bool:
    """Says whether anyone stepped forward."""
    for mate, key, held in _carers(turn):
        if len(held) >= _BAD_WAY:
            care(turn, mate, key)
            return True
    return False


def refresh_session(turn: Turn) -> None:
    world, ledger = turn.world, ledger_of(turn.world)
    ledger.this_session = []
    for sheet in ledger.sheets.values():
        sheet.pools, sheet.skills = dict(sheet.stats), dict.fromkeys(sheet.skills, SKILL_USES)
        sheet.cross_with = ""
        for quirk in sheet.quirks.values():
            quirk.played = False
    turn.change("session-refreshed", "good")
    for who in world.party:
        sheet = sheet_of(world, who)
        for kind in KINDS:
            if sheet.conditions[kind]:
                mend(turn, who, kind)
            # A raised limit falls only as far as is safe.
            sheet.limits[kind] = max(CONDITION_LIMIT, len(sheet.conditions[kind]))
