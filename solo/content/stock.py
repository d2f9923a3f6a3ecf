"""A game's stock: a menace that suits any villain, and whatever else an author may leave out."""

from solo.content.scenario import PersonSpec, PlaceSpec, Scenario, SceneSpec
from solo.world.actions import Row


class Stock(Scenario):
    # Traits for people, and looks for places, that were given none.
    spare_people: list[PersonSpec]
    spare_places: list[PlaceSpec]
    # Lends its actions to a scene that has none.
    spare_scene: SceneSpec
    # Scenes for someone, and for somewhere, that the plot has no use for.
    visits: list[SceneSpec]
    outing: SceneSpec
    # What a villain does between scenes, while another holds the stage.
    stirrings: list[Row]
    # Carries a complication from an imported table, as `words.drawn`.
    drawn: Row
