"""What companions do unasked: step in, ask a favour, or pick a quarrel."""

from solo.rules.die_for_you.asides import announce, attempt_of, cast_for, fitting, play
from solo.rules.die_for_you.data import dramas, tables
from solo.rules.die_for_you.ledger import fellows, ledger_of, sheet_of
from solo.rules.die_for_you.wants import is_spent, roll_want, same_want
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Option

ASIDES_A_SESSION = 2
# The chance that a companion takes the stage after a beat, before they have done so and after.
_READINESS = (0.3, 0.12)


def after_beat(turn: Turn) -> None:
    world, notes = turn.world, ledger_of(turn.world).scene
    notes.shone = ""
    if world.scene.ending or world.scene.settled or world.lead not in world.scene.present:
        return
    ready = [pc for pc in fellows(world, world.lead) if sheet_of(world, pc).asides < ASIDES_A_SESSION]
    if notes.had_aside or not ready:
        return
    pc = min(world.director.shuffled(ready), key=lambda each: sheet_of(world, each).asides)
    if world.director.chance(_READINESS[sheet_of(world, pc).asides]):
        turn.ask(pc, turn.word("ask-companion", pc=turn.person(pc)), _impulses(turn, pc))


def _friction(turn: Turn, pc: str) -> tuple[str, float]:
    world, person = turn.world, turn.person(pc)
    row = tables(turn).wants.get(sheet_of(world, pc).want_kind)
    if row and row.exclusive and same_want(world, pc, world.lead):
        return "rival", 6
    if person.regard <= 0 and person.memory(world.lead, fond=False):
        return "grudge", 6
    return ("doubt", 2) if ledger_of(world).trusts(pc, world.lead) else ("wary", 3)


def _impulses(turn: Turn, pc: str) -> list[Option]:
    world, person, written = turn.world, turn.person(pc), dramas(turn)
    options = []

    def feel(impulse: str, aside_id: str, reason: str, weight: float) -> None:
        if aside_id and weight > 0:
            label, why = turn.word(f"impulse-{impulse}"), turn.word(f"why-{impulse}{reason}", pc=person)
            options.append(
                Option(label=label, then=[act.later(pc, impulse, aside_id)], weight=weight, why=why)
            )

    if world.attempt and world.attempt.succeeded is False and world.attempt.target != pc:
        feel("rescue", fitting(turn, written.rescues, pc), "", 2 + person.regard)
    if world.scene.mood != "danger" and world.scene.kind != "finale":
        feel("errand", fitting(turn, written.errands, pc), "", 3)
        if not ledger_of(world).scene.had_conflict and world.episode.scenes > 1:
            reason, weight = _friction(turn, pc)
            feel("quarrel", fitting(turn, written.quarrels, pc), f"-{reason}", weight)
    return options


@task("dfy-companion-acts")
def act(turn: Turn, pc: str, impulse: str, aside_id: str) -> None:
    world, notes, written = turn.world, ledger_of(turn.world).scene, dramas(turn)
    aside = (written.rescues | written.errands | written.quarrels)[aside_id]
    sheet_of(world, pc).asides += 1
    notes.had_aside = True
    announce(turn, aside_id, aside, pc)
    turn.tally(f"companion-{impulse}")
    if impulse == "errand":
        _ask_favour(turn, pc, aside_id)
    elif impulse == "rescue":
        notes.shone = pc
        play(turn, attempt_of(turn, aside, pc, actor=pc, target=world.lead, tags=["help"]))
    else:
        play(turn, attempt_of(turn, aside, pc, actor=world.lead, target=pc, tags=["conflict"]))


def _ask_favour(turn: Turn, pc: str, errand: str) -> None:
    label = turn.narrator.render(dramas(turn).errands[errand].action.label, cast_for(turn, pc))
    options = [
        Option(label=label, then=[do_favour.later(pc, errand)], weight=2),
        Option(label=turn.word("refuse-favour"), then=[refuse_favour.later(pc, errand)]),
    ]
    turn.ask(turn.world.lead, turn.word("ask-favour", pc=turn.person(pc)), options)


@task("dfy-do-favour")
def do_favour(turn: Turn, pc: str, errand: str) -> None:
    aside = dramas(turn).errands[errand]
    thanks = ["nearer pc", f"regard pc +1: {turn.content.words['memory-errand']}"]
    helped = aside.model_copy(update={"action": aside.action.model_copy(update={"do": thanks})})
    play(turn, attempt_of(turn, helped, pc, actor=turn.world.lead, target=pc, tags=["help"]))


@task("dfy-refuse-favour")
def refuse_favour(turn: Turn, pc: str, errand: str) -> None:
    """The companion goes ahead anyway, and may use the lead's Trust."""
    notes = ledger_of(turn.world).scene
    notes.refused.append(turn.world.lead)
    notes.shone = pc
    turn.say("goes-it-alone", pc=turn.person(pc))
    play(turn, attempt_of(turn, dramas(turn).errands[errand], pc, actor=pc, target="", tags=["want"]))


def outgrow_wants(turn: Turn) -> None:
    """A companion whose Want is won, or lost for good, finds another."""
    for person in turn.world.companions():
        if is_spent(turn, person.id):
            turn.say("outgrows-want", pc=person)
            roll_want(turn, person.id)
