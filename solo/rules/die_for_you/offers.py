"""What the rules suggest to the lead at the action prompt, and what /spend offers."""

from solo.rules.die_for_you import wants
from solo.rules.die_for_you.applause import applause_options
from solo.rules.die_for_you.asides import attempt_of, fitting, mark_used
from solo.rules.die_for_you.claims import spendable
from solo.rules.die_for_you.companions import is_lull
from solo.rules.die_for_you.data import dramas
from solo.rules.die_for_you.ledger import MOST_COMPANIONS, fellows, ledger_of, sheet_of
from solo.rules.die_for_you.pool import keep, prompt_again
from solo.rules.die_for_you.trust import changes_of_heart
from solo.rules.flow import begin_attempt
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Option


def suggestions(turn: Turn) -> list[Option]:
    world = turn.world
    if world.scene.kind == "finale" or world.lead not in world.party:
        return []
    options = applause_options(turn, [ledger_of(world).scene.shone])
    if world.scene.mood == "danger":
        return options
    options += _return_of_the_dead(turn)
    if is_lull(world) or (world.scene.kind != "opening" and set(world.scene.present) <= set(world.party)):
        options += _confrontation(turn)
    if ledger_of(world).scene.disheartened and is_lull(world) and not wants.has_side_story(turn):
        options.append(_new_want(turn))
    return options


def spends(turn: Turn) -> list[Option]:
    world = turn.world
    if world.lead not in world.party or not world.scene.number:
        return []
    pool = ledger_of(world).pools.get(world.lead)
    waiting = world.pending.again if world.pending else world.stack[-1] if world.stack else None
    if pool and waiting == prompt_again(world.lead):
        return [
            Option(label=turn.word(f"claim-{source}", it=it), then=[keep(larger)])
            for source, it, larger in spendable(turn, pool)
        ]
    return [*applause_options(turn, world.party), *changes_of_heart(turn), _new_want(turn)]


def _new_want(turn: Turn) -> Option:
    return Option(label=turn.word("rethink-want"), then=[wants.rethink_want.later(turn.world.lead)])


def _confrontation(turn: Turn) -> list[Option]:
    world, notes = turn.world, ledger_of(turn.world).scene
    for pc in fellows(world, world.lead):
        at_odds = pc in notes.refused or turn.person(pc).regard < 0
        written = dramas(turn).confrontations if at_odds and not notes.had_conflict else {}
        if key := fitting(turn, written, pc):
            attempt = attempt_of(turn, written[key], pc, actor=world.lead, target=pc, tags=["conflict"])
            return [
                Option(label=attempt.label, then=[mark_used.later(key), begin_attempt(attempt)], weight=0.5)
            ]
    return []


def _return_of_the_dead(turn: Turn) -> list[Option]:
    """One try for each death, in a later scene, while the party has room."""
    world = turn.world
    for pc, sheet in ledger_of(world).sheets.items():
        mourned = sheet.fell_in is not None and sheet.fell_in < world.scene.number
        room = len(world.party) <= MOST_COMPANIONS
        written = dramas(turn).returns if mourned and room and pc in world.people else {}
        if key := fitting(turn, written, pc):
            attempt = attempt_of(turn, written[key], pc, actor=world.lead, target="", tags=[])
            return [Option(label=attempt.label, then=[call_back.later(pc), begin_attempt(attempt)])]
    return []


@task("dfy-call-back")
def call_back(turn: Turn, pc: str) -> None:
    sheet_of(turn.world, pc).fell_in = None
    turn.tally("calling-back")
