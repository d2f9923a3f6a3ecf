"""Errors meant for the user. Each message names the cause and what to do about it."""


class SoloError(Exception):
    """A bad file or bad data."""

    exit_status = 1


class UsageError(SoloError):
    """A command was called wrongly."""

    exit_status = 2


class RefusedError(SoloError):
    """A line at the prompt cannot be played. The game is as it was."""
