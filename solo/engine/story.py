"""A story's beginning and end, and a campaign's passage from one episode to the next."""

from solo.content.scenario import Scenario
from solo.director import debts, epilogue, framing, pacing
from solo.director.aftermath import carry_over, raise_old_enemy
from solo.director.archive import archive_episode
from solo.director.generator import compose
from solo.director.own_world import bring_in_answers
from solo.director.regulars import populate_setting
from solo.engine.phases import advance
from solo.engine.scenes import close_scene, framing_of, improvise
from solo.engine.world_questions import ask_whose_world
from solo.rules.registry import system_of
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Option


@task("start")
def start(turn: Turn) -> None:
    ask_whose_world(turn)
    turn.then(choose_setting.later())


@task("choose-setting")
def choose_setting(turn: Turn) -> None:
    known = turn.content.ids("settings")
    system_of(turn).choose_setting(turn, [each for each in turn.script.settings if each in known] or known)
    turn.then(create_party.later(), begin_episode.later())


@task("create-party")
def create_party(turn: Turn) -> None:
    bring_in_answers(turn)
    populate_setting(turn)
    system_of(turn).create_party(turn)


@task("begin-episode")
def begin_episode(turn: Turn) -> None:
    world = turn.world
    compose(turn, turn.script)
    title = turn.narrator.render(turn.script.title) if not world.episode.quiet else turn.word("quiet-title")
    number = world.episode.number if world.setup.length == "campaign" else 0
    turn.emit("note", turn.word("story-heading", title=title, episode=number), style="title", title=title)
    system_of(turn).session_starts(turn)
    turn.then(open_story.later())


@task("open-story")
def open_story(turn: Turn) -> None:
    first = pacing.fixed_scene(turn, "opening") or pacing.fixed_scene(turn, "hook")
    lead = first or next(iter(pacing.open_leads(turn, "personal")), None)
    turn.then(framing_of(lead) if lead else improvise.later("", []))


@task("hurry")
def hurry(turn: Turn) -> None:
    """/finale. The program makes whatever small choices stand between here and there."""
    world = turn.world
    world.episode.last = True
    if world.setup.length == "campaign":
        turn.note("campaign-ending")
    if world.phase != "epilogue":
        world.episode.hurried = world.scene.kind != "finale"
    elif world.pending and world.pending.topic == "episode":
        world.stack.clear()
        turn.then(epilogue.answer_threads.later(), part.later())


def hurry_on(turn: Turn) -> None:
    turn.then(close_scene.later(), begin_finale.later())


@task("begin-finale")
def begin_finale(turn: Turn) -> None:
    """Whatever is still owed falls due on the way there."""
    finale = pacing.fixed_scene(turn, "finale")
    if not finale:
        conclude(turn)
        return
    if hook := pacing.fixed_scene(turn, "hook"):
        turn.world.episode.played.append(hook.scene_id)
        framing.tell_scene(turn, hook)
    turn.then(*(debts.pay.later(debt.id) for debt in turn.world.debts), framing_of(finale))


@task("conclude")
def conclude(turn: Turn) -> None:
    turn.world.episode.hurried = False
    turn.then(close_scene.later(), tell_epilogue.later())


@task("tell-epilogue")
def tell_epilogue(turn: Turn) -> None:
    world = turn.world
    advance(world, "conclude")
    if not world.goes_on:
        turn.then(*(debts.pay.later(debt.id) for debt in world.debts))
    turn.then(
        epilogue.tell_ending.later(),
        epilogue.remember_people.later(),
        epilogue.answer_threads.later(),
        epilogue.tell_truth.later(),
        end_session.later() if world.goes_on else part.later(),
    )


@task("end-session")
def end_session(turn: Turn) -> None:
    system_of(turn).session_ends(turn)
    turn.then(ask_episode.later())


@task("ask-episode")
def ask_episode(turn: Turn) -> None:
    if turn.world.episode.last:
        part(turn)
        return
    options = [
        Option(label=turn.word("next-episode"), then=[next_episode.later(False)]),
        Option(label=turn.word("quiet-episode"), then=[next_episode.later(True)], weight=0.2),
    ]
    turn.ask(turn.world.user_seat, turn.word("ask-episode"), options, topic="episode")


@task("next-episode")
def next_episode(turn: Turn, quiet: bool) -> None:
    world, last = turn.world, turn.world.episode
    advance(world, "next-episode")
    archive_episode(turn)
    world.episode.quiet = quiet
    turn.script = Scenario()
    populate_setting(turn)
    if quiet:
        world.episode.loose_end = last.loose_end
    else:
        raise_old_enemy(turn)
        if last.loose_end:
            turn.then(carry_over.later(last.loose_end, last.grade or "mixed"))
    begin_episode(turn)


@task("part")
def part(turn: Turn) -> None:
    """The last prompt comes after the epilogue, so that the epilogue too can be undone."""
    system_of(turn).story_ends(turn)
    turn.then(ask_end.later())


@task("ask-end")
def ask_end(turn: Turn) -> None:
    closing = Option(label=turn.word("close-story"), then=[end.later()])
    turn.ask(turn.world.user_seat, turn.word("ask-end"), [closing], topic="end")


@task("end")
def end(turn: Turn) -> None:
    """The last prompt stays on the stack, for a finished game that is opened again."""
    advance(turn.world, "end")
    turn.note("farewell")
    ask_end(turn)
