"""Gaze Into the Abyss."""

from solo.rules.monsterhearts.choices import decide, is_scenes_own, option, say
from solo.rules.monsterhearts.ledger import Roll
from solo.rules.monsterhearts.marks import carry_forward, clear_condition, curable, give_condition
from solo.rules.monsterhearts.moves import answers
from solo.turn.context import Turn
from solo.turn.knowledge import clues_wanting
from solo.turn.tasks import task
from solo.world.actions import Prose
from solo.world.decisions import Task
from solo.world.entities import Entity


def after(turn: Turn, roll: Roll, full: bool) -> list[Task]:
    return [gaze.later(roll.actor, roll.target, full)]


@task("mh-gaze")
def gaze(turn: Turn, me: str, about: str, full: bool) -> None:
    lucid, murky = lucid_vision.later(me, about), murky_vision.later(me, about)
    if not full:
        drained = give_condition.later(me, turn.word("label-drained"))
        options = [option(turn, "lucid-drained", [lucid, drained], 2), option(turn, "murky", [murky])]
    else:
        shown = show_the_way.later(me, about)
        options = [option(turn, "lucid-shown", [lucid, shown], 3)]
        for name in curable(turn, me)[-1:]:
            cured = clear_condition.later(me, name)
            options.append(option(turn, "lucid-cured", [lucid, cured], 2, name=name))
            options.append(option(turn, "shown-cured", [murky, shown, cured], name=name))
    decide(turn, me, turn.word("ask-gaze", full=full), options)


def _tell_once(turn: Turn, source: str, prose: Prose) -> bool:
    """Each of a story's visions and omens is seen once."""
    text = turn.narrator.render(prose)
    source = f"{source}:{turn.script.id}"
    if not text or turn.world.used.get(source) == turn.world.episode.number:
        return False
    turn.world.used[source] = turn.world.episode.number
    turn.tell(prose, source=source)
    return True


@task("mh-lucid-vision")
def lucid_vision(turn: Turn, me: str, about: str) -> None:
    clue_id = answers.clue_for(turn, me, about)
    key = turn.world.facts[clue_id].reveals if clue_id else ""
    # A revelation's vision gives its answer away, so it comes only with the clue that completes it.
    is_ripe = not turn.world.knows(key) and clues_wanting(turn.world, key) <= 1
    revelation = turn.script.revelations.get(key) if is_ripe else None
    # A scene's own action has told a vision already, so this one must follow on from it.
    follows_on = is_scenes_own(turn)
    if follows_on and clue_id:
        say(turn, "further-clue" if revelation and revelation.vision else "further-knowledge", me)
    is_told = revelation and _tell_once(turn, f"vision:{key}", revelation.vision)
    if not (is_told or follows_on):
        say(turn, "lucid-vision", me)
    answers.uncover(turn, me, about, "further" if follows_on and not clue_id else "")


def _pointer(turn: Turn, me: str, about: str) -> Entity | None:
    """Somebody or somewhere that really has something to give up."""
    world = turn.world
    clue_id = answers.clue_for(turn, me, about)
    subjects = [world.entity(each) for each in world.facts[clue_id].about] if clue_id else []
    reachable = [
        each
        for each in subjects
        if each
        and (each.id in world.places or (each.id in world.people and turn.person(each.id).status == "well"))
    ]
    # In a written scene, a bystander's secret would be beside the point.
    keeper = None if world.scene.id else answers.secret_keeper(turn, me, about)
    return min(reachable, key=lambda each: not each.known, default=keeper)


@task("mh-murky-vision")
def murky_vision(turn: Turn, me: str, about: str) -> None:
    # An omen of the menace would mean nothing before it has shown itself, or amid someone's own affairs.
    is_apt = turn.holds(["menace", "not personal"])
    omens = turn.script.menace.omens if turn.script.menace and is_apt else []
    if is_scenes_own(turn):
        say(turn, "vision-sours", me)
    if not any(_tell_once(turn, f"omen:{index}", omen) for index, omen in enumerate(omens)):
        say(turn, "murky-vision", me)
    is_solved = all(map(turn.world.knows, turn.script.revelations))
    scene = turn.world.scene
    subject = None if (is_solved and is_apt) or scene.kind == "finale" else _pointer(turn, me, about)
    # It is no news to be pointed at what is in front of you.
    if subject and subject.id not in (scene.place, *scene.present):
        turn.change("vision-points", subject=subject)
        turn.introduce(subject.name)


@task("mh-show-the-way")
def show_the_way(turn: Turn, me: str, about: str) -> None:
    subject = None if turn.world.scene.kind == "finale" else _pointer(turn, me, about)
    if subject:
        key = "mh-shown-place" if subject.id in turn.world.places else "mh-shown-person"
        turn.say(key, me=turn.person(me), subject=subject)
        turn.introduce(subject.name)
    carry_forward(turn, me, turn.word("forward-vision"), subject.id if subject else "")
