"""The games. A new one needs its subpackage, its content and a line here."""

from importlib import import_module

from solo.rules.system import System
from solo.support.errors import SoloError
from solo.turn.context import Turn

_MODULES = {
    "die-for-you": "solo.rules.die_for_you.game",
    "monsterhearts": "solo.rules.monsterhearts.game",
    "eulab": "solo.rules.eulab.game",
}
SYSTEM_IDS = tuple(_MODULES)


def system_for(system_id: str) -> System:
    """Importing a game also registers its tasks, effects and conditions."""
    if system_id not in _MODULES:
        raise SoloError(f"There is no game '{system_id}'. Use one of: {', '.join(SYSTEM_IDS)}.")
    system: System = import_module(_MODULES[system_id]).SYSTEM
    return system


def system_of(turn: Turn) -> System:
    return system_for(turn.world.setup.system)
