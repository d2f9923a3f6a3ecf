"""The one door into a game."""
