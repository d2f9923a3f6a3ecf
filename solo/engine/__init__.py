"""The scene machine, and the pure step function."""
