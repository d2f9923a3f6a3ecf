"""Preparing for a real table: friends' characters, and the kit."""
