"""NPCs never roll. They act at an Advantage or a Disadvantage, which adds something to what they do."""

from solo.rules.monsterhearts.choices import (
    colour,
    decide,
    is_free,
    npcs_here,
    option,
    pair,
    say,
    teach_in_turn,
)
from solo.rules.monsterhearts.ledger import hearts
from solo.rules.monsterhearts.marks import carry_forward, give_condition, take_stance
from solo.rules.monsterhearts.strings import pay_string
from solo.rules.monsterhearts.timing import tightens_at
from solo.turn.context import Turn
from solo.turn.people import regard
from solo.turn.tasks import task
from solo.world.decisions import GM, Option, Task


def _exploitable(turn: Turn, pc: str) -> str:
    """Their latest Condition, once it has got about, unless an NPC has played on it already this session."""
    ledger = hearts(turn.world)
    latest = [name for name in ledger.conditions_of(pc)[-1:] if not ledger.has_used(pc, f"gained:{name}")]
    return "".join(name for name in latest if not ledger.has_used(pc, f"exploited:{name}", "session"))


def _edges(turn: Turn, npc: str, pc: str) -> tuple[str, str]:
    """The reason for an Advantage and for a Disadvantage, each empty if there is none."""
    ledger = hearts(turn.world)
    helps = {
        "poised": ledger.is_in(npc, "poised"),
        "condition": bool(_exploitable(turn, pc)),
        "gang": npc in ledger.gangs,
    }
    hinders = {"faltering": ledger.is_in(npc, "faltering"), "hindered": bool(ledger.conditions_of(npc))}
    return next(filter(helps.get, helps), ""), next(filter(hinders.get, hinders), "")


def _stages_left(turn: Turn) -> bool:
    scene = turn.world.scene
    return scene.stage < len(turn.script.scenes[scene.id].stages)


@task("mh-npc-acts")
def npc_acts(turn: Turn, npc: str, pc: str) -> None:
    """After an NPC has had the better of a PC. Weighed once a scene, and not when the scene is over."""
    ledger = hearts(turn.world)
    if npc not in [each.id for each in npcs_here(turn)] or pc not in turn.world.party:
        return
    scene = turn.world.scene
    if scene.ending or (scene.kind == "finale" and not _stages_left(turn)):
        return
    is_owed = ledger.is_in(npc, "faltering") or ledger.is_in(npc, "poised")
    # The scene's own next passage comes before a free Advantage, but not before what play has earned.
    is_earned = ledger.held(npc, pc) or ledger.conditions_of(npc)
    must_wait = tightens_at(turn, scene.beats + 1) and not is_earned
    if not is_owed and (ledger.has_used(GM, "advantage") or must_wait):
        return
    helped, _ = _edges(turn, npc, pc)
    people = pair(turn, npc, pc)
    options = [option(turn, "npc-waits", [weigh.later(npc, pc, helped)], 1, **people)]
    # A String that the story has only just handed over is kept for another scene.
    if not helped and ledger.held(npc, pc) > ledger.has_used(npc, f"took:{pc}"):
        then = [pay_string.later(npc, pc, "npc-string-advantage"), weigh.later(npc, pc, "string")]
        options.append(option(turn, "npc-presses", then, 1 if turn.person(npc).regard > 0 else 3, **people))
    decide(turn, npc, turn.word("ask-npc-presses", **people), options, topic="npc-string")


@task("mh-weigh")
def weigh(turn: Turn, npc: str, pc: str, helped: str) -> None:
    ledger, people = hearts(turn.world), pair(turn, npc, pc)
    _, hindered = _edges(turn, npc, pc)
    if helped == "condition":
        ledger.use(pc, f"exploited:{_exploitable(turn, pc)}", "session")
    ledger.drop(npc, "poised")
    ledger.drop(npc, "faltering")
    if not helped and not hindered:
        return
    words = turn.content.words
    reasons = [turn.narrator.fragment(words[f"because-{key}"], **people) for key in (helped, hindered) if key]
    if helped and hindered:
        turn.explain(turn.word("advantage-cancelled", helped=reasons[0], hindered=reasons[1], **people))
        if helped == "string":
            turn.change("string-cancels", reason=reasons[1], **people)
        return
    kind = "advantage" if helped else "disadvantage"
    turn.tally(f"npc-{kind}")
    ledger.use(GM, "advantage")
    turn.change(f"at-{kind}", "bad" if helped else "good", reason=reasons[0], **people)
    teach_in_turn(turn, "advantage")
    options = _gains(turn, npc, helped) if helped else _losses(turn, npc, pc)
    decide(turn, GM, turn.word(f"ask-{kind}", **people), options, topic="advantage")


def _swayed(turn: Turn, npc: str, key: str, by: int) -> list[Option]:
    """Somebody who is watching takes a side."""
    humans = [each for each in npcs_here(turn) if turn.holds(["human it"], {"it": each.id})]
    humans = [each for each in humans if is_free(turn, each.id)]
    # Only a classmate takes sides, and against you only with cause.
    peers = [each for each in humans if each.id != npc and turn.holds(["peer it"], {"it": each.id})]
    watchers = [each for each in peers if (by > 0 or each.regard < 0) and not turn.has_told_of(each)]
    if not watchers or turn.person(npc) not in humans or turn.world.scene.kind == "finale":
        return []
    watcher = max(watchers, key=lambda each: -by * each.regard)
    then = [say.later(key, npc, watcher.id), regard.later(watcher.id, by)]
    return [option(turn, key, then, 2, **pair(turn, npc, watcher.id))]


def _added(turn: Turn, key: str, npc: str, effect: Task) -> Option:
    return option(turn, key, [colour.later(key, npc), effect], me=turn.person(npc))


def _gains(turn: Turn, npc: str, reason: str) -> list[Option]:
    options = _swayed(turn, npc, "support", -1)
    options.append(_added(turn, "protection", npc, take_stance.later(npc, "guarded")))
    # An Advantage that was set up or paid for has to buy more than another Advantage.
    if reason not in ("poised", "string"):
        options.append(_added(turn, "set-up", npc, take_stance.later(npc, "poised")))
    return options


def _losses(turn: Turn, npc: str, pc: str) -> list[Option]:
    opening = turn.word("forward-opening")
    return [
        *_swayed(turn, npc, "alienated", 1),
        _added(turn, "exposed", npc, carry_forward.later(pc, opening, npc)),
        _added(turn, "exhausted", npc, give_condition.later(npc, turn.word("label-cornered"))),
    ]
