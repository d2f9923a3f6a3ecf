"""The /commands. Importing a module registers its own."""

from solo.session.commands import (
    coaching,
    history,
    journal,
    oracle,
    people,
    referee,
    reference,
    safety,
    steering,
    story,
    tools,
)
from solo.session.commands.registry import COMMANDS, Command, run_command

__all__ = ["COMMANDS", "Command", "run_command"]
