"""Places and complications from the player's imported tables."""

from solo.director.own_world import add_own_place
from solo.director.sketches import place_from
from solo.narration.grammar import capital
from solo.narration.templates import literal
from solo.support.errors import RefusedError
from solo.support.text import slug
from solo.turn.context import Turn
from solo.turn.own_tables import draws
from solo.world.actions import Row

_DRAWN = "{{ words.drawn }}"


def drawn_place(turn: Turn) -> str:
    """The id of a new place, which lasts for this episode; or an empty string."""
    world = turn.world
    for text in draws(turn, "places", world.director):
        try:
            sketch = place_from(turn.content, text)
        except RefusedError:
            continue
        if all(place.name != sketch.name for place in world.places.values()):
            place = world.places[world.roles.pop(add_own_place(turn, sketch))]
            place.regular, place.tags = False, []
            return place.id
    return ""


def drawn_complications(turn: Turn) -> list[Row]:
    """One row that has not come up in this game, or none. It draws no numbers."""
    world = turn.world
    for text in draws(turn, "complications", world.aside_stream("complication")):
        row = turn.content.stock.drawn
        row_id = f"{row.id}-{slug(text)[:40]}"
        if f"row:{row_id}" not in world.used:
            sentence = literal(capital(text if text[-1] in '.!?…”"' else f"{text}."))
            wordings = [str(each).replace(_DRAWN, sentence) for each in row.text]
            return [row.model_copy(update={"id": row_id, "text": wordings})]
    return []
