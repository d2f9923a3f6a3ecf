"""What content can ask about the story, the scene and the attempt."""

from solo.world.clauses import ActionId, Amount, FactId, SceneId, ThreadId, TruthId, Where, within
from solo.world.conditions import condition
from solo.world.state import World
from solo.world.story import MENACE_THREAD


@condition("truth")
def truth_is(world: World, truth: TruthId) -> bool:
    return world.episode.truth == truth


@condition("setting")
def setting_is(world: World, setting: str) -> bool:
    return world.setting == setting


@condition("length")
def length_is(world: World, length: str) -> bool:
    """A practice has brief scenes, but enough of them for a warning to fall due."""
    return ("standard" if world.practice else world.setup.length) == length


@condition("knows")
def knows(world: World, fact: FactId) -> bool:
    return world.knows(fact)


@condition("tried")
def tried(world: World, action: ActionId) -> bool:
    return action in world.episode.tried


@condition("won")
def won(world: World, action: ActionId) -> bool:
    return world.episode.tried.get(action) is True


@condition("lost")
def lost(world: World, action: ActionId) -> bool:
    return world.episode.tried.get(action) is False


@condition("played")
def played(world: World, scene: SceneId) -> bool:
    return scene in world.episode.played


@condition("settled")
def settled(world: World) -> bool:
    return world.scene.settled


@condition("finale")
def in_finale(world: World) -> bool:
    return world.scene.kind == "finale"


@condition("climax")
def at_climax(world: World) -> bool:
    return world.scene.kind == "finale" and world.scene.stage >= world.scene.stages


@condition("personal")
def in_personal_scene(world: World) -> bool:
    return world.scene.kind == "personal"


@condition("menace")
def menace_is_known(world: World) -> bool:
    return thread_open(world, MENACE_THREAD)


@condition("mood")
def mood_is(world: World, mood: str) -> bool:
    return world.scene.mood == mood


@condition("alone")
def alone(world: World) -> bool:
    return not world.others_present()


@condition("at")
def at(world: World, place: Where) -> bool:
    return world.scene.place == place


@condition("wins")
def wins(world: World, amount: Amount) -> bool:
    return within(world.episode.wins, amount)


@condition("losses")
def losses(world: World, amount: Amount) -> bool:
    return world.scene.kind == "finale" and within(world.scene.stage - world.episode.wins, amount)


@condition("clock")
def clock(world: World, amount: Amount) -> bool:
    return within(world.episode.clock, amount)


@condition("clues")
def clues(world: World, amount: Amount) -> bool:
    return within(len(world.known_facts("clue")), amount)


@condition("clue-left")
def clue_left(world: World) -> bool:
    return bool(world.unfound_clues())


@condition("scene")
def scenes(world: World, amount: Amount) -> bool:
    return within(world.episode.scenes, amount)


@condition("beats")
def beats(world: World, amount: Amount) -> bool:
    return within(world.scene.beats, amount)


@condition("goal")
def goal_is(world: World, goal: str) -> bool:
    return world.attempt is not None and world.attempt.goal == goal


@condition("move")
def move_is(world: World, move: str) -> bool:
    return world.attempt is not None and world.attempt.move == move


@condition("attempt")
def attempt_tagged(world: World, tag: str) -> bool:
    return world.attempt is not None and tag in world.attempt.tags


@condition("succeeded")
def succeeded(world: World) -> bool:
    return world.attempt is not None and world.attempt.succeeded is True


@condition("averting")
def averting(world: World) -> bool:
    return world.attempt is not None and bool(world.attempt.averts)


@condition("typed")
def typed(world: World) -> bool:
    return world.attempt is not None and world.attempt.typed


@condition("open")
def thread_open(world: World, thread: ThreadId) -> bool:
    return thread in world.threads and world.threads[thread].status == "open"


@condition("has-edge")
def has_edge(world: World) -> bool:
    return bool(world.assets_of("edge"))


@condition("has-snag")
def has_snag(world: World) -> bool:
    return bool(world.assets_of("snag"))


@condition("owing")
def owing(world: World) -> bool:
    return bool(world.debts)
