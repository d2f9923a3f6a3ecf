"""How the journey stands when a story ends: why the lead set out, and who walks on with them."""

from solo.rules.eulab import data
from solo.rules.eulab.ledger import ledger_of, sheet_of
from solo.rules.eulab.party import HOME, JOURNEY, writes_home
from solo.turn.context import Turn


def _grade(turn: Turn) -> str:
    return next((each.grade for each in turn.script.endings if turn.holds(each.when)), "mixed")


def answer_journey(turn: Turn) -> None:
    """Readies the epilogue's answer to why they set out, from the ending that the finale has earned."""
    world, narrator = turn.world, turn.narrator
    home = world.people.get(world.roles.get(HOME, ""))
    if not home or JOURNEY not in world.threads:
        return
    seekers = [turn.person(who) for who in ledger_of(world).sheets if writes_home(world, who)]
    who = (seekers or [world.you])[0]
    if not seekers or who.id not in world.party:
        world.threads[JOURNEY].answer = narrator.phrase("eu-journey-cut-short", who=who, home=home)
        return
    grade, reason = _grade(turn), data.creation(turn).reasons[sheet_of(world, who.id).reason]
    verdict = narrator.render(reason.answers[grade], who=who) if reason.want == who.want else ""
    letter = narrator.phrase(f"eu-journey-{grade}", who=who, home=home)
    world.threads[JOURNEY].answer = f"{verdict} {letter}".strip()


def walk_on(turn: Turn) -> None:
    """The last word goes to the companion who has most to remember."""
    mates = [each for each in turn.world.companions() if each.status == "well"]
    if mates:
        turn.say("eu-walk-on", mate=max(mates, key=lambda each: len(each.memories)))
