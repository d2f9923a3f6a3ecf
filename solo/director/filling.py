"""Fills in what a scenario leaves out, from the game's stock."""

import json
import re
from typing import Any

from solo.content.scenario import Menace, PersonSpec, Scenario, SceneSpec
from solo.content.stock import Stock
from solo.director.sketches import infer
from solo.turn.context import Turn
from solo.world.actions import OTHERWISE
from solo.world.own import PLATONIC, VILLAIN, Sketch

# The stock's own ids start with this.
STOCK = "stock-"
FEWEST_LEADS = 3
# Puts the author's scenes before the generator's, among the leads on offer.
PREFERRED = 100
_TRAITS = ("role", "look", "want", "fear")


def words_in(story: Scenario, *fields: str) -> set[str]:
    """Every word in these fields, which includes each role that they mention."""
    written = story.model_dump(mode="json", include=set(fields), exclude_defaults=True)
    return set(re.findall(r"\w+", json.dumps(written, ensure_ascii=False)))


def with_blanks_filled(turn: Turn, written: Scenario) -> Scenario:
    """Looks, wants and actions for the people, places and scenes that have none."""
    if not (written.people or written.places or written.scenes):
        return written
    stock, world = turn.content.stock, turn.world
    spares = world.aside_stream("spares").shuffled(stock.spare_people)
    people, places = dict(written.people), dict(written.places)
    for at, (role, spec) in enumerate(people.items()):
        spare = stock.people[VILLAIN] if role == VILLAIN else spares[at % len(spares)]
        if role not in world.roles:
            blanks = {trait: getattr(spare, trait) for trait in _TRAITS if not getattr(spec, trait)}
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


def needs_stock(written: Scenario) -> bool:
    """It has the beginnings of a plot, which no ready-made menace would agree with."""
    plot = (written.menace, written.truths, written.revelations, written.endings)
    return any(plot) or VILLAIN in written.people or bool(written.scenes_of("hook", "finale"))


def completed(turn: Turn, written: Scenario) -> Scenario:
    """The story with a whole plot. The stock's roles that it now needs are its `doubles`."""
    stock = turn.content.stock
    lent = _lent(stock, written)
    needed = words_in(lent, "menace", "truths", "revelations", "clues", "scenes", "twists", "endings")
    doubles = {role: holder for role, holder in stock.doubles.items() if role in needed}
    people = dict(written.people)
    if VILLAIN in needed and VILLAIN not in people:
        if holder := VILLAIN if VILLAIN in turn.world.roles else _named_as_menace(written):
            doubles[VILLAIN] = holder
        else:
            people[VILLAIN] = _villain(stock, written.menace)
    return written.model_copy(
        update={
            "id": written.id or "stock",
            "title": written.title or stock.title,
            "menace": _menace(stock, written.menace),
            "people": people,
            "doubles": doubles | written.doubles,
            "truths": written.truths or lent.truths,
            "revelations": lent.revelations | written.revelations,
            "clues": lent.clues | written.clues,
            "scenes": written.scenes | lent.scenes,
            "twists": [*written.twists, *lent.twists],
            "endings": written.endings or lent.endings,
        }
    )


def _lent(stock: Stock, written: Scenario) -> Scenario:
    """Just those parts of the stock that the story lacks."""
    finales = written.scenes_of("finale")
    stock_finale = next(iter(stock.scenes_of("finale").values()))
    scenes = {
        key: finale.model_copy(update={"stages": stock_finale.stages, "people": [*finale.people, VILLAIN]})
        for key, finale in finales.items()
        if not finale.stages
    }
    if not finales:
        scenes |= stock.scenes_of("finale")
    has_stock_finale = bool(scenes)
    if not written.scenes_of("opening", "hook"):
        scenes |= stock.scenes_of("opening")
    if len(written.scenes_of("lead")) < (FEWEST_LEADS if has_stock_finale else 1):
        scenes |= stock.scenes_of("lead")
    lent: dict[str, Any] = {"scenes": scenes}
    if scenes:
        lent |= {"revelations": stock.revelations, "clues": stock.clues, "twists": stock.twists}
        lent["truths"] = {} if written.truths else stock.truths
    if not written.endings:
        lent["endings"] = [
            each for each in stock.endings if has_stock_finale or STOCK not in " ".join(each.when)
        ]
    assert stock.menace
    given = written.menace or Menace()
    lent["menace"] = Menace(**{name: value for name, value in stock.menace if not getattr(given, name)})
    return Scenario().model_copy(update=lent)


def _menace(stock: Stock, given: Menace | None) -> Menace:
    assert stock.menace
    return stock.menace.model_copy(update={name: value for name, value in given or () if value})


def _named_as_menace(written: Scenario) -> str:
    """The role of the person whom the menace's name means, if it is one of the story's people."""
    name = written.menace.name if written.menace else ""
    for role, spec in written.people.items() if name and isinstance(name, str) else ():
        if name == spec.name or re.fullmatch(rf"\{{\{{ *{role} *\}}\}}", str(name)):
            return role
    return ""


def _villain(stock: Stock, menace: Menace | None) -> PersonSpec:
    given = {name: value for name, value in menace or () if value and name in PersonSpec.model_fields}
    if name := given.pop("name", ""):
        plain = name if isinstance(name, str) else name[OTHERWISE]
        given |= {"name": plain, "pronouns": given.get("pronouns", "it")}
    return stock.people[VILLAIN].model_copy(update=given)


def with_threads_opened(written: Scenario, story: Scenario) -> Scenario:
    """A thread that nothing opens is open from the first scene."""
    text = written.model_dump_json(exclude_defaults=True) if written.threads else ""
    opening = [f"open {key}" for key in written.threads if f'"open {key}"' not in text]
    scenes = {
        key: scene.model_copy(update={"do": [*scene.do, *opening]})
        for key, scene in story.scenes_of("opening").items()
    }
    return story.model_copy(update={"scenes": story.scenes | scenes}) if opening else story
