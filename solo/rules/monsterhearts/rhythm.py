"""What the rules do as beats, scenes, sessions and seasons begin and end."""

from solo.rules.monsterhearts import advances, companions, darkest, deeds, homeroom, npcs, spending, timing
from solo.rules.monsterhearts.choices import decide, is_well, option
from solo.rules.monsterhearts.ledger import hearts
from solo.rules.monsterhearts.odds import signed
from solo.rules.monsterhearts.presence import notice_friends
from solo.turn.context import Turn
from solo.turn.people import reserve
from solo.turn.tasks import task
from solo.world.decisions import GM, Option

URGENT_HARM = 2


def session_starts(turn: Turn) -> None:
    ledger = hearts(turn.world)
    ledger.session += 1
    ledger.used.pop("session", None)
    homeroom.fill_desks(turn)
    for who in turn.world.party:
        turn.then(highlight.later(who))
    turn.then(stop_hurrying.later())
    if ledger.session > 1 and not turn.world.setup.quick and turn.world.setup.seat == "player":
        turn.then(homeroom.ask_question.later())


@task("mh-stop-hurrying")
def stop_hurrying(turn: Turn) -> None:
    hearts(turn.world).hurried = False


@task("mh-highlight")
def highlight(turn: Turn, who: str) -> None:
    """Whoever holds the most Strings on a PC picks one stat, and the MC another."""
    ledger = hearts(turn.world)
    ledger.sheets[who].highlights = []
    holders = [holder for holder in ledger.holders(who) if is_well(turn, holder)]
    # The MC breaks ties, in favour of an NPC.
    first = max(holders, key=lambda each: (ledger.held(each, who), not turn.person(each).pc), default=GM)
    turn.then(
        offer_highlight.later(who, first), offer_highlight.later(who, GM), show_highlights.later(who, first)
    )


@task("mh-offer-highlight")
def offer_highlight(turn: Turn, who: str, seat: str) -> None:
    sheet = hearts(turn.world).sheets[who]
    options = [
        option(turn, "highlight", [mark_stat.later(who, stat)], 3 if n > 0 else 1, stat=stat, value=signed(n))
        for stat, n in sheet.stats.items()
        if stat not in sheet.highlights
    ]
    if seat == turn.world.user_seat:
        options.insert(0, option(turn, "choose-for-me", max(options, key=lambda each: each.weight).then, 0))
    text = turn.word("ask-highlight", who=turn.person(who), is_holder=seat == turn.world.lead)
    decide(turn, seat, text, options)


@task("mh-mark-stat")
def mark_stat(turn: Turn, who: str, stat: str) -> None:
    hearts(turn.world).sheets[who].highlights.append(stat)


@task("mh-show-highlights")
def show_highlights(turn: Turn, who: str, chooser: str) -> None:
    if who == turn.world.lead:
        first, second = hearts(turn.world).sheets[who].highlights
        by = turn.person(chooser).name if chooser != GM else ""
        turn.note("highlighted", who=turn.person(who), by=by, first=first, second=second)


def scene_starts(turn: Turn) -> None:
    world = turn.world
    hearts(world).used.pop("scene", None)
    # A hunter, a ghost or a runaway from an earlier episode is not about town.
    for person in world.people.values():
        if "passing" in person.tags and person.id not in world.roles.values():
            reserve(turn, person.id)


def offers(turn: Turn) -> list[Option]:
    """What is urgent comes first, then a chance to mend. The rest take turns."""
    world = turn.world
    if world.scene.kind == "finale":
        return []
    if world.scene.kind == "hook":
        return deeds.darkest_deeds(turn)
    rest = deeds.resting(turn)
    urgent = [
        *deeds.darkest_deeds(turn),
        *(rest if hearts(world).harm.get(world.lead, 0) >= URGENT_HARM else []),
    ]
    if urgent or not world.scene.beats:
        return urgent
    mending = [*rest, *(deeds.shedding(turn, fresh_only=True) if timing.is_lull(turn) else [])]
    if mending and world.scene.beats == 1:
        return mending
    others = spending.suggested_pull(turn)
    if not (world.scene.id and (world.scene.pressed or world.scene.mood == "danger")):
        others += deeds.powers(turn, fresh_only=bool(world.scene.id))
    if timing.is_lull(turn):
        others += [*deeds.confiding(turn), *mending]
    # One turn in each round is left to the scene's own actions.
    start = (world.scene.number + world.scene.beats) % (len(others) + 1)
    return others[start:]


