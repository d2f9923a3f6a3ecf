"""What the world does next."""
