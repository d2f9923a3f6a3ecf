"""The ending that follows from the state, and an answer for each thread and each person who mattered."""

from solo.content.scenario import Ending
from solo.director.aftermath import LOOSE_END, settle_loose_end
from solo.director.own_threads import own_answer
from solo.director.own_world import thread_of
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.actions import Prose
from solo.world.entities import Person
from solo.world.story import MENACE_THREAD

MOST_PEOPLE = 4
MOST_PEOPLE_IN_SHORT = 2


def _ending(turn: Turn) -> Ending:
    endings = turn.script.endings or [Ending(id="quiet", text=turn.content.words["quiet-ending"])]
    return next((each for each in endings if turn.holds(each.when)), endings[-1])


@task("tell-ending")
def tell_ending(turn: Turn) -> None:
    world, episode, render = turn.world, turn.world.episode, turn.narrator.render
    ending = _ending(turn)
    episode.ending, episode.grade = render(ending.title), ending.grade
    episode.swept = ending.sweeps
    episode.loose_end = render(ending.loose_end) or episode.loose_end
    heading = turn.word("epilogue-heading", title=episode.ending)
    turn.emit("note", heading, style="ending", title=episode.ending, grade=ending.grade)
    turn.tell(ending.text, source=f"ending:{turn.script.id}:{ending.id}", tags=ending.tags)
    if thread := world.threads.get(MENACE_THREAD):
        truth = turn.script.truths.get(episode.truth)
        thread.answer = render(truth.text) if truth else episode.ending
    settle_loose_end(turn)
    turn.apply(ending.do)


@task("answer-threads")
def answer_threads(turn: Turn) -> None:
    """A campaign that goes on keeps the threads that are not this episode's own."""
    world = turn.world
    swept, lost = world.episode.swept, world.people.get(world.episode.lost_lead)
    side = _side_threads(turn) if swept or lost else set()
    # The plot's own answers were written with its endings, and allow for them.
    aware = set(turn.script.threads) - side if swept else set()
    for key, thread in sorted(world.threads.items(), key=lambda each: each[0] not in aware):
        spec = turn.script.threads.get(key)
        is_due = key == LOOSE_END or (thread.own and key not in map(thread_of, world.own.menaces))
        lasts = world.goes_on and not (spec or is_due)
        if thread.status == "unopened" or key == MENACE_THREAD or lasts:
            continue
        if swept and key not in aware:
            turn.say("threads-swept")
            swept = False
        written = turn.narrator.render(spec.answer if spec else "") or thread.answer
        if lost and key in side:
            written = turn.narrator.phrase(f"thread-of-the-lost-{thread.status}", who=lost)
        written = written or (own_answer(turn, key, thread) if thread.own else "")
        thread.answer = written or turn.narrator.phrase(f"thread-{thread.status}")
        thread.status = "closed"
        turn.emit("note", thread.question, style="thread")
        turn.narrate(thread.answer, f"thread:{key}")


def _side_threads(turn: Turn) -> set[str]:
    content, script = turn.content, turn.script
    joined = [
        content.part(kind, part)
        for kind in ("sides", "openings")
        for part in script.parts
        if part in content.ids(kind)
    ]
    return {key for each in joined for key in each.threads}


@task("remember-people")
def remember_people(turn: Turn) -> None:
    world = turn.world
    written = {world.roles.get(role): spec.epilogue for role, spec in turn.script.people.items()}
    since = world.scene.number - world.episode.scenes
    met = [each for each in world.people.values() if each.last_seen > since and each.id != world.lead]
    behind_it = _people_of_the_truth(turn)
    central = {*world.scene.needed, *behind_it}

    def mattered(person: Person) -> int:
        if person.pc and person.status == "dead":
            return 100
        is_written_for = person.id in central and written.get(person.id)
        if world.episode.swept and person.status == "well" and not is_written_for:
            return 0
        memories = sum(memory.scene > since for memory in person.memories)
        standing = 1 + (person.id in central) + (person.id in behind_it)
        return bool(written.get(person.id)) * 10 * standing + memories

    most = MOST_PEOPLE_IN_SHORT if world.setup.length == "short" else MOST_PEOPLE
    for person in sorted(filter(mattered, met), key=mattered, reverse=True)[:most]:
        _remember(turn, person, written.get(person.id) or "")


def _people_of_the_truth(turn: Turn) -> set[str]:
    world, truth = turn.world, turn.script.truths.get(turn.world.episode.truth)
    return {world.roles.get(role, "") for role in (truth.cast if truth else ())}


def _remember(turn: Turn, person: Person, written: Prose) -> None:
    if person.status in ("dead", "gone") and not isinstance(written, dict):
        turn.say(f"epilogue-{person.status}", who=person)
    elif written:
        turn.tell(written, source=f"epilogue:{turn.script.id}:{person.id}")
    elif person.status == "well" and person.id not in turn.world.episode.reserved:
        turn.say("epilogue-person", who=person)


@task("tell-truth")
def tell_truth(turn: Turn) -> None:
    if thread := turn.world.threads.get(MENACE_THREAD):
        thread.status = "closed"
        turn.emit("note", turn.word("the-truth", question=thread.question, text=thread.answer), style="truth")