def spends(turn: Turn) -> list[Option]:
    lead, options = turn.world.lead, spending.pulls(turn)
    if advances.can_advance(turn, lead):
        options.insert(0, option(turn, "advance", [advances.offer_advance.later(lead)]))
    # These are attempts, and one cannot begin inside another.
    if turn.world.phase in ("act", "finale"):
        for more in (deeds.darkest_deeds, deeds.powers, deeds.resting, deeds.shedding, deeds.confiding):
            options += more(turn)
    return options


def beat_ends(turn: Turn) -> None:
    deeds.notice_deeds(turn)
    notice_friends(turn)
    # One thing done on the side leaves a written scene all its own beats, unless the game is short.
    if timing.was_aside(turn) and turn.world.setup.length != "short" and hearts(turn.world).use(GM, "aside"):
        turn.world.scene.beats -= 1
    turn.then(others_act.later())


@task("mh-others-act")
def others_act(turn: Turn) -> None:
    """At most one interruption a scene, and none on the heels of a miss or on top of the scene's own news."""
    world, ledger = turn.world, hearts(turn.world)
    if world.lead not in world.party or world.scene.kind in ("hook", "finale") or world.scene.ending:
        return
    just_missed = world.attempt is not None and world.attempt.succeeded is False
    if not just_missed:
        darkest.be_shunned(turn)
    busy = just_missed or timing.is_crowded(turn) or timing.tightens_at(turn, world.scene.beats)
    # The first scene of a game is the player's alone.
    if busy or world.scene.number == 1 or ledger.has_used(GM, "interruption"):
        return
    if homeroom.echo_here(turn) or npcs.pull_in_scene(turn) or companions.acts_in_scene(turn):
        ledger.use(GM, "interruption")


def scene_ends(turn: Turn) -> None:
    world, ledger = turn.world, hearts(turn.world)
    ledger.bars = [bar for bar in ledger.bars if not bar.this_scene]
    ledger.stances.pop("faltering", None)
    for sheet in ledger.sheets.values():
        sheet.forwards = [each for each in sheet.forwards if not each.this_scene]
    if world.scene.kind == "finale" and not world.goes_on:
        return
    darkest.companions_surface(turn)
    if world.lead in world.party and world.scene.kind != "finale" and not world.scene.followed_up:
        _between_scenes(turn)
    turn.then(*(advances.offer_advance.later(who) for who in world.party))


def _between_scenes(turn: Turn) -> None:
    """One person at most has business with the lead."""
    turn.world.scene.followed_up = (
        homeroom.echo_between(turn) or companions.acts_afterwards(turn) or npcs.pull_between_scenes(turn)
    )


def session_ends(turn: Turn) -> None:
    """NPCs mend and live things down off the page. A season ends one session after its Advances unlock."""
    ledger = hearts(turn.world)
    ledger.stances.clear()
    for who in {*ledger.harm, *ledger.conditions} - set(ledger.sheets):
        ledger.harm.pop(who, None)
        ledger.conditions[who] = ledger.conditions_of(who)[1:]
    for sheet in ledger.sheets.values():
        sheet.forwards = [
            each for each in sheet.forwards if turn.world.entity(each.subject) or not each.subject
        ]
    if ledger.unlocked_in is not None and ledger.session > ledger.unlocked_in:
        _end_season(turn)


def _end_season(turn: Turn) -> None:
    ledger = hearts(turn.world)
    turn.say("mh-season-ends")
    turn.change("season-ended", season=ledger.season)
    turn.tally("season-end")
    ledger.season, ledger.unlocked_in = ledger.season + 1, None
    for kept in (ledger.harm, ledger.conditions, ledger.asked):
        kept.clear()
    for sheet in ledger.sheets.values():
        sheet.advances, sheet.season_advance, sheet.darkest_since = 0, False, None
