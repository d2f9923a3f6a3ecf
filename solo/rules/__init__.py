"""One System protocol, and a subpackage for each game."""
