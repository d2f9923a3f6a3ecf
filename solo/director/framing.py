"""Sets a scene, tightens it, and closes it."""

from itertools import takewhile

from solo.content.scenario import SceneSpec
from solo.director.pacing import Lead, expected_scenes
from solo.director.regulars import ensure_friend
from solo.support.text import listed
from solo.turn.context import Turn
from solo.turn.introductions import meet, names
from solo.turn.knowledge import open_thread
from solo.turn.people import bring_on
from solo.world.actions import Cast, Prose
from solo.world.conditions import template_of
from solo.world.events import Event
from solo.world.story import MENACE_THREAD, Scene

CLOCK_STEP = 2


def _enter(turn: Turn, scene: Scene, people: list[str], *, alone: bool) -> None:
    world = turn.world
    friends = ensure_friend(turn)
    scene.number = world.scene.number + 1
    scene.friend = friends[scene.number % len(friends)]
    scene.needed = people
    world.scene, world.attempt = scene, None
    world.episode.scenes += 1
    world.places[scene.place].known = True
    for who in dict.fromkeys([world.lead, *([] if alone else friends), *people]):
        bring_on(turn, who)


def _announce(turn: Turn) -> None:
    scene, episode = turn.world.scene, turn.world.episode
    heading = turn.word(
        "finale-heading" if scene.kind == "finale" else "scene-heading",
        episode=episode.number if turn.world.setup.length == "campaign" else 0,
        number=episode.scenes,
        total=expected_scenes(turn),
        title=scene.title,
    )
    text = f"{heading}\n{scene.question}".strip()
    place = turn.world.places[scene.place].name
    turn.emit("note", text, style="scene", title=scene.title, question=scene.question, place=place)


def _introduce_everyone(turn: Turn) -> None:
    """Those whom the scene's first passage has not named, so that nobody acts from nowhere."""
    world, here = turn.world, turn.world.others_present()
    strangers = meet(world, " · ".join(person.name for person in here))
    opening = takewhile(lambda each: each.fields.get("style") != "scene", reversed(turn.events))
    told = " ".join(each.text for each in opening).lower()
    unnamed = [each for each in here if each in strangers or not names(told, each.name.lower())]
    friends = [each for each in unnamed if each.id in world.party and each not in strangers]
    others = [
        f"{each.name}, {each.role}" if each.role else each.name for each in unnamed if each not in friends
    ]
    if unnamed:
        text = turn.word(
            "also-here", people="; ".join(others), friends=listed([each.name for each in friends])
        )
        turn.emit("note", text, style="person")


def _living(turn: Turn, roles: list[str], cast: Cast) -> list[str]:
    named = [turn.world.filling(role, cast) for role in roles]
    return [who for who in named if who in turn.world.people and turn.person(who).status != "dead"]


def frame_written(turn: Turn, lead: Lead) -> None:
    world, spec, narrator = turn.world, lead.spec, turn.narrator
    place = world.filling(spec.place, lead.cast)
    place = place if place in world.places else world.scene.place or next(iter(world.places))
    people = _living(turn, [role for role in spec.people if role != "friend"], lead.cast)
    scene = Scene(id=lead.scene_id, kind=spec.kind, place=place, mood=spec.mood, cast=lead.cast)
    scene.stages = len(spec.stages)
    _enter(turn, scene, people, alone=spec.alone)
    if "friend" in spec.people:
        bring_on(turn, scene.friend)
        scene.needed.append(scene.friend)
    world.episode.played.append(lead.scene_id)
    scene.title = narrator.render(spec.title or world.places[place].name)
    scene.question = narrator.render(spec.question)
    scene.features = {names: narrator.render(look) for names, look in spec.features.items()}
    _announce(turn)
    tell_scene(turn, lead)
    _introduce_everyone(turn)


def tell_scene(turn: Turn, lead: Lead) -> None:
    """A scene's first passage, and what it sets going."""
    source = f"scene:{lead.scene_id}"
    if source in turn.limits.struck:
        turn.narrate(turn.world.places[turn.world.scene.place].look)
    else:
        turn.tell(lead.spec.text, lead.cast, source, lead.spec.tags)
    turn.apply(lead.spec.do, lead.cast)
    before_hook = lead.spec.kind == "opening" and turn.script.scenes_of("hook")
    if not before_hook and lead.spec.kind != "personal":
        turn.then(open_thread.later(MENACE_THREAD))


