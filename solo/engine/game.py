"""A game: its state, with the script and tables that it has copied."""

from dataclasses import dataclass, field
from typing import Any

from solo.content.library import bundled
from solo.content.scenario import Scenario
from solo.dice.stream import Stream
from solo.rules.registry import system_for
from solo.turn.context import Turn
from solo.world.decisions import Task
from solo.world.limits import Limits
from solo.world.practice import Practice
from solo.world.state import Setup, World


@dataclass(frozen=True)
class Game:
    """Never changed in place. A step that leaves the script or tables alone passes on the same objects."""

    world: World
    script: Scenario
    tables: dict[str, Any] = field(default_factory=dict)

    def view(self, limits: Limits | None = None) -> Turn:
        """A turn on a copy, for looking: whatever is done with it is thrown away."""
        world = world_from(self.world.model_dump(mode="json"))
        return Turn(world, self.script, bundled(world.setup.system), limits or Limits(), self.tables)


def new_game(setup: Setup, scenario: Scenario | None = None, tables: dict[str, Any] | None = None) -> Game:
    world = World(
        setup=setup,
        dice=Stream(f"dice:{setup.seed}"),
        director=Stream(f"director:{setup.seed}"),
        wording=Stream(f"wording:{setup.seed}"),
        rules=system_for(setup.system).ledger(),
        stack=[Task(name="start")],
        practice=Practice() if setup.seat == "gm" else None,
    )
    return Game(world, scenario or Scenario(), tables or {})


def world_from(data: dict[str, Any]) -> World:
    ledger = system_for(data["setup"]["system"]).ledger
    return World.model_validate({**data, "rules": ledger.model_validate(data["rules"])})
