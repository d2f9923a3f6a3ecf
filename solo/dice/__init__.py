"""Dice and the seeded generator."""
