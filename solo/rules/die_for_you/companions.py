"""What companions do unasked: step in, ask a favour, or pick a quarrel."""

from solo.rules.die_for_you.asides import announce, attempt_of, cast_for, fitting, play
from solo.rules.die_for_you.data import dramas, tables
from solo.rules.die_for_you.ledger import fellows, ledger_of, sheet_of
from solo.rules.die_for_you.wants import has_side_story, is_spent, rethink_want, roll_want, same_want
from solo.turn.context import Turn
from solo.turn.scenery import has_interlude, is_grave
from solo.turn.tasks import task
from solo.world.conditions import condition
from solo.world.decisions import Option
from solo.world.state import World

ASIDES_A_SESSION = 2
# The chance that a companion takes the stage, after a beat or a scene: before they have done so, and after.
_READINESS = (0.3, 0.12)
_READINESS_AFTERWARDS = (0.45, 0.1)
# Nobody steps in with a Trait as low as this.
_WEAK = 2
_CROWDED = 3


@condition("improvised")
def is_improvised(world: World) -> bool:
    return not world.scene.id


@condition("lull")
def is_lull(world: World) -> bool:
    """Whether there is room for the friends' own affairs."""
    scene = world.scene
    if is_improvised(world):
        return scene.mood != "danger"
    return (
        scene.mood == "quiet" and scene.kind != "opening" and {*scene.present} <= {*world.party, scene.friend}
    )


def _stirred(turn: Turn, readiness: tuple[float, float]) -> str:
    """The companion who takes the stage, if any does."""
    world = turn.world
    ready = [pc for pc in fellows(world, world.lead) if sheet_of(world, pc).asides < ASIDES_A_SESSION]
    if ledger_of(world).scene.had_aside or not ready or world.lead not in world.scene.present:
        return ""
    pc = min(world.director.shuffled(ready), key=lambda each: sheet_of(world, each).asides)
    return pc if world.director.chance(readiness[sheet_of(world, pc).asides]) else ""


def _take_stage(turn: Turn, pc: str, impulses: list[Option]) -> None:
    if impulses:
        turn.ask(pc, turn.word("ask-companion", pc=turn.person(pc)), impulses)


def after_beat(turn: Turn) -> None:
    world = turn.world
    ledger_of(world).scene.shone = ""
    if not (world.scene.ending or world.scene.settled) and (pc := _stirred(turn, _READINESS)):
        # A written scene has business of its own.
        at_leisure = is_lull(world) and is_improvised(world)
        _take_stage(turn, pc, [*_rescue(turn, pc), *(_own_affairs(turn, pc) if at_leisure else [])])


@task("dfy-afterwards")
def after_scene(turn: Turn) -> None:
    """A favour or a quarrel waits until the scene has run its course, and the friends are by themselves."""
    world, scene = turn.world, turn.world.scene
    spec = turn.script.scenes.get(scene.id)
    if not spec or spec.kind not in ("lead", "personal") or is_grave(turn):
        return
    if not has_interlude(turn):
        return
    if (pc := _stirred(turn, _READINESS_AFTERWARDS)) and (impulses := _own_affairs(turn, pc)):
        scene.present, scene.mood = [each for each in scene.present if each in world.party], "quiet"
        scene.friend, scene.followed_up = pc, True
        turn.say("afterwards")
        _take_stage(turn, pc, impulses)


def _friction(turn: Turn, pc: str) -> tuple[str, float]:
    world, person = turn.world, turn.person(pc)
    row = tables(turn).wants.get(sheet_of(world, pc).want_kind)
    if row and row.exclusive and same_want(world, pc, world.lead):
        return "rival", 6
    if person.regard <= 0 and person.memory(world.lead, fond=False):
        return "grudge", 6
    return ("doubt", 2) if ledger_of(world).trusts(pc, world.lead) else ("wary", 3)


def _impulse(turn: Turn, pc: str, impulse: str, aside_id: str, weight: float, why: str = "") -> list[Option]:
    if not aside_id or weight <= 0:
        return []
    reason = turn.word(f"why-{why or impulse}", pc=turn.person(pc))
    then = [act.later(pc, impulse, aside_id)]
    return [Option(label=turn.word(f"impulse-{impulse}"), then=then, weight=weight, why=reason)]


def _rescue(turn: Turn, pc: str) -> list[Option]:
    """Not in a row between friends, nor after the story's last roll, nor on top of a heap of other news."""
    attempt = turn.world.attempt
    if not attempt or attempt.succeeded is not False or attempt.target in turn.world.party:
        return []
    if turn.holds(["climax"]) or turn.passages_told >= _CROWDED:
        return []
    if turn.has_told_of(turn.person(pc)):
        return []
    sheet = sheet_of(turn.world, pc)
    able = {key: each for key, each in dramas(turn).rescues.items() if sheet.trait(each.action.roll) > _WEAK}
    return _impulse(turn, pc, "rescue", fitting(turn, able, pc), 2 + turn.person(pc).regard)


def _own_affairs(turn: Turn, pc: str) -> list[Option]:
    written = dramas(turn)
    reason, weight = _friction(turn, pc)
    options = _impulse(turn, pc, "errand", fitting(turn, written.errands, pc), 3 * (reason != "rival"))
    if not ledger_of(turn.world).scene.had_conflict:
        options += _impulse(
            turn, pc, "quarrel", fitting(turn, written.quarrels, pc), weight, f"quarrel-{reason}"
        )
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
    play(turn, attempt_of(turn, helped, pc, actor=turn.world.lead, target=pc, tags=["help", "personal"]))


@task("dfy-refuse-favour")
def refuse_favour(turn: Turn, pc: str, errand: str) -> None:
    """The companion goes ahead anyway, and may use the lead's Trust."""
    notes = ledger_of(turn.world).scene
    notes.refused.append(turn.world.lead)
    notes.shone = pc
    turn.say("goes-it-alone", pc=turn.person(pc))
    play(turn, attempt_of(turn, dramas(turn).errands[errand], pc, actor=pc, target="", tags=["want"]))


@task("dfy-outgrow-wants")
def outgrow_wants(turn: Turn) -> None:
    """Whoever's Want is won, or lost for good, finds another."""
    world = turn.world
    if world.scene.kind == "finale":
        return
    for person in world.companions():
        if is_spent(turn, person.id):
            turn.say("outgrows-want", pc=person)
            roll_want(turn, person.id)
    if world.lead in world.party and is_spent(turn, world.lead) and not has_side_story(turn):
        turn.then(rethink_want.later(world.lead))
