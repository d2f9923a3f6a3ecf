"""Fills in the parts of a plot that a scenario leaves out, from the game's stock."""

import json
import re
from typing import Any

from solo.content.scenario import Menace, PersonSpec, Scenario
from solo.content.stock import Stock
from solo.turn.context import Turn
from solo.world.actions import OTHERWISE
from solo.world.own import VILLAIN

# The stock's own ids start with this.
STOCK = "stock-"
FEWEST_LEADS = 3


def words_in(story: Scenario, *fields: str) -> set[str]:
    """Every word in these fields, which includes each role that they mention."""
    written = story.model_dump(mode="json", include=set(fields), exclude_defaults=True)
    return set(re.findall(r"\w+", json.dumps(written, ensure_ascii=False)))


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
    if not name or not isinstance(name, str):
        return ""
    for role, spec in written.people.items():
        if name == spec.name or re.fullmatch(rf"\{{\{{ *{role} *\}}\}}", name):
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
