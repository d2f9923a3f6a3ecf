"""Dealing harm, cheating death and healing."""

from solo.rules.monsterhearts import triggers
from solo.rules.monsterhearts.choices import decide, is_well, npcs_here, option, say, tally
from solo.rules.monsterhearts.darkest import become_darkest
from solo.rules.monsterhearts.ledger import DEADLY_HARM, hearts
from solo.rules.monsterhearts.marks import clear_condition, give_condition
from solo.rules.monsterhearts.strings import pay_string
from solo.turn.context import Turn
from solo.turn.people import leave, remove
from solo.turn.tasks import effect, task
from solo.world.clauses import Who

# The harm that puts an NPC out of the fight. One more kills.
HUMAN_LIMIT = 3
MONSTER_LIMIT = 5


@effect("harm")
def harm(turn: Turn, who: Who, amount: int, by: Who = "") -> None:
    """With nobody named, harm to a PC who is fighting or fleeing an NPC is that NPC's doing."""
    attempt = turn.world.attempt
    at_odds = attempt and attempt.actor == who and attempt.move in ("lash-out", "run-away")
    if attempt and at_odds and attempt.target in [each.id for each in npcs_here(turn)]:
        by = by or attempt.target
    if by:
        strike(turn, by, who, amount)
    else:
        suffer(turn, who, amount, "")


@task("mh-strike")
def strike(turn: Turn, by: str, who: str, amount: int) -> None:
    """One person harms another, and may spend a String to make it worse."""
    if not is_well(turn, who):
        return
    if hearts(turn.world).drop(by, "faltering"):
        say(turn, "blow-falters", by, who)
        turn.change("blow-lost", "good", who=turn.person(by))
        return
    turn.then(offer_more_harm.later(by, who, amount + triggers.total(turn, "strike", by, who)))


@task("mh-offer-more-harm")
def offer_more_harm(turn: Turn, by: str, who: str, amount: int) -> None:
    ledger, victim = hearts(turn.world), turn.person(who)
    options = [option(turn, "harm-plain", [suffer.later(who, amount, by)], 3, amount=amount, other=victim)]
    if ledger.held(by, who):
        purpose = "string-harm" if turn.person(by).pc else "npc-string-harm"
        worse = [pay_string.later(by, who, purpose), suffer.later(who, amount + 1, by)]
        would_kill = victim.pc and ledger.harm.get(who, 0) + amount + 1 >= DEADLY_HARM
        weight = 1 if would_kill else 5
        options.append(option(turn, "harm-more", worse, weight, amount=amount + 1, other=victim))
    text = turn.word("ask-harm", me=turn.person(by), other=victim)
    decide(turn, by, text, options, topic="spend", again=offer_more_harm.later(by, who, amount))


@task("mh-suffer")
def suffer(turn: Turn, who: str, amount: int, by: str) -> None:
    ledger, person = hearts(turn.world), turn.person(who)
    if not is_well(turn, who) or amount <= 0:
        return
    # The story has just described an injury, so it must also say why that counts for less.
    if armour := sum(move.amount for move in triggers.ready(turn, "armour", who, by).values()):
        say(turn, "harm-shrugged" if armour >= amount else "harm-dulled", who)
    amount -= triggers.total(turn, "armour", who, by)
    if amount <= 0:
        turn.change("harm-shrugged", "good", who=person)
        return
    ledger.harm[who] = taken = ledger.harm.get(who, 0) + amount
    turn.tally("harm")
    if not person.pc:
        turn.change("npc-harmed", who=person, amount=amount)
        _fell_npc(turn, who, taken)
        return
    ledger.harm[who] = min(taken, DEADLY_HARM)
    turn.change("harmed", "bad", who=person, amount=amount, harm=ledger.harm[who], most=DEADLY_HARM)
    turn.teach("harm")
    turn.then(face_death.later(who), triggers.fire.later("harmed", who, by))


def _fell_npc(turn: Turn, who: str, taken: int) -> None:
    person = turn.person(who)
    limit = HUMAN_LIMIT if turn.holds(["human it"], {"it": who}) else MONSTER_LIMIT
    if taken < limit:
        return
    turn.tally("npc-felled")
    spared = person.essential or person.pinned or who in turn.world.scene.needed
    if taken > limit and not spared and not turn.limits.forbids(["death"]):
        say(turn, "npc-dies", who)
        remove(turn, who, "dead")
        return
    hearts(turn.world).harm[who] = limit
    stays = who in turn.world.scene.needed
    say(turn, "npc-staggered" if stays else "npc-felled", who)
    give_condition(turn, who, turn.word("label-felled"))
    hearts(turn.world).enter(who, "faltering")
    if not stays:
        leave(turn, who)


@task("mh-face-death")
def face_death(turn: Turn, who: str) -> None:
    ledger, person = hearts(turn.world), turn.person(who)
    if ledger.harm.get(who, 0) < DEADLY_HARM or not is_well(turn, who):
        return
    options = []
    if not ledger.is_darkest(who):
        then = [survive.later(who), become_darkest.later(who), tally.later("cheat-death-darkest")]
        options.append(option(turn, "live-darkest", then, 2))
    if held := sum(hold.count for hold in ledger.strings.get(who, {}).values()):
        options.append(
            option(turn, "live-unstrung", [survive.later(who), cut_strings.later(who)], count=held)
        )
    options.append(option(turn, "die", [die.later(who)], 0))
    decide(turn, who, turn.word("ask-death", who=person), options, again=face_death.later(who))


@task("mh-survive")
def survive(turn: Turn, who: str) -> None:
    hearts(turn.world).harm[who] = DEADLY_HARM - 1
    say(turn, "survives", who)
    turn.change("death-cheated", who=turn.person(who), harm=DEADLY_HARM - 1)
    give_condition(turn, who, turn.word("label-drained"))


@task("mh-cut-strings")
def cut_strings(turn: Turn, who: str) -> None:
    hearts(turn.world).strings.pop(who, None)
    turn.change("strings-cut", "bad", who=turn.person(who))
    turn.tally("cheat-death-strings")


@task("mh-die")
def die(turn: Turn, who: str) -> None:
    turn.tally("death")
    if turn.limits.forbids(["death"]):
        remove(turn, who, "gone")
    else:
        say(turn, "dies", who)
        remove(turn, who, "dead")


@effect("heal")
def heal(turn: Turn, who: Who, amount: int) -> None:
    ledger = hearts(turn.world)
    if healed := min(max(amount, 0), ledger.harm.get(who, 0)):
        ledger.harm[who] -= healed
        turn.change("healed", "good", who=turn.person(who), amount=healed, harm=ledger.harm[who])


def can_rest(turn: Turn, who: str) -> bool:
    ledger = hearts(turn.world)
    return ledger.harm.get(who, 0) > 0 and not ledger.has_used(who, "rest", "session")


@effect("rest")
def rest(turn: Turn, who: Who, carer: Who = "") -> None:
    """Once a session: 1 harm, or 2 in someone's care. Rest also ends being drained."""
    if can_rest(turn, who):
        hearts(turn.world).use(who, "rest", "session")
        heal(turn, who, 2 if carer else 1)
        turn.tally("rest")
        if carer:
            turn.tally("tended")
        turn.teach("healing")
    clear_condition(turn, who, turn.word("label-drained"))
