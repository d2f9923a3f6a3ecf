"""Gives looks, wants and actions to the people, places and scenes that a scenario only names."""

from typing import Any

from solo.content.scenario import PersonSpec, Scenario, SceneSpec
from solo.content.stock import Stock
from solo.director.sketches import infer
from solo.turn.context import Turn
from solo.world.entities import TRAITS
from solo.world.own import PLATONIC, VILLAIN, Sketch

# Puts the author's scenes before the generator's, among the leads on offer.
PREFERRED = 100


def with_blanks_filled(turn: Turn, written: Scenario) -> Scenario:
    if not (written.people or written.places or written.scenes):
        return written
    stock, world = turn.content.stock, turn.world
    spares = world.aside_stream("spares").shuffled(stock.spare_people)
    people, places = dict(written.people), dict(written.places)
    for at, (role, spec) in enumerate(people.items()):
        spare = stock.people[VILLAIN] if role == VILLAIN else spares[at % len(spares)]
        if role not in world.roles:
            blanks = {trait: getattr(spare, trait) for trait in TRAITS if not getattr(spec, trait)}
            if not (spec.name or spec.role or role == VILLAIN):
                blanks["role"] = f"the {role.replace('_', ' ')}"
            people[role] = spec.model_copy(update=blanks | _inferred(turn, role, spec))
    for at, (role, place) in enumerate(places.items()):
        if role not in world.roles and not place.look:
            look = stock.spare_places[at % len(stock.spare_places)].look
            places[role] = place.model_copy(update={"look": look})
    scenes = {key: _filled_scene(stock, scene) for key, scene in written.scenes.items()}
    return written.model_copy(update={"people": people, "places": places, "scenes": scenes})


def _inferred(turn: Turn, role: str, spec: PersonSpec) -> dict[str, Any]:
    """Someone with a name must not get pronouns by lot, nor a sister be taken for a date."""
    sketch = Sketch(name=spec.name, role=spec.role if isinstance(spec.role, str) else "")
    infer(turn.content, sketch)
    return {
        "pronouns": spec.pronouns or sketch.pronouns or ("they" if spec.name else None),
        "tags": spec.tags if spec.age or sketch.age else [*spec.tags, PLATONIC],
        "age": spec.age or ("ageless" if role == VILLAIN else sketch.age or turn.world.you.age),
    }


def _filled_scene(stock: Stock, scene: SceneSpec) -> SceneSpec:
    changes: dict[str, Any] = {"text": scene.text or stock.spare_scene.text}
    if scene.kind != "finale" and not scene.actions:
        changes["actions"] = stock.spare_scene.actions
    if scene.kind == "lead":
        changes["weight"] = scene.weight * PREFERRED
    return scene.model_copy(update=changes)
