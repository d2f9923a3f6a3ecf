"""Exports of a game."""
