"""Making the party: the lead by questions, and the others unasked."""

from collections.abc import Iterable

from solo.rules.friends import friend_playing
from solo.rules.monsterhearts import homeroom
from solo.rules.monsterhearts.character import STEPS, free_skins, read_answer
from solo.rules.monsterhearts.choices import option
from solo.rules.monsterhearts.data import skin_of
from solo.rules.monsterhearts.friends import settled_by
from solo.rules.monsterhearts.ledger import hearts
from solo.rules.monsterhearts.rhythm import highlight
from solo.rules.monsterhearts.sheets import introduction
from solo.support.text import listed
from solo.support.words import mentions
from solo.turn.casting import add_pc
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Option
from solo.world.friends import Friend

USUAL_COMPANIONS = 2
QUESTIONS = 2


def create_party(turn: Turn) -> None:
    world = turn.world
    hearts(world).hurried = world.setup.quick or world.setup.seat == "gm"
    wanted = world.setup.companions
    friends = world.setup.party or [Friend()] * (1 + (USUAL_COMPANIONS if wanted is None else wanted))
    party = [add_pc(turn, each.name, each.pronouns).id for each in friends]
    homeroom.seat_everyone(turn)
    turn.then(*(take_step.later(who, name) for who in party for name in STEPS if name != "backstory"))
    turn.then(*(introduce.later(who) for who in party), show_chart.later())
    turn.then(*(take_step.later(who, "backstory") for who in party), *(befriend.later(who) for who in party))
    turn.then(
        *[homeroom.ask_question.later()] * (1 if world.setup.length == "short" else QUESTIONS), sum_up.later()
    )


def create_newcomer(turn: Turn) -> None:
    world, who = turn.world, add_pc(turn).id
    homeroom.fill_desks(turn)
    for name in STEPS:
        choose(turn, who, name)
    turn.then(
        *([befriend.later(who)] if len(world.party) > 1 else []), introduce.later(who), highlight.later(who)
    )


@task("mh-take-step")
def take_step(turn: Turn, who: str, name: str) -> None:
    if (friend := friend_playing(turn.world, who)) and settled_by(turn, who, name, friend):
        return
    if who != turn.world.lead or hearts(turn.world).hurried:
        choose(turn, who, name)
        return
    options = [option(turn, "choose-for-me", [choose.later(who, name)])]
    if name == "skin":
        options.append(option(turn, "choose-everything", [hurry.later(), choose.later(who, name)], 0))
    for value, label in STEPS[name].choices(turn, who).items():
        options.append(Option(label=label, then=[settle_step.later(who, name, value)], weight=0))
    given: dict[str, object] = {}
    if name in ("move", "backstory"):
        skin = skin_of(turn, who)
        own = next(iter(skin.moves.values()))
        given = {"name": own.name, "text": own.text, "question": skin.backstory.question}
    turn.ask(who, turn.word(f"create-{name}", **given), options, accepts=typed_step.awaiting(who, name))


@task("mh-hurry")
def hurry(turn: Turn) -> None:
    hearts(turn.world).hurried = True


@task("mh-choose")
def choose(turn: Turn, who: str, name: str) -> None:
    # Everyone is given a name when they join the party.
    if name == "name":
        return
    # A skin's label would take reading its whole file.
    if choices := free_skins(turn) if name == "skin" else list(STEPS[name].choices(turn, who)):
        settle_step(turn, who, name, turn.world.director.choice(choices))


@task("mh-settle-step")
def settle_step(turn: Turn, who: str, name: str, value: str) -> None:
    STEPS[name].apply(turn, who, value)


@task("mh-typed-step")
def typed_step(turn: Turn, who: str, name: str, text: str) -> None:
    if mentions(turn.word("opt-choose-for-me"), text):
        choose(turn, who, name)
    else:
        settle_step(turn, who, name, read_answer(turn, STEPS[name], who, text))


@task("mh-introduce")
def introduce(turn: Turn, who: str) -> None:
    turn.emit("note", introduction(turn, who), style="person")


@task("mh-show-chart")
def show_chart(turn: Turn) -> None:
    if not hearts(turn.world).hurried:
        turn.emit("note", "\n".join(homeroom.chart(turn)), style="drawing")


@task("mh-befriend")
def befriend(turn: Turn, who: str) -> None:
    """The line of backstory that binds one PC to another: a companion's is always with the lead."""
    world = turn.world
    others = [pc for pc in world.party if pc != who]
    if others:
        if world.setup.party:
            # Friends' characters are equals, so each is bound to the next.
            other = others[world.party.index(who) % len(others)]
        else:
            other = world.lead if world.lead in others else world.director.choice(others)
        turn.apply(skin_of(turn, who).friendship, {"me": who, "other": other})


@task("mh-sum-up")
def sum_up(turn: Turn) -> None:
    """What a hurried set-up settled without a word."""
    world, ledger = turn.world, hearts(turn.world)
    if not ledger.hurried:
        return
    turn.events[:] = [event for event in turn.events if event.kind != "change"]

    def names(people: Iterable[str]) -> str:
        return listed([turn.person(who).name for who in people])

    held, holders = ledger.strings.get(world.lead, {}), ledger.holders(world.lead)
    answered = {*world.party, *(echo.who for echo in ledger.echoes)}
    unexplained = [turn.person(who) for who in dict.fromkeys([*held, *holders]) if who not in answered]
    roles = " ".join(turn.word("introduction", who=each) for each in unexplained)
    turn.note("strings-summed-up", who=world.you, held=names(held), holders=names(holders), roles=roles)
