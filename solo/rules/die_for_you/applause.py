"""Applause: a die from another player, for a moment worth it."""

from solo.rules.die_for_you.ledger import fellows, ledger_of, sheet_of
from solo.turn.context import Turn
from solo.turn.people import regard
from solo.turn.tasks import task
from solo.world.decisions import Option


@task("dfy-applaud")
def applaud(turn: Turn, giver: str, who: str, deed: str) -> None:
    notes = ledger_of(turn.world).scene
    notes.applauded.append(who)
    notes.shone = ""
    sheet_of(turn.world, who).applause += 1
    by_lead = giver == turn.world.lead
    if by_lead and who in turn.world.scene.present:
        turn.say("applauded", pc=turn.person(who))
    elif not by_lead:
        turn.say(f"applauds-{deed}", pc=turn.person(giver))
    turn.change("applause-given", "good", giver=turn.person(giver), who=turn.person(who))
    if by_lead and deed:
        regard(turn, who, 1)
    turn.tally("applause-by-lead" if by_lead else "applause-by-companion")
    turn.teach("applause")


@task("dfy-earn-applause")
def earn_applause(turn: Turn, who: str, deed: str, spared: str) -> None:
    """Another PC may applaud the lead, once a scene. Not `spared`, who was on the wrong end of the deed."""
    world = turn.world
    audience = [pc for pc in fellows(world, who) if pc != spared]
    if who != world.lead or who not in world.party or who in ledger_of(world).scene.applauded or not audience:
        return
    giver = max(audience, key=lambda pc: turn.person(pc).regard)
    given = {"giver": turn.person(giver), "who": turn.person(who)}
    options = [
        Option(
            label=turn.word("applaud", **given),
            then=[applaud.later(giver, who, deed)],
            weight=4 + turn.person(giver).regard,
            why=turn.word(f"why-applaud-{deed}", **given),
        ),
        Option(label=turn.word("no-applause"), weight=0 if deed == "sacrifice" else 1),
    ]
    turn.ask(giver, turn.word("ask-applause", **given), options)


def applause_options(turn: Turn, candidates: list[str]) -> list[Option]:
    """The lead can applaud each companion once a scene."""
    world, notes = turn.world, ledger_of(turn.world).scene
    return [
        Option(
            label=turn.word("applaud", who=turn.person(pc)),
            then=[applaud.later(world.lead, pc, "aside" if pc == notes.shone else "")],
        )
        for pc in fellows(world, world.lead)
        if pc in candidates and pc not in notes.applauded
    ]
