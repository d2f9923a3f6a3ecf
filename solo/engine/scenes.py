"""From one scene to the next."""

from solo.director import debts, framing, pacing
from solo.director.drawing import drawn_place
from solo.director.moves import draw
from solo.director.own_world import stir
from solo.director.pacing import Lead
from solo.engine.phases import advance
from solo.rules.registry import system_of
from solo.turn.context import Turn
from solo.turn.knowledge import move_clock
from solo.turn.surroundings import leave_snags_behind
from solo.turn.tasks import task
from solo.world.actions import Cast
from solo.world.decisions import Option, Task

MOST_LEADS = 3
MEANWHILE_CHANCE = 0.6
DRIFT_CHANCE = 0.2
# With this many passages in a reply already, nothing more is added for colour.
CROWDED = 4
# The flag by which a story says that the usual places and people have been left behind.
ON_A_JOURNEY = "on-a-journey"


@task("frame")
def frame(turn: Turn, scene_id: str, cast: Cast) -> None:
    advance(turn.world, "frame-scene")
    spec = turn.script.scenes[scene_id]
    if spec.kind == "finale":
        turn.world.episode.hurried = False
    framing.frame_written(turn, Lead(scene_id, spec, cast))
    turn.then(start_scene.later())


@task("improvise")
def improvise(turn: Turn, place_id: str, people: list[str], title: str = "") -> None:
    """A scene that nobody wrote. With no place given, the rules may choose one."""
    world = turn.world
    advance(world, "frame-scene")
    regular = [place.id for place in world.places.values() if place.regular and place.id != world.scene.place]
    haunt = next((place for who in people if (place := world.people[who].place) in world.places), "")
    haunt = world.scene.place if world.knows(ON_A_JOURNEY) else haunt
    where = place_id or haunt or drawn_place(turn) or system_of(turn).choose_place(turn)
    where = where or world.director.choice(regular)
    framing.frame_open(turn, where, people, title)
    system_of(turn).improvise(turn, choose_place=not (place_id or people))
    turn.then(start_scene.later())


@task("start-scene")
def start_scene(turn: Turn) -> None:
    leave_snags_behind(turn)
    system_of(turn).scene_starts(turn)


@task("close-scene")
def close_scene(turn: Turn) -> None:
    world = turn.world
    advance(world, "wrap-up")
    if world.episode.scenes and not world.scene.closed:
        world.scene.closed, world.attempt = True, None
        framing.close(turn)
        system_of(turn).scene_ends(turn)


@task("wrap-scene")
def wrap_scene(turn: Turn) -> None:
    turn.then(close_scene.later(), pass_time.later(), ask_lead.later())


@task("pass-time")
def pass_time(turn: Turn) -> None:
    """The world moves between scenes: one thing, so that it does not bury the scene just played."""
    world = turn.world
    if turn.holds(["menace", "not settled"]):
        move_clock(turn, 1)
    stirred = stir(turn)
    told = framing.tell_steps(turn) or stirred or turn.passages_told >= CROWDED or world.scene.followed_up
    if due := debts.overdue(turn):
        turn.then(*(debts.pay.later(debt.id) for debt in due))
    elif not told and world.setup.length != "short" and world.director.chance(MEANWHILE_CHANCE):
        draw(turn, "meanwhile", {}, apt_only=True)


@task("propose-scene")
def propose_scene(turn: Turn, framing_task: dict[str, object]) -> None:
    leaving = [] if turn.world.scene.closed else [close_scene.later(), pass_time.later()]
    turn.then(*leaving, Task.model_validate(framing_task))


def framing_of(lead: Lead) -> Task:
    return frame.later(lead.scene_id, lead.cast)


def lead_label(turn: Turn, lead: Lead) -> str:
    fallback = (
        turn.content.words["face-it"] if lead.spec.kind == "finale" else lead.spec.title or lead.scene_id
    )
    return turn.narrator.render(lead.spec.lead or fallback, lead.cast)


@task("ask-lead")
def ask_lead(turn: Turn) -> None:
    world = turn.world
    hook = pacing.fixed_scene(turn, "hook")
    if world.episode.quiet and world.episode.scenes >= pacing.QUIET_SCENES:
        turn.then(Task(name="conclude"))
    elif hook and (pacing.hook_is_due(turn) or not pacing.open_leads(turn, "personal")):
        turn.then(framing_of(hook))
    else:
        options = _lead_options(turn, before_hook=hook is not None)
        text = turn.word("ask-personal" if pacing.personal_is_due(turn) else "ask-lead")
        turn.ask(world.user_seat, text, options, topic="lead", again=ask_lead.later())


def _lead_options(turn: Turn, *, before_hook: bool) -> list[Option]:
    finale = pacing.fixed_scene(turn, "finale")
    facing = []
    if finale and pacing.finale_is_open(turn):
        label = turn.word("finale-option", label=lead_label(turn, finale))
        facing = [Option(label=label, then=[Task(name="begin-finale")])]
        if pacing.finale_is_due(turn):
            return facing
    plot = [] if before_hook or pacing.personal_is_due(turn) else pacing.open_leads(turn, "lead")
    # A short game has one scene in which to get anywhere.
    personal = [] if turn.world.setup.length == "short" and plot else pacing.open_leads(turn, "personal")
    plot = plot[: MOST_LEADS - bool(personal)]
    leads = [*plot, *personal[: MOST_LEADS - len(plot)]]
    options = [_lead_option(turn, lead, marked=bool(plot) and lead.spec.kind == "personal") for lead in leads]
    return [*options, *_unwritten(turn, len(options) + len(facing)), *facing]


def _lead_option(turn: Turn, lead: Lead, *, marked: bool) -> Option:
    label = lead_label(turn, lead)
    return Option(
        label=turn.word("personal-option", label=label) if marked else label, then=[framing_of(lead)]
    )


def _unwritten(turn: Turn, offered: int) -> list[Option]:
    """Scenes that nobody wrote: to fill out a thin list, and in a campaign now and then for a change."""
    world = turn.world
    drift = Option(label=turn.word("drift"), then=[improvise.later("", [])], weight=0.3)
    if offered >= 2:
        by_chance = world.aside_stream("drift").chance(DRIFT_CHANCE) and world.setup.length == "campaign"
        return [drift] if (by_chance or "places" in world.setup.draws) and offered <= MOST_LEADS else []
    known = [each for each in world.people.values() if each.known and each.regular and not each.pc]
    people = [each for each in known if each.status == "well" and each.id not in world.scene.present]
    people = [each for each in people if each.id not in world.episode.reserved]
    someone = max(people, key=lambda each: abs(each.regard), default=None)
    if not someone or world.knows(ON_A_JOURNEY):
        return [drift]
    return [Option(label=turn.word("seek-out", who=someone), then=[improvise.later("", [someone.id])]), drift]
