"""Effects on things, on edges and snags, and on the scene itself."""

from typing import Literal

from solo.turn.context import Turn
from solo.turn.tasks import effect, task
from solo.world.clauses import Text, What, Where, Who
from solo.world.entities import Thing
from solo.world.story import Asset

MOST_ASSETS = 4


@effect("gain")
def gain(turn: Turn, thing_id: What) -> None:
    thing = turn.world.things[thing_id]
    if thing.at not in turn.world.party:
        thing.at, thing.known = turn.world.lead, True
        turn.change("gained", "good", thing=thing)


@effect("lose")
def lose(turn: Turn, thing_id: What) -> None:
    thing = turn.world.things[thing_id]
    was_carried, thing.at = thing.at in turn.world.party, ""
    if was_carried:
        turn.change("lost", "bad", thing=thing)


@effect("give")
def give(turn: Turn, thing_id: What, to: Who) -> None:
    thing = turn.world.things[thing_id]
    if thing.at != to:
        thing.at = to
        turn.change("given", thing=thing, who=turn.person(to))


@effect("item")
def new_item(turn: Turn, name: Text) -> None:
    thing = Thing(id=turn.world.fresh_id(name), name=name)
    turn.world.things[thing.id] = thing
    gain(turn, thing.id)


def _add_asset(turn: Turn, kind: Literal["edge", "snag"], text: str) -> None:
    world = turn.world
    asset = Asset(id=world.fresh_id(kind), kind=kind, text=text.rstrip("."), scene=world.scene.number)
    repeated = [each for each in world.assets if each.text == asset.text]
    stale = repeated or world.assets_of(kind)[: 1 - MOST_ASSETS]
    world.assets = [*(each for each in world.assets if each not in stale), asset]
    turn.change(f"{kind}-gained", "good" if kind == "edge" else "bad", text=asset.text)
    turn.teach(kind)


@effect("edge")
def edge(turn: Turn, text: Text) -> None:
    _add_asset(turn, "edge", text)


@effect("snag")
def snag(turn: Turn, text: Text) -> None:
    _add_asset(turn, "snag", text)


@task("drop-asset")
def drop_asset(turn: Turn, asset_id: str, wording: str = "") -> None:
    """Uses up an edge, or clears a snag."""
    for asset in [each for each in turn.world.assets if each.id == asset_id]:
        turn.world.assets.remove(asset)
        is_relief = asset.kind == "snag" and not wording
        turn.change(wording or f"{asset.kind}-dropped", "good" if is_relief else "plain", text=asset.text)


@effect("danger")
def danger(turn: Turn) -> None:
    if turn.world.scene.mood != "danger":
        turn.world.scene.mood = "danger"
        turn.change("danger", "bad", place=turn.world.places[turn.world.scene.place])


@effect("calm")
def calm(turn: Turn) -> None:
    if turn.world.scene.mood == "danger":
        turn.change("calm", "good")
    turn.world.scene.mood = "quiet"


@effect("tension")
def raise_tension(turn: Turn) -> None:
    scene = turn.world.scene
    scene.tension += 1
    scene.mood = "tense" if scene.mood == "quiet" else scene.mood
    turn.change("tension", "bad")


@effect("go")
def go(turn: Turn, place_id: Where) -> None:
    world = turn.world
    if world.scene.place != place_id:
        world.scene.place = place_id
        world.places[place_id].known = True
        for who in world.scene.present:
            turn.person(who).place = place_id
        turn.change("moved", place=world.places[place_id])


@effect("end-scene")
def end_scene(turn: Turn) -> None:
    turn.world.scene.ending = True


def leave_snags_behind(turn: Turn) -> None:
    """As a scene starts. A snag outlasts only the scene after its own."""
    world = turn.world
    for snag in world.assets_of("snag"):
        if snag.scene < world.scene.number - 1:
            world.assets.remove(snag)
            turn.change("snag-left-behind", "good", text=snag.text)
