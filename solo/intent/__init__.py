"""What the player meant."""
