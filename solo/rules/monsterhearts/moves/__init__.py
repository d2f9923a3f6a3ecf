"""The seven basic moves: what follows a roll of 7 or more."""
