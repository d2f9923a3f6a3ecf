"""The state of a game, and the conditions that can be asked of it."""
