"""The /commands. Each module here registers its own when it is imported."""

from importlib import import_module
from pkgutil import iter_modules

from solo.session.commands.registry import COMMANDS, Command, run_command

__all__ = ["COMMANDS", "Command", "run_command"]

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
