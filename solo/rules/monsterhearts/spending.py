"""What the lead's Strings buy outside a roll."""

from solo.rules.monsterhearts.choices import option, pair, say
from solo.rules.monsterhearts.ledger import Bar, hearts
from solo.rules.monsterhearts.marks import carry_forward, falter, fresh_label, give_condition, typed_label
from solo.rules.monsterhearts.strings import pay_string
from solo.rules.monsterhearts.temptation import tempting
from solo.rules.monsterhearts.timing import is_lull, opponents
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Option

MOST_OFFERS = 3


def _pulling(turn: Turn, who: str) -> Option:
    count = hearts(turn.world).held(turn.world.lead, who)
    return option(turn, "pull", [pull.later(who)], 0.5, other=turn.person(who), count=count)


def _held(turn: Turn) -> list[str]:
    """Whom the lead has Strings on: the scene's own people first, then companions, then the absent."""
    world, ledger = turn.world, hearts(turn.world)
    held = [who for who in ledger.strings.get(world.lead, {}) if turn.person(who).status == "well"]
    return sorted(held, key=lambda who: (who not in world.scene.present, who in world.party))


def pulls(turn: Turn) -> list[Option]:
    return [_pulling(turn, who) for who in _held(turn)]


def suggested_pull(turn: Turn) -> list[Option]:
    """Once a scene: on someone whom the scene will have you roll against, or in an idle scene."""
    world = turn.world
    if hearts(world).has_used(world.lead, "pulled"):
        return []
    here = [who for who in _held(turn) if who in world.scene.present]
    if world.scene.id:
        here = [who for who in here if who in opponents(turn)]
    return [_pulling(turn, who) for who in here if world.scene.id or is_lull(turn)][:1]


@task("mh-pull")
def pull(turn: Turn, other: str) -> None:
    me, ledger = turn.world.lead, hearts(turn.world)
    if not ledger.held(me, other):
        return
    ledger.use(me, "pulled")
    people, name = pair(turn, me, other), fresh_label(turn, other, "rumour")
    options = [option(turn, "string-label", [label.later(me, other, name)], name=name, **people)]
    if turn.person(other).pc:
        if other in turn.world.scene.present:
            options = [*list(tempting(turn, me, other).values())[:MOST_OFFERS], *options]
        if Bar(who=other, by=me, target=me) not in ledger.bars:
            options.append(option(turn, "string-bar", [bar.later(me, other, "", me)], **people))
    elif other in turn.world.scene.present and not ledger.is_in(other, "faltering"):
        options.insert(0, option(turn, "string-falter", [make_falter.later(me, other)], **people))
    options.append(option(turn, "keep-string", [], 0))
    text = turn.word("ask-pull", **people)
    turn.ask(me, text, options, accepts=typed_rumour.awaiting(me, other), again=pull.later(other))


def labelling(turn: Turn, me: str, weight: float) -> list[Option]:
    """A Condition that `me` could place on the lead. Friends give one kindly label a session between them."""
    lead, is_fond = turn.world.lead, turn.person(me).regard > 0
    if is_fond and hearts(turn.world).has_used(lead, "claimed", "session"):
        return []
    name = fresh_label(turn, lead, "claim" if is_fond else "rumour")
    then = [label.later(me, lead, name)]
    return [option(turn, "npc-label", then, weight, name=name, **pair(turn, me, lead))]


@task("mh-string-label")
def label(turn: Turn, me: str, other: str, name: str) -> None:
    person = turn.person(me)
    if other == turn.world.lead and person.regard > 0:
        hearts(turn.world).use(other, "claimed", "session")
    to_your_face = me in turn.world.scene.present and (person.pc or not turn.world.scene.ending)
    key = "mh-you-label" if me == turn.world.lead else "mh-labels-you" if to_your_face else "mh-rumour"
    turn.say(key, name=name, **pair(turn, me, other))
    pay_string(turn, me, other, "string-condition" if person.pc else "npc-string-condition")
    give_condition(turn, other, name)


@task("mh-typed-rumour")
def typed_rumour(turn: Turn, me: str, other: str, text: str) -> None:
    label(turn, me, other, typed_label(text))


@task("mh-make-falter")
def make_falter(turn: Turn, me: str, other: str) -> None:
    reasons = hearts(turn.world).strings[me][other].reasons if hearts(turn.world).held(me, other) else []
    # One that only names the scene where it was taken would mean nothing said aloud.
    unspoken = turn.word("string-from-scene", title="").rstrip("”")
    reasons = [each for each in reasons if not each.startswith(unspoken)]
    turn.say("mh-falters", reason=reasons[-1] if reasons else "", **pair(turn, me, other))
    pay_string(turn, me, other, "string-falter")
    falter(turn, other)
    carry_forward(turn, me, turn.word("forward-opening"), other, True)


@task("mh-bar")
def bar(turn: Turn, me: str, other: str, move: str, target: str) -> None:
    """`other` must hold steady before that move, or before any move against `target`."""
    say(turn, "you-bar" if me == turn.world.lead else "bars-you", me, other)
    pay_string(turn, me, other, "string-hold-steady")
    hearts(turn.world).use(other, "barred", "session")
    hearts(turn.world).bars.append(Bar(who=other, by=me, move=move, target=target))
    name = turn.content.game.moves[move].name if move else ""
    turn.change("barred", "bad" if other == turn.world.lead else "good", move=name, **pair(turn, me, other))
