"""What adds to a roll, and where each part comes from."""

from collections.abc import Iterator

from solo.rules.monsterhearts import triggers
from solo.rules.monsterhearts.choices import has_cue, say, typed_line
from solo.rules.monsterhearts.data import play, skin_of
from solo.rules.monsterhearts.ledger import Forward, Part, Roll, hearts
from solo.rules.monsterhearts.odds import signed
from solo.support.words import mentions, overlap
from solo.turn.context import Turn
from solo.turn.surroundings import drop_asset

# The moves that the Darkest Self has no patience for.
_RESTRAINT = ("hold-steady", "manipulate")
_BEARS_ON = 0.3


def _part(turn: Turn, key: str, amount: int = 1, *, on: bool = True, **given: object) -> Part:
    label = turn.narrator.fragment(turn.content.words[f"part-{key.partition(':')[0]}"], **given)
    return Part(key=key, label=label, amount=amount, on=on)


def _stat(turn: Turn, roll: Roll) -> Part:
    stats, usual = hearts(turn.world).sheets[roll.actor].stats, play(turn).stats[roll.move]
    swaps = triggers.ready(turn, "stat", roll.actor, roll.target, roll.move).values()
    sources = {move.stat: move.name for move in swaps}
    best = max([usual, *sources], key=stats.__getitem__)
    return _part(turn, f"stat:{best}", stats[best], stat=best, source=sources.get(best, ""))


def _applies(turn: Turn, forward: Forward, roll: Roll) -> bool:
    return forward.subject in ("", roll.target, turn.world.scene.place)


def _earned(turn: Turn, roll: Roll, line: str) -> Iterator[Part]:
    """From the sheet and the skin."""
    ledger = hearts(turn.world)
    for index, forward in enumerate(ledger.sheets[roll.actor].forwards):
        yield _part(turn, f"forward:{index}", on=_applies(turn, forward, roll), reason=forward.reason)
    for key, move in triggers.ready(turn, "bonus", roll.actor, roll.target, roll.move).items():
        described = not move.like or any(mentions(line, phrase) for phrase in move.like)
        yield _part(
            turn, f"{'power' if move.like else 'skin'}:{key}", move.amount, on=described, name=move.name
        )
    if ledger.is_darkest(roll.actor):
        if roll.move == skin_of(turn, roll.actor).darkest.favours:
            yield _part(turn, "darkest")
        elif roll.move in _RESTRAINT:
            yield _part(turn, "darkest", -1)


def _against(turn: Turn, roll: Roll, line: str) -> Iterator[Part]:
    ledger = hearts(turn.world)
    conditions = ledger.conditions_of(roll.target)[::-1]
    named = next((name for name in conditions if mentions(line, name)), "")
    for name in conditions:
        yield _part(turn, f"condition:{name}", on=name == named, name=name, other=turn.person(roll.target))
    if ledger.is_in(roll.target, "guarded"):
        yield _part(turn, "guarded", -1, other=turn.person(roll.target))


def _circumstances(turn: Turn, roll: Roll, line: str) -> Iterator[Part]:
    """From the story, which follows the lead's attempt."""
    world, attempt = turn.world, turn.attempt
    if attempt.prepared:
        yield _part(turn, "prepared", reason=attempt.prepared.rstrip("."))
    gang = hearts(world).gangs.get(roll.actor, "")
    friends = [each for each in world.others_present() if each.regard > 0 and each.id != roll.target]
    called = (gang and mentions(line, gang)) or ((gang or len(friends) > 1) and has_cue(turn, line, "gang"))
    bystanders = [each for each in world.others_present() if each.id != roll.target]
    if gang or len(bystanders) > 1 or "gang" in attempt.tags:
        yield _part(turn, "gang", on="gang" in attempt.tags or bool(called), name=gang)
    for edge in world.assets_of("edge"):
        yield _part(turn, f"edge:{edge.id}", on=overlap(line, edge.text) >= _BEARS_ON, text=edge.text)
    hindering = [
        snag
        for snag in world.assets_of("snag")
        if snag.id != attempt.averts
        and (snag.scene == world.scene.number or overlap(attempt.label, snag.text) >= _BEARS_ON)
    ]
    for snag in hindering[-1:]:
        yield _part(turn, f"snag:{snag.id}", -1, text=snag.text)
    yield _part(turn, "claimed", on=False)


def possible_parts(turn: Turn, roll: Roll) -> list[Part]:
    """The stat comes first. Those that are not `on` can be claimed."""
    line = typed_line(turn) if roll.kind == "attempt" else ""
    parts = [_stat(turn, roll), *_earned(turn, roll, line), *_against(turn, roll, line)]
    if roll.kind == "attempt":
        parts += _circumstances(turn, roll, line)
    return [part.model_copy(update={"on": roll.rulings.get(part.key, part.on)}) for part in parts]


def rule_on(turn: Turn, roll: Roll, key: str, *, on: bool) -> None:
    """Claims or drops a bonus. Only one Condition counts on a roll."""
    if on and key.startswith("condition:"):
        rivals = [part.key for part in possible_parts(turn, roll) if part.key.startswith("condition:")]
        roll.rulings |= dict.fromkeys(rivals, False)
    roll.rulings[key] = on


def bonus_of(parts: list[Part]) -> int:
    """Before the cap."""
    return sum(part.amount for part in parts if part.on)


def listed_parts(parts: list[Part]) -> str:
    return ", ".join(f"{part.label} {signed(part.amount)}" for part in parts if part.label)


def use_up(turn: Turn, roll: Roll) -> None:
    """Spends whatever the roll's parts came from."""
    ledger = hearts(turn.world)
    sheet, keys = ledger.sheets[roll.actor], [part.key for part in roll.parts]
    sheet.forwards = [each for index, each in enumerate(sheet.forwards) if f"forward:{index}" not in keys]
    ledger.drop(roll.target, "guarded")
    for kind, _, name in (key.partition(":") for key in keys):
        if kind in ("forward", "prepared", "edge"):
            turn.tally("forward")
        if kind == "edge":
            drop_asset(turn, name)
        elif kind in ("skin", "power"):
            triggers.set_off(turn, name, roll.actor, roll.target)
        elif kind == "gang":
            ledger.use(roll.actor, "gang")
            turn.tally("gang")
            turn.teach("gangs")
        elif kind == "condition":
            turn.tally("condition-exploited")
            if roll.rulings.get(f"condition:{name}") and roll.actor == turn.world.lead:
                turn.say("mh-exploits", other=turn.person(roll.target), name=name)
        if kind == "gang" and roll.rulings.get("gang") and roll.actor in ledger.gangs:
            say(turn, "gang-helps", roll.actor)
