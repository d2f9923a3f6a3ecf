"""The Skills that are used away from the dice."""

from collections.abc import Callable, Iterator

from solo.rules.eulab import data, uses
from solo.rules.eulab.hurts import mend
from solo.rules.eulab.ledger import ledger_of, sheet_of, wanderers_here
from solo.turn.context import Turn
from solo.turn.people import regard
from solo.turn.scenery import see, unseen_feature
from solo.turn.surroundings import drop_asset, edge
from solo.turn.tasks import task
from solo.world.decisions import Option, Task

# A use that weighs this much is worth a place at the action prompt. The rest wait under /spend.
PRESSING = 2.0
IDLE = 0.2

# What a use would do: the slots of its label, its task, and whether it is pressing.
Use = tuple[dict[str, object], Task, bool]


@task("eu-second-wind")
def second_wind(turn: Turn, who: str, skill_id: str, approach: str) -> None:
    turn.say(f"eu-{skill_id}", who=turn.person(who))
    uses.use_skill(turn, who, skill_id)
    uses.refill(turn, who, approach)


@task("eu-heal")
def heal(turn: Turn, who: str, skill_id: str, patient: str) -> None:
    if patient == who:
        turn.say(f"eu-{skill_id}-self", who=turn.person(who))
    elif who == turn.world.lead:
        turn.say(f"eu-{skill_id}-other", mate=turn.person(patient))
    else:
        turn.say(f"eu-{skill_id}-you", mate=turn.person(who))
    uses.use_skill(turn, who, skill_id)
    mend(turn, patient, data.skills(turn)[skill_id].kind)
    if patient != who and who == turn.world.lead:
        regard(turn, patient, 1, turn.word("memory-cared"))


@task("eu-find-edge")
def find_edge(turn: Turn, who: str, skill_id: str) -> None:
    ledger_of(turn.world).this_scene.append(f"{skill_id} {who}")
    if feature := unseen_feature(turn):
        topic, look = feature
        turn.say(f"eu-{skill_id}-on", who=turn.person(who), topic=topic)
        see(turn, look)
        turn.narrate(look)
        found = turn.word("edge-noticed", topic=topic)
    else:
        turn.say(f"eu-{skill_id}", who=turn.person(who))
        phrase = turn.narrator.pick_phrase("eu-noticed", {})
        found = turn.narrator.fragment(phrase.text) if phrase else ""
    uses.use_skill(turn, who, skill_id)
    if found:
        edge(turn, found)


@task("eu-unsnag")
def unsnag(turn: Turn, who: str, skill_id: str, snag_id: str) -> None:
    snag = next((each.text for each in turn.world.assets_of("snag") if each.id == snag_id), "")
    turn.say(f"eu-{skill_id}", who=turn.person(who), snag=snag)
    uses.use_skill(turn, who, skill_id)
    drop_asset(turn, snag_id)


@task("eu-soothe")
def soothe(turn: Turn, who: str, skill_id: str, other: str) -> None:
    ledger = ledger_of(turn.world)
    ledger.this_scene.append(f"{skill_id} {who}")
    turn.say(f"eu-{skill_id}", other=turn.person(other))
    uses.use_skill(turn, who, skill_id)
    if other in ledger.sheets:
        ledger.sheets[other].cross_with = ""
    regard(turn, other, 1, turn.word("memory-soothed"))


def _refreshing(turn: Turn, who: str, key: str) -> Iterator[Use]:
    for approach in uses.drained_pools(turn, who):
        yield {"approach": data.approach_name(turn, approach)}, second_wind.later(who, key, approach), False


def _healing(turn: Turn, who: str, key: str) -> Iterator[Use]:
    for patient in wanderers_here(turn.world):
        if held := sheet_of(turn.world, patient).conditions[data.skills(turn)[key].kind]:
            yield {"who": turn.person(patient), "name": held[0]}, heal.later(who, key, patient), len(held) > 1


def _noticing(turn: Turn, who: str, key: str) -> Iterator[Use]:
    world = turn.world
    has_cause = not world.scene.id or (world.scene.kind != "personal" and unseen_feature(turn) is not None)
    is_wanted = world.scene.beats == 1 and len(world.assets_of("edge")) < 2
    yield {}, find_edge.later(who, key), has_cause and is_wanted


def _unsnagging(turn: Turn, who: str, key: str) -> Iterator[Use]:
    scene = turn.world.scene
    for snag in turn.world.assets_of("snag"):
        yield {"text": snag.text}, unsnag.later(who, key, snag.id), snag.scene == scene.number or not scene.id


def _soothing(turn: Turn, who: str, key: str) -> Iterator[Use]:
    sheets = ledger_of(turn.world).sheets
    for other in turn.world.others_present():
        cross = other.id in sheets and sheets[other.id].cross_with == who
        if cross or other.regard <= 0:
            at_odds = cross or other.regard < 0
            yield {"who": other, "at_odds": at_odds}, soothe.later(who, key, other.id), at_odds


_USES: dict[data.Power, Callable[[Turn, str, str], Iterator[Use]]] = {
    "heal": _healing,
    "unsnag": _unsnagging,
    "soothe": _soothing,
    "refresh": _refreshing,
    "edge": _noticing,
}


def skill_options(turn: Turn) -> list[Option]:
    """Every use of the lead's Skills that would do something now."""
    who, options = turn.world.lead, []
    for power, find in _USES.items():
        for key in uses.ready(turn, who, power):
            if f"{key} {who}" in ledger_of(turn.world).this_scene:
                continue
            for slots, then, pressing in find(turn, who, key):
                label = turn.word(f"use-{power}", skill=uses.described(turn, who, key), **slots)
                weight = PRESSING if pressing else IDLE
                options.append(
                    Option(label=label, then=[then], weight=weight, why=data.skills(turn)[key].text)
                )
    return options