def frame_open(turn: Turn, place_id: str, people: list[str], title: str = "") -> None:
    """A scene that nobody wrote."""
    world = turn.world
    place = world.places[place_id]
    _enter(turn, Scene(place=place_id), people, alone=False)
    given = {"who": world.people[people[0]]} if people else {}
    world.scene.title = title or turn.word("open-title", place=place)
    world.scene.question = turn.narrator.phrase("open-question", **given)
    _announce(turn)
    turn.narrate(place.look, f"place:{place.name}")
    turn.say("open-scene-with" if people else "open-scene", **given)
    _introduce_everyone(turn)


def _tell_colour(turn: Turn, prose: Prose, source: str) -> bool:
    """Tells a passage that play does not depend on, unless it no longer fits. Says whether it was told."""
    spec = turn.script.scenes[turn.world.scene.id]
    text = template_of(turn.world, prose, {})
    if not text or turn.limits.hides(spec.tags, source) or not turn.narrator.can_tell({}, text):
        return False
    turn.narrate(turn.narrator.render(text), source, brief=True)
    return True


def press(turn: Turn, *, interrupts: bool = False) -> None:
    """One that `interrupts` comes between a choice and its result, and must not read as the result."""
    scene, start = turn.world.scene, len(turn.events)
    scene.pressed = True
    spec = turn.script.scenes.get(scene.id)
    if spec and _tell_colour(turn, spec.pressure, f"pressure:{scene.id}") and interrupts:
        turn.events.insert(start, Event("note", turn.word("pressure-first")))


def _regroup(turn: Turn, roles: list[str]) -> None:
    """Those left behind have not walked out, so nothing is said and an action may still mention them."""
    world, scene = turn.world, turn.world.scene
    people = _living(turn, roles, scene.cast)
    behind = set(scene.needed) - {*people, *world.party, scene.friend}
    scene.present = [who for who in scene.present if who not in behind]
    scene.seen = [who for who in scene.seen if who not in behind]
    scene.needed = list(dict.fromkeys([*scene.needed, *people]))
    for who in people:
        bring_on(turn, who)


def tell_stage(turn: Turn) -> None:
    scene = turn.world.scene
    scene.stages_told = scene.stage + 1
    stage = turn.script.scenes[scene.id].stages[scene.stage]
    if stage.people is not None:
        _regroup(turn, stage.people)
    turn.tell(stage.text, source=f"stage:{scene.id}:{scene.stage}")


def _ran_its_course(turn: Turn, spec: SceneSpec) -> bool:
    """A closing passage may assume a settling action. An opening's or a hook's sets up the story."""
    settling = {key for key, action in spec.actions.items() if action.settles}
    is_side = spec.kind in ("lead", "personal")
    # The lead fell in it, and the close was written for one who walks away.
    if is_side and turn.world.episode.lost_lead and turn.world.scene.followed_up:
        return False
    return (
        not (is_side and settling) or turn.world.scene.settled or bool(settling & {*turn.world.scene.taken})
    )


def close(turn: Turn) -> None:
    world, scene = turn.world, turn.world.scene
    spec = turn.script.scenes.get(scene.id)
    if (
        not (spec and _ran_its_course(turn, spec) and _tell_colour(turn, spec.close, f"close:{scene.id}"))
        and scene.kind != "finale"
    ):
        turn.say("scene-closes")
    found = [fact.text for fact in world.known_facts("clue", "fact") if fact.scene == scene.number]
    line = turn.word(
        "summary", title=scene.title, question=scene.question, won=scene.settled, found=" ".join(found)
    )
    world.episode.summary.append(line)


def tell_steps(turn: Turn) -> bool:
    """Tells the menace's next step, if its clock has reached one. Says whether it had."""
    episode, menace = turn.world.episode, turn.script.menace
    reached = min(episode.clock // CLOCK_STEP, len(menace.steps)) if menace else 0
    if not menace or episode.steps_told >= reached or not turn.holds(["menace"]):
        return False
    turn.tell(menace.steps[episode.steps_told], source=f"step:{turn.script.id}:{episode.steps_told}")
    episode.steps_told += 1
    return True
