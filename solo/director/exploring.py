"""Looking, finding, taking and giving, where nothing is at risk."""

from solo.director.talking import answer
from solo.director.unwritten import once_a_scene
from solo.turn.context import Turn
from solo.turn.people import regard
from solo.turn.scenery import see
from solo.turn.surroundings import gain, give, new_item
from solo.turn.tasks import task

# A place remembers this many things that nobody had described.
MOST_FEATURES = 24


@task("describe")
def describe(turn: Turn, text: str) -> None:
    """The first look is narration. A second shows the same words as a reminder, as /look does."""
    if once_a_scene(turn, f"seen {text[:40]}") and see(turn, text):
        turn.narrate(text)
    else:
        turn.emit("note", text, style="passage")


@task("describe-anew")
def describe_anew(turn: Turn, topic: str) -> None:
    """Something that was only named. What is said of it now is what it looks like from now on."""
    place = turn.world.places[turn.world.scene.place]
    text = turn.narrator.phrase("look-undescribed", topic=topic)
    if len(place.features) < MOST_FEATURES:
        place.features[topic.partition(" ")[2]] = text
    describe(turn, text)


@task("find-thing")
def find_thing(turn: Turn, thing_id: str) -> None:
    thing = turn.world.things[thing_id]
    answer(turn, ["search-finds"], {"what": thing_id}, {})
    thing.known = True
    describe(turn, thing.look)


@task("pick-up")
def pick_up(turn: Turn, thing_id: str) -> None:
    answer(turn, ["take-done"], {}, {"topic": turn.world.things[thing_id].name})
    gain(turn, thing_id)


@task("pick-up-new")
def pick_up_new(turn: Turn, name: str) -> None:
    """One trifle a scene, so that pockets do not fill without end."""
    is_first = once_a_scene(turn, "trifle")
    answer(turn, ["take-done" if is_first else "take-enough"], {}, {"topic": name})
    if is_first:
        new_item(turn, name)


@task("put-down")
def put_down(turn: Turn, thing_id: str) -> None:
    thing = turn.world.things[thing_id]
    answer(turn, ["drop-done"], {"what": thing_id}, {})
    thing.at = turn.world.scene.place
    turn.change("lost", thing=thing)


@task("hand-over")
def hand_over(turn: Turn, thing_id: str, to: str) -> None:
    """A gift makes a friend, but no ally."""
    thing, person = turn.world.things[thing_id], turn.person(to)
    answer(turn, ["give-done"], {"what": thing_id, "who": to}, {})
    give(turn, thing_id, to)
    if person.regard < 1 and once_a_scene(turn, f"regard {to}"):
        regard(turn, to, 1, turn.narrator.fragment(turn.content.words["memory-gift"], what=thing, who=person))
